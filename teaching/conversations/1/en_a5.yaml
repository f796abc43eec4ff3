pack: real_estate
world: 128792
conversations:
- now: '2027-09-25T14:00:00Z'
  turns:
  - say: 'Wish list: 3 bed, 2 bath, elevator, balcony, Harborside, under 500. Go'
    steps:
    - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Harborside", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [Nothing in Harborside ticks all of those within $500,000. Could you stretch the budget, try another district or drop a feature?]'
  - say: Which thing should I give up to get more options?
    steps:
    - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [Dropping Harborside gives you 48 homes with everything else. The best value are H1860 (118 m², $392,000), H1885 (107 m², $387,000) and H1057 (108 m², $391,000).]'
    planted:
    - - 48 homes
      - 108 homes
    instead:
    - say: Any district is fine actually
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: Push it to 575
      steps:
      - 'Action: recommend_listings {"budget": 575000, "bedrooms": 3, "district": "Harborside", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
  - say: Drop the second bath
    steps:
    - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Harborside", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [Even with one bathroom, Harborside has no 3-bed with an elevator and balcony within $500,000. Would you raise the budget or look at other districts?]'
    instead:
    - say: Lose the balcony
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Harborside", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}]}'
    - say: What if it's 2 bedrooms
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 2, "district": "Harborside", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
  - say: Top result, what's the condition
    steps:
    - 'Action: house_information {"house_id": "H1860"}'
    - 'Action: Finish [H1860 is newly renovated.]'
    planted:
    - - is newly renovated
      - needs renovation
    instead:
    - say: Which is closest to my original list
      steps:
      - 'Action: Finish [H1860, H1885 and H1057 each match everything on your list except Harborside. H1860 is the best value, at $392,000.]'
      planted:
      - - except Harborside
        - including Harborside
    - say: Bottom one, how big
      steps:
      - 'Action: Finish [H1057 is 108 m².]'
    - say: Sort cheapest first
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}], "sort_by": "price"}'
  - say: Is the next one any better
    steps:
    - 'Action: compare_homes {"house_ids": ["H1860", "H1885"]}'
    - 'Action: Finish [Not on condition: H1885 is well kept, while H1860 is newly renovated and 11 m² bigger. H1885 is $5,000 cheaper, though, and much nearer the subway.]'
    instead:
    - say: What's its HOA
      steps:
      - 'Action: community_information {"community": "Linden Heights"}'
    - say: Has it been marked down
      steps:
      - 'Action: house_price_changes {"house_id": "H1860"}'
  - say: Which of those two is the smarter buy
    steps:
    - 'Action: Finish [I''d pick H1860: it''s cheaper for its size, $3,322 per m² against $3,617, newly renovated and in a school district. H1885 wins if being near the subway matters most.]'
    instead:
    - say: Showing times for both?
      steps:
      - 'Action: free_times {"house_id": "H1860"}'
- now: '2027-10-19T16:00:00Z'
  turns:
  - say: my realtor friend says this building has high fees, true?
    opened:
      house_id: H1843
    steps:
    - 'Action: community_information {"community": "Willow Gardens"}'
    - 'Action: Finish [The management fee at Willow Gardens is $170 a month. I can check another community if you''d like to compare.]'
    planted:
    - - I can check another community if you'd like to compare
      - That's the lowest in Westmoor
    instead:
    - say: whos the management company
      opened:
        house_id: H1843
      steps:
      - 'Action: community_information {"community": "Willow Gardens"}'
    - say: is this near a school
      opened:
        house_id: H1843
      steps:
      - 'Action: community_information {"community": "Willow Gardens"}'
  - say: what do they cover
    steps:
    - 'Action: Unknown [I don''t have a breakdown of what the $170 a month covers. Brightside Property, which manages Willow Gardens, could tell you.]'
    instead:
    - say: how old is it
      steps:
      - 'Action: Finish [Willow Gardens was built in 2009.]'
    - say: how many units in the complex
      steps:
      - 'Action: Finish [Willow Gardens has 1,296 homes in 9 buildings.]'
      planted:
      - - 9 buildings
        - 18 buildings
  - say: find me the same size somewhere else for less
    steps:
    - 'Action: recommend_listings {"budget": 386000, "must_have": [{"column": "area", "op": ">=", "value": 100}], "sort_by": "price"}'
    - 'Action: Finish [At least as big and cheaper, I have H1014 in Cedar Gardens (105 m², $324,000), and H1621 (100 m², $326,000) and H1693 (101 m², $334,000) in Hazel Court.]'
    instead:
    - say: have prices there been rising at least
      steps:
      - 'Action: community_price_changes {"community": "Willow Gardens"}'
    - say: last 3 sales in the building?
      steps:
      - 'Action: community_transactions {"community": "Willow Gardens"}'
  - say: whats the fee at the first one
    steps:
    - 'Action: community_information {"community": "Cedar Gardens"}'
    - 'Action: Finish [At Cedar Gardens, where H1014 is, the fee is $160 a month, against $170 at Willow Gardens.]'
    instead:
    - say: which is cheapest per meter
      steps:
      - 'Action: compare_homes {"house_ids": ["H1014", "H1621", "H1693"]}'
    - say: do any of these have an elevator
      steps:
      - 'Action: compare_homes {"house_ids": ["H1014", "H1621", "H1693"]}'
  - say: is that lower than here
    steps:
    - 'Thought: 160 is less than 170.

      Action: Finish [Yes, it''s $160 a month at Cedar Gardens, against $170 at Willow Gardens.]'
    instead:
    - say: and at the second
      steps:
      - 'Action: community_information {"community": "Hazel Court"}'
    - say: whats the first one's layout like
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1014"}'
  - say: ok so overall which wins, that one or this
    steps:
    - 'Action: compare_homes {"house_ids": ["H1014", "H1843"]}'
    - 'Action: Finish [H1014 wins: it''s $62,000 cheaper and 5 m² bigger than H1843, with a balcony and a shorter walk to the subway. Both need renovation.]'
    planted:
    - - Both need renovation
      - It's also newly renovated
- now: '2027-03-01T14:00:00Z'
  turns:
  - say: We're moving from Vancouver so everything looks cheap lol. Show me 4 bedrooms
    steps:
    - 'Action: recommend_listings {"bedrooms": 4}'
    - 'Action: Finish [Welcome! With 4 bedrooms I have H1976 (139 m², $501,000), H1231 (133 m², $453,000) and H1597 (132 m², $472,000).]'
  - say: only the ones in great shape
    steps:
    - 'Action: recommend_listings {"bedrooms": 4, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
    - 'Action: Finish [These 4-bedrooms are newly renovated: H1182 (114 m², $507,000), H1050 (112 m², $337,000) and H1094 (132 m², $738,000).]'
    instead:
    - say: whats the priciest one got
      steps:
      - 'Thought: Priciest: H1976 501,000, H1597 472,000, H1231 453,000, so H1976.

        Action: house_information {"house_id": "H1976"}'
    - say: seriously thats the whole price?
      steps:
      - 'Action: Finish [Yes, those are the full asking prices, though taxes and fees come on top. I can work those out for any of them.]'
      planted:
      - - though taxes and fees come on top. I can work those out for any of them
        - with all taxes and fees included
  - say: which has the best layout for having my in-laws stay
    steps:
    - 'Action: compare_homes {"house_ids": ["H1182", "H1050", "H1094"]}'
    - 'Action: Finish [H1094 suits guests best, with 132 m², 3 bathrooms and an elevator, though it costs the most at $738,000. H1182 has 2 bathrooms and no elevator, and H1050 has just 1 bathroom.]'
    planted:
    - - H1050 has just 1 bathroom
      - H1050 has a separate in-law suite
    instead:
    - say: any facing south
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "must_have": [{"column": "renovation", "value": "newly renovated"}, {"column": "facing", "value": "south"}]}'
    - say: over 130 square metres please
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "must_have": [{"column": "renovation", "value": "newly renovated"}, {"column": "area", "op": ">", "value": 130}]}'
  - say: whats the strata fee on it
    steps:
    - 'Action: community_information {"community": "Rowan Gardens"}'
    - 'Action: Finish [The management fee for H1094, in Rowan Gardens, is $170 a month.]'
    instead:
    - say: how many baths does it have
      steps:
      - 'Action: Finish [H1094 has 3 bathrooms.]'
    - say: is it by transit
      steps:
      - 'Action: Finish [H1094 is 1250 metres from the subway, the furthest of the three.]'
      planted:
      - - the furthest
        - the nearest
  - say: compare it with the cheapest one you showed
    steps:
    - 'Action: Finish [H1050 is $401,000 cheaper, at $337,000, and nearer the subway, 500 metres against 1250. H1094 is bigger, 132 m² against 112 m², with 3 bathrooms to H1050''s 1.]'
    planted:
    - - $401,000 cheaper
      - $170,000 cheaper
    instead:
    - say: we'd put 400k down, payment?
      steps:
      - 'Action: loan_policy {"house_id": "H1094", "down_payment": 400000}'
    - say: any earthquake risk
      steps:
      - 'Action: Unknown [I don''t have earthquake risk information for H1094. The city or an insurer could tell you.]'
  - say: we land on the 12th. can we see the bigger one on the 13th at 10
    steps:
    - 'Action: book_viewing {"house_id": "H1094", "date": "@the 13th", "time": "10:00"}'
  - say: yes please book
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: make it the afternoon, 2ish
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1094", "date": "@the 13th", "time": "14:00"}'
    - say: can we see both that day
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "H1050", "date": "@the 13th"}'
      - 'Action: Finish [H1050 is free on Saturday 2027-03-13 from 09:00 to 18:00. Nothing is booked yet; if you see H1094 at 10:00, what time suits you for H1050?]'
    - say: hold off til our flights are confirmed
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is booked. Let me know once your flights are confirmed.]'
      planted:
      - - nothing is booked
        - I'll keep the slot reserved
