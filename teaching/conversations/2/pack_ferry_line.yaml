pack: ferry_line
conversations:
- now: '2027-04-21T16:00:00Z'
  turns:
  - say: What boats are there from Port Ellery to Harra on Saturday?
    steps:
    - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Harra", "day": "@Saturday"}'
    - 'Action: Finish [On Saturday there''s H1 at 07:45, H3 at 12:30 (foot passengers only) and H5 at 17:15.]'
    planted:
    - - H3 at 12:30 (foot passengers only)
      - H3 at 12:30 (takes cars)
    instead:
    - say: times to Harra please
      steps:
      - 'Action: Finish [Sure. Which day, and are you sailing from Port Ellery?]'
    - say: How much is it to take a car over to Harra?
      steps:
      - 'Action: Fares {"island": "Harra"}'
  - say: Which of them take cars?
    steps:
    - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Harra", "day": "@Saturday"}'
    - 'Action: Finish [H1 at 07:45 and H5 at 17:15 take cars.]'
    planted:
    - - H5 at 17:15
      - H3 at 12:30
    instead:
    - say: why is the middle one quicker
      steps:
      - 'Action: Unknown [Sorry, I don''t have any information on why crossing times differ.]'
    - say: what's the last one back that day
      steps:
      - 'Action: Sailings {"from_port": "Harra", "to_port": "Port Ellery", "day": "@Saturday"}'
  - say: The early one then. Two adults and the car.
    steps:
    - 'Action: Reserve {"sailing": "H1", "day": "@Saturday", "adults": 2, "car": true}'
    instead:
    - say: what would two adults and a car come to
      steps:
      - 'Action: Fares {"island": "Harra"}'
    - say: Ours is a 7 metre camper, is that still a car?
      steps:
      - 'Action: search-documents {"query": "camper van vehicle length"}'
      - 'Thought: 7 is more than 6.

        Action: Finish [No, the car fare covers vehicles up to 6 m long. I don''t have a fare for longer ones.]'
      planted:
      - - I don't have a fare for longer ones.
        - Longer ones pay double.
  - say: Oh and our son, he's 9, add him
    agrees: other
    steps:
    - 'Action: Reserve {"sailing": "H1", "day": "@Saturday", "adults": 2, "children": 1, "car": true}'
    instead:
    - say: Aye, go ahead
      agrees: 'yes'
    - say: No, I'd best check the cottage first
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t reserved anything. Let me know once you''ve checked.]'
      planted:
      - - I haven't reserved anything
        - I'll hold the places for you
    - say: Do I pay now or at the pier?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "when to pay for a reservation"}'
  - say: Yes that's everyone
    agrees: 'yes'
    steps:
    - 'Action: Finish'
  - say: How early do we need to be there?
    steps:
    - 'Action: search-documents {"query": "check-in time"}'
    - 'Action: Finish [With the car, you need to check in 30 minutes before departure.]'
    planted:
    - - 30 minutes
      - 10 minutes
    instead:
    - say: can the dog stay in the car with my husband
      steps:
      - 'Action: search-documents {"query": "stay in vehicle during crossing, dogs"}'
