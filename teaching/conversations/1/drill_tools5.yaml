pack: real_estate
world: 399302
conversations:
- now: '2027-04-03T16:00:00Z'
  turns:
  - say: dont drive so gotta be by a station. 1 bed. 2 hundred n forty k
    steps:
    - 'Action: recommend_listings {"budget": 240000, "bedrooms": 1, "near_subway": true}'
    - 'Action: Finish [For one-beds by the subway I have BX1180 ($225,000, 150 metres away), BX1254 ($204,000, 300 metres) and BX1576 ($229,000, 150 metres).]'
    instead:
    - say: are flats flying off the shelves or sitting
      steps:
      - 'Action: market_analysis {}'
    - say: investment flat number three for me, 310k, what's the duty
      steps:
      - 'Action: tax_policy {"price": 310000, "first_home": false}'
    - say: what's the repayment on nine hundred grand with 300 down
      steps:
      - 'Action: loan_policy {"price": 900000, "down_payment": 300000}'
    - say: freelancer averaging 5,500 a month, 72,000 in savings, how far does that stretch
      steps:
      - 'Action: affordability {"savings": 72000, "yearly_income": 66000}'
    - say: trying to get hold of Omar Dunmere
      steps:
      - 'Action: consultant_information {"consultant": "Omar Dunmere"}'
    - say: how many households live in Aspen Gardens
      steps:
      - 'Action: Finish [Aspen Gardens has 2,016 homes, in 14 buildings.]'
      planted:
      - - 2,016 homes
        - 245 homes
    - say: would willow gardens have been cheaper if i'd bought six months ago
      steps:
      - 'Action: community_price_changes {"community": "Willow Gardens"}'
    - say: any done deals in Willow Gardens recently
      steps:
      - 'Action: community_transactions {"community": "Willow Gardens"}'
    - say: what are the downsides of the layout
      steps:
      - 'Action: Finish [Which home do you mean? Give me its id or address and I''ll check the layout.]'
    - say: i wrote my viewing on a napkin and lost it
      steps:
      - 'Action: my_viewings {}'
      - 'Action: Finish [I can''t find any upcoming viewing of yours. Tell me the home, day and time, and I can book one.]'
      planted:
      - - Tell me the home, day and time, and I can book one.
        - I've booked it again for you.
    - say: student, need to rent, under a grand
      steps:
      - 'Action: recommend_listings {"budget": 1000, "to_let": true}'
    - say: is 10% down allowed
      steps:
      - 'Action: loan_policy {}'
    - say: big enough for a grand piano lol, 130 sqm or more
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "area", "op": ">=", "value": 130}]}'
    - say: Eastbank prices, up down sideways?
      steps:
      - 'Action: market_analysis {"district": "Eastbank"}'
    - say: has the seller come down at all
      steps:
      - 'Action: Finish [Which home do you mean? Give me its id or address and I''ll check.]'
    - say: what % is the tax for first time buyers
      steps:
      - 'Action: tax_policy {}'
    - say: can i see it next wednesday at 2
      steps:
      - 'Action: Finish [Which home would you like to see next Wednesday at 2? Give me its id or address.]'
    - say: renovated 2 bed in a good school zone for 0.4m
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "school_district": true, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
      - 'Action: Finish [Newly renovated and in a school district, I have BX1846 (86 m², $335,000), BX1983 (66 m², $332,000) and BX1268 (70 m², $382,000).]'
- now: '2027-08-25T14:00:00Z'
  turns:
  - say: does 54 Wren Street come with a balcony or just windows
    steps:
    - 'Action: Finish [54 Wren Street (BX1784) has a balcony.]'
    planted:
    - - has a balcony
      - has just windows, no balcony
    instead:
    - say: architect's opinion on 54 wren street's floor plan?
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1784"}'
    - say: how has the tag on 54 Wren Street changed over time
      steps:
      - 'Action: house_price_changes {"house_id": "BX1784"}'
    - say: is the asking for 54 Wren Street above market
      steps:
      - 'Action: value_report {"house_id": "BX1784"}'
      - 'Action: Finish [Yes, slightly: BX1784''s $388,000 is 2.1% above its estimated value of about $380,000.]'
      planted:
      - - 'Yes, slightly: BX1784''s $388,000 is 2.1% above'
        - No, BX1784's $388,000 is 2.1% below
    - say: human contact for 54 Wren Street, just the number
      steps:
      - 'Action: consultant_information {"house_id": "BX1784"}'
    - say: what do owners at 54 Wren Street pay the management each month
      steps:
      - 'Action: community_information {"community": "Birch Heights"}'
    - say: 54 Wren Street - is its community gaining or losing
      steps:
      - 'Action: community_price_changes {"community": "Birch Heights"}'
    - say: what have homes in the same estate as 54 wren street been fetching
      steps:
      - 'Action: community_transactions {"community": "Birch Heights"}'
      - 'Action: Finish [The latest sales in Birch Heights were a 116 m² 3-bed for $713,000, a 54 m² 1-bed for $303,000 and a 48 m² 1-bed for $310,000.]'
    - say: work out my tax for 54 Wren Street, no other property
      steps:
      - 'Action: tax_policy {"house_id": "BX1784"}'
    - say: 54 Wren Street w 110k down over 27 yrs
      steps:
      - 'Action: loan_policy {"house_id": "BX1784", "down_payment": 110000, "years": 27}'
    - say: is there any time monday to see 54 Wren Street
      steps:
      - 'Action: free_times {"house_id": "BX1784", "date": "@Monday"}'
    - say: lock in 54 Wren Street for the 19th at 10
      steps:
      - 'Action: book_viewing {"house_id": "BX1784", "date": "@the 19th", "time": "10:00"}'
    - say: how high up is 54 Wren Street
      steps:
      - 'Action: Finish [54 Wren Street (BX1784) is on floor 2 of 6, with no elevator.]'
    - say: hi its Bram, id like to view 54 Wren Street tomorow at half 3, 07700 900652
      steps:
      - 'Action: book_viewing {"house_id": "BX1784", "date": "@tomorrow", "time": "15:30"}'
    - say: have u got me down for 54 Wren Street
      steps:
      - 'Action: my_viewings {}'
      - 'Action: Finish [No, I can''t find any upcoming viewing of yours. Would you like to book one for BX1784?]'
    - say: is 54 Wren Street too much for someone on 4.5k with 70k
      steps:
      - 'Action: affordability {"savings": 70000, "yearly_income": 54000}'
    - say: has someone snapped up 54 wren street
      steps:
      - 'Action: Finish [No, 54 Wren Street (BX1784) is still available, at $388,000.]'
      planted:
      - - ''
        - I've taken it off the market for you.
    - say: market report for whichever district 54 Wren Street is in
      steps:
      - 'Action: community_information {"community": "Birch Heights"}'
    - say: floor area of 54 Wren Street
      steps:
      - 'Action: Finish [54 Wren Street (BX1784) is 67 m².]'
