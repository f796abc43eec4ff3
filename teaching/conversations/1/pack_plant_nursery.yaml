pack: plant_nursery
conversations:
- now: '2027-09-20T14:00:00Z'
  turns:
  - say: my flat's really dark and my cat eats everything, what can i get
    steps:
    - 'Action: suggest_plants {"place": "indoor", "light": "shade", "pet_safe": true}'
    - 'Action: Finish [The Spider Plant ($9) and the Boston Fern ($15) both suit shade and are safe for your cat.]'
    planted:
    - - Spider Plant ($9)
      - Spider Plant ($15)
    instead:
    - say: is monstera ok around cats
      steps:
      - 'Action: care_guide {"plant": "monstera"}'
    - say: i kill every plant i own, help
      steps:
      - 'Action: Finish [Don''t worry, it happens to us all! Is it for indoors or outdoors, and is the spot sunny or shady?]'
  - say: how often does the fern need water
    steps:
    - 'Action: care_guide {"plant": "Boston Fern"}'
    - 'Action: Finish [Water the Boston Fern every 3 days.]'
    planted:
    - - 3 days
      - 3 weeks
    instead:
    - say: which is cheaper
      steps:
      - 'Action: Finish [The Spider Plant, at $9. The Boston Fern is $15.]'
    - say: how big does the first one get
      steps:
      - 'Action: care_guide {"plant": "Spider Plant"}'
  - say: ok save me a spider plant
    steps:
    - 'Action: Finish [Sure. What name shall I put the Spider Plant under?]'
    instead:
    - say: how many ferns u got left
      steps:
      - 'Action: check_stock {"plant": "Boston Fern"}'
    - say: if it dies in a week do i get another
      steps:
      - 'Action: search-documents {"query": "guarantee houseplants"}'
  - say: just one, name's Priya Nair
    steps:
    - 'Action: set_aside {"plant": "Spider Plant", "quantity": 1, "customer_name": "Priya Nair"}'
    instead:
    - say: two, under Priya
      steps:
      - 'Action: set_aside {"plant": "Spider Plant", "quantity": 2, "customer_name": "Priya"}'
  - say: yes pls 🌱
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no actually ill come and look first
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is set aside. See you when you come by!]'
    - say: how long will you keep it
      agrees: other
      steps:
      - 'Action: search-documents {"query": "plants set aside how long"}'
      - 'Action: Finish [We keep it for 4 days, with no deposit.]'
      planted:
      - - 4 days
        - 10 days
    - say: swap it for the fern
      agrees: other
      steps:
      - 'Action: set_aside {"plant": "Boston Fern", "quantity": 1, "customer_name": "Priya Nair"}'
- now: '2027-11-09T15:00:00Z'
  turns:
  - say: Do you have lavender in?
    steps:
    - 'Action: check_stock {"plant": "lavender"}'
    - 'Action: Finish [Yes, we have 46 Lavender plants, at $8 each.]'
    instead:
    - say: Got any tulip bulbs?
      steps:
      - 'Action: check_stock {"plant": "tulip"}'
    - say: What grows well on a hot sunny patio?
      steps:
      - 'Action: suggest_plants {"place": "outdoor", "light": "sun"}'
  - say: I need a dozen for a border. Any discount?
    steps:
    - 'Action: search-documents {"query": "bulk discount"}'
    - 'Thought: A dozen is more than 10.

      Action: Finish [Yes, 10 or more of one plant gets 15% off at the till.]'
    instead:
    - say: How tall will it get?
      steps:
      - 'Action: care_guide {"plant": "Lavender"}'
    - say: Is it the English or French kind?
      steps:
      - 'Action: Unknown [Sorry, I don''t know which kind of Lavender it is.]'
  - say: Put 12 by for Walt Henning
    steps:
    - 'Action: set_aside {"plant": "Lavender", "quantity": 12, "customer_name": "Walt Henning"}'
    instead:
    - say: Put 60 by for Walt Henning
      steps:
      - 'Action: set_aside {"plant": "Lavender", "quantity": 60, "customer_name": "Walt Henning"}'
      held: offers to set aside 60 after saying that only 46 are in stock
    - say: And rosemary, what's that cost?
      steps:
      - 'Action: check_stock {"plant": "rosemary"}'
  - say: Sure thing
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Better make it 14
      agrees: other
      steps:
      - 'Action: set_aside {"plant": "Lavender", "quantity": 14, "customer_name": "Walt Henning"}'
    - say: Hold off, I need to measure again
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is set aside. Let me know once you''ve measured.]'
      planted:
      - - nothing is set aside
        - they're set aside until then
  - say: Can I fetch them Monday?
    steps:
    - 'Action: search-documents {"query": "opening hours Monday, plants set aside"}'
    - 'Action: Finish [No, we''re closed on Mondays. We keep plants for 4 days, and are open Tuesday to Sunday, 9:00 to 17:00.]'
    planted:
    - - No, we're closed on Mondays
      - Yes, Monday is fine
    instead:
    - say: Would you bring them out to me? I'm 8 miles off
      steps:
      - 'Action: search-documents {"query": "delivery"}'
