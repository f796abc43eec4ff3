pack: museum
conversations:
- now: '2027-11-23T15:00:00Z'
  turns:
  - say: bringing two 6 year olds, what will they actually enjoy
    steps:
    - 'Action: browse_highlights {"for_children": true}'
    - 'Action: Finish [Try the Blue Whale Skeleton in the Great Hall, the Diving Bell in Room 2 and the Giant Squid in Room 4.]'
    planted:
    - - Diving Bell in Room 2
      - Diving Bell in Room 4
    instead:
    - say: rainy day with toddlers, how much to get in
      steps:
      - 'Action: admission {}'
    - say: any animal stuff for kids
      steps:
      - 'Action: browse_highlights {"theme": "nature", "for_children": true}'
  - say: how old is that first one
    steps:
    - 'Action: find_exhibit {"name": "whale"}'
    - 'Action: Finish [The Blue Whale Skeleton dates from 1891.]'
    instead:
    - say: just the boaty things please
      steps:
      - 'Action: browse_highlights {"theme": "ships", "for_children": true}'
      - 'Action: Finish [For children, there''s the Diving Bell in Room 2 and the Viking Longboat in the Boat Shed.]'
      planted:
      - - ''
        - They can climb inside both.
    - say: somewhere to feed them lunch?
      steps:
      - 'Action: search-documents {"query": "cafe lunch food"}'
  - say: any tours saturday
    steps:
    - 'Action: tours_on {"weekday": "Saturday"}'
    - 'Action: Finish [Yes, Little Pirates at 10:30 for €4 each, and Deep Sea at 14:00 for €7 each.]'
    planted:
    - - 10:30 for €4
      - 10:30 for €7
    instead:
    - say: can we get a buggy up to all the floors
      steps:
      - 'Action: search-documents {"query": "pushchair access lifts"}'
      - 'Action: Unknown [Sorry, I don''t have any information on buggy access to the floors.]'
  - say: the pirate one for 3 of us
    steps:
    - 'Action: reserve_tour {"tour": "Little Pirates", "weekday": "Saturday", "people": 3}'
    instead:
    - say: can 4 of us do the afternoon one
      steps:
      - 'Action: tours_on {"weekday": "Saturday"}'
      - 'Thought: 4 is more than 2.

        Action: Finish [No, Deep Sea at 14:00 has only 2 places left. Little Pirates at 10:30 has 10.]'
      planted:
      - - No, Deep Sea at 14:00 has only 2 places left
        - Yes, Deep Sea at 14:00 has room for all 4
    - say: what about the next day
      steps:
      - 'Action: tours_on {"weekday": "Sunday"}'
  - say: lovely yes
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: oh make it 4, granny's coming
      agrees: other
      steps:
      - 'Action: reserve_tour {"tour": "Little Pirates", "weekday": "Saturday", "people": 4}'
    - say: no they'll never sit through it
      agrees: 'no'
      steps:
      - 'Action: Finish [Fair enough! I haven''t reserved it.]'
    - say: do the kids have to pay for it too?
      agrees: other
      steps:
      - 'Action: tours_on {"weekday": "Saturday"}'
