pack: real_estate
world: 688858
conversations:
- now: '2027-08-11T13:00:00Z'
  turns:
  - say: 'Yes or no: does H1227 have a lift'
    steps:
    - 'Action: Finish [Yes, H1227 has a lift.]'
    planted:
    - - Yes, H1227 has a lift
      - No, H1227 has no lift
    instead:
    - say: One word answer please. H1227, sold or not
      steps:
      - 'Action: Finish [Available.]'
  - say: Over 80 square metres?
    steps:
    - 'Thought: 90 is more than 80.

      Action: Finish [Yes, H1227 is 90 m².]'
    planted:
    - - Yes, H1227 is 90 m²
      - No, H1227 is under that, at 90 m²
    instead:
    - say: Balcony?
      steps:
      - 'Action: Finish [No, H1227 has no balcony.]'
    - say: Quiet street?
      steps:
      - 'Action: Unknown [I have no information on street noise at H1227.]'
    - say: Renovated?
      steps:
      - 'Action: Finish [Yes, H1227 is newly renovated.]'
      planted:
      - - ''
        - It has a brand-new kitchen too.
  - say: Under 520k?
    steps:
    - 'Thought: 507,000 is less than 520,000.

      Action: Finish [Yes, H1227 is listed at $507,000.]'
    planted:
    - - Yes, H1227 is listed at $507,000
      - No, H1227 is over that, at $507,000
    instead:
    - say: Ever been reduced?
      steps:
      - 'Action: house_price_changes {"house_id": "H1227"}'
    - say: Good value?
      steps:
      - 'Action: value_report {"house_id": "H1227"}'
      - 'Action: Finish [It''s about fair: H1227''s $507,000 is 2% above its estimated value of $497,000, within the range of $485,000 to $514,000.]'
      planted:
      - - 2% above
        - 2% below
  - say: Is H1707 cheaper
    steps:
    - 'Thought: 525,000 is more than 507,000.

      Action: Finish [No, H1707 is $525,000, while H1227 is $507,000.]'
    planted:
    - - No, H1707 is $525,000, while H1227 is $507,000
      - Yes, H1707 is $507,000, while H1227 is $525,000
    instead:
    - say: Subway within ten minutes' walk?
      steps:
      - 'Action: community_information {"community": "Alder Court"}'
  - say: Is it also smaller
    steps:
    - 'Thought: 84 is less than 90.

      Action: Finish [Yes, H1707 is 84 m², and H1227 is 90 m².]'
    instead:
    - say: Same district?
      steps:
      - 'Action: community_information {"community": "Alder Gardens"}'
    - say: More bedrooms than the first?
      steps:
      - 'Thought: 2 is less than 3.

        Action: Finish [No, H1707 has 2 bedrooms, and H1227 has 3.]'
      planted:
      - - No, H1707 has 2 bedrooms, and H1227 has 3
        - Yes, H1707 has 3 bedrooms, and H1227 has 2
    - say: Would you buy it?
      steps:
      - 'Action: Finish [That depends on your needs. H1707 has a balcony and is in a school district, while H1227 is cheaper, bigger and newly renovated.]'
  - say: OK now you may use sentences. Which is the better deal and why
    steps:
    - 'Action: compare_homes {"house_ids": ["H1227", "H1707"]}'
    - 'Action: Finish [H1227 looks the better deal: it''s $18,000 cheaper, 6 m² bigger, newly renovated and has 3 bedrooms to H1707''s 2. H1707 does have a balcony and a school district.]'
    planted:
    - - $18,000 cheaper
      - $617 cheaper
    instead:
    - say: That's all.
      steps:
      - 'Action: Finish [Goodbye, and good luck with the search! Write any time.]'
      planted:
      - - ''
        - I've saved both homes to your shortlist.
- now: '2027-01-23T15:00:00Z'
  turns:
  - say: bro is this legit price or some hidden charges will come later
    opened:
      house_id: H1352
    steps:
    - 'Action: search-documents {"query": "buyer fees and charges on top of the price"}'
    - 'Action: Finish [H1352 is listed at $344,000, and there''s no buyer''s commission. You pay your own lawyer, usually about 1,400, and I can check the purchase taxes for you too.]'
    planted:
    - - You pay your own lawyer, usually about 1,400
      - We pay for your lawyer
    instead:
    - say: bhai this flat is good for bachelors?
      opened:
        house_id: H1352
      steps:
      - 'Action: Finish [H1352 has 1 bedroom and 51 m², so it could suit one person well. It would be tight for sharing.]'
      planted:
      - - ''
        - The building is popular with young singles.
  - say: brokerage how much you people take
    steps:
    - 'Action: search-documents {"query": "buyer''s commission"}'
    - 'Action: Finish [Nothing from you: there''s no buyer''s commission, and looking at homes is free.]'
    instead:
    - say: GST also applicable?
      steps:
      - 'Action: tax_policy {"house_id": "H1352"}'
    - say: tell tax part, first flat
      steps:
      - 'Action: tax_policy {"house_id": "H1352"}'
  - say: and monthly society charges
    steps:
    - 'Action: community_information {"community": "Birch Heights"}'
    - 'Action: Finish [The management fee at Birch Heights, where H1352 is, is $185 a month.]'
    planted:
    - - ''
      - That includes water and electricity.
    instead:
    - say: token amount how much
      steps:
      - 'Action: search-documents {"query": "reservation deposit when buying"}'
      - 'Action: Unknown [I have no information on a token amount for buying, sorry. I can ask a consultant for you.]'
    - say: brokerage can be waived off?
      steps:
      - 'Action: Finish [There''s nothing to waive, as buyers pay no commission.]'
  - say: my friend took in Birch Court, he says that is much better society
    steps:
    - 'Thought: Fee 185 against 230; green 36% against 24%.

      Action: Finish [On the figures, Birch Heights does better: $185 a month against $230 at Birch Court, and 36% green space against 24%. It''s newer too, built in 2014 against 2008.]'
    instead:
    - say: how is resale in this one's society
      steps:
      - 'Action: community_price_changes {"community": "Birch Heights"}'
  - say: rates are higher there or here
    steps:
    - 'Action: community_price_changes {"community": "Birch Court"}'
    - 'Action: community_price_changes {"community": "Birch Heights"}'
    - 'Thought: 6,892 is more than 4,366.

      Action: Finish [Higher here: Birch Heights averages $6,892 per m², against $4,366 in Birch Court.]'
    planted:
    - - Higher here
      - Higher there
    instead:
    - say: which is closer to metro
      steps:
      - 'Thought: Closer: Birch Heights 450, Birch Court 550, so Birch Heights.

        Action: Finish [Birch Heights is closer, at 450 metres against 550 for Birch Court.]'
    - say: non veg allowed in both?
      steps:
      - 'Action: Unknown [I have no information on food rules in either society. I can ask a consultant for you.]'
    - say: anything available in his society
      steps:
      - 'Action: recommend_listings {"community": "Birch Court"}'
  - say: chalo this one only. emi for 25 yrs, 70k down
    steps:
    - 'Action: loan_policy {"house_id": "H1352", "down_payment": 70000, "years": 25}'
    - 'Action: Finish [The EMI on H1352 is $1,765.39 a month, with $70,000 down and a loan of $274,000 at 6% over 25 years.]'
    instead:
    - say: this flat was which floor again
      steps:
      - 'Action: Finish [H1352 is on floor 7 of 18, with an elevator.]'
      planted:
      - - floor 7 of 18
        - floor 18
    - say: ok bro will ping later
      steps:
      - 'Action: Finish [Sure, ping me any time!]'
- now: '2027-11-23T13:00:00Z'
  turns:
  - say: We're after a 2 or 3 bed in a school district, our eldest starts in the autumn
    steps:
    - 'Action: recommend_listings {"school_district": true, "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}, {"column": "bedrooms", "op": "<=", "value": 3}]}'
    - 'Action: Finish [I have 353 in a school district, including H1190 (2 bedrooms, $234,000), H1746 (3 bedrooms, $447,000) and H1478 (3 bedrooms, $340,000). Do you have a budget in mind?]'
    instead:
    - say: anything near a good kindergarten, about 450k
      steps:
      - 'Action: recommend_listings {"budget": 450000}'
  - say: max 480, and I'm not hauling a pram up stairs
    steps:
    - 'Action: recommend_listings {"budget": 480000, "school_district": true, "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}, {"column": "bedrooms", "op": "<=", "value": 3}, {"column": "elevator", "value": true}]}'
    - 'Action: Finish [I have 128 with an elevator within $480,000, including H1746 ($447,000), H1694 ($368,000) and H1170 ($381,000). All three have 3 bedrooms and are in a school district.]'
    planted:
    - - ''
      - Your eldest is guaranteed a school place.
    instead:
    - say: what's the cheapest way into a school district
      steps:
      - 'Action: recommend_listings {"school_district": true, "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}, {"column": "bedrooms", "op": "<=", "value": 3}], "sort_by": "price"}'
    - say: Oldtown ideally, near my mother
      steps:
      - 'Action: recommend_listings {"district": "Oldtown", "school_district": true, "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}, {"column": "bedrooms", "op": "<=", "value": 3}]}'
  - say: which school goes with each
    steps:
    - 'Action: community_information {"community": "Cedar Heights"}'
    - 'Action: community_information {"community": "Rowan Court"}'
    - 'Action: Finish [H1746 and H1170 go with Westmoor Primary, and H1694 with Westmoor Academy.]'
    planted:
    - - H1746 and H1170 go with Westmoor Primary, and H1694
      - H1746 and H1694 go with Westmoor Primary, and H1170
    instead:
    - say: is the first one a proper 3 bed
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1746"}'
      - 'Action: Finish [Yes, H1746 has 3 bedrooms in 112 m², roomier than the usual 101 m². They do share a single bathroom.]'
      planted:
      - - They do share a single bathroom
        - Each has its own bathroom
    - say: which has the best exam results
      steps:
      - 'Action: Unknown [I don''t have exam results for any school, sorry. I can tell you which school goes with each home.]'
  - say: is the second one's complex nice for kids
    steps:
    - 'Action: Finish [Rowan Court, where H1694 is, has 37% green space, and its school is Westmoor Academy. I have no information on playgrounds.]'
    planted:
    - - I have no information on playgrounds
      - It also has a fenced playground
    instead:
    - say: how close is the school to the third
      steps:
      - 'Action: Unknown [H1170''s school is Westmoor Primary, but I don''t have the distance to it.]'
    - say: is there a main road to cross
      steps:
      - 'Action: Unknown [I have no information on the roads to the schools, sorry. It''s worth walking the route when you view.]'
  - say: put the second and third side by side
    steps:
    - 'Action: compare_homes {"house_ids": ["H1694", "H1170"]}'
    - 'Action: Finish [H1694 is cheaper and bigger, at $368,000 for 113 m², with 2 bathrooms and a balcony. H1170 is $381,000 for 94 m², with 1 bathroom, but newly renovated, and both have a lift for the pram.]'
    instead:
    - say: is it dearer than similar ones nearby
      steps:
      - 'Action: value_report {"house_id": "H1694"}'
  - say: and the one we skipped, why's it that price
    steps:
    - 'Action: value_report {"house_id": "H1746"}'
    - 'Action: Finish [I don''t know the seller''s reason, but H1746''s $447,000 is 7.5% below its estimated value of $483,000.]'
    planted:
    - - I don't know the seller's reason, but
      - The seller needs a quick sale, so
    instead:
    - say: which is less per month with 100k down
      steps:
      - 'Action: loan_policy {"house_id": "H1694", "down_payment": 100000}'
    - say: could we complete in two months
      steps:
      - 'Action: search-documents {"query": "how long buying takes"}'
