pack: tour_operator
conversations:
- now: '2027-03-18T15:00:00Z'
  turns:
  - say: We'd like a walking holiday next year. What do you run?
    steps:
    - 'Action: search_guided_tours {"theme": "walking"}'
    - 'Action: Finish [We run Madeira Levadas in Portugal, 7 nights at €1150 per person, and Dolomite Huts in Italy, 6 nights at €1390 per person.]'
    planted:
    - - 7 nights at €1150
      - 7 nights at €1390
    instead:
    - say: what's your cheapest trip
      steps:
      - 'Action: search_guided_tours {}'
    - say: Anything in Peru?
      steps:
      - 'Action: search_guided_tours {"country": "Peru"}'
      - 'Action: Finish [No, I can''t find any tours in Peru. Would another country interest you?]'
  - say: How tough is the second one? My husband has a dodgy hip.
    steps:
    - 'Action: describe_tour {"tour_name": "Dolomite Huts"}'
    - 'Action: Finish [Dolomite Huts is hard, at 18 km a day, so it may be too much for his hip. Shall I check Madeira Levadas?]'
    planted:
    - - hard, at 18 km a day, so it may be too much for his hip
      - easy, at 10 km a day, so it will be fine for his hip
    instead:
    - say: Which works out cheaper per night?
      steps:
      - 'Thought: Madeira Levadas: more nights for less money.

        Action: Finish [Madeira Levadas does: it is €1150 for 7 nights, against €1390 for 6 nights on Dolomite Huts.]'
      planted:
      - - 'Madeira Levadas does: it is'
        - 'They cost the same per night: Madeira Levadas is'
    - say: Are flights in those prices?
      steps:
      - 'Action: Finish [No, flights are not included. The prices cover hotels in shared twin rooms, the guide, local transport and airport transfers.]'
      planted:
      - - shared twin rooms
        - private single rooms
  - say: And the other?
    steps:
    - 'Action: describe_tour {"tour_name": "Madeira Levadas"}'
    - 'Thought: Husband has a bad hip; moderate, 12 km.

      Action: Finish [Madeira Levadas is moderate, at 12 km a day. It is gentler than Dolomite Huts, but still a fair walk with a bad hip.]'
    planted:
    - - gentler than
      - tougher than
    instead:
    - say: How many would be in the group?
      steps:
      - 'Action: Finish [Dolomite Huts takes at most 10 people.]'
      planted:
      - - 10 people
        - 18 people
    - say: Is there an upper age limit? We're both 70.
      steps:
      - 'Action: search-documents {"query": "upper age limit"}'
      - 'Action: Finish [No, there is no upper age limit, so 70 is fine.]'
  - say: That sounds more like us. When does it go?
    steps:
    - 'Action: list_open_departures {"tour_name": "Madeira Levadas"}'
    - 'Action: Finish [Madeira Levadas leaves on 2028-03-11 (4 places open), 2028-04-15 (only 1 place) and 2028-10-07 (9 places).]'
    planted:
    - - only 1 place
      - only 4 places
    instead:
    - say: What are the hotels called?
      steps:
      - 'Action: Unknown [Sorry, I don''t have the hotel names for Madeira Levadas.]'
  - say: Hold two places on the March one, for Gwen Tolliver and Alun Tolliver.
    steps:
    - 'Action: hold_places_on_departure {"tour_name": "Madeira Levadas", "departure_date": "2028-03-11", "traveller_names": ["Gwen Tolliver", "Alun Tolliver"]}'
    instead:
    - say: Could we both get on the April date?
      steps:
      - 'Action: list_open_departures {"tour_name": "Madeira Levadas"}'
    - say: Which date has the best weather?
      steps:
      - 'Action: Unknown [Sorry, I don''t have weather information for the Madeira Levadas dates.]'
  - say: Yes, do.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Sorry, make it October.
      agrees: other
      steps:
      - 'Action: hold_places_on_departure {"tour_name": "Madeira Levadas", "departure_date": "2028-10-07", "traveller_names": ["Gwen Tolliver", "Alun Tolliver"]}'
    - say: Not just yet, I'll show him first.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is held yet. Let me know once he has had a look.]'
      planted:
      - - nothing is held yet
        - the places are held for a week
  - say: What do we owe now, and when is the rest due?
    steps:
    - 'Thought: Asks: owed now, balance due date.

      Action: search-documents {"query": "deposit and balance"}'
    - 'Thought: Asks: owed now, balance due date.

      Action: Finish [The deposit of €400 is due within 72 hours to secure your places. The balance is due 60 days before departure.]'
    planted:
    - - deposit of €400
      - total deposit of €200
