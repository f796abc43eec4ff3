pack: real_estate
world: 863393
conversations:
- now: '2027-06-08T13:00:00Z'
  turns:
  - say: Looking for a 2 bed in Brookvale, up to 350k
    steps:
    - 'Thought: 350k is 350,000.

      Action: recommend_listings {"budget": 350000, "bedrooms": 2, "district": "Brookvale"}'
    - 'Action: Finish [In Brookvale I have MLS5739 (72 m²) at €332,000, MLS5661 (67 m²) at €346,000 and MLS5265 (64 m²) at €335,000, all with 2 bedrooms.]'
    planted:
    - - MLS5739 (72 m²) at €332,000
      - MLS5739 (72 m²) at €346,000
    instead:
    - say: any three bedroom flats below half a mil
      steps:
      - 'Thought: Half a mil is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 3}'
    - say: whats for sale in quarry gardens
      steps:
      - 'Action: recommend_listings {"community": "Quarry Gardens"}'
      - 'Action: Finish [In Quarry Gardens I have MLS5743 (2 bedrooms) at €444,000, MLS5635 (3 bedrooms) at €587,000 and MLS5455 (1 bedroom) at €252,000.]'
    - say: one bed, near the subway, 240,000 tops
      steps:
      - 'Action: recommend_listings {"budget": 240000, "bedrooms": 1, "near_subway": true}'
    - say: I'd like something over 100 square metres with a balcony
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "area", "op": ">=", "value": 100}, {"column": "balcony", "value": true}]}'
    - say: cheapest place u have with a lift pls
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "elevator", "value": true}], "sort_by": "price"}'
  - say: we could stretch to 400
    steps:
    - 'Thought: 400 is 400,000.

      Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Brookvale"}'
    - 'Action: Finish [Within €400,000 in Brookvale, I have MLS5487 (77 m²) at €355,000, MLS5739 (72 m²) at €332,000 and MLS5199 (78 m²) at €365,000.]'
    instead:
    - say: make it 380k and it has to have a lift
      steps:
      - 'Thought: 380k is 380,000.

        Action: recommend_listings {"budget": 380000, "bedrooms": 2, "district": "Brookvale", "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [With a lift in Brookvale, I have MLS5661 (67 m²) at €346,000, MLS5265 (64 m²) at €335,000 and MLS6052 (65 m²) at €285,000.]'
      planted:
      - - With a lift
        - With a lift and a garage
    - say: any district is fine actually
      steps:
      - 'Action: recommend_listings {"budget": 350000, "bedrooms": 2}'
    - say: forget the budget, just show me what's there
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Brookvale"}'
    - say: same money but Ashford, and with a balcony
      steps:
      - 'Action: recommend_listings {"budget": 350000, "bedrooms": 2, "district": "Ashford", "must_have": [{"column": "balcony", "value": true}]}'
    - say: hmm thats a bit rich for us, 310 max
      steps:
      - 'Thought: 310 is 310,000.

        Action: recommend_listings {"budget": 310000, "bedrooms": 2, "district": "Brookvale"}'
  - say: ok and not on the ground floor, and try Ashford instead
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Ashford", "must_have": [{"column": "ground_floor", "value": false}]}'
    - 'Action: Finish [In Ashford and not on the ground floor, I have MLS5175 (85 m²) at €308,000, MLS5452 (83 m²) at €302,000 and MLS5488 (82 m²) at €308,000.]'
    planted:
    - - In Ashford
      - In Brookvale
    instead:
    - say: scrap the area, keep the rest
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2}'
      - 'Action: Finish [Across all districts, I have MLS5530 (85 m²) at €307,000, MLS5597 (85 m²) at €345,000 and MLS5525 (83 m²) at €337,000.]'
    - say: near a station too please, and go to four twenty
      steps:
      - 'Thought: Four twenty is 420,000.

        Action: recommend_listings {"budget": 420000, "bedrooms": 2, "district": "Brookvale", "near_subway": true}'
    - say: price doesnt matter anymore, dad's chipping in
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Brookvale"}'
    - say: would 3 beds be possible for that, with an elevator
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 3, "district": "Brookvale", "must_have": [{"column": "elevator", "value": true}]}'
    - say: back to my original budget but anywhere in town
      steps:
      - 'Action: recommend_listings {"budget": 350000, "bedrooms": 2}'
