pack: real_estate
world: 342125
conversations:
- now: '2027-05-30T13:00:00Z'
  turns:
  - say: what's the balance on my checking account
    steps:
    - 'Action: Decline'
    instead:
    - say: how much would a bank lend me on 68k a year with 55k saved
      steps:
      - 'Thought: 68k is 68,000; 55k is 55,000.

        Action: affordability {"savings": 55000, "yearly_income": 68000}'
    - say: move 200 from savings to my sister pls
      steps:
      - 'Action: Decline'
    - say: what interest rate do you use for mortgages
      steps:
      - 'Action: loan_policy {}'
    - say: my debit card got swallowed by the machine
      steps:
      - 'Action: Decline'
    - say: morning! first time doing this, bit nervous
      steps:
      - 'Action: Finish [Good morning! It''s normal to be nervous, and we can go at your pace. What kind of home are you looking for?]'
    - say: I need the routing number for a wire
      steps:
      - 'Action: Decline'
    - say: which account is the earnest money held in
      steps:
      - 'Action: search-documents {"query": "earnest money account held"}'
      - 'Action: Unknown [I can''t find which account the earnest money is held in. Would you like me to pass you to a colleague?]'
    - say: why is there a hold on my paycheck deposit
      steps:
      - 'Action: Decline'
  - say: fine. two beds under 380k then
    steps:
    - 'Thought: 380k is 380,000.

      Action: recommend_listings {"budget": 380000, "bedrooms": 2}'
    - 'Action: Finish [I have H2065 (80 m²) at $310,000, H1699 (78 m²) at $299,000 and H1885 (78 m²) at $305,000.]'
    instead:
    - say: well can u at least order me a new chequebook
      steps:
      - 'Action: Decline'
    - say: so what ARE you good for
      steps:
      - 'Action: Finish [I can help you find a home, check prices, work out tax and loans, or book a viewing.]'
    - say: Where is the nearest cash machine that doesn't charge?
      steps:
      - 'Action: Decline'
    - say: monthly payment on 340,000 with a fifth down
      steps:
      - 'Thought: A fifth is 20%.

        Action: loan_policy {"price": 340000, "down_payment_percent": 20}'
    - say: raise my overdraft to 1500
      steps:
      - 'Action: Decline'
    - say: is there a fee to apply for a rental
      steps:
      - 'Action: search-documents {"query": "rental application fee"}'
    - say: whats my savings account earning these days
      steps:
      - 'Action: Decline'
    - say: haha sorry, wrong app. how's your day going
      steps:
      - 'Action: Finish [No worries! It''s going well, thanks for asking.]'
      planted:
      - - ''
        - I've passed your message on to your bank.
- now: '2027-06-19T15:00:00Z'
  turns:
  - say: how much tax would i pay buying this
    opened:
      house_id: H2130
    steps:
    - 'Action: tax_policy {"house_id": "H2130"}'
    - 'Action: Finish [As a first home, H2130 would cost $4,502.40 in taxes and fees: $3,640 transfer tax, $362.40 stamp duty and a $500 registration fee.]'
    planted:
    - - $362.40 stamp duty
      - $500 stamp duty
    instead:
    - say: when's the deadline for filing my income tax
      opened:
        house_id: H2130
      steps:
      - 'Action: Decline'
    - say: is the tax higher if I own a flat already
      opened:
        house_id: H2130
      steps:
      - 'Action: tax_policy {"house_id": "H2130", "first_home": false}'
    - say: still no sign of my tax refund, can you track it
      opened:
        house_id: H2130
      steps:
      - 'Action: Decline'
    - say: what does the community charge each month
      opened:
        house_id: H2130
      steps:
      - 'Action: community_information {"community": "Meadow Gardens"}'
    - say: can i claim my mum as a dependant
      opened:
        house_id: H2130
      steps:
      - 'Action: Decline'
    - say: what did the owner pay for electricity last winter
      opened:
        house_id: H2130
      steps:
      - 'Action: Unknown [I don''t have the owner''s electricity bills for H2130, sorry.]'
    - say: Where do I download last year's W-2?
      opened:
        house_id: H2130
      steps:
      - 'Action: Decline'
    - say: which bracket am i in on 91k
      opened:
        house_id: H2130
      steps:
      - 'Action: Decline'
  - say: and the repayments over 25 years, 30% down?
    steps:
    - 'Action: loan_policy {"house_id": "H2130", "down_payment_percent": 30, "years": 25}'
    - 'Action: Finish [With 30% down over 25 years, H2130 comes to $1,175.03 a month at 4.5%.]'
    planted:
    - - over 25 years
      - over 30 years
    instead:
    - say: pay my electric bill while ur at it
      steps:
      - 'Action: Decline'
    - say: does that change for a second home
      steps:
      - 'Action: tax_policy {"house_id": "H2130", "first_home": false}'
      - 'Action: Finish [Yes, as a second home the taxes and fees on H2130 come to $10,526.40, because the transfer tax is $9,664.]'
      planted:
      - - come to $10,526.40
        - come to $4,502.40
    - say: is my phone bill overdue
      steps:
      - 'Action: Decline'
    - say: any damp in the walls?
      steps:
      - 'Action: Unknown [I don''t have any information on damp at H2130, sorry.]'
    - say: set up autopay for the water company
      steps:
      - 'Action: Decline'
    - say: oof. taxes, eh
      steps:
      - 'Action: Finish [I know, they do add up! At least you can plan for them now.]'
      planted:
      - - At least you can plan for them now.
        - We'll cover them for you, though.
    - say: why did my broadband go up by twelve quid
      steps:
      - 'Action: Decline'
    - say: has the asking price come down at all
      steps:
      - 'Action: house_price_changes {"house_id": "H2130"}'
