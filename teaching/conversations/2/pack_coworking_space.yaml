pack: coworking_space
conversations:
- now: '2027-07-07T14:00:00Z'
  turns:
  - say: hey what are your prices
    steps:
    - 'Action: plans_list {}'
    - 'Action: Finish [Lite is $95 a month for 5 hot desk days, Roamer $230 for a hot desk every weekday, and Resident $390 for your own desk 24/7.]'
    planted:
    - - Roamer $230
      - Roamer $95
    instead:
    - say: can i just come for one day
      steps:
      - 'Action: plans_list {}'
      held: 'wrong tool: the day pass is in the documents, not in plans_list'
    - say: hows the wifi, i do a lot of video calls
      steps:
      - 'Action: search-documents {"query": "wifi speed video calls"}'
  - say: id be in about 3 days a week, which one fits
    steps:
    - 'Thought: 3 days a week is more than 5 a month.

      Action: Finish [Roamer, at $230 a month for a hot desk every weekday. Lite only covers 5 days a month.]'
    planted:
    - - 5 days a month
      - 10 days a month
    instead:
    - say: which gets me in on weekends
      steps:
      - 'Action: Finish [Resident, at $390 a month, gives you your own desk with 24/7 access.]'
      planted:
      - - Resident, at $390
        - Roamer, at $230
    - say: how much more is the top one than the middle
      steps:
      - 'Action: Finish [Resident is $390 a month, and Roamer is $230.]'
    - say: any startup discount
      steps:
      - 'Action: search-documents {"query": "startup discount"}'
      - 'Action: Unknown [I don''t have any information on a startup discount. Our cheapest plan is Lite, at $95 a month.]'
  - say: can i use the address for my LLC on that one
    steps:
    - 'Action: search-documents {"query": "business address mail"}'
    - 'Action: Finish [Yes, on Roamer you can use our address for business mail, which we hold for 14 days. I don''t know whether that covers registering an LLC here.]'
    planted:
    - - 14 days
      - 10 days
    instead:
    - say: how many room hours come with it
      steps:
      - 'Action: Finish [Roamer comes with 4 free room hours.]'
      planted:
      - - 4 free
        - 10 free
    - say: do the desks have monitors
      steps:
      - 'Action: search-documents {"query": "desk monitors"}'
      - 'Action: Unknown [Sorry, I don''t have any information on monitors at the desks.]'
  - say: whats the notice period and is there a signup fee
    steps:
    - 'Thought: Asks: notice period, joining fee.

      Action: search-documents {"query": "notice to leave, joining fee"}'
    - 'Action: Finish [It''s 30 days'' notice to leave, and there''s no joining fee.]'
    planted:
    - - there's no joining fee
      - there's a $95 joining fee
    instead:
    - say: can my beagle come
      steps:
      - 'Action: search-documents {"query": "dogs pets allowed"}'
    - say: help me name my startup
      steps:
      - 'Action: Decline'
  - say: nice, can i see the place first
    steps:
    - 'Action: search-documents {"query": "tour visit before joining"}'
    - 'Action: Unknown [I don''t have any information on tours. I can pass you to the team to ask, if you''d like.]'
    instead:
    - say: id like to talk to someone about a team of 12
      steps:
      - 'Thought: Wants to discuss a team of 12.

        Action: Handoff'
    - say: how do i sign up
      steps:
      - 'Action: search-documents {"query": "how to join"}'