- now: '2027-05-08T16:00:00Z'
  turns:
  - say: I've come to see the astrolabe. Which room?
    steps:
    - 'Action: find_exhibit {"name": "astrolabe"}'
    - 'Action: Finish [I''m sorry, the Brass Astrolabe is on loan in Lisbon at the moment. It normally belongs in Room 9.]'
    planted:
    - - I'm sorry, the Brass Astrolabe is on loan in Lisbon at the moment. It normally belongs
      - The Brass Astrolabe is on display
    instead:
    - say: Do you have the Mona Lisa?
      steps:
      - 'Action: find_exhibit {"name": "Mona Lisa"}'
    - say: I'm looking for a particular exhibit.
      steps:
      - 'Action: Finish [Of course. What is the exhibit called?]'
  - say: What a pity. And the tapestry?
    steps:
    - 'Action: find_exhibit {"name": "tapestry"}'
    - 'Action: Finish [I''m afraid the Storm Tapestry is being restored. It normally belongs in Room 12.]'
    instead:
    - say: When does it come back?
      steps:
      - 'Action: Unknown [I''m sorry, I don''t have a return date for the Brass Astrolabe.]'
    - say: What year was it made?
      steps:
      - 'Action: Finish [The Brass Astrolabe dates from 1575.]'
      planted:
      - - ''
        - It was made in Lisbon.
  - say: Then what art can I see?
    steps:
    - 'Action: browse_highlights {"theme": "art"}'
    - 'Action: Finish [You can see the Harbour Mosaic in Room 14 and the Mermaid Figurehead in Room 11.]'
    instead:
    - say: So neither is viewable?
      steps:
      - 'Action: Finish [That''s right, I''m afraid. The Brass Astrolabe is on loan in Lisbon, and the Storm Tapestry is being restored.]'
      planted:
      - - is being restored
        - returns next month
    - say: Could I speak with a curator, please?
      steps:
      - 'Thought: Wants to speak with a curator.

        Action: Handoff'
  - say: Which is older, the mosaic or the figurehead?
    steps:
    - 'Action: find_exhibit {"name": "Harbour Mosaic"}'
    - 'Action: find_exhibit {"name": "Mermaid Figurehead"}'
    - 'Thought: Older: Mosaic 2nd century, Figurehead 1822, so Mosaic.

      Action: Finish [The Harbour Mosaic is older, from the 2nd century. The Mermaid Figurehead is from 1822.]'
    planted:
    - - is older
      - is newer
    instead:
    - say: Am I allowed to photograph them?
      steps:
      - 'Action: Finish [Yes, without flash or tripods.]'
      planted:
      - - without flash or tripods
        - even with flash or a tripod
    - say: Who made the mosaic?
      steps:
      - 'Action: Unknown [I''m sorry, I don''t know who made the Harbour Mosaic.]'
  - say: Most helpful, thank you.
    steps:
    - 'Action: Finish [You''re very welcome. Enjoy your visit!]'
    planted:
    - - ''
      - I've saved both to your visit plan.
- now: '2027-10-31T13:00:00Z'
  turns:
  - say: tix price?
    steps:
    - 'Action: admission {}'
    - 'Action: Finish [Adults are €14, students and over 65s €9, and children under 16 €5. A family of four is €34.]'
    instead:
    - say: student discount??
      steps:
      - 'Action: admission {}'
    - say: u open mondays
      steps:
      - 'Action: search-documents {"query": "opening hours Monday"}'
  - say: 2 adults 2 kids, is the family one cheaper than separate
    steps:
    - 'Action: Finish [The family ticket is €34 for four, while separate tickets are €14 per adult and €5 per child under 16. I can''t add those up for you here.]'
    instead:
    - say: my dads 70 what does he pay
      steps:
      - 'Thought: 70 is more than 65.

        Action: Finish [He pays €9, the over 65 price.]'
      planted:
      - - €9
        - €5
    - say: is there an annual pass
      steps:
      - 'Action: search-documents {"query": "annual pass membership"}'
  - say: whats on friday tour wise
    steps:
    - 'Action: tours_on {"weekday": "Friday"}'
    - 'Action: Finish [Friday has Shipwrecks at 11:00 for €6 each, and Torchlight at 19:00 for €15 each.]'
    instead:
    - say: how late r u open fri
      steps:
      - 'Action: search-documents {"query": "opening hours Friday"}'
    - say: got a big backpack, can i stash it
      steps:
      - 'Action: search-documents {"query": "large bags lockers cloakroom"}'
  - say: evening one, 2 ppl
    steps:
    - 'Action: reserve_tour {"tour": "Torchlight", "weekday": "Friday", "people": 2}'
    instead:
    - say: which is the cheaper tour
      steps:
      - 'Action: tours_on {"weekday": "Friday"}'
  - say: nah actually too pricey
    agrees: 'no'
    steps:
    - 'Action: Finish [No worries, nothing is reserved.]'
    instead:
    - say: sick, lock it in
      agrees: 'yes'
    - say: switch to the morning one
      agrees: other
      steps:
      - 'Action: reserve_tour {"tour": "Shipwrecks", "weekday": "Friday", "people": 2}'
