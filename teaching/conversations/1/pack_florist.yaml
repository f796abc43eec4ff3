pack: florist
conversations:
- now: '2027-09-10T16:00:00Z'
  turns:
  - say: need birthday flowers for my sister, 40 bucks tops
    steps:
    - 'Action: searchBouquets {"occasion": "birthday", "budget": 40}'
    - 'Action: Finish [For her birthday there''s Dutch Morning, with tulips, at 29 dollars, or Sunny Side, with sunflowers, at 36 dollars.]'
    planted:
    - - with tulips, at 29
      - with tulips, at 36
    instead:
    - say: whats the cheapest thing you have
      steps:
      - 'Action: searchBouquets {}'
    - say: do you sell cactuses
      steps:
      - 'Action: bouquetDetails {"name": "cactus"}'
  - say: she has a cat, are those ok
    steps:
    - 'Action: searchBouquets {"occasion": "birthday", "budget": 40, "catSafe": true}'
    - 'Action: Finish [Only Sunny Side, with sunflowers, at 36 dollars, comes up as safe for cats.]'
    planted:
    - - Only Sunny Side, with sunflowers, at 36 dollars, comes up as safe for cats
      - Yes, both are safe for cats
    instead:
    - say: which lasts longer
      steps:
      - 'Action: bouquetDetails {"name": "Dutch Morning"}'
    - say: what if i stretch to 50
      steps:
      - 'Action: searchBouquets {"occasion": "birthday", "budget": 50}'
  - say: send the sunflower one to 14 Linden Court on friday
    steps:
    - 'Action: sendBouquet {"bouquet": "Sunny Side", "address": "14 Linden Court", "day": "@Friday"}'
    instead:
    - say: ill take the sunflowers
      steps:
      - 'Action: Finish [Lovely! What address should Sunny Side go to, and on which day?]'
      planted:
      - - Lovely!
        - Lovely, your order is placed!
    - say: whats delivery cost friday
      steps:
      - 'Action: deliveryOn {"day": "@Friday"}'
      - 'Action: Finish [Delivery on Friday 2027-09-17 costs 9 dollars.]'
  - say: yep send it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: make it thursday instead
      agrees: other
      steps:
      - 'Action: sendBouquet {"bouquet": "Sunny Side", "address": "14 Linden Court", "day": "@Thursday"}'
    - say: whats the total gonna be
      agrees: other
      steps:
      - 'Action: deliveryOn {"day": "@Friday"}'
    - say: no hold on she might be away
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing has been ordered. Let me know when she''ll be home.]'
  - say: what happens if shes at work when you come
    steps:
    - 'Action: search-documents {"query": "recipient not home delivery"}'
    - 'Action: Unknown [I don''t have information on what happens if she''s out. I can pass you to a colleague if you like.]'
    instead:
    - say: how do i pay u
      steps:
      - 'Action: Finish [We send a payment link after you order. It takes any major card.]'
      planted:
      - - It takes any major card
        - You can also pay the driver in cash