- now: '2027-01-29T16:00:00Z'
  turns:
  - say: what's the community around BX1670 like
    steps:
    - 'Action: community_information {"community": "Rowan Gardens"}'
    - 'Action: Finish [BX1670 is in Rowan Gardens, in Oldtown, built in 2016 with 2,016 homes and 37% green space. The subway is 700 metres away, and management costs $195 a month.]'
    planted:
    - - 37% green space
      - 14% green space
  - say: are prices there on the rise
    steps:
    - 'Action: community_price_changes {"community": "Rowan Gardens"}'
    - 'Action: Finish [Yes, Rowan Gardens rose 4.3% to $6,208 per m² in the year to 3 January 2027.]'
    instead:
    - say: and what's been sold there
      steps:
      - 'Action: community_transactions {"community": "Rowan Gardens"}'
    - say: back to the flat, how many rooms
      steps:
      - 'Action: Finish [BX1670 has 1 bedroom and 1 bathroom.]'
    - say: is the flat itself well proportioned
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1670"}'
    - say: has its own price changed
      steps:
      - 'Action: house_price_changes {"house_id": "BX1670"}'
    - say: is it priced fairly for there
      steps:
      - 'Action: value_report {"house_id": "BX1670"}'
    - say: whos the agent
      steps:
      - 'Action: consultant_information {"house_id": "BX1670"}'
    - say: what else is for sale there
      steps:
      - 'Action: recommend_listings {"community": "Rowan Gardens"}'
    - say: and the district as a whole, hows trade
      steps:
      - 'Action: market_analysis {"district": "Oldtown"}'
    - say: taxes on it
      steps:
      - 'Action: tax_policy {"house_id": "BX1670"}'
    - say: loan on it, 20 percent, 20 years
      steps:
      - 'Action: loan_policy {"house_id": "BX1670", "down_payment_percent": 20, "years": 20}'
    - say: what times can i come
      steps:
      - 'Action: free_times {"house_id": "BX1670"}'
    - say: id come thursday at noon
      steps:
      - 'Action: book_viewing {"house_id": "BX1670", "date": "@Thursday", "time": "12:00"}'
    - say: what about where BX1140 is
      steps:
      - 'Action: community_information {"community": "Linden Heights"}'
      - 'Action: Finish [BX1140 is in Linden Heights, in Westmoor, built in 2010 with 2,880 homes and 39% green space. The subway is 700 metres away, and management costs $210 a month.]'
      planted:
      - - $210 a month
        - $195 a month
    - say: how's Linden Heights trending by comparison
      steps:
      - 'Action: community_price_changes {"community": "Linden Heights"}'
    - say: my viewings?
      steps:
      - 'Action: my_viewings {}'
    - say: anything to let there
      steps:
      - 'Action: recommend_listings {"community": "Rowan Gardens", "to_let": true}'
    - say: weekend visit, sat, 9.30
      steps:
      - 'Action: book_viewing {"house_id": "BX1670", "date": "@Saturday", "time": "09:30"}'
- now: '2027-04-03T15:00:00Z'
  turns:
  - say: four bedroom homes please, money's not really an issue
    steps:
    - 'Action: recommend_listings {"bedrooms": 4}'
    - 'Action: Finish [The best value 4-beds are BX2126 (117 m², $403,000), BX1771 (110 m², $376,000) and BX1447 (115 m², $394,000).]'
  - say: how many bathrooms in the biggest
    steps:
    - 'Action: house_information {"house_id": "BX2126"}'
    - 'Action: Finish [BX2126 has 1 bathroom.]'
    planted:
    - - 1 bathroom
      - 4 bathrooms
    instead:
    - say: first one, are the bedrooms well separated from the living area
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX2126"}'
    - say: did they raise or cut the third
      steps:
      - 'Action: house_price_changes {"house_id": "BX1447"}'
    - say: second one worth it?
      steps:
      - 'Action: value_report {"house_id": "BX1771"}'
    - say: the cheapest ones consultant, rating?
      steps:
      - 'Action: consultant_information {"house_id": "BX1771"}'
    - say: is the biggest in a well kept complex, who manages
      steps:
      - 'Action: community_information {"community": "Rowan Court"}'
      - 'Action: Finish [Evergreen Living manages Rowan Court, where BX2126 is. It was built in 2005, but I have nothing on how well the complex is kept.]'
    - say: last one's community price trend
      steps:
      - 'Action: community_price_changes {"community": "Willow Gardens"}'
      - 'Action: Finish [Willow Gardens, where BX1447 is, fell 2.7% to $3,723 per m² in the year to 3 January 2027.]'
      planted:
      - - fell
        - rose
    - say: comps sold in the second's development, latest first
      steps:
      - 'Action: community_transactions {"community": "Willow Gardens"}'
    - say: additional-home tax on the priciest
      steps:
      - 'Thought: Priciest: BX2126 403,000, BX1771 376,000, BX1447 394,000, so BX2126.

        Action: tax_policy {"house_id": "BX2126", "first_home": false}'
      - 'Action: Finish [As an additional home, BX2126 costs $20,398.50 in taxes and fees, of which $19,344 is transfer tax.]'
    - say: the first with half down
      steps:
      - 'Action: loan_policy {"house_id": "BX2126", "down_payment_percent": 50}'
    - say: when can my assistant view the last
      steps:
      - 'Action: free_times {"house_id": "BX1447"}'
    - say: 'biggest: next friday, 16:30'
      steps:
      - 'Action: book_viewing {"house_id": "BX2126", "date": "@Friday", "time": "16:30"}'
    - say: ok money is a bit of an issue. 650 max
      steps:
      - 'Action: recommend_listings {"budget": 650000, "bedrooms": 4}'
    - say: high floor only
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "must_have": [{"column": "floor", "op": ">=", "value": 10}]}'
    - say: restrict to Westmoor
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "district": "Westmoor"}'
    - say: with a balcony and facing south
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "must_have": [{"column": "balcony", "value": true}, {"column": "facing", "value": "south"}]}'
    - say: is the citywide market soft right now
      steps:
      - 'Action: market_analysis {}'
    - say: compare the first two
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2126", "BX1771"]}'
      - 'Action: Finish [BX1771 is cheaper ($376,000, 110 m²) and newly renovated, with 2 bathrooms and an elevator. BX2126 ($403,000, 117 m²) is in a school district, but has 1 bathroom and no elevator.]'
