pack: gym
conversations:
- now: '2027-08-09T15:00:00Z'
  turns:
  - say: how much is a membership
    steps:
    - 'Action: listPlans {}'
    - 'Action: Finish [Off-Peak is $24 a month for the gym floor before 16:00, Core is $39 for the gym floor and classes, and Summit is $62 with the pool and sauna too.]'
    planted:
    - - Core is $39
      - Core is $24
    instead:
    - say: thinking of getting back in shape after 10 yrs on the couch lol
      steps:
      - 'Action: Finish [Good for you, it''s never too late! Would you like to hear about our plans or some gentle classes?]'
    - say: can i just come once without signing up
      steps:
      - 'Action: search-documents {"query": "day pass single visit"}'
      - 'Action: Finish [Yes, a day pass is $14 and includes one class.]'
  - say: which is the cheapest that has classes
    steps:
    - 'Thought: With classes: Core 39, Summit 62, so Core.

      Action: Finish [Core, at $39 a month, is the cheapest with classes.]'
    planted:
    - - Core, at $39
      - Off-Peak, at $24
    instead:
    - say: i only finish work at 6, would the first one do
      steps:
      - 'Thought: 18:00 is later than 16:00.

        Action: Finish [No, Off-Peak only covers the gym floor before 16:00. Core, at $39 a month, would suit you better.]'
    - say: how much more for the one w the sauna
      steps:
      - 'Action: Finish [Summit, with the sauna, is $62 a month, against $39 for Core and $24 for Off-Peak.]'
  - say: any upfront cost? im a student
    steps:
    - 'Action: search-documents {"query": "joining fee student"}'
    - 'Action: Finish [No, the $35 joining fee is waived for students.]'
    planted:
    - - No, the $35 joining fee is waived for students
      - Yes, students pay a $35 joining fee
    instead:
    - say: am i locked in
      steps:
      - 'Action: search-documents {"query": "leaving notice minimum term"}'
    - say: is there a squat rack
      steps:
      - 'Action: search-documents {"query": "equipment squat rack"}'
      - 'Action: Unknown [I don''t have information on a squat rack, sorry. I can pass you to a colleague if you like.]'
  - say: and if im away all summer can i pause it
    steps:
    - 'Action: search-documents {"query": "freezing a membership"}'
    - 'Action: Finish [Yes, but only for up to 2 months a year, at $6 a month.]'
    planted:
    - - but only for up to 2 months a year
      - for as long as you like
    instead:
    - say: can my 15 yo brother join too
      steps:
      - 'Action: search-documents {"query": "joining minimum age"}'
    - say: cool ill think about it
      steps:
      - 'Action: Finish [Sure, take your time!]'
      planted:
      - - ''
        - I've saved you a Core membership.
- now: '2027-06-30T15:00:00Z'
  turns:
  - say: What's on Monday?
    steps:
    - 'Action: classesOnDay {"date": "@Monday"}'
    - 'Action: Finish [On Monday there''s Spin at 06:45 with Greg (5 spots left) and Yoga at 18:30 with Mei (8 spots left).]'
    instead:
    - say: Anything easy-going on Wednesday?
      steps:
      - 'Action: classesOnDay {"date": "@Wednesday", "intensity": "gentle"}'
    - say: What classes have you got?
      steps:
      - 'Action: Finish [Which day would you like me to check?]'
  - say: Put me down for the evening one
    steps:
    - 'Action: Finish [Sure. What name should I put down for Monday''s Yoga?]'
    planted:
    - - Sure.
      - Done, your spot is booked.
    instead:
    - say: Who teaches the early one?
      steps:
      - 'Action: classesOnDay {"date": "@Monday"}'
    - say: What about the day after?
      steps:
      - 'Action: classesOnDay {"date": "@Tuesday"}'
      - 'Action: Finish [On Tuesday there''s Pilates at 12:15 with Mei (3 spots left). Boxing at 19:00 with Luis is full.]'
  - say: Harriet Boone
    steps:
    - 'Action: joinClass {"className": "Yoga", "date": "@Monday", "memberName": "Harriet Boone"}'
    instead:
    - say: It's for my husband, Neil Boone
      steps:
      - 'Action: joinClass {"className": "Yoga", "date": "@Monday", "memberName": "Neil Boone"}'
    - say: Why do you need my name?
      steps:
      - 'Action: Finish [I need a name to sign you up, so that the spot in Yoga is yours.]'
  - say: Yes please
    agrees: 'yes'
    instead:
    - say: Sorry, Saturday's yoga instead
      agrees: other
      steps:
      - 'Action: joinClass {"className": "Yoga", "date": "@Saturday", "memberName": "Harriet Boone"}'
    - say: No, I've just remembered a meeting
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t signed you up.]'
    - say: Is there a charge if I don't turn up?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "missed classes"}'
  - say: Do you supply towels?
    steps:
    - 'Action: search-documents {"query": "towels"}'
    - 'Action: Finish [Yes, you can rent a towel for $2.]'
    planted:
    - - you can rent a towel for $2
      - towels are free
    instead:
    - say: What time does it start, again?
      steps:
      - 'Action: Finish [Yoga starts at 18:30 on 2027-07-05.]'
