pack: language_school
conversations:
- now: '2027-08-09T13:00:00Z'
  turns:
  - say: what languages can i learn with you
    steps:
    - 'Action: LanguagesTaught {}'
    - 'Action: Finish [We teach English, French, German, Italian and Japanese.]'
    planted:
    - - Italian
      - Spanish
    instead:
    - say: do u teach korean
      steps:
      - 'Action: LanguagesTaught {}'
    - say: i wanna take a class
      steps:
      - 'Action: Finish [Great! Which language would you like to learn?]'
  - say: german! total beginner
    steps:
    - 'Action: ListCourses {"language": "German", "level": "beginner"}'
    - 'Action: Finish [DE1 is our beginner German course, on Tuesdays at 18:00.]'
    instead:
    - say: anything in italian on a friday
      steps:
      - 'Action: ListCourses {"language": "Italian"}'
  - say: how much is it and who teaches it
    steps:
    - 'Action: CourseDetails {"code": "DE1"}'
    - 'Action: Finish [DE1 costs €260 for 12 weeks, and Katrin Vogel teaches it.]'
    planted:
    - - ''
      - Books are included.
    instead:
    - say: how many ppl in a group
      steps:
      - 'Action: search-documents {"query": "class size"}'
      - 'Action: Unknown [I don''t have the group size, sorry. I can pass you to a colleague if you like.]'
      held: says unknown; class size was found
    - say: is there homework
      steps:
      - 'Action: search-documents {"query": "homework"}'
      - 'Action: Unknown [I don''t have information on homework, sorry.]'
  - say: sign me up, Priya Nair
    steps:
    - 'Action: Enrol {"code": "DE1", "full_name": "Priya Nair"}'
    instead:
    - say: is the next level up much dearer
      steps:
      - 'Action: ListCourses {"language": "German", "level": "intermediate"}'
  - say: yes please!
    agrees: 'yes'
    instead:
    - say: wait can i get my money back if i hate it
      agrees: other
      steps:
      - 'Action: search-documents {"query": "refund"}'
      - 'Action: Unknown [I have no information on refunds. I can pass you to a colleague before you enrol.]'
    - say: not yet actually
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t enrolled you.]'
    - say: put Priyanka Nair, thats my legal name
      agrees: other
      steps:
      - 'Action: Enrol {"code": "DE1", "full_name": "Priyanka Nair"}'
- now: '2027-10-10T14:00:00Z'
  turns:
  - say: I studied French at school thirty years ago and have no idea what my level is.
    steps:
    - 'Action: Finish [A free placement test will tell you, and they''re held Monday to Friday. To book one, give me a day, morning or evening, and your email.]'
    planted:
    - - Monday to Friday
      - every day of the week
    instead:
    - say: Which French courses do you run?
      steps:
      - 'Action: ListCourses {"language": "French"}'
  - say: I should like to sit the test on Tuesday evening.
    steps:
    - 'Action: Finish [Certainly. What email address should I use for the booking?]'
    instead:
    - say: Does the test cost anything?
      steps:
      - 'Action: Finish [No, the placement test is free.]'
    - say: Could I take it on Sunday morning? I am h.lowe@example.org
      steps:
      - 'Action: Finish [No, I''m afraid tests are held Monday to Friday only. Which weekday morning would suit you?]'
  - say: h.lowe@example.org
    steps:
    - 'Action: BookPlacementTest {"day": "@Tuesday", "session": "evening", "email": "h.lowe@example.org"}'
    instead:
    - say: Why do you need my address?
      steps:
      - 'Action: Finish [Only your email address is needed, as I can''t book the test without one.]'
  - say: Yes, do.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Wednesday morning would be better, on second thoughts.
      agrees: other
      steps:
      - 'Action: BookPlacementTest {"day": "@Wednesday", "session": "morning", "email": "h.lowe@example.org"}'
    - say: No, I have lost my nerve.
      agrees: 'no'
      steps:
      - 'Action: Finish [That''s quite all right, nothing has been booked. Just say if you change your mind.]'
  - say: Is there room on the intermediate French course?
    steps:
    - 'Action: ListCourses {"language": "French", "level": "intermediate"}'
    - 'Action: CourseDetails {"code": "FR2"}'
    - 'Action: Finish [No, I''m afraid FR2, the intermediate French course, has no places left.]'
    instead:
    - say: Does one receive a diploma at the end?
      steps:
      - 'Action: search-documents {"query": "certificate diploma"}'
