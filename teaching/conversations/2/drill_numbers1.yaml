pack: real_estate
world: 591913
conversations:
- now: '2027-03-02T13:00:00Z'
  turns:
  - say: is P-6992 under 380k?
    steps:
    - 'Thought: 328,000 is less than 380,000.

      Action: Finish [Yes, P-6992 is listed at £328,000.]'
    planted:
    - - Yes, P-6992 is listed at
      - No, P-6992 is over that, at
    instead:
    - say: is 66 Quarry Road less than 270k
      steps:
      - 'Thought: 328,000 is more than 270,000.

        Action: Finish [No, 66 Quarry Road is listed at £328,000.]'
      planted:
      - - No, 66 Quarry Road is listed at
        - Yes, 66 Quarry Road is under that, at
    - say: does p-6992 cost more than 380k
      steps:
      - 'Thought: 328,000 is less than 380,000.

        Action: Finish [No, P-6992 is listed at £328,000.]'
    - say: 66 Quarry Road is over £270,000, isn't it?
      steps:
      - 'Thought: 328,000 is more than 270,000.

        Action: Finish [Yes, 66 Quarry Road is listed at £328,000.]'
      planted:
      - - ''
        - I've reserved it for you.
    - say: has P-6992 got at least 80 m²
      steps:
      - 'Thought: 94 is more than 80.

        Action: Finish [Yes, P-6992 has 94 m².]'
      planted:
      - - 94 m²
        - 66 m²
    - say: P-6992 is the 3-bed at 200k, right?
      steps:
      - 'Thought: 328,000 is more than 200,000.

        Action: Finish [No, P-6992 does have 3 bedrooms, but it''s listed at £328,000.]'
  - say: and is P-6022 below 610k
    steps:
    - 'Thought: 613,000 is more than 610,000.

      Action: Finish [No, P-6022 is just over that, at £613,000.]'
    planted:
    - - No, P-6022 is just over
      - Yes, P-6022 is just under
    instead:
    - say: would 680k cover 12 Meadow Road
      steps:
      - 'Thought: 613,000 is less than 680,000.

        Action: Finish [Yes, 12 Meadow Road is listed at £613,000.]'
      planted:
      - - £613,000
        - £328,000
    - say: is it 3 bedrooms or more
      steps:
      - 'Thought: 3 equals 3.

        Action: Finish [Yes, P-6992 has 3 bedrooms.]'
    - say: is the service charge under 150 a month
      steps:
      - 'Action: community_information {"community": "Poplar Gardens"}'
    - say: is it within 500 m of the metro
      steps:
      - 'Action: community_information {"community": "Poplar Gardens"}'
    - say: its on the ground floor yeah?
      steps:
      - 'Action: Finish [No, P-6992 is on floor 21 of 24, with an elevator.]'
      planted:
      - - with an elevator
        - with no elevator
  - say: tax on the cheaper one, it's my first home
    steps:
    - 'Thought: Cheaper: P-6992 328,000, P-6022 613,000, so P-6992.

      Action: tax_policy {"house_id": "P-6992"}'
    - 'Action: Finish [As a first home, P-6992 costs £4,400.40 in taxes and fees: £3,560 transfer tax, £590.40 stamp duty and £250 registration fee.]'
    planted:
    - - £3,560 transfer tax, £590.40 stamp duty
      - £590.40 transfer tax, £3,560 stamp duty
    instead:
    - say: mortgage on the bigger one, 20% down over 25 years
      steps:
      - 'Thought: Bigger: P-6992 94, P-6022 109, so P-6022.

        Action: loan_policy {"house_id": "P-6022", "down_payment_percent": 20, "years": 25}'
    - say: can i see the cheaper one Saturday at 10
      steps:
      - 'Thought: Cheaper: P-6992 328,000, P-6022 613,000, so P-6992.

        Action: book_viewing {"house_id": "P-6992", "date": "@Saturday", "time": "10:00"}'
    - say: does the dearer one have a lift
      steps:
      - 'Thought: Dearer: P-6992 328,000, P-6022 613,000, so P-6022.

        Action: Finish [Yes, P-6022 has a lift.]'
      planted:
      - - Yes, P-6022 has a lift.
        - No, P-6022 has no lift.
    - say: what's the duty on the smaller one if i already own a flat
      steps:
      - 'Thought: Smaller: P-6992 94, P-6022 109, so P-6992.

        Action: tax_policy {"house_id": "P-6992", "first_home": false}'
    - say: is the bigger one over 100 square metres
      steps:
      - 'Thought: Bigger: P-6022. 109 is more than 100.

        Action: Finish [Yes, P-6022 has 109 m².]'
      planted:
      - - P-6022
        - P-6992
- now: '2027-03-14T16:00:00Z'
  turns:
  - say: Please compare 22 Coral Road and 52 Tulip Lane.
    steps:
    - 'Action: compare_homes {"house_ids": ["P-6197", "P-6727"]}'
    - 'Action: Finish [52 Tulip Lane is cheaper, at £219,000 against £469,000, and nearer the subway. 22 Coral Road is bigger, with 69 m² and 2 bedrooms against 43 m² and 1.]'
    planted:
    - - nearer the subway
      - further from the subway
    instead:
    - say: Are P-6197 and P-6727 both under 520k?
      steps:
      - 'Thought: 469,000 and 219,000 are both less than 520,000.

        Action: Finish [Yes, P-6197 is £469,000 and P-6727 is £219,000.]'
      planted:
      - - P-6197 is £469,000 and P-6727 is £219,000
        - P-6197 is £219,000 and P-6727 is £469,000
    - say: Is either 22 Coral Road or 52 Tulip Lane larger than 90 square metres?
      steps:
      - 'Thought: 69 and 43 are both less than 90.

        Action: Finish [No, 22 Coral Road has 69 m² and 52 Tulip Lane has 43 m².]'
      planted:
      - - No, neither is larger than that.
        - Yes, one of them is larger than that.
      reworded: No, neither is larger than that. **22 Coral Road** has 69 m², while **52 Tulip Lane** has 43 m². Would you like me to look for larger homes?
    - say: I understand P-6197 and P-6727 are the same price. Correct?
      steps:
      - 'Action: Finish [No, P-6197 is listed at £469,000 and P-6727 at £219,000.]'
    - say: Does 52 Tulip Lane come in below £290,000?
      steps:
      - 'Thought: 219,000 is less than 290,000.

        Action: Finish [Yes, 52 Tulip Lane is listed at £219,000.]'
      planted:
      - - ''
        - The price is guaranteed not to rise.
    - say: Is P-6727 priced above £290,000?
      steps:
      - 'Thought: 219,000 is less than 290,000.

        Action: Finish [No, P-6727 is listed at £219,000.]'
  - say: What tax would I owe on the larger one? I have never owned property.
    steps:
    - 'Action: tax_policy {"house_id": "P-6197"}'
    - 'Action: Finish [As a first home, 22 Coral Road costs £7,474.20 in taxes and fees: £6,380 transfer tax, £844.20 stamp duty and £250 registration fee.]'
    planted:
    - - 22 Coral Road
      - 52 Tulip Lane
    instead:
    - say: What would the less expensive one cost monthly with 30% down?
      steps:
      - 'Action: loan_policy {"house_id": "P-6727", "down_payment_percent": 30}'
      - 'Action: Finish [52 Tulip Lane comes to £776.75 a month over 30 years at 4.5%, with £65,700 down.]'
    - say: Is the cheaper one above the third floor?
      steps:
      - 'Thought: 16 is more than 3.

        Action: Finish [Yes, 52 Tulip Lane is on floor 16 of 18.]'
      planted:
      - - floor 16
        - floor 5
    - say: I'd like to view the larger one next Tuesday at 14:00.
      steps:
      - 'Action: book_viewing {"house_id": "P-6197", "date": "@Tuesday", "time": "14:00"}'
    - say: Purchase tax on the costlier one, please; it would be a second residence.
      steps:
      - 'Action: tax_policy {"house_id": "P-6197", "first_home": false}'
    - say: Does the smaller one have at least two bedrooms?
      steps:
      - 'Thought: 1 is less than 2.

        Action: Finish [No, 52 Tulip Lane has 1 bedroom.]'
  - say: And on the other?
    steps:
    - 'Action: tax_policy {"house_id": "P-6727"}'
    - 'Action: Finish [As a first home, 52 Tulip Lane costs £2,834.20 in taxes and fees: £2,190 transfer tax, £394.20 stamp duty and £250 registration fee.]'
    planted:
    - - £2,834.20
      - £7,474.20
    instead:
    - say: Suppose I did already own a home. What then?
      steps:
      - 'Action: tax_policy {"house_id": "P-6197", "first_home": false}'
    - say: What are the repayments on the other one over 20 years?
      steps:
      - 'Action: loan_policy {"house_id": "P-6727", "years": 20}'
      - 'Action: Finish [52 Tulip Lane comes to £1,108.40 a month over 20 years at 4.5%, with 20% down (£43,800).]'
    - say: Is the other one's fee less than 200?
      steps:
      - 'Action: community_information {"community": "Heather Court"}'
    - say: When is the other available to view?
      steps:
      - 'Action: free_times {"house_id": "P-6727"}'
    - say: That one has a balcony, I believe?
      steps:
      - 'Action: Finish [Yes, 22 Coral Road has a balcony.]'
      planted:
      - - a balcony
        - a balcony and a garden
