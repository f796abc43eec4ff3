pack: real_estate
world: 332732
conversations:
- now: '2027-07-26T13:00:00Z'
  turns:
  - say: divorce finalised 🎉 need 2 beds for me + my son, near his school in Southfield, no more than 375,000
    steps:
    - 'Action: recommend_listings {"budget": 375000, "bedrooms": 2, "district": "Southfield"}'
    - 'Action: Finish [Here''s to a fresh start! For 2-beds in Southfield I have MLS2022 (78 m², $282,000), MLS1302 (87 m², $316,000) and MLS1967 (80 m², $286,000).]'
    instead:
    - say: give it to me straight is property here tanking
      steps:
      - 'Action: market_analysis {}'
    - say: 'budgeting: price 505k, first home, tax line = ?'
      steps:
      - 'Action: tax_policy {"price": 505000}'
    - say: two eighty purchase, fifteen percent down, twenty five years, monthly please
      steps:
      - 'Action: loan_policy {"price": 280000, "down_payment_percent": 15, "years": 25}'
    - say: bank says ask an agent what i can afford. 3600 net, 48k
      steps:
      - 'Action: affordability {"savings": 48000, "yearly_income": 43200}'
    - say: how long has Wei Brightwell been doing this
      steps:
      - 'Action: consultant_information {"consultant": "Wei Brightwell"}'
    - say: is Juniper Court a new build or ancient
      steps:
      - 'Action: Finish [Juniper Court is fairly modern: it was built in 2014.]'
      planted:
      - - 'fairly modern: it was built in 2014'
        - 'brand new: it was finished this year'
    - say: momentum in Juniper Court?
      steps:
      - 'Action: community_price_changes {"community": "Juniper Court"}'
    - say: dad wants proof of what people paid in Maple Heights
      steps:
      - 'Action: community_transactions {"community": "Maple Heights"}'
    - say: whats the square footage
      steps:
      - 'Action: Finish [Which home do you mean? Give me its id or address and I''ll check.]'
    - say: was it tuesday or wednesday i booked
      steps:
      - 'Action: my_viewings {}'
    - say: relocating for a year, want to rent furnished w parking
      steps:
      - 'Action: recommend_listings {"to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}]}'
      - 'Action: Finish [Furnished and with parking, I have R121 (2 bedrooms, $1,360 a month), R132 (3 bedrooms, $1,730 a month) and R114 (3 bedrooms, $1,850 a month).]'
      planted:
      - - ''
        - All bills are included.
    - say: what apr do you use for loans
      steps:
      - 'Action: loan_policy {}'
    - say: sunny, high up, lift, sub 450
      steps:
      - 'Action: recommend_listings {"budget": 450000, "must_have": [{"column": "facing", "value": "south"}, {"column": "floor", "op": ">=", "value": 10}, {"column": "elevator", "value": true}]}'
      - 'Action: Finish [South-facing, on floor 10 or above and with a lift, I have MLS1787 (3 bedrooms, $350,000), MLS2183 (4 bedrooms, $393,000) and MLS1122 (3 bedrooms, $428,000).]'
    - say: supply and demand in Oldtown, how's it look
      steps:
      - 'Action: market_analysis {"district": "Oldtown"}'
    - say: what have other flats there sold for
      steps:
      - 'Action: Finish [Which community do you mean? Give me its name, or a home''s id, and I''ll check.]'
    - say: give me your number one closer
      steps:
      - 'Action: consultant_information {}'
      - 'Action: Finish [That''s Priya Corvane, with 398 sales in the last year, on 275-555-0196.]'
      planted:
      - - ''
        - I've booked you a call with Priya.
    - say: what times are free
      steps:
      - 'Action: Finish [Which home would you like to see? Give me its id or address and I''ll check the free times.]'
    - say: least expensive 3 bed in the whole city
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "sort_by": "price"}'
- now: '2027-11-09T15:00:00Z'
  turns:
  - say: how much diy am i looking at
    opened:
      house_id: MLS1950
    steps:
    - 'Action: Finish [MLS1950 is in need of renovation, so expect some work. The listing doesn''t say how much.]'
    planted:
    - - The listing doesn't say how much.
      - It only needs a coat of paint.
    instead:
    - say: best and worst thing about the floorplan
      opened:
        house_id: MLS1950
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1950"}'
    - say: pretty sure i saw this at a different price
      opened:
        house_id: MLS1950
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1950"}'
      - 'Action: Finish [You may well have: MLS1950 was first listed at $376,000, then went to $370,000, $363,000 and now $356,000.]'
    - say: would it appraise at that
      opened:
        house_id: MLS1950
      steps:
      - 'Action: value_report {"house_id": "MLS1950"}'
    - say: whats the agents email
      opened:
        house_id: MLS1950
      steps:
      - 'Action: consultant_information {"house_id": "MLS1950"}'
    - say: how long a walk from the compound to the tube
      opened:
        house_id: MLS1950
      steps:
      - 'Action: community_information {"community": "Cedar Gardens"}'
    - say: values round this complex, last 12 mths
      opened:
        house_id: MLS1950
      steps:
      - 'Action: community_price_changes {"community": "Cedar Gardens"}'
    - say: recent closings in this development
      opened:
        house_id: MLS1950
      steps:
      - 'Action: community_transactions {"community": "Cedar Gardens"}'
    - say: never bought before, any tax?
      opened:
        house_id: MLS1950
      steps:
      - 'Action: tax_policy {"house_id": "MLS1950"}'
    - say: loan calc, 30% / 15y
      opened:
        house_id: MLS1950
      steps:
      - 'Action: loan_policy {"house_id": "MLS1950", "down_payment_percent": 30, "years": 15}'
    - say: i work shifts, list all the free times
      opened:
        house_id: MLS1950
      steps:
      - 'Action: free_times {"house_id": "MLS1950"}'
      - 'Action: Finish [The next free times for MLS1950 are today from 10:30 to 18:00, and Wednesday and Thursday from 09:00 to 18:00. I can check later days too.]'
      planted:
      - - from 09:00 to 18:00
        - at any hour, day or night
    - say: viewing the 8th 14:30
      opened:
        house_id: MLS1950
      steps:
      - 'Action: book_viewing {"house_id": "MLS1950", "date": "@the 8th", "time": "14:30"}'
    - say: nah. one more bedroom, so 3, max 540
      opened:
        house_id: MLS1950
      steps:
      - 'Action: recommend_listings {"budget": 540000, "bedrooms": 3}'
    - say: which floor and is there a lift
      opened:
        house_id: MLS1950
      steps:
      - 'Action: Finish [MLS1950 is on floor 23 of 24, and yes, there''s a lift.]'
    - say: is the city market picking up
      opened:
        house_id: MLS1950
      steps:
      - 'Action: market_analysis {}'
    - say: when am i seeing this
      opened:
        house_id: MLS1950
      steps:
      - 'Action: my_viewings {}'
      - 'Action: Finish [I can''t find any upcoming viewing of yours. Would you like to book one for MLS1950?]'
    - say: whats Magnolia Court like in comparison
      opened:
        house_id: MLS1950
      steps:
      - 'Action: community_information {"community": "Cedar Gardens"}'
    - say: tmrw 11ish ok to come see?
      opened:
        house_id: MLS1950
      steps:
      - 'Action: book_viewing {"house_id": "MLS1950", "date": "@tomorrow", "time": "11:00"}'