- now: '2027-03-14T16:00:00Z'
  turns:
  - say: olive tree price?
    steps:
    - 'Action: check_stock {"plant": "olive tree"}'
    - 'Action: Finish [The Olive Tree is $85, but it''s out of stock right now.]'
    planted:
    - - but it's out of stock right now
      - and we have plenty in stock
    instead:
    - say: looking for a tree
      steps:
      - 'Action: Finish [Happy to help. Do you have a kind of tree in mind, or is it for a sunny or shady spot?]'
    - say: u open today
      steps:
      - 'Action: search-documents {"query": "opening hours Sunday"}'
  - say: shame. japanese maple then
    steps:
    - 'Action: check_stock {"plant": "Japanese Maple"}'
    - 'Action: Finish [We have 3 of the Japanese Maple, at $68 each.]'
    planted:
    - - ''
      - I've put one aside for you.
    instead:
    - say: when are more coming
      steps:
      - 'Action: Unknown [Sorry, I don''t have a restock date for the Olive Tree.]'
    - say: what else likes full sun outside
      steps:
      - 'Action: suggest_plants {"place": "outdoor", "light": "sun"}'
  - say: is it thirsty
    steps:
    - 'Action: care_guide {"plant": "Japanese Maple"}'
    - 'Action: Finish [Not especially, the Japanese Maple needs watering weekly.]'
    instead:
    - say: would two of them get me free delivery
      steps:
      - 'Action: search-documents {"query": "free delivery"}'
    - say: safe for dogs?
      steps:
      - 'Action: care_guide {"plant": "Japanese Maple"}'
  - say: what if the winter frost kills it
    steps:
    - 'Action: search-documents {"query": "guarantee frost damage"}'
    - 'Action: Finish [I''m afraid frost damage is not covered by our guarantee.]'
    planted:
    - - I'm afraid frost damage is not covered
      - Frost damage is covered for 12 months
    instead:
    - say: hold one for me
      steps:
      - 'Action: Finish [Sure. What name shall I put the Japanese Maple under?]'
    - say: how longs the warranty on it
      steps:
      - 'Action: search-documents {"query": "guarantee trees"}'
  - say: hm ok ill think
    steps:
    - 'Action: Finish [Of course, take your time.]'
    instead:
    - say: let me speak to the owner
      steps:
      - 'Thought: Wants to speak to the owner.

        Action: Handoff'
- now: '2027-08-13T13:00:00Z'
  turns:
  - say: Hello! Lovely day for gardening, isn't it
    steps:
    - 'Action: Finish [Hello! Any day in the garden is a good one. What can I help you find?]'
    planted:
    - - What can I help you find?
      - All outdoor plants are half price today.
    instead:
    - say: good morning, are you a person or a computer?
      steps:
      - 'Action: Finish [Good morning! I''m a computer, Mossy Gate''s automated helper.]'
  - say: I was given a plant and don't know how to look after it
    steps:
    - 'Action: Finish [What a nice gift! Do you know what the plant is called?]'
    instead:
    - say: How do I care for a bonsai?
      steps:
      - 'Action: care_guide {"plant": "bonsai"}'
  - say: The label says snake plant
    steps:
    - 'Action: care_guide {"plant": "snake plant"}'
    - 'Action: Finish [Water your Snake Plant every 3 weeks and keep it in shade. It''s toxic to pets.]'
    planted:
    - - toxic to pets
      - safe for pets
    instead:
    - say: aloe something
      steps:
      - 'Action: care_guide {"plant": "aloe"}'
    - say: no label, it's green with leaves
      steps:
      - 'Action: Finish [I''d need its name to give the right advice. Could you ask the person who gave it to you?]'
  - say: Does it need more water than an aloe?
    steps:
    - 'Action: care_guide {"plant": "aloe"}'
    - 'Action: Finish [No, the Snake Plant and the Aloe Vera both need water every 3 weeks.]'
    instead:
    - say: Would it harm my puppy?
      steps:
      - 'Action: Finish [Yes, the Snake Plant is toxic to pets, so keep it away from your puppy.]'
      planted:
      - - Yes, the Snake Plant is toxic to pets, so keep it away from your puppy
        - No, the Snake Plant is safe for your puppy
    - say: It's outgrown its pot, can you sort that for me?
      steps:
      - 'Action: search-documents {"query": "repotting service"}'
      - 'Action: Finish [Yes, we repot for $5, or free if you buy the pot from us.]'
      planted:
      - - if you buy the pot from us
        - if you bring your own pot
  - say: I have a stack of old plastic pots too, do you want them?
    steps:
    - 'Action: search-documents {"query": "recycling plastic pots"}'
    - 'Action: Finish [Yes please! Each clean plastic pot you bring back earns 25 cents of credit.]'
    instead:
    - say: Could you help with my tax return?
      steps:
      - 'Action: Decline'
    - say: Do you run any workshops?
      steps:
      - 'Action: search-documents {"query": "workshops"}'
