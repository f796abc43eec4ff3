pack: water_utility
conversations:
- now: '2027-01-27T14:00:00Z'
  turns:
  - say: why is my bill so high this time
    steps:
    - 'Action: Finish [I can look at your recent usage. What is your account number?]'
    planted:
    - - I can look at your recent usage.
      - Your meter was misread.
    instead:
    - say: what do you charge per cubic metre
      steps:
      - 'Action: Finish [Metered homes pay £3 per cubic metre, plus a standing charge of £19 a quarter.]'
      planted:
      - - £19 a quarter
        - £109 a quarter
    - say: Can I give you my card number to pay now?
      steps:
      - 'Action: Finish [No, please don''t send your card number, as I can''t take payments here.]'
      planted:
      - - No, please don't send your card number, as I can't take payments here.
        - Yes, send your card number and I'll take the payment.
  - say: 41-2087-3
    steps:
    - 'Action: Finish [You used more water: 41 m³ in the latest quarter, billed at £142, against 24 m³ and £91 the quarter before.]'
    planted:
    - - 'You used more water:'
      - 'You have a leak:'
    instead:
    - say: its 41-2078-3
      steps:
      - 'Action: Finish [I can''t find account 41-2078-3. Could you check the number?]'
    - say: where would i find that
      steps:
      - 'Action: search-documents {"query": "where to find account number"}'
      - 'Action: Unknown [Sorry, I have no information on where to find your account number. Shall I pass you to a colleague?]'
  - say: how much more water is that than before
    steps:
    - 'Action: getUsageHistory {"accountNumber": "41-2087-3"}'
    - 'Action: Finish [You used 41 m³ in the latest quarter, up from 24 m³ the quarter before.]'
    planted:
    - - up from 24 m³
      - up from 91 m³
    instead:
    - say: so what do I owe right now and when does it go out
      steps:
      - 'Thought: Asks: amount owed, payment day.

        Action: getAccountBalance {"accountNumber": "41-2087-3"}'
    - say: is that normal for a family of three
      steps:
      - 'Action: search-documents {"query": "typical household water use"}'
      - 'Action: Unknown [Sorry, I don''t have typical usage figures for a family of three.]'
  - say: we havent changed anything. could it be a leak? how would I tell
    steps:
    - 'Action: Finish [It could be. Turn off every tap, read the meter, and read it again an hour later: if it has moved, you may have a leak.]'
    planted:
    - - if it has moved
      - if it has not moved
    instead:
    - say: how is the 142 worked out
      steps:
      - 'Action: search-documents {"query": "charges per cubic metre"}'
    - say: I'm not paying that, put me on to someone
      steps:
      - 'Thought: Disputes the £142 bill on 41-2087-3.

        Action: Handoff'
  - say: if it is one do I get the money back
    steps:
    - 'Action: search-documents {"query": "leak allowance refund"}'
    - 'Action: Finish [Yes, if a hidden leak is repaired within 30 days of being found, we refund the cost of the lost water, once per address.]'
    planted:
    - - if a hidden leak is repaired within 30 days of being found
      - whenever a hidden leak is repaired
    instead:
    - say: who fixes it if its under my lawn
      steps:
      - 'Action: search-documents {"query": "who repairs pipes on my property"}'
      - 'Action: Finish [Pipes in your garden are the owner''s responsibility. We repair the mains and the pipe up to your boundary.]'
      planted:
      - - the owner's responsibility
        - our responsibility
    - say: can you recommend a plumber
      steps:
      - 'Action: search-documents {"query": "recommended plumber"}'
      - 'Action: Unknown [Sorry, I don''t have any plumbers to recommend.]'
    - say: ok will try that tonight
      steps:
      - 'Action: Finish [Good luck, and let me know what the meter shows.]'
      planted:
      - - ''
        - I've paused your bill until then.
