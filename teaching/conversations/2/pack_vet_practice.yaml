pack: vet_practice
conversations:
- now: '2027-02-19T15:00:00Z'
  turns:
  - say: hi, when is Biscuit's booster due?
    steps:
    - 'Action: get_pet_record {"pet_name": "Biscuit"}'
    - 'Action: Finish [Biscuit''s booster is due each March.]'
    planted:
    - - ''
      - I've booked it in for you.
    instead:
    - say: my spaniel needs his jabs, no idea when he last had them
      steps:
      - 'Action: Finish [I can check when his booster is due. What is his name?]'
      planted:
      - - I can check when his booster is due.
        - His booster is overdue.
    - say: are you open saturday afternoons
      steps:
      - 'Action: Finish [No, on Saturdays we open from 09:00 to 12:00 only.]'
      planted:
      - - '12:00'
        - '18:30'
  - say: and what does that cost
    steps:
    - 'Action: get_price {"treatment": "booster"}'
    - 'Action: Finish [A dog booster for Biscuit is £58.]'
    planted:
    - - £58
      - £67
    instead:
    - say: how heavy was he last time
      steps:
      - 'Action: get_pet_record {"pet_name": "Biscuit"}'
    - say: hasn't he got something in the diary already?
      steps:
      - 'Action: list_appointments {"pet_name": "Biscuit"}'
  - say: anything free on thursday?
    steps:
    - 'Action: list_free_slots {"date": "@Thursday"}'
    - 'Action: Finish [Yes, Thursday has 09:20 and 17:20 with Dr Amaro, and 14:00 with Dr Penhale.]'
    planted:
    - - 14:00 with Dr Penhale
      - 16:00 with Dr Penhale
    instead:
    - say: can it be done on a sunday
      steps:
      - 'Action: search-documents {"query": "opening hours Sunday"}'
      - 'Action: Finish [No, we are closed on Sundays, but we open on Saturdays from 09:00 to 12:00.]'
    - say: do i pay on the day or do you send a bill
      steps:
      - 'Action: search-documents {"query": "when payment is due"}'
      - 'Action: Finish [You pay on the day, by card or cash.]'
      planted:
      - - on the day
        - within 30 days
  - say: the last one please, I finish work at 5
    steps:
    - 'Action: book_appointment {"pet_name": "Biscuit", "date": "@Thursday", "time": "17:20"}'
    instead:
    - say: who's doing the 2 o'clock
      steps:
      - 'Action: list_free_slots {"date": "@Thursday"}'
    - say: is any of those with his usual vet
      steps:
      - 'Action: get_pet_record {"pet_name": "Biscuit"}'
  - say: Lovely, yes please
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: hang on, make it the early one
      agrees: other
      steps:
      - 'Action: book_appointment {"pet_name": "Biscuit", "date": "@Thursday", "time": "09:20"}'
    - say: no leave it, I need to check my shifts
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know once you''ve checked your shifts.]'
      planted:
      - - nothing is booked
        - I'll hold 17:20 for you
    - say: what if I have to cancel on the morning?
      agrees: other
      steps:
      - 'Action: Finish [Cancelling on the morning would cost £20. It is free with 24 hours'' notice.]'
      planted:
      - - 24 hours' notice
        - an hour's notice
