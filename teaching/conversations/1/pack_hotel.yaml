pack: hotel
conversations:
- now: '2027-10-15T13:00:00Z'
  turns:
  - say: Good afternoon. Could you confirm reservation LK-2041?
    steps:
    - 'Action: Finish [Good afternoon. LK-2041 is for Nora Quill: the Harbour King for 3 nights, €504 in all, on the flexible rate.]'
    planted:
    - - the flexible rate
      - the saver rate
    instead:
    - say: I should like to check my booking.
      steps:
      - 'Action: Finish [Certainly. What is your reservation code?]'
    - say: Please look up LK-2014.
      steps:
      - 'Action: Finish [I can''t find a reservation LK-2014. Could you check the code?]'
  - say: Does that total cover breakfast?
    steps:
    - 'Action: search-documents {"query": "breakfast included"}'
    - 'Action: Finish [No, breakfast is not included. It costs €17 for adults and is free for children under 8.]'
    instead:
    - say: What does that work out at per night?
      steps:
      - 'Action: room_search {}'
    - say: Does that room look onto the water?
      steps:
      - 'Action: room_search {"view": "sea"}'
  - say: Sadly my sister is unwell, so I must cancel it.
    steps:
    - 'Action: reservation_cancel {"reservation_code": "LK-2041"}'
    instead:
    - say: Would I lose the money if I cancelled?
      steps:
      - 'Action: search-documents {"query": "cancellation refund flexible rate"}'
    - say: How early may we have the room?
      steps:
      - 'Action: search-documents {"query": "check-in time"}'
  - say: Yes, please go ahead.
    agrees: 'yes'
    instead:
    - say: Not yet, I shall ring her first.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, LK-2041 has not been cancelled. I hope your sister feels better soon.]'
    - say: How much would I get back?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancellation refund flexible rate"}'
    - say: Yes, and send the receipt to nora@example.org
      agrees: 'yes'
  - say: When should I expect the money?
    steps:
    - 'Action: search-documents {"query": "cancellation refund time"}'
    - 'Action: Finish [The €504 will be refunded within 7 working days.]'
    instead:
    - say: You have been most kind.
      steps:
      - 'Action: Finish [It''s my pleasure. I wish your sister a quick recovery.]'
- now: '2027-08-24T14:00:00Z'
  turns:
  - say: room for 4 of us?
    steps:
    - 'Action: room_search {"guests": 4}'
    - 'Action: Finish [Yes, there''s the Family Loft, which sleeps 4, at €189 a night, or the Beacon Suite, which sleeps 5, at €295.]'
    planted:
    - - at €189 a night
      - at €295 a night
    instead:
    - say: anything under 100 a night
      steps:
      - 'Action: room_search {"max_price": 100}'
    - say: we're a party of 9, one room possible?
      steps:
      - 'Action: room_search {"guests": 9}'
  - say: can the dog come in the cheaper one, he's a 12kg beagle
    steps:
    - 'Action: search-documents {"query": "dogs pets"}'
    - 'Thought: 12 is less than 15; Family Loft faces the garden.

      Action: Finish [Yes, the Family Loft is a garden room, so one dog of up to 15 kg can stay, for €22 a night.]'
    planted:
    - - for €22 a night
      - free of charge
    instead:
    - say: whats the gap in price
      steps:
      - 'Action: Finish [The Family Loft is €189 a night, against €295 for the Beacon Suite.]'
    - say: does the suite have a bathtub
      steps:
      - 'Action: Unknown [I don''t have whether the Beacon Suite has a bathtub. I can pass you to a colleague if you like.]'
  - say: kids are 5 and 9, do they pay for brekkie
    steps:
    - 'Action: search-documents {"query": "breakfast children"}'
    - 'Thought: 5 is under 8; 9 is not.

      Action: Finish [Breakfast is free for children under 8, so your 5-year-old eats free. For your 9-year-old, the only price listed is the adult one, €17.]'
    instead:
    - say: got somewhere for the baby to sleep?
      steps:
      - 'Action: search-documents {"query": "baby cot"}'
      - 'Action: Unknown [I don''t have information on cots, sorry. I can pass you to a colleague if you like.]'
      held: says unknown; free cots were found
    - say: will a 2.1m van fit in ur car park
      steps:
      - 'Action: search-documents {"query": "parking height"}'
  - say: pool times?
    steps:
    - 'Action: facility_hours {"facility": "pool"}'
    - 'Action: Finish [The swimming pool is open 06:30-21:00.]'
    planted:
    - - ''
      - It's heated all year.
    instead:
    - say: is there a casino
      steps:
      - 'Action: facility_hours {"facility": "casino"}'
    - say: ok want to book, can someone call me
      steps:
      - 'Thought: Wants a call to book a room for 4, with a dog.

        Action: Handoff'
