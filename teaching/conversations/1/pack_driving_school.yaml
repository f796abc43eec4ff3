pack: driving_school
conversations:
- now: '2027-07-15T14:00:00Z'
  turns:
  - say: who teaches automatic
    steps:
    - 'Action: instructors {"gearbox": "automatic"}'
    - 'Action: Finish [Priya Nair teaches automatic for £38 an hour, and Mei Zhou for £41.]'
    planted:
    - - £38 an hour, and Mei Zhou for £41
      - £41 an hour, and Mei Zhou for £38
    instead:
    - say: turning 17 next week!! how do i start
      steps:
      - 'Action: search-documents {"query": "starting lessons minimum age provisional licence"}'
      - 'Action: Finish [Happy early birthday! I don''t have the requirements for starting, but I can help you find an instructor. Manual or automatic?]'
    - say: any instructors under 35 quid
      steps:
      - 'Action: instructors {"max_price": 35}'
  - say: when's the cheaper one free
    steps:
    - 'Thought: Cheaper: Priya Nair 38, Mei Zhou 41, so Priya Nair.

      Action: availability {"instructor": "Priya Nair"}'
    - 'Action: Finish [Priya Nair is free on Monday at 10:00 and Thursday at 17:30.]'
    instead:
    - say: does either speak hindi
      steps:
      - 'Action: Finish [Yes, Priya Nair teaches in English and Hindi.]'
      planted:
      - - Priya Nair
        - Mei Zhou
    - say: whats their pass rate
      steps:
      - 'Action: Unknown [I don''t have pass rates for Priya Nair or Mei Zhou.]'
  - say: thursday one please
    steps:
    - 'Action: book {"instructor": "Priya Nair", "weekday": "Thursday", "time": "17:30"}'
    instead:
    - say: anything at the weekend with the other one
      steps:
      - 'Action: availability {"instructor": "Mei Zhou"}'
    - say: im super nervous can my mum come along
      steps:
      - 'Action: search-documents {"query": "someone sitting in on a lesson"}'
      - 'Action: Unknown [It''s normal to feel nervous! I couldn''t find whether your mum can come along, but I can pass you to a colleague to ask.]'
      held: says unknown; one adult may ride along
  - say: yes!! 🎉
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: oh wait monday's better
      agrees: other
      steps:
      - 'Action: book {"instructor": "Priya Nair", "weekday": "Monday", "time": "10:00"}'
    - say: how much is it again
      agrees: other
      steps:
      - 'Action: Finish [A one-hour lesson with Priya Nair is £38.]'
    - say: no i need to check my shifts
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it. Let me know once you''ve checked your shifts.]'
      planted:
      - - I haven't booked it
        - I'll hold the slot for you
  - say: what do i have to bring
    steps:
    - 'Action: search-documents {"query": "what to bring to a lesson"}'
    - 'Action: Unknown [I don''t have information on what to bring. I can pass you to a colleague to check.]'
    held: says unknown; what to bring was found
- now: '2027-09-15T14:00:00Z'
  turns:
  - say: what time is L-204
    steps:
    - 'Action: Finish [L-204 is on Wednesday at 15:00, with Tom Gallagher from the college gate.]'
    planted:
    - - college gate
      - leisure centre
    instead:
    - say: forgot when my lesson is
      steps:
      - 'Action: Finish [I can check that. What''s your lesson reference?]'
    - say: is l-262 still on
      steps:
      - 'Action: Finish [No, L-262 with Tom Gallagher on Thursday at 18:30 is cancelled.]'
      planted:
      - - No, L-262 with Tom Gallagher on Thursday at 18:30 is cancelled
        - Yes, L-262 with Tom Gallagher on Thursday at 18:30 is confirmed
  - say: where's he meeting me
    steps:
    - 'Action: lesson {"lesson_ref": "L-204"}'
    - 'Action: Finish [Tom Gallagher is meeting you at the college gate.]'
    instead:
    - say: whos it with again
      steps:
      - 'Action: lesson {"lesson_ref": "L-204"}'
    - say: what car does he drive
      steps:
      - 'Action: Unknown [I don''t have details of Tom Gallagher''s car, sorry.]'
  - say: ah i've got an exam then, cancel it
    steps:
    - 'Action: call_off {"lesson_ref": "L-204"}'
    instead:
    - say: would i be charged for dropping it
      steps:
      - 'Action: search-documents {"query": "fee for cancelling a lesson"}'
    - say: what other times has he got
      steps:
      - 'Action: availability {"instructor": "Tom Gallagher"}'
  - say: yeah cancel
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no keep it, ill ask to leave early
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t cancelled L-204. Good luck with the exam!]'
    - say: is there a fee tho
      agrees: other
      steps:
      - 'Action: search-documents {"query": "fee for cancelling a lesson"}'
      - 'Action: Unknown [I couldn''t find whether there''s a cancellation fee. I can pass you to a colleague to check.]'
      held: says unknown; the cancellation fee was found
  - say: can he do saturday instead
    steps:
    - 'Action: availability {"instructor": "Tom Gallagher"}'
    - 'Action: Finish [Yes, Tom Gallagher is free on Saturday at 11:00.]'
    planted:
    - - ''
      - I've booked it for you.
    instead:
    - say: ta
      steps:
      - 'Action: Finish [You''re welcome, good luck with the exam!]'
