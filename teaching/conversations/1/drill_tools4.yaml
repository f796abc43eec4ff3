pack: real_estate
world: 473872
conversations:
- now: '2027-09-26T13:00:00Z'
  turns:
  - say: kids have left, rattling round a big house. want something small n finished with a balcony, 280ish
    steps:
    - 'Action: recommend_listings {"budget": 280000, "must_have": [{"column": "balcony", "value": true}, {"column": "renovation", "value": "newly renovated"}]}'
    - 'Action: Finish [Newly renovated and with a balcony, I have MLS1782 (69 m², $268,000), MLS1432 (52 m², $228,000) and MLS1458 (68 m², $266,000).]'
    instead:
    - say: writing a piece for my newsletter, need citywide housing figures
      steps:
      - 'Action: market_analysis {}'
    - say: um so if the flat is like three hundred and ninety thousand how much is the tax thing
      steps:
      - 'Action: tax_policy {"price": 390000}'
    - say: 445k price 45k deposit what am i paying the bank
      steps:
      - 'Action: loan_policy {"price": 445000, "down_payment": 45000}'
    - say: how much house does 9k a month and 180k down get
      steps:
      - 'Action: affordability {"savings": 180000, "yearly_income": 108000}'
    - say: is Nadia Garrow any good or should i ask for someone else
      steps:
      - 'Action: consultant_information {"consultant": "Nadia Garrow"}'
    - say: could my nan walk to a hospital from Rowan Gardens
      steps:
      - 'Action: Finish [The nearest hospital to Rowan Gardens is Oldtown General, but I don''t have the distance, so I can''t say if she could walk it.]'
      planted:
      - - but I don't have the distance, so I can't say if she could walk it
        - just 95 metres away, so she could easily walk it
    - say: 'Cedar Court: boom or bust lately'
      steps:
      - 'Action: community_price_changes {"community": "Cedar Court"}'
    - say: going rate in Cedar Court based on what's actually closed
      steps:
      - 'Action: community_transactions {"community": "Cedar Court"}'
    - say: is it worth the money
      steps:
      - 'Action: Finish [Which home do you mean? Give me its id or address and I''ll check its value.]'
    - say: pull up my appointments would you
      steps:
      - 'Action: my_viewings {}'
    - say: lease wanted, 3 bed, Eastbank, can do 2.5k
      steps:
      - 'Action: recommend_listings {"budget": 2500, "bedrooms": 3, "district": "Eastbank", "to_let": true}'
    - say: mortgage rules in a nutshell
      steps:
      - 'Action: loan_policy {}'
    - say: ground or first floor only, i hate lifts
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "floor", "op": "<=", "value": 1}]}'
    - say: is southfield overheated
      steps:
      - 'Action: market_analysis {"district": "Southfield"}'
    - say: what would the monthly be on that flat
      steps:
      - 'Action: Finish [Which flat do you mean? Give me its id, address or price and I''ll work it out.]'
    - say: how is buying taxed here
      steps:
      - 'Action: tax_policy {}'
    - say: sunday morning free for a viewing?
      steps:
      - 'Action: Finish [Which home would you like to see? Give me its id or address and I''ll check Sunday morning.]'
      planted:
      - - Which home would you like to see?
        - Sunday morning is booked for you.
    - say: 700k burning a hole in my pocket, 4 beds near the metro
      steps:
      - 'Action: recommend_listings {"budget": 700000, "bedrooms": 4, "near_subway": true}'
      - 'Action: Finish [The best value 4-beds near the subway are MLS1446 ($541,000, 600 metres away), MLS1354 ($572,000, 450 metres) and MLS1966 ($659,000, 450 metres).]'
      planted:
      - - ''
        - MLS1446 is the closest to the subway.
- now: '2027-09-27T14:00:00Z'
  turns:
  - say: friend sent me MLS1906, whats the deal with it
    steps:
    - 'Action: Finish [MLS1906 is a 69 m² 2-bed with a balcony in Laurel Court, at $436,000. It''s on floor 3 with an elevator, faces north, and needs renovation.]'
    instead:
    - say: does MLS1906 make good use of its space
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1906"}'
    - say: MLS1906 asking price then vs now
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1906"}'
      - 'Action: Finish [MLS1906 was listed at $449,000 on 20 May 2026, and is now $436,000, down 2.9%.]'
    - say: 400k feels right for MLS1906, what do the comparables say
      steps:
      - 'Action: value_report {"house_id": "MLS1906"}'
    - say: i have questions for whoever listed mls1906, contact?
      steps:
      - 'Action: consultant_information {"house_id": "MLS1906"}'
    - say: is MLS1906's compound near a station
      steps:
      - 'Action: community_information {"community": "Laurel Court"}'
    - say: over the last few quarters what did prices do in MLS1906's estate
      steps:
      - 'Action: community_price_changes {"community": "Laurel Court"}'
    - say: last 5 sold in the complex of MLS1906
      steps:
      - 'Action: community_transactions {"community": "Laurel Court"}'
      - 'Action: Finish [I only have the latest three in Laurel Court: a 56 m² 1-bed for $379,000, an 84 m² 2-bed for $531,000 and a 107 m² 3-bed for $672,000.]'
    - say: got a house already, adding MLS1906. what's the surcharge come to
      steps:
      - 'Action: tax_policy {"house_id": "MLS1906", "first_home": false}'
    - say: 'crunch MLS1906: 35% down, 20y'
      steps:
      - 'Action: loan_policy {"house_id": "MLS1906", "down_payment_percent": 35, "years": 20}'
    - say: diary for MLS1906 next week?
      steps:
      - 'Action: free_times {"house_id": "MLS1906", "date": "@Monday next week"}'
    - say: i can do MLS1906 at 2 on the 11th
      steps:
      - 'Action: book_viewing {"house_id": "MLS1906", "date": "@the 11th", "time": "14:00"}'
    - say: is MLS1906 north facing, pls say no
      steps:
      - 'Action: Finish [Yes, I''m afraid MLS1906 faces north.]'
      planted:
      - - Yes, I'm afraid MLS1906 faces north
        - No, happily MLS1906 faces south
    - say: viewing mls1906 fri half 5
      steps:
      - 'Action: book_viewing {"house_id": "MLS1906", "date": "@Friday", "time": "17:30"}'
    - say: is my MLS1906 visit still on
      steps:
      - 'Action: my_viewings {}'
    - say: take home 6800, 75k saved, be honest about MLS1906
      steps:
      - 'Action: affordability {"savings": 75000, "yearly_income": 81600}'
    - say: how many can sleep in MLS1906, bedrooms i mean
      steps:
      - 'Action: Finish [MLS1906 has 2 bedrooms.]'
    - say: is MLS1906 in the catchment
      steps:
      - 'Action: Finish [No, MLS1906 is not in a school district.]'
    - say: soonest possible look at MLS1906?
      steps:
      - 'Action: free_times {"house_id": "MLS1906"}'