- now: '2027-09-04T13:00:00Z'
  turns:
  - say: need to change my ticket
    steps:
    - 'Action: Finish [Of course. What''s your ticket number, and which day and time would you like?]'
    planted:
    - - ''
      - Changes are always free.
    instead:
    - say: can i get a refund on 204-KT
      steps:
      - 'Action: search-documents {"query": "ticket refund"}'
    - say: is there a fee for changing sailings
      steps:
      - 'Action: search-documents {"query": "fee for changing a ticket"}'
  - say: 204-KT
    steps:
    - 'Action: Finish [Ticket 204-KT is for the 07:45 from Port Ellery to Harra. Which day and time would you like instead?]'
    instead:
    - say: its 240-KT
      steps:
      - 'Action: Finish [I can''t find ticket 240-KT. Could you check the number?]'
    - say: 204-KT, what time am i on at the moment
      steps:
      - 'Action: Finish [Ticket 204-KT is for the 07:45 from Port Ellery to Harra.]'
      planted:
      - - 07:45
        - '17:15'
  - say: what else goes that way on friday
    steps:
    - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Harra", "day": "@Friday"}'
    - 'Action: Finish [On Friday there''s also H3 at 12:30, for foot passengers only, and H5 at 17:15, which takes cars.]'
    planted:
    - - which takes cars
      - which has a restaurant
    reworded: 'Besides the 07:45, there are two more on Friday: **H3 at 12:30**, for foot passengers only, and **H5 at 17:15**, which takes cars. Just tell me which you''d like.'
    instead:
    - say: is the car on it
      steps:
      - 'Action: TicketDetails {"ticket_no": "204-KT"}'
    - say: can i swap it to little mune instead
      steps:
      - 'Action: Finish [No, I can only move a ticket on the same route. I can reserve a separate trip to Little Mune if you''d like.]'
      planted:
      - - No, I can only move a ticket on the same route. I can reserve a separate trip to Little Mune if you'd like.
        - Yes, I've swapped it to Little Mune.
  - say: put me on the teatime one
    steps:
    - 'Action: MoveTicket {"ticket_no": "204-KT", "day": "@Friday", "departs": "17:15"}'
    instead:
    - say: could i do the 12:30 with the car?
      steps:
      - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Harra", "day": "@Friday"}'
      - 'Action: Finish [No, the 12:30 is for foot passengers only. The 07:45 and the 17:15 take cars.]'
      planted:
      - - No, the 12:30 is for foot passengers only.
        - Yes, the 12:30 has room for your car.
  - say: yes pls
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: sorry thursday not friday
      agrees: other
      steps:
      - 'Action: MoveTicket {"ticket_no": "204-KT", "day": "@Thursday", "departs": "17:15"}'
    - say: no leave it as is
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, ticket 204-KT stays as it is.]'
    - say: will it cost extra
      agrees: other
      steps:
      - 'Action: search-documents {"query": "fee for changing a ticket"}'
- now: '2027-09-12T13:00:00Z'
  turns:
  - say: Hello, we're hoping to see the puffins on Little Mune. Can we sail from Port Ellery on Monday?
    steps:
    - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Little Mune", "day": "@Monday"}'
    - 'Action: Finish [No, I''m sorry, I can''t find a sailing from Port Ellery to Little Mune on Monday. Shall I try another day?]'
    planted:
    - - Shall I try another day?
      - I've put you on Tuesday's boat instead.
    instead:
    - say: Is there a boat from Harra to Little Mune on Saturday?
      steps:
      - 'Action: Sailings {"from_port": "Harra", "to_port": "Little Mune", "day": "@Saturday"}'
    - say: When is puffin season?
      steps:
      - 'Action: search-documents {"query": "puffin season"}'
  - say: Wednesday, then?
    steps:
    - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Little Mune", "day": "@Wednesday"}'
    - 'Action: Finish [Yes, M1 leaves at 10:00 on Wednesday, for foot passengers only.]'
    planted:
    - - ''
      - You're guaranteed to see puffins.
    instead:
    - say: Try Sunday.
      steps:
      - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Little Mune", "day": "@Sunday"}'
      - 'Action: Finish [Yes, M1 leaves at 10:00 on Sunday, for foot passengers only.]'
    - say: What are the fares, anyway?
      steps:
      - 'Action: Fares {"island": "Little Mune"}'
  - say: And the boat home the same day?
    steps:
    - 'Action: Sailings {"from_port": "Little Mune", "to_port": "Port Ellery", "day": "@Wednesday"}'
    - 'Action: Finish [M2 leaves Little Mune at 16:00 on Wednesday.]'
    planted:
    - - '16:00'
      - '18:00'
    instead:
    - say: Is that more than an hour at sea?
      steps:
      - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Little Mune", "day": "@Wednesday"}'
      - 'Thought: 80 minutes is more than an hour.

        Action: Finish [Yes, the crossing takes 80 minutes.]'
      planted:
      - - Yes, the crossing takes 80 minutes.
        - No, the crossing takes under an hour.
    - say: Is there a tea bar on that one?
      steps:
      - 'Action: search-documents {"query": "tea bar food on board"}'
      - 'Action: Unknown [Sorry, I don''t have any information on a tea bar on that boat.]'
  - say: My wife uses a wheelchair and we have a terrier. Will either be a difficulty?
    steps:
    - 'Thought: Asks: wheelchair, dog.

      Action: search-documents {"query": "wheelchairs and dogs Little Mune"}'
    - 'Thought: Asks: wheelchair, dog.

      Action: Finish [Yes, I''m afraid both will: the landing at Little Mune has 14 steps, and dogs may not land there. The Harra boats are step-free, if that would suit.]'
    planted:
    - - dogs may not land there
      - dogs must be on a lead there
    instead:
    - say: How long does that give us ashore?
      steps:
      - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Little Mune", "day": "@Wednesday"}'
    - say: Are there lavatories on the island?
      steps:
      - 'Action: search-documents {"query": "toilets on Little Mune"}'
      - 'Action: Unknown [Sorry, I don''t have any information on lavatories on Little Mune.]'
  - say: Oh dear. Would Harra suit us better?
    steps:
    - 'Action: search-documents {"query": "wheelchairs and dogs Harra"}'
    - 'Action: Finish [Yes, the Harra boats are step-free, and dogs travel free on a lead.]'
    planted:
    - - as long as it's on a lead
      - and needn't be on a lead
    reworded: Yes, I think it would! The Harra boats are **step-free**, and your terrier travels free as long as it's on a lead. I can look up sailings if you'd like.
    instead:
    - say: I'd like to discuss it with a member of staff.
      steps:
      - 'Thought: Wheelchair user and a dog; hoping to visit Little Mune.

        Action: Handoff'
    - say: What a pity. Thank you all the same.
      steps:
      - 'Action: Finish [You''re very welcome, and I''m sorry it wasn''t better news.]'