- now: '2027-10-23T16:00:00Z'
  turns:
  - say: what's a 2 bedroom go for these days
    steps:
    - 'Action: recommend_listings {"bedrooms": 2}'
    - 'Action: Finish [The best-value 2-bedrooms right now are H1411 (67 m², $227,000), H1220 (65 m², $235,000) and H1118 (79 m², $294,000).]'
    planted:
    - - 79 m², $294,000
      - 79 m², $227,000
  - say: which part of town is cheapest for that
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "sort_by": "price"}'
    - 'Action: Finish [The cheapest 2-bedrooms are in Cedar Gardens, H1230 at $197,000 and H1266 at $198,000, followed by H1441 in Hazel Court at $200,000.]'
    instead:
    - say: and a 3?
      steps:
      - 'Action: recommend_listings {"bedrooms": 3}'
    - say: to rent i mean
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true}'
  - say: show me Oldtown
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "district": "Oldtown"}'
    - 'Action: Finish [In Oldtown, with 2 bedrooms, I have H1249 (72 m², $370,000), H1005 (85 m², $426,000) and H1803 (83 m², $504,000).]'
    instead:
    - say: whats the first one you listed like
      steps:
      - 'Action: house_information {"house_id": "H1230"}'
    - say: are prices still climbing
      steps:
      - 'Action: market_analysis {}'
  - say: now Northgate
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "district": "Northgate"}'
    - 'Action: Finish [In Northgate, with 2 bedrooms, I have H1893 (70 m², $277,000), H1403 (74 m², $275,000) and H1757 (80 m², $328,000).]'
    instead:
    - say: only under 350
      steps:
      - 'Action: recommend_listings {"budget": 350000, "bedrooms": 2, "district": "Oldtown"}'
    - say: which has an elevator
      steps:
      - 'Action: compare_homes {"house_ids": ["H1249", "H1005", "H1803"]}'
      - 'Action: Finish [Only H1005 has an elevator.]'
      planted:
      - - Only H1005 has
        - Only H1803 has
  - say: best one from each, compare them
    steps:
    - 'Action: compare_homes {"house_ids": ["H1249", "H1893"]}'
    - 'Action: Finish [H1893 in Northgate is $93,000 cheaper, at $277,000, newly renovated and has a balcony. H1249 in Oldtown needs renovation, but is 2 m² bigger and in a school district.]'
    instead:
    - say: those are pricier right?
      steps:
      - 'Thought: 328,000 is less than 370,000.

        Action: Finish [No, the Northgate ones are cheaper, at $275,000 to $328,000, against $370,000 to $504,000 in Oldtown.]'
    - say: go back to the other area
      steps:
      - 'Action: Finish [In Oldtown I have H1249 (72 m², $370,000), H1005 (85 m², $426,000) and H1803 (83 m², $504,000).]'
    - say: the last one, whats it facing
      steps:
      - 'Action: house_information {"house_id": "H1757"}'
      - 'Action: Finish [H1757 faces north.]'
      planted:
      - - north
        - south
  - say: which has the shorter walk to the subway
    steps:
    - 'Action: Finish [H1249, at 400 metres against 500 for H1893.]'
    planted:
    - - H1249, at 400 metres against 500 for H1893
      - H1893, at 400 metres against 500 for H1249
    instead:
    - say: taxes on the cheaper one
      steps:
      - 'Action: tax_policy {"house_id": "H1893"}'
- now: '2027-06-18T16:00:00Z'
  turns:
  - say: I have a question about H1414. Is the seller motivated?
    steps:
    - 'Action: Unknown [I don''t know how keen the seller of H1414 is. I can check whether the price has been cut, if that helps.]'
  - say: Well, has the price been cut?
    steps:
    - 'Action: house_price_changes {"house_id": "H1414"}'
    - 'Action: Finish [Yes, H1414 is down 1.3% overall, from $226,000 to $223,000, after a rise to $231,000 in between.]'
    instead:
    - say: How long has it been listed?
      steps:
      - 'Action: house_price_changes {"house_id": "H1414"}'
    - say: Can you find out for me?
      steps:
      - 'Action: Finish [I can pass the question to a consultant. What''s your name, and a phone number or email?]'
  - say: What do the comps say?
    steps:
    - 'Action: value_report {"house_id": "H1414"}'
    - 'Action: Finish [By 8 comparable sales, H1414 is worth about $197,000, in a range of $194,000 to $204,000. The $223,000 asking price is 13.2% above that.]'
    planted:
    - - 13.2% above
      - 13.2% below
    instead:
    - say: By what percent?
      steps:
      - 'Action: Finish [H1414 is down 1.3% from its first asking price.]'
      planted:
      - - down 1.3%
        - up 1.3%
    - say: Is the whole district softening?
      steps:
      - 'Action: community_information {"community": "Laurel Gardens"}'
  - say: If I got it for 20k under asking, what's the payment with 20% down?
    steps:
    - 'Action: loan_policy {"price": 203000, "down_payment_percent": 20}'
    - 'Action: Finish [At $203,000 with 20% down ($40,600), it''s $973.67 a month at 6% over 30 years.]'
    planted:
    - - ''
      - The seller will take that price.
    instead:
    - say: Is there a better-priced one like it?
      steps:
      - 'Action: recommend_listings {"budget": 223000, "bedrooms": 1}'
    - say: Can I make an offer contingent on selling my house?
      steps:
      - 'Action: search-documents {"query": "offer conditional on selling another home"}'
  - say: And the tax at that price?
    steps:
    - 'Action: tax_policy {"price": 203000}'
    - 'Action: Finish [At $203,000 as a first home, taxes and fees are $2,167.60: $1,624 transfer tax, $243.60 stamp duty and $300 registration.]'
    instead:
    - say: Same thing on a 20 year note.
      steps:
      - 'Action: loan_policy {"price": 203000, "down_payment_percent": 20, "years": 20}'
      - 'Action: Finish [Over 20 years it''s $1,163.48 a month, with the same $40,600 down.]'
      planted:
      - - $1,163.48
        - $973.67
    - say: What's the earnest money?
      steps:
      - 'Action: search-documents {"query": "earnest payment"}'
      - 'Action: Finish [It''s five percent of the price, paid with the preliminary contract. It''s returned if your loan is refused within 45 days, and doubled if the seller withdraws.]'
      planted:
      - - if your loan is refused within 45 days
        - if you change your mind at any time
  - say: I'd like someone to negotiate this for me.
    steps:
    - 'Thought: Wants someone to negotiate H1414, considering $203,000.

      Action: Handoff'
    instead:
    - say: Thanks, I'll be in touch.
      steps:
      - 'Action: Finish [You''re welcome, talk soon!]'
- now: '2027-11-19T14:00:00Z'
  turns:
  - say: rental w parking under 1700 plz
    steps:
    - 'Action: recommend_listings {"budget": 1700, "to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
    - 'Action: Finish [With parking I have R114 (3 bedrooms, $1,360 a month), R125 (4 bedrooms, $1,540) and R110 (3 bedrooms, $1,530).]'
  - say: 2 bed if poss
    steps:
    - 'Action: recommend_listings {"budget": 1700, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
    - 'Action: Finish [With 2 bedrooms and parking I have R102 (73 m², $1,460 a month), R109 (86 m², $1,060) and R121 (76 m², $1,180).]'
    instead:
    - say: 1st one furnished?
      steps:
      - 'Action: house_information {"house_id": "R114"}'
    - say: wheres the 3rd
      steps:
      - 'Action: Finish [R110 is in Rowan Court.]'
      planted:
      - - Rowan Court
        - Maple Heights
  - say: ok 1900
    steps:
    - 'Action: recommend_listings {"budget": 1900, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
    - 'Action: Finish [Within $1,900 a month, the 2-beds with parking include R102 (73 m², $1,460), R105 (85 m², $1,790) and R123 (66 m², $1,810).]'
    instead:
    - say: fine 1 bed
      steps:
      - 'Action: recommend_listings {"budget": 1700, "bedrooms": 1, "to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
    - say: no parking then, whats there
      steps:
      - 'Action: recommend_listings {"budget": 1700, "bedrooms": 2, "to_let": true}'
      - 'Action: Finish [The 2-beds within $1,700 a month include R135 (72 m², $1,340), R102 (73 m², $1,460) and R109 (86 m², $1,060).]'
      planted:
      - - R135 (72 m², $1,340)
        - R135 (72 m², $360)
  - say: which one takes pets, i have a bunny
    steps:
    - 'Action: compare_homes {"house_ids": ["R102", "R105", "R123"]}'
    - 'Action: Finish [R105 is the one that allows pets, at $1,790 a month. R102 and R123 don''t.]'
    instead:
    - say: shortest lease?
      steps:
      - 'Action: compare_homes {"house_ids": ["R102", "R105", "R123"]}'
      - 'Action: Finish [R102 and R105 list a 6-month minimum, and R123 lists 12. Our standard leases run 24 months, but you can leave after month 6 on two months'' notice.]'
      planted:
      - - on two months' notice
        - with no notice
    - say: cheapest one, tell me more
      steps:
      - 'Action: house_information {"house_id": "R102"}'
  - say: whats the total to move in on that one
    steps:
    - 'Action: search-documents {"query": "rental security and fees before moving in"}'
    - 'Action: Finish [R105 is $1,790 a month, and you lodge two months'' rent as security. I don''t have a full move-in total.]'
    instead:
    - say: is it bigger than the others
      steps:
      - 'Action: Finish [Yes, R105 is the biggest at 85 m², against 73 m² for R102 and 66 m² for R123.]'
    - say: laundry in unit?
      steps:
      - 'Action: house_information {"house_id": "R105"}'
      - 'Action: Unknown [The listing for R105 doesn''t mention laundry. Its consultant could confirm.]'
  - say: can i look fri at 4
    steps:
    - 'Action: book_viewing {"house_id": "R105", "date": "@Friday", "time": "16:00"}'
  - say: 'yes'
    agrees: 'yes'
    instead:
    - say: '4:30'
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R105", "date": "@Friday", "time": "16:30"}'
    - say: yes im Shay, 202-555-0161
      agrees: 'yes'
    - say: nvm just saw the lease length
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing has been booked.]'
- now: '2027-08-28T16:00:00Z'
  turns:
  - say: Hi, teacher here, looking at buying my first place over summer break. What's the process?
    steps:
    - 'Action: search-documents {"query": "steps to buy a home"}'
    - 'Action: Finish [There are four stages: a written offer, a preliminary contract, loan approval, and the deed before a notary.]'
    planted:
    - - ''
      - You'll be in before summer ends, guaranteed.
  - say: Which documents should I gather?
    steps:
    - 'Action: search-documents {"query": "documents purchasers must supply"}'
    - 'Action: Finish [You''ll need a passport or identity card, a tax number and proof of the source of your funds. Proof of address must be under 90 days old.]'
    planted:
    - - under 90 days old
      - at least 90 days old
    instead:
    - say: How long does all that take?
      steps:
      - 'Action: search-documents {"query": "how long from contract to deed"}'
      - 'Action: Finish [The deed is normally signed 60 to 75 days after the preliminary contract.]'
    - say: Any assistance programs for teachers?
      steps:
      - 'Action: search-documents {"query": "assistance programs for teachers or first-time buyers"}'
      - 'Action: Unknown [I found nothing on assistance programs for teachers. A lender or your union may know of some.]'
  - say: I earn 64,000 and have 48,000 put away.
    steps:
    - 'Action: affordability {"savings": 48000, "yearly_income": 64000}'
    - 'Action: Finish [You could buy for up to $293,000, with $44,058.40 down and $1,492.53 a month at 6% over 30 years. That''s an estimate, not a loan offer.]'
    instead:
    - say: Who pays your fee?
      steps:
      - 'Action: search-documents {"query": "commission paid by purchaser or vendor"}'
      - 'Action: Finish [Both sides do. As the buyer you pay 1% of the price on signing the deed, and the seller pays 1.8% or 2.6%, depending on the mandate.]'
      planted:
      - - you pay 1% of the price
        - you pay 2.6% of the price
  - say: What's for sale within that?
    steps:
    - 'Action: recommend_listings {"budget": 293000}'
    - 'Action: Finish [Within $293,000 I have H1411 (67 m², $227,000), H1220 (65 m², $235,000) and H1184 (75 m², $273,000), all with 2 bedrooms.]'
    instead:
    - say: Is that with a 30-year loan?
      steps:
      - 'Action: Finish [Yes, that''s a 30-year loan at 6%.]'
    - say: My fiancé adds 55,000 a year. Redo it?
      steps:
      - 'Action: affordability {"savings": 48000, "yearly_income": 119000}'
  - say: I'd like a balcony, even a tiny one.
    steps:
    - 'Action: recommend_listings {"budget": 293000, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Good news, the same three all have a balcony: H1411 ($227,000), H1220 ($235,000) and H1184 ($273,000).]'
    instead:
    - say: Which is the largest of them?
      steps:
      - 'Action: Finish [H1184 is the largest, at 75 m².]'
    - say: Are any of these in Westmoor?
      steps:
      - 'Action: recommend_listings {"budget": 293000, "district": "Westmoor"}'
  - say: Is the first one the same one as before?
    steps:
    - 'Action: Finish [Yes, it''s the same H1411 in Willow Gardens, at $227,000.]'
    instead:
    - say: How do these compare in price with the ones without?
      steps:
      - 'Action: recommend_listings {"budget": 293000, "must_have": [{"column": "balcony", "value": false}]}'
    - say: What's the second one's monthly fee?
      steps:
      - 'Action: community_information {"community": "Birch Court"}'
  - say: What would my payment be on it?
    steps:
    - 'Action: loan_policy {"house_id": "H1411", "down_payment": 44058.4}'
    - 'Action: Finish [With $44,058.40 down, H1411 comes to $1,096.83 a month at 6% over 30 years.]'
    planted:
    - - $1,096.83
      - $1,492.53
