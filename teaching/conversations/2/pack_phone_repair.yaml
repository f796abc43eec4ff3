pack: phone_repair
conversations:
- now: '2027-07-23T16:00:00Z'
  turns:
  - say: smashed my screen 😭 how much
    steps:
    - 'Action: Finish [Oh no, sorry to hear that! Which phone model is it?]'
    instead:
    - say: do u fix laptops
      steps:
      - 'Action: Finish [No, sorry, phones only!]'
      planted:
      - - No, sorry, phones only
        - Yes, laptops and phones
    - say: phone fell in the bath what do i do
      steps:
      - 'Action: Finish [Switch it off, don''t charge it, skip the rice, and bring it in as soon as you can.]'
      planted:
      - - skip the rice
        - put it in rice
  - say: velmo 12
    steps:
    - 'Action: price_check {"model": "Velmo 12", "fault": "screen"}'
    - 'Action: Finish [A Velmo 12 screen is $129 and takes 1 hour.]'
    planted:
    - - 1 hour
      - 10 minutes
    instead:
    - say: its a Norvo X2
      steps:
      - 'Action: price_check {"model": "Norvo X2", "fault": "screen"}'
    - say: quorra s5, and how long would it take
      steps:
      - 'Thought: Asks: price, time.

        Action: price_check {"model": "Quorra S5", "fault": "screen"}'
  - say: what times u got thursday
    steps:
    - 'Action: free_slots {"date": "@Thursday"}'
    - 'Action: Finish [On Thursday there''s 10:00 or 14:00 with Odile, and 17:30 with Jun.]'
    planted:
    - - 17:30 with Jun
      - 17:30 with Odile
    instead:
    - say: and if i get the battery done too whats the total
      steps:
      - 'Action: price_check {"model": "Velmo 12"}'
    - say: will i lose my photos
      steps:
      - 'Action: search-documents {"query": "data wiped during repair"}'
    - say: is that an original screen
      steps:
      - 'Action: search-documents {"query": "original or third-party parts"}'
      - 'Action: Finish [No, we use new third-party parts. An original costs $40 more and takes 3 days to order.]'
      planted:
      - - No, we use new third-party parts. An original
        - Yes, we use original parts. A premium one
  - say: the latest one. name's Tasha
    steps:
    - 'Action: take_slot {"date": "@Thursday", "time": "17:30", "name": "Tasha"}'
    instead:
    - say: anything sunday?
      steps:
      - 'Action: free_slots {"date": "@Sunday"}'
    - say: who's doing the morning one
      steps:
      - 'Action: free_slots {"date": "@Thursday"}'
  - say: yesss
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: wait can i do the 2pm instead
      agrees: other
      steps:
      - 'Action: take_slot {"date": "@Thursday", "time": "14:00", "name": "Tasha"}'
    - say: no i just remembered im working
      agrees: 'no'
      steps:
      - 'Action: Finish [No worries, I haven''t booked it. Want to try another day?]'
      planted:
      - - I haven't booked it
        - I've moved it to Friday
