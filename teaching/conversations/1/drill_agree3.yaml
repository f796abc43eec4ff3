pack: real_estate
world: 851456
conversations:
- now: '2027-04-08T14:00:00Z'
  turns:
  - say: First time buyer here, a bit nervous! Could I view P-1586 on Tuesday at 12:30?
    steps:
    - 'Action: book_viewing {"house_id": "P-1586", "date": "@Tuesday", "time": "12:30"}'
  - say: ok deep breath, yes
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: ok deep breath, not yet
      agrees: 'no'
      steps:
      - 'Action: Finish [No rush at all, nothing is booked. Just tell me when you feel ready.]'
    - say: I've thought about it, yes book
      agrees: 'yes'
    - say: I'll think about it, yes
      agrees: other
      steps:
      - 'Action: Finish [Take your time. Nothing is booked, so just tell me when you''ve decided.]'
      planted:
      - - Nothing is booked, so
        - I'm holding the slot, so
    - say: no sorry, too soon for me
      agrees: 'no'
      steps:
      - 'Action: Finish [That''s completely fine, nothing is booked. I''m here whenever you''re ready.]'
    - say: 12:30 is my lunch break so that's ideal, go ahead
      agrees: 'yes'
    - say: 1:30 is my lunch break so go ahead with that
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1586", "date": "@Tuesday", "time": "13:30"}'
    - say: yes please! do I need any papers?
      agrees: 'yes'
    - say: do I need any papers?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "documents or ID needed for a viewing"}'
      - 'Action: Finish [I found nothing on papers for a viewing. To buy, you''ll need a passport or identity card, a tax number, proof of the source of your funds, and proof of address under 90 days old.]'
      planted:
      - - under 90 days old
        - of any age
    - say: might as well, do it
      agrees: 'yes'
    - say: might do
      agrees: other
      steps:
      - 'Action: Finish [No rush. Nothing is booked yet, so just tell me if you''d like it.]'
    - say: sure, I'm Noor Haddad, noor.h@example.net
      agrees: 'yes'
    - say: sure, as long as nobody pressures me to buy
      agrees: other
      steps:
      - 'Action: Finish [Understood: a viewing is just a look, and the decision is yours. Nothing is booked yet, so tell me if you''d like to go ahead.]'
      planted:
      - - Nothing is booked yet, so tell me if you'd like to go ahead.
        - You're booked for Tuesday at 12:30.
    - say: oh I see, that's how you book
      agrees: other
      steps:
      - 'Action: Finish [Yes, that''s all it takes. Nothing is booked yet, so tell me if you''d like to go ahead.]'
    - say: I'd better say no
      agrees: 'no'
      steps:
      - 'Action: Finish [That''s fine, I haven''t booked it. I''m here if you have any questions.]'
    - say: yep yep yep 🙂
      agrees: 'yes'
- now: '2027-03-08T16:00:00Z'
  turns:
  - say: 约个看房，P-1735，周二上午十点半
    steps:
    - 'Action: book_viewing {"house_id": "P-1735", "date": "@Tuesday", "time": "10:30"}'
  - say: 中，就这么办
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 中不中我还得想想
      agrees: other
      steps:
      - 'Action: Finish [好的，您慢慢想，目前还没预约，想好了告诉我。]'
      planted:
      - - 目前还没预约
        - 时段已经给您留好了
    - say: 好的，周二十点半
      agrees: 'yes'
    - say: 好的，周二九点半
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1735", "date": "@Tuesday", "time": "09:30"}'
    - say: 不必了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。有需要随时找我。]'
    - say: 请预约，谢谢
      agrees: 'yes'
    - say: 能不能晚点再定
      agrees: other
      steps:
      - 'Action: Finish [当然可以，目前还没预约，您定好了告诉我。]'
      planted:
      - - ''
        - 这个时段保证不会被别人约走。
    - say: 可以呀，手机 138-0013-7746
      agrees: 'yes'
    - say: 可以呀，等贷款批下来
      agrees: other
      steps:
      - 'Action: Finish [好的，那先不约，等贷款批下来您再告诉我。]'
    - say: 是的是的，几楼来着？
      agrees: 'yes'
    - say: 是的，但你先说几楼
      agrees: other
      steps:
      - 'Action: Finish [P-1735在19楼，总共24层，有电梯。]'
      planted:
      - - 在19楼
        - 在24楼
    - say: 噢，原来如此
      agrees: other
      steps:
      - 'Action: Finish [目前还没预约，您想约的话告诉我一声就行。]'
    - say: 不看这套了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，P-1735就不约了。需要我帮您找找别的吗？]'
    - say: 走起😄
      agrees: 'yes'
    - say: 没问题
      agrees: 'yes'
    - say: 没问题才怪
      agrees: other
      steps:
      - 'Action: Finish [好的，那先不约。是时间不合适，还是有别的顾虑？]'
