pack: city_library
conversations:
- now: '2027-03-27T16:00:00Z'
  turns:
  - say: what have i got out at the moment
    steps:
    - 'Action: Finish [I can check that. What''s your library card number?]'
    instead:
    - say: EC1842 do i owe anything
      steps:
      - 'Action: Finish [Yes, there''s a £1.40 fine on Bread at Home. Winter Bees has no fine.]'
      planted:
      - - on Bread at Home. Winter Bees has
        - on Winter Bees. Bread at Home has
    - say: how many times can you renew stuff
      steps:
      - 'Action: search-documents {"query": "how many renewals allowed"}'
      - 'Action: Finish [You can renew each item twice.]'
      planted:
      - - twice
        - 12 times
  - say: EC1842
    steps:
    - 'Action: Finish [You have Bread at Home, with a £1.40 fine, and Winter Bees, with no fine.]'
    instead:
    - say: ec1824
      steps:
      - 'Action: Finish [I can''t find a card EC1824. Could you check the number?]'
      planted:
      - - I can't find a card EC1824
        - Card EC1824 has been blocked
    - say: cant find my card, whats a new one cost
      steps:
      - 'Action: search-documents {"query": "lost card replacement fee"}'
      - 'Action: Finish [A new card costs £3.]'
      planted:
      - - £3
        - £4
  - say: renew the bees one
    steps:
    - 'Action: loan_renew {"card_number": "EC1842", "title": "Winter Bees"}'
    instead:
    - say: renew the bread book
      steps:
      - 'Action: loan_renew {"card_number": "EC1842", "title": "Bread at Home"}'
    - say: which ones got the fine
      steps:
      - 'Action: card_loans {"card_number": "EC1842"}'
      - 'Action: Finish [Bread at Home has the fine, which is £1.40.]'
  - say: yes ta
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no ill finish it tonight
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t renewed Winter Bees. Enjoy the ending!]'
    - say: how long does that give me
      agrees: other
      steps:
      - 'Action: search-documents {"query": "renewal loan period days"}'
      - 'Action: Finish [Loans run for 21 days, and you can renew each item twice.]'
  - say: anything else by the same author?
    steps:
    - 'Action: catalog_find {"text": "Winter Bees"}'
    - 'Action: catalog_find {"text": "Ines Varga"}'
    - 'Action: Finish [Yes, Ines Varga also wrote The Salt Orchard, with 2 copies on the shelf at Central.]'
    planted:
    - - at Central
      - at Riverside
    instead:
    - say: can i drop the other at a different branch
      steps:
      - 'Action: search-documents {"query": "return items to any branch"}'