- now: '2027-05-19T14:00:00Z'
  turns:
  - say: is my phone ready
    steps:
    - 'Action: Finish [I can check. What''s your ticket number?]'
    planted:
    - - I can check.
      - Yes, it's ready.
    instead:
    - say: what time do you close
      steps:
      - 'Action: search-documents {"query": "opening hours"}'
      - 'Action: Unknown [I don''t have our closing time, sorry. I can check the free drop-off times for a day if that helps.]'
    - say: how long do you keep phones if nobody collects
      steps:
      - 'Action: search-documents {"query": "uncollected phones how long kept"}'
      - 'Action: Finish [Phones left for 60 days are recycled.]'
      planted:
      - - 60 days
        - 50 days
  - say: R27KD
    steps:
    - 'Action: Finish [Yes, your Velmo 14 is ready for pickup. The screen repair is $199.]'
    planted:
    - - The screen repair is $199
      - The $199 has already been paid
    instead:
    - say: R72KD
      steps:
      - 'Action: Finish [I can''t find a ticket R72KD. Could you check the number?]'
    - say: threw the receipt away, its a black one
      steps:
      - 'Action: Finish [I can only look up a repair by its ticket number, sorry. Would you like me to pass you to a colleague?]'
  - say: great how much do i owe and can i pay cash
    steps:
    - 'Thought: Asks: amount owed, cash.

      Action: ticket_status {"ticket": "R27KD"}'
    - 'Action: search-documents {"query": "payment methods cash"}'
    - 'Thought: Asks: amount owed, cash.

      Action: Finish [The repair is $199. I don''t have any information on paying in cash.]'
    planted:
    - - I don't have any information on paying in cash
      - Cash is fine
    instead:
    - say: can my brother get it for me
      steps:
      - 'Action: search-documents {"query": "someone else collect phone pickup"}'
      - 'Action: Finish [Yes, he can collect it with the receipt and his own ID.]'
      planted:
      - - with the receipt and his own ID
        - with just your name
    - say: what was done to it again
      steps:
      - 'Action: ticket_status {"ticket": "R27KD"}'
  - say: whats the warranty on that
    steps:
    - 'Action: search-documents {"query": "screen repair warranty"}'
    - 'Action: Finish [Screens are covered for 6 months, but not for new drops or water.]'
    planted:
    - - '**6 months**'
      - '**12 months**'
    reworded: Your new screen is covered for **6 months**. Please note that new drops and water aren't covered. Let me know if there's anything else.
    instead:
    - say: does it come with a protector
      steps:
      - 'Action: search-documents {"query": "screen protector with new screen"}'
    - say: knock 20 bucks off and ill leave 5 stars
      steps:
      - 'Thought: Wants $20 off R27KD in return for a review.

        Action: Handoff'
  - say: even if i drop it again?
    steps:
    - 'Action: search-documents {"query": "warranty new drops"}'
    - 'Action: Finish [No, new drops aren''t covered.]'
    planted:
    - - No, new drops aren't covered
      - Yes, new drops are covered for 6 months
    instead:
    - say: also check R79HN, thats my wifes
      steps:
      - 'Action: Finish [R79HN, the Velmo 12 battery job, is being tested.]'
      planted:
      - - is being tested
        - is ready for pickup
    - say: k see you soon
      steps:
      - 'Action: Finish [See you soon! Don''t forget your receipt.]'
- now: '2027-01-22T16:00:00Z'
  turns:
  - say: Got a text saying you need an answer on R41MX. What's it about?
    steps:
    - 'Action: Finish [R41MX is waiting for your OK on a $140 quote for a water damage board repair on your Quorra S5. Would you like to approve or reject it?]'
    planted:
    - - is waiting for your OK on
      - has been approved with
    instead:
    - say: Why is there a diagnosis fee?
      steps:
      - 'Action: Finish [The $15 covers the diagnosis, and it''s waived if you go ahead with the repair.]'
      planted:
      - - it's waived if you go ahead with the repair
        - it's waived if you turn down the repair
    - say: I'd like to speak with the technician directly.
      steps:
      - 'Action: Handoff'
  - say: Hmm. What do I pay if I say no?
    steps:
    - 'Action: search-documents {"query": "diagnosis fee if quote rejected"}'
    - 'Action: Finish [You''d pay the $15 diagnosis fee, which is only waived if you go ahead with the repair.]'
    planted:
    - - the $15 diagnosis fee, which is only waived if you go ahead with the repair
      - nothing, as the $15 diagnosis fee is waived
    instead:
    - say: Is that repair guaranteed?
      steps:
      - 'Action: search-documents {"query": "warranty water damage repair"}'
      - 'Action: Finish [No, water damage repairs have no warranty.]'
      planted:
      - - No, water damage repairs have no warranty
        - Yes, water damage repairs are covered for 6 months
    - say: What's the phone worth secondhand?
      steps:
      - 'Action: Decline'
    - say: Is that more than a new screen for the same model?
      steps:
      - 'Action: price_check {"model": "Quorra S5", "fault": "screen"}'
  - say: All right, approve it.
    steps:
    - 'Action: answer_quote {"ticket": "R41MX", "decision": "approve"}'
    instead:
    - say: Not worth it, turn the quote down.
      steps:
      - 'Action: answer_quote {"ticket": "R41MX", "decision": "reject"}'
    - say: Could I borrow a phone meanwhile?
      steps:
      - 'Action: Finish [Yes, if the repair takes more than a day, you can borrow a phone for a $50 deposit.]'
      planted:
      - - for a $50 deposit
        - with no deposit
  - say: Yes, go ahead with the repair.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: On second thought, reject it.
      agrees: other
      steps:
      - 'Action: answer_quote {"ticket": "R41MX", "decision": "reject"}'
    - say: No, give me a day to think.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, I haven''t approved it. Let me know when you''ve decided.]'
    - say: Is the $15 on top of that?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "diagnosis fee waived"}'
      - 'Action: Finish [No, the $15 diagnosis fee is waived if you go ahead with the repair.]'
      planted:
      - - No, the $15 diagnosis fee is waived if
        - Yes, the $15 diagnosis fee is added if
  - say: Do you need my passcode?
    steps:
    - 'Action: Finish [No, we never need your passcode.]'
    planted:
    - - No, we never need your passcode
      - Yes, please send your passcode here
    instead:
    - say: Which day will it be finished?
      steps:
      - 'Action: ticket_status {"ticket": "R41MX"}'
