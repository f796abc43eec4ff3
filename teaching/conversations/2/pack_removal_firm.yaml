pack: removal_firm
conversations:
- now: '2027-12-06T15:00:00Z'
  turns:
  - say: how much to move house
    steps:
    - 'Action: Finish [How many bedrooms do you have, and about how many miles is the move?]'
    instead:
    - say: 1 bed flat going 6 miles, ballpark?
      steps:
      - 'Action: estimate {"bedrooms": 1, "miles": 6}'
    - say: do you do moves to france
      steps:
      - 'Action: search-documents {"query": "moves abroad, France"}'
  - say: 3 bed semi, about 45 miles
    steps:
    - 'Action: estimate {"bedrooms": 3, "miles": 45}'
    - 'Action: Finish [The estimate is £730, with 3 movers and a lorry.]'
    planted:
    - - 3 movers and a lorry
      - 3 movers, a lorry and all packing included
    instead:
    - say: two bedrooms
      steps:
      - 'Action: Finish [Thanks. And about how many miles is the move?]'
    - say: its a 6 bed farmhouse, 20 miles
      steps:
      - 'Action: estimate {"bedrooms": 6, "miles": 20}'
  - say: what times have you got next thursday
    steps:
    - 'Action: openings {"date": "@Thursday"}'
    - 'Thought: Needs 3 bedrooms; 13:00 takes only 2.

      Action: Finish [For 3 bedrooms, Thursday has 08:00 and 10:30. The 13:00 start only takes up to 2 bedrooms.]'
    planted:
    - - 08:00 and 10:30. The 13:00
      - 08:00 and 13:00. The 10:30
    instead:
    - say: how many blokes is that
      steps:
      - 'Action: estimate {"bedrooms": 3, "miles": 45}'
      - 'Action: Finish [That''s 3 movers.]'
    - say: and with you packing 5 rooms?
      steps:
      - 'Action: extras {}'
    - say: is vat included in that
      steps:
      - 'Action: search-documents {"query": "VAT included in prices"}'
      - 'Action: Unknown [I don''t have anything on whether VAT is included, I''m afraid. I can pass you to a colleague to check.]'
  - say: earliest one please, name's Hartnell
    steps:
    - 'Action: book {"date": "@Thursday", "start": "08:00", "bedrooms": 3, "surname": "Hartnell"}'
    instead:
    - say: could the afternoon crew manage our size of house
      steps:
      - 'Action: openings {"date": "@Thursday"}'
    - say: what about the sunday
      steps:
      - 'Action: openings {"date": "@Sunday"}'
  - say: yep book it
    agrees: 'yes'
    instead:
    - say: make it half ten actually, school run
      agrees: other
      steps:
      - 'Action: book {"date": "@Thursday", "start": "10:30", "bedrooms": 3, "surname": "Hartnell"}'
    - say: no hold on, solicitor hasn't confirmed
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know once your solicitor confirms.]'
      planted:
      - - nothing is booked
        - I'm holding the slot for you
  - say: when's the deposit due
    steps:
    - 'Action: Finish [The £100 deposit is due within 3 days of booking.]'
    planted:
    - - within 3 days of booking
      - on the morning of the move
    instead:
    - say: who's in charge on the day
      steps:
      - 'Action: Finish [Dermot will lead the crew.]'
