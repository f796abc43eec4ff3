pack: fashion_store
conversations:
- now: '2027-03-03T15:00:00Z'
  turns:
  - say: need a dress for my cousins garden wedding, what have you got
    steps:
    - 'Action: browseCatalog {"category": "dresses"}'
    - 'Action: Finish [We have the Meadow Sundress in sage at £48, the Poppy Wrap Dress in red at £62 and the Vesper Slip Dress in black at £110.]'
    planted:
    - - in red at £62
      - in red at £48
    instead:
    - say: anything at all under forty quid
      steps:
      - 'Action: browseCatalog {"maxPrice": 40}'
    - say: hiya do u sell shoes
      steps:
      - 'Action: Finish [Hiya! No, we sell coats, dresses, knitwear and trousers, but not shoes.]'
      planted:
      - - No, we sell coats, dresses, knitwear and trousers, but not shoes.
        - Yes, we sell shoes as well as coats, dresses, knitwear and trousers.
  - say: what's the cheapest one made of?
    steps:
    - 'Action: getProduct {"productName": "Meadow"}'
    - 'Action: Finish [The Meadow Sundress is made of linen.]'
    planted:
    - - linen
      - silk
    instead:
    - say: is the red one there in a medium
      steps:
      - 'Action: getProduct {"productName": "Poppy"}'
    - say: how much more is the black than the green
      steps:
      - 'Action: Finish [The black Vesper Slip Dress is £110, and the sage Meadow Sundress is £48.]'
      planted:
      - - is £48
        - is £62
    - say: which of those can go in the washing machine
      steps:
      - 'Action: getProduct {"productName": "Meadow"}'
  - say: my bust is 93cm, what size would I be in it
    steps:
    - 'Action: suggestSize {"chestCm": 93}'
    - 'Action: Finish [You''d be a size M, which fits a chest of 90 to 97 cm.]'
    planted:
    - - size M
      - size S
    instead:
    - say: does it have pockets
      steps:
      - 'Action: Unknown [Sorry, I don''t have any information on whether the Meadow Sundress has pockets.]'
    - say: would I pay postage on that
      steps:
      - 'Action: search-documents {"query": "delivery cost"}'
    - say: and the silk one, any left?
      steps:
      - 'Action: getProduct {"productName": "Vesper"}'
      - 'Action: Finish [No, sorry, the silk Vesper Slip Dress is sold out.]'
      planted:
      - - ''
        - More are arriving next week.
  - say: ok and if it doesn't fit can I swap it for another size
    steps:
    - 'Action: search-documents {"query": "exchange for another size"}'
    - 'Action: Finish [No, we don''t swap sizes. You''d return the dress and place a new order.]'
    planted:
    - - No, we don't swap sizes. You'd return the dress and place a new order.
      - Yes, we swap sizes for free.
    instead:
    - say: wedding's this weekend, how fast can it get here and what's that cost
      steps:
      - 'Thought: Asks: fastest delivery, cost.

        Action: search-documents {"query": "next-day delivery cost"}'
      - 'Action: Finish [The fastest is next-day delivery, which is £8 if you order by 14:00.]'
      planted:
      - - £8
        - £4.50
    - say: write me a little toast for the bride while you're at it
      steps:
      - 'Action: Decline'
  - say: lovely, thanks so much x
    steps:
    - 'Action: Finish [You''re welcome, enjoy the wedding!]'
    planted:
    - - ''
      - Your dress is on its way.
    instead:
    - say: put one aside for me pls
      steps:
      - 'Action: Unknown [Sorry, I can''t put items aside, but you can order it on the site.]'
