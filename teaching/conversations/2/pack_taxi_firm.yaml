pack: taxi_firm
conversations:
- now: '2027-04-20T15:00:00Z'
  turns:
  - say: how much old town to the airport
    steps:
    - 'Action: fare {"pickup": "Old Town", "dropoff": "Airport"}'
    - 'Action: Finish [Old Town to the airport is £38 by saloon or £52 by minivan.]'
    planted:
    - - £38 by saloon or £52 by minivan
      - £52 by saloon or £38 by minivan
    instead:
    - say: u open at 4am?
      steps:
      - 'Action: Finish [Yes, cabs run 24 hours, every day.]'
      planted:
      - - every day
        - except on Sundays
    - say: price to the airport pls
      steps:
      - 'Action: Finish [Sure, where would we pick you up?]'
  - say: theres 5 of us with 4 big cases, which car
    steps:
    - 'Action: cars {}'
    - 'Thought: 5 people, 4 cases; saloon takes 4 and 2.

      Action: Finish [The minivan. It takes 7 passengers and 6 suitcases.]'
    planted:
    - - 7 passengers and 6 suitcases
      - 6 passengers and 7 suitcases
    instead:
    - say: is that each or for the whole cab
      steps:
      - 'Action: search-documents {"query": "fare per cab or per person"}'
      - 'Action: Finish [It''s for the whole cab, not per person.]'
      planted:
      - - for the whole cab, not per person
        - per person, not for the whole cab
    - say: and from the station instead?
      steps:
      - 'Action: fare {"pickup": "Station", "dropoff": "Airport"}'
    - say: how much more is the van
      steps:
      - 'Action: fare {"pickup": "Old Town", "dropoff": "Airport"}'
  - say: ok minivan saturday 6.30am
    steps:
    - 'Action: Finish [Sure. What''s your phone number for the booking?]'
    planted:
    - - Sure.
      - Your minivan is booked.
    instead:
    - say: would it be dearer at half 4 in the morning
      steps:
      - 'Action: search-documents {"query": "night surcharge"}'
    - say: do you do child seats
      steps:
      - 'Action: Finish [Yes, child seats are free. Just tell the office a day ahead.]'
      planted:
      - - Just tell the office a day ahead.
        - No need to tell us ahead.
  - say: 07700 900264
    steps:
    - 'Action: book {"pickup": "Old Town", "dropoff": "Airport", "date": "@Saturday", "time": "06:30", "phone": "07700 900264", "car": "minivan"}'
    instead:
    - say: why do you need my number
      steps:
      - 'Action: Finish [Every booking needs a contact number, so I can''t book the cab without one.]'
      planted:
      - - ''
        - We delete it straight after the trip.
  - say: yeah book it
    agrees: 'yes'
    instead:
    - say: make it 6 actually, bit nervous about security
      agrees: other
      steps:
      - 'Action: book {"pickup": "Old Town", "dropoff": "Airport", "date": "@Saturday", "time": "06:00", "phone": "07700 900264", "car": "minivan"}'
    - say: no ill check with the others first
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know once you''ve checked.]'
      planted:
      - - nothing is booked
        - I'm holding the minivan for you
    - say: can we pay by card in that
      agrees: other
      steps:
      - 'Action: search-documents {"query": "paying by card"}'
      - 'Action: Unknown [I don''t have anything on paying by card, sorry. I can pass you to a colleague to check.]'
