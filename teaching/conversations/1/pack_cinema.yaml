pack: cinema
conversations:
- now: '2027-10-15T13:00:00Z'
  turns:
  - say: whats on friday
    steps:
    - 'Action: whats_on {"day": "@Friday"}'
    - 'Action: Finish [On Friday we have Paper Dragon at 16:15, Plus One at 18:00 and The Night Ferry at 22:00.]'
    planted:
    - - Plus One at 18:00
      - Plus One at 22:00
    instead:
    - say: anything good tonight
      steps:
      - 'Action: whats_on {"day": "@today"}'
    - say: are you showing Batman
      steps:
      - 'Action: about_film {"title": "Batman"}'
      - 'Action: Finish [No, I can''t find Batman in our listings.]'
  - say: whats the late one about
    steps:
    - 'Action: about_film {"title": "The Night Ferry"}'
    - 'Action: Finish [The Night Ferry is a thriller about a murder at sea, for ages 18+.]'
    planted:
    - - 18+
      - 12+
    instead:
    - say: any of those a comedy
      steps:
      - 'Action: whats_on {"day": "@Friday", "genre": "comedy"}'
    - say: and saturday?
      steps:
      - 'Action: whats_on {"day": "@Saturday"}'
  - say: 2 seats for that pls
    steps:
    - 'Action: hold_seats {"title": "The Night Ferry", "day": "@Friday", "time": "22:00", "seats": 2}'
    instead:
    - say: can my 16 year old sister get in
      steps:
      - 'Thought: 16 is less than 18.

        Action: Finish [No, The Night Ferry is for ages 18+.]'
      planted:
      - - No, The Night Ferry is for ages 18+
        - Yes, she can see The Night Ferry with an adult
    - say: how long is it
      steps:
      - 'Action: Finish [The Night Ferry is 106 minutes long.]'
  - say: yesss
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: oh wait 3, jo's coming
      agrees: other
      steps:
      - 'Action: hold_seats {"title": "The Night Ferry", "day": "@Friday", "time": "22:00", "seats": 3}'
    - say: nah too late for me
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t held any seats.]'
    - say: how much will it be
      agrees: other
      steps:
      - 'Action: ticket_prices {}'
  - say: can we sneak in a pizza 🍕
    steps:
    - 'Action: search-documents {"query": "bringing own food and drink"}'
    - 'Action: Unknown [I don''t have information on bringing your own food, so please ask at the desk first.]'
    held: says unknown; the food rule was found
    instead:
    - say: when do we have to pay
      steps:
      - 'Action: Finish [Pay at the desk 20 minutes before the film.]'
      planted:
      - - at the desk 20 minutes before
        - online any time before
- now: '2027-01-14T14:00:00Z'
  turns:
  - say: Something for the grandchildren on Sunday, please. They're 5 and 8.
    steps:
    - 'Action: whats_on {"day": "@Sunday", "genre": "family"}'
    - 'Action: Finish [Sunday''s family films are Otter Patrol at 11:00 and Paper Dragon at 13:30. Shall I check their age ratings?]'
    instead:
    - say: Is Paper Dragon suitable for a five-year-old?
      steps:
      - 'Action: about_film {"title": "Paper Dragon"}'
      - 'Thought: 5 is less than 6.

        Action: Finish [No, Paper Dragon is rated for ages 6+.]'
      planted:
      - - No, Paper Dragon is rated for ages 6+
        - Yes, Paper Dragon is fine for all ages
    - say: I'd like to take the little ones to the pictures
      steps:
      - 'Action: Finish [How lovely! Which day would you like to come?]'
  - say: How long does the otter one run?
    steps:
    - 'Action: about_film {"title": "Otter Patrol"}'
    - 'Action: Finish [Otter Patrol runs for 84 minutes.]'
    instead:
    - say: Which starts earlier?
      steps:
      - 'Action: whats_on {"day": "@Sunday", "genre": "family"}'
    - say: Is there a booster cushion for small children?
      steps:
      - 'Action: search-documents {"query": "booster cushions for children"}'
      - 'Action: Unknown [I don''t have information on booster cushions. I can pass you to a colleague to ask.]'
  - say: And the price for one pensioner and two children?
    steps:
    - 'Action: ticket_prices {}'
    - 'Action: Finish [A senior ticket is £8.50, and each child under 13 is £6. I don''t have a combined total.]'
    planted:
    - - £8.50
      - £11.50
    instead:
    - say: I use a wheelchair, will I manage?
      steps:
      - 'Action: search-documents {"query": "wheelchair access"}'
      - 'Action: Unknown [I''m sorry, I don''t have information on wheelchair access. I can pass you to a colleague to check.]'
      held: says unknown; step-free access was found
    - say: Where does one leave the car?
      steps:
      - 'Action: search-documents {"query": "parking"}'
      - 'Action: Unknown [I don''t have information on parking, I''m afraid.]'
      held: says unknown; parking was found
  - say: Please keep three seats for the 11 o'clock.
    steps:
    - 'Action: hold_seats {"title": "Otter Patrol", "day": "@Sunday", "time": "11:00", "seats": 3}'
    instead:
    - say: I'll ask their mother first, thank you dear
      steps:
      - 'Action: Finish [You''re very welcome. Just let me know what she says.]'
      planted:
      - - ''
        - I've kept three seats for you meanwhile.
  - say: Yes, that's right.
    agrees: 'yes'
    instead:
    - say: Four, my husband wants to come.
      agrees: other
      steps:
      - 'Action: hold_seats {"title": "Otter Patrol", "day": "@Sunday", "time": "11:00", "seats": 4}'
    - say: No, don't, I have the wrong weekend.
      agrees: 'no'
      steps:
      - 'Action: Finish [No trouble, I haven''t held any seats. Which day did you mean?]'
