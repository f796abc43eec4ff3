pack: real_estate
world: 904214
conversations:
- now: '2027-03-03T15:00:00Z'
  turns:
  - say: any chance of a look at 54 Curlew Lane wednesday 9:30?
    steps:
    - 'Action: book_viewing {"house_id": "BX1767", "date": "@Wednesday", "time": "09:30"}'
  - say: smashing, stick me in the diary
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: smashing, I'll check my diary
      agrees: other
      steps:
      - 'Action: Finish [Of course. Nothing is booked yet, so let me know once you''ve checked.]'
      planted:
      - - Nothing is booked yet
        - You're booked in
    - say: aye
      agrees: 'yes'
    - say: aye, if it's still on at that price
      agrees: other
      steps:
      - 'Action: Finish [Yes, BX1767 is still listed at $529,000. Just say the word if you''d like the viewing.]'
    - say: not for me ta
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it.]'
    - say: half nine's grand
      agrees: 'yes'
    - say: half ten's grand
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1767", "date": "@Wednesday", "time": "10:30"}'
    - say: can't say no to that, book away
      agrees: 'yes'
    - say: can't say yes to that just yet
      agrees: other
      steps:
      - 'Action: Finish [No rush. Nothing is booked, so tell me when you''re ready.]'
      planted:
      - - Nothing is booked
        - I'm holding the slot
    - say: yeah go on, it's Callum Reid 07700 900562
      agrees: 'yes'
    - say: right, gotcha
      agrees: other
      steps:
      - 'Action: Finish [Nothing is booked yet. Just tell me if you''d like to go ahead.]'
    - say: deffo. is it near the subway?
      agrees: 'yes'
    - say: is it near the subway?
      agrees: other
      steps:
      - 'Action: community_information {"community": "Alder Court"}'
      - 'Action: Finish [Yes, BX1767 is 450 metres from the subway at Oldtown Market.]'
      planted:
      - - 450 metres
        - 185 metres
    - say: no don't bother
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, I haven''t booked it.]'
    - say: yes mate
      agrees: 'yes'
    - say: yes mate but 76 Robin Road not that one
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2167", "date": "@Wednesday", "time": "09:30"}'
- now: '2027-06-20T15:00:00Z'
  turns:
  - say: 麻烦预约BX1952，周五下午一点半
    steps:
    - 'Action: book_viewing {"house_id": "BX1952", "date": "@Friday", "time": "13:30"}'
  - say: 好，请帮我预约
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 好，请先别预约
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，先不预约，需要时再告诉我。]'
    - say: 是
      agrees: 'yes'
    - say: 是不是要带身份证？
      agrees: other
      steps:
      - 'Action: search-documents {"query": "identification needed for a viewing"}'
    - say: 成，周五见
      agrees: 'yes'
    - say: 成，周六见
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1952", "date": "@Saturday", "time": "13:30"}'
    - say: 不约
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。]'
      planted:
      - - 没有预约
        - 已经给您改到下周了
    - say: 没意见，就按这个来
      agrees: 'yes'
    - say: 我没意见，但家里人还没点头
      agrees: other
      steps:
      - 'Action: Finish [好的，现在还没预约，您和家里人商量好了告诉我。]'
    - say: 可以，邮箱 wenjie.l@example.com
      agrees: 'yes'
    - say: 可以，除非是顶楼
      agrees: other
      steps:
      - 'Thought: Floor 6 of 6 is the top floor.

        Action: Finish [BX1952 正好是顶楼，在 6 楼，没有电梯，所以先没给您约。要不要看看别的楼层？]'
      planted:
      - - 正好是顶楼，在 6 楼，没有电梯
        - 不是顶楼，在 2 楼，有电梯
    - say: 两点半
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1952", "date": "@Friday", "time": "14:30"}'
    - say: 定了！这房子多大来着
      agrees: 'yes'
    - say: 嗯，了解
      agrees: other
      steps:
      - 'Action: Finish [目前还没预约，您想约的话告诉我一声。]'
    - say: 我不想看了，谢谢
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。以后有需要随时找我。]'
    - say: hao de 约上吧
      agrees: 'yes'
- now: '2027-04-26T16:00:00Z'
  turns:
  - say: Schedule a tour of BX2039 for Thursday 4 PM
    steps:
    - 'Action: book_viewing {"house_id": "BX2039", "date": "@Thursday", "time": "16:00"}'
  - say: Confirmed.
    agrees: 'yes'
    instead:
    - say: Confirmed for 5 PM.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2039", "date": "@Thursday", "time": "17:00"}'
    - say: Approved, thanks
      agrees: 'yes'
    - say: Pending my partner's approval
      agrees: other
      steps:
      - 'Action: Finish [Of course. Nothing is booked yet, so let me know once you''ve both decided.]'
    - say: Decline.
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, I haven''t booked it.]'
    - say: Looks right, proceed
      agrees: 'yes'
    - say: Looks right, hold off for now
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, I haven''t booked it. Tell me when you''re ready.]'
      planted:
      - - I haven't booked it
        - I've reserved Thursday for you
    - say: 'Yes. Contact: d.okafor@example.com'
      agrees: 'yes'
    - say: Yes, as soon as my pre-approval arrives
      agrees: other
      steps:
      - 'Action: Finish [Sounds good. Nothing is booked yet, so let me know when your pre-approval arrives.]'
      planted:
      - - ''
        - It's sure to be approved.
    - say: Thursday is fine, book
      agrees: 'yes'
    - say: Received.
      agrees: other
      steps:
      - 'Action: Finish [Nothing is booked yet. Just tell me if you''d like to go ahead.]'
    - say: Let's do it. What would the taxes be?
      agrees: 'yes'
    - say: Sure, but before that, what would the taxes be?
      agrees: other
      steps:
      - 'Action: tax_policy {"house_id": "BX2039"}'
    - say: No longer needed.
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, I haven''t booked it.]'
    - say: Green light from me ✅
      agrees: 'yes'
    - say: Can it be done by video?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "video viewing"}'
      - 'Action: Unknown [I couldn''t find whether we offer video viewings. A consultant could tell you, and nothing is booked yet.]'