- now: '2027-11-04T13:00:00Z'
  turns:
  - say: 60 Finch Street thursday 9am viewing pls
    steps:
    - 'Action: book_viewing {"house_id": "P-1890", "date": "@Thursday", "time": "09:00"}'
  - say: ya
    agrees: 'yes'
    steps:
    - 'Action: Finish'
  - say: nvm cancel it
    steps:
    - 'Action: cancel_viewing {"house_id": "P-1890"}'
  - say: ya kill it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: ya kill it tmrw if i dont msg
      agrees: other
      steps:
      - 'Action: Finish [I can''t cancel it later by myself, so it''s still booked. Message me when you want it cancelled.]'
      planted:
      - - I can't cancel it later by myself, so it's still booked. Message me when you want it cancelled.
        - Sure, I'll cancel it tomorrow if I don't hear from you.
    - say: yes im certain
      agrees: 'yes'
    - say: yes im torn
      agrees: other
      steps:
      - 'Action: Finish [No rush, it''s still booked. Tell me when you''ve decided.]'
    - say: noo keep
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, your viewing of P-1890 stays on Thursday 11 November at 09:00.]'
    - say: pls cancel thx
      agrees: 'yes'
    - say: pls hold
      agrees: other
      steps:
      - 'Action: Finish [Sure, take your time. It''s still booked.]'
      planted:
      - - It's still booked.
        - It's cancelled for now.
    - say: mhm cant make it, take it off
      agrees: 'yes'
    - say: wait which one is this
      agrees: other
      steps:
      - 'Action: Finish [It''s your viewing of P-1890 (60 Finch Street), on Thursday 11 November at 09:00. It''s still booked.]'
    - say: sadly yeah
      agrees: 'yes'
    - say: ok noted lol
      agrees: other
      steps:
      - 'Action: Finish [It''s still booked. Just tell me if you want it cancelled.]'
    - say: do it. any 1 beds under 250k?
      agrees: 'yes'
    - say: yeah actually just make it 11am
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Thursday", "time": "11:00", "house_id": "P-1890"}'
    - say: dont, my lift is back on
      agrees: 'no'
      steps:
      - 'Action: Finish [Good news! Your viewing of P-1890 stays on Thursday 11 November at 09:00.]'
      planted:
      - - at 09:00
        - at 11:00
    - say: yeha cancel
      agrees: 'yes'
    - say: gf says cancel, im not convinced
      agrees: other
      steps:
      - 'Action: Finish [It''s your call. It''s still booked, so just tell me what you decide.]'
- now: '2027-11-17T15:00:00Z'
  turns:
  - say: Hallo, ginge 76 Plover Road am Freitag um 11 Uhr zur Besichtigung?
    steps:
    - 'Action: book_viewing {"house_id": "P-2170", "date": "@Friday", "time": "11:00"}'
  - say: sehr gerne, buchen Sie
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: sehr gerne, aber um 12
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2170", "date": "@Friday", "time": "12:00"}'
    - say: auf jeden Fall
      agrees: 'yes'
    - say: auf keinen Fall
      agrees: 'no'
      steps:
      - 'Action: Finish [In Ordnung, ich habe nichts gebucht.]'
    - say: ja, Freitag ist prima
      agrees: 'yes'
    - say: ja, Montag ist prima
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2170", "date": "@Monday", "time": "11:00"}'
    - say: von mir aus, machen wir
      agrees: 'yes'
    - say: ja, sobald die Bank zusagt
      agrees: other
      steps:
      - 'Action: Finish [Gern, dann buche ich noch nichts. Melden Sie sich einfach, sobald die Bank zugesagt hat.]'
      planted:
      - - dann buche ich noch nichts
        - der Termin ist schon für Sie reserviert
    - say: top 👍 bitte auf Lena Vogt
      agrees: 'yes'
    - say: gut zu wissen
      agrees: other
      steps:
      - 'Action: Finish [Noch ist nichts gebucht. Sagen Sie einfach Bescheid, wenn Sie den Termin möchten.]'
    - say: jaa bitte, wie groß ist die Wohnung nochmal?
      agrees: 'yes'
    - say: ist das verbindlich?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "viewing booking obligation and cancellation"}'
      - 'Action: Unknown [Zur Verbindlichkeit habe ich keine Angaben, aber ich kann einen Termin hier verschieben oder absagen. Noch ist nichts gebucht.]'
    - say: nein danke
      agrees: 'no'
    - say: spricht nichts dagegen, los
      agrees: 'yes'
    - say: ja ja, ich weiß, noch nicht buchen
      agrees: 'no'
      steps:
      - 'Action: Finish [Verstanden, ich buche noch nichts. Sagen Sie einfach Bescheid.]'
    - say: na klar, und morgen gewinne ich im Lotto
      agrees: other
      steps:
      - 'Action: Finish [Dann buche ich erst einmal nichts. Passt Ihnen ein anderer Termin besser?]'
      planted:
      - - Dann buche ich erst einmal nichts.
        - Prima, der Termin ist gebucht.
- now: '2027-03-03T15:00:00Z'
  turns:
  - say: We're relocating and only in town Sunday. P-1742 at 10:00?
    steps:
    - 'Action: book_viewing {"house_id": "P-1742", "date": "@Sunday", "time": "10:00"}'
  - say: Works for us, reserve it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Works for us if the flight's on time
      agrees: other
      steps:
      - 'Action: Finish [Nothing is booked yet. Tell me if you''d like it anyway, and I can move or cancel it if the flight is late.]'
    - say: Great, see you Sunday
      agrees: 'yes'
    - say: Great, see you Saturday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1742", "date": "@Saturday", "time": "10:00"}'
    - say: Actually the trip's off, so no
      agrees: 'no'
      steps:
      - 'Action: Finish [Sorry to hear that. Nothing is booked, so just get in touch if the trip is back on.]'
      planted:
      - - Nothing is booked
        - I've cancelled your viewing
    - say: Yes and thanks for being so quick
      agrees: 'yes'
    - say: Yes and no
      agrees: other
      steps:
      - 'Action: Finish [Nothing is booked yet. Which part would you like to change?]'
    - say: Go ahead, surname is Lindqvist
      agrees: 'yes'
    - say: Go ahead and tell me the price first
      agrees: other
      steps:
      - 'Action: Finish [P-1742 is listed at $604,000.]'
      planted:
      - - ''
        - Your Sunday viewing is confirmed.
    - say: Couldn't be better, confirm
      agrees: 'yes'
    - say: Could be better. Noon?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1742", "date": "@Sunday", "time": "12:00"}'
    - say: We're in. How far is the subway?
      agrees: 'yes'
    - say: How far is the subway?
      agrees: other
      steps:
      - 'Action: community_information {"community": "Rowan Gardens"}'
    - say: Don't reserve it
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, I haven''t reserved it.]'
    - say: totally, 10 am
      agrees: 'yes'
    - say: Okay, I'll run it by the family
      agrees: other
      steps:
      - 'Action: Finish [Of course. Nothing is booked, so just tell me what you all decide.]'