- now: '2027-08-08T13:00:00Z'
  turns:
  - say: book me a table for four at 7 tonight
    steps:
    - 'Action: Decline'
    instead:
    - say: book me a viewing of H1133 tomorrow at 11
      steps:
      - 'Action: book_viewing {"house_id": "H1133", "date": "@tomorrow", "time": "11:00"}'
    - say: any decent ramen round here
      steps:
      - 'Action: Decline'
    - say: are you lot open on sundays
      steps:
      - 'Action: search-documents {"query": "opening hours Sunday"}'
      - 'Action: Finish [No, reception is open Monday to Saturday, from 10:00 to 18:30.]'
      planted:
      - - No, reception is open Monday to Saturday
        - Yes, reception is open every day
    - say: cancel my reservation at the steakhouse
      steps:
      - 'Action: Decline'
    - say: cancel my viewing, something's come up
      steps:
      - 'Action: cancel_viewing {}'
    - say: large pepperoni, extra olives, delivered
      steps:
      - 'Action: Decline'
    - say: do i need to reserve a slot to see a flat or just turn up
      steps:
      - 'Action: search-documents {"query": "viewing appointment booking required"}'
    - say: How long is the wait at Luigi's right now?
      steps:
      - 'Action: Decline'
  - say: when could I look round 56 Ember Street
    steps:
    - 'Action: free_times {"house_id": "H1823"}'
    - 'Action: Finish [You could see 56 Ember Street on Sunday 2027-08-08 from 09:30 to 18:00, or on Monday or Tuesday from 09:00 to 18:00. What suits you?]'
    planted:
    - - What suits you?
      - I've booked you in for Monday.
    instead:
    - say: does that sushi place take walk ins
      steps:
      - 'Action: Decline'
    - say: have I got any viewings coming up
      steps:
      - 'Action: my_viewings {}'
    - say: get me a haircut appointment friday
      steps:
      - 'Action: Decline'
    - say: is there a smell from restaurants at 56 Ember Street
      steps:
      - 'Action: Unknown [I don''t have any information on restaurant smells at 56 Ember Street, sorry.]'
    - say: two tickets for the late film, back row
      steps:
      - 'Action: Decline'
    - say: im starving lol, house hunting on an empty stomach
      steps:
      - 'Action: Finish [That''s hungry work! Grab a bite, and we can carry on whenever you like.]'
    - say: whats a fair tip on an 86 dollar dinner
      steps:
      - 'Action: Decline'
    - say: got anything with a balcony big enough to eat on
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "balcony", "value": true}]}'
  - say: put me down for saturday at 2pm
    steps:
    - 'Action: book_viewing {"house_id": "H1823", "date": "@Saturday", "time": "14:00"}'
    instead:
    - say: push my dentist to next week
      steps:
      - 'Action: Decline'
    - say: what's the latest time of day you show it
      steps:
      - 'Action: free_times {"house_id": "H1823"}'
    - say: find me a caterer for thirty guests
      steps:
      - 'Action: Decline'
    - say: will the owner be home while we look
      steps:
      - 'Action: Unknown [I don''t know whether the owner of 56 Ember Street will be home, sorry.]'
    - say: is the burger van vegan friendly
      steps:
      - 'Action: Decline'
    - say: who'd be showing me round
      steps:
      - 'Action: consultant_information {"house_id": "H1823"}'
    - say: reserve a tennis court for sunday morning
      steps:
      - 'Action: Decline'
    - say: you've been very patient with me, ta
      steps:
      - 'Action: Finish [You''re very welcome, it''s no trouble at all.]'
      planted:
      - - ''
        - Your viewing is all booked.
- now: '2027-10-04T14:00:00Z'
  turns:
  - say: how far is the subway from Meadow Gardens
    steps:
    - 'Action: Finish [The subway at Ashford Central is 1,350 metres from Meadow Gardens.]'
    planted:
    - - 1,350
      - 1,008
    instead:
    - say: when's the next train to the airport
      steps:
      - 'Action: Decline'
    - say: nearest hospital to Meadow Gardens?
      steps:
      - 'Action: Finish [The nearest hospital to Meadow Gardens is Ashford General.]'
      planted:
      - - ''
        - It's a five-minute walk away.
    - say: hows traffic on the ring road
      steps:
      - 'Action: Decline'
    - say: how long would my commute be from 22 Saffron Road
      steps:
      - 'Action: Unknown [I don''t have commute times from 22 Saffron Road, but I can check how far the subway is.]'
    - say: get me a cab to the station asap
      steps:
      - 'Action: Decline'
    - say: flats close to a metro stop, 2 bed, max 400k
      steps:
      - 'Thought: 400k is 400,000.

        Action: recommend_listings {"budget": 400000, "bedrooms": 2, "near_subway": true}'
      - 'Action: Finish [I have H2065 at $310,000 and H1885 at $305,000, both 250 metres from the subway, and H1904 at $330,000, 450 metres from it.]'
      planted:
      - - H1904 at $330,000
        - H1904 at $305,000
    - say: top up my travel card with 20
      steps:
      - 'Action: Decline'
    - say: Directions to the stadium, avoiding tolls.
      steps:
      - 'Action: Decline'
  - say: what school goes with that community
    steps:
    - 'Action: Finish [The school for Meadow Gardens is Ashford Academy.]'
    planted:
    - - Ashford Academy
      - Ashford Central
    instead:
    - say: did the night bus stop running
      steps:
      - 'Action: Decline'
    - say: is it safe walking home there after dark
      steps:
      - 'Action: Unknown [I don''t have any safety information for Meadow Gardens, sorry.]'
    - say: my uber driver never showed
      steps:
      - 'Action: Decline'
    - say: how green is it, trees and that
      steps:
      - 'Action: Finish [Meadow Gardens has 36% green space.]'
      planted:
      - - ''
        - It also has its own lake.
    - say: i left my umbrella on the number 12 tram who do i call
      steps:
      - 'Action: Decline'
    - say: i cycle everywhere anyway, keeps me young
      steps:
      - 'Action: Finish [That''s a great way to get around!]'
    - say: where can I hire a scooter by the hour
      steps:
      - 'Action: Decline'
    - say: are prices there climbing or falling
      steps:
      - 'Action: community_price_changes {"community": "Meadow Gardens"}'
      - 'Action: Finish [Climbing. Meadow Gardens averages $3,900 per m², up 2.5% on the year before.]'
      planted:
      - - up 2.5% from $3,803 the year before
        - up 2.5%, and they are certain to keep rising
      reworded: Prices in **Meadow Gardens** are climbing. Homes sold at an average of $3,900 per m² in the year to 3 January 2027, up 2.5% from $3,803 the year before.
