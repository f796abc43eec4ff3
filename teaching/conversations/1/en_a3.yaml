pack: real_estate
world: 985325
conversations:
- now: '2027-10-05T14:00:00Z'
  turns:
  - say: Twins on the way and our 1 bed is not gonna cut it 😅 what 3 bedrooms are there in Lakemont
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Lakemont"}'
    - 'Action: Finish [Congratulations on the twins! In Lakemont, the best value with 3 bedrooms is H7727 at $430,000 (1259 sq ft), H7101 at $433,000 (1238 sq ft) and H8073 at $339,000 (969 sq ft).]'
    planted:
    - - H7727 at $430,000
      - H7727 at $339,000
  - say: which is cheapest
    steps:
    - 'Action: Finish [H8073 is the cheapest, at $339,000.]'
    planted:
    - - H8073
      - H7101
    instead:
    - say: do they all have elevators
      steps:
      - 'Action: compare_homes {"house_ids": ["H7727", "H7101", "H8073"]}'
      - 'Action: Finish [Yes, H7727, H7101 and H8073 all have an elevator.]'
      planted:
      - - Yes, H7727, H7101 and H8073 all have
        - No, only H7727 has
    - say: we cant go past 520
      steps:
      - 'Thought: 430,000, 433,000 and 339,000 are less than 520,000.

        Action: Finish [All three are within that: H7727 is $430,000, H7101 is $433,000 and H8073 is $339,000.]'
  - say: does that one have 2 baths
    steps:
    - 'Action: house_information {"house_id": "H8073"}'
    - 'Action: Finish [No, H8073 has 1 bathroom.]'
    planted:
    - - No, H8073 has 1 bathroom
      - Yes, H8073 has 2 bathrooms
    instead:
    - say: what floor is it
      steps:
      - 'Action: house_information {"house_id": "H8073"}'
    - say: is it near a hospital
      steps:
      - 'Action: community_information {"community": "Foxglove Heights"}'
    - say: whys it less than the others
      steps:
      - 'Action: Finish [H8073 is the smallest, at 969 sq ft, against 1259 sq ft for H7727 and 1238 sq ft for H7101.]'
      planted:
      - - ''
        - The owner also needs a quick sale.
  - say: ok show ones that do
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Lakemont", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [These have 3 bedrooms and at least 2 bathrooms in Lakemont: H7727 at $430,000, H7821 at $372,000 and H7420 at $381,000.]'
    instead:
    - say: how about the other two
      steps:
      - 'Action: compare_homes {"house_ids": ["H7727", "H7101"]}'
    - say: could we get 4 beds if we looked in Redhill
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "district": "Redhill"}'
  - say: how much more is the first of these than that cheap one
    steps:
    - 'Action: compare_homes {"house_ids": ["H7727", "H8073"]}'
    - 'Action: Finish [H7727 is $91,000 more, at $430,000 against $339,000 for H8073.]'
    planted:
    - - $91,000 more
      - $91,000 less
    instead:
    - say: which has the most green space around
      steps:
      - 'Action: community_information {"community": "Beacon Court"}'
    - say: is the last one move in ready, no time for a reno
      steps:
      - 'Action: house_information {"house_id": "H7420"}'
  - say: how fast could we close
    steps:
    - 'Action: search-documents {"query": "how long a purchase takes to close"}'
    - 'Action: Finish [Transfer takes about 50 working days with a loan, or 25 if you pay in full. Handover follows within 5 days.]'
    planted:
    - - 50 working days with a loan, or 25
      - 25 working days with a loan, or 50
    instead:
    - say: whats it a month w 90k down
      steps:
      - 'Action: loan_policy {"house_id": "H7727", "down_payment": 90000}'
      - 'Action: Finish [With $90,000 down, H7727 comes to $1,722.73 a month, at 4.5% over 30 years.]'
- now: '2027-04-30T16:00:00Z'
  turns:
  - say: Could you pull up H7542 for me?
    steps:
    - 'Action: Finish [H7542, at 42 Ivy Lane in Lantern Court, is listed at $581,000. It is newly renovated, with 4 bedrooms, 2 bathrooms and 1292 sq ft.]'
    planted:
    - - newly renovated
      - in need of renovation
  - say: What's the building like?
    steps:
    - 'Action: community_information {"community": "Lantern Court"}'
    - 'Action: Finish [H7542''s building has 6 floors and no elevator. It is in Lantern Court, built in 1989, with 26% green space and the subway 250 metres away.]'
    planted:
    - - no elevator
      - an elevator
    instead:
    - say: Is it over 100 square meters?
      steps:
      - 'Action: Finish [H7542 is 1292 sq ft. I only have its size in square feet, not square meters.]'
    - say: I was told it's fully renovated, true?
      steps:
      - 'Action: Finish [Yes, H7542 is listed as newly renovated.]'
      planted:
      - - ''
        - The work comes with a five-year warranty.
  - say: Fees seem high. How does Fern Heights compare?
    steps:
    - 'Thought: 100 is less than 190.

      Action: Finish [Fern Heights is cheaper, at $100 a month against $190 at Lantern Court.]'
    planted:
    - - is cheaper
      - is more expensive
    instead:
    - say: What have the neighbors sold for?
      steps:
      - 'Action: community_transactions {"community": "Lantern Court"}'
    - say: Any special assessments coming?
      steps:
      - 'Action: Unknown [I have no information on special assessments at Lantern Court. Keystone Estates, which manages it, could tell you.]'
  - say: Anything for sale in Fern Heights with the same bedroom count?
    steps:
    - 'Action: recommend_listings {"bedrooms": 4, "community": "Fern Heights"}'
    - 'Action: Finish [Yes, Fern Heights has these with 4 bedrooms: H8148 at $430,000, H7716 at $497,000 and H7608 at $546,000.]'
    instead:
    - say: Which of the two communities is newer?
      steps:
      - 'Thought: Newer: Lantern Court 1989, Fern Heights 1990, so Fern Heights.

        Action: Finish [Fern Heights is slightly newer, built in 1990, while Lantern Court was built in 1989.]'
    - say: Which one's closer to a station?
      steps:
      - 'Thought: Closer: Lantern Court 250, Fern Heights 1,350, so Lantern Court.

        Action: Finish [Lantern Court is closer, at 250 metres from the subway against 1,350 metres for Fern Heights.]'
      planted:
      - - is closer
        - is farther
  - say: Compare the first one with the place I started with.
    steps:
    - 'Action: compare_homes {"house_ids": ["H8148", "H7542"]}'
    - 'Action: Finish [H8148 is $151,000 cheaper, at $430,000, and has a balcony, but needs renovation. H7542, at $581,000, is about the same size, newly renovated, in a school district and nearer the subway.]'
    planted:
    - - $151,000 cheaper
      - $151,000 more
    instead:
    - say: What's the least expensive there?
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "community": "Fern Heights", "sort_by": "price"}'
    - say: Any with a balcony?
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "community": "Fern Heights", "must_have": [{"column": "balcony", "value": true}]}'
  - say: Which would cost me less per month all in?
    steps:
    - 'Thought: Cheaper: H8148 430,000 and fee 100, H7542 581,000 and 190.

      Action: Finish [H8148 should cost less: it is $430,000 with a $100 monthly fee, against $581,000 and $190 for H7542. I can work out the mortgage on either.]'
    instead:
    - say: Thanks, that settles it.
      steps:
      - 'Action: Finish [Glad that helped! Let me know if you''d like to book a viewing.]'
      planted:
      - - Let me know if you'd like to book a viewing
        - I've booked your viewing of H8148
- now: '2027-10-01T13:00:00Z'
  turns:
  - say: my landlord just raised rent to 2100. what could i buy for that kind of payment
    steps:
    - 'Action: affordability {"monthly_limit": 2100}'
    - 'Action: Finish [I can work that out. How much do you have saved for a down payment?]'
  - say: i have 55k saved, income 90
    steps:
    - 'Action: affordability {"savings": 55000, "yearly_income": 90000, "monthly_limit": 2100}'
    - 'Action: Finish [You could buy for up to about $330,000, with $49,650 down and $5,350 in taxes and fees. The mortgage would be $1,420.49 a month, though this is an estimate and not a loan offer.]'
    planted:
    - - though this is an estimate and not a loan offer
      - and your loan approval is guaranteed
    instead:
    - say: whats ur interest rate
      steps:
      - 'Action: loan_policy {}'
    - say: or just show me cheaper rentals
      steps:
      - 'Action: recommend_listings {"budget": 2100, "to_let": true, "sort_by": "price"}'
  - say: list some 2 beds in that range
    steps:
    - 'Action: recommend_listings {"budget": 330000, "bedrooms": 2}'
    - 'Action: Finish [With 2 bedrooms within $330,000, I have H8142 at $312,000 (904 sq ft), H7170 at $279,000 (807 sq ft) and H7334 at $257,000 (764 sq ft).]'
    instead:
    - say: thats it?? what if i save another 20
      steps:
      - 'Action: Finish [I can check that. What would your total savings be then?]'
    - say: how much goes to taxes
      steps:
      - 'Action: Finish [Taxes and fees together come to $5,350 on a $330,000 home.]'
      planted:
      - - $5,350
        - $49,650
  - say: payment on the first one with my savings as the down payment
    steps:
    - 'Action: loan_policy {"house_id": "H8142", "down_payment": 55000}'
    - 'Action: Finish [With $55,000 down on H8142, you''d pay $1,302.18 a month, at 4.5% over 30 years.]'
    planted:
    - - ''
      - That rate is locked in for you.
    instead:
    - say: which ones closest to the subway
      steps:
      - 'Action: compare_homes {"house_ids": ["H8142", "H7170", "H7334"]}'
    - say: any in lakemont
      steps:
      - 'Action: recommend_listings {"budget": 330000, "bedrooms": 2, "district": "Lakemont"}'
    - say: not feeling these, got any with a balcony
      steps:
      - 'Action: recommend_listings {"budget": 330000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
  - say: is that less than my rent
    steps:
    - 'Thought: 1,302.18 is less than 2,100.

      Action: Finish [Yes, the $1,302.18 mortgage payment is less than your rent of 2100, though it leaves out the management fee.]'
    planted:
    - - leaves out
      - includes
    instead:
    - say: and the third one
      steps:
      - 'Action: loan_policy {"house_id": "H7334", "down_payment": 55000}'
    - say: stretch it to 30 yrs
      steps:
      - 'Action: Finish [That is already over 30 years: $1,302.18 a month for H8142.]'
  - say: nice. when can i see it
    steps:
    - 'Action: free_times {"house_id": "H8142"}'
    - 'Action: Finish [You can see H8142 today from 09:30 to 18:00, or on Saturday or Sunday from 09:00 to 18:00. What time suits you?]'
    planted:
    - - today from 09:30
      - today from 09:00
    instead:
    - say: add the condo fee on top
      steps:
      - 'Action: community_information {"community": "Lantern Heights"}'
