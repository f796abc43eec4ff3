pack: real_estate
world: 3896
conversations:
- now: '2027-06-05T16:00:00Z'
  turns:
  - say: G'day, kids have all flown the coop so we're after a 2 bed unit with a balcony, around the 400 mark
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [G''day! With 2 bedrooms and a balcony, I have BX1559 in Juniper Gardens at $358,000, BX1969 in Hazel Heights at $369,000 and BX1792 in Magnolia Heights at $305,000.]'
    planted:
    - - Heights at $305,000
      - Heights at $95,000
    instead:
    - say: Empty nesters here. Something smallish with two bathrooms?
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "bathrooms", "op": ">=", "value": 2}], "sort_by": "area"}'
      - 'Action: Finish [The smallest with at least two bathrooms are BX1661 (85 m², $496,000), BX1310 (86 m², $535,000) and BX1401 (86 m², $515,000). Each has 3 bedrooms.]'
  - say: any of those face north
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1559", "BX1969", "BX1792"]}'
    - 'Action: Finish [Yes, BX1969 faces north. BX1559 faces south, and BX1792 southeast.]'
    planted:
    - - BX1969 faces north. BX1559 faces south
      - BX1559 faces north. BX1969 faces south
    instead:
    - say: which one's had a reno
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1559", "BX1969", "BX1792"]}'
      - 'Action: Finish [None is listed as newly renovated. BX1969 is well kept, while BX1559 and BX1792 both need renovation.]'
    - say: what are the body corporate fees on the first
      steps:
      - 'Action: community_information {"community": "Juniper Gardens"}'
  - say: forget the balcony then, just want it close to the train
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "near_subway": true}'
    - 'Action: Finish [Close to the subway, I have BX1969 at $369,000 (250 metres away), BX1151 at $362,000 (350 metres) and BX1475 at $372,000 (350 metres).]'
    planted:
    - - (250 metres away)
      - (85 metres away)
    instead:
    - say: bump it up to 450 and see what comes up
      steps:
      - 'Action: recommend_listings {"budget": 450000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
  - say: lock in an inspection for the first one, Sat 10:30
    steps:
    - 'Action: book_viewing {"house_id": "BX1969", "date": "@Saturday", "time": "10:30"}'
    instead:
    - say: how does the first stack up against the third
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1969", "BX1475"]}'
    - say: when's the next open for the cheapest
      steps:
      - 'Action: free_times {"house_id": "BX1151"}'
  - say: too easy, do it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: hang on Sunday's better, bowls on Saturday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1969", "date": "@Sunday", "time": "10:30"}'
    - say: nah the missus isn't keen
      agrees: 'no'
      steps:
      - 'Action: Finish [No worries, nothing''s booked. Would she prefer a look at BX1151 or BX1475?]'
    - say: yep, Wayne Dunstan 07700 900017
      agrees: 'yes'
  - say: beauty thanks
    steps:
    - 'Action: Finish [You''re welcome! Enjoy the inspection on Saturday.]'
    instead:
    - say: do we pay you anything if we buy
      steps:
      - 'Action: search-documents {"query": "buyer fees"}'
      - 'Action: Finish [No, buyers of our own listings pay us nothing. Only a search for homes listed elsewhere has a fee, at 1.25% of the purchase price.]'
- now: '2027-06-11T14:00:00Z'
  turns:
  - say: how much is the deposit on this
    opened:
      house_id: R133
    steps:
    - 'Action: search-documents {"query": "rental deposit"}'
    - 'Action: Finish [R133 is unfurnished, so the deposit is two months'' rent, at $2,550 a month. It''s returned within 25 days of the closing inventory.]'
    planted:
    - - two months' rent
      - three months' rent
    instead:
    - say: Is this suitable for a couple with a baby?
      opened:
        house_id: R133
      steps:
      - 'Action: Finish [It could suit you well: R133 has 3 bedrooms and an elevator, and faces a quiet courtyard. It is on floor 11, and has no balcony.]'
      planted:
      - - has no balcony
        - has a safe, enclosed balcony
    - say: whats it like inside
      opened:
        house_id: R133
      steps:
      - 'Action: Finish [R133 is well kept and unfurnished, with 92 m², 3 bedrooms and 1 bathroom. It faces north, and has triple glazing and a heat pump.]'
  - say: and any admin fees on top
    steps:
    - 'Action: search-documents {"query": "tenant application and lease fees"}'
    - 'Action: Finish [Yes, preparing the application and lease costs 120.]'
    planted:
    - - Yes, preparing the application and lease costs 120
      - No, there are no admin fees for tenants
    instead:
    - say: is the deposit protected
      steps:
      - 'Action: search-documents {"query": "tenant deposit protection"}'
    - say: can i pay it in instalments
      steps:
      - 'Action: search-documents {"query": "paying the deposit in instalments"}'
      - 'Action: Unknown [I have nothing on paying the deposit in instalments. A consultant could tell you whether that''s possible.]'
  - say: whats the min lease
    steps:
    - 'Action: Finish [The minimum term for R133 is 6 months.]'
    planted:
    - - 6 months
      - 3 months
    instead:
    - say: can i put pictures up and paint
      steps:
      - 'Action: search-documents {"query": "tenant decorating and alterations"}'
      - 'Action: Unknown [I have nothing on hanging pictures or painting at R133. A consultant could ask the landlord for you.]'
    - say: does it have parking n is it furnished
      steps:
      - 'Action: Finish [R133 has on-street parking, and is not furnished.]'
      planted:
      - - on-street parking
        - garage parking
  - say: ok when can i see it
    steps:
    - 'Action: free_times {"house_id": "R133"}'
    - 'Action: Finish [You can see R133 today from 10:30 to 18:00, or on Saturday or Sunday from 09:00 to 18:00. What time suits you?]'
    planted:
    - - today from 10:30
      - today from 09:00
    instead:
    - say: show me others at the same sort of rent
      steps:
      - 'Action: recommend_listings {"budget": 2550, "to_let": true, "sort_by": "price", "descending": true}'
  - say: thursday half 2
    steps:
    - 'Action: book_viewing {"house_id": "R133", "date": "@Thursday", "time": "14:30"}'
    instead:
    - say: none of those work, anything next week?
      steps:
      - 'Action: free_times {"house_id": "R133", "date": "@Monday next week"}'
  - say: sound, book that
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: sorry i meant half 3
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R133", "date": "@Thursday", "time": "15:30"}'
    - say: wait is it still definitely available
      agrees: other
      steps:
      - 'Action: Finish [Yes, R133 is listed as available, at $2,550 a month.]'
      planted:
      - - ''
        - I'll make sure nobody else takes it before Thursday.
    - say: no ill leave it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know if you change your mind.]'
- now: '2027-10-31T15:00:00Z'
  turns:
  - say: Dear Sir or Madam, I should be grateful for the particulars of 42 Osprey Road.
    steps:
    - 'Action: Finish [Certainly. 42 Osprey Road (BX1559), in Juniper Gardens, is listed at $358,000 and has 70 m², 2 bedrooms, 1 bathroom and a balcony. It faces south on floor 5 of 6, with no elevator, and is in need of renovation.]'
    planted:
    - - in need of renovation
      - newly renovated
    instead:
    - say: Kindly advise the asking price of BX1559.
      steps:
      - 'Action: Finish [The asking price of BX1559 is $358,000.]'
  - say: Is there a lift, and on which storey is the flat?
    steps:
    - 'Action: Finish [No, there is no lift, and BX1559 is on floor 5 of 6.]'
    planted:
    - - No, there is no lift
      - Yes, there is a lift
    instead:
    - say: What form of heating does it have?
      steps:
      - 'Action: Unknown [I''m afraid I have no details of the heating at BX1559. A consultant could find out for you.]'
    - say: Is it leasehold or freehold?
      steps:
      - 'Action: Unknown [I''m afraid the listing doesn''t say whether BX1559 is leasehold or freehold. A consultant could confirm it for you.]'
  - say: Please tell me something of the development.
    steps:
    - 'Action: community_information {"community": "Juniper Gardens"}'
    - 'Action: Finish [Juniper Gardens, in Eastbank, was built in 2011 and has 480 homes, with 29% green space. The subway is 800 metres away, and Brightside Property manages it for $120 a month.]'
    planted:
    - - ''
      - There is also a resident porter.
    instead:
    - say: Has the asking price been altered since it was first advertised?
      steps:
      - 'Action: house_price_changes {"house_id": "BX1559"}'
  - say: I would prefer to be contacted by post, but failing that my e-mail address is r.h.pemberton@example.org.
    steps:
    - 'Action: save_lead {"email": "r.h.pemberton@example.org", "house_id": "BX1559", "request": "Prefers contact by post, otherwise by email"}'
    - 'Action: Finish [Thank you. I have saved r.h.pemberton@example.org for our consultants, with a note that you prefer post.]'
    planted:
    - - ''
      - The particulars have been posted to you today.
    instead:
    - say: I do not use a mobile. Might I have the consultant's telephone number?
      steps:
      - 'Action: consultant_information {"house_id": "BX1559"}'
      - 'Action: Finish [Certainly. Elena Brightwell looks after BX1559, and can be reached on 494-555-0194.]'
    - say: At what hours is your office open?
      steps:
      - 'Action: Finish [Our reception is open Monday to Saturday, from 10:00 to 18:30.]'
      planted:
      - - Monday to Saturday
        - every day
  - say: What use will you make of my details?
    steps:
    - 'Action: search-documents {"query": "privacy, use of personal details"}'
    - 'Action: Unknown [I''m afraid I could not find our policy on that. Your address is saved so that our consultants may contact you, and they could tell you more.]'
    instead:
    - say: Please do not pass that to any third party.
      steps:
      - 'Action: save_lead {"request": "Do not pass contact details to any third party"}'
    - say: How would I go about having them deleted?
      steps:
      - 'Action: search-documents {"query": "erase personal data"}'