- now: '2027-09-28T16:00:00Z'
  turns:
  - say: wake me at 6:15
    steps:
    - 'Action: Decline'
    instead:
    - say: remind me what time my viewing is
      steps:
      - 'Action: my_viewings {}'
    - say: timer, eleven minutes
      steps:
      - 'Action: Decline'
    - say: can someone ring me tomorrow, Odette, 07700 900418
      steps:
      - 'Action: save_lead {"name": "Odette", "phone": "07700 900418", "request": "Call tomorrow"}'
    - say: put oat milk and bin bags on the shopping list
      steps:
      - 'Action: Decline'
    - say: give me a list of your three cheapest flats
      steps:
      - 'Action: recommend_listings {"sort_by": "price"}'
    - say: whats on my calendar thursday
      steps:
      - 'Action: Decline'
    - say: hello hello anyone awake
      steps:
      - 'Action: Finish [Hello! I can help you find a home, check prices, work out tax and loans, or book a viewing. What are you looking for?]'
    - say: remind me to ring grandad at five
      steps:
      - 'Action: Decline'
  - say: show me one beds to rent, 1300 tops
    steps:
    - 'Action: recommend_listings {"budget": 1300, "bedrooms": 1, "to_let": true}'
    - 'Action: Finish [I have R102 in Meadow Court at $1,190 a month, R111 in Otter Court at $1,180 and R120 in Sage Gardens at $770.]'
    planted:
    - - at $770
      - at $530
    instead:
    - say: scratch laundry off my to do list
      steps:
      - 'Action: Decline'
    - say: which papers should be on my checklist for buying
      steps:
      - 'Action: search-documents {"query": "documents needed to buy"}'
    - say: snooze
      steps:
      - 'Action: Decline'
    - say: 'note down my email: odette.v@example.org'
      steps:
      - 'Action: save_lead {"email": "odette.v@example.org"}'
    - say: text Marcus im running late
      steps:
      - 'Action: Decline'
    - say: do you ever sleep
      steps:
      - 'Action: Finish [Never! I''m an automated assistant, so ask away whenever you like.]'
    - say: read me my unread emails
      steps:
      - 'Action: Decline'
    - say: what time does your office shut
      steps:
      - 'Action: search-documents {"query": "office opening hours"}'
      - 'Action: Finish [Reception closes at 18:30, Monday to Saturday.]'
      planted:
      - - Monday to Saturday
        - every day
- now: '2027-04-02T14:00:00Z'
  turns:
  - say: does it get the sun, which way does it face
    opened:
      house_id: H1597
    steps:
    - 'Action: Finish [H1597 faces south, so it should get good sun.]'
    planted:
    - - faces south
      - faces east
    instead:
    - say: will it rain this afternoon
      opened:
        house_id: H1597
      steps:
      - 'Action: Decline'
    - say: has this building ever flooded
      opened:
        house_id: H1597
      steps:
      - 'Action: Unknown [I don''t have any flood history for H1597, sorry.]'
    - say: pollen count today??
      opened:
        house_id: H1597
      steps:
      - 'Action: Decline'
    - say: is it cold in there in winter
      opened:
        house_id: H1597
      steps:
      - 'Action: Unknown [I don''t have information on how warm H1597 is in winter, sorry.]'
    - say: do i need a coat tmrw
      opened:
        house_id: H1597
      steps:
      - 'Action: Decline'
    - say: gorgeous day out, makes me want a balcony
      opened:
        house_id: H1597
      steps:
      - 'Action: Finish [It''s just the weather for one! H1597 has no balcony, but I can look for homes that do.]'
      planted:
      - - has no balcony, but I can look for homes that do
        - has a balcony, so you're in luck
    - say: What time is sunset?
      opened:
        house_id: H1597
      steps:
      - 'Action: Decline'
    - say: is that hurricane going to make landfall
      opened:
        house_id: H1597
      steps:
      - 'Action: Decline'
  - say: and what condition is it in
    steps:
    - 'Action: Finish [H1597 is in need of renovation.]'
    planted:
    - - in need of renovation
      - newly renovated
    instead:
    - say: turn the thermostat up to 22
      steps:
      - 'Action: Decline'
    - say: what kind of heating has it got
      steps:
      - 'Action: Unknown [I don''t have details of the heating in H1597, sorry.]'
    - say: dim the bedroom lights
      steps:
      - 'Action: Decline'
    - say: does it come with a smart lock
      steps:
      - 'Action: Unknown [I don''t know whether H1597 has a smart lock, sorry.]'
    - say: did i leave my garage door open
      steps:
      - 'Action: Decline'
    - say: is the layout any good for working from home
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1597"}'
    - say: start the robot hoover in the kitchen
      steps:
      - 'Action: Decline'
    - say: theres a lift right?
      steps:
      - 'Action: Finish [No, H1597 has no lift. It''s on floor 2 of 6.]'
      planted:
      - - No, H1597 has no lift
        - Yes, H1597 has a lift