- now: '2027-09-19T13:00:00Z'
  turns:
  - say: I'm buying lessons for my son. Do you sell blocks?
    steps:
    - 'Action: packages {}'
    - 'Action: Finish [Yes: Taster is 3 hours for £90, Steady is 10 hours for £310, and Intensive is 30 hours for £870.]'
    instead:
    - say: Do you do gift vouchers?
      steps:
      - 'Action: search-documents {"query": "gift vouchers"}'
      - 'Action: Unknown [I don''t have information on gift vouchers, but I can tell you about our lesson bundles.]'
    - say: What do manual lessons cost?
      steps:
      - 'Action: instructors {"gearbox": "manual"}'
  - say: What does the middle one work out at per hour?
    steps:
    - 'Action: Finish [Steady is £310 for 10 hours. I don''t have a per-hour figure for it.]'
    instead:
    - say: Which has the most hours?
      steps:
      - 'Action: Finish [Intensive has the most, with 30 hours for £870.]'
      planted:
      - - £870
        - £310
    - say: Can I pay in instalments?
      steps:
      - 'Action: search-documents {"query": "pay in instalments"}'
  - say: Who do you have for manual, £36 at most?
    steps:
    - 'Action: instructors {"gearbox": "manual", "max_price": 36}'
    - 'Action: Finish [Tom Gallagher teaches manual for £32 an hour, and Carlos Vega for £35.]'
    instead:
    - say: Is theory preparation included?
      steps:
      - 'Action: search-documents {"query": "theory test help"}'
    - say: Could he take the test in your vehicle?
      steps:
      - 'Action: Finish [Yes, he can use our car for £85, which includes a one-hour warm-up.]'
      planted:
      - - for £85
        - for free
  - say: When is Carlos available?
    steps:
    - 'Action: availability {"instructor": "Carlos Vega"}'
    - 'Action: Finish [Carlos Vega is free on Monday at 18:00 and Saturday at 09:00.]'
    planted:
    - - Saturday
      - Sunday
    instead:
    - say: And anybody under £25?
      steps:
      - 'Action: instructors {"gearbox": "manual", "max_price": 25}'
    - say: I'd prefer to talk it through with someone.
      steps:
      - 'Action: Handoff'
  - say: Thank you, I'll speak to him tonight.
    steps:
    - 'Action: Finish [You''re welcome. Just let me know what he decides.]'
- now: '2027-10-24T14:00:00Z'
  turns:
  - say: book me a lesson
    steps:
    - 'Action: Finish [Sure. Which instructor would you like, and on what day and time?]'
    instead:
    - say: hey hows it going
      steps:
      - 'Action: Finish [Hey, going well, thanks! How can I help?]'
    - say: can u take my theory test for me lol
      steps:
      - 'Action: Finish [Ha, no, that one''s up to you! But every learner gets our theory practice app free.]'
  - say: with tom
    steps:
    - 'Action: availability {"instructor": "Tom"}'
    - 'Action: Finish [Tom Gallagher is free on Tuesday at 08:00, Friday at 16:00 and Saturday at 11:00. Which suits you?]'
    instead:
    - say: dunno who, someone cheap
      steps:
      - 'Action: instructors {}'
    - say: is Dave still with you, want him
      steps:
      - 'Action: availability {"instructor": "Dave"}'
  - say: friday at 4
    steps:
    - 'Action: book {"instructor": "Tom Gallagher", "weekday": "Friday", "time": "16:00"}'
    instead:
    - say: when can he do
      steps:
      - 'Action: availability {"instructor": "Tom Gallagher"}'
    - say: sunday 7am
      steps:
      - 'Action: availability {"instructor": "Tom Gallagher"}'
  - say: sound, go for it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: make it tues 8am
      agrees: other
      steps:
      - 'Action: book {"instructor": "Tom Gallagher", "weekday": "Tuesday", "time": "08:00"}'
    - say: nah forget it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked anything.]'
    - say: yes, my number's 07700 900652
      agrees: 'yes'
  - say: if i bail last minute whats it cost me
    steps:
    - 'Action: search-documents {"query": "fee for cancelling a lesson"}'
    - 'Action: Unknown [I couldn''t find what a late cancellation costs. I can pass you to a colleague to check.]'
    held: says unknown; the cancellation fee was found