- now: '2027-07-29T14:00:00Z'
  turns:
  - say: I need to cancel an appointment
    steps:
    - 'Action: Finish [Of course. What is your pet''s name, or the appointment number?]'
    instead:
    - say: Can't remember what time we're meant to be coming in
      steps:
      - 'Action: Finish [I can check that. What is your pet''s name?]'
      planted:
      - - I can check that.
        - I've texted you a reminder.
    - say: please cancel appointment 499
      steps:
      - 'Action: cancel_appointment {"appointment_id": 499}'
  - say: It's for Rufus. I haven't got the number
    steps:
    - 'Action: list_appointments {"pet_name": "Rufus"}'
    - 'Action: Finish [Rufus has two: 437 on Monday at 15:00 for a blood test, and 438 on Friday at 08:40 for dental cleaning. Which one do you want to cancel?]'
    planted:
    - - Which one do you want to cancel?
      - I've cancelled both.
    instead:
    - say: number 437
      steps:
      - 'Action: cancel_appointment {"appointment_id": 437}'
    - say: dog's called Roofus, big labrador
      steps:
      - 'Action: list_appointments {"pet_name": "Roofus"}'
      - 'Action: Finish [I can''t find any appointments for Roofus. Could you check the spelling?]'
  - say: the teeth one
    steps:
    - 'Action: cancel_appointment {"appointment_id": 438}'
    instead:
    - say: which of them comes first in the week?
      steps:
      - 'Action: list_appointments {"pet_name": "Rufus"}'
    - say: can he have breakfast before the Friday one, and how much is it going to be
      steps:
      - 'Thought: Asks: breakfast before dental, price.

        Action: get_price {"treatment": "dental"}'
      - 'Action: search-documents {"query": "food before dental anaesthetic"}'
      - 'Thought: Asks: breakfast before dental, price.

        Action: Finish [No, before an anaesthetic Rufus must have no food after 22:00 the night before, though water is fine. Dental cleaning is £240.]'
      planted:
      - - though water is fine
        - and no water either
  - say: yes cancel it
    agrees: 'yes'
    instead:
    - say: sorry no, I meant the blood test
      agrees: other
      steps:
      - 'Action: cancel_appointment {"appointment_id": 437}'
    - say: will I be charged for that?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "late cancellation missed appointment fee"}'
    - say: actually keep it, my sister can bring him
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, appointment 438 for Rufus stays as it is.]'
      planted:
      - - stays as it is
        - is now in your sister's name
  - say: And the other one still stands?
    steps:
    - 'Action: list_appointments {"pet_name": "Rufus"}'
    - 'Action: Finish [Yes, Rufus still has appointment 437 on Monday at 15:00, for a blood test.]'
    planted:
    - - Yes, Rufus still has appointment 437
      - No, I also cancelled appointment 437
    instead:
    - say: thanks, that's a weight off
      steps:
      - 'Action: Finish [You''re welcome, glad to help!]'
      planted:
      - - ''
        - I've waived the cancellation fee too.
- now: '2027-11-23T13:00:00Z'
  turns:
  - say: how much 2 get a cat neutered
    steps:
    - 'Action: get_price {"treatment": "neutering"}'
    - 'Action: Finish [Cat neutering is £95.]'
    planted:
    - - £95
      - £265
    instead:
    - say: price for microchip + nail clipping pls
      steps:
      - 'Thought: Asks: microchip price, nail clipping price.

        Action: get_price {"treatment": "microchip"}'
      - 'Action: get_price {"treatment": "nail"}'
      - 'Thought: Asks: microchip price, nail clipping price.

        Action: Finish [A microchip is £21 and nail clipping is £14.]'
      planted:
      - - £21 and nail clipping is £14
        - £14 and nail clipping is £21
    - say: wot do u charge for an xray
      steps:
      - 'Action: get_price {"treatment": "xray"}'
  - say: n a dog?
    steps:
    - 'Action: Finish [Dog neutering is £265.]'
    instead:
    - say: does that include the cone thing
      steps:
      - 'Action: Unknown [Sorry, I don''t know whether the £95 for cat neutering includes the cone.]'
    - say: can i pay it monthly
      steps:
      - 'Action: search-documents {"query": "payment monthly instalments"}'
  - say: wow. whats the difference between the two
    steps:
    - 'Action: Finish [Cat neutering is £95 and dog neutering is £265. I don''t have details of how the operations differ.]'
    planted:
    - - I don't have details of how the operations differ.
      - The dog price includes an overnight stay.
    instead:
    - say: the place across town does it for 150, match it?
      steps:
      - 'Thought: Wants neutering price matched to 150.

        Action: Handoff'
    - say: does insurance pay u direct for that
      steps:
      - 'Thought: 265 is less than 300.

        Action: Finish [No, we claim directly only for bills over £300, and dog neutering is £265, so you would pay on the day.]'
      planted:
      - - No, we claim directly only for bills over £300, and dog neutering is £265, so you would pay on the day.
        - Yes, we claim dog neutering directly from your insurer, for a £12 fee.
  - say: ok shes not with u yet, how do i sign her up
    steps:
    - 'Action: search-documents {"query": "register new pet"}'
    - 'Action: Finish [You can register her at the desk, free of charge. Bring any vaccination card she has.]'
    planted:
    - - You can register her at the desk
      - I've registered her for you
    instead:
    - say: how long till she can go outside after
      steps:
      - 'Action: Unknown [Sorry, I don''t have recovery times after neutering. A vet can advise you on that.]'
    - say: is there an actual human i can ask
      steps:
      - 'Action: Handoff'
  - say: cheers
    steps:
    - 'Action: Finish [You''re welcome!]'
    planted:
    - - ''
      - She's all signed up.
    instead:
    - say: where r u btw
      steps:
      - 'Action: search-documents {"query": "practice address location"}'
      - 'Action: Unknown [Sorry, I don''t have our address. Shall I pass you to a colleague?]'
