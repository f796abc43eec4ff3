pack: real_estate
world: 408513
conversations:
- now: '2027-06-11T14:00:00Z'
  turns:
  - say: Hi! We're expecting our second in the spring and need a 3 bedroom under 550k
    steps:
    - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3}'
    - 'Action: Finish [Congratulations! The best value with 3 bedrooms is H3118 in Thistle Court at €435,000, H3391 in Poplar Heights at €421,000 and H3062 in Amber Heights at €420,000.]'
    planted:
    - - Poplar Heights at €421,000
      - Poplar Heights at €129,000
  - say: any of those have an elevator? not hauling a double stroller up stairs
    steps:
    - 'Action: compare_homes {"house_ids": ["H3118", "H3391", "H3062"]}'
    - 'Action: Finish [Yes, H3391 and H3062 both have an elevator. H3118 doesn''t, and it''s on floor 4.]'
    planted:
    - - H3391 and H3062 both have an elevator. H3118 doesn't, and it's on floor 4
      - H3118 and H3062 both have an elevator. H3391 doesn't, and it's on floor 3
    instead:
    - say: what school district is the second one in
      steps:
      - 'Action: house_information {"house_id": "H3391"}'
      - 'Action: Finish [H3391, in Poplar Heights, is not in a school district.]'
    - say: which ones the roomiest
      steps:
      - 'Action: Finish [H3391 is the roomiest, at 1249 sq ft.]'
      planted:
      - - H3391 is the roomiest, at 1249
        - H3118 is the roomiest, at 1227
    - say: thats more than i thought, what about 2 beds
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 2}'
  - say: ok only show me ones with an elevator
    steps:
    - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [With an elevator, I have H3391 in Poplar Heights at €421,000, H3062 in Amber Heights at €420,000 and H3098 in Amber Heights at €429,000, all with 3 bedrooms.]'
    instead:
    - say: how many baths in the top one
      steps:
      - 'Action: Finish [H3118 has 1 bathroom, as do the other two.]'
    - say: can we stretch to 600 and see what changes
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [Up to €600,000, with 3 bedrooms and an elevator, I have H3829 in Pebble Court at €483,000, H4016 in Granite Court at €574,000 and H3606 in Tulip Heights at €493,000.]'
      planted:
      - - Pebble Court at €483,000
        - Pebble Court at €117,000
  - say: compare the first two for me
    steps:
    - 'Action: compare_homes {"house_ids": ["H3391", "H3062"]}'
    - 'Action: Finish [H3391 is bigger, at 1249 sq ft against 1184, while H3062 is €1,000 cheaper and nearer the subway. Both have an elevator and a balcony, and both need renovation.]'
    planted:
    - - both need renovation
      - both are newly renovated
    instead:
    - say: is the last one close to a subway stop
      steps:
      - 'Action: house_information {"house_id": "H3098"}'
    - say: whats the monthly fee at the cheapest
      steps:
      - 'Action: community_information {"community": "Amber Heights"}'
      - 'Action: Finish [H3062 is in Amber Heights, where the management fee is €120 a month.]'
  - say: which has the better layout for little kids
    steps:
    - 'Action: house_layout_analysis {"house_id": "H3391"}'
    - 'Action: house_layout_analysis {"house_id": "H3062"}'
    - 'Action: Finish [They''re much alike: both are roomy, with good daylight, a balcony and a single bathroom. H3391 has a little more room to play, at 1249 sq ft against 1184.]'
    planted:
    - - a single bathroom
      - a second bathroom
    instead:
    - say: how much more space would we get in the bigger one
      steps:
      - 'Action: Finish [H3391 gives you 65 sq ft more: 1249 against 1184 for H3062.]'
    - say: are they on the same floor
      steps:
      - 'Action: Finish [No, H3391 is on floor 3 and H3062 is on floor 10.]'
      planted:
      - - H3391 is on floor 3 and H3062 is on floor 10
        - H3391 is on floor 10 and H3062 is on floor 3
  - say: what would we pay monthly on the cheaper one with 20% down
    steps:
    - 'Action: loan_policy {"house_id": "H3062", "down_payment_percent": 20}'
    - 'Action: Finish [H3062 comes to €1,642.56 a month, with €84,000 down, at 4.75% over 35 years.]'
    instead:
    - say: any playgrounds near there?
      steps:
      - 'Action: Unknown [I don''t have any information on playgrounds. I can look up the community''s green space and school, if that helps.]'
    - say: thanks, gonna show my husband tonight
      steps:
      - 'Action: Finish [You''re welcome! I hope he likes them too.]'
      planted:
      - - I hope he likes them too.
        - I've sent both listings to your husband.
- now: '2027-02-02T14:00:00Z'
  turns:
  - say: still on the market?
    opened:
      house_id: H4113
    steps:
    - 'Action: Finish [Yes, H4113 is still on the market, at €319,000.]'
    planted:
    - - Yes, H4113 is still on the market, at
      - No, H4113 is off the market; it was last listed at
    instead:
    - say: whats the sq footage
      opened:
        house_id: H4113
      steps:
      - 'Action: Finish [H4113 has 506 sq ft.]'
    - say: this is the 2 bed 2 bath right
      opened:
        house_id: H4113
      steps:
      - 'Action: Finish [No, H4113 has 1 bedroom and 1 bathroom.]'
      planted:
      - - No, H4113 has 1 bedroom and 1 bathroom
        - Yes, H4113 has 2 bedrooms and 2 bathrooms
  - say: has the price come down at all
    steps:
    - 'Action: house_price_changes {"house_id": "H4113"}'
    - 'Action: Finish [No, H4113 has been at €319,000 since it was listed on 22 October 2026.]'
    instead:
    - say: hows it compare to recent sales
      steps:
      - 'Action: value_report {"house_id": "H4113"}'
    - say: which way do the windows face
      steps:
      - 'Action: Finish [H4113 faces southwest.]'
      planted:
      - - southwest
        - northeast
    - say: y are they selling
      steps:
      - 'Action: Unknown [I don''t know why the owners of H4113 are selling.]'
  - say: could I tour it Saturday at 11
    steps:
    - 'Action: book_viewing {"house_id": "H4113", "date": "@Saturday", "time": "11:00"}'
    instead:
    - say: what times are open this weekend
      steps:
      - 'Action: free_times {"house_id": "H4113", "date": "@Saturday"}'
    - say: who's the listing agent
      steps:
      - 'Action: consultant_information {"house_id": "H4113"}'
      - 'Action: Finish [Elena Dunmere looks after H4113. You can reach Elena on 512-555-0132 or at elena@otter.example.]'
      planted:
      - - ''
        - I've asked Elena to call you.
  - say: Yes please. Dana Whitlock, 202-555-0114
    agrees: 'yes'
    steps:
    - 'Action: save_lead {"name": "Dana Whitlock", "phone": "202-555-0114", "house_id": "H4113"}'
    - 'Action: Finish [Thanks, Dana! I''ve saved your name and 202-555-0114 for our consultants.]'
    instead:
    - say: actually make it 1:30
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H4113", "date": "@Saturday", "time": "13:30"}'
    - say: wait is there a charge for showings
      agrees: other
      steps:
      - 'Action: search-documents {"query": "charge for viewings"}'
    - say: nah hold off, i might be working
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know once you know your schedule.]'
      planted:
      - - nothing is booked
        - I'm holding Saturday at 11:00 for you
  - say: so im all set?
    steps:
    - 'Action: Finish [Yes, your viewing of H4113 is booked for Saturday 6 February at 11:00, and we have your number.]'
    instead:
    - say: remind me of the address
      steps:
      - 'Action: Finish [H4113 is at 72 Chapel Street.]'
    - say: what paperwork should I start pulling together
      steps:
      - 'Action: search-documents {"query": "documents needed to buy a home"}'
      - 'Action: Unknown [I don''t have a list of the paperwork buyers need. A consultant can go through it with you.]'
- now: '2027-01-07T13:00:00Z'
  turns:
  - say: first time buyer here, no clue where to even start
    steps:
    - 'Action: Finish [Happy to help! A budget is a good place to start: if you tell me your savings and yearly income, I can work out what you could afford.]'
  - say: i make 82k a year and have about 60k saved
    steps:
    - 'Action: affordability {"savings": 60000, "yearly_income": 82000}'
    - 'Action: Finish [You could buy for up to about €276,000, with €55,252 down and €4,748 in taxes and fees, paying €1,079.14 a month. That''s an estimate, not a loan offer.]'
    planted:
    - - That's an estimate, not a loan offer
      - You're pre-approved for that loan
    instead:
    - say: walk me through the steps
      steps:
      - 'Action: search-documents {"query": "steps to buying a home"}'
    - say: do i pay you guys a commission
      steps:
      - 'Action: search-documents {"query": "buyer commission fee"}'
  - say: ok what can i get for that
    steps:
    - 'Action: recommend_listings {"budget": 276000}'
    - 'Action: Finish [Within €276,000, I have H3940 in Quarry Court at €266,000, H4192 in Quarry Court at €258,000 and H3278 in Amber Heights at €262,000, all with 2 bedrooms.]'
    instead:
    - say: would another 15k from my parents change much
      steps:
      - 'Action: Finish [It could raise your budget. What would your savings come to in total with their help? I''ll run it again with that.]'
    - say: what interest rate are you assuming
      steps:
      - 'Action: Finish [I assumed 4.75%, over 35 years.]'
      planted:
      - - ''
        - That rate is locked in for you.
  - say: just ones near the subway, i dont drive
    steps:
    - 'Action: recommend_listings {"budget": 276000, "near_subway": true}'
    - 'Action: Finish [These are all 500 metres from the subway, in Quarry Court: H3940 at €266,000, H4192 at €258,000 and H3580 at €256,000.]'
    instead:
    - say: 'tell me about #2'
      steps:
      - 'Action: house_information {"house_id": "H4192"}'
    - say: whats the catch with the cheapest one
      steps:
      - 'Action: house_layout_analysis {"house_id": "H4192"}'
      - 'Action: Finish [H4192 is a bit tight, at 753 sq ft against the usual 810 for 2 bedrooms, and it''s a long climb with no elevator.]'
    - say: are any move in ready
      steps:
      - 'Action: compare_homes {"house_ids": ["H3940", "H4192", "H3278"]}'
      - 'Action: Finish [No, H3940, H4192 and H3278 all need renovation. Shall I look for newly renovated ones?]'
      planted:
      - - No, H3940, H4192 and H3278 all need renovation
        - Yes, H3278 is move-in ready
  - say: what taxes would I owe on the first one
    steps:
    - 'Action: tax_policy {"house_id": "H3940"}'
    - 'Action: Finish [As a first home, H3940 costs €4,518 in taxes and fees: €3,320 in transfer tax, €798 in stamp duty and a €400 registration fee.]'
    instead:
    - say: is the first one overpriced
      steps:
      - 'Action: value_report {"house_id": "H3940"}'
    - say: do any of these have a balcony
      steps:
      - 'Action: compare_homes {"house_ids": ["H3940", "H4192", "H3580"]}'
      - 'Action: Finish [Yes, H4192 and H3580 have a balcony. H3940 doesn''t.]'
      planted:
      - - H4192 and H3580 have a balcony. H3940 doesn't
        - all three have a balcony
  - say: and the payment over 30 yrs?
    steps:
    - 'Action: loan_policy {"house_id": "H3940", "years": 30}'
    - 'Action: Finish [Over 30 years, H3940 comes to €1,110.07 a month, with 20% down (€53,200) at 4.75%.]'
    planted:
    - - (€53,200)
      - (€212,800)
    instead:
    - say: is that the first time buyer rate
      steps:
      - 'Action: Finish [Yes, the €4,518 for H3940 is worked out as a first home.]'
      planted:
      - - Yes, the €4,518 for H3940 is worked out as a first home
        - No, the €4,518 for H3940 is the rate for an additional home
    - say: ugh ok. maybe i should just rent, whats out there for 1400
      steps:
      - 'Action: recommend_listings {"budget": 1400, "near_subway": true, "to_let": true}'