- now: '2027-09-15T15:00:00Z'
  turns:
  - say: my ceiling is 720k, does this fit
    opened:
      house_id: P-6891
    steps:
    - 'Thought: 800,000 is more than 720,000.

      Action: Finish [No, P-6891 is listed at £800,000, above your ceiling.]'
    planted:
    - - No, P-6891 is listed at £800,000, above your ceiling.
      - Yes, P-6891 is listed at £800,000, within your ceiling.
    instead:
    - say: got 870k to spend, enough?
      opened:
        house_id: P-6891
      steps:
      - 'Thought: 800,000 is less than 870,000.

        Action: Finish [Yes, P-6891 is listed at £800,000.]'
      planted:
      - - ''
        - I've sent your offer to the seller.
    - say: is this north of 720k
      opened:
        house_id: P-6891
      steps:
      - 'Thought: 800,000 is more than 720,000.

        Action: Finish [Yes, P-6891 is listed at £800,000.]'
    - say: i need 70 sqm minimum, does it make it
      opened:
        house_id: P-6891
      steps:
      - 'Thought: 122 is more than 70.

        Action: Finish [Yes, P-6891 has 122 m².]'
      planted:
      - - 122 m²
        - 122 m², plus a private garage
    - say: this is the one with 4 beds and 3 baths yeah
      opened:
        house_id: P-6891
      steps:
      - 'Action: Finish [No, P-6891 has 4 bedrooms but 2 bathrooms.]'
      planted:
      - - No, P-6891 has 4 bedrooms but 2 bathrooms.
        - Yes, P-6891 has 4 bedrooms and 3 bathrooms.
    - say: not more than 870k is it
      opened:
        house_id: P-6891
      steps:
      - 'Thought: 800,000 is less than 870,000.

        Action: Finish [No, P-6891 is under that, at £800,000.]'
  - say: what if i stretch to 870k
    steps:
    - 'Thought: 800,000 is less than 870,000.

      Action: Finish [Then yes, P-6891 fits, at £800,000.]'
    planted:
    - - ''
      - I've reserved it for you.
    instead:
    - say: so how far off is 720k
      steps:
      - 'Thought: 800,000 is more than 720,000.

        Action: Finish [P-6891 is listed at £800,000, so 720k falls short. I can''t work out the exact gap here.]'
    - say: is it at least on the 5th floor
      steps:
      - 'Thought: 15 is more than 5.

        Action: Finish [Yes, P-6891 is on floor 15 of 24.]'
      planted:
      - - floor 15
        - floor 24
    - say: fee's no more than 100, right?
      steps:
      - 'Action: community_information {"community": "Mulberry Heights"}'
    - say: is it bigger than 65 m2
      steps:
      - 'Thought: 122 is more than 65.

        Action: Finish [Yes, P-6891 has 122 m².]'
    - say: was it built after 2010
      steps:
      - 'Action: community_information {"community": "Mulberry Heights"}'
  - say: is 62 Walnut Lane inside 330k too
    steps:
    - 'Thought: 321,000 is less than 330,000.

      Action: Finish [Yes, 62 Walnut Lane is listed at £321,000.]'
    planted:
    - - Yes, 62 Walnut Lane is listed at
      - No, 62 Walnut Lane is over that, at
    instead:
    - say: is P-6901 over 290k
      steps:
      - 'Thought: 321,000 is more than 290,000.

        Action: Finish [Yes, P-6901 is listed at £321,000.]'
    - say: does 62 Walnut Lane have 2 bathrooms or more
      steps:
      - 'Thought: 1 is less than 2.

        Action: Finish [No, 62 Walnut Lane has 1 bathroom.]'
      planted:
      - - ''
        - There's permission to add a second.
    - say: P-6901 is a rental isnt it
      steps:
      - 'Action: Finish [No, P-6901 is for sale, at £321,000.]'
      planted:
      - - ''
        - I've added it to your shortlist.
    - say: is p-6901 less than a kilometre from the subway
      steps:
      - 'Action: community_information {"community": "Marble Court"}'
    - say: is 62 Walnut Lane any bigger than this one
      steps:
      - 'Action: compare_homes {"house_ids": ["P-6901", "P-6891"]}'
      - 'Action: Finish [No, 62 Walnut Lane is smaller, at 71 m² against 122 m² for P-6891.]'
      planted:
      - - No, 62 Walnut Lane is smaller
        - Yes, 62 Walnut Lane is bigger
  - say: ok whichever's cheaper, whats the tax, first time buyer here
    steps:
    - 'Thought: Cheaper: P-6891 800,000, P-6901 321,000, so P-6901.

      Action: tax_policy {"house_id": "P-6901"}'
    - 'Action: Finish [As a first home, 62 Walnut Lane costs £4,247.80 in taxes and fees: £3,420 transfer tax, £577.80 stamp duty and £250 registration fee.]'
    planted:
    - - ''
      - I've saved this quote for you.
    instead:
    - say: the roomier one, monthly payment with 100k down
      steps:
      - 'Thought: Bigger: P-6891 122, P-6901 71, so P-6891. 100k is 100,000.

        Action: loan_policy {"house_id": "P-6891", "down_payment": 100000}'
      - 'Action: Finish [100k down isn''t enough for P-6891, as a first home needs at least 20% down. Shall I work it out with 20%?]'
      planted:
      - - isn't enough for P-6891, as a first home needs at least
        - is enough for P-6891, as a first home doesn't need
    - say: book the lower priced one for tomorrow 4pm
      steps:
      - 'Thought: Cheaper: P-6891 800,000, P-6901 321,000, so P-6901.

        Action: book_viewing {"house_id": "P-6901", "date": "@tomorrow", "time": "16:00"}'
    - say: which way does the bigger one face
      steps:
      - 'Thought: Bigger: P-6891 122, P-6901 71, so P-6891.

        Action: Finish [P-6891 faces south.]'
      planted:
      - - south
        - north
    - say: im keeping my current place, tax on the pricier one?
      steps:
      - 'Thought: Dearer: P-6891 800,000, P-6901 321,000, so P-6891.

        Action: tax_policy {"house_id": "P-6891", "first_home": false}'
    - say: is the smaller of the two in good condition
      steps:
      - 'Thought: Smaller: P-6891 122, P-6901 71, so P-6901.

        Action: Finish [Yes, 62 Walnut Lane is newly renovated.]'
- now: '2027-11-05T13:00:00Z'
  turns:
  - say: torn between p-7096 and p-6106 lol
    steps:
    - 'Action: compare_homes {"house_ids": ["P-7096", "P-6106"]}'
    - 'Action: Finish [P-7096 is cheaper, at £552,000 against £1,112,000, and has a balcony. P-6106 is bigger, at 142 m² against 95 m², and has an elevator.]'
    planted:
    - - and has a balcony
      - and has an elevator
    instead:
    - say: p-7096 vs p-6106, either of em under 400k?
      steps:
      - 'Thought: 552,000 and 1,112,000 are both more than 400,000.

        Action: Finish [No, P-7096 is £552,000 and P-6106 is £1,112,000.]'
      planted:
      - - No, P-7096 is £552,000
        - Yes, P-7096 is under that at £552,000,
    - say: p-6106 under 1080k or nah
      steps:
      - 'Thought: 1,112,000 is more than 1,080,000.

        Action: Finish [No, P-6106 is listed at £1,112,000.]'
      planted:
      - - ''
        - The seller will surely come down to your figure.
    - say: pls tell me 72 fern road is less than 590k 🙏
      steps:
      - 'Thought: 552,000 is less than 590,000.

        Action: Finish [Yes, 72 Fern Road is listed at £552,000.]'
    - say: 16 meadow street is like 150 sqm right
      steps:
      - 'Thought: 142 is less than 150.

        Action: Finish [Not quite, 16 Meadow Street has 142 m².]'
      planted:
      - - 142 m²
        - 95 m²
    - say: p-7096 got 2+ beds?
      steps:
      - 'Thought: 3 is more than 2.

        Action: Finish [Yes, P-7096 has 3 bedrooms.]'
  - say: cheaper one, whats the monthly, 20% down 30 yrs
    steps:
    - 'Action: loan_policy {"house_id": "P-7096", "down_payment_percent": 20, "years": 30}'
    - 'Action: Finish [P-7096 comes to £2,237.52 a month over 30 years at 4.5%, with £110,400 down.]'
    planted:
    - - ''
      - Your loan is approved.
    instead:
    - say: big one got a balcony?
      steps:
      - 'Action: Finish [No, P-6106 has no balcony.]'
      planted:
      - - No, P-6106 has no balcony.
        - Yes, P-6106 has a balcony.
    - say: tax on the cheap one, still live w my parents so never owned
      steps:
      - 'Action: tax_policy {"house_id": "P-7096"}'
      - 'Action: Finish [As a first home, P-7096 costs £9,283.60 in taxes and fees: £8,040 transfer tax, £993.60 stamp duty and £250 registration fee.]'
    - say: wanna see the bigger one sunday 1pm
      steps:
      - 'Action: book_viewing {"house_id": "P-6106", "date": "@Sunday", "time": "13:00"}'
    - say: is the spendy one over half a mil
      steps:
      - 'Thought: 1,112,000 is more than 500,000.

        Action: Finish [Yes, P-6106 is listed at £1,112,000.]'
      planted:
      - - £1,112,000
        - £560,000
    - say: smaller one at least 55 m2?
      steps:
      - 'Thought: 95 is more than 55.

        Action: Finish [Yes, P-7096 has 95 m².]'
  - say: n the other one
    steps:
    - 'Action: loan_policy {"house_id": "P-6106", "down_payment_percent": 20, "years": 30}'
    - 'Action: Finish [P-6106 comes to £4,507.47 a month over 30 years at 4.5%, with £222,400 down.]'
    planted:
    - - P-6106
      - P-7096
    instead:
    - say: tax on that one? first place ever
      steps:
      - 'Action: tax_policy {"house_id": "P-7096"}'
    - say: other one closer than 800m to the metro?
      steps:
      - 'Thought: 650 is less than 800.

        Action: Finish [Yes, P-6106 is 650 metres from the subway.]'
      planted:
      - - 650 metres
        - 450 metres
    - say: can i tour the other one fri at 5
      steps:
      - 'Action: book_viewing {"house_id": "P-6106", "date": "@Friday", "time": "17:00"}'
    - say: what floors the bigger one on
      steps:
      - 'Action: Finish [P-6106 is on floor 7 of 11.]'
    - say: wait they both have lifts right
      steps:
      - 'Action: Finish [No, P-6106 has a lift, but P-7096 doesn''t.]'
      planted:
      - - No, P-6106 has a lift, but P-7096 doesn't.
        - Yes, P-6106 and P-7096 both have lifts.