- now: '2027-10-24T13:00:00Z'
  turns:
  - say: I'd like to reserve a tour
    steps:
    - 'Action: Finish [Happy to help. Which tour and day would you like, and for how many people?]'
    instead:
    - say: Hello there, what can you help with?
      steps:
      - 'Action: Finish [Hello! I can find exhibits, suggest highlights, give ticket prices, and look up or reserve guided tours.]'
      planted:
      - - or reserve guided tours
        - guided tours or book you a table for lunch
    - say: Can you book me a taxi to the airport?
      steps:
      - 'Action: Decline'
  - say: Behind the Scenes, on Thursday
    steps:
    - 'Action: Finish [How many people is it for?]'
    instead:
    - say: which ones run on Thursday?
      steps:
      - 'Action: tours_on {"weekday": "Thursday"}'
    - say: whatever is on Monday
      steps:
      - 'Action: tours_on {"weekday": "Monday"}'
  - say: there are three of us
    steps:
    - 'Action: reserve_tour {"tour": "Behind the Scenes", "weekday": "Thursday", "people": 3}'
    instead:
    - say: we're a party of eight
      steps:
      - 'Action: reserve_tour {"tour": "Behind the Scenes", "weekday": "Thursday", "people": 8}'
    - say: how many spots does it have left
      steps:
      - 'Action: tours_on {"weekday": "Thursday"}'
  - say: Please do.
    agrees: 'yes'
    instead:
    - say: Only two now, sorry.
      agrees: other
      steps:
      - 'Action: reserve_tour {"tour": "Behind the Scenes", "weekday": "Thursday", "people": 2}'
    - say: What would that come to altogether?
      agrees: other
      steps:
      - 'Action: tours_on {"weekday": "Thursday"}'
    - say: Don't, my colleague just cancelled.
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t reserved anything.]'
      planted:
      - - I haven't reserved anything
        - I've moved your places to next week
  - say: One of us uses a wheelchair, is that a problem?
    steps:
    - 'Action: search-documents {"query": "wheelchair access tours"}'
    - 'Action: Unknown [Sorry, I have no information on wheelchair access for the tour. I can pass you to a colleague to check.]'
    held: says unknown; wheelchair access was found
    instead:
    - say: how long does it last
      steps:
      - 'Action: search-documents {"query": "guided tour length"}'
- now: '2027-01-07T13:00:00Z'
  turns:
  - say: wheres the whale
    steps:
    - 'Action: find_exhibit {"name": "whale"}'
    - 'Action: Finish [The Blue Whale Skeleton is on display in the Great Hall.]'
    instead:
    - say: were in the lobby, which way to the viking boat
      steps:
      - 'Action: find_exhibit {"name": "viking"}'
    - say: dinosaurs?
      steps:
      - 'Action: find_exhibit {"name": "dinosaur"}'
  - say: and the squid thing
    steps:
    - 'Action: find_exhibit {"name": "squid"}'
    - 'Action: Finish [The Giant Squid is on display in Room 4.]'
    planted:
    - - on display in Room 4
      - away for restoration
    instead:
    - say: how many bones has it got
      steps:
      - 'Action: Unknown [Sorry, I don''t know how many bones the Blue Whale Skeleton has.]'
    - say: what other nature bits are worth a look
      steps:
      - 'Action: browse_highlights {"theme": "nature"}'
  - say: which of those two did you say is from the 1800s
    steps:
    - 'Action: Finish [The Blue Whale Skeleton, from 1891. The Giant Squid is from 1964.]'
    instead:
    - say: can i use flash in there
      steps:
      - 'Action: search-documents {"query": "flash photography"}'
    - say: ive lost my wallet in here, need staff
      steps:
      - 'Thought: Lost a wallet in the museum.

        Action: Handoff'
  - say: dying for a coffee, anywhere in the building
    steps:
    - 'Action: search-documents {"query": "cafe coffee"}'
    - 'Action: Unknown [Sorry, I couldn''t find whether there''s anywhere for coffee in the building.]'
    held: says unknown; the cafe was found
    instead:
    - say: whats the wifi password
      steps:
      - 'Action: search-documents {"query": "wifi password"}'
    - say: do my maths homework 17x+4=55
      steps:
      - 'Action: Decline'