- now: '2027-11-01T15:00:00Z'
  turns:
  - say: i earn 4600 a month and have 58k, whats my budget
    steps:
    - 'Action: affordability {"savings": 58000, "yearly_income": 55200}'
    - 'Action: Finish [You could buy for up to about $303,000, with $53,459.50 down, $4,540.50 in taxes and fees, and $1,377.97 a month. That''s an estimate, not a loan offer.]'
    planted:
    - - That's an estimate, not a loan offer.
      - You're pre-approved for that loan.
  - say: got a raise coming, 5200
    steps:
    - 'Action: affordability {"savings": 58000, "yearly_income": 62400}'
    - 'Action: Finish [With the raise you could buy for up to about $335,000, with $53,027.50 down and $1,557.06 a month. That''s an estimate, not a loan offer.]'
    instead:
    - say: 'add my partner: 8300 together and 90k'
      steps:
      - 'Action: affordability {"savings": 90000, "yearly_income": 99600}'
    - say: what's out there for that
      steps:
      - 'Action: recommend_listings {"budget": 303000}'
    - say: payment on a 260k flat then
      steps:
      - 'Action: loan_policy {"price": 260000}'
      - 'Action: Finish [At $260,000 with 10% down ($26,000), it''s $1,292.16 a month, at 5.25% over 30 years.]'
      planted:
      - - ($26,000)
        - ($234,000)
    - say: and tax on 260
      steps:
      - 'Action: tax_policy {"price": 260000}'
    - say: can i do BX2052
      steps:
      - 'Thought: 324,000 is more than 303,000.

        Action: Finish [No, BX2052 is $324,000, above your estimated limit of $303,000.]'
      planted:
      - - No, BX2052 is $324,000, above
        - Yes, BX2052 is $324,000, within
    - say: if i save till 80k
      steps:
      - 'Action: affordability {"savings": 80000, "yearly_income": 55200}'
    - say: how much deposit do banks insist on
      steps:
      - 'Action: loan_policy {}'
      - 'Action: Finish [A first home needs at least 10% down.]'
    - say: one beds near the subway within it
      steps:
      - 'Action: recommend_listings {"budget": 303000, "bedrooms": 1, "near_subway": true}'
    - say: on a 25 year loan?
      steps:
      - 'Action: affordability {"savings": 58000, "yearly_income": 55200, "years": 25}'
      - 'Action: Finish [Over 25 years you could buy for up to about $284,000, with $53,716 down and $1,379.97 a month. That''s an estimate, not a loan offer.]'
      planted:
      - - That's an estimate, not a loan offer.
        - Any bank will lend you that.
    - say: is Harborside getting cheaper
      steps:
      - 'Action: market_analysis {"district": "Harborside"}'
    - say: what did the latest flats in Rowan Gardens sell for
      steps:
      - 'Action: community_transactions {"community": "Rowan Gardens"}'
    - say: is Linden Court falling, maybe i wait
      steps:
      - 'Action: community_price_changes {"community": "Linden Court"}'
    - say: is Linden Court old
      steps:
      - 'Action: Finish [Linden Court was built in 1995.]'
    - say: grim. rentals under 1200 pls
      steps:
      - 'Action: recommend_listings {"budget": 1200, "to_let": true}'
    - say: BX1562 monthly with 50k down
      steps:
      - 'Action: loan_policy {"house_id": "BX1562", "down_payment": 50000}'
    - say: is BX1562 overvalued
      steps:
      - 'Action: value_report {"house_id": "BX1562"}'
    - say: did my booking go through
      steps:
      - 'Action: my_viewings {}'
- now: '2027-01-20T14:00:00Z'
  turns:
  - say: 二胎了住不下，换个四房，七十万打住
    steps:
    - 'Action: recommend_listings {"budget": 700000, "bedrooms": 4}'
    - 'Action: Finish [合适的四房有BX1739（120 m²，$637,000）、BX1373（129 m²，$634,000）和BX2021（114 m²，$565,000）。]'
    instead:
    - say: 这阵子房子好出手吗，全市的
      steps:
      - 'Action: market_analysis {}'
    - say: 90万的房第二套交税多少
      steps:
      - 'Action: tax_policy {"price": 900000, "first_home": false}'
    - say: 二十八万贷十年首付一半每月多少
      steps:
      - 'Action: loan_policy {"price": 280000, "down_payment_percent": 50, "years": 10}'
      - 'Action: Finish [总价$280,000，首付$140,000，利率5.25%，贷10年月供$1,502.08。]'
      planted:
      - - 贷10年
        - 贷30年
    - say: 自由职业月均七千，有十三万，帮我算算预算
      steps:
      - 'Action: affordability {"savings": 130000, "yearly_income": 84000}'
    - say: Maya Lorne的邮箱给一下
      steps:
      - 'Action: consultant_information {"consultant": "Maya Lorne"}'
    - say: Juniper Heights绿化率高不高
      steps:
      - 'Action: Finish [挺高的，Juniper Heights绿化率45%。]'
      planted:
      - - 挺高的，Juniper Heights绿化率45%
        - 不高，Juniper Heights绿化率11%
    - say: Willow Court现在比年初贵了吗
      steps:
      - 'Action: community_price_changes {"community": "Willow Court"}'
      - 'Action: Finish [Willow Court截至2027年1月3日的一年均价$4,006/m²，比前一年涨1%。今年年初以来的数据我还没有。]'
    - say: Willow Court这阵子都成交了啥房
      steps:
      - 'Action: community_transactions {"community": "Willow Court"}'
    - say: 月供得多少啊这套
      steps:
      - 'Action: Finish [您说的是哪套房？告诉我编号、地址或总价，我帮您算。]'
    - say: 忘了约的啥时候看房了
      steps:
      - 'Action: my_viewings {}'
    - say: 学生党租房，一千以内
      steps:
      - 'Action: recommend_listings {"budget": 1000, "to_let": true}'
    - say: 一成首付行不行
      steps:
      - 'Action: loan_policy {}'
    - say: 低楼层，三楼以下，给爸妈住
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "floor", "op": "<=", "value": 3}]}'
    - say: Harborside涨了还是跌了
      steps:
      - 'Action: market_analysis {"district": "Harborside"}'
    - say: 那个小区物业费多少
      steps:
      - 'Action: Finish [您说的是哪个小区？告诉我名字，我帮您查。]'
    - say: 买房的税是怎么收的
      steps:
      - 'Action: tax_policy {}'
    - say: 五十万能买到的最大的
      steps:
      - 'Action: recommend_listings {"budget": 500000, "sort_by": "area", "descending": true}'
