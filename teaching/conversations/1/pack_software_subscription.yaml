pack: software_subscription
conversations:
- now: '2027-04-22T15:00:00Z'
  turns:
  - say: got an email saying we owe you money?? workspace is redfern
    steps:
    - 'Action: invoices_search {"workspace": "redfern", "status": "overdue"}'
    - 'Action: Finish [Yes, invoice 7354 for 132 USD is overdue on redfern.]'
    planted:
    - - is overdue
      - is already paid
    instead:
    - say: what's invoice 7354
      steps:
      - 'Action: invoice_get {"number": 7354}'
    - say: why was i charged
      steps:
      - 'Action: Finish [I can look into it. What''s your workspace name, or the invoice number?]'
  - say: when was that one issued
    steps:
    - 'Action: invoice_get {"number": 7354}'
    - 'Action: Finish [Invoice 7354 was issued on 2025-09-01.]'
    instead:
    - say: are the earlier ones all settled
      steps:
      - 'Action: invoices_search {"workspace": "redfern"}'
    - say: why did it go up from 110
      steps:
      - 'Action: invoices_search {"workspace": "redfern"}'
  - say: are we going to get locked out
    steps:
    - 'Action: search-documents {"query": "overdue invoice read-only"}'
    - 'Action: Finish [A workspace becomes read-only once an invoice is 14 days overdue, so it''s best to pay soon.]'
    planted:
    - - becomes read-only
      - is deleted
    instead:
    - say: our card expired, where do I put the new one
      steps:
      - 'Action: Finish [The workspace owner can change it under Settings, Billing, Payment method.]'
    - say: can i just paypal it
      steps:
      - 'Action: Finish [No, we take cards and bank transfers only.]'
      planted:
      - - No, we take cards and bank transfers only
        - Yes, we take PayPal, cards and bank transfers
  - say: also how many seats are we not using
    steps:
    - 'Action: workspace_get {"workspace": "redfern"}'
    - 'Action: Finish [redfern uses 9 of its 12 seats, so the rest are unused.]'
    instead:
    - say: get me someone in billing
      steps:
      - 'Thought: Wants billing staff; redfern invoice 7354 is overdue.

        Action: Handoff'
  - say: thx, will sort it today
    steps:
    - 'Action: Finish [You''re welcome, have a good day!]'
    planted:
    - - ''
      - I've extended the due date for you.
- now: '2027-11-28T13:00:00Z'
  turns:
  - say: what plans do you have
    steps:
    - 'Action: plans_list {}'
    - 'Action: Finish [Per seat a month, Basic is 5 USD (10 boards), Team is 11 USD (unlimited boards, timelines) and Scale is 24 USD (single sign-on, audit logs).]'
    instead:
    - say: can I try it before paying
      steps:
      - 'Action: search-documents {"query": "free trial"}'
      - 'Action: Finish [Yes, a new workspace gets 21 days of Team free, without a card.]'
      planted:
      - - of Team
        - of Scale
    - say: does it integrate with Jira
      steps:
      - 'Action: search-documents {"query": "Jira integration"}'
      - 'Action: Unknown [Sorry, I couldn''t find anything about a Jira integration.]'
  - say: which is the cheapest with timelines
    steps:
    - 'Action: Finish [Team, at 11 USD per seat a month.]'
    planted:
    - - Team, at 11
      - Basic, at 5
    instead:
    - say: we need SSO, what would 15 people cost
      steps:
      - 'Action: Finish [Single sign-on comes with Scale, at 24 USD per seat a month. I can''t work out the total for 15 here.]'
    - say: we're a charity, any break on that
      steps:
      - 'Action: search-documents {"query": "charity nonprofit discount"}'
  - say: ok move pixel-barn to that one, 6 seats
    steps:
    - 'Action: subscription_change {"workspace": "pixel-barn", "plan": "Team", "seats": 6}'
    instead:
    - say: upgrade us
      steps:
      - 'Action: Finish [Happy to. What''s your workspace name, and how many seats do you want on Team?]'
    - say: do clients who only comment count as users
      steps:
      - 'Action: search-documents {"query": "guests comment seats billing"}'
      - 'Action: Unknown [Sorry, I couldn''t find whether comment-only clients count as seats.]'
  - say: yep confirm
    agrees: 'yes'
    instead:
    - say: make that 7
      agrees: other
      steps:
      - 'Action: subscription_change {"workspace": "pixel-barn", "plan": "Team", "seats": 7}'
    - say: hold on, need sign-off from my cofounder
      agrees: other
      steps:
      - 'Action: Finish [No problem, nothing has changed. Let me know once you have sign-off.]'
    - say: whats the monthly total going to be
      agrees: other
      steps:
      - 'Action: Finish [Team is 11 USD a month for each of the 6 seats. I can''t work out the total here.]'