- now: '2027-09-23T16:00:00Z'
  turns:
  - say: WHERE is my cab
    steps:
    - 'Action: Finish [Sorry for the wait. What''s your booking number?]'
    planted:
    - - What's your booking number?
      - Your driver is just round the corner.
    instead:
    - say: your driver was really rude to my mum, I want a manager
      steps:
      - 'Thought: Says a driver was rude to their mum; wants a manager.

        Action: Handoff'
    - say: how long do they wait before charging
      steps:
      - 'Action: search-documents {"query": "waiting time charge"}'
      - 'Action: Finish [The first 5 minutes are free, then it''s 30p a minute. At the airport we wait 45 minutes free after landing.]'
      planted:
      - - The first 5 minutes
        - The first 45 minutes
  - say: '5847'
    steps:
    - 'Action: job {"job_no": 5847}'
    - 'Action: Finish [Maureen is on the way in a white saloon, about 6 min away.]'
    planted:
    - - ''
      - There's no charge for this trip.
    instead:
    - say: 5874 i think
      steps:
      - 'Action: job {"job_no": 5874}'
      - 'Action: Finish [I can''t find booking 5874. Could you check the number?]'
    - say: dont have a number, its under Prentice
      steps:
      - 'Thought: Waiting for a cab booked under Prentice; has no booking number.

        Action: Handoff'
  - say: what am I looking out for and whos driving
    steps:
    - 'Action: job {"job_no": 5847}'
    - 'Action: Finish [Look out for a white saloon. Maureen is driving.]'
    planted:
    - - white saloon
      - black minivan
    instead:
    - say: whats the number plate
      steps:
      - 'Action: Unknown [I don''t have the number plate, sorry.]'
    - say: can you push it back to 5pm
      steps:
      - 'Action: retime {"job_no": 5847, "time": "17:00"}'
  - say: forget it, cancel, my neighbour's taking me
    steps:
    - 'Action: cancel {"job_no": 5847}'
    instead:
    - say: will I be charged if I cancel now
      steps:
      - 'Action: search-documents {"query": "cancellation fee"}'
    - say: how much is this trip going to be
      steps:
      - 'Action: fare {"pickup": "Station", "dropoff": "Hospital"}'
  - say: yes cancel
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: wait is there a fee
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancellation fee"}'
      - 'Action: Finish [It''s free until the driver sets off, and £5 after that.]'
      planted:
      - - and £5 after that
        - and free after that too
    - say: no leave it, I can see it turning in
      agrees: 'no'
      steps:
      - 'Action: Finish [Great, I haven''t cancelled it. Have a good trip!]'
      planted:
      - - I haven't cancelled it
        - I've cancelled it
    - say: hmm how far off did you say she was
      agrees: other
      steps:
      - 'Action: job {"job_no": 5847}'
- now: '2027-10-17T13:00:00Z'
  turns:
  - say: I think I left my phone in one of your taxis
    steps:
    - 'Action: lost {"item": "phone"}'
    - 'Action: Finish [We have two: a black phone with a cracked case from an airport run (tag L12), and one in a yellow case from a harbour run (tag L15). Is either yours?]'
    instead:
    - say: has anyone handed in a violin
      steps:
      - 'Action: lost {"item": "violin"}'
    - say: lost keys last night, they've got a little fox on
      steps:
      - 'Action: lost {"item": "keys"}'
  - say: the yellow one is mine!!
    steps:
    - 'Action: search-documents {"query": "collecting lost property"}'
    - 'Action: Finish [Great! Collect it at 3 Tanner Yard, 08:00 to 18:00, with ID and the tag number, or we can drop it off for £8. We keep items for 28 days.]'
    planted:
    - - for £8
      - for free
    instead:
    - say: which was from the airport trip
      steps:
      - 'Action: lost {"item": "phone"}'
    - say: neither of those. any wallets? it was in one
      steps:
      - 'Action: lost {"item": "wallet"}'
      - 'Action: Finish [Yes, we have a brown wallet, found on a stadium run (tag L19). Could that be yours?]'
      planted:
      - - Could that be yours?
        - There's a phone inside it.
    - say: can you switch it on and read me my messages
      steps:
      - 'Action: Decline'
  - say: where do I get it and what do I need to bring
    steps:
    - 'Action: search-documents {"query": "collecting lost property"}'
    - 'Action: Finish [It''s at 3 Tanner Yard, open 08:00 to 18:00. Bring ID and the tag number.]'
    planted:
    - - your ID and the tag number
      - the tag number, but no ID is needed
    reworded: You can collect it from **3 Tanner Yard**, which is open 08:00 to 18:00. Please bring your ID and the tag number. Glad it turned up!
    instead:
    - say: could a driver bring it over to me
      steps:
      - 'Action: search-documents {"query": "lost property drop off"}'
    - say: how long will you hang on to it
      steps:
      - 'Action: search-documents {"query": "how long lost property is kept"}'
      - 'Action: Finish [We keep it for 28 days.]'
  - say: the job was 5766, who drove? want to thank him
    steps:
    - 'Action: job {"job_no": 5766}'
    - 'Action: Finish [Keith drove job 5766.]'
    planted:
    - - ''
      - I've passed on your thanks.
    instead:
    - say: are you there at 7 in the evening
      steps:
      - 'Action: search-documents {"query": "lost property opening hours"}'
      - 'Thought: 19:00 is after 18:00.

        Action: Finish [No, lost property is open 08:00 to 18:00. We can drop it off for £8 instead.]'
      planted:
      - - No, lost property is open 08:00 to 18:00.
        - Yes, lost property is open 24 hours.
    - say: whats the tag again
      steps:
      - 'Action: lost {"item": "phone"}'
  - say: can I have a receipt for that trip too
    steps:
    - 'Action: Finish [Yes, ask the driver, or email your job number to office@example.com.]'
    planted:
    - - ask the driver, or email your job number to office@example.com
      - I've just emailed it to you
    instead:
    - say: give me his mobile number
      steps:
      - 'Action: Unknown [I don''t have drivers'' phone numbers, sorry.]'
    - say: ace, cheers
      steps:
      - 'Action: Finish [You''re welcome! Glad your phone turned up.]'