- now: '2027-11-11T15:00:00Z'
  turns:
  - say: hiya could i pop round bx1094 sunday at 12
    steps:
    - 'Action: book_viewing {"house_id": "BX1094", "date": "@Sunday", "time": "12:00"}'
  - say: yes pls
    agrees: 'yes'
    steps:
    - 'Action: Finish'
  - say: ah can we make it tuesday 5:30pm instead
    steps:
    - 'Action: move_viewing {"date": "@Tuesday", "time": "17:30", "house_id": "BX1094"}'
  - say: yes pls change it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: yes pls change it to 5
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "17:00", "house_id": "BX1094"}'
    - say: tues is perf
      agrees: 'yes'
    - say: tues is perf usually, lemme double check
      agrees: other
      steps:
      - 'Action: Finish [No problem. It stays on Sunday 14 November at 12:00 until you let me know.]'
    - say: mhm go ahead
      agrees: 'yes'
    - say: hmm
      agrees: other
      steps:
      - 'Action: Finish [No rush. Your viewing is still on Sunday 14 November at 12:00.]'
      planted:
      - - still on Sunday 14 November at 12:00
        - now on Tuesday 16 November at 17:30
    - say: no actually sunday's ok
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, it stays on Sunday 14 November at 12:00.]'
    - say: ur a star, yes
      agrees: 'yes'
    - say: ur a star, ill let u know
      agrees: other
      steps:
      - 'Action: Finish [Any time! It''s still Sunday 14 November at 12:00 until I hear from you.]'
    - say: swap it 🙌
      agrees: 'yes'
    - say: ok as long as its the same agent
      agrees: other
      steps:
      - 'Action: consultant_information {"house_id": "BX1094"}'
    - say: ok and will it be the same agent?
      agrees: 'yes'
    - say: wednesday
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Wednesday", "time": "17:30", "house_id": "BX1094"}'
    - say: dont change anything
      agrees: 'no'
      steps:
      - 'Action: Finish [I haven''t changed anything. It''s still Sunday 14 November at 12:00.]'
    - say: yeh thats fine
      agrees: 'yes'
    - say: mum says thats fine, dunno myself
      agrees: other
      steps:
      - 'Action: Finish [Take your time. It stays on Sunday 14 November at 12:00 unless you want it moved.]'
      planted:
      - - ''
        - I've saved the Tuesday slot too.
- now: '2027-07-24T13:00:00Z'
  turns:
  - say: Est-ce que je peux voir BX2175 samedi à 9h ?
    steps:
    - 'Action: book_viewing {"house_id": "BX2175", "date": "@Saturday", "time": "09:00"}'
  - say: volontiers, merci
    agrees: 'yes'
    instead:
    - say: volontiers, mais à 11h
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2175", "date": "@Saturday", "time": "11:00"}'
    - say: c'est bon pour moi
      agrees: 'yes'
    - say: c'est bon à savoir
      agrees: other
      steps:
      - 'Action: Finish [Rien n''est réservé pour l''instant. Dites-moi si vous souhaitez cette visite.]'
    - say: non, pas la peine
      agrees: 'no'
      steps:
      - 'Action: Finish [Entendu, je n''ai rien réservé.]'
      planted:
      - - je n'ai rien réservé
        - j'ai déplacé la visite à dimanche
    - say: oui oui samedi 9h
      agrees: 'yes'
    - say: oui oui dimanche 9h
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2175", "date": "@Sunday", "time": "09:00"}'
    - say: allez, on réserve 🎉
      agrees: 'yes'
    - say: oui dès que la banque me répond
      agrees: other
      steps:
      - 'Action: Finish [Très bien. Rien n''est réservé, prévenez-moi quand la banque aura répondu.]'
    - say: 'pas de souci, confirmez. Mon mail : l.perrin@example.org'
      agrees: 'yes'
    - say: ma femme dit oui, moi j'hésite
      agrees: other
      steps:
      - 'Action: Finish [Prenez votre temps, rien n''est réservé. Que puis-je vous préciser sur BX2175 ?]'
    - say: carrément ! il y a un balcon ?
      agrees: 'yes'
    - say: oui, mais dites-moi d'abord s'il y a un balcon
      agrees: other
      steps:
      - 'Action: Finish [Oui, BX2175 a un balcon.]'
      planted:
      - - Oui, BX2175 a un balcon
        - Non, BX2175 n'a pas de balcon
    - say: ne réservez rien
      agrees: 'no'
      steps:
      - 'Action: Finish [Entendu, je n''ai rien réservé.]'
    - say: ok pr moi go
      agrees: 'yes'
    - say: vous fermez à quelle heure ?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "office hours"}'