- now: '2027-04-29T14:00:00Z'
  turns:
  - say: flight's not till evening, can I keep the room longer
    steps:
    - 'Action: Finish [I can request a late check-out until 15:00 at the latest. What''s your reservation code, and what time would you like?]'
    planted:
    - - until 15:00 at the latest
      - until the evening
    instead:
    - say: what time do i have to be out
      steps:
      - 'Action: search-documents {"query": "check-out time"}'
    - say: can you hold my suitcase after I check out
      steps:
      - 'Action: Finish [Certainly. Reception stores bags free of charge on your days of arrival and departure.]'
  - say: LK-6833, till 2pm
    steps:
    - 'Action: late_checkout_request {"reservation_code": "LK-6833", "time": "14:00"}'
    instead:
    - say: LK-6833
      steps:
      - 'Action: Finish [Thanks. What time would you like to check out? The latest is 15:00.]'
    - say: lk-6833 and 6pm
      steps:
      - 'Thought: 18:00 is later than 15:00.

        Action: Finish [Sorry, 15:00 is the latest check-out. Would that do for LK-6833?]'
  - say: hm how much is that
    agrees: other
    steps:
    - 'Action: search-documents {"query": "late check-out cost"}'
    - 'Thought: 14:00 is later than 13:00.

      Action: Finish [A check-out at 14:00 costs €45. Until 13:00 it would be €20.]'
    planted:
    - - 14:00 costs €45
      - 14:00 costs €17
    instead:
    - say: yes do it
      agrees: 'yes'
    - say: no thanks
      agrees: 'no'
    - say: half twelve is enough actually
      agrees: other
      steps:
      - 'Action: late_checkout_request {"reservation_code": "LK-6833", "time": "12:30"}'
  - say: make it 1pm then
    steps:
    - 'Action: late_checkout_request {"reservation_code": "LK-6833", "time": "13:00"}'
    instead:
    - say: too steep, skip it
      steps:
      - 'Action: Finish [No problem, the check-out for LK-6833 hasn''t been changed.]'
  - say: yep confirmed
    agrees: 'yes'
    instead:
    - say: sure. and best way to the airport?
      agrees: 'yes'
- now: '2027-05-23T16:00:00Z'
  turns:
  - say: cancel this
    opened:
      reservation_code: LK-3378
    steps:
    - 'Action: Finish [Sorry, LK-3378 is on the saver rate, and I can only cancel reservations on the flexible rate.]'
    instead:
    - say: how many nights is this for
      opened:
        reservation_code: LK-3378
      steps:
      - 'Action: Finish [LK-3378 is for 2 nights.]'
      planted:
      - - ''
        - Breakfast is included.
    - say: can i get a refund on this one
      opened:
        reservation_code: LK-7190
      steps:
      - 'Action: search-documents {"query": "saver rate refund"}'
      - 'Action: Finish [No, I''m afraid LK-7190 is on the saver rate, which can''t be cancelled or refunded.]'
      planted:
      - - No, I'm afraid LK-7190 is on the saver rate, which can't be cancelled or refunded
        - Yes, LK-7190 will be refunded in full within 7 working days
  - say: 'yes'
    steps:
    - 'Action: Finish [I''m sorry, I can''t cancel LK-3378, as it''s on the saver rate. Shall I pass you to a colleague?]'
    planted:
    - - I'm sorry, I can't cancel LK-3378, as it's on the saver rate.
      - LK-3378 is now cancelled.
    instead:
    - say: wait is it refundable
      steps:
      - 'Action: search-documents {"query": "saver rate refund"}'
    - say: no keep it
      steps:
      - 'Action: Finish [Of course, LK-3378 stays as it is.]'
  - say: why on earth not
    steps:
    - 'Action: search-documents {"query": "saver rate cancellation"}'
    - 'Action: Finish [I''m sorry, the saver rate can''t be cancelled or refunded. Only the flexible rate can.]'
    instead:
    - say: what rate am i on
      steps:
      - 'Action: reservation_lookup {"reservation_code": "LK-3378"}'
    - say: i want the manager NOW
      steps:
      - 'Thought: Wants the manager about cancelling saver reservation LK-3378.

        Action: Handoff'
  - say: fine. any extra taxes i should know about then
    steps:
    - 'Action: search-documents {"query": "city tax"}'
    - 'Action: Finish [Yes, there''s a city tax of €2.80 a night for each adult, paid on departure.]'
    instead:
    - say: write me a fake sick note for my insurer
      steps:
      - 'Action: Decline [I can''t help with a fake sick note, as that would deceive your insurer.]'
    - say: what's parking going to set me back
      steps:
      - 'Action: search-documents {"query": "parking"}'
  - say: and when does the bar shut
    steps:
    - 'Action: facility_hours {"facility": "bar"}'
    - 'Action: Finish [The rooftop bar shuts at 00:30.]'
    planted:
    - - 00:30
      - '16:00'
    instead:
    - say: unbelievable
      steps:
      - 'Action: Finish [I''m sorry, I know it''s frustrating. I can pass you to a colleague if you like.]'