- now: '2027-12-05T13:00:00Z'
  turns:
  - say: book orbit nine
    steps:
    - 'Action: Finish [Sure. Which day and time for Orbit Nine, and how many seats?]'
    planted:
    - - Sure.
      - Your seats are held.
    instead:
    - say: orbit nine runtime?
      steps:
      - 'Action: about_film {"title": "Orbit Nine"}'
    - say: sci fi on tuesday?
      steps:
      - 'Action: whats_on {"day": "@Tuesday", "genre": "sci-fi"}'
  - say: wednesday. what time is it on
    steps:
    - 'Action: whats_on {"day": "@Wednesday", "genre": "sci-fi"}'
    - 'Action: Finish [Orbit Nine is on at 19:30 on Wednesday. How many seats would you like?]'
    instead:
    - say: saturday 2:45pm, just me
      steps:
      - 'Action: hold_seats {"title": "Orbit Nine", "day": "@Saturday", "time": "14:45", "seats": 1}'
    - say: is it in 3D
      steps:
      - 'Action: about_film {"title": "Orbit Nine"}'
  - say: ok that one, 4 people
    steps:
    - 'Action: hold_seats {"title": "Orbit Nine", "day": "@Wednesday", "time": "19:30", "seats": 4}'
    instead:
    - say: 15 seats for that, work outing
      steps:
      - 'Thought: 15 is more than 8.

        Action: Finish [Sorry, I can only hold up to 8 seats. Shall I pass you to a colleague about your group?]'
      planted:
      - - Sorry, I can only hold up to 8 seats. Shall I pass you to a colleague about your group?
        - Sure, I've held 15 seats for your group.
    - say: whats it rated
      steps:
      - 'Action: about_film {"title": "Orbit Nine"}'
  - say: no hang on, one of them's seen it
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, I haven''t held the seats. Want to see what else is on?]'
    planted:
    - - I haven't held the seats
      - I've moved your seats to another film
    instead:
    - say: confirm
      agrees: 'yes'
    - say: can i get my money back if we bail
      agrees: other
      steps:
      - 'Action: search-documents {"query": "ticket refunds"}'
      - 'Action: Unknown [I don''t have information on refunds. I can pass you to a colleague to check.]'
      held: says unknown; the refund rule was found
    - say: monday same time instead
      agrees: other
      steps:
      - 'Action: hold_seats {"title": "Orbit Nine", "day": "@Monday", "time": "19:30", "seats": 4}'
  - say: any thrillers thursday
    steps:
    - 'Action: whats_on {"day": "@Thursday", "genre": "thriller"}'
    - 'Action: Finish [Yes, on Thursday there''s Cold Ledger at 20:30 and The Night Ferry at 22:00.]'
    instead:
    - say: just tell me how it ends
      steps:
      - 'Action: Unknown [I don''t know how Orbit Nine ends, so no spoilers from me!]'
    - say: where can i torrent it
      steps:
      - 'Action: Decline'