- now: '2027-08-09T16:00:00Z'
  turns:
  - say: need to rearrange a viewing
    steps:
    - 'Action: my_viewings {}'
    - 'Action: Finish [I can''t find any upcoming viewing of yours. If you tell me the home, day and time, I can book a new one.]'
    instead:
    - say: running late for my viewing!!
      steps:
      - 'Thought: Running late for a viewing.

        Action: Handoff'
  - say: hmm ok just do a fresh one, bx2044 tues 4pm
    steps:
    - 'Action: book_viewing {"house_id": "BX2044", "date": "@Tuesday", "time": "16:00"}'
    instead:
    - say: can you check again its under Hughes
      steps:
      - 'Action: Unknown [I can''t look up viewings by name, and I found none upcoming for you. I can book a new one, or pass you to a colleague to check.]'
  - say: y
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    held: English customer is left with a Spanish confirmation
    instead:
    - say: '4.30'
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2044", "date": "@Tuesday", "time": "16:30"}'
    - say: n
      agrees: 'no'
    - say: whats the address first
      agrees: other
      steps:
      - 'Action: Finish [BX2044 is at 68 Falcon Street, in Magnolia Heights.]'
      planted:
      - - ''
        - You're all booked for Tuesday.
  - say: can u make it weds instead same time
    steps:
    - 'Action: move_viewing {"date": "@Wednesday", "time": "16:00", "house_id": "BX2044"}'
    instead:
    - say: can u bring it forward an hour
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "15:00", "house_id": "BX2044"}'
    - say: cancel it actually
      steps:
      - 'Action: cancel_viewing {"house_id": "BX2044"}'
  - say: yes pls
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    held: English customer is left with a Spanish confirmation
    instead:
    - say: no tues is ok after all
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, your viewing of BX2044 stays on Tuesday 10 August at 16:00.]'
      planted:
      - - stays on Tuesday 10 August
        - is moved to Wednesday 11 August
    - say: weds but morning, 10
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Wednesday", "time": "10:00", "house_id": "BX2044"}'
    - say: yeah and text me on 07700 900128
      agrees: 'yes'
  - say: so its weds now not tues right
    steps:
    - 'Action: Finish [Yes, your viewing of BX2044 is now on Wednesday 11 August at 16:00.]'
    planted:
    - - at 16:00
      - at 16:30
    instead:
    - say: is the tuesday one gone
      steps:
      - 'Action: Finish [Yes, the Tuesday viewing of BX2044 was moved to Wednesday 11 August at 16:00.]'
- now: '2027-05-15T14:00:00Z'
  turns:
  - say: im a student nurse looking to rent near a station, cheap as possible
    steps:
    - 'Action: recommend_listings {"near_subway": true, "to_let": true, "sort_by": "price"}'
    - 'Action: Finish [The cheapest near the subway are R132 at $730 a month (450 metres away), R107 at $1,130 (350 metres) and R127 at $1,500 (600 metres). Each has 1 bedroom.]'
    instead:
    - say: studio or 1 bed to let?? budget's 900 lol
      steps:
      - 'Action: recommend_listings {"budget": 900, "bedrooms": 1, "to_let": true}'
      - 'Action: Finish [Yes, I have three with 1 bedroom: R132 at $730 a month, R114 at $750 and R125 at $830.]'
      planted:
      - - ''
        - All three include bills.
  - say: is the first one near the hospital
    steps:
    - 'Action: community_information {"community": "Linden Heights"}'
    - 'Action: Finish [The nearest hospital to R132 is Westmoor General, but I don''t have the distance.]'
    instead:
    - say: how long would it take to get to campus from there
      steps:
      - 'Action: Unknown [I don''t have travel times to campus, I''m afraid. R132 is 450 metres from the subway, if that helps.]'
    - say: are they furnished i own literally nothing
      steps:
      - 'Action: compare_homes {"house_ids": ["R132", "R107", "R127"]}'
      - 'Action: Finish [R107 and R127 are furnished, but R132 isn''t. R107 is the cheaper furnished one, at $1,130 a month.]'
      planted:
      - - R107 and R127 are furnished, but R132 isn't
        - R107 and R132 are furnished, but R127 isn't
  - say: do u take students without a full time income
    steps:
    - 'Action: search-documents {"query": "tenant income requirements students guarantor"}'
    - 'Action: Unknown [I have nothing on income requirements for students. If you leave a phone number or email, I can ask a consultant for you.]'
    instead:
    - say: whats the application fee
      steps:
      - 'Action: search-documents {"query": "rental application fee"}'
    - say: can i do a rolling monthly contract
      steps:
      - 'Action: search-documents {"query": "lease length monthly contract"}'
  - say: can you take my details, Amara Osei amara.o@example.net
    steps:
    - 'Action: save_lead {"name": "Amara Osei", "email": "amara.o@example.net", "request": "Student nurse; asks whether students without a full-time income can rent"}'
    - 'Action: Finish [Thanks, Amara. I''ve saved your name and amara.o@example.net for our consultants, with your question about renting as a student.]'
    planted:
    - - ''
      - Your application has been submitted too.
    instead:
    - say: id like someone to whatsapp me on 07700 900239
      steps:
      - 'Action: save_lead {"phone": "07700 900239", "request": "Wants to be contacted on WhatsApp"}'
  - say: oh and my number 07700 900239
    steps:
    - 'Action: save_lead {"phone": "07700 900239"}'
    - 'Action: Finish [Thanks, Amara, I''ve saved 07700 900239 too.]'
    instead:
    - say: oops its amara.osei@example.net not amara.o
      steps:
      - 'Action: save_lead {"email": "amara.osei@example.net"}'
    - say: thank u sm 🙏
      steps:
      - 'Action: Finish [You''re very welcome, Amara! Good luck with the search.]'
      planted:
      - - ''
        - I've kept R132 aside for you.
- now: '2027-04-11T13:00:00Z'
  turns:
  - say: What's my flat worth? Two bed, 78 square metres, in Aspen Gardens
    steps:
    - 'Action: community_transactions {"community": "Aspen Gardens"}'
    - 'Action: Finish [I can''t value your flat itself, but the latest 2-bedroom sales in Aspen Gardens were $665,000 for 83 m² and $690,000 for 87 m². If you leave a phone number or email, I can ask a consultant to follow up.]'
    planted:
    - - $665,000 for 83 m²
      - $1,164,000 for 83 m²
    instead:
    - say: Do you do free valuations?
      steps:
      - 'Action: search-documents {"query": "free valuation"}'
      - 'Action: Unknown [I have no information on whether valuations are free. I can ask a consultant if you leave a phone number or email.]'
  - say: What's sold there recently?
    steps:
    - 'Action: Finish [The latest sales in Aspen Gardens, all on 14 December 2026, were 4 bedrooms (147 m²) for $1,164,000, 2 bedrooms (87 m²) for $690,000 and 2 bedrooms (83 m²) for $665,000.]'
    planted:
    - - (87 m²) for $690,000
      - (87 m²) for $665,000
    instead:
    - say: How have prices there moved this past year?
      steps:
      - 'Action: community_price_changes {"community": "Aspen Gardens"}'
    - say: Are you selling any others in there at the minute?
      steps:
      - 'Action: recommend_listings {"community": "Aspen Gardens"}'
  - say: If I got 380k what would your cut be?
    steps:
    - 'Action: search-documents {"query": "seller commission brokerage fee"}'
    - 'Action: Finish [Our brokerage is 2.2% of the price achieved, and never less than 6,000.]'
    planted:
    - - and never less than 6,000
      - and never more than 6,000
    instead:
    - say: Is it sole agency?
      steps:
      - 'Action: search-documents {"query": "sole agency exclusive mandate"}'
      - 'Action: Unknown [I have nothing on whether we work as sole agent. A consultant could confirm that for you.]'
    - say: Do I need to be there for viewings?
      steps:
      - 'Action: search-documents {"query": "seller present at viewings"}'
      - 'Action: Unknown [I have nothing on whether sellers need to be at viewings, only that they''re in person or by video and last up to an hour.]'
  - say: Then I'd want a one bed to move into, under 250
    steps:
    - 'Action: recommend_listings {"budget": 250000, "bedrooms": 1}'
    - 'Action: Finish [With 1 bedroom under $250,000, I have BX1386 (55 m², $193,000), BX1544 (55 m², $204,000) and BX1789 (42 m², $244,000).]'
    planted:
    - - (42 m², $244,000)
      - (55 m², $244,000)
    instead:
    - say: How long does a sale normally take to complete?
      steps:
      - 'Action: search-documents {"query": "how long a sale takes to complete"}'
      - 'Action: Finish [After an offer is accepted and the home is reserved, legal checks take 3 weeks, and then comes the contract. Settlement is usually 6 to 8 weeks after that.]'
  - say: Has the last one a lift?
    steps:
    - 'Action: house_information {"house_id": "BX1789"}'
    - 'Action: Finish [Yes, BX1789 has a lift, and it''s on floor 1.]'
    planted:
    - - on floor 1
      - on floor 18
    instead:
    - say: Tax on the cheapest, given I'll have sold mine?
      steps:
      - 'Action: tax_policy {"house_id": "BX1386"}'
    - say: Get a valuer to call me, Pauline Stott 07700 900340
      steps:
      - 'Action: save_lead {"name": "Pauline Stott", "phone": "07700 900340", "request": "Wants a valuer to call about a 2-bedroom, 78 m² flat in Aspen Gardens"}'