- now: '2027-08-09T16:00:00Z'
  turns:
  - say: are the ferries running ok
    steps:
    - 'Action: ServiceNotices {}'
    - 'Action: Finish [No cancellations are listed. Landings at Little Mune may be 20 minutes late at low tide, and the Harra pier lift is out of order, so use the ramp.]'
    planted:
    - - 20 minutes late at low tide
      - 20 minutes late at high tide
    instead:
    - say: blowing a hoolie here, boats off?
      steps:
      - 'Action: ServiceNotices {}'
    - say: whats the wave height tomorrow
      steps:
      - 'Action: Unknown [Sorry, I don''t have wave forecasts. I can check our service notices for disruptions if you''d like.]'
  - say: does that affect me, ticket 377-BW
    steps:
    - 'Action: ServiceNotices {}'
    - 'Action: Finish [It may: ticket 377-BW is to Little Mune, where landings may be 20 minutes late at low tide.]'
    planted:
    - - 20 minutes
      - 60 minutes
    instead:
    - say: when will the lift be fixed
      steps:
      - 'Action: Unknown [Sorry, I don''t have a date for the lift repair.]'
    - say: what time is low tide
      steps:
      - 'Action: Unknown [Sorry, I don''t have the tide times.]'
  - say: how many of us are on it and what did i pay
    steps:
    - 'Thought: Asks: passengers, amount paid.

      Action: TicketDetails {"ticket_no": "377-BW"}'
    - 'Thought: Asks: passengers, amount paid.

      Action: Finish [Ticket 377-BW covers 4 adults, and you paid £60.]'
    planted:
    - - £60
      - £60 each
    instead:
    - say: who's name is it under
      steps:
      - 'Action: TicketDetails {"ticket_no": "377-BW"}'
      - 'Action: Finish [Ticket 377-BW is under Dev Ashgrove.]'
    - say: when do we have to check in
      steps:
      - 'Action: Finish [Foot passengers must check in 10 minutes before departure, and vehicles 30 minutes before.]'
      planted:
      - - 10 minutes before departure, and vehicles 30
        - 30 minutes before departure, and vehicles 10
  - say: if u cancel for weather do u cover our b&b
    steps:
    - 'Action: search-documents {"query": "bad weather cancellation hotels"}'
    - 'Action: Finish [No, we don''t pay for accommodation. If we cancel, you can take the next sailing or have a full refund.]'
    planted:
    - - a full refund
      - a refund less £4
    instead:
    - say: guarantee me it'll sail
      steps:
      - 'Action: Finish [Sorry, I can''t guarantee that any sailing will go. It''s worth checking our notices again on the day.]'
      planted:
      - - Sorry, I can't guarantee that any sailing will go.
        - I guarantee it will sail.
    - say: one mate's dropped out, money back?
      steps:
      - 'Action: search-documents {"query": "ticket refund"}'
  - say: rubbish but ok
    steps:
    - 'Action: Finish [Sorry it''s not the answer you wanted. I hope the weather holds for you!]'
    planted:
    - - ''
      - I'll make an exception for your B&B.
    instead:
    - say: i want to make a complaint to a real person
      steps:
      - 'Thought: Complaint: accommodation not covered on weather cancellations, ticket 377-BW.

        Action: Handoff'
