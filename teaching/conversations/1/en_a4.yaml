pack: real_estate
world: 985358
conversations:
- now: '2027-11-22T15:00:00Z'
  turns:
  - say: Getting divorced, need a 2 bedroom so my daughter has her own room on weekends. 375 is my ceiling
    steps:
    - 'Action: recommend_listings {"budget": 375000, "bedrooms": 2}'
    - 'Action: Finish [I''m sorry you''re going through that. With 2 bedrooms within $375,000, I have H1663 (82 m²) at $295,000, H2088 (69 m²) at $326,000 and H1159 (85 m²) at $314,000.]'
  - say: something that doesnt need work, i dont have the energy
    steps:
    - 'Action: recommend_listings {"budget": 375000, "bedrooms": 2, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
    - 'Action: Finish [These 2-bedrooms are all newly renovated: H1513 (83 m²) at $292,000, H1007 (69 m²) at $302,000 and H1066 (68 m²) at $348,000.]'
    planted:
    - - ''
      - Each comes with a five-year warranty.
    instead:
    - say: which is closest to a park
      steps:
      - 'Action: Unknown [I don''t have distances to parks for these homes. I can look up how much green space each community has, if that helps.]'
    - say: maybe i should rent for a year, whats available
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true}'
  - say: whats the first one near
    steps:
    - 'Action: community_information {"community": "Hazel Court"}'
    - 'Action: Finish [H1513 is in Southfield, 1,500 metres from the subway at Southfield Market. Its school is Southfield Academy, and the nearest hospital is Southfield General.]'
    instead:
    - say: of those which is least
      steps:
      - 'Action: Finish [H1513 costs the least, at $292,000, and it''s also the biggest.]'
    - say: is the second bedroom decent in the first one
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1513"}'
  - say: and the one after it
    steps:
    - 'Action: community_information {"community": "Juniper Court"}'
    - 'Action: Finish [H1007 is in Northgate, 250 metres from the subway at Northgate Central. Its school is Northgate Primary, and the nearest hospital is Northgate General.]'
    planted:
    - - 250 metres
      - 1,500 metres
    instead:
    - say: does it have an elevator
      steps:
      - 'Action: house_information {"house_id": "H1513"}'
    - say: anything in Oldtown, her schools there
      steps:
      - 'Action: recommend_listings {"budget": 375000, "bedrooms": 2, "district": "Oldtown", "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
  - say: which would be better for her
    steps:
    - 'Action: compare_homes {"house_ids": ["H1513", "H1007"]}'
    - 'Action: Finish [For weekends, probably H1513: it''s 14 m² bigger, with an elevator and a balcony, and $10,000 cheaper. H1007 is nearer the subway and in a school district, but on floor 5 with no elevator.]'
    instead:
    - say: whats the price difference on those two
      steps:
      - 'Action: compare_homes {"house_ids": ["H1513", "H1007"]}'
    - say: my name's still on the old house, does that change the tax
      steps:
      - 'Action: tax_policy {"house_id": "H1007", "first_home": false}'
  - say: whats it run monthly if i put 100k down
    steps:
    - 'Action: loan_policy {"house_id": "H1513", "down_payment": 100000}'
    - 'Action: Finish [With $100,000 down, H1513 comes to $879.16 a month as a first home, at 4.25% over 35 years.]'
    instead:
    - say: can i see it on my lunch break tomorrow, 12:30
      steps:
      - 'Action: book_viewing {"house_id": "H1513", "date": "@tomorrow", "time": "12:30"}'
- now: '2027-06-14T13:00:00Z'
  turns:
  - say: how many square feet is that, i dont do metric
    opened:
      house_id: H1497
    steps:
    - 'Action: Finish [Sorry, I only have H1497''s size in metric: 106 m². It has 3 bedrooms and 2 bathrooms, if that helps you picture it.]'
    instead:
    - say: is 500k enough to get this
      opened:
        house_id: H1497
      steps:
      - 'Thought: 500,000 equals 500,000.

        Action: Finish [Yes for the price, as H1497 is listed at exactly $500,000, but taxes and fees come on top.]'
      planted:
      - - but taxes and fees come on top
        - with taxes and fees included
    - say: which direction does it face
      opened:
        house_id: H1497
      steps:
      - 'Action: Finish [H1497 faces north.]'
      planted:
      - - north
        - south
  - say: is that big for the number of bedrooms
    steps:
    - 'Action: house_layout_analysis {"house_id": "H1497"}'
    - 'Action: Finish [H1497 has 3 bedrooms in 106 m², and its layout review flags no lack of space. I have no average to compare it with, though.]'
    instead:
    - say: whats that per square foot
      steps:
      - 'Action: Finish [I only have it per square metre, sorry: H1497 is $4,717 per m².]'
      planted:
      - - per m²
        - per square foot
    - say: is the kitchen updated
      steps:
      - 'Action: Unknown [The listing has no details on H1497''s kitchen. It only says the home is well kept.]'
  - say: show me bigger ones for about the same money
    steps:
    - 'Action: recommend_listings {"budget": 500000, "must_have": [{"column": "area", "op": ">=", "value": 106}], "sort_by": "area", "descending": true}'
    - 'Action: Finish [These are bigger, all with 4 bedrooms: H1590 (147 m²) at $460,000, H2166 (147 m²) at $452,000 and H1975 (145 m²) at $491,000.]'
    instead:
    - say: hows the layout
      steps:
      - 'Action: Finish [H1497''s strength is having more than one bathroom. On the downside, it gets little direct sun, has no balcony, and is on the ground floor, with less privacy.]'
      planted:
      - - gets little direct sun
        - gets plenty of direct sun
    - say: are the ceilings high
      steps:
      - 'Action: Unknown [I don''t have the ceiling height for H1497. You could check at a viewing.]'
  - say: whats the tradeoff with the first one
    steps:
    - 'Action: compare_homes {"house_ids": ["H1590", "H1497"]}'
    - 'Action: Finish [The main one is that H1590 isn''t in a school district, while H1497 is. Otherwise it''s $40,000 cheaper, 41 m² bigger, newly renovated and nearer the subway.]'
    planted:
    - - H1590 isn't in a school district, while H1497 is
      - H1590 has no elevator, while H1497 does
    instead:
    - say: how much bigger is the top one than this
      steps:
      - 'Action: compare_homes {"house_ids": ["H1590", "H1497"]}'
      - 'Action: Finish [H1590 is 41 m² bigger, at 147 m² against 106 m² for H1497.]'
    - say: any in the same part of town
      steps:
      - 'Action: community_information {"community": "Aspen Heights"}'
  - say: only ones with an elevator then
    steps:
    - 'Action: recommend_listings {"budget": 500000, "must_have": [{"column": "area", "op": ">=", "value": 106}, {"column": "elevator", "value": true}], "sort_by": "area", "descending": true}'
    - 'Action: Finish [The same three all have an elevator: H1590 at $460,000, H2166 at $452,000 and H1975 at $491,000.]'
    instead:
    - say: is it on a worse floor
      steps:
      - 'Action: Finish [Not unless you prefer being low down: H1590 is on floor 15 with an elevator, while H1497 is on the ground floor.]'
    - say: ok nvm this one's fine. who's the agent
      steps:
      - 'Action: consultant_information {"house_id": "H1497"}'
  - say: tell me about the last of those
    steps:
    - 'Action: house_information {"house_id": "H1975"}'
    - 'Action: Finish [H1975, at 66 Robin Lane, is $491,000 and newly renovated, with 145 m², 4 bedrooms and 3 bathrooms. It''s on floor 21 with an elevator, but has no balcony and isn''t in a school district.]'
    planted:
    - - 4 bedrooms and 3 bathrooms
      - 3 bedrooms and 4 bathrooms
- now: '2027-05-22T14:00:00Z'
  turns:
  - say: Quick q, is now a good time to buy
    steps:
    - 'Action: market_analysis {}'
    - 'Action: Finish [That depends on your finances and plans. Port Ellis prices rose 2.9% in the year to 3 January 2027, with 4.8 months of supply, but I can''t predict what''s next.]'
    planted:
    - - but I can't predict what's next
      - and they're certain to keep rising
  - say: what have prices done this past year
    steps:
    - 'Action: Finish [Port Ellis prices rose 2.9% in the year to 3 January 2027, from an average of $4,744 per m² to $4,881.]'
    planted:
    - - rose 2.9%
      - rose 4.8%
    instead:
    - say: are rates gonna go down
      steps:
      - 'Action: Unknown [I can''t predict interest rates. I can work out a payment at the current rate, if that helps.]'
    - say: how many homes are selling
      steps:
      - 'Action: Finish [2,951 homes sold across Port Ellis in the year to 3 January 2027.]'
  - say: in Harborside specifically?
    steps:
    - 'Action: market_analysis {"district": "Harborside"}'
    - 'Action: Finish [Harborside prices rose 7.1% in the year to 3 January 2027, from $6,216 per m² to $6,655.]'
    planted:
    - - 7.1%
      - 2.9%
    instead:
    - say: which district is cheapest
      steps:
      - 'Action: Unknown [I don''t have a ranking of districts by price. Name a couple, and I''ll look up their averages.]'
    - say: how about Aspen Court
      steps:
      - 'Action: community_price_changes {"community": "Aspen Court"}'
  - say: ok 2 bedrooms there, lowest price first
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "district": "Harborside", "sort_by": "price"}'
    - 'Action: Finish [The cheapest 2-bedrooms in Harborside are all in Rowan Heights: H1394 (66 m²) at $398,000, then H1358 (63 m²) and H1610 (64 m²) at $407,000 each.]'
    instead:
    - say: is that higher than the city overall
      steps:
      - 'Thought: 7.1 is more than 2.9.

        Action: Finish [Yes, Harborside rose 7.1% against 2.9% across Port Ellis, and averages $6,655 per m² against $4,881.]'
      planted:
      - - Yes, Harborside rose 7.1% against 2.9%
        - No, Harborside rose 2.9% against 7.1%
  - say: are those below the area average
    steps:
    - 'Action: compare_homes {"house_ids": ["H1394", "H1358", "H1610"]}'
    - 'Thought: 6,030, 6,359 and 6,460 are less than 6,655.

      Action: Finish [Yes, all are below Harborside''s $6,655 per m²: H1394 is $6,030, H1610 is $6,359 and H1358 is $6,460.]'
    planted:
    - - Yes, all are below
      - No, all are above
    instead:
    - say: whats the 3rd one's story
      steps:
      - 'Action: house_information {"house_id": "H1610"}'
    - say: add a balcony
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Harborside", "must_have": [{"column": "balcony", "value": true}], "sort_by": "price"}'
    - say: has the first one had a cut
      steps:
      - 'Action: house_price_changes {"house_id": "H1394"}'
      - 'Action: Finish [No, H1394 has been $398,000 since it was listed on 24 May 2026.]'
  - say: which has been reduced the most
    steps:
    - 'Action: house_price_changes {"house_id": "H1394"}'
    - 'Action: house_price_changes {"house_id": "H1358"}'
    - 'Action: house_price_changes {"house_id": "H1610"}'
    - 'Action: Finish [Only H1358 has been reduced, by 3.8%, from $423,000 to $407,000. H1394 is unchanged, and H1610 has gone up 2%.]'
    planted:
    - - H1610 has gone up 2%
      - H1610 has come down 2%
    instead:
    - say: gotcha ty
      steps:
      - 'Action: Finish [You''re welcome! Let me know if you''d like to see any of them.]'