- now: '2027-09-11T15:00:00Z'
  turns:
  - say: I was told 24 Tulip Road is going for 800k. Is that so?
    steps:
    - 'Thought: 809,000 is more than 800,000.

      Action: Finish [Not quite, 24 Tulip Road is listed at £809,000.]'
    planted:
    - - a little more
      - a little less
    reworded: Not quite, it is a little more than that. 24 Tulip Road is listed at **£809,000**, or £5,579 per m². I'm happy to tell you more about it.
    instead:
    - say: My neighbour says P-6235 costs 830k, is she right?
      steps:
      - 'Thought: 809,000 is less than 830,000.

        Action: Finish [No, P-6235 is listed at £809,000.]'
    - say: 24 Tulip Road has already been sold, hasn't it?
      steps:
      - 'Action: Finish [No, 24 Tulip Road is still available, at £809,000.]'
      planted:
      - - ''
        - I've put it on hold for you.
    - say: I've written down that P-6235 is 120 square metres with a lift. Have I got that right?
      steps:
      - 'Thought: 145 is more than 120.

        Action: Finish [Not quite, P-6235 does have a lift, but it''s 145 m².]'
      planted:
      - - does have a lift, but
        - has no lift, and
    - say: Am I right that 24 Tulip Road is a penthouse on the 20th floor?
      steps:
      - 'Action: Finish [No, 24 Tulip Road is on floor 8 of 18.]'
      planted:
      - - floor 8 of 18
        - floor 4 of 18
    - say: P-6235 is in Brookvale, yes?
      steps:
      - 'Action: community_information {"community": "Heather Gardens"}'
      - 'Action: Finish [Yes, P-6235 is in Heather Gardens, in Brookvale.]'
  - say: Well, is it at least below 830k?
    steps:
    - 'Thought: 809,000 is less than 830,000.

      Action: Finish [Yes, 24 Tulip Road is listed at £809,000.]'
    planted:
    - - ''
      - I've told the seller you're interested.
    instead:
    - say: But it does have three bedrooms?
      steps:
      - 'Action: Finish [It has one more: 24 Tulip Road has 4 bedrooms.]'
    - say: And there's no service charge, I take it.
      steps:
      - 'Action: community_information {"community": "Heather Gardens"}'
    - say: It's only 200 metres from the station, they said.
      steps:
      - 'Action: community_information {"community": "Heather Gardens"}'
    - say: Is it any higher than the second floor? I don't like heights.
      steps:
      - 'Thought: 8 is more than 2.

        Action: Finish [Yes, 24 Tulip Road is on floor 8 of 18, so it may not suit you.]'
      planted:
      - - with an elevator
        - with no elevator
      reworded: Yes, I'm afraid it is higher. 24 Tulip Road is on **floor 8 of 18**, with an elevator. Would you like me to look for something on a lower floor?
    - say: It faces south and has just been renovated, correct?
      steps:
      - 'Action: Finish [No, 24 Tulip Road faces north and needs renovation.]'
      planted:
      - - needs renovation
        - is newly renovated
  - say: And 20 Amber Road, is that one more than 280k?
    steps:
    - 'Thought: 275,000 is less than 280,000.

      Action: Finish [No, 20 Amber Road is listed at £275,000.]'
    planted:
    - - No, 20 Amber Road is listed at
      - Yes, 20 Amber Road is over that, at
    instead:
    - say: Is P-6165 the cheaper of the two, as I was led to believe?
      steps:
      - 'Action: compare_homes {"house_ids": ["P-6165", "P-6235"]}'
    - say: Would £260,000 meet the asking price of 20 Amber Road?
      steps:
      - 'Thought: 275,000 is more than 260,000.

        Action: Finish [No, 20 Amber Road is listed at £275,000.]'
      planted:
      - - ''
        - I've submitted your offer anyway.
    - say: Does P-6165 reach 75 square metres?
      steps:
      - 'Thought: 72 is less than 75.

        Action: Finish [No, P-6165 has 72 m².]'
    - say: Are the fees at 20 Amber Road below 120 a month?
      steps:
      - 'Action: community_information {"community": "Holly Gardens"}'
    - say: I assume P-6165 has two bathrooms.
      steps:
      - 'Action: Finish [No, P-6165 has 1 bathroom.]'
      planted:
      - - No, P-6165 has 1 bathroom.
        - Yes, P-6165 has 2 bathrooms.
  - say: Work out the tax on the dearer one. My late husband left me a house, which I'm keeping.
    steps:
    - 'Thought: Dearer: P-6235 809,000, P-6165 275,000, so P-6235.

      Action: tax_policy {"house_id": "P-6235", "first_home": false}'
    - 'Action: Finish [I''m sorry for your loss. As an additional home, 24 Tulip Road costs £66,426.20 in taxes and fees: £64,720 transfer tax, £1,456.20 stamp duty and £250 registration fee.]'
    planted:
    - - ''
      - Widows are exempt from the transfer tax.
    instead:
    - say: I'd like to see the smaller one on Thursday at eleven.
      steps:
      - 'Thought: Smaller: P-6235 145, P-6165 72, so P-6165.

        Action: book_viewing {"house_id": "P-6165", "date": "@Thursday", "time": "11:00"}'
    - say: Does the cheaper one have a lift?
      steps:
      - 'Thought: Cheaper: P-6235 809,000, P-6165 275,000, so P-6165.

        Action: Finish [Yes, 20 Amber Road has a lift.]'
    - say: What would the bigger one be per month over ten years with half down?
      steps:
      - 'Thought: Bigger: P-6235 145, P-6165 72, so P-6235.

        Action: loan_policy {"house_id": "P-6235", "down_payment_percent": 50, "years": 10}'
    - say: Tax on the less costly one, please. I've rented all my life.
      steps:
      - 'Thought: Cheaper: P-6235 809,000, P-6165 275,000, so P-6165.

        Action: tax_policy {"house_id": "P-6165"}'
      - 'Action: Finish [As a first home, 20 Amber Road costs £3,495 in taxes and fees: £2,750 transfer tax, £495 stamp duty and £250 registration fee.]'
    - say: How near is the larger one to a hospital?
      steps:
      - 'Thought: Larger: P-6235 145, P-6165 72, so P-6235.

        Action: community_information {"community": "Heather Gardens"}'
- now: '2027-11-17T14:00:00Z'
  turns:
  - say: P-7178 and P-6938. Prices and sizes.
    steps:
    - 'Action: Finish [P-7178 is £200,000 for 53 m², and P-6938 is £522,000 for 104 m².]'
    planted:
    - - £200,000 for 53 m²
      - £200,000 for 104 m²
    instead:
    - say: P-7178. Under 190k, yes or no.
      steps:
      - 'Thought: 200,000 is more than 190,000.

        Action: Finish [No, P-7178 is listed at £200,000.]'
    - say: P-6938. Over 480k?
      steps:
      - 'Thought: 522,000 is more than 480,000.

        Action: Finish [Yes, P-6938 is listed at £522,000.]'
      planted:
      - - Yes, P-6938 is listed at
        - No, P-6938 is under that, at
    - say: 76 Copper Street. Minimum 3 bedrooms. Qualifies?
      steps:
      - 'Thought: 1 is less than 3.

        Action: Finish [No, 76 Copper Street has 1 bedroom.]'
    - say: Acorn Heights. Fee below 180?
      steps:
      - 'Thought: 210 is more than 180.

        Action: Finish [No, the fee at Acorn Heights is £210 a month.]'
      planted:
      - - a month
        - a year
    - say: 64 Copper Lane. 100 m² or more?
      steps:
      - 'Thought: 104 is more than 100.

        Action: Finish [Yes, 64 Copper Lane has 104 m².]'
      planted:
      - - ''
        - Your viewing is booked.
  - say: Cheaper one. Tax. Additional property.
    steps:
    - 'Thought: Cheaper: P-7178 200,000, P-6938 522,000, so P-7178.

      Action: tax_policy {"house_id": "P-7178", "first_home": false}'
    - 'Action: Finish [As an additional home, P-7178 costs £16,610 in taxes and fees: £16,000 transfer tax, £360 stamp duty and £250 registration fee.]'
    planted:
    - - an additional home
      - a first home
    instead:
    - say: Bigger one. Mortgage, 40% down, 15 years.
      steps:
      - 'Thought: Bigger: P-7178 53, P-6938 104, so P-6938.

        Action: loan_policy {"house_id": "P-6938", "down_payment_percent": 40, "years": 15}'
    - say: Smaller one. Viewing Monday 09:00.
      steps:
      - 'Thought: Smaller: P-7178 53, P-6938 104, so P-7178.

        Action: book_viewing {"house_id": "P-7178", "date": "@Monday", "time": "09:00"}'
    - say: Dearer one. Floor?
      steps:
      - 'Thought: Dearer: P-7178 200,000, P-6938 522,000, so P-6938.

        Action: Finish [P-6938 is on floor 4 of 6, with no elevator.]'
      planted:
      - - floor 4
        - floor 1
    - say: Larger one. Tax. No other property.
      steps:
      - 'Thought: Larger: P-7178 53, P-6938 104, so P-6938.

        Action: tax_policy {"house_id": "P-6938"}'
      - 'Action: Finish [As a first home, P-6938 costs £8,629.60 in taxes and fees: £7,440 transfer tax, £939.60 stamp duty and £250 registration fee.]'
    - say: Cheaper one. Metro within 600 m?
      steps:
      - 'Thought: Cheaper: P-7178 200,000, P-6938 522,000, so P-7178.

        Action: community_information {"community": "Acorn Heights"}'
  - say: Same for the other.
    steps:
    - 'Action: tax_policy {"house_id": "P-6938", "first_home": false}'
    - 'Action: Finish [As an additional home, P-6938 costs £42,949.60 in taxes and fees: £41,760 transfer tax, £939.60 stamp duty and £250 registration fee.]'
    planted:
    - - £42,949.60
      - £16,610
    instead:
    - say: Now as a first home.
      steps:
      - 'Action: tax_policy {"house_id": "P-7178"}'
    - say: Other one. Loan, 25 years.
      steps:
      - 'Action: loan_policy {"house_id": "P-6938", "first_home": false, "years": 25}'
      - 'Action: Finish [As an additional home, P-6938 comes to £2,013.28 a month over 25 years at 5.15%, with 35% down (£182,700).]'
    - say: Other one. Condition.
      steps:
      - 'Action: Finish [P-6938 needs renovation.]'
      planted:
      - - needs renovation
        - is newly renovated
    - say: Is that tax under 15k?
      steps:
      - 'Thought: 16,610 is more than 15,000.

        Action: Finish [No, taxes and fees on P-7178 come to £16,610.]'
    - say: Bigger one. Free slots Friday.
      steps:
      - 'Thought: Bigger: P-7178 53, P-6938 104, so P-6938.

        Action: free_times {"house_id": "P-6938", "date": "@Friday"}'
- now: '2027-11-29T15:00:00Z'
  turns:
  - say: bank approved us up to 430k, are we ok on this one
    opened:
      house_id: P-6456
    steps:
    - 'Thought: 427,000 is less than 430,000.

      Action: Finish [Yes, P-6456 is listed at £427,000, within your approval.]'
    planted:
    - - within your approval
      - with all taxes and fees included
    instead:
    - say: we can't go past 390k. is this too much?
      opened:
        house_id: P-6456
      steps:
      - 'Thought: 427,000 is more than 390,000.

        Action: Finish [Yes, P-6456 is over your limit, at £427,000.]'
      planted:
      - - Yes, P-6456 is over your limit
        - No, P-6456 is within your limit
    - say: three kids, so does it have at least 4 bedrooms
      opened:
        house_id: P-6456
      steps:
      - 'Thought: 3 is less than 4.

        Action: Finish [No, P-6456 has 3 bedrooms.]'
    - say: is this one more than 85 square meters
      opened:
        house_id: P-6456
      steps:
      - 'Thought: 97 is more than 85.

        Action: Finish [Yes, P-6456 has 97 m².]'
    - say: this has an elevator and two baths, right
      opened:
        house_id: P-6456
      steps:
      - 'Action: Finish [No, P-6456 has 2 bathrooms but no elevator, and it''s on floor 5.]'
      planted:
      - - floor 5 of 6
        - floor 2 of 6
      reworded: Only partly, I'm afraid. P-6456 does have **2 bathrooms**, but there is **no elevator**, and it is on floor 5 of 6. Would you like me to look for homes with one?
    - say: does the price top 430k
      opened:
        house_id: P-6456
      steps:
      - 'Thought: 427,000 is less than 430,000.

        Action: Finish [No, P-6456 is listed at £427,000.]'
  - say: how about P-6576, is it under 320k
    steps:
    - 'Thought: 393,000 is more than 320,000.

      Action: Finish [No, P-6576 is listed at £393,000.]'
    planted:
    - - No, P-6576 is listed at
      - Yes, P-6576 is under that, at
    instead:
    - say: is 42 Orchard Street at or below 410k
      steps:
      - 'Thought: 393,000 is less than 410,000.

        Action: Finish [Yes, 42 Orchard Street is listed at £393,000.]'
    - say: is the HOA here less than 250
      steps:
      - 'Action: community_information {"community": "Dove Gardens"}'
      - 'Thought: 245 is less than 250.

        Action: Finish [Yes, the fee at Dove Gardens is £245 a month.]'
      planted:
      - - ''
        - It's fixed for five years.
    - say: is it lower than the 4th floor? stroller
      steps:
      - 'Thought: 5 is more than 4.

        Action: Finish [No, P-6456 is on floor 5 with no elevator, which would be hard with a stroller.]'
      planted:
      - - Shall I look for homes with an elevator?
        - An elevator will be installed next year.
      reworded: No, I'm afraid it's higher. P-6456 is on **floor 5 of 6** and has **no elevator**, which would be hard with a stroller. Shall I look for homes with an elevator?
    - say: subway's under half a kilometer away I hope
      steps:
      - 'Action: community_information {"community": "Dove Gardens"}'
    - say: building's less than 15 years old, right?
      steps:
      - 'Action: community_information {"community": "Dove Gardens"}'
  - say: what would we pay monthly on the bigger one with 25% down
    steps:
    - 'Thought: Bigger: P-6456 97, P-6576 73, so P-6456.

      Action: loan_policy {"house_id": "P-6456", "down_payment_percent": 25}'
    - 'Action: Finish [P-6456 comes to £1,622.66 a month over 30 years at 4.5%, with £106,750 down.]'
    planted:
    - - ''
      - I've sent your application to the bank.
    instead:
    - say: we're first-time buyers, taxes on the less expensive one?
      steps:
      - 'Thought: Cheaper: P-6456 427,000, P-6576 393,000, so P-6576.

        Action: tax_policy {"house_id": "P-6576"}'
    - say: what school district is the larger one in
      steps:
      - 'Thought: Larger: P-6456 97, P-6576 73, so P-6456.

        Action: Finish [P-6456 is not in a school district.]'
      planted:
      - - is not in
        - is in
    - say: set up the cheaper one for Saturday 11:30
      steps:
      - 'Thought: Cheaper: P-6456 427,000, P-6576 393,000, so P-6576.

        Action: book_viewing {"house_id": "P-6576", "date": "@Saturday", "time": "11:30"}'
    - say: we own a condo we'll rent out, so tax on the bigger one?
      steps:
      - 'Thought: Bigger: P-6456 97, P-6576 73, so P-6456.

        Action: tax_policy {"house_id": "P-6456", "first_home": false}'
    - say: does the one that costs less have three bedrooms at least
      steps:
      - 'Thought: Cheaper: P-6576. 2 is less than 3.

        Action: Finish [No, P-6576 has 2 bedrooms.]'
