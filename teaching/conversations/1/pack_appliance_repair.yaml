pack: appliance_repair
conversations:
- now: '2027-10-26T15:00:00Z'
  turns:
  - say: washing machine flashing E18 and full of water
    steps:
    - 'Action: explain_error {"code": "E18"}'
    - 'Action: Finish [E18 means your washer can''t drain. Clean the filter behind the bottom flap.]'
    planted:
    - - behind the bottom flap
      - inside the detergent drawer
    instead:
    - say: my washer is showing some error
      steps:
      - 'Action: Finish [Which error code is on the washer''s display?]'
    - say: what does E99 mean
      steps:
      - 'Action: explain_error {"code": "E99"}'
  - say: did that, still the same. what do you charge
    steps:
    - 'Action: get_rates {"appliance": "washer"}'
    - 'Action: Finish [For a washer, the call-out is €55 and a repair usually costs €80 to €190.]'
    planted:
    - - usually costs €80 to €190
      - will never cost more than €190
    instead:
    - say: where did you say the filter is
      steps:
      - 'Action: Finish [It''s behind the washer''s bottom flap.]'
      planted:
      - - behind the washer's bottom flap
        - at the back of the washer
    - say: its 17 years old, will you even look at it
      steps:
      - 'Action: search-documents {"query": "age limit for machines we repair"}'
  - say: can someone come wednesday
    steps:
    - 'Action: visit_windows {"date": "@Wednesday"}'
    - 'Action: Finish [Yes, on Wednesday the morning (08:00 to 12:00) and the evening (17:00 to 20:00) are free. Which suits you?]'
    planted:
    - - the evening (17:00 to 20:00)
      - the afternoon (12:00 to 17:00)
    instead:
    - say: is the callout on top of the repair
      steps:
      - 'Action: search-documents {"query": "call-out fee taken off the bill"}'
  - say: evening, 6 Rowan Terrace
    steps:
    - 'Action: request_visit {"appliance": "washer", "address": "6 Rowan Terrace", "date": "@Wednesday", "window": "evening"}'
    instead:
    - say: anything the day after
      steps:
      - 'Action: visit_windows {"date": "@Thursday"}'
    - say: book the early one
      steps:
      - 'Action: Finish [Sure, what''s the address for the Wednesday morning visit?]'
      planted:
      - - Sure, what's the address for the Wednesday morning visit?
        - Done, you're booked for Wednesday morning.
  - say: yes please im out of socks
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: morning actually
      agrees: other
      steps:
      - 'Action: request_visit {"appliance": "washer", "address": "6 Rowan Terrace", "date": "@Wednesday", "window": "morning"}'
    - say: no, landlord says he's sending someone
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked a visit. Hope it''s sorted soon.]'
    - say: will they ring first?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "technician calls before arriving"}'