- now: '2027-04-08T15:00:00Z'
  turns:
  - say: My dog has just eaten half a bar of dark chocolate, what do I do??
    steps:
    - 'Action: search-documents {"query": "emergency poisoning"}'
    - 'Action: Finish [Please ring our emergency line on 07700 900418 at once, day or night.]'
    planted:
    - - at once, day or night
      - tomorrow if he seems unwell
    instead:
    - say: cat's been sick three times tonight, is it serious
      steps:
      - 'Action: search-documents {"query": "emergency out of hours"}'
    - say: Can I give my puppy some of my own ibuprofen?
      steps:
      - 'Action: Finish [No, please give nothing until you have spoken to a vet. Only a vet can advise on a dose.]'
      planted:
      - - No, please give nothing until you have spoken to a vet.
        - Yes, a small amount is fine.
  - say: how much is it if we end up being seen at night
    steps:
    - 'Action: search-documents {"query": "out of hours consultation cost"}'
    - 'Action: Finish [A consultation out of hours costs £155. Please ring 07700 900418 at once.]'
    planted:
    - - £155
      - £20
    instead:
    - say: how many grams is dangerous
      steps:
      - 'Action: search-documents {"query": "emergency poisoning"}'
    - say: get me a vet NOW
      steps:
      - 'Thought: Urgent: dog has eaten dark chocolate.

        Action: Handoff'
  - say: My husband's ringing them. She's Canela, they want her weight, have you got it?
    steps:
    - 'Action: get_pet_record {"pet_name": "Canela"}'
    - 'Action: Finish [Yes, Canela last weighed 8.2 kg.]'
    planted:
    - - ''
      - At that weight she should be fine.
    instead:
    - say: would you claim that from our insurer for us
      steps:
      - 'Action: search-documents {"query": "insurance direct claim"}'
      - 'Action: Finish [We claim directly from your insurer only for bills over £300, for a £12 fee.]'
      planted:
      - - only for bills over £300
        - for any bill
    - say: which vet normally sees Canela
      steps:
      - 'Action: get_pet_record {"pet_name": "Canela"}'
  - say: and who's her vet, they're asking that too
    steps:
    - 'Action: get_pet_record {"pet_name": "Canela"}'
    - 'Action: Finish [Canela usually sees Dr Amaro.]'
    planted:
    - - Dr Amaro
      - Dr Amaro, who is on call tonight
    instead:
    - say: is she allergic to anything on your notes
      steps:
      - 'Action: Unknown [Sorry, the record I can see doesn''t cover allergies. Please ask the vet on the phone.]'
    - say: so that's under 10 kilos yes?
      steps:
      - 'Action: get_pet_record {"pet_name": "Canela"}'
  - say: Thank you so much
    steps:
    - 'Action: Finish [You''re welcome. I hope Canela is all right.]'
    instead:
    - say: what time do you open in the morning
      steps:
      - 'Action: Finish [We open at 08:30 on weekdays and 09:00 on Saturdays, and are closed on Sundays.]'
      planted:
      - - and are closed on Sundays
        - and Sundays