- now: '2027-10-25T13:00:00Z'
  turns:
  - say: fares harra
    steps:
    - 'Action: Fares {"island": "Harra"}'
    - 'Action: Finish [Single fares for Harra are £9 for an adult, £4 for a child and £32 for a car.]'
    planted:
    - - Single fares
      - Return fares
    instead:
    - say: bike cost?
      steps:
      - 'Action: search-documents {"query": "bicycle fare"}'
    - say: left my jacket on the boat yesterday
      steps:
      - 'Action: search-documents {"query": "lost property"}'
      - 'Thought: Left a jacket on the boat yesterday.

        Action: Handoff'
  - say: and the other island
    steps:
    - 'Action: Fares {"island": "Little Mune"}'
    - 'Action: Finish [Single fares for Little Mune are £15 for an adult and £7 for a child. Cars aren''t carried.]'
    planted:
    - - Cars aren't carried.
      - Cars are £32.
    instead:
    - say: is a 4 year old free
      steps:
      - 'Action: search-documents {"query": "child fare ages, free travel"}'
      - 'Action: Finish [Yes, under-fives travel free.]'
    - say: return any cheaper
      steps:
      - 'Action: Finish [No, a return is simply two singles.]'
      planted:
      - - No, a return is simply two singles.
        - Yes, a return is cheaper than two singles.
  - say: so how much more per adult
    steps:
    - 'Action: Finish [An adult single is £15 for Little Mune, against £9 for Harra.]'
    planted:
    - - £9 for Harra
      - £7 for Harra
    instead:
    - say: can cars go there
      steps:
      - 'Action: Finish [No, cars aren''t carried to Little Mune.]'
    - say: islander discount?
      steps:
      - 'Action: search-documents {"query": "islander resident discount"}'
  - say: book H3 tomorrow
    steps:
    - 'Action: Finish [Sure. How many adults and children are travelling?]'
    instead:
    - say: whats leaving port ellery for harra tomorrow
      steps:
      - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Harra", "day": "@tomorrow"}'
    - say: book me a taxi to the pier
      steps:
      - 'Action: Decline'
  - say: just me, on foot
    steps:
    - 'Action: Reserve {"sailing": "H3", "day": "@tomorrow", "adults": 1, "car": false}'
  - say: ok
    agrees: 'yes'
    instead:
    - say: 2 adults actually
      agrees: other
      steps:
      - 'Action: Reserve {"sailing": "H3", "day": "@tomorrow", "adults": 2, "car": false}'
    - say: 'no'
      agrees: 'no'
