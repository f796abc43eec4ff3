pack: hair_salon
conversations:
- now: '2027-10-07T14:00:00Z'
  turns:
  - say: how much for balayage
    steps:
    - 'Action: getServicePrice {"service": "balayage"}'
    - 'Action: Finish [Balayage is 165 dollars and takes about 150 minutes.]'
    planted:
    - - 165 dollars
      - 150 dollars
    instead:
    - say: do yall do perms
      steps:
      - 'Action: getServicePrice {"service": "perm"}'
    - say: whats a haircut run these days
      steps:
      - 'Action: getServicePrice {"service": "cut"}'
  - say: is Noor any good at that
    steps:
    - 'Action: getStylist {"stylist": "Noor"}'
    - 'Action: Finish [Yes, Noor specializes in color and balayage, and has 11 years of experience.]'
    planted:
    - - ''
      - Noor has won several awards for it.
    instead:
    - say: and how long am i in the chair
      steps:
      - 'Action: Finish [Balayage takes about 150 minutes.]'
    - say: do i need that allergy skin thing first
      steps:
      - 'Action: search-documents {"query": "allergy patch test color"}'
      - 'Action: Unknown [I don''t have information on allergy tests. I can pass you to a colleague to check.]'
      held: says unknown; the patch test rule was found
  - say: when's she free thurs
    steps:
    - 'Action: findOpenings {"weekday": "Thursday", "stylist": "Noor"}'
    - 'Action: Finish [Noor is free on Thursday at 14:00.]'
    instead:
    - say: what days is she in
      steps:
      - 'Action: getStylist {"stylist": "Noor"}'
  - say: ok grab that for me, Kayleigh Burns
    steps:
    - 'Action: bookAppointment {"stylist": "Noor", "weekday": "Thursday", "time": "14:00", "client_name": "Kayleigh Burns"}'
    instead:
    - say: anything saturday instead
      steps:
      - 'Action: findOpenings {"weekday": "Saturday", "stylist": "Noor"}'
    - say: what brand of dye do u use
      steps:
      - 'Action: search-documents {"query": "hair dye brand"}'
      - 'Action: Unknown [Sorry, I don''t have which brand of dye we use. I can pass you to a colleague if you like.]'
  - say: yesss
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: wait do saturday at 3 with her
      agrees: other
      steps:
      - 'Action: bookAppointment {"stylist": "Noor", "weekday": "Saturday", "time": "15:00", "client_name": "Kayleigh Burns"}'
    - say: no sorry, payday's next week
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing was booked. Just message when you''re ready.]'
    - say: can i pay by card tho
      agrees: other
      steps:
      - 'Action: search-documents {"query": "payment card"}'
- now: '2027-05-06T16:00:00Z'
  turns:
  - say: Need a clipper cut. Can I just show up?
    steps:
    - 'Action: search-documents {"query": "walk-ins"}'
    - 'Action: Unknown [I don''t have information on walk-ins, but I can look for an appointment. Which day suits you?]'
    held: says unknown; the walk-in rule was found
    instead:
    - say: Who is free on Friday?
      steps:
      - 'Action: findOpenings {"weekday": "Friday"}'
    - say: Tell me about Mateo.
      steps:
      - 'Action: getStylist {"stylist": "Mateo"}'
  - say: Price?
    steps:
    - 'Action: getServicePrice {"service": "clipper"}'
    - 'Action: Finish [A clipper cut is 26 dollars.]'
    instead:
    - say: What's your address?
      steps:
      - 'Action: search-documents {"query": "salon address location"}'
      - 'Action: Unknown [Sorry, I don''t have our address here. I can pass you to a colleague for it.]'
  - say: Book me with Mateo on Tuesday.
    steps:
    - 'Action: findOpenings {"weekday": "Tuesday", "stylist": "Mateo"}'
    - 'Action: Finish [Mateo is free on Tuesday at 16:30. If that suits you, what name should I book it under?]'
    planted:
    - - Mateo is free
      - You're booked with Mateo
    instead:
    - say: Does he have anything Monday?
      steps:
      - 'Action: Finish [Which stylist do you mean?]'
  - say: 4:30 pm. Name's Walt Jensen.
    steps:
    - 'Action: bookAppointment {"stylist": "Mateo", "weekday": "Tuesday", "time": "16:30", "client_name": "Walt Jensen"}'
    instead:
    - say: What times does he have?
      steps:
      - 'Action: findOpenings {"weekday": "Tuesday", "stylist": "Mateo"}'
  - say: Correct.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: No. I'll walk in.
      agrees: 'no'
      steps:
      - 'Action: Finish [Okay, nothing was booked. I can''t promise a free spot if you walk in.]'
    - say: Make it Friday 12:30.
      agrees: other
      steps:
      - 'Action: bookAppointment {"stylist": "Mateo", "weekday": "Friday", "time": "12:30", "client_name": "Walt Jensen"}'
    - say: Yes. Do students get anything off on that day?
      agrees: 'yes'
