pack: home_insurer
conversations:
- now: '2027-08-29T14:00:00Z'
  turns:
  - say: pipe burst under the sink and the kitchen floor is ruined, I need to claim
    steps:
    - 'Action: Finish [I''m sorry to hear that. What''s your policy number, and roughly how much is the loss in dollars?]'
    instead:
    - say: is a burst pipe even covered
      steps:
      - 'Action: Finish [Yes, burst pipes are covered, but leaks that went on for more than 14 days are not.]'
      planted:
      - - but leaks that went on for more than 14 days are not
        - however long the leak went on
    - say: HELP water everywhere i want a person NOW
      steps:
      - 'Thought: Urgent: water everywhere, wants a person now.

        Action: Handoff'
  - say: HP-31577
    steps:
    - 'Action: Finish [Thanks. Roughly how much is the water damage, in dollars?]'
    planted:
    - - Thanks.
      - Thanks, your claim is filed.
    instead:
    - say: dont have the number on me, im at the neighbors
      steps:
      - 'Action: Finish [I need the policy number to file the claim. You can send it when you have it, or I can pass you to a colleague now.]'
  - say: plumber reckons about 2800 dollars of damage
    steps:
    - 'Action: fileClaim {"policy_number": "HP-31577", "cause": "water", "estimate": 2800}'
    instead:
    - say: no clue what it'll cost yet
      steps:
      - 'Action: Finish [That''s fine, a rough figure is enough. Tell me when you have one, as I need it to file the claim.]'
    - say: first, what's my deductible
      steps:
      - 'Action: Finish [Your deductible on HP-31577 is 500 dollars.]'
      planted:
      - - '500'
        - '142'
  - say: yes file it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: make it 3500, the cabinets are gone too
      agrees: other
      steps:
      - 'Action: fileClaim {"policy_number": "HP-31577", "cause": "water", "estimate": 3500}'
    - say: hold off, I want a second quote
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing has been filed. Let me know when you have the second quote.]'
    - say: will my rate go up if I do?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "premium increase after a claim"}'
  - say: do you pay for a hotel while its being fixed
    steps:
    - 'Action: search-documents {"query": "temporary housing"}'
    - 'Action: Finish [Yes, if your home can''t be lived in, we pay up to $150 a night for up to 60 nights.]'
    planted:
    - - if your home can't be lived in
      - during any repair
    instead:
    - say: when will somebody get in touch
      steps:
      - 'Action: Finish [An adjuster will call within 2 business days.]'
      planted:
      - - within 2 business days
        - later today
    - say: know any good flooring guys
      steps:
      - 'Action: Decline'
- now: '2027-07-08T13:00:00Z'
  turns:
  - say: What claims are on HP-20418?
    steps:
    - 'Action: Finish [HP-20418 has an open storm claim of 2025-09-03 for 5200 dollars, and a paid water claim of 2025-02-11 for 3400 dollars.]'
    instead:
    - say: Is anything still open on hp-20418
      steps:
      - 'Action: Finish [Yes, the storm claim of 2025-09-03, for 5200 dollars, is still open.]'
      planted:
      - - '5200'
        - '3400'
    - say: wheres my claim money
      steps:
      - 'Action: Finish [I can check your claim. What''s your policy number?]'
  - say: How much was the storm one for?
    steps:
    - 'Action: listClaims {"policy_number": "HP-20418"}'
    - 'Action: Finish [The storm claim is for 5200 dollars.]'
    instead:
    - say: which is the older of them
      steps:
      - 'Action: listClaims {"policy_number": "HP-20418"}'
    - say: Who is the adjuster on that?
      steps:
      - 'Action: Unknown [I don''t have the adjuster''s name. I can pass you to a colleague if you like.]'
  - say: And what do I pay out of pocket on this policy?
    steps:
    - 'Action: Finish [Your deductible on HP-20418 is 1000 dollars.]'
    instead:
    - say: Were any ever turned down?
      steps:
      - 'Action: listClaims {"policy_number": "HP-20418", "status": "denied"}'
    - say: what's my monthly bill
      steps:
      - 'Action: Finish [You pay 84 dollars a month for HP-20418.]'
      planted:
      - - ''
        - That price is guaranteed for life.
  - say: So what's left of the storm claim after that?
    steps:
    - 'Action: listClaims {"policy_number": "HP-20418", "status": "open"}'
    - 'Action: Finish [The storm claim is for 5200 dollars and your deductible is 1000 dollars. It''s still open, so I don''t have a final payout.]'
    planted:
    - - It's still open, so I don't have a final payout.
      - The rest has been sent to your bank.
    instead:
    - say: If I leave you guys is there a penalty
      steps:
      - 'Action: search-documents {"query": "cancellation fee"}'
    - say: This has dragged on long enough. Get me a supervisor.
      steps:
      - 'Thought: Unhappy with the wait on the HP-20418 storm claim; wants a supervisor.

        Action: Handoff'
  - say: Okay, appreciate it.
    steps:
    - 'Action: Finish [You''re welcome, take care!]'
