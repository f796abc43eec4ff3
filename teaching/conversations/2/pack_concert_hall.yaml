pack: concert_hall
conversations:
- now: '2027-08-03T14:00:00Z'
  turns:
  - say: What is on this Saturday?
    steps:
    - 'Action: ListConcerts {"date": "@Saturday"}'
    - 'Action: Finish [Great Symphonies is on this Saturday at 19:30.]'
    planted:
    - - '19:30'
      - '21:00'
    instead:
    - say: Is there a dress code? It's our first time.
      steps:
      - 'Action: search-documents {"query": "dress code"}'
      - 'Action: Unknown [I can''t find anything about a dress code, sorry. I hope you enjoy your first visit!]'
    - say: Anything on Monday evening?
      steps:
      - 'Action: ListConcerts {"date": "@Monday"}'
  - say: Who is playing, and how long does it last?
    steps:
    - 'Thought: Asks: performers, length.

      Action: ConcertDetails {"concert": "Great Symphonies"}'
    - 'Thought: Asks: performers, length.

      Action: Finish [The Aldermere Philharmonic is playing, and it lasts 130 minutes with an interval.]'
    planted:
    - - with an interval
      - with no interval
    instead:
    - say: What do seats cost for that?
      steps:
      - 'Action: SeatPrices {"concert": "Great Symphonies"}'
    - say: Who is conducting?
      steps:
      - 'Action: ConcertDetails {"concert": "Great Symphonies"}'
  - say: And the prices?
    steps:
    - 'Action: SeatPrices {"concert": "Great Symphonies"}'
    - 'Action: Finish [Seats for Great Symphonies are €21 in the gallery, €44 in the circle and €58 in the stalls.]'
    instead:
    - say: Is there an interval?
      steps:
      - 'Action: Finish [Yes, Great Symphonies has an interval.]'
      planted:
      - - Yes, Great Symphonies has an interval
        - No, Great Symphonies has no interval
    - say: Would it suit my five-year-old?
      steps:
      - 'Action: search-documents {"query": "children age limit"}'
      - 'Thought: 5 is under 6.

        Action: Finish [No, children under 6 are admitted to family concerts only.]'
      planted:
      - - No, children under 6 are admitted to family concerts only
        - Yes, children under 6 are welcome at all concerts
  - say: Two in the circle, please. The name is Harcastle.
    steps:
    - 'Action: ReserveSeats {"concert": "Great Symphonies", "date": "@Saturday", "section": "circle", "quantity": 2, "surname": "Harcastle"}'
    instead:
    - say: My husband can't manage stairs. Which of those would do?
      steps:
      - 'Action: search-documents {"query": "step-free access stairs lift"}'
    - say: What would three of the cheapest come to?
      steps:
      - 'Action: SeatPrices {"concert": "Great Symphonies"}'
  - say: Yes, please reserve them.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Make it three, my sister may join us.
      agrees: other
      steps:
      - 'Action: ReserveSeats {"concert": "Great Symphonies", "date": "@Saturday", "section": "circle", "quantity": 3, "surname": "Harcastle"}'
    - say: No, I had better check the diary.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing has been reserved. Just let me know once you''ve checked.]'
      planted:
      - - nothing has been reserved
        - I'm holding the seats for you
    - say: When would I have to pay?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "paying for reserved seats"}'
      - 'Action: Finish [You pay when you collect, at least 45 minutes before the concert. After that the seats go back on sale.]'
      planted:
      - - 45 minutes
        - 15 minutes