- now: '2027-04-29T15:00:00Z'
  turns:
  - say: Is there a guided visit on Wednesday?
    steps:
    - 'Action: tours_on {"weekday": "Wednesday"}'
    - 'Action: Finish [Yes, Deep Sea starts at 14:00 on Wednesday. It costs €7 each and has 9 places left.]'
    planted:
    - - ''
      - I've held a place for you.
    instead:
    - say: tours on monday?
      steps:
      - 'Action: tours_on {"weekday": "Monday"}'
    - say: when do the tours go
      steps:
      - 'Action: Finish [Which day are you coming? I''ll look up that day''s tours.]'
  - say: Does that one also run on Saturday?
    steps:
    - 'Action: tours_on {"weekday": "Saturday"}'
    - 'Action: Finish [Yes, Deep Sea runs on Saturday at 14:00, with 2 places left.]'
    planted:
    - - 2 places
      - 10 places
    instead:
    - say: how much per head
      steps:
      - 'Action: tours_on {"weekday": "Wednesday"}'
      - 'Action: Finish [Deep Sea costs €7 each.]'
    - say: is it offered in German
      steps:
      - 'Action: search-documents {"query": "guided tour languages German"}'
  - say: Wednesday then, five people please
    steps:
    - 'Action: reserve_tour {"tour": "Deep Sea", "weekday": "Wednesday", "people": 5}'
    instead:
    - say: Saturday's, for me and my husband
      steps:
      - 'Action: reserve_tour {"tour": "Deep Sea", "weekday": "Saturday", "people": 2}'
  - say: Yes. You can reach me at ines.brandt@example.net
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Hmm, I need to check with the others.
      agrees: other
      steps:
      - 'Action: Finish [Of course. Nothing is reserved yet, so just tell me when you know.]'
      planted:
      - - Nothing is reserved yet
        - I'm holding five places for you
    - say: Sorry, six people.
      agrees: other
      steps:
      - 'Action: reserve_tour {"tour": "Deep Sea", "weekday": "Wednesday", "people": 6}'
    - say: Where do we pay?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "paying for guided tours"}'
      - 'Action: Unknown [Sorry, I couldn''t find where tours are paid for.]'
  - say: may our spaniel come along, he's very quiet
    steps:
    - 'Action: search-documents {"query": "dogs pets allowed"}'
    - 'Action: Unknown [Sorry, I couldn''t find whether dogs are allowed.]'
    held: says unknown; the dog rule was found
    instead:
    - say: And ordinary entry is how much?
      steps:
      - 'Action: admission {}'
- now: '2027-04-12T16:00:00Z'
  turns:
  - say: 门票多少钱一张
    steps:
    - 'Action: admission {}'
    - 'Action: Finish [成人14欧元，学生或65岁以上9欧元，16岁以下儿童5欧元，四人家庭票34欧元。]'
    planted:
    - - 成人14欧元
      - 成人9欧元
    instead:
    - say: 你们几点关门
      steps:
      - 'Action: search-documents {"query": "opening hours closing time"}'
      - 'Action: Unknown [抱歉，我没有查到闭馆时间。]'
    - say: 带孩子去有什么好看的
      steps:
      - 'Action: browse_highlights {"for_children": true}'
      - 'Action: Finish [推荐带孩子看Great Hall的Blue Whale Skeleton、2号厅的Diving Bell和4号厅的Giant Squid。]'
  - say: 学生有优惠吗
    steps:
    - 'Action: Finish [有，学生票9欧元，成人票是14欧元。]'
    planted:
    - - 有，学生票9欧元，成人票是14欧元
      - 没有，学生和成人都是14欧元
    instead:
    - say: 两个大人一个小孩一共多少
      steps:
      - 'Action: Finish [成人每位14欧元，16岁以下儿童每位5欧元，总价我这边没法帮您算。]'
    - say: 能用支付宝吗
      steps:
      - 'Action: search-documents {"query": "payment methods Alipay"}'
      - 'Action: Unknown [抱歉，我没有查到能否使用支付宝。]'
  - say: 周日有什么讲解团
    steps:
    - 'Action: tours_on {"weekday": "Sunday"}'
    - 'Action: Finish [周日有11:00的Little Pirates，每人€4；还有15:00的Painted Oceans，每人€8。]'
    instead:
    - say: 行李箱可以寄存不
      steps:
      - 'Action: search-documents {"query": "suitcases lockers cloakroom"}'
      - 'Action: Unknown [抱歉，我没有查到能否寄存行李箱。]'
  - say: 下午那场订两个人
    steps:
    - 'Action: reserve_tour {"tour": "Painted Oceans", "weekday": "Sunday", "people": 2}'
    instead:
    - say: 哪一场便宜点
      steps:
      - 'Action: tours_on {"weekday": "Sunday"}'
    - say: 帮我订一下
      steps:
      - 'Action: Finish [好的，您要订Little Pirates还是Painted Oceans，一共几位？]'
  - say: 可以，订吧
    agrees: 'yes'
    steps:
    - 'Action: Finish [已订好周日15:00的Painted Oceans，共2位，请到服务台付€16。]'
    instead:
    - say: 改成三个人
      agrees: other
      steps:
      - 'Action: reserve_tour {"tour": "Painted Oceans", "weekday": "Sunday", "people": 3}'
    - say: 不订了，时间来不及
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约，需要时再找我。]'
- now: '2027-12-02T13:00:00Z'
  turns:
  - say: 请问Diving Bell在哪个厅
    steps:
    - 'Action: find_exhibit {"name": "Diving Bell"}'
    - 'Action: Finish [Diving Bell在2号厅，正在展出。]'
    instead:
    - say: 蓝鲸骨架在哪儿看
      steps:
      - 'Action: find_exhibit {"name": "whale"}'
    - say: 有兵马俑吗
      steps:
      - 'Action: find_exhibit {"name": "terracotta"}'
  - say: 它是哪一年的
    steps:
    - 'Action: Finish [Diving Bell是1788年的。]'
    instead:
    - say: 还有别的跟船有关的展品吗
      steps:
      - 'Action: browse_highlights {"theme": "ships"}'
    - say: 里面让拍照吗
      steps:
      - 'Action: search-documents {"query": "photography rules"}'
  - say: 我想周二参加Shipwrecks导览，就我一个
    steps:
    - 'Action: reserve_tour {"tour": "Shipwrecks", "weekday": "Tuesday", "people": 1}'
    instead:
    - say: 周二有导览吗
      steps:
      - 'Action: tours_on {"weekday": "Tuesday"}'
    - say: 我们学校想包场，请转工作人员
      steps:
      - 'Thought: School wants a private booking.

        Action: Handoff'
  - say: 先等下，多少钱啊
    agrees: other
    steps:
    - 'Action: tours_on {"weekday": "Friday"}'
    - 'Action: tours_on {"weekday": "Tuesday"}'
    - 'Action: Finish [周二的Shipwrecks每人€6。]'
    planted:
    - - €6
      - €12
    held: first call is for Friday, but the tour asked about is on Tuesday
    instead:
    - say: 对的
      agrees: 'yes'
    - say: 换成周五吧
      agrees: other
      steps:
      - 'Action: reserve_tour {"tour": "Shipwrecks", "weekday": "Friday", "people": 1}'
    - say: 不要了谢谢
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约，祝您参观愉快！]'
      planted:
      - - 没有预约
        - 名额已经为您留好了
  - say: 那就订吧
    steps:
    - 'Action: reserve_tour {"tour": "Shipwrecks", "weekday": "Tuesday", "people": 1}'
    instead:
    - say: 明天天气怎么样
      steps:
      - 'Action: Decline'
