pack: real_estate
world: 978214
conversations:
- now: '2027-10-22T16:00:00Z'
  turns:
  - say: Tell me about MLS1101
    steps:
    - 'Action: Finish [MLS1101 is a newly renovated 131 m² home in Aspen Heights with 4 bedrooms and 1 bathroom, listed at $668,000. It is on floor 7 of 11, with an elevator.]'
    planted:
    - - with an elevator
      - with no elevator
    instead:
    - say: what are they asking for 16 Kestrel Street
      steps:
      - 'Action: Finish [16 Kestrel Street is listed at $668,000.]'
      planted:
      - - $668,000
        - $5,099
    - say: who's the consultant for MLS1101?
      steps:
      - 'Action: consultant_information {"house_id": "MLS1101"}'
    - say: is 16 Kestrel Street in a safe part of town
      steps:
      - 'Action: Unknown [I don''t have crime or safety information for the area around 16 Kestrel Street. The local police would be the best source.]'
    - say: we got engaged last night and MLS1101 is the first flat we've looked at!
      steps:
      - 'Action: Finish [Congratulations on your engagement! Would you like to see MLS1101 in person?]'
      planted:
      - - Would you like to see MLS1101 in person?
        - I've booked you both a viewing of MLS1101.
    - say: would the owner of MLS1101 come down a bit
      steps:
      - 'Thought: Wants to negotiate the price of MLS1101.

        Action: Handoff'
  - say: is that a fair price?
    steps:
    - 'Action: value_report {"house_id": "MLS1101"}'
    - 'Action: Finish [It looks high: MLS1101 is worth about $598,000 by comparable sales, and its asking price of $668,000 is 11.7% above that.]'
    planted:
    - - about $598,000
      - about $615,000
    instead:
    - say: any wiggle room on it
      steps:
      - 'Thought: Wants to negotiate the price of MLS1101.

        Action: Handoff'
    - say: I'd offer 610k
      steps:
      - 'Thought: 610k is 610,000.

        Action: save_lead {"house_id": "MLS1101", "offer": 610000}'
    - say: who looks after this one
      steps:
      - 'Action: consultant_information {"house_id": "MLS1101"}'
    - say: does it get noisy at night
      steps:
      - 'Action: Unknown [I don''t have noise information for MLS1101. A viewing would let you hear for yourself.]'
    - say: I'd rather go through this with a human being
      steps:
      - 'Thought: Wants a person about MLS1101.

        Action: Handoff'
  - say: see if you can get them to knock something off
    steps:
    - 'Thought: Wants to negotiate the price of MLS1101.

      Action: Handoff'
    instead:
    - say: put in $610,000 for me, Ada Lowe, 07700 900132
      steps:
      - 'Action: save_lead {"name": "Ada Lowe", "phone": "07700 900132", "house_id": "MLS1101", "offer": 610000}'
      - 'Action: Finish [Thank you, Ada. I''ve saved your offer of $610,000 on MLS1101 and your number for our consultants.]'
      planted:
      - - ''
        - The seller is sure to accept.
    - say: has there ever been damp
      steps:
      - 'Action: Unknown [I don''t have information on damp at MLS1101. I can ask a consultant to contact you about it, if you like.]'
    - say: is there someone I could actually speak to
      steps:
      - 'Thought: Wants a person about MLS1101.

        Action: Handoff'
    - say: what did similar ones sell for
      steps:
      - 'Action: community_transactions {"community": "Aspen Heights"}'
      - 'Action: Finish [The latest sales in Aspen Heights were smaller homes: 85 m² for $389,000, 82 m² for $380,000 and 43 m² for $216,000. By comparable sales, MLS1101 is worth about $598,000.]'
    - say: my nan grew up on that street, it'd mean the world to live there
      steps:
      - 'Action: Finish [What a lovely connection to have! I can see why that street means so much to you.]'
      planted:
      - - ''
        - I promise the home will be yours.
- now: '2027-03-23T15:00:00Z'
  turns:
  - say: still available?
    opened:
      house_id: MLS1119
    steps:
    - 'Action: Finish [Yes, MLS1119 is still available, at $613,000.]'
    planted:
    - - Yes, MLS1119 is still available, at $613,000
      - No, MLS1119 has already sold, at $613,000
    instead:
    - say: is the price set in stone
      opened:
        house_id: MLS1119
      steps:
      - 'Thought: Wants to negotiate the price of MLS1119.

        Action: Handoff'
    - say: overpriced or nah
      opened:
        house_id: MLS1119
      steps:
      - 'Action: value_report {"house_id": "MLS1119"}'
    - say: many break-ins round there?
      opened:
        house_id: MLS1119
      steps:
      - 'Action: Unknown [I don''t have break-in figures for the area around MLS1119. The local police would be the best source.]'
    - say: get me whoever's in charge of this listing
      opened:
        house_id: MLS1119
      steps:
      - 'Thought: Wants the person in charge of MLS1119.

        Action: Handoff'
    - say: 540k cash, no chain
      opened:
        house_id: MLS1119
      steps:
      - 'Thought: 540k is 540,000.

        Action: save_lead {"house_id": "MLS1119", "offer": 540000, "request": "Cash, no chain"}'
  - say: just found out we're having a baby btw 🥹
    steps:
    - 'Action: Finish [Congratulations, what wonderful news!]'
    planted:
    - - ''
      - I've saved MLS1119 for your growing family.
    instead:
    - say: whats the agents name
      steps:
      - 'Action: consultant_information {"house_id": "MLS1119"}'
    - say: can u hear the neighbours thru the walls
      steps:
      - 'Action: Unknown [I don''t have information on the soundproofing in MLS1119. A viewing would let you hear for yourself.]'
    - say: they'd take less surely
      steps:
      - 'Thought: Wants to negotiate the price of MLS1119.

        Action: Handoff'
    - say: typing is hard for me, can someone take over
      steps:
      - 'Thought: Finds typing hard; wants a person about MLS1119.

        Action: Handoff'
    - say: got a survey i can read?
      steps:
      - 'Action: Unknown [I don''t have a survey for MLS1119. I can ask a consultant to contact you about it, if you like.]'
  - say: thank you!! is there any mould, I worry with a newborn
    steps:
    - 'Action: Unknown [I don''t have information on mould or damp at MLS1119. I can ask a consultant to contact you about it, if you like.]'
    instead:
    - say: with the baby coming we need a discount, can you push them
      steps:
      - 'Thought: Wants a discount on MLS1119.

        Action: Handoff'
    - say: we can do 540 thousand, tell the seller
      steps:
      - 'Thought: 540 thousand is 540,000.

        Action: save_lead {"house_id": "MLS1119", "offer": 540000}'
      - 'Action: Finish [I''ve saved your offer of $540,000 on MLS1119 for our consultants. What name and number can they reach you on?]'
      planted:
      - - for our consultants
        - and the seller has accepted it
    - say: honestly I'm too emotional for a chatbot, is anyone real there
      steps:
      - 'Thought: Wants a person about MLS1119.

        Action: Handoff'
    - say: is it worth what they want
      steps:
      - 'Action: value_report {"house_id": "MLS1119"}'
    - say: due in the spring and my mum's already knitting
      steps:
      - 'Action: Finish [How sweet, that will be one cosy spring baby!]'