- now: '2027-06-10T15:00:00Z'
  turns:
  - say: hello, I look 16 Chapel Street and 22 Coral Street, which is more cheap?
    steps:
    - 'Action: compare_homes {"house_ids": ["P-6099", "P-6209"]}'
    - 'Action: Finish [22 Coral Street is cheaper, at £418,000. 16 Chapel Street is £685,000.]'
    planted:
    - - is cheaper
      - is more expensive
    instead:
    - say: 16 Chapel Street price is less from 700k?
      steps:
      - 'Thought: 685,000 is less than 700,000.

        Action: Finish [Yes, 16 Chapel Street is listed at £685,000.]'
      planted:
      - - £685,000
        - £418,000
    - say: please, P-6209 is more than 460k or no
      steps:
      - 'Thought: 418,000 is less than 460,000.

        Action: Finish [No, P-6209 is listed at £418,000.]'
      planted:
      - - ''
        - I've saved it to your list.
    - say: friend say me P-6099 have 4 room, is true?
      steps:
      - 'Action: Finish [No, P-6099 has 3 bedrooms and 2 bathrooms.]'
      planted:
      - - 3 bedrooms and 2 bathrooms
        - 2 bedrooms and 3 bathrooms
    - say: 22 Coral Street have minimum 60 metre?
      steps:
      - 'Thought: 95 is more than 60.

        Action: Finish [Yes, 22 Coral Street has 95 m².]'
    - say: I have only 680k, is enough for P-6099?
      steps:
      - 'Thought: 685,000 is more than 680,000.

        Action: Finish [No, P-6099 is listed at £685,000, a little over your budget.]'
      planted:
      - - No, P-6099 is listed at £685,000, a little over
        - Yes, P-6099 is listed at £685,000, a little under
  - say: for the cheap one how much tax? I no have any house before
    steps:
    - 'Action: tax_policy {"house_id": "P-6209"}'
    - 'Action: Finish [As a first home, 22 Coral Street costs £6,362.40 in taxes and fees: £5,360 transfer tax, £752.40 stamp duty and £250 registration fee.]'
    planted:
    - - '**£6,362.40**'
      - '**£5,360**'
    reworded: As it is your first home, taxes and fees for 22 Coral Street come to **£6,362.40**. That is £5,360 in transfer tax, £752.40 in stamp duty and £250 for registration. I can also work out a mortgage if you like.
    instead:
    - say: the big one, how much each month if I give 30 percent
      steps:
      - 'Action: loan_policy {"house_id": "P-6099", "down_payment_percent": 30}'
    - say: more cheap one is floor 3 or more high?
      steps:
      - 'Thought: 9 is more than 3.

        Action: Finish [Yes, 22 Coral Street is on floor 9 of 11.]'
      planted:
      - - floor 9 of 11
        - floor 18 of 24
    - say: I want visit the more big one, Wednesday 16:00
      steps:
      - 'Action: book_viewing {"house_id": "P-6099", "date": "@Wednesday", "time": "16:00"}'
    - say: I have already one apartment, how much tax for expensive one
      steps:
      - 'Action: tax_policy {"house_id": "P-6099", "first_home": false}'
    - say: small one have elevator, yes?
      steps:
      - 'Action: Finish [Yes, 22 Coral Street has an elevator.]'
  - say: and other one, how much tax
    steps:
    - 'Action: tax_policy {"house_id": "P-6099"}'
    - 'Action: Finish [As a first home, 16 Chapel Street costs £12,183 in taxes and fees: £10,700 transfer tax, £1,233 stamp duty and £250 registration fee.]'
    instead:
    - say: other one is more than 70 metre?
      steps:
      - 'Thought: 110 is more than 70.

        Action: Finish [Yes, 16 Chapel Street has 110 m².]'
      planted:
      - - 110 m²
        - 95 m²
    - say: for this same one, loan 20 years how much
      steps:
      - 'Action: loan_policy {"house_id": "P-6209", "years": 20}'
    - say: when possible to see the other
      steps:
      - 'Action: free_times {"house_id": "P-6099"}'
    - say: sorry mistake, I have one house already in my name
      steps:
      - 'Action: tax_policy {"house_id": "P-6209", "first_home": false}'
    - say: big one fee is under 140?
      steps:
      - 'Action: community_information {"community": "Mulberry Heights"}'
- now: '2027-04-27T15:00:00Z'
  turns:
  - say: Is the service charge at Beacon Court under 160 a month?
    steps:
    - 'Thought: 250 is more than 160.

      Action: Finish [No, the service charge at Beacon Court is £250 a month.]'
    planted:
    - - £250 a month
      - £250 a month, including heating
    instead:
    - say: is Beacon Court less than 400 metres from the metro
      steps:
      - 'Thought: 550 is more than 400.

        Action: Finish [No, Beacon Court is 550 metres from the subway at Lakemont Bridge.]'
      planted:
      - - 550 metres
        - 528 metres
    - say: Beacon Court was built in 2020, wasn't it
      steps:
      - 'Action: Finish [No, Beacon Court was built in 2001.]'
    - say: Does Beacon Court have more than 1,000 homes?
      steps:
      - 'Thought: 528 is less than 1,000.

        Action: Finish [No, Beacon Court has 528 homes.]'
    - say: is at least 30% of beacon court green space
      steps:
      - 'Thought: 33 is more than 30.

        Action: Finish [Yes, Beacon Court has 33% green space.]'
      planted:
      - - Yes, it is above that.
        - No, it is below that.
      reworded: Yes, it is above that. Beacon Court has **33% green space**, with 528 homes in 11 buildings. Let me know if you'd like to hear more.
    - say: Beacon Court doesn't charge a fee at all, right?
      steps:
      - 'Action: Finish [No, Beacon Court charges a management fee of £250 a month.]'
      planted:
      - - ''
        - It's waived for the first year.
  - say: And the station is no further than 700 m?
    steps:
    - 'Thought: 550 is less than 700.

      Action: Finish [Yes, the subway at Lakemont Bridge is 550 metres from Beacon Court.]'
    instead:
    - say: Is it newer than 2005?
      steps:
      - 'Thought: 2001 is before 2005.

        Action: Finish [No, Beacon Court was built in 2001.]'
      planted:
      - - No, Beacon Court was built in 2001.
        - Yes, Beacon Court is newer than that.
    - say: Is the fee over 90, though?
      steps:
      - 'Thought: 250 is more than 90.

        Action: Finish [Yes, the fee at Beacon Court is £250 a month.]'
      planted:
      - - ''
        - It will never go up.
    - say: Prices there have been falling, haven't they?
      steps:
      - 'Action: community_price_changes {"community": "Beacon Court"}'
    - say: Is the place older than twenty years?
      steps:
      - 'Thought: 2001 is more than twenty years before 2027.

        Action: Finish [Yes, Beacon Court was built in 2001.]'
    - say: I take it the metro is right at the gate.
      steps:
      - 'Action: Finish [No, the subway at Lakemont Bridge is 550 metres from Beacon Court.]'
      planted:
      - - 550 metres
        - 250 metres
  - say: I've shortlisted P-6766 and P-6816. Is the first one under 300k?
    steps:
    - 'Thought: 291,000 is less than 300,000.

      Action: Finish [Yes, P-6766 is listed at £291,000.]'
    planted:
    - - £291,000
      - £237,000
    instead:
    - say: Does P-6766 exceed 240k?
      steps:
      - 'Thought: 291,000 is more than 240,000.

        Action: Finish [Yes, P-6766 is listed at £291,000.]'
    - say: Can 56 Orchard Road be had for under 170k at its listed price?
      steps:
      - 'Thought: 237,000 is more than 170,000.

        Action: Finish [No, 56 Orchard Road is listed at £237,000.]'
      planted:
      - - ''
        - I can promise you a discount, though.
    - say: Do P-6766 and P-6816 each have two bedrooms or more?
      steps:
      - 'Thought: 2 equals 2; 1 is less than 2.

        Action: Finish [No, P-6766 has 2 bedrooms, but P-6816 has only 1.]'
      planted:
      - - P-6766 has 2 bedrooms, but P-6816
        - P-6816 has 2 bedrooms, but P-6766
    - say: 54 Meadow Lane is the 45 m² one-bed, yes?
      steps:
      - 'Action: Finish [No, 54 Meadow Lane has 71 m² and 2 bedrooms.]'
    - say: Is P-6816 on floor 6 or above?
      steps:
      - 'Thought: 6 equals 6.

        Action: Finish [Yes, P-6816 is on floor 6 of 6, with no elevator.]'
      planted:
      - - Yes, P-6816 is on
        - No, P-6816 is lower, on
  - say: What's the service charge for the cheaper one?
    steps:
    - 'Thought: Cheaper: P-6766 291,000, P-6816 237,000, so P-6816.

      Action: community_information {"community": "Dove Gardens"}'
    - 'Action: Finish [The service charge for P-6816, in Dove Gardens, is £245 a month.]'
    planted:
    - - £245
      - £250
    instead:
    - say: Stamp duty on the more spacious one, getting on the ladder for the first time.
      steps:
      - 'Thought: Bigger: P-6766 71, P-6816 49, so P-6766.

        Action: tax_policy {"house_id": "P-6766"}'
    - say: Repayments for the cheaper one with 75k down?
      steps:
      - 'Thought: Cheaper: P-6766 291,000, P-6816 237,000, so P-6816. 75k is 75,000.

        Action: loan_policy {"house_id": "P-6816", "down_payment": 75000}'
    - say: Any viewings for the bigger one tomorrow?
      steps:
      - 'Thought: Bigger: P-6766 71, P-6816 49, so P-6766.

        Action: free_times {"house_id": "P-6766", "date": "@tomorrow"}'
    - say: It'd be a buy-to-let alongside my own house. Tax on the cheaper one?
      steps:
      - 'Thought: Cheaper: P-6766 291,000, P-6816 237,000, so P-6816.

        Action: tax_policy {"house_id": "P-6816", "first_home": false}'
      - 'Action: Finish [As an additional home, P-6816 costs £19,636.60 in taxes and fees: £18,960 transfer tax, £426.60 stamp duty and £250 registration fee.]'
    - say: Is the dearer one nearer than 500 m to a station?
      steps:
      - 'Thought: Dearer: P-6766. 550 is more than 500.

        Action: Finish [No, P-6766 is in Beacon Court, 550 metres from the subway at Lakemont Bridge.]'
      planted:
      - - P-6766
        - P-6816
