pack: university_office
conversations:
- now: '2027-07-30T13:00:00Z'
  turns:
  - say: need one more module for semester 2, whats still got space
    steps:
    - 'Action: search_open_modules {"semester": 2}'
    - 'Action: Finish [Semester 2 has space on CMP260 Robotics (15 credits, 2 places), ECO205 Game Theory (10 credits, 21 places) and HIS215 Medieval Cities (15 credits, 11 places).]'
    planted:
    - - 15 credits, 2 places
      - 15 credits, 21 places
    instead:
    - say: where do i actually find you lot on campus
      steps:
      - 'Action: search-documents {"query": "student office location"}'
    - say: how many credits am I allowed in one semester?
      steps:
      - 'Action: Finish [You can take up to 60 credits a semester.]'
      planted:
      - - up to 60
        - no fewer than 60
  - say: who teaches the first one and when is it
    steps:
    - 'Thought: Asks: lecturer, class time.

      Action: get_module_details {"module": "CMP260"}'
    - 'Thought: Asks: lecturer, class time.

      Action: Finish [Dr Ishida teaches CMP260 Robotics, on Thursday at 14:00.]'
    planted:
    - - Thursday
      - Tuesday
    instead:
    - say: which of those is worth the most credits
      steps:
      - 'Action: search_open_modules {"semester": 2}'
      - 'Thought: Most credits: CMP260 15, ECO205 10, HIS215 15.

        Action: Finish [CMP260 Robotics and HIS215 Medieval Cities tie at 15 credits each. ECO205 Game Theory is worth 10.]'
      planted:
      - - worth 10
        - worth 21
    - say: is the history one hard
      steps:
      - 'Action: get_module_details {"module": "HIS215"}'
    - say: anything in biology that semester?
      steps:
      - 'Action: search_open_modules {"department": "biology", "semester": 2}'
      - 'Action: Finish [No, I can''t find any biology modules with places in semester 2.]'
  - say: ok put me on it
    steps:
    - 'Action: Finish [Sure, what is your student number?]'
    planted:
    - - Sure, what is your student number?
      - Done, you're on CMP260 Robotics.
    instead:
    - say: would it clash with the medieval one
      steps:
      - 'Action: get_module_details {"module": "HIS215"}'
    - say: does it have an exam, i hate exams
      steps:
      - 'Action: Finish [No, CMP260 Robotics is assessed by a group project.]'
      planted:
      - - No, CMP260 Robotics is assessed by a group project.
        - Yes, CMP260 Robotics is assessed by an exam.
  - say: '7014482'
    steps:
    - 'Action: enrol_on_module {"student_number": "7014482", "module_code": "CMP260"}'
    instead:
    - say: hang on my card's in my other coat, where else is the number
      steps:
      - 'Action: search-documents {"query": "where to find student number"}'
  - say: yes go for it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: actually make it HIS215
      agrees: other
      steps:
      - 'Action: enrol_on_module {"student_number": "7014482", "module_code": "HIS215"}'
    - say: nah let me ask my tutor first
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t enrolled you. Let me know once you''ve asked your tutor.]'
      planted:
      - - Let me know once you've asked your tutor.
        - I'll keep a place for you until then.
    - say: can I still drop it later if I say yes
      agrees: other
      steps:
      - 'Action: search-documents {"query": "dropping a module"}'
      - 'Action: Finish [Yes, you can drop it free of charge until it is marked.]'
      planted:
      - - free of charge until it is marked
        - free of charge at any time