- now: '2027-08-20T13:00:00Z'
  turns:
  - say: I'd like to send something back.
    steps:
    - 'Action: Finish [Of course. What''s the order number, which item is it, and why is it going back?]'
    instead:
    - say: how long do i get to return stuff
      steps:
      - 'Action: search-documents {"query": "return period days"}'
    - say: Where has my parcel got to?
      steps:
      - 'Action: Finish [I can check. What''s your order number?]'
      planted:
      - - ''
        - It will be with you by tomorrow.
  - say: '704118'
    steps:
    - 'Action: Finish [Order 704118 has the Pebble Jumper and the Poppy Wrap Dress. Which is going back, and why?]'
    planted:
    - - Which is going back, and why?
      - I've started a return for both.
    instead:
    - say: it's 704181 I think
      steps:
      - 'Action: Finish [I can''t find order 704181. Could you check the number?]'
    - say: can't find the receipt, where would the number be
      steps:
      - 'Action: search-documents {"query": "where to find order number"}'
      - 'Action: Unknown [I don''t have information on where to find the order number, sorry. I can pass you to a colleague if you''d like.]'
  - say: The dress. It's too tight across the shoulders.
    steps:
    - 'Action: startReturn {"orderNumber": "704118", "productName": "Poppy Wrap Dress", "reason": "too small"}'
    instead:
    - say: the jumper, it's got a hole in the sleeve
      steps:
      - 'Action: startReturn {"orderNumber": "704118", "productName": "Pebble Jumper", "reason": "faulty"}'
    - say: remind me what I paid for the two together
      steps:
      - 'Action: getOrder {"orderNumber": "704118"}'
    - say: cut the tags off already, is that a problem
      steps:
      - 'Action: search-documents {"query": "returns tags removed"}'
      - 'Action: Finish [Yes, I''m afraid so. Returns need to be unworn with their tags on, within 28 days of delivery.]'
      planted:
      - - 28 days
        - 3 days
  - say: Yes, please start it.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: hang on, do I have to pay for the label?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "return label fee"}'
    - say: no actually my sister wants it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t started a return. I hope your sister enjoys it!]'
      planted:
      - - I haven't started a return
        - I've sent a return label just in case
    - say: make that faulty, I've just seen the seam's split
      agrees: other
      steps:
      - 'Action: startReturn {"orderNumber": "704118", "productName": "Poppy Wrap Dress", "reason": "faulty"}'
  - say: When will I see the money?
    steps:
    - 'Action: search-documents {"query": "refund how many days"}'
    - 'Action: Finish [The £59 will reach your original card within 6 working days of the parcel reaching us.]'
    planted:
    - - of the parcel reaching us
      - of today
    instead:
    - say: do you have that same dress in a large
      steps:
      - 'Action: getProduct {"productName": "Poppy"}'
- now: '2027-09-12T16:00:00Z'
  turns:
  - say: has this shipped
    opened:
      orderNumber: '705530'
    steps:
    - 'Action: Finish [No, your Moorland Overcoat is still being packed.]'
    planted:
    - - No, your Moorland Overcoat is still being packed.
      - Yes, your Moorland Overcoat is with the courier.
    instead:
    - say: what size did i pick on this
      opened:
        orderNumber: '705530'
      steps:
      - 'Action: Finish [You picked size XL for the Moorland Overcoat.]'
      planted:
      - - XL
        - M
    - say: need this sent to my work address instead
      opened:
        orderNumber: '705530'
      steps:
      - 'Action: search-documents {"query": "change delivery address"}'
      - 'Action: Unknown [I can''t change the address, and I have no information on whether it can be done. Order 705530 is still being packed, so I can cancel it if you''d like to order again.]'
  - say: good. cancel it, found one second hand
    steps:
    - 'Action: cancelOrder {"orderNumber": "705530"}'
    instead:
    - say: is that coat real wool? can i wash it
      steps:
      - 'Thought: Asks: fabric, washing.

        Action: getProduct {"productName": "Moorland"}'
    - say: any cheaper coats than that
      steps:
      - 'Action: browseCatalog {"category": "coats"}'
    - say: how long once it leaves you
      steps:
      - 'Action: search-documents {"query": "delivery time"}'
  - say: yeah do it
    agrees: 'yes'
    instead:
    - say: hmm leave it, i'll see how it looks on
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I''ve left order 705530 as it is.]'
      planted:
      - - I've left order 705530 as it is
        - I've cancelled order 705530
    - say: do i get the full 180 back
      agrees: other
      steps:
      - 'Action: search-documents {"query": "refund for cancelled order"}'
    - say: yes and tell me what knitwear you have
      agrees: 'yes'
  - say: so thats definitely cancelled yeah
    steps:
    - 'Action: Finish [Yes, order 705530 is cancelled, and £180 is going back to your card.]'
    planted:
    - - going back to your card
      - being issued as store credit
    instead:
    - say: could you knock 20% off if i reorder
      steps:
      - 'Thought: Wants 20% off a reorder after cancelling 705530.

        Action: Handoff'
    - say: wheres your stuff manufactured
      steps:
      - 'Action: search-documents {"query": "where clothes are made"}'