- now: '2027-02-03T14:00:00Z'
  turns:
  - say: what extras can i add on
    steps:
    - 'Action: listAddOns {}'
    - 'Action: Finish [You can add bicycle cover for 6 dollars a month (limit 3000 dollars), jewelry for 11 (limit 10000) or flood for 28 (limit 50000).]'
    planted:
    - - jewelry for 11
      - jewelry for 28
    instead:
    - say: just bought an e-bike, can it be insured
      steps:
      - 'Action: listAddOns {}'
    - say: do you guys do car insurance
      steps:
      - 'Action: search-documents {"query": "car insurance"}'
      - 'Action: Unknown [I have no information on car insurance, I''m afraid. I can help with home insurance.]'
  - say: whats the max payout on the ring one
    steps:
    - 'Action: Finish [The jewelry add-on pays up to 10000 dollars.]'
    planted:
    - - '10000'
      - '50000'
    instead:
    - say: cheapest of those?
      steps:
      - 'Thought: Cheapest: bicycle 6, jewelry 11, flood 28, so bicycle.

        Action: Finish [Bicycle cover is the cheapest, at 6 dollars a month.]'
    - say: anything for earthquakes
      steps:
      - 'Action: Finish [No, there''s no earthquake add-on, only bicycle, jewelry and flood.]'
  - say: add that to HP-44902 pls, just got engaged 💍
    steps:
    - 'Action: addCover {"policy_number": "HP-44902", "add_on": "jewelry"}'
    instead:
    - say: ok i want it
      steps:
      - 'Action: Finish [Great! Which policy number should I add the jewelry cover to?]'
    - say: help me write a wedding toast lol
      steps:
      - 'Action: Decline'
  - say: yesss
    agrees: 'yes'
    steps:
    - 'Action: Finish [Congratulations on your engagement!]'
    instead:
    - say: wait no the bike cover instead
      agrees: other
      steps:
      - 'Action: addCover {"policy_number": "HP-44902", "add_on": "bicycle"}'
    - say: how much a month again?
      agrees: other
      steps:
      - 'Action: Finish [Jewelry cover is 11 dollars a month.]'
    - say: not now, payday is friday
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t added it. Just tell me when you''re ready.]'
  - say: so what was my base premium
    steps:
    - 'Action: getPolicy {"policy_number": "HP-44902"}'
    - 'Action: Finish [Your base premium on HP-44902 is 19 dollars a month.]'
    instead:
    - say: thank u!!
      steps:
      - 'Action: Finish [You''re welcome, and all the best to you both!]'