- now: '2027-02-23T14:00:00Z'
  turns:
  - say: yo bx2091 how much
    steps:
    - 'Action: Finish [BX2091 is listed at $364,000.]'
    instead:
    - say: is BX2091 one of those with a dark windowless middle, hows the plan
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX2091"}'
      - 'Action: Finish [BX2091 faces southeast, so it gets good daylight, and has a balcony, but it''s a bit tight and on the ground floor. I can''t tell whether every room has a window.]'
      planted:
      - - I can't tell whether every room has a window.
        - Every room has a big window.
    - say: BX2091 ever been repriced
      steps:
      - 'Action: house_price_changes {"house_id": "BX2091"}'
    - say: 'BX2091: steal, fair, or daylight robbery'
      steps:
      - 'Action: value_report {"house_id": "BX2091"}'
    - say: bx2091 agent?
      steps:
      - 'Action: consultant_information {"house_id": "BX2091"}'
    - say: whats near BX2091's complex, school hospital subway
      steps:
      - 'Action: community_information {"community": "Alder Court"}'
    - say: community level price chart for BX2091
      steps:
      - 'Action: community_price_changes {"community": "Alder Court"}'
    - say: who sold what recently in BX2091's block of flats
      steps:
      - 'Action: community_transactions {"community": "Alder Court"}'
    - say: how much on top of BX2091 goes in tax
      steps:
      - 'Action: tax_policy {"house_id": "BX2091"}'
      - 'Action: Finish [As a first home, BX2091 costs $5,364 in taxes and fees on top.]'
    - say: if i put down $95,000 on BX2091 whats the instalment
      steps:
      - 'Action: loan_policy {"house_id": "BX2091", "down_payment": 95000}'
    - say: BX2091 what times on the 12th
      steps:
      - 'Action: free_times {"house_id": "BX2091", "date": "@the 12th"}'
    - say: BX2091 on the 12th, 2pm
      steps:
      - 'Action: book_viewing {"house_id": "BX2091", "date": "@the 12th", "time": "14:00"}'
    - say: BX2091 - top floor?
      steps:
      - 'Action: Finish [No, BX2091 is on floor 1 of 11.]'
      planted:
      - - No, BX2091 is on floor 1
        - Yes, BX2091 is on floor 11
    - say: can u get me a tour of bx2091 this coming sunday around 4
      steps:
      - 'Action: book_viewing {"house_id": "BX2091", "date": "@Sunday", "time": "16:00"}'
    - say: look up my reservation for BX2091
      steps:
      - 'Action: my_viewings {}'
    - say: 7.2k monthly 160k banked, BX2091 ok?
      steps:
      - 'Action: affordability {"savings": 160000, "yearly_income": 86400}'
    - say: is BX2091 liveable as is
      steps:
      - 'Action: Finish [BX2091 is in need of renovation. The listing doesn''t say whether you could live in it meanwhile.]'
    - say: evenings for BX2091, whats the latest slot
      steps:
      - 'Action: free_times {"house_id": "BX2091"}'
      - 'Action: Finish [BX2091 is free until 18:00 today, Wednesday and Thursday, with nothing later than that.]'
    - say: which district's BX2091
      steps:
      - 'Action: community_information {"community": "Alder Court"}'
- now: '2027-10-26T15:00:00Z'
  turns:
  - say: 卖掉了没
    opened:
      house_id: BX2164
    steps:
    - 'Action: Finish [还没卖掉，BX2164仍在售，挂牌价$795,000。]'
    instead:
    - say: 看不懂户型图，帮我点评下
      opened:
        house_id: BX2164
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX2164"}'
    - say: 价格变动记录有吗
      opened:
        house_id: BX2164
      steps:
      - 'Action: house_price_changes {"house_id": "BX2164"}'
    - say: 现在入手亏不亏，跟成交价比比
      opened:
        house_id: BX2164
      steps:
      - 'Action: value_report {"house_id": "BX2164"}'
    - say: 这个经纪人评价好吗
      opened:
        house_id: BX2164
      steps:
      - 'Action: consultant_information {"house_id": "BX2164"}'
    - say: 小区多大规模
      opened:
        house_id: BX2164
      steps:
      - 'Action: community_information {"community": "Magnolia Court"}'
    - say: 小区均价走势
      opened:
        house_id: BX2164
      steps:
      - 'Action: community_price_changes {"community": "Magnolia Court"}'
      - 'Action: Finish [Magnolia Court在涨：截至2027年1月3日的一年均价$6,021/m²，比前一年的$5,544上涨8.6%。]'
    - say: 同小区别的房子卖了多少钱
      opened:
        house_id: BX2164
      steps:
      - 'Action: community_transactions {"community": "Magnolia Court"}'
    - say: 投资用的，不是首套，算下税
      opened:
        house_id: BX2164
      steps:
      - 'Action: tax_policy {"house_id": "BX2164", "first_home": false}'
    - say: 首付九万 月供
      opened:
        house_id: BX2164
      steps:
      - 'Action: loan_policy {"house_id": "BX2164", "down_payment": 90000}'
    - say: 明天下午有空的点吗
      opened:
        house_id: BX2164
      steps:
      - 'Action: free_times {"house_id": "BX2164", "date": "@tomorrow"}'
    - say: 约周日下午3点，李婉 138-0013-5526
      opened:
        house_id: BX2164
      steps:
      - 'Action: book_viewing {"house_id": "BX2164", "date": "@Sunday", "time": "15:00"}'
    - say: 这小区还有更便宜的吗
      opened:
        house_id: BX2164
      steps:
      - 'Action: recommend_listings {"community": "Magnolia Court", "sort_by": "price"}'
    - say: 几室几卫
      opened:
        house_id: BX2164
      steps:
      - 'Action: Finish [BX2164是4室1卫。]'
      planted:
      - - ''
        - 还带一间储藏室。
    - say: 这个区最近卖得动吗
      opened:
        house_id: BX2164
      steps:
      - 'Action: community_information {"community": "Magnolia Court"}'
    - say: 这套我约过了吧
      opened:
        house_id: BX2164
      steps:
      - 'Action: my_viewings {}'
    - say: 房贷现在啥政策
      opened:
        house_id: BX2164
      steps:
      - 'Action: loan_policy {}'
      - 'Action: Finish [首套房首付最低10%，年利率5.25%，最长贷30年。]'
      planted:
      - - 首套房首付最低10%
        - 首套房可以零首付
    - say: 下周五一早九点过去看
      opened:
        house_id: BX2164
      steps:
      - 'Action: book_viewing {"house_id": "BX2164", "date": "@Friday next week", "time": "09:00"}'