- now: '2027-06-30T14:00:00Z'
  turns:
  - say: how many bedrooms in MLS2165
    steps:
    - 'Action: Finish [MLS2165 has 3 bedrooms.]'
    planted:
    - - 3 bedrooms
      - 2 bedrooms
  - say: and baths
    steps:
    - 'Action: Finish [MLS2165 has 2 bathrooms.]'
    instead:
    - say: do the rooms connect sensibly
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS2165"}'
      - 'Action: Finish [No weakness stands out in MLS2165''s layout, which has 3 bedrooms, a balcony and more than one bathroom. I don''t have details of how the rooms connect.]'
      planted:
      - - I don't have details of how the rooms connect.
        - Every room opens off a central hall.
    - say: whats the story with its price, ups and downs
      steps:
      - 'Action: house_price_changes {"house_id": "MLS2165"}'
    - say: are they having a laugh with that price
      steps:
      - 'Action: value_report {"house_id": "MLS2165"}'
    - say: who's my point of contact
      steps:
      - 'Action: consultant_information {"house_id": "MLS2165"}'
    - say: decent landscaping there?
      steps:
      - 'Action: community_information {"community": "Maple Gardens"}'
    - say: has that estate gone off the boil pricewise
      steps:
      - 'Action: community_price_changes {"community": "Maple Gardens"}'
    - say: name me some flats that sold there
      steps:
      - 'Action: community_transactions {"community": "Maple Gardens"}'
    - say: tax, and bear in mind i inherited a cottage so its my second
      steps:
      - 'Action: tax_policy {"house_id": "MLS2165", "first_home": false}'
    - say: 65 thousand down, the rest over 30
      steps:
      - 'Action: loan_policy {"house_id": "MLS2165", "down_payment": 65000, "years": 30}'
    - say: is there a slot fri morning
      steps:
      - 'Action: free_times {"house_id": "MLS2165", "date": "@Friday"}'
    - say: friday morning at 9, book
      steps:
      - 'Action: book_viewing {"house_id": "MLS2165", "date": "@Friday", "time": "09:00"}'
    - say: how about MLS2085
      steps:
      - 'Action: Finish [MLS2085 has 2 bedrooms, and is listed at $436,000.]'
      planted:
      - - $436,000
        - $626,000
    - say: when can i see MLS2085
      steps:
      - 'Action: free_times {"house_id": "MLS2085"}'
      - 'Action: Finish [You can see MLS2085 today from 10:30 to 18:00, or on Thursday or Friday from 09:00 to 18:00. What suits you?]'
    - say: need four, what have u got under 680
      steps:
      - 'Action: recommend_listings {"budget": 680000, "bedrooms": 4}'
    - say: whats demand like in that district
      steps:
      - 'Action: community_information {"community": "Maple Gardens"}'
    - say: whats on my calendar with u
      steps:
      - 'Action: my_viewings {}'
    - say: next sunday, one thirty, viewing
      steps:
      - 'Action: book_viewing {"house_id": "MLS2165", "date": "@Sunday", "time": "13:30"}'
    - say: could 6000 a month and 98k savings carry it
      steps:
      - 'Action: affordability {"savings": 98000, "yearly_income": 72000}'
- now: '2027-03-16T16:00:00Z'
  turns:
  - say: cheapest flats in Eastbank with a balcony
    steps:
    - 'Action: recommend_listings {"district": "Eastbank", "must_have": [{"column": "balcony", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [The cheapest in Eastbank with a balcony are MLS1318 (41 m², $195,000), MLS1146 (44 m², $199,000) and MLS1938 (50 m², $229,000), all one-beds.]'
  - say: which direction does the third face
    steps:
    - 'Action: house_information {"house_id": "MLS1938"}'
    - 'Action: Finish [MLS1938 faces south.]'
    planted:
    - - south
      - east
    instead:
    - say: cheapest one, cramped layout?
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1318"}'
    - say: biggest one's price track
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1938"}'
    - say: is the last one under or over what its worth
      steps:
      - 'Action: value_report {"house_id": "MLS1938"}'
    - say: second one whos the rep
      steps:
      - 'Action: consultant_information {"house_id": "MLS1146"}'
    - say: third ones complex, fees and age
      steps:
      - 'Action: community_information {"community": "Cedar Court"}'
    - say: is the biggest ones community on an upswing
      steps:
      - 'Action: community_price_changes {"community": "Cedar Court"}'
    - say: what sold lately where the second is
      steps:
      - 'Action: community_transactions {"community": "Cedar Court"}'
    - say: last one tax pls
      steps:
      - 'Action: tax_policy {"house_id": "MLS1938"}'
    - say: second with 12% down
      steps:
      - 'Action: loan_policy {"house_id": "MLS1146", "down_payment_percent": 12}'
    - say: any sunday times for the third
      steps:
      - 'Action: free_times {"house_id": "MLS1938", "date": "@Sunday"}'
    - say: the first, this thursday, four pm
      steps:
      - 'Action: book_viewing {"house_id": "MLS1318", "date": "@Thursday", "time": "16:00"}'
    - say: can live without the balcony
      steps:
      - 'Action: recommend_listings {"district": "Eastbank", "sort_by": "price"}'
    - say: switch to Southfield and add a lift
      steps:
      - 'Action: recommend_listings {"district": "Southfield", "must_have": [{"column": "balcony", "value": true}, {"column": "elevator", "value": true}], "sort_by": "price"}'
      - 'Action: Finish [The cheapest in Southfield with a balcony and a lift are MLS1075 (42 m², $129,000), MLS1255 (44 m², $132,000) and MLS1651 (46 m², $148,000).]'
    - say: two bedrooms at least
      steps:
      - 'Action: recommend_listings {"district": "Eastbank", "must_have": [{"column": "balcony", "value": true}, {"column": "bedrooms", "op": ">=", "value": 2}], "sort_by": "price"}'
    - say: 5th floor or higher
      steps:
      - 'Action: recommend_listings {"district": "Eastbank", "must_have": [{"column": "balcony", "value": true}, {"column": "floor", "op": ">=", "value": 5}], "sort_by": "price"}'
    - say: are sellers discounting in that district generally
      steps:
      - 'Action: market_analysis {"district": "Eastbank"}'
    - say: whats already booked for me
      steps:
      - 'Action: my_viewings {}'