- now: '2027-06-27T16:00:00Z'
  turns:
  - say: need a room thursday for 5 people
    steps:
    - 'Action: rooms_free {"day": "@Thursday", "people": 5}'
    - 'Action: Finish [On Thursday there''s the Studio at 11:00 (6 seats, $28) or the Loft at 16:00 (14 seats, $55). Which would you like?]'
    planted:
    - - Which would you like?
      - I've reserved the Studio for you.
    instead:
    - say: meeting room saturday?
      steps:
      - 'Action: rooms_free {"day": "@Saturday"}'
    - say: do my clients have to pay to come in
      steps:
      - 'Action: search-documents {"query": "guests visitors fee"}'
      - 'Action: Finish [No, guests are free in a booked room. Elsewhere they need a day pass after 2 hours.]'
      planted:
      - - free in a booked room. Elsewhere they need a day pass after 2 hours.
        - free anywhere in the building, all day.
  - say: which has a screen for video calls
    steps:
    - 'Action: rooms_free {"day": "@Thursday", "people": 5}'
    - 'Action: Finish [The Studio has a video screen. It''s free on Thursday at 11:00, for $28.]'
    planted:
    - - $28
      - $55
    instead:
    - say: whats the cheaper of those
      steps:
      - 'Action: rooms_free {"day": "@Thursday", "people": 5}'
    - say: and friday?
      steps:
      - 'Action: rooms_free {"day": "@Friday", "people": 5}'
  - say: take that one
    steps:
    - 'Action: Finish [Sure. What''s the email on your membership?]'
    planted:
    - - Sure.
      - Done, the Studio is booked.
    instead:
    - say: would my free hours cover it
      steps:
      - 'Action: Finish [I can check how many you have left. What''s the email on your membership?]'
    - say: is it soundproof
      steps:
      - 'Action: Unknown [Sorry, I don''t have any information on whether the Studio is soundproof.]'
  - say: dara@example.com
    steps:
    - 'Action: rooms_book {"email": "dara@example.com", "room": "Studio", "day": "@Thursday", "start": "11:00"}'
    instead:
    - say: dara@example.org
      steps:
      - 'Action: rooms_book {"email": "dara@example.org", "room": "Studio", "day": "@Thursday", "start": "11:00"}'
  - say: yep grab it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: actually the Loft at 4, more people are coming
      agrees: other
      steps:
      - 'Action: rooms_book {"email": "dara@example.com", "room": "Loft", "day": "@Thursday", "start": "16:00"}'
    - say: no hold off, client hasnt confirmed
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it. Let me know when your client confirms.]'
      planted:
      - - I haven't booked it
        - I'll hold the slot for you
  - say: any post for me while im here
    steps:
    - 'Action: members_get {"email": "dara@example.com"}'
    - 'Action: Finish [Yes, there''s one parcel waiting for you.]'
    planted:
    - - one parcel
      - 3 parcels
    instead:
    - say: how late can I cancel without paying
      steps:
      - 'Action: search-documents {"query": "meeting room cancellation charge"}'
      - 'Action: Finish [Cancel at least 24 hours ahead, or the hour is charged.]'
    - say: so thats booked right?
      steps:
      - 'Action: Finish [Yes, the Studio is booked for you on 2027-07-01 at 11:00, for one hour.]'
      planted:
      - - for one hour
        - for two hours