- now: '2027-07-13T14:00:00Z'
  turns:
  - say: my 6 year old cut her own bangs 🙈 what do you charge for kids
    steps:
    - 'Action: getServicePrice {"service": "kids"}'
    - 'Action: Finish [Oh no, it happens! A kids haircut is 19 dollars and takes about 25 minutes.]'
    instead:
    - say: hello hello, happy to have found you guys
      steps:
      - 'Action: Finish [Hello, we''re happy you found us too! How can I help?]'
  - say: she has really curly hair, is Tess the right one
    steps:
    - 'Action: getStylist {"stylist": "Tess"}'
    - 'Action: Finish [Yes, Tess specializes in curly hair, and has 8 years of experience.]'
    planted:
    - - Yes, Tess specializes in curly hair
      - No, Tess specializes in straight hair
    instead:
    - say: is Brianna still working there
      steps:
      - 'Action: getStylist {"stylist": "Brianna"}'
    - say: do you have toys or cartoons for them
      steps:
      - 'Action: search-documents {"query": "toys cartoons for children"}'
  - say: what's open saturday
    steps:
    - 'Action: findOpenings {"weekday": "Saturday"}'
    - 'Action: Finish [On Saturday, Tess is free at 09:00, Mateo at 11:00 and Noor at 15:00.]'
    instead:
    - say: does she have a wednesday spot
      steps:
      - 'Action: findOpenings {"weekday": "Wednesday", "stylist": "Tess"}'
  - say: which of those is earliest
    steps:
    - 'Action: findOpenings {"weekday": "Saturday"}'
    - 'Thought: Earliest: Tess 09:00, Mateo 11:00, Noor 15:00, so Tess.

      Action: Finish [The earliest is Tess, at 09:00 on Saturday.]'
    planted:
    - - Tess
      - Mateo
    instead:
    - say: and if my blow-dry is added what's the total
      steps:
      - 'Action: getServicePrice {"service": "blow"}'
    - say: thanks so much, gotta run
      steps:
      - 'Action: Finish [You''re welcome, have a good day!]'
      planted:
      - - ''
        - You're booked with Tess on Saturday.
