pack: parcel_courier
conversations:
- now: '2027-06-23T16:00:00Z'
  turns:
  - say: wheres SW40218
    steps:
    - 'Action: Finish [SW40218 is out for delivery, and was last scanned in Leeds.]'
    planted:
    - - ''
      - It will definitely be with you by noon.
    instead:
    - say: morning! waiting on some trainers, any news?
      steps:
      - 'Action: Finish [Morning! What''s the tracking number? I''ll check on them.]'
    - say: tracking says nothing for SW40281
      steps:
      - 'Action: Finish [I can''t find anything for SW40281 either. Could you double-check the number?]'
  - say: will the driver ring me first? my doorbell's dead
    steps:
    - 'Action: search-documents {"query": "driver call before delivery"}'
    - 'Action: Unknown [Sorry, I don''t know whether the driver will ring first. If you do miss it, redelivery is free.]'
    held: says unknown; the passage says drivers can't call
    instead:
    - say: who sent that again
      steps:
      - 'Action: track_parcel {"tracking_no": "SW40218"}'
      - 'Action: Finish [SW40218 is from Fernhill Shoes.]'
    - say: whats the drivers name
      steps:
      - 'Action: Unknown [Sorry, I don''t have the driver''s name.]'
    - say: if i pop out and miss it how long do you hang on to it
      steps:
      - 'Action: search-documents {"query": "missed delivery holding period"}'
      - 'Action: Finish [We hold it for 10 days, then return it to the sender. Redelivery is free, Monday to Saturday.]'
      planted:
      - - 10 days
        - 24 hours
  - say: got another one coming too, SW63054
    steps:
    - 'Action: Finish [SW63054 from Pippin Toys is in transit, last scanned in Derby.]'
    planted:
    - - in transit
      - out for delivery
    instead:
    - say: and sw19566?
      steps:
      - 'Action: Finish [SW19566 from Kyoto Ceramics is waiting for customs, last scanned in Dover.]'
  - say: so which of the two is closer to arriving
    steps:
    - 'Action: track_parcel {"tracking_no": "SW40218"}'
    - 'Action: track_parcel {"tracking_no": "SW63054"}'
    - 'Action: Finish [SW40218 is closer, as it''s out for delivery. SW63054 is still in transit.]'
    planted:
    - - SW40218 is closer, as it's out for delivery. SW63054
      - SW63054 is closer, as it's out for delivery. SW40218
    instead:
    - say: where was the first one scanned
      steps:
      - 'Action: track_parcel {"tracking_no": "SW40218"}'
      - 'Action: Finish [SW40218 was last scanned in Leeds.]'
      planted:
      - - Leeds
        - Derby
    - say: ta, thats all
      steps:
      - 'Action: Finish [You''re welcome, have a good day!]'
      planted:
      - - ''
        - I've told the driver about your doorbell.
    - say: can i get a human pls
      steps:
      - 'Action: Handoff'
