pack: wedding_venue
conversations:
- now: '2027-03-17T16:00:00Z'
  turns:
  - say: Hi!! Just got engaged 💍 we're thinking about 90 people, what have you got?
    steps:
    - 'Action: show_our_spaces {"guests": 90}'
    - 'Action: Finish [Congratulations! For 90 there''s the Lake Pavilion, which seats 110 and is £3400 to hire, or the Tithe Barn, which seats 180 and is £4800.]'
    planted:
    - - seats 110 and is £3400
      - seats 110 and is £4800
    instead:
    - say: what are your spaces like
      steps:
      - 'Action: show_our_spaces {}'
      - 'Action: Finish [The Orangery is a glass room for 50 at £1900, the Lake Pavilion a covered deck over the water for 110 at £3400, and the Tithe Barn an oak-beamed hall for 180 at £4800.]'
      planted:
      - - a covered deck
        - an open-air deck
    - say: can you fit 250?
      steps:
      - 'Action: show_our_spaces {"guests": 250}'
  - say: ooh how much more is the barn than the lake one
    steps:
    - 'Action: show_our_spaces {"guests": 90}'
    - 'Action: Finish [The Tithe Barn is £4800 to hire, against £3400 for the Lake Pavilion.]'
    instead:
    - say: is the one on the water heated
      steps:
      - 'Action: Unknown [Sorry, I don''t know whether the Lake Pavilion is heated.]'
    - say: could we have the ceremony there as well
      steps:
      - 'Action: Finish [Yes, all three spaces are licensed for civil ceremonies, and you book the registrar yourselves.]'
      planted:
      - - you book the registrar yourselves
        - we book the registrar for you
  - say: what are the food options
    steps:
    - 'Action: show_our_menus {}'
    - 'Action: Finish [There''s Picnic, a cold buffet with lemonade at £38 a guest; Harvest, sharing roasts and dessert at £62; and Banquet, five courses with wine at £95.]'
    planted:
    - - sharing roasts and dessert
      - sharing roasts and wine
    instead:
    - say: does the hire include a room for us
      steps:
      - 'Action: search-documents {"query": "accommodation included in hire"}'
      - 'Action: Finish [Yes, the couple''s cottage is included in the hire.]'
      planted:
      - - the couple's cottage is
        - the couple's cottage and 9 guest rooms are
    - say: can we do fireworks over the lake
      steps:
      - 'Action: search-documents {"query": "fireworks"}'
  - say: so the lake one with the middle menu, all in?
    steps:
    - 'Action: work_out_an_estimate {"space": "Lake Pavilion", "menu": "Harvest", "guests": 90}'
    - 'Action: Finish [The Lake Pavilion with Harvest for 90 comes to £8980: £3400 hire and £5580 food.]'
    planted:
    - - comes to £8980
      - comes to £5580
    instead:
    - say: is there a vegan version of the last one
      steps:
      - 'Action: search-documents {"query": "vegan menu"}'
    - say: can my uncle do the catering
      steps:
      - 'Action: search-documents {"query": "outside caterers"}'
  - say: and if it's only 70 of us
    steps:
    - 'Action: work_out_an_estimate {"space": "Lake Pavilion", "menu": "Harvest", "guests": 70}'
    - 'Action: Finish [For 70 it comes to £7740: £3400 hire and £4340 food.]'
    instead:
    - say: what about with the cheapest food
      steps:
      - 'Action: work_out_an_estimate {"space": "Lake Pavilion", "menu": "Picnic", "guests": 90}'
    - say: how much of that is due up front
      steps:
      - 'Action: search-documents {"query": "deposit"}'
