pack: it_help_desk
conversations:
- now: '2027-01-27T13:00:00Z'
  turns:
  - say: any update on my ticket
    steps:
    - 'Action: Finish [I can check. What''s the ticket number?]'
    instead:
    - say: status inc-240
      steps:
      - 'Action: Finish [I can''t find a ticket INC-240. Could you check the number?]'
      planted:
      - - I can't find a ticket INC-240. Could you check the number?
        - INC-240 is in progress.
  - say: INC-204
    steps:
    - 'Action: Finish [INC-204, "Laptop battery drains", is waiting for a part. Farah has it.]'
    planted:
    - - ''
      - The part arrives tomorrow.
    instead:
    - say: dunno the number, its about my battery
      steps:
      - 'Action: Finish [I can only look up a ticket by its number. Shall I pass you to a colleague to find it?]'
  - say: can i get a spare machine meanwhile
    steps:
    - 'Action: search-documents {"query": "loan laptop"}'
    - 'Action: Unknown [I have no information on spare machines. I can log a request or pass you to a colleague.]'
    held: says unknown; the loan laptop rule was found
    instead:
    - say: when will the part come
      steps:
      - 'Action: Unknown [I don''t have a date for the part for INC-204. I can pass you to a colleague if you like.]'
    - say: whos working on it
      steps:
      - 'Action: ticket_get {"ticket_id": "INC-204"}'
  - say: and whats going on with INC-538
    steps:
    - 'Action: Finish [INC-538, "Shared drive access", is waiting for manager approval. Gus has it.]'
    planted:
    - - is waiting for manager approval
      - has been approved
    instead:
    - say: what time are you guys there till
      steps:
      - 'Action: search-documents {"query": "help desk hours"}'
  - say: ok thx
    steps:
    - 'Action: Finish [You''re welcome!]'
    instead:
    - say: this is taking forever, let me talk to Farah
      steps:
      - 'Thought: Unhappy with the wait on INC-204; asks for Farah.

        Action: Handoff'
- now: '2027-04-27T16:00:00Z'
  turns:
  - say: is the vpn down or is it just me
    steps:
    - 'Action: systems_status {"system": "vpn"}'
    - 'Action: Finish [It''s not just you: the VPN is slow, so use the West gateway.]'
    planted:
    - - West
      - East
    instead:
    - say: is everything broken today??
      steps:
      - 'Action: systems_status {}'
    - say: cant print
      steps:
      - 'Action: systems_status {"system": "printing"}'
  - say: email ok though?
    steps:
    - 'Action: systems_status {"system": "email"}'
    - 'Action: Finish [Yes, email is working normally.]'
    planted:
    - - Yes, email is working normally
      - No, email is slow too
    instead:
    - say: what should i do about it
      steps:
      - 'Action: systems_status {"system": "vpn"}'
  - say: tried that gateway, still drops every 5 min. log it as urgent pls
    steps:
    - 'Action: ticket_create {"summary": "VPN drops every 5 minutes, even on the West gateway", "urgency": "high"}'
    instead:
    - say: is salesforce down too
      steps:
      - 'Action: Unknown [I can''t check Salesforce, only email, VPN, wifi and printing. I can log a ticket if it isn''t working.]'
  - say: yes log it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: oh wait it just connected, never mind
      agrees: 'no'
      steps:
      - 'Action: Finish [Glad it connected! I haven''t logged a ticket.]'
      planted:
      - - I haven't logged a ticket
        - I've logged it as urgent anyway
    - say: make it normal priority, not that bad
      agrees: other
      steps:
      - 'Action: ticket_create {"summary": "VPN drops every 5 minutes, even on the West gateway", "urgency": "normal"}'
    - say: how fast will someone reply?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "response time high urgency"}'