- now: '2027-09-29T15:00:00Z'
  turns:
  - say: Do you hold anything by Omar Sayle?
    steps:
    - 'Action: catalog_find {"text": "Omar Sayle"}'
    - 'Action: Finish [Yes, Glass Harbour has 3 copies on the shelf at Northgate. We also hold A Map of Rust at Central, but none is on the shelf.]'
    instead:
    - say: Have you a copy of Desert Clocks?
      steps:
      - 'Action: catalog_find {"text": "Desert Clocks"}'
      - 'Action: Finish [No, I can''t find Desert Clocks in our catalogue.]'
      planted:
      - - ''
        - I have ordered a copy for you.
    - say: I am trying to find a novel.
      steps:
      - 'Action: Finish [Certainly. What is the title or the author?]'
  - say: Please reserve the one that's out.
    steps:
    - 'Action: Finish [Certainly. What is your card number, and would you like to collect A Map of Rust from Central, Northgate or Riverside?]'
    instead:
    - say: Which could I borrow straight away?
      steps:
      - 'Action: Finish [Glass Harbour, which has 3 copies on the shelf at Northgate.]'
      planted:
      - - Glass Harbour
        - A Map of Rust
    - say: How many pages is the second?
      steps:
      - 'Action: Unknown [I don''t have page counts for either book, I''m afraid.]'
  - say: Card EC2965, and I'll collect from Riverside.
    steps:
    - 'Action: hold_place {"card_number": "EC2965", "title": "A Map of Rust", "pickup_branch": "Riverside"}'
    instead:
    - say: EC2965
      steps:
      - 'Action: Finish [Thank you. Would you like to collect A Map of Rust from Central, Northgate or Riverside?]'
    - say: Central suits me best.
      steps:
      - 'Action: Finish [Central it is. What is your card number?]'
  - say: Please do.
    agrees: 'yes'
    instead:
    - say: Northgate, on second thoughts.
      agrees: other
      steps:
      - 'Action: hold_place {"card_number": "EC2965", "title": "A Map of Rust", "pickup_branch": "Northgate"}'
    - say: Is there a charge for this?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "reservation charge"}'
    - say: No, I shall buy it instead.
      agrees: 'no'
      steps:
      - 'Action: Finish [Very well, I haven''t reserved A Map of Rust. Enjoy the book!]'
  - say: How long will you keep it for me?
    steps:
    - 'Action: search-documents {"query": "how long reservations are kept"}'
    - 'Action: Finish [We will keep A Map of Rust for 7 days after emailing you.]'
    planted:
    - - 7 days
      - 21 days
    instead:
    - say: Much obliged.
      steps:
      - 'Action: Finish [You''re most welcome.]'
- now: '2027-05-24T15:00:00Z'
  turns:
  - say: anything on for toddlers? going stir crazy at home 😅
    steps:
    - 'Action: events_list {"audience": "children"}'
    - 'Action: Finish [Yes, for children there''s Lego Club on Saturdays at 14:00 at Northgate, and Rhyme Time on Tuesdays at 10:15 at Riverside.]'
    instead:
    - say: whats happening saturday
      steps:
      - 'Action: events_list {"weekday": "Saturday"}'
    - say: any events sunday
      steps:
      - 'Action: events_list {"weekday": "Sunday"}'
  - say: where's the tuesday one
    steps:
    - 'Action: events_list {"weekday": "Tuesday", "audience": "children"}'
    - 'Action: Finish [Rhyme Time is at Riverside, on Tuesdays at 10:15.]'
    instead:
    - say: do i have to pay
      steps:
      - 'Action: Finish [No, our weekly events are free.]'
      held: says events are free, which no result supports
    - say: is there buggy parking
      steps:
      - 'Action: search-documents {"query": "buggy parking"}'
      - 'Action: Unknown [I don''t have information on buggy parking, sorry.]'
  - say: have u got tiny tractor there
    steps:
    - 'Action: catalog_find {"text": "Tiny Tractor"}'
    - 'Action: Finish [Yes, there are 4 copies of Tiny Tractor on the shelf at Riverside.]'
    planted:
    - - ''
      - I've put one aside for you.
    instead:
    - say: when does that branch open
      steps:
      - 'Action: search-documents {"query": "Riverside branch opening hours"}'
      - 'Action: Finish [Riverside is open 10:00 to 17:00, Tuesday to Saturday.]'
      planted:
      - - Tuesday to Saturday
        - Monday to Saturday
    - say: and for grown ups?
      steps:
      - 'Action: events_list {"audience": "adults"}'
  - say: oh wait we might already have it lol, check EC3407
    steps:
    - 'Action: Finish [Yes, Tiny Tractor is already on loan on EC3407, with a £0.60 fine and 1 renewal left.]'
    planted:
    - - a £0.60 fine
      - no fine
    instead:
    - say: he scribbled in a library book, how much trouble am i in
      steps:
      - 'Action: search-documents {"query": "damaged item charge"}'
      - 'Action: Finish [These things happen! A damaged item costs its price plus £4.]'
      planted:
      - - its price plus £4
        - just £3
    - say: make up a bedtime story about a digger
      steps:
      - 'Action: Decline'
  - say: 60p is fine, thanks!
    steps:
    - 'Action: Finish [You''re welcome, enjoy Tiny Tractor!]'
    instead:
    - say: renew it for us
      steps:
      - 'Action: loan_renew {"card_number": "EC3407", "title": "Tiny Tractor"}'
