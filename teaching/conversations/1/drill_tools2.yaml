pack: real_estate
world: 923429
conversations:
- now: '2027-09-30T15:00:00Z'
  turns:
  - say: twins on the way!! need 4 bedrooms and 2 bathrooms, help
    steps:
    - 'Action: recommend_listings {"bedrooms": 4, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [Congratulations! With 4 bedrooms and at least 2 bathrooms, I have H5500 (1367 sq ft, $429,000), H5693 (1302 sq ft, $398,000) and H5813 (1313 sq ft, $448,000).]'
    instead:
    - say: my dad says wait cos the city's cooling off. what do ur numbers say
      steps:
      - 'Action: market_analysis {}'
    - say: 0.6m purchase, second home, tax?
      steps:
      - 'Action: tax_policy {"price": 600000, "first_home": false}'
    - say: if i finance three fifty over twenty years with ten percent down what do i pay
      steps:
      - 'Action: loan_policy {"price": 350000, "down_payment_percent": 10, "years": 20}'
      - 'Action: Finish [10% down isn''t enough, as a first home needs at least 20%. Shall I work it out with 20% down?]'
      planted:
      - - at least 20%.
        - at least 5.5%.
    - say: nurse, 3900 a month, 45k from my gran. can i buy anything
      steps:
      - 'Action: affordability {"savings": 45000, "yearly_income": 46800}'
    - say: has Wei Dunmere sold much
      steps:
      - 'Action: consultant_information {"consultant": "Wei Dunmere"}'
    - say: who runs the maintenance at ivy heights
      steps:
      - 'Action: Finish [Evergreen Living manages Ivy Heights, for $250 a month.]'
      planted:
      - - ''
        - They have a caretaker on site around the clock.
    - say: is Ivy Heights pricier than it was last summer
      steps:
      - 'Action: community_price_changes {"community": "Ivy Heights"}'
      - 'Action: Finish [Ivy Heights rose 3% to $333 per sq ft in the year to 3 January 2027. I don''t have a figure for last summer alone.]'
    - say: im an owner in Ivy Heights, curious what units have been closing at
      steps:
      - 'Action: community_transactions {"community": "Ivy Heights"}'
    - say: was the price reduced?
      steps:
      - 'Action: Finish [Which home do you mean? Give me its id or address and I''ll check.]'
    - say: i forgot when im meant to be meeting ur agent
      steps:
      - 'Action: my_viewings {}'
    - say: furnished 1 bed to let, near a station
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - say: how little can you put down these days
      steps:
      - 'Action: loan_policy {}'
    - say: fixer upper, dont care where, below 250
      steps:
      - 'Action: recommend_listings {"budget": 250000, "must_have": [{"column": "renovation", "value": "in need of renovation"}]}'
    - say: average per sqm in Kingsway?
      steps:
      - 'Action: market_analysis {"district": "Kingsway"}'
      - 'Action: Finish [Kingsway averaged $386 per sq ft in the year to 3 January 2027. I don''t have it per square metre.]'
      planted:
      - - $386
        - $366
    - say: is the floor plan decent
      steps:
      - 'Action: Finish [Which home do you mean? Give me its id or address and I''ll check the layout.]'
    - say: do second homes get taxed at a higher rate
      steps:
      - 'Action: tax_policy {"first_home": false}'
    - say: when are viewings available
      steps:
      - 'Action: Finish [Which home would you like to see? Give me its id or address and I''ll check the free times.]'
    - say: between 400 and 480k, south facing, fairview
      steps:
      - 'Action: recommend_listings {"budget": 480000, "district": "Fairview", "must_have": [{"column": "facing", "value": "south"}]}'
- now: '2027-03-21T15:00:00Z'
  turns:
  - say: walked past 40 Tulip Road today, how many bedrooms has it got
    steps:
    - 'Action: Finish [40 Tulip Road (H5524) has 4 bedrooms.]'
    planted:
    - - 4 bedrooms
      - 1 bedroom
    instead:
    - say: would 40 Tulip Road feel cramped, how's the space divided
      steps:
      - 'Action: house_layout_analysis {"house_id": "H5524"}'
    - say: i swear 40 tulip road was listed higher before
      steps:
      - 'Action: house_price_changes {"house_id": "H5524"}'
      - 'Action: Finish [You''re right: H5524 was listed at $386,000 on 15 July 2026, and came down to $375,000 on 7 December 2026.]'
    - say: is 40 Tulip Road a bargain or a ripoff
      steps:
      - 'Action: value_report {"house_id": "H5524"}'
    - say: which of your staff has 40 Tulip Road
      steps:
      - 'Action: consultant_information {"house_id": "H5524"}'
      - 'Action: Finish [Omar Fenwick looks after 40 Tulip Road (H5524), on 386-555-0193.]'
      planted:
      - - ''
        - I've asked Omar to ring you.
    - say: is the complex at 40 Tulip Road leafy
      steps:
      - 'Action: community_information {"community": "Canal Gardens"}'
    - say: are flats in the same development as 40 Tulip Road trending down
      steps:
      - 'Action: community_price_changes {"community": "Canal Gardens"}'
    - say: any recent sales in 40 Tulip Road's community
      steps:
      - 'Action: community_transactions {"community": "Canal Gardens"}'
      - 'Action: Finish [Yes, Canal Gardens recently sold a 1098 sq ft 3-bed for $380,000, a 1055 sq ft 3-bed for $321,000 and a 753 sq ft 2-bed for $250,000.]'
    - say: what would i owe the tax office on 40 tulip road
      steps:
      - 'Action: tax_policy {"house_id": "H5524"}'
    - say: instalments for 40 Tulip Road if i put in a third, say 33%
      steps:
      - 'Action: loan_policy {"house_id": "H5524", "down_payment_percent": 33}'
    - say: what days is 40 Tulip Road open for visits
      steps:
      - 'Action: free_times {"house_id": "H5524"}'
    - say: 40 Tulip Road, wed, 15:30, book it
      steps:
      - 'Action: book_viewing {"house_id": "H5524", "date": "@Wednesday", "time": "15:30"}'
    - say: which way do the windows look at 40 Tulip Road
      steps:
      - 'Action: Finish [40 Tulip Road (H5524) faces southeast.]'
    - say: me and mum want to see 40 tulip road this sunday at eleven
      steps:
      - 'Action: book_viewing {"house_id": "H5524", "date": "@Sunday", "time": "11:00"}'
    - say: what time am i due at 40 Tulip Road
      steps:
      - 'Action: my_viewings {}'
    - say: could a couple on 8k a month w 150k saved manage 40 Tulip Road
      steps:
      - 'Action: affordability {"savings": 150000, "yearly_income": 96000}'
    - say: whats the asking on 40 Tulip Road
      steps:
      - 'Action: Finish [40 Tulip Road (H5524) is listed at $375,000.]'
      planted:
      - - ''
        - I've reserved it for you at that price.
    - say: is the district around 40 Tulip Road a slow market
      steps:
      - 'Action: community_information {"community": "Canal Gardens"}'
      - 'Action: market_analysis {"district": "Highcliff"}'
      - 'Action: Finish [In Highcliff, 498 homes sold in the year to 3 January 2027 and prices rose 2.7%, with 4.7 months of supply. That doesn''t look slow.]'
    - say: 40 Tulip Road walk up or lift
      steps:
      - 'Action: Finish [40 Tulip Road (H5524) has a lift, and is on floor 17 of 18.]'