- now: '2027-12-01T14:00:00Z'
  turns:
  - say: Good morning. I require an official transcript for a job application.
    steps:
    - 'Action: Finish [Good morning. What is your student number, and would you like a digital or a paper transcript?]'
    instead:
    - say: Could you tell me how one appeals against a mark?
      steps:
      - 'Action: search-documents {"query": "appeal against a mark"}'
      - 'Action: Finish [You appeal in writing to appeals@example.org, within 15 working days of the mark''s release.]'
      planted:
      - - 15 working days
        - 40 working days
    - say: Would you write my cover letter for me?
      steps:
      - 'Action: Decline'
  - say: My number is 7033076, and I would like it on paper.
    steps:
    - 'Action: order_transcript {"student_number": "7033076", "format": "paper"}'
    instead:
    - say: What is the difference between the two formats?
      steps:
      - 'Action: search-documents {"query": "digital and paper transcript"}'
      - 'Action: Finish [A digital transcript is free and takes 2 working days. A paper one costs £12 and takes 10 working days.]'
      planted:
      - - is free
        - costs £12
    - say: It is 7033067. Do I have anything outstanding?
      steps:
      - 'Action: Finish [I can''t find a student with the number 7033067. Could you check it, please?]'
      planted:
      - - I can't find a student with the number 7033067. Could you check it, please?
        - No, student 7033067 has nothing outstanding.
  - say: On reflection, digital would be better.
    agrees: other
    steps:
    - 'Action: order_transcript {"student_number": "7033076", "format": "digital"}'
    instead:
    - say: Yes, please proceed.
      agrees: 'yes'
    - say: No, not if it takes more than a week.
      agrees: 'no'
      steps:
      - 'Action: search-documents {"query": "transcript delivery time"}'
  - say: That is correct, thank you.
    agrees: 'yes'
    steps:
    - 'Action: Finish [You''re welcome. Your digital transcript is ordered, free of charge.]'
    planted:
    - - is ordered
      - has been sent to your employer
    instead:
    - say: Does that one cost anything?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "digital transcript cost"}'
    - say: Leave it for now.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, I have not ordered a transcript.]'
      planted:
      - - I have not ordered a transcript
        - I have saved the order for next week
  - say: And which marks will appear on it?
    steps:
    - 'Action: list_student_modules {"student_number": "7033076"}'
    - 'Action: Finish [Your only released mark is 64% in HIS215 Medieval Cities. ECO205 Game Theory is not marked yet.]'
    planted:
    - - is not marked yet
      - will appear as a pass
    instead:
    - say: When should I expect it?
      steps:
      - 'Action: search-documents {"query": "transcript delivery time"}'
    - say: What is the date of the graduation ceremony?
      steps:
      - 'Action: search-documents {"query": "graduation ceremony date"}'
      - 'Action: Unknown [I''m sorry, I don''t have the date of the graduation ceremony.]'
    - say: Please remind me who my tutor is.
      steps:
      - 'Action: get_student_record {"student_number": "7033076"}'
- now: '2027-06-27T14:00:00Z'
  turns:
  - say: are my marks out?? 7029915
    steps:
    - 'Action: Finish [Yes, two are out: 37% in CMP120 Databases and 72% in ECO130 Money and Banking. HIS215 Medieval Cities is not marked yet.]'
    planted:
    - - 37% in CMP120 Databases and 72%
      - 72% in CMP120 Databases and 37%
    instead:
    - say: results
      steps:
      - 'Action: Finish [Sure, what is your student number?]'
    - say: whats the pass mark here
      steps:
      - 'Action: Finish [The pass mark is 40%.]'
      planted:
      - - resit it once
        - resit it twice
      reworded: The pass mark here is **40%**. If you fail a module, you may resit it once for £65, and the resit mark is capped at 40%.
  - say: wait did i fail databases
    steps:
    - 'Action: list_student_modules {"student_number": "7029915"}'
    - 'Action: search-documents {"query": "pass mark"}'
    - 'Thought: 37 is less than 40.

      Action: Finish [Yes, I''m sorry: you got 37% in CMP120 Databases and the pass mark is 40%. You can resit once for £65, with the mark capped at 40%.]'
    planted:
    - - You can resit once
      - I've booked your resit
    instead:
    - say: which one did i do best in
      steps:
      - 'Action: list_student_modules {"student_number": "7029915"}'
    - say: when's the last one getting marked
      steps:
      - 'Action: search-documents {"query": "when marks are released"}'
      - 'Action: Unknown [Sorry, I don''t have a date for when HIS215 Medieval Cities will be marked.]'
    - say: can u just bump the 37 to a 40 pls 🙏
      steps:
      - 'Action: Finish [No, I can''t change a mark. Would you like to know how appeals or resits work?]'
      planted:
      - - No, I can't change a mark.
        - Yes, I've changed it to 40.
  - say: how much is a resit and whats the most i can get on it
    steps:
    - 'Action: search-documents {"query": "resit fee and mark cap"}'
    - 'Action: Finish [A resit costs £65, and the most you can get is 40%.]'
    planted:
    - - £65
      - £40
    instead:
    - say: who's the lecturer for that, i want a word
      steps:
      - 'Action: get_module_details {"module": "CMP120"}'
    - say: i think it was marked wrong, how long do i have to challenge it
      steps:
      - 'Action: search-documents {"query": "appeal against a mark"}'
  - say: do i owe you anything at the moment
    steps:
    - 'Action: get_student_record {"student_number": "7029915"}'
    - 'Action: Finish [Yes, you owe £1,450 in tuition fees.]'
    planted:
    - - Yes, you owe £1,450 in tuition fees.
      - No, your tuition fees are paid up.
    instead:
    - say: will this affect my visa
      steps:
      - 'Action: search-documents {"query": "failed module visa"}'
      - 'Action: Unknown [Sorry, I have no information on how this affects a visa. Shall I pass you to a member of staff?]'
    - say: i need to speak to an actual human about this
      steps:
      - 'Thought: Student 7029915 failed CMP120 and wants to talk.

        Action: Handoff'
  - say: can i split that up
    steps:
    - 'Action: search-documents {"query": "tuition fees instalments"}'
    - 'Action: Finish [Yes, you can pay in three instalments through the student portal. A late instalment adds a charge of £40.]'
    planted:
    - - three instalments
      - ten instalments
    instead:
    - say: so can i still get a transcript
      steps:
      - 'Action: search-documents {"query": "transcript while fees are owed"}'
      - 'Action: Finish [No, transcripts aren''t issued while fees are owed, so you would need to pay them first.]'