- now: '2027-04-24T14:00:00Z'
  turns:
  - say: any jazz
    steps:
    - 'Action: ListConcerts {"style": "jazz"}'
    - 'Action: Finish [Yes, Blue Hour is on Fridays at 21:00.]'
    planted:
    - - ''
      - I've reserved you a seat.
    instead:
    - say: whats on this week
      steps:
      - 'Action: ListConcerts {}'
    - say: can u get me tickets for the football
      steps:
      - 'Action: Decline'
  - say: how much
    steps:
    - 'Action: SeatPrices {"concert": "Blue Hour"}'
    - 'Action: Finish [Blue Hour is €27 a seat in the circle and €36 in the stalls.]'
    planted:
    - - €27 a seat in the circle and €36
      - €36 a seat in the circle and €27
    instead:
    - say: what time does it finish
      steps:
      - 'Action: ConcertDetails {"concert": "Blue Hour"}'
    - say: do they take requests
      steps:
      - 'Action: Unknown [I don''t know whether the performers at Blue Hour take requests, sorry.]'
    - say: can i bring my drink in
      steps:
      - 'Action: search-documents {"query": "drinks in the hall"}'
  - say: student discount on that?
    steps:
    - 'Action: search-documents {"query": "student discount"}'
    - 'Action: Finish [Yes, students get 30% off when collecting, with proof.]'
    planted:
    - - with proof
      - no proof needed
    instead:
    - say: whats the gap between the two prices
      steps:
      - 'Action: SeatPrices {"concert": "Blue Hour"}'
      - 'Action: Finish [The circle is €27 a seat and the stalls are €36.]'
    - say: is there no gallery for it
      steps:
      - 'Action: SeatPrices {"concert": "Blue Hour"}'
  - say: sweet, 4 of the cheaper ones this friday
    steps:
    - 'Action: Finish [Sure, 4 in the circle for Blue Hour this Friday. What surname shall I put them under?]'
    instead:
    - say: can i film it
      steps:
      - 'Action: search-documents {"query": "cameras photography filming"}'
    - say: we're a group of 9, ok?
      steps:
      - 'Action: search-documents {"query": "group bookings"}'
      - 'Action: Unknown [I can reserve up to six seats at a time, and I can''t find anything on larger groups. Shall I pass you to a colleague?]'
  - say: Okafor
    steps:
    - 'Action: ReserveSeats {"concert": "Blue Hour", "date": "@Friday", "section": "circle", "quantity": 4, "surname": "Okafor"}'
    instead:
    - say: do u need my full name
      steps:
      - 'Action: Finish [No, just your surname.]'
  - say: do it
    agrees: 'yes'
    instead:
    - say: switch to stalls
      agrees: other
      steps:
      - 'Action: ReserveSeats {"concert": "Blue Hour", "date": "@Friday", "section": "stalls", "quantity": 4, "surname": "Okafor"}'
    - say: nah my mates just bailed
      agrees: 'no'
      steps:
      - 'Action: Finish [Ah, that''s a shame. Nothing has been reserved.]'
- now: '2027-05-27T14:00:00Z'
  turns:
  - say: we can't make our concert, can I get my money back
    steps:
    - 'Action: Finish [I can check whether your tickets are returnable. What''s your order reference?]'
    instead:
    - say: which seats have I got? AH/204
      steps:
      - 'Action: Finish [You have circle B11 and B12 for Great Symphonies.]'
      planted:
      - - circle
        - stalls
    - say: running 20 mins late will they let us in
      steps:
      - 'Action: search-documents {"query": "latecomers"}'
  - say: AH/377
    steps:
    - 'Action: Finish [Order AH/377 for Blue Hour is returnable. Would you like a refund or a voucher?]'
    instead:
    - say: AH/519
      steps:
      - 'Action: Finish [Sorry, order AH/519 for Piano at Dusk is final sale, so it can''t be refunded.]'
      planted:
      - - is final sale, so it can't be refunded
        - is returnable, so it can be refunded
    - say: AH/733 I think
      steps:
      - 'Action: Finish [I can''t find order AH/733. Could you check the reference?]'
  - say: what would I get as a voucher vs a refund
    steps:
    - 'Action: search-documents {"query": "returns voucher or refund"}'
    - 'Action: Finish [A voucher is for the full value and is valid for a year. A refund is what you paid less €5 an order.]'
    planted:
    - - less €5 an order
      - less €5 a ticket
    instead:
    - say: could I give them to a friend
      steps:
      - 'Action: search-documents {"query": "giving tickets to someone else"}'
    - say: how much did I pay for those
      steps:
      - 'Action: FindOrder {"order_ref": "AH/377"}'
  - say: refund please
    steps:
    - 'Action: ReturnTickets {"order_ref": "AH/377", "repayment": "refund"}'
    instead:
    - say: how long is the voucher good for
      steps:
      - 'Action: search-documents {"query": "voucher validity"}'
    - say: voucher then
      steps:
      - 'Action: ReturnTickets {"order_ref": "AH/377", "repayment": "voucher"}'
  - say: hmm no, voucher, we'll come another time
    agrees: other
    steps:
    - 'Action: ReturnTickets {"order_ref": "AH/377", "repayment": "voucher"}'
    instead:
    - say: yes that's fine
      agrees: 'yes'
    - say: don't do it yet, my sitter might come through
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t returned your tickets. I hope the sitter comes through!]'
      planted:
      - - I haven't returned your tickets
        - I've returned your tickets
  - say: yes go on
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: will that be for all four seats?
      agrees: other
      steps:
      - 'Action: Finish [Yes, a return covers all the tickets in order AH/377.]'
      planted:
      - - ''
        - Your voucher has been sent.