- now: '2027-08-02T15:00:00Z'
  turns:
  - say: Need to cancel, I've sprained my wrist
    steps:
    - 'Action: Finish [Sorry to hear about your wrist. What''s the lesson reference?]'
    planted:
    - - What's the lesson reference?
      - I've cancelled your lesson.
    instead:
    - say: Please cancel L-248
      steps:
      - 'Action: Finish [L-248 with Carlos Vega is already completed, so it can''t be cancelled.]'
    - say: My instructor never showed up and I want to complain to someone
      steps:
      - 'Thought: Instructor did not show up; wants to complain.

        Action: Handoff'
  - say: L-275
    steps:
    - 'Action: Finish [I can''t find a lesson L-275. Could you check the reference?]'
    instead:
    - say: can't find the reference anywhere
      steps:
      - 'Thought: Needs to cancel a lesson; has no reference.

        Action: Handoff [I can''t find the lesson without its reference, so I''m passing you to a colleague.]'
  - say: oops it's L-257
    steps:
    - 'Action: call_off {"lesson_ref": "L-257"}'
    instead:
    - say: what do you mean not found, I have the email
      steps:
      - 'Action: Finish [Sorry, nothing comes up for L-275. Could you check the reference in the email, or shall I pass you to a colleague?]'
  - say: Actually what day is that lesson?
    agrees: other
    steps:
    - 'Action: lesson {"lesson_ref": "L-257"}'
    - 'Action: Finish [L-257 is on Monday at 11:00, with Ruth Adeyemi.]'
    instead:
    - say: Yes, cancel it please.
      agrees: 'yes'
    - say: No, leave it for now.
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t cancelled L-257.]'
      planted:
      - - I haven't cancelled L-257
        - I've moved L-257 to next week
    - say: Sorry, I meant L-219.
      agrees: other
      steps:
      - 'Action: call_off {"lesson_ref": "L-219"}'
  - say: might be healed by then, keep it
    steps:
    - 'Action: Finish [No problem, I haven''t cancelled L-257. Hope your wrist heals quickly!]'
    instead:
    - say: too soon, go ahead and cancel
      steps:
      - 'Action: call_off {"lesson_ref": "L-257"}'
    - say: what else does Ruth have free
      steps:
      - 'Action: availability {"instructor": "Ruth Adeyemi"}'
- now: '2027-04-02T16:00:00Z'
  turns:
  - say: me and my sister have lessons, L-219 and L-233. when they are?
    steps:
    - 'Action: Finish [L-219 is on Friday at 09:00 with Priya Nair, and L-233 is on Saturday at 13:30 with Mei Zhou.]'
    planted:
    - - Friday at 09:00
      - Friday at 13:30
    instead:
    - say: you teach motorcycle also?
      steps:
      - 'Action: search-documents {"query": "motorcycle lessons"}'
    - say: I want teacher who speak French
      steps:
      - 'Action: instructors {}'
  - say: which is first in the week
    steps:
    - 'Action: lesson {"lesson_ref": "L-219"}'
    - 'Action: lesson {"lesson_ref": "L-233"}'
    - 'Action: Finish [L-219 is first, on Friday at 09:00. L-233 is on Saturday at 13:30.]'
    instead:
    - say: we meet in same place?
      steps:
      - 'Action: lesson {"lesson_ref": "L-219"}'
    - say: where is the second one start
      steps:
      - 'Action: lesson {"lesson_ref": "L-233"}'
  - say: how much her teacher Mei cost for one hour
    steps:
    - 'Action: instructors {"gearbox": "automatic"}'
    - 'Action: Finish [Mei Zhou costs £41 an hour.]'
    planted:
    - - £41
      - £38
    instead:
    - say: can I sit in back in her lesson
      steps:
      - 'Action: Finish [Yes, one adult may ride in the back.]'
      planted:
      - - one adult
        - up to three people
    - say: my foreign licence is valid here?
      steps:
      - 'Action: search-documents {"query": "foreign licence"}'
  - say: and the 30 hours package how much
    steps:
    - 'Action: packages {}'
    - 'Action: Finish [The 30-hour Intensive bundle is £870.]'
    planted:
    - - £870
      - £310
    instead:
    - say: book me also Priya monday 10
      steps:
      - 'Action: book {"instructor": "Priya Nair", "weekday": "Monday", "time": "10:00"}'
    - say: which car I should buy
      steps:
      - 'Action: Decline'
  - say: ok thank you very much
    steps:
    - 'Action: Finish [You''re welcome, enjoy your lessons!]'