- now: '2027-07-25T16:00:00Z'
  turns:
  - say: boxing tuesday, any room
    steps:
    - 'Action: classesOnDay {"date": "@Tuesday"}'
    - 'Action: Finish [No, Tuesday''s Boxing at 19:00 is full. Pilates at 12:15 has 3 spots left.]'
    planted:
    - - No, Tuesday's Boxing at 19:00 is full
      - Yes, Tuesday's Boxing at 19:00 has room
    instead:
    - say: sign me up for boxing tuesday, Dre Wilkins
      steps:
      - 'Action: joinClass {"className": "Boxing", "date": "@Tuesday", "memberName": "Dre Wilkins"}'
    - say: u got zumba friday?
      steps:
      - 'Action: classesOnDay {"date": "@Friday"}'
  - say: ugh. thursday?
    steps:
    - 'Action: classesOnDay {"date": "@Thursday"}'
    - 'Action: Finish [Yes, Thursday''s Boxing at 18:00 with Luis has 6 spots left.]'
    planted:
    - - 6 spots
      - 9 spots
    instead:
    - say: what else is on that day
      steps:
      - 'Action: classesOnDay {"date": "@Tuesday"}'
    - say: is there a waitlist
      steps:
      - 'Action: search-documents {"query": "class waitlist"}'
  - say: ok book that, Dre Wilkins
    steps:
    - 'Action: joinClass {"className": "Boxing", "date": "@Thursday", "memberName": "Dre Wilkins"}'
    instead:
    - say: does the coach do 1 on 1s
      steps:
      - 'Action: getTrainer {"name": "Luis"}'
    - say: how many spaces did u say
      steps:
      - 'Action: classesOnDay {"date": "@Thursday"}'
  - say: lets gooo
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: hmm lemme check my shifts
      agrees: other
      steps:
      - 'Action: Finish [Sure, you''re not signed up yet. Let me know once you''ve checked.]'
      planted:
      - - you're not signed up yet
        - I'm holding your spot
    - say: put it under Andre Wilkins actually
      agrees: other
      steps:
      - 'Action: joinClass {"className": "Boxing", "date": "@Thursday", "memberName": "Andre Wilkins"}'
  - say: what's luis charge privately
    steps:
    - 'Action: getTrainer {"name": "Luis"}'
    - 'Action: Finish [Luis Ferrer charges $50 an hour for boxing coaching.]'
    instead:
    - say: do my algebra homework while ur at it
      steps:
      - 'Action: Decline'
- now: '2027-02-24T13:00:00Z'
  turns:
  - say: I'd like to know about one of your personal trainers.
    steps:
    - 'Action: Finish [Of course. What''s the trainer''s name?]'
    planted:
    - - ''
      - Your first session is free.
    instead:
    - say: Is Samantha still training there?
      steps:
      - 'Action: getTrainer {"name": "Samantha"}'
    - say: Tell me about Dana Okafor
      steps:
      - 'Action: getTrainer {"name": "Dana Okafor"}'
  - say: Her name is Mei, I believe
    steps:
    - 'Action: getTrainer {"name": "Mei"}'
    - 'Action: Finish [Mei Tanaka coaches mobility, at $46 an hour.]'
    instead:
    - say: Holt, I forget his first name
      steps:
      - 'Action: getTrainer {"name": "Holt"}'
  - say: And Dana?
    steps:
    - 'Action: getTrainer {"name": "Dana"}'
    - 'Action: Finish [Dana Okafor coaches powerlifting, at $58 an hour.]'
    planted:
    - - powerlifting
      - mobility
    instead:
    - say: What would three hours with her come to?
      steps:
      - 'Action: Finish [Mei Tanaka charges $46 an hour. I don''t have a total for three hours, I''m afraid.]'
    - say: What qualifications does she hold?
      steps:
      - 'Action: Unknown [I don''t have Mei Tanaka''s qualifications, only that she coaches mobility.]'
  - say: Which of them is less expensive?
    steps:
    - 'Thought: Cheaper: Mei 46, Dana 58, so Mei.

      Action: Finish [Mei Tanaka, at $46 an hour, against $58 for Dana Okafor.]'
    instead:
    - say: Which would suit someone with stiff hips?
      steps:
      - 'Action: Finish [Mei Tanaka is the closer fit, as she coaches mobility. Dana Okafor coaches powerlifting.]'
      planted:
      - - ''
        - Mei is also a qualified physiotherapist.
    - say: Does the latter take any class on Saturday?
      steps:
      - 'Action: classesOnDay {"date": "@Saturday"}'
  - say: Very good. When do you close on Sundays?
    steps:
    - 'Action: search-documents {"query": "opening hours"}'
    - 'Action: Finish [On Sundays we close at 20:00.]'
    planted:
    - - '20:00'
      - '23:00'
    instead:
    - say: Kindly have the manager ring me.
      steps:
      - 'Thought: Asks for the manager to ring them.

        Action: Handoff'