- now: '2027-09-22T14:00:00Z'
  turns:
  - say: Could you check job 31/B for me?
    steps:
    - 'Action: job {"ref": "31/B"}'
    - 'Action: Finish [Job 31/B is for Okonedo, Stroud to Exeter on 2028-01-14, with Dermot as foreman. There is £760 to pay.]'
    planted:
    - - There is £760 to pay.
      - It is paid in full.
    instead:
    - say: Could you look up my move? The surname is Okonedo.
      steps:
      - 'Action: Finish [I can''t search by surname, I''m afraid. What''s your job reference?]'
      planted:
      - - I can't search by surname, I'm afraid.
        - Your move is confirmed under Okonedo.
    - say: My reference is 13/B, what date are we down for?
      steps:
      - 'Action: job {"ref": "13/B"}'
  - say: Completion has shifted. I need a different date.
    steps:
    - 'Action: Finish [Of course. Which date would you like for 31/B? We can''t do Sundays.]'
    planted:
    - - We can't do Sundays.
      - Any day of the week is fine.
    instead:
    - say: How much is left to pay, and may I pay in cash?
      steps:
      - 'Thought: Asks: amount left, paying in cash.

        Action: job {"ref": "31/B"}'
    - say: What is the foreman's mobile number?
      steps:
      - 'Action: Unknown [I don''t have the foreman''s mobile number, I''m afraid. I can pass you to a colleague if you need to reach him.]'
  - say: The Monday after that one, please.
    steps:
    - 'Action: Finish [Could you give me that Monday''s day and month, so I get the right date?]'
    instead:
    - say: Two days later than it is now.
      steps:
      - 'Action: Finish [Could you give me the day and month you''d like, so I get the right date?]'
      planted:
      - - ''
        - Your old date has been released.
    - say: Is there a charge for changing?
      steps:
      - 'Action: search-documents {"query": "fee for changing the date"}'
      - 'Action: Finish [One date change is free, and further ones are £40.]'
      planted:
      - - £40
        - £100
  - say: Yes, that's correct.
    steps:
    - 'Action: Finish [I still need the date itself, please. Which day and month would you like?]'
    instead:
    - say: Sorry, Tuesday rather than Monday.
      steps:
      - 'Action: Finish [No problem. What is that Tuesday''s day and month?]'
    - say: Leave it for now, the buyers may yet come round.
      steps:
      - 'Action: Finish [Of course, I haven''t changed 31/B. I hope the buyers come round!]'
      planted:
      - - I haven't changed 31/B
        - I've put 31/B on hold
    - say: Yes. And would a second change cost anything?
      steps:
      - 'Action: search-documents {"query": "fee for changing the date"}'
      - 'Action: Finish [Yes, one date change is free, and further ones are £40. Which day and month would you like for 31/B?]'
      planted:
      - - further ones are £40
        - further ones are free too
  - say: What if the keys are late on the day?
    steps:
    - 'Action: search-documents {"query": "waiting charge, late keys"}'
    - 'Action: Finish [The first hour of waiting is free. After that it''s £45 an hour.]'
    planted:
    - - The first hour of waiting is
      - The first two hours of waiting are
    instead:
    - say: Can I sue the buyers for the delay?
      steps:
      - 'Action: Decline'
- now: '2027-08-24T15:00:00Z'
  turns:
  - say: got a piano. can u shift it
    steps:
    - 'Action: extras {}'
    - 'Action: Finish [Yes, if it''s an upright piano. That costs £120.]'
    planted:
    - - £120
      - £70
    instead:
    - say: what add ons do u do
      steps:
      - 'Action: extras {}'
    - say: will u take my bbq + the gas bottle
      steps:
      - 'Action: search-documents {"query": "items we don''t carry, gas bottles, barbecue"}'
      - 'Action: Finish [We can''t take the gas bottle, I''m afraid. The barbecue itself isn''t on the list of things we won''t carry.]'
      planted:
      - - We can't take the gas bottle, I'm afraid.
        - We can take the gas bottle if it's empty.
  - say: and taking apart 2 beds and a wardrobe?
    steps:
    - 'Action: Finish [Dismantling is £25 an item, so that''s for each bed and for the wardrobe.]'
    planted:
    - - £25
      - £32
    instead:
    - say: its a baby grand tho
      steps:
      - 'Action: Unknown [I only have a price for upright pianos, so I can''t say if we can take a baby grand. I can pass you to a colleague to check.]'
    - say: whats a month of the storage come to
      steps:
      - 'Action: Finish [Storage is £32 a week. I don''t have a monthly price.]'
      planted:
      - - £32 a week
        - £70 a week
  - say: were on the 4th floor no lift, is that extra
    steps:
    - 'Action: search-documents {"query": "stairs, no lift, extra charge"}'
    - 'Action: Finish [Yes, each floor above the second without a lift adds £20.]'
    planted:
    - - above the second
      - above the ground
    instead:
    - say: is the piano insured if u drop it
      steps:
      - 'Action: search-documents {"query": "insurance cover for damage"}'
      - 'Action: Finish [Yes, goods are covered up to £30,000. Any damage must be reported within 5 days.]'
      planted:
      - - within 5 days
        - whenever you notice it
      reworded: Yes, your goods are insured for up to **£30,000**. If anything is damaged, please report it within 5 days. Let me know if I can help with anything else.
    - say: can the cat go in the van
      steps:
      - 'Action: search-documents {"query": "pets, what we won''t carry"}'
  - say: ok price up the move itself, 2 bed 12 miles
    steps:
    - 'Action: estimate {"bedrooms": 2, "miles": 12}'
    - 'Action: Finish [The move itself is about £444, with 2 movers and a box van.]'
    planted:
    - - ''
      - That includes the piano and the stairs.
    instead:
    - say: can u unplumb the washer
      steps:
      - 'Action: search-documents {"query": "disconnecting a washing machine"}'
      - 'Action: Finish [No, we don''t disconnect washing machines or cookers.]'
    - say: do u sell boxes
      steps:
      - 'Action: search-documents {"query": "boxes for sale"}'
  - say: what would it be if it was 30 miles
    steps:
    - 'Action: estimate {"bedrooms": 2, "miles": 30}'
    - 'Action: Finish [At 30 miles it would be about £480, with 2 movers and a box van.]'
    instead:
    - say: another lot said 350, beat it?
      steps:
      - 'Thought: Wants the £444 estimate to beat a rival''s 350.

        Action: Handoff'
    - say: whats that all in with the piano
      steps:
      - 'Action: estimate {"bedrooms": 2, "miles": 12}'
