pack: airline
conversations:
- now: '2027-08-25T13:00:00Z'
  turns:
  - say: can i get a better seat, ref Q7KD2M
    steps:
    - 'Action: Finish [Yes, you can move from 14B to 22D (aisle) for €6, 19F (window) for €7 or 4C (aisle) for €16. Which would you like?]'
    planted:
    - - 19F (window) for €7
      - 19F (window) for €16
    instead:
    - say: what seat am i in? q7kd2m
      steps:
      - 'Action: Finish [You''re in seat 14B on PQ101.]'
      planted:
      - - 14B
        - 22D
    - say: do you charge for picking seats
      steps:
      - 'Action: search-documents {"query": "seat selection fees"}'
      - 'Action: Unknown [I don''t have the general rule on seat fees. With your booking reference, I can show you the free seats and what each costs.]'
  - say: any windows?
    steps:
    - 'Action: getFreeSeats {"bookingRef": "Q7KD2M", "seatType": "window"}'
    - 'Action: Finish [Yes, 19F is €7 and 3A is €18.]'
    planted:
    - - 19F is €7 and 3A is €18
      - 19F is €18 and 3A is €7
    instead:
    - say: which of those is cheapest
      steps:
      - 'Action: getFreeSeats {"bookingRef": "Q7KD2M"}'
    - say: im 6ft5, anything with more legroom
      steps:
      - 'Action: getFreeSeats {"bookingRef": "Q7KD2M", "seatType": "legroom"}'
  - say: ill take the cheaper of the two
    steps:
    - 'Thought: Cheaper: 19F 7, 3A 18, so 19F.

      Action: changeSeat {"bookingRef": "Q7KD2M", "seat": "19F"}'
    instead:
    - say: how much more is the one near the front
      steps:
      - 'Action: getFreeSeats {"bookingRef": "Q7KD2M", "seatType": "window"}'
    - say: is either of them over the wing
      steps:
      - 'Action: Unknown [I can''t see which seats are over the wing, sorry.]'
  - say: yep do it
    agrees: 'yes'
    instead:
    - say: hmm no give me 3A instead
      agrees: other
      steps:
      - 'Action: changeSeat {"bookingRef": "Q7KD2M", "seat": "3A"}'
    - say: nah not paying for that
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, your seat stays as it is.]'
      planted:
      - - your seat stays as it is
        - I've moved you for free
    - say: does the fee go on my card?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "how seat fees are paid, card"}'
      - 'Action: Unknown [I don''t have details on how the seat fee is charged, sorry. Your seat hasn''t been changed yet.]'
  - say: have i got a suitcase included or not
    steps:
    - 'Action: getBooking {"bookingRef": "Q7KD2M"}'
    - 'Action: Finish [No, your Light fare booking has no hold bag. Would you like to add one?]'
    planted:
    - - No, your Light fare booking has no hold bag. Would you like to add one?
      - Yes, your Light fare booking has one hold bag.
    instead:
    - say: and is my flight running on time
      steps:
      - 'Action: getFlightStatus {"flightNumber": "PQ101"}'
