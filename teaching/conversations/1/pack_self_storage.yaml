pack: self_storage
conversations:
- now: '2027-03-13T16:00:00Z'
  turns:
  - say: moving out of a 1 bed flat, how much space do i need
    steps:
    - 'Action: search-documents {"query": "size guide one-bedroom flat"}'
    - 'Action: Finish [A one-bedroom flat needs 5 m².]'
    planted:
    - - 5 m²
      - 12 m²
    instead:
    - say: whats your cheapest unit
      steps:
      - 'Action: vacant_units {}'
  - say: what have u got that size or bigger
    steps:
    - 'Action: vacant_units {"min_sqm": 5}'
    - 'Action: Finish [There''s unit 205 at Airport (5 m², €55 a month), unit 118 at Riverside (6 m², €89) and unit 222 at Airport (10 m², €119).]'
    instead:
    - say: anything heated
      steps:
      - 'Action: vacant_units {"min_sqm": 5, "heated": true}'
  - say: can i get into the airport one at night
    steps:
    - 'Action: site_hours {"site": "Airport"}'
    - 'Action: Finish [Yes, the gate at Airport is always open.]'
    planted:
    - - Yes, the gate at Airport is always open
      - No, the gate at Airport shuts at night
    instead:
    - say: is there a deposit
      steps:
      - 'Action: Finish [Yes, one month''s rent. It''s returned within 7 days if the unit is left clean.]'
      planted:
      - - if the unit is left clean
        - whatever state the unit is in
    - say: do you lend vans
      steps:
      - 'Action: search-documents {"query": "van hire"}'
  - say: ok hold 205 for me from saturday, 07700 900263
    steps:
    - 'Action: hold_unit {"unit_number": 205, "move_in": "@Saturday", "phone": "07700 900263"}'
    instead:
    - say: hold 205
      steps:
      - 'Action: Finish [Sure. What''s your move-in date and phone number?]'
      planted:
      - - Sure.
        - Unit 205 is now held.
  - say: yes thanks
    agrees: 'yes'
    instead:
    - say: from monday actually
      agrees: other
      steps:
      - 'Action: hold_unit {"unit_number": 205, "move_in": "@Monday", "phone": "07700 900263"}'
    - say: no ill shop around a bit
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t held it.]'
    - say: do i need my own padlock?
      agrees: other
      steps:
      - 'Action: Finish [You can bring your own padlock, or buy one for €11.]'
      planted:
      - - €11
        - €30
- now: '2027-01-13T15:00:00Z'
  turns:
  - say: Am I behind on my rent?
    steps:
    - 'Action: Finish [I can check. What''s your unit number?]'
    instead:
    - say: What do I owe on unit 162?
      steps:
      - 'Action: my_rental {"unit_number": 162}'
  - say: Unit 126.
    steps:
    - 'Action: my_rental {"unit_number": 126}'
    - 'Action: Finish [Yes, unit 126 has €137 outstanding.]'
    planted:
    - - €137
      - €122
    instead:
    - say: I don't recall the number.
      steps:
      - 'Action: Finish [I do need the unit number to check. It may be on your rental paperwork, or I can pass you to a colleague.]'
  - say: Why is it more than the monthly amount?
    steps:
    - 'Action: search-documents {"query": "late rent fee"}'
    - 'Action: Finish [We add €15 when rent is 10 days late, which may explain it. I can''t see a breakdown of the €137.]'
    instead:
    - say: Will I be locked out?
      steps:
      - 'Action: search-documents {"query": "late rent gate code blocked"}'
      - 'Action: Finish [The gate code is blocked once rent is 30 days late, until you pay. I can''t see how late unit 126 is.]'
      planted:
      - - I can't see how late unit 126 is
        - I've made sure that won't happen to unit 126
    - say: When was my last payment?
      steps:
      - 'Action: Unknown [Sorry, I don''t have the payment dates for unit 126.]'
  - say: Until what time is that site open?
    steps:
    - 'Action: site_hours {"site": "Riverside"}'
    - 'Action: Finish [The gate at Riverside is open until 22:00 daily.]'
    instead:
    - say: Is there a smaller, cheaper unit at the same place?
      steps:
      - 'Action: vacant_units {"site": "Riverside"}'
  - say: I'd like to discuss a payment plan with someone.
    steps:
    - 'Thought: Wants a payment plan; unit 126 owes €137.

      Action: Handoff'
    instead:
    - say: Understood, thank you.
      steps:
      - 'Action: Finish [You''re welcome. Have a good day.]'
      planted:
      - - ''
        - I've removed the late fee for you.