- now: '2027-09-10T15:00:00Z'
  turns:
  - say: hi is the agent for this available today
    opened:
      house_id: H7656
    steps:
    - 'Action: consultant_information {"house_id": "H7656"}'
    - 'Action: Finish [Grace Ellery looks after H7656, but I can''t see whether Grace is free today. You can ask on 662-555-0188 or at grace@poplar.example.]'
    planted:
    - - ''
      - I've asked Grace to call you.
    instead:
    - say: who do i contact abt this
      opened:
        house_id: H7656
      steps:
      - 'Action: consultant_information {"house_id": "H7656"}'
    - say: can i come by in an hour
      opened:
        house_id: H7656
      steps:
      - 'Action: free_times {"house_id": "H7656", "date": "@today"}'
  - say: what about tomorrow, what slots
    steps:
    - 'Action: free_times {"house_id": "H7656", "date": "@tomorrow"}'
    - 'Action: Finish [Tomorrow, Saturday 2027-09-11, you can view H7656 from 09:00 to 18:00. What time suits you?]'
    instead:
    - say: hows their track record
      steps:
      - 'Action: Finish [Grace Ellery has 9 years of experience and a 4.4 rating, and ranks 10 of 12 with 158 sales in the last year.]'
      planted:
      - - 9 years
        - 12 years
    - say: just have them call me 202-555-0141
      steps:
      - 'Action: save_lead {"phone": "202-555-0141", "house_id": "H7656", "request": "Wants a call from Grace Ellery"}'
  - say: ill take 2pm
    steps:
    - 'Action: book_viewing {"house_id": "H7656", "date": "@tomorrow", "time": "14:00"}'
    instead:
    - say: 7pm possible?
      steps:
      - 'Action: free_times {"house_id": "H7656", "date": "@tomorrow"}'
      - 'Thought: 19:00 is later than 18:00.

        Action: Finish [No, viewings of H7656 run from 09:00 to 18:00 tomorrow. Would an earlier time work?]'
    - say: earliest one you have
      steps:
      - 'Action: free_times {"house_id": "H7656", "date": "@tomorrow"}'
      - 'Action: book_viewing {"house_id": "H7656", "date": "@tomorrow", "time": "09:00"}'
  - say: yup lock it in
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 2:30 actually
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H7656", "date": "@tomorrow", "time": "14:30"}'
    - say: wait how many bedrooms is it
      agrees: other
      steps:
      - 'Action: Finish [H7656 has 1 bedroom.]'
      planted:
      - - ''
        - Your viewing is booked for 14:00.
    - say: nope forgot i have daycare pickup
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it. Would another time work better?]'
      planted:
      - - I haven't booked it
        - I've moved it to the morning
  - say: its under Alicia Fontaine, alicia.f@example.com
    steps:
    - 'Action: save_lead {"name": "Alicia Fontaine", "email": "alicia.f@example.com", "house_id": "H7656"}'
    - 'Action: Finish [Thank you, Alicia. I''ve saved your name and alicia.f@example.com for our consultants.]'
    instead:
    - say: wheres it located again
      steps:
      - 'Action: Finish [H7656 is at 48 Orchard Lane.]'
  - say: sorry my kid is sick, need to cancel
    steps:
    - 'Action: cancel_viewing {"house_id": "H7656"}'
  - say: yes cancel it
    agrees: 'yes'
    instead:
    - say: actually could we do next monday at 2 instead
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Monday", "time": "14:00", "house_id": "H7656"}'
    - say: is there a cancellation fee
      agrees: other
      steps:
      - 'Action: search-documents {"query": "viewing cancellation fee"}'
      - 'Action: Unknown [I found nothing about a fee for cancelling a viewing. Yours is still booked, so tell me if you''d like it cancelled.]'
- now: '2027-03-06T16:00:00Z'
  turns:
  - say: I have about 900k from a sale and want to split it across two or three small units. What's under 300?
    steps:
    - 'Action: recommend_listings {"budget": 300000}'
    - 'Action: Finish [Under $300,000, the best value is H7170 at $279,000 (807 sq ft), H7746 at $243,000 (700 sq ft) and H8090 at $238,000 (710 sq ft). Each has 2 bedrooms.]'
  - say: Near transit only. Tenants care.
    steps:
    - 'Action: recommend_listings {"budget": 300000, "near_subway": true}'
    - 'Action: Finish [H7170 at $279,000 and H7746 at $243,000 are both 600 metres from the subway, and H7859 at $275,000 is 400 metres from it.]'
    instead:
    - say: Which has the lowest carrying fees?
      steps:
      - 'Action: compare_homes {"house_ids": ["H7170", "H7746", "H8090"]}'
      held: 'wrong tool: compare_homes gives no fees, which are in community_information'
    - say: Are any tenant-occupied?
      steps:
      - 'Action: Unknown [I don''t have information on whether any of these has a tenant. A consultant could check for you.]'
    - say: Does this qualify for a 1031 exchange?
      steps:
      - 'Action: Unknown [I can''t tell whether these qualify for a 1031 exchange. A tax adviser could confirm that.]'
  - say: Compare all three.
    steps:
    - 'Action: compare_homes {"house_ids": ["H7170", "H7746", "H7859"]}'
    - 'Action: Finish [H7746 is the cheapest at $243,000, while H7859, at $275,000, is the biggest, the cheapest per sq ft and the nearest the subway. Both are newly renovated, but H7170, at $279,000, needs renovation.]'
    planted:
    - - needs renovation
      - is well kept
    instead:
    - say: What's the total if I take the first two?
      steps:
      - 'Action: Finish [H7170 is $279,000 and H7746 is $243,000, before taxes and fees. I can''t give a combined total, but I can look up the taxes on each.]'
    - say: Same search, Redhill.
      steps:
      - 'Action: recommend_listings {"budget": 300000, "district": "Redhill", "near_subway": true}'
      - 'Action: Finish [Near the subway in Redhill, I have H7656 (1 bedroom) at $250,000, H8010 (2 bedrooms) at $289,000 and H7008 (1 bedroom) at $278,000.]'
  - say: Which community has appreciated the most?
    steps:
    - 'Action: community_price_changes {"community": "Lantern Heights"}'
    - 'Action: community_price_changes {"community": "Beacon Heights"}'
    - 'Action: Finish [Beacon Heights, where H7859 is, did best: up 1.7% on the year before. Lantern Heights, with H7170 and H7746, is down 3.3%.]'
    planted:
    - - down 3.3%
      - up 3.3%
    instead:
    - say: Which is in the best condition?
      steps:
      - 'Action: Finish [H7746 and H7859 are both newly renovated, while H7170 is in need of renovation.]'
    - say: Cap rate on the second?
      steps:
      - 'Action: Unknown [I don''t have a cap rate or rental income for H7746. I can look up rents in Lantern Heights if that helps.]'
  - say: What are one-bedrooms renting for in that district?
    steps:
    - 'Action: community_information {"community": "Beacon Heights"}'
    - 'Action: recommend_listings {"bedrooms": 1, "district": "Ashford", "to_let": true}'
    - 'Action: Finish [Ashford has one 1-bedroom rental listed: R131 in Beacon Heights, at $810 a month for 549 sq ft.]'
    planted:
    - - ''
      - You're sure to get at least that much.
    instead:
    - say: Recent sales there?
      steps:
      - 'Action: community_transactions {"community": "Beacon Heights"}'
    - say: Tax on the cheapest as an additional property.
      steps:
      - 'Action: tax_policy {"house_id": "H7746", "first_home": false}'
  - say: Good. Email me at g.haldane@example.net, Grant Haldane.
    steps:
    - 'Action: save_lead {"name": "Grant Haldane", "email": "g.haldane@example.net", "request": "Wants an email about small units under $300,000 near the subway"}'
    - 'Action: Finish [Thank you, Grant. I''ve saved g.haldane@example.net and your request for our consultants.]'
    planted:
    - - saved g.haldane@example.net and your request for our consultants
      - emailed the listings to g.haldane@example.net
    instead:
    - say: Get me your senior broker.
      steps:
      - 'Thought: Investor wants a senior broker, for several units under $300,000.

        Action: Handoff'
- now: '2027-03-01T15:00:00Z'
  turns:
  - say: apartments for rent
    steps:
    - 'Action: recommend_listings {"to_let": true}'
    - 'Action: Finish [I have 33 homes to let, including R103 (3 bedrooms) at $1,260 a month, R125 (2 bedrooms) at $1,010 and R109 (2 bedrooms) at $1,020. Do you have a budget or an area in mind?]'
  - say: just me, 1 bed, cheap as possible
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "to_let": true, "sort_by": "price"}'
    - 'Action: Finish [The cheapest 1-bedroom rentals are R132 at $680 a month, R104 at $730 and R131 at $810.]'
    planted:
    - - $810.
      - $810, all with utilities included.
    instead:
    - say: 2 bedroom for me and a roommate
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true}'
    - say: what areas do you cover
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [We have homes across Port Ellis. Is there a district you have in mind?]'
  - say: whats the second one like
    steps:
    - 'Action: house_information {"house_id": "R104"}'
    - 'Action: Finish [R104 is an unfurnished 463 sq ft home at $730 a month, with a balcony and a view over the water. It is on floor 6 with no elevator, and needs renovation.]'
    planted:
    - - an unfurnished
      - a furnished
    instead:
    - say: which ones furnished i own literally nothing
      steps:
      - 'Action: compare_homes {"house_ids": ["R132", "R104", "R131"]}'
      - 'Action: Finish [R132, at $680 a month, and R131, at $810, are furnished. R104 is not.]'
    - say: any under 1000
      steps:
      - 'Thought: 680, 730 and 810 are less than 1,000.

        Action: Finish [Yes, all three are: R132 is $680 a month, R104 is $730 and R131 is $810.]'
      planted:
      - - Yes, all three are
        - No, none of them is
  - say: is it more than the first by a lot
    steps:
    - 'Action: compare_homes {"house_ids": ["R104", "R132"]}'
    - 'Action: Finish [No, R104 is only $50 a month more, at $730 against $680 for R132.]'
    instead:
    - say: does it have parking
      steps:
      - 'Action: Finish [Yes, R104 has on-street parking.]'
      planted:
      - - Yes, R104 has on-street parking
        - No, R104 has no parking
    - say: how long would i be locked in
      steps:
      - 'Action: Finish [R104 has a minimum term of 12 months.]'
      planted:
      - - ''
        - You can leave early at no cost.
  - say: do either take cats? might adopt one
    steps:
    - 'Action: Finish [No, neither R104 nor R132 allows pets. I can look for rentals that do.]'
    instead:
    - say: can my dad cosign
      steps:
      - 'Action: search-documents {"query": "rental cosigner guarantor"}'
      - 'Action: Unknown [I couldn''t find our rules on cosigners. A consultant could confirm whether your dad can sign.]'
    - say: which is closer to the subway
      steps:
      - 'Action: Finish [R104 is closer, at 500 metres from the subway against 1350 metres for R132.]'
      planted:
      - - R104 is closer
        - R104 is farther
  - say: ok show me only cat friendly ones
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [These 1-bedroom rentals allow pets: R131 at $810 a month, R101 at $940 and R108 at $1,170.]'
    instead:
    - say: how do i apply
      steps:
      - 'Action: search-documents {"query": "rental application"}'