- now: '2027-03-22T13:00:00Z'
  turns:
  - say: Hello, could you confirm the pickup time on booking 5902?
    steps:
    - 'Action: job {"job_no": 5902}'
    - 'Action: Finish [Booking 5902 has a pickup time of 21:30.]'
    instead:
    - say: What happens if my flight lands late?
      steps:
      - 'Action: search-documents {"query": "late flight, airport pickup"}'
      - 'Action: Finish [We wait 45 minutes free after you land, then it''s 30p a minute.]'
      planted:
      - - 45 minutes free
        - as long as it takes for free
      reworded: No need to worry! At the airport, we wait **45 minutes free** after your flight lands. After that, waiting costs 30p a minute.
    - say: Is my flight on time?
      steps:
      - 'Action: Unknown [I don''t have flight information, sorry. Your airline can tell you.]'
  - say: My flight has changed, so I need it later.
    steps:
    - 'Action: Finish [Of course. What pickup time would you like for 5902?]'
    planted:
    - - Of course.
      - Of course, I've told the driver.
    instead:
    - say: Is that a big car? I have five suitcases.
      steps:
      - 'Thought: Asks: which car, room for five suitcases.

        Action: job {"job_no": 5902}'
    - say: What will that journey cost?
      steps:
      - 'Action: fare {"pickup": "Airport", "dropoff": "University"}'
    - say: Where will he be waiting?
      steps:
      - 'Action: search-documents {"query": "airport meeting point"}'
      - 'Action: Finish [At pick-up bay C, just outside arrivals.]'
  - say: Quarter past eleven at night.
    steps:
    - 'Action: retime {"job_no": 5902, "time": "23:15"}'
    instead:
    - say: Would 23:30 cost any extra?
      steps:
      - 'Thought: 23:30 is between 23:00 and 05:00.

        Action: Finish [Yes, pickups between 23:00 and 05:00 cost £4 extra.]'
      planted:
      - - cost £4 extra
        - cost double
  - say: Sorry, make that 23:45.
    agrees: other
    steps:
    - 'Action: retime {"job_no": 5902, "time": "23:45"}'
    instead:
    - say: Yes, that is right.
      agrees: 'yes'
    - say: No, leave it until the airline confirms.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, I haven''t changed booking 5902.]'
      planted:
      - - ''
        - I'll move it once the airline confirms.
  - say: Yes please. Is there a night surcharge?
    agrees: 'yes'
    steps:
    - 'Action: search-documents {"query": "night surcharge"}'
    - 'Thought: 23:45 is between 23:00 and 05:00.

      Action: Finish [Yes, pickups between 23:00 and 05:00 cost £4 extra.]'
    planted:
    - - ''
      - I've waived it for you.
    instead:
    - say: Will it still be the same driver?
      agrees: other
      steps:
      - 'Action: Unknown [I can''t tell whether the driver would change with the new time, sorry.]'
    - say: Actually I shall take the train, so cancel the whole thing.
      agrees: other
      steps:
      - 'Action: cancel {"job_no": 5902}'
    - say: Put me through to the office, please.
      agrees: other
      steps:
      - 'Action: Handoff'
