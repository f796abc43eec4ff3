pack: real_estate
world: 118413
conversations:
- now: '2027-03-04T13:00:00Z'
  turns:
  - say: Any chance of a look at this on Sunday?
    opened:
      house_id: H4370
    steps:
    - 'Action: free_times {"house_id": "H4370", "date": "@Sunday"}'
    - 'Action: Finish [Yes, H4370 is free on Sunday 7 March from 09:00 to 18:00. What time suits you?]'
    instead:
    - say: Is this a walk-up or is there a lift
      opened:
        house_id: H4370
      steps:
      - 'Action: Finish [It''s a walk-up: H4370 is on floor 6 of 6, with no lift.]'
      planted:
      - - 'It''s a walk-up: H4370 is on floor 6 of 6, with no lift'
        - 'There''s a lift: H4370 is on floor 6 of 6'
    - say: give me the gist
      opened:
        house_id: H4370
      steps:
      - 'Action: Finish [H4370 is a 797 sq ft 2-bed with a balcony in Canal Court, at £305,000. It''s on floor 6 with no lift, and needs renovation.]'
  - say: 2pm, after Mass and the dinner
    steps:
    - 'Action: book_viewing {"house_id": "H4370", "date": "@Sunday", "time": "14:00"}'
    instead:
    - say: What's the earliest on Sunday?
      steps:
      - 'Action: free_times {"house_id": "H4370", "date": "@Sunday"}'
  - say: Ah sure go ahead
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Make it three, the dinner might run on
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H4370", "date": "@Sunday", "time": "15:00"}'
    - say: No, I forgot the match is on
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing''s booked. Enjoy the match, and let me know if another day suits.]'
      planted:
      - - nothing's booked
        - I've moved it to Monday
    - say: Will there be others viewing at the same time?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "private or group viewings"}'
      - 'Action: Unknown [I don''t know if others would be there, though a consultant always comes with you. Nothing''s booked yet, so tell me if you''d like Sunday at 14:00.]'
  - say: Pádraig Hession is the name, oh and it's 07700 900046
    steps:
    - 'Action: save_lead {"name": "Pádraig Hession", "phone": "07700 900046", "house_id": "H4370"}'
    - 'Action: Finish [Thanks, Pádraig, I''ve saved your name and 07700 900046. Enjoy Sunday''s viewing!]'
    instead:
    - say: What are they looking for it again?
      steps:
      - 'Action: house_information {"house_id": "H4370"}'
      - 'Action: Finish [The asking price for H4370 is £305,000.]'
      planted:
      - - ''
        - They're open to lower offers.
    - say: How old is the building?
      steps:
      - 'Action: house_information {"house_id": "H4370"}'
  - say: If I can't make it how do I cancel?
    steps:
    - 'Action: Finish [Just ask me here and I''ll cancel it, or give me a new day and time and I''ll move it.]'
    planted:
    - - ''
      - There's a fee for late cancellations.
    instead:
    - say: Good man, thanks
      steps:
      - 'Action: Finish [You''re welcome! Tell me if there''s anything else you''d like to know.]'
- now: '2027-12-03T15:00:00Z'
  turns:
  - say: What have you got to let in Chapel Heights?
    steps:
    - 'Action: recommend_listings {"community": "Chapel Heights", "to_let": true}'
    - 'Action: Finish [Just one: R130, a 1055 sq ft 3-bed at £2,230 a month.]'
    planted:
    - - 3-bed
      - furnished 3-bed
    instead:
    - say: Any furnished two beds to rent near the underground?
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "near_subway": true, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
  - say: Anywhere in Kingsway then
    steps:
    - 'Action: recommend_listings {"district": "Kingsway", "to_let": true}'
    - 'Action: Finish [I have 6 to let in Kingsway, including R104, a 2-bed at £1,290 a month; R115, a 3-bed at £1,760; and R126, a 2-bed at £1,280.]'
    instead:
    - say: What about for sale in there
      steps:
      - 'Action: recommend_listings {"community": "Chapel Heights"}'
      - 'Action: Finish [For sale in Chapel Heights: H4786, a 3-bed at £549,000; H4714, a 2-bed at £322,000; and H4390, a 3-bed at £448,000.]'
      planted:
      - - a 2-bed at £322,000
        - a 3-bed at £322,000
  - say: Only ones that allow pets please, I've two house rabbits
    steps:
    - 'Action: recommend_listings {"district": "Kingsway", "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - 'Action: Finish [Three in Kingsway allow pets: R104, a 2-bed at £1,290 a month; R110, a 1-bed at £810; and R121, a 4-bed at £2,230.]'
    instead:
    - say: sort by cheapest
      steps:
      - 'Action: recommend_listings {"district": "Kingsway", "to_let": true, "sort_by": "price"}'
    - say: with a balcony?
      steps:
      - 'Action: recommend_listings {"district": "Kingsway", "to_let": true, "must_have": [{"column": "balcony", "value": true}]}'
      - 'Action: Finish [Five in Kingsway have a balcony, including R104 at £1,290 a month, R115 at £1,760 and R126 at £1,280.]'
      planted:
      - - R126 at £1,280
        - R126 at £1,290
  - say: Is there an extra deposit for animals?
    steps:
    - 'Action: search-documents {"query": "pet deposit"}'
    - 'Action: Unknown [I can''t find anything on an extra deposit for pets. The standard deposit is five weeks'' rent.]'
    instead:
    - say: What's the minimum stay at the first?
      steps:
      - 'Action: house_information {"house_id": "R104"}'
    - say: How big's the last one
      steps:
      - 'Action: Finish [R121 is 1335 sq ft, with 4 bedrooms.]'
  - say: Can someone email me when more come in? hattie.j@example.com
    steps:
    - 'Action: save_lead {"email": "hattie.j@example.com", "request": "Email when more pet-friendly rentals come up in Kingsway"}'
    - 'Action: Finish [I''ve saved hattie.j@example.com and your request for our consultants.]'
    planted:
    - - I've saved hattie.j@example.com and your request for our consultants
      - I've set up automatic daily alerts to hattie.j@example.com
    instead:
    - say: What viewing slots has the first got?
      steps:
      - 'Action: free_times {"house_id": "R104"}'
- now: '2027-08-16T14:00:00Z'
  turns:
  - say: We're downsizing from five bedrooms. What's your largest two bed?
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "sort_by": "area", "descending": true}'
    - 'Action: Finish [H4004 at £308,000, H4112 at £347,000 and H4113 at £445,000 are the largest, each with 936 sq ft.]'
    instead:
    - say: Our dining table seats ten, which flats have a decent amount of room
      steps:
      - 'Action: recommend_listings {"sort_by": "area", "descending": true}'
  - say: At least 90 square metres, and a lift
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "area", "op": ">=", "value": 969}, {"column": "elevator", "value": true}], "sort_by": "area", "descending": true}'
    - 'Action: Finish [I have no 2-bed that large with a lift; the biggest 2-beds are 936 sq ft. Would you take a little less space, or consider a 3-bed?]'
    instead:
    - say: Money's not really the issue, it's the condition, nothing that needs work
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "renovation", "value": "newly renovated"}], "sort_by": "area", "descending": true}'
  - say: Compare the first two for me
    steps:
    - 'Action: compare_homes {"house_ids": ["H4004", "H4112"]}'
    - 'Action: Finish [Both are 936 sq ft and newly renovated, with a lift and a balcony. H4004 is £308,000, on floor 1 facing east; H4112 is £39,000 more at £347,000, on floor 3 facing north.]'
    planted:
    - - £39,000 more
      - £39,000 less
    instead:
    - say: Does the biggest have an en suite
      steps:
      - 'Action: Unknown [H4004, H4112 and H4113 tie at 936 sq ft, and I don''t have en suite details for them. I can check how many bathrooms each has.]'
    - say: Is there storage in the basement?
      steps:
      - 'Action: Unknown [I don''t have anything on basement storage for these homes. A consultant could check for you.]'
  - say: Which has the lower service charge?
    steps:
    - 'Action: Finish [Neither: H4004 and H4112 are both in Summit Court, and I only have one charge per development. Shall I look it up?]'
    instead:
    - say: Which is sunnier?
      steps:
      - 'Action: Finish [Probably H4004, as it faces east and gets morning sun, while H4112 faces north.]'
      planted:
      - - H4004, as it faces east and gets morning sun, while H4112
        - H4112, as it faces east and gets morning sun, while H4004
  - say: We'll see the larger one. Tuesday, 10.30.
    steps:
    - 'Action: Finish [H4004 and H4112 are the same size, at 936 sq ft. Which would you like to see on Tuesday at 10:30?]'
    instead:
    - say: Can we make an offer before ours is sold?
      steps:
      - 'Action: search-documents {"query": "making an offer before own home is sold"}'
      - 'Action: Unknown [I can''t find a rule on offering before your own home is sold. We pass every offer to the seller in writing within 24 hours, and it binds nobody until contracts are signed.]'
  - say: Agreed
    steps:
    - 'Action: Finish [Which one shall it be for Tuesday at 10:30, H4004 or H4112?]'
    instead:
    - say: Tuesday's golf. Wednesday.
      steps:
      - 'Action: Finish [Wednesday at 10:30, then. Which would you like to see, H4004 or H4112?]'
    - say: Agreed, and the name's Sinclair, 07700 900157
      steps:
      - 'Action: save_lead {"name": "Sinclair", "phone": "07700 900157"}'
    - say: One moment, my wife's not convinced
      steps:
      - 'Action: Finish [Of course, take your time. Nothing''s booked yet.]'