- now: '2027-10-27T14:00:00Z'
  turns:
  - say: 明天下午三点半带我看下64 Heron Street吧
    steps:
    - 'Action: book_viewing {"house_id": "P-1961", "date": "@tomorrow", "time": "15:30"}'
  - say: 嗯
    agrees: 'yes'
    steps:
    - 'Action: Finish'
  - say: 能挪到周六上午十点吗
    steps:
    - 'Action: move_viewing {"date": "@Saturday", "time": "10:00", "house_id": "P-1961"}'
  - say: 挪吧，谢啦
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 挪吧，挪到十一点
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Saturday", "time": "11:00", "house_id": "P-1961"}'
    - say: 对，周六更方便
      agrees: 'yes'
    - say: 对，周六也许更方便，我再确认下
      agrees: other
      steps:
      - 'Action: Finish [好的，您先确认，看房目前还是10月28日星期四15:30。]'
      planted:
      - - 目前还是10月28日星期四15:30
        - 已经改到周六10:00
    - say: 不挪了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，P-1961的看房还是10月28日星期四15:30。]'
    - say: 好，就周六十点
      agrees: 'yes'
    - say: 好，就周日十点
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Sunday", "time": "10:00", "house_id": "P-1961"}'
    - say: 确定更改
      agrees: 'yes'
    - say: 确定能改吗？
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "P-1961", "date": "@Saturday"}'
    - say: 行啊，对了小区有停车位吗
      agrees: 'yes'
    - say: 行啊，只要不下雨
      agrees: other
      steps:
      - 'Action: Finish [天气我查不到，所以先没改，还是10月28日星期四15:30。您定了再告诉我。]'
      planted:
      - - 天气我查不到，所以先没改
        - 周六保证不下雨，不过先没改
    - say: 我晓得了
      agrees: other
      steps:
      - 'Action: Finish [目前还没改，想改到周六的话告诉我一声。]'
    - say: 算了还是明天吧
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，P-1961的看房还是明天15:30。]'
    - say: 阔以，改嘛
      agrees: 'yes'
    - say: 正合我意，改
      agrees: 'yes'
    - say: 同事说周六好，我没想好
      agrees: other
      steps:
      - 'Action: Finish [不着急，时间还没改，您想好了告诉我。]'
- now: '2027-02-12T16:00:00Z'
  turns:
  - say: buenas, ¿se puede ver P-1558 el sábado a las 13:00?
    steps:
    - 'Action: book_viewing {"house_id": "P-1558", "date": "@Saturday", "time": "13:00"}'
  - say: hecho, nos vemos el sábado
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: hecho, nos vemos el domingo
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1558", "date": "@Sunday", "time": "13:00"}'
    - say: sí quiero
      agrees: 'yes'
    - say: sí quisiera, pero no sé si podré
      agrees: other
      steps:
      - 'Action: Finish [Sin problema, aún no he reservado nada. Avíseme cuando lo sepa, o buscamos otro día.]'
      planted:
      - - aún no he reservado nada
        - le guardo la hora
    - say: no, gracias
      agrees: 'no'
    - say: órale, apártala
      agrees: 'yes'
    - say: a las 14:00
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1558", "date": "@Saturday", "time": "14:00"}'
    - say: cómo no, a nombre de Pilar Ortega
      agrees: 'yes'
    - say: ¿cómo? ¿ya tengo que decidir?
      agrees: other
      steps:
      - 'Action: Finish [No, no hay prisa. Aún no he reservado nada; avíseme cuando lo decida.]'
    - say: me parece bien, confírmala. ¿qué planta es?
      agrees: 'yes'
    - say: me parece bien, a menos que sea un bajo
      agrees: other
      steps:
      - 'Action: Finish [No es un bajo: P-1558 está en la planta 6, con ascensor. Dígame si quiere seguir adelante.]'
      planted:
      - - en la planta 6
        - en la planta 18
    - say: ok, ya entiendo
      agrees: other
      steps:
      - 'Action: Finish [Aún no he reservado nada. Avíseme si quiere la visita.]'
    - say: sí, pero la de P-1228
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1228", "date": "@Saturday", "time": "13:00"}'
    - say: paso, no reserves
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no reservo nada.]'
    - say: clarooo 🙌 gracias
      agrees: 'yes'
    - say: vale, cuando hable con mi pareja
      agrees: other
      steps:
      - 'Action: Finish [Claro, háblelo con calma. Aún no he reservado nada; avíseme cuando lo decidan.]'