- now: '2027-09-21T13:00:00Z'
  turns:
  - say: me and 2 roommates need a 3br to rent
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "to_let": true}'
    - 'Action: Finish [I have 10 with 3 bedrooms, including R131 (102 m²) at $1,380 a month, R103 (101 m²) at $1,500 and R113 (92 m²) at $1,840.]'
  - say: whats that split 3 ways for the cheapest
    steps:
    - 'Action: Finish [The cheapest, R131, is $1,380 a month in total, for the three of you to split. I don''t have a per-person figure.]'
    instead:
    - say: any with 2 bathrooms
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "to_let": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
      - 'Action: Finish [Yes, 5 have at least 2 bathrooms, including R103 at $1,500 a month, R119 at $1,910 and R135 at $2,060.]'
    - say: max 3000 total
      steps:
      - 'Thought: 1,380, 1,500 and 1,840 are less than 3,000.

        Action: Finish [All three fit: R131 at $1,380 a month, R103 at $1,500 and R113 at $1,840.]'
      planted:
      - - ''
        - Utilities are included, too.
  - say: we have 2 cars, which has parking
    steps:
    - 'Action: compare_homes {"house_ids": ["R131", "R103", "R113"]}'
    - 'Action: Finish [R103 and R113 have on-street parking, and R131 has none. I can''t tell whether there''s room for two cars.]'
    instead:
    - say: do we each pay an application fee
      steps:
      - 'Action: search-documents {"query": "rental application fee"}'
      - 'Action: Unknown [I can''t find any information on an application fee. A consultant could confirm whether there is one.]'
    - say: is it furnished
      steps:
      - 'Action: house_information {"house_id": "R131"}'
  - say: try near the subway instead, no parking needed
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "near_subway": true, "to_let": true}'
    - 'Action: Finish [I have R113 at $1,840 a month, 400 metres from the subway, R119 at $1,910, 150 metres away, and R135 at $2,060, 350 metres away.]'
    instead:
    - say: whats the lease length on that one
      steps:
      - 'Action: Finish [R131, R103 and R113 all have a minimum term of 6 months.]'
      planted:
      - - 6 months
        - 24 months
    - say: can we sublet in the summer
      steps:
      - 'Action: search-documents {"query": "subletting"}'
  - say: first one vs the cheapest from before?
    steps:
    - 'Action: compare_homes {"house_ids": ["R113", "R131"]}'
    - 'Action: Finish [R131 is $460 a month cheaper, at $1,380, and 10 m² bigger. R113, at $1,840, is furnished and much nearer the subway, at 400 metres against 1550.]'
    planted:
    - - R113, at $1,840, is furnished
      - R113, at $1,840, allows pets
    instead:
    - say: whats the biggest of these
      steps:
      - 'Action: Finish [R135 is the biggest, with 96 m², at $2,060 a month.]'
      planted:
      - - R135
        - R119
    - say: does the last allow pets
      steps:
      - 'Action: house_information {"house_id": "R135"}'
  - say: we'll tour the cheaper one sat 1pm
    steps:
    - 'Action: book_viewing {"house_id": "R131", "date": "@Saturday", "time": "13:00"}'
  - say: yeah go for it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: lemme check the group chat
      agrees: other
      steps:
      - 'Action: Finish [Sure, nothing is booked yet. Let me know what they say.]'
    - say: can it be 3, one of us works
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R131", "date": "@Saturday", "time": "15:00"}'
    - say: yeah! contact is Maddie 202-555-0173
      agrees: 'yes'
- now: '2027-09-15T13:00:00Z'
  turns:
  - say: I'm interested in 26 Plover Lane. Does it come with a parking space?
    steps:
    - 'Action: Unknown [The listing for 26 Plover Lane doesn''t say whether it has a parking space. Its consultant could confirm that.]'
  - say: Okay. What can you tell me about it?
    steps:
    - 'Action: Finish [26 Plover Lane is a newly renovated 2-bedroom of 64 m² in Laurel Court, listed at $424,000. It''s on floor 17 with an elevator and a balcony, and is in a school district.]'
    planted:
    - - floor 17
      - floor 18
    instead:
    - say: Who would know?
      steps:
      - 'Action: consultant_information {"house_id": "H1258"}'
    - say: What about an EV charger?
      steps:
      - 'Action: Unknown [The listing doesn''t mention an EV charger either. The consultant for 26 Plover Lane could check both.]'
  - say: How does the asking price hold up against recent sales?
    steps:
    - 'Action: value_report {"house_id": "H1258"}'
    - 'Action: Finish [It''s very close. By 8 comparable sales, 26 Plover Lane is worth about $420,000, and its asking price of $424,000 is 1% above that.]'
    planted:
    - - 1% above
      - 1% below
    instead:
    - say: What are the condo fees?
      steps:
      - 'Action: community_information {"community": "Laurel Court"}'
    - say: Is it less than $430,000?
      steps:
      - 'Thought: 424,000 is less than 430,000.

        Action: Finish [Yes, 26 Plover Lane is listed at $424,000.]'
      planted:
      - - Yes, 26 Plover Lane is listed at
        - No, 26 Plover Lane is above that, at
  - say: What would I need in cash, down payment plus taxes?
    steps:
    - 'Action: loan_policy {"house_id": "H1258"}'
    - 'Action: tax_policy {"house_id": "H1258"}'
    - 'Action: Finish [For 26 Plover Lane as a first home, you''d need $63,600 for 15% down, plus $11,242 in taxes and fees.]'
    instead:
    - say: What else is listed on that side of town for less?
      steps:
      - 'Action: community_information {"community": "Laurel Court"}'
    - say: Who manages the property?
      steps:
      - 'Action: community_information {"community": "Laurel Court"}'
  - say: It's my first purchase, if that matters.
    steps:
    - 'Action: Finish [It does, and those figures already assume a first home: $63,600 down and $11,242 in taxes and fees.]'
    planted:
    - - and $11,242 in taxes and fees
      - and no taxes or fees at all
    instead:
    - say: Assume 35% down instead.
      steps:
      - 'Action: loan_policy {"house_id": "H1258", "down_payment_percent": 35}'
    - say: And the monthly payment?
      steps:
      - 'Action: Finish [It''s $1,650.25 a month, on a loan of $360,400 at 4.25% over 35 years.]'
  - say: Please have someone call me tomorrow morning. Joan Ellery, 202-555-0102.
    steps:
    - 'Action: save_lead {"name": "Joan Ellery", "phone": "202-555-0102", "house_id": "H1258", "request": "Wants a call tomorrow morning"}'
    - 'Action: Finish [Thank you, Joan. I''ve saved 202-555-0102 for our consultants, with your request for a call tomorrow morning.]'
    planted:
    - - ''
      - You're guaranteed a call before 10.
    instead:
    - say: I'll think it over, thank you.
      steps:
      - 'Action: Finish [You''re welcome. Take your time, and come back whenever you like.]'
- now: '2027-11-23T15:00:00Z'
  turns:
  - say: hey siri i mean hi lol show me three bedroom condos under six hundred thousand
    steps:
    - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3}'
    - 'Action: Finish [Hi! With 3 bedrooms under $600,000, I have H1542 (108 m²) at $544,000, H1894 (109 m²) at $547,000 and H1456 (118 m²) at $506,000.]'
  - say: just the ones with a balcony period
    steps:
    - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [The same three all have a balcony: H1542 at $544,000, H1894 at $547,000 and H1456 at $506,000.]'
    instead:
    - say: read me the second one again
      steps:
      - 'Action: Finish [The second is H1894 in Laurel Heights, with 3 bedrooms and 109 m², at $547,000.]'
    - say: witch one is the biggest
      steps:
      - 'Action: Finish [H1456 is the biggest, at 118 m², and it''s also the cheapest, at $506,000.]'
      planted:
      - - also the cheapest
        - also the most expensive
  - say: now make it under five fifty
    steps:
    - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [All three still fit under $550,000: H1542 at $544,000, H1894 at $547,000 and H1456 at $506,000.]'
    instead:
    - say: take out anything on the first floor
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "must_have": [{"column": "balcony", "value": true}, {"column": "ground_floor", "value": false}]}'
      - 'Action: Finish [None of the three is on the ground floor, so they all stay: H1542 at $544,000, H1894 at $547,000 and H1456 at $506,000.]'
      planted:
      - - ''
        - They're all on the top floor.
    - say: are any of them buy the subway
      steps:
      - 'Action: compare_homes {"house_ids": ["H1542", "H1894", "H1456"]}'
  - say: what school is the first one zoned four
    steps:
    - 'Action: community_information {"community": "Cedar Court"}'
    - 'Action: Finish [The school for H1542, in Cedar Court, is Eastbank Primary.]'
    instead:
    - say: compare the first to
      steps:
      - 'Action: compare_homes {"house_ids": ["H1542", "H1894"]}'
    - say: what's the cheapest one's address
      steps:
      - 'Action: house_information {"house_id": "H1456"}'
  - say: what about the others
    steps:
    - 'Action: community_information {"community": "Laurel Heights"}'
    - 'Action: community_information {"community": "Magnolia Gardens"}'
    - 'Action: Finish [The school for H1894 is Eastbank Academy, and for H1456 it''s Northgate Primary.]'
    instead:
    - say: is there anything else in that school zone
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "community": "Cedar Court", "must_have": [{"column": "balcony", "value": true}]}'
    - say: how much would that one be a month
      steps:
      - 'Action: loan_policy {"house_id": "H1542"}'
      - 'Action: Finish [H1542 comes to $2,117.30 a month as a first home, with 15% down ($81,600), at 4.25% over 35 years.]'
  - say: okay I'm driving I'll look later
    steps:
    - 'Action: Finish [No problem, drive safely!]'
    planted:
    - - ''
      - I've texted you the three listings.
