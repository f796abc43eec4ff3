pack: grocery_delivery
conversations:
- now: '2027-03-21T14:00:00Z'
  turns:
  - say: wheres my shopping
    steps:
    - 'Action: Finish [I can check. What''s your order number?]'
    planted:
    - - ''
      - It should be with you within the hour.
    instead:
    - say: whats the minimum spend
      steps:
      - 'Action: search-documents {"query": "minimum order"}'
    - say: do you deliver sundays
      steps:
      - 'Action: Finish [No, we deliver Monday to Saturday.]'
      planted:
      - - No, we deliver Monday to Saturday.
        - Yes, we deliver every day.
  - say: G327719
    steps:
    - 'Action: Finish [G327719 is on the van, three stops away.]'
    planted:
    - - three stops away
      - five minutes away
    instead:
    - say: G327791
      steps:
      - 'Action: Finish [I can''t find order G327791. Could you check the number?]'
    - say: cant find the email
      steps:
      - 'Action: search-documents {"query": "where to find order number"}'
  - say: any swaps in it?
    steps:
    - 'Action: order_items {"order_id": "G327719"}'
    - 'Action: Finish [Yes, you''re getting 2 white bread in place of sourdough.]'
    planted:
    - - white bread in place of sourdough
      - sourdough in place of white bread
    instead:
    - say: can you add eggs to it quick
      steps:
      - 'Action: Finish [No, sorry, G327719 is already on the van, so I can''t add to it.]'
      planted:
      - - No, sorry, G327719 is already on the van, so I can't add to it.
        - Yes, I've added eggs to G327719.
    - say: whats the drivers name
      steps:
      - 'Action: Unknown [Sorry, I don''t have the driver''s name.]'
    - say: i'm on the 3rd floor no lift, will he bring it up
      steps:
      - 'Action: search-documents {"query": "driver carry upstairs"}'
      - 'Action: Finish [Yes, the driver brings it right to your door, up to the fourth floor if there''s no lift.]'
      planted:
      - - ''
        - There's a £2.50 charge for stairs.
  - say: ugh i wanted the sourdough. which price do i pay
    steps:
    - 'Action: search-documents {"query": "substitution price"}'
    - 'Action: Finish [Sorry about the sourdough. You pay the lower of the two prices.]'
    planted:
    - - the lower
      - the higher
    instead:
    - say: how many bags of rice did i order??
      steps:
      - 'Action: order_items {"order_id": "G327719"}'
    - say: how do i stop you substituting stuff
      steps:
      - 'Action: search-documents {"query": "turn off substitutions"}'
      - 'Action: Finish [You can turn substitutions off in the app.]'
      planted:
      - - You can turn substitutions off in the app.
        - I've turned substitutions off for you.
  - say: and if im out when he gets here
    steps:
    - 'Action: search-documents {"query": "if you are out"}'
    - 'Action: search-documents {"query": "leave order in a safe place, second delivery"}'
    - 'Action: Finish [We''ll leave it in a safe place if you''ve named one. Otherwise a second delivery costs £6.]'
    planted:
    - - costs £6
      - is free
    instead:
    - say: what do i get if he's late
      steps:
      - 'Action: search-documents {"query": "late delivery compensation"}'
    - say: k thanks
      steps:
      - 'Action: Finish [You''re welcome, enjoy your shopping!]'
      planted:
      - - ''
        - I've added a £5 voucher to your account.