- now: '2027-08-20T13:00:00Z'
  turns:
  - say: Good afternoon. Is the Bracken Cardigan available in large, and how should it be washed?
    steps:
    - 'Action: getProduct {"productName": "Bracken"}'
    - 'Action: Finish [Good afternoon. Yes, the Bracken Cardigan is in stock in L, and it should be hand washed.]'
    planted:
    - - hand washed
      - machine washed
    instead:
    - say: Do you still carry the Thistle Poncho?
      steps:
      - 'Action: getProduct {"productName": "Thistle"}'
      - 'Action: Finish [No, I can''t find a Thistle Poncho in our range. Would you like to see our knitwear?]'
      planted:
      - - ''
        - It will be back in stock next month.
    - say: I am seventy-four and new to this. Have you a shop I could come to?
      steps:
      - 'Action: search-documents {"query": "physical shop to visit"}'
      - 'Action: Finish [No, we''re online only, so there''s no shop to visit, but I''m glad to help you here.]'
  - say: My wife measures 101 centimetres. Would that be right for her?
    steps:
    - 'Action: suggestSize {"chestCm": 101}'
    - 'Thought: 101 is between 98 and 105.

      Action: Finish [Yes, size L fits a chest of 98 to 105 cm, so it should be right for her.]'
    planted:
    - - Yes, size L fits a chest of 98 to 105 cm, so it should be right for her.
      - No, size L fits a chest of 98 to 105 cm, so it would be too small for her.
    instead:
    - say: Is it itchy against the skin?
      steps:
      - 'Action: getProduct {"productName": "Bracken"}'
      - 'Action: Unknown [The Bracken Cardigan is lambswool, but I have no information on how it feels against the skin.]'
    - say: What colour is it, please?
      steps:
      - 'Action: browseCatalog {"category": "knitwear"}'
  - say: What other knitwear is there?
    steps:
    - 'Action: browseCatalog {"category": "knitwear"}'
    - 'Action: Finish [Besides the Bracken Cardigan, we have the Pebble Jumper in cream, at £39.]'
    planted:
    - - £39
      - £56
    instead:
    - say: She has a sister who is 120 centimetres. Do you go up that far?
      steps:
      - 'Action: suggestSize {"chestCm": 120}'
    - say: Could it be wrapped as a present?
      steps:
      - 'Action: Finish [Yes, just tick the box at checkout. Gift wrap is £4, with a handwritten card.]'
      planted:
      - - £4
        - free
  - say: And is the less expensive one in her size?
    steps:
    - 'Thought: Cheaper: Pebble 39, Bracken 56, so Pebble.

      Action: getProduct {"productName": "Pebble"}'
    - 'Thought: Needs L; in stock S, M, XL.

      Action: Finish [No, I''m sorry, the Pebble Jumper is only in stock in S, M and XL, and she needs L.]'
    planted:
    - - S, M and XL
      - S and M
    instead:
    - say: If I bought both, would delivery be free?
      steps:
      - 'Action: search-documents {"query": "free delivery order over"}'
      - 'Thought: 39 and 56 together are more than 75.

        Action: Finish [Yes, together they come to over £75, so standard UK delivery would be free.]'
    - say: Which of the two is easier to care for?
      steps:
      - 'Action: getProduct {"productName": "Pebble"}'
    - say: I should rather speak to somebody, if I may.
      steps:
      - 'Action: Handoff'
  - say: Perhaps a gift card is safer. How long do they last?
    steps:
    - 'Action: Finish [Our gift cards last for two years.]'
    planted:
    - - '**two years**'
      - '**five years**'
    reworded: A lovely idea! Our gift cards last for **two years**, and they come in £25, £50 and £100.
    instead:
    - say: Could you suggest a restaurant for her birthday?
      steps:
      - 'Action: Decline'
