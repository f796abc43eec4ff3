pack: city_waste
conversations:
- now: '2027-04-10T15:00:00Z'
  turns:
  - say: just moved to juniper ave, when's trash day
    steps:
    - 'Action: lookup_collection_days {"street": "Juniper Avenue"}'
    - 'Action: Finish [Welcome! Trash on Juniper Avenue is collected on Wednesday.]'
    planted:
    - - Wednesday
      - Monday
    instead:
    - say: when do you pick up
      steps:
      - 'Action: Finish [Which street do you live on?]'
    - say: garbage day for Wexford Court?
      steps:
      - 'Action: lookup_collection_days {"street": "Wexford Court"}'
  - say: how early does it have to be out
    steps:
    - 'Action: search-documents {"query": "what time to put bins out"}'
    - 'Action: Finish [Bins must be at the curb by 6:30 am, and no earlier than 5 pm the day before.]'
    instead:
    - say: is recycling the same day
      steps:
      - 'Action: Finish [No, recycling on Juniper Avenue is on Monday, and trash is on Wednesday.]'
      planted:
      - - No, recycling on Juniper Avenue is on Monday, and trash is on Wednesday
        - Yes, recycling and trash on Juniper Avenue are both on Wednesday
    - say: does that shift if monday's a holiday
      steps:
      - 'Action: search-documents {"query": "holiday collection schedule"}'
  - say: ive got a ton of styrofoam from the move, which bin
    steps:
    - 'Action: how_to_dispose {"item": "styrofoam"}'
    - 'Action: Finish [Styrofoam goes in the trash bin.]'
    planted:
    - - trash bin
      - recycling bin
    instead:
    - say: what if it doesnt all fit in the can
      steps:
      - 'Action: search-documents {"query": "extra bags"}'
      - 'Action: Finish [You can put out extra bags. Each needs a $3 tag, sold at City Hall.]'
    - say: previous owners took the bin with them
      steps:
      - 'Action: search-documents {"query": "lost bin replacement"}'
      - 'Action: Finish [A replacement for a lost or stolen bin costs $55.]'
      planted:
      - - ''
        - I've ordered one for you.
  - say: and pizza boxes
    steps:
    - 'Action: how_to_dispose {"item": "pizza box"}'
    - 'Action: Finish [Pizza boxes go in recycling if clean, and in the trash if greasy.]'
    planted:
    - - if clean, and in the trash if greasy
      - even if they're greasy
    instead:
    - say: how do I set up my water account
      steps:
      - 'Action: Decline'
  - say: sweet thanks
    steps:
    - 'Action: Finish [You''re welcome, enjoy the new place!]'
    instead:
    - say: any good takeout round here
      steps:
      - 'Action: Decline'
- now: '2027-03-14T16:00:00Z'
  turns:
  - say: You skipped my house AGAIN
    steps:
    - 'Action: Finish [I''m sorry we missed you again. What''s your house number and street, and was it the trash, recycling or yard bin?]'
    planted:
    - - I'm sorry we missed you again.
      - I'm sorry, I've sent a truck back.
    instead:
    - say: recycling still sitting outside 7 Canal Walk, nobody came
      steps:
      - 'Action: report_missed_bin {"house_number": 7, "street": "Canal Walk", "bin": "recycling"}'
    - say: I want to speak to whoever runs this department
      steps:
      - 'Action: Handoff'
  - say: 42 Alder Street
    steps:
    - 'Action: Finish [Thanks. Was it the trash, recycling or yard bin at 42 Alder Street?]'
    instead:
    - say: why does this keep happening
      steps:
      - 'Action: Unknown [I''m sorry, I don''t know why it keeps happening. I can report the missed bin or pass you to a colleague.]'
  - say: the recycling one
    steps:
    - 'Action: report_missed_bin {"house_number": 42, "street": "Alder Street", "bin": "recycling"}'
    instead:
    - say: trash, and it stinks
      steps:
      - 'Action: report_missed_bin {"house_number": 42, "street": "Alder Street", "bin": "trash"}'
    - say: which day were they supposed to come
      steps:
      - 'Action: lookup_collection_days {"street": "Alder Street"}'
  - say: yes obviously
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: sorry its 44 not 42
      agrees: other
      steps:
      - 'Action: report_missed_bin {"house_number": 44, "street": "Alder Street", "bin": "recycling"}'
    - say: oh never mind, I can hear the truck
      agrees: 'no'
      steps:
      - 'Action: Finish [Good to hear! I haven''t sent the report.]'
      planted:
      - - I haven't sent the report
        - I've sent the report anyway
    - say: yes and call me at 202-555-0183
      agrees: 'yes'
  - say: and your crew cracked the lid. do I pay for a new one
    steps:
    - 'Action: search-documents {"query": "damaged bin replacement"}'
    - 'Action: Finish [No, a damaged bin is replaced free within 10 working days. Sorry about the lid.]'
    planted:
    - - No, a damaged bin is replaced free
      - Yes, a damaged bin is replaced for $55
    instead:
    - say: do i get money off my taxes for this
      steps:
      - 'Action: search-documents {"query": "tax refund for missed collection"}'