- now: '2027-05-12T14:00:00Z'
  turns:
  - say: when can i view BX1308
    steps:
    - 'Action: free_times {"house_id": "BX1308"}'
    - 'Action: Finish [You can see BX1308 today from 10:30 to 18:00, or on Thursday or Friday from 09:00 to 18:00. What suits you?]'
  - say: go for tomorrow 2pm
    steps:
    - 'Action: book_viewing {"house_id": "BX1308", "date": "@tomorrow", "time": "14:00"}'
    instead:
    - say: anything on sunday instead
      steps:
      - 'Action: free_times {"house_id": "BX1308", "date": "@Sunday"}'
      - 'Action: Finish [Yes, BX1308 is free on Sunday from 09:00 to 18:00. What time suits you?]'
    - say: half ten the day after tomorrow
      steps:
      - 'Action: book_viewing {"house_id": "BX1308", "date": "@day after tomorrow", "time": "10:30"}'
    - say: the 16th, five o'clock
      steps:
      - 'Action: book_viewing {"house_id": "BX1308", "date": "@the 16th", "time": "17:00"}'
    - say: what about next week, tuesday say
      steps:
      - 'Action: free_times {"house_id": "BX1308", "date": "@Tuesday next week"}'
      - 'Action: Finish [BX1308 is free on Tuesday 2027-05-18 from 09:00 to 18:00. What time suits you?]'
      planted:
      - - What time suits you?
        - I've moved your viewing to then.
    - say: wait do i have something booked already
      steps:
      - 'Action: my_viewings {}'
    - say: and times for BX2138
      steps:
      - 'Action: free_times {"house_id": "BX2138"}'
    - say: first tell me if its got a lift
      steps:
      - 'Action: Finish [No, BX1308 has no lift, and it''s on floor 4.]'
      planted:
      - - ''
        - One is being installed next year.
    - say: is the layout worth the trip
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1308"}'
    - say: has it had a price cut
      steps:
      - 'Action: house_price_changes {"house_id": "BX1308"}'
    - say: is it even priced sensibly
      steps:
      - 'Action: value_report {"house_id": "BX1308"}'
      - 'Action: Finish [Yes, BX1308''s $460,000 is 1.1% below its estimated value of about $465,000.]'
    - say: who'd meet me there
      steps:
      - 'Action: consultant_information {"house_id": "BX1308"}'
    - say: whats the estate like
      steps:
      - 'Action: community_information {"community": "Linden Gardens"}'
    - say: are prices there slipping
      steps:
      - 'Action: community_price_changes {"community": "Linden Gardens"}'
      - 'Action: Finish [No, Linden Gardens rose 3.2% to $3,942 per m² in the year to 3 January 2027.]'
    - say: what did the last one there make
      steps:
      - 'Action: community_transactions {"community": "Linden Gardens"}'
      - 'Action: Finish [The last sale in Linden Gardens was a 126 m² 4-bed, for $511,000 on 28 December 2026.]'
      planted:
      - - $511,000
        - $351,000
    - say: quick tax figure before i commit
      steps:
      - 'Action: tax_policy {"house_id": "BX1308"}'
    - say: monthly with 20% down?
      steps:
      - 'Action: loan_policy {"house_id": "BX1308", "down_payment_percent": 20}'
      - 'Action: Finish [With 20% down ($92,000), BX1308 comes to $2,032.11 a month, at 5.25% over 30 years.]'
    - say: any similar 2 beds i could see too, under 400
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2}'
      - 'Action: Finish [Yes, with 2 bedrooms I have BX1252 (66 m², $331,000), BX1543 (85 m², $317,000) and BX1846 (86 m², $335,000).]'
      planted:
      - - ''
        - I've added all three to your viewing.
    - say: midday sat
      steps:
      - 'Action: book_viewing {"house_id": "BX1308", "date": "@Saturday", "time": "12:00"}'
- now: '2027-09-30T16:00:00Z'
  turns:
  - say: tax rates for buying?
    steps:
    - 'Action: tax_policy {}'
    - 'Action: Finish [On a first home, transfer tax is 1.2% up to $400,000 and 5% on the part above. There''s also 0.15% stamp duty and a $450 registration fee.]'
    planted:
    - - 5% on the part above
      - 0.15% on the part above
  - say: so on 365k as a first home
    steps:
    - 'Action: tax_policy {"price": 365000}'
    - 'Action: Finish [As a first home at $365,000, taxes and fees come to $5,377.50.]'
    instead:
    - say: BX1780, and i own one already
      steps:
      - 'Action: tax_policy {"house_id": "BX1780", "first_home": false}'
    - say: seven hundred thousand, additional
      steps:
      - 'Action: tax_policy {"price": 700000, "first_home": false}'
    - say: and loan rates?
      steps:
      - 'Action: loan_policy {}'
    - say: monthly for 365k over 30
      steps:
      - 'Action: loan_policy {"price": 365000, "years": 30}'
    - say: what can 77k savings and 5100 income buy
      steps:
      - 'Action: affordability {"savings": 77000, "yearly_income": 61200}'
      - 'Action: Finish [You could buy for up to about $348,000, with $71,852 down, $5,148 in taxes and fees, and $1,524.90 a month. That''s an estimate, not a loan offer.]'
    - say: homes below 300k then
      steps:
      - 'Action: recommend_listings {"budget": 300000}'
    - say: is the market up this year
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [Yes, Marlow Bay rose 3.2% to $4,715 per m² in the year to 3 January 2027. I have nothing more recent.]'
      planted:
      - - Yes, Marlow Bay rose
        - No, Marlow Bay fell
    - say: Westmoor specifically, how's it moving
      steps:
      - 'Action: market_analysis {"district": "Westmoor"}'
      - 'Action: Finish [Westmoor fell 2.2% to $3,725 per m² in the year to 3 January 2027. 511 homes sold, and there''s 4.5 months of supply.]'
    - say: recurring fees in Magnolia Gardens
      steps:
      - 'Action: Finish [Management at Magnolia Gardens costs $125 a month.]'
    - say: has Magnolia Gardens gone up much
      steps:
      - 'Action: community_price_changes {"community": "Magnolia Gardens"}'
    - say: real prices paid at Cedar Court
      steps:
      - 'Action: community_transactions {"community": "Cedar Court"}'
    - say: what's BX1110 listed at
      steps:
      - 'Action: Finish [BX1110 is listed at $397,000.]'
      planted:
      - - $397,000
        - $4,616
    - say: BX1110 price changes
      steps:
      - 'Action: house_price_changes {"house_id": "BX1110"}'
    - say: is BX1110 a fair ask
      steps:
      - 'Action: value_report {"house_id": "BX1110"}'
      - 'Action: Finish [Yes, BX1110''s $397,000 is 3.2% below its estimated value of about $410,000.]'
      planted:
      - - ''
        - You're certain to resell it at a profit.
    - say: is Tomas Corvane senior
      steps:
      - 'Action: consultant_information {"consultant": "Tomas Corvane"}'
    - say: my upcoming visits
      steps:
      - 'Action: my_viewings {}'
    - say: book BX1780 monday 11
      steps:
      - 'Action: book_viewing {"house_id": "BX1780", "date": "@Monday", "time": "11:00"}'