- now: '2027-09-07T14:00:00Z'
  turns:
  - say: need a gift by tonight, orchids?
    steps:
    - 'Action: check_stock {"plant": "orchid"}'
    - 'Action: Finish [Sorry, the Moth Orchid is out of stock. Shall I suggest another indoor plant?]'
    planted:
    - - Shall I suggest another indoor plant?
      - More will arrive by tonight.
    instead:
    - say: whats ur cheapest indoor plant
      steps:
      - 'Action: suggest_plants {"place": "indoor"}'
    - say: do u gift wrap
      steps:
      - 'Action: search-documents {"query": "gift wrapping"}'
  - say: something else for a sunny windowsill indoors
    steps:
    - 'Action: suggest_plants {"place": "indoor", "light": "sun"}'
    - 'Action: Finish [For a sunny windowsill, there''s Aloe Vera at $11 or the Ponytail Palm at $27.]'
    instead:
    - say: how about a monstera
      steps:
      - 'Action: check_stock {"plant": "monstera"}'
  - say: reserve the palm, 1, Kofi Mensah
    steps:
    - 'Action: set_aside {"plant": "Ponytail Palm", "quantity": 1, "customer_name": "Kofi Mensah"}'
    instead:
    - say: which of those wont poison her rabbit
      steps:
      - 'Action: suggest_plants {"place": "indoor", "light": "sun", "pet_safe": true}'
      - 'Action: Finish [The Ponytail Palm, at $27, is the one listed as pet safe.]'
      planted:
      - - Ponytail Palm, at $27
        - Aloe Vera, at $11
    - say: reserve the cheaper one
      steps:
      - 'Thought: Cheaper: Aloe Vera 11, Ponytail Palm 27, so Aloe Vera.

        Action: Finish [That''s the Aloe Vera, at $11. What name shall I put it under?]'
  - say: nope wait she already has one
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, I haven''t set it aside.]'
    instead:
    - say: yeah lock it in
      agrees: 'yes'
    - say: do i pay anything now
      agrees: other
      steps:
      - 'Action: search-documents {"query": "plants set aside deposit"}'
      - 'Action: Finish [No, there''s no deposit, and we keep it for 4 days.]'
    - say: put it under Abena instead
      agrees: other
      steps:
      - 'Action: set_aside {"plant": "Ponytail Palm", "quantity": 1, "customer_name": "Abena"}'
  - say: what time do u shut
    steps:
    - 'Action: search-documents {"query": "opening hours"}'
    - 'Action: Finish [We shut at 17:00, Tuesday to Sunday, and are closed on Mondays.]'
    instead:
    - say: write her a love poem for the card
      steps:
      - 'Action: Decline'
