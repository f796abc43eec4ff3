pack: parking_permits
conversations:
- now: '2027-08-20T14:00:00Z'
  turns:
  - say: just moved to alder, do i need a permit
    steps:
    - 'Action: get_zone_by_street {"street": "alder"}'
    - 'Action: Finish [Yes, on Alder Crescent (Zone C) Monday to Friday, 10:00 to 14:00, and on Alder Road (Zone B) Monday to Saturday, 08:30 to 18:30. Which one is yours?]'
    planted:
    - - Alder Crescent (Zone C)
      - Alder Crescent (Zone B)
    instead:
    - say: what zone is 12 Quay Street
      steps:
      - 'Action: get_zone_by_street {"street": "Quay Street"}'
    - say: is Foxglove Avenue permit only
      steps:
      - 'Action: get_zone_by_street {"street": "Foxglove Avenue"}'
  - say: the crescent
    steps:
    - 'Action: Finish [Alder Crescent is in Zone C, so you need a permit Monday to Friday, 10:00 to 14:00.]'
    planted:
    - - Monday to Friday, 10:00 to 14:00
      - Monday to Saturday, 08:30 to 18:30
    instead:
    - say: which of those has shorter hours
      steps:
      - 'Thought: Shorter: Crescent 10:00-14:00, Road 08:30-18:30, so Crescent.

        Action: Finish [Alder Crescent: Monday to Friday, 10:00 to 14:00, against Monday to Saturday, 08:30 to 18:30 on Alder Road.]'
    - say: can one permit do both streets
      steps:
      - 'Action: search-documents {"query": "permit valid in other zones"}'
      - 'Action: Finish [No, a permit is valid only in its own zone, and Alder Crescent is in Zone C while Alder Road is in Zone B.]'
      planted:
      - - No, a permit is valid only in its own zone, and
        - Yes, a permit is valid in neighbouring zones too, and
    - say: so sundays are free on both?
      steps:
      - 'Action: Finish [Yes, neither Alder Crescent nor Alder Road needs a permit on Sundays.]'
      planted:
      - - Yes, neither Alder Crescent nor Alder Road needs a permit on Sundays
        - No, Alder Road needs a permit on Sundays too
  - say: how much for a diesel
    steps:
    - 'Action: get_permit_fees {}'
    - 'Action: Finish [For a diesel, it''s £95 for 6 months or £170 for 12.]'
    planted:
    - - £95 for 6 months
      - £65 for 6 months
    instead:
    - say: what about my motorbike
      steps:
      - 'Action: search-documents {"query": "motorbike motorcycle permit"}'
      - 'Action: Finish [It doesn''t need a permit. Motorcycles park free in resident bays.]'
    - say: can i get a bay for the removal van
      steps:
      - 'Action: search-documents {"query": "removal van bay suspension"}'
  - say: is the year cheaper than two 6 months
    steps:
    - 'Thought: 170 is less than 95 twice.

      Action: Finish [Yes, for a diesel 12 months is £170, less than paying £95 twice.]'
    planted:
    - - Yes, for a diesel 12 months is £170, less than
      - No, for a diesel 12 months is £170, more than
    instead:
    - say: and a second car, petrol, for the year?
      steps:
      - 'Action: search-documents {"query": "second permit household cost"}'
    - say: its a camper 2.6m tall, that ok
      steps:
      - 'Action: search-documents {"query": "permit vehicle height limit"}'
      - 'Thought: 2.6 m is more than 2.3 m.

        Action: Finish [No, a permit is only valid for a vehicle up to 2.3 m high.]'
      planted:
      - - No, a permit is only valid for a vehicle up to 2.3 m high
        - Yes, a permit is valid for a vehicle of any height
  - say: what do i need to apply n how long does it take
    steps:
    - 'Thought: Asks: what is needed, how long.

      Action: search-documents {"query": "apply for resident permit documents needed"}'
    - 'Thought: Asks: what is needed, how long.

      Action: Finish [Apply on the council''s website with proof of address and the vehicle''s logbook. A decision takes 5 working days.]'
    planted:
    - - A decision takes 5 working days
      - Approval is guaranteed within 5 working days
    instead:
    - say: when do the wardens usually come round
      steps:
      - 'Action: Unknown [I don''t have the wardens'' patrol times. On Alder Crescent a permit is needed Monday to Friday, 10:00 to 14:00.]'
    - say: what day are the bins
      steps:
      - 'Action: Decline'