- now: '2027-02-21T15:00:00Z'
  turns:
  - say: why do I have fines
    opened:
      card_number: EC5120
    steps:
    - 'Action: search-documents {"query": "fines overdue charges"}'
    - 'Action: Finish [Fines are for late items, at 20p a day, up to £6 each. You have £3.20 on A Map of Rust and £0.80 on Old Eastmere.]'
    instead:
    - say: total owed?
      opened:
        card_number: EC5120
      steps:
      - 'Action: Finish [You owe £3.20 on A Map of Rust and £0.80 on Old Eastmere. I don''t have a combined total.]'
    - say: whats on this card
      opened:
        card_number: EC7753
      steps:
      - 'Action: Finish [Glass Harbour is on loan on EC7753, with no fine and 2 renewals left.]'
      planted:
      - - 2 renewals left
        - no renewals left
  - say: is my card going to be blocked
    steps:
    - 'Action: search-documents {"query": "card blocked fines limit"}'
    - 'Action: Finish [A card is only blocked once it owes £10.]'
    planted:
    - - £10
      - £6
    instead:
    - say: how high can it go per book
      steps:
      - 'Action: search-documents {"query": "maximum fine per item"}'
      - 'Action: Finish [Fines go up to £6 per book.]'
    - say: i returned those weeks ago, get me a librarian
      steps:
      - 'Thought: Disputes fines on EC5120; says books were returned weeks ago.

        Action: Handoff'
  - say: extend a map of rust
    steps:
    - 'Action: loan_renew {"card_number": "EC5120", "title": "A Map of Rust"}'
    instead:
    - say: extend whichever one can be extended
      steps:
      - 'Action: card_loans {"card_number": "EC5120"}'
    - say: can i pay by phone
      steps:
      - 'Action: search-documents {"query": "paying fines by phone"}'
  - say: 'yes'
    agrees: 'yes'
    steps:
    - 'Action: card_loans {"card_number": "EC5120"}'
    - 'Action: Finish [A Map of Rust has no renewals left, so it can''t be renewed. Old Eastmere has 1 left, if you''d like to renew that.]'
    instead:
    - say: forget it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t renewed A Map of Rust.]'
    - say: sorry i meant old eastmere
      agrees: other
      steps:
      - 'Action: loan_renew {"card_number": "EC5120", "title": "Old Eastmere"}'
  - say: ok what happens if ive lost it
    steps:
    - 'Action: search-documents {"query": "lost item charge"}'
    - 'Action: Finish [A lost item costs its price plus £4.]'
    instead:
    - say: this is so annoying
      steps:
      - 'Action: Finish [I''m sorry, I know it''s frustrating. Would you like me to pass you to a librarian?]'
      planted:
      - - Would you like me to pass you to a librarian?
        - I've cancelled your fines.