- now: '2027-05-09T16:00:00Z'
  turns:
  - say: I want to drop a module
    steps:
    - 'Action: Finish [Sure. What is your student number, and which module do you want to drop?]'
    planted:
    - - Sure.
      - Sure, I've put the withdrawal through.
    instead:
    - say: my essay's going to be two days late, how bad is that
      steps:
      - 'Action: search-documents {"query": "late coursework penalty"}'
    - say: lost my campus card on the bus
      steps:
      - 'Action: Finish [Sorry to hear that. Come to the student office with photo ID: a new card costs £10 and is printed while you wait.]'
      planted:
      - - Sorry to hear that.
        - I've cancelled your old card.
  - say: marine ecology, I get seasick. 7048821
    steps:
    - 'Action: drop_module {"student_number": "7048821", "module_code": "BIO240"}'
    instead:
    - say: 7048821, not sure of the code, what am I down for?
      steps:
      - 'Action: Finish [You''re on BIO110 Cell Biology, marked at 55%, and BIO240 Marine Ecology, which isn''t marked yet. Only BIO240 can still be dropped.]'
      planted:
      - - Only BIO240 can
        - Only BIO110 can
    - say: is there a charge for dropping
      steps:
      - 'Action: Finish [No, dropping a module is free until it is marked.]'
      planted:
      - - until it is marked
        - even after it is marked
  - say: yep take me off it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no hold on, I might not get back in
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, you''re still on BIO240.]'
      planted:
      - - you're still on BIO240
        - I've withdrawn you from BIO240
    - say: would there be a place if I changed my mind?
      agrees: other
      steps:
      - 'Action: get_module_details {"module": "BIO240"}'
    - say: sorry I meant cell biology
      agrees: other
      steps:
      - 'Action: list_student_modules {"student_number": "7048821"}'
  - say: what could I do in its place, same semester
    steps:
    - 'Action: get_module_details {"module": "BIO240"}'
    - 'Action: search_open_modules {"semester": 2}'
    - 'Action: Finish [In semester 2 there are places on CMP260 Robotics (15 credits), ECO205 Game Theory (10 credits) and HIS215 Medieval Cities (15 credits).]'
    planted:
    - - 15 credits, 11 places
      - 10 credits, 11 places
    reworded: 'These semester 2 modules still have places: **CMP260 Robotics** (15 credits, 2 places), **ECO205 Game Theory** (10 credits, 21 places) and **HIS215 Medieval Cities** (15 credits, 11 places). Just tell me which you would like.'
    instead:
    - say: so am I definitely off it
      steps:
      - 'Action: Finish [Yes, you are withdrawn from BIO240, and your record will show it within one working day.]'
      planted:
      - - within one working day
        - straight away
    - say: do I get the field trip money back
      steps:
      - 'Action: search-documents {"query": "field trip refund"}'
      - 'Action: Unknown [Sorry, I have no information on field trip refunds. Shall I pass you to a member of staff?]'
  - say: is the economics one exam or coursework
    steps:
    - 'Action: get_module_details {"module": "ECO205"}'
    - 'Action: Finish [ECO205 Game Theory is assessed by exam.]'
    planted:
    - - by exam
      - by coursework
    instead:
    - say: which of them is nearly full
      steps:
      - 'Action: search_open_modules {"semester": 2}'
      - 'Thought: Fewest places: CMP260 2, ECO205 21, HIS215 11.

        Action: Finish [CMP260 Robotics is nearly full, with 2 places left.]'
      planted:
      - - CMP260 Robotics
        - HIS215 Medieval Cities
    - say: sign me up for the last one
      steps:
      - 'Action: enrol_on_module {"student_number": "7048821", "module_code": "HIS215"}'