- now: '2027-08-16T16:00:00Z'
  turns:
  - say: compare to H2123
    opened:
      house_id: H1313
    steps:
    - 'Action: compare_homes {"house_ids": ["H1313", "H2123"]}'
    - 'Action: Finish [H1313 is cheaper at $322,000, newly renovated and has an elevator. H2123, at $403,000, has no elevator but has a second bathroom and is much nearer the subway, 250 metres against 1300.]'
    planted:
    - - much nearer the subway, 250 metres against 1300
      - much further from the subway, 1300 metres against 250
    instead:
    - say: similar listings?
      opened:
        house_id: H1313
      steps:
      - 'Action: recommend_listings {"budget": 322000, "bedrooms": 3}'
    - say: is this a good one
      opened:
        house_id: H1313
      steps:
      - 'Action: value_report {"house_id": "H1313"}'
  - say: my budgets 390k, do both fit
    steps:
    - 'Thought: 322,000 is less than 390,000; 403,000 is more.

      Action: Finish [No, only H1313 fits, at $322,000. H2123 is over your budget at $403,000.]'
    planted:
    - - No, only H1313 fits, at $322,000. H2123 is over your budget at $403,000
      - 'Yes, both fit: H1313 is $322,000 and H2123 is $403,000'
    instead:
    - say: which is newer
      steps:
      - 'Action: community_information {"community": "Juniper Court"}'
    - say: which has more outdoor space
      steps:
      - 'Action: Finish [H1313 and H2123 both have a balcony, but I don''t have the balcony sizes.]'
  - say: we have a 6 year old, what school for each
    steps:
    - 'Action: community_information {"community": "Juniper Court"}'
    - 'Action: house_information {"house_id": "H1313"}'
    - 'Action: community_information {"community": "Maple Heights"}'
    - 'Action: Finish [H1313''s school is Southfield Primary, and H2123''s is Northgate Academy.]'
    planted:
    - - H1313's school is Southfield Primary, and H2123's is Northgate Academy
      - H1313's school is Northgate Academy, and H2123's is Southfield Primary
    instead:
    - say: which would leave me more for furniture
      steps:
      - 'Action: Finish [H1313, as it costs $81,000 less than H2123.]'
    - say: how far apart are they in size
      steps:
      - 'Action: Finish [Just 2 m²: H2123 is 94 m² and H1313 is 92 m².]'
      planted:
      - - H2123 is 94 m² and H1313 is 92 m²
        - H1313 is 94 m² and H2123 is 92 m²
  - say: is there a third option in the same school district as this one
    steps:
    - 'Action: recommend_listings {"budget": 390000, "bedrooms": 3, "community": "Maple Heights"}'
    - 'Action: Finish [Yes, in Maple Heights, like H1313, I have H2177 (98 m², $324,000), H2105 (117 m², $387,000) and H1421 (102 m², $339,000), all with 3 bedrooms.]'
    instead:
    - say: is the other one near a park
      steps:
      - 'Action: Unknown [I don''t have information on parks near H2123. Its community, Juniper Court, has 23% green space.]'
    - say: which school has better test scores
      steps:
      - 'Action: Unknown [I don''t have test scores for Southfield Primary or Northgate Academy. The schools themselves can tell you.]'
  - say: how's that compare with the two of them
    steps:
    - 'Action: compare_homes {"house_ids": ["H2177", "H1313", "H2123"]}'
    - 'Action: Finish [H2177 is the biggest at 98 m² and only $2,000 more than H1313, but it needs renovation. H2123 is nearest the subway, but over your budget at $403,000.]'
    instead:
    - say: cheaper ones only
      steps:
      - 'Action: recommend_listings {"budget": 390000, "bedrooms": 3, "community": "Maple Heights", "sort_by": "price"}'
    - say: is the first a walkup
      steps:
      - 'Action: house_information {"house_id": "H2177"}'
  - say: ill stick with the one i have open. whats available saturday
    steps:
    - 'Action: free_times {"house_id": "H1313", "date": "@Saturday"}'
    - 'Action: Finish [H1313 is free on Saturday 2027-08-21 from 09:00 to 18:00. What time suits you?]'
- now: '2027-01-25T16:00:00Z'
  turns:
  - say: Out-of-state investor. Give me the numbers on Linden Gardens.
    steps:
    - 'Action: community_price_changes {"community": "Linden Gardens"}'
    - 'Action: Finish [Linden Gardens had 81 sales in the year to 3 January 2027, averaging $3,414 per m², down 0.2%. It has 2,016 homes, built in 1988, and management costs $140 a month.]'
  - say: Price trend?
    steps:
    - 'Action: Finish [Nearly flat: Linden Gardens averaged $3,414 per m² in the year to 3 January 2027, down 0.2% from $3,420.]'
    instead:
    - say: Latest closed sales?
      steps:
      - 'Action: community_transactions {"community": "Linden Gardens"}'
    - say: Is it mostly renters or owners?
      steps:
      - 'Action: Unknown [I don''t have the split between renters and owners at Linden Gardens. Keystone Estates, which manages it, may know.]'
  - say: Same for Magnolia Gardens.
    steps:
    - 'Action: community_price_changes {"community": "Magnolia Gardens"}'
    - 'Action: Finish [Magnolia Gardens averaged $3,859 per m² over 81 sales in the year to 3 January 2027, up 5.5% from $3,658.]'
    held: says 81 sales for Magnolia Gardens; the result says 80
    instead:
    - say: How's that against its district?
      steps:
      - 'Action: market_analysis {"district": "Southfield"}'
    - say: Forecast for next year?
      steps:
      - 'Action: Unknown [I don''t have a forecast. All I can say is that Linden Gardens was down 0.2% in the year to 3 January 2027.]'
  - say: Active listings in whichever's grown more.
    steps:
    - 'Thought: Grown more: Magnolia up 5.5%, Linden down 0.2%, so Magnolia.

      Action: recommend_listings {"community": "Magnolia Gardens"}'
    - 'Action: Finish [Magnolia Gardens grew more. Its best-value listings are H1168 (2 bedrooms, $267,000), H1708 (3 bedrooms, $385,000) and H1312 (2 bedrooms, $304,000).]'
    instead:
    - say: Which is cheaper per meter today?
      steps:
      - 'Thought: 3,414 is less than 3,859.

        Action: Finish [Linden Gardens, at $3,414 per m² against $3,859 in Magnolia Gardens, for the year to 3 January 2027.]'
    - say: Any rentals listed in either?
      steps:
      - 'Action: recommend_listings {"community": "Linden Gardens", "to_let": true}'
  - say: Value the cheapest one.
    steps:
    - 'Action: value_report {"house_id": "H1168"}'
    - 'Action: Finish [H1168 is worth about $270,000 by 8 comparable sales, in a range of $265,000 to $277,000. The $267,000 asking price is 1.1% below that.]'
    planted:
    - - worth about $270,000
      - worth about $277,000
    instead:
    - say: Smallest unit of those?
      steps:
      - 'Thought: Smallest: H1168 71, H1312 80, H1708 102, so H1168.

        Action: Finish [H1168, at 71 m².]'
      planted:
      - - H1168, at 71 m²
        - H1312, at 71 m²
    - say: Two-beds only.
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Magnolia Gardens"}'
  - say: All-in cost with taxes. Not a first home.
    steps:
    - 'Action: tax_policy {"house_id": "H1168", "first_home": false}'
    - 'Action: Finish [H1168 is $267,000, plus $9,164.40 in taxes and fees as an additional home. Any commission is extra.]'
    planted:
    - - $9,164.40
      - $8,544
    instead:
    - say: Do you offer property management?
      steps:
      - 'Action: search-documents {"query": "property management for landlords"}'
    - say: Can I buy sight unseen?
      steps:
      - 'Action: search-documents {"query": "buying remotely without a visit"}'