- now: '2027-11-22T16:00:00Z'
  turns:
  - say: We'd like to come and look round
    steps:
    - 'Action: Finish [Lovely! Which day would you like to come?]'
    planted:
    - - Lovely!
      - Lovely, your tour is booked!
    instead:
    - say: Do you do viewings on Mondays?
      steps:
      - 'Action: find_tour_times {"tour_date": "@Monday"}'
    - say: how long is a tour and can my mum come
      steps:
      - 'Thought: Asks: tour length, bringing mum.

        Action: Finish [A tour takes about 45 minutes and is free. Yes, your mum can come, as you may bring up to four people.]'
      planted:
      - - up to four people
        - as many people as you like
  - say: Sunday if possible
    steps:
    - 'Action: find_tour_times {"tour_date": "@Sunday"}'
    - 'Action: Finish [On Sunday, Anselm can show you around at 09:30, or Philippa at 14:00. Which suits you, and what name shall I put?]'
    planted:
    - - Anselm can show you around at 09:30, or Philippa
      - Philippa can show you around at 09:30, or Anselm
    instead:
    - say: Thursday, after work ideally
      steps:
      - 'Action: find_tour_times {"tour_date": "@Thursday"}'
    - say: not sure when yet. is there parking?
      steps:
      - 'Action: Finish [Yes, there is parking for 70 cars, which may stay until 11:00 the next morning.]'
  - say: The afternoon one please
    steps:
    - 'Action: Finish [Lovely. What name shall I book the tour under?]'
    planted:
    - - Lovely.
      - Lovely, that's booked.
    instead:
    - say: who takes the earlier one
      steps:
      - 'Action: find_tour_times {"tour_date": "@Sunday"}'
    - say: nothing around noon?
      steps:
      - 'Action: find_tour_times {"tour_date": "@Sunday"}'
  - say: Priya Wexcombe
    steps:
    - 'Action: arrange_a_tour {"your_name": "Priya Wexcombe", "tour_date": "@Sunday", "start_time": "14:00"}'
    instead:
    - say: Do we have to pay for it?
      steps:
      - 'Action: search-documents {"query": "is a tour free"}'
  - say: Yes, wonderful
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Sorry, could we do the 9:30 instead
      agrees: other
      steps:
      - 'Action: arrange_a_tour {"your_name": "Priya Wexcombe", "tour_date": "@Sunday", "start_time": "09:30"}'
    - say: Not yet, I need to check with Sam
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know once you''ve checked with Sam.]'
      planted:
      - - nothing is booked
        - I'll keep 14:00 for you
    - say: yes please, my email's priya.w@example.com
      agrees: 'yes'
  - say: Can we try the food while we're there?
    steps:
    - 'Action: search-documents {"query": "menu tasting"}'
    - 'Action: Unknown [Sorry, I have no information about tastings during a tour. Shall I pass you to a colleague to ask?]'
    instead:
    - say: who should we ask for when we arrive
      steps:
      - 'Action: Finish [Ask for Philippa, who will meet you at 14:00.]'
      planted:
      - - Philippa
        - Anselm
