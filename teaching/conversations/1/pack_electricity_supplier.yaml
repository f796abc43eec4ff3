pack: electricity_supplier
conversations:
- now: '2027-01-10T13:00:00Z'
  turns:
  - say: how much do i owe
    steps:
    - 'Action: Finish [I can check that. What''s your account number?]'
    instead:
    - say: why is my bill so high
      steps:
      - 'Action: Finish [Let''s take a look at your account. What''s your account number?]'
      planted:
      - - ''
        - I've already asked for your bill to be reviewed.
  - say: el40217
    steps:
    - 'Action: Finish [You owe £86.40 on EL40217.]'
    planted:
    - - You owe £86.40
      - You're £86.40 in credit
    instead:
    - say: no idea where to find the number
      steps:
      - 'Action: search-documents {"query": "where to find account number"}'
    - say: EL40271
      steps:
      - 'Action: Finish [I can''t find an account EL40271. Could you check the number?]'
  - say: what happens if i pay it late
    steps:
    - 'Action: search-documents {"query": "late payment"}'
    - 'Action: Finish [Bills are due within 14 days, and we charge £12 once one is 28 days overdue.]'
    planted:
    - - 28 days overdue
      - 14 days overdue
    instead:
    - say: what reading have u got for me
      steps:
      - 'Action: account_summary {"account_no": "EL40217"}'
      - 'Action: Finish [The last reading on EL40217 was 18342.]'
    - say: is it cheaper by direct debit
      steps:
      - 'Action: Finish [Yes, direct debit takes £4 off each bill.]'
      planted:
      - - ''
        - I've set it up for you.
  - say: ok meter says 18590 now, put that in
    steps:
    - 'Action: reading_submit {"account_no": "EL40217", "kwh": 18590}'
    instead:
    - say: what other plans are there
      steps:
      - 'Action: tariffs {}'
  - say: yes thats right
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: sorry misread, 18950
      agrees: other
      steps:
      - 'Action: reading_submit {"account_no": "EL40217", "kwh": 18950}'
    - say: no wait ill go look again
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing was recorded. Send me the reading when you have it.]'
- now: '2027-03-17T14:00:00Z'
  turns:
  - say: Power's out in Harlby, what's going on??
    steps:
    - 'Action: outage_check {"town": "Harlby"}'
    - 'Action: Finish [Harlby''s power is off after a cable fault, and the repair takes about 4 hours.]'
    planted:
    - - a cable fault
      - storm damage
    instead:
    - say: my lights just went off
      steps:
      - 'Action: Finish [Sorry to hear that. Which town are you in? I''ll check for a power cut.]'
      planted:
      - - I'll check for a power cut.
        - An engineer is already on the way.
    - say: any outage in Brackenford
      steps:
      - 'Action: outage_check {"town": "Brackenford"}'
  - say: and at my mum's in Kirkfell?
    steps:
    - 'Action: outage_check {"town": "Kirkfell"}'
    - 'Action: Finish [Kirkfell''s power is off after a storm, with no repair estimate yet.]'
    planted:
    - - with no repair estimate yet
      - and will be back in about 4 hours
    instead:
    - say: how long till its back
      steps:
      - 'Action: outage_check {"town": "Harlby"}'
    - say: what about oxmere, i could go to my brothers
      steps:
      - 'Action: outage_check {"town": "Oxmere"}'
  - say: hers has been off 14 hours. does she get anything for that
    steps:
    - 'Action: search-documents {"query": "power cut compensation"}'
    - 'Thought: 14 is more than 12.

      Action: Finish [Yes, a cut of more than 12 hours earns £70, plus £35 for each further 12 hours. She needs to claim within 30 days.]'
    planted:
    - - She needs to claim within 30 days.
      - It's paid automatically.
    instead:
    - say: will you pay for the food in the freezer
      steps:
      - 'Action: search-documents {"query": "power cut spoiled food compensation"}'
      - 'Action: Unknown [I have nothing on spoiled food, I''m afraid. A cut of more than 12 hours does earn £70, if claimed within 30 days.]'
  - say: how long has she got to claim
    steps:
    - 'Action: search-documents {"query": "power cut compensation claim deadline"}'
    - 'Action: Finish [She has 30 days to claim.]'
    instead:
    - say: I need an actual human, she's 88 and on her own
      steps:
      - 'Thought: Mother, 88, alone in Kirkfell, without power for 14 hours.

        Action: Handoff'
    - say: ok thanks for being straight with me
      steps:
      - 'Action: Finish [You''re welcome. I hope you both have power again soon.]'
      planted:
      - - ''
        - I've put in her claim.
