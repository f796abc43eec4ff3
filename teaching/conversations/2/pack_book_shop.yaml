pack: book_shop
conversations:
- now: '2027-11-29T13:00:00Z'
  turns:
  - say: Have you got anything by Odile Marrowby?
    steps:
    - 'Action: find {"q": "Odile Marrowby"}'
    - 'Action: Finish [Yes, The Salt Ledger is in stock at £9.99. A Knife for Wednesday is £16.50, but it''s out of stock.]'
    planted:
    - - but it's out of stock
      - and it's in stock too
    instead:
    - say: after a good murder mystery for the train
      steps:
      - 'Action: shelf {"genre": "crime"}'
      - 'Action: Finish [We have Cold Pier at £8.25 and The Salt Ledger at £9.99 in stock. A Knife for Wednesday, £16.50, is out of stock.]'
      planted:
      - - Cold Pier at £8.25
        - Cold Pier at £9.99
    - say: do you stock The Glass Orchard
      steps:
      - 'Action: find {"q": "The Glass Orchard"}'
  - say: Which of those could I walk out with today?
    steps:
    - 'Action: find {"q": "Odile Marrowby"}'
    - 'Action: Finish [The Salt Ledger, at £9.99. We have 4 in stock.]'
    planted:
    - - The Salt Ledger, at £9.99
      - A Knife for Wednesday, at £16.50
    instead:
    - say: why's one so much dearer
      steps:
      - 'Action: Unknown [I don''t have the reason for the difference in price, sorry.]'
    - say: do I need to read them in order
      steps:
      - 'Action: Unknown [I don''t know whether they need to be read in order, sorry.]'
  - say: Pop that one aside for me would you
    steps:
    - 'Action: Finish [Of course. What name shall I put The Salt Ledger under?]'
    instead:
    - say: when's the other one back in
      steps:
      - 'Action: Unknown [I don''t have a restock date for A Knife for Wednesday, sorry.]'
    - say: who else is on the crime shelf
      steps:
      - 'Action: shelf {"genre": "crime"}'
  - say: Hester Lomond
    steps:
    - 'Action: hold {"title": "The Salt Ledger", "name": "Hester Lomond"}'
    instead:
    - say: how long will you keep it?
      steps:
      - 'Action: search-documents {"query": "how long holds are kept"}'
    - say: under Hester. And are you open Monday?
      steps:
      - 'Thought: Asks: hold, Monday opening.

        Action: search-documents {"query": "opening hours Monday"}'
      - 'Action: hold {"title": "The Salt Ledger", "name": "Hester"}

        Action: Finish [No, we''re closed on Mondays.]'
  - say: Yes ta
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: oh put it under my husband's name, Col Lomond, he's collecting
      agrees: other
      steps:
      - 'Action: hold {"title": "The Salt Ledger", "name": "Col Lomond"}'
    - say: no don't bother, I'll just come in
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t put it aside. See you in the shop!]'
    - say: do I have to pay now?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "holds pay on collection"}'
      - 'Action: Finish [No, you pay when you collect. We keep a book aside for 5 days, free.]'
      planted:
      - - 5 days
        - 15 days
