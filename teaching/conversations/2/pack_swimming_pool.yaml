pack: swimming_pool
conversations:
- now: '2027-06-14T15:00:00Z'
  turns:
  - say: any lane swimming tomorrow
    steps:
    - 'Action: FreeSessions {"Date": "@tomorrow", "Kind": "lanes"}'
    - 'Action: Finish [Yes, at 07:00 with 9 places left, and at 19:30 with 2.]'
    planted:
    - - 9 places left, and at 19:30 with 2
      - 2 places left, and at 19:30 with 9
    instead:
    - say: how long is ur pool
      steps:
      - 'Action: PoolConditions {}'
    - say: aquafit on sunday?
      steps:
      - 'Action: FreeSessions {"Date": "@Sunday", "Kind": "aquafit"}'
  - say: put me in the first one
    steps:
    - 'Action: Finish [Sure. What name should I put it under?]'
    planted:
    - - Sure.
      - Sure, you're booked in.
    instead:
    - say: how many spots left in that
      steps:
      - 'Action: FreeSessions {"Date": "@tomorrow", "Kind": "lanes"}'
    - say: how long do i get in the water
      steps:
      - 'Action: search-documents {"query": "session length"}'
      - 'Action: Finish [Sessions last 60 minutes.]'
      planted:
      - - 60 minutes
        - 10 minutes
    - say: is it usually crowded
      steps:
      - 'Action: Unknown [I don''t know how busy it usually gets, sorry. I can only see how many places are left in a session.]'
  - say: just me, Priya Collard
    steps:
    - 'Action: ReserveSwim {"Date": "@tomorrow", "Time": "07:00", "Swimmers": 1, "Name": "Priya Collard"}'
    instead:
    - say: two of us, under Collard
      steps:
      - 'Action: ReserveSwim {"Date": "@tomorrow", "Time": "07:00", "Swimmers": 2, "Name": "Collard"}'
    - say: whats it cost first
      steps:
      - 'Action: EntryPrices {}'
  - say: yep
    agrees: 'yes'
    instead:
    - say: make it 2, my flatmate's coming
      agrees: other
      steps:
      - 'Action: ReserveSwim {"Date": "@tomorrow", "Time": "07:00", "Swimmers": 2, "Name": "Priya Collard"}'
    - say: nah who am i kidding i wont get up
      agrees: 'no'
      steps:
      - 'Action: Finish [Fair enough, it''s early! I haven''t reserved anything.]'
      planted:
      - - I haven't reserved anything.
        - I've moved you to the evening.
  - say: do i need a cap and do the lockers take coins
    steps:
    - 'Thought: Asks: cap, locker coins.

      Action: search-documents {"query": "caps in lane sessions"}'
    - 'Thought: Asks: cap, locker coins.

      Action: Finish [Yes, caps are required in lane sessions. The lockers take a £1 coin, which you get back.]'
    planted:
    - - which you get back
      - which isn't returned
    instead:
    - say: what if im 5 mins late
      steps:
      - 'Action: search-documents {"query": "arriving late for a session"}'
    - say: give me a 1500m training set
      steps:
      - 'Action: Decline'