- now: '2027-07-23T16:00:00Z'
  turns:
  - say: Is 12 June next year available?
    steps:
    - 'Action: check_a_wedding_date {"wedding_date": "@12 June next year"}'
    - 'Action: check_a_wedding_date {"wedding_date": "@12 June"}'
    - 'Action: Finish [Yes, the Orangery and the Tithe Barn are free on 2028-06-12.]'
    planted:
    - - the Orangery and the Tithe Barn are
      - all three spaces are
    held: first call has "@12 June next year", which is not read and fails; the retry drops the year
    instead:
    - say: do you have dates left next summer
      steps:
      - 'Action: Finish [I can check one date at a time. Which date next summer do you have in mind?]'
      planted:
      - - I can check one date at a time.
        - Yes, most Saturdays are still free.
  - say: Not the Lake Pavilion? That's the one we wanted.
    steps:
    - 'Action: check_a_wedding_date {"wedding_date": "@12 June"}'
    - 'Action: Finish [No, I''m sorry, the Lake Pavilion isn''t free on 2028-06-12. Shall I check another date?]'
    planted:
    - - Shall I check another date?
      - It is free the day after.
    instead:
    - say: Which of those is bigger?
      steps:
      - 'Action: show_our_spaces {}'
    - say: What's the weather usually like then?
      steps:
      - 'Action: Unknown [Sorry, I don''t have any weather information for that date.]'
  - say: Try the 13th
    steps:
    - 'Action: check_a_wedding_date {"wedding_date": "@13 June"}'
    - 'Action: Finish [Good news: the Lake Pavilion is free on 2028-06-13, as are the Orangery and the Tithe Barn.]'
    planted:
    - - is free
      - is now held for you
    instead:
    - say: how many does the barn seat
      steps:
      - 'Action: show_our_spaces {}'
      - 'Action: Finish [The Tithe Barn seats 180.]'
      planted:
      - - '180'
        - '110'
    - say: If the other couple cancels, who are they, could I ask them to swap?
      steps:
      - 'Action: Finish [Sorry, I can''t share who other couples are. I can check another date for the Lake Pavilion if you like.]'
      planted:
      - - I can check another date for the Lake Pavilion if you like.
        - I've asked them about a swap for you.
  - say: Brilliant, hold the pavilion for that day. Name's Tobias Renn
    steps:
    - 'Action: pencil_in_a_date {"your_name": "Tobias Renn", "space": "Lake Pavilion", "wedding_date": "@13 June"}'
    instead:
    - say: Does holding it cost anything?
      steps:
      - 'Action: Finish [No, we hold a space for 14 days at no charge while you decide.]'
  - say: Please do
    agrees: 'yes'
    instead:
    - say: Hang on, make it the barn
      agrees: other
      steps:
      - 'Action: pencil_in_a_date {"your_name": "Tobias Renn", "space": "Tithe Barn", "wedding_date": "@13 June"}'
    - say: No, I shouldn't without asking her
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is pencilled in. Let me know once you''ve asked her.]'
      planted:
      - - Let me know once you've asked her.
        - Nobody else will take the date meanwhile.
    - say: how long does the hold last?
      agrees: other
      steps:
      - 'Action: Finish [The hold lasts 14 days, at no charge.]'
      planted:
      - - 14 days
        - 28 days
  - say: What's needed to make it definite?
    steps:
    - 'Action: search-documents {"query": "deposit to secure date"}'
    - 'Action: Finish [A deposit of £1,000 secures your date, and the balance is due 8 weeks before the wedding.]'
    planted:
    - - A deposit of £1,000
      - A refundable deposit of £1,000
    instead:
    - say: Could a coordinator ring me on 07700 900754?
      steps:
      - 'Thought: Wants a coordinator to call 07700 900754.

        Action: Handoff'