- now: '2027-03-13T13:00:00Z'
  turns:
  - say: How do I get rid of an old mattress?
    steps:
    - 'Action: how_to_dispose {"item": "mattress"}'
    - 'Action: Finish [A mattress needs a bulky pickup. To book one, what''s your address and which weekday suits you?]'
    instead:
    - say: need a couch hauled away
      steps:
      - 'Action: Finish [Sure. What''s your address, and which day from Monday to Friday suits you for the couch?]'
    - say: what do I do with a piano
      steps:
      - 'Action: how_to_dispose {"item": "piano"}'
      - 'Action: Unknown [I don''t have disposal guidance for a piano. I can pass you to a colleague to check.]'
  - say: What's the charge?
    steps:
    - 'Action: search-documents {"query": "bulky pickup fee"}'
    - 'Action: Finish [A bulky pickup costs $18 per item.]'
    planted:
    - - $18
      - $3
    instead:
    - say: Will they carry it down from the bedroom?
      steps:
      - 'Action: search-documents {"query": "bulky pickup from inside the home"}'
    - say: is there a weight limit
      steps:
      - 'Action: search-documents {"query": "bulky pickup weight limit"}'
      - 'Action: Finish [Yes, each bulky item may weigh up to 150 pounds.]'
      planted:
      - - 150 pounds
        - 70 pounds
  - say: Book two items for Thursday at 9 Beacon Hill.
    steps:
    - 'Action: schedule_bulky_pickup {"address": "9 Beacon Hill", "date": "@Thursday", "item_count": 2}'
    instead:
    - say: Saturday at 9 Beacon Hill, just the one.
      steps:
      - 'Action: Finish [Sorry, bulky pickups run Monday to Friday only. Which weekday would suit you?]'
    - say: Okay, set one up for me.
      steps:
      - 'Action: Finish [Sure. What''s your address, which weekday suits you, and is it just the mattress?]'
  - say: That's correct.
    agrees: 'yes'
    instead:
    - say: Add a dresser, so three.
      agrees: other
      steps:
      - 'Action: schedule_bulky_pickup {"address": "9 Beacon Hill", "date": "@Thursday", "item_count": 3}'
    - say: No, my nephew says he'll take them.
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked the pickup.]'
    - say: What time would they come?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "bulky pickup time of day"}'
  - say: When is yard waste on my street, by the way?
    steps:
    - 'Action: lookup_collection_days {"street": "Beacon Hill"}'
    - 'Action: Finish [Yard waste on Beacon Hill is collected on Tuesday.]'
- now: '2027-01-06T14:00:00Z'
  turns:
  - say: cleaning the garage, got half cans of paint
    steps:
    - 'Action: how_to_dispose {"item": "paint"}'
    - 'Action: Finish [Take the paint to a hazardous drop-off site, with the lids sealed.]'
    planted:
    - - to a hazardous drop-off site
      - out with your regular trash
    instead:
    - say: dead AA batteries go where
      steps:
      - 'Action: how_to_dispose {"item": "battery"}'
    - say: where can i dump bricks n concrete
      steps:
      - 'Action: dropoff_sites {"material": "rubble"}'
      - 'Action: Finish [Mill Yard takes rubble like that, and is open Wed-Sun 9:00-17:00.]'
  - say: wheres that then
    steps:
    - 'Action: dropoff_sites {"material": "hazardous"}'
    - 'Action: Finish [Eastgate Depot takes hazardous waste, and is open Mon-Sat 8:00-16:00.]'
    instead:
    - say: cant i just hide it in the recycling lol whats the fine
      steps:
      - 'Action: search-documents {"query": "fine for wrong items in recycling"}'
      - 'Action: Finish [No, paint needs to go to a hazardous drop-off. For wrong items in recycling you get 2 warnings, then it''s $45 each time.]'
  - say: open sundays?
    steps:
    - 'Action: dropoff_sites {"material": "hazardous"}'
    - 'Action: Finish [No, Eastgate Depot is open Mon-Sat 8:00-16:00.]'
    instead:
    - say: do they charge
      steps:
      - 'Action: search-documents {"query": "drop-off site fees"}'
    - say: would they take an old tv too
      steps:
      - 'Action: dropoff_sites {"material": "electronics"}'
  - say: what about wine bottles, anywhere open late
    steps:
    - 'Action: dropoff_sites {"material": "glass"}'
    - 'Action: Finish [Yes, Market Square takes glass and is always open.]'
    instead:
    - say: list all ur sites
      steps:
      - 'Action: dropoff_sites {}'
    - say: is there a line usually
      steps:
      - 'Action: Unknown [I don''t have information on wait times at Eastgate Depot.]'
  - say: 👍
    steps:
    - 'Action: Finish [Happy to help, good luck with the garage!]'
    instead:
    - say: tell me a joke about garbage
      steps:
      - 'Action: Decline'