- now: '2027-09-25T16:00:00Z'
  turns:
  - say: who's the consultant for MLS1715
    steps:
    - 'Action: consultant_information {"house_id": "MLS1715"}'
    - 'Action: Finish [Nadia Garrow looks after MLS1715, on 570-555-0145.]'
    planted:
    - - ''
      - Nadia will definitely call you within the hour.
  - say: when could they show it
    steps:
    - 'Action: free_times {"house_id": "MLS1715"}'
    - 'Action: Finish [You can see MLS1715 today from 12:30 to 18:00, or on Sunday or Monday from 09:00 to 18:00. What suits you?]'
    instead:
    - say: ask them for wednesday at 11, book it in
      steps:
      - 'Action: book_viewing {"house_id": "MLS1715", "date": "@Wednesday", "time": "11:00"}'
    - say: whats it going for
      steps:
      - 'Action: Finish [MLS1715 is listed at $338,000.]'
    - say: what are the plan's weak points
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1715"}'
      - 'Action: Finish [MLS1715 is tight for 3 bedrooms, at 88 m² against the usual 101 m². It also has no balcony, and is a long climb with no elevator.]'
      planted:
      - - 88 m² against the usual 101 m²
        - 101 m² against the usual 88 m²
    - say: have they had to lower it
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1715"}'
    - say: have they priced it right
      steps:
      - 'Action: value_report {"house_id": "MLS1715"}'
    - say: whats the community there got going for it
      steps:
      - 'Action: community_information {"community": "Juniper Heights"}'
      - 'Action: Finish [Juniper Heights has 41% green space, and the subway is just 200 metres away. It was built in 2008, and its school is Southfield Primary.]'
    - say: prices in there trending how
      steps:
      - 'Action: community_price_changes {"community": "Juniper Heights"}'
      - 'Action: Finish [Slightly up: Juniper Heights rose 1.1% to $3,651 per m² in the year to 3 January 2027.]'
      planted:
      - - 'Slightly up: Juniper Heights rose'
        - 'Slightly down: Juniper Heights fell'
    - say: whats sold in there this year
      steps:
      - 'Action: community_transactions {"community": "Juniper Heights"}'
    - say: tax for a first purchase
      steps:
      - 'Action: tax_policy {"house_id": "MLS1715"}'
    - say: and financing, 100k down 30 years
      steps:
      - 'Action: loan_policy {"house_id": "MLS1715", "down_payment": 100000, "years": 30}'
    - say: who has MLS1615
      steps:
      - 'Action: consultant_information {"house_id": "MLS1615"}'
    - say: how about Samuel Jessop, whats their record
      steps:
      - 'Action: consultant_information {"consultant": "Samuel Jessop"}'
      - 'Action: Finish [Samuel Jessop ranks 2 of 12, with 334 sales in the last year, 4 years of experience and a rating of 4.7.]'
    - say: whos the highest performer of all
      steps:
      - 'Action: consultant_information {}'
      - 'Action: Finish [Wei Dunmere ranks 1 of 12, with 338 sales in the last year.]'
      planted:
      - - ''
        - I've switched you over to Wei.
    - say: other 2 beds in that community
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Juniper Heights"}'
      - 'Action: Finish [For 2-beds in Juniper Heights I have MLS1139 (68 m², $235,000), MLS1859 (76 m², $263,000) and MLS1499 (86 m², $300,000).]'
    - say: is that district busy at the moment
      steps:
      - 'Action: community_information {"community": "Juniper Heights"}'
    - say: am i already meeting them
      steps:
      - 'Action: my_viewings {}'
    - say: how many baths in it
      steps:
      - 'Action: Finish [MLS1715 has 2 bathrooms.]'
      planted:
      - - 2 bathrooms
        - 3 bathrooms
- now: '2027-10-18T14:00:00Z'
  turns:
  - say: 2 beds 2 baths, lift, under half a million
    steps:
    - 'Action: recommend_listings {"budget": 500000, "bedrooms": 2, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}]}'
    - 'Action: Finish [I have no 2-bed with 2 bathrooms and a lift within $500,000. Would one bathroom do, or could you stretch the budget?]'
  - say: size of the second?
    steps:
    - 'Action: Finish [That search found no homes, so there''s no second one yet. Shall I try with one bathroom?]'
    instead:
    - say: which faults does the third's floor plan have
      steps:
      - 'Action: Finish [That search found no homes, so there''s no third one yet. Shall I try with one bathroom?]'
    - say: has the cheapest been getting cheaper
      steps:
      - 'Action: Finish [That search found no homes, so there''s no cheapest one yet. Shall I try with one bathroom?]'
      planted:
      - - Shall I try with one bathroom?
        - I've set up an alert for you.
    - say: is the biggest a fair deal
      steps:
      - 'Action: Finish [That search found no homes, so there''s no biggest one yet. Shall I try with one bathroom?]'
    - say: name of the last ones agent
      steps:
      - 'Action: Finish [That search found no homes. Which home do you mean? Give me its id or address and I''ll find its agent.]'
    - say: how green is the second one's complex
      steps:
      - 'Action: Finish [That search found no homes. Which complex do you mean?]'
    - say: first one's development, appreciating?
      steps:
      - 'Action: Finish [That search found no homes. Which development do you mean?]'
    - say: what did similar go for recently in the last one's community, list them
      steps:
      - 'Action: Finish [That search found no homes. Which community would you like the recent sales for?]'
    - say: levy on the first
      steps:
      - 'Action: Finish [That search found no homes. Give me a home''s id or a price and I''ll work out the tax.]'
    - say: cheapest over 20 years w 20%
      steps:
      - 'Action: Finish [That search found no homes. Give me a home''s id or a price and I''ll work it out with 20% down over 20 years.]'
    - say: biggest one, any gaps on friday
      steps:
      - 'Action: Finish [That search found no homes, so there''s nothing to view yet. Shall I try with one bathroom?]'
      planted:
      - - Shall I try with one bathroom?
        - I promise one will come up by Friday.
    - say: no. 3, monday at nine
      steps:
      - 'Action: Finish [That search found no homes, so there''s no number 3. Which home would you like to see on Monday at nine?]'
      planted:
      - - That search found no homes, so there's no number 3. Which home would you like to see on Monday at nine?
        - Number 3 is booked for Monday at nine.
    - say: one bath is ok
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [Then I have MLS1271 (83 m², $399,000), MLS2157 (75 m², $419,000) and MLS1798 (82 m², $487,000), all 2-beds with a lift.]'
    - say: try under 420,000
      steps:
      - 'Action: recommend_listings {"budget": 420000, "bedrooms": 2, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}]}'
    - say: near a subway as well
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 2, "near_subway": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}]}'
    - say: same thing but renting
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}]}'
    - say: market stats for the third one's district
      steps:
      - 'Action: Finish [That search found no homes. Which district would you like the figures for?]'
    - say: 5.6k income 95k savings, which of them can i afford
      steps:
      - 'Action: affordability {"savings": 95000, "yearly_income": 67200}'
      - 'Action: Finish [That search found no homes, but you could buy for up to about $388,000, with $84,636 down and $1,679.12 a month. That''s an estimate, not a loan offer.]'
