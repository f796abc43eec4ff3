pack: car_rental
conversations:
- now: '2027-10-16T14:00:00Z'
  turns:
  - say: need a cheap automatic, cant drive stick
    steps:
    - 'Action: cars {"gearbox": "automatic"}'
    - 'Action: Finish [The cheapest automatic is the Toyota Yaris at $36 a day, then the Nissan Leaf at $44 and the Kia Sorento at $79.]'
    planted:
    - - Toyota Yaris at $36
      - Toyota Yaris at $44
    instead:
    - say: what've you got
      steps:
      - 'Action: cars {}'
    - say: any convertibles
      steps:
      - 'Action: cars {}'
  - say: im 23 is that ok
    steps:
    - 'Action: search-documents {"query": "minimum driver age"}'
    - 'Action: Unknown [I don''t have information on the minimum driver age. I can pass you to a colleague to check.]'
    instead:
    - say: which of those is electric
      steps:
      - 'Action: cars {"category": "electric", "gearbox": "automatic"}'
    - say: cheapest one for 5 days = ?
      steps:
      - 'Action: Finish [The cheapest is the Toyota Yaris at $36 a day. I don''t have a total for 5 days.]'
      planted:
      - - Toyota Yaris
        - Nissan Leaf
  - say: book the yaris friday for 3 days
    steps:
    - 'Action: reserve {"model": "Toyota Yaris", "pickup_day": "@Friday", "days": 3}'
    instead:
    - say: ill take the second one
      steps:
      - 'Action: Finish [Sure. Which day would you like to pick up the Nissan Leaf, and for how many days?]'
      planted:
      - - Nissan Leaf
        - Kia Sorento
    - say: how big is the trunk on the toyota
      steps:
      - 'Action: Unknown [I don''t have the trunk size of the Toyota Yaris.]'
  - say: yup
    agrees: 'yes'
    instead:
    - say: make it 4 days
      agrees: other
      steps:
      - 'Action: reserve {"model": "Toyota Yaris", "pickup_day": "@Friday", "days": 4}'
    - say: do u block money on my card?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "deposit card hold"}'
    - say: nah ill shop around
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t reserved anything. Come back any time.]'
  - say: where's the downtown office
    steps:
    - 'Action: branch {"name": "Downtown"}'
    - 'Action: Finish [The Downtown branch is at 90 Alder Street.]'
    instead:
    - say: sweet thx
      steps:
      - 'Action: Finish [You''re welcome, enjoy the drive!]'
- now: '2027-05-22T16:00:00Z'
  turns:
  - say: We're having too much fun and want to keep the car a bit longer
    steps:
    - 'Action: Finish [Glad you''re enjoying it! What''s your rental number, and how many extra days would you like?]'
    planted:
    - - What's your rental number, and how many extra days would you like?
      - I've extended your rental for you.
    instead:
    - say: What do I still owe on R4582?
      steps:
      - 'Action: Finish [You have $253 left to pay on R4582.]'
    - say: Can you check R4528
      steps:
      - 'Action: Finish [I can''t find a rental R4528. Could you check the number?]'
  - say: R4582, two more days
    steps:
    - 'Action: extend {"rental_id": "R4582", "extra_days": 2}'
    instead:
    - say: It's R4582
      steps:
      - 'Action: Finish [Thanks. How many extra days would you like on R4582? I can add up to 7.]'
    - say: R4582, another three weeks
      steps:
      - 'Action: Finish [Sorry, I can add only up to 7 days to R4582, not three weeks. Would you like 7?]'
      planted:
      - - Sorry, I can add only up to 7 days to R4582, not three weeks. Would you like 7?
        - Sure, I've added three weeks to R4582.
  - say: Go ahead, thanks
    agrees: 'yes'
    instead:
    - say: Sorry, three days
      agrees: other
      steps:
      - 'Action: extend {"rental_id": "R4582", "extra_days": 3}'
    - say: No, my wife says we have to get home
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t extended R4582. Have a safe trip home!]'
      planted:
      - - I haven't extended R4582
        - I've cancelled R4582
    - say: What's the daily price on it?
      agrees: other
      steps:
      - 'Action: cars {}'
  - say: Where do I drop it off?
    steps:
    - 'Action: rental {"rental_id": "R4582"}'
    - 'Action: Finish [R4582 goes back to our Harbor branch.]'
    planted:
    - - Harbor
      - Downtown
    instead:
    - say: Does the tank need to be topped up?
      steps:
      - 'Action: search-documents {"query": "fuel policy on return"}'
      - 'Action: Unknown [I don''t have information on how full the tank must be on return. I can pass you to a colleague to check.]'
  - say: And how late is that place open?
    steps:
    - 'Action: branch {"name": "Harbor"}'
    - 'Action: Finish [The Harbor branch is open until 15:00.]'
    instead:
    - say: Can I leave the keys in a box there?
      steps:
      - 'Action: search-documents {"query": "key drop box return"}'