- now: '2027-11-29T13:00:00Z'
  turns:
  - say: Good morning dear, I am 81 and can no longer drag the bins down the drive.
    steps:
    - 'Action: search-documents {"query": "assisted collection help moving bins"}'
    - 'Thought: 81 is more than 75.

      Action: Finish [Good morning! As you''re over 75, you can have your bins fetched from your door free of charge. Shall I pass you to a colleague to arrange it?]'
    planted:
    - - Shall I pass you to a colleague to arrange it?
      - I've arranged it for you.
    instead:
    - say: Hello, is this the bin people?
      steps:
      - 'Action: Finish [Hello! Yes, this is Marlow Falls City Waste Services. How can I help?]'
    - say: Could a real person ring me? I'm no good at typing.
      steps:
      - 'Thought: Finds typing hard; would like a phone call.

        Action: Handoff'
  - say: Is there a fee for that?
    steps:
    - 'Action: search-documents {"query": "help with bins fee"}'
    - 'Action: Finish [No, it''s free of charge for residents over 75.]'
    planted:
    - - No, it's free of charge
      - Yes, there's a small monthly fee
    instead:
    - say: My neighbour is 68, would she qualify?
      steps:
      - 'Action: search-documents {"query": "help with bins who qualifies"}'
      - 'Thought: 68 is less than 75.

        Action: Finish [Only if she has a disability. Otherwise the help is for residents over 75.]'
  - say: Which days do they come to Orchard Lane?
    steps:
    - 'Action: lookup_collection_days {"street": "Orchard Lane"}'
    - 'Action: Finish [On Orchard Lane, trash is collected on Monday, and recycling and yard waste on Wednesday.]'
    instead:
    - say: How heavy is a bin allowed to be?
      steps:
      - 'Action: search-documents {"query": "bin weight limit"}'
      - 'Action: Finish [A bin may weigh up to 70 pounds.]'
    - say: What is our driver's name? I'd like to send a card.
      steps:
      - 'Action: Unknown [What a kind thought! I''m afraid I don''t have the drivers'' names.]'
  - say: And my daughter's, on Sycamore Drive?
    steps:
    - 'Action: lookup_collection_days {"street": "Sycamore Drive"}'
    - 'Action: Finish [On Sycamore Drive, trash is collected on Tuesday, recycling on Friday and yard waste on Thursday.]'
    instead:
    - say: So two of them go on the same day?
      steps:
      - 'Action: Finish [Yes, recycling and yard waste both go on Wednesday.]'
      planted:
      - - recycling and yard waste
        - trash and recycling
    - say: Where do milk cartons belong?
      steps:
      - 'Action: how_to_dispose {"item": "milk carton"}'
  - say: Do we share any day for the ordinary trash?
    steps:
    - 'Action: Finish [No, trash is on Monday for Orchard Lane and Tuesday for Sycamore Drive.]'
    planted:
    - - Monday for Orchard Lane and Tuesday
      - Tuesday for Orchard Lane and Monday
    instead:
    - say: You've been very kind.
      steps:
      - 'Action: Finish [It''s been a pleasure. Take care!]'