- now: '2027-09-02T14:00:00Z'
  turns:
  - say: something for a 4 year old?
    steps:
    - 'Action: ListConcerts {"style": "family"}'
    - 'Action: Finish [Tiny Trumpets is our family concert, on Sundays at 11:00.]'
    planted:
    - - ''
      - Every child gets a free toy trumpet.
    instead:
    - say: do babies need a ticket
      steps:
      - 'Action: Finish [No, babies on laps need no ticket at family concerts. Children under 6 are admitted to family concerts only.]'
      planted:
      - - Children under 6 are admitted to family concerts only
        - They're welcome at all our other concerts too
    - say: do you give trumpet lessons
      steps:
      - 'Action: search-documents {"query": "music lessons"}'
  - say: how long is it, she wont sit still
    steps:
    - 'Action: ConcertDetails {"concert": "Tiny Trumpets"}'
    - 'Action: Finish [Tiny Trumpets lasts 45 minutes, with no interval.]'
    instead:
    - say: whats it cost and what time does it start
      steps:
      - 'Thought: Asks: price, start time.

        Action: SeatPrices {"concert": "Tiny Trumpets"}'
    - say: is there buggy parking
      steps:
      - 'Action: search-documents {"query": "buggy parking"}'
    - say: anything else on that same day for grown ups
      steps:
      - 'Action: ListConcerts {"date": "@Sunday"}'
  - say: 3 seats sunday, surname Lindqvist
    steps:
    - 'Action: SeatPrices {"concert": "Tiny Trumpets"}'
    - 'Action: ReserveSeats {"concert": "Tiny Trumpets", "date": "@Sunday", "section": "stalls", "quantity": 3, "surname": "Lindqvist"}'
    instead:
    - say: can her baby brother come on my lap
      steps:
      - 'Action: search-documents {"query": "babies on laps"}'
    - say: can i take pics of her during it
      steps:
      - 'Action: search-documents {"query": "taking photos"}'
      - 'Action: Unknown [I can''t find anything about taking photos, sorry.]'
      held: not known, but the search missed "Photography is allowed only during applause"
  - say: stalls yes, all good
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 4 actually, grandma's coming
      agrees: other
      steps:
      - 'Action: ReserveSeats {"concert": "Tiny Trumpets", "date": "@Sunday", "section": "stalls", "quantity": 4, "surname": "Lindqvist"}'
    - say: no sorry she has a party that day
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is reserved. I hope she enjoys the party!]'
  - say: what time do we need to be there to pick them up
    steps:
    - 'Action: search-documents {"query": "collecting reserved seats"}'
    - 'Action: Finish [Please collect and pay at least 45 minutes before the concert, or the seats go back on sale.]'
    planted:
    - - 45 minutes
      - one hour
    instead:
    - say: whats the total again
      steps:
      - 'Action: Finish [The total is €27, payable on collection.]'
      planted:
      - - payable on collection
        - already paid
    - say: wheres the nearest car park
      steps:
      - 'Action: search-documents {"query": "car park"}'
      - 'Action: Unknown [I don''t have any information on car parks, sorry.]'
    - say: thank youuu
      steps:
      - 'Action: Finish [You''re welcome! Enjoy Tiny Trumpets.]'