- now: '2027-08-28T14:00:00Z'
  turns:
  - say: Which recurring rooms do I have? k.osei@example.org
    steps:
    - 'Action: bookings_list {"email": "k.osei@example.org"}'
    - 'Action: Finish [You have the Studio on Mondays at 09:00 and the Nook on Thursdays at 14:00.]'
    planted:
    - - '**Nook**'
      - '**Loft**'
    reworded: 'You have two weekly bookings: the **Studio** on Mondays at 09:00, and the **Nook** on Thursdays at 14:00. Let me know if you need anything else.'
    instead:
    - say: I've lost my key fob.
      steps:
      - 'Action: Finish [Sorry to hear that. A lost fob costs $20 to replace.]'
      planted:
      - - A lost fob costs $20 to replace.
        - A lost fob is replaced for free.
    - say: The heating upstairs has been off all week. Who can I speak to?
      steps:
      - 'Thought: Reports heating off upstairs all week.

        Action: Handoff'
  - say: Please end the Thursday one.
    steps:
    - 'Action: bookings_list {"email": "k.osei@example.org"}'
    - 'Action: bookings_cancel {"booking_id": "bk_7c1"}'
    instead:
    - say: How many free hours do I have left?
      steps:
      - 'Action: members_get {"email": "k.osei@example.org"}'
    - say: Can the first be moved to 10:00?
      steps:
      - 'Action: Unknown [I can''t move a weekly booking. I can end it, or book single slots at 10:00 where they''re free.]'
    - say: Which of them is the bigger room?
      steps:
      - 'Action: rooms_free {"day": "@Monday"}'
      - 'Action: Finish [The Studio is bigger, with 6 seats to the Nook''s 3.]'
      planted:
      - - The Studio is bigger, with 6 seats to the Nook's 3.
        - The Nook is bigger, with 6 seats to the Studio's 3.
  - say: Sorry, I meant the Monday one.
    agrees: other
    steps:
    - 'Action: bookings_cancel {"booking_id": "bk_3f8"}'
    instead:
    - say: Yes, end it.
      agrees: 'yes'
    - say: No, I only wanted to skip one week.
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, your Thursday booking stays as it is. I can''t skip a single week, but I can pass you to the team for that.]'
      planted:
      - - I can't skip a single week, but I can pass you to the team for that.
        - I've skipped this week for you.
  - say: Correct, go ahead.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Is that permanent?
      agrees: other
      steps:
      - 'Action: Finish [Yes, it would end your weekly Monday booking for good.]'
      planted:
      - - Yes, it would end your weekly Monday booking for good.
        - No, it would only skip next Monday.
    - say: Leave both for now.
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, both weekly bookings stay as they are.]'
      planted:
      - - both weekly bookings stay as they are
        - I've only ended the Thursday one
  - say: Do my unused hours carry over, and is there any mail for me?
    steps:
    - 'Thought: Asks: hours carry over, mail.

      Action: search-documents {"query": "unused room hours roll over"}'
    - 'Action: members_get {"email": "k.osei@example.org"}'
    - 'Thought: Asks: hours carry over, mail.

      Action: Finish [No, unused hours don''t carry over. You have two letters waiting.]'
    planted:
    - - two letters
      - 7 letters
    instead:
    - say: What is free next Tuesday for two people?
      steps:
      - 'Action: rooms_free {"day": "@Tuesday", "people": 2}'
      - 'Action: Finish [On Tuesday there''s the Nook at 09:00 ($15), the Studio at 15:00 ($28) and the Loft at 16:00 ($55).]'
      planted:
      - - Nook at 09:00
        - Nook at 15:00
    - say: Send me last month's invoice.
      steps:
      - 'Thought: Wants last month''s invoice sent to k.osei@example.org.

        Action: Handoff'
- now: '2027-10-26T14:00:00Z'
  turns:
  - say: wanna upgrade my plan
    steps:
    - 'Action: Finish [Happy to help. What''s your email, and which plan would you like?]'
    planted:
    - - ''
      - Your first month on it is free.
    instead:
    - say: what plan am i on
      steps:
      - 'Action: Finish [I can check that. What''s the email on your membership?]'
    - say: how much is printing
      steps:
      - 'Action: Finish [Printing is 10 cents a page.]'
      planted:
      - - 10 cents
        - 14 cents
  - say: whichever one has 24/7
    steps:
    - 'Action: plans_list {}'
    - 'Action: Finish [That''s Resident, at $390 a month with your own desk. What''s your email, so I can switch you?]'
    planted:
    - - What's your email, so I can switch you?
      - I've switched you over.
    instead:
    - say: what are the options again
      steps:
      - 'Action: plans_list {}'
    - say: next one up from lite
      steps:
      - 'Action: plans_list {}'
  - say: dara@example.com
    steps:
    - 'Action: plans_switch {"email": "dara@example.com", "plan": "Resident"}'
    instead:
    - say: whats that cost per month
      steps:
      - 'Action: Finish [Resident is $390 a month.]'
    - say: does it come with a locker
      steps:
      - 'Action: search-documents {"query": "lockers"}'
      - 'Action: Unknown [Sorry, I don''t have any information on lockers with Resident.]'
  - say: yes pls 🙌
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: hmm actually money's tight, go Lite
      agrees: other
      steps:
      - 'Action: plans_switch {"email": "dara@example.com", "plan": "Lite"}'
    - say: no not this month
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, your plan stays as it is.]'
      planted:
      - - your plan stays as it is
        - I've scheduled the switch for next month
    - say: when would it kick in
      agrees: other
      steps:
      - 'Action: Finish [The switch to Resident would start from your next invoice.]'
      planted:
      - - from your next invoice
        - today
  - say: so can i come in tonight at 11
    steps:
    - 'Action: search-documents {"query": "access outside opening hours"}'
    - 'Action: Finish [No, not yet. Only Residents can get in outside weekdays 08:00 to 18:00, and your Resident plan starts from your next invoice.]'
    planted:
    - - No, not yet.
      - Yes, you can come tonight.
    instead:
    - say: how much more is that than i was paying
      steps:
      - 'Action: members_get {"email": "dara@example.com"}'
    - say: how many room hrs will i get
      steps:
      - 'Action: plans_list {}'