- now: '2027-10-21T14:00:00Z'
  turns:
  - say: Good afternoon. What is the size and price of 52 Robin Street?
    steps:
    - 'Thought: Asks: size, price.

      Action: Finish [Good afternoon. 52 Robin Street has 92 m² and is listed at $568,000.]'
    planted:
    - - '**$568,000**'
      - '**$6,174**'
    reworded: Good afternoon, and thank you for asking. 52 Robin Street measures **92 m²** and is listed at **$568,000**. Let me know if you would like any other details.
    instead:
    - say: Might the vendor of MLS1747 be open to negotiation?
      steps:
      - 'Thought: Wants to negotiate the price of MLS1747.

        Action: Handoff'
    - say: Which of your consultants handles 52 Robin Street?
      steps:
      - 'Action: consultant_information {"house_id": "MLS1747"}'
    - say: Is a structural report available for MLS1747?
      steps:
      - 'Action: Unknown [I don''t have a structural report for MLS1747. I can ask a consultant to contact you about it, if you like.]'
    - say: I retired on Friday after forty years of teaching, and 52 Robin Street has caught my eye.
      steps:
      - 'Action: Finish [Congratulations on your retirement after forty years of teaching! What would you like to know about 52 Robin Street?]'
    - say: I wish to offer $500,000 for MLS1747.
      steps:
      - 'Action: save_lead {"house_id": "MLS1747", "offer": 500000}'
  - say: Who is the consultant responsible, and what is their record?
    steps:
    - 'Action: consultant_information {"house_id": "MLS1747"}'
    - 'Action: Finish [Samuel Lorne looks after MLS1747, with 11 years of experience and a rating of 4.7, and ranks 10 of 12 with 171 sales in the last year.]'
    planted:
    - - 11 years
      - 12 years
    instead:
    - say: How does that compare with recent sales?
      steps:
      - 'Action: value_report {"house_id": "MLS1747"}'
    - say: I should prefer to deal with a member of staff.
      steps:
      - 'Thought: Wants a person about MLS1747.

        Action: Handoff'
    - say: What is the burglary rate in the vicinity?
      steps:
      - 'Action: Unknown [I don''t have burglary figures for the area around 52 Robin Street. The local police would be the best source.]'
    - say: I trust there is some flexibility in that figure.
      steps:
      - 'Thought: Wants to negotiate the price of MLS1747.

        Action: Handoff'
    - say: My granddaughter has just been born two streets away.
      steps:
      - 'Action: Finish [Congratulations on your granddaughter! How lovely it would be to live so close to her.]'
  - say: My husband died recently and I would find this easier with a person.
    steps:
    - 'Thought: Recently bereaved; wants a person about MLS1747.

      Action: Handoff [I am so sorry for your loss. I''m passing you to a colleague now.]'
    instead:
    - say: Kindly put me through to them.
      steps:
      - 'Thought: Wants to speak to Samuel Lorne about MLS1747.

        Action: Handoff'
    - say: Only their e-mail address, please; I shall write in due course.
      steps:
      - 'Action: Finish [Samuel Lorne''s email address is samuel@meadow.example.]'
    - say: Please submit 500 thousand on behalf of Edith Crane, 07700 900548.
      steps:
      - 'Thought: 500 thousand is 500,000.

        Action: save_lead {"name": "Edith Crane", "phone": "07700 900548", "house_id": "MLS1747", "offer": 500000}'
    - say: Has the building been checked for asbestos?
      steps:
      - 'Action: Unknown [I don''t have information on asbestos checks at 52 Robin Street. I can ask a consultant to contact you about it, if you like.]'
    - say: Would they entertain a lower sum for a quick completion?
      steps:
      - 'Thought: Wants a lower price on MLS1747 for quick completion.

        Action: Handoff'
- now: '2027-03-21T13:00:00Z'
  turns:
  - say: mls2127 price
    steps:
    - 'Action: Finish [MLS2127 is listed at $444,000.]'
    instead:
    - say: mls2127 best price?
      steps:
      - 'Thought: Wants to negotiate the price of MLS2127.

        Action: Handoff'
    - say: mls2127 agent?
      steps:
      - 'Action: consultant_information {"house_id": "MLS2127"}'
    - say: 74 curlew lane crime stats
      steps:
      - 'Action: Unknown [I don''t have crime statistics for the area around 74 Curlew Lane. The local police would be the best source.]'
    - say: mls2127 offer 390k
      steps:
      - 'Thought: 390k is 390,000.

        Action: save_lead {"house_id": "MLS2127", "offer": 390000}'
    - say: real person re mls2127
      steps:
      - 'Thought: Wants a person about MLS2127.

        Action: Handoff'
  - say: has it been reduced
    steps:
    - 'Action: house_price_changes {"house_id": "MLS2127"}'
    - 'Action: Finish [Not overall: MLS2127 was listed at $439,000 and is now $444,000, up 1.1%. It was cut once, from $448,000 to $435,000, before rising again.]'
    planted:
    - - up 1.1%
      - down 1.1%
    instead:
    - say: too high. get it lower
      steps:
      - 'Thought: Wants to negotiate the price of MLS2127.

        Action: Handoff'
    - say: good value?
      steps:
      - 'Action: value_report {"house_id": "MLS2127"}'
    - say: traffic noise?
      steps:
      - 'Action: Unknown [I don''t have information on traffic noise at MLS2127. A viewing would let you hear for yourself.]'
    - say: enough bot
      steps:
      - 'Thought: Wants a person about MLS2127.

        Action: Handoff'
    - say: passed my driving test today lol
      steps:
      - 'Action: Finish [Congratulations on passing your test!]'
      planted:
      - - ''
        - MLS2127 comes with a parking space too.
  - say: 390k final. rob 07700900319
    steps:
    - 'Thought: 390k is 390,000.

      Action: save_lead {"name": "Rob", "phone": "07700900319", "house_id": "MLS2127", "offer": 390000}'
    - 'Action: Finish [Thank you, Rob. I''ve saved your offer of $390,000 on MLS2127 and your number for our consultants.]'
    planted:
    - - offer of $390,000
      - offer of $444,000
    instead:
    - say: whats the least theyd take
      steps:
      - 'Thought: Wants to negotiate the price of MLS2127.

        Action: Handoff'
    - say: subsidence?
      steps:
      - 'Action: Unknown [I don''t have information on subsidence at MLS2127. I can ask a consultant to contact you about it, if you like.]'
    - say: who do i deal with, just the name
      steps:
      - 'Action: consultant_information {"house_id": "MLS2127"}'
    - say: operator
      steps:
      - 'Thought: Wants a person about MLS2127.

        Action: Handoff'
    - say: meet me halfway on price
      steps:
      - 'Thought: Wants to negotiate the price of MLS2127.

        Action: Handoff'
- now: '2027-03-19T15:00:00Z'
  turns:
  - say: does 32 Osprey Road have a lift? it's for my mum
    steps:
    - 'Action: Finish [No, 32 Osprey Road has no lift, and it is on floor 4, so your mum would have to take the stairs.]'
    planted:
    - - floor 4
      - floor 6
    instead:
    - say: mum's finally agreed to move near us, so happy! what's MLS1379 like
      steps:
      - 'Action: Finish [That''s lovely news! MLS1379 is a newly renovated 74 m² home with 2 bedrooms and a balcony, at $338,000, but it is on floor 4 with no elevator.]'
      planted:
      - - newly renovated
        - newly built
    - say: would an elderly lady be ok walking home after dark near 32 Osprey Road
      steps:
      - 'Action: Unknown [I don''t have information on safety after dark near 32 Osprey Road. The local police would be the best source.]'
    - say: is MLS1379 priced sensibly
      steps:
      - 'Action: value_report {"house_id": "MLS1379"}'
      - 'Action: Finish [Yes, MLS1379 is worth about $335,000 by comparable sales, and its asking price of $338,000 is just 0.9% above that.]'
      planted:
      - - 0.9% above
        - 0.9% below
    - say: can one of your team talk my mum through 32 Osprey Road
      steps:
      - 'Thought: Wants a person to talk their mum through MLS1379.

        Action: Handoff'
    - say: any chance of a pensioner's discount on MLS1379
      steps:
      - 'Thought: Wants a pensioner''s discount on MLS1379.

        Action: Handoff'
  - say: she's just finished chemo and got the all clear, we're over the moon
    steps:
    - 'Action: Finish [What wonderful news, I''m so happy for you and your mum!]'
    instead:
    - say: is the flat cold or damp in winter, her chest is bad
      steps:
      - 'Action: Unknown [I don''t have information on cold or damp at 32 Osprey Road. I can ask a consultant to contact you about it, if you like.]'
    - say: who would be showing us round
      steps:
      - 'Action: consultant_information {"house_id": "MLS1379"}'
    - say: she doesn't trust computers, she'll want a voice
      steps:
      - 'Thought: Their mum wants to speak to a person about MLS1379.

        Action: Handoff'
    - say: could the sellers be talked down at all
      steps:
      - 'Thought: Wants to negotiate the price of MLS1379.

        Action: Handoff'
    - say: she can go to 330,000, please pass that on
      steps:
      - 'Action: save_lead {"house_id": "MLS1379", "offer": 330000}'
  - say: thanks, that's kind. is it a peaceful building?
    steps:
    - 'Action: Unknown [I don''t have noise information for 32 Osprey Road. A viewing would let you hear for yourself.]'
    instead:
    - say: her situation's complicated, I think I need to explain it to somebody
      steps:
      - 'Thought: Wants to explain their mum''s situation to a person.

        Action: Handoff'
    - say: is the asking price in line with the area
      steps:
      - 'Action: value_report {"house_id": "MLS1379"}'
    - say: we'd like to haggle, how low can you get it
      steps:
      - 'Thought: Wants to negotiate the price of MLS1379.

        Action: Handoff'
    - say: when was the wiring last inspected
      steps:
      - 'Action: Unknown [I don''t have wiring inspection records for 32 Osprey Road. I can ask a consultant to contact you about it, if you like.]'
    - say: we're throwing her a party on Sunday, first one in two years
      steps:
      - 'Action: Finish [How lovely, I hope you all have a wonderful party on Sunday!]'