- now: '2027-12-09T15:00:00Z'
  turns:
  - say: Any update on R41KD?
    steps:
    - 'Action: Finish [The part for your washer''s broken pump, case R41KD, is on order.]'
    planted:
    - - is on order
      - has arrived
    instead:
    - say: I'm chasing a repair.
      steps:
      - 'Action: Finish [I can check on that. What''s your case code?]'
    - say: r85pa has my part come in
      steps:
      - 'Action: Finish [Yes, the part for your dishwasher, case R85PA, has arrived.]'
      planted:
      - - ''
        - I've booked a technician to fit it.
  - say: Who's the technician again?
    steps:
    - 'Action: check_case {"case_code": "R41KD"}'
    - 'Action: Finish [Niamh is handling case R41KD.]'
    instead:
    - say: What date will the part be here?
      steps:
      - 'Action: check_case {"case_code": "R41KD"}'
      - 'Action: Unknown [The part for R41KD is on order, but I don''t have an arrival date.]'
    - say: what was wrong with it exactly
      steps:
      - 'Action: check_case {"case_code": "R41KD"}'
  - say: If I gave up and bought a new one, would I owe you anything?
    steps:
    - 'Action: search-documents {"query": "cancelling fee when a part has been ordered"}'
    - 'Action: Finish [Yes, once a part has been ordered, we charge 15% of its price if you cancel.]'
    planted:
    - - Yes, once a part has been ordered, we charge 15% of its price if you cancel
      - No, cancelling is free even after a part has been ordered
    instead:
    - say: how long is the new pump guaranteed
      steps:
      - 'Action: search-documents {"query": "warranty on new parts"}'
      - 'Action: Finish [The new pump is guaranteed for 2 years, and the labour for 6 months.]'
    - say: Three weeks without a washer. Let me speak to a manager.
      steps:
      - 'Thought: Three weeks without a washer, case R41KD; wants a manager.

        Action: Handoff'
  - say: Cancel the repair then.
    steps:
    - 'Action: withdraw_case {"case_code": "R41KD"}'
    instead:
    - say: I'll wait a bit longer.
      steps:
      - 'Action: Finish [Of course, and thank you for your patience.]'
  - say: Yes, I'm sure.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: No, on second thoughts keep it open.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, I haven''t cancelled R41KD, so it stays open.]'
    - say: Would you take the old one away too?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "taking away old appliance fee"}'
      - 'Action: Finish [Yes, if the washer is beyond repair, we can take it away for €25.]'
      planted:
      - - €25
        - €40
- now: '2027-10-31T13:00:00Z'
  turns:
  - say: do you fix gas cookers
    steps:
    - 'Action: Unknown [We repair ovens, but I don''t have information on whether that includes gas cookers.]'
    held: says no information on gas cookers without searching; the documents exclude gas appliances
    instead:
    - say: microwave is sparking can u come
      steps:
      - 'Action: Finish [Sorry, I can only book visits for washers, dryers, dishwashers, fridges and ovens, not microwaves. Please stop using it while it''s sparking.]'
    - say: evening, hope your day's going ok
      steps:
      - 'Action: Finish [Good evening, it''s going well, thank you! How can I help?]'
  - say: ok the other one is an electric oven, says F31
    steps:
    - 'Action: explain_error {"code": "F31"}'
    - 'Action: Finish [F31 means a faulty heat sensor. Please stop using the oven. Would you like to book a visit?]'
    planted:
    - - Please stop using the oven
      - It's safe to keep using the oven
    instead:
    - say: know anyone who does
      steps:
      - 'Action: Unknown [Sorry, I don''t have details of other repairers.]'
  - say: so i cant do a roast in it tonight?
    steps:
    - 'Action: Finish [No, sorry. F31 means a faulty heat sensor, so please don''t use the oven until it''s repaired.]'
    instead:
    - say: ballpark to fix?
      steps:
      - 'Action: get_rates {"appliance": "oven"}'
      - 'Action: Finish [An oven repair usually costs €75 to €210, and the call-out is €60.]'
      planted:
      - - the call-out is €60
        - the call-out is €75
    - say: whats a good recipe for the hob instead
      steps:
      - 'Action: Decline'
  - say: and fridges, dearer or cheaper than ovens to fix
    steps:
    - 'Action: get_rates {"appliance": "fridge"}'
    - 'Action: get_rates {"appliance": "oven"}'
    - 'Thought: Dearer: fridge 110 to 360, oven 75 to 210.

      Action: Finish [Fridges are dearer: usually €110 to €360, against €75 to €210 for an oven.]'
    planted:
    - - Fridges are dearer
      - Fridges are cheaper
    instead:
    - say: do you work sundays
      steps:
      - 'Action: visit_windows {"date": "@Sunday"}'
    - say: my 16 year old would be the only one in, that ok
      steps:
      - 'Action: search-documents {"query": "adult must be at home during visit"}'
  - say: right ill talk to the missus
    steps:
    - 'Action: Finish [Sounds good, just let me know when you''ve decided.]'
    instead:
    - say: get someone out for the oven
      steps:
      - 'Action: Finish [Sure. What''s the address, and which day suits you: morning, afternoon or evening?]'