- now: '2027-07-23T14:00:00Z'
  turns:
  - say: Hello, am I permitted to install Dropbox?
    steps:
    - 'Action: software_lookup {"program": "Dropbox"}'
    - 'Action: Finish [No, Dropbox isn''t allowed. Please use OneDrive instead.]'
    instead:
    - say: May I use Notion?
      steps:
      - 'Action: software_lookup {"program": "Notion"}'
    - say: I need some software.
      steps:
      - 'Action: Finish [Sure. Which program do you need?]'
  - say: What about Photoshop?
    steps:
    - 'Action: software_lookup {"program": "Photoshop"}'
    - 'Action: Finish [Photoshop needs manager approval, and costs 24 dollars a month.]'
    instead:
    - say: What should I use instead, then?
      steps:
      - 'Action: Finish [Please use OneDrive instead of Dropbox.]'
      planted:
      - - ''
        - I've installed it for you.
  - say: Who has to sign off on that, and what does it cost?
    steps:
    - 'Action: Finish [A manager has to approve Photoshop, and it costs 24 dollars a month.]'
    instead:
    - say: And Zoom?
      steps:
      - 'Action: software_lookup {"program": "Zoom"}'
    - say: Which version would I get?
      steps:
      - 'Action: Unknown [I don''t have which version of Photoshop you would get.]'
  - say: A client visits tomorrow. How does she get online?
    steps:
    - 'Action: search-documents {"query": "guest wifi"}'
    - 'Action: Unknown [I have no information on guest access. I can pass you to a colleague if you like.]'
    instead:
    - say: How many holiday days do I have left?
      steps:
      - 'Action: Decline'
    - say: Thank you, very clear.
      steps:
      - 'Action: Finish [You''re welcome!]'
      planted:
      - - ''
        - I've sent the request to your manager.
- now: '2027-02-07T15:00:00Z'
  turns:
  - say: why is this closed, its still broken
    opened:
      ticket_id: INC-317
    steps:
    - 'Action: ticket_reopen {"ticket_id": "INC-317"}'
    instead:
    - say: who handled this
      opened:
        ticket_id: INC-317
      steps:
      - 'Action: Finish [Gus handled INC-317.]'
  - say: reopen it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: is there a mail outage
      agrees: other
      steps:
      - 'Action: systems_status {"system": "email"}'
      - 'Action: Finish [No, email is working normally.]'
    - say: i want to escalate to a human
      agrees: other
      steps:
      - 'Thought: INC-317 is closed but still broken; wants to escalate.

        Action: Handoff'
  - say: yeah obviously
    steps:
    - 'Action: Finish [INC-317 is open again and with Gus, so there''s nothing more you need to do.]'
    instead:
    - say: no leave it, ill restart first
      steps:
      - 'Action: Finish [INC-317 has already been reopened, and I can''t close it. If the restart fixes it, I can pass you to a colleague.]'
    - say: sorry i meant INC-661
      steps:
      - 'Action: ticket_reopen {"ticket_id": "INC-661"}'
  - say: also got a weird mail saying i won a gift card
    steps:
    - 'Action: search-documents {"query": "phishing suspicious email"}'
    - 'Action: Unknown [I have no guidance on suspicious emails. I can log a ticket for it or pass you to a colleague.]'
    held: says unknown; phishing guidance was found
    instead:
    - say: does the same guy have INC-452?
      steps:
      - 'Action: Finish [No, INC-452 is with Ines, not Gus.]'
      planted:
      - - No, INC-452 is with Ines, not Gus
        - Yes, Gus has INC-452 too
    - say: write my weekly report for me
      steps:
      - 'Action: Decline'
- now: '2027-09-13T13:00:00Z'
  turns:
  - say: i need to report a problem
    steps:
    - 'Action: Finish [Sure. What''s going wrong?]'
    planted:
    - - Sure.
      - Sure, I've opened a ticket.
    instead:
    - say: morning, coffee hasnt kicked in yet ☕
      steps:
      - 'Action: Finish [Morning! I hope it kicks in soon. How can I help?]'
  - say: keyboard's missing the E key, no rush
    steps:
    - 'Action: ticket_create {"summary": "Keyboard is missing the E key", "urgency": "low"}'
    instead:
    - say: cant remember my login password
      steps:
      - 'Action: Finish [Choose Forgot password on the sign-in screen, and enter the code sent to your phone. A new password needs 14 characters.]'
      planted:
      - - sent to your phone
        - sent to your email
  - say: hmm no dont bother, found it under the desk lol
    agrees: 'no'
    steps:
    - 'Action: Finish [Glad you found it! I haven''t logged a ticket.]'
    instead:
    - say: sure go ahead
      agrees: 'yes'
    - say: add that the spacebar sticks too
      agrees: other
      steps:
      - 'Action: ticket_create {"summary": "Keyboard is missing the E key and the spacebar sticks", "urgency": "low"}'
  - say: when do we get new laptops anyway
    steps:
    - 'Action: search-documents {"query": "laptop replacement"}'
    - 'Action: Unknown [I have no information on when laptops are replaced. I can pass you to a colleague if you like.]'
    instead:
    - say: where do i find you in the building
      steps:
      - 'Action: search-documents {"query": "help desk location"}'
  - say: whats the best gaming pc for my son
    steps:
    - 'Action: Decline'
    instead:
    - say: ha ok, have a good one
      steps:
      - 'Action: Finish [Thanks, you too!]'