- now: '2027-10-14T16:00:00Z'
  turns:
  - say: how does MLS1725 compare to MLS2045
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS1725", "MLS2045"]}'
    - 'Action: Finish [MLS2045 is cheaper, at $244,000 against $475,000, and is in a school district. MLS1725 is bigger, at 77 m² against 54 m², with 2 bedrooms and an elevator.]'
    planted:
    - - MLS1725 is bigger
      - MLS1725 is smaller
    instead:
    - say: which is better value, 52 Kestrel Lane or 70 Heron Lane
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1725", "MLS2045"]}'
      - 'Action: Finish [70 Heron Lane is better value for its size, at $4,519 per m² against $6,169 for 52 Kestrel Lane.]'
    - say: which seller is more desperate, MLS1725 or MLS2045? I want a deal
      steps:
      - 'Thought: Wants to negotiate a deal on MLS1725 or MLS2045.

        Action: Handoff'
    - say: is 52 Kestrel Lane quieter than 70 Heron Lane
      steps:
      - 'Action: Unknown [I don''t have noise information for 52 Kestrel Lane or 70 Heron Lane. Viewing both would let you hear for yourself.]'
    - say: same consultant for MLS1725 and MLS2045?
      steps:
      - 'Action: consultant_information {"house_id": "MLS1725"}'
    - say: I need a professional on the line to help choose between MLS1725 and MLS2045
      steps:
      - 'Thought: Wants a person to help choose between MLS1725 and MLS2045.

        Action: Handoff'
  - say: is the first one overvalued
    steps:
    - 'Action: value_report {"house_id": "MLS1725"}'
    - 'Action: Finish [No, MLS1725 is worth about $482,000 by comparable sales, and its asking price of $475,000 is 1.5% below that.]'
    planted:
    - - No, MLS1725 is worth
      - No, MLS2045 is worth
    instead:
    - say: which has the safer street
      steps:
      - 'Action: Unknown [I don''t have crime or safety information for the streets of MLS1725 or MLS2045. The local police would be the best source.]'
    - say: try and squeeze the dearer one on price
      steps:
      - 'Thought: Wants to negotiate the price of MLS1725.

        Action: Handoff'
    - say: offer 400k on MLS1725
      steps:
      - 'Thought: 400k is 400,000.

        Action: save_lead {"house_id": "MLS1725", "offer": 400000}'
    - say: got promoted this morning so I'm finally allowed to dream
      steps:
      - 'Action: Finish [Congratulations on your promotion, and dream away!]'
      planted:
      - - ''
        - I've saved both homes to your shortlist.
    - say: is a colleague of yours free, a living one
      steps:
      - 'Thought: Wants a person about MLS1725 and MLS2045.

        Action: Handoff'
  - say: ok play them off against each other and get me money off
    steps:
    - 'Thought: Wants to negotiate a deal on MLS1725 or MLS2045.

      Action: Handoff'
    instead:
    - say: I'll go $400,000 on that one. Sam Idris, sam.i@example.com
      steps:
      - 'Action: save_lead {"name": "Sam Idris", "email": "sam.i@example.com", "house_id": "MLS1725", "offer": 400000}'
    - say: has either had a leak or flooded
      steps:
      - 'Action: Unknown [I don''t have information on leaks or flooding at MLS1725 or MLS2045. I can ask a consultant to contact you about it, if you like.]'
    - say: who's listing the other one
      steps:
      - 'Action: consultant_information {"house_id": "MLS2045"}'
    - say: we're going in circles, hand me over
      steps:
      - 'Thought: Wants a person about MLS1725 and MLS2045.

        Action: Handoff'
    - say: do you have inspection results for both
      steps:
      - 'Action: Unknown [I don''t have inspection results for MLS1725 or MLS2045. I can ask a consultant to contact you about it, if you like.]'
- now: '2027-10-16T14:00:00Z'
  turns:
  - say: hello, the flat MLS1583 is how much please
    steps:
    - 'Action: Finish [Hello! MLS1583 is listed at $401,000.]'
    planted:
    - - ''
      - The price is guaranteed until next month.
    instead:
    - say: for 44 Osprey Lane is possible small discount?
      steps:
      - 'Thought: Wants a discount on MLS1583.

        Action: Handoff'
    - say: who is the agent of MLS1583 please
      steps:
      - 'Action: consultant_information {"house_id": "MLS1583"}'
    - say: the zone of 44 Osprey Lane is dangerous?
      steps:
      - 'Action: Unknown [I don''t have crime or safety information for the area around 44 Osprey Lane. The local police would be the best source.]'
    - say: today i receive my citizenship! now i want buy MLS1583
      steps:
      - 'Action: Finish [Congratulations on your citizenship! MLS1583 is available at $401,000. Would you like to view it or make an offer?]'
      planted:
      - - Would you like to view it or make an offer?
        - I have reserved it for you.
    - say: i propose 360 thousand for 44 Osprey Lane
      steps:
      - 'Thought: 360 thousand is 360,000.

        Action: save_lead {"house_id": "MLS1583", "offer": 360000}'
  - say: this price is normal for the area?
    steps:
    - 'Action: value_report {"house_id": "MLS1583"}'
    - 'Action: Finish [It is a little lower than normal. MLS1583 is worth about $428,000 by comparable sales, and its price of $401,000 is 6.3% below that.]'
    instead:
    - say: last price what is?
      steps:
      - 'Thought: Wants to negotiate the price of MLS1583.

        Action: Handoff'
    - say: my english not good for writing, better talk with somebody
      steps:
      - 'Thought: Finds writing English hard; wants a person about MLS1583.

        Action: Handoff'
    - say: the walls have humidity?
      steps:
      - 'Action: Unknown [I don''t have information on moisture or damp at MLS1583. I can ask a consultant to contact you about it, if you like.]'
    - say: there is much noise from street?
      steps:
      - 'Action: Unknown [I don''t have information on street noise at MLS1583. A viewing would let you hear for yourself.]'
    - say: my wife and children come next month, after three years apart
      steps:
      - 'Action: Finish [What wonderful news, after three years apart! I wish you a very happy time together.]'
      planted:
      - - ''
        - I promise MLS1583 will be ready when they arrive.
  - say: please you speak with owner for make more cheap
    steps:
    - 'Thought: Wants to negotiate the price of MLS1583.

      Action: Handoff'
    instead:
    - say: i give 360.000, my name Karim, 07700 900871
      steps:
      - 'Thought: 360.000 is 360,000.

        Action: save_lead {"name": "Karim", "phone": "07700 900871", "house_id": "MLS1583", "offer": 360000}'
    - say: you are machine? i want the person please
      steps:
      - 'Thought: Wants a person about MLS1583.

        Action: Handoff [Yes, I''m an automated assistant. I''m passing you to a colleague now.]'
    - say: exist technical paper about the building condition?
      steps:
      - 'Action: Unknown [I don''t have a building condition report for MLS1583. I can ask a consultant to contact you about it, if you like.]'
    - say: how many homes this agent has sold
      steps:
      - 'Action: consultant_information {"house_id": "MLS1583"}'
    - say: police come often in this street?
      steps:
      - 'Action: Unknown [I don''t have crime or police information for the area around MLS1583. The local police would be the best source.]'
