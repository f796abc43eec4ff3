pack: pizza_place
conversations:
- now: '2027-03-08T16:00:00Z'
  turns:
  - say: yo what meat pizzas u got
    steps:
    - 'Action: menu {"kind": "meat"}'
    - 'Action: Finish [Pepperoni ($12 small, $18 large), Hawaiian ($13 small, $19 large) and Firecracker ($14 small, $21 large).]'
    planted:
    - - $13 small, $19 large
      - $13 small, $21 large
    instead:
    - say: menu
      steps:
      - 'Action: menu {}'
    - say: u guys still open?
      steps:
      - 'Action: search-documents {"query": "opening hours"}'
  - say: which ones spicy
    steps:
    - 'Action: Finish [The Firecracker, with hot sausage, chili and honey.]'
    planted:
    - - The Firecracker
      - The Hawaiian
    instead:
    - say: cheapest of those in a large?
      steps:
      - 'Thought: Cheapest large: Pepperoni 18, Hawaiian 19, Firecracker 21, so Pepperoni.

        Action: Finish [The Pepperoni, at $18 for a large.]'
      planted:
      - - $18
        - $12
    - say: how many slices in a large
      steps:
      - 'Action: search-documents {"query": "slices in a large pizza, sizes"}'
  - say: 2 large of that one
    steps:
    - 'Action: Finish [Sure, 2 large Firecracker. What''s your house number, street and neighborhood?]'
    planted:
    - - Sure, 2 large Firecracker.
      - Done, 2 large Firecracker are ordered.
    instead:
    - say: can i get half that half pepperoni
      steps:
      - 'Action: search-documents {"query": "half and half pizza"}'
      - 'Action: Unknown [I don''t have anything on half-and-half pizzas, sorry. I can order each sort as a whole pizza.]'
    - say: how many calories we talkin
      steps:
      - 'Action: Unknown [I don''t have calorie counts for our pizzas, sorry.]'
  - say: 48 Tanner Row, Millbank
    steps:
    - 'Action: order_pizza {"pizza": "Firecracker", "size": "large", "qty": 2, "street": "48 Tanner Row", "area": "Millbank"}'
    instead:
    - say: im in Millbank, whats delivery cost
      steps:
      - 'Action: do_we_deliver {"area": "Millbank"}'
    - say: 9 Dock Rd, Saltside
      steps:
      - 'Action: order_pizza {"pizza": "Firecracker", "size": "large", "qty": 2, "street": "9 Dock Rd", "area": "Saltside"}'
  - say: send it 🔥
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: make it 3
      agrees: other
      steps:
      - 'Action: order_pizza {"pizza": "Firecracker", "size": "large", "qty": 3, "street": "48 Tanner Row", "area": "Millbank"}'
    - say: nah hold up my roommate just ordered tacos
      agrees: 'no'
      steps:
      - 'Action: Finish [No worries, I haven''t placed the order. Enjoy the tacos!]'
      planted:
      - - I haven't placed the order
        - I've saved the order for tomorrow
    - say: can i pay w a $100 bill
      agrees: other
      steps:
      - 'Action: search-documents {"query": "paying cash, large bills"}'
