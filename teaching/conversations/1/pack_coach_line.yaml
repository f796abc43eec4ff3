pack: coach_line
conversations:
- now: '2027-04-23T13:00:00Z'
  turns:
  - say: leeds to london friday, what times
    steps:
    - 'Action: timetable {"origin": "Leeds", "destination": "London", "date": "@Friday"}'
    - 'Action: Finish [On Friday, coaches leave Leeds for London at 07:15 (£24), 13:00 (£18) and 18:30 (£29).]'
    planted:
    - - 13:00 (£18)
      - 13:00 (£29)
    instead:
    - say: coaches to london?
      steps:
      - 'Action: Finish [Sure. Where are you travelling from, and on which day?]'
    - say: do u go leeds to glasgow tomorrow
      steps:
      - 'Action: timetable {"origin": "Leeds", "destination": "Glasgow", "date": "@tomorrow"}'
      - 'Action: Finish [No, I can''t find any coaches from Leeds to Glasgow tomorrow.]'
  - say: which is cheapest
    steps:
    - 'Thought: Cheapest: 07:15 24, 13:00 18, 18:30 29, so 13:00.

      Action: Finish [The 13:00 is cheapest, at £18.]'
    instead:
    - say: and coming back sunday?
      steps:
      - 'Action: timetable {"origin": "London", "destination": "Leeds", "date": "@Sunday"}'
    - say: need to be there by noon, which one
      steps:
      - 'Thought: 11:40 is before noon.

        Action: Finish [Take the 07:15, which reaches London at 11:40 and costs £24.]'
      planted:
      - - ''
        - I guarantee it won't be late.
  - say: 2 seats on the 1pm pls
    steps:
    - 'Action: book_seats {"origin": "Leeds", "destination": "London", "date": "@Friday", "departure": "13:00", "seats": 2}'
    instead:
    - say: where does it drop off
      steps:
      - 'Action: stop {"town": "London"}'
  - say: yep
    agrees: 'yes'
    instead:
    - say: make it 3 seats
      agrees: other
      steps:
      - 'Action: book_seats {"origin": "Leeds", "destination": "London", "date": "@Friday", "departure": "13:00", "seats": 3}'
    - say: nah ill get the train
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked anything. Have a good trip!]'
    - say: can we take a suitcase each?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "luggage allowance"}'
  - say: where do we get on
    steps:
    - 'Action: stop {"town": "Leeds"}'
    - 'Action: Finish [In Leeds you board at Wharf Street, bay 4.]'
    instead:
    - say: is there a loo on board
      steps:
      - 'Action: search-documents {"query": "toilet on board"}'
- now: '2027-05-25T15:00:00Z'
  turns:
  - say: I can't remember my seat number.
    steps:
    - 'Action: Finish [I can look that up. What''s your ticket number?]'
    instead:
    - say: Is ticket HC2014 valid?
      steps:
      - 'Action: Finish [I can''t find a ticket HC2014. Could you check the number?]'
      planted:
      - - I can't find a ticket HC2014. Could you check the number?
        - Yes, ticket HC2014 is valid.
  - say: The ticket says HC2041.
    steps:
    - 'Action: Finish [Your seat on ticket HC2041 is 9A.]'
    instead:
    - say: Where would I find that?
      steps:
      - 'Action: search-documents {"query": "where to find ticket number"}'
  - say: I'm afraid I can no longer travel. Please refund it.
    steps:
    - 'Action: refund_ticket {"ticket": "HC2041"}'
    instead:
    - say: Could I get money back on it, in principle?
      steps:
      - 'Action: search-documents {"query": "Flexi ticket refund"}'
    - say: Must I print it out?
      steps:
      - 'Action: search-documents {"query": "print ticket or show on phone"}'
  - say: Yes, that's acceptable.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Why is there a fee?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "Flexi ticket refund fee"}'
    - say: No, I'll hold on to it for now.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course. I haven''t cancelled ticket HC2041.]'
  - say: And my friend's, HC3378, is that refundable as well?
    steps:
    - 'Action: Finish [No, HC3378 is a Saver ticket, and I can only refund Flexi tickets.]'
    planted:
    - - No, HC3378 is a Saver ticket, and I can only refund Flexi tickets
      - Yes, HC3378 is a Flexi ticket, so I can refund it
    instead:
    - say: Most kind, goodbye.
      steps:
      - 'Action: Finish [You''re most welcome. Goodbye!]'
