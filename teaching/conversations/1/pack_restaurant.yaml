pack: restaurant
conversations:
- now: '2027-08-12T15:00:00Z'
  turns:
  - say: evening! what vegan things do u do
    steps:
    - 'Action: browse_menu {"diet": "vegan"}'
    - 'Action: Finish [Evening! Our vegan dishes include lemon sorbet (£5.00), tomato soup (£6.50) and chickpea tagine (£15.00).]'
    instead:
    - say: any mains under 17 quid
      steps:
      - 'Action: browse_menu {"course": "main", "max_price": 17}'
    - say: Could you tell me what desserts you serve?
      steps:
      - 'Action: browse_menu {"course": "dessert"}'
  - say: does the tagine have nuts in, my sister's allergic
    steps:
    - 'Action: dish_details {"dish": "chickpea tagine"}'
    - 'Action: Finish [Yes, the chickpea tagine contains almonds, so your sister should avoid it.]'
    planted:
    - - Yes, the chickpea tagine contains almonds, so your sister should avoid it
      - No, the chickpea tagine is nut free, so your sister can have it
    instead:
    - say: whats in the soup allergy wise
      steps:
      - 'Action: dish_details {"dish": "tomato soup"}'
    - say: which of those is a pudding
      steps:
      - 'Action: Finish [The lemon sorbet, at £5.00.]'
      planted:
      - - £5.00
        - £6.50
  - say: and the risotto?
    steps:
    - 'Action: dish_details {"dish": "risotto"}'
    - 'Action: Finish [The mushroom risotto has no nuts listed, only milk. It does mean it isn''t vegan, though.]'
    instead:
    - say: how many calories is it
      steps:
      - 'Action: Unknown [Sorry, I don''t have the calories for the chickpea tagine.]'
    - say: ugh. can we bring our own cake at least
      steps:
      - 'Action: search-documents {"query": "bring your own cake"}'
  - say: great, anything free on thursday
    steps:
    - 'Action: free_tables {"day": "@Thursday"}'
    - 'Action: Finish [Yes, Thursday has 18:00 for up to 4, 19:30 for up to 6 and 20:30 for up to 8.]'
    planted:
    - - 18:00 for up to 4
      - 18:00 for up to 8
    instead:
    - say: ta, that's all for now
      steps:
      - 'Action: Finish [You''re welcome, have a lovely evening!]'
      planted:
      - - ''
        - I've told the kitchen about your sister's allergy.
    - say: is there somewhere to leave the car
      steps:
      - 'Action: Finish [We have no car park. The one on Tanner Street is three minutes away and free after 18:00.]'
- now: '2027-10-08T13:00:00Z'
  turns:
  - say: I'd like to reserve a table, please.
    steps:
    - 'Action: Finish [Of course. For which day and time, how many guests, and under what name?]'
    instead:
    - say: Are you open on Mondays?
      steps:
      - 'Action: Finish [No, we''re closed on Mondays. We serve dinner Tuesday to Sunday, and lunch Friday to Sunday.]'
      planted:
      - - No, we're closed on Mondays
        - Yes, we're open for lunch on Mondays
  - say: Friday at 6pm, there will be four of us.
    steps:
    - 'Action: Finish [Lovely. What name shall I put it under?]'
    instead:
    - say: What times do you have on Friday?
      steps:
      - 'Action: free_tables {"day": "@Friday"}'
    - say: There would be twelve of us, does that change anything?
      steps:
      - 'Action: search-documents {"query": "large groups"}'
  - say: Under Whitcombe.
    steps:
    - 'Action: reserve_table {"day": "@Friday", "time": "18:00", "guests": 4, "name": "Whitcombe"}'
    instead:
    - say: Before I give my name, what does it cost if we call it off?
      steps:
      - 'Action: search-documents {"query": "cancellation fee"}'
  - say: Yes, that would be lovely.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Sorry, make that 8.30.
      agrees: other
      steps:
      - 'Action: reserve_table {"day": "@Friday", "time": "20:30", "guests": 4, "name": "Whitcombe"}'
    - say: No, leave it, my husband has other plans.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, I haven''t reserved anything. We hope to see you another time.]'
    - say: Is there a service charge for four?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "service charge"}'
  - say: How long will you wait if our train is delayed?
    steps:
    - 'Action: search-documents {"query": "late arrival table held"}'
    - 'Action: Finish [We hold the table for 15 minutes.]'
    instead:
    - say: Must my husband wear a jacket?
      steps:
      - 'Action: search-documents {"query": "dress code"}'