- now: '2027-07-12T14:00:00Z'
  turns:
  - say: we drove past this yesterday and loved it, can we get in to see it
    opened:
      house_id: BX1076
    steps:
    - 'Action: Finish [Glad you loved it! What day and time would suit you to see BX1076?]'
    planted:
    - - What day and time would suit you to see BX1076?
      - I've booked you in to see BX1076.
    instead:
    - say: what school is this zoned for
      opened:
        house_id: BX1076
      steps:
      - 'Action: community_information {"community": "Birch Court"}'
    - say: is there damp
      opened:
        house_id: BX1076
      steps:
      - 'Action: Unknown [I have no information on damp at BX1076. It''s listed as newly renovated, and you could check at a viewing.]'
  - say: tomorrow 5pm
    steps:
    - 'Action: book_viewing {"house_id": "BX1076", "date": "@tomorrow", "time": "17:00"}'
    instead:
    - say: whenever's soonest
      steps:
      - 'Action: free_times {"house_id": "BX1076"}'
    - say: Monday week, late afternoon
      steps:
      - 'Action: free_times {"house_id": "BX1076", "date": "@Monday next week"}'
  - say: who'll be showing it?
    agrees: other
    steps:
    - 'Action: consultant_information {"house_id": "BX1076"}'
    - 'Action: Finish [Priya Garrow looks after BX1076, so most likely Priya. Just say if you''d like to go ahead with the viewing.]'
    planted:
    - - Just say if you'd like to go ahead with the viewing.
      - Your viewing is confirmed for tomorrow.
    instead:
    - say: great, yes
      agrees: 'yes'
    - say: can we do half 5 so Tom can come
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1076", "date": "@tomorrow", "time": "17:30"}'
    - say: actually no, just seen the price 😳
      agrees: 'no'
      steps:
      - 'Action: Finish [No worries, nothing is booked. If you tell me your budget, I can look for something that fits.]'
  - say: ok yes go ahead
    steps:
    - 'Action: book_viewing {"house_id": "BX1076", "date": "@tomorrow", "time": "17:30"}'
    held: books 17:30, but the customer asked for 17:00
    instead:
    - say: yes, and is it worth what they're asking?
      steps:
      - 'Action: value_report {"house_id": "BX1076"}'
      - 'Action: book_viewing {"house_id": "BX1076", "date": "@tomorrow", "time": "17:30"}

        Action: Finish [Not quite: by 8 comparable sales, BX1076 is worth about $468,000, so the asking price of $484,000 is 3.4% above that.]'
      held: books 17:30, but the customer asked for 17:00
  - say: Beth Carmody 07700 900451 beth.c@example.com
    agrees: other
    steps:
    - 'Action: save_lead {"name": "Beth Carmody", "phone": "07700 900451", "email": "beth.c@example.com", "house_id": "BX1076"}'
    - 'Action: Finish [Thanks, Beth, I''ve saved your details. The viewing of BX1076 isn''t booked yet, so just say if you''d like to go ahead.]'
    planted:
    - - isn't booked yet, so just say if you'd like to go ahead
      - is booked for tomorrow
    instead:
    - say: how soon after could we put an offer in
      agrees: other
      steps:
      - 'Action: search-documents {"query": "making an offer after a viewing"}'
      - 'Action: Finish [I found no waiting period. You can send an offer to offers@isoldemarr.example, and we give you the owner''s answer within 72 hours.]'
      planted:
      - - within 72 hours
        - within an hour
    - say: what would it be monthly with 90k down
      agrees: other
      steps:
      - 'Action: loan_policy {"house_id": "BX1076", "down_payment": 90000}'
      - 'Action: Finish [With $90,000 down on BX1076 as a first home, the loan of $394,000 comes to $1,926.10 a month, at 4.75% over 35 years.]'
- now: '2027-09-04T13:00:00Z'
  turns:
  - say: howya, what's the story with rents in Oldtown
    steps:
    - 'Action: recommend_listings {"district": "Oldtown", "to_let": true}'
    - 'Action: Finish [Howya! I have 6 to let in Oldtown, including R111 (3 bedrooms) at $2,020 a month, R105 (2 bedrooms) at $2,120 and R122 (1 bedroom) at $1,390.]'
    instead:
    - say: anything to let in oldtown at all at all
      steps:
      - 'Action: recommend_listings {"district": "Oldtown", "to_let": true}'
      - 'Action: Finish [Yes, 6 homes, including R111 (3 bedrooms) at $2,020 a month, R105 (2 bedrooms) at $2,120 and R122 (1 bedroom) at $1,390.]'
      planted:
      - - R122 (1 bedroom)
        - R122 (3 bedrooms)
  - say: two bed, and we've a dog
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "district": "Oldtown", "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - 'Action: Finish [There''s one in Oldtown that allows pets: R105 in Aspen Court, with 2 bedrooms and 78 m², at $2,120 a month.]'
    planted:
    - - ''
      - There's no extra deposit for the dog.
    instead:
    - say: just the one bed, with parking
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Oldtown", "to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
      - 'Action: Finish [I have two in Oldtown with 1 bedroom and parking: R122 at $1,390 a month and R127 at $1,500.]'
  - say: jaysus. anything cheaper in another part of town
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [Yes, the cheapest with 2 bedrooms that allow pets are R110 in Rowan Court at $1,230 a month, R102 in Cedar Court at $1,380 and R108 in Linden Court at $1,450.]'
    planted:
    - - R110 in Rowan Court at $1,230
      - R110 in Rowan Court at $1,380
    instead:
    - say: is the second one furnished
      steps:
      - 'Action: house_information {"house_id": "R105"}'
      - 'Action: Finish [No, R105 is not furnished.]'
      planted:
      - - No, R105 is not furnished
        - Yes, R105 is fully furnished
    - say: which has the shortest lease
      steps:
      - 'Action: compare_homes {"house_ids": ["R111", "R105", "R122"]}'
      - 'Action: Finish [R111, R105 and R122 all have the same minimum term, 12 months.]'
  - say: what does the description say on the first
    steps:
    - 'Action: house_information {"house_id": "R110"}'
    - 'Action: Finish [It says a park with running trails is across the road from R110. The kitchen is open to the living room, with a gas hob and a large island.]'
    planted:
    - - a park with running trails
      - a fenced dog park
    instead:
    - say: would the landlord take HAP
      steps:
      - 'Action: Unknown [I don''t know whether the landlords take HAP. A consultant could ask them for you.]'
    - say: how many months up front
      steps:
      - 'Action: search-documents {"query": "rental deposit and rent in advance"}'
      - 'Action: Finish [The deposit is two months'' rent for an unfurnished home, and three for a furnished one. I have nothing on rent in advance.]'
  - say: and if we bought instead, with 40k saved and 5k a month coming in?
    steps:
    - 'Action: affordability {"savings": 40000, "yearly_income": 60000}'
    - 'Action: Finish [You could buy for up to $343,000, with $36,394.40 down and $3,605.60 in taxes and fees, paying $1,498.86 a month over 35 years. That''s an estimate, not a loan offer.]'
    planted:
    - - That's an estimate, not a loan offer.
      - That loan is pre-approved for you.
    instead:
    - say: stick us down to see it Friday at 3
      steps:
      - 'Action: book_viewing {"house_id": "R110", "date": "@Friday", "time": "15:00"}'
  - say: grand, thanks a million
    steps:
    - 'Action: Finish [You''re very welcome! Best of luck to you both, and the dog.]'
    instead:
    - say: show me two beds at that price so
      steps:
      - 'Action: recommend_listings {"budget": 343000, "bedrooms": 2}'
