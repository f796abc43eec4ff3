pack: broadband_provider
conversations:
- now: '2027-06-18T16:00:00Z'
  turns:
  - say: internet's down AGAIN
    steps:
    - 'Action: Finish [Sorry about that. Which town are you in? I''ll check for faults.]'
    instead:
    - say: is there an outage in Pellow
      steps:
      - 'Action: outages_check {"town": "Pellow"}'
      - 'Action: Finish [Yes, service in Pellow is down because of a power fault at the street cabinet. We expect a fix within 2 hours.]'
      planted:
      - - We expect a fix
        - We guarantee a fix
    - say: red light on my router whats that mean
      steps:
      - 'Action: Finish [The router has no signal from the line. Check that the white cable is firmly in at both ends.]'
      planted:
      - - white cable
        - yellow cable
  - say: Dunmarsh
    steps:
    - 'Action: outages_check {"town": "Dunmarsh"}'
    - 'Action: Finish [Service in Dunmarsh is down because of a cut fibre cable. We expect a fix within 6 hours.]'
    instead:
    - say: account 40337102, you tell me where I live
      steps:
      - 'Action: outages_check {"town": "Dunmarsh"}'
    - say: i've restarted it twice already, im in Wrenfield
      steps:
      - 'Action: outages_check {"town": "Wrenfield"}'
  - say: do i get money back for this, i work from home
    steps:
    - 'Action: search-documents {"query": "loss of service credit"}'
    - 'Action: Finish [Only after 24 hours without service. Then we credit £6 a day, automatically.]'
    planted:
    - - £6
      - £7
    instead:
    - say: who cut it
      steps:
      - 'Action: Unknown [I don''t have any information on who cut the cable, sorry.]'
    - say: so will it be back within 3 hours
      steps:
      - 'Action: outages_check {"town": "Dunmarsh"}'
      - 'Thought: 6 hours is more than 3.

        Action: Finish [Not necessarily. We expect the fix in Dunmarsh within 6 hours.]'
  - say: how long have i got left on my contract, 40337102
    steps:
    - 'Action: Finish [You have 4 months left on your contract.]'
    planted:
    - - 4 months
      - 18 months
    instead:
    - say: can you send an engineer anyway
      steps:
      - 'Action: Finish [I can look for a visit. Which day would suit you, and what''s your account number?]'
    - say: will you pay for my mobile data meanwhile
      steps:
      - 'Action: search-documents {"query": "mobile data costs during loss of service"}'
      - 'Action: Unknown [I can''t find anything about paying for mobile data. We do credit £6 a day automatically after 24 hours without service.]'
  - say: and what would it cost me to walk away now
    steps:
    - 'Action: search-documents {"query": "leaving early cost"}'
    - 'Action: Finish [Leaving early costs £12 for each month left. You''d also need to return the router within 30 days, or pay £55.]'
    planted:
    - - £12 for each month left
      - £12 in total
    instead:
    - say: do i owe anything
      steps:
      - 'Action: account_get {"account_number": "40337102"}'
    - say: give me half price or im gone
      steps:
      - 'Thought: Wants half price on account 40337102, or will leave.

        Action: Handoff'
    - say: i want a human being
      steps:
      - 'Action: Handoff'