- now: '2027-11-23T16:00:00Z'
  turns:
  - say: Good morning. I should like to bring my rabbit in on Saturday.
    steps:
    - 'Action: list_free_slots {"date": "@Saturday"}'
    - 'Action: Finish [Good morning. On Saturday, 10:00 and 11:20 are free with Dr Penhale. Which would suit, and what is your rabbit''s name?]'
    planted:
    - - 10:00 and 11:20 are free
      - 10:00 is now booked for you
    instead:
    - say: Do you treat tortoises?
      steps:
      - 'Action: search-documents {"query": "animals we treat tortoises"}'
      - 'Action: Unknown [Sorry, I have no information on whether we treat tortoises. Shall I pass you to a colleague?]'
    - say: Good morning. What is the fee for a consultation, and is there parking?
      steps:
      - 'Thought: Asks: consultation fee, parking.

        Action: get_price {"treatment": "consultation"}'
  - say: Her name is Clover. Ten o'clock, if you have it.
    steps:
    - 'Action: book_appointment {"pet_name": "Clover", "date": "@Saturday", "time": "10:00"}'
    instead:
    - say: What times do you have that day?
      steps:
      - 'Action: list_free_slots {"date": "@Saturday"}'
    - say: She is called Clover, and I can only manage three in the afternoon.
      steps:
      - 'Action: list_free_slots {"date": "@Saturday"}'
  - say: On reflection, 11:20 would be kinder to my bus timetable.
    agrees: other
    steps:
    - 'Action: book_appointment {"pet_name": "Clover", "date": "@Saturday", "time": "11:20"}'
    instead:
    - say: Yes, that would be splendid.
      agrees: 'yes'
    - say: Which vet would that be with?
      agrees: other
      steps:
      - 'Action: list_free_slots {"date": "@Saturday"}'
    - say: No, thank you. I shall telephone instead.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, I haven''t booked anything for Clover.]'
      planted:
      - - I haven't booked anything for Clover
        - I shall keep 10:00 free for Clover
  - say: Yes, do.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Wait, I must ask my neighbour first.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is booked. Do let me know once you have asked.]'
  - say: Should she go without food beforehand, if she were to need an anaesthetic?
    steps:
    - 'Action: search-documents {"query": "food before anaesthetic rabbit"}'
    - 'Action: Finish [No, a rabbit should never be fasted, so please feed Clover as usual.]'
    planted:
    - - No, a rabbit should never be fasted, so please feed Clover as usual.
      - Yes, Clover must have no food after 22:00 the night before.
    instead:
    - say: Which bus stops nearest to you?
      steps:
      - 'Action: search-documents {"query": "getting here bus stop"}'
      - 'Action: Unknown [I''m sorry, I have no information about the nearest bus stop.]'
    - say: While I have you, could you help with seven across in my crossword?
      steps:
      - 'Action: Decline'