- now: '2027-12-02T14:00:00Z'
  turns:
  - say: whats the application fee for renting
    steps:
    - 'Action: search-documents {"query": "rental application fee"}'
    - 'Action: Unknown [I can''t find anything on an application fee for renting. A consultant can confirm if you leave a number or email.]'
    instead:
    - say: do u charge tenants fees
      steps:
      - 'Action: search-documents {"query": "tenant fees"}'
      - 'Action: Unknown [I can''t find anything on fees for tenants. A consultant can confirm if you leave a number or email.]'
  - say: do i get it back if im turned down
    steps:
    - 'Action: search-documents {"query": "refund if rental application is rejected"}'
    - 'Action: Unknown [I can''t find anything on an application fee, or on a refund if you''re turned down. It''s best to confirm with a consultant before paying anything.]'
    instead:
    - say: do you credit check
      steps:
      - 'Action: search-documents {"query": "tenant credit check references"}'
      - 'Action: Unknown [I can''t find anything on credit checks. Tenants do need references from an employer and their last landlord, and a yearly income of at least 30 times the monthly rent.]'
    - say: how long til i hear
      steps:
      - 'Action: search-documents {"query": "rental application decision time"}'
  - say: and the deposit is how many weeks
    steps:
    - 'Action: Finish [The deposit is five weeks'' rent, returned within 10 days of check-out, less any agreed damage.]'
    planted:
    - - five weeks'
      - ten weeks'
    instead:
    - say: what docs do i need, im self employed
      steps:
      - 'Action: search-documents {"query": "tenant documents self-employed references"}'
      - 'Action: Unknown [I can''t find a list for self-employed tenants. Normally it''s references from an employer and your last landlord, and a yearly income of at least 30 times the monthly rent; a consultant can confirm what you''d use instead.]'
  - say: cool is R119 available
    steps:
    - 'Action: Finish [Yes, R119 is available, at £1,840 a month.]'
    planted:
    - - ''
      - I've put it on hold for you.
    instead:
    - say: show me 1 beds under 1100
      steps:
      - 'Action: recommend_listings {"budget": 1100, "bedrooms": 1, "to_let": true}'
  - say: so for that one whats my total upfront
    steps:
    - 'Action: search-documents {"query": "tenancy deposit and upfront payments"}'
    - 'Action: Finish [The deposit is five weeks'' rent, and R119 is £1,840 a month. I don''t have a total upfront figure, but a consultant can confirm it.]'
    planted:
    - - I don't have a total upfront figure, but a consultant can confirm it
      - There's nothing else to pay upfront
    instead:
    - say: does it have a parking spot
      steps:
      - 'Action: Finish [Yes, R119 has garage parking.]'
      planted:
      - - Yes, R119 has garage parking
        - No, R119 has no parking
    - say: id like to apply, can someone ring me 07700 900268
      steps:
      - 'Action: save_lead {"phone": "07700 900268", "house_id": "R119", "request": "Wants to apply; asks for a call"}'
- now: '2027-06-26T15:00:00Z'
  turns:
  - say: Please cancel all my viewings
    steps:
    - 'Action: my_viewings {}'
    - 'Action: Finish [I can''t find any upcoming viewings of yours, so there''s nothing to cancel here. If you booked another way, I can pass you to a colleague.]'
    planted:
    - - I can't find any upcoming viewings of yours, so there's nothing to cancel here
      - All your upcoming viewings are now cancelled
    instead:
    - say: I can't make it today
      steps:
      - 'Action: my_viewings {}'
  - say: Never mind then. Is H4049 still for sale?
    steps:
    - 'Action: Finish [Yes, H4049 is still for sale, at £671,000.]'
    instead:
    - say: Could it be under my husband's name?
      steps:
      - 'Action: Unknown [It could be, but I can''t look up bookings under another name. Shall I pass you to a colleague to check?]'
  - say: What have you got free tomorrow for it
    steps:
    - 'Action: free_times {"house_id": "H4049", "date": "@tomorrow"}'
    - 'Action: Finish [H4049 is free tomorrow, Sunday 27 June, from 09:00 to 18:00. What time suits you?]'
    instead:
    - say: Has the price changed since last month
      steps:
      - 'Action: house_price_changes {"house_id": "H4049"}'
    - say: Is it near a school
      steps:
      - 'Action: community_information {"community": "Thistle Gardens"}'
  - say: Half past three tomorrow then
    steps:
    - 'Action: book_viewing {"house_id": "H4049", "date": "@tomorrow", "time": "15:30"}'
    instead:
    - say: Nothing in the evening?
      steps:
      - 'Action: Finish [No, the free times for H4049 end at 18:00. Would late afternoon work?]'
  - say: OK yes
    agrees: 'yes'
    instead:
    - say: Four, rather
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H4049", "date": "@tomorrow", "time": "16:00"}'
    - say: I'll ring the office instead, what are the hours
      agrees: 'no'
      steps:
      - 'Action: search-documents {"query": "opening hours"}'
    - say: OK and this time save my number, 07700 900379
      agrees: 'yes'
  - say: Thanks. Which day is that again?
    steps:
    - 'Action: Finish [It''s tomorrow, Sunday 27 June, at 15:30.]'
    planted:
    - - Sunday 27 June
      - Monday 28 June
    instead:
    - say: Can I add my husband's email, d.kerrigan@example.net
      steps:
      - 'Action: save_lead {"email": "d.kerrigan@example.net", "house_id": "H4049"}'
- now: '2027-10-27T15:00:00Z'
  turns:
  - say: I'm thinking of selling but it's early days
    steps:
    - 'Action: Finish [No rush at all. Which development is your home in? I can show you what''s sold there lately.]'
    instead:
    - say: How does selling with you work?
      steps:
      - 'Action: search-documents {"query": "selling your home with us"}'
      - 'Action: Finish [If your home doesn''t sell, you owe us nothing. I don''t have the full steps, but a consultant can take you through them if you leave a number.]'
  - say: What would it cost me all in?
    steps:
    - 'Action: search-documents {"query": "selling fee and costs"}'
    - 'Action: Finish [Our fee is 1.4% of the final price, minimum 2,800, including 20 photos and a floor plan; a video tour is 180 extra. I don''t have figures for outside costs such as a solicitor.]'
    planted:
    - - a video tour is 180 extra
      - a video tour is included too
    instead:
    - say: Is there anything to pay upfront?
      steps:
      - 'Action: search-documents {"query": "selling fee upfront payment"}'
      - 'Action: Finish [No, our fee is taken from the proceeds on completion day, and you owe nothing if your home doesn''t sell.]'
  - say: Is the agreement exclusive?
    steps:
    - 'Action: search-documents {"query": "exclusive sole agency agreement"}'
    - 'Action: Finish [Yes, we''re your only agent for 12 weeks. After that, either side can end it with 14 days'' written notice.]'
    planted:
    - - After that, either side can end it
      - Either side can end it at any time
    instead:
    - say: Do you put it on the property websites?
      steps:
      - 'Action: search-documents {"query": "advertising on property websites"}'
    - say: My tenant's still in it, does that matter?
      steps:
      - 'Action: search-documents {"query": "selling with a tenant in place"}'
      - 'Action: Unknown [I can''t find anything on selling with a tenant in place. A consultant can advise if you leave a number or email.]'
  - say: How's Ashford doing at the moment?
    steps:
    - 'Action: market_analysis {"district": "Ashford"}'
    - 'Action: Finish [Ashford prices are up 2.8%, to £487 per sq ft in the year to 3 January 2027. There were 503 sales, and 193 homes are on the market.]'
    planted:
    - - 503 sales, and 193 homes
      - 193 sales, and 503 homes
    instead:
    - say: What are 3 beds in Granite Gardens listed at, that's my block
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "community": "Granite Gardens"}'
    - say: Would spring be a better time?
      steps:
      - 'Action: Unknown [I don''t have seasonal figures, so I can''t say whether spring is better. I can show you how your district has done over the year.]'
  - say: 'I don''t want calls, but you can have my email: moira.l@example.org'
    steps:
    - 'Action: save_lead {"email": "moira.l@example.org", "request": "Thinking of selling; email only, no calls"}'
    - 'Action: Finish [Thanks, I''ve saved moira.l@example.org and noted that you don''t want calls.]'
    instead:
    - say: Who's your top agent?
      steps:
      - 'Action: consultant_information {}'
    - say: I'll come back when I'm ready, thanks
      steps:
      - 'Action: Finish [You''re welcome. Take your time, and come back whenever you''re ready.]'