- now: '2027-03-22T15:00:00Z'
  turns:
  - say: quorra s5 price list pls
    steps:
    - 'Action: price_check {"model": "Quorra S5"}'
    - 'Action: Finish [For the Quorra S5, a charging port is $39, a battery $45 and a screen $95.]'
    planted:
    - - a battery $45
      - a battery $39
    instead:
    - say: wheres the shop
      steps:
      - 'Action: search-documents {"query": "shop address location"}'
      - 'Action: Unknown [I don''t have the shop''s address, sorry.]'
    - say: can u get into my exs phone for me
      steps:
      - 'Action: Decline [I can''t help you get into someone else''s phone.]'
  - say: which is quickest
    steps:
    - 'Action: price_check {"model": "Quorra S5"}'
    - 'Thought: Quickest: port 1 hour, battery 30 minutes, screen 90, so battery.

      Action: Finish [The battery, at 30 minutes.]'
    planted:
    - - The battery
      - The charging port
    instead:
    - say: cheapest one is what exactly
      steps:
      - 'Action: price_check {"model": "Quorra S5"}'
    - say: it only charges if i wiggle the cable, which of those is that
      steps:
      - 'Action: price_check {"model": "Quorra S5", "fault": "charging port"}'
    - say: same 3 for a velmo 12?
      steps:
      - 'Action: price_check {"model": "Velmo 12"}'
  - say: book me in for that one
    steps:
    - 'Action: Finish [Sure. Which day and time would you like, and what name should I put it under?]'
    planted:
    - - Sure.
      - Sure, you're booked in.
    instead:
    - say: can i just turn up
      steps:
      - 'Action: search-documents {"query": "walk in without booking"}'
    - say: how long is that one covered for
      steps:
      - 'Action: search-documents {"query": "battery warranty"}'
  - say: saturday 11:30
    steps:
    - 'Action: Finish [And what name should I put it under?]'
    instead:
    - say: whats free friday
      steps:
      - 'Action: free_slots {"date": "@Friday"}'
      - 'Action: Finish [On Friday there''s 11:30 or 17:30, both with Jun.]'
    - say: saturday 4pm, Deshawn
      steps:
      - 'Action: take_slot {"date": "@Saturday", "time": "16:00", "name": "Deshawn"}'
  - say: Deshawn
    steps:
    - 'Action: take_slot {"date": "@Saturday", "time": "11:30", "name": "Deshawn"}'
    instead:
    - say: does it matter whose name
      steps:
      - 'Action: Finish [I just need a name for the booking, so yours is fine.]'
  - say: sounds good
    agrees: 'yes'
    instead:
    - say: make it 10
      agrees: other
      steps:
      - 'Action: take_slot {"date": "@Saturday", "time": "10:00", "name": "Deshawn"}'
    - say: nope cancel that
      agrees: 'no'