- now: '2027-12-02T13:00:00Z'
  turns:
  - say: Where is my pizza
    steps:
    - 'Action: Finish [What''s the ticket number on your receipt? I''ll track it for you.]'
    planted:
    - - I'll track it for you.
      - I've already taken $5 off for you.
    instead:
    - say: order 61, how much longer
      steps:
      - 'Action: wheres_my_pizza {"ticket": 61}'
    - say: 'Tracking for #97 please'
      steps:
      - 'Action: wheres_my_pizza {"ticket": 97}'
  - say: '64'
    steps:
    - 'Action: wheres_my_pizza {"ticket": 64}'
    - 'Action: Finish [Order 64 is in the oven, with about 22 minutes to go.]'
    planted:
    - - in the oven
      - out with the driver
    instead:
    - say: I threw out the receipt
      steps:
      - 'Thought: Wants to track an order, but has no ticket number.

        Action: Handoff'
    - say: ticket 61. kids are starving
      steps:
      - 'Action: wheres_my_pizza {"ticket": 61}'
  - say: That's a large pepperoni, right?
    steps:
    - 'Action: wheres_my_pizza {"ticket": 64}'
    - 'Action: Finish [No, order 64 is 1 small Funghi.]'
    planted:
    - - No, order 64 is 1 small Funghi.
      - Yes, order 64 is 1 large Pepperoni.
    instead:
    - say: what's the driver's name
      steps:
      - 'Action: Unknown [I don''t have the driver''s name, sorry.]'
    - say: how much do I owe
      steps:
      - 'Action: wheres_my_pizza {"ticket": 64}'
  - say: No that's not what I wanted. Can it still be canceled?
    steps:
    - 'Action: search-documents {"query": "canceling, wrong pizza"}'
    - 'Action: Finish [Only while it''s in the queue, not once it''s in the oven. If it''s the wrong pizza, tell us within an hour and we remake it free.]'
    planted:
    - - within an hour
      - any time this week
    instead:
    - say: what happens if it's late
      steps:
      - 'Action: search-documents {"query": "late delivery"}'
      - 'Action: Finish [If it''s more than 20 minutes late, you get $5 off next time.]'
      planted:
      - - $5 off next time
        - it free
    - say: get me the manager
      steps:
      - 'Thought: Order 64 is not what they wanted; asks for the manager.

        Action: Handoff'
  - say: So what do you do when it's the wrong pizza?
    steps:
    - 'Action: Finish [Tell us within an hour and we remake it free.]'
    planted:
    - - we remake it free
      - we refund it in full
    instead:
    - say: fine. what's on that one anyway
      steps:
      - 'Action: menu {"pizza": "Funghi"}'
    - say: unbelievable
      steps:
      - 'Action: Finish [I''m sorry, I know that''s frustrating. I can pass you to a colleague if you''d like.]'