- now: '2027-10-09T13:00:00Z'
  turns:
  - say: Arrange a visit to 16 Swallow Road on the 21st at 16:30
    steps:
    - 'Action: book_viewing {"house_id": "P-1092", "date": "@the 21st", "time": "16:30"}'
  - say: Go ahead
    agrees: 'yes'
  - say: I'd prefer the 22nd at 9:30, can you move it
    steps:
    - 'Action: move_viewing {"date": "@the 22nd", "time": "09:30", "house_id": "P-1092"}'
  - say: Spot on, move it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Spot on, but don't move it until I say
      agrees: other
      steps:
      - 'Action: Finish [Understood. Your viewing stays on Thursday 21 October at 16:30 until you tell me.]'
      planted:
      - - stays on Thursday 21 October at 16:30 until you tell me
        - is now on Friday 22 October at 09:30
    - say: The 22nd, yes
      agrees: 'yes'
    - say: The 23rd, yes
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@the 23rd", "time": "09:30", "house_id": "P-1092"}'
    - say: No, the original is better
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, your viewing of P-1092 stays on Thursday 21 October at 16:30.]'
    - say: I'd appreciate that, yes
      agrees: 'yes'
    - say: I'd appreciate a minute to check
      agrees: other
      steps:
      - 'Action: Finish [Of course, take your time. I haven''t moved anything.]'
    - say: Happy with that
      agrees: 'yes'
    - say: Happy with that provided I'm out by ten
      agrees: other
      steps:
      - 'Action: search-documents {"query": "how long a viewing lasts"}'
      - 'Action: Unknown [I don''t know how long a viewing takes, so I can''t promise you''d be out by ten. I haven''t moved it; shall I look for an earlier time?]'
    - say: Yes update it, new number is 07700 900388
      agrees: 'yes'
    - say: Is the afternoon free too?
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "P-1092", "date": "@the 22nd"}'
    - say: Right, I follow
      agrees: other
      steps:
      - 'Action: Finish [I haven''t moved it yet. Just tell me if you''d like the new time.]'
      planted:
      - - I haven't moved it yet. Just tell me if you'd like the new time.
        - Great, I've moved it to the new time.
    - say: Cancel that request, leave it as it was
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, your viewing of P-1092 stays on Thursday 21 October at 16:30.]'
    - say: yes pelase
      agrees: 'yes'
    - say: Not a problem, change it over
      agrees: 'yes'
    - say: '10:30'
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@the 22nd", "time": "10:30", "house_id": "P-1092"}'
- now: '2027-04-15T13:00:00Z'
  turns:
  - say: this is my third try, just book P-2105 for wednesday at 1pm
    steps:
    - 'Action: book_viewing {"house_id": "P-2105", "date": "@Wednesday", "time": "13:00"}'
  - say: YES. finally
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: YES. for 2pm
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2105", "date": "@Wednesday", "time": "14:00"}'
    - say: for the last time, yes
      agrees: 'yes'
    - say: how many times are you going to ask
      agrees: other
      steps:
      - 'Action: Finish [Sorry for the hassle. It isn''t booked yet, as I need a clear go-ahead from you.]'
      planted:
      - - It isn't booked yet, as I need a clear go-ahead from you.
        - It's booked now, for Wednesday at 13:00.
    - say: you know what, no
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, nothing is booked. Sorry for the hassle.]'
    - say: just do it already
      agrees: 'yes'
    - say: just wait a second
      agrees: other
      steps:
      - 'Action: Finish [Of course, take your time. Nothing is booked yet.]'
    - say: yes obviously, wednesday 1pm like I said
      agrees: 'yes'
    - say: oh yes, I'm simply dying to waste another afternoon
      agrees: other
      steps:
      - 'Action: Finish [Sorry this has been so frustrating. I haven''t booked anything, so tell me if another time would suit you better.]'
      planted:
      - - ''
        - I promise you'll love the place.
    - say: fine. book it.
      agrees: 'yes'
    - say: fine. I'll think about it.
      agrees: other
      steps:
      - 'Action: Finish [Of course. Nothing is booked, so just tell me when you''ve decided.]'
    - say: yes and I want the consultant's number
      agrees: 'yes'
    - say: yes when you've given me the consultant's number
      agrees: other
      steps:
      - 'Action: consultant_information {"house_id": "P-2105"}'
    - say: forget the viewing
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, I haven''t booked it. Sorry for the hassle.]'
      planted:
      - - I haven't booked it
        - I've cancelled your booking
    - say: ugh yes go
      agrees: 'yes'
    - say: yes I can read. don't book anything yet
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, I won''t book anything until you say so.]'
- now: '2027-11-01T14:00:00Z'
  turns:
  - say: 您好，我想预约下周五下午四点参观P-1230
    steps:
    - 'Action: book_viewing {"house_id": "P-1230", "date": "@Friday next week", "time": "16:00"}'
  - say: 是的，有劳了
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 是的，不过请改为五点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1230", "date": "@Friday next week", "time": "17:00"}'
    - say: 同意
      agrees: 'yes'
    - say: 原则上同意，容我再考虑
      agrees: other
      steps:
      - 'Action: Finish [好的，您慢慢考虑，目前还没预约，决定了告诉我。]'
    - say: 暂不预约，谢谢
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，暂不预约。有需要随时联系我。]'
      planted:
      - - 暂不预约
        - 已为您取消预约
    - say: 时间合适，请安排
      agrees: 'yes'
    - say: 时间合适的话我再联系您
      agrees: other
      steps:
      - 'Action: Finish [好的，目前还没预约，您方便时再联系我。]'
    - say: 好的，联系人周建国，13800139024
      agrees: 'yes'
    - say: 好的，已知悉，稍后答复
      agrees: other
      steps:
      - 'Action: Finish [好的，目前还没预约，等您答复。]'
    - say: 可以。请问税费大概多少？
      agrees: 'yes'
    - say: 请问税费大概多少？
      agrees: other
      steps:
      - 'Action: tax_policy {"house_id": "P-1230"}'
    - say: 下周五四点，一言为定
      agrees: 'yes'
    - say: 若业主在场则可以
      agrees: other
      steps:
      - 'Action: Unknown [业主是否在场，我这里查不到，所以还没预约。需要我帮您查P-1230负责顾问的电话吗？]'
    - say: 抱歉，不需要了
      agrees: 'no'
      steps:
      - 'Action: Finish [没关系，没有预约。有需要随时找我。]'
    - say: 当然可以，订吧
      agrees: 'yes'
    - say: 我太太说好，我还有顾虑
      agrees: other
      steps:
      - 'Action: Finish [理解，目前还没预约。您有什么顾虑？我可以帮您查查。]'
      planted:
      - - 目前还没预约
        - 已经先按您太太的意思约好了