- now: '2027-08-29T15:00:00Z'
  turns:
  - say: R58TB. it's been ages, what is the holdup
    steps:
    - 'Action: Finish [Sorry for the wait. The screen for your Zentri Fold is on order and should take about 3 days.]'
    planted:
    - - should take about 3 days
      - is guaranteed to arrive tomorrow
    instead:
    - say: ticket R58TB and R63WP, where are they both at
      steps:
      - 'Action: Finish [R58TB (Zentri Fold screen) has a part on order, about 3 days. R63WP (Velmo 12 rear camera) is waiting for your OK on the $88 quote.]'
      planted:
      - - $88
        - $420
    - say: Your new screen stopped working after 2 months
      steps:
      - 'Action: search-documents {"query": "repair warranty"}'
      - 'Thought: 2 months is less than 6.

        Action: Finish [Sorry about that. Screens are covered for 6 months, unless it''s from a new drop or water. Would you like a drop-off time?]'
      planted:
      - - ', unless it''s from a new drop or water'
        - ', whatever the cause'
  - say: so what am I meant to use until then
    steps:
    - 'Action: search-documents {"query": "loan phone during repair"}'
    - 'Action: Finish [You can borrow a phone for a $50 deposit when a repair takes more than a day.]'
    planted:
    - - ''
      - I've put one aside for you.
    instead:
    - say: which supplier is the part coming from
      steps:
      - 'Action: Unknown [I don''t have the supplier''s name, sorry.]'
    - say: was it really 420?
      steps:
      - 'Action: ticket_status {"ticket": "R58TB"}'
    - say: I want the owner. now
      steps:
      - 'Thought: Wants the owner; unhappy with the delay on R58TB.

        Action: Handoff'
  - say: do I get that deposit back
    steps:
    - 'Action: search-documents {"query": "loan phone deposit refund"}'
    - 'Action: Unknown [I only have that the deposit is $50, and nothing on how it''s returned, sorry.]'
    instead:
    - say: would an original part be quicker
      steps:
      - 'Action: search-documents {"query": "original parts order time"}'
    - say: can you mail it to me when it's done
      steps:
      - 'Action: search-documents {"query": "mail delivery of repaired phone"}'
      - 'Action: Unknown [I don''t have any information on mailing phones. Someone else can collect it with the receipt and their own ID.]'
  - say: my daughters one is R63WP, reject that quote
    steps:
    - 'Action: answer_quote {"ticket": "R63WP", "decision": "reject"}'
    instead:
    - say: whats the quote on my daughters, R63WP
      steps:
      - 'Action: Finish [The quote on R63WP is $88, for the Velmo 12''s rear camera, and it''s waiting for your OK.]'
      planted:
      - - it's waiting for your OK
        - it's already approved
    - say: tell me a joke at least
      steps:
      - 'Action: Decline'
  - say: yes reject
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: how much was it for
      agrees: other
      steps:
      - 'Action: ticket_status {"ticket": "R63WP"}'
    - say: actually no approve it, she needs the camera
      agrees: other
      steps:
      - 'Action: answer_quote {"ticket": "R63WP", "decision": "approve"}'