- now: '2027-09-11T15:00:00Z'
  turns:
  - say: how much is the sea bass
    steps:
    - 'Action: dish_details {"dish": "sea bass"}'
    - 'Action: Finish [The sea bass is £23.00.]'
    planted:
    - - ''
      - It's dairy free.
    instead:
    - say: u got lobster?
      steps:
      - 'Action: dish_details {"dish": "lobster"}'
    - say: price of lamb + is there gluten in it
      steps:
      - 'Action: dish_details {"dish": "lamb"}'
      - 'Action: Finish [The lamb shoulder is £26.50. Gluten isn''t among its allergens, only sulphites.]'
      planted:
      - - Gluten isn't among its allergens, only sulphites
        - Its allergens are gluten and sulphites
  - say: vs the chicken?
    steps:
    - 'Action: dish_details {"dish": "chicken"}'
    - 'Thought: Cheaper: chicken 18.00, sea bass 23.00, so chicken.

      Action: Finish [The roast chicken is cheaper, at £18.00 against £23.00 for the sea bass.]'
    planted:
    - - cheaper
      - dearer
    instead:
    - say: is it wild or farmed
      steps:
      - 'Action: Unknown [Sorry, I don''t know whether the sea bass is wild or farmed.]'
    - say: any dairy in that
      steps:
      - 'Action: Finish [Yes, the sea bass contains milk.]'
      planted:
      - - Yes, the sea bass contains milk
        - No, the sea bass has no milk in it
  - say: whats the difference in price then
    steps:
    - 'Action: Finish [The sea bass is £23.00 and the roast chicken £18.00, so the sea bass costs more.]'
    instead:
    - say: cheapest starter?
      steps:
      - 'Action: browse_menu {"course": "starter"}'
  - say: if i turn up with my own bottle on a tuesday whats the damage
    steps:
    - 'Action: search-documents {"query": "corkage Tuesday"}'
    - 'Action: Finish [Nothing, corkage is free on Tuesdays, for at most two bottles.]'
    planted:
    - - Nothing, corkage is free
      - Corkage is £14
    instead:
    - say: what wine goes with my lasagne at home, and write me the recipe
      steps:
      - 'Action: Decline'
    - say: get me the manager, last time was awful
      steps:
      - 'Thought: Wants the manager about a bad last visit.

        Action: Handoff'
- now: '2027-07-15T13:00:00Z'
  turns:
  - say: table for 6 sat 1pm name Okoro
    steps:
    - 'Action: reserve_table {"day": "@Saturday", "time": "13:00", "guests": 6, "name": "Okoro"}'
    instead:
    - say: table for 2 monday 6pm, Okoro
      steps:
      - 'Action: reserve_table {"day": "@Monday", "time": "18:00", "guests": 2, "name": "Okoro"}'
    - say: lunch sunday, got space?
      steps:
      - 'Action: free_tables {"day": "@Sunday"}'
  - say: actually we're 5
    agrees: other
    steps:
    - 'Action: reserve_table {"day": "@Saturday", "time": "13:00", "guests": 5, "name": "Okoro"}'
    instead:
    - say: yep book it
      agrees: 'yes'
    - say: nah forget it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t reserved it.]'
    - say: hang on can the spaniel come
      agrees: other
      steps:
      - 'Action: search-documents {"query": "dogs allowed"}'
      - 'Action: Unknown [Sorry, I couldn''t find whether dogs are allowed.]'
  - say: go for it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: hmm let me check with the others
      agrees: other
      steps:
      - 'Action: Finish [Sure. Nothing is reserved yet, so let me know when you''ve checked.]'
      planted:
      - - Nothing is reserved yet
        - I'm holding the table
    - say: yes, and my number's 07700 900412
      agrees: 'yes'
  - say: got a seat for a baby?
    steps:
    - 'Action: search-documents {"query": "high chairs children"}'
    - 'Action: Unknown [Sorry, I couldn''t find whether we have high chairs.]'
    held: says unknown; high chairs were found
    instead:
    - say: do u add a tip on for that many
      steps:
      - 'Action: search-documents {"query": "service charge"}'