- now: '2027-05-16T13:00:00Z'
  turns:
  - say: order 706247 only half of it has been sent?? whats going on
    steps:
    - 'Action: Finish [The Harbour Raincoat is with the courier, and the Towpath Chinos are still being packed.]'
    planted:
    - - are still being packed
      - are out of stock
    reworded: Sorry for the confusion! Your **Harbour Raincoat** is already with the courier, while the **Towpath Chinos** are still being packed. Let me know if I can help with anything else.
    instead:
    - say: ur site charged me twice
      steps:
      - 'Thought: Says they were charged twice.

        Action: Handoff'
    - say: '#708902 says delivered, what was in it'
      steps:
      - 'Action: Finish [Order 708902 had one Bracken Cardigan, size L, at £56.]'
      planted:
      - - Bracken Cardigan
        - Harbour Raincoat
  - say: which bit is still with you
    steps:
    - 'Action: getOrder {"orderNumber": "706247"}'
    - 'Action: Finish [The Towpath Chinos are still with us, being packed.]'
    planted:
    - - Towpath Chinos are
      - Harbour Raincoat is
    instead:
    - say: whats the courier's phone number
      steps:
      - 'Action: search-documents {"query": "courier phone number"}'
      - 'Action: Unknown [Sorry, I don''t have the courier''s phone number.]'
    - say: what did the trousers cost me
      steps:
      - 'Action: getOrder {"orderNumber": "706247"}'
    - say: will the raincoat come tomorrow, yes or no
      steps:
      - 'Action: getOrder {"orderNumber": "706247"}'
  - say: just cancel the whole order then
    steps:
    - 'Action: getOrder {"orderNumber": "706247"}'
    - 'Action: Finish [Sorry, I can''t cancel order 706247, as the Harbour Raincoat is already with the courier. I can start a return once the items are delivered.]'
    planted:
    - - I can start a return once the items are delivered.
      - I've cancelled the Towpath Chinos for you.
    instead:
    - say: can i refuse the coat and get a refund, how does that work
      steps:
      - 'Action: search-documents {"query": "refuse delivery, returns and refund"}'
      - 'Action: Finish [I have nothing on refusing a parcel, but you can return it unworn with tags on within 28 days of delivery, less £3 for the label unless it''s faulty. The refund reaches your card within 6 working days of us getting it.]'
      planted:
      - - 6 working days
        - 3 working days
    - say: those chinos are stretchy right
      steps:
      - 'Action: getProduct {"productName": "Towpath"}'
  - say: 'YES'
    steps:
    - 'Action: Finish [I''m sorry, order 706247 can''t be cancelled now that part of it is with the courier. Would you like me to pass you to a colleague?]'
    planted:
    - - can't be cancelled now that part of it is with the courier
      - is now cancelled
    instead:
    - say: wait does that include the raincoat
      steps:
      - 'Action: Finish [Nothing has been cancelled. The Harbour Raincoat is part of order 706247, and you can ask me to return it once it''s delivered.]'
    - say: no forget it ill wait
      steps:
      - 'Action: Finish [No problem, order 706247 stays as it is.]'
      planted:
      - - ''
        - The chinos will ship today.
    - say: sorry wrong one, i meant 705530
      steps:
      - 'Action: cancelOrder {"orderNumber": "705530"}'
  - say: get me a human
    steps:
    - 'Thought: Wants to cancel 706247, already partly sent.

      Action: Handoff'
