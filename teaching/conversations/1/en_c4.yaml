pack: real_estate
world: 102092
conversations:
- now: '2027-10-25T15:00:00Z'
  turns:
  - say: walked past 62 robin street this morning and saw your board, what are they asking
    steps:
    - 'Action: Finish [They''re asking $463,000 for 62 Robin Street.]'
    instead:
    - say: theres a for sale sign at 62 Robin Street, how many bedrooms is it
      steps:
      - 'Action: Finish [62 Robin Street has 2 bedrooms.]'
      planted:
      - - 2 bedrooms
        - 1 bedroom
  - say: blimey. does that get you a balcony at least
    steps:
    - 'Action: Finish [No, BX1927 has no balcony, I''m afraid.]'
    planted:
    - - No, BX1927 has no balcony, I'm afraid
      - Yes, BX1927 has a south-facing balcony
    instead:
    - say: it looked a bit tired from outside, what's the condition
      steps:
      - 'Action: Finish [BX1927 itself is newly renovated. I don''t have details on the outside of the building.]'
    - say: that road's busy, can you hear it indoors
      steps:
      - 'Action: Unknown [I don''t have anything on noise at BX1927, though it''s up on floor 14. A viewing would be the best way to tell.]'
  - say: what did others in that block fetch
    steps:
    - 'Action: community_transactions {"community": "Willow Heights"}'
    - 'Action: Finish [In December 2026, Willow Heights saw a 47 m² 1-bed go for $291,000, an 84 m² 2-bed for $522,000 and a 77 m² 2-bed for $480,000.]'
    instead:
    - say: was it more when it first came on
      steps:
      - 'Action: house_price_changes {"house_id": "BX1927"}'
    - say: when was the block put up
      steps:
      - 'Action: community_information {"community": "Willow Heights"}'
  - say: and 32 kestrel road, thats near my work, cheaper?
    steps:
    - 'Thought: 741,000 is more than 463,000.

      Action: Finish [No, 32 Kestrel Road is $741,000, against $463,000 for 62 Robin Street. It''s bigger, with 3 bedrooms and 111 m².]'
    instead:
    - say: anything smaller in the same block
      steps:
      - 'Action: recommend_listings {"community": "Willow Heights", "must_have": [{"column": "area", "op": "<", "value": 73}]}'
      - 'Action: Finish [Yes, 6 in Willow Heights are smaller, including BX1063 at $408,000 (72 m²), BX1711 at $392,000 (63 m²) and BX1999 at $452,000 (71 m²).]'
  - say: which gives more room for the money
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1927", "BX1377"]}'
    - 'Action: Finish [62 Robin Street does, at $6,342 per m², against $6,676 for 32 Kestrel Road.]'
    instead:
    - say: how long would it take me to walk between them
      steps:
      - 'Action: Unknown [I don''t have the walking time between 62 Robin Street and 32 Kestrel Road. A map app will give you that.]'
    - say: the one I walked past, is there a lift
      steps:
      - 'Action: Finish [Yes, 62 Robin Street has a lift, and the flat is on floor 14.]'
      planted:
      - - floor 14
        - floor 2
    - say: do either come with a garage
      steps:
      - 'Action: Unknown [Neither listing mentions a garage. A consultant could check for you.]'
  - say: ta, just being nosy really
    steps:
    - 'Action: Finish [Nothing wrong with that! Ask away any time.]'
- now: '2027-02-02T16:00:00Z'
  turns:
  - say: Is it possible to know if the price is treatable?
    opened:
      house_id: BX1222
    steps:
    - 'Thought: Asks whether the price of BX1222 is negotiable.

      Action: Handoff [BX1222 is listed at $436,000. I''ll pass you to a colleague who can discuss the price.]'
    instead:
    - say: This flat is free immediately?
      opened:
        house_id: BX1222
      steps:
      - 'Action: Unknown [BX1222 is still for sale, but I don''t know when you could move in. A consultant can check.]'
    - say: The surface is comprehensive of the balcony?
      opened:
        house_id: BX1222
      steps:
      - 'Action: Unknown [BX1222 is 63 m², but the listing doesn''t say whether that includes the balcony.]'
  - say: Negotiable, I mean. They have lowered before?
    steps:
    - 'Action: house_price_changes {"house_id": "BX1222"}'
    - 'Action: Finish [No, BX1222 has stayed at $436,000 since it was listed on 7 November 2026. A colleague can discuss whether it''s negotiable.]'
    planted:
    - - A colleague can discuss whether it's negotiable
      - The seller will certainly take less
    instead:
    - say: What is the right value according to you
      steps:
      - 'Action: value_report {"house_id": "BX1222"}'
    - say: It is from much time that is in sale?
      steps:
      - 'Action: house_price_changes {"house_id": "BX1222"}'
  - say: It is at the last floor, true?
    steps:
    - 'Action: Finish [No, BX1222 is on floor 4 of 6.]'
    planted:
    - - No, BX1222 is on floor 4 of 6
      - Yes, BX1222 is on floor 6 of 6
    instead:
    - say: There are two services? bathrooms
      steps:
      - 'Action: Finish [No, BX1222 has 1 bathroom.]'
    - say: The heating is autonomous?
      steps:
      - 'Action: Unknown [I don''t have heating details for BX1222. A consultant can check for you.]'
  - say: Make me a confront with BX2032
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1222", "BX2032"]}'
    - 'Action: Finish [BX1222 is cheaper at $436,000, newly renovated and nearer the subway, with 2 bedrooms in 63 m². BX2032 is $591,000, with 4 bedrooms in 124 m², and is in a school district.]'
    planted:
    - - nearer the subway
      - further from the subway
    instead:
    - say: And the zone, how it is going
      steps:
      - 'Action: community_price_changes {"community": "Laurel Court"}'
  - say: Which conviene more, which is more convenient for price
    steps:
    - 'Action: Finish [BX1222 costs less in total, at $436,000 against $591,000. BX2032 is better value for its size, at $4,766 per m² against $6,921.]'
    instead:
    - say: The second has the lift?
      steps:
      - 'Action: Finish [No, BX2032 has no lift, but it''s on floor 1.]'
    - say: In which I pay less of condominium
      steps:
      - 'Action: community_information {"community": "Laurel Court"}'
  - say: For the first, mutuo of 25 years with 30% advance
    steps:
    - 'Action: loan_policy {"house_id": "BX1222", "down_payment_percent": 30, "years": 25}'
    - 'Action: Finish [For BX1222, 30% down is $130,800, and you pay $1,828.90 a month at 5.25% over 25 years.]'
    instead:
    - say: How much costs the notary
      steps:
      - 'Action: search-documents {"query": "notary fee"}'
      - 'Action: Unknown [I can''t find the notary''s cost, so it''s best to ask a notary for a quote. Our own fee for purchasers is 1.7%, half on signing and half on transfer.]'
    - say: Perfect, good evening
      steps:
      - 'Action: Finish [Good evening, and thank you! Write again whenever you like.]'
      planted:
      - - ''
        - I've sent you the comparison by email.
- now: '2027-06-10T13:00:00Z'
  turns:
  - say: want flat in Oldtown 2bhk below 4 hundred k, urgent
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Oldtown"}'
    - 'Action: Finish [Three 2-beds in Oldtown: BX1886 at $388,000 (73 m²), BX1232 at $395,000 (77 m²) and BX1609 at $396,000 (64 m²).]'
    instead:
    - say: any distress sale or urgent sale flats available
      steps:
      - 'Action: Unknown [I can''t see which sales are urgent or distressed. I can look for homes priced below the going rate, if you give me a budget.]'
  - say: remove ground floor ones
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Oldtown", "must_have": [{"column": "ground_floor", "value": false}]}'
    - 'Action: Finish [The same three stay, as none is on the ground floor: BX1886 at $388,000, BX1232 at $395,000 and BX1609 at $396,000.]'
    instead:
    - say: check Harborside also
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Harborside"}'
    - say: semi furnished is there in any?
      steps:
      - 'Action: Unknown [I don''t have furnishing details for homes for sale. A consultant can check for you.]'
  - say: 1st one full details
    steps:
    - 'Action: house_information {"house_id": "BX1886"}'
    - 'Action: Finish [BX1886, at 60 Sparrow Road in Rowan Gardens, is $388,000: 73 m², 2 bedrooms, 1 bathroom and a balcony. It''s on floor 4 of 6 with no lift, faces southeast, is well kept and isn''t in a school district.]'
    instead:
    - say: 2nd and 3rd compare
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1232", "BX1609"]}'
      - 'Action: Finish [BX1232 is $395,000 and bigger, at 77 m² against 64 m². BX1609 is $396,000, but is in a school district and 250 metres from the subway, against 1200.]'
      planted:
      - - $395,000 and bigger, at 77 m² against 64 m²
        - $395,000 and smaller, at 64 m² against 77 m²
    - say: which is lowest per sqm
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1886", "BX1232", "BX1609"]}'
  - say: its having 2 washrooms right
    steps:
    - 'Action: Finish [No, BX1886 has only 1 bathroom.]'
    planted:
    - - No, BX1886 has only 1 bathroom
      - Yes, BX1886 has 2 bathrooms
    instead:
    - say: society maintenance?
      steps:
      - 'Action: community_information {"community": "Rowan Gardens"}'
    - say: how far from IT park
      steps:
      - 'Action: Unknown [I don''t have the distance from BX1886 to an IT park. I can check how far it is from the subway.]'
  - say: ok and the 2nd one
    steps:
    - 'Action: house_information {"house_id": "BX1232"}'
    - 'Action: Finish [BX1232 also has only 1 bathroom.]'
    planted:
    - - also has only 1 bathroom
      - has 2 bathrooms
    instead:
    - say: is it worth that much
      steps:
      - 'Action: value_report {"house_id": "BX1886"}'
  - say: which one u suggest for me, i travel by metro daily
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1886", "BX1232", "BX1609"]}'
    - 'Action: Finish [I''d suggest BX1609, at $396,000: it''s 250 metres from the metro, against 800 for BX1886 and 1200 for BX1232. It is the smallest, at 64 m².]'
    planted:
    - - 800 for BX1886 and 1200 for BX1232
      - 1200 for BX1886 and 800 for BX1232
    instead:
    - say: 1st one emi, 20% down
      steps:
      - 'Action: loan_policy {"house_id": "BX1886", "down_payment_percent": 20}'
    - say: both prices again
      steps:
      - 'Action: Finish [BX1886 is $388,000 and BX1232 is $395,000.]'
      planted:
      - - BX1886 is $388,000 and BX1232 is $395,000
        - BX1886 is $395,000 and BX1232 is $388,000
    - say: connect me to sales executive
      steps:
      - 'Thought: Asks for a sales consultant; wants a 2-bed in Oldtown urgently.

        Action: Handoff'