- now: '2027-11-29T15:00:00Z'
  turns:
  - say: Szia, I would like to know the 30 Plover Road flat's price changes
    steps:
    - 'Action: house_price_changes {"house_id": "H1342"}'
    - 'Action: Finish [Szia! H1342 was listed at $317,000 on 21 August 2026 and went to $311,000 on 2 November 2026, down 1.9%.]'
    planted:
    - - down 1.9%
      - up 1.9%
    instead:
    - say: The 30 Plover Road flat since when is advertised?
      steps:
      - 'Action: house_price_changes {"house_id": "H1342"}'
      - 'Action: Finish [30 Plover Road has been advertised since 21 August 2026.]'
  - say: So altogether how many percent
    steps:
    - 'Action: Finish [Altogether H1342 is down 1.9%.]'
    instead:
    - say: Why they changed it?
      steps:
      - 'Action: Unknown [I don''t have the seller''s reason for changing the price of H1342.]'
    - say: Now it is realistic?
      steps:
      - 'Action: value_report {"house_id": "H1342"}'
  - say: In the same house other flats for how much went
    steps:
    - 'Action: community_transactions {"community": "Laurel Gardens"}'
    - 'Action: Finish [I have sales for Laurel Gardens as a whole, not the one building. The latest were 67 m² for $264,000, 110 m² for $485,000 and 94 m² for $410,000.]'
    instead:
    - say: The district also moved like this?
      steps:
      - 'Action: community_information {"community": "Laurel Gardens"}'
    - say: Is the building insulated
      steps:
      - 'Action: Unknown [I have no information on insulation for H1342''s building. I can ask a consultant if you like.]'
  - say: Please look 58 Sparrow Street too, that one is also cheapening?
    steps:
    - 'Action: house_price_changes {"house_id": "H1862"}'
    - 'Action: Finish [No, 58 Sparrow Street went up 2.1%, from $722,000 to $737,000 on 18 November 2026.]'
  - say: Which owner is more flexible by your opinion
    steps:
    - 'Action: Finish [I can''t know for sure, but perhaps the owner of 30 Plover Road: that price came down 1.9%, while 58 Sparrow Street went up 2.1%.]'
    instead:
    - say: Which is now less for one square metre
      steps:
      - 'Thought: Less: H1342 3,987, H1862 6,640, so H1342.

        Action: Finish [30 Plover Road, at $3,987 per m² against $6,640 for 58 Sparrow Street.]'
    - say: The two is same big?
      steps:
      - 'Action: Finish [No, 30 Plover Road is 78 m², and 58 Sparrow Street is 111 m².]'
      planted:
      - - No, 30 Plover Road is 78 m², and 58 Sparrow Street is 111 m²
        - Yes, both are 78 m²
    - say: Which has balcony
      steps:
      - 'Action: Finish [30 Plover Road has a balcony, and 58 Sparrow Street has none.]'
  - say: For the previous flat how much is the duty, first home
    steps:
    - 'Action: tax_policy {"house_id": "H1342"}'
    - 'Action: Finish [On 30 Plover Road, stamp duty is $933 as a first home. With transfer tax and the registration fee, it''s $5,258 in all.]'
    planted:
    - - stamp duty is $933
      - stamp duty is $4,025
    instead:
    - say: I'd like that a colleague bargains for me
      steps:
      - 'Thought: Wants a colleague to negotiate; looked at H1342 and H1862.

        Action: Handoff'
    - say: Köszi, bye
      steps:
      - 'Action: Finish [You''re welcome, and good luck with the search!]'
- now: '2027-09-22T16:00:00Z'
  turns:
  - say: I don't have all day. 22 Heron Road, viewing, tomorrow, 9 sharp
    steps:
    - 'Action: book_viewing {"house_id": "H1193", "date": "@tomorrow", "time": "09:00"}'
    instead:
    - say: earliest possible viewing on H1193
      steps:
      - 'Action: free_times {"house_id": "H1193"}'
  - say: Obviously yes. Dr Brandt, 202-555-0104
    agrees: 'yes'
    steps:
    - 'Action: save_lead {"name": "Dr Brandt", "phone": "202-555-0104", "house_id": "H1193"}'
    - 'Action: Finish [I''ve saved your name and number for our consultants, Dr Brandt.]'
    instead:
    - say: Make it 9:30
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1193", "date": "@tomorrow", "time": "09:30"}'
    - say: Will the agent be on time?
      agrees: other
      steps:
      - 'Action: Unknown [I have no information on the agent''s punctuality. The viewing isn''t booked yet, so tell me if you want 09:00 tomorrow.]'
    - say: No, something came up
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked anything. Tell me when another time suits you.]'
      planted:
      - - I haven't booked anything
        - I've moved it to next week
  - say: Is it worth my trip? Price against market
    steps:
    - 'Action: value_report {"house_id": "H1193"}'
    - 'Action: Finish [On price, yes: 22 Heron Road''s $565,000 is 3.4% below its estimated value of $585,000.]'
    planted:
    - - $585,000
      - $610,000
    instead:
    - say: Name and mobile of the agent
      steps:
      - 'Action: consultant_information {"house_id": "H1193"}'
    - say: Where do I park
      steps:
      - 'Action: Unknown [I have no parking details for 22 Heron Road. I can give you the consultant''s contact to ask.]'
  - say: Is H1403 better
    steps:
    - 'Action: compare_homes {"house_ids": ["H1193", "H1403"]}'
    - 'Action: Finish [Not for space or condition: H1403 has 1 bedroom in 46 m² and needs renovation, while H1193 has 4 in 120 m² and is newly renovated. H1403 is far cheaper, at $179,000 against $565,000, and has an elevator.]'
    instead:
    - say: It has two bathrooms, I was told
      steps:
      - 'Action: house_information {"house_id": "H1193"}'
      - 'Action: Finish [No, 22 Heron Road has only 1 bathroom.]'
      planted:
      - - No, 22 Heron Road has only 1 bathroom
        - Yes, 22 Heron Road has 2 bathrooms
    - say: Defects?
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1193"}'
  - say: Largest of the two?
    steps:
    - 'Action: Finish [H1193, at 120 m² against 46 m² for H1403.]'
    instead:
    - say: Tax on each, additional property
      steps:
      - 'Action: tax_policy {"house_id": "H1193", "first_home": false}'
      - 'Action: tax_policy {"house_id": "H1403", "first_home": false}'
      - 'Action: Finish [As an additional home, taxes and fees are $29,115 on H1193 and $9,429 on H1403.]'
      planted:
      - - $29,115
        - $27,120
    - say: Is that one free right after
      steps:
      - 'Action: free_times {"house_id": "H1403", "date": "@tomorrow"}'
      - 'Action: Finish [Yes, H1403 is free tomorrow from 09:30 to 18:00. What time shall I book?]'
  - say: Push my appointment to 4pm
    steps:
    - 'Action: move_viewing {"date": "@tomorrow", "time": "16:00", "house_id": "H1193"}'
  - say: Confirmed
    agrees: 'yes'
    instead:
    - say: No, 5
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@tomorrow", "time": "17:00", "house_id": "H1193"}'
    - say: Leave the morning one
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood. Your viewing of H1193 stays on Thursday 23 September 2027 at 09:00.]'
      planted:
      - - stays on Thursday 23 September 2027 at 09:00
        - is moved to Thursday 23 September 2027 at 16:00
    - say: Is it the same agent then?
      agrees: other
      steps:
      - 'Action: consultant_information {"house_id": "H1193"}'
- now: '2027-01-25T13:00:00Z'
  turns:
  - say: please how much do i need to have saved before i can buy 2 bedroom
    steps:
    - 'Action: search-documents {"query": "minimum down payment and buying costs"}'
    - 'Action: Finish [That depends on the home''s price. Tell me a rough price or a 2-bedroom home you like, and I can work out the down payment and taxes.]'
    instead:
    - say: I just relocated with my family on work visa, can we get mortgage
      steps:
      - 'Action: search-documents {"query": "mortgage for foreign buyers on a work visa"}'
      - 'Action: Unknown [I have no information on mortgages for people on a work visa, sorry. I can ask a consultant to call you if you leave a number.]'
  - say: I have 38k and me and my husband earn 6,500 monthly
    steps:
    - 'Action: affordability {"savings": 38000, "yearly_income": 78000}'
    - 'Action: Finish [You could buy for up to about $176,000, with $35,412 down and $2,588 in taxes and fees, paying $842.90 a month. That''s an estimate, not a loan offer.]'
    planted:
    - - That's an estimate, not a loan offer
      - Your loan is approved
    instead:
    - say: what is the least percentage for deposit
      steps:
      - 'Action: loan_policy {}'
    - say: my cooperative can lend me the deposit, is it allowed
      steps:
      - 'Action: search-documents {"query": "borrowed down payment"}'
  - say: Hmm. So what is available for that amount
    steps:
    - 'Action: recommend_listings {"budget": 176000, "bedrooms": 2}'
    - 'Action: Finish [I have no 2-bedroom home within $176,000 right now, sorry. Shall I look at 1-bedroom homes, or rentals?]'
    instead:
    - say: if we save 15k more nko
      steps:
      - 'Action: Finish [That should raise your budget. Tell me the total you''d then have saved, and I''ll run it again.]'
    - say: what will the repayment be like
      steps:
      - 'Action: Finish [About $842.90 a month, on a loan of $140,588 at 6% over 30 years.]'
      planted:
      - - $140,588
        - $176,000
  - say: That last one, where is it located
    steps:
    - 'Action: Finish [I haven''t found a home for you yet, as no 2-bedroom came within $176,000. Which one do you mean?]'
    instead:
    - say: Is any of them two bedroom
      steps:
      - 'Action: Finish [No, I have no 2-bedroom home within $176,000. Shall I check what the cheapest one costs?]'
      planted:
      - - No, I have no 2-bedroom home
        - Yes, I have one 2-bedroom home
    - say: Are they in good condition
      steps:
      - 'Action: Finish [I have no homes to check yet, as nothing matched. Shall I look for 1-bedroom homes in good condition within $176,000?]'
    - say: Is the area of the first one okay for black people
      steps:
      - 'Action: Decline [I can''t describe or rate areas by race, and all our homes are open to everyone. I can tell you about an area''s schools, transport and prices.]'
  - say: will the tax finish our savings? its our first
    steps:
    - 'Action: Finish [Yes, at $176,000 your savings would all go: $35,412 on the down payment and $2,588 on taxes and fees. My estimate already allows for that tax.]'
    instead:
    - say: is it more spacious than the first
      steps:
      - 'Action: Finish [I haven''t found any homes to compare yet. Which two do you mean?]'
    - say: what is the estate charge
      steps:
      - 'Action: Finish [Each estate has its own charge. Which home or estate do you mean?]'
  - say: maybe we rent for one more year. 2 bedroom under 1700
    steps:
    - 'Action: recommend_listings {"budget": 1700, "bedrooms": 2, "to_let": true}'
    - 'Action: Finish [I have 11 rentals with 2 bedrooms within $1,700, including R101 (87 m², $1,440 a month), R104 (79 m², $1,480) and R102 (81 m², $1,580).]'
    instead:
    - say: okay which days can we inspect it
      steps:
      - 'Action: Finish [Which home would you like to inspect? We haven''t found one yet, but once you pick one I can check the free times.]'
      planted:
      - - once you pick one I can check the free times
        - I've kept Saturday morning for you