- now: '2027-02-28T15:00:00Z'
  turns:
  - say: my dad uses a wheelchair, can you take him
    steps:
    - 'Action: cars {}'
    - 'Action: Finish [Yes, our minivan has a wheelchair ramp.]'
    planted:
    - - minivan
      - saloon
    instead:
    - say: can my cat come in the cab
      steps:
      - 'Action: search-documents {"query": "pets in the cab"}'
      - 'Action: Finish [Yes, as long as your cat is in a carrier.]'
      planted:
      - - as long as your cat is in a carrier
        - and your cat needs no carrier
    - say: are you hiring drivers
      steps:
      - 'Action: search-documents {"query": "driver jobs, hiring"}'
      - 'Action: Unknown [I don''t have any information on driver jobs, sorry. I can pass you to a colleague if you like.]'
  - say: whats that one cost from old town to the hospital
    steps:
    - 'Action: fare {"pickup": "Old Town", "dropoff": "Hospital"}'
    - 'Action: Finish [The minivan from Old Town to the hospital is £19.]'
    planted:
    - - £19
      - £13
    instead:
    - say: how many of us can go with him
      steps:
      - 'Action: cars {}'
      - 'Action: Finish [The minivan takes 7 passengers in all. I don''t know if the wheelchair reduces that.]'
    - say: will the driver help him down the steps
      steps:
      - 'Action: search-documents {"query": "driver help for wheelchair users, steps"}'
    - say: is the smaller car ok for it
      steps:
      - 'Action: cars {}'
  - say: and how long does it take, appointment is at 10
    steps:
    - 'Action: fare {"pickup": "Old Town", "dropoff": "Hospital"}'
    - 'Action: Finish [It takes about 15 min.]'
    planted:
    - - ''
      - You're guaranteed to be there on time.
    instead:
    - say: same price coming back?
      steps:
      - 'Action: fare {"pickup": "Hospital", "dropoff": "Old Town"}'
    - say: what about to the garden centre at Pickwell
      steps:
      - 'Action: fare {"pickup": "Old Town", "dropoff": "Pickwell garden centre"}'
      - 'Action: search-documents {"query": "meter fares for other trips"}'
      - 'Action: Finish [There''s no fixed fare for that trip, so it goes on the meter: £3.20 plus £1.90 a mile.]'
      planted:
      - - £3.20 plus £1.90 a mile
        - £1.90 plus £3.20 a mile
  - say: book it for next tuesday 9.15, my number is 07700 900731
    steps:
    - 'Action: book {"pickup": "Old Town", "dropoff": "Hospital", "date": "@Tuesday", "time": "09:15", "phone": "07700 900731", "car": "minivan"}'
    instead:
    - say: what if the driver has to wait 15 mins for us
      steps:
      - 'Action: search-documents {"query": "waiting time charge"}'
      - 'Action: Finish [The first 5 minutes are free, then it''s 30p a minute.]'
      planted:
      - - 5 minutes
        - 45 minutes
    - say: what should he take for his bad hip
      steps:
      - 'Action: Decline'
  - say: thats perfect thank you
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Wednesday sorry!! not tuesday
      agrees: other
      steps:
      - 'Action: book {"pickup": "Old Town", "dropoff": "Hospital", "date": "@Wednesday", "time": "09:15", "phone": "07700 900731", "car": "minivan"}'
    - say: not yet, the hospital might move it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know once the hospital confirms.]'