- now: '2027-03-23T16:00:00Z'
  turns:
  - say: Good afternoon. Is policy HP-50263 still in force?
    steps:
    - 'Action: Finish [Good afternoon. No, I''m afraid HP-50263 has lapsed.]'
    planted:
    - - No, I'm afraid HP-50263 has lapsed
      - Yes, HP-50263 is still in force
    instead:
    - say: I missed a payment last week. Am I still insured?
      steps:
      - 'Action: search-documents {"query": "missed payment grace period"}'
      - 'Action: Finish [You should be, as a policy only lapses 21 days after a missed payment. If you give me your policy number, I can check.]'
    - say: Kindly look up HP-99001.
      steps:
      - 'Action: Finish [I can''t find a policy HP-99001. Could you check the number?]'
  - say: Oh dear. How might I get it back?
    steps:
    - 'Action: search-documents {"query": "reinstate lapsed policy"}'
    - 'Action: Finish [A lapsed policy can be reinstated within 90 days for a $35 fee. Shall I pass you to a colleague about HP-50263?]'
    planted:
    - - 90 days
      - 21 days
    instead:
    - say: Why would that have happened?
      steps:
      - 'Action: search-documents {"query": "why a policy lapses"}'
    - say: What was I paying for it?
      steps:
      - 'Action: Finish [The premium on HP-50263 was 91 dollars a month.]'
  - say: Has it ever had a claim?
    steps:
    - 'Action: listClaims {"policy_number": "HP-50263"}'
    - 'Action: Finish [Yes, HP-50263 had a storm claim of 2023-04-05, for 980 dollars, which was paid.]'
    planted:
    - - was paid
      - was denied
    instead:
    - say: Could I add flood cover to it regardless?
      steps:
      - 'Action: Finish [No, I''m afraid cover can only be added to an active policy, and HP-50263 has lapsed.]'
      planted:
      - - No, I'm afraid cover can only be added to an active policy, and HP-50263 has lapsed
        - Yes, flood cover can be added even though HP-50263 has lapsed
    - say: Do you offer a discount for retirees?
      steps:
      - 'Action: search-documents {"query": "discount for retirees"}'
      - 'Action: Unknown [I have no information on a discount for retirees. I can pass you to a colleague if you wish.]'
  - say: We winter in Arizona for two months. Does that affect the cover?
    steps:
    - 'Action: search-documents {"query": "empty home cover"}'
    - 'Thought: Two months is more than 45 days.

      Action: Finish [Yes, if the home is left empty: theft and water cover stop after 45 days in a row. Please note that HP-50263 has also lapsed.]'
    instead:
    - say: How long does one have to report damage?
      steps:
      - 'Action: search-documents {"query": "reporting a loss"}'
    - say: I should like someone to telephone me on 202-555-0147.
      steps:
      - 'Thought: Wants a call on 202-555-0147 about lapsed policy HP-50263.

        Action: Handoff'