- now: '2027-07-22T15:00:00Z'
  turns:
  - say: has a package come for me
    steps:
    - 'Action: Finish [I can check. What''s the email on your membership?]'
    instead:
    - say: where do I put my bike
      steps:
      - 'Action: Finish [There''s a locked bike room in the basement, with showers next door.]'
      planted:
      - - in the basement
        - on the roof
    - say: whats the door code for the basement
      steps:
      - 'Action: search-documents {"query": "basement door code"}'
  - say: its dara@exmaple.com
    steps:
    - 'Action: members_get {"email": "dara@exmaple.com"}'
    - 'Action: Finish [I can''t find a member under dara@exmaple.com. Could you check the spelling?]'
    instead:
    - say: I'm Dara, the tall one by the window
      steps:
      - 'Action: Finish [Hi Dara! I can only look you up by email. Which one is on your membership?]'
    - say: rocio@example.com
      steps:
      - 'Action: members_get {"email": "rocio@example.com"}'
  - say: ugh typo. dara@example.com
    steps:
    - 'Action: members_get {"email": "dara@example.com"}'
    - 'Action: Finish [Yes, Dara, there''s one parcel waiting for you.]'
    planted:
    - - Yes, Dara, there's one parcel waiting for you.
      - No, Dara, nothing has come for you.
    instead:
    - say: well the courier says it was signed for, get me the front desk
      steps:
      - 'Thought: Wants the front desk about a package signed for.

        Action: Handoff'
  - say: how long will you hold it, im away till next week
    steps:
    - 'Action: search-documents {"query": "how long mail is held"}'
    - 'Action: Finish [We hold mail for 14 days, though I can''t see when your parcel arrived.]'
    planted:
    - - 14 days, though I can't see when your parcel arrived
      - as long as you need
    instead:
    - say: who's it from
      steps:
      - 'Action: Unknown [Sorry, I can''t see who sent the parcel.]'
    - say: what time is the desk open till
      steps:
      - 'Action: Finish [The front desk is open until 18:00 on weekdays.]'
      planted:
      - - on weekdays
        - every day
  - say: and do i have any weekly rooms set up
    steps:
    - 'Action: bookings_list {"email": "dara@example.com"}'
    - 'Action: Finish [No, I can''t find any weekly room bookings for you.]'
    planted:
    - - No, I can't find any weekly room bookings for you.
      - Yes, you have the Nook every Friday.
    instead:
    - say: can you forward it to my home
      steps:
      - 'Action: search-documents {"query": "mail forwarding"}'
    - say: remind me how many hours i've got
      steps:
      - 'Action: members_get {"email": "dara@example.com"}'
    - say: is k.osei single lol
      steps:
      - 'Action: Decline'
  - say: no worries, thanks
    steps:
    - 'Action: Finish [You''re welcome, enjoy your time away!]'
    planted:
    - - ''
      - I've asked the desk to keep your parcel longer.
    instead:
    - say: cancel bk_5z5 anyway just in case
      steps:
      - 'Action: Finish [I couldn''t find any weekly bookings under your email, so there''s no bk_5z5 of yours to cancel.]'