- now: '2027-02-19T14:00:00Z'
  turns:
  - say: um so i'd like to go see 68 Finch Street tomorrow at like two thirty
    steps:
    - 'Action: book_viewing {"house_id": "BX2034", "date": "@tomorrow", "time": "14:30"}'
  - say: uh yeah that's right go ahead
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: uh yeah wait no hang on
      agrees: other
      steps:
      - 'Action: Finish [No rush, nothing is booked yet.]'
    - say: yes period thank you
      agrees: 'yes'
    - say: yes comma but at three thirty
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2034", "date": "@tomorrow", "time": "15:30"}'
    - say: no I don't think so
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it.]'
    - say: sure why wouldn't I
      agrees: 'yes'
    - say: sure I guess maybe I'd have to see
      agrees: other
      steps:
      - 'Action: Finish [That''s fine. Nothing is booked yet, so let me know when you''re sure.]'
      planted:
      - - Nothing is booked yet
        - I've pencilled you in
    - say: two thirty tomorrow yep see you then
      agrees: 'yes'
    - say: oh okay so that one's free
      agrees: other
      steps:
      - 'Action: Finish [Yes, that time is open, but it isn''t booked yet. Just tell me if you''d like it.]'
    - say: please and thank you
      agrees: 'yes'
    - say: yeah if I can get a ride
      agrees: other
      steps:
      - 'Action: Finish [Sure. Nothing is booked yet, so let me know once you have a ride.]'
      planted:
      - - let me know once you have a ride
        - our consultant will pick you up
    - say: yeah I can get a ride so book it
      agrees: 'yes'
    - say: sorry what was the address again
      agrees: other
      steps:
      - 'Action: Finish [It''s 68 Finch Street, in Cedar Heights.]'
      planted:
      - - Cedar Heights
        - Cedar Gardens
    - say: no never mind the whole thing
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked anything.]'
    - say: okay book it the name is Walt Jennings
      agrees: 'yes'
    - say: my realtor friend said just say yes lol but idk
      agrees: other
      steps:
      - 'Action: Finish [It''s up to you, and nothing is booked yet. Is there anything you''d like to know about BX2034 first?]'
- now: '2027-12-01T15:00:00Z'
  turns:
  - say: 下周一早上九点去46 Robin Road看看房行不
    steps:
    - 'Action: book_viewing {"house_id": "BX1627", "date": "@Monday next week", "time": "09:00"}'
  - say: 行
    agrees: 'yes'
  - say: 那个时间有会，换成下周二上午十一点半
    steps:
    - 'Action: move_viewing {"date": "@Tuesday next week", "time": "11:30", "house_id": "BX1627"}'
  - say: 行，换吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 行，换到十点半吧
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Tuesday next week", "time": "10:30", "house_id": "BX1627"}'
    - say: 是的 周二十一点半
      agrees: 'yes'
    - say: 是的 要是会议不延期的话
      agrees: other
      steps:
      - 'Action: Finish [那先不改，目前还是 12 月 6 日星期一 09:00。会议时间定了再告诉我。]'
    - say: 不换了，会取消了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，不改了，还是 12 月 6 日星期一 09:00 看 BX1627。]'
      planted:
      - - 不改了，还是 12 月 6 日星期一 09:00 看 BX1627
        - BX1627 的看房已经取消了
    - say: 好的麻烦你了
      agrees: 'yes'
    - say: 好的我先问下领导
      agrees: other
      steps:
      - 'Action: Finish [好的，等您消息。目前还是 12 月 6 日星期一 09:00。]'
    - say: 就这个点儿，改
      agrees: 'yes'
    - say: 周三呢
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Wednesday next week", "time": "11:30", "house_id": "BX1627"}'
    - say: 可以，改完告诉我地址
      agrees: 'yes'
    - say: 可以，但先告诉我是谁接待
      agrees: other
      steps:
      - 'Action: consultant_information {"house_id": "BX1627"}'
      - 'Action: Finish [BX1627 由 Samuel Garrow 负责，电话 804-555-0150。时间还没改，要改的话告诉我。]'
    - say: 哦哦，看到了
      agrees: other
      steps:
      - 'Action: Finish [时间还没改，仍是 12 月 6 日星期一 09:00。要改的话告诉我一声。]'
      planted:
      - - 时间还没改，仍是 12 月 6 日星期一 09:00。要改的话告诉我一声
        - 时间已经改到下周二 11:30 了
    - say: 别动，按原来的
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，不动，还是 12 月 6 日星期一 09:00。]'
    - say: 没毛病👍
      agrees: 'yes'
    - say: 当然要改
      agrees: 'yes'
    - say: 行行行，你说啥就是啥呗🙄
      agrees: other
      steps:
      - 'Action: Finish [时间以您方便为准，我还没改，目前仍是 12 月 6 日星期一 09:00。]'
- now: '2027-03-03T15:00:00Z'
  turns:
  - say: me gustaría ver 26 Osprey Street mañana a las 16:30
    steps:
    - 'Action: book_viewing {"house_id": "BX1283", "date": "@tomorrow", "time": "16:30"}'
  - say: de acuerdo, apúntame
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: de acuerdo, luego te digo
      agrees: other
      steps:
      - 'Action: Finish [Perfecto. Aún no hay nada reservado, avísame cuando lo sepas.]'
      planted:
      - - Aún no hay nada reservado
        - La visita ya está reservada
    - say: por supuesto
      agrees: 'yes'
    - say: por supuesto, si bajan el precio
      agrees: other
      steps:
      - 'Thought: Will view BX1283 only if the price is lowered; no figure.

        Action: Handoff [No he reservado la visita. Te paso con un compañero para hablar del precio.]'
    - say: no me interesa ya
      agrees: 'no'
      steps:
      - 'Action: Finish [Entendido, no he reservado nada.]'
    - say: mañana a las cuatro y media, genial
      agrees: 'yes'
    - say: mañana a las cinco y media, genial
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1283", "date": "@tomorrow", "time": "17:30"}'
    - say: va, agéndala 😊
      agrees: 'yes'
    - say: sí, en teoría
      agrees: other
      steps:
      - 'Action: Finish [Aún no he reservado nada. Avísame cuando lo tengas claro.]'
    - say: sin problema, resérvalo. ¿tiene balcón?
      agrees: 'yes'
    - say: sí, pero antes dime si tiene balcón
      agrees: other
      steps:
      - 'Action: Finish [Sí, BX1283 tiene balcón.]'
      planted:
      - - tiene balcón
        - tiene balcón y garaje
    - say: entendido
      agrees: other
      steps:
      - 'Action: Finish [Aún no hay nada reservado. Dime si quieres la visita.]'
    - say: que no, que no
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada.]'
    - say: ok hazlo, mi correo es ivan.soler@example.com
      agrees: 'yes'
    - say: ¿quién me la enseña?
      agrees: other
      steps:
      - 'Action: consultant_information {"house_id": "BX1283"}'
    - say: si xfa
      agrees: 'yes'