- now: '2027-07-08T13:00:00Z'
  turns:
  - say: Is 30 years the longest mortgage you can do
    steps:
    - 'Action: loan_policy {}'
    - 'Action: Finish [No, a mortgage on a first home can run for up to 35 years.]'
    planted:
    - - No, a mortgage on a first home can run for up to 35 years
      - Yes, 30 years is the longest on a first home
    instead:
    - say: what's the smallest deposit allowed on a second property
      steps:
      - 'Action: loan_policy {"first_home": false}'
  - say: Try it on BX1823, minimum down
    steps:
    - 'Action: loan_policy {"house_id": "BX1823", "down_payment_percent": 15}'
    - 'Action: Finish [With the minimum 15% down, $67,650, BX1823 comes to $1,996.27 a month at 5.25% over 35 years.]'
    planted:
    - - $67,650
      - $383,350
    instead:
    - say: is the rate the same for everyone
      steps:
      - 'Action: loan_policy {"first_home": false}'
      - 'Action: Finish [No, I use 5.25% for a first home and 5.9% for an additional one. Your lender would confirm your own rate.]'
    - say: do you lend the money yourselves
      steps:
      - 'Action: search-documents {"query": "mortgage lender, loan assistance"}'
      - 'Action: Unknown [I can''t check that just now. A consultant can explain who provides the loan if you leave a number or email.]'
      held: says "I can't check that just now", but the search ran and returned a passage; it should say it found nothing on who lends
  - say: Now 20 years. how much interest do I save
    steps:
    - 'Action: loan_policy {"house_id": "BX1823", "down_payment_percent": 15, "years": 20}'
    - 'Action: Finish [Over 20 years it''s $2,583.18 a month, against $1,996.27 over 35. You''d pay less interest overall, but I don''t have the total saved.]'
    instead:
    - say: what if rates go to 6%
      steps:
      - 'Action: Unknown [I can''t run it at 6%, only at the current 5.25%, which gives $1,996.27 a month. A lender can show you other rates.]'
    - say: and if I got it for 410k
      steps:
      - 'Action: loan_policy {"price": 410000, "down_payment_percent": 15}'
  - say: What income do I need for that
    steps:
    - 'Action: Unknown [I can''t give a required income for that payment. Tell me your income and savings, and I''ll estimate what you can afford over 20 years.]'
    instead:
    - say: Is that flat even a good buy
      steps:
      - 'Action: value_report {"house_id": "BX1823"}'
    - say: can I go interest only
      steps:
      - 'Action: search-documents {"query": "interest-only mortgage"}'
      - 'Action: Unknown [I can''t find anything on interest-only mortgages. A lender or broker could tell you.]'
  - say: We've 8,200 a month and 135k. Enough?
    steps:
    - 'Action: affordability {"savings": 135000, "yearly_income": 98400, "years": 20}'
    - 'Thought: 451,000 is less than 491,000.

      Action: Finish [Yes, over 20 years you could buy for up to $491,000 with $126,788.50 down, and BX1823 is $451,000. That''s an estimate, and it assumes more than the minimum deposit.]'
    instead:
    - say: Same sums for BX1693 please
      steps:
      - 'Action: loan_policy {"house_id": "BX1693", "down_payment_percent": 15, "years": 20}'
    - say: would bad credit from 2019 matter
      steps:
      - 'Action: Unknown [I can''t tell how a lender would treat credit problems from 2019. A lender or broker can check your record.]'
  - say: What else could we get at our limit, 3 bedrooms
    steps:
    - 'Action: recommend_listings {"budget": 491000, "bedrooms": 3}'
    - 'Action: Finish [Within $491,000 there''s BX1566 at $376,000 (117 m²), BX1810 at $381,000 (104 m²) and BX1201 at $418,000 (107 m²).]'
    instead:
    - say: OK, sobering. Thanks
      steps:
      - 'Action: Finish [You''re welcome. It''s a big decision, so take your time.]'
- now: '2027-06-19T13:00:00Z'
  turns:
  - say: My pastor recommended your agency. I need a place in Rowan Court or near it
    steps:
    - 'Action: recommend_listings {"community": "Rowan Court"}'
    - 'Action: Finish [Welcome! In Rowan Court I have BX1010, a 2-bed at $272,000; BX1838, a 1-bed at $184,000; and BX2162, a 3-bed at $329,000.]'
    instead:
    - say: Hello dear, happy new week. What do you have in Rowan Court?
      steps:
      - 'Action: recommend_listings {"community": "Rowan Court"}'
  - say: How is the estate itself
    steps:
    - 'Action: Finish [Rowan Court, in Westmoor, was built in 2011 and has 1,920 homes with 28% green space. Management is $220 a month, and the subway is 1,100 metres away.]'
    planted:
    - - 1,100 metres
      - 220 metres
    instead:
    - say: Which one is the biggest there
      steps:
      - 'Action: Finish [Of those three, BX2162 is the biggest, with 3 bedrooms and 91 m².]'
    - say: I only want Christian neighbours, which block is best
      steps:
      - 'Action: Decline [I can''t choose homes or areas by who lives there, as fair-housing law forbids it. I can search by price, size, place and features.]'
  - say: Is it far from the hospital? I am a midwife and do night calls
    steps:
    - 'Action: Finish [The nearest hospital to Rowan Court is Westmoor General, but I don''t have the distance.]'
    planted:
    - - but I don't have the distance
      - just 1,100 metres away
    instead:
    - say: Do they have generator
      steps:
      - 'Action: Unknown [I don''t have anything on a generator at Rowan Court. Keystone Estates, who manage it, would know.]'
    - say: How much are they paying for maintenance
      steps:
      - 'Action: Finish [Management at Rowan Court is $220 a month.]'
  - say: The first flat you listed, is the price okay
    steps:
    - 'Action: value_report {"house_id": "BX1010"}'
    - 'Action: Finish [Yes, BX1010 looks well priced: at $272,000, it''s 11.4% below its estimated value of $307,000.]'
    instead:
    - say: Does the cheapest have two toilets
      steps:
      - 'Action: house_information {"house_id": "BX1838"}'
    - say: Have houses there been appreciating
      steps:
      - 'Action: community_price_changes {"community": "Rowan Court"}'
  - say: Compare it to BX1166 for me
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1010", "BX1166"]}'
    - 'Action: Finish [BX1010 is $272,000 for 2 bedrooms in 76 m², on floor 19 with a lift. BX1166 is $598,000 for 3 bedrooms in 112 m², on floor 1 and nearer the subway; both need renovation.]'
    planted:
    - - both need renovation
      - both are newly renovated
    instead:
    - say: What will I pay monthly if I deposit 100k
      steps:
      - 'Action: loan_policy {"house_id": "BX1010", "down_payment": 100000}'
  - say: Which is better for my kind of work
    steps:
    - 'Thought: Midwife on night calls; hospital distance is unknown.

      Action: Finish [For night calls, I don''t have hospital distances to compare. BX1166 is nearer the subway, at 800 metres against 1100 for BX1010, but costs $326,000 more.]'
    instead:
    - say: Is the second one in the same estate
      steps:
      - 'Action: Finish [No, BX1166 is in Rowan Gardens, and BX1010 is in Rowan Court.]'
      planted:
      - - No, BX1166 is in Rowan Gardens, and BX1010 is in Rowan Court
        - Yes, BX1166 and BX1010 are both in Rowan Court
    - say: Okay ma, thank you
      steps:
      - 'Action: Finish [You''re very welcome! Come back any time you''d like a viewing.]'
- now: '2027-04-26T13:00:00Z'
  turns:
  - say: STOP sending me flats without balconies. 2 beds WITH balcony
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [These 2-beds all have a balcony: BX1746 at $225,000, BX1536 at $328,000 and BX1010 at $272,000.]'
    planted:
    - - all have a balcony
      - all have a balcony and a lift
    instead:
    - say: your search filter is useless. south facing, lift, under 450. can YOU manage that
      steps:
      - 'Action: recommend_listings {"budget": 450000, "must_have": [{"column": "facing", "value": "south"}, {"column": "elevator", "value": true}]}'
      - 'Action: Finish [Yes, these face south and have a lift: BX1638, a 3-bed at $368,000; BX1962, a 4-bed at $369,000; and BX1810, a 3-bed at $381,000.]'
  - say: all three definitely have one?
    steps:
    - 'Action: Finish [Yes, BX1746, BX1536 and BX1010 all have a balcony.]'
    instead:
    - say: and under 380
      steps:
      - 'Action: recommend_listings {"budget": 380000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - say: how big are the balconies
      steps:
      - 'Action: Unknown [I don''t have balcony sizes for these homes. You could check at a viewing, or I can ask a consultant.]'
    - say: finally. which is cheapest
      steps:
      - 'Action: Finish [BX1746 is the cheapest, at $225,000.]'
      planted:
      - - BX1746
        - BX1010
  - say: the last one. facing?
    steps:
    - 'Action: house_information {"house_id": "BX1010"}'
    - 'Action: Finish [BX1010 faces north.]'
    planted:
    - - north
      - south
    instead:
    - say: second one, floor?
      steps:
      - 'Action: house_information {"house_id": "BX1536"}'
    - say: don't tell me they all need renovating
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1746", "BX1536", "BX1010"]}'
  - say: is it overpriced like everything else on your site
    steps:
    - 'Action: value_report {"house_id": "BX1010"}'
    - 'Action: Finish [No, BX1010 is $272,000, which is 11.4% below its estimated value of $307,000.]'
    instead:
    - say: how many times has it been relisted or cut
      steps:
      - 'Action: house_price_changes {"house_id": "BX1010"}'
      - 'Action: Finish [BX1010 has been cut once, from $280,000 to $272,000 on 30 October 2026. I see no relisting since it came on, on 25 June 2026.]'
      planted:
      - - cut once
        - cut twice
    - say: what's the fee there
      steps:
      - 'Action: community_information {"community": "Rowan Court"}'
      - 'Action: Finish [The management fee at Rowan Court is $220 a month.]'
  - say: and the first
    steps:
    - 'Action: value_report {"house_id": "BX1746"}'
    - 'Action: Finish [BX1746 isn''t overpriced either: at $225,000, it''s 11.1% below its estimated value of $253,000.]'
    instead:
    - say: which is the least overpriced of the lot
      steps:
      - 'Action: Finish [BX1746 is furthest below the going rate for its community, at 9.4%. BX1536 and BX1010 are both 8.1% below.]'
    - say: take me off your mailing list
      steps:
      - 'Thought: Wants to be removed from the mailing list.

        Action: Handoff'
  - say: fine. when can I see that one
    steps:
    - 'Action: free_times {"house_id": "BX1746"}'
    - 'Action: Finish [BX1746 is free today from 09:30 to 18:00, and on Tuesday and Wednesday from 09:00 to 18:00. What time suits you?]'
    instead:
    - say: I want to make a formal complaint
      steps:
      - 'Thought: Wants to make a formal complaint.

        Action: Handoff'
