pack: real_estate
world: 397599
conversations:
- now: '2027-10-20T16:00:00Z'
  turns:
  - say: landlord's kicking us out in spring so we're finally buying. 2 beds, 380 tops
    steps:
    - 'Action: recommend_listings {"budget": 380000, "bedrooms": 2}'
    - 'Action: Finish [Sorry about the landlord. The best value 2-beds are H1627 (79 m², €304,000), H1248 (83 m², €288,000) and H1679 (82 m², €295,000).]'
    instead:
    - say: whats the vibe in the housing market rn, hot or dead
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [Prices are rising: St Aubin averaged €4,969 per m² in the year to 3 January 2027, up 4.2%. 2,892 homes sold, and there''s 4.9 months of supply.]'
      planted:
      - - up 4.2%
        - up 4.9%
    - say: how much does the taxman take on a 415k flat, never owned before
      steps:
      - 'Action: tax_policy {"price": 415000}'
    - say: borrowing for a 520,000 place w 30% down, whats that a month
      steps:
      - 'Action: loan_policy {"price": 520000, "down_payment_percent": 30}'
    - say: got 85k put by and i clear 5200 a month. what league am i in
      steps:
      - 'Action: affordability {"savings": 85000, "yearly_income": 62400}'
    - say: someone gave me Tomas Jessop's name at a party, how do i reach them
      steps:
      - 'Action: consultant_information {"consultant": "Tomas Jessop"}'
    - say: how old are the buildings at Mulberry Court
      steps:
      - 'Action: Finish [Mulberry Court was built in 1993.]'
    - say: mulberry court going up or sliding?
      steps:
      - 'Action: community_price_changes {"community": "Mulberry Court"}'
      - 'Action: Finish [Going up: Mulberry Court averaged €6,943 per m² in the year to 3 January 2027, up 6.5% from €6,521.]'
    - say: what did the last few flats in Mulberry Court actually fetch
      steps:
      - 'Action: community_transactions {"community": "Mulberry Court"}'
    - say: is it south facing
      steps:
      - 'Action: Finish [Which home do you mean? Give me its id or address and I''ll check.]'
    - say: do i have anything in the diary with you lot
      steps:
      - 'Action: my_viewings {}'
    - say: need somewhere to rent w my beagle, 1600 a month max
      steps:
      - 'Action: recommend_listings {"budget": 1600, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - say: what interest are banks charging at the mo
      steps:
      - 'Action: loan_policy {}'
    - say: knees are shot so a lift is a must. one bedroom, Bayside
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Bayside", "must_have": [{"column": "elevator", "value": true}]}'
    - say: are things shifting quickly over in fairview
      steps:
      - 'Action: market_analysis {"district": "Fairview"}'
    - say: who's the star of your team
      steps:
      - 'Action: consultant_information {}'
    - say: just the purchase tax percentages pls
      steps:
      - 'Action: tax_policy {}'
    - say: id like to come round and see the flat on friday
      steps:
      - 'Action: Finish [Happy to arrange that. Which home would you like to see, and at what time on Friday?]'
      planted:
      - - Happy to arrange that.
        - You're booked in for Friday.
    - say: roomiest thing u have for half a mil
      steps:
      - 'Action: recommend_listings {"budget": 500000, "sort_by": "area", "descending": true}'
- now: '2027-04-13T14:00:00Z'
  turns:
  - say: how many stairs am i climbing to get to H1482
    steps:
    - 'Action: Finish [H1482 is on floor 2, and there''s an elevator, so you can skip the stairs.]'
    planted:
    - - there's an elevator, so you can skip the stairs
      - there's no elevator, so you'd take the stairs
    instead:
    - say: H1482 - are the rooms sensibly arranged or is it all corridor
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1482"}'
    - say: have the owners of H1482 knocked anything off since listing
      steps:
      - 'Action: house_price_changes {"house_id": "H1482"}'
    - say: would i be a mug paying full whack for H1482
      steps:
      - 'Action: value_report {"house_id": "H1482"}'
    - say: whos looking after h1482
      steps:
      - 'Action: consultant_information {"house_id": "H1482"}'
    - say: what do residents pay in upkeep where H1482 is
      steps:
      - 'Action: community_information {"community": "Quarry Gardens"}'
    - say: is the development H1482 sits in gaining value
      steps:
      - 'Action: community_price_changes {"community": "Quarry Gardens"}'
      - 'Action: Finish [Yes, Quarry Gardens rose 4.6% to €3,549 per m² in the year to 3 January 2027.]'
      planted:
      - - ''
        - It's sure to keep rising next year.
    - say: what have the neighbours of H1482 sold for lately
      steps:
      - 'Action: community_transactions {"community": "Quarry Gardens"}'
    - say: govt's cut on H1482? i already own a studio
      steps:
      - 'Action: tax_policy {"house_id": "H1482", "first_home": false}'
    - say: h1482 25 yrs 100k down, monthly damage?
      steps:
      - 'Action: loan_policy {"house_id": "H1482", "down_payment": 100000, "years": 25}'
      - 'Action: Finish [H1482 comes to €1,286.60 a month with €100,000 down, on a loan of €257,000 at 3.5% over 25 years.]'
    - say: when could someone let me into H1482
      steps:
      - 'Action: free_times {"house_id": "H1482"}'
    - say: put me down for H1482 thursday quarter of the day gone, say 10am
      steps:
      - 'Action: book_viewing {"house_id": "H1482", "date": "@Thursday", "time": "10:00"}'
    - say: H1482 gone yet?
      steps:
      - 'Action: Finish [No, H1482 is still available, at €357,000.]'
    - say: H1482 saturday half two please, name's Orla Finch 07700 900318
      steps:
      - 'Action: book_viewing {"house_id": "H1482", "date": "@Saturday", "time": "14:30"}'
    - say: did i already arrange to see H1482? cant remember
      steps:
      - 'Action: my_viewings {}'
    - say: 90k saved, 6k a month coming in, is H1482 within reach
      steps:
      - 'Action: affordability {"savings": 90000, "yearly_income": 72000}'
    - say: will h1482 need gutting or can i move straight in
      steps:
      - 'Action: Finish [H1482 is in need of renovation, so expect some work. The listing doesn''t say how much.]'
      planted:
      - - is in need of renovation, so expect some work. The listing doesn't say how much
        - is newly renovated, so you can move straight in
    - say: hows the market in the district H1482 is in
      steps:
      - 'Action: community_information {"community": "Quarry Gardens"}'
    - say: one loo or two in H1482
      steps:
      - 'Action: Finish [H1482 has 1 bathroom.]'