- now: '2027-06-04T13:00:00Z'
  turns:
  - say: I won't be home for G310482, need to move it
    steps:
    - 'Action: Finish [No problem, G310482 is still open for changes. Which day and time would suit you?]'
    planted:
    - - G310482 is still open for changes
      - I've cancelled the Thursday delivery
    instead:
    - say: When is G310482 due?
      steps:
      - 'Action: Finish [G310482 is due on Thursday, 18:00-20:00.]'
      planted:
      - - Thursday
        - Friday
    - say: how late can I make changes to an order
      steps:
      - 'Action: Finish [You can change an order until we start picking it, early on the day of delivery.]'
      planted:
      - - we start picking it, early on the day of delivery
        - the van arrives
  - say: what have you got on friday
    steps:
    - 'Action: delivery_slots {"date": "@Friday"}'
    - 'Action: Finish [On Friday there''s 08:00 to 10:00 for £3.50, 18:00 to 20:00 for £4.50, and 20:00 to 22:00 for £1.50.]'
    planted:
    - - 18:00 to 20:00 for £4.50
      - 18:00 to 20:00 for £1.50
    instead:
    - say: anything sunday
      steps:
      - 'Action: delivery_slots {"date": "@Sunday"}'
    - say: could you just leave it in the shed
      steps:
      - 'Action: search-documents {"query": "nobody home, leave in a safe place"}'
      - 'Action: Unknown [I don''t have any information on leaving orders in a shed. I can move G310482 to a time when you''re home.]'
      held: not known, but the search missed the safe place passage
  - say: the cheapest one please
    steps:
    - 'Thought: Cheapest: 3.50, 4.50, 1.50, so 20:00.

      Action: reschedule_delivery {"order_id": "G310482", "date": "@Friday", "window_start": "20:00"}'
    instead:
    - say: is the morning one dearer than the last one
      steps:
      - 'Action: delivery_slots {"date": "@Friday"}'
      - 'Thought: 3.50 is more than 1.50.

        Action: Finish [Yes, 08:00 to 10:00 is £3.50, and 20:00 to 22:00 is £1.50.]'
      planted:
      - - Yes, 08:00 to 10:00 is £3.50, and 20:00 to 22:00 is £1.50.
        - No, 08:00 to 10:00 is £1.50, and 20:00 to 22:00 is £3.50.
    - say: none of those work, Monday?
      steps:
      - 'Action: delivery_slots {"date": "@Monday"}'
    - say: could you do 3pm
      steps:
      - 'Action: delivery_slots {"date": "@Friday"}'
  - say: hang on, that's too late for the kids. the 6pm
    agrees: other
    steps:
    - 'Action: reschedule_delivery {"order_id": "G310482", "date": "@Friday", "window_start": "18:00"}'
    instead:
    - say: yes move it
      agrees: 'yes'
    - say: no, I'll get my neighbour to take it in
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, G310482 stays as it is.]'
  - say: yes that one
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: what's the fee for that again
      agrees: other
      steps:
      - 'Action: delivery_slots {"date": "@Friday"}'
      - 'Action: Finish [The 18:00 to 20:00 window on Friday is £4.50.]'
      planted:
      - - £4.50
        - £3.50
  - say: what's in that order anyway
    steps:
    - 'Action: order_items {"order_id": "G310482"}'
    - 'Action: Finish [G310482 has 2 ground coffee (£9.60) and 3 olive oil 500 ml (£18.75).]'
    planted:
    - - 2 ground coffee
      - 3 ground coffee
    instead:
    - say: so it's definitely not coming Thursday now?
      steps:
      - 'Action: Finish [That''s right, G310482 now comes on 2027-06-11 between 18:00 and 20:00.]'
      planted:
      - - between 18:00 and 20:00
        - between 20:00 and 22:00