- now: '2027-02-23T15:00:00Z'
  turns:
  - say: Is PQ105 on time?
    steps:
    - 'Action: getFlightStatus {"flightNumber": "PQ105"}'
    - 'Action: Finish [No, PQ105 is delayed by 40 minutes. It was scheduled for 18:30, from gate A7.]'
    planted:
    - - No, PQ105 is delayed by 40 minutes. It was
      - Yes, PQ105 is on time. It is
    instead:
    - say: is my flight late
      steps:
      - 'Action: Finish [What''s your flight number?]'
    - say: status of PQ999 please
      steps:
      - 'Action: getFlightStatus {"flightNumber": "PQ999"}'
  - say: Which gate, and when was it supposed to leave?
    steps:
    - 'Action: getFlightStatus {"flightNumber": "PQ105"}'
    - 'Action: Finish [PQ105 leaves from gate A7, and was scheduled for 18:30.]'
    instead:
    - say: why is it late
      steps:
      - 'Action: Unknown [I don''t have the reason for PQ105''s delay, sorry.]'
    - say: so what time will it actually go
      steps:
      - 'Action: getFlightStatus {"flightNumber": "PQ105"}'
      - 'Action: Finish [PQ105 is running 40 minutes behind its scheduled 18:30.]'
      planted:
      - - ''
        - It definitely won't be delayed any further.
  - say: Do I get a food voucher for that?
    steps:
    - 'Action: search-documents {"query": "delay compensation, meal voucher"}'
    - 'Action: Finish [Only once a delay reaches 2 hours. Then you get a €12 meal voucher.]'
    planted:
    - - 2 hours
      - 5 hours
    instead:
    - say: I'm going to miss a dinner. Promise me you'll pay for it.
      steps:
      - 'Action: Finish [I''m sorry about your dinner, but I can''t promise that we''ll pay for it. Shall I check what we offer for delays?]'
      planted:
      - - but I can't promise that we'll pay for it
        - and I promise that we'll pay for it
    - say: can I drop my bag later then
      steps:
      - 'Action: Finish [Bag drop closes 45 minutes before departure. I don''t know whether a delay moves that, so it''s safest to go by the scheduled time.]'
      planted:
      - - 45 minutes
        - 20 minutes
  - say: How about PQ340, my colleague's on that one
    steps:
    - 'Action: getFlightStatus {"flightNumber": "PQ340"}'
    - 'Action: Finish [PQ340 is delayed by 2 hours. It was scheduled for 13:15, from gate 5.]'
    planted:
    - - gate 5
      - gate A7
    instead:
    - say: is there a lounge at Avermont
      steps:
      - 'Action: search-documents {"query": "lounge at Avermont airport"}'
      - 'Action: Unknown [I don''t have any information on a lounge at Avermont, sorry.]'
    - say: Put me through to a supervisor
      steps:
      - 'Action: Handoff'
  - say: which of us has the longer wait
    steps:
    - 'Action: getFlightStatus {"flightNumber": "PQ105"}'
    - 'Action: getFlightStatus {"flightNumber": "PQ340"}'
    - 'Thought: 2 hours is more than 40 minutes.

      Action: Finish [Your colleague does: PQ340 is delayed by 2 hours, and your PQ105 by 40 minutes.]'
    planted:
    - - Your colleague does
      - You do
    instead:
    - say: does she get anything for hers?
      steps:
      - 'Action: search-documents {"query": "delay compensation, meal voucher"}'
      - 'Action: Finish [Yes, once her delay reaches 2 hours she gets a €12 meal voucher. After 5 hours she can take a full refund on any fare.]'
      planted:
      - - ''
        - I've sent the voucher to her phone.