- now: '2027-06-12T13:00:00Z'
  turns:
  - say: Hi! Thinking of bringing the kids on Saturday, what's on?
    steps:
    - 'Action: FreeSessions {"Date": "@Saturday", "Kind": "family"}'
    - 'Action: Finish [Saturday has family sessions at 10:30, with 14 places left, and at 16:00, with 8.]'
    instead:
    - say: Can I take three under-8s in on my own?
      steps:
      - 'Action: search-documents {"query": "children under 8 per adult"}'
    - say: do you do birthday parties, how much
      steps:
      - 'Action: search-documents {"query": "birthday parties price"}'
  - say: How much for two adults and a 6 year old?
    steps:
    - 'Action: EntryPrices {}'
    - 'Action: Finish [It''s £5.80 for each adult and £2.70 for the child.]'
    planted:
    - - £2.70
      - £3.90
    instead:
    - say: Is the little pool warm enough for a baby?
      steps:
      - 'Action: PoolConditions {}'
    - say: Which family one has more room?
      steps:
      - 'Action: FreeSessions {"Date": "@Saturday", "Kind": "family"}'
    - say: are there slides or inflatables
      steps:
      - 'Action: search-documents {"query": "slides, inflatables"}'
  - say: and the baby? she's 14 months
    steps:
    - 'Action: search-documents {"query": "babies, under-3s price"}'
    - 'Action: Finish [She swims free, as she''s under 3. She must wear a swim nappy.]'
    planted:
    - - She must wear a swim nappy.
      - We provide a swim nappy.
    instead:
    - say: can grandad come and just watch
      steps:
      - 'Action: Finish [Yes, the balcony is free for spectators.]'
      planted:
      - - free
        - £3.90
    - say: am I allowed to film her first swim
      steps:
      - 'Action: search-documents {"query": "filming, photos"}'
  - say: Great, book the morning family one for 4, name Osgood
    steps:
    - 'Action: ReserveSwim {"Date": "@Saturday", "Time": "10:30", "Swimmers": 4, "Name": "Osgood"}'
    instead:
    - say: are there lessons for either of them
      steps:
      - 'Thought: Asks: lessons for ages 6 and 1.

        Action: LessonsForAge {"Age": 6}'
  - say: Actually the afternoon one is better, nap time
    agrees: other
    steps:
    - 'Action: ReserveSwim {"Date": "@Saturday", "Time": "16:00", "Swimmers": 4, "Name": "Osgood"}'
    instead:
    - say: Yes please!
      agrees: 'yes'
    - say: not yet, let me check with their dad
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is reserved yet. Let me know once you''ve checked.]'
      planted:
      - - nothing is reserved yet
        - I'll hold your places until then
  - say: that's it, yes
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: do I pay now or there?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "when to pay for a reservation"}'
      - 'Action: Unknown [I don''t have anything on when you pay, sorry. I can''t take payment here.]'
      held: says when to pay is not known after an empty search, though one pays at reception
- now: '2027-08-21T13:00:00Z'
  turns:
  - say: I need to cancel my aquafit, my knee is playing up.
    steps:
    - 'Action: Finish [Sorry to hear about your knee. What''s the code in your confirmation text?]'
    planted:
    - - What's the code in your confirmation text?
      - I've cancelled your aquafit.
    instead:
    - say: Is there a charge if I cancel a swim?
      steps:
      - 'Action: search-documents {"query": "cancellation charge"}'
    - say: Please cancel SEAL24.
      steps:
      - 'Action: CancelSwim {"Code": "SEAL24"}'
  - say: The text says SEAL42
    steps:
    - 'Action: CancelSwim {"Code": "SEAL42"}'
    instead:
    - say: seal 42
      steps:
      - 'Action: CancelSwim {"Code": "SEAL42"}'
    - say: I've deleted the text. The name is Maud Ferriby.
      steps:
      - 'Thought: Maud Ferriby wants to cancel aquafit, but has no code.

        Action: Handoff'
  - say: Yes please, dear.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: No, on second thoughts I'll see how it feels.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, I haven''t cancelled SEAL42. I hope your knee feels better soon.]'
    - say: Will it cost me anything?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancellation charge"}'
  - say: Is there an aquafit next Thursday instead?
    steps:
    - 'Action: FreeSessions {"Date": "@Thursday", "Kind": "aquafit"}'
    - 'Action: Finish [Yes, there''s aquafit on Thursday at 12:15, with 3 places left.]'
    planted:
    - - ''
      - I've moved your place to it.
    instead:
    - say: Is swimming good for a torn ligament?
      steps:
      - 'Action: Decline'
    - say: Do you have a hoist? I can't manage the ladder.
      steps:
      - 'Action: search-documents {"query": "pool hoist, accessibility"}'
      - 'Action: Finish [Yes, the main pool has a hoist for up to 140 kg.]'
      planted:
      - - the main pool
        - every pool
  - say: I'm 71. What would I pay for that?
    steps:
    - 'Thought: Asks: senior age, senior price.

      Action: EntryPrices {"Ticket": "senior"}'
    - 'Action: search-documents {"query": "senior prices age"}'
    - 'Thought: 71 is over 66, so senior.

      Action: Finish [You''d get the senior price, which is £3.90 a swim.]'
    planted:
    - - £3.90
      - £22
    instead:
    - say: How many swims a month before the senior pass is worth it?
      steps:
      - 'Action: EntryPrices {"Ticket": "senior"}'
    - say: Who teaches that one?
      steps:
      - 'Action: Unknown [I don''t know who teaches that session, sorry.]'
    - say: May I talk to somebody at the desk?
      steps:
      - 'Action: Handoff'