- now: '2027-05-31T14:00:00Z'
  turns:
  - say: how has Aspen Heights been doing on price
    steps:
    - 'Action: community_price_changes {"community": "Aspen Heights"}'
    - 'Action: Finish [Aspen Heights rose 4.6% in the year to 3 January 2027, from $3,594 to $3,760 per m².]'
    planted:
    - - ''
      - It will certainly do the same next year.
  - say: which flats actually sold
    steps:
    - 'Action: community_transactions {"community": "Aspen Heights"}'
    - 'Action: Finish [The latest sales in Aspen Heights were a 116 m² 4-bed for $454,000, an 81 m² 2-bed for $313,000 and a 125 m² 4-bed for $450,000.]'
    instead:
    - say: ok and the basics, year built, size
      steps:
      - 'Action: Finish [Aspen Heights was built in 2005, and has 2,304 homes in 12 buildings.]'
      planted:
      - - 12 buildings
        - 24 buildings
    - say: same for Maple Gardens
      steps:
      - 'Action: community_price_changes {"community": "Maple Gardens"}'
    - say: versus the city?
      steps:
      - 'Action: market_analysis {}'
      - 'Thought: 4.6% is more than 2.1%.

        Action: Finish [Aspen Heights rose faster, 4.6% against Riverton''s 2.1%. It''s still cheaper, at $3,760 per m² against $4,814.]'
      planted:
      - - It's still cheaper
        - It's also dearer
    - say: anything on the market in there with 3 beds
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "community": "Aspen Heights"}'
    - say: is there a primary school attached
      steps:
      - 'Action: Finish [The school for Aspen Heights is Northgate Academy, but I don''t know which ages it takes.]'
    - say: how's Eastbank more broadly
      steps:
      - 'Action: market_analysis {"district": "Eastbank"}'
      - 'Action: Finish [Eastbank rose 2.4% to $5,042 per m² in the year to 3 January 2027. 455 homes sold, and there''s 5.1 months of supply.]'
    - say: payment on 470k there with 94k down
      steps:
      - 'Action: loan_policy {"price": 470000, "down_payment": 94000}'
    - say: second home tax on 470k
      steps:
      - 'Action: tax_policy {"price": 470000, "first_home": false}'
    - say: largest unit for sale there
      steps:
      - 'Action: recommend_listings {"community": "Aspen Heights", "sort_by": "area", "descending": true}'
    - say: has MLS1985 been reduced too
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1985"}'
    - say: is MLS1985 a sound price given that
      steps:
      - 'Action: value_report {"house_id": "MLS1985"}'
    - say: MLS1985 floor plan thoughts
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1985"}'
    - say: i've 135k and 7400 a month, enough for there?
      steps:
      - 'Action: affordability {"savings": 135000, "yearly_income": 88800}'
    - say: what's rent like there, any listed
      steps:
      - 'Action: recommend_listings {"community": "Aspen Heights", "to_let": true}'
      - 'Action: Finish [Aspen Heights has one to let: R129, with 1 bedroom and 48 m², at $740 a month.]'
      planted:
      - - ''
        - I've sent in your rental application.
    - say: reach Priya Corvane how
      steps:
      - 'Action: consultant_information {"consultant": "Priya Corvane"}'
    - say: last sale in Maple Gardens?
      steps:
      - 'Action: community_transactions {"community": "Maple Gardens"}'
    - say: MLS1985 viewing, day after tmrw, 3
      steps:
      - 'Action: book_viewing {"house_id": "MLS1985", "date": "@day after tomorrow", "time": "15:00"}'
- now: '2027-10-10T14:00:00Z'
  turns:
  - say: 一个人住，五十平左右就够，要有阳台，别超过26万
    steps:
    - 'Action: recommend_listings {"budget": 260000, "bedrooms": 1, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [带阳台的一居有MLS1005（45 m²，$258,000）、MLS2167（53 m²，$212,000）和MLS1913（48 m²，$257,000）。]'
    instead:
    - say: 楼市回暖了吗
      steps:
      - 'Action: market_analysis {}'
    - say: 65万，首套，税费帮我估个数
      steps:
      - 'Action: tax_policy {"price": 650000}'
      - 'Action: Finish [$650,000的首套房，税费共$12,500：契税$10,200，印花税$1,950，登记费$350。]'
      planted:
      - - 税费共$12,500
        - 税费共$10,200
    - say: 四十四万首付十一万三十年月供多少呀
      steps:
      - 'Action: loan_policy {"price": 440000, "down_payment": 110000, "years": 30}'
    - say: 到手四千八，爸妈给二十万，买多少钱的合适
      steps:
      - 'Action: affordability {"savings": 200000, "yearly_income": 57600}'
      - 'Action: Finish [估算最高能买到$460,000，首付$191,870，税费$8,130，贷30年月供$1,439.38。这只是估算，不是贷款承诺。]'
    - say: Omar Garrow干这行多久了
      steps:
      - 'Action: consultant_information {"consultant": "Omar Garrow"}'
    - say: Willow Heights交通方便不，有地铁吗
      steps:
      - 'Action: Finish [有地铁，不过不算近：Willow Heights离Oldtown Market站1,550米。]'
      planted:
      - - 不过不算近：Willow Heights离Oldtown Market站1,550米
        - 而且很近：Willow Heights离Oldtown Market站130米
    - say: Aspen Court还在涨吗
      steps:
      - 'Action: community_price_changes {"community": "Aspen Court"}'
    - say: Willow Heights别人实际都花多少钱买的
      steps:
      - 'Action: community_transactions {"community": "Willow Heights"}'
    - say: 多大面积
      steps:
      - 'Action: Finish [您说的是哪套房？告诉我编号或地址，我帮您查。]'
    - say: 我约的是周二还是周三
      steps:
      - 'Action: my_viewings {}'
    - say: 短期过渡想租个带车位的
      steps:
      - 'Action: recommend_listings {"to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
      - 'Action: Finish [能停车的出租房有R103（一居，每月$590）、R109（三居，每月$1,500）和R120（三居，每月$1,520）。看中哪套，我再帮您查最短租期。]'
      planted:
      - - 看中哪套，我再帮您查最短租期。
        - 这三套都可以按周短租。
    - say: 按揭最多贷多少年
      steps:
      - 'Action: loan_policy {}'
    - say: Southfield南向两卫的三房
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Southfield", "must_have": [{"column": "facing", "value": "south"}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
      - 'Action: Finish [Southfield朝南、至少两卫的三房有MLS1787（101 m²，$350,000）、MLS1175（101 m²，$370,000）和MLS2053（111 m²，$372,000）。]'
    - say: Oldtown供需情况如何
      steps:
      - 'Action: market_analysis {"district": "Oldtown"}'
    - say: 那边最近成交价多少
      steps:
      - 'Action: Finish [您说的是哪个小区或哪个区？告诉我名字，我帮您查。]'
    - say: 谁是你们金牌顾问
      steps:
      - 'Action: consultant_information {}'
      - 'Action: Finish [排名第1的是Priya Corvane，去年成交398套，电话275-555-0196。]'
    - say: 下午四点能看吗
      steps:
      - 'Action: Finish [您想看哪套房，哪天下午四点？告诉我，我来帮您约。]'
      planted:
      - - 您想看哪套房，哪天下午四点？告诉我，我来帮您约。
        - 能看，下午四点已经帮您约好了。