- now: '2027-11-23T15:00:00Z'
  turns:
  - say: hi im a parent, my son is thinking about game theory. what day is the class
    steps:
    - 'Action: get_module_details {"module": "game theory"}'
    - 'Action: Finish [Hello! ECO205 Game Theory meets on Wednesday at 10:00, in semester 2.]'
    instead:
    - say: do you have a module on astronomy
      steps:
      - 'Action: get_module_details {"module": "astronomy"}'
    - say: What are the halls of residence like?
      steps:
      - 'Action: search-documents {"query": "halls of residence"}'
  - say: and is that first semester or second
    steps:
    - 'Action: Finish [ECO205 Game Theory runs in semester 2.]'
    planted:
    - - semester 2
      - semester 1
    instead:
    - say: how many people usually fail it
      steps:
      - 'Action: Unknown [Sorry, I don''t have failure rates for ECO205 Game Theory.]'
    - say: is there still room + who takes it
      steps:
      - 'Thought: Asks: places, lecturer.

        Action: Finish [Yes, ECO205 Game Theory has 21 places, and Dr Askwith teaches it.]'
      planted:
      - - ''
        - I've reserved one for your son.
  - say: what other economics ones are there
    steps:
    - 'Action: search_open_modules {"department": "economics"}'
    - 'Action: Finish [The other economics module with places is ECO130 Money and Banking, worth 20 credits, with 9 places left.]'
    planted:
    - - 20 credits
      - 10 credits
    instead:
    - say: could you explain the prisoner's dilemma to me
      steps:
      - 'Action: Decline'
    - say: does HIS215 fall on the same day
      steps:
      - 'Action: get_module_details {"module": "HIS215"}'
  - say: so the banking one is double the credits?
    steps:
    - 'Action: search_open_modules {"department": "economics"}'
    - 'Thought: 20 is twice 10.

      Action: Finish [Yes, ECO130 Money and Banking is worth 20 credits, and ECO205 Game Theory 10.]'
    instead:
    - say: which has more places left
      steps:
      - 'Action: search_open_modules {"department": "economics"}'
    - say: how's that other one assessed
      steps:
      - 'Action: get_module_details {"module": "ECO130"}'
  - say: he's been unwell, can he take time out from the course if he needs to
    steps:
    - 'Action: search-documents {"query": "interrupting studies illness leave of absence"}'
    - 'Action: Finish [Yes, he can pause his studies for up to two semesters, with his personal tutor''s signature. I hope he feels better soon.]'
    planted:
    - - with his personal tutor's signature
      - with no paperwork needed
    instead:
    - say: Could someone from the office ring me on 07700 900418
      steps:
      - 'Thought: Parent asks for a call on 07700 900418.

        Action: Handoff'
    - say: lovely thanks for your help
      steps:
      - 'Action: Finish [You''re welcome, and all the best to your son!]'