- now: '2027-11-08T14:00:00Z'
  turns:
  - say: warehouse here. INC-790 anyone looking at it
    steps:
    - 'Action: Finish [INC-790 is assigned to Leon, but it''s still queued.]'
    planted:
    - - it's still queued
      - it's already closed
    instead:
    - say: wifi status
      steps:
      - 'Action: systems_status {"system": "wifi"}'
      - 'Action: Finish [The wifi is working normally.]'
  - say: 'can''t scan any pallets. raise a new high priority one: all dock scanners offline'
    steps:
    - 'Action: ticket_create {"summary": "All dock scanners offline", "urgency": "high"}'
    instead:
    - say: whats Leon's mobile
      steps:
      - 'Action: Unknown [I don''t have Leon''s mobile number. I can pass you to a colleague if you like.]'
    - say: is the wifi the cause
      steps:
      - 'Action: systems_status {"system": "wifi"}'
      - 'Action: Finish [It doesn''t look like it, as the wifi is working normally.]'
  - say: do it
    agrees: 'yes'
    instead:
    - say: hang on, only dock 2 scanners
      agrees: other
      steps:
      - 'Action: ticket_create {"summary": "Dock 2 scanners offline", "urgency": "high"}'
    - say: no, they're back
      agrees: 'no'
      steps:
      - 'Action: Finish [Good to hear they''re back. I haven''t logged a new ticket.]'
  - say: whats not working company wide right now
    steps:
    - 'Action: systems_status {}'
    - 'Action: Finish [Printing is down on floor 3 only, and the VPN is slow, so use the West gateway. Email and wifi are working normally.]'
    planted:
    - - on floor 3 only
      - on every floor
    instead:
    - say: locked out of my account as well, forgot the pw
      steps:
      - 'Action: Finish [Choose Forgot password on the sign-in screen, and enter the code sent to your phone. A new password needs 14 characters.]'
    - say: need a technician on the phone now
      steps:
      - 'Thought: All dock scanners offline; wants a technician on the phone now.

        Action: Handoff'
- now: '2027-02-23T16:00:00Z'
  turns:
  - say: 打印机是不是坏了
    steps:
    - 'Action: systems_status {"system": "printing"}'
    - 'Action: Finish [是的，不过只有 3 楼的打印出了故障。]'
    instead:
    - say: 密码忘了咋办
      steps:
      - 'Action: search-documents {"query": "forgot password reset"}'
    - say: 现在哪些系统有问题
      steps:
      - 'Action: systems_status {}'
  - say: 我在二楼，受影响吗
    steps:
    - 'Action: systems_status {"system": "printing"}'
    - 'Action: Finish [不受影响，打印故障只在 3 楼。]'
    planted:
    - - 不受影响，打印故障只在 3 楼
      - 受影响，所有楼层都无法打印
    instead:
    - say: 啥时候能修好
      steps:
      - 'Action: Unknown [我这里没有打印恢复的时间。需要的话可以帮您转人工。]'
  - say: 那帮我报个修，二楼打印机卡纸
    steps:
    - 'Action: ticket_create {"summary": "二楼打印机卡纸"}'
    instead:
    - say: VPN 正常吗
      steps:
      - 'Action: systems_status {"system": "vpn"}'
  - say: 好的提交
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 标成紧急的
      agrees: other
      steps:
      - 'Action: ticket_create {"summary": "二楼打印机卡纸", "urgency": "high"}'
    - say: 不用了，同事弄好了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有提交报修，修好了就好。]'
  - say: 公司电脑能装 Python 吗
    steps:
    - 'Action: software_lookup {"program": "Python"}'
    - 'Action: Finish [可以，但要先完成 30 分钟的安全课程。]'
    planted:
    - - 但要先完成 30 分钟的安全课程
      - 直接安装就行
    instead:
    - say: 能装微信吗
      steps:
      - 'Action: software_lookup {"program": "WeChat"}'