- now: '2027-05-20T15:00:00Z'
  turns:
  - say: The blueberry I bought from you 5 months ago is dead. Not impressed.
    steps:
    - 'Action: search-documents {"query": "guarantee shrub died"}'
    - 'Thought: 5 is less than 12.

      Action: Finish [I''m sorry about your blueberry. Shrubs that die within 12 months are replaced with a receipt, unless it was frost damage.]'
    instead:
    - say: Your driver crushed my hostas, I want to complain to someone
      steps:
      - 'Thought: Complaint: driver crushed their hostas.

        Action: Handoff'
    - say: What's your policy when a shrub dies?
      steps:
      - 'Action: Finish [Shrubs that die within 12 months are replaced, with a receipt. Frost damage is not covered.]'
      planted:
      - - with a receipt
        - no receipt needed
  - say: I watered it once a month, is that not enough?
    steps:
    - 'Action: care_guide {"plant": "blueberry"}'
    - 'Action: Finish [No, I''m afraid a Blueberry needs watering twice a week.]'
    planted:
    - - No, I'm afraid a Blueberry needs watering twice a week
      - Yes, once a month is plenty for a Blueberry
    instead:
    - say: And if I've lost the receipt?
      steps:
      - 'Action: search-documents {"query": "guarantee without receipt"}'
    - say: Should it have been in shade?
      steps:
      - 'Action: care_guide {"plant": "blueberry"}'
  - say: Have you more of them?
    steps:
    - 'Action: check_stock {"plant": "blueberry"}'
    - 'Action: Finish [Yes, we have 11 of the Blueberry, at $19 each.]'
    instead:
    - say: What fertilizer brands do you carry?
      steps:
      - 'Action: search-documents {"query": "fertilizer brands"}'
      - 'Action: Unknown [Sorry, I have no information on fertilizer brands.]'
    - say: Suggest something for a shady yard instead
      steps:
      - 'Action: suggest_plants {"place": "outdoor", "light": "shade"}'
      - 'Action: Finish [For a shady yard, try Coral Bells ($10), Hosta ($12) or Japanese Maple ($68).]'
  - say: So what would three cost me?
    steps:
    - 'Action: check_stock {"plant": "blueberry"}'
    - 'Action: Finish [They''re $19 each, and we have enough for three. I can''t work out the total here.]'
    instead:
    - say: Keep two for Maureen Platt
      steps:
      - 'Action: set_aside {"plant": "Blueberry", "quantity": 2, "customer_name": "Maureen Platt"}'
    - say: I'd rather discuss this with a human being
      steps:
      - 'Action: Handoff'
- now: '2027-04-13T15:00:00Z'
  turns:
  - say: 有龟背竹吗
    steps:
    - 'Action: check_stock {"plant": "monstera"}'
    - 'Action: Finish [有，龟背竹（Monstera）还有7盆，每盆$32。]'
    planted:
    - - 7盆
      - 32盆
    instead:
    - say: 家里有狗，室内养什么安全
      steps:
      - 'Action: suggest_plants {"place": "indoor", "pet_safe": true}'
    - say: 有没有牡丹
      steps:
      - 'Action: check_stock {"plant": "peony"}'
  - say: 多久浇一次水
    steps:
    - 'Action: care_guide {"plant": "Monstera"}'
    - 'Action: Finish [龟背竹每周浇一次水。]'
    instead:
    - say: 能长多高
      steps:
      - 'Action: care_guide {"plant": "Monstera"}'
    - say: 芦荟呢，多少钱
      steps:
      - 'Action: check_stock {"plant": "aloe"}'
  - say: 帮我留两盆
    steps:
    - 'Action: Finish [好的，两盆龟背竹，请问留在谁的名下？]'
    planted:
    - - 好的，两盆龟背竹，请问留在谁的名下？
      - 好的，两盆龟背竹已经给您留好了。
    instead:
    - say: 对猫有毒吗
      steps:
      - 'Action: Finish [有毒，龟背竹对宠物有毒，别让猫啃到。]'
    - say: 能送货上门吗
      steps:
      - 'Action: search-documents {"query": "delivery"}'
  - say: 周海燕
    steps:
    - 'Action: set_aside {"plant": "Monstera", "quantity": 2, "customer_name": "周海燕"}'
    instead:
    - say: 留 Helen Zhou 的名字
      steps:
      - 'Action: set_aside {"plant": "Monstera", "quantity": 2, "customer_name": "Helen Zhou"}'
  - say: 好，留着吧
    agrees: 'yes'
    steps:
    - 'Action: Finish [已为周海燕留好2盆龟背竹，取货时付$64。]'
    instead:
    - say: 一盆就够了
      agrees: other
      steps:
      - 'Action: set_aside {"plant": "Monstera", "quantity": 1, "customer_name": "周海燕"}'
    - say: 不要了，家里没地方
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预留，需要时再找我。]'
    - say: 最多能留几天
      agrees: other
      steps:
      - 'Action: search-documents {"query": "plants set aside how long"}'
      - 'Action: Finish [最多留4天，不用付定金。]'
      planted:
      - - 不用付定金
        - 需要先付15%定金