- now: '2027-02-10T14:00:00Z'
  turns:
  - say: I had my hair done four days ago and it's lopsided.
    steps:
    - 'Action: search-documents {"query": "unhappy with haircut redo"}'
    - 'Thought: Hair done four days ago is lopsided.

      Action: Handoff'
    instead:
    - say: I want a refund for yesterday's color.
      steps:
      - 'Thought: Wants a refund for yesterday''s color.

        Action: Handoff'
  - say: Fine. Who has time on Thursday?
    steps:
    - 'Action: findOpenings {"weekday": "Thursday"}'
    - 'Action: Finish [On Thursday, Noor is free at 14:00 and Tess at 18:00.]'
    instead:
    - say: And that costs me nothing?
      steps:
      - 'Action: search-documents {"query": "free fix redo"}'
    - say: Let me speak to the owner.
      steps:
      - 'Thought: Unhappy with a lopsided cut; asks for the owner.

        Action: Handoff'
  - say: How experienced is the one at 6?
    steps:
    - 'Action: getStylist {"stylist": "Tess"}'
    - 'Action: Finish [Tess has 8 years of experience.]'
    planted:
    - - 8 years
      - 18 years
    instead:
    - say: Which of the two has been doing it longer?
      steps:
      - 'Action: getStylist {"stylist": "Noor"}'
  - say: Put me down with her then. Marguerite Doyle.
    steps:
    - 'Action: bookAppointment {"stylist": "Tess", "weekday": "Thursday", "time": "18:00", "client_name": "Marguerite Doyle"}'
    instead:
    - say: Nothing on Sunday?
      steps:
      - 'Action: findOpenings {"weekday": "Sunday"}'
  - say: Actually no, I'll think about it.
    agrees: 'no'
    steps:
    - 'Action: Finish [Of course, nothing was booked. Just let me know when you''ve decided.]'
    planted:
    - - nothing was booked
      - I've held the slot for you
    instead:
    - say: Yes, and I hope it's better this time.
      agrees: 'yes'
    - say: Change it to Wednesday at 11:15, please.
      agrees: other
      steps:
      - 'Action: bookAppointment {"stylist": "Tess", "weekday": "Wednesday", "time": "11:15", "client_name": "Marguerite Doyle"}'
- now: '2027-09-15T15:00:00Z'
  turns:
  - say: hello i want know price of keratin
    steps:
    - 'Action: getServicePrice {"service": "keratin"}'
    - 'Action: Finish [Keratin smoothing is 210 dollars.]'
    planted:
    - - ''
      - It lasts six months.
    instead:
    - say: how much it cost
      steps:
      - 'Action: Finish [Which service would you like the price of?]'
    - say: you sell wigs?
      steps:
      - 'Action: search-documents {"query": "wigs for sale"}'
      - 'Action: Unknown [Sorry, I have no information about wigs.]'
  - say: it take more time than root color?
    steps:
    - 'Action: getServicePrice {"service": "root"}'
    - 'Thought: 120 is more than 80.

      Action: Finish [Yes, keratin smoothing takes about 120 minutes, and root color about 80.]'
    planted:
    - - Yes, keratin smoothing takes about 120 minutes, and root color about 80
      - No, keratin smoothing takes about 80 minutes, and root color about 120
    instead:
    - say: is discount for university
      steps:
      - 'Action: Finish [Yes, students get 15% off on Tuesdays and Wednesdays, with an ID.]'
      planted:
      - - on Tuesdays and Wednesdays
        - every day
    - say: how many month it stays
      steps:
      - 'Action: Unknown [Sorry, I don''t have how many months keratin smoothing lasts.]'
  - say: can you correct my english in letter for my landlord
    steps:
    - 'Action: Decline'
    instead:
    - say: i can give tip with card?
      steps:
      - 'Action: search-documents {"query": "tip by card"}'
  - say: ok no problem. where is salon
    steps:
    - 'Action: search-documents {"query": "salon address location"}'
    - 'Action: Unknown [Sorry, I don''t have our address here. I can pass you to a colleague for it.]'
    instead:
    - say: ok. tuesday you have free time?
      steps:
      - 'Action: findOpenings {"weekday": "Tuesday"}'
      - 'Action: Finish [Yes, on Tuesday Noor is free at 10:00 and Mateo at 16:30.]'
    - say: thank you, bye bye
      steps:
      - 'Action: Finish [You''re welcome, bye!]'