- now: '2027-03-24T16:00:00Z'
  turns:
  - say: has H6139 got a balcony
    steps:
    - 'Action: Finish [Yes, H6139 has a balcony.]'
    planted:
    - - Yes, H6139 has a balcony
      - No, H6139 has no balcony
  - say: whats the address
    steps:
    - 'Action: Finish [H6139 is at 74 Quarry Road, in Foxglove Gardens.]'
    instead:
    - say: strengths and weaknesses of the design?
      steps:
      - 'Action: house_layout_analysis {"house_id": "H6139"}'
    - say: any markdowns
      steps:
      - 'Action: house_price_changes {"house_id": "H6139"}'
    - say: would u say its fairly priced
      steps:
      - 'Action: value_report {"house_id": "H6139"}'
    - say: email of the consultant pls
      steps:
      - 'Action: consultant_information {"house_id": "H6139"}'
    - say: what year did that place go up, the complex i mean
      steps:
      - 'Action: community_information {"community": "Foxglove Gardens"}'
    - say: am i buying into a falling community
      steps:
      - 'Action: community_price_changes {"community": "Foxglove Gardens"}'
    - say: gimme the 3 latest transactions there
      steps:
      - 'Action: community_transactions {"community": "Foxglove Gardens"}'
    - say: total tax, its our first
      steps:
      - 'Action: tax_policy {"house_id": "H6139"}'
      - 'Action: Finish [As a first home, H6139 costs $28,792.60 in taxes and fees.]'
      planted:
      - - $28,792.60
        - $26,850
    - say: how much per month if we borrow over 18 yrs
      steps:
      - 'Action: loan_policy {"house_id": "H6139", "years": 18}'
      - 'Action: Finish [Over 18 years, H6139 comes to $5,007.05 a month, with 20% down ($171,400) at 5.5%.]'
    - say: whats open on thursday for a visit
      steps:
      - 'Action: free_times {"house_id": "H6139", "date": "@Thursday"}'
    - say: sign me up for sat 10
      steps:
      - 'Action: book_viewing {"house_id": "H6139", "date": "@Saturday", "time": "10:00"}'
    - say: and H5969?
      steps:
      - 'Action: Finish [H5969 has a balcony too. It has 4 bedrooms and is listed at $854,000.]'
      planted:
      - - H5969 has a balcony too
        - H5969 has no balcony
    - say: is H5969 worth what they want
      steps:
      - 'Action: value_report {"house_id": "H5969"}'
    - say: others with a balcony in Bayside under 450
      steps:
      - 'Action: recommend_listings {"budget": 450000, "district": "Bayside", "must_have": [{"column": "balcony", "value": true}]}'
    - say: how long do homes take to sell in that district
      steps:
      - 'Action: community_information {"community": "Foxglove Gardens"}'
    - say: anything on my schedule
      steps:
      - 'Action: my_viewings {}'
    - say: noon tomorrow, can i see it
      steps:
      - 'Action: book_viewing {"house_id": "H6139", "date": "@tomorrow", "time": "12:00"}'
    - say: is it done up
      steps:
      - 'Action: Finish [H6139 is listed as well kept, rather than newly renovated.]'
      planted:
      - - well kept, rather than newly renovated
        - newly renovated
- now: '2027-08-22T15:00:00Z'
  turns:
  - say: whats available in Ashford around 450k
    steps:
    - 'Action: recommend_listings {"budget": 450000, "district": "Ashford"}'
    - 'Action: Finish [In Ashford I have H5426 (861 sq ft, $395,000), H5246 (829 sq ft, $381,000) and H5750 (753 sq ft, $347,000), all 2-beds in Sage Heights.]'
  - say: third one how many baths
    steps:
    - 'Action: house_information {"house_id": "H5750"}'
    - 'Action: Finish [H5750 has 1 bathroom.]'
    planted:
    - - 1 bathroom
      - 2 bathrooms
    instead:
    - say: is the biggest well planned or just big
      steps:
      - 'Action: house_layout_analysis {"house_id": "H5426"}'
      - 'Action: Finish [H5426 has no weakness that stands out. It''s roomy at 861 sq ft, faces southwest for good daylight, and has a balcony.]'
    - say: did the first start out at that price
      steps:
      - 'Action: house_price_changes {"house_id": "H5426"}'
      - 'Action: Finish [No, H5426 started at $403,000 and came down to $395,000 on 21 November 2026.]'
      planted:
      - - No, H5426 started at $403,000 and came down to $395,000 on
        - Yes, H5426 has been $395,000 since it was listed on
    - say: which side of fair is the second one on
      steps:
      - 'Action: value_report {"house_id": "H5246"}'
      - 'Action: Finish [The good side: H5246''s $381,000 is 2.6% below its estimated value of about $391,000.]'
    - say: who's got the cheapest on their books
      steps:
      - 'Action: consultant_information {"house_id": "H5750"}'
      - 'Action: Finish [Daniel Ashdown looks after H5750, on 381-555-0144.]'
    - say: is there a school by the third one's estate
      steps:
      - 'Action: community_information {"community": "Sage Heights"}'
    - say: last one's community, up or down this year
      steps:
      - 'Action: community_price_changes {"community": "Sage Heights"}'
    - say: what have others in the first one's complex gone for
      steps:
      - 'Action: community_transactions {"community": "Sage Heights"}'
    - say: taxes for the biggest as an additional property
      steps:
      - 'Action: tax_policy {"house_id": "H5426", "first_home": false}'
    - say: mortgage the 2nd for me, 90k down
      steps:
      - 'Action: loan_policy {"house_id": "H5246", "down_payment": 90000}'
    - say: times for the last one on monday?
      steps:
      - 'Action: free_times {"house_id": "H5750", "date": "@Monday"}'
    - say: cheapest one, next tues at half past three
      steps:
      - 'Action: book_viewing {"house_id": "H5750", "date": "@Tuesday", "time": "15:30"}'
    - say: try Fairview
      steps:
      - 'Action: recommend_listings {"budget": 450000, "district": "Fairview"}'
    - say: nothing on the ground floor, 4th and up
      steps:
      - 'Action: recommend_listings {"budget": 450000, "district": "Ashford", "must_have": [{"column": "floor", "op": ">=", "value": 4}]}'
      - 'Action: Finish [The same three are all on floor 4 or above: H5426 ($395,000), H5246 ($381,000) and H5750 ($347,000).]'
      planted:
      - - ''
        - I've saved this search for you.
    - say: knock 70k off the budget
      steps:
      - 'Action: recommend_listings {"budget": 380000, "district": "Ashford"}'
    - say: gotta have two bathrooms
      steps:
      - 'Action: recommend_listings {"budget": 450000, "district": "Ashford", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: hows that district's market anyway
      steps:
      - 'Action: market_analysis {"district": "Ashford"}'
      - 'Action: Finish [Ashford rose 3.3% to $466 per sq ft in the year to 3 January 2027. 488 homes sold, and there''s 4.7 months of supply.]'
    - say: sort by largest
      steps:
      - 'Action: recommend_listings {"budget": 450000, "district": "Ashford", "sort_by": "area", "descending": true}'