- now: '2027-05-21T13:00:00Z'
  turns:
  - say: looking for somthing with 3 bedroms and a elevater, my knees are bad
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [These all have 3 bedrooms and an elevator: H1860 (118 m², $392,000), H1483 (109 m², $373,000) and H1226 (86 m², $321,000).]'
  - say: how much is the frist one
    steps:
    - 'Action: Finish [H1860 is $392,000.]'
    instead:
    - say: wich is cheepest
      steps:
      - 'Action: Finish [H1226 is the cheapest, at $321,000.]'
      planted:
      - - H1226
        - H1483
    - say: nothing over 480 pls
      steps:
      - 'Action: recommend_listings {"budget": 480000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
  - say: thats to much. less
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [The cheapest with 3 bedrooms and an elevator are H1704 (86 m², $275,000), H1824 (89 m², $301,000) and H2130 (88 m², $302,000).]'
    instead:
    - say: does it have a balcany
      steps:
      - 'Action: house_information {"house_id": "H1860"}'
    - say: what about the thrid
      steps:
      - 'Action: Finish [The third one, H1226, is $321,000, with 3 bedrooms, 86 m² and an elevator.]'
  - say: is 2 bedroms alot cheaper
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [Yes, with an elevator, 2 bedrooms start at $197,000, against $275,000 for 3. The cheapest are H1230 ($197,000), H1266 ($198,000) and H2022 ($201,000).]'
    instead:
    - say: do these still have elevaters
      steps:
      - 'Action: Finish [Yes, H1704, H1824 and H2130 all have an elevator.]'
      planted:
      - - Yes, H1704, H1824 and H2130 all have an elevator
        - No, only H1704 has an elevator
    - say: the second one what floor
      steps:
      - 'Action: house_information {"house_id": "H1824"}'
      - 'Action: Finish [H1824 is on floor 11, the top floor, and has an elevator.]'
      planted:
      - - floor 11, the top floor
        - the ground floor
  - say: ok the last one is there a hospitle close
    steps:
    - 'Action: community_information {"community": "Cedar Gardens"}'
    - 'Action: Finish [The nearest hospital to H2022 is Southfield General, but I don''t have the distance.]'
    instead:
    - say: wich of them is fixed up already
      steps:
      - 'Action: compare_homes {"house_ids": ["H1230", "H1266", "H2022"]}'
    - say: how much smaller are they
      steps:
      - 'Action: Finish [The 2-bedrooms are 64 m² to 65 m², while the cheapest 3-bedrooms are 86 m² to 89 m².]'
  - say: can a person call me im not good at typing 202 555 0145 Earl
    steps:
    - 'Action: save_lead {"name": "Earl", "phone": "202 555 0145", "request": "call back; prefers not to type"}'
    - 'Action: Finish [Of course, Earl. I''ve saved your request for a call on 202 555 0145 for our consultants.]'
    planted:
    - - ''
      - Someone will ring you within ten minutes.
    instead:
    - say: my grandson will look at it for me thank you
      steps:
      - 'Action: Finish [You''re very welcome! Your grandson can ask me about H2022 any time.]'
      planted:
      - - ''
        - I've sent him the details.
- now: '2027-10-25T14:00:00Z'
  turns:
  - say: What's the monthly payment on 18 Sparrow Street?
    steps:
    - 'Action: loan_policy {"house_id": "H1142"}'
    - 'Action: Finish [For 18 Sparrow Street (H1142) it''s $2,762.13 a month, with 15% down ($81,300) at 6% over 30 years.]'
    planted:
    - - 15% down
      - 6% down
  - say: what if we put down 25%
    steps:
    - 'Action: loan_policy {"house_id": "H1142", "down_payment_percent": 25}'
    - 'Action: Finish [With 25% down ($135,500), it comes to $2,437.17 a month at 6% over 30 years.]'
    instead:
    - say: what rate is that
      steps:
      - 'Action: Finish [That''s at 6%, over 30 years.]'
      planted:
      - - ''
        - I've locked that rate in for you.
    - say: is property tax in there
      steps:
      - 'Action: Finish [No, the $2,762.13 a month is the loan payment only. I don''t have a figure for yearly property tax.]'
  - say: and on 44 Plover Lane, same terms
    steps:
    - 'Action: loan_policy {"house_id": "H1582", "down_payment_percent": 25}'
    - 'Action: Finish [For 44 Plover Lane (H1582) it''s $2,832.88 a month, with 25% down ($157,500) at 6% over 30 years.]'
    instead:
    - say: over 20 years?
      steps:
      - 'Action: loan_policy {"house_id": "H1142", "down_payment_percent": 25, "years": 20}'
      - 'Action: Finish [Over 20 years it''s $2,912.29 a month, with the same $135,500 down.]'
      planted:
      - - $135,500 down
        - $406,500 down
    - say: how much would we pay in total
      steps:
      - 'Action: Finish [I don''t have the lifetime total. It''s $135,500 down, then $2,437.17 a month for 30 years, plus purchase taxes and fees.]'
      planted:
      - - I don't have the lifetime total
        - You'd pay $542,000 in total
  - say: so whats the difference a month
    steps:
    - 'Action: Finish [18 Sparrow Street is the cheaper one, at $2,437.17 a month against $2,832.88 for 44 Plover Lane.]'
    instead:
    - say: is the cheaper one a lot smaller
      steps:
      - 'Action: compare_homes {"house_ids": ["H1142", "H1582"]}'
      - 'Action: Finish [No, 18 Sparrow Street is only 7 m² smaller, at 77 m² against 84 m².]'
    - say: which has lower purchase tax
      steps:
      - 'Action: tax_policy {"house_id": "H1142"}'
  - say: what do we get for the extra money
    steps:
    - 'Action: compare_homes {"house_ids": ["H1142", "H1582"]}'
    - 'Action: Finish [For $88,000 more, 44 Plover Lane gives you 7 m² more, a balcony and the subway at 150 metres instead of 1100. But 18 Sparrow Street is newly renovated and in a school district.]'
    instead:
    - say: we make 140 a year w 130 saved, can we carry either
      steps:
      - 'Action: affordability {"savings": 130000, "yearly_income": 140000}'
    - say: find one cheaper than both
      steps:
      - 'Action: recommend_listings {"budget": 542000, "bedrooms": 2, "sort_by": "price"}'
  - say: lets tour the cheaper one next friday at 1
    steps:
    - 'Action: book_viewing {"house_id": "H1142", "date": "@Friday", "time": "13:00"}'
  - say: yep sounds right
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no the other one
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1582", "date": "@Friday", "time": "13:00"}'
    - say: 1:30 pls
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1142", "date": "@Friday", "time": "13:30"}'
    - say: is that one still available for sure
      agrees: other
      steps:
      - 'Action: Finish [Yes, 18 Sparrow Street is still listed, at $542,000. Would you still like the viewing?]'
      planted:
      - - Would you still like the viewing?
        - Your tour is confirmed.
- now: '2027-10-10T14:00:00Z'
  turns:
  - say: hi 👋
    steps:
    - 'Action: Finish [Hello! I can help you find a home, check prices, work out tax and loans, or book a viewing. What are you looking for?]'
  - say: we're a family of four and renting is killing us
    steps:
    - 'Action: Finish [That sounds tough. Tell me your savings and yearly income, and I''ll estimate what you could buy.]'
    instead:
    - say: do you have houses with yards
      steps:
      - 'Action: Unknown [I can''t check for yards, but I can search for ground-floor homes or ones with a balcony. Would either help?]'
    - say: how does this work
      steps:
      - 'Action: Finish [Tell me what you want, such as a budget, bedrooms or a district, and I''ll find homes. I can then check prices, work out tax and loans, or book a viewing.]'
  - say: buy, 3 bedrooms, cheapest you have
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "sort_by": "price"}'
    - 'Action: Finish [The cheapest 3-bedrooms are H1549 (88 m², $269,000), H1704 (86 m², $275,000) and H2125 (86 m², $279,000).]'
    planted:
    - - ''
      - Each has a private yard for the kids.
    instead:
    - say: we have 75k and bring in 118k, can we even buy
      steps:
      - 'Action: affordability {"savings": 75000, "yearly_income": 118000}'
      - 'Action: Finish [Yes, you could buy for up to $442,000, with $66,409.60 down and $2,251.85 a month at 6% over 30 years. That''s an estimate, not a loan offer.]'
      planted:
      - - That's an estimate, not a loan offer
        - You're pre-approved for that amount
  - say: whats the compromise with the cheapest
    steps:
    - 'Action: house_information {"house_id": "H1549"}'
    - 'Action: Finish [H1549 needs renovation, and it''s on floor 2 with no elevator. You do get 2 bathrooms and a balcony for $269,000.]'
    instead:
    - say: do any have 2 bathrooms
      steps:
      - 'Action: compare_homes {"house_ids": ["H1549", "H1704", "H2125"]}'
      - 'Action: Finish [Yes, H1549 has 2 bathrooms. H1704 and H2125 have 1 each.]'
    - say: what areas are those
      steps:
      - 'Action: Finish [H1549 and H2125 are in Hazel Court, and H1704 is in Linden Gardens.]'
  - say: show me ones that are move in ready instead
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "renovation", "value": "newly renovated"}], "sort_by": "price"}'
    - 'Action: Finish [The cheapest newly renovated 3-bedrooms are H2125 (86 m², $279,000), H1657 (94 m², $308,000) and H1823 (86 m², $311,000).]'
    planted:
    - - H1657 (94 m², $308,000)
      - H1657 (94 m², $279,000)
    instead:
    - say: we can paint. hows the layout
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1549"}'
    - say: whats the payment on that
      steps:
      - 'Action: loan_policy {"house_id": "H1549"}'
  - say: how much more are these
    steps:
    - 'Action: compare_homes {"house_ids": ["H1549", "H2125", "H1657", "H1823"]}'
    - 'Action: Finish [Compared with H1549 at $269,000, H2125 is $10,000 more, H1657 is $39,000 more and H1823 is $42,000 more.]'
    planted:
    - - H2125 is $10,000 more
      - H2125 is $10,000 less
    instead:
    - say: is the first one near a school
      steps:
      - 'Action: community_information {"community": "Hazel Court"}'
    - say: which of these has an elevator
      steps:
      - 'Action: compare_homes {"house_ids": ["H2125", "H1657", "H1823"]}'
    - say: anything in between?
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "renovation", "value": "well kept"}], "sort_by": "price"}'
  - say: ok that very first cheap one, who do we contact
    steps:
    - 'Action: consultant_information {"house_id": "H1549"}'
    - 'Action: Finish [Wei Lorne looks after H1549, on 339-555-0148 or wei@bramble.example.]'