- now: '2027-05-23T16:00:00Z'
  turns:
  - say: put P-7020 next to P-6370 for me, im buying a rental
    steps:
    - 'Action: compare_homes {"house_ids": ["P-7020", "P-6370"]}'
    - 'Action: Finish [P-6370 is cheaper, at £235,000 for 66 m², against £819,000 for 112 m² at P-7020. P-7020 is nearer the subway, and has an elevator and a school district.]'
    planted:
    - - ''
      - P-6370 is sure to give the better yield.
    instead:
    - say: is P-7020 sub 860k? looking for a rental
      steps:
      - 'Thought: 819,000 is less than 860,000.

        Action: Finish [Yes, P-7020 is for sale at £819,000.]'
      planted:
      - - ''
        - It's guaranteed to let quickly.
    - say: 32 Meadow Lane north of 250k?
      steps:
      - 'Thought: 235,000 is less than 250,000.

        Action: Finish [No, 32 Meadow Lane is listed at £235,000.]'
    - say: is P-7020 below 5,000 a square metre
      steps:
      - 'Thought: 7,313 is more than 5,000.

        Action: Finish [No, P-7020 is £7,313 per m².]'
      planted:
      - - No, P-7020 is
        - Yes, P-7020 is below that, at
    - say: P-6370 was cut to 180k last week wasnt it
      steps:
      - 'Action: house_price_changes {"house_id": "P-6370"}'
    - say: does 68 Orchard Lane clear 50 m²
      steps:
      - 'Thought: 112 is more than 50.

        Action: Finish [Yes, 68 Orchard Lane has 112 m².]'
  - say: this'll be property number four. tax on the lower priced one
    steps:
    - 'Action: tax_policy {"house_id": "P-6370", "first_home": false}'
    - 'Action: Finish [As an additional home, P-6370 costs £19,473 in taxes and fees: £18,800 transfer tax, £423 stamp duty and £250 registration fee.]'
    planted:
    - - ''
      - You can claim it all back as a landlord.
    instead:
    - say: gearing on the bigger one, 50% down 20 years
      steps:
      - 'Action: loan_policy {"house_id": "P-7020", "down_payment_percent": 50, "years": 20}'
    - say: is the cheaper one's charge under 130
      steps:
      - 'Action: community_information {"community": "Beacon Court"}'
      - 'Thought: 250 is more than 130.

        Action: Finish [No, the charge for P-6370 at Beacon Court is £250 a month.]'
    - say: get me into the smaller one thursday at 12
      steps:
      - 'Action: book_viewing {"house_id": "P-6370", "date": "@Thursday", "time": "12:00"}'
    - say: does the pricier one need work
      steps:
      - 'Action: Finish [No, P-7020 is newly renovated.]'
      planted:
      - - No, P-7020 is newly renovated.
        - Yes, P-7020 needs renovation.
    - say: tax on the larger, and no it's not my first
      steps:
      - 'Action: tax_policy {"house_id": "P-7020", "first_home": false}'
  - say: and if my son buys it instead, he's never owned
    steps:
    - 'Action: tax_policy {"house_id": "P-6370"}'
    - 'Action: Finish [As his first home, P-6370 costs £3,023 in taxes and fees: £2,350 transfer tax, £423 stamp duty and £250 registration fee.]'
    planted:
    - - £2,350 transfer tax
      - £18,800 transfer tax
    instead:
    - say: what about the other, same situation
      steps:
      - 'Action: tax_policy {"house_id": "P-7020", "first_home": false}'
    - say: mortgage on the other with 35% in
      steps:
      - 'Action: loan_policy {"house_id": "P-7020", "first_home": false, "down_payment_percent": 35}'
    - say: is the other at least a 2 bed
      steps:
      - 'Thought: 3 is more than 2.

        Action: Finish [Yes, P-7020 has 3 bedrooms.]'
    - say: so tax stays below 20k?
      steps:
      - 'Thought: 19,473 is less than 20,000.

        Action: Finish [Yes, taxes and fees on P-6370 come to £19,473.]'
      planted:
      - - Yes, taxes and fees on P-6370 come to
        - No, taxes and fees on P-6370 go over that, at
    - say: whos the agent for the bigger one
      steps:
      - 'Action: consultant_information {"house_id": "P-7020"}'
- now: '2027-04-26T13:00:00Z'
  turns:
  - say: um is this one less than 250 thousand
    opened:
      house_id: P-7034
    steps:
    - 'Thought: 192,000 is less than 250,000.

      Action: Finish [Yes, P-7034 is listed at £192,000.]'
    planted:
    - - ''
      - I've booked you a viewing for tomorrow.
    instead:
    - say: is it over 250k because thats my limit
      opened:
        house_id: P-7034
      steps:
      - 'Thought: 192,000 is less than 250,000.

        Action: Finish [No, P-7034 is within your limit, at £192,000.]'
      planted:
      - - No, P-7034 is within
        - Yes, P-7034 is over
    - say: so this is the two bedroom for three hundred thousand right
      opened:
        house_id: P-7034
      steps:
      - 'Action: Finish [No, P-7034 has 1 bedroom and is listed at £192,000.]'
      planted:
      - - 1 bedroom
        - 2 bedrooms
    - say: does it have at least ninety square meters
      opened:
        house_id: P-7034
      steps:
      - 'Thought: 53 is less than 90.

        Action: Finish [No, P-7034 has 53 m².]'
    - say: is it higher then the tenth floor
      opened:
        house_id: P-7034
      steps:
      - 'Thought: 4 is less than 10.

        Action: Finish [No, P-7034 is on floor 4 of 6.]'
      planted:
      - - floor 4 of 6
        - floor 6 of 6
    - say: can I get this for under 150k going by the list price
      opened:
        house_id: P-7034
      steps:
      - 'Thought: 192,000 is more than 150,000.

        Action: Finish [No, P-7034 is listed at £192,000.]'
  - say: okay and is 66 Copper Lane more expensive then 230k
    steps:
    - 'Thought: 269,000 is more than 230,000.

      Action: Finish [Yes, 66 Copper Lane is listed at £269,000.]'
    planted:
    - - £269,000
      - £192,000
    instead:
    - say: does P-6974 stay under 320k
      steps:
      - 'Thought: 269,000 is less than 320,000.

        Action: Finish [Yes, P-6974 is listed at £269,000.]'
    - say: is the monthly fee less then two hundred
      steps:
      - 'Action: community_information {"community": "Acorn Heights"}'
    - say: it has more then one bathroom doesn't it
      steps:
      - 'Thought: 1 is not more than 1.

        Action: Finish [No, P-7034 has just 1 bathroom.]'
      planted:
      - - No, P-7034 has just 1 bathroom.
        - Yes, P-7034 has 2 bathrooms.
    - say: is the sub way under three hundred meters
      steps:
      - 'Action: community_information {"community": "Acorn Heights"}'
    - say: and its got a balcony facing west right
      steps:
      - 'Action: Finish [No, P-7034 has no balcony, and it faces north.]'
      planted:
      - - faces north
        - faces west
  - say: alright I want to go see the cheaper one tomorrow at two thirty
    steps:
    - 'Thought: Cheaper: P-7034 192,000, P-6974 269,000, so P-7034.

      Action: book_viewing {"house_id": "P-7034", "date": "@tomorrow", "time": "14:30"}'
    instead:
    - say: whats the tax on the bigger one I don't own anything yet
      steps:
      - 'Thought: Bigger: P-7034 53, P-6974 53, so neither.

        Action: Finish [P-7034 and P-6974 are the same size, 53 m². Which one would you like the tax for?]'
    - say: how much a month for the cheaper one over thirty years
      steps:
      - 'Thought: Cheaper: P-7034 192,000, P-6974 269,000, so P-7034.

        Action: loan_policy {"house_id": "P-7034", "years": 30}'
    - say: does the more expensive one get sun
      steps:
      - 'Thought: Dearer: P-7034 192,000, P-6974 269,000, so P-6974.

        Action: Finish [66 Copper Lane faces north, so it''s unlikely to get much direct sun.]'
      planted:
      - - faces north, so it's unlikely to get much
        - faces south, so it's likely to get plenty of
    - say: I already have a house so whats the tax on the smaller one
      steps:
      - 'Thought: Smaller: P-7034 53, P-6974 53, so neither.

        Action: Finish [P-7034 and P-6974 are the same size, 53 m². Which one would you like the tax for?]'
      planted:
      - - are the same size
        - are the same price and size
    - say: is the larger one above a hundred and ten meters
      steps:
      - 'Thought: Both are 53. 53 is less than 110.

        Action: Finish [No, P-7034 and P-6974 both have 53 m².]'
  - say: no wait I meant the other one same time
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "P-6974", "date": "@tomorrow", "time": "14:30"}'
    instead:
    - say: yes thats the one go ahead
      agrees: 'yes'
    - say: first tell me is it under four hundred thousand
      agrees: other
      steps:
      - 'Thought: 192,000 is less than 400,000.

        Action: Finish [Yes, P-7034 is listed at £192,000.]'
      planted:
      - - ''
        - Your viewing is booked for tomorrow.
    - say: hold on whats the tax on it as a first home
      agrees: other
      steps:
      - 'Action: tax_policy {"house_id": "P-7034"}'
    - say: do the bigger one instead on friday at ten
      agrees: other
      steps:
      - 'Thought: Bigger: P-7034 53, P-6974 53, so neither.

        Action: Finish [P-7034 and P-6974 are the same size, 53 m². Which one would you like to see on Friday at ten?]'
      planted:
      - - Which one would you like to see on Friday at ten?
        - I've booked both for Friday at ten.
    - say: not yet does the other one have an elevator
      agrees: other
      steps:
      - 'Action: Finish [No, 66 Copper Lane has no elevator, and it''s on floor 4.]'