- now: '2027-09-24T15:00:00Z'
  turns:
  - say: I'd like to hear some chamber music.
    steps:
    - 'Action: ListConcerts {"style": "chamber"}'
    - 'Action: Finish [We have Candlelit Strings on Wednesdays at 19:00 and Piano at Dusk on Sundays at 17:00.]'
    planted:
    - - Sundays at 17:00
      - Sundays at 19:00
    instead:
    - say: Tell me about Piano at Dusk.
      steps:
      - 'Action: ConcertDetails {"concert": "Piano at Dusk"}'
      - 'Action: Finish [In Piano at Dusk, Teodor Halvik plays nocturnes and waltzes. It lasts 80 minutes, with no interval.]'
      planted:
      - - with no interval
        - with one interval
      reworded: Certainly! **Piano at Dusk** features Teodor Halvik, with a programme of nocturnes and waltzes. It runs for 80 minutes with no interval. Would you like to see seat prices?
    - say: Is the Velvet Owls tour coming to you?
      steps:
      - 'Action: ConcertDetails {"concert": "Velvet Owls"}'
  - say: What are the prices for the Sunday one?
    steps:
    - 'Action: SeatPrices {"concert": "Piano at Dusk"}'
    - 'Action: Finish [Piano at Dusk is sold out, I''m afraid, so there are no seat prices to show.]'
    planted:
    - - ''
      - I've put you on the waiting list.
    held: says sold out, where the result shown says only that nothing was found
    instead:
    - say: Which of the two is shorter?
      steps:
      - 'Action: ConcertDetails {"concert": "Candlelit Strings"}'
    - say: Who performs at the first?
      steps:
      - 'Action: ConcertDetails {"concert": "Candlelit Strings"}'
  - say: Oh dear. Is there any way of getting in?
    steps:
    - 'Action: search-documents {"query": "sold-out concerts"}'
    - 'Action: Finish [You could try at the door, where returned seats are sold from one hour before the start.]'
    planted:
    - - ''
      - You're sure to get one.
    instead:
    - say: Could you put me on a waiting list?
      steps:
      - 'Action: search-documents {"query": "sold-out waiting list"}'
      - 'Action: Finish [I can''t put you on a waiting list, but returned seats are sold at the door from one hour before the start.]'
      planted:
      - - I can't put you on a waiting list, but
        - I've put you on the waiting list, and
    - say: Surely you keep a few back. Let me speak to the manager.
      steps:
      - 'Thought: Wants the manager about seats for sold-out Piano at Dusk.

        Action: Handoff'
  - say: What about the other concert, then?
    steps:
    - 'Action: SeatPrices {"concert": "Candlelit Strings"}'
    - 'Action: Finish [Candlelit Strings has seats at €18 in the gallery and €32 in the stalls.]'
    planted:
    - - in the gallery
      - in the circle
    instead:
    - say: How early should I queue?
      steps:
      - 'Action: search-documents {"query": "sold-out returned seats queue"}'
    - say: What make of piano does he play?
      steps:
      - 'Action: Unknown [I don''t know what make of piano is played at Piano at Dusk, sorry.]'
  - say: Is the cheaper section reachable by lift? I'm 81.
    steps:
    - 'Action: search-documents {"query": "gallery stairs lift access"}'
    - 'Action: Finish [No, the gallery is reached by 62 stairs. The stalls are step-free.]'
    planted:
    - - The stalls are step-free
      - The stalls have only a few steps
    reworded: I'm afraid not. The **gallery** is reached by 62 stairs. The stalls are step-free, so they may suit you better.
    instead:
    - say: Is there a reduction for pensioners?
      steps:
      - 'Action: search-documents {"query": "senior discount"}'
      - 'Action: Finish [No, I''m afraid there''s no senior discount.]'
      planted:
      - - No, I'm afraid there's no senior discount
        - Yes, pensioners get 30% off
    - say: One in the stalls next Wednesday, for Pemberley.
      steps:
      - 'Action: ReserveSeats {"concert": "Candlelit Strings", "date": "@Wednesday", "section": "stalls", "quantity": 1, "surname": "Pemberley"}'
    - say: I wear a hearing aid. Where is best?
      steps:
      - 'Action: search-documents {"query": "hearing loop"}'