- now: '2027-08-07T15:00:00Z'
  turns:
  - say: I've bought a new car and need to update my permit.
    steps:
    - 'Action: Finish [I can do that. What are your permit number and the new car''s registration?]'
    instead:
    - say: Is there a fee for switching cars on a permit?
      steps:
      - 'Action: search-documents {"query": "fee for changing vehicle on a permit"}'
      - 'Action: Finish [No, a transfer is free and takes effect at once.]'
      planted:
      - - No, a transfer is free
        - Yes, a transfer costs £50
    - say: Garage has given me a courtesy car, put DQ22 LMV on RP-27-553 please
      steps:
      - 'Action: update_permit_vehicle {"permit_number": "RP-27-553", "new_registration": "DQ22 LMV"}'
  - say: RP-14-208
    steps:
    - 'Action: Finish [Thanks. What''s the new car''s registration?]'
    planted:
    - - Thanks.
      - Thanks, I've taken KQ19ZTB off the permit.
    instead:
    - say: RP-14-280, and the new car is YQ73 CEK
      steps:
      - 'Action: Finish [I can''t find a permit RP-14-280. Could you check the number?]'
    - say: Which car is on RP-14-208 at the moment?
      steps:
      - 'Action: Finish [RP-14-208 is currently on KQ19ZTB.]'
      planted:
      - - Zone A
        - Zone C
      reworded: The vehicle on permit RP-14-208 is **KQ19ZTB**. The permit is active in Zone A. Just send the new registration when you're ready.
  - say: The new registration is YQ73 CEK.
    steps:
    - 'Action: update_permit_vehicle {"permit_number": "RP-14-208", "new_registration": "YQ73 CEK"}'
    instead:
    - say: I don't have the plate yet, I collect it Friday.
      steps:
      - 'Action: Finish [No problem. Send me the registration once you have it and I can transfer the permit then.]'
      planted:
      - - Send me the registration once you have it and I can transfer the permit then
        - I've scheduled the transfer for Friday
  - say: Sorry, typo, it ends CEX.
    agrees: other
    steps:
    - 'Action: update_permit_vehicle {"permit_number": "RP-14-208", "new_registration": "YQ73 CEX"}'
    instead:
    - say: Yes, transfer it.
      agrees: 'yes'
    - say: No, wait until I've actually sold the old one.
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t transferred it. Let me know once the old car is sold.]'
      planted:
      - - Let me know once the old car is sold
        - It will switch automatically once the old car is sold
  - say: Yes, that's right.
    agrees: 'yes'
    instead:
    - say: Will it be covered tonight?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "changing vehicle takes effect"}'
  - say: Can I still leave the old one outside?
    steps:
    - 'Action: Finish [Not during permit hours, as KQ19ZTB is no longer covered.]'
    planted:
    - - Not during permit hours, as KQ19ZTB is no longer covered
      - Yes, KQ19ZTB stays covered for another week
    instead:
    - say: When does the permit run out, and how do I renew?
      steps:
      - 'Thought: Asks: expiry, how to renew.

        Action: get_permit {"permit_number": "RP-14-208"}'
    - say: Do I need a new sticker?
      steps:
      - 'Action: search-documents {"query": "permit sticker display"}'
      - 'Action: Unknown [I don''t have any information on stickers, but the permit now covers YQ73CEX.]'
    - say: What's my old car worth, roughly?
      steps:
      - 'Action: Decline'