- now: '2027-11-22T13:00:00Z'
  turns:
  - say: can u pull up Mochi
    steps:
    - 'Action: get_pet_record {"pet_name": "Mochi"}'
    - 'Action: Finish [Mochi the cat last weighed 4.1 kg, has a booster each October and usually sees Dr Penhale.]'
    planted:
    - - Her usual vet is Dr Penhale.
      - Her usual vet is Dr Penhale, who says she is overweight.
    reworded: 'Here is Mochi''s record: she is a cat, last weighed **4.1 kg** and has a booster each **October**. Her usual vet is Dr Penhale. Let me know if you''d like an appointment.'
    instead:
    - say: look up my cat Pudding
      steps:
      - 'Action: get_pet_record {"pet_name": "Pudding"}'
    - say: need more of my cats thyroid tablets
      steps:
      - 'Action: search-documents {"query": "repeat prescription"}'
      - 'Action: Finish [Repeat prescriptions take 2 working days, and a vet must have seen your cat in the last 6 months. I can''t order them here, so shall I pass you to a colleague?]'
      planted:
      - - I can't order them here, so shall I pass you to a colleague?
        - I've ordered the tablets for you.
  - say: she's 6 kilos right? feels like it lol
    steps:
    - 'Action: get_pet_record {"pet_name": "Mochi"}'
    - 'Thought: 4.1 is less than 6.

      Action: Finish [No, Mochi was 4.1 kg when last weighed!]'
    planted:
    - - No, Mochi was 4.1 kg
      - Yes, Mochi was 6 kg
    instead:
    - say: has she got anything booked
      steps:
      - 'Action: list_appointments {"pet_name": "Mochi"}'
    - say: what did her last bloods show
      steps:
      - 'Action: Unknown [Sorry, I can''t see Mochi''s blood results. Shall I pass you to a colleague?]'
  - say: does that vet have anything wednesday
    steps:
    - 'Action: list_free_slots {"date": "@Wednesday"}'
    - 'Action: Finish [Yes, Dr Penhale is free on Wednesday at 11:40.]'
    planted:
    - - '11:40'
      - 09:20
    instead:
    - say: booster for her vs a plain consultation, which is dearer
      steps:
      - 'Thought: Asks: booster price, consultation price.

        Action: get_price {"treatment": "booster"}'
      - 'Action: get_price {"treatment": "consultation"}'
      - 'Thought: 52 is more than 44.

        Action: Finish [The booster is dearer: £52 for a cat, against £44 for a consultation.]'
      planted:
      - - The booster is dearer
        - The booster is cheaper
    - say: how long has that vet been qualified
      steps:
      - 'Action: Unknown [Sorry, I don''t know how long Dr Penhale has been qualified.]'
  - say: how long do repeat prescriptions take btw
    steps:
    - 'Action: search-documents {"query": "repeat prescription"}'
    - 'Action: Finish [Allow 2 working days. A vet must have seen Mochi in the last 6 months.]'
    planted:
    - - 2 working days
      - 6 working days
    instead:
    - say: book her into the later one then
      steps:
      - 'Action: book_appointment {"pet_name": "Mochi", "date": "@Wednesday", "time": "11:40"}'
    - say: what food brand do u recommend
      steps:
      - 'Action: Unknown [Sorry, I don''t have food recommendations. A vet can advise on what suits Mochi.]'
  - say: k ill sort it next week
    steps:
    - 'Action: Finish [No problem, speak to you then.]'
    instead:
    - say: i want to complain about the last visit, who do i speak to
      steps:
      - 'Thought: Wants to complain about Mochi''s last visit.

        Action: Handoff'
- now: '2027-12-06T15:00:00Z'
  turns:
  - say: 你好，帮我查一下我家猫 Doudou 的预约
    steps:
    - 'Action: list_appointments {"pet_name": "Doudou"}'
    - 'Action: Finish [Doudou周四16:20有一个称体重的预约，编号455。]'
    planted:
    - - 称体重
      - 打疫苗
    instead:
    - say: 猫打加强针多少钱？
      steps:
      - 'Action: get_price {"treatment": "booster"}'
      - 'Action: Finish [猫的加强针是£52。]'
      planted:
      - - £52
        - £58
    - say: 你们周日开门吗，晚上有急诊吗
      steps:
      - 'Thought: Asks: Sunday opening, night emergencies.

        Action: search-documents {"query": "opening hours and emergency out of hours"}'
      - 'Thought: Asks: Sunday opening, night emergencies.

        Action: Finish [周日不开门。急诊白天晚上都有，请立即拨打07700 900418，非营业时间诊费£155。]'
  - say: 它上次称的多重来着
    steps:
    - 'Action: get_pet_record {"pet_name": "Doudou"}'
    - 'Action: Finish [Doudou上次称是5.6公斤。]'
    planted:
    - - ''
      - 体重很标准。
    instead:
    - say: 那次是去做什么的？
      steps:
      - 'Action: list_appointments {"pet_name": "Doudou"}'
    - say: 临时不去要扣钱吗
      steps:
      - 'Action: search-documents {"query": "late cancellation missed appointment fee"}'
      - 'Action: Finish [要的，临时取消或没来要收£20；提前24小时取消则免费。]'
      planted:
      - - 需要取消的话告诉我就好。
        - 我已经帮您取消了。
      reworded: 临时取消或者没来，需要收取**£20**。如果提前**24小时**告知，取消是免费的。需要取消的话告诉我就好。
  - say: 那天我要出差，把那个预约取消吧
    steps:
    - 'Action: cancel_appointment {"appointment_id": 455}'
    instead:
    - say: 这个体重算不算超重啊
      steps:
      - 'Action: Unknown [抱歉，Doudou是否超重我判断不了，可以在就诊时问问医生。]'
    - say: 它的疫苗是几月份打
      steps:
      - 'Action: get_pet_record {"pet_name": "Doudou"}'
  - say: 对，取消吧
    agrees: 'yes'
    steps:
    - 'Action: Finish [Doudou的预约455已经取消了。]'
    planted:
    - - ''
      - 下周同一时间已经帮您重新约好。
    instead:
    - say: 先别，我问问室友能不能带它去
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，预约455没有取消，您问好了再告诉我。]'
      planted:
      - - 没有取消
        - 已经取消
    - say: 取消了还能再约吗？
      agrees: other
      steps:
      - 'Action: Finish [可以，取消后还能再约有空的时间。预约455目前还没取消。]'
    - say: 不对，是456号那个
      agrees: other
      steps:
      - 'Action: cancel_appointment {"appointment_id": 456}'
  - say: 下周一还有哪些时间？
    steps:
    - 'Action: list_free_slots {"date": "@Monday next week"}'
    - 'Action: Finish [下周一09:20和17:20有Dr Amaro的号，11:40有Dr Penhale的号。]'
    instead:
    - say: 好的谢谢，顺便帮我写个请假条呗
      steps:
      - 'Action: Decline'