- now: '2027-10-01T15:00:00Z'
  turns:
  - say: wheres my order
    steps:
    - 'Action: Finish [I can check that. What''s your order number?]'
    instead:
    - say: order 5893 any news
      steps:
      - 'Action: order {"number": 5893}'
      - 'Action: Finish [I can''t find order 5893. Could you check the number?]'
    - say: how long does post usually take
      steps:
      - 'Action: search-documents {"query": "postage delivery time"}'
  - say: '5817'
    steps:
    - 'Action: order {"number": 5817}'
    - 'Action: Finish [Order 5817, A Knife for Wednesday, is still waiting for the publisher.]'
    planted:
    - - ''
      - It will definitely be with you next week.
    instead:
    - say: its 5839
      steps:
      - 'Action: order {"number": 5839}'
      - 'Action: Finish [Order 5839, One Pan Winter, has been posted.]'
    - say: dunno the number, it was a cookbook
      steps:
      - 'Action: Finish [I can only look up an order by its number. Could you check whether it''s on a receipt or confirmation?]'
  - say: ugh still?? any idea how long
    steps:
    - 'Action: Unknown [Sorry, I don''t have a date for order 5817.]'
    instead:
    - say: what did i pay for it again
      steps:
      - 'Action: order {"number": 5817}'
      - 'Action: Finish [You paid £16.50 for order 5817.]'
      planted:
      - - ''
        - I've refunded that to your card.
    - say: is that writers other book in stock
      steps:
      - 'Action: find {"q": "A Knife for Wednesday"}'
  - say: forget it then, cancel
    steps:
    - 'Action: cancel {"number": 5817}'
    instead:
    - say: i wanna speak to the owner
      steps:
      - 'Action: Handoff'
  - say: 'yes'
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no actually ill wait
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t cancelled order 5817.]'
      planted:
      - - I haven't cancelled
        - I've cancelled
    - say: wait its 5846 i want gone, not that one
      agrees: other
      steps:
      - 'Action: cancel {"number": 5846}'
    - say: do i get the whole lot back
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancelled order refund"}'
      - 'Action: Unknown [I can''t find whether a cancelled order is refunded in full, sorry.]'
- now: '2027-08-17T16:00:00Z'
  turns:
  - say: need a present for my niece, she's 4 and obsessed with animals
    steps:
    - 'Action: shelf {"genre": "children"}'
    - 'Action: Finish [Otter Loses a Sock could suit her, and it''s in stock at £6.99. The Very Late Snail is £7.50, but out of stock.]'
    planted:
    - - ''
      - I've put a copy aside for you.
    instead:
    - say: what do the staff like at the moment
      steps:
      - 'Action: picks {}'
    - say: got any manga
      steps:
      - 'Action: find {"q": "manga"}'
  - say: is the snail one in?
    steps:
    - 'Action: find {"q": "The Very Late Snail"}'
    - 'Action: Finish [No, The Very Late Snail is out of stock.]'
    planted:
    - - No, The Very Late Snail is out of stock
      - Yes, The Very Late Snail is in stock
    instead:
    - say: what's the otter one about
      steps:
      - 'Action: Unknown [I don''t have a description of Otter Loses a Sock, sorry.]'
    - say: are both under a tenner
      steps:
      - 'Action: shelf {"genre": "children"}'
  - say: shame. how much for the other one posted to her
    steps:
    - 'Thought: Asks: book price, postage.

      Action: find {"q": "Otter Loses a Sock"}'
    - 'Action: search-documents {"query": "postage cost"}'
    - 'Thought: Asks: book price, postage.

      Action: Finish [Otter Loses a Sock is £6.99, plus £3.20 postage. We don''t post abroad.]'
    planted:
    - - plus £3.20 postage
      - with free postage
    instead:
    - say: can you send it to Canada
      steps:
      - 'Action: search-documents {"query": "posting abroad"}'
    - say: do you wrap
      steps:
      - 'Action: Finish [Yes, we gift wrap for free, in brown paper and string.]'
      planted:
      - - for free
        - for £2
  - say: anything on for little ones at the weekend?
    steps:
    - 'Action: events {}'
    - 'Action: Finish [Yes, Story time is on Saturdays at 10:30, and it''s free.]'
    planted:
    - - Saturdays
      - Sundays
    instead:
    - say: if she's already got it can I bring it back
      steps:
      - 'Action: search-documents {"query": "returns"}'
      - 'Action: Finish [Yes, bring it back unread within 21 days with the receipt for a refund. Without the receipt, it''s shop credit only.]'
      planted:
      - - we can offer shop credit only
        - we can still refund you
      reworded: Yes, you can! Bring the book back **unread within 21 days** with the receipt, and you'll get a refund. If you don't have the receipt, we can offer shop credit only.
    - say: write me a little birthday poem for the card
      steps:
      - 'Action: Decline'
  - say: is that free, and what time do you shut that day
    steps:
    - 'Thought: Asks: price, Saturday closing time.

      Action: events {}'
    - 'Action: search-documents {"query": "opening hours Saturday"}'
    - 'Thought: Asks: price, Saturday closing time.

      Action: Finish [Yes, Story time is free, and we close at 18:00 on Saturdays.]'
    planted:
    - - '18:00'
      - '16:00'
    instead:
    - say: do I have to book a place
      steps:
      - 'Action: search-documents {"query": "booking a place at events"}'