- now: '2027-04-08T13:00:00Z'
  turns:
  - say: no water in otterby!!! whats going on
    steps:
    - 'Action: listSupplyIncidents {}'
    - 'Action: Finish [Sorry, a burst main has cut the water in Otterby. A fix is expected within 4 hours, and there is bottled water at the village hall.]'
    planted:
    - - 4 hours
      - 12 hours
    instead:
    - say: nothing coming out the taps
      steps:
      - 'Action: listSupplyIncidents {}'
    - say: is there a problem in Millhope? pressure's rubbish
      steps:
      - 'Action: listSupplyIncidents {}'
  - say: how long, ive got a baby here
    steps:
    - 'Action: listSupplyIncidents {}'
    - 'Action: Finish [A fix in Otterby is expected within 4 hours. Until then, you can get bottled water at the village hall.]'
    planted:
    - - you can get bottled water at the village hall
      - we will bring bottled water to your door
    instead:
    - say: where can i get some in the meantime
      steps:
      - 'Action: listSupplyIncidents {}'
    - say: what caused it
      steps:
      - 'Action: listSupplyIncidents {}'
    - say: my sister's in highcombe, is hers ok
      steps:
      - 'Action: listSupplyIncidents {}'
      - 'Action: Finish [No, Highcombe has low pressure from a pump fault. A fix is expected within 12 hours.]'
      planted:
      - - No, Highcombe has low pressure from a pump fault. A fix is expected within 12 hours.
        - Yes, the supply in Highcombe is fine.
  - say: do we get compensation for this
    steps:
    - 'Action: search-documents {"query": "compensation supply interruption"}'
    - 'Action: Finish [Only if you have no water for more than 12 hours: then we credit £30, and £30 more for each further 12 hours. You need not claim.]'
    planted:
    - - You need not claim.
      - I've credited your account already.
    instead:
    - say: which streets exactly
      steps:
      - 'Action: Unknown [Sorry, I don''t have a list of the affected streets in Otterby.]'
    - say: can you promise itll be back by 6
      steps:
      - 'Action: Finish [No, I''m sorry, I can''t promise a time. The repair time is only an estimate.]'
      planted:
      - - No, I'm sorry, I can't promise a time. The repair time is only an estimate.
        - Yes, I promise it will be back by 6.
  - say: its been 5 hours so far, does that count
    steps:
    - 'Action: search-documents {"query": "compensation supply interruption"}'
    - 'Thought: 5 is less than 12.

      Action: Finish [No, not yet. The £30 credit applies once you have had no water for more than 12 hours.]'
    planted:
    - - No, not yet.
      - Yes, that counts.
    instead:
    - say: do I have to fill in a form
      steps:
      - 'Action: search-documents {"query": "compensation supply interruption claim"}'
    - say: what if it goes on a full 24
      steps:
      - 'Action: search-documents {"query": "compensation supply interruption"}'
  - say: fine. whats owing on 52-1164-0
    steps:
    - 'Action: Finish [There is £218 owing on 52-1164-0.]'
    planted:
    - - ''
      - I've taken £30 off for today.
    instead:
    - say: this is the third time this year, I want to complain
      steps:
      - 'Thought: Complaint: third loss of water this year, Otterby.

        Action: Handoff'
    - say: my electric is off too can you sort that
      steps:
      - 'Action: Decline'