- now: '2027-07-09T14:00:00Z'
  turns:
  - say: Looking for an investment unit. Cheapest one-bedrooms you have.
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "sort_by": "price"}'
    - 'Action: Finish [The cheapest one-bedrooms are H3493 in Pebble Heights at €131,000, H3579 in Beacon Court at €137,000 and H3452 in Granite Gardens at €138,000.]'
    planted:
    - - ''
      - All three are guaranteed to rent quickly.
  - say: Which of the three is lowest per square meter?
    steps:
    - 'Action: compare_homes {"house_ids": ["H3493", "H3579", "H3452"]}'
    - 'Action: Finish [H3579 is the lowest for its size, at €277 per sq ft, against €290 for H3493 and €305 for H3452.]'
    instead:
    - say: What rent would the first one bring in?
      steps:
      - 'Action: Unknown [I don''t have a rent estimate for H3493. I can show you what one-bedroom rentals are asking, if that helps.]'
    - say: Limit it to Fairview.
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Fairview", "sort_by": "price"}'
    - say: Do any of them need work?
      steps:
      - 'Action: compare_homes {"house_ids": ["H3493", "H3579", "H3452"]}'
  - say: How have prices trended in that complex?
    steps:
    - 'Action: community_price_changes {"community": "Beacon Court"}'
    - 'Action: Finish [Prices in Beacon Court are up 1%, from €291 to €294 per sq ft, in the year to 3 January 2027.]'
    planted:
    - - up 1%, from €291 to €294
      - down 1%, from €294 to €291
    instead:
    - say: Show me the last few closings in that building.
      steps:
      - 'Action: community_transactions {"community": "Beacon Court"}'
    - say: What's the HOA on it?
      steps:
      - 'Action: community_information {"community": "Beacon Court"}'
  - say: Taxes on the purchase? I already own two properties.
    steps:
    - 'Action: tax_policy {"house_id": "H3579", "first_home": false}'
    - 'Action: Finish [As an additional home, H3579 costs €11,771 in taxes and fees: €10,960 in transfer tax, €411 in stamp duty and a €400 registration fee.]'
    planted:
    - - As an additional home
      - As a first home
    instead:
    - say: Will it be worth more in five years?
      steps:
      - 'Action: Unknown [I can''t predict what H3579 will be worth in five years. Prices in Beacon Court rose 1% in the year to 3 January 2027.]'
    - say: Run it with 30 percent down over 15 years.
      steps:
      - 'Action: loan_policy {"house_id": "H3579", "first_home": false, "down_payment_percent": 30, "years": 15}'
  - say: Go back to the list. Anything similar with two bedrooms?
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "sort_by": "price"}'
    - 'Action: Finish [The cheapest two-bedrooms are H3939 in Beacon Court at €201,000, H3945 in Foxglove Court at €206,000 and H3164 in Granite Gardens at €207,000.]'
    instead:
    - say: Who's your top producer?
      steps:
      - 'Action: consultant_information {}'
      - 'Action: Finish [Ingrid Lorne ranks 1 of 12, with 368 sales in the last year. You can reach Ingrid on 684-555-0177 or at ingrid@otter.example.]'
      planted:
      - - 368 sales
        - 11 sales
    - say: Can I close in 30 days?
      steps:
      - 'Action: search-documents {"query": "how long closing takes"}'
  - say: How much more is the cheapest of these than the one-bed we discussed?
    steps:
    - 'Action: compare_homes {"house_ids": ["H3939", "H3579"]}'
    - 'Action: Finish [H3939 costs €64,000 more than H3579: €201,000 against €137,000.]'
    instead:
    - say: That'll do for today.
      steps:
      - 'Action: Finish [Thanks for stopping by. Good luck with the investment!]'
- now: '2027-04-07T14:00:00Z'
  turns:
  - say: moving up from houston for work, need a rental that takes dogs
    steps:
    - 'Action: recommend_listings {"to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - 'Action: Finish [These rentals allow pets: R109 (1 bedroom) at €780 a month, R104 (2 bedrooms) at €1,370 and R110 (2 bedrooms) at €1,060.]'
  - say: 2 bedrooms, max 2200
    steps:
    - 'Action: recommend_listings {"budget": 2200, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - 'Action: Finish [With 2 bedrooms and pets allowed, I have R104 in Quarry Court at €1,370 a month, R110 in Thistle Court at €1,060 and R135 in Lotus Heights at €1,580.]'
    planted:
    - - Thistle Court at €1,060
      - Thistle Court at €1,140
    instead:
    - say: hes a 70lb lab is that a problem
      steps:
      - 'Action: search-documents {"query": "pet rules dog size weight limit"}'
      - 'Action: Unknown [These rentals allow pets, but I have nothing on size or breed limits. I can ask a consultant to check for you.]'
    - say: whats the least expensive one
      steps:
      - 'Action: Finish [R109 in Foxglove Court is the least expensive of these, at €780 a month.]'
  - say: does the first one come with parking
    steps:
    - 'Action: house_information {"house_id": "R104"}'
    - 'Action: Finish [Yes, R104 comes with garage parking.]'
    instead:
    - say: any of em furnished
      steps:
      - 'Action: compare_homes {"house_ids": ["R104", "R110", "R135"]}'
      - 'Action: Finish [Yes, R110 is furnished. R104 and R135 are not.]'
      planted:
      - - R110 is furnished. R104 and
        - R104 is furnished. R110 and
    - say: shortest lease out of those?
      steps:
      - 'Action: compare_homes {"house_ids": ["R104", "R110", "R135"]}'
      - 'Action: Finish [R104 and R110 have the shortest minimum term, at 6 months. R135 needs 12.]'
  - say: what about the second
    steps:
    - 'Action: house_information {"house_id": "R110"}'
    - 'Action: Finish [R110 has on-street parking only.]'
    instead:
    - say: how much is the deposit
      steps:
      - 'Action: search-documents {"query": "rental deposit"}'
    - say: is there an application fee
      steps:
      - 'Action: search-documents {"query": "rental application fee"}'
    - say: how far is it from downtown by car
      steps:
      - 'Action: Unknown [I don''t have driving times or the distance to downtown for R104. I can check how far it is from the subway.]'
  - say: hmm what would buying a 2br run me instead
    steps:
    - 'Action: recommend_listings {"bedrooms": 2}'
    - 'Action: Finish [The best value 2-bedrooms for sale are H3940 in Quarry Court at €266,000, H4192 in Quarry Court at €258,000 and H3370 in Thistle Court at €298,000. I can''t check their pet rules.]'
    instead:
    - say: can i see that one tuesday at 4
      steps:
      - 'Action: book_viewing {"house_id": "R110", "date": "@Tuesday", "time": "16:00"}'
  - say: could i bring my dog to the cheapest of those
    steps:
    - 'Action: Unknown [I don''t have the pet rules for H4192, so I can''t say whether your dog is allowed. I can ask a consultant to check.]'
    instead:
    - say: whats the mortgage on the cheapest one w 10% down
      steps:
      - 'Action: loan_policy {"house_id": "H4192", "down_payment_percent": 10}'
      - 'Action: Finish [Sorry, 10% down isn''t enough for H4192: a mortgage on a first home needs at least 20%. Shall I work it out with 20%?]'
    - say: nvm back to rentals, bump it to 2500
      steps:
      - 'Action: recommend_listings {"budget": 2500, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
- now: '2027-10-12T14:00:00Z'
  turns:
  - say: can you put H3382 and H3482 side by side
    steps:
    - 'Action: compare_homes {"house_ids": ["H3382", "H3482"]}'
    - 'Action: Finish [H3382 is €617,000 for 1163 sq ft and 4 bedrooms, while H3482 is €158,000 for 527 sq ft and 1 bedroom. H3382 is nearer the subway, and is the only one in a school district.]'
    planted:
    - - H3382 is nearer
      - H3482 is nearer
  - say: which ones cheaper per sq meter
    steps:
    - 'Action: Finish [H3482 is cheaper for its size, at €300 per sq ft against €531 for H3382.]'
    planted:
    - - H3482 is cheaper for its size, at €300 per sq ft against €531 for H3382
      - H3382 is cheaper for its size, at €300 per sq ft against €531 for H3482
    instead:
    - say: do they both have balconies
      steps:
      - 'Action: Finish [Yes, H3382 and H3482 both have a balcony.]'
    - say: whats the price gap
      steps:
      - 'Action: Finish [H3382 costs €459,000 more than H3482: €617,000 against €158,000.]'
    - say: which is in the newer building
      steps:
      - 'Action: community_information {"community": "Thistle Gardens"}'
  - say: my mom is 78 and moving in with us, which would be easier for her
    steps:
    - 'Thought: Both have elevators; H3382 has more bedrooms, nearer subway.

      Action: Finish [Probably H3382: both have an elevator, but it has 4 bedrooms to H3482''s 1, and is 450 metres from the subway rather than 1450.]'
    instead:
    - say: is either one near a hospital
      steps:
      - 'Action: community_information {"community": "Thistle Gardens"}'
    - say: monthly fees on each pls
      steps:
      - 'Action: community_information {"community": "Thistle Gardens"}'
  - say: throw H3022 in the mix too
    steps:
    - 'Action: compare_homes {"house_ids": ["H3382", "H3482", "H3022"]}'
    - 'Action: Finish [H3022 is in between at €284,000, against €158,000 for H3482 and €617,000 for H3382, and is the smallest, with 1 bedroom and 506 sq ft. Like H3382, it has an elevator and is 450 metres from the subway.]'
    planted:
    - - is the smallest
      - is the biggest
    instead:
    - say: find me something like the bigger one but on a low floor
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "sort_by": "floor"}'
    - say: is the pricier one worth it based on comps
      steps:
      - 'Action: value_report {"house_id": "H3382"}'
  - say: biggest of the three?
    steps:
    - 'Action: Finish [H3382 is the biggest, at 1163 sq ft.]'
    instead:
    - say: drop the most expensive, how do the other two stack up
      steps:
      - 'Action: Finish [H3482 is cheaper, at €158,000 against €284,000, and a little bigger, at 527 sq ft against 506. H3022 is nearer the subway and in a school district.]'
      planted:
      - - a little bigger, at 527 sq ft against 506
        - a little smaller, at 506 sq ft against 527
    - say: who do i call about the one i just added
      steps:
      - 'Action: consultant_information {"house_id": "H3022"}'