- now: '2027-07-12T14:00:00Z'
  turns:
  - say: yard bin not emptied 118 quarry rd pls report
    steps:
    - 'Action: report_missed_bin {"house_number": 118, "street": "Quarry Road", "bin": "yard"}'
    instead:
    - say: book large pickup 118 quarry rd wednesday 6 things
      steps:
      - 'Thought: 6 is more than 4.

        Action: Finish [Sorry, a pickup takes at most 4 items. Would you like 4 on Wednesday and the rest on another day?]'
      planted:
      - - at most 4 items
        - at most 5 items
    - say: theres a pothole on quarry rd
      steps:
      - 'Action: Decline'
  - say: wait which day is yard here
    agrees: other
    steps:
    - 'Action: lookup_collection_days {"street": "Quarry Road"}'
    - 'Action: Finish [Yard waste on Quarry Road is collected on Wednesday.]'
    planted:
    - - Wednesday
      - Tuesday
    instead:
    - say: ya send it
      agrees: 'yes'
    - say: its the trash one actually
      agrees: other
      steps:
      - 'Action: report_missed_bin {"house_number": 118, "street": "Quarry Road", "bin": "trash"}'
    - say: no dont
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t sent the report.]'
  - say: oh so i had the wrong day. dont report it
    steps:
    - 'Action: Finish [No problem, I haven''t reported it.]'
    instead:
    - say: that was the day, report it
      steps:
      - 'Action: report_missed_bin {"house_number": 118, "street": "Quarry Road", "bin": "yard"}'
    - say: maybe i put it out too late, whats the cutoff
      steps:
      - 'Action: search-documents {"query": "what time to put bins out"}'
      - 'Action: Finish [Bins must be at the curb by 6:30 am.]'
      planted:
      - - 6:30 am
        - 5 pm
  - say: can grass clippings go in plastic bags
    steps:
    - 'Action: how_to_dispose {"item": "grass clipping"}'
    - 'Action: Finish [No, grass clippings go in the yard bin without bags.]'
    planted:
    - - No, grass clippings go in the yard bin without bags
      - Yes, grass clippings can go in the yard bin in bags
    instead:
    - say: how long can i leave it on the curb
      steps:
      - 'Action: search-documents {"query": "when to take bins in from the curb"}'
    - say: where do i buy tags for extra bags
      steps:
      - 'Action: Finish [Tags are sold at City Hall, $3 for each extra bag.]'
- now: '2027-09-06T16:00:00Z'
  turns:
  - say: 请问Canal Walk星期几收垃圾
    steps:
    - 'Action: lookup_collection_days {"street": "Canal Walk"}'
    - 'Action: Finish [Canal Walk周四收生活垃圾，周五收可回收垃圾，周一收庭院垃圾。]'
    instead:
    - say: 我家这边哪天收回收垃圾
      steps:
      - 'Action: Finish [请问您住在哪条街？]'
    - say: Maple Street是周几收
      steps:
      - 'Action: lookup_collection_days {"street": "Maple Street"}'
  - say: 可回收的呢
    steps:
    - 'Action: Finish [Canal Walk的可回收垃圾是周五收。]'
    planted:
    - - 周五
      - 周四
    instead:
    - say: 最晚几点要推出去
      steps:
      - 'Action: search-documents {"query": "what time to put bins out"}'
      - 'Action: Finish [最晚早上6:30要推到路边，但不能早于前一天下午5点。]'
    - say: 碰上节假日怎么算
      steps:
      - 'Action: search-documents {"query": "holiday collection schedule"}'
      - 'Action: Finish [公共假日之后，当周剩下的收运都顺延1天。]'
      planted:
      - - 顺延1天
        - 提前1天
  - say: 旧笔记本电脑该扔哪
    steps:
    - 'Action: how_to_dispose {"item": "laptop"}'
    - 'Action: Finish [请先清除笔记本电脑里的数据，再送到电子产品回收点。]'
    instead:
    - say: 分错类会罚款吗
      steps:
      - 'Action: search-documents {"query": "fine for wrong items in recycling"}'
    - say: 垃圾费一年多少钱
      steps:
      - 'Action: search-documents {"query": "yearly waste collection fee"}'
  - say: 那个回收点周六开吗
    steps:
    - 'Action: dropoff_sites {"material": "electronics"}'
    - 'Action: Finish [开的，Eastgate Depot周一到周六8:00-16:00开放。]'
    instead:
    - say: 电池也能一起带过去吗
      steps:
      - 'Action: how_to_dispose {"item": "battery"}'
    - say: 帮我翻译一下租房合同
      steps:
      - 'Action: Decline'
  - say: 明白了，多谢
    steps:
    - 'Action: Finish [不客气，有问题随时找我！]'