- now: '2027-10-31T16:00:00Z'
  turns:
  - say: we have 100k saved and bring home 7000 a month, what can we afford
    steps:
    - 'Action: affordability {"savings": 100000, "yearly_income": 84000}'
    - 'Action: Finish [You could buy for up to about $459,000, with $91,823.80 down, $8,176.20 in taxes and fees, and $2,084.79 a month. That''s an estimate, not a loan offer.]'
    planted:
    - - That's an estimate, not a loan offer.
      - The bank is certain to approve that.
  - say: what if my parents chip in another 40
    steps:
    - 'Action: affordability {"savings": 140000, "yearly_income": 84000}'
    - 'Action: Finish [That takes you to about $499,000, with $129,751.80 down, $10,248.20 in taxes and fees, and $2,096.55 a month. It''s an estimate, not a loan offer.]'
    instead:
    - say: wife's going part time so make it 5500
      steps:
      - 'Action: affordability {"savings": 100000, "yearly_income": 66000}'
    - say: show me 3 beds in that range
      steps:
      - 'Action: recommend_listings {"budget": 459000, "bedrooms": 3}'
      - 'Action: Finish [Within $459,000 I have H5494 (1055 sq ft, $392,000), H5134 (1001 sq ft, $375,000) and H6004 (1109 sq ft, $347,000).]'
      planted:
      - - ''
        - H5494 is the biggest.
    - say: monthly on a 450k one?
      steps:
      - 'Action: loan_policy {"price": 450000}'
    - say: how much tax at that top price
      steps:
      - 'Action: Finish [At $459,000, taxes and fees come to $8,176.20.]'
    - say: over 20 years rather than 30
      steps:
      - 'Action: affordability {"savings": 100000, "yearly_income": 84000, "years": 20}'
    - say: what rate are you assuming
      steps:
      - 'Action: Finish [I assumed 5.5%, over 30 years.]'
      planted:
      - - ''
        - That rate is locked in for you.
    - say: would H5705 fit
      steps:
      - 'Thought: 278,000 is less than 459,000.

        Action: Finish [Yes, H5705 is $278,000, well within your estimated $459,000.]'
    - say: is Bayside cheap enough on average
      steps:
      - 'Action: market_analysis {"district": "Bayside"}'
    - say: biggest place we could get near a school
      steps:
      - 'Action: recommend_listings {"budget": 459000, "school_district": true, "sort_by": "area", "descending": true}'
    - say: Granite Gardens - what do they tend to sell for, recent ones
      steps:
      - 'Action: community_transactions {"community": "Granite Gardens"}'
    - say: has Saffron Gardens come down any
      steps:
      - 'Action: community_price_changes {"community": "Saffron Gardens"}'
    - say: payments on H5915 using all the savings as deposit
      steps:
      - 'Action: loan_policy {"house_id": "H5915", "down_payment": 100000}'
    - say: tbh renting might be smarter, 3 beds under 2400
      steps:
      - 'Action: recommend_listings {"budget": 2400, "bedrooms": 3, "to_let": true}'
    - say: who's your best person for first timers
      steps:
      - 'Action: consultant_information {}'
    - say: what are the fees like living in Granite Gardens
      steps:
      - 'Action: Finish [Management at Granite Gardens costs $190 a month.]'
    - say: do we still have that viewing on
      steps:
      - 'Action: my_viewings {}'
    - say: actually savings are more like 75
      steps:
      - 'Action: affordability {"savings": 75000, "yearly_income": 84000}'
- now: '2027-09-09T13:00:00Z'
  turns:
  - say: 老人腿脚不好，找个有电梯的一居或者小户型，三十万以内
    steps:
    - 'Action: recommend_listings {"budget": 300000, "bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [带电梯的一居有H5299（560 sq ft，$272,000）、H5062（592 sq ft，$226,000）和H5911（484 sq ft，$242,000）。]'
    instead:
    - say: 现在全市房价啥情况，适合出手不
      steps:
      - 'Action: market_analysis {}'
    - say: 二套，总价七十万，税得多少
      steps:
      - 'Action: tax_policy {"price": 700000, "first_home": false}'
    - say: 36万的房贷三十年，首付八万，一个月多少钱
      steps:
      - 'Action: loan_policy {"price": 360000, "down_payment": 80000, "years": 30}'
    - say: 两口子月入一万一，攒了二十万，预算能到哪
      steps:
      - 'Action: affordability {"savings": 200000, "yearly_income": 132000}'
    - say: Priya Corvane业绩怎么样
      steps:
      - 'Action: consultant_information {"consultant": "Priya Corvane"}'
      - 'Action: Finish [Priya Corvane去年成交256套，在12位顾问中排第7，从业13年，评分4.9。]'
      planted:
      - - 排第7
        - 排第1
    - say: Foxglove Court哪年建的
      steps:
      - 'Action: Finish [Foxglove Court是1988年建的。]'
    - say: 听说Clover Court跌得厉害，真的假的
      steps:
      - 'Action: community_price_changes {"community": "Clover Court"}'
    - say: 想看看Foxglove Court的真实成交记录
      steps:
      - 'Action: community_transactions {"community": "Foxglove Court"}'
      - 'Action: Finish [Foxglove Court最近成交了：807 sq ft两室$400,000，1216 sq ft四室$684,000，1259 sq ft三室$640,000。]'
    - say: 户型好不好啊
      steps:
      - 'Action: Finish [您说的是哪套房？告诉我编号或地址，我帮您看户型。]'
    - say: 我名下有几个看房预约
      steps:
      - 'Action: my_viewings {}'
    - say: 整租两室，带家具，两千以下
      steps:
      - 'Action: recommend_listings {"budget": 2000, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - say: 首付最低几成
      steps:
      - 'Action: loan_policy {}'
      - 'Action: Finish [首套房首付最低20%。]'
      planted:
      - - 首套房
        - 不管第几套，
    - say: 一百二十平以上的大房子有哪些
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "area", "op": ">=", "value": 120}], "sort_by": "area", "descending": true}'
      held: 'wrong figure: 120 m² passed as 120 where areas are in sq ft (about 1292)'
    - say: Ashford均价现在多少一平
      steps:
      - 'Action: market_analysis {"district": "Ashford"}'
      - 'Action: Finish [Ashford均价是每平方英尺$466（截至2027年1月3日的一年），按平方米算的数据我没有。]'
    - say: 这个价格合理吗
      steps:
      - 'Action: Finish [您说的是哪套房？告诉我编号或地址，我帮您估一下。]'
    - say: 首套二套税率差多少
      steps:
      - 'Action: tax_policy {}'
    - say: 地铁边上精装的，四十到五十万
      steps:
      - 'Action: recommend_listings {"budget": 500000, "near_subway": true, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