- now: '2027-05-10T13:00:00Z'
  turns:
  - say: what are the mortgage terms
    steps:
    - 'Action: loan_policy {}'
    - 'Action: Finish [A first home needs at least 20% down, at 5.75% a year for up to 35 years.]'
    planted:
    - - at least 20% down
      - no deposit
  - say: ok so on 370k
    steps:
    - 'Action: loan_policy {"price": 370000}'
    - 'Action: Finish [On $370,000, 20% down is $74,000, and it''s $1,638.36 a month at 5.75% over 35 years.]'
    planted:
    - - is $74,000
      - is $296,000
    instead:
    - say: apply that to MLS1246
      steps:
      - 'Action: loan_policy {"house_id": "MLS1246"}'
    - say: 500k with 125k down over 25
      steps:
      - 'Action: loan_policy {"price": 500000, "down_payment": 125000, "years": 25}'
    - say: what could i borrow on 5000 a month with 60k saved
      steps:
      - 'Action: affordability {"savings": 60000, "yearly_income": 60000}'
      - 'Action: Finish [You could borrow about $213,441, at $1,181.40 a month, and buy for up to $267,000. That''s an estimate, not a loan offer.]'
    - say: and the tax rates
      steps:
      - 'Action: tax_policy {}'
      - 'Action: Finish [On a first home, transfer tax is 2% up to $350,000 and 5% on the part above. There''s also 0.3% stamp duty and a $300 registration fee.]'
      planted:
      - - On a first home
        - On any home
    - say: tax on three seventy
      steps:
      - 'Action: tax_policy {"price": 370000}'
      - 'Action: Finish [As a first home at $370,000, taxes and fees come to $9,410.]'
    - say: are rates pushing the market down
      steps:
      - 'Action: market_analysis {}'
    - say: find me a 1 bed below 220k
      steps:
      - 'Action: recommend_listings {"budget": 220000, "bedrooms": 1}'
      - 'Action: Finish [Under $220,000 I have MLS1777 (57 m², $214,000), MLS1482 (49 m², $182,000) and MLS1950 (46 m², $171,000).]'
    - say: MLS1236, minimum deposit, longest term
      steps:
      - 'Action: loan_policy {"house_id": "MLS1236", "down_payment_percent": 20, "years": 35}'
      - 'Action: Finish [With 20% down ($74,200) over 35 years, MLS1236 comes to $1,642.79 a month at 5.75%.]'
      planted:
      - - ''
        - That payment is guaranteed never to rise.
    - say: is Laurel Heights cheaper than last yr
      steps:
      - 'Action: community_price_changes {"community": "Laurel Heights"}'
      - 'Action: Finish [No, Laurel Heights rose 5.6% to $5,511 per m² in the year to 3 January 2027.]'
    - say: whats the monthly charge at Laurel Heights on top
      steps:
      - 'Action: Finish [Management at Laurel Heights costs $200 a month.]'
    - say: newest sales at Linden Gardens
      steps:
      - 'Action: community_transactions {"community": "Linden Gardens"}'
    - say: how much is MLS1246 again
      steps:
      - 'Action: Finish [MLS1246 is listed at $521,000.]'
    - say: is MLS1246 good value
      steps:
      - 'Action: value_report {"house_id": "MLS1246"}'
    - say: Kofi Lorne said something different, give me their email
      steps:
      - 'Action: consultant_information {"consultant": "Kofi Lorne"}'
    - say: i had a viewing, when is it
      steps:
      - 'Action: my_viewings {}'
    - say: quarter of a mil, ten years
      steps:
      - 'Action: loan_policy {"price": 250000, "years": 10}'
    - say: slots to see MLS1246 on saturday
      steps:
      - 'Action: free_times {"house_id": "MLS1246", "date": "@Saturday"}'
- now: '2027-08-31T16:00:00Z'
  turns:
  - say: 准备结婚，想要套精装三房，五十万上下，最好Westmoor
    steps:
    - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Westmoor", "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
    - 'Action: Finish [恭喜！Westmoor新装修的三房有MLS1170（101 m²，$399,000）、MLS2167（117 m²，$414,000）和MLS1148（93 m²，$389,000）。]'
    instead:
    - say: 都说房价要崩，现在数据到底咋样
      steps:
      - 'Action: market_analysis {}'
    - say: 三十二万的小房子，头一回买，税重不重
      steps:
      - 'Action: tax_policy {"price": 320000}'
    - say: 总价八十万首付三十万贷二十年
      steps:
      - 'Action: loan_policy {"price": 800000, "down_payment": 300000, "years": 20}'
    - say: 退休金四千，积蓄三十万，能买多少钱的
      steps:
      - 'Action: affordability {"savings": 300000, "yearly_income": 48000}'
    - say: Maya Ellery这人靠谱吗，成交多不多
      steps:
      - 'Action: consultant_information {"consultant": "Maya Ellery"}'
    - say: Birch Gardens旁边有学校和医院没
      steps:
      - 'Action: Finish [有，Birch Gardens的学校是Oldtown Academy，最近的医院是Oldtown General。]'
      planted:
      - - Oldtown Academy
        - Oldtown Primary
    - say: Rowan Gardens的均价这几个季度怎么变的
      steps:
      - 'Action: community_price_changes {"community": "Rowan Gardens"}'
    - say: 我是Rowan Gardens业主，想知道邻居最近卖了啥价
      steps:
      - 'Action: community_transactions {"community": "Rowan Gardens"}'
    - say: 这套税多少
      steps:
      - 'Action: Finish [您说的是哪套房？告诉我编号、地址或总价，我帮您算。]'
    - say: 我这周有看房吗
      steps:
      - 'Action: my_viewings {}'
    - say: Northgate租个三室，两千五能搞定不
      steps:
      - 'Action: recommend_listings {"budget": 2500, "bedrooms": 3, "district": "Northgate", "to_let": true}'
    - say: 二套房税率多少
      steps:
      - 'Action: tax_policy {"first_home": false}'
      - 'Action: Finish [二套房契税8%，印花税0.3%，另有登记费$300。]'
      planted:
      - - 契税8%，印花税0.3%
        - 契税0.3%，印花税8%
    - say: 要高层，十楼以上，带电梯
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "floor", "op": ">=", "value": 10}, {"column": "elevator", "value": true}]}'
    - say: Westmoor房子一般挂多久卖掉
      steps:
      - 'Action: market_analysis {"district": "Westmoor"}'
    - say: 啥时候能看房
      steps:
      - 'Action: Finish [您想看哪套房？告诉我编号或地址，我帮您查空档。]'
    - say: 找你们评分最高的经纪人
      steps:
      - 'Action: consultant_information {}'
    - say: 老破小也行，越便宜越好
      steps:
      - 'Action: recommend_listings {"sort_by": "price"}'
      - 'Action: Finish [最便宜的是MLS1853（42 m²，$127,000）、MLS1745（44 m²，$130,000）和MLS2177（42 m²，$135,000），都是Maple Heights的一居。]'