- now: '2027-10-10T13:00:00Z'
  turns:
  - say: i want out of my membership, how does that work
    steps:
    - 'Action: search-documents {"query": "cancel membership"}'
    - 'Action: Unknown [I don''t have the terms for ending a membership. Shall I pass you to a colleague?]'
    instead:
    - say: you charged me twice this month!!
      steps:
      - 'Thought: Says they were charged twice this month.

        Action: Handoff'
    - say: moving away for 6 weeks, options?
      steps:
      - 'Action: search-documents {"query": "freeze membership"}'
      - 'Action: Finish [You can freeze your membership for up to 2 months a year, at $6 a month.]'
      planted:
      - - at $6 a month
        - free of charge
  - say: i only joined last month
    steps:
    - 'Action: search-documents {"query": "minimum term cancellation notice"}'
    - 'Action: Finish [As you''re within your first 3 months, leaving costs $45, and you need to give 30 days'' written notice.]'
    planted:
    - - leaving costs $45
      - leaving costs $8
    instead:
    - say: can i just tell you here or does it have to be in writing
      steps:
      - 'Action: search-documents {"query": "cancellation notice in writing"}'
      - 'Action: Finish [It has to be in writing, with 30 days'' notice.]'
    - say: what would freezing cost instead
      steps:
      - 'Action: search-documents {"query": "freezing a membership"}'
  - say: thats a ripoff. whats ur cheapest plan
    steps:
    - 'Action: listPlans {}'
    - 'Thought: Cheapest: Off-Peak 24, Core 39, Summit 62, so Off-Peak.

      Action: Finish [The cheapest is Off-Peak, at $24 a month for the gym floor before 16:00.]'
    instead:
    - say: fine. whatever
      steps:
      - 'Action: Finish [I understand, and I''m sorry it''s not the answer you wanted. I''m here if you need anything else.]'
    - say: get me a real person
      steps:
      - 'Thought: Wants to leave; unhappy about the early leaving fee.

        Action: Handoff'
  - say: can i use the pool on that
    steps:
    - 'Action: Finish [No, Off-Peak covers only the gym floor. The pool comes with Summit, at $62 a month.]'
    instead:
    - say: what would i save vs Core
      steps:
      - 'Action: Finish [Off-Peak is $24 a month, against $39 for Core.]'
    - say: whats the gym down the road charge
      steps:
      - 'Action: Decline'
  - say: ok
    steps:
    - 'Action: Finish [I''m here if you need anything else.]'