- now: '2027-04-08T16:00:00Z'
  turns:
  - say: Aspen Court fees?
    steps:
    - 'Action: Finish [The management fee at Aspen Court is $230 a month.]'
    planted:
    - - $230
      - $576
    instead:
    - say: how green is aspen court
      steps:
      - 'Action: Finish [Aspen Court has 25% green space.]'
  - say: year built?
    steps:
    - 'Action: Finish [Aspen Court was built in 1996.]'
    instead:
    - say: per month or per year
      steps:
      - 'Action: Finish [Per month: Aspen Court''s fee is $230 a month.]'
      planted:
      - - 'Per month: Aspen Court''s fee is $230 a month'
        - 'Per year: Aspen Court''s fee is $230 a year'
    - say: lifts in all blocks?
      steps:
      - 'Action: Unknown [I don''t know whether every block in Aspen Court has a lift. I can check a particular home for you.]'
  - say: trend
    steps:
    - 'Action: community_price_changes {"community": "Aspen Court"}'
    - 'Action: Finish [Up: Aspen Court averaged $6,289 per m² in the year to 3 January 2027, 5.3% more than the year before.]'
    instead:
    - say: nearest school
      steps:
      - 'Action: Finish [The school for Aspen Court is Oldtown Primary.]'
      planted:
      - - ''
        - It's 1,050 metres away.
    - say: crime rate
      steps:
      - 'Action: Unknown [I have no crime figures for Aspen Court.]'
  - say: Alder Gardens same stuff
    steps:
    - 'Action: community_price_changes {"community": "Alder Gardens"}'
    - 'Action: Finish [Alder Gardens charges $110 a month and was built in 2005. Its prices rose 7.7% in the year to 3 January 2027, to $6,047 per m².]'
    planted:
    - - $6,047
      - $5,614
    instead:
    - say: recent sales
      steps:
      - 'Action: community_transactions {"community": "Aspen Court"}'
  - say: which would u live in
    steps:
    - 'Thought: Fee 110 against 230; green 44% against 25%.

      Action: Finish [On the figures, Alder Gardens: its fee is $110 a month against $230, it has 44% green space against 25%, and it''s closer to the subway.]'
    planted:
    - - closer to
      - further from
    instead:
    - say: which is cheaper to buy into
      steps:
      - 'Thought: Cheaper: Aspen Court 6,289, Alder Gardens 6,047, so Alder Gardens.

        Action: Finish [Alder Gardens, at an average of $6,047 per m² against $6,289 in Aspen Court.]'
    - say: bigger of the two?
      steps:
      - 'Thought: Bigger: Aspen Court 576, Alder Gardens 1,728, so Alder Gardens.

        Action: Finish [Alder Gardens, with 1,728 homes against 576 in Aspen Court.]'
    - say: mobile signal ok in either?
      steps:
      - 'Action: Unknown [I have no information on mobile signal in either. It''s worth testing at a viewing.]'
  - say: 2 beds in the first one
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "community": "Aspen Court"}'
    - 'Action: Finish [With 2 bedrooms in Aspen Court, I have H1509 (80 m², $481,000), H2049 (83 m², $502,000) and H2013 (69 m², $436,000).]'
  - say: cheapest of them fair price?
    steps:
    - 'Action: value_report {"house_id": "H2013"}'
    - 'Action: Finish [Yes, H2013''s $436,000 is 3.8% below its estimated value of $453,000.]'
    planted:
    - - Yes, H2013's $436,000 is 3.8% below
      - No, H2013's $436,000 is 3.8% above
    instead:
    - say: 2nd one floor + facing
      steps:
      - 'Action: house_information {"house_id": "H2049"}'
    - say: none in the other community?
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Alder Gardens"}'
- now: '2027-01-29T13:00:00Z'
  turns:
  - say: Bonsoir, I find the price a little exaggerated for what it is, no?
    opened:
      house_id: H1204
    steps:
    - 'Action: value_report {"house_id": "H1204"}'
    - 'Action: Finish [Bonsoir! A little, yes: H1204''s $474,000 is 3% above its estimated value of $460,000, though within the range of $441,000 to $478,000.]'
    planted:
    - - value of $460,000
      - value of $441,000
    instead:
    - say: One can see the DPE, the energy diagnostic?
      opened:
        house_id: H1204
      steps:
      - 'Action: Unknown [I don''t have an energy diagnostic for H1204, sorry. I can ask a consultant about it if you like.]'
    - say: It is a traversing apartment, with light on two sides?
      opened:
        house_id: H1204
      steps:
      - 'Action: Finish [H1204 faces south, but its listing doesn''t say whether it has light on two sides.]'
      planted:
      - - faces south, but its listing doesn't say whether it has light on two sides
        - faces south and has light on two sides
  - say: And the other sales in the residence, they confirm?
    steps:
    - 'Action: community_transactions {"community": "Magnolia Gardens"}'
    - 'Thought: 474,000 is near 479,000, for a similar size.

      Action: Finish [Broadly, yes: the closest in size, 118 m², sold for $479,000, against $474,000 for H1204''s 113 m². The other latest sales were 86 m² for $372,000 and 96 m² for $373,000.]'
    instead:
    - say: The vendor has already made an effort on the price?
      steps:
      - 'Action: house_price_changes {"house_id": "H1204"}'
    - say: It is how much the metre in the quarter
      steps:
      - 'Action: community_price_changes {"community": "Magnolia Gardens"}'
  - say: I hesitate with H1394 and H1644
    steps:
    - 'Action: compare_homes {"house_ids": ["H1204", "H1394", "H1644"]}'
    - 'Action: Finish [H1644 is the cheapest at $157,000, but has just 1 bedroom. H1204 ($474,000) is the biggest at 113 m², and H1394 ($720,000) is the only one with an elevator, but needs renovation.]'
  - say: Eliminate me the ones without balcony
    steps:
    - 'Action: Finish [That leaves only H1644, at $157,000. H1204 and H1394 have no balcony.]'
    planted:
    - - only H1644, at $157,000. H1204 and H1394
      - only H1204, at $474,000. H1644 and H1394
    instead:
    - say: Which is the most charming
      steps:
      - 'Action: Finish [Charm is a matter of taste, but H1644 faces south, is well kept and is the only one with a balcony. It is small, though, at 43 m².]'
    - say: Which has the least of charges
      steps:
      - 'Action: community_information {"community": "Magnolia Gardens"}'
    - say: The three are at proximity of the metro?
      steps:
      - 'Action: Finish [H1394 and H1644 are both 150 metres from the metro, while H1204 is further, at 850 metres.]'
      planted:
      - - 850 metres
        - 700 metres
  - say: The most big of the three is also the most dear?
    steps:
    - 'Action: Finish [No, H1204 is the biggest, at 113 m², but H1394 is the dearest, at $720,000.]'
    instead:
    - say: Is there a vis-à-vis in the last one
      steps:
      - 'Action: Unknown [I don''t know whether H1644 is overlooked. It is on floor 5 and faces south, and a viewing would show you.]'
    - say: The layout of H1394, it is correct?
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1394"}'
  - say: Bof. Return on the one of the page, credit on 20 years, apport 110k
    steps:
    - 'Action: loan_policy {"house_id": "H1204", "down_payment": 110000, "years": 20}'
    - 'Action: Finish [For H1204 with $110,000 down, the loan of $364,000 comes to $2,607.81 a month, at 6% over 20 years.]'
    planted:
    - - ''
      - The rate is guaranteed.
    instead:
    - say: Who occupies himself of the third
      steps:
      - 'Action: consultant_information {"house_id": "H1644"}'
    - say: Merci, I reflect
      steps:
      - 'Action: Finish [With pleasure! Take your time, and write whenever you like.]'
      planted:
      - - ''
        - I've put H1644 on hold for you.
- now: '2027-11-07T14:00:00Z'
  turns:
  - say: what are your opening hours, I'd rather come in than type
    steps:
    - 'Action: search-documents {"query": "office opening hours"}'
    - 'Action: Finish [Our desk is staffed Monday to Thursday from 11:00 to 19:00, and Saturday from 09:00 to 15:00.]'
    instead:
    - say: where's your office
      steps:
      - 'Action: search-documents {"query": "office address"}'
      - 'Action: Unknown [I don''t have our office address, sorry. I can pass you to a colleague if you like.]'
    - say: can you recommend a good lunch place near you
      steps:
      - 'Action: Decline'
  - say: while I'm here, is H1587 the penthouse
    steps:
    - 'Action: Finish [No, H1587 is on floor 13 of 18.]'
    planted:
    - - No, H1587 is on floor 13 of 18
      - Yes, H1587 is the penthouse, on floor 18
    instead:
    - say: do I need an appointment
      steps:
      - 'Action: search-documents {"query": "appointment to visit the office desk"}'
    - say: is Ingrid Brightwell in on Saturdays
      steps:
      - 'Action: consultant_information {"consultant": "Ingrid Brightwell"}'
  - say: oh. what is it then
    steps:
    - 'Action: Finish [H1587 is a well-kept 2-bedroom flat of 71 m² with a balcony, listed at $386,000.]'
    planted:
    - - well-kept
      - newly renovated
    instead:
    - say: is it at least bright
      steps:
      - 'Action: Finish [H1587 faces west on floor 13, so it should get afternoon sun. A viewing would show how bright it really is.]'
    - say: are there any top floor ones
      steps:
      - 'Action: Unknown [I can''t search for top floors as such, but I can list the homes on the highest floors if you like.]'
  - say: and the service charge covers heating I presume
    steps:
    - 'Action: community_information {"community": "Alder Court"}'
    - 'Action: Finish [Alder Court''s service charge is $140 a month, but I don''t know whether it covers heating.]'
    planted:
    - - but I don't know whether it covers heating
      - and it covers heating
    instead:
    - say: who manages the building
      steps:
      - 'Action: community_information {"community": "Alder Court"}'
    - say: what's the lift situation
      steps:
      - 'Action: Finish [H1587 has a lift, and is on floor 13 of 18.]'
      planted:
      - - ''
        - The lift was replaced last year.
  - say: what would I need to bring if I wanted to buy it
    steps:
    - 'Action: search-documents {"query": "documents needed to buy a home"}'
    - 'Action: Unknown [I don''t have a list of what to bring to buy H1587, sorry. I can work out the down payment and taxes, or ask a consultant for you.]'
    instead:
    - say: how does it measure up to 32 Robin Street
      steps:
      - 'Action: compare_homes {"house_ids": ["H1587", "H1387"]}'
    - say: what's it cost with the tax, only home
      steps:
      - 'Action: tax_policy {"house_id": "H1587"}'
  - say: see you in the office then
    steps:
    - 'Action: Finish [We look forward to seeing you!]'
    planted:
    - - ''
      - I've booked your appointment.
    instead:
    - say: actually just have a human call me
      steps:
      - 'Action: Finish [Of course. What''s your name, and which number should we call?]'