- now: '2027-05-05T14:00:00Z'
  turns:
  - say: show me coats
    steps:
    - 'Action: browseCatalog {"category": "coats"}'
    - 'Action: Finish [We have the Harbour Raincoat in yellow at £95 and the Moorland Overcoat in charcoal at £180.]'
    planted:
    - - in yellow
      - in charcoal
    instead:
    - say: trousers under £30?
      steps:
      - 'Action: browseCatalog {"category": "trousers", "maxPrice": 30}'
    - say: do students get anything off + do you do pay in 3
      steps:
      - 'Thought: Asks: student discount, paying in instalments.

        Action: search-documents {"query": "student discount, pay in instalments"}'
  - say: is the yellow one in small
    steps:
    - 'Action: getProduct {"productName": "Harbour"}'
    - 'Action: Finish [Yes, the Harbour Raincoat is in stock in S.]'
    planted:
    - - ''
      - I've put one aside for you.
    instead:
    - say: why's the second nearly double
      steps:
      - 'Action: getProduct {"productName": "Moorland"}'
    - say: can i tumble dry either of them
      steps:
      - 'Action: getProduct {"productName": "Harbour"}'
    - say: what's its waterproof rating
      steps:
      - 'Action: getProduct {"productName": "Harbour"}'
  - say: im in dublin, do you ship there and how much
    steps:
    - 'Thought: Asks: shipping to Dublin, cost.

      Action: search-documents {"query": "shipping outside the UK, EU cost"}'
    - 'Action: Finish [Yes, we ship to Dublin, like the rest of the EU, for £14. It takes 7 to 10 working days.]'
    planted:
    - - £14
      - £4.50
    instead:
    - say: moving to canada next month, can you post there
      steps:
      - 'Action: search-documents {"query": "shipping outside the UK, Canada"}'
    - say: ok what about jumpers
      steps:
      - 'Action: browseCatalog {"category": "knitwear"}'
      - 'Action: Finish [We have the Pebble Jumper in cream at £39 and the Bracken Cardigan in rust at £56.]'
  - say: so whats the total with shipping
    steps:
    - 'Action: search-documents {"query": "shipping outside the UK, EU cost"}'
    - 'Action: Finish [The Harbour Raincoat is £95, plus £14 for shipping to Dublin.]'
    planted:
    - - plus £14 for
      - including
    instead:
    - say: will i get hit with customs
      steps:
      - 'Action: search-documents {"query": "customs duties EU"}'
    - say: gimme a discount code, i wont tell
      steps:
      - 'Action: search-documents {"query": "discount code"}'
  - say: cool ill think about it
    steps:
    - 'Action: Finish [Of course, take your time!]'
    planted:
    - - ''
      - I'll hold the raincoat for you until Friday.
    instead:
    - say: is it gonna rain in dublin this week
      steps:
      - 'Action: Decline'