- now: '2027-05-21T15:00:00Z'
  turns:
  - say: give me the rundown on H1694
    steps:
    - 'Action: Finish [H1694 is a well kept, south-facing home in Canal Court at €484,000, with 113 m², 3 bedrooms, 1 bathroom and a balcony. It''s on floor 5 with an elevator, and in a school district.]'
    planted:
    - - floor 5
      - floor 24
  - say: does it get the morning sun
    steps:
    - 'Action: Finish [H1694 faces south, so its best sun should be around midday rather than early morning.]'
    instead:
    - say: any wasted space in the floor plan
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1694"}'
    - say: what were they asking originally
      steps:
      - 'Action: house_price_changes {"house_id": "H1694"}'
      - 'Action: Finish [H1694 was first listed at €494,000 on 26 October 2026, and has come down 2% to €484,000.]'
    - say: is that number in line with similar ones
      steps:
      - 'Action: value_report {"house_id": "H1694"}'
      - 'Action: Finish [Yes, 8 comparable sales put H1694 at about €490,000, and its €484,000 asking price is 1.2% below that.]'
      planted:
      - - 1.2% below
        - 1.2% above
    - say: who do i ring about it
      steps:
      - 'Action: consultant_information {"house_id": "H1694"}'
    - say: much greenery round there?
      steps:
      - 'Action: community_information {"community": "Canal Court"}'
      - 'Action: Finish [Yes, Canal Court has 40% green space.]'
    - say: have values in that complex held up this year
      steps:
      - 'Action: community_price_changes {"community": "Canal Court"}'
    - say: anything changed hands there recently
      steps:
      - 'Action: community_transactions {"community": "Canal Court"}'
    - say: and the duty on top would be
      steps:
      - 'Action: tax_policy {"house_id": "H1694"}'
    - say: roughly what would the bank want off me each month
      steps:
      - 'Action: loan_policy {"house_id": "H1694"}'
    - say: what slots are going this week
      steps:
      - 'Action: free_times {"house_id": "H1694"}'
    - say: could pop over tmrw at 4
      steps:
      - 'Action: book_viewing {"house_id": "H1694", "date": "@tomorrow", "time": "16:00"}'
    - say: what about H1364
      steps:
      - 'Action: Finish [H1364 is a newly renovated home in Acorn Court at €344,000, with 92 m², 3 bedrooms and 2 bathrooms. It''s on floor 5 with no elevator, and has no balcony.]'
      planted:
      - - newly renovated home
        - home in need of renovation
    - say: ok and is H1364 better laid out
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1364"}'
    - say: hows that part of town doing overall, buyers or sellers market
      steps:
      - 'Action: community_information {"community": "Canal Court"}'
    - say: find me something like it but under 300k
      steps:
      - 'Action: recommend_listings {"budget": 300000, "bedrooms": 3}'
    - say: remind me what i've got booked
      steps:
      - 'Action: my_viewings {}'
    - say: who manages the estate
      steps:
      - 'Action: community_information {"community": "Canal Court"}'
    - say: monday week is no good, do this wednesday 9.30 for a look
      steps:
      - 'Action: book_viewing {"house_id": "H1694", "date": "@Wednesday", "time": "09:30"}'
- now: '2027-04-01T13:00:00Z'
  turns:
  - say: 3 bed under 550k pls
    steps:
    - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3}'
    - 'Action: Finish [The best value 3-beds are all in Canal Court: H1118 (112 m², €434,000), H1586 (106 m², €413,000) and H1622 (118 m², €462,000).]'
  - say: is the first one high up
    steps:
    - 'Action: house_information {"house_id": "H1118"}'
    - 'Action: Finish [Yes, H1118 is on floor 17 of 24, with an elevator.]'
    instead:
    - say: second one, does the plan work for a family
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1586"}'
    - say: has the third been reduced at all
      steps:
      - 'Action: house_price_changes {"house_id": "H1622"}'
    - say: cheapest looks too good to be true. is it actually good value
      steps:
      - 'Action: value_report {"house_id": "H1586"}'
    - say: who's the agent on the biggest
      steps:
      - 'Action: consultant_information {"house_id": "H1622"}'
    - say: service charge at the last one?
      steps:
      - 'Action: community_information {"community": "Canal Court"}'
    - say: are prices climbing in the first one's complex
      steps:
      - 'Action: community_price_changes {"community": "Canal Court"}'
    - say: recent deals in the same development as no.2
      steps:
      - 'Action: community_transactions {"community": "Canal Court"}'
    - say: tax bill on the cheapest, first timer
      steps:
      - 'Action: tax_policy {"house_id": "H1586"}'
      - 'Action: Finish [As a first home, H1586 costs €6,164 in taxes and fees.]'
      planted:
      - - €6,164
        - €4,375
    - say: number 3 with 15% down over 30 years
      steps:
      - 'Action: loan_policy {"house_id": "H1622", "down_payment_percent": 15, "years": 30}'
    - say: when's the second free to look at
      steps:
      - 'Action: free_times {"house_id": "H1586"}'
    - say: book the last one for sunday at noon
      steps:
      - 'Action: book_viewing {"house_id": "H1622", "date": "@Sunday", "time": "12:00"}'
    - say: same again but with a balcony
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "must_have": [{"column": "balcony", "value": true}]}'
    - say: could stretch to 620 actually
      steps:
      - 'Action: recommend_listings {"budget": 620000, "bedrooms": 3}'
    - say: only Bayside please
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "district": "Bayside"}'
    - say: 2 bedrooms would do come to think of it
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 2}'
    - say: whats the market like in the district the top one's in
      steps:
      - 'Action: community_information {"community": "Canal Court"}'
    - say: i need to be able to walk to a train
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "near_subway": true}'
    - say: first vs third, side by side
      steps:
      - 'Action: compare_homes {"house_ids": ["H1118", "H1622"]}'
      - 'Action: Finish [H1118 is cheaper (€434,000, 112 m²) and has a balcony, but needs renovation. H1622 (€462,000, 118 m²) is well kept and has 2 bathrooms, but no balcony.]'