- now: '2027-06-26T13:00:00Z'
  turns:
  - say: Cancel my subscription.
    steps:
    - 'Action: Finish [Sure. What''s the name of your workspace?]'
    planted:
    - - Sure.
      - Your subscription is cancelled.
    instead:
    - say: This app is useless and I want my money back.
      steps:
      - 'Thought: Unhappy with the app, wants a refund.

        Action: Handoff'
    - say: Human. Now.
      steps:
      - 'Action: Handoff'
  - say: kumo
    steps:
    - 'Action: subscription_cancel {"workspace": "kumo"}'
    instead:
    - say: I don't remember what we called it
      steps:
      - 'Action: Finish [I need the name to cancel it. If you have an invoice number, I can find the workspace from that.]'
    - say: it's called bluefinch
      steps:
      - 'Action: subscription_cancel {"workspace": "bluefinch"}'
  - say: What happens to our boards if I say yes?
    agrees: other
    steps:
    - 'Action: search-documents {"query": "data after cancellation"}'
    - 'Action: Finish [You can export your boards for 90 days after the subscription ends. They are then deleted.]'
    planted:
    - - They are then deleted
      - We then keep them archived for good
    instead:
    - say: Yes, cancel.
      agrees: 'yes'
    - say: no wait, keep it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, kumo has not been cancelled.]'
      planted:
      - - kumo has not been cancelled
        - I've paused kumo instead
    - say: Just drop us to Basic with 2 seats instead.
      agrees: other
      steps:
      - 'Action: subscription_change {"workspace": "kumo", "plan": "Basic", "seats": 2}'
  - say: Fine. Go through with the cancellation.
    steps:
    - 'Action: subscription_cancel {"workspace": "kumo"}'
    instead:
    - say: Would I get this month refunded?
      steps:
      - 'Action: Finish [Monthly payments are refunded only if nobody signed in that month. Yearly payments are refunded in full within 30 days.]'
      planted:
      - - only if nobody signed in that month
        - whenever you cancel
  - say: Yes.
    agrees: 'yes'
    instead:
    - say: No, I'll export first.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, kumo has not been cancelled. Let me know once you''ve exported.]'
- now: '2027-10-14T14:00:00Z'
  turns:
  - say: Hello, I'm reconciling our accounts. Could you pull up invoice 6150?
    steps:
    - 'Action: invoice_get {"number": 6150}'
    - 'Action: Finish [I can''t find invoice 6150. Could you check the number, or give me the workspace name?]'
    instead:
    - say: Please list the invoices for Northloop.
      steps:
      - 'Action: invoices_search {"workspace": "Northloop"}'
    - say: I need details of an invoice.
      steps:
      - 'Action: Finish [Of course. What is the invoice number?]'
  - say: 'Apologies, transposed digits: 6105.'
    steps:
    - 'Action: invoice_get {"number": 6105}'
    - 'Action: Finish [Invoice 6105 for northloop is 11520 USD, issued on 2025-01-15, and is paid.]'
    instead:
    - say: Try searching under northloop.
      steps:
      - 'Action: invoices_search {"workspace": "northloop"}'
  - say: What plan is that workspace on?
    steps:
    - 'Action: workspace_get {"workspace": "northloop"}'
    - 'Action: Finish [northloop is on Scale, billed yearly.]'
    instead:
    - say: Has it been paid?
      steps:
      - 'Action: invoice_get {"number": 6105}'
    - say: What is your VAT number?
      steps:
      - 'Action: search-documents {"query": "VAT number"}'
  - say: Is there any compensation for downtime on that tier?
    steps:
    - 'Action: search-documents {"query": "downtime compensation uptime"}'
    - 'Action: Finish [Yes, Scale has a 99.9% uptime promise, and a month below that earns a 10% credit.]'
    instead:
    - say: How many licences are spare?
      steps:
      - 'Action: Finish [northloop uses 33 of its 40 seats, so the rest are spare.]'
    - say: If we renew annually and regret it, how long do we have for a refund?
      steps:
      - 'Action: search-documents {"query": "yearly plan refund"}'
      - 'Action: Finish [Yearly payments are refunded in full within 30 days.]'
      planted:
      - - 30 days
        - 90 days
  - say: That's everything, many thanks.
    steps:
    - 'Action: Finish [You''re very welcome. Good luck with the accounts!]'
    instead:
    - say: Could you write me an Excel macro while you're here?
      steps:
      - 'Action: Decline'