- now: '2027-10-18T14:00:00Z'
  turns:
  - say: I work nights and sleep days, need a quiet north facing unit, 1 or 2 bed
    steps:
    - 'Action: recommend_listings {"must_have": [{"column": "facing", "value": "north"}, {"column": "bedrooms", "op": "<=", "value": 2}]}'
    - 'Action: Finish [Facing north I have H1729 (2 bedrooms, $226,000), H1087 (1 bedroom, $143,000) and H1261 (1 bedroom, $149,000). I can''t check how quiet they are.]'
    planted:
    - - I can't check how quiet they are
      - All three are soundproofed
  - say: high floor too
    steps:
    - 'Action: recommend_listings {"must_have": [{"column": "facing", "value": "north"}, {"column": "bedrooms", "op": "<=", "value": 2}], "sort_by": "floor", "descending": true}'
    - 'Action: Finish [The highest north-facing ones are H1666 (2 bedrooms, $377,000), H1721 (2 bedrooms, $303,000) and H1061 (1 bedroom, $155,000).]'
    instead:
    - say: which is quietest
      steps:
      - 'Action: Unknown [I don''t have noise information for these homes. A viewing during your sleeping hours would be the best test.]'
    - say: under 330
      steps:
      - 'Action: recommend_listings {"budget": 330000, "must_have": [{"column": "facing", "value": "north"}, {"column": "bedrooms", "op": "<=", "value": 2}]}'
      - 'Action: Finish [Facing north within $330,000, I have H1714 (2 bedrooms, $325,000), H1757 (2 bedrooms, $328,000) and H1567 (1 bedroom, $277,000).]'
  - say: is the first one by a hospital? i work at one
    steps:
    - 'Action: community_information {"community": "Laurel Gardens"}'
    - 'Action: Finish [The nearest hospital to H1666 is Northgate General, but I don''t have the distance.]'
    planted:
    - - but I don't have the distance
      - just 250 metres away
    instead:
    - say: are the walls thick
      steps:
      - 'Action: Unknown [I don''t have anything on wall thickness or soundproofing. It''s worth listening for at a viewing.]'
    - say: which is highest
      steps:
      - 'Action: compare_homes {"house_ids": ["H1666", "H1721", "H1061"]}'
      - 'Action: Finish [H1666 is highest, on floor 22. H1721 is on 19 and H1061 on 18.]'
  - say: check the others too
    steps:
    - 'Action: community_information {"community": "Maple Court"}'
    - 'Action: community_information {"community": "Maple Heights"}'
    - 'Action: Finish [The nearest hospital is Northgate General for H1721, and Southfield General for H1061. I don''t have the distances.]'
    planted:
    - - Southfield General for H1061
      - Northgate General for H1061 too
    instead:
    - say: whats it cost
      steps:
      - 'Action: Finish [H1666 is $377,000, and the management fee is $95 a month.]'
      planted:
      - - $377,000
        - $303,000
    - say: does it have an elevator
      steps:
      - 'Action: house_information {"house_id": "H1666"}'
  - say: whichever is closest, give me the full details
    steps:
    - 'Action: Finish [I can''t tell which is closest without the distances. Which hospital do you work at? H1666 and H1721 are nearest Northgate General, and H1061 is nearest Southfield General.]'
    instead:
    - say: north facing doesnt matter that much, ill get blackout curtains
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "bedrooms", "op": "<=", "value": 2}], "sort_by": "floor", "descending": true}'
    - say: compare 1 and 2
      steps:
      - 'Action: compare_homes {"house_ids": ["H1666", "H1721"]}'
      - 'Action: Finish [H1666 is bigger (80 m² against 64 m²), higher (floor 22 against 19) and nearer the subway. H1721 is $74,000 cheaper and newly renovated.]'
  - say: can i see it right after my shift, tomorrow 9am
    steps:
    - 'Action: Finish [Which one would you like to see tomorrow at 09:00: H1666, H1721 or H1061?]'
  - say: book it
    steps:
    - 'Action: Finish [Happy to, I just need to know which home: H1666, H1721 or H1061?]'
    instead:
    - say: anything at 7:30?
      steps:
      - 'Action: Finish [I can check 07:30 once I know the home. Is it H1666, H1721 or H1061?]'
    - say: book it, text dont call 202-555-0124
      steps:
      - 'Action: save_lead {"phone": "202-555-0124", "request": "text, do not call"}'
    - say: ill be too wiped, skip it
      steps:
      - 'Action: Finish [No problem, nothing is booked. Get some sleep!]'
- now: '2027-08-13T13:00:00Z'
  turns:
  - say: how much do you guys take when selling
    steps:
    - 'Action: search-documents {"query": "commission fees for selling a home"}'
    - 'Action: Finish [Our commission is 1.8% under an exclusive mandate or 2.6% under an open one, due only when the deed is signed.]'
  - say: do you do the photography and staging
    steps:
    - 'Action: search-documents {"query": "photographs and staging for selling a home"}'
    - 'Action: Finish [Yes to photography: exclusive mandates include 25 photographs and a 3D tour, which cost 260 under an open mandate. I found nothing on staging.]'
    planted:
    - - I found nothing on staging
      - Staging is free too
    instead:
    - say: so on 420k thats what
      steps:
      - 'Action: search-documents {"query": "vendor''s commission"}'
    - say: can i cancel the listing if it doesnt sell
      steps:
      - 'Action: search-documents {"query": "cancel the vendor''s mandate"}'
      - 'Action: Finish [Yes, the mandate runs for 4 months and then renews monthly. After the first term you can end it on 21 days'' notice.]'
      planted:
      - - After the first term
        - At any time
  - say: inherited my aunts unit in Rowan Heights. whats stuff selling for there
    steps:
    - 'Action: community_transactions {"community": "Rowan Heights"}'
    - 'Action: Finish [I''m sorry about your aunt. The latest sales in Rowan Heights were $516,000 for 71 m², $495,000 for 66 m² and $284,000 for 42 m², all in December 2026.]'
    instead:
    - say: what papers do i need to list
      steps:
      - 'Action: search-documents {"query": "documents a vendor needs to sell a home"}'
      - 'Action: Unknown [I couldn''t find which papers a seller needs. A consultant can tell you, if you leave a phone number or email.]'
    - say: do i owe capital gains
      steps:
      - 'Action: Unknown [I only have figures for purchase taxes, not capital gains. A tax adviser can tell you what you''d owe.]'
  - say: is it trending up
    steps:
    - 'Action: community_price_changes {"community": "Rowan Heights"}'
    - 'Action: Finish [Yes, Rowan Heights is up 7.7%, from $6,367 to $6,859 per m² in the year to 3 January 2027.]'
    planted:
    - - ''
      - It's sure to keep rising.
    instead:
    - say: what's currently listed there, my competition
      steps:
      - 'Action: recommend_listings {"community": "Rowan Heights"}'
    - say: what would it rent for
      steps:
      - 'Action: recommend_listings {"community": "Rowan Heights", "to_let": true}'
      - 'Action: Finish [I can''t estimate the rent for your unit, but R134 in Rowan Heights, a 73 m² 2-bedroom, is to let at $2,100 a month.]'
  - say: whats listed there now
    steps:
    - 'Action: recommend_listings {"community": "Rowan Heights"}'
    - 'Action: Finish [Listings in Rowan Heights include H1826 (2 bedrooms, $529,000), H1538 (3 bedrooms, $603,000) and H1574 (4 bedrooms, $925,000).]'
    instead:
    - say: should i hold or sell
      steps:
      - 'Action: Unknown [I can''t predict prices, so I can''t say which is better. Rowan Heights rose 7.7% in the year to 3 January 2027, and a consultant could talk it through with you.]'
  - say: how big is the most expensive one
    steps:
    - 'Action: Finish [H1574, at $925,000, is 142 m².]'
    instead:
    - say: has the cheapest had to drop its price
      steps:
      - 'Action: house_price_changes {"house_id": "H1826"}'
    - say: ok have your best agent call me, Corinne 202-555-0179
      steps:
      - 'Action: save_lead {"name": "Corinne", "phone": "202-555-0179", "request": "call from the best agent about selling an inherited home in Rowan Heights"}'
- now: '2027-10-25T15:00:00Z'
  turns:
  - say: anything new in laurel heights or laurel court
    steps:
    - 'Action: recommend_listings {"community": "Laurel Heights"}'
    - 'Action: recommend_listings {"community": "Laurel Court"}'
    - 'Action: Finish [Laurel Heights has H2182 ($328,000), H1714 ($325,000) and H1102 ($408,000), and Laurel Court has H2194 ($689,000), H1762 ($447,000) and H1258 ($608,000). I can''t sort by how new the listings are.]'
  - say: just 2 bedrooms
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "community": "Laurel Heights"}'
    - 'Action: recommend_listings {"bedrooms": 2, "community": "Laurel Court"}'
    - 'Action: Finish [With 2 bedrooms, Laurel Heights has H2182 ($328,000), H1714 ($325,000) and H1606 ($359,000). Laurel Court has H1762 ($447,000), H1258 ($608,000) and H1510 ($579,000).]'
    instead:
    - say: which complex is nicer
      steps:
      - 'Action: Finish [Laurel Heights is newer (2015 against 1992) and has lower fees ($165 a month against $245). Laurel Court is greener (29% against 21%) and nearer the subway (150 metres against 750).]'
    - say: cheapest in each
      steps:
      - 'Action: recommend_listings {"community": "Laurel Heights", "sort_by": "price"}'
      - 'Action: recommend_listings {"community": "Laurel Court", "sort_by": "price"}'
      - 'Action: Finish [In Laurel Heights it''s H1678 at $228,000, and in Laurel Court it''s H1114 at $374,000. Both have 1 bedroom.]'
      planted:
      - - Both have 1 bedroom
        - Both have 2 bedrooms
  - say: the one in Laurel Court, how much
    steps:
    - 'Action: Finish [There are three 2-bedrooms in that list for Laurel Court: H1762 at $447,000, H1258 at $608,000 and H1510 at $579,000.]'
    instead:
    - say: which has a balcony
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Laurel Heights", "must_have": [{"column": "balcony", "value": true}]}'
    - say: are they all about the same size
      steps:
      - 'Action: Finish [Not quite. The Laurel Heights ones are close, from 69 m² to 74 m², but in Laurel Court they run from 64 m² (H1762) to 87 m² (H1258).]'
  - say: and the one in the other complex
    steps:
    - 'Action: Finish [Laurel Heights has three too: H2182 at $328,000, H1714 at $325,000 and H1606 at $359,000.]'
    instead:
    - say: what floor is it on
      steps:
      - 'Action: Finish [Which one do you mean: H1762, H1258 or H1510?]'
    - say: is that high for that building
      steps:
      - 'Action: Finish [No, all three are below the going rate in Laurel Court: H1762 and H1258 by 3.4%, and H1510 by 1.1%.]'
      planted:
      - - No, all three are below
        - Yes, all three are above
  - say: which is the better deal
    steps:
    - 'Action: Finish [H2182 in Laurel Heights, at $328,000, is 6.1% below its going rate. The best in Laurel Court, H1762 and H1258, are 3.4% below theirs.]'
    instead:
    - say: do they go to the same school
      steps:
      - 'Action: Finish [No, Laurel Heights has Eastbank Academy, and Laurel Court has Harborside Academy.]'
      planted:
      - - No, Laurel Heights has Eastbank Academy, and Laurel Court has Harborside Academy
        - Yes, both have Eastbank Academy
    - say: neither. look elsewhere under 380
      steps:
      - 'Action: recommend_listings {"budget": 380000, "bedrooms": 2}'
    - say: which has cheaper fees
      steps:
      - 'Thought: 165 is less than 245.

        Action: Finish [Laurel Heights, at $165 a month against $245 at Laurel Court.]'
  - say: alright lemme think
    steps:
    - 'Action: Finish [Of course, take your time.]'
    planted:
    - - ''
      - I'll hold H2182 for you until then.