- now: '2027-02-20T13:00:00Z'
  turns:
  - say: I was in the shower and your driver left a card. Brilliant.
    steps:
    - 'Action: Finish [Sorry we missed you! Give me the tracking number, a day from Monday to Saturday, and morning or afternoon, and I can arrange a redelivery.]'
    planted:
    - - Monday to Saturday
      - Monday to Sunday
    instead:
    - say: Does it cost anything to have a parcel brought a second time?
      steps:
      - 'Action: search-documents {"query": "redelivery cost"}'
      - 'Action: Finish [No, redelivery is free, Monday to Saturday.]'
      planted:
      - - No, redelivery is free
        - Yes, redelivery costs £4.50
  - say: It says SW51977
    steps:
    - 'Action: Finish [SW51977 is being held after the missed delivery. Which day would you like it, Monday to Saturday, and morning or afternoon?]'
    instead:
    - say: hang on, card's smudged, SW51917 maybe
      steps:
      - 'Action: Finish [I can''t find SW51917. Could you check the number against the sender''s dispatch message?]'
      planted:
      - - I can't find SW51917.
        - SW51917 is waiting at your local depot.
    - say: I've thrown the card away
      steps:
      - 'Action: Finish [No problem. I do need the tracking number, so try the sender''s dispatch message, or ask them for it.]'
  - say: Bring it again Thursday morning please
    steps:
    - 'Action: book_redelivery {"tracking_no": "SW51977", "day": "@Thursday", "window": "morning"}'
    instead:
    - say: Could you try again another day?
      steps:
      - 'Action: Finish [Yes. Which day suits you, Monday to Saturday, and morning or afternoon?]'
    - say: Do you come on Sundays?
      steps:
      - 'Action: Finish [No, redeliveries run Monday to Saturday.]'
      planted:
      - - No, redeliveries run Monday to Saturday
        - Yes, redeliveries run every day
  - say: Yes, I'll be in
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: What hours count as morning?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "redelivery morning hours"}'
      - 'Action: Finish [Mornings are 8:00 to 12:00.]'
    - say: Make that the afternoon
      agrees: other
      steps:
      - 'Action: book_redelivery {"tracking_no": "SW51977", "day": "@Thursday", "window": "afternoon"}'
    - say: No, leave it for now
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked anything.]'
  - say: And if the speaker inside is broken, what then?
    steps:
    - 'Action: search-documents {"query": "damage claim"}'
    - 'Action: Finish [Claim within 14 days, with photos. Every parcel is covered up to £60, or up to £750 if extra cover was bought.]'
    planted:
    - - 14 days
      - 60 days
    instead:
    - say: Remind me which day we said
      steps:
      - 'Action: Finish [SW51977 will come again on 2027-02-25, in the morning.]'
      planted:
      - - morning
        - afternoon
- now: '2027-06-09T14:00:00Z'
  turns:
  - say: how much to send a box to my daughter at uni
    steps:
    - 'Action: Finish [How much does the box weigh, in kg?]'
    instead:
    - say: what's the heaviest thing you'll take
      steps:
      - 'Action: search-documents {"query": "maximum parcel weight"}'
    - say: price for 30kg?
      steps:
      - 'Action: quote_price {"weight_kg": 30}'
  - say: about 4 kilos
    steps:
    - 'Action: quote_price {"weight_kg": 4}'
    - 'Action: Finish [For 4 kg, standard is £5.80 and takes 3 working days, and express is £11.30 and takes 1 working day.]'
    instead:
    - say: 800 grams, cheapest way
      steps:
      - 'Action: quote_price {"weight_kg": 0.8}'
    - say: no idea, havent got scales
      steps:
      - 'Action: Finish [No problem, a rough guess is enough for an estimate. About how many kilos does it feel like?]'
  - say: what's the difference in price between those two
    steps:
    - 'Action: Finish [Express is the dearer one, at £11.30 against £5.80 for standard.]'
    planted:
    - - the dearer one
      - the cheaper one
    instead:
    - say: and if i add books so its 7
      steps:
      - 'Action: quote_price {"weight_kg": 7}'
      - 'Action: Finish [For 7 kg, standard is £7.75 and takes 3 working days, and express is £14.60 and takes 1 working day.]'
    - say: can i put deodorant spray and some cheese in
      steps:
      - 'Action: search-documents {"query": "prohibited items aerosols food"}'
      - 'Action: Finish [No, we don''t carry aerosols or fresh food, so leave out the spray and the cheese.]'
      planted:
      - - No, we don't carry aerosols or fresh food, so leave out the spray and the cheese
        - Yes, both are fine as long as they're sealed
  - say: where do i take it in leeds
    steps:
    - 'Action: find_dropoff {"town": "Leeds"}'
    - 'Action: Finish [You can take it to Corner Pantry, 112 Otley Road (08:00-18:00), or Patel News, 8 Kirkgate (07:00-21:00).]'
    instead:
    - say: i dont own a printer is that a problem
      steps:
      - 'Action: search-documents {"query": "label without a printer"}'
      - 'Action: Unknown [Sorry, I couldn''t find whether you need a printer.]'
      held: says unknown; the no-printer answer was found
    - say: anywhere in Norwich to hand it in
      steps:
      - 'Action: find_dropoff {"town": "Norwich"}'
  - say: which one shuts later
    steps:
    - 'Thought: Later: Corner Pantry 18:00, Patel News 21:00, so Patel News.

      Action: Finish [Patel News, at 21:00. Corner Pantry shuts at 18:00.]'
    instead:
    - say: is there parking at the pantry one
      steps:
      - 'Action: Unknown [Sorry, I don''t know whether Corner Pantry has parking.]'
    - say: lovely thank u x
      steps:
      - 'Action: Finish [You''re welcome! I hope your daughter enjoys the box.]'
      planted:
      - - ''
        - Your label has been emailed to you.