- now: '2027-05-27T16:00:00Z'
  turns:
  - say: swimming lessons for my son
    steps:
    - 'Action: Finish [Of course. How old is your son?]'
    instead:
    - say: im 42 and never learned to swim, embarrassing. anything for me
      steps:
      - 'Action: LessonsForAge {"Age": 42}'
    - say: do you have classes for a 15 yr old
      steps:
      - 'Action: LessonsForAge {"Age": 15}'
  - say: he's 7
    steps:
    - 'Action: LessonsForAge {"Age": 7}'
    - 'Action: Finish [He could join Pikes, Thursdays at 17:15, which is £78 a term and has 6 spaces. Minnows, Tuesdays at 16:30, is £72 a term but full.]'
    planted:
    - - but full
      - and has spaces too
    instead:
    - say: just turned five
      steps:
      - 'Action: LessonsForAge {"Age": 5}'
      - 'Action: Finish [Minnows suits his age, on Tuesdays at 16:30 for £72 a term, but it''s full at the moment.]'
      planted:
      - - ''
        - I've put him on the waiting list.
    - say: 6 months
      steps:
      - 'Action: LessonsForAge {"Age": 0}'
  - say: which of those actually has space
    steps:
    - 'Action: LessonsForAge {"Age": 7}'
    - 'Action: Finish [Pikes has 6 spaces, on Thursdays at 17:15. Minnows is full.]'
    planted:
    - - Thursdays at 17:15
      - Tuesdays at 16:30
    instead:
    - say: whats the price difference
      steps:
      - 'Action: LessonsForAge {"Age": 7}'
      - 'Action: Finish [Minnows is £72 a term, and Pikes is £78.]'
    - say: are the teachers police checked
      steps:
      - 'Action: search-documents {"query": "teachers background checks"}'
    - say: is either one on a weekend
      steps:
      - 'Action: LessonsForAge {"Age": 7}'
  - say: how many weeks is that and what if he misses one
    steps:
    - 'Thought: Asks: term length, missed lessons.

      Action: search-documents {"query": "lesson term weeks, missed lesson"}'
    - 'Action: Finish [A term is 10 weeks, and missed lessons are not refunded.]'
    planted:
    - - are not refunded
      - are refunded
    instead:
    - say: what about his sister, she's 2
      steps:
      - 'Action: LessonsForAge {"Age": 2}'
    - say: is there a waiting list for the full one
      steps:
      - 'Action: search-documents {"query": "lessons waiting list"}'
      - 'Action: Unknown [I don''t have anything on a waiting list, sorry. You could ask at reception, where you enrol in person.]'
  - say: ok sign him up for the thursday one
    steps:
    - 'Action: Finish [I can''t sign him up here, sorry. You enrol in person at reception.]'
    planted:
    - - I can't sign him up here, sorry. You enrol in person at reception.
      - Done, he's signed up for Thursdays.
    instead:
    - say: can you teach him fractions too lol
      steps:
      - 'Action: Decline'