- now: '2027-05-03T13:00:00Z'
  turns:
  - say: Anything free on Saturday? Just a little one-bedroom
    steps:
    - 'Action: openings {"date": "@Saturday"}'
    - 'Action: Finish [Yes, Saturday has starts at 08:00 and 13:00, and either suits a one-bedroom move.]'
    planted:
    - - ''
      - I've held 08:00 for you.
    instead:
    - say: do you work sundays
      steps:
      - 'Action: search-documents {"query": "working days, Sundays"}'
    - say: need a van tomorrow, landlord's chucking me out 😩
      steps:
      - 'Action: openings {"date": "@tomorrow"}'
  - say: I'll take the later one
    steps:
    - 'Action: Finish [Lovely, 13:00 on Saturday. What surname should I book it under?]'
    instead:
    - say: how big a place can the morning crew do
      steps:
      - 'Action: openings {"date": "@Saturday"}'
      - 'Action: Finish [The 08:00 crew can do up to 4 bedrooms.]'
      planted:
      - - 4 bedrooms
        - 2 bedrooms
    - say: nothing around 10?
      steps:
      - 'Action: openings {"date": "@Saturday"}'
    - say: is Saturday dearer than a weekday
      steps:
      - 'Action: search-documents {"query": "Saturday or weekend surcharge"}'
  - say: Nakamura-Bell
    steps:
    - 'Action: book {"date": "@Saturday", "start": "13:00", "bedrooms": 1, "surname": "Nakamura-Bell"}'
    instead:
    - say: first tell me the price, it's 8 miles
      steps:
      - 'Action: estimate {"bedrooms": 1, "miles": 8}'
    - say: put it under Fenn, and can I ride along with them?
      steps:
      - 'Thought: Asks: book under Fenn, riding in the van.

        Action: search-documents {"query": "Can I ride in the van?"}'
      - 'Action: book {"date": "@Saturday", "start": "13:00", "bedrooms": 1, "surname": "Fenn"}

        Action: Finish [Sorry, you can''t ride along. Our insurance only covers the crew.]'
  - say: sounds good, go ahead
    agrees: 'yes'
    instead:
    - say: oops it's two bedrooms if you count the box room
      agrees: other
      steps:
      - 'Action: book {"date": "@Saturday", "start": "13:00", "bedrooms": 2, "surname": "Nakamura-Bell"}'
    - say: nah I'll ask my brother for his van
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Good luck with the move!]'
  - say: Do I need to sort out parking for them?
    steps:
    - 'Action: search-documents {"query": "parking for the van"}'
    - 'Action: Finish [Yes, you''ll need to arrange parking for the van.]'
    planted:
    - - Yes, you'll need to arrange
      - No, we'll arrange
    instead:
    - say: how long will it take start to finish
      steps:
      - 'Action: search-documents {"query": "how long a move takes"}'
    - say: help me write a notice letter to my landlord
      steps:
      - 'Action: Decline'