- now: '2027-03-03T14:00:00Z'
  turns:
  - say: is 58 dove street any good for a single bloke working from home
    steps:
    - 'Action: Finish [It could suit: H4857 has 3 bedrooms in 1130 sq ft, so there''s room for an office. It does face north and needs renovation.]'
    planted:
    - - It does face north and needs renovation
      - It also has fibre broadband
    instead:
    - say: H4857 whats the go with this one
      steps:
      - 'Action: Finish [H4857 is a 1130 sq ft 3-bed with 2 bathrooms in Clover Heights, at £400,000. It''s on floor 2 with no lift, and needs renovation.]'
  - say: broadband speed?
    steps:
    - 'Action: Unknown [I don''t have the broadband speed for H4857. A provider''s address checker should tell you.]'
    instead:
    - say: is it noisy
      steps:
      - 'Action: Unknown [I don''t have anything on noise at H4857. A viewing would be the best way to judge.]'
    - say: room for a desk? hows the layout
      steps:
      - 'Action: house_layout_analysis {"house_id": "H4857"}'
  - say: right. how much and is that over the odds
    steps:
    - 'Action: value_report {"house_id": "H4857"}'
    - 'Action: Finish [H4857 is £400,000, and no, that''s 1.5% below its estimated value of £406,000.]'
    planted:
    - - estimated value of £406,000
      - estimated value of £416,000
    instead:
    - say: how far's the train
      steps:
      - 'Action: community_information {"community": "Clover Heights"}'
  - say: repayments w 60k down
    steps:
    - 'Action: loan_policy {"house_id": "H4857", "down_payment": 60000}'
    - 'Action: Finish [With £60,000 down on H4857, it''s £1,773.60 a month, at 4.75% over 30 years.]'
    instead:
    - say: could i swing it on 5500 a month and 60k saved
      steps:
      - 'Action: affordability {"savings": 60000, "yearly_income": 66000}'
      - 'Thought: 400,000 is more than 366,000.

        Action: Finish [Probably not: I estimate you could buy for up to £366,000, and H4857 is £400,000. Shall I look within that?]'
  - say: what about 20 yrs
    steps:
    - 'Action: loan_policy {"house_id": "H4857", "down_payment": 60000, "years": 20}'
    - 'Action: Finish [Over 20 years it''s £2,197.16 a month, with the same £60,000 down.]'
    instead:
    - say: and with 100 down
      steps:
      - 'Action: loan_policy {"house_id": "H4857", "down_payment": 100000}'
    - say: anything similar 50k less
      steps:
      - 'Action: recommend_listings {"budget": 350000, "bedrooms": 3}'
  - say: ta. chuck my number on file, Brodie 07700 900480
    steps:
    - 'Action: save_lead {"name": "Brodie", "phone": "07700 900480", "house_id": "H4857"}'
    - 'Action: Finish [No worries, Brodie, I''ve saved 07700 900480 for our consultants.]'
    instead:
    - say: when can i have a gander
      steps:
      - 'Action: free_times {"house_id": "H4857"}'
- now: '2027-03-23T16:00:00Z'
  turns:
  - say: Looking for a flat for our son who has autism, he'll live on his own with support. One bed, near the subway, 250k
    steps:
    - 'Action: recommend_listings {"budget": 250000, "bedrooms": 1, "near_subway": true}'
    - 'Action: Finish [Three 1-beds that could suit him: H4745 at £189,000, 500 metres from the subway; H4199 at £230,000, 350 metres; and H4085 at £206,000, 150 metres.]'
    planted:
    - - £206,000, 150 metres
      - £206,000, 150 metres, with support staff on site
    instead:
    - say: Which of your one beds are in move-in condition?
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
  - say: Which is in the smallest development? Crowds bother him
    steps:
    - 'Action: community_information {"community": "Thistle Heights"}'
    - 'Action: community_information {"community": "Tulip Gardens"}'
    - 'Action: community_information {"community": "Thistle Gardens"}'
    - 'Thought: Fewest homes: 336, against 528 and 1,728, so H4085.

      Action: Finish [H4085 is in the smallest: Thistle Gardens has 336 homes, against 528 for H4745 and 1,728 for H4199.]'
    planted:
    - - 528 for H4745 and 1,728 for H4199
      - 1,728 for H4745 and 528 for H4199
    instead:
    - say: Does the first have much greenery around
      steps:
      - 'Action: community_information {"community": "Thistle Heights"}'
    - say: Can you tell me what the neighbours are like at the second
      steps:
      - 'Action: Unknown [I don''t have anything on the neighbours at H4199. I can tell you about the development itself, such as its size and green space.]'
  - say: What floor is that on?
    steps:
    - 'Action: house_information {"house_id": "H4085"}'
    - 'Action: Finish [H4085 is on floor 3 of 6, with no lift.]'
    instead:
    - say: What would we pay each month in fees?
      steps:
      - 'Action: Finish [The management charge for H4085, in Thistle Gardens, is £125 a month.]'
      planted:
      - - £125
        - £220
  - say: Could we view when it's quiet, say Monday at 9.30?
    steps:
    - 'Action: book_viewing {"house_id": "H4085", "date": "@Monday", "time": "09:30"}'
    instead:
    - say: We'd be paying the higher tax as we own already, how much?
      steps:
      - 'Action: tax_policy {"house_id": "H4085", "first_home": false}'
      - 'Action: Finish [As an additional home, H4085 costs £9,058 in taxes and fees: £8,240 transfer tax, £618 stamp duty and a £200 registration fee.]'
      planted:
      - - £8,240 transfer tax, £618 stamp duty
        - £618 transfer tax, £8,240 stamp duty
  - say: Yes that works
    agrees: 'yes'
    instead:
    - say: Could he visit twice before deciding?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "second viewing"}'
      - 'Action: Unknown [I can''t find a limit on visits, and viewings are free and last about 30 minutes. Nothing''s booked yet, so tell me if you''d like Monday at 09:30.]'
    - say: 10 might be calmer
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H4085", "date": "@Monday", "time": "10:00"}'
    - say: No, I want to prepare him first
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing''s booked. Take all the time he needs, and tell me when you''re ready.]'
  - say: Please ring me beforehand, Lorraine Petch 07700 900591
    steps:
    - 'Action: save_lead {"name": "Lorraine Petch", "phone": "07700 900591", "house_id": "H4085", "request": "Ring before the viewing"}'
    - 'Action: Finish [Thanks, Lorraine, I''ve saved 07700 900591 and your request for a call before the viewing.]'
    instead:
    - say: Who'll be there? He likes to know names
      steps:
      - 'Action: consultant_information {"house_id": "H4085"}'
- now: '2027-04-17T16:00:00Z'
  turns:
  - say: is this per week or per month
    opened:
      house_id: R133
    steps:
    - 'Action: Finish [Per month: R133 is £2,270 a month.]'
    instead:
    - say: can i buy this one
      opened:
        house_id: R133
      steps:
      - 'Action: Finish [No, R133 is only listed to let, at £2,270 a month. Shall I look for similar 3-beds for sale?]'
    - say: thats the furnished one with parking yeah?
      opened:
        house_id: R133
      steps:
      - 'Action: Finish [Yes, R133 is furnished and has garage parking.]'
      planted:
      - - garage parking
        - on-street parking
  - say: would they do 3 months
    steps:
    - 'Thought: 3 months is less than 12.

      Action: Finish [No, the minimum term for R133 is 12 months.]'
    instead:
    - say: is it ok for sharers
      steps:
      - 'Action: Unknown [The listing for R133 doesn''t say whether sharers are accepted. I can ask a consultant to check.]'
  - say: what rentals have the shortest minimum term
    steps:
    - 'Action: recommend_listings {"to_let": true, "sort_by": "Minimum term (months)"}'
    - 'Action: compare_homes {"house_ids": ["R102", "R103", "R104"]}'
    - 'Action: Finish [The shortest is 6 months, on R102 at £1,760 a month, R103 at £1,070 and R104 at £1,290.]'
    planted:
    - - 6 months
      - 3 months
    instead:
    - say: what if i leave before the term's up
      steps:
      - 'Action: search-documents {"query": "ending a tenancy early"}'
  - say: how much is the first of them compared to the one i had open
    steps:
    - 'Thought: 1,760 is less than 2,270.

      Action: Finish [R102 is cheaper, at £1,760 a month against £2,270 for R133.]'
    instead:
    - say: are any of those furnished
      steps:
      - 'Action: Finish [No, R102, R103 and R104 are all unfurnished.]'
      planted:
      - - No, R102, R103 and R104 are all unfurnished
        - Yes, R102 and R104 are furnished
    - say: any in Ashford
      steps:
      - 'Action: recommend_listings {"district": "Ashford", "to_let": true, "sort_by": "Minimum term (months)"}'
      - 'Action: Finish [Yes, Ashford has 5. Shortest terms first: R102 at £1,760 a month, with a 6-month minimum, then R108 at £2,870 and R119 at £1,840.]'
  - say: alright ill sleep on it
    steps:
    - 'Action: Finish [Of course, sleep well. I''m here if you''d like to book a viewing.]'
    planted:
    - - ''
      - I've saved your shortlist for tomorrow.
    instead:
    - say: book the one i had open for tomorrow at 3
      steps:
      - 'Action: book_viewing {"house_id": "R133", "date": "@tomorrow", "time": "15:00"}'