- now: '2027-07-27T13:00:00Z'
  turns:
  - say: Hello, I am new in the city. How to become member?
    steps:
    - 'Action: search-documents {"query": "how to join the library"}'
    - 'Action: Finish [Welcome! As a resident, you can join for free with proof of address.]'
    planted:
    - - with proof of address
      - without any documents
    instead:
    - say: I live outside Eastmere, can I still join
      steps:
      - 'Action: search-documents {"query": "joining if living outside Eastmere"}'
      - 'Action: Finish [Yes, non-residents can join for £25 a year.]'
    - say: hello how are you today
      steps:
      - 'Action: Finish [Hello, I''m well, thank you! How can I help?]'
  - say: How many books I can take?
    steps:
    - 'Action: search-documents {"query": "how many items can be borrowed"}'
    - 'Action: Finish [You can borrow 12 items for 21 days.]'
    planted:
    - - 12 items for 21 days
      - 21 items for 12 days
    instead:
    - say: I can use computer there?
      steps:
      - 'Action: search-documents {"query": "using library computers"}'
      - 'Action: Finish [Yes, members get 90 free minutes a day on the computers.]'
    - say: You have books in Ukrainian?
      steps:
      - 'Action: Unknown [I can''t search by language, but if you give me a title or an author, I can check.]'
  - say: There is some group for practise English?
    steps:
    - 'Action: events_list {"audience": "adults"}'
    - 'Action: Finish [Yes, English Conversation meets each Wednesday at 18:00, at Central.]'
    instead:
    - say: How much for print 10 pages colour
      steps:
      - 'Action: Finish [Colour printing is 45p a page. I don''t have a total for 10 pages.]'
      planted:
      - - 45p
        - 10p
    - say: Please write my visa letter
      steps:
      - 'Action: Decline'
  - say: That building is open until what hour?
    steps:
    - 'Action: Finish [Central is open until 20:00, Monday to Saturday.]'
    planted:
    - - '20:00'
      - '17:00'
    instead:
    - say: Who is the teacher?
      steps:
      - 'Action: Unknown [Sorry, I don''t know who teaches English Conversation.]'
    - say: Say again which day please
      steps:
      - 'Action: events_list {"audience": "adults"}'
  - say: Thank you, you are very kind
    steps:
    - 'Action: Finish [You''re welcome, and enjoy your new city!]'
- now: '2027-07-14T16:00:00Z'
  turns:
  - say: exam tmrw, is easy statistics in
    steps:
    - 'Action: catalog_find {"text": "Easy Statistics"}'
    - 'Action: Finish [Yes, Easy Statistics has 5 copies on the shelf at Central. Good luck tomorrow!]'
    planted:
    - - Central
      - Northgate
    instead:
    - say: got anything by hana cho
      steps:
      - 'Action: catalog_find {"text": "Hana Cho"}'
    - say: need a textbook
      steps:
      - 'Action: Finish [Sure, what''s the title or author?]'
  - say: is that branch open at 7pm
    steps:
    - 'Action: search-documents {"query": "Central branch opening hours"}'
    - 'Thought: 7pm is 19:00, before 20:00.

      Action: Finish [Yes, Central is open 9:00 to 20:00, Monday to Saturday.]'
    planted:
    - - Yes, Central is open 9:00 to 20:00
      - No, Central is open 10:00 to 17:00
    instead:
    - say: how many copies again
      steps:
      - 'Action: Finish [There are 5 copies of Easy Statistics on the shelf at Central.]'
    - say: do u have study rooms
      steps:
      - 'Action: search-documents {"query": "study rooms"}'
  - say: hold it for me at central, EC7753
    steps:
    - 'Action: hold_place {"card_number": "EC7753", "title": "Easy Statistics", "pickup_branch": "Central"}'
    instead:
    - say: explain p values to me
      steps:
      - 'Action: Decline'
    - say: put it on hold
      steps:
      - 'Action: Finish [Sure. What''s your card number, and do you want to collect Easy Statistics at Central?]'
  - say: nah dont, ill just walk over
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, I haven''t reserved Easy Statistics. Good luck with the exam!]'
    instead:
    - say: ya
      agrees: 'yes'
    - say: wait use EC2965
      agrees: other
      steps:
      - 'Action: hold_place {"card_number": "EC2965", "title": "Easy Statistics", "pickup_branch": "Central"}'
  - say: what else is on my card tho
    steps:
    - 'Action: card_loans {"card_number": "EC7753"}'
    - 'Action: Finish [You have Glass Harbour on loan, with no fine and 2 renewals left.]'
    instead:
    - say: is there a person i can ask about past papers
      steps:
      - 'Thought: Wants to ask about past papers.

        Action: Handoff'