- now: '2027-08-17T13:00:00Z'
  turns:
  - say: Hello, what packages do you offer?
    steps:
    - 'Action: plans_list {}'
    - 'Action: Finish [We offer Spark (70 Mbps) at £23 a month, Beam (300 Mbps) at £32 and Blaze (900 Mbps) at £47.]'
    planted:
    - - at £32
      - at £23
    instead:
    - say: Can I get you in Pellow?
      steps:
      - 'Action: plans_list {"town": "Pellow"}'
    - say: We're moving to Oxlade Green, do you cover it?
      steps:
      - 'Action: plans_list {"town": "Oxlade Green"}'
  - say: Can I get the fastest one in Dunmarsh?
    steps:
    - 'Action: plans_list {"town": "Dunmarsh"}'
    - 'Action: Finish [No, Blaze isn''t available in Dunmarsh. The fastest there is Beam, with 300 Mbps down, at £32 a month.]'
    planted:
    - - No, Blaze isn't available in Dunmarsh. The fastest there is Beam
      - Yes, you can get Blaze in Dunmarsh
    instead:
    - say: What's the price gap between the middle and top ones?
      steps:
      - 'Action: Finish [Beam is £32 a month and Blaze is £47 a month.]'
      planted:
      - - Beam is £32
        - Beam is £23
    - say: I upload a lot of video. Which has at least 100 up?
      steps:
      - 'Thought: Upload: Spark 20, Beam 50, Blaze 200, so Blaze.

        Action: Finish [Only Blaze, with 200 Mbps up, at £47 a month.]'
      planted:
      - - 200 Mbps up
        - 900 Mbps up
  - say: How long is the contract, and is there a setup fee?
    steps:
    - 'Thought: Asks: contract length, setup fee.

      Action: search-documents {"query": "minimum term and installation cost"}'
    - 'Thought: Asks: contract length, setup fee.

      Action: Finish [The minimum term is 18 months, and installation costs £29.]'
    planted:
    - - '**£29**'
      - '**£12**'
    reworded: Happy to help! The minimum term is **18 months**. There is also an installation fee of **£29**, and installation takes place within 10 working days.
    instead:
    - say: What ping would I get for gaming?
      steps:
      - 'Action: Unknown [I don''t have ping figures for our plans, only download and upload speeds.]'
    - say: Is the better of those two under £35?
      steps:
      - 'Thought: 32 is less than 35.

        Action: Finish [Yes, Beam is £32 a month.]'
      planted:
      - - Yes, Beam is £32
        - No, Beam is £47
  - say: Can I keep using my own router?
    steps:
    - 'Action: Finish [Yes, you can use your own router.]'
    planted:
    - - ''
      - We'll take £55 off your bill if you do.
    instead:
    - say: Does it come with TV?
      steps:
      - 'Action: search-documents {"query": "TV included"}'
      - 'Action: Finish [No, we only provide home broadband.]'
      planted:
      - - No, we only provide home broadband
        - Yes, TV comes with every plan
    - say: How do you compare with other providers round here?
      steps:
      - 'Action: Unknown [I don''t have information on other providers, but I can tell you about our plans.]'
  - say: Thanks, I'll talk it over with my partner.
    steps:
    - 'Action: Finish [You''re welcome! Take your time.]'
    planted:
    - - ''
      - I've reserved Beam for you meanwhile.
    instead:
    - say: I'd like to sign up, can someone call me on 07700 900362?
      steps:
      - 'Thought: Wants to sign up; asks for a call on 07700 900362.

        Action: Handoff'
    - say: what if we change our minds after a week
      steps:
      - 'Action: search-documents {"query": "cancel in first days"}'
      - 'Action: Finish [You can cancel free of charge in the first 14 days.]'
      planted:
      - - 14 days
        - 45 days