- now: '2027-08-03T14:00:00Z'
  turns:
  - say: the cardigan from 708902 lost two buttons first time I wore it, want to return it
    steps:
    - 'Action: startReturn {"orderNumber": "708902", "productName": "Bracken Cardigan", "reason": "faulty"}'
    instead:
    - say: want to return the overcoat in 705530, too big
      steps:
      - 'Action: Finish [The Moorland Overcoat in 705530 is still being packed, so it can''t be returned yet. Would you like to cancel the order instead?]'
      planted:
      - - Would you like to cancel the order instead?
        - I've cancelled the order instead.
    - say: returning my cardigan, order is 708902
      steps:
      - 'Action: Finish [Sure. Is the Bracken Cardigan too small, too big or faulty, or have you changed your mind?]'
  - say: go for it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: is the 3 pound fee still taken if it's your fault
      agrees: other
      steps:
      - 'Action: search-documents {"query": "return fee faulty item"}'
    - say: not yet, might just sew them back on
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t started a return. Good luck with the buttons!]'
      planted:
      - - Good luck with the buttons!
        - I've sent you some spare buttons.
    - say: honestly put changed mind, it was probably me that snagged it
      agrees: other
      steps:
      - 'Action: startReturn {"orderNumber": "708902", "productName": "Bracken Cardigan", "reason": "changed mind"}'
  - say: how much am I getting back and when
    steps:
    - 'Thought: Asks: refund amount, timing.

      Action: search-documents {"query": "refund how many days"}'
    - 'Action: Finish [You''ll get £56 back on your original card, within 6 working days of the parcel reaching us.]'
    planted:
    - - 6 working days
      - 28 days
    instead:
    - say: where do I get the label from
      steps:
      - 'Action: Finish [Your return label is on its way by email.]'
      planted:
      - - by email
        - by post
    - say: can the refund go on a different card
      steps:
      - 'Action: search-documents {"query": "refund to a different card"}'
    - say: have you got spare buttons you could send
      steps:
      - 'Action: search-documents {"query": "spare buttons"}'
      - 'Action: Unknown [Sorry, I don''t have any information on spare buttons. I can pass you to a colleague if you''d like.]'
  - say: anything similar but machine washable?
    steps:
    - 'Action: browseCatalog {"category": "knitwear"}'
    - 'Action: getProduct {"productName": "Pebble"}'
    - 'Action: Finish [Yes, the Pebble Jumper, at £39, is cotton and machine washable at 40. It''s in stock in S, M and XL, but not L.]'
    planted:
    - - S, M and XL, but not L
      - S, M, L and XL
    instead:
    - say: I'd like to complain to a manager about the quality
      steps:
      - 'Thought: Complaint for a manager: Bracken Cardigan lost buttons, order 708902.

        Action: Handoff'
    - say: is it still in stock in an L if I wanted another
      steps:
      - 'Action: getProduct {"productName": "Bracken"}'
- now: '2027-04-25T16:00:00Z'
  turns:
  - say: 想买条连衣裙，预算七十镑以内
    steps:
    - 'Thought: 七十 is 70.

      Action: browseCatalog {"category": "dresses", "maxPrice": 70}'
    - 'Action: Finish [有两条：Meadow Sundress，鼠尾草绿，£48；Poppy Wrap Dress，红色，£62。]'
    instead:
    - say: 你们家有童装吗
      steps:
      - 'Action: search-documents {"query": "children''s clothes"}'
    - say: Vesper那条还有货不
      steps:
      - 'Action: getProduct {"productName": "Vesper"}'
  - say: 第二条是什么面料的，好打理吗
    steps:
    - 'Thought: Asks: fabric, care.

      Action: getProduct {"productName": "Poppy"}'
    - 'Action: Finish [Poppy Wrap Dress 是粘胶纤维的，需要手洗。]'
    planted:
    - - 需要手洗
      - 可以机洗
    instead:
    - say: 便宜的那条有XL吗
      steps:
      - 'Action: getProduct {"productName": "Meadow"}'
    - say: 这两条差多少钱
      steps:
      - 'Action: Finish [Meadow Sundress 是 £48，Poppy Wrap Dress 是 £62，前者更便宜。]'
      planted:
      - - 前者更便宜
        - 后者更便宜
    - say: 模特多高啊
      steps:
      - 'Action: Unknown [抱歉，我这里没有模特身高的信息。告诉我您的胸围，我可以帮您推荐尺码。]'
  - say: 帮我看看该穿什么码
    steps:
    - 'Action: Finish [好的，请问您的胸围是多少厘米？]'
    instead:
    - say: 能寄到上海吗
      steps:
      - 'Action: search-documents {"query": "shipping outside the UK, China"}'
      - 'Action: Finish [抱歉，不能寄到上海。英国以外我们只寄欧盟。]'
      planted:
      - - 抱歉，不能寄到上海。英国以外我们只寄欧盟。
        - 可以寄到上海，运费 £14。
    - say: 两条都买包邮不
      steps:
      - 'Action: search-documents {"query": "free delivery order over"}'
      - 'Thought: 48 and 62 together are more than 75.

        Action: Finish [包邮，两条加起来超过 £75，英国境内标准配送免运费。]'
      planted:
      - - 标准配送
        - 次日达
  - say: 胸围86
    steps:
    - 'Action: suggestSize {"chestCm": 86}'
    - 'Action: Finish [您适合 S 码，对应胸围 82 到 89 厘米。]'
    planted:
    - - S 码
      - M 码
    instead:
    - say: 胸围大概一米
      steps:
      - 'Thought: 一米 is 100 cm.

        Action: suggestSize {"chestCm": 100}'
      - 'Action: Finish [您适合 L 码，对应胸围 98 到 105 厘米。]'
    - say: 我160，一百斤
      steps:
      - 'Action: Finish [我只能按胸围推荐尺码，方便量一下胸围是多少厘米吗？]'
      planted:
      - - 我只能按胸围推荐尺码，方便量一下胸围是多少厘米吗？
        - 您穿 S 码肯定合身。
  - say: 不合适的话退货要自己出运费吗
    steps:
    - 'Action: search-documents {"query": "return label fee"}'
    - 'Action: Finish [要的，退款里会扣 £3 的退货标签费，商品有质量问题则不扣。]'
    planted:
    - - 商品有质量问题则不扣
      - 商品有质量问题也照扣
    instead:
    - say: 顺便帮我把这段英文作业改一下
      steps:
      - 'Action: Decline'
    - say: 转人工
      steps:
      - 'Action: Handoff'