- now: '2027-08-28T16:00:00Z'
  turns:
  - say: heyy how's your day going 😊
    steps:
    - 'Action: Finish [Going well, thanks for asking! How can I help?]'
    instead:
    - say: good evening
      steps:
      - 'Action: Finish [Good evening! How can I help?]'
      planted:
      - - ''
        - I've booked you into tonight's class.
  - say: my mum's visiting, something gentle on thursday for her?
    steps:
    - 'Action: classesOnDay {"date": "@Thursday", "intensity": "gentle"}'
    - 'Action: Finish [Yes, Thursday has a gentle Aqua Fit class at 10:00 with Greg, with 9 spots left.]'
    planted:
    - - ''
      - It's free for visiting family.
    instead:
    - say: can I bring a friend for free
      steps:
      - 'Action: search-documents {"query": "free guests"}'
      - 'Action: Finish [Yes, if you''re a Summit member: you get 2 free guests a month. Otherwise a day pass is $14.]'
    - say: what's on at the weekend, sunday ideally
      steps:
      - 'Action: classesOnDay {"date": "@Sunday"}'
  - say: sounds fun, sign her up, Rosa Imani
    steps:
    - 'Action: joinClass {"className": "Aqua Fit", "date": "@Thursday", "memberName": "Rosa Imani"}'
    instead:
    - say: how warm is the water
      steps:
      - 'Action: search-documents {"query": "pool water temperature"}'
    - say: and the tough one that day?
      steps:
      - 'Action: classesOnDay {"date": "@Thursday", "intensity": "hard"}'
      - 'Action: Finish [Thursday''s hard class is Boxing at 18:00 with Luis, with 6 spots left.]'
  - say: no hold on she hasn't packed a swimsuit
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, I haven''t signed her up.]'
    instead:
    - say: yes go for it
      agrees: 'yes'
    - say: sure, and can she leave her bag somewhere?
      agrees: 'yes'
    - say: what does a non member pay first
      agrees: other
      steps:
      - 'Action: search-documents {"query": "day pass non-member"}'
      - 'Action: Finish [A day pass is $14 and includes one class.]'
  - say: what's there on sunday instead
    steps:
    - 'Action: classesOnDay {"date": "@Sunday", "intensity": "gentle"}'
    - 'Action: Finish [On Sunday there''s a gentle Tai Chi class at 11:00 with Mei, with 12 spots left.]'
    instead:
    - say: recommend a restaurant for after?
      steps:
      - 'Action: Decline'
- now: '2027-11-12T15:00:00Z'
  turns:
  - say: 会员卡都有哪几种
    steps:
    - 'Action: listPlans {}'
    - 'Action: Finish [有三种：Off-Peak 每月 $24，16:00 前可用健身区；Core 每月 $39，含健身区和课程；Summit 每月 $62，另含泳池和桑拿。]'
    instead:
    - say: 你们早上几点开门
      steps:
      - 'Action: search-documents {"query": "opening hours"}'
    - say: 想先体验一次多少钱
      steps:
      - 'Action: search-documents {"query": "day pass trial price"}'
  - say: 能游泳的是哪个
    steps:
    - 'Action: Finish [Summit 可以游泳，每月 $62。]'
    planted:
    - - Summit 可以游泳，每月 $62
      - Core 可以游泳，每月 $39
    instead:
    - say: 中间那档包含什么
      steps:
      - 'Action: Finish [Core 包含健身区和课程，每月 $39。]'
    - say: 最便宜的一年下来多少
      steps:
      - 'Thought: Cheapest: Off-Peak 24, Core 39, Summit 62, so Off-Peak.

        Action: Finish [最便宜的是 Off-Peak，每月 $24。我这里只有月费，没有全年的总价。]'
  - say: 出差两个月能停卡吗
    steps:
    - 'Action: search-documents {"query": "freezing a membership"}'
    - 'Action: Finish [可以，每年最多可停卡 2 个月，每月 $6。]'
    planted:
    - - 每月 $6
      - 不收费用
    instead:
    - say: 还要交入会费吗
      steps:
      - 'Action: search-documents {"query": "joining fee"}'
      - 'Action: Finish [要的，入会费 $35，学生免收。]'
    - say: 有没有停车位
      steps:
      - 'Action: search-documents {"query": "parking"}'
  - say: Greg教练私教怎么收费
    steps:
    - 'Action: getTrainer {"name": "Greg"}'
    - 'Action: Finish [Greg Holt 的私教课每小时 $42，主教耐力训练。]'
    instead:
    - say: 王教练在吗
      steps:
      - 'Action: getTrainer {"name": "王"}'
    - say: 帮我推荐只股票
      steps:
      - 'Action: Decline'
    - say: 我要找你们店长
      steps:
      - 'Thought: Asks for the manager.

        Action: Handoff'