- now: '2027-07-14T15:00:00Z'
  turns:
  - say: moving house, got a van?
    steps:
    - 'Action: cars {"category": "van"}'
    - 'Action: Finish [Yes, there''s the Ford Transit (manual, 3 seats) at $66 a day and the Mercedes Vito (automatic, 9 seats) at $104 a day.]'
    instead:
    - say: hey
      steps:
      - 'Action: Finish [Hi! How can I help with your car hire?]'
    - say: do u hire motorbikes
      steps:
      - 'Action: Finish [No, we hire small cars, SUVs, vans and electric cars, but not motorbikes.]'
      planted:
      - - No, we hire small cars, SUVs, vans and electric cars, but not motorbikes
        - Yes, we hire motorbikes as well as cars and vans
  - say: is there a cap on miles
    steps:
    - 'Action: Finish [Yes, vans include 150 miles a day, then it''s 30 cents a mile. Cars have unlimited miles.]'
    planted:
    - - Yes, vans include 150 miles a day, then it's 30 cents a mile. Cars have unlimited miles
      - No, vans and cars both have unlimited miles
    instead:
    - say: the cheap one manual?
      steps:
      - 'Action: Finish [Yes, the Ford Transit, at $66 a day, is manual.]'
    - say: will a king mattress fit
      steps:
      - 'Action: Unknown [I don''t have the vans'' load dimensions, so I can''t say whether a king mattress fits.]'
  - say: reserve the ford
    steps:
    - 'Action: Finish [Sure. Which day would you like to pick up the Ford Transit, and for how many days?]'
    instead:
    - say: how much for my mate to share the driving
      steps:
      - 'Action: extras {}'
    - say: wanna come help me carry the sofa lol
      steps:
      - 'Action: Finish [Ha, I''d be no use with a sofa! Good luck with the move.]'
  - say: saturday, just the one day
    steps:
    - 'Action: reserve {"model": "Ford Transit", "pickup_day": "@Saturday", "days": 1}'
    instead:
    - say: next tuesday
      steps:
      - 'Action: Finish [And how many days do you need the Ford Transit from next Tuesday?]'
    - say: 2 days
      steps:
      - 'Action: Finish [And which day would you like to pick up the Ford Transit for those 2 days?]'
  - say: no scrap that, landlord just changed the date
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, I haven''t reserved the Ford Transit. What''s the new date?]'
    planted:
    - - I haven't reserved the Ford Transit
      - I've moved your Ford Transit booking
    instead:
    - say: yes mate
      agrees: 'yes'
    - say: sunday instead
      agrees: other
      steps:
      - 'Action: reserve {"model": "Ford Transit", "pickup_day": "@Sunday", "days": 1}'