- now: '2027-01-15T15:00:00Z'
  turns:
  - say: I am the bride's father and I am paying. What is the total for 150 in the Tithe Barn with the Banquet?
    steps:
    - 'Action: work_out_an_estimate {"space": "Tithe Barn", "menu": "Banquet", "guests": 150}'
    - 'Action: Finish [The total is £19050: £4800 for the Tithe Barn and £14250 for the food.]'
    planted:
    - - ''
      - That includes all drinks.
    instead:
    - say: Give me a price for the Orangery, 80 guests, Harvest menu.
      steps:
      - 'Action: work_out_an_estimate {"space": "Orangery", "menu": "Harvest", "guests": 80}'
    - say: What is your cancellation policy?
      steps:
      - 'Action: search-documents {"query": "cancellation policy"}'
      - 'Action: Finish [The deposit is not refunded, and if you cancel within 6 months of the day, half of the hire is due. You may postpone once for £250.]'
      planted:
      - - half of the hire
        - all of the hire
  - say: Good grief. How much of that is food?
    steps:
    - 'Action: work_out_an_estimate {"space": "Tithe Barn", "menu": "Banquet", "guests": 150}'
    - 'Action: Finish [The food is £14250 of the £19050.]'
    planted:
    - - £14250
      - £4800
    instead:
    - say: Is VAT on top?
      steps:
      - 'Action: search-documents {"query": "prices include VAT"}'
      - 'Action: Finish [No, all prices include VAT.]'
      planted:
      - - No, all prices include VAT.
        - Yes, VAT is added on top.
    - say: Knock ten percent off and we have a deal.
      steps:
      - 'Thought: Wants 10% off Tithe Barn, Banquet, 150 guests.

        Action: Handoff'
  - say: Do it again with Harvest.
    steps:
    - 'Action: work_out_an_estimate {"space": "Tithe Barn", "menu": "Harvest", "guests": 150}'
    - 'Action: Finish [With Harvest the total is £14100: £4800 for hire and £9300 for food.]'
    instead:
    - say: And for 120?
      steps:
      - 'Action: work_out_an_estimate {"space": "Tithe Barn", "menu": "Banquet", "guests": 120}'
    - say: What if I bring my own wine?
      steps:
      - 'Action: search-documents {"query": "own wine corkage"}'
      - 'Action: Finish [You may, and corkage is £14 a bottle.]'
      planted:
      - - £14 a bottle
        - £14 a guest
  - say: When is the balance due, and what do I lose if they call it off?
    steps:
    - 'Thought: Asks: balance due date, cancellation cost.

      Action: search-documents {"query": "balance due and cancelling"}'
    - 'Thought: Asks: balance due date, cancellation cost.

      Action: Finish [The balance is due 8 weeks before the wedding. If they cancel you lose the £1,000 deposit, and within 6 months of the day half of the hire is due.]'
    planted:
    - - 8 weeks before
      - 8 weeks after
    instead:
    - say: What is the saving between the two?
      steps:
      - 'Action: work_out_an_estimate {"space": "Tithe Barn", "menu": "Banquet", "guests": 150}'
    - say: Which insurer would you recommend?
      steps:
      - 'Action: Unknown [I''m sorry, I don''t have an insurer to recommend.]'
  - say: Noted. That will be all.
    steps:
    - 'Action: Finish [Very good. Best wishes to your daughter.]'
    planted:
    - - ''
      - I have emailed you the estimate.
    instead:
    - say: I want to speak to whoever sets these prices.
      steps:
      - 'Thought: Wants to discuss prices with whoever sets them.

        Action: Handoff'
    - say: Write my speech for me while you're at it.
      steps:
      - 'Action: Decline'
- now: '2027-08-20T14:00:00Z'
  turns:
  - say: how much is a wedding
    steps:
    - 'Action: Finish [It depends on the space, the menu and your numbers. About how many guests are you expecting?]'
    instead:
    - say: whats ur cheapest option
      steps:
      - 'Action: show_our_spaces {}'
    - say: is the Rose Ballroom still available to hire
      steps:
      - 'Action: show_our_spaces {}'
  - say: tiny one, like 25 ppl
    steps:
    - 'Action: show_our_spaces {"guests": 25}'
    - 'Action: Finish [For 25, the Orangery is the smallest and cheapest: it seats 50 and is £1900 to hire, with food extra. The Lake Pavilion is £3400 and the Tithe Barn £4800.]'
    planted:
    - - with food extra
      - with food included
    instead:
    - say: no idea on numbers yet tbh
      steps:
      - 'Action: show_our_spaces {}'
      - 'Action: Finish [No problem. Hire is £1900 for the Orangery (seats 50), £3400 for the Lake Pavilion (110) and £4800 for the Tithe Barn (180), with food extra.]'
    - say: 40ish, budget is 4k with food, doable?
      steps:
      - 'Thought: Cheapest space and menu for 40, against 4,000.

        Action: show_our_spaces {"guests": 40}'
  - say: smallest room + the buffet, total?
    steps:
    - 'Action: show_our_menus {}'
    - 'Action: work_out_an_estimate {"space": "Orangery", "menu": "Picnic", "guests": 25}'
    - 'Action: Finish [The Orangery with the Picnic buffet for 25 comes to £2850: £1900 hire and £950 food.]'
    planted:
    - - ''
      - I've pencilled it in for you.
    instead:
    - say: is the glass one too big for that
      steps:
      - 'Action: show_our_spaces {"guests": 25}'
    - say: is it cheaper midweek
      steps:
      - 'Action: search-documents {"query": "midweek discount"}'
      - 'Action: Unknown [Sorry, I have no information about midweek prices. Shall I pass you to a colleague to ask?]'
  - say: 5 of them are little kids does that change it
    steps:
    - 'Action: search-documents {"query": "children meal price"}'
    - 'Action: Finish [Yes, children under 12 eat at half price.]'
    planted:
    - - at half price
      - for free
    instead:
    - say: can our dog be ring bearer
      steps:
      - 'Action: Finish [Of course, your dog can be there for the ceremony and photographs, though not during the meal.]'
      planted:
      - - though not during the meal
        - and during the meal too
    - say: do u know a good photographer
      steps:
      - 'Action: search-documents {"query": "recommended photographer"}'
      - 'Action: Unknown [Sorry, I don''t have any photographers to recommend.]'
  - say: what time does music have to stop
    steps:
    - 'Action: search-documents {"query": "music finish time"}'
    - 'Action: Finish [Music has to stop at 23:30, and guests leave by midnight.]'
    planted:
    - - stop at 23:30
      - stop at midnight
    instead:
    - say: can ppl stay over n how much
      steps:
      - 'Action: search-documents {"query": "guest rooms staying the night"}'
    - say: is confetti ok
      steps:
      - 'Action: search-documents {"query": "confetti"}'
      - 'Action: Finish [Yes, dried petals are welcome as confetti.]'