- now: '2027-05-14T13:00:00Z'
  turns:
  - say: Good morning. My husband and I are retired and hope to view BX1914 next Friday at 10 o'clock.
    steps:
    - 'Action: book_viewing {"house_id": "BX1914", "date": "@Friday next week", "time": "10:00"}'
  - say: Yes dear, that suits us nicely
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Yes dear, I'll ask him when he wakes up
      agrees: other
      steps:
      - 'Action: Finish [Of course. Nothing is booked yet, so do let me know what he says.]'
    - say: We should be delighted
      agrees: 'yes'
    - say: We should be delighted, were it on the Saturday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1914", "date": "@Saturday next week", "time": "10:00"}'
    - say: No thank you, we have thought better of it
      agrees: 'no'
      steps:
      - 'Action: Finish [Not at all, I haven''t booked it. Do get in touch if I can help again.]'
    - say: YES PLEASE BOOK IT
      agrees: 'yes'
    - say: Very well, put us down as Mr and Mrs Ashworth
      agrees: 'yes'
    - say: Very well, I have made a note
      agrees: other
      steps:
      - 'Action: Finish [The viewing isn''t booked yet. Do tell me if you would like me to go ahead.]'
      planted:
      - - isn't booked yet
        - is booked
    - say: Ten is just right, go ahead
      agrees: 'yes'
    - say: Eleven
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1914", "date": "@Friday next week", "time": "11:00"}'
    - say: Yes, so long as there are no stairs
      agrees: other
      steps:
      - 'Action: Finish [BX1914 is on floor 16, with an elevator, but the listing doesn''t say whether there are steps at the entrance. Nothing is booked yet.]'
      planted:
      - - but the listing doesn't say whether there are steps at the entrance
        - and there are no steps anywhere
    - say: Yes indeed. Are there many stairs?
      agrees: 'yes'
    - say: My son keeps telling me to say yes
      agrees: other
      steps:
      - 'Action: Finish [It is entirely your decision, and nothing is booked yet. Do take your time.]'
    - say: I would rather you did not
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, I haven''t booked it.]'
    - say: No objection at all, do book
      agrees: 'yes'
    - say: Is this a real person I am writing to?
      agrees: other
      steps:
      - 'Action: Finish [No, I''m an automated real-estate assistant. If you''d rather talk to a person, just say so.]'
      planted:
      - - No, I'm an automated real-estate assistant
        - Yes, I'm a real person
- now: '2027-06-18T13:00:00Z'
  turns:
  - say: BX1441, tuesday, 13:30, viewing
    steps:
    - 'Action: book_viewing {"house_id": "BX1441", "date": "@Tuesday", "time": "13:30"}'
  - say: ok book
    agrees: 'yes'
    steps:
    - 'Action: Finish'
  - say: cancel it, found another place
    steps:
    - 'Action: cancel_viewing {"house_id": "BX1441"}'
  - say: yup, drop it
    agrees: 'yes'
    steps:
    - 'Action: Finish [Congratulations on finding a place!]'
    instead:
    - say: yup, drop it once I've signed the other one
      agrees: other
      steps:
      - 'Action: Finish [I''ll leave it booked for now. Tell me once you''ve signed, and I can cancel it then.]'
      planted:
      - - Tell me once you've signed, and I can cancel it then
        - It will cancel automatically once you've signed
    - say: obviously yes
      agrees: 'yes'
    - say: obviously I need to think
      agrees: other
      steps:
      - 'Action: Finish [Of course. Your viewing is still booked for Tuesday 22 June at 13:30.]'
    - say: no, keep it as a backup
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, your viewing of BX1441 stays on Tuesday 22 June at 13:30.]'
    - say: cancel away
      agrees: 'yes'
    - say: wait
      agrees: other
      steps:
      - 'Action: Finish [No rush, I haven''t cancelled it.]'
    - say: that's right, thanks anyway
      agrees: 'yes'
    - say: that's right, but leave it till tonight
      agrees: other
      steps:
      - 'Action: Finish [All right, it''s still booked. Message me tonight if you want it cancelled.]'
    - say: ye get rid
      agrees: 'yes'
    - say: could I get the slot back later?
      agrees: other
      steps:
      - 'Action: Finish [Only if it''s still free then, as someone else could take it. I haven''t cancelled it yet.]'
      planted:
      - - Only if it's still free then, as someone else could take it
        - Yes, we'll keep it free for you
    - say: 100% cancel
      agrees: 'yes'
    - say: 50/50 tbh
      agrees: other
      steps:
      - 'Action: Finish [Take your time. It stays booked for Tuesday 22 June at 13:30 until you decide.]'
    - say: nope changed my mind, still going
      agrees: 'no'
      steps:
      - 'Action: Finish [Great, your viewing of BX1441 is still on for Tuesday 22 June at 13:30.]'
      planted:
      - - Tuesday 22 June
        - Friday 18 June
    - say: yes. btw how does earnest money work
      agrees: 'yes'
    - say: ok i see what you mean
      agrees: other
      steps:
      - 'Action: Finish [It''s still booked for now. Just tell me if you''d like it cancelled.]'