- now: '2027-11-03T15:00:00Z'
  turns:
  - say: Good afternoon. What events do you run?
    steps:
    - 'Action: events {}'
    - 'Action: Finish [Good afternoon! We run Crime book club on Tuesdays at 19:00 (£4), Poetry open mic on Thursdays at 19:30 (£6) and Story time on Saturdays at 10:30 (free).]'
    planted:
    - - (£6)
      - (£4)
    instead:
    - say: Do you buy second-hand books? I'm clearing my late aunt's house.
      steps:
      - 'Action: search-documents {"query": "buying second-hand books"}'
    - say: Are you hiring at all?
      steps:
      - 'Action: search-documents {"query": "jobs hiring"}'
      - 'Action: Unknown [I don''t have any information about job openings, sorry.]'
  - say: Which is the cheaper of the evening ones?
    steps:
    - 'Action: events {}'
    - 'Thought: Cheaper: Crime book club 4, Poetry open mic 6, so club.

      Action: Finish [Crime book club, at £4. Poetry open mic is £6.]'
    planted:
    - - Crime book club, at £4. Poetry open mic is £6
      - Poetry open mic, at £4. Crime book club is £6
    instead:
    - say: What is the club reading this month?
      steps:
      - 'Action: Unknown [I don''t have the title the Crime book club is reading this month, sorry.]'
    - say: Is the poetry on Wednesdays, as I was told?
      steps:
      - 'Action: events {}'
  - say: I also have order 5824 with you. Has it arrived?
    steps:
    - 'Action: order {"number": 5824}'
    - 'Action: Finish [Yes, order 5824, Canals and Kings, is ready to collect.]'
    planted:
    - - is ready to collect
      - has been posted to you
    instead:
    - say: Is the shop wheelchair accessible?
      steps:
      - 'Action: search-documents {"query": "wheelchair access"}'
    - say: What do you have in history?
      steps:
      - 'Action: shelf {"genre": "history"}'
  - say: Could I fetch it on Monday?
    steps:
    - 'Action: search-documents {"query": "opening hours Monday"}'
    - 'Action: Finish [No, we''re closed on Mondays. You can collect it Tuesday to Saturday, 9:30 to 18:00, or Sunday, 11:00 to 16:00.]'
    planted:
    - - 11:00 to 16:00
      - 9:30 to 16:00
    instead:
    - say: Who wrote it, again?
      steps:
      - 'Action: find {"q": "Canals and Kings"}'
    - say: I'm a retired teacher; is there a discount?
      steps:
      - 'Action: search-documents {"query": "teacher discount"}'
      - 'Action: Finish [Teachers get 10% off with ID, but I don''t know whether that covers retired teachers.]'
      planted:
      - - but I don't know whether that covers retired teachers
        - and that includes retired teachers
  - say: Then I shall come on Tuesday. Much obliged.
    steps:
    - 'Action: Finish [You''re very welcome. See you on Tuesday!]'
    instead:
    - say: I should like a word with the manager about hosting my own reading.
      steps:
      - 'Thought: Wants to discuss hosting their own reading.

        Action: Handoff'