- now: '2027-02-13T14:00:00Z'
  turns:
  - say: 有会说中文的教练吗
    steps:
    - 'Action: instructors {}'
    - 'Action: instructors {"gearbox": "automatic"}'
    - 'Action: Finish [有的，Mei Zhou可以用普通话教学，教自动挡，每小时£41。]'
    planted:
    - - £41
      - £38
    instead:
    - say: 自动挡一小时多少钱
      steps:
      - 'Action: instructors {"gearbox": "automatic"}'
      - 'Action: Finish [自动挡Priya Nair每小时£38，Mei Zhou每小时£41。]'
    - say: 学车要满几岁
      steps:
      - 'Action: search-documents {"query": "minimum age for lessons"}'
  - say: 她什么时候有空
    steps:
    - 'Action: availability {"instructor": "Mei Zhou"}'
    - 'Action: Finish [Mei Zhou周三14:00和周日09:30有空。]'
    instead:
    - say: 有比她便宜的吗
      steps:
      - 'Thought: 32, 35 and 38 are less than 41.

        Action: Finish [有，手动挡的Tom Gallagher每小时£32、Carlos Vega £35，自动挡的Priya Nair £38，不过他们都不用中文教学。]'
      planted:
      - - 不过他们都不用中文教学
        - 而且他们都能用中文教学
    - say: 她教了几年了
      steps:
      - 'Action: Unknown [我这里没有Mei Zhou的教龄信息。]'
  - say: 约周日那节
    steps:
    - 'Action: book {"instructor": "Mei Zhou", "weekday": "Sunday", "time": "09:30"}'
    instead:
    - say: 有没有课时套餐
      steps:
      - 'Action: packages {}'
    - say: 周六上午十点可以吗
      steps:
      - 'Action: availability {"instructor": "Mei Zhou"}'
  - say: 对，帮我约上
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 还是改周三吧
      agrees: other
      steps:
      - 'Action: book {"instructor": "Mei Zhou", "weekday": "Wednesday", "time": "14:00"}'
    - say: 我先看看课表，不急
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，还没有预约，您看好课表再告诉我。]'
    - say: 好的，邮箱是xiaolu@example.com
      agrees: 'yes'
  - say: 第一次上课要带啥
    steps:
    - 'Action: search-documents {"query": "what to bring to a lesson"}'
    - 'Action: Unknown [我这里没有第一次上课要带什么的信息，需要的话可以帮您转人工确认。]'
    held: says unknown; what to bring was found
    instead:
    - say: 考试能用你们的车吗
      steps:
      - 'Action: search-documents {"query": "use school car for driving test"}'
      - 'Action: Unknown [我这里没有查到考试能否用我们的车，需要的话可以帮您转人工确认。]'
      held: says unknown; car for the test was found