- now: '2027-05-24T16:00:00Z'
  turns:
  - say: need a cab
    steps:
    - 'Action: Finish [Sure. Where from and to, what day and time, and what''s your phone number?]'
    instead:
    - say: whats ur per mile rate
      steps:
      - 'Action: search-documents {"query": "fares, rate per mile"}'
    - say: order me a pizza while ur at it
      steps:
      - 'Action: Decline'
  - say: from 14 Bramley Terrace to the harbour
    steps:
    - 'Action: Finish [Got it. What day and time, and what''s your phone number?]'
    planted:
    - - Got it.
      - Got it, a cab is on its way.
    instead:
    - say: station to harbour, how much n how long
      steps:
      - 'Action: fare {"pickup": "Station", "dropoff": "Harbour"}'
    - say: stadium to the university whats the damage
      steps:
      - 'Action: fare {"pickup": "Stadium", "dropoff": "University"}'
  - say: tmrw 8pm, 07700 900055
    steps:
    - 'Action: book {"pickup": "14 Bramley Terrace", "dropoff": "Harbour", "date": "@tomorrow", "time": "20:00", "phone": "07700 900055"}'
    instead:
    - say: roughly what will that come to
      steps:
      - 'Action: fare {"pickup": "14 Bramley Terrace", "dropoff": "Harbour"}'
    - say: tomorrow evening sometime
      steps:
      - 'Action: Finish [What time exactly tomorrow evening, and what''s your phone number?]'
  - say: nah scrap that
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, I haven''t booked it.]'
    instead:
    - say: ye
      agrees: 'yes'
    - say: pick up from the station instead
      agrees: other
      steps:
      - 'Action: book {"pickup": "Station", "dropoff": "Harbour", "date": "@tomorrow", "time": "20:00", "phone": "07700 900055"}'
    - say: can i cancel free if plans change
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancellation fee"}'
      - 'Action: Finish [Yes, it''s free until the driver sets off. After that it''s £5.]'
      planted:
      - - until the driver sets off. After that it's £5.
        - at any time.
  - say: also is 5918 still on
    steps:
    - 'Action: job {"job_no": 5918}'
    - 'Action: Finish [Yes, 5918 is booked: a minivan from Old Town to the stadium at 18:15. No driver is assigned yet.]'
    planted:
    - - No driver is assigned yet.
      - Your driver is on the way.
    instead:
    - say: cancel 5766 for me
      steps:
      - 'Action: cancel {"job_no": 5766}'
    - say: do i have to tip
      steps:
      - 'Action: Finish [No, that''s up to you.]'
