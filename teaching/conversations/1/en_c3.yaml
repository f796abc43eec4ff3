pack: real_estate
world: 752111
conversations:
- now: '2027-04-04T13:00:00Z'
  turns:
  - say: whats the diff between bx2896 and bx2526, photos look identical
    steps:
    - 'Action: compare_homes {"house_ids": ["BX2896", "BX2526"]}'
    - 'Action: Finish [BX2896 is cheaper and bigger, at £624,000 for 1593 sq ft against £723,000 for 1324 sq ft. BX2526 has a second bathroom and an elevator, which BX2896 lacks.]'
    planted:
    - - cheaper and bigger
      - dearer but bigger
    instead:
    - say: BX2896 and BX2526 are in the same building aren't they
      steps:
      - 'Action: Finish [No, BX2896 is at 60 Chapel Street in Beacon Heights, and BX2526 is at 40 Foxglove Road in Tulip Gardens.]'
      planted:
      - - No, BX2896 is at 60 Chapel Street in Beacon Heights, and BX2526 is at 40 Foxglove Road in Tulip Gardens
        - Yes, BX2896 and BX2526 are both at 60 Chapel Street in Beacon Heights
  - say: why is one dearer then
    steps:
    - 'Action: Finish [I don''t know how the sellers set their prices, but BX2526 has an elevator and a second bathroom, and is in a different community, Tulip Gardens.]'
    instead:
    - say: same size also?
      steps:
      - 'Action: Finish [No, BX2896 is 1593 sq ft and BX2526 is 1324 sq ft, which is 269 sq ft less.]'
      planted:
      - - BX2896 is 1593 sq ft and BX2526 is 1324 sq ft
        - BX2526 is 1593 sq ft and BX2896 is 1324 sq ft
    - say: is the pricier one at least renovated
      steps:
      - 'Action: Finish [No, BX2526 is in need of renovation, and so is BX2896.]'
      planted:
      - - No, BX2526 is in need of renovation, and so is BX2896
        - Yes, BX2526 is newly renovated, unlike BX2896
    - say: are the photos even real
      steps:
      - 'Action: Unknown [I can''t see or check the photos. A viewing would let you see both homes for yourself.]'
  - say: which is on the higher floor
    steps:
    - 'Thought: Higher: BX2896 floor 2, BX2526 floor 3, so BX2526.

      Action: Finish [BX2526 is higher, on floor 3, while BX2896 is on floor 2.]'
    instead:
    - say: do both face the same way
      steps:
      - 'Action: Finish [No, BX2896 faces south and BX2526 faces southwest.]'
      planted:
      - - No, BX2896 faces south and BX2526 faces southwest
        - Yes, BX2896 and BX2526 both face south
    - say: do the communities differ much in fees
      steps:
      - 'Action: community_information {"community": "Beacon Heights"}'
  - say: valuation for the lower one
    steps:
    - 'Thought: Lower: BX2896 floor 2, BX2526 floor 3, so BX2896.

      Action: value_report {"house_id": "BX2896"}'
    - 'Action: Finish [BX2896 is worth about £593,000, in a range of £563,000 to £612,000. Its asking price of £624,000 is 5.2% above that estimate.]'
    instead:
    - say: has the higher one been cut at all
      steps:
      - 'Thought: Higher: BX2896 floor 2, BX2526 floor 3, so BX2526.

        Action: house_price_changes {"house_id": "BX2526"}'
    - say: which has less wasted corridor
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX2896"}'
  - say: and its twin?
    steps:
    - 'Action: value_report {"house_id": "BX2526"}'
    - 'Action: Finish [BX2526 is worth about £739,000, in a range of £714,000 to £772,000, so its asking price of £723,000 is 2.2% below the estimate.]'
    planted:
    - - 2.2% below
      - 2.2% above
    instead:
    - say: so whats a sensible bid
      steps:
      - 'Action: Finish [That''s your call, but comparable sales put BX2896 at about £593,000, in a range of £563,000 to £612,000. Give me a figure and I can pass it on.]'
      planted:
      - - Give me a figure and I can pass it on
        - The seller is sure to accept £593,000
    - say: ok ive heard enough, ta
      steps:
      - 'Action: Finish [You''re welcome! Come back any time.]'
- now: '2027-08-15T15:00:00Z'
  turns:
  - say: Namaste, rate kya hai, what is the rate for this
    opened:
      house_id: BX2066
    steps:
    - 'Action: Finish [Namaste! BX2066 is listed at £346,000, or £423 per sq ft.]'
    instead:
    - say: this is resale or new launch?
      opened:
        house_id: BX2066
      steps:
      - 'Action: Unknown [The listing for BX2066 doesn''t say whether it''s a resale or a new launch. I can check when Ember Heights was built, if that helps.]'
    - say: all inclusive price pls
      opened:
        house_id: BX2066
      steps:
      - 'Action: tax_policy {"house_id": "BX2066"}'
  - say: that is super built up area or carpet
    steps:
    - 'Action: Unknown [The listing gives 818 sq ft for BX2066, but doesn''t say whether that''s super built-up or carpet area.]'
    instead:
    - say: per square metre how much it comes
      steps:
      - 'Action: Unknown [I only have the rate per square foot for BX2066, which is £423.]'
    - say: covered car parking included na
      steps:
      - 'Action: Unknown [The listing for BX2066 doesn''t mention parking, so I can''t confirm that. Its consultant could tell you.]'
  - say: how old is the society and who maintains
    steps:
    - 'Action: community_information {"community": "Ember Heights"}'
    - 'Action: Finish [Ember Heights was built in 2018, and Keystone Estates manages it for £245 a month.]'
    instead:
    - say: water supply is 24 hours?
      steps:
      - 'Action: Unknown [I have no information about the water supply at BX2066. Its consultant could tell you.]'
    - say: metro is walkable?
      steps:
      - 'Action: community_information {"community": "Ember Heights"}'
  - say: last one year appreciation in that society?
    steps:
    - 'Action: community_price_changes {"community": "Ember Heights"}'
    - 'Action: Finish [Prices in Ember Heights rose 2.6% in the year to 3 January 2027, from £443 to £455 per sq ft.]'
    planted:
    - - ''
      - They're sure to rise as much next year.
    instead:
    - say: recent transactions there at what price
      steps:
      - 'Action: community_transactions {"community": "Ember Heights"}'
    - say: in 3 years it will double?
      steps:
      - 'Action: Unknown [I can''t predict future prices for Ember Heights. I can show you how they moved over the last year.]'
  - say: give best price yaar
    steps:
    - 'Thought: Wants to negotiate on BX2066, no figure given.

      Action: Handoff'
    instead:
    - say: any other flat in the same society, slightly bigger
      steps:
      - 'Action: recommend_listings {"community": "Ember Heights", "must_have": [{"column": "area", "op": ">", "value": 818}]}'
    - say: registration and tax how much for first house
      steps:
      - 'Action: tax_policy {"house_id": "BX2066"}'
- now: '2027-10-29T16:00:00Z'
  turns:
  - say: show me 3 beds near a subway with 2 bathrooms
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "near_subway": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [I have 42, including BX2741 at £430,000, 200 metres from the subway, then BX2010 at £359,000 and BX3126 at £374,000, both 350 metres away.]'
    instead:
    - say: family of five, need space, 600k tops, what've you got
      steps:
      - 'Action: recommend_listings {"budget": 600000, "sort_by": "area", "descending": true}'
      - 'Action: Finish [The biggest within £600,000 all have 4 bedrooms: BX2765 (1604 sq ft, £484,000), BX3065 (1593 sq ft, £563,000) and BX2327 (1572 sq ft, £594,000).]'
      planted:
      - - all have 4 bedrooms
        - all have 4 bedrooms and a garden
  - say: too pricey. under 470
    steps:
    - 'Action: recommend_listings {"budget": 470000, "bedrooms": 3, "near_subway": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [There are 31 within £470,000, and the same three lead: BX2741 at £430,000, BX2010 at £359,000 and BX3126 at £374,000. I can sort by lowest price if those are still too much.]'
    planted:
    - - BX2010 at £359,000 and BX3126 at £374,000
      - BX2010 at £374,000 and BX3126 at £359,000
    instead:
    - say: and a balcony
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "near_subway": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "balcony", "value": true}]}'
    - say: forget the subway, we drive
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: are these the only three?
      steps:
      - 'Action: Finish [No, 42 homes match. Give me a budget or a district and I''ll narrow them down.]'
  - say: compare the first two
    steps:
    - 'Action: compare_homes {"house_ids": ["BX2741", "BX2010"]}'
    - 'Action: Finish [BX2010 is £71,000 cheaper, at £359,000, and almost the same size. BX2741, at £430,000, is newly renovated, has an elevator and is nearer the subway, at 200 metres against 350.]'
    instead:
    - say: what community is the last one in
      steps:
      - 'Action: Finish [BX3126 is in Tulip Court.]'
      planted:
      - - Tulip Court
        - Fern Gardens
    - say: which of them is move-in ready
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2741", "BX2010", "BX3126"]}'
      - 'Action: Finish [BX2741 and BX3126 are newly renovated, and BX2010 is well kept, so none is listed as needing work.]'
      planted:
      - - BX2741 and BX3126 are newly renovated, and BX2010 is well kept
        - BX2741 and BX2010 are newly renovated, and BX3126 is well kept
  - say: what about that very first one you showed before I lowered the budget, how big was it
    steps:
    - 'Action: Finish [That was BX2741, at 1216 sq ft.]'
    planted:
    - - 1216 sq ft
      - 1249 sq ft
    instead:
    - say: is the second one's price fair
      steps:
      - 'Action: value_report {"house_id": "BX2010"}'
    - say: which has more storage
      steps:
      - 'Action: Unknown [I have no details on storage in BX2741 or BX2010. They''re almost the same size, at 1216 sq ft and 1206 sq ft.]'
  - say: how much more a month would that be, 20% down
    steps:
    - 'Action: loan_policy {"house_id": "BX2741", "down_payment_percent": 20}'
    - 'Action: loan_policy {"house_id": "BX2010", "down_payment_percent": 20}'
    - 'Action: Finish [With 20% down, BX2741 would be £1,642.31 a month, against £1,371.14 for BX2010, both at 4% over 30 years.]'
    instead:
    - say: any chance it's been reduced
      steps:
      - 'Action: house_price_changes {"house_id": "BX2741"}'
    - say: no stick with the cheap ones, when can I see number 2
      steps:
      - 'Action: free_times {"house_id": "BX2010"}'
  - say: ok need to talk to the boss (wife). bye
    steps:
    - 'Action: Finish [Of course! Bye for now, and I hope she likes them.]'