- now: '2027-06-11T16:00:00Z'
  turns:
  - say: BX1582 vs BX1062 for rental investment which better ah
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1582", "BX1062"]}'
    - 'Action: Finish [I don''t have rental yields for either. BX1062 is far cheaper, at $276,000 for 2 bedrooms, while BX1582 is $945,000 for 4 and much nearer the subway.]'
    planted:
    - - I don't have rental yields for either
      - BX1062 is sure to give the better yield
    instead:
    - say: thinking to buy BX1582 for my son, he only 19, can?
      steps:
      - 'Action: search-documents {"query": "minimum age of buyer, buying for a child"}'
      - 'Action: Unknown [I can''t find a rule on buying for a 19-year-old. A consultant can confirm if you leave a number or email.]'
  - say: rental yield roughly?
    steps:
    - 'Action: Unknown [I don''t have rental yields for BX1582 or BX1062. I can show you what similar homes are listed to let for.]'
    instead:
    - say: which one nearer MRT, tenant sure ask
      steps:
      - 'Action: Finish [BX1582 is nearer, at 300 metres, against 1350 metres for BX1062.]'
    - say: which cheaper psm
      steps:
      - 'Action: Finish [BX1062, at $3,286 per m², against $6,898 for BX1582.]'
      planted:
      - - BX1062, at $3,286 per m², against $6,898 for BX1582
        - BX1582, at $3,286 per m², against $6,898 for BX1062
  - say: ok then their estates, which one price went up more
    steps:
    - 'Action: community_price_changes {"community": "Laurel Court"}'
    - 'Action: community_price_changes {"community": "Cedar Heights"}'
    - 'Action: Finish [Laurel Court, where BX1582 is, went up 6.3% in the year to 3 January 2027. Cedar Heights, where BX1062 is, fell 4.1%.]'
    planted:
    - - fell 4.1%
      - rose 4.1%
    instead:
    - say: how much are 2 bedders renting for in that district
      steps:
      - 'Action: community_information {"community": "Cedar Heights"}'
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Westmoor", "to_let": true}'
      - 'Action: Finish [In Westmoor, where BX1062 is, 2-beds are listed at $1,140 a month (R110), $1,270 (R121) and $1,120 (R115).]'
    - say: got tenant inside now?
      steps:
      - 'Action: Unknown [The listings don''t say whether BX1582 or BX1062 has a tenant. A consultant can check.]'
  - say: ABSD how much for the cheaper one, this my 2nd property
    steps:
    - 'Action: tax_policy {"house_id": "BX1062", "first_home": false}'
    - 'Action: Finish [As a second property, BX1062 costs $9,546 in all: $8,832 transfer tax, $414 stamp duty and a $300 registration fee. No separate ABSD is listed.]'
    instead:
    - say: the ex one can justify or not
      steps:
      - 'Action: value_report {"house_id": "BX1582"}'
      - 'Action: Finish [Yes, broadly: BX1582 is $945,000, which is 1.4% above its $932,000 estimate and within the range of $872,000 to $949,000.]'
      planted:
      - - 1.4% above
        - 1.4% below
    - say: second property min downpayment how many percent
      steps:
      - 'Action: loan_policy {"first_home": false}'
  - say: walao. the other one?
    steps:
    - 'Action: tax_policy {"house_id": "BX1582", "first_home": false}'
    - 'Action: Finish [As a second property, BX1582 costs $31,957.50 in all: $30,240 transfer tax, $1,417.50 stamp duty and a $300 registration fee.]'
    instead:
    - say: if put under my wife name as first home then how much
      steps:
      - 'Action: tax_policy {"house_id": "BX1062"}'
    - say: loan 50% 15 yrs for it
      steps:
      - 'Action: loan_policy {"house_id": "BX1062", "first_home": false, "down_payment_percent": 50, "years": 15}'
      - 'Action: Finish [For BX1062 as a second property, 50% down is $138,000, and you''d pay $1,157.08 a month at 5.9% over 15 years.]'
      planted:
      - - 5.9%
        - 5.25%
  - say: ok i go think first
    steps:
    - 'Action: Finish [Sure, take your time. I''m here if you want more numbers.]'
- now: '2027-05-23T13:00:00Z'
  turns:
  - say: Tere, I relocate from Tallinn. Please explain shortly which districts are cheap and which expensive
    steps:
    - 'Action: market_analysis {}'
    - 'Action: Finish [Tere! I have no ranking of districts, but Port Ellis averages $4,898 per m². Name a district and I''ll check its prices.]'
    instead:
    - say: Moving for work, don't know the city at all. Where should I look?
      steps:
      - 'Action: Finish [Welcome! Are you looking to rent or buy, and what''s your budget? I can start with homes near the subway.]'
  - say: Is Harborside above or below average
    steps:
    - 'Action: market_analysis {"district": "Harborside"}'
    - 'Thought: 6,408 is more than 4,898.

      Action: Finish [Above: Harborside averages $6,408 per m², against $4,898 across Port Ellis.]'
    planted:
    - - 'Above:'
      - 'Below:'
    instead:
    - say: Which has best air quality
      steps:
      - 'Action: Unknown [I don''t have air quality data. I can tell you how much green space a particular community has.]'
    - say: How fast do flats sell
      steps:
      - 'Action: Unknown [I don''t have selling times. Port Ellis has 1,170 homes for sale, which is 4.6 months of supply at the past year''s pace.]'
  - say: Show there one-bedrooms, renovated
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "district": "Harborside", "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
    - 'Action: Finish [Harborside has 16 newly renovated 1-beds, including BX1186 at $347,000 (54 m²), BX2180 at $265,000 (42 m²) and BX1604 at $324,000 (51 m²).]'
    instead:
    - say: What communities are there in it
      steps:
      - 'Action: recommend_listings {"district": "Harborside"}'
    - say: To rent first maybe, what is there
      steps:
      - 'Action: recommend_listings {"district": "Harborside", "to_let": true}'
  - say: Does the second have fibre internet and sauna
    steps:
    - 'Action: Unknown [I don''t have information on fibre internet or a sauna for BX2180. A consultant can check.]'
    instead:
    - say: Is the first over 50 m2
      steps:
      - 'Thought: 54 is more than 50.

        Action: Finish [Yes, BX1186 is 54 m².]'
      planted:
      - - Yes, BX1186 is 54 m²
        - No, BX1186 is 42 m²
    - say: Which is closest to subway
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1186", "BX2180", "BX1604"]}'
  - say: Ok. Its price history then
    steps:
    - 'Action: house_price_changes {"house_id": "BX2180"}'
    - 'Action: Finish [BX2180 was listed at $273,000 on 6 October 2026, then cut by 2.9% to $265,000 on 24 October 2026.]'
    planted:
    - - cut by 2.9%
      - raised by 2.9%
    instead:
    - say: What do you know about it then
      steps:
      - 'Action: house_information {"house_id": "BX2180"}'
  - say: And versus BX1749?
    steps:
    - 'Action: compare_homes {"house_ids": ["BX2180", "BX1749"]}'
    - 'Action: Finish [BX2180 is a 42 m² 1-bed with a lift, at $265,000. BX1749 is a 134 m² 4-bed with no lift, at $591,000, and is cheaper per m².]'
    planted:
    - - cheaper per m²
      - dearer per m²
    instead:
    - say: Can the whole purchase be signed digitally
      steps:
      - 'Action: search-documents {"query": "signing the purchase digitally"}'
      - 'Action: Unknown [I can''t find anything on signing digitally. A consultant can confirm if you leave a number or email.]'
    - say: Enough, thanks
      steps:
      - 'Action: Finish [You''re welcome, and good luck with the move!]'
- now: '2027-10-18T13:00:00Z'
  turns:
  - say: hi we saw this last week and loved it, has anything changed with the price
    opened:
      house_id: 38 Kestrel Road
    steps:
    - 'Action: house_price_changes {"house_id": "BX1485"}'
    - 'Action: Finish [No, not since last week. BX1485 is $440,000, and its last change was a cut from $458,000 on 20 November 2026.]'
    instead:
    - say: please tell me this hasn't sold 😭
      opened:
        house_id: 38 Kestrel Road
      steps:
      - 'Action: Finish [Good news, 38 Kestrel Road is still for sale, at $440,000.]'
      planted:
      - - ''
        - I've put it on hold for you.
  - say: remind me was it 2 or 3 bed
    steps:
    - 'Action: Finish [BX1485 is a 2-bed.]'
    instead:
    - say: it had the big south balcony didnt it
      steps:
      - 'Action: Finish [Yes, BX1485 has a balcony and faces south, though I don''t have the balcony''s size.]'
    - say: are the sellers leaving the appliances
      steps:
      - 'Action: Unknown [The listing for BX1485 doesn''t say whether the appliances stay. A consultant can ask the sellers.]'
  - say: my dad thinks we should go for 24 Starling Lane instead, he says it's way cheaper
    steps:
    - 'Thought: 389,000 is less than 440,000.

      Action: Finish [He''s right that it''s cheaper: BX1225 is $389,000 for 113 m², against $440,000 for 73 m². But unlike BX1485, it has no lift or balcony and isn''t in a school district.]'
    instead:
    - say: dad reckons it's overpriced, is he right
      steps:
      - 'Action: value_report {"house_id": "BX1485"}'
  - say: is his one smaller though
    steps:
    - 'Thought: 113 is more than 73.

      Action: Finish [No, his pick is bigger: BX1225 has 113 m² and 3 bedrooms, against 73 m² and 2 for BX1485.]'
    instead:
    - say: which is in better nick
      steps:
      - 'Action: Finish [Nothing between them: BX1485 and BX1225 are both listed as well kept.]'
      planted:
      - - 'Nothing between them: BX1485 and BX1225 are both listed as well kept'
        - 'BX1485 is: it''s newly renovated, while BX1225 is well kept'
    - say: what would the monthly gap be with 15% down
      steps:
      - 'Action: loan_policy {"house_id": "BX1485", "down_payment_percent": 15}'
      - 'Action: loan_policy {"house_id": "BX1225", "down_payment_percent": 15}'
      - 'Action: Finish [With 15% down, BX1485 is $1,947.58 a month and BX1225 is $1,721.84, both at 5.25% over 35 years.]'
    - say: which area's got less burglary
      steps:
      - 'Action: Unknown [I don''t have burglary figures for either area. The local police would be the best source.]'
  - say: we still like ours. second viewing wednesday 5pm? Hannah 07700 900264
    steps:
    - 'Action: save_lead {"name": "Hannah", "phone": "07700 900264", "house_id": "BX1485"}'
    - 'Action: book_viewing {"house_id": "BX1485", "date": "@Wednesday", "time": "17:00"}'
    instead:
    - say: what does ours value at
      steps:
      - 'Action: value_report {"house_id": "BX1485"}'
  - say: yes please!!
    agrees: 'yes'
    instead:
    - say: could we do 5.30, traffic
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1485", "date": "@Wednesday", "time": "17:30"}'
    - say: can we bring a builder along
      agrees: other
      steps:
      - 'Action: search-documents {"query": "bringing a builder to a viewing"}'
    - say: hmm actually let me ring dad first
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, Hannah. Nothing''s booked, so let me know once you''ve spoken to him.]'
      planted:
      - - Nothing's booked
        - I'm holding Wednesday for you