- now: '2027-03-12T14:00:00Z'
  turns:
  - say: Where is order 5803?
    steps:
    - 'Action: trackOrder {"orderNumber": 5803}'
    - 'Action: Finish [Order 5803, the Velvet Dozen for Dana Whitlock, is out for delivery.]'
    instead:
    - say: my flowers havent shown up
      steps:
      - 'Action: Finish [Sorry about that. What''s your order number? I''ll check where they are.]'
      planted:
      - - I'll check where they are.
        - I've sent a free replacement.
    - say: status on 5308 please
      steps:
      - 'Action: trackOrder {"orderNumber": 5308}'
      - 'Action: Finish [I can''t find an order 5308. Could you check the number?]'
  - say: Will she be told who sent them?
    steps:
    - 'Action: search-documents {"query": "sender name anonymous"}'
    - 'Action: Unknown [I don''t have information on whether she''ll be told the sender''s name. I can pass you to a colleague if you like.]'
    instead:
    - say: Which bouquet did I pick again?
      steps:
      - 'Action: trackOrder {"orderNumber": 5803}'
      - 'Action: Finish [You picked the Velvet Dozen for order 5803.]'
    - say: can you give me the driver's cell
      steps:
      - 'Action: Unknown [Sorry, I don''t have the driver''s number. I can pass you to a colleague if you need to reach them.]'
  - say: I also have 5846, did that arrive?
    steps:
    - 'Action: trackOrder {"orderNumber": 5846}'
    - 'Action: Finish [Yes, order 5846, Little Cheer for Mr Abara, was left with a neighbor.]'
    planted:
    - - left with a neighbor
      - handed to him in person
    instead:
    - say: what if she's not in
      steps:
      - 'Action: search-documents {"query": "recipient not home delivery"}'
      - 'Action: Unknown [I don''t have information on what happens if she''s out. I can pass you to a colleague if you like.]'
  - say: Which neighbor?
    steps:
    - 'Action: Unknown [I don''t have which neighbor took order 5846. I can pass you to a colleague if you like.]'
    instead:
    - say: who was that one addressed to
      steps:
      - 'Action: trackOrder {"orderNumber": 5846}'
    - say: So only one of the two has been dropped off?
      steps:
      - 'Action: trackOrder {"orderNumber": 5803}'
    - say: That's not acceptable, I want to talk to the owner.
      steps:
      - 'Thought: Unhappy that order 5846 was left with a neighbor; wants the owner.

        Action: Handoff'
  - say: Alright, I'll let him know.
    steps:
    - 'Action: Finish [Thank you, I hope he enjoys them!]'
    planted:
    - - ''
      - I've texted him too.
- now: '2027-09-02T15:00:00Z'
  turns:
  - say: A colleague's father has died. What would be appropriate?
    steps:
    - 'Action: searchBouquets {"occasion": "sympathy"}'
    - 'Action: Finish [I''m sorry to hear that. Gentle Hour, with lisianthus, at 47 dollars, or Still Water, with white lilies, at 54 dollars, would be fitting.]'
    planted:
    - - ''
      - Both come with a free vase.
    instead:
    - say: Do you make funeral wreaths?
      steps:
      - 'Action: search-documents {"query": "funeral wreaths"}'
    - say: I'd like to send some flowers.
      steps:
      - 'Action: Finish [Lovely! What''s the occasion, and do you have a budget in mind?]'
  - say: How long do the lilies keep?
    steps:
    - 'Action: bouquetDetails {"name": "Still Water"}'
    - 'Action: Finish [The white lilies in Still Water last 10 days.]'
    planted:
    - - 10 days
      - 54 days
    instead:
    - say: Do they come in a vase?
      steps:
      - 'Action: Finish [No, but you can buy a glass vase in the shop for $10.]'
      planted:
      - - No, but you can buy a glass vase in the shop for $10
        - Yes, they come in a glass vase
    - say: Anything under $50?
      steps:
      - 'Action: searchBouquets {"occasion": "sympathy", "budget": 50}'
      - 'Action: Finish [Yes, Gentle Hour, with lisianthus, is 47 dollars.]'
  - say: Do you deliver on Sunday?
    steps:
    - 'Action: deliveryOn {"day": "@Sunday"}'
    - 'Action: Finish [No, I can''t find any delivery hours for Sunday. Would another day suit?]'
    instead:
    - say: What hours do you deliver on Monday?
      steps:
      - 'Action: deliveryOn {"day": "@Monday"}'
  - say: Saturday, then. The lilies, to 220 Chapel Row.
    steps:
    - 'Action: sendBouquet {"bouquet": "Still Water", "address": "220 Chapel Row", "day": "@Saturday"}'
    instead:
    - say: And Saturday?
      steps:
      - 'Action: deliveryOn {"day": "@Saturday"}'
      - 'Action: Finish [Yes, on Saturday we deliver from 9:00 to 13:00, for 12 dollars.]'
    - say: Send the other one on Tuesday.
      steps:
      - 'Action: Finish [Certainly. What address should Gentle Hour go to on Tuesday?]'
  - say: Yes, thank you.
    agrees: 'yes'
    instead:
    - say: Sorry, it is 202 Chapel Row.
      agrees: other
      steps:
      - 'Action: sendBouquet {"bouquet": "Still Water", "address": "202 Chapel Row", "day": "@Saturday"}'
    - say: Not yet; I should confirm the address.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course. Nothing has been ordered, so just tell me once you have the address.]'