- now: '2027-07-23T16:00:00Z'
  turns:
  - say: eggs arrived smashed. AGAIN
    steps:
    - 'Action: Finish [I''m sorry it''s happened again. What''s the order number, so I can refund the eggs?]'
    planted:
    - - What's the order number, so I can refund the eggs?
      - I've refunded the eggs.
    instead:
    - say: half my order is missing
      steps:
      - 'Action: Finish [I''m sorry about that. What''s the order number, and which items are missing?]'
    - say: your van scraped my car, I need to speak to someone
      steps:
      - 'Thought: Says our van scraped their car.

        Action: Handoff'
  - say: g298054
    steps:
    - 'Action: refund_item {"order_id": "G298054", "item": "eggs, box of 12", "reason": "damaged"}'
    instead:
    - say: do I need to send a photo
      steps:
      - 'Action: search-documents {"query": "damaged item refund photo"}'
      - 'Action: Finish [Our refund terms don''t mention a photo. Just tell us within 48 hours, and you needn''t send anything back.]'
      planted:
      - - you needn't send anything back
        - give the box back to the driver
    - say: order G298045
      steps:
      - 'Action: Finish [I can''t find order G298045. Could you check the number?]'
      planted:
      - - Could you check the number?
        - I've refunded the eggs anyway.
  - say: yes refund them
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: how much will I get back
      agrees: other
      steps:
      - 'Action: order_items {"order_id": "G298054"}'
      - 'Action: Finish [You''d get back £3.15 for the eggs.]'
      planted:
      - - £3.15
        - £3.80
    - say: no I want new ones not money
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, I haven''t refunded them. I can''t send replacements, but I can add eggs to an order that''s still open, or pass you to a colleague.]'
      planted:
      - - I can't send replacements, but I can add eggs to an order that's still open, or pass you to a colleague.
        - New eggs are on their way.
    - say: wait it was the coffee that was burst, eggs are ok
      agrees: other
      steps:
      - 'Action: refund_item {"order_id": "G298054", "item": "ground coffee", "reason": "damaged"}'
  - say: also why have I got oat milk, I never ordered that
    steps:
    - 'Action: order_items {"order_id": "G298054"}'
    - 'Action: Finish [The oat milk was sent in place of almond milk. I can refund it if you don''t want it.]'
    planted:
    - - almond milk
      - whole milk
    instead:
    - say: when will I see the money
      steps:
      - 'Action: search-documents {"query": "refund how many days"}'
    - say: where did the driver leave it
      steps:
      - 'Action: track_order {"order_id": "G298054"}'
      - 'Action: Finish [It was left in the porch at 12:40.]'
      planted:
      - - in the porch
        - with a neighbour
  - say: dont want it, refund that too
    steps:
    - 'Action: refund_item {"order_id": "G298054", "item": "oat milk 1 l", "reason": "unwanted substitute"}'
    instead:
    - say: do I have to give it back
      steps:
      - 'Action: search-documents {"query": "refund substitute send back"}'
      - 'Action: Finish [No, you don''t need to send anything back.]'
    - say: can I have a voucher for the hassle
      steps:
      - 'Thought: Wants a voucher: broken eggs again and a substitute, G298054.

        Action: Handoff'
  - say: go ahead
    agrees: 'yes'
    instead:
    - say: nah leave it, my son's opened one
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t refunded the oat milk.]'
      planted:
      - - I haven't refunded the oat milk
        - I've refunded the unopened one