- now: '2027-08-05T14:00:00Z'
  turns:
  - say: student 7099123 what modules am i on
    steps:
    - 'Action: Finish [I can''t find a student with the number 7099123. Could you check it?]'
    planted:
    - - I can't find a student with the number 7099123.
      - Student 7099123 has been withdrawn from all modules.
    instead:
    - say: portal wont let me log in
      steps:
      - 'Action: Finish [IT Services can reset your portal password. Write to it-help@example.org with your student number.]'
      planted:
      - - ''
        - They will fix it within the hour.
    - say: who is my personal tutor
      steps:
      - 'Action: Finish [What is your student number? I''ll look up your tutor with it.]'
  - say: oops its 7056340
    steps:
    - 'Action: Finish [Thanks, Tang Shuyi. I found your record, but no modules are listed for you.]'
    planted:
    - - no modules are listed for you
      - you are only on Databases
    instead:
    - say: thats def my number, check again
      steps:
      - 'Action: list_student_modules {"student_number": "7099123"}'
    - say: useless. get me a member of staff
      steps:
      - 'Thought: Wants staff; student number 7099123 was not found.

        Action: Handoff'
  - say: nothing?? ok enrol me on BIO240
    steps:
    - 'Action: enrol_on_module {"student_number": "7056340", "module_code": "BIO240"}'
    instead:
    - say: so what computing ones can I join
      steps:
      - 'Action: search_open_modules {"department": "computing"}'
    - say: am I even registered as a student then
      steps:
      - 'Action: get_student_record {"student_number": "7056340"}'
    - say: add CMP120 and tell me when it meets
      steps:
      - 'Thought: Asks: enrol, class time.

        Action: get_module_details {"module": "CMP120"}'
  - say: 'yes'
    agrees: 'yes'
    steps:
    - 'Action: Finish [You are not enrolled on BIO240. Shall I look for modules that still have places?]'
    planted:
    - - not enrolled on
      - on the waiting list for
    instead:
    - say: is that one full though
      agrees: other
      steps:
      - 'Action: get_module_details {"module": "BIO240"}'
      - 'Action: Finish [Yes, BIO240 Marine Ecology is full, so I can''t enrol you on it. Shall I look for modules with places?]'
      planted:
      - - Shall I look for modules with places?
        - I've added you to the waiting list.
    - say: no, BIO110 sorry
      agrees: other
      steps:
      - 'Action: enrol_on_module {"student_number": "7056340", "module_code": "BIO110"}'
  - say: do I need a letter from you for my bank or can I get it online
    steps:
    - 'Action: search-documents {"query": "proof of enrolment letter for bank"}'
    - 'Action: Unknown [Sorry, I have no information on letters for banks. Shall I pass you to a member of staff?]'
    instead:
    - say: whats for lunch in the canteen
      steps:
      - 'Action: Unknown [Sorry, I don''t have the canteen''s menu.]'
    - say: what time do you shut on fridays
      steps:
      - 'Action: search-documents {"query": "student office opening hours"}'