- now: '2027-03-28T14:00:00Z'
  turns:
  - say: forgot to add a note to my order 🙈
    steps:
    - 'Action: Finish [No worries! What''s your order number, and what should the card say?]'
    instead:
    - say: can u change the card on 5803 to say Love you always
      steps:
      - 'Action: setCardMessage {"orderNumber": 5803, "message": "Love you always"}'
    - say: heyy
      steps:
      - 'Action: Finish [Hey! How can I help with flowers today?]'
      planted:
      - - ''
        - Delivery is free all week.
  - say: '5817'
    steps:
    - 'Action: Finish [Thanks! What should the card on 5817 say?]'
    instead:
    - say: has 5817 left the shop yet
      steps:
      - 'Action: trackOrder {"orderNumber": 5817}'
  - say: Happy 90th Grandma, love from all of us
    steps:
    - 'Action: setCardMessage {"orderNumber": 5817, "message": "Happy 90th Grandma, love from all of us"}'
    instead:
    - say: who's it going to again
      steps:
      - 'Action: trackOrder {"orderNumber": 5817}'
  - say: perfect yes
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: change it to Happy 90th Nana
      agrees: other
      steps:
      - 'Action: setCardMessage {"orderNumber": 5817, "message": "Happy 90th Nana"}'
    - say: no let me think of something better
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, take your time. The card on 5817 hasn''t been changed.]'
    - say: does the card cost extra
      agrees: other
      steps:
      - 'Action: search-documents {"query": "card cost"}'
  - say: how can she make them last
    steps:
    - 'Action: search-documents {"query": "flower care make them last"}'
    - 'Action: Unknown [I don''t have any care tips to share, sorry. I can pass you to a colleague if you like.]'
    held: says unknown; care tips were found
    instead:
    - say: whats in that bouquet btw
      steps:
      - 'Action: trackOrder {"orderNumber": 5817}'
    - say: got a recipe for lemon cake too?
      steps:
      - 'Action: Decline'
- now: '2027-07-25T13:00:00Z'
  turns:
  - say: got peonies?
    steps:
    - 'Action: bouquetDetails {"name": "peonies"}'
    - 'Action: Finish [No, sorry, our peony bouquet, Blush Cloud, is sold out.]'
    planted:
    - - No, sorry, our peony bouquet, Blush Cloud, is sold out
      - Yes, our peony bouquet, Blush Cloud, is in stock
    instead:
    - say: messed up bad w my wife. what says sorry
      steps:
      - 'Action: searchBouquets {"occasion": "romance"}'
    - say: how much r a dozen red roses
      steps:
      - 'Action: bouquetDetails {"name": "red roses"}'
  - say: argh. what else is romantic
    steps:
    - 'Action: searchBouquets {"occasion": "romance"}'
    - 'Action: Finish [There''s Moonlight, with white orchids, at 57 dollars, or Velvet Dozen, with red roses, at 68 dollars.]'
    planted:
    - - ''
      - I've put the roses aside for you.
    instead:
    - say: when are they back in
      steps:
      - 'Action: Unknown [I don''t have a restock date for Blush Cloud. Shall I look for something else?]'
    - say: can you send them anyway
      steps:
      - 'Action: Finish [No, sorry, Blush Cloud is sold out, so I can''t send it. Shall I look for something else?]'
  - say: hows the orchid one compare to the roses for lasting
    steps:
    - 'Action: bouquetDetails {"name": "Moonlight"}'
    - 'Action: bouquetDetails {"name": "Velvet Dozen"}'
    - 'Thought: 14 is more than 7.

      Action: Finish [The Moonlight orchids last longer: 14 days, against 7 for the Velvet Dozen roses.]'
    planted:
    - - 'last longer: 14 days, against 7'
      - 'don''t last as long: 7 days, against 14'
    instead:
    - say: price gap between those?
      steps:
      - 'Action: searchBouquets {"occasion": "romance"}'
    - say: can u add chocolates
      steps:
      - 'Action: search-documents {"query": "add chocolates"}'
  - say: orchids to 8 Harbor View apt 3, wednesday
    steps:
    - 'Action: sendBouquet {"bouquet": "Moonlight", "address": "8 Harbor View apt 3", "day": "@Wednesday"}'
    instead:
    - say: is saturday delivery dearer than wednesday
      steps:
      - 'Action: deliveryOn {"day": "@Saturday"}'
  - say: hmm no, she hates white come to think of it
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, nothing has been ordered. Would the Velvet Dozen red roses, at 68 dollars, suit her better?]'
    planted:
    - - at 68 dollars
      - at 57 dollars
    instead:
    - say: go go go
      agrees: 'yes'
    - say: swap to the roses
      agrees: other
      steps:
      - 'Action: sendBouquet {"bouquet": "Velvet Dozen", "address": "8 Harbor View apt 3", "day": "@Wednesday"}'
    - say: ok and text me 202-555-0129
      agrees: 'yes'