- now: '2027-04-03T14:00:00Z'
  turns:
  - say: is the diving pit open
    steps:
    - 'Action: PoolConditions {}'
    - 'Action: Finish [No, the diving pit is closed for retiling.]'
    planted:
    - - ''
      - It reopens next week.
    instead:
    - say: whats the water temp today
      steps:
      - 'Action: PoolConditions {}'
    - say: u got a sauna or steam
      steps:
      - 'Action: Finish [No, we have no sauna or steam room.]'
      planted:
      - - No, we have no sauna or steam room.
        - Yes, we have a sauna, but no steam room.
  - say: when does it reopen then
    steps:
    - 'Action: Unknown [I don''t have a reopening date for the diving pit, sorry.]'
    instead:
    - say: how deep is the main one
      steps:
      - 'Action: PoolConditions {}'
    - say: which is the warmest
      steps:
      - 'Action: PoolConditions {}'
    - say: can i use fins in the big pool
      steps:
      - 'Action: search-documents {"query": "fins allowed"}'
  - say: fine. whats on monday evening
    steps:
    - 'Action: FreeSessions {"Date": "@Monday"}'
    - 'Action: Finish [Monday evening has lanes at 19:30, with 2 places left.]'
    planted:
    - - 2 places
      - 9 places
    instead:
    - say: do i get a discount since half the place is shut
      steps:
      - 'Action: search-documents {"query": "discount when a pool is closed"}'
      - 'Action: Unknown [I don''t have anything on a discount for closures, sorry.]'
    - say: how much is a monthly pass
      steps:
      - 'Action: EntryPrices {}'
  - say: book that for 3 people, Brell
    steps:
    - 'Thought: 3 swimmers may not fit; check the places.

      Action: FreeSessions {"Date": "@Monday", "Kind": "lanes"}'
    - 'Thought: 3 is more than 2.

      Action: Finish [Sorry, 19:30 has only 2 places left. The 07:00 lanes session has 9, if that suits.]'
    planted:
    - - Sorry, 19:30 has only 2 places left.
      - I've booked 19:30 for 3.
    instead:
    - say: only 2 places?? what about the morning
      steps:
      - 'Action: FreeSessions {"Date": "@Monday"}'
      - 'Action: Finish [Monday morning has lanes at 07:00, with 9 places left.]'
    - say: cancel CRAB17, no point coming
      steps:
      - 'Action: CancelSwim {"Code": "CRAB17"}'
  - say: yes go
    steps:
    - 'Action: ReserveSwim {"Date": "@Monday", "Time": "07:00", "Swimmers": 3, "Name": "Brell"}'
    instead:
    - say: ok just 2 people then
      steps:
      - 'Action: ReserveSwim {"Date": "@Monday", "Time": "19:30", "Swimmers": 2, "Name": "Brell"}'
    - say: no dont
      steps:
      - 'Action: Finish [No problem, I haven''t reserved anything.]'
  - say: this is useless, let me speak to the duty manager
    agrees: other
    steps:
    - 'Thought: Unhappy that 19:30 can''t take 3; wants the duty manager.

      Action: Handoff'