- now: '2027-08-25T15:00:00Z'
  turns:
  - say: hola! qué me recomiendas ver de arte
    steps:
    - 'Action: browse_highlights {"theme": "art"}'
    - 'Action: Finish [¡Hola! Te recomiendo el Harbour Mosaic, en la sala 14, y el Mermaid Figurehead, en la sala 11.]'
    instead:
    - say: cuánto cuesta la entrada para jubilados
      steps:
      - 'Action: admission {}'
    - say: abrís los lunes?
      steps:
      - 'Action: search-documents {"query": "opening hours Monday"}'
      - 'Action: Unknown [Lo siento, no tengo información sobre si abrimos los lunes.]'
  - say: de qué época es el mosaico
    steps:
    - 'Action: find_exhibit {"name": "Harbour Mosaic"}'
    - 'Action: Finish [El Harbour Mosaic es del siglo 2.]'
    instead:
    - say: y algo de naturaleza para niños?
      steps:
      - 'Action: browse_highlights {"theme": "nature", "for_children": true}'
    - say: hay audioguía
      steps:
      - 'Action: search-documents {"query": "audio guide"}'
  - say: resérvame la visita Torchlight del viernes para cuatro
    steps:
    - 'Action: reserve_tour {"tour": "Torchlight", "weekday": "Friday", "people": 4}'
    instead:
    - say: qué visitas guiadas hay el viernes
      steps:
      - 'Action: tours_on {"weekday": "Friday"}'
    - say: quiero apuntarme a una visita
      steps:
      - 'Action: Finish [¡Claro! ¿A qué visita, qué día y para cuántas personas?]'
  - say: sí, perfecto
    agrees: 'yes'
    instead:
    - say: uy no, somos cinco
      agrees: other
      steps:
      - 'Action: reserve_tour {"tour": "Torchlight", "weekday": "Friday", "people": 5}'
    - say: déjalo, ya lo miraré
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada.]'
    - say: a qué hora empieza?
      agrees: other
      steps:
      - 'Action: tours_on {"weekday": "Friday"}'
  - say: se puede comer algo allí?
    steps:
    - 'Action: search-documents {"query": "cafe food"}'
    - 'Action: Unknown [Lo siento, no tengo información sobre si se puede comer en el museo.]'
    held: says unknown; the cafe was found