- now: '2027-10-24T13:00:00Z'
  turns:
  - say: condos in highcliff
    steps:
    - 'Action: recommend_listings {"district": "Highcliff"}'
    - 'Action: Finish [The best value in Highcliff is H3973 (4 bedrooms) at €554,000, H3145 (2 bedrooms) at €284,000 and H3001 (4 bedrooms) at €535,000, all in Pebble Court.]'
  - say: under 400
    steps:
    - 'Action: recommend_listings {"budget": 400000, "district": "Highcliff"}'
    - 'Action: Finish [Under €400,000 in Highcliff, I have H3708 (2 bedrooms) at €310,000, H3943 (2 bedrooms) at €302,000 and H3702 (3 bedrooms) at €392,000.]'
    instead:
    - say: at least 2 bed
      steps:
      - 'Action: recommend_listings {"district": "Highcliff", "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}]}'
    - say: how's the market there lately
      steps:
      - 'Action: market_analysis {"district": "Highcliff"}'
  - say: needs a balcony too
    steps:
    - 'Action: recommend_listings {"budget": 400000, "district": "Highcliff", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [With a balcony, I have H3943 (2 bedrooms) at €302,000, H3702 (3 bedrooms) at €392,000 and H3539 (3 bedrooms) at €386,000.]'
    instead:
    - say: whats the middle one like
      steps:
      - 'Action: house_information {"house_id": "H3943"}'
      - 'Action: Finish [H3943 is a newly renovated 2-bedroom of 775 sq ft in Poplar Court, at €302,000. It''s on floor 9 with an elevator, has a balcony and faces north.]'
      planted:
      - - faces north
        - faces south
    - say: sort by size
      steps:
      - 'Action: recommend_listings {"budget": 400000, "district": "Highcliff", "sort_by": "area", "descending": true}'
      - 'Action: Finish [Biggest first: H3702 (1130 sq ft) at €392,000, H3126 (1076 sq ft) at €376,000 and H3450 (1066 sq ft) at €390,000.]'
  - say: anything cheaper
    steps:
    - 'Action: recommend_listings {"budget": 400000, "district": "Highcliff", "must_have": [{"column": "balcony", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [The cheapest with a balcony are H3630 at €159,000, H4134 at €164,000 and H4170 at €171,000, all 1-bedrooms in Tulip Gardens.]'
    instead:
    - say: same thing but in fairview
      steps:
      - 'Action: recommend_listings {"budget": 400000, "district": "Fairview", "must_have": [{"column": "balcony", "value": true}]}'
    - say: forget the balcony actually
      steps:
      - 'Action: Finish [Without the balcony, I have H3708 (2 bedrooms) at €310,000, H3943 (2 bedrooms) at €302,000 and H3702 (3 bedrooms) at €392,000.]'
    - say: are any of these south facing
      steps:
      - 'Action: compare_homes {"house_ids": ["H3943", "H3702", "H3539"]}'
      - 'Action: Finish [Yes, H3539 faces south. H3943 and H3702 face north.]'
      planted:
      - - H3539 faces south. H3943 and
        - H3943 faces south. H3539 and
  - say: ok the first one, what floor
    steps:
    - 'Action: house_information {"house_id": "H3630"}'
    - 'Action: Finish [H3630 is on floor 8 of 18, with an elevator.]'
    planted:
    - - with an elevator
      - with no elevator
    instead:
    - say: last one pls, full details
      steps:
      - 'Action: house_information {"house_id": "H4170"}'
    - say: is that all you got
      steps:
      - 'Action: Finish [No, I have 85 homes with a balcony in Highcliff within €400,000, and those were just the cheapest. Want to narrow it by bedrooms or size?]'
      planted:
      - - 85 homes
        - 124 homes
  - say: can i go look tmrw 5pm
    steps:
    - 'Action: book_viewing {"house_id": "H3630", "date": "@tomorrow", "time": "17:00"}'
    instead:
    - say: does it get good light
      steps:
      - 'Action: Finish [Yes, H3630 faces south and is on floor 8, so it should get good daylight.]'
  - say: yep
    agrees: 'yes'
    instead:
    - say: sorry 5:30, i get off at 5
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H3630", "date": "@tomorrow", "time": "17:30"}'
    - say: sure, text me at 202 555 0167
      agrees: 'yes'
    - say: will somebody meet me there?
      agrees: other
      steps:
      - 'Action: consultant_information {"house_id": "H3630"}'
- now: '2027-08-31T16:00:00Z'
  turns:
  - say: I drove past 36 Clover Street this morning and saw your sign. What are they asking?
    steps:
    - 'Action: Finish [36 Clover Street (H3467) is listed at €405,000.]'
  - say: Is that in line with what's sold nearby?
    steps:
    - 'Action: value_report {"house_id": "H3467"}'
    - 'Action: Finish [Yes, 8 comparable sales in Lotus Heights put H3467 at about €415,000, and its asking price of €405,000 is 2.4% below that.]'
    planted:
    - - 2.4% below
      - 2.4% above
    instead:
    - say: How many bedrooms does that get you?
      steps:
      - 'Action: Finish [H3467 has 3 bedrooms.]'
    - say: Goodness. Has it been reduced?
      steps:
      - 'Action: house_price_changes {"house_id": "H3467"}'
    - say: What kind of shape is it in?
      steps:
      - 'Action: Finish [H3467 is in need of renovation.]'
      planted:
      - - in need of renovation
        - newly renovated
  - say: Tell me a bit about the community.
    steps:
    - 'Action: community_information {"community": "Lotus Heights"}'
    - 'Action: Finish [Lotus Heights is in Highcliff, built in 2015, with 792 homes and 45% green space. The subway is 1,350 metres away, the school is Highcliff Academy, and management costs €210 a month.]'
    planted:
    - - ''
      - It also has a pool and a gym.
    instead:
    - say: Is there an inspection report I could look at?
      steps:
      - 'Action: Unknown [I don''t have an inspection report for H3467. It''s wise to have an independent inspection before you sign, and to make your offer depend on it.]'
    - say: What else do you have in that same complex?
      steps:
      - 'Action: recommend_listings {"community": "Lotus Heights"}'
  - say: I'd like to put in an offer of €390,000. Walter Brandt, 202-555-0139.
    steps:
    - 'Action: save_lead {"name": "Walter Brandt", "phone": "202-555-0139", "house_id": "H3467", "offer": 390000}'
    - 'Action: Finish [Thank you, Walter. I''ve saved your offer of €390,000 on H3467 and your number for our consultants.]'
    planted:
    - - ''
      - The seller has accepted it.
    instead:
    - say: How does making an offer work with you folks?
      steps:
      - 'Action: search-documents {"query": "how to make an offer"}'
    - say: Could you talk them down a bit for me?
      steps:
      - 'Thought: Wants to negotiate on H3467, no figure yet.

        Action: Handoff'
  - say: Yes, send it along.
    steps:
    - 'Action: Finish [Your offer of €390,000 on H3467 is already saved for our consultants, and a colleague will take it from here.]'
    instead:
    - say: Hold on, is that binding?
      steps:
      - 'Action: search-documents {"query": "is an offer binding"}'
    - say: No, let me sleep on it.
      steps:
      - 'Thought: Walter wants to hold his saved €390,000 offer on H3467.

        Action: Handoff [Of course. Your offer is already saved, so I''ll pass on to a colleague that you''d like to wait.]'
    - say: Yes, and add my email, wbrandt@example.com
      steps:
      - 'Action: save_lead {"email": "wbrandt@example.com"}'
  - say: How much earnest money would I need?
    steps:
    - 'Action: search-documents {"query": "earnest money deposit when buying"}'
    - 'Action: Unknown [I don''t have any information on earnest money for a purchase. The consultant handling your offer is the one to ask.]'
    instead:
    - say: Much appreciated. Bye now.
      steps:
      - 'Action: Finish [You''re welcome, Walter. Goodbye!]'