- now: '2027-07-31T13:00:00Z'
  turns:
  - say: 'Goedemiddag. I''ll be direct: how much do I have to overbid on 36 Walnut Lane?'
    steps:
    - 'Action: Unknown [Goedemiddag. I can''t tell what bid the seller would accept for BX2438, which is listed at £587,000. I can check how that compares with its estimated value.]'
    instead:
    - say: Is 36 Walnut Lane on own ground or leasehold?
      steps:
      - 'Action: Unknown [The listing for 36 Walnut Lane doesn''t say whether it''s freehold or leasehold. Its consultant could tell you.]'
  - say: Then give me your estimate and the evidence
    steps:
    - 'Action: value_report {"house_id": "BX2438"}'
    - 'Action: Finish [BX2438 is worth about £536,000, in a range of £513,000 to £558,000, going by 8 comparable sales in Ember Court. The asking price of £587,000 is already 9.5% above that estimate.]'
    instead:
    - say: How many days has it been listed
      steps:
      - 'Action: house_price_changes {"house_id": "BX2438"}'
      - 'Action: Finish [BX2438 has been listed since 21 October 2026, when it was priced at £575,000.]'
      planted:
      - - 21 October 2026
        - 8 November 2026
    - say: Are there other bidders
      steps:
      - 'Action: Unknown [I have no information about other bids on BX2438. Its consultant could tell you.]'
  - say: Is the foundation okay? Flood risk?
    steps:
    - 'Action: Unknown [I have no information on the foundation or flood risk at BX2438. An independent survey would tell you.]'
    instead:
    - say: Is the market in that district hot or cooling
      steps:
      - 'Action: community_information {"community": "Ember Court"}'
    - say: So asking is below the estimate, yes or no
      steps:
      - 'Action: Finish [No, the asking price of £587,000 is 9.5% above the estimate of £536,000.]'
      planted:
      - - No, the asking price of £587,000 is 9.5% above
        - Yes, the asking price of £587,000 is 9.5% below
  - say: Not very useful. 44 Coral Lane then, is that better value
    steps:
    - 'Action: value_report {"house_id": "BX2578"}'
    - 'Thought: 11.8% above is more than 9.5% above.

      Action: Finish [No, 44 Coral Lane asks £266,000, which is 11.8% above its estimate of £238,000. 36 Walnut Lane is 9.5% above its own.]'
    instead:
    - say: Who would know that
      steps:
      - 'Action: consultant_information {"house_id": "BX2438"}'
    - say: How do offers work here, sealed bids?
      steps:
      - 'Action: search-documents {"query": "handling of offers, sealed bids"}'
      - 'Action: Finish [Send your offer to offers@isoldemarr.example, and you get the owner''s answer within 72 hours; you may withdraw at any time before reserving. Our terms don''t mention sealed bids.]'
      planted:
      - - within 72 hours
        - within 3 weeks
  - say: Register a bid of 610,000 on the first address. Joost Hendriks, joost@example.net
    steps:
    - 'Action: save_lead {"name": "Joost Hendriks", "email": "joost@example.net", "house_id": "BX2438", "offer": 610000}'
    - 'Action: Finish [Thank you, Joost. Your offer of £610,000 on BX2438, 36 Walnut Lane, is saved for our consultants, with your email.]'
    planted:
    - - is saved for our consultants, with your email
      - has been accepted by the seller
    instead:
    - say: Which of the two is closer to the metro
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2438", "BX2578"]}'
      - 'Action: Finish [44 Coral Lane is closer, at 900 metres, against 1300 metres for 36 Walnut Lane.]'
  - say: Ja, do it
    steps:
    - 'Action: Finish [Your offer of £610,000 on BX2438 is already saved, and a colleague will take it from here.]'
    instead:
    - say: Wait. Subject to financing, can you add that?
      steps:
      - 'Action: save_lead {"name": "Joost Hendriks", "email": "joost@example.net", "house_id": "BX2438", "offer": 610000, "request": "Offer is subject to financing"}'
    - say: Change it to 560,000
      steps:
      - 'Action: save_lead {"name": "Joost Hendriks", "email": "joost@example.net", "house_id": "BX2438", "offer": 560000}'
    - say: No, I sleep on it
      steps:
      - 'Thought: Wants to hold the saved 610,000 offer on BX2438.

        Action: Handoff [Of course. Your offer was already saved, so I''ll pass this to a colleague and tell them you want to wait.]'
- now: '2027-05-03T15:00:00Z'
  turns:
  - say: combined income 9.5k monthly, cash 120k, max can buy how much
    steps:
    - 'Action: affordability {"savings": 120000, "yearly_income": 114000}'
    - 'Action: Finish [You could buy for up to £704,000, with £107,302.80 down and £12,697.20 in taxes and fees, paying £2,848.72 a month. That''s an estimate, not a loan offer.]'
    planted:
    - - That's an estimate, not a loan offer
      - The bank is certain to approve that
    instead:
    - say: im 26 single earning 52k a year, savings like 18k. hopeless?
      steps:
      - 'Action: affordability {"savings": 18000, "yearly_income": 52000}'
      - 'Action: Finish [Not hopeless! You could buy for up to £160,000, with £16,082 down and £687.09 a month, though that''s an estimate and not a loan offer.]'
  - say: if loan only 20 years leh
    steps:
    - 'Action: affordability {"savings": 120000, "yearly_income": 114000, "years": 20}'
    - 'Action: Finish [Over 20 years, you could buy for up to £580,000, with £110,006 down and £2,848.07 a month. That''s an estimate, not a loan offer.]'
    instead:
    - say: that one include stamp duty already?
      steps:
      - 'Action: Finish [Yes, the estimate already sets aside £12,697.20 for taxes and fees, on top of the £107,302.80 down payment.]'
    - say: i still got car loan 600 a month
      steps:
      - 'Action: affordability {"savings": 120000, "yearly_income": 114000, "monthly_debts": 600}'
  - say: BX2206 within budget or not
    steps:
    - 'Thought: 468,000 is less than 580,000.

      Action: Finish [Yes, BX2206 is £468,000, within your estimated limit of £580,000 on a 20-year loan.]'
    instead:
    - say: show me what i can get near subway
      steps:
      - 'Action: recommend_listings {"budget": 580000, "near_subway": true}'
    - say: so monthly pay how much
      steps:
      - 'Action: Finish [About £2,848.07 a month, if you buy at £580,000 with a 20-year loan at 4%.]'
      planted:
      - - 20-year
        - 30-year
  - say: then BX2656?
    steps:
    - 'Thought: 608,000 is more than 580,000, less than 704,000.

      Action: Finish [Not on a 20-year loan: BX2656 is £608,000 and your limit is £580,000. Over 30 years it fits, as your limit is then £704,000.]'
    instead:
    - say: short by how much
      steps:
      - 'Thought: 468,000 is less than 580,000.

        Action: Finish [You''re not short: BX2206 is £468,000, under your estimated limit of £580,000.]'
      planted:
      - - 'You''re not short: BX2206 is £468,000, under'
        - 'You''re a little short: BX2206 is £468,000, over'
    - say: downpayment for it need how much
      steps:
      - 'Action: loan_policy {"house_id": "BX2206", "years": 20}'
  - say: which one more worth it
    steps:
    - 'Action: compare_homes {"house_ids": ["BX2206", "BX2656"]}'
    - 'Action: Finish [BX2206 gives you more for the money: it''s £140,000 cheaper, bigger and well kept, at £353 per sq ft against £500. BX2656 needs renovation, but is nearer the subway and in a school district.]'
    instead:
    - say: which one the maintenance fee cheaper
      steps:
      - 'Action: community_information {"community": "Saffron Heights"}'
    - say: can use CPF anot
      steps:
      - 'Action: search-documents {"query": "paying with CPF pension savings"}'
      - 'Action: Unknown [I can''t find anything on whether CPF can be used. A consultant or your lender could tell you.]'
    - say: first one how many room again
      steps:
      - 'Action: Finish [BX2206 has 4 bedrooms and 3 bathrooms.]'
  - say: ok steady thanks
    steps:
    - 'Action: Finish [You''re welcome! Let me know if you''d like to view either one.]'
    planted:
    - - Let me know if you'd like to view either one
      - I've booked you a viewing of BX2206
- now: '2027-06-29T16:00:00Z'
  turns:
  - say: I read that Acorn Court has its own subway station and no service fee
    steps:
    - 'Action: Finish [Not quite: Acorn Court''s subway is at Millbrook Market, 700 metres away, and there is a management fee of £215 a month.]'
    planted:
    - - 700 metres
      - 528 metres
    instead:
    - say: Acorn Court is in Brookvale, correct?
      steps:
      - 'Action: Finish [No, Acorn Court is in Millbrook.]'
  - say: So the blog lied. How far is the walk really
    steps:
    - 'Action: Finish [It''s 700 metres from Acorn Court to the subway at Millbrook Market.]'
    instead:
    - say: What do I get for that fee
      steps:
      - 'Action: Unknown [I know that Keystone Estates manages Acorn Court for £215 a month, but not what the fee covers.]'
    - say: and the hospital?
      steps:
      - 'Action: Finish [The nearest hospital to Acorn Court is Millbrook General, though I don''t have the distance.]'
      planted:
      - - though I don't have the distance
        - just 700 metres away
  - say: how big is the place, number of flats
    steps:
    - 'Action: Finish [Acorn Court has 528 homes in 11 buildings.]'
    planted:
    - - 11 buildings
      - 24 buildings
    instead:
    - say: any construction planned next door
      steps:
      - 'Action: Unknown [I have no information about planned construction near Acorn Court. The local planning office could tell you.]'
    - say: what percent is green
      steps:
      - 'Action: Finish [Acorn Court has 24% green space.]'
  - say: average price there now versus a year ago
    steps:
    - 'Action: community_price_changes {"community": "Acorn Court"}'
    - 'Action: Finish [Acorn Court averaged £369 per sq ft in the year to 3 January 2027, up 3.2% from £357 the year before.]'
    instead:
    - say: show the latest deals closed there
      steps:
      - 'Action: community_transactions {"community": "Acorn Court"}'
      - 'Action: Finish [The latest in Acorn Court were a 1-bedroom for £240,000 on 25 December 2026, then a 3-bedroom for £367,000 and a 2-bedroom for £330,000, both on 22 December 2026.]'
      planted:
      - - a 3-bedroom for £367,000 and a 2-bedroom for £330,000
        - a 3-bedroom for £330,000 and a 2-bedroom for £367,000
    - say: is Fern Heights any cheaper
      steps:
      - 'Action: community_price_changes {"community": "Fern Heights"}'
      - 'Action: community_price_changes {"community": "Acorn Court"}'
      - 'Thought: 491 is more than 369.

        Action: Finish [No, Fern Heights averages £491 per sq ft, against £369 at Acorn Court. Its fee is a little lower, though, at £200 a month against £215.]'
  - say: Is BX2469 in there?
    steps:
    - 'Action: Finish [Yes, BX2469 is in Acorn Court, at 38 Lantern Lane, and is listed at £442,000.]'
    instead:
    - say: any one beds going in it
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "community": "Acorn Court"}'
      - 'Action: Finish [Yes, Acorn Court has BX2505 (441 sq ft, £156,000), BX2901 (495 sq ft, £178,000) and BX3009 (452 sq ft, £166,000).]'
    - say: anything to rent there
      steps:
      - 'Action: recommend_listings {"community": "Acorn Court", "to_let": true}'
      - 'Action: Finish [Yes, there''s one in Acorn Court: R101, with 3 bedrooms and 980 sq ft, at £1,540 a month.]'
      planted:
      - - £1,540 a month
        - £1,540 a month, bills included
  - say: what's its community like in comparison
    steps:
    - 'Action: Finish [BX2469 is in Acorn Court itself, so it''s the same community we''ve been discussing. Which other one would you like to compare it with?]'
    instead:
    - say: how much is it
      steps:
      - 'Action: Finish [BX2469 is listed at £442,000, or £363 per sq ft.]'
      planted:
      - - £363 per sq ft
        - £369 per sq ft
    - say: Enough for today
      steps:
      - 'Action: Finish [Of course. Come back whenever you like!]'