- now: '2027-07-13T15:00:00Z'
  turns:
  - say: monthly payment on a 400k flat with 20% down?
    steps:
    - 'Action: loan_policy {"price": 400000, "down_payment_percent": 20}'
    - 'Action: Finish [It''s €1,436.94 a month with €80,000 down, on a loan of €320,000 at 3.5% over 30 years.]'
    planted:
    - - over 30 years
      - over 20 years
  - say: squeeze it into 15 years
    steps:
    - 'Action: loan_policy {"price": 400000, "down_payment_percent": 20, "years": 15}'
    - 'Action: Finish [Over 15 years it''s €2,287.62 a month, on the same €320,000 loan at 3.5%.]'
    instead:
    - say: say i only manage 50 grand up front
      steps:
      - 'Action: loan_policy {"price": 400000, "down_payment": 50000}'
      - 'Action: Finish [€50,000 isn''t enough on that price, as a first home needs at least 15% down. Shall I work it out with 15%?]'
      planted:
      - - Shall I work it out with 15%?
        - I can get the bank to make an exception.
    - say: and if the flat was 460
      steps:
      - 'Action: loan_policy {"price": 460000, "down_payment_percent": 20}'
    - say: what tax goes on top of that
      steps:
      - 'Action: tax_policy {"price": 400000}'
    - say: ouch. i earn 4800 a month and have 70k, what's realistic
      steps:
      - 'Action: affordability {"savings": 70000, "yearly_income": 57600}'
      - 'Action: Finish [You could buy for up to about €385,000, with €64,620 down, €5,380 in taxes and fees, and €1,438.65 a month. That''s an estimate, not a loan offer.]'
    - say: whats the smallest deposit they'll take
      steps:
      - 'Action: loan_policy {}'
    - say: ok show me what that money buys
      steps:
      - 'Action: recommend_listings {"budget": 400000}'
    - say: run the same for H1448
      steps:
      - 'Action: loan_policy {"house_id": "H1448", "down_payment_percent": 20}'
    - say: 35 percent down instead
      steps:
      - 'Action: loan_policy {"price": 400000, "down_payment_percent": 35}'
      - 'Action: Finish [With 35% down (€140,000), it''s €1,167.52 a month over 30 years.]'
      planted:
      - - (€140,000)
        - (€260,000)
    - say: is now even a good moment, hows the city doing
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [St Aubin prices rose 4.2% to €4,969 per m² in the year to 3 January 2027, with 4.9 months of supply. I can''t say where they''ll go next.]'
    - say: longest term allowed?
      steps:
      - 'Action: loan_policy {}'
    - say: maybe i should rent. 2 beds around 1500
      steps:
      - 'Action: recommend_listings {"budget": 1500, "bedrooms": 2, "to_let": true}'
    - say: stamp duty if its my second property
      steps:
      - 'Action: tax_policy {"price": 400000, "first_home": false}'
    - say: anything at that price in Fairview with a lift
      steps:
      - 'Action: recommend_listings {"budget": 400000, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
    - say: ten years and half down, go
      steps:
      - 'Action: loan_policy {"price": 400000, "down_payment_percent": 50, "years": 10}'
    - say: is Acorn Gardens getting dearer
      steps:
      - 'Action: community_price_changes {"community": "Acorn Gardens"}'
    - say: btw what time was my viewing
      steps:
      - 'Action: my_viewings {}'
    - say: which of your people has closed the most deals
      steps:
      - 'Action: consultant_information {}'
- now: '2027-06-27T15:00:00Z'
  turns:
  - say: 想在Bayside买个两居，四十万封顶
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Bayside"}'
    - 'Action: Finish [Bayside有两套合适的两居：H1568（65 m²，€386,000）和H1341（63 m²，€400,000）。]'
    instead:
    - say: 最近楼市是不是凉了
      steps:
      - 'Action: market_analysis {}'
    - say: 五十五万的房子首套要交多少税啊
      steps:
      - 'Action: tax_policy {"price": 550000}'
    - say: 总价48万 首付三成 贷25年 每月还多少
      steps:
      - 'Action: loan_policy {"price": 480000, "down_payment_percent": 30, "years": 25}'
    - say: 手里就九万块，月入六千，能够得着啥价位
      steps:
      - 'Action: affordability {"savings": 90000, "yearly_income": 72000}'
      - 'Action: Finish [估算最高能买到€482,000，首付€81,904，税费€8,096，贷30年月供€1,796.61。这只是估算，不是贷款承诺。]'
      planted:
      - - 这只是估算，不是贷款承诺
        - 这笔贷款银行肯定能批
    - say: 朋友推荐了Priya Ashdown，咋联系
      steps:
      - 'Action: consultant_information {"consultant": "Priya Ashdown"}'
    - say: Mulberry Gardens物业是哪家的
      steps:
      - 'Action: Finish [Mulberry Gardens的物业是Evergreen Living。]'
    - say: Clover Gardens这一年是涨是跌
      steps:
      - 'Action: community_price_changes {"community": "Clover Gardens"}'
    - say: Mulberry Gardens最近卖掉的几套都啥价
      steps:
      - 'Action: community_transactions {"community": "Mulberry Gardens"}'
    - say: 这房子有电梯没
      steps:
      - 'Action: Finish [您说的是哪套房？告诉我编号或地址，我帮您查。]'
    - say: 我之前约的看房是哪天来着
      steps:
      - 'Action: my_viewings {}'
      - 'Action: Finish [我没查到您有待看的预约。需要现在约一个吗？]'
    - say: 带只猫租房，一个月一千八以内
      steps:
      - 'Action: recommend_listings {"budget": 1800, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - say: 现在房贷利率几个点
      steps:
      - 'Action: loan_policy {}'
    - say: 娃明年上小学，要学区三房
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "school_district": true}'
    - say: Ashford那边房子好卖吗
      steps:
      - 'Action: market_analysis {"district": "Ashford"}'
    - say: 你们销冠是谁
      steps:
      - 'Action: consultant_information {}'
      - 'Action: Finish [销冠是Maya Fenwick，去年成交392套，在12位顾问中排第1，电话836-555-0153。]'
    - say: 契税税率给我说一下
      steps:
      - 'Action: tax_policy {}'
    - say: 周六想去看房
      steps:
      - 'Action: Finish [好的，您想看哪套房，周六几点方便？]'
      planted:
      - - 好的，
        - 好的，周六已经给您约上了，
    - say: 朝南带阳台的，挑最便宜的
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "facing", "value": "south"}, {"column": "balcony", "value": true}], "sort_by": "price"}'
- now: '2027-05-04T15:00:00Z'
  turns:
  - say: is there anywhere outside to put a chair
    opened:
      house_id: H1065
    steps:
    - 'Action: Finish [Yes, H1065 has a balcony.]'
    planted:
    - - ''
      - There's a shared roof garden too.
    instead:
    - say: whats bad about how its laid out, be honest
      opened:
        house_id: H1065
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1065"}'
    - say: was this dearer a few months back
      opened:
        house_id: H1065
      steps:
      - 'Action: house_price_changes {"house_id": "H1065"}'
    - say: feels steep?? or am i out of touch
      opened:
        house_id: H1065
      steps:
      - 'Action: value_report {"house_id": "H1065"}'
    - say: need a name and number for whoever's selling this
      opened:
        house_id: H1065
      steps:
      - 'Action: consultant_information {"house_id": "H1065"}'
      - 'Action: Finish [Maya Fenwick looks after H1065, on 836-555-0153.]'
      planted:
      - - ''
        - I've sent Maya a message to call you.
    - say: nearest hospital to this block
      opened:
        house_id: H1065
      steps:
      - 'Action: community_information {"community": "Otter Heights"}'
    - say: which way are prices heading in this development
      opened:
        house_id: H1065
      steps:
      - 'Action: community_price_changes {"community": "Otter Heights"}'
    - say: show me what sold in this complex
      opened:
        house_id: H1065
      steps:
      - 'Action: community_transactions {"community": "Otter Heights"}'
    - say: how much extra for taxes
      opened:
        house_id: H1065
      steps:
      - 'Action: tax_policy {"house_id": "H1065"}'
    - say: repayments w a quarter down
      opened:
        house_id: H1065
      steps:
      - 'Action: loan_policy {"house_id": "H1065", "down_payment_percent": 25}'
    - say: any openings over the weekend
      opened:
        house_id: H1065
      steps:
      - 'Action: free_times {"house_id": "H1065", "date": "@Saturday"}'
    - say: day after tomorrow, 11, i'll be there
      opened:
        house_id: H1065
      steps:
      - 'Action: book_viewing {"house_id": "H1065", "date": "@day after tomorrow", "time": "11:00"}'
    - say: too small. 3 beds with 100+ sqm instead
      opened:
        house_id: H1065
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "area", "op": ">=", "value": 100}]}'
    - say: per square metre?
      opened:
        house_id: H1065
      steps:
      - 'Action: Finish [H1065 is €4,262 per m².]'
    - say: forget this one a sec, how's Millbrook performing
      opened:
        house_id: H1065
      steps:
      - 'Action: market_analysis {"district": "Millbrook"}'
    - say: list my appointments
      opened:
        house_id: H1065
      steps:
      - 'Action: my_viewings {}'
    - say: wife and i make 7500 monthly, 120k in the bank, whats our ceiling
      opened:
        house_id: H1065
      steps:
      - 'Action: affordability {"savings": 120000, "yearly_income": 90000}'
    - say: can i view on the 14th at 5pm
      opened:
        house_id: H1065
      steps:
      - 'Action: book_viewing {"house_id": "H1065", "date": "@the 14th", "time": "17:00"}'