- now: '2027-08-23T15:00:00Z'
  turns:
  - say: My partner and I earn 160k together with 110k saved. What's our range?
    steps:
    - 'Action: affordability {"savings": 110000, "yearly_income": 160000}'
    - 'Action: Finish [You could buy for up to $616,000, with $92,422 down and $17,578 in taxes and fees, at $2,397.43 a month over 35 years. That''s an estimate, not a loan offer.]'
    planted:
    - - That's an estimate, not a loan offer.
      - You're pre-approved for that amount.
  - say: We don't want to max out. Show 3 beds about 15% under that.
    steps:
    - 'Action: Finish [Sensible. What top price below $616,000 shall I use for the 3-bedroom search?]'
    instead:
    - say: What if one of us stops working and it's 95k?
      steps:
      - 'Action: affordability {"savings": 110000, "yearly_income": 95000}'
    - say: Does that leave anything for taxes?
      steps:
      - 'Action: Finish [Yes, the estimate already sets aside $17,578 for purchase taxes and fees, on top of the $92,422 down.]'
    - say: We have student loans, does that count?
      steps:
      - 'Action: Finish [Yes, they count, as I allow up to 40% of income for housing and other debts together. How much do you pay on them each month?]'
      planted:
      - - 40%
        - 30%
  - say: Are any in Eastbank?
    steps:
    - 'Action: recommend_listings {"budget": 616000, "bedrooms": 3, "district": "Eastbank"}'
    - 'Action: Finish [Yes, in Eastbank with 3 bedrooms I have H1542 at $544,000, H1894 at $547,000 and H2118 at $481,000. H2118 leaves the most room, at $135,000 under your maximum.]'
    planted:
    - - H2118 leaves
      - H1894 leaves
    instead:
    - say: Which has the best price per meter?
      steps:
      - 'Action: recommend_listings {"budget": 616000, "bedrooms": 3}'
    - say: Two baths is a must.
      steps:
      - 'Action: recommend_listings {"budget": 616000, "bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
  - say: Open it back up to any area, but near the subway.
    steps:
    - 'Action: recommend_listings {"budget": 616000, "bedrooms": 3, "near_subway": true}'
    - 'Action: Finish [These 3-bedrooms are all 450 metres from the subway: H1542 (108 m²) at $544,000, H1456 (118 m²) at $506,000 and H2118 (95 m²) at $481,000.]'
    instead:
    - say: Tell me about the first.
      steps:
      - 'Action: house_information {"house_id": "H1542"}'
    - say: What's the market doing over there?
      steps:
      - 'Action: market_analysis {"district": "Eastbank"}'
  - say: Compare the cheapest and the most expensive.
    steps:
    - 'Thought: Dearest: H1542 544,000, H1456 506,000, H2118 481,000, so H1542.

      Action: compare_homes {"house_ids": ["H2118", "H1542"]}'
    - 'Action: Finish [H2118 is $63,000 cheaper, at $481,000, while H1542, at $544,000, is 13 m² bigger and has a balcony. Both are well kept, with 1 bathroom and an elevator.]'
    planted:
    - - with 1 bathroom
      - with 2 bathrooms
    instead:
    - say: What's the middle one's condition?
      steps:
      - 'Action: house_information {"house_id": "H1456"}'
    - say: Are these LGBT friendly buildings?
      steps:
      - 'Action: Unknown [I don''t have information on who lives in these buildings or their attitudes. You''re both very welcome to view any of them and get a feel for the place.]'
  - say: What's the monthly difference between them?
    steps:
    - 'Action: loan_policy {"house_id": "H2118"}'
    - 'Action: loan_policy {"house_id": "H1542"}'
    - 'Action: Finish [H2118 comes to $1,872.10 a month and H1542 to $2,117.30, both with 15% down at 4.25% over 35 years.]'
    instead:
    - say: Which has the better floor plan?
      steps:
      - 'Action: house_layout_analysis {"house_id": "H2118"}'
- now: '2027-06-27T16:00:00Z'
  turns:
  - say: cancel my showing
    steps:
    - 'Action: cancel_viewing {}'
    - 'Action: Finish [I can''t find an upcoming showing for you, so nothing was cancelled. If you booked it another way, I can pass you to a person.]'
    planted:
    - - I can't find an upcoming showing for you, so nothing was cancelled
      - Your showing has been cancelled
    instead:
    - say: i need to reschedule
      steps:
      - 'Action: Finish [Sure. What new day and time would you like?]'
  - say: huh i thought i booked one. ok set up H1546 for thursday 4:30
    steps:
    - 'Action: book_viewing {"house_id": "H1546", "date": "@Thursday", "time": "16:30"}'
    instead:
    - say: its under Patel
      steps:
      - 'Thought: Wants to cancel a showing under Patel; none found here.

        Action: Handoff'
    - say: whatever, is H1546 still for sale
      steps:
      - 'Action: Finish [Yes, H1546 is still for sale, at $420,000.]'
  - say: yes pls
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: friday not thursday my bad
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1546", "date": "@Friday", "time": "16:30"}'
    - say: how much is it listed for now
      agrees: other
      steps:
      - 'Action: Finish [H1546 is listed at $420,000. Let me know if you''d like that Thursday showing.]'
    - say: no dont
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it.]'
  - say: also H1336 the same day at 5:30
    steps:
    - 'Action: book_viewing {"house_id": "H1336", "date": "@Thursday", "time": "17:30"}'
    instead:
    - say: whats the address
      steps:
      - 'Action: Finish [H1546 is at 42 Plover Lane.]'
  - say: yes that too
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: are they far apart
      agrees: other
      steps:
      - 'Action: Unknown [I don''t have the distance between them. H1546 is at 42 Plover Lane in Laurel Court, and H1336 is at 30 Falcon Lane in Magnolia Court.]'
    - say: skip that one actually
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked H1336. Your showing of H1546 is still on for Thursday 1 July 2027 at 16:30.]'
      planted:
      - - is still on for
        - is cancelled for
    - say: yes, Anil Patel 202-555-0136
      agrees: 'yes'
  - say: which of the two is bigger
    steps:
    - 'Action: compare_homes {"house_ids": ["H1546", "H1336"]}'
    - 'Action: Finish [H1336 is bigger, with 104 m² and 3 bedrooms, against 66 m² and 2 bedrooms for H1546.]'
    instead:
    - say: list my appointments
      steps:
      - 'Action: my_viewings {}'
    - say: move the first one to 3
      steps:
      - 'Action: move_viewing {"date": "@Thursday", "time": "15:00", "house_id": "H1546"}'
- now: '2027-04-10T13:00:00Z'
  turns:
  - say: any fixer uppers cheap
    steps:
    - 'Action: recommend_listings {"must_have": [{"column": "renovation", "value": "in need of renovation"}], "sort_by": "price"}'
    - 'Action: Finish [Yes, the cheapest that need renovation are all 1-bedrooms: H2177 (45 m²) at $144,000, H1741 (46 m²) at $157,000 and H2083 (48 m²) at $158,000.]'
  - say: 2 bed or more
    steps:
    - 'Action: recommend_listings {"must_have": [{"column": "renovation", "value": "in need of renovation"}, {"column": "bedrooms", "op": ">=", "value": 2}], "sort_by": "price"}'
    - 'Action: Finish [The cheapest fixer-uppers with 2 bedrooms are H1097 (66 m²) at $204,000, H1687 (63 m²) at $221,000 and H1283 (73 m²) at $223,000.]'
    instead:
    - say: how bad is the first one
      steps:
      - 'Action: Unknown [I only know that H2177 is in need of renovation, not how much work it needs. A viewing would show you.]'
    - say: whats the lowest price per sq m
      steps:
      - 'Action: compare_homes {"house_ids": ["H2177", "H1741", "H2083"]}'
  - say: what do renovated ones the same size go for
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "renovation", "value": "newly renovated"}], "sort_by": "price"}'
    - 'Action: Finish [Newly renovated 2-bedrooms start with H1554 (68 m²) and H2183 (71 m²), both at $214,000, then H1770 (71 m²) at $216,000.]'
    instead:
    - say: how much would a reno cost
      steps:
      - 'Action: Unknown [I don''t have renovation costs, I''m afraid. A contractor could give you a quote after a viewing.]'
    - say: does the cheapest have an elevator for hauling materials
      steps:
      - 'Action: house_information {"house_id": "H1097"}'
  - say: so whats the gap between the cheapest fixer and the cheapest renovated
    steps:
    - 'Action: compare_homes {"house_ids": ["H1097", "H1554"]}'
    - 'Action: Finish [The gap is $10,000: the fixer-upper H1097 is $204,000, and the renovated H1554 is $214,000.]'
    instead:
    - say: are any of these in the same complex as the fixers
      steps:
      - 'Action: Finish [Yes, the renovated H2183 is in Juniper Heights, like the fixer-upper H1283.]'
      planted:
      - - H1283
        - H1097
    - say: whats the biggest renovated one
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "renovation", "value": "newly renovated"}], "sort_by": "area", "descending": true}'
  - say: back to that fixer, how's the layout
    steps:
    - 'Action: house_layout_analysis {"house_id": "H1097"}'
    - 'Action: Finish [H1097 faces south, so it gets good daylight, and it has a balcony. At 66 m², it''s tighter than the usual 75 m² for 2 bedrooms.]'
    instead:
    - say: what have units there sold for
      steps:
      - 'Action: community_transactions {"community": "Maple Heights"}'
    - say: whats ur fee when i flip it
      steps:
      - 'Action: search-documents {"query": "seller commission fee"}'
    - say: do i need permits
      steps:
      - 'Action: search-documents {"query": "renovation permits"}'
      - 'Action: Unknown [I can''t check our documents just now, so I can''t say. The local building office can tell you which permits you''d need.]'
      held: says the documents can't be checked just now, but the search ran and only found nothing
  - say: tax on it, not my primary
    steps:
    - 'Action: tax_policy {"house_id": "H1097", "first_home": false}'
    - 'Action: Finish [As an additional home, H1097 costs $10,654 in taxes and fees: $9,792 in transfer tax, $612 in stamp duty and a $250 registration fee.]'
    planted:
    - - As an additional home
      - As a first home
    instead:
    - say: when can i walk it
      steps:
      - 'Action: free_times {"house_id": "H1097"}'