- now: '2027-07-25T16:00:00Z'
  turns:
  - say: hold Crown of Moths for Jaz pls
    steps:
    - 'Action: hold {"title": "Crown of Moths", "name": "Jaz"}'
    instead:
    - say: is crown of moths in + how much
      steps:
      - 'Action: find {"q": "Crown of Moths"}'
    - say: hold A Knife for Wednesday for Jaz
      steps:
      - 'Action: hold {"title": "A Knife for Wednesday", "name": "Jaz"}'
  - say: wait how much is it
    agrees: other
    steps:
    - 'Action: find {"q": "The Ninth Lamplighter"}'
    - 'Action: Finish [The Ninth Lamplighter is £12.99. Just say if you''d like it put aside.]'
    planted:
    - - Just say if you'd like it put aside.
      - It's now put aside for you.
    held: looks up and prices The Ninth Lamplighter, but the pending hold is Crown of Moths
    instead:
    - say: yesss
      agrees: 'yes'
    - say: oops i meant The Ninth Lamplighter
      agrees: other
      steps:
      - 'Action: hold {"title": "The Ninth Lamplighter", "name": "Jaz"}'
    - say: nvm found it at the library
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t put it aside. Enjoy the read!]'
      planted:
      - - I haven't put it aside
        - I've cancelled your order
  - say: ouch. any cheaper fantasy
    steps:
    - 'Action: shelf {"genre": "fantasy"}'
    - 'Thought: 20.00 is more than 12.99.

      Action: Finish [No, The Ninth Lamplighter is our cheapest fantasy at £12.99. Crown of Moths is £20.00.]'
    instead:
    - say: student discount?
      steps:
      - 'Action: Finish [Yes, students get 10% off with ID.]'
      planted:
      - - with ID
        - without needing ID
    - say: is it signed
      steps:
      - 'Action: Unknown [I don''t know whether our copies of The Ninth Lamplighter are signed, sorry.]'
  - say: ok hold that one instead, same name
    steps:
    - 'Action: hold {"title": "Crown of Moths", "name": "Jaz"}'
    instead:
    - say: same author right?
      steps:
      - 'Action: shelf {"genre": "fantasy"}'
      - 'Action: Finish [Yes, both are by Isa Vantongeren.]'
    - say: how many copies of it u got
      steps:
      - 'Action: shelf {"genre": "fantasy"}'
  - say: yeah go for it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: nah ill think about it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t put it aside. Take your time.]'
- now: '2027-08-31T14:00:00Z'
  turns:
  - say: what would you recommend, I'm in a reading slump
    steps:
    - 'Action: picks {}'
    - 'Action: Finish [Our staff picks are Dumpling Sundays (cookery, £18.75), The Ninth Lamplighter (fantasy, £12.99) and The Salt Ledger (crime, £9.99).]'
    instead:
    - say: What's your best seller this year?
      steps:
      - 'Action: Unknown [I don''t have sales figures, but I can show you our staff picks.]'
    - say: can you summarise a novel for my essay, due tomorrow
      steps:
      - 'Action: Decline'
  - say: who wrote the first one
    steps:
    - 'Action: find {"q": "Dumpling Sundays"}'
    - 'Action: Finish [Dumpling Sundays is by Shen Ruolan.]'
    instead:
    - say: cheapest of the three?
      steps:
      - 'Action: picks {}'
    - say: not crime, it gives me nightmares. what does that leave
      steps:
      - 'Action: picks {}'
      - 'Action: Finish [That leaves Dumpling Sundays (cookery, £18.75) and The Ninth Lamplighter (fantasy, £12.99).]'
      planted:
      - - fantasy, £12.99
        - fantasy, £9.99
  - say: any other cookery books
    steps:
    - 'Action: shelf {"genre": "cookery"}'
    - 'Action: Finish [Yes, One Pan Winter by Bea Oduvale is in stock at £24.00.]'
    instead:
    - say: how many pages is it
      steps:
      - 'Action: Unknown [I don''t have the page count for Dumpling Sundays, sorry.]'
    - say: is there an e-book of it
      steps:
      - 'Action: search-documents {"query": "e-books"}'
      - 'Action: Finish [No, we only sell paper books.]'
      planted:
      - - No, we only sell paper books
        - Yes, we sell it as an e-book too
  - say: if I got both would postage be free
    steps:
    - 'Action: shelf {"genre": "cookery"}'
    - 'Action: search-documents {"query": "free postage"}'
    - 'Thought: 18.75 and 24.00 together are more than 35.

      Action: Finish [Yes, postage is free over £35, and at £18.75 and £24.00 the two together come to more than that.]'
    planted:
    - - free over £35
      - free over £24
    instead:
    - say: which one have you more copies of
      steps:
      - 'Action: shelf {"genre": "cookery"}'
    - say: are the recipes vegetarian
      steps:
      - 'Action: Unknown [I don''t know whether the recipes in those books are vegetarian, sorry.]'
  - say: and the returns policy if I've lost the receipt?
    steps:
    - 'Action: search-documents {"query": "returns without receipt"}'
    - 'Action: Finish [Without a receipt it''s shop credit only, for an unread book brought back within 21 days.]'
    planted:
    - - shop credit only
      - a full refund
    instead:
    - say: fab, where do I find you
      steps:
      - 'Action: search-documents {"query": "shop address"}'
      - 'Action: Finish [We''re at 31 Vellum Street, by the clock tower.]'
      planted:
      - - by the clock tower
        - by the station