- now: '2027-05-26T14:00:00Z'
  turns:
  - say: sorry to bother, is there a lift up to MLS1477
    steps:
    - 'Action: Finish [No, MLS1477 has no lift, and it''s on floor 3.]'
    instead:
    - say: im fussy about feng shui and flow, how does MLS1477 rate on layout
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1477"}'
    - say: mls1477 price hist
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1477"}'
      - 'Action: Finish [MLS1477 has stayed at $281,000 since it was listed on 31 October 2026.]'
      planted:
      - - has stayed at $281,000
        - has dropped twice, to $281,000,
    - say: estimate a fair figure for MLS1477
      steps:
      - 'Action: value_report {"house_id": "MLS1477"}'
    - say: who should my solicitor contact about MLS1477
      steps:
      - 'Action: consultant_information {"house_id": "MLS1477"}'
    - say: the development MLS1477 belongs to, big or small
      steps:
      - 'Action: community_information {"community": "Hazel Court"}'
    - say: is money in MLS1477's community growing or shrinking, pricewise
      steps:
      - 'Action: community_price_changes {"community": "Hazel Court"}'
    - say: evidence of sales in MLS1477's complex pls, dates n prices
      steps:
      - 'Action: community_transactions {"community": "Hazel Court"}'
    - say: MLS1477 tax as home no. 2
      steps:
      - 'Action: tax_policy {"house_id": "MLS1477", "first_home": false}'
    - say: finance MLS1477 for me, 18% down 24 years
      steps:
      - 'Action: loan_policy {"house_id": "MLS1477", "down_payment_percent": 18, "years": 24}'
      - 'Action: Finish [18% down isn''t enough for MLS1477, as a first home needs at least 20%. Shall I work it out with 20% over 24 years?]'
    - say: MLS1477 gaps in the schedule tomorrow?
      steps:
      - 'Action: free_times {"house_id": "MLS1477", "date": "@tomorrow"}'
    - say: MLS1477 tomorrow, last thing, 5.30
      steps:
      - 'Action: book_viewing {"house_id": "MLS1477", "date": "@tomorrow", "time": "17:30"}'
    - say: can MLS1477 still be bought
      steps:
      - 'Action: Finish [Yes, MLS1477 is still available, at $281,000.]'
      planted:
      - - Yes, MLS1477 is still available, at
        - No, MLS1477 has just sold, for
    - say: arrange mls1477 for tuesday at ten in the morning ta
      steps:
      - 'Action: book_viewing {"house_id": "MLS1477", "date": "@Tuesday", "time": "10:00"}'
    - say: i think i have a slot for MLS1477, confirm?
      steps:
      - 'Action: my_viewings {}'
      - 'Action: Finish [No, I can''t find any upcoming viewing of yours. Would you like to book one for MLS1477?]'
      planted:
      - - No, I can't find any upcoming viewing of yours. Would you like to book one for MLS1477?
        - Yes, your viewing of MLS1477 is confirmed.
    - say: single income 5300, deposit pot 82k, MLS1477 yes or no
      steps:
      - 'Action: affordability {"savings": 82000, "yearly_income": 63600}'
    - say: MLS1477 beds baths size
      steps:
      - 'Action: Finish [MLS1477 has 2 bedrooms, 1 bathroom and 81 m².]'
    - say: are homes moving in MLS1477's district
      steps:
      - 'Action: community_information {"community": "Hazel Court"}'
    - say: orientation of mls1477
      steps:
      - 'Action: Finish [MLS1477 faces southwest.]'
- now: '2027-04-21T14:00:00Z'
  turns:
  - say: mls1300朝南不
    steps:
    - 'Action: Finish [不朝南，MLS1300朝东。]'
    planted:
    - - 不朝南，MLS1300朝东
      - 是的，MLS1300朝南
    instead:
    - say: MLS1300动静分区做得好吗
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1300"}'
    - say: 盯MLS1300好久了，价格松动过没
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1300"}'
    - say: 给MLS1300估个合理价
      steps:
      - 'Action: value_report {"house_id": "MLS1300"}'
    - say: MLS1300的顾问成交过多少套
      steps:
      - 'Action: consultant_information {"house_id": "MLS1300"}'
    - say: MLS1300小区配套都有啥
      steps:
      - 'Action: community_information {"community": "Magnolia Court"}'
      - 'Action: Finish [MLS1300所在的Magnolia Court离Harborside Market地铁站200米，学校是Harborside Academy，最近的医院是Harborside General，绿化率23%。]'
    - say: MLS1300小区近一年价格曲线
      steps:
      - 'Action: community_price_changes {"community": "Magnolia Court"}'
    - say: MLS1300楼上楼下最近有卖掉的吗，啥价
      steps:
      - 'Action: community_transactions {"community": "Magnolia Court"}'
    - say: 刚需首套买MLS1300，税
      steps:
      - 'Action: tax_policy {"house_id": "MLS1300"}'
    - say: MLS1300按揭，首付25%，22年
      steps:
      - 'Action: loan_policy {"house_id": "MLS1300", "down_payment_percent": 25, "years": 22}'
    - say: MLS1300可约时间发我
      steps:
      - 'Action: free_times {"house_id": "MLS1300"}'
      - 'Action: Finish [MLS1300今天10:30到18:00可以约，周四、周五都是09:00到18:00。您哪个时间方便？]'
    - say: MLS1300，下周六，上午十一点半
      steps:
      - 'Action: book_viewing {"house_id": "MLS1300", "date": "@Saturday next week", "time": "11:30"}'
    - say: MLS1300要爬楼梯吗
      steps:
      - 'Action: Finish [不用，MLS1300在9楼，有电梯。]'
    - say: 今天下午五点想看MLS1300
      steps:
      - 'Action: book_viewing {"house_id": "MLS1300", "date": "@today", "time": "17:00"}'
    - say: 确认下我MLS1300的预约还在不
      steps:
      - 'Action: my_viewings {}'
    - say: 俩人月入一万二存款25万买MLS1300吃力吗
      steps:
      - 'Action: affordability {"savings": 250000, "yearly_income": 144000}'
      - 'Thought: 793,000 is less than 902,000.

        Action: Finish [在承受范围内：估算你们最高能买到$902,000，MLS1300是$793,000。这只是估算，不是贷款承诺。]'
      planted:
      - - 在承受范围内
        - 超出承受范围了
    - say: MLS1300属于哪个小区
      steps:
      - 'Action: Finish [MLS1300属于Magnolia Court小区。]'
    - say: MLS1300那片区成交活跃吗
      steps:
      - 'Action: community_information {"community": "Magnolia Court"}'