- now: '2027-08-03T13:00:00Z'
  turns:
  - say: Relocating from Seattle, hybrid job, need 2 beds within walking distance of the subway. Budget 0.5m
    steps:
    - 'Action: recommend_listings {"budget": 500000, "bedrooms": 2, "near_subway": true}'
    - 'Action: Finish [With 2 bedrooms, I have H7949 at $399,000, 600 metres from the subway, then H8024 at $380,000 and H7988 at $392,000, both 200 metres from it.]'
    planted:
    - - $399,000, 600 metres
      - $399,000, 200 metres
  - say: How long is the commute downtown from the first?
    steps:
    - 'Action: Unknown [I don''t have commute times, but H7949 is 600 metres from the subway.]'
    instead:
    - say: Which is closest to its station?
      steps:
      - 'Thought: Closest: H7949 600, H8024 200, H7988 200, so a tie.

        Action: Finish [H8024 and H7988 are the closest, both 200 metres from the subway. H7949 is 600 metres away.]'
    - say: I need at least 80 square meters.
      steps:
      - 'Action: Finish [My sizes are in square feet: H7949 is 840 sq ft, H8024 is 753 sq ft and H7988 is 775 sq ft. What minimum in square feet should I search for?]'
  - say: No worries. Exclude anything that needs renovation.
    steps:
    - 'Action: recommend_listings {"budget": 500000, "bedrooms": 2, "near_subway": true, "must_have": [{"column": "renovation", "op": "!=", "value": "in need of renovation"}]}'
    - 'Action: Finish [These need no renovation: H8024 at $380,000 and H7053 at $440,000, both 200 metres from the subway, and H7383 at $454,000, 400 metres from it.]'
    instead:
    - say: What station is it near, at least?
      steps:
      - 'Action: community_information {"community": "Saffron Gardens"}'
    - say: What districts are those in?
      steps:
      - 'Action: community_information {"community": "Saffron Gardens"}'
  - say: Second vs third, please.
    steps:
    - 'Action: compare_homes {"house_ids": ["H7053", "H7383"]}'
    - 'Action: Finish [H7053 is cheaper, bigger and nearer the subway, at $440,000 for 743 sq ft. H7383, at $454,000 for 689 sq ft, is newly renovated and has an elevator and a balcony, which H7053 lacks.]'
    planted:
    - - nearer the subway
      - farther from the subway
    instead:
    - say: Any with two bathrooms?
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 2, "near_subway": true, "must_have": [{"column": "renovation", "op": "!=", "value": "in need of renovation"}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: Lower the budget to 420 and rerun.
      steps:
      - 'Action: recommend_listings {"budget": 420000, "bedrooms": 2, "near_subway": true, "must_have": [{"column": "renovation", "op": "!=", "value": "in need of renovation"}]}'
  - say: Is the more expensive one supported by comps?
    steps:
    - 'Action: value_report {"house_id": "H7383"}'
    - 'Action: Finish [Yes, H7383''s $454,000 is within the range of $437,000 to $458,000 from 8 comparable sales, and 0.9% above the $450,000 estimate.]'
    instead:
    - say: Which has a better layout for a home office?
      steps:
      - 'Action: house_layout_analysis {"house_id": "H7053"}'
    - say: Do they face the same way?
      steps:
      - 'Action: Finish [No, H7053 faces north and H7383 faces southwest.]'
      planted:
      - - No, H7053 faces north and H7383 faces southwest
        - Yes, both face southwest
  - say: I'm in town next Wednesday. Book that one for 10.
    steps:
    - 'Action: book_viewing {"house_id": "H7383", "date": "@Wednesday next week", "time": "10:00"}'
  - say: Confirmed.
    agrees: 'yes'
    instead:
    - say: Make it the other one instead, same time.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H7053", "date": "@Wednesday next week", "time": "10:00"}'
    - say: Let me get my flight sorted first.
      agrees: other
      steps:
      - 'Action: Finish [Of course. Nothing is booked yet, so let me know once your flight is set.]'
      planted:
      - - Nothing is booked yet
        - Your viewing is booked
    - say: Confirmed. Ian Chu, +1 202 555 0164.
      agrees: 'yes'
- now: '2027-09-19T16:00:00Z'
  turns:
  - say: whats 32 acorn street going for
    steps:
    - 'Action: Finish [32 Acorn Street (H7387) is listed at $714,000.]'
  - say: and 50 acorn lane
    steps:
    - 'Action: Finish [50 Acorn Lane (H7687) is listed at $464,000.]'
    instead:
    - say: how big
      steps:
      - 'Action: Finish [H7387 is 1130 sq ft, with 3 bedrooms and 1 bathroom.]'
    - say: thats the one with the balcony right
      steps:
      - 'Action: Finish [Yes, H7387 has a balcony.]'
      planted:
      - - Yes, H7387 has a balcony
        - No, H7387 has no balcony
  - say: wow ok why the difference
    steps:
    - 'Action: compare_homes {"house_ids": ["H7387", "H7687"]}'
    - 'Action: Finish [The listings don''t give a reason, but H7387 is $632 per sq ft in Tulip Heights and H7687 is $304 in Tulip Court. H7387 has an elevator and H7687 doesn''t, though H7687 is bigger.]'
    instead:
    - say: which has more bedrooms
      steps:
      - 'Action: compare_homes {"house_ids": ["H7387", "H7687"]}'
      - 'Action: Finish [50 Acorn Lane (H7687) has more, with 4 bedrooms to H7387''s 3.]'
      planted:
      - - 4 bedrooms to H7387's 3
        - 3 bedrooms to H7387's 1
    - say: same school for both?
      steps:
      - 'Action: community_information {"community": "Tulip Heights"}'
  - say: is there something priced in between
    steps:
    - 'Action: recommend_listings {"budget": 714000, "must_have": [{"column": "price", "op": ">=", "value": 464000}]}'
    - 'Action: Finish [Yes, there''s H8124 (3 bedrooms) at $629,000, H7429 (3 bedrooms) at $563,000 and H8185 (4 bedrooms) at $614,000.]'
    instead:
    - say: which one has been marked down
      steps:
      - 'Action: house_price_changes {"house_id": "H7387"}'
    - say: does the cheaper one need work
      steps:
      - 'Action: Finish [No, H7687 is listed as well kept.]'
      planted:
      - - No, H7687 is listed as well kept
        - Yes, H7687 is in need of renovation
    - say: is either in a flood zone
      steps:
      - 'Action: Unknown [I don''t have flood zone information for H7387 or H7687. A consultant could check for you.]'
  - say: hows the first of those vs 32 acorn street
    steps:
    - 'Action: compare_homes {"house_ids": ["H8124", "H7387"]}'
    - 'Action: Finish [H8124 is $85,000 cheaper than 32 Acorn Street, at $629,000, and 140 sq ft bigger. It is also newly renovated, nearer the subway and in a school district.]'
    instead:
    - say: just the ones with an elevator
      steps:
      - 'Action: recommend_listings {"budget": 714000, "must_have": [{"column": "price", "op": ">=", "value": 464000}, {"column": "elevator", "value": true}]}'
    - say: tell me about the bottom one
      steps:
      - 'Action: house_information {"house_id": "H8185"}'
  - say: and back to the second place i asked about, what floor was it
    steps:
    - 'Action: Finish [50 Acorn Lane (H7687) is on floor 2 of 6, with no elevator.]'
    planted:
    - - floor 2 of 6
      - floor 5 of 11
    instead:
    - say: k im overwhelmed lol bye
      steps:
      - 'Action: Finish [It''s a lot to take in! Come back whenever you''re ready.]'
- now: '2027-08-23T13:00:00Z'
  turns:
  - say: We got preapproved for 425!! 🎉
    steps:
    - 'Action: recommend_listings {"budget": 425000}'
    - 'Action: Finish [Congratulations! Within $425,000, the best value is H8076 at $388,000, H7356 at $382,000 and H7674 at $356,000, each with 3 bedrooms.]'
  - say: 2 bedrooms, and we'd love outdoor space
    steps:
    - 'Action: recommend_listings {"budget": 425000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [These have 2 bedrooms and a balcony: H7611 at $346,000, H7434 at $339,000 and H8032 at $370,000.]'
    planted:
    - - a balcony
      - a private garden
    instead:
    - say: what do we do now
      steps:
      - 'Action: Finish [The next step is to pick a home you like, and I can book a viewing. Does one of these appeal to you?]'
      planted:
      - - I can book a viewing
        - I've already booked your viewing
    - say: show us everything
      steps:
      - 'Action: Finish [I can show a few homes at a time. Tell me a district or how many bedrooms you''d like, and I''ll find more.]'
  - say: are any of those in Fairview? thats where my parents are
    steps:
    - 'Action: recommend_listings {"budget": 425000, "bedrooms": 2, "district": "Fairview", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Those three didn''t come up in my top Fairview results, but these did, with 2 bedrooms and a balcony: H7502 at $375,000, H7754 at $399,000 and H8158 at $387,000.]'
    instead:
    - say: which balcony is biggest
      steps:
      - 'Action: Unknown [I don''t have balcony sizes, but you could see them at a viewing.]'
    - say: ooh the last one, details pls
      steps:
      - 'Action: house_information {"house_id": "H8032"}'
  - say: search just that area then
    steps:
    - 'Action: Finish [Those are all in Fairview: H7502 at $375,000, H7754 at $399,000 and H8158 at $387,000. They are the best value of 6 matches there.]'
    instead:
    - say: which leaves us the most money left over
      steps:
      - 'Action: Finish [H7502 leaves you the most: at $375,000, it is $50,000 under your budget.]'
      planted:
      - - $50,000
        - $38,000
    - say: can we have a bbq on the balcony
      steps:
      - 'Action: Unknown [I don''t have the rules on balcony barbecues for these homes. The building''s management could tell you.]'
  - say: what would closing tax be on the top one, first home for both of us
    steps:
    - 'Action: tax_policy {"house_id": "H7502"}'
    - 'Action: Finish [As a first home, H7502 costs $6,025 in taxes and fees: $4,500 transfer tax, $1,125 stamp duty and a $400 registration fee.]'
    instead:
    - say: any 3 beds sneak in under budget there
      steps:
      - 'Action: recommend_listings {"budget": 425000, "bedrooms": 3, "district": "Fairview", "must_have": [{"column": "balcony", "value": true}]}'
    - say: is the top one a good deal
      steps:
      - 'Action: value_report {"house_id": "H7502"}'
  - say: so with tax are we still under 425
    steps:
    - 'Thought: 6,025 is less than the 50,000 left.

      Action: Finish [Yes, H7502 is $50,000 under your budget, and the taxes and fees are only $6,025.]'
    planted:
    - - Yes, H7502 is $50,000 under
      - No, H7502 is $50,000 over
    instead:
    - say: what about the next one down
      steps:
      - 'Action: tax_policy {"house_id": "H7754"}'
    - say: how do we make an offer
      steps:
      - 'Action: search-documents {"query": "making an offer"}'
      - 'Action: Finish [Give me the home, your figure and a contact, and I''ll pass it on. A payment of 5,000 goes with the offer: it is returned if the owner hasn''t agreed within 7 days, and otherwise counts toward the price and can''t be refunded.]'
      planted:
      - - can't be refunded
        - can be refunded at any time
- now: '2027-04-21T13:00:00Z'
  turns:
  - say: whats wrong with it, why so cheap
    opened:
      house_id: H7791
    steps:
    - 'Action: value_report {"house_id": "H7791"}'
    - 'Action: Finish [H7791 isn''t actually cheap for Walnut Heights: its $210,000 price is 4% above the estimated value of $202,000. It is newly renovated, and I see no faults in the listing.]'
    planted:
    - - 4% above
      - 4% below
    instead:
    - say: is this price for real
      opened:
        house_id: H7791
      steps:
      - 'Action: Finish [Yes, H7791 is listed at $210,000, or $415 per sq ft.]'
      planted:
      - - $415 per
        - $506 per
  - say: has it been reduced more than once
    steps:
    - 'Action: house_price_changes {"house_id": "H7791"}'
    - 'Action: Finish [No, H7791 was reduced only once, from $210,000 to $206,000 on 14 December 2026. It went back to $210,000 on 27 December 2026.]'
    instead:
    - say: any mold or water damage
      steps:
      - 'Action: Unknown [I have no information on mold or water damage at H7791. An inspection would tell you.]'
    - say: how does it compare to the area average
      steps:
      - 'Action: Finish [H7791''s $210,000 price is 4% above the $202,000 that 8 comparable sales in Walnut Heights suggest.]'
      planted:
      - - $202,000
        - $209,000
  - say: are prices dropping in that complex
    steps:
    - 'Action: community_price_changes {"community": "Walnut Heights"}'
    - 'Action: Finish [No, prices in Walnut Heights are up 5% on the year before, from $380 to $399 per sq ft.]'
    planted:
    - - No, prices in Walnut Heights are up
      - Yes, prices in Walnut Heights are down
    instead:
    - say: whats the condition listed as
      steps:
      - 'Action: Finish [H7791 is listed as newly renovated.]'
    - say: did someone die there
      steps:
      - 'Action: Unknown [I have no information on that for H7791. Its consultant could ask the owner.]'
  - say: show me other units in the same complex
    steps:
    - 'Action: recommend_listings {"community": "Walnut Heights"}'
    - 'Action: Finish [Walnut Heights also has H7611 at $346,000, H7323 at $291,000 and H7647 at $312,000, each with 2 bedrooms.]'
    instead:
    - say: ok what about the district overall
      steps:
      - 'Action: community_information {"community": "Walnut Heights"}'
    - say: when was it built
      steps:
      - 'Action: community_information {"community": "Walnut Heights"}'
  - say: are they more per square meter than this one
    steps:
    - 'Action: compare_homes {"house_ids": ["H7791", "H7611", "H7323", "H7647"]}'
    - 'Action: Finish [No, all three cost less per sq ft than H7791''s $415: H7611 is $374, H7323 is $375 and H7647 is $376.]'
    planted:
    - - No, all three cost less
      - Yes, all three cost more
    instead:
    - say: which is the nicest of them
      steps:
      - 'Action: compare_homes {"house_ids": ["H7611", "H7323", "H7647"]}'
    - say: same size ones in other areas?
      steps:
      - 'Action: recommend_listings {"bedrooms": 1}'
      - 'Action: Finish [Elsewhere with 1 bedroom, I have H7032 at $162,000 (495 sq ft), H8048 at $198,000 (570 sq ft) and H7644 at $150,000 (452 sq ft).]'
  - say: alright, good to know
    steps:
    - 'Action: Finish [Glad to help! Let me know if you''d like to see any of them.]'
- now: '2027-10-26T16:00:00Z'
  turns:
  - say: What's the minimum down payment?
    steps:
    - 'Action: loan_policy {}'
    - 'Action: Finish [The minimum is 15% down on a first home.]'
    planted:
    - - on a first home
      - on any home
  - say: So on a 300k condo that's what?
    steps:
    - 'Action: loan_policy {"price": 300000}'
    - 'Action: Finish [On $300,000, 15% down is $45,000.]'
    planted:
    - - $45,000
      - $255,000
    instead:
    - say: Do you do FHA or VA loans?
      steps:
      - 'Action: search-documents {"query": "FHA VA loans"}'
    - say: What's the longest term I can get?
      steps:
      - 'Action: Finish [The longest term is 30 years.]'
      planted:
      - - 30 years
        - 15 years
  - say: Monthly payment on that?
    steps:
    - 'Action: Finish [It comes to $1,292.05 a month, on a loan of $255,000 at 4.5% over 30 years.]'
    planted:
    - - at 4.5%
      - at 15%
    instead:
    - say: And tax on top?
      steps:
      - 'Action: tax_policy {"price": 300000}'
    - say: I've only got 25k, is that enough?
      steps:
      - 'Thought: 25,000 is less than 45,000.

        Action: Finish [No, a $300,000 home needs at least $45,000 down. If you tell me your income, I can work out what you could afford.]'
  - say: What can I actually get for 300?
    steps:
    - 'Action: recommend_listings {"budget": 300000}'
    - 'Action: Finish [$300,000 can get you 2 bedrooms: H7170 at $279,000 (807 sq ft), H7746 at $243,000 (700 sq ft) or H8090 at $238,000 (710 sq ft).]'
    instead:
    - say: Compare that to a 20 year.
      steps:
      - 'Action: loan_policy {"price": 300000, "years": 20}'
  - say: Skip the one-bedrooms.
    steps:
    - 'Action: Finish [None of those is a one-bedroom: H7170, H7746 and H8090 all have 2 bedrooms.]'
    instead:
    - say: Which of those has the most square footage?
      steps:
      - 'Action: Finish [H7170 has the most, at 807 sq ft.]'
      planted:
      - - '807'
        - '710'
    - say: Is the first one a walk-up?
      steps:
      - 'Action: house_information {"house_id": "H7170"}'
    - say: Anything closer to 250?
      steps:
      - 'Action: Finish [Yes, H7746 is $243,000 and H8090 is $238,000, both with 2 bedrooms.]'
  - say: Run the numbers on the last one.
    steps:
    - 'Action: loan_policy {"house_id": "H8090"}'
    - 'Action: Finish [H8090, at $238,000, needs $35,700 down (15%). The loan of $202,300 comes to $1,025.02 a month, at 4.5% over 30 years.]'
    instead:
    - say: What's the address for the first?
      steps:
      - 'Action: house_information {"house_id": "H7170"}'
- now: '2027-06-15T16:00:00Z'
  turns:
  - say: hi there looking for a place for my elderly parents, low floor or elevator, 2 bed
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [These have 2 bedrooms and an elevator for your parents: H8090 at $238,000, H7334 at $257,000 and H7633 at $250,000.]'
  - say: close to a hospital would be great, which of these is best for that
    steps:
    - 'Action: Unknown [I don''t have distances to hospitals, so I can''t rank them on that. I can look up the nearest hospital for Granite Court or Chapel Gardens if you like.]'
    instead:
    - say: under 400 please
      steps:
      - 'Thought: 238,000, 257,000 and 250,000 are less than 400,000.

        Action: Finish [All three are under that: H8090 is $238,000, H7334 is $257,000 and H7633 is $250,000.]'
    - say: are any on the first floor
      steps:
      - 'Action: compare_homes {"house_ids": ["H8090", "H7334", "H7633"]}'
      - 'Action: Finish [Yes, H7334 is on floor 1. H8090 is on floor 12 and H7633 on floor 10.]'
  - say: is it in good repair
    steps:
    - 'Action: compare_homes {"house_ids": ["H8090", "H7334", "H7633"]}'
    - 'Action: Finish [H7334 and H7633 are well kept, but H8090 is in need of renovation.]'
    planted:
    - - H7334 and H7633 are well kept, but H8090
      - H8090 and H7633 are well kept, but H7334
    instead:
    - say: whats the monthly maintenance
      steps:
      - 'Action: community_information {"community": "Granite Court"}'
    - say: is there a park or garden area
      steps:
      - 'Action: community_information {"community": "Granite Court"}'
    - say: are the neighbors quiet
      steps:
      - 'Action: Unknown [I have no information on the neighbors or noise. A viewing would give you a feel for it.]'
  - say: and the other two?
    steps:
    - 'Action: Finish [H7334 and H7633 are both well kept. Only H8090 needs renovation.]'
    instead:
    - say: does it face south, mom loves sun
      steps:
      - 'Action: Finish [Of the three, only H7334 faces south. H8090 faces north and H7633 west.]'
      planted:
      - - H7334 faces south. H8090
        - H8090 faces south. H7334
    - say: anything similar in Redhill
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Redhill", "must_have": [{"column": "elevator", "value": true}]}'
  - say: id like to bring them to see the first one thursday at 11
    steps:
    - 'Action: book_viewing {"house_id": "H8090", "date": "@Thursday", "time": "11:00"}'
    instead:
    - say: whats the tax if i buy it and already own
      steps:
      - 'Action: tax_policy {"house_id": "H8090", "first_home": false}'
  - say: that would be great yes
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: they nap at 11 lol can we do 3
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H8090", "date": "@Thursday", "time": "15:00"}'
    - say: ill ask them and get back to you
      agrees: other
      steps:
      - 'Action: Finish [Of course. Nothing is booked yet, so just tell me what suits them.]'
      planted:
      - - Nothing is booked yet
        - I'm holding the slot for you
    - say: yes. Farah Siddiqui 202-555-0118
      agrees: 'yes'
  - say: what time did we say again
    steps:
    - 'Action: Finish [Your viewing of H8090 is at 11:00 on Thursday 17 June 2027.]'
    planted:
    - - '11:00'
      - '15:00'
- now: '2027-04-20T15:00:00Z'
  turns:
  - say: R130 vs R126
    steps:
    - 'Action: compare_homes {"house_ids": ["R130", "R126"]}'
    - 'Action: Finish [R126 is cheaper and bigger, at $1,930 a month for 1302 sq ft, against $2,390 for 1152 sq ft at R130. R130 has 2 bathrooms and is in a school district, which R126 is not.]'
    planted:
    - - cheaper and bigger
      - cheaper but smaller
  - say: which is cheaper over a full year
    steps:
    - 'Action: Finish [R126 is cheaper over a year too, at $1,930 a month against $2,390 for R130.]'
    instead:
    - say: do both come furnished
      steps:
      - 'Action: Finish [Yes, R130 and R126 both come furnished.]'
      planted:
      - - Yes, R130 and R126 both come furnished
        - No, only R130 comes furnished
    - say: which has more bedrooms
      steps:
      - 'Action: Finish [R126 has more, with 4 bedrooms to R130''s 3.]'
  - say: does that one have parking
    steps:
    - 'Action: Finish [R126 has on-street parking.]'
    planted:
    - - on-street parking
      - a private garage
    instead:
    - say: whats the min term on each
      steps:
      - 'Action: Finish [R130 and R126 both have a minimum term of 6 months.]'
    - say: and the other one allows dogs?
      steps:
      - 'Action: Finish [No, R130 doesn''t allow pets, and neither does R126.]'
  - say: anything else around that rent with parking
    steps:
    - 'Action: recommend_listings {"budget": 1930, "to_let": true, "must_have": [{"column": "Parking", "op": "!=", "value": "None"}]}'
    - 'Action: Finish [Yes, R114 (3 bedrooms) at $1,610 a month and R119 (2 bedrooms) at $1,690 also have parking.]'
    instead:
    - say: how much is the security deposit
      steps:
      - 'Action: search-documents {"query": "rental security deposit"}'
      - 'Action: Finish [The deposit is one month''s rent, repaid within 3 working days after utility bills are settled.]'
      planted:
      - - one month's rent
        - two months' rent
    - say: can i tour both saturday
      steps:
      - 'Action: free_times {"house_id": "R130", "date": "@Saturday"}'
      - 'Action: free_times {"house_id": "R126", "date": "@Saturday"}'
      - 'Action: Finish [Yes, R130 and R126 are both free on Saturday 2027-04-24, from 09:00 to 18:00. What time would you like for each?]'
      planted:
      - - are both free
        - are both booked for you
  - say: is the first one bigger than R130
    steps:
    - 'Thought: 1076 is less than 1152.

      Action: Finish [No, R114 is 1076 sq ft, while R130 is 1152 sq ft.]'
    instead:
    - say: pet friendly too pls
      steps:
      - 'Action: recommend_listings {"budget": 1930, "to_let": true, "must_have": [{"column": "Parking", "op": "!=", "value": "None"}, {"column": "Pets allowed", "value": true}]}'
    - say: whats the description on the last one
      steps:
      - 'Action: house_information {"house_id": "R119"}'
    - say: up the budget by 300
      steps:
      - 'Action: recommend_listings {"budget": 2230, "to_let": true, "must_have": [{"column": "Parking", "op": "!=", "value": "None"}]}'
  - say: k
    steps:
    - 'Action: Finish [All right. What would you like to look at next?]'
- now: '2027-04-23T13:00:00Z'
  turns:
  - say: just browsing, what does 400k get you around here
    steps:
    - 'Action: recommend_listings {"budget": 400000}'
    - 'Action: Finish [$400,000 can get you 3 bedrooms in Fern Heights: H8112 at $318,000 (980 sq ft), H8076 at $388,000 (1195 sq ft) or H7356 at $382,000 (1173 sq ft).]'
  - say: and 500?
    steps:
    - 'Action: recommend_listings {"budget": 500000}'
    - 'Action: Finish [Within $500,000, the best value is H8076 at $388,000 and H7356 at $382,000, both with 3 bedrooms, and H8148 at $430,000, with 4.]'
    instead:
    - say: which of those is the best bang for the buck
      steps:
      - 'Thought: Furthest below going rate: 9.8%, 9.7%, 9.5%, so H8112.

        Action: Finish [H8112 is the best value, at $318,000, which is 9.8% below the going rate in Fern Heights.]'
      planted:
      - - 9.8% below
        - 9.8% above
    - say: is that about average for the city
      steps:
      - 'Action: market_analysis {}'
  - say: so the extra 100 buys how much more space
    steps:
    - 'Action: Finish [The biggest of these is H8148, with 1302 sq ft and 4 bedrooms for $430,000. The biggest I showed under $400,000 was H8076, with 1195 sq ft and 3 bedrooms.]'
    instead:
    - say: stick to Brookvale
      steps:
      - 'Action: recommend_listings {"budget": 500000, "district": "Brookvale"}'
    - say: any 4 bedrooms in that range
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 4}'
      - 'Action: Finish [Yes, with 4 bedrooms there''s H8148 at $430,000, H7716 at $497,000 and H7801 at $489,000.]'
  - say: tell me about the biggest one
    steps:
    - 'Action: house_information {"house_id": "H8148"}'
    - 'Action: Finish [H8148, at 74 Orchard Street, is $430,000 for 1302 sq ft, with 4 bedrooms, 2 bathrooms and a balcony. It is on floor 4 with no elevator, and needs renovation.]'
    planted:
    - - floor 4
      - floor 6
    instead:
    - say: go back to the cheaper batch, what was the first one
      steps:
      - 'Action: Finish [That was H8112 in Fern Heights, at $318,000, with 3 bedrooms and 980 sq ft.]'
    - say: which of these has a balcony
      steps:
      - 'Action: compare_homes {"house_ids": ["H8076", "H7356", "H8148"]}'
  - say: whats the neighborhood like
    steps:
    - 'Action: community_information {"community": "Fern Heights"}'
    - 'Action: Finish [Fern Heights is in Brookvale, built in 1990, with 720 homes and 25% green space. The school is Brookvale Academy, and the subway is 1,350 metres away.]'
    instead:
    - say: whats its price history
      steps:
      - 'Action: house_price_changes {"house_id": "H8148"}'
    - say: school district?
      steps:
      - 'Action: Finish [No, H8148 is not in a school district.]'
      planted:
      - - No, H8148 is not
        - Yes, H8148 is
  - say: cool not ready yet but thanks
    steps:
    - 'Action: Finish [You''re welcome! Come back whenever you''re ready.]'
    instead:
    - say: dont spam me ok
      steps:
      - 'Action: Finish [Understood. You haven''t given me any contact details here.]'
      planted:
      - - ''
        - I've added you to our do-not-contact list.