- now: '2027-07-27T15:00:00Z'
  turns:
  - say: 请问有 Shen Ruolan 的书吗
    steps:
    - 'Action: find {"q": "Shen Ruolan"}'
    - 'Action: Finish [有，Shen Ruolan 的 Dumpling Sundays 有现货，售价 £18.75。]'
    planted:
    - - ''
      - 这本是作者签名版。
    instead:
    - say: 你们店有中文书吗
      steps:
      - 'Action: search-documents {"query": "Chinese foreign-language books"}'
      - 'Action: Unknown [我这里查不到店里是否有中文书。您告诉我书名或作者，我可以帮您找找。]'
    - say: 有什么适合小朋友看的
      steps:
      - 'Action: shelf {"genre": "children"}'
  - say: 多少钱，还剩几本？
    steps:
    - 'Action: find {"q": "Dumpling Sundays"}'
    - 'Action: Finish [Dumpling Sundays 售价 £18.75，还剩 5 本。]'
    planted:
    - - ''
      - 已经帮您留了一本。
    instead:
    - say: 是精装还是平装
      steps:
      - 'Action: Unknown [我这里查不到 Dumpling Sundays 是精装还是平装。]'
    - say: 同类的还有别的吗
      steps:
      - 'Action: shelf {"genre": "cookery"}'
  - say: 帮我留一本
    steps:
    - 'Action: Finish [好的，请问 Dumpling Sundays 留在谁的名下？]'
    instead:
    - say: 能寄到中国吗
      steps:
      - 'Action: search-documents {"query": "posting abroad"}'
    - say: 学生有折扣不
      steps:
      - 'Action: search-documents {"query": "student discount"}'
  - say: 我叫周晓岚
    steps:
    - 'Action: hold {"title": "Dumpling Sundays", "name": "周晓岚"}'
    instead:
    - say: 最多能留几天？
      steps:
      - 'Action: search-documents {"query": "how long holds are kept"}'
  - say: 好的，麻烦了
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 名字写我室友吧，陈可欣，她去拿
      agrees: other
      steps:
      - 'Action: hold {"title": "Dumpling Sundays", "name": "陈可欣"}'
    - say: 不用了，我直接过去买
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那就不留了，欢迎您直接到店选购。]'
      planted:
      - - 那就不留了
        - 已经给您留好了
    - say: 是到店再付钱吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "holds pay on collection"}'
      - 'Action: Finish [是的，到店取书时再付款。留书免费，可以保留 5 天。]'
      planted:
      - - 是的，到店取书时再付款
        - 不是，需要先在线付款
- now: '2027-08-10T14:00:00Z'
  turns:
  - say: 订单5846到哪一步了
    steps:
    - 'Action: order {"number": 5846}'
    - 'Action: Finish [订单5846（The Very Late Snail）还在等出版社供货。]'
    planted:
    - - 还在等出版社供货
      - 已经寄出了
    instead:
    - say: 查下订单，号码是5864
      steps:
      - 'Action: order {"number": 5864}'
    - say: 店里最近有什么活动
      steps:
      - 'Action: events {}'
  - say: 这个作者还有别的书有现货吗
    steps:
    - 'Action: find {"q": "The Very Late Snail"}'
    - 'Action: find {"q": "Pim Hallowell"}'
    - 'Action: Finish [有，Pim Hallowell 的 Otter Loses a Sock 有现货，售价 £6.99。]'
    planted:
    - - £6.99
      - £7.50
    instead:
    - say: 大概还要等多久
      steps:
      - 'Action: order {"number": 5846}'
    - say: 我当时付了多少
      steps:
      - 'Action: order {"number": 5846}'
  - say: 那把原来的订单取消掉
    steps:
    - 'Action: cancel {"number": 5846}'
    instead:
    - say: 那本比我订的便宜多少
      steps:
      - 'Action: find {"q": "Pim Hallowell"}'
      - 'Action: Finish [Otter Loses a Sock 是 £6.99，您订的 The Very Late Snail 是 £7.50。]'
    - say: 帮我把这段英文作业翻译一下行吗
      steps:
      - 'Action: Decline'
  - say: 嗯，取消
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 还是再等等吧
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，订单5846没有取消，继续为您保留。]'
    - say: 退款是全额吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancelled order refund"}'
  - say: 周日你们几点开门
    steps:
    - 'Action: search-documents {"query": "opening hours Sunday"}'
    - 'Action: Finish [周日 11:00 开门，16:00 关门。]'
    planted:
    - - '11:00'
      - '9:30'
    instead:
    - say: 退款没到的话找谁？我想找店员
      steps:
      - 'Thought: Wants staff about the refund for order 5846.

        Action: Handoff'