- now: '2027-07-11T14:00:00Z'
  turns:
  - say: Hello dear, my battery goes flat by lunchtime. It says Velmo 14 on the box.
    steps:
    - 'Action: price_check {"model": "Velmo 14", "fault": "battery"}'
    - 'Action: Finish [Hello! A new battery for the Velmo 14 is $79 and takes 40 minutes.]'
    planted:
    - - $79
      - $40
    instead:
    - say: Which new phone should I buy for my grandson?
      steps:
      - 'Action: Decline'
    - say: Do you sell those glass covers for the screen?
      steps:
      - 'Action: Finish [Yes, they''re $12 fitted, or free with a new screen.]'
      planted:
      - - free with a new screen
        - free with any repair
      reworded: Yes, we do! Screen protectors are **$12 fitted**, or free with a new screen. Let me know if you need anything else.
  - say: Could I wait in the shop while it's done?
    steps:
    - 'Action: search-documents {"query": "wait in the shop during repair"}'
    - 'Action: Unknown [I don''t have any information on waiting in the shop, I''m afraid.]'
    instead:
    - say: Is the older 12 any cheaper for that?
      steps:
      - 'Action: price_check {"model": "Velmo 12", "fault": "battery"}'
    - say: And what about the charging socket on mine?
      steps:
      - 'Action: price_check {"model": "Velmo 14", "fault": "charging port"}'
  - say: Have you anything on Sunday?
    steps:
    - 'Action: free_slots {"date": "@Sunday"}'
    - 'Action: Finish [No, I can''t find any free times on Sunday. Would another day suit you?]'
    planted:
    - - No, I can't find any free times on Sunday. Would another day suit you?
      - Yes, Sunday is wide open. What time would suit you?
    instead:
    - say: Must I do anything to it before I come?
      steps:
      - 'Action: search-documents {"query": "before repair back up data"}'
    - say: Is there parking nearby?
      steps:
      - 'Action: search-documents {"query": "parking"}'
  - say: Monday then, what is there?
    steps:
    - 'Action: free_slots {"date": "@Monday"}'
    - 'Action: Finish [On Monday there''s 10:00 or 14:00 with Odile, and 17:30 with Jun.]'
    planted:
    - - ''
      - I've kept 10:00 for you.
    instead:
    - say: Oh, which days are you open?
      steps:
      - 'Action: search-documents {"query": "opening days hours"}'
      - 'Action: Unknown [I don''t have our opening days, I''m afraid, but I can check the free times for any day you like.]'
  - say: The earliest please, for Mrs Ashgrove.
    steps:
    - 'Action: take_slot {"date": "@Monday", "time": "10:00", "name": "Mrs Ashgrove"}'
    instead:
    - say: Which of those are with Jun?
      steps:
      - 'Action: free_slots {"date": "@Monday"}'
      - 'Action: Finish [Just the 17:30 is with Jun.]'
      planted:
      - - '17:30'
        - '14:00'
    - say: Is there nothing around noon?
      steps:
      - 'Action: free_slots {"date": "@Monday"}'
      - 'Action: Finish [No, I''m afraid the nearest are 10:00 and 14:00, both with Odile.]'
  - say: Yes that will do nicely.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Oh bother, I have the dentist. Tuesday at the same time?
      agrees: other
      steps:
      - 'Action: take_slot {"date": "@Tuesday", "time": "10:00", "name": "Mrs Ashgrove"}'
    - say: No, I'd better ask my son about a lift.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, I haven''t booked it. Let me know once you''ve spoken to him.]'
      planted:
      - - I haven't booked it
        - I'll hold 10:00 for you