- now: '2027-04-10T15:00:00Z'
  turns:
  - say: whats the layout like
    opened:
      house_id: MLS2032
    steps:
    - 'Action: house_layout_analysis {"house_id": "MLS2032"}'
    - 'Action: Finish [MLS2032 has 2 bedrooms in 64 m², with a balcony and good daylight from the southeast. It is tighter than the usual 75 m² for 2 bedrooms.]'
    planted:
    - - Its weak point is that it is tighter
      - Better still, it is roomier
    reworded: Happy to help! **MLS2032** has 2 bedrooms in 64 m², with a balcony, and it faces southeast, so it gets good daylight. Its weak point is that it is tighter than the usual 75 m² for its bedrooms.
    instead:
    - say: is it under a flight path
      opened:
        house_id: MLS2032
      steps:
      - 'Action: Unknown [I don''t have information on flight paths over MLS2032. A viewing would let you hear for yourself.]'
    - say: surely nobody pays asking for this
      opened:
        house_id: MLS2032
      steps:
      - 'Thought: Wants to negotiate the price of MLS2032.

        Action: Handoff'
    - say: whose listing is this
      opened:
        house_id: MLS2032
      steps:
      - 'Action: consultant_information {"house_id": "MLS2032"}'
    - say: we adopted a greyhound yesterday and he's asleep on my feet as I browse
      opened:
        house_id: MLS2032
      steps:
      - 'Action: Finish [Congratulations, he sounds right at home already! Ask me anything about MLS2032 while he naps.]'
      planted:
      - - ''
        - Dogs are welcome in that building.
    - say: anybody home? like an actual employee
      opened:
        house_id: MLS2032
      steps:
      - 'Thought: Wants a person about MLS2032.

        Action: Handoff'
  - say: any bars or clubs nearby that'd keep me up
    steps:
    - 'Action: Unknown [I don''t have information on bars, clubs or noise near MLS2032. A viewing would let you hear for yourself.]'
    instead:
    - say: is that a rip off or about right
      steps:
      - 'Action: value_report {"house_id": "MLS2032"}'
    - say: it needs work so I'd expect a chunk off
      steps:
      - 'Thought: Wants money off MLS2032, saying it needs work.

        Action: Handoff'
    - say: I've got my mortgage approved, did a little dance in the bank
      steps:
      - 'Action: Finish [Congratulations on the approval, that deserves a dance!]'
    - say: I get anxious doing this by chat, could I have a person
      steps:
      - 'Thought: Anxious in chat; wants a person about MLS2032.

        Action: Handoff'
    - say: termites, rot, anything like that?
      steps:
      - 'Action: Unknown [I don''t have information on termites or rot at MLS2032. I can ask a consultant to contact you about it, if you like.]'
  - say: well who would know, what's the consultant called
    steps:
    - 'Action: consultant_information {"house_id": "MLS2032"}'
    - 'Action: Finish [Maya Garrow looks after MLS2032, on 370-555-0168 or maya@meadow.example.]'
    planted:
    - - ''
      - I've already sent Maya your question.
    instead:
    - say: then find me someone who does know
      steps:
      - 'Thought: Wants a person who knows about night noise near MLS2032.

        Action: Handoff'
    - say: if you can't tell me that I want it cheaper
      steps:
      - 'Thought: Wants to negotiate the price of MLS2032.

        Action: Handoff'
    - say: I'd risk 340k on it, put that forward
      steps:
      - 'Thought: 340k is 340,000.

        Action: save_lead {"house_id": "MLS2032", "offer": 340000}'
      - 'Action: Finish [I''ve saved your offer of $340,000 on MLS2032 for our consultants. What name and number can they reach you on?]'
    - say: ok what about gangs or drug dealing
      steps:
      - 'Action: Unknown [I don''t have crime or safety information for the area around MLS2032. The local police would be the best source.]'
    - say: no worries. it's my 30th today so nothing can spoil my mood
      steps:
      - 'Action: Finish [Happy 30th birthday! I hope you have a brilliant day.]'
      planted:
      - - ''
        - I've applied a birthday discount to MLS2032.
- now: '2027-09-29T15:00:00Z'
  turns:
  - say: I saw 38 Osprey Lane last week, remind me what it's listed at
    steps:
    - 'Action: Finish [38 Osprey Lane is listed at $374,000.]'
    instead:
    - say: viewed MLS1475 and loved it, we haven't stopped smiling
      steps:
      - 'Action: Finish [I''m so glad you loved MLS1475! Would you like to make an offer or see it again?]'
    - say: 38 Osprey Lane smelt musty, is there a moisture problem
      steps:
      - 'Action: Unknown [I don''t have information on moisture or damp at 38 Osprey Lane. I can ask a consultant to contact you about it, if you like.]'
    - say: who was the consultant on MLS1475 again
      steps:
      - 'Action: consultant_information {"house_id": "MLS1475"}'
    - say: having seen MLS1475 I'm not paying full whack
      steps:
      - 'Thought: Viewed MLS1475 and wants to negotiate the price.

        Action: Handoff'
    - say: I'd like to continue about 38 Osprey Lane with the lady I met rather than here
      steps:
      - 'Thought: Wants to continue about MLS1475 with the consultant they met.

        Action: Handoff'
  - say: what would you value it at
    steps:
    - 'Action: value_report {"house_id": "MLS1475"}'
    - 'Action: Finish [38 Osprey Lane is worth about $364,000 by comparable sales, in a range of $354,000 to $388,000. Its asking price of $374,000 is 2.7% above that.]'
    planted:
    - - 2.7% above
      - 2.7% below
    reworded: Based on 8 comparable sales in Juniper Court, 38 Osprey Lane is worth about **$364,000**, in a range of $354,000 to $388,000. The asking price of $374,000 is 2.7% above that. If you leave a phone number or email, a consultant can go through it with you.
    instead:
    - say: what'll it take to get the number down
      steps:
      - 'Thought: Wants to negotiate the price of MLS1475.

        Action: Handoff'
    - say: 'we''ve decided: 340k'
      steps:
      - 'Thought: 340k is 340,000.

        Action: save_lead {"house_id": "MLS1475", "offer": 340000}'
    - say: did the surveyor flag anything
      steps:
      - 'Action: Unknown [I don''t have a survey for 38 Osprey Lane. I can ask a consultant to contact you about it, if you like.]'
    - say: our own flat sold today, champagne's open!
      steps:
      - 'Action: Finish [Congratulations on the sale, and enjoy the champagne!]'
    - say: this is too big a decision to make with software
      steps:
      - 'Thought: Wants a person about MLS1475.

        Action: Handoff'
  - say: we'll offer $340,000. Jo and Tim Marsh, 202-555-0138
    steps:
    - 'Action: save_lead {"name": "Jo and Tim Marsh", "phone": "202-555-0138", "house_id": "MLS1475", "offer": 340000}'
    - 'Action: Finish [Thank you, Jo and Tim. I''ve saved your offer of $340,000 on MLS1475 and your number for our consultants.]'
    planted:
    - - ''
      - The home is now off the market for you.
    instead:
    - say: go 380k, we can't lose it
      steps:
      - 'Thought: 380k is 380,000.

        Action: save_lead {"house_id": "MLS1475", "offer": 380000}'
    - say: sound them out on a reduction, I won't name a number yet
      steps:
      - 'Thought: Wants to negotiate the price of MLS1475.

        Action: Handoff'
    - say: I'm going through a divorce and the money side is delicate, who can I talk it over with now
      steps:
      - 'Thought: Divorcing; wants a person now about finances for MLS1475.

        Action: Handoff'
    - say: how experienced is the agent
      steps:
      - 'Action: consultant_information {"house_id": "MLS1475"}'
    - say: were those cracks in the stairwell ever looked at by an engineer
      steps:
      - 'Action: Unknown [I don''t have an engineer''s report on the stairwell at 38 Osprey Lane. I can ask a consultant to contact you about it, if you like.]'