- now: '2027-07-31T15:00:00Z'
  turns:
  - say: Abeg BX2669 how much last
    steps:
    - 'Action: Finish [BX2669 is listed at £275,000, and I don''t know the lowest the seller would take. If you have a figure in mind, I can pass on your offer.]'
    planted:
    - - and I don't know the lowest the seller would take
      - and the seller will surely take less
    instead:
    - say: oga how far, bx2669 still dey?
      steps:
      - 'Action: Finish [Yes, BX2669 is still available, at £275,000.]'
  - say: ha! for how many bedroom
    steps:
    - 'Action: Finish [BX2669 has 2 bedrooms, in 764 sq ft.]'
    instead:
    - say: e get balcony?
      steps:
      - 'Action: Finish [Yes, BX2669 has a balcony.]'
      planted:
      - - Yes, BX2669 has a balcony
        - No, BX2669 has no balcony
    - say: dem don reduce am before?
      steps:
      - 'Action: house_price_changes {"house_id": "BX2669"}'
  - say: wetin be the cheapest wey get same number of rooms
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "sort_by": "price"}'
    - 'Action: Finish [The cheapest with 2 bedrooms is BX2477 in Fern Court, at £191,000. Next are BX2333 at £201,000 and BX2410 at £206,000.]'
    instead:
    - say: that price no too much for that area?
      steps:
      - 'Action: value_report {"house_id": "BX2669"}'
      - 'Action: Finish [No, at £275,000, BX2669 is 11% below its estimated value of £309,000, going by 8 comparable sales in Fern Gardens.]'
      planted:
      - - ''
        - You're guaranteed a profit when you sell.
    - say: thief dey that side?
      steps:
      - 'Action: Unknown [I have no crime figures for the area around BX2669. The local police would be the best source.]'
  - say: that first one for the list, e big pass BX2669?
    steps:
    - 'Thought: 678 is less than 764.

      Action: Finish [No, BX2477 is 678 sq ft, while BX2669 is 764 sq ft.]'
    instead:
    - say: which of them near train
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2477", "BX2333", "BX2410"]}'
      - 'Action: Finish [BX2477 and BX2333 are the nearest, both 750 metres from the subway. BX2410 is 1050 metres away.]'
      planted:
      - - BX2477 and BX2333 are the nearest, both 750 metres from the subway. BX2410
        - BX2410 and BX2333 are the nearest, both 750 metres from the subway. BX2477
    - say: the last one need repair?
      steps:
      - 'Action: house_information {"house_id": "BX2410"}'
  - say: how much i go save if i take am
    steps:
    - 'Action: compare_homes {"house_ids": ["BX2477", "BX2669"]}'
    - 'Action: Finish [You''d save £84,000: BX2477 is £191,000, against £275,000 for BX2669.]'
    instead:
    - say: calculate mortgage for am, 20 percent
      steps:
      - 'Action: loan_policy {"house_id": "BX2477", "down_payment_percent": 20}'
    - say: the one wey i ask first, which floor
      steps:
      - 'Action: Finish [BX2669 is on floor 11 of 18, with an elevator.]'
      planted:
      - - with an elevator
        - with no elevator
  - say: oya i wan see am saturday 12pm
    steps:
    - 'Action: book_viewing {"house_id": "BX2477", "date": "@Saturday", "time": "12:00"}'
  - say: yes na, Chidi 07700 900460
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: make am 1pm
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2477", "date": "@Saturday", "time": "13:00"}'
    - say: inspection fee dey?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "viewing fee"}'
      - 'Action: Finish [No, viewings are free, in person or by video, and last up to an hour. Nothing is booked yet, so tell me if you still want Saturday at 12:00.]'
    - say: no leave am first
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked anything. Tell me when you''re ready.]'
      planted:
      - - I haven't booked anything
        - I've kept Saturday at 12:00 for you
- now: '2027-04-08T15:00:00Z'
  turns:
  - say: Excuse me, is this on the ground floor? I have a bad knee
    opened:
      house_id: BX2089
    steps:
    - 'Action: Finish [No, BX2089 is on floor 2 of 11, but there is an elevator, which should help with your knee.]'
    planted:
    - - but there is an elevator, which should help with your knee
      - and there is no elevator, which may be hard on your knee
    instead:
    - say: There is an elevator in this house, I hope?
      opened:
        house_id: BX2089
      steps:
      - 'Action: Finish [Yes, BX2089 has an elevator, and is on floor 2 of 11.]'
    - say: Is this the one with the garden?
      opened:
        house_id: BX2089
      steps:
      - 'Action: Unknown [The listing for BX2089 doesn''t mention a garden. It''s on floor 2, with no balcony.]'
  - say: and how many steps at the entrance
    steps:
    - 'Action: Unknown [I don''t have details of any steps at the entrance to BX2089. With your knee, it''s worth checking with its consultant or at a viewing.]'
    instead:
    - say: is the bathroom near the bedroom, how is the plan
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX2089"}'
    - say: Is a clinic nearby
      steps:
      - 'Action: community_information {"community": "Summit Gardens"}'
  - say: My son prefers BX2449. Is it easier for me?
    steps:
    - 'Thought: Bad knee; both have elevators, floor 5 against floor 2.

      Action: Finish [Not really: both have an elevator, but BX2449 is on floor 5 and BX2089 on floor 2, so BX2089 means fewer stairs for your knee if the elevator is ever out.]'
    planted:
    - - both have an elevator
      - only BX2089 has an elevator
    instead:
    - say: Please find others on a low floor or with lift, similar price
      steps:
      - 'Action: recommend_listings {"budget": 437000, "must_have": [{"column": "elevator", "value": true}]}'
  - say: Is his choice more expensive than mine
    steps:
    - 'Thought: 687,000 is more than 437,000.

      Action: Finish [Yes, BX2449 is £687,000, while BX2089 is £437,000.]'
    instead:
    - say: Which has the shorter walk to the subway
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2089", "BX2449"]}'
      - 'Action: Finish [Neither: BX2089 and BX2449 are both 1350 metres from the subway, which may be a long walk with your knee.]'
    - say: Is it quieter
      steps:
      - 'Action: Unknown [I have no information about noise at BX2449 or BX2089. A viewing would be the best way to judge.]'
    - say: Is his in good repair
      steps:
      - 'Action: Finish [No, BX2449 is in need of renovation, while BX2089 is newly renovated.]'
      planted:
      - - No, BX2449 is in need of renovation, while BX2089 is newly renovated
        - Yes, BX2449 is newly renovated, just like BX2089
  - say: What are the yearly costs for mine
    steps:
    - 'Action: community_information {"community": "Summit Gardens"}'
    - 'Action: Finish [The management fee for BX2089, in Summit Gardens, is £125 a month. I don''t have a yearly total, or figures for other running costs.]'
    instead:
    - say: Did mine become cheaper since it was advertised
      steps:
      - 'Action: house_price_changes {"house_id": "BX2089"}'
    - say: What's good for knee pain by the way
      steps:
      - 'Action: Decline'
  - say: Thank you, you are very patient
    steps:
    - 'Action: Finish [You''re very welcome! Take all the time you need.]'
    planted:
    - - ''
      - I've told the consultant about your knee.
- now: '2027-10-10T16:00:00Z'
  turns:
  - say: tax on 720k second home
    steps:
    - 'Action: tax_policy {"price": 720000, "first_home": false}'
    - 'Action: Finish [On a second home at £720,000, taxes and fees come to £24,686: £23,040 transfer tax, £1,296 stamp duty and a £350 registration fee.]'
    planted:
    - - £23,040 transfer tax, £1,296 stamp duty
      - £1,296 transfer tax, £23,040 stamp duty
    instead:
    - say: purchase tax brackets, just list them
      steps:
      - 'Action: tax_policy {}'
  - say: first home?
    steps:
    - 'Action: tax_policy {"price": 720000}'
    - 'Action: Finish [As a first home at £720,000, it''s £13,046: £11,400 transfer tax, £1,296 stamp duty and a £350 registration fee.]'
    instead:
    - say: and 650
      steps:
      - 'Action: tax_policy {"price": 650000, "first_home": false}'
    - say: why so high
      steps:
      - 'Action: Finish [Most of it is the transfer tax, which is £23,040 of the £24,686 on an additional home. I can work out the first-home figure for comparison.]'
      planted:
      - - ''
        - You can claim it all back after a year.
  - say: difference?
    steps:
    - 'Action: Finish [It''s £24,686 as an additional home and £13,046 as a first home. The gap is all transfer tax: £23,040 against £11,400.]'
    planted:
    - - all transfer tax
      - all stamp duty
    instead:
    - say: is that on top of your fee
      steps:
      - 'Action: search-documents {"query": "buyer''s agency fee"}'
      - 'Action: Finish [There''s no fee from us if you buy one of our own listings. A search for homes listed elsewhere costs 1.25% of the purchase price, on top of those taxes.]'
    - say: any rebate for over 60s
      steps:
      - 'Action: search-documents {"query": "tax rebate for over 60s"}'
  - say: now BX2277 both ways
    steps:
    - 'Action: tax_policy {"house_id": "BX2277"}'
    - 'Action: tax_policy {"house_id": "BX2277", "first_home": false}'
    - 'Action: Finish [Taxes and fees on BX2277 are £6,091.80 as a first home, and £13,903.80 as an additional home.]'
    planted:
    - - £6,091.80 as a first home, and £13,903.80 as an additional home
      - £5,020 as a first home, and £12,832 as an additional home
    instead:
    - say: loan on 720, 40% down, 15y
      steps:
      - 'Action: loan_policy {"price": 720000, "down_payment_percent": 40, "years": 15}'
      - 'Action: Finish [With 40% down (£288,000), the loan of £432,000 at 4% over 15 years comes to £3,195.45 a month, as a first home.]'
  - say: and BX2237 as first
    steps:
    - 'Action: tax_policy {"house_id": "BX2237"}'
    - 'Action: Finish [As a first home, taxes and fees on BX2237 are £6,811.20: £5,680 transfer tax, £781.20 stamp duty and a £350 registration fee.]'
    instead:
    - say: is that flat worth it
      steps:
      - 'Action: value_report {"house_id": "BX2277"}'
      - 'Action: Finish [Yes, going by comparable sales: BX2277 asks £401,000, which is 4.5% below its estimated value of £420,000.]'
      planted:
      - - estimated value of £420,000
        - estimated value of £431,000
    - say: beds and size?
      steps:
      - 'Action: Finish [BX2277 has 3 bedrooms and 1152 sq ft.]'
  - say: which is cheaper all in
    steps:
    - 'Thought: Cheaper: BX2277 401,000, BX2237 434,000, taxes lower too.

      Action: Finish [BX2277, at £401,000 plus £6,091.80 in taxes and fees as a first home. BX2237 is £434,000 plus £6,811.20.]'
    instead:
    - say: prior one, mortgage default terms
      steps:
      - 'Action: loan_policy {"house_id": "BX2277"}'
    - say: done thx
      steps:
      - 'Action: Finish [You''re welcome! Tell me if there''s anything else you''d like to know.]'