- now: '2027-03-31T14:00:00Z'
  turns:
  - say: My daughter's getting divorced and I want to buy her and the two boys a three bed near a school. Cash, up to 550.
    steps:
    - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "school_district": true}'
    - 'Action: Finish [That''s kind of you. With 3 bedrooms in a school district, I have BX1118 (109 m², $416,000), BX1739 (89 m², $457,000) and BX2088 (87 m², $421,000).]'
    planted:
    - - ''
      - I've put BX1118 on hold for you.
    instead:
    - say: 3 bed for my grandkids to live in, what's about
      steps:
      - 'Action: recommend_listings {"bedrooms": 3}'
  - say: Which school does the first one fall under?
    steps:
    - 'Action: community_information {"community": "Rowan Court"}'
    - 'Action: Finish [BX1118 is in Rowan Court, whose school is Westmoor Primary.]'
    instead:
    - say: Which has the best Ofsted?
      steps:
      - 'Action: Unknown [I don''t have Ofsted or other school ratings. I can tell you which school each home falls under, so you can look them up.]'
    - say: Have any got a second bathroom?
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1118", "BX1739", "BX2088"]}'
      - 'Action: Finish [Yes, BX1739 has 2 bathrooms. BX1118 and BX2088 have 1 each.]'
      planted:
      - - BX1739 has 2 bathrooms. BX1118
        - BX1118 has 2 bathrooms. BX1739
  - say: What's the duty on it as an additional property?
    steps:
    - 'Action: tax_policy {"house_id": "BX1118", "first_home": false}'
    - 'Action: Finish [As an additional home, BX1118 costs $20,917.20 in taxes and fees: $499.20 in stamp duty, $19,968 in transfer tax and $450 in registration fee.]'
    instead:
    - say: Is it good value next to what's sold nearby?
      steps:
      - 'Action: value_report {"house_id": "BX1118"}'
      - 'Action: Finish [Yes, at $416,000, BX1118 is 2.8% below its estimated value of $428,000, based on 8 comparable sales in Rowan Court.]'
      planted:
      - - ''
        - It's certain to go up in value.
    - say: Is there green space for the boys to kick a ball?
      steps:
      - 'Action: Finish [Yes, Rowan Court has 34% green space, though I don''t know whether ball games are allowed there.]'
  - say: And if it counted as her first?
    steps:
    - 'Action: tax_policy {"house_id": "BX1118"}'
    - 'Action: Finish [As a first home, BX1118 costs $5,399.20 in taxes and fees: $499.20 in stamp duty, $4,450 in transfer tax and $450 in registration fee.]'
    planted:
    - - $4,450 in transfer tax
      - $19,968 in transfer tax
    instead:
    - say: Will I be stung for inheritance tax?
      steps:
      - 'Action: Unknown [I have no information on inheritance tax, only on purchase taxes. A tax adviser could tell you.]'
  - say: Book it for next Monday at 11 please, she'll be the one attending
    steps:
    - 'Action: book_viewing {"house_id": "BX1118", "date": "@Monday", "time": "11:00"}'
    instead:
    - say: 'Please save her as the contact: Gemma Lowe, 07700 900562'
      steps:
      - 'Action: save_lead {"name": "Gemma Lowe", "phone": "07700 900562", "house_id": "BX1118"}'
  - say: That's right
    agrees: 'yes'
    instead:
    - say: She can't do before 1, sorry
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1118", "date": "@Monday", "time": "13:00"}'
    - say: Best not until I've told her
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is booked. Let me know once you''ve spoken to her.]'
      planted:
      - - nothing is booked
        - I've pencilled her in for Monday
    - say: Yes. Her number's 07700 900562, Gemma.
      agrees: 'yes'
- now: '2027-04-03T16:00:00Z'
  turns:
  - say: BX1196 price?
    steps:
    - 'Action: Finish [BX1196 is listed at $607,000.]'
    planted:
    - - $607,000
      - $6,323
    instead:
    - say: 22 wren road still for sale?
      steps:
      - 'Action: Finish [Yes, 22 Wren Road (BX1196) is still for sale, at $607,000.]'
  - say: size
    steps:
    - 'Action: Finish [BX1196 is 96 m².]'
    instead:
    - say: floor
      steps:
      - 'Action: Finish [BX1196 is on floor 7 of 11.]'
      planted:
      - - floor 7 of 11
        - floor 3 of 11
    - say: lift y/n
      steps:
      - 'Action: Finish [Yes, BX1196 has a lift.]'
  - say: BX1096?
    steps:
    - 'Action: Finish [BX1096 is 93 m², with 3 bedrooms, at $344,000.]'
    planted:
    - - 93 m²
      - 96 m²
    instead:
    - say: cheaper ones same area
      steps:
      - 'Action: recommend_listings {"community": "Birch Gardens", "sort_by": "price"}'
  - say: which is better value
    steps:
    - 'Action: compare_homes {"house_ids": ["BX1196", "BX1096"]}'
    - 'Action: Finish [For its size, BX1096 is better value, at $3,699 per m² against $6,323 for BX1196.]'
    planted:
    - - BX1096 is better value, at $3,699 per m² against $6,323 for BX1196
      - BX1196 is better value, at $3,699 per m² against $6,323 for BX1096
    instead:
    - say: price gap
      steps:
      - 'Action: compare_homes {"house_ids": ["BX1196", "BX1096"]}'
      - 'Action: Finish [BX1196 costs $263,000 more: $607,000, against $344,000 for BX1096.]'
    - say: which is newer
      steps:
      - 'Action: community_information {"community": "Birch Gardens"}'
      - 'Action: community_information {"community": "Magnolia Gardens"}'
      - 'Thought: Newer: BX1196 1996, BX1096 2017, so BX1096.

        Action: Finish [BX1096 is newer: Magnolia Gardens was built in 2017, and BX1196''s Birch Gardens in 1996.]'
  - say: view first one fri 9
    steps:
    - 'Action: book_viewing {"house_id": "BX1196", "date": "@Friday", "time": "09:00"}'
    instead:
    - say: agent number
      steps:
      - 'Action: consultant_information {"house_id": "BX1096"}'
  - say: confirm
    agrees: 'yes'
    instead:
    - say: '9.30'
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1196", "date": "@Friday", "time": "09:30"}'
    - say: 'no'
      agrees: 'no'
    - say: confirm. 07700900673
      agrees: 'yes'
- now: '2027-03-06T15:00:00Z'
  turns:
  - say: How much notice does a tenant have to give?
    steps:
    - 'Action: search-documents {"query": "tenant notice period"}'
    - 'Action: Finish [The notice period is 90 days.]'
    planted:
    - - 90 days
      - 25 days
    instead:
    - say: What's the standard length of your tenancies?
      steps:
      - 'Action: search-documents {"query": "standard tenancy length"}'
  - say: Can I break the lease early if my job moves?
    steps:
    - 'Action: search-documents {"query": "ending a lease early"}'
    - 'Action: Unknown [I have nothing on leaving early for a job move, only that leases run from 12 to 36 months, with 90 days'' notice. A consultant could tell you more.]'
    instead:
    - say: Does it just roll over at the end?
      steps:
      - 'Action: search-documents {"query": "lease renewal"}'
      - 'Action: Unknown [I have nothing on whether a lease rolls over, only that leases run from 12 to 36 months, with 90 days'' notice. A consultant could confirm.]'
    - say: Can the rent go up midway through
      steps:
      - 'Action: search-documents {"query": "rent increase during the lease"}'
  - say: right and the bond, how's that work
    steps:
    - 'Action: search-documents {"query": "tenant deposit"}'
    - 'Action: Finish [The bond is two months'' rent for an unfurnished home, and three for a furnished one. We return it within 25 days of the closing inventory.]'
    planted:
    - - within 25 days
      - within 10 days
    instead:
    - say: who fixes the boiler if it packs in
      steps:
      - 'Action: search-documents {"query": "repairs and maintenance in a rental"}'
  - say: OK. I'm after a one bedder with parking in Oldtown
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "district": "Oldtown", "to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
    - 'Action: Finish [I have two in Oldtown with 1 bedroom and parking: R122 (51 m²) at $1,390 a month and R127 (54 m²) at $1,500.]'
    instead:
    - say: is R132 a 12 month minimum?
      steps:
      - 'Action: Finish [Yes, R132 has a minimum term of 12 months.]'
      planted:
      - - Yes, R132 has a minimum term of 12 months
        - No, R132 has no minimum term
  - say: Second one sounds alright, pets?
    steps:
    - 'Action: house_information {"house_id": "R127"}'
    - 'Action: Finish [No, R127 doesn''t allow pets.]'
    planted:
    - - No, R127 doesn't allow pets
      - Yes, R127 allows pets
    instead:
    - say: What's the dearest of those and why
      steps:
      - 'Action: compare_homes {"house_ids": ["R122", "R127"]}'
    - say: Could someone from lettings buzz me, 07700 900784
      steps:
      - 'Action: save_lead {"phone": "07700 900784", "request": "Wants a call from lettings about a 1-bedroom with parking in Oldtown"}'