- now: '2027-06-04T14:00:00Z'
  turns:
  - say: I want to cancel 47/A
    steps:
    - 'Thought: Wants to cancel job 47/A.

      Action: Handoff'
    instead:
    - say: your crew scratched my dining table yesterday
      steps:
      - 'Thought: Says the crew scratched their dining table yesterday.

        Action: Handoff'
    - say: ref 47/a whats outstanding
      steps:
      - 'Action: job {"ref": "47/A"}'
    - say: if I cancel 4 days before do I lose the deposit
      steps:
      - 'Thought: 4 days is under 7 days.

        Action: Finish [Yes, the deposit is kept if you cancel with under 7 days'' notice.]'
      planted:
      - - Yes, the deposit is kept
        - No, the deposit is refunded
  - say: hm, before anyone does that, what date is it down for and who's doing it
    steps:
    - 'Action: job {"ref": "47/A"}'
    - 'Action: Finish [47/A is down for 2028-01-18, with Kofi as foreman.]'
    planted:
    - - ''
      - I've put the cancellation on hold.
    instead:
    - say: could I postpone instead, would that cost me
      steps:
      - 'Action: search-documents {"query": "fee for changing the date"}'
    - say: how much would I still owe if I kept it
      steps:
      - 'Action: job {"ref": "47/A"}'
      - 'Action: Finish [You would still owe £188 on 47/A.]'
  - say: push it back exactly one week
    steps:
    - 'Action: Finish [Could you give me the day and month you''d like for 47/A, so I get the right date?]'
    instead:
    - say: what start times are there the day after
      steps:
      - 'Action: Finish [Could you give me that date as a day and month? Then I''ll check the start times.]'
    - say: bring it forward to next wednesday
      steps:
      - 'Action: rebook {"ref": "47/A", "new_date": "@Wednesday"}'
  - say: no, wait. I need to talk to my ex first
    steps:
    - 'Action: Finish [Of course, take your time. I haven''t changed the date.]'
    planted:
    - - I haven't changed the date.
      - I've held the later date for you.
    instead:
    - say: fine yes
      steps:
      - 'Action: Finish [I just need the new date first. Which day and month would you like?]'
    - say: two weeks, not one
      steps:
      - 'Action: Finish [No problem. Which day and month would that be?]'
    - say: will it still be Kofi
      steps:
      - 'Action: Unknown [I can''t tell who the foreman would be on a new date, I''m afraid.]'
  - say: just have someone from the office ring me, 07700 900318
    steps:
    - 'Thought: Wants the office to ring 07700 900318 about 47/A.

      Action: Handoff'