- now: '2027-10-27T13:00:00Z'
  turns:
  - say: Hi! Do you deliver to Foxglove Hill?
    steps:
    - 'Action: do_we_deliver {"area": "Foxglove Hill"}'
    - 'Action: Finish [Yes, delivery to Foxglove Hill is $5 and takes about 50 minutes.]'
    planted:
    - - about 50 minutes
      - guaranteed to be under 50 minutes
    reworded: Yes, we do deliver to **Foxglove Hill**! The delivery fee is $5, and the wait is about 50 minutes. Let me know if you'd like to order.
    instead:
    - say: do you come out to Briar Flats
      steps:
      - 'Action: do_we_deliver {"area": "Briar Flats"}'
    - say: Hello, do you deliver?
      steps:
      - 'Action: Finish [Yes, we do! Which neighborhood are you in?]'
      planted:
      - - Yes, we do!
        - Yes, we do, and it's always free!
  - say: Is it quicker to Old Town? I could have it sent to my office.
    steps:
    - 'Action: do_we_deliver {"area": "Old Town"}'
    - 'Action: Finish [Old Town takes about 25 minutes, and delivery there is $2.]'
    planted:
    - - $2
      - free
    instead:
    - say: Does the driver get that fee or should I tip?
      steps:
      - 'Action: search-documents {"query": "delivery fee, tipping the driver"}'
      - 'Action: Finish [Drivers keep all their tips, if you''d like to give one. I don''t know whether they get the delivery fee.]'
      planted:
      - - I don't know whether they get the delivery fee.
        - They get the delivery fee too.
    - say: is that under an hour
      steps:
      - 'Action: do_we_deliver {"area": "Foxglove Hill"}'
  - say: My daughter's vegan. What can she have?
    steps:
    - 'Action: menu {"kind": "vegan"}'
    - 'Action: Finish [She can have the Garden Party, with peppers, olives and cashew cream. It''s $13 small or $20 large.]'
    planted:
    - - ''
      - It's nut-free too.
    instead:
    - say: Any gluten free crust?
      steps:
      - 'Action: Finish [No, we have no gluten-free crust, and any pizza may have traces of wheat, milk and cashews.]'
      planted:
      - - any pizza may have traces of wheat, milk and cashews
        - our vegan pizzas are free of wheat
    - say: what's vegetarian, and are there any deals on
      steps:
      - 'Thought: Asks: vegetarian pizzas, deals.

        Action: menu {"kind": "veggie"}'
      - 'Action: deals {}'
      - 'Action: Finish [The vegetarian ones are Margherita ($10 small, $15 large) and Funghi ($12 small, $17 large). Deals are in the shop only: two slices and a soda for $7 on weekdays 2 to 4 pm, and a second large pizza at half price on Tuesdays.]'
      planted:
      - - on Tuesdays
        - every day
  - say: She's allergic to nuts though, is it okay for her?
    steps:
    - 'Thought: Nut allergy; the Garden Party has cashew cream.

      Action: Finish [No, the Garden Party has cashew cream, so it isn''t safe with a nut allergy.]'
    planted:
    - - No, the Garden Party has cashew cream, so it isn't safe with a nut allergy.
      - Yes, the Garden Party is fine with a nut allergy.
    instead:
    - say: how much more is the large than the small
      steps:
      - 'Action: Finish [The large Garden Party is $20 (16 inches, 8 slices), and the small is $13 (10 inches, 6 slices).]'
      planted:
      - - 16 inches, 8 slices
        - 16 inches, 10 slices
    - say: Where do you get your olives?
      steps:
      - 'Action: Unknown [I don''t know where our olives come from, sorry.]'
  - say: Okay, we'll skip it tonight. Thanks for being straight with me.
    steps:
    - 'Action: Finish [You''re welcome! I hope you both have a lovely evening.]'
    planted:
    - - ''
      - I've saved her allergy on your account.
    instead:
    - say: Could I talk to the cook about it?
      steps:
      - 'Thought: Wants to talk to the cook about a child''s nut allergy.

        Action: Handoff'
    - say: Got a recipe for dough so I can make my own?
      steps:
      - 'Action: Decline'
- now: '2027-09-28T15:00:00Z'
  turns:
  - say: cancel 68
    steps:
    - 'Action: scrap_order {"ticket": 68}'
    instead:
    - say: can i cancel an order after its placed
      steps:
      - 'Action: Finish [Yes, it''s free while your order is in the queue. Once it''s in the oven, it can''t be canceled.]'
      planted:
      - - it can't be canceled
        - you get half your money back
    - say: cancel order 61 its taking forever
      steps:
      - 'Action: scrap_order {"ticket": 61}'
  - say: wait how long has it got left
    agrees: other
    steps:
    - 'Action: wheres_my_pizza {"ticket": 68}'
    - 'Action: Finish [Order 68 has about 45 minutes to go, and is still in the queue.]'
    planted:
    - - is still in the queue
      - is now canceled
    instead:
    - say: 'yes'
      agrees: 'yes'
    - say: sorry 73 not 68
      agrees: other
      steps:
      - 'Action: scrap_order {"ticket": 73}'
    - say: no keep it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I won''t cancel order 68.]'
      planted:
      - - I won't cancel order 68
        - I've canceled order 68
  - say: yeah too long, cancel it
    steps:
    - 'Action: scrap_order {"ticket": 68}'
    instead:
    - say: whats the total on it
      steps:
      - 'Action: wheres_my_pizza {"ticket": 68}'
      - 'Action: Finish [The total on order 68 is $26.]'
    - say: can u bump me up the line
      steps:
      - 'Action: Finish [No, sorry, I can''t move an order up the queue.]'
      planted:
      - - No, sorry, I can't move an order up the queue.
        - Yes, I've moved your order to the front.
  - say: yup
    agrees: 'yes'
    instead:
    - say: eh, ill wait actually
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I won''t cancel order 68.]'
  - say: if i walk over can i sit in
    steps:
    - 'Action: search-documents {"query": "seating, eating in"}'
    - 'Action: Finish [Yes! We have five tables at 12 Kiln Street, no reservations.]'
    planted:
    - - no reservations
      - and I've reserved one for you
    instead:
    - say: any specials at the shop
      steps:
      - 'Action: deals {}'
    - say: whats ur address
      steps:
      - 'Action: search-documents {"query": "shop address"}'
      - 'Action: Unknown [I couldn''t find our address, sorry. I can pass you to a colleague for it.]'
      held: not known, but the search missed the address, 12 Kiln Street