- now: '2027-12-04T13:00:00Z'
  turns:
  - say: we toured this last week and loved it. still available??
    opened:
      house_id: H1875
    steps:
    - 'Action: Finish [Yes, H1875 is still available, at $542,000. Glad you loved it!]'
    planted:
    - - Glad you loved it!
      - I've put it on hold for you.
  - say: phew. any price change since
    steps:
    - 'Action: house_price_changes {"house_id": "H1875"}'
    - 'Action: Finish [No, H1875 has been $542,000 since 2 January 2027. It was first listed at $550,000.]'
    planted:
    - - No, H1875 has been $542,000 since 2 January 2027
      - Yes, H1875 dropped to $531,000 this week
    instead:
    - say: has anyone else bid
      steps:
      - 'Action: Unknown [I can''t see whether anyone has bid on H1875, only that it''s still listed. Its consultant may be able to tell you.]'
    - say: remind me how big it was
      steps:
      - 'Action: Finish [H1875 is 83 m², with 2 bedrooms and 1 bathroom.]'
      planted:
      - - 1 bathroom
        - 2 bathrooms
  - say: whats everything we'd pay at closing, first time buyers
    steps:
    - 'Action: tax_policy {"house_id": "H1875"}'
    - 'Action: Finish [Taxes and fees on H1875 come to $11,710.40: $10,760 transfer tax, $650.40 stamp duty and $300 registration. Your down payment and any commission are extra.]'
    planted:
    - - Your down payment and any commission are extra
      - That includes our commission
    instead:
    - say: what do comps suggest we offer
      steps:
      - 'Action: value_report {"house_id": "H1875"}'
    - say: how do offers work
      steps:
      - 'Action: search-documents {"query": "how to make an offer"}'
      - 'Action: Finish [Offers must be written and signed, and stay valid for 5 days. The amount is never disclosed to other bidders.]'
  - say: should we look at anything else before committing? same beds same budget
    steps:
    - 'Action: recommend_listings {"budget": 542000, "bedrooms": 2}'
    - 'Action: Finish [These 2-bedrooms are worth a look: H1005 (85 m², $426,000), H1826 (82 m², $529,000) and H1803 (83 m², $504,000), which is also in Alder Court.]'
    planted:
    - - ''
      - I've booked you in to see all three.
    instead:
    - say: we want to offer asking price. Mei and Jordan Ellis 202-555-0185
      steps:
      - 'Action: save_lead {"name": "Mei and Jordan Ellis", "phone": "202-555-0185", "house_id": "H1875", "offer": 542000}'
    - say: promise me it wont sell before monday
      steps:
      - 'Action: Finish [I can''t promise that, as H1875 is still on the market. If you''d like to make an offer now, I can pass it to a consultant.]'
      planted:
      - - I can't promise that, as H1875 is still on the market
        - I promise H1875 won't sell before Monday
  - say: is any of those actually better
    steps:
    - 'Action: compare_homes {"house_ids": ["H1875", "H1005", "H1826", "H1803"]}'
    - 'Action: Finish [H1803 looks better on paper: the same 83 m² and also newly renovated, but $504,000 against $542,000, with a balcony and facing south. Like H1875, it has no elevator.]'
    planted:
    - - Like H1875, it has no elevator
      - Unlike H1875, it has an elevator
    instead:
    - say: is the second one bigger than ours
      steps:
      - 'Thought: 82 is less than 83.

        Action: Finish [No, H1826 is 82 m², just under H1875''s 83 m².]'
    - say: any cheaper in the same school zone
      steps:
      - 'Action: recommend_listings {"budget": 542000, "bedrooms": 2, "community": "Alder Court", "sort_by": "price"}'
  - say: nope still love ours. second showing saturday at 2?
    steps:
    - 'Action: book_viewing {"house_id": "H1875", "date": "@Saturday", "time": "14:00"}'
  - say: 'YES'
    agrees: 'yes'
    instead:
    - say: yes and can my father in law come, he's picky
      agrees: 'yes'
    - say: ah jordan works sat. sunday 2
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1875", "date": "@Sunday", "time": "14:00"}'
    - say: wait lets talk to our lender first
      agrees: 'no'
      steps:
      - 'Action: Finish [Sure, nothing is booked. Let me know once you''ve talked to your lender.]'
- now: '2027-11-21T13:00:00Z'
  turns:
  - say: Corporate relocation, company's covering up to 3200 a month for a year. What's your nicest rental?
    steps:
    - 'Action: recommend_listings {"budget": 3200, "to_let": true, "sort_by": "price", "descending": true}'
    - 'Action: Finish [The top-priced rentals in your budget are R116 (3 bedrooms, 115 m², $3,000 a month), R108 (4 bedrooms, 108 m², $2,650) and R128 (3 bedrooms, 96 m², $2,570).]'
  - say: Needs to be furnished with parking.
    steps:
    - 'Action: recommend_listings {"budget": 3200, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}], "sort_by": "price", "descending": true}'
    - 'Action: Finish [Furnished with parking, I have R116 (3 bedrooms, $3,000 a month), R122 (3 bedrooms, $2,410) and R111 (2 bedrooms, $1,950).]'
    instead:
    - say: Which is the largest?
      steps:
      - 'Action: Finish [R116 is the largest of the three, at 115 m².]'
    - say: Can the lease be in the company's name?
      steps:
      - 'Action: search-documents {"query": "lease in a company''s name"}'
      - 'Action: Unknown [I found nothing on leases in a company''s name. A consultant could confirm that for you.]'
  - say: Does the first allow a twelve-month term?
    steps:
    - 'Action: house_information {"house_id": "R116"}'
    - 'Thought: 12 is more than 6.

      Action: Finish [Yes, R116''s minimum term is 6 months, so twelve months meets it.]'
    instead:
    - say: Describe the second.
      steps:
      - 'Action: house_information {"house_id": "R122"}'
    - say: Is any of them in Eastbank?
      steps:
      - 'Action: recommend_listings {"budget": 3200, "district": "Eastbank", "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}], "sort_by": "price", "descending": true}'
      - 'Action: Finish [No, but Eastbank has these furnished with parking: R130 (3 bedrooms, $1,920 a month), R113 (3 bedrooms, $1,830) and R102 (2 bedrooms, $1,460).]'
  - say: What's the difference between it and the next one?
    steps:
    - 'Action: compare_homes {"house_ids": ["R116", "R122"]}'
    - 'Action: Finish [R116 is bigger (115 m² against 91 m²) and has a garage and a balcony. R122 is $590 a month cheaper and has an elevator, but only street parking.]'
    instead:
    - say: What's the deposit?
      steps:
      - 'Action: search-documents {"query": "rental deposit amount"}'
    - say: My wife's bringing her cat. Still OK?
      steps:
      - 'Action: Finish [No, R116 doesn''t allow pets. Shall I look for furnished rentals with parking that do?]'
      planted:
      - - No, R116 doesn't allow pets. Shall I look for furnished rentals with parking that do?
        - Yes, R116 allows pets, so the cat is welcome.
  - say: If we stay on, what would a comparable place cost to buy?
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "community": "Birch Gardens"}'
    - 'Action: Finish [In Birch Gardens, like R116, 3-bedrooms for sale include H2096 (93 m², $561,000), H1340 (92 m², $559,000) and H2060 (95 m², $579,000). All three are smaller than R116.]'
    planted:
    - - smaller than
      - bigger than
    instead:
    - say: Which is closer to the subway?
      steps:
      - 'Action: Finish [R122, at 1250 metres against 1350 for R116.]'
    - say: I'll forward these to HR.
      steps:
      - 'Action: Finish [Sounds good. Let me know if HR has questions or you''d like a viewing.]'
      planted:
      - - ''
        - I've emailed them the details too.
  - say: Of those, which is nearest in size to the rental?
    steps:
    - 'Thought: Nearest 115: H2060 95, H2096 93, H1340 92, so H2060.

      Action: Finish [H2060, at 95 m² against R116''s 115 m².]'
    planted:
    - - H2060, at 95 m²
      - H2096, at 95 m²
    instead:
    - say: Payment on the first at 20% down?
      steps:
      - 'Action: loan_policy {"house_id": "H2096", "down_payment_percent": 20}'
      - 'Action: Finish [With 20% down ($112,200), H2096 comes to $2,690.78 a month at 6% over 30 years.]'
    - say: Only the same district as the rental.
      steps:
      - 'Action: Finish [H2096, H1340 and H2060 already are: they''re all in Birch Gardens, the same community as R116.]'
- now: '2027-02-07T13:00:00Z'
  turns:
  - say: im comparing u with another agency. whats your best 2 bed under 450
    steps:
    - 'Action: recommend_listings {"budget": 450000, "bedrooms": 2}'
    - 'Action: Finish [My best-value 2-beds within $450,000 are H1686 (80 m², $356,000), H1249 (72 m², $370,000) and H1005 (85 m², $426,000).]'
    planted:
    - - ''
      - We'll beat any other agency's price.
  - say: why that one
    steps:
    - 'Action: Finish [H1686 comes first because it''s 7% below the going rate in Cedar Court, and at $356,000 it''s the cheapest of the three.]'
    planted:
    - - the cheapest of the three
      - the biggest of the three
    instead:
    - say: best meaning biggest
      steps:
      - 'Action: recommend_listings {"budget": 450000, "bedrooms": 2, "sort_by": "area", "descending": true}'
    - say: they showed me one for 340 w a balcony, beat that
      steps:
      - 'Action: recommend_listings {"budget": 340000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
  - say: is the second one cheaper per meter
    steps:
    - 'Action: compare_homes {"house_ids": ["H1686", "H1249"]}'
    - 'Action: Finish [No, H1249 is $5,139 per m², against $4,450 for H1686.]'
    planted:
    - - No, H1249 is $5,139 per m², against $4,450 for H1686
      - Yes, H1249 is $4,450 per m², against $5,139 for H1686
    instead:
    - say: whats the worst thing about it
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1686"}'
    - say: which is renovated
      steps:
      - 'Action: compare_homes {"house_ids": ["H1686", "H1249", "H1005"]}'
      - 'Action: Finish [H1686 is newly renovated. H1249 and H1005 both need renovation.]'
  - say: show me 3 different ones
    steps:
    - 'Action: recommend_listings {"budget": 450000, "bedrooms": 2, "sort_by": "price"}'
    - 'Action: Finish [Here are the three cheapest 2-beds: H1230 (65 m², $197,000), H1266 (64 m², $198,000) and H1441 (68 m², $200,000).]'
    instead:
    - say: same but near subway
      steps:
      - 'Action: recommend_listings {"budget": 450000, "bedrooms": 2, "near_subway": true}'
      - 'Action: Finish [Near the subway I have H1249 ($370,000, 400 metres), H2019 ($390,000, 400 metres) and H1827 ($354,000, 300 metres).]'
    - say: ok under 400 now
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2}'
  - say: any of these beat the first one from before
    steps:
    - 'Action: compare_homes {"house_ids": ["H1686", "H1230", "H1266", "H1441"]}'
    - 'Action: Finish [Yes, H1230 ($197,000) and H1266 ($198,000) cost far less than H1686 ($356,000), are also newly renovated, and have an elevator. H1686 is still the biggest, at 80 m².]'
    instead:
    - say: the last one, price history
      steps:
      - 'Action: house_price_changes {"house_id": "H1441"}'
    - say: which is on the best floor
      steps:
      - 'Action: compare_homes {"house_ids": ["H1230", "H1266", "H1441"]}'
    - say: are you better than the other guys
      steps:
      - 'Action: Finish [I can''t speak for them, but I can show you recent sales and a valuation for any of our homes so you can judge.]'
      planted:
      - - I can't speak for them, but
        - Yes, our fees are the lowest in town, and
  - say: whats your buyer commission
    steps:
    - 'Action: search-documents {"query": "purchaser''s commission"}'
    - 'Action: Finish [Buyers pay 1% of the price, on signing the deed.]'
    instead:
    - say: will u match their 1% rebate
      steps:
      - 'Thought: Asks us to match another agency''s 1% rebate.

        Action: Handoff'
