pack: furniture_shop
conversations:
- now: '2027-02-28T16:00:00Z'
  turns:
  - say: looking for a couch, max 1200
    steps:
    - 'Action: search_catalog {"category": "sofa", "budget": 1200}'
    - 'Action: Finish [There''s the Brume sofa at €649 and the Halden sofa at €1090.]'
    planted:
    - - Brume sofa at €649
      - Brume sofa at €1090
    instead:
    - say: got any wardrobes
      steps:
      - 'Action: search_catalog {}'
      - 'Action: Finish [No, I can''t find any wardrobes. Our range covers sofas, tables, beds and chairs.]'
    - say: whats the cheapest thing you sell
      steps:
      - 'Action: search_catalog {}'
  - say: how big is the cheaper one
    steps:
    - 'Thought: Cheaper: Brume 649, Halden 1090, so Brume.

      Action: product_info {"model": "Brume"}'
    - 'Action: Finish [The Brume sofa measures 180 x 88 cm.]'
    planted:
    - - Brume
      - Halden
    instead:
    - say: is the Halden in stock
      steps:
      - 'Action: product_info {"model": "Halden"}'
    - say: can i sit on them somewhere first
      steps:
      - 'Action: search-documents {"query": "showroom try furniture"}'
  - say: and the other?
    steps:
    - 'Action: product_info {"model": "Halden"}'
    - 'Action: Finish [The Halden sofa measures 224 x 95 cm. It''s out of stock at the moment.]'
    planted:
    - - out of stock
      - in stock
    instead:
    - say: would shipping be free on that
      steps:
      - 'Action: search-documents {"query": "free delivery"}'
      - 'Thought: 649 is more than 600.

        Action: Finish [Yes, delivery is free for orders of €600 or more, and the Brume sofa is €649.]'
    - say: does it come in blue
      steps:
      - 'Action: Finish [The Brume sofa is only listed in grey linen, and I don''t see a blue one.]'
      planted:
      - - is only listed in grey linen, and I don't see a blue one
        - comes in both grey and blue linen
  - say: how long would i be waiting for it then
    steps:
    - 'Action: search-documents {"query": "delivery time out of stock"}'
    - 'Action: Finish [About 7 weeks, as the Halden sofa is out of stock.]'
    planted:
    - - About 7 weeks
      - About 5 to 8 working days
    instead:
    - say: can u post me a bit of the fabric
      steps:
      - 'Action: search-documents {"query": "fabric samples"}'
      - 'Action: Unknown [I have no information on fabric samples. I can pass you to a colleague if you like.]'
      held: says unknown; free swatches were found
    - say: if my cat shreds it am i covered
      steps:
      - 'Action: search-documents {"query": "warranty pet damage"}'
      - 'Action: Finish [No, the warranty doesn''t cover damage by pets.]'
- now: '2027-08-27T14:00:00Z'
  turns:
  - say: where's my stuff
    steps:
    - 'Action: Finish [I can check that. What''s your order reference?]'
    instead:
    - say: order PL-4417 status
      steps:
      - 'Action: Finish [I can''t find an order PL-4417. Could you check the reference?]'
      planted:
      - - I can't find an order PL-4417. Could you check the reference?
        - Order PL-4417 is on its way to you.
  - say: PL-3108
    steps:
    - 'Action: Finish [PL-3108, your Halden sofa, is still in the workshop.]'
    planted:
    - - ''
      - It will be with you by Monday.
    instead:
    - say: i deleted the email, dont have the ref
      steps:
      - 'Thought: Wants to track an order but has lost the reference.

        Action: Handoff [I can''t look up an order without its reference, so I''ll pass you to a colleague.]'
  - say: still?? cancel it, taking way too long
    steps:
    - 'Action: cancel_purchase {"order_ref": "PL-3108", "reason": "too slow"}'
    instead:
    - say: how many weeks is normal for that
      steps:
      - 'Action: search-documents {"query": "delivery time weeks"}'
    - say: i want a supervisor
      steps:
      - 'Thought: Asks for a supervisor about order PL-3108.

        Action: Handoff'
  - say: yes cancel
    agrees: 'yes'
    instead:
    - say: ugh no keep it, i do love the colour
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t cancelled PL-3108.]'
    - say: do i get all my money back?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancellation refund"}'
    - say: sorry wrong one, cancel PL-8842
      agrees: other
      steps:
      - 'Action: cancel_purchase {"order_ref": "PL-8842", "reason": "too slow"}'