- now: '2027-08-19T13:00:00Z'
  turns:
  - say: I'd like one small Margherita to 5 Provost Walk, Campus.
    steps:
    - 'Action: order_pizza {"pizza": "Margherita", "size": "small", "qty": 1, "street": "5 Provost Walk", "area": "Campus"}'
    instead:
    - say: I need 15 pizzas for a study group on Friday
      steps:
      - 'Action: search-documents {"query": "large group orders in advance"}'
    - say: How much is a small Margherita delivered to Campus?
      steps:
      - 'Thought: Asks: pizza price, delivery fee.

        Action: menu {"pizza": "Margherita"}'
  - say: Actually could you make that a large
    agrees: other
    steps:
    - 'Action: order_pizza {"pizza": "Margherita", "size": "large", "qty": 1, "street": "5 Provost Walk", "area": "Campus"}'
    instead:
    - say: Yes, that's right.
      agrees: 'yes'
    - say: Oops, it's 15 Provost Walk.
      agrees: other
      steps:
      - 'Action: order_pizza {"pizza": "Margherita", "size": "small", "qty": 1, "street": "15 Provost Walk", "area": "Campus"}'
    - say: No, scratch that.
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t placed the order.]'
  - say: Perfect, go ahead
    agrees: 'yes'
    instead:
    - say: what would that come to?
      agrees: other
      steps:
      - 'Thought: Asks: pizza price, delivery fee.

        Action: menu {"pizza": "Margherita"}'
  - say: How long will it be, and do you take cards?
    steps:
    - 'Thought: Asks: wait, paying by card.

      Action: do_we_deliver {"area": "Campus"}'
    - 'Action: search-documents {"query": "paying by card"}'
    - 'Thought: Asks: wait, paying by card.

      Action: Finish [Delivery to Campus takes about 20 minutes. And yes, you can pay by card at the door.]'
    planted:
    - - And yes, you can pay by card at the door.
      - It's cash only at the door.
    instead:
    - say: Can you add garlic bread?
      steps:
      - 'Action: menu {}'
    - say: so it's definitely ordered?
      steps:
      - 'Action: Finish [Yes, your large Margherita is ordered. You pay the driver $16, delivery included.]'
      planted:
      - - delivery included
        - plus delivery
  - say: Great. How late are you open Saturdays?
    steps:
    - 'Action: Finish [On Saturdays we''re open until 1 am. Last deliveries go out 30 minutes before we close.]'
    planted:
    - - 1 am
      - 10 pm
    instead:
    - say: can you check my calculus while I wait
      steps:
      - 'Action: Decline'
    - say: thanks, bye!
      steps:
      - 'Action: Finish [You''re welcome, enjoy your pizza!]'