- now: '2027-04-13T14:00:00Z'
  turns:
  - say: 我想续借
    steps:
    - 'Action: Finish [好的，请问您的借书证号是多少，要续借哪本书？]'
    instead:
    - say: 卡号EC2965借了哪些书
      steps:
      - 'Action: Finish [EC2965借了Easy Statistics，没有罚款，还可以续借1次。]'
      planted:
      - - 还可以续借1次
        - 已经帮您续借1次
    - say: 逾期一天罚多少
      steps:
      - 'Action: search-documents {"query": "overdue fine per day"}'
      - 'Action: Finish [逾期每天罚20p，每件最多£6。]'
  - say: EC7753，Glass Harbour那本
    steps:
    - 'Action: loan_renew {"card_number": "EC7753", "title": "Glass Harbour"}'
    instead:
    - say: 卡号EC7753，书名忘了
      steps:
      - 'Action: loan_renew {"card_number": "EC7753", "title": "Glass Harbour"}'
    - say: EC0000
      steps:
      - 'Action: Finish [没有查到借书证EC0000，麻烦您核对一下卡号。]'
  - say: 是的，续吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 不用了，明天去还
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，Glass Harbour没有续借。]'
      planted:
      - - 没有续借
        - 已登记为归还
    - say: 能续多少天
      agrees: other
      steps:
      - 'Action: search-documents {"query": "renewal loan period days"}'
  - say: 这个作者还有别的书吗
    steps:
    - 'Action: catalog_find {"text": "Glass Harbour"}'
    - 'Action: catalog_find {"text": "Omar Sayle"}'
    - 'Action: Finish [有的，Omar Sayle还有A Map of Rust，在Central，不过目前没有在架的。]'
    planted:
    - - 不过目前没有在架的
      - 目前有3本在架
    instead:
    - say: 可以还到别的分馆吗
      steps:
      - 'Action: search-documents {"query": "return items to any branch"}'
      - 'Action: Finish [可以，还到任何一个分馆都行。]'
      planted:
      - - 可以，还到任何一个分馆都行
        - 不可以，只能还到借书的分馆
    - say: 我有没有罚款
      steps:
      - 'Action: card_loans {"card_number": "EC7753"}'
  - say: 没在架上的那本帮我预约，去Central取
    steps:
    - 'Action: hold_place {"card_number": "EC7753", "title": "A Map of Rust", "pickup_branch": "Central"}'
    instead:
    - say: 好的，没别的事了
      steps:
      - 'Action: Finish [好的，祝您阅读愉快！]'
- now: '2027-07-04T13:00:00Z'
  turns:
  - say: 周六有什么活动
    steps:
    - 'Action: events_list {"weekday": "Saturday"}'
    - 'Action: Finish [周六10:30在Central有Computer Help，14:00在Northgate有Lego Club。]'
    instead:
    - say: 办借书证要什么材料
      steps:
      - 'Action: search-documents {"query": "how to join the library"}'
    - say: 有《三体》吗
      steps:
      - 'Action: catalog_find {"text": "三体"}'
      - 'Action: Finish [没有，馆藏目录里查不到《三体》。]'
  - say: 哪个适合小孩
    steps:
    - 'Action: events_list {"weekday": "Saturday", "audience": "children"}'
    - 'Action: Finish [Lego Club适合小孩，每周六14:00在Northgate。]'
    instead:
    - say: 上午那个在哪个馆
      steps:
      - 'Action: events_list {"weekday": "Saturday"}'
      - 'Action: Finish [上午10:30的Computer Help在Central。]'
      planted:
      - - Central
        - Northgate
    - say: 要提前报名吗
      steps:
      - 'Action: search-documents {"query": "events advance registration"}'
  - say: 那个分馆周一开吗
    steps:
    - 'Action: search-documents {"query": "Northgate branch opening hours"}'
    - 'Action: Finish [不开，Northgate的开放时间是周二到周六10:00到17:00。]'
    planted:
    - - 不开，Northgate的开放时间是周二到周六
      - 开的，Northgate的开放时间是周一到周六
    instead:
    - say: 打印多少钱一张
      steps:
      - 'Action: search-documents {"query": "printing price per page"}'
      - 'Action: Finish [打印每张10p，彩色每张45p。]'
    - say: 馆里有咖啡卖吗
      steps:
      - 'Action: search-documents {"query": "cafe coffee"}'
      - 'Action: Unknown [我这里没有馆内是否卖咖啡的信息。]'
  - say: 再帮我查下Bread at Home在不在
    steps:
    - 'Action: catalog_find {"text": "Bread at Home"}'
    - 'Action: Finish [在的，Bread at Home在Northgate有1本在架。]'
    planted:
    - - 1本
      - 3本
    instead:
    - say: 帮我算算今年运势
      steps:
      - 'Action: Decline'
    - say: 我要找工作人员
      steps:
      - 'Action: Handoff'
  - say: 太好了，谢谢你
    steps:
    - 'Action: Finish [不客气，祝您阅读愉快！]'