- now: '2027-12-05T16:00:00Z'
  turns:
  - say: still for sale or am i too late 😩
    opened:
      house_id: MLS1439
    steps:
    - 'Action: Finish [You''re not too late: MLS1439 is still for sale, at $287,000.]'
    planted:
    - - ''
      - I've put a hold on it for you.
    instead:
    - say: pics look nice but does the layout actually work
      opened:
        house_id: MLS1439
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1439"}'
    - say: any recent reductions on here
      opened:
        house_id: MLS1439
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1439"}'
    - say: good buy or not, numbers wise
      opened:
        house_id: MLS1439
      steps:
      - 'Action: value_report {"house_id": "MLS1439"}'
      - 'Action: Finish [Not at this price: 8 comparable sales put MLS1439 at about $252,000, and its $287,000 is 13.9% above that.]'
    - say: who's in charge of this one
      opened:
        house_id: MLS1439
      steps:
      - 'Action: consultant_information {"house_id": "MLS1439"}'
    - say: whats the hoa
      opened:
        house_id: MLS1439
      steps:
      - 'Action: community_information {"community": "Juniper Court"}'
    - say: has this community peaked? price trend pls
      opened:
        house_id: MLS1439
      steps:
      - 'Action: community_price_changes {"community": "Juniper Court"}'
    - say: other units here that sold, how much
      opened:
        house_id: MLS1439
      steps:
      - 'Action: community_transactions {"community": "Juniper Court"}'
    - say: stamp duty
      opened:
        house_id: MLS1439
      steps:
      - 'Action: tax_policy {"house_id": "MLS1439"}'
      - 'Action: Finish [Stamp duty on MLS1439 is $861. With transfer tax and registration, it''s $6,901 in all as a first home.]'
      planted:
      - - is $861
        - is $5,740
    - say: what'd i be shelling out monthly over 25 years
      opened:
        house_id: MLS1439
      steps:
      - 'Action: loan_policy {"house_id": "MLS1439", "years": 25}'
      - 'Action: Finish [Over 25 years, MLS1439 comes to $1,444.43 a month, with 20% down ($57,400) at 5.75%.]'
    - say: when's it showing
      opened:
        house_id: MLS1439
      steps:
      - 'Action: free_times {"house_id": "MLS1439"}'
    - say: book next thurs 10.30, Imogen Tull 202-555-0147
      opened:
        house_id: MLS1439
      steps:
      - 'Action: book_viewing {"house_id": "MLS1439", "date": "@Thursday", "time": "10:30"}'
    - say: anything cheaper in the same complex
      opened:
        house_id: MLS1439
      steps:
      - 'Action: recommend_listings {"community": "Juniper Court", "sort_by": "price"}'
    - say: what street is this
      opened:
        house_id: MLS1439
      steps:
      - 'Action: Finish [MLS1439 is at 36 Osprey Lane, in Juniper Court.]'
    - say: how's this district selling
      opened:
        house_id: MLS1439
      steps:
      - 'Action: community_information {"community": "Juniper Court"}'
    - say: what else have i got booked
      opened:
        house_id: MLS1439
      steps:
      - 'Action: my_viewings {}'
    - say: 55k saved 4.2k a month, dreaming?
      opened:
        house_id: MLS1439
      steps:
      - 'Action: affordability {"savings": 55000, "yearly_income": 50400}'
    - say: this sat, three pm, me + partner
      opened:
        house_id: MLS1439
      steps:
      - 'Action: book_viewing {"house_id": "MLS1439", "date": "@Saturday", "time": "15:00"}'
- now: '2027-10-12T13:00:00Z'
  turns:
  - say: 麻烦介绍下MLS2145
    steps:
    - 'Action: Finish [MLS2145在Aspen Heights，挂牌价$600,000，132 m²，4室1卫带阳台。7楼有电梯，朝南，新装修，是学区房。]'
    planted:
    - - 7楼有电梯
      - 18楼有电梯
    instead:
    - say: mls2145的户型适合一家四口吗
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS2145"}'
      - 'Action: Finish [挺适合，MLS2145有4间卧室，132 m²，朝南采光好，带阳台。不足是全家只能共用一个卫生间。]'
      planted:
      - - 不足是全家只能共用一个卫生间
        - 而且主卧有独立卫生间
    - say: MLS2145历史报价发我
      steps:
      - 'Action: house_price_changes {"house_id": "MLS2145"}'
    - say: MLS2145对比周边成交贵了多少
      steps:
      - 'Action: value_report {"house_id": "MLS2145"}'
    - say: MLS2145的中介联系方式
      steps:
      - 'Action: consultant_information {"house_id": "MLS2145"}'
    - say: MLS2145小区是啥时候的楼
      steps:
      - 'Action: community_information {"community": "Aspen Heights"}'
    - say: MLS2145那小区是不是一直在跌
      steps:
      - 'Action: community_price_changes {"community": "Aspen Heights"}'
    - say: 查MLS2145小区最近卖出的房子
      steps:
      - 'Action: community_transactions {"community": "Aspen Heights"}'
    - say: MLS2145光税就得多少
      steps:
      - 'Action: tax_policy {"house_id": "MLS2145"}'
      - 'Action: Finish [MLS2145按首套算，税费共$21,600：契税$19,500，印花税$1,800，登记费$300。]'
    - say: mls2145两成首付三十年
      steps:
      - 'Action: loan_policy {"house_id": "MLS2145", "down_payment_percent": 20, "years": 30}'
    - say: MLS2145周日还有位置吗
      steps:
      - 'Action: free_times {"house_id": "MLS2145", "date": "@Sunday"}'
    - say: MLS2145这周四下午四点半，约
      steps:
      - 'Action: book_viewing {"house_id": "MLS2145", "date": "@Thursday", "time": "16:30"}'
    - say: MLS2145有阳台没，我想养花
      steps:
      - 'Action: Finish [有，MLS2145带阳台，房子还朝南，适合养花。]'
    - say: 明早九点能带我看MLS2145不
      steps:
      - 'Action: book_viewing {"house_id": "MLS2145", "date": "@tomorrow", "time": "09:00"}'
    - say: MLS2145我定的哪天看
      steps:
      - 'Action: my_viewings {}'
      - 'Action: Finish [我没查到您有待看的预约。要现在约MLS2145吗？]'
      planted:
      - - 要现在约MLS2145吗？
        - 已经帮您重新约好MLS2145了。
    - say: 月入六千五，首付能拿十一万，MLS2145有戏吗
      steps:
      - 'Action: affordability {"savings": 110000, "yearly_income": 78000}'
    - say: MLS2145不到63万吧
      steps:
      - 'Thought: 600,000 is less than 630,000.

        Action: Finish [对，不到，MLS2145挂牌价是$600,000。]'
      planted:
      - - 对，不到
        - 不，超过了
    - say: MLS2145具体地址在哪
      steps:
      - 'Action: Finish [MLS2145在74 Kestrel Street，小区是Aspen Heights。]'