- now: '2027-02-21T13:00:00Z'
  turns:
  - say: There's water coming up through the pavement
    steps:
    - 'Action: Finish [Thanks for telling us. Where is it, with the street and a house number or landmark, and is it a trickle, steady or gushing?]'
    planted:
    - - Thanks for telling us.
      - A crew is on its way.
    instead:
    - say: pipe's burst in my kitchen how do i turn it off
      steps:
      - 'Action: search-documents {"query": "stop tap turn off water burst pipe"}'
    - say: Do you already know about any bursts?
      steps:
      - 'Action: listSupplyIncidents {}'
      - 'Action: Finish [Yes, we know of a burst main in Otterby, with a fix expected within 4 hours. Have you seen one somewhere else?]'
      planted:
      - - in Otterby
        - in Highcombe
  - say: Outside 31 Kiln Road, by the postbox
    steps:
    - 'Action: Finish [Thank you. Is the flow a trickle, steady or gushing?]'
    planted:
    - - Thank you.
      - Thank you, I've reported it.
    instead:
    - say: not sure of the street name, near a school
      steps:
      - 'Action: Finish [I do need the street to report it. Could you check a street sign, and tell me if the flow is a trickle, steady or gushing?]'
    - say: will I be charged for reporting it
      steps:
      - 'Action: search-documents {"query": "leak repair charge who pays"}'
      - 'Action: Unknown [I have no information about any charge for reporting a leak. If you''d like to go ahead, tell me where it is and how fast it flows.]'
  - say: it's a steady stream, not shooting up or anything
    steps:
    - 'Action: reportLeak {"location": "Outside 31 Kiln Road, by the postbox", "flow": "steady"}'
    instead:
    - say: barely a dribble really
      steps:
      - 'Action: reportLeak {"location": "Outside 31 Kiln Road, by the postbox", "flow": "trickle"}'
    - say: like a fountain, the road's flooding
      steps:
      - 'Action: reportLeak {"location": "Outside 31 Kiln Road, by the postbox", "flow": "gushing"}'
  - say: Yes, report it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: it's number 13 sorry, not 31
      agrees: other
      steps:
      - 'Action: reportLeak {"location": "Outside 13 Kiln Road, by the postbox", "flow": "steady"}'
    - say: oh never mind, one of your vans just pulled up
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t reported it. Thanks for letting us know.]'
    - say: how soon would they come?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "leak repair response time"}'
      - 'Action: Unknown [Sorry, I don''t have a time for how soon someone would come. Let me know if you''d like it reported.]'
  - say: Will they have to dig up my drive?
    steps:
    - 'Action: Unknown [Sorry, I don''t know whether the crew will need to dig up your drive.]'
    instead:
    - say: is that your pipe or mine
      steps:
      - 'Action: search-documents {"query": "who repairs which pipe"}'
    - say: when did you say the crew's due
      steps:
      - 'Action: Finish [A crew will attend within 2 days.]'
      planted:
      - - 2 days
        - 2 hours
- now: '2027-01-22T16:00:00Z'
  turns:
  - say: can i change the date my direct debit comes out
    steps:
    - 'Action: Finish [Yes. What is your account number, and which day would you like, from 1 to 28?]'
    planted:
    - - 1 to 28
      - 1 to 31
    instead:
    - say: struggling to pay, is there any help
      steps:
      - 'Action: search-documents {"query": "help with paying bills"}'
    - say: when does my payment go out, acct 63-7712-5
      steps:
      - 'Action: Finish [Your direct debit goes out on day 5 of the month.]'
      planted:
      - - day 5
        - day 15
  - say: 63-7712-5, i get paid on the 25th so the 26th
    steps:
    - 'Action: changePaymentDay {"accountNumber": "63-7712-5", "dayOfMonth": 26}'
    instead:
    - say: 63-7712-5 and the 31st please
      steps:
      - 'Thought: 31 is more than 28.

        Action: Finish [Sorry, the payment day has to be from 1 to 28. Would the 28th suit you?]'
      planted:
      - - Would the 28th suit you?
        - I've moved it to the 28th instead.
    - say: its 52-1164-0, make it the 3rd
      steps:
      - 'Action: Finish [Account 52-1164-0 pays by card, and I can only move the day of a direct debit. Shall I pass you to a colleague?]'
  - say: hmm go with the 28th to be safe
    agrees: other
    steps:
    - 'Action: changePaymentDay {"accountNumber": "63-7712-5", "dayOfMonth": 28}'
    instead:
    - say: yes thats great
      agrees: 'yes'
    - say: no keep it how it is
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, your payment day stays as it is.]'
    - say: what day is it on at the moment
      agrees: other
      steps:
      - 'Action: getAccountBalance {"accountNumber": "63-7712-5"}'
  - say: yep confirm
    agrees: 'yes'
    instead:
    - say: does it start straight away
      agrees: other
      steps:
      - 'Action: search-documents {"query": "when a new direct debit day takes effect"}'
  - say: whats my balance, and did i use more than last time
    steps:
    - 'Thought: Asks: balance, usage against last time.

      Action: getAccountBalance {"accountNumber": "63-7712-5"}'
    - 'Action: getUsageHistory {"accountNumber": "63-7712-5"}'
    - 'Thought: Asks: balance, usage. 15 is more than 14.

      Action: Finish [Your balance is £64. Yes, you used a little more: 15 m³ in the latest quarter, against 14 m³ before.]'
    planted:
    - - £64
      - £61
    instead:
    - say: i earn about 18k, do i qualify for a discount
      steps:
      - 'Action: search-documents {"query": "help with paying bills low income"}'
    - say: would you cut me off if i missed one
      steps:
      - 'Action: search-documents {"query": "missed payment disconnection"}'
    - say: ta, thats all
      steps:
      - 'Action: Finish [You''re welcome, take care!]'