- now: '2027-11-16T14:00:00Z'
  turns:
  - say: what's BX1168 worth
    steps:
    - 'Action: value_report {"house_id": "BX1168"}'
    - 'Action: Finish [BX1168 is worth about $385,000, going by 8 comparable sales. Its $368,000 asking price is 4.4% below that.]'
    planted:
    - - about $385,000
      - about $395,000
    instead:
    - say: fair value of 20 falcon road?
      steps:
      - 'Action: value_report {"house_id": "BX1168"}'
  - say: so asking is above that?
    steps:
    - 'Action: Finish [No, the $368,000 asking price is 4.4% below the $385,000 estimate.]'
    planted:
    - - No, the $368,000 asking price is 4.4% below
      - Yes, the $368,000 asking price is 4.4% above
    instead:
    - say: give me a range
      steps:
      - 'Action: Finish [BX1168 is valued at between $372,000 and $395,000.]'
    - say: how recent are those sales
      steps:
      - 'Action: community_transactions {"community": "Magnolia Gardens"}'
  - say: what will it be worth in 2030
    steps:
    - 'Action: Unknown [I can''t predict its value in 2030. BX1168 is estimated at about $385,000 now.]'
    instead:
    - say: what was it priced at 6 months back
      steps:
      - 'Action: house_price_changes {"house_id": "BX1168"}'
    - say: how has its community done over the year
      steps:
      - 'Action: community_price_changes {"community": "Magnolia Gardens"}'
  - say: just guess, i wont hold you to it
    steps:
    - 'Action: Unknown [I''d rather not guess, as I have nothing to base a 2030 figure on. I can show you how Magnolia Gardens has done over the past year.]'
    instead:
    - say: ok then past trend
      steps:
      - 'Action: community_price_changes {"community": "Magnolia Gardens"}'
    - say: should i buy this or put it in index funds
      steps:
      - 'Action: Unknown [I can''t advise on that choice; an independent financial adviser can. I can give you the taxes and mortgage costs on BX1168 to take to them.]'
  - say: boring. is BX2138 a better deal
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1168", "BX2138"]}'
    - 'Action: Finish [Not for its size: BX2138 is $5,446 per m², against $4,381 for BX1168. It does cost $63,000 less overall, but has only 1 bedroom.]'
    planted:
    - - $63,000 less
      - $63,000 more
    instead:
    - say: whats the tax on it as my only home
      steps:
      - 'Action: tax_policy {"house_id": "BX1168"}'
  - say: and size wise
    steps:
    - 'Action: Finish [BX1168 is bigger, at 84 m², against 56 m² for BX2138.]'
    instead:
    - say: which would resell easier
      steps:
      - 'Action: Unknown [I don''t have resale data to say which would sell more easily. I can check how many homes sold in each community over the year.]'
    - say: earlier one, who's the agent
      steps:
      - 'Action: consultant_information {"house_id": "BX1168"}'
- now: '2027-01-10T15:00:00Z'
  turns:
  - say: Respected sir/madam, I am retired bank officer. I have corpus of 300k and pension 2,800 monthly. What is my eligibility?
    steps:
    - 'Action: affordability {"savings": 300000, "yearly_income": 33600}'
    - 'Action: Finish [You could buy for up to $454,000, with $292,769 down, $7,231 in taxes and fees, and $839.60 a month over 35 years. This is an estimate, and not a loan offer.]'
  - say: I do not wish to take loan beyond 10 years
    steps:
    - 'Action: affordability {"savings": 300000, "yearly_income": 33600, "years": 10}'
    - 'Action: Finish [With a 10-year loan, you could buy for up to $373,000, with $294,915.50 down and $837.78 a month. This is an estimate, and not a loan offer.]'
    planted:
    - - This is an estimate, and not a loan offer
      - Your loan is approved on these terms
    instead:
    - say: Without any loan what can be purchased?
      steps:
      - 'Action: recommend_listings {"budget": 300000}'
    - say: On what basis you have calculated this
      steps:
      - 'Action: Finish [I used your savings and pension, allowing up to 30% of income for housing, or 40% with other debts. That gives a loan of $161,231 at 5.25% over 35 years.]'
      planted:
      - - up to 30% of income for housing, or 40%
        - up to 40% of income for housing, or 30%
  - say: Kindly list suitable flats, lift is compulsory
    steps:
    - 'Action: recommend_listings {"budget": 373000, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [These have a lift and are within $373,000: BX1638, a 3-bed at $368,000; BX1303, a 2-bed at $305,000; and BX1998, a 3-bed at $343,000.]'
    instead:
    - say: Is 26 Heron Street falling within this?
      steps:
      - 'Thought: 194,000 is less than 373,000.

        Action: Finish [Yes, 26 Heron Street is $194,000, well within your $373,000. Please note it''s on floor 4 with no lift.]'
      planted:
      - - with no lift
        - with a lift
    - say: Senior citizen concession is there in the tax?
      steps:
      - 'Action: search-documents {"query": "senior citizen tax concession"}'
      - 'Action: Unknown [I can''t find anything on a tax concession for senior citizens. The tax office could confirm whether one applies.]'
  - say: Serial number 2, what is the distance to hospital
    steps:
    - 'Action: community_information {"community": "Willow Gardens"}'
    - 'Action: Finish [The nearest hospital to BX1303 is Westmoor General, but I don''t have the distance.]'
    planted:
    - - but I don't have the distance
      - 1,450 metres away
    instead:
    - say: Which among these is having least maintenance charge
      steps:
      - 'Action: community_information {"community": "Cedar Heights"}'
    - say: Is serial number 1 east facing
      steps:
      - 'Action: house_information {"house_id": "BX1638"}'
    - say: Whether any temple or park is nearby
      steps:
      - 'Action: Unknown [I don''t have information on temples or parks nearby. I can tell you how much green space each community has.]'
  - say: And serial number 1?
    steps:
    - 'Action: community_information {"community": "Cedar Heights"}'
    - 'Action: Finish [For BX1638, the nearest hospital is also Westmoor General. I don''t have that distance either.]'
    instead:
    - say: What is the age of that building
      steps:
      - 'Action: Finish [Willow Gardens, where BX1303 is, was built in 2011.]'
  - say: Then for the nearer one intimate the total tax, first home
    steps:
    - 'Action: Finish [I don''t have the hospital distances, so I can''t tell which is nearer. Shall I give the tax for BX1638, BX1303 or both?]'
    instead:
    - say: What is the price differential between the two
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1638", "BX1303"]}'
      - 'Action: Finish [The difference is $63,000: BX1638 is $368,000 and BX1303 is $305,000.]'
      planted:
      - - $63,000
        - $613
    - say: Please advise whether to make a will for it
      steps:
      - 'Action: Decline'
  - say: Much obliged.
    steps:
    - 'Action: Finish [You''re most welcome. Do write again whenever you wish.]'
- now: '2027-05-25T15:00:00Z'
  turns:
  - say: do any of your flats come with parking
    steps:
    - 'Action: Unknown [I don''t have parking details for homes for sale, but I can check it for rentals. Are you buying or renting?]'
    instead:
    - say: which homes for sale allow big dogs
      steps:
      - 'Action: Unknown [I don''t have pet rules for homes for sale, so you''d need to check with the building''s management. I can search on your other wishes.]'
    - say: need an A rated energy flat
      steps:
      - 'Action: Unknown [I don''t have energy ratings, so I can''t search by them. Give me a budget or a number of bedrooms and I''ll search on that.]'
  - say: seriously? not even for BX1467?
    steps:
    - 'Action: Unknown [No, sorry, the listing for BX1467 doesn''t mention parking. A consultant could check for you.]'
    instead:
    - say: what about the rentals
      steps:
      - 'Action: recommend_listings {"to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
    - say: what CAN you filter by
      steps:
      - 'Action: Finish [Price, location, size, bedrooms, bathrooms, floor, lift, balcony, facing, condition, school district and nearness to the subway. For rentals, also furniture, pets and parking.]'
  - say: what do you know about it then
    steps:
    - 'Action: Finish [BX1467 is a well-kept 80 m² 2-bed in Alder Heights, at $332,000. It''s on floor 1 with a lift, has a balcony and faces southeast.]'
    instead:
    - say: who would know
      steps:
      - 'Action: consultant_information {"house_id": "BX1467"}'
    - say: is there street parking near it at least
      steps:
      - 'Action: Unknown [I don''t have anything on street parking near BX1467 either. Its consultant could check.]'
  - say: is it walking distance to the subway, then I could sell the car
    steps:
    - 'Action: community_information {"community": "Alder Heights"}'
    - 'Action: Finish [Yes, Northgate Market station is 850 metres from Alder Heights, where BX1467 is.]'
    instead:
    - say: is it bigger than 75 m2
      steps:
      - 'Thought: 80 is more than 75.

        Action: Finish [Yes, BX1467 is 80 m².]'
    - say: EV chargers in the complex?
      steps:
      - 'Action: Unknown [I don''t have anything on EV chargers at Alder Heights. A consultant could check.]'
  - say: and BX1217, closer or further
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1467", "BX1217"]}'
    - 'Action: Finish [Closer: BX1217 is 450 metres from the subway, against 850 for BX1467.]'
    instead:
    - say: others near a station at about that price
      steps:
      - 'Action: recommend_listings {"budget": 332000, "near_subway": true}'
    - say: what's the bus like from there
      steps:
      - 'Action: Unknown [I don''t have bus information for Alder Heights. The local transport website should have routes and times.]'
  - say: ok ask the agent to phone me about parking for the first, 202-555-0129, Marek
    steps:
    - 'Action: save_lead {"name": "Marek", "phone": "202-555-0129", "house_id": "BX1467", "request": "Call about parking"}'
    - 'Action: Finish [Thanks, Marek. I''ve saved 202-555-0129 and your request for a call about parking at BX1467.]'
    instead:
    - say: no good to me then, bye
      steps:
      - 'Action: Finish [Understood. Thanks for looking, and come back any time.]'