- now: '2027-12-05T16:00:00Z'
  turns:
  - say: I need an engineer, line keeps dropping and there's no outage. What have you got on Tuesday?
    steps:
    - 'Action: engineer_slots {"visit_date": "@Tuesday"}'
    - 'Action: Finish [On Tuesday we have morning (08:00-12:00), afternoon (12:00-17:00) and evening (17:00-20:00). Which suits you?]'
    instead:
    - say: can someone come out sunday
      steps:
      - 'Action: engineer_slots {"visit_date": "@Sunday"}'
    - say: How much is a call-out?
      steps:
      - 'Action: search-documents {"query": "engineer call-out charge"}'
      - 'Action: Finish [A visit is free unless the damage was caused in your home, when it costs £65. A missed visit costs £30.]'
      planted:
      - - free unless the damage was caused in your home, when it costs £65
        - always free
  - say: the after-work one
    steps:
    - 'Action: Finish [Tuesday evening, then. What''s your account number?]'
    planted:
    - - Tuesday evening, then.
      - You're booked for Tuesday evening.
    instead:
    - say: is there anything before 8
      steps:
      - 'Action: engineer_slots {"visit_date": "@Tuesday"}'
      - 'Action: Finish [No, the earliest window on Tuesday is the morning, 08:00-12:00.]'
    - say: does someone have to be in? my son's 15
      steps:
      - 'Action: search-documents {"query": "engineer visit adult present"}'
  - say: '40684417'
    steps:
    - 'Action: engineer_book {"account_number": "40684417", "visit_date": "@Tuesday", "period": "evening"}'
    instead:
    - say: where do I find that
      steps:
      - 'Action: search-documents {"query": "where to find account number"}'
    - say: account's 40684471
      steps:
      - 'Action: Finish [I can''t find account 40684471. Could you check the number?]'
  - say: Yes book it
    agrees: 'yes'
    instead:
    - say: Actually Thursday evening is better
      agrees: other
      steps:
      - 'Action: engineer_book {"account_number": "40684417", "visit_date": "@Thursday", "period": "evening"}'
    - say: no, let me try another cable first
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked a visit. Let me know if the line keeps dropping.]'
      planted:
      - - I haven't booked a visit
        - I've booked the visit just in case
    - say: will I be charged? the puppy may have chewed it
      agrees: other
      steps:
      - 'Action: search-documents {"query": "engineer visit charge damage"}'
  - say: What if I'm stuck in traffic and miss them?
    steps:
    - 'Action: search-documents {"query": "missed engineer visit"}'
    - 'Action: Finish [A missed visit costs £30.]'
    planted:
    - - £30
      - £65
    instead:
    - say: what's the engineer called
      steps:
      - 'Action: Unknown [I don''t have the engineer''s name, sorry.]'
    - say: is it all confirmed then
      steps:
      - 'Action: Finish [Yes, your engineer is booked for 2027-12-07, 17:00-20:00.]'
      planted:
      - - 17:00-20:00
        - 12:00-17:00
- now: '2027-02-23T13:00:00Z'
  turns:
  - say: why is my bill so high 40459921
    steps:
    - 'Action: Finish [Account 40459921 has £101 due on the Blaze plan, but I can''t see a breakdown that explains why.]'
    planted:
    - - but I can't see a breakdown that explains why
      - because a late fee was added
    instead:
    - say: when does my payment go out
      steps:
      - 'Action: Finish [What''s your account number? I''ll check your billing day.]'
    - say: balance on 40999999
      steps:
      - 'Action: Finish [I can''t find account 40999999. Could you check the number?]'
      planted:
      - - I can't find account 40999999
        - Nothing is due on account 40999999
  - say: what plan is that and whats it meant to cost a month
    steps:
    - 'Thought: Asks: plan, monthly price.

      Action: account_get {"account_number": "40459921"}'
    - 'Action: plans_list {}'
    - 'Thought: Asks: plan, monthly price.

      Action: Finish [You''re on Blaze, which costs £47 a month.]'
    planted:
    - - £47
      - £101
    instead:
    - say: is there a late fee in there
      steps:
      - 'Action: Unknown [I can''t see whether your bill includes one. A £7 fee applies when a bill is 14 days overdue.]'
    - say: can i see last 3 bills
      steps:
      - 'Action: Unknown [I can''t see past bills here, only your current balance.]'
  - say: anything cheaper
    steps:
    - 'Action: plans_list {"town": "Wrenfield"}'
    - 'Action: Finish [Yes, Spark (70 Mbps) is £23 a month and Beam (300 Mbps) is £32.]'
    instead:
    - say: am i still tied in
      steps:
      - 'Action: account_get {"account_number": "40459921"}'
    - say: when do u cut ppl off
      steps:
      - 'Action: search-documents {"query": "late payment suspend service"}'
      - 'Action: Finish [We suspend service when a bill is 45 days overdue.]'
      planted:
      - - 45 days
        - 14 days
  - say: drop me to the middle one
    steps:
    - 'Action: plan_change {"account_number": "40459921", "new_plan": "Beam"}'
    instead:
    - say: is there a charge for going down
      steps:
      - 'Action: search-documents {"query": "downgrade charge"}'
  - say: yeah do that
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: no the cheapest one actually
      agrees: other
      steps:
      - 'Action: plan_change {"account_number": "40459921", "new_plan": "Spark"}'
    - say: hmm not yet
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, your plan hasn''t been changed.]'
    - say: when would it start
      agrees: other
      steps:
      - 'Action: search-documents {"query": "when a plan change starts"}'