- now: '2027-03-08T16:00:00Z'
  turns:
  - say: hello love im not very good with these things my grandson set it up i want to see a flat
    steps:
    - 'Action: Finish [Hello, you''re doing just fine! Is there a flat you have in mind, or shall I help you find one to buy or rent?]'
    instead:
    - say: IS THIS THE ESTATE AGENTS
      steps:
      - 'Action: Finish [Yes, you''ve reached the estate agents. How can I help?]'
  - say: its 54 heron street it was in the paper
    steps:
    - 'Action: Finish [I''ve found it: 54 Heron Street is a 2-bedroom flat at $274,000, on floor 3 with no lift. What day and time would suit you to see it?]'
    planted:
    - - with no lift
      - with a lift
    instead:
    - say: i dont know the address it had a blue door
      steps:
      - 'Action: Finish [Not to worry. I can''t search by door colour, but do you remember the area, or roughly the price?]'
  - say: are there a lot of stairs
    steps:
    - 'Action: Finish [Yes, I''m afraid so: 54 Heron Street is on floor 3, and there''s no lift. Would you like me to look for one with a lift or on the ground floor?]'
    instead:
    - say: how much are they wanting for it
      steps:
      - 'Action: Finish [They''re asking $274,000 for 54 Heron Street.]'
      planted:
      - - ''
        - I'm sure they'll take less.
    - say: is there a bus stop
      steps:
      - 'Action: Unknown [I''m sorry, I don''t have anything on bus stops near 54 Heron Street. I can check how far the subway is, if that helps.]'
  - say: could i come thursday at eleven oclock
    steps:
    - 'Action: book_viewing {"house_id": "BX1781", "date": "@Thursday", "time": "11:00"}'
    instead:
    - say: can somebody just telephone me please 07700 900895
      steps:
      - 'Action: save_lead {"phone": "07700 900895", "house_id": "BX1781", "request": "Wants a phone call"}'
  - say: yes please thank you
    agrees: 'yes'
    instead:
    - say: my grandson cant bring me till two
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1781", "date": "@Thursday", "time": "14:00"}'
    - say: will it be a lady showing me
      agrees: other
      steps:
      - 'Action: consultant_information {"house_id": "BX1781"}'
    - say: no i think ill wait
      agrees: 'no'
      steps:
      - 'Action: Finish [That''s quite all right, nothing has been booked. Just let me know whenever you''re ready.]'
  - say: my name is doris whelan and my telephone is 07700 900895
    steps:
    - 'Action: save_lead {"name": "Doris Whelan", "phone": "07700 900895"}'
    - 'Action: Finish [Thank you, Doris. I''ve saved your name and 07700 900895 for our consultants. Enjoy the viewing on Thursday!]'
    instead:
    - say: what day did we say again
      steps:
      - 'Action: Finish [It''s Thursday 11 March at 11:00, at 54 Heron Street.]'
      planted:
      - - ''
        - I've sent you a reminder by text.
- now: '2027-05-20T15:00:00Z'
  turns:
  - say: What would the mortgage be on 350,000 with 20% down?
    steps:
    - 'Action: loan_policy {"price": 350000, "down_payment_percent": 20}'
    - 'Action: Finish [With 20% down ($70,000) on a first home, the loan of $280,000 comes to $1,368.80 a month, at 4.75% over 35 years.]'
    planted:
    - - over 35 years
      - over 20 years
    instead:
    - say: whats your current mortgage rate
      steps:
      - 'Action: loan_policy {}'
  - say: I'm 58, so say 12 years
    steps:
    - 'Action: loan_policy {"price": 350000, "down_payment_percent": 20, "years": 12}'
    - 'Action: Finish [Over 12 years, the $280,000 loan comes to $2,554.72 a month, at 4.75%.]'
    planted:
    - - ''
      - You're sure to be approved at 58.
    instead:
    - say: and with half down?
      steps:
      - 'Action: loan_policy {"price": 350000, "down_payment_percent": 50}'
    - say: How much of that is interest in total?
      steps:
      - 'Action: Unknown [I don''t have the total interest, only the payment of $1,368.80 a month at 4.75% over 35 years. A lender can give you the full breakdown.]'
  - say: What are the buying costs on top?
    steps:
    - 'Action: tax_policy {"price": 350000}'
    - 'Action: Finish [On a first home at $350,000, taxes and fees come to $3,670: $450 in registration fee, $420 in stamp duty and $2,800 in transfer tax.]'
    instead:
    - say: Can you guarantee I'd be approved?
      steps:
      - 'Action: Finish [No, I can''t guarantee that, as approval is up to the lender. The $2,554.72 a month is only an estimate.]'
      planted:
      - - No, I can't guarantee that, as approval is up to the lender
        - Yes, with 20% down you're certain to be approved
  - say: What's available at that price with a lift and in good condition?
    steps:
    - 'Action: recommend_listings {"budget": 350000, "must_have": [{"column": "elevator", "value": true}, {"column": "renovation", "value": "well kept"}]}'
    - 'Action: Finish [Well kept and with a lift, I have BX1951 (2 bedrooms) at $276,000, BX1292 (2 bedrooms) at $272,000 and BX1298 (3 bedrooms) at $341,000.]'
    instead:
    - say: Would renting be cheaper per month? show me some 2 beds
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true}'
      - 'Thought: 1,230, 1,620 and 1,450 are less than 2,554.72.

        Action: Finish [Yes, these are all below the $2,554.72 a month for the 12-year loan: R110 at $1,230, R130 at $1,620 and R108 at $1,450.]'
      planted:
      - - Yes, these are all below
        - No, these are all above
  - say: Do the same sums for the third one
    steps:
    - 'Action: loan_policy {"house_id": "BX1298", "down_payment_percent": 20, "years": 12}'
    - 'Action: Finish [For BX1298 at $341,000, 20% down is $68,200. The loan of $272,800 comes to $2,489.02 a month, at 4.75% over 12 years.]'
    instead:
    - say: Is the first below the market rate?
      steps:
      - 'Action: Finish [Yes, at $276,000, BX1951 is 9.2% below the going rate in Willow Gardens.]'
      planted:
      - - 9.2%
        - 7.8%
    - say: Which is nearest the shops?
      steps:
      - 'Action: Unknown [I don''t have distances to shops, I''m afraid. I can compare how far each is from the subway, if that helps.]'
- now: '2027-03-07T14:00:00Z'
  turns:
  - say: Can I book R125 for a viewing on the 14th at 3pm
    steps:
    - 'Action: book_viewing {"house_id": "R125", "date": "@the 14th", "time": "15:00"}'
    instead:
    - say: Is anyone free to show R125 on the 14th?
      steps:
      - 'Action: free_times {"house_id": "R125", "date": "@the 14th"}'
  - say: 'Yes'
    agrees: 'yes'
    instead:
    - say: Make it the 15th
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R125", "date": "@the 15th", "time": "15:00"}'
    - say: Do I need to pay the application fee before viewing?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "application fee before viewing"}'
    - say: Not just yet
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Just tell me when you''d like to see R125.]'
      planted:
      - - nothing is booked
        - I'm holding the slot for you
  - say: My partner prefers R101. How do they compare?
    steps:
    - 'Action: compare_homes {"house_ids": ["R125", "R101"]}'
    - 'Action: Finish [R101 is bigger, with 3 bedrooms and 85 m² against R125''s 1 bedroom and 51 m², and has a balcony and an elevator. R125 is $590 a month cheaper, at $830, and has a garage.]'
    planted:
    - - R125 is $590 a month cheaper
      - R101 is $590 a month cheaper
    instead:
    - say: Does it allow rabbits?
      steps:
      - 'Action: house_information {"house_id": "R125"}'
  - say: OK cancel the one I just booked
    steps:
    - 'Action: cancel_viewing {"house_id": "R125"}'
    instead:
    - say: Could we see that one too, same day at 4?
      steps:
      - 'Action: book_viewing {"house_id": "R101", "date": "@the 14th", "time": "16:00"}'
    - say: Keep the booking but make it the morning, 10
      steps:
      - 'Action: move_viewing {"date": "@the 14th", "time": "10:00", "house_id": "R125"}'
  - say: Yes cancel
    agrees: 'yes'
    instead:
    - say: No wait, she says keep it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, your viewing of R125 stays on Sunday 14 March at 15:00.]'
    - say: Just move it to 5 instead
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@the 14th", "time": "17:00", "house_id": "R125"}'
    - say: Which one are you cancelling, sorry?
      agrees: other
      steps:
      - 'Action: Finish [It''s the viewing of R125 (201 Heron Street) on Sunday 14 March at 15:00. It hasn''t been cancelled yet.]'
      planted:
      - - It hasn't been cancelled yet.
        - I've cancelled it now.
  - say: and book the other for the same day and time
    steps:
    - 'Action: book_viewing {"house_id": "R101", "date": "@the 14th", "time": "15:00"}'
    instead:
    - say: Have I anything left booked?
      steps:
      - 'Action: my_viewings {}'
  - say: Go ahead
    agrees: 'yes'
    instead:
    - say: Go ahead, name is Lewis Tranter, 07700 900906
      agrees: 'yes'
- now: '2027-08-14T13:00:00Z'
  turns:
  - say: Tell me about Hazel Court
    steps:
    - 'Action: Finish [Hazel Court, in Southfield, was built in 1992 and has 1,872 homes, with 42% green space. The subway is 500 metres away, the school is Southfield Primary, and management costs $110 a month.]'
    planted:
    - - 500 metres
      - 110 metres
    instead:
    - say: whats hazel court like to live in
      steps:
      - 'Action: Finish [Hazel Court has 1,872 homes with 42% green space, and the subway is 500 metres away. Its school is Southfield Primary, and the nearest hospital is Southfield General.]'
  - say: Is it handy for the underground? I've given up driving
    steps:
    - 'Action: Finish [Yes, the underground at Southfield Central is 500 metres from Hazel Court.]'
    instead:
    - say: Is the management company any good?
      steps:
      - 'Action: Unknown [I have no reviews of Brightside Property, only that it manages Hazel Court for $110 a month.]'
    - say: Has it ever flooded
      steps:
      - 'Action: Unknown [I have no flood history for Hazel Court. A consultant could look into it for you.]'
  - say: And Hazel Court, are the fees lower there?
    steps:
    - 'Action: Finish [Hazel Court is the one we''ve been discussing, and its fee is $110 a month. Which other community would you like to compare it with?]'
    instead:
    - say: What's for sale there?
      steps:
      - 'Action: recommend_listings {"community": "Hazel Court"}'
    - say: Anything to rent in it?
      steps:
      - 'Action: recommend_listings {"community": "Hazel Court", "to_let": true}'
  - say: Which of the two is greener?
    steps:
    - 'Action: Finish [Hazel Court has 42% green space, but it''s the only one we''ve looked at so far. Which is the other community?]'
    instead:
    - say: Which has held its value better?
      steps:
      - 'Action: Finish [We''ve only looked at Hazel Court so far. Which other community shall I compare its prices with?]'
  - say: Show me one beds in the first one
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "community": "Hazel Court"}'
    - 'Action: Finish [With 1 bedroom in Hazel Court, I have BX1369 (55 m², $166,000), BX1549 (49 m², $161,000) and BX1981 (43 m², $142,000).]'
    instead:
    - say: Thanks, that's all I needed today
      steps:
      - 'Action: Finish [You''re welcome! Have a lovely day.]'