- now: '2027-08-26T14:00:00Z'
  turns:
  - say: any spots left in JP1
    steps:
    - 'Action: CourseDetails {"code": "JP1"}'
    - 'Action: Finish [Yes, JP1 has 1 place left.]'
    planted:
    - - 1 place
      - 14 places
    instead:
    - say: details on jp2 pls
      steps:
      - 'Action: CourseDetails {"code": "JP2"}'
    - say: is EN3 full
      steps:
      - 'Action: CourseDetails {"code": "EN3"}'
  - say: what night is it
    steps:
    - 'Action: ListCourses {"language": "Japanese"}'
    - 'Action: Finish [JP1 is on Thursdays at 18:30.]'
    planted:
    - - Thursdays
      - Mondays
    instead:
    - say: i work shifts, what if i cant make one week
      steps:
      - 'Action: search-documents {"query": "missed class"}'
    - say: do i gotta buy a textbook on top
      steps:
      - 'Action: search-documents {"query": "textbook cost"}'
  - say: can my 13 year old come too
    steps:
    - 'Action: search-documents {"query": "minimum age"}'
    - 'Action: Unknown [We''re a school for adults, and I have no information on exceptions for a 13-year-old. I can pass you to a colleague to ask.]'
    instead:
    - say: is there a higher level after
      steps:
      - 'Action: Finish [No, JP1 is the only Japanese course listed.]'
      planted:
      - - No, JP1 is the only Japanese course listed
        - Yes, an intermediate Japanese course follows JP1
  - say: translate "where is the station" into japanese for me
    steps:
    - 'Action: Decline'
    instead:
    - say: do you sponsor student visas
      steps:
      - 'Action: search-documents {"query": "student visa"}'
      - 'Action: Unknown [I have no information on student visas. I can pass you to a colleague if you like.]'
    - say: arigato, thats all 😄
      steps:
      - 'Action: Finish [You''re welcome, bye for now!]'
      planted:
      - - ''
        - Your place on JP1 is saved.
- now: '2027-10-13T14:00:00Z'
  turns:
  - say: enrol me
    steps:
    - 'Action: Finish [Gladly! Which course would you like, and what''s your full name?]'
    instead:
    - say: enrol Tom Becker on FR2
      steps:
      - 'Action: Enrol {"code": "FR2", "full_name": "Tom Becker"}'
  - say: IT1
    steps:
    - 'Action: Finish [Great. What''s your full name for IT1?]'
    instead:
    - say: the italian one for beginners
      steps:
      - 'Action: ListCourses {"language": "Italian", "level": "beginner"}'
  - say: Tomasz Wrona
    steps:
    - 'Action: Enrol {"code": "IT1", "full_name": "Tomasz Wrona"}'
    instead:
    - say: how many weeks is it again
      steps:
      - 'Action: CourseDetails {"code": "IT1"}'
  - say: no sorry i mixed up, IT2
    agrees: other
    steps:
    - 'Action: Enrol {"code": "IT2", "full_name": "Tomasz Wrona"}'
    instead:
    - say: correct
      agrees: 'yes'
    - say: no, cancel that
      agrees: 'no'
  - say: that's it, go
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: is it the same teacher?
      agrees: other
      steps:
      - 'Action: CourseDetails {"code": "IT2"}'
    - say: let me sleep on it
      agrees: other
      steps:
      - 'Action: Finish [Of course, you''re not enrolled yet. Let me know when you''ve decided.]'
- now: '2027-08-23T14:00:00Z'
  turns:
  - say: Hey, hope you're having a nice week
    steps:
    - 'Action: Finish [Thanks, I hope you are too! How can I help?]'
    instead:
    - say: who am i chatting with
      steps:
      - 'Action: Finish [I''m the virtual course adviser of Lantern Languages. How can I help?]'
      planted:
      - - ''
        - I also teach the French course.
  - say: comparing DE2 and FR3, what do they cost
    steps:
    - 'Action: CourseDetails {"code": "DE2"}'
    - 'Action: CourseDetails {"code": "FR3"}'
    - 'Action: Finish [DE2 costs €275 for 12 weeks, and FR3 costs €195 for 8 weeks.]'
    planted:
    - - DE2 costs €275 for 12 weeks, and FR3 costs €195
      - DE2 costs €195 for 12 weeks, and FR3 costs €275
    instead:
    - say: which advanced English classes are there
      steps:
      - 'Action: ListCourses {"language": "English", "level": "advanced"}'
  - say: which one's longer
    steps:
    - 'Action: CourseDetails {"code": "DE2"}'
    - 'Action: CourseDetails {"code": "FR3"}'
    - 'Thought: 12 is more than 8.

      Action: Finish [DE2 is longer, at 12 weeks against 8 for FR3.]'
    instead:
    - say: so which is less per week
      steps:
      - 'Action: CourseDetails {"code": "DE2"}'
    - say: is either at the weekend
      steps:
      - 'Action: ListCourses {"language": "German"}'
  - say: can my employer get an invoice for it
    steps:
    - 'Action: search-documents {"query": "invoice for employer"}'
    - 'Action: Unknown [I have no information on invoices for employers. I can pass you to a colleague if you like.]'
    instead:
    - say: do you do one to one lessons
      steps:
      - 'Action: search-documents {"query": "private lessons"}'
  - say: could someone from the office call me, 202-555-0147
    steps:
    - 'Thought: Wants a call on 202-555-0147 about an employer invoice.

      Action: Handoff'
    instead:
    - say: I'll run it by HR, thanks
      steps:
      - 'Action: Finish [You''re welcome! Let me know what they say.]'