- now: '2027-01-26T13:00:00Z'
  turns:
  - say: Setting up a new dishwasher and it asks about water hardness.
    steps:
    - 'Action: Finish [I can check that. Which area do you live in?]'
    instead:
    - say: Why is my tap water milky?
      steps:
      - 'Action: Finish [That is usually air. If a glass of it clears from the bottom up in a few minutes, nothing is wrong.]'
      planted:
      - - usually air
        - usually chalk
    - say: Which dishwasher brand is best?
      steps:
      - 'Action: Decline'
  - say: Chalkden.
    steps:
    - 'Action: getWaterQuality {"area": "Chalkden"}'
    - 'Action: Finish [Water in Chalkden is very hard, at 320 mg/l.]'
    planted:
    - - very hard
      - very soft
    instead:
    - say: We're in Fenwick Cross.
      steps:
      - 'Action: getWaterQuality {"area": "Fenwick Cross"}'
    - say: Millhope. And do you add fluoride there?
      steps:
      - 'Thought: Asks: hardness, fluoride.

        Action: getWaterQuality {"area": "Millhope"}'
  - say: Is that harder than Highcombe, where we used to live?
    steps:
    - 'Action: getWaterQuality {"area": "Highcombe"}'
    - 'Thought: 320 is more than 60.

      Action: Finish [Yes, Chalkden is very hard at 320 mg/l, while Highcombe is soft at 60 mg/l.]'
    instead:
    - say: Where does it come from?
      steps:
      - 'Action: Finish [Chalkden''s water comes from boreholes.]'
      planted:
      - - boreholes
        - a reservoir
    - say: What is the lead level?
      steps:
      - 'Action: Unknown [Sorry, I don''t have the lead level for Chalkden.]'
    - say: Is it bad for my eczema?
      steps:
      - 'Action: Unknown [Sorry, I have no information on how the water affects eczema. A doctor or pharmacist can advise you.]'
  - say: Which of the two has fluoride in it?
    steps:
    - 'Action: Finish [Highcombe has added fluoride, and Chalkden has none.]'
    planted:
    - - Highcombe has added fluoride, and Chalkden has none.
      - Chalkden has added fluoride, and Highcombe has none.
    instead:
    - say: By how much do they differ?
      steps:
      - 'Action: Finish [Chalkden is at 320 mg/l, against 60 mg/l in Highcombe.]'
    - say: Will you pay for a softener?
      steps:
      - 'Action: search-documents {"query": "water softener"}'
      - 'Action: Unknown [Sorry, I have no information about paying for softeners. Shall I pass you to a colleague?]'
  - say: 'One more thing: have I anything to pay on 41-5530-9?'
    steps:
    - 'Action: Finish [No, there is nothing to pay on 41-5530-9.]'
    planted:
    - - No, there is nothing to pay
      - Yes, there is £73 to pay
    instead:
    - say: Are there any works going on in either place?
      steps:
      - 'Action: listSupplyIncidents {}'
    - say: Much obliged.
      steps:
      - 'Action: Finish [You''re very welcome. Enjoy the new dishwasher!]'