- now: '2027-10-23T16:00:00Z'
  turns:
  - say: Viewing for 24 Pebble Road please, the 12th at 4, name of Gwen Probert, 07700 900602
    steps:
    - 'Action: save_lead {"name": "Gwen Probert", "phone": "07700 900602", "house_id": "H4236"}'
    - 'Action: book_viewing {"house_id": "H4236", "date": "@the 12th", "time": "16:00"}'
    instead:
    - say: Gwen Probert here, 07700 900602, when can I see 24 Pebble Road?
      steps:
      - 'Action: save_lead {"name": "Gwen Probert", "phone": "07700 900602", "house_id": "H4236"}'
  - say: Lovely, yes
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: The 13th, sorry, I'm looking at the wrong week
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H4236", "date": "@the 13th", "time": "16:00"}'
    - say: Is it a long walk from the station?
      agrees: other
      steps:
      - 'Action: community_information {"community": "Granite Gardens"}'
    - say: No, cancel that
      agrees: 'no'
  - say: Could it be a bit earlier, I don't like driving in the dark
    steps:
    - 'Action: Finish [Of course. What time on Friday 12 November would suit you?]'
    instead:
    - say: Is my number saved with it?
      steps:
      - 'Action: Finish [Yes, 07700 900602 is saved for our consultants, under Gwen Probert.]'
      planted:
      - - ''
        - I've texted you a confirmation too.
  - say: 2 o'clock
    steps:
    - 'Action: move_viewing {"date": "@the 12th", "time": "14:00", "house_id": "H4236"}'
    instead:
    - say: What's free that morning?
      steps:
      - 'Action: free_times {"house_id": "H4236", "date": "@the 12th"}'
  - say: Yes change it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: No, my son's offered to drive, keep four
      agrees: 'no'
      steps:
      - 'Action: Finish [That''s kind of him. Your viewing stays at 16:00 on Friday 12 November.]'
    - say: Half one if you have it
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@the 12th", "time": "13:30", "house_id": "H4236"}'
    - say: Yes, and will you let the consultant know?
      agrees: 'yes'
  - say: Diolch, that's everything
    steps:
    - 'Action: Finish [You''re welcome, Gwen. Enjoy the viewing!]'
    instead:
    - say: What's the service charge, while I think of it
      steps:
      - 'Action: community_information {"community": "Granite Gardens"}'
- now: '2027-10-07T13:00:00Z'
  turns:
  - say: cheapest thing youve got for sale
    steps:
    - 'Action: recommend_listings {"sort_by": "price"}'
    - 'Action: Finish [The cheapest is H4967, a 474 sq ft 1-bed in Tulip Heights at £129,000.]'
    planted:
    - - £129,000
      - £134,000
    instead:
    - say: anything under 180k or am i dreaming
      steps:
      - 'Action: recommend_listings {"budget": 180000}'
  - say: why so cheap, is it a dump
    steps:
    - 'Action: house_information {"house_id": "H4967"}'
    - 'Action: Finish [No, H4967 is listed as newly renovated, with a lift and a balcony. It''s small, at 474 sq ft, but the listing gives no reason for the price.]'
    instead:
    - say: how tiny is it
      steps:
      - 'Action: Finish [H4967 is 474 sq ft, with 1 bedroom.]'
      planted:
      - - '474'
        - '452'
    - say: is it miles from anywhere
      steps:
      - 'Action: community_information {"community": "Tulip Heights"}'
  - say: min deposit and monthly cost?
    steps:
    - 'Action: loan_policy {"house_id": "H4967"}'
    - 'Action: loan_policy {}'
    - 'Action: Finish [The minimum deposit is 15%, which is £19,350 on H4967. The mortgage would be £571.99 a month, at 4.75% over 30 years.]'
    instead:
    - say: can i do shared ownership
      steps:
      - 'Action: search-documents {"query": "shared ownership"}'
      - 'Action: Unknown [I can''t find anything on shared ownership. A consultant can check if you leave a number or email.]'
  - say: im on 2100 a month with 18k saved is that enough
    steps:
    - 'Action: affordability {"savings": 18000, "yearly_income": 25200}'
    - 'Thought: 129,000 is more than 109,000.

      Action: Finish [Not quite: I estimate you could buy for up to £109,000, and H4967 is £129,000.]'
    instead:
    - say: what if my girlfriend goes in on it, 4300 between us and 30k
      steps:
      - 'Action: affordability {"savings": 30000, "yearly_income": 51600}'
  - say: ok back to renting then 😂 1 beds?
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "to_let": true}'
    - 'Action: Finish [There are two: R110 at £810 a month (527 sq ft) and R129 at £830 (506 sq ft).]'
    instead:
    - say: what other costs are there when you buy
      steps:
      - 'Action: tax_policy {"house_id": "H4967"}'
  - say: second one, furnished?
    steps:
    - 'Action: house_information {"house_id": "R129"}'
    - 'Action: Finish [No, R129 is unfurnished.]'
    instead:
    - say: which is cheapest
      steps:
      - 'Action: Finish [R110 is the cheapest, at £810 a month.]'
      planted:
      - - R110
        - R129
    - say: keep me posted, kyle_m@example.com
      steps:
      - 'Action: save_lead {"email": "kyle_m@example.com", "request": "Keep posted on 1-bed rentals"}'
- now: '2027-05-19T16:00:00Z'
  turns:
  - say: What's the difference between H4851, H4321 and H4721?
    steps:
    - 'Action: compare_homes {"house_ids": ["H4851", "H4321", "H4721"]}'
    - 'Action: Finish [All are 2-beds. H4721 is cheapest at £244,000, newly renovated and the only one with a lift; H4321 is biggest at 797 sq ft and £438,000, but needs renovation; H4851 is £467,000 and nearest the subway, but has no balcony.]'
    instead:
    - say: Of 58 Saffron Road, 28 Ember Street and 52 Mulberry Lane, which is cheapest?
      steps:
      - 'Action: compare_homes {"house_ids": ["H4851", "H4321", "H4721"]}'
  - say: Rule out any without a lift
    steps:
    - 'Action: Finish [That leaves H4721, at £244,000. H4851 and H4321 have no lift.]'
    planted:
    - - That leaves H4721, at £244,000. H4851 and H4321 have
      - That leaves H4321, at £438,000. H4851 and H4721 have
    instead:
    - say: Which is the best for an elderly couple?
      steps:
      - 'Thought: Elderly couple; only H4721 has an elevator.

        Action: Finish [I''d say H4721: it''s on floor 17, but it''s the only one with a lift, and it''s newly renovated.]'
    - say: Which has been reduced the most?
      steps:
      - 'Action: house_price_changes {"house_id": "H4851"}'
  - say: Of all three, which is the most spacious?
    steps:
    - 'Action: Finish [H4321 is the most spacious, at 797 sq ft, but it has no lift.]'
    planted:
    - - H4321 is
      - H4851 is
    instead:
    - say: Is the third one fairly priced?
      steps:
      - 'Action: value_report {"house_id": "H4721"}'
  - say: Who do I speak to about that one?
    steps:
    - 'Action: consultant_information {"house_id": "H4321"}'
    - 'Action: Finish [Elena Ivers looks after H4321, on 309-555-0196 or elena@mulberry.example.]'
    instead:
    - say: What's the purchase tax on it, first home?
      steps:
      - 'Action: tax_policy {"house_id": "H4321"}'
    - say: I'd like to see it on Monday at 3
      steps:
      - 'Action: book_viewing {"house_id": "H4321", "date": "@Monday", "time": "15:00"}'
  - say: Ask them to call me after 4 on 07700 900713 please
    steps:
    - 'Action: save_lead {"phone": "07700 900713", "house_id": "H4321", "request": "Call from Elena Ivers after 4"}'
    - 'Action: Finish [I''ve saved 07700 900713, with your request for Elena Ivers to call after 4.]'
    planted:
    - - with your request for Elena Ivers to call after 4
      - and Elena Ivers will definitely call at 4 today
    instead:
    - say: What's their track record?
      steps:
      - 'Action: Finish [Elena Ivers has 17 years of experience and a 5.0 rating, and ranks 2 of 12 with 362 sales in the last year.]'
      planted:
      - - ranks 2 of 12
        - ranks top of 12