- now: '2027-05-05T14:00:00Z'
  turns:
  - say: return AH/519
    steps:
    - 'Action: Finish [Sorry, order AH/519 for Piano at Dusk is final sale, so it can''t be returned.]'
    planted:
    - - is final sale, so it can't be returned
      - has now been returned
    instead:
    - say: order ah/862 what is it for
      steps:
      - 'Action: Finish [Order AH/862 is for Candlelit Strings, seats C1 and C2 in the stalls.]'
    - say: someone coughed through the whole show last night, i want to complain
      steps:
      - 'Thought: Complaint about coughing during last night''s concert.

        Action: Handoff'
  - say: refund
    steps:
    - 'Action: Finish [Sorry, final sale tickets can''t be returned for a refund, but you can give yours to someone else.]'
    planted:
    - - you can give yours to someone else
      - you can swap yours for a voucher
    instead:
    - say: whats the difference
      steps:
      - 'Action: search-documents {"query": "returnable and final sale tickets"}'
    - say: is it even returnable
      steps:
      - 'Action: FindOrder {"order_ref": "AH/519"}'
  - say: 'yes'
    steps:
    - 'Action: Finish [I''m afraid I can''t return order AH/519. Is there anything else I can help with?]'
    planted:
    - - I'm afraid I can't return order AH/519
      - I've refunded order AH/519
    instead:
    - say: no wait
      steps:
      - 'Action: Finish [No problem, nothing has been changed on order AH/519.]'
    - say: voucher instead
      steps:
      - 'Action: FindOrder {"order_ref": "AH/519"}'
  - say: what does final sale mean, can my flatmate use it
    steps:
    - 'Action: search-documents {"query": "final sale tickets give to someone else"}'
    - 'Action: Finish [Final sale means the ticket can''t be returned, but yes, you can give it to your flatmate.]'
    planted:
    - - yes, you can give it to your flatmate
      - your flatmate can use it for a €5 fee
    instead:
    - say: what seat was it
      steps:
      - 'Action: FindOrder {"order_ref": "AH/519"}'
    - say: cmon make an exception
      steps:
      - 'Thought: Wants an exception to return final sale order AH/519.

        Action: Handoff'
    - say: get me a human
      steps:
      - 'Action: Handoff'
  - say: ok and AH/862, same rules?
    steps:
    - 'Action: Finish [No, order AH/862 for Candlelit Strings is returnable.]'
    instead:
    - say: is there somewhere to leave a suitcase
      steps:
      - 'Action: search-documents {"query": "cloakroom luggage"}'
      - 'Action: Finish [Yes, large bags go in the cloakroom, which is free.]'
      planted:
      - - which is free
        - which costs €5
    - say: write me a poem about being ripped off
      steps:
      - 'Action: Decline'