- now: '2027-10-01T13:00:00Z'
  turns:
  - say: Why has this not moved?
    opened:
      tracking_no: SW19566
    steps:
    - 'Action: Finish [SW19566 is waiting for customs, and was last scanned in Dover.]'
    planted:
    - - waiting for customs
      - held after a missed delivery
    instead:
    - say: It says delivered but I have nothing
      opened:
        tracking_no: SW27731
      steps:
      - 'Action: Finish [SW27731 was delivered to a neighbour at number 14, so it''s worth trying there.]'
    - say: what's going on with this one
      opened:
        tracking_no: SW35689
      steps:
      - 'Action: Finish [SW35689 is on its way back to the sender, Nettle Knitwear. It was last scanned in Crewe.]'
      planted:
      - - back to the sender,
        - to you from
  - say: Will I be charged anything to get it released?
    steps:
    - 'Action: search-documents {"query": "customs duty charges"}'
    - 'Action: Finish [Yes, the recipient pays any duty, plus a £9 handling fee, before delivery.]'
    planted:
    - - the recipient pays
      - the sender pays
    instead:
    - say: Exactly how much is the duty?
      steps:
      - 'Action: Unknown [I''m sorry, I don''t have a duty amount for SW19566.]'
    - say: Which shop is it from?
      steps:
      - 'Action: track_parcel {"tracking_no": "SW19566"}'
  - say: I also received an SMS wanting my Visa number. Genuine?
    steps:
    - 'Action: search-documents {"query": "scam text message asking for card details"}'
    - 'Action: Unknown [I can''t tell whether that SMS is genuine, so please don''t give your card number for now. I can pass you to a colleague to check.]'
    held: says it cannot tell; the passage says they never ask by text
    instead:
    - say: Could you translate a note to the seller into Japanese?
      steps:
      - 'Action: Decline'
    - say: They are teacups worth £200. How much would you pay if they're smashed?
      steps:
      - 'Action: search-documents {"query": "loss and damage cover"}'
      - 'Thought: 200 is more than 60.

        Action: Finish [Up to £60, unless cover up to £750 was bought for £4.50 more. You would need to claim within 14 days, with photos.]'
      planted:
      - - Up to £60, unless cover up to £750 was bought for £4.50 more
        - The full £200, as every parcel is covered up to £750
  - say: Understood. Thank you for your help.
    steps:
    - 'Action: Finish [You''re welcome. I hope your parcel arrives soon.]'
    planted:
    - - ''
      - I have asked customs to speed it up.
    instead:
    - say: I would like to speak with a supervisor.
      steps:
      - 'Thought: Wants a supervisor; received an SMS asking for card details.

        Action: Handoff'
    - say: Are you a real person?
      steps:
      - 'Action: Finish [No, I''m Swiftwren''s automated assistant. I can pass you to a person if you prefer.]'