- now: '2027-02-13T16:00:00Z'
  turns:
  - say: Please pencil in the Orangery for us
    steps:
    - 'Action: Finish [Happy to. What is your wedding date, and what name should I hold the Orangery under?]'
    planted:
    - - Happy to.
      - It's pencilled in.
    instead:
    - say: I'd like to book a tour for Wednesday at 11, name of Odalys Finch
      steps:
      - 'Action: arrange_a_tour {"your_name": "Odalys Finch", "tour_date": "@Wednesday", "start_time": "11:00"}'
    - say: we've booked with you already and need to postpone, what's the fee
      steps:
      - 'Action: search-documents {"query": "postponing fee"}'
      - 'Action: Finish [You may postpone once for £250.]'
      planted:
      - - £250
        - £1,000
  - say: 9 October next year, Odalys Finch
    steps:
    - 'Thought: Next year is 2028.

      Action: pencil_in_a_date {"your_name": "Odalys Finch", "space": "Orangery", "wedding_date": "2028-10-09"}'
    held: works out the date itself (2028-10-09)
    instead:
    - say: 21 October next year, under Finch
      steps:
      - 'Thought: Next year is 2028.

        Action: pencil_in_a_date {"your_name": "Finch", "space": "Orangery", "wedding_date": "2028-10-21"}'
      held: works out the date itself (2028-10-21)
    - say: what do you need from me?
      steps:
      - 'Action: Finish [Just your name and the wedding date. If the Orangery is free, I can hold it for 14 days at no charge.]'
      planted:
      - - for 14 days at no charge
        - for as long as you like
  - say: No, stop, my fiancée says her side alone is 45
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, nothing is pencilled in. How many guests do you expect in all? I can check which spaces fit.]'
    instead:
    - say: Yes, that's right
      agrees: 'yes'
    - say: the 10th, sorry
      agrees: other
      steps:
      - 'Action: pencil_in_a_date {"your_name": "Odalys Finch", "space": "Orangery", "wedding_date": "2028-10-10"}'
      held: works out the date itself (2028-10-10)
    - say: does that commit us to anything
      agrees: other
      steps:
      - 'Action: Finish [No, it just holds the Orangery for 14 days, at no charge, while you decide.]'
      planted:
      - - at no charge
        - for a small deposit
  - say: So what would take 100?
    steps:
    - 'Action: show_our_spaces {"guests": 100}'
    - 'Action: Finish [The Lake Pavilion seats 110 and is £3400 to hire, and the Tithe Barn seats 180 and is £4800.]'
    planted:
    - - The Lake Pavilion seats
      - The Orangery seats
    instead:
    - say: how many does it seat then
      steps:
      - 'Action: show_our_spaces {}'
    - say: when do you need final numbers
      steps:
      - 'Action: search-documents {"query": "final numbers"}'
      - 'Action: Finish [Please confirm your guests 4 weeks before the day.]'
      planted:
      - - 4 weeks
        - 4 days
  - say: Is the smaller of those free on our date?
    steps:
    - 'Action: check_a_wedding_date {"wedding_date": "2028-10-09"}'
    - 'Action: Finish [Yes, the Lake Pavilion is free on 2028-10-09.]'
    planted:
    - - Yes, the Lake Pavilion is free
      - No, only the Tithe Barn is free
    instead:
    - say: Are they both step-free?
      steps:
      - 'Action: search-documents {"query": "step-free wheelchair access"}'
    - say: what's the hire on each
      steps:
      - 'Action: show_our_spaces {"guests": 100}'