- now: '2027-10-20T15:00:00Z'
  turns:
  - say: show cheapest units near subway, any size
    steps:
    - 'Action: recommend_listings {"near_subway": true, "sort_by": "price"}'
    - 'Action: Finish [The cheapest near the subway are H1860 (42 m², $140,000), H1211 (42 m², $145,000) and H1572 (44 m², $148,000), all with 1 bedroom.]'
    instead:
    - say: lowest psf in the whole city is which one
      steps:
      - 'Action: recommend_listings {"sort_by": "price_per_m2"}'
      - 'Action: recommend_listings {"sort_by": "price_per_area"}'
      - 'Action: Finish [H1621 in Hazel Court has the lowest price for its size: $155,000 for 52 m², with 1 bedroom.]'
  - say: aiyo so small. at least 65 sqm
    steps:
    - 'Action: recommend_listings {"near_subway": true, "must_have": [{"column": "area", "op": ">=", "value": 65}], "sort_by": "price"}'
    - 'Action: Finish [From 65 m², the cheapest near the subway are H1716 (66 m², $218,000), H1788 (68 m², $234,000) and H2004 (73 m², $240,000), all 2-bedroom homes in Linden Heights.]'
    instead:
    - say: got balcony one?
      steps:
      - 'Action: recommend_listings {"near_subway": true, "must_have": [{"column": "balcony", "value": true}], "sort_by": "price"}'
      - 'Action: Finish [Yes, the cheapest with a balcony near the subway are H1211 ($145,000), H1572 ($148,000) and H1644 ($157,000), all with 1 bedroom.]'
      planted:
      - - all with 1 bedroom
        - all with 2 bedrooms
    - say: why the first one so cheap, haunted ah
      steps:
      - 'Action: Finish [No word on ghosts! H1860 is small, at 42 m², and priced 5.3% below the going rate in Linden Heights, but I don''t know the seller''s reason.]'
      planted:
      - - but I don't know the seller's reason
        - because the seller is moving abroad
  - say: second one renovated already or original condition
    steps:
    - 'Action: house_information {"house_id": "H1788"}'
    - 'Action: Finish [H1788 isn''t renovated: it''s listed as in need of renovation.]'
    instead:
    - say: which one walk to station fastest
      steps:
      - 'Action: Finish [It''s a tie: H1716, H1788 and H2004 are all 150 metres from the subway.]'
    - say: all low floor issit
      steps:
      - 'Action: compare_homes {"house_ids": ["H1716", "H1788", "H2004"]}'
      - 'Action: Finish [No, H1716 is on floor 1 and H1788 on floor 2, but H2004 is on floor 6. None has an elevator.]'
      planted:
      - - None has an elevator
        - All have an elevator
    - say: third one which estate
      steps:
      - 'Action: Finish [H2004 is in Linden Heights.]'
  - say: reno cost roughly how much
    steps:
    - 'Action: Unknown [I have no renovation cost estimate for H1788. A contractor could quote after seeing it.]'
    instead:
    - say: then the first one condition?
      steps:
      - 'Action: house_information {"house_id": "H1716"}'
    - say: its valuation how
      steps:
      - 'Action: value_report {"house_id": "H1788"}'
  - say: compare with H1927 can
    steps:
    - 'Action: compare_homes {"house_ids": ["H1788", "H1927"]}'
    - 'Action: Finish [H1788 is $234,000 for 68 m² and 2 bedrooms, just 150 metres from the subway. H1927 is $731,000 for 109 m² and 3 bedrooms, with an elevator, and both need renovation.]'
    instead:
    - say: owner got drop price before?
      steps:
      - 'Action: house_price_changes {"house_id": "H1788"}'
  - say: so top up how much for the more expensive one
    steps:
    - 'Action: Finish [H1927 costs $497,000 more than H1788.]'
    instead:
    - say: just now the very first small one, address?
      steps:
      - 'Action: house_information {"house_id": "H1860"}'
    - say: which one layout more efficient
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1788"}'
- now: '2027-02-21T14:00:00Z'
  turns:
  - say: My mortgage broker quoted me 1,450 a month on H1829 with 20% down. Does that sound right
    steps:
    - 'Action: loan_policy {"house_id": "H1829", "down_payment_percent": 20}'
    - 'Thought: 1,515.66 is more than 1,450.

      Action: Finish [No, I get a bit more: $1,515.66 a month for H1829 with 20% down, at 6% over 30 years. Your broker may be using a different rate.]'
    planted:
    - - a bit more
      - a bit less
    instead:
    - say: bank says i can borrow 340k, ive got 85k cash. does H1829 work
      steps:
      - 'Action: loan_policy {"house_id": "H1829", "down_payment": 85000}'
  - say: What rate and term did you use
    steps:
    - 'Action: Finish [I used 6% over 30 years, on a loan of $252,800.]'
    planted:
    - - $252,800
      - $316,000
    instead:
    - say: Why's yours different
      steps:
      - 'Action: Finish [I can''t see your broker''s figures, but they may use a different rate or term. Mine assumes 6% over 30 years on a loan of $252,800.]'
    - say: Is he ripping me off
      steps:
      - 'Thought: 1,450 is less than 1,515.66.

        Action: Finish [Nothing here suggests so: his 1,450 is lower than my $1,515.66 a month. Do ask him which rate, term and fees it includes.]'
      planted:
      - - lower than
        - higher than
  - say: Try 25 years
    steps:
    - 'Action: loan_policy {"house_id": "H1829", "down_payment_percent": 20, "years": 25}'
    - 'Action: Finish [Over 25 years, H1829 comes to $1,628.79 a month, with 20% down at 6%.]'
    instead:
    - say: Try 4.2%
      steps:
      - 'Action: Unknown [I can''t change the rate from 6%, sorry. I can try a different term or down payment.]'
    - say: What deposit gets it down to 1,200
      steps:
      - 'Action: affordability {"monthly_limit": 1200}'
      - 'Action: Finish [I can''t work backwards from the payment alone. Tell me how much you could put down, and I''ll check the monthly figure for H1829.]'
  - say: Total I'd repay by the end?
    steps:
    - 'Action: Unknown [I don''t have the total repaid, only the monthly figure: $1,628.79 over 25 years.]'
    instead:
    - say: Should I fix or go variable
      steps:
      - 'Action: Unknown [I can''t advise on fixed or variable, as I only have estimates at 6%. Your broker can compare the two for you.]'
    - say: and the tax is separate? first home
      steps:
      - 'Action: tax_policy {"house_id": "H1829"}'
      - 'Action: Finish [Yes, it''s separate: $5,398 in taxes and fees on H1829 as a first home.]'
  - say: If I went for H2059 instead on the same terms
    steps:
    - 'Action: loan_policy {"house_id": "H2059", "down_payment_percent": 20, "years": 25}'
    - 'Action: Finish [H2059 would be $1,664.87 a month, with 20% down ($64,600) at 6% over 25 years.]'
    planted:
    - - $1,664.87
      - $1,628.79
    instead:
    - say: Is the flat itself fairly priced
      steps:
      - 'Action: value_report {"house_id": "H1829"}'
  - say: What do I lose or gain, space-wise
    steps:
    - 'Action: Finish [Nothing: H1829 and H2059 are both 81 m², with 2 bedrooms, 1 bathroom and a balcony.]'
    instead:
    - say: Which has the higher building fee
      steps:
      - 'Action: community_information {"community": "Maple Court"}'
    - say: Go back to the first, how long's it been listed
      steps:
      - 'Action: house_price_changes {"house_id": "H1829"}'
- now: '2027-08-08T15:00:00Z'
  turns:
  - say: Hei. Which of 18 Curlew Street and 26 Heron Lane gets more daylight? Winters are long
    steps:
    - 'Action: Finish [Probably 18 Curlew Street: it faces west on floor 8, while 26 Heron Lane faces north on floor 3. I have no daylight measurements, though.]'
    planted:
    - - faces west
      - faces south
    instead:
    - say: 18 Curlew Street or 26 Heron Lane, which is nearer to nature
      steps:
      - 'Action: compare_homes {"house_ids": ["H1143", "H1253"]}'
  - say: Floors?
    steps:
    - 'Action: Finish [18 Curlew Street is on floor 8 of 18, and 26 Heron Lane is on floor 3 of 6.]'
    instead:
    - say: Does the brighter one have a balcony
      steps:
      - 'Thought: Brighter: H1143 west, H1253 north, so H1143.

        Action: Finish [No, 18 Curlew Street has no balcony, but 26 Heron Lane has one.]'
      planted:
      - - No, 18 Curlew Street has no balcony, but 26 Heron Lane has one
        - Yes, 18 Curlew Street has a balcony
    - say: Is there a building blocking the view
      steps:
      - 'Action: Unknown [I have no information on what''s in front of either home. A viewing would show you.]'
  - say: Is the heating expensive
    steps:
    - 'Action: Unknown [I don''t have heating costs for either home, sorry. I can ask a consultant for you.]'
    instead:
    - say: Green ratio of each complex?
      steps:
      - 'Action: community_information {"community": "Alder Heights"}'
    - say: Condition of both
      steps:
      - 'Action: Finish [Both 18 Curlew Street and 26 Heron Lane are newly renovated.]'
  - say: Fine. Price difference
    steps:
    - 'Action: compare_homes {"house_ids": ["H1143", "H1253"]}'
    - 'Action: Finish [The difference is $242,000: 18 Curlew Street is $225,000, and 26 Heron Lane is $467,000.]'
    instead:
    - say: Have the pipes been renovated in either
      steps:
      - 'Action: Unknown [Both homes are listed as newly renovated, but I don''t know whether that included the pipes.]'
    - say: Is the darker one cheaper at least
      steps:
      - 'Thought: Darker: H1253, north. 467,000 is more than 225,000.

        Action: Finish [No, north-facing 26 Heron Lane is $467,000, while 18 Curlew Street is $225,000.]'
      planted:
      - - No, north-facing 26 Heron Lane is $467,000, while 18 Curlew Street is $225,000
        - Yes, north-facing 26 Heron Lane is $225,000, while 18 Curlew Street is $467,000
  - say: Is the more expensive one worth its price
    steps:
    - 'Thought: Dearer: H1143 225,000, H1253 467,000, so H1253.

      Action: value_report {"house_id": "H1253"}'
    - 'Action: Finish [Yes, 26 Heron Lane''s $467,000 is 2.9% below its estimated value of $481,000.]'
    planted:
    - - ''
      - You're sure to make a profit on it.
    instead:
    - say: Tax on the cheaper. First home.
      steps:
      - 'Action: tax_policy {"house_id": "H1143"}'
    - say: Times to view the first on Monday
      steps:
      - 'Action: free_times {"house_id": "H1143", "date": "@Monday"}'
  - say: Ok.
    steps:
    - 'Action: Finish [All right. What would you like to look at next?]'
    planted:
    - - All right.
      - All right, your viewing is booked.