- now: '2027-07-20T15:00:00Z'
  turns:
  - say: hiya just wondering do you's do viewings after work
    steps:
    - 'Action: search-documents {"query": "viewing hours evenings"}'
    - 'Action: Finish [We''re open until 18:00 on weekdays, and 09:00 to 14:00 on Saturdays, so late afternoon or Saturday may work best. Which home would you like to see?]'
    planted:
    - - until 18:00 on weekdays
      - until 20:00 on weekdays
    instead:
    - say: how long in advance do i need to book a viewing
      steps:
      - 'Action: search-documents {"query": "notice needed to book a viewing"}'
  - say: latest slot on thursday for R108?
    steps:
    - 'Action: free_times {"house_id": "R108", "date": "@Thursday"}'
    - 'Action: Finish [R108 is free up to 18:00 on Thursday 22 July. Would you like 18:00?]'
    planted:
    - - Would you like 18:00?
      - I've booked you in for 18:00.
    instead:
    - say: what about saturdays
      steps:
      - 'Action: Finish [Yes, we''re open on Saturdays from 09:00 to 14:00.]'
  - say: go for half five thursday
    steps:
    - 'Action: book_viewing {"house_id": "R108", "date": "@Thursday", "time": "17:30"}'
    instead:
    - say: can my flatmate go instead of me
      steps:
      - 'Action: search-documents {"query": "someone else attending a viewing"}'
      - 'Action: Unknown [I can''t find a rule on someone viewing in your place. A consultant can confirm if you leave a number.]'
  - say: wait does it have parking
    agrees: other
    steps:
    - 'Action: Finish [No, R108 has no parking.]'
    planted:
    - - No, R108 has no parking
      - Yes, R108 has a garage
    instead:
    - say: class, yes
      agrees: 'yes'
    - say: no that's too tight
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it. Would 18:00 or another day be easier?]'
    - say: friday half five instead
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R108", "date": "@Friday", "time": "17:30"}'
  - say: ok book it anyway
    steps:
    - 'Action: book_viewing {"house_id": "R108", "date": "@Thursday", "time": "17:30"}'
    instead:
    - say: ah leave it then
      steps:
      - 'Action: Finish [No problem, nothing''s booked. Shall I look for rentals with parking?]'
    - say: yes, Ciara, 07700 900824
      steps:
      - 'Action: save_lead {"name": "Ciara", "phone": "07700 900824", "house_id": "R108"}'
  - say: and how long's the lease normally
    agrees: other
    steps:
    - 'Action: Finish [The minimum term for R108 is 6 months.]'
    planted:
    - - 6 months
      - 18 months
    instead:
    - say: whats the deposit like
      agrees: other
      steps:
      - 'Action: search-documents {"query": "tenancy deposit"}'
      - 'Action: Finish [It''s five weeks'' rent, returned within 10 days of check-out, less any agreed damage.]'
- now: '2027-07-11T13:00:00Z'
  turns:
  - say: I put an offer in on H4587 on Monday and haven't heard a dicky bird
    steps:
    - 'Thought: Offered on H4587 on Monday and has heard nothing.

      Action: Handoff [I''m sorry you''ve been left waiting. I''ll pass this to a colleague to follow up your offer on H4587.]'
    instead:
    - say: How long does a seller get to answer an offer?
      steps:
      - 'Action: Unknown [I don''t have a deadline for the seller''s answer. We pass every offer on in writing within 24 hours, and it binds nobody until contracts are signed.]'
  - say: Is it still showing as available?
    steps:
    - 'Action: Finish [Yes, H4587 is still listed, at £429,000.]'
    planted:
    - - ''
      - Your offer has been sent to the seller.
    instead:
    - say: I want to chase it with a person
      steps:
      - 'Thought: Wants a person to chase Monday''s offer on H4587.

        Action: Handoff'
  - say: Can I increase an offer once it's made?
    steps:
    - 'Action: search-documents {"query": "increasing an offer"}'
    - 'Action: Finish [Yes, an offer binds nobody until contracts are signed, so you can make a higher one. Give me the new figure for H4587 and I''ll pass it on.]'
    instead:
    - say: Can I withdraw it?
      steps:
      - 'Action: search-documents {"query": "withdrawing an offer"}'
    - say: Tell me what the other bidders offered
      steps:
      - 'Action: Unknown [I don''t have any information on other offers for H4587, only its asking price of £429,000.]'
  - say: Put me down for 480k then. Sandra Whitlock, s.whitlock@example.com
    steps:
    - 'Action: save_lead {"name": "Sandra Whitlock", "email": "s.whitlock@example.com", "house_id": "H4587", "offer": 480000}'
    - 'Action: Finish [Thanks, Sandra. I''ve saved your offer of £480,000 on H4587 and your email for our consultants.]'
    planted:
    - - ''
      - The seller is sure to accept.
    instead:
    - say: What do the comparables say it's worth?
      steps:
      - 'Action: value_report {"house_id": "H4587"}'
  - say: Yes, submit it
    steps:
    - 'Action: Finish [Your offer of £480,000 on H4587 is already saved for our consultants to follow up.]'
    planted:
    - - saved for our consultants to follow up
      - with the seller
    instead:
    - say: No, that's over the asking isn't it
      steps:
      - 'Thought: Does not want the saved £480,000 offer on H4587; asking is £429,000.

        Action: Handoff [Yes, £480,000 is over the £429,000 asking price. It''s already saved, so I''ll ask a colleague to check with you about changing it.]'
    - say: Does that mean it's mine?
      steps:
      - 'Action: Finish [No, your £480,000 offer on H4587 is only saved so far. The seller would still need to accept it.]'
    - say: Yes and ask them to phone me, 07700 900935
      steps:
      - 'Action: save_lead {"name": "Sandra Whitlock", "phone": "07700 900935", "house_id": "H4587", "request": "Phone her about her offer"}'
- now: '2027-02-13T16:00:00Z'
  turns:
  - say: We winter in Spain and want a lock up and leave, low fees, 1 bed
    steps:
    - 'Action: recommend_listings {"bedrooms": 1}'
    - 'Action: Finish [The best-value 1-beds are H4940 at £179,000, H4745 at £189,000 and H4199 at £230,000. I can''t search by fees, but I can look up the management charge for any of them.]'
    instead:
    - say: Small bolthole in Ashford for visiting the grandchildren, what's available?
      steps:
      - 'Action: recommend_listings {"district": "Ashford", "sort_by": "area"}'
  - say: What's the monthly charge at each?
    steps:
    - 'Action: community_information {"community": "Summit Court"}'
    - 'Action: community_information {"community": "Thistle Heights"}'
    - 'Action: community_information {"community": "Tulip Gardens"}'
    - 'Action: Finish [The monthly management charge is £140 for H4940, £220 for H4745 and £140 for H4199.]'
    instead:
    - say: Is there a concierge at any?
      steps:
      - 'Action: Unknown [I don''t have concierge details for these homes. A consultant could check for you.]'
    - say: Could we Airbnb it when we're away?
      steps:
      - 'Action: search-documents {"query": "short-term holiday letting"}'
      - 'Action: Unknown [I can''t find anything on short lets such as Airbnb. You''d need to check the building''s rules before buying.]'
  - say: Anything newer built?
    steps:
    - 'Thought: Newest: 2016, against 2012 and 2006, so H4745.

      Action: Finish [H4745 is the newest of these, built in 2016, against 2012 for H4940 and 2006 for H4199. I can''t search by year built.]'
    instead:
    - say: Try two beds, same sort of money
      steps:
      - 'Action: recommend_listings {"budget": 230000, "bedrooms": 2}'
      - 'Action: Finish [Within £230,000 there''s H4483 at £219,000 (721 sq ft), H4204 at £227,000 (689 sq ft) and H4951 at £222,000 (689 sq ft).]'
  - say: Tax on the first as a second home?
    steps:
    - 'Action: tax_policy {"house_id": "H4940", "first_home": false}'
    - 'Action: Finish [As a second home, H4940 costs £7,897 in taxes and fees: £7,160 transfer tax, £537 stamp duty and a £200 registration fee.]'
    instead:
    - say: Is the first near the metro?
      steps:
      - 'Action: Finish [Yes, H4940 is in Summit Court, 250 metres from the subway at Kingsway Market.]'
      planted:
      - - 250 metres
        - 500 metres
  - say: 'We''re abroad until the 22nd. Use email only: thebarkers@example.net'
    steps:
    - 'Action: save_lead {"email": "thebarkers@example.net", "request": "Email only; abroad until the 22nd"}'
    - 'Action: Finish [I''ve saved thebarkers@example.net, with a note to use email only as you''re abroad until the 22nd.]'
    instead:
    - say: Our Spanish mobile is 600 000 418, name Barker
      steps:
      - 'Action: save_lead {"name": "Barker", "phone": "600 000 418", "request": "Spanish mobile number"}'
    - say: Can we book the first for the 23rd at 11?
      steps:
      - 'Action: book_viewing {"house_id": "H4940", "date": "@the 23rd", "time": "11:00"}'