- now: '2027-09-13T16:00:00Z'
  turns:
  - say: I want to make an offer on H7082
    steps:
    - 'Action: Finish [H7082 is listed at $342,000. How much would you like to offer, and what is your name and phone or email?]'
    planted:
    - - ''
      - I've told the seller that your offer is coming.
  - say: 290k
    steps:
    - 'Action: save_lead {"house_id": "H7082", "offer": 290000}'
    - 'Action: Finish [I''ve saved your offer of $290,000 on H7082 for our consultants. What name and phone or email can they reach you on?]'
    planted:
    - - for our consultants
      - and the seller has accepted it
    instead:
    - say: what's a reasonable number
      steps:
      - 'Action: value_report {"house_id": "H7082"}'
    - say: what's the process
      steps:
      - 'Action: search-documents {"query": "making an offer process"}'
    - say: full asking, Nadia Petrov, 202-555-0182
      steps:
      - 'Action: save_lead {"name": "Nadia Petrov", "phone": "202-555-0182", "house_id": "H7082", "offer": 342000}'
      - 'Action: Finish [Thank you, Nadia. I''ve saved your offer of $342,000 on H7082 for our consultants, with your number 202-555-0182.]'
  - say: Nadia Petrov, nadia.p@example.org
    steps:
    - 'Action: save_lead {"name": "Nadia Petrov", "email": "nadia.p@example.org", "house_id": "H7082"}'
    - 'Action: Finish [Thank you, Nadia. I''ve saved your name and nadia.p@example.org for our consultants.]'
    planted:
    - - ''
      - They will reply within the hour.
    instead:
    - say: actually go 360k, I really don't want to lose it
      steps:
      - 'Action: save_lead {"house_id": "H7082", "offer": 360000}'
    - say: will that insult them
      steps:
      - 'Action: Unknown [I can''t say how the seller will take it. H7082 is listed at $342,000, and I can check its estimated value if that helps.]'
  - say: yes go ahead
    steps:
    - 'Action: Finish [Your offer of $290,000 on H7082 is already saved for our consultants, who will take it from here.]'
    planted:
    - - saved for our consultants, who will take it from here
      - with the seller, who has agreed to it
    instead:
    - say: no hold it, I want to see it first
      steps:
      - 'Thought: Wants the $290,000 offer on H7082 held until after a viewing.

        Action: Handoff [I''ll pass this to a colleague, who can put your offer on hold. Which day and time would you like to see H7082?]'
    - say: how long do they have to respond
      steps:
      - 'Action: search-documents {"query": "seller response time to an offer"}'
      - 'Action: Finish [The owner has 7 days to agree. If they haven''t by then, the payment of 5,000 that goes with an offer is returned in 2 working days.]'
      planted:
      - - has 7 days
        - has 24 hours
    - say: yes, cell is 202-555-0182
      steps:
      - 'Action: save_lead {"name": "Nadia Petrov", "phone": "202-555-0182", "house_id": "H7082"}'
  - say: so is it mine now?
    steps:
    - 'Action: Finish [No, not yet. Your offer on H7082 is saved for our consultants, and the seller would still have to accept it.]'
    planted:
    - - No, not yet.
      - Yes, it's reserved for you.
    instead:
    - say: how much deposit is due if they accept
      steps:
      - 'Action: search-documents {"query": "deposit when owner accepts offer"}'
    - say: what's my payment at that price with 20 down
      steps:
      - 'Action: loan_policy {"price": 290000, "down_payment_percent": 20}'
  - say: find me a backup option, similar size and price
    steps:
    - 'Action: recommend_listings {"budget": 342000, "bedrooms": 2}'
    - 'Action: Finish [H8142 is the closest match, at $312,000 for 904 sq ft. There''s also H7170 at $279,000 (807 sq ft) and H7334 at $257,000 (764 sq ft), all with 2 bedrooms.]'
  - say: which of those is nearest to it in price
    steps:
    - 'Thought: Nearest to 342,000: 312,000, 279,000, 257,000, so H8142.

      Action: Finish [H8142 is nearest, at $312,000 against $342,000 for H7082.]'
    instead:
    - say: are any in the same school zone
      steps:
      - 'Action: community_information {"community": "Lantern Heights"}'