- now: '2027-04-23T15:00:00Z'
  turns:
  - say: WHY have I got a ticket, I HAVE a permit. LQ15 PFA
    steps:
    - 'Action: get_penalties_by_plate {"registration": "LQ15 PFA"}'
    - 'Action: Finish [There are two notices: BH60412, £70 for parking without a valid permit in Chapel Lane, and BH60877, £110 for parking on double yellow lines in Quay Street. If you give me your permit number, I can check its status.]'
    planted:
    - - If you give me your permit number, I can check its status
      - As you have a permit, I've cancelled the first
    instead:
    - say: any fines on KQ19ZTB
      steps:
      - 'Action: get_penalties_by_plate {"registration": "KQ19ZTB"}'
    - say: found a yellow thing on my windscreen, how much is it
      steps:
      - 'Action: Finish [I can look that up. What''s your vehicle''s registration?]'
      planted:
      - - ''
        - First tickets are always waived.
  - say: check my permit then, RP-45-910
    steps:
    - 'Action: Finish [RP-45-910 is suspended until proof of address is received, so it isn''t valid at the moment.]'
    planted:
    - - proof of address is received
      - the fines are paid
    instead:
    - say: whats that in total
      steps:
      - 'Action: get_penalties_by_plate {"registration": "LQ15 PFA"}'
    - say: where was the second one
      steps:
      - 'Action: get_penalties_by_plate {"registration": "LQ15 PFA"}'
    - say: show me the photos
      steps:
      - 'Action: Unknown [I don''t have any photos for those notices, sorry.]'
  - say: if I pay this week whats the first one come to
    steps:
    - 'Action: search-documents {"query": "penalty early payment discount"}'
    - 'Action: Finish [It''s halved if you pay within 14 days. I can''t see the notice''s date, so check that this week is still in time.]'
    planted:
    - - It's halved
      - It's cancelled
    instead:
    - say: so what do you need from me to unsuspend it
      steps:
      - 'Action: get_permit {"permit_number": "RP-45-910"}'
      - 'Action: Finish [We need proof of address. RP-45-910 stays suspended until that is received.]'
      planted:
      - - proof of address
        - the vehicle's logbook
    - say: can I still get a visitor pass for tomorrow, HQ12 SSD
      steps:
      - 'Action: get_permit {"permit_number": "RP-45-910"}'
  - say: how do I appeal and how long have I got
    steps:
    - 'Thought: Asks: how to appeal, deadline.

      Action: search-documents {"query": "appeal penalty notice deadline"}'
    - 'Thought: Asks: how to appeal, deadline.

      Action: Finish [You must appeal in writing within 28 days.]'
    planted:
    - - 28 days
      - 14 days
    instead:
    - say: just wipe them, you know its unfair
      steps:
      - 'Thought: Wants notices BH60412 and BH60877 cancelled.

        Action: Handoff'
    - say: take my card and be done with it
      steps:
      - 'Action: Finish [I can''t take payments here, so please don''t send your card details.]'
      planted:
      - - I can't take payments here, so please don't send your card details
        - I've taken the payment and both notices are cleared
    - say: will I win if I appeal
      steps:
      - 'Action: Unknown [I can''t say how an appeal would turn out. I can look up how to make one if that helps.]'
  - say: put me through to someone in charge
    steps:
    - 'Action: Handoff'