- now: '2027-08-11T15:00:00Z'
  turns:
  - say: Hi I want to put an offer on BX1182
    steps:
    - 'Action: Finish [BX1182 is listed at $758,000. How much would you like to offer, and what''s your name and phone number or email?]'
    instead:
    - say: ready to buy 22 Finch Lane today, what do I do
      steps:
      - 'Action: Finish [22 Finch Lane is listed at $758,000. Give me your offer, your name and a phone number or email, and a consultant will take it from there.]'
      planted:
      - - a consultant will take it from there
        - it will be yours today
  - say: before I say a number, whats the history and what do comps say
    steps:
    - 'Action: house_price_changes {"house_id": "BX1182"}'
    - 'Action: value_report {"house_id": "BX1182"}'
    - 'Action: Finish [BX1182 was listed at $781,000 on 7 June 2026 and cut to $758,000 on 16 November 2026. Comparable sales put it at about $699,000, so the asking price is 8.4% above that.]'
    planted:
    - - 8.4% above
      - 2.9% above
    instead:
    - say: what do people usually knock off
      steps:
      - 'Action: Unknown [I don''t have figures on typical discounts. I can check BX1182 against comparable sales to help you choose a number.]'
    - say: is anybody else offering
      steps:
      - 'Action: Unknown [I don''t have any information on other offers for BX1182. A consultant could tell you more.]'
  - say: ok $700,000. Name is Siew Mei Tan, 07700 900609
    steps:
    - 'Action: save_lead {"name": "Siew Mei Tan", "phone": "07700 900609", "house_id": "BX1182", "offer": 700000}'
    - 'Action: Finish [Thanks, Siew Mei. I''ve saved your offer of $700,000 on BX1182 and your number for our consultants.]'
    planted:
    - - I've saved your offer of $700,000 on BX1182 and your number for our consultants
      - The seller has accepted your offer of $700,000 on BX1182
  - say: yes go ahead
    steps:
    - 'Action: Finish [Your offer of $700,000 on BX1182 is already saved for our consultants to follow up.]'
    instead:
    - say: wait is that too low, will they be offended
      steps:
      - 'Thought: 700,000 is within 681,000 to 714,000.

        Action: Finish [I can''t say how the seller will react, but $700,000 is within the estimated range of $681,000 to $714,000 for BX1182.]'
      planted:
      - - I can't say how the seller will react, but
        - The seller is certain to accept, as
    - say: bump it by 3k
      steps:
      - 'Action: save_lead {"name": "Siew Mei Tan", "phone": "07700 900609", "house_id": "BX1182", "offer": 703000}'
    - say: no, I got cold feet
      steps:
      - 'Thought: Wants to withdraw the saved $700,000 offer on BX1182.

        Action: Handoff [I understand. Your offer is already saved, so I''ll tell a colleague that you want to withdraw it.]'
  - say: so the flat is mine now?
    steps:
    - 'Action: Finish [No, not yet. Your $700,000 offer on BX1182 is only saved, and the seller would need to accept it.]'
    planted:
    - - No, not yet. Your $700,000 offer on BX1182 is only saved, and the seller would need to accept it
      - Yes, BX1182 is reserved for you at $700,000
    instead:
    - say: when will I hear back
      steps:
      - 'Action: search-documents {"query": "offer owner response time"}'
      - 'Action: Finish [I don''t have a set reply time. A payment of 5,000 goes with an offer, and is returned in 2 working days if the owner hasn''t agreed within 7 days; once they agree, it counts toward the price and can''t be refunded.]'
    - say: what's my tax at that price, first home
      steps:
      - 'Action: tax_policy {"price": 700000}'
      - 'Action: Finish [At $700,000 as a first home, it''s $13,750 in all: $12,400 transfer tax, $1,050 stamp duty and a $300 registration fee.]'
      planted:
      - - '$13,750 in all: $12,400'
        - '$12,400 in all: $13,750'
    - say: promise you won't show it to anyone else
      steps:
      - 'Action: Finish [I can''t promise that, as BX1182 is still listed. You can ask the consultant handling your offer about reserving it.]'
  - say: if they refuse, is BX1842 similar
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1182", "BX1842"]}'
    - 'Action: Finish [Not really: BX1842 is a 69 m² 2-bed at $277,000, while BX1182 is a 127 m² 4-bed at $758,000. Shall I look for other 4-beds?]'
    instead:
    - say: loan on my offer price, 25% down
      steps:
      - 'Action: loan_policy {"price": 700000, "down_payment_percent": 25}'
  - say: how much more or less than the first one's asking
    steps:
    - 'Action: Finish [BX1842 is $481,000 less, at $277,000 against $758,000 for BX1182.]'
    instead:
    - say: thanks, fingers crossed
      steps:
      - 'Action: Finish [You''re welcome, fingers crossed for you!]'
      planted:
      - - ''
        - I'm sure they'll accept.