- now: '2027-08-10T14:00:00Z'
  turns:
  - say: can i get an appointment
    steps:
    - 'Action: Finish [Of course! Which day suits you?]'
    planted:
    - - Of course!
      - Of course, you're booked in!
    instead:
    - say: book Tess sunday 10am for Jo Park
      steps:
      - 'Action: bookAppointment {"stylist": "Tess", "weekday": "Sunday", "time": "10:00", "client_name": "Jo Park"}'
  - say: saturday, whoever's free late morning
    steps:
    - 'Action: findOpenings {"weekday": "Saturday"}'
    - 'Action: Finish [Mateo is free on Saturday at 11:00. If that suits you, what name should I book it under?]'
    planted:
    - - Mateo
      - Noor
    instead:
    - say: is Mateo around wednesday
      steps:
      - 'Action: findOpenings {"weekday": "Wednesday", "stylist": "Mateo"}'
    - say: how long is a blow dry
      steps:
      - 'Action: getServicePrice {"service": "blow"}'
  - say: yeah the 11 oclock, its for Andre Silva
    steps:
    - 'Action: bookAppointment {"stylist": "Mateo", "weekday": "Saturday", "time": "11:00", "client_name": "Andre Silva"}'
    instead:
    - say: whats that stylist known for
      steps:
      - 'Action: getStylist {"stylist": "Mateo"}'
  - say: sounds good lock it in
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: oops it's spelled Andrei
      agrees: other
      steps:
      - 'Action: bookAppointment {"stylist": "Mateo", "weekday": "Saturday", "time": "11:00", "client_name": "Andrei Silva"}'
    - say: nvm cant make it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing was booked.]'
    - say: is there an elevator? im on crutches
      agrees: other
      steps:
      - 'Action: search-documents {"query": "elevator accessibility"}'
- now: '2027-07-25T16:00:00Z'
  turns:
  - say: 请问 balayage 多少钱
    steps:
    - 'Action: getServicePrice {"service": "balayage"}'
    - 'Action: Finish [Balayage 是 165 美元，大约需要 150 分钟。]'
    instead:
    - say: 你们能接发吗
      steps:
      - 'Action: getServicePrice {"service": "extensions"}'
      - 'Action: Finish [抱歉，我们的服务项目里没有查到接发。]'
    - say: 店在哪儿啊
      steps:
      - 'Action: search-documents {"query": "salon address location"}'
  - say: 要做多久
    steps:
    - 'Action: Finish [Balayage 大约需要 150 分钟。]'
    instead:
    - say: 第一次染发用不用先做皮试
      steps:
      - 'Action: search-documents {"query": "allergy patch test color"}'
      - 'Action: Unknown [抱歉，我没有查到染发前是否需要皮试。需要的话可以帮您转人工确认。]'
      held: says unknown; the patch test rule was found
    - say: 比 root color 贵多少
      steps:
      - 'Action: getServicePrice {"service": "root"}'
  - say: Noor 擅长什么
    steps:
    - 'Action: getStylist {"stylist": "Noor"}'
    - 'Action: Finish [Noor 擅长染发和 balayage，有 11 年经验。]'
    planted:
    - - 染发和 balayage
      - 卷发造型
    instead:
    - say: 有会说中文的发型师吗
      steps:
      - 'Action: search-documents {"query": "stylist languages Chinese"}'
      - 'Action: Unknown [抱歉，我没有查到发型师会不会说中文。需要的话可以帮您转人工确认。]'
  - say: 她周二有空吗
    steps:
    - 'Action: findOpenings {"weekday": "Tuesday", "stylist": "Noor"}'
    - 'Action: Finish [有，Noor 周二 10:00 有空。]'
    instead:
    - say: 学生有优惠没
      steps:
      - 'Action: search-documents {"query": "student discount"}'
      - 'Action: Unknown [抱歉，我没有查到学生优惠的信息。需要的话可以帮您转人工确认。]'
      held: says unknown; the student discount was found
    - say: 找个真人跟我说吧
      steps:
      - 'Action: Handoff'