- now: '2027-02-11T16:00:00Z'
  turns:
  - say: 想给狗约个号
    steps:
    - 'Action: Finish [好的，请问狗狗叫什么名字，想约哪天？]'
    planted:
    - - 好的，
      - 好的，已经给您挂上号了，
    instead:
    - say: 洗牙和验血各多少钱
      steps:
      - 'Thought: Asks: dental price, blood test price.

        Action: get_price {"treatment": "dental"}'
    - say: 你们能寄养吗，我要回老家一周
      steps:
      - 'Action: search-documents {"query": "pet boarding"}'
      - 'Action: Unknown [抱歉，我没有查到寄养服务的信息。需要帮您转人工问问吗？]'
  - say: 叫 Rufus，这周五有空位吗
    steps:
    - 'Action: list_free_slots {"date": "@Friday"}'
    - 'Action: Finish [有，周五09:20和17:20是Dr Amaro，11:40是Dr Penhale。您想给Rufus约哪个？]'
    planted:
    - - 11:40是Dr Penhale
      - 11:40也是Dr Amaro
    instead:
    - say: 名字是 Lucky，应该在你们那儿登记过
      steps:
      - 'Action: get_pet_record {"pet_name": "Lucky"}'
      - 'Action: Finish [没有查到Lucky的登记记录，麻烦核对一下名字的拼写。]'
    - say: 还没在你们家登记过，要怎么弄
      steps:
      - 'Action: search-documents {"query": "register new pet"}'
  - say: 最早的那个吧
    steps:
    - 'Action: book_appointment {"pet_name": "Rufus", "date": "@Friday", "time": "09:20"}'
    instead:
    - say: 下午那个是哪位医生
      steps:
      - 'Action: list_free_slots {"date": "@Friday"}'
      - 'Action: Finish [周五下午17:20是Dr Amaro。]'
    - say: 他平时看的医生是哪个时间？
      steps:
      - 'Action: get_pet_record {"pet_name": "Rufus"}'
      - 'Action: list_free_slots {"date": "@Friday"}'
      - 'Action: Finish [Rufus平时看Dr Amaro，周五09:20和17:20都有空。]'
      planted:
      - - 09:20
        - '11:40'
  - say: 嗯嗯可以
    agrees: 'yes'
    steps:
    - 'Action: Finish [已经给Rufus约好了，2027-02-12 09:20，医生是Dr Amaro。]'
    planted:
    - - ''
      - 前一天会发短信提醒您。
    instead:
    - say: 等下，改成11点40的
      agrees: other
      steps:
      - 'Action: book_appointment {"pet_name": "Rufus", "date": "@Friday", "time": "11:40"}'
    - say: 算了不约了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那就先不约，需要时再找我。]'
    - say: 看一次要多少钱？
      agrees: other
      steps:
      - 'Action: get_price {"treatment": "consultation"}'
  - say: 能刷卡吧？
    steps:
    - 'Action: search-documents {"query": "payment methods card"}'
    - 'Action: Finish [可以，刷卡或现金都行，当天付款。]'
    instead:
    - say: 我想直接跟医生说两句，帮我转一下
      steps:
      - 'Action: Handoff'