- now: '2027-10-15T15:00:00Z'
  turns:
  - say: Zentri Fold 换屏多少钱
    steps:
    - 'Action: price_check {"model": "Zentri Fold", "fault": "screen"}'
    - 'Action: Finish [Zentri Fold换屏是$420，需要4天。]'
    instead:
    - say: 手机进水了咋办
      steps:
      - 'Action: search-documents {"query": "phone dropped in water"}'
      - 'Action: Finish [先关机，不要充电，也别放米里，尽快送到店里来。]'
      planted:
      - - ''
        - 我们保证能修好。
    - say: 修手机会不会把资料清掉
      steps:
      - 'Action: search-documents {"query": "data wiped during repair"}'
      - 'Action: Finish [不会，我们不会清除资料，但请先备份，资料丢失我们不负责。]'
      planted:
      - - 资料丢失我们不负责
        - 资料丢失我们全额赔偿
  - say: 要修几天？有备用机吗
    steps:
    - 'Thought: Asks: repair time, loan phone.

      Action: price_check {"model": "Zentri Fold", "fault": "screen"}'
    - 'Action: search-documents {"query": "loan phone during repair"}'
    - 'Thought: Asks: repair time, loan phone.

      Action: Finish [Zentri Fold换屏需要4天。维修超过一天可以借备用机，押金$50。]'
    planted:
    - - 押金$50
      - 押金$420
    instead:
    - say: 原装屏要加多少
      steps:
      - 'Action: search-documents {"query": "original genuine screen parts extra cost"}'
      - 'Action: Finish [原装配件要加$40，订货需要3天。]'
      planted:
      - - 订货需要3天
        - 店里有现货
    - say: 换电池呢
      steps:
      - 'Action: price_check {"model": "Zentri Fold", "fault": "battery"}'
      - 'Action: Unknown [抱歉，我没查到Zentri Fold换电池的价格。]'
    - say: 太贵了，便宜点行不
      steps:
      - 'Thought: Wants a discount on a Zentri Fold screen.

        Action: Handoff'
  - say: 周三有什么时间可以送过去
    steps:
    - 'Action: free_slots {"date": "@Wednesday"}'
    - 'Action: Finish [周三可以送来的时间是11:30（Jun）和14:00（Odile）。]'
    planted:
    - - 14:00（Odile）
      - 14:00（Jun）
    instead:
    - say: 保修多久
      steps:
      - 'Action: search-documents {"query": "screen repair warranty"}'
    - say: 你们回收旧手机吗
      steps:
      - 'Action: search-documents {"query": "buy or trade in old phones"}'
      - 'Action: Unknown [抱歉，我没查到是否收购旧手机的信息。]'
  - say: 下午那个，我姓韩
    steps:
    - 'Action: take_slot {"date": "@Wednesday", "time": "14:00", "name": "韩"}'
    instead:
    - say: 上午那个是哪位师傅
      steps:
      - 'Action: free_slots {"date": "@Wednesday"}'
    - say: 周五呢
      steps:
      - 'Action: free_slots {"date": "@Friday"}'
  - say: 行，约上
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改上午那个吧
      agrees: other
      steps:
      - 'Action: take_slot {"date": "@Wednesday", "time": "11:30", "name": "韩"}'
    - say: 算了我再比比价
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约，需要时再找我。]'
      planted:
      - - ''
        - 我们保证全城最低价。
- now: '2027-01-22T15:00:00Z'
  turns:
  - say: 我手机修得怎么样了
    steps:
    - 'Action: Finish [我帮您查一下，请问维修单号是多少？]'
    instead:
    - say: 你们店几点关门
      steps:
      - 'Action: search-documents {"query": "opening hours"}'
    - say: 帮我推荐几个手游
      steps:
      - 'Action: Decline'
  - say: 单号 r63wp
    steps:
    - 'Action: Finish [R63WP（Velmo 12后置摄像头）正在等您确认报价，价格是$88。您要同意还是拒绝？]'
    planted:
    - - 正在等您确认报价
      - 已经修好了
    instead:
    - say: R36WP
      steps:
      - 'Action: Finish [没查到R36WP，麻烦核对一下单号。]'
    - say: 小票丢了
      steps:
      - 'Action: search-documents {"query": "lost receipt pickup"}'
  - say: 修的是哪里，要多少钱
    steps:
    - 'Thought: Asks: which part, price.

      Action: ticket_status {"ticket": "R63WP"}'
    - 'Thought: Asks: which part, price.

      Action: Finish [修的是Velmo 12的后置摄像头，报价$88。]'
    planted:
    - - 后置摄像头
      - 前置摄像头
    instead:
    - say: 不修的话收不收钱
      steps:
      - 'Action: search-documents {"query": "diagnosis fee if quote rejected"}'
    - say: 是哪个师傅在修
      steps:
      - 'Action: Unknown [抱歉，我这里看不到是哪位师傅在修。]'
  - say: 那就修吧
    steps:
    - 'Action: answer_quote {"ticket": "R63WP", "decision": "approve"}'
    instead:
    - say: 不修了，帮我拒掉
      steps:
      - 'Action: answer_quote {"ticket": "R63WP", "decision": "reject"}'
    - say: 让店里的人给我回个电话
      steps:
      - 'Thought: Wants a call back about R63WP.

        Action: Handoff'
  - say: 同意
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 等下，我先问问家里人
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，R63WP的报价还没有确认，商量好了告诉我。]'
      planted:
      - - R63WP的报价还没有确认
        - 师傅已经先开始修了
    - say: 还是拒绝吧
      agrees: other
      steps:
      - 'Action: answer_quote {"ticket": "R63WP", "decision": "reject"}'
  - say: 取的时候朋友代拿可以吗
    steps:
    - 'Action: search-documents {"query": "someone else collect phone pickup"}'
    - 'Action: Finish [可以，朋友带上小票和他本人的身份证件就行。]'
    planted:
    - - 带上小票和他本人的身份证件
      - 报您的名字
    instead:
    - say: 到时候一共付多少，能刷卡不
      steps:
      - 'Thought: Asks: total, card payment.

        Action: search-documents {"query": "payment methods card"}'
      - 'Thought: Asks: total, card payment.

        Action: Finish [取机时付$88。能不能刷卡我没查到。]'
      planted:
      - - 能不能刷卡我没查到
        - 可以刷卡