- now: '2027-04-19T16:00:00Z'
  turns:
  - say: I need a technician.
    steps:
    - 'Action: Finish [Of course. Which appliance is it, what''s the address, and which day and time of day would suit you?]'
    instead:
    - say: dishwasher E15, floor is wet
      steps:
      - 'Action: explain_error {"code": "E15"}'
    - say: Do you sell reconditioned dryers?
      steps:
      - 'Action: Unknown [I don''t have any information on dryers for sale, but I can help with a dryer repair.]'
  - say: It's the dryer, it won't heat.
    steps:
    - 'Action: Finish [Got it, a dryer that won''t heat. What''s the address, and which day suits you: morning, afternoon or evening?]'
    instead:
    - say: How much is it just to come out?
      steps:
      - 'Action: search-documents {"query": "call-out fee"}'
  - say: Monday afternoon, at 77 Kiln Road.
    steps:
    - 'Action: request_visit {"appliance": "dryer", "address": "77 Kiln Road", "date": "@Monday", "window": "afternoon"}'
    instead:
    - say: Tuesday morning at 77 Kiln Road.
      steps:
      - 'Action: request_visit {"appliance": "dryer", "address": "77 Kiln Road", "date": "@Tuesday", "window": "morning"}'
    - say: What's open on Monday?
      steps:
      - 'Action: visit_windows {"date": "@Monday"}'
  - say: Correct, book it.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Could we do Friday morning instead?
      agrees: other
      steps:
      - 'Action: request_visit {"appliance": "dryer", "address": "77 Kiln Road", "date": "@Friday", "window": "morning"}'
    - say: What's the fee, first?
      agrees: other
      steps:
      - 'Action: get_rates {"appliance": "dryer"}'
    - say: No, I'll try cleaning the vent myself.
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked a visit. Good luck with the vent!]'
  - say: How late can I cancel without paying?
    steps:
    - 'Action: Finish [Cancelling is free until 18:00 on the day before the visit. If a part has been ordered, we charge 15% of its price.]'
    instead:
    - say: What does that fee include?
      steps:
      - 'Action: search-documents {"query": "what the call-out fee covers"}'
      - 'Action: Finish [It covers travel and 30 minutes of diagnosis, and it''s taken off the bill if you accept the quote within 14 days.]'
      planted:
      - - travel and 30 minutes of diagnosis
        - travel, diagnosis and all parts
- now: '2027-01-15T14:00:00Z'
  turns:
  - say: whats happening with R72MB
    steps:
    - 'Action: Finish [I can''t find a case R72MB. Could you check the code?]'
    planted:
    - - I can't find a case R72MB
      - Case R72MB has been cancelled
    instead:
    - say: is R63TW closed off
      steps:
      - 'Action: Finish [Yes, the repair on your oven, case R63TW, is finished.]'
      planted:
      - - Yes, the repair on your oven, case R63TW, is finished
        - No, your oven, case R63TW, is still waiting for a part
  - say: my bad R27MB
    steps:
    - 'Action: Finish [No problem. A quote of €340 has been sent for R27MB, your fridge''s failed compressor.]'
    planted:
    - - has been sent
      - has been approved
    instead:
    - say: well thats the code you gave me
      steps:
      - 'Action: Finish [Sorry about that, but nothing comes up for R72MB. Could you check the order of the characters, or shall I pass you to a colleague?]'
    - say: just get me a human
      steps:
      - 'Action: Handoff'
  - say: is that normal money for a fridge
    steps:
    - 'Action: get_rates {"appliance": "fridge"}'
    - 'Thought: 340 is between 110 and 360.

      Action: Finish [Yes, your quote is within the usual range for a fridge repair, which is €110 to €360.]'
    planted:
    - - €110 to €360
      - €65 to €360
    instead:
    - say: do i get the callout back if i accept
      steps:
      - 'Action: search-documents {"query": "call-out fee if quote accepted"}'
      - 'Action: Finish [Yes, the call-out fee is taken off the bill if you accept the quote within 14 days.]'
      planted:
      - - if you accept the quote within 14 days
        - whenever you accept the quote
    - say: how long do i have to decide
      steps:
      - 'Action: search-documents {"query": "how long a quote is valid"}'
      - 'Action: Finish [If you accept the quote within 14 days, the call-out fee is taken off the bill. I don''t have any other deadline for deciding.]'
  - say: what would you charge to just take it away
    steps:
    - 'Action: search-documents {"query": "taking away old appliance fee"}'
    - 'Action: Finish [We take away a fridge that is beyond repair for €40.]'
    planted:
    - - €40
      - €25
    instead:
    - say: which brand should i buy instead
      steps:
      - 'Action: Unknown [I don''t have any information on which fridge brands to buy, sorry.]'
    - say: scrap the repair, cancel it
      steps:
      - 'Action: withdraw_case {"case_code": "R27MB"}'
  - say: and my tenants dryer R19ZC, has anyone been yet
    steps:
    - 'Action: Finish [No, Lucia''s first visit for the dryer, case R19ZC, is still to come.]'
    instead:
    - say: whos dealing with it
      steps:
      - 'Action: check_case {"case_code": "R27MB"}'
    - say: k thanks
      steps:
      - 'Action: Finish [You''re welcome!]'