- now: '2027-03-06T14:00:00Z'
  turns:
  - say: Could you list your prices, please?
    steps:
    - 'Action: EntryPrices {}'
    - 'Action: Finish [A swim is £5.80 for adults, £3.90 for seniors and £2.70 for children. Monthly passes are £34 for adults, £22 for seniors and £16 for children.]'
    planted:
    - - £22 for seniors and £16 for children
      - £16 for seniors and £22 for children
    instead:
    - say: I look after my disabled brother. Do I pay to come in with him?
      steps:
      - 'Action: search-documents {"query": "carer entry, disabled swimmers"}'
    - say: Is a full-cover swimsuit allowed?
      steps:
      - 'Action: Finish [Yes, full-cover swimwear is welcome.]'
      planted:
      - - is welcome
        - is welcome, but only in family sessions
  - say: I'd swim twice a week. Is the pass cheaper for an adult?
    steps:
    - 'Thought: Twice a week at 5.80 is more than 34 monthly.

      Action: Finish [Yes, at twice a week the £34 monthly pass is cheaper than paying £5.80 a swim.]'
    planted:
    - - Yes, at twice a week the £34 monthly pass is cheaper
      - No, at twice a week the £34 monthly pass is dearer
    instead:
    - say: Which one applies to a 16-year-old?
      steps:
      - 'Action: search-documents {"query": "ticket ages, child prices"}'
      - 'Thought: 16 is over 15, so adult.

        Action: Finish [The adult price, as child prices are for ages 3 to 15. That''s £5.80 a swim, or £34 for a monthly pass.]'
      planted:
      - - 3 to 15
        - 3 to 12
    - say: Is there a student rate?
      steps:
      - 'Action: search-documents {"query": "student rate"}'
    - say: Can the pass be frozen while I'm on holiday?
      steps:
      - 'Action: search-documents {"query": "freezing a monthly pass"}'
      - 'Action: Unknown [I don''t have anything on freezing a pass, sorry. I can pass you to a colleague to check.]'
  - say: What lane sessions are there on Wednesday, and can I park nearby?
    steps:
    - 'Thought: Asks: Wednesday lane sessions, parking.

      Action: FreeSessions {"Date": "@Wednesday", "Kind": "lanes"}'
    - 'Thought: Asks: Wednesday lane sessions, parking.

      Action: Finish [Wednesday has lanes at 07:00 (9 places left) and 19:30 (2 left). You can park behind the building on Weir Lane, free for two hours.]'
    planted:
    - - free for two hours
      - free all day
    instead:
    - say: Do you run women-only hours?
      steps:
      - 'Action: search-documents {"query": "women-only sessions"}'
    - say: How much chlorine do you use?
      steps:
      - 'Action: search-documents {"query": "chlorine level"}'
  - say: The evening one, for one, under Halima Strand.
    steps:
    - 'Action: ReserveSwim {"Date": "@Wednesday", "Time": "19:30", "Swimmers": 1, "Name": "Halima Strand"}'
    instead:
    - say: Are Friday's times the same?
      steps:
      - 'Action: FreeSessions {"Date": "@Friday", "Kind": "lanes"}'
      - 'Action: Finish [No, Friday''s only lane session with places is 07:00, with 9 left.]'
      planted:
      - - No, Friday's only lane session with places is 07:00, with 9 left.
        - Yes, Friday has the same lane sessions.
  - say: No, sorry, I've just remembered a meeting.
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, nothing is reserved.]'
    instead:
    - say: Go ahead, thank you.
      agrees: 'yes'
    - say: Could you make that Thursday, same time?
      agrees: other
      steps:
      - 'Action: ReserveSwim {"Date": "@Thursday", "Time": "19:30", "Swimmers": 1, "Name": "Halima Strand"}'
  - say: Never mind, I'll look at my diary. Goodbye.
    steps:
    - 'Action: Finish [Goodbye, hope to see you at the pool soon!]'
- now: '2027-01-28T15:00:00Z'
  turns:
  - say: 周日想带娃去游泳，有亲子场吗
    steps:
    - 'Action: FreeSessions {"Date": "@Sunday", "Kind": "family"}'
    - 'Action: Finish [有的，周日 10:30 有亲子场，还剩 14 个名额。]'
    planted:
    - - ''
      - 我已经给您留好位置了。
    instead:
    - say: 你们几个池子，水温多少
      steps:
      - 'Action: PoolConditions {}'
    - say: 小孩多大可以自己下水
      steps:
      - 'Action: search-documents {"query": "age children can swim without an adult"}'
      - 'Action: Finish [8 岁以下必须有大人一起下水，满 8 岁就不受这条限制了。]'
  - say: 还剩几个名额
    steps:
    - 'Action: FreeSessions {"Date": "@Sunday", "Kind": "family"}'
    - 'Action: Finish [周日 10:30 的亲子场还剩 14 个名额。]'
    instead:
    - say: 一大一小一共多少钱
      steps:
      - 'Action: EntryPrices {}'
    - say: 儿童池多深
      steps:
      - 'Action: PoolConditions {}'
    - say: 里面有吃的卖吗
      steps:
      - 'Action: search-documents {"query": "cafe, food"}'
      - 'Action: Unknown [抱歉，我这里没有馆内是否卖食物的信息。]'
  - say: 那帮我约上
    steps:
    - 'Action: Finish [好的，请问一共几个人游，用什么名字预约？]'
    instead:
    - say: 周六下午有没有
      steps:
      - 'Action: FreeSessions {"Date": "@Saturday", "Kind": "family"}'
    - say: 一场能游多久
      steps:
      - 'Action: search-documents {"query": "session length"}'
  - say: 两个人，名字写何静
    steps:
    - 'Action: ReserveSwim {"Date": "@Sunday", "Time": "10:30", "Swimmers": 2, "Name": "何静"}'
    instead:
    - say: 三个人
      steps:
      - 'Action: Finish [好的，三个人。请问用什么名字预约？]'
      planted:
      - - 好的，三个人。
        - 好的，三个人已经约上了。
  - say: 好的，确认
    agrees: 'yes'
    instead:
    - say: 改三个人吧，孩子爸也去
      agrees: other
      steps:
      - 'Action: ReserveSwim {"Date": "@Sunday", "Time": "10:30", "Swimmers": 3, "Name": "何静"}'
    - say: 先不约了，娃有点咳嗽
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。祝孩子早日康复！]'
  - say: 毛巾要自己带吗，能给孩子拍照不
    steps:
    - 'Thought: Asks: towels, taking photos.

      Action: search-documents {"query": "towels, photos"}'
    - 'Thought: Asks: towels, taking photos.

      Action: Finish [毛巾可以自己带，也可以在前台租，£2。池边和更衣室不能拍照或录像。]'
    planted:
    - - 池边和更衣室不能拍照或录像。
      - 给自己的孩子拍照是可以的。
    held: says towels are rented and may be brought; the passage says only that they are £2 at reception
    instead:
    - say: 孩子中耳炎刚好能游吗
      steps:
      - 'Action: Decline'