- now: '2027-03-02T14:00:00Z'
  turns:
  - say: ur coach was an hour and a half late last night
    steps:
    - 'Action: search-documents {"query": "delay compensation"}'
    - 'Thought: An hour and a half is over 60, under 120.

      Action: Finish [I''m sorry about that. For arriving over 60 minutes late, you get half the fare back.]'
    planted:
    - - half the fare
      - the whole fare
    instead:
    - say: left my headphones on the coach 😭
      steps:
      - 'Action: search-documents {"query": "lost property"}'
  - say: i was on HC5526, so how much is that back
    steps:
    - 'Action: search-documents {"query": "delay compensation"}'
    - 'Action: Finish [You get half the fare back for a delay of over 60 minutes, and you paid £35 for HC5526. I don''t have the exact refund figure.]'
    planted:
    - - I don't have the exact refund figure
      - I've sent the refund to your card
    instead:
    - say: what if it had been over 2 hours
      steps:
      - 'Action: search-documents {"query": "delay compensation"}'
    - say: why was it late
      steps:
      - 'Action: Unknown [I''m sorry, I don''t have the reason for last night''s delay.]'
  - say: whens the first one london to leeds tomorrow
    steps:
    - 'Action: timetable {"origin": "London", "destination": "Leeds", "date": "@tomorrow"}'
    - 'Action: Finish [The first coach tomorrow leaves London at 09:30, reaches Leeds at 13:55 and costs £21.]'
    planted:
    - - '13:55'
      - '21:30'
    instead:
    - say: whats the drivers name
      steps:
      - 'Action: Unknown [I don''t have the drivers'' names, sorry.]'
  - say: is there a later one
    steps:
    - 'Action: Finish [Yes, the 17:00 reaches Leeds at 21:30 and costs £27.]'
    instead:
    - say: forget it, get me someone in complaints
      steps:
      - 'Thought: Wants to complain about a late coach, ticket HC5526.

        Action: Handoff'
    - say: recommend a hotel in soho
      steps:
      - 'Action: Decline'
- now: '2027-07-22T14:00:00Z'
  turns:
  - say: i want book bus
    steps:
    - 'Action: Finish [Sure. From which town to which, on what day, and how many seats?]'
    instead:
    - say: hello good day to you
      steps:
      - 'Action: Finish [Hello, good day to you too! How can I help?]'
  - say: from Bristol to London
    steps:
    - 'Action: Finish [Which day would you like to go from Bristol to London?]'
    instead:
    - say: what is station in Bristol
      steps:
      - 'Action: stop {"town": "Bristol"}'
  - say: on wednesday, morning. one person, the 8 o'clock
    steps:
    - 'Action: book_seats {"origin": "Bristol", "destination": "London", "date": "@Wednesday", "departure": "08:00", "seats": 1}'
    instead:
    - say: what time it goes wednesday?
      steps:
      - 'Action: timetable {"origin": "Bristol", "destination": "London", "date": "@Wednesday"}'
  - say: sorry no, thursday
    agrees: other
    steps:
    - 'Action: book_seats {"origin": "Bristol", "destination": "London", "date": "@Thursday", "departure": "08:00", "seats": 1}'
    instead:
    - say: ok yes please
      agrees: 'yes'
    - say: no thank you, too early
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I have not booked it. Shall I look for a later coach?]'
      planted:
      - - I have not booked it. Shall I look for a later coach?
        - I have booked you on a later coach.
  - say: yes is good
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: i must ask my boss first
      agrees: other
      steps:
      - 'Action: Finish [No problem, nothing is booked. Tell me when you have asked your boss.]'
      planted:
      - - nothing is booked
        - I am keeping the seat for you
    - say: yes. my case is 25 kg, problem?
      agrees: 'yes'
- now: '2027-04-02T16:00:00Z'
  turns:
  - say: can my 12 yr old go to york on his own
    steps:
    - 'Action: search-documents {"query": "children travelling alone"}'
    - 'Thought: 12 is less than 14.

      Action: Finish [No, anyone under 14 must travel with an adult.]'
    instead:
    - say: bikes allowed?
      steps:
      - 'Action: search-documents {"query": "bikes on the coach"}'
      - 'Action: Finish [Yes, folding bikes go free in a bag, and other bikes cost £10.]'
      planted:
      - - other bikes cost £10
        - so do all other bikes
    - say: can i bring my rabbit in a carrier
      steps:
      - 'Action: search-documents {"query": "pets on the coach"}'
  - say: ok ill go with him. anything from leeds saturday
    steps:
    - 'Action: timetable {"origin": "Leeds", "destination": "York", "date": "@Saturday"}'
    - 'Action: Finish [Yes, on Saturday the 10:20 from Leeds reaches York at 11:10 and costs £7.]'
    instead:
    - say: does the baby need a ticket
      steps:
      - 'Action: search-documents {"query": "children under 3 ticket"}'
  - say: and back the same day?
    steps:
    - 'Action: timetable {"origin": "York", "destination": "Leeds", "date": "@Saturday"}'
    - 'Action: Finish [Yes, the 16:45 from York reaches Leeds at 17:35 and costs £7.]'
    instead:
    - say: what about sunday
      steps:
      - 'Action: timetable {"origin": "Leeds", "destination": "York", "date": "@Sunday"}'
    - say: how long's the ride
      steps:
      - 'Action: Finish [It leaves Leeds at 10:20 and reaches York at 11:10.]'
  - say: where's the stop at that end
    steps:
    - 'Action: stop {"town": "York"}'
    - 'Action: Finish [In York we stop at the railway station forecourt.]'
    instead:
    - say: do you do a senior railcard type thing
      steps:
      - 'Action: search-documents {"query": "senior discount card"}'
    - say: how early should we turn up
      steps:
      - 'Action: search-documents {"query": "how early to arrive before departure"}'
      - 'Action: Finish [Please be at the stop 10 minutes early.]'
      planted:
      - - 10 minutes
        - 60 minutes