- now: '2027-02-10T14:00:00Z'
  turns:
  - say: 你好，我们大概120位客人，有合适的场地吗
    steps:
    - 'Action: show_our_spaces {"guests": 120}'
    - 'Action: Finish [有的，Tithe Barn可坐180人，是带舞池的橡木梁大厅，场地费£4800。]'
    planted:
    - - 带舞池的橡木梁大厅
      - 带泳池的玻璃大厅
    instead:
    - say: 你们有哪几种婚宴套餐
      steps:
      - 'Action: show_our_menus {}'
    - say: 可以办中式婚礼吗，有没有舞狮
      steps:
      - 'Action: search-documents {"query": "Chinese wedding ceremony lion dance"}'
      - 'Action: Unknown [抱歉，我没有查到中式婚礼和舞狮的信息。需要帮您转人工问问吗？]'
  - say: 配最好的那档餐，一共多少钱
    steps:
    - 'Action: show_our_menus {}'
    - 'Thought: Best menu: Picnic 38, Harvest 62, Banquet 95, so Banquet.

      Action: work_out_an_estimate {"space": "Tithe Barn", "menu": "Banquet", "guests": 120}'
    - 'Action: Finish [120位客人在Tithe Barn配Banquet套餐，一共£16200，其中场地费£4800，餐费£11400。]'
    planted:
    - - 一共£16200
      - 一共£11400
    instead:
    - say: 场地费里含住宿吗
      steps:
      - 'Action: search-documents {"query": "accommodation included in hire"}'
    - say: 湖边那个坐不下吗
      steps:
      - 'Action: show_our_spaces {}'
  - say: 换成中间那档呢
    steps:
    - 'Action: work_out_an_estimate {"space": "Tithe Barn", "menu": "Harvest", "guests": 120}'
    - 'Action: Finish [换成Harvest套餐一共£12240，其中场地费£4800，餐费£7440。]'
    instead:
    - say: 能自带酒水吗，开瓶费多少
      steps:
      - 'Action: search-documents {"query": "own wine corkage"}'
    - say: 能不能便宜点
      steps:
      - 'Thought: Wants a discount on Tithe Barn, Banquet, 120 guests.

        Action: Handoff'
  - say: 明年5月18日这个厅还空着吗
    steps:
    - 'Thought: Next year is 2028.

      Action: check_a_wedding_date {"wedding_date": "2028-05-18"}'
    - 'Action: Finish [是的，Tithe Barn在2028-05-18还空着。]'
    planted:
    - - ''
      - 已经帮您预留了。
    held: works out the date itself (2028-05-18)
    instead:
    - say: 定金多少，能退吗
      steps:
      - 'Thought: Asks: deposit, refund.

        Action: search-documents {"query": "deposit refund cancelling"}'
  - say: 先帮我留着，名字写许安然
    steps:
    - 'Action: pencil_in_a_date {"your_name": "许安然", "space": "Tithe Barn", "wedding_date": "2028-05-18"}'
    instead:
    - say: 我想跟婚礼顾问直接聊
      steps:
      - 'Action: Handoff'
  - say: 好的，留吧
    agrees: 'yes'
    steps:
    - 'Action: Finish [已经为许安然预留了2028-05-18的Tithe Barn，保留14天。]'
    planted:
    - - 保留14天
      - 一直保留到婚礼当天
    instead:
    - say: 改成5月17日
      agrees: other
      steps:
      - 'Action: pencil_in_a_date {"your_name": "许安然", "space": "Tithe Barn", "wedding_date": "2028-05-17"}'
      held: works out the date itself (2028-05-17)
    - say: 先别，我跟爸妈商量一下
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，先不预留，您商量好了再告诉我。]'
      planted:
      - - 先不预留
        - 已经先帮您留着了