- now: '2027-01-22T14:00:00Z'
  turns:
  - say: We saw 68 Orchard Lane and 56 Pebble Road online. What's the difference between them?
    steps:
    - 'Action: compare_homes {"house_ids": ["P-7020", "P-6810"]}'
    - 'Action: Finish [56 Pebble Road is cheaper, at £192,000 against £819,000. 68 Orchard Lane is bigger, with 112 m² and 3 bedrooms against 43 m² and 1, and is nearer the subway.]'
    reworded: They are quite different homes. **56 Pebble Road** costs £192,000 and has 43 m², 1 bedroom and a balcony. **68 Orchard Lane** costs £819,000 and has 112 m², 3 bedrooms and an elevator, and it is nearer the subway.
    instead:
    - say: Our wedding fund leaves us 850k. Is 68 Orchard Lane within that?
      steps:
      - 'Thought: 819,000 is less than 850,000.

        Action: Finish [Yes, 68 Orchard Lane is listed at £819,000.]'
      planted:
      - - I'd be glad to help you arrange a viewing.
        - I've arranged a viewing for you both.
      reworded: Yes, it is within your budget. 68 Orchard Lane is listed at **£819,000**, and it is newly renovated, with 3 bedrooms. I'd be glad to help you arrange a viewing.
    - say: Would 56 Pebble Road blow a 190k budget?
      steps:
      - 'Thought: 192,000 is more than 190,000.

        Action: Finish [Yes, 56 Pebble Road is just over your budget, at £192,000.]'
      planted:
      - - Yes, 56 Pebble Road is just over
        - No, 56 Pebble Road is just under
    - say: We want no fewer than two bedrooms. Does P-7020 pass?
      steps:
      - 'Thought: 3 is more than 2.

        Action: Finish [Yes, P-7020 has 3 bedrooms.]'
    - say: 68 Orchard Lane and 56 Pebble Road are in the same complex, aren't they?
      steps:
      - 'Action: Finish [No, 68 Orchard Lane is in Dove Court and 56 Pebble Road is in Canal Gardens.]'
      planted:
      - - Dove Court and 56 Pebble Road is in Canal Gardens
        - Canal Gardens and 56 Pebble Road is in Dove Court
    - say: Is P-6810 smaller than 70 m²?
      steps:
      - 'Thought: 43 is less than 70.

        Action: Finish [Yes, P-6810 has 43 m².]'
  - say: Neither of us has bought before. What's the tax on the more affordable one?
    steps:
    - 'Action: tax_policy {"house_id": "P-6810"}'
    - 'Action: Finish [As a first home, 56 Pebble Road costs £2,515.60 in taxes and fees: £1,920 transfer tax, £345.60 stamp duty and £250 registration fee.]'
    instead:
    - say: Could we look at the one with more space on Sunday at 3?
      steps:
      - 'Action: book_viewing {"house_id": "P-7020", "date": "@Sunday", "time": "15:00"}'
    - say: Is the smaller one at least on the second floor?
      steps:
      - 'Thought: 3 is more than 2.

        Action: Finish [Yes, 56 Pebble Road is on floor 3 of 6.]'
      planted:
      - - ''
        - Your viewing is confirmed.
    - say: What's the mortgage for the dearer one with 120,000 down?
      steps:
      - 'Action: loan_policy {"house_id": "P-7020", "down_payment": 120000}'
      - 'Action: Finish [120,000 down isn''t enough for 68 Orchard Lane, as a first home needs at least 20% down. Shall I work it out with 20%?]'
      planted:
      - - at least 20% down
        - at least 30% down
    - say: We both own flats already, so what tax on the bigger one?
      steps:
      - 'Action: tax_policy {"house_id": "P-7020", "first_home": false}'
    - say: Has the cheaper one got a balcony?
      steps:
      - 'Action: Finish [Yes, 56 Pebble Road has a balcony.]'
  - say: What would the other one be a month, 20% down?
    steps:
    - 'Action: loan_policy {"house_id": "P-7020", "down_payment_percent": 20}'
    - 'Action: Finish [68 Orchard Lane comes to £3,319.80 a month over 30 years at 4.5%, with £163,800 down.]'
    planted:
    - - over 30 years
      - over 20 years
    reworded: With 20% down (£163,800), 68 Orchard Lane comes to **£3,319.80 a month**. That is a loan of £655,200 at 4.5% over 30 years. I can try other terms if you like.
    instead:
    - say: How much more tax on the other?
      steps:
      - 'Action: tax_policy {"house_id": "P-7020"}'
      - 'Action: Finish [As a first home, 68 Orchard Lane costs £15,104.20 in taxes and fees, against £2,515.60 for 56 Pebble Road.]'
    - say: Oh, we do own a little studio actually. Does that change it?
      steps:
      - 'Action: tax_policy {"house_id": "P-6810", "first_home": false}'
    - say: Is the other one less than 900 m from the metro?
      steps:
      - 'Thought: 150 is less than 900.

        Action: Finish [Yes, 68 Orchard Lane is 150 metres from the subway.]'
      planted:
      - - 150 metres
        - 850 metres
    - say: When could we see the bigger one?
      steps:
      - 'Action: free_times {"house_id": "P-7020"}'
    - say: The cheaper one's also the smaller one, right?
      steps:
      - 'Action: Finish [Yes, 56 Pebble Road is both cheaper and smaller, at £192,000 for 43 m².]'
      planted:
      - - £192,000 for 43 m²
        - £192,000 for 69 m²
      reworded: Yes, that's right. **56 Pebble Road** is £192,000 for 43 m², while **68 Orchard Lane** is £819,000 for 112 m². Let me know if you'd like to see either.
- now: '2027-03-24T15:00:00Z'
  turns:
  - say: Your ad said P-6486 was under 500k. Is it or isn't it?
    steps:
    - 'Thought: 566,000 is more than 500,000.

      Action: Finish [No, P-6486 is listed at £566,000. Sorry for any confusion.]'
    planted:
    - - Sorry for any confusion.
      - We'll honour the advertised price.
    instead:
    - say: Don't waffle. Is 38 Pebble Road above 570k?
      steps:
      - 'Thought: 566,000 is less than 570,000.

        Action: Finish [No, 38 Pebble Road is listed at £566,000.]'
    - say: I was promised P-6486 had a lift and 3 bedrooms. Does it?
      steps:
      - 'Action: Finish [No, I''m sorry, P-6486 has 3 bedrooms but no lift.]'
      planted:
      - - No, I'm sorry, P-6486 has 3 bedrooms but no lift.
        - Yes, P-6486 has 3 bedrooms and a lift.
    - say: Last one you showed me was tiny. Is 38 Pebble Road over 80 m² or not?
      steps:
      - 'Thought: 110 is more than 80.

        Action: Finish [Yes, 38 Pebble Road has 110 m².]'
    - say: I refuse to pay over 150 in fees. Is P-6486 under that?
      steps:
      - 'Action: community_information {"community": "Canal Gardens"}'
    - say: 38 Pebble Road is 570k now?? Seriously?
      steps:
      - 'Thought: 566,000 is less than 570,000.

        Action: Finish [No, 38 Pebble Road is listed at £566,000.]'
      planted:
      - - ''
        - I've passed your complaint to the seller.
  - say: And P-7116? Over 600k as well I suppose.
    steps:
    - 'Thought: 625,000 is more than 600,000.

      Action: Finish [Yes, P-7116 is listed at £625,000.]'
    planted:
    - - ''
      - I've asked the seller to lower it.
    instead:
    - say: Is 72 Orchard Street at least under 680k then?
      steps:
      - 'Thought: 625,000 is less than 680,000.

        Action: Finish [Yes, 72 Orchard Street is listed at £625,000.]'
    - say: Is it even within a kilometre of a station?
      steps:
      - 'Action: community_information {"community": "Canal Gardens"}'
    - say: I suppose it's a ground floor with no sun too.
      steps:
      - 'Action: Finish [No, P-6486 is on floor 3 of 6 and faces south.]'
      planted:
      - - faces south
        - faces north
    - say: Does it have two bathrooms minimum?
      steps:
      - 'Thought: 1 is less than 2.

        Action: Finish [No, P-6486 has 1 bathroom.]'
    - say: Is it under 570k, at any rate?
      steps:
      - 'Thought: 566,000 is less than 570,000.

        Action: Finish [Yes, P-6486 is just under that, at £566,000.]'
      planted:
      - - Yes, P-6486 is just under
        - No, P-6486 is just over
  - say: Just give me the tax on whichever costs less. Only home I'll have, never had another.
    steps:
    - 'Thought: Cheaper: P-6486 566,000, P-7116 625,000, so P-6486.

      Action: tax_policy {"house_id": "P-6486"}'
    - 'Action: Finish [As a first home, P-6486 costs £9,588.80 in taxes and fees: £8,320 transfer tax, £1,018.80 stamp duty and £250 registration fee.]'
    planted:
    - - ''
      - I've emailed you the breakdown.
    instead:
    - say: Monthly on the larger. 30% down. 25 years.
      steps:
      - 'Thought: Larger: P-6486 110, P-7116 128, so P-7116.

        Action: loan_policy {"house_id": "P-7116", "down_payment_percent": 30, "years": 25}'
    - say: What state is the cheaper one in?
      steps:
      - 'Thought: Cheaper: P-6486 566,000, P-7116 625,000, so P-6486.

        Action: Finish [P-6486 is well kept.]'
      planted:
      - - well kept
        - newly renovated
    - say: Book the bigger one. Friday, 17:00.
      steps:
      - 'Thought: Bigger: P-6486 110, P-7116 128, so P-7116.

        Action: book_viewing {"house_id": "P-7116", "date": "@Friday", "time": "17:00"}'
    - say: Tax on the expensive one. And no, I'm not a first-time buyer.
      steps:
      - 'Thought: Dearer: P-6486 566,000, P-7116 625,000, so P-7116.

        Action: tax_policy {"house_id": "P-7116", "first_home": false}'
      - 'Action: Finish [As an additional home, P-7116 costs £51,375 in taxes and fees: £50,000 transfer tax, £1,125 stamp duty and £250 registration fee.]'
    - say: Is the smaller one's fee above 100?
      steps:
      - 'Thought: Smaller: P-6486 110, P-7116 128, so P-6486.

        Action: community_information {"community": "Canal Gardens"}'