- now: '2027-11-11T14:00:00Z'
  turns:
  - say: need 4 beds. blended family 6 of us
    steps:
    - 'Action: recommend_listings {"bedrooms": 4}'
    - 'Action: Finish [With 4 bedrooms, the best value is H8148 at $430,000 (1302 sq ft), H7716 at $497,000 (1496 sq ft) and H7801 at $489,000 (1572 sq ft).]'
    planted:
    - - ''
      - I'll make sure none of them sells before you visit.
  - say: at least 2 bathrooms obviously
    steps:
    - 'Action: recommend_listings {"bedrooms": 4, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [These have 4 bedrooms and at least 2 bathrooms: H8148 at $430,000, H7716 at $497,000 and H7124 at $760,000.]'
    instead:
    - say: whats the cheapest you got
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "sort_by": "price"}'
      - 'Action: Finish [The cheapest with 4 bedrooms is H7241 at $347,000, followed by H7075 at $361,000 and H7147 at $385,000.]'
      planted:
      - - ''
        - I've put H7241 on hold for you.
    - say: any to rent
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "to_let": true}'
  - say: the one with the most square footage, whats it cost
    steps:
    - 'Action: Finish [H7124 is the biggest, at 1528 sq ft, and costs $760,000.]'
    planted:
    - - $760,000
      - $497,000
    instead:
    - say: are they all in the same school district
      steps:
      - 'Action: compare_homes {"house_ids": ["H8148", "H7716", "H7124"]}'
    - say: under 700 only
      steps:
      - 'Action: recommend_listings {"budget": 700000, "bedrooms": 4, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
  - say: how much less is the next biggest
    steps:
    - 'Action: compare_homes {"house_ids": ["H7124", "H7716"]}'
    - 'Action: Finish [H7716 costs $263,000 less, at $497,000, and is only 32 sq ft smaller.]'
    instead:
    - say: is the floor plan good or is it all hallway
      steps:
      - 'Action: house_layout_analysis {"house_id": "H7124"}'
    - say: does it have an elevator
      steps:
      - 'Action: house_information {"house_id": "H7124"}'
      - 'Action: Finish [No, H7124 is on floor 4 of 6, with no elevator.]'
  - say: which of those two has the better layout
    steps:
    - 'Action: house_layout_analysis {"house_id": "H7124"}'
    - 'Action: house_layout_analysis {"house_id": "H7716"}'
    - 'Action: Finish [H7716 has a slight edge, as H7124 faces north and gets little direct sun. Both are roomier than usual, but neither has a balcony or an elevator.]'
    planted:
    - - neither has a balcony or an elevator
      - only H7716 has a balcony
    instead:
    - say: payments on both with 150k down
      steps:
      - 'Action: loan_policy {"house_id": "H7124", "down_payment": 150000}'
    - say: lower fees of the two?
      steps:
      - 'Action: community_information {"community": "Holly Gardens"}'
  - say: can we afford the cheaper one on 175k income w 150k saved
    steps:
    - 'Action: affordability {"savings": 150000, "yearly_income": 175000}'
    - 'Thought: 497,000 is less than 869,000.

      Action: Finish [Yes, H7716 is $497,000, and you could buy for up to about $869,000. That''s an estimate, not a loan offer.]'
    instead:
    - say: what days can we see them
      steps:
      - 'Action: free_times {"house_id": "H7124"}'