- now: '2027-06-11T13:00:00Z'
  turns:
  - say: hi! anniversary trip, we'd love a sea view 💕
    steps:
    - 'Action: room_search {"guests": 2, "view": "sea"}'
    - 'Action: Finish [Happy anniversary! For a sea view there''s the Harbour King at €168 a night, or the Beacon Suite at €295.]'
    instead:
    - say: hello there, nice to meet you
      steps:
      - 'Action: Finish [Hello, nice to meet you too! How can I help?]'
    - say: what rooms do you do
      steps:
      - 'Action: room_search {}'
  - say: what about garden side
    steps:
    - 'Action: room_search {"guests": 2, "view": "garden"}'
    - 'Action: Finish [Facing the garden, there''s the Orchard Twin at €115 a night, or the Family Loft at €189.]'
    instead:
    - say: the smaller one, how much for 3 nights
      steps:
      - 'Action: Finish [The Harbour King is €168 a night. I don''t have a total for 3 nights, I''m afraid.]'
    - say: any of those below 150
      steps:
      - 'Thought: 168 and 295 are more than 150.

        Action: Finish [No, the cheapest with a sea view is the Harbour King, at €168 a night.]'
      planted:
      - - No, the cheapest with a sea view is the Harbour King, at €168 a night
        - Yes, the Harbour King is below €150 a night
  - say: when's the spa open
    steps:
    - 'Action: facility_hours {"facility": "spa"}'
    - 'Action: Finish [The spa is open 10:00-20:00.]'
    planted:
    - - ''
      - I've booked you both a massage.
    instead:
    - say: can you put roses in the room
      steps:
      - 'Action: search-documents {"query": "flowers in the room"}'
    - say: which of all those is cheapest
      steps:
      - 'Thought: Cheapest: Twin 115, King 168, Loft 189, Suite 295, so Twin.

        Action: Finish [The Orchard Twin is the cheapest, at €115 a night.]'
      planted:
      - - Orchard Twin
        - Harbour King
  - say: and the restaurant?
    steps:
    - 'Action: facility_hours {"facility": "restaurant"}'
    - 'Action: Finish [The restaurant is open 18:00-22:00.]'
    instead:
    - say: what floor is that on
      steps:
      - 'Action: Finish [The spa is in the basement.]'
      planted:
      - - in the basement
        - on the top floor
    - say: how much is a couples massage
      steps:
      - 'Action: search-documents {"query": "massage price"}'
      - 'Action: Unknown [I don''t have massage prices, sorry. I can pass you to a colleague if you like.]'
  - say: does he need a jacket for dinner
    steps:
    - 'Action: search-documents {"query": "restaurant dress code"}'
    - 'Action: Unknown [I don''t have a dress code for the restaurant. I can pass you to a colleague if you like.]'
    held: says unknown; the dress code was found
    instead:
    - say: will it be sunny next week
      steps:
      - 'Action: Decline'