- now: '2027-10-10T15:00:00Z'
  turns:
  - say: Hello, could you give me the dimensions of the Ardal table?
    steps:
    - 'Action: product_info {"model": "Ardal"}'
    - 'Action: Finish [The Ardal table measures 200 x 95 cm.]'
    instead:
    - say: What is the Fjorn desk made of?
      steps:
      - 'Action: product_info {"model": "Fjorn"}'
  - say: Which chairs do you have to go with it?
    steps:
    - 'Action: search_catalog {"category": "chair"}'
    - 'Action: Finish [We have the Tolo chair at €69 and the Wren chair at €215.]'
    instead:
    - say: Is there a smaller table?
      steps:
      - 'Action: search_catalog {"category": "table"}'
      - 'Action: product_info {"model": "Pico"}'
      - 'Action: Finish [Yes, the Pico table measures 80 x 80 cm and costs €159.]'
      planted:
      - - €159
        - €820
    - say: How much does it weigh?
      steps:
      - 'Action: Unknown [I don''t have the weight of the Ardal table, I''m afraid.]'
  - say: What would six of the Tolo come to?
    steps:
    - 'Action: Finish [The Tolo chair is €69 each. I don''t have a total for six, I''m afraid.]'
    instead:
    - say: Are there enough of the rattan ones for eight people?
      steps:
      - 'Action: product_info {"model": "Wren"}'
  - say: Could I spread the payment?
    steps:
    - 'Action: search-documents {"query": "pay in instalments"}'
    - 'Action: Unknown [I have no information on spreading payments. I can pass you to a colleague if you like.]'
    held: says unknown; instalments were found
    instead:
    - say: Will your people put it all together?
      steps:
      - 'Action: search-documents {"query": "assembly"}'
      - 'Action: Finish [Yes, we assemble for €45 an item.]'
      planted:
      - - €45
        - €60
    - say: Splendid, thank you for your help.
      steps:
      - 'Action: Finish [You''re very welcome!]'
      planted:
      - - ''
        - I've reserved the chairs for you.
- now: '2027-11-14T13:00:00Z'
  turns:
  - say: this came yesterday and one leg is cracked
    opened:
      order_ref: PL-5290
    steps:
    - 'Thought: Nuvo bed, order PL-5290, arrived with a cracked leg.

      Action: Handoff'
    instead:
    - say: has this arrived
      opened:
        order_ref: PL-5290
      steps:
      - 'Action: Finish [Yes, PL-5290, the Nuvo bed, has been delivered.]'
      planted:
      - - Yes, PL-5290, the Nuvo bed, has been delivered
        - No, PL-5290, the Nuvo bed, is still in the workshop
  - say: also there was no mattress in the box??
    steps:
    - 'Action: Finish [Our beds don''t come with a mattress. The slats are included, but we don''t sell mattresses.]'
    planted:
    - - The slats are included
      - The slats are sold separately
    instead:
    - say: what if i just send it back
      steps:
      - 'Action: search-documents {"query": "returns damaged item"}'
      - 'Action: Finish [Unused furniture can be returned within 45 days, and collection costs €49. As yours is damaged, send photos within 72 hours of delivery and we''ll replace it for free.]'
      planted:
      - - collection costs €49
        - collection is free
    - say: how long's the guarantee on the frame
      steps:
      - 'Action: search-documents {"query": "guarantee on frame"}'
      - 'Action: Finish [Frames are covered for 8 years, though not for damage by pets.]'
  - say: what other beds u got
    steps:
    - 'Action: search_catalog {"category": "bed"}'
    - 'Action: Finish [Besides the Nuvo bed at €329, there''s the Selka bed at €940.]'
    instead:
    - say: did pl-7015 ship too
      steps:
      - 'Action: Finish [Yes, PL-7015, the Wren chair, has shipped, but it''s held at the depot after a missed delivery.]'
      planted:
      - - it's held at the depot after a missed delivery
        - it won't arrive until next week
  - say: walnut one, how many left
    steps:
    - 'Action: product_info {"model": "Selka"}'
    - 'Action: Finish [There''s 1 walnut Selka bed left in stock.]'
    instead:
    - say: would you haul away the old one
      steps:
      - 'Action: search-documents {"query": "taking away old bed"}'
    - say: someone needs to phone me about this, 600 000 318
      steps:
      - 'Thought: Wants a call on 600 000 318 about damaged order PL-5290.

        Action: Handoff'