- now: '2027-08-03T13:00:00Z'
  turns:
  - say: Is Dove Court a nice place to live?
    steps:
    - 'Action: Finish [Dove Court was built in 2017 and has 34% green space, with Fairview Primary as its school. The subway at Fairview Market is 1,100 metres away.]'
  - say: how many units is it
    steps:
    - 'Action: Finish [Dove Court has 1,536 homes in 8 buildings.]'
    planted:
    - - 8 buildings
      - 34 buildings
    instead:
    - say: is there a lot of crime
      steps:
      - 'Action: Unknown [I don''t have crime figures for Dove Court. The local police would be the best source.]'
    - say: how far to the subway
      steps:
      - 'Action: Finish [The subway at Fairview Market is 1,100 metres from Dove Court.]'
    - say: is it older than 20 years
      steps:
      - 'Thought: Built 2017, now 2027: less than 20 years.

        Action: Finish [No, Dove Court was built in 2017.]'
  - say: what about Granite Court
    steps:
    - 'Action: Finish [Granite Court has 1,152 homes in 6 buildings. It was built in 2017 and has 44% green space.]'
    instead:
    - say: what's selling there lately
      steps:
      - 'Action: community_transactions {"community": "Dove Court"}'
    - say: any rentals in it
      steps:
      - 'Action: recommend_listings {"community": "Dove Court", "to_let": true}'
  - say: which has lower fees
    steps:
    - 'Thought: Lower: Dove Court 125, Granite Court 155, so Dove Court.

      Action: Finish [Dove Court has the lower fee, at $125 a month against $155 at Granite Court.]'
    instead:
    - say: which is greener
      steps:
      - 'Thought: Greener: Dove Court 34%, Granite Court 44%, so Granite Court.

        Action: Finish [Granite Court is greener, with 44% green space against 34% at Dove Court.]'
      planted:
      - - Granite Court is greener
        - Granite Court is less green
    - say: which has gone up more
      steps:
      - 'Action: community_price_changes {"community": "Dove Court"}'
  - say: show me what's listed in that one
    steps:
    - 'Action: recommend_listings {"community": "Dove Court"}'
    - 'Action: Finish [In Dove Court, the best value is H7510 (2 bedrooms) at $505,000, H8158 (2 bedrooms) at $387,000 and H7438 (3 bedrooms) at $647,000.]'
    planted:
    - - (3 bedrooms) at $647,000
      - (3 bedrooms) at $505,000
  - say: biggest of those, how much
    steps:
    - 'Action: Finish [H7438 is the biggest, at 1163 sq ft, and costs $647,000.]'
    instead:
    - say: any 3 beds
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "community": "Dove Court"}'
    - say: is the first one below the recent sales
      steps:
      - 'Action: value_report {"house_id": "H7510"}'
- now: '2027-09-17T16:00:00Z'
  turns:
  - say: 2 bed under 400k
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2}'
    - 'Action: Finish [With 2 bedrooms under $400,000, the best value is H8142 at $312,000 (904 sq ft), H7051 at $303,000 (818 sq ft) and H7328 at $330,000 (936 sq ft).]'
  - say: sry i meant 3 bed
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 3}'
    - 'Action: Finish [No problem! With 3 bedrooms under $400,000, I have H8112 at $318,000, H8076 at $388,000 and H7356 at $382,000, all in Fern Heights.]'
    instead:
    - say: sry meant to rent not buy
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true}'
    - say: 2nd one
      steps:
      - 'Action: house_information {"house_id": "H7051"}'
  - say: ok 500k then
    steps:
    - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3}'
    - 'Action: Finish [With 3 bedrooms within $500,000, the best value is H8076 at $388,000, H7356 at $382,000 and H7699 at $407,000.]'
    instead:
    - say: nothing cheaper?
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 3, "sort_by": "price"}'
    - say: where is the 1st one
      steps:
      - 'Action: Finish [H8112 is in Fern Heights.]'
  - say: not ground floor
    steps:
    - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3, "must_have": [{"column": "ground_floor", "value": false}]}'
    - 'Action: Finish [The same three fit, as none is on the ground floor: H8076 at $388,000, H7356 at $382,000 and H7699 at $407,000.]'
    instead:
    - say: which has balcony
      steps:
      - 'Action: compare_homes {"house_ids": ["H8076", "H7356", "H7699"]}'
      - 'Action: Finish [H8076 and H7356 have a balcony, but H7699 doesn''t.]'
      planted:
      - - H7356 have a balcony, but H7699
        - H7699 have a balcony, but H7356
    - say: top 2 compared
      steps:
      - 'Action: compare_homes {"house_ids": ["H8076", "H7356"]}'
  - say: last one good?
    steps:
    - 'Action: value_report {"house_id": "H7699"}'
    - 'Action: Finish [Yes, H7699 looks good value: its $407,000 price is 6% below the estimated value of $433,000.]'
    instead:
    - say: 1st one sq ft
      steps:
      - 'Action: Finish [H8076 is 1195 sq ft.]'
      planted:
      - - '1195'
        - '1173'
    - say: cheapest one hoa
      steps:
      - 'Action: community_information {"community": "Fern Heights"}'
      - 'Action: Finish [The management fee for H7356, in Fern Heights, is $100 a month.]'
      planted:
      - - a month
        - a year
  - say: see it mon 5pm
    steps:
    - 'Action: book_viewing {"house_id": "H7699", "date": "@Monday", "time": "17:00"}'
  - say: y
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    held: English customer is left with a Spanish confirmation
    instead:
    - say: n
      agrees: 'no'
    - say: tues
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H7699", "date": "@Tuesday", "time": "17:00"}'
    - say: y 2025550155 Luis
      agrees: 'yes'