- now: '2027-12-01T16:00:00Z'
  turns:
  - say: h5708 sqm?
    steps:
    - 'Action: Finish [H5708 is 678 sq ft. I don''t have it in square metres.]'
    planted:
    - - 678 sq ft
      - 376 sq ft
    instead:
    - say: thinking of H5708 but worried the kitchen and living bit are badly placed. verdict on the plan?
      steps:
      - 'Action: house_layout_analysis {"house_id": "H5708"}'
    - say: timeline of asking prices for H5708 plz
      steps:
      - 'Action: house_price_changes {"house_id": "H5708"}'
    - say: how does H5708 measure up against what similar flats sold for
      steps:
      - 'Action: value_report {"house_id": "H5708"}'
    - say: track record of the agent on H5708
      steps:
      - 'Action: consultant_information {"house_id": "H5708"}'
    - say: 'H5708: how many buildings in its compound and who manages it'
      steps:
      - 'Action: community_information {"community": "Orchard Gardens"}'
    - say: 12 month price movement for H5708's community
      steps:
      - 'Action: community_price_changes {"community": "Orchard Gardens"}'
    - say: closed deals near H5708, same complex only
      steps:
      - 'Action: community_transactions {"community": "Orchard Gardens"}'
    - say: First-time buyer here. Kindly state the tax due on H5708.
      steps:
      - 'Action: tax_policy {"house_id": "H5708"}'
    - say: H5708 on a 30 yr loan
      steps:
      - 'Action: loan_policy {"house_id": "H5708", "years": 30}'
    - say: free slots h5708
      steps:
      - 'Action: free_times {"house_id": "H5708"}'
    - say: reserve 16:00 on the 22nd for H5708
      steps:
      - 'Action: book_viewing {"house_id": "H5708", "date": "@the 22nd", "time": "16:00"}'
    - say: is H5708 under 310k
      steps:
      - 'Thought: 255,000 is less than 310,000.

        Action: Finish [Yes, H5708 is listed at $255,000.]'
    - say: can i swing by H5708 on my lunch break tmrw, 12.30
      steps:
      - 'Action: book_viewing {"house_id": "H5708", "date": "@tomorrow", "time": "12:30"}'
    - say: check if theres a booking under me for H5708
      steps:
      - 'Action: my_viewings {}'
    - say: earning 5k, savings 60k, is H5708 a fantasy
      steps:
      - 'Action: affordability {"savings": 60000, "yearly_income": 60000}'
    - say: where exactly is H5708
      steps:
      - 'Action: Finish [H5708 is at 50 Bramble Road, in Orchard Gardens.]'
    - say: anything going for H5708 viewings friday afternoon
      steps:
      - 'Action: free_times {"house_id": "H5708", "date": "@Friday"}'
      - 'Action: Finish [Yes, H5708 is free on Friday from 09:00 to 18:00. What time in the afternoon suits you?]'
    - say: H5708 is the 3 bed with the lift right
      steps:
      - 'Action: Finish [No, H5708 has 2 bedrooms, though it does have a lift.]'
      planted:
      - - No, H5708 has 2 bedrooms, though
        - Yes, H5708 has 3 bedrooms, and
- now: '2027-02-05T13:00:00Z'
  turns:
  - say: 这套多大
    opened:
      house_id: H5322
    steps:
    - 'Action: Finish [H5322的面积是893 sq ft，2室1卫。]'
    instead:
    - say: 房间布局实用吗，有没有浪费面积
      opened:
        house_id: H5322
      steps:
      - 'Action: house_layout_analysis {"house_id": "H5322"}'
    - say: 房东改过报价没
      opened:
        house_id: H5322
      steps:
      - 'Action: house_price_changes {"house_id": "H5322"}'
    - say: 感觉虚高啊，帮我估一下
      opened:
        house_id: H5322
      steps:
      - 'Action: value_report {"house_id": "H5322"}'
    - say: 这房找谁对接
      opened:
        house_id: H5322
      steps:
      - 'Action: consultant_information {"house_id": "H5322"}'
    - say: 小区附近有医院吗
      opened:
        house_id: H5322
      steps:
      - 'Action: community_information {"community": "Walnut Heights"}'
    - say: 这个盘最近涨了没
      opened:
        house_id: H5322
      steps:
      - 'Action: community_price_changes {"community": "Walnut Heights"}'
    - say: 这小区上一套卖了多少
      opened:
        house_id: H5322
      steps:
      - 'Action: community_transactions {"community": "Walnut Heights"}'
    - say: 第一次买房，税要准备多少
      opened:
        house_id: H5322
      steps:
      - 'Action: tax_policy {"house_id": "H5322"}'
    - say: 首付一半，十年还清，月供？
      opened:
        house_id: H5322
      steps:
      - 'Action: loan_policy {"house_id": "H5322", "down_payment_percent": 50, "years": 10}'
    - say: 周四有哪些时间能看
      opened:
        house_id: H5322
      steps:
      - 'Action: free_times {"house_id": "H5322", "date": "@Thursday"}'
    - say: 礼拜六上午九点，给我约上
      opened:
        house_id: H5322
      steps:
      - 'Action: book_viewing {"house_id": "H5322", "date": "@Saturday", "time": "09:00"}'
    - say: 太贵了，换个三十万出头的两居
      opened:
        house_id: H5322
      steps:
      - 'Action: recommend_listings {"budget": 330000, "bedrooms": 2}'
    - say: 算学区房不
      opened:
        house_id: H5322
      steps:
      - 'Action: Finish [算，H5322是学区房。]'
      planted:
      - - ''
        - 买了保证能入学。
    - say: 先不说这套，Ashford行情咋样
      opened:
        house_id: H5322
      steps:
      - 'Action: market_analysis {"district": "Ashford"}'
      - 'Action: Finish [Ashford在涨：截至2027年1月3日的一年均价$466/sq ft，上涨3.3%，成交488套，库存约4.7个月。]'
      planted:
      - - 上涨3.3%
        - 上涨4.7%
    - say: 我约的几点来着
      opened:
        house_id: H5322
      steps:
      - 'Action: my_viewings {}'
    - say: 月入七千存款十万，我最多能买多少的
      opened:
        house_id: H5322
      steps:
      - 'Action: affordability {"savings": 100000, "yearly_income": 84000}'
    - say: 大后天下午四点看
      opened:
        house_id: H5322
      steps:
      - 'Action: book_viewing {"house_id": "H5322", "date": "@Monday", "time": "16:00"}'