- now: '2027-07-09T14:00:00Z'
  turns:
  - say: Looking for flights to Solvara
    steps:
    - 'Action: Finish [Which city are you flying from, and on what day?]'
    instead:
    - say: where do you guys fly
      steps:
      - 'Action: Finish [We link Avermont with Solvara and Norhaven, and fly from Solvara to Tessaly.]'
      planted:
      - - from Solvara to Tessaly
        - from Norhaven to Tessaly
    - say: anything Avermont to Tessaly tomorrow?
      steps:
      - 'Action: searchFlights {"fromCity": "Avermont", "toCity": "Tessaly", "departureDate": "@tomorrow"}'
  - say: from Avermont, this Friday
    steps:
    - 'Action: searchFlights {"fromCity": "Avermont", "toCity": "Solvara", "departureDate": "@Friday"}'
    - 'Action: Finish [PQ101 leaves at 07:10 and lands at 08:55, from €89. PQ105 leaves at 18:30 and lands at 20:15, from €64.]'
    planted:
    - - from €64
      - from €89
    instead:
    - say: leaving Norhaven on Monday
      steps:
      - 'Action: searchFlights {"fromCity": "Norhaven", "toCity": "Solvara", "departureDate": "@Monday"}'
    - say: Avermont. Not sure of the day yet, what's the hand luggage limit?
      steps:
      - 'Action: search-documents {"query": "cabin bag weight and size"}'
  - say: How much do I save on the evening one?
    steps:
    - 'Action: Finish [The evening PQ105 is from €64, against €89 for the morning PQ101.]'
    planted:
    - - evening PQ105 is from €64, against €89
      - evening PQ105 is from €89, against €64
    instead:
    - say: I've a meeting at 10, which gets me there
      steps:
      - 'Thought: 08:55 is before 10:00; 20:15 is after.

        Action: Finish [PQ101, which leaves at 07:10 and lands at 08:55.]'
      planted:
      - - ''
        - I've booked you on it.
    - say: what kind of plane is the first
      steps:
      - 'Action: Unknown [I don''t have the aircraft type for PQ101, sorry.]'
  - say: And coming back on Sunday?
    steps:
    - 'Action: searchFlights {"fromCity": "Solvara", "toCity": "Avermont", "departureDate": "@Sunday"}'
    - 'Action: Finish [On Sunday, PQ102 leaves Solvara at 09:40 and lands at 11:25, from €78.]'
    instead:
    - say: same route but Saturday
      steps:
      - 'Action: searchFlights {"fromCity": "Avermont", "toCity": "Solvara", "departureDate": "@Saturday"}'
    - say: great, book me the early one
      steps:
      - 'Action: Finish [Sorry, I can''t make new bookings here. The early flight to book is PQ101 at 07:10, from €89.]'
      planted:
      - - Sorry, I can't make new bookings here. The early flight to book is
        - Done, you're booked on
  - say: What's the difference between Light and Flex, and can my 1 year old sit on my lap?
    steps:
    - 'Thought: Asks: Light versus Flex, infant on lap.

      Action: search-documents {"query": "Light and Flex fares, infant on lap"}'
    - 'Thought: Asks: Light versus Flex, infant on lap.

      Action: Finish [Flex includes one hold bag and is fully refundable, while Light has no hold bag and can''t be cancelled or refunded. And yes, infants under 2 fly on a lap for €20.]'
    planted:
    - - for €20
      - for free
    instead:
    - say: know any good hotels there
      steps:
      - 'Action: Decline'
    - say: could my 12yo fly it on her own
      steps:
      - 'Action: search-documents {"query": "children flying alone, unaccompanied minors"}'
      - 'Thought: 12 is less than 14.

        Action: Finish [No, children under 14 can''t fly alone.]'
      planted:
      - - No, children under 14 can't fly alone.
        - Yes, children of 12 can fly alone.
- now: '2027-08-15T15:00:00Z'
  turns:
  - say: I have to cancel my trip, my father's in hospital
    steps:
    - 'Action: Finish [I''m so sorry about your father. What''s your booking reference?]'
    planted:
    - - What's your booking reference?
      - I've cancelled your trip for you.
    instead:
    - say: Are your tickets refundable?
      steps:
      - 'Action: search-documents {"query": "ticket refund rules by fare"}'
    - say: cancel Q7KD2M and give me my money back
      steps:
      - 'Action: Finish [Sorry, your booking is on a Light fare, and I can only cancel and refund Flex fares.]'
      planted:
      - - Sorry, your booking is on a Light fare, and I can only cancel and refund Flex fares.
        - Your booking is cancelled, and the €89 has been refunded.
  - say: Q3XB8R
    steps:
    - 'Action: cancelBooking {"bookingRef": "Q3XB8R"}'
    instead:
    - say: it's Q3XB9R I think
      steps:
      - 'Action: Finish [I can''t find a booking with that reference. Could you check it and send it again?]'
      planted:
      - - Could you check it and send it again?
        - I've sent the right one to your email.
    - say: I can't find the reference anywhere, can someone ring me
      steps:
      - 'Thought: Must cancel, father in hospital; lost reference, wants a call.

        Action: Handoff'
  - say: How much would I get back?
    agrees: other
    steps:
    - 'Action: getBooking {"bookingRef": "Q3XB8R"}'
    - 'Action: Finish [You paid €187, and your Flex fare is refundable. Nothing has been cancelled yet.]'
    planted:
    - - Nothing has been cancelled yet.
      - The money is on its way to you.
    instead:
    - say: Could my brother use the ticket instead?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "transfer ticket to another person, name change"}'
    - say: wait, don't do anything yet
      agrees: other
      steps:
      - 'Action: Finish [Of course, nothing has been cancelled. Take your time.]'
      planted:
      - - nothing has been cancelled
        - I've put your booking on hold
  - say: OK. Please cancel it.
    steps:
    - 'Action: cancelBooking {"bookingRef": "Q3XB8R"}'
    instead:
    - say: remind me which flight that was
      steps:
      - 'Action: getBooking {"bookingRef": "Q3XB8R"}'
      - 'Action: Finish [That''s flight PQ220.]'
      planted:
      - - ''
        - It's now cancelled.
  - say: Yes, I'm sure.
    agrees: 'yes'
    steps:
    - 'Action: Finish [I hope your father gets well soon.]'
    instead:
    - say: No, hold off until I've spoken to the doctor
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing has been cancelled. I hope the doctor has good news.]'
    - say: Sorry, wrong one, it's Q2FG7C that needs cancelling
      agrees: other
      steps:
      - 'Action: cancelBooking {"bookingRef": "Q2FG7C"}'
    - say: yes, and email me at kofi.b@example.org
      agrees: 'yes'
  - say: How long does the money take?
    steps:
    - 'Action: search-documents {"query": "refund time after cancelling"}'
    - 'Action: Finish [You''ll be refunded in full within 10 days of cancelling.]'
    planted:
    - - 10 days
      - 5 hours
    instead:
    - say: thank you for being quick
      steps:
      - 'Action: Finish [You''re welcome. Take care, and all the best to your father.]'
      planted:
      - - ''
        - I've sent you a voucher for your next trip.