- now: '2027-06-27T14:00:00Z'
  turns:
  - say: how much do i still owe
    steps:
    - 'Action: Finish [What is your booking reference? I''ll check the balance with it.]'
    planted:
    - - I'll check the balance with it.
      - I've emailed you a statement in the meantime.
    instead:
    - say: FJ4K7N balance pls
      steps:
      - 'Action: Finish [I can''t find a booking under that reference. Could you check it and send it again?]'
      planted:
      - - I can't find a booking under that reference.
        - That booking has been cancelled.
    - say: when's the final payment normally due
      steps:
      - 'Action: search-documents {"query": "final payment balance due"}'
  - say: fj4k7m
    steps:
    - 'Action: Finish [You still owe €2840 for Sicilian Temples.]'
    planted:
    - - €2840
      - €400
    instead:
    - say: FJ3W8R
      steps:
      - 'Action: Finish [You still owe €2340 for Douro Table.]'
      planted:
      - - €600 has been paid so far
        - €600 is due this week
      reworded: Your Douro Table booking has **€2340** left to pay, and €600 has been paid so far. Let me know if I can help with anything else.
    - say: no idea of the ref, its the sicily one
      steps:
      - 'Action: Finish [Sorry, I can only look up a booking by its reference. Would you like me to pass you to a colleague?]'
  - say: what meals do we get on that
    steps:
    - 'Action: describe_tour {"tour_name": "Sicilian Temples"}'
    - 'Action: Finish [Sicilian Temples includes breakfasts only.]'
    planted:
    - - breakfasts only
      - breakfasts and dinners
    instead:
    - say: when does that need paying by
      steps:
      - 'Action: search-documents {"query": "final payment balance due"}'
      - 'Action: Finish [The balance is due 60 days before departure.]'
      planted:
      - - 60 days
        - 30 days
    - say: does the same trip run later in the year
      steps:
      - 'Action: list_open_departures {"tour_name": "Sicilian Temples"}'
    - say: can i pay it here by card
      steps:
      - 'Action: search-documents {"query": "pay balance by card"}'
      - 'Action: Unknown [I can''t take payments here, and I don''t have details on paying by card. Shall I pass you to a colleague?]'
  - say: me and my mate want separate rooms, whats that add for the whole trip
    steps:
    - 'Action: search-documents {"query": "single room supplement"}'
    - 'Action: Finish [A room of your own costs €45 more per night, and Sicilian Temples is 8 nights. I don''t have a total to quote.]'
    planted:
    - - 8 nights
      - 16 nights
    instead:
    - say: how big a case can i bring
      steps:
      - 'Action: search-documents {"query": "luggage size limit"}'
      - 'Action: Finish [You can bring one bag of up to 20 kg, plus a daypack.]'
      planted:
      - - one bag
        - two bags
    - say: who's our guide
      steps:
      - 'Action: Unknown [Sorry, I don''t have the guide''s name for Sicilian Temples.]'
  - say: do you pick us up at the airport n do we need insurance
    steps:
    - 'Thought: Asks: airport pickup, insurance.

      Action: search-documents {"query": "airport transfers and travel insurance"}'
    - 'Thought: Asks: airport pickup, insurance.

      Action: Finish [Yes to both: airport transfers are included, and travel insurance is compulsory, though we don''t sell it.]'
    planted:
    - - though we don't sell it
      - and we can sell it to you
    instead:
    - say: find me cheap flights to palermo
      steps:
      - 'Action: Decline'
    - say: i need to change a name on it, can someone call me
      steps:
      - 'Thought: Wants a call to change a name on FJ4K7M.

        Action: Handoff'