- now: '2027-09-08T15:00:00Z'
  turns:
  - say: why my theft claim not paid, policy HP-31577
    steps:
    - 'Action: Unknown [The theft claim of 2025-06-19, for 1850 dollars, was denied, but I don''t have the reason. I can pass you to a colleague if you like.]'
    instead:
    - say: hello how are you today
      steps:
      - 'Action: Finish [Hello, I''m well, thank you! How can I help?]'
    - say: show only paid claims HP-31577
      steps:
      - 'Action: Finish [HP-31577 has one paid claim: the fire claim of 2024-11-27, for 12600 dollars.]'
      planted:
      - - the fire claim
        - the theft claim
  - say: i not agree. what i can do
    steps:
    - 'Action: search-documents {"query": "appeal denied claim"}'
    - 'Action: Finish [You can appeal in writing within 60 days, and we answer within 15 business days.]'
    planted:
    - - ''
      - I have sent the appeal for you.
    instead:
    - say: what is reason they say no
      steps:
      - 'Action: Unknown [I don''t have the reason for the denial. I can pass you to a colleague to ask.]'
    - say: how much money it was
      steps:
      - 'Action: listClaims {"policy_number": "HP-31577", "status": "denied"}'
      - 'Action: Finish [The denied theft claim was for 1850 dollars.]'
  - say: how long you take for answer this
    steps:
    - 'Action: search-documents {"query": "appeal answer time"}'
    - 'Action: Finish [We answer an appeal within 15 business days.]'
    instead:
    - say: can i do it by phone or must write
      steps:
      - 'Action: search-documents {"query": "appeal in writing"}'
      - 'Action: Finish [You must appeal in writing, within 60 days.]'
      planted:
      - - 60 days
        - 15 days
    - say: police paper is necessary?
      steps:
      - 'Action: search-documents {"query": "theft police report"}'
  - say: and my brother policy HP-67740, he have open claim?
    steps:
    - 'Action: Finish [Yes, HP-67740 has an open water claim of 2025-08-22, for 2750 dollars.]'
    instead:
    - say: the fire one, it was paid yes?
      steps:
      - 'Action: listClaims {"policy_number": "HP-31577", "status": "paid"}'
    - say: give me human please
      steps:
      - 'Thought: Disagrees with the denied theft claim on HP-31577; wants a person.

        Action: Handoff'
  - say: what plan he has
    steps:
    - 'Action: Finish [HP-67740 is on the Condo plan.]'
    planted:
    - - Condo
      - Premier
    instead:
    - say: ok thanks bye
      steps:
      - 'Action: Finish [You''re welcome, bye!]'
- now: '2027-10-08T14:00:00Z'
  turns:
  - say: someone broke into the garage and took my tools, around $2600 worth. policy HP-78115, please file it
    steps:
    - 'Action: fileClaim {"policy_number": "HP-78115", "cause": "theft", "estimate": 2600}'
    instead:
    - say: tree came thru the roof in last nights storm, HP-78115, gonna be 9000 easy. start a claim
      steps:
      - 'Action: fileClaim {"policy_number": "HP-78115", "cause": "storm", "estimate": 9000}'
    - say: I'd like to report a fire
      steps:
      - 'Action: Finish [I''m so sorry, and I hope everyone is safe. What''s your policy number, and roughly how much is the loss in dollars?]'
  - say: hmm whats my deductible first
    agrees: other
    steps:
    - 'Action: Finish [Your deductible on HP-78115 is 2000 dollars.]'
    instead:
    - say: Yes, go ahead and submit
      agrees: 'yes'
    - say: no, scratch that
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t filed the claim.]'
    - say: sorry it's more like 3100
      agrees: other
      steps:
      - 'Action: fileClaim {"policy_number": "HP-78115", "cause": "theft", "estimate": 3100}'
  - say: ugh barely worth it. forget the claim
    steps:
    - 'Action: Finish [Understood, I haven''t filed the claim.]'
    instead:
    - say: still worth it, file it
      steps:
      - 'Action: fileClaim {"policy_number": "HP-78115", "cause": "theft", "estimate": 2600}'
    - say: how soon do i have to tell the cops
      steps:
      - 'Action: search-documents {"query": "theft police report"}'
      - 'Action: Finish [Within 48 hours: a theft claim needs a police report made in that time.]'
  - say: is my earlier one still pending
    steps:
    - 'Action: listClaims {"policy_number": "HP-78115"}'
    - 'Action: Finish [Yes, your theft claim of 2025-07-14, for 4100 dollars, is still open.]'
    instead:
    - say: would an alarm system lower my premium
      steps:
      - 'Action: search-documents {"query": "alarm system discount"}'
      - 'Action: Unknown [I have no information on a discount for alarm systems. I can pass you to a colleague if you like.]'
    - say: what does flood protection run
      steps:
      - 'Action: listAddOns {}'
      - 'Action: Finish [Flood cover is 28 dollars a month, with a limit of 50000 dollars.]'
      planted:
      - - 28 dollars
        - 11 dollars
  - say: alright thats all
    steps:
    - 'Action: Finish [Alright, take care!]'
    planted:
    - - ''
      - Your new claim is on its way to an adjuster.
    instead:
    - say: whos gonna win the super bowl
      steps:
      - 'Action: Decline'