- now: '2027-08-29T16:00:00Z'
  turns:
  - say: yo need SW88402 redelivered
    steps:
    - 'Action: Finish [Sure. Which day would you like SW88402, Monday to Saturday, and morning or afternoon?]'
    instead:
    - say: sw88402 status
      steps:
      - 'Action: Finish [SW88402 is held after a missed delivery, last scanned in Hull. Would you like it redelivered?]'
    - say: can u redeliver SW63054 tomorrow morning
      steps:
      - 'Action: Finish [No, redelivery is only for missed deliveries, and SW63054 is still in transit, last scanned in Derby.]'
      planted:
      - - No, redelivery is only for missed deliveries, and SW63054 is still in transit
        - Yes, SW63054 is now booked for tomorrow morning
  - say: saturday afternoon
    steps:
    - 'Action: book_redelivery {"tracking_no": "SW88402", "day": "@Saturday", "window": "afternoon"}'
    instead:
    - say: friday
      steps:
      - 'Action: Finish [Morning or afternoon on Friday?]'
    - say: whenever, mornings r best
      steps:
      - 'Action: Finish [Morning it is. Would tomorrow suit you?]'
  - say: wait no monday afternoon
    agrees: other
    steps:
    - 'Action: book_redelivery {"tracking_no": "SW88402", "day": "@Monday", "window": "afternoon"}'
    instead:
    - say: yeah do it
      agrees: 'yes'
    - say: nah forget it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it.]'
      planted:
      - - I haven't booked it
        - I've sent it back to the sender
    - say: is that free tho
      agrees: other
      steps:
      - 'Action: search-documents {"query": "redelivery cost"}'
      - 'Action: Finish [Yes, redelivery is free.]'
  - say: yep sorted
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: actually dont
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked a redelivery.]'
  - say: who's winning the league this year u reckon
    steps:
    - 'Action: Decline'
    instead:
    - say: any drop off shops in hull, gotta send smth back
      steps:
      - 'Action: find_dropoff {"town": "Hull"}'
    - say: cheers mate 👍
      steps:
      - 'Action: Finish [Any time, take care!]'
- now: '2027-05-06T14:00:00Z'
  turns:
  - say: Hello, I sell candles online and am comparing couriers
    steps:
    - 'Action: Finish [Hello, and thanks for considering Swiftwren! Tell me what a typical parcel weighs and I''ll give you a price.]'
    instead:
    - say: hiya what can you do
      steps:
      - 'Action: Finish [Hiya! I can track parcels, quote prices, find drop-off points and book redeliveries.]'
  - say: Express for 2 kg, what price?
    steps:
    - 'Action: quote_price {"weight_kg": 2, "speed": "express"}'
    - 'Action: Finish [Express for 2 kg costs £9.10 and takes 1 working day.]'
    instead:
    - say: Do you give discount for 100 parcels a month?
      steps:
      - 'Action: search-documents {"query": "business volume discount"}'
      - 'Action: Unknown [Sorry, I have no information on volume discounts. I can pass you to a colleague to ask, if you like.]'
    - say: Is a 150 cm tube allowed?
      steps:
      - 'Action: search-documents {"query": "maximum parcel size length"}'
      - 'Thought: 150 is more than 120.

        Action: Finish [No, a parcel can be up to 120 cm long.]'
      planted:
      - - No, a parcel can be up to 120 cm long
        - Yes, a 150 cm tube is within our limit
  - say: and the slow one?
    steps:
    - 'Action: quote_price {"weight_kg": 2, "speed": "standard"}'
    - 'Action: Finish [Standard for 2 kg costs £4.50 and takes 3 working days.]'
    instead:
    - say: same but 12 kg
      steps:
      - 'Action: quote_price {"weight_kg": 12, "speed": "express"}'
    - say: if it comes two days late I get money back?
      steps:
      - 'Action: search-documents {"query": "late express parcel refund"}'
  - say: I can insure for more than normal?
    steps:
    - 'Action: search-documents {"query": "extra cover loss and damage"}'
    - 'Action: Finish [Yes, cover up to £750 costs £4.50 more. Normal cover is up to £60.]'
    planted:
    - - costs £4.50 more
      - costs £60 more
    instead:
    - say: can I buy the packaging from you
      steps:
      - 'Action: search-documents {"query": "boxes packaging for sale"}'
      - 'Action: Unknown [Sorry, I have no information on whether we sell packaging.]'
      held: says unknown; boxes for sale were found
    - say: write me a slogan for my candle shop
      steps:
      - 'Action: Decline'
  - say: I am in York, where I bring them and until what time
    steps:
    - 'Action: find_dropoff {"town": "York"}'
    - 'Action: Finish [Bring them to Minster Print, 31 Gillygate. It is open until 17:30.]'
    planted:
    - - ''
      - They also sell boxes.
    instead:
    - say: Please connect me to someone in sales
      steps:
      - 'Thought: Online candle seller wants to talk to sales.

        Action: Handoff'