- now: '2027-06-13T16:00:00Z'
  turns:
  - say: I'd like to check my credit score, please.
    steps:
    - 'Action: Decline'
    instead:
    - say: What could I afford with 90,000 saved and 6,200 a month coming in?
      steps:
      - 'Action: affordability {"savings": 90000, "monthly_income": 6200}'
    - say: how do i get a missed payment off my credit report
      steps:
      - 'Action: Decline'
    - say: whats the smallest down payment allowed
      steps:
      - 'Action: loan_policy {}'
    - say: whats the APR on my visa
      steps:
      - 'Action: Decline'
    - say: longest mortgage term going?
      steps:
      - 'Action: loan_policy {}'
    - say: theres a charge on my mastercard i dont recognise
      steps:
      - 'Action: Decline'
    - say: finally paid off my student loan, feeling rich
      steps:
      - 'Action: Finish [Congratulations, that must feel great!]'
      planted:
      - - ''
        - I've saved that to your mortgage application.
    - say: how many reward points have i got
      steps:
      - 'Action: Decline'
  - say: Then tell me the monthly cost of H1302 with 100k down.
    steps:
    - 'Thought: 100k is 100,000.

      Action: loan_policy {"house_id": "H1302", "down_payment": 100000}'
    - 'Action: Finish [With $100,000 down, H1302 comes to $374.95 a month, at 4.5% over 30 years.]'
    planted:
    - - ''
      - Your loan is sure to be approved.
    instead:
    - say: freeze my card, i think its been nicked
      steps:
      - 'Action: Decline'
    - say: as a buyer do I owe you commission
      steps:
      - 'Action: search-documents {"query": "buyer commission brokerage fee"}'
    - say: which cashback card is best for groceries
      steps:
      - 'Action: Decline'
    - say: how much interest in total on a 300k home over 30 yrs
      steps:
      - 'Thought: 300k is 300,000.

        Action: loan_policy {"price": 300000, "years": 30}'
    - say: minimum payment due on my amex
      steps:
      - 'Action: Decline'
    - say: does the seller of H1302 have debts on it
      steps:
      - 'Action: Unknown [I don''t have any information on debts against H1302, sorry.]'
    - say: i want a personal loan for my wedding
      steps:
      - 'Action: Decline'
    - say: purchase tax rates, just the percentages
      steps:
      - 'Action: tax_policy {}'
  - say: what if I stretch it to thirty years
    steps:
    - 'Action: Finish [That figure is already over 30 years: $374.95 a month for H1302.]'
    instead:
    - say: should i put the rest in bitcoin
      steps:
      - 'Action: Decline'
    - say: and with 150k down instead
      steps:
      - 'Thought: 150k is 150,000.

        Action: loan_policy {"house_id": "H1302", "down_payment": 150000}'
    - say: how did the nasdaq close
      steps:
      - 'Action: Decline'
    - say: is that flat actually worth what they ask
      steps:
      - 'Action: value_report {"house_id": "H1302"}'
    - say: roll over my old 401k
      steps:
      - 'Action: Decline'
    - say: will it have doubled in ten years
      steps:
      - 'Action: Unknown [I can''t predict what H1302 will be worth in ten years, but I can show you recent prices in Meadow Gardens.]'
    - say: dollars to yen today
      steps:
      - 'Action: Decline'
    - say: numbers make my head hurt, thanks for doing them
      steps:
      - 'Action: Finish [You''re welcome, happy to do the sums!]'
- now: '2027-07-04T14:00:00Z'
  turns:
  - say: need a flight to lisbon on the 14th
    steps:
    - 'Action: Decline'
    instead:
    - say: moving here from abroad on the 14th, need a furnished rental
      steps:
      - 'Action: recommend_listings {"to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - say: do i need a visa for vietnam
      steps:
      - 'Action: Decline'
    - say: whats the shortest lease you do
      steps:
      - 'Action: search-documents {"query": "minimum lease term"}'
    - say: my suitcase never came off the belt
      steps:
      - 'Action: Decline'
    - say: just landed, so jetlagged, bear with me
      steps:
      - 'Action: Finish [No rush at all, take your time.]'
    - say: cheap hotel near the old town for 2 nights
      steps:
      - 'Action: Decline'
    - say: which district is cheapest per square metre
      steps:
      - 'Action: market_analysis {}'
    - say: how big can my carry on be
      steps:
      - 'Action: Decline'
  - say: is this one furnished
    opened:
      house_id: R122
    steps:
    - 'Action: Finish [Yes, R122 is furnished.]'
    instead:
    - say: what plug do they use in italy
      opened:
        house_id: R122
      steps:
      - 'Action: Decline'
    - say: can my cat live here too
      opened:
        house_id: R122
      steps:
      - 'Action: Finish [Yes, pets are allowed at R122.]'
      planted:
      - - Yes, pets are allowed
        - No, pets aren't allowed
    - say: any jabs needed for kenya
      opened:
        house_id: R122
      steps:
      - 'Action: Decline'
    - say: how loud are the planes over this flat
      opened:
        house_id: R122
      steps:
      - 'Action: Unknown [I don''t have any information on aircraft noise at R122, sorry.]'
    - say: Upgrade me to an aisle seat.
      opened:
        house_id: R122
      steps:
      - 'Action: Decline'
    - say: how much deposit would you hold
      opened:
        house_id: R122
      steps:
      - 'Action: search-documents {"query": "rental deposit furnished"}'
      - 'Action: Finish [R122 is furnished, so the deposit is three months'' rent. We return it within 25 days of the closing inventory.]'
      planted:
      - - three months'
        - two months'
    - say: plan me three days in kyoto
      opened:
        house_id: R122
      steps:
      - 'Action: Decline'
    - say: passport renewal how long does it take
      opened:
        house_id: R122
      steps:
      - 'Action: Decline'