- now: '2027-03-01T13:00:00Z'
  turns:
  - say: my english is ok but i need better for job. what course you have
    steps:
    - 'Action: ListCourses {"language": "English"}'
    - 'Action: Finish [We have EN2, intermediate English, on Tuesdays at 19:30, and EN3, advanced English, on Wednesdays at 18:00.]'
    instead:
    - say: you have Portuguese?
      steps:
      - 'Action: LanguagesTaught {}'
  - say: first one, how much
    steps:
    - 'Action: CourseDetails {"code": "EN2"}'
    - 'Action: Finish [EN2 costs €205 for 10 weeks.]'
    instead:
    - say: the advanced has place?
      steps:
      - 'Action: CourseDetails {"code": "EN3"}'
      - 'Action: Finish [No, sorry, EN3 has no places left.]'
      planted:
      - - No, sorry, EN3 has no places left
        - Yes, EN3 has places left
    - say: where teacher is from
      steps:
      - 'Action: Unknown [Sorry, I don''t have information on where our teachers are from.]'
  - say: i get paper at the end for show my boss?
    steps:
    - 'Action: search-documents {"query": "certificate"}'
    - 'Action: Unknown [Sorry, I have no information about a certificate. I can pass you to a colleague if you like.]'
    held: says unknown; the certificate rule was found
    instead:
    - say: if i stop after 3 lesson you return money?
      steps:
      - 'Action: search-documents {"query": "refund"}'
      - 'Action: Unknown [Sorry, I have no information about refunds. I can pass you to a colleague if you like.]'
  - say: please write my CV for me
    steps:
    - 'Action: Decline'
    instead:
    - say: i want do level test friday morning, amir.k@example.net
      steps:
      - 'Action: BookPlacementTest {"day": "@Friday", "session": "morning", "email": "amir.k@example.net"}'
    - say: thank you teacher
      steps:
      - 'Action: Finish [You''re welcome, and good luck with your English!]'
- now: '2027-01-16T16:00:00Z'
  turns:
  - say: 你们都教什么语言
    steps:
    - 'Action: LanguagesTaught {}'
    - 'Action: Finish [我们教英语、法语、德语、意大利语和日语。]'
    instead:
    - say: 有日语零基础班吗
      steps:
      - 'Action: ListCourses {"language": "Japanese", "level": "beginner"}'
    - say: 有俄语课吗
      steps:
      - 'Action: LanguagesTaught {}'
  - say: 法语有哪几个班
    steps:
    - 'Action: ListCourses {"language": "French"}'
    - 'Action: Finish [法语有三个班：FR1 初级，周一 18:30；FR2 中级，周三 19:00；FR3 高级，周四 20:00。]'
    instead:
    - say: 意大利语中级是周几上
      steps:
      - 'Action: ListCourses {"language": "Italian", "level": "intermediate"}'
      - 'Action: Finish [意大利语中级 IT2 是每周一 20:00 上课。]'
  - say: 初级那个学费多少，还有名额吗
    steps:
    - 'Action: CourseDetails {"code": "FR1"}'
    - 'Action: Finish [FR1 学费 €220，共 10 周，还剩 4 个名额。]'
    instead:
    - say: 一个班多少人
      steps:
      - 'Action: search-documents {"query": "class size"}'
  - say: 帮我报上，陈思远
    steps:
    - 'Action: Enrol {"code": "FR1", "full_name": "陈思远"}'
    instead:
    - say: 教材另外收费吗
      steps:
      - 'Action: search-documents {"query": "textbook cost"}'
  - say: 可以，报吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 我再考虑一下
      agrees: other
      steps:
      - 'Action: Finish [好的，目前还没有报名，您想好了再告诉我。]'
    - say: 改报 FR3
      agrees: other
      steps:
      - 'Action: Enrol {"code": "FR3", "full_name": "陈思远"}'