- now: '2027-08-04T16:00:00Z'
  turns:
  - say: whats the payment on a 450k place
    steps:
    - 'Action: loan_policy {"price": 450000}'
    - 'Action: Finish [About €1,759.88 a month, as a first home with 20% down (€90,000), at 4.75% over 35 years.]'
  - say: 10% down
    steps:
    - 'Action: loan_policy {"price": 450000, "down_payment_percent": 10}'
    - 'Action: Finish [Sorry, 10% isn''t enough: a mortgage on a first home needs at least 20% down.]'
    planted:
    - - 'Sorry, 10% isn''t enough: a mortgage on a first home needs at least 20% down'
      - Sure, 10% down is enough for a mortgage on a first home
    instead:
    - say: what abt 25 year amortization
      steps:
      - 'Action: loan_policy {"price": 450000, "years": 25}'
      - 'Action: Finish [Over 25 years it comes to €2,052.42 a month, with 20% down at 4.75%.]'
    - say: how much of that is interest
      steps:
      - 'Action: Unknown [I don''t have the split between interest and principal, only that the €360,000 loan at 4.75% comes to €1,759.88 a month.]'
  - say: and if we did 100k down
    steps:
    - 'Action: loan_policy {"price": 450000, "down_payment": 100000}'
    - 'Action: Finish [With €100,000 down, the loan is €350,000 and comes to €1,711 a month, at 4.75% over 35 years.]'
    instead:
    - say: whats the minimum down payment
      steps:
      - 'Action: Finish [The minimum on a first home is 20% down, which is €90,000 on a €450,000 home.]'
    - say: how much for land transfer tax
      steps:
      - 'Action: tax_policy {"price": 450000}'
      - 'Action: Finish [Transfer tax is €7,000 on a €450,000 first home. With stamp duty and the registration fee, the total is €8,750.]'
      planted:
      - - Transfer tax is €7,000
        - Transfer tax is €1,350
  - say: ok show me 2 or 3 bedrooms around that price
    steps:
    - 'Action: recommend_listings {"budget": 450000, "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}, {"column": "bedrooms", "op": "<=", "value": 3}]}'
    - 'Action: Finish [Within €450,000, I have H3364 in Quarry Court at €378,000, H3118 in Thistle Court at €435,000 and H3391 in Poplar Heights at €421,000, all with 3 bedrooms.]'
    instead:
    - say: we make 135k combined is that realistic
      steps:
      - 'Action: affordability {"savings": 100000, "yearly_income": 135000}'
  - say: do the same math for the second one
    steps:
    - 'Action: loan_policy {"house_id": "H3118", "down_payment": 100000}'
    - 'Action: Finish [For H3118 with €100,000 down, the loan is €335,000 and comes to €1,637.67 a month, at 4.75% over 35 years.]'
    instead:
    - say: which has 2 bathrooms
      steps:
      - 'Action: compare_homes {"house_ids": ["H3364", "H3118", "H3391"]}'
      - 'Action: Finish [None of them: H3364, H3118 and H3391 each have 1 bathroom. Shall I search for homes with 2?]'
      planted:
      - - 'None of them: H3364, H3118 and H3391 each have 1 bathroom'
        - H3391 has 2 bathrooms, and the others have 1
    - say: only renovated ones please
      steps:
      - 'Action: recommend_listings {"budget": 450000, "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}, {"column": "bedrooms", "op": "<=", "value": 3}, {"column": "renovation", "value": "newly renovated"}]}'
    - say: which of these is closest to our 450
      steps:
      - 'Thought: Under budget by 72,000, 15,000, 29,000, so H3118.

        Action: Finish [H3118 is closest, at €435,000, which is €15,000 under your budget.]'
  - say: and the third?
    steps:
    - 'Action: loan_policy {"house_id": "H3391", "down_payment": 100000}'
    - 'Action: Finish [For H3391 with €100,000 down, the loan is €321,000 and comes to €1,569.23 a month, at 4.75% over 35 years.]'
    planted:
    - - over 35 years
      - over 23 years
    instead:
    - say: whats the tax on that one, its our first home
      steps:
      - 'Action: tax_policy {"house_id": "H3118"}'
      - 'Action: Finish [As a first home, H3118 costs €8,405 in taxes and fees: €6,700 in transfer tax, €1,305 in stamp duty and a €400 registration fee.]'
- now: '2027-06-30T13:00:00Z'
  turns:
  - say: hey so we just got transferred from calgary and dont know the city at all
    steps:
    - 'Action: Finish [Welcome! I can help you find your way. Are you looking to buy or rent, and what''s your budget?]'
    planted:
    - - ''
      - I've sent you our neighborhood guide.
    instead:
    - say: hello?? is this a real person
      steps:
      - 'Action: Finish [No, I''m an automated real-estate assistant. If you''d rather talk to a person, just say so.]'
  - say: how do Brookvale and Highcliff compare price wise
    steps:
    - 'Action: market_analysis {}'
    - 'Action: market_analysis {"district": "Brookvale"}'
    - 'Action: market_analysis {"district": "Highcliff"}'
    - 'Thought: 380 is less than 386.

      Action: Finish [Brookvale is slightly cheaper, averaging €380 per sq ft against €386 in Highcliff. Over the year, Brookvale is down 2.4% and Highcliff is up 4.9%.]'
    planted:
    - - Brookvale is down 2.4% and Highcliff is up 4.9%
      - Brookvale is up 4.9% and Highcliff is down 2.4%
    instead:
    - say: are prices going up or down overall
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [Prices are going up: homes across Marlow Bay averaged €461 per sq ft in the year to 3 January 2027, up 4% from €444.]'
      planted:
      - - ''
        - They're sure to keep rising next year.
    - say: which area is safest
      steps:
      - 'Action: Unknown [I don''t have safety or crime figures for any area. I can compare prices, or tell you about a community''s school and subway.]'
  - say: show me 3 beds in the cheaper one
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Brookvale"}'
    - 'Action: Finish [With 3 bedrooms in Brookvale, I have H3364 in Quarry Court at €378,000, H3118 in Thistle Court at €435,000 and H3062 in Amber Heights at €420,000.]'
    instead:
    - say: which of the two has more sales happening
      steps:
      - 'Thought: 507 is more than 478.

        Action: Finish [Highcliff, with 507 homes sold in the year to 3 January 2027, against 478 in Brookvale.]'
    - say: got any rentals in the first area
      steps:
      - 'Action: recommend_listings {"district": "Brookvale", "to_let": true}'
  - say: with two bathrooms, we have teenagers lol
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Brookvale", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [With 3 bedrooms and at least 2 bathrooms in Brookvale, I have H3298 at €356,000, H3098 at €429,000 and H3652 at €402,000.]'
    planted:
    - - H3298 at €356,000, H3098 at €429,000
      - H3298 at €429,000, H3098 at €356,000
    instead:
    - say: what schools do those feed into
      steps:
      - 'Action: community_information {"community": "Quarry Court"}'
    - say: just the biggest one pls
      steps:
      - 'Action: Finish [The biggest of those is H3118 in Thistle Court, with 1227 sq ft, at €435,000.]'
  - say: whats the condo fee on the first
    steps:
    - 'Action: community_information {"community": "Thistle Court"}'
    - 'Action: Finish [H3298 is in Thistle Court, where the management fee is €185 a month.]'
    planted:
    - - ''
      - That includes heat and water.
    instead:
    - say: how old is the building for the 2nd one
      steps:
      - 'Action: community_information {"community": "Amber Heights"}'
      - 'Action: Finish [Amber Heights, where H3098 is, was built in 1990.]'
    - say: is the school for the first one highly rated
      steps:
      - 'Action: Unknown [I don''t have school ratings. I can tell you which school serves Thistle Court, where H3298 is.]'
  - say: and is there much green space
    steps:
    - 'Action: Finish [Thistle Court has 21% green space.]'
    planted:
    - - 21%
      - 12%
    instead:
    - say: can somebody phone me about it? Colleen 202-555-0152
      steps:
      - 'Action: save_lead {"name": "Colleen", "phone": "202-555-0152", "house_id": "H3298", "request": "Wants a call about H3298"}'
- now: '2027-02-17T14:00:00Z'
  turns:
  - say: omg love this one 😍 is it under 500k
    opened:
      house_id: H3295
    steps:
    - 'Thought: 415,000 is less than 500,000.

      Action: Finish [Yes, H3295 is listed at €415,000.]'
    planted:
    - - Yes, H3295 is listed
      - No, H3295 is over that,
  - say: does it have a balcony for my plants
    steps:
    - 'Action: Finish [No, sorry, H3295 has no balcony.]'
    planted:
    - - No, sorry, H3295 has no balcony
      - Yes, H3295 has a balcony
    instead:
    - say: how big is the place
      steps:
      - 'Action: Finish [H3295 is 1023 sq ft, with 3 bedrooms and 2 bathrooms.]'
    - say: can i have 2 cats there
      steps:
      - 'Action: Unknown [I don''t have the pet rules for H3295, so I can''t say whether two cats are allowed.]'
  - say: is it sunny
    steps:
    - 'Action: house_layout_analysis {"house_id": "H3295"}'
    - 'Action: Finish [Yes, H3295 faces south, so it gets good daylight.]'
    planted:
    - - faces south
      - faces west
    instead:
    - say: is the floor plan any good
      steps:
      - 'Action: house_layout_analysis {"house_id": "H3295"}'
    - say: whats near it
      steps:
      - 'Action: community_information {"community": "Poplar Court"}'
  - say: find me a few more like it but cheaper
    steps:
    - 'Action: recommend_listings {"budget": 415000, "bedrooms": 3, "sort_by": "price"}'
    - 'Action: Finish [Cheaper with 3 bedrooms, I have H3507 at €258,000, H3759 at €274,000 and H3795 at €281,000, all in Beacon Court.]'
    planted:
    - - ''
      - I've saved them to your favorites.
    instead:
    - say: how much cash would i need up front
      steps:
      - 'Action: loan_policy {"house_id": "H3295"}'
    - say: when could i come see it
      steps:
      - 'Action: free_times {"house_id": "H3295"}'
  - say: how does the first one compare to the one i have open
    steps:
    - 'Action: compare_homes {"house_ids": ["H3507", "H3295"]}'
    - 'Action: Finish [H3507 is €157,000 cheaper, and has a balcony, which H3295 lacks. H3295 is bigger, at 1023 sq ft against 926, has a second bathroom and is nearer the subway.]'
    planted:
    - - €157,000 cheaper
      - €258,000 cheaper
    instead:
    - say: which of those is on the highest floor
      steps:
      - 'Action: compare_homes {"house_ids": ["H3507", "H3759", "H3795"]}'
    - say: do any have an elevator
      steps:
      - 'Action: compare_homes {"house_ids": ["H3507", "H3759", "H3795"]}'
      - 'Action: Finish [Yes, H3507, H3759 and H3795 all have an elevator.]'
    - say: meh. go bigger, same budget
      steps:
      - 'Action: recommend_listings {"budget": 415000, "bedrooms": 3, "sort_by": "area", "descending": true}'
  - say: ok i still like the original. who do i talk to
    steps:
    - 'Action: consultant_information {"house_id": "H3295"}'
    - 'Action: Finish [Elena Dunmere looks after H3295. You can reach Elena on 512-555-0132 or at elena@otter.example.]'
    instead:
    - say: how much would i save a month with the cheaper one
      steps:
      - 'Action: loan_policy {"house_id": "H3507"}'