- now: '2027-02-16T14:00:00Z'
  turns:
  - say: 查下订单704118
    steps:
    - 'Action: getOrder {"orderNumber": "704118"}'
    - 'Action: Finish [订单 704118 里的 Pebble Jumper（M 码，£39）和 Poppy Wrap Dress（S 码，£62）都已送达。]'
    planted:
    - - 都已送达
      - 都还在打包
    instead:
    - say: 我的单子709999怎么没动静
      steps:
      - 'Action: getOrder {"orderNumber": "709999"}'
      - 'Action: Finish [我查不到订单 709999，麻烦您核对一下订单号好吗？]'
    - say: 退款一般几天到账
      steps:
      - 'Action: search-documents {"query": "refund how many days"}'
  - say: 毛衣太大了，想退掉
    steps:
    - 'Action: startReturn {"orderNumber": "704118", "productName": "Pebble Jumper", "reason": "too big"}'
    instead:
    - say: 里面那条裙子多少钱买的
      steps:
      - 'Action: getOrder {"orderNumber": "704118"}'
      - 'Action: Finish [那条 Poppy Wrap Dress 是 £62 买的。]'
    - say: 能直接给我换小一码吗
      steps:
      - 'Action: search-documents {"query": "exchange for another size"}'
    - say: 那件毛衣能机洗吗，多少度
      steps:
      - 'Action: getProduct {"productName": "Pebble"}'
      - 'Action: Finish [可以，Pebble Jumper 能机洗，水温 40 度。]'
      planted:
      - - 40 度
        - 39 度
  - say: 嗯，退吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 等等，退的是裙子不是毛衣，裙子小了
      agrees: other
      steps:
      - 'Action: startReturn {"orderNumber": "704118", "productName": "Poppy Wrap Dress", "reason": "too small"}'
    - say: 算了，留着当宽松款穿
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那就不退了，宽松着穿也很舒服。]'
    - say: 会扣钱吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "return label fee"}'
      - 'Action: Finish [会，退款里会扣 £3 的退货标签费，商品有质量问题才不扣。]'
      planted:
      - - £3
        - £28
  - say: 那这款S码还有没有
    steps:
    - 'Action: getProduct {"productName": "Pebble"}'
    - 'Action: Finish [有，Pebble Jumper 的 S 码还有货。]'
    planted:
    - - ''
      - 已经帮您换成 S 码了。
    instead:
    - say: 退货标签怎么拿
      steps:
      - 'Action: Finish [退货标签会通过邮件发给您，请留意邮箱。]'
    - say: 你们双十一打折吗
      steps:
      - 'Action: search-documents {"query": "sales discounts"}'
  - say: 好的谢啦
    steps:
    - 'Action: Finish [不客气，祝您购物愉快！]'