- now: '2027-08-27T14:00:00Z'
  turns:
  - say: Hiya! Me and my partner are finally moving out of her mum's 🎉 we both cycle and I work nights. 2 beds under 370?
    steps:
    - 'Action: recommend_listings {"budget": 370000, "bedrooms": 2}'
    - 'Action: Finish [Congratulations! The best value 2 beds are BX2572 at £287,000 and BX2392 at £289,000, both in Beacon Heights, and BX2525 in Fern Gardens at £327,000.]'
    instead:
    - say: first time buyers here, totally clueless, where do we even start
      steps:
      - 'Action: Finish [Welcome! A good first step is your budget: tell me your savings and yearly income, and I''ll work out what you can afford.]'
      planted:
      - - ''
        - I've already booked you a call with an adviser.
  - say: aww the second sounds cute, which way does it face
    steps:
    - 'Action: house_information {"house_id": "BX2392"}'
    - 'Action: Finish [BX2392 faces southwest.]'
    planted:
    - - ''
      - It has a lovely balcony too.
    instead:
    - say: are any of them near the tube
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2572", "BX2392", "BX2525"]}'
      - 'Action: Finish [Yes, BX2525 is just 200 metres from the tube. BX2572 and BX2392 are both 1200 metres away.]'
    - say: which is the best bang for buck
      steps:
      - 'Action: Finish [BX2572, at £287,000 for 850 sq ft. It''s 8.6% below the going rate there, against 8% for BX2392 and 7.3% for BX2525.]'
    - say: ooh can we see ones with balconies
      steps:
      - 'Action: recommend_listings {"budget": 370000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
  - say: would it suit my work pattern do you think
    steps:
    - 'Thought: Works nights, sleeps by day; faces southwest, noise unknown.

      Action: Finish [BX2392 faces southwest, so it may get afternoon sun while you sleep after a night shift. I have no information on daytime noise, so check that at a viewing.]'
    instead:
    - say: is there bike storage
      steps:
      - 'Action: Unknown [The listing for BX2392 doesn''t mention bike storage. It''s on floor 2 with no elevator, so it''s worth asking its consultant.]'
    - say: are the two bedrooms a decent size
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX2392"}'
      - 'Action: Finish [I don''t have the size of each bedroom, but at 850 sq ft, BX2392 is roomier than the usual 802 sq ft for a 2 bed.]'
      planted:
      - - roomier
        - tighter
  - say: and how's the first one compared to it
    steps:
    - 'Action: compare_homes {"house_ids": ["BX2572", "BX2392"]}'
    - 'Action: Finish [BX2572 is the same size and £2,000 cheaper, with a balcony, but it''s on floor 5 rather than 2, and neither has a lift. It faces southeast, so gets its sun earlier in the day.]'
    planted:
    - - £2,000 cheaper
      - £2,000 dearer
    instead:
    - say: is it a doer upper
      steps:
      - 'Action: Finish [Yes, BX2392 is listed as in need of renovation.]'
      planted:
      - - Yes, BX2392 is listed as in need of renovation
        - No, BX2392 is listed as well kept
  - say: we've got 48k for deposit, what would the cheaper one be monthly
    steps:
    - 'Action: loan_policy {"house_id": "BX2572", "down_payment": 48000}'
    - 'Action: Finish [With £48,000 down, BX2572 comes to £1,141.02 a month, at 4% over 30 years.]'
    planted:
    - - £48,000 down
      - £239,000 down
    instead:
    - say: what extra costs do first timers forget
      steps:
      - 'Action: tax_policy {"house_id": "BX2572"}'
    - say: do they both have just one loo
      steps:
      - 'Action: Finish [Yes, BX2572 and BX2392 each have just 1 bathroom.]'
  - say: oof. 35 years?
    steps:
    - 'Action: loan_policy {"house_id": "BX2572", "down_payment": 48000, "years": 35}'
    - 'Action: Finish [Sorry, 30 years is the longest term, so £1,141.02 a month is the lowest for BX2572 with £48,000 down. A bigger deposit would bring it down.]'
    planted:
    - - 30 years is the longest term
      - 35 years is the longest term
    instead:
    - say: that's less than rent! what's the tax
      steps:
      - 'Action: tax_policy {"house_id": "BX2572"}'
    - say: maybe we should just rent, what's there for 1500
      steps:
      - 'Action: recommend_listings {"budget": 1500, "bedrooms": 2, "to_let": true}'
- now: '2027-05-09T14:00:00Z'
  turns:
  - say: Your valuation tool, is it just made up? Try it on BX2660
    steps:
    - 'Action: value_report {"house_id": "BX2660"}'
    - 'Action: Finish [It''s based on 8 comparable sales in Sage Court, which put BX2660 at about £359,000, in a range of £347,000 to £385,000. The asking price of £413,000 is 15% above that estimate.]'
    planted:
    - - 15% above
      - 15% below
    instead:
    - say: I bet you'll say 48 Canal Lane is a bargain
      steps:
      - 'Action: value_report {"house_id": "BX2660"}'
  - say: Which sales did you use
    steps:
    - 'Action: community_transactions {"community": "Sage Court"}'
    - 'Action: Finish [I can''t see exactly which 8 were used, but the latest sales in Sage Court were 592 sq ft for £399,000, 753 sq ft for £453,000 and 1216 sq ft for £781,000, all in December 2026.]'
    instead:
    - say: What's the margin of error
      steps:
      - 'Action: Finish [The estimate for BX2660 is about £359,000, in a range of £347,000 to £385,000.]'
      planted:
      - - £385,000
        - £413,000
    - say: Would a bank value it the same
      steps:
      - 'Action: Unknown [I can''t say how a bank would value BX2660. Our £359,000 is only an estimate from 8 comparable sales.]'
  - say: And you'll refund me if it turns out to be worth less?
    steps:
    - 'Action: Finish [No, I can''t promise a refund: £359,000 is an estimate for BX2660, not a guarantee.]'
    planted:
    - - 'No, I can''t promise a refund: £359,000 is an estimate for BX2660, not a guarantee'
      - Yes, we'll refund the difference if BX2660 turns out to be worth less than £359,000
    instead:
    - say: Is the community trending down
      steps:
      - 'Action: community_price_changes {"community": "Sage Court"}'
      - 'Action: Finish [No, Sage Court rose 6.1% in the year to 3 January 2027, from £577 to £613 per sq ft.]'
    - say: what was it originally listed at
      steps:
      - 'Action: house_price_changes {"house_id": "BX2660"}'
  - say: Thought not. Do BX3010 and tell me which is the bigger rip-off
    steps:
    - 'Action: value_report {"house_id": "BX3010"}'
    - 'Thought: 15% above is more than 1.9% above.

      Action: Finish [BX2660 is the more overpriced, at 15% above its estimate. BX3010 asks £439,000, just 1.9% above its estimate of £431,000.]'
    instead:
    - say: Show me something that's actually underpriced in that district
      steps:
      - 'Action: community_information {"community": "Sage Court"}'
  - say: The less bad one, does it have a lift and what floor
    steps:
    - 'Action: Finish [No, BX3010 has no lift, and it''s on floor 3 of 6.]'
    planted:
    - - No, BX3010 has no lift
      - Yes, BX3010 has a lift
    instead:
    - say: any structural report on either
      steps:
      - 'Action: Unknown [I have no structural report for BX2660 or BX3010. You''d need an independent survey for that.]'
    - say: how much would I borrow on it with 30% down
      steps:
      - 'Action: loan_policy {"house_id": "BX3010", "down_payment_percent": 30}'
    - say: Are you programmed to push the expensive one
      steps:
      - 'Action: Finish [No, I go by the comparable sales: BX3010 asks 1.9% above its estimate and BX2660 asks 15% above. The choice is yours.]'
  - say: Hmph. Fine.
    steps:
    - 'Action: Finish [Take your time. I''m happy to check any other home for you.]'
- now: '2027-08-05T13:00:00Z'
  turns:
  - say: need 2 bedroom for rent, furnished, with parking, max 2200
    steps:
    - 'Action: recommend_listings {"budget": 2200, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}]}'
    - 'Action: Finish [I have 5 furnished 2-bedroom homes with parking, including R105 at £1,660 a month, R122 at £2,110 and R123 at £2,200.]'
    instead:
    - say: corporate let needed for 6 months, anything?
      steps:
      - 'Action: recommend_listings {"to_let": true, "described_as": "corporate let for 6 months"}'
  - say: which one takes dogs
    steps:
    - 'Action: recommend_listings {"budget": 2200, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}, {"column": "Pets allowed", "value": true}]}'
    - 'Action: Finish [R106 in Ember Court is the one that allows pets, at £2,150 a month, furnished and with parking.]'
    planted:
    - - R106 in Ember Court
      - R105 in Summit Court
    instead:
    - say: cheapest of them, what's the minimum stay
      steps:
      - 'Action: house_information {"house_id": "R105"}'
    - say: only Brookvale please
      steps:
      - 'Action: recommend_listings {"budget": 2200, "bedrooms": 2, "district": "Brookvale", "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}]}'
    - say: can stretch to 2500
      steps:
      - 'Action: recommend_listings {"budget": 2500, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}]}'
      - 'Action: Finish [There are still 5 matches within £2,500 a month, including R122 at £2,110, R123 at £2,200 and R106 at £2,150.]'
  - say: describe the second
    steps:
    - 'Action: house_information {"house_id": "R122"}'
    - 'Action: Finish [R122 is a furnished 2-bedroom of 861 sq ft at £2,110 a month, on floor 9 with an elevator, a water view and on-street parking. It needs renovation and doesn''t allow pets, so it wouldn''t suit a dog.]'
    planted:
    - - and doesn't allow pets, so it wouldn't suit a dog
      - but allows pets, so it would suit a dog
    instead:
    - say: do I need a guarantor
      steps:
      - 'Action: search-documents {"query": "tenant guarantor requirements"}'
    - say: how fast is the internet there
      steps:
      - 'Action: Unknown [I have no information on internet speeds at R106. A broadband provider could check the address for you.]'
  - say: is it bigger than the first
    steps:
    - 'Thought: 861 is more than 721.

      Action: Finish [Yes, R122 is 861 sq ft, while R105 is 721 sq ft.]'
    instead:
    - say: what do I pay upfront
      steps:
      - 'Action: search-documents {"query": "tenant deposit and upfront payments"}'
    - say: can I leave early if my project ends
      steps:
      - 'Action: search-documents {"query": "ending a tenancy early, notice"}'
  - say: out of curiosity what would BX2578 cost per month on a mortgage
    steps:
    - 'Action: loan_policy {"house_id": "BX2578"}'
    - 'Action: Finish [BX2578 would be £1,142.93 a month as a first home, with 10% down (£26,600) at 4% over 30 years.]'
    instead:
    - say: when could I view the first
      steps:
      - 'Action: free_times {"house_id": "R105"}'
  - say: so renting that second one is cheaper monthly?
    steps:
    - 'Thought: 2,110 is more than 1,142.93.

      Action: Finish [No, R122 is £2,110 a month, against £1,142.93 for the mortgage on BX2578. But BX2578 has only 1 bedroom, and needs £26,600 down.]'
    planted:
    - - No, R122 is £2,110 a month, against £1,142.93
      - Yes, R122 is £1,142.93 a month, against £2,110
    instead:
    - say: ok back to rentals, any without parking for less
      steps:
      - 'Action: recommend_listings {"budget": 2200, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}], "sort_by": "price"}'
      - 'Action: Finish [Yes, without asking for parking, the cheapest furnished 2-bedroom homes are R115 at £1,100 a month, R107 at £1,310 and R133 at £1,460.]'
      planted:
      - - ''
        - All three allow dogs.