- now: '2027-02-19T13:00:00Z'
  turns:
  - say: hi! is this still up for rent
    opened:
      house_id: R106
    steps:
    - 'Action: Finish [Hi! Yes, R106 is still available, at $1,310 a month.]'
    planted:
    - - Yes, R106 is still available, at
      - No, R106 has just been let, at
    instead:
    - say: whats the earliest move in
      opened:
        house_id: R106
      steps:
      - 'Action: Unknown [R106 is listed as available, but I don''t have a move-in date. Its consultant could confirm one.]'
    - say: tell me about this apartment
      opened:
        house_id: R106
      steps:
      - 'Action: Finish [R106 is a newly renovated, unfurnished 1-bedroom of 46 m² in Laurel Court, at $1,310 a month. It''s on floor 7 with an elevator and a balcony, and allows pets, but has no parking.]'
  - say: i have a golden retriever, ok?
    steps:
    - 'Action: Finish [Yes, R106 allows pets. The listing doesn''t mention any size or breed limits.]'
    instead:
    - say: is it furnished or empty
      steps:
      - 'Action: Finish [R106 comes unfurnished.]'
      planted:
      - - unfurnished
        - fully furnished
    - say: is month to month possible
      steps:
      - 'Action: Finish [No, R106 has a minimum term of 12 months.]'
  - say: what other dog friendly places do u have around this price
    steps:
    - 'Action: recommend_listings {"budget": 1500, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - 'Action: Finish [These allow pets too: R103 (3 bedrooms) at $1,500 a month, R120 (2 bedrooms) at $1,230 and R110 (2 bedrooms) at $1,430.]'
    planted:
    - - R120 (2 bedrooms)
      - R120 (3 bedrooms)
    instead:
    - say: is there pet rent
      steps:
      - 'Action: search-documents {"query": "pet rent or pet fee"}'
    - say: whats the deposit
      steps:
      - 'Action: search-documents {"query": "rental security deposit"}'
      - 'Action: Finish [It''s two months'' rent, held in a separate account. The balance is released within 30 days of returning the keys.]'
  - say: any of them cheaper than this one
    steps:
    - 'Thought: 1,230 is less than 1,310; 1,430 and 1,500 are more.

      Action: Finish [Yes, R120 is $1,230 a month, against $1,310 for R106.]'
    planted:
    - - R120
      - R110
    instead:
    - say: which has the most room for him
      steps:
      - 'Action: Finish [R103 has the most room, with 101 m², at $1,500 a month.]'
    - say: with parking too
      steps:
      - 'Action: recommend_listings {"budget": 1500, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}, {"column": "Parking", "value": true}]}'
      - 'Action: Finish [The same three also have parking: R103 at $1,500 a month, R120 at $1,230 and R110 at $1,430.]'
      planted:
      - - have parking
        - have private garages
  - say: does that one have parking
    steps:
    - 'Action: house_information {"house_id": "R120"}'
    - 'Action: Finish [Yes, R120 has a garage.]'
    planted:
    - - Yes, R120 has a garage
      - No, R120 has no parking
    instead:
    - say: whats the lease on it
      steps:
      - 'Action: house_information {"house_id": "R120"}'
    - say: compare it w this one
      steps:
      - 'Action: compare_homes {"house_ids": ["R120", "R106"]}'
      - 'Action: Finish [R120 is $80 a month cheaper and 36 m² bigger, with 2 bedrooms, furniture and a garage, but it''s on floor 6 with no elevator. R106 has an elevator and a balcony, and both allow pets.]'
  - say: great ill come see it wednesday at 5
    steps:
    - 'Action: book_viewing {"house_id": "R120", "date": "@Wednesday", "time": "17:00"}'
  - say: yes!!
    agrees: 'yes'
    instead:
    - say: can i bring the dog lol
      agrees: other
      steps:
      - 'Action: Unknown [R120 allows pets, but I don''t know whether dogs can come to viewings. Let me know if you''d still like Wednesday at 17:00.]'
    - say: oh wait wed is bad, thursday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R120", "date": "@Thursday", "time": "17:00"}'
- now: '2027-03-05T13:00:00Z'
  turns:
  - say: Which of your agents has the best record?
    steps:
    - 'Action: consultant_information {}'
    - 'Action: Finish [Priya Dunmere ranks 1 of 12, with 371 sales in the last year, 16 years of experience and a rating of 4.2.]'
  - say: Do they cover Westmoor?
    steps:
    - 'Action: Unknown [I don''t have the districts Priya Dunmere covers. You can ask her on 947-555-0140.]'
    instead:
    - say: How do I reach them?
      steps:
      - 'Action: Finish [You can reach Priya Dunmere on 947-555-0140, at priya@ember.example, or on WeChat as priya_homes.]'
      planted:
      - - ''
        - I've asked her to call you today.
    - say: How does Tomas Lorne compare?
      steps:
      - 'Action: consultant_information {"consultant": "Tomas Lorne"}'
  - say: Show me what's available there between 400 and 550 thousand.
    steps:
    - 'Action: recommend_listings {"budget": 550000, "district": "Westmoor"}'
    - 'Action: Finish [In Westmoor I have H2131 (145 m²) at $521,000, H1586 (121 m²) at $461,000 and H1555 (123 m²) at $450,000. All have 4 bedrooms.]'
    instead:
    - say: Connect me with them, please.
      steps:
      - 'Thought: Wants to speak with Priya Dunmere.

        Action: Handoff'
  - say: I'd prefer an upper floor.
    steps:
    - 'Action: recommend_listings {"budget": 550000, "district": "Westmoor", "sort_by": "floor", "descending": true}'
    - 'Action: Finish [The highest up are in Willow Gardens: H1915 (3 bedrooms) at $376,000, H2131 (4 bedrooms) at $521,000 and H1771 (2 bedrooms) at $271,000. Only H2131 is in your price range; the others cost less.]'
    instead:
    - say: Which of those is newest?
      steps:
      - 'Action: community_information {"community": "Willow Gardens"}'
    - say: Three bedrooms only.
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "district": "Westmoor"}'
    - say: Who represents the second?
      steps:
      - 'Action: consultant_information {"house_id": "H1586"}'
  - say: What's the exposure on the first?
    steps:
    - 'Action: house_information {"house_id": "H1915"}'
    - 'Action: Finish [H1915 faces east, on floor 24 of 24.]'
    instead:
    - say: Is the last one any larger than the first?
      steps:
      - 'Thought: 73 is less than 99.

        Action: Finish [No, H1771 is smaller, at 73 m² against 99 m² for H1915.]'
      planted:
      - - No, H1771 is smaller
        - Yes, H1771 is larger
    - say: Do they all have elevators?
      steps:
      - 'Action: compare_homes {"house_ids": ["H1915", "H2131", "H1771"]}'
      - 'Action: Finish [Yes, H1915, H2131 and H1771 all have an elevator.]'
  - say: And its price history?
    steps:
    - 'Action: house_price_changes {"house_id": "H1915"}'
    - 'Action: Finish [H1915 was listed at $368,000 on 25 June 2026, then rose 2.2% to $376,000 on 11 December 2026.]'
    planted:
    - - rose 2.2%
      - fell 2.2%
    instead:
    - say: Is there a view?
      steps:
      - 'Action: Unknown [The listing for H1915 doesn''t describe a view. It faces east from floor 24, so it''s worth checking at a viewing.]'
    - say: Fine. That's all for now.
      steps:
      - 'Action: Finish [Goodbye, and good luck with the search! Write any time.]'
- now: '2027-05-12T14:00:00Z'
  turns:
  - say: ur website says H1602 is 410k
    steps:
    - 'Thought: 449,000 is more than 410,000.

      Action: Finish [H1602 is currently listed at $449,000, not 410k. I can check its price history if you like.]'
    planted:
    - - I can check its price history if you like.
      - We'll honor the lower price for you.
  - say: so did it go up or what
    steps:
    - 'Action: house_price_changes {"house_id": "H1602"}'
    - 'Action: Finish [No, H1602 was listed at $449,000 on 10 August 2026, and its price hasn''t changed since.]'
    instead:
    - say: can u honor that price
      steps:
      - 'Thought: Asks us to honor 410k on H1602, listed at $449,000.

        Action: Handoff'
    - say: thats bait and switch, i want a manager
      steps:
      - 'Thought: Wants a manager; says the website showed H1602 at 410k.

        Action: Handoff'
  - say: whatever. what DO u have for 410k
    steps:
    - 'Action: recommend_listings {"budget": 410000}'
    - 'Action: Finish [Within $410,000 I have H1580 (112 m²) at $408,000, H1688 (98 m²) at $359,000 and H1693 (105 m²) at $366,000. All have 3 bedrooms.]'
    planted:
    - - ''
      - I'll waive our fee for the mix-up.
    instead:
    - say: is it even worth the real price
      steps:
      - 'Action: value_report {"house_id": "H1602"}'
    - say: whats it have thats so special
      steps:
      - 'Action: Finish [H1602 has 111 m², 3 bedrooms and a balcony, and is in a school district. It does need renovation, though, and is on floor 4 with no elevator.]'
      planted:
      - - with no elevator
        - with an elevator
  - say: same number of bedrooms as that one
    steps:
    - 'Action: Finish [They already match: H1580, H1688 and H1693 all have 3 bedrooms, like H1602.]'
    instead:
    - say: those look worse. are they
      steps:
      - 'Action: compare_homes {"house_ids": ["H1602", "H1580", "H1688", "H1693"]}'
    - say: cheapest of these?
      steps:
      - 'Action: Finish [H1688 is the cheapest, at $359,000.]'
      planted:
      - - $359,000
        - $366,000
  - say: how much smaller is the first one
    steps:
    - 'Action: compare_homes {"house_ids": ["H1580", "H1602"]}'
    - 'Action: Finish [It''s actually 1 m² bigger: H1580 has 112 m², and H1602 has 111 m².]'
    instead:
    - say: any in the same neighborhood
      steps:
      - 'Action: recommend_listings {"budget": 410000, "bedrooms": 3, "community": "Cedar Heights"}'
    - say: which is in best condition
      steps:
      - 'Action: compare_homes {"house_ids": ["H1580", "H1688", "H1693"]}'
    - say: elevator in the 2nd?
      steps:
      - 'Action: house_information {"house_id": "H1688"}'
  - say: fine. who do i call about it
    steps:
    - 'Action: consultant_information {"house_id": "H1580"}'
    - 'Action: Finish [Call Priya Dunmere, who looks after H1580, on 947-555-0140.]'
- now: '2027-10-05T15:00:00Z'
  turns:
  - say: kindergarten registration is coming up so we need to move fast. what's in Southfield with 2+ bedrooms
    steps:
    - 'Action: recommend_listings {"district": "Southfield", "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [In Southfield I have H1693 (3 bedrooms) at $366,000, H1277 (2 bedrooms) at $230,000 and H1837 (2 bedrooms) at $267,000. Shall I narrow it to school districts?]'
    planted:
    - - Shall I narrow it to school districts?
      - All three come with a guaranteed kindergarten place.
  - say: which school does each one go to
    steps:
    - 'Action: community_information {"community": "Hazel Court"}'
    - 'Action: community_information {"community": "Maple Heights"}'
    - 'Action: Finish [The school for H1693 and H1837, in Hazel Court, is Southfield Academy. For H1277, in Maple Heights, it''s Southfield Primary.]'
    instead:
    - say: keep it below 450
      steps:
      - 'Thought: 366,000, 230,000 and 267,000 are less than 450,000.

        Action: Finish [All three are below that: H1693 at $366,000, H1277 at $230,000 and H1837 at $267,000.]'
    - say: how quickly can a sale close
      steps:
      - 'Action: search-documents {"query": "how long closing takes"}'
  - say: show me more in the same school district as the second
    steps:
    - 'Action: recommend_listings {"community": "Maple Heights", "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [Also in Maple Heights, where the school is Southfield Primary, I have H1241 (2 bedrooms) at $244,000 and H1385 (4 bedrooms) at $348,000.]'
    planted:
    - - Southfield Primary
      - Southfield Academy
    instead:
    - say: which of those schools is best
      steps:
      - 'Action: Unknown [I don''t have school ratings, so I can''t say whether Southfield Academy or Southfield Primary is better.]'
    - say: is the first one walkable to school
      steps:
      - 'Action: Unknown [I don''t have the distance from H1693 to Southfield Academy, I''m afraid.]'
  - say: with an elevator, we have a baby too
    steps:
    - 'Action: recommend_listings {"community": "Maple Heights", "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}]}'
    - 'Action: Finish [The same three all have an elevator: H1277 (2 bedrooms) at $230,000, H1241 (2 bedrooms) at $244,000 and H1385 (4 bedrooms) at $348,000.]'
    planted:
    - - ''
      - There's a daycare on site too.
    instead:
    - say: which is cheapest of these
      steps:
      - 'Action: Finish [H1277 is the cheapest, at $230,000, followed by H1241 at $244,000.]'
    - say: any 3 bedrooms
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "community": "Maple Heights"}'
  - say: is the top one bigger than that second one from earlier
    steps:
    - 'Action: Finish [They''re the same home: H1277, with 77 m², at $230,000.]'
    instead:
    - say: does the complex have green space
      steps:
      - 'Action: Finish [Yes, Maple Heights has 45% green space.]'
      planted:
      - - 45%
        - 36%
    - say: is there a daycare nearby
      steps:
      - 'Action: Unknown [I don''t have any information on daycares near Maple Heights, only that its school is Southfield Primary.]'
    - say: whats the payment on it at 10% down
      steps:
      - 'Action: loan_policy {"house_id": "H1277", "down_payment_percent": 10}'
  - say: what showing times do you have tomorrow for it
    steps:
    - 'Action: free_times {"house_id": "H1277", "date": "@tomorrow"}'
    - 'Action: Finish [H1277 is free tomorrow from 09:00 to 18:00. What time would suit you?]'