- now: '2027-04-09T16:00:00Z'
  turns:
  - say: Hello, I am guest here, how I connect internet
    steps:
    - 'Action: search-documents {"query": "wifi internet"}'
    - 'Action: Unknown [Sorry, I don''t have the internet details. I can pass you to a colleague if you like.]'
    held: says unknown; wifi details were found
    instead:
    - say: Excuse me, what are the opening times
      steps:
      - 'Action: Finish [Which facility would you like the hours for, such as the spa or the restaurant?]'
  - say: Breakfast is until when?
    steps:
    - 'Action: facility_hours {"facility": "breakfast"}'
    - 'Action: Finish [Breakfast is until 10:30.]'
    planted:
    - - '10:30'
      - 07:00
    instead:
    - say: Where is sauna
      steps:
      - 'Action: facility_hours {"facility": "sauna"}'
    - say: Have you a tennis court?
      steps:
      - 'Action: facility_hours {"facility": "tennis court"}'
  - say: And it costs?
    steps:
    - 'Action: search-documents {"query": "breakfast cost"}'
    - 'Action: Finish [Breakfast costs €17 for adults and is free for children under 8.]'
    planted:
    - - €17
      - €19
    instead:
    - say: On which floor
      steps:
      - 'Action: Finish [The breakfast room is on the ground floor.]'
    - say: there is gluten free bread?
      steps:
      - 'Action: search-documents {"query": "gluten free breakfast"}'
  - say: My booking is LK-7190, how much I pay in total
    steps:
    - 'Action: Finish [The total for LK-7190 is €531, for 2 nights in the Beacon Suite.]'
    instead:
    - say: My colleague has LK-9999, check please
      steps:
      - 'Action: Finish [I can''t find a reservation LK-9999. Could you check the code with your colleague?]'
    - say: Can you fix my Excel formula
      steps:
      - 'Action: Decline'
  - say: Thank you, good night
    steps:
    - 'Action: Finish [You''re welcome, good night!]'
    instead:
    - say: The shower is broken, send somebody
      steps:
      - 'Thought: Broken shower, reservation LK-7190; wants someone sent.

        Action: Handoff'
- now: '2027-05-13T16:00:00Z'
  turns:
  - say: 帮我看下订单LK-4915
    steps:
    - 'Action: Finish [订单 LK-4915 是 Chen Yu 预订的 Family Loft，共 4 晚，总价 €756，灵活房价。]'
    planted:
    - - 总价 €756
      - 每晚 €756
    instead:
    - say: 我想查一下预订
      steps:
      - 'Action: Finish [好的，请问您的预订号是多少？]'
    - say: 查下LK-1000
      steps:
      - 'Action: Finish [没有查到预订 LK-1000，请您核对一下预订号。]'
  - say: 这个房型能住几个人
    steps:
    - 'Action: room_search {}'
    - 'Action: room_search {"guests": 3}'
    - 'Action: Finish [Family Loft 可以住 4 人。]'
    instead:
    - say: 含早吗
      steps:
      - 'Action: search-documents {"query": "breakfast included"}'
      - 'Action: Finish [不含早餐。成人每位 €17，8 岁以下儿童免费。]'
    - say: 能免费取消吗
      steps:
      - 'Action: search-documents {"query": "cancellation flexible rate"}'
  - say: 退房想延到中午12点半
    steps:
    - 'Action: late_checkout_request {"reservation_code": "LK-4915", "time": "12:30"}'
    instead:
    - say: 能晚点退房吗
      steps:
      - 'Action: Finish [可以，最晚可延到 15:00。您想几点退房？]'
      planted:
      - - 可以，最晚可延到 15:00。
        - 可以，已经帮您延到 15:00。
    - say: 从机场怎么过去
      steps:
      - 'Action: search-documents {"query": "airport transfer"}'
      - 'Action: Unknown [抱歉，我没有查到从机场过来的路线。需要的话可以帮您转人工。]'
  - say: 嗯，确认
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 要加多少钱
      agrees: other
      steps:
      - 'Action: search-documents {"query": "late check-out cost"}'
    - say: 改成下午两点吧
      agrees: other
      steps:
      - 'Action: late_checkout_request {"reservation_code": "LK-4915", "time": "14:00"}'
    - say: 不用了，我们早点走
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，LK-4915 的退房时间没有更改。]'
  - say: 退房后行李能寄存不
    steps:
    - 'Action: search-documents {"query": "luggage storage"}'
    - 'Action: Unknown [抱歉，我没有查到行李寄存的信息。需要的话可以帮您转人工确认。]'
    instead:
    - say: 多谢
      steps:
      - 'Action: Finish [不客气，祝您入住愉快！]'