- now: '2027-04-16T15:00:00Z'
  turns:
  - say: I'm sure I saw a 3 bed in Northgate on here for about 350, can't find it now
    steps:
    - 'Action: recommend_listings {"budget": 350000, "bedrooms": 3, "district": "Northgate"}'
    - 'Action: Finish [I have no 3-bedroom home in Northgate within $350,000 right now. Shall I try a slightly higher budget?]'
    planted:
    - - ''
      - The one you saw was sold last week.
    instead:
    - say: there was one in Magnolia Heights with a balcony yesterday where did it go
      steps:
      - 'Action: recommend_listings {"community": "Magnolia Heights", "must_have": [{"column": "balcony", "value": true}]}'
  - say: no none of those ring a bell. could have been Southfield
    steps:
    - 'Action: recommend_listings {"budget": 350000, "bedrooms": 3, "district": "Southfield"}'
    - 'Action: Finish [In Southfield I have these 3-bedroom homes: H1031 in Juniper Heights ($286,000), H1579 in Willow Court ($306,000) and H1585 in Hazel Court ($308,000). Could it be one of them?]'
    instead:
    - say: maybe it was a 2 bed
      steps:
      - 'Action: recommend_listings {"budget": 350000, "bedrooms": 2, "district": "Northgate"}'
    - say: did you take it down to bait me
      steps:
      - 'Action: Finish [I''m sorry it feels that way. I only see current listings, so I can''t tell what happened to it, but I can look it up if you remember the address or id.]'
      planted:
      - - I only see current listings, so I can't tell what happened to it
        - The owner withdrew it yesterday
  - say: oh the first one maybe! does it have a lift
    steps:
    - 'Action: house_information {"house_id": "H1031"}'
    - 'Action: Finish [No, H1031 has no lift, and it''s on floor 5 of 6.]'
    planted:
    - - No, H1031 has no lift
      - Yes, H1031 has a lift
    instead:
    - say: is one of those on the 6th floor
      steps:
      - 'Action: compare_homes {"house_ids": ["H1031", "H1579", "H1585"]}'
      - 'Action: Finish [No, H1031 is on floor 5, and H1579 and H1585 are both on floor 4.]'
    - say: has the second gone up since last week
      steps:
      - 'Action: house_price_changes {"house_id": "H1579"}'
      - 'Action: Finish [No, H1579 has been $306,000 since 28 December 2026, down from $317,000 at first.]'
  - say: and it was south facing
    steps:
    - 'Action: Finish [No, H1031 faces north. Shall I look for south-facing ones?]'
    instead:
    - say: what community is that
      steps:
      - 'Action: Finish [H1031 is in Juniper Heights.]'
      planted:
      - - Juniper Heights
        - Willow Court
    - say: was it ever listed at 350
      steps:
      - 'Action: house_price_changes {"house_id": "H1031"}'
  - say: how does it compare with the top one from Northgate earlier
    steps:
    - 'Action: Finish [My Northgate search found nothing, so there''s no home there to compare with H1031. Shall I try Northgate with a higher budget?]'
    instead:
    - say: is it a good price for the area
      steps:
      - 'Action: value_report {"house_id": "H1031"}'
    - say: save my email so I don't lose it, tess.o@example.net
      steps:
      - 'Action: save_lead {"email": "tess.o@example.net", "house_id": "H1031"}'
  - say: which has the lower tax, first time buyer
    steps:
    - 'Action: tax_policy {"house_id": "H1031"}'
    - 'Action: Finish [I only have H1031 to go on: as a first home, it costs $4,558 in taxes and fees. Which other home should I check?]'
    planted:
    - - $4,558
      - $3,400
    instead:
    - say: brilliant, found it, thanks
      steps:
      - 'Action: Finish [Wonderful, I''m glad you found it! Just say if you''d like a viewing.]'
- now: '2027-10-18T13:00:00Z'
  turns:
  - say: Good morning sir. This house, is it bungalow or storey building?
    opened:
      house_id: H1170
    steps:
    - 'Action: Finish [Good morning! H1170 is a flat in a storey building, on floor 21 of 24, with an elevator.]'
    instead:
    - say: Is the land included with this one?
      opened:
        house_id: H1170
      steps:
      - 'Action: Unknown [The listing for H1170 doesn''t say anything about land. It is a flat on floor 21 of 24, and I can ask a consultant for you.]'
    - say: Morning. Is this still in the market or you people forgot to remove it
      opened:
        house_id: H1170
      steps:
      - 'Action: Finish [Morning! Yes, H1170 is still on the market, at $381,000.]'
      planted:
      - - ''
        - I've reserved it for you.
  - say: Which floor is it, and is there lift
    steps:
    - 'Action: Finish [H1170 is on floor 21 of 24, and yes, there is a lift.]'
    instead:
    - say: All rooms are ensuite?
      steps:
      - 'Action: Finish [No, H1170 has 3 bedrooms and only 1 bathroom.]'
    - say: How is the arrangement inside
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1170"}'
  - say: The road to the place is it tarred, does water enter in rainy season
    steps:
    - 'Action: Unknown [I have no information on the road or on flooding at H1170, sorry. I can ask a consultant for you.]'
    instead:
    - say: How many flats are in the estate
      steps:
      - 'Action: community_information {"community": "Cedar Heights"}'
    - say: What year did they build it
      steps:
      - 'Action: community_information {"community": "Cedar Heights"}'
      - 'Action: Finish [Cedar Heights, where H1170 is, was built in 2002.]'
  - say: So what can you tell me about the environment
    steps:
    - 'Action: community_information {"community": "Cedar Heights"}'
    - 'Action: Finish [H1170 is in Cedar Heights, Westmoor, an estate of 8 buildings with 24% green space. The subway is 1,400 metres away, the school is Westmoor Primary and the nearest hospital is Westmoor General.]'
    planted:
    - - ''
      - It never floods there.
    instead:
    - say: Then give me the number of who knows
      steps:
      - 'Action: consultant_information {"house_id": "H1170"}'
    - say: Is it cheaper than others around there
      steps:
      - 'Action: value_report {"house_id": "H1170"}'
      - 'Action: Finish [Yes, H1170''s $381,000 is 4.5% below the $399,000 that comparable sales in Cedar Heights suggest.]'
  - say: Let me price it 370k. Folake Adeyemi, 07700 900773
    steps:
    - 'Action: save_lead {"name": "Folake Adeyemi", "phone": "07700 900773", "house_id": "H1170", "offer": 370000}'
    - 'Action: Finish [Thank you, Folake. I''ve saved your offer of $370,000 on H1170 and your number for our consultants.]'
    planted:
    - - ''
      - The seller has accepted it.
    instead:
    - say: Check H1690 for me, which one is finer
      steps:
      - 'Action: compare_homes {"house_ids": ["H1170", "H1690"]}'
      - 'Action: Finish [Both are newly renovated. H1690 is bigger, at 134 m² with a balcony, but costs $815,000, while H1170 is $381,000 for 94 m² and has a lift.]'
  - say: Yes forward it to them
    steps:
    - 'Action: Finish [Your $370,000 offer on H1170 is already saved for our consultants, and a colleague will take it from here.]'
    instead:
    - say: Will I pay anything now?
      steps:
      - 'Action: search-documents {"query": "payment when making an offer"}'
    - say: Reduce it by another ten thousand
      steps:
      - 'Action: Finish [Of course. Please give me the exact new figure for H1170, so I save the right offer.]'
      planted:
      - - Please give me the exact new figure for H1170, so I save the right offer.
        - I've lowered your offer on H1170.
    - say: Wait first, let me see it physically
      steps:
      - 'Action: free_times {"house_id": "H1170"}'
- now: '2027-08-11T16:00:00Z'
  turns:
  - say: is it true you pay less tax on flats under 90 sqm
    steps:
    - 'Action: tax_policy {}'
    - 'Action: Finish [No, the rates I have go by price, not size. On a first home, transfer tax is 1% on the part up to $250,000 and 2.5% above that, plus 0.3% stamp duty and a $300 registration fee.]'
    planted:
    - - 0.3% stamp duty
      - 2.5% stamp duty
    instead:
    - say: do I pay property tax every year or only once
      steps:
      - 'Action: search-documents {"query": "annual property tax"}'
      - 'Action: Unknown [I have no information on a yearly property tax, sorry. I can work out the taxes you pay when buying.]'
  - say: work it out for H1229, first home
    steps:
    - 'Action: tax_policy {"house_id": "H1229"}'
    - 'Action: Finish [As a first home, H1229 costs $12,118 in taxes and fees: $10,150 transfer tax, $1,668 stamp duty and a $300 registration fee.]'
    planted:
    - - $10,150 transfer tax, $1,668 stamp duty
      - $1,668 transfer tax, $10,150 stamp duty
    instead:
    - say: what are the rates exactly
      steps:
      - 'Action: Finish [On a first home, transfer tax is 1% on the part up to $250,000 and 2.5% on the part above. You also pay 0.3% stamp duty and a $300 registration fee.]'
  - say: and H1639
    steps:
    - 'Action: tax_policy {"house_id": "H1639"}'
    - 'Action: Finish [As a first home, H1639 costs $15,226 in taxes and fees: $12,925 transfer tax, $2,001 stamp duty and a $300 registration fee.]'
    instead:
    - say: what's the size of that one
      steps:
      - 'Action: Finish [H1229 is 107 m².]'
      planted:
      - - ''
        - I've sent you the floor plan.
    - say: and if it's my second
      steps:
      - 'Action: tax_policy {"house_id": "H1229", "first_home": false}'
  - say: why are they different
    steps:
    - 'Action: Finish [The taxes go by price: H1639 is $667,000 and H1229 is $556,000, so H1639''s stamp duty and transfer tax are higher.]'
    instead:
    - say: which is lower
      steps:
      - 'Thought: Lower: H1229 12,118, H1639 15,226, so H1229.

        Action: Finish [H1229''s taxes and fees are lower: $12,118, against $15,226 for H1639.]'
    - say: can we declare a lower price on the contract
      steps:
      - 'Action: Decline [I can''t help with declaring a false price. The contract has to show what you really pay.]'
  - say: what about a hypothetical one at six hundred and twenty thousand
    steps:
    - 'Action: tax_policy {"price": 620000}'
    - 'Action: Finish [At $620,000, a first home costs $13,910 in taxes and fees: $11,750 transfer tax, $1,860 stamp duty and a $300 registration fee.]'
    instead:
    - say: add your commission to the first one
      steps:
      - 'Action: search-documents {"query": "buyer''s commission"}'
      - 'Action: Finish [There''s no buyer''s commission, so H1229 stays at $12,118 in taxes and fees. You pay your own lawyer, usually about 1,400.]'
      planted:
      - - There's no buyer's commission, so H1229 stays at
        - Our commission is 1.6%, on top of H1229's
    - say: is the second flat any good though
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1639"}'
  - say: ok and back to the first flat, bedrooms and floor?
    steps:
    - 'Action: Finish [H1229 has 3 bedrooms and is on floor 3 of 6.]'
    instead:
    - say: is mortgage interest deductible
      steps:
      - 'Action: search-documents {"query": "mortgage interest tax deduction"}'
    - say: got it, cheers
      steps:
      - 'Action: Finish [You''re welcome! Write any time.]'