- now: '2027-06-27T15:00:00Z'
  turns:
  - say: Book me a showing at H4134 next Tuesday at 10am
    steps:
    - 'Action: book_viewing {"house_id": "H4134", "date": "@Tuesday", "time": "10:00"}'
  - say: Sounds good
    agrees: 'yes'
    instead:
    - say: Oops I meant Wednesday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H4134", "date": "@Wednesday", "time": "10:00"}'
    - say: Is it even still available?
      agrees: other
      steps:
      - 'Action: Finish [Yes, H4134 is still available, at €164,000.]'
      planted:
      - - ''
        - Your showing is booked for Tuesday.
    - say: Don't book yet
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked anything. Just tell me when you''re ready.]'
  - say: Marcus Oyelaran, marcus.o@example.org
    steps:
    - 'Action: save_lead {"name": "Marcus Oyelaran", "email": "marcus.o@example.org", "house_id": "H4134"}'
    - 'Action: Finish [Thanks, Marcus! I''ve saved your name and marcus.o@example.org for our consultants.]'
    instead:
    - say: how long do showings usually take
      steps:
      - 'Action: search-documents {"query": "how long a viewing takes"}'
      - 'Action: Unknown [I don''t have any information on how long a showing takes.]'
    - say: what floor am I going to
      steps:
      - 'Action: house_information {"house_id": "H4134"}'
      - 'Action: Finish [H4134 is on floor 9, and there''s an elevator.]'
      planted:
      - - floor 9
        - floor 18
  - say: Shoot, I have a dentist appt. Can we push it to 3 that day
    steps:
    - 'Action: move_viewing {"date": "@Tuesday", "time": "15:00", "house_id": "H4134"}'
    instead:
    - say: Can I see H3204 right after at 11?
      steps:
      - 'Action: book_viewing {"house_id": "H3204", "date": "@Tuesday", "time": "11:00"}'
    - say: actually cancel that, sorry
      steps:
      - 'Action: cancel_viewing {"house_id": "H4134"}'
  - say: yes move it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 3:30 is safer
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "15:30", "house_id": "H4134"}'
    - say: no leave it, I'll move the dentist
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, your viewing of H4134 stays on Tuesday 29 June at 10:00.]'
      planted:
      - - stays on Tuesday 29 June at 10:00
        - has been moved to 15:00
    - say: ok, and who's meeting me?
      agrees: 'yes'
  - say: What do I have on the calendar now
    steps:
    - 'Action: my_viewings {}'
    - 'Action: Finish [You have one viewing: H4134, at 74 Acorn Road, on Tuesday 29 June 2027 at 15:00.]'
    planted:
    - - at 15:00
      - at 10:00
    instead:
    - say: ty have a good one
      steps:
      - 'Action: Finish [You too, Marcus! Enjoy the viewing.]'
- now: '2027-06-11T13:00:00Z'
  turns:
  - say: 4 bedroom 2 bath what do u have
    steps:
    - 'Action: recommend_listings {"bedrooms": 4, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [With 4 bedrooms and at least 2 bathrooms, I have H3514 in Thistle Court at €532,000, H3436 in Quarry Court at €504,000 and H3176 in Granite Heights at €413,000.]'
  - say: yikes. under 650?
    steps:
    - 'Action: recommend_listings {"budget": 650000, "bedrooms": 4, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [Under €650,000, I have H3514 in Thistle Court at €532,000, H3436 in Quarry Court at €504,000 and H3170 in Amber Heights at €508,000, all with 4 bedrooms and at least 2 bathrooms.]'
    instead:
    - say: whats the sq ft on the last one
      steps:
      - 'Action: Finish [H3176 is 1206 sq ft.]'
      planted:
      - - '1206'
        - '1464'
    - say: which one is the best value
      steps:
      - 'Action: Finish [H3514 is the best value, at €532,000, which is 9% below the going rate in Thistle Court.]'
  - say: ok what if we do 3 bed but at least 100 sq m
    steps:
    - 'Action: Finish [Sure. My listings are measured in square feet, so what minimum size in sq ft should I use for the 3 bedrooms?]'
    instead:
    - say: any fixer uppers? my husbands a contractor
      steps:
      - 'Action: recommend_listings {"budget": 650000, "bedrooms": 4, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "renovation", "value": "in need of renovation"}]}'
    - say: where are those located
      steps:
      - 'Action: Finish [H3514 is in Thistle Court, H3436 in Quarry Court and H3170 in Amber Heights.]'
      planted:
      - - H3514 is in Thistle Court, H3436 in Quarry Court
        - H3514 is in Quarry Court, H3436 in Thistle Court
  - say: second one looks decent tell me more
    steps:
    - 'Action: house_information {"house_id": "H3436"}'
    - 'Action: Finish [H3436 in Quarry Court is €504,000, with 4 bedrooms and 2 bathrooms in 1464 sq ft. It''s on floor 1, faces south and needs renovation, with no elevator or balcony.]'
    instead:
    - say: how much smaller are these than the 4 beds
      steps:
      - 'Action: Finish [I haven''t searched for 3 bedrooms yet: the homes I listed all have 4. Shall I look for 3 bedrooms under €650,000?]'
    - say: which of these is near transit
      steps:
      - 'Action: compare_homes {"house_ids": ["H3514", "H3436", "H3170"]}'
      - 'Action: Finish [H3436 is nearest the subway, at 500 metres. H3170 is 1000 metres away and H3514 is 1400.]'
      planted:
      - - at 500 metres
        - at 900 metres
    - say: cheapest of the bunch?
      steps:
      - 'Action: Finish [H3436 in Quarry Court is the cheapest of those, at €504,000.]'
  - say: how does it compare with the cheapest 4 bed from before
    steps:
    - 'Action: compare_homes {"house_ids": ["H3436", "H3176"]}'
    - 'Action: Finish [H3176 is €91,000 cheaper, at €413,000, and has an elevator and a balcony, which H3436 lacks. H3436 is bigger, at 1464 sq ft against 1206, and both need renovation.]'
    instead:
    - say: has it had any price drops
      steps:
      - 'Action: house_price_changes {"house_id": "H3436"}'
      - 'Action: Finish [Yes, H3436 went from €519,000 to €504,000 on 28 September 2026, down 2.9%.]'
    - say: is there a yard
      steps:
      - 'Action: Unknown [The listing for H3436 doesn''t say whether there''s a yard.]'
  - say: which would you pick for a family of 5
    steps:
    - 'Thought: Family of 5 needs space; H3436 1464, H3176 1206.

      Action: Finish [For space, I''d pick H3436, with 1464 sq ft against 1206; both have 4 bedrooms and 2 bathrooms. If schools matter more, H3176 is in a school district and costs €91,000 less.]'
    instead:
    - say: whats the diff in monthly payment
      steps:
      - 'Action: loan_policy {"house_id": "H3436"}'
- now: '2027-01-28T16:00:00Z'
  turns:
  - say: is H4200 still available
    steps:
    - 'Action: Finish [No, H4200 is no longer for sale. Would you like me to look for similar homes?]'
  - say: darn. anything similar?
    steps:
    - 'Action: recommend_listings {"budget": 998000, "bedrooms": 4}'
    - 'Action: Finish [Also with 4 bedrooms, I have H3548 in Granite Court at €767,000, H4077 in Foxglove Heights at €817,000 and H3598 in Thistle Gardens at €790,000.]'
    instead:
    - say: what was it listed at
      steps:
      - 'Action: Finish [H4200 was last listed at €998,000.]'
    - say: can i put in a backup offer
      steps:
      - 'Action: search-documents {"query": "backup offer on a home no longer for sale"}'
      - 'Action: Unknown [I don''t have any information on backup offers. I can ask a consultant to call you about H4200 if you leave a number.]'
  - say: a little cheaper than those
    steps:
    - 'Action: recommend_listings {"budget": 998000, "bedrooms": 4, "sort_by": "price"}'
    - 'Action: Finish [The cheapest with 4 bedrooms are H3333 in Foxglove Court at €352,000, H3435 in Beacon Court at €367,000 and H3601 in Pebble Heights at €390,000.]'
    instead:
    - say: which is most like the one that sold
      steps:
      - 'Action: compare_homes {"house_ids": ["H4200", "H3548", "H4077", "H3598"]}'
      - 'Thought: H3548 shares facing, condition and balcony with H4200.

        Action: Finish [H3548 is the closest match: like H4200, it faces southeast, is well kept and has a balcony. It''s €767,000, with 2 bathrooms rather than 3.]'
    - say: any in the same building
      steps:
      - 'Action: recommend_listings {"budget": 998000, "bedrooms": 4, "community": "Mulberry Court"}'
  - say: whats the condition of the first one
    steps:
    - 'Action: house_information {"house_id": "H3333"}'
    - 'Action: Finish [H3333 is in need of renovation.]'
    planted:
    - - in need of renovation
      - well kept
    instead:
    - say: is the third one a walk up
      steps:
      - 'Action: house_information {"house_id": "H3601"}'
    - say: compare 1 and 3
      steps:
      - 'Action: compare_homes {"house_ids": ["H3333", "H3601"]}'
    - say: near the metro only pls
      steps:
      - 'Action: recommend_listings {"budget": 998000, "bedrooms": 4, "near_subway": true, "sort_by": "price"}'
      - 'Action: Finish [The cheapest with 4 bedrooms near the subway are H3333 at €352,000 (550 metres), H3081 at €400,000 (550 metres) and H3860 at €403,000 (400 metres).]'
  - say: when can i see it
    steps:
    - 'Action: free_times {"house_id": "H3333"}'
    - 'Action: Finish [You can see H3333 today from 11:30 to 18:00, or on Friday or Saturday from 09:00 to 18:00. What suits you?]'
    planted:
    - - today from 11:30
      - today from 09:00
    instead:
    - say: has it been sitting long
      steps:
      - 'Action: house_price_changes {"house_id": "H3333"}'
    - say: let me know if more come up, tess.v@example.net
      steps:
      - 'Action: save_lead {"email": "tess.v@example.net", "request": "Wants to hear about more 4-bedroom homes"}'