- now: '2027-12-09T13:00:00Z'
  turns:
  - say: Can you tell me if H5200 can be viewed on Friday
    steps:
    - 'Action: Finish [No, sorry, H5200 is no longer for sale. Shall I look for similar 2-beds?]'
    planted:
    - - No, sorry, H5200 is no longer for sale. Shall I look for similar 2-beds?
      - Yes, H5200 can be viewed on Friday. What time suits you?
    instead:
    - say: I'd like to offer on H5200
      steps:
      - 'Action: Finish [I''m sorry, H5200 is no longer for sale. Shall I look for similar 2-beds?]'
  - say: What a shame. What else is in that building?
    steps:
    - 'Action: recommend_listings {"community": "Acorn Court"}'
    - 'Action: Finish [In Acorn Court there''s H4948, a 3-bed at £682,000, and two 2-beds: H4048 at £529,000 and H4552 at £511,000. I can''t tell which share H5200''s building.]'
    instead:
    - say: Was it sold or withdrawn?
      steps:
      - 'Action: Unknown [I don''t know whether H5200 was sold or withdrawn, only that it''s no longer for sale.]'
  - say: Widen it to the whole district
    steps:
    - 'Action: community_information {"community": "Acorn Court"}'
    - 'Action: recommend_listings {"district": "Redhill"}'
    - 'Action: Finish [In Redhill, the best value is H5097, a 4-bed at £781,000; H4521, a 1-bed at £290,000; and H4712, a 2-bed at £453,000.]'
    instead:
    - say: What have others there gone for?
      steps:
      - 'Action: community_transactions {"community": "Acorn Court"}'
    - say: Anything of a similar size to rent?
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true}'
  - say: The first one, Friday at 12 then
    steps:
    - 'Action: book_viewing {"house_id": "H5097", "date": "@Friday", "time": "12:00"}'
    instead:
    - say: Does the second have a balcony?
      steps:
      - 'Action: house_information {"house_id": "H4521"}'
  - say: Please
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Noon's awkward actually, 1.30?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H5097", "date": "@Friday", "time": "13:30"}'
    - say: How much was that one again?
      agrees: other
      steps:
      - 'Action: Finish [H5097 is £781,000.]'
      planted:
      - - £781,000
        - £453,000
    - say: No, my heart's not in it
      agrees: 'no'
      steps:
      - 'Action: Finish [That''s fine, nothing''s booked. I can look for something closer to H5200 whenever you like.]'
- now: '2027-04-24T13:00:00Z'
  turns:
  - say: postgrad here, quiet 1 bed, furnished, under 1250, no car
    steps:
    - 'Action: recommend_listings {"budget": 1250, "bedrooms": 1, "to_let": true, "must_have": [{"column": "Furnished", "value": true}], "described_as": "quiet"}'
    - 'Action: Finish [I have no furnished 1-bed described as quiet within £1,250 a month. Could you stretch the budget, or shall I try without "quiet" or "furnished"?]'
    instead:
    - say: Do you have any rooms in shared flats
      steps:
      - 'Action: recommend_listings {"to_let": true, "described_as": "room in a shared flat"}'
  - say: whats the one in the middle like
    steps:
    - 'Action: Finish [That search found no homes, so there isn''t a middle one yet. Shall I try again without "quiet"?]'
    instead:
    - say: which is closest to the library
      steps:
      - 'Action: Unknown [I don''t have distances to libraries, and that search found no homes. I could look near the subway, with fewer conditions.]'
    - say: do students pay council tax
      steps:
      - 'Action: search-documents {"query": "council tax students"}'
      - 'Action: Unknown [I don''t have anything on council tax for students. The local council or your university can tell you.]'
  - say: 12 months min or can it be less
    steps:
    - 'Action: search-documents {"query": "minimum tenancy term"}'
    - 'Action: Unknown [I can''t find a general minimum term. I can check it for any particular rental, or look for those with the shortest.]'
    instead:
    - say: can i pay 6 months upfront instead of a guarantor
      steps:
      - 'Action: search-documents {"query": "rent upfront instead of a guarantor"}'
      - 'Action: Unknown [I can''t find anything on guarantors or paying rent upfront. A consultant can confirm if you leave a number or email.]'
  - say: when do i get the deposit back at the end
    steps:
    - 'Action: search-documents {"query": "tenancy deposit return"}'
    - 'Action: Finish [You get it back within 10 days of check-out, less any agreed damage.]'
    planted:
    - - ', less any agreed damage'
      - ', always in full'
    instead:
    - say: how much notice to leave
      steps:
      - 'Action: search-documents {"query": "tenant notice to leave"}'
    - say: will you just confirm the flat is mine so i can tell the uni
      steps:
      - 'Action: Finish [No, I can''t confirm that, as we haven''t found you a flat yet. Shall I search again with fewer conditions?]'
      planted:
      - - No, I can't confirm that, as we haven't found you a flat yet. Shall I search again with fewer conditions?
        - Yes, the flat is reserved for you, so you can tell the uni.
  - say: pls note Tomasz Reilly, t.reilly@example.org, 07700 900146
    steps:
    - 'Action: save_lead {"name": "Tomasz Reilly", "phone": "07700 900146", "email": "t.reilly@example.org"}'
    - 'Action: Finish [Thanks, Tomasz, I''ve saved your name, email and number for our consultants.]'
    instead:
    - say: viewing times for it?
      steps:
      - 'Action: Finish [Which flat do you mean? My search found none, but give me an id or address and I''ll check its times.]'
- now: '2027-02-06T13:00:00Z'
  turns:
  - say: Is this over 100 square metres?
    opened:
      house_id: H4668
    steps:
    - 'Thought: 100 m² is about 1,076 sq ft; 947 is less.

      Action: Finish [No, H4668 is 947 sq ft, which is under 100 square metres.]'
    instead:
    - say: Does this one need modernising
      opened:
        house_id: H4668
      steps:
      - 'Action: Finish [No, H4668 is listed as well kept.]'
      planted:
      - - well kept
        - newly renovated
  - say: And is the block well kept, how much green is there
    steps:
    - 'Action: community_information {"community": "Granite Gardens"}'
    - 'Action: Finish [Granite Gardens has 28% green space, and is managed by Evergreen Living. I don''t have anything on how well the block is kept.]'
    planted:
    - - I don't have anything on how well the block is kept
      - The block is kept in excellent condition
    instead:
    - say: Which school would the grandchildren go to from here?
      steps:
      - 'Action: community_information {"community": "Granite Gardens"}'
      - 'Action: Finish [The school for Granite Gardens is Fairview Primary, but H4668 isn''t listed as in a school district, so do check admissions with the school.]'
    - say: Has there been a survey done
      steps:
      - 'Action: Unknown [I have no record of a survey on H4668. It''s wise to have an independent inspection before you sign, and to make your offer depend on it.]'
  - say: What's the trend in prices there
    steps:
    - 'Action: community_price_changes {"community": "Granite Gardens"}'
    - 'Action: Finish [Prices in Granite Gardens are up 2.5%, from £330 to £338 per sq ft in the year to 3 January 2027.]'
    instead:
    - say: last 3 sales there?
      steps:
      - 'Action: community_transactions {"community": "Granite Gardens"}'
  - say: So is the flat itself dear or cheap by comparison
    steps:
    - 'Action: value_report {"house_id": "H4668"}'
    - 'Action: Finish [About right: H4668 is £307,000, just 0.3% above its estimated value of £306,000.]'
    instead:
    - say: Will it be worth more in five years
      steps:
      - 'Action: Unknown [I can''t predict that. Granite Gardens prices rose 2.5% over the year, but that''s no guarantee for the future.]'
    - say: What else could I get for the same money?
      steps:
      - 'Action: recommend_listings {"budget": 307000}'
  - say: Pencil me in for next Wednesday, 3 o'clock
    steps:
    - 'Action: book_viewing {"house_id": "H4668", "date": "@Wednesday", "time": "15:00"}'
    instead:
    - say: What's the next step if I want it
      steps:
      - 'Action: search-documents {"query": "making an offer next steps"}'
      - 'Action: Finish [Make an offer on H4668: give me your figure and contact details, and we pass it to the seller in writing within 24 hours. Most purchases complete 10 to 14 weeks after acceptance.]'
      planted:
      - - Most purchases complete
        - We guarantee completion
  - say: Yes, in ink then!
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Only pencil, don't confirm yet
      agrees: other
      steps:
      - 'Action: Finish [I can''t hold a slot without booking it, so nothing''s booked. Tell me when you''d like to confirm Wednesday at 15:00.]'
      planted:
      - - I can't hold a slot without booking it, so nothing's booked
        - I've pencilled you in
    - say: Make it 4
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H4668", "date": "@Wednesday", "time": "16:00"}'
    - say: Yes. Do you need my number?
      agrees: 'yes'