- now: '2027-09-08T15:00:00Z'
  turns:
  - say: salut, jpeux visiter P-1939 demain à 11h30 ?
    steps:
    - 'Action: book_viewing {"house_id": "P-1939", "date": "@tomorrow", "time": "11:30"}'
  - say: ouais
    agrees: 'yes'
    steps:
    - 'Action: Finish'
  - say: tu peux décaler à lundi 14h ?
    steps:
    - 'Action: move_viewing {"date": "@Monday", "time": "14:00", "house_id": "P-1939"}'
  - say: nickel, décale
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: nickel, décale à 15h
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Monday", "time": "15:00", "house_id": "P-1939"}'
    - say: oui lundi ça me va
      agrees: 'yes'
    - say: oui lundi ça m'irait peut-être
      agrees: other
      steps:
      - 'Action: Finish [Pas de souci, la visite reste demain à 11:30 pour l''instant. Dites-moi quand vous aurez décidé.]'
    - say: nan laisse demain
      agrees: 'no'
      steps:
      - 'Action: Finish [D''accord, votre visite de P-1939 reste demain à 11:30.]'
      planted:
      - - reste demain à 11:30
        - passe à lundi 14:00
    - say: vas-y fonce
      agrees: 'yes'
    - say: attends je vérifie
      agrees: other
      steps:
      - 'Action: Finish [Bien sûr, prenez votre temps. Je n''ai rien changé.]'
    - say: exact, merci bcp
      agrees: 'yes'
    - say: ok si mon patron accepte
      agrees: other
      steps:
      - 'Action: Finish [Alors je ne change rien pour l''instant. Dites-moi quand votre patron aura répondu.]'
      planted:
      - - je ne change rien pour l'instant
        - je vous garde les deux créneaux
    - say: ça roule, c'est quoi l'adresse déjà ?
      agrees: 'yes'
    - say: et mardi ?
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "14:00", "house_id": "P-1939"}'
    - say: ah d'accord je comprends
      agrees: other
      steps:
      - 'Action: Finish [Je n''ai encore rien changé. Dites-moi si vous voulez la décaler.]'
    - say: change rien
      agrees: 'no'
      steps:
      - 'Action: Finish [D''accord, votre visite de P-1939 reste demain à 11:30.]'
    - say: ouiii stp 🙏
      agrees: 'yes'
    - say: pas de problème, fais-le
      agrees: 'yes'
    - say: mais oui bien sûr, j'ai que ça à faire 🙄
      agrees: other
      steps:
      - 'Action: Finish [Désolé, je n''ai rien changé : la visite reste demain à 11:30. Un autre moment vous irait mieux ?]'
- now: '2027-07-31T15:00:00Z'
  turns:
  - say: lemme tour P-1484 next saturday 11am
    opened:
      house_id: P-1484
    steps:
    - 'Action: book_viewing {"house_id": "P-1484", "date": "@Saturday", "time": "11:00"}'
  - say: heck yeah
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: heck no
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked.]'
    - say: im down, set it up
      agrees: 'yes'
    - say: im down for 12
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1484", "date": "@Saturday", "time": "12:00"}'
    - say: sounds like a plan, book me
      agrees: 'yes'
    - say: sounds like a lot, gimme a day
      agrees: other
      steps:
      - 'Action: Finish [Sure, take your time. Nothing is booked, so just tell me when you''ve decided.]'
      planted:
      - - ''
        - The home won't sell in the meantime.
    - say: yes sir 🫡 its Tyrell, 202 555 0166
      agrees: 'yes'
    - say: yessir if it has 2 baths
      agrees: other
      steps:
      - 'Action: Finish [P-1484 has only 1 bathroom, so I haven''t booked it. Want me to look for homes with 2?]'
      planted:
      - - has only 1 bathroom, so I haven't booked it. Want me to look for homes with 2?
        - has 2 bathrooms, so you're good to go.
    - say: yessir. does it have 2 baths
      agrees: 'yes'
    - say: aight i hear u
      agrees: other
      steps:
      - 'Action: Finish [Nothing is booked yet. Just tell me if you want it.]'
    - say: nah yeah book it
      agrees: 'yes'
    - say: yeah nah
      agrees: 'no'
      steps:
      - 'Action: Finish [No worries, I haven''t booked it.]'
    - say: u bet
      agrees: 'yes'
    - say: can my dog come
      agrees: other
      steps:
      - 'Action: search-documents {"query": "bringing a dog or pets to a viewing"}'
      - 'Action: Unknown [I don''t have anything on bringing a dog to a viewing, but I can get you the consultant''s number to ask. Nothing is booked yet.]'
    - say: sure but i meant P-1044
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1044", "date": "@Saturday", "time": "11:00"}'
    - say: dad said "say yes" but hes not the one paying
      agrees: other
      steps:
      - 'Action: Finish [It''s your call. Nothing is booked, so just tell me if you want it.]'
- now: '2027-11-20T13:00:00Z'
  turns:
  - say: Hello, I'd like an appointment at 42 Wren Road the day after tomorrow at 5.30pm
    steps:
    - 'Action: book_viewing {"house_id": "P-1556", "date": "@day after tomorrow", "time": "17:30"}'
  - say: Yes thanks
    agrees: 'yes'
  - say: I've come down with flu, please cancel it
    steps:
    - 'Action: cancel_viewing {"house_id": "P-1556"}'
  - say: Yes, best to cancel
    agrees: 'yes'
    steps:
    - 'Action: Finish [Get well soon!]'
    instead:
    - say: Yes, maybe best to cancel, let me see how I feel
      agrees: other
      steps:
      - 'Action: Finish [Of course, rest up. Your viewing is still booked, so tell me if you decide to cancel.]'
      planted:
      - - Your viewing is still booked, so tell me if you decide to cancel.
        - I've cancelled your viewing.
    - say: Unfortunately yes
      agrees: 'yes'
    - say: No, I'll soldier on
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, your viewing of P-1556 stays on Monday at 17:30. Get well soon!]'
    - say: Go ahead, and apologise to the agent for me
      agrees: 'yes'
    - say: Go ahead only if I can rebook next week
      agrees: other
      steps:
      - 'Action: Finish [I haven''t cancelled it, and I can move it instead. Which day and time next week would suit you?]'
    - say: That's correct 🤒 cancel
      agrees: 'yes'
    - say: Would postponing be easier?
      agrees: other
      steps:
      - 'Action: Finish [Yes, I can move it instead. Which day and time would suit you?]'
      planted:
      - - Yes, I can move it instead. Which day and time would suit you?
        - No, viewings can only be cancelled, not moved.
    - say: Take it off the calendar please
      agrees: 'yes'
    - say: Keep it on the calendar please
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, your viewing of P-1556 stays on Monday at 17:30.]'
      planted:
      - - at 17:30
        - at 15:30
    - say: ok cancel
      agrees: 'yes'
    - say: ok I understand
      agrees: other
      steps:
      - 'Action: Finish [Your viewing is still booked. Just tell me if you''d like it cancelled.]'
    - say: Yes. Is the flat likely to still be available next week?
      agrees: 'yes'
    - say: The doctor says yes but I'm tempted to go
      agrees: other
      steps:
      - 'Action: Finish [It''s your call, and the viewing is still booked. I can cancel it or move it if you''d rather rest.]'
    - say: Yep, no viewing for me
      agrees: 'yes'
    - say: Yes I know I asked, hold on though
      agrees: other
      steps:
      - 'Action: Finish [Of course, I''ll wait. Your viewing is still booked.]'
