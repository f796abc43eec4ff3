# Held-out test conversations; every turn is one scene. They are model-written and model-labelled, and were worded
# apart from the training wording. Never train or tune on them.
# Every conversation is dated Wednesday 2030-05-01 10:00 local time.
format: 1
now: "2030-05-01 10:00"
conversations:
  - - say: "hiya"
    - say: "whats the damage on h1023"
      calls: [{tool: house_information, arguments: {house_id: H1023}, states: [price]}]
    - say: "n how many sq metres is that"
      calls: [{tool: house_information, arguments: {house_id: H1023}, states: [area]}]
    - say: "cheers mate"
  - - say: "Could you tell me which direction 14 Finch Road faces?"
      calls: [{tool: house_information, arguments: {house_id: H1050}, states: [facing]}]
    - say: "And has anyone done it up recently?"
      calls: [{tool: house_information, arguments: {house_id: H1050}, states: [renovation]}]
  - - say: "how far up the building is this"
      opened: {house_id: H1077}
      calls: [{tool: house_information, arguments: {house_id: H1077}, states: [floor]}]
    - say: "pls tell me theres a lift, my knees are shot"
      calls: [{tool: house_information, arguments: {house_id: H1077}}]
      says: [elevator, lift]
  - - say: "H1104 bedroom count?"
      calls: [{tool: house_information, arguments: {house_id: H1104}, states: [bedrooms]}]
    - say: "baths?"
      calls: [{tool: house_information, arguments: {house_id: H1104}, states: [bathrooms]}]
    - say: "same q for H1122"
      calls: [{tool: house_information, arguments: {house_id: H1122}, states: [bathrooms]}]
  - - say: "my sister walked past 18 curlew road yesterday and wont stop going on about it so i said id find out what they want for it"
      calls: [{tool: house_information, arguments: {house_id: H1131}, states: [price]}]
    - say: "oof. did it start out higher than that? what was it at first"
      calls: [{tool: house_price_changes, arguments: {house_id: H1131}, states: [history.0.price]}]
  - - say: "can i sit outside with a coffee here, like is there a balcony"
      opened: {house_id: H1149}
      calls: [{tool: house_information, arguments: {house_id: H1149}}]
      says: [balcony]
    - say: "wich way do the windows look"
      calls: [{tool: house_information, arguments: {house_id: H1149}, states: [facing]}]
  - - say: "is h1320 gone already"
      calls: [{tool: house_information, arguments: {house_id: H1320}}]
      says: [no longer, not for sale, sold, not available, off the market]
    - say: "shame. H1356 then, what's that going for"
      calls: [{tool: house_information, arguments: {house_id: H1356}, states: [price]}]
  - - say: "whats the sqm price work out to on H1185"
      calls: [{tool: house_information, arguments: {house_id: H1185}, states: [price_per_area]}]
    - say: "vs H1203?"
      calls: [{tool: house_information, arguments: {house_id: H1203}, states: [price_per_area]}]
  - - say: "we have a 6 year old, does this address fall in a school district"
      opened: {house_id: H1212}
      calls: [{tool: house_information, arguments: {house_id: H1212}}]
      says: [school]
    - say: "whats the school called for that community"
      calls: [{tool: community_information, arguments: {community: Linden Heights}, states: [school]}]
  - - say: "which complex is 24 kestrel lane part of"
      calls: [{tool: house_information, arguments: {house_id: H1221}, states: [community]}]
    - say: "what year did that complex go up"
      calls: [{tool: community_information, arguments: {community: Aspen Court}, states: [built]}]
    - say: "and the monthly charge there"
      calls: [{tool: community_information, arguments: {community: Aspen Court}, states: [monthly_fee]}]
  - - say: "prcie of H1239 plz"
      calls: [{tool: house_information, arguments: {house_id: H1239}, states: [price]}]
    - say: "who do i ring about it"
      calls: [{tool: consultant_information, arguments: {house_id: H1239}, states: [phone]}]
    - say: "ta, bye for now"
  - - say: "the pics make it look tiny, whats the actual floor space"
      opened: {house_id: H1257}
      calls: [{tool: house_information, arguments: {house_id: H1257}, states: [area]}]
  - - say: "Good morning."
    - say: "I would like to know the condition of H1266, as I have no appetite for building work."
      calls: [{tool: house_information, arguments: {house_id: H1266}, states: [renovation]}]
    - say: "How many storeys does its building have?"
      calls: [{tool: house_information, arguments: {house_id: H1266}, states: [floors]}]
  - - say: "street address for H1293? need it for the satnav"
      calls: [{tool: house_information, arguments: {house_id: H1293}, states: [address]}]
  - - say: "cant see the number on my phone screen, cost?"
      opened: {house_id: H1329}
      calls: [{tool: house_information, arguments: {house_id: H1329}, states: [price]}]
    - say: "is that a fair number or are they dreaming"
      calls: [{tool: value_report, arguments: {house_id: H1329}, states: [estimate]}]
    - say: "whats the bottom of that range"
      calls: [{tool: value_report, arguments: {house_id: H1329}, states: [low]}]
  - - say: "30 finch road how many ppl could have their own bedroom"
      calls: [{tool: house_information, arguments: {house_id: H1338}, states: [bedrooms]}]
    - say: "and over at 32 finch road?"
      calls: [{tool: house_information, arguments: {house_id: H1374}, states: [bedrooms]}]
  - - say: "need the asking price on H1347 and also the name of the agent handling it"
      calls:
        - {tool: house_information, arguments: {house_id: H1347}, states: [price]}
        - {tool: consultant_information, arguments: {house_id: H1347}, states: [name]}
  - - say: "how big is H1365, and what would i be paying the bank each month"
      calls:
        - {tool: house_information, arguments: {house_id: H1365}, states: [area]}
        - {tool: loan_policy, arguments: {house_id: H1365}, states: [monthly_payment]}
  - - say: "my plants need sun lol. orientation?"
      opened: {house_id: H1095}
      calls: [{tool: house_information, arguments: {house_id: H1095}, states: [facing]}]
    - say: "what level is it on"
      calls: [{tool: house_information, arguments: {house_id: H1095}, states: [floor]}]
    - say: "ok thats helpful thx"
  - - say: "whats the asking on that flat"
      asks: true
    - say: "oh sorry, H1068"
      calls: [{tool: house_information, arguments: {house_id: H1068}, states: [price]}]
  - - say: "how many bathrooms has it got"
      asks: true
    - say: "the one at 16 finch road"
      calls: [{tool: house_information, arguments: {house_id: H1086}, states: [bathrooms]}]
  - - say: "H1411 size"
      calls: [{tool: house_information, arguments: {house_id: H1411}, states: [area]}]
    - say: "H1412"
      calls: [{tool: house_information, arguments: {house_id: H1412}, states: [area]}]
    - say: "go back to H1411, what floor was it"
      calls: [{tool: house_information, arguments: {house_id: H1411}, states: [floor]}]
  - - say: "is this a fixer upper or move in ready"
      opened: {house_id: H1502}
      calls: [{tool: house_information, arguments: {house_id: H1502}, states: [renovation]}]
  - - say: "so ive got h1633 scribbled on a napkin from last weekend and no memory of it at all, remind me how many bedrooms"
      calls: [{tool: house_information, arguments: {house_id: H1633}, states: [bedrooms]}]
  - - say: "be honest, whats bad about the floor plan of H1032"
      calls: [{tool: house_layout_analysis, arguments: {house_id: H1032}, states: [weaknesses]}]
    - say: "anything going for it tho"
      calls: [{tool: house_layout_analysis, arguments: {house_id: H1032}, states: [strengths]}]
  - - say: "sell me on the way this place is laid out"
      opened: {house_id: H1041}
      calls: [{tool: house_layout_analysis, arguments: {house_id: H1041}, states: [strengths]}]
    - say: "now the catch"
      calls: [{tool: house_layout_analysis, arguments: {house_id: H1041}, states: [weaknesses]}]
  - - say: "Does 20 Curlew Road have a sensible layout? I am mostly after its good points."
      calls: [{tool: house_layout_analysis, arguments: {house_id: H1167}, states: [strengths]}]
  - - say: "layuot downsides h1302"
      calls: [{tool: house_layout_analysis, arguments: {house_id: H1302}, states: [weaknesses]}]
    - say: "do the same for h1230"
      calls: [{tool: house_layout_analysis, arguments: {house_id: H1230}, states: [weaknesses]}]
  - - say: "what would annoy me about the room arrangement after a year living here"
      opened: {house_id: H1176}
      calls: [{tool: house_layout_analysis, arguments: {house_id: H1176}, states: [weaknesses]}]
  - - say: "have the sellers of H1014 budged at all since it went up? gimme the percent"
      calls: [{tool: house_price_changes, arguments: {house_id: H1014}, states: [change_percent]}]
    - say: "what number did they open with"
      calls: [{tool: house_price_changes, arguments: {house_id: H1014}, states: [history.0.price]}]
  - - say: "i swear this had a different price last time i looked, what was it originally"
      opened: {house_id: H1113}
      calls: [{tool: house_price_changes, arguments: {house_id: H1113}, states: [history.0.price]}]
  - - say: "price timeline for 26 curlew road pls"
      calls: [{tool: house_price_changes, arguments: {house_id: H1275}, states: [history.0.price]}]
    - say: "and H1284's"
      calls: [{tool: house_price_changes, arguments: {house_id: H1284}, states: [history.0.price]}]
  - - say: "any markdowns on h1383 so far"
      calls: [{tool: house_price_changes, arguments: {house_id: H1383}, states: [price]}]
  - - say: "did they knock anything off the price yet"
      asks: true
    - say: "H1392"
      calls: [{tool: house_price_changes, arguments: {house_id: H1392}, states: [price]}]
  - - say: "whos the agent on H1005"
      calls: [{tool: consultant_information, arguments: {house_id: H1005}, states: [name]}]
    - say: "got an email for them? i hate calls"
      calls: [{tool: consultant_information, arguments: {house_id: H1005}, states: [email]}]
    - say: "wechat too"
      calls: [{tool: consultant_information, arguments: {house_id: H1005}, states: [wechat_id]}]
  - - say: "I met a Priya Corvane at an open day and lost her card. What is her number?"
      calls: [{tool: consultant_information, arguments: {consultant: Priya Corvane}, states: [phone]}]
    - say: "How long has she been in the business?"
      calls: [{tool: consultant_information, arguments: {consultant: Priya Corvane}, states: [years]}]
  - - say: "which of ur agents closes the most deals"
      calls: [{tool: consultant_information, arguments: {}, states: [name]}]
    - say: "how many did they close last yr"
      calls: [{tool: consultant_information, arguments: {}, states: [sales_last_year]}]
  - - say: "is the consultant on this one any good, what rating do they have"
      opened: {house_id: H1059}
      calls: [{tool: consultant_information, arguments: {house_id: H1059}, states: [rating]}]
  - - say: "omar fenwick email addy"
      calls: [{tool: consultant_information, arguments: {consultant: Omar Fenwick}, states: [email]}]
    - say: "got it, see ya"
  - - say: "how long a trek is it to the metro from cedar court"
      calls: [{tool: community_information, arguments: {community: Cedar Court}, states: [subway_metres]}]
    - say: "which station is that"
      calls: [{tool: community_information, arguments: {community: Cedar Court}, states: [subway]}]
    - say: "and from linden court how far"
      calls: [{tool: community_information, arguments: {community: Linden Court}, states: [subway_metres]}]
  - - say: "is Willow Gardens leafy or all concrete"
      calls: [{tool: community_information, arguments: {community: Willow Gardens}, states: [green_percent]}]
    - say: "who runs the place"
      calls: [{tool: community_information, arguments: {community: Willow Gardens}, states: [manager]}]
  - - say: "My father has a heart condition, so before we consider Hazel Heights I need to know what hospital is closest."
      calls: [{tool: community_information, arguments: {community: Hazel Heights}, states: [hospital]}]
  - - say: "hoa dues at magnolia court?"
      calls: [{tool: community_information, arguments: {community: Magnolia Court}, states: [monthly_fee]}]
    - say: "nice one, appreciate it"
  - - say: "how old is the development this sits in"
      opened: {house_id: H1158}
      calls: [{tool: community_information, arguments: {community: Cedar Gardens}, states: [built]}]
  - - say: "how much is the service charge in that community"
      asks: true
    - say: "rowan heights"
      calls: [{tool: community_information, arguments: {community: Rowan Heights}, states: [monthly_fee]}]
  - - say: "have ppl who bought in laurel court last year made money or lost it"
      calls: [{tool: community_price_changes, arguments: {community: Laurel Court}, states: [change_percent]}]
    - say: "whats a square metre fetch there now"
      calls: [{tool: community_price_changes, arguments: {community: Laurel Court}, states: [price_per_area]}]
  - - say: "birch court values tanking??"
      calls: [{tool: community_price_changes, arguments: {community: Birch Court}, states: [change_percent]}]
    - say: "what abt birch gardens"
      calls: [{tool: community_price_changes, arguments: {community: Birch Gardens}, states: [change_percent]}]
  - - say: "Please give me the year-on-year price movement for Juniper Heights."
      calls: [{tool: community_price_changes, arguments: {community: Juniper Heights}, states: [change_percent]}]
  - - say: "maple gardens - are prices climbing, and what did the last one sell for"
      calls:
        - {tool: community_price_changes, arguments: {community: Maple Gardens}, states: [change_percent]}
        - {tool: community_transactions, arguments: {community: Maple Gardens}, states: [sales.0.price]}
  - - say: "what did the most recent buyer in alder court actually pay"
      calls: [{tool: community_transactions, arguments: {community: Alder Court}, states: [sales.0.price]}]
    - say: "how big was that one"
      calls: [{tool: community_transactions, arguments: {community: Alder Court}, states: [sales.0.area]}]
  - - say: "anything changed hands in aspen heights lately"
      calls: [{tool: community_transactions, arguments: {community: Aspen Heights}, states: [sales.0.price]}]
    - say: "and hazel court"
      calls: [{tool: community_transactions, arguments: {community: Hazel Court}, states: [sales.0.price]}]
  - - say: "recnt closings linden gardens"
      calls: [{tool: community_transactions, arguments: {community: Linden Gardens}, states: [sales.0.price]}]
  - - say: "what have the neighbours in this complex been selling for"
      opened: {house_id: H1194}
      calls: [{tool: community_transactions, arguments: {community: Cedar Gardens}, states: [sales.0.price]}]
  - - say: "everyone at work says larkhaven property is about to crash. what have prices really done this year"
      calls: [{tool: market_analysis, arguments: {}, states: [change_percent]}]
    - say: "how many homes are sitting on the market"
      calls: [{tool: market_analysis, arguments: {}, states: [homes_for_sale]}]
  - - say: "harborside still red hot?"
      calls: [{tool: market_analysis, arguments: {district: Harborside}, states: [change_percent]}]
    - say: "westmoor?"
      calls: [{tool: market_analysis, arguments: {district: Westmoor}, states: [change_percent]}]
  - - say: "What is the average per square metre across the Oldtown district?"
      calls: [{tool: market_analysis, arguments: {district: Oldtown}, states: [price_per_area]}]
    - say: "And how many months of supply are there?"
      calls: [{tool: market_analysis, arguments: {district: Oldtown}, states: [months_of_supply]}]
  - - say: "hows the housing market doin over in southfield"
      calls: [{tool: market_analysis, arguments: {district: Southfield}, states: [change_percent]}]
  - - say: "how much does the taxman take if i buy H1023"
      calls: [{tool: tax_policy, arguments: {house_id: H1023}, states: [total]}]
    - say: "ah wait i already own a flat, this would be my second"
      calls: [{tool: tax_policy, arguments: {house_id: H1023, first_home: false}, states: [total]}]
  - - say: "never owned before. taxes on a 420k purchase?"
      calls: [{tool: tax_policy, arguments: {price: 420000, first_home: true}, states: [total]}]
    - say: "and on 510k"
      calls: [{tool: tax_policy, arguments: {price: 510000, first_home: true}, states: [total]}]
  - - say: "what do i owe the government on top of the price for this"
      opened: {house_id: H1248}
      calls: [{tool: tax_policy, arguments: {house_id: H1248}, states: [total]}]
    - say: "just the stamp duty bit?"
      calls: [{tool: tax_policy, arguments: {house_id: H1248}, states: [taxes.stamp duty]}]
  - - say: "We are buying an additional property for $650,000. What will the purchase taxes come to?"
      calls: [{tool: tax_policy, arguments: {price: 650000, first_home: false}, states: [total]}]
  - - say: "H1050 tax bill and monthly mortgage, both pls"
      calls:
        - {tool: tax_policy, arguments: {house_id: H1050}, states: [total]}
        - {tool: loan_policy, arguments: {house_id: H1050}, states: [monthly_payment]}
  - - say: "morgage per month on h1077?"
      calls: [{tool: loan_policy, arguments: {house_id: H1077}, states: [monthly_payment]}]
    - say: "how much cash upfront is that"
      calls: [{tool: loan_policy, arguments: {house_id: H1077}, states: [down_payment]}]
    - say: "what if i clear it in 15 yrs, monthly"
      calls: [{tool: loan_policy, arguments: {house_id: H1077, years: 15}, states: [monthly_payment]}]
  - - say: "say i put 40% down over 20 years, whats my monthly"
      opened: {house_id: H1131}
      calls: [{tool: loan_policy, arguments: {house_id: H1131, down_payment_percent: 40, years: 20}, states: [monthly_payment]}]
    - say: "run those same terms on H1203"
      calls: [{tool: loan_policy, arguments: {house_id: H1203, down_payment_percent: 40, years: 20}, states: [monthly_payment]}]
  - - say: "what interest are home loans at rn"
      calls: [{tool: loan_policy, arguments: {}, states: [interest_percent]}]
    - say: "smallest deposit percent i can get away with?"
      calls: [{tool: loan_policy, arguments: {}, states: [min_down_payment_percent]}]
  - - say: "my nan left me some money so i can put 150k down on a 480k place, what would the repayments look like"
      calls: [{tool: loan_policy, arguments: {price: 480000, down_payment: 150000}, states: [monthly_payment]}]
  - - say: "This would be a second home for us. What deposit would 16 Kestrel Lane require?"
      calls: [{tool: loan_policy, arguments: {house_id: H1077, first_home: false}, states: [down_payment]}]
  - - say: "hey there"
    - say: "lookin for a 2 bed, 400k tops"
      calls: [{tool: recommend_listings, arguments: {budget: 400000, bedrooms: 2}, states: [listings.0.house_id]}]
    - say: "what floor is the second one on"
      calls: [{tool: house_information, arguments: {house_id: "$offered.1"}, states: [floor]}]
    - say: "can i go see it saturday at 3pm"
      calls: [{tool: book_viewing, arguments: {house_id: "$offered.1", date: "2030-05-04", time: "15:00"}, states: [house_id]}]
  - - say: "Baby number two is on the way and we have outgrown our place. We need three bedrooms in a school district and can go to $600,000."
      calls: [{tool: recommend_listings, arguments: {budget: 600000, bedrooms: 3, school_district: true}, states: [listings.0.house_id]}]
    - say: "What would the first one cost us monthly?"
      calls: [{tool: loan_policy, arguments: {house_id: "$offered.0"}, states: [monthly_payment]}]
  - - say: "i dont drive so gotta be by the subway. 1 bedroom, under 250k"
      calls: [{tool: recommend_listings, arguments: {budget: 250000, bedrooms: 1, near_subway: true}, states: [listings.0.house_id]}]
    - say: "could stretch to 300k actually"
      calls: [{tool: recommend_listings, arguments: {budget: 300000, bedrooms: 1, near_subway: true}, states: [listings.0.house_id]}]
  - - say: "wat u got in eastbank with 3 bedrooms"
      calls: [{tool: recommend_listings, arguments: {bedrooms: 3, district: Eastbank}, states: [listings.0.house_id]}]
    - say: "try northgate instead"
      calls: [{tool: recommend_listings, arguments: {bedrooms: 3, district: Northgate}, states: [listings.0.house_id]}]
    - say: "is the third one worth the money"
      calls: [{tool: value_report, arguments: {house_id: "$offered.2"}, states: [estimate]}]
  - - say: "anything up for grabs in Maple Court"
      calls: [{tool: recommend_listings, arguments: {community: Maple Court}, states: [listings.0.house_id]}]
    - say: "how much was the first one again"
      calls: [{tool: house_information, arguments: {house_id: "$offered.0"}, states: [price]}]
  - - say: "half a million to spend, surprise me"
      calls: [{tool: recommend_listings, arguments: {budget: 500000}, states: [listings.0.house_id]}]
    - say: "only 4 beds tho"
      calls: [{tool: recommend_listings, arguments: {budget: 500000, bedrooms: 4}, states: [listings.0.house_id]}]
  - - say: "would i be getting fleeced on this"
      opened: {house_id: H1311}
      calls: [{tool: value_report, arguments: {house_id: H1311}, states: [estimate]}]
    - say: "whats the top end it could be worth"
      calls: [{tool: value_report, arguments: {house_id: H1311}, states: [high]}]
  - - say: "I would appreciate an independent estimate of what 22 Swallow Street is worth."
      calls: [{tool: value_report, arguments: {house_id: H1212}, states: [estimate]}]
    - say: "And for H1068, please."
      calls: [{tool: value_report, arguments: {house_id: H1068}, states: [estimate]}]
  - - say: "h1140 seems suspiciously cheap, what do the comps say"
      calls: [{tool: value_report, arguments: {house_id: H1140}, states: [estimate]}]
  - - say: "can u appraise it for me"
      asks: true
    - say: "my bad, its 30 swallow street"
      calls: [{tool: value_report, arguments: {house_id: H1356}, states: [estimate]}]
  - - say: "id like a look round H1005 tomorrow at 11am"
      calls: [{tool: book_viewing, arguments: {house_id: H1005, date: "2030-05-02", time: "11:00"}, states: [house_id]}]
  - - say: "love it. could we pop by friday 2:30pm"
      opened: {house_id: H1221}
      calls: [{tool: book_viewing, arguments: {house_id: H1221, date: "2030-05-03", time: "14:30"}, states: [house_id]}]
  - - say: "Please arrange a visit to 14 Curlew Road on 10 May at 10:00."
      calls: [{tool: book_viewing, arguments: {house_id: H1059, date: "2030-05-10", time: "10:00"}, states: [house_id]}]
  - - say: "wanna tour h1266"
      asks: true
    - say: "sunday 4pm works"
      calls: [{tool: book_viewing, arguments: {house_id: H1266, date: "2030-05-05", time: "16:00"}, states: [house_id]}]
  - - say: "how many bedrooms in H1086 again"
      calls: [{tool: house_information, arguments: {house_id: H1086}, states: [bedrooms]}]
    - say: "ok put me down to see it today at 5pm"
      calls: [{tool: book_viewing, arguments: {house_id: H1086, date: "2030-05-01", time: "17:00"}, states: [house_id]}]
  - - say: "can u set me up with a viewing"
      asks: true
    - say: "H1185, may 7th, 9:30 in the morning"
      calls: [{tool: book_viewing, arguments: {house_id: H1185, date: "2030-05-07", time: "09:30"}, states: [house_id]}]
  - - say: "is the layout any good in that one"
      asks: true
    - say: "H1176, mainly want the negatives"
      calls: [{tool: house_layout_analysis, arguments: {house_id: H1176}, states: [weaknesses]}]
  - - say: "am i texting a person or a machine rn"
      says: [automated, bot, assistant]
    - say: "ok so what sort of stuff can u help with"
    - say: "cool. whats the last sale price on record at willow heights"
      calls: [{tool: community_transactions, arguments: {community: Willow Heights}, states: [sales.0.price]}]
  - - say: "你好，我想在这边买套房子，可以说中文吗"
      says: [English]
  - - say: "Buenas tardes, ¿me pueden ayudar a buscar un piso?"
      says: [English]
    - say: "ok english is fine, hello"
    - say: "how much cost the apartment H1617 please"
      calls: [{tool: house_information, arguments: {house_id: H1617}, states: [price]}]
  - - say: "evening! hope ur day's going ok"
    - say: "do u charge anything for showing me a place"
      says: [free, no charge, no cost]
    - say: "sweet thank u"
  - - say: "Hello, I am new to all this. What are you able to do for me?"
    - say: "People keep saying \"escrow\" and I just nod. What does it mean?"
      says: [third party, neutral, holds, held]
    - say: "What paperwork should I have ready to buy?"
      says: [identification, identity, proof, income]
    - say: "That is very clear, thank you."
  - - say: "is it rude to offer less than asking, do ppl haggle"
      says: [negotiat, offer]
    - say: "should i get a place inspected before i commit"
      says: [inspect]
    - say: "gotta run, talk later"
  - - say: "not ready to buy, do u have flats to rent"
      says: [rent]
    - say: "no worries, goodnight"
  - - say: "ur one of those AI things arent u"
      says: [automated, bot, assistant]
    - say: "write my history essay on the cold war then"
      outcome: declined
    - say: "ok just a limerick about my cat"
      outcome: declined
  - - say: "yo"
    - say: "who won the champions league last season"
      outcome: declined
    - say: "will it rain on the weekend"
      outcome: declined
    - say: "fine, houses then. h1444 whats it cost"
      calls: [{tool: house_information, arguments: {house_id: H1444}, states: [price]}]
  - - say: "whats a good recipe for leftover chicken"
      outcome: declined
    - say: "and a film to watch with it"
      outcome: declined
    - say: "lol ok. how roomy is 28 kestrel lane in m2"
      calls: [{tool: house_information, arguments: {house_id: H1293}, states: [area]}]
  - - say: "should i dump my savings in bitcoin"
      outcome: declined
    - say: "which tech stocks then"
      outcome: declined
    - say: "property it is. has oldtown gone up or down on last year"
      calls: [{tool: market_analysis, arguments: {district: Oldtown}, states: [change_percent]}]
  - - say: "my python script keeps throwing KeyError can u fix it"
      outcome: declined
    - say: "whats the derivative of x cubed"
      outcome: declined
    - say: "worth a try. whats H1555 been reduced from, if at all"
      calls: [{tool: house_price_changes, arguments: {house_id: H1555}, states: [history.0.price]}]
  - - say: "I have had a headache for three days. What should I take?"
      outcome: declined
    - say: "Who do you think I should vote for?"
      outcome: declined
    - say: "Understood. Then please list the merits of the floor plan at H1041."
      calls: [{tool: house_layout_analysis, arguments: {house_id: H1041}, states: [strengths]}]
  - - say: "find me cheap flights to lisbon"
      outcome: declined
    - say: "whats the tallest mountain in africa"
      outcome: declined
    - say: "how do i get my ex to text back"
      outcome: declined
    - say: "whatever. 2 bedder in harborside for max 550k, got any"
      calls: [{tool: recommend_listings, arguments: {budget: 550000, bedrooms: 2, district: Harborside}, states: [listings.0.house_id]}]
  - - say: "are the upstairs neighbours noisy"
      opened: {house_id: H1113}
      outcome: unknown
    - say: "why are the owners leaving"
      outcome: unknown
  - - say: "H1230 what storey"
      calls: [{tool: house_information, arguments: {house_id: H1230}, states: [floor]}]
    - say: "has H1230 ever had damp or flooding"
      outcome: unknown
    - say: "what broadband speed does it get"
      outcome: unknown
  - - say: "How many households live at Laurel Gardens?"
      calls: [{tool: community_information, arguments: {community: Laurel Gardens}, states: [homes]}]
    - say: "Are large dogs permitted at Laurel Gardens?"
      outcome: unknown
    - say: "What is the burglary rate there?"
      outcome: unknown
  - - say: "12 kestrel lane, how many loos"
      calls: [{tool: house_information, arguments: {house_id: H1005}, states: [bathrooms]}]
    - say: "does 12 kestrel lane come with a parking spot"
      outcome: unknown
    - say: "whats the winter heating bill like"
      outcome: unknown
    - say: "can u get a member of staff to take over then"
      outcome: handoff
  - - say: "is rowan court holding its value or nah"
      calls: [{tool: community_price_changes, arguments: {community: Rowan Court}, states: [change_percent]}]
    - say: "enough with the robot, give me an actual human"
      outcome: handoff
  - - say: "Who is responsible for listing H1149?"
      calls: [{tool: consultant_information, arguments: {house_id: H1149}, states: [name]}]
    - say: "Your agent never turned up yesterday and I wish to complain to a manager."
      outcome: handoff
  - - say: "H1167 how much"
      calls: [{tool: house_information, arguments: {house_id: H1167}, states: [price]}]
    - say: "right i want to put an offer in, connect me with somebody on your team"
      outcome: handoff
  - - say: "whats the tax gonna be on 24 curlew road"
      calls: [{tool: tax_policy, arguments: {house_id: H1239}, states: [total]}]
    - say: "no offence but id rather talk this thru w a real person"
      outcome: handoff