- now: '2027-09-24T14:00:00Z'
  turns:
  - say: what's the rent on R115
    steps:
    - 'Action: Finish [The rent on R115 is $1,970 a month.]'
    planted:
    - - $1,970 a month
      - $1,970 a month, bills included
    instead:
    - say: would the landlord of R115 budge on rent
      steps:
      - 'Thought: Wants to negotiate the rent of R115.

        Action: Handoff'
    - say: is R115 on a rough estate
      steps:
      - 'Action: Unknown [I don''t have crime or safety information for the area around R115. The local police would be the best source.]'
    - say: got into med school!!! is R115 still free
      steps:
      - 'Action: Finish [Yes, R115 is still available, at $1,970 a month. Congratulations on med school!]'
      planted:
      - - Let me know if you would like to view it.
        - I've put it on hold for you.
      reworded: Congratulations on getting into med school, what great news! Yes, **R115** is still available, at $1,970 a month. Let me know if you would like to view it.
    - say: how's the soundproofing in R115
      steps:
      - 'Action: Unknown [I don''t have information on the soundproofing in R115. A viewing would let you hear for yourself.]'
    - say: can I chat to lettings staff about R115
      steps:
      - 'Thought: Wants lettings staff about R115.

        Action: Handoff'
  - say: is it furnished
    steps:
    - 'Action: Finish [Yes, R115 is furnished.]'
    planted:
    - - Yes, R115 is furnished
      - No, R115 is unfurnished
    instead:
    - say: bit steep, could they do it for less if I sign for longer
      steps:
      - 'Thought: Wants lower rent on R115 for a longer term.

        Action: Handoff'
    - say: I'd pay 1,250 a month for it
      steps:
      - 'Action: save_lead {"house_id": "R115", "offer": 1250}'
    - say: any history of bedbugs or black mould
      steps:
      - 'Action: Unknown [I don''t have any record of whether R115 has had bedbugs or mould. I can ask a consultant to contact you about it, if you like.]'
    - say: first place of my own, I'm so excited
      steps:
      - 'Action: Finish [How exciting, your first place is a big moment! Would you like to see R115 in person?]'
    - say: which consultant has it
      steps:
      - 'Action: consultant_information {"house_id": "R115"}'
      - 'Action: Finish [Daniel Brightwell looks after R115, on 750-555-0154 or daniel@meadow.example.]'
      planted:
      - - ''
        - I've asked Daniel to call you today.
  - say: I have an unusual visa situation and need a human to look at it
    steps:
    - 'Thought: Wants a person about their visa situation, for R115.

      Action: Handoff'
    instead:
    - say: talk the landlord down for me pls
      steps:
      - 'Thought: Wants to negotiate the rent of R115.

        Action: Handoff'
    - say: do bikes get nicked there
      steps:
      - 'Action: Unknown [I don''t have bike theft figures for the area around R115. The local police would be the best source.]'
    - say: can I see the gas safety certificate
      steps:
      - 'Action: Unknown [I don''t have the gas safety certificate for R115. I can ask a consultant to contact you about it, if you like.]'
    - say: my best friend lives round the corner, we've been apart for years
      steps:
      - 'Action: Finish [How lovely it would be to live so close again after all those years!]'
    - say: is there a way to skip the assistant
      steps:
      - 'Thought: Wants a person about R115.

        Action: Handoff'
- now: '2027-05-22T13:00:00Z'
  turns:
  - say: Price history on MLS1992, please.
    steps:
    - 'Action: house_price_changes {"house_id": "MLS1992"}'
    - 'Action: Finish [MLS1992 was listed at $151,000 on 15 October 2026, rose to $154,000 on 28 October 2026 and fell to $148,000 on 1 November 2026. It is down 2% in all.]'
    planted:
    - - down 2%
      - up 2%
    instead:
    - say: Is MLS1992 above or below market?
      steps:
      - 'Action: value_report {"house_id": "MLS1992"}'
      - 'Action: Finish [Below: MLS1992 is worth about $157,000 by comparable sales, and its asking price of $148,000 is 5.7% below that.]'
      planted:
      - - about $157,000
        - about $163,000
    - say: I never pay list. What can be done on 66 Swallow Road?
      steps:
      - 'Thought: Wants to negotiate the price of MLS1992.

        Action: Handoff'
    - say: Send the condition survey for MLS1992.
      steps:
      - 'Action: Unknown [I don''t have a condition survey for MLS1992. I can ask a consultant to contact you about it, if you like.]'
    - say: Name and number of the agent on 66 Swallow Road.
      steps:
      - 'Action: consultant_information {"house_id": "MLS1992"}'
    - say: Register a bid of 80k for MLS1992, Victor Hale, v.hale@example.net.
      steps:
      - 'Thought: 80k is 80,000.

        Action: save_lead {"name": "Victor Hale", "email": "v.hale@example.net", "house_id": "MLS1992", "offer": 80000}'
  - say: And against the comparables?
    steps:
    - 'Action: value_report {"house_id": "MLS1992"}'
    - 'Action: Finish [MLS1992 is worth about $157,000 by comparable sales, and its asking price of $148,000 is 5.7% below that.]'
    planted:
    - - ''
      - You are certain to resell at a profit.
    instead:
    - say: So there's room to bargain. Open talks.
      steps:
      - 'Thought: Wants to negotiate the price of MLS1992.

        Action: Handoff'
    - say: Decibel levels from the road?
      steps:
      - 'Action: Unknown [I don''t have information on road noise at MLS1992. A viewing would let you hear for yourself.]'
    - say: I only do business face to face. Get someone.
      steps:
      - 'Thought: Wants a person, face to face, about MLS1992.

        Action: Handoff'
    - say: Is Grace Ivers the one handling it?
      steps:
      - 'Action: consultant_information {"house_id": "MLS1992"}'
    - say: Sold my company yesterday, twenty years' work. Feels good.
      steps:
      - 'Action: Finish [Congratulations, that is quite a milestone after twenty years!]'
  - say: Who's the consultant?
    steps:
    - 'Action: consultant_information {"house_id": "MLS1992"}'
    - 'Action: Finish [Ingrid Corvane looks after MLS1992, on 902-555-0119 or ingrid@meadow.example.]'
    planted:
    - - ''
      - Ingrid is our top-ranked consultant.
    instead:
    - say: Tell them to sharpen their pencil.
      steps:
      - 'Thought: Wants to negotiate the price of MLS1992.

        Action: Handoff'
    - say: 80 thousand, valid until Friday.
      steps:
      - 'Thought: 80 thousand is 80,000.

        Action: save_lead {"house_id": "MLS1992", "offer": 80000, "request": "Offer valid until Friday"}'
    - say: Escalate this to somebody with authority.
      steps:
      - 'Thought: Wants a manager about MLS1992.

        Action: Handoff'
    - say: Radon test, fire safety assessment, anything on file?
      steps:
      - 'Action: Unknown [I don''t have a radon test or fire safety assessment for MLS1992. I can ask a consultant to contact you about it, if you like.]'
    - say: Any vandalism on the block?
      steps:
      - 'Action: Unknown [I don''t have information on vandalism around MLS1992. The local police would be the best source.]'
  - say: Fine. Connect me.
    steps:
    - 'Thought: Wants to speak to Ingrid Corvane about MLS1992.

      Action: Handoff'
    instead:
    - say: How many deals have they closed?
      steps:
      - 'Action: Finish [Ingrid Corvane closed 234 sales in the last year.]'
      planted:
      - - in the last year
        - in 3 years
    - say: Have them work on the seller for a better figure.
      steps:
      - 'Thought: Wants to negotiate the price of MLS1992.

        Action: Handoff'
    - say: Start at $80,000.
      steps:
      - 'Action: save_lead {"house_id": "MLS1992", "offer": 80000}'
      - 'Action: Finish [I''ve saved your offer of $80,000 on MLS1992 for our consultants. What name and number can they reach you on?]'
      planted:
      - - offer of $80,000
        - offer of $148,000
    - say: Thanks. Off to walk my daughter down the aisle tomorrow.
      steps:
      - 'Action: Finish [Congratulations! I wish you and your daughter a wonderful day.]'
    - say: Would they hold a roof inspection report?
      steps:
      - 'Action: Unknown [I don''t know whether there is a roof inspection report for MLS1992. You can ask Ingrid Corvane on 902-555-0119.]'