- now: '2027-08-29T14:00:00Z'
  turns:
  - say: BEARS. I want to see the bears 🐻 when can I go
    steps:
    - 'Action: list_open_departures {"tour_name": "Bears"}'
    - 'Action: Finish [Sorry, I can''t find any open departures for the bears tour. Shall I look at our other wildlife tours?]'
    planted:
    - - Shall I look at our other wildlife tours?
      - I've put you on the waiting list.
    instead:
    - say: got any wildlife stuff under 1000
      steps:
      - 'Action: search_guided_tours {"theme": "wildlife", "maximum_price": 1000}'
    - say: can my 9 year old come on Lapland Bears
      steps:
      - 'Action: search-documents {"query": "children minimum age"}'
      - 'Thought: 9 is less than 12.

        Action: Finish [No, sorry, the minimum age is 12.]'
      planted:
      - - No, sorry, the minimum age is 12.
        - Yes, a 9 year old can come with an adult.
  - say: nooo. is there a waitlist
    steps:
    - 'Action: search-documents {"query": "waiting list sold out tour"}'
    - 'Action: Unknown [Sorry, I have no information about a waitlist. Shall I pass you to a colleague to ask?]'
    instead:
    - say: how many people does it even take
      steps:
      - 'Action: describe_tour {"tour_name": "Bears"}'
    - say: just squeeze me in, I'm tiny
      steps:
      - 'Action: Finish [Sorry, I can only hold places on an open departure, however tiny you are! Shall I look at other tours?]'
      planted:
      - - Shall I look at other tours?
        - I promise you the next free place.
  - say: ok what food trips are there
    steps:
    - 'Action: search_guided_tours {"theme": "food"}'
    - 'Action: Finish [There''s Douro Table in Portugal, 5 nights at €980 per person, and Kyushu Kitchens in Japan, 10 nights at €3250 per person.]'
    instead:
    - say: whats in italy then
      steps:
      - 'Action: search_guided_tours {"country": "Italy"}'
    - say: anything else for about the same money
      steps:
      - 'Action: describe_tour {"tour_name": "Bears"}'
  - say: dates for the japan one? and is it ok for veggies
    steps:
    - 'Thought: Asks: dates, vegetarian food.

      Action: list_open_departures {"tour_name": "Kyushu Kitchens"}'
    - 'Action: search-documents {"query": "vegetarian dietary requirements"}'
    - 'Thought: Asks: dates, vegetarian food.

      Action: Finish [Kyushu Kitchens leaves on 2028-11-05, with 4 places open. Yes, every tour caters for vegetarians; please tell us about any diet at least three weeks before you leave.]'
    planted:
    - - at least three weeks before you leave
      - when you arrive
    instead:
    - say: how much more is japan than portugal
      steps:
      - 'Action: Finish [Kyushu Kitchens in Japan is €3250 per person for 10 nights, against €980 for 5 nights on Douro Table in Portugal.]'
      planted:
      - - €980 for 5 nights
        - €980 for 10 nights
    - say: do I need a visa for the second one
      steps:
      - 'Action: Finish [That depends on your passport, so please check with the embassy of Japan.]'
      planted:
      - - That depends on your passport, so please check with the embassy of Japan.
        - No, you don't need a visa for Japan.
  - say: hold me a spot
    steps:
    - 'Action: Finish [Happy to. What is your full name?]'
    planted:
    - - Happy to.
      - Your spot is held.
    instead:
    - say: will I be the only solo person
      steps:
      - 'Action: Finish [That is unlikely: about a third of our travellers come on their own.]'
      planted:
      - - about a third
        - most
  - say: Marnie Oduya
    steps:
    - 'Action: hold_places_on_departure {"tour_name": "Kyushu Kitchens", "departure_date": "2028-11-05", "traveller_names": ["Marnie Oduya"]}'
    instead:
    - say: wait how much is the deposit
      steps:
      - 'Action: search-documents {"query": "deposit and balance"}'
  - say: yesss
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: eek no, need to check my bank first
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is held. Let me know once you''ve checked.]'
- now: '2027-01-07T15:00:00Z'
  turns:
  - say: I have to cancel this, my father is unwell.
    opened:
      booking_reference: FJ9T2B
    steps:
    - 'Action: cancel_existing_booking {"booking_reference": "FJ9T2B"}'
    instead:
    - say: Am I fully paid up?
      opened:
        booking_reference: FJ9T2B
      steps:
      - 'Action: Finish [Yes, you have paid €1740 for Lapland Bears and nothing remains.]'
      planted:
      - - Yes, you have paid €1740 for Lapland Bears and nothing remains.
        - No, €1740 remains to be paid for Lapland Bears.
    - say: Could this be moved to another date?
      opened:
        booking_reference: FJ9T2B
      steps:
      - 'Action: search-documents {"query": "change booking to another date"}'
  - say: What would I lose, exactly?
    agrees: other
    steps:
    - 'Action: search-documents {"query": "cancellation charges deposit"}'
    - 'Action: Finish [More than 60 days before departure you lose the deposit of €200 per person. From 60 to 30 days you lose half the price, and after that all of it.]'
    planted:
    - - and after that all of it
      - and never more than that
    instead:
    - say: Yes, cancel it.
      agrees: 'yes'
    - say: No, wait. I'll speak to my insurer first.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, FJ9T2B stays as it is. I hope your father feels better soon.]'
      planted:
      - - FJ9T2B stays as it is
        - I've sent FJ9T2B to your insurer
    - say: Sorry, it's FJ3W8R that has to go, not this one.
      agrees: other
      steps:
      - 'Action: cancel_existing_booking {"booking_reference": "FJ3W8R"}'
  - say: And if I left it until three weeks before?
    steps:
    - 'Action: search-documents {"query": "cancellation charges deposit"}'
    - 'Thought: Three weeks is less than 30 days.

      Action: Finish [You would lose the whole price, as that is less than 30 days before departure.]'
    planted:
    - - the whole price
      - half the price
    instead:
    - say: Do you make exceptions for illness?
      steps:
      - 'Action: search-documents {"query": "cancellation illness exception"}'
      - 'Action: Unknown [I''m sorry, the cancellation terms I have don''t mention illness. Shall I pass you to a colleague to ask?]'
    - say: Could a friend take my place?
      steps:
      - 'Action: search-documents {"query": "transfer booking to another person"}'
      - 'Action: Unknown [Sorry, I have no information on passing a place to a friend. Shall I pass you to a colleague to ask?]'
  - say: I see. Please cancel it now, then.
    steps:
    - 'Action: cancel_existing_booking {"booking_reference": "FJ9T2B"}'
    instead:
    - say: Remind me of the departure date.
      steps:
      - 'Action: retrieve_booking {"booking_reference": "FJ9T2B"}'
    - say: I would prefer to discuss this with a person.
      steps:
      - 'Thought: Considering cancelling FJ9T2B; father is unwell.

        Action: Handoff'
  - say: Yes, I'm sure.
    agrees: 'yes'
    steps:
    - 'Action: Finish [I hope your father feels better soon.]'
    planted:
    - - ''
      - The rest of your money is already back on your card.
    instead:
    - say: I can't quite bring myself to. Leave it.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, your booking stays as it is. I hope your father is better soon.]'
  - say: Thank you. Has that gone through?
    steps:
    - 'Action: Finish [Yes, your booking on Lapland Bears is cancelled.]'
    planted:
    - - ''
      - Your deposit will be refunded.