- now: '2027-12-04T14:00:00Z'
  turns:
  - say: 查一下保单HP-67740
    steps:
    - 'Action: Finish [保单 HP-67740 目前有效，是 Condo 计划，每月 47 美元，免赔额 750 美元。另有一笔 2025-08-22 的水损理赔正在处理，金额 2750 美元。]'
    planted:
    - - 正在处理
      - 已经赔付
    instead:
    - say: 我想问下我每个月交多少保费
      steps:
      - 'Action: Finish [好的，请问您的保单号是多少？]'
    - say: HP-12345还有效吗
      steps:
      - 'Action: Finish [没有查到保单 HP-12345，请您核对一下保单号。]'
  - say: 上面有没有还在处理的理赔
    steps:
    - 'Action: listClaims {"policy_number": "HP-67740", "status": "open"}'
    - 'Action: Finish [有，2025-08-22 的水损理赔还在处理中，金额 2750 美元。]'
    planted:
    - - ''
      - 下周就会到账。
    instead:
    - say: 免赔额是多少来着
      steps:
      - 'Action: Finish [保单 HP-67740 的免赔额是 750 美元。]'
    - say: 什么时候到期
      steps:
      - 'Action: Unknown [我这里没有 HP-67740 的到期日，只能看到它目前有效。]'
  - say: 家里慢慢渗水一个多月了，这种赔不赔
    steps:
    - 'Action: search-documents {"query": "water damage slow leak"}'
    - 'Thought: Over a month is more than 14 days.

      Action: Finish [不赔，持续超过 14 天的渗漏不在保障范围内。]'
    instead:
    - say: 房子没法住的话酒店钱给报吗
      steps:
      - 'Action: search-documents {"query": "hotel costs home uninhabitable"}'
      - 'Action: Finish [给报的，房子无法居住时，每晚最多赔 $150，最多 60 晚。]'
      planted:
      - - 60 晚
        - 45 晚
    - say: 那笔大概哪天能到账
      steps:
      - 'Action: search-documents {"query": "claim payment time"}'
      - 'Action: Unknown [抱歉，我没有查到这笔理赔的到账时间。需要的话可以帮您转人工。]'
  - say: 那给这份保单加个洪水险
    steps:
    - 'Action: addCover {"policy_number": "HP-67740", "add_on": "flood"}'
    instead:
    - say: 附加险都有哪些，多少钱
      steps:
      - 'Action: listAddOns {}'
  - say: 对，加上
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 不用了，再想想
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有添加洪水险，您想好了再告诉我。]'
    - say: 一个月要多交多少？
      agrees: other
      steps:
      - 'Action: listAddOns {}'
      - 'Action: Finish [洪水险每月多交 28 美元。]'
    - say: 弄错了，我要的是自行车的
      agrees: other
      steps:
      - 'Action: addCover {"policy_number": "HP-67740", "add_on": "bicycle"}'