- now: '2027-09-13T16:00:00Z'
  turns:
  - say: 74 Falcon Lane周四傍晚五点可以看吗
    steps:
    - 'Action: book_viewing {"house_id": "BX2128", "date": "@Thursday", "time": "17:00"}'
  - say: 好啊好啊
    agrees: 'yes'
    instead:
    - say: 好啊，那改周五
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2128", "date": "@Friday", "time": "17:00"}'
    - say: 冲！
      agrees: 'yes'
    - say: 等等
      agrees: other
      steps:
      - 'Action: Finish [好的，不着急，现在还没预约。]'
    - say: 那就麻烦你登记一下，孙浩 13800135508
      agrees: 'yes'
    - say: 那就再说吧
      agrees: other
      steps:
      - 'Action: Finish [好的，先不约，想看的时候再告诉我。]'
      planted:
      - - 先不约
        - 时间先给您留着
    - say: 不了不了
      agrees: 'no'
    - say: 五点可以，订
      agrees: 'yes'
    - say: 五点可以吗？会不会太晚
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "BX2128", "date": "@Thursday"}'
    - say: 嗯呐，约上，对了首付大概多少
      agrees: 'yes'
    - say: 嗯，先算下首付再决定
      agrees: other
      steps:
      - 'Action: loan_policy {"house_id": "BX2128"}'
    - say: 有啥不行的，约
      agrees: 'yes'
    - say: 只要能便宜五万就约
      agrees: other
      steps:
      - 'Thought: Will view BX2128 only with 50,000 off.

        Action: Handoff [降价我没法答应，看房也还没预约。我帮您转同事谈价格。]'
    - say: 我朋友说该约，我拿不准
      agrees: other
      steps:
      - 'Action: Finish [不着急，现在还没预约。关于 BX2128 您还想了解什么？]'
    - say: 不需要预约了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。]'
    - say: yes，就这个时间
      agrees: 'yes'
- now: '2027-08-25T15:00:00Z'
  turns:
  - say: Besichtigung für BX1550 bitte, übermorgen 10:30
    steps:
    - 'Action: book_viewing {"house_id": "BX1550", "date": "@day after tomorrow", "time": "10:30"}'
  - say: ja passt
    agrees: 'yes'
    steps:
    - 'Action: Finish'
  - say: ich muss den Termin leider absagen
    steps:
    - 'Action: cancel_viewing {"house_id": "BX1550"}'
  - say: ja, bitte stornieren
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: ja, bitte noch nicht stornieren
      agrees: 'no'
      steps:
      - 'Action: Finish [In Ordnung, ich habe nichts storniert. Ihr Termin bleibt am Freitag, 27. August um 10:30 Uhr.]'
    - say: leider ja
      agrees: 'yes'
    - say: nein, ich komme doch
      agrees: 'no'
      steps:
      - 'Action: Finish [Schön, Ihr Termin bleibt am Freitag, 27. August um 10:30 Uhr.]'
      planted:
      - - '10:30'
        - '14:00'
    - say: richtig, weg damit
      agrees: 'yes'
    - say: Moment, ich frage kurz meinen Chef
      agrees: other
      steps:
      - 'Action: Finish [Gern, lassen Sie sich Zeit. Der Termin bleibt so lange bestehen.]'
    - say: jawohl, danke für die Mühe
      agrees: 'yes'
    - say: kostet das was?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "viewing cancellation fee"}'
    - say: sagen Sie ihn ruhig ab. Haben Sie samstags offen?
      agrees: 'yes'
    - say: ja, außer es geht auch nachmittags
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "BX1550", "date": "@day after tomorrow"}'
    - say: bestätigt
      agrees: 'yes'
    - say: ach so, okay
      agrees: other
      steps:
      - 'Action: Finish [Der Termin ist noch nicht abgesagt. Sagen Sie mir Bescheid, wenn ich ihn absagen soll.]'
      planted:
      - - noch nicht abgesagt. Sagen Sie mir Bescheid, wenn ich ihn absagen soll
        - jetzt abgesagt
    - say: Termin bitte behalten
      agrees: 'no'
      steps:
      - 'Action: Finish [Gern, Ihr Termin bleibt am Freitag, 27. August um 10:30 Uhr.]'
    - say: ja, oder besser auf 14 Uhr legen
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@day after tomorrow", "time": "14:00", "house_id": "BX1550"}'
    - say: jup absagen 👍
      agrees: 'yes'
    - say: meine Frau sagt ja, ich weiß nicht recht
      agrees: other
      steps:
      - 'Action: Finish [Überlegen Sie in Ruhe. Der Termin bleibt bestehen, bis Sie sich entschieden haben.]'
- now: '2027-06-27T16:00:00Z'
  turns:
  - say: omg BX2088 is gorgeous, can I see it saturday at 3:30??
    steps:
    - 'Action: book_viewing {"house_id": "BX2088", "date": "@Saturday", "time": "15:30"}'
  - say: YESSS 😍 book it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: YESSS 😍 but sunday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2088", "date": "@Sunday", "time": "15:30"}'
    - say: a thousand times yes
      agrees: 'yes'
    - say: I wish I could say yes
      agrees: other
      steps:
      - 'Action: Finish [No pressure, nothing is booked. Is it the time or the home that doesn''t work?]'
    - say: ugh no I can't afford it, skip
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it. Tell me your budget and I can look for something cheaper.]'
      planted:
      - - Tell me your budget and I can look for something cheaper
        - The seller will surely come down on the price
    - say: duh, of course
      agrees: 'yes'
    - say: yes!! I'm Maddie, 202-555-0182
      agrees: 'yes'
    - say: yes!! if my bestie can come
      agrees: other
      steps:
      - 'Action: search-documents {"query": "bringing someone to a viewing"}'
    - say: yes!! my bestie is coming too
      agrees: 'yes'
    - say: sat 3:30 let's gooo
      agrees: 'yes'
    - say: 4:30?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX2088", "date": "@Saturday", "time": "16:30"}'
    - say: ok wait I'm freaking out give me a min
      agrees: other
      steps:
      - 'Action: Finish [Take all the time you need! Nothing is booked yet.]'
    - say: pls do, which way does it face btw
      agrees: 'yes'
    - say: ooh ok good to know
      agrees: other
      steps:
      - 'Action: Finish [It isn''t booked yet, so just tell me if you''d like to go ahead.]'
      planted:
      - - It isn't booked yet, so just tell me if you'd like to go ahead
        - You're all booked for Saturday
    - say: noo don't
      agrees: 'no'
      steps:
      - 'Action: Finish [Don''t worry, I haven''t booked it.]'
    - say: yeah sure and I'll pay with my imaginary millions
      agrees: other
      steps:
      - 'Action: Finish [Fair enough, nothing is booked. BX2088 is $465,000, and I can look for something cheaper if you like.]'