- now: '2027-01-07T16:00:00Z'
  turns:
  - say: 4 beds under 200k please
    steps:
    - 'Thought: 200k is 200,000.

      Action: recommend_listings {"budget": 200000, "bedrooms": 4}'
    - 'Action: Finish [Sorry, I have no 4-bedroom home within €200,000. Could you raise the budget or take fewer bedrooms?]'
    planted:
    - - Sorry, I have no 4-bedroom home
      - Yes, I have a 4-bedroom home
    instead:
    - say: got a three bedroom for 120 grand?
      steps:
      - 'Thought: 120 grand is 120,000.

        Action: recommend_listings {"budget": 120000, "bedrooms": 3}'
    - say: need 140 sqm, can pay 180,000
      steps:
      - 'Action: recommend_listings {"budget": 180000, "must_have": [{"column": "area", "op": ">=", "value": 140}]}'
    - say: is there anything at all below 90k
      steps:
      - 'Thought: 90k is 90,000.

        Action: recommend_listings {"budget": 90000}'
    - say: two bed to rent for 400 a month
      steps:
      - 'Action: recommend_listings {"budget": 400, "bedrooms": 2, "to_let": true}'
    - say: A four-bedroom with two bathrooms in Bayside, no more than €210,000.
      steps:
      - 'Action: recommend_listings {"budget": 210000, "bedrooms": 4, "district": "Bayside", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
  - say: fair enough. what are your opening hours?
    steps:
    - 'Action: search-documents {"query": "opening hours"}'
    - 'Action: Finish [Our stores are open from 09:00 to 21:00, seven days a week.]'
    planted:
    - - seven days a week
      - on weekdays only
    instead:
    - say: ok what if i go to 650
      steps:
      - 'Thought: 650 is 650,000.

        Action: recommend_listings {"budget": 650000, "bedrooms": 4}'
      - 'Action: Finish [Within €650,000 I have MLS5010 (144 m²) at €488,000, MLS5971 (143 m²) at €602,000 and MLS5827 (121 m²) at €510,000, all with 4 bedrooms.]'
    - say: alright forget the price limit
      steps:
      - 'Action: recommend_listings {"bedrooms": 4}'
    - say: how many bedrooms CAN i get for 200k, any number will do
      steps:
      - 'Thought: 200k is 200,000.

        Action: recommend_listings {"budget": 200000, "sort_by": "bedrooms", "descending": true}'
    - say: never mind. how much do you charge to sell a flat
      steps:
      - 'Action: search-documents {"query": "commission for selling a home"}'
      - 'Action: Unknown [I don''t have our fee for selling a flat. I can ask a consultant to call you about it, if you like.]'
    - say: maybe we should rent then, 3 beds up to 2500 a month
      steps:
      - 'Action: recommend_listings {"budget": 2500, "bedrooms": 3, "to_let": true}'
  - say: and what papers does a buyer need
    steps:
    - 'Action: search-documents {"query": "documents a buyer needs"}'
    - 'Action: Finish [Bring your identity card, proof of marital status, an income certificate and 6 months of bank records.]'
    planted:
    - - 6 months
      - 3 months
    instead:
    - say: lets try again, 1 bed with a lift under 260k
      steps:
      - 'Thought: 260k is 260,000.

        Action: recommend_listings {"budget": 260000, "bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
    - say: how's the market in Kingsway lately
      steps:
      - 'Action: market_analysis {"district": "Kingsway"}'
    - say: I earn 4,500 a month and have 50k saved, what can I afford
      steps:
      - 'Thought: 50k is 50,000.

        Action: affordability {"savings": 50000, "monthly_income": 4500}'
    - say: show me the 4 beds whatever they cost
      steps:
      - 'Action: recommend_listings {"bedrooms": 4}'
    - say: whats the tax on a 300k first home
      steps:
      - 'Thought: 300k is 300,000.

        Action: tax_policy {"price": 300000}'
- now: '2027-05-20T16:00:00Z'
  turns:
  - say: hiya, family of five here, we need 4 bedrooms in Kingsway with a lift, about 700k max
    steps:
    - 'Thought: 700k is 700,000.

      Action: recommend_listings {"budget": 700000, "bedrooms": 4, "district": "Kingsway", "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [In Kingsway with 4 bedrooms and a lift, I have MLS5971 (143 m²) at €602,000, MLS6134 (146 m²) at €541,000 and MLS5863 (137 m²) at €583,000.]'
    planted:
    - - ''
      - I've booked you a viewing of MLS6134.
    instead:
    - say: big flat wanted, 120m2 or more, budget 0.8m
      steps:
      - 'Thought: 0.8m is 800,000.

        Action: recommend_listings {"budget": 800000, "must_have": [{"column": "area", "op": ">=", "value": 120}]}'
    - say: Do you list anything south facing with three bedrooms?
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "facing", "value": "south"}]}'
    - say: 3br 2ba under 560
      steps:
      - 'Thought: 560 is 560,000.

        Action: recommend_listings {"budget": 560000, "bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: my sister lives in Ivy Heights, anything there with 2 beds
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Ivy Heights"}'
    - say: largest home you've got in brookvale
      steps:
      - 'Action: recommend_listings {"district": "Brookvale", "sort_by": "area", "descending": true}'
      - 'Action: Finish [The largest in Brookvale are MLS5074 at €728,000 and MLS5877 at €820,000, both 146 m² with 4 bedrooms.]'
      planted:
      - - The largest
        - The smallest
  - say: turns out the bank will go to 1.2m
    steps:
    - 'Thought: 1.2m is 1,200,000.

      Action: recommend_listings {"budget": 1200000, "bedrooms": 4, "district": "Kingsway", "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [Within €1,200,000, the best-value 4-bedroom homes with a lift in Kingsway are MLS5971 at €602,000, MLS5827 at €510,000 and MLS6134 at €541,000.]'
    planted:
    - - ''
      - Your loan is guaranteed to be approved.
    instead:
    - say: lift isn't essential, we're all fit
      steps:
      - 'Action: recommend_listings {"budget": 700000, "bedrooms": 4, "district": "Kingsway"}'
    - say: bring it down to six fifty and add a balcony
      steps:
      - 'Thought: Six fifty is 650,000.

        Action: recommend_listings {"budget": 650000, "bedrooms": 4, "district": "Kingsway", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: doesn't have to be Kingsway
      steps:
      - 'Action: recommend_listings {"budget": 700000, "bedrooms": 4, "must_have": [{"column": "elevator", "value": true}]}'
    - say: three bedrooms would do if its by the subway
      steps:
      - 'Action: recommend_listings {"budget": 700000, "bedrooms": 3, "district": "Kingsway", "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: take the price cap off
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "district": "Kingsway", "must_have": [{"column": "elevator", "value": true}]}'
  - say: now only ones with a balcony, and the district can be whatever
    steps:
    - 'Action: recommend_listings {"budget": 1200000, "bedrooms": 4, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [Across all districts with a lift and a balcony, I have MLS5845 (140 m²) at €939,000, MLS5531 (142 m²) at €953,000 and MLS6180 (138 m²) at €926,000.]'
    planted:
    - - ''
      - I've put all three on hold for you.
    instead:
    - say: 1.2 was silly, say 850k, and near the metro
      steps:
      - 'Thought: 850k is 850,000.

        Action: recommend_listings {"budget": 850000, "bedrooms": 4, "district": "Kingsway", "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: drop the lift and the area, biggest first
      steps:
      - 'Action: recommend_listings {"budget": 1200000, "bedrooms": 4, "sort_by": "area", "descending": true}'
    - say: we'd want two bathrooms, and cap it at three quarters of a million
      steps:
      - 'Thought: Three quarters of a million is 750,000.

        Action: recommend_listings {"budget": 750000, "bedrooms": 4, "district": "Kingsway", "must_have": [{"column": "elevator", "value": true}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: no ground floor, and 3 beds rather than 4
      steps:
      - 'Action: recommend_listings {"budget": 1200000, "bedrooms": 3, "district": "Kingsway", "must_have": [{"column": "elevator", "value": true}, {"column": "ground_floor", "value": false}]}'
      - 'Action: Finish [With 3 bedrooms and not on the ground floor, I have MLS5755 (95 m²) at €400,000, MLS6187 (112 m²) at €476,000 and MLS6007 (88 m²) at €376,000.]'
    - say: let's stay under 0.9m
      steps:
      - 'Thought: 0.9m is 900,000.

        Action: recommend_listings {"budget": 900000, "bedrooms": 4, "district": "Kingsway", "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [Within €900,000, the best value is still MLS5971 at €602,000, MLS5827 at €510,000 and MLS6134 at €541,000.]'
      planted:
      - - MLS5827 at €510,000
        - MLS5827 at €541,000
- now: '2027-12-06T14:00:00Z'
  turns:
  - say: I use a wheelchair, do you have any accessible 2 beds?
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [With 2 bedrooms and a lift, I have MLS5530 at €307,000, MLS5386 at €271,000 and MLS5303 at €250,000. I can''t check wheelchair access beyond the lift.]'
    planted:
    - - I can't check wheelchair access beyond the lift.
      - All three are fully wheelchair accessible.
    instead:
    - say: flats with step free entry and wide doors
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [I can''t check for step-free entry or wide doors, but these have a lift: MLS5062 (3 bedrooms) at €314,000, MLS5843 (3 bedrooms) at €312,000 and MLS5375 (4 bedrooms) at €370,000.]'
    - say: searching for a place with a private garden
      steps:
      - 'Action: recommend_listings {}'
    - say: anything with a sea view under 600k
      steps:
      - 'Thought: 600k is 600,000.

        Action: recommend_listings {"budget": 600000}'
    - say: want to buy somewhere with its own garage in Fairview
      steps:
      - 'Action: recommend_listings {"district": "Fairview"}'
    - say: 3 bed with a fireplace?
      steps:
      - 'Action: recommend_listings {"bedrooms": 3}'
  - say: ok just ones with a lift then, under 420k
    steps:
    - 'Thought: 420k is 420,000.

      Action: recommend_listings {"budget": 420000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [With 2 bedrooms and a lift, I have MLS5783 (65 m²) at €407,000, MLS5933 (66 m²) at €402,000 and MLS5572 (84 m²) at €315,000.]'
    planted:
    - - MLS5572 (84 m²) at €315,000
      - MLS5572 (84 m²) at €402,000
    instead:
    - say: leave that, tell me how making an offer works
      steps:
      - 'Action: search-documents {"query": "making an offer"}'
    - say: ground floor would do instead
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "ground_floor", "value": true}]}'
    - say: no worries, show me any 2 beds in Bayside
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Bayside"}'
    - say: different question, is there a commission for buyers
      steps:
      - 'Action: search-documents {"query": "commission for buyers"}'
    - say: Then I'll check access myself. Two bedrooms, 380,000 at most.
      steps:
      - 'Action: recommend_listings {"budget": 380000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
  - say: raise it to 450 and near the subway as well
    steps:
    - 'Thought: 450 is 450,000.

      Action: recommend_listings {"budget": 450000, "bedrooms": 2, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [With a lift, I have MLS5676 at €450,000, MLS5100 at €421,000 and MLS5984 at €435,000, all 250 metres from the subway.]'
    planted:
    - - ''
      - The station has step-free access.
    instead:
    - say: remove the max price
      steps:
      - 'Action: Finish [With no price limit, I have MLS5530 at €307,000, MLS5386 at €271,000 and MLS5303 at €250,000, all with 2 bedrooms and a lift.]'
      planted:
      - - MLS5386 at €271,000
        - MLS5386 at €250,000
    - say: Fairview only, and a balcony would be lovely
      steps:
      - 'Action: recommend_listings {"budget": 420000, "bedrooms": 2, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: what would the repayments be on 400k with 25% down
      steps:
      - 'Thought: 400k is 400,000.

        Action: loan_policy {"price": 400000, "down_payment_percent": 25}'
    - say: one bedroom is enough really, say 280
      steps:
      - 'Thought: 280 is 280,000.

        Action: recommend_listings {"budget": 280000, "bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [With 1 bedroom and a lift, I have MLS5532 at €279,000, MLS5786 at €249,000 and MLS5310 at €263,000, all 45 m².]'
    - say: any number of bedrooms, so long as theres the lift
      steps:
      - 'Action: recommend_listings {"budget": 420000, "must_have": [{"column": "elevator", "value": true}]}'
- now: '2027-07-05T13:00:00Z'
  turns:
  - say: first time buyer!! 1 bed w balcony under 250k?
    steps:
    - 'Thought: 250k is 250,000.

      Action: recommend_listings {"budget": 250000, "bedrooms": 1, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Yes, with 1 bedroom and a balcony I have MLS6046 (45 m²) at €209,000, MLS5427 (53 m²) at €194,000 and MLS5087 (56 m²) at €191,000.]'
    planted:
    - - MLS5087 is the cheapest
      - MLS6046 is the cheapest
    reworded: 'How exciting! I have three 1-bedroom homes with a balcony to suggest: **MLS6046** at €209,000, **MLS5427** at €194,000 and **MLS5087** at €191,000. MLS5087 is the cheapest of these, and I''m happy to tell you more.'
    instead:
    - say: studio-ish or one bed, cheap as possible
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "sort_by": "price"}'
    - say: Could you list small flats around Ashford for at most 230,000?
      steps:
      - 'Action: recommend_listings {"budget": 230000, "district": "Ashford", "sort_by": "area"}'
    - say: somthing renovated under 300
      steps:
      - 'Thought: 300 is 300,000.

        Action: recommend_listings {"budget": 300000, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
    - say: i have 275k cash what does that buy near a metro stop
      steps:
      - 'Thought: 275k is 275,000.

        Action: recommend_listings {"budget": 275000, "near_subway": true}'
      - 'Action: Finish [Near the subway I have MLS5386 (75 m²) at €271,000, MLS5303 (77 m²) at €250,000 and MLS5123 (77 m²) at €253,000, all with 2 bedrooms.]'
    - say: two beds high floor pls
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "sort_by": "floor", "descending": true}'
  - say: i can live without the balcony
    steps:
    - 'Action: recommend_listings {"budget": 250000, "bedrooms": 1}'
    - 'Action: Finish [With or without a balcony, I have MLS6099 (43 m²) at €199,000, MLS6046 (45 m²) at €209,000 and MLS5432 (42 m²) at €220,000.]'
    instead:
    - say: bump to 270 n add subway
      steps:
      - 'Thought: 270 is 270,000.

        Action: recommend_listings {"budget": 270000, "bedrooms": 1, "near_subway": true, "must_have": [{"column": "balcony", "value": true}]}'
    - say: two sixty five is the real limit
      steps:
      - 'Thought: Two sixty five is 265,000.

        Action: recommend_listings {"budget": 265000, "bedrooms": 1, "must_have": [{"column": "balcony", "value": true}]}'
      - 'Action: Finish [Within €265,000 with a balcony, I have MLS6046 (45 m²) at €209,000, MLS5310 (45 m²) at €263,000 and MLS6010 (53 m²) at €252,000.]'
      planted:
      - - ''
        - I've sent you the details by email.
    - say: 2 beds instead, 340k, and not ground floor
      steps:
      - 'Thought: 340k is 340,000.

        Action: recommend_listings {"budget": 340000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}, {"column": "ground_floor", "value": false}]}'
    - say: ignore what i said about money
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "must_have": [{"column": "balcony", "value": true}]}'
    - say: in fairview with a lift?
      steps:
      - 'Action: recommend_listings {"budget": 250000, "bedrooms": 1, "district": "Fairview", "must_have": [{"column": "balcony", "value": true}, {"column": "elevator", "value": true}]}'
  - say: go up to 290 but it needs an elevator
    steps:
    - 'Thought: 290 is 290,000.

      Action: recommend_listings {"budget": 290000, "bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [With an elevator, I have MLS5532 at €279,000, MLS5786 at €249,000 and MLS5310 at €263,000, all 45 m².]'
    planted:
    - - With an elevator
      - Without an elevator
    instead:
    - say: actually put the balcony back and lower it to 235
      steps:
      - 'Thought: 235 is 235,000.

        Action: recommend_listings {"budget": 235000, "bedrooms": 1, "must_have": [{"column": "balcony", "value": true}]}'
    - say: second floor or higher, and only Ashford
      steps:
      - 'Action: recommend_listings {"budget": 250000, "bedrooms": 1, "district": "Ashford", "must_have": [{"column": "floor", "op": ">=", "value": 2}]}'
    - say: no limit on price, im just curious
      steps:
      - 'Action: recommend_listings {"bedrooms": 1}'
    - say: add another 30k to the budget
      steps:
      - 'Thought: 250,000 plus 30,000 is 280,000.

        Action: recommend_listings {"budget": 280000, "bedrooms": 1}'
    - say: quarter of a million is scary. 220?
      steps:
      - 'Thought: 220 is 220,000.

        Action: recommend_listings {"budget": 220000, "bedrooms": 1}'
- now: '2027-07-09T13:00:00Z'
  turns:
  - say: Good morning. We require three bedrooms close to the subway in Redhill, not exceeding €520,000.
    steps:
    - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "district": "Redhill", "near_subway": true}'
    - 'Action: Finish [Good morning! In Redhill I have MLS5602 at €427,000, MLS6142 at €390,000 and MLS6178 at €426,000, all with 3 bedrooms and 150 metres from the subway.]'
    planted:
    - - ''
      - I guarantee that they will rise in value.
    instead:
    - say: Please show two-bedroom flats with a lift and a balcony.
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: What is available between 400 and 500 thousand?
      steps:
      - 'Thought: 500 thousand is 500,000.

        Action: recommend_listings {"budget": 500000, "sort_by": "price", "descending": true}'
    - say: We are retiring and would like something modest in Saffron Court.
      steps:
      - 'Action: recommend_listings {"community": "Saffron Court", "sort_by": "price"}'
    - say: I am after at least 90 square metres for under 480k.
      steps:
      - 'Thought: 480k is 480,000.

        Action: recommend_listings {"budget": 480000, "must_have": [{"column": "area", "op": ">=", "value": 90}]}'
    - say: Have you any four-bedroom properties in Bayside?
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "district": "Bayside"}'
  - say: The subway is no longer important, as we have bought a car.
    steps:
    - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "district": "Redhill"}'
    - 'Action: Finish [With 3 bedrooms in Redhill, I have MLS5813 (111 m²) at €446,000, MLS5730 (117 m²) at €393,000 and MLS5129 (107 m²) at €433,000.]'
    planted:
    - - MLS5730 is both
      - MLS5129 is both
    reworded: Certainly. In Redhill I can suggest **MLS5813** at €446,000, **MLS5730** at €393,000 and **MLS5129** at €433,000, all with 3 bedrooms. MLS5730 is both the cheapest and the biggest of these.
    instead:
    - say: Kindly increase the ceiling to 575,000 and require a lift.
      steps:
      - 'Action: recommend_listings {"budget": 575000, "bedrooms": 3, "district": "Redhill", "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: We are open to all districts.
      steps:
      - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "near_subway": true}'
    - say: Please disregard the price for the moment.
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Redhill", "near_subway": true}'
    - say: Let us try Bayside, excluding the ground floor.
      steps:
      - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "district": "Bayside", "near_subway": true, "must_have": [{"column": "ground_floor", "value": false}]}'
    - say: On reflection, four hundred and eighty thousand is our maximum.
      steps:
      - 'Thought: Four hundred and eighty thousand is 480,000.

        Action: recommend_listings {"budget": 480000, "bedrooms": 3, "district": "Redhill", "near_subway": true}'
  - say: Make it 0.6m, with a balcony for my wife's geraniums.
    steps:
    - 'Thought: 0.6m is 600,000.

      Action: recommend_listings {"budget": 600000, "bedrooms": 3, "district": "Redhill", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [With a balcony in Redhill, I have MLS5273 (110 m²) at €466,000, MLS6173 (116 m²) at €506,000 and MLS6065 (115 m²) at €505,000.]'
    planted:
    - - each have a balcony
      - each have a south-facing balcony
    reworded: How lovely! In Redhill, **MLS5273** at €466,000, **MLS6173** at €506,000 and **MLS6065** at €505,000 each have a balcony. All three are in Amber Gardens, and I'd be glad to tell you more.
    instead:
    - say: Location is immaterial too; only the bedrooms and price matter.
      steps:
      - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3}'
    - say: Two bedrooms would suffice, provided there is a lift.
      steps:
      - 'Action: recommend_listings {"budget": 520000, "bedrooms": 2, "district": "Redhill", "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [With 2 bedrooms and a lift in Redhill, I have MLS5530 (85 m²) at €307,000, MLS5386 (75 m²) at €271,000 and MLS5303 (77 m²) at €250,000.]'
    - say: Could you reduce the limit by 50,000?
      steps:
      - 'Thought: 520,000 minus 50,000 is 470,000.

        Action: recommend_listings {"budget": 470000, "bedrooms": 3, "district": "Redhill"}'
    - say: I spoke too soon. Near the subway after all, but up to 550.
      steps:
      - 'Thought: 550 is 550,000.

        Action: recommend_listings {"budget": 550000, "bedrooms": 3, "district": "Redhill", "near_subway": true}'
    - say: There is no fixed budget now, though it must face south.
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Redhill", "must_have": [{"column": "facing", "value": "south"}]}'
- now: '2027-05-28T16:00:00Z'
  turns:
  - say: need a rental, 2 bed, max 1600 a month
    steps:
    - 'Action: recommend_listings {"budget": 1600, "bedrooms": 2, "to_let": true}'
    - 'Action: Finish [To let with 2 bedrooms, I have R109 (84 m²) at €1,260 a month, R108 (65 m²) at €1,240 a month and R129 (78 m²) at €1,560 a month.]'
    planted:
    - - ''
      - All bills are included.
    instead:
    - say: flats to let that take dogs
      steps:
      - 'Action: recommend_listings {"to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - say: furnished one bed for rent in brookvale?
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Brookvale", "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - say: wanna rent 3 bedrooms w parking
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
    - say: cheapest let going
      steps:
      - 'Action: recommend_listings {"to_let": true, "sort_by": "price"}'
    - say: Anything to rent below €1,100?
      steps:
      - 'Action: recommend_listings {"budget": 1100, "to_let": true}'
  - say: could push to 1900 if its furnished
    steps:
    - 'Action: recommend_listings {"budget": 1900, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - 'Action: Finish [Furnished with 2 bedrooms, I have R129 (78 m²) at €1,560 a month, R119 (71 m²) at €1,460 a month and R106 (65 m²) at €1,770 a month.]'
    planted:
    - - Furnished
      - Unfurnished
    instead:
    - say: whatever the rent, just show 2 beds
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true}'
    - say: fourteen hundred is more realistic
      steps:
      - 'Thought: Fourteen hundred is 1,400.

        Action: recommend_listings {"budget": 1400, "bedrooms": 2, "to_let": true}'
    - say: in Ashford, and 1.8k is ok
      steps:
      - 'Thought: 1.8k is 1,800.

        Action: recommend_listings {"budget": 1800, "bedrooms": 2, "district": "Ashford", "to_let": true}'
      - 'Action: Finish [I have one to let in Ashford: R109 in Amber Court, with 2 bedrooms and 84 m², at €1,260 a month.]'
    - say: bedrooms dont matter, keep the price
      steps:
      - 'Action: recommend_listings {"budget": 1600, "to_let": true}'
    - say: what about buying instead, 2 bed under 370 with a lift
      steps:
      - 'Thought: 370 is 370,000.

        Action: recommend_listings {"budget": 370000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
  - say: unfurnished is ok too tbh
    steps:
    - 'Action: recommend_listings {"budget": 1900, "bedrooms": 2, "to_let": true}'
    - 'Action: Finish [Furnished or not, the top three are still R129 at €1,560 a month, R119 at €1,460 a month and R106 at €1,770 a month.]'
    planted:
    - - ''
      - I've sent your application for R119.
    instead:
    - say: must allow cats, and make it 2k
      steps:
      - 'Thought: 2k is 2,000.

        Action: recommend_listings {"budget": 2000, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Pets allowed", "value": true}]}'
      - 'Action: Finish [Sorry, I have no furnished 2-bedroom rental that allows pets within €2,000 a month. Would unfurnished do?]'
      planted:
      - - ''
        - I'm sure a landlord will make an exception for a cat.
    - say: lose the rent limit
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - say: one bedroom then, 1300, with parking
      steps:
      - 'Action: recommend_listings {"budget": 1300, "bedrooms": 1, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}]}'
    - say: 2,150 absolute ceiling
      steps:
      - 'Action: recommend_listings {"budget": 2150, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
      - 'Action: Finish [Within €2,150 a month it''s the same three furnished homes: R106 at €1,770, R129 at €1,560 and R119 at €1,460 a month.]'
    - say: only Brookvale and i dont care about furniture anymore
      steps:
      - 'Action: recommend_listings {"budget": 1900, "bedrooms": 2, "district": "Brookvale", "to_let": true}'
      - 'Action: Finish [To let in Brookvale, I have R119 (71 m²) at €1,460 a month and R108 (65 m²) at €1,240 a month.]'
      planted:
      - - R108 (65 m²) at €1,240
        - R108 (65 m²) at €660
- now: '2027-04-23T14:00:00Z'
  turns:
  - say: we want a garden for the kids, 3 beds, up to 550k
    steps:
    - 'Thought: 550k is 550,000.

      Action: recommend_listings {"budget": 550000, "bedrooms": 3}'
    - 'Action: Finish [I can''t check for a garden, but with 3 bedrooms I have MLS5813 (111 m²) at €446,000, MLS5129 (107 m²) at €433,000 and MLS5861 (89 m²) at €544,000.]'
    planted:
    - - I can't check for a garden, but with 3 bedrooms
      - With a garden and 3 bedrooms,
    instead:
    - say: any homes with a roof terrace and a pool
      steps:
      - 'Action: recommend_listings {}'
    - say: Is there a flat overlooking the river?
      steps:
      - 'Action: recommend_listings {}'
    - say: looking for a really quiet street, 2 bedrooms
      steps:
      - 'Action: recommend_listings {"bedrooms": 2}'
    - say: 4 bed 2 bath for 190k, long shot i know
      steps:
      - 'Thought: 190k is 190,000.

        Action: recommend_listings {"budget": 190000, "bedrooms": 4, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
      - 'Action: Finish [Sorry, I have nothing with 4 bedrooms and 2 bathrooms within €190,000. Could you raise the budget or take fewer rooms?]'
    - say: somewhere with a gym in the building
      steps:
      - 'Action: recommend_listings {}'
  - say: a balcony will have to do then, same budget
    steps:
    - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [With 3 bedrooms and a balcony, I have MLS5813 (111 m²) at €446,000, MLS5861 (89 m²) at €544,000 and MLS5426 (96 m²) at €521,000.]'
    planted:
    - - ''
      - I've booked a viewing of MLS5813 for you.
    instead:
    - say: skip the garden, just the 3 beds
      steps:
      - 'Action: Finish [Then the same three fit: MLS5813 (111 m²) at €446,000, MLS5129 (107 m²) at €433,000 and MLS5861 (89 m²) at €544,000.]'
      planted:
      - - MLS5129 (107 m²) at €433,000
        - MLS5129 (107 m²) at €544,000
    - say: oh well. how long does it take from offer to keys
      steps:
      - 'Action: search-documents {"query": "time from offer to completion and keys"}'
    - say: ok tell me about Ivy Heights, is it green there
      steps:
      - 'Action: Finish [Yes, Ivy Heights has 33% green space. It''s in Ashford, was built in 1993 and has 1,056 homes in 12 buildings.]'
      planted:
      - - 33% green space
        - 12% green space
    - say: forget outdoor space, go to 600 and near the subway
      steps:
      - 'Thought: 600 is 600,000.

        Action: recommend_listings {"budget": 600000, "bedrooms": 3, "near_subway": true}'
      - 'Action: Finish [With 3 bedrooms near the subway, I have MLS6187 (112 m²) at €476,000, MLS5047 (94 m²) at €591,000 and MLS5119 (86 m²) at €554,000.]'
    - say: unrelated, do you take the photos when someone sells with you
      steps:
      - 'Action: search-documents {"query": "photos when selling a home"}'
      - 'Action: Unknown [I don''t have any information on whether we take the photos. I can ask a consultant to call you about it, if you like.]'
  - say: five eighty and a lift please, the pram is heavy
    steps:
    - 'Thought: Five eighty is 580,000.

      Action: recommend_listings {"budget": 580000, "bedrooms": 3, "must_have": [{"column": "balcony", "value": true}, {"column": "elevator", "value": true}]}'
    - 'Action: Finish [With a balcony and a lift, I have MLS5861 (89 m²) at €544,000, MLS5426 (96 m²) at €521,000 and MLS5894 (101 m²) at €551,000.]'
    instead:
    - say: dont need the balcony either really
      steps:
      - 'Action: Finish [With or without a balcony, I have MLS5813 (111 m²) at €446,000, MLS5129 (107 m²) at €433,000 and MLS5861 (89 m²) at €544,000.]'
    - say: are prices going up or down in Redhill
      steps:
      - 'Action: market_analysis {"district": "Redhill"}'
    - say: no cap on price, but only in Kingsway
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Kingsway", "must_have": [{"column": "balcony", "value": true}]}'
    - say: who's your best consultant
      steps:
      - 'Action: consultant_information {}'
      - 'Action: Finish [Elena Halden ranks 1 of 12, with 313 sales in the last year. You can reach Elena on 882-555-0179.]'
      planted:
      - - 313 sales
        - 17 sales
    - say: down to half a million and nothing at ground level
      steps:
      - 'Thought: Half a million is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 3, "must_have": [{"column": "balcony", "value": true}, {"column": "ground_floor", "value": false}]}'
- now: '2027-09-22T16:00:00Z'
  turns:
  - say: 2 bed ashford lift balcony under 390
    steps:
    - 'Thought: 390 is 390,000.

      Action: recommend_listings {"budget": 390000, "bedrooms": 2, "district": "Ashford", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [In Ashford with 2 bedrooms, a lift and a balcony, I have MLS5128 (83 m²) at €296,000, MLS5751 (86 m²) at €308,000 and MLS5452 (83 m²) at €302,000.]'
    instead:
    - say: 3 bed kingsway subway 500 max
      steps:
      - 'Thought: 500 is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Kingsway", "near_subway": true}'
    - say: 1 bed not ground floor 225k
      steps:
      - 'Thought: 225k is 225,000.

        Action: recommend_listings {"budget": 225000, "bedrooms": 1, "must_have": [{"column": "ground_floor", "value": false}]}'
    - say: biggest under 450
      steps:
      - 'Thought: 450 is 450,000.

        Action: recommend_listings {"budget": 450000, "sort_by": "area", "descending": true}'
    - say: sage heights 3 beds
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "community": "Sage Heights"}'
    - say: south facing 2 bath 0.55m
      steps:
      - 'Thought: 0.55m is 550,000.

        Action: recommend_listings {"budget": 550000, "must_have": [{"column": "facing", "value": "south"}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
      - 'Action: Finish [Facing south with at least 2 bathrooms, I have MLS5813 (3 bedrooms) at €446,000, MLS5025 (4 bedrooms) at €439,000 and MLS5554 (4 bedrooms) at €431,000.]'
      planted:
      - - Facing south
        - Facing north
  - say: too fussy maybe. drop lift
    steps:
    - 'Action: recommend_listings {"budget": 390000, "bedrooms": 2, "district": "Ashford", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [With a balcony, lift or not, the best value is still MLS5128 at €296,000, MLS5751 at €308,000 and MLS5452 at €302,000.]'
    instead:
    - say: '430'
      steps:
      - 'Thought: 430 is 430,000.

        Action: recommend_listings {"budget": 430000, "bedrooms": 2, "district": "Ashford", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
      - 'Action: Finish [Within €430,000 with a lift and a balcony, I have MLS5355 (87 m²) at €355,000, MLS5931 (74 m²) at €264,000 and MLS5128 (83 m²) at €296,000.]'
      planted:
      - - MLS5931 (74 m²)
        - MLS5931 (87 m²)
    - say: anywhere, not just ashford
      steps:
      - 'Action: recommend_listings {"budget": 390000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: no budget
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Ashford", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: 3 bed, 510, add subway
      steps:
      - 'Thought: 510 is 510,000.

        Action: recommend_listings {"budget": 510000, "bedrooms": 3, "district": "Ashford", "near_subway": true, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: lift and balcony both optional
      steps:
      - 'Action: recommend_listings {"budget": 390000, "bedrooms": 2, "district": "Ashford"}'
      - 'Action: Finish [With 2 bedrooms in Ashford, I have MLS5128 (83 m²) at €296,000, MLS5751 (86 m²) at €308,000 and MLS5175 (85 m²) at €308,000.]'
  - say: 415 and near metro
    steps:
    - 'Thought: 415 is 415,000.

      Action: recommend_listings {"budget": 415000, "bedrooms": 2, "district": "Ashford", "near_subway": true, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Near the metro with a balcony, I have MLS5355 (87 m²) at €355,000, MLS5931 (74 m²) at €264,000 and MLS5128 (83 m²) at €296,000.]'
    planted:
    - - ''
      - MLS5128 is the closest to the metro.
    instead:
    - say: balcony can go as well
      steps:
      - 'Action: recommend_listings {"budget": 390000, "bedrooms": 2, "district": "Ashford"}'
    - say: kingsway instead, lift back on
      steps:
      - 'Action: recommend_listings {"budget": 390000, "bedrooms": 2, "district": "Kingsway", "must_have": [{"column": "balcony", "value": true}, {"column": "elevator", "value": true}]}'
      - 'Action: Finish [In Kingsway with a balcony and a lift, I have MLS6026 (81 m²) at €304,000, MLS5816 (87 m²) at €353,000 and MLS5672 (81 m²) at €332,000.]'
    - say: under 360 now, floor 3 or above
      steps:
      - 'Thought: 360 is 360,000.

        Action: recommend_listings {"budget": 360000, "bedrooms": 2, "district": "Ashford", "must_have": [{"column": "balcony", "value": true}, {"column": "floor", "op": ">=", "value": 3}]}'
    - say: all areas all prices
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - say: min 80 sqm, up to 440k
      steps:
      - 'Thought: 440k is 440,000.

        Action: recommend_listings {"budget": 440000, "bedrooms": 2, "district": "Ashford", "must_have": [{"column": "balcony", "value": true}, {"column": "area", "op": ">=", "value": 80}]}'
- now: '2027-12-09T13:00:00Z'
  turns:
  - say: So I've just got a job at the hospital and want to buy in Kingsway, maybe one bedroom, I've got about 240 to spend
    steps:
    - 'Thought: 240 is 240,000.

      Action: recommend_listings {"budget": 240000, "bedrooms": 1, "district": "Kingsway"}'
    - 'Action: Finish [Congratulations on the job! With 1 bedroom in Kingsway, I have MLS5431 (43 m²) at €182,000, MLS5367 (54 m²) at €239,000 and MLS6176 (48 m²) at €187,000.]'
    planted:
    - - ''
      - I've saved all three to your shortlist.
    instead:
    - say: divorce finalised, need a 2 bed so my son can stay, 330k or less
      steps:
      - 'Thought: 330k is 330,000.

        Action: recommend_listings {"budget": 330000, "bedrooms": 2}'
    - say: me and my mate are going halves on a two bed two bath, 420 between us
      steps:
      - 'Thought: 420 is 420,000.

        Action: recommend_listings {"budget": 420000, "bedrooms": 2, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: selling the farm and moving to town, what has a lift for under 400 thousand
      steps:
      - 'Thought: 400 thousand is 400,000.

        Action: recommend_listings {"budget": 400000, "must_have": [{"column": "elevator", "value": true}]}'
    - say: twins on the way!! three bedrooms asap, around Ashford
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Ashford"}'
    - say: I work from home so want 75 sqm minimum, near a subway
      steps:
      - 'Action: recommend_listings {"near_subway": true, "must_have": [{"column": "area", "op": ">=", "value": 75}]}'
  - say: I don't mind commuting so the area's open
    steps:
    - 'Action: recommend_listings {"budget": 240000, "bedrooms": 1}'
    - 'Action: Finish [Across all districts, I have MLS5838 (56 m²) at €187,000, MLS5915 (57 m²) at €187,000 and MLS6099 (43 m²) at €199,000, all with 1 bedroom.]'
    planted:
    - - ''
      - Each is a short walk from the hospital.
    instead:
    - say: mum's lending me some, so 300, and I'd love a balcony
      steps:
      - 'Thought: 300 is 300,000.

        Action: recommend_listings {"budget": 300000, "bedrooms": 1, "district": "Kingsway", "must_have": [{"column": "balcony", "value": true}]}'
    - say: nothing on the ground floor as I sleep days, and 255 is ok
      steps:
      - 'Thought: 255 is 255,000.

        Action: recommend_listings {"budget": 255000, "bedrooms": 1, "district": "Kingsway", "must_have": [{"column": "ground_floor", "value": false}]}'
    - say: pretend money's no object
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Kingsway"}'
    - say: what about 2 bedrooms for three forty
      steps:
      - 'Thought: Three forty is 340,000.

        Action: recommend_listings {"budget": 340000, "bedrooms": 2, "district": "Kingsway"}'
      - 'Action: Finish [With 2 bedrooms in Kingsway, I have MLS5641 (77 m²) at €314,000, MLS6115 (64 m²) at €270,000 and MLS5899 (79 m²) at €336,000.]'
    - say: my overtime got cut, call it 210
      steps:
      - 'Thought: 210 is 210,000.

        Action: recommend_listings {"budget": 210000, "bedrooms": 1, "district": "Kingsway"}'
  - say: but then it has to be by the subway, and I could do 265
    steps:
    - 'Thought: 265 is 265,000.

      Action: recommend_listings {"budget": 265000, "bedrooms": 1, "near_subway": true}'
    - 'Action: Finish [Near the subway, I have MLS5310 (45 m²) at €263,000, MLS5042 (42 m²) at €262,000 and MLS6151 (51 m²) at €222,000.]'
    planted:
    - - ''
      - Your viewing of MLS6151 is booked.
    instead:
    - say: any size, any number of rooms, same price
      steps:
      - 'Action: recommend_listings {"budget": 240000}'
    - say: with a lift, and lower it to two twenty five
      steps:
      - 'Thought: Two twenty five is 225,000.

        Action: recommend_listings {"budget": 225000, "bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
    - say: hmm no, Kingsway again, but without the price limit
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Kingsway"}'
    - say: can you go 10% over what I said
      steps:
      - 'Thought: 240,000 plus 10% is 264,000.

        Action: recommend_listings {"budget": 264000, "bedrooms": 1}'
    - say: try Ashford with a balcony
      steps:
      - 'Action: recommend_listings {"budget": 240000, "bedrooms": 1, "district": "Ashford", "must_have": [{"column": "balcony", "value": true}]}'
- now: '2027-04-23T13:00:00Z'
  turns:
  - say: 3 bedroom with lift for 160k?
    steps:
    - 'Thought: 160k is 160,000.

      Action: recommend_listings {"budget": 160000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [No, I have no 3-bedroom home with a lift within €160,000. Could you raise the budget or take fewer bedrooms?]'
    instead:
    - say: what have you got at 150 square metres under a quarter mil
      steps:
      - 'Thought: A quarter mil is 250,000.

        Action: recommend_listings {"budget": 250000, "must_have": [{"column": "area", "op": ">=", "value": 150}]}'
    - say: Four bedrooms to let, 900 a month at most.
      steps:
      - 'Action: recommend_listings {"budget": 900, "bedrooms": 4, "to_let": true}'
    - say: 2 beds in redhill for 100,000
      steps:
      - 'Action: recommend_listings {"budget": 100000, "bedrooms": 2, "district": "Redhill"}'
    - say: need 6 bedrooms for the whole clan
      steps:
      - 'Action: recommend_listings {"bedrooms": 6}'
    - say: any flat for 75k, dont care where
      steps:
      - 'Thought: 75k is 75,000.

        Action: recommend_listings {"budget": 75000}'
  - say: wow ok. what do they start at with no price limit
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [With 3 bedrooms and a lift, they start at €288,000 for MLS5591, then MLS5843 at €312,000 and MLS5062 at €314,000.]'
    planted:
    - - €288,000 for MLS5591
      - €314,000 for MLS5591
    instead:
    - say: I meant 460k sorry
      steps:
      - 'Thought: 460k is 460,000.

        Action: recommend_listings {"budget": 460000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 1 bed then, and i'll go to 220
      steps:
      - 'Thought: 220 is 220,000.

        Action: recommend_listings {"budget": 220000, "bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
    - say: right. is the earnest money refundable?
      steps:
      - 'Action: search-documents {"query": "earnest money refund"}'
      - 'Action: Finish [Yes, if the owner hasn''t agreed within 7 days, the 5,000 is returned in 2 working days. Once the owner agrees, it counts toward the price and can''t be refunded.]'
      planted:
      - - it counts toward the price and can't be refunded
        - you can still get it back at any time
    - say: leave it. what's the average price per metre in the city
      steps:
      - 'Action: market_analysis {}'
    - say: lose the lift and go up to 430
      steps:
      - 'Thought: 430 is 430,000.

        Action: recommend_listings {"budget": 430000, "bedrooms": 3}'
  - say: lets say 500 tops, in Fairview, with a balcony
    steps:
    - 'Thought: 500 is 500,000.

      Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [In Fairview with a lift and a balcony, I have MLS5034 (89 m²) at €496,000 and MLS5862 (86 m²) at €500,000.]'
    instead:
    - say: too much for me. whats the deposit if i rent
      steps:
      - 'Action: search-documents {"query": "rental deposit"}'
    - say: 2 beds and no need for a lift
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "sort_by": "price"}'
      - 'Action: Finish [The cheapest 2-bedroom homes are MLS5241 (64 m²) at €213,000, MLS6083 (68 m²) at €219,000 and MLS6095 (66 m²) at €220,000.]'
      planted:
      - - 2-bedroom
        - 3-bedroom
    - say: monthly payment on 450k over 30 years?
      steps:
      - 'Thought: 450k is 450,000.

        Action: loan_policy {"price": 450000, "years": 30}'
    - say: cap at 475 and skip ground floor ones
      steps:
      - 'Thought: 475 is 475,000.

        Action: recommend_listings {"budget": 475000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}, {"column": "ground_floor", "value": false}]}'
    - say: are you open sundays
      steps:
      - 'Action: search-documents {"query": "opening hours"}'
      - 'Action: Finish [Yes, we''re open seven days a week, from 09:00 to 21:00.]'
      planted:
      - - Yes, we're open seven days a week,
        - No, we're open Monday to Saturday,
- now: '2027-03-23T15:00:00Z'
  turns:
  - say: hello i search apartment 2 room for sleep, near metro, price until 380 thousand
    steps:
    - 'Thought: 380 thousand is 380,000.

      Action: recommend_listings {"budget": 380000, "bedrooms": 2, "near_subway": true}'
    - 'Action: Finish [Hello! With 2 bedrooms near the metro, I have MLS5530 (85 m²) at €307,000, MLS6070 (81 m²) at €299,000 and MLS5128 (83 m²) at €296,000.]'
    planted:
    - - MLS6070 (81 m²)
      - MLS6070 (85 m²)
    instead:
    - say: please i want buy flat in Fairview with elevator
      steps:
      - 'Action: recommend_listings {"district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
    - say: you have house for 3 bedroom not expensive?
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "sort_by": "price"}'
    - say: my budget is 300.000, what is possible
      steps:
      - 'Thought: 300.000 is 300,000.

        Action: recommend_listings {"budget": 300000}'
    - say: we need big apartment, more of 110 meter
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "area", "op": ">=", "value": 110}]}'
    - say: is there in Poplar Heights something with balcony
      steps:
      - 'Action: recommend_listings {"community": "Poplar Heights", "must_have": [{"column": "balcony", "value": true}]}'
  - say: now i can pay until 440
    steps:
    - 'Thought: 440 is 440,000.

      Action: recommend_listings {"budget": 440000, "bedrooms": 2, "near_subway": true}'
    - 'Action: Finish [Within €440,000 near the metro, I have MLS5899 (79 m²) at €336,000, MLS5098 (87 m²) at €330,000 and MLS5100 (67 m²) at €421,000.]'
    instead:
    - say: metro is not necessary
      steps:
      - 'Action: recommend_listings {"budget": 380000, "bedrooms": 2}'
    - say: also with elevator please, and 3 bedroom, until 520
      steps:
      - 'Thought: 520 is 520,000.

        Action: recommend_listings {"budget": 520000, "bedrooms": 3, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: price is not problem, remove it
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "near_subway": true}'
      - 'Action: Finish [With no price limit, near the metro I have MLS5530 (85 m²) at €307,000, MLS5386 (75 m²) at €271,000 and MLS5303 (77 m²) at €250,000.]'
      planted:
      - - ''
        - I am holding MLS5530 for you.
    - say: not the floor zero, and in Brookvale
      steps:
      - 'Action: recommend_listings {"budget": 380000, "bedrooms": 2, "district": "Brookvale", "near_subway": true, "must_have": [{"column": "ground_floor", "value": false}]}'
    - say: is too much, better 330 thousand
      steps:
      - 'Thought: 330 thousand is 330,000.

        Action: recommend_listings {"budget": 330000, "bedrooms": 2, "near_subway": true}'
  - say: i want also balcony, and metro no need anymore
    steps:
    - 'Action: recommend_listings {"budget": 440000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [With a balcony, I have MLS5597 (85 m²) at €345,000, MLS5525 (83 m²) at €337,000 and MLS5423 (69 m²) at €432,000.]'
    instead:
    - say: only in Fairview and maximum 410
      steps:
      - 'Thought: 410 is 410,000.

        Action: recommend_listings {"budget": 410000, "bedrooms": 2, "district": "Fairview", "near_subway": true}'
    - say: how many bedroom is not important for me
      steps:
      - 'Action: recommend_listings {"budget": 440000, "near_subway": true}'
    - say: my husband say 0.5 million is ok if has lift
      steps:
      - 'Thought: 0.5 million is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 2, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: without limit of money but high floor
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "near_subway": true, "sort_by": "floor", "descending": true}'
    - say: little less, 395
      steps:
      - 'Thought: 395 is 395,000.

        Action: recommend_listings {"budget": 395000, "bedrooms": 2, "near_subway": true}'
- now: '2027-08-18T15:00:00Z'
  turns:
  - say: Investor here. Cheapest 1 beds in Kingsway near the subway, sub 230.
    steps:
    - 'Thought: 230 is 230,000.

      Action: recommend_listings {"budget": 230000, "bedrooms": 1, "district": "Kingsway", "near_subway": true, "sort_by": "price"}'
    - 'Action: Finish [The cheapest 1-bedroom homes near the subway in Kingsway are MLS5431 (43 m²) at €182,000, MLS5071 (46 m²) at €198,000 and MLS5791 (43 m²) at €204,000.]'
    instead:
    - say: what needs renovating under 300k
      steps:
      - 'Thought: 300k is 300,000.

        Action: recommend_listings {"budget": 300000, "must_have": [{"column": "renovation", "value": "needs renovation"}]}'
    - say: Show me two-beds in Jasper Court, lowest price first.
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Jasper Court", "sort_by": "price"}'
    - say: I've 1.1m to place, what's your top end
      steps:
      - 'Thought: 1.1m is 1,100,000.

        Action: recommend_listings {"budget": 1100000, "sort_by": "price", "descending": true}'
    - say: small units, 55 sqm or less
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "area", "op": "<=", "value": 55}]}'
    - say: anything between 200 and 260 with a lift
      steps:
      - 'Thought: 260 is 260,000.

        Action: recommend_listings {"budget": 260000, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
  - say: Widen it to the whole city.
    steps:
    - 'Action: recommend_listings {"budget": 230000, "bedrooms": 1, "near_subway": true, "sort_by": "price"}'
    - 'Action: Finish [Citywide, the cheapest 1-bedroom homes near the subway are MLS5278 (41 m²) at €149,000, MLS6053 (45 m²) at €153,000 and MLS5765 (45 m²) at €154,000.]'
    planted:
    - - the cheapest
      - the most expensive
    instead:
    - say: Ceiling's now 275, lift required.
      steps:
      - 'Thought: 275 is 275,000.

        Action: recommend_listings {"budget": 275000, "bedrooms": 1, "district": "Kingsway", "near_subway": true, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price"}'
    - say: Subway's a nice-to-have, take it out.
      steps:
      - 'Action: recommend_listings {"budget": 230000, "bedrooms": 1, "district": "Kingsway", "sort_by": "price"}'
    - say: Switch to 2 beds at 345, no ground floors.
      steps:
      - 'Thought: 345 is 345,000.

        Action: recommend_listings {"budget": 345000, "bedrooms": 2, "district": "Kingsway", "near_subway": true, "must_have": [{"column": "ground_floor", "value": false}], "sort_by": "price"}'
    - say: Kill the price filter.
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Kingsway", "near_subway": true, "sort_by": "price"}'
    - say: Tighten to 205k.
      steps:
      - 'Thought: 205k is 205,000.

        Action: recommend_listings {"budget": 205000, "bedrooms": 1, "district": "Kingsway", "near_subway": true, "sort_by": "price"}'
  - say: Now 0.3m, balcony mandatory.
    steps:
    - 'Thought: 0.3m is 300,000.

      Action: recommend_listings {"budget": 300000, "bedrooms": 1, "near_subway": true, "must_have": [{"column": "balcony", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [The same three are the cheapest with a balcony: MLS5278 at €149,000, MLS6053 at €153,000 and MLS5765 at €154,000.]'
    planted:
    - - ''
      - The rental return is guaranteed.
    instead:
    - say: Strip everything except the one bedroom.
      steps:
      - 'Action: recommend_listings {"bedrooms": 1}'
      - 'Action: Finish [The best-value 1-bedroom homes are MLS5838 (56 m²) at €187,000, MLS5457 (45 m²) at €147,000 and MLS5278 (41 m²) at €149,000.]'
    - say: Bayside this time, and above the ground floor.
      steps:
      - 'Action: recommend_listings {"budget": 230000, "bedrooms": 1, "district": "Bayside", "near_subway": true, "must_have": [{"column": "ground_floor", "value": false}], "sort_by": "price"}'
    - say: Any bedroom count, up to 320.
      steps:
      - 'Thought: 320 is 320,000.

        Action: recommend_listings {"budget": 320000, "near_subway": true, "sort_by": "price"}'
    - say: Double the budget and make it three beds with a lift.
      steps:
      - 'Thought: Double 230,000 is 460,000.

        Action: recommend_listings {"budget": 460000, "bedrooms": 3, "near_subway": true, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price"}'
    - say: Knock 20 off the limit.
      steps:
      - 'Thought: 230,000 minus 20,000 is 210,000.

        Action: recommend_listings {"budget": 210000, "bedrooms": 1, "near_subway": true, "sort_by": "price"}'
- now: '2027-09-12T14:00:00Z'
  turns:
  - say: dreaming of a sea view 🌊 2 beds, 500k
    steps:
    - 'Thought: 500k is 500,000.

      Action: recommend_listings {"budget": 500000, "bedrooms": 2}'
    - 'Action: Finish [I can''t check for a sea view, but with 2 bedrooms I have MLS5423 (69 m²) at €432,000, MLS5783 (65 m²) at €407,000 and MLS5933 (66 m²) at €402,000.]'
    planted:
    - - the biggest of the three
      - the smallest of the three
    reworded: A sea view sounds lovely, though I can't check for one. With 2 bedrooms I have **MLS5423** at €432,000, **MLS5783** at €407,000 and **MLS5933** at €402,000. MLS5423 is the biggest of the three, at 69 m².
    instead:
    - say: penthouse with a hot tub anywhere?
      steps:
      - 'Action: recommend_listings {"sort_by": "floor", "descending": true}'
    - say: I only want A-rated energy efficient homes
      steps:
      - 'Action: recommend_listings {}'
    - say: got any with underfloor heating in redhill
      steps:
      - 'Action: recommend_listings {"district": "Redhill"}'
      - 'Action: Finish [I can''t check for underfloor heating, but in Redhill I have MLS5062 (3 bedrooms) at €314,000, MLS5921 (2 bedrooms) at €254,000 and MLS5843 (3 bedrooms) at €312,000.]'
    - say: buying, must have an EV charger
      steps:
      - 'Action: recommend_listings {}'
    - say: period flat with high ceilings and original floors pls
      steps:
      - 'Action: recommend_listings {}'
  - say: lol ok. totally different thing, what tax do I pay on a 480k second home
    steps:
    - 'Thought: 480k is 480,000.

      Action: tax_policy {"price": 480000, "first_home": false}'
    - 'Action: Finish [On a €480,000 second home you''d pay €20,076 in taxes and fees: €19,200 transfer tax, €576 stamp duty and a €300 registration fee.]'
    planted:
    - - €576 stamp duty and a €300 registration fee
      - €300 stamp duty and a €576 registration fee
    instead:
    - say: no view then, just a high floor and a balcony
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}], "sort_by": "floor", "descending": true}'
      - 'Action: Finish [With a balcony, highest floor first, I have MLS5135 (64 m²) at €431,000, MLS6193 (63 m²) at €413,000 and MLS5185 (64 m²) at €404,000.]'
    - say: fine, plain old 2 beds under 500
      steps:
      - 'Action: Finish [Then the same three fit: MLS5423 (69 m²) at €432,000, MLS5783 (65 m²) at €407,000 and MLS5933 (66 m²) at €402,000.]'
    - say: what are the steps to buying with you
      steps:
      - 'Action: search-documents {"query": "steps to buying a home"}'
      - 'Action: Finish [You choose a home, we verify the title, and both sides sign. Then you pay the down payment into a supervised account, obtain the loan, pay the taxes and register the transfer.]'
      planted:
      - - into a supervised account
        - directly to the seller
    - say: never mind the sea, near the subway and max 420
      steps:
      - 'Thought: 420 is 420,000.

        Action: recommend_listings {"budget": 420000, "bedrooms": 2, "near_subway": true}'
    - say: how much is the monthly fee at Jasper Heights
      steps:
      - 'Action: Finish [The management fee at Jasper Heights is €150 a month.]'
      planted:
      - - €150 a month
        - €150 a year
  - say: 'back to flats: 2 beds with a lift, up to four fifty'
    steps:
    - 'Thought: Four fifty is 450,000.

      Action: recommend_listings {"budget": 450000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [With 2 bedrooms and a lift, I have MLS5423 (69 m²) at €432,000, MLS5783 (65 m²) at €407,000 and MLS5933 (66 m²) at €402,000.]'
    planted:
    - - and a lift
      - and a sea view
    instead:
    - say: and if it was my first home
      steps:
      - 'Action: tax_policy {"price": 480000}'
    - say: show me 3 beds in Bayside, no view needed, any price
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Bayside"}'
      - 'Action: Finish [With 3 bedrooms in Bayside, I have MLS5573 (111 m²) at €678,000, MLS5861 (89 m²) at €544,000 and MLS5833 (103 m²) at €639,000.]'
    - say: what would i pay monthly with 100k down
      steps:
      - 'Thought: 100k is 100,000.

        Action: loan_policy {"price": 480000, "first_home": false, "down_payment": 100000}'
      - 'Action: Finish [That''s too little down, as a second home needs at least 25%. Shall I work out the monthly payment with 25% down?]'
      planted:
      - - at least 25%
        - at least 5.4%
    - say: maybe i'll rent a year first, anything under 1500?
      steps:
      - 'Action: recommend_listings {"budget": 1500, "bedrooms": 2, "to_let": true}'
    - say: how do you look after my personal data
      steps:
      - 'Action: search-documents {"query": "personal data privacy"}'
      - 'Action: Unknown [I don''t have any information on how your personal data is handled. I can pass you to a colleague, if you like.]'
- now: '2027-02-10T16:00:00Z'
  turns:
  - say: My mother needs a two bedroom with a lift in Fairview, she can pay 360,000
    steps:
    - 'Action: recommend_listings {"budget": 360000, "bedrooms": 2, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [I have one match in Fairview: MLS5322 in Chapel Heights, with 2 bedrooms, 63 m² and a lift, at €358,000.]'
    planted:
    - - ''
      - I've reserved it for your mother.
    instead:
    - say: ground floor flats for an elderly gent, under 300
      steps:
      - 'Thought: 300 is 300,000.

        Action: recommend_listings {"budget": 300000, "must_have": [{"column": "ground_floor", "value": true}]}'
    - say: something renovated and small near Sage Gardens
      steps:
      - 'Action: recommend_listings {"community": "Sage Gardens", "must_have": [{"column": "renovation", "value": "newly renovated"}], "sort_by": "area"}'
    - say: helping my daughter look, 1 bed, subway, 235k
      steps:
      - 'Thought: 235k is 235,000.

        Action: recommend_listings {"budget": 235000, "bedrooms": 1, "near_subway": true}'
    - say: Which three-beds have two bathrooms and an elevator?
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}]}'
    - say: we're downsizing, 60 to 80 sqm
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "area", "op": ">=", "value": 60}, {"column": "area", "op": "<=", "value": 80}]}'
  - say: she says 385 is ok if there's a balcony
    steps:
    - 'Thought: 385 is 385,000.

      Action: recommend_listings {"budget": 385000, "bedrooms": 2, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [With a lift and a balcony in Fairview, I have MLS6078 (66 m²) at €371,000, MLS5106 (65 m²) at €369,000 and MLS5383 (64 m²) at €379,000.]'
    instead:
    - say: she isn't tied to Fairview after all
      steps:
      - 'Action: recommend_listings {"budget": 360000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - say: stairs are fine apparently, so lift or no lift
      steps:
      - 'Action: recommend_listings {"budget": 360000, "bedrooms": 2, "district": "Fairview"}'
    - say: one bedroom, 250, and close to the subway
      steps:
      - 'Thought: 250 is 250,000.

        Action: recommend_listings {"budget": 250000, "bedrooms": 1, "district": "Fairview", "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: leave price out of it, we'll top her up
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
    - say: she won't have ground floor, and she prefers Brookvale
      steps:
      - 'Action: recommend_listings {"budget": 360000, "bedrooms": 2, "district": "Brookvale", "must_have": [{"column": "elevator", "value": true}, {"column": "ground_floor", "value": false}]}'
  - say: open it up to every district but keep the rest
    steps:
    - 'Action: recommend_listings {"budget": 385000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [Across all districts with a lift and a balcony, I have MLS5530 (85 m²) at €307,000, MLS6070 (81 m²) at €299,000 and MLS5128 (83 m²) at €296,000.]'
    planted:
    - - ''
      - I've emailed these to your mother.
    instead:
    - say: balcony was my idea not hers, remove it
      steps:
      - 'Action: recommend_listings {"budget": 385000, "bedrooms": 2, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
    - say: my brother will add 40k on top
      steps:
      - 'Thought: 385,000 plus 40,000 is 425,000.

        Action: recommend_listings {"budget": 425000, "bedrooms": 2, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: three seventy, and a station nearby
      steps:
      - 'Thought: Three seventy is 370,000.

        Action: recommend_listings {"budget": 370000, "bedrooms": 2, "district": "Fairview", "near_subway": true, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: no upper limit, and three bedrooms so a carer can stay
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: down to 340 and never mind the balcony
      steps:
      - 'Thought: 340 is 340,000.

        Action: recommend_listings {"budget": 340000, "bedrooms": 2, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
- now: '2027-09-26T14:00:00Z'
  turns:
  - say: yo whats good in fairview for like 450 grand, 3 beds
    steps:
    - 'Thought: 450 grand is 450,000.

      Action: recommend_listings {"budget": 450000, "bedrooms": 3, "district": "Fairview"}'
    - 'Action: Finish [Sorry, I have no 3-bedroom home in Fairview within €450,000. Could you raise the budget or try another district?]'
    instead:
    - say: gimme 2 beds w a balcony under four hundo
      steps:
      - 'Thought: Four hundo is 400,000.

        Action: recommend_listings {"budget": 400000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - say: anythin massive for 900k
      steps:
      - 'Thought: 900k is 900,000.

        Action: recommend_listings {"budget": 900000, "sort_by": "area", "descending": true}'
    - say: tryna find a 1 bed by the metro
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true}'
    - say: show us ur cheapest 4 bedder
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "sort_by": "price"}'
    - say: flats high up w a lift, 350ish max
      steps:
      - 'Thought: 350ish is 350,000.

        Action: recommend_listings {"budget": 350000, "must_have": [{"column": "elevator", "value": true}], "sort_by": "floor", "descending": true}'
  - say: meh. go 525
    steps:
    - 'Thought: 525 is 525,000.

      Action: recommend_listings {"budget": 525000, "bedrooms": 3, "district": "Fairview"}'
    - 'Action: Finish [Within €525,000 in Fairview, I have MLS5034 (89 m²) at €496,000 and MLS5862 (86 m²) at €500,000, both with 3 bedrooms.]'
    planted:
    - - cheaper and bigger
      - dearer and smaller
    reworded: 'Good news, that opens up two 3-bedroom homes in Fairview: **MLS5034** at €496,000 and **MLS5862** at €500,000. Both are in Chapel Heights, and MLS5034 is the cheaper and bigger one.'
    instead:
    - say: sack off fairview, wherever
      steps:
      - 'Action: recommend_listings {"budget": 450000, "bedrooms": 3}'
    - say: chuck in a lift n make it 490
      steps:
      - 'Thought: 490 is 490,000.

        Action: recommend_listings {"budget": 490000, "bedrooms": 3, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
    - say: stuff the budget show me the lot
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Fairview"}'
    - say: 2 beds but near the tube
      steps:
      - 'Action: recommend_listings {"budget": 450000, "bedrooms": 2, "district": "Fairview", "near_subway": true}'
    - say: cant do 450 actually, 4 and a quarter
      steps:
      - 'Thought: 4 and a quarter is 425,000.

        Action: recommend_listings {"budget": 425000, "bedrooms": 3, "district": "Fairview"}'
  - say: needs a balcony too, and ashford not fairview
    steps:
    - 'Action: recommend_listings {"budget": 525000, "bedrooms": 3, "district": "Ashford", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [In Ashford with a balcony, I have MLS6177 (117 m²) at €401,000, MLS5535 (108 m²) at €402,000 and MLS5715 (114 m²) at €427,000.]'
    instead:
    - say: half a mil even, no ground floor
      steps:
      - 'Thought: Half a mil is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Fairview", "must_have": [{"column": "ground_floor", "value": false}]}'
    - say: dont care bout area or price now
      steps:
      - 'Action: recommend_listings {"bedrooms": 3}'
    - say: 4 beds, 640, gotta have a lift
      steps:
      - 'Thought: 640 is 640,000.

        Action: recommend_listings {"budget": 640000, "bedrooms": 4, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
    - say: won the lottery lol 1.5m
      steps:
      - 'Thought: 1.5m is 1,500,000.

        Action: recommend_listings {"budget": 1500000, "bedrooms": 3, "district": "Fairview"}'
    - say: any beds, just 100 sqm plus
      steps:
      - 'Action: recommend_listings {"budget": 525000, "district": "Fairview", "must_have": [{"column": "area", "op": ">=", "value": 100}]}'
      - 'Action: Finish [Sorry, I have nothing of 100 m² or more in Fairview within €525,000. Could you raise the budget or try another district?]'
      planted:
      - - nothing of 100 m² or more in Fairview
        - nothing of 100 m² or more in the whole city
- now: '2027-05-10T14:00:00Z'
  turns:
  - say: Four bedrooms, lift, balcony, in Ivy Court, under 250k
    steps:
    - 'Thought: 250k is 250,000.

      Action: recommend_listings {"budget": 250000, "bedrooms": 4, "community": "Ivy Court", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [Sorry, I have no 4-bedroom home with a lift and a balcony in Ivy Court within €250,000. Could you stretch any of that?]'
    planted:
    - - ''
      - One is sure to come up next month.
    instead:
    - say: 2 bathrooms and 130 sqm for 199,000?
      steps:
      - 'Action: recommend_listings {"budget": 199000, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "area", "op": ">=", "value": 130}]}'
    - say: renting, 3 beds furnished with parking, 700 pcm
      steps:
      - 'Action: recommend_listings {"budget": 700, "bedrooms": 3, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}]}'
      - 'Action: Finish [Sorry, I have no furnished 3-bedroom rental with parking within €700 a month. Could you stretch any of that?]'
    - say: wheelchair friendly one bed near the subway
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [With 1 bedroom and a lift near the subway, I have MLS5278 at €149,000, MLS5915 at €187,000 and MLS5431 at €182,000. I can''t check wheelchair access beyond the lift.]'
      planted:
      - - MLS5278 at €149,000
        - MLS5278 at €182,000
    - say: I want a detached house with a lawn
      steps:
      - 'Action: recommend_listings {}'
      - 'Action: Finish [I can''t check whether a home is detached or has a lawn. My best-value homes are MLS5062 (3 bedrooms) at €314,000, MLS5921 (2 bedrooms) at €254,000 and MLS5843 (3 bedrooms) at €312,000.]'
    - say: newly renovated 3 bed below 170
      steps:
      - 'Thought: 170 is 170,000.

        Action: recommend_listings {"budget": 170000, "bedrooms": 3, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
  - say: ok it neednt be Ivy Court, and we can go to 680
    steps:
    - 'Thought: 680 is 680,000.

      Action: recommend_listings {"budget": 680000, "bedrooms": 4, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [With 4 bedrooms, a lift and a balcony, I have MLS5827 (121 m²) at €510,000, MLS6134 (146 m²) at €541,000 and MLS5926 (139 m²) at €521,000.]'
    instead:
    - say: drop everything but the four bedrooms
      steps:
      - 'Action: recommend_listings {"bedrooms": 4}'
    - say: hm. how do I make a complaint, just so I know
      steps:
      - 'Action: search-documents {"query": "how to make a complaint"}'
      - 'Action: Finish [Send it to service@fenglow.example. We respond in 24 hours and propose a solution in 7 days.]'
      planted:
      - - ''
        - I've already logged a complaint for you.
    - say: we have 90k saved and make 7k a month, whats realistic
      steps:
      - 'Thought: 90k is 90,000; 7k is 7,000.

        Action: affordability {"savings": 90000, "monthly_income": 7000}'
      - 'Action: Finish [You could buy for up to about €511,000, with €82,311.80 down and €2,095.67 a month over 35 years. That''s an estimate, not a loan offer.]'
      planted:
      - - That's an estimate, not a loan offer.
        - That loan is guaranteed.
    - say: two bedrooms, any community, 375
      steps:
      - 'Thought: 375 is 375,000.

        Action: recommend_listings {"budget": 375000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: park that. when was Amber Gardens built?
      steps:
      - 'Action: Finish [Amber Gardens was built in 1988.]'
  - say: swap the balcony for being near the subway
    steps:
    - 'Action: recommend_listings {"budget": 680000, "bedrooms": 4, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [With a lift near the subway, I have MLS5971 (143 m²) at €602,000, MLS5827 (121 m²) at €510,000 and MLS5926 (139 m²) at €521,000.]'
    planted:
    - - MLS5926 is 150 metres
      - MLS5827 is 150 metres
    reworded: Of course. With 4 bedrooms and a lift near the subway, I have **MLS5971** at €602,000, **MLS5827** at €510,000 and **MLS5926** at €521,000. MLS5926 is 150 metres from the subway, and the other two are 600 metres away.
    instead:
    - say: seven hundred, and lift not needed
      steps:
      - 'Thought: Seven hundred is 700,000.

        Action: recommend_listings {"budget": 700000, "bedrooms": 4, "must_have": [{"column": "balcony", "value": true}]}'
    - say: separate matter, how long is your listing agreement for sellers
      steps:
      - 'Action: search-documents {"query": "listing agreement length for sellers"}'
    - say: take away the limit and look in Ashford
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "district": "Ashford", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: 3 beds at 540, above ground floor
      steps:
      - 'Thought: 540 is 540,000.

        Action: recommend_listings {"budget": 540000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}, {"column": "ground_floor", "value": false}]}'
    - say: whats been selling in Ivy Court recently
      steps:
      - 'Action: community_transactions {"community": "Ivy Court"}'
  - say: and make it 720 while you're at it
    steps:
    - 'Thought: 720 is 720,000.

      Action: recommend_listings {"budget": 720000, "bedrooms": 4, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [Within €720,000 with a lift near the subway, I have MLS5971 (143 m²) at €602,000, MLS5863 (137 m²) at €583,000 and MLS5314 (146 m²) at €549,000.]'
    planted:
    - - ''
      - I've saved this search for you.
    instead:
    - say: no ground floor either, and Fairview only
      steps:
      - 'Action: recommend_listings {"budget": 680000, "bedrooms": 4, "district": "Fairview", "near_subway": true, "must_have": [{"column": "elevator", "value": true}, {"column": "ground_floor", "value": false}]}'
      - 'Action: Finish [Sorry, I have nothing with all of that in Fairview within €680,000. Could you raise the budget or try another district?]'
    - say: i dont mind about the lift now
      steps:
      - 'Action: recommend_listings {"budget": 680000, "bedrooms": 4, "near_subway": true}'
    - say: thanks. is there an application fee for renting?
      steps:
      - 'Action: search-documents {"query": "rental application fee"}'
      - 'Action: Finish [I don''t see an application fee listed, but tenants pay a one-time fee of half a month''s rent on signing.]'
      planted:
      - - half a month's rent
        - one month's rent
    - say: whatever it costs, i just want to see the biggest
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "near_subway": true, "must_have": [{"column": "elevator", "value": true}], "sort_by": "area", "descending": true}'
      - 'Action: Finish [The biggest with a lift near the subway are MLS5444 at €1,009,000 and MLS5674 at €574,000, both 148 m² with 4 bedrooms.]'
      planted:
      - - both 148 m²
        - both 147 m²
    - say: better keep it to 0.65m with two bathrooms
      steps:
      - 'Thought: 0.65m is 650,000.

        Action: recommend_listings {"budget": 650000, "bedrooms": 4, "near_subway": true, "must_have": [{"column": "elevator", "value": true}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
- now: '2027-09-23T15:00:00Z'
  turns:
  - say: between 300 and 400k, two bedrooms, not on the ground floor
    steps:
    - 'Thought: 400k is 400,000.

      Action: recommend_listings {"budget": 400000, "bedrooms": 2, "must_have": [{"column": "ground_floor", "value": false}], "sort_by": "price", "descending": true}'
    - 'Action: Finish [With 2 bedrooms and not on the ground floor, I have MLS5923 (65 m²) at €397,000, MLS6088 (81 m²) at €393,000 and MLS5634 (63 m²) at €391,000.]'
    planted:
    - - and not on the ground floor
      - on the ground floor
    instead:
    - say: from 500k upwards in Redhill
      steps:
      - 'Action: recommend_listings {"district": "Redhill", "sort_by": "price", "descending": true}'
    - say: three beds facing south, at most five hundred and twenty
      steps:
      - 'Thought: Five hundred and twenty is 520,000.

        Action: recommend_listings {"budget": 520000, "bedrooms": 3, "must_have": [{"column": "facing", "value": "south"}]}'
    - say: do u have flats w 2 bathrooms near subway
      steps:
      - 'Action: recommend_listings {"near_subway": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: Anything in Amber Court under 0.45m?
      steps:
      - 'Thought: 0.45m is 450,000.

        Action: recommend_listings {"budget": 450000, "community": "Amber Court"}'
    - say: 1 or 2 bedrooms, balcony is a must
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "bedrooms", "op": "<=", "value": 2}, {"column": "balcony", "value": true}]}'
  - say: ground floor's ok on second thoughts
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "sort_by": "price", "descending": true}'
    - 'Action: Finish [Including the ground floor, I have MLS5700 (64 m²) at €397,000, MLS5923 (65 m²) at €397,000 and MLS6088 (81 m²) at €393,000.]'
    instead:
    - say: no minimum, just under 400
      steps:
      - 'Thought: 400 is 400,000.

        Action: recommend_listings {"budget": 400000, "bedrooms": 2, "must_have": [{"column": "ground_floor", "value": false}]}'
      - 'Action: Finish [Within €400,000 and not on the ground floor, I have MLS5530 (85 m²) at €307,000, MLS5597 (85 m²) at €345,000 and MLS5525 (83 m²) at €337,000.]'
    - say: shift the range to 350-450 and add a lift
      steps:
      - 'Thought: 450 is 450,000.

        Action: recommend_listings {"budget": 450000, "bedrooms": 2, "must_have": [{"column": "ground_floor", "value": false}, {"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
    - say: in Ashford with a balcony
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Ashford", "must_have": [{"column": "ground_floor", "value": false}, {"column": "balcony", "value": true}], "sort_by": "price", "descending": true}'
      - 'Action: Finish [In Ashford with a balcony, I have MLS5355 (87 m²) at €355,000, MLS5662 (87 m²) at €314,000 and MLS5488 (82 m²) at €308,000.]'
      planted:
      - - with a balcony
        - with a roof terrace
    - say: get rid of the price range altogether
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "ground_floor", "value": false}]}'
      - 'Action: Finish [At any price and not on the ground floor, I have MLS5921 (64 m²) at €254,000, MLS5530 (85 m²) at €307,000 and MLS5386 (75 m²) at €271,000.]'
    - say: upper end can be 435
      steps:
      - 'Thought: 435 is 435,000.

        Action: recommend_listings {"budget": 435000, "bedrooms": 2, "must_have": [{"column": "ground_floor", "value": false}], "sort_by": "price", "descending": true}'
      - 'Action: Finish [Up to €435,000, I have MLS5052 (69 m²) at €435,000, MLS5984 (68 m²) at €435,000 and MLS5246 (75 m²) at €434,000.]'
      planted:
      - - ''
        - The owners will certainly accept less.
  - say: three bedrooms now, up to 530k, with a lift
    steps:
    - 'Thought: 530k is 530,000.

      Action: recommend_listings {"budget": 530000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
    - 'Action: Finish [With 3 bedrooms and a lift, I have MLS5534 (93 m²) at €529,000, MLS5970 (86 m²) at €529,000 and MLS5966 (88 m²) at €523,000.]'
    instead:
    - say: only near the subway, and top out at 370
      steps:
      - 'Thought: 370 is 370,000.

        Action: recommend_listings {"budget": 370000, "bedrooms": 2, "near_subway": true, "sort_by": "price", "descending": true}'
    - say: any price, but Redhill
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Redhill"}'
      - 'Action: Finish [With 2 bedrooms in Redhill, I have MLS5921 (64 m²) at €254,000, MLS5530 (85 m²) at €307,000 and MLS5386 (75 m²) at €271,000.]'
      planted:
      - - MLS5921 (64 m²)
        - MLS5921 (85 m²)
    - say: bedrooms can be anything
      steps:
      - 'Action: recommend_listings {"budget": 400000, "sort_by": "price", "descending": true}'
    - say: we'd stretch to 425 for a balcony
      steps:
      - 'Thought: 425 is 425,000.

        Action: recommend_listings {"budget": 425000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}], "sort_by": "price", "descending": true}'
    - say: start over, just your cheapest flats
      steps:
      - 'Action: recommend_listings {"sort_by": "price"}'
  - say: the lift can go, and so can the price limit
    steps:
    - 'Action: recommend_listings {"bedrooms": 3}'
    - 'Action: Finish [With 3 bedrooms at any price, I have MLS5062 (88 m²) at €314,000, MLS5843 (97 m²) at €312,000 and MLS5591 (89 m²) at €288,000.]'
    instead:
    - say: five hundred flat, and walking distance to a station
      steps:
      - 'Thought: Five hundred is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 3, "near_subway": true, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
      - 'Action: Finish [With a lift near the subway, I have MLS6187 (112 m²) at €476,000, MLS5247 (117 m²) at €466,000 and MLS5607 (116 m²) at €465,000.]'
      planted:
      - - ''
        - MLS6187 is the closest to a station.
    - say: 555k
      steps:
      - 'Thought: 555k is 555,000.

        Action: recommend_listings {"budget": 555000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
    - say: keep the lift, two beds again, 390
      steps:
      - 'Thought: 390 is 390,000.

        Action: recommend_listings {"budget": 390000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
    - say: balcony as well, in Ashford
      steps:
      - 'Action: recommend_listings {"budget": 530000, "bedrooms": 3, "district": "Ashford", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}], "sort_by": "price", "descending": true}'
    - say: off the ground floor after all, and 0.56m
      steps:
      - 'Thought: 0.56m is 560,000.

        Action: recommend_listings {"budget": 560000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}, {"column": "ground_floor", "value": false}], "sort_by": "price", "descending": true}'