- now: '2027-11-12T14:00:00Z'
  turns:
  - say: How much are tickets these days?
    steps:
    - 'Action: ticket_prices {}'
    - 'Action: Finish [Tickets are £11.50 for adults, £8.50 for students or seniors and £6 for children under 13.]'
    instead:
    - say: hi hi
      steps:
      - 'Action: Finish [Hi there! How can I help?]'
    - say: do students get money off
      steps:
      - 'Action: ticket_prices {}'
  - say: so two adults and a student comes to?
    steps:
    - 'Action: Finish [It''s £11.50 for each adult and £8.50 for the student. I don''t have a combined total.]'
    planted:
    - - £8.50
      - £6
    instead:
    - say: my son's 13, which is he
      steps:
      - 'Action: Finish [The £6 child ticket is for under 13s, so he''d pay £8.50 as a student, or otherwise £11.50.]'
    - say: is there a monthly pass
      steps:
      - 'Action: search-documents {"query": "monthly pass membership"}'
  - say: What's Plus One about?
    steps:
    - 'Action: about_film {"title": "Plus One"}'
    - 'Action: Finish [Plus One is a comedy about a guest at the wrong wedding.]'
    instead:
    - say: I want to know about a film
      steps:
      - 'Action: Finish [Sure, which film?]'
    - say: how much is a large popcorn
      steps:
      - 'Action: search-documents {"query": "popcorn prices"}'
  - say: Is it shorter than Cold Ledger?
    steps:
    - 'Action: about_film {"title": "Cold Ledger"}'
    - 'Thought: 98 is less than 127.

      Action: Finish [Yes, Plus One is 98 minutes and Cold Ledger is 127.]'
    planted:
    - - Yes, Plus One is 98 minutes and Cold Ledger is 127
      - No, Plus One is 127 minutes and Cold Ledger is 98
    instead:
    - say: Who's in it?
      steps:
      - 'Action: Unknown [I don''t have the cast of Plus One, sorry.]'
    - say: Is it on tomorrow?
      steps:
      - 'Action: whats_on {"day": "@tomorrow"}'
  - say: Great, I'll come by later
    steps:
    - 'Action: Finish [Great, see you later!]'
    instead:
    - say: Could I talk to someone at the box office?
      steps:
      - 'Action: Handoff'
- now: '2027-07-14T14:00:00Z'
  turns:
  - say: running late, how much trailer time is there before the movie
    steps:
    - 'Action: search-documents {"query": "trailers length before the film"}'
    - 'Action: Unknown [I don''t know how long the trailers run, sorry.]'
    instead:
    - say: left my scarf in screen 2 last night, need a staff member
      steps:
      - 'Thought: Left a scarf in screen 2 last night.

        Action: Handoff'
    - say: the sound was awful yesterday
      steps:
      - 'Action: Finish [I''m sorry the sound spoiled your visit. Would you like me to pass this to a colleague?]'
      planted:
      - - Would you like me to pass this to a colleague?
        - I've refunded your ticket.
  - say: what time is cold ledger on saturday
    steps:
    - 'Action: whats_on {"day": "@Saturday"}'
    - 'Action: Finish [Cold Ledger is on at 20:30 on Saturday.]'
    planted:
    - - '20:30'
      - '18:00'
    instead:
    - say: whats the last showing thursday
      steps:
      - 'Action: whats_on {"day": "@Thursday"}'
    - say: is Jungle Heist still playing
      steps:
      - 'Action: about_film {"title": "Jungle Heist"}'
  - say: hold me one seat for it
    steps:
    - 'Action: hold_seats {"title": "Cold Ledger", "day": "@Saturday", "time": "20:30", "seats": 1}'
    instead:
    - say: when would i be out, roughly
      steps:
      - 'Action: about_film {"title": "Cold Ledger"}'
    - say: anything earlier that day
      steps:
      - 'Action: whats_on {"day": "@Saturday"}'
  - say: aye go on
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: dont bother actually
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t held a seat.]'
    - say: make it the 6pm comedy instead
      agrees: other
      steps:
      - 'Action: whats_on {"day": "@Saturday", "genre": "comedy"}'
      - 'Action: hold_seats {"title": "Plus One", "day": "@Saturday", "time": "18:00", "seats": 1}'
  - say: nice one. u like films yourself?
    steps:
    - 'Action: Finish [I''m a virtual assistant, so I never get to watch them! Enjoy Cold Ledger.]'
    instead:
    - say: can u order me a taxi
      steps:
      - 'Action: Decline'