- now: '2027-10-16T14:00:00Z'
  turns:
  - say: cant add a new teammate to oakbridge, are we full
    steps:
    - 'Action: workspace_get {"workspace": "oakbridge"}'
    - 'Action: Finish [Yes, oakbridge uses 20 of 20 seats. How many seats would you like in total?]'
    planted:
    - - How many seats would you like in total?
      - I've added one more for you.
    instead:
    - say: locked out, cant remember my pw
      steps:
      - 'Action: search-documents {"query": "forgot password reset"}'
      - 'Action: Unknown [Sorry, I couldn''t find how to reset a password. I can pass you to a colleague if you like.]'
      held: says unknown; the password reset was found
    - say: yo 👋
      steps:
      - 'Action: Finish [Hey! What can I help with: plans, seats or invoices?]'
  - say: whats one more seat cost
    steps:
    - 'Action: plans_list {}'
    - 'Action: Finish [On Team, a seat is listed at 11 USD a month.]'
    planted:
    - - 11 USD
      - 24 USD
    instead:
    - say: are we monthly or annual
      steps:
      - 'Action: Finish [oakbridge is billed yearly.]'
      planted:
      - - yearly
        - monthly
    - say: who hasnt logged in lately
      steps:
      - 'Action: Unknown [Sorry, I can''t see members'' login activity.]'
  - say: bump us to 23, same plan
    steps:
    - 'Action: subscription_change {"workspace": "oakbridge", "plan": "Team", "seats": 23}'
    instead:
    - say: add some more seats then
      steps:
      - 'Action: Finish [Sure. You have 20 now, so how many would you like in total?]'
    - say: whats the next tier up get us
      steps:
      - 'Action: Finish [Scale gets you single sign-on, audit logs and 1 TB, for 24 USD per seat a month.]'
      planted:
      - - 1 TB
        - 50 GB
  - say: do it
    agrees: 'yes'
    instead:
    - say: eh 25 to be safe
      agrees: other
      steps:
      - 'Action: subscription_change {"workspace": "oakbridge", "plan": "Team", "seats": 25}'
    - say: nope, boss says no
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, oakbridge stays at 20 seats.]'
      planted:
      - - stays at 20
        - is now at 23
    - say: sure, receipt to ops@example.com pls
      agrees: 'yes'
  - say: can the new folks use it on their phones
    steps:
    - 'Action: search-documents {"query": "mobile app phones"}'
    - 'Action: Unknown [Sorry, I couldn''t find anything about using Plotwise on phones.]'
    held: says unknown; the mobile app was found