- now: '2027-07-31T15:00:00Z'
  turns:
  - say: 你好，帮我查个快递
    steps:
    - 'Action: Finish [您好！请告诉我快递单号。]'
    instead:
    - say: SW72140到哪了
      steps:
      - 'Action: Finish [SW72140上次派送未成功，目前暂存中，最后一次扫描在Leeds。需要预约重新派送吗？]'
      planted:
      - - 需要预约重新派送吗？
        - 已经为您预约了重新派送。
    - say: 在吗
      steps:
      - 'Action: Finish [在的，有什么可以帮您？]'
  - say: 单号SW72140
    steps:
    - 'Action: Finish [SW72140上次派送未成功，目前暂存中，最后一次扫描在Leeds。需要预约重新派送吗？]'
    instead:
    - say: SW00123
      steps:
      - 'Action: Finish [没有查到SW00123，麻烦核对一下单号。]'
      planted:
      - - 没有查到SW00123，麻烦核对一下单号
        - SW00123正在运输中，明天就能送到
    - say: 单号找不到了，是一盏台灯
      steps:
      - 'Action: Finish [抱歉，我只能按单号查询。您可以看看发货通知，或者问一下卖家。]'
  - say: 那周三下午再送一次吧
    steps:
    - 'Action: book_redelivery {"tracking_no": "SW72140", "day": "@Wednesday", "window": "afternoon"}'
    instead:
    - say: 你们能给我留几天
      steps:
      - 'Action: search-documents {"query": "missed delivery holding period"}'
      - 'Action: Finish [我们会保留10天，之后退回寄件人。]'
    - say: 能重新送吗
      steps:
      - 'Action: Finish [可以，周一到周六都能重新派送。您想约哪天，上午还是下午？]'
  - say: 好的，就这么定
    agrees: 'yes'
    steps:
    - 'Action: Finish [SW72140将在2027-08-04下午重新派送。]'
    instead:
    - say: 改成上午行吗
      agrees: other
      steps:
      - 'Action: book_redelivery {"tracking_no": "SW72140", "day": "@Wednesday", "window": "morning"}'
    - say: 先不用了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约，需要时再找我。]'
    - say: 再送要加钱吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "redelivery cost"}'
      - 'Action: Finish [不用加钱，重新派送是免费的。]'
  - say: 司机到之前会打电话不
    steps:
    - 'Action: search-documents {"query": "driver call before delivery"}'
    - 'Action: Unknown [抱歉，我没有查到司机是否会提前打电话。]'
    held: says unknown; the passage says drivers can't call
    instead:
    - say: 谢啦
      steps:
      - 'Action: Finish [不客气，祝您顺利收到包裹！]'