- now: '2027-11-21T14:00:00Z'
  turns:
  - say: which way does this ticket go?
    opened:
      ticket_no: 691-DL
    steps:
    - 'Action: Finish [Ticket 691-DL goes from Harra to Port Ellery, at 18:40.]'
    planted:
    - - from Harra to Port Ellery
      - from Port Ellery to Harra
    instead:
    - say: Did I pay for a vehicle on this?
      opened:
        ticket_no: 691-DL
      steps:
      - 'Action: Finish [Yes, ticket 691-DL includes a car.]'
      planted:
      - - Yes, ticket 691-DL includes a car.
        - No, ticket 691-DL is for a foot passenger.
    - say: can I give this to my cousin
      opened:
        ticket_no: 691-DL
      steps:
      - 'Action: search-documents {"query": "transfer ticket to another person"}'
  - say: I'd rather leave in the morning. Is there anything on Sunday?
    steps:
    - 'Action: Sailings {"from_port": "Harra", "to_port": "Port Ellery", "day": "@Sunday"}'
    - 'Action: Finish [No, the only Sunday sailing from Harra to Port Ellery is H4 at 18:40. Shall I try another day?]'
    planted:
    - - at 18:40
      - at 08:40
    instead:
    - say: how long's the crossing
      steps:
      - 'Action: Sailings {"from_port": "Harra", "to_port": "Port Ellery", "day": "@today"}'
    - say: any notices for that pier
      steps:
      - 'Action: ServiceNotices {}'
  - say: Monday?
    steps:
    - 'Action: Sailings {"from_port": "Harra", "to_port": "Port Ellery", "day": "@Monday"}'
    - 'Action: Finish [Yes, on Monday H2 leaves Harra at 09:10, and it takes cars.]'
    planted:
    - - and it takes cars
      - for foot passengers only
    instead:
    - say: what about Saturday, and do those take cars
      steps:
      - 'Thought: Asks: Saturday sailings, cars.

        Action: Sailings {"from_port": "Harra", "to_port": "Port Ellery", "day": "@Saturday"}'
    - say: Is there anywhere to charge an electric car on board?
      steps:
      - 'Action: search-documents {"query": "electric car charging on board"}'
  - say: Move it to the morning one on Monday
    steps:
    - 'Action: MoveTicket {"ticket_no": "691-DL", "day": "@Monday", "departs": "09:10"}'
    instead:
    - say: How late can I leave it to change?
      steps:
      - 'Action: search-documents {"query": "deadline for changing a ticket"}'
      - 'Action: Finish [You can move your ticket for free until 2 hours before departure.]'
      planted:
      - - 2 hours
        - 4 hours
  - say: Hmm, no, I've just remembered the plumber's coming
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, ticket 691-DL stays as it is.]'
    planted:
    - - stays as it is
      - is now on Monday's 09:10
    instead:
    - say: That's the one, thanks
      agrees: 'yes'
    - say: Make it Tuesday, same time
      agrees: other
      steps:
      - 'Action: MoveTicket {"ticket_no": "691-DL", "day": "@Tuesday", "departs": "09:10"}'
    - say: what time would I need to check in
      agrees: other
      steps:
      - 'Action: search-documents {"query": "check-in time"}'