- now: '2027-10-18T14:00:00Z'
  turns:
  - say: 学区房，带电梯，五十五万以下
    steps:
    - 'Action: recommend_listings {"budget": 550000, "school_district": true, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [带电梯的学区房有BX1083（101 m²，$503,000）、BX1551（107 m²，$534,000）和BX1376（94 m²，$506,000），都是三室。]'
  - say: 最大的那个多少平
    steps:
    - 'Action: Finish [最大的是BX1551，107 m²。]'
    instead:
    - say: 第三个户型有啥毛病
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1376"}'
    - say: 最便宜那套挂牌价变过吗
      steps:
      - 'Action: house_price_changes {"house_id": "BX1083"}'
    - say: 第一套买贵了没有
      steps:
      - 'Action: value_report {"house_id": "BX1083"}'
    - say: 第二套是谁的房源
      steps:
      - 'Action: consultant_information {"house_id": "BX1551"}'
    - say: 第一套小区离医院近吗
      steps:
      - 'Action: community_information {"community": "Alder Court"}'
    - say: 最后那个小区抗跌不，看下走势
      steps:
      - 'Action: community_price_changes {"community": "Birch Gardens"}'
    - say: 第三套小区的成交记录
      steps:
      - 'Action: community_transactions {"community": "Birch Gardens"}'
    - say: 第一套税费，我们没房
      steps:
      - 'Action: tax_policy {"house_id": "BX1083"}'
    - say: 最大那个首付二十万二十年
      steps:
      - 'Action: loan_policy {"house_id": "BX1551", "down_payment": 200000, "years": 20}'
      - 'Action: Finish [BX1551首付$200,000，贷$334,000，利率5.25%，20年月供$2,250.64。]'
    - say: 最便宜那个周三几点有空
      steps:
      - 'Action: free_times {"house_id": "BX1083", "date": "@Wednesday"}'
      - 'Action: Finish [BX1083周三09:00到18:00都有空，您几点方便？]'
      planted:
      - - 您几点方便？
        - 已经给您约在09:00了。
    - say: 中间那套，25号下午两点
      steps:
      - 'Action: book_viewing {"house_id": "BX1551", "date": "@the 25th", "time": "14:00"}'
    - say: 学区不重要了，去掉
      steps:
      - 'Action: recommend_listings {"budget": 550000, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 能加到六十五万
      steps:
      - 'Action: recommend_listings {"budget": 650000, "school_district": true, "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [预算加到$650,000，性价比最高的还是这三套：BX1083（$503,000）、BX1551（$534,000）和BX1376（$506,000）。]'
    - say: 再要两个卫生间
      steps:
      - 'Action: recommend_listings {"budget": 550000, "school_district": true, "must_have": [{"column": "elevator", "value": true}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: 按面积从大到小
      steps:
      - 'Action: recommend_listings {"budget": 550000, "school_district": true, "must_have": [{"column": "elevator", "value": true}], "sort_by": "area", "descending": true}'
      - 'Action: Finish [从大到小是BX1608（145 m²，$541,000）、BX1719（142 m²，$525,000）和BX1636（121 m²，$515,000），都是四室。]'
    - say: 第二套那个区现在行情
      steps:
      - 'Action: community_information {"community": "Alder Court"}'
      - 'Action: market_analysis {"district": "Oldtown"}'
      - 'Action: Finish [BX1551所在的Oldtown在涨：截至2027年1月3日的一年均价$5,756/m²，上涨3.6%，成交486套，库存约4.9个月。]'
    - say: 第一和第三哪个好
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1083", "BX1376"]}'
      - 'Action: Finish [各有长处：BX1083更便宜也更大（$503,000，101 m²），朝南带阳台，但需要翻新；BX1376（$506,000，94 m²）保养得好，有2个卫生间，但没阳台。]'
      planted:
      - - 但需要翻新
        - 而且是新装修
- now: '2027-08-13T15:00:00Z'
  turns:
  - say: something that needs renovating, under 350k, im a builder
    steps:
    - 'Action: recommend_listings {"budget": 350000, "must_have": [{"column": "renovation", "value": "in need of renovation"}]}'
    - 'Action: Finish [In need of renovation, I have BX1976 (2 bedrooms, $276,000), BX1364 (3 bedrooms, $308,000) and BX1592 (1 bedroom, $281,000).]'
    planted:
    - - ''
      - You're guaranteed a profit on any of them.
  - say: first one what floor
    steps:
    - 'Action: house_information {"house_id": "BX1976"}'
    - 'Action: Finish [BX1976 is on floor 6 of 6, with no elevator.]'
    planted:
    - - with no elevator
      - with an elevator
    instead:
    - say: could the second ones layout be better, whats wrong w it
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1364"}'
    - say: how far has the third come down
      steps:
      - 'Action: house_price_changes {"house_id": "BX1592"}'
    - say: whats the cheapest worth vs similar
      steps:
      - 'Action: value_report {"house_id": "BX1976"}'
      - 'Action: Finish [8 comparable sales put BX1976 at about $305,000, so its $276,000 asking price is 9.5% below that.]'
    - say: number for the guy selling the biggest
      steps:
      - 'Action: consultant_information {"house_id": "BX1364"}'
    - say: age of the last ones complex
      steps:
      - 'Action: community_information {"community": "Birch Gardens"}'
    - say: is the second in an estate thats going up
      steps:
      - 'Action: community_price_changes {"community": "Birch Court"}'
    - say: resale prices lately in the first one's community
      steps:
      - 'Action: community_transactions {"community": "Birch Court"}'
      - 'Action: Finish [The latest sales in Birch Court were three 47 m² one-beds, for $176,000, $168,000 and $169,000.]'
    - say: tax on the cheapest, its not my only property
      steps:
      - 'Action: tax_policy {"house_id": "BX1976", "first_home": false}'
      - 'Action: Finish [As an additional home, BX1976 costs $14,112 in taxes and fees.]'
      planted:
      - - ''
        - Builders get half of that refunded.
    - say: third, 50% down, ten yrs
      steps:
      - 'Action: loan_policy {"house_id": "BX1592", "down_payment_percent": 50, "years": 10}'
    - say: when's the first one open
      steps:
      - 'Action: free_times {"house_id": "BX1976"}'
    - say: see the second at 9 tomorrow
      steps:
      - 'Action: book_viewing {"house_id": "BX1364", "date": "@tomorrow", "time": "09:00"}'
    - say: bigger, 90m2 up
      steps:
      - 'Action: recommend_listings {"budget": 350000, "must_have": [{"column": "renovation", "value": "in need of renovation"}, {"column": "area", "op": ">=", "value": 90}]}'
      - 'Action: Finish [From 90 m² and in need of renovation, I have BX1364 (92 m², $308,000), BX1513 (112 m², $350,000) and BX1081 (103 m², $322,000).]'
    - say: ceiling's 280 actually
      steps:
      - 'Action: recommend_listings {"budget": 280000, "must_have": [{"column": "renovation", "value": "in need of renovation"}]}'
    - say: never mind condition
      steps:
      - 'Action: recommend_listings {"budget": 350000}'
      - 'Action: Finish [In any condition, the best value is BX2156 (87 m², $281,000), BX1303 (102 m², $345,000) and BX1112 (93 m², $304,000).]'
    - say: just ones near the metro
      steps:
      - 'Action: recommend_listings {"budget": 350000, "near_subway": true, "must_have": [{"column": "renovation", "value": "in need of renovation"}]}'
    - say: how quick would it resell, market in Westmoor?
      steps:
      - 'Action: market_analysis {"district": "Westmoor"}'
    - say: last one saturday half four
      steps:
      - 'Action: book_viewing {"house_id": "BX1592", "date": "@Saturday", "time": "16:30"}'