- now: '2027-10-23T14:00:00Z'
  turns:
  - say: Is this paid off?
    opened:
      rental_id: R7845
    steps:
    - 'Action: Finish [No, R7845 still has $70 left to pay.]'
    planted:
    - - No, R7845 still has $70 left to pay
      - Yes, R7845 is fully paid
    instead:
    - say: how charged does it need to be when I hand it in
      opened:
        rental_id: R7845
      steps:
      - 'Action: search-documents {"query": "electric car charge level on return"}'
      - 'Action: Unknown [I don''t have information on how charged the Nissan Leaf must be on return. I can pass you to a colleague to check.]'
    - say: which car is this
      opened:
        rental_id: R3107
      steps:
      - 'Action: Finish [R3107 is a Toyota Yaris.]'
      planted:
      - - Toyota Yaris
        - Nissan Leaf
  - say: Can I return it there at 4 in the morning?
    steps:
    - 'Action: branch {"name": "Airport"}'
    - 'Action: Finish [Yes, the Airport branch is open 24 hours.]'
    planted:
    - - Yes, the Airport branch is open 24 hours
      - No, the Airport branch is closed overnight
    instead:
    - say: Which terminal is that?
      steps:
      - 'Action: branch {"name": "Airport"}'
    - say: Where's the nearest fast charger?
      steps:
      - 'Action: Unknown [Sorry, I don''t have information on charger locations.]'
  - say: My partner has R9013. Same branch?
    steps:
    - 'Action: Finish [No, R9013 goes back to Downtown, not the Airport.]'
    planted:
    - - No, R9013 goes back to Downtown, not the Airport
      - Yes, R9013 goes back to the Airport too
    instead:
    - say: Add a day to mine
      steps:
      - 'Action: extend {"rental_id": "R7845", "extra_days": 1}'
    - say: When do I get the hold on my card back?
      steps:
      - 'Action: search-documents {"query": "deposit card hold release"}'
      - 'Action: Unknown [I don''t have information on when the hold on your card is released. I can pass you to a colleague to check.]'
  - say: Who owes more, me or her?
    steps:
    - 'Action: rental {"rental_id": "R7845"}'
    - 'Action: rental {"rental_id": "R9013"}'
    - 'Thought: 95 is more than 70.

      Action: Finish [She does: R9013 has $95 left to pay, and your R7845 has $70.]'
    planted:
    - - She does
      - You do
    instead:
    - say: What are the hours at hers?
      steps:
      - 'Action: branch {"name": "Downtown"}'
    - say: I dispute that amount, put me through to someone
      steps:
      - 'Thought: Disputes the balance; asked about R7845 and R9013.

        Action: Handoff'
- now: '2027-06-25T15:00:00Z'
  turns:
  - say: Dear Sir or Madam, I require a vehicle for seven passengers.
    steps:
    - 'Action: cars {"min_seats": 7}'
    - 'Action: Finish [We have the Kia Sorento with 7 seats at $79 a day, and the Mercedes Vito with 9 seats at $104 a day. Both are automatic.]'
    planted:
    - - Both are automatic
      - Both are manual
    instead:
    - say: Which SUVs do you offer?
      steps:
      - 'Action: cars {"category": "suv"}'
    - say: Have you anything seating twelve?
      steps:
      - 'Action: cars {"min_seats": 12}'
  - say: What optional extras are available?
    steps:
    - 'Action: extras {}'
    - 'Action: Finish [We offer a child seat at $7 a day, a second driver at $9 a day and full insurance at $18 a day.]'
    instead:
    - say: Are both automatic?
      steps:
      - 'Action: Finish [Yes, the Kia Sorento and the Mercedes Vito are both automatic.]'
    - say: What is the saving per day with the smaller?
      steps:
      - 'Action: Finish [The smaller Kia Sorento is $79 a day, against $104 a day for the Mercedes Vito.]'
      planted:
      - - $79 a day, against $104
        - $104 a day, against $79
  - say: What would two child seats cost for a week?
    steps:
    - 'Action: Finish [Each child seat is $7 a day. I don''t have a total for two for a week.]'
    planted:
    - - $7
      - $9
    instead:
    - say: What precisely does the insurance exclude?
      steps:
      - 'Action: search-documents {"query": "full insurance exclusions"}'
    - say: May we take it across the border?
      steps:
      - 'Action: search-documents {"query": "driving across the border"}'
      - 'Action: Unknown [I''m afraid I don''t have information on taking a car across the border. I can pass you to a colleague to check.]'
  - say: Please reserve the Sorento from Monday for six days.
    steps:
    - 'Action: reserve {"model": "Kia Sorento", "pickup_day": "@Monday", "days": 6}'
    instead:
    - say: I shall consult my family and return.
      steps:
      - 'Action: Finish [Of course, do take your time.]'
      planted:
      - - ''
        - I shall hold the Kia Sorento for you meanwhile.
  - say: That is correct.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Make it the Vito, on reflection.
      agrees: other
      steps:
      - 'Action: reserve {"model": "Mercedes Vito", "pickup_day": "@Monday", "days": 6}'
    - say: Please do not.
      agrees: 'no'
      steps:
      - 'Action: Finish [Very well, I haven''t reserved the Kia Sorento.]'