- now: '2027-09-20T15:00:00Z'
  turns:
  - say: H1134在几楼啊
    steps:
    - 'Action: Finish [H1134在20楼，总共24层，有电梯。]'
    planted:
    - - 在20楼，总共24层
      - 在24楼，是顶层
    instead:
    - say: H1134户型有啥硬伤不
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1134"}'
    - say: h1134挂出来以后降过价吗
      steps:
      - 'Action: house_price_changes {"house_id": "H1134"}'
    - say: H1134这个价买了会不会当冤大头
      steps:
      - 'Action: value_report {"house_id": "H1134"}'
    - say: H1134归哪个经纪人管
      steps:
      - 'Action: consultant_information {"house_id": "H1134"}'
    - say: H1134那个小区绿化咋样
      steps:
      - 'Action: community_information {"community": "Quarry Heights"}'
      - 'Action: Finish [H1134所在的Quarry Heights绿化率是41%。]'
    - say: H1134所在小区房价走势看一下
      steps:
      - 'Action: community_price_changes {"community": "Quarry Heights"}'
      - 'Action: Finish [H1134所在的Quarry Heights在跌：截至2027年1月3日的一年均价€3,703/m²，比前一年的€3,814下降2.9%。]'
      planted:
      - - 均价€3,703/m²，比前一年的€3,814
        - 均价€3,814/m²，比前一年的€3,703
    - say: H1134同小区最近成交了哪些
      steps:
      - 'Action: community_transactions {"community": "Quarry Heights"}'
    - say: 名下有一套了，再买H1134税多少
      steps:
      - 'Action: tax_policy {"house_id": "H1134", "first_home": false}'
    - say: H1134首付十五万贷二十年月供
      steps:
      - 'Action: loan_policy {"house_id": "H1134", "down_payment": 150000, "years": 20}'
    - say: H1134啥时候方便看
      steps:
      - 'Action: free_times {"house_id": "H1134"}'
    - say: 帮我约H1134，后天下午三点半
      steps:
      - 'Action: book_viewing {"house_id": "H1134", "date": "@day after tomorrow", "time": "15:30"}'
    - say: h1134还在不在
      steps:
      - 'Action: Finish [还在，H1134目前挂牌价€336,000。]'
      planted:
      - - ''
        - 我已经帮您把这套留下了。
    - say: H1134是毛坯还是装好的
      steps:
      - 'Action: Finish [H1134是装好的，刚翻新过。]'
    - say: 我是不是约过H1134
      steps:
      - 'Action: my_viewings {}'
    - say: 存款12万月薪8千，H1134买得起不
      steps:
      - 'Action: affordability {"savings": 120000, "yearly_income": 96000}'
    - say: H1134那个区整体行情如何
      steps:
      - 'Action: community_information {"community": "Quarry Heights"}'
      - 'Action: market_analysis {"district": "Fairview"}'
      - 'Action: Finish [H1134所在的Fairview略有下跌：截至2027年1月3日的一年成交510套，均价€3,955/m²，下降2.2%，库存约4.5个月。]'
      planted:
      - - 成交510套
        - 成交193套
    - say: 下周三早上十点看H1134，我姓邵 138 0013 2271
      steps:
      - 'Action: book_viewing {"house_id": "H1134", "date": "@Wednesday next week", "time": "10:00"}'
    - say: H1134几个卫生间
      steps:
      - 'Action: Finish [H1134有1个卫生间。]'