- now: '2027-01-14T14:00:00Z'
  turns:
  - say: Am I on the slowest one?
    opened:
      account_number: '40218865'
    steps:
    - 'Action: plans_list {}'
    - 'Thought: Slowest: Spark 70, Beam 300, Blaze 900, so Spark.

      Action: Finish [Yes, you''re on Spark, our slowest plan, at 70 Mbps down.]'
    instead:
    - say: Is this all paid up?
      opened:
        account_number: '40218865'
      steps:
      - 'Action: Finish [Yes, account 40218865 has £0 due.]'
      planted:
      - - Yes, account 40218865 has £0 due
        - No, account 40218865 has £11 due
    - say: can I get the 900 meg at my address
      opened:
        account_number: '40218865'
      steps:
      - 'Action: plans_list {"town": "Ashcombe"}'
  - say: The grandchildren complain it buffers. What else is there in my town?
    steps:
    - 'Action: account_get {"account_number": "40218865"}'
    - 'Action: plans_list {"town": "Ashcombe"}'
    - 'Action: Finish [In Ashcombe you can also get Beam (300 Mbps) at £32 a month or Blaze (900 Mbps) at £47.]'
    planted:
    - - ''
      - Either one is guaranteed to stop the buffering.
    instead:
    - say: Is there a fault round here?
      steps:
      - 'Action: account_get {"account_number": "40218865"}'
    - say: My printer won't print either, can you fix that?
      steps:
      - 'Action: Decline'
  - say: Would changing start my contract all over again?
    steps:
    - 'Action: search-documents {"query": "changing plan minimum term"}'
    - 'Action: Finish [No, upgrading doesn''t restart your minimum term.]'
    planted:
    - - No, upgrading doesn't restart
      - Yes, upgrading restarts
    instead:
    - say: How much extra a month is the next one up?
      steps:
      - 'Action: Finish [The next one up, Beam, is £32 a month, against £23 for your Spark plan.]'
    - say: What does Mbps mean, dear?
      steps:
      - 'Action: Finish [It means megabits per second, a measure of internet speed. The higher the number, the faster the connection.]'
  - say: Very well, put me on Beam.
    steps:
    - 'Action: plan_change {"account_number": "40218865", "new_plan": "Beam"}'
    instead:
    - say: I'd sooner speak to somebody on the telephone.
      steps:
      - 'Action: Handoff'
  - say: No, wait. My daughter says not to agree to anything online.
    agrees: 'no'
    steps:
    - 'Action: Finish [That''s quite all right, your plan hasn''t been changed. Do talk it over with your daughter.]'
    planted:
    - - your plan hasn't been changed
      - I've already moved you to Beam
    instead:
    - say: Yes, I agree.
      agrees: 'yes'
    - say: Oh go on, make it Blaze.
      agrees: other
      steps:
      - 'Action: plan_change {"account_number": "40218865", "new_plan": "Blaze"}'
    - say: Will I need a new box?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "new router when changing plan"}'