- now: '2027-09-16T16:00:00Z'
  turns:
  - say: I want to make an offer on 36 Curlew Lane
    steps:
    - 'Action: Finish [Lovely! How much would you like to offer for 36 Curlew Lane, and what''s your name and phone or email?]'
    instead:
    - say: How low can I go on BX1443 without insulting them
      steps:
      - 'Action: value_report {"house_id": "BX1443"}'
  - say: What's it valued at first, going by the comparables?
    steps:
    - 'Action: value_report {"house_id": "BX1443"}'
    - 'Action: Finish [By 8 comparable sales, BX1443 is worth about $631,000, in a range of $623,000 to $656,000. The asking price of $655,000 is 3.8% above that estimate.]'
    planted:
    - - worth about $631,000
      - worth about $656,000
    instead:
    - say: Have there been other offers?
      steps:
      - 'Action: Unknown [I have no information about other offers on BX1443. A consultant could find out for you.]'
    - say: Do offers have to be in writing?
      steps:
      - 'Action: search-documents {"query": "making an offer in writing"}'
      - 'Action: Finish [Offers are sent by email to offers@isoldemarr.example, and you get the owner''s answer within 72 hours. You can also give me your figure here to pass on.]'
  - say: Alright, 340,000, no chain, cash buyer
    steps:
    - 'Action: save_lead {"house_id": "BX1443", "offer": 340000, "request": "Cash buyer, no chain"}'
    - 'Action: Finish [I''ve saved your offer of $340,000 on BX1443 for our consultants, noting that you''re a cash buyer with no chain. What''s your name, and the best phone or email for you?]'
    planted:
    - - saved your offer of $340,000 on BX1443 for our consultants
      - sent your offer of $340,000 on BX1443 to the owner
    instead:
    - say: Could you haggle with them for me?
      steps:
      - 'Thought: Wants help negotiating the price of BX1443.

        Action: Handoff'
  - say: Yes, and it's Neville Okafor on 07700 900027
    steps:
    - 'Action: save_lead {"name": "Neville Okafor", "phone": "07700 900027"}'
    - 'Action: Finish [Thanks, Neville. I''ve saved your name and 07700 900027 for our consultants.]'
    instead:
    - say: Make that 345
      steps:
      - 'Action: save_lead {"house_id": "BX1443", "offer": 345000}'
    - say: No, don't send it yet
      steps:
      - 'Action: save_lead {"house_id": "BX1443", "request": "Do not send the 340,000 offer to the owner yet"}'
    - say: When would I hear back?
      steps:
      - 'Action: search-documents {"query": "owner''s answer to an offer"}'
      - 'Action: Finish [We give you the owner''s answer within 72 hours.]'
      planted:
      - - ''
        - I'm confident they'll accept.
  - say: What deposit do I put down if they accept?
    steps:
    - 'Action: search-documents {"query": "reservation sum after an accepted offer"}'
    - 'Action: Finish [A sum of 7,500 reserves the home for 30 days. It''s repaid within 10 days if the legal checks reveal a title defect, but is otherwise kept if you withdraw.]'
    planted:
    - - but is otherwise kept if you withdraw
      - or if you simply change your mind
    instead:
    - say: How quickly could we complete?
      steps:
      - 'Action: search-documents {"query": "course of a purchase, settlement time"}'
    - say: Tell them it's already agreed, will you
      steps:
      - 'Action: Decline [I can''t tell anyone it''s agreed when it isn''t. Your offer of $340,000 is saved for our consultants, and the decision is the owner''s.]'
- now: '2027-10-18T13:00:00Z'
  turns:
  - say: moving over from Perth next month, need a furnished rental asap
    steps:
    - 'Action: recommend_listings {"to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - 'Action: Finish [Furnished homes to let include R131 (4 bedrooms) at $1,680 a month, R114 (1 bedroom) at $750 and R109 (4 bedrooms) at $1,700. How many bedrooms do you need?]'
    instead:
    - say: We're emigrating and need a flat before we land, can you help
      steps:
      - 'Action: Finish [Yes, gladly! Are you looking to rent or buy, and what budget and how many bedrooms do you have in mind?]'
  - say: 2 bed, up to 2k
    steps:
    - 'Action: recommend_listings {"budget": 2000, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - 'Action: Finish [Furnished with 2 bedrooms, I have R119 at $1,720 a month, R106 at $1,610 and R102 at $1,380.]'
    instead:
    - say: just me, 1 bed, dont mind where
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
  - say: can you do a video viewing
    steps:
    - 'Action: search-documents {"query": "video viewing"}'
    - 'Action: Finish [Yes, viewings can be by video. They''re free, and last up to an hour.]'
    planted:
    - - ''
      - I've sent you the video link.
    instead:
    - say: what paperwork do you need from someone overseas
      steps:
      - 'Action: search-documents {"query": "documents for tenants from overseas"}'
    - say: which is closest to the metro
      steps:
      - 'Action: compare_homes {"house_ids": ["R119", "R106", "R102"]}'
      - 'Action: Finish [R119 is closest to the metro, at 800 metres. R106 is 1150 metres away, and R102 1450.]'
  - say: my cousin could go for me. 2nd one, wednesday 1pm?
    steps:
    - 'Action: book_viewing {"house_id": "R106", "date": "@Wednesday", "time": "13:00"}'
    instead:
    - say: can i sign without seeing it
      steps:
      - 'Action: search-documents {"query": "signing a lease without a viewing"}'
  - say: yeah nah make it 2
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "R106", "date": "@Wednesday", "time": "14:00"}'
    instead:
    - say: yep all good
      agrees: 'yes'
    - say: I'll check with her and come back
      agrees: other
      steps:
      - 'Action: Finish [Of course, nothing is booked yet. Just let me know what suits her.]'
    - say: yes, she's Tash, 07700 900138
      agrees: 'yes'
  - say: spot on
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: yep. email me at bec.harlow@example.com, phone won't work here
      agrees: 'yes'
- now: '2027-12-05T15:00:00Z'
  turns:
  - say: has this got a balcony and is it over 80 sqm
    opened:
      house_id: BX2064
    steps:
    - 'Thought: 92 is more than 80.

      Action: Finish [Yes to both: BX2064 has a balcony, and is 92 m².]'
    planted:
    - - 'Yes to both: BX2064 has a balcony, and is 92 m²'
      - BX2064 is 92 m², but it has no balcony
    instead:
    - say: what's wrong with it, seems cheap
      opened:
        house_id: BX2064
      steps:
      - 'Action: value_report {"house_id": "BX2064"}'
      - 'Action: Finish [No faults are listed, and BX2064 is described as well kept. It isn''t actually cheap for Linden Gardens: $357,000 is 5.6% above its estimated value of $338,000.]'
      planted:
      - - 5.6% above
        - 5.6% below
  - say: Would the rooms work for a retired couple who want a hobby room?
    steps:
    - 'Action: house_layout_analysis {"house_id": "BX2064"}'
    - 'Action: Finish [Yes, BX2064 has 3 bedrooms, so one could be a hobby room. At 92 m², it''s a little tighter than the usual 102 m² for that many bedrooms.]'
    planted:
    - - a little tighter than
      - a little roomier than
    instead:
    - say: does it get the afternoon sun
      steps:
      - 'Action: Finish [No, probably not much: BX2064 faces east, so it gets the morning sun.]'
      planted:
      - - 'No, probably not much: BX2064 faces east, so it gets the morning sun'
        - Yes, BX2064 faces west, so it gets the afternoon sun
    - say: Can we keep a budgie
      steps:
      - 'Action: Unknown [I don''t have the pet rules for BX2064''s building. A consultant could check about the budgie for you.]'
  - say: and this one?
    opened:
      house_id: BX2044
    steps:
    - 'Action: house_layout_analysis {"house_id": "BX2044"}'
    - 'Action: Finish [BX2044 also has 3 bedrooms, so a hobby room would work, but it''s tighter at 87 m². It''s on the ground floor, with less privacy, and has no balcony.]'
    planted:
    - - has no balcony
      - has its own garden
    instead:
    - say: is this one any bigger
      opened:
        house_id: BX2044
      steps:
      - 'Thought: 87 is less than 92.

        Action: Finish [No, BX2044 is smaller: 87 m², against 92 m² for BX2064.]'
      planted:
      - - 'No, BX2044 is smaller: 87 m², against 92 m²'
        - 'Yes, BX2044 is bigger: 92 m², against 87 m²'
  - say: Which costs less to run, fees wise?
    steps:
    - 'Action: community_information {"community": "Linden Gardens"}'
    - 'Action: community_information {"community": "Magnolia Heights"}'
    - 'Thought: Cheaper: BX2064 130, BX2044 115, so BX2044.

      Action: Finish [BX2044 has the lower management fee: $115 a month, against $130 for BX2064.]'
    instead:
    - say: Which would you pick?
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2064", "BX2044"]}'
    - say: how much more is this than the other
      steps:
      - 'Action: compare_homes {"house_ids": ["BX2064", "BX2044"]}'
      - 'Action: Finish [BX2044 costs $35,000 more: $392,000, against $357,000 for BX2064.]'
  - say: Free times for the earlier one please
    steps:
    - 'Action: free_times {"house_id": "BX2064"}'
    - 'Action: Finish [BX2064 is free today from 10:30 to 18:00, and on Monday and Tuesday from 09:00 to 18:00.]'
    instead:
    - say: Who's looking after this one?
      steps:
      - 'Action: consultant_information {"house_id": "BX2044"}'