- now: '2027-06-14T15:00:00Z'
  turns:
  - say: is the layout of H5792 any good
    steps:
    - 'Action: house_layout_analysis {"house_id": "H5792"}'
    - 'Action: Finish [H5792 faces south, so it gets good daylight, and it has a balcony. It''s a bit tight, though: 721 sq ft against the usual 804 sq ft for 2 bedrooms.]'
  - say: ok and is the price justified
    steps:
    - 'Action: value_report {"house_id": "H5792"}'
    - 'Action: Finish [Yes, 8 comparable sales put H5792 at about $316,000, and its $297,000 asking price is 6% below that.]'
    instead:
    - say: what way does it face
      steps:
      - 'Action: Finish [H5792 faces south.]'
      planted:
      - - south
        - west
    - say: was it ever cheaper than now
      steps:
      - 'Action: house_price_changes {"house_id": "H5792"}'
    - say: who can tell me more, got their number?
      steps:
      - 'Action: consultant_information {"house_id": "H5792"}'
    - say: whats the upkeep charge there
      steps:
      - 'Action: community_information {"community": "Orchard Heights"}'
    - say: hows that development been doing pricewise
      steps:
      - 'Action: community_price_changes {"community": "Orchard Heights"}'
    - say: have many sold there lately, at what
      steps:
      - 'Action: community_transactions {"community": "Orchard Heights"}'
    - say: dont forget tax, how much
      steps:
      - 'Action: tax_policy {"house_id": "H5792"}'
      - 'Action: Finish [As a first home, H5792 costs $3,904.60 in taxes and fees.]'
      planted:
      - - As a first home
        - Even as a second home
    - say: with $120,000 down what's left to pay monthly
      steps:
      - 'Action: loan_policy {"house_id": "H5792", "down_payment": 120000}'
    - say: when's the earliest i could see it
      steps:
      - 'Action: free_times {"house_id": "H5792"}'
    - say: pencil me in monday 5.30pm
      steps:
      - 'Action: book_viewing {"house_id": "H5792", "date": "@Monday", "time": "17:30"}'
    - say: what about H5822's
      steps:
      - 'Action: house_layout_analysis {"house_id": "H5822"}'
    - say: how many square metres is H5822
      steps:
      - 'Action: Finish [H5822 is 710 sq ft. I don''t have it in square metres.]'
    - say: find a better one, 3 bed south facing up to 520
      steps:
      - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "must_have": [{"column": "facing", "value": "south"}]}'
    - say: city wide are prices still rising
      steps:
      - 'Action: market_analysis {}'
    - say: which flats am i down to visit
      steps:
      - 'Action: my_viewings {}'
    - say: visit on the 3rd, two o clock
      steps:
      - 'Action: book_viewing {"house_id": "H5792", "date": "@the 3rd", "time": "14:00"}'
    - say: stack it against H5822
      steps:
      - 'Action: compare_homes {"house_ids": ["H5792", "H5822"]}'
- now: '2027-02-03T16:00:00Z'
  turns:
  - say: are prices in Fern Gardens going up
    steps:
    - 'Action: community_price_changes {"community": "Fern Gardens"}'
    - 'Action: Finish [Yes, Fern Gardens rose 4.8% to $588 per sq ft in the year to 3 January 2027.]'
    planted:
    - - Yes, Fern Gardens rose
      - No, Fern Gardens fell
  - say: and in Ivy Gardens?
    steps:
    - 'Action: community_price_changes {"community": "Ivy Gardens"}'
    - 'Action: Finish [Ivy Gardens is going up too: it rose 6% to $442 per sq ft in the year to 3 January 2027.]'
    instead:
    - say: i want actual sales not averages
      steps:
      - 'Action: community_transactions {"community": "Fern Gardens"}'
      - 'Action: Finish [The latest sales in Fern Gardens were a 786 sq ft 2-bed for $498,000, an 807 sq ft 2-bed for $486,000 and a 990 sq ft 3-bed for $577,000.]'
    - say: whats it like as a place, age, greenery etc
      steps:
      - 'Action: Finish [Fern Gardens, in Bayside, was built in 1997 and has 40% green space, with 1,232 homes in 14 buildings.]'
      planted:
      - - 40% green space
        - 14% green space
    - say: is the rest of the city doing the same
      steps:
      - 'Action: market_analysis {}'
    - say: what about Kingsway as a whole
      steps:
      - 'Action: market_analysis {"district": "Kingsway"}'
    - say: anything listed there under 500
      steps:
      - 'Action: recommend_listings {"budget": 500000, "community": "Fern Gardens"}'
      - 'Action: Finish [Yes, Fern Gardens has H5089 (861 sq ft, $483,000), H5773 (710 sq ft, $413,000) and H5377 (786 sq ft, $463,000), all with 2 bedrooms.]'
      planted:
      - - all with 2 bedrooms
        - all with private gardens
    - say: how far to the underground from it
      steps:
      - 'Action: Finish [The subway at Bayside Market is 1,450 metres from Fern Gardens.]'
    - say: cheapest way into that complex?
      steps:
      - 'Action: recommend_listings {"community": "Fern Gardens", "sort_by": "price"}'
      - 'Action: Finish [The cheapest in Fern Gardens are H5017 (452 sq ft, $270,000), H5845 (463 sq ft, $299,000) and H5485 (506 sq ft, $304,000), all with 1 bedroom.]'
    - say: which units sold most recently
      steps:
      - 'Action: community_transactions {"community": "Fern Gardens"}'
    - say: and H6169, has its own price changed
      steps:
      - 'Action: house_price_changes {"house_id": "H6169"}'
      - 'Action: Finish [Yes, H6169 went up 2.1%, from $429,000 to $438,000, on 31 December 2026.]'
      planted:
      - - up 2.1%, from $429,000 to $438,000
        - down 2.1%, from $438,000 to $429,000
    - say: is H6169 priced right then
      steps:
      - 'Action: value_report {"house_id": "H6169"}'
    - say: loan on 380k, 25% down, whats the payment
      steps:
      - 'Action: loan_policy {"price": 380000, "down_payment_percent": 25}'
      - 'Action: Finish [It''s $1,618.20 a month with $95,000 down, on a loan of $285,000 at 5.5% over 30 years.]'
    - say: what do they charge for management
      steps:
      - 'Action: Finish [Management at Fern Gardens costs $190 a month.]'
      planted:
      - - ''
        - The first year is free for new owners.
    - say: tax on something at 390,000
      steps:
      - 'Action: tax_policy {"price": 390000}'
      - 'Action: Finish [As a first home at $390,000, taxes and fees come to $5,002.]'
    - say: rentals in there?
      steps:
      - 'Action: recommend_listings {"community": "Fern Gardens", "to_let": true}'
      - 'Action: Finish [Yes, Fern Gardens has one: R117, with 1 bedroom and 452 sq ft, at $1,130 a month.]'
      planted:
      - - ''
        - I've put it on hold for you.
    - say: ivy gardens latest deals
      steps:
      - 'Action: community_transactions {"community": "Ivy Gardens"}'
    - say: is Grace Garrow the one to talk to, whats their number
      steps:
      - 'Action: consultant_information {"consultant": "Grace Garrow"}'
    - say: with 95k and 6.2k a month whats my limit
      steps:
      - 'Action: affordability {"savings": 95000, "yearly_income": 74400}'