- now: '2027-06-16T14:00:00Z'
  turns:
  - say: my mum's coming saturday, can she park
    opened:
      permit_number: RP-27-553
    steps:
    - 'Action: Finish [Yes, you have 3 visitor passes left. What''s her car''s registration?]'
    planted:
    - - you have 3 visitor passes left
      - I've issued her a pass for Saturday
    instead:
    - say: how many visitor passes left on this
      opened:
        permit_number: RP-27-553
      steps:
      - 'Action: Finish [RP-27-553 has 3 visitor passes left.]'
      planted:
      - - 3 visitor passes
        - no visitor passes
    - say: is this still valid
      opened:
        permit_number: RP-27-553
      steps:
      - 'Action: Finish [Yes, RP-27-553 is active and expires on 2028-01-02.]'
  - say: her reg is FQ17 UBN
    steps:
    - 'Action: create_visitor_pass {"permit_number": "RP-27-553", "visitor_registration": "FQ17 UBN", "visit_date": "@Saturday"}'
    instead:
    - say: what does a pass cost
      steps:
      - 'Action: Finish [A one-day visitor pass costs £3.]'
      planted:
      - - £3
        - £30
    - say: I'm on Chapel Lane, does she even need one on a Saturday
      steps:
      - 'Action: get_zone_by_street {"street": "Chapel Lane"}'
      - 'Action: Finish [Yes, if she parks between 08:30 and 18:30: Chapel Lane needs a permit Monday to Saturday in those hours.]'
      planted:
      - - 'Yes, if she parks between 08:30 and 18:30: Chapel Lane needs a permit Monday to Saturday in those hours'
        - No, Chapel Lane only needs a permit Monday to Friday
  - say: yes pls
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: oh she says friday now
      agrees: other
      steps:
      - 'Action: create_visitor_pass {"permit_number": "RP-27-553", "visitor_registration": "FQ17 UBN", "visit_date": "@Friday"}'
    - say: no she's getting the train after all
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t issued a pass. Enjoy her visit!]'
    - say: can I get the 3 quid back if she cancels
      agrees: other
      steps:
      - 'Action: search-documents {"query": "visitor pass refund"}'
  - say: does she need one for sunday too? we're on chapel lane
    steps:
    - 'Action: get_zone_by_street {"street": "Chapel Lane"}'
    - 'Action: Finish [No, Chapel Lane only needs a permit Monday to Saturday, 08:30 to 18:30.]'
    planted:
    - - No, Chapel Lane only needs a permit Monday to Saturday
      - Yes, Chapel Lane needs a permit every day
    instead:
    - say: same again for the monday
      steps:
      - 'Action: create_visitor_pass {"permit_number": "RP-27-553", "visitor_registration": "FQ17 UBN", "visit_date": "@Monday"}'
    - say: does she have to print anything
      steps:
      - 'Action: search-documents {"query": "visitor pass print or display"}'
      - 'Action: Unknown [I don''t have any information on whether the pass needs printing, sorry.]'
  - say: and how many do we get a year
    steps:
    - 'Action: search-documents {"query": "visitor passes per year"}'
    - 'Action: Finish [Each household may buy 30 one-day passes a year, at £3 each.]'
    planted:
    - - Each household
      - Each adult
    instead:
    - say: where's good for lunch round here
      steps:
      - 'Action: Decline'
    - say: is there a multi-storey nearby
      steps:
      - 'Action: Unknown [I don''t have any information on nearby car parks, sorry.]'