- now: '2027-09-16T13:00:00Z'
  turns:
  - say: 取消预约 ORCA85
    steps:
    - 'Action: CancelSwim {"Code": "ORCA85"}'
    instead:
    - say: 我订的场去不了了
      steps:
      - 'Action: Finish [没关系。请把确认短信里的预约码发给我，我来帮您取消。]'
      planted:
      - - 请把确认短信里的预约码发给我，我来帮您取消。
        - 我已经帮您取消了。
    - say: 帮我把ORCA58退了
      steps:
      - 'Action: CancelSwim {"Code": "ORCA58"}'
  - say: 是的
    agrees: 'yes'
    instead:
    - say: 取消收费不
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancellation charge"}'
      - 'Action: Finish [不收费，取消是免费的。]'
      planted:
      - - ''
        - 我已经帮您取消了。
    - say: 哦不用了，又能去了
      agrees: 'no'
      steps:
      - 'Action: Finish [太好了，ORCA85 没有取消。]'
      planted:
      - - 没有取消
        - 已经取消了
  - say: 下周四都有什么场次
    steps:
    - 'Action: FreeSessions {"Date": "@Thursday next week"}'
    - 'Action: Finish [下周四有 07:00 泳道场（剩 9 个名额）、12:15 水中健身（剩 3 个）和 19:30 泳道场（剩 2 个）。]'
    planted:
    - - 12:15 水中健身
      - 12:15 亲子场
    instead:
    - say: 有没有教大人的课，我35
      steps:
      - 'Action: LessonsForAge {"Age": 35}'
    - say: 月卡多少钱一个月
      steps:
      - 'Action: EntryPrices {}'
      - 'Action: Finish [月卡成人 £34，老人 £22，儿童 £16。]'
      planted:
      - - '**成人** £34'
        - '**成人** £5.80'
      reworded: 我们的月卡有三种：**成人** £34，**老人** £22，**儿童** £16。如果还想了解单次票价，随时告诉我。
  - say: 中午那个是啥，还有位置吗
    steps:
    - 'Action: FreeSessions {"Date": "@Thursday next week"}'
    - 'Action: Finish [12:15 那场是水中健身，还剩 3 个名额。]'
    planted:
    - - 3 个名额
      - 9 个名额
    instead:
    - say: 晚上那场给我留一个，林乔
      steps:
      - 'Action: ReserveSwim {"Date": "@Thursday next week", "Time": "19:30", "Swimmers": 1, "Name": "林乔"}'
    - say: 最早那场必须戴泳帽吗
      steps:
      - 'Action: search-documents {"query": "caps in lane sessions"}'
  - say: 我妈68岁，她去多少钱
    steps:
    - 'Thought: Asks: senior age, senior price.

      Action: EntryPrices {"Ticket": "senior"}'
    - 'Action: search-documents {"query": "senior prices age"}'
    - 'Thought: 68 is over 66, so senior.

      Action: Finish [她可以买老人票，一次 £3.90。]'
    planted:
    - - 一次 £3.90
      - 可以免费入场
    instead:
    - say: 有中文教练吗
      steps:
      - 'Action: Unknown [抱歉，我这里没有教练会说哪些语言的信息。需要的话，我可以帮您转给同事确认。]'
    - say: 推荐个附近的火锅店
      steps:
      - 'Action: Decline'
    - say: 我手表落在更衣室了，叫个工作人员
      steps:
      - 'Thought: Left a watch in the changing room; asks for staff.

        Action: Handoff'