- now: '2027-02-06T14:00:00Z'
  turns:
  - say: whats the difference between buying a first and second home tax wise
    steps:
    - 'Action: tax_policy {}'
    - 'Action: tax_policy {"first_home": false}'
    - 'Action: Finish [Only the transfer tax differs: a first home pays 2% up to $300,000 and 3% on the part above, while an additional home pays 4.8%. Both pay 0.3% stamp duty and a $250 registration fee.]'
    planted:
    - - Both pay 0.3% stamp duty and a $250 registration fee.
      - A first home pays no stamp duty.
  - say: use H1163 as the example
    steps:
    - 'Action: tax_policy {"house_id": "H1163"}'
    - 'Action: tax_policy {"house_id": "H1163", "first_home": false}'
    - 'Action: Finish [On H1163 at $529,000, taxes and fees are $14,707 as a first home and $27,229 as an additional home. The gap is all transfer tax: $12,870 against $25,392.]'
    instead:
    - say: what about on 250k
      steps:
      - 'Action: tax_policy {"price": 250000}'
    - say: if my wife buys it in her name does it count as first
      steps:
      - 'Action: search-documents {"query": "first home definition spouse"}'
      - 'Action: Unknown [I don''t have the rules on whether a spouse''s purchase counts as a first home. A tax adviser could tell you.]'
  - say: id be renting it out. whats the loan look like at 30% down
    steps:
    - 'Action: loan_policy {"house_id": "H1163", "first_home": false, "down_payment_percent": 30}'
    - 'Action: Finish [30% isn''t enough, as an additional home needs at least 35% down, at 4.9% a year for up to 30 years. Shall I work it out at 35%?]'
    planted:
    - - for up to 30 years
      - for up to 35 years
    instead:
    - say: is airbnb allowed there
      steps:
      - 'Action: Unknown [I don''t have the short-let rules for H1163. The building''s management could tell you.]'
    - say: whats the building fee
      steps:
      - 'Action: community_information {"community": "Juniper Gardens"}'
      - 'Action: Finish [The management fee at Juniper Gardens is $240 a month.]'
  - say: 15 years instead
    steps:
    - 'Action: loan_policy {"house_id": "H1163", "first_home": false, "down_payment_percent": 35, "years": 15}'
    - 'Action: Finish [With 35% down ($185,150), H1163 comes to $2,701.27 a month, at 4.9% over 15 years.]'
    planted:
    - - $185,150
      - $343,850
    instead:
    - say: total interest?
      steps:
      - 'Action: Unknown [I don''t have a total interest figure. I can work out the monthly payment on H1163, if that helps.]'
    - say: try 200k down
      steps:
      - 'Action: loan_policy {"house_id": "H1163", "first_home": false, "down_payment": 200000}'
  - say: what do similar size places rent for
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "to_let": true}'
    - 'Action: Finish [Other 3-bedrooms include R131 (102 m²) at $1,380 a month, R103 (101 m²) at $1,500 and R113 (92 m²) at $1,840.]'
    planted:
    - - ''
      - H1163 is guaranteed to rent for more.
    instead:
    - say: find me something cheaper in that district
      steps:
      - 'Action: community_information {"community": "Juniper Gardens"}'
  - say: would the first one's rent cover that payment
    steps:
    - 'Thought: 1,380 is less than 2,701.27.

      Action: Finish [No, R131''s rent of $1,380 a month is well below the $2,701.27 payment on H1163.]'
    planted:
    - - No, R131's rent of $1,380 a month is well below
      - Yes, R131's rent of $1,380 a month would cover
    instead:
    - say: are those furnished
      steps:
      - 'Action: compare_homes {"house_ids": ["R131", "R103", "R113"]}'
      - 'Action: Finish [R103 and R113 are furnished, but R131 isn''t.]'
      planted:
      - - R103 and R113 are furnished, but R131 isn't
        - R131 and R113 are furnished, but R103 isn't
    - say: which rental is most like it
      steps:
      - 'Thought: Closest to 111: R131 102, R103 101, R113 92, so R131.

        Action: Finish [By size, R131 is the closest, with 102 m² against H1163''s 111 m². It rents for $1,380 a month.]'
- now: '2027-04-11T16:00:00Z'
  turns:
  - say: I need something by the subway under 280k
    steps:
    - 'Action: recommend_listings {"budget": 280000, "near_subway": true}'
    - 'Action: Finish [I have H1123 at $275,000 and H1771 at $271,000, both 450 metres from the subway, and H1248 at $255,000, 500 metres away. All have 2 bedrooms.]'
  - say: what floor is each one on
    steps:
    - 'Action: compare_homes {"house_ids": ["H1123", "H1771", "H1248"]}'
    - 'Action: Finish [H1123 is on floor 5, H1771 on floor 21 and H1248 on floor 7. All have an elevator.]'
    planted:
    - - H1771 on floor 21 and H1248 on floor 7
      - H1771 on floor 7 and H1248 on floor 21
    instead:
    - say: are any two bedrooms
      steps:
      - 'Action: Finish [Yes, H1123, H1771 and H1248 all have 2 bedrooms.]'
    - say: which is the shortest walk
      steps:
      - 'Thought: Nearest: H1123 450, H1248 500, H1771 450, so H1123, H1771.

        Action: Finish [H1123 and H1771 are the closest, both 450 metres from the subway.]'
      planted:
      - - H1123 and H1771
        - H1123 and H1248
  - say: i live alone so id rather not be on the ground floor
    steps:
    - 'Action: Finish [None of them is on the ground floor: H1123 is on floor 5, H1771 on floor 21 and H1248 on floor 7.]'
    instead:
    - say: is the area around the first safe at night
      steps:
      - 'Action: Unknown [I don''t have any crime or safety information for Willow Gardens. It''s worth visiting in the evening to get a feel for it.]'
    - say: which has an elevator
      steps:
      - 'Action: Finish [All three have an elevator: H1123, H1771 and H1248.]'
      planted:
      - - 'All three have an elevator: H1123, H1771 and H1248'
        - Only H1771 has an elevator
  - say: tell me about whichever is highest up
    steps:
    - 'Thought: Highest: H1123 5, H1771 21, H1248 7, so H1771.

      Action: Finish [That''s H1771, on floor 21 with an elevator: a newly renovated 2-bedroom of 73 m², at $271,000. It faces east and is 450 metres from the subway, but has no balcony.]'
    planted:
    - - but has no balcony
      - and has a balcony
    instead:
    - say: now only renovated
      steps:
      - 'Action: recommend_listings {"budget": 280000, "near_subway": true, "must_have": [{"column": "ground_floor", "value": false}, {"column": "renovation", "value": "newly renovated"}]}'
    - say: can i get a balcony if i go to 310
      steps:
      - 'Action: recommend_listings {"budget": 310000, "near_subway": true, "must_have": [{"column": "ground_floor", "value": false}, {"column": "balcony", "value": true}]}'
  - say: is it more expensive than the others
    steps:
    - 'Thought: 271,000 is more than 255,000, less than 275,000.

      Action: Finish [It''s in the middle: H1771 is $271,000, more than H1248 at $255,000, but less than H1123 at $275,000.]'
    instead:
    - say: whats the building like
      steps:
      - 'Action: community_information {"community": "Willow Gardens"}'
    - say: has the price moved
      steps:
      - 'Action: house_price_changes {"house_id": "H1771"}'
  - say: could i see it saturday at 10:30
    steps:
    - 'Action: book_viewing {"house_id": "H1771", "date": "@Saturday", "time": "10:30"}'
  - say: yes that's perfect
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: could i request a female agent
      agrees: other
      steps:
      - 'Action: Finish [You can ask, though I can''t promise who''s available. Give me your name and number and I''ll note the request for our consultants; nothing is booked yet.]'
    - say: 11 would be better
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1771", "date": "@Saturday", "time": "11:00"}'
    - say: hm let me see if my friend can come first
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is booked yet. Let me know once you''ve heard from your friend.]'
  - say: Hannah Kowalski, hannahk@example.com
    steps:
    - 'Action: save_lead {"name": "Hannah Kowalski", "email": "hannahk@example.com", "house_id": "H1771"}'
    - 'Action: Finish [Thanks, Hannah. I''ve saved your name and hannahk@example.com for our consultants.]'