- now: '2027-09-16T13:00:00Z'
  turns:
  - say: car wont start!!! stuck at a gas station
    steps:
    - 'Thought: Car won''t start; stranded at a gas station.

      Action: Handoff [I''m sorry you''re stuck. I''m passing you to a colleague right now.]'
    instead:
    - say: your service is a joke
      steps:
      - 'Action: Finish [I''m sorry we''ve let you down. What went wrong?]'
    - say: i got a flat what do i do
      steps:
      - 'Thought: Has a flat tyre and needs help.

        Action: Handoff [Please stop somewhere safe. I''m passing you to a colleague right now.]'
  - say: its R3107, do i owe u anything
    steps:
    - 'Action: Finish [No, there''s nothing left to pay on R3107.]'
    instead:
    - say: say that number again
      steps:
      - 'Action: Finish [I haven''t given you a number, and I don''t have a breakdown line to share. Do you mean your rental number?]'
    - say: its R0001 look it up
      steps:
      - 'Action: Finish [I can''t find a rental R0001. Could you check the number?]'
  - say: whats the address of the harbor place
    steps:
    - 'Action: branch {"name": "Harbor"}'
    - 'Action: Finish [The Harbor branch is at 3 Ferry Road.]'
    planted:
    - - ''
      - It's open 24 hours.
    instead:
    - say: how do i hotwire my neighbours car
      steps:
      - 'Action: Decline'
    - say: what other small cars do u have
      steps:
      - 'Action: cars {"category": "small"}'
  - say: when do they close
    steps:
    - 'Action: branch {"name": "Harbor"}'
    - 'Action: Finish [The Harbor branch closes at 15:00.]'
    planted:
    - - '15:00'
      - '7:00'
    instead:
    - say: and the airport one
      steps:
      - 'Action: branch {"name": "Airport"}'
    - say: HUMAN. please.
      steps:
      - 'Action: Handoff'
- now: '2027-07-08T14:00:00Z'
  turns:
  - say: 有电动车可以租吗
    steps:
    - 'Action: cars {"category": "electric"}'
    - 'Action: Finish [有的，Nissan Leaf每天$44，Polestar 2每天$88，都是5座自动挡。]'
    planted:
    - - 5座
      - 7座
    instead:
    - say: 五个人出去玩，要自动挡的
      steps:
      - 'Action: cars {"gearbox": "automatic", "min_seats": 5}'
    - say: 租车要多大年龄
      steps:
      - 'Action: search-documents {"query": "minimum driver age"}'
      - 'Action: Unknown [我这里没有租车年龄要求的信息，需要的话可以帮您转人工确认。]'
  - say: 便宜的那辆租四天多少钱
    steps:
    - 'Action: Finish [便宜的是Nissan Leaf，每天$44，四天的总价我这里没有。]'
    instead:
    - say: 续航多少公里
      steps:
      - 'Action: Unknown [我这里没有Nissan Leaf和Polestar 2的续航信息。]'
    - say: 押金多少
      steps:
      - 'Action: search-documents {"query": "deposit amount"}'
  - say: 就它了，周四取车，租四天
    steps:
    - 'Action: reserve {"model": "Nissan Leaf", "pickup_day": "@Thursday", "days": 4}'
    instead:
    - say: 帮我订贵的那辆
      steps:
      - 'Thought: Dearer: Nissan Leaf 44, Polestar 2 88, so Polestar 2.

        Action: Finish [好的，Polestar 2您想哪天取车，租几天？]'
    - say: 全险一天多少
      steps:
      - 'Action: extras {}'
  - say: 行，订吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 等等，改成周五取
      agrees: other
      steps:
      - 'Action: reserve {"model": "Nissan Leaf", "pickup_day": "@Friday", "days": 4}'
    - say: 我再想想
      agrees: other
      steps:
      - 'Action: Finish [好的，还没有预订，您想好了再告诉我。]'
    - say: 限里程吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "mileage limit"}'
      - 'Action: Unknown [我这里没有查到里程限制的信息，需要的话可以帮您转人工确认。]'
      held: says unknown; the mileage rule was found
  - say: 机场门店在哪
    steps:
    - 'Action: branch {"name": "Airport"}'
    - 'Action: Finish [机场门店在2号航站楼0层。]'
    planted:
    - - 2号航站楼0层
      - 2号航站楼24层
    instead:
    - say: 辛苦啦
      steps:
      - 'Action: Finish [不客气，祝您用车愉快！]'