- now: '2027-01-13T14:00:00Z'
  turns:
  - say: 从机场到大学打车多少钱
    steps:
    - 'Action: fare {"pickup": "Airport", "dropoff": "University"}'
    - 'Action: Finish [从机场到大学，轿车 £29，商务车 £41。]'
    instead:
    - say: 你们能刷卡吗
      steps:
      - 'Action: search-documents {"query": "paying by card"}'
    - say: 机场在哪儿上车
      steps:
      - 'Action: search-documents {"query": "airport pickup point"}'
      - 'Action: Unknown [抱歉，我这里没有机场上车地点的信息。需要的话，我可以帮您转给同事确认。]'
      held: says the airport pickup point is not known; the search missed the passage (pick-up bay C, just outside arrivals)
  - say: 我们三个人四个箱子，小车坐得下吗
    steps:
    - 'Action: cars {}'
    - 'Thought: 4 suitcases is more than the saloon''s 2.

      Action: Finish [坐不下，轿车能坐 4 人，但只能放 2 个箱子。商务车能坐 7 人、放 6 个箱子。]'
    planted:
    - - 坐不下，轿车能坐 4 人，但只能放 2 个箱子。
      - 坐得下，轿车能坐 4 人、放 4 个箱子。
    instead:
    - say: 大车比小车贵多少
      steps:
      - 'Action: fare {"pickup": "Airport", "dropoff": "University"}'
    - say: 到老城呢，要多久
      steps:
      - 'Action: fare {"pickup": "Airport", "dropoff": "Old Town"}'
      - 'Action: Finish [从机场到老城大约 40 分钟，轿车 £38，商务车 £52。]'
    - say: 有会说中文的司机吗
      steps:
      - 'Action: Unknown [抱歉，我这里没有司机会说哪些语言的信息。需要的话，我可以帮您转给同事确认。]'
  - say: 那订大车，后天下午三点
    steps:
    - 'Action: Finish [好的，请留一个联系电话。]'
    instead:
    - say: 飞机晚点的话等多久不收钱
      steps:
      - 'Action: search-documents {"query": "late flight, free waiting time"}'
      - 'Action: Finish [飞机落地后免费等 45 分钟，之后每分钟 30p。]'
      planted:
      - - 45 分钟
        - 5 分钟
    - say: 半夜十二点到要加钱吗
      steps:
      - 'Action: search-documents {"query": "night surcharge"}'
      - 'Action: Finish [要的，23:00 到 05:00 之间上车加收 £4。]'
  - say: 电话 138 0013 4471
    steps:
    - 'Action: book {"pickup": "Airport", "dropoff": "University", "date": "@day after tomorrow", "time": "15:00", "phone": "138 0013 4471", "car": "minivan"}'
    instead:
    - say: 我还没有当地手机号，转人工吧
      steps:
      - 'Thought: Wants a minivan from the airport, but has no local phone.

        Action: Handoff'
  - say: 没问题，订吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改成四点
      agrees: other
      steps:
      - 'Action: book {"pickup": "Airport", "dropoff": "University", "date": "@day after tomorrow", "time": "16:00", "phone": "138 0013 4471", "car": "minivan"}'
    - say: 先不订了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预订。需要时再告诉我。]'
      planted:
      - - 没有预订
        - 车先给您留着
    - say: 到时候取消要钱吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancellation fee"}'
      - 'Action: Finish [司机出发前取消免费，出发后收 £5。]'
- now: '2027-03-15T13:00:00Z'
  turns:
  - say: 查一下订单5831
    steps:
    - 'Action: job {"job_no": 5831}'
    - 'Action: Finish [订单 5831 已订好，05:45 从 Old Town 去机场，司机是 Bogdan，开灰色轿车。]'
    planted:
    - - 灰色轿车
      - 黑色商务车
    instead:
    - say: 我的雨伞好像落车上了，绿色的
      steps:
      - 'Action: lost {"item": "umbrella"}'
    - say: 明天会下雨吗
      steps:
      - 'Action: Decline'
  - say: 太早了，能改到六点半吗
    steps:
    - 'Action: retime {"job_no": 5831, "time": "06:30"}'
    instead:
    - say: 司机叫啥，开的什么车
      steps:
      - 'Action: job {"job_no": 5831}'
    - say: 这趟多少钱
      steps:
      - 'Action: fare {"pickup": "Old Town", "dropoff": "Airport"}'
      - 'Action: Finish [从 Old Town 到机场，轿车是 £38。]'
      planted:
      - - £38
        - £52
    - say: 那个点算夜间加价吗
      steps:
      - 'Action: search-documents {"query": "night surcharge"}'
      - 'Thought: 05:45 is after 05:00.

        Action: Finish [不算，只有 23:00 到 05:00 之间上车才加收 £4。]'
      planted:
      - - 不算，只有 23:00 到 05:00 之间上车才加收 £4。
        - 算的，这个时间上车要加收 £4。
  - say: 对，改吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 还是六点一刻吧
      agrees: other
      steps:
      - 'Action: retime {"job_no": 5831, "time": "06:15"}'
    - say: 不改了，怕赶不上飞机
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，订单 5831 的时间没有改动。]'
      planted:
      - - 的时间没有改动
        - 已经帮您提前了
  - say: 另外5918那单不要了
    steps:
    - 'Action: cancel {"job_no": 5918}'
    instead:
    - say: 路上大概要多久
      steps:
      - 'Action: fare {"pickup": "Old Town", "dropoff": "Airport"}'
    - say: 能给我打个折不
      steps:
      - 'Thought: Wants a discount on job 5831.

        Action: Handoff'
  - say: 确认取消
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 这单是去哪儿的来着
      agrees: other
      steps:
      - 'Action: job {"job_no": 5918}'
    - say: 别别别，留着
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，5918 没有取消。]'
      planted:
      - - 没有取消
        - 已经取消了