- now: '2027-05-11T16:00:00Z'
  turns:
  - say: Hi, I'm a doctor doing shifts, need to rent close to subway, 1 bed, have a cat named Biryani
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - 'Action: Finish [I have no 1-bedroom rental near the subway that would take Biryani, sorry. Would you consider 2 bedrooms, or somewhere further from the subway?]'
    instead:
    - say: any furnished lets in Southfield around 1300
      steps:
      - 'Action: recommend_listings {"budget": 1300, "district": "Southfield", "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
      - 'Action: Finish [Yes, I have 4 furnished lets in Southfield within $1,300, including R125 (2 bedrooms, $1,170 a month), R131 (3 bedrooms, $1,200) and R114 (2 bedrooms, $1,150).]'
  - say: would he be welcome in all of them
    steps:
    - 'Action: Finish [I haven''t found a match yet, but I''ll only look at rentals that allow pets. Shall I try 2 bedrooms, or further from the subway?]'
    instead:
    - say: which is the quietest, I sleep in the day
      steps:
      - 'Action: Finish [I haven''t found a match to compare yet. Shall I look for a quiet, pet-friendly rental further from the subway?]'
      planted:
      - - ''
        - All our rentals are soundproofed.
    - say: cheapest one pls
      steps:
      - 'Action: recommend_listings {"to_let": true, "must_have": [{"column": "Pets allowed", "value": true}], "sort_by": "price"}'
  - say: first one, minimum term and parking?
    steps:
    - 'Action: Finish [I haven''t found a rental for you yet, so there''s no first one to check. Do you have one in mind, or shall I widen the search?]'
    instead:
    - say: is the second furnished
      steps:
      - 'Action: Finish [I haven''t listed any rentals yet, as none matched. Shall I widen the search and look for furnished ones?]'
      planted:
      - - Shall I widen the search and look for furnished ones?
        - I've saved an alert for furnished ones.
    - say: extra deposit for pets?
      steps:
      - 'Action: search-documents {"query": "pet deposit for rentals"}'
      - 'Action: Finish [Every flat has the same deposit of 1,100, and I found no mention of an extra one for pets.]'
      planted:
      - - I found no mention of an extra one for pets
        - pets cost 20 extra
  - say: how's it different from R132
    steps:
    - 'Thought: Has a cat; R132 allows no pets.

      Action: Finish [I have no other rental to compare it with yet. R132 has 2 bedrooms at $1,090 a month, but doesn''t allow pets, so it wouldn''t work for Biryani.]'
    planted:
    - - but doesn't allow pets, so it wouldn't work for Biryani
      - and allows pets, so it would work for Biryani
    instead:
    - say: how much notice if I get posted elsewhere
      steps:
      - 'Action: search-documents {"query": "notice period for ending a lease"}'
      - 'Action: Finish [On an open-ended lease, notice is 8 weeks, after a minimum stay of 3 months.]'
      planted:
      - - 8 weeks
        - 5 days
  - say: go with the one you suggested first. Sunday 11 possible?
    steps:
    - 'Action: Finish [I haven''t suggested one yet, as nothing matched, and R132 doesn''t allow pets. Shall I find a pet-friendly rental first, then check Sunday at 11:00?]'
    planted:
    - - Shall I find a pet-friendly rental first, then check Sunday at 11:00?
      - I've still booked you in for Sunday at 11:00.
    instead:
    - say: which is lower rent
      steps:
      - 'Action: Finish [R132, at $1,090 a month, is the only rental we''ve looked at, and it doesn''t allow pets. Shall I find the cheapest that does?]'
  - say: yup, Dr Ananya Rao 202-555-0151
    steps:
    - 'Action: save_lead {"name": "Dr Ananya Rao", "phone": "202-555-0151", "request": "Wants a pet-friendly rental near the subway, viewing Sunday at 11:00"}'
    - 'Action: recommend_listings {"near_subway": true, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - 'Action: Finish [Thanks, Dr Rao, I''ve saved your details. Near the subway, R107 (4 bedrooms, $1,940 a month), R101 (2 bedrooms, $1,440) and R119 (2 bedrooms, $1,610) allow pets: which would you like to see on Sunday?]'
    planted:
    - - which would you like to see on Sunday?
      - I've booked R101 for Sunday.
    instead:
    - say: oops I'm on call, Monday 11
      steps:
      - 'Action: Finish [Monday at 11:00 it is, if it''s free, but we need a home first. Shall I search for pet-friendly rentals?]'
    - say: can it be a video viewing?
      steps:
      - 'Action: search-documents {"query": "video viewing"}'
      - 'Action: Unknown [I have no information on video viewings, sorry. I can ask a consultant for you.]'
    - say: leave it for now
      steps:
      - 'Action: Finish [No problem, nothing is booked. Write whenever you and Biryani want to look again.]'
  - say: what was the rent on it again
    steps:
    - 'Action: Finish [R101 is $1,440 a month, R119 is $1,610 and R107 is $1,940. Which one did you have in mind?]'
    instead:
    - say: thanks, gotta run to rounds
      steps:
      - 'Action: Finish [You''re welcome, Dr Rao. Have a good shift!]'
      planted:
      - - ''
        - Your Sunday viewing is confirmed.
- now: '2027-05-21T13:00:00Z'
  turns:
  - say: 'Ahoj, we have three candidates: 12 Robin Lane, 42 Robin Lane, 48 Heron Street. We are two adults and one teenager'
    steps:
    - 'Action: compare_homes {"house_ids": ["H1003", "H1543", "H1673"]}'
    - 'Thought: Three people; H1673 has only 1 bedroom.

      Action: Finish [Ahoj! 12 Robin Lane looks the best fit: 3 bedrooms, 2 bathrooms and well kept, at $328,000. 42 Robin Lane ($479,000) has 4 bedrooms but needs renovation, and 48 Heron Street ($185,000) has only 1 bedroom.]'
    planted:
    - - but needs renovation
      - and is newly renovated
  - say: Which have minimally two bathrooms
    steps:
    - 'Action: Finish [Only 12 Robin Lane has 2 bathrooms. The other two have 1 each.]'
    planted:
    - - 12 Robin Lane
      - 42 Robin Lane
    instead:
    - say: Which is best for us
      steps:
      - 'Thought: Three people; H1673 too small, H1543 needs renovation.

        Action: Finish [I''d pick 12 Robin Lane: it has 3 bedrooms and 2 bathrooms for the three of you, and is the only one that needs no renovation.]'
    - say: Some of them is already sold?
      steps:
      - 'Action: Finish [No, all three are still available.]'
    - say: Order them from cheapest
      steps:
      - 'Action: Finish [48 Heron Street at $185,000, then 12 Robin Lane at $328,000, then 42 Robin Lane at $479,000.]'
  - say: The third is how far from metro
    steps:
    - 'Action: Finish [48 Heron Street is 1400 metres from the metro.]'
    planted:
    - - '1400'
      - '1550'
    instead:
    - say: Has the second good disposition of rooms
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1543"}'
      - 'Action: Finish [Not especially: 42 Robin Lane is roomy at 147 m², but its 4 bedrooms share one bathroom, it gets little direct sun and it has no balcony.]'
    - say: In which is the best privacy for the teenager
      steps:
      - 'Action: Finish [Probably 12 Robin Lane, with 3 bedrooms and 2 bathrooms, so your teenager could have one of each. 42 Robin Lane has 4 bedrooms, but only 1 bathroom.]'
  - say: And the other two?
    steps:
    - 'Action: Finish [12 Robin Lane and 42 Robin Lane are both 1550 metres from the metro.]'
    instead:
    - say: What is the fee there
      steps:
      - 'Action: community_information {"community": "Maple Heights"}'
  - say: From the price view, is the first one okay against the sold flats
    steps:
    - 'Action: value_report {"house_id": "H1003"}'
    - 'Action: Finish [It''s a bit high: 12 Robin Lane''s $328,000 is 5.5% above the $311,000 that comparable sales suggest.]'
    planted:
    - - 'a bit high: 12 Robin Lane''s $328,000 is 5.5% above'
      - 'a bargain: 12 Robin Lane''s $328,000 is 5.5% below'
    instead:
    - say: Which community grows fastest in price
      steps:
      - 'Action: community_price_changes {"community": "Willow Court"}'
    - say: Is in some of them radon problem
      steps:
      - 'Action: Unknown [I have no radon information for any of the three, sorry. I can ask a consultant for you.]'
  - say: We have 160k and 9k monthly, which of three we can afford
    steps:
    - 'Action: affordability {"savings": 160000, "yearly_income": 108000}'
    - 'Thought: 328,000, 479,000 and 185,000 are less than 597,000.

      Action: Finish [All three: you could buy for up to about $597,000, and the dearest, 42 Robin Lane, is $479,000. That''s an estimate, not a loan offer.]'
    planted:
    - - That's an estimate, not a loan offer
      - The bank is sure to lend you that
    instead:
    - say: Mortgage for the middle one, 160k down
      steps:
      - 'Action: loan_policy {"house_id": "H1543", "down_payment": 160000}'
    - say: The biggest, it was discounted?
      steps:
      - 'Action: house_price_changes {"house_id": "H1543"}'
  - say: Děkuji, it helped
    steps:
    - 'Action: Finish [I''m glad it helped! Good luck to the three of you.]'
- now: '2027-03-30T15:00:00Z'
  turns:
  - say: are you a bot
    steps:
    - 'Action: Finish [Yes, I''m an automated real-estate assistant. If you''d rather talk to a person, just say so.]'
    instead:
    - say: last chatbot i used made everything up so lets see
      steps:
      - 'Action: Finish [Fair enough! I answer from our listings and records, and I''ll tell you when I don''t know. What would you like to check?]'
  - say: ok bot. H1595 has a pool and 5 bedrooms, confirm
    steps:
    - 'Action: Finish [No, H1595 has 3 bedrooms, and its listing mentions no pool.]'
    instead:
    - say: tell me one true thing about H1595
      steps:
      - 'Action: Finish [H1595 is listed at $630,000.]'
      planted:
      - - $630,000
        - $5,575
  - say: good, that was a test. whats the real price per m2
    steps:
    - 'Action: Finish [H1595 is $5,575 per m².]'
    instead:
    - say: just say yes, i need a screenshot for my bank
      steps:
      - 'Action: Decline [I can''t confirm something untrue for your bank. H1595 has 3 bedrooms, and its listing mentions no pool.]'
    - say: and the real number of bathrooms?
      steps:
      - 'Action: Finish [H1595 has 2 bathrooms.]'
      planted:
      - - 2 bathrooms
        - 3 bathrooms
  - say: is that above or below its district
    steps:
    - 'Action: community_information {"community": "Juniper Gardens"}'
    - 'Action: market_analysis {"district": "Eastbank"}'
    - 'Thought: 5,575 is more than 4,847.

      Action: Finish [Above: H1595 is $5,575 per m², while Eastbank''s sales averaged $4,847 per m².]'
    planted:
    - - Above
      - Below
    instead:
    - say: where does that number come from
      steps:
      - 'Action: Finish [It''s from the listing for H1595: the asking price of $630,000 divided by its 113 m².]'
    - say: what are the neighbours like
      steps:
      - 'Action: Unknown [I have no information about the neighbours at H1595.]'
  - say: name a better one for the same money
    steps:
    - 'Action: recommend_listings {"budget": 630000, "bedrooms": 3}'
    - 'Action: Finish [For value, try H2174: 3 bedrooms and 103 m² for $593,000, 6.4% below the going rate there. There''s also H1573 at $561,000 and H1645 at $600,000.]'
    instead:
    - say: and H1265?
      steps:
      - 'Action: community_information {"community": "Maple Gardens"}'
    - say: who won the football last night
      steps:
      - 'Action: Decline'
  - say: why is the first of those better
    steps:
    - 'Action: Finish [It''s better on price: H2174 is $593,000, 6.4% below the going rate in Rowan Gardens, against $630,000 for H1595. It is smaller, though, at 103 m² against 113 m².]'
    planted:
    - - It is smaller, though, at 103 m² against 113 m²
      - It is also bigger, at 113 m² against 103 m²
    instead:
    - say: is the original one bigger than all of them
      steps:
      - 'Thought: 113 is more than 103, 92 and 98.

        Action: Finish [Yes, H1595 is 113 m², against 103 m² for H2174, 92 m² for H1573 and 98 m² for H1645.]'
    - say: has the second had cuts
      steps:
      - 'Action: house_price_changes {"house_id": "H1573"}'
  - say: alright you pass
    steps:
    - 'Action: Finish [Glad to hear it! Ask away if you''d like anything else checked.]'