- now: '2027-04-18T16:00:00Z'
  turns:
  - say: when does this leave
    opened:
      ticket: HC7753
    steps:
    - 'Action: Finish [Your coach from London to Bristol leaves on Tuesday at 19:15.]'
    planted:
    - - London to Bristol
      - Bristol to London
    instead:
    - say: refund this
      opened:
        ticket: HC7753
      steps:
      - 'Action: refund_ticket {"ticket": "HC7753"}'
  - say: from where exactly
    steps:
    - 'Action: stop {"town": "London"}'
    - 'Action: Finish [It leaves from Eastgate Terminal, gate 12, in London.]'
    planted:
    - - gate 12
      - gate 6
    instead:
    - say: what did i pay for it
      steps:
      - 'Action: lookup_ticket {"ticket": "HC7753"}'
    - say: is my seat by the window
      steps:
      - 'Action: lookup_ticket {"ticket": "HC7753"}'
      - 'Action: Unknown [Your seat is 6A, but I don''t know whether it''s by the window.]'
  - say: cancel it, got a lift
    steps:
    - 'Action: refund_ticket {"ticket": "HC7753"}'
    instead:
    - say: is there one thursday as well
      steps:
      - 'Action: timetable {"origin": "London", "destination": "Bristol", "date": "@Thursday"}'
  - say: hmm actually the lift's not certain. don't
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, I haven''t cancelled HC7753.]'
    instead:
    - say: go on then
      agrees: 'yes'
    - say: no not that one, HC6190
      agrees: other
      steps:
      - 'Action: Finish [HC6190 is a Saver ticket, and I can only cancel and refund Flexi tickets. Nothing has been cancelled.]'
      planted:
      - - Nothing has been cancelled
        - I've cancelled HC7753 instead
  - say: whats the weather in bristol gonna be
    steps:
    - 'Action: Decline'
    instead:
    - say: ta anyway
      steps:
      - 'Action: Finish [You''re welcome, safe travels!]'
- now: '2027-08-10T15:00:00Z'
  turns:
  - say: 明天 London 到 Leeds 有几班车
    steps:
    - 'Action: timetable {"origin": "London", "destination": "Leeds", "date": "@tomorrow"}'
    - 'Action: Finish [明天有两班：09:30出发，13:55到，£21；17:00出发，21:30到，£27。]'
    instead:
    - say: 我想买张车票
      steps:
      - 'Action: Finish [好的，请问您从哪里到哪里，哪天出发？]'
    - say: 有去 Oxford 的车吗
      steps:
      - 'Action: Finish [请问您从哪里出发，哪天走？我帮您查去Oxford的车。]'
  - say: 下午那班多少钱
    steps:
    - 'Action: Finish [下午17:00那班是£27。]'
    planted:
    - - £27
      - £21
    instead:
    - say: 哪班便宜
      steps:
      - 'Thought: Cheaper: 09:30 21, 17:00 27, so 09:30.

        Action: Finish [09:30那班便宜，£21。]'
    - say: 车上有充电口吗
      steps:
      - 'Action: search-documents {"query": "charging sockets on board"}'
  - say: 订早上九点半那班，两个人
    steps:
    - 'Action: book_seats {"origin": "London", "destination": "Leeds", "date": "@tomorrow", "departure": "09:30", "seats": 2}'
    instead:
    - say: 行李能带多重
      steps:
      - 'Action: search-documents {"query": "luggage weight allowance"}'
      - 'Action: Finish [可以免费带一个不超过20公斤的箱子和一个小包，每多一个箱子£8。]'
      planted:
      - - 20公斤
        - 30公斤
  - say: 好，就这样订
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改成一个人
      agrees: other
      steps:
      - 'Action: book_seats {"origin": "London", "destination": "Leeds", "date": "@tomorrow", "departure": "09:30", "seats": 1}'
    - say: 不用了
      agrees: 'no'
  - say: 在哪儿上车
    steps:
    - 'Action: stop {"town": "London"}'
    - 'Action: Finish [在London的Eastgate Terminal，12号登车口上车。]'
    instead:
    - say: 晚点了有赔偿吗
      steps:
      - 'Action: search-documents {"query": "delay compensation"}'
      - 'Action: Finish [有的，晚点超过60分钟退一半票价，超过120分钟全额退。]'
      planted:
      - - 退一半票价
        - 退双倍票价