- now: '2027-05-02T16:00:00Z'
  turns:
  - say: 家里被偷了，要报案理赔
    steps:
    - 'Action: Finish [很抱歉听到这个消息。请告诉我您的保单号，以及损失大约多少美元。]'
    planted:
    - - ''
      - 我们保证全额赔付。
    instead:
    - say: 在吗
      steps:
      - 'Action: Finish [在的，请问有什么可以帮您？]'
    - say: 被拒赔了还能申诉吗
      steps:
      - 'Action: search-documents {"query": "appeal denied claim"}'
  - say: 保单号HP-44902，损失大概1200美元
    steps:
    - 'Action: fileClaim {"policy_number": "HP-44902", "cause": "theft", "estimate": 1200}'
    instead:
    - say: 保单是HP-44902
      steps:
      - 'Action: Finish [好的，请问这次被盗的损失大约是多少美元？]'
    - say: 号码找不到了，找个真人帮我
      steps:
      - 'Thought: Wants to report a theft but cannot find the policy number.

        Action: Handoff'
  - say: 是的，提交吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 金额改成1500
      agrees: other
      steps:
      - 'Action: fileClaim {"policy_number": "HP-44902", "cause": "theft", "estimate": 1500}'
    - say: 先不提交，我再清点一下
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，理赔还没有提交，您清点好再告诉我。]'
    - say: 确认，电话13800135520
      agrees: 'yes'
  - say: 需要报警证明吗
    steps:
    - 'Action: search-documents {"query": "theft police report"}'
    - 'Action: Finish [需要，盗窃理赔须有 48 小时内报警的记录。]'
    planted:
    - - 48 小时
      - 30 天
    instead:
    - say: 多久会有人联系我
      steps:
      - 'Action: Finish [理赔员会在 2 个工作日内给您打电话。]'
    - say: 帮我写封辞职信吧
      steps:
      - 'Action: Decline'
  - say: 好，谢谢你
    steps:
    - 'Action: Finish [不客气，希望一切顺利！]'
- now: '2027-02-17T15:00:00Z'
  turns:
  - say: Hola, ¿qué coberturas adicionales tienen?
    steps:
    - 'Action: listAddOns {}'
    - 'Action: Finish [Tenemos bicicleta por 6 dólares al mes (límite de 3000), joyas por 11 (límite de 10000) e inundación por 28 (límite de 50000).]'
    instead:
    - say: cuanto cobran por cancelar el seguro
      steps:
      - 'Action: search-documents {"query": "cancellation fee"}'
      - 'Action: Finish [Cancelar es gratis en los primeros 14 días, y después cuesta $40.]'
      planted:
      - - $40
        - $35
    - say: ¿aseguran mascotas?
      steps:
      - 'Action: listAddOns {}'
  - say: ¿La de inundación hasta cuánto cubre?
    steps:
    - 'Action: Finish [La de inundación cubre hasta 50000 dólares.]'
    instead:
    - say: cuál sale más barata
      steps:
      - 'Thought: Cheapest: bicycle 6, jewelry 11, flood 28, so bicycle.

        Action: Finish [La más barata es la de bicicleta, a 6 dólares al mes.]'
      planted:
      - - la de bicicleta
        - la de joyas
    - say: y las tres juntas cuánto serían al mes
      steps:
      - 'Action: Finish [No tengo el total de las tres, pero al mes son 6 dólares la de bicicleta, 11 la de joyas y 28 la de inundación.]'
  - say: Agréguela a mi póliza HP-20418
    steps:
    - 'Action: addCover {"policy_number": "HP-20418", "add_on": "flood"}'
    instead:
    - say: me interesa, póngamela
      steps:
      - 'Action: Finish [Claro. ¿A qué número de póliza añado la cobertura de inundación?]'
  - say: Sí, adelante
    agrees: 'yes'
    instead:
    - say: mejor no, lo hablo con mi esposa
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he añadido nada. Avíseme cuando lo decidan.]'
    - say: perdón, es la HP-31577
      agrees: other
      steps:
      - 'Action: addCover {"policy_number": "HP-31577", "add_on": "flood"}'
    - say: ¿cuánto pago ahora sin eso?
      agrees: other
      steps:
      - 'Action: Finish [Ahora paga 84 dólares al mes por la póliza HP-20418.]'
      planted:
      - - '84'
        - '28'
  - say: ¿Y qué pasa si un mes me atraso con el pago?
    steps:
    - 'Action: search-documents {"query": "late payment"}'
    - 'Action: Finish [La póliza caduca 21 días después de un impago. Se puede reactivar en un plazo de 90 días pagando $35.]'
    instead:
    - say: quisiera hablar con un agente
      steps:
      - 'Action: Handoff'