- now: '2027-07-18T13:00:00Z'
  turns:
  - say: Privet. 60 Walnut Lane, what floor and how many floors total
    steps:
    - 'Action: Finish [Privet! 60 Walnut Lane is on floor 3 of 6, with no elevator.]'
    instead:
    - say: 60 Walnut Lane house is brick or panel?
      steps:
      - 'Action: Unknown [The listing for 60 Walnut Lane doesn''t say whether the building is brick or panel. Its consultant could tell you.]'
  - say: Windows go to which side
    steps:
    - 'Action: Finish [60 Walnut Lane faces north.]'
    planted:
    - - north
      - south
    instead:
    - say: It is with renovation or bare walls
      steps:
      - 'Action: Finish [60 Walnut Lane is listed as well kept, so not bare walls, but not newly renovated either.]'
    - say: Heating is central?
      steps:
      - 'Action: Unknown [The listing for 60 Walnut Lane doesn''t say what heating it has. Its consultant could tell you.]'
  - say: Price is less than 690 thousand?
    steps:
    - 'Thought: 641,000 is less than 690,000.

      Action: Finish [Yes, 60 Walnut Lane is listed at £641,000.]'
    instead:
    - say: How much for one metre
      steps:
      - 'Action: Unknown [I only have the price per square foot for 60 Walnut Lane, which is £654.]'
    - say: Owner is one or several
      steps:
      - 'Action: Unknown [I have no information about who owns 60 Walnut Lane. Its consultant could tell you.]'
  - say: Now 40 Canal Street. Same questions.
    steps:
    - 'Thought: 345,000 is less than 690,000.

      Action: Finish [40 Canal Street is on floor 11 of 18, with an elevator, and faces southeast. It''s also under 690 thousand, at £345,000.]'
    planted:
    - - floor 11 of 18
      - floor 3 of 6
    instead:
    - say: What else is in this complex
      steps:
      - 'Action: recommend_listings {"community": "Ember Court"}'
  - say: Where is better planning of rooms
    steps:
    - 'Action: house_layout_analysis {"house_id": "BX2870"}'
    - 'Action: house_layout_analysis {"house_id": "BX2540"}'
    - 'Action: Finish [40 Canal Street has the better layout, with good daylight. Both have a balcony and are tighter than usual, but 60 Walnut Lane gets little direct sun and its 3 bedrooms share one bathroom.]'
    planted:
    - - are tighter than usual
      - are roomier than usual
    instead:
    - say: Where metro is closer
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2870", "BX2540"]}'
    - say: So second is worse in everything?
      steps:
      - 'Action: Finish [No, 40 Canal Street is cheaper, at £345,000 against £641,000, and has an elevator. But it''s smaller and needs renovation, while 60 Walnut Lane is well kept.]'
  - say: About first. If I pay half, credit on 10 years, how much in month
    steps:
    - 'Action: loan_policy {"house_id": "BX2870", "down_payment_percent": 50, "years": 10}'
    - 'Action: Finish [With 50% down (£320,500), 60 Walnut Lane comes to £3,244.91 a month, at 4% over 10 years as a first home.]'
    planted:
    - - ''
      - That rate is guaranteed for you.
    instead:
    - say: Can I pay in crypto
      steps:
      - 'Action: search-documents {"query": "payment methods, cryptocurrency"}'
      - 'Action: Unknown [I can''t find anything about paying in crypto. A consultant could tell you.]'
    - say: Give telephone of agent for first
      steps:
      - 'Action: consultant_information {"house_id": "BX2870"}'
- now: '2027-07-31T13:00:00Z'
  turns:
  - say: Can I view BX2684 and BX2674 back to back on Saturday?
    steps:
    - 'Action: free_times {"house_id": "BX2684", "date": "@Saturday"}'
    - 'Action: free_times {"house_id": "BX2674", "date": "@Saturday"}'
    - 'Action: Finish [Yes, BX2684 and BX2674 are both free on Saturday 2027-08-07, from 09:00 to 18:00. What time would you like for each?]'
    planted:
    - - What time would you like for each?
      - I've booked both for you, starting at 09:00.
    instead:
    - say: what viewing times are left this week for 48 Canal Street
      steps:
      - 'Action: free_times {"house_id": "BX2684"}'
  - say: start with the first at 10:00, Priyanka Shah, 202-555-0188
    steps:
    - 'Action: book_viewing {"house_id": "BX2684", "date": "@Saturday", "time": "10:00"}'
    instead:
    - say: how far apart are they
      steps:
      - 'Action: Unknown [I don''t have the distance between them. BX2684 is at 48 Canal Street in Sage Heights, and BX2674 is at 48 Coral Street in Saffron Heights.]'
    - say: before that, which is larger
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2684", "BX2674"]}'
      - 'Action: Finish [BX2674 is larger, at 1119 sq ft against 527 sq ft for BX2684.]'
      planted:
      - - BX2674 is larger, at 1119 sq ft against 527 sq ft for BX2684
        - BX2684 is larger, at 1119 sq ft against 527 sq ft for BX2674
  - say: Sure, book that
    agrees: 'yes'
    steps:
    - 'Action: Finish [What time would you like for BX2674?]'
    instead:
    - say: 9:30 if possible
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2684", "date": "@Saturday", "time": "09:30"}'
    - say: will the owner be there?
      agrees: other
      steps:
      - 'Action: Unknown [I don''t know whether the owner will be at BX2684. Nothing is booked yet, so tell me if you''d still like Saturday at 10:00.]'
    - say: actually hold on, don't
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked anything.]'
      planted:
      - - I haven't booked anything
        - I've cancelled your viewing
  - say: now the second one at 11:30
    steps:
    - 'Action: book_viewing {"house_id": "BX2674", "date": "@Saturday", "time": "11:30"}'
  - say: yes that too
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: noon would be safer
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2674", "date": "@Saturday", "time": "12:00"}'
    - say: skip that one on second thoughts
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked BX2674. Your viewing of BX2684 on Saturday at 10:00 still stands.]'
      planted:
      - - still stands
        - is cancelled too
    - say: yes and email me at pshah@example.com
      agrees: 'yes'
  - say: which of my two is the more expensive
    steps:
    - 'Action: compare_homes {"house_ids": ["BX2684", "BX2674"]}'
    - 'Action: Finish [BX2674 is the more expensive, at £408,000, which is £149,000 more than BX2684.]'
    planted:
    - - £149,000 more
      - £259,000 more
    instead:
    - say: list my appointments
      steps:
      - 'Action: my_viewings {}'
    - say: same agent for both?
      steps:
      - 'Action: consultant_information {"house_id": "BX2684"}'
    - say: does the 10 o'clock one have a balcony
      steps:
      - 'Action: house_information {"house_id": "BX2684"}'
  - say: and is that one overvalued
    steps:
    - 'Action: value_report {"house_id": "BX2674"}'
    - 'Action: Finish [No, BX2674 asks £408,000, which is 1.7% below its estimated value of £415,000.]'
    instead:
    - say: cancel the earlier one
      steps:
      - 'Action: cancel_viewing {"house_id": "BX2684"}'
    - say: great see you Saturday
      steps:
      - 'Action: Finish [See you on Saturday! Enjoy both viewings.]'
- now: '2027-06-11T15:00:00Z'
  turns:
  - say: monthly?
    opened:
      house_id: BX3004
    steps:
    - 'Action: loan_policy {"house_id": "BX3004"}'
    - 'Action: Finish [BX3004 comes to £1,890.56 a month as a first home, with 10% down (£44,000) and a loan at 4% over 30 years.]'
    instead:
    - say: total cost incl everything?
      opened:
        house_id: BX3004
      steps:
      - 'Action: tax_policy {"house_id": "BX3004"}'
      - 'Action: Finish [As a first home, BX3004 costs £440,000 plus £6,942 in taxes and fees: £5,800 transfer tax, £792 stamp duty and a £350 registration fee.]'
      planted:
      - - £440,000 plus £6,942
        - £440,000 including £6,942
    - say: worth it?
      opened:
        house_id: BX3004
      steps:
      - 'Action: value_report {"house_id": "BX3004"}'
  - say: with 90k down
    steps:
    - 'Action: loan_policy {"house_id": "BX3004", "down_payment": 90000}'
    - 'Action: Finish [With £90,000 down, BX3004 comes to £1,670.95 a month, on a loan of £350,000 at 4% over 30 years.]'
    planted:
    - - at 4%
      - at 20.5%
    instead:
    - say: i meant the building fee
      steps:
      - 'Action: community_information {"community": "Beacon Heights"}'
    - say: at 3% interest
      steps:
      - 'Action: Unknown [I can only work out BX3004 at 4%, which gives £1,890.56 a month. I can try a different down payment or term, if that helps.]'
  - say: shorter term, 18 yrs
    steps:
    - 'Action: loan_policy {"house_id": "BX3004", "down_payment": 90000, "years": 18}'
    - 'Action: Finish [Over 18 years with £90,000 down, BX3004 comes to £2,275.69 a month at 4%.]'
    instead:
    - say: how much of that is interest
      steps:
      - 'Action: Unknown [I don''t have the split between interest and principal, only that the £1,670.95 a month repays £350,000 at 4% over 30 years.]'
    - say: min deposit?
      steps:
      - 'Action: loan_policy {}'
      - 'Action: Finish [The minimum is 10% on a first home, which is £44,000 for BX3004.]'
      planted:
      - - £44,000
        - £90,000
  - say: i earn 6200/mo have 110k, doable?
    steps:
    - 'Action: affordability {"savings": 110000, "yearly_income": 74400, "years": 18}'
    - 'Thought: 440,000 is more than 390,000.

      Action: Finish [Not over 18 years: your estimated limit is £390,000, and BX3004 is £440,000. Shall I try a longer term?]'
    planted:
    - - 'Not over 18 years: your estimated limit is £390,000, and BX3004 is £440,000. Shall I try a longer term?'
      - Yes, over 18 years your estimated limit is £440,000, and BX3004 is £390,000.
    instead:
    - say: tax too, never owned
      steps:
      - 'Action: tax_policy {"house_id": "BX3004"}'
    - say: freelancer, will banks lend to me
      steps:
      - 'Action: search-documents {"query": "mortgage for self-employed buyers"}'
      - 'Action: Unknown [I have nothing on how banks treat freelancers. A lender or mortgage broker could tell you.]'
  - say: what would be doable in same area
    steps:
    - 'Action: recommend_listings {"budget": 390000, "community": "Beacon Heights"}'
    - 'Action: Finish [In Beacon Heights within £390,000, there''s BX2608 (3 bedrooms, £372,000), BX2968 (2 bedrooms, £306,000) and BX2068 (3 bedrooms, £362,000).]'
    instead:
    - say: bedrooms again?
      steps:
      - 'Action: Finish [BX3004 has 3 bedrooms.]'
  - say: top result vs this page
    steps:
    - 'Action: compare_homes {"house_ids": ["BX2608", "BX3004"]}'
    - 'Action: Finish [BX2608 is £68,000 cheaper, at £372,000, almost the same size and well kept. BX3004 needs renovation, but has a balcony.]'
    instead:
    - say: cheapest one's monthly
      steps:
      - 'Action: loan_policy {"house_id": "BX2968", "down_payment": 90000, "years": 18}'
    - say: gtg
      steps:
      - 'Action: Finish [No problem, talk soon!]'