- now: '2027-08-25T14:00:00Z'
  turns:
  - say: dolomite huts - price, difficulty, dates
    steps:
    - 'Thought: Asks: price, difficulty, dates.

      Action: describe_tour {"tour_name": "Dolomite Huts"}'
    - 'Action: list_open_departures {"tour_name": "Dolomite Huts"}'
    - 'Thought: Asks: price, difficulty, dates.

      Action: Finish [Dolomite Huts is €1390 per person and hard, at 18 km a day. It leaves on 2028-07-02 (3 places open) and 2028-08-20 (7 places open).]'
    planted:
    - - and hard
      - and easy
    instead:
    - say: tell me about the Alpine Lakes tour
      steps:
      - 'Action: describe_tour {"tour_name": "Alpine Lakes"}'
      - 'Action: Finish [I can''t find a tour called Alpine Lakes. Shall I show you our walking tours?]'
      planted:
      - - I can't find a tour called Alpine Lakes.
        - Alpine Lakes is sold out this year.
    - say: hiking under 1200 euro?
      steps:
      - 'Action: search_guided_tours {"theme": "walking", "maximum_price": 1200}'
  - say: theres 5 of us, which date fits
    steps:
    - 'Action: list_open_departures {"tour_name": "Dolomite Huts"}'
    - 'Thought: 3 is less than 5; 7 is more.

      Action: Finish [2028-08-20 fits the 5 of you, with 7 places open on Dolomite Huts. If you''d like me to hold places, send me everyone''s names.]'
    planted:
    - - If you'd like me to hold places, send me everyone's names.
      - I've held the places for you.
    instead:
    - say: whats the total for five
      steps:
      - 'Action: Finish [Dolomite Huts is €1390 per person for each of the five, but I don''t have a total to quote.]'
      planted:
      - - ''
        - The fifth person goes free.
    - say: group discount?
      steps:
      - 'Action: search-documents {"query": "group discount"}'
      - 'Action: Unknown [Sorry, I have no information about group discounts. Shall I pass you to a colleague to ask?]'
    - say: can one of us have a private room
      steps:
      - 'Action: search-documents {"query": "single room supplement"}'
      - 'Action: Finish [No, not in the mountain huts on Dolomite Huts, which have shared rooms only. Elsewhere a room of your own costs €45 more per night.]'
      planted:
      - - per night
        - for the whole trip
  - say: what happens if not enough people sign up
    steps:
    - 'Action: search-documents {"query": "if we cancel minimum travellers"}'
    - 'Action: Finish [A tour needs four travellers to run. If it has fewer, we tell you 45 days ahead and refund everything.]'
    planted:
    - - refund everything
      - move you to another date
    instead:
    - say: do we need crampons
      steps:
      - 'Action: Unknown [Sorry, I don''t have a kit list for Dolomite Huts, so I can''t say whether you need crampons.]'
    - say: is lunch included
      steps:
      - 'Action: Finish [No, Dolomite Huts includes breakfasts and dinners only.]'
      planted:
      - - No, Dolomite Huts includes breakfasts and dinners only.
        - Yes, Dolomite Huts includes all meals.
  - say: hold that date for Jon Askew, Bea Askew and Raf Molnar, other two are flaky
    steps:
    - 'Action: hold_places_on_departure {"tour_name": "Dolomite Huts", "departure_date": "2028-08-20", "traveller_names": ["Jon Askew", "Bea Askew", "Raf Molnar"]}'
    instead:
    - say: hold july for us
      steps:
      - 'Action: list_open_departures {"tour_name": "Dolomite Huts"}'
      - 'Thought: 3 is less than 5.

        Action: Finish [Dolomite Huts on 2028-07-02 has only 3 places, too few for the 5 of you. 2028-08-20 has 7, if that would do?]'
      planted:
      - - has only 3 places, too few for the 5 of you
        - is now held for the 5 of you
  - say: add Tilda Roe as well, she just texted
    agrees: other
    steps:
    - 'Action: hold_places_on_departure {"tour_name": "Dolomite Huts", "departure_date": "2028-08-20", "traveller_names": ["Jon Askew", "Bea Askew", "Raf Molnar", "Tilda Roe"]}'
    instead:
    - say: confirmed
      agrees: 'yes'
    - say: scrap it, theyre all arguing
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is held. Let me know when you''ve all agreed.]'
  - say: yep thats the lot
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: how long does the hold last
      agrees: other
      steps:
      - 'Action: search-documents {"query": "how long places are held"}'