- now: '2027-11-23T13:00:00Z'
  turns:
  - say: what milks do you have
    steps:
    - 'Action: search_products {"keyword": "milk"}'
    - 'Action: Finish [We have whole milk 2 l at £1.65 and oat milk 1 l at £1.90. Almond milk 1 l, at £2.20, is sold out.]'
    planted:
    - - is sold out
      - is in stock too
    instead:
    - say: got any strawberries
      steps:
      - 'Action: search_products {"keyword": "strawberry"}'
    - say: do you sell nappies
      steps:
      - 'Action: search_products {"keyword": "nappy"}'
  - say: which of the non dairy ones is in stock
    steps:
    - 'Action: Finish [The oat milk 1 l is in stock, at £1.90.]'
    planted:
    - - oat milk
      - almond milk
    instead:
    - say: is the second one safe for my coeliac daughter
      steps:
      - 'Action: Finish [The oat milk lists oats as an allergen, and I can''t confirm it''s gluten-free. Please check the label before she has it.]'
      planted:
      - - and I can't confirm it's gluten-free. Please check the label before she has it.
        - so it's gluten-free and safe for her.
    - say: when's the almond back
      steps:
      - 'Action: Unknown [Sorry, I don''t have a date for when the almond milk will be back.]'
    - say: how many calories in the first
      steps:
      - 'Action: Unknown [Sorry, I don''t have calorie information for the whole milk.]'
  - say: add 3 of those to my order
    steps:
    - 'Action: Finish [Sure. What''s your order number?]'
    planted:
    - - Sure. What's your order number?
      - Sure, I've added 3 to your order.
    instead:
    - say: what would 4 of them cost
      steps:
      - 'Action: Finish [The oat milk 1 l is £1.90 each. I can add 4 to an order if you''d like.]'
    - say: give me a pancake recipe with it
      steps:
      - 'Action: Decline'
  - say: G335906
    steps:
    - 'Action: add_item {"order_id": "G335906", "product": "oat milk 1 l", "quantity": 3}'
    instead:
    - say: G327719
      steps:
      - 'Action: Finish [Sorry, G327719 is already on the van, so I can''t add to it. Do you have another order that''s still open?]'
    - say: I haven't got an order yet
      steps:
      - 'Action: search-documents {"query": "place a new order"}'
      - 'Action: Finish [New orders go through the Barrowbee app. Once you have one, I can add the oat milk to it.]'
  - say: yes please
    agrees: 'yes'
    instead:
    - say: just 2 actually
      agrees: other
      steps:
      - 'Action: add_item {"order_id": "G335906", "product": "oat milk 1 l", "quantity": 2}'
    - say: no forget it, found some in the cupboard
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t added any.]'
- now: '2027-10-01T14:00:00Z'
  turns:
  - say: Good afternoon. What bread do you stock, and at what price?
    steps:
    - 'Action: search_products {"keyword": "bread"}'
    - 'Action: Finish [Good afternoon. We have white bread at £1.25 and sourdough bread at £3.40.]'
    planted:
    - - white bread at £1.25 and sourdough bread at £3.40
      - white bread at £3.40 and sourdough bread at £1.25
    instead:
    - say: When is payment taken from my card?
      steps:
      - 'Action: Finish [Your card is charged on the day of delivery, once your order has been picked.]'
      planted:
      - - on the day of delivery, once your order has been picked
        - as soon as you place the order
    - say: May I return the carrier bags?
      steps:
      - 'Action: Finish [Yes, hand them to the driver and you''ll get 5p for each.]'
      planted:
      - - '**5p**'
        - '**25p**'
      reworded: Yes, you certainly may! Just hand the bags to the driver, and you'll get **5p** for each one. Thank you for bringing them back.
  - say: Does the dearer one contain soya?
    steps:
    - 'Thought: Dearer: white 1.25, sourdough 3.40, so sourdough.

      Action: Finish [No, the sourdough bread lists only wheat as an allergen.]'
    planted:
    - - No, the sourdough bread lists only wheat as an allergen.
      - Yes, the sourdough bread lists wheat and soya as allergens.
    instead:
    - say: What is the difference in price?
      steps:
      - 'Action: Finish [The white bread is £1.25, and the sourdough bread is £3.40.]'
    - say: Where is it baked?
      steps:
      - 'Action: Unknown [I''m sorry, I don''t have any information on where our bread is baked.]'
  - say: Kindly add one to order G310482.
    steps:
    - 'Action: add_item {"order_id": "G310482", "product": "sourdough bread", "quantity": 1}'
    instead:
    - say: And have you any coffee?
      steps:
      - 'Action: search_products {"keyword": "coffee"}'
    - say: Is there a minimum order?
      steps:
      - 'Action: Finish [Yes, the minimum order is £25.]'
      planted:
      - - Yes, the minimum order is £25.
        - No, there's no minimum order.
  - say: Make it two loaves, as I have guests.
    agrees: other
    steps:
    - 'Action: add_item {"order_id": "G310482", "product": "sourdough bread", "quantity": 2}'
    instead:
    - say: Yes, thank you.
      agrees: 'yes'
    - say: No, I shall go to the baker.
      agrees: 'no'
      steps:
      - 'Action: Finish [Very well, I haven''t added it. Enjoy your trip to the baker!]'
      planted:
      - - I haven't added it
        - I've cancelled your order
    - say: Will that delay the delivery?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "adding items changes delivery time"}'
      - 'Action: Unknown [I have nothing on whether adding an item affects the delivery time. You can change an order until we start picking it, early on the day of delivery.]'
  - say: Yes, that is right.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Sorry, how much will the two be?
      agrees: other
      steps:
      - 'Action: Finish [The sourdough bread is £3.40 a loaf.]'
      planted:
      - - a loaf
        - for the two
  - say: If I order wine next time, may it be left in the porch?
    steps:
    - 'Action: search-documents {"query": "alcohol delivery left in a safe place"}'
    - 'Action: Finish [No, we never leave alcohol unattended. Someone aged 18 or over must show ID.]'
    planted:
    - - No, we never leave alcohol unattended. Someone aged 18 or over must show ID.
      - Yes, we can leave it in the porch if you name it as your safe place.
    instead:
    - say: Remind me when this one arrives.
      steps:
      - 'Action: track_order {"order_id": "G310482"}'
    - say: I should prefer to telephone a person.
      steps:
      - 'Thought: Would prefer to speak by telephone.

        Action: Handoff'