- now: '2027-10-10T15:00:00Z'
  turns:
  - say: 寄3公斤的东西多少钱
    steps:
    - 'Action: quote_price {"weight_kg": 3}'
    - 'Action: Finish [3公斤标准件£5.15，3个工作日送达；加急件£10.20，1个工作日送达。]'
    planted:
    - - 标准件£5.15
      - 标准件£10.20
    instead:
    - say: 想寄个包裹，怎么收费
      steps:
      - 'Action: Finish [请问包裹有多少公斤？我帮您查价格。]'
    - say: 充电电池能寄吗
      steps:
      - 'Action: search-documents {"query": "rechargeable batteries prohibited items"}'
  - say: 快的那种几天到
    steps:
    - 'Action: Finish [加急件1个工作日送达。]'
    planted:
    - - 1个
      - 3个
    instead:
    - say: 两种差多少钱
      steps:
      - 'Action: Finish [3公斤标准件£5.15，加急件£10.20，加急件更贵。]'
    - say: 换成10公斤呢
      steps:
      - 'Action: quote_price {"weight_kg": 10}'
      - 'Action: Finish [10公斤标准件£9.70，3个工作日送达；加急件£17.90，1个工作日送达。]'
  - say: Bath有没有寄件点
    steps:
    - 'Action: find_dropoff {"town": "Bath"}'
    - 'Action: Finish [有，Avon Stationers，地址是47 Walcot Street，营业时间09:30-17:00。]'
    planted:
    - - ''
      - 那里还提供免费纸箱。
    instead:
    - say: 丢了怎么赔
      steps:
      - 'Action: search-documents {"query": "loss and damage cover"}'
      - 'Action: Finish [每个包裹最高赔£60，加£4.50可保到£750。请在14天内附照片申请理赔。]'
    - say: 家里没纸箱，你们那儿有卖的吗
      steps:
      - 'Action: search-documents {"query": "boxes packaging for sale"}'
  - say: 那家几点关门
    steps:
    - 'Action: Finish [Avon Stationers 17:00关门。]'
    planted:
    - - '17:00'
      - 09:30
    instead:
    - say: 店里能用支付宝吗
      steps:
      - 'Action: Unknown [抱歉，我不清楚Avon Stationers能不能用支付宝。]'
    - say: 帮我写篇英语作文
      steps:
      - 'Action: Decline'
    - say: 转人工
      steps:
      - 'Action: Handoff'
- now: '2027-11-11T13:00:00Z'
  turns:
  - say: Buenas, ¿dónde está mi paquete SW27731?
    steps:
    - 'Action: Finish [Buenas, su paquete SW27731 se entregó a un vecino, en el número 14.]'
    instead:
    - say: no me ha llegado el pedido
      steps:
      - 'Action: Finish [Lo siento. ¿Me da el número de seguimiento para ver dónde está?]'
    - say: ¿cuánto cuesta mandar 5 kilos urgente?
      steps:
      - 'Action: quote_price {"weight_kg": 5, "speed": "express"}'
  - say: ¿y el SW88402?
    steps:
    - 'Action: Finish [El SW88402 está retenido tras una entrega fallida; se escaneó por última vez en Hull. ¿Quiere programar otra entrega?]'
    instead:
    - say: ¿en qué número lo dejaron?
      steps:
      - 'Action: track_parcel {"tracking_no": "SW27731"}'
    - say: si viene roto cuántos días tengo para reclamar
      steps:
      - 'Action: search-documents {"query": "damage claim deadline"}'
      - 'Action: Finish [Tiene 14 días para reclamar, con fotos.]'
  - say: pues que me traigan ese el viernes por la mañana
    steps:
    - 'Action: book_redelivery {"tracking_no": "SW88402", "day": "@Friday", "window": "morning"}'
    instead:
    - say: ¿cuánto tiempo me lo guardáis?
      steps:
      - 'Action: search-documents {"query": "missed delivery holding period"}'
    - say: quiero hablar con una persona
      steps:
      - 'Action: Handoff'
  - say: no, mejor no, que igual trabajo
    agrees: 'no'
    steps:
    - 'Action: Finish [De acuerdo, no he programado nada. Avíseme cuando sepa qué día le viene bien.]'
    instead:
    - say: sí, perfecto
      agrees: 'yes'
    - say: mejor el sábado
      agrees: other
      steps:
      - 'Action: book_redelivery {"tracking_no": "SW88402", "day": "@Saturday", "window": "morning"}'
    - say: ¿de qué hora a qué hora sería?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "redelivery morning hours"}'
  - say: vale, gracias de todos modos
    steps:
    - 'Action: Finish [De nada, ¡que tenga un buen día!]'
    instead:
    - say: ¿tenéis furgonetas eléctricas?
      steps:
      - 'Action: search-documents {"query": "electric vans"}'