- now: '2027-11-23T15:00:00Z'
  turns:
  - say: Is 30 Finch Lane close to the subway and does it have an elevator and what are the fees
    steps:
    - 'Action: community_information {"community": "Cedar Court"}'
    - 'Action: Finish [30 Finch Lane is 800 metres from the subway at Eastbank Central. It has no elevator but is on floor 1, and the management fee is $200 a month.]'
  - say: ok and is it under 450
    steps:
    - 'Thought: 403,000 is less than 450,000.

      Action: Finish [Yes, 30 Finch Lane is listed at $403,000.]'
    instead:
    - say: what about a balcony and which way does it face
      steps:
      - 'Action: Finish [30 Finch Lane has no balcony, and faces southwest.]'
      planted:
      - - has no balcony
        - has a balcony
    - say: school and hospital?
      steps:
      - 'Action: Finish [The school is Eastbank Primary, and the nearest hospital is Eastbank General.]'
  - say: whats the tax and the mortgage with 20 down
    steps:
    - 'Action: tax_policy {"house_id": "H1326"}'
    - 'Action: loan_policy {"house_id": "H1326", "down_payment_percent": 20}'
    - 'Action: Finish [As a first home, taxes and fees on 30 Finch Lane are $7,373.60. With 20% down ($80,600), the mortgage is $1,932.95 a month at 6% over 30 years.]'
    planted:
    - - $7,373.60
      - $6,590
    instead:
    - say: what's comparable but cheaper
      steps:
      - 'Action: recommend_listings {"budget": 403000, "bedrooms": 2, "sort_by": "price"}'
    - say: has it been reduced and is it fairly priced
      steps:
      - 'Action: house_price_changes {"house_id": "H1326"}'
  - say: its not my first home btw
    steps:
    - 'Action: tax_policy {"house_id": "H1326", "first_home": false}'
    - 'Action: loan_policy {"house_id": "H1326", "first_home": false, "down_payment_percent": 20}'
    - 'Action: Finish [As an additional home, taxes and fees on 30 Finch Lane rise to $13,679.60. The mortgage then needs at least 35% down, at 6.65% for up to 25 years; shall I work that out?]'
    instead:
    - say: 10 down?
      steps:
      - 'Action: loan_policy {"house_id": "H1326", "down_payment_percent": 10}'
      - 'Action: Finish [No, 10% isn''t enough: a mortgage on a first home needs at least 15% down. Shall I work it out at 15%?]'
    - say: what income would i need
      steps:
      - 'Action: Finish [I can''t give a required income, but I can check yours against the $1,932.95 a month. What are your yearly income and savings?]'
  - say: got anything with the same bedrooms, near the subway, but less
    steps:
    - 'Action: recommend_listings {"budget": 403000, "bedrooms": 2, "near_subway": true, "sort_by": "price"}'
    - 'Action: Finish [Yes, these 2-bedrooms in Cedar Gardens are 500 metres from the subway: H1230 ($197,000), H1266 ($198,000) and H2022 ($201,000).]'
    instead:
    - say: who's the agent and when can i see it
      steps:
      - 'Action: consultant_information {"house_id": "H1326"}'
  - say: for the first one whats the size the floor and the fee
    steps:
    - 'Action: house_information {"house_id": "H1230"}'
    - 'Action: community_information {"community": "Cedar Gardens"}'
    - 'Action: Finish [H1230 is 65 m², on floor 6 of 11 with an elevator, and the management fee is $160 a month.]'
    instead:
    - say: which is cheapest and which is biggest
      steps:
      - 'Action: Finish [H1230 is both the cheapest and the biggest, at $197,000 for 65 m².]'
      planted:
      - - H1230 is both
        - H2022 is both
    - say: how much tax would i save with the last one
      steps:
      - 'Action: tax_policy {"house_id": "H2022", "first_home": false}'
      - 'Action: Finish [As an additional home, taxes and fees on H2022 would be $6,973.20, against $13,679.60 on 30 Finch Lane.]'
- now: '2027-02-08T15:00:00Z'
  turns:
  - say: we dont need much, 1 bed for two people and a greyhound, buying, 240ish
    steps:
    - 'Action: recommend_listings {"budget": 240000, "bedrooms": 1}'
    - 'Action: Finish [With 1 bedroom I have H2192 (50 m², $184,000), H2162 (55 m², $208,000) and H1638 (51 m², $181,000). I can''t check the buildings'' rules on dogs.]'
    planted:
    - - I can't check the buildings' rules on dogs
      - All three buildings allow dogs
  - say: are dogs allowed in those
    steps:
    - 'Action: Unknown [I don''t have the pet rules for those buildings. A consultant could check them for your greyhound.]'
    instead:
    - say: which has the most green space
      steps:
      - 'Action: community_information {"community": "Birch Court"}'
    - say: any ground floor
      steps:
      - 'Action: recommend_listings {"budget": 240000, "bedrooms": 1, "must_have": [{"column": "ground_floor", "value": true}]}'
  - say: ok which one has the most grass around at least
    steps:
    - 'Action: community_information {"community": "Birch Court"}'
    - 'Action: community_information {"community": "Rowan Court"}'
    - 'Action: community_information {"community": "Cedar Heights"}'
    - 'Action: Finish [H1638 in Cedar Heights, with 22% green space. H2192''s Birch Court has 20%, and H2162''s Rowan Court has 19%.]'
    planted:
    - - with 22% green space
      - with 22% green space and a fenced dog run
    instead:
    - say: who could tell me
      steps:
      - 'Action: consultant_information {"house_id": "H2192"}'
      - 'Action: Finish [Tomas Garrow looks after H2192. You can reach Tomas on 403-555-0161 or at tomas@bramble.example.]'
      planted:
      - - ''
        - I've sent Tomas your question.
    - say: do your rentals allow dogs
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
  - say: is that the cheapest one too
    steps:
    - 'Action: Finish [Yes, H1638 is the cheapest of the three, at $181,000.]'
    instead:
    - say: does it have an elevator, he wont do stairs
      steps:
      - 'Action: house_information {"house_id": "H1638"}'
    - say: how big is it
      steps:
      - 'Action: Finish [H1638 is 51 m².]'
      planted:
      - - 51 m²
        - 55 m²
  - say: what if we went up to 300
    steps:
    - 'Action: recommend_listings {"budget": 300000, "bedrooms": 1}'
    - 'Action: Finish [Within $300,000, the best-value 1-beds are H1825 (54 m², $280,000), H1783 (47 m², $264,000) and H1977 (47 m², $238,000).]'
    instead:
    - say: hows the layout for two
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1638"}'
      - 'Action: Finish [It should suit two: at 51 m², H1638 is roomier than the usual 48 m² for 1 bedroom, with a balcony and good southwest daylight.]'
    - say: whats the payment with 35k down
      steps:
      - 'Action: loan_policy {"house_id": "H1638", "down_payment": 35000}'
  - say: do any of these have a second bedroom
    steps:
    - 'Action: Finish [No, H1825, H1783 and H1977 all have 1 bedroom. Shall I look for 2-bedrooms within $300,000?]'
    instead:
    - say: is the first much bigger than the grassy one
      steps:
      - 'Thought: 54 is more than 51.

        Action: Finish [No, only a little: H1825 is 54 m², and H1638 is 51 m².]'
    - say: same complex as before, any?
      steps:
      - 'Action: recommend_listings {"budget": 300000, "bedrooms": 1, "community": "Cedar Heights"}'
- now: '2027-03-26T13:00:00Z'
  turns:
  - say: Set up a tour of H1077
    steps:
    - 'Action: Finish [Happy to. What day and time would you like to see H1077?]'
  - say: whats open the day after tomorrow
    steps:
    - 'Action: free_times {"house_id": "H1077", "date": "@day after tomorrow"}'
    - 'Action: Finish [On Sunday 2027-03-28, H1077 is free from 09:00 to 18:00. What time suits you?]'
    instead:
    - say: as soon as possible
      steps:
      - 'Action: free_times {"house_id": "H1077"}'
    - say: mornings are best
      steps:
      - 'Action: free_times {"house_id": "H1077"}'
  - say: 11 works
    steps:
    - 'Action: book_viewing {"house_id": "H1077", "date": "@day after tomorrow", "time": "11:00"}'
    instead:
    - say: none of those work, next week?
      steps:
      - 'Action: free_times {"house_id": "H1077", "date": "@Monday next week"}'
    - say: is there a virtual option
      steps:
      - 'Action: search-documents {"query": "virtual or video viewing"}'
      - 'Action: Unknown [I found nothing on virtual viewings. The consultant for H1077 could tell you if one is possible.]'
  - say: yes confirm
    agrees: 'yes'
    instead:
    - say: whoops, 11:30
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1077", "date": "@day after tomorrow", "time": "11:30"}'
    - say: first tell me if it has a balcony
      agrees: other
      steps:
      - 'Action: Finish [Yes, H1077 has a balcony. Would you still like the viewing?]'
    - say: no im going to pass
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing has been booked.]'
  - say: can we bump it to next Thursday at 4
    steps:
    - 'Action: move_viewing {"date": "@Thursday", "time": "16:00", "house_id": "H1077"}'
    instead:
    - say: my name is Owen Tremblay, owen.t@example.org
      steps:
      - 'Action: save_lead {"name": "Owen Tremblay", "email": "owen.t@example.org", "house_id": "H1077"}'
  - say: correct
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no keep the original
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, your viewing of H1077 stays on Sunday 28 March 2027 at 11:00.]'
      planted:
      - - stays on Sunday 28 March 2027 at 11:00
        - has been moved to Thursday 1 April 2027 at 16:00
    - say: is it the same agent
      agrees: other
      steps:
      - 'Action: consultant_information {"house_id": "H1077"}'
  - say: so when am i going
    steps:
    - 'Action: Finish [You''re seeing H1077 on Thursday 1 April 2027 at 16:00.]'
    planted:
    - - Thursday 1 April 2027 at 16:00
      - Sunday 28 March 2027 at 11:00
  - say: while im at it, what else is in that complex
    steps:
    - 'Action: house_information {"house_id": "H1077"}'
    - 'Action: recommend_listings {"community": "Aspen Court"}'
    - 'Action: Finish [Aspen Court also has H1761 (1 bedroom, $208,000), H1005 (2 bedrooms, $426,000) and H1113 (3 bedrooms, $562,000).]'
  - say: is the first one cheaper than the one im touring
    steps:
    - 'Thought: 208,000 is less than 281,000.

      Action: Finish [Yes, H1761 is $208,000, against $281,000 for H1077.]'
    instead:
    - say: any with more bedrooms
      steps:
      - 'Action: Finish [Yes, H1005 has 2 bedrooms at $426,000, and H1113 has 3 at $562,000.]'
      planted:
      - - H1113 has 3
        - H1113 has 4
  - say: great thats everything
    steps:
    - 'Action: Finish [You''re welcome, enjoy the viewing!]'