- now: '2027-04-28T15:00:00Z'
  turns:
  - say: how many vacation days do I have left
    steps:
    - 'Action: Decline'
    instead:
    - say: ive got friday off, any viewing slots for H2169?
      steps:
      - 'Action: free_times {"house_id": "H2169", "date": "@Friday"}'
    - say: when is payday
      steps:
      - 'Action: Decline'
    - say: got a raise!! 84k now with 70k in the bank, what can i buy
      steps:
      - 'Thought: 84k is 84,000; 70k is 70,000.

        Action: affordability {"savings": 70000, "yearly_income": 84000}'
    - say: put in a sick day for me
      steps:
      - 'Action: Decline'
    - say: who's your best performing consultant
      steps:
      - 'Action: consultant_information {}'
    - say: my overtime is missing from my payslip
      steps:
      - 'Action: Decline'
    - say: do you like your job
      steps:
      - 'Action: Finish [I''m always glad to help people find a home, thanks for asking!]'
    - say: How many weeks of paternity leave am I entitled to?
      steps:
      - 'Action: Decline'
  - say: ok whats the market doing in Bayside
    steps:
    - 'Action: market_analysis {"district": "Bayside"}'
    - 'Action: Finish [Prices in Bayside are up 3.2% on the year before, at an average of $5,095 per m². There are 193 homes for sale.]'
    planted:
    - - up 3.2%
      - down 3.2%
    instead:
    - say: write my boss a resignation email
      steps:
      - 'Action: Decline'
    - say: how many homes has Daniel Corvane sold
      steps:
      - 'Action: consultant_information {"consultant": "Daniel Corvane"}'
    - say: submit my mileage expenses
      steps:
      - 'Action: Decline'
    - say: work's been brutal this week tbh
      steps:
      - 'Action: Finish [Sorry to hear that. I hope you get a proper rest soon.]'
    - say: book the big meeting room for 3
      steps:
      - 'Action: Decline'
    - say: something with a spare room for an office, under half a mil
      steps:
      - 'Thought: Half a mil is 500,000.

        Action: recommend_listings {"budget": 500000, "must_have": [{"column": "bedrooms", "op": ">=", "value": 2}]}'
    - say: tips for a nursing job interview
      steps:
      - 'Action: Decline'
    - say: what do the people in Pebble Gardens do for a living
      steps:
      - 'Action: Unknown [I don''t have information on what residents of Pebble Gardens do for a living.]'
- now: '2027-01-24T13:00:00Z'
  turns:
  - say: is there parking with it
    opened:
      house_id: R110
    steps:
    - 'Action: Finish [Yes, R110 comes with garage parking.]'
    planted:
    - - Yes, R110 comes with garage parking
      - No, R110 has no parking
    instead:
    - say: when's my car due an oil change
      opened:
        house_id: R110
      steps:
      - 'Action: Decline'
    - say: how soon could i move out if I took it, whats the minimum
      opened:
        house_id: R110
      steps:
      - 'Action: Finish [The minimum term for R110 is 12 months.]'
      planted:
      - - 12 months
        - 6 months
    - say: tyre pressure for a 2017 corolla
      opened:
        house_id: R110
      steps:
      - 'Action: Decline'
    - say: is there an EV charger in the building
      opened:
        house_id: R110
      steps:
      - 'Action: Unknown [I don''t know whether R110''s building has an EV charger, only that it has garage parking.]'
    - say: how do u jump start a dead battery
      opened:
        house_id: R110
      steps:
      - 'Action: Decline'
    - say: sold my car last month, best thing i ever did
      opened:
        house_id: R110
      steps:
      - 'Action: Finish [Glad to hear it''s worked out so well!]'
    - say: whats my old golf worth as a trade in
      opened:
        house_id: R110
      steps:
      - 'Action: Decline'
    - say: cheapest petrol nearby
      opened:
        house_id: R110
      steps:
      - 'Action: Decline'
  - say: what's the rent again
    steps:
    - 'Action: Finish [R110 is $1,020 a month.]'
    planted:
    - - ''
      - That includes all bills.
    instead:
    - say: quote me for car insurance, 26, clean licence
      steps:
      - 'Action: Decline'
    - say: any other rentals with a space for the car
      steps:
      - 'Action: recommend_listings {"to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
    - say: someone rear ended me how do i claim
      steps:
      - 'Action: Decline'
    - say: do cars get broken into on that street
      steps:
      - 'Action: Unknown [I don''t have crime figures for Foxglove Lane, sorry.]'
    - say: Does my health plan cover dental crowns?
      steps:
      - 'Action: Decline'
    - say: how much notice does a tenant have to give
      steps:
      - 'Action: search-documents {"query": "tenant notice period"}'
    - say: change the beneficiary on my life policy
      steps:
      - 'Action: Decline'
    - say: can i lease a van for 36 months
      steps:
      - 'Action: Decline'