- now: '2027-02-03T13:00:00Z'
  turns:
  - say: whats the price per square metre
    opened:
      house_id: MLS1923
    steps:
    - 'Action: Finish [MLS1923 is $5,917 per m².]'
    planted:
    - - ''
      - That's the lowest in the whole district.
  - say: is that a lot for what it is
    steps:
    - 'Action: value_report {"house_id": "MLS1923"}'
    - 'Action: Finish [No, MLS1923''s $568,000 is 3.4% below its estimated value of about $588,000.]'
    planted:
    - - No, MLS1923's $568,000 is 3.4% below
      - Yes, MLS1923's $568,000 is 3.4% above
    instead:
    - say: was it higher when first listed
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1923"}'
    - say: has that figure been rising across the complex
      steps:
      - 'Action: community_price_changes {"community": "Alder Gardens"}'
    - say: what did buyers there recently pay per metre, sale by sale
      steps:
      - 'Action: community_transactions {"community": "Alder Gardens"}'
    - say: whats the district average
      steps:
      - 'Action: community_information {"community": "Alder Gardens"}'
    - say: is all that area usable or is the plan wasteful
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1923"}'
      - 'Action: Finish [I don''t have a usable-area figure, but MLS1923 is a bit tight for 3 bedrooms, at 96 m² against the usual 102 m². It gets good daylight and has more than one bathroom.]'
    - say: total size?
      steps:
      - 'Action: Finish [MLS1923 is 96 m².]'
    - say: and for MLS1283
      steps:
      - 'Action: Finish [MLS1283 is $3,870 per m².]'
      planted:
      - - $3,870
        - $5,917
    - say: whos handling the sale
      steps:
      - 'Action: consultant_information {"house_id": "MLS1923"}'
    - say: what amenities does the community have
      steps:
      - 'Action: community_information {"community": "Alder Gardens"}'
      - 'Action: Finish [Alder Gardens has 32% green space, and the subway is 1,500 metres away. The school is Harborside Primary, and the nearest hospital is Harborside General.]'
      planted:
      - - ''
        - It also has a gym and a playground.
    - say: add the tax for me
      steps:
      - 'Action: tax_policy {"house_id": "MLS1923"}'
    - say: per month on a 20 year loan
      steps:
      - 'Action: loan_policy {"house_id": "MLS1923", "years": 20}'
    - say: viewing hours for it?
      steps:
      - 'Action: free_times {"house_id": "MLS1923"}'
    - say: put monday 10:30 in for me
      steps:
      - 'Action: book_viewing {"house_id": "MLS1923", "date": "@Monday", "time": "10:30"}'
    - say: find lower priced 2 beds in Northgate
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Northgate", "sort_by": "price"}'
      - 'Action: Finish [The cheapest 2-beds in Northgate are MLS1990 (66 m², $246,000), MLS1126 (70 m², $247,000) and MLS1287 (66 m², $252,000).]'
    - say: show my bookings
      steps:
      - 'Action: my_viewings {}'
    - say: whats MLS1283 really worth
      steps:
      - 'Action: value_report {"house_id": "MLS1283"}'
      - 'Action: Finish [8 comparable sales put MLS1283 at about $487,000, so its $507,000 asking price is 4.1% above that.]'
    - say: 26th at four, ill come look
      steps:
      - 'Action: book_viewing {"house_id": "MLS1923", "date": "@the 26th", "time": "16:00"}'
- now: '2027-04-18T15:00:00Z'
  turns:
  - say: monthly on 550,000 with 110k down over 30 years
    steps:
    - 'Action: loan_policy {"price": 550000, "down_payment": 110000, "years": 30}'
    - 'Action: Finish [It''s $2,362.02 a month, on a loan of $440,000 at 5% over 30 years.]'
  - say: too high. 480?
    steps:
    - 'Action: loan_policy {"price": 480000, "down_payment": 110000, "years": 30}'
    - 'Action: Finish [At $480,000 with the same $110,000 down, it''s $1,986.24 a month over 30 years.]'
    instead:
    - say: 165k down
      steps:
      - 'Action: loan_policy {"price": 550000, "down_payment": 165000, "years": 30}'
    - say: try 20 yrs
      steps:
      - 'Action: loan_policy {"price": 550000, "down_payment": 110000, "years": 20}'
    - say: tax at that price, first home
      steps:
      - 'Action: tax_policy {"price": 550000}'
    - say: what salary aside, with 110k saved and 8200 a month whats my cap
      steps:
      - 'Action: affordability {"savings": 110000, "yearly_income": 98400}'
    - say: whats the interest rate in that
      steps:
      - 'Action: Finish [The rate in that is 5%.]'
      planted:
      - - ''
        - I've locked it in for you.
    - say: 3 beds up to that amount near a school
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "school_district": true}'
    - say: use MLS1887's price
      steps:
      - 'Action: loan_policy {"house_id": "MLS1887", "down_payment": 110000, "years": 30}'
      - 'Action: Finish [For MLS1887 at $393,000 with $110,000 down, it''s $1,519.21 a month over 30 years.]'
      planted:
      - - $110,000 down
        - $283,000 down
    - say: is it a bad time to buy, city numbers pls
      steps:
      - 'Action: market_analysis {}'
    - say: does that buy anything in Hazel Heights, what's listed
      steps:
      - 'Action: recommend_listings {"budget": 550000, "community": "Hazel Heights"}'
    - say: what have they sold for in Hazel Heights
      steps:
      - 'Action: community_transactions {"community": "Hazel Heights"}'
    - say: is Hazel Heights trending above that
      steps:
      - 'Action: community_price_changes {"community": "Hazel Heights"}'
    - say: how much are Hazel Heights's fees
      steps:
      - 'Action: Finish [Management at Hazel Heights costs $235 a month.]'
    - say: is MLS1717 worth it at its price
      steps:
      - 'Action: value_report {"house_id": "MLS1717"}'
    - say: who sells MLS1717
      steps:
      - 'Action: consultant_information {"house_id": "MLS1717"}'
      - 'Action: Finish [Nadia Fenwick looks after MLS1717, on 316-555-0113.]'
    - say: times to see MLS1717
      steps:
      - 'Action: free_times {"house_id": "MLS1717"}'
    - say: what would i rent for 2200 instead
      steps:
      - 'Action: recommend_listings {"budget": 2200, "to_let": true}'
    - say: same price but i'm keeping my old flat, tax?
      steps:
      - 'Action: tax_policy {"price": 550000, "first_home": false}'