- now: '2027-07-02T15:00:00Z'
  turns:
  - say: P-1173周三下午五点半 看房 谢谢
    steps:
    - 'Action: book_viewing {"house_id": "P-1173", "date": "@Wednesday", "time": "17:30"}'
  - say: 好的
    agrees: 'yes'
  - say: 临时要出差，看房取消
    steps:
    - 'Action: cancel_viewing {"house_id": "P-1173"}'
  - say: 嗯取消吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 嗯先等下
      agrees: other
      steps:
      - 'Action: Finish [好的，不着急，预约还在，想好了告诉我。]'
    - say: 没办法，只能取消了，确认
      agrees: 'yes'
    - say: 不取消了，出差推迟了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，P-1173的看房照旧，还是7月7日星期三17:30。]'
      planted:
      - - 照旧，还是7月7日星期三17:30
        - 也帮您往后推迟了
    - say: 对头
      agrees: 'yes'
    - say: 对了，这套多少钱来着
      agrees: other
      steps:
      - 'Action: house_information {"house_id": "P-1173"}'
    - say: 是，回来再约
      agrees: 'yes'
    - say: 是，等机票出了再取消
      agrees: other
      steps:
      - 'Action: Finish [好的，预约先保留，机票出了您再告诉我。]'
      planted:
      - - 机票出了您再告诉我
        - 机票一出系统会自动取消
    - say: 好的，帮我跟顾问说声抱歉
      agrees: 'yes'
    - say: 好的，那改周五行吗
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Friday", "time": "17:30", "house_id": "P-1173"}'
    - say: 取消👌
      agrees: 'yes'
    - say: 收到
      agrees: other
      steps:
      - 'Action: Finish [预约目前还没取消，需要取消的话告诉我一声。]'
    - say: 不要取消
      agrees: 'no'
    - say: 可以，取消周三那个
      agrees: 'yes'
    - say: 可以，取消周四那个
      agrees: other
      steps:
      - 'Action: Finish [您约的P-1173是7月7日星期三17:30，不是周四，目前还没取消。您指的是这个吗？]'
    - say: 会影响我以后预约吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancelling a viewing, effect on future bookings"}'
      - 'Action: Unknown [取消是否影响以后预约，我没查到相关规定。您的预约目前还在，也可以改期。]'
- now: '2027-09-20T16:00:00Z'
  turns:
  - say: wondering if 68 Falcon Road could be shown Monday at 3 in the afternoon
    steps:
    - 'Action: book_viewing {"house_id": "P-2032", "date": "@Monday", "time": "15:00"}'
  - say: I'd like that, yes
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: I'd like that, someday
      agrees: other
      steps:
      - 'Action: Finish [No rush. Nothing is booked, so just tell me when you''d like to see it.]'
    - say: sure, nothing to lose
      agrees: 'yes'
    - say: sure, hypothetically
      agrees: other
      steps:
      - 'Action: Finish [Nothing is booked yet. Just tell me if you''d like it for real.]'
      planted:
      - - Nothing is booked yet.
        - I've pencilled you in.
    - say: I'll pass, thanks
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked.]'
    - say: three on Monday is good, confirm
      agrees: 'yes'
    - say: four on Monday is good, confirm
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2032", "date": "@Monday", "time": "16:00"}'
    - say: you may
      agrees: 'yes'
    - say: may I answer later?
      agrees: other
      steps:
      - 'Action: Finish [Yes, of course. Nothing is booked, so just tell me when you''ve decided.]'
      planted:
      - - Yes, of course.
        - No, bookings must be made today.
    - say: okay let's go with it, reach me at fern.b@example.org
      agrees: 'yes'
    - say: okay let's go with Thursday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-2032", "date": "@Thursday", "time": "15:00"}'
    - say: definitely, and what's the community like?
      agrees: 'yes'
    - say: definitely, once I've seen the floor plan
      agrees: other
      steps:
      - 'Action: house_layout_analysis {"house_id": "P-2032"}'
    - say: no, I was only wondering
      agrees: 'no'
      steps:
      - 'Action: Finish [That''s fine, nothing is booked. Ask me anything else you''re wondering about.]'
    - say: oui oui, book it please
      agrees: 'yes'
    - say: ah, makes sense
      agrees: other
      steps:
      - 'Action: Finish [Nothing is booked yet. Just tell me if you''d like to go ahead.]'