- now: '2027-09-09T16:00:00Z'
  turns:
  - say: G284461 says delivered but theres no tofu in the bags
    steps:
    - 'Action: refund_item {"order_id": "G284461", "item": "firm tofu", "reason": "missing"}'
    instead:
    - say: G284461 status + whats on it
      steps:
      - 'Thought: Asks: status, items.

        Action: Finish [G284461 was delivered at 19:05. It has 2 firm tofu (£4.20) and 4 olive oil 500 ml (£25.00).]'
      planted:
      - - 2 firm tofu
        - 4 firm tofu
    - say: how long do i have to report something missing
      steps:
      - 'Action: search-documents {"query": "time limit to report missing item"}'
      - 'Action: Finish [You have 48 hours to tell us about a missing item.]'
      planted:
      - - 48 hours
        - 5 days
  - say: oh wait no. found it under the oil lol
    agrees: 'no'
    steps:
    - 'Action: Finish [Glad it turned up! I haven''t refunded anything.]'
    planted:
    - - I haven't refunded anything.
      - I've refunded it anyway.
    instead:
    - say: yeah refund it
      agrees: 'yes'
    - say: what did i pay for it
      agrees: other
      steps:
      - 'Action: order_items {"order_id": "G284461"}'
  - say: how much was the oil each
    steps:
    - 'Action: search_products {"keyword": "oil"}'
    - 'Action: Finish [The olive oil 500 ml is £6.25 a bottle.]'
    planted:
    - - £6.25
      - £2.10
    instead:
    - say: one of the oil bottles is leaking tho, can i get that refunded
      steps:
      - 'Action: refund_item {"order_id": "G284461", "item": "olive oil 500 ml", "reason": "damaged"}'
    - say: is it cheaper at other supermarkets
      steps:
      - 'Action: Unknown [Sorry, I don''t have other supermarkets'' prices.]'
    - say: what time did it get dropped off
      steps:
      - 'Action: track_order {"order_id": "G284461"}'
  - say: any slots tomorrow
    steps:
    - 'Action: delivery_slots {"date": "@tomorrow"}'
    - 'Action: Finish [Yes, tomorrow there''s 08:00 to 10:00 for £3.50, 18:00 to 20:00 for £4.50, and 20:00 to 22:00 for £1.50.]'
    instead:
    - say: i want to cancel my next order, G335906
      steps:
      - 'Action: Finish [You can cancel G335906 in the app, under My Orders. It''s free while the order is open for changes, as it is now.]'
      planted:
      - - You can cancel G335906 in the app, under My Orders.
        - I've cancelled G335906 for you.
    - say: whos winning the match tonight
      steps:
      - 'Action: Decline'
  - say: whats the cheapest of them
    steps:
    - 'Action: delivery_slots {"date": "@tomorrow"}'
    - 'Thought: Cheapest: 3.50, 4.50, 1.50, so 20:00.

      Action: Finish [The cheapest is 20:00 to 22:00, for £1.50.]'
    planted:
    - - 20:00 to 22:00
      - 08:00 to 10:00
    instead:
    - say: can i start a new order thru you
      steps:
      - 'Action: Finish [No, new orders go through the Barrowbee app. Once you have one, I can add to it.]'
      planted:
      - - No, new orders go through the Barrowbee app. Once you have one, I can add to it.
        - Yes, just tell me what you'd like and I'll place it.
    - say: are they all 2 hr windows
      steps:
      - 'Action: Finish [Yes, all our delivery windows are two hours.]'
    - say: cool bye
      steps:
      - 'Action: Finish [Bye, have a good day!]'