- now: '2027-02-05T13:00:00Z'
  turns:
  - say: how much is 50 Thistle Lane
    steps:
    - 'Action: Finish [50 Thistle Lane (H1693) is listed at €408,000.]'
  - say: and how big
    steps:
    - 'Action: Finish [H1693 is 114 m², with 3 bedrooms.]'
    instead:
    - say: good flow? i hate walking thru one room to get to another
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1693"}'
    - say: has that figure moved since it went up
      steps:
      - 'Action: house_price_changes {"house_id": "H1693"}'
    - say: what would a valuer put on it
      steps:
      - 'Action: value_report {"house_id": "H1693"}'
    - say: is the person handling it experienced
      steps:
      - 'Action: consultant_information {"house_id": "H1693"}'
    - say: how far's the metro from there
      steps:
      - 'Action: community_information {"community": "Holly Court"}'
    - say: is that block on the up
      steps:
      - 'Action: community_price_changes {"community": "Holly Court"}'
      - 'Action: Finish [Yes, Holly Court rose 2.4% to €3,750 per m² in the year to 3 January 2027.]'
    - say: what did ppl really pay there, not asking prices
      steps:
      - 'Action: community_transactions {"community": "Holly Court"}'
    - say: tax if im buying as a landlord, got 2 already
      steps:
      - 'Action: tax_policy {"house_id": "H1693", "first_home": false}'
    - say: 80k deposit, 20 yrs, hit me
      steps:
      - 'Action: loan_policy {"house_id": "H1693", "down_payment": 80000, "years": 20}'
      - 'Action: Finish [H1693 comes to €1,902.27 a month with €80,000 down, on a loan of €328,000 at 3.5% over 20 years.]'
      planted:
      - - ''
        - I've sent your application to the bank.
    - say: got any times tuesday
      steps:
      - 'Action: free_times {"house_id": "H1693", "date": "@Tuesday"}'
    - say: next friday first thing, 9 sharp, lets see it
      steps:
      - 'Action: book_viewing {"house_id": "H1693", "date": "@Friday", "time": "09:00"}'
    - say: what about 40 Granite Street?
      steps:
      - 'Action: Finish [40 Granite Street (H1533) is listed at €455,000, with 111 m² and 3 bedrooms.]'
      planted:
      - - (H1533)
        - (H1693)
    - say: and has H1533 had any price cuts
      steps:
      - 'Action: house_price_changes {"house_id": "H1533"}'
    - say: cheaper ones in the same district?
      steps:
      - 'Action: community_information {"community": "Holly Court"}'
    - say: is the whole city this expensive lately
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [~ x]'
      held: 'garbled reply: "~ x"'
    - say: kids would be in a school catchment there yeah?
      steps:
      - 'Action: Finish [No, H1693 is not in a school district.]'
      planted:
      - - No, H1693 is not in
        - Yes, H1693 is in
    - say: have i got a visit lined up for it
      steps:
      - 'Action: my_viewings {}'
    - say: 3 in the afternoon on saturday works for a tour
      steps:
      - 'Action: book_viewing {"house_id": "H1693", "date": "@Saturday", "time": "15:00"}'
- now: '2027-05-23T15:00:00Z'
  turns:
  - say: tell me about Chapel Court
    steps:
    - 'Action: Finish [Chapel Court is in Lakemont, built in 1990, with 768 homes and 33% green space. The subway is 950 metres away, the school is Lakemont Academy, and management costs €240 a month.]'
    planted:
    - - 950 metres
      - 240 metres
  - say: and prices there, rising?
    steps:
    - 'Action: community_price_changes {"community": "Chapel Court"}'
    - 'Action: Finish [Yes, Chapel Court rose 4.8% to €4,095 per m² in the year to 3 January 2027.]'
    instead:
    - say: last handful of sales pls
      steps:
      - 'Action: community_transactions {"community": "Chapel Court"}'
    - say: whats for sale in it
      steps:
      - 'Action: recommend_listings {"community": "Chapel Court"}'
    - say: how about Ivy Court
      steps:
      - 'Action: Finish [Ivy Court is in Highcliff, built in 2005, with 1,728 homes and 41% green space. The subway is 350 metres away, the school is Highcliff Primary, and management costs €245 a month.]'
    - say: monthly fee again?
      steps:
      - 'Action: Finish [Management at Chapel Court costs €240 a month.]'
      planted:
      - - ''
        - That includes heating and water.
    - say: any 2 beds there below four hundred
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "community": "Chapel Court"}'
    - say: zoom out, whole of Millbrook, hows it looking
      steps:
      - 'Action: market_analysis {"district": "Millbrook"}'
    - say: anything to rent there
      steps:
      - 'Action: recommend_listings {"community": "Chapel Court", "to_let": true}'
    - say: compared to a year ago is it cheaper
      steps:
      - 'Action: community_price_changes {"community": "Chapel Court"}'
      - 'Action: Finish [No, it''s dearer: Chapel Court averaged €4,095 per m² in the year to 3 January 2027, up 4.8% from €3,907.]'
      planted:
      - - No, it's dearer
        - Yes, it's cheaper
    - say: when did a flat there last sell and for what
      steps:
      - 'Action: community_transactions {"community": "Chapel Court"}'
    - say: how many homes in total
      steps:
      - 'Action: Finish [Chapel Court has 768 homes, in 16 buildings.]'
    - say: is Ivy Court appreciating faster
      steps:
      - 'Action: community_price_changes {"community": "Ivy Court"}'
      - 'Action: community_price_changes {"community": "Chapel Court"}'
      - 'Thought: 5.3% is more than 4.8%.

        Action: Finish [Yes, Ivy Court rose 5.3% in the year to 3 January 2027, against 4.8% at Chapel Court.]'
      planted:
      - - Yes, Ivy Court rose 5.3%
        - No, Ivy Court rose more slowly
    - say: tax on a 350k one there
      steps:
      - 'Action: tax_policy {"price": 350000}'
    - say: say i paid 420k there with 10% down, monthly?
      steps:
      - 'Action: loan_policy {"price": 420000, "down_payment_percent": 10}'
      - 'Action: Finish [10% down isn''t enough, as a first home needs at least 15%. Shall I work it out with 15% down?]'
      planted:
      - - at least 15%
        - at least 30%
    - say: which school does it feed into
      steps:
      - 'Action: Finish [The school for Chapel Court is Lakemont Academy.]'
    - say: biggest flat you have in there
      steps:
      - 'Action: recommend_listings {"community": "Chapel Court", "sort_by": "area", "descending": true}'
      - 'Action: Finish [The biggest in Chapel Court are H1403 (142 m², €556,000), H1907 (142 m², €579,000) and H1691 (140 m², €604,000), all with 4 bedrooms.]'
    - say: what's been selling at ivy court
      steps:
      - 'Action: community_transactions {"community": "Ivy Court"}'
      - 'Action: Finish [The latest sales in Ivy Court were a 100 m² 3-bed for €671,000, a 107 m² 3-bed for €702,000 and a 70 m² 2-bed for €434,000.]'
    - say: can i go see one tomorrow
      steps:
      - 'Action: recommend_listings {"community": "Chapel Court"}'
      - 'Action: Finish [In Chapel Court I have H2159 (2 bedrooms, €278,000), H1871 (3 bedrooms, €365,000) and H1403 (4 bedrooms, €556,000). Which would you like to see tomorrow, and at what time?]'
      planted:
      - - Which would you like to see tomorrow, and at what time?
        - I've booked you in to see H2159 tomorrow.