- now: '2027-05-02T14:00:00Z'
  turns:
  - say: I'm a retired classics teacher, looking for something with ruins and not much climbing
    steps:
    - 'Action: search_guided_tours {"theme": "history"}'
    - 'Action: describe_tour {"tour_name": "Sicilian Temples"}'
    - 'Action: Finish [Sicilian Temples in Italy could suit you: it is a history tour rated easy, 8 nights at €1620 per person.]'
    instead:
    - say: do you post out brochures
      steps:
      - 'Action: Finish [No, we no longer print a brochure, but I can describe any tour here.]'
      planted:
      - - No, we no longer print a brochure, but
        - Yes, we post brochures free of charge, and
    - say: what have you got in Portugal, and what language is the guiding in
      steps:
      - 'Thought: Asks: tours in Portugal, guiding language.

        Action: search_guided_tours {"country": "Portugal"}'
  - say: How large is the party, and are dinners provided?
    steps:
    - 'Thought: Asks: group size, dinners.

      Action: Finish [Sicilian Temples takes up to 16 people. Dinners are not provided, only breakfasts.]'
    planted:
    - - but dinners are not
      - and so are dinners
    reworded: The party on Sicilian Temples is at most **16** people. As for meals, breakfasts are included, but dinners are not. Do let me know if you would like the dates.
    instead:
    - say: Is it a fortnight?
      steps:
      - 'Action: Finish [No, Sicilian Temples is 8 nights.]'
    - say: Does it visit Syracuse?
      steps:
      - 'Action: Unknown [I''m afraid I don''t have the itinerary for Sicilian Temples, so I can''t say whether it visits Syracuse.]'
    - say: Nothing historical below fifteen hundred?
      steps:
      - 'Thought: Fifteen hundred is 1500.

        Action: search_guided_tours {"theme": "history", "maximum_price": 1500}'
  - say: What would it come to with a room to myself?
    steps:
    - 'Action: search-documents {"query": "single room supplement"}'
    - 'Action: Finish [Sicilian Temples is €1620, and a room of your own adds €45 for each of the 8 nights. I don''t have a total to quote.]'
    instead:
    - say: Can I buy insurance through you?
      steps:
      - 'Action: search-documents {"query": "travel insurance"}'
    - say: Who won the First Punic War? Just testing you.
      steps:
      - 'Action: Decline'
  - say: Which departures are open?
    steps:
    - 'Action: list_open_departures {"tour_name": "Sicilian Temples"}'
    - 'Action: Finish [Sicilian Temples leaves on 2028-04-22, with 8 places open, and on 2028-10-14, with 5.]'
    planted:
    - - ''
      - I have held a place for you on the first.
    instead:
    - say: What became of my sister's booking, FJ3W8R? Same tour, I believe.
      steps:
      - 'Action: Finish [FJ3W8R is on a different tour, Douro Table, for 3 people leaving 2028-09-18.]'
      planted:
      - - a different tour, Douro Table
        - the same tour, Sicilian Temples
  - say: Is the autumn one nearly full?
    steps:
    - 'Action: list_open_departures {"tour_name": "Sicilian Temples"}'
    - 'Action: Finish [Sicilian Temples on 2028-10-14 has 5 places open, in a group of at most 16.]'
    planted:
    - - 5 places
      - 8 places
    instead:
    - say: Put me on the earlier, please. Edmund Sayle.
      steps:
      - 'Action: hold_places_on_departure {"tour_name": "Sicilian Temples", "departure_date": "2028-04-22", "traveller_names": ["Edmund Sayle"]}'
    - say: Can you guarantee it will run?
      steps:
      - 'Action: search-documents {"query": "if we cancel minimum travellers"}'
  - say: I shall mull it over. Much obliged.
    steps:
    - 'Action: Finish [You''re very welcome. Take your time!]'
    planted:
    - - ''
      - The price is guaranteed until you decide.