- now: '2027-04-20T13:00:00Z'
  turns:
  - say: 四十万到五十万之间，近地铁的
    steps:
    - 'Action: recommend_listings {"budget": 500000, "near_subway": true}'
    - 'Action: Finish [近地铁的有MLS1457（$485,000，离地铁350米）、MLS2069（$478,000，350米）和MLS1596（$417,000，400米），都是四室。]'
    planted:
    - - ''
      - 资料已经发到您邮箱了。
  - say: 第三套是学区吗
    steps:
    - 'Action: house_information {"house_id": "MLS1596"}'
    - 'Action: Finish [不是，MLS1596不是学区房。]'
    planted:
    - - 不是，MLS1596不是学区房
      - 是的，MLS1596是学区房
    instead:
    - say: 最便宜的那个格局会不会很差
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1596"}'
      - 'Action: Finish [不差，MLS1596有135 m²，比常见四室的128 m²宽敞，带阳台，卫生间不止一个。缺点是朝北，直射阳光少。]'
    - say: 最大那套原价多少
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1596"}'
      - 'Action: Finish [MLS1596最初挂牌$447,000，现在是$417,000，共降了6.7%。]'
      planted:
      - - 最初挂牌$447,000
        - 最初挂牌$423,000
    - say: 第三个比市场价高还是低
      steps:
      - 'Action: value_report {"house_id": "MLS1596"}'
    - say: 最后一套联系谁
      steps:
      - 'Action: consultant_information {"house_id": "MLS1596"}'
    - say: 第二套小区绿化和物业
      steps:
      - 'Action: community_information {"community": "Maple Heights"}'
      - 'Action: Finish [MLS2069所在的Maple Heights绿化率26%，物业是Keystone Estates，每月$135。]'
    - say: 最便宜那套小区是不是在跌
      steps:
      - 'Action: community_price_changes {"community": "Linden Gardens"}'
    - say: 最大那套的小区最近卖了几套
      steps:
      - 'Action: community_transactions {"community": "Linden Gardens"}'
    - say: 最后那个二套税
      steps:
      - 'Action: tax_policy {"house_id": "MLS1596", "first_home": false}'
    - say: 第二个，首付30%
      steps:
      - 'Action: loan_policy {"house_id": "MLS2069", "down_payment_percent": 30}'
    - say: 第一套这周还能约啥时候
      steps:
      - 'Action: free_times {"house_id": "MLS1457"}'
    - say: 最大的那个周五下午三点看
      steps:
      - 'Action: book_viewing {"house_id": "MLS1596", "date": "@Friday", "time": "15:00"}'
    - say: 地铁远点也行
      steps:
      - 'Action: recommend_listings {"budget": 500000}'
    - say: 上限改四十五
      steps:
      - 'Action: recommend_listings {"budget": 450000, "near_subway": true}'
      - 'Action: Finish [$450,000以内近地铁的有MLS1962（两室，$340,000）、MLS1062（三室，$350,000）和MLS1344（三室，$353,000），不过都不到四十万。]'
    - say: 要装修好的
      steps:
      - 'Action: recommend_listings {"budget": 500000, "near_subway": true, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
    - say: 限定Willow Heights
      steps:
      - 'Action: recommend_listings {"budget": 500000, "community": "Willow Heights", "near_subway": true}'
    - say: 全市行情顺便说下
      steps:
      - 'Action: market_analysis {}'
    - say: 我的预约列一下
      steps:
      - 'Action: my_viewings {}'
- now: '2027-10-20T15:00:00Z'
  turns:
  - say: 90 square metres or more, near the subway, 500k absolute max
    steps:
    - 'Action: recommend_listings {"budget": 500000, "near_subway": true, "must_have": [{"column": "area", "op": ">=", "value": 90}]}'
    - 'Action: Finish [Near the subway I have MLS1457 (133 m², $485,000), MLS2069 (131 m², $478,000) and MLS1596 (135 m², $417,000), all with 4 bedrooms.]'
  - say: is the 2nd in a school district
    steps:
    - 'Action: house_information {"house_id": "MLS2069"}'
    - 'Action: Finish [No, MLS2069 is not in a school district.]'
    instead:
    - say: talk me thru the last one's layout
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1596"}'
      - 'Action: Finish [MLS1596 is roomy for 4 bedrooms, at 135 m², with a balcony and more than one bathroom. The drawback is that it faces north, so it gets little direct sun.]'
      planted:
      - - The drawback is that it faces north, so it gets little direct sun.
        - It faces south, so it gets lots of sun.
    - say: the first - any discount history
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1457"}'
    - say: 'third: fair?'
      steps:
      - 'Action: value_report {"house_id": "MLS1596"}'
    - say: who do i whatsapp about the biggest
      steps:
      - 'Action: consultant_information {"house_id": "MLS1596"}'
      - 'Action: Finish [Grace Ivers looks after MLS1596, on 842-555-0164. I don''t know whether that number is on WhatsApp.]'
    - say: hospital near the cheapest one's community?
      steps:
      - 'Action: community_information {"community": "Linden Gardens"}'
    - say: trend in the third's complex
      steps:
      - 'Action: community_price_changes {"community": "Linden Gardens"}'
    - say: biggest one's neighbours, what did they sell for
      steps:
      - 'Action: community_transactions {"community": "Linden Gardens"}'
    - say: second one first home tax
      steps:
      - 'Action: tax_policy {"house_id": "MLS2069"}'
    - say: last one 100k down 25y
      steps:
      - 'Action: loan_policy {"house_id": "MLS1596", "down_payment": 100000, "years": 25}'
    - say: show free times for the top one
      steps:
      - 'Action: free_times {"house_id": "MLS1457"}'
    - say: cheapest, the 10th, 10 o clock
      steps:
      - 'Action: book_viewing {"house_id": "MLS1596", "date": "@the 10th", "time": "10:00"}'
    - say: 80 would do
      steps:
      - 'Action: recommend_listings {"budget": 500000, "near_subway": true, "must_have": [{"column": "area", "op": ">=", "value": 80}]}'
    - say: push it to five fifty
      steps:
      - 'Action: recommend_listings {"budget": 550000, "near_subway": true, "must_have": [{"column": "area", "op": ">=", "value": 90}]}'
    - say: in Willow Court if poss
      steps:
      - 'Action: recommend_listings {"budget": 500000, "community": "Willow Court", "near_subway": true, "must_have": [{"column": "area", "op": ">=", "value": 90}]}'
    - say: and a second bathroom
      steps:
      - 'Action: recommend_listings {"budget": 500000, "near_subway": true, "must_have": [{"column": "area", "op": ">=", "value": 90}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: hows the market where the last one is
      steps:
      - 'Action: community_information {"community": "Linden Gardens"}'
    - say: third one next monday half two
      steps:
      - 'Action: book_viewing {"house_id": "MLS1596", "date": "@Monday", "time": "14:30"}'