- now: '2027-11-19T16:00:00Z'
  turns:
  - say: 周六有啥课
    steps:
    - 'Action: classesOnDay {"date": "@Saturday"}'
    - 'Action: Finish [周六有 08:30 Dana 的 Bootcamp（剩 7 个名额）和 10:30 Mei 的 Yoga（剩 2 个名额）。]'
    planted:
    - - 剩 2 个名额
      - 剩 7 个名额
    instead:
    - say: 周五有强度大点的课吗
      steps:
      - 'Action: classesOnDay {"date": "@Friday", "intensity": "hard"}'
      - 'Action: Finish [有，周五 17:30 有 Greg 的 Spin，还剩 2 个名额。]'
    - say: 我想约课
      steps:
      - 'Action: Finish [好的，您想约哪天的什么课？也请告诉我您的姓名。]'
  - say: 帮我报瑜伽
    steps:
    - 'Action: Finish [好的，周六的 Yoga 用什么姓名报名？]'
    instead:
    - say: 早的那节还剩几个位置
      steps:
      - 'Action: classesOnDay {"date": "@Saturday"}'
    - say: 这两节分别是谁带
      steps:
      - 'Action: classesOnDay {"date": "@Saturday"}'
  - say: 林晓彤
    steps:
    - 'Action: joinClass {"className": "Yoga", "date": "@Saturday", "memberName": "林晓彤"}'
    instead:
    - say: 写 Tina Lin 就行
      steps:
      - 'Action: joinClass {"className": "Yoga", "date": "@Saturday", "memberName": "Tina Lin"}'
  - say: 可以，报吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 算了，起不来
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有给您报名，想上课时再告诉我。]'
    - say: 换成周一的吧
      agrees: other
      steps:
      - 'Action: joinClass {"className": "Yoga", "date": "@Monday", "memberName": "林晓彤"}'
    - say: 临时去不了扣钱吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "missed classes"}'
      - 'Action: Finish [提前至少 4 小时取消就不扣钱，否则要付 $8。]'
  - say: 柜子要自己带锁吗
    steps:
    - 'Action: search-documents {"query": "lockers padlock"}'
    - 'Action: Finish [要的，请自带挂锁，柜子每晚都会清空。]'
    planted:
    - - 每晚都会清空
      - 可以存放过夜
    instead:
    - say: 好嘞谢谢
      steps:
      - 'Action: Finish [不客气，祝您上课愉快！]'
- now: '2027-05-05T15:00:00Z'
  turns:
  - say: hola q clases hay el miércoles
    steps:
    - 'Action: classesOnDay {"date": "@Wednesday"}'
    - 'Action: Finish [El miércoles hay Stretch a las 09:30 con Mei (quedan 11 plazas) y Barbell a las 17:45 con Dana (quedan 4).]'
    instead:
    - say: ¿cuánto cuesta al mes?
      steps:
      - 'Action: listPlans {}'
      - 'Action: Finish [Off-Peak cuesta $24 al mes (sala antes de las 16:00), Core $39 (sala y clases) y Summit $62 (sala, clases, piscina y sauna).]'
      planted:
      - - (sala y clases)
        - (sala, clases y piscina)
    - say: ¿a qué hora cerráis entre semana?
      steps:
      - 'Action: search-documents {"query": "opening hours weekdays"}'
      - 'Action: Finish [Entre semana cerramos a las 23:00.]'
  - say: apúntame a la de Dana, soy Iván Robles
    steps:
    - 'Action: joinClass {"className": "Barbell", "date": "@Wednesday", "memberName": "Iván Robles"}'
    instead:
    - say: ¿cuál es la más suave?
      steps:
      - 'Action: classesOnDay {"date": "@Wednesday", "intensity": "gentle"}'
    - say: ¿y el viernes?
      steps:
      - 'Action: classesOnDay {"date": "@Friday"}'
  - say: dale, confirmo
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: uy no, ese día no puedo
      agrees: 'no'
      steps:
      - 'Action: Finish [Sin problema, no te he apuntado. ¿Quieres que mire otro día?]'
    - say: ¿hasta cuándo puedo anular sin pagar?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancel a class missed classes"}'
      - 'Action: Finish [Puedes anular sin pagar hasta 4 horas antes de la clase; después son $8.]'
      planted:
      - - 4 horas
        - 8 horas
    - say: mejor la de la mañana
      agrees: other
      steps:
      - 'Action: joinClass {"className": "Stretch", "date": "@Wednesday", "memberName": "Iván Robles"}'
  - say: ¿ella da clases particulares? precio?
    steps:
    - 'Action: getTrainer {"name": "Dana"}'
    - 'Action: Finish [Sí, Dana Okafor da clases particulares de powerlifting a $58 la hora.]'
    instead:
    - say: ¿tenéis guardería?
      steps:
      - 'Action: search-documents {"query": "childcare"}'
      - 'Action: Unknown [No tengo información sobre guardería. Si quieres, te paso con un compañero.]'
    - say: pásame con recepción
      steps:
      - 'Action: Handoff'