- now: '2027-06-12T14:00:00Z'
  turns:
  - say: hello we are family moving, 4 bedroom, 110 miles. what is price and how many van
    steps:
    - 'Action: estimate {"bedrooms": 4, "miles": 110}'
    - 'Action: Finish [The estimate is £1110, with two lorries and 4 movers.]'
    instead:
    - say: hello, moving 3 bedroom to scotland 520 miles, possible?
      steps:
      - 'Action: estimate {"bedrooms": 3, "miles": 520}'
    - say: how much insurance you have for furnitures
      steps:
      - 'Action: search-documents {"query": "insurance cover for furniture"}'
      - 'Action: Finish [Your goods are covered up to £30,000. Breakages in boxes you packed yourself are not covered, and you must report damage within 5 days.]'
      planted:
      - - are not covered
        - are covered too
  - say: if we sell things and it is like 3 bedroom, how much we save
    steps:
    - 'Action: estimate {"bedrooms": 3, "miles": 110}'
    - 'Action: Finish [For 3 bedrooms and 110 miles the estimate is £860, with 3 movers and one lorry.]'
    planted:
    - - the estimate is £860
      - you save £860
    instead:
    - say: my wife pack all boxes herself, still is insured?
      steps:
      - 'Action: Finish [No, breakages in boxes you pack yourselves are not covered. Otherwise your goods are covered up to £30,000.]'
      planted:
      - - No, breakages in boxes you pack yourselves are not covered. Otherwise your
        - Yes, boxes you pack yourselves are fully covered. All your
    - say: you can pack for us? what cost
      steps:
      - 'Action: extras {}'
  - say: we stay with 4. next wednesday is possible?
    steps:
    - 'Action: openings {"date": "@Wednesday"}'
    - 'Thought: Needs 4 bedrooms; the starts take 3 and 2.

      Action: Finish [No, sorry, Wednesday''s free starts take only 3 bedrooms at 10:30 and 2 at 13:00. Shall I check another day?]'
    planted:
    - - No, sorry, Wednesday's free starts take only 3 bedrooms at 10:30 and 2 at 13:00. Shall I check another day?
      - Yes, Wednesday at 10:30 is free for 4 bedrooms.
    instead:
    - say: which things you not carry
      steps:
      - 'Action: search-documents {"query": "what we won''t carry"}'
      - 'Action: Finish [We don''t carry pets, gas bottles, paint, fuel, cash or jewellery.]'
      planted:
      - - paint
        - plants
    - say: what we must do with freezer
      steps:
      - 'Action: search-documents {"query": "preparing a freezer for the move"}'
  - say: and friday?
    steps:
    - 'Action: openings {"date": "@Friday"}'
    - 'Thought: Needs 4 bedrooms; only 08:00 takes 4.

      Action: Finish [Yes, Friday at 08:00 is free for 4 bedrooms.]'
    planted:
    - - 08:00
      - '13:00'
    instead:
    - say: why not, what is biggest you can do this day
      steps:
      - 'Action: openings {"date": "@Wednesday"}'
    - say: which school is good in Exeter
      steps:
      - 'Action: Decline'
  - say: ok take friday 8 morning, family name Dragomir
    steps:
    - 'Action: book {"date": "@Friday", "start": "08:00", "bedrooms": 4, "surname": "Dragomir"}'
    instead:
    - say: I can pay all after the move?
      steps:
      - 'Action: search-documents {"query": "when payment is due"}'
  - say: yes thank you
    agrees: 'yes'
    instead:
    - say: sorry, name is written Dragomirescu
      agrees: other
      steps:
      - 'Action: book {"date": "@Friday", "start": "08:00", "bedrooms": 4, "surname": "Dragomirescu"}'