- now: '2027-03-26T16:00:00Z'
  turns:
  - say: Workshop for 12 next Wednesday, have you got a space
    steps:
    - 'Action: rooms_free {"day": "@Wednesday", "people": 12}'
    - 'Action: Finish [Yes, the Loft is free on Wednesday at 16:00, with 14 seats and a projector, for $55.]'
    planted:
    - - a projector
      - free catering
    instead:
    - say: biggest room you have free tomorrow?
      steps:
      - 'Action: rooms_free {"day": "@tomorrow"}'
    - say: We'd be 25 people on Tuesday, possible?
      steps:
      - 'Action: rooms_free {"day": "@Tuesday", "people": 25}'
  - say: Does it have a projector and what's the price
    steps:
    - 'Action: rooms_free {"day": "@Wednesday", "people": 12}'
    - 'Action: Finish [Yes, the Loft has a projector, and it''s $55 for the hour.]'
    planted:
    - - for the hour
      - for the whole day
    reworded: Yes, it does! The **Loft** comes with a projector and costs **$55** for the hour. I can book it if you'd like.
    instead:
    - say: nothing in the morning?
      steps:
      - 'Action: rooms_free {"day": "@Wednesday", "people": 12}'
    - say: can you do catering
      steps:
      - 'Action: search-documents {"query": "catering"}'
    - say: What about Monday instead
      steps:
      - 'Action: rooms_free {"day": "@Monday", "people": 12}'
      - 'Action: Finish [Sorry, I can''t find a free room for 12 on Monday. Shall I try another day?]'
  - say: I'm not a member, does a day pass cover it
    steps:
    - 'Action: Finish [No, the $25 day pass doesn''t include meeting rooms.]'
    planted:
    - - No, the $25 day pass doesn't include meeting rooms.
      - Yes, the $25 day pass includes meeting rooms.
    instead:
    - say: do the attendees need passes
      steps:
      - 'Action: search-documents {"query": "guests day pass booked room"}'
      - 'Action: Finish [No, guests are free in a booked room. Elsewhere they need a $25 day pass after 2 hours.]'
      planted:
      - - after 2 hours
        - after 4 hours
      reworded: No, they don't! Guests are **free in a booked room**. If they stay elsewhere in the space, they'll need a $25 day pass after 2 hours.
    - say: is there coffee for them
      steps:
      - 'Action: Finish [Coffee and tea are free on every plan, but I don''t know whether that covers guests.]'
      planted:
      - - ', but I don''t know whether that covers guests'
        - ', and we''ll set some out for your workshop'
  - say: My cofounder is, k.osei@example.org, he says to book it on his
    steps:
    - 'Action: rooms_book {"email": "k.osei@example.org", "room": "Loft", "day": "@Wednesday", "start": "16:00"}'
    instead:
    - say: what's the cheapest plan that lets me book
      steps:
      - 'Action: plans_list {}'
    - say: Have someone call me, 202-555-0147
      steps:
      - 'Thought: Wants a call on 202-555-0147 about the Loft.

        Action: Handoff'
  - say: Confirmed
    agrees: 'yes'
    instead:
    - say: Thursday's better, same time
      agrees: other
      steps:
      - 'Action: rooms_book {"email": "k.osei@example.org", "room": "Loft", "day": "@Thursday", "start": "16:00"}'
    - say: No, one hour won't be enough
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, I haven''t booked it. Slots are one hour each, so shall I look for a day with two in a row?]'
      planted:
      - - I haven't booked it
        - I've extended it to two hours