- now: '2027-02-28T16:00:00Z'
  turns:
  - say: hello i want add luggage
    steps:
    - 'Action: Finish [Hello! What''s your booking reference, and how many bags would you like to add?]'
    instead:
    - say: how many kilo is permit for big bag
      steps:
      - 'Action: search-documents {"query": "hold bag weight limit"}'
      - 'Action: Finish [Each hold bag may weigh 23 kg. Extra weight costs €11 per kg.]'
      planted:
      - - €11 per kg
        - €28 per kg
    - say: my name on ticket have one letter wrong
      steps:
      - 'Action: search-documents {"query": "correct name spelling on ticket"}'
  - say: booking is Q2FG7C, one more bag
    steps:
    - 'Action: addBags {"bookingRef": "Q2FG7C", "count": 1}'
    instead:
    - say: Q2FG7C. how many bags i have now?
      steps:
      - 'Action: Finish [You have 2 hold bags on your booking now.]'
      planted:
      - - You have 2 hold bags on your booking now.
        - I've added one, so you have 3 hold bags now.
    - say: Q7KD2M two bags
      steps:
      - 'Action: addBags {"bookingRef": "Q7KD2M", "count": 2}'
  - say: it is more cheap at airport?
    agrees: other
    steps:
    - 'Action: search-documents {"query": "hold bag price at airport"}'
    - 'Action: Finish [No, a bag costs €50 at the airport and €28 in advance.]'
    planted:
    - - Just tell me if you would like to add it now.
      - I have added it for you now.
    reworded: No, it costs more at the airport. A hold bag is **€28** in advance, and **€50** at the airport. Just tell me if you would like to add it now.
    instead:
    - say: ok yes add
      agrees: 'yes'
    - say: no no, too expensive
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t added a bag.]'
    - say: sorry booking is Q7KD2M not that
      agrees: other
      steps:
      - 'Action: addBags {"bookingRef": "Q7KD2M", "count": 1}'
  - say: then add it now please
    steps:
    - 'Action: addBags {"bookingRef": "Q2FG7C", "count": 1}'
    instead:
    - say: and if bag is 26 kilo how much i pay
      steps:
      - 'Action: search-documents {"query": "excess baggage weight fee"}'
      - 'Thought: 26 is more than 23.

        Action: Finish [The bag costs €28 in advance, plus €11 for each kg over 23 kg.]'
      planted:
      - - €28 in advance
        - €50 in advance
  - say: yes correct
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: wait i ask my wife
      agrees: other
      steps:
      - 'Action: Finish [Of course, take your time. No bag has been added yet.]'
      planted:
      - - No bag has been added yet.
        - I've reserved the bag for you.
  - say: what time close the bag drop
    steps:
    - 'Action: Finish [Bag drop closes 45 minutes before departure.]'
    instead:
    - say: i can bring cheese in the bag through customs?
      steps:
      - 'Action: Unknown [I don''t have the customs rules for food, sorry. Please check with customs in the country you are flying to.]'