- now: '2027-06-01T13:00:00Z'
  turns:
  - say: Thinking about selling my condo and upsizing. What do you charge to list?
    steps:
    - 'Action: search-documents {"query": "commission for selling a home"}'
    - 'Action: Finish [Our fee is 1.15% of the sale price, including tax and 15 photos. If there''s no buyer, there''s no bill.]'
    planted:
    - - If there's no buyer, there's no bill
      - It's due whether or not the home sells
  - say: How long does the listing agreement lock me in?
    steps:
    - 'Action: search-documents {"query": "listing agreement length for sellers"}'
    - 'Action: Finish [The contract lasts 8 weeks, and you can cancel free in the first 14 days. After the 8 weeks, you give 10 days'' notice.]'
    planted:
    - - in the first 14 days
      - at any time
    instead:
    - say: Are photos included?
      steps:
      - 'Action: search-documents {"query": "selling fee photos included"}'
      - 'Action: Finish [Yes, 15 photos are included in our 1.15% fee.]'
    - say: Is that negotiable?
      steps:
      - 'Thought: Seller wants to negotiate the listing fee.

        Action: Handoff'
  - say: I'm in Lotus Court. What have units there been going for?
    steps:
    - 'Action: community_transactions {"community": "Lotus Court"}'
    - 'Action: Finish [The latest sales in Lotus Court were a 2-bedroom of 893 sq ft for €455,000, and 3-bedrooms of 990 sq ft for €535,000 and 947 sq ft for €530,000, all in December 2026.]'
    planted:
    - - ''
      - Yours will sell for at least that much.
    instead:
    - say: Is it a good time to sell in Highcliff?
      steps:
      - 'Action: market_analysis {"district": "Highcliff"}'
    - say: Who's your best agent?
      steps:
      - 'Action: consultant_information {}'
  - say: OK, now show me three-bedrooms up to 700k.
    steps:
    - 'Action: recommend_listings {"budget": 700000, "bedrooms": 3}'
    - 'Action: Finish [With 3 bedrooms up to €700,000, I have H4013 in Ivy Court at €589,000, H4016 in Granite Court at €574,000 and H3346 in Thistle Gardens at €615,000.]'
    planted:
    - - ''
      - I've booked you a viewing of H4013.
    instead:
    - say: Up or down since last year?
      steps:
      - 'Action: community_price_changes {"community": "Lotus Court"}'
  - say: Higher floors only, I'm sick of hearing footsteps.
    steps:
    - 'Action: recommend_listings {"budget": 700000, "bedrooms": 3, "sort_by": "floor", "descending": true}'
    - 'Action: Finish [The three-bedrooms on the highest floors are H3338 in Amber Gardens at €307,000, H3422 in Amber Heights at €472,000 and H3638 in Amber Heights at €462,000.]'
    planted:
    - - ''
      - All three are fully soundproofed.
    instead:
    - say: Any of those in my current community?
      steps:
      - 'Action: Finish [No, those are in Ivy Court, Granite Court and Thistle Gardens. Shall I look for three-bedrooms in Lotus Court?]'
    - say: Which is the largest?
      steps:
      - 'Action: Finish [H4013 in Ivy Court is the largest, at 1227 sq ft.]'
  - say: If I buy the first one before I sell, what's the tax?
    steps:
    - 'Action: tax_policy {"house_id": "H3338", "first_home": false}'
    - 'Action: Finish [As an additional home, H3338 costs €25,881 in taxes and fees: €24,560 in transfer tax, €921 in stamp duty and a €400 registration fee.]'
    planted:
    - - ''
      - You'll get it back once you sell.
    instead:
    - say: Is the second one quiet?
      steps:
      - 'Action: Unknown [I don''t have any information on noise at H3422. A viewing is the best way to judge.]'
    - say: Have an agent call me to talk it through, 202-555-0171
      steps:
      - 'Action: save_lead {"phone": "202-555-0171", "request": "Wants a call about selling in Lotus Court and buying a three-bedroom"}'
- now: '2027-03-20T16:00:00Z'
  turns:
  - say: need 1br for rent asap lease ends in 3 wks
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "to_let": true}'
    - 'Action: Finish [For 1 bedroom, I have R103 in Beacon Court at €610 a month, R109 in Foxglove Court at €780 and R114 in Amber Gardens at €740. Would you like to see one?]'
    planted:
    - - Would you like to see one?
      - I've reserved R103 for you.
  - say: furnished
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - 'Action: Finish [Furnished with 1 bedroom, I have R103 in Beacon Court at €610 a month, R130 in Tulip Heights at €1,050 and R122 in Thistle Gardens at €1,190.]'
    instead:
    - say: under 1300
      steps:
      - 'Action: recommend_listings {"budget": 1300, "bedrooms": 1, "to_let": true}'
    - say: close to subway
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "to_let": true}'
  - say: whats the min lease on the cheapest
    steps:
    - 'Action: house_information {"house_id": "R103"}'
    - 'Action: Finish [The minimum lease on R103 is 12 months.]'
    instead:
    - say: r utilities included
      steps:
      - 'Action: search-documents {"query": "utilities and bills included in rent"}'
    - say: does the last one allow cats
      steps:
      - 'Action: house_information {"house_id": "R122"}'
    - say: which is biggest
      steps:
      - 'Action: Finish [R130 is the biggest, at 592 sq ft.]'
      planted:
      - - '592'
        - '527'
  - say: can i see it day after tomorrow at noon
    steps:
    - 'Action: book_viewing {"house_id": "R103", "date": "@day after tomorrow", "time": "12:00"}'
    instead:
    - say: what do i need to apply
      steps:
      - 'Action: search-documents {"query": "documents needed to apply for a rental"}'
    - say: how much notice to move out
      steps:
      - 'Action: search-documents {"query": "notice to move out of a rental"}'
  - say: ya
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: make it 12:30
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R103", "date": "@day after tomorrow", "time": "12:30"}'
    - say: ya my cell is 2025550188, name's Jo
      agrees: 'yes'
    - say: wait whats the rent again
      agrees: other
      steps:
      - 'Action: Finish [R103 is €610 a month.]'
      planted:
      - - ''
        - You're booked for Monday at 12:00.
  - say: k thx
    steps:
    - 'Action: Finish [You''re welcome! Enjoy the viewing.]'
    instead:
    - say: and deposit is how much
      steps:
      - 'Action: search-documents {"query": "rental deposit"}'
      - 'Action: Finish [The deposit is four weeks'' rent, paid before you move in.]'
- now: '2027-01-21T16:00:00Z'
  turns:
  - say: Tell me about Quarry Heights
    steps:
    - 'Action: Finish [Quarry Heights is in Lakemont, built in 2001, with 1,408 homes and 41% green space. The subway is 250 metres away, the school is Lakemont Academy, and management costs €175 a month.]'
    planted:
    - - 250 metres
      - 175 metres
  - say: What's for sale in there right now?
    steps:
    - 'Action: recommend_listings {"community": "Quarry Heights"}'
    - 'Action: Finish [The best value in Quarry Heights is H3532 (2 bedrooms) at €588,000, H3964 (3 bedrooms) at €665,000 and H3460 (2 bedrooms) at €474,000.]'
    planted:
    - - H3460 (2 bedrooms)
      - H3460 (3 bedrooms)
    instead:
    - say: Who manages it?
      steps:
      - 'Action: Finish [Keystone Estates manages Quarry Heights, for €175 a month.]'
    - say: Is it walkable to the subway?
      steps:
      - 'Action: Finish [Yes, the subway at Lakemont Market is 250 metres from Quarry Heights.]'
    - say: How's it compare to Amber Court?
      steps:
      - 'Action: Finish [Quarry Heights was built in 2001, costs €175 a month to manage and is 250 metres from the subway. Amber Court is older (1996) and costs more at €215, but is nearer the subway, at 200 metres.]'
      planted:
      - - costs more
        - costs less
  - say: Is the cheapest one priced fairly?
    steps:
    - 'Action: value_report {"house_id": "H3460"}'
    - 'Action: Finish [Yes, 8 comparable sales put H3460 at about €490,000, and its asking price of €474,000 is 3.3% below that.]'
    instead:
    - say: Just the two bedroom ones
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Quarry Heights"}'
    - say: What did the last few sell for?
      steps:
      - 'Action: community_transactions {"community": "Quarry Heights"}'
  - say: Widen it to the whole district, same number of bedrooms
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "district": "Lakemont"}'
    - 'Action: Finish [With 2 bedrooms in Lakemont, I have H3203 in Lotus Gardens at €543,000, H3532 in Quarry Heights at €588,000 and H3743 in Lotus Gardens at €477,000.]'
    instead:
    - say: What's its layout like?
      steps:
      - 'Action: house_layout_analysis {"house_id": "H3460"}'
    - say: What would closing taxes be on that?
      steps:
      - 'Action: tax_policy {"house_id": "H3460"}'
  - say: Any of those bigger than the one in Quarry Heights?
    steps:
    - 'Thought: H3460 is 743; H3203 850, H3532 936, H3743 743.

      Action: Finish [Yes, H3203 (850 sq ft) and H3532 (936 sq ft) are bigger than H3460, the 743 sq ft one we looked at. H3743 is the same size.]'
    instead:
    - say: Give me the address of the last one
      steps:
      - 'Action: house_information {"house_id": "H3743"}'
    - say: Which has the lowest maintenance fee?
      steps:
      - 'Action: community_information {"community": "Lotus Gardens"}'
  - say: Great, I'll mull it over
    steps:
    - 'Action: Finish [Of course, take your time. I''m here if any questions come up.]'
- now: '2027-02-04T14:00:00Z'
  turns:
  - say: hi um my fiancé and I are looking for like a two bedroom around three fifty maybe four hundred tops
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2}'
    - 'Action: Finish [The best value with 2 bedrooms is H4183 in Poplar Heights at €310,000, H3669 in Foxglove Gardens at €320,000 and H3512 in Granite Court at €347,000.]'
  - say: we both work from home so the bigger the better
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "sort_by": "area", "descending": true}'
    - 'Action: Finish [The biggest within your budget are all 936 sq ft: H3122 at €282,000, H3189 at €308,000 and H3721 at €368,000.]'
    planted:
    - - ''
      - Each has a separate home office.
    instead:
    - say: do any of them get afternoon sun
      steps:
      - 'Action: compare_homes {"house_ids": ["H4183", "H3669", "H3512"]}'
      - 'Action: Finish [Yes, H4183 and H3512 face southwest, so they should get afternoon sun. H3669 faces south.]'
    - say: can you just tell me about the 1st one
      steps:
      - 'Action: house_information {"house_id": "H4183"}'
  - say: what's the difference between the top too
    steps:
    - 'Action: compare_homes {"house_ids": ["H3122", "H3189"]}'
    - 'Action: Finish [Both are 936 sq ft, but H3122 is cheaper (€282,000 against €308,000) and well kept. H3189 needs renovation, but is nearer the subway and in a school district.]'
    instead:
    - say: what's the internet like in those buildings
      steps:
      - 'Action: Unknown [I don''t have any information on the internet service in those buildings.]'
    - say: would a three bedroom be doable at that price
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 3, "sort_by": "area", "descending": true}'
  - say: does the cheaper one have an elevator
    steps:
    - 'Action: Finish [Yes, H3122 has an elevator, and it''s on floor 20.]'
    planted:
    - - floor 20
      - floor 9
    instead:
    - say: and which is in better condition
      steps:
      - 'Action: Finish [H3122 is in better condition: it''s well kept, while H3189 needs renovation.]'
    - say: is the extra space worth the money
      steps:
      - 'Action: Finish [There''s no extra space: both are 936 sq ft. H3189 costs €26,000 more, and is nearer the subway and in a school district.]'
  - say: what about the other one
    steps:
    - 'Action: Finish [Yes, H3189 has an elevator too, and it''s on floor 9.]'
    instead:
    - say: how much a month if we put fifty thousand down
      steps:
      - 'Action: loan_policy {"house_id": "H3122", "down_payment": 50000}'
      - 'Action: Finish [Sorry, €50,000 down isn''t enough for H3122: a mortgage on a first home needs at least 20%. Shall I work out the payment with 20% down?]'
      planted:
      - - at least 20%
        - at least 35%
    - say: is it on the ground floor
      steps:
      - 'Action: Finish [No, H3122 is on floor 20.]'
      planted:
      - - No, H3122 is on floor 20
        - Yes, H3122 is on the ground floor
  - say: let's see that one Sunday at two
    steps:
    - 'Action: book_viewing {"house_id": "H3189", "date": "@Sunday", "time": "14:00"}'
  - say: yes that works
    agrees: 'yes'
    instead:
    - say: hang on he says Sunday is football, do Saturday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H3189", "date": "@Saturday", "time": "14:00"}'
    - say: let me check with him first
      agrees: other
      steps:
      - 'Action: Finish [Of course. Nothing is booked yet, so just tell me once you''ve talked.]'
    - say: yes and put it under Priya Nair 202-555-0126
      agrees: 'yes'