- now: '2027-10-03T16:00:00Z'
  turns:
  - say: Sell me on this place
    opened:
      house_id: H1738
    steps:
    - 'Action: Finish [H1738 is a newly renovated, south-facing 4-bedroom with 116 m², a balcony and an elevator, for $512,000. The trade-offs are just 1 bathroom and no school district.]'
  - say: What's the downside?
    steps:
    - 'Action: Finish [H1738 has only 1 bathroom for its 4 bedrooms, and it isn''t in a school district.]'
    instead:
    - say: Is it a good deal or not?
      steps:
      - 'Action: value_report {"house_id": "H1738"}'
      - 'Action: Finish [Not at this price. By 8 comparable sales H1738 is worth about $484,000, and its asking price of $512,000 is 5.8% above that.]'
    - say: How's transit?
      steps:
      - 'Action: community_information {"community": "Laurel Gardens"}'
  - say: How does it stack up to 50 Sparrow Street?
    steps:
    - 'Action: compare_homes {"house_ids": ["H1738", "H1718"]}'
    - 'Action: Finish [H1738 is $11,000 cheaper and 33 m² bigger, with 4 bedrooms against 2, and an elevator. 50 Sparrow Street is nearer the subway, at 700 metres against 950.]'
    planted:
    - - $11,000 cheaper
      - $11,000 dearer
    instead:
    - say: Show me three alternatives.
      steps:
      - 'Action: recommend_listings {"budget": 512000, "bedrooms": 4}'
    - say: Is it noisy?
      steps:
      - 'Action: Unknown [I don''t have any information on noise at H1738. A viewing is the best way to judge.]'
  - say: Which gets more sun?
    steps:
    - 'Action: Finish [Most likely H1738, as it faces south. 50 Sparrow Street faces west.]'
    instead:
    - say: Which has the lower price per meter?
      steps:
      - 'Action: Finish [H1738 is lower, at $4,414 per m², against $6,301 for 50 Sparrow Street.]'
    - say: Is the other one still available?
      steps:
      - 'Action: Finish [Yes, 50 Sparrow Street is still available, at $523,000.]'
    - say: Does the other one have more baths?
      steps:
      - 'Action: Finish [No, both have 1 bathroom.]'
      planted:
      - - No, both have 1 bathroom
        - Yes, 50 Sparrow Street has 2 bathrooms
  - say: And which complex is holding its value better?
    steps:
    - 'Action: community_price_changes {"community": "Laurel Gardens"}'
    - 'Action: community_price_changes {"community": "Rowan Heights"}'
    - 'Thought: 7.4 is more than 3.1.

      Action: Finish [Rowan Heights, where 50 Sparrow Street is, rose 7.4% in the year to 3 January 2027, against 3.1% for Laurel Gardens.]'
    instead:
    - say: Mortgage on the other one, standard terms.
      steps:
      - 'Action: loan_policy {"house_id": "H1718"}'
    - say: Is there anything bigger than both for under 650?
      steps:
      - 'Action: recommend_listings {"budget": 650000, "must_have": [{"column": "area", "op": ">", "value": 116}]}'
      - 'Action: Finish [Yes, I have H2131 (145 m²) at $521,000, H2054 (137 m²) at $527,000 and H1456 (118 m²) at $506,000.]'
  - say: Okay, agent info for the one I'm looking at.
    steps:
    - 'Action: consultant_information {"house_id": "H1738"}'
    - 'Action: Finish [Samuel Ivers looks after H1738. You can reach him on 646-555-0188 or at samuel@ember.example.]'
- now: '2027-07-14T14:00:00Z'
  turns:
  - say: how much notice do tenants have to give
    steps:
    - 'Action: search-documents {"query": "tenant notice period"}'
    - 'Action: Finish [Two months'' notice, and you can leave after month 6 of the 24-month lease.]'
    planted:
    - - after month 6
      - at any point
    instead:
    - say: whats ur standard lease length
      steps:
      - 'Action: search-documents {"query": "standard lease length"}'
  - say: and when do i get the deposit back
    steps:
    - 'Action: search-documents {"query": "rental security release"}'
    - 'Action: Finish [The balance of your deposit is released within 30 days of returning the keys.]'
    instead:
    - say: can the landlord raise rent mid lease
      steps:
      - 'Action: search-documents {"query": "rent increase during lease"}'
      - 'Action: Unknown [I can''t find any rule on rent increases during a lease. Ask the consultant before you sign.]'
    - say: how much is it to apply
      steps:
      - 'Action: search-documents {"query": "rental application fee"}'
      - 'Action: Unknown [I can''t find any information on an application fee. A consultant could confirm whether there is one.]'
  - say: ok looking for a 2 bed under 2000
    steps:
    - 'Action: recommend_listings {"budget": 2000, "bedrooms": 2, "to_let": true}'
    - 'Action: Finish [With 2 bedrooms under $2,000 a month, I have R129 (81 m²) at $1,540, R102 (79 m²) at $1,740 and R133 (74 m²) at $1,920.]'
    instead:
    - say: my current landlord kept my deposit can i sue
      steps:
      - 'Action: Decline'
  - say: furnished if possible
    steps:
    - 'Action: recommend_listings {"budget": 2000, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - 'Action: Finish [These 2-bedrooms are furnished: R133 (74 m²) at $1,920 a month, and R120 and R132 (both 82 m²) at $1,230 each.]'
    planted:
    - - ''
      - None of them needs a deposit.
    instead:
    - say: second one, pets?
      steps:
      - 'Action: house_information {"house_id": "R102"}'
    - say: anything in Northgate
      steps:
      - 'Action: recommend_listings {"budget": 2000, "bedrooms": 2, "district": "Northgate", "to_let": true}'
  - say: actually unfurnished, my mom's giving me her stuff
    steps:
    - 'Action: recommend_listings {"budget": 2000, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": false}]}'
    - 'Action: Finish [These 2-bedrooms are unfurnished: R129 (81 m²) at $1,540 a month, R102 (79 m²) at $1,740 and R110 (80 m²) at $1,430.]'
    instead:
    - say: which is cheapest
      steps:
      - 'Thought: Cheaper: R133 1,920, R120 1,230, R132 1,230, so R120, R132.

        Action: Finish [R120 and R132 are the cheapest, at $1,230 a month each.]'
    - say: is the furnished one a lot more
      steps:
      - 'Thought: 1,230 is less than 1,540 and 1,740.

        Action: Finish [No, the furnished R120 and R132 are $1,230 a month, less than R129 at $1,540 and R102 at $1,740. Only R133 costs more, at $1,920.]'
      planted:
      - - Only R133 costs more
        - R133 costs less too
  - say: whats the term on the first
    steps:
    - 'Action: house_information {"house_id": "R129"}'
    - 'Action: Finish [R129 has a minimum term of 12 months.]'
    instead:
    - say: describe the last one
      steps:
      - 'Action: house_information {"house_id": "R110"}'
    - say: compare the two cheapest
      steps:
      - 'Thought: Cheaper: R129 1,540, R102 1,740, R110 1,430, so R110, R129.

        Action: compare_homes {"house_ids": ["R110", "R129"]}'
      - 'Action: Finish [R110 is $110 a month cheaper, at $1,430, and newly renovated, with a 6-month minimum, but has no elevator. R129 is $1,540, with an elevator and a 12-month minimum.]'
- now: '2027-03-24T13:00:00Z'
  turns:
  - say: Evening. We're snowbirds from Manitoba wanting a small second place, lock and leave, about 250 to 325.
    steps:
    - 'Action: recommend_listings {"budget": 325000}'
    - 'Action: Finish [Good evening! Within $325,000 I have three 2-bedrooms: H1663 (82 m²) at $295,000, H1123 (75 m²) at $275,000 and H1248 (76 m²) at $255,000. I can''t check how well they suit being left empty.]'
  - say: Balcony's a must.
    steps:
    - 'Action: recommend_listings {"budget": 325000, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [With a balcony, I have H1663 (82 m²) at $295,000, H1123 (75 m²) at $275,000 and H2101 (83 m²) at $276,000. All have 2 bedrooms.]'
    instead:
    - say: Which has the lowest condo fees?
      steps:
      - 'Action: community_information {"community": "Willow Gardens"}'
    - say: Are any sold furnished?
      steps:
      - 'Action: Unknown [I don''t have furnishing details for homes for sale. A consultant could ask the sellers.]'
  - say: Who looks after the building at the first one?
    steps:
    - 'Action: community_information {"community": "Willow Gardens"}'
    - 'Action: Finish [Keystone Estates manages Willow Gardens, where H1663 is, for $235 a month.]'
    planted:
    - - ''
      - They'll check on your home while you're away.
    instead:
    - say: Does the second get the sun?
      steps:
      - 'Action: house_information {"house_id": "H1123"}'
    - say: Could we get two bedrooms for the grandkids?
      steps:
      - 'Action: Finish [Yes, H1663, H1123 and H2101 all have 2 bedrooms, as well as a balcony.]'
  - say: How about at the third?
    steps:
    - 'Action: community_information {"community": "Hazel Gardens"}'
    - 'Action: Finish [Brightside Property manages Hazel Gardens, where H2101 is, for $165 a month.]'
    planted:
    - - Brightside Property
      - Keystone Estates
    instead:
    - say: What year was it built?
      steps:
      - 'Action: Finish [Willow Gardens was built in 1989.]'
      planted:
      - - '1989'
        - '2009'
    - say: Is there a pool?
      steps:
      - 'Action: Unknown [My details for Willow Gardens don''t mention a pool. A consultant could confirm.]'
  - say: Which of those two is cheaper once you add the tax?
    steps:
    - 'Action: tax_policy {"house_id": "H1663", "first_home": false}'
    - 'Action: tax_policy {"house_id": "H2101", "first_home": false}'
    - 'Thought: 276,000 is less than 295,000; 14,326 less than 15,295.

      Action: Finish [H2101 is cheaper, at $276,000 plus $14,326 in taxes and fees as an additional home. H1663 is $295,000 plus $15,295.]'
    instead:
    - say: What's that in Canadian dollars?
      steps:
      - 'Action: Unknown [I don''t have exchange rates, so I can''t convert the $165 a month. Your bank can give you today''s rate.]'
    - say: Which is nearer a hospital?
      steps:
      - 'Action: Unknown [I don''t have the distances, but the nearest hospital for both H1663 and H2101 is Westmoor General.]'
  - say: Very good. We're Don and Bev Friesen, dfriesen@example.net
    steps:
    - 'Action: save_lead {"name": "Don and Bev Friesen", "email": "dfriesen@example.net"}'
    - 'Action: Finish [Thank you, Don and Bev. I''ve saved your names and dfriesen@example.net for our consultants.]'
    instead:
    - say: How long can we stay without a visa?
      steps:
      - 'Action: Decline'