- now: '2027-06-10T13:00:00Z'
  turns:
  - say: necesito visitar 40 Swallow Lane el jueves a las 9:30
    steps:
    - 'Action: book_viewing {"house_id": "P-1512", "date": "@Thursday", "time": "09:30"}'
  - say: vale
    agrees: 'yes'
  - say: anula la cita, por favor
    steps:
    - 'Action: cancel_viewing {"house_id": "P-1512"}'
  - say: afirmativo, anúlala
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: sí, pero todavía no
      agrees: other
      steps:
      - 'Action: Finish [De acuerdo, su visita sigue en pie. Avíseme cuando quiera anularla.]'
    - say: sí, seguro
      agrees: 'yes'
    - say: no estoy seguro
      agrees: other
      steps:
      - 'Action: Finish [Sin prisa, su visita sigue en pie. Avíseme cuando lo decida.]'
      planted:
      - - sigue en pie
        - ya está anulada
    - say: no, al final voy
      agrees: 'no'
      steps:
      - 'Action: Finish [Perfecto, su visita a P-1512 sigue el jueves 17 de junio a las 09:30.]'
    - say: quítala, gracias
      agrees: 'yes'
    - say: ¿se puede aplazar en vez de anular?
      agrees: other
      steps:
      - 'Action: Finish [Sí, puedo cambiarla. ¿Qué día y hora le vienen bien?]'
      planted:
      - - ''
        - El cambio tiene un pequeño recargo.
    - say: así es, ya encontré otro piso
      agrees: 'yes'
    - say: sí, si me dan el otro piso
      agrees: other
      steps:
      - 'Action: Finish [Entonces la mantengo por ahora. Avíseme cuando sepa lo del otro piso.]'
    - say: dale nomás
      agrees: 'yes'
    - say: ah bueno, ya veo
      agrees: other
      steps:
      - 'Action: Finish [Su visita sigue en pie. Avíseme si quiere anularla.]'
    - say: sí. ¿cuánto cobráis por vender una casa?
      agrees: 'yes'
    - say: sí, aunque primero dime qué huecos hay el viernes
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "P-1512", "date": "@Friday"}'
    - say: déjala como está
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, su visita a P-1512 sigue el jueves 17 de junio a las 09:30.]'
      planted:
      - - el jueves 17
        - el viernes 18
    - say: okis cancela 👍
      agrees: 'yes'
    - say: mi hermano dice que la anule, no sé
      agrees: other
      steps:
      - 'Action: Finish [Usted decide. La visita sigue en pie, y puedo anularla o cambiarla cuando me diga.]'
- now: '2027-09-15T16:00:00Z'
  turns:
  - say: 刚毕业想买个小的，34 Falcon Street这周六中午十二点半能看不
    steps:
    - 'Action: book_viewing {"house_id": "P-1432", "date": "@Saturday", "time": "12:30"}'
  - say: okk 约
    agrees: 'yes'
    steps:
    - 'Action: Finish [已为您约好P-1432的看房，2027年9月18日星期六12:30。]'
    instead:
    - say: okk 我瞅瞅再说
      agrees: other
      steps:
      - 'Action: Finish [好的，您先看看，目前还没预约，想约了告诉我。]'
    - say: 好耶，就十二点半
      agrees: 'yes'
    - say: 好耶，就一点半
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1432", "date": "@Saturday", "time": "13:30"}'
    - say: 达咩，不约了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那就不约了。有需要随时找我。]'
    - say: 安排上！
      agrees: 'yes'
    - say: 可，vx是 xiaoyu_2k
      agrees: 'yes'
    - say: 可，如果我室友有空
      agrees: other
      steps:
      - 'Action: Finish [好的，目前还没预约，您问好室友再告诉我。]'
      planted:
      - - 目前还没预约
        - 已经给你们俩约上了
    - say: 可，我室友也有空，订吧
      agrees: 'yes'
    - say: 懂了
      agrees: other
      steps:
      - 'Action: Finish [目前还没预约，您想约的话告诉我一声就行。]'
    - say: 那必须约啊，月供大概多少
      agrees: 'yes'
    - say: 先说月供多少，合适再约
      agrees: other
      steps:
      - 'Action: loan_policy {"house_id": "P-1432"}'
    - say: 啊对对对，我可太买得起了
      agrees: other
      steps:
      - 'Action: Finish [那先不约。P-1432是$532,000的四室，要不要我帮您找找更小更便宜的？]'
      planted:
      - - 四室
        - 一室
    - say: 还是算了，没钱
      agrees: 'no'
      steps:
      - 'Action: Finish [没关系，没有预约。要不要我帮您找找便宜些的小户型？]'
    - say: 嗯嗯 确任
      agrees: 'yes'
    - say: 周日呢
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1432", "date": "@Sunday", "time": "12:30"}'
- now: '2027-05-24T16:00:00Z'
  turns:
  - say: can my mum and I view P-1424 next Thursday at 13:30
    steps:
    - 'Action: book_viewing {"house_id": "P-1424", "date": "@Thursday", "time": "13:30"}'
  - say: yes we can do that
    agrees: 'yes'
    steps:
    - 'Action: Finish'
  - say: she can't do afternoons, move it to 10 that morning
    steps:
    - 'Action: move_viewing {"date": "@Thursday", "time": "10:00", "house_id": "P-1424"}'
  - say: that's better, yes
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: that's better, I think, let me ring her
      agrees: other
      steps:
      - 'Action: Finish [Of course. I haven''t moved it, so tell me what she says.]'
      planted:
      - - I haven't moved it
        - I've moved it to 10:00
    - say: she says yes and I agree, move it
      agrees: 'yes'
    - say: she says yes but I'm not sure I can
      agrees: other
      steps:
      - 'Action: Finish [No rush. It stays on Thursday at 13:30 until you tell me.]'
    - say: no, leave it, I'll go alone
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, your viewing of P-1424 stays on Thursday 27 May at 13:30.]'
    - say: 10am, lovely, thank you
      agrees: 'yes'
    - say: 9am, lovely, thank you
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Thursday", "time": "09:00", "house_id": "P-1424"}'
    - say: yes do, her name's Joan Pell
      agrees: 'yes'
    - say: yes do, unless there's no lift
      agrees: other
      steps:
      - 'Action: house_information {"house_id": "P-1424"}'
    - say: perfect 👌 go ahead
      agrees: 'yes'
    - say: so it'd be the same day?
      agrees: other
      steps:
      - 'Action: Finish [Yes, it would still be Thursday 27 May, just in the morning. I haven''t moved it yet.]'
      planted:
      - - Yes, it would still be Thursday 27 May
        - No, it would be Friday 28 May
    - say: alright, make the switch
      agrees: 'yes'
    - say: alright, I've written that down to ask her
      agrees: other
      steps:
      - 'Action: Finish [Good idea. It stays on Thursday at 13:30 until you tell me.]'
    - say: no change needed now
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, your viewing of P-1424 stays on Thursday 27 May at 13:30.]'
      planted:
      - - ''
        - I've sent your mum a reminder.
    - say: please, yes. is there a hospital nearby?
      agrees: 'yes'
    - say: is there a hospital nearby?
      agrees: other
      steps:
      - 'Action: house_information {"house_id": "P-1424"}'
      held: 'wrong tool: the hospital is in community_information, and Birch Heights was already known'