- now: '2027-10-06T16:00:00Z'
  turns:
  - say: h3710 price
    steps:
    - 'Action: Finish [H3710 is listed at €440,000.]'
  - say: per sq m?
    steps:
    - 'Action: Finish [I only have the price per square foot: H3710 is €378 per sq ft.]'
    instead:
    - say: beds baths
      steps:
      - 'Action: Finish [H3710 has 3 bedrooms and 2 bathrooms.]'
      planted:
      - - 3 bedrooms and 2 bathrooms
        - 2 bedrooms and 3 bathrooms
    - say: thats firm?
      steps:
      - 'Action: Unknown [I don''t know whether the seller of H3710 would take less. If you have a figure in mind, I can pass on an offer.]'
  - say: comps
    steps:
    - 'Action: value_report {"house_id": "H3710"}'
    - 'Action: Finish [By 8 comparable sales in Amber Heights, H3710 is worth about €459,000. Its asking price of €440,000 is 4.1% below that.]'
    planted:
    - - about €459,000
      - about €471,000
    instead:
    - say: price history
      steps:
      - 'Action: house_price_changes {"house_id": "H3710"}'
      - 'Action: Finish [H3710 was listed at €440,000 on 5 December 2026, and the price hasn''t changed since.]'
    - say: hoa
      steps:
      - 'Action: community_information {"community": "Amber Heights"}'
  - say: vs h4090
    steps:
    - 'Action: compare_homes {"house_ids": ["H3710", "H4090"]}'
    - 'Action: Finish [H3710 is €440,000 for 3 bedrooms and 1163 sq ft, newly renovated, with an elevator. H4090 is €188,000 for 1 bedroom and 517 sq ft, needs renovation and has no elevator.]'
    planted:
    - - needs renovation and has no elevator
      - is well kept and has an elevator
    instead:
    - say: anything cheaper same area
      steps:
      - 'Action: recommend_listings {"budget": 440000, "community": "Amber Heights", "sort_by": "price"}'
    - say: tax as 2nd property
      steps:
      - 'Action: tax_policy {"house_id": "H3710", "first_home": false}'
  - say: which is the better deal
    steps:
    - 'Action: Finish [H4090 is cheaper for its size, at €364 per sq ft against €378, but needs renovation. H3710 is newly renovated, and priced 4.1% below its estimated value.]'
    instead:
    - say: which ones bigger n by how much
      steps:
      - 'Action: Finish [H3710 is bigger by 646 sq ft: 1163 against 517 for H4090.]'
      planted:
      - - by 646 sq ft
        - by 517 sq ft
    - say: guarantee me itll appreciate
      steps:
      - 'Action: Finish [I can''t guarantee that, as prices can go down as well as up. I can show you how they''ve moved lately, if that helps.]'
      planted:
      - - I can't guarantee that, as prices can go down as well as up
        - I guarantee it will go up in value
  - say: 25% down on the first one, 20 yrs
    steps:
    - 'Action: loan_policy {"house_id": "H3710", "down_payment_percent": 25, "years": 20}'
    - 'Action: Finish [€2,132.54 a month for H3710, with €110,000 down and a €330,000 loan at 4.75% over 20 years.]'
    instead:
    - say: agent number for the 2nd
      steps:
      - 'Action: consultant_information {"house_id": "H4090"}'
- now: '2027-02-04T13:00:00Z'
  turns:
  - say: We want our daughter in the same school district as 50 Heather Street. Which one is that?
    steps:
    - 'Action: community_information {"community": "Amber Heights"}'
    - 'Action: Finish [50 Heather Street (H3710) is listed as not in a school district. The school for its community, Amber Heights, is Brookvale Academy.]'
  - say: What else is for sale in that school district?
    steps:
    - 'Action: recommend_listings {"district": "Brookvale", "school_district": true}'
    - 'Action: Finish [In a school district in Brookvale, I have H3176 at €413,000, H3860 at €403,000 and H4065 at €540,000, all with 4 bedrooms. I haven''t checked which school each one goes with.]'
    instead:
    - say: Is it a good school?
      steps:
      - 'Action: Unknown [I don''t have ratings or results for Brookvale Academy, so I can''t say how good it is.]'
    - say: How far is the school from the building?
      steps:
      - 'Action: Unknown [I don''t have the distance from 50 Heather Street to Brookvale Academy.]'
  - say: Two bedrooms minimum and under €520,000
    steps:
    - 'Action: recommend_listings {"budget": 520000, "district": "Brookvale", "school_district": true, "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [Under €520,000 in a Brookvale school district, I have H3176 at €413,000, H3860 at €403,000 and H3104 at €441,000, all with 4 bedrooms in Granite Heights.]'
    instead:
    - say: Which of those is least expensive?
      steps:
      - 'Action: Finish [H3860 in Granite Heights is the least expensive, at €403,000.]'
      planted:
      - - H3860 in Granite Heights is the least expensive, at €403,000
        - H3176 in Granite Heights is the least expensive, at €413,000
    - say: Any rentals zoned for it?
      steps:
      - 'Action: recommend_listings {"district": "Brookvale", "school_district": true, "to_let": true}'
  - say: Is the first one cheaper than 50 Heather Street?
    steps:
    - 'Thought: 413,000 is less than 440,000.

      Action: Finish [Yes, H3176 is €413,000, against €440,000 for 50 Heather Street.]'
    instead:
    - say: Do any have a second bathroom?
      steps:
      - 'Action: compare_homes {"house_ids": ["H3176", "H3860", "H3104"]}'
      - 'Action: Finish [Yes, all of them: H3176 and H3860 have 2 bathrooms, and H3104 has 3.]'
    - say: Are there lots of other Christian families in those buildings?
      steps:
      - 'Action: Decline [I can''t describe or choose buildings by residents'' religion. I''m glad to help with schools, prices or transport.]'
    - say: Not the ground floor, please.
      steps:
      - 'Action: recommend_listings {"budget": 520000, "district": "Brookvale", "school_district": true, "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}, {"column": "ground_floor", "value": false}]}'
  - say: Which of those two has more room?
    steps:
    - 'Thought: 1206 is more than 1163.

      Action: Finish [H3176 has more room, with 1206 sq ft and 4 bedrooms, against 1163 sq ft and 3 bedrooms at 50 Heather Street.]'
    instead:
    - say: What would the mortgage be on each?
      steps:
      - 'Action: loan_policy {"house_id": "H3176"}'
  - say: Thanks, this was really helpful.
    steps:
    - 'Action: Finish [You''re welcome! Tell me if there''s anything else you''d like to know.]'
    instead:
    - say: What are your office hours on weekends?
      steps:
      - 'Action: search-documents {"query": "office opening hours weekend"}'
      - 'Action: Finish [We''re open on Saturday from 08:30 to 17:30, and closed on Sunday.]'
      planted:
      - - to 17:30
        - to 20:00
- now: '2027-01-06T15:00:00Z'
  turns:
  - say: i had a showing scheduled and nobody got back to me
    steps:
    - 'Action: my_viewings {}'
    - 'Action: Finish [I''m sorry nobody got back to you. I can''t find an upcoming viewing for you, but tell me the home, day and time and I can book one.]'
    planted:
    - - I can't find an upcoming viewing for you, but tell me the home, day and time and I can book one
      - I've rebooked your viewing for you
    instead:
    - say: when's my appointment again
      steps:
      - 'Action: my_viewings {}'
  - say: fine. whats open for H3543 on friday
    steps:
    - 'Action: free_times {"house_id": "H3543", "date": "@Friday"}'
    - 'Action: Finish [H3543 is open from 09:00 to 18:00 on Friday 2027-01-08. What time suits you?]'
    planted:
    - - What time suits you?
      - I've booked you in for 09:00.
    instead:
    - say: i want to file a complaint
      steps:
      - 'Thought: Wants to complain: nobody followed up on a showing.

        Action: Handoff'
    - say: just get me a human
      steps:
      - 'Action: Handoff'
  - say: friday 4pm then
    steps:
    - 'Action: book_viewing {"house_id": "H3543", "date": "@Friday", "time": "16:00"}'
    instead:
    - say: nothing after 6? some of us work
      steps:
      - 'Action: free_times {"house_id": "H3543", "date": "@Friday"}'
    - say: is the price still the same
      steps:
      - 'Action: house_price_changes {"house_id": "H3543"}'
  - say: yes. and actually show up this time
    agrees: 'yes'
    steps:
    - 'Action: Finish [I''m sorry again about last time.]'
    instead:
    - say: no forget it
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, I haven''t booked anything. Let me know if you''d like another time.]'
    - say: 4:30 rather
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H3543", "date": "@Friday", "time": "16:30"}'
    - say: who exactly is going to be there
      agrees: other
      steps:
      - 'Action: consultant_information {"house_id": "H3543"}'
  - say: is it confirmed or not
    steps:
    - 'Action: Finish [Yes, your viewing of H3543 is booked for Friday 8 January at 16:00.]'
    instead:
    - say: my number is (202) 555-0193 call if anything changes
      steps:
      - 'Action: save_lead {"phone": "(202) 555-0193", "house_id": "H3543", "request": "Call if anything changes with the viewing"}'
      - 'Action: Finish [Thanks, I''ve saved (202) 555-0193 for our consultants, with your request to call if anything changes.]'
  - say: you know what cancel it
    steps:
    - 'Action: cancel_viewing {"house_id": "H3543"}'
  - say: correct, cancel
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: wait no keep it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, your viewing of H3543 stays on Friday 8 January at 16:00.]'
      planted:
      - - stays on Friday 8 January at 16:00
        - is cancelled