- now: '2027-06-20T14:00:00Z'
  turns:
  - say: 搬家怎么收费的
    steps:
    - 'Action: Finish [价格按卧室数量和距离来算。请问您家有几间卧室，大约搬多少英里？]'
    planted:
    - - ''
      - 打包是免费的。
    instead:
    - say: 你们搬钢琴吗，多少钱
      steps:
      - 'Action: extras {}'
    - say: 能帮忙搬到国外吗
      steps:
      - 'Action: search-documents {"query": "moves abroad"}'
      - 'Action: Finish [不能，我们只在英国本土大陆搬家，最远 400 英里。]'
      planted:
      - - 400 英里
        - 100 英里
      reworded: 很抱歉，我们不提供搬到国外的服务。我们的范围仅限**英国本土大陆**，最远 400 英里。如有其他需要，欢迎随时告诉我。
  - say: 两居室，大概25英里
    steps:
    - 'Action: estimate {"bedrooms": 2, "miles": 25}'
    - 'Action: Finish [估价是 £470，2 名搬运工，一辆厢式货车。]'
    planted:
    - - 估价是 £470
      - 保证不超过 £470
    instead:
    - say: 一室的，就隔壁街，1英里
      steps:
      - 'Action: estimate {"bedrooms": 1, "miles": 1}'
    - say: 三个卧室，多远我还不清楚
      steps:
      - 'Action: Finish [没关系，不过估价需要距离。您能给个大概的英里数吗？]'
  - say: 下周二有哪些时间
    steps:
    - 'Action: openings {"date": "@Tuesday next week"}'
    - 'Action: Finish [下周二有 08:00 和 13:00，两居室都可以。]'
    planted:
    - - '13:00'
      - '10:30'
    instead:
    - say: 这个价来几个师傅，什么车
      steps:
      - 'Action: estimate {"bedrooms": 2, "miles": 25}'
      - 'Action: Finish [2 名师傅，一辆厢式货车。]'
    - say: 打包另外算钱吗
      steps:
      - 'Action: extras {}'
  - say: 订下午那个，我姓周
    steps:
    - 'Action: book {"date": "@Tuesday next week", "start": "13:00", "bedrooms": 2, "surname": "周"}'
    instead:
    - say: 早上那班最多能搬几居的
      steps:
      - 'Action: openings {"date": "@Tuesday next week"}'
    - say: 定金多少，能付现金不
      steps:
      - 'Action: search-documents {"query": "deposit, paying in cash"}'
      - 'Action: Finish [定金是 £100，预订后 3 天内支付。不收现金，余款在搬家当天早上刷卡或转账。]'
      planted:
      - - 3 天内
        - 7 天内
  - say: 可以，订吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改成早上八点吧
      agrees: other
      steps:
      - 'Action: book {"date": "@Tuesday next week", "start": "08:00", "bedrooms": 2, "surname": "周"}'
    - say: 先别订，我问下室友
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，还没有预订。您商量好了再告诉我。]'
      planted:
      - - 还没有预订
        - 这个时间先给您留着
  - say: 东西摔坏了怎么赔
    steps:
    - 'Action: search-documents {"query": "insurance cover for damage"}'
    - 'Action: Finish [物品最高保 £30,000，损坏请在 5 天内报告。您自己打包的箱子里的破损不在保障范围内。]'
    planted:
    - - 不在保障范围内
      - 也照样赔
    instead:
    - say: 师傅会说中文吗
      steps:
      - 'Action: Unknown [抱歉，我这里没有师傅会不会说中文的信息。需要的话，我可以帮您转给同事确认。]'
- now: '2027-09-02T15:00:00Z'
  turns:
  - say: 帮我查一下52/C
    steps:
    - 'Action: job {"ref": "52/C"}'
    - 'Action: Finish [52/C 是 Liang 的订单，2028-02-03 从 Cheltenham 搬到 Reading，领队是 Ines，没有待付款项。]'
    instead:
    - say: 我单号好像是25/C，查查哪天搬
      steps:
      - 'Action: job {"ref": "25/C"}'
    - say: 我想改搬家日期
      steps:
      - 'Action: Finish [好的，请问您的单号是多少，想改到哪一天？]'
  - say: 钱都付清了对吧
    steps:
    - 'Action: job {"ref": "52/C"}'
    - 'Action: Finish [是的，52/C 已经没有待付款项了。]'
    planted:
    - - 是的，52/C 已经没有待付款项了。
      - 还没有，52/C 还有尾款要付。
    instead:
    - say: 是从哪搬到哪来着
      steps:
      - 'Action: job {"ref": "52/C"}'
    - say: 带队的是谁，干了几年了
      steps:
      - 'Thought: Asks: foreman, years of experience.

        Action: job {"ref": "52/C"}'
    - say: 新房钥匙要是晚两个钟头拿到，加钱吗
      steps:
      - 'Action: search-documents {"query": "waiting charge, late keys"}'
  - say: 想往后推一天
    steps:
    - 'Action: Finish [好的，请告诉我具体想改到几月几号，免得弄错日期。]'
    planted:
    - - 好的，
      - 好的，原来的日期已经取消了，
    instead:
    - say: 改到那个周日行不行
      steps:
      - 'Action: Finish [不行，抱歉，周日不能安排。您想改到其他哪一天？]'
      planted:
      - - 不行，抱歉，周日不能安排。您想改到其他哪一天？
        - 可以，周日也能安排。
    - say: 中间要寄存三周，多少钱
      steps:
      - 'Action: extras {}'
  - say: 对，就这么改
    steps:
    - 'Action: Finish [还需要您告诉我具体的日期，请问是几月几号？]'
    instead:
    - say: 改期要手续费吗
      steps:
      - 'Action: search-documents {"query": "fee for changing the date"}'
    - say: 不改了不改了
      steps:
      - 'Action: Finish [好的，52/C 的日期没有改动。]'
      planted:
      - - 的日期没有改动
        - 已经帮您取消了
  - say: 冰箱要提前怎么弄，油漆能一起拉走吗
    steps:
    - 'Thought: Asks: preparing the fridge, carrying paint.

      Action: search-documents {"query": "defrost freezer, won''t carry paint"}'
    - 'Thought: Asks: preparing the fridge, carrying paint.

      Action: Finish [冰柜或冷冻室请提前 24 小时除霜。油漆我们不能运。]'
    planted:
    - - 油漆我们不能运
      - 油漆可以一起拉走
    instead:
    - say: 给我挑个搬家的黄道吉日呗
      steps:
      - 'Action: Decline'
    - say: 找你们办公室的人跟我说
      steps:
      - 'Thought: Asks for the office, about changing the date of 52/C.

        Action: Handoff'