- now: '2027-11-08T13:00:00Z'
  turns:
  - say: 帮我约周六早上九点的Tess
    steps:
    - 'Action: Finish [好的，请问用什么姓名预约？]'
    instead:
    - say: 周三谁有空
      steps:
      - 'Action: findOpenings {"weekday": "Wednesday"}'
  - say: 名字写林晓彤
    steps:
    - 'Action: bookAppointment {"stylist": "Tess", "weekday": "Saturday", "time": "09:00", "client_name": "林晓彤"}'
    instead:
    - say: 她做几年了？
      steps:
      - 'Action: getStylist {"stylist": "Tess"}'
  - say: 等等，换成周四晚上六点吧
    agrees: other
    steps:
    - 'Action: bookAppointment {"stylist": "Tess", "weekday": "Thursday", "time": "18:00", "client_name": "林晓彤"}'
    instead:
    - say: 好的没问题
      agrees: 'yes'
    - say: 算了不约了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有为您预约，需要时再找我。]'
  - say: 嗯，确认
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 我再想想
      agrees: other
      steps:
      - 'Action: Finish [好的，目前还没有预约，您想好了再告诉我。]'
      planted:
      - - 目前还没有预约
        - 位置已经给您留好了
    - say: 可以，能刷卡吧？
      agrees: 'yes'
  - say: 剪得不满意怎么办
    steps:
    - 'Action: search-documents {"query": "unhappy with haircut redo"}'
    - 'Action: Unknown [抱歉，我没有查到剪得不满意时怎么处理。需要的话可以帮您转人工确认。]'
    held: says unknown; the free adjustment was found
    instead:
    - say: 顺便推荐只股票呗
      steps:
      - 'Action: Decline'
- now: '2027-01-14T16:00:00Z'
  turns:
  - say: hola! quién tiene hueco el viernes?
    steps:
    - 'Action: findOpenings {"weekday": "Friday"}'
    - 'Action: Finish [¡Hola! Mateo tiene hueco el viernes a las 12:30.]'
    planted:
    - - ''
      - Ya te lo he reservado.
    instead:
    - say: cuánto sale un corte para niño
      steps:
      - 'Action: getServicePrice {"service": "kids"}'
    - say: atienden sin cita?
      steps:
      - 'Action: search-documents {"query": "walk-ins"}'
      - 'Action: Unknown [No tengo información sobre si atendemos sin cita, pero puedo buscarte un hueco. ¿Qué día te va bien?]'
      held: says unknown; the walk-in rule was found
  - say: y él en qué es especialista
    steps:
    - 'Action: getStylist {"stylist": "Mateo"}'
    - 'Action: Finish [Mateo es especialista en degradados y barbas.]'
    instead:
    - say: y el martes?
      steps:
      - 'Action: findOpenings {"weekday": "Tuesday"}'
    - say: hacen manicura también?
      steps:
      - 'Action: getServicePrice {"service": "manicure"}'
  - say: vale, apúntame con él a esa hora, soy Rubén Ortiz
    steps:
    - 'Action: bookAppointment {"stylist": "Mateo", "weekday": "Friday", "time": "12:30", "client_name": "Rubén Ortiz"}'
    instead:
    - say: qué precio tiene el clipper cut
      steps:
      - 'Action: getServicePrice {"service": "clipper"}'
  - say: claro que sí
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: uy no, trabajo a esa hora
      agrees: 'no'
      steps:
      - 'Action: Finish [Sin problema, no he reservado nada. ¿Miro otro día?]'
    - say: mejor el sábado a las 11
      agrees: other
      steps:
      - 'Action: bookAppointment {"stylist": "Mateo", "weekday": "Saturday", "time": "11:00", "client_name": "Rubén Ortiz"}'
    - say: se puede pagar en efectivo?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "payment cash"}'