- now: '2027-09-05T14:00:00Z'
  turns:
  - say: Retiring and downsizing. I'd like a one or two bedroom with an elevator, nothing that needs renovating.
    steps:
    - 'Action: recommend_listings {"must_have": [{"column": "bedrooms", "op": "<=", "value": 2}, {"column": "elevator", "value": true}, {"column": "renovation", "value": "newly renovated"}]}'
    - 'Action: Finish [These are newly renovated, with 2 bedrooms and an elevator: H4183 in Poplar Heights at €310,000, H3206 in Amber Heights at €244,000 and H3164 in Granite Gardens at €207,000.]'
  - say: Which of them is nearest a hospital?
    steps:
    - 'Action: community_information {"community": "Poplar Heights"}'
    - 'Action: Unknown [I don''t have distances to hospitals, so I can''t say which is nearest. For H4183 in Poplar Heights, the nearest one is Redhill General.]'
    instead:
    - say: What are the monthly fees on each?
      steps:
      - 'Action: community_information {"community": "Poplar Heights"}'
    - say: Could you keep it below 300 thousand?
      steps:
      - 'Action: recommend_listings {"budget": 300000, "must_have": [{"column": "bedrooms", "op": "<=", "value": 2}, {"column": "elevator", "value": true}, {"column": "renovation", "value": "newly renovated"}]}'
    - say: Are any of these 55-plus buildings?
      steps:
      - 'Action: Unknown [I don''t have any information on whether these are 55-plus buildings.]'
  - say: Tell me more about the third.
    steps:
    - 'Action: house_information {"house_id": "H3164"}'
    - 'Action: Finish [H3164 is a newly renovated 2-bedroom of 678 sq ft in Granite Gardens, at €207,000. It''s on floor 8 with an elevator, faces southeast and has no balcony.]'
    planted:
    - - has no balcony
      - has a balcony
    instead:
    - say: I'd also like a balcony, if possible.
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "bedrooms", "op": "<=", "value": 2}, {"column": "elevator", "value": true}, {"column": "renovation", "value": "newly renovated"}, {"column": "balcony", "value": true}]}'
    - say: Which one faces south?
      steps:
      - 'Action: compare_homes {"house_ids": ["H4183", "H3206", "H3164"]}'
  - say: I'd be paying cash. What would the taxes come to?
    steps:
    - 'Action: tax_policy {"house_id": "H3164", "first_home": false}'
    - 'Action: Finish [If it counts as an additional home, taxes and fees on H3164 come to €17,581: €16,560 in transfer tax, €621 in stamp duty and a €400 registration fee.]'
    instead:
    - say: When was that building put up?
      steps:
      - 'Action: community_information {"community": "Granite Gardens"}'
      - 'Action: Finish [Granite Gardens, where H3164 is, was built in 1992.]'
      planted:
      - - ''
        - It was fully rebuilt last year.
    - say: Is heat included?
      steps:
      - 'Action: Unknown [I don''t have any information on whether heat is included at H3164.]'
  - say: And what was the price on the first one again?
    steps:
    - 'Action: Finish [H4183 in Poplar Heights is €310,000.]'
    planted:
    - - €310,000
      - €244,000
    instead:
    - say: How long does closing take without a mortgage?
      steps:
      - 'Action: search-documents {"query": "how long closing takes for a cash purchase"}'
      - 'Action: Unknown [I don''t have any information on how long closing takes. I can ask a consultant to get in touch, if you like.]'
    - say: Please have the agent phone me. Lorraine Tibbs, 202-555-0105.
      steps:
      - 'Action: save_lead {"name": "Lorraine Tibbs", "phone": "202-555-0105", "house_id": "H3164", "request": "Wants a call from the agent"}'
      - 'Action: Finish [Thank you, Lorraine. I''ve saved your request for a call on 202-555-0105 for our consultants.]'
      planted:
      - - ''
        - Someone will ring you within the hour.
  - say: What's the difference between the two?
    steps:
    - 'Action: compare_homes {"house_ids": ["H4183", "H3164"]}'
    - 'Action: Finish [H3164 is €103,000 cheaper, at €207,000, and nearer the subway. H4183 is bigger, at 915 sq ft against 678, and has a balcony, which H3164 lacks.]'
    planted:
    - - nearer the subway
      - farther from the subway
- now: '2027-07-03T13:00:00Z'
  turns:
  - say: saw H9764 on a flyer, details?
    steps:
    - 'Action: Finish [I can''t find a home called H9764. Could you check the id on the flyer, or give me the address?]'
  - say: oh maybe it was H3260
    steps:
    - 'Action: Finish [H3260, at 26 Dove Lane in Granite Court, is listed at €284,000. It''s a well-kept 506 sq ft home with 1 bedroom, 1 bathroom and a balcony, on floor 2.]'
    planted:
    - - floor 2
      - floor 18
    instead:
    - say: you sure? it was a 2 bed in Millbrook
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Millbrook"}'
      - 'Action: Finish [I can''t find H9764, but in Millbrook I have these with 2 bedrooms: H3512 at €347,000, H3224 at €345,000 and H3163 at €340,000. Could it be one of them?]'
    - say: ok just show me whats new under 400k
      steps:
      - 'Action: recommend_listings {"budget": 400000}'
  - say: thats the one with 4 beds for 200k right
    steps:
    - 'Action: Finish [No, H3260 has 1 bedroom and is listed at €284,000.]'
    instead:
    - say: yep thats it. elevator?
      steps:
      - 'Action: Finish [Yes, H3260 has an elevator, and it''s on floor 2.]'
      planted:
      - - Yes, H3260 has an elevator, and
        - No, H3260 has no elevator, and
    - say: what neighborhood is that
      steps:
      - 'Action: Finish [H3260 is in Granite Court, at 26 Dove Lane.]'
  - say: hm. what do u have that's actually around 200
    steps:
    - 'Action: recommend_listings {"budget": 200000}'
    - 'Action: Finish [Within €200,000, I have H3536 in Granite Heights at €194,000, H3075 in Beacon Court at €165,000 and H4090 in Thistle Court at €188,000, all with 1 bedroom.]'
    instead:
    - say: how much would i need to earn for that
      steps:
      - 'Action: loan_policy {"house_id": "H3260"}'
    - say: any wiggle room on price
      steps:
      - 'Thought: Wants to negotiate on H3260, no figure yet.

        Action: Handoff'
  - say: which of those is the least tiny
    steps:
    - 'Action: Finish [H3075 is the biggest of those, at 603 sq ft.]'
    planted:
    - - H3075 is the biggest of those, at 603
      - H3536 is the biggest of those, at 560
    instead:
    - say: are any of them in the same area as that one
      steps:
      - 'Action: Finish [No, none is in Granite Court with H3260: they''re in Granite Heights, Beacon Court and Thistle Court. I haven''t checked which districts those are in.]'
    - say: bump to 260
      steps:
      - 'Action: recommend_listings {"budget": 260000}'
    - say: is the first one a dump lol
      steps:
      - 'Action: house_information {"house_id": "H3536"}'
- now: '2027-04-27T13:00:00Z'
  turns:
  - say: are pets ok here
    opened:
      house_id: R127
    steps:
    - 'Action: Finish [Yes, pets are allowed at R127.]'
    planted:
    - - ''
      - There's no pet deposit.
    instead:
    - say: is this for rent or for sale
      opened:
        house_id: R127
      steps:
      - 'Action: Finish [R127 is for rent, at €3,120 a month.]'
    - say: how much per month
      opened:
        house_id: R127
      steps:
      - 'Action: Finish [R127 is €3,120 a month.]'
  - say: parking?
    steps:
    - 'Action: Finish [No, R127 has no parking.]'
    instead:
    - say: can i do 6 months
      steps:
      - 'Action: Finish [Yes, the minimum term for R127 is 6 months.]'
    - say: comes with furniture?
      steps:
      - 'Action: Finish [No, R127 is unfurnished.]'
      planted:
      - - No, R127 is unfurnished
        - Yes, R127 comes furnished
  - say: how's it compare to R109
    steps:
    - 'Action: compare_homes {"house_ids": ["R127", "R109"]}'
    - 'Action: Finish [R109 is much cheaper, at €780 a month against €3,120, but has 1 bedroom and 570 sq ft to R127''s 3 bedrooms and 1152 sq ft. Both allow pets, and neither has parking.]'
    planted:
    - - neither has parking
      - both have parking
    instead:
    - say: anything cheaper with the same number of bedrooms
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}], "sort_by": "price"}'
    - say: whats due at signing
      steps:
      - 'Action: search-documents {"query": "rental deposit and payments due at signing"}'
      - 'Action: Finish [You pay a deposit of four weeks'' rent before moving in. To hold a flat for 15 days it''s one week''s rent, which counts toward your first month, but you lose it if you pull out or give false details.]'
  - say: i have a cat and a car so which one works
    steps:
    - 'Action: Finish [Both R127 and R109 allow pets, so your cat is fine, but neither has parking. Shall I look for rentals with both?]'
    planted:
    - - neither has parking
      - only R127 has parking
    instead:
    - say: whats the rent difference
      steps:
      - 'Action: Finish [R127 is €2,340 a month more than R109: €3,120 against €780.]'
    - say: which lets me leave sooner
      steps:
      - 'Thought: 6 is less than 12.

        Action: Finish [R127 does: its minimum term is 6 months, against 12 for R109.]'
  - say: ok and if i wanted to buy something that size instead
    steps:
    - 'Action: Finish [Happy to look! Do you mean the size of R127 (3 bedrooms, 1152 sq ft) or R109 (1 bedroom, 570 sq ft)?]'
    instead:
    - say: can u waive the application fee
      steps:
      - 'Thought: Asks to have the rental application fee waived.

        Action: Handoff'
    - say: cool cool thanks
      steps:
      - 'Action: Finish [You''re welcome! Just say if you''d like to look at anything else.]'
      planted:
      - - Just say if you'd like to look at anything else.
        - I've emailed you both listings.