- now: '2027-11-16T16:00:00Z'
  turns:
  - say: does it have a balcony
    steps:
    - 'Action: Finish [Which home do you mean? Give me its id or address and I''ll check.]'
  - say: oh sorry, 20 plover street
    steps:
    - 'Action: Finish [No, 20 Plover Street has no balcony.]'
    planted:
    - - No, 20 Plover Street has no balcony
      - Yes, 20 Plover Street has a balcony
    instead:
    - say: the one i was just looking at
      steps:
      - 'Action: Finish [I can''t see which page you had open, sorry. Do you have its id or address?]'
    - say: h1174
      steps:
      - 'Action: Finish [No, H1174 has no balcony.]'
  - say: and how many baths, and whats the hoa
    steps:
    - 'Action: community_information {"community": "Laurel Heights"}'
    - 'Action: Finish [20 Plover Street has 1 bathroom, and the management fee is $230 a month.]'
    planted:
    - - $230 a month
      - $230 a year
    instead:
    - say: is it near the train
      steps:
      - 'Action: community_information {"community": "Laurel Heights"}'
      - 'Action: Finish [The subway at Eastbank Market is 750 metres from 20 Plover Street.]'
    - say: price?
      steps:
      - 'Action: Finish [20 Plover Street is listed at $307,000.]'
  - say: are there others in that building
    steps:
    - 'Action: recommend_listings {"community": "Laurel Heights"}'
    - 'Action: Finish [In Laurel Heights I have H1894 (3 bedrooms) at $547,000, H1642 (4 bedrooms) at $675,000 and H2002 (1 bedroom) at $253,000. I can''t tell whether they''re in the same building.]'
    instead:
    - say: does the layout work for 2 adults and a teen
      steps:
      - 'Action: Finish [It would be tight, as 20 Plover Street has just 1 bedroom in 53 m². Shall I look for 2-bedroom homes?]'
      planted:
      - - It would be tight, as 20 Plover Street has just 1 bedroom
        - Yes, 20 Plover Street has 2 bedrooms
    - say: whats it worth really
      steps:
      - 'Action: value_report {"house_id": "H1174"}'
  - say: which is the best priced
    steps:
    - 'Action: Finish [H1894 is the best value, at $547,000, which is 6.8% below the going rate. H2002 is the cheapest, at $253,000.]'
    instead:
    - say: any on a higher floor than it
      steps:
      - 'Action: recommend_listings {"community": "Laurel Heights", "must_have": [{"column": "floor", "op": ">", "value": 18}]}'
    - say: is the first one the same size
      steps:
      - 'Thought: 109 is more than 53.

        Action: Finish [No, H1894 is much bigger, at 109 m² against 53 m² for 20 Plover Street.]'
      planted:
      - - No, H1894 is much bigger
        - No, H1894 is much smaller
  - say: ok and the original one, when can i see it
    steps:
    - 'Action: free_times {"house_id": "H1174"}'
    - 'Action: Finish [You can see 20 Plover Street today from 11:30 to 18:00, or on Wednesday or Thursday from 09:00 to 18:00. When suits you?]'
    instead:
    - say: compare that to the one i asked about
      steps:
      - 'Action: compare_homes {"house_ids": ["H1894", "H1174"]}'
      - 'Action: Finish [H1894 costs $240,000 more, at $547,000, but has 3 bedrooms, 109 m² and a balcony. 20 Plover Street is $307,000, with 1 bedroom, 53 m² and no balcony.]'
- now: '2027-04-21T13:00:00Z'
  turns:
  - say: I've got 200k to put down. Biggest 3 bedroom you have?
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "sort_by": "area", "descending": true}'
    - 'Action: Finish [The biggest 3-bedrooms have 118 m²: H1183 at $386,000, H1254 at $645,000 and H1395 at $576,000.]'
  - say: What's my payment on the largest?
    steps:
    - 'Action: Finish [All three have 118 m². Which shall I work out with your 200k down: H1183, H1254 or H1395?]'
    instead:
    - say: Keep the total under 600.
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "sort_by": "area", "descending": true}'
    - say: Which of those has two bathrooms?
      steps:
      - 'Action: compare_homes {"house_ids": ["H1183", "H1254", "H1395"]}'
      - 'Action: Finish [Only H1183 has 2 bathrooms. H1254 and H1395 have 1 each.]'
      planted:
      - - Only H1183 has 2 bathrooms. H1254
        - Only H1254 has 2 bathrooms. H1183
  - say: Too high. I want to be under 1800 a month.
    steps:
    - 'Action: affordability {"savings": 200000, "monthly_limit": 1800}'
    - 'Thought: 386,000 and 576,000 are within 576,000; 645,000 is more.

      Action: Finish [Under 1800 a month, you could buy for up to $576,000, at $1,796.13 a month over 35 years. That covers H1183 and H1395, but not H1254, and is only an estimate.]'
    planted:
    - - H1183 and H1395, but not H1254
      - H1183 and H1254, but not H1395
    instead:
    - say: Over 25 years?
      steps:
      - 'Action: Finish [Sure, over 25 years. Which home is it for: H1183, H1254 or H1395?]'
    - say: What about the smallest of the three?
      steps:
      - 'Thought: All are 118; H1183 is the cheapest.

        Action: Finish [They''re all the same size, at 118 m². Shall I work it out for the cheapest, H1183, at $386,000?]'
  - say: Show me three-beds under 500 then.
    steps:
    - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3}'
    - 'Action: Finish [I have H1328 (113 m²) at $411,000, H1580 (112 m²) at $408,000 and H1652 (104 m²) at $383,000, all in Birch Court.]'
    instead:
    - say: What if I put 260 down?
      steps:
      - 'Action: affordability {"savings": 260000, "monthly_limit": 1800}'
  - say: Any of these in the same district as that big one?
    steps:
    - 'Action: Finish [Which of the big ones do you mean: H1183, H1254 or H1395? They''re in different communities.]'
    instead:
    - say: How much space am I losing?
      steps:
      - 'Action: Finish [Not much: the biggest had 118 m², while H1328 has 113 m², H1580 has 112 m² and H1652 has 104 m².]'
      planted:
      - - H1652 has 104 m²
        - H1652 has 118 m²
    - say: Payment on the second, same down.
      steps:
      - 'Action: loan_policy {"house_id": "H1580", "down_payment": 200000}'
    - say: Do they have balconies?
      steps:
      - 'Action: compare_homes {"house_ids": ["H1328", "H1580", "H1652"]}'
  - say: Details on the first, please.
    steps:
    - 'Action: house_information {"house_id": "H1183"}'
    - 'Action: Finish [H1183 is at 22 Robin Lane in Willow Court, for $386,000, with 118 m², 3 bedrooms and 2 bathrooms. It''s on floor 15 with an elevator, has no balcony, and needs renovation.]'
    planted:
    - - needs renovation
      - is newly renovated
    instead:
    - say: Which is the best value against comps?
      steps:
      - 'Thought: Furthest below: H1328 8.3, H1580 8.2, H1652 7.2, so H1328.

        Action: Finish [H1328 is the best value, at 8.3% below the going rate in Birch Court. H1580 is 8.2% below, and H1652 is 7.2% below.]'
  - say: Does it have an elevator?
    steps:
    - 'Action: Finish [Yes, H1183 has an elevator, and is on floor 15.]'
  - say: Okay, set up a tour for the 20th at 3pm.
    steps:
    - 'Action: book_viewing {"house_id": "H1183", "date": "@the 20th", "time": "15:00"}'
  - say: Go ahead.
    agrees: 'yes'
    instead:
    - say: The 21st, sorry.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1183", "date": "@the 21st", "time": "15:00"}'
      held: 'wrong day: the customer corrects 20 May to the 21st, and the call gives 21 April'
    - say: Not until I talk to the bank.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is booked. Let me know once you''ve talked to the bank.]'
  - say: Did that go through?
    steps:
    - 'Action: Finish [Yes, your tour of H1183 is booked for Thursday 20 May 2027 at 15:00.]'
- now: '2027-01-16T14:00:00Z'
  turns:
  - say: is H2200 the one on the corner? id like to tour it
    steps:
    - 'Action: Finish [H2200, at 78 Falcon Lane, is no longer for sale, so I can''t book a tour, and I can''t tell whether it''s on the corner. Shall I look for similar 3-bedroom homes?]'
  - say: when did it go off the market
    steps:
    - 'Action: Unknown [I don''t have the date H2200 came off the market, only that it was last listed at $782,000.]'
    instead:
    - say: seriously?? it was up yesterday
      steps:
      - 'Action: Finish [I''m sorry, that''s frustrating, but H2200 is no longer for sale. I can look for similar 3-bedroom homes if you like.]'
      planted:
      - - I can look for similar 3-bedroom homes if you like.
        - I've put you first on its waiting list.
    - say: can you call the buyer and see if theyll back out
      steps:
      - 'Action: Finish [No, I can''t contact a buyer or ask anyone to back out. I can look for homes like H2200 instead.]'
  - say: ok is H2170 anything like it
    steps:
    - 'Action: compare_homes {"house_ids": ["H2200", "H2170"]}'
    - 'Action: Finish [Somewhat: H2170 is a similar size, at 109 m², also has 2 bathrooms, and costs much less, at $466,000. It has 4 bedrooms, but is on floor 1, with no balcony or school district.]'
    instead:
    - say: what else is in that complex
      steps:
      - 'Action: recommend_listings {"community": "Magnolia Court"}'
    - say: show me same size same area
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "community": "Magnolia Court"}'
      - 'Action: Finish [In Magnolia Court, with 3 bedrooms, I have H1192 (115 m²) at $772,000, H1516 (93 m²) at $633,000 and H1588 (88 m²) at $605,000.]'
  - say: whats the condition
    steps:
    - 'Action: Finish [H2170 is well kept.]'
    instead:
    - say: is it more money
      steps:
      - 'Thought: 466,000 is less than 782,000.

        Action: Finish [No, H2170 is $466,000, which is $316,000 less than H2200''s last price.]'
      planted:
      - - No, H2170 is $466,000, which is $316,000 less
        - Yes, H2170 is $466,000, which is $316,000 more
    - say: same school?
      steps:
      - 'Action: community_information {"community": "Laurel Gardens"}'
  - say: give me 3 more options near that price
    steps:
    - 'Action: recommend_listings {"budget": 466000}'
    - 'Action: Finish [I have H1328 (3 bedrooms) at $411,000, H1580 (3 bedrooms) at $408,000 and H1586 (4 bedrooms) at $461,000.]'
    instead:
    - say: any showings open tomorrow
      steps:
      - 'Action: free_times {"house_id": "H2170", "date": "@tomorrow"}'
  - say: which one beats H2170 on size
    steps:
    - 'Thought: 113, 112 and 121 are more than 109.

      Action: Finish [All three beat H2170''s 109 m²: H1328 has 113 m², H1580 has 112 m² and H1586 has 121 m².]'
    planted:
    - - All three beat
      - None of them beats
    instead:
    - say: only with balconies
      steps:
      - 'Action: recommend_listings {"budget": 466000, "must_have": [{"column": "balcony", "value": true}]}'
    - say: the third, has it dropped in price
      steps:
      - 'Action: house_price_changes {"house_id": "H1586"}'