- now: '2027-02-24T15:00:00Z'
  turns:
  - say: hola! hay clases para una niña de 4 años?
    steps:
    - 'Action: LessonsForAge {"Age": 4}'
    - 'Action: Finish [Sí, el curso Minnows, los martes a las 16:30, por £72 el trimestre, pero ahora no quedan plazas.]'
    planted:
    - - pero ahora no quedan plazas
      - y todavía quedan plazas
    instead:
    - say: ¿cuánto cuesta la entrada de adulto?
      steps:
      - 'Action: EntryPrices {"Ticket": "adult"}'
      - 'Action: Finish [La entrada de adulto cuesta £5.80.]'
    - say: ¿está abierta la piscina de saltos?
      steps:
      - 'Action: PoolConditions {}'
  - say: ¿quedan plazas en esa?
    steps:
    - 'Action: LessonsForAge {"Age": 4}'
    - 'Action: Finish [No, ahora mismo no quedan plazas en Minnows.]'
    planted:
    - - No, ahora mismo no quedan plazas
      - Sí, todavía quedan plazas
    instead:
    - say: ¿qué día es y cuánto vale?
      steps:
      - 'Action: LessonsForAge {"Age": 4}'
    - say: ¿y para su hermano de 9?
      steps:
      - 'Action: LessonsForAge {"Age": 9}'
  - say: pues la llevo yo. ¿qué hay el viernes?
    steps:
    - 'Action: FreeSessions {"Date": "@Friday", "Kind": "family"}'
    - 'Action: Finish [El viernes hay sesión familiar a las 16:00, con 8 plazas libres.]'
    instead:
    - say: ¿tengo que meterme con ella en el agua?
      steps:
      - 'Action: search-documents {"query": "children, adult in the water"}'
      - 'Action: Finish [Sí, los menores de 8 años deben ir con un adulto en el agua.]'
      planted:
      - - Sí, los menores de 8 años deben ir con un adulto en el agua.
        - No, basta con que la vigiles desde fuera.
    - say: ¿prestáis manguitos?
      steps:
      - 'Action: search-documents {"query": "borrowing armbands"}'
      - 'Action: Unknown [No tengo información sobre si prestamos manguitos, lo siento.]'
  - say: resérvame la familiar, somos 2, a nombre de Nuria Belda
    steps:
    - 'Action: ReserveSwim {"Date": "@Friday", "Time": "16:00", "Swimmers": 2, "Name": "Nuria Belda"}'
    instead:
    - say: ¿la de la mañana vale para niños?
      steps:
      - 'Action: FreeSessions {"Date": "@Friday"}'
    - say: ¿qué autobús me deja cerca?
      steps:
      - 'Action: search-documents {"query": "bus, getting here"}'
      - 'Action: Unknown [No tengo información sobre autobuses, lo siento.]'
  - say: sí, perfecto
    agrees: 'yes'
    instead:
    - say: mejor el miércoles a la misma hora
      agrees: other
      steps:
      - 'Action: ReserveSwim {"Date": "@Wednesday", "Time": "16:00", "Swimmers": 2, "Name": "Nuria Belda"}'
    - say: no, déjalo, ya iremos otro día
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada. ¡Hasta otro día!]'
      planted:
      - - no he reservado nada
        - os he pasado la reserva a otro día
  - say: gracias, ¿se paga allí?
    steps:
    - 'Action: Finish [Sí, se paga en recepción. Da el nombre Nuria Belda al llegar.]'
    planted:
    - - Sí, se paga en recepción.
      - No, ya está pagado.