- now: '2027-10-10T15:00:00Z'
  turns:
  - say: planning my daughter's 7th birthday, can we rent a whole room?
    steps:
    - 'Action: search-documents {"query": "private screen hire birthday party"}'
    - 'Action: Unknown [I don''t have information on renting a room for a birthday. I can pass you to a colleague to ask.]'
    held: says unknown; private hire was found
    instead:
    - say: do you do gift cards
      steps:
      - 'Action: search-documents {"query": "gift cards"}'
      - 'Action: Unknown [I don''t have information on gift cards. I can pass you to a colleague to ask.]'
    - say: what can you help with
      steps:
      - 'Action: Finish [I can tell you what''s on, give film details and ticket prices, and hold seats for you.]'
  - say: would 30 kids fit
    steps:
    - 'Action: search-documents {"query": "screen seating capacity"}'
    - 'Action: Unknown [I don''t have the rooms'' seating capacity, sorry.]'
    instead:
    - say: who do I contact about it
      steps:
      - 'Thought: Wants to rent a room for a child''s birthday.

        Action: Handoff'
    - say: can we bring crisps and juice
      steps:
      - 'Action: search-documents {"query": "bringing own food and drink"}'
      - 'Action: Unknown [I don''t have information on bringing your own food and drink. I can pass you to a colleague to ask.]'
      held: says unknown; the food rule was found
  - say: tell me about paper dragon
    steps:
    - 'Action: about_film {"title": "Paper Dragon"}'
    - 'Action: Finish [Paper Dragon is a family film about a kite that comes alive. It runs 92 minutes and is for ages 6+.]'
    instead:
    - say: any kids films on monday
      steps:
      - 'Action: whats_on {"day": "@Monday", "genre": "family"}'
    - say: give me a birthday cake recipe
      steps:
      - 'Action: Decline'
  - say: and otter patrol?
    steps:
    - 'Action: about_film {"title": "Otter Patrol"}'
    - 'Action: Finish [Otter Patrol is a family film about three otters saving their river. It runs 84 minutes and is for ages 4+.]'
    planted:
    - - 84 minutes
      - 92 minutes
    instead:
    - say: is she old enough for it
      steps:
      - 'Thought: Turning 7; rated 6+.

        Action: Finish [Yes, Paper Dragon is for ages 6+, so she''s old enough.]'
    - say: what time's it on wednesday
      steps:
      - 'Action: whats_on {"day": "@Wednesday", "genre": "family"}'
  - say: which is shorter, they can't sit still
    steps:
    - 'Thought: Shorter: Paper Dragon 92, Otter Patrol 84, so Otter Patrol.

      Action: Finish [Otter Patrol, at 84 minutes against 92 for Paper Dragon.]'
    instead:
    - say: perfect, thanks a million
      steps:
      - 'Action: Finish [You''re welcome, and happy birthday to your daughter!]'
- now: '2027-03-27T15:00:00Z'
  turns:
  - say: 周六有什么电影
    steps:
    - 'Action: whats_on {"day": "@Saturday"}'
    - 'Action: Finish [周六有Otter Patrol（11:00）、Orbit Nine（14:45）、Plus One（18:00）和Cold Ledger（20:30）。]'
    instead:
    - say: 明天有喜剧吗
      steps:
      - 'Action: whats_on {"day": "@tomorrow", "genre": "comedy"}'
    - say: 票价多少
      steps:
      - 'Action: ticket_prices {}'
  - say: Orbit Nine讲什么的
    steps:
    - 'Action: about_film {"title": "Orbit Nine"}'
    - 'Action: Finish [Orbit Nine是一部科幻片，讲的是一队船员被困在土星附近的故事。]'
    planted:
    - - 土星
      - 火星
    instead:
    - say: 最晚那场是几点
      steps:
      - 'Action: whats_on {"day": "@Saturday"}'
    - say: 有中文字幕吗
      steps:
      - 'Action: search-documents {"query": "Chinese subtitles"}'
  - say: 就这部，留两个座
    steps:
    - 'Action: hold_seats {"title": "Orbit Nine", "day": "@Saturday", "time": "14:45", "seats": 2}'
    instead:
    - say: 十岁小孩能看吗
      steps:
      - 'Thought: 10 is less than 12.

        Action: Finish [不能，Orbit Nine适合12岁及以上的观众。]'
    - say: 片长多久
      steps:
      - 'Action: Finish [Orbit Nine片长149分钟。]'
      planted:
      - - 149分钟
        - 120分钟
  - say: 好的，留吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改成三个
      agrees: other
      steps:
      - 'Action: hold_seats {"title": "Orbit Nine", "day": "@Saturday", "time": "14:45", "seats": 3}'
    - say: 先不要了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有留座，需要时再找我。]'
    - say: 学生票多少钱
      agrees: other
      steps:
      - 'Action: ticket_prices {}'
      - 'Action: Finish [学生票是£8.50。]'
  - say: 能自己带奶茶进去不
    steps:
    - 'Action: search-documents {"query": "bringing own food and drink"}'
    - 'Action: Unknown [我这里没有能否自带饮料的信息，建议您先问一下前台。]'
    held: says unknown; the drinks rule was found
    instead:
    - say: 开车去停哪儿
      steps:
      - 'Action: search-documents {"query": "parking"}'