- now: '2027-03-16T15:00:00Z'
  turns:
  - say: 有没有意大利的团
    steps:
    - 'Action: search_guided_tours {"country": "Italy"}'
    - 'Action: Finish [有，意大利有两个团：Dolomite Huts，6晚，每人€1390；Sicilian Temples，8晚，每人€1620。]'
    planted:
    - - 6晚
      - 8晚
    instead:
    - say: 一千欧以内能去哪
      steps:
      - 'Action: search_guided_tours {"maximum_price": 1000}'
    - say: 导游讲中文吗
      steps:
      - 'Action: search-documents {"query": "guide language"}'
      - 'Action: Finish [不讲，我们所有的团都用英语讲解。]'
      planted:
      - - 不讲，我们所有的团都用英语讲解。
        - 讲的，我们所有的团都有中文讲解。
  - say: 哪个轻松一点，带爸妈去
    steps:
    - 'Action: describe_tour {"tour_name": "Dolomite Huts"}'
    - 'Action: describe_tour {"tour_name": "Sicilian Temples"}'
    - 'Thought: Easier: Dolomite Huts hard, Sicilian Temples easy.

      Action: Finish [Sicilian Temples比较轻松，更适合带爸妈去。Dolomite Huts强度大，每天要走18公里。]'
    planted:
    - - 18公里
      - 10公里
    instead:
    - say: 贵的那个住几晚，包不包饭
      steps:
      - 'Thought: Dearer: Dolomite Huts 1390, Sicilian Temples 1620, so Sicilian Temples.

        Action: describe_tour {"tour_name": "Sicilian Temples"}'
    - say: 这价格含机票吗
      steps:
      - 'Action: search-documents {"query": "price includes flights"}'
  - say: 就轻松的那个，什么时候出发
    steps:
    - 'Action: list_open_departures {"tour_name": "Sicilian Temples"}'
    - 'Action: Finish [Sicilian Temples有两个出发日期：2028-04-22，还有8个名额；2028-10-14，还有5个名额。]'
    instead:
    - say: 三个人一共多少钱
      steps:
      - 'Action: Finish [Sicilian Temples每人€1620，三个人的总价我这里没有现成的数字。]'
      planted:
      - - €1620
        - €1390
    - say: 中国护照要办签证吗
      steps:
      - 'Action: search-documents {"query": "visa passport requirements"}'
      - 'Action: Unknown [抱歉，我没有查到签证方面的信息，建议向意大利使馆确认。]'
      held: says no visa information; the search missed the visa passage
  - say: 十月那期帮我留三个位
    steps:
    - 'Action: Finish [好的，请告诉我三位出行人的姓名。]'
    planted:
    - - 好的，
      - 好的，三个位子已经留好了，
    instead:
    - say: 四月那期还剩几个
      steps:
      - 'Action: list_open_departures {"tour_name": "Sicilian Temples"}'
    - say: 定金多少，尾款啥时候交
      steps:
      - 'Thought: Asks: deposit, balance due date.

        Action: search-documents {"query": "deposit and balance"}'
  - say: Chen Yu, Chen Guoping, Ma Lan
    steps:
    - 'Action: hold_places_on_departure {"tour_name": "Sicilian Temples", "departure_date": "2028-10-14", "traveller_names": ["Chen Yu", "Chen Guoping", "Ma Lan"]}'
    instead:
    - say: 名字晚点给行吗
      steps:
      - 'Action: Finish [抱歉，留位需要每位出行人的姓名。您确定后发给我就行。]'
      planted:
      - - 抱歉，留位需要每位出行人的姓名。
        - 可以，位子先给您留着。
  - say: 没问题，留吧
    agrees: 'yes'
    steps:
    - 'Action: Finish [Sicilian Temples的位子已为您保留72小时，支付€600定金即可确认。]'
    planted:
    - - 72小时
      - 一周
    instead:
    - say: 换成四月的吧
      agrees: other
      steps:
      - 'Action: hold_places_on_departure {"tour_name": "Sicilian Temples", "departure_date": "2028-04-22", "traveller_names": ["Chen Yu", "Chen Guoping", "Ma Lan"]}'
    - say: 先不要，我再问问我爸
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，先不留位，您问好了再告诉我。]'
- now: '2027-06-09T15:00:00Z'
  turns:
  - say: 订单FJ3W8R是哪天出发的，还差多少钱
    steps:
    - 'Thought: Asks: departure date, balance.

      Action: retrieve_booking {"booking_reference": "FJ3W8R"}'
    - 'Thought: Asks: departure date, balance.

      Action: Finish [订单FJ3W8R是2028-09-18出发的Douro Table，还差€2340。]'
    planted:
    - - €2340
      - €600
    instead:
    - say: 我想看看我的订单
      steps:
      - 'Action: Finish [好的，请问您的订单号是多少？]'
    - say: FJ8W3R查一下
      steps:
      - 'Action: retrieve_booking {"booking_reference": "FJ8W3R"}'
      - 'Action: Finish [没有查到这个订单，麻烦您核对一下订单号。]'
  - say: 这个团一共多少人，累不累
    steps:
    - 'Thought: Asks: group size, effort.

      Action: describe_tour {"tour_name": "Douro Table"}'
    - 'Thought: Asks: group size, effort.

      Action: Finish [Douro Table一个团最多12人，行程轻松，不累。]'
    planted:
    - - 行程轻松，不累
      - 强度较大，比较累
    instead:
    - say: 还有个朋友想加入，那天还有位子吗
      steps:
      - 'Action: list_open_departures {"tour_name": "Douro Table"}'
    - say: 行李限重多少
      steps:
      - 'Action: search-documents {"query": "luggage weight limit"}'
    - say: 酒店有没有洗衣机
      steps:
      - 'Action: Unknown [抱歉，我这里没有酒店是否有洗衣机的信息。需要帮您转人工问问吗？]'
  - say: 我们可能去不成了，退的话扣多少
    steps:
    - 'Action: search-documents {"query": "cancellation charges deposit"}'
    - 'Action: Finish [出发前60天以上取消，扣每人€200的定金；出发前60到30天扣一半团费，再晚就扣全款。]'
    planted:
    - - 如果决定取消，告诉我就好。
      - 我已经帮您取消了。
    reworded: 取消费用要看时间：出发前**60天以上**扣定金，每人€200；**60到30天**扣一半团费；再晚则扣全款。如果决定取消，告诉我就好。
    instead:
    - say: 要是你们不成团怎么办
      steps:
      - 'Action: search-documents {"query": "if we cancel minimum travellers"}'
      - 'Action: Finish [不满四人不成团，我们会提前45天通知您，并全额退款。]'
      planted:
      - - 并全额退款
        - 但定金不退
    - say: 帮我算算欧元换人民币划不划算
      steps:
      - 'Action: Decline'
  - say: 那就取消吧
    steps:
    - 'Action: cancel_existing_booking {"booking_reference": "FJ3W8R"}'
    instead:
    - say: 同一条线还有别的日期吗
      steps:
      - 'Action: list_open_departures {"tour_name": "Douro Table"}'
  - say: 等下，先别取消，我跟她们再商量下
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，订单没有取消，您商量好再告诉我。]'
    planted:
    - - 订单没有取消
      - 订单已经取消
    instead:
    - say: 确定取消
      agrees: 'yes'
    - say: 定金真的一点都不退？
      agrees: other
      steps:
      - 'Action: Finish [是的，取消订单的话定金不退。]'
      planted:
      - - 是的，取消订单的话定金不退。
        - 不是，取消订单的话定金可以退一半。
  - say: 让你们顾问联系我吧，138 0013 4471
    steps:
    - 'Thought: Wants a call on 138 0013 4471 about FJ3W8R.

      Action: Handoff'