- now: '2027-07-10T16:00:00Z'
  turns:
  - say: moving house next month what do i do
    steps:
    - 'Action: search-documents {"query": "moving house"}'
    - 'Action: Finish [Give us 3 weeks'' notice, and moving within our network is free. Which town are you moving to?]'
    planted:
    - - Which town are you moving to?
      - I've booked your move for next month.
    instead:
    - say: forgot my wifi password
      steps:
      - 'Action: Finish [Your Wi-Fi password is on the sticker under your router.]'
      planted:
      - - ''
        - I've also sent it to you by text.
    - say: can u write my landlord an email about the damp
      steps:
      - 'Action: Decline'
  - say: new place is in Ashcombe, what speeds there
    steps:
    - 'Action: plans_list {"town": "Ashcombe"}'
    - 'Action: Finish [In Ashcombe you can get Spark (70 Mbps) at £23 a month, Beam (300 Mbps) at £32 or Blaze (900 Mbps) at £47.]'
    instead:
    - say: is 2 weeks notice enough
      steps:
      - 'Action: search-documents {"query": "moving home notice"}'
      - 'Thought: 2 weeks is less than 3 weeks.

        Action: Finish [No, a free move within our network needs 3 weeks'' notice.]'
      planted:
      - - No, a free move within our network needs 3 weeks' notice
        - Yes, 2 weeks' notice is enough for a free move
    - say: do i take the router with me
      steps:
      - 'Action: search-documents {"query": "router when moving home"}'
      - 'Action: Unknown [I can''t find whether you take the router when you move. If you leave us, you must return it within 30 days or pay £55.]'
  - say: better than what ive got? acct 40570348
    steps:
    - 'Thought: Spark 70; Beam 300 and Blaze 900 are faster.

      Action: Finish [Yes, you''re on Spark at 70 Mbps, and Ashcombe also has Beam at 300 Mbps and Blaze at 900 Mbps.]'
    planted:
    - - ''
      - I've moved you up to Beam.
    instead:
    - say: any faults there at the mo
      steps:
      - 'Action: outages_check {"town": "Ashcombe"}'
      - 'Action: Finish [No, there are no known faults in Ashcombe.]'
      planted:
      - - No, there are no known faults in Ashcombe
        - Yes, there's a fault in Ashcombe right now
    - say: do u do static IPs
      steps:
      - 'Action: search-documents {"query": "static IP"}'
  - say: could i get Beam at my current place till then
    steps:
    - 'Action: plans_list {"town": "Pellow"}'
    - 'Action: Finish [No, only Spark is available in Pellow.]'
    planted:
    - - only Spark is
      - only Blaze is
    instead:
    - say: what day am i billed + how much is due
      steps:
      - 'Action: account_get {"account_number": "40570348"}'
    - say: months left?
      steps:
      - 'Action: account_get {"account_number": "40570348"}'
  - say: fair enough, any engineer slots wednesday
    steps:
    - 'Action: engineer_slots {"visit_date": "@Wednesday"}'
    - 'Action: Finish [Yes, Wednesday afternoon is free, 12:00-17:00.]'
    instead:
    - say: what if i just leave and keep the router
      steps:
      - 'Action: Finish [You''d pay £55 if you don''t return the router within 30 days of leaving.]'
      planted:
      - - 30 days
        - 55 days
    - say: ok ta
      steps:
      - 'Action: Finish [You''re welcome, and good luck with the move!]'