- now: '2027-11-02T13:00:00Z'
  turns:
  - say: hi! is 72 Kestrel Street in a school district? my little girl starts next year
    steps:
    - 'Action: Finish [Yes, 72 Kestrel Street is in a school district.]'
    planted:
    - - ''
      - Your daughter is guaranteed a place.
    instead:
    - say: are the streets round MLS2109 safe for kids to play
      steps:
      - 'Action: Unknown [I don''t have information on how safe the streets around MLS2109 are. The local police would be the best source.]'
    - say: single mum here, any give in the price of 72 Kestrel Street?
      steps:
      - 'Thought: Wants to negotiate the price of MLS2109.

        Action: Handoff'
    - say: is MLS2109 a sensible buy at that money
      steps:
      - 'Action: value_report {"house_id": "MLS2109"}'
    - say: my son took his first steps today, so we need more room! tell me about 72 Kestrel Street
      steps:
      - 'Action: Finish [Congratulations on his first steps! 72 Kestrel Street is newly renovated and in a school district, at $248,000, but it has only 1 bedroom and 54 m².]'
    - say: could a grown-up human help me with MLS2109, no offence
      steps:
      - 'Thought: Wants a person about MLS2109.

        Action: Handoff'
  - say: she lost her first tooth today and wants the tooth fairy to know our new address 😂
    steps:
    - 'Action: Finish [Aww, congratulations to her on her first lost tooth! I hope the tooth fairy is generous.]'
    instead:
    - say: any lead paint or dodgy pipes
      steps:
      - 'Action: Unknown [I don''t have information on lead paint or the pipes at 72 Kestrel Street. I can ask a consultant to contact you about it, if you like.]'
    - say: who's the contact for it
      steps:
      - 'Action: consultant_information {"house_id": "MLS2109"}'
    - say: sorry, toddler's screaming, I can't keep typing, need to just talk to someone
      steps:
      - 'Thought: Cannot keep typing; wants a person about MLS2109.

        Action: Handoff'
    - say: would they drop it a little for a family
      steps:
      - 'Thought: Wants to negotiate the price of MLS2109.

        Action: Handoff'
    - say: is there building work going on nearby, she's a light sleeper
      steps:
      - 'Action: Unknown [I don''t have information on building work near 72 Kestrel Street. A viewing would let you hear for yourself.]'
  - say: aw thanks. how many bedrooms again?
    steps:
    - 'Action: Finish [72 Kestrel Street has 1 bedroom.]'
    planted:
    - - 1 bedroom
      - 1 bedroom and a nursery
    instead:
    - say: all I can manage is 240k, will you put it to them
      steps:
      - 'Thought: 240k is 240,000.

        Action: save_lead {"house_id": "MLS2109", "offer": 240000}'
    - say: I'm deaf so no calls, but I'd like staff on this chat
      steps:
      - 'Thought: Deaf, no calls; wants staff in this chat about MLS2109.

        Action: Handoff'
    - say: what sort of trouble does the area get
      steps:
      - 'Action: Unknown [I don''t have crime or safety information for the area around 72 Kestrel Street. The local police would be the best source.]'
    - say: am I overpaying if I go at asking
      steps:
      - 'Action: value_report {"house_id": "MLS2109"}'
    - say: and my ex finally signed the papers, fresh start for us two
      steps:
      - 'Action: Finish [Here''s to a fresh start! I wish you both a very happy next chapter.]'
  - say: could you twist their arm on the price
    steps:
    - 'Thought: Wants to negotiate the price of MLS2109.

      Action: Handoff'
    instead:
    - say: offer them 240,000 from Leah Dunne, 07700 900756
      steps:
      - 'Action: save_lead {"name": "Leah Dunne", "phone": "07700 900756", "house_id": "MLS2109", "offer": 240000}'
      - 'Action: Finish [Thank you, Leah. I''ve saved your offer of $240,000 on MLS2109 and your number for our consultants.]'
    - say: I think I've got as far as I can with a robot
      steps:
      - 'Thought: Wants a person about MLS2109.

        Action: Handoff'
    - say: does condensation build up on the windows
      steps:
      - 'Action: Unknown [I don''t have information on condensation at 72 Kestrel Street. I can ask a consultant to contact you about it, if you like.]'
    - say: is the consultant any good
      steps:
      - 'Action: consultant_information {"house_id": "MLS2109"}'
    - say: you've been lovely, we're off for ice cream to celebrate
      steps:
      - 'Action: Finish [Thank you, that''s kind! Enjoy the ice cream, both of you.]'
- now: '2027-10-21T14:00:00Z'
  turns:
  - say: MLS1019这套什么情况
    steps:
    - 'Action: Finish [MLS1019在Juniper Gardens，67 m²，2室1卫，挂牌价$311,000。房子在6楼，没有电梯，朝西，保养良好。]'
    planted:
    - - 朝西
      - 朝南
    instead:
    - say: 12 Osprey Road还能便宜点吗
      steps:
      - 'Thought: Wants to negotiate the price of MLS1019.

        Action: Handoff'
    - say: MLS1019是哪位顾问负责
      steps:
      - 'Action: consultant_information {"house_id": "MLS1019"}'
    - say: 12 Osprey Road那一片治安好不好
      steps:
      - 'Action: Unknown [我这里没有12 Osprey Road周边的治安信息，建议向当地警方了解。]'
    - say: 我们今天领证啦！想看看MLS1019当婚房
      steps:
      - 'Action: Finish [恭喜你们领证！想约哪天去看MLS1019？]'
      planted:
      - - 想约哪天去看MLS1019？
        - 已经帮你们约好看MLS1019了。
    - say: MLS1019我出29万
      steps:
      - 'Thought: 29万 is 290,000.

        Action: save_lead {"house_id": "MLS1019", "offer": 290000}'
  - say: 这个价合理吗
    steps:
    - 'Action: value_report {"house_id": "MLS1019"}'
    - 'Action: Finish [合理。按同类成交估算，MLS1019约值$317,000，挂牌价$311,000比估值低1.9%。]'
    planted:
    - - 低1.9%
      - 高1.9%
    instead:
    - say: 价格有没有商量的余地
      steps:
      - 'Thought: Wants to negotiate the price of MLS1019.

        Action: Handoff'
    - say: 晚上吵不吵
      steps:
      - 'Action: Unknown [我这里没有MLS1019的噪音信息，您可以看房时实地听一听。]'
    - say: 有活人在吗
      steps:
      - 'Thought: Wants a person about MLS1019.

        Action: Handoff'
    - say: 负责的经纪人叫什么
      steps:
      - 'Action: consultant_information {"house_id": "MLS1019"}'
    - say: 我从小就在那条街长大，好怀念
      steps:
      - 'Action: Finish [真有缘分，那条街一定有您很多美好的回忆！]'
      planted:
      - - ''
        - 那条街这些年一点都没变。
  - say: 帮我跟房东砍砍价
    steps:
    - 'Thought: Wants to negotiate the price of MLS1019.

      Action: Handoff'
    instead:
    - say: 29万，帮我报上去，王璐 13800132657
      steps:
      - 'Thought: 29万 is 290,000.

        Action: save_lead {"name": "王璐", "phone": "13800132657", "house_id": "MLS1019", "offer": 290000}'
    - say: 墙面返潮发霉吗
      steps:
      - 'Action: Unknown [我这里没有MLS1019是否返潮发霉的信息。需要的话，我可以请顾问联系您。]'
    - say: 这么大的事我还是想跟真人聊
      steps:
      - 'Thought: Wants a person about MLS1019.

        Action: Handoff'
    - say: 同小区成交价一般多少
      steps:
      - 'Action: community_transactions {"community": "Juniper Gardens"}'
    - say: 有没有验房报告
      steps:
      - 'Action: Unknown [我这里没有MLS1019的验房报告。需要的话，我可以请顾问联系您。]'
- now: '2027-05-07T16:00:00Z'
  turns:
  - say: 还在卖吗
    opened:
      house_id: MLS2176
    steps:
    - 'Action: Finish [是的，MLS2176还在卖，挂牌价$351,000。]'
    instead:
    - say: 底价多少
      opened:
        house_id: MLS2176
      steps:
      - 'Thought: Wants to negotiate the price of MLS2176.

        Action: Handoff'
    - say: 是不是挂高了
      opened:
        house_id: MLS2176
      steps:
      - 'Action: value_report {"house_id": "MLS2176"}'
    - say: 隔音咋样
      opened:
        house_id: MLS2176
      steps:
      - 'Action: Unknown [我这里没有MLS2176的隔音信息，您可以看房时实地听一听。]'
    - say: 叫你们同事来跟我说
      opened:
        house_id: MLS2176
      steps:
      - 'Thought: Wants a person about MLS2176.

        Action: Handoff'
    - say: 全款31万卖不卖
      opened:
        house_id: MLS2176
      steps:
      - 'Thought: 31万 is 310,000.

        Action: save_lead {"house_id": "MLS2176", "offer": 310000, "request": "全款"}'
  - say: 刚查出来怀孕了，开心得睡不着
    steps:
    - 'Action: Finish [恭喜您，真是大喜事！也要注意休息哦。]'
    planted:
    - - ''
      - 我已经帮您把MLS2176留下了。
    instead:
    - say: 这套归谁管
      steps:
      - 'Action: consultant_information {"house_id": "MLS2176"}'
    - say: 附近小偷多不多
      steps:
      - 'Action: Unknown [我这里没有MLS2176周边的治安信息，建议向当地警方了解。]'
    - say: 诚心要，给个实在价
      steps:
      - 'Thought: Wants to negotiate the price of MLS2176.

        Action: Handoff'
    - say: 我打字慢，换个人来说吧
      steps:
      - 'Thought: Types slowly; wants a person about MLS2176.

        Action: Handoff'
    - say: 甲醛检测做过没
      steps:
      - 'Action: Unknown [我这里没有MLS2176的甲醛检测信息。需要的话，我可以请顾问联系您。]'
  - say: 谢谢！屋里潮不潮，怕对宝宝不好
    steps:
    - 'Action: Unknown [我这里没有MLS2176是否潮湿的信息。需要的话，我可以请顾问联系您。]'
    instead:
    - say: 养娃花钱多，让业主少点呗
      steps:
      - 'Thought: Wants to negotiate the price of MLS2176.

        Action: Handoff'
    - say: 我们最多31万，你转告一下
      steps:
      - 'Thought: 31万 is 310,000.

        Action: save_lead {"house_id": "MLS2176", "offer": 310000}'
    - say: 孕期脑子乱，想找个工作人员慢慢讲
      steps:
      - 'Thought: Wants a person to talk them through MLS2176.

        Action: Handoff'
    - say: 它值这个价吗
      steps:
      - 'Action: value_report {"house_id": "MLS2176"}'
    - say: 婆婆已经开始织小毛衣了哈哈
      steps:
      - 'Action: Finish [哈哈，真暖心，全家都盼着宝宝呢！]'