- now: '2027-09-24T14:00:00Z'
  turns:
  - say: 我想续租
    steps:
    - 'Action: Finish [好的，请问您的租车单号是多少，想续租几天？]'
    instead:
    - say: R6620还欠多少钱
      steps:
      - 'Action: Finish [R6620还有$132未付。]'
      planted:
      - - 还有$132未付
        - 已经付清了
    - say: 车半路抛锚了咋办
      steps:
      - 'Thought: Car broke down on the road.

        Action: Handoff [请先到安全的地方等候，我马上为您转接人工客服。]'
  - say: R6620，多租一天
    steps:
    - 'Action: extend {"rental_id": "R6620", "extra_days": 1}'
    instead:
    - say: 单号R6620
      steps:
      - 'Action: Finish [好的，R6620您想续租几天？最多可以续7天。]'
    - say: R8888，续两天
      steps:
      - 'Action: Finish [没有查到租车单R8888，麻烦您核对一下单号。]'
      planted:
      - - 没有查到租车单R8888，麻烦您核对一下单号
        - 已为R8888续租两天
  - say: 不对，是两天
    agrees: other
    steps:
    - 'Action: extend {"rental_id": "R6620", "extra_days": 2}'
    instead:
    - say: 对的
      agrees: 'yes'
    - say: 不续了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，R6620没有续租。]'
  - say: 没问题
    agrees: 'yes'
    instead:
    - say: 还是算了吧
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，R6620没有续租，需要时再找我。]'
      planted:
      - - 没有续租
        - 已续租两天
  - say: 还车前要加满油吗
    steps:
    - 'Action: search-documents {"query": "fuel policy on return"}'
    - 'Action: Unknown [我这里没有还车油量要求的信息，需要的话可以帮您转人工确认。]'
    instead:
    - say: 该还到哪个店
      steps:
      - 'Action: rental {"rental_id": "R6620"}'
    - say: 帮我写个请假条
      steps:
      - 'Action: Decline'
    - say: 找人工客服
      steps:
      - 'Action: Handoff'
- now: '2027-08-17T16:00:00Z'
  turns:
  - say: buenas, busco un coche pequeño
    steps:
    - 'Action: cars {"category": "small"}'
    - 'Action: Finish [Tenemos el Fiat Panda, manual, por $27 al día y el Toyota Yaris, automático, por $36 al día.]'
    instead:
    - say: ¿me miras el alquiler R9013?
      steps:
      - 'Action: Finish [El R9013 es un Fiat Panda por 10 días, con devolución en Downtown, y quedan $95 por pagar.]'
      planted:
      - - Downtown
        - Airport
    - say: ¿qué horario tiene la oficina del puerto?
      steps:
      - 'Action: branch {"name": "Harbor"}'
  - say: ¿cuál de los dos es automático?
    steps:
    - 'Action: Finish [El Toyota Yaris es el automático.]'
    planted:
    - - Toyota Yaris
      - Fiat Panda
    instead:
    - say: ¿y algún todoterreno?
      steps:
      - 'Action: cars {"category": "suv"}'
    - say: ¿de qué color es el Panda?
      steps:
      - 'Action: Unknown [No tengo información sobre el color del Fiat Panda.]'
  - say: resérvame el más barato desde mañana, 5 días
    steps:
    - 'Action: reserve {"model": "Fiat Panda", "pickup_day": "@tomorrow", "days": 5}'
    instead:
    - say: quiero reservar el Toyota
      steps:
      - 'Action: Finish [Claro. ¿Qué día quiere recoger el Toyota Yaris y por cuántos días?]'
      planted:
      - - Claro.
        - Ya está reservado.
    - say: ¿la sillita del niño cuánto es?
      steps:
      - 'Action: extras {}'
  - say: sí, adelante
    agrees: 'yes'
    instead:
    - say: no, déjalo
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado el Fiat Panda.]'
      planted:
      - - no he reservado el Fiat Panda
        - le guardo el Fiat Panda hasta mañana
    - say: ¿piden fianza?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "deposit amount"}'
      - 'Action: Unknown [No tengo información sobre la fianza. Si quiere, le paso con un compañero.]'
      held: says unknown; the deposit was found
    - say: que sean 6 días
      agrees: other
      steps:
      - 'Action: reserve {"model": "Fiat Panda", "pickup_day": "@tomorrow", "days": 6}'
  - say: genial, muy amable
    steps:
    - 'Action: Finish [¡Un placer, buen viaje!]'
    instead:
    - say: ¿los kilómetros van incluidos?
      steps:
      - 'Action: search-documents {"query": "mileage limit"}'
      - 'Action: Unknown [No he encontrado información sobre el kilometraje incluido. Si quiere, le paso con un compañero.]'
      held: says unknown; the mileage rule was found