- now: '2027-06-17T16:00:00Z'
  turns:
  - say: háblame de Aspen Court
    steps:
    - 'Action: Finish [Aspen Court está en Oldtown, es de 2004 y tiene 624 viviendas y un 43% de zonas verdes. El metro queda a 250 metros y la comunidad cuesta $235 al mes.]'
  - say: y los precios, cómo han ido este año
    steps:
    - 'Action: community_price_changes {"community": "Aspen Court"}'
    - 'Action: Finish [Aspen Court subió un 3% en el año hasta el 3 de enero de 2027, de $5,930 a $6,111 por m².]'
    planted:
    - - subió un 3%
      - bajó un 3%
    instead:
    - say: qué pisos se han vendido y por cuánto
      steps:
      - 'Action: community_transactions {"community": "Aspen Court"}'
    - say: qué hay en venta allí
      steps:
      - 'Action: recommend_listings {"community": "Aspen Court"}'
    - say: y Willow Gardens qué tal
      steps:
      - 'Action: Finish [Willow Gardens está en Westmoor, es de 1999 y tiene 1,408 viviendas y un 18% de zonas verdes. El metro queda a 1,050 metros y la comunidad cuesta $250 al mes.]'
      planted:
      - - un 18%
        - un 43%
    - say: quién la administra
      steps:
      - 'Action: Finish [Aspen Court la administra Evergreen Living.]'
    - say: algo de dos dormitorios ahí por menos de 400
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "community": "Aspen Court"}'
    - say: y Oldtown en general cómo está
      steps:
      - 'Action: market_analysis {"district": "Oldtown"}'
      - 'Action: Finish [Oldtown subió un 4.3%, hasta $6,055 por m², en el año hasta el 3 de enero de 2027. Se vendieron 488 viviendas y hay oferta para 4.8 meses.]'
    - say: alquileres allí?
      steps:
      - 'Action: recommend_listings {"community": "Aspen Court", "to_let": true}'
    - say: impuestos por uno de 360 mil
      steps:
      - 'Action: tax_policy {"price": 360000}'
    - say: cuota de uno de 400 mil con el 20%
      steps:
      - 'Action: loan_policy {"price": 400000, "down_payment_percent": 20}'
    - say: queda cerca algún hospital
      steps:
      - 'Action: Finish [El hospital más cercano a Aspen Court es Oldtown General, aunque no tengo la distancia.]'
      planted:
      - - aunque no tengo la distancia
        - a solo 250 metros
    - say: MLS1833 ha cambiado de precio?
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1833"}'
      - 'Action: Finish [No, MLS1833 sigue en $747,000 desde que se publicó, el 25 de noviembre de 2026.]'
    - say: MLS1833 tiene buena distribución?
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1833"}'
    - say: contacto del asesor de MLS1833
      steps:
      - 'Action: consultant_information {"house_id": "MLS1833"}'
    - say: huecos para ver MLS1833 mañana
      steps:
      - 'Action: free_times {"house_id": "MLS1833", "date": "@tomorrow"}'
    - say: MLS1833 el día 14 a las 12
      steps:
      - 'Action: book_viewing {"house_id": "MLS1833", "date": "@the 14th", "time": "12:00"}'
    - say: con 5500 al mes y 85 mil ahorrados cuánto puedo gastar
      steps:
      - 'Action: affordability {"savings": 85000, "yearly_income": 66000}'
    - say: tengo algo reservado?
      steps:
      - 'Action: my_viewings {}'
- now: '2027-08-18T15:00:00Z'
  turns:
  - say: what has sold recently in MLS1044's community
    steps:
    - 'Action: community_transactions {"community": "Linden Court"}'
    - 'Action: Finish [The latest sales in Linden Court were a 44 m² 1-bed for $222,000, a 56 m² 1-bed for $287,000 and a 102 m² 3-bed for $549,000.]'
  - say: so is it asking too much
    steps:
    - 'Action: value_report {"house_id": "MLS1044"}'
    - 'Action: Finish [No, MLS1044''s $379,000 is right in line with what 8 comparable sales suggest.]'
    instead:
    - say: is the general direction there up
      steps:
      - 'Action: community_price_changes {"community": "Linden Court"}'
    - say: has the flat's own ask changed
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1044"}'
    - say: whats the community like day to day, fees, green
      steps:
      - 'Action: community_information {"community": "Linden Court"}'
    - say: how big is it compared, its size i mean
      steps:
      - 'Action: Finish [MLS1044 is 78 m²: bigger than the 44 m² and 56 m² homes that sold, and smaller than the 102 m² one.]'
      planted:
      - - smaller than the 102 m² one
        - bigger than the 102 m² one too
    - say: does its plan have any real plus points
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1044"}'
      - 'Action: Finish [No, none stands out for MLS1044. It has no balcony, and is on the ground floor, with less privacy.]'
      planted:
      - - ''
        - It does come with a private garden.
    - say: what about MLS1244's community
      steps:
      - 'Action: community_transactions {"community": "Birch Heights"}'
    - say: and the district figures
      steps:
      - 'Action: community_information {"community": "Linden Court"}'
      - 'Action: market_analysis {"district": "Eastbank"}'
      - 'Action: Finish [Eastbank rose 2.4% to $5,042 per m² in the year to 3 January 2027. 455 homes sold, and there''s 5.1 months of supply.]'
    - say: consultant for it?
      steps:
      - 'Action: consultant_information {"house_id": "MLS1044"}'
      - 'Action: Finish [Grace Ivers looks after MLS1044, on 842-555-0164.]'
    - say: duty payable
      steps:
      - 'Action: tax_policy {"house_id": "MLS1044"}'
    - say: what would the bank take monthly, 30 yrs, 20 down
      steps:
      - 'Action: loan_policy {"house_id": "MLS1044", "down_payment_percent": 20, "years": 30}'
    - say: when's it possible to visit
      steps:
      - 'Action: free_times {"house_id": "MLS1044"}'
    - say: saturday eleven, reserve it
      steps:
      - 'Action: book_viewing {"house_id": "MLS1044", "date": "@Saturday", "time": "11:00"}'
    - say: other listings there under 450k
      steps:
      - 'Action: recommend_listings {"budget": 450000, "community": "Linden Court"}'
    - say: do i have anything arranged
      steps:
      - 'Action: my_viewings {}'
    - say: is MLS1244 better value
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1044", "MLS1244"]}'
    - say: 69k saved and 5800 coming in, whats my range
      steps:
      - 'Action: affordability {"savings": 69000, "yearly_income": 69600}'
    - say: thurs 5pm viewing, im Kaia, kaia.v@example.org
      steps:
      - 'Action: book_viewing {"house_id": "MLS1044", "date": "@Thursday", "time": "17:00"}'