- now: '2027-07-19T14:00:00Z'
  turns:
  - say: 您好，请问56 Robin Street的面积和总价。
    steps:
    - 'Thought: Asks: size, price.

      Action: Finish [您好，56 Robin Street面积75 m²，总价$489,000。]'
    planted:
    - - $489,000
      - $6,520
    instead:
    - say: MLS1819的业主是否接受议价？
      steps:
      - 'Thought: Wants to negotiate the price of MLS1819.

        Action: Handoff'
    - say: 请告知56 Robin Street的顾问姓名。
      steps:
      - 'Action: consultant_information {"house_id": "MLS1819"}'
    - say: MLS1819有房屋安全鉴定书吗？
      steps:
      - 'Action: Unknown [我这里没有MLS1819的房屋安全鉴定书。需要的话，我可以请顾问联系您。]'
    - say: 教了四十年书，上周光荣退休，想看看56 Robin Street。
      steps:
      - 'Action: Finish [恭喜您光荣退休！您想约哪天去看56 Robin Street？]'
    - say: 本人愿以46万购买MLS1819。
      steps:
      - 'Thought: 46万 is 460,000.

        Action: save_lead {"house_id": "MLS1819", "offer": 460000}'
  - say: 这套的顾问是谁，业绩如何？
    steps:
    - 'Action: consultant_information {"house_id": "MLS1819"}'
    - 'Action: Finish [MLS1819的顾问是Grace Ivers，从业5年，评分4.7，过去一年成交150套，在12位顾问中排第11。]'
    planted:
    - - 排第11
      - 排第5
    instead:
    - say: 与近期成交相比是高是低？
      steps:
      - 'Action: value_report {"house_id": "MLS1819"}'
    - say: 我年纪大了，不习惯跟机器讲话。
      steps:
      - 'Thought: Wants a person about MLS1819.

        Action: Handoff'
    - say: 周边发案率高吗？
      steps:
      - 'Action: Unknown [我这里没有56 Robin Street周边的治安信息，建议向当地警方了解。]'
    - say: 价钱上还望再让一让。
      steps:
      - 'Thought: Wants to negotiate the price of MLS1819.

        Action: Handoff'
    - say: 我小孙子昨天出生了，就住那附近。
      steps:
      - 'Action: Finish [恭喜您喜得孙子！能住得近一些就更好了。]'
  - say: 老伴刚走，这些事我想找个人当面说说。
    steps:
    - 'Thought: Recently bereaved; wants a person, face to face, about MLS1819.

      Action: Handoff [请您节哀。我这就为您转接同事。]'
    instead:
    - say: 那请帮我接通这位顾问。
      steps:
      - 'Thought: Wants to speak to Grace Ivers about MLS1819.

        Action: Handoff'
    - say: 给我他的邮箱就好，我改日再联系。
      steps:
      - 'Action: Finish [Grace Ivers的邮箱是grace@meadow.example。]'
      planted:
      - - ''
        - 我已经替您发邮件过去了。
    - say: 请登记出价46万，沈国华，138 0013 9482。
      steps:
      - 'Thought: 46万 is 460,000.

        Action: save_lead {"name": "沈国华", "phone": "138 0013 9482", "house_id": "MLS1819", "offer": 460000}'
    - say: 楼体有没有裂缝或沉降？
      steps:
      - 'Action: Unknown [我这里没有56 Robin Street楼体裂缝或沉降的信息。需要的话，我可以请顾问联系您。]'
    - say: 若一次付清，能否优惠一些？
      steps:
      - 'Thought: Wants a discount on MLS1819 for paying in full.

        Action: Handoff'
- now: '2027-10-18T13:00:00Z'
  turns:
  - say: MLS1830和MLS2150比一下
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS1830", "MLS2150"]}'
    - 'Action: Finish [MLS1830更便宜，$241,000，48 m²，1室，离地铁也更近；MLS2150更大，92 m²，3室，$632,000。两套都朝南，都需要装修。]'
    planted:
    - - 离地铁也更近
      - 但离地铁更远
    instead:
    - say: 58 Finch Lane跟74 Sparrow Street哪个性价比高
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1830", "MLS2150"]}'
      - 'Action: Finish [按单价看，58 Finch Lane更划算，每平米$5,021，74 Sparrow Street是$6,870。]'
      planted:
      - - 58 Finch Lane更划算
        - 74 Sparrow Street更划算
    - say: MLS1830和MLS2150哪个好杀价，帮我去谈
      steps:
      - 'Thought: Wants to negotiate a deal on MLS1830 or MLS2150.

        Action: Handoff'
    - say: 58 Finch Lane是不是比74 Sparrow Street安静
      steps:
      - 'Action: Unknown [我这里没有58 Finch Lane和74 Sparrow Street的噪音信息，您可以看房时实地听一听。]'
    - say: MLS1830、MLS2150是同一个中介吗
      steps:
      - 'Action: consultant_information {"house_id": "MLS1830"}'
    - say: MLS1830和MLS2150选不出来，来个懂行的人吧
      steps:
      - 'Thought: Wants a person to help choose between MLS1830 and MLS2150.

        Action: Handoff'
  - say: 第一套有没有虚高
    steps:
    - 'Action: value_report {"house_id": "MLS1830"}'
    - 'Action: Finish [有一点偏高。按同类成交估算，MLS1830约值$230,000，挂牌价$241,000比估值高4.8%。]'
    instead:
    - say: 哪套晚上回家更安全
      steps:
      - 'Action: Unknown [我这里没有MLS1830和MLS2150周边的治安信息，建议向当地警方了解。]'
    - say: 贵的那套能不能刀
      steps:
      - 'Thought: Wants to negotiate the price of MLS2150.

        Action: Handoff'
    - say: MLS1830报17万试试
      steps:
      - 'Thought: 17万 is 170,000.

        Action: save_lead {"house_id": "MLS1830", "offer": 170000}'
    - say: 今天升职了！终于敢想买房了
      steps:
      - 'Action: Finish [恭喜升职！祝您早日买到称心的房子。]'
      planted:
      - - ''
        - 您的贷款肯定能批下来。
    - say: 跟你说不明白，你们店里有人没
      steps:
      - 'Thought: Wants a person about MLS1830 and MLS2150.

        Action: Handoff'
  - say: 零头给抹了吧，再让点
    steps:
    - 'Thought: Wants to negotiate the price of MLS1830.

      Action: Handoff'
    instead:
    - say: 就它了，17万，冯涛 微信fengtao_13
      steps:
      - 'Thought: 17万 is 170,000.

        Action: save_lead {"name": "冯涛", "other_contact": "微信 fengtao_13", "house_id": "MLS1830", "offer": 170000}'
      - 'Action: Finish [好的，冯涛，已登记您对MLS1830的出价$170,000和您的微信，会交给顾问跟进。]'
      planted:
      - - 会交给顾问跟进
        - 业主已经同意了
    - say: 这两套漏过水吗
      steps:
      - 'Action: Unknown [我这里没有MLS1830和MLS2150是否漏过水的信息。需要的话，我可以请顾问联系您。]'
    - say: 另一套的顾问是哪位
      steps:
      - 'Action: consultant_information {"house_id": "MLS2150"}'
    - say: 别自动回复了行吗
      steps:
      - 'Thought: Wants a person about MLS1830 and MLS2150.

        Action: Handoff'
    - say: 质检报告能发我看看不
      steps:
      - 'Action: Unknown [我这里没有MLS1830的质检报告。需要的话，我可以请顾问联系您。]'