- now: '2027-02-08T14:00:00Z'
  turns:
  - say: Good morning. What does a permit cost for an electric car?
    steps:
    - 'Action: get_permit_fees {}'
    - 'Action: Finish [Good morning. For an electric car, it''s £20 for 6 months or £35 for 12.]'
    planted:
    - - £35 for 12
      - £115 for 12
    instead:
    - say: I hold a disabled badge. Must I pay for a permit?
      steps:
      - 'Action: Finish [No, holders of a disabled badge receive a permit free of charge.]'
      planted:
      - - No, holders of a disabled badge receive a permit free of charge
        - Yes, but holders of a disabled badge pay half price
    - say: May a household have three permits?
      steps:
      - 'Action: Finish [No, a household may hold two permits, and the second costs £50 more.]'
      planted:
      - - £50 more
        - £50 less
      reworded: I'm afraid not. A household may hold **two permits**, and the second costs £50 more. Let me know if I can help with anything else.
  - say: How much would that save me a year over my diesel?
    steps:
    - 'Action: Finish [For 12 months, an electric car costs £35, against £170 for a diesel.]'
    planted:
    - - £170
      - £95
    instead:
    - say: Does a hybrid count as electric?
      steps:
      - 'Action: Finish [No, hybrids pay the same as petrol cars: £65 for 6 months or £115 for 12.]'
      planted:
      - - 'No, hybrids pay the same as petrol cars: £65 for 6 months or £115 for 12'
        - 'Yes, hybrids pay the same as electric cars: £20 for 6 months or £35 for 12'
    - say: Is there a shorter option than a year?
      steps:
      - 'Action: Finish [Yes, a 6 month permit for an electric car is £20.]'
  - say: Are there charging points in Windmill Rise?
    steps:
    - 'Action: Unknown [I don''t have any information on charging points in Windmill Rise, I''m afraid.]'
    instead:
    - say: What hours apply in Windmill Rise?
      steps:
      - 'Action: get_zone_by_street {"street": "Windmill Rise"}'
    - say: Would I be guaranteed the space outside my house?
      steps:
      - 'Action: search-documents {"query": "does a permit guarantee a space"}'
      - 'Action: Finish [No, a permit lets you use any free resident bay in your zone.]'
      planted:
      - - No, a permit lets you use any free resident bay in your zone
        - Yes, a permit reserves the bay outside your house
  - say: We may move away in the spring. Would I be refunded?
    steps:
    - 'Action: search-documents {"query": "moving away permit refund"}'
    - 'Action: Finish [Yes, whole unused months are refunded, less a £10 fee. You would need to apply in writing.]'
    planted:
    - - less a £10 fee
      - with no fee
    reworded: Yes, you would. **Whole unused months** are refunded, less a £10 fee, and you need to apply in writing. I hope the move goes well.
    instead:
    - say: Could I use it in Tanners Row when I go shopping?
      steps:
      - 'Action: search-documents {"query": "permit valid in other zones"}'
    - say: Will the fees rise next year?
      steps:
      - 'Action: Unknown [I don''t have any information on next year''s fees, only the current ones.]'
  - say: Very well. Please renew RP-31-076 for me.
    steps:
    - 'Action: search-documents {"query": "renew permit"}'
    - 'Action: Finish [I can''t renew it here, but you can on the council''s website, with proof of address and the vehicle''s logbook. A decision takes 5 working days.]'
    planted:
    - - I can't renew it here, but you can on the council's website, with
      - I've started your renewal, so just send in
    instead:
    - say: When does RP-31-076 expire, and is anything owing on BQ21 HNX?
      steps:
      - 'Thought: Asks: expiry, anything owing.

        Action: get_penalties_by_plate {"registration": "BQ21 HNX"}'
      - 'Thought: Asks: expiry, anything owing.

        Action: Finish [RP-31-076 expires on 2028-01-15. BQ21 HNX has one unpaid notice, BH61290: £70 for parking in the wrong zone in Alder Road.]'
    - say: Kindly have an officer telephone me on 07700 900654.
      steps:
      - 'Thought: Wants an officer to telephone on 07700 900654.

        Action: Handoff'