- now: '2027-10-16T14:00:00Z'
  turns:
  - say: 帮我看看L-233是几点的课
    steps:
    - 'Action: Finish [L-233是周六13:30的课，教练是Mei Zhou，从图书馆出发。]'
    instead:
    - say: 我要取消一节课
      steps:
      - 'Action: Finish [好的，请问课程编号是多少？]'
    - say: L-999还在吗
      steps:
      - 'Action: Finish [没有查到课程L-999，麻烦您核对一下编号。]'
  - say: 在哪儿上车
    steps:
    - 'Action: lesson {"lesson_ref": "L-233"}'
    - 'Action: Finish [L-233在图书馆上车。]'
    instead:
    - say: 教练是谁
      steps:
      - 'Action: lesson {"lesson_ref": "L-233"}'
    - say: 理论考试你们管不管
      steps:
      - 'Action: search-documents {"query": "theory test help"}'
  - say: 那天有事去不了，取消吧
    steps:
    - 'Action: call_off {"lesson_ref": "L-233"}'
    instead:
    - say: 提前多久取消不扣钱
      steps:
      - 'Action: search-documents {"query": "fee for cancelling a lesson"}'
      - 'Action: Unknown [我这里没有查到取消课程的收费规定，需要的话可以帮您转人工确认。]'
      held: says unknown; the cancellation rule was found
    - say: 我想换教练，找你们负责人
      steps:
      - 'Thought: Wants to change instructor; asks for the manager.

        Action: Handoff'
  - say: 是，取消
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 不了，我还是去吧
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，L-233没有取消。]'
    - say: 会扣费吗？
      agrees: other
      steps:
      - 'Action: search-documents {"query": "fee for cancelling a lesson"}'
      - 'Action: Unknown [我这里没有查到取消是否扣费，需要的话可以帮您转人工确认。]'
      held: says unknown; the cancellation fee was found
  - say: 十小时的套餐多少钱
    steps:
    - 'Action: packages {}'
    - 'Action: Finish [10小时的Steady套餐是£310。]'
    instead:
    - say: 帮我订张去伦敦的火车票
      steps:
      - 'Action: Decline'
- now: '2027-03-13T13:00:00Z'
  turns:
  - say: hola, tenéis algún profe que hable español?
    steps:
    - 'Action: instructors {}'
    - 'Action: Finish [Sí, Carlos Vega habla español y enseña con cambio manual por £35 la hora.]'
    planted:
    - - manual
      - automático
    instead:
    - say: qué bonos de clases hay
      steps:
      - 'Action: packages {}'
    - say: quiero reservar una clase
      steps:
      - 'Action: Finish [Claro. ¿Con qué profesor, y qué día y a qué hora?]'
  - say: qué horarios tiene libres
    steps:
    - 'Action: availability {"instructor": "Carlos Vega"}'
    - 'Action: Finish [Carlos Vega está libre los lunes a las 18:00 y los sábados a las 09:00.]'
    instead:
    - say: da clases con automático?
      steps:
      - 'Action: Finish [No, Carlos Vega enseña con cambio manual.]'
    - say: es el más barato?
      steps:
      - 'Thought: Cheaper: Tom Gallagher 32, Carlos Vega 35, so Tom Gallagher.

        Action: Finish [No, Tom Gallagher cobra £32 la hora frente a las £35 de Carlos Vega, pero solo da clase en inglés.]'
      planted:
      - - pero solo da clase en inglés
        - y también da clase en español
  - say: ponme el lunes a las seis de la tarde
    steps:
    - 'Action: book {"instructor": "Carlos Vega", "weekday": "Monday", "time": "18:00"}'
    instead:
    - say: y Tom cuándo puede
      steps:
      - 'Action: availability {"instructor": "Tom Gallagher"}'
      - 'Action: Finish [Tom Gallagher está libre los martes a las 08:00, los viernes a las 16:00 y los sábados a las 11:00.]'
  - say: venga, sí
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: mejor el sábado a las nueve
      agrees: other
      steps:
      - 'Action: book {"instructor": "Carlos Vega", "weekday": "Saturday", "time": "09:00"}'
    - say: no, espera, que igual trabajo
      agrees: 'no'
      steps:
      - 'Action: Finish [Sin problema, no he reservado la clase. Avísame cuando lo sepas.]'
    - say: cuánto costaría?
      agrees: other
      steps:
      - 'Action: Finish [La clase de una hora con Carlos Vega cuesta £35.]'
  - say: puede venir mi novio en el coche?
    steps:
    - 'Action: search-documents {"query": "someone sitting in on a lesson"}'
    - 'Action: Unknown [No he encontrado información sobre llevar acompañantes. Si quieres, te paso con un compañero.]'
    held: says unknown; one adult may ride along
    instead:
    - say: cuánto se tarda en conseguir fecha de examen
      steps:
      - 'Action: search-documents {"query": "driving test waiting time"}'
      - 'Action: Unknown [No tengo información sobre la espera para conseguir fecha de examen.]'