- now: '2027-05-01T13:00:00Z'
  turns:
  - say: hola, cuánto sale de la estación al hospital
    steps:
    - 'Action: fare {"pickup": "Station", "dropoff": "Hospital"}'
    - 'Action: Finish [De la estación al hospital son £11 en turismo o £16 en monovolumen.]'
    planted:
    - - £16
      - £12
    instead:
    - say: ¿puedo llevar a mi perro guía?
      steps:
      - 'Action: search-documents {"query": "guide dogs"}'
      - 'Action: Finish [Sí, los perros de asistencia siempre pueden viajar.]'
    - say: me dejé una cartera marrón en un taxi
      steps:
      - 'Action: lost {"item": "wallet"}'
  - say: ¿y al puerto? ¿es más caro?
    steps:
    - 'Action: fare {"pickup": "Station", "dropoff": "Harbour"}'
    - 'Action: fare {"pickup": "Station", "dropoff": "Hospital"}'
    - 'Thought: 14 is more than 11.

      Action: Finish [Sí, al puerto son £14 en turismo o £20 en monovolumen, frente a £11 o £16 al hospital.]'
    planted:
    - - Sí, al puerto son
      - 'No, es más barato: al puerto son'
    instead:
    - say: cuánto se tarda
      steps:
      - 'Action: fare {"pickup": "Station", "dropoff": "Hospital"}'
    - say: ¿ese precio es por persona?
      steps:
      - 'Action: search-documents {"query": "fare per cab or per person"}'
      - 'Action: Finish [No, el precio fijo es por coche, no por persona.]'
  - say: pues uno al puerto, mañana a las 10, tel 600 000 318
    steps:
    - 'Action: book {"pickup": "Station", "dropoff": "Harbour", "date": "@tomorrow", "time": "10:00", "phone": "600 000 318"}'
    instead:
    - say: ¿a qué hora sale el ferry?
      steps:
      - 'Action: Unknown [No tengo los horarios del ferry, lo siento.]'
    - say: somos seis, ¿cabemos?
      steps:
      - 'Action: cars {}'
  - say: sí, resérvalo
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: que sea monovolumen mejor
      agrees: other
      steps:
      - 'Action: book {"pickup": "Station", "dropoff": "Harbour", "date": "@tomorrow", "time": "10:00", "phone": "600 000 318", "car": "minivan"}'
    - say: no, ya voy andando
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada. ¡Buen paseo!]'
  - say: ¿cómo sabré el número de la reserva?
    steps:
    - 'Action: Finish [Te llegará por SMS al 600 000 318.]'
    planted:
    - - por SMS
      - en una llamada del conductor
    instead:
    - say: si bajo diez minutos tarde, ¿me cobran?
      steps:
      - 'Action: search-documents {"query": "waiting time charge"}'
      - 'Thought: 10 minutes is more than 5.

        Action: Finish [Sí, los primeros 5 minutos son gratis y después son 30p por minuto.]'
      planted:
      - - Sí, los primeros 5 minutos
        - No, los primeros 45 minutos
    - say: pásame con una persona porfa
      steps:
      - 'Action: Handoff'