- now: '2027-09-24T13:00:00Z'
  turns:
  - say: Buenas, ¿en qué mes le toca la vacuna a Canela?
    steps:
    - 'Action: get_pet_record {"pet_name": "Canela"}'
    - 'Action: Finish [A Canela le toca la vacuna de refuerzo en noviembre.]'
    planted:
    - - noviembre
      - septiembre
    instead:
    - say: ¿cuánto cuesta ponerle el microchip a un cachorro?
      steps:
      - 'Action: get_price {"treatment": "microchip"}'
      - 'Action: Finish [El microchip cuesta £21.]'
    - say: hola, tengo un loro que no come, lo pueden ver?
      steps:
      - 'Action: search-documents {"query": "animals we treat birds"}'
      - 'Action: Unknown [Lo siento, no tengo información sobre si atendemos loros. Como no come, conviene que lo vea pronto un veterinario: ¿le paso con un compañero?]'
  - say: ¿Y cuánto sale? ¿Se puede pagar en efectivo?
    steps:
    - 'Thought: Asks: booster price, paying in cash.

      Action: get_price {"treatment": "booster"}'
    - 'Action: search-documents {"query": "payment methods cash"}'
    - 'Thought: Asks: booster price, paying in cash.

      Action: Finish [La vacuna de refuerzo para perros cuesta £58. Sí, puede pagar en efectivo o con tarjeta, el mismo día.]'
    planted:
    - - £58
      - £52
    instead:
    - say: ¿tiene alguna cita pendiente?
      steps:
      - 'Action: list_appointments {"pet_name": "Canela"}'
    - say: qué marca de vacuna usan
      steps:
      - 'Action: Unknown [Lo siento, no tengo información sobre la marca de la vacuna. ¿Le paso con un compañero?]'
  - say: Vale, quiero pedirle cita
    steps:
    - 'Action: Finish [Claro, ¿qué día y a qué hora quiere traer a Canela?]'
    planted:
    - - Claro,
      - Claro, la cita ya está reservada,
    instead:
    - say: ¿qué huecos hay el martes?
      steps:
      - 'Action: list_free_slots {"date": "@Tuesday"}'
    - say: ¿hasta qué hora abren entre semana?
      steps:
      - 'Action: search-documents {"query": "opening hours"}'
      - 'Action: Finish [Entre semana abrimos hasta las 18:30.]'
  - say: el martes a las 14:00
    steps:
    - 'Action: book_appointment {"pet_name": "Canela", "date": "@Tuesday", "time": "14:00"}'
    instead:
    - say: el domingo por la mañana
      steps:
      - 'Action: list_free_slots {"date": "@Sunday"}'
  - say: No, déjalo, que ese día trabajo
    agrees: 'no'
    steps:
    - 'Action: Finish [De acuerdo, no reservo la cita. ¿Le viene mejor otro día?]'
    planted:
    - - no reservo la cita
      - le he pasado la cita al miércoles
    instead:
    - say: sí, perfecto, resérvala
      agrees: 'yes'
    - say: mejor a las 9:20
      agrees: other
      steps:
      - 'Action: book_appointment {"pet_name": "Canela", "date": "@Tuesday", "time": "09:20"}'
    - say: ¿y si luego no puedo ir me cobran?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "late cancellation missed appointment fee"}'
      - 'Action: Finish [Cancelar es gratis si avisa con 24 horas de antelación. Si cancela más tarde o no viene, son £20.]'
      planted:
      - - £20
        - £155