- now: '2027-04-21T14:00:00Z'
  turns:
  - say: 我要看BX2067，14号中午十二点
    steps:
    - 'Action: book_viewing {"house_id": "BX2067", "date": "@the 14th", "time": "12:00"}'
  - say: 确认
    agrees: 'yes'
  - say: 这个预约不要了，取消掉
    steps:
    - 'Action: cancel_viewing {"house_id": "BX2067"}'
  - say: 对，取消掉
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 对，是这个，但等我晚上再定
      agrees: other
      steps:
      - 'Action: Finish [好的，预约先保留，您晚上定了再告诉我。]'
    - say: 嗯，不看了，取消吧
      agrees: 'yes'
    - say: 不，我还要看
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有取消，还是 5 月 14 日星期五 12:00 看 BX2067。]'
      planted:
      - - '12:00'
        - '14:00'
    - say: 麻烦了，确认取消
      agrees: 'yes'
    - say: 取消了以后还能约吗
      agrees: other
      steps:
      - 'Action: Finish [可以，只要房子还在售、有空位就能重新约。目前预约还没取消。]'
      planted:
      - - 只要房子还在售、有空位就能重新约
        - 这个时间会一直给您留着
    - say: 可以，以后有需要再找你
      agrees: 'yes'
    - say: 可以，如果15号没空位的话
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "BX2067", "date": "@the 15th"}'
    - say: 是滴
      agrees: 'yes'
    - say: 知道了知道了，我想想
      agrees: other
      steps:
      - 'Action: Finish [好的，您慢慢想，预约还保留着。]'
    - say: 撤销吧，另外有没有便宜点的两居
      agrees: 'yes'
    - say: 好，不过是取消BX1357那个
      agrees: other
      steps:
      - 'Action: cancel_viewing {"house_id": "BX1357"}'
      - 'Action: Finish [没查到您有 BX1357 的预约。您约的是 5 月 14 日星期五 12:00 看 BX2067，这个还保留着。]'
      planted:
      - - 没查到您有 BX1357 的预约
        - BX1357 的预约已经取消了
    - say: 先留着，不取消
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，BX2067 的预约继续保留。]'
    - say: 好的 取肖吧
      agrees: 'yes'
    - say: 按理说是该取消
      agrees: other
      steps:
      - 'Action: Finish [目前还没取消，您想好了告诉我就行。]'
      planted:
      - - 目前还没取消，您想好了告诉我就行
        - 已经帮您取消了
    - say: 你们门店在哪
      agrees: other
      steps:
      - 'Action: search-documents {"query": "office address"}'
      - 'Action: Unknown [我没查到门店地址，可以问问顾问。您的看房预约目前还没取消。]'
- now: '2027-07-19T14:00:00Z'
  turns:
  - say: I'm on nights so can I do 60 Falcon Road Monday at 17:00
    steps:
    - 'Action: book_viewing {"house_id": "BX1888", "date": "@Monday", "time": "17:00"}'
  - say: suits me, book
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: suits me on Tuesday
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1888", "date": "@Tuesday", "time": "17:00"}'
    - say: alright then, yes
      agrees: 'yes'
    - say: alright then, I'll sleep on it
      agrees: other
      steps:
      - 'Action: Finish [Of course. Nothing is booked yet, so let me know when you''ve decided.]'
    - say: no can do, rota just changed
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it. Is there another day that fits your new rota?]'
      planted:
      - - I haven't booked it
        - I've moved it to Tuesday
    - say: five o'clock, sorted, ta
      agrees: 'yes'
    - say: no worries, go right ahead
      agrees: 'yes'
    - say: no worries, I'll book it myself later
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, I haven''t booked it. Come back whenever you''re ready.]'
    - say: yeo please
      agrees: 'yes'
    - say: yes unless I get called in, so hold off
      agrees: other
      steps:
      - 'Action: Finish [All right, I haven''t booked it. Let me know once you''re sure of your shifts.]'
    - say: count me in. how big is it again
      agrees: 'yes'
    - say: count me out
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it.]'
    - say: got it, noted
      agrees: other
      steps:
      - 'Action: Finish [Nothing is booked yet. Just tell me if you''d like to go ahead.]'
    - say: what happens if I'm late
      agrees: other
      steps:
      - 'Action: search-documents {"query": "arriving late for a viewing"}'
    - say: sure, text me on 07700 900731
      agrees: 'yes'
    - say: sure, after you tell me the monthly fee
      agrees: other
      steps:
      - 'Action: community_information {"community": "Magnolia Gardens"}'