- now: '2027-07-04T14:00:00Z'
  turns:
  - say: 周末有什么演出
    steps:
    - 'Action: ListConcerts {}'
    - 'Action: Finish [周六 19:30 有 Great Symphonies；周日 11:00 有 Tiny Trumpets，17:00 有 Piano at Dusk。]'
    planted:
    - - Great Symphonies
      - Blue Hour
    instead:
    - say: 有交响乐吗
      steps:
      - 'Action: ListConcerts {"style": "orchestral"}'
      - 'Action: Finish [有，Great Symphonies 每周六 19:30 演出。]'
    - say: 音乐厅怎么走，能停车吗
      steps:
      - 'Thought: Asks: directions, parking.

        Action: search-documents {"query": "getting here and parking"}'
      - 'Action: Unknown [抱歉，我这里查不到来音乐厅的路线和停车信息。]'
  - say: 周六那场票价多少
    steps:
    - 'Action: SeatPrices {"concert": "Great Symphonies"}'
    - 'Action: Finish [Great Symphonies 顶层楼座每张 €21，楼座 €44，池座 €58。]'
    planted:
    - - 池座 €58
      - 池座 €44
    instead:
    - say: 最后那场是谁弹的
      steps:
      - 'Action: ConcertDetails {"concert": "Piano at Dusk"}'
      - 'Action: Finish [Piano at Dusk 由 Teodor Halvik 演奏。]'
    - say: 哪场适合带小孩
      steps:
      - 'Action: ListConcerts {"style": "family"}'
    - say: 周六那场演多久，有中场休息吗
      steps:
      - 'Thought: Asks: length, interval.

        Action: ConcertDetails {"concert": "Great Symphonies"}'
  - say: 最便宜的那种要爬楼梯吗
    steps:
    - 'Action: search-documents {"query": "gallery stairs lift access"}'
    - 'Action: Finish [要，最便宜的顶层楼座需要爬 62 级台阶。楼座有电梯，池座没有台阶。]'
    planted:
    - - 楼座有电梯
      - 楼座没有电梯
    instead:
    - say: 学生买中间那档多少钱
      steps:
      - 'Action: search-documents {"query": "student discount"}'
      - 'Action: SeatPrices {"concert": "Great Symphonies"}'
      - 'Action: Finish [中间那档是楼座，每张 €44，学生取票时凭证明可减 30%。]'
      planted:
      - - €44
        - €21
    - say: 哪个位置音效好
      steps:
      - 'Action: search-documents {"query": "seats with best sound"}'
      - 'Action: Finish [很多常客喜欢楼座前排。]'
      planted:
      - - 楼座前排
        - 池座后排
  - say: 那订两张 circle，这周六，姓沈
    steps:
    - 'Action: ReserveSeats {"concert": "Great Symphonies", "date": "@Saturday", "section": "circle", "quantity": 2, "surname": "沈"}'
    instead:
    - say: 演完能找乐手签名吗
      steps:
      - 'Action: search-documents {"query": "autographs meeting performers"}'
      - 'Action: Unknown [抱歉，我这里查不到演出后能否找乐手签名。]'
    - say: 迟到了还能进吗
      steps:
      - 'Action: search-documents {"query": "latecomers"}'
  - say: 可以，订吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改成 stalls 吧
      agrees: other
      steps:
      - 'Action: ReserveSeats {"concert": "Great Symphonies", "date": "@Saturday", "section": "stalls", "quantity": 2, "surname": "沈"}'
    - say: 先不要了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预订。需要时随时找我。]'
    - say: 一共多少钱
      agrees: other
      steps:
      - 'Action: SeatPrices {"concert": "Great Symphonies"}'
- now: '2027-07-20T16:00:00Z'
  turns:
  - say: 帮我看下订单
    steps:
    - 'Action: Finish [好的，请问您的订单号是多少？]'
    instead:
    - say: 退票有手续费吗
      steps:
      - 'Action: search-documents {"query": "ticket return fee"}'
    - say: 帮我订个附近的酒店
      steps:
      - 'Action: Decline'
  - say: AH/204
    steps:
    - 'Action: Finish [订单 AH/204 是 Great Symphonies 的楼座 B11 和 B12，已付 €88，可以退票。]'
    planted:
    - - 可以退票
      - 不能退票
    instead:
    - say: AH/240
      steps:
      - 'Action: Finish [查不到订单 AH/240，麻烦您核对一下订单号。]'
    - say: 订单号找不着了，我姓陆
      steps:
      - 'Action: Finish [抱歉，我只能凭订单号查询。需要帮您转人工吗？]'
  - say: 这场几点开始，演什么
    steps:
    - 'Thought: Asks: start time, programme.

      Action: ConcertDetails {"concert": "Great Symphonies"}'
    - 'Action: ListConcerts {"style": "orchestral"}'
    - 'Thought: Asks: start time, programme.

      Action: Finish [Great Symphonies 周六 19:30 开始，演出一首序曲和一部浪漫派交响曲。]'
    planted:
    - - 周六
      - 周日
    instead:
    - say: 两个座位是挨着的吗
      steps:
      - 'Action: FindOrder {"order_ref": "AH/204"}'
    - say: 这个能退不
      steps:
      - 'Action: FindOrder {"order_ref": "AH/204"}'
      - 'Action: Finish [可以，订单 AH/204 能退。您想要退款还是代金券？]'
      planted:
      - - 您想要退款还是代金券？
        - 已经帮您退好了。
  - say: 临时要出差，退了吧，退回钱
    steps:
    - 'Action: ReturnTickets {"order_ref": "AH/204", "repayment": "refund"}'
    instead:
    - say: 换成代金券能用多久
      steps:
      - 'Action: search-documents {"query": "voucher validity"}'
    - say: 我想跟工作人员说
      steps:
      - 'Action: Handoff'
  - say: 嗯，确定退
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 还是要代金券吧
      agrees: other
      steps:
      - 'Action: ReturnTickets {"order_ref": "AH/204", "repayment": "voucher"}'
    - say: 不退了，送朋友
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，订单 AH/204 没有退，祝您朋友听得开心。]'
      planted:
      - - 没有退
        - 已经转到您朋友名下
  - say: 实际退我多少
    steps:
    - 'Action: Finish [实际退您 €83。]'
    planted:
    - - €83
      - €88
    instead:
    - say: 几天能到账
      steps:
      - 'Action: search-documents {"query": "how long a refund takes"}'
      - 'Action: Unknown [抱歉，我这里查不到退款几天能到账。]'