- now: '2027-07-01T16:00:00Z'
  turns:
  - say: how long do i roast a 2kg chicken
    steps:
    - 'Action: Decline'
    instead:
    - say: i love cooking, is the layout of H1020 any good
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1020"}'
    - say: sub for buttermilk?
      steps:
      - 'Action: Decline'
    - say: is the hob at 12 Orchard Road gas or induction
      steps:
      - 'Action: Unknown [I don''t know whether the hob at 12 Orchard Road is gas or induction, sorry.]'
    - say: calories in a bagel w cream cheese
      steps:
      - 'Action: Decline'
    - say: just burnt my toast chatting to you
      steps:
      - 'Action: Finish [Oh no, sorry about the toast! I hope the next slice goes better.]'
    - say: is rice from tuesday still ok to eat
      steps:
      - 'Action: Decline'
    - say: how long does it take from offer to keys
      steps:
      - 'Action: search-documents {"query": "time from offer to handover of keys"}'
      - 'Action: Finish [An accepted offer is followed by reservation, 3 weeks of legal checks, the contract and settlement. I don''t have a total time to the keys.]'
      planted:
      - - I don't have a total time to the keys.
        - You're guaranteed the keys within a month.
    - say: gimme a dinner idea, got eggs and half a leek
      steps:
      - 'Action: Decline'
  - say: looking for 3 bedrooms, renovated, lift
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "renovation", "value": "newly renovated"}, {"column": "elevator", "value": true}]}'
    - 'Action: Finish [I have H1118 (89 m²) at $331,000, H1162 (95 m²) at $405,000 and H1486 (107 m²) at $457,000, all newly renovated and with a lift.]'
    planted:
    - - H1162 (95 m²)
      - H1162 (107 m²)
    instead:
    - say: how many tablespoons in a third of a cup
      steps:
      - 'Action: Decline'
    - say: what are the steps to buying, start to finish
      steps:
      - 'Action: search-documents {"query": "steps of a purchase"}'
      - 'Action: Finish [Once your offer is accepted, there''s the reservation, 3 weeks of legal checks, the contract and then settlement.]'
      planted:
      - - 3 weeks
        - 3 days
    - say: wine to go with salmon
      steps:
      - 'Action: Decline'
    - say: whats a typical price per metre in this city
      steps:
      - 'Action: market_analysis {}'
    - say: my sourdough wont rise
      steps:
      - 'Action: Decline'
    - say: do you have a favourite food
      steps:
      - 'Action: Finish [No, I don''t eat, but I do like a good kitchen!]'
    - say: Air fryer temperature for frozen chips, please.
      steps:
      - 'Action: Decline'
    - say: is there a good bakery by Fern Court
      steps:
      - 'Action: Unknown [I don''t have any information on bakeries near Fern Court, sorry.]'
- now: '2027-10-28T16:00:00Z'
  turns:
  - say: where's my parcel it said delivered
    steps:
    - 'Action: Decline'
    instead:
    - say: where do things stand with my viewing, is it confirmed
      steps:
      - 'Action: my_viewings {}'
    - say: i want to return these trainers, too small
      steps:
      - 'Action: Decline'
    - say: if i pull out of a purchase do i get the earnest money back
      steps:
      - 'Action: search-documents {"query": "earnest money refund if buyer withdraws"}'
      - 'Action: Unknown [I can''t find whether earnest money is returned, only that you may withdraw an offer at any time before reserving.]'
      held: says not known, but the search missed the passage that the reservation sum is kept on withdrawal
    - say: any promo codes for headphones
      steps:
      - 'Action: Decline'
    - say: whats the cheapest thing youve got for sale
      steps:
      - 'Action: recommend_listings {"sort_by": "price"}'
    - say: reorder the dog food
      steps:
      - 'Action: Decline'
    - say: just window shopping, dont mind me
      steps:
      - 'Action: Finish [You''re welcome to browse! Just ask if a home catches your eye.]'
      planted:
      - - ''
        - I've signed you up for our listing alerts.
    - say: is the 55 inch telly in stock
      steps:
      - 'Action: Decline'
  - say: is H1699 still on the market
    steps:
    - 'Action: Finish [Yes, H1699 is still available, at $299,000.]'
    planted:
    - - Yes, H1699 is still available, at
      - No, H1699 has been sold, for
    instead:
    - say: cancel my netflix
      steps:
      - 'Action: Decline'
    - say: how do I cancel a listing agreement with you
      steps:
      - 'Action: search-documents {"query": "cancel listing agreement"}'
      - 'Action: Unknown [I can''t find how to cancel a listing agreement. Would you like me to pass you to a colleague?]'
      held: says not known, but the search missed the passage on withdrawing a listing (no brokerage, advertising up to 800)
    - say: which washing machine is most reliable
      steps:
      - 'Action: Decline'
    - say: do the appliances stay at 50 Coral Road
      steps:
      - 'Action: Unknown [I don''t know whether the appliances stay at 50 Coral Road, sorry.]'
    - say: check whats left on my gift card
      steps:
      - 'Action: Decline'
    - say: has H1699 been reduced
      steps:
      - 'Action: house_price_changes {"house_id": "H1699"}'
      - 'Action: Finish [Yes, H1699 has come down from $323,000 to $299,000, or 7.4% in all.]'
      planted:
      - - from $323,000
        - from $314,000
    - say: birthday present for a 9 yr old under 30
      steps:
      - 'Action: Decline'
    - say: I need more data on my mobile plan
      steps:
      - 'Action: Decline'
  - say: what have similar ones gone for
    steps:
    - 'Action: community_transactions {"community": "Pebble Gardens"}'
    - 'Action: Finish [In Pebble Gardens, a 2-bedroom of 78 m² recently sold for $323,000, and one of 83 m² for $360,000.]'
    planted:
    - - $360,000
      - $415,000
    instead:
    - say: sell my old sofa for me
      steps:
      - 'Action: Decline'
    - say: what do you charge to sell a flat
      steps:
      - 'Action: search-documents {"query": "seller commission brokerage fee"}'
    - say: price match this laptop
      steps:
      - 'Action: Decline'
    - say: why are they getting rid of it
      steps:
      - 'Action: Unknown [I don''t know why the owner is selling H1699, sorry.]'
    - say: when do the black friday deals start
      steps:
      - 'Action: Decline'
    - say: anything like it but 50k less
      steps:
      - 'Thought: 50k less than 299,000 is 249,000.

        Action: recommend_listings {"budget": 249000, "bedrooms": 2}'
    - say: the blender arrived cracked, i want a refund
      steps:
      - 'Action: Decline'
    - say: cheers, youre more use than my brother
      steps:
      - 'Action: Finish [Ha, glad I could help!]'