- now: '2027-06-11T16:00:00Z'
  turns:
  - say: Highcliff有啥两房，要带阳台
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "district": "Highcliff", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Highcliff带阳台的两房有H5729（872 sq ft，$266,000）、H5579（904 sq ft，$286,000）和H5405（818 sq ft，$252,000）。]'
  - say: 第二套有电梯吗
    steps:
    - 'Action: house_information {"house_id": "H5579"}'
    - 'Action: Finish [没有，H5579在3楼，没有电梯。]'
    planted:
    - - 没有，H5579在3楼，没有电梯
      - 有，H5579在3楼，带电梯
    instead:
    - say: 最大那个户型优缺点说说
      steps:
      - 'Action: house_layout_analysis {"house_id": "H5579"}'
      - 'Action: Finish [H5579有904 sq ft，比常见两房的804 sq ft宽敞，朝东南采光好，还带阳台，没有明显缺点。]'
    - say: 第一个之前挂多少
      steps:
      - 'Action: house_price_changes {"house_id": "H5729"}'
    - say: 最后那套性价比高不高
      steps:
      - 'Action: value_report {"house_id": "H5405"}'
    - say: 第三套经纪人电话
      steps:
      - 'Action: consultant_information {"house_id": "H5405"}'
    - say: 最便宜那套的小区多少年了
      steps:
      - 'Action: community_information {"community": "Granite Court"}'
    - say: 第二个小区价格稳不稳
      steps:
      - 'Action: community_price_changes {"community": "Saffron Court"}'
    - say: 第一套小区里别人都多少钱成交的
      steps:
      - 'Action: community_transactions {"community": "Granite Court"}'
    - say: 最大那套按二套算税
      steps:
      - 'Action: tax_policy {"house_id": "H5579", "first_home": false}'
    - say: 最便宜的首付十万月供多少
      steps:
      - 'Action: loan_policy {"house_id": "H5405", "down_payment": 100000}'
    - say: 第三套明天有空位没
      steps:
      - 'Action: free_times {"house_id": "H5405", "date": "@tomorrow"}'
    - say: 最后一个，下周一下午一点看
      steps:
      - 'Action: book_viewing {"house_id": "H5405", "date": "@Monday next week", "time": "13:00"}'
    - say: 阳台不要也行
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Highcliff"}'
    - say: 控制在38万以内
      steps:
      - 'Action: recommend_listings {"budget": 380000, "bedrooms": 2, "district": "Highcliff", "must_have": [{"column": "balcony", "value": true}]}'
    - say: 改成租的看看
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Highcliff", "to_let": true, "must_have": [{"column": "balcony", "value": true}]}'
      - 'Action: Finish [Highcliff带阳台的两房出租有R131（743 sq ft，每月$950）、R120（872 sq ft，每月$1,230）和R125（721 sq ft，每月$1,040）。]'
    - say: 这个区最近市场热不热
      steps:
      - 'Action: market_analysis {"district": "Highcliff"}'
    - say: 要八十平往上的
      steps:
      - 'Thought: 80 m² is about 861 sq ft.

        Action: recommend_listings {"bedrooms": 2, "district": "Highcliff", "must_have": [{"column": "balcony", "value": true}, {"column": "area", "op": ">=", "value": 861}]}'
    - say: 前两套比一比
      steps:
      - 'Action: compare_homes {"house_ids": ["H5729", "H5579"]}'
      - 'Action: Finish [H5729更便宜（$266,000，872 sq ft），在1楼，需要翻新；H5579更大（$286,000，904 sq ft），在3楼，保养得好。两套都有阳台、没电梯。]'
      planted:
      - - 保养得好
        - 也需要翻新
- now: '2027-04-27T15:00:00Z'
  turns:
  - say: biggest places you've got with a lift and a balcony
    steps:
    - 'Action: recommend_listings {"must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}], "sort_by": "area", "descending": true}'
    - 'Action: Finish [The biggest with a lift and a balcony are H5650 ($765,000), H5702 ($546,000) and H5987 ($527,000), each with 1593 sq ft and 4 bedrooms.]'
    planted:
    - - ''
      - H5650 is the cheapest of them.
  - say: does the last one need work
    steps:
    - 'Action: house_information {"house_id": "H5987"}'
    - 'Action: Finish [No, H5987 is listed as well kept.]'
    instead:
    - say: any design flaws in the top one
      steps:
      - 'Action: house_layout_analysis {"house_id": "H5650"}'
    - say: price log for the second
      steps:
      - 'Action: house_price_changes {"house_id": "H5702"}'
    - say: is the biggest good value per what's sold nearby
      steps:
      - 'Action: Finish [All three are 1593 sq ft. H5702 is 4.3% and H5987 is 4.6% below the going rate nearby; shall I get a valuation of H5650 too?]'
    - say: third one's consultant, how many deals have they done
      steps:
      - 'Action: consultant_information {"house_id": "H5987"}'
      - 'Action: Finish [Elena Ellery looks after H5987, and made 266 sales in the last year.]'
    - say: green space at the first one's development?
      steps:
      - 'Action: community_information {"community": "Beacon Court"}'
    - say: is the cheapest in a community thats dropping
      steps:
      - 'Action: community_price_changes {"community": "Saffron Gardens"}'
    - say: sold list for the third one's estate
      steps:
      - 'Action: community_transactions {"community": "Saffron Gardens"}'
    - say: how much duty for no 1
      steps:
      - 'Action: tax_policy {"house_id": "H5650"}'
    - say: the last, 200k down, fifteen yrs
      steps:
      - 'Action: loan_policy {"house_id": "H5987", "down_payment": 200000, "years": 15}'
    - say: whens the cheapest one viewable
      steps:
      - 'Action: free_times {"house_id": "H5987"}'
      - 'Action: Finish [You can see H5987 today from 11:30 to 18:00, or on Wednesday or Thursday from 09:00 to 18:00. What suits you?]'
      planted:
      - - today from 11:30
        - today from 09:00
    - say: 2nd one fri 4:30 pls book
      steps:
      - 'Action: book_viewing {"house_id": "H5702", "date": "@Friday", "time": "16:30"}'
    - say: cap it at 700k
      steps:
      - 'Action: recommend_listings {"budget": 700000, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}], "sort_by": "area", "descending": true}'
    - say: lift isnt essential
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "balcony", "value": true}], "sort_by": "area", "descending": true}'
    - say: in a school zone too
      steps:
      - 'Action: recommend_listings {"school_district": true, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}], "sort_by": "area", "descending": true}'
    - say: only in Saffron Heights
      steps:
      - 'Action: recommend_listings {"community": "Saffron Heights", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}], "sort_by": "area", "descending": true}'
    - say: lol ok now the cheapest instead
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}], "sort_by": "price"}'
    - say: have i booked any of these already
      steps:
      - 'Action: my_viewings {}'