- now: '2027-01-29T13:00:00Z'
  turns:
  - say: done with my unit, want to end it
    steps:
    - 'Action: Finish [Sure. What''s your unit number?]'
    instead:
    - say: how much notice do i have to give
      steps:
      - 'Action: search-documents {"query": "notice period"}'
  - say: '217'
    steps:
    - 'Action: give_notice {"unit_number": 217}'
    instead:
    - say: its 309
      steps:
      - 'Action: give_notice {"unit_number": 309}'
  - say: yep give notice
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: wait how soon do i get the deposit back
      agrees: other
      steps:
      - 'Action: search-documents {"query": "deposit return"}'
      - 'Action: Finish [The deposit is returned within 7 days, if the unit is left clean.]'
    - say: no hold off, house sale might fall thru
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t given notice on unit 217.]'
      planted:
      - - I haven't given notice on
        - I've paused the rent on
    - say: sorry its 112 not 217
      agrees: other
      steps:
      - 'Action: give_notice {"unit_number": 112}'
  - say: lost the key to my lock btw, what now
    steps:
    - 'Action: search-documents {"query": "lost key lock"}'
    - 'Action: Finish [We can cut the lock off for €30.]'
    instead:
    - say: can u help me sell the stuff on ebay, write the ads
      steps:
      - 'Action: Decline'
    - say: nice one cheers
      steps:
      - 'Action: Finish [You''re welcome, good luck with the move!]'
- now: '2027-05-15T14:00:00Z'
  turns:
  - say: can i keep my motorbike with you over winter
    steps:
    - 'Action: search-documents {"query": "storing motorbikes vehicles"}'
    - 'Action: Finish [Yes, at Airport only, and with an empty tank.]'
    planted:
    - - at Airport only
      - at any of our sites
    instead:
    - say: ok to store a bbq with the gas bottle?
      steps:
      - 'Action: search-documents {"query": "banned items gas bottles"}'
      - 'Action: Finish [No, gas bottles aren''t allowed, so you''d need to leave the bottle out.]'
    - say: hey there, quick q if you're not busy
      steps:
      - 'Action: Finish [Hey! Not busy at all, go ahead.]'
  - say: whats free at that site
    steps:
    - 'Action: vacant_units {"site": "Airport"}'
    - 'Action: Finish [Airport has unit 205 (5 m², unheated, €55 a month), unit 222 (10 m², heated, €119) and unit 240 (20 m², unheated, €185).]'
    instead:
    - say: whats the address
      steps:
      - 'Action: site_hours {"site": "Airport"}'
  - say: how much is the smallest if i pay a year upfront
    steps:
    - 'Action: search-documents {"query": "paying 12 months ahead discount"}'
    - 'Action: Finish [Paying 12 months ahead takes 10% off the rent. I can''t work out the yearly total here.]'
    planted:
    - - 10%
      - €15
    instead:
    - say: how high are the ceilings
      steps:
      - 'Action: Unknown [Sorry, I don''t have the ceiling heights.]'
    - say: which one of them is warm
      steps:
      - 'Action: vacant_units {"site": "Airport", "heated": true}'
  - say: bike's worth about 4000, what would insurance be
    steps:
    - 'Action: search-documents {"query": "insurance cost"}'
    - 'Action: Finish [Our cover is €6 a month for each €2,000 of value, or you can show your own policy.]'
    instead:
    - say: can i use my own insurance
      steps:
      - 'Action: search-documents {"query": "insurance own policy"}'
      - 'Action: Finish [Yes, you can show your own policy.]'
      planted:
      - - Yes, you can show your own policy
        - No, you must take our cover
    - say: is there cctv
      steps:
      - 'Action: search-documents {"query": "CCTV security"}'
      - 'Action: Unknown [Sorry, I couldn''t find anything about CCTV.]'
- now: '2027-09-06T14:00:00Z'
  turns:
  - say: I need to reserve a heated unit in Old Town for my late mother's things
    steps:
    - 'Action: vacant_units {"site": "Old Town", "heated": true}'
    - 'Action: Finish [I''m sorry for your loss. Unit 303 in Old Town is heated, 3 m² and €62 a month; to reserve it, I need your move-in date and phone number.]'
    instead:
    - say: Is Old Town open on a Sunday?
      steps:
      - 'Action: site_hours {"site": "Old Town"}'
  - say: Would forty boxes go in there?
    steps:
    - 'Action: search-documents {"query": "size guide boxes"}'
    - 'Action: Finish [Probably not: about 20 boxes fit in 2 m², so forty would need more than that unit offers. Shall I look for a larger heated one?]'
    instead:
    - say: Is there a larger heated one elsewhere?
      steps:
      - 'Action: vacant_units {"min_sqm": 4, "heated": true}'
  - say: Then I'll take 118 at Riverside, starting Thursday
    steps:
    - 'Action: Finish [Of course. What phone number shall I use to reserve unit 118 from Thursday?]'
    instead:
    - say: Could I have it for just two weeks?
      steps:
      - 'Action: search-documents {"query": "minimum rental period"}'
  - say: You can reach me on 202-555-0182
    steps:
    - 'Action: hold_unit {"unit_number": 118, "move_in": "@Thursday", "phone": "202-555-0182"}'
    instead:
    - say: Must I give a number?
      steps:
      - 'Action: Finish [Yes, I need a phone number to reserve a unit. I can pass you to a colleague if you''d rather not give one here.]'
  - say: No, sorry, I need to ask my brother first
    agrees: 'no'
    steps:
    - 'Action: Finish [Of course, take your time. Nothing is reserved yet.]'
    planted:
    - - Nothing is reserved yet
      - I'll keep unit 118 for you meanwhile
    instead:
    - say: Yes, that's all correct
      agrees: 'yes'
    - say: Could it start on Friday instead?
      agrees: other
      steps:
      - 'Action: hold_unit {"unit_number": 118, "move_in": "@Friday", "phone": "202-555-0182"}'