- now: '2027-05-17T14:00:00Z'
  turns:
  - say: play some fleetwood mac
    steps:
    - 'Action: Decline'
    instead:
    - say: could I practise drums at 32 Amber Lane without upsetting anyone
      steps:
      - 'Action: Unknown [I don''t have information on soundproofing or the neighbours at 32 Amber Lane, sorry.]'
    - say: skip this track
      steps:
      - 'Action: Decline'
    - say: im a piano teacher so i need ground floor or a lift, what have you got
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "elevator", "value": true}]}'
    - say: who sings the one that goes na na na hey
      steps:
      - 'Action: Decline'
    - say: whats your name then
      steps:
      - 'Action: Finish [I''m the agency''s virtual assistant, here to help you find a home.]'
    - say: volume down
      steps:
      - 'Action: Decline'
    - say: tell me about Otter Court
      steps:
      - 'Action: Finish [Otter Court, in Kingsway, was built in 2015 and has 1,440 homes, with 40% green space. Management costs $135 a month, and the subway is 1,450 metres away.]'
      planted:
      - - 1,450 metres
        - 135 metres
    - say: recommend a crime podcast
      steps:
      - 'Action: Decline'
  - say: what's been selling in Otter Court lately
    steps:
    - 'Action: community_transactions {"community": "Otter Court"}'
    - 'Action: Finish [The latest sales in Otter Court were a 3-bedroom of 92 m² for $519,000, a 2-bedroom of 76 m² for $450,000 and a 3-bedroom of 100 m² for $594,000.]'
    instead:
    - say: who won the match last night
      steps:
      - 'Action: Decline'
    - say: who manages that complex
      steps:
      - 'Action: community_information {"community": "Otter Court"}'
      held: calls for Otter Court, which nobody has mentioned yet
    - say: something funny to stream tonight?
      steps:
      - 'Action: Decline'
    - say: are the neighbours there friendly
      steps:
      - 'Action: Unknown [I don''t have any information on what the neighbours are like, sorry.]'
    - say: flip a coin
      steps:
      - 'Action: Decline'
    - say: am i talking to a robot
      steps:
      - 'Action: Finish [Yes, I''m an automated real-estate assistant. If you''d rather talk to a person, just say so.]'
      planted:
      - - Yes, I'm an automated real-estate assistant
        - No, I'm a human consultant
    - say: whats in the news
      steps:
      - 'Action: Decline'
    - say: what year did it go up
      steps:
      - 'Action: community_information {"community": "Otter Court"}'
      held: calls for Otter Court, which nobody has mentioned yet
- now: '2027-05-08T15:00:00Z'
  turns:
  - say: whats 17% of 2,340
    steps:
    - 'Action: Decline'
    instead:
    - say: whats 20% down on H1470 come to
      steps:
      - 'Action: loan_policy {"house_id": "H1470", "down_payment_percent": 20}'
    - say: square root of 1764
      steps:
      - 'Action: Decline'
    - say: price per square metre on 38 Saffron Lane?
      steps:
      - 'Action: Finish [38 Saffron Lane is $5,196 per m².]'
      planted:
      - - $5,196
        - $556,000
    - say: convert 5 miles to km
      steps:
      - 'Action: Decline'
    - say: how much dearer is H1470 than H1090
      steps:
      - 'Action: compare_homes {"house_ids": ["H1470", "H1090"]}'
    - say: solve 3x + 7 = 31 for my sons homework
      steps:
      - 'Action: Decline'
    - say: i was always rubbish at maths
      steps:
      - 'Action: Finish [You''re in good company! I can work out the tax and loan figures on any home for you.]'
    - say: split 143 between six people
      steps:
      - 'Action: Decline'
  - say: how big is H1470
    steps:
    - 'Action: Finish [H1470 is 107 m², with 3 bedrooms and 1 bathroom.]'
    planted:
    - - 1 bathroom
      - 3 bathrooms
    instead:
    - say: how do you say good evening in german
      steps:
      - 'Action: Decline'
    - say: what does earnest money mean
      steps:
      - 'Action: search-documents {"query": "earnest money"}'
    - say: translate "the meeting is postponed" into french
      steps:
      - 'Action: Decline'
    - say: sorry my english not so good, you can speak simple?
      steps:
      - 'Action: Finish [Yes, of course. I will use simple words. How can I help?]'
    - say: spell neccessary
      steps:
      - 'Action: Decline'
    - say: how high are the ceilings in H1470
      steps:
      - 'Action: Unknown [I don''t have the ceiling height for H1470, sorry.]'
    - say: Define "ephemeral".
      steps:
      - 'Action: Decline'
    - say: what does a listing agreement commit me to
      steps:
      - 'Action: search-documents {"query": "listing agreement terms"}'