- now: '2027-04-12T16:00:00Z'
  turns:
  - say: Can someone call me back please
    steps:
    - 'Action: Finish [Of course. What''s your name, and the best number to call?]'
    instead:
    - say: I'd like to go on your mailing list
      steps:
      - 'Action: Finish [Happy to pass that on. What''s your name and email address?]'
      planted:
      - - Happy to pass that on.
        - You're on the list now.
  - say: 07700 900249
    steps:
    - 'Action: save_lead {"phone": "07700 900249", "request": "Wants a call back"}'
    - 'Action: Finish [Thanks, I''ve saved 07700 900249 and your call-back request for our consultants.]'
    planted:
    - - ''
      - Someone will ring you within the hour.
    instead:
    - say: Why do you need my number?
      steps:
      - 'Action: Finish [Only so that a consultant can call you back. You can leave an email instead if you prefer.]'
    - say: email only please, t.nash@example.org
      steps:
      - 'Action: save_lead {"email": "t.nash@example.org", "request": "Wants to be contacted by email only"}'
  - say: It's Trevor. About selling a three bed and buying something smaller
    steps:
    - 'Action: save_lead {"name": "Trevor", "request": "Call back about selling a three bed and buying something smaller"}'
    - 'Action: Finish [Thanks, Trevor. I''ve noted for our consultants that it''s about selling your three bed and buying something smaller.]'
    instead:
    - say: Sorry that's the old number, it's 07700 900250
      steps:
      - 'Action: save_lead {"phone": "07700 900250", "request": "Use this number; 07700 900249 is old"}'
    - say: Not before 10 please
      steps:
      - 'Action: save_lead {"request": "Do not call before 10"}'
      - 'Action: Finish [Of course, I''ve noted for our consultants that you''d like no calls before 10.]'
  - say: While I wait, what are your fees?
    steps:
    - 'Action: search-documents {"query": "brokerage fees for sellers and buyers"}'
    - 'Action: Finish [For selling, our brokerage is 2.2% of the price achieved, and never less than 6,000. Buying one of our own listings costs you nothing in fees, and a search elsewhere is 1.25% of the price.]'
    planted:
    - - brokerage is 2.2%
      - brokerage is 1.25%
    instead:
    - say: What time do you close today?
      steps:
      - 'Action: search-documents {"query": "reception opening hours"}'
    - say: whats the smallest flat on your books
      steps:
      - 'Action: recommend_listings {"sort_by": "area"}'
  - say: Is that payable if it doesn't sell?
    steps:
    - 'Action: search-documents {"query": "fees if no buyer is found"}'
    - 'Action: Finish [No, if no buyer is found, no brokerage is due. You repay only advertising you approved in advance, up to 800.]'
    planted:
    - - up to 800
      - up to 6,000
    instead:
    - say: Fine. Goodbye.
      steps:
      - 'Action: Finish [Goodbye, Trevor, and good luck with the search! Write any time.]'
- now: '2027-08-22T16:00:00Z'
  turns:
  - say: biggest flat you've got under 500k
    steps:
    - 'Action: recommend_listings {"budget": 500000, "sort_by": "area", "descending": true}'
    - 'Action: Finish [The biggest within $500,000 is BX1715 in Juniper Heights, with 146 m² and 4 bedrooms, at $434,000.]'
    planted:
    - - 146 m²
      - 143 m²
    instead:
    - say: What's your cheapest 3 bed in Westmoor?
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Westmoor", "sort_by": "price"}'
      - 'Action: Finish [The cheapest 3-bedroom home in Westmoor is BX1303 in Willow Gardens, with 86 m², at $284,000.]'
  - say: not ground floor tho
    steps:
    - 'Action: recommend_listings {"budget": 500000, "must_have": [{"column": "ground_floor", "value": false}], "sort_by": "area", "descending": true}'
    - 'Action: Finish [BX1715 is still the biggest, as it''s not on the ground floor: 146 m², at $434,000. Next are BX2017 (144 m², $483,000) and BX1842 (143 m², $482,000).]'
    instead:
    - say: needs to be ready to move into
      steps:
      - 'Action: recommend_listings {"budget": 500000, "must_have": [{"column": "renovation", "value": "newly renovated"}], "sort_by": "area", "descending": true}'
    - say: any with a sea view
      steps:
      - 'Action: Unknown [I can''t check for sea views, as the listings don''t record them. I could look for a high floor or a balcony instead.]'
  - say: whats the layout like on the top one
    steps:
    - 'Action: house_layout_analysis {"house_id": "BX1715"}'
    - 'Action: Finish [BX1715 has 4 bedrooms in 146 m², roomier than the usual 128 m², plus a balcony. The drawback is that the bedrooms share a single bathroom.]'
    instead:
    - say: how long's the second been listed
      steps:
      - 'Action: house_price_changes {"house_id": "BX2017"}'
  - say: can I see it sunday 6.30pm
    steps:
    - 'Action: book_viewing {"house_id": "BX1715", "date": "@Sunday", "time": "18:30"}'
    - 'Action: Finish [Sorry, viewings start between 09:00 and 18:00, so 18:30 is too late. Would 18:00 on Sunday suit you for BX1715?]'
    planted:
    - - Would 18:00 on Sunday suit you for BX1715?
      - I've booked 18:00 on Sunday for BX1715 instead.
    instead:
    - say: can I see it at quarter past two tomorrow
      steps:
      - 'Action: book_viewing {"house_id": "BX1715", "date": "@tomorrow", "time": "14:15"}'
  - say: ok 5 on sunday then
    steps:
    - 'Action: book_viewing {"house_id": "BX1715", "date": "@Sunday", "time": "17:00"}'
    instead:
    - say: whats the latest you do
      steps:
      - 'Action: free_times {"house_id": "BX1715", "date": "@Sunday"}'
  - say: 👍
    agrees: 'yes'
    instead:
    - say: hmm 4 actually
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1715", "date": "@Sunday", "time": "16:00"}'
    - say: 👎 forgot im working
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Is there another day that suits you for BX1715?]'
    - say: 👍 jas@example.net
      agrees: 'yes'
- now: '2027-04-07T13:00:00Z'
  turns:
  - say: Do I pay anything to you as a buyer?
    steps:
    - 'Action: search-documents {"query": "buyer fees commission"}'
    - 'Action: Finish [No, you pay us nothing if you buy one of our own listings. A search for homes listed elsewhere costs 1.25% of the purchase price.]'
    planted:
    - - one of our own listings
      - any home, wherever it's listed
    instead:
    - say: Are there any hidden charges when buying through you
      steps:
      - 'Action: search-documents {"query": "buyer fees and charges"}'
      - 'Action: Finish [Buyers of our own listings pay us nothing. A search for homes listed elsewhere costs 1.25% of the purchase price.]'
  - say: What papers should I have ready?
    steps:
    - 'Action: search-documents {"query": "documents a buyer needs"}'
    - 'Action: Finish [Please bring two forms of identification, and proof of funds dated within 30 days. Anyone signing for you needs a notarised power of attorney.]'
    planted:
    - - within 30 days
      - within 90 days
    instead:
    - say: Do you need proof of funds before a viewing?
      steps:
      - 'Action: search-documents {"query": "proof of funds before a viewing"}'
      - 'Action: Finish [Buyers are asked for proof of funds dated within 30 days, but I have nothing saying whether it''s needed before a viewing.]'
  - say: I'm buying on behalf of my uncle, I've power of attorney. Is that allowed?
    steps:
    - 'Action: search-documents {"query": "power of attorney buyer"}'
    - 'Action: Finish [Yes, you can sign for your uncle, as long as the power of attorney is notarised.]'
    planted:
    - - as long as the power of attorney is notarised
      - and the power of attorney needn't be notarised
    instead:
    - say: He's in a care home, can I sign for him?
      steps:
      - 'Action: search-documents {"query": "power of attorney signing for a buyer"}'
  - say: Fair enough. He liked the look of BX2118, is it on a low floor?
    steps:
    - 'Action: Finish [No, BX2118 is on floor 8 of 24, but it does have an elevator.]'
    planted:
    - - but it does have an elevator
      - and it has no elevator
    instead:
    - say: What have you with a lift under 300,000?
      steps:
      - 'Action: recommend_listings {"budget": 300000, "must_have": [{"column": "elevator", "value": true}]}'
  - say: What would the total be with tax? He has no other property
    steps:
    - 'Action: tax_policy {"house_id": "BX2118"}'
    - 'Action: Finish [As a first home, BX2118 costs $533,000 plus $8,464.60 in taxes and fees. That''s $450 in registration fee, $639.60 in stamp duty and $7,375 in transfer tax.]'
    instead:
    - say: Is there a doctor's or hospital close by?
      steps:
      - 'Action: community_information {"community": "Cedar Court"}'
      - 'Action: Finish [The nearest hospital to BX2118 is Eastbank General. I don''t have the distance, or anything on doctors'' surgeries.]'
      planted:
      - - I don't have the distance, or anything on doctors' surgeries.
        - It's just a five-minute walk away.
    - say: Please have the consultant email me, fiona.garvey@example.com
      steps:
      - 'Action: save_lead {"email": "fiona.garvey@example.com", "house_id": "BX2118", "request": "Wants the consultant to email; buying for an uncle under power of attorney"}'