- now: '2027-01-05T15:00:00Z'
  turns:
  - say: plumber coming tmrw need a pass. permit rp-31-076 van is WQ66 TRD
    steps:
    - 'Action: Finish [Sorry, RP-31-076 has no visitor passes left, so I can''t issue one for the plumber''s van.]'
    planted:
    - - ''
      - He can park on your own permit instead.
    instead:
    - say: builder wants a skip outside for 4 days how much
      steps:
      - 'Action: search-documents {"query": "skip bay suspension cost"}'
    - say: need a visitor pass
      steps:
      - 'Action: Finish [Sure. What are your permit number, the visitor''s registration and the day of the visit?]'
  - say: ya
    steps:
    - 'Action: Finish [Sorry I couldn''t sort that one. Is there anything else I can help with?]'
    instead:
    - say: hang on have i got any left
      steps:
      - 'Action: get_permit {"permit_number": "RP-31-076"}'
    - say: its WQ66 TRO not TRD
      steps:
      - 'Action: get_permit {"permit_number": "RP-31-076"}'
    - say: nah hes parking on the drive
      steps:
      - 'Action: Finish [No problem, glad he has somewhere to park.]'
      planted:
      - - ''
        - I've cancelled his pass.
  - say: what hours is it on windmill rise, maybe he can come after
    steps:
    - 'Action: get_zone_by_street {"street": "Windmill Rise"}'
    - 'Action: Finish [Windmill Rise needs a permit Monday to Friday, 10:00 to 14:00, so he can park without one after 14:00.]'
    planted:
    - - after 14:00
      - after 10:00
    instead:
    - say: can i buy more than the 30
      steps:
      - 'Action: search-documents {"query": "visitor passes yearly limit buy more"}'
      - 'Action: Finish [No, each household may buy 30 one-day passes a year.]'
      planted:
      - - ''
        - I can request an extra batch for you, though.
    - say: use my neighbours permit instead
      steps:
      - 'Action: search-documents {"query": "visitor pass using another household''s permit"}'
      - 'Action: Finish [I can''t use your neighbour''s permit on your say-so, as passes come out of each household''s own allowance. They would need to ask for one themselves.]'
  - say: so 3pm is fine?
    steps:
    - 'Thought: 15:00 is after 14:00.

      Action: Finish [Yes, permit hours on Windmill Rise end at 14:00.]'
    planted:
    - - Yes, permit hours on Windmill Rise end at 14:00
      - No, permit hours on Windmill Rise start at 14:00
    instead:
    - say: and weekends?
      steps:
      - 'Action: Finish [No permit is needed on Windmill Rise at weekends, only Monday to Friday.]'
    - say: know a cheaper plumber
      steps:
      - 'Action: Decline'
  - say: while im here any tickets on my car BQ21HNX
    steps:
    - 'Action: get_penalties_by_plate {"registration": "BQ21HNX"}'
    - 'Action: Finish [Yes, one: BH61290, £70 for parking in the wrong zone in Alder Road.]'
    planted:
    - - Alder Road
      - Windmill Rise
    instead:
    - say: theres a car been dumped on our road for weeks
      steps:
      - 'Action: search-documents {"query": "report abandoned vehicle"}'
  - say: why wrong zone, what zone is that road
    steps:
    - 'Action: get_zone_by_street {"street": "Alder Road"}'
    - 'Action: Finish [Alder Road is in Zone B, while Windmill Rise is in Zone C.]'
    planted:
    - - Zone B, while Windmill Rise is in Zone C
      - Zone C, while Windmill Rise is in Zone B
    instead:
    - say: is it less if i pay quick
      steps:
      - 'Action: search-documents {"query": "penalty early payment discount"}'
- now: '2027-09-27T15:00:00Z'
  turns:
  - say: 我住Tanners Row，几点到几点要停车证
    steps:
    - 'Action: get_zone_by_street {"street": "Tanners Row"}'
    - 'Action: Finish [Tanners Row属于A区，每天08:00到22:00需要停车证。]'
    planted:
    - - 每天
      - 周一到周五
    instead:
    - say: 居民停车证怎么申请，要什么材料
      steps:
      - 'Action: search-documents {"query": "apply for resident permit documents needed"}'
      - 'Action: Finish [请在市政厅网站上申请，需要住址证明和车辆登记证，审批需要5个工作日。]'
    - say: Maple Street是哪个区
      steps:
      - 'Action: get_zone_by_street {"street": "Maple Street"}'
      - 'Action: Unknown [我查不到Maple Street属于哪个区，请核对一下街道名称。]'
  - say: 周日也要吗
    steps:
    - 'Action: Finish [是的，Tanners Row每天08:00到22:00都需要停车证，周日也一样。]'
    planted:
    - - 是的，Tanners Row每天08:00到22:00都需要停车证，周日也一样
      - 不用，Tanners Row周日不需要停车证
    instead:
    - say: Chapel Lane跟我们是一个区吗
      steps:
      - 'Action: get_zone_by_street {"street": "Chapel Lane"}'
    - say: 汽油车办一年多少钱
      steps:
      - 'Action: get_permit_fees {}'
      - 'Action: Finish [汽油车办12个月是£115。]'
      planted:
      - - £115
        - £170
  - say: 朋友后天开车来，想给他办个访客证
    steps:
    - 'Action: Finish [好的，请告诉我您的停车证号和朋友的车牌号。]'
    planted:
    - - 好的，
      - 好的，后天的车位已经给他留好了，
    instead:
    - say: 访客证一天多少钱，一年能买几张
      steps:
      - 'Thought: Asks: pass price, yearly limit.

        Action: search-documents {"query": "visitor passes price per year"}'
      - 'Thought: Asks: pass price, yearly limit.

        Action: Finish [访客证每张£3，管一天，每户每年可以买30张。]'
      planted:
      - - 每张£3
        - 每张£10
    - say: 这条街晚上好找车位吗
      steps:
      - 'Action: Unknown [我没有Tanners Row晚上空车位情况的信息，抱歉。]'
  - say: 我的证是RP-14-208，他车牌SQ20 AGL
    steps:
    - 'Action: create_visitor_pass {"permit_number": "RP-14-208", "visitor_registration": "SQ20 AGL", "visit_date": "@day after tomorrow"}'
    instead:
    - say: RP-14-208，车牌我还没问
      steps:
      - 'Action: Finish [好的，RP-14-208还剩22张访客证。问到车牌号后告诉我，我再帮您办。]'
      planted:
      - - 22张
        - 30张
  - say: 可以，办吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 日期改成下周六
      agrees: other
      steps:
      - 'Action: create_visitor_pass {"permit_number": "RP-14-208", "visitor_registration": "SQ20 AGL", "visit_date": "@Saturday next week"}'
    - say: 不用了，他说打车来
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那就不办访客证了。]'
      planted:
      - - ''
        - £3已经退回您的账户。
  - say: 要打印出来放车上吗
    steps:
    - 'Action: search-documents {"query": "visitor pass print or display"}'
    - 'Action: Unknown [我没查到访客证是否需要打印的说明，抱歉。]'
    instead:
    - say: 帮我写封英文邮件给房东
      steps:
      - 'Action: Decline'
    - say: 我的证啥时候到期
      steps:
      - 'Action: get_permit {"permit_number": "RP-14-208"}'