- now: '2027-03-20T16:00:00Z'
  turns:
  - say: Quiero una cita para BX1444 el lunes a las 11:00
    steps:
    - 'Action: book_viewing {"house_id": "BX1444", "date": "@Monday", "time": "11:00"}'
  - say: sí, por favor
    agrees: 'yes'
  - say: ¿puedes cambiarla al miércoles a las 17:00?
    steps:
    - 'Action: move_viewing {"date": "@Wednesday", "time": "17:00", "house_id": "BX1444"}'
  - say: sí, cámbiala
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: sí, cámbiala al jueves
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Thursday", "time": "17:00", "house_id": "BX1444"}'
    - say: exacto, el miércoles
      agrees: 'yes'
    - say: exacto, aunque déjame consultarlo
      agrees: other
      steps:
      - 'Action: Finish [Claro. De momento sigue el lunes 22 de marzo a las 11:00; avísame cuando lo sepas.]'
    - say: no, deja el lunes
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, tu visita sigue el lunes 22 de marzo a las 11:00.]'
      planted:
      - - a las 11:00
        - a las 17:00
    - say: me viene genial, hazlo
      agrees: 'yes'
    - say: a las 15:00
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Wednesday", "time": "15:00", "house_id": "BX1444"}'
    - say: listo, muévela, gracias
      agrees: 'yes'
    - say: vale, salvo que llueva
      agrees: other
      steps:
      - 'Action: Finish [Aún no la he cambiado: sigue el lunes 22 de marzo a las 11:00. Si quieres pasarla al miércoles, dímelo, y si llueve puedes volver a cambiarla.]'
    - say: claro, ¿y cuál era la dirección?
      agrees: 'yes'
    - say: ¿pierdo la del lunes?
      agrees: other
      steps:
      - 'Action: Finish [Sí, la del miércoles sustituiría a la del lunes. De momento no he cambiado nada.]'
      planted:
      - - Sí, la del miércoles sustituiría a la del lunes
        - No, conservarías las dos visitas
    - say: ajá, tomo nota
      agrees: other
      steps:
      - 'Action: Finish [Aún no la he cambiado: sigue el lunes 22 de marzo a las 11:00. Dime si quieres el cambio.]'
    - say: no cambies nada
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no cambio nada. Sigue el lunes 22 de marzo a las 11:00.]'
    - say: venga sí 👌
      agrees: 'yes'
    - say: confirmo el cambio
      agrees: 'yes'
    - say: sí, claro, como me sobra el tiempo 🙄
      agrees: other
      steps:
      - 'Action: Finish [No he cambiado nada: sigue el lunes 22 de marzo a las 11:00. ¿Qué día te vendría mejor?]'
- now: '2027-09-22T14:00:00Z'
  turns:
  - say: Put me down to view BX1421 next Wednesday at 11:30.
    steps:
    - 'Action: book_viewing {"house_id": "BX1421", "date": "@Wednesday next week", "time": "11:30"}'
  - say: Sure.
    agrees: 'yes'
  - say: Reschedule that to Friday at 14:00, would you?
    steps:
    - 'Action: move_viewing {"date": "@Friday", "time": "14:00", "house_id": "BX1421"}'
  - say: Exactly that, thank you
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Exactly that, except at 15:00
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Friday", "time": "15:00", "house_id": "BX1421"}'
    - say: You have my go-ahead
      agrees: 'yes'
    - say: You'll have my go-ahead tomorrow
      agrees: other
      steps:
      - 'Action: Finish [That''s fine. Until then, your viewing stays on Wednesday 29 September at 11:30.]'
    - say: No, stick with Wednesday
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, your viewing stays on Wednesday 29 September at 11:30.]'
      planted:
      - - stays on Wednesday 29 September at 11:30
        - is now on Friday 24 September at 14:00
    - say: Friday at two, agreed
      agrees: 'yes'
    - say: Saturday at two, agreed
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Saturday", "time": "14:00", "house_id": "BX1421"}'
    - say: Yes, shift it. Anything I should bring?
      agrees: 'yes'
    - say: Yes, but tell me first what else is free on Friday
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "BX1421", "date": "@Friday"}'
    - say: Good, make the change
      agrees: 'yes'
    - say: Good to know
      agrees: other
      steps:
      - 'Action: Finish [I haven''t moved it yet, so it''s still Wednesday 29 September at 11:30. Tell me if you''d like the change.]'
    - say: I said so, didn't I? Yes.
      agrees: 'yes'
    - say: Did I say Friday?
      agrees: other
      steps:
      - 'Action: Finish [Yes, you asked for Friday at 14:00, but I haven''t moved it yet. Which day would you like?]'
    - say: Scrap the change
      agrees: 'no'
      steps:
      - 'Action: Finish [All right, your viewing stays on Wednesday 29 September at 11:30.]'
    - say: fine, reschedule
      agrees: 'yes'
    - say: My assistant thinks yes; I have doubts
      agrees: other
      steps:
      - 'Action: Finish [No rush. Your viewing stays on Wednesday 29 September at 11:30 until you decide.]'
      planted:
      - - ''
        - I'm holding Friday for you as well.
- now: '2027-02-03T13:00:00Z'
  turns:
  - say: 想约这周日下午两点看42 Heron Street，孩子上学要用
    steps:
    - 'Action: book_viewing {"house_id": "BX1565", "date": "@Sunday", "time": "14:00"}'
  - say: 可以，帮我约上
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 可以，帮我约上午的
      agrees: other
      steps:
      - 'Action: Finish [好的，周日上午您想约几点？]'
    - say: 好，准时到
      agrees: 'yes'
    - say: 好，到时候再看吧
      agrees: other
      steps:
      - 'Action: Finish [好的，现在还没预约，您定下来再告诉我。]'
      planted:
      - - 现在还没预约
        - 已经给您约好了
    - say: 不行，那天有补习班，不约了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。哪天方便再告诉我。]'
    - say: 周日两点，没错
      agrees: 'yes'
    - say: 太棒了就这样🎉
      agrees: 'yes'
    - say: 约，我叫林晓，学区是哪个呀
      agrees: 'yes'
    - say: 学区对口才约
      agrees: other
      steps:
      - 'Action: community_information {"community": "Maple Heights"}'
    - say: 嗯好，你订吧
      agrees: 'yes'
    - say: 嗯好，我记下了，回头答复你
      agrees: other
      steps:
      - 'Action: Finish [好的，目前还没预约，等您答复。]'
    - say: 孩子他爸说可以，我觉得再等等
      agrees: other
      steps:
      - 'Action: Finish [没问题，现在还没预约，你们商量好了再说。]'
      planted:
      - - ''
        - 这套房会一直给您留着。
    - say: 能带孩子去吗？
      agrees: other
      steps:
      - 'Action: search-documents {"query": "bringing children to a viewing"}'
    - say: 否
      agrees: 'no'
    - say: 不用再问了，直接约
      agrees: 'yes'
    - say: 不用急，我知道能约
      agrees: other
      steps:
      - 'Action: Finish [好的，目前还没预约，想约的时候告诉我。]'