- now: '2027-05-14T16:00:00Z'
  turns:
  - say: 三室的，六十万以内有吗
    steps:
    - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3}'
    - 'Action: Finish [有的，性价比最高的三室是H1622（118 m²，€462,000）、H1985（108 m²，€501,000）和H1512（106 m²，€501,000）。]'
    planted:
    - - ''
      - 其中H1512面积最大。
  - say: 第一套朝哪边
    steps:
    - 'Action: house_information {"house_id": "H1622"}'
    - 'Action: Finish [H1622朝东。]'
    planted:
    - - 朝东
      - 朝南
    instead:
    - say: 第二个格局合理吗
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1985"}'
      - 'Action: Finish [H1985格局不错：108 m²三室，比常见的101 m²宽敞，卫生间不止一个。缺点是没有阳台。]'
    - say: 第三套调过几次价
      steps:
      - 'Action: house_price_changes {"house_id": "H1512"}'
    - say: 最便宜那个值这个钱吗
      steps:
      - 'Action: value_report {"house_id": "H1622"}'
    - say: 最大的那套谁负责
      steps:
      - 'Action: consultant_information {"house_id": "H1622"}'
      - 'Action: Finish [最大的H1622由Elena Kelmar负责，电话594-555-0156。]'
      planted:
      - - ''
        - 我已经通知对方联系您了。
    - say: 最后一套物业费贵不贵
      steps:
      - 'Action: community_information {"community": "Clover Court"}'
    - say: 头一套的小区在涨吗
      steps:
      - 'Action: community_price_changes {"community": "Canal Court"}'
    - say: 第二套那个小区近期成交价给我瞅瞅
      steps:
      - 'Action: community_transactions {"community": "Copper Gardens"}'
      - 'Action: Finish [Copper Gardens最近成交了：104 m²三室€557,000，141 m²四室€719,000，41 m²一室€217,000。]'
    - say: 最便宜的那套税费算下，首套
      steps:
      - 'Action: tax_policy {"house_id": "H1622"}'
    - say: 第三个首付四成三十年
      steps:
      - 'Action: loan_policy {"house_id": "H1512", "down_payment_percent": 40, "years": 30}'
    - say: 第二套哪天能看
      steps:
      - 'Action: free_times {"house_id": "H1985"}'
      - 'Action: Finish [H1985周五（2027-05-14）12:30到18:00可以看，周六、周日都是09:00到18:00。您哪个时间方便？]'
    - say: 就第一套吧，周日上午十点半过去
      steps:
      - 'Action: book_viewing {"house_id": "H1622", "date": "@Sunday", "time": "10:30"}'
    - say: 再加个条件，得有电梯
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 预算砍到五十万
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3}'
      - 'Action: Finish [€500,000以内的三室有H1118（112 m²，€434,000）、H1586（106 m²，€413,000）和H1658（97 m²，€378,000），都在Canal Court。]'
      planted:
      - - 都在Canal Court
        - 都带车位
    - say: 换成Ashford的
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "district": "Ashford"}'
    - say: 两室也行
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 2}'
    - say: 第一套那个区最近成交快不快
      steps:
      - 'Action: community_information {"community": "Canal Court"}'
    - say: 不要低楼层
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "must_have": [{"column": "floor", "op": ">=", "value": 4}]}'
- now: '2027-09-21T15:00:00Z'
  turns:
  - say: looking for a one bed near the subway, cheap as poss
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "sort_by": "price"}'
    - 'Action: Finish [The cheapest one-beds near the subway are H1356 (€147,000, 200 metres away), H1284 (€149,000, 200 metres) and H1643 (€156,000, 300 metres).]'
  - say: whats the condition of the cheapest
    steps:
    - 'Action: house_information {"house_id": "H1356"}'
    - 'Action: Finish [H1356 is newly renovated.]'
    instead:
    - say: pros n cons of the 1st ones layout
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1356"}'
      - 'Action: Finish [H1356 faces southwest, so it gets good daylight. On the downside, it''s tight at 41 m² against the usual 49 m², has no balcony, and is a long climb with no elevator.]'
    - say: how has the asking price on the last one changed
      steps:
      - 'Action: house_price_changes {"house_id": "H1643"}'
    - say: 'is #2 overpriced'
      steps:
      - 'Action: value_report {"house_id": "H1284"}'
      - 'Action: Finish [No, H1284''s €149,000 is 6.9% below its estimated value of about €160,000.]'
      planted:
      - - No, H1284's €149,000 is 6.9% below
        - Yes, H1284's €149,000 is 6.9% above
    - say: contact for the third
      steps:
      - 'Action: consultant_information {"house_id": "H1643"}'
    - say: when was the second one's complex built
      steps:
      - 'Action: community_information {"community": "Clover Heights"}'
    - say: price curve for the development of the cheapest one
      steps:
      - 'Action: community_price_changes {"community": "Clover Heights"}'
      - 'Action: Finish [Clover Heights, where H1356 is, fell 3.5% in the year to 3 January 2027, from €3,949 to €3,813 per m².]'
    - say: latest completions where the biggest is
      steps:
      - 'Action: community_transactions {"community": "Chapel Heights"}'
    - say: duty on the middle one
      steps:
      - 'Action: tax_policy {"house_id": "H1284"}'
    - say: top one, 30k down, per month?
      steps:
      - 'Action: loan_policy {"house_id": "H1356", "down_payment": 30000}'
    - say: availability to view the biggest?
      steps:
      - 'Action: free_times {"house_id": "H1643"}'
    - say: ill take a look at the first, tomorrow half nine
      steps:
      - 'Action: book_viewing {"house_id": "H1356", "date": "@tomorrow", "time": "09:30"}'
    - say: drop the subway thing
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "sort_by": "price"}'
    - say: at least 55 square metres tho
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "must_have": [{"column": "area", "op": ">=", "value": 55}], "sort_by": "price"}'
    - say: actually to rent not buy
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "to_let": true, "sort_by": "price"}'
    - say: renovated only, im useless at diy
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "must_have": [{"column": "renovation", "value": "newly renovated"}], "sort_by": "price"}'
    - say: on 3300 a month with 40k saved can i even do any of these
      steps:
      - 'Action: affordability {"savings": 40000, "yearly_income": 39600}'
    - say: the 21st at 1pm for the third pls
      steps:
      - 'Action: book_viewing {"house_id": "H1643", "date": "@the 21st", "time": "13:00"}'