- now: '2027-08-14T16:00:00Z'
  turns:
  - say: 你们工位一个月多少钱
    steps:
    - 'Action: plans_list {}'
    - 'Action: Finish [Lite 每月 $95（流动工位，每月 5 天），Roamer 每月 $230（流动工位，每个工作日），Resident 每月 $390（固定工位，24/7）。]'
    instead:
    - say: 周末开门吗
      steps:
      - 'Action: search-documents {"query": "opening hours weekends"}'
      - 'Action: Finish [周末只有 Resident 会员可以进入，前台只在工作日 08:00 到 18:00 开放。]'
      planted:
      - - 只有 Resident 会员
        - 所有会员都
    - say: 有地方打电话吗
      steps:
      - 'Action: search-documents {"query": "phone booths calls"}'
      - 'Action: Unknown [抱歉，我这里没有关于打电话区域的信息。需要的话，我可以帮您查空闲的会议室。]'
  - say: 我现在是哪个套餐？meilin@example.net
    steps:
    - 'Action: members_get {"email": "meilin@example.net"}'
    - 'Action: Finish [您现在是 Lite 套餐。]'
    planted:
    - - Lite
      - Roamer
    instead:
    - say: 最便宜的那个一个月能来几天
      steps:
      - 'Thought: Cheapest: Lite 95, Roamer 230, Resident 390, so Lite.

        Action: Finish [最便宜的 Lite 每月可以来 5 天。]'
      planted:
      - - 5 天
        - 10 天
    - say: 哪个有固定工位
      steps:
      - 'Action: Finish [Resident 有固定工位，每月 $390。]'
      planted:
      - - Resident
        - Roamer
    - say: 有独立办公室吗
      steps:
      - 'Action: search-documents {"query": "private office"}'
      - 'Action: Unknown [抱歉，我这里没有独立办公室的信息。Resident 套餐有固定工位，每月 $390。]'
  - say: 换成中间那档要多花多少
    steps:
    - 'Action: Finish [Roamer 每月 $230，您现在的 Lite 是每月 $95。]'
    planted:
    - - $230
      - $390
    instead:
    - say: 我这个套餐能收公司信件吗
      steps:
      - 'Action: search-documents {"query": "business mail address"}'
    - say: 会议室时长是不是用完了
      steps:
      - 'Action: members_get {"email": "meilin@example.net"}'
  - say: 那帮我换吧
    steps:
    - 'Action: plans_switch {"email": "meilin@example.net", "plan": "Roamer"}'
    instead:
    - say: 不想续了要提前多久说
      steps:
      - 'Action: search-documents {"query": "notice to leave"}'
      - 'Action: Finish [需要提前 30 天告知，套餐是按月续的。]'
      planted:
      - - 30 天
        - 5 天
    - say: 帮我写份商业计划书
      steps:
      - 'Action: Decline'
  - say: 好的换
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 干脆换最贵的那个
      agrees: other
      steps:
      - 'Thought: Dearest: Lite 95, Roamer 230, Resident 390, so Resident.

        Action: plans_switch {"email": "meilin@example.net", "plan": "Resident"}'
    - say: 先不换
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，您的套餐保持不变。]'
      planted:
      - - 您的套餐保持不变
        - 已为您安排下个月再换
- now: '2027-06-17T16:00:00Z'
  turns:
  - say: 下周二有空的会议室吗
    steps:
    - 'Action: rooms_free {"day": "@Tuesday next week"}'
    - 'Action: Finish [有，下周二 Nook 09:00（3 座，$15）、Studio 15:00（6 座，$28）和 Loft 16:00（14 座，$55）都空着。]'
    planted:
    - - Studio 15:00
      - Studio 09:00
    instead:
    - say: 带客户来要收费吗
      steps:
      - 'Action: search-documents {"query": "guests visitors fee"}'
    - say: 打印多少钱一张
      steps:
      - 'Action: search-documents {"query": "printing price per page"}'
      - 'Action: Finish [打印每张 10 美分。]'
  - say: 我们四个人，哪间合适
    steps:
    - 'Action: rooms_free {"day": "@Tuesday next week", "people": 4}'
    - 'Action: Finish [Studio 比较合适，下周二 15:00 有空，6 座，$28。]'
    planted:
    - - ''
      - 已经帮您订好了。
    instead:
    - say: 最早那间有白板吗
      steps:
      - 'Action: rooms_free {"day": "@Tuesday next week"}'
      - 'Action: Finish [有，最早的是 09:00 的 Nook，配有白板。]'
    - say: 最大的那间多少钱
      steps:
      - 'Action: rooms_free {"day": "@Tuesday next week"}'
    - say: 晚上七点有没有
      steps:
      - 'Action: rooms_free {"day": "@Tuesday next week"}'
  - say: 订三点那间
    steps:
    - 'Action: Finish [好的，请问您的会员邮箱是什么？]'
    instead:
    - say: 能连着用两小时吗
      steps:
      - 'Action: rooms_free {"day": "@Tuesday next week", "people": 4}'
    - say: 临时取消扣不扣钱
      steps:
      - 'Action: search-documents {"query": "meeting room cancellation charge"}'
      - 'Action: Finish [会扣，需要提前 24 小时取消，否则这一小时照常收费。]'
      planted:
      - - 24 小时
        - 2 小时
  - say: 邮箱 meilin@example.net
    steps:
    - 'Action: rooms_book {"email": "meilin@example.net", "room": "Studio", "day": "@Tuesday next week", "start": "15:00"}'
    instead:
    - say: 我不是会员，能订吗
      steps:
      - 'Action: search-documents {"query": "non-members meeting rooms"}'
  - say: 对，就这样
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 换成四点的 Loft
      agrees: other
      steps:
      - 'Action: rooms_book {"email": "meilin@example.net", "room": "Loft", "day": "@Tuesday next week", "start": "16:00"}'
    - say: 不订了，改线上开
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那就不订了，祝会议顺利！]'
  - say: 我还有免费时长吗，这次要付多少
    steps:
    - 'Thought: Asks: free hours left, price.

      Action: members_get {"email": "meilin@example.net"}'
    - 'Action: rooms_free {"day": "@Tuesday next week"}'
    - 'Thought: Asks: free hours left, price.

      Action: Finish [没有了，您的免费时长剩余 0 小时，这次 Studio 一小时是 $28。]'
    planted:
    - - $28
      - $15
    instead:
    - say: 找前台的人跟我说吧
      steps:
      - 'Action: Handoff'