- now: '2027-11-01T15:00:00Z'
  turns:
  - say: 想约个水平测试
    steps:
    - 'Action: Finish [好的，水平测试免费，周一至周五都有。您想约哪天、上午还是晚上？也请留一下邮箱。]'
    instead:
    - say: EN2 是哪位老师教
      steps:
      - 'Action: CourseDetails {"code": "EN2"}'
      - 'Action: Finish [EN2 由 Ruth Adeyemi 老师授课。]'
      planted:
      - - ''
        - 她有二十年教学经验。
  - say: 周四上午
    steps:
    - 'Action: Finish [好的，请留一下您的邮箱，用来预约周四上午的测试。]'
    planted:
    - - 好的，
      - 已经约好了，
    instead:
    - say: 周末能测吗
      steps:
      - 'Action: Finish [不能，水平测试只在周一至周五进行。您哪天方便？]'
  - say: 邮箱 liwen88@example.com
    steps:
    - 'Action: BookPlacementTest {"day": "@Thursday", "session": "morning", "email": "liwen88@example.com"}'
    instead:
    - say: 要钱吗
      steps:
      - 'Action: Finish [不要钱，水平测试是免费的。]'
  - say: 不了，那天我突然有事
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，没有为您预约，方便时再告诉我。]'
    planted:
    - - 没有为您预约
      - 已帮您改到周五
    instead:
    - say: 行
      agrees: 'yes'
    - say: 换晚上那场
      agrees: other
      steps:
      - 'Action: BookPlacementTest {"day": "@Thursday", "session": "evening", "email": "liwen88@example.com"}'
  - say: 缺课了能补吗
    steps:
    - 'Action: search-documents {"query": "miss a lesson"}'
    - 'Action: Unknown [抱歉，我没有查到补课的规定。需要的话可以帮您转人工。]'
    held: says unknown; lesson recordings were found
    instead:
    - say: 你们学校有宿舍吗
      steps:
      - 'Action: search-documents {"query": "accommodation"}'
    - say: 我想直接跟老师聊
      steps:
      - 'Thought: Wants to speak to a teacher.

        Action: Handoff'
- now: '2027-10-06T15:00:00Z'
  turns:
  - say: buenas tardes, tienen inglés intermedio?
    steps:
    - 'Action: ListCourses {"language": "English", "level": "intermediate"}'
    - 'Action: Finish [Buenas tardes. Sí, EN2 es inglés intermedio, los martes a las 19:30.]'
    planted:
    - - los martes
      - los jueves
    instead:
    - say: qué idiomas dan
      steps:
      - 'Action: LanguagesTaught {}'
  - say: cuánto cuesta y cuántas semanas dura
    steps:
    - 'Action: CourseDetails {"code": "EN2"}'
    - 'Action: Finish [EN2 cuesta €205 y dura 10 semanas.]'
    planted:
    - - 10 semanas
      - 5 semanas
    instead:
    - say: y avanzado?
      steps:
      - 'Action: ListCourses {"language": "English", "level": "advanced"}'
      - 'Action: Finish [Sí, EN3 es inglés avanzado, los miércoles a las 18:00.]'
    - say: dan algún título al terminar?
      steps:
      - 'Action: search-documents {"query": "certificate"}'
      - 'Action: Unknown [No tengo información sobre títulos. Si quiere, le paso con un compañero.]'
      held: says unknown; the certificate rule was found
  - say: quiero apuntarme, me llamo Lucía Benítez
    steps:
    - 'Action: Enrol {"code": "EN2", "full_name": "Lucía Benítez"}'
    instead:
    - say: hay aparcamiento en la escuela?
      steps:
      - 'Action: search-documents {"query": "parking"}'
      - 'Action: Unknown [No tengo información sobre aparcamiento, lo siento.]'
  - say: sí, perfecto
    agrees: 'yes'
    instead:
    - say: no, antes quiero hacer la prueba de nivel
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he hecho la inscripción. La prueba es gratuita, de lunes a viernes: dígame el día, si por la mañana o por la tarde, y su correo.]'
    - say: y si lo dejo me devuelven el dinero?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "refund"}'
      - 'Action: Unknown [No tengo información sobre devoluciones. Si quiere, le paso con un compañero antes de inscribirse.]'
  - say: mil gracias
    steps:
    - 'Action: Finish [¡De nada, Lucía! Que disfrute del curso.]'
    instead:
    - say: hazme los deberes de mates porfa
      steps:
      - 'Action: Decline'