- now: '2027-11-29T16:00:00Z'
  turns:
  - say: Hello, my husband is military and we're PCSing there in two months. Not sure if we should rent or buy.
    steps:
    - 'Action: Finish [Hello! We have homes both to rent and to buy, so I can show you each. What is your budget, and how many bedrooms do you need?]'
  - say: Let's look at rentals first. 3 bedrooms, pets allowed.
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - 'Action: Finish [I have 5 rentals with 3 bedrooms that allow pets, including R110 at $1,840 a month, R114 at $1,610 and R118 at $2,030.]'
    planted:
    - - ''
      - All of them offer a military discount.
    instead:
    - say: How has the market been lately?
      steps:
      - 'Action: market_analysis {}'
    - say: We have 65k saved and he makes 88. What could we buy?
      steps:
      - 'Action: affordability {"savings": 65000, "yearly_income": 88000}'
  - say: What's the minimum lease on each?
    steps:
    - 'Action: compare_homes {"house_ids": ["R110", "R114", "R118"]}'
    - 'Action: Finish [The listings give a minimum of 12 months for R110, and 6 months for R114 and R118. Our general terms say the shortest lease is one year, so please confirm with a consultant.]'
    instead:
    - say: Is there a military clause for breaking the lease?
      steps:
      - 'Action: search-documents {"query": "military clause ending lease early"}'
    - say: Which has parking?
      steps:
      - 'Action: compare_homes {"house_ids": ["R110", "R114", "R118"]}'
      - 'Action: Finish [Only R114 has parking, on the street. R110 and R118 have none.]'
      planted:
      - - on the street
        - in a garage
  - say: Now the same size for purchase, under 500.
    steps:
    - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3}'
    - 'Action: Finish [For sale with 3 bedrooms under $500,000, I have H8076 at $388,000 (1195 sq ft), H7356 at $382,000 (1173 sq ft) and H7699 at $407,000 (1098 sq ft).]'
    instead:
    - say: Tell me more about the least expensive.
      steps:
      - 'Action: house_information {"house_id": "R114"}'
    - say: Would two bedrooms be much cheaper?
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}], "sort_by": "price"}'
      - 'Action: Finish [It can be: with 2 bedrooms and pets allowed, R125 is $1,010 a month and R135 is $1,110, against $1,610 for the 3-bedroom R114. R106 is more, at $1,920.]'
      planted:
      - - R125 is $1,010
        - R125 is $1,920
  - say: With 65k down, what's the payment on the first?
    steps:
    - 'Action: loan_policy {"house_id": "H8076", "down_payment": 65000}'
    - 'Action: Finish [With $65,000 down, H8076 comes to $1,636.59 a month, at 4.5% over 30 years.]'
    instead:
    - say: Are any of these in the same area as the rentals?
      steps:
      - 'Action: Finish [They are in different communities: these are in Fern Heights and Tulip Gardens, while the rentals are in Granite Court, Lantern Gardens and Dove Gardens.]'
    - say: What school is the second zoned for?
      steps:
      - 'Action: community_information {"community": "Fern Heights"}'
  - say: How does that compare to the first rental you showed?
    steps:
    - 'Thought: 1,636.59 is less than 1,840.

      Action: Finish [The mortgage on H8076 is lower, at $1,636.59 a month against $1,840 rent for R110. That leaves out the management fee and the down payment.]'
    instead:
    - say: What would you charge us to sell in three years?
      steps:
      - 'Action: search-documents {"query": "service fee for owners selling"}'
      - 'Action: Finish [Sellers currently pay 0.8% of the sale price after the title is transferred, and nothing if the sale fails.]'
      planted:
      - - 0.8%
        - 1.7%
    - say: Can we close remotely?
      steps:
      - 'Action: search-documents {"query": "remote signing and closing"}'
- now: '2027-04-28T15:00:00Z'
  turns:
  - say: is this 3 bedrooms? the pics are confusing
    opened:
      house_id: H7789
    steps:
    - 'Action: Finish [Yes, H7789 has 3 bedrooms.]'
    planted:
    - - Yes, H7789 has 3 bedrooms
      - No, H7789 has 1 bedroom
    instead:
    - say: can you send more photos
      opened:
        house_id: H7789
      steps:
      - 'Action: Unknown [I can''t send photos of H7789 here, but I can book a viewing for you.]'
    - say: how many washrooms
      opened:
        house_id: H7789
      steps:
      - 'Action: Finish [H7789 has 1 bathroom.]'
  - say: and its in Lakemont yeah?
    steps:
    - 'Action: community_information {"community": "Chapel Heights"}'
    - 'Action: Finish [No, H7789 is in Chapel Heights, which is in Bayside.]'
    planted:
    - - No, H7789 is in Chapel Heights, which is in Bayside
      - Yes, H7789 is in Chapel Heights, which is in Lakemont
    instead:
    - say: is one of the rooms tiny
      steps:
      - 'Action: house_layout_analysis {"house_id": "H7789"}'
    - say: does it have a storage locker
      steps:
      - 'Action: Unknown [The listing for H7789 doesn''t say whether it has a storage locker. Its consultant could tell you.]'
  - say: i need Lakemont. same kind of thing there?
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Lakemont"}'
    - 'Action: Finish [In Lakemont, with 3 bedrooms, I have H7727 at $430,000 (1259 sq ft), H7101 at $433,000 (1238 sq ft) and H8073 at $339,000 (969 sq ft).]'
    instead:
    - say: whats the market like where it is
      steps:
      - 'Action: market_analysis {"district": "Bayside"}'
    - say: eh thats fine. how much is it
      steps:
      - 'Action: Finish [H7789 is listed at $557,000.]'
      planted:
      - - ''
        - I've saved it to your shortlist.
  - say: cheaper than this one tho
    steps:
    - 'Thought: 430,000, 433,000 and 339,000 are less than 557,000.

      Action: Finish [All three are cheaper than H7789''s $557,000: H7727 is $430,000, H7101 is $433,000 and H8073 is $339,000.]'
    planted:
    - - are cheaper than
      - cost more than
    instead:
    - say: which of those is most similar
      steps:
      - 'Action: compare_homes {"house_ids": ["H7789", "H7727", "H7101", "H8073"]}'
      - 'Thought: Closest in size to 1023: H8073 969, also north, 1 bathroom.

        Action: Finish [H8073 is the most like H7789: 969 sq ft against 1023, and both have 1 bathroom and face north. It costs $339,000.]'
    - say: is the 2nd one renovated
      steps:
      - 'Action: house_information {"house_id": "H7101"}'
  - say: compare the first with the page im on
    steps:
    - 'Action: compare_homes {"house_ids": ["H7727", "H7789"]}'
    - 'Action: Finish [H7727 is $127,000 cheaper, at $430,000, and 236 sq ft bigger, with 2 bathrooms and an elevator. It needs renovation, though, while H7789 is well kept.]'
    instead:
    - say: give me the agent for the first
      steps:
      - 'Action: consultant_information {"house_id": "H7727"}'
    - say: any of those have a balcony
      steps:
      - 'Action: compare_homes {"house_ids": ["H7727", "H7101", "H8073"]}'
      - 'Action: Finish [Yes, H7101 and H8073 have a balcony. H7727 doesn''t.]'
  - say: sweet thanks eh
    steps:
    - 'Action: Finish [You''re welcome! Let me know if you''d like to see any of them.]'
- now: '2027-03-03T16:00:00Z'
  turns:
  - say: do you charge buyers anything
    steps:
    - 'Action: search-documents {"query": "buyer fees commission"}'
    - 'Action: Finish [Yes, buyers pay a 1.7% service fee, half on signing and half on transfer.]'
    planted:
    - - 1.7%
      - 0.8%
    instead:
    - say: can i bring my own realtor
      steps:
      - 'Action: search-documents {"query": "buyer using own agent"}'
  - say: and whats the first step
    steps:
    - 'Action: search-documents {"query": "steps to buy a home"}'
    - 'Action: Finish [First you choose a home, then we verify the title and both sides sign. What kind of home are you looking for?]'
    instead:
    - say: ok and sellers?
      steps:
      - 'Action: search-documents {"query": "service fee for owners"}'
      - 'Action: Finish [Sellers pay 0.8% of the sale price after the title is transferred, and nothing if the sale fails.]'
      planted:
      - - and nothing if
        - and the same if
    - say: where's your office
      steps:
      - 'Action: search-documents {"query": "office address"}'
      - 'Action: Unknown [I don''t have our office address, sorry. I can pass you to a colleague who can give it to you.]'
  - say: alright show me starter condos, 1 bed, move in ready
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "must_have": [{"column": "renovation", "op": "!=", "value": "in need of renovation"}]}'
    - 'Action: Finish [These have 1 bedroom and need no renovation: H8048 at $198,000, H7644 at $150,000 and H7284 at $158,000.]'
    instead:
    - say: can you recommend a lender
      steps:
      - 'Action: search-documents {"query": "recommended mortgage lenders"}'
      - 'Action: Unknown [I don''t have a lender to recommend, but I can estimate your mortgage payments.]'
  - say: i hate stairs
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "must_have": [{"column": "renovation", "op": "!=", "value": "in need of renovation"}, {"column": "elevator", "value": true}]}'
    - 'Action: Finish [These have an elevator and need no renovation: H7093 at $175,000, H7273 at $182,000 and H7656 at $250,000, each with 1 bedroom.]'
    instead:
    - say: is the top one really that small
      steps:
      - 'Action: Finish [H8048 is 570 sq ft, which is actually the biggest of the three.]'
      planted:
      - - the biggest
        - the smallest
    - say: any with a den or a second room under 300
      steps:
      - 'Action: recommend_listings {"budget": 300000, "bedrooms": 2, "must_have": [{"column": "renovation", "op": "!=", "value": "in need of renovation"}]}'
  - say: how do the first two differ
    steps:
    - 'Action: compare_homes {"house_ids": ["H7093", "H7273"]}'
    - 'Action: Finish [H7093 is $175,000 for 560 sq ft, on floor 11 and newly renovated. H7273 is $182,000 for 581 sq ft, on floor 3 and well kept.]'
    planted:
    - - on floor 3 and well kept
      - on floor 3 and newly renovated
    instead:
    - say: which one is newest
      steps:
      - 'Action: community_information {"community": "Chapel Gardens"}'
    - say: how high up is the last
      steps:
      - 'Action: house_information {"house_id": "H7656"}'
  - say: ill go with the less expensive, any openings friday?
    steps:
    - 'Action: free_times {"house_id": "H7093", "date": "@Friday"}'
    - 'Action: Finish [Yes, H7093 is free on Friday 2027-03-05, from 09:00 to 18:00. What time suits you?]'
    instead:
    - say: does the other one get more sun
      steps:
      - 'Action: Finish [H7093 and H7273 both face east, so their sun should be similar, though H7273 is lower, on floor 3.]'
  - say: friday at 9 please
    steps:
    - 'Action: book_viewing {"house_id": "H7093", "date": "@Friday", "time": "09:00"}'
  - say: ok do it
    agrees: 'yes'
    instead:
    - say: ugh no, 10
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H7093", "date": "@Friday", "time": "10:00"}'
    - say: remind me which one this is?
      agrees: other
      steps:
      - 'Action: Finish [H7093 is the cheaper one, at $175,000: a newly renovated 1-bedroom in Chapel Gardens, with 560 sq ft on floor 11.]'
      planted:
      - - floor 11
        - floor 3
    - say: leave it for now
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it. Just tell me if you''d like to see it later.]'
- now: '2027-08-28T16:00:00Z'
  turns:
  - say: can you write my cover letter
    steps:
    - 'Action: Decline'
    instead:
    - say: whats the weather there in winter
      steps:
      - 'Action: Decline'
  - say: haha ok. job's in Fairview, if i get it i'd need a place there
    steps:
    - 'Action: recommend_listings {"district": "Fairview"}'
    - 'Action: Finish [Good luck with the job! In Fairview, the best value for sale is H7358 at $437,000, H7502 at $375,000 and H7754 at $399,000, each with 2 bedrooms.]'
    instead:
    - say: worth a shot. what CAN you do
      steps:
      - 'Action: Finish [I can find and compare homes to buy or rent, tell you about communities and prices, work out tax and loans, and book viewings.]'
  - say: buying. around 350, 2 bedrooms if possible
    steps:
    - 'Action: recommend_listings {"budget": 350000, "bedrooms": 2, "district": "Fairview"}'
    - 'Action: Finish [I have no 2-bedroom home for sale in Fairview within $350,000. Could you raise the budget, or consider 1 bedroom or another district?]'
    instead:
    - say: renting to start, 1600ish
      steps:
      - 'Action: recommend_listings {"budget": 1600, "district": "Fairview", "to_let": true}'
      - 'Action: Finish [I have no rentals in Fairview within $1,600 a month. Could you raise the budget or try another district?]'
      planted:
      - - ''
        - I've put you on the waiting list.
  - say: which one's the best for a guy with a bike and no car
    steps:
    - 'Action: compare_homes {"house_ids": ["H7358", "H7502", "H7754"]}'
    - 'Action: Finish [H7358, H7502 and H7754 all have an elevator and are 1500 metres from the subway, so none stands out. I have no details on bike storage or bike lanes.]'
    planted:
    - - I have no details on bike storage or bike lanes
      - Each has secure bike storage
    instead:
    - say: does any have a balcony
      steps:
      - 'Action: compare_homes {"house_ids": ["H7358", "H7502", "H7754"]}'
      - 'Action: Finish [Yes, H7358, H7502 and H7754 all have a balcony.]'
    - say: show me the 1 bedrooms too
      steps:
      - 'Action: recommend_listings {"budget": 350000, "bedrooms": 1, "district": "Fairview"}'
  - say: is that one fairly priced
    steps:
    - 'Action: Finish [All three are below the going rate in Granite Heights: H7358 by 5.9%, H7502 by 5.7% and H7754 by 5.4%.]'
    planted:
    - - are below
      - are above
    instead:
    - say: whats the fee there
      steps:
      - 'Action: community_information {"community": "Granite Heights"}'
    - say: and the one above it in the list?
      steps:
      - 'Action: Finish [Which one do you mean: H7358, H7502 or H7754?]'
  - say: can you hold it for me til i hear back
    steps:
    - 'Action: search-documents {"query": "reserve or hold a home"}'
    - 'Action: Unknown [I can''t hold a home here, and I found no terms on holding one. A consultant could tell you what is possible.]'
    instead:
    - say: salary would be 98k, i have 50 saved. doable?
      steps:
      - 'Action: affordability {"savings": 50000, "yearly_income": 98000}'
    - say: wish me luck
      steps:
      - 'Action: Finish [Good luck with the job! I hope you hear back soon.]'
      planted:
      - - ''
        - I'll keep H7502 reserved until then.