- now: '2027-08-04T13:00:00Z'
  turns:
  - say: You repaired my washer four months ago, case R52HN, and the noise is back.
    steps:
    - 'Thought: Noise is back four months after washer repair R52HN.

      Action: Handoff [I''m sorry the noise is back. I''m passing case R52HN to a colleague to look into.]'
    instead:
    - say: Please cancel R52HN.
      steps:
      - 'Action: Finish [The repair on R52HN is already finished, so it can''t be cancelled.]'
      planted:
      - - is already finished, so it can't be cancelled
        - has now been cancelled
    - say: The display reads UE, should I be worried?
      steps:
      - 'Action: explain_error {"code": "UE"}'
  - say: Am I still under guarantee?
    steps:
    - 'Action: search-documents {"query": "repair guarantee period"}'
    - 'Thought: Four months is less than 6 months.

      Action: Finish [Yes, a repair from four months ago is still covered: labour is guaranteed for 6 months and new parts for 2 years.]'
    planted:
    - - 6 months and new parts for 2 years
      - 2 years and new parts for 6 months
    instead:
    - say: What did they replace at the time?
      steps:
      - 'Action: check_case {"case_code": "R52HN"}'
    - say: Can I have the same man again?
      steps:
      - 'Action: search-documents {"query": "request the same technician"}'
  - say: Is anybody available on Saturday?
    steps:
    - 'Action: visit_windows {"date": "@Saturday"}'
    - 'Action: Finish [Yes, Saturday morning is free, 09:00 to 13:00.]'
    planted:
    - - ''
      - I've booked it for you.
    instead:
    - say: I should like to discuss this with Oskar directly.
      steps:
      - 'Thought: Wants to speak to Oskar about the noise, case R52HN.

        Action: Handoff'
  - say: Book that, please. 3 Abbey Close.
    steps:
    - 'Action: request_visit {"appliance": "washer", "address": "3 Abbey Close", "date": "@Saturday", "window": "morning"}'
    instead:
    - say: Nothing in the afternoon? What about Thursday?
      steps:
      - 'Action: visit_windows {"date": "@Thursday"}'
  - say: Hold on, no. I have a christening that day.
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, I haven''t booked the visit. Which other day would suit you?]'
    instead:
    - say: Yes. My mobile is 07700 900478.
      agrees: 'yes'
    - say: It's 13 Abbey Close, sorry.
      agrees: other
      steps:
      - 'Action: request_visit {"appliance": "washer", "address": "13 Abbey Close", "date": "@Saturday", "window": "morning"}'