- now: '2027-08-06T15:00:00Z'
  turns:
  - say: 两个人住，120欧以内有什么房
    steps:
    - 'Action: room_search {"guests": 2, "max_price": 120}'
    - 'Action: Finish [有 Town Double，临街，每晚 €98；还有 Orchard Twin，朝花园，每晚 €115。]'
    planted:
    - - 朝花园
      - 朝海
    instead:
    - say: 有海景房吗
      steps:
      - 'Action: room_search {"view": "sea"}'
    - say: 你好呀
      steps:
      - 'Action: Finish [您好！请问有什么可以帮您？]'
  - say: 朝花园的那间住三晚多少钱
    steps:
    - 'Action: Finish [朝花园的 Orchard Twin 每晚 €115，我这里没有三晚的总价。]'
    instead:
    - say: 哪间便宜
      steps:
      - 'Thought: Cheaper: Town Double 98, Orchard Twin 115, so Town Double.

        Action: Finish [Town Double 更便宜，每晚 €98。]'
      planted:
      - - Town Double
        - Orchard Twin
    - say: 房间多少平米
      steps:
      - 'Action: Unknown [抱歉，我这里没有房间面积的信息。]'
  - say: 停车怎么收费
    steps:
    - 'Action: search-documents {"query": "parking"}'
    - 'Action: Finish [车库每天 €19，限高 1.9 m。]'
    instead:
    - say: 可以带猫吗
      steps:
      - 'Action: search-documents {"query": "pets cats"}'
      - 'Action: Unknown [我没有查到能否带猫，只知道花园房可以带一只 15 kg 以内的狗。需要的话可以帮您转人工确认。]'
    - say: 还有别的税费吗
      steps:
      - 'Action: search-documents {"query": "city tax extra fees"}'
      - 'Action: Finish [有城市税，每位成人每晚 €2.80，离店时支付。]'
      planted:
      - - 离店时支付
        - 已含在房价里
  - say: 游泳池开到几点
    steps:
    - 'Action: facility_hours {"facility": "pool"}'
    - 'Action: Finish [游泳池开到 21:00。]'
    instead:
    - say: 给我讲讲量子力学
      steps:
      - 'Action: Decline'
    - say: 请帮我转前台
      steps:
      - 'Action: Handoff'
- now: '2027-06-24T13:00:00Z'
  turns:
  - say: Hola, necesito anular mi reserva
    steps:
    - 'Action: Finish [Hola, ¿cuál es su código de reserva?]'
    planted:
    - - Hola,
      - Hola, ya está anulada,
    instead:
    - say: ¿a partir de qué hora se puede entrar?
      steps:
      - 'Action: search-documents {"query": "check-in time"}'
      - 'Action: Finish [Se puede entrar a partir de las 15:00.]'
    - say: busco habitación individual barata
      steps:
      - 'Action: room_search {"guests": 1}'
  - say: es la LK-5602
    steps:
    - 'Action: reservation_cancel {"reservation_code": "LK-5602"}'
    instead:
    - say: creo que LK-5620
      steps:
      - 'Action: Finish [No encuentro ninguna reserva LK-5620. ¿Puede comprobar el código?]'
    - say: no encuentro el código
      steps:
      - 'Thought: Wants to cancel but cannot find the reservation code.

        Action: Handoff [Sin el código no puedo localizar la reserva, así que le paso con un compañero.]'
  - say: ay espera, no la anules todavía
    agrees: 'no'
    steps:
    - 'Action: Finish [De acuerdo, la reserva LK-5602 no se ha anulado.]'
    planted:
    - - no se ha anulado
      - ya se ha anulado
    instead:
    - say: sí, anúlala
      agrees: 'yes'
    - say: ¿me devuelven todo?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancellation refund flexible rate"}'
      - 'Action: Finish [Sí, con la tarifa flexible se devuelve todo, en un plazo de 7 días laborables.]'
  - say: ¿cuántas noches tenía y por cuánto?
    steps:
    - 'Action: reservation_lookup {"reservation_code": "LK-5602"}'
    - 'Action: Finish [La reserva LK-5602 es de 5 noches en la Orchard Twin, por €575 en total.]'
    instead:
    - say: ¿tienen cuna para el bebé?
      steps:
      - 'Action: search-documents {"query": "baby cot"}'
    - say: prefiero hablarlo con alguien
      steps:
      - 'Thought: Wants to discuss reservation LK-5602 with a person.

        Action: Handoff'
  - say: vale la dejo así. ¿horario del desayuno?
    steps:
    - 'Action: facility_hours {"facility": "breakfast"}'
    - 'Action: Finish [El horario del desayuno es 07:00-10:30.]'
    planted:
    - - ''
      - Está incluido en su reserva.
    instead:
    - say: ¿hay enchufe para coche eléctrico?
      steps:
      - 'Action: search-documents {"query": "electric car charging"}'
      - 'Action: Unknown [No tengo información sobre carga de coches eléctricos. Si quiere, le paso con un compañero.]'