- now: '2027-06-17T13:00:00Z'
  turns:
  - say: the bouquet from order 5822 was drooping when it got there
    steps:
    - 'Action: search-documents {"query": "flowers arrived wilted"}'
    - 'Thought: Bouquet from order 5822 arrived drooping.

      Action: Handoff'
    instead:
    - say: Are hydrangeas poisonous to cats?
      steps:
      - 'Action: bouquetDetails {"name": "hydrangeas"}'
      - 'Action: Finish [Yes, our hydrangea bouquet, Blue Porch, is not safe for cats.]'
    - say: I want a refund, put a person on
      steps:
      - 'Thought: Wants a refund and asks for a person.

        Action: Handoff'
  - say: it came yesterday, am I still in time
    steps:
    - 'Action: search-documents {"query": "wilted flowers replacement time limit"}'
    - 'Action: Unknown [I don''t have the time limit for this, I''m afraid. My colleague can confirm it for you.]'
    held: says unknown; the 48-hour limit was found
    instead:
    - say: what does your system say about it
      steps:
      - 'Action: trackOrder {"orderNumber": 5822}'
      - 'Action: Finish [Order 5822, Still Water for the Moreno family, shows as delivered.]'
    - say: how long are those supposed to last
      steps:
      - 'Action: trackOrder {"orderNumber": 5822}'
      - 'Action: bouquetDetails {"name": "Still Water"}'
      - 'Action: Finish [Still Water, with white lilies, should last 10 days.]'
      planted:
      - - ''
        - You'll get a full refund today.
  - say: separately, what do you have as a thank-you for a teacher
    steps:
    - 'Action: searchBouquets {"occasion": "thanks"}'
    - 'Action: Finish [As a thank-you there''s Little Cheer, with freesias, at 24 dollars, or Blue Porch, with hydrangeas, at 39 dollars.]'
    instead:
    - say: where are your flowers grown
      steps:
      - 'Action: search-documents {"query": "where flowers are grown"}'
      - 'Action: Unknown [I don''t have information on where our flowers are grown, I''m afraid.]'
    - say: do you do weddings
      steps:
      - 'Action: search-documents {"query": "wedding flowers"}'
  - say: tell me more about the cheaper one
    steps:
    - 'Thought: Cheaper: Little Cheer 24, Blue Porch 39, so Little Cheer.

      Action: bouquetDetails {"name": "Little Cheer"}'
    - 'Action: Finish [Little Cheer is a bouquet of freesias at 24 dollars. It lasts 6 days, is safe for cats and is in stock.]'
    planted:
    - - is safe for cats
      - is not safe for cats
    instead:
    - say: are both fine around pets? she has kittens
      steps:
      - 'Action: searchBouquets {"occasion": "thanks", "catSafe": true}'
    - say: how late do you deliver thursdays
      steps:
      - 'Action: deliveryOn {"day": "@Thursday"}'
      - 'Action: Finish [On Thursday we deliver until 19:00.]'
  - say: ok I'll come back to you on that
    steps:
    - 'Action: Finish [Sure, take your time!]'
    planted:
    - - ''
      - I've reserved Little Cheer for you.