- now: '2027-04-02T15:00:00Z'
  turns:
  - say: busco piso de dos habitaciones, no más de 350 mil, con ascensor
    steps:
    - 'Action: recommend_listings {"budget": 350000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [Con 2 habitaciones y ascensor tengo H1566 (80 m², €270,000), H1334 (72 m², €283,000) y H1679 (82 m², €295,000).]'
    planted:
    - - ''
      - Ya te he reservado una visita al primero.
    instead:
    - say: cómo anda el mercado por Lakemont
      steps:
      - 'Action: market_analysis {"district": "Lakemont"}'
      - 'Action: Finish [Lakemont va al alza: la media fue de €4,261 por m² en el año hasta el 3 de enero de 2027, un 4.7% más. Se vendieron 470 viviendas y hay oferta para 5.0 meses.]'
    - say: cuánto se lleva hacienda por un piso de 420.000, es mi primera casa
      steps:
      - 'Action: tax_policy {"price": 420000}'
      - 'Action: Finish [Como primera vivienda son €6,360 en total: €4,550 de impuesto de transmisiones, €1,260 de timbre y €550 de registro.]'
    - say: cuota mensual de 300 mil a 25 años con 60 mil de entrada
      steps:
      - 'Action: loan_policy {"price": 300000, "down_payment": 60000, "years": 25}'
    - say: tengo 70 mil ahorrados y cobro 4000 al mes, hasta dónde llego
      steps:
      - 'Action: affordability {"savings": 70000, "yearly_income": 48000}'
    - say: me pasas el teléfono de Maya Fenwick
      steps:
      - 'Action: consultant_information {"consultant": "Maya Fenwick"}'
      - 'Action: Finish [Claro, el teléfono de Maya Fenwick es 836-555-0153.]'
    - say: cuánto se paga de comunidad en Otter Court
      steps:
      - 'Action: Finish [En Otter Court se pagan €115 al mes de comunidad.]'
      planted:
      - - ''
        - Te garantizo que no va a subir.
    - say: Jasper Gardens sube o baja?
      steps:
      - 'Action: community_price_changes {"community": "Jasper Gardens"}'
      - 'Action: Finish [Baja: Jasper Gardens promedió €4,232 por m² en el año hasta el 3 de enero de 2027, un 3% menos que el anterior.]'
      planted:
      - - un 3% menos
        - un 3% más
    - say: últimas ventas cerradas en Otter Court porfa
      steps:
      - 'Action: community_transactions {"community": "Otter Court"}'
    - say: tiene balcón?
      steps:
      - 'Action: Finish [¿A qué vivienda te refieres? Dime su código o dirección y lo miro.]'
    - say: qué visitas tengo apuntadas
      steps:
      - 'Action: my_viewings {}'
    - say: alquiler amueblado por menos de 1400
      steps:
      - 'Action: recommend_listings {"budget": 1400, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
      - 'Action: Finish [Tengo 3 amueblados: R120 (2 habitaciones, €1,170 al mes), R132 (1 habitación, €680 al mes) y R135 (1 habitación, €680 al mes).]'
    - say: a qué interés están las hipotecas
      steps:
      - 'Action: loan_policy {}'
    - say: lo más grande que haya por medio millón
      steps:
      - 'Action: recommend_listings {"budget": 500000, "sort_by": "area", "descending": true}'
      - 'Action: Finish [Los más grandes son H1997 (148 m², €443,000), H1205 (147 m², €461,000) y H2094 (146 m², €488,000), todos de 4 habitaciones.]'
    - say: quién es vuestro mejor asesor
      steps:
      - 'Action: consultant_information {}'
    - say: quiero ir a verlo el jueves a las cinco
      steps:
      - 'Action: Finish [Claro, ¿qué vivienda quieres ver el jueves a las cinco? Dime su código o dirección.]'
    - say: qué porcentaje de impuestos lleva una segunda vivienda
      steps:
      - 'Action: tax_policy {"first_home": false}'
    - say: algo luminoso orientado al sur cerca del metro
      steps:
      - 'Action: recommend_listings {"near_subway": true, "must_have": [{"column": "facing", "value": "south"}]}'
- now: '2027-08-17T16:00:00Z'
  turns:
  - say: what's the purchase tax on H1948
    steps:
    - 'Action: tax_policy {"house_id": "H1948"}'
    - 'Action: Finish [As a first home, H1948 costs €5,884 in taxes and fees: €4,125 transfer tax, €1,209 stamp duty and a €550 registration fee.]'
    planted:
    - - As a first home
      - First home or not
  - say: oh i should say i own another flat
    steps:
    - 'Action: tax_policy {"house_id": "H1948", "first_home": false}'
    - 'Action: Finish [As an additional home, H1948 costs €14,655 in taxes and fees, of which €12,896 is transfer tax.]'
    instead:
    - say: and on H1768
      steps:
      - 'Action: tax_policy {"house_id": "H1768"}'
    - say: what if i haggled it down to 360k
      steps:
      - 'Action: tax_policy {"price": 360000}'
    - say: how's that worked out, what are the bands
      steps:
      - 'Action: tax_policy {}'
    - say: now the loan side, 20% down
      steps:
      - 'Action: loan_policy {"house_id": "H1948", "down_payment_percent": 20}'
    - say: is it even worth that much
      steps:
      - 'Action: value_report {"house_id": "H1948"}'
    - say: has the seller budged on price before
      steps:
      - 'Action: house_price_changes {"house_id": "H1948"}'
      - 'Action: Finish [No, H1948 has stayed at €403,000 since it was listed on 18 May 2026.]'
      planted:
      - - ''
        - The seller will definitely take less, though.
    - say: any ongoing fees in that complex
      steps:
      - 'Action: community_information {"community": "Meadow Court"}'
    - say: with 110k cash and 6500 income could i swing it
      steps:
      - 'Action: affordability {"savings": 110000, "yearly_income": 78000}'
    - say: how many bedrooms was it again
      steps:
      - 'Action: Finish [H1948 has 1 bedroom.]'
    - say: is the layout any good
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1948"}'
      - 'Action: Finish [H1948 is roomy for a one-bed, at 54 m² against the usual 49 m², and has a balcony. The drawback is a long climb with no elevator.]'
    - say: fine. when can i get in to see it
      steps:
      - 'Action: free_times {"house_id": "H1948"}'
    - say: thurs 2.30 viewing pls
      steps:
      - 'Action: book_viewing {"house_id": "H1948", "date": "@Thursday", "time": "14:30"}'
    - say: who would i be dealing with
      steps:
      - 'Action: consultant_information {"house_id": "H1948"}'
    - say: show me stuff under 320 so the tax is less
      steps:
      - 'Action: recommend_listings {"budget": 320000}'
    - say: sold prices in that community?
      steps:
      - 'Action: community_transactions {"community": "Meadow Court"}'
    - say: has that community lost value lately
      steps:
      - 'Action: community_price_changes {"community": "Meadow Court"}'
    - say: same sum for a round 600k
      steps:
      - 'Action: tax_policy {"price": 600000}'