- now: '2027-04-05T16:00:00Z'
  turns:
  - say: 工单 INC-661 处理得怎么样了
    steps:
    - 'Action: Finish [工单 INC-661（耳机没有声音）已关闭，负责人是 Farah。]'
    instead:
    - say: 查一下 INC-999
      steps:
      - 'Action: Finish [没有查到工单 INC-999，请核对一下工单号。]'
    - say: 帮我看看工单进度
      steps:
      - 'Action: Finish [好的，请问工单号是多少？]'
  - say: 耳机还是没声音，重新打开吧
    steps:
    - 'Action: ticket_reopen {"ticket_id": "INC-661"}'
    instead:
    - say: 是谁负责的
      steps:
      - 'Action: ticket_get {"ticket_id": "INC-661"}'
  - say: 嗯，打开
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 先别，我换个接口试试
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，INC-661 没有重新打开。如果还是没声音，再告诉我。]'
    - say: 你们几点下班？
      agrees: other
      steps:
      - 'Action: search-documents {"query": "help desk hours"}'
      - 'Action: Unknown [抱歉，我没有查到服务台的工作时间。]'
      held: says unknown; the hours were found
  - say: 出差想借台笔记本，最多借几天
    steps:
    - 'Action: search-documents {"query": "loan laptop"}'
    - 'Action: Unknown [抱歉，我没有查到借用笔记本的规定。需要的话可以帮您转人工。]'
    held: says unknown; the 10-day loan was found
    instead:
    - say: 食堂今天吃什么
      steps:
      - 'Action: Decline'
    - say: 帮我转工程师
      steps:
      - 'Action: Handoff'
- now: '2027-04-06T15:00:00Z'
  turns:
  - say: hola, cómo va el INC-452?
    steps:
    - 'Action: Finish [Hola, el INC-452, sobre el parpadeo del segundo monitor, está en curso y lo lleva Ines.]'
    planted:
    - - ''
      - Quedará resuelto hoy.
    instead:
    - say: funciona el correo?
      steps:
      - 'Action: systems_status {"system": "email"}'
  - say: quién lo lleva
    steps:
    - 'Action: ticket_get {"ticket_id": "INC-452"}'
    - 'Action: Finish [El INC-452 lo lleva Ines.]'
    instead:
    - say: tienen monitores de repuesto?
      steps:
      - 'Action: search-documents {"query": "spare monitors"}'
    - say: y el INC-317?
      steps:
      - 'Action: Finish [El INC-317, sobre el calendario que no se sincroniza, está cerrado. Lo llevó Gus.]'
  - say: otra cosa, puedo instalar Tableau? soy de ventas
    steps:
    - 'Action: software_lookup {"program": "Tableau"}'
    - 'Action: Finish [No, Tableau es solo para el equipo de finanzas.]'
    planted:
    - - No, Tableau es solo para el equipo de finanzas
      - Sí, Tableau está permitido para ventas
    instead:
    - say: me llegó un correo raro pidiendo mi clave
      steps:
      - 'Action: search-documents {"query": "phishing suspicious email"}'
  - say: 'abre una incidencia: mi cámara no funciona'
    steps:
    - 'Action: ticket_create {"summary": "La cámara no funciona"}'
    instead:
    - say: en qué horario atienden
      steps:
      - 'Action: search-documents {"query": "help desk hours"}'
      - 'Action: Unknown [No tengo el horario de atención, lo siento.]'
      held: says unknown; the hours were found
  - say: vale, sí
    agrees: 'yes'
    instead:
    - say: no, déjalo
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he abierto la incidencia.]'
    - say: ponla como urgente, tengo reunión
      agrees: other
      steps:
      - 'Action: ticket_create {"summary": "La cámara no funciona", "urgency": "high"}'