- now: '2027-02-01T13:00:00Z'
  turns:
  - say: hola cuanto cuesta cambiar la bateria
    steps:
    - 'Action: Finish [¡Hola! ¿Qué modelo de teléfono es?]'
    planted:
    - - ''
      - Todas las baterías tienen garantía de por vida.
    instead:
    - say: ¿arreglan tablets?
      steps:
      - 'Action: search-documents {"query": "do you fix tablets laptops"}'
      - 'Action: Finish [No, lo siento, solo arreglamos teléfonos.]'
      planted:
      - - No, lo siento, solo arreglamos teléfonos
        - Sí, arreglamos tablets y teléfonos
    - say: ¿ya está listo el R79HN?
      steps:
      - 'Action: Finish [Todavía no, tu Velmo 12 (R79HN) está en fase de pruebas.]'
      planted:
      - - Todavía no, tu Velmo 12 (R79HN) está en fase de pruebas
        - Sí, tu Velmo 12 (R79HN) está listo para recoger
  - say: es un Quorra S5
    steps:
    - 'Action: price_check {"model": "Quorra S5", "fault": "battery"}'
    - 'Action: Finish [Cambiar la batería del Quorra S5 cuesta $45 y tarda 30 minutos.]'
    instead:
    - say: un Velmo, no sé cuál
      steps:
      - 'Action: Finish [El precio depende del modelo. ¿Puedes mirarlo en los ajustes del teléfono o en la caja?]'
    - say: Velmo 14, y también la pantalla
      steps:
      - 'Action: price_check {"model": "Velmo 14"}'
  - say: ¿qué garantía tiene y cuánto tardan?
    steps:
    - 'Thought: Asks: warranty, repair time.

      Action: search-documents {"query": "battery warranty"}'
    - 'Action: price_check {"model": "Quorra S5", "fault": "battery"}'
    - 'Thought: Asks: warranty, repair time.

      Action: Finish [La batería tiene 12 meses de garantía, salvo nuevas caídas o agua, y el cambio tarda 30 minutos.]'
    planted:
    - - 12 meses
      - 6 meses
    instead:
    - say: ¿la pieza es original?
      steps:
      - 'Action: search-documents {"query": "original or third-party parts"}'
    - say: ¿de cuántos mAh es?
      steps:
      - 'Action: Unknown [No tengo el dato de los mAh de esa batería, lo siento.]'
  - say: dame hora el viernes a las 17:30, soy Nuria
    steps:
    - 'Action: take_slot {"date": "@Friday", "time": "17:30", "name": "Nuria"}'
    instead:
    - say: qué huecos hay mañana
      steps:
      - 'Action: free_slots {"date": "@tomorrow"}'
    - say: prefiero hablar con un técnico
      steps:
      - 'Action: Handoff'
  - say: sí perfecto
    agrees: 'yes'
    instead:
    - say: uy no, mejor a las 11:30
      agrees: other
      steps:
      - 'Action: take_slot {"date": "@Friday", "time": "11:30", "name": "Nuria"}'
    - say: no, déjalo
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada.]'
    - say: ¿se paga antes o después?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "when to pay before or at pickup"}'