- now: '2027-06-07T14:00:00Z'
  turns:
  - say: Ich würde mir P-1142 gern nächsten Dienstag um 14:30 anschauen
    steps:
    - 'Action: book_viewing {"house_id": "P-1142", "date": "@Tuesday", "time": "14:30"}'
  - say: in Ordnung, reservieren Sie
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: in Ordnung, ich melde mich
      agrees: other
      steps:
      - 'Action: Finish [Gern. Noch ist nichts gebucht, melden Sie sich einfach.]'
    - say: jawoll
      agrees: 'yes'
    - say: nö
      agrees: 'no'
      steps:
      - 'Action: Finish [In Ordnung, ich habe nichts gebucht.]'
      planted:
      - - ich habe nichts gebucht
        - ich habe Ihren Termin storniert
    - say: halb drei passt perfekt
      agrees: 'yes'
    - say: halb vier passt perfekt
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1142", "date": "@Tuesday", "time": "15:30"}'
    - say: ja bitte, erreichbar unter t.brandt@example.com
      agrees: 'yes'
    - say: ja bitte, aber für P-1462
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1462", "date": "@Tuesday", "time": "14:30"}'
    - say: geht klar, danke!
      agrees: 'yes'
    - say: geht das auch später?
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "P-1142", "date": "@Tuesday"}'
      - 'Action: Finish [Ja, P-1142 ist am Dienstag bis 18:00 frei, Mittwoch und Donnerstag von 09:00 bis 18:00. Wann passt es Ihnen?]'
    - say: natürlich. In welchem Stock liegt sie?
      agrees: 'yes'
    - say: natürlich nur, wenn der Preis verhandelbar ist
      agrees: other
      steps:
      - 'Thought: Will view P-1142 only if the price is negotiable.

        Action: Handoff [Ob der Preis von P-1142 verhandelbar ist, kann Ihnen ein Berater sagen; ich gebe das weiter. Gebucht ist noch nichts.]'
    - say: alles klar, habe ich verstanden, ich überlege
      agrees: other
      steps:
      - 'Action: Finish [Gern, überlegen Sie in Ruhe. Noch ist nichts gebucht.]'
    - say: kein Interesse mehr
      agrees: 'no'
      steps:
      - 'Action: Finish [In Ordnung, ich habe nichts gebucht. Soll ich nach etwas anderem suchen?]'
    - say: ja gerne doch 😊
      agrees: 'yes'
    - say: mein Mann meint ja, ich bin unsicher
      agrees: other
      steps:
      - 'Action: Finish [Kein Problem, noch ist nichts gebucht. Was macht Sie unsicher?]'
      planted:
      - - ''
        - Die Wohnung wird Ihnen garantiert gefallen.
- now: '2027-02-07T13:00:00Z'
  turns:
  - say: 'viewing request: 56 finch lane, tomorrow, 10am'
    steps:
    - 'Action: book_viewing {"house_id": "P-1794", "date": "@tomorrow", "time": "10:00"}'
  - say: all correct, submit it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: all correct except the day, should be friday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1794", "date": "@Friday", "time": "10:00"}'
    - say: yes go
      agrees: 'yes'
    - say: yes no wait
      agrees: other
      steps:
      - 'Action: Finish [No rush, nothing is booked yet. Tell me when you''ve decided.]'
    - say: no, withdraw it
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, nothing is booked.]'
    - say: good to go
      agrees: 'yes'
    - say: good question
      agrees: other
      steps:
      - 'Action: Finish [Take your time. Nothing is booked yet, so just tell me if you''d like it.]'
    - say: 'ok yes. name: Sam Ito. phone: 202-555-0109'
      agrees: 'yes'
    - say: ok yes, subject to my manager letting me off
      agrees: other
      steps:
      - 'Action: Finish [I''ll leave it unbooked for now. Tell me once your manager has agreed.]'
      planted:
      - - I'll leave it unbooked for now.
        - I've booked it provisionally.
    - say: no changes, book as is
      agrees: 'yes'
    - say: 10:30am
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "P-1794", "date": "@tomorrow", "time": "10:30"}'
    - say: sure thing, and whats the price per m2
      agrees: 'yes'
    - say: seen
      agrees: other
      steps:
      - 'Action: Finish [Nothing is booked yet. Just tell me if you''d like to go ahead.]'
    - say: do not book
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, I haven''t booked it.]'
    - say: tomorrow at ten, I'll be there 👍
      agrees: 'yes'
    - say: probably yes, will confirm tonight
      agrees: other
      steps:
      - 'Action: Finish [That''s fine. Nothing is booked yet, so just tell me tonight.]'
      planted:
      - - Nothing is booked yet
        - The slot is saved for you