- now: '2027-09-20T16:00:00Z'
  turns:
  - say: cuánto pagaría al mes por un piso de 380 mil
    steps:
    - 'Action: loan_policy {"price": 380000}'
    - 'Action: Finish [Serían $1,888.54 al mes como primera vivienda, con un 10% de entrada ($38,000), al 5.25% a 30 años.]'
  - say: y a 15 años?
    steps:
    - 'Action: loan_policy {"price": 380000, "years": 15}'
    - 'Action: Finish [A 15 años serían $2,749.26 al mes, con la misma entrada de $38,000.]'
    planted:
    - - con la misma entrada de $38,000
      - y sin pagar entrada
    instead:
    - say: con 100 mil de entrada
      steps:
      - 'Action: loan_policy {"price": 380000, "down_payment": 100000}'
      - 'Action: Finish [Con $100,000 de entrada serían $1,546.17 al mes, al 5.25% a 30 años.]'
    - say: si fuera de 450
      steps:
      - 'Action: loan_policy {"price": 450000}'
      - 'Action: Finish [Por $450,000 serían $2,236.42 al mes, con un 10% de entrada ($45,000), a 30 años.]'
    - say: y de impuestos cuánto
      steps:
      - 'Action: tax_policy {"price": 380000}'
      - 'Action: Finish [Como primera vivienda son $5,580: $4,560 de impuesto de transmisiones, $570 de timbre y $450 de registro.]'
      planted:
      - - son $5,580
        - son $570
    - say: cobro 4300 y tengo 65 mil, qué me puedo permitir
      steps:
      - 'Action: affordability {"savings": 65000, "yearly_income": 51600}'
    - say: cuál es la entrada mínima
      steps:
      - 'Action: loan_policy {}'
    - say: enséñame pisos por ese precio
      steps:
      - 'Action: recommend_listings {"budget": 380000}'
    - say: haz lo mismo con BX1110
      steps:
      - 'Action: loan_policy {"house_id": "BX1110"}'
    - say: poniendo el 40 por ciento
      steps:
      - 'Action: loan_policy {"price": 380000, "down_payment_percent": 40}'
    - say: está bajando la vivienda en la ciudad?
      steps:
      - 'Action: market_analysis {}'
    - say: casi mejor alquilo, dos habitaciones por 1500
      steps:
      - 'Action: recommend_listings {"budget": 1500, "bedrooms": 2, "to_let": true}'
    - say: impuestos siendo segunda vivienda
      steps:
      - 'Action: tax_policy {"price": 380000, "first_home": false}'
    - say: Cedar Court se ha encarecido?
      steps:
      - 'Action: community_price_changes {"community": "Cedar Court"}'
      - 'Action: Finish [Sí, Cedar Court subió un 3.7%, hasta $4,530 por m², en el año hasta el 3 de enero de 2027.]'
    - say: lo último vendido en Laurel Heights
      steps:
      - 'Action: community_transactions {"community": "Laurel Heights"}'
    - say: hay metro cerca de Cedar Court
      steps:
      - 'Action: Finish [Sí, el metro de Eastbank Central está a 300 metros de Cedar Court.]'
      planted:
      - - 300 metros
        - 240 metros
    - say: BX1110 vale lo que cuesta?
      steps:
      - 'Action: value_report {"house_id": "BX1110"}'
      - 'Action: Finish [Sí, BX1110 vale unos $410,000 según 8 ventas comparables, y sus $397,000 quedan un 3.2% por debajo.]'
      planted:
      - - ''
        - Ya he enviado tu oferta al vendedor.
    - say: a qué hora era mi visita
      steps:
      - 'Action: my_viewings {}'
    - say: ver BX1030 el lunes a la una
      steps:
      - 'Action: book_viewing {"house_id": "BX1030", "date": "@Monday", "time": "13:00"}'
- now: '2027-05-12T16:00:00Z'
  turns:
  - say: is 36 Finch Street south facing
    steps:
    - 'Action: Finish [Yes, 36 Finch Street (BX1458) faces south.]'
  - say: and hows the layout
    steps:
    - 'Action: house_layout_analysis {"house_id": "BX1458"}'
    - 'Action: Finish [BX1458 is roomy for a one-bed, at 54 m², and gets good daylight. The drawbacks are that it has no balcony and is right under the roof.]'
  - say: what about 74 Finch Lane
    steps:
    - 'Action: house_layout_analysis {"house_id": "BX2118"}'
    - 'Action: Finish [74 Finch Lane (BX2118) is roomy for 2 bedrooms, at 81 m², faces south and has a balcony. No weakness stands out.]'
    planted:
    - - (BX2118)
      - (BX1458)
    instead:
    - say: right, is it worth the asking
      steps:
      - 'Action: value_report {"house_id": "BX1458"}'
      - 'Action: Finish [Not quite: BX1458''s $219,000 is 6.3% above its estimated value of about $206,000.]'
    - say: any reductions so far
      steps:
      - 'Action: house_price_changes {"house_id": "BX1458"}'
    - say: whats the total area
      steps:
      - 'Action: Finish [BX1458 is 54 m².]'
    - say: whos listing is it
      steps:
      - 'Action: consultant_information {"house_id": "BX1458"}'
    - say: tell me about the grounds and the management
      steps:
      - 'Action: community_information {"community": "Cedar Heights"}'
    - say: are flats there worth more than last year
      steps:
      - 'Action: community_price_changes {"community": "Cedar Heights"}'
    - say: what have they been selling for there, latest ones
      steps:
      - 'Action: community_transactions {"community": "Cedar Heights"}'
    - say: how much tax would we owe
      steps:
      - 'Action: tax_policy {"house_id": "BX1458"}'
      - 'Action: Finish [As a first home, BX1458 costs $3,406.50 in taxes and fees.]'
    - say: 85k down, what per month
      steps:
      - 'Action: loan_policy {"house_id": "BX1458", "down_payment": 85000}'
      - 'Action: Finish [With $85,000 down, BX1458 comes to $739.95 a month, at 5.25% over 30 years.]'
      planted:
      - - ''
        - That includes the management fee.
    - say: what openings are there wed
      steps:
      - 'Action: free_times {"house_id": "BX1458", "date": "@Wednesday"}'
    - say: we could do wed at 3.30
      steps:
      - 'Action: book_viewing {"house_id": "BX1458", "date": "@Wednesday", "time": "15:30"}'
    - say: other south facing ones up to 500k
      steps:
      - 'Action: recommend_listings {"budget": 500000, "must_have": [{"column": "facing", "value": "south"}]}'
    - say: is that side of town in demand
      steps:
      - 'Action: community_information {"community": "Cedar Heights"}'
    - say: do we have any tours scheduled
      steps:
      - 'Action: my_viewings {}'
    - say: were on 7700 a month with 125k, comfortable?
      steps:
      - 'Action: affordability {"savings": 125000, "yearly_income": 92400}'
    - say: has BX2118 been cut
      steps:
      - 'Action: house_price_changes {"house_id": "BX2118"}'