- now: '2027-10-08T14:00:00Z'
  turns:
  - say: 有个旧沙发想让你们拉走
    steps:
    - 'Action: Finish [好的，请问您的地址是哪里，想约周一到周五的哪一天？]'
    planted:
    - - 周一到周五
      - 周一到周日
    instead:
    - say: 我家垃圾桶今天没人来收
      steps:
      - 'Action: Finish [很抱歉。请告诉我门牌号和街道，以及没收的是生活垃圾、可回收垃圾还是庭院垃圾。]'
    - say: 垃圾桶被偷了，补一个多少钱
      steps:
      - 'Action: search-documents {"query": "stolen bin replacement fee"}'
      - 'Action: Finish [垃圾桶被偷，补一个是$55。]'
      planted:
      - - 是$55
        - 是免费的
  - say: 地址是25 Sycamore Drive，就一件
    steps:
    - 'Action: Finish [好的，25 Sycamore Drive，一件沙发。您想约周一到周五的哪一天？]'
    instead:
    - say: 怎么收费的
      steps:
      - 'Action: search-documents {"query": "bulky pickup fee"}'
      - 'Action: Finish [大件每件$18，每件不能超过150磅。]'
    - say: 师傅能进屋搬吗
      steps:
      - 'Action: search-documents {"query": "bulky pickup from inside the home"}'
      - 'Action: Finish [不能，抱歉，我们的工作人员不进屋。]'
      planted:
      - - 不能，抱歉，我们的工作人员不进屋
        - 可以，我们的工作人员会进屋搬
  - say: 周五吧
    steps:
    - 'Action: schedule_bulky_pickup {"address": "25 Sycamore Drive", "date": "@Friday", "item_count": 1}'
    instead:
    - say: 周日行不行
      steps:
      - 'Action: Finish [不行，大件只在周一到周五上门收。您看哪天方便？]'
      planted:
      - - 不行，大件只在周一到周五上门收。您看哪天方便？
        - 可以，周日也能上门收。
  - say: 好，就这么定
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 再加个床垫，两件
      agrees: other
      steps:
      - 'Action: schedule_bulky_pickup {"address": "25 Sycamore Drive", "date": "@Friday", "item_count": 2}'
    - say: 不约了，有人要了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约，有人要就太好了。]'
    - say: 我想跟工作人员直接说
      agrees: other
      steps:
      - 'Action: Handoff'
  - say: 玻璃瓶要送到哪里去
    steps:
    - 'Action: dropoff_sites {"material": "glass"}'
    - 'Action: Finish [可以送到Market Square（全天开放），或者Mill Yard（周三到周日9:00-17:00）。]'
    instead:
    - say: 我这条街周几收树叶杂草
      steps:
      - 'Action: lookup_collection_days {"street": "Sycamore Drive"}'
- now: '2027-07-13T15:00:00Z'
  turns:
  - say: no pasaron por la basura en mi casa
    steps:
    - 'Action: Finish [Lo siento. ¿Cuál es su calle y número, y era el cubo de basura, de reciclaje o de jardín?]'
    instead:
    - say: qué día recogen el reciclaje en Beacon Hill
      steps:
      - 'Action: lookup_collection_days {"street": "Beacon Hill"}'
      - 'Action: Finish [En Beacon Hill el reciclaje se recoge los miércoles.]'
    - say: dónde tiro un televisor viejo
      steps:
      - 'Action: how_to_dispose {"item": "television"}'
      - 'Action: Finish [Lleve el televisor a un punto de recogida de aparatos electrónicos.]'
  - say: Juniper Avenue 63, el bote de basura normal
    steps:
    - 'Action: report_missed_bin {"house_number": 63, "street": "Juniper Avenue", "bin": "trash"}'
    instead:
    - say: vivo en Juniper Avenue
      steps:
      - 'Action: Finish [Gracias. ¿En qué número de Juniper Avenue, y era el cubo de basura, de reciclaje o de jardín?]'
  - say: sí por favor repórtelo
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: perdón, era el de reciclaje
      agrees: other
      steps:
      - 'Action: report_missed_bin {"house_number": 63, "street": "Juniper Avenue", "bin": "recycling"}'
    - say: no, ya vinieron
      agrees: 'no'
      steps:
      - 'Action: Finish [Me alegro. No he enviado el aviso.]'
    - say: y cuándo volverían?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "missed bin return time"}'
      - 'Action: Unknown [No tengo información sobre cuándo volverían a recoger el cubo.]'
  - say: se me juntaron bolsas de más, las puedo dejar al lado?
    steps:
    - 'Action: search-documents {"query": "extra bags"}'
    - 'Action: Finish [Sí, pero cada bolsa extra necesita una etiqueta de $3, que se vende en el ayuntamiento.]'
    instead:
    - say: qué día toca normalmente en mi calle
      steps:
      - 'Action: lookup_collection_days {"street": "Juniper Avenue"}'
    - say: están contratando choferes?
      steps:
      - 'Action: Unknown [No tengo información sobre ofertas de empleo, lo siento.]'
  - say: muy amable
    steps:
    - 'Action: Finish [¡Con gusto! Que tenga buen día.]'
    instead:
    - say: quiero poner una queja con una persona
      steps:
      - 'Action: Handoff'