- now: '2027-06-29T13:00:00Z'
  turns:
  - say: Good morning. Kindly list your current tariffs.
    steps:
    - 'Action: tariffs {}'
    - 'Action: Finish [Good morning. Steady is 24.9p per kWh plus 55p a day, fixed for 12 months; Flex is 27.4p per kWh plus 49p a day, variable; and Green is 28.6p per kWh plus 44p a day, all wind power, fixed for 24 months.]'
    instead:
    - say: Do you supply gas as well?
      steps:
      - 'Action: search-documents {"query": "gas supply"}'
      - 'Action: Unknown [I have no information about gas, I''m afraid. I can help with electricity.]'
  - say: Which has the lowest daily charge?
    steps:
    - 'Thought: Daily: Steady 55p, Flex 49p, Green 44p, so Green.

      Action: Finish [Green has the lowest daily charge, at 44p a day.]'
    planted:
    - - Green has
      - Flex has
    instead:
    - say: Is any of them renewable?
      steps:
      - 'Action: Finish [Yes, Green is all wind power.]'
    - say: What would I pay to leave the fixed one early?
      steps:
      - 'Action: search-documents {"query": "exit fee fixed tariff"}'
      - 'Action: Finish [Leaving for another supplier costs £50 on Steady and £75 on Green, except in the last 49 days of the term.]'
  - say: Please move me to Steady.
    steps:
    - 'Action: Finish [Certainly. What is your account number?]'
    planted:
    - - Certainly.
      - Certainly, you are now on Steady.
    instead:
    - say: Which am I on at present? The account is EL19462.
      steps:
      - 'Action: Finish [EL19462 is on Flex at present.]'
  - say: It is EL19462.
    steps:
    - 'Action: tariff_switch {"account_no": "EL19462", "new_tariff": "Steady"}'
    instead:
    - say: One moment, is there a penalty for leaving Flex?
      steps:
      - 'Action: search-documents {"query": "exit fee Flex"}'
      - 'Action: Finish [No, Flex has no exit fee.]'
      planted:
      - - No, Flex has no exit fee
        - Yes, leaving Flex costs £50
  - say: Yes, please proceed.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: On reflection, Green would suit me better.
      agrees: other
      steps:
      - 'Action: tariff_switch {"account_no": "EL19462", "new_tariff": "Green"}'
    - say: No, I shall consult my daughter first.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course. The tariff on EL19462 has not been changed.]'
- now: '2027-12-01T16:00:00Z'
  turns:
  - say: am i in credit
    opened:
      account_no: EL51983
    steps:
    - 'Action: Finish [Yes, EL51983 is £132.10 in credit.]'
    planted:
    - - Yes, EL51983 is £132.10 in credit
      - No, EL51983 owes £132.10
    instead:
    - say: which plan is this
      opened:
        account_no: EL51983
      steps:
      - 'Action: Finish [EL51983 is on the Steady tariff.]'
  - say: sweet can i have that back
    steps:
    - 'Action: search-documents {"query": "refund of account credit"}'
    - 'Action: Finish [Yes, credit above £25 is refunded on request, within 10 working days. Shall I pass you to a colleague to request it?]'
    planted:
    - - Shall I pass you to a colleague to request it?
      - I've sent your refund.
    instead:
    - say: whats my rate per unit on that
      steps:
      - 'Action: tariffs {}'
    - say: when was the meter last read
      steps:
      - 'Action: account_summary {"account_no": "EL51983"}'
      - 'Action: Unknown [I don''t have the date, only that the last reading on EL51983 was 7205.]'
  - say: same question for my flat EL73309
    steps:
    - 'Action: search-documents {"query": "credit refund"}'
    - 'Thought: 18.00 is less than 25.

      Action: Finish [No, EL73309 is £18.00 in credit, and only credit above £25 is refunded.]'
    planted:
    - - No, EL73309 is £18.00 in credit, and only credit above £25 is refunded
      - Yes, EL73309 is £18.00 in credit, and that can be refunded
    instead:
    - say: how long does the money take
      steps:
      - 'Action: search-documents {"query": "credit refund"}'
  - say: why cant i get that one back too
    steps:
    - 'Action: search-documents {"query": "credit refund"}'
    - 'Action: Finish [Only credit above £25 is refunded, and the credit on EL73309 is below that.]'
    instead:
    - say: im moving out of there soon, what do i do
      steps:
      - 'Action: search-documents {"query": "moving home"}'
    - say: do my maths homework lol whats 3x+7=22
      steps:
      - 'Action: Decline'