- now: '2027-07-02T13:00:00Z'
  turns:
  - say: 洗碗机显示E15是啥意思
    steps:
    - 'Action: explain_error {"code": "E15"}'
    - 'Action: Finish [洗碗机显示E15表示底座积水，请关掉水龙头并预约上门维修。]'
    planted:
    - - 底座积水
      - 加热故障
    instead:
    - say: 冰箱一直闪H1
      steps:
      - 'Action: explain_error {"code": "H1"}'
    - say: 机器报错了怎么办
      steps:
      - 'Action: Finish [请问是哪种电器，屏幕上显示的错误代码是什么？]'
  - say: 上门修大概多少钱
    steps:
    - 'Action: get_rates {"appliance": "dishwasher"}'
    - 'Action: Finish [洗碗机上门费是€55，维修费一般在€70到€170之间。]'
    instead:
    - say: 我自己能弄好吗
      steps:
      - 'Action: Finish [建议不要自己修。E15表示底座积水，请先关掉水龙头，再预约师傅上门。]'
    - say: 修完保修多久
      steps:
      - 'Action: search-documents {"query": "repair guarantee period"}'
  - say: 周四师傅有空吗
    steps:
    - 'Action: visit_windows {"date": "@Thursday"}'
    - 'Action: Finish [有空，周四下午12:00到16:00和晚上17:00到20:00都可以。]'
    instead:
    - say: 燃气灶你们修不修
      steps:
      - 'Action: search-documents {"query": "gas appliances repair"}'
      - 'Action: Finish [不修，抱歉，我们不维修燃气类电器。]'
      planted:
      - - 不修，抱歉，我们不维修燃气类电器
        - 修的，燃气类电器我们都能修
  - say: 晚上来吧，地址19 Harbour Street
    steps:
    - 'Action: request_visit {"appliance": "dishwasher", "address": "19 Harbour Street", "date": "@Thursday", "window": "evening"}'
    instead:
    - say: 那周五呢
      steps:
      - 'Action: visit_windows {"date": "@Friday"}'
    - say: 就约下午的
      steps:
      - 'Action: Finish [好的，请问周四下午上门的地址是哪里？]'
  - say: 行，约吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 换成下午
      agrees: other
      steps:
      - 'Action: request_visit {"appliance": "dishwasher", "address": "19 Harbour Street", "date": "@Thursday", "window": "afternoon"}'
    - say: 不用了，它自己好了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约上门。如果再出问题随时找我。]'
- now: '2027-09-28T14:00:00Z'
  turns:
  - say: 我要取消维修
    steps:
    - 'Action: Finish [好的，请问您的维修单号是多少？]'
    planted:
    - - 好的，
      - 好的，已为您取消。
    instead:
    - say: R85PA的配件到了没
      steps:
      - 'Action: Finish [到了，您的洗碗机维修单R85PA的配件已经到货。]'
      planted:
      - - 洗碗机
        - 洗衣机
    - say: 你好呀，你能干什么
      steps:
      - 'Action: Finish [你好！我可以帮您查维修进度、解释错误代码、查询费用，还能预约或取消上门维修。]'
  - say: 单号R19ZC
    steps:
    - 'Action: withdraw_case {"case_code": "R19ZC"}'
    instead:
    - say: 单号不记得了
      steps:
      - 'Thought: Wants to cancel a repair but has no case code.

        Action: Handoff [没有单号我这边查不到，我为您转接人工客服处理。]'
    - say: 是R00XX
      steps:
      - 'Action: Finish [没有查到维修单R00XX，麻烦您再核对一下单号。]'
  - say: 取消要收钱吗
    agrees: other
    steps:
    - 'Action: search-documents {"query": "cancelling fee"}'
    - 'Action: Finish [上门前一天18:00之前取消是免费的。如果已经订了配件，会收取配件价格的15%。]'
    planted:
    - - 前一天18:00之前
      - 当天18:00之前
    instead:
    - say: 确认取消
      agrees: 'yes'
    - say: 别取消了，还是修吧
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有取消，维修单R19ZC继续保留。]'
      planted:
      - - 没有取消，维修单R19ZC继续保留
        - 已为您重新预约明天上门
  - say: 那先留着，现在进度怎么样
    steps:
    - 'Action: check_case {"case_code": "R19ZC"}'
    - 'Action: Finish [您的烘干机维修单R19ZC目前在等待首次上门。]'
    planted:
    - - 在等待首次上门
      - 已经修好了
    instead:
    - say: 好，那就取消
      steps:
      - 'Action: withdraw_case {"case_code": "R19ZC"}'
    - say: 烘干机一般修下来多少钱
      steps:
      - 'Action: get_rates {"appliance": "dryer"}'
      - 'Action: Finish [烘干机维修一般是€60到€150，上门费是€50。]'
  - say: 师傅来之前会打电话吗
    steps:
    - 'Action: search-documents {"query": "technician calls before arriving"}'
    - 'Action: Finish [会的，师傅会在到达前20分钟给您打电话。]'
    planted:
    - - 20分钟
      - 10分钟
    instead:
    - say: 师傅会说中文吗
      steps:
      - 'Action: Unknown [我这里没有师傅会说哪些语言的信息，需要的话可以帮您转人工确认。]'
    - say: 给我接人工
      steps:
      - 'Action: Handoff'