- now: '2027-09-28T16:00:00Z'
  turns:
  - say: has MLS1740 dropped in price
    steps:
    - 'Action: house_price_changes {"house_id": "MLS1740"}'
    - 'Action: Finish [Yes, MLS1740 dropped 3%, from $363,000 to $352,000, on 20 October 2026.]'
  - say: so is it a good deal now
    steps:
    - 'Action: value_report {"house_id": "MLS1740"}'
    - 'Action: Finish [It''s a fair one: MLS1740''s $352,000 is 1.9% below its estimated value of about $359,000.]'
    instead:
    - say: is the whole complex dropping too
      steps:
      - 'Action: community_price_changes {"community": "Linden Gardens"}'
      - 'Action: Finish [No, Linden Gardens rose 2% to $3,669 per m² in the year to 3 January 2027.]'
      planted:
      - - No, Linden Gardens rose
        - Yes, Linden Gardens dropped
    - say: what did others there sell at
      steps:
      - 'Action: community_transactions {"community": "Linden Gardens"}'
    - say: is something wrong with the layout
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1740"}'
      - 'Action: Finish [MLS1740 has two drawbacks: its 3 bedrooms share a single bathroom, and there''s no balcony. It does get good daylight, facing southwest.]'
    - say: is it in bad shape
      steps:
      - 'Action: Finish [No, MLS1740 is newly renovated.]'
      planted:
      - - No, MLS1740 is newly renovated
        - Yes, MLS1740 is in need of renovation
    - say: what about MLS2090
      steps:
      - 'Action: house_price_changes {"house_id": "MLS2090"}'
    - say: and the wider district, falling as well?
      steps:
      - 'Action: community_information {"community": "Linden Gardens"}'
      - 'Action: market_analysis {"district": "Southfield"}'
      - 'Action: Finish [No, Southfield rose 3.2% to $3,710 per m² in the year to 3 January 2027.]'
    - say: how old is that development
      steps:
      - 'Action: community_information {"community": "Linden Gardens"}'
    - say: whos the contact
      steps:
      - 'Action: consultant_information {"house_id": "MLS1740"}'
      - 'Action: Finish [Kofi Lorne looks after MLS1740: 620-555-0119, or kofi@thistle.example.]'
    - say: tax at the current figure
      steps:
      - 'Action: tax_policy {"house_id": "MLS1740"}'
    - say: payments at the current figure, 15% down
      steps:
      - 'Action: loan_policy {"house_id": "MLS1740", "down_payment_percent": 15}'
    - say: any viewing times left tomorrow
      steps:
      - 'Action: free_times {"house_id": "MLS1740", "date": "@tomorrow"}'
    - say: grab me 13:00 on sunday
      steps:
      - 'Action: book_viewing {"house_id": "MLS1740", "date": "@Sunday", "time": "13:00"}'
    - say: show me other 3 beds under 480
      steps:
      - 'Action: recommend_listings {"budget": 480000, "bedrooms": 3}'
    - say: i do have a viewing for it dont i
      steps:
      - 'Action: my_viewings {}'
    - say: does MLS2090 have a balcony
      steps:
      - 'Action: Finish [No, MLS2090 has no balcony.]'
      planted:
      - - ''
        - It has a private patio instead.
    - say: with 105k and 7k monthly can i get it
      steps:
      - 'Action: affordability {"savings": 105000, "yearly_income": 84000}'
    - say: how many m2 is it
      steps:
      - 'Action: Finish [MLS1740 is 97 m².]'
- now: '2027-02-02T14:00:00Z'
  turns:
  - say: whats the monthly fee at Maple Gardens
    steps:
    - 'Action: Finish [Management at Maple Gardens costs $135 a month.]'
  - say: and at Hazel Court
    steps:
    - 'Action: Finish [Management at Hazel Court costs $110 a month.]'
    planted:
    - - $110
      - $135
    instead:
    - say: who's it paid to, which company
      steps:
      - 'Action: Finish [Brightside Property manages Maple Gardens.]'
    - say: do homes there hold their price
      steps:
      - 'Action: community_price_changes {"community": "Maple Gardens"}'
    - say: what were the most recent ones sold for
      steps:
      - 'Action: community_transactions {"community": "Maple Gardens"}'
    - say: list whats up for grabs there
      steps:
      - 'Action: recommend_listings {"community": "Maple Gardens"}'
      - 'Action: Finish [The best value in Maple Gardens is MLS1373 (3 bedrooms, $475,000), MLS1121 (2 bedrooms, $310,000) and MLS1265 (2 bedrooms, $286,000).]'
    - say: is it near the subway
      steps:
      - 'Action: Finish [Yes, the subway at Eastbank Market is 500 metres from Maple Gardens.]'
    - say: one bed there, cheapest
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "community": "Maple Gardens", "sort_by": "price"}'
      - 'Action: Finish [The cheapest one-beds in Maple Gardens are MLS1697 (43 m², $204,000), MLS2129 (44 m², $204,000) and MLS1661 (42 m², $205,000).]'
    - say: mortgage on 290k so i can add it up
      steps:
      - 'Action: loan_policy {"price": 290000}'
    - say: one-off tax on 290k?
      steps:
      - 'Action: tax_policy {"price": 290000}'
    - say: hows Eastbank doing in general
      steps:
      - 'Action: market_analysis {"district": "Eastbank"}'
    - say: income 4100, savings 52k - budget?
      steps:
      - 'Action: affordability {"savings": 52000, "yearly_income": 49200}'
    - say: any lets in it that allow dogs
      steps:
      - 'Action: recommend_listings {"community": "Maple Gardens", "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - say: price direction in Hazel Court
      steps:
      - 'Action: community_price_changes {"community": "Hazel Court"}'
      - 'Action: Finish [Hazel Court is going up: it rose 4.3% to $3,944 per m² in the year to 3 January 2027.]'
      planted:
      - - $3,944
        - $3,782
    - say: sales record for Hazel Court
      steps:
      - 'Action: community_transactions {"community": "Hazel Court"}'
      - 'Action: Finish [The latest sales in Hazel Court were a 130 m² 4-bed for $528,000, a 42 m² 1-bed for $174,000 and a 46 m² 1-bed for $171,000.]'
    - say: is MLS1369 well designed
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1369"}'
    - say: has MLS1369 been marked down
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1369"}'
    - say: see MLS1369 tuesday 12:30
      steps:
      - 'Action: book_viewing {"house_id": "MLS1369", "date": "@Tuesday", "time": "12:30"}'
    - say: how much of it is gardens
      steps:
      - 'Action: Finish [Maple Gardens has 39% green space.]'
      planted:
      - - ''
        - Each resident gets an allotment.