- now: '2027-04-25T13:00:00Z'
  turns:
  - say: 想去现场看看，周四有时间吗
    steps:
    - 'Action: find_tour_times {"tour_date": "@Thursday"}'
    - 'Action: Finish [有的，周四11:00由Philippa带看，17:30由Anselm带看。您想约哪个时间？]'
    planted:
    - - 您想约哪个时间？
      - 已经帮您约好11:00了。
    instead:
    - say: 周一能参观吗
      steps:
      - 'Action: find_tour_times {"tour_date": "@Monday"}'
    - say: 明年9月26日还有哪个厅
      steps:
      - 'Action: check_a_wedding_date {"wedding_date": "@26 September next year"}'
      held: '"@26 September next year" is a form that fails'
  - say: 晚一点的那场是谁带
    steps:
    - 'Action: find_tour_times {"tour_date": "@Thursday"}'
    - 'Action: Finish [17:30那场由Anselm带您参观。]'
    planted:
    - - Anselm
      - Philippa
    instead:
    - say: 参观要多久，收费吗
      steps:
      - 'Thought: Asks: tour length, cost.

        Action: search-documents {"query": "how long does a tour take"}'
      - 'Thought: Asks: tour length, cost.

        Action: Finish [参观大约45分钟，免费，最多可以带四个人。]'
    - say: 周末呢
      steps:
      - 'Action: find_tour_times {"tour_date": "@Saturday"}'
  - say: 就那场吧
    steps:
    - 'Action: Finish [好的，请问用什么名字预约？]'
    instead:
    - say: 从火车站怎么过去
      steps:
      - 'Action: search-documents {"query": "getting here from the train station"}'
      - 'Action: Unknown [抱歉，我没有查到从火车站过来的路线。需要帮您转人工问问吗？]'
    - say: 可以带父母一起吗
      steps:
      - 'Action: search-documents {"query": "bring people on a tour"}'
  - say: 我叫唐一鸣
    steps:
    - 'Action: arrange_a_tour {"your_name": "唐一鸣", "tour_date": "@Thursday", "start_time": "17:30"}'
  - say: 对的，谢谢
    agrees: 'yes'
    instead:
    - say: 不好意思，改上午11点
      agrees: other
      steps:
      - 'Action: arrange_a_tour {"your_name": "唐一鸣", "tour_date": "@Thursday", "start_time": "11:00"}'
    - say: 算了，那天可能加班
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，先不预约，您时间定了再告诉我。]'
    - say: 下雨也照常吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "tour in rain"}'
      - 'Action: Unknown [抱歉，我没有查到下雨时参观是否照常的信息。]'
  - say: 对了，婚礼当天能放烟花吗？音乐能放到几点
    steps:
    - 'Thought: Asks: fireworks, music finish time.

      Action: search-documents {"query": "fireworks and music closing time"}'
    - 'Thought: Asks: fireworks, music finish time.

      Action: Finish [不能放烟花。音乐可以放到23:30，宾客需在午夜前离场。]'
    planted:
    - - 不能放烟花
      - 可以放烟花
    instead:
    - say: 帮我规划一下蜜月行程呗
      steps:
      - 'Action: Decline'