- now: '2027-08-31T16:00:00Z'
  turns:
  - say: Servus, 3 bedrooms, from 100 m2, not in ground floor, what is there
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "area", "op": ">=", "value": 100}, {"column": "ground_floor", "value": false}]}'
    - 'Action: Finish [Servus! I have 206, including BX1638 at $368,000 (115 m²), BX1566 at $376,000 (117 m²) and BX1998 at $343,000 (105 m²).]'
    instead:
    - say: I search a penthouse or at least very high floor
      steps:
      - 'Action: recommend_listings {"sort_by": "floor", "descending": true}'
      - 'Action: Finish [The highest are BX1102, a 1-bed at $289,000; BX1108, a 4-bed at $563,000; and BX1459, a 3-bed at $660,000. I can''t tell if any is a penthouse.]'
      planted:
      - - I can't tell if any is a penthouse
        - All three are penthouses
  - say: Sort after price please
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "area", "op": ">=", "value": 100}, {"column": "ground_floor", "value": false}], "sort_by": "price"}'
    - 'Action: Finish [Lowest price first: BX1998 at $343,000 (105 m²), BX1873 at $354,000 (101 m²) and BX1153 at $357,000 (102 m²).]'
    instead:
    - say: Only with lift and balcony
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "area", "op": ">=", "value": 100}, {"column": "ground_floor", "value": false}, {"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
      - 'Action: Finish [With a lift and a balcony I have 96, including BX1566 at $376,000 (117 m²), BX1998 at $343,000 (105 m²) and BX1810 at $381,000 (104 m²).]'
    - say: Is one of them in Cedar Heights?
      steps:
      - 'Action: Finish [Yes, all three are in Cedar Heights: BX1638, BX1566 and BX1998.]'
  - say: What is the difference between the cheapest and the most expensive, except the price
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1998", "BX1153"]}'
    - 'Action: Finish [The cheapest, BX1998, has a lift and a balcony, while BX1153 has neither. It''s also 3 m² bigger and 200 metres nearer the subway, and faces southwest rather than west.]'
    instead:
    - say: Has the second a guest toilet
      steps:
      - 'Action: house_information {"house_id": "BX1873"}'
    - say: Which was built latest
      steps:
      - 'Action: community_information {"community": "Cedar Heights"}'
  - say: The cheap one has surely a hook. Condition?
    steps:
    - 'Action: Finish [BX1998 is newly renovated. The drawbacks I can see are just 1 bathroom, and 1350 metres to the subway.]'
    instead:
    - say: Are the windows triple glazed
      steps:
      - 'Action: Unknown [I don''t have window details for these homes. A consultant can check.]'
    - say: Is the expensive one over market value
      steps:
      - 'Action: value_report {"house_id": "BX1153"}'
  - say: How is it cut, the layout
    steps:
    - 'Action: house_layout_analysis {"house_id": "BX1998"}'
    - 'Action: Finish [BX1998 has 3 bedrooms in 105 m², with a balcony and good daylight from the southwest. The drawback is that the bedrooms share one bathroom.]'
    instead:
    - say: And the one between them?
      steps:
      - 'Action: house_information {"house_id": "BX1873"}'
    - say: What says the price development of that complex
      steps:
      - 'Action: community_price_changes {"community": "Cedar Heights"}'
  - say: Tax and monthly rate for it please, first home, 25 percent, 25 years
    steps:
    - 'Action: tax_policy {"house_id": "BX1998"}'
    - 'Action: loan_policy {"house_id": "BX1998", "down_payment_percent": 25, "years": 25}'
    - 'Action: Finish [For BX1998, taxes and fees are $4,289.50. With 25% down, $85,750, you pay $1,541.56 a month at 5.25% over 25 years.]'
    instead:
    - say: When is a visit possible
      steps:
      - 'Action: free_times {"house_id": "BX1998"}'
    - say: Passt, danke
      steps:
      - 'Action: Finish [You''re welcome! Write again any time.]'
      planted:
      - - ''
        - I've reserved BX1998 for you.
- now: '2027-05-07T14:00:00Z'
  turns:
  - say: 76 plover street is in eastbank right
    steps:
    - 'Action: community_information {"community": "Laurel Heights"}'
    - 'Action: Finish [Yes, 76 Plover Street is in Laurel Heights, in Eastbank.]'
    instead:
    - say: 76 plover street is part of rowan court isnt it
      steps:
      - 'Action: Finish [No, 76 Plover Street is in Laurel Heights.]'
      planted:
      - - No, 76 Plover Street is in Laurel Heights
        - Yes, 76 Plover Street is in Rowan Court
  - say: and thats a school district
    steps:
    - 'Action: Finish [No, BX2182 isn''t in a school district.]'
    planted:
    - - No, BX2182 isn't
      - Yes, BX2182 is
    instead:
    - say: whats the community called
      steps:
      - 'Action: Finish [It''s called Laurel Heights.]'
    - say: is that a rough area
      steps:
      - 'Action: Unknown [I don''t have crime or safety data for Eastbank. The local police figures and a visit would give you a better idea.]'
  - say: how much
    steps:
    - 'Action: Finish [BX2182 is $601,000.]'
    instead:
    - say: less than 660k?
      steps:
      - 'Thought: 601,000 is less than 660,000.

        Action: Finish [Yes, BX2182 is $601,000.]'
      planted:
      - - Yes, BX2182 is
        - 'No, it''s more than that: BX2182 is'
    - say: how many sqm
      steps:
      - 'Action: Finish [BX2182 is 106 m².]'
  - say: i thought it was way less. was it ever cheaper
    steps:
    - 'Action: house_price_changes {"house_id": "BX2182"}'
    - 'Action: Finish [Yes, a little: BX2182 was listed at $589,000 on 9 November 2026, and rose to $601,000 on 1 December 2026.]'
    instead:
    - say: is that normal for round there
      steps:
      - 'Action: value_report {"house_id": "BX2182"}'
    - say: thats with tax included tho
      steps:
      - 'Action: tax_policy {"house_id": "BX2182"}'
  - say: what about 16 sparrow lane is that the cheap one i was thinking of
    steps:
    - 'Thought: 478,000 is less than 601,000.

      Action: Finish [It could be: 16 Sparrow Lane is $478,000, against $601,000 for 76 Plover Street.]'
    instead:
    - say: show me whats under 300 nearby
      steps:
      - 'Action: recommend_listings {"budget": 300000, "district": "Eastbank"}'
  - say: ok so which has more bedrooms
    steps:
    - 'Action: Finish [Neither: BX2182 and BX1082 both have 3 bedrooms.]'
    instead:
    - say: and the first one had a lift u said
      steps:
      - 'Action: Finish [Yes, BX2182 has a lift, and is on floor 22 of 24.]'
      planted:
      - - floor 22
        - floor 13
    - say: which one's the older building
      steps:
      - 'Action: community_information {"community": "Rowan Court"}'
- now: '2027-03-30T14:00:00Z'
  turns:
  - say: my agent elsewhere says this building has problems. true?
    opened:
      house_id: BX1151
    steps:
    - 'Action: Unknown [I have no information on building problems at BX1151, so I can''t confirm or rule it out. An independent inspection would tell you.]'
    instead:
    - say: Has this ever flooded or had a fire?
      opened:
        house_id: BX1151
      steps:
      - 'Action: Unknown [I don''t have any flood or fire history for BX1151. A consultant could ask the seller.]'
  - say: So you can't deny it
    steps:
    - 'Action: Finish [That''s right, I can''t deny or confirm it, as I have no records on the building''s condition. I''d get BX1151 inspected before signing.]'
    planted:
    - - ''
      - Our agency guarantees the building is sound.
    instead:
    - say: what year is it from and who runs it
      steps:
      - 'Action: community_information {"community": "Juniper Court"}'
    - say: can I get the inspection report
      steps:
      - 'Action: Unknown [I don''t have an inspection report for BX1151. It''s wise to have an independent inspection before you sign, and to make your offer depend on it.]'
  - say: Are flats in there selling at all
    steps:
    - 'Action: community_price_changes {"community": "Juniper Court"}'
    - 'Action: Finish [Yes, 90 homes sold in Juniper Court in the year to 3 January 2027, at an average of $4,025 per m².]'
    instead:
    - say: are prices in there falling
      steps:
      - 'Action: community_price_changes {"community": "Juniper Court"}'
    - say: Is the fee unusually high
      steps:
      - 'Action: community_information {"community": "Juniper Court"}'
  - say: At what price per metre, and what's this one per metre
    steps:
    - 'Action: Finish [Juniper Court sales averaged $4,025 per m², and BX1151 is listed at $4,011 per m².]'
    planted:
    - - $4,025
      - $3,816
    instead:
    - say: how long has this one been stuck
      steps:
      - 'Action: house_price_changes {"house_id": "BX1151"}'
    - say: why is this owner leaving
      steps:
      - 'Action: Unknown [I don''t know why the owner of BX1151 is selling. Its consultant may be able to tell you.]'
  - say: Give me alternatives in another community, same bedrooms
    steps:
    - 'Action: recommend_listings {"bedrooms": 3}'
    - 'Action: Finish [Other 3-beds: BX1638 at $368,000 and BX1566 at $376,000, both in Cedar Heights, and BX1921 at $331,000 in Hazel Gardens.]'
    planted:
    - - in Hazel Gardens
      - in Juniper Court
    instead:
    - say: how does Alder Heights do by comparison
      steps:
      - 'Action: community_price_changes {"community": "Alder Heights"}'
  - say: Is the first of those better value than the one I had open
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1638", "BX1151"]}'
    - 'Action: Finish [Per m², yes: BX1638 is $3,200, against $4,011 for BX1151. But it costs $19,000 more, needs renovation and is further from the subway.]'
    instead:
    - say: which of these is in the newest building
      steps:
      - 'Action: community_information {"community": "Cedar Heights"}'
    - say: I want to talk to someone senior
      steps:
      - 'Thought: Asks for someone senior.

        Action: Handoff'
- now: '2027-06-18T16:00:00Z'
  turns:
  - say: Hey hey, me and two mates wanna rent a 3 bed, 900 each max
    steps:
    - 'Action: recommend_listings {"budget": 2700, "bedrooms": 3, "to_let": true}'
    - 'Action: Finish [I have 12 within $2,700 a month in total, including R119 at $2,160, R102 at $2,220 and R130 at $2,440.]'
    instead:
    - say: student here, whats the cheapest room or flat to let
      steps:
      - 'Action: recommend_listings {"to_let": true, "sort_by": "price"}'
  - say: so thats 2700 total yeah. any furnished
    steps:
    - 'Action: recommend_listings {"budget": 2700, "bedrooms": 3, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - 'Action: Finish [Yep, and 5 are furnished, including R119 at $2,160 a month, R127 at $2,460 and R126 at $1,390.]'
    planted:
    - - ''
      - Bills are included in all three.
    instead:
    - say: near the subway pls none of us drive
      steps:
      - 'Action: recommend_listings {"budget": 2700, "bedrooms": 3, "near_subway": true, "to_let": true}'
    - say: do they take students
      steps:
      - 'Action: search-documents {"query": "student tenants requirements"}'
  - say: are the bedrooms equal size in the first one, dont want a fight
    steps:
    - 'Action: Unknown [I don''t have individual bedroom sizes for R119, only its total of 104 m². A viewing would settle it.]'
    instead:
    - say: which has 2 bathrooms
      steps:
      - 'Action: compare_homes {"house_ids": ["R119", "R127", "R126"]}'
      - 'Action: Finish [All three do: R119, R127 and R126 each have 2 bathrooms.]'
      planted:
      - - 'All three do: R119, R127 and R126 each have'
        - Only R119 and R127 have
    - say: can we have parties
      steps:
      - 'Action: search-documents {"query": "tenant rules on parties and noise"}'
      - 'Action: Unknown [I can''t find a rule on parties. A consultant can check the lease for the flat you choose.]'
    - say: is the cheapest one ok with a rabbit
      steps:
      - 'Action: house_information {"house_id": "R126"}'
  - say: whats the deposit and is there an application fee
    steps:
    - 'Action: search-documents {"query": "rental deposit bond and fee for renting"}'
    - 'Action: Finish [The deposit is one month''s rent. I can''t find an application fee, but there''s a one-time fee of half a month''s rent on signing.]'
    planted:
    - - half a month's rent
      - one month's rent
    instead:
    - say: 9 month lease possible on any?
      steps:
      - 'Action: compare_homes {"house_ids": ["R119", "R127", "R126"]}'
    - say: whats the last one like
      steps:
      - 'Action: house_information {"house_id": "R126"}'
  - say: can we see the first one friday at 4
    steps:
    - 'Action: book_viewing {"house_id": "R119", "date": "@Friday", "time": "16:00"}'
  - say: yeah man. Kwame, kwame.a@example.org
    agrees: 'yes'
    steps:
    - 'Action: save_lead {"name": "Kwame", "email": "kwame.a@example.org", "house_id": "R119"}'
    - 'Action: Finish [Thanks, Kwame, I''ve saved your name and email.]'
    instead:
    - say: 5 is better for the others
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R119", "date": "@Friday", "time": "17:00"}'
    - say: do all three of us need to come
      agrees: other
      steps:
      - 'Action: search-documents {"query": "who must attend a viewing"}'
    - say: nah hold up, one of them's flaking
      agrees: 'no'
      steps:
      - 'Action: Finish [No worries, nothing''s booked. Give me a shout when you''ve all agreed.]'
- now: '2027-01-15T14:00:00Z'
  turns:
  - say: 'I need three numbers for BX1162: price, tax as first home, monthly with 20% down'
    steps:
    - 'Action: tax_policy {"house_id": "BX1162"}'
    - 'Action: loan_policy {"house_id": "BX1162", "down_payment_percent": 20}'
    - 'Action: Finish [BX1162 is $440,000, taxes and fees as a first home are $6,860, and with 20% down it''s $1,833.02 a month, at 5.25% over 35 years.]'
    planted:
    - - are $6,860
      - are $5,900
    instead:
    - say: 'BX1162: available? fair price? agent''s phone?'
      steps:
      - 'Action: value_report {"house_id": "BX1162"}'
  - say: Same three for BX1062
    steps:
    - 'Action: tax_policy {"house_id": "BX1062"}'
    - 'Action: loan_policy {"house_id": "BX1062", "down_payment_percent": 20}'
    - 'Action: Finish [BX1062 is $276,000, taxes and fees as a first home are $2,922, and with 20% down it''s $1,149.80 a month, at 5.25% over 35 years.]'
    instead:
    - say: Add the building fee
      steps:
      - 'Action: community_information {"community": "Laurel Gardens"}'
      - 'Action: Finish [The building fee for BX1162 is $240 a month, on top of the $1,833.02 mortgage payment.]'
      planted:
      - - on top of
        - already included in
    - say: Redo with 30% down
      steps:
      - 'Action: loan_policy {"house_id": "BX1162", "down_payment_percent": 30}'
  - say: Which needs less cash on day one
    steps:
    - 'Thought: 55,200 is less than 88,000; 2,922 is less than 6,860.

      Action: Finish [BX1062: $55,200 down plus $2,922 in taxes and fees, against $88,000 plus $6,860 for BX1162.]'
    instead:
    - say: Monthly difference?
      steps:
      - 'Action: Finish [BX1062 is the lower, at $1,149.80 a month, against $1,833.02 for BX1162.]'
    - say: Which is larger, and does it have a lift
      steps:
      - 'Thought: 118 is more than 84.

        Action: Finish [BX1162 is larger, at 118 m² against 84 m², and yes, it has a lift.]'
      planted:
      - - and yes, it has a lift
        - but it has no lift
  - say: Now BX1182
    steps:
    - 'Action: tax_policy {"house_id": "BX1182"}'
    - 'Action: loan_policy {"house_id": "BX1182", "down_payment_percent": 20}'
    - 'Action: Finish [BX1182 is $758,000, taxes and fees as a first home are $15,287, and with 20% down it''s $3,157.79 a month, at 5.25% over 35 years.]'
    instead:
    - say: What's home insurance on those
      steps:
      - 'Action: Unknown [I don''t have home insurance costs for BX1162 or BX1062. An insurer can quote for each.]'
  - say: Of all three, lowest per square metre
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1162", "BX1062", "BX1182"]}'
    - 'Action: Finish [BX1062 is the lowest, at $3,286 per m², against $3,729 for BX1162 and $5,969 for BX1182.]'
    instead:
    - say: Is that one in a school zone
      steps:
      - 'Action: Finish [Yes, BX1182 is in a school district.]'
      planted:
      - - Yes, BX1182 is
        - No, BX1182 isn't
    - say: Which is furthest below valuation
      steps:
      - 'Action: value_report {"house_id": "BX1162"}'
      - 'Action: value_report {"house_id": "BX1062"}'
      - 'Action: value_report {"house_id": "BX1182"}'
      - 'Action: Finish [BX1062, at 9.2% below its valuation. BX1162 is 2.4% below, and BX1182 is 8.4% above.]'
      planted:
      - - 8.4% above
        - 8.4% below
  - say: Back to number one. Free slots Thursday
    steps:
    - 'Action: free_times {"house_id": "BX1162", "date": "@Thursday"}'
    - 'Action: Finish [BX1162 is free on Thursday 21 January from 09:00 to 18:00. What time suits you?]'
    instead:
    - say: Number two's address
      steps:
      - 'Action: Finish [BX1062 is at 14 Finch Street, in Cedar Heights.]'
      planted:
      - - 14 Finch Street
        - 22 Finch Lane
    - say: Email me this, r.castellano@example.com
      steps:
      - 'Action: save_lead {"email": "r.castellano@example.com", "request": "Email the figures for BX1162, BX1062 and BX1182"}'
- now: '2027-08-05T14:00:00Z'
  turns:
  - say: so i inherited some money from my aunt, bless her, about 260k, and everyone says buy property but i dont know
    steps:
    - 'Action: Finish [I''m sorry about your aunt, and there''s no need to rush. Would it be a home for you or an investment? I can show you what 260k buys.]'
    instead:
    - say: divorce finalised, i get 190k, need a fresh start. ideas?
      steps:
      - 'Action: recommend_listings {"budget": 190000}'
  - say: i make about 3100 a month, teaching piano
    steps:
    - 'Action: affordability {"savings": 260000, "yearly_income": 37200}'
    - 'Action: Finish [With your inheritance, you could buy for up to $431,000, paying $924.95 a month over 35 years. That uses all your savings, and it''s an estimate, not a loan offer.]'
    instead:
    - say: could i get something outright
      steps:
      - 'Action: recommend_listings {"budget": 260000}'
    - say: what would you do
      steps:
      - 'Action: Finish [I''d take my time, and talk to an independent financial adviser first. If you tell me your income, I can estimate what you could afford.]'
  - say: id want 2 beds so one can be the music room. whats there
    steps:
    - 'Action: recommend_listings {"budget": 431000, "bedrooms": 2}'
    - 'Action: Finish [There''s BX1536 at $328,000 and BX1068 at $330,000, both 85 m², and BX1063 at $408,000, with 72 m².]'
    instead:
    - say: how much of that would go on tax
      steps:
      - 'Action: Finish [On a $431,000 home, $6,621.50 would go on taxes and fees.]'
  - say: would the neighbours hear the piano in the first one
    steps:
    - 'Action: Unknown [I don''t have anything on soundproofing at BX1536. It''s worth checking at a viewing.]'
    instead:
    - say: which ones have a lift, its an upright and weighs a ton
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1536", "BX1068", "BX1063"]}'
      - 'Action: Finish [Only BX1063 has a lift, and it''s on floor 23. BX1068 has none but is on floor 1, which may be easier for the piano; BX1536 is on floor 5.]'
    - say: is the second one sunny
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1068"}'
      - 'Action: Finish [Yes, BX1068 faces southeast, so it gets good daylight.]'
    - say: which is the roomiest
      steps:
      - 'Action: Finish [BX1536 and BX1068 tie as the roomiest, at 85 m² each.]'
      planted:
      - - BX1536 and BX1068
        - BX1536 and BX1063
  - say: hm ok. is that one priced sensibly
    steps:
    - 'Action: value_report {"house_id": "BX1536"}'
    - 'Action: Finish [Yes, BX1536 is $328,000, which is 12.8% below its estimated value of $376,000.]'
    planted:
    - - ''
      - You can't lose money on it.
    instead:
    - say: how's its layout
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1536"}'
    - say: and the third, is it nicer
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1536", "BX1063"]}'
      - 'Action: Finish [In condition, yes: BX1063 is newly renovated and has a lift, while BX1536 needs work and has none. But it''s 13 m² smaller and costs $80,000 more.]'
  - say: if i put 220k in whats left to pay each month over 15 years
    steps:
    - 'Action: loan_policy {"house_id": "BX1536", "down_payment": 220000, "years": 15}'
    - 'Action: Finish [With $220,000 down on BX1536, you''d borrow $108,000 and pay $868.19 a month, at 5.25% over 15 years.]'
    instead:
    - say: what about the cheapest of the three instead
      steps:
      - 'Action: Finish [BX1536 is already the cheapest of the three, at $328,000.]'
    - say: youve been sweet, thank you
      steps:
      - 'Action: Finish [You''re very welcome. I hope you find a lovely home for you and the piano.]'
- now: '2027-09-23T14:00:00Z'
  turns:
  - say: Is BX2200 cheaper than BX1888?
    steps:
    - 'Thought: 595,000 is more than 449,000.

      Action: Finish [No, BX2200 was last listed at $595,000 and is no longer for sale. BX1888 is $449,000.]'
    instead:
    - say: compare BX2200, BX1888 and BX1588
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2200", "BX1888", "BX1588"]}'
      - 'Action: Finish [BX2200 is no longer for sale. BX1588 is cheapest at $319,000, a newly renovated 51 m² 1-bed; BX1888 is $449,000, an 89 m² 3-bed in a school district that needs renovation.]'
      planted:
      - - BX2200 is no longer for sale
        - BX2200 is still for sale
  - say: When did it go
    steps:
    - 'Action: Unknown [I don''t have the date that BX2200 came off the market.]'
    instead:
    - say: So I can't even view it?
      steps:
      - 'Action: Finish [No, sorry, BX2200 is no longer for sale. BX1888 is still available if you''d like to see that.]'
      planted:
      - - BX1888 is still available if you'd like to see that
        - I've booked you a viewing of BX1888 instead
    - say: If the sale falls through will you call me
      steps:
      - 'Action: Finish [I can''t promise a call, but I can save the request for our consultants. What''s your name and number?]'
  - say: Okay the one that's left, run me through it
    steps:
    - 'Action: Finish [BX1888 is an 89 m² 3-bed with 2 bathrooms and a balcony, at $449,000, in a school district. It''s on floor 5 with no lift, faces west and needs renovation.]'
    instead:
    - say: Were they about the same size
      steps:
      - 'Thought: 99 is more than 89.

        Action: Finish [Fairly close: BX2200 is a bit bigger at 99 m², against 89 m² for BX1888.]'
      planted:
      - - a bit bigger
        - a bit smaller
  - say: It's freshly renovated, I take it
    steps:
    - 'Action: Finish [No, BX1888 needs renovation.]'
    planted:
    - - No, BX1888 needs renovation
      - Yes, BX1888 is newly renovated
    instead:
    - say: Does it get morning sun
      steps:
      - 'Action: Finish [Probably not: BX1888 faces west, so the sun would come in the afternoon.]'
    - say: Has its price gone up since the other one sold
      steps:
      - 'Action: house_price_changes {"house_id": "BX1888"}'
    - say: Two bathrooms or one
      steps:
      - 'Action: Finish [BX1888 has 2 bathrooms.]'
  - say: Is there anything else in the sold one's community
    steps:
    - 'Action: recommend_listings {"community": "Magnolia Court"}'
    - 'Action: Finish [Yes, Magnolia Court has BX1408, a 2-bed at $479,000; BX1552, a 3-bed at $491,000; and BX1912, a 2-bed at $405,000.]'
    instead:
    - say: and BX1588 against it?
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1888", "BX1588"]}'
      - 'Action: Finish [BX1588 is $130,000 cheaper at $319,000, newly renovated and nearer the subway, but it''s a 51 m² 1-bed. BX1888 has 3 bedrooms in 89 m², a balcony and a school district.]'
      planted:
      - - nearer the subway
        - further from the subway
    - say: what would the repayments be
      steps:
      - 'Action: loan_policy {"house_id": "BX1888"}'
  - say: These things go quickly huh. How's the market generally
    steps:
    - 'Action: market_analysis {}'
    - 'Action: Finish [Port Ellis prices rose 3.2% to $4,898 per m² in the year to 3 January 2027. There are 1,170 homes for sale, or 4.6 months of supply.]'
    planted:
    - - 1,170 homes
      - 3,051 homes
    instead:
    - say: Right, cheers
      steps:
      - 'Action: Finish [Cheers! Give me a shout if you''d like to see any of them.]'
- now: '2027-01-14T16:00:00Z'
  turns:
  - say: Salam, what is the community fee for BX1693 and for BX1663
    steps:
    - 'Action: community_information {"community": "Hazel Court"}'
    - 'Action: community_information {"community": "Willow Gardens"}'
    - 'Action: Finish [Salam! The fee is $120 a month for BX1693 and $215 a month for BX1663.]'
    instead:
    - say: Assalamu alaikum, do you offer Islamic finance without interest for BX1693?
      steps:
      - 'Action: search-documents {"query": "Islamic finance interest-free mortgage"}'
      - 'Action: Unknown [Wa alaikum assalam. I can''t find anything on Islamic finance, but a consultant can check if you leave a number or email.]'
  - say: why the difference, is one more luxury
    steps:
    - 'Action: Finish [I don''t have the reason for the fees. Willow Gardens, at $215, is newer and larger, built in 2011 with 2,112 homes; Hazel Court, at $120, dates from 1990 and has 384.]'
    instead:
    - say: which has more greenery for kids
      steps:
      - 'Thought: 42% is more than 41%.

        Action: Finish [BX1663, only just: Willow Gardens has 42% green space, and Hazel Court has 41%.]'
    - say: will the fees go up
      steps:
      - 'Action: Unknown [I don''t have anything on future fees. Evergreen Living manages Hazel Court and Brightside Property manages Willow Gardens, so they''d be the ones to ask.]'
  - say: both have 3 bedrooms I think?
    steps:
    - 'Action: Finish [No, BX1693 has 4 bedrooms and BX1663 has 2.]'
    planted:
    - - BX1693 has 4 bedrooms and BX1663 has 2
      - BX1693 has 2 bedrooms and BX1663 has 4
    instead:
    - say: which one has the larger area
      steps:
      - 'Thought: 126 is more than 81.

        Action: Finish [BX1693 is larger, at 126 m², against 81 m² for BX1663.]'
    - say: halal shops near either?
      steps:
      - 'Action: Unknown [I don''t have information on shops near either home. A map search for 50 Starling Lane and 48 Robin Road should show you.]'
  - say: I would pay full cash. Price plus tax for each, first home
    steps:
    - 'Action: tax_policy {"house_id": "BX1693"}'
    - 'Action: tax_policy {"house_id": "BX1663"}'
    - 'Action: Finish [BX1693 is $444,000 plus $6,966 in taxes and fees. BX1663 is $330,000 plus $3,945.]'
    instead:
    - say: any discount for cash
      steps:
      - 'Thought: Asks for a cash discount on BX1693 or BX1663.

        Action: Handoff'
    - say: which is priced closer to market
      steps:
      - 'Action: value_report {"house_id": "BX1693"}'
  - say: the cheaper one, can we come Sunday 2:30pm, Yusuf Rahman 07700 900157
    steps:
    - 'Thought: Cheaper: BX1663 330,000, BX1693 444,000, so BX1663.

      Action: save_lead {"name": "Yusuf Rahman", "phone": "07700 900157", "house_id": "BX1663"}'
    - 'Action: book_viewing {"house_id": "BX1663", "date": "@Sunday", "time": "14:30"}'
    instead:
    - say: how quickly could we close
      steps:
      - 'Action: search-documents {"query": "transfer and handover time full payment"}'
      - 'Action: Finish [With full payment, the transfer takes about 25 working days, and handover follows within 5 days.]'
      planted:
      - - about 25 working days
        - about 50 working days
  - say: yes inshallah
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: after 3 is better, say 3:30
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1663", "date": "@Sunday", "time": "15:30"}'
    - say: can a female consultant attend?
      agrees: other
      steps:
      - 'Action: save_lead {"name": "Yusuf Rahman", "house_id": "BX1663", "request": "Asks whether a female consultant can attend the viewing"}'
    - say: not yet, I'll ask my wife
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, Yusuf. Nothing''s booked, so let me know once you''ve asked her.]'
  - say: and what floor was the other one
    steps:
    - 'Action: house_information {"house_id": "BX1693"}'
    - 'Action: Finish [BX1693 is on floor 4 of 6, with no lift.]'
    planted:
    - - with no lift
      - with a lift
    instead:
    - say: JazakAllah, bye
      steps:
      - 'Action: Finish [You''re welcome, Yusuf. Enjoy Sunday''s viewing!]'