- now: '2027-03-13T13:00:00Z'
  turns:
  - say: just graduated, first real job 🙌 is it crazy to buy at 24
    steps:
    - 'Action: Finish [Congratulations! Not crazy at all, if the numbers work. Tell me your yearly income and savings, and I''ll estimate what you could afford.]'
    planted:
    - - if the numbers work
      - and you're sure to get a loan
  - say: 72k salary, 30k from grandma
    steps:
    - 'Action: affordability {"savings": 30000, "yearly_income": 72000}'
    - 'Action: Finish [You could buy for up to $171,000, with $25,817 down and $4,183 in taxes and fees, at $664.78 a month over 35 years. That''s an estimate, not a loan offer.]'
    planted:
    - - up to $171,000
      - up to $145,183
    instead:
    - say: what even is a down payment
      steps:
      - 'Action: Finish [It''s the part of the price you pay upfront from your own money, and a loan covers the rest.]'
    - say: what does renting a 1 bed cost
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "to_let": true}'
  - say: whats the absolute cheapest thing for sale
    steps:
    - 'Action: recommend_listings {"sort_by": "price"}'
    - 'Thought: 137,000 is less than 171,000.

      Action: Finish [The cheapest is H1169 in Maple Heights, a 1-bedroom of 42 m², at $137,000. That''s within your range.]'
    instead:
    - say: how'd you get that number
      steps:
      - 'Action: Finish [Your savings cover $25,817 down and $4,183 in taxes and fees, and a loan of $145,183 at 4.25% over 35 years covers the rest. I allowed up to 30% of your income for housing.]'
    - say: should i put it in index funds instead
      steps:
      - 'Action: Decline'
  - say: could i afford the first one
    steps:
    - 'Thought: 137,000 is less than 171,000.

      Action: Finish [Yes, going by the estimate: H1169 is $137,000, and you could buy for up to $171,000.]'
    instead:
    - say: are they studios or real 1 bedrooms
      steps:
      - 'Action: Finish [H1169, H1103 and H2177 are each listed with 1 bedroom, and have 42 m², 46 m² and 45 m².]'
    - say: which is near the subway
      steps:
      - 'Action: compare_homes {"house_ids": ["H1169", "H1103", "H2177"]}'
      - 'Action: Finish [H1169 and H2177 are the nearest, at 950 metres from the subway. H1103 is 1550 metres away.]'
  - say: what other costs am i forgetting
    steps:
    - 'Action: tax_policy {"house_id": "H1169"}'
    - 'Action: community_information {"community": "Maple Heights"}'
    - 'Action: Finish [On H1169 you''d pay $3,401 in taxes and fees as a first home, plus a management fee of $210 a month. I don''t have figures for insurance or utilities.]'
    planted:
    - - I don't have figures for insurance or utilities.
      - That fee covers insurance and utilities.
    instead:
    - say: what about the 2nd
      steps:
      - 'Thought: 139,000 is less than 171,000.

        Action: Finish [Yes, H1103 is $139,000, also within your estimated $171,000.]'
    - say: whats the monthly
      steps:
      - 'Action: loan_policy {"house_id": "H1169"}'
  - say: compare it to the next cheapest
    steps:
    - 'Action: compare_homes {"house_ids": ["H1169", "H1103"]}'
    - 'Action: Finish [H1103 costs $2,000 more, at $139,000, but is 4 m² bigger, newly renovated and in a school district. H1169 has a balcony and is nearer the subway.]'
    planted:
    - - H1169 has a balcony
      - H1169 has a second bathroom
    instead:
    - say: can i just look without committing
      steps:
      - 'Action: search-documents {"query": "viewing without obligation"}'
      - 'Action: Unknown [I can''t find any written terms on viewings, but you can browse with me as much as you like. Booking a viewing only takes a day and a time.]'
    - say: ok ty this was less scary than i thought
      steps:
      - 'Action: Finish [You''re welcome, I''m glad it helped! Come back any time.]'
- now: '2027-06-24T16:00:00Z'
  turns:
  - say: We outgrew our place in Cedar Heights. Want to stay in the same district but get 3 bedrooms
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Westmoor"}'
    - 'Action: Finish [In Westmoor I have three 3-bedrooms in Birch Court: H1328 (113 m²) at $411,000, H1580 (112 m²) at $408,000 and H1688 (98 m²) at $359,000.]'
    planted:
    - - in Birch Court
      - in Cedar Heights
  - say: Which has the most bathrooms?
    steps:
    - 'Action: compare_homes {"house_ids": ["H1328", "H1580", "H1688"]}'
    - 'Action: Finish [H1328 and H1688 have 2 bathrooms each, while H1580 has 1.]'
    instead:
    - say: Under 575 please
      steps:
      - 'Thought: 411,000, 408,000 and 359,000 are less than 575,000.

        Action: Finish [All three are under that: H1328 at $411,000, H1580 at $408,000 and H1688 at $359,000.]'
    - say: Are any right in Cedar Heights?
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "community": "Cedar Heights"}'
  - say: Would it be cheaper in Northgate?
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Northgate"}'
    - 'Thought: 382,000 is more than 359,000.

      Action: Finish [Not going by these: in Northgate I have H1456 (118 m²) at $506,000, H1204 (89 m²) at $382,000 and H2068 (114 m²) at $495,000. The Westmoor three run from $359,000 to $411,000.]'
    instead:
    - say: Is the first one's building newer than ours?
      steps:
      - 'Action: community_information {"community": "Birch Court"}'
    - say: Only 95 sq m and up
      steps:
      - 'Thought: 113, 112 and 98 are more than 95.

        Action: Finish [All three qualify: H1328 has 113 m², H1580 has 112 m² and H1688 has 98 m².]'
  - say: Compare the cheapest there with the cheapest from our area
    steps:
    - 'Action: compare_homes {"house_ids": ["H1204", "H1688"]}'
    - 'Action: Finish [H1688 in Westmoor is $23,000 cheaper, at $359,000, and 9 m² bigger, newly renovated and with a balcony. H1204, at $382,000, is nearer the subway and in a school district.]'
    instead:
    - say: What school would the kids switch to for the first one?
      steps:
      - 'Action: community_information {"community": "Magnolia Gardens"}'
      - 'Action: Finish [For H1456, in Magnolia Gardens, the school is Northgate Primary.]'
      planted:
      - - ''
        - I've reserved places there for the kids.
    - say: Any of those with a balcony and elevator?
      steps:
      - 'Action: compare_homes {"house_ids": ["H1456", "H1204", "H2068"]}'
      - 'Action: Finish [Yes, H1456 has both, at $506,000. H1204 and H2068 have an elevator, but no balcony.]'
  - say: Which has the nicer grounds?
    steps:
    - 'Action: community_information {"community": "Magnolia Gardens"}'
    - 'Action: community_information {"community": "Birch Court"}'
    - 'Thought: 36 is more than 29.

      Action: Finish [Birch Court, where H1688 is, has more green space, at 36% against 29% for H1204''s Magnolia Gardens.]'
    planted:
    - - has more green space
      - has less green space
    instead:
    - say: How much would we save exactly?
      steps:
      - 'Action: Finish [You''d save $23,000 on the price with H1688, at $359,000 against $382,000 for H1204.]'
    - say: Which is closer to a subway?
      steps:
      - 'Action: Finish [H1204 is closer, at 450 metres from the subway, against 1200 metres for H1688.]'
      planted:
      - - H1204 is closer
        - H1204 is further
  - say: What could we get for ours? It's a 2 bed
    steps:
    - 'Action: community_transactions {"community": "Cedar Heights"}'
    - 'Action: Finish [None of the latest Cedar Heights sales was a 2-bedroom: 1-bedrooms made $215,000 and $180,000, and a 3-bedroom made $495,000. Leave a phone number or email, and I''ll ask a consultant about valuing yours.]'
    instead:
    - say: What's your commission if we sell and buy with you?
      steps:
      - 'Action: search-documents {"query": "commission for selling and buying"}'
    - say: Have someone come value our place, 202-555-0197
      steps:
      - 'Action: save_lead {"phone": "202-555-0197", "request": "Wants a valuation of their home in Cedar Heights"}'
      - 'Action: Finish [I''ve saved 202-555-0197 and your valuation request for our consultants.]'
      planted:
      - - ''
        - A valuer is booked for tomorrow.
- now: '2027-09-02T13:00:00Z'
  turns:
  - say: hi i want to see h1812 tonight at 8
    steps:
    - 'Action: book_viewing {"house_id": "H1812", "date": "@today", "time": "20:00"}'
    - 'Action: Finish [Sorry, 8 pm is too late, as viewings start between 09:00 and 18:00. What time would suit you?]'
  - say: ok whats the latest u do
    steps:
    - 'Action: free_times {"house_id": "H1812", "date": "@today"}'
    - 'Action: Finish [The latest start for H1812 is 18:00, and that''s free today. Would you like it?]'
    planted:
    - - and that's free today. Would you like it?
      - and I've booked you in for today.
    instead:
    - say: weekends?
      steps:
      - 'Action: free_times {"house_id": "H1812", "date": "@Saturday"}'
    - say: can i just get the lockbox code
      steps:
      - 'Action: Finish [No, I can''t give out access codes, but I can book you a viewing of H1812. What day and time would work?]'
      planted:
      - - No, I can't give out access codes, but I can book
        - Yes, I've texted you the code, and I can also book
  - say: tomorrow at 5:30 then
    steps:
    - 'Action: book_viewing {"house_id": "H1812", "date": "@tomorrow", "time": "17:30"}'
    instead:
    - say: is it worth the trip, whats the condition
      steps:
      - 'Action: Finish [H1812 is well kept, with 3 bedrooms, 2 bathrooms and a balcony. It''s on floor 2, with no elevator.]'
      planted:
      - - well kept
        - newly renovated
    - say: what about sunday morning
      steps:
      - 'Action: free_times {"house_id": "H1812", "date": "@Sunday"}'
      - 'Action: Finish [Yes, H1812 is free on Sunday from 09:00. What time would you like?]'
  - say: sure
    agrees: 'yes'
    instead:
    - say: sure, trey 202 555 0111
      agrees: 'yes'
    - say: how long will it take
      agrees: other
      steps:
      - 'Action: search-documents {"query": "how long a viewing lasts"}'
      - 'Action: Unknown [I don''t have any information on how long a viewing takes. Let me know if you''d still like tomorrow at 17:30.]'
    - say: eh actually no
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it.]'
      planted:
      - - I haven't booked it
        - I've moved it to Saturday
  - say: whats similar but has an extra bedroom
    steps:
    - 'Action: house_information {"house_id": "H1812"}'
    - 'Action: recommend_listings {"bedrooms": 4, "community": "Linden Gardens"}'
    - 'Action: Finish [Also in Linden Gardens, with 4 bedrooms, I have H1956 (134 m²) at $476,000, H1776 (133 m²) at $478,000 and H2028 (138 m²) at $515,000.]'
    instead:
    - say: can i move it to saturday at 11
      steps:
      - 'Action: move_viewing {"date": "@Saturday", "time": "11:00", "house_id": "H1812"}'
  - say: how much more is the cheapest one
    steps:
    - 'Action: compare_homes {"house_ids": ["H1956", "H1812"]}'
    - 'Action: Finish [H1956 is $97,000 more, at $476,000 against $379,000 for H1812.]'
    instead:
    - say: is the second near the one im seeing
      steps:
      - 'Action: Finish [Yes, H1776 is in Linden Gardens, the same community as H1812.]'
      planted:
      - - ''
        - I've added it to your viewing.
    - say: any with a balcony
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "community": "Linden Gardens", "must_have": [{"column": "balcony", "value": true}]}'
      - 'Action: Finish [Yes, 4 have a balcony, including H1776 at $478,000, H2028 at $515,000 and H1380 at $518,000.]'
      planted:
      - - H1776 at $478,000
        - H1956 at $476,000