- now: '2027-08-06T14:00:00Z'
  turns:
  - say: 周六从 Port Ellery 去 Little Mune 有船吗
    steps:
    - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Little Mune", "day": "@Saturday"}'
    - 'Action: Finish [有，周六 M1 班次 10:00 开船，航程 80 分钟，只载步行乘客。]'
    planted:
    - - 只载步行乘客
      - 可以带车
    instead:
    - say: 去 Harra 大人小孩各多少钱
      steps:
      - 'Action: Fares {"island": "Harra"}'
    - say: 我晕船，坐哪儿比较好
      steps:
      - 'Action: search-documents {"query": "seasickness where to sit"}'
      - 'Action: Finish [建议坐在船的中部、位置低的地方，那里晃得最轻。]'
  - say: 票价呢？能开车上去吗
    steps:
    - 'Thought: Asks: fares, taking a car.

      Action: Fares {"island": "Little Mune"}'
    - 'Thought: Asks: fares, taking a car.

      Action: Finish [去 Little Mune 单程成人 £15，儿童 £7。不能开车上船，这条航线不载车。]'
    planted:
    - - 儿童 £7
      - 儿童免费
    instead:
    - say: 回来是几点的
      steps:
      - 'Action: Sailings {"from_port": "Little Mune", "to_port": "Port Ellery", "day": "@Saturday"}'
      - 'Action: Finish [周六回程是 M2 班次，16:00 从 Little Mune 出发。]'
      planted:
      - - '16:00'
        - '10:00'
    - say: 岛上有餐厅吗
      steps:
      - 'Action: search-documents {"query": "Little Mune restaurant food"}'
      - 'Action: Unknown [抱歉，我这里没有 Little Mune 岛上餐厅的信息。]'
  - say: 就订这班，两个大人一个小孩，不带车
    steps:
    - 'Action: Reserve {"sailing": "M1", "day": "@Saturday", "adults": 2, "children": 1, "car": false}'
    instead:
    - say: 孩子三岁要买票吗
      steps:
      - 'Action: search-documents {"query": "child fare ages, free travel"}'
    - say: 帮我订这班
      steps:
      - 'Action: Finish [好的，请问几位大人、几位小孩？]'
      planted:
      - - 好的，
        - 好的，座位已经留好了，
  - say: 没问题，订吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 小孩是两个，刚才说错了
      agrees: other
      steps:
      - 'Action: Reserve {"sailing": "M1", "day": "@Saturday", "adults": 2, "children": 2, "car": false}'
    - say: 先不订，我看看天气
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，先不订，您看好天气再告诉我。]'
      planted:
      - - 先不订
        - 座位先给您留着
    - say: 天气不好停航的话退钱吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "bad weather cancellation refund"}'
      - 'Action: Finish [退的。如果我们取消航班，您可以改乘下一班，或者全额退款。]'
      planted:
      - - 全额退款
        - 扣 £4 后退款
  - say: 要提前多久到码头
    steps:
    - 'Action: search-documents {"query": "check-in time"}'
    - 'Action: Finish [你们是步行乘客，需要在开船前 10 分钟办理登船。]'
    planted:
    - - 10 分钟
      - 30 分钟
    instead:
    - say: 顺便帮我订个岛上的民宿
      steps:
      - 'Action: Decline'
- now: '2027-09-17T14:00:00Z'
  turns:
  - say: 我的票是 518-RN，几点开船？
    steps:
    - 'Action: Finish [您的票 518-RN 是 12:30 开船，从 Port Ellery 到 Harra。]'
    planted:
    - - '12:30'
      - 07:45
    instead:
    - say: 票号 581-RN 帮我查查
      steps:
      - 'Action: Finish [我查不到票号 581-RN，麻烦您再核对一下好吗？]'
    - say: 现在航线有没有什么通知
      steps:
      - 'Action: ServiceNotices {}'
  - say: 想改到后天，有哪几班
    steps:
    - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Harra", "day": "@day after tomorrow"}'
    - 'Action: Finish [后天有两班：H3 12:30（只载步行乘客）和 H5 17:15。您想改到哪一班？]'
    planted:
    - - 您想改到哪一班？
      - 已经帮您改到 H5 了。
    instead:
    - say: 上面是三个人对吧
      steps:
      - 'Action: TicketDetails {"ticket_no": "518-RN"}'
    - say: 退票手续费多少，在哪儿退
      steps:
      - 'Thought: Asks: refund fee, where to refund.

        Action: search-documents {"query": "ticket refund fee"}'
      - 'Action: Finish [退票手续费 £4，只能在码头售票处办理。]'
      planted:
      - - 只能在码头售票处办理
        - 可以在网上办理
  - say: 改成最晚那班
    steps:
    - 'Action: MoveTicket {"ticket_no": "518-RN", "day": "@day after tomorrow", "departs": "17:15"}'
    instead:
    - say: 哪班最快
      steps:
      - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Harra", "day": "@day after tomorrow"}'
    - say: 船上有没有母婴室
      steps:
      - 'Action: search-documents {"query": "baby changing room on board"}'
      - 'Action: Unknown [抱歉，我这里没有船上母婴室的信息。]'
  - say: 可以
    agrees: 'yes'
    instead:
    - say: 不对，还是12点半那班
      agrees: other
      steps:
      - 'Action: MoveTicket {"ticket_no": "518-RN", "day": "@day after tomorrow", "departs": "12:30"}'
    - say: 别改了，朋友不同意
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，518-RN 保持不变。]'
    - say: 改签要钱吗？
      agrees: other
      steps:
      - 'Action: search-documents {"query": "fee for changing a ticket"}'
      - 'Action: Finish [不要钱，开船前 2 小时之前改签都免费。]'
      planted:
      - - 开船前 2 小时之前
        - 任何时候
  - say: 自行车能带上船不
    steps:
    - 'Action: search-documents {"query": "bicycles on board"}'
    - 'Action: Finish [能，自行车可以免费带上船。]'
    planted:
    - - 可以免费带上船
      - 带上船要另付 £4
    instead:
    - say: 我还有别的事，要找人工客服
      steps:
      - 'Action: Handoff'