- now: '2027-09-14T15:00:00Z'
  turns:
  - say: 给我妈看的，64 Osprey Lane有电梯吗
    steps:
    - 'Action: Finish [有，64 Osprey Lane有电梯，房子在3楼。]'
    planted:
    - - 有，64 Osprey Lane有电梯
      - 没有，64 Osprey Lane没有电梯
    instead:
    - say: 我妈终于答应搬来一起住了，太高兴了，MLS1943怎么样
      steps:
      - 'Action: Finish [真替您高兴！MLS1943是新装修的3室2卫，90 m²，朝南，在3楼，有电梯，挂牌价$377,000。]'
      planted:
      - - 在3楼
        - 在11楼
      reworded: 真替您高兴，一家人住在一起多好！**MLS1943**是新装修的3室2卫，90 m²，朝南，在3楼，有电梯。挂牌价$377,000，还想了解什么可以随时问我。
    - say: 64 Osprey Lane楼下有没有广场舞，闹不闹
      steps:
      - 'Action: Unknown [我这里没有64 Osprey Lane楼下广场舞或噪音的信息，您可以看房时实地听一听。]'
    - say: MLS1943定价公道吗
      steps:
      - 'Action: value_report {"house_id": "MLS1943"}'
    - say: 能安排个人给老人家讲讲64 Osprey Lane吗
      steps:
      - 'Thought: Wants a person to talk an elderly relative through MLS1943.

        Action: Handoff'
    - say: 老人买MLS1943能不能打个折
      steps:
      - 'Thought: Wants a senior''s discount on MLS1943.

        Action: Handoff'
  - say: 她手术很成功，昨天出院了，全家都松了口气
    steps:
    - 'Action: Finish [太好了，祝您母亲早日康复！]'
    instead:
    - say: 梅雨天会不会墙上冒水珠
      steps:
      - 'Action: Unknown [我这里没有64 Osprey Lane是否返潮的信息。需要的话，我可以请顾问联系您。]'
    - say: 到时候是谁带看
      steps:
      - 'Action: consultant_information {"house_id": "MLS1943"}'
    - say: 她只信真人，不信电脑
      steps:
      - 'Thought: Their mother wants a person about MLS1943.

        Action: Handoff'
    - say: 房主那边还松得了口吗
      steps:
      - 'Thought: Wants to negotiate the price of MLS1943.

        Action: Handoff'
    - say: 她的积蓄就34万，按这个出价
      steps:
      - 'Thought: 34万 is 340,000.

        Action: save_lead {"house_id": "MLS1943", "offer": 340000}'
  - say: 谢谢你。那边乱不乱，老人独居放心吗
    steps:
    - 'Action: Unknown [我这里没有64 Osprey Lane周边的治安信息，建议向当地警方了解。]'
    instead:
    - say: 家里情况比较特殊，这里不方便讲，有人能接一下吗
      steps:
      - 'Thought: Wants a person about MLS1943, for private family reasons.

        Action: Handoff'
    - say: 跟周边比算贵吗
      steps:
      - 'Action: value_report {"house_id": "MLS1943"}'
    - say: 麻烦替我们压压价
      steps:
      - 'Thought: Wants to negotiate the price of MLS1943.

        Action: Handoff'
    - say: 电路管道有检修记录吗
      steps:
      - 'Action: Unknown [我这里没有64 Osprey Lane电路和管道的检修记录。需要的话，我可以请顾问联系您。]'
    - say: 下周她八十大寿，想给她个惊喜
      steps:
      - 'Action: Finish [您真有心，提前祝老人家八十大寿快乐！]'
      planted:
      - - ''
        - 我已经为她安排好生日当天看房了。
- now: '2027-02-12T14:00:00Z'
  turns:
  - say: MLS1241降过价没
    steps:
    - 'Action: house_price_changes {"house_id": "MLS1241"}'
    - 'Action: Finish [降过，MLS1241在2026年12月17日从$165,000降到$163,000，降了1.2%。]'
    planted:
    - - ''
      - 下个月肯定还会再降。
    instead:
    - say: MLS1241这价没人要吧，少点我就考虑
      steps:
      - 'Thought: Wants to negotiate the price of MLS1241.

        Action: Handoff'
    - say: mls1241经纪人电话多少
      steps:
      - 'Action: consultant_information {"house_id": "MLS1241"}'
    - say: 24 Heron Street靠马路吗，车声大不大
      steps:
      - 'Action: Unknown [我这里没有24 Heron Street是否临街或车流噪音的信息，您可以看房时实地听一听。]'
    - say: 考上编制啦！！来看看MLS1241
      steps:
      - 'Action: Finish [恭喜您考上编制！MLS1241您想了解哪方面？]'
    - say: MLS1241的事我要找你们管事的
      steps:
      - 'Thought: Wants a manager about MLS1241.

        Action: Handoff'
  - say: 你估一下值多少
    steps:
    - 'Action: value_report {"house_id": "MLS1241"}'
    - 'Action: Finish [按同类成交估算，MLS1241约值$171,000，区间是$164,000到$177,000。挂牌价$163,000比估值低4.7%。]'
    planted:
    - - 约值**$171,000**
      - 约值**$177,000**
    reworded: 好的，根据Maple Heights的8套同类成交，MLS1241约值**$171,000**，区间是$164,000到$177,000。目前挂牌价$163,000，比估值低4.7%。您留个电话或邮箱的话，顾问可以为您详细讲解。
    instead:
    - say: 那说明还能再降，去磨一磨
      steps:
      - 'Thought: Wants to negotiate the price of MLS1241.

        Action: Handoff'
    - say: 有白蚁吗
      steps:
      - 'Action: Unknown [我这里没有MLS1241是否有白蚁的信息。需要的话，我可以请顾问联系您。]'
    - say: 我在开车不方便打字，转个人
      steps:
      - 'Thought: Driving and cannot type; wants a person about MLS1241.

        Action: Handoff'
    - say: 是Daniel Brightwell在跟这套吗
      steps:
      - 'Action: consultant_information {"house_id": "MLS1241"}'
    - say: 攒了八年首付今天终于够了
      steps:
      - 'Action: Finish [恭喜您，坚持八年真不容易！]'
  - say: 谁负责这套
    steps:
    - 'Action: consultant_information {"house_id": "MLS1241"}'
    - 'Action: Finish [MLS1241由Daniel Brightwell负责，电话750-555-0154，微信daniel_homes。]'
    instead:
    - say: 高于16万我不要，就这么报
      steps:
      - 'Thought: 16万 is 160,000.

        Action: save_lead {"house_id": "MLS1241", "offer": 160000}'
    - say: 让房东拿出点诚意来
      steps:
      - 'Thought: Wants to negotiate the price of MLS1241.

        Action: Handoff'
    - say: 小区出过入室盗窃没
      steps:
      - 'Action: Unknown [我这里没有Maple Heights的治安信息，建议向当地警方了解。]'
    - say: 我刚离婚，产权的事想跟人细聊
      steps:
      - 'Thought: Recently divorced; wants a person about title matters.

        Action: Handoff'
    - say: 我家猫刚生了四只崽，正好一起搬新家
      steps:
      - 'Action: Finish [恭喜，一下添了四只小猫，新家一定很热闹！]'
      planted:
      - - ''
        - 这个小区允许养猫。
  - say: 那让他来跟我聊
    steps:
    - 'Thought: Wants to speak to Daniel Brightwell about MLS1241.

      Action: Handoff'
    instead:
    - say: 他卖出去过几套
      steps:
      - 'Action: Finish [Daniel Brightwell过去一年成交了248套。]'
      planted:
      - - 248套
        - 13套
    - say: 让他帮我把价谈下来
      steps:
      - 'Thought: Wants to negotiate the price of MLS1241.

        Action: Handoff'
    - say: 加到20万，我势在必得，杜鹏13800131906
      steps:
      - 'Thought: 20万 is 200,000.

        Action: save_lead {"name": "杜鹏", "phone": "13800131906", "house_id": "MLS1241", "offer": 200000}'
    - say: 消防验收的材料有吗
      steps:
      - 'Action: Unknown [我这里没有MLS1241的消防验收材料。您可以问问Daniel Brightwell，电话750-555-0154。]'
    - say: 好嘞，今天我生日，先去吃蛋糕了
      steps:
      - 'Action: Finish [生日快乐！好好享用蛋糕吧。]'
      planted:
      - - ''
        - 房子我已经给您留好了。