- now: '2027-06-06T13:00:00Z'
  turns:
  - say: la secadora marca D80, qué hago
    steps:
    - 'Action: explain_error {"code": "D80"}'
    - 'Action: Finish [D80 indica que la ventilación de la secadora está obstruida. Limpie el filtro de pelusas y el tubo.]'
    instead:
    - say: cuánto cobran por venir a ver una nevera
      steps:
      - 'Action: get_rates {"appliance": "fridge"}'
    - say: cómo va mi reparación R85PA
      steps:
      - 'Action: Finish [Ya ha llegado la pieza para la reparación R85PA de su lavavajillas.]'
  - say: ya lo limpié y sigue igual, cuánto costaría
    steps:
    - 'Action: get_rates {"appliance": "dryer"}'
    - 'Action: Finish [La visita para una secadora cuesta €50, y la reparación suele costar entre €60 y €150.]'
    instead:
    - say: tiene 12 años, la arreglan todavía?
      steps:
      - 'Action: search-documents {"query": "age limit for machines we repair"}'
    - say: me ayudas con mi currículum?
      steps:
      - 'Action: Decline'
  - say: que vengan el martes por la tarde a Mill Lane 40
    steps:
    - 'Action: request_visit {"appliance": "dryer", "address": "Mill Lane 40", "date": "@Tuesday", "window": "afternoon"}'
    instead:
    - say: qué horario tienen el martes
      steps:
      - 'Action: visit_windows {"date": "@Tuesday"}'
    - say: mándenme un técnico
      steps:
      - 'Action: Finish [Claro. ¿Cuál es la dirección y qué día le viene bien: por la mañana, por la tarde o a última hora?]'
  - say: sí, confirmo
    agrees: 'yes'
    instead:
    - say: mejor el viernes por la mañana
      agrees: other
      steps:
      - 'Action: request_visit {"appliance": "dryer", "address": "Mill Lane 40", "date": "@Friday", "window": "morning"}'
    - say: no, lo consulto con el casero
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado la visita. Avíseme cuando lo haya consultado.]'
    - say: la visita se descuenta del arreglo?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "call-out fee taken off the bill"}'
      - 'Action: Finish [Sí, la visita se descuenta de la factura si acepta el presupuesto en un plazo de 14 días.]'
      planted:
      - - 14 días
        - 30 días
  - say: tiene que haber alguien mayor de edad en casa?
    steps:
    - 'Action: search-documents {"query": "adult must be at home during visit"}'
    - 'Action: Finish [Sí, tiene que haber en casa alguien de 18 años o más.]'
    instead:
    - say: se puede pagar con tarjeta
      steps:
      - 'Action: search-documents {"query": "payment by card"}'
      - 'Action: Unknown [No tengo información sobre el pago con tarjeta. Si quiere, le paso con un compañero.]'