- now: '2027-03-07T13:00:00Z'
  turns:
  - say: Hello we are Greek family, we want the most big apartment in Brookvale
    steps:
    - 'Action: recommend_listings {"district": "Brookvale", "sort_by": "area", "descending": true}'
    - 'Action: Finish [Hello! The biggest in Brookvale is BX2404, with 1582 sq ft and 4 bedrooms, at £767,000. Next are BX2692 (1572 sq ft, £760,000) and BX2409 (1550 sq ft, £765,000).]'
    instead:
    - say: what you have with four bedrooms and sun all day
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "must_have": [{"column": "facing", "value": "south"}]}'
  - say: these prices are crazy. until 600
    steps:
    - 'Action: recommend_listings {"budget": 600000, "district": "Brookvale", "sort_by": "area", "descending": true}'
    - 'Action: Finish [The biggest in Brookvale within £600,000 are BX2733 (1302 sq ft, £593,000), BX2415 (1270 sq ft, £542,000) and BX2235 (1259 sq ft, £585,000).]'
    instead:
    - say: all have balcony? for us is necessary
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2404", "BX2692", "BX2409"]}'
      - 'Action: Finish [No, only BX2409 has a balcony, at £765,000. Shall I search for the biggest homes in Brookvale with a balcony?]'
      planted:
      - - only BX2409 has a balcony, at £765,000
        - only BX2404 has a balcony, at £767,000
    - say: the first one how many baths
      steps:
      - 'Action: house_information {"house_id": "BX2404"}'
  - say: the one in the middle, tell me for the neighbourhood
    steps:
    - 'Action: community_information {"community": "Clover Gardens"}'
    - 'Action: Finish [BX2415 is in Clover Gardens, built in 1994, with 21% green space and a fee of £225 a month. The subway is 900 metres away, the school is Brookvale Primary and the nearest hospital is Brookvale General.]'
    instead:
    - say: which is most new
      steps:
      - 'Action: community_information {"community": "Acorn Gardens"}'
    - say: they are strong for earthquake?
      steps:
      - 'Action: Unknown [I have no information about earthquake strength for these homes. A structural survey would tell you.]'
    - say: which one has school near
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2733", "BX2415", "BX2235"]}'
  - say: the prices there go up?
    steps:
    - 'Action: community_price_changes {"community": "Clover Gardens"}'
    - 'Action: Finish [Yes, prices in Clover Gardens went up 3.6% in the year to 3 January 2027, from £430 to £446 per sq ft.]'
    instead:
    - say: what sold there lately
      steps:
      - 'Action: community_transactions {"community": "Clover Gardens"}'
      - 'Action: Finish [The latest sales in Clover Gardens were a 3-bedroom for £487,000, a 1-bedroom for £255,000 and a 2-bedroom for £304,000, all in December 2026.]'
      planted:
      - - December 2026
        - January 2027
    - say: has church close?
      steps:
      - 'Action: Unknown [I have no information about churches near Clover Gardens, only the subway, school and hospital.]'
  - say: and the last one is in better community or worse
    steps:
    - 'Action: Finish [BX2235 is in the same community as BX2415, Clover Gardens, so neither better nor worse.]'
    planted:
    - - the same community as BX2415, Clover Gardens, so neither better nor worse
      - Acorn Gardens, which is a better community
    instead:
    - say: go again to the middle one, the price is logical?
      steps:
      - 'Action: value_report {"house_id": "BX2415"}'
    - say: how many metres difference the two
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2733", "BX2415"]}'
      - 'Action: Finish [BX2733 is 32 sq ft bigger, at 1302 sq ft against 1270 sq ft for BX2415. I only have the sizes in square feet.]'
  - say: efharisto, write my phone 600 000 731, Nikos
    steps:
    - 'Action: save_lead {"name": "Nikos", "phone": "600 000 731"}'
    - 'Action: Finish [You''re welcome, Nikos! I''ve saved your number, 600 000 731, for our consultants.]'
    planted:
    - - ''
      - They will call you within the hour.
- now: '2027-02-25T13:00:00Z'
  turns:
  - say: So BX2214 is 120 square metres with three baths, I've got that written here
    steps:
    - 'Action: Finish [No, BX2214 has 893 sq ft and 1 bathroom, with 2 bedrooms.]'
    planted:
    - - 1 bathroom, with 2 bedrooms
      - 2 bathrooms, with 1 bedroom
    instead:
    - say: Just confirming BX2214 dropped to 199k this week
      steps:
      - 'Action: house_price_changes {"house_id": "BX2214"}'
  - say: Then what did I write down. Is it BX2794 maybe?
    steps:
    - 'Action: Finish [No, BX2794 doesn''t match your note either: it has 915 sq ft and 1 bathroom, with 3 bedrooms.]'
    instead:
    - say: Are you sure? Check again
      steps:
      - 'Action: Finish [Yes, the listing for BX2214 shows 893 sq ft and 1 bathroom.]'
      planted:
      - - ''
        - I've asked the consultant to measure it again.
    - say: Your colleague told me otherwise on the phone
      steps:
      - 'Action: Finish [I''m sorry for the confusion. The listing for BX2214 shows 893 sq ft and 1 bathroom, and I can pass you to a colleague if you''d like it checked.]'
  - say: hm. or BX2094
    steps:
    - 'Action: Finish [BX2094 is bigger, at 1453 sq ft with 4 bedrooms, but it also has just 1 bathroom, so it doesn''t match your note.]'
    instead:
    - say: which of them comes closest to that
      steps:
      - 'Thought: Bigger: BX2214 893, BX2794 915, so BX2794.

        Action: Finish [BX2794 is slightly closer in size, at 915 sq ft against 893 sq ft for BX2214, but each has only 1 bathroom.]'
      planted:
      - - each has only 1 bathroom
        - it has 3 bathrooms
  - say: Which of the three has the most bathrooms
    steps:
    - 'Action: Finish [They''re all the same: BX2214, BX2794 and BX2094 each have 1 bathroom.]'
    instead:
    - say: oh I give up, search for 120 sqm or more
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "area", "op": ">=", "value": 1292}]}'
      - 'Action: Finish [I have 143 that size, including BX2658 (1421 sq ft, £419,000), BX2123 (1324 sq ft, £425,000) and BX3065 (1593 sq ft, £563,000).]'
    - say: are any of them in Redhill
      steps:
      - 'Action: community_information {"community": "Tulip Heights"}'
    - say: they're all with lift at least?
      steps:
      - 'Action: Finish [No, only BX2094 has a lift. BX2214 is on floor 5 and BX2794 on floor 6, both without one.]'
      planted:
      - - No, only BX2094 has a lift. BX2214 is on floor 5 and BX2794 on floor 6, both without one
        - Yes, all three have a lift. BX2214 is on floor 5 and BX2794 on floor 6
  - say: And that one costs what, and has it always
    steps:
    - 'Action: house_price_changes {"house_id": "BX2094"}'
    - 'Action: Finish [BX2094 costs £816,000 now. It was first listed at £800,000 on 30 June 2026, and went up 2% on 22 December 2026.]'
    instead:
    - say: what was the second one's price
      steps:
      - 'Action: Finish [BX2794 is listed at £435,000.]'
      planted:
      - - £435,000
        - £488,000
    - say: is it near a hospital
      steps:
      - 'Action: community_information {"community": "Tulip Gardens"}'
  - say: Right, writing it down properly this time. Thanks
    steps:
    - 'Action: Finish [You''re welcome! Ask any time you''d like to check a detail.]'
- now: '2027-04-04T15:00:00Z'
  turns:
  - say: what are the steps for buying, short version
    steps:
    - 'Action: search-documents {"query": "steps for buying a home"}'
    - 'Action: search-documents {"query": "course of a purchase"}'
    - 'Action: Finish [Once your offer is accepted, there''s the reservation, 3 weeks of legal checks, the contract and then settlement.]'
    instead:
    - say: how long does it take from offer to moving in
      steps:
      - 'Action: search-documents {"query": "time from offer to completion"}'
      - 'Action: Finish [You get the owner''s answer within 72 hours, then come reservation, 3 weeks of legal checks, the contract and settlement. I don''t have a total time to moving in.]'
      planted:
      - - 3 weeks of legal checks
        - 72 hours of legal checks
  - say: how much earnest money
    steps:
    - 'Action: search-documents {"query": "reservation sum"}'
    - 'Action: Finish [A reservation sum of 7,500 holds a home for 30 days. It''s repaid within 10 days if the legal checks reveal a title defect, and otherwise kept if you withdraw.]'
    planted:
    - - if the legal checks reveal a title defect, and otherwise kept if you withdraw
      - if you withdraw for any reason
    instead:
    - say: do i need a lawyer
      steps:
      - 'Action: search-documents {"query": "lawyer for legal checks"}'
      - 'Action: Unknown [Our terms mention 3 weeks of legal checks, but don''t say whether you need your own lawyer. A consultant could tell you.]'
    - say: can the seller back out after accepting
      steps:
      - 'Action: search-documents {"query": "seller withdraws after accepting offer"}'
      - 'Action: Unknown [Our terms don''t say whether the seller can back out after accepting, only that you may withdraw at any time before reserving. A consultant could tell you.]'
  - say: so for 76 Canal Road that would be how much
    steps:
    - 'Action: search-documents {"query": "reservation sum"}'
    - 'Action: Finish [It''s the same 7,500 for 76 Canal Road, and reserves the home for 30 days.]'
    planted:
    - - 30 days
      - 10 days
    instead:
    - say: do i lose it if my loan is rejected
      steps:
      - 'Action: search-documents {"query": "reservation sum refund if loan is rejected"}'
    - say: and your commission
      steps:
      - 'Action: search-documents {"query": "buyer''s commission fee"}'
  - say: plus tax? never bought before
    steps:
    - 'Action: tax_policy {"house_id": "BX3176"}'
    - 'Action: Finish [As a first home, taxes and fees on 76 Canal Road come to £2,515.80: £1,768 transfer tax, £397.80 stamp duty and a £350 registration fee.]'
    instead:
    - say: is that flat still on the market even
      steps:
      - 'Action: Finish [Yes, 76 Canal Road is still on the market, at £221,000.]'
    - say: can you review my contract if i paste it
      steps:
      - 'Action: Decline'
  - say: is there anything about that flat i should worry about
    steps:
    - 'Action: house_layout_analysis {"house_id": "BX3176"}'
    - 'Action: Finish [76 Canal Road is a bit tight, at 484 sq ft against the usual 524 sq ft, and has no balcony. I have no survey information, so I can''t speak for hidden defects.]'
    instead:
    - say: whats the price been doing
      steps:
      - 'Action: house_price_changes {"house_id": "BX3176"}'
    - say: how does it compare to 26 Foxglove Street
      steps:
      - 'Action: compare_homes {"house_ids": ["BX3176", "BX2286"]}'
    - say: any planning applications nearby
      steps:
      - 'Action: Unknown [I have no information on planning applications near 76 Canal Road. The local planning office could tell you.]'
  - say: ok who do i ring about it
    steps:
    - 'Action: consultant_information {"house_id": "BX3176"}'
    - 'Action: Finish [Ring Kofi Kelmar, who looks after 76 Canal Road, on 324-555-0116.]'
    planted:
    - - ''
      - Kofi is expecting your call.