- now: '2027-11-24T15:00:00Z'
  turns:
  - say: need 15 sqm minimum for shop stock
    steps:
    - 'Action: vacant_units {"min_sqm": 15}'
    - 'Action: Finish [Unit 240 at Airport is 20 m², unheated, at €185 a month.]'
    planted:
    - - unheated
      - heated
    instead:
    - say: got anything 40 sqm
      steps:
      - 'Action: vacant_units {"min_sqm": 40}'
    - say: do you have a site in Northgate
      steps:
      - 'Action: Finish [No, our sites are Riverside, Airport and Old Town.]'
      planted:
      - - No, our sites are Riverside,
        - Yes, our sites are Northgate,
  - say: too pricey. 10 and up?
    steps:
    - 'Action: vacant_units {"min_sqm": 10}'
    - 'Action: Finish [There''s unit 222 at Airport (10 m², €119 a month) and unit 131 at Riverside (12 m², €128).]'
    planted:
    - - 10 m², €119
      - 20 m², €119
    instead:
    - say: can i store tinned food and crisps
      steps:
      - 'Action: search-documents {"query": "banned items food"}'
      - 'Action: Unknown [Sorry, I couldn''t find whether food may be stored. I can pass you to a colleague to check.]'
  - say: price gap between the two cheapest?
    steps:
    - 'Action: vacant_units {"min_sqm": 10}'
    - 'Action: Finish [Unit 222 is €119 a month and unit 131 is €128, so unit 222 is the cheaper.]'
    instead:
    - say: where's the riverside one
      steps:
      - 'Action: site_hours {"site": "Riverside"}'
      - 'Action: Finish [Riverside is at 7 Barge Lane.]'
    - say: can couriers deliver there when im not in
      steps:
      - 'Action: search-documents {"query": "courier deliveries"}'
  - say: i already rent 315, whats that costing me
    steps:
    - 'Action: my_rental {"unit_number": 315}'
    - 'Action: Finish [Unit 315 costs €110 a month.]'
    instead:
    - say: do my VAT return for me
      steps:
      - 'Action: Decline'
    - say: id like to haggle with a manager
      steps:
      - 'Thought: Wants to negotiate the rent with a manager.

        Action: Handoff'
- now: '2027-02-01T13:00:00Z'
  turns:
  - say: 留学生暑假想存二十来个箱子，要多大的
    steps:
    - 'Action: search-documents {"query": "size guide boxes"}'
    - 'Action: Finish [20个左右的箱子，2 m²就放得下。]'
    instead:
    - say: 最短能租多久
      steps:
      - 'Action: search-documents {"query": "minimum rental period"}'
      - 'Action: Finish [最短租一个月，退租需提前14天通知。]'
      planted:
      - - 14天
        - 30天
    - say: 你好呀
      steps:
      - 'Action: Finish [您好！想找仓位，还是查询已租的仓位？]'
  - say: Riverside 有空的吗
    steps:
    - 'Action: vacant_units {"site": "Riverside", "min_sqm": 2}'
    - 'Action: Finish [有，104号仓（2 m²，每月€34）、118号仓（6 m²，€89）和131号仓（12 m²，€128）。]'
    instead:
    - say: 有带暖气的吗
      steps:
      - 'Action: vacant_units {"min_sqm": 2, "heated": true}'
  - say: 最小那个帮我留着，下周一开始用
    steps:
    - 'Action: Finish [好的，预留还需要您的电话号码，请发给我。]'
    instead:
    - say: 押金多少
      steps:
      - 'Action: search-documents {"query": "deposit"}'
      - 'Action: Finish [押金是一个月的租金，仓位清理干净的话，7天内退还。]'
      planted:
      - - 一个月
        - 两个月
    - say: 能上门取件吗
      steps:
      - 'Action: search-documents {"query": "collection pick-up service"}'
  - say: 电话 138 0013 4275
    steps:
    - 'Action: hold_unit {"unit_number": 104, "move_in": "@Monday next week", "phone": "138 0013 4275"}'
    instead:
    - say: 那边晚上几点关门
      steps:
      - 'Action: site_hours {"site": "Riverside"}'
      - 'Action: Finish [Riverside每天22:00关门。]'
  - say: 对的，麻烦了
    agrees: 'yes'
    instead:
    - say: 日期改成周三
      agrees: other
      steps:
      - 'Action: hold_unit {"unit_number": 104, "move_in": "@Wednesday next week", "phone": "138 0013 4275"}'
    - say: 先不要了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预留，需要时再找我。]'