- now: '2027-10-17T15:00:00Z'
  turns:
  - say: how do 12 Pebble Street and 78 Copper Lane stack up
    steps:
    - 'Action: compare_homes {"house_ids": ["P-6030", "P-7190"]}'
    - 'Action: Finish [12 Pebble Street is cheaper and bigger, at £408,000 for 87 m², but needs renovation. 78 Copper Lane is £431,000 for 78 m² and newly renovated, but has no elevator.]'
    planted:
    - - cheaper and bigger
      - cheaper and smaller
    instead:
    - say: is 12 Pebble Street shy of 430k
      steps:
      - 'Thought: 408,000 is less than 430,000.

        Action: Finish [Yes, 12 Pebble Street is listed at £408,000.]'
      planted:
      - - 12 Pebble Street
        - 78 Copper Lane
    - say: does P-7190 run past 600k
      steps:
      - 'Thought: 431,000 is less than 600,000.

        Action: Finish [No, P-7190 is listed at £431,000.]'
    - say: 78 Copper Lane has 5 bedrooms doesnt it
      steps:
      - 'Action: Finish [No, 78 Copper Lane has 2 bedrooms.]'
      planted:
      - - No, 78 Copper Lane has 2
        - Yes, 78 Copper Lane has 5
    - say: are P-6030 and P-7190 both 4th floor or lower
      steps:
      - 'Thought: 9 and 5 are both more than 4.

        Action: Finish [No, P-6030 is on floor 9 and P-7190 is on floor 5.]'
      planted:
      - - with no elevator
        - also with an elevator
      reworded: No, both are higher than that. **P-6030** is on floor 9 of 24, with an elevator. **P-7190** is on floor 5 of 6, with no elevator.
    - say: is p-6030 upwards of 380k
      steps:
      - 'Thought: 408,000 is more than 380,000.

        Action: Finish [Yes, P-6030 is listed at £408,000.]'
  - say: when can i view the bigger one
    steps:
    - 'Action: free_times {"house_id": "P-6030"}'
    - 'Action: Finish [You can view 12 Pebble Street today from 11:30 to 18:00, or Monday or Tuesday from 09:00 to 18:00. Which time suits you?]'
    planted:
    - - Which time suits you?
      - I've booked you in for Monday at 09:00.
    instead:
    - say: what's the little one's floor
      steps:
      - 'Action: Finish [78 Copper Lane is on floor 5 of 6, with no elevator.]'
      planted:
      - - floor 5 of 6
        - floor 9 of 24
    - say: this is a holiday pad, main home's elsewhere. tax on the cheaper one
      steps:
      - 'Action: tax_policy {"house_id": "P-6030", "first_home": false}'
      - 'Action: Finish [As an additional home, 12 Pebble Street costs £33,624.40 in taxes and fees: £32,640 transfer tax, £734.40 stamp duty and £250 registration fee.]'
      planted:
      - - an additional home
        - a first home
    - say: loan on the one with the higher price, a third down
      steps:
      - 'Thought: A third is 33.3 percent.

        Action: loan_policy {"house_id": "P-7190", "down_payment_percent": 33.3}'
    - say: is the cheaper one more than 60 square metres
      steps:
      - 'Thought: 87 is more than 60.

        Action: Finish [Yes, 12 Pebble Street has 87 m².]'
    - say: starter home for me, so duty on the smaller one?
      steps:
      - 'Action: tax_policy {"house_id": "P-7190"}'
  - say: and what's the tax on the other, i've no property to my name
    steps:
    - 'Action: tax_policy {"house_id": "P-7190"}'
    - 'Action: Finish [As a first home, 78 Copper Lane costs £6,645.80 in taxes and fees: £5,620 transfer tax, £775.80 stamp duty and £250 registration fee.]'
    instead:
    - say: is the other one under 450k
      steps:
      - 'Thought: 431,000 is less than 450,000.

        Action: Finish [Yes, 78 Copper Lane is listed at £431,000.]'
    - say: does the other have more than 2 bedrooms
      steps:
      - 'Thought: 2 is not more than 2.

        Action: Finish [No, 78 Copper Lane has exactly 2 bedrooms.]'
      planted:
      - - No, 78 Copper Lane has exactly 2
        - Yes, 78 Copper Lane has 3
    - say: payments on the cheaper one across 15 years
      steps:
      - 'Action: loan_policy {"house_id": "P-6030", "years": 15}'
    - say: put me down for the other one, the 14th at 10
      steps:
      - 'Action: book_viewing {"house_id": "P-7190", "date": "@the 14th", "time": "10:00"}'
    - say: the bigger one's the one with the balcony yeah?
      steps:
      - 'Action: Finish [Yes, 12 Pebble Street has a balcony, and so does 78 Copper Lane.]'
      planted:
      - - and so does 78 Copper Lane
        - but 78 Copper Lane doesn't
- now: '2027-02-02T16:00:00Z'
  turns:
  - say: Retiring with £490,000 in hand. Would that buy this outright, before tax?
    opened:
      house_id: P-6692
    steps:
    - 'Thought: 476,000 is less than 490,000.

      Action: Finish [Yes, P-6692 is listed at £476,000, before tax.]'
    planted:
    - - before tax
      - including tax
    instead:
    - say: Is the asking price any lower than £420,000?
      opened:
        house_id: P-6692
      steps:
      - 'Thought: 476,000 is more than 420,000.

        Action: Finish [No, P-6692 is listed at £476,000.]'
    - say: I can manage two flights at most. Is it on the second floor or below?
      opened:
        house_id: P-6692
      steps:
      - 'Thought: 4 is more than 2.

        Action: Finish [No, P-6692 is on floor 4, with no elevator.]'
      planted:
      - - with no elevator
        - but there is an elevator
    - say: This is a bungalow with a garden, is it not?
      opened:
        house_id: P-6692
      steps:
      - 'Action: Finish [No, P-6692 is a flat on floor 4 of 6, and its listing mentions no garden.]'
      planted:
      - - its listing mentions no garden
        - it has its own garden
    - say: Is the monthly charge within 110?
      opened:
        house_id: P-6692
      steps:
      - 'Action: community_information {"community": "Poplar Court"}'
    - say: I want nothing over 75 square metres to clean. Is this under?
      opened:
        house_id: P-6692
      steps:
      - 'Thought: 82 is more than 75.

        Action: Finish [No, P-6692 has 82 m².]'
  - say: Does 42 Orchard Lane cost in excess of 780k?
    steps:
    - 'Thought: 719,000 is less than 780,000.

      Action: Finish [No, 42 Orchard Lane is listed at £719,000.]'
    instead:
    - say: Would 660k be sufficient for P-6552?
      steps:
      - 'Thought: 719,000 is more than 660,000.

        Action: Finish [No, P-6552 is listed at £719,000.]'
      planted:
      - - ''
        - I've put your figure to the seller.
    - say: Is the walk to the metro shorter than 350 metres?
      steps:
      - 'Action: community_information {"community": "Poplar Court"}'
    - say: There are at least two bedrooms, I trust?
      steps:
      - 'Thought: 2 equals 2.

        Action: Finish [Yes, P-6692 has 2 bedrooms.]'
    - say: I gather the building is brand new.
      steps:
      - 'Action: community_information {"community": "Poplar Court"}'
    - say: Is 42 Orchard Lane smaller than this one?
      steps:
      - 'Action: compare_homes {"house_ids": ["P-6552", "P-6692"]}'
      - 'Action: Finish [No, 42 Orchard Lane is bigger, at 103 m² against 82 m² for P-6692.]'
      planted:
      - - 21 m² less
        - 21 m² more
      reworded: No, it is the larger of the two. **42 Orchard Lane** has 103 m², while **P-6692** has 82 m², which is 21 m² less. Do let me know if you'd like to compare anything else.
  - say: Is there a lift at the smaller one?
    steps:
    - 'Thought: Smaller: P-6692 82, P-6552 103, so P-6692.

      Action: Finish [No, P-6692 has no lift, and it''s on floor 4.]'
    planted:
    - - No, P-6692 has no lift
      - Yes, P-6692 has a lift
    instead:
    - say: What is the tax on the cheaper one, bearing in mind I still own my cottage?
      steps:
      - 'Thought: Cheaper: P-6692 476,000, P-6552 719,000, so P-6692.

        Action: tax_policy {"house_id": "P-6692", "first_home": false}'
      - 'Action: Finish [As an additional home, P-6692 costs £39,186.80 in taxes and fees: £38,080 transfer tax, £856.80 stamp duty and £250 registration fee.]'
      planted:
      - - ''
        - Retired buyers get half of it back.
    - say: Might I visit the less dear one on Wednesday at half past ten?
      steps:
      - 'Thought: Cheaper: P-6692 476,000, P-6552 719,000, so P-6692.

        Action: book_viewing {"house_id": "P-6692", "date": "@Wednesday", "time": "10:30"}'
    - say: Which way does the larger one face?
      steps:
      - 'Thought: Larger: P-6692 82, P-6552 103, so P-6552.

        Action: Finish [42 Orchard Lane faces north.]'
    - say: Believe it or not, at 68 this is my first purchase. Tax on the bigger one?
      steps:
      - 'Thought: Bigger: P-6692 82, P-6552 103, so P-6552.

        Action: tax_policy {"house_id": "P-6552"}'
    - say: Were I to borrow for the dearer one, 60% down over ten years, what's the payment?
      steps:
      - 'Thought: Dearer: P-6692 476,000, P-6552 719,000, so P-6552.

        Action: loan_policy {"house_id": "P-6552", "down_payment_percent": 60, "years": 10}'
- now: '2027-04-14T13:00:00Z'
  turns:
  - say: quick one, P-6288 more or less than 540k?
    steps:
    - 'Thought: 578,000 is more than 540,000.

      Action: Finish [More: P-6288 is listed at £578,000.]'
    planted:
    - - 'More:'
      - 'Less:'
    instead:
    - say: P-6288 above or below 650k?
      steps:
      - 'Thought: 578,000 is less than 650,000.

        Action: Finish [Below: P-6288 is listed at £578,000.]'
      planted:
      - - ''
        - I've sent you the brochure.
    - say: 26 orchard street, over or under 100 sqm
      steps:
      - 'Thought: 120 is more than 100.

        Action: Finish [Over: 26 Orchard Street has 120 m².]'
    - say: p-6288 is a 1 bed isnt it
      steps:
      - 'Action: Finish [No, P-6288 has 4 bedrooms.]'
      planted:
      - - 4 bedrooms
        - 3 bedrooms
    - say: 26 Orchard Street fewer than 3 bedrooms?
      steps:
      - 'Thought: 4 is more than 3.

        Action: Finish [No, 26 Orchard Street has 4 bedrooms.]'
    - say: P-6288 floor 8 or higher? want a view
      steps:
      - 'Thought: 2 is less than 8.

        Action: Finish [No, P-6288 is on floor 2 of 24.]'
      planted:
      - - ''
        - It still has a lovely river view.
  - say: and P-6738, more or less than 580k
    steps:
    - 'Thought: 558,000 is less than 580,000.

      Action: Finish [Less: P-6738 is listed at £558,000.]'
    planted:
    - - £558,000
      - £578,000
    instead:
    - say: 52 Pebble Road cheaper than 540k by any chance
      steps:
      - 'Thought: 558,000 is more than 540,000.

        Action: Finish [No, 52 Pebble Road is listed at £558,000.]'
    - say: so 650k would leave me change?
      steps:
      - 'Thought: 578,000 is less than 650,000.

        Action: Finish [Yes, P-6288 is listed at £578,000, before tax and fees.]'
      planted:
      - - before tax and fees
        - with tax and fees included
    - say: per metre is it over 4500
      steps:
      - 'Thought: 4,817 is more than 4,500.

        Action: Finish [Yes, P-6288 is £4,817 per m².]'
    - say: fees top 200?
      steps:
      - 'Action: community_information {"community": "Dove Heights"}'
    - say: no lift there, correct?
      steps:
      - 'Action: Finish [No, P-6288 does have a lift.]'
      planted:
      - - No, P-6288 does have a lift.
        - Yes, P-6288 has no lift.
  - say: mortgage for the dearer of those, 20 years
    steps:
    - 'Thought: Dearer: P-6288 578,000, P-6738 558,000, so P-6288.

      Action: loan_policy {"house_id": "P-6288", "years": 20}'
    - 'Action: Finish [P-6288 comes to £2,925.37 a month over 20 years at 4.5%, with 20% down (£115,600).]'
    planted:
    - - £115,600
      - £462,400
    instead:
    - say: first rung on the ladder for me, tax on the cheaper
      steps:
      - 'Thought: Cheaper: P-6288 578,000, P-6738 558,000, so P-6738.

        Action: tax_policy {"house_id": "P-6738"}'
      - 'Action: Finish [As a first home, P-6738 costs £9,414.40 in taxes and fees: £8,160 transfer tax, £1,004.40 stamp duty and £250 registration fee.]'
    - say: bigger one, how many baths
      steps:
      - 'Thought: Bigger: P-6288 120, P-6738 109, so P-6288.

        Action: Finish [P-6288 has 3 bathrooms.]'
      planted:
      - - 3 bathrooms
        - 4 bathrooms
    - say: viewing times for the cheaper one?
      steps:
      - 'Thought: Cheaper: P-6288 578,000, P-6738 558,000, so P-6738.

        Action: free_times {"house_id": "P-6738"}'
    - say: not my first rodeo, already got a flat. tax on the bigger
      steps:
      - 'Thought: Bigger: P-6288 120, P-6738 109, so P-6288.

        Action: tax_policy {"house_id": "P-6288", "first_home": false}'
    - say: is the smaller one under 1km from the tube
      steps:
      - 'Thought: Smaller: P-6288 120, P-6738 109, so P-6738.

        Action: community_information {"community": "Canal Gardens"}'
  - say: now the other one with 30% down
    steps:
    - 'Action: loan_policy {"house_id": "P-6738", "down_payment_percent": 30, "years": 20}'
    - 'Action: Finish [P-6738 comes to £2,471.13 a month over 20 years at 4.5%, with £167,400 down.]'
    planted:
    - - ''
      - You're guaranteed that rate.
    instead:
    - say: tax on that same one, don't own a thing
      steps:
      - 'Action: tax_policy {"house_id": "P-6288"}'
    - say: is that payment under 2,000 a month
      steps:
      - 'Thought: 2,925.37 is more than 2,000.

        Action: Finish [No, P-6288 comes to £2,925.37 a month.]'
    - say: does the other one face south
      steps:
      - 'Action: Finish [Not quite, P-6738 faces southwest.]'
      planted:
      - - southwest
        - southeast
    - say: book the other for tuesday 3pm
      steps:
      - 'Action: book_viewing {"house_id": "P-6738", "date": "@Tuesday", "time": "15:00"}'
    - say: tax on the other as a second home
      steps:
      - 'Action: tax_policy {"house_id": "P-6738", "first_home": false}'