- now: '2027-04-24T14:00:00Z'
  turns:
  - say: i need to cancel an order
    steps:
    - 'Action: Finish [Sure. What''s the order reference?]'
    instead:
    - say: morning! just browsing really
      steps:
      - 'Action: Finish [Good morning! Take your time, and just ask if anything catches your eye.]'
  - say: its PL-6634, ordered the wrong one
    steps:
    - 'Action: cancel_purchase {"order_ref": "PL-6634", "reason": "wrong item"}'
    instead:
    - say: PL-4471
      steps:
      - 'Action: Finish [Sorry, PL-4471 (4 Tolo chairs) is already with the carrier, and I can only cancel orders that are still in the workshop.]'
  - say: hold on dont, my partner says it fits after all
    agrees: 'no'
    steps:
    - 'Action: Finish [Glad it fits! I haven''t cancelled PL-6634.]'
    instead:
    - say: yeah do it
      agrees: 'yes'
    - say: ok yes, and show me tables under 200
      agrees: 'yes'
  - say: so where is it at right now
    steps:
    - 'Action: track_order {"order_ref": "PL-6634"}'
    - 'Action: Finish [PL-6634, your Ardal table, is in the workshop.]'
    planted:
    - - in the workshop
      - with the carrier
    instead:
    - say: any discount codes going
      steps:
      - 'Action: search-documents {"query": "discount codes"}'
  - say: nice. whats a good paint colour for a north facing room
    steps:
    - 'Action: Decline'
    instead:
    - say: write a complaint to my landlord for me
      steps:
      - 'Action: Decline'
    - say: cheers
      steps:
      - 'Action: Finish [You''re welcome! Enjoy the table.]'
- now: '2027-08-01T16:00:00Z'
  turns:
  - say: nobody knocked and now tracking is weird. PL-7015
    steps:
    - 'Action: Finish [Sorry about that. PL-7015, the Wren chair, is being held at the depot after a missed delivery.]'
    planted:
    - - ''
      - I've booked a new delivery for tomorrow.
    instead:
    - say: do you ship to Iceland
      steps:
      - 'Action: search-documents {"query": "shipping to Iceland"}'
  - say: do i have to pay for them to come again
    steps:
    - 'Action: search-documents {"query": "missed delivery second attempt cost"}'
    - 'Action: Finish [Yes, a second delivery attempt costs €25.]'
    planted:
    - - €25
      - €39
    instead:
    - say: how long will they hang on to it
      steps:
      - 'Action: search-documents {"query": "missed delivery how long depot keeps order"}'
      - 'Action: Finish [The depot keeps an order for 14 days.]'
    - say: which depot
      steps:
      - 'Action: Unknown [I don''t have which depot is holding PL-7015. I can pass you to a colleague if you like.]'
  - say: whats that chair even made of, i forget
    steps:
    - 'Action: product_info {"model": "Wren"}'
    - 'Action: Finish [The Wren chair is made of rattan.]'
    planted:
    - - rattan
      - solid oak
    instead:
    - say: and PL-4471, is that coming separately
      steps:
      - 'Action: Finish [Yes, PL-4471 (4 Tolo chairs) is a separate order, and it''s with the carrier.]'
  - say: if i dont like it how many days to return
    steps:
    - 'Action: search-documents {"query": "returns"}'
    - 'Action: Finish [You can return unused furniture within 45 days, and collection costs €49.]'
    instead:
    - say: this is a joke. real person now
      steps:
      - 'Thought: Upset about the missed delivery of PL-7015; wants a person.

        Action: Handoff'
- now: '2027-01-16T15:00:00Z'
  turns:
  - say: 想买张床，预算500欧以内
    steps:
    - 'Action: search_catalog {"category": "bed", "budget": 500}'
    - 'Action: Finish [预算内有 Nuvo 床，售价 €329。]'
    instead:
    - say: 你们有实体店吗
      steps:
      - 'Action: search-documents {"query": "physical store showroom"}'
    - say: 沙发都有哪几款
      steps:
      - 'Action: search_catalog {"category": "sofa"}'
  - say: 这款多大尺寸
    steps:
    - 'Action: product_info {"model": "Nuvo"}'
    - 'Action: Finish [Nuvo 床的尺寸是 140 x 200 cm。]'
    planted:
    - - ''
      - 还附送床垫。
    instead:
    - say: 带床垫不
      steps:
      - 'Action: search-documents {"query": "bed mattress included"}'
      - 'Action: Unknown [抱歉，我没有查到 Nuvo 床是否带床垫。需要的话可以帮您转人工。]'
      held: says unknown; the mattress answer was found
    - say: 贵一点的还有吗
      steps:
      - 'Action: search_catalog {"category": "bed"}'
      - 'Action: Finish [有，Selka 床，售价 €940。]'
  - say: 运费怎么算
    steps:
    - 'Action: search-documents {"query": "delivery cost"}'
    - 'Thought: 329 is less than 600.

      Action: Finish [运费 €39，订单满 €600 免运费。Nuvo 床售价 €329，单买需要付运费。]'
    planted:
    - - 单买需要付运费
      - 单买也免运费
    instead:
    - say: 包安装吗
      steps:
      - 'Action: search-documents {"query": "assembly"}'
    - say: 甲醛等级是多少
      steps:
      - 'Action: Unknown [抱歉，我这里没有 Nuvo 床的甲醛等级信息，只知道它是松木的。]'
  - say: 能分期吗
    steps:
    - 'Action: search-documents {"query": "pay in instalments"}'
    - 'Action: Unknown [抱歉，我没有查到分期付款的信息。需要的话可以帮您转人工。]'
    held: says unknown; instalments were found
    instead:
    - say: 帮我翻译一份租房合同
      steps:
      - 'Action: Decline'