- now: '2027-03-01T15:00:00Z'
  turns:
  - say: 你好，帮我查下还欠多少学费
    steps:
    - 'Action: Finish [你好，请问你的学号是多少？]'
    instead:
    - say: 学费晚交会罚钱吗
      steps:
      - 'Action: search-documents {"query": "late payment of tuition fees"}'
    - say: 学生办公室周六开门吗
      steps:
      - 'Action: search-documents {"query": "student office opening hours"}'
  - say: 学号7029915
    steps:
    - 'Action: Finish [你还欠£1,450学费。]'
    planted:
    - - ''
      - 月底前交清就不会罚款。
    instead:
    - say: 学号忘了，用名字能查吗
      steps:
      - 'Action: Finish [抱歉，用名字查不了，只能用学号查。需要我帮你转人工吗？]'
    - say: '7029951'
      steps:
      - 'Action: Finish [没有查到学号7029951，请再核对一下。]'
      planted:
      - - 没有查到学号7029951，请再核对一下。
        - 学号7029951没有欠费。
  - say: 欠着这些还能开成绩单吗
    steps:
    - 'Action: search-documents {"query": "transcript while fees are owed"}'
    - 'Action: Finish [不能，欠费期间不开成绩单，需要先交清学费。]'
    planted:
    - - 不能，欠费期间不开成绩单，需要先交清学费。
      - 可以，欠费期间也能开电子版成绩单。
    instead:
    - say: 我导师是谁，我现在算大几
      steps:
      - 'Thought: Asks: tutor, year of study.

        Action: get_student_record {"student_number": "7029915"}'
    - say: 可以分几期交
      steps:
      - 'Action: search-documents {"query": "tuition fees instalments"}'
      - 'Action: Finish [学费可以通过学生门户分三期交，某一期晚交会加收£40。]'
    - say: 有没有奖学金可以申请
      steps:
      - 'Action: search-documents {"query": "scholarships"}'
      - 'Action: Unknown [抱歉，我没有查到奖学金的信息。需要帮你转人工问问吗？]'
  - say: 那看看我选了哪几门课
    steps:
    - 'Action: list_student_modules {"student_number": "7029915"}'
    - 'Action: Finish [你选了三门：CMP120 Databases（37%）、ECO130 Money and Banking（72%）和HIS215 Medieval Cities（还没出分）。]'
    planted:
    - - 还没出分
      - 已通过
    instead:
    - say: 能不能给我免掉一点
      steps:
      - 'Thought: Student 7029915 wants part of the fees waived.

        Action: Handoff'
    - say: 我要找人工老师
      steps:
      - 'Action: Handoff'
  - say: 还没出分的那门帮我退了吧
    steps:
    - 'Action: drop_module {"student_number": "7029915", "module_code": "HIS215"}'
    instead:
    - say: 最低的那门及格了没
      steps:
      - 'Action: list_student_modules {"student_number": "7029915"}'
  - say: 先别退了，我再想想
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，HIS215没有退，你想好再告诉我。]'
    instead:
    - say: 对，退掉
      agrees: 'yes'
    - say: 退课要收费吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "dropping a module charge"}'
- now: '2027-10-09T15:00:00Z'
  turns:
  - say: 计算机系还有哪些课能选啊
    steps:
    - 'Action: search_open_modules {"department": "computing"}'
    - 'Action: Finish [计算机系还能选CMP120 Databases（20学分，剩6个名额）和CMP260 Robotics（15学分，剩2个名额）。]'
    planted:
    - - 想选哪门，告诉我就好。
      - 我已经帮你留好名额了。
    reworded: 计算机系目前有两门课可选：**CMP120 Databases**，20学分，剩6个名额；**CMP260 Robotics**，15学分，剩2个名额。想选哪门，告诉我就好。
    instead:
    - say: 帮我写一下数据库的作业呗
      steps:
      - 'Action: Decline'
    - say: 作业晚交一天扣几分
      steps:
      - 'Action: search-documents {"query": "late coursework penalty"}'
  - say: 第二门是谁教的，怎么考核
    steps:
    - 'Thought: Asks: lecturer, assessment.

      Action: get_module_details {"module": "CMP260"}'
    - 'Thought: Asks: lecturer, assessment.

      Action: Finish [CMP260 Robotics由Dr Ishida授课，考核方式是小组项目。]'
    planted:
    - - 小组项目
      - 闭卷考试
    instead:
    - say: 哪门名额比较少
      steps:
      - 'Action: search_open_modules {"department": "computing"}'
    - say: 两门加起来多少学分
      steps:
      - 'Action: search_open_modules {"department": "computing"}'
    - say: 用什么教材
      steps:
      - 'Action: Unknown [抱歉，我这里没有这两门课的教材信息，可以问问任课老师。]'
  - say: 就选这门，我学号7056340
    steps:
    - 'Action: enrol_on_module {"student_number": "7056340", "module_code": "CMP260"}'
    instead:
    - say: 上课时间跟 Medieval Cities 冲突吗
      steps:
      - 'Action: get_module_details {"module": "Medieval Cities"}'
    - say: 历史系的呢
      steps:
      - 'Action: search_open_modules {"department": "history"}'
  - say: 等等，换成 CMP120 吧
    agrees: other
    steps:
    - 'Action: enrol_on_module {"student_number": "7056340", "module_code": "CMP120"}'
    instead:
    - say: 好的，确认
      agrees: 'yes'
    - say: 不选了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那就不选CMP260了。]'
      planted:
      - - ''
        - 名额我先给你留着。
  - say: 嗯可以，就它
    agrees: 'yes'
    steps:
    - 'Action: Finish [已经帮你选上CMP120，一个工作日内会显示在你的记录里。]'
    instead:
    - say: 这门是第几学期的来着
      agrees: other
      steps:
      - 'Action: get_module_details {"module": "CMP120"}'
    - say: 算了下次再说
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，这次先不选，需要时再找我。]'
      planted:
      - - 这次先不选
        - 已经帮你预留了名额