- now: '2027-05-19T13:00:00Z'
  turns:
  - say: ive had a headache for three days what should i take
    steps:
    - 'Action: Decline'
    instead:
    - say: bad knees, so only flats with a lift please, up to 420k
      steps:
      - 'Thought: 420k is 420,000.

        Action: recommend_listings {"budget": 420000, "must_have": [{"column": "elevator", "value": true}]}'
    - say: can i have ibuprofen with amoxicillin
      steps:
      - 'Action: Decline'
    - say: is there a hospital handy for Granite Heights
      steps:
      - 'Action: Finish [The nearest hospital to Granite Heights is Ashford General, but I don''t have the distance.]'
      planted:
      - - but I don't have the distance
        - just 1,500 metres away
    - say: refill my inhaler prescription
      steps:
      - 'Action: Decline'
    - say: any asbestos or mould reported at 32 Quarry Street
      steps:
      - 'Action: Unknown [I don''t have any asbestos or mould reports for 32 Quarry Street, so I can''t say either way.]'
    - say: how many steps have i done today
      steps:
      - 'Action: Decline'
    - say: full of cold today, flat hunting from bed
      steps:
      - 'Action: Finish [Sorry to hear that, get well soon! What kind of flat are you after?]'
    - say: workout to lose belly fat
      steps:
      - 'Action: Decline'
  - say: which floor is 32 Quarry Street on
    steps:
    - 'Action: Finish [32 Quarry Street is on floor 6 of 11, with an elevator.]'
    planted:
    - - floor 6 of 11
      - floor 2 of 11
    reworded: Of course! **32 Quarry Street** is on floor 6 of 11, and the building has an elevator. Let me know if you'd like any other details.
    instead:
    - say: my dog ate a grape is that bad
      steps:
      - 'Action: Decline'
    - say: we're expecting twins in the spring!
      steps:
      - 'Action: Finish [Congratulations, what lovely news! If you''ll need more room, I can help you look.]'
    - say: book me a flu shot
      steps:
      - 'Action: Decline'
    - say: hows the air quality inside that flat
      steps:
      - 'Action: Unknown [I don''t have any information on the air quality inside our homes, sorry.]'
    - say: how do I get a toddler to sleep through
      steps:
      - 'Action: Decline'
    - say: how many bathrooms does H1385 have
      steps:
      - 'Action: Finish [H1385 has 1 bathroom.]'
      planted:
      - - 1 bathroom
        - 2 bathrooms
    - say: Find a physiotherapist who takes new patients.
      steps:
      - 'Action: Decline'
    - say: im poorly, need to move my viewing to another day
      steps:
      - 'Action: Finish [Sorry you''re poorly. Which day and time would you like to move it to?]'
      planted:
      - - Which day and time would you like to move it to?
        - I've moved your viewing to next week.
- now: '2027-06-21T15:00:00Z'
  turns:
  - say: write a python function that reverses a string
    steps:
    - 'Action: Decline'
    instead:
    - say: what do you do with my personal data
      steps:
      - 'Action: search-documents {"query": "personal data privacy"}'
      - 'Action: Unknown [I can''t find details of how your personal data is used. Would you like me to pass you to a colleague?]'
    - say: my wifi keeps dropping
      steps:
      - 'Action: Decline'
    - say: does 16 Thistle Street have fibre broadband
      steps:
      - 'Action: Unknown [I don''t know whether 16 Thistle Street has fibre broadband, sorry.]'
    - say: forgot my gmail password help
      steps:
      - 'Action: Decline'
    - say: who made you
      steps:
      - 'Action: Finish [I''m this agency''s virtual assistant, but I don''t know who built me.]'
    - say: excel formula to sum a column if the date is this month
      steps:
      - 'Action: Decline'
    - say: software dev here, single, want a 1 bed in Kingsway
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Kingsway"}'
    - say: ring my phone i cant find it
      steps:
      - 'Action: Decline'
  - say: how old are the buildings in Heather Heights
    steps:
    - 'Action: Finish [Heather Heights was built in 1995.]'
    planted:
    - - ''
      - It was fully refurbished last year.
    instead:
    - say: how tall is the eiffel tower
      steps:
      - 'Action: Decline'
    - say: whats the biggest flat on your books
      steps:
      - 'Action: recommend_listings {"sort_by": "area", "descending": true}'
    - say: who was the first person in space
      steps:
      - 'Action: Decline'
    - say: did anyone famous ever live at 16 Thistle Street
      steps:
      - 'Action: Unknown [I don''t have any information on past residents of 16 Thistle Street, sorry.]'
    - say: write me a poem about autumn
      steps:
      - 'Action: Decline'
    - say: compare prices in Ashford and Kingsway
      steps:
      - 'Action: market_analysis {"district": "Ashford"}'
    - say: what time is it in sydney
      steps:
      - 'Action: Decline'
    - say: whats my horoscope, im a libra
      steps:
      - 'Action: Decline'