- now: '2027-03-04T16:00:00Z'
  turns:
  - say: Buenos días, ¿tienen The Salt Orchard?
    steps:
    - 'Action: catalog_find {"text": "The Salt Orchard"}'
    - 'Action: Finish [Buenos días. Sí, hay 2 ejemplares de The Salt Orchard disponibles en Central.]'
    planted:
    - - ''
      - Ya le he reservado uno.
    instead:
    - say: ¿qué actividades hay para adultos?
      steps:
      - 'Action: events_list {"audience": "adults"}'
      - 'Action: Finish [Hay Computer Help los sábados a las 10:30 y English Conversation los miércoles a las 18:00, ambas en Central.]'
    - say: perdí el carné, ¿qué hago?
      steps:
      - 'Action: search-documents {"query": "lost library card"}'
  - say: resérvemelo, por favor
    steps:
    - 'Action: Finish [Claro. ¿Cuál es su número de carné y dónde quiere recoger The Salt Orchard: en Central, Northgate o Riverside?]'
    planted:
    - - Claro.
      - Ya está reservado.
    instead:
    - say: ¿qué más hay de esa autora?
      steps:
      - 'Action: catalog_find {"text": "Ines Varga"}'
    - say: ¿lo tienen en audiolibro?
      steps:
      - 'Action: Unknown [No tengo información sobre una versión en audiolibro de The Salt Orchard.]'
  - say: mi carné es EC3407 y lo recojo en Northgate
    steps:
    - 'Action: hold_place {"card_number": "EC3407", "title": "The Salt Orchard", "pickup_branch": "Northgate"}'
    instead:
    - say: EC3407
      steps:
      - 'Action: Finish [Gracias. ¿Dónde quiere recoger The Salt Orchard: en Central, Northgate o Riverside?]'
  - say: sí, gracias
    agrees: 'yes'
    instead:
    - say: mejor en Riverside
      agrees: other
      steps:
      - 'Action: hold_place {"card_number": "EC3407", "title": "The Salt Orchard", "pickup_branch": "Riverside"}'
    - say: no, déjelo
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado The Salt Orchard.]'
    - say: ¿cuántos días me lo guardan?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "how long reservations are kept"}'
      - 'Action: Finish [Se lo guardamos 7 días desde que le avisamos por correo electrónico.]'
  - say: ¿tengo alguna multa pendiente?
    steps:
    - 'Action: card_loans {"card_number": "EC3407"}'
    - 'Action: Finish [Sí, tiene una multa de £0.60 por Tiny Tractor.]'
    instead:
    - say: quisiera hablar con un bibliotecario
      steps:
      - 'Action: Handoff'