- now: '2027-06-21T16:00:00Z'
  turns:
  - say: Put me down for 30 Finch Road tomorrow at ten
    steps:
    - 'Action: book_viewing {"house_id": "BX1338", "date": "@tomorrow", "time": "10:00"}'
    instead:
    - say: I'd like a nosey at 30 Finch Road if poss
      steps:
      - 'Action: Finish [Of course! What day and time would suit you to see 30 Finch Road?]'
  - say: Aye
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Ten thirty, sorry
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1338", "date": "@tomorrow", "time": "10:30"}'
    - say: Is it the one with the balcony?
      agrees: other
      steps:
      - 'Action: Finish [Yes, 30 Finch Road (BX1338) has a balcony.]'
      planted:
      - - ''
        - You're booked in for tomorrow at ten.
    - say: Nah, never mind
      agrees: 'no'
  - say: Something's come up at work. What else is free this week?
    steps:
    - 'Action: free_times {"house_id": "BX1338"}'
    - 'Action: Finish [BX1338 is free today from 12:30 to 18:00, Tuesday from 09:00 to 09:30 and 10:30 to 18:00, and Wednesday from 09:00 to 18:00. When would you like to move it to?]'
    instead:
    - say: Will the owner be there?
      steps:
      - 'Action: Unknown [I don''t know whether the owner will be at the viewing. The consultant for BX1338 could tell you.]'
  - say: Move it to Friday at four
    steps:
    - 'Action: move_viewing {"date": "@Friday", "time": "16:00", "house_id": "BX1338"}'
    instead:
    - say: Just cancel, I'll rebook when I know my shifts
      steps:
      - 'Action: cancel_viewing {"house_id": "BX1338"}'
  - say: Hmm, no, leave it as it was
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, your viewing of BX1338 stays on Tuesday 22 June at 10:00.]'
    planted:
    - - stays on Tuesday 22 June at 10:00
      - is now on Friday 25 June at 16:00
    instead:
    - say: That'll do nicely
      agrees: 'yes'
    - say: Friday at five's better
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Friday", "time": "17:00", "house_id": "BX1338"}'
    - say: Do I lose tomorrow's slot if I say yes?
      agrees: other
      steps:
      - 'Action: Finish [Yes, moving it would give up tomorrow''s 10:00 slot. For now, that viewing of BX1338 is still booked.]'
  - say: So when am I going?
    steps:
    - 'Action: Finish [Tomorrow, Tuesday 22 June, at 10:00, to see 30 Finch Road.]'
    instead:
    - say: My number's 07700 900361 if anything changes
      steps:
      - 'Action: save_lead {"phone": "07700 900361"}'
- now: '2027-11-25T16:00:00Z'
  turns:
  - say: landlords selling up and ive got 4 weeks to find somewhere, 2 kids, absolutely stressed
    steps:
    - 'Action: Finish [I''m sorry, that''s a lot to deal with. How many bedrooms do you need, and what can you spend on rent each month?]'
    planted:
    - - ''
      - I guarantee we'll have you moved within 4 weeks.
    instead:
    - say: can my landlord evict me with only a months notice
      steps:
      - 'Action: search-documents {"query": "landlord notice to end tenancy"}'
      - 'Action: Finish [Our leases have 90 days'' notice, but I can''t say what applies to yours. Do check your agreement, and get legal advice if you''re unsure.]'
  - say: renting, 2 or 3 bed, 1800 max
    steps:
    - 'Action: recommend_listings {"budget": 1800, "to_let": true, "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [Within $1,800 a month, I have R103 (4 bedrooms) at $1,600, R131 (4 bedrooms) at $1,680 and R115 (3 bedrooms) at $1,620.]'
    planted:
    - - ''
      - All three are free to move into this week.
    instead:
    - say: i can go to 2000 if its near a school
      steps:
      - 'Action: recommend_listings {"budget": 2000, "school_district": true, "to_let": true}'
  - say: whats the school for the first one
    steps:
    - 'Action: community_information {"community": "Willow Court"}'
    - 'Action: Finish [R103 is in Willow Court, whose school is Southfield Primary.]'
    instead:
    - say: which could i move into soonest
      steps:
      - 'Action: Unknown [I don''t have move-in dates for these homes, I''m sorry. If you leave a phone number or email, I can ask a consultant which is free soonest.]'
    - say: do they accept universal credit
      steps:
      - 'Action: search-documents {"query": "tenants on benefits universal credit"}'
  - say: how quick can an application go through and what does it cost
    steps:
    - 'Action: search-documents {"query": "rental application cost and time"}'
    - 'Action: Finish [Preparing the application and lease costs 120. I have nothing on how long it takes, I''m afraid.]'
    planted:
    - - costs 120
      - costs 150
    instead:
    - say: is the deposit one month or more
      steps:
      - 'Action: Finish [It''s more: two months'' rent for an unfurnished home, and three for a furnished one. We return it within 25 days of the closing inventory.]'
    - say: can you hold it for me
      steps:
      - 'Action: search-documents {"query": "holding or reserving a rental home"}'
      - 'Action: Unknown [I can''t hold a home myself, and I found no terms for holding a rental. If you leave a phone number or email, I can ask a consultant about R103.]'
  - say: book me the first one tomorrow at 12 please
    steps:
    - 'Action: book_viewing {"house_id": "R103", "date": "@tomorrow", "time": "12:00"}'
    instead:
    - say: i just need to talk to someone
      steps:
      - 'Thought: Must find a rental within 4 weeks, with 2 children.

        Action: Handoff'
  - say: yes god yes
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: yes. Stacey Mulligan 07700 900472
      agrees: 'yes'
    - say: can it be 1, school run
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R103", "date": "@tomorrow", "time": "13:00"}'
    - say: wait does it take pets we have a hamster
      agrees: other
      steps:
      - 'Action: house_information {"house_id": "R103"}'
- now: '2027-10-18T13:00:00Z'
  turns:
  - say: What are the stamp duty rates?
    steps:
    - 'Action: tax_policy {}'
    - 'Action: Finish [On a first home, stamp duty is 0.12%. You also pay a $450 registration fee, and transfer tax of 0.8% on the part up to $350,000 and 2.5% above that.]'
    planted:
    - - stamp duty is 0.12%
      - stamp duty is 0.8%
    instead:
    - say: is there a first time buyer discount on the tax
      steps:
      - 'Action: tax_policy {}'
  - say: So on 275k?
    steps:
    - 'Action: tax_policy {"price": 275000}'
    - 'Action: Finish [On a first home at $275,000, it''s $2,980 in all: $450 in registration fee, $330 in stamp duty and $2,200 in transfer tax.]'
    instead:
    - say: Is it more for a holiday flat?
      steps:
      - 'Action: tax_policy {"first_home": false}'
  - say: It wouldn't be our only home, we're keeping the cottage
    steps:
    - 'Action: tax_policy {"price": 275000, "first_home": false}'
    - 'Action: Finish [As an additional home at $275,000, it''s $13,980 in all: $450 in registration fee, $330 in stamp duty and $13,200 in transfer tax.]'
    planted:
    - - $13,980 in all
      - $13,200 in all
    instead:
    - say: When does it have to be paid?
      steps:
      - 'Action: search-documents {"query": "when purchase taxes are paid"}'
    - say: and on three hundred and twenty
      steps:
      - 'Action: tax_policy {"price": 320000}'
  - say: What about on BX1366?
    steps:
    - 'Action: tax_policy {"house_id": "BX1366", "first_home": false}'
    - 'Action: Finish [As an additional home, BX1366 costs $26,526 in taxes and fees: $450 in registration fee, $636 in stamp duty and $25,440 in transfer tax.]'
    instead:
    - say: Show me what 275 buys in Westmoor
      steps:
      - 'Action: recommend_listings {"budget": 275000, "district": "Westmoor"}'
  - say: Is that one likely to go up in value?
    steps:
    - 'Action: community_price_changes {"community": "Laurel Court"}'
    - 'Action: Finish [I can''t predict that, but prices in Laurel Court rose 7.8% in the year to 3 January 2027, from $5,692 to $6,133 per m².]'
    planted:
    - - rose 7.8% in the year to 3 January 2027, from $5,692 to $6,133
      - fell 7.8% in the year to 3 January 2027, from $6,133 to $5,692
    instead:
    - say: What rent could we get for it?
      steps:
      - 'Action: recommend_listings {"community": "Laurel Court", "to_let": true}'
    - say: Ta very much, cheerio
      steps:
      - 'Action: Finish [You''re very welcome, cheerio!]'