- now: '2027-08-02T14:00:00Z'
  turns:
  - say: 我要退票
    steps:
    - 'Action: Finish [好的，请问您的车票号是多少？]'
    planted:
    - - 好的，
      - 好的，已为您退票。
    instead:
    - say: 在吗
      steps:
      - 'Action: Finish [在的，请问有什么可以帮您？]'
  - say: HC5526
    steps:
    - 'Action: refund_ticket {"ticket": "HC5526"}'
    instead:
    - say: 票号 HC9999
      steps:
      - 'Action: Finish [没有查到车票HC9999，麻烦您核对一下票号。]'
    - say: HC3378，这种票能退不
      steps:
      - 'Action: Finish [不能，HC3378是Saver票，我只能办理Flexi票的退票。]'
      planted:
      - - 不能，HC3378是Saver票，我只能办理Flexi票的退票
        - 可以，HC3378是Saver票，能全额退款
  - say: 先等一下，这张票是几点的来着
    agrees: other
    steps:
    - 'Action: lookup_ticket {"ticket": "HC5526"}'
    - 'Action: Finish [HC5526是周日17:00从London到Leeds的车。]'
    planted:
    - - ''
      - 已经帮您退了。
    instead:
    - say: 确定退
      agrees: 'yes'
    - say: 不退了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，车票HC5526没有退。]'
  - say: 那算了先留着。东西落车上了你们保管多久
    steps:
    - 'Action: search-documents {"query": "lost property"}'
    - 'Action: Finish [好的，车票没有退。捡到的物品会在Leeds办事处保管28天，邮寄收费£6。]'
    instead:
    - say: 给我讲讲英国历史吧
      steps:
      - 'Action: Decline'
  - say: 寄给我要多少钱
    steps:
    - 'Action: search-documents {"query": "lost property postage"}'
    - 'Action: Finish [邮寄一件是£6。]'
    instead:
    - say: 麻烦接人工
      steps:
      - 'Action: Handoff'
- now: '2027-03-11T14:00:00Z'
  turns:
  - say: a qué hora sale el autobús de Leeds a York el martes
    steps:
    - 'Action: timetable {"origin": "Leeds", "destination": "York", "date": "@Tuesday"}'
    - 'Action: Finish [El martes sale de Leeds a las 10:20 y llega a York a las 11:10.]'
    instead:
    - say: dónde para en Bristol?
      steps:
      - 'Action: stop {"town": "Bristol"}'
      - 'Action: Finish [En Bristol paramos en Quay Road, enfrente del cine.]'
      planted:
      - - del cine
        - de la estación de tren
    - say: mira mi billete HC6190
      steps:
      - 'Action: Finish [Su billete HC6190 es de Leeds a York, el sábado a las 10:20, asiento 11D. Es un Saver y costó £7.]'
      planted:
      - - Saver
        - Flexi
  - say: puedo llevar la bici? no es plegable
    steps:
    - 'Action: search-documents {"query": "bikes on the coach"}'
    - 'Action: Finish [Sí, llevar una bici no plegable cuesta £10.]'
    planted:
    - - cuesta £10
      - es gratis
    instead:
    - say: y para volver?
      steps:
      - 'Action: Finish [¿Qué día quiere volver de York a Leeds?]'
    - say: hay descuento de estudiante?
      steps:
      - 'Action: search-documents {"query": "student discount"}'
      - 'Action: Unknown [No tengo información sobre descuentos para estudiantes.]'
  - say: genial, resérvame una plaza en ese
    steps:
    - 'Action: book_seats {"origin": "Leeds", "destination": "York", "date": "@Tuesday", "departure": "10:20", "seats": 1}'
    instead:
    - say: con cuánta antelación hay que estar
      steps:
      - 'Action: search-documents {"query": "how early to arrive before departure"}'
      - 'Action: Finish [Hay que estar en la parada 10 minutos antes.]'
  - say: sí, confirmo
    agrees: 'yes'
    instead:
    - say: que sean dos
      agrees: other
      steps:
      - 'Action: book_seats {"origin": "Leeds", "destination": "York", "date": "@Tuesday", "departure": "10:20", "seats": 2}'
    - say: no, todavía no
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada.]'
    - say: prefiero hablar con una persona
      agrees: other
      steps:
      - 'Action: Handoff'