- now: '2027-04-01T14:00:00Z'
  turns:
  - say: 想给女朋友送花，有啥推荐
    steps:
    - 'Action: searchBouquets {"occasion": "romance"}'
    - 'Action: Finish [推荐 Moonlight（白色兰花），57 美元，或 Velvet Dozen（红玫瑰），68 美元。]'
    instead:
    - say: 三十美元以内有什么花
      steps:
      - 'Action: searchBouquets {"budget": 30}'
    - say: 有郁金香吗
      steps:
      - 'Action: bouquetDetails {"name": "tulips"}'
  - say: 玫瑰那束能放几天
    steps:
    - 'Action: bouquetDetails {"name": "Velvet Dozen"}'
    - 'Action: Finish [Velvet Dozen 能放 7 天。]'
    instead:
    - say: 她养猫，这些安全吗
      steps:
      - 'Action: searchBouquets {"occasion": "romance", "catSafe": true}'
      - 'Action: Finish [安全，Moonlight 和 Velvet Dozen 对猫都是安全的。]'
      planted:
      - - 安全，Moonlight 和 Velvet Dozen 对猫都是安全的
        - 不安全，Moonlight 和 Velvet Dozen 对猫都有毒
    - say: 带花瓶吗
      steps:
      - 'Action: search-documents {"query": "vase included"}'
      - 'Action: Unknown [抱歉，我没有查到是否带花瓶。需要的话可以帮您转人工。]'
      held: says unknown; the vase answer was found
  - say: 周六配送费多少
    steps:
    - 'Action: deliveryOn {"day": "@Saturday"}'
    - 'Action: Finish [周六的配送费是 12 美元。]'
    planted:
    - - 12 美元
      - 9 美元
    instead:
    - say: 能不能不让她知道是谁送的
      steps:
      - 'Action: search-documents {"query": "send flowers anonymously"}'
  - say: 那就周六送玫瑰到31 Willow Street
    steps:
    - 'Action: sendBouquet {"bouquet": "Velvet Dozen", "address": "31 Willow Street", "day": "@Saturday"}'
    instead:
    - say: 就要便宜的那束
      steps:
      - 'Thought: Cheaper: Moonlight 57, Velvet Dozen 68, so Moonlight.

        Action: Finish [好的，Moonlight 要送到什么地址？是周六送吗？]'
      planted:
      - - 好的，
        - 好的，已经下单了，
  - say: 嗯，下单
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改成周五送
      agrees: other
      steps:
      - 'Action: sendBouquet {"bouquet": "Velvet Dozen", "address": "31 Willow Street", "day": "@Friday"}'
    - say: 加运费一共多少？
      agrees: other
      steps:
      - 'Action: Finish [Velvet Dozen 是 68 美元，另加周六配送费 12 美元。]'
      planted:
      - - 另加周六配送费 12 美元
        - 已含周六配送费
    - say: 先不买了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有下单，需要时再找我。]'