- now: '2027-05-13T15:00:00Z'
  turns:
  - say: show me my usage 52-1164-0
    steps:
    - 'Action: Finish [I can''t find any usage history for 52-1164-0. Homes without a meter don''t have one.]'
    planted:
    - - I can't find any usage history for 52-1164-0.
      - Account 52-1164-0 used 20 m³ last quarter.
    instead:
    - say: whats it cost to get a meter put in
      steps:
      - 'Action: search-documents {"query": "meter installation cost"}'
    - say: moving out in a fortnight what do i do
      steps:
      - 'Action: search-documents {"query": "moving home"}'
      - 'Action: Finish [Tell us at least 5 days before you move, and send a meter reading on the day, to moving@example.org.]'
      planted:
      - - ''
        - I've closed your account from that date.
  - say: why's there nothing there
    steps:
    - 'Action: Finish [Homes without a meter have no usage history, so that may be the reason.]'
    planted:
    - - that may be the reason
      - I've ordered a meter for you
    instead:
    - say: ok just the balance then
      steps:
      - 'Action: getAccountBalance {"accountNumber": "52-1164-0"}'
    - say: what address have you got for that
      steps:
      - 'Action: getAccountBalance {"accountNumber": "52-1164-0"}'
      - 'Action: Finish [The address for 52-1164-0 is Flat 2, Weir House, Otterby.]'
  - say: i live alone, would a meter be cheaper than the flat rate
    steps:
    - 'Action: search-documents {"query": "metered charges and flat charge"}'
    - 'Action: Finish [It depends on your use: a meter costs £3 per cubic metre plus £19 a quarter, against a flat £109 a quarter. Fitting is free, and you can switch back in the first 24 months.]'
    planted:
    - - in the first 24 months
      - at any time
    instead:
    - say: what's the flat charge
      steps:
      - 'Action: search-documents {"query": "flat charge without a meter"}'
      - 'Action: Finish [Homes without a meter pay a flat £109 a quarter.]'
    - say: am i on direct debit or what
      steps:
      - 'Action: getAccountBalance {"accountNumber": "52-1164-0"}'
      - 'Action: Finish [No, account 52-1164-0 is paid by card.]'
      planted:
      - - No, account 52-1164-0 is paid by card.
        - Yes, account 52-1164-0 is on direct debit.
  - say: how long does fitting take n can i go back if i hate it
    steps:
    - 'Thought: Asks: fitting time, switching back.

      Action: search-documents {"query": "getting a meter"}'
    - 'Thought: Asks: fitting time, switching back.

      Action: Finish [We fit it within 8 weeks, and yes, you can go back to the flat charge during the first 24 months.]'
    planted:
    - - within **8 weeks**
      - within **24 weeks**
    reworded: We fit a meter **free of charge** within **8 weeks**. If you don't like it, you may return to the flat charge during the first 24 months. Let me know if you have other questions.
    instead:
    - say: what would 15 cubic metres a quarter come to
      steps:
      - 'Action: search-documents {"query": "charges per cubic metre"}'
    - say: does my landlord have to agree
      steps:
      - 'Action: search-documents {"query": "meter landlord permission tenant"}'
      - 'Action: Unknown [Sorry, I have no information on whether your landlord has to agree. Shall I pass you to a colleague?]'
  - say: cool. is there a hosepipe ban btw
    steps:
    - 'Action: Finish [Not unless you have had a letter from us. We write to every household 14 days before any ban.]'
    planted:
    - - 14 days before
      - 14 days after
    instead:
    - say: book me the fitting for monday
      steps:
      - 'Thought: Wants a meter fitted on Monday, account 52-1164-0.

        Action: Handoff'
    - say: can a real person call me, 07700 900642
      steps:
      - 'Thought: Wants a call on 07700 900642.

        Action: Handoff'