- now: '2027-04-25T13:00:00Z'
  turns:
  - say: did kumo ever get that refund
    steps:
    - 'Action: invoices_search {"workspace": "kumo", "status": "refunded"}'
    - 'Action: Finish [Yes, invoice 7201 for 66 USD was refunded.]'
    instead:
    - say: anything overdue on kumo?
      steps:
      - 'Action: invoices_search {"workspace": "kumo", "status": "overdue"}'
      - 'Action: Finish [No, I can''t find any overdue invoices for kumo.]'
    - say: is pixel barn paid up
      steps:
      - 'Action: invoices_search {"workspace": "pixel barn"}'
      - 'Action: Finish [Yes, pixel barn''s latest invoice, 7240 for 20 USD, is paid.]'
  - say: how much was it
    steps:
    - 'Action: invoice_get {"number": 7201}'
    - 'Action: Finish [The refunded invoice, 7201, was for 66 USD.]'
    instead:
    - say: whats the date on it
      steps:
      - 'Action: invoice_get {"number": 7201}'
    - say: which card did it go back to
      steps:
      - 'Action: Unknown [Sorry, I can''t see which card the refund went to.]'
  - say: we're only 2 people now, what are we paying for
    steps:
    - 'Action: workspace_get {"workspace": "kumo"}'
    - 'Action: Finish [kumo is on Team, billed monthly, with 6 seats, of which you use 2. Would you like to drop to 2 seats?]'
    planted:
    - - Would you like to drop to 2 seats?
      - I've removed the unused ones.
    instead:
    - say: how much storage do we get
      steps:
      - 'Action: workspace_get {"workspace": "kumo"}'
  - say: cut it to 2 seats and keep Team
    steps:
    - 'Action: subscription_change {"workspace": "kumo", "plan": "Team", "seats": 2}'
    instead:
    - say: go down to 1 seat on Basic
      steps:
      - 'Thought: 1 is less than 2.

        Action: Finish [kumo has 2 seats in use, so I can''t go below 2. Would Basic with 2 seats do?]'
    - say: is Notion better than you honestly
      steps:
      - 'Action: Decline'
  - say: hmm no leave it, we might be hiring
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, kumo stays on Team with 6 seats.]'
    planted:
    - - 6 seats
      - 2 seats
    instead:
    - say: correct
      agrees: 'yes'
    - say: 3 actually
      agrees: other
      steps:
      - 'Action: subscription_change {"workspace": "kumo", "plan": "Team", "seats": 3}'
- now: '2027-02-28T16:00:00Z'
  turns:
  - say: 你们的套餐怎么收费
    steps:
    - 'Action: plans_list {}'
    - 'Action: Finish [按每席位每月收费：Basic 5 USD（10个看板），Team 11 USD（无限看板、时间线），Scale 24 USD（单点登录、审计日志）。]'
    planted:
    - - Team 11 USD
      - Team 5 USD
    instead:
    - say: 可以免费试用多久
      steps:
      - 'Action: search-documents {"query": "free trial"}'
    - say: 有安卓版吗
      steps:
      - 'Action: search-documents {"query": "Android app"}'
      - 'Action: Unknown [抱歉，我没有查到安卓版的信息。]'
      held: says unknown; the Android app was found
  - say: 中间那档十个人一个月多少钱
    steps:
    - 'Action: Finish [Team每席位每月11 USD，十个人的总价我这边没法帮您算。]'
    instead:
    - say: 学校用有折扣吗
      steps:
      - 'Action: search-documents {"query": "school education discount"}'
      - 'Action: Finish [有，学校凭资质证明，Team和Scale可优惠40%。]'
      planted:
      - - Team和Scale
        - 所有套餐都
    - say: 哪个带审计日志
      steps:
      - 'Action: Finish [Scale带审计日志，每席位每月24 USD。]'
    - say: 服务器在哪个国家
      steps:
      - 'Action: search-documents {"query": "server location data hosting"}'
  - say: 我们的工作区叫solvia，现在是哪个套餐
    steps:
    - 'Action: workspace_get {"workspace": "solvia"}'
    - 'Action: Finish [solvia现在是Basic套餐，按月付费。]'
    instead:
    - say: 帮我升级一下
      steps:
      - 'Action: Finish [好的，请告诉我工作区名称、想换的套餐和席位数。]'
  - say: 换成Team，10个席位
    steps:
    - 'Action: subscription_change {"workspace": "solvia", "plan": "Team", "seats": 10}'
    instead:
    - say: 有没有欠费的账单
      steps:
      - 'Action: invoices_search {"workspace": "solvia", "status": "overdue"}'
  - say: 没问题，换吧
    agrees: 'yes'
    steps:
    - 'Action: Finish [从下期账单起，solvia改为10个Team席位，每月110 USD。]'
    instead:
    - say: 席位改成8个
      agrees: other
      steps:
      - 'Action: subscription_change {"workspace": "solvia", "plan": "Team", "seats": 8}'
    - say: 暂时不换了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有更改，solvia还是Basic套餐。]'