- now: '2027-01-24T15:00:00Z'
  turns:
  - say: 院子背阴，种点什么好
    steps:
    - 'Action: suggest_plants {"place": "outdoor", "light": "shade"}'
    - 'Action: Finish [背阴的院子可以种Coral Bells（$10）、Hosta（$12）或Japanese Maple（$68）。]'
    instead:
    - say: 你们周一开门吗
      steps:
      - 'Action: search-documents {"query": "opening hours Monday"}'
    - say: 嗨，第一次来
      steps:
      - 'Action: Finish [嗨，欢迎来到Mossy Gate！想找室内还是室外的植物？]'
  - say: 第二种还有多少货
    steps:
    - 'Action: check_stock {"plant": "Hosta"}'
    - 'Action: Finish [Hosta还有17盆，每盆$12。]'
    instead:
    - say: 最贵的那个好养吗
      steps:
      - 'Action: care_guide {"plant": "Japanese Maple"}'
    - say: 这几种哪个对宠物没毒
      steps:
      - 'Action: suggest_plants {"place": "outdoor", "light": "shade", "pet_safe": true}'
  - say: 买十棵有优惠吗
    steps:
    - 'Action: search-documents {"query": "bulk discount"}'
    - 'Action: Finish [有，同一种植物买10棵或以上，结账时优惠15%。]'
    planted:
    - - 同一种植物
      - 任意植物混搭
    instead:
    - say: 种死了包换不
      steps:
      - 'Action: search-documents {"query": "guarantee plant dies"}'
      - 'Action: Finish [树木和灌木12个月内枯死可凭收据更换，室内植物保30天，冻害不保。Hosta是否在保障范围内，我这里没有写明。]'
    - say: 能上门帮忙种吗
      steps:
      - 'Action: search-documents {"query": "planting service"}'
  - say: 运费怎么算
    steps:
    - 'Action: search-documents {"query": "delivery"}'
    - 'Action: Finish [20英里内配送，运费$12，订单超过$100免运费。]'
    planted:
    - - 超过$100
      - 超过$12
    instead:
    - say: 今天油价多少
      steps:
      - 'Action: Decline'
    - say: 我想跟店员直接聊
      steps:
      - 'Action: Handoff'
  - say: 了解了，周末过去看看
    steps:
    - 'Action: Finish [好的，欢迎来逛逛！]'
- now: '2027-09-15T16:00:00Z'
  turns:
  - say: hola, ¿tenéis romero?
    steps:
    - 'Action: check_stock {"plant": "rosemary"}'
    - 'Action: Finish [Sí, tenemos 28 plantas de romero, a $6 cada una.]'
    instead:
    - say: quiero algo para un balcón con mucho sol
      steps:
      - 'Action: suggest_plants {"place": "outdoor", "light": "sun"}'
      - 'Action: Finish [Para pleno sol tenemos Rosemary ($6), Lavender ($8) y Blueberry ($19).]'
      planted:
      - - ''
        - Ninguna necesita riego.
    - say: ¿vendéis limoneros?
      steps:
      - 'Action: check_stock {"plant": "lemon tree"}'
  - say: ¿cada cuánto se riega?
    steps:
    - 'Action: care_guide {"plant": "Rosemary"}'
    - 'Action: Finish [El romero se riega cada 10 días.]'
    planted:
    - - 10 días
      - 100 días
    instead:
    - say: ¿y lavanda?
      steps:
      - 'Action: check_stock {"plant": "lavender"}'
    - say: ¿le hace daño al perro?
      steps:
      - 'Action: care_guide {"plant": "Rosemary"}'
  - say: apártame cuatro a nombre de Lucía Vega
    steps:
    - 'Action: set_aside {"plant": "Rosemary", "quantity": 4, "customer_name": "Lucía Vega"}'
    instead:
    - say: apártame unos cuantos
      steps:
      - 'Action: Finish [Claro. ¿Cuántos quieres y a nombre de quién?]'
    - say: ¿me lo cambiáis de maceta?
      steps:
      - 'Action: search-documents {"query": "repotting service"}'
  - say: claro que sí
    agrees: 'yes'
    steps:
    - 'Action: Finish [Listo, he apartado 4 de romero a nombre de Lucía Vega; son $24 al recogerlos.]'
    instead:
    - say: que sean seis
      agrees: other
      steps:
      - 'Action: set_aside {"plant": "Rosemary", "quantity": 6, "customer_name": "Lucía Vega"}'
    - say: no, gracias, ya me paso
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he apartado nada. ¡Te esperamos!]'
  - say: ¿abrís el domingo?
    steps:
    - 'Action: search-documents {"query": "opening hours Sunday"}'
    - 'Action: Finish [Sí, abrimos de martes a domingo, de 9:00 a 17:00.]'
    instead:
    - say: ¿se puede pagar con Bizum?
      steps:
      - 'Action: search-documents {"query": "payment methods Bizum"}'
      - 'Action: Unknown [Lo siento, no sé si se puede pagar con Bizum.]'