- now: '2027-05-16T14:00:00Z'
  turns:
  - say: Buenas, ¿cuánto sería un piso de 1 dormitorio a 15 millas?
    steps:
    - 'Action: estimate {"bedrooms": 1, "miles": 15}'
    - 'Action: Finish [Serían unas £310, con 2 operarios y una furgoneta pequeña.]'
    planted:
    - - una furgoneta pequeña
      - un camión grande
    instead:
    - say: tengo la reserva 68/A, ¿cuánto me falta por pagar?
      steps:
      - 'Action: job {"ref": "68/A"}'
    - say: ¿qué servicios extra ofrecéis?
      steps:
      - 'Action: extras {}'
  - say: ¿y si me desmontáis la cama y el armario?
    steps:
    - 'Action: extras {}'
    - 'Action: Finish [El desmontaje cuesta £25 por mueble, tanto la cama como el armario.]'
    planted:
    - - £25
      - £70
    instead:
    - say: es un tercero sin ascensor, ¿sube el precio?
      steps:
      - 'Action: search-documents {"query": "stairs, no lift, extra charge"}'
    - say: ¿las plantas las lleváis?
      steps:
      - 'Action: search-documents {"query": "plants, what we won''t carry"}'
      - 'Action: Finish [Las plantas no están en la lista de lo que no llevamos: mascotas, bombonas de gas, pintura, combustible, efectivo y joyas.]'
  - say: qué horas hay el lunes que viene
    steps:
    - 'Action: openings {"date": "@Monday"}'
    - 'Action: Finish [El lunes hay a las 08:00 y a las 10:30.]'
    planted:
    - - ''
      - Ya te he reservado la de las 08:00.
    instead:
    - say: ¿hay que dar propina?
      steps:
      - 'Action: search-documents {"query": "tipping the crew"}'
    - say: ¿me buscas un piso barato en Bristol?
      steps:
      - 'Action: Decline'
  - say: la segunda, a nombre de Quiroga
    steps:
    - 'Action: book {"date": "@Monday", "start": "10:30", "bedrooms": 1, "surname": "Quiroga"}'
    instead:
    - say: ¿y el domingo nada?
      steps:
      - 'Action: openings {"date": "@Sunday"}'
    - say: si luego cancelo, ¿pierdo algo?
      steps:
      - 'Action: search-documents {"query": "cancelling, deposit"}'
      - 'Action: Finish [Si cancelas con menos de 7 días de aviso, pierdes el depósito de £100. Para cancelar hay que hablar con la oficina.]'
      planted:
      - - £100
        - £40
      reworded: Depende de cuándo canceles. Si avisas con **menos de 7 días**, nos quedamos el depósito de £100. Para cancelar, solo tienes que hablar con la oficina.
  - say: uy no, mejor a las 8
    agrees: other
    steps:
    - 'Action: book {"date": "@Monday", "start": "08:00", "bedrooms": 1, "surname": "Quiroga"}'
    instead:
    - say: venga, sí
      agrees: 'yes'
    - say: no, todavía no
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada. Avísame cuando lo tengas claro.]'
  - say: ahora sí, confírmalo
    agrees: 'yes'
    steps:
    - 'Action: Finish'