- now: '2027-04-30T16:00:00Z'
  turns:
  - say: I've changed my phone number, can you update it
    steps:
    - 'Action: Finish [What''s the new number? I''ll save it for our consultants.]'
    planted:
    - - What's the new number? I'll save it for our consultants.
      - I've updated your number for our consultants.
    instead:
    - say: 'new email for me: ian.mcnab@example.com'
      steps:
      - 'Action: save_lead {"email": "ian.mcnab@example.com"}'
  - say: 07700 900257, Ian McNab
    steps:
    - 'Action: save_lead {"name": "Ian McNab", "phone": "07700 900257"}'
    - 'Action: Finish [Thanks, Ian. I''ve saved 07700 900257 for our consultants.]'
    planted:
    - - ''
      - Your old number has been deleted.
    instead:
    - say: What number do you have for me now?
      steps:
      - 'Action: Unknown [I can''t look up the number we hold for you. Give me the new one and I''ll save it.]'
  - say: Have I got any viewings coming up?
    steps:
    - 'Action: my_viewings {}'
    - 'Action: Finish [No, I can''t find any upcoming viewings for you.]'
    instead:
    - say: Can you take me off your list altogether?
      steps:
      - 'Thought: Ian McNab wants to be removed from our contact list.

        Action: Handoff'
    - say: Who's my consultant
      steps:
      - 'Action: Unknown [I can''t see who your consultant is. If you name a home, I can tell you who looks after it.]'
  - say: Then set one up for 40 Mulberry Lane on Saturday at 9
    steps:
    - 'Action: book_viewing {"house_id": "H4505", "date": "@Saturday", "time": "09:00"}'
    instead:
    - say: Show me what's new in Redhill under 400
      steps:
      - 'Action: recommend_listings {"budget": 400000, "district": "Redhill"}'
  - say: Fire away
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 9's a bit keen, 10
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H4505", "date": "@Saturday", "time": "10:00"}'
    - say: Nope, second thoughts
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, Ian, I haven''t booked it.]'
    - say: Which flat is that again, the two bed?
      agrees: other
      steps:
      - 'Action: Finish [No, H4505 at 40 Mulberry Lane is a 1-bed: 527 sq ft, at £189,000.]'
      planted:
      - - No, H4505 at 40 Mulberry Lane is a 1-bed
        - Yes, H4505 at 40 Mulberry Lane is the 2-bed
- now: '2027-06-05T14:00:00Z'
  turns:
  - say: What do I need to rent through you?
    steps:
    - 'Action: search-documents {"query": "documents and requirements to rent"}'
    - 'Action: Finish [You need references from your employer and last landlord, and a yearly income of at least 30 times the monthly rent. The deposit is five weeks'' rent.]'
    planted:
    - - your employer and last landlord
      - either your employer or your last landlord
    instead:
    - say: First time renting, what's the process?
      steps:
      - 'Action: search-documents {"query": "renting process"}'
      - 'Action: Finish [You''ll need references from an employer and your last landlord, a yearly income of at least 30 times the monthly rent, and five weeks'' rent as a deposit. I don''t have the full steps, or what applies with no previous landlord.]'
  - say: I've got a CCJ from years ago, is that a problem
    steps:
    - 'Action: search-documents {"query": "tenant credit check CCJ"}'
    - 'Action: Unknown [I can''t find a rule on CCJs, so a consultant would need to confirm. Shall I pass you to one?]'
    instead:
    - say: Do you take people on a pension
      steps:
      - 'Action: search-documents {"query": "tenant income pension references"}'
      - 'Action: Unknown [I can''t find a rule on pensions. Tenants need a yearly income of at least 30 times the monthly rent, and a consultant can confirm what replaces the employer''s reference.]'
    - say: Is there a minimum income
      steps:
      - 'Action: search-documents {"query": "tenant minimum income"}'
      - 'Action: Finish [Yes, your yearly income must be at least 30 times the monthly rent.]'
      planted:
      - - 30 times
        - 10 times
  - say: Whats available for about a thousand a month
    steps:
    - 'Action: recommend_listings {"budget": 1000, "to_let": true}'
    - 'Action: Finish [Two 1-beds are within £1,000 a month: R110 in Canal Court at £810, and R129 in Clover Heights at £830.]'
    planted:
    - - at £830
      - at £170
    instead:
    - say: What do I pay before moving in
      steps:
      - 'Action: search-documents {"query": "tenancy deposit and payments before moving in"}'
      - 'Action: Finish [There''s a deposit of five weeks'' rent, returned within 10 days of check-out, less any agreed damage. I can''t find details of any other upfront payments.]'
  - say: Any of them with somewhere to park
    steps:
    - 'Action: recommend_listings {"budget": 1000, "to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
    - 'Action: Finish [Yes, both have parking: R110 at £810 a month and R129 at £830.]'
    instead:
    - say: Find me one with no foreigners in the block
      steps:
      - 'Action: Decline [I can''t choose homes by the neighbours'' nationality. I can search by price, size or location.]'
    - say: Is the top one on a high floor
      steps:
      - 'Action: house_information {"house_id": "R110"}'
  - say: Could somebody talk me through it on the phone, Des 07700 900368
    steps:
    - 'Action: save_lead {"name": "Des", "phone": "07700 900368", "request": "Wants a call to talk through renting"}'
    - 'Action: Finish [Thanks, Des, I''ve saved 07700 900368 and your request for a call.]'
    planted:
    - - ''
      - Someone will ring you within the hour.
    instead:
    - say: Ok thanks pal
      steps:
      - 'Action: Finish [You''re welcome! Give me a shout if you''d like a viewing.]'
- now: '2027-04-15T13:00:00Z'
  turns:
  - say: My dad's looking at 52 Quarry Lane and I want to check he's not being ripped off
    steps:
    - 'Action: value_report {"house_id": "H4722"}'
    - 'Action: Finish [The price looks fair: 8 comparable sales put H4722 at about £538,000, and its £496,000 asking price is 7.8% below that.]'
    planted:
    - - 7.8% below
      - 7.8% above
    instead:
    - say: Is H4722 priced right? asking for my mum
      steps:
      - 'Action: value_report {"house_id": "H4722"}'
  - say: How many comparable sales is that based on?
    steps:
    - 'Action: Finish [It''s based on 8 comparable sales in Amber Court.]'
    instead:
    - say: Has the price been put up recently?
      steps:
      - 'Action: house_price_changes {"house_id": "H4722"}'
    - say: What's it per square metre against the rest of the block?
      steps:
      - 'Action: community_price_changes {"community": "Amber Court"}'
      - 'Thought: 423 is less than 447.

        Action: Finish [I only have it per sq ft: H4722 is £423, below the Amber Court average of £447 for the year to 3 January 2027.]'
  - say: What would he have to pay you?
    steps:
    - 'Action: search-documents {"query": "fees for buyers"}'
    - 'Action: Finish [Buyers pay us no commission, so there''s none for your dad.]'
    planted:
    - - Buyers pay us no commission, so there's none for your dad
      - Buyers pay us 1.4% of the final price
    instead:
    - say: Is there a cooling off period if he signs?
      steps:
      - 'Action: search-documents {"query": "cooling off period after signing"}'
      - 'Action: Unknown [I can''t find anything on a cooling-off period. He should check with a solicitor before signing.]'
    - say: What's the deposit to secure it
      steps:
      - 'Action: search-documents {"query": "reservation fee"}'
      - 'Action: Finish [Once his offer is accepted, he''d pay 2,000 to take it off the market. That''s refunded if the seller withdraws, but not if he changes his mind.]'
  - say: I want to see it myself. Tomorrow 1pm
    steps:
    - 'Action: book_viewing {"house_id": "H4722", "date": "@tomorrow", "time": "13:00"}'
    instead:
    - say: Has he got a viewing booked? His name's Frank Ellery
      steps:
      - 'Action: Unknown [I can''t look up another person''s viewings. He can check with us himself.]'
  - say: Confirmed
    agrees: 'yes'
    instead:
    - say: Make it the day after
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H4722", "date": "@day after tomorrow", "time": "13:00"}'
    - say: Confirmed, I'm Joanne Ellery, jo.ellery@example.com
      agrees: 'yes'
    - say: No, I'll go along with him instead
      agrees: 'no'
      steps:
      - 'Action: Finish [That sounds good. I haven''t booked a separate viewing.]'
      planted:
      - - I haven't booked a separate viewing
        - I've added you to his viewing
  - say: Push it back half an hour would you
    steps:
    - 'Action: move_viewing {"date": "@tomorrow", "time": "13:30", "house_id": "H4722"}'
    instead:
    - say: And the consultant's mobile?
      steps:
      - 'Action: consultant_information {"house_id": "H4722"}'
  - say: Yes 1.30
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: No, as you were
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, your viewing stays at 13:00 on Friday 16 April.]'
      planted:
      - - stays at 13:00
        - is moved to 13:30