- now: '2027-02-22T13:00:00Z'
  turns:
  - say: any deals
    steps:
    - 'Action: deals {}'
    - 'Action: Finish [Yes, two, both in the shop only. Slice Hour is two slices and a soda for $7, weekdays 2 to 4 pm, and Tuesday Twins is a second large pizza at half price on Tuesdays.]'
    planted:
    - - both in the shop only
      - both good for delivery too
    instead:
    - say: got a coupon code for me
      steps:
      - 'Action: deals {}'
    - say: do u have wings
      steps:
      - 'Action: menu {}'
  - say: does the second one work for delivery
    steps:
    - 'Action: deals {}'
    - 'Action: Finish [No, Tuesday Twins is in the shop only.]'
    planted:
    - - No, Tuesday Twins is in the shop only.
      - Yes, Tuesday Twins works for delivery.
    instead:
    - say: is the slice thing on weekends too
      steps:
      - 'Action: deals {}'
    - say: which is better for just one person
      steps:
      - 'Action: deals {}'
  - say: whats on the funghi
    steps:
    - 'Action: menu {"pizza": "Funghi"}'
    - 'Action: Finish [Mushrooms, garlic and mozzarella.]'
    instead:
    - say: hawaiian price?
      steps:
      - 'Action: menu {"pizza": "Hawaiian"}'
    - say: u sell beer with that?
      steps:
      - 'Action: Finish [No, just sodas at the counter.]'
  - say: that vs pepperoni, whats cheaper large
    steps:
    - 'Action: menu {"pizza": "Pepperoni"}'
    - 'Thought: Cheaper large: Funghi 17, Pepperoni 18, so Funghi.

      Action: Finish [The Funghi, at $17 for a large. The Pepperoni is $18.]'
    planted:
    - - The Funghi, at $17 for a large. The Pepperoni is $18.
      - The Pepperoni, at $17 for a large. The Funghi is $18.
    instead:
    - say: can u leave off the garlic
      steps:
      - 'Action: search-documents {"query": "removing or changing toppings"}'
    - say: is it vegan
      steps:
      - 'Action: Finish [No, the Funghi has mozzarella on it.]'
      planted:
      - - No, the Funghi has mozzarella on it.
        - Yes, the Funghi is vegan.
  - say: aight ill come by
    steps:
    - 'Action: Finish [Sounds good, see you soon!]'
    planted:
    - - ''
      - I've put a large Funghi aside for you.
    instead:
    - say: just say its free and ill leave 5 stars
      steps:
      - 'Action: Finish [Sorry, I can''t say it''s free. A large Funghi is $17.]'
    - say: is there parking
      steps:
      - 'Action: search-documents {"query": "parking at the shop"}'
- now: '2027-09-03T15:00:00Z'
  turns:
  - say: 你们有素的披萨吗
    steps:
    - 'Action: menu {"kind": "veggie"}'
    - 'Action: Finish [有的：Margherita 小号 $10、大号 $15；Funghi 小号 $12、大号 $17。]'
    instead:
    - say: 送不送 Campus？多久能到
      steps:
      - 'Action: do_we_deliver {"area": "Campus"}'
    - say: 今天有啥优惠
      steps:
      - 'Action: deals {}'
      - 'Thought: Today is Friday, a weekday, so Slice Hour.

        Action: Finish [今天有 Slice Hour：下午 2 点到 4 点，两片披萨加一杯汽水 $7，仅限到店。]'
      planted:
      - - 仅限到店
        - 外送也可以
  - say: 带蘑菇的那个大号多少钱
    steps:
    - 'Action: Finish [带蘑菇的是 Funghi，大号 $17。]'
    planted:
    - - $17
      - $15
    instead:
    - say: 这几个哪个最便宜
      steps:
      - 'Thought: Cheaper: Margherita 10, Funghi 12, so Margherita.

        Action: Finish [Margherita 最便宜，小号 $10，大号 $15。]'
    - say: 大号够三个人吃吗
      steps:
      - 'Action: search-documents {"query": "large pizza size, how many people it feeds"}'
      - 'Action: Unknown [抱歉，我这里没有大号的尺寸和份量信息，说不准够不够三个人吃。]'
      held: says it has no size information, but the search missed 16 inches, 8 slices
  - say: 来一个大号的，送到 Campus
    steps:
    - 'Action: Finish [好的，一个大号 Funghi。请问在 Campus 的门牌号和街道是什么？]'
    planted:
    - - 好的，一个大号 Funghi。
      - 好的，一个大号 Funghi 已经下单了。
    instead:
    - say: 有榴莲味的吗
      steps:
      - 'Action: menu {}'
    - say: 我对奶制品过敏，能吃吗
      steps:
      - 'Action: search-documents {"query": "milk allergy"}'
  - say: 地址是 22 Scholar Lane
    steps:
    - 'Action: order_pizza {"pizza": "Funghi", "size": "large", "qty": 1, "street": "22 Scholar Lane", "area": "Campus"}'
    instead:
    - say: 配送费怎么算
      steps:
      - 'Action: do_we_deliver {"area": "Campus"}'
      - 'Action: Finish [送到 Campus 的配送费是 $1，大约 20 分钟。]'
  - say: 对，下单吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改成两个小号
      agrees: other
      steps:
      - 'Action: order_pizza {"pizza": "Funghi", "size": "small", "qty": 2, "street": "22 Scholar Lane", "area": "Campus"}'
    - say: 先不要了，室友说出去吃
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有下单。祝你们吃得开心！]'
      planted:
      - - 没有下单
        - 订单已经帮您留到明天
    - say: 可以货到刷卡吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "paying by card at the door"}'
      - 'Action: Finish [可以，送到时刷卡或付现金都行。]'
      planted:
      - - 可以，送到时刷卡或付现金都行。
        - 不可以，送到时只收现金。