- now: '2027-09-22T15:00:00Z'
  turns:
  - say: Hola, ¿a qué hora sale el ferri?
    steps:
    - 'Action: Finish [¡Hola! ¿De qué puerto sales, adónde vas y qué día?]'
    instead:
    - say: ¿Cuánto cuesta ir a Harra con coche?
      steps:
      - 'Action: Fares {"island": "Harra"}'
      - 'Action: Finish [El coche cuesta £32 por trayecto a Harra. Cada adulto paga £9, y cada niño £4.]'
      planted:
      - - £32 por trayecto
        - £32 ida y vuelta
    - say: ¿se puede llevar perro?
      steps:
      - 'Action: search-documents {"query": "dogs on board"}'
  - say: De Harra a Port Ellery, el viernes
    steps:
    - 'Action: Sailings {"from_port": "Harra", "to_port": "Port Ellery", "day": "@Friday"}'
    - 'Action: Finish [El viernes salen el H2 a las 09:10 y el H4 a las 18:40.]'
    planted:
    - - ''
      - Ya tienes plaza en el primero.
    instead:
    - say: de Port Ellery a Little Mune, el jueves
      steps:
      - 'Action: Sailings {"from_port": "Port Ellery", "to_port": "Little Mune", "day": "@Thursday"}'
    - say: a Harra desde Port Ellery mañana, y dime también el precio
      steps:
      - 'Thought: Asks: sailings, fares.

        Action: Sailings {"from_port": "Port Ellery", "to_port": "Harra", "day": "@tomorrow"}'
      - 'Action: Fares {"island": "Harra"}'
      - 'Thought: Asks: sailings, fares.

        Action: Finish [Mañana salen el H1 a las 07:45, el H3 a las 12:30 (sin coches) y el H5 a las 17:15. La ida cuesta £9 por adulto, £4 por niño y £32 por coche.]'
      planted:
      - - £9 por adulto, £4 por niño
        - £4 por adulto, £9 por niño
  - say: ¿El segundo admite coches? ¿Cuánto tarda?
    steps:
    - 'Thought: Asks: cars, crossing time.

      Action: Sailings {"from_port": "Harra", "to_port": "Port Ellery", "day": "@Friday"}'
    - 'Thought: Asks: cars, crossing time.

      Action: Finish [Sí, el H4 de las 18:40 admite coches y tarda 55 minutos.]'
    planted:
    - - 55 minutos
      - 40 minutos
    instead:
    - say: ¿hay alguno a mediodía?
      steps:
      - 'Action: Sailings {"from_port": "Harra", "to_port": "Port Ellery", "day": "@Friday"}'
    - say: ¿enlaza con algún tren al llegar?
      steps:
      - 'Action: search-documents {"query": "train connection Port Ellery"}'
      - 'Action: Unknown [Lo siento, no tengo información sobre enlaces con trenes.]'
  - say: Resérvame ese, un adulto con coche
    steps:
    - 'Action: Reserve {"sailing": "H4", "day": "@Friday", "adults": 1, "car": true}'
    instead:
    - say: ¿dan de comer a bordo?
      steps:
      - 'Action: search-documents {"query": "food on board"}'
    - say: quisiera hablar con la taquilla
      steps:
      - 'Action: Handoff'
  - say: Sí, adelante
    agrees: 'yes'
    instead:
    - say: mejor el de la mañana
      agrees: other
      steps:
      - 'Action: Reserve {"sailing": "H2", "day": "@Friday", "adults": 1, "car": true}'
    - say: no, lo consulto y vuelvo
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada. Aquí estaré.]'
      planted:
      - - no he reservado nada
        - te guardo la plaza