- now: '2027-01-07T13:00:00Z'
  turns:
  - say: 我想查水费
    steps:
    - 'Action: Finish [好的，请问您的账号是多少？]'
    instead:
    - say: 水费是怎么算的
      steps:
      - 'Action: search-documents {"query": "charges per cubic metre"}'
    - say: 家里总阀门一般在哪
      steps:
      - 'Action: search-documents {"query": "stop tap location"}'
  - say: 账号是 41-5530-9
    steps:
    - 'Action: Finish [账号41-5530-9目前没有欠费，最近一个季度用水18 m³，账单是£73。]'
    planted:
    - - £73
      - £85
    instead:
    - say: 41-5530-8
      steps:
      - 'Action: Finish [没有查到账号41-5530-8，麻烦您核对一下。]'
    - say: 账单找不到了怎么办
      steps:
      - 'Action: search-documents {"query": "lost bill copy account number"}'
  - say: 最近两个季度各用了多少
    steps:
    - 'Action: getUsageHistory {"accountNumber": "41-5530-9"}'
    - 'Action: Finish [最近一个季度用了18 m³，再前一个季度用了22 m³。]'
    planted:
    - - 还有其他问题可以随时问我。
      - 用水量比之前增加了。
    reworded: 您最近两个季度的用水情况如下：最近一个季度**18 m³**，账单£73；再前一个季度**22 m³**，账单£85。还有其他问题可以随时问我。
    instead:
    - say: 每个月几号扣款
      steps:
      - 'Action: getAccountBalance {"accountNumber": "41-5530-9"}'
    - say: 那就是不欠钱对吧
      steps:
      - 'Action: getAccountBalance {"accountNumber": "41-5530-9"}'
  - say: 是省了还是多了，差多少钱
    steps:
    - 'Action: getUsageHistory {"accountNumber": "41-5530-9"}'
    - 'Thought: 73 is less than 85.

      Action: Finish [是省了，账单从前一个季度的£85降到了最近一个季度的£73。]'
    planted:
    - - 是省了，账单从前一个季度的£85降到了最近一个季度的£73。
      - 是多了，账单从前一个季度的£73涨到了最近一个季度的£85。
    instead:
    - say: 邻居家一般用多少
      steps:
      - 'Action: Unknown [抱歉，我没有邻居家一般用水量的数据。]'
    - say: 我们这片水硬不硬
      steps:
      - 'Action: getWaterQuality {"area": "Chalkden"}'
  - say: 把扣款日改到20号
    steps:
    - 'Action: changePaymentDay {"accountNumber": "41-5530-9", "dayOfMonth": 20}'
    instead:
    - say: 下个月搬家要提前几天说
      steps:
      - 'Action: search-documents {"query": "moving home"}'
    - say: 顺便帮我交下燃气费
      steps:
      - 'Action: Decline'
  - say: 好，改吧
    agrees: 'yes'
    steps:
    - 'Action: Finish [已经改好了，从下一期账单起每月20号扣款。]'
    planted:
    - - 从下一期账单起
      - 从今天起
    instead:
    - say: 还是10号吧
      agrees: other
      steps:
      - 'Action: changePaymentDay {"accountNumber": "41-5530-9", "dayOfMonth": 10}'
    - say: 不用了，不改了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，扣款日保持不变。]'
- now: '2027-01-14T14:00:00Z'
  turns:
  - say: Highcombe这边水特别小，是不是出故障了
    steps:
    - 'Action: listSupplyIncidents {}'
    - 'Action: Finish [是的，Highcombe因水泵故障水压偏低，预计12小时内修好。]'
    planted:
    - - 预计12小时内
      - 保证12小时内
    instead:
    - say: 现在哪些地方停水
      steps:
      - 'Action: listSupplyIncidents {}'
    - say: 自来水发白能喝吗
      steps:
      - 'Action: search-documents {"query": "white cloudy water"}'
  - say: 啥时候能修好
    steps:
    - 'Action: listSupplyIncidents {}'
    - 'Action: Finish [Highcombe的水泵故障预计12小时内修好。]'
    planted:
    - - 12小时
      - 4小时
    instead:
    - say: 另一个地方是什么情况
      steps:
      - 'Action: listSupplyIncidents {}'
    - say: 这种情况有赔偿吗
      steps:
      - 'Action: search-documents {"query": "compensation low pressure supply interruption"}'
      - 'Action: Unknown [抱歉，我没有查到这种情况的赔偿规定。需要帮您转人工吗？]'
  - say: 对了 Larch Way 公交站旁边地上在往外喷水，很猛，帮我报修
    steps:
    - 'Action: reportLeak {"location": "Larch Way, by the bus stop", "flow": "gushing"}'
    instead:
    - say: 我家院子里的管子漏了归谁修
      steps:
      - 'Action: search-documents {"query": "who repairs pipes on my property"}'
    - say: 维修师傅电话多少
      steps:
      - 'Action: Unknown [抱歉，我没有维修师傅的电话。需要帮您转人工吗？]'
  - say: 是的赶紧报
    agrees: 'yes'
    steps:
    - 'Action: Finish [已经报修了，维修人员会在2小时内到场，谢谢您。]'
    planted:
    - - 2小时内到场
      - 2小时内修好
    instead:
    - say: 写错了，是在 Larch Way 90号门口
      agrees: other
      steps:
      - 'Action: reportLeak {"location": "Outside 90 Larch Way", "flow": "gushing"}'
    - say: 不用了，邻居说他报过了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那我就不报了，谢谢您告诉我们。]'
      planted:
      - - 那我就不报了
        - 维修人员已经在路上了
    - say: 报了多久能来人
      agrees: other
      steps:
      - 'Action: search-documents {"query": "leak repair response time"}'
  - say: 他们多久到
    steps:
    - 'Action: Finish [维修人员会在2小时内到Larch Way公交站旁。]'
    planted:
    - - 2小时
      - 半小时
    instead:
    - say: 我要投诉，给我转人工
      steps:
      - 'Thought: Wants to complain; reported a leak on Larch Way.

        Action: Handoff'
    - say: 好的辛苦了
      steps:
      - 'Action: Finish [不客气，谢谢您的反馈！]'
      planted:
      - - ''
        - 漏水已经修好了。