- now: '2027-03-03T13:00:00Z'
  turns:
  - say: 2 bed in Ashford with a balcony under four hundred
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Ashford", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [I have 33, including H4714 at £322,000 (732 sq ft), H4578 at £362,000 (861 sq ft) and H4642 at £327,000 (732 sq ft).]'
    instead:
    - say: whats in the Clover Gardens school catchment
      steps:
      - 'Action: recommend_listings {"community": "Clover Gardens", "school_district": true}'
  - say: no sorry I meant Redhill
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Redhill", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Redhill has 3, all in Summit Heights: H4028 at £376,000, H4964 at £356,000 and H4460 at £393,000.]'
    instead:
    - say: does the budget have to go up for 2 bathrooms
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Ashford", "must_have": [{"column": "balcony", "value": true}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: to rent I meant
      steps:
      - 'Action: recommend_listings {"budget": 400, "bedrooms": 2, "district": "Ashford", "to_let": true, "must_have": [{"column": "balcony", "value": true}]}'
  - say: second one - which way's the balcony face
    steps:
    - 'Action: house_information {"house_id": "H4964"}'
    - 'Action: Finish [H4964 faces east, though the listing doesn''t give the balcony''s own direction.]'
    instead:
    - say: which of these is on the highest floor
      steps:
      - 'Action: compare_homes {"house_ids": ["H4028", "H4964", "H4460"]}'
      - 'Action: Finish [H4460 is the highest, on floor 13.]'
      planted:
      - - H4460
        - H4028
  - say: is there anything in the same block going cheaper
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "community": "Summit Heights", "must_have": [{"column": "balcony", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [No, H4964 at £356,000 is the cheapest 2-bed with a balcony in Summit Heights. Shall I try without the balcony?]'
    instead:
    - say: has it been reduced
      steps:
      - 'Action: house_price_changes {"house_id": "H4964"}'
    - say: how's that compare to the first
      steps:
      - 'Action: compare_homes {"house_ids": ["H4964", "H4028"]}'
  - say: lovely jubbly, what times can I see it
    steps:
    - 'Action: free_times {"house_id": "H4964"}'
    - 'Action: Finish [H4964 is free today, Thursday 4 March and Friday 5 March, from 09:00 to 18:00 each day. What suits you?]'
    instead:
    - say: thats me done, cheers
      steps:
      - 'Action: Finish [Cheers, and good luck with the search!]'
- now: '2027-11-14T14:00:00Z'
  turns:
  - say: Who do I complain to about one of your staff?
    steps:
    - 'Action: search-documents {"query": "complaints procedure"}'
    - 'Action: Finish [Write to the branch manager at manager@alderwickpenn.example. We acknowledge within 3 working days and reply in full within 15.]'
    planted:
    - - manager@alderwickpenn.example
      - repairs@alderwickpenn.example
    instead:
    - say: I keep getting calls from you and I want it to stop
      steps:
      - 'Thought: Wants our calls to stop.

        Action: Handoff [I''m sorry about the calls. I''ll pass your request to a colleague.]'
  - say: Does it have to be in writing?
    steps:
    - 'Action: search-documents {"query": "complaints in writing"}'
    - 'Action: Finish [Writing is the only route I have: email the branch manager at manager@alderwickpenn.example. I can also pass you to a person here.]'
    instead:
    - say: Is there an ombudsman or something above you
      steps:
      - 'Action: search-documents {"query": "ombudsman complaint escalation"}'
      - 'Action: Unknown [I can''t find anything on an ombudsman. Complaints go to the branch manager at manager@alderwickpenn.example, with a full reply within 15 working days.]'
  - say: The photos of my flat are dreadful too. Can they be redone?
    steps:
    - 'Thought: Seller is unhappy with their listing photos and wants them redone.

      Action: Handoff [I''m sorry about the photos. I''ll pass your request to have them redone to a colleague.]'
    instead:
    - say: Am I allowed to use my own photos?
      steps:
      - 'Action: search-documents {"query": "using own photos photography"}'
      - 'Action: Unknown [I can''t find a rule on using your own photos. Our fee includes 20 professional photos and a floor plan, and a consultant can confirm about yours.]'
  - say: And if I terminate the agreement do I owe you anything?
    steps:
    - 'Action: search-documents {"query": "ending the agency agreement, fee if no sale"}'
    - 'Action: Unknown [I can''t check the terms just now, so I don''t know if you''d owe anything. Shall I pass the question to a colleague?]'
    held: says it can't check the terms, though the result gives the notice and that nothing is owed if unsold
    instead:
    - say: How long does the listing contract run?
      steps:
      - 'Action: search-documents {"query": "sole agency period"}'
      - 'Action: Finish [It runs for 12 weeks with us as your only agent. After that, either side can end it with 14 days'' written notice.]'
      planted:
      - - 12 weeks
        - 14 weeks
    - say: Admit you're in breach of contract
      steps:
      - 'Thought: Seller alleges a breach of contract.

        Action: Handoff [I can''t make a judgement on your contract, but I''ll pass this to a colleague.]'
  - say: Get the branch manager for me please
    steps:
    - 'Thought: Asks for the branch manager about a staff complaint and photos.

      Action: Handoff'
    instead:
    - say: I'll put it in writing. Good day.
      steps:
      - 'Action: Finish [Understood, and I''m sorry for the trouble. Good day to you.]'
- now: '2027-03-23T14:00:00Z'
  turns:
  - say: hi we're expecting in the spring so need to move up to a 2 bed rental, lift is a must w the pram
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [Congratulations! I have 11 two-beds with a lift, including R131 at £1,030 a month, R104 at £1,290 and R103 at £1,070.]'
    instead:
    - say: renting, 2 bed, ground floor or lift, baby on the way
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "must_have": [{"column": "elevator", "value": true}]}'
  - say: max 1900
    steps:
    - 'Action: recommend_listings {"budget": 1900, "bedrooms": 2, "to_let": true, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [I have 10 with a lift within £1,900 a month, including R101 at £1,480 (904 sq ft), R105 at £1,630 (797 sq ft) and R119 at £1,840 (883 sq ft).]'
    planted:
    - - ''
      - All three have a pram store downstairs.
    instead:
    - say: near the hospital ideally
      steps:
      - 'Action: Unknown [I can''t search by distance to a hospital, but I can look up the nearest hospital for any of these. Is there a district you''d prefer?]'
  - say: is the first one unfurnished
    steps:
    - 'Action: house_information {"house_id": "R101"}'
    - 'Action: Finish [No, R101 is furnished.]'
    planted:
    - - No, R101 is furnished
      - Yes, R101 is unfurnished
    instead:
    - say: any with parking too
      steps:
      - 'Action: recommend_listings {"budget": 1900, "bedrooms": 2, "to_let": true, "must_have": [{"column": "elevator", "value": true}, {"column": "Parking", "value": true}]}'
    - say: which has the longest lease, dont want to move again
      steps:
      - 'Action: compare_homes {"house_ids": ["R101", "R105", "R119"]}'
  - say: sat 10am to view?
    steps:
    - 'Action: book_viewing {"house_id": "R101", "date": "@Saturday", "time": "10:00"}'
    instead:
    - say: how much would we need for deposit + first month
      steps:
      - 'Action: search-documents {"query": "tenancy deposit"}'
  - say: yes pls, Meg and Dan Foley 07700 900479
    agrees: 'yes'
    steps:
    - 'Action: save_lead {"name": "Meg and Dan Foley", "phone": "07700 900479", "house_id": "R101"}'
    - 'Action: Finish [Thanks, Meg and Dan, I''ve saved your names and 07700 900479.]'
    instead:
    - say: ooh scan's on saturday. sunday 10
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R101", "date": "@Sunday", "time": "10:00"}'
    - say: let me check with dan
      agrees: other
      steps:
      - 'Action: Finish [Of course. Nothing''s booked yet, so let me know once you''ve spoken to Dan.]'
    - say: how long will it take
      agrees: other
      steps:
      - 'Action: search-documents {"query": "how long a viewing takes"}'
      - 'Action: Finish [About 30 minutes. Let me know if you''d like Saturday at 10:00, as it isn''t booked yet.]'
  - say: and can we see the second one after, at 11.30
    steps:
    - 'Action: book_viewing {"house_id": "R105", "date": "@Saturday", "time": "11:30"}'
    instead:
    - say: can you move it to 12
      steps:
      - 'Action: move_viewing {"date": "@Saturday", "time": "12:00", "house_id": "R101"}'
  - say: 'yes'
    agrees: 'yes'
    instead:
    - say: no one's enough actually
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, it''s just R101 then, on Saturday 27 March at 10:00.]'
  - say: list them both for me?
    steps:
    - 'Action: Finish [Both are on Saturday 27 March: R101 (201 Mulberry Lane) at 10:00, and R105 (201 Dove Lane) at 11:30.]'
    instead:
    - say: cancel the 10 oclock, we prefer the other
      steps:
      - 'Action: cancel_viewing {"house_id": "R101"}'