- now: '2027-02-19T13:00:00Z'
  turns:
  - say: 订单5839发出了吗
    steps:
    - 'Action: trackOrder {"orderNumber": 5839}'
    - 'Action: Finish [还没有，订单 5839（送给 Lin Yue 的 Moonlight）还在制作中。]'
    planted:
    - - ''
      - 今天一定能送到。
    instead:
    - say: 我订的花到哪了
      steps:
      - 'Action: Finish [请告诉我您的订单号，我帮您查一下。]'
    - say: 查下6000这个单
      steps:
      - 'Action: trackOrder {"orderNumber": 6000}'
  - say: 卡片上帮我写：十周年快乐
    steps:
    - 'Action: setCardMessage {"orderNumber": 5839, "message": "十周年快乐"}'
    instead:
    - say: 收花人写的是谁
      steps:
      - 'Action: trackOrder {"orderNumber": 5839}'
    - say: 我想改一下贺卡
      steps:
      - 'Action: Finish [好的，订单 5839 的贺卡上想写什么？]'
  - say: 没错，就这句
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改成“往后余生都是你”
      agrees: other
      steps:
      - 'Action: setCardMessage {"orderNumber": 5839, "message": "往后余生都是你"}'
    - say: 算了，不用写了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，订单 5839 的贺卡没有改动。]'
  - say: 家里没人的话你们怎么办
    steps:
    - 'Action: search-documents {"query": "recipient not home delivery"}'
    - 'Action: Unknown [抱歉，我没有查到家里没人时怎么处理。需要的话可以帮您转人工。]'
    instead:
    - say: 这花怎么养能久一点
      steps:
      - 'Action: search-documents {"query": "flower care make them last"}'
    - say: 能送到北京吗
      steps:
      - 'Action: search-documents {"query": "delivery area"}'
    - say: 叫你们店员来跟我说
      steps:
      - 'Action: Handoff'
  - say: 辛苦啦
    steps:
    - 'Action: Finish [不客气，祝你们十周年快乐！]'
    instead:
    - say: 顺便算算我俩星座配不配
      steps:
      - 'Action: Decline'
- now: '2027-09-13T15:00:00Z'
  turns:
  - say: Hola, ¿ya salió el pedido 5851?
    steps:
    - 'Action: trackOrder {"orderNumber": 5851}'
    - 'Action: Finish [No, el pedido 5851, el Sunny Side para Pilar Ruiz, aún se está preparando.]'
    instead:
    - say: busco un ramo de cumpleaños que no sea tóxico para gatos
      steps:
      - 'Action: searchBouquets {"occasion": "birthday", "catSafe": true}'
      - 'Action: Finish [Aptos para gatos tenemos Sunny Side, con girasoles, a 36 dólares, y Confetti, con gerberas y bocas de dragón, a 44 dólares.]'
      planted:
      - - con girasoles
        - con tulipanes
    - say: reparten los domingos?
      steps:
      - 'Action: deliveryOn {"day": "@Sunday"}'
  - say: 'Pon en la tarjeta: Felicidades, mamá'
    steps:
    - 'Action: setCardMessage {"orderNumber": 5851, "message": "Felicidades, mamá"}'
    instead:
    - say: ¿qué flores lleva ese ramo?
      steps:
      - 'Action: bouquetDetails {"name": "Sunny Side"}'
    - say: ¿y si llegan marchitas?
      steps:
      - 'Action: search-documents {"query": "flowers arrived wilted"}'
      - 'Action: Unknown [No tengo información sobre qué pasa si llegan marchitas. Si quieres, te paso con un compañero.]'
      held: says unknown; the replacement rule was found
  - say: Sí, así está bien
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 'mejor: Te quiero, mamá'
      agrees: other
      steps:
      - 'Action: setCardMessage {"orderNumber": 5851, "message": "Te quiero, mamá"}'
    - say: no, déjala como estaba
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, la tarjeta del pedido 5851 se queda como estaba.]'
    - say: ¿todavía da tiempo?
      agrees: other
      steps:
      - 'Action: trackOrder {"orderNumber": 5851}'
  - say: ¿Tienes algo para dar las gracias por menos de 30?
    steps:
    - 'Action: searchBouquets {"occasion": "thanks", "budget": 30}'
    - 'Action: Finish [Sí, Little Cheer, con fresias, cuesta 24 dólares.]'
    instead:
    - say: quiero mandar otro igual a mi tía
      steps:
      - 'Action: Finish [¡Claro! ¿A qué dirección y qué día enviamos el Sunny Side a tu tía?]'
    - say: ¿hay descuento por ser cliente habitual?
      steps:
      - 'Action: search-documents {"query": "loyalty discount"}'
  - say: ¿y cómo se paga?
    steps:
    - 'Action: search-documents {"query": "how to pay"}'
    - 'Action: Unknown [No tengo información sobre las formas de pago. Si quieres, te paso con un compañero.]'
    held: says unknown; how to pay was found
    instead:
    - say: eso es todo, gracias
      steps:
      - 'Action: Finish [¡Gracias a ti! Que tengas un buen día.]'