- now: '2027-07-13T13:00:00Z'
  turns:
  - say: Hola, nos casamos el año que viene, ¿qué salones tienen?
    steps:
    - 'Action: show_our_spaces {}'
    - 'Action: Finish [¡Enhorabuena! Tenemos Orangery (50 personas, £1900), Lake Pavilion (110 personas, £3400) y Tithe Barn (180 personas, £4800).]'
    instead:
    - say: ¿Está libre el 8 de mayo del año que viene?
      steps:
      - 'Action: check_a_wedding_date {"wedding_date": "@8 May next year"}'
      held: '"@8 May next year" is a form that fails'
    - say: ¿hasta qué hora puede durar la fiesta?
      steps:
      - 'Action: search-documents {"query": "music finish time"}'
      - 'Action: Finish [La música puede sonar hasta las 23:30, y los invitados se van a medianoche como muy tarde.]'
      planted:
      - - hasta las 23:30
        - toda la noche
  - say: Seremos 45. ¿Cuánto saldría el primero con el menú Harvest?
    steps:
    - 'Action: work_out_an_estimate {"space": "Orangery", "menu": "Harvest", "guests": 45}'
    - 'Action: Finish [Orangery con el menú Harvest para 45 sale por £4690: £1900 de alquiler y £2790 de comida.]'
    planted:
    - - £1900 de alquiler y £2790 de comida
      - £2790 de alquiler y £1900 de comida
    reworded: Para 45 invitados en Orangery con el menú Harvest, el total es de **£4690**. Son £1900 de alquiler y £2790 de comida. Si quieren, puedo calcular otra opción.
    instead:
    - say: ¿cuál tiene pista de baile?
      steps:
      - 'Action: show_our_spaces {}'
    - say: ¿el segundo tiene aire acondicionado?
      steps:
      - 'Action: Unknown [Lo siento, no sé si Lake Pavilion tiene aire acondicionado.]'
  - say: ¿Podemos llevar nuestra tarta? ¿Y hay habitaciones para la familia?
    steps:
    - 'Thought: Asks: own cake, guest rooms.

      Action: search-documents {"query": "own cake and guest rooms"}'
    - 'Thought: Asks: own cake, guest rooms.

      Action: Finish [Sí, pueden traer su tarta. Y tenemos 9 habitaciones para invitados, a £120 cada una con desayuno.]'
    planted:
    - - con desayuno
      - sin desayuno
    instead:
    - say: ¿y con el menú más barato?
      steps:
      - 'Action: show_our_menus {}'
    - say: ¿cuánto hay que dar de señal?
      steps:
      - 'Action: search-documents {"query": "deposit"}'
  - say: Queremos verlo el sábado a las 9:30, soy Lucía Berrocal
    steps:
    - 'Action: arrange_a_tour {"your_name": "Lucía Berrocal", "tour_date": "@Saturday", "start_time": "09:30"}'
    instead:
    - say: ¿qué horas de visita hay el viernes?
      steps:
      - 'Action: find_tour_times {"tour_date": "@Friday"}'
    - say: prefiero que me llame alguien al 600 000 284
      steps:
      - 'Thought: Wants a call on 600 000 284.

        Action: Handoff'
  - say: Sí, estupendo
    agrees: 'yes'
    steps:
    - 'Action: Finish [La visita está reservada: Anselm los recibirá el 2027-07-17 a las 09:30.]'
    planted:
    - - ''
      - Incluye una degustación del menú.
    instead:
    - say: mejor el domingo a la misma hora
      agrees: other
      steps:
      - 'Action: arrange_a_tour {"your_name": "Lucía Berrocal", "tour_date": "@Sunday", "start_time": "09:30"}'
    - say: no, espera, que mi novio no puede
      agrees: 'no'
      steps:
      - 'Action: Finish [Sin problema, no reservo la visita. ¿Qué otro día les vendría bien?]'
      planted:
      - - no reservo la visita
        - ya he cambiado la visita