- now: '2027-08-31T13:00:00Z'
  turns:
  - say: Hola, busco un viaje gastronómico
    steps:
    - 'Action: search_guided_tours {"theme": "food"}'
    - 'Action: Finish [Hola, tenemos Douro Table en Portugal, 5 noches por €980 por persona, y Kyushu Kitchens en Japón, 10 noches por €3250 por persona.]'
    planted:
    - - ''
      - Ambos incluyen los vuelos.
    instead:
    - say: ¿tenéis algo por Marruecos?
      steps:
      - 'Action: search_guided_tours {"country": "Morocco"}'
    - say: quiero cancelar la reserva FJ4K7M
      steps:
      - 'Action: cancel_existing_booking {"booking_reference": "FJ4K7M"}'
  - say: el de Portugal, ¿qué comidas incluye y de cuánta gente es el grupo?
    steps:
    - 'Thought: Asks: meals, group size.

      Action: describe_tour {"tour_name": "Douro Table"}'
    - 'Thought: Asks: meals, group size.

      Action: Finish [Douro Table incluye todas las comidas, y el grupo es de 12 personas como máximo.]'
    instead:
    - say: ¿cuál dura más?
      steps:
      - 'Thought: Longer: Douro Table 5, Kyushu Kitchens 10, so Kyushu Kitchens.

        Action: Finish [Kyushu Kitchens dura más: 10 noches, frente a las 5 de Douro Table.]'
      planted:
      - - 'Kyushu Kitchens dura más: 10 noches, frente a las 5 de Douro Table.'
        - 'Douro Table dura más: 10 noches, frente a las 5 de Kyushu Kitchens.'
    - say: ¿puede venir mi hijo de 13 años?
      steps:
      - 'Action: search-documents {"query": "children minimum age"}'
      - 'Thought: 13 is more than 12.

        Action: Finish [Sí, puede venir: la edad mínima es de 12 años.]'
      planted:
      - - ''
        - Además, los menores pagan la mitad.
  - say: ¿qué fechas hay?
    steps:
    - 'Action: list_open_departures {"tour_name": "Douro Table"}'
    - 'Action: Finish [Douro Table sale el 2028-05-08, con 6 plazas libres, y el 2028-09-18, con 2.]'
    planted:
    - - con 6 plazas libres, y el 2028-09-18, con 2
      - con 2 plazas libres, y el 2028-09-18, con 6
    instead:
    - say: ¿el traslado desde el aeropuerto va incluido?
      steps:
      - 'Action: search-documents {"query": "price includes airport transfers"}'
      - 'Action: Finish [Sí, los traslados del aeropuerto están incluidos, aunque los vuelos no.]'
    - say: ¿qué bodegas se visitan?
      steps:
      - 'Action: Unknown [Lo siento, no tengo información sobre qué bodegas se visitan en Douro Table.]'
  - say: 'guárdanos la de septiembre: Elena Sarabia y Marcos Urrutia'
    steps:
    - 'Action: hold_places_on_departure {"tour_name": "Douro Table", "departure_date": "2028-09-18", "traveller_names": ["Elena Sarabia", "Marcos Urrutia"]}'
    instead:
    - say: somos cuatro, ¿cabemos en la segunda?
      steps:
      - 'Action: list_open_departures {"tour_name": "Douro Table"}'
    - say: ¿es obligatorio el seguro?
      steps:
      - 'Action: search-documents {"query": "travel insurance"}'
      - 'Action: Finish [Sí, el seguro de viaje es obligatorio, y nosotros no lo vendemos.]'
  - say: sí, por favor
    agrees: 'yes'
    instead:
    - say: perdona, mejor la de mayo
      agrees: other
      steps:
      - 'Action: hold_places_on_departure {"tour_name": "Douro Table", "departure_date": "2028-05-08", "traveller_names": ["Elena Sarabia", "Marcos Urrutia"]}'
    - say: no, aún no tengo las vacaciones aprobadas
      agrees: 'no'
      steps:
      - 'Action: Finish [Sin problema, no guardo las plazas. Avísame cuando te aprueben las vacaciones.]'
      planted:
      - - no guardo las plazas
        - ya os he guardado las plazas
  - say: ¿cuánto tiempo tengo para pagar la señal?
    steps:
    - 'Action: Finish [Tienes 72 horas: la señal de €400 asegura las plazas en Douro Table.]'
    planted:
    - - '72 horas: la señal de €400'
      - '72 horas: ya hemos cobrado la señal de €400 que'
    instead:
    - say: pásame con un agente
      steps:
      - 'Action: Handoff'