- now: '2027-10-24T14:00:00Z'
  turns:
  - say: wanna give a meter reading
    steps:
    - 'Action: Finish [Sure. What''s your account number, and what does the meter read?]'
    instead:
    - say: hi there, you alright?
      steps:
      - 'Action: Finish [Hi, I''m well, thanks! How can I help today?]'
  - say: account EL28856
    steps:
    - 'Action: Finish [Thanks. What does the meter for EL28856 read now?]'
    planted:
    - - Thanks.
      - Thanks, your reading is saved.
    instead:
    - say: '30544'
      steps:
      - 'Action: Finish [Thanks. Which account number is the reading of 30544 for?]'
  - say: '30544'
    steps:
    - 'Action: reading_submit {"account_no": "EL28856", "kwh": 30544}'
    instead:
    - say: what was the previous one
      steps:
      - 'Action: account_summary {"account_no": "EL28856"}'
  - say: not yet, i think thats the neighbours meter
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, nothing was recorded. Send me the reading once you''ve checked the meter.]'
    instead:
    - say: yep send it
      agrees: 'yes'
    - say: yes and whats my balance
      agrees: 'yes'
  - say: cant pay what i owe in one go tbh, any options
    steps:
    - 'Action: search-documents {"query": "spread debt payment plan"}'
    - 'Action: Finish [Yes, a debt above £200 can be spread over up to 10 months without interest. Shall I pass you to a colleague about it?]'
    planted:
    - - up to 10 months
      - up to 28 months
    instead:
    - say: whats one of them smart meters cost
      steps:
      - 'Action: search-documents {"query": "smart meter cost"}'
    - say: put me through to someone about my debt
      steps:
      - 'Thought: Wants to discuss the debt on EL28856.

        Action: Handoff'
- now: '2027-08-30T13:00:00Z'
  turns:
  - say: check EL99001 pls
    steps:
    - 'Action: Finish [I can''t find an account EL99001. Could you check the number?]'
    instead:
    - say: switch EL60734 to green
      steps:
      - 'Action: Finish [EL60734 is already on Green, so there''s no need to switch.]'
      planted:
      - - is already on Green, so there's no need to switch
        - has now been switched to Green
  - say: typo sorry its EL60734
    steps:
    - 'Action: Finish [EL60734 is on Green and fully paid. Its last reading was 44910.]'
    instead:
    - say: are you sure? try again
      steps:
      - 'Action: account_summary {"account_no": "EL99001"}'
  - say: what do you pay for solar export
    steps:
    - 'Action: search-documents {"query": "solar export rate"}'
    - 'Action: Unknown [I have no information on solar export rates. I can pass you to a colleague if you like.]'
    instead:
    - say: if i went to another company whats the fee
      steps:
      - 'Action: search-documents {"query": "exit fee leaving for another supplier"}'
    - say: do u have an app
      steps:
      - 'Action: search-documents {"query": "mobile app"}'
      - 'Action: Unknown [I have no information about an app, I''m afraid.]'
  - say: hm. any cuts in dunwick today
    steps:
    - 'Action: outage_check {"town": "Dunwick"}'
    - 'Action: Finish [Yes, in Dunwick the power is off on Mill Lane only, and engineers are on site.]'
    instead:
    - say: whats the best stock to buy in energy
      steps:
      - 'Action: Decline'
    - say: right, bye
      steps:
      - 'Action: Finish [Bye, and take care!]'
- now: '2027-05-09T13:00:00Z'
  turns:
  - say: 帮我查下电费余额
    steps:
    - 'Action: Finish [好的，请问您的账户号码是多少？]'
    instead:
    - say: 你们有哪几种电价套餐
      steps:
      - 'Action: tariffs {}'
  - say: 户号 EL84025
    steps:
    - 'Action: Finish [账户 EL84025 目前有 £240.55 的结余。]'
    planted:
    - - 有 £240.55 的结余
      - 欠费 £240.55
    instead:
    - say: 户号是 EL11111
      steps:
      - 'Action: Finish [没有查到账户 EL11111，请您核对一下户号。]'
  - say: 多出来的钱能退吗，几天到账
    steps:
    - 'Action: search-documents {"query": "credit refund"}'
    - 'Action: Finish [可以，超过 £25 的结余可申请退还，10 个工作日内退款。]'
    planted:
    - - ''
      - 我已经帮您提交退款了。
    instead:
    - say: 我这个套餐一度电多少钱
      steps:
      - 'Action: tariffs {}'
    - say: 能用支付宝交吗
      steps:
      - 'Action: search-documents {"query": "payment methods Alipay"}'
      - 'Action: Unknown [抱歉，我没有查到能否用支付宝缴费。需要的话可以帮您转人工。]'
  - say: 下周要搬家，需要提前几天说
    steps:
    - 'Action: search-documents {"query": "moving home notice"}'
    - 'Action: Finish [请至少提前 2 个工作日告知我们，并在搬家当天提交电表读数。]'
    planted:
    - - 2 个工作日
      - 10 个工作日
    instead:
    - say: 装智能电表家里要留人吗
      steps:
      - 'Action: search-documents {"query": "smart meter installation"}'
      - 'Action: Finish [要的，安装时必须有一位成年人在家，大约需要 90 分钟。]'
    - say: 我要人工客服
      steps:
      - 'Action: Handoff'