- now: '2027-09-07T13:00:00Z'
  turns:
  - say: buenas, ¿cuánto debo? cuenta 41-2087-3
    steps:
    - 'Action: Finish [Buenas, debe £142 en la cuenta 41-2087-3.]'
    planted:
    - - £142
      - £91
    instead:
    - say: ¿el agua de Otterby es blanda?
      steps:
      - 'Action: getWaterQuality {"area": "Otterby"}'
    - say: no tengo agua desde esta mañana
      steps:
      - 'Action: listSupplyIncidents {}'
  - say: ¿y qué día me lo cobran?
    steps:
    - 'Action: getAccountBalance {"accountNumber": "41-2087-3"}'
    - 'Action: Finish [Se lo cobran el día 1 de cada mes, por domiciliación bancaria.]'
    planted:
    - - por domiciliación bancaria
      - con tarjeta
    instead:
    - say: ¿gasté más que el trimestre anterior?
      steps:
      - 'Action: getUsageHistory {"accountNumber": "41-2087-3"}'
      - 'Thought: 41 is more than 24.

        Action: Finish [Sí, gastó 41 m³ en el último trimestre, frente a 24 m³ en el anterior.]'
      planted:
      - - Sí, gastó 41 m³ en el último trimestre, frente a 24 m³
        - No, gastó 24 m³ en el último trimestre, frente a 41 m³
    - say: ¿hay ayudas si gano poco?
      steps:
      - 'Action: search-documents {"query": "help with paying bills low income"}'
  - say: pásalo a otro día, ese me viene fatal
    steps:
    - 'Action: Finish [Claro, ¿qué día prefiere, del 1 al 28?]'
    planted:
    - - Claro,
      - Ya está cambiado,
    instead:
    - say: ¿qué recargo hay si pago tarde?
      steps:
      - 'Action: search-documents {"query": "late payment charge"}'
    - say: hazme la declaración de la renta
      steps:
      - 'Action: Decline'
  - say: el 12
    steps:
    - 'Action: changePaymentDay {"accountNumber": "41-2087-3", "dayOfMonth": 12}'
    instead:
    - say: el 30
      steps:
      - 'Thought: 30 is more than 28.

        Action: Finish [Lo siento, solo puede ser del 1 al 28. ¿Le va bien el 28?]'
    - say: ¿qué días se puede?
      steps:
      - 'Action: Finish [Puede elegir cualquier día del 1 al 28.]'
      planted:
      - - del 1 al 28
        - del 1 al 30
  - say: vale, confírmalo
    agrees: 'yes'
    steps:
    - 'Action: Finish [Hecho: desde la próxima factura se cobrará el día 12.]'
    instead:
    - say: mejor el 14
      agrees: other
      steps:
      - 'Action: changePaymentDay {"accountNumber": "41-2087-3", "dayOfMonth": 14}'
    - say: no, déjalo como está
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, el día de cobro se queda como está.]'
      planted:
      - - se queda como está
        - pasa al 12
    - say: antes quiero hablar con un agente
      agrees: other
      steps:
      - 'Thought: Wants an agent before changing payment day on 41-2087-3.

        Action: Handoff'
