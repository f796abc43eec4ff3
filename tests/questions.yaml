# The questions of `make evaluate`. Model-written and model-labelled, without sight of the pack's phrasings or examples.
# Do not copy them into the pack, or train on them.
#
#   ask     what the customer says            after   what they said in the turn before
#   opened  the message's `entities`          with    the expected arguments; a `date` is in days from today
#   fact    where in the tool's facts to find what the reply must state

house_information:
  - {ask: "What is the asking price of H1007?", with: {house_id: H1007}, fact: price}
  - {ask: "How many square metres is 14 Finch Lane?", with: {house_id: H1038}, fact: area}
  - {ask: "Which way does this one face?", opened: {house_id: H1213}, with: {house_id: H1213}, fact: facing}
  - {after: "What does H1020 cost?", ask: "And H1021?", with: {house_id: H1021}, fact: price}

house_layout_analysis:
  - {ask: "Is the layout of H1012 any good?", with: {house_id: H1012}, fact: strengths}
  - {ask: "What are the pros and cons of the floor plan at 12 Osprey Road?", with: {house_id: H1019}, fact: strengths}
  - {ask: "Are there any drawbacks to how the rooms are arranged?", opened: {house_id: H1305}, with: {house_id: H1305}, fact: weaknesses}
  - {after: "What does H1150 cost?", ask: "What do you think of its layout?", with: {house_id: H1150}, fact: strengths}

house_price_changes:
  - {ask: "Has the seller of H1033 dropped the price since listing it?", with: {house_id: H1033}, fact: history.0.price}
  - {ask: "Show me the price history for 14 Kestrel Street.", with: {house_id: H1065}, fact: history.0.price}
  - {ask: "What was it first listed at?", opened: {house_id: H1422}, with: {house_id: H1422}, fact: history.0.price}
  - {after: "How large is H1077?", ask: "Has its price gone up or down?", with: {house_id: H1077}, fact: history.0.price}

consultant_information:
  - {ask: "Who is the agent for H1045?", with: {house_id: H1045}, fact: name}
  - {ask: "I'd like the phone number of whoever handles 16 Wren Road.", with: {house_id: H1088}, fact: phone}
  - {ask: "What is Priya Corvane's email address?", with: {consultant: Priya Corvane}, fact: email}
  - {ask: "Who do I call about this place?", opened: {house_id: H1510}, with: {house_id: H1510}, fact: phone}

community_information:
  - {ask: "When was Cedar Gardens built?", with: {community: Cedar Gardens}, fact: built}
  - {ask: "How far is the subway from Willow Heights?", with: {community: Willow Heights}, fact: subway_metres}
  - {ask: "How much is the management fee here?", opened: {community: Birch Court}, with: {community: Birch Court}, fact: monthly_fee}
  - {after: "What does H1005 cost?", ask: "What is the neighbourhood like?", with: {community: Aspen Court}, fact: green_percent}

community_price_changes:
  - {ask: "Have prices in Laurel Gardens gone up over the past year?", with: {community: Laurel Gardens}, fact: change_percent}
  - {ask: "what's the price trend in juniper court", with: {community: Juniper Court}, fact: change_percent}
  - {ask: "Is this area getting more expensive?", opened: {community: Hazel Heights}, with: {community: Hazel Heights}, fact: change_percent}
  - {after: "How have prices moved in Rowan Court?", ask: "What about Alder Gardens?", with: {community: Alder Gardens}, fact: change_percent}

community_transactions:
  - {ask: "What has sold recently in Linden Court?", with: {community: Linden Court}, fact: sales.0.price}
  - {ask: "How much did the last few homes in Magnolia Heights go for?", with: {community: Magnolia Heights}, fact: sales.0.price}
  - {ask: "Any recent deals here?", opened: {community: Aspen Gardens}, with: {community: Aspen Gardens}, fact: sales.0.price}
  - {after: "Who manages Birch Heights?", ask: "And what were the latest sales there?", with: {community: Birch Heights}, fact: sales.0.price}

market_analysis:
  - {ask: "How is the housing market doing at the moment?", with: {}, fact: change_percent}
  - {ask: "Give me an overview of the market in Eastbank.", with: {district: Eastbank}, fact: price_per_area}
  - {ask: "Are home prices falling across the city?", with: {}, fact: change_percent}
  - {after: "What is the market like in Oldtown?", ask: "And in Westmoor?", with: {district: Westmoor}, fact: change_percent}

tax_policy:
  - {ask: "How much tax would I pay if I bought H1016?", with: {house_id: H1016}, fact: total}
  - {ask: "What are the taxes on a $650,000 purchase?", with: {price: 650000}, fact: total}
  - {ask: "This would be my second home. What tax is due on 16 Sparrow Street?", with: {house_id: H1106, first_home: false}, fact: total}
  - {after: "What does H1234 cost?", ask: "And the taxes on top of that?", with: {house_id: H1234}, fact: total}

loan_policy:
  - {ask: "What would my mortgage be each month on H1009?", with: {house_id: H1009}, fact: monthly_payment}
  - {ask: "Work out a 20-year loan on a $480,000 home with 30% down.", with: {price: 480000, years: 20, down_payment_percent: 30}, fact: monthly_payment}
  - {ask: "How big a down payment would I need?", opened: {house_id: H1611}, with: {house_id: H1611}, fact: down_payment}
  - {after: "What are the monthly repayments for H1027?", ask: "What about over 15 years?", with: {house_id: H1027, years: 15}, fact: monthly_payment}

recommend_listings:
  - {ask: "We need two bedrooms and can spend up to 400k. What have you got?", with: {budget: 400000, bedrooms: 2}, fact: listings.0.house_id}
  - {ask: "Find me a 4-bedroom place in Southfield.", with: {bedrooms: 4, district: Southfield}, fact: listings.0.house_id}
  - {ask: "I'm looking for something close to the subway, below $350,000.", with: {budget: 350000, near_subway: true}, fact: listings.0.house_id}
  - {after: "Our budget is $700,000.", ask: "Which three-bedroom homes would you suggest?", with: {budget: 700000, bedrooms: 3}, fact: listings.0.house_id}

value_report:
  - {ask: "What is H1052 really worth?", with: {house_id: H1052}, fact: estimate}
  - {ask: "Could I get a valuation of 12 Robin Lane?", with: {house_id: H1003}, fact: estimate}
  - {ask: "Is this one overpriced?", opened: {house_id: H1718}, with: {house_id: H1718}, fact: estimate}
  - {after: "What does H1099 cost?", ask: "Is that a fair price?", with: {house_id: H1099}, fact: estimate}

book_viewing:
  - {ask: "Can I come and see H1014 tomorrow at 11am?", with: {house_id: H1014, date: 1, time: "11:00"}, fact: reference}
  - {ask: "Please arrange a visit to 12 Wren Lane the day after tomorrow at 2:30pm.", with: {house_id: H1004, date: 2, time: "14:30"}, fact: reference}
  - {ask: "I'd like to look round it tomorrow at noon.", opened: {house_id: H1825}, with: {house_id: H1825, date: 1, time: "12:00"}, fact: reference}
  - {after: "I want to tour H1061.", ask: "Tomorrow at 4pm.", with: {house_id: H1061, date: 1, time: "16:00"}, fact: reference}