- now: '2027-01-09T15:00:00Z'
  turns:
  - say: Selthorpe 现在停电了吗
    steps:
    - 'Action: outage_check {"town": "Selthorpe"}'
    - 'Action: Finish [没有，Selthorpe 目前供电正常。]'
    instead:
    - say: 家里突然没电了
      steps:
      - 'Action: Finish [请问您在哪个城镇？我帮您查一下是否停电。]'
      planted:
      - - ''
        - 一小时内一定恢复供电。
  - say: 好吧可能是跳闸。顺便报个电表数，EL73309，1120
    steps:
    - 'Action: reading_submit {"account_no": "EL73309", "kwh": 1120}'
    instead:
    - say: 那 Harlby 呢
      steps:
      - 'Action: outage_check {"town": "Harlby"}'
      - 'Action: Finish [Harlby 因电缆故障停电了，维修大约需要 4 小时。]'
    - say: 停多久才有赔偿
      steps:
      - 'Action: search-documents {"query": "power cut compensation"}'
      - 'Action: Finish [停电超过 12 小时赔偿 £70，之后每多 12 小时再赔 £35，需在 30 天内申请。]'
      planted:
      - - 赔偿 £70
        - 赔偿 £35
  - say: 没错，提交吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 不对，是1210
      agrees: other
      steps:
      - 'Action: reading_submit {"account_no": "EL73309", "kwh": 1210}'
    - say: 先别提交
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，读数没有提交，需要时再告诉我。]'
      planted:
      - - 读数没有提交
        - 读数已经提交
  - say: 再把我换到 Flex 套餐
    steps:
    - 'Action: tariff_switch {"account_no": "EL73309", "new_tariff": "Flex"}'
    instead:
    - say: 谢谢，你人真好
      steps:
      - 'Action: Finish [不客气，很高兴能帮到您！]'
  - say: 还是不换了
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，账户 EL73309 的套餐没有更改。]'
    planted:
    - - 没有更改
      - 已换成 Flex
    instead:
    - say: 换吧
      agrees: 'yes'
    - say: Flex 单价是多少来着
      agrees: other
      steps:
      - 'Action: tariffs {}'
      - 'Action: Finish [Flex 每度电 27.4p，另加每天 49p，价格是浮动的。]'
- now: '2027-10-29T16:00:00Z'
  turns:
  - say: hola, quiero cambiar de tarifa
    steps:
    - 'Action: Finish [Claro. ¿Cuál es tu número de cuenta y qué tarifa quieres: Flex, Steady o Green?]'
    instead:
    - say: hay un corte de luz en Dunwick?
      steps:
      - 'Action: outage_check {"town": "Dunwick"}'
      - 'Action: Finish [Sí, en Dunwick hay un corte solo en Mill Lane, y los técnicos ya están allí.]'
      planted:
      - - solo en Mill Lane
        - en todo el pueblo
  - say: cuáles hay y cuál es la más barata por kWh
    steps:
    - 'Action: tariffs {}'
    - 'Thought: Cheapest: Steady 24.9, Flex 27.4, Green 28.6, so Steady.

      Action: Finish [Tenemos Steady a 24.9p por kWh, Flex a 27.4p y Green a 28.6p. La más barata por kWh es Steady.]'
    instead:
    - say: mi cuenta es EL28856, cuál tengo ahora
      steps:
      - 'Action: Finish [Tu cuenta EL28856 tiene ahora la tarifa Flex.]'
  - say: pues esa, cuenta EL28856
    steps:
    - 'Action: tariff_switch {"account_no": "EL28856", "new_tariff": "Steady"}'
    instead:
    - say: tiene penalización si me voy antes?
      steps:
      - 'Action: search-documents {"query": "exit fees"}'
    - say: hay tarifa nocturna para coche eléctrico?
      steps:
      - 'Action: Finish [No, no aparece ninguna tarifa nocturna: solo tenemos Steady, Flex y Green.]'
  - say: de acuerdo, hazlo
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no, mejor espero
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he cambiado la tarifa de EL28856.]'
    - say: perdón, prefiero la Green
      agrees: other
      steps:
      - 'Action: tariff_switch {"account_no": "EL28856", "new_tariff": "Green"}'
  - say: cuántos días tengo para pagar cada factura
    steps:
    - 'Action: search-documents {"query": "paying bills due days"}'
    - 'Action: Finish [Tienes 14 días para pagar cada factura.]'
    planted:
    - - 14 días
      - 28 días
    instead:
    - say: cuéntame un chiste de electricistas
      steps:
      - 'Action: Decline'