- now: '2027-09-19T16:00:00Z'
  turns:
  - say: ¿qué hay el miércoles?
    steps:
    - 'Action: ListConcerts {"date": "@Wednesday"}'
    - 'Action: Finish [El miércoles hay Candlelit Strings, a las 19:00.]'
    planted:
    - - ''
      - Ya le he reservado dos entradas.
    instead:
    - say: hola, ¿se pueden hacer fotos?
      steps:
      - 'Action: search-documents {"query": "taking photos"}'
      - 'Action: Unknown [Lo siento, no tengo información sobre si se pueden hacer fotos.]'
      held: not known, but the search missed "Photography is allowed only during applause"
    - say: ¿tienen algo de flamenco?
      steps:
      - 'Action: ListConcerts {}'
  - say: ¿quién toca y cuánto dura?
    steps:
    - 'Thought: Asks: performers, length.

      Action: ConcertDetails {"concert": "Candlelit Strings"}'
    - 'Thought: Asks: performers, length.

      Action: Finish [Toca el Sorrel Quartet y dura 70 minutos, sin descanso.]'
    instead:
    - say: precios porfa
      steps:
      - 'Action: SeatPrices {"concert": "Candlelit Strings"}'
      - 'Action: Finish [Para Candlelit Strings, la galería cuesta €18 por asiento y la platea, €32.]'
      planted:
      - - ''
        - El precio incluye una copa.
    - say: ¿las velas son de verdad?
      steps:
      - 'Action: Unknown [Lo siento, no sé si las velas de Candlelit Strings son de verdad.]'
  - say: quiero dos entradas en platea para ese día
    steps:
    - 'Action: Finish [Claro. ¿A qué apellido hago la reserva?]'
    planted:
    - - ¿A qué apellido hago la reserva?
      - Sus dos entradas ya están reservadas.
    instead:
    - say: ¿cuál es la zona más barata?
      steps:
      - 'Action: SeatPrices {"concert": "Candlelit Strings"}'
    - say: mi hijo tiene 15, ¿paga menos?
      steps:
      - 'Action: search-documents {"query": "discount for young people under 18"}'
      - 'Thought: 15 is under 18.

        Action: Finish [Sí, los menores de 18 tienen un 30% de descuento al recoger las entradas, acreditando la edad.]'
      planted:
      - - 30%
        - 50%
  - say: a nombre de Quiroga
    steps:
    - 'Action: ReserveSeats {"concert": "Candlelit Strings", "date": "@Wednesday", "section": "stalls", "quantity": 2, "surname": "Quiroga"}'
    instead:
    - say: ¿hasta cuándo puedo recogerlas?
      steps:
      - 'Action: search-documents {"query": "collecting reserved seats"}'
  - say: sí, resérvelas
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: que sean tres
      agrees: other
      steps:
      - 'Action: ReserveSeats {"concert": "Candlelit Strings", "date": "@Wednesday", "section": "stalls", "quantity": 3, "surname": "Quiroga"}'
    - say: no, gracias, lo pensaré
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada. Piénselo con calma.]'
  - say: ¿hay bar para tomar algo antes?
    steps:
    - 'Action: search-documents {"query": "bar drinks"}'
    - 'Action: Finish [Sí, el bar del vestíbulo abre una hora antes de cada concierto y en los descansos. A la sala solo se puede entrar con agua.]'
    planted:
    - - solo se puede entrar con agua
      - se puede entrar con cualquier bebida
    instead:
    - say: ¿cuánto era el total?
      steps:
      - 'Action: Finish [El total es €64, a pagar al recoger las entradas.]'
    - say: necesito que me atienda una persona
      steps:
      - 'Action: Handoff'