- now: '2027-10-25T16:00:00Z'
  turns:
  - say: 家里断网了，我在 Pellow
    steps:
    - 'Action: outages_check {"town": "Pellow"}'
    - 'Action: Finish [Pellow 因街边机柜电力故障断网了，预计 2 小时内修复。]'
    planted:
    - - 街边机柜出现电力故障
      - 施工挖断了光缆
    reworded: 很抱歉给您带来不便。**Pellow** 目前断网，原因是街边机柜出现电力故障。我们预计 2 小时内修复，感谢您的耐心等待。
    instead:
    - say: 你们宽带有哪几档，多少钱
      steps:
      - 'Action: plans_list {}'
    - say: 路由器亮红灯怎么办
      steps:
      - 'Action: search-documents {"query": "red light on router"}'
  - say: 大概多久能修好？什么原因
    steps:
    - 'Action: outages_check {"town": "Pellow"}'
    - 'Action: Finish [预计 2 小时内修复，原因是 Pellow 的街边机柜出现电力故障。]'
    planted:
    - - 预计
      - 保证
    instead:
    - say: 断网有赔偿吗
      steps:
      - 'Action: search-documents {"query": "outage compensation"}'
      - 'Action: Finish [有，断网超过 24 小时后，我们会按每天 £6 自动补偿到账户。]'
      planted:
      - - 断网超过 24 小时后
        - 只要断网
    - say: Ashcombe 那边也断了吗，我想去朋友家蹭网
      steps:
      - 'Action: outages_check {"town": "Ashcombe"}'
  - say: 修好还不行的话，周六师傅能上门吗
    steps:
    - 'Action: engineer_slots {"visit_date": "@Saturday"}'
    - 'Action: Finish [可以，周六只有上午 08:00-12:00 有空。需要预约的话，请告诉我您的账号。]'
    planted:
    - - 需要预约的话，请告诉我您的账号
      - 已经帮您约好了
    instead:
    - say: 上门要收费吗
      steps:
      - 'Action: search-documents {"query": "engineer visit charge"}'
    - say: 附近哪家咖啡店有网
      steps:
      - 'Action: Decline'
  - say: 那就约这个时段，账号 40570348
    steps:
    - 'Action: engineer_book {"account_number": "40570348", "visit_date": "@Saturday", "period": "morning"}'
    instead:
    - say: 周六没有下午的吗
      steps:
      - 'Action: engineer_slots {"visit_date": "@Saturday"}'
      - 'Action: Finish [没有，周六只有上午 08:00-12:00 有空。]'
  - say: 行，约吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改周一下午吧
      agrees: other
      steps:
      - 'Action: engineer_book {"account_number": "40570348", "visit_date": "@Monday", "period": "afternoon"}'
    - say: 先不约，等修好再看
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。修好后如果还有问题，随时找我。]'
    - say: 家里必须有人吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "engineer visit adult present"}'
      - 'Action: Finish [是的，师傅上门时必须有成年人在家。]'
      planted:
      - - 是的，师傅上门时必须有成年人在家
        - 不用，家里没人也可以
- now: '2027-03-01T13:00:00Z'
  turns:
  - say: 我想升级套餐
    steps:
    - 'Action: Finish [好的，请问您的账号是多少，想换到哪个套餐？]'
    instead:
    - say: 查下我欠不欠费，40684417
      steps:
      - 'Action: Finish [不欠费，账号 40684417 的应付金额是 £0。]'
      planted:
      - - 不欠费，账号 40684417 的应付金额是 £0
        - 有欠费，账号 40684417 的应付金额是 £9
    - say: 合约没到期想退，违约金怎么算
      steps:
      - 'Action: search-documents {"query": "leaving contract early termination fee"}'
  - say: 账号 40684417，现在用的是哪个？
    steps:
    - 'Action: Finish [账号 40684417 现在用的是 Beam 套餐。]'
    instead:
    - say: 账号是 40684400
      steps:
      - 'Action: Finish [查不到账号 40684400，麻烦您核对一下号码。]'
    - say: 先说说最快的有多快
      steps:
      - 'Action: plans_list {}'
  - say: 最快的那档每月比现在贵多少
    steps:
    - 'Action: plans_list {}'
    - 'Action: Finish [最快的 Blaze 每月 £47，您现在的 Beam 每月 £32。]'
    instead:
    - say: 合约还剩几个月，每月几号扣费
      steps:
      - 'Action: account_get {"account_number": "40684417"}'
      - 'Action: Finish [合约还剩 7 个月，每月 9 号扣费。]'
      planted:
      - - 7 个月，每月 9 号
        - 9 个月，每月 7 号
    - say: 老用户能不能打个折
      steps:
      - 'Action: search-documents {"query": "loyalty discount existing customers"}'
  - say: 那换成最快的
    steps:
    - 'Action: plan_change {"account_number": "40684417", "new_plan": "Blaze"}'
    instead:
    - say: 看国内视频会卡吗
      steps:
      - 'Action: Unknown [我这里没有看国内视频是否会卡的信息，只能查到各套餐的上传和下载速度。]'
    - say: 我要找人工谈谈
      steps:
      - 'Action: Handoff'
  - say: 确定，换
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 不了，有点贵
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，套餐没有改动，您还是用 Beam。]'
      planted:
      - - 套餐没有改动，您还是用 Beam
        - 已经帮您换成 Spark 了
    - say: 换了合约会重新算吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "changing plan minimum term"}'
      - 'Action: Finish [不会，升级套餐不会重新计算合约期。]'
      planted:
      - - ''
        - 而且第一个月免费。