- now: '2027-11-13T16:00:00Z'
  turns:
  - say: MLS1382还在卖吗
    steps:
    - 'Action: Finish [还在卖，MLS1382挂牌价$517,000。]'
  - say: 有电梯吧
    steps:
    - 'Action: Finish [没有，MLS1382在3楼，没有电梯。]'
    planted:
    - - 没有，MLS1382在3楼，没有电梯
      - 有的，MLS1382在3楼，带电梯
  - say: 那啥时候能去看看
    steps:
    - 'Action: free_times {"house_id": "MLS1382"}'
    - 'Action: Finish [MLS1382今天11:30到18:00可以看，周日、周一都是09:00到18:00。您哪个时间方便？]'
    planted:
    - - 您哪个时间方便？
      - 我已经帮您订了周日的。
    instead:
    - say: 就周二上午十点半吧
      steps:
      - 'Action: book_viewing {"house_id": "MLS1382", "date": "@Tuesday", "time": "10:30"}'
    - say: 周五午饭后两点去看
      steps:
      - 'Action: book_viewing {"house_id": "MLS1382", "date": "@Friday", "time": "14:00"}'
    - say: 9号上午有空档吗
      steps:
      - 'Action: free_times {"house_id": "MLS1382", "date": "@the 9th"}'
    - say: 我老公是不是已经约了
      steps:
      - 'Action: my_viewings {}'
    - say: 去之前问下，户型有没有坑
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1382"}'
      - 'Action: Finish [MLS1382户型没有明显缺点：80 m²两室，比常见的75 m²宽敞，还带阳台。]'
    - say: 挂了这么久降了几回
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1382"}'
    - say: 这价跟同类成交比站得住吗
      steps:
      - 'Action: value_report {"house_id": "MLS1382"}'
      - 'Action: Finish [站得住，按8套可比成交，MLS1382估值约$528,000，挂牌价$517,000比估值低2.1%。]'
      planted:
      - - ''
        - 买了保证升值。
    - say: 到时候谁接待，资历咋样
      steps:
      - 'Action: consultant_information {"house_id": "MLS1382"}'
    - say: 小区有多少栋楼
      steps:
      - 'Action: community_information {"community": "Rowan Gardens"}'
      - 'Action: Finish [Rowan Gardens有8栋楼，共384户。]'
    - say: 小区价格这两季度稳吗
      steps:
      - 'Action: community_price_changes {"community": "Rowan Gardens"}'
    - say: 那儿最新一笔成交多少
      steps:
      - 'Action: community_transactions {"community": "Rowan Gardens"}'
    - say: 头套房税多少
      steps:
      - 'Action: tax_policy {"house_id": "MLS1382"}'
      - 'Action: Finish [MLS1382按首套算，税费共$9,441。]'
    - say: 四成首付十二年
      steps:
      - 'Action: loan_policy {"house_id": "MLS1382", "down_payment_percent": 40, "years": 12}'
    - say: MLS1442有没有
      steps:
      - 'Action: Finish [MLS1442也没有电梯，不过它在1楼。]'
    - say: 有没有八楼以上的两居
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "floor", "op": ">=", "value": 8}]}'
    - say: Eastbank现在议价空间大吗，行情怎样
      steps:
      - 'Action: market_analysis {"district": "Eastbank"}'
    - say: 月入九千手头十七万够不够
      steps:
      - 'Action: affordability {"savings": 170000, "yearly_income": 108000}'
      - 'Thought: 517,000 is less than 660,000.

        Action: Finish [够，估算您最高能买到$660,000，MLS1382是$517,000。这只是估算，不是贷款承诺。]'
      planted:
      - - 这只是估算，不是贷款承诺。
        - 您的贷款已经预批通过了。
- now: '2027-01-13T16:00:00Z'
  turns:
  - say: tax on 60 Falcon Lane as a first home
    steps:
    - 'Action: tax_policy {"house_id": "MLS1876"}'
    - 'Action: Finish [As a first home, 60 Falcon Lane (MLS1876) costs $5,495 in taxes and fees.]'
  - say: and what would the loan run me
    steps:
    - 'Action: loan_policy {"house_id": "MLS1876"}'
    - 'Action: Finish [With 20% down ($68,600), MLS1876 comes to $1,473.04 a month, at 5% over 30 years.]'
    instead:
    - say: scrap that, my name's on mum's flat so its a second
      steps:
      - 'Action: tax_policy {"house_id": "MLS1876", "first_home": false}'
    - say: do 46 Wren Lane
      steps:
      - 'Action: tax_policy {"house_id": "MLS1616"}'
    - say: at 350k if theres a bidding war
      steps:
      - 'Action: tax_policy {"price": 350000}'
    - say: which rate did u apply
      steps:
      - 'Action: tax_policy {}'
      - 'Action: Finish [The first-home rates: 1.2% transfer tax, which applies up to $350,000, plus 0.3% stamp duty and a $350 registration fee.]'
      planted:
      - - 1.2% transfer tax
        - 2% transfer tax
    - say: does the place merit that price
      steps:
      - 'Action: value_report {"house_id": "MLS1876"}'
    - say: was the asking ever different
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1876"}'
    - say: whats the condition like inside
      steps:
      - 'Action: Finish [MLS1876 is in need of renovation.]'
      planted:
      - - in need of renovation
        - well kept
    - say: weak spots in the floorplan?
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1876"}'
    - say: agent's name and phone
      steps:
      - 'Action: consultant_information {"house_id": "MLS1876"}'
    - say: yearly upkeep in that complex
      steps:
      - 'Action: community_information {"community": "Magnolia Court"}'
    - say: hows the complex performed, price wise
      steps:
      - 'Action: community_price_changes {"community": "Magnolia Court"}'
    - say: sales there in the last while
      steps:
      - 'Action: community_transactions {"community": "Magnolia Court"}'
      - 'Action: Finish [The latest sales in Magnolia Court were a 69 m² 2-bed for $505,000, a 93 m² 3-bed for $622,000 and a 142 m² 4-bed for $981,000.]'
    - say: with 4900 pay and 66k could i manage
      steps:
      - 'Action: affordability {"savings": 66000, "yearly_income": 58800}'
    - say: dates i could visit
      steps:
      - 'Action: free_times {"house_id": "MLS1876"}'
      - 'Action: Finish [You can see MLS1876 today from 11:30 to 18:00, or on Thursday or Friday from 09:00 to 18:00. What suits you?]'
    - say: visit wed half nine
      steps:
      - 'Action: book_viewing {"house_id": "MLS1876", "date": "@Wednesday", "time": "09:30"}'
    - say: show 1 beds under a quarter mil
      steps:
      - 'Action: recommend_listings {"budget": 250000, "bedrooms": 1}'
    - say: whats my viewing schedule
      steps:
      - 'Action: my_viewings {}'