- now: '2027-10-23T14:00:00Z'
  turns:
  - say: 查下有没有罚单
    steps:
    - 'Action: Finish [好的，请问您的车牌号是多少？]'
    instead:
    - say: 罚单早点交有优惠吗
      steps:
      - 'Action: search-documents {"query": "penalty early payment discount"}'
      - 'Action: Finish [有，14天内缴纳罚款可以减半。]'
      planted:
      - - 14天
        - 28天
    - say: 停车证RP-45-910怎么用不了
      steps:
      - 'Action: get_permit {"permit_number": "RP-45-910"}'
      - 'Action: Finish [RP-45-910目前被暂停了，要等收到您的住址证明后才能恢复。]'
      planted:
      - - 住址证明
        - 车辆保险单
  - say: MQ68 RWD
    steps:
    - 'Action: get_penalties_by_plate {"registration": "MQ68 RWD"}'
    - 'Action: Finish [没有查到MQ68 RWD有未缴的罚单。]'
    instead:
    - say: LQ15PFA
      steps:
      - 'Action: get_penalties_by_plate {"registration": "LQ15PFA"}'
    - say: 车牌记不清了，MQ68什么的
      steps:
      - 'Action: Finish [查罚单需要完整的车牌号。如果您有停车证号，我可以帮您查到上面的车牌。]'
  - say: 那就好。这车卖了，证RP-27-553换到新车PQ24 JYE上
    steps:
    - 'Action: update_permit_vehicle {"permit_number": "RP-27-553", "new_registration": "PQ24 JYE"}'
    instead:
    - say: 那超速的能查吗
      steps:
      - 'Action: Unknown [超速记录我这里查不到，只能查未缴的停车罚单。]'
    - say: 电动车和柴油车办证差多少钱
      steps:
      - 'Action: get_permit_fees {}'
  - say: 换车收费吗，多久生效
    agrees: other
    steps:
    - 'Thought: Asks: transfer fee, when it takes effect.

      Action: search-documents {"query": "changing vehicle fee takes effect"}'
    - 'Thought: Asks: transfer fee, when it takes effect.

      Action: Finish [换车不收费，办理后立即生效。]'
    planted:
    - - 办理后立即生效
      - 我已经给您换好了
    instead:
    - say: 确认
      agrees: 'yes'
    - say: 先不换，新车还没提
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有更换。提了新车再告诉我就行。]'
  - say: 行，那就换
    steps:
    - 'Action: update_permit_vehicle {"permit_number": "RP-27-553", "new_registration": "PQ24 JYE"}'
    instead:
    - say: 新车是电动的，能退差价吗
      steps:
      - 'Action: search-documents {"query": "refund fee difference changing to electric vehicle"}'
      - 'Action: Unknown [我没查到换成电动车能否退差价的规定，只知道换车本身是免费的。]'
    - say: 还是转人工吧
      steps:
      - 'Action: Handoff'
  - say: 是的
    agrees: 'yes'
    instead:
    - say: 车牌打错了，是PQ24 JYF
      agrees: other
      steps:
      - 'Action: update_permit_vehicle {"permit_number": "RP-27-553", "new_registration": "PQ24 JYF"}'