- now: '2027-06-05T14:00:00Z'
  turns:
  - say: Buenas tardes, ¿qué tarifas tienen en Wrenfield?
    steps:
    - 'Action: plans_list {"town": "Wrenfield"}'
    - 'Action: Finish [En Wrenfield tenemos Spark (70 Mbps) por £23 al mes, Beam (300 Mbps) por £32 y Blaze (900 Mbps) por £47.]'
    planted:
    - - Beam (300 Mbps)
      - Beam (200 Mbps)
    instead:
    - say: no tengo internet desde esta mañana
      steps:
      - 'Action: Finish [Lo siento. ¿En qué localidad está? Así compruebo si hay alguna avería.]'
    - say: ¿cuánto cuesta la instalación y cuánto tarda?
      steps:
      - 'Action: search-documents {"query": "installation cost and time"}'
      - 'Action: Finish [La instalación cuesta £29 y se hace en un plazo de 10 días laborables.]'
      planted:
      - - 10 días
        - 14 días
  - say: ¿La más barata tiene límite de datos?
    steps:
    - 'Action: search-documents {"query": "data limit"}'
    - 'Action: Finish [No, Spark no tiene límite de datos. Todas las tarifas son ilimitadas.]'
    planted:
    - - Todas las tarifas son ilimitadas
      - Además, incluye llamadas gratis
    held: says all plans are unlimited although the search found nothing
    instead:
    - say: ¿cuál sube más rápido?
      steps:
      - 'Thought: Upload: Spark 20, Beam 50, Blaze 200, so Blaze.

        Action: Finish [Blaze, con 200 Mbps de subida.]'
      planted:
      - - Blaze
        - Beam
    - say: ¿qué modelo de router ponen?
      steps:
      - 'Action: search-documents {"query": "router model"}'
  - say: Ya soy cliente, cuenta 40459921. ¿Cuánto debo y me queda permanencia?
    steps:
    - 'Thought: Asks: balance, contract left.

      Action: Finish [Debe £101 y ya no le queda permanencia.]'
    planted:
    - - ya no le queda permanencia
      - le quedan 12 meses de permanencia
    instead:
    - say: ¿hay alguna avería por allí?
      steps:
      - 'Action: outages_check {"town": "Wrenfield"}'
      - 'Action: Finish [No, no consta ninguna avería en Wrenfield.]'
    - say: ayúdame a configurar la tele
      steps:
      - 'Action: Decline'
  - say: Cámbiame a Spark
    steps:
    - 'Action: plan_change {"account_number": "40459921", "new_plan": "Spark"}'
    instead:
    - say: ¿qué pasa si pago con retraso?
      steps:
      - 'Action: search-documents {"query": "late payment"}'
    - say: quiero darme de baja, pásame con un agente
      steps:
      - 'Thought: Wants to close account 40459921.

        Action: Handoff'
  - say: Mejor a Beam, que somos cuatro en casa
    agrees: other
    steps:
    - 'Action: plan_change {"account_number": "40459921", "new_plan": "Beam"}'
    instead:
    - say: sí, cámbiala
      agrees: 'yes'
    - say: no, de momento no
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he cambiado su tarifa.]'
      planted:
      - - no he cambiado su tarifa
        - ya he cambiado su tarifa a Spark
  - say: Eso es, confirmo
    agrees: 'yes'
    steps:
    - 'Action: Finish'