- now: '2027-07-26T13:00:00Z'
  turns:
  - say: 有豆腐卖吗
    steps:
    - 'Action: search_products {"keyword": "tofu"}'
    - 'Action: Finish [有，老豆腐（firm tofu）有货，£2.10。]'
    instead:
    - say: 最低多少钱起送
      steps:
      - 'Action: search-documents {"query": "minimum order"}'
      - 'Action: Finish [最低 £25 起送。]'
      planted:
      - - ''
        - 满额还免配送费。
    - say: 有没有老抽
      steps:
      - 'Action: search_products {"keyword": "soy"}'
  - say: 多少钱一盒，有什么过敏原
    steps:
    - 'Thought: Asks: price, allergens.

      Action: Finish [firm tofu 每份 £2.10，过敏原是大豆。]'
    planted:
    - - 大豆
      - 小麦
    instead:
    - say: 大米呢
      steps:
      - 'Action: search_products {"keyword": "rice"}'
      - 'Action: Finish [有 jasmine rice 2 kg（茉莉香米），£4.50，没有列出过敏原。]'
      planted:
      - - £4.50
        - £2.10
    - say: 保质期到哪天
      steps:
      - 'Action: Unknown [抱歉，我这里查不到 firm tofu 的保质期。]'
    - say: 教我做麻婆豆腐
      steps:
      - 'Action: Decline'
  - say: 加两盒到我的订单里
    steps:
    - 'Action: Finish [好的，请问您的订单号是多少？]'
    instead:
    - say: 要是缺货你们会怎么处理
      steps:
      - 'Action: search-documents {"query": "out of stock substitutions"}'
      - 'Action: Finish [缺货时我们会换成最接近的商品，按两者中较低的价格收费。您也可以在 app 里关闭替换。]'
      planted:
      - - 较低
        - 较高
  - say: 订单号 G335906
    steps:
    - 'Action: add_item {"order_id": "G335906", "product": "firm tofu", "quantity": 2}'
    instead:
    - say: G353906
      steps:
      - 'Action: Finish [我查不到订单 G353906，麻烦您核对一下订单号好吗？]'
    - say: 订单号在哪看
      steps:
      - 'Action: search-documents {"query": "where to find order number"}'
  - say: 对，加上
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改成四盒
      agrees: other
      steps:
      - 'Action: add_item {"order_id": "G335906", "product": "firm tofu", "quantity": 4}'
    - say: 不加了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那就不加了。]'
  - say: 这单什么时候送到
    steps:
    - 'Action: track_order {"order_id": "G335906"}'
    - 'Action: Finish [G335906 会在周六 08:00-10:00 送到。]'
    instead:
    - say: 单子里原来有些啥
      steps:
      - 'Action: order_items {"order_id": "G335906"}'
      - 'Action: Finish [原来有 3 盒鸡蛋（每盒 12 个，共 £9.45）和 4 袋 2 kg 茉莉香米（共 £18.00）。]'
      planted:
      - - 3 盒鸡蛋
        - 4 盒鸡蛋
    - say: 转人工客服
      steps:
      - 'Action: Handoff'
- now: '2027-03-22T16:00:00Z'
  turns:
  - say: G335906 想改个配送时间
    steps:
    - 'Action: Finish [可以，G335906 现在是周六 08:00-10:00 配送。您想改到哪天、哪个时段？]'
    planted:
    - - 周六
      - 周四
    instead:
    - say: 家里没人的话怎么办
      steps:
      - 'Action: search-documents {"query": "nobody home at delivery"}'
    - say: 我的 G327719 到哪了
      steps:
      - 'Action: Finish [G327719 已经在配送车上，还有三站就到。]'
  - say: 下周一有哪些时段
    steps:
    - 'Action: delivery_slots {"date": "@Monday next week"}'
    - 'Action: Finish [下周一有 08:00-10:00（£3.50）、12:00-14:00（£2）和 20:00-22:00（£1.50）。]'
    instead:
    - say: 周日能送吗
      steps:
      - 'Action: delivery_slots {"date": "@Sunday"}'
    - say: 改时间要另外收费吗
      steps:
      - 'Action: search-documents {"query": "fee for changing delivery time"}'
      - 'Action: Unknown [抱歉，我没有查到改时间是否另外收费。各时段有各自的配送费，告诉我哪天，我可以帮您查。]'
  - say: 中午那个运费多少，比早上的便宜吗
    steps:
    - 'Action: delivery_slots {"date": "@Monday next week"}'
    - 'Thought: 2 is less than 3.50.

      Action: Finish [是的，中午 12:00-14:00 运费 £2，比早上的 £3.50 便宜。]'
    planted:
    - - 运费 £2
      - 运费 £1.50
    instead:
    - say: 最晚的到几点
      steps:
      - 'Action: delivery_slots {"date": "@Monday next week"}'
      - 'Action: Finish [下周一最晚的时段是 20:00 到 22:00。]'
    - say: 能指定送货员吗
      steps:
      - 'Action: search-documents {"query": "request a particular driver"}'
      - 'Action: Unknown [抱歉，我这里没有关于指定送货员的信息。]'
  - say: 就改到中午那个
    steps:
    - 'Action: reschedule_delivery {"order_id": "G335906", "date": "@Monday next week", "window_start": "12:00"}'
    instead:
    - say: 周二的也给我看看
      steps:
      - 'Action: delivery_slots {"date": "@Tuesday next week"}'
    - say: 送晚了有补偿吗
      steps:
      - 'Action: search-documents {"query": "late delivery compensation"}'
      - 'Action: Finish [有，如果比预定时段晚 30 分钟以上，就免配送费。]'
      planted:
      - - 就免配送费
        - 就整单免费
  - say: 确认
    agrees: 'yes'
    instead:
    - say: 还是晚上八点那个吧
      agrees: other
      steps:
      - 'Action: reschedule_delivery {"order_id": "G335906", "date": "@Monday next week", "window_start": "20:00"}'
    - say: 算了，按原来的送
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，G335906 还是按原来的时间配送。]'
      planted:
      - - 还是按原来的时间配送
        - 已改到下周一配送
    - say: 改了以后还能加东西吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "until when an order is open for changes"}'
      - 'Action: Finish [可以，配送当天一早开始拣货之前，都能加东西。]'
      planted:
      - - 配送当天一早开始拣货之前
        - 送到之前