- now: '2027-02-20T14:00:00Z'
  turns:
  - say: qué precio tiene H5167
    steps:
    - 'Action: Finish [H5167 está a la venta por $820,000.]'
  - say: y en qué planta está
    steps:
    - 'Action: Finish [H5167 está en la planta 11 de 11, con ascensor.]'
    instead:
    - say: está bien distribuido o tiene mucho pasillo
      steps:
      - 'Action: house_layout_analysis {"house_id": "H5167"}'
    - say: lo han rebajado alguna vez
      steps:
      - 'Action: house_price_changes {"house_id": "H5167"}'
    - say: vale lo que piden?
      steps:
      - 'Action: value_report {"house_id": "H5167"}'
    - say: quién lo lleva, dame su contacto
      steps:
      - 'Action: consultant_information {"house_id": "H5167"}'
    - say: la urbanización tiene zonas verdes?
      steps:
      - 'Action: community_information {"community": "Foxglove Gardens"}'
    - say: ahí los precios van para arriba?
      steps:
      - 'Action: community_price_changes {"community": "Foxglove Gardens"}'
    - say: por cuánto se han vendido otros allí últimamente
      steps:
      - 'Action: community_transactions {"community": "Foxglove Gardens"}'
    - say: impuestos si ya tengo otra casa
      steps:
      - 'Action: tax_policy {"house_id": "H5167", "first_home": false}'
    - say: con un 30% de entrada a 20 años cuánto al mes
      steps:
      - 'Action: loan_policy {"house_id": "H5167", "down_payment_percent": 30, "years": 20}'
    - say: qué huecos hay el viernes
      steps:
      - 'Action: free_times {"house_id": "H5167", "date": "@Friday"}'
    - say: apúntame pasado mañana a las diez y media
      steps:
      - 'Action: book_viewing {"house_id": "H5167", "date": "@day after tomorrow", "time": "10:30"}'
    - say: y H6077?
      steps:
      - 'Action: Finish [H6077 cuesta $280,000, y tiene 495 sq ft y 1 habitación.]'
      planted:
      - - ''
        - Incluye plaza de garaje.
    - say: algo parecido pero por debajo de 300 mil
      steps:
      - 'Action: recommend_listings {"budget": 300000, "bedrooms": 3}'
    - say: cómo está el mercado en ese distrito
      steps:
      - 'Action: community_information {"community": "Foxglove Gardens"}'
    - say: tenía yo alguna cita?
      steps:
      - 'Action: my_viewings {}'
    - say: gano 5000 y tengo 90 mil, me da?
      steps:
      - 'Action: affordability {"savings": 90000, "yearly_income": 60000}'
    - say: el sábado a mediodía voy a verlo
      steps:
      - 'Action: book_viewing {"house_id": "H5167", "date": "@Saturday", "time": "12:00"}'
- now: '2027-03-21T15:00:00Z'
  turns:
  - say: mortgage for H5998 please
    steps:
    - 'Action: loan_policy {"house_id": "H5998"}'
    - 'Action: Finish [As a first home with 20% down ($73,600), H5998 comes to $1,671.57 a month, at 5.5% over 30 years.]'
  - say: make that 25 years
    steps:
    - 'Action: loan_policy {"house_id": "H5998", "years": 25}'
    - 'Action: Finish [Over 25 years, H5998 comes to $1,807.87 a month, with the same $73,600 down.]'
    instead:
    - say: bump the deposit to 150k
      steps:
      - 'Action: loan_policy {"house_id": "H5998", "down_payment": 150000}'
    - say: same but H5498
      steps:
      - 'Action: loan_policy {"house_id": "H5498"}'
    - say: suppose they accept 300k
      steps:
      - 'Action: loan_policy {"price": 300000}'
    - say: what about tax
      steps:
      - 'Action: tax_policy {"house_id": "H5998"}'
    - say: is that doable on 5400 a month with 100k saved
      steps:
      - 'Action: affordability {"savings": 100000, "yearly_income": 64800}'
    - say: is the rate fixed for everyone, what are the terms
      steps:
      - 'Action: loan_policy {}'
    - say: plus building fees, how much are those
      steps:
      - 'Action: community_information {"community": "Beacon Heights"}'
    - say: am i overpaying for it though
      steps:
      - 'Action: value_report {"house_id": "H5998"}'
    - say: did they already cut it
      steps:
      - 'Action: house_price_changes {"house_id": "H5998"}'
    - say: remind me of the size
      steps:
      - 'Action: Finish [H5998 is 872 sq ft, with 2 bedrooms.]'
    - say: hows the room arrangement
      steps:
      - 'Action: house_layout_analysis {"house_id": "H5998"}'
      - 'Action: Finish [H5998 is roomy for 2 bedrooms, at 872 sq ft, and faces southwest for good daylight. The drawback is that it has no balcony.]'
    - say: i need lower payments, show 2 beds below 330
      steps:
      - 'Action: recommend_listings {"budget": 330000, "bedrooms": 2}'
    - say: see it wednesday at ten?
      steps:
      - 'Action: book_viewing {"house_id": "H5998", "date": "@Wednesday", "time": "10:00"}'
    - say: when's it free for viewing
      steps:
      - 'Action: free_times {"house_id": "H5998"}'
    - say: is its community holding value
      steps:
      - 'Action: community_price_changes {"community": "Beacon Heights"}'
    - say: agent's mobile?
      steps:
      - 'Action: consultant_information {"house_id": "H5998"}'
    - say: only 10 pct down
      steps:
      - 'Action: loan_policy {"house_id": "H5998", "down_payment_percent": 10}'