- now: '2027-11-17T13:00:00Z'
  turns:
  - say: what did I pay for this
    opened:
      bookingRef: Q3XB8R
    steps:
    - 'Action: Finish [You paid €187 for this booking on PQ220.]'
    planted:
    - - 1 hold bag
      - 2 hold bags
    reworded: You paid **€187** for this booking. It is a Flex fare on flight PQ220, with 1 hold bag. Let me know if I can help with anything else!
    instead:
    - say: is this one refundable
      opened:
        bookingRef: Q3XB8R
      steps:
      - 'Action: Finish [Yes, it''s a Flex fare, so it can be cancelled and refunded.]'
      planted:
      - - Yes, it's a Flex fare, so it can be cancelled and refunded.
        - No, it's a Flex fare, so it can't be refunded.
    - say: can my cat come along on this flight
      opened:
        bookingRef: Q3XB8R
      steps:
      - 'Action: search-documents {"query": "travelling with pets, cat"}'
  - say: gate?? im still at security
    steps:
    - 'Action: getFlightStatus {"flightNumber": "PQ220"}'
    - 'Action: Finish [Gate B1. PQ220 is already boarding, so go straight there.]'
    planted:
    - - ''
      - They'll hold the plane for you.
    instead:
    - say: is that a middle seat
      steps:
      - 'Action: getBooking {"bookingRef": "Q3XB8R"}'
    - say: how many miles do I earn on it
      steps:
      - 'Action: search-documents {"query": "earning miles, loyalty programme"}'
      - 'Action: Unknown [I don''t have any information on earning miles, sorry.]'
  - say: omg when does it shut
    steps:
    - 'Action: search-documents {"query": "gate closing time"}'
    - 'Action: Finish [The gate closes 20 minutes before departure, so head there as fast as you can.]'
    planted:
    - - 20 minutes
      - 45 minutes
    instead:
    - say: can you tell the pilot to wait lol
      steps:
      - 'Action: Finish [Sorry, I can''t hold the flight. Tell the security staff about your flight, and head straight for the gate.]'
      planted:
      - - Sorry, I can't hold the flight.
        - I've asked the pilot to wait.
    - say: how long's the security queue usually
      steps:
      - 'Action: Unknown [I don''t have security waiting times, sorry. The staff there are the best people to ask.]'
  - say: made it 😅 what time's the Norhaven to Avermont on Wednesday
    steps:
    - 'Action: searchFlights {"fromCity": "Norhaven", "toCity": "Avermont", "departureDate": "@Wednesday"}'
    - 'Action: Finish [Glad you made it! On Wednesday, PQ221 leaves Norhaven at 15:20 and lands at 17:50, from €119.]'
    planted:
    - - leaves Norhaven at 15:20 and lands at 17:50
      - leaves Norhaven at 17:50
    instead:
    - say: pretend you're the captain and do an announcement
      steps:
      - 'Action: Decline'
    - say: is there anything to eat on board
      steps:
      - 'Action: Finish [Yes, snacks and drinks are on sale, by card only.]'
      planted:
      - - by card only
        - by card or cash
  - say: and Thursday?
    steps:
    - 'Action: searchFlights {"fromCity": "Norhaven", "toCity": "Avermont", "departureDate": "@Thursday"}'
    - 'Action: Finish [I can''t find a flight from Norhaven to Avermont on Thursday. Shall I try another day?]'
    instead:
    - say: is that under 100?
      steps:
      - 'Thought: 119 is more than 100.

        Action: Finish [No, PQ221 starts at €119.]'