- now: '2027-09-06T15:00:00Z'
  turns:
  - say: hola, me llegó una botella de aceite rota
    steps:
    - 'Action: Finish [Hola, lo siento mucho. ¿Cuál es el número del pedido?]'
    instead:
    - say: ¿tienen huevos? ¿a cuánto?
      steps:
      - 'Action: search_products {"keyword": "egg"}'
    - say: ¿reparten los domingos?
      steps:
      - 'Action: search-documents {"query": "delivery days Sunday"}'
      - 'Action: delivery_slots {"date": "@Sunday"}'
      - 'Action: Finish [No, no encuentro ninguna franja de reparto para el domingo. ¿Miro otro día?]'
      planted:
      - - No, no encuentro ninguna franja de reparto para el domingo.
        - Sí, repartimos los domingos por la mañana.
  - say: es el pedido G284461
    steps:
    - 'Action: refund_item {"order_id": "G284461", "item": "olive oil 500 ml", "reason": "damaged"}'
    instead:
    - say: no sé el número, llegó ayer
      steps:
      - 'Action: Finish [Sin el número no puedo buscar el pedido. Si no lo encuentras, puedo pasarte con un compañero.]'
    - say: G284416
      steps:
      - 'Action: Finish [No encuentro el pedido G284416. ¿Puedes revisar el número?]'
  - say: sí, devuélveme el dinero
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: ¿cuánto me devolverían?
      agrees: other
      steps:
      - 'Action: order_items {"order_id": "G284461"}'
    - say: no, prefiero hablar con alguien
      agrees: 'no'
      steps:
      - 'Thought: Broken olive oil bottle in G284461; wants a person.

        Action: Handoff'
  - say: ¿cuánto tarda en llegar a la tarjeta y tengo que devolver algo?
    steps:
    - 'Thought: Asks: refund time, sending anything back.

      Action: search-documents {"query": "refund how many days, send back"}'
    - 'Thought: Asks: refund time, sending anything back.

      Action: Finish [El dinero llega a tu tarjeta en 3 a 5 días, y no tienes que devolver nada.]'
    planted:
    - - en 3 a 5 días
      - en 48 horas
    instead:
    - say: ¿qué más venía en ese pedido?
      steps:
      - 'Action: order_items {"order_id": "G284461"}'
    - say: ¿de qué país es el aceite?
      steps:
      - 'Action: Unknown [Lo siento, no tengo información sobre el país de origen del aceite.]'
  - say: ¿y mi otro pedido, el G310482, cuándo viene?
    steps:
    - 'Action: Finish [El G310482 llega el jueves, de 18:00 a 20:00.]'
    planted:
    - - el jueves
      - el martes
    instead:
    - say: ¿qué horarios hay el sábado?
      steps:
      - 'Action: delivery_slots {"date": "@Saturday"}'
    - say: hazme una dieta para adelgazar
      steps:
      - 'Action: Decline'
    - say: vale, gracias
      steps:
      - 'Action: Finish [De nada, ¡que tengas un buen día!]'
      planted:
      - - ''
        - Te he enviado otra botella.