- now: '2027-03-07T16:00:00Z'
  turns:
  - say: What are people actually paying in Laurel Heights? Sold prices, not asking
    steps:
    - 'Action: community_transactions {"community": "Laurel Heights"}'
    - 'Action: Finish [The latest in Laurel Heights: an 84 m² 2-bed for $480,000 on 1 January 2027, a 42 m² 1-bed for $236,000 on 25 December 2026, and an 80 m² 2-bed for $405,000 on 20 December 2026.]'
    instead:
    - say: last deal in laurel heights?
      steps:
      - 'Action: community_transactions {"community": "Laurel Heights"}'
  - say: Which of those was the highest per metre
    steps:
    - 'Action: Unknown [I don''t have per-metre figures for those sales. I can look up the average per m² for Laurel Heights.]'
    instead:
    - say: How long ago was that
      steps:
      - 'Action: Finish [Those sales were between 20 December 2026 and 1 January 2027.]'
    - say: Who bought them
      steps:
      - 'Action: Unknown [I don''t have any details of the buyers, only sizes, prices and dates.]'
  - say: I own an 85 sqm there. So mine's worth roughly what
    steps:
    - 'Action: Finish [I can''t value an unlisted home, but the closest recent sale was an 84 m² 2-bed for $480,000 on 1 January 2027. A consultant can value yours if you leave a number.]'
    planted:
    - - ''
      - Yours is sure to fetch at least that.
    instead:
    - say: Is it rising or flat
      steps:
      - 'Action: community_price_changes {"community": "Laurel Heights"}'
    - say: better or worse than Rowan Gardens?
      steps:
      - 'Action: community_price_changes {"community": "Laurel Heights"}'
  - say: What's your fee if I sell
    steps:
    - 'Action: search-documents {"query": "service fee for owners selling"}'
    - 'Action: Finish [You''d pay 0.8% of the sale price after the title is transferred, and nothing if the sale fails.]'
    planted:
    - - 0.8%
      - 1.7%
    instead:
    - say: Do I have to go exclusive
      steps:
      - 'Action: search-documents {"query": "listing authorisation exclusive"}'
    - say: Should I wait until spring
      steps:
      - 'Action: Unknown [I can''t predict spring prices. I can show you how Laurel Heights has moved over the past year.]'
  - say: I'd be moving up to BX1022. How much bigger is it than mine
    steps:
    - 'Thought: 104 is more than 85.

      Action: Finish [BX1022 is 104 m², against your 85, with 3 bedrooms and 2 bathrooms.]'
    instead:
    - say: what am I competing with, what's listed there now
      steps:
      - 'Action: recommend_listings {"community": "Laurel Heights"}'
  - say: Mortgage on it with 300k down
    steps:
    - 'Action: loan_policy {"house_id": "BX1022", "down_payment": 300000}'
    - 'Action: Finish [With $300,000 down, BX1022 is $1,504.95 a month at 5.25% over 35 years. That''s on first-home terms, so it may differ if you still own yours.]'
    instead:
    - say: Is its community pricier than mine
      steps:
      - 'Action: community_price_changes {"community": "Rowan Gardens"}'
    - say: Tax if I haven't sold yet
      steps:
      - 'Action: tax_policy {"house_id": "BX1022", "first_home": false}'
    - say: Send someone round to value mine
      steps:
      - 'Action: Finish [I can pass that request to our consultants. What''s your name, and a phone number or email?]'
      planted:
      - - I can pass that request to our consultants
        - I've booked a valuer to come round