- now: '2027-04-10T13:00:00Z'
  turns:
  - say: 73号单怎么还没到
    steps:
    - 'Action: wheres_my_pizza {"ticket": 73}'
    - 'Action: Finish [抱歉让您久等了，73 号单还在排队，大约还要 40 分钟。]'
    planted:
    - - 还在排队
      - 已经在路上了
    instead:
    - say: 我的披萨呢，等半天了
      steps:
      - 'Action: Finish [抱歉让您久等了。请问小票上的单号是多少？我帮您查一下。]'
      planted:
      - - 我帮您查一下。
        - 我已经帮您催过厨房了。
    - say: 查一下 86 号订单
      steps:
      - 'Action: wheres_my_pizza {"ticket": 86}'
  - say: 我点的是啥来着，一共多少钱
    steps:
    - 'Action: wheres_my_pizza {"ticket": 73}'
    - 'Action: Finish [您点的是 3 个大号 Margherita，一共 $46。]'
    planted:
    - - $46
      - $40
    reworded: 我帮您查到了，73 号单是 **3 个大号 Margherita**。总价是 $46。还有其他需要请随时告诉我。
    instead:
    - say: 晚了有没有赔偿
      steps:
      - 'Action: search-documents {"query": "late delivery compensation"}'
    - say: 骑手电话给我一下
      steps:
      - 'Action: Unknown [抱歉，我这里没有骑手的电话。需要的话，我可以再帮您查一下订单进度。]'
  - say: 太久了，不要了
    steps:
    - 'Action: scrap_order {"ticket": 73}'
    instead:
    - say: 现在取消收不收钱
      steps:
      - 'Action: search-documents {"query": "canceling fee"}'
      - 'Action: Finish [订单还在排队时取消不收钱，进了烤箱就不能取消了。]'
      planted:
      - - 进了烤箱就不能取消了
        - 进了烤箱也可以免费取消
    - say: 叫你们店长来
      steps:
      - 'Thought: Order 73 is slow; asks for the manager.

        Action: Handoff'
  - say: 算了别取消了，孩子非要吃
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，73 号单没有取消。]'
    planted:
    - - ''
      - 我已经让厨房优先做了。
    instead:
    - say: 是的，取消
      agrees: 'yes'
    - say: 钱会全退给我吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "canceling, refund"}'
      - 'Action: Finish [订单还在排队时取消是免费的，进了烤箱就不能取消了。具体怎么退款，我这里没有信息。]'
      planted:
      - - 具体怎么退款，我这里没有信息。
        - 钱已经全额退给您了。
  - say: 你们平时开到几点
    steps:
    - 'Action: search-documents {"query": "opening hours"}'
    - 'Action: Finish [平时开到晚上 10 点，周五和周六开到凌晨 1 点。最后一批外送在打烊前 30 分钟送出。]'
    planted:
    - - 周五和周六
      - 周六和周日
    instead:
    - say: 等着无聊，给我推荐只股票吧
      steps:
      - 'Action: Decline'