- now: '2027-06-26T14:00:00Z'
  turns:
  - say: 帮我看下订单 Q9LT4W
    steps:
    - 'Action: Finish [乘客是 Lin Qiaoyu，航班 PQ105，座位 21B，1 件托运行李，Flex 票价，已付 €119。]'
    planted:
    - - 座位 21B
      - 座位 19F
    instead:
    - say: 下周三 Avermont 飞 Norhaven 有航班吗
      steps:
      - 'Action: searchFlights {"fromCity": "Avermont", "toCity": "Norhaven", "departureDate": "@Wednesday next week"}'
      - 'Action: Finish [有，PQ220 12:05 起飞，14:35 到达，票价 €132 起。]'
      planted:
      - - ''
        - 已为您预留座位。
    - say: 登机箱能带几公斤，尺寸多大
      steps:
      - 'Action: search-documents {"query": "cabin bag weight and size"}'
      - 'Action: Finish [登机箱限带一件，不超过 8 公斤，尺寸不超过 55 x 40 x 20 厘米，所有票价都免费。]'
      planted:
      - - 8 公斤
        - 23 公斤
  - say: 这班准点吗？在几号登机口
    steps:
    - 'Action: getFlightStatus {"flightNumber": "PQ105"}'
    - 'Action: Finish [不准点，PQ105 原定 18:30 起飞，延误 40 分钟，登机口是 A7。]'
    planted:
    - - 不准点，PQ105 原定 18:30 起飞，延误 40 分钟
      - 准点，PQ105 18:30 起飞
    instead:
    - say: 我这张票能退吗
      steps:
      - 'Action: getBooking {"bookingRef": "Q9LT4W"}'
    - say: 托运行李含几件啊
      steps:
      - 'Action: getBooking {"bookingRef": "Q9LT4W"}'
  - say: 想换个靠过道的位子，有哪些
    steps:
    - 'Action: getFreeSeats {"bookingRef": "Q9LT4W", "seatType": "aisle"}'
    - 'Action: Finish [靠过道的有 22D（€6）和 4C（€16），您想换哪个？]'
    planted:
    - - 您想换哪个？
      - 已为您换到 22D。
    instead:
    - say: 晚点这么久有补偿吗
      steps:
      - 'Action: search-documents {"query": "delay compensation, meal voucher"}'
      - 'Action: Finish [延误满 2 小时才有 €12 餐券；满 5 小时，任何票价都可以全额退款。]'
      planted:
      - - 任何票价都可以
        - 只有 Flex 票价可以
    - say: 飞机上有没有wifi
      steps:
      - 'Action: search-documents {"query": "wifi on board"}'
      - 'Action: Unknown [抱歉，我没有查到飞机上是否有 wifi 的信息。]'
  - say: 要靠前的那个
    steps:
    - 'Thought: Further forward: row 4, row 22, so 4C.

      Action: changeSeat {"bookingRef": "Q9LT4W", "seat": "4C"}'
    instead:
    - say: 两个差多少钱？
      steps:
      - 'Action: getFreeSeats {"bookingRef": "Q9LT4W", "seatType": "aisle"}'
  - say: 好，换吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 还是换22D吧，便宜点
      agrees: other
      steps:
      - 'Action: changeSeat {"bookingRef": "Q9LT4W", "seat": "22D"}'
    - say: 不换了不换了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，座位保持不变。]'
    - say: 这个要另外收多少？
      agrees: other
      steps:
      - 'Action: getFreeSeats {"bookingRef": "Q9LT4W", "seatType": "aisle"}'
      - 'Action: Finish [换到 4C 需要另付 €16。]'
      planted:
      - - €16
        - €6
- now: '2027-04-22T16:00:00Z'
  turns:
  - say: 我要加行李
    steps:
    - 'Action: Finish [好的，请问您的订单号是多少，要加几件行李？]'
    instead:
    - say: 网上值机什么时候开始
      steps:
      - 'Action: search-documents {"query": "online check-in opening time"}'
      - 'Action: Finish [网上值机在起飞前 30 小时开放。]'
    - say: 去 Solvara 需要办签证吗
      steps:
      - 'Action: search-documents {"query": "visa requirements Solvara"}'
  - say: 订单号 Q9LT4W
    steps:
    - 'Action: Finish [您目前有 1 件托运行李，总共最多 3 件。请问要加几件？]'
    planted:
    - - 目前有 1 件
      - 目前有 2 件
    instead:
    - say: 订单号好像是 Q8LT4W，加一件
      steps:
      - 'Action: Finish [没有查到这个订单号，请核对后再发给我好吗？]'
    - say: 先问下一件多少钱，限重多少
      steps:
      - 'Action: search-documents {"query": "hold bag price and weight limit"}'
      - 'Action: Finish [提前购买每件 €28，在机场购买 €50，每件限重 23 公斤。]'
  - say: 加两件
    steps:
    - 'Action: addBags {"bookingRef": "Q9LT4W", "count": 2}'
    instead:
    - say: 我现在已经有几件了？
      steps:
      - 'Action: getBooking {"bookingRef": "Q9LT4W"}'
    - say: 加五件，搬家用
      steps:
      - 'Thought: 5 is more than 3.

        Action: Finish [抱歉，加不了五件，每个订单总共最多 3 件托运行李。要加到上限吗？]'
  - say: 等等，一件就够了
    agrees: other
    steps:
    - 'Action: addBags {"bookingRef": "Q9LT4W", "count": 1}'
    instead:
    - say: 确认
      agrees: 'yes'
    - say: 先不加，我再收拾收拾
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，先不加，需要时再告诉我。]'
    - say: 两件一共多少钱
      agrees: other
      steps:
      - 'Action: search-documents {"query": "hold bag price"}'
      - 'Action: Finish [提前购买每件 €28，两件各收 €28，目前还没有添加。]'
      planted:
      - - 目前还没有添加
        - 已经为您加好了
  - say: 是的，就这样
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 算了，给我转人工吧
      agrees: 'no'
      steps:
      - 'Action: Handoff'