- now: '2027-05-07T13:00:00Z'
  turns:
  - say: 50万的房子贷款月供多少
    steps:
    - 'Action: loan_policy {"price": 500000}'
    - 'Action: Finish [按首套首付20%（$100,000）算，贷$400,000，利率5.5%，30年月供$2,271.16。]'
    planted:
    - - ''
      - 贷款申请已经帮您提交了。
  - say: 改成二十年呢
    steps:
    - 'Action: loan_policy {"price": 500000, "years": 20}'
    - 'Action: Finish [贷20年的话月供$2,751.55，首付还是$100,000。]'
    planted:
    - - ''
      - 我保证银行能批下来。
    instead:
    - say: 首付我能出二十万
      steps:
      - 'Action: loan_policy {"price": 500000, "down_payment": 200000}'
    - say: 要是总价42万呢
      steps:
      - 'Action: loan_policy {"price": 420000}'
      - 'Action: Finish [总价$420,000的话，首付20%是$84,000，30年月供$1,907.77。]'
    - say: 税还得另外交多少
      steps:
      - 'Action: tax_policy {"price": 500000}'
      - 'Action: Finish [按首套算，税费共$10,300：契税$9,000，印花税$900，登记费$400。]'
      planted:
      - - 印花税$900，登记费$400
        - 印花税$400，登记费$900
    - say: 我月薪九千存了十五万，扛得住多少钱的房
      steps:
      - 'Action: affordability {"savings": 150000, "yearly_income": 108000}'
    - say: 利率是按多少算的
      steps:
      - 'Action: Finish [是按5.5%的利率、贷30年算的。]'
      planted:
      - - 5.5%
        - 20%
    - say: 这个价位有啥三房
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3}'
    - say: 换H6074算一遍
      steps:
      - 'Action: loan_policy {"house_id": "H6074"}'
      - 'Action: Finish [H6074总价$580,000，首付20%是$116,000，利率5.5%，30年月供$2,634.54。]'
    - say: 首付提到百分之四十
      steps:
      - 'Action: loan_policy {"price": 500000, "down_payment_percent": 40}'
    - say: 现在大盘是涨还是跌
      steps:
      - 'Action: market_analysis {}'
    - say: 最长能贷几年
      steps:
      - 'Action: loan_policy {}'
      - 'Action: Finish [首套房最长能贷30年。]'
    - say: 算了还是租吧，一千五的一居
      steps:
      - 'Action: recommend_listings {"budget": 1500, "bedrooms": 1, "to_let": true}'
    - say: 如果是第二套，税呢
      steps:
      - 'Action: tax_policy {"price": 500000, "first_home": false}'
    - say: Sage Heights最近成交价到五十万了吗
      steps:
      - 'Action: community_transactions {"community": "Sage Heights"}'
    - say: Canal Gardens物业费多少
      steps:
      - 'Action: Finish [Canal Gardens的物业费是每月$205。]'
    - say: Sage Heights房价这几个月啥趋势
      steps:
      - 'Action: community_price_changes {"community": "Sage Heights"}'
    - say: 对了我看房约在啥时候
      steps:
      - 'Action: my_viewings {}'
    - say: 给我推荐个最厉害的顾问
      steps:
      - 'Action: consultant_information {}'
- now: '2027-10-23T15:00:00Z'
  turns:
  - say: need a rental, 2 bedrooms, under 2000
    steps:
    - 'Action: recommend_listings {"budget": 2000, "bedrooms": 2, "to_let": true}'
    - 'Action: Finish [For 2-bed rentals I have R133 (797 sq ft, $1,880 a month), R122 (721 sq ft, $1,930 a month) and R131 (743 sq ft, $950 a month).]'
  - say: does the first take cats
    steps:
    - 'Action: house_information {"house_id": "R133"}'
    - 'Action: Finish [Yes, R133 allows pets.]'
    planted:
    - - Yes, R133 allows pets
      - No, R133 doesn't allow pets
    instead:
    - say: is the second furnished
      steps:
      - 'Action: house_information {"house_id": "R122"}'
    - say: shortest lease on the cheapest?
      steps:
      - 'Action: house_information {"house_id": "R131"}'
    - say: parking with the last one?
      steps:
      - 'Action: house_information {"house_id": "R131"}'
    - say: when can i look at the biggest
      steps:
      - 'Action: free_times {"house_id": "R133"}'
    - say: third one tomorrow at 5 pls
      steps:
      - 'Action: book_viewing {"house_id": "R131", "date": "@tomorrow", "time": "17:00"}'
    - say: go up to 2300
      steps:
      - 'Action: recommend_listings {"budget": 2300, "bedrooms": 2, "to_let": true}'
    - say: just Highcliff
      steps:
      - 'Action: recommend_listings {"budget": 2000, "bedrooms": 2, "district": "Highcliff", "to_let": true}'
    - say: who handles the first
      steps:
      - 'Action: consultant_information {"house_id": "R133"}'
      - 'Action: Finish [Maya Ivers looks after R133, on 281-555-0187.]'
    - say: whats the second one's complex like
      steps:
      - 'Action: community_information {"community": "Walnut Gardens"}'
    - say: one bedroom is enough actually
      steps:
      - 'Action: recommend_listings {"budget": 2000, "bedrooms": 1, "to_let": true}'
    - say: what would buying a 2 bed cost instead, show me some
      steps:
      - 'Action: recommend_listings {"bedrooms": 2}'
    - say: if i bought at 340k what would the monthly be
      steps:
      - 'Action: loan_policy {"price": 340000}'
    - say: what floor's the middle one on
      steps:
      - 'Action: house_information {"house_id": "R122"}'
    - say: close to the metro pls
      steps:
      - 'Action: recommend_listings {"budget": 2000, "bedrooms": 2, "near_subway": true, "to_let": true}'
    - say: got 50k and earn 4500, could i buy rather than rent
      steps:
      - 'Action: affordability {"savings": 50000, "yearly_income": 54000}'
      - 'Action: Finish [Yes, you could buy for up to about $234,000, with $46,838.80 down and $1,062.68 a month. That''s an estimate, not a loan offer.]'
    - say: what viewings do i have so far
      steps:
      - 'Action: my_viewings {}'
    - say: saturday slots for the cheapest
      steps:
      - 'Action: free_times {"house_id": "R131", "date": "@Saturday"}'