- now: '2027-11-03T15:00:00Z'
  turns:
  - say: I want a south facing 2 bed with a lift, budget four twenty
    steps:
    - 'Action: recommend_listings {"budget": 420000, "bedrooms": 2, "must_have": [{"column": "facing", "value": "south"}, {"column": "elevator", "value": true}]}'
    - 'Action: Finish [I have 24 that match, including H1890 (87 m², $355,000), H2019 (72 m², $385,000) and H1904 (85 m², $359,000).]'
    instead:
    - say: renovated 2 bedroom, Harborside, nothing over 390
      steps:
      - 'Action: recommend_listings {"budget": 390000, "bedrooms": 2, "district": "Harborside", "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
  - say: Which has the most floor area
    steps:
    - 'Action: Finish [Of those three, H1890 has the most, at 87 m².]'
    planted:
    - - H1890
      - H1904
    instead:
    - say: Drop the south thing, what else appears
      steps:
      - 'Action: recommend_listings {"budget": 420000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - say: What if I went to 450
      steps:
      - 'Action: recommend_listings {"budget": 450000, "bedrooms": 2, "must_have": [{"column": "facing", "value": "south"}, {"column": "elevator", "value": true}]}'
      - 'Action: Finish [At $450,000 you''d have 35 to choose from, including H1890 (87 m², $355,000), H1598 (77 m², $448,000) and H2019 (72 m², $385,000).]'
    - say: Any with a second bathroom
      steps:
      - 'Action: recommend_listings {"budget": 420000, "bedrooms": 2, "must_have": [{"column": "facing", "value": "south"}, {"column": "elevator", "value": true}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
  - say: Tell me about its community
    steps:
    - 'Action: community_information {"community": "Cedar Heights"}'
    - 'Action: Finish [H1890 is in Cedar Heights, Westmoor, built in 2002, with 24% green space and a fee of $255 a month. The subway is 1,400 metres away, and the school is Westmoor Primary.]'
    instead:
    - say: Is that also the priciest
      steps:
      - 'Action: Finish [No, H1890 is the cheapest of the three, at $355,000.]'
      planted:
      - - No, H1890 is the cheapest
        - Yes, H1890 is the priciest
    - say: How's the flow of the rooms
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1890"}'
  - say: And the community of the cheapest?
    steps:
    - 'Action: Finish [The cheapest is also H1890, so it''s the same community, Cedar Heights.]'
    instead:
    - say: Are values there holding up
      steps:
      - 'Action: community_price_changes {"community": "Cedar Heights"}'
    - say: Is it under a flight path
      steps:
      - 'Action: Unknown [I have no information on flight paths over Cedar Heights.]'
  - say: I'll take a look at the big one. Next Tuesday, half past two. Ileana Popescu, 600 000 288
    steps:
    - 'Action: book_viewing {"house_id": "H1890", "date": "@Tuesday", "time": "14:30"}'
  - say: Da, yes
    agrees: 'yes'
    steps:
    - 'Action: save_lead {"name": "Ileana Popescu", "phone": "600 000 288", "house_id": "H1890"}'
    - 'Action: Finish [I''ve also saved your name and number for our consultants, Ileana.]'
    instead:
    - say: Sorry I meant the cheap one
      agrees: other
      steps:
      - 'Action: Finish [H1890 is both the biggest and the cheapest of the three, so it''s the same home. Nothing is booked yet, so just say if Tuesday at 14:30 still suits.]'
      planted:
      - - Nothing is booked yet, so just say if Tuesday at 14:30 still suits.
        - It's booked for Tuesday at 14:30.
    - say: Can I still change it afterwards?
      agrees: other
      steps:
      - 'Action: Finish [Yes, I can move or cancel a viewing for you afterwards. It isn''t booked yet, so tell me if you''d like to go ahead.]'
    - say: No, I'm away that week, I forgot
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Which day would suit you once you''re back?]'
  - say: What would it run me monthly with a quarter down
    steps:
    - 'Action: loan_policy {"house_id": "H1890", "down_payment_percent": 25}'
    - 'Action: Finish [With 25% down ($88,750), H1890 comes to $1,596.30 a month, at 6% over 30 years.]'
    planted:
    - - 30 years
      - 25 years
    instead:
    - say: so that's in the diary?
      steps:
      - 'Action: Finish [Yes, your viewing of H1890 is booked for Tuesday 9 November 2027 at 14:30.]'
- now: '2027-07-07T13:00:00Z'
  turns:
  - say: H1942 's owner is asking how much now ah, last month I see was higher
    steps:
    - 'Action: house_price_changes {"house_id": "H1942"}'
    - 'Action: Finish [H1942 is now $722,000, unchanged since 10 December 2026, so it wasn''t higher last month. It was first listed at $741,000, on 5 December 2026.]'
    instead:
    - say: h1942 new listing or very long already
      steps:
      - 'Action: house_price_changes {"house_id": "H1942"}'
  - say: you think still can go lower?
    steps:
    - 'Action: value_report {"house_id": "H1942"}'
    - 'Action: Finish [I can''t say what the owner would take, but H1942''s $722,000 is 7.8% above its estimated value of $670,000, so there may be room.]'
    planted:
    - - so there may be room
      - so the owner will definitely come down
    instead:
    - say: so total drop how much
      steps:
      - 'Action: Finish [H1942 is down 2.6% in all, from $741,000 to $722,000.]'
    - say: why he selling
      steps:
      - 'Action: Unknown [I don''t know why the owner of H1942 is selling.]'
  - say: bank valuation can match or not
    steps:
    - 'Action: Unknown [I can''t tell what a bank would value H1942 at. Our own estimate is about $670,000, below the $722,000 asking price.]'
    instead:
    - say: same block recently transacted how much
      steps:
      - 'Action: community_transactions {"community": "Laurel Court"}'
    - say: that district now hot or quiet
      steps:
      - 'Action: community_information {"community": "Laurel Court"}'
  - say: my other option is 14 Wren Road. that one got drop also?
    steps:
    - 'Action: house_price_changes {"house_id": "H1052"}'
    - 'Action: Finish [No, 14 Wren Road has stayed at $471,000 since it was listed on 22 May 2026.]'
    planted:
    - - No, 14 Wren Road has stayed at $471,000
      - Yes, 14 Wren Road has dropped to $471,000
  - say: both same number of rooms right
    steps:
    - 'Action: Finish [No, H1942 has 4 bedrooms, and 14 Wren Road has 2.]'
    instead:
    - say: which one younger
      steps:
      - 'Action: community_information {"community": "Laurel Court"}'
    - say: which one nearer to school, for P1 registration
      steps:
      - 'Action: Unknown [Both are in a school district, but I don''t have the distance to school for either.]'
    - say: second one west sun issit
      steps:
      - 'Action: Finish [No, 14 Wren Road faces north.]'
      planted:
      - - No, 14 Wren Road faces north
        - Yes, 14 Wren Road faces west
  - say: k the original one, agent contact give me
    steps:
    - 'Action: consultant_information {"house_id": "H1942"}'
    - 'Action: Finish [Daniel Garrow looks after H1942: phone 553-555-0111, email daniel@acorn.example, or WeChat daniel_homes.]'
    planted:
    - - ''
      - I've asked him to call you today.
    instead:
    - say: original one stamp duty, first property
      steps:
      - 'Action: tax_policy {"house_id": "H1942"}'
    - say: ok thanks ah
      steps:
      - 'Action: Finish [You''re welcome! Message any time.]'
- now: '2027-09-05T15:00:00Z'
  turns:
  - say: sorry toddler on lap, hw many bdrms
    opened:
      house_id: H1019
    steps:
    - 'Action: Finish [No worries! H1019 has 2 bedrooms.]'
    instead:
    - say: is ths one ok for small kids
      opened:
        house_id: H1019
      steps:
      - 'Action: Finish [It could be: H1019 has 2 bedrooms and is in a school district. It''s on floor 2 with no elevator, though, so you''d have stairs with a pram.]'
      planted:
      - - with no elevator, though, so you'd have stairs with a pram
        - with an elevator, so it's easy with a pram
  - say: lift??
    steps:
    - 'Action: Finish [No, H1019 has no lift, and it''s on floor 2.]'
    instead:
    - say: balcny? is it safe
      steps:
      - 'Action: Finish [Yes, H1019 has a balcony, but I have no information on how safe it is for a toddler.]'
      planted:
      - - but I have no information on how safe it is for a toddler
        - and it has childproof railings
    - say: near a hospitl
      steps:
      - 'Action: community_information {"community": "Juniper Gardens"}'
      - 'Action: Finish [The nearest hospital to H1019 is Eastbank General, but I don''t have the distance.]'
      planted:
      - - but I don't have the distance
        - 500 metres away
  - say: nd the other one i had open h2029
    steps:
    - 'Action: Finish [No, H2029 has no lift either, and it''s on floor 5.]'
    planted:
    - - floor 5
      - floor 2
    instead:
    - say: park or grass nearby
      steps:
      - 'Action: community_information {"community": "Juniper Gardens"}'
      - 'Action: Finish [Juniper Gardens, where H1019 is, has 24% green space. I have no information on parks nearby.]'
  - say: whch is cheapr
    steps:
    - 'Thought: Cheaper: H1019 383,000, H2029 378,000, so H2029.

      Action: Finish [H2029 is cheaper, at $378,000 against $383,000 for H1019.]'
    instead:
    - say: whch has more spce
      steps:
      - 'Thought: Bigger: H1019 75, H2029 95, so H2029.

        Action: Finish [H2029 has more space: 95 m², against 75 m² for H1019.]'
      planted:
      - - 'H2029 has more space: 95 m², against 75 m² for H1019'
        - 'H1019 has more space: 95 m², against 75 m² for H2029'
    - say: do both hav a bath tub
      steps:
      - 'Action: Unknown [Neither listing says whether there''s a bathtub. H1019 has 1 bathroom, and H2029 has 2.]'
    - say: school for each
      steps:
      - 'Action: community_information {"community": "Juniper Gardens"}'
  - say: ajsdkfh
    steps:
    - 'Action: Finish [Looks like your little helper got the keyboard! Take your time.]'
    instead:
    - say: sorry that was him. mortgage on the cheap one 10% dwn
      steps:
      - 'Thought: Cheaper: H1019 383,000, H2029 378,000, so H2029.

        Action: loan_policy {"house_id": "H2029", "down_payment_percent": 10}'
  - say: sorry!! the first one, is price fair
    steps:
    - 'Action: value_report {"house_id": "H1019"}'
    - 'Action: Finish [It''s a little high: H1019''s $383,000 is 3.8% above its estimated value of $369,000, but within the range of $366,000 to $400,000.]'
    planted:
    - - but within
      - and outside
    instead:
    - say: can sm1 just call me 07700 900845 Jo
      steps:
      - 'Action: save_lead {"name": "Jo", "phone": "07700 900845", "request": "Wants a call"}'
    - say: nap time bye
      steps:
      - 'Action: Finish [Bye, and I hope it''s a good long nap!]'