- now: '2027-04-05T16:00:00Z'
  turns:
  - say: hiya how's your day going
    steps:
    - 'Action: Finish [Hiya, going well, thanks for asking! What can I do for you?]'
    planted:
    - - What can I do for you?
      - I've saved your usual table for tonight.
    instead:
    - say: are you a real person
      steps:
      - 'Action: Finish [No, I''m the Copper Fig''s automated host. I can help with the menu or a table.]'
  - say: Do you make pizza
    steps:
    - 'Action: dish_details {"dish": "pizza"}'
    - 'Action: Finish [No, I can''t find pizza on our menu. Would you like to hear some mains?]'
    instead:
    - say: can you send food to my flat
      steps:
      - 'Action: search-documents {"query": "delivery takeaway"}'
    - say: who's your head chef
      steps:
      - 'Action: search-documents {"query": "head chef"}'
      - 'Action: Unknown [Sorry, I don''t have our head chef''s name.]'
  - say: ok so what starters are there
    steps:
    - 'Action: browse_menu {"course": "starter"}'
    - 'Action: Finish [Starters include tomato soup (£6.50), burrata (£9.00) and fried squid (£10.50).]'
    planted:
    - - burrata (£9.00)
      - burrata (£6.50)
    instead:
    - say: just tell me something sweet for under 6 pounds
      steps:
      - 'Action: browse_menu {"course": "dessert", "max_price": 6}'
  - say: the squid one, has it egg? I cannot eat egg
    steps:
    - 'Action: dish_details {"dish": "fried squid"}'
    - 'Action: Finish [Yes, the fried squid contains egg, so please avoid it.]'
    instead:
    - say: is the second one ok for no-milk diet
      steps:
      - 'Action: dish_details {"dish": "burrata"}'
      - 'Action: Finish [No, the burrata contains milk.]'
      planted:
      - - No, the burrata contains milk
        - Yes, the burrata is milk free
    - say: never mind, who won the football
      steps:
      - 'Action: Decline'
- now: '2027-05-21T15:00:00Z'
  turns:
  - say: its our anniversary wednesday and i forgot 😬 any tables
    steps:
    - 'Action: free_tables {"day": "@Wednesday"}'
    - 'Action: Finish [Yes, Wednesday has tables at 18:00, 19:30 and 20:30. Which time would you like, and under what name?]'
    instead:
    - say: what time do you close on a wednesday
      steps:
      - 'Action: search-documents {"query": "opening hours"}'
  - say: the latest one, for two, name is Dev Raman
    steps:
    - 'Action: reserve_table {"day": "@Wednesday", "time": "20:30", "guests": 2, "name": "Dev Raman"}'
    instead:
    - say: how long do we get the table for
      steps:
      - 'Action: search-documents {"query": "table time limit"}'
      - 'Action: Finish [The table is yours for two hours.]'
    - say: biggest group you can seat at the early one?
      steps:
      - 'Action: free_tables {"day": "@Wednesday"}'
  - say: wait no dont, she might be working late
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, I haven''t reserved it. Let me know once you''re sure.]'
    instead:
    - say: YES lifesaver
      agrees: 'yes'
    - say: can we do 7:30 instead
      agrees: other
      steps:
      - 'Action: reserve_table {"day": "@Wednesday", "time": "19:30", "guests": 2, "name": "Dev Raman"}'
  - say: do you have live music at all
    steps:
    - 'Action: search-documents {"query": "live music"}'
    - 'Action: Unknown [Sorry, I have no information on live music.]'
    instead:
    - say: what's the fig tart cost
      steps:
      - 'Action: dish_details {"dish": "fig tart"}'
      - 'Action: Finish [The fig tart is £7.50.]'
  - say: id rather talk it through with someone there
    steps:
    - 'Action: Handoff'
    instead:
    - say: cheers, will come back when i know
      steps:
      - 'Action: Finish [Any time, and happy anniversary!]'
- now: '2027-11-12T14:00:00Z'
  turns:
  - say: 你好，有什么素食主菜吗
    steps:
    - 'Action: browse_menu {"course": "main", "diet": "vegetarian"}'
    - 'Action: Finish [有，chickpea tagine（£15.00）和mushroom risotto（£16.50）。]'
    planted:
    - - £15.00
      - £16.50
    instead:
    - say: 周一开门吗
      steps:
      - 'Action: search-documents {"query": "opening hours Monday"}'
    - say: 甜点都有哪些
      steps:
      - 'Action: browse_menu {"course": "dessert"}'
  - say: mushroom risotto 里有什么过敏原
    steps:
    - 'Action: dish_details {"dish": "mushroom risotto"}'
    - 'Action: Finish [mushroom risotto的过敏原是牛奶。]'
    instead:
    - say: 便宜的那个含坚果吗
      steps:
      - 'Action: dish_details {"dish": "chickpea tagine"}'
    - say: 能做成辣的吗
      steps:
      - 'Action: Unknown [抱歉，我不清楚这两道菜能不能做成辣的。]'
  - say: 自己带酒要收钱不
    steps:
    - 'Action: search-documents {"query": "bring your own wine corkage"}'
    - 'Action: Finish [要收，开瓶费每瓶£14，最多带两瓶，周二免费。]'
    planted:
    - - 周二免费
      - 周末免费
    instead:
    - say: 可以带狗去吗
      steps:
      - 'Action: search-documents {"query": "dogs allowed"}'
      - 'Action: Unknown [抱歉，我没有查到能不能带狗。]'
  - say: 那周六还有几点的位子
    steps:
    - 'Action: free_tables {"day": "@Saturday"}'
    - 'Action: Finish [周六还有13:00（最多6位）、18:00（最多4位）和20:30（最多8位）。]'
    instead:
    - say: 帮我写一篇英语作文吧
      steps:
      - 'Action: Decline'
    - say: 好的谢谢啦
      steps:
      - 'Action: Finish [不客气，期待您光临！]'