- now: '2027-02-05T16:00:00Z'
  turns:
  - say: hola, quiero anular un pedido
    steps:
    - 'Action: Finish [Hola, claro. ¿Cuál es el número del pedido?]'
    instead:
    - say: buenas, ¿enviáis a España? ¿cuánto tarda?
      steps:
      - 'Thought: Asks: shipping to Spain, delivery time.

        Action: search-documents {"query": "international delivery Spain time"}'
      - 'Action: Finish [Sí, enviamos a España, como al resto de la UE, por £14, y tarda de 7 a 10 días laborables.]'
      planted:
      - - de 7 a 10
        - de 3 a 5
    - say: busco un abrigo de menos de 100 libras
      steps:
      - 'Action: browseCatalog {"category": "coats", "maxPrice": 100}'
      - 'Action: Finish [Tenemos el Harbour Raincoat en amarillo, por £95.]'
      planted:
      - - ''
        - Ya te lo he reservado.
  - say: es el 705530
    steps:
    - 'Action: cancelOrder {"orderNumber": "705530"}'
    instead:
    - say: el 706247
      steps:
      - 'Action: Finish [No puedo anular el 706247, porque el Harbour Raincoat ya está con el mensajero. Solo se pueden anular pedidos enteros que siguen en preparación.]'
      planted:
      - - ya está con el mensajero
        - ya está entregado
    - say: creo que era 750530
      steps:
      - 'Action: getOrder {"orderNumber": "750530"}'
  - say: espera, ¿ya ha salido del almacén?
    agrees: other
    steps:
    - 'Action: getOrder {"orderNumber": "705530"}'
    - 'Action: Finish [No, el pedido 705530 todavía se está preparando, así que aún se puede anular.]'
    planted:
    - - así que aún se puede anular
      - así que ya lo he anulado
    instead:
    - say: sí, anúlalo por favor
      agrees: 'yes'
    - say: no no, déjalo como está
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, el pedido 705530 se queda como está.]'
  - say: vale, pues sí, cancélalo
    steps:
    - 'Action: cancelOrder {"orderNumber": "705530"}'
    instead:
    - say: ¿y ese abrigo lo tenéis en M?
      steps:
      - 'Action: getProduct {"productName": "Moorland"}'
    - say: prefiero hablarlo con una persona
      steps:
      - 'Thought: Wants to discuss cancelling order 705530.

        Action: Handoff'
  - say: sí, adelante
    agrees: 'yes'
    instead:
    - say: mejor lo pienso esta noche
      agrees: 'no'
      steps:
      - 'Action: Finish [Claro, piénsalo con calma. El pedido 705530 sigue como está.]'
    - say: sí, ¿y cuándo me devolvéis el dinero?
      agrees: 'yes'
  - say: ¿qué tenéis de punto?
    steps:
    - 'Action: browseCatalog {"category": "knitwear"}'
    - 'Action: Finish [Tenemos el Pebble Jumper en crema, por £39, y el Bracken Cardigan en color óxido, por £56.]'
    planted:
    - - en crema
      - en negro
    instead:
    - say: ¿cuándo empiezan las rebajas?
      steps:
      - 'Action: search-documents {"query": "sales start dates"}'
      - 'Action: Unknown [Lo siento, no tengo información sobre las fechas de las rebajas.]'