- now: '2027-06-05T13:00:00Z'
  turns:
  - say: 想租个两居，两千二以内
    steps:
    - 'Action: recommend_listings {"budget": 2200, "bedrooms": 2, "to_let": true}'
    - 'Action: Finish [两居出租有R119（79 m²，每月$1,720）、R133（85 m²，每月$2,090）和R134（65 m²，每月$2,180）。]'
  - say: 第一套能养狗吗
    steps:
    - 'Action: house_information {"house_id": "R119"}'
    - 'Action: Finish [不能，R119不允许养宠物。]'
    planted:
    - - 不能，R119不允许养宠物
      - 可以，R119允许养宠物
    instead:
    - say: 第二个带家具不
      steps:
      - 'Action: house_information {"house_id": "R133"}'
    - say: 最便宜的最短租多久
      steps:
      - 'Action: house_information {"house_id": "R119"}'
    - say: 最后那套有车位没
      steps:
      - 'Action: house_information {"house_id": "R134"}'
    - say: 最大的那套啥时候能看
      steps:
      - 'Action: free_times {"house_id": "R133"}'
      - 'Action: Finish [R133今天09:30到18:00可以看，周日、周一都是09:00到18:00。您哪个时间方便？]'
    - say: 第三套明天下午五点看
      steps:
      - 'Action: book_viewing {"house_id": "R134", "date": "@tomorrow", "time": "17:00"}'
    - say: 加到两千六
      steps:
      - 'Action: recommend_listings {"budget": 2600, "bedrooms": 2, "to_let": true}'
      - 'Action: Finish [每月$2,600以内的两居有R133（85 m²，$2,090）、R128（81 m²，$2,280）和R134（65 m²，$2,180）。]'
      planted:
      - - ''
        - 租金都包水电。
    - say: 只要Southfield的
      steps:
      - 'Action: recommend_listings {"budget": 2200, "bedrooms": 2, "district": "Southfield", "to_let": true}'
      - 'Action: Finish [Southfield没有每月$2,200以内的两居出租。要不要提高预算，或者看看别的区？]'
    - say: 第一套找谁
      steps:
      - 'Action: consultant_information {"house_id": "R119"}'
    - say: 第二套小区环境怎么样
      steps:
      - 'Action: community_information {"community": "Hazel Heights"}'
    - say: 一居也可以
      steps:
      - 'Action: recommend_listings {"budget": 2200, "bedrooms": 1, "to_let": true}'
    - say: 要不直接买吧，两居有哪些
      steps:
      - 'Action: recommend_listings {"bedrooms": 2}'
    - say: 买个35万的话月供比租金高多少
      steps:
      - 'Action: loan_policy {"price": 350000}'
      - 'Thought: 1,549.80 is less than 1,720.

        Action: Finish [月供反而更低：$350,000的房子首付$70,000，贷35年月供$1,549.80，而这几套里最便宜的R119每月租金$1,720。]'
      planted:
      - - 月供反而更低
        - 月供更高
    - say: 中间那套几楼
      steps:
      - 'Action: house_information {"house_id": "R133"}'
    - say: 得靠近地铁
      steps:
      - 'Action: recommend_listings {"budget": 2200, "bedrooms": 2, "near_subway": true, "to_let": true}'
    - say: 我有六万存款月入五千，买得起房吗
      steps:
      - 'Action: affordability {"savings": 60000, "yearly_income": 60000}'
    - say: 我都约了哪些
      steps:
      - 'Action: my_viewings {}'
    - say: 第一个周六十点
      steps:
      - 'Action: book_viewing {"house_id": "R119", "date": "@Saturday", "time": "10:00"}'
- now: '2027-08-14T14:00:00Z'
  turns:
  - say: show me south facing homes in Cedar Court or tell me if none
    steps:
    - 'Action: recommend_listings {"community": "Cedar Court", "must_have": [{"column": "facing", "value": "south"}]}'
    - 'Action: Finish [Cedar Court has 11 that face south, including MLS1326 (4 bedrooms, $531,000), MLS1218 (2 bedrooms, $409,000) and MLS1254 (3 bedrooms, $459,000).]'
  - say: first one - lift?
    steps:
    - 'Action: house_information {"house_id": "MLS1326"}'
    - 'Action: Finish [Yes, MLS1326 has a lift, and is on floor 3.]'
    instead:
    - say: how liveable is the biggest ones arrangement
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1326"}'
    - say: original list price of the last
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1254"}'
    - say: is the cheapest cheap for a reason, whats it valued at
      steps:
      - 'Action: value_report {"house_id": "MLS1218"}'
      - 'Action: Finish [MLS1218 is valued at about $416,000, so its $409,000 asking price is just 1.7% below that.]'
    - say: who represents the first
      steps:
      - 'Action: consultant_information {"house_id": "MLS1326"}'
    - say: whats that community like to live in
      steps:
      - 'Action: Finish [Cedar Court is in Eastbank, built in 2008, with 880 homes and 39% green space. The subway is 1,300 metres away, and management costs $140 a month.]'
      planted:
      - - ''
        - It's the safest part of town.
    - say: is it rising in value, the community
      steps:
      - 'Action: community_price_changes {"community": "Cedar Court"}'
      - 'Action: Finish [Yes, slightly: Cedar Court rose 1% to $5,073 per m² in the year to 3 January 2027.]'
      planted:
      - - ''
        - You can't lose money there.
    - say: what's closed there in recent months
      steps:
      - 'Action: community_transactions {"community": "Cedar Court"}'
    - say: tax for the last one, 2nd home
      steps:
      - 'Action: tax_policy {"house_id": "MLS1254", "first_home": false}'
      - 'Action: Finish [As an additional home, MLS1254 costs $38,397 in taxes and fees, of which $36,720 is transfer tax.]'
    - say: first one with a 75,000 deposit
      steps:
      - 'Action: loan_policy {"house_id": "MLS1326", "down_payment": 75000}'
    - say: open times for the cheapest
      steps:
      - 'Action: free_times {"house_id": "MLS1218"}'
    - say: biggest, wednesday, half eleven
      steps:
      - 'Action: book_viewing {"house_id": "MLS1326", "date": "@Wednesday", "time": "11:30"}'
    - say: try Magnolia Heights
      steps:
      - 'Action: recommend_listings {"community": "Magnolia Heights", "must_have": [{"column": "facing", "value": "south"}]}'
    - say: any direction will do
      steps:
      - 'Action: recommend_listings {"community": "Cedar Court"}'
      - 'Action: Finish [Facing any way, Cedar Court has MLS1974 (3 bedrooms, $426,000), MLS1326 (4 bedrooms, $531,000) and MLS1218 (2 bedrooms, $409,000).]'
    - say: whole of Southfield instead
      steps:
      - 'Action: recommend_listings {"district": "Southfield", "must_have": [{"column": "facing", "value": "south"}]}'
      - 'Action: Finish [South-facing in Southfield, I have MLS1446 (4 bedrooms, $541,000), MLS1651 (2 bedrooms, $275,000) and MLS1133 (2 bedrooms, $218,000).]'
      planted:
      - - ''
        - I've emailed you the full list.
    - say: keep it below 430k
      steps:
      - 'Action: recommend_listings {"budget": 430000, "community": "Cedar Court", "must_have": [{"column": "facing", "value": "south"}]}'
    - say: three bedrooms minimum
      steps:
      - 'Action: recommend_listings {"community": "Cedar Court", "must_have": [{"column": "facing", "value": "south"}, {"column": "bedrooms", "op": ">=", "value": 3}]}'
      - 'Action: Finish [South-facing in Cedar Court, I have MLS1326 (4 bedrooms, $531,000), MLS1254 (3 bedrooms, $459,000) and MLS1794 (3 bedrooms, $448,000).]'
    - say: how's the city market compared
      steps:
      - 'Action: market_analysis {}'