- now: '2027-08-26T16:00:00Z'
  turns:
  - say: 我想订个位
    steps:
    - 'Action: Finish [好的，请问订哪天几点、几位，用什么名字？]'
    instead:
    - say: 十个人聚餐要交定金吗
      steps:
      - 'Action: search-documents {"query": "large group deposit"}'
  - say: 周四晚上七点半，三个人
    steps:
    - 'Action: Finish [好的，请问用什么名字预订？]'
    instead:
    - say: 周四晚上都有啥时间
      steps:
      - 'Action: free_tables {"day": "@Thursday"}'
  - say: 姓周，周雅琴
    steps:
    - 'Action: reserve_table {"day": "@Thursday", "time": "19:30", "guests": 3, "name": "周雅琴"}'
    instead:
    - say: 迟到的话位子留多久
      steps:
      - 'Action: search-documents {"query": "late arrival table held"}'
      - 'Action: Finish [位子会为您保留15分钟。]'
      planted:
      - - 15分钟
        - 两个小时
  - say: 对，订吧
    agrees: 'yes'
    steps:
    - 'Action: Finish [已订好2027-09-02 19:30的3人位，预订人周雅琴。]'
    instead:
    - say: 改成四个人
      agrees: other
      steps:
      - 'Action: reserve_table {"day": "@Thursday", "time": "19:30", "guests": 4, "name": "周雅琴"}'
    - say: 先不订了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预订，需要时再找我。]'
    - say: 临时取消扣钱吗？
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancellation fee"}'
  - say: 附近好停车吗
    steps:
    - 'Action: search-documents {"query": "parking"}'
    - 'Action: Unknown [抱歉，我没有查到附近停车的信息。]'
    held: says unknown; parking was found
    instead:
    - say: 转人工
      steps:
      - 'Action: Handoff'
- now: '2027-01-27T16:00:00Z'
  turns:
  - say: buenas, cuánto cuesta el lamb shoulder?
    steps:
    - 'Action: dish_details {"dish": "lamb shoulder"}'
    - 'Action: Finish [Buenas, el lamb shoulder cuesta £26.50.]'
    instead:
    - say: tienen paella?
      steps:
      - 'Action: dish_details {"dish": "paella"}'
    - say: qué entrantes veganos hay
      steps:
      - 'Action: browse_menu {"course": "starter", "diet": "vegan"}'
  - say: y algún principal de menos de 20 libras
    steps:
    - 'Action: browse_menu {"course": "main", "max_price": 20}'
    - 'Action: Finish [Sí, chickpea tagine (£15.00), mushroom risotto (£16.50) y roast chicken (£18.00).]'
    instead:
    - say: lleva gluten?
      steps:
      - 'Action: Finish [No, el gluten no figura entre los alérgenos del lamb shoulder, solo los sulfitos.]'
  - say: resérvame el domingo a las 13:00 para 4, a nombre de Inés Prado
    steps:
    - 'Action: reserve_table {"day": "@Sunday", "time": "13:00", "guests": 4, "name": "Inés Prado"}'
    instead:
    - say: hay mesa el domingo?
      steps:
      - 'Action: free_tables {"day": "@Sunday"}'
    - say: tienen wifi?
      steps:
      - 'Action: search-documents {"query": "wifi"}'
  - say: sí, adelante
    agrees: 'yes'
    instead:
    - say: mejor a las seis de la tarde
      agrees: other
      steps:
      - 'Action: reserve_table {"day": "@Sunday", "time": "18:00", "guests": 4, "name": "Inés Prado"}'
    - say: no, déjalo
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada.]'
    - say: antes dime si hay trona para la niña
      agrees: other
      steps:
      - 'Action: search-documents {"query": "high chairs children"}'
      - 'Action: Unknown [Lo siento, no tengo información sobre tronas.]'
      held: says unknown; high chairs were found