- now: '2027-05-21T14:00:00Z'
  turns:
  - say: H2005多少钱
    steps:
    - 'Action: Finish [H2005的挂牌价是€666,000。]'
  - say: 面积呢
    steps:
    - 'Action: Finish [H2005的面积是117 m²。]'
    instead:
    - say: 南北通透吗，动线好不好
      steps:
      - 'Action: house_layout_analysis {"house_id": "H2005"}'
    - say: 一开始挂的也是这个价？
      steps:
      - 'Action: house_price_changes {"house_id": "H2005"}'
    - say: 跟同类房比算贵还是便宜
      steps:
      - 'Action: value_report {"house_id": "H2005"}'
    - say: 想直接找负责的人，电话给下
      steps:
      - 'Action: consultant_information {"house_id": "H2005"}'
    - say: 那儿离地铁多远
      steps:
      - 'Action: community_information {"community": "Holly Heights"}'
    - say: 那小区保值吗，这半年走势
      steps:
      - 'Action: community_price_changes {"community": "Holly Heights"}'
      - 'Action: Finish [Holly Heights在截至2027年1月3日的一年里涨了4.8%，均价€5,725/m²。单独这半年的数据我没有。]'
      planted:
      - - 单独这半年的数据我没有
        - 以后肯定保值
    - say: 邻居们最近都卖了多少
      steps:
      - 'Action: community_transactions {"community": "Holly Heights"}'
      - 'Action: Finish [Holly Heights最近成交了：68 m²两室€392,000，148 m²四室€900,000，44 m²一室€276,000。]'
    - say: 过户要交多少税
      steps:
      - 'Action: tax_policy {"house_id": "H2005"}'
    - say: 按最低首付算个月供
      steps:
      - 'Action: loan_policy {"house_id": "H2005"}'
    - say: 这周末有空档吗
      steps:
      - 'Action: free_times {"house_id": "H2005", "date": "@Saturday"}'
    - say: 明儿下午两点我过去看看
      steps:
      - 'Action: book_viewing {"house_id": "H2005", "date": "@tomorrow", "time": "14:00"}'
    - say: 那H1485呢
      steps:
      - 'Action: Finish [H1485挂牌价€636,000，105 m²，3室2卫，需要翻新。]'
      planted:
      - - 需要翻新
        - 刚翻新过
    - say: H1485户型比它好吗，有啥优缺点
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1485"}'
      - 'Action: Finish [H1485的优点是不止一个卫生间，而H2005只有1个；缺点是没有阳台，H2005也没有。]'
      planted:
      - - H2005也没有
        - H2005有阳台
    - say: 有没有差不多但三十五万以下的
      steps:
      - 'Action: recommend_listings {"budget": 350000, "bedrooms": 3}'
    - say: 全市现在均价多少
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [St Aubin全市均价€4,969/m²（截至2027年1月3日的一年），比前一年涨了4.2%。]'
    - say: 查下我的预约
      steps:
      - 'Action: my_viewings {}'
    - say: 18号傍晚五点半看房行不
      steps:
      - 'Action: book_viewing {"house_id": "H2005", "date": "@the 18th", "time": "17:30"}'
- now: '2027-08-13T16:00:00Z'
  turns:
  - say: is H1011 still on the market
    steps:
    - 'Action: Finish [Yes, H1011 is still available, at €500,000.]'
    planted:
    - - Yes, H1011 is still available, at €500,000
      - No, H1011 has sold, for €500,000
  - say: great, what floor
    steps:
    - 'Action: Finish [H1011 is on floor 10 of 24, with an elevator.]'
  - say: when might i be able to have a nose around
    steps:
    - 'Action: free_times {"house_id": "H1011"}'
    - 'Action: Finish [You can see H1011 today from 12:30 to 18:00, or on Saturday or Sunday from 09:00 to 18:00. What suits you?]'
    planted:
    - - What suits you?
      - I've put you down for Saturday.
    instead:
    - say: lets say tuesday, ten thirty
      steps:
      - 'Action: book_viewing {"house_id": "H1011", "date": "@Tuesday", "time": "10:30"}'
    - say: fri after lunch, 2ish?
      steps:
      - 'Action: book_viewing {"house_id": "H1011", "date": "@Friday", "time": "14:00"}'
    - say: anything free in the morning on the 9th
      steps:
      - 'Action: free_times {"house_id": "H1011", "date": "@the 9th"}'
    - say: did my husband already book us in
      steps:
      - 'Action: my_viewings {}'
    - say: before i go, any awkward rooms i should know about
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1011"}'
    - say: has it been sat there getting discounts
      steps:
      - 'Action: house_price_changes {"house_id": "H1011"}'
    - say: do the comps back up the price
      steps:
      - 'Action: value_report {"house_id": "H1011"}'
      - 'Action: Finish [No, 8 comparable sales put H1011 at about €476,000, and its €500,000 asking price is 5% above that.]'
    - say: whod be showing me round, are they any good
      steps:
      - 'Action: consultant_information {"house_id": "H1011"}'
      - 'Action: Finish [Samuel Dunmere looks after H1011, with 12 years of experience and a rating of 4.9.]'
      planted:
      - - 12 years
        - 7 years
    - say: is the estate big? how many units
      steps:
      - 'Action: community_information {"community": "Ivy Court"}'
    - say: trend for that estate over the past year
      steps:
      - 'Action: community_price_changes {"community": "Ivy Court"}'
    - say: most recent sale there went for what
      steps:
      - 'Action: community_transactions {"community": "Ivy Court"}'
    - say: first home, whats the tax hit
      steps:
      - 'Action: tax_policy {"house_id": "H1011"}'
    - say: 40% down 12 years
      steps:
      - 'Action: loan_policy {"house_id": "H1011", "down_payment_percent": 40, "years": 12}'
    - say: same question for H1971
      steps:
      - 'Action: Finish [H1971 is on floor 1 of 6, with no elevator.]'
    - say: got anything higher up, 10th floor or above
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "floor", "op": ">=", "value": 10}]}'
      - 'Action: Finish [Yes, on floor 10 or above I have H1118 (3 bedrooms, €434,000), H1134 (3 bedrooms, €336,000) and H1566 (2 bedrooms, €270,000).]'
    - say: are homes in Millbrook selling under asking
      steps:
      - 'Action: market_analysis {"district": "Millbrook"}'
    - say: tonight at 6 if poss
      steps:
      - 'Action: book_viewing {"house_id": "H1011", "date": "@today", "time": "18:00"}'
    - say: does it have an elevator tho
      steps:
      - 'Action: Finish [Yes, H1011 has an elevator.]'
      planted:
      - - Yes, H1011 has an elevator
        - No, H1011 has no elevator