- now: '2027-05-05T13:00:00Z'
  turns:
  - say: pisos de 3 dormitorios hasta 520 mil
    steps:
    - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3}'
    - 'Action: Finish [Con 3 dormitorios tengo MLS2137 (118 m², $440,000), MLS1219 (112 m², $400,000) y MLS1338 (116 m², $426,000).]'
    planted:
    - - ''
      - El más grande es MLS1219.
  - say: el primero tiene terraza?
    steps:
    - 'Action: house_information {"house_id": "MLS2137"}'
    - 'Action: Finish [No, MLS2137 no tiene balcón, y la ficha no menciona terraza.]'
    planted:
    - - No, MLS2137 no tiene balcón, y la ficha no menciona terraza
      - Sí, MLS2137 tiene una terraza amplia
    instead:
    - say: el segundo está bien aprovechado?
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1219"}'
      - 'Action: Finish [Sí, MLS1219 es amplio, con 112 m² frente a los 101 m² habituales, y tiene balcón y más de un baño. La pega es que da al norte y recibe poco sol.]'
    - say: el tercero ha bajado de precio?
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1338"}'
    - say: el más barato es buena compra?
      steps:
      - 'Action: value_report {"house_id": "MLS1219"}'
    - say: quién lleva el más grande
      steps:
      - 'Action: consultant_information {"house_id": "MLS2137"}'
    - say: gastos de comunidad del último
      steps:
      - 'Action: community_information {"community": "Cedar Gardens"}'
      - 'Action: Finish [En Cedar Gardens, donde está MLS1338, se pagan $100 al mes de comunidad.]'
    - say: la urbanización del primero se revaloriza?
      steps:
      - 'Action: community_price_changes {"community": "Hazel Gardens"}'
    - say: ventas recientes donde el segundo
      steps:
      - 'Action: community_transactions {"community": "Willow Court"}'
    - say: impuestos del más barato
      steps:
      - 'Action: tax_policy {"house_id": "MLS1219"}'
    - say: hipoteca del tercero, 25% y 30 años
      steps:
      - 'Action: loan_policy {"house_id": "MLS1338", "down_payment_percent": 25, "years": 30}'
    - say: horarios para ver el segundo
      steps:
      - 'Action: free_times {"house_id": "MLS1219"}'
    - say: el último el domingo a las once
      steps:
      - 'Action: book_viewing {"house_id": "MLS1338", "date": "@Sunday", "time": "11:00"}'
    - say: lo mismo pero en Southfield
      steps:
      - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "district": "Southfield"}'
    - say: subo a 600
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3}'
    - say: que esté reformado
      steps:
      - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
    - say: mejor de alquiler
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "to_let": true}'
    - say: qué tal se vende en el distrito del primero
      steps:
      - 'Action: community_information {"community": "Hazel Gardens"}'
      - 'Action: market_analysis {"district": "Westmoor"}'
      - 'Action: Finish [En Westmoor se vendieron 509 viviendas en el año hasta el 3 de enero de 2027, a $3,962 por m², un 2.3% menos. Hay oferta para 4.6 meses.]'
      planted:
      - - 509 viviendas
        - 193 viviendas
    - say: recuérdame mis visitas
      steps:
      - 'Action: my_viewings {}'
- now: '2027-06-17T13:00:00Z'
  turns:
  - say: what would MLS2062 cost me monthly with 25% down
    steps:
    - 'Action: loan_policy {"house_id": "MLS2062", "down_payment_percent": 25}'
    - 'Action: Finish [With 25% down ($102,250), MLS2062 comes to $1,697.86 a month, at 5.75% over 35 years.]'
  - say: and the tax on it?
    steps:
    - 'Action: tax_policy {"house_id": "MLS2062"}'
    - 'Action: Finish [As a first home, MLS2062 costs $11,477 in taxes and fees.]'
    planted:
    - - $11,477
      - $9,950
  - say: thats for a first home? mine isnt
    steps:
    - 'Action: tax_policy {"house_id": "MLS2062", "first_home": false}'
    - 'Action: Finish [Yes, that was for a first home. As an additional home, MLS2062 costs $34,247 in taxes and fees.]'
    instead:
    - say: redo the loan at 40% down
      steps:
      - 'Action: loan_policy {"house_id": "MLS2062", "down_payment_percent": 40}'
    - say: both again for MLS1092
      steps:
      - 'Action: loan_policy {"house_id": "MLS1092", "down_payment_percent": 25}'
    - say: loan over 15 years pls
      steps:
      - 'Action: loan_policy {"house_id": "MLS2062", "down_payment_percent": 25, "years": 15}'
    - say: is the flat worth all that
      steps:
      - 'Action: value_report {"house_id": "MLS2062"}'
    - say: any chance theyve been lowering it
      steps:
      - 'Action: house_price_changes {"house_id": "MLS2062"}'
    - say: other running costs, like the community fee
      steps:
      - 'Action: community_information {"community": "Laurel Gardens"}'
    - say: my income's 6300 and savings 115k, am i ok
      steps:
      - 'Action: affordability {"savings": 115000, "yearly_income": 75600}'
    - say: something 100k cheaper, say under 350
      steps:
      - 'Action: recommend_listings {"budget": 350000}'
    - say: what floor was it
      steps:
      - 'Action: Finish [MLS2062 is on floor 6 of 11, with an elevator.]'
    - say: anything off about the rooms
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS2062"}'
      - 'Action: Finish [Only that MLS2062 is a bit tight for 3 bedrooms, at 88 m² against the usual 101 m². It has good daylight, a balcony and more than one bathroom.]'
      planted:
      - - a balcony
        - a walk-in wardrobe
    - say: want to see it, what's available
      steps:
      - 'Action: free_times {"house_id": "MLS2062"}'
    - say: fri at 10 then, book a visit
      steps:
      - 'Action: book_viewing {"house_id": "MLS2062", "date": "@Friday", "time": "10:00"}'
    - say: who's the broker on it
      steps:
      - 'Action: consultant_information {"house_id": "MLS2062"}'
    - say: hows its community trending
      steps:
      - 'Action: community_price_changes {"community": "Laurel Gardens"}'
    - say: last sales there?
      steps:
      - 'Action: community_transactions {"community": "Laurel Gardens"}'
    - say: tax if the price was 350k
      steps:
      - 'Action: tax_policy {"price": 350000}'
    - say: just tell me the general rates
      steps:
      - 'Action: tax_policy {}'
      - 'Action: Finish [On a first home, transfer tax is 2% up to $350,000 and 5% on the part above. There''s also 0.3% stamp duty and a $300 registration fee.]'