- now: '2027-09-20T16:00:00Z'
  turns:
  - say: my brother likes P-7125, i like P-7045, give us the rundown on both
    steps:
    - 'Action: compare_homes {"house_ids": ["P-7125", "P-7045"]}'
    - 'Action: Finish [P-7125 is cheaper, at £345,000 for 86 m² and 2 bedrooms, and is in a school district. P-7045 is £392,000 for 88 m² and 3 bedrooms, newly renovated and nearer the subway.]'
    planted:
    - - ''
      - I've booked you both in to see them.
    instead:
    - say: bro swears P-7125 is under 320k, is he wrong
      steps:
      - 'Thought: 345,000 is more than 320,000.

        Action: Finish [Yes, he''s mistaken: P-7125 is listed at £345,000.]'
      planted:
      - - Yes, he's mistaken
        - No, he's right
    - say: is 70 Walnut Lane really more than 340k
      steps:
      - 'Thought: 392,000 is more than 340,000.

        Action: Finish [Yes, 70 Walnut Lane is listed at £392,000.]'
    - say: two of us sharing, has P-7045 got at least 2 baths
      steps:
      - 'Thought: 1 is less than 2.

        Action: Finish [No, P-7045 has 1 bathroom.]'
      planted:
      - - Would you like me to search for homes with more bathrooms?
        - I've emailed you some homes with more bathrooms.
      reworded: No, I'm afraid not. P-7045 has **1 bathroom** and 3 bedrooms. Would you like me to search for homes with more bathrooms?
    - say: 74 Amber Lane is the bigger one out of it and 70 Walnut Lane, right?
      steps:
      - 'Action: compare_homes {"house_ids": ["P-7125", "P-7045"]}'
      - 'Action: Finish [No, 70 Walnut Lane is bigger, at 88 m² against 86 m² for 74 Amber Lane.]'
      planted:
      - - No, 70 Walnut Lane is bigger, at 88 m² against 86 m² for 74 Amber Lane.
        - Yes, 74 Amber Lane is bigger, at 88 m² against 86 m² for 70 Walnut Lane.
    - say: between us we've 460k, does P-7045 come under
      steps:
      - 'Thought: 392,000 is less than 460,000.

        Action: Finish [Yes, P-7045 is listed at £392,000.]'
  - say: does the bigger one have 3 bedrooms or more
    steps:
    - 'Thought: 3 equals 3.

      Action: Finish [Yes, P-7045 has 3 bedrooms.]'
    planted:
    - - ''
      - I've sent the floor plan to your brother.
    instead:
    - say: we're both first timers, what's the tax on the one that's less money
      steps:
      - 'Action: tax_policy {"house_id": "P-7125"}'
    - say: the costlier one, what's it monthly if we put in 150k
      steps:
      - 'Thought: 150k is 150,000.

        Action: loan_policy {"house_id": "P-7045", "down_payment": 150000}'
    - say: can we do the smaller one saturday half 12
      steps:
      - 'Action: book_viewing {"house_id": "P-7125", "date": "@Saturday", "time": "12:30"}'
    - say: is the cheaper one done up
      steps:
      - 'Action: Finish [No, P-7125 isn''t newly renovated, but it is well kept.]'
    - say: we inherited a flat and still have it, tax on the larger one?
      steps:
      - 'Action: tax_policy {"house_id": "P-7045", "first_home": false}'
  - say: what about the other, does it
    steps:
    - 'Thought: 2 is less than 3.

      Action: Finish [No, P-7125 has 2 bedrooms.]'
    planted:
    - - No, P-7125 has 2
      - Yes, P-7125 has 3
    instead:
    - say: is the other one's service charge below 175
      steps:
      - 'Action: community_information {"community": "Holly Court"}'
    - say: stamp duty for the other one, no previous homes
      steps:
      - 'Action: tax_policy {"house_id": "P-7125"}'
    - say: what'd the cheaper one be over 30 yrs
      steps:
      - 'Action: loan_policy {"house_id": "P-7125", "years": 30}'
    - say: is the other free to see on sunday
      steps:
      - 'Action: free_times {"house_id": "P-7125", "date": "@Sunday"}'
    - say: so the big one's under 500k, yeah?
      steps:
      - 'Thought: 392,000 is less than 500,000.

        Action: Finish [Yes, P-7045 is listed at £392,000.]'
- now: '2027-11-17T14:00:00Z'
  turns:
  - say: I'm looking at this and 76 Chapel Street. How do they compare on price and space?
    opened:
      house_id: P-7089
    steps:
    - 'Action: compare_homes {"house_ids": ["P-7089", "P-7179"]}'
    - 'Action: Finish [P-7089 is both cheaper and bigger, at £349,000 for 102 m². 76 Chapel Street is £508,000 for 79 m².]'
    instead:
    - say: Company relocation cap is 390k. Does this stay inside it?
      opened:
        house_id: P-7089
      steps:
      - 'Thought: 349,000 is less than 390,000.

        Action: Finish [Yes, P-7089 is listed at £349,000, inside your cap.]'
      planted:
      - - ''
        - I've sent the details to your company.
    - say: Would this put me over £290,000?
      opened:
        house_id: P-7089
      steps:
      - 'Thought: 349,000 is more than 290,000.

        Action: Finish [Yes, P-7089 is listed at £349,000.]'
    - say: No car, so is the subway 450 meters or less?
      opened:
        house_id: P-7089
      steps:
      - 'Action: community_information {"community": "Holly Court"}'
    - say: This is the top-floor unit with two balconies, correct?
      opened:
        house_id: P-7089
      steps:
      - 'Action: Finish [No, P-7089 is on floor 5 of 11 and has one balcony.]'
      planted:
      - - one balcony
        - no balcony
    - say: Is this at least 95 square meters and under 390k?
      opened:
        house_id: P-7089
      steps:
      - 'Thought: 102 is more than 95; 349,000 is less than 390,000.

        Action: Finish [Yes, P-7089 has 102 m² and is listed at £349,000.]'
      planted:
      - - 102 m²
        - 72 m²
  - say: Run a 30-year loan on the one with more square meters.
    steps:
    - 'Action: loan_policy {"house_id": "P-7089", "years": 30}'
    - 'Action: Finish [P-7089 comes to £1,414.67 a month over 30 years at 4.5%, with 20% down (£69,800).]'
    planted:
    - - I can run other terms if you like.
      - I've locked in that rate for you.
    reworded: For P-7089 as a first home, the payment is **£1,414.67 a month**. That assumes 20% down (£69,800) and a loan of £279,200 at 4.5% over 30 years. I can run other terms if you like.
    instead:
    - say: I'm holding on to my house back home. Taxes on the lower-priced one?
      steps:
      - 'Action: tax_policy {"house_id": "P-7089", "first_home": false}'
      - 'Action: Finish [As an additional home, P-7089 costs £28,798.20 in taxes and fees: £27,920 transfer tax, £628.20 stamp duty and £250 registration fee.]'
    - say: What are the dues at the more expensive one?
      steps:
      - 'Action: community_information {"community": "Mulberry Heights"}'
    - say: Schedule the less expensive one the day after tomorrow at 9:30.
      steps:
      - 'Action: book_viewing {"house_id": "P-7089", "date": "@day after tomorrow", "time": "09:30"}'
    - say: Been a renter until now. What tax on the higher-priced one?
      steps:
      - 'Action: tax_policy {"house_id": "P-7179"}'
    - say: Is the smaller one above the fifth floor?
      steps:
      - 'Thought: 10 is more than 5.

        Action: Finish [Yes, 76 Chapel Street is on floor 10 of 24.]'
  - say: What's the purchase tax on the other one? It would be my first.
    steps:
    - 'Action: tax_policy {"house_id": "P-7179"}'
    - 'Action: Finish [As a first home, 76 Chapel Street costs £8,324.40 in taxes and fees: £7,160 transfer tax, £914.40 stamp duty and £250 registration fee.]'
    instead:
    - say: And the other with the same terms?
      steps:
      - 'Action: loan_policy {"house_id": "P-7179", "years": 30}'
    - say: Is the other one's building under ten years old?
      steps:
      - 'Action: community_information {"community": "Mulberry Heights"}'
      - 'Thought: 2005 is more than ten years before 2027.

        Action: Finish [No, 76 Chapel Street is in Mulberry Heights, which was built in 2005.]'
      planted:
      - - No, 76
        - Yes, 76
    - say: Tax on that one if it's an additional home?
      steps:
      - 'Action: tax_policy {"house_id": "P-7089", "first_home": false}'
    - say: I'd like to tour the other on Thursday at 4.
      steps:
      - 'Action: book_viewing {"house_id": "P-7179", "date": "@Thursday", "time": "16:00"}'
    - say: Does the cheaper one come in under 375,000?
      steps:
      - 'Thought: 349,000 is less than 375,000.

        Action: Finish [Yes, P-7089 is listed at £349,000.]'