- now: '2027-09-11T14:00:00Z'
  turns:
  - say: 看下112号仓有没有欠费
    steps:
    - 'Action: my_rental {"unit_number": 112}'
    - 'Action: Finish [没有欠费，112号仓的欠款是€0。]'
    instead:
    - say: 我想退租
      steps:
      - 'Action: Finish [好的，请问您的仓位号是多少？]'
    - say: 999号仓租金多少
      steps:
      - 'Action: my_rental {"unit_number": 999}'
      - 'Action: Finish [没有查到999号仓，麻烦核对一下仓位号。]'
  - say: 那帮我办退租吧
    steps:
    - 'Action: give_notice {"unit_number": 112}'
    instead:
    - say: 晚交租金会怎么样
      steps:
      - 'Action: search-documents {"query": "late rent"}'
      - 'Action: Finish [逾期10天后加收€15；逾期30天后门禁密码会停用，直到缴清。]'
      planted:
      - - 逾期10天后
        - 逾期7天后
  - say: 等下，先不退了
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，没有办理退租，112号仓照常租用。]'
    instead:
    - say: 确认退租
      agrees: 'yes'
    - say: 押金几天能退回来
      agrees: other
      steps:
      - 'Action: search-documents {"query": "deposit return"}'
  - say: Old Town 那个点周日开吗
    steps:
    - 'Action: site_hours {"site": "Old Town"}'
    - 'Action: Finish [不开，Old Town周日休息，其他日子08:00到19:00开放。]'
    planted:
    - - 不开，Old Town周日休息，其他日子
      - 开的，Old Town每天
    instead:
    - say: 帮我算算今年运势
      steps:
      - 'Action: Decline'
    - say: 有人工客服吗
      steps:
      - 'Action: Handoff'
- now: '2027-10-06T16:00:00Z'
  turns:
  - say: busco un trastero con calefacción
    steps:
    - 'Action: vacant_units {"heated": true}'
    - 'Action: Finish [Con calefacción tenemos el 303 en Old Town (3 m², €62 al mes), el 118 en Riverside (6 m², €89) y el 222 en Airport (10 m², €119).]'
    instead:
    - say: qué horario tiene el de Airport
      steps:
      - 'Action: site_hours {"site": "Airport"}'
  - say: el más barato dónde queda
    steps:
    - 'Action: site_hours {"site": "Old Town"}'
    - 'Action: Finish [Está en Old Town, en 3 Cooper Yard.]'
    instead:
    - say: cuál es el más grande de esos
      steps:
      - 'Action: vacant_units {"heated": true}'
      - 'Thought: Largest: 3, 6, 10 m², so 222.

        Action: Finish [El 222, en Airport, con 10 m² por €119 al mes.]'
    - say: es obligatorio el seguro?
      steps:
      - 'Action: search-documents {"query": "insurance required"}'
      - 'Action: Finish [Sí, es obligatorio. Nuestro seguro cuesta €6 al mes por cada €2,000 de valor, o puede presentar su propia póliza.]'
      planted:
      - - Sí, es obligatorio
        - No, es opcional
  - say: resérvame el 303 desde mañana, mi móvil es 600 000 741
    steps:
    - 'Action: hold_unit {"unit_number": 303, "move_in": "@tomorrow", "phone": "600 000 741"}'
    instead:
    - say: tienen ascensor?
      steps:
      - 'Action: search-documents {"query": "lift elevator"}'
  - say: eso es, resérvalo
    agrees: 'yes'
    steps:
    - 'Action: Finish [El 303 queda reservado desde el 2027-10-07. Enviaremos el código de acceso por SMS al 600 000 741.]'
    instead:
    - say: mejor el 118
      agrees: other
      steps:
      - 'Action: hold_unit {"unit_number": 118, "move_in": "@tomorrow", "phone": "600 000 741"}'
    - say: no, gracias
      agrees: 'no'
  - say: venden candados?
    steps:
    - 'Action: search-documents {"query": "padlock"}'
    - 'Action: Finish [Sí, vendemos candados por €11, o puede traer el suyo.]'
    instead:
    - say: quiero hablar con un empleado
      steps:
      - 'Action: Handoff'