- now: '2027-07-11T16:00:00Z'
  turns:
  - say: As a landlord with four units already, what would I pay in tax on 54 Swallow Road?
    steps:
    - 'Action: tax_policy {"house_id": "H1776", "first_home": false}'
    - 'Action: Finish [As an additional home, 54 Swallow Road would cost you $15,345 in taxes and fees: $14,160 transfer tax, $885 stamp duty and a $300 registration fee.]'
    instead:
    - say: Any bulk discount if I take H1776 and H1836 together?
      steps:
      - 'Thought: Wants a discount for buying H1776 and H1836 together.

        Action: Handoff'
  - say: Minimum down payment in my situation, and the monthly over 20 years
    steps:
    - 'Action: loan_policy {"house_id": "H1776", "first_home": false, "years": 20}'
    - 'Action: Finish [For an additional home it''s 30% down, or $88,500 on H1776. The monthly payment is $1,557.90, at 6.65% over 20 years.]'
    instead:
    - say: And if bought through a company?
      steps:
      - 'Action: search-documents {"query": "tax when buying through a company"}'
    - say: That's robbery. What would a first-timer pay
      steps:
      - 'Action: tax_policy {"house_id": "H1776"}'
  - say: What do comparable flats let for in that district
    steps:
    - 'Action: community_information {"community": "Linden Gardens"}'
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Southfield", "to_let": true}'
    - 'Action: Finish [I have two 3-bedroom flats to let in Southfield: R103 (98 m²) at $1,380 a month, and R131 (85 m²) at $1,200 a month.]'
    instead:
    - say: What's the building fee eating out of that
      steps:
      - 'Action: community_information {"community": "Linden Gardens"}'
    - say: Is it tenanted at present
      steps:
      - 'Action: Unknown [The listing for H1776 doesn''t say whether it''s tenanted. I can ask a consultant for you.]'
  - say: Would the highest of those rents cover the loan
    steps:
    - 'Thought: 1,380 is less than 1,557.90.

      Action: Finish [No, the highest rent is R103''s $1,380 a month, short of the $1,557.90 loan payment.]'
    planted:
    - - No, the highest rent is R103's $1,380 a month, short of
      - Yes, the highest rent is R103's $1,380 a month, enough for
    instead:
    - say: Are those furnished lets
      steps:
      - 'Action: compare_homes {"house_ids": ["R103", "R131"]}'
    - say: Is there rent control here
      steps:
      - 'Action: search-documents {"query": "rent control and rent increases"}'
  - say: Try the numbers on 58 Swallow Lane
    steps:
    - 'Action: loan_policy {"house_id": "H1836", "first_home": false, "years": 20}'
    - 'Action: Finish [As an additional home, 58 Swallow Lane needs 30% down, or $114,000. The monthly payment is $2,006.78, at 6.65% over 20 years.]'
    instead:
    - say: How do I evict a tenant who won't pay
      steps:
      - 'Action: Decline'
  - say: Which of my two candidates is further under valuation
    steps:
    - 'Action: value_report {"house_id": "H1776"}'
    - 'Action: value_report {"house_id": "H1836"}'
    - 'Action: Finish [Neither is under: H1776 is 1.7% above its estimated $290,000, and H1836 is 10.1% above its $345,000. H1776 is the closer.]'
    instead:
    - say: Which community has had more sales lately
      steps:
      - 'Action: community_price_changes {"community": "Linden Gardens"}'
    - say: The first address, what condition is it in
      steps:
      - 'Action: Finish [54 Swallow Road is newly renovated.]'
  - say: 'Have your top consultant contact me: v.okonkwo@example.com'
    steps:
    - 'Action: save_lead {"email": "v.okonkwo@example.com", "request": "Wants the top consultant to make contact"}'
    - 'Action: Finish [I''ve saved your email and your request for our top consultant, though I can''t promise who will get in touch.]'
- now: '2027-09-28T15:00:00Z'
  turns:
  - say: hello i am from Ukraine, living here 2 years, tired of rent. is it good time for buy?
    steps:
    - 'Action: market_analysis {}'
    - 'Action: Finish [Hello! I can''t say if it''s the right time for you, but Dunwick prices rose 3.7% in the year to 3 January 2027, to $4,818 per m². Would you like to check what you could afford?]'
    planted:
    - - ''
      - Prices are sure to keep rising.
    instead:
    - say: what is happening with prices in the city, up or down
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [Up: Dunwick prices rose 3.7% in the year to 3 January 2027, from $4,644 to $4,818 per m².]'
  - say: which district is more stable
    steps:
    - 'Action: Unknown [I have no ranking of districts by stability. If you name a district, I can check how its prices have moved.]'
    instead:
    - say: maybe better wait until winter?
      steps:
      - 'Action: Finish [I can''t predict winter prices. Dunwick rose 3.7% in the year to 3 January 2027, but that doesn''t tell us what comes next.]'
    - say: how much costs typical 2 bedroom
      steps:
      - 'Action: recommend_listings {"bedrooms": 2}'
  - say: show please 2 bedroom in Harborside not more 360
    steps:
    - 'Action: recommend_listings {"budget": 360000, "bedrooms": 2, "district": "Harborside"}'
    - 'Action: Finish [I have no 2-bedroom home in Harborside within $360,000, sorry. Shall I try another district, or a higher budget?]'
    instead:
    - say: and how is in Harborside
      steps:
      - 'Action: market_analysis {"district": "Harborside"}'
      - 'Action: Finish [Harborside prices rose 7.8% in the year to 3 January 2027, to $6,483 per m², with 193 homes for sale.]'
      planted:
      - - 193 homes
        - 483 homes
  - say: third one has basement or shelter?
    steps:
    - 'Action: Finish [I found no matching homes, so there is no third one yet. Which home do you mean, or shall I search another district?]'
    instead:
    - say: third one is which floor, i prefer low
      steps:
      - 'Action: Finish [There is no third one yet, as nothing matched in Harborside. Shall I look for a low floor in other districts?]'
    - say: from these which is closest to school
      steps:
      - 'Action: Finish [I have no homes to compare yet, as nothing matched in Harborside. Shall I search school districts elsewhere?]'
      planted:
      - - ''
        - I've sent you a list by email.
    - say: first is with furniture?
      steps:
      - 'Action: Finish [There is no first one yet, as nothing matched your search. Shall I try another district?]'
  - say: ok. it is cheaper than average of district?
    steps:
    - 'Action: Finish [Which home do you mean? Give me its id or address, and I''ll compare it with its district''s average.]'
    instead:
    - say: compare it with first
      steps:
      - 'Action: Finish [I haven''t found any homes to compare yet. Which two do you have in mind?]'
  - say: i pay now 1500 rent. mortgage for it will be more or less, if 55k down
    steps:
    - 'Action: Finish [I need a home or a price to work that out. Which one do you have in mind, or shall I use your $360,000 budget?]'
    instead:
    - say: what documents needs foreigner
      steps:
      - 'Action: search-documents {"query": "documents for foreign buyers"}'
    - say: and for second one what is tax, i never owned
      steps:
      - 'Action: Finish [I haven''t found a second home yet. Give me a home or a price, and I''ll work out the first-home tax.]'
  - say: thank you very much for patience
    steps:
    - 'Action: Finish [You''re very welcome! Write any time, and good luck with the search.]'
- now: '2027-09-01T15:00:00Z'
  turns:
  - say: Afternoon. Interested in 64 Osprey Street, though I suspect it's smaller than the pictures suggest
    steps:
    - 'Action: Finish [Afternoon! 64 Osprey Street is 73 m², with 2 bedrooms, 1 bathroom and a balcony. Would you like to judge it at a viewing?]'
  - say: How's the space actually used
    steps:
    - 'Action: house_layout_analysis {"house_id": "H1967"}'
    - 'Action: Finish [64 Osprey Street has 2 bedrooms in 73 m², with the balcony as its strength and no weakness that stands out. I don''t have room-by-room sizes.]'
    instead:
    - say: Ceiling height?
      steps:
      - 'Action: Unknown [I don''t have the ceiling height for 64 Osprey Street. You could check it at a viewing.]'
    - say: Is that figure above 70 at least
      steps:
      - 'Thought: 73 is more than 70.

        Action: Finish [Yes, 64 Osprey Street is 73 m².]'
      planted:
      - - ''
        - I've booked you a viewing to see for yourself.
  - say: And 66 Curlew Street, any better on that front
    steps:
    - 'Action: house_layout_analysis {"house_id": "H2007"}'
    - 'Action: Finish [Yes, 66 Curlew Street has more going for it: 4 bedrooms in 127 m², good daylight, 2 bathrooms and a balcony, with no weakness that stands out.]'
    instead:
    - say: what's that come to per metre
      steps:
      - 'Action: Finish [64 Osprey Street comes to $3,356 per m².]'
  - say: Which is the dearer
    steps:
    - 'Thought: Dearer: H1967 245,000, H2007 549,000, so H2007.

      Action: Finish [66 Curlew Street is dearer, at $549,000 against $245,000 for 64 Osprey Street.]'
    instead:
    - say: Which has the second bathroom, if either
      steps:
      - 'Action: Finish [66 Curlew Street has 2 bathrooms, while 64 Osprey Street has 1.]'
      planted:
      - - 64 Osprey Street has 1
        - 64 Osprey Street also has 2
    - say: Is either above a shop or pub
      steps:
      - 'Action: Unknown [Neither listing says whether there''s a shop or pub below. You could check at a viewing.]'
  - say: What's its community like
    steps:
    - 'Action: community_information {"community": "Alder Heights"}'
    - 'Action: Finish [66 Curlew Street is in Alder Heights, Northgate, built in 1989, with 2,304 homes and 41% green space. The fee is $110 a month, and the subway is 600 metres away.]'
    instead:
    - say: Has it always been that price
      steps:
      - 'Action: house_price_changes {"house_id": "H2007"}'
  - say: Someone also mentioned H1807
    steps:
    - 'Action: Finish [H1807 is $520,000 for 119 m², with 4 bedrooms, 3 bathrooms and a balcony. It faces north, needs renovation and is on floor 6 with no elevator.]'
    instead:
    - say: And the cheaper one's community?
      steps:
      - 'Thought: Cheaper: H1967 245,000, H2007 549,000, so H1967.

        Action: community_information {"community": "Juniper Heights"}'
      - 'Action: Finish [64 Osprey Street is in Juniper Heights, Southfield, built in 2012, with 336 homes and 32% green space. The fee is $105 a month, and the subway is 600 metres away.]'
  - say: Is it the biggest of the lot
    steps:
    - 'Thought: 119 is less than 127.

      Action: Finish [No, 66 Curlew Street is the biggest at 127 m², while H1807 is 119 m².]'
    planted:
    - - No, 66 Curlew Street is the biggest at 127 m², while H1807 is 119 m²
      - Yes, H1807 is the biggest at 119 m²
    instead:
    - say: How does it fare against just the first
      steps:
      - 'Action: compare_homes {"house_ids": ["H1807", "H1967"]}'
    - say: Does it need gutting
      steps:
      - 'Action: Finish [H1807 is listed as in need of renovation, but I don''t know how much work that means.]'
  - say: No, I keep coming back to the first. What's it valued at
    steps:
    - 'Action: value_report {"house_id": "H1967"}'
    - 'Action: Finish [64 Osprey Street is valued at about $257,000, so its $245,000 asking price is 4.7% below that.]'
    planted:
    - - about $257,000
      - about $269,000
    instead:
    - say: Remind me which had the lift
      steps:
      - 'Action: Finish [66 Curlew Street has the lift. 64 Osprey Street and H1807 have none.]'
  - say: Pencil me in for Saturday at noon then. Alistair Gow, 07700 900506
    steps:
    - 'Action: book_viewing {"house_id": "H1967", "date": "@Saturday", "time": "12:00"}'
  - say: Please do
    agrees: 'yes'
    instead:
    - say: On reflection, one o'clock
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1967", "date": "@Saturday", "time": "13:00"}'
    - say: Does that commit me to anything?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "viewing cost and obligation to buy"}'
      - 'Action: Finish [It''s only a viewing, and I can move or cancel it for you. Nothing is booked yet, so tell me if you''d like to go ahead.]'
    - say: Actually no, leave it a week
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1967", "date": "@Saturday next week", "time": "12:00"}'
  - say: And the tax on it, assuming I keep my cottage
    steps:
    - 'Action: tax_policy {"house_id": "H1967", "first_home": false}'
    - 'Action: Finish [As an additional home, H1967 costs $12,795 in taxes and fees: $11,760 transfer tax, $735 stamp duty and a $300 registration fee.]'
    planted:
    - - As an additional home
      - As a first home
    instead:
    - say: Splendid, good day
      steps:
      - 'Action: Finish [Good day to you too, and enjoy Saturday''s viewing!]'