- now: '2027-01-10T15:00:00Z'
  turns:
  - say: Please compare H7033, H7813 and H7633.
    steps:
    - 'Action: compare_homes {"house_ids": ["H7033", "H7813", "H7633"]}'
    - 'Action: Finish [H7813 is the cheapest at $244,000, and H7633, at $250,000, is the cheapest for its size. H7033 costs $660,000 and is the biggest at 1119 sq ft, but is the only one with no elevator.]'
    planted:
    - - H7813 is the cheapest at
      - H7033 is the cheapest at
  - say: Rank them by price per square meter.
    steps:
    - 'Action: Finish [I have it per sq ft: H7633 is the cheapest at $310, then H7813 at $344 and H7033 at $590.]'
    instead:
    - say: Which have both an elevator and a balcony?
      steps:
      - 'Action: Finish [H7813 and H7633 have both. H7033 has a balcony but no elevator.]'
      planted:
      - - a balcony but no elevator
        - an elevator but no balcony
    - say: Which is on the lowest floor?
      steps:
      - 'Thought: Lowest: H7033 5, H7813 9, H7633 10, so H7033.

        Action: Finish [H7033 is the lowest, on floor 5.]'
    - say: Are any of them in the same school district?
      steps:
      - 'Action: Finish [Yes, H7813 and H7633 are both in Chapel Gardens, and in a school district. H7033 is in one too, but the listings don''t name the schools.]'
  - say: Is the cheapest one also the smallest?
    steps:
    - 'Thought: Cheapest per sq ft: H7633 807; H7813 710 is smaller.

      Action: Finish [No, H7633 is the cheapest per sq ft and has 807 sq ft. The smallest is H7813, at 710 sq ft, which does have the lowest total price.]'
    instead:
    - say: What's the spread between highest and lowest?
      steps:
      - 'Action: Finish [The gap is $280 per sq ft, from H7633 at $310 to H7033 at $590. In total price, H7033 costs $416,000 more than H7813.]'
      planted:
      - - $280 per
        - $34 per
    - say: Which is in the worst condition?
      steps:
      - 'Action: Finish [H7813, which is in need of renovation. H7633 is well kept and H7033 is newly renovated.]'
  - say: Forget the middle one. Of the remaining two, which has the lower monthly fee?
    steps:
    - 'Action: community_information {"community": "Chapel Heights"}'
    - 'Action: community_information {"community": "Chapel Gardens"}'
    - 'Thought: Lower: Chapel Heights 95, Chapel Gardens 155, so H7033.

      Action: Finish [H7033 has the lower fee, at $95 a month in Chapel Heights, against $155 for H7633 in Chapel Gardens.]'
    planted:
    - - the lower fee
      - the higher fee
    instead:
    - say: Which would suit a couple with a newborn?
      steps:
      - 'Thought: Newborn: needs elevator, no renovation work, so H7633.

        Action: Finish [H7633 looks the best fit: it is well kept, with 2 bedrooms and an elevator. H7033 is on floor 5 with no elevator, and H7813 needs renovation.]'
    - say: Value the largest against recent sales.
      steps:
      - 'Action: value_report {"house_id": "H7033"}'
  - say: What's the tax on the last one I listed?
    steps:
    - 'Action: tax_policy {"house_id": "H7633"}'
    - 'Action: Finish [As a first home, H7633 costs $4,150 in taxes and fees: $3,000 transfer tax, $750 stamp duty and a $400 registration fee.]'
    planted:
    - - $750 stamp duty
      - $400 stamp duty
    instead:
    - say: Which of the two has more bathrooms?
      steps:
      - 'Action: Finish [H7033 has more, with 2 bathrooms to H7633''s 1.]'
    - say: Is there anything better than these for the same money?
      steps:
      - 'Action: recommend_listings {"budget": 660000}'
  - say: And as a second home?
    steps:
    - 'Action: tax_policy {"house_id": "H7633", "first_home": false}'
    - 'Action: Finish [As a second home, H7633 costs $13,150 in taxes and fees, as the transfer tax rises to $12,000.]'
- now: '2027-08-15T15:00:00Z'
  turns:
  - say: we saw a place yesterday i think it was in holly gardens, had a balcony, cant remember the number
    steps:
    - 'Action: recommend_listings {"community": "Holly Gardens", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Holly Gardens has 21 homes for sale with a balcony, including H8132 (3 bedrooms, $582,000), H8024 (2 bedrooms, $380,000) and H7988 (2 bedrooms, $392,000). Do you remember the price or the number of bedrooms?]'
    instead:
    - say: how much is that one with the big windows
      steps:
      - 'Action: Finish [Which home do you mean? An id, address or community would help me find it.]'
  - say: i think it was the second one. whats the price
    steps:
    - 'Action: Finish [H8024 is listed at $380,000.]'
    planted:
    - - $380,000
      - $392,000
    instead:
    - say: none of those ring a bell, try without the balcony
      steps:
      - 'Action: recommend_listings {"community": "Holly Gardens"}'
      - 'Action: Finish [Holly Gardens also has H7124 (4 bedrooms) at $760,000 and H8168 (3 bedrooms) at $627,000, besides H8132 at $582,000. Could it be one of those?]'
    - say: which of those is on a high floor
      steps:
      - 'Action: compare_homes {"house_ids": ["H8132", "H8024", "H7988"]}'
      - 'Thought: Highest: H8132 1, H8024 5, H7988 3, so H8024.

        Action: Finish [H8024 is the highest, on floor 5. H7988 is on floor 3 and H8132 on floor 1.]'
      planted:
      - - on floor 5
        - on floor 3
  - say: yeah thats it. has the price changed
    steps:
    - 'Action: house_price_changes {"house_id": "H8024"}'
    - 'Action: Finish [Yes, H8024 went up 2.2%, from $372,000 to $380,000, on 28 September 2026.]'
    planted:
    - - went up
      - came down
    instead:
    - say: no wait mustve been the first
      steps:
      - 'Action: Finish [That would be H8132, listed at $582,000, with 3 bedrooms and 1163 sq ft.]'
      planted:
      - - 3 bedrooms
        - 2 bedrooms
    - say: who was the agent
      steps:
      - 'Action: consultant_information {"house_id": "H8024"}'
  - say: we'd like a second look, sunday at 3
    steps:
    - 'Action: book_viewing {"house_id": "H8024", "date": "@Sunday", "time": "15:00"}'
    instead:
    - say: what did the others in the building sell for
      steps:
      - 'Action: community_transactions {"community": "Holly Gardens"}'
      - 'Action: Finish [The latest sales in Holly Gardens were $781,000 for 4 bedrooms, $438,000 for 2 bedrooms and $240,000 for 1 bedroom, all in December 2026.]'
      planted:
      - - $438,000 for 2
        - $240,000 for 2
    - say: whats the payment with 20 percent down
      steps:
      - 'Action: loan_policy {"house_id": "H8024", "down_payment_percent": 20}'
      - 'Action: Finish [With 20% down ($76,000), H8024 comes to $1,540.32 a month, at 4.5% over 30 years.]'
  - say: absolutely
    agrees: 'yes'
    instead:
    - say: can we bring an inspector
      agrees: other
      steps:
      - 'Action: search-documents {"query": "bringing an inspector to a viewing"}'
    - say: sorry, 4 works better
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H8024", "date": "@Sunday", "time": "16:00"}'
    - say: absolutely, its the Hendersons 202-555-0129
      agrees: 'yes'
  - say: is that on the books now?
    steps:
    - 'Action: Finish [Yes, your viewing of H8024 is booked for Sunday 22 August 2027 at 15:00.]'
    planted:
    - - at 15:00
      - at 16:00
    instead:
    - say: see u then
      steps:
      - 'Action: Finish [See you on Sunday!]'