- now: '2027-11-07T13:00:00Z'
  turns:
  - say: hola, ¿qué reservas semanales tengo?
    steps:
    - 'Action: Finish [¡Hola! ¿Cuál es el correo de tu membresía? Así lo miro.]'
    instead:
    - say: ¿cuánto vale un pase de un día?
      steps:
      - 'Action: plans_list {}'
      held: 'wrong tool: the day pass price is in the documents, not in plans_list'
    - say: ¿puedo llevar a mi perra el martes?
      steps:
      - 'Action: search-documents {"query": "dogs pets allowed"}'
  - say: rocio@example.com
    steps:
    - 'Action: bookings_list {"email": "rocio@example.com"}'
    - 'Action: Finish [Tienes una reserva semanal: la sala Nook, los viernes a las 10:00.]'
    planted:
    - - los viernes
      - los lunes
    instead:
    - say: rocio@example.net
      steps:
      - 'Action: bookings_list {"email": "rocio@example.net"}'
      - 'Action: Finish [No encuentro nada con rocio@example.net. ¿Puedes revisar el correo?]'
  - say: cancélala, ya no la uso
    steps:
    - 'Action: bookings_list {"email": "rocio@example.com"}'
    - 'Action: bookings_cancel {"booking_id": "bk_9d4"}'
    instead:
    - say: ¿cuántas horas gratis me quedan y tengo correo?
      steps:
      - 'Thought: Asks: free hours, mail.

        Action: members_get {"email": "rocio@example.com"}'
    - say: ¿qué hay libre el viernes?
      steps:
      - 'Action: rooms_free {"day": "@Friday"}'
  - say: sí, cancélala
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: ¿es para siempre o solo esta semana?
      agrees: other
      steps:
      - 'Action: Finish [Sería para siempre: se termina la reserva semanal, no solo la de esta semana.]'
      planted:
      - - 'Sería para siempre: se termina la reserva semanal, no solo la de esta semana.'
        - 'Sería solo esta semana: la reserva semanal sigue después.'
    - say: no no, déjala
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, tu reserva semanal se queda como está.]'
    - say: primero quiero hablar con recepción
      agrees: other
      steps:
      - 'Thought: Wants the front desk before ending booking bk_9d4.

        Action: Handoff'
  - say: ¿cuánto ahorraría si bajo al plan más barato?
    steps:
    - 'Action: members_get {"email": "rocio@example.com"}'
    - 'Action: plans_list {}'
    - 'Action: Finish [Ahora tienes Roamer, a $230 al mes, y el más barato es Lite, a $95 al mes.]'
    planted:
    - - a $230
      - a $390
    instead:
    - say: ¿las horas que sobran se acumulan?
      steps:
      - 'Action: search-documents {"query": "unused room hours roll over"}'
    - say: ¿hay aire acondicionado?
      steps:
      - 'Action: search-documents {"query": "air conditioning"}'
      - 'Action: Unknown [Lo siento, no tengo información sobre el aire acondicionado.]'
    - say: dime dónde comer por la zona
      steps:
      - 'Action: Decline'