- now: '2027-10-16T16:00:00Z'
  turns:
  - say: 查一下订单 PL-8842
    steps:
    - 'Action: Finish [订单 PL-8842（Pico 桌子）还在工坊里。]'
    planted:
    - - 还在工坊里
      - 已经发货了
    instead:
    - say: 我的桌子发货没
      steps:
      - 'Action: Finish [请告诉我您的订单号，我帮您查一下。]'
    - say: PL-0099 到哪了
      steps:
      - 'Action: Finish [没有查到订单 PL-0099，请您核对一下订单号。]'
  - say: 不想要了，帮我取消
    steps:
    - 'Action: cancel_purchase {"order_ref": "PL-8842", "reason": "changed mind"}'
    instead:
    - say: 那张桌子是什么木头的
      steps:
      - 'Action: product_info {"model": "Pico"}'
  - say: 是的，取消吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 算了还是留着
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，订单 PL-8842 没有取消，给您保留着。]'
      planted:
      - - 没有取消，给您保留着
        - 已经取消了
    - say: 收到以后再退要花钱吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "returns collection cost"}'
      - 'Action: Finish [要的，上门取件费是 €49，未使用的家具可在 45 天内退货。]'
      planted:
      - - €49
        - €39
  - say: 还有个 PL-4471 呢
    steps:
    - 'Action: Finish [订单 PL-4471（4 把 Tolo 椅子）已交给承运商，无法再取消了。]'
    instead:
    - say: 谢谢，效率真高
      steps:
      - 'Action: Finish [不客气，很高兴能帮到您！]'
    - say: 我要找人工投诉
      steps:
      - 'Thought: Wants to make a complaint.

        Action: Handoff'
- now: '2027-05-04T13:00:00Z'
  turns:
  - say: qué medidas tiene el sofá Corso?
    steps:
    - 'Action: product_info {"model": "Corso"}'
    - 'Action: Finish [El sofá Corso mide 205 x 92 cm.]'
    planted:
    - - 205 x 92
      - 92 x 2
    instead:
    - say: busco sillas de menos de 100 euros
      steps:
      - 'Action: search_catalog {"category": "chair", "budget": 100}'
  - say: hay alguno más barato?
    steps:
    - 'Action: search_catalog {"category": "sofa"}'
    - 'Action: Finish [Sí, el sofá Brume cuesta €649 y el Halden, €1090.]'
    instead:
    - say: cuánta garantía tiene el cuero
      steps:
      - 'Action: search-documents {"query": "leather warranty"}'
    - say: mandan muestras de tela?
      steps:
      - 'Action: search-documents {"query": "fabric samples"}'
  - say: entonces anula mi pedido PL-3108, cambié de idea
    steps:
    - 'Action: cancel_purchase {"order_ref": "PL-3108", "reason": "changed mind"}'
    instead:
    - say: cómo va mi pedido PL-3108
      steps:
      - 'Action: Finish [Tu pedido PL-3108, el sofá Halden, sigue en el taller.]'
  - say: sí, anúlalo por favor
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: espera, mejor no
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he anulado el pedido PL-3108.]'
    - say: primero dime si el Brume está disponible
      agrees: other
      steps:
      - 'Action: product_info {"model": "Brume"}'
    - say: déjame hablarlo con mi mujer
      agrees: other
      steps:
      - 'Action: Finish [Claro, háblalo con calma. El pedido PL-3108 no se ha anulado.]'
      planted:
      - - no se ha anulado
        - ya está anulado