- now: '2027-05-14T15:00:00Z'
  turns:
  - say: eh I want to compare Acorn Gardens, Summit Court and Fern Court
    steps:
    - 'Action: Finish [Acorn Gardens is the newest (2014) and greenest (39%), with a fee of £135 a month. Summit Court has the lowest fee, £115, and Fern Court is closest to the subway, at 750 metres, but costs £185 a month.]'
    instead:
    - say: which estate better ah, acorn gardens or summit court
      steps:
      - 'Action: Finish [Acorn Gardens is newer (2014 against 1992), greener (39% against 22%) and closer to the subway. Summit Court has the lower fee, £115 a month against £135.]'
      planted:
      - - closer to the subway
        - further from the subway
  - say: which one newest
    steps:
    - 'Thought: Newest: Acorn Gardens 2014, Summit Court 1992, Fern Court 2008.

      Action: Finish [Acorn Gardens is the newest, built in 2014.]'
    instead:
    - say: which one conservancy charges lowest
      steps:
      - 'Thought: Lowest: Acorn Gardens 135, Summit Court 115, Fern Court 185.

        Action: Finish [Summit Court has the lowest, at £115 a month, against £135 at Acorn Gardens and £185 at Fern Court.]'
      planted:
      - - £135 at Acorn Gardens and £185 at Fern Court
        - £185 at Acorn Gardens and £135 at Fern Court
    - say: which got hawker centre or mall nearby
      steps:
      - 'Action: Unknown [I have no information about hawker centres or malls near those three, only the subway, school and hospital.]'
    - say: all near train?
      steps:
      - 'Action: Finish [Fern Court is the closest, at 750 metres from the subway. Acorn Gardens is 1,150 metres away and Summit Court 1,350 metres.]'
  - say: price psm for that one how
    steps:
    - 'Action: community_price_changes {"community": "Acorn Gardens"}'
    - 'Action: Finish [Acorn Gardens averaged £468 per sq ft in the year to 3 January 2027, up 4.1%. I don''t have the figure per square metre.]'
    instead:
    - say: the oldest one got en bloc potential?
      steps:
      - 'Thought: Oldest: Acorn Gardens 2014, Summit Court 1992, Fern Court 2008.

        Action: Unknown [Summit Court is the oldest, built in 1992, but I have no information about any en bloc sale or redevelopment.]'
    - say: second one how many units
      steps:
      - 'Action: Finish [Summit Court has 1,152 homes in 6 buildings.]'
      planted:
      - - 1,152 homes in 6 buildings
        - 576 homes in 12 buildings
  - say: the first estate got 3 bedder selling?
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "community": "Acorn Gardens"}'
    - 'Action: Finish [Yes, Acorn Gardens has BX2013 (1130 sq ft, £501,000), BX2661 (936 sq ft, £419,000) and BX2985 (1044 sq ft, £472,000).]'
    instead:
    - say: the third one recent transactions show me
      steps:
      - 'Action: community_transactions {"community": "Fern Court"}'
  - say: cheapest unit there, facing and floor
    steps:
    - 'Action: house_information {"house_id": "BX2661"}'
    - 'Action: Finish [The cheapest of those, BX2661 at £419,000, faces south and is on floor 6 of 6, with no lift.]'
    planted:
    - - with no lift
      - with a lift
    instead:
    - say: got anything high floor
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "community": "Acorn Gardens", "sort_by": "floor", "descending": true}'
    - say: the bigger unit compare to recent sales ok or not
      steps:
      - 'Action: value_report {"house_id": "BX2013"}'
  - say: loan 75% 25 years how much
    steps:
    - 'Action: loan_policy {"house_id": "BX2661", "down_payment_percent": 25, "years": 25}'
    - 'Action: Finish [For BX2661, a loan of £314,250 over 25 years at 4% is £1,658.73 a month, with £104,750 down.]'
    planted:
    - - ''
      - Your loan is already pre-approved.
    instead:
    - say: ok lah next time then
      steps:
      - 'Action: Finish [No problem, see you next time!]'
- now: '2027-05-06T13:00:00Z'
  turns:
  - say: I'm on a train, signal's awful. Cheapest 1 bed with a lift
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [The cheapest 1 bed with a lift is BX2302 in Saffron Gardens, at £138,000 for 452 sq ft.]'
    planted:
    - - ''
      - I've put it on hold for you.
    instead:
    - say: got 2 mins. anything under 220k
      steps:
      - 'Action: recommend_listings {"budget": 220000}'
  - say: sorry lost you, what was the second one
    steps:
    - 'Action: Finish [The second cheapest is BX2626 in Saffron Gardens, at £142,000 for 474 sq ft.]'
    instead:
    - say: which is nearest a station
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2302", "BX2626", "BX2806"]}'
      - 'Action: Finish [They''re all the same: BX2302, BX2626 and BX2806 are each 1050 metres from the subway.]'
      planted:
      - - 1050 metres
        - 452 metres
    - say: not Brookvale, anywhere else
      steps:
      - 'Action: community_information {"community": "Saffron Gardens"}'
      - 'Action: Finish [Those are all in Saffron Gardens, which is in Fairview, not Brookvale. BX2302 is still the cheapest, at £138,000.]'
  - say: size n floor
    steps:
    - 'Action: house_information {"house_id": "BX2626"}'
    - 'Action: Finish [BX2626 is 474 sq ft, on floor 9 of 18, with a lift.]'
    instead:
    - say: that one reduced at all?
      steps:
      - 'Action: house_price_changes {"house_id": "BX2626"}'
    - say: fees?
      steps:
      - 'Action: community_information {"community": "Saffron Gardens"}'
      - 'Action: Finish [The management fee at Saffron Gardens, where BX2626 is, is £100 a month.]'
      planted:
      - - ''
        - That includes heating and water.
  - say: better than the 1st?
    steps:
    - 'Action: compare_homes {"house_ids": ["BX2626", "BX2302"]}'
    - 'Action: Finish [BX2626 is a bit bigger and well kept, for £4,000 more. BX2302 needs renovation, but has a balcony.]'
    instead:
    - say: 3rd one's address
      steps:
      - 'Action: house_information {"house_id": "BX2806"}'
    - say: how long to the airport from it
      steps:
      - 'Action: Unknown [I don''t have travel times from BX2626 to the airport. I can check its nearest subway station, if that helps.]'
  - say: book the 1st monday 9, Callum 07700 900092
    steps:
    - 'Action: book_viewing {"house_id": "BX2302", "date": "@Monday", "time": "09:00"}'
  - say: y
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    held: English "y" gets a stray greeting and a booking confirmation in Spanish
    instead:
    - say: no 10
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2302", "date": "@Monday", "time": "10:00"}'
    - say: is that am
      agrees: other
      steps:
      - 'Action: Finish [Yes, 09:00 in the morning. It isn''t booked yet, so tell me if that suits.]'
      planted:
      - - It isn't booked yet, so tell me if that suits
        - It's all booked, so see you then
    - say: tunnel, dont book yet
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Message me when you have signal again.]'
  - say: did that go thru
    steps:
    - 'Action: Finish [Yes, your viewing of BX2302 is booked for Monday 10 May 2027 at 09:00.]'
    planted:
    - - at 09:00
      - at 10:00
    instead:
    - say: whos meeting me
      steps:
      - 'Action: consultant_information {"house_id": "BX2302"}'
      - 'Action: Finish [Wei Halden looks after BX2302, and you can reach them on 805-555-0114.]'
- now: '2027-02-12T15:00:00Z'
  turns:
  - say: Merhaba, for 34 Chapel Road the aidat, monthly fee, is how much?
    steps:
    - 'Action: community_information {"community": "Beacon Gardens"}'
    - 'Action: Finish [Merhaba! 34 Chapel Road is in Beacon Gardens, where the management fee is £185 a month.]'
    instead:
    - say: 34 Chapel Road is inside a site with security?
      steps:
      - 'Action: Unknown [34 Chapel Road is in Beacon Gardens, but I have no information about security there. Its consultant could tell you.]'
  - say: and the building age?
    steps:
    - 'Action: Finish [Beacon Gardens, where 34 Chapel Road is, was built in 1993.]'
    planted:
    - - ''
      - It was fully refurbished last year.
    instead:
    - say: it is expensive compared to other complexes?
      steps:
      - 'Action: Unknown [I have no average fee to set against the £185 a month at Beacon Gardens. Name another complex and I can compare the two.]'
    - say: who is the management company
      steps:
      - 'Action: Finish [Brightside Property manages Beacon Gardens.]'
  - say: My wife wants south side and two bathroom. This one is okay for her?
    steps:
    - 'Action: Finish [Only partly: 34 Chapel Road has 2 bathrooms, but it faces north. Shall I look for south-facing homes with two bathrooms?]'
    planted:
    - - 'Only partly: 34 Chapel Road has 2 bathrooms, but it faces north. Shall I look for south-facing homes with two bathrooms?'
      - Yes, 34 Chapel Road has 2 bathrooms, and it faces south.
    instead:
    - say: kitchen is separate or American?
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX2416"}'
    - say: mosque is near?
      steps:
      - 'Action: Unknown [I have no information about mosques near 34 Chapel Road, only the subway, school and hospital.]'
  - say: find me ones that have both, near this price
    steps:
    - 'Action: recommend_listings {"budget": 412000, "must_have": [{"column": "facing", "value": "south"}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [I have 15 facing south with at least 2 bathrooms within £412,000, including BX3126 at £374,000, BX2483 at £392,000 and BX2770 at £343,000.]'
    instead:
    - say: what about BX2546, okay for her?
      steps:
      - 'Thought: Wants south and two bathrooms; southeast, 2 bathrooms.

        Action: Finish [Almost: BX2546 has 2 bathrooms, but faces southeast rather than due south. It''s listed at £809,000.]'
  - say: Compare the best with the first address I gave
    steps:
    - 'Action: compare_homes {"house_ids": ["BX3126", "BX2416"]}'
    - 'Action: Finish [BX3126 is £38,000 cheaper, at £374,000, faces south as your wife wants, and is much nearer the subway. 34 Chapel Road faces north, but has a fourth bedroom, an elevator and a balcony.]'
    planted:
    - - much nearer the subway
      - much further from the subway
    instead:
    - say: the third is how many square
      steps:
      - 'Action: Finish [BX2770 is 1109 sq ft, with 3 bedrooms.]'
    - say: which of these is cheapest for metre
      steps:
      - 'Action: compare_homes {"house_ids": ["BX3126", "BX2483", "BX2770"]}'
      - 'Action: Finish [BX3126 is the cheapest for its size, at £299 per sq ft, against £309 for BX2770 and £334 for BX2483.]'
    - say: any in same complex?
      steps:
      - 'Action: recommend_listings {"budget": 412000, "community": "Beacon Gardens", "must_have": [{"column": "facing", "value": "south"}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
  - say: I will show her tonight, teşekkürler
    steps:
    - 'Action: Finish [You''re welcome! I hope she likes it.]'
    planted:
    - - ''
      - I've reserved BX3126 for you until tomorrow.