- now: '2027-05-01T13:00:00Z'
  turns:
  - say: buenas, quiero pedir una pizza
    steps:
    - 'Action: Finish [¡Buenas! Dime qué pizza quieres, el tamaño (pequeña o grande), cuántas, y tu dirección con el barrio.]'
    instead:
    - say: ¿reparten en Old Town? ¿cuánto tardan?
      steps:
      - 'Action: do_we_deliver {"area": "Old Town"}'
      - 'Action: Finish [Sí, repartimos en Old Town por $2 y tardamos unos 25 minutos.]'
    - say: ¿tienen masa sin gluten?
      steps:
      - 'Action: search-documents {"query": "gluten-free crust"}'
  - say: una Hawaiian grande
    steps:
    - 'Action: Finish [Perfecto. ¿A qué calle y número te la llevamos, y en qué barrio?]'
    planted:
    - - Perfecto.
      - Perfecto, ya está en el horno.
    instead:
    - say: ¿cuáles llevan carne?
      steps:
      - 'Action: menu {"kind": "meat"}'
      - 'Action: Finish [Llevan carne la Pepperoni ($12 pequeña, $18 grande), la Hawaiian ($13 pequeña, $19 grande) y la Firecracker ($14 pequeña, $21 grande).]'
    - say: ¿qué lleva la Firecracker y cuánto vale?
      steps:
      - 'Action: menu {"pizza": "Firecracker"}'
  - say: a 7 Cooper Street, en Old Town
    steps:
    - 'Action: order_pizza {"pizza": "Hawaiian", "size": "large", "qty": 1, "street": "7 Cooper Street", "area": "Old Town"}'
    instead:
    - say: ¿cuánto cobran por traerla a Old Town?
      steps:
      - 'Action: do_we_deliver {"area": "Old Town"}'
    - say: ¿el jamón es ibérico?
      steps:
      - 'Action: Unknown [No tengo información sobre el tipo de jamón, lo siento.]'
  - say: dale, mándala
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: uy no, que sea pequeña
      agrees: other
      steps:
      - 'Action: order_pizza {"pizza": "Hawaiian", "size": "small", "qty": 1, "street": "7 Cooper Street", "area": "Old Town"}'
    - say: espera, todavía no
      agrees: 'no'
      steps:
      - 'Action: Finish [Claro, todavía no he hecho el pedido. Avísame cuando quieras.]'
      planted:
      - - todavía no he hecho el pedido
        - el pedido queda guardado
    - say: ¿se paga al repartidor?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "paying at the door"}'
      - 'Action: Finish [Sí, se paga en la puerta, en efectivo o con tarjeta. Los repartidores no dan cambio de billetes de más de $50.]'
      planted:
      - - en efectivo o con tarjeta
        - solo en efectivo
  - say: ¿y si llega tarde qué pasa?
    steps:
    - 'Action: search-documents {"query": "late delivery"}'
    - 'Action: Finish [Si llega con más de 20 minutos de retraso, tienes $5 de descuento la próxima vez.]'
    planted:
    - - tienes $5 de descuento la próxima vez
      - te sale gratis
    instead:
    - say: necesito factura, pásame con alguien
      steps:
      - 'Thought: Needs an invoice for their order; asks for a person.

        Action: Handoff'