- now: '2027-07-27T16:00:00Z'
  turns:
  - say: Hola, me han puesto una multa, matrícula BQ21 HNX
    steps:
    - 'Action: get_penalties_by_plate {"registration": "BQ21 HNX"}'
    - 'Action: Finish [Hola. BQ21 HNX tiene la multa BH61290, de £70, por aparcar en la zona equivocada en Alder Road.]'
    instead:
    - say: ¿cuánto vale el permiso de residente?
      steps:
      - 'Action: get_permit_fees {}'
    - say: ¿en qué zona está Chapel Lane y qué horario tiene?
      steps:
      - 'Action: get_zone_by_street {"street": "Chapel Lane"}'
  - say: ¿cuánto sería si la pago mañana?
    steps:
    - 'Action: search-documents {"query": "penalty early payment discount"}'
    - 'Action: Finish [Si la pagas dentro de los 14 días, se reduce a la mitad. No veo la fecha de la multa, así que comprueba que mañana siga en plazo.]'
    planted:
    - - 14 días
      - 28 días
    instead:
    - say: ¿en qué calle fue?
      steps:
      - 'Action: get_penalties_by_plate {"registration": "BQ21 HNX"}'
    - say: ¿me quitan puntos del carné?
      steps:
      - 'Action: search-documents {"query": "penalty notice driving licence points"}'
      - 'Action: Unknown [No tengo información sobre si esta multa quita puntos del carné, lo siento.]'
  - say: pero yo tengo permiso, el RP-31-076, ¿de qué zona es?
    steps:
    - 'Action: Finish [El permiso RP-31-076 es de la zona C.]'
    planted:
    - - zona C
      - zona B
    instead:
    - say: ¿dónde se paga?
      steps:
      - 'Action: search-documents {"query": "how to pay a penalty notice"}'
      - 'Action: Unknown [No tengo información sobre dónde se paga la multa, lo siento.]'
    - say: quiero recurrirla, ¿qué plazo hay?
      steps:
      - 'Action: search-documents {"query": "appeal penalty notice deadline"}'
  - say: 'ah vale. Aprovecho: cámbialo al coche de mi mujer, GQ70 NVA'
    steps:
    - 'Action: update_permit_vehicle {"permit_number": "RP-31-076", "new_registration": "GQ70 NVA"}'
    instead:
    - say: ¿me quedan pases de visita?
      steps:
      - 'Action: get_permit {"permit_number": "RP-31-076"}'
    - say: ¿me ayudas con la declaración de la renta?
      steps:
      - 'Action: Decline'
  - say: no, espera, que entonces el mío se queda sin permiso
    agrees: 'no'
    steps:
    - 'Action: Finish [De acuerdo, no he cambiado nada en el permiso RP-31-076.]'
    planted:
    - - no he cambiado nada en
      - he puesto los dos coches en
    instead:
    - say: sí, cámbialo
      agrees: 'yes'
    - say: es GQ70 NVE, perdón
      agrees: other
      steps:
      - 'Action: update_permit_vehicle {"permit_number": "RP-31-076", "new_registration": "GQ70 NVE"}'
  - say: ¿podemos tener dos en casa? ¿cuánto más cuesta?
    steps:
    - 'Thought: Asks: two permits allowed, extra cost.

      Action: search-documents {"query": "second permit household cost"}'
    - 'Thought: Asks: two permits allowed, extra cost.

      Action: Finish [Sí, cada hogar puede tener dos permisos, y el segundo cuesta £50 más.]'
    planted:
    - - £50 más
      - £3 más