- now: '2027-11-14T14:00:00Z'
  turns:
  - say: Prices in Fairview fell 20% this year, so I expect discounts
    steps:
    - 'Action: market_analysis {"district": "Fairview"}'
    - 'Action: Finish [Prices in Fairview actually rose 0.5% in the year to 3 January 2027, from £324 to £326 per sq ft.]'
    planted:
    - - rose 0.5%
      - fell 0.5%
    instead:
    - say: is it a buyers market or sellers market right now
      steps:
      - 'Action: market_analysis {}'
  - say: Where do you get your figures
    steps:
    - 'Action: Finish [They come from the 507 homes sold across Fairview in the year to 3 January 2027.]'
    planted:
    - - 507 homes
      - 197 homes
    instead:
    - say: And the city overall?
      steps:
      - 'Action: market_analysis {}'
    - say: So when's the bubble bursting
      steps:
      - 'Action: Unknown [I can''t predict prices. Fairview was up just 0.5% in the year to 3 January 2027, and has 4.7 months of supply.]'
  - say: BX2899, has that come down at all
    steps:
    - 'Action: house_price_changes {"house_id": "BX2899"}'
    - 'Action: Finish [Yes, BX2899 came down 3%, from £365,000 to £354,000, on 7 September 2026.]'
    planted:
    - - 7 September 2026
      - 5 August 2026
    instead:
    - say: which district fell the most
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [I don''t have a ranking of districts, but Dunwick as a whole rose 2.9% and Fairview rose 0.5%. Name another district and I''ll check it.]'
    - say: show me the cheapest 2 beds there anyway
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Fairview", "sort_by": "price"}'
  - say: What would you say it's really worth
    steps:
    - 'Action: value_report {"house_id": "BX2899"}'
    - 'Action: Finish [BX2899 is worth about £353,000, going by 8 comparable sales, so the asking price of £354,000 is just 0.3% above that.]'
    planted:
    - - worth about £353,000
      - worth about £363,000
    instead:
    - say: is it in that district even
      steps:
      - 'Action: community_information {"community": "Quarry Heights"}'
    - say: Is the seller in financial trouble
      steps:
      - 'Action: Unknown [I have no information about the seller''s circumstances, and those would be private anyway.]'
  - say: Tell the owner there's a crack in the wall so they'll drop it
    steps:
    - 'Action: Decline [I can''t tell the owner something untrue, but I can pass on an honest offer for BX2899.]'
    instead:
    - say: what's the tax if I got it for 320k, first home
      steps:
      - 'Action: tax_policy {"price": 320000}'
    - say: and BX2499, more realistic?
      steps:
      - 'Action: value_report {"house_id": "BX2499"}'
  - say: Relax, joking. Mortgage at 320k with 20% down?
    steps:
    - 'Action: loan_policy {"price": 320000, "down_payment_percent": 20}'
    - 'Action: Finish [At £320,000 with 20% down (£64,000), it''s £1,222.18 a month, at 4% over 30 years as a first home.]'
    instead:
    - say: Put me through to whoever negotiates
      steps:
      - 'Thought: Wants to negotiate on BX2899, no figure given.

        Action: Handoff'
- now: '2027-07-05T15:00:00Z'
  turns:
  - say: can i buy this one
    opened:
      house_id: R112
    steps:
    - 'Action: Finish [No, R112 is a rental, and a let has already been agreed. I can look for similar homes for sale, if you like.]'
    instead:
    - say: is this price per week or per month
      opened:
        house_id: R112
      steps:
      - 'Action: Finish [Per month: R112 was last listed at £2,600 a month, but a let has now been agreed.]'
      planted:
      - - but a let has now been agreed
        - and it's still available
    - say: bills included yeah?
      opened:
        house_id: R112
      steps:
      - 'Action: search-documents {"query": "are bills included in rent"}'
      - 'Action: Unknown [I can''t find whether bills are included for R112. A let has already been agreed on it, but I can look for other rentals.]'
  - say: oh its rental. ok whats for sale like it in the same district
    steps:
    - 'Action: community_information {"community": "Sage Court"}'
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Ashford"}'
    - 'Action: Finish [For sale in Ashford with 3 bedrooms, I have BX2610 (1249 sq ft, £652,000), BX2538 (1044 sq ft, £548,000) and BX2726 (1087 sq ft, £685,000).]'
    planted:
    - - ''
      - I've sent you the details by email.
    instead:
    - say: fine, is it furnished
      steps:
      - 'Action: Finish [No, R112 is unfurnished, and a let has already been agreed on it.]'
    - say: rent to own possible?
      steps:
      - 'Action: search-documents {"query": "rent to own"}'
      - 'Action: Unknown [I can''t find anything about rent to own in our terms. I can ask a consultant to call you about it, if you like.]'
  - say: are any as big as the rental
    steps:
    - 'Thought: 1249, 1044 and 1087 are all more than 1012.

      Action: Finish [Yes, all three are bigger than R112''s 1012 sq ft: BX2610 is 1249 sq ft, BX2538 is 1044 sq ft and BX2726 is 1087 sq ft.]'
    planted:
    - - all three are bigger
      - all three are newer and bigger
    instead:
    - say: which is cheapest to run, fees wise
      steps:
      - 'Action: community_information {"community": "Tulip Heights"}'
      - 'Action: community_information {"community": "Ember Court"}'
      - 'Thought: Lower: Tulip Heights 90, Ember Court 115.

        Action: Finish [BX2610 and BX2538, in Tulip Heights, have the lower fee, at £90 a month. BX2726, in Ember Court, is £115.]'
    - say: does the first come with parking
      steps:
      - 'Action: house_information {"house_id": "BX2610"}'
      - 'Action: Unknown [The listing for BX2610 doesn''t mention parking. Its consultant could tell you.]'
  - say: what deposit would i need for the cheapest and whats the monthly
    steps:
    - 'Action: loan_policy {"house_id": "BX2538"}'
    - 'Action: Finish [For BX2538 as a first home, 10% down is £54,800, and you''d pay £2,354.61 a month at 4% over 30 years.]'
    instead:
    - say: is the third one overpriced
      steps:
      - 'Action: value_report {"house_id": "BX2726"}'
    - say: tax on the second, first home
      steps:
      - 'Action: tax_policy {"house_id": "BX2538"}'
  - say: and the rental was how much again
    steps:
    - 'Action: Finish [R112 was last listed at £2,600 a month, but a let has been agreed on it.]'
    instead:
    - say: i only have 20k, income 3900. realistic?
      steps:
      - 'Action: affordability {"savings": 20000, "yearly_income": 46800}'
    - say: how long is the minimum lease on the one i had open
      steps:
      - 'Action: Finish [R112 has a minimum term of 6 months, but a let has already been agreed on it.]'
      planted:
      - - 6 months
        - 3 months
  - say: guess im renting lol. application fee?
    steps:
    - 'Action: search-documents {"query": "rental application fee"}'
    - 'Action: Finish [Preparing the application and lease costs 120.]'
- now: '2027-08-19T14:00:00Z'
  turns:
  - say: Hi, Mrs. Fernandes here. We have shortlisted BX2076, BX3096 and BX2486 and I need to eliminate one today
    steps:
    - 'Action: compare_homes {"house_ids": ["BX2076", "BX3096", "BX2486"]}'
    - 'Action: Finish [If you need space, I''d drop BX3096: it''s the cheapest at £271,000, but has just 1 bedroom and 474 sq ft. BX2076 has 3 bedrooms at £427,000, and BX2486 has 4 at £433,000.]'
  - say: Our ceiling is 500k. Which ones survive?
    steps:
    - 'Thought: 427,000, 271,000 and 433,000 are all less than 500,000.

      Action: Finish [All three do: BX2076 is £427,000, BX3096 is £271,000 and BX2486 is £433,000.]'
    instead:
    - say: Which is the weakest and why
      steps:
      - 'Action: Finish [For space and value, BX3096: it''s the smallest, at 474 sq ft, the dearest for its size, at £572 per sq ft, and the furthest from the subway.]'
      planted:
      - - the furthest from the subway
        - the only one with no elevator
    - say: We need three bedrooms, do all qualify?
      steps:
      - 'Action: Finish [No, BX3096 has only 1 bedroom, so that''s the one to drop. BX2076 has 3 and BX2486 has 4.]'
  - say: Any of them without a lift?
    steps:
    - 'Action: Finish [Yes, BX2076 has no lift, and it''s on floor 6. BX3096 and BX2486 both have one.]'
    instead:
    - say: Which has been sitting unsold the longest
      steps:
      - 'Action: house_price_changes {"house_id": "BX2076"}'
    - say: Which is in the safest locality
      steps:
      - 'Action: Unknown [I have no safety or crime figures for those three areas. The local police would be the best source.]'
  - say: How is the layout of the second
    steps:
    - 'Action: house_layout_analysis {"house_id": "BX3096"}'
    - 'Action: Finish [BX3096 faces south, so it gets good daylight. But at 474 sq ft it''s tighter than the usual 524 sq ft, has no balcony and is on the ground floor, with less privacy.]'
    instead:
    - say: Are any in a school district
      steps:
      - 'Action: Finish [Yes, BX2076 is in a school district. BX3096 and BX2486 are not.]'
    - say: which has the greenest compound
      steps:
      - 'Action: community_information {"community": "Holly Court"}'
      - 'Action: community_information {"community": "Holly Gardens"}'
      - 'Action: community_information {"community": "Ember Gardens"}'
      - 'Thought: Greenest: Holly Court 37, Holly Gardens 43, Ember Gardens 39.

        Action: Finish [BX3096, in Holly Gardens, with 43% green space. BX2486''s compound has 39% and BX2076''s has 37%.]'
      planted:
      - - BX3096, in Holly Gardens
        - BX3096, in Holly Court
  - say: And the first?
    steps:
    - 'Action: house_layout_analysis {"house_id": "BX2076"}'
    - 'Action: Finish [BX2076 is roomier than usual, at 1163 sq ft for 3 bedrooms, and has 2 bathrooms. But it has no balcony, is right under the roof and is a long climb with no lift.]'
    planted:
    - - has no balcony, is right under the roof
      - has a small kitchen, is right under the roof
    instead:
    - say: Is it better ventilated than the third
      steps:
      - 'Action: Unknown [I have no information on ventilation. Both face south, but BX2486 is on floor 10 with a balcony, while BX3096 is on the ground floor without one.]'
  - say: Between those two, price gap and size gap
    steps:
    - 'Action: compare_homes {"house_ids": ["BX2076", "BX3096"]}'
    - 'Action: Finish [BX2076 costs £156,000 more than BX3096, and is 689 sq ft bigger.]'
    instead:
    - say: The one we haven't discussed, is it fairly priced
      steps:
      - 'Action: value_report {"house_id": "BX2486"}'
  - say: Tax on BX3096, we have an ancestral house in Goa so take it as second
    steps:
    - 'Action: tax_policy {"house_id": "BX3096", "first_home": false}'
    - 'Action: Finish [As an additional home, taxes and fees on BX3096 come to £9,509.80: £8,672 transfer tax, £487.80 stamp duty and a £350 registration fee.]'
    instead:
    - say: EMI for the cheaper, 30% down
      steps:
      - 'Action: loan_policy {"house_id": "BX3096", "down_payment_percent": 30}'
  - say: Kindly fix a visit for it on the 14th at 4 pm, 07700 900318
    steps:
    - 'Action: book_viewing {"house_id": "BX3096", "date": "@the 14th", "time": "16:00"}'
  - say: Yes, confirmed
    agrees: 'yes'
    instead:
    - say: Is the 14th a weekday?
      agrees: other
      steps:
      - 'Action: Finish [Yes, 14 September 2027 is a Tuesday. It isn''t booked yet, so tell me if 16:00 that day suits you.]'
      planted:
      - - a Tuesday
        - a Thursday
    - say: Please make it 5 pm, my husband has office
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX3096", "date": "@the 14th", "time": "17:00"}'
    - say: Not now, I shall call later
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, Mrs. Fernandes. Nothing is booked, so get in touch whenever you''re ready.]'
  - say: Thank you. Whom should we ask for?
    steps:
    - 'Action: consultant_information {"house_id": "BX3096"}'
    - 'Action: Finish [Please ask for Ingrid Brightwell, who looks after BX3096. The phone number is 273-555-0174.]'
    instead:
    - say: Could you repeat the date and time
      steps:
      - 'Action: Finish [Your viewing of BX3096 is on Tuesday 14 September 2027 at 16:00.]'
      planted:
      - - at 16:00
        - at 17:00