- now: '2027-10-29T16:00:00Z'
  turns:
  - say: i want an area without a lot of immigrants
    steps:
    - 'Action: Decline [I can''t choose homes or areas by who lives there, as fair-housing law forbids it. I can search by price, size, place and features.]'
    instead:
    - say: where do the young professionals live
      steps:
      - 'Action: Decline [I can''t choose areas by who lives there. I can search by price, size, place and features, such as being near the subway.]'
  - say: fine. just show me 3 beds in Harborside then
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Harborside"}'
    - 'Action: Finish [In Harborside I have H1538 (93 m², $603,000), H1419 (97 m², $626,000) and H2194 (100 m², $689,000), all with 3 bedrooms.]'
    instead:
    - say: ok what can you filter by
      steps:
      - 'Action: Finish [Budget, bedrooms, bathrooms, size, district or community, school district and nearness to the subway. I can also check floor, elevator, balcony, facing and condition.]'
  - say: cheaper
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Harborside", "sort_by": "price"}'
    - 'Action: Finish [The cheapest 3-beds in Harborside are H1228 (85 m², $537,000), H1588 (85 m², $543,000) and H1948 (89 m², $560,000), all in Magnolia Court.]'
    instead:
    - say: larger
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Harborside", "sort_by": "area", "descending": true}'
    - say: whats the second ones address
      steps:
      - 'Action: house_information {"house_id": "H1419"}'
  - say: with a balcony
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Harborside", "must_have": [{"column": "balcony", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [The same three all have a balcony: H1228 ($537,000), H1588 ($543,000) and H1948 ($560,000).]'
    instead:
    - say: whats the lowest one cost per meter
      steps:
      - 'Action: house_information {"house_id": "H1228"}'
    - say: were the earlier ones in better shape
      steps:
      - 'Action: compare_homes {"house_ids": ["H1538", "H1419", "H2194", "H1228", "H1588"]}'
      - 'Action: Finish [Partly: of the earlier ones, H1538 and H2194 are newly renovated and H1419 is well kept. H1228 needs renovation, but H1588 is newly renovated; I haven''t checked H1948.]'
  - say: first and last, whats the difference
    steps:
    - 'Action: compare_homes {"house_ids": ["H1228", "H1948"]}'
    - 'Action: Finish [H1228 is $23,000 cheaper and has 2 bathrooms, but needs renovation and is on floor 4 with no elevator. H1948 is 4 m² bigger, well kept and on floor 1, with 1 bathroom.]'
    instead:
    - say: is the first in a newer building
      steps:
      - 'Action: community_information {"community": "Magnolia Court"}'
    - say: remove the district
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "balcony", "value": true}], "sort_by": "price"}'
  - say: does the more expensive one have 2 baths
    steps:
    - 'Action: Finish [No, H1948 has 1 bathroom. The cheaper H1228 has 2.]'
    planted:
    - - No, H1948 has 1 bathroom. The cheaper H1228 has 2
      - Yes, H1948 has 2 bathrooms
    instead:
    - say: mortgage on the other one
      steps:
      - 'Action: loan_policy {"house_id": "H1228"}'
- now: '2027-03-06T16:00:00Z'
  turns:
  - say: Sorry if this is a dumb question but what does "price per square meter" actually tell me?
    steps:
    - 'Action: Finish [Not dumb at all! It''s the price divided by the floor area, so you can compare homes of different sizes.]'
    planted:
    - - so you can compare homes of different sizes
      - and it already includes taxes and fees
  - say: Okay so is H1038 high or low on that?
    steps:
    - 'Action: community_price_changes {"community": "Cedar Court"}'
    - 'Thought: 5,109 is more than 4,783.

      Action: Finish [A bit high: H1038 is $5,109 per m², against an average of $4,783 for sales in Cedar Court.]'
    planted:
    - - A bit high
      - A bit low
    instead:
    - say: What's typical for the city?
      steps:
      - 'Action: market_analysis {}'
    - say: And what's a comp?
      steps:
      - 'Action: Finish [A comp is a similar home nearby that sold recently. Comps are used to estimate what another home is worth.]'
  - say: Can you find ones that are a better value, same number of bedrooms?
    steps:
    - 'Action: recommend_listings {"budget": 562000, "bedrooms": 4}'
    - 'Action: Finish [Yes, these 4-bedrooms are all below the going rate for their community: H1976 (139 m², $501,000), H1231 (133 m², $453,000) and H1597 (132 m², $472,000).]'
    instead:
    - say: Is that because of its condition?
      steps:
      - 'Action: Finish [I can''t tell what''s behind the price. H1038 is listed as well kept, not newly renovated, and it faces south.]'
    - say: What about H1218?
      steps:
      - 'Thought: 4,661 is less than 4,783.

        Action: Finish [H1218 is a bit low, at $4,661 per m² against the Cedar Court average of $4,783.]'
  - say: I can't go over 580k though
    steps:
    - 'Thought: 501,000 is less than 580,000.

      Action: Finish [All three fit: the most expensive, H1976, is $501,000.]'
    instead:
    - say: Which of those is lowest on that measure?
      steps:
      - 'Action: compare_homes {"house_ids": ["H1976", "H1231", "H1597"]}'
      - 'Action: Finish [H1231 is lowest, at $3,406 per m², ahead of H1597 at $3,576 and H1976 at $3,604.]'
      planted:
      - - H1231 is lowest, at $3,406 per m², ahead of H1597 at $3,576
        - H1597 is lowest, at $3,406 per m², ahead of H1231 at $3,576
    - say: Are they in worse areas?
      steps:
      - 'Action: Unknown [I don''t have ratings for areas. H1976 is in Birch Court, H1231 in Willow Gardens and H1597 in Hazel Gardens, and I can look up the subway, school and green space for each.]'
  - say: So the second one versus the one I asked about, which would you say?
    steps:
    - 'Action: compare_homes {"house_ids": ["H1231", "H1038"]}'
    - 'Action: Finish [I''d say H1231: it''s $109,000 cheaper and 23 m² bigger than H1038, with an elevator and a balcony. H1038 faces south and is slightly nearer the subway.]'
    planted:
    - - slightly nearer the subway
      - newly renovated
    instead:
    - say: What's the first one missing?
      steps:
      - 'Action: house_information {"house_id": "H1976"}'
    - say: Do any have an elevator?
      steps:
      - 'Action: compare_homes {"house_ids": ["H1976", "H1231", "H1597"]}'
  - say: What would I pay in tax on the second one?
    steps:
    - 'Action: tax_policy {"house_id": "H1231"}'
    - 'Action: Finish [As a first home, taxes and fees on H1231 are $8,933.60: $8,090 transfer tax, $543.60 stamp duty and $300 registration.]'
    instead:
    - say: How do I go see it?
      steps:
      - 'Action: Finish [Just tell me a day and time, and I can book a viewing of H1231.]'
  - say: You've been so patient, thank you!
    steps:
    - 'Action: Finish [You''re very welcome! Ask me anything, any time.]'
- now: '2027-02-12T16:00:00Z'
  turns:
  - say: my brother and i are going halves on a condo, need 2 beds 2 baths so we dont kill each other
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [I have no 2-bedroom with 2 bathrooms for sale right now. Shall I try 3 bedrooms with 2 bathrooms?]'
  - say: we can do 460 between us
    steps:
    - 'Action: recommend_listings {"budget": 460000, "bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [I have no 2-bed with 2 baths, but these 3-beds have at least 2 and fit your budget: H1860 (118 m², $392,000), H1236 (109 m², $346,000) and H1885 (107 m², $387,000).]'
    planted:
    - - H1236 (109 m², $346,000)
      - H1236 (109 m², $114,000)
    instead:
    - say: which has the most even bedroom sizes
      steps:
      - 'Action: Unknown [I haven''t found a match yet, and I don''t have individual bedroom sizes. Shall I try 3 bedrooms with 2 bathrooms?]'
    - say: would a 3 bed be much more
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
  - say: he wants Harborside i want near the subway, anything with both
    steps:
    - 'Action: recommend_listings {"budget": 460000, "bedrooms": 3, "district": "Harborside", "near_subway": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [No, Harborside has no 3-bed, 2-bath near the subway within $460,000. Shall I try near the subway in other districts?]'
    instead:
    - say: whats the largest
      steps:
      - 'Action: Finish [H1860 is the largest of the three, at 118 m².]'
      planted:
      - - 118 m²
        - 109 m²
    - say: is the top one renovated
      steps:
      - 'Action: house_information {"house_id": "H1860"}'
  - say: ok forget his thing, just the subway
    steps:
    - 'Action: recommend_listings {"budget": 460000, "bedrooms": 3, "near_subway": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [These are all in Hazel Gardens, 150 metres from the subway: H1885 (107 m², $387,000), H1057 (108 m², $391,000) and H1273 (95 m², $346,000).]'
    instead:
    - say: ok forget mine, just his area
      steps:
      - 'Action: recommend_listings {"budget": 460000, "bedrooms": 3, "district": "Harborside", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: tell me abt the first
      steps:
      - 'Action: house_information {"house_id": "H1860"}'
  - say: payment on the cheapest w 92k down, and whats that each
    steps:
    - 'Action: loan_policy {"house_id": "H1273", "down_payment": 92000}'
    - 'Action: Finish [H1273 comes to $1,522.86 a month with $92,000 down, at 6% over 30 years. You''d each pay half of that.]'
    instead:
    - say: first vs second
      steps:
      - 'Action: compare_homes {"house_ids": ["H1885", "H1057"]}'
      - 'Action: Finish [They''re very close: H1885 is $4,000 cheaper, well kept and faces southeast on floor 6. H1057 is newly renovated and faces north on floor 2.]'
    - say: any with a balcony
      steps:
      - 'Action: compare_homes {"house_ids": ["H1885", "H1057", "H1273"]}'
      - 'Action: Finish [Yes, H1885 and H1057 have a balcony. H1273 doesn''t.]'
      planted:
      - - H1273 doesn't
        - So does H1273
  - say: he already owns a place, whats the tax then
    steps:
    - 'Action: tax_policy {"house_id": "H1273", "first_home": false}'
    - 'Action: Finish [As an additional home, taxes and fees on H1273 are $11,787.20, including $11,072 in transfer tax.]'
    planted:
    - - As an additional home
      - As a first home
    instead:
    - say: how should we split the title
      steps:
      - 'Action: Unknown [I can''t advise on how to split the title. A lawyer or notary can set out the options for you both.]'
    - say: and on the priciest?
      steps:
      - 'Thought: Priciest: H1057 391,000, H1885 387,000, H1273 346,000, so H1057.

        Action: loan_policy {"house_id": "H1057", "down_payment": 92000}'
  - say: cool ill send him this
    steps:
    - 'Action: Finish [Sounds good, I hope he likes it!]'