- now: '2027-03-22T14:00:00Z'
  turns:
  - say: hola, ¿tienen Cold Pier?
    steps:
    - 'Action: find {"q": "Cold Pier"}'
    - 'Action: Finish [Sí, tenemos Cold Pier, de Tam Ruskell, a £8.25. Quedan 2 ejemplares.]'
    instead:
    - say: busco algo de historia para mi padre
      steps:
      - 'Action: shelf {"genre": "history"}'
      - 'Action: Finish [De historia tenemos Canals and Kings, de Emeric Dunstow, a £27.00. Quedan 2 ejemplares.]'
      planted:
      - - Emeric Dunstow
        - Tam Ruskell
      reworded: ¡Claro! En historia tenemos **Canals and Kings**, de Emeric Dunstow. Cuesta £27.00 y quedan 2 ejemplares. ¿Le ayudo con algo más?
    - say: ¿compran libros usados? tengo muchos de texto
      steps:
      - 'Action: search-documents {"query": "buying second-hand books textbooks"}'
  - say: ¿hay más novelas policiacas?
    steps:
    - 'Action: shelf {"genre": "crime"}'
    - 'Action: Finish [Sí, The Salt Ledger, a £9.99, está disponible. A Knife for Wednesday cuesta £16.50, pero está agotado.]'
    instead:
    - say: ¿está traducido al español?
      steps:
      - 'Action: Unknown [No tengo información sobre si Cold Pier está traducido al español, lo siento.]'
    - say: ¿cuánto costaría con el envío?
      steps:
      - 'Action: search-documents {"query": "postage cost"}'
      - 'Action: Finish [El envío cuesta £3.20 por paquete, aparte del libro, y es gratis en pedidos de más de £35. No enviamos al extranjero.]'
      planted:
      - - No enviamos al extranjero
        - También enviamos al extranjero
  - say: ¿cuál es la más cara y cuántas quedan de esa?
    steps:
    - 'Action: shelf {"genre": "crime"}'
    - 'Thought: Dearest: 8.25, 9.99, 16.50, so A Knife for Wednesday.

      Action: Finish [La más cara es A Knife for Wednesday, a £16.50, y no queda ningún ejemplar.]'
    planted:
    - - no queda ningún ejemplar
      - quedan 4 ejemplares
    instead:
    - say: ¿alguna de esas la recomiendan ustedes?
      steps:
      - 'Action: picks {}'
    - say: ¿puedo devolverla si no me gusta?
      steps:
      - 'Action: search-documents {"query": "returns"}'
  - say: Apártame la primera que te pedí, a nombre de Iván Roldán
    steps:
    - 'Action: hold {"title": "Cold Pier", "name": "Iván Roldán"}'
    instead:
    - say: prefiero que me atienda un librero
      steps:
      - 'Action: Handoff'
  - say: sí, gracias
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: mejor The Salt Ledger
      agrees: other
      steps:
      - 'Action: hold {"title": "The Salt Ledger", "name": "Iván Roldán"}'
    - say: no, ya paso yo mañana
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no la aparto. ¡Gracias por escribirnos!]'
      planted:
      - - no la aparto
        - ya la tiene apartada
    - say: ¿cuántos días me la guardan?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "how long holds are kept"}'