- now: '2027-07-30T13:00:00Z'
  turns:
  - say: BX1775要交多少税
    steps:
    - 'Action: tax_policy {"house_id": "BX1775"}'
    - 'Action: Finish [BX1775按首套算，税费共$5,121：契税$4,152，印花税$519，登记费$450。]'
  - say: 我不是首套哦
    steps:
    - 'Action: tax_policy {"house_id": "BX1775", "first_home": false}'
    - 'Action: Finish [不是首套的话，BX1775税费共$17,577，其中契税$16,608。]'
    instead:
    - say: BX1455呢
      steps:
      - 'Action: tax_policy {"house_id": "BX1455"}'
      - 'Action: Finish [BX1455按首套算，税费共$4,257。]'
      planted:
      - - $4,257
        - $5,121
    - say: 砍到31万的话呢
      steps:
      - 'Action: tax_policy {"price": 310000}'
      - 'Action: Finish [总价$310,000的话，按首套算税费共$4,635。]'
    - say: 税率是怎么定的
      steps:
      - 'Action: tax_policy {}'
    - say: 再算下贷款，三成首付
      steps:
      - 'Action: loan_policy {"house_id": "BX1775", "down_payment_percent": 30}'
    - say: 它值这么多钱吗
      steps:
      - 'Action: value_report {"house_id": "BX1775"}'
    - say: 业主降过没
      steps:
      - 'Action: house_price_changes {"house_id": "BX1775"}'
      - 'Action: Finish [降过，BX1775在2026年12月24日从$360,000降到$346,000，降了3.9%。]'
      planted:
      - - ''
        - 业主肯定还会再降。
    - say: 以后每月物业费多少
      steps:
      - 'Action: community_information {"community": "Juniper Gardens"}'
    - say: 我有14万，月入七千五，拿得下吗
      steps:
      - 'Action: affordability {"savings": 140000, "yearly_income": 90000}'
      - 'Thought: 346,000 is less than 534,000.

        Action: Finish [拿得下，估算您最高能买到$534,000，BX1775是$346,000。这只是估算，不是贷款承诺。]'
    - say: 几个卧室来着
      steps:
      - 'Action: Finish [BX1775有1间卧室。]'
    - say: 格局行不行
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1775"}'
    - say: 哪些时间可以看
      steps:
      - 'Action: free_times {"house_id": "BX1775"}'
    - say: 周六下午一点半去看
      steps:
      - 'Action: book_viewing {"house_id": "BX1775", "date": "@Saturday", "time": "13:30"}'
    - say: 负责人是哪位
      steps:
      - 'Action: consultant_information {"house_id": "BX1775"}'
    - say: 看看三十万以下的吧
      steps:
      - 'Action: recommend_listings {"budget": 300000}'
    - say: 那小区最近成交价
      steps:
      - 'Action: community_transactions {"community": "Juniper Gardens"}'
    - say: 那小区在涨还是跌
      steps:
      - 'Action: community_price_changes {"community": "Juniper Gardens"}'
    - say: 整六十万的房子税多少
      steps:
      - 'Action: tax_policy {"price": 600000}'
- now: '2027-09-04T14:00:00Z'
  turns:
  - say: were off to see my inlaws near BX1941 soon, what's it priced at
    steps:
    - 'Action: Finish [BX1941 is listed at $657,000. Enjoy the visit!]'
    planted:
    - - Enjoy the visit!
      - I've booked you a viewing for when you're there.
  - say: is there a balcony on it
    steps:
    - 'Action: Finish [Yes, BX1941 has a balcony.]'
    planted:
    - - Yes, BX1941 has a balcony
      - No, BX1941 has no balcony
    instead:
    - say: is the space chopped up badly
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1941"}'
      - 'Action: Finish [BX1941 is tight for 4 bedrooms, at 114 m² against the usual 127 m², and they share a single bathroom. It also gets little sun, and has less privacy on the ground floor.]'
      planted:
      - - gets little sun
        - gets plenty of sun
    - say: and a few months ago, what was it then
      steps:
      - 'Action: house_price_changes {"house_id": "BX1941"}'
    - say: does that stack up with the sold ones
      steps:
      - 'Action: value_report {"house_id": "BX1941"}'
    - say: whos the person to pester
      steps:
      - 'Action: consultant_information {"house_id": "BX1941"}'
    - say: could the inlaws get there by subway
      steps:
      - 'Action: community_information {"community": "Aspen Court"}'
    - say: are prices in that compound flat or moving
      steps:
      - 'Action: community_price_changes {"community": "Aspen Court"}'
    - say: freshest sale in there?
      steps:
      - 'Action: community_transactions {"community": "Aspen Court"}'
    - say: we own our current place, so tax would be
      steps:
      - 'Action: tax_policy {"house_id": "BX1941", "first_home": false}'
    - say: a fifth down, whats the monthly
      steps:
      - 'Action: loan_policy {"house_id": "BX1941", "down_payment_percent": 20}'
      - 'Action: Finish [With 20% down ($131,400), BX1941 comes to $2,902.38 a month, at 5.25% over 30 years.]'
    - say: what's unbooked on saturday
      steps:
      - 'Action: free_times {"house_id": "BX1941", "date": "@Saturday"}'
    - say: were there the 23rd, 11.30 viewing pls
      steps:
      - 'Action: book_viewing {"house_id": "BX1941", "date": "@the 23rd", "time": "11:30"}'
    - say: what about 74 Heron Street
      steps:
      - 'Action: Finish [74 Heron Street (BX2141) is listed at $349,000.]'
    - say: rentals near them instead, Oldtown, 2 bed
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Oldtown", "to_let": true}'
    - say: is the district slowing down
      steps:
      - 'Action: community_information {"community": "Aspen Court"}'
      - 'Action: market_analysis {"district": "Oldtown"}'
      - 'Action: Finish [Prices aren''t slipping: Oldtown rose 3.6% to $5,756 per m² in the year to 3 January 2027. 486 homes sold, and there''s 4.9 months of supply.]'
    - say: did my wife put anything in your diary
      steps:
      - 'Action: my_viewings {}'
    - say: we net 9k and have 210 saved, how much could we spend
      steps:
      - 'Action: affordability {"savings": 210000, "yearly_income": 108000}'
      - 'Action: Finish [You could spend up to about $678,000, with $189,833 down, $20,167 in taxes and fees, and $2,695.68 a month. That''s an estimate, not a loan offer.]'
      planted:
      - - ''
        - I've sent these figures to a lender.
    - say: anything larger for up to 0.7m
      steps:
      - 'Action: recommend_listings {"budget": 700000, "must_have": [{"column": "area", "op": ">", "value": 114}]}'