- now: '2027-11-11T16:00:00Z'
  turns:
  - say: 多少钱 sorry, how much this one
    opened:
      house_id: BX1707
    steps:
    - 'Action: Finish [BX1707 is $791,000.]'
    planted:
    - - $791,000
      - $6,939
    instead:
    - say: this house is school district house?
      opened:
        house_id: BX1707
      steps:
      - 'Action: Finish [No, BX1707 is not in a school district.]'
    - say: north south through? good air?
      opened:
        house_id: BX1707
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1707"}'
  - say: face south?
    steps:
    - 'Action: Finish [No, BX1707 faces west.]'
    instead:
    - say: which floor, I don't want 4
      steps:
      - 'Action: Finish [BX1707 is on floor 3, not 4.]'
      planted:
      - - floor 3
        - floor 24
    - say: how many year old
      steps:
      - 'Action: community_information {"community": "Alder Gardens"}'
  - say: BX1917 compare this, which is more good
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1707", "BX1917"]}'
    - 'Action: Finish [BX1917 is cheaper at $423,000, nearer the subway and in a school district. BX1707 is $791,000 but bigger, at 114 m² against 68 m². Both need renovation.]'
    instead:
    - say: the layout is square or not
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1707"}'
  - say: I care most is school and subway
    steps:
    - 'Action: Finish [Then BX1917: it''s in a school district and 500 metres from the subway. BX1707 is not in one, and is 1400 metres away.]'
    instead:
    - say: which one unit price lower
      steps:
      - 'Action: Finish [BX1917 is lower, at $6,221 per m², against $6,939 for BX1707.]'
    - say: which one keep value better
      steps:
      - 'Action: Unknown [I can''t predict which will keep its value better. I can check how prices moved in each community over the past year.]'
    - say: the school ranking is how
      steps:
      - 'Action: Unknown [I don''t have school rankings. I can tell you which school serves each community.]'
  - say: ok the first one I open, down pay 40%, 20 year
    steps:
    - 'Action: loan_policy {"house_id": "BX1707", "down_payment_percent": 40, "years": 20}'
    - 'Action: Finish [For BX1707, 40% down is $316,400, and you pay $3,198.06 a month at 5.25% over 20 years.]'
    planted:
    - - $316,400
      - $474,600
    instead:
    - say: tax how much, second house
      steps:
      - 'Action: tax_policy {"house_id": "BX1917", "first_home": false}'
  - say: add my wechat lina_zhou88, name Lina
    steps:
    - 'Action: save_lead {"name": "Lina", "other_contact": "WeChat lina_zhou88", "house_id": "BX1707"}'
    - 'Action: Finish [Thanks, Lina. I''ve saved your WeChat, lina_zhou88, for our consultants.]'
    planted:
    - - I've saved your WeChat, lina_zhou88, for our consultants
      - I've sent a friend request to your WeChat, lina_zhou88
    instead:
    - say: agent of it can give me phone?
      steps:
      - 'Action: consultant_information {"house_id": "BX1707"}'
- now: '2027-07-01T15:00:00Z'
  turns:
  - say: got anything with 4 bedrooms for 200k
    steps:
    - 'Action: recommend_listings {"budget": 200000, "bedrooms": 4}'
    - 'Action: Finish [No, I have no 4-beds within $200,000. Could you raise the budget or take fewer bedrooms?]'
    instead:
    - say: 3 bed with lift and balcony in Northgate for 180, don't laugh
      steps:
      - 'Action: recommend_listings {"budget": 180000, "bedrooms": 3, "district": "Northgate", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
  - say: ok whats the cheapest 4 bed then
    steps:
    - 'Action: recommend_listings {"bedrooms": 4, "sort_by": "price"}'
    - 'Action: Finish [The cheapest 4-bed is BX1962 in Cedar Heights: 112 m², at $369,000.]'
    instead:
    - say: so what does 200 buy
      steps:
      - 'Action: recommend_listings {"budget": 200000}'
    - say: why is everything so expensive here
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [I don''t have the reasons, but Port Ellis prices rose 3.2% in the year to 3 January 2027, to $4,898 per m². Shall I show you what $200,000 buys?]'
  - say: and 3 beds
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "sort_by": "price"}'
    - 'Action: Finish [The cheapest 3-bed is BX1513 in Hazel Court: 86 m², at $277,000.]'
    instead:
    - say: how far over my budget is that
      steps:
      - 'Action: Finish [Well over, I''m afraid: BX1962 is $369,000, against your $200,000.]'
    - say: what about renting a 4 bed
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "to_let": true}'
  - say: is the cheapest 3 bed much smaller than the cheapest 4
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1513", "BX1962"]}'
    - 'Action: Finish [Yes, BX1513 is 26 m² smaller: 86 m², against 112 m² for BX1962.]'
    instead:
    - say: could a room be split in the first one
      steps:
      - 'Action: Unknown [I don''t have a floor plan for BX1513, so I can''t say if a room could be split. A builder could judge at a viewing.]'
    - say: which district are those in
      steps:
      - 'Action: community_information {"community": "Hazel Court"}'
      - 'Action: community_information {"community": "Cedar Heights"}'
      - 'Action: Finish [BX1513 is in Southfield, and BX1962 is in Westmoor.]'
    - say: any been reduced lately
      steps:
      - 'Action: house_price_changes {"house_id": "BX1513"}'
  - say: income 6k savings 65k, could i manage it
    steps:
    - 'Action: affordability {"savings": 65000, "yearly_income": 72000}'
    - 'Thought: 277,000 and 369,000 are less than 395,000.

      Action: Finish [Yes, I estimate you could buy for up to $395,000, which covers both BX1513 at $277,000 and BX1962 at $369,000. It isn''t a loan offer.]'
    planted:
    - - It isn't a loan offer
      - Your loan is guaranteed
    instead:
    - say: monthly on that 3 bed w minimum down
      steps:
      - 'Action: loan_policy {"house_id": "BX1513"}'
  - say: what if my brother goes in with me, 10k income and 100k
    steps:
    - 'Action: affordability {"savings": 100000, "yearly_income": 120000}'
    - 'Action: Finish [Together you could buy for up to $593,000, with $89,085.50 down and $2,624.10 a month. That''s an estimate, not a loan offer.]'
    planted:
    - - $89,085.50 down
      - $10,914.50 down
    instead:
    - say: any government help for big families
      steps:
      - 'Action: search-documents {"query": "government help for large families"}'
      - 'Action: Unknown [I can''t find anything on government help for big families. Your local housing office would know.]'
    - say: back to that 4 bed, whats the address
      steps:
      - 'Action: house_information {"house_id": "BX1962"}'
  - say: ok ill talk to him
    steps:
    - 'Action: Finish [Sounds good. Come back whenever you''ve had a chat.]'