- now: '2027-05-11T14:00:00Z'
  turns:
  - say: 想订票
    steps:
    - 'Action: Finish [好的，请问您想看哪部电影，哪天几点，要几个座位？]'
    instead:
    - say: 你好，随便问问
      steps:
      - 'Action: Finish [你好！想了解排片、影片或票价，随时问我。]'
      planted:
      - - ''
        - 今天所有电影都半价。
    - say: 有没有《流浪地球》
      steps:
      - 'Action: about_film {"title": "流浪地球"}'
      - 'Action: Finish [没有，我们的片单里查不到《流浪地球》。]'
      planted:
      - - ''
        - 下周就会上映。
  - say: Cold Ledger，周二晚上八点半
    steps:
    - 'Action: Finish [好的，周二晚上八点半的Cold Ledger，您要几个座位？]'
    instead:
    - say: 还没想好，周四有啥
      steps:
      - 'Action: whats_on {"day": "@Thursday"}'
    - say: 周日的动画片
      steps:
      - 'Action: whats_on {"day": "@Sunday", "genre": "family"}'
  - say: 一个人
    steps:
    - 'Action: hold_seats {"title": "Cold Ledger", "day": "@Tuesday", "time": "20:30", "seats": 1}'
    instead:
    - say: 我们五个
      steps:
      - 'Action: hold_seats {"title": "Cold Ledger", "day": "@Tuesday", "time": "20:30", "seats": 5}'
  - say: 不订了，刚想起来要加班
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，没有留座。加班辛苦了！]'
    instead:
    - say: 对，没错
      agrees: 'yes'
    - say: 换周四同一时间
      agrees: other
      steps:
      - 'Action: hold_seats {"title": "Cold Ledger", "day": "@Thursday", "time": "20:30", "seats": 1}'
  - say: 买了的票能退吗
    steps:
    - 'Action: search-documents {"query": "ticket refunds"}'
    - 'Action: Unknown [我这里没有退票规定的信息，需要的话可以帮您转人工确认。]'
    held: says unknown; the refund rule was found
    instead:
    - say: 帮我写篇影评交作业
      steps:
      - 'Action: Decline'
    - say: 有真人客服吗
      steps:
      - 'Action: Handoff'
- now: '2027-10-10T15:00:00Z'
  turns:
  - say: qué ponen el domingo?
    steps:
    - 'Action: whats_on {"day": "@Sunday"}'
    - 'Action: Finish [El domingo ponemos Otter Patrol a las 11:00, Paper Dragon a las 13:30 y Orbit Nine a las 19:30.]'
    instead:
    - say: ¿cuánto vale la entrada de niño?
      steps:
      - 'Action: ticket_prices {}'
    - say: ¿de qué va The Night Ferry?
      steps:
      - 'Action: about_film {"title": "The Night Ferry"}'
  - say: ¿la última cuánto dura?
    steps:
    - 'Action: about_film {"title": "Orbit Nine"}'
    - 'Action: Finish [Orbit Nine dura 149 minutos.]'
    instead:
    - say: ¿alguna de miedo o suspense?
      steps:
      - 'Action: whats_on {"day": "@Sunday", "genre": "thriller"}'
    - say: ¿están dobladas al español?
      steps:
      - 'Action: search-documents {"query": "films dubbed in Spanish"}'
  - say: guárdame dos butacas para esa
    steps:
    - 'Action: hold_seats {"title": "Orbit Nine", "day": "@Sunday", "time": "19:30", "seats": 2}'
    instead:
    - say: mi madre va en silla de ruedas, ¿hay problema?
      steps:
      - 'Action: search-documents {"query": "wheelchair access"}'
    - say: ¿y el lunes a qué hora la dan?
      steps:
      - 'Action: whats_on {"day": "@Monday", "genre": "sci-fi"}'
  - say: venga, sí
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: mejor no
      agrees: 'no'
    - say: ¿cuánto sería en total?
      agrees: other
      steps:
      - 'Action: ticket_prices {}'
  - say: ¿hay muchos anuncios antes?
    steps:
    - 'Action: search-documents {"query": "trailers length before the film"}'
    - 'Action: Unknown [No tengo información sobre cuánto duran los anuncios, lo siento.]'
    instead:
    - say: gracias, majo
      steps:
      - 'Action: Finish [¡De nada, disfruta de la película!]'