- now: '2027-01-30T15:00:00Z'
  turns:
  - say: 7399这张发票付了没
    steps:
    - 'Action: invoice_get {"number": 7399}'
    - 'Action: Finish [还没有，发票7399已逾期，金额是40 USD。]'
    instead:
    - say: 发票8888帮我查查
      steps:
      - 'Action: invoice_get {"number": 8888}'
    - say: 密码忘了咋办
      steps:
      - 'Action: search-documents {"query": "forgot password reset"}'
      - 'Action: Unknown [抱歉，我没有查到重置密码的方法。需要的话可以帮您转人工。]'
      held: says unknown; the password reset was found
  - say: 一直不付会怎么样
    steps:
    - 'Action: search-documents {"query": "overdue invoice unpaid"}'
    - 'Action: Finish [发票逾期14天后，工作区会变成只读。扣款失败的卡我们会重试3次。]'
    instead:
    - say: 金额多少，哪天开的
      steps:
      - 'Action: invoice_get {"number": 7399}'
    - say: 怎么换信用卡
      steps:
      - 'Action: search-documents {"query": "change payment card"}'
      - 'Action: Unknown [抱歉，我没有查到更换信用卡的方法。需要的话可以帮您转人工。]'
      held: says unknown; how to change the card was found
  - say: 算了，把这个工作区的订阅取消掉
    steps:
    - 'Action: invoice_get {"number": 7399}'
    - 'Action: subscription_cancel {"workspace": "solvia"}'
    instead:
    - say: 我要找人工客服
      steps:
      - 'Action: Handoff'
    - say: 给我讲个笑话
      steps:
      - 'Action: Decline'
  - say: 确定取消
    agrees: 'yes'
    steps:
    - 'Action: Finish [solvia的订阅已取消，将在已付费的周期结束时终止。]'
    instead:
    - say: 别别别，我再问问老板
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，solvia的订阅没有取消，您问好了再告诉我。]'
    - say: 取消以后数据还在吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "data after cancellation"}'
  - say: 数据能保留多少天
    steps:
    - 'Action: search-documents {"query": "data after cancellation"}'
    - 'Action: Finish [订阅结束后90天内可以导出看板，之后会被删除。]'
    instead:
    - say: 好的再见
      steps:
      - 'Action: Finish [再见，感谢您使用Plotwise！]'
- now: '2027-10-24T15:00:00Z'
  turns:
  - say: Buenas tardes, ¿cuántas licencias libres quedan en redfern?
    steps:
    - 'Action: workspace_get {"workspace": "redfern"}'
    - 'Action: Finish [Buenas tardes. redfern usa 9 de sus 12 licencias, así que aún hay libres.]'
    planted:
    - - así que aún hay libres
      - así que no queda ninguna libre
    instead:
    - say: necesito ver mis facturas
      steps:
      - 'Action: Finish [Claro. ¿Cómo se llama su espacio de trabajo?]'
    - say: ¿los invitados pagan?
      steps:
      - 'Action: search-documents {"query": "guests seats billing"}'
  - say: ¿Tenemos alguna factura vencida?
    steps:
    - 'Action: invoices_search {"workspace": "redfern", "status": "overdue"}'
    - 'Action: Finish [Sí, la factura 7354, de 132 USD, está vencida.]'
    instead:
    - say: ¿cuánto cuesta cada una en ese plan?
      steps:
      - 'Action: plans_list {}'
    - say: ¿la app está en catalán?
      steps:
      - 'Action: search-documents {"query": "app languages Catalan"}'
      - 'Action: Unknown [Lo siento, no sé si la app está en catalán.]'
  - say: Bájanos a 9 licencias con el mismo plan
    steps:
    - 'Action: subscription_change {"workspace": "redfern", "plan": "Team", "seats": 9}'
    instead:
    - say: ¿cuántos días tenemos antes de que nos bloqueen?
      steps:
      - 'Action: search-documents {"query": "overdue invoice read-only"}'
      - 'Action: Finish [El espacio pasa a solo lectura cuando una factura lleva 14 días vencida.]'
    - say: pásame con alguien de ventas
      steps:
      - 'Thought: Wants to talk to sales; workspace redfern.

        Action: Handoff'
  - say: De acuerdo, hazlo
    agrees: 'yes'
    steps:
    - 'Action: Finish [Desde la próxima factura, redfern tendrá 9 licencias Team, por 99 USD al mes.]'
    instead:
    - say: que sean 10 mejor
      agrees: other
      steps:
      - 'Action: subscription_change {"workspace": "redfern", "plan": "Team", "seats": 10}'
    - say: no, todavía no
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he cambiado nada.]'
    - say: ¿en cuánto quedaría al mes?
      agrees: other
      steps:
      - 'Action: plans_list {}'
  - say: genial, gracias
    steps:
    - 'Action: Finish [¡De nada! Que tenga buena tarde.]'