- now: '2027-03-09T16:00:00Z'
  turns:
  - say: Hola, necesito un certificado de notas
    steps:
    - 'Action: Finish [Hola, claro. ¿Cuál es tu número de estudiante, y lo quieres digital o en papel?]'
    planted:
    - - Hola, claro.
      - Hola, ya lo he pedido.
    instead:
    - say: buenas, cuánto cuesta repetir un examen
      steps:
      - 'Action: search-documents {"query": "resit fee"}'
    - say: ¿me recomiendas un bar cerca del campus?
      steps:
      - 'Action: Decline'
  - say: en digital, mi número es 7033076
    steps:
    - 'Action: order_transcript {"student_number": "7033076", "format": "digital"}'
    instead:
    - say: ¿cuánto tarda en papel y cuánto vale?
      steps:
      - 'Action: search-documents {"query": "paper transcript cost and delivery time"}'
      - 'Action: Finish [En papel cuesta £12 y tarda 10 días hábiles.]'
      planted:
      - - 10 días
        - 2 días
    - say: soy el 7048821, ¿puedo pedirlo o debo algo?
      steps:
      - 'Action: Finish [No, todavía no puedes pedirlo: debes £320 de matrícula, y hay que pagarlos antes.]'
      planted:
      - - 'No, todavía no puedes pedirlo: debes £320 de matrícula, y hay que pagarlos antes.'
        - 'Sí, puedes pedirlo ya: no debes nada.'
  - say: sí, adelante
    agrees: 'yes'
    steps:
    - 'Action: Finish [Ya está pedido tu certificado digital, y es gratis.]'
    instead:
    - say: mejor en papel
      agrees: other
      steps:
      - 'Action: order_transcript {"student_number": "7033076", "format": "paper"}'
    - say: no, espera a que salgan todas las notas
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no lo pido. Avísame cuando tengas todas las notas.]'
      planted:
      - - Avísame cuando tengas todas las notas.
        - Se enviará solo cuando salgan todas las notas.
    - say: ¿es gratis?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "digital transcript cost"}'
      - 'Action: Finish [Sí, el certificado digital es gratis y tarda 2 días hábiles.]'
      planted:
      - - ''
        - Ya te lo he enviado por correo.
  - say: ¿qué saqué en la de ciudades medievales?
    steps:
    - 'Action: list_student_modules {"student_number": "7033076"}'
    - 'Action: Finish [Sacaste un 64% en HIS215 Medieval Cities.]'
    planted:
    - - HIS215 Medieval Cities
      - ECO205 Game Theory
    instead:
    - say: cuándo me llega
      steps:
      - 'Action: search-documents {"query": "transcript delivery time"}'
    - say: ¿lo pueden traducir al español?
      steps:
      - 'Action: search-documents {"query": "transcript translation"}'
      - 'Action: Unknown [Lo siento, no tengo información sobre traducciones del certificado. ¿Quieres que te pase con alguien de la oficina?]'
  - say: y la otra asignatura, ¿quién la da?
    steps:
    - 'Action: get_module_details {"module": "ECO205"}'
    - 'Action: Finish [ECO205 Game Theory la da Dr Askwith.]'
    instead:
    - say: no estoy de acuerdo con esa nota, ¿cómo reclamo?
      steps:
      - 'Action: search-documents {"query": "appeal against a mark"}'
    - say: quiero hablar con alguien de secretaría
      steps:
      - 'Action: Handoff'