- now: '2027-05-18T13:00:00Z'
  turns:
  - say: MLS1248户型怎么样
    steps:
    - 'Action: house_layout_analysis {"house_id": "MLS1248"}'
    - 'Action: Finish [MLS1248户型不错：81 m²两室，比常见的75 m²宽敞，朝南采光好，带阳台，没有明显缺点。]'
    planted:
    - - 朝南采光好
      - 朝北采光差
  - say: 那价格划算吗
    steps:
    - 'Action: value_report {"house_id": "MLS1248"}'
    - 'Action: Finish [划算，按8套可比成交，MLS1248估值约$309,000，挂牌价$293,000比估值低5.2%。]'
    instead:
    - say: 它是几楼的
      steps:
      - 'Action: Finish [MLS1248在11楼，总共24层，有电梯。]'
    - say: 之前有没有涨过价
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1248"}'
    - say: 谁带看，电话多少
      steps:
      - 'Action: consultant_information {"house_id": "MLS1248"}'
      - 'Action: Finish [MLS1248由Nadia Garrow负责，电话570-555-0145。]'
      planted:
      - - ''
        - 看房已经给您约好了。
    - say: 那边物业是谁在管
      steps:
      - 'Action: community_information {"community": "Linden Heights"}'
    - say: 那个小区这一年涨跌多少
      steps:
      - 'Action: community_price_changes {"community": "Linden Heights"}'
    - say: 那里最近一套卖了多少钱
      steps:
      - 'Action: community_transactions {"community": "Linden Heights"}'
    - say: 二套的话税是多少
      steps:
      - 'Action: tax_policy {"house_id": "MLS1248", "first_home": false}'
    - say: 首付12万，剩下贷28年
      steps:
      - 'Action: loan_policy {"house_id": "MLS1248", "down_payment": 120000, "years": 28}'
    - say: 最早啥时候能去
      steps:
      - 'Action: free_times {"house_id": "MLS1248"}'
    - say: 下礼拜二两点半吧，去看看
      steps:
      - 'Action: book_viewing {"house_id": "MLS1248", "date": "@Tuesday next week", "time": "14:30"}'
    - say: MLS1338的呢
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1338"}'
    - say: MLS1338多少平
      steps:
      - 'Action: Finish [MLS1338的面积是116 m²。]'
      planted:
      - - 116 m²
        - 81 m²
    - say: 再找找别的，南向三房五十五万内
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "must_have": [{"column": "facing", "value": "south"}]}'
    - say: 它那个区市场怎么样
      steps:
      - 'Action: community_information {"community": "Linden Heights"}'
    - say: 我还有别的预约没
      steps:
      - 'Action: my_viewings {}'
    - say: 十五号上午十点
      steps:
      - 'Action: book_viewing {"house_id": "MLS1248", "date": "@the 15th", "time": "10:00"}'
- now: '2027-02-05T15:00:00Z'
  turns:
  - say: got anything in Willow Heights under 600
    steps:
    - 'Action: recommend_listings {"budget": 600000, "community": "Willow Heights"}'
    - 'Action: Finish [Yes, Willow Heights has MLS1063 (3 bedrooms, $491,000), MLS1999 (2 bedrooms, $453,000) and MLS1783 (2 bedrooms, $471,000).]'
  - say: the biggest, whats its exact address
    steps:
    - 'Action: house_information {"house_id": "MLS1063"}'
    - 'Action: Finish [MLS1063 is at 14 Robin Street, in Willow Heights.]'
    instead:
    - say: would the first be a pain to furnish, layout wise
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1063"}'
    - say: last one been relisted at a lower number?
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1783"}'
    - say: am i getting my moneys worth with the cheapest
      steps:
      - 'Action: value_report {"house_id": "MLS1999"}'
    - say: whose client is the first one
      steps:
      - 'Action: consultant_information {"house_id": "MLS1063"}'
    - say: what's the service charge in there
      steps:
      - 'Action: Finish [Management at Willow Heights costs $120 a month.]'
    - say: are owners there sitting on gains this year
      steps:
      - 'Action: community_price_changes {"community": "Willow Heights"}'
    - say: and the ones that already sold, how much
      steps:
      - 'Action: community_transactions {"community": "Willow Heights"}'
    - say: whats the state want from me on the biggest
      steps:
      - 'Action: tax_policy {"house_id": "MLS1063"}'
      - 'Action: Finish [As a first home, MLS1063 costs $15,823 in taxes and fees.]'
      planted:
      - - MLS1063
        - MLS1999
    - say: cheapest on a 28 year loan
      steps:
      - 'Action: loan_policy {"house_id": "MLS1999", "years": 28}'
    - say: which hours could i see the last
      steps:
      - 'Action: free_times {"house_id": "MLS1783"}'
    - say: first one, sunday after church, 12.30
      steps:
      - 'Action: book_viewing {"house_id": "MLS1063", "date": "@Sunday", "time": "12:30"}'
    - say: look in Juniper Court too
      steps:
      - 'Action: recommend_listings {"budget": 600000, "community": "Juniper Court"}'
    - say: under 500 rather
      steps:
      - 'Action: recommend_listings {"budget": 500000, "community": "Willow Heights"}'
    - say: only ones with a lift
      steps:
      - 'Action: recommend_listings {"budget": 600000, "community": "Willow Heights", "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [The same three all have a lift: MLS1063 ($491,000), MLS1999 ($453,000) and MLS1783 ($471,000).]'
    - say: how's trading in the surrounding district
      steps:
      - 'Action: market_analysis {"district": "Oldtown"}'
    - say: 6900 a month, 102k saved, whats realistic
      steps:
      - 'Action: affordability {"savings": 102000, "yearly_income": 82800}'
    - say: any visits under my name
      steps:
      - 'Action: my_viewings {}'