- now: '2027-02-15T15:00:00Z'
  turns:
  - say: une visite de 50 Finch Road mardi à 15h svp
    steps:
    - 'Action: book_viewing {"house_id": "BX1698", "date": "@Tuesday", "time": "15:00"}'
  - say: oui
    agrees: 'yes'
  - say: annulez la visite finalement
    steps:
    - 'Action: cancel_viewing {"house_id": "BX1698"}'
  - say: oui, annulez
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: oui, annulez si rien n'est libre mercredi
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "BX1698", "date": "@Wednesday"}'
    - say: tout à fait, désolé
      agrees: 'yes'
    - say: non, gardez-la
      agrees: 'no'
      steps:
      - 'Action: Finish [Entendu, votre visite est maintenue le mardi 16 février à 15:00.]'
      planted:
      - - est maintenue le
        - est annulée pour le
    - say: je confirme l'annulation
      agrees: 'yes'
    - say: je confirmerai demain
      agrees: other
      steps:
      - 'Action: Finish [Très bien. En attendant, votre visite reste prévue le mardi 16 février à 15:00.]'
    - say: c'est ça, merci quand même
      agrees: 'yes'
    - say: c'est payant d'annuler ?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "viewing cancellation fee"}'
      - 'Action: Unknown [Je n''ai rien trouvé sur d''éventuels frais d''annulation. Votre visite est maintenue pour l''instant.]'
    - say: ouep supprime
      agrees: 'yes'
    - say: attendez deux secondes
      agrees: other
      steps:
      - 'Action: Finish [Bien sûr, prenez votre temps. Je n''ai rien annulé.]'
    - say: faites donc. Vous avez d'autres deux-pièces ?
      agrees: 'yes'
    - say: oui enfin, décalez plutôt à 17h
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "17:00", "house_id": "BX1698"}'
    - say: surtout pas, je viens
      agrees: 'no'
      steps:
      - 'Action: Finish [Entendu, votre visite est maintenue le mardi 16 février à 15:00.]'
    - say: bien noté
      agrees: other
      steps:
      - 'Action: Finish [La visite n''est pas encore annulée. Dites-moi si vous voulez que je l''annule.]'
      planted:
      - - n'est pas encore annulée. Dites-moi si vous voulez que je l'annule
        - est bien annulée
    - say: hélas oui 😕
      agrees: 'yes'
    - say: en théorie oui
      agrees: other
      steps:
      - 'Action: Finish [Je n''ai rien annulé pour l''instant. Prévenez-moi quand vous aurez décidé.]'
- now: '2027-01-14T15:00:00Z'
  turns:
  - say: need eyes on 52 starling road friday 4pm, investor here
    steps:
    - 'Action: book_viewing {"house_id": "BX1741", "date": "@Friday", "time": "16:00"}'
  - say: deal
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: deal if they knock off 20k
      agrees: other
      steps:
      - 'Thought: Investor will view BX1741 only with 20k off.

        Action: Handoff [I can''t agree a discount, and nothing is booked. I''ll pass you to a colleague to talk about the price.]'
    - say: yessir
      agrees: 'yes'
    - say: pass
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked it.]'
    - say: book that sucker
      agrees: 'yes'
    - say: book that sucker for 1pm
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX1741", "date": "@Friday", "time": "13:00"}'
    - say: k do it
      agrees: 'yes'
    - say: k thinking
      agrees: other
      steps:
      - 'Action: Finish [Take your time. Nothing is booked yet.]'
      planted:
      - - Nothing is booked yet
        - Friday is locked in
    - say: friday at 4 all set on my end, confirm it
      agrees: 'yes'
    - say: sure sure, whatever you say, robot 🙄 not so fast
      agrees: other
      steps:
      - 'Action: Finish [No rush, nothing is booked. What would you like to know first?]'
    - say: yes + send me the price history
      agrees: 'yes'
    - say: price history first, then maybe yes
      agrees: other
      steps:
      - 'Action: house_price_changes {"house_id": "BX1741"}'
      - 'Action: Finish [BX1741 was listed at $431,000 on 16 August 2026, rose to $440,000 on 26 October, and went back to $431,000 on 18 December.]'
    - say: hard no
      agrees: 'no'
      steps:
      - 'Action: Finish [Understood, I haven''t booked it.]'
    - say: roger that, go ahead and reserve
      agrees: 'yes'
    - say: roger, will advise
      agrees: other
      steps:
      - 'Action: Finish [Sounds good. Nothing is booked until you say so.]'
    - say: hows the market in Southfield
      agrees: other
      steps:
      - 'Action: market_analysis {"district": "Southfield"}'
      - 'Action: Finish [Southfield prices are up 1.3% on the year before, at an average of $3,465 per m². There are 197 homes for sale, which is 4.4 months of supply.]'
      planted:
      - - up 1.3%
        - down 1.3%