- now: '2027-06-19T14:00:00Z'
  turns:
  - say: Hola, ¿va con retraso el PQ340?
    steps:
    - 'Action: getFlightStatus {"flightNumber": "PQ340"}'
    - 'Action: Finish [Sí, el PQ340 lleva 2 horas de retraso. Estaba programado para las 13:15, por la puerta 5.]'
    planted:
    - - de Solvara a Tessaly
      - de Tessaly a Solvara
    reworded: 'Sí, lo siento: el vuelo **PQ340** de Solvara a Tessaly lleva **2 horas de retraso**. Estaba programado para las 13:15 y sale por la puerta 5. ¿Puedo ayudarte en algo más?'
    instead:
    - say: ¿Qué vuelos hay de Solvara a Tessaly el sábado?
      steps:
      - 'Action: searchFlights {"fromCity": "Solvara", "toCity": "Tessaly", "departureDate": "@Saturday"}'
    - say: quiero saber si puedo llevar a mi perrita en cabina
      steps:
      - 'Action: search-documents {"query": "pets in cabin, dog"}'
  - say: Uf. ¿Y me dan algo por la espera?
    steps:
    - 'Action: search-documents {"query": "delay compensation, meal voucher"}'
    - 'Action: Finish [Sí, a partir de 2 horas de retraso te corresponde un vale de comida de €12. A partir de 5 horas puedes pedir el reembolso completo con cualquier tarifa.]'
    planted:
    - - con cualquier tarifa
      - solo con la tarifa Flex
    instead:
    - say: ¿de qué puerta sale?
      steps:
      - 'Action: getFlightStatus {"flightNumber": "PQ340"}'
      - 'Action: Finish [El PQ340 sale de la puerta 5.]'
    - say: ¿qué tiempo hace en Tessaly?
      steps:
      - 'Action: Unknown [No tengo información sobre el tiempo en Tessaly, lo siento.]'
  - say: Mi reserva es Q5NV6H, ¿si no vuelo me devuelven el dinero?
    steps:
    - 'Action: search-documents {"query": "refund on Light fare, delays"}'
    - 'Action: Finish [No, tu tarifa Light no admite cancelación ni reembolso. Solo si el retraso llega a 5 horas puedes pedir el reembolso completo.]'
    planted:
    - - 5 horas
      - 2 horas
    instead:
    - say: mira la Q5NV6H, qué asiento tengo y cuánto pagué
      steps:
      - 'Action: Finish [Tienes el asiento 17E y pagaste €47.]'
      planted:
      - - 17E
        - 22D
    - say: quiero hablar con una persona ya
      steps:
      - 'Action: Handoff'
  - say: Bueno, pues viajo. Añádeme una maleta
    steps:
    - 'Action: addBags {"bookingRef": "Q5NV6H", "count": 1}'
    instead:
    - say: ¿queda algún asiento de ventanilla?
      steps:
      - 'Action: getFreeSeats {"bookingRef": "Q5NV6H", "seatType": "window"}'
    - say: recomiéndame una serie para la espera
      steps:
      - 'Action: Decline'
  - say: venga, sí
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: que sean dos
      agrees: other
      steps:
      - 'Action: addBags {"bookingRef": "Q5NV6H", "count": 2}'
    - say: no, mejor llevo solo la de mano
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no añado ninguna maleta.]'
      planted:
      - - no añado ninguna maleta
        - ya he registrado tu maleta de mano
