pack: real_estate
world: 673322
conversations:
- now: '2027-11-19T14:00:00Z'
  turns:
  - say: 我有套房想卖，你们收几个点
    steps:
    - 'Action: search-documents {"query": "seller commission"}'
    - 'Action: Finish [卖家付成交价的 0.8%，过户后才收，没卖成不收费。]'
    planted:
    - - 0.8%
      - 1.7%
    instead:
    - say: 上门估价要钱不
      steps:
      - 'Action: search-documents {"query": "valuation visit fee"}'
      - 'Action: Unknown [抱歉，我没查到上门估价是否收费。需要的话，可以请顾问帮您确认。]'
    - say: 听说卖家一分钱不用出，对吧
      steps:
      - 'Action: search-documents {"query": "seller commission and fees"}'
      - 'Action: Finish [不是的，卖家要在过户后付成交价的 0.8%，没卖成则不收费。]'
      planted:
      - - 不是的，卖家要在过户后付成交价的 0.8%，没卖成则不收费。
        - 对的，卖家不用付任何费用。
    - say: 在你们这挂牌是个什么流程
      steps:
      - 'Action: search-documents {"query": "steps to list a home for sale"}'
      - 'Action: Finish [挂牌委托为期 90 天，非独家，提前 3 天通知可撤回，过户后收成交价的 0.8%。具体的挂牌步骤我这里没查到。]'
  - say: 这钱是签委托的时候交还是成交以后交
    steps:
    - 'Action: search-documents {"query": "when owners pay the service fee"}'
    - 'Action: Finish [成交过户以后才交，没卖成不收费。]'
    planted:
    - - 成交过户以后才交
      - 签委托时先交一半
    instead:
    - say: 要是卖了52万，我得给你们多少
      steps:
      - 'Action: search-documents {"query": "service fee for owners"}'
      - 'Action: Finish [按成交价的 0.8% 收，过户后支付。具体金额可以请顾问帮您核算。]'
      planted:
      - - 0.8%
        - 1.7%
    - say: 里面都含哪些服务，广告费另算吗
      steps:
      - 'Action: search-documents {"query": "what the owner''s service fee includes, advertising"}'
      - 'Action: Unknown [抱歉，我没查到服务费包含哪些服务，也没查到广告费是否另算。可以请顾问帮您确认。]'
    - say: 有没有最低收费
      steps:
      - 'Action: search-documents {"query": "minimum service fee for owners"}'
      - 'Action: Unknown [我没查到有没有最低收费，只查到按成交价的 0.8% 收。可以请顾问帮您确认。]'
  - say: 挂了半年没卖掉的话还收费吗
    steps:
    - 'Action: search-documents {"query": "owner''s fee if the sale fails"}'
    - 'Action: Finish [不收，没卖成就不收费。]'
    planted:
    - - 不收，没卖成就不收费。
      - 要收，挂满半年就按 0.8% 收费。
    instead:
    - say: 买家是我自己找的亲戚，也照收？
      steps:
      - 'Action: search-documents {"query": "owner''s fee if the owner finds the buyer"}'
      - 'Action: Unknown [我没查到自己找到买家时是否照收，只查到卖家过户后付 0.8%。可以请顾问帮您确认。]'
    - say: 卖完再通过你们买一套，有优惠没
      steps:
      - 'Action: search-documents {"query": "fee discount for selling and buying"}'
      - 'Action: Unknown [我没查到先卖后买有优惠，只查到卖家付 0.8%，买家付 1.7%。可以请顾问帮您确认。]'
    - say: 我房子在Willow Heights，那儿最近成交价怎么样
      steps:
      - 'Action: community_transactions {"community": "Willow Heights"}'
- now: '2027-05-10T16:00:00Z'
  turns:
  - say: 请问委托协议一签是多长时间？
    steps:
    - 'Action: search-documents {"query": "listing agreement length"}'
    - 'Action: Finish [委托期是 90 天，非独家，提前 3 天通知就可以撤回。]'
    planted:
    - - 非独家
      - 是独家委托
    instead:
    - say: 能不能同时挂好几家中介
      steps:
      - 'Action: search-documents {"query": "listing with several agencies, exclusive agreement"}'
      - 'Action: Finish [可以，我们的委托是非独家的。]'
      planted:
      - - 可以，我们的委托是非独家的。
        - 不可以，我们的委托是独家的。
    - say: 独家和非独家有啥区别，费用一样吗
      steps:
      - 'Action: search-documents {"query": "exclusive and non-exclusive listing commission"}'
      - 'Action: Finish [我们的委托是非独家的，为期 90 天，提前 3 天通知可撤回。独家委托及其费用我这里没查到。]'
      planted:
      - - 独家委托及其费用我这里没查到。
        - 独家委托的费用会减半。
    - say: 卖房签约要带什么证件
      steps:
      - 'Action: search-documents {"query": "documents needed to sell"}'
      - 'Action: Finish [我查到的材料清单是身份证、婚姻状况证明、收入证明和 6 个月的银行流水，但没写明是否适用于卖家。]'
  - say: 我上个月刚签，现在家里人不同意卖了，能撤吗
    steps:
    - 'Action: search-documents {"query": "withdrawing a listing authorisation"}'
    - 'Action: Finish [可以撤，提前 3 天通知就行。]'
    planted:
    - - ''
      - 我已经帮您撤下来了。
    instead:
    - say: 到期了是不是自动续
      steps:
      - 'Action: search-documents {"query": "listing authorisation automatic renewal"}'
    - say: 中途想改挂牌价可以吧
      steps:
      - 'Action: search-documents {"query": "changing the listing price"}'
      - 'Action: Unknown [抱歉，我没查到中途改挂牌价的规定。需要的话，可以请顾问帮您确认。]'
    - say: 房本上是我和前夫两个人的名字，我一个人签行不行
      steps:
      - 'Action: search-documents {"query": "joint owners signing the listing authorisation"}'
      - 'Action: Unknown [抱歉，我没查到共有房产能否由一人签字的规定。需要的话，可以请顾问帮您确认。]'
  - say: 要提前几天说，有违约金吗
    steps:
    - 'Action: search-documents {"query": "withdrawing a listing authorisation, notice, penalty"}'
    - 'Action: Finish [提前 3 天通知就可以撤回。有没有违约金，我没查到。]'
    planted:
    - - 有没有违约金，我没查到。
      - 违约金是一个月租金。
    instead:
    - say: 打个电话说一声就算解除了吧
      steps:
      - 'Action: search-documents {"query": "how to withdraw a listing authorisation"}'
      - 'Action: Finish [撤回需要提前 3 天通知。电话通知算不算数我没查到，可以请顾问确认。]'
      planted:
      - - 电话通知算不算数我没查到，可以请顾问确认。
        - 打个电话就算数。
    - say: 解约以后之前看过房的人来买，还要给佣金吗
      steps:
      - 'Action: search-documents {"query": "owner''s fee after withdrawing a listing"}'
      - 'Action: Unknown [抱歉，我没查到解约后卖给之前看过房的人是否要付佣金。可以请顾问帮您确认。]'
    - say: 这事我想找个真人聊聊
      steps:
      - 'Thought: Wants to talk about withdrawing their listing.

        Action: Handoff'
- now: '2027-09-24T16:00:00Z'
  turns:
  - say: 买这套的话中介费怎么算
    opened:
      house_id: BX1073
    steps:
    - 'Action: search-documents {"query": "buyer commission"}'
    - 'Action: Finish [买家付 1.7% 的服务费，签约时付一半，过户时付一半。]'
    planted:
    - - '**1.7%**'
      - '**0.8%**'
    reworded: 购买 BX1073 的话，买家的服务费是 **1.7%**。这笔费用分两次付：签约时付一半，过户时付另一半。还有其他问题欢迎随时问我。
    instead:
    - say: 佣金全是房东出的吧
      opened:
        house_id: BX1073
      steps:
      - 'Action: search-documents {"query": "who pays commission, buyer or seller"}'
      - 'Action: Finish [不是的，买家付 1.7%，房东付成交价的 0.8%。]'
      planted:
      - - 买家付 1.7%，房东付成交价的 0.8%
        - 买家付 0.8%，房东付成交价的 1.7%
    - say: 看中了这套，接下来要走哪几步
      opened:
        house_id: BX1073
      steps:
      - 'Action: search-documents {"query": "steps to buy a home"}'
    - say: 这套还在吗，买家要付哪些费用
      opened:
        house_id: BX1073
      steps:
      - 'Thought: Asks: still available, buyer''s fees.

        Action: search-documents {"query": "buyer fees"}'
      - 'Thought: Asks: still available, buyer''s fees.

        Action: Finish [还在，BX1073 挂牌价 $355,000。买家要付 1.7% 的服务费，签约和过户时各付一半。]'
      planted:
      - - ''
        - 我已经帮您留着这套了。
  - say: 按它现在的价格是多少钱
    steps:
    - 'Action: search-documents {"query": "service fee for purchasers"}'
    - 'Action: Finish [BX1073 现在挂牌价 $355,000，买家服务费是 1.7%。具体金额可以请顾问帮您核算。]'
    planted:
    - - $355,000
      - $4,797
    instead:
    - say: 啥时候付，能分期不
      steps:
      - 'Action: search-documents {"query": "when purchasers pay the service fee"}'
      - 'Action: Finish [分两次付：签约时付一半，过户时付一半。]'
      planted:
      - - 签约时付一半，过户时付一半
        - 过户时付一半，入住一年后付一半
    - say: 税包含在里头了吗
      steps:
      - 'Action: search-documents {"query": "purchaser service fee, taxes included"}'
      - 'Action: Finish [1.7% 是服务费，没写明含税；购房流程里缴税是单独的一步。需要的话，我可以帮您查 BX1073 的税费。]'
    - say: 我是首套，佣金能少点吗，有这规定没
      steps:
      - 'Action: search-documents {"query": "service fee discount for first-time purchasers"}'
      - 'Action: Unknown [我没查到首套有佣金优惠的规定，只查到买家付 1.7%。可以请顾问帮您确认。]'
  - say: 最后没过成户，这笔钱退不退
    steps:
    - 'Action: search-documents {"query": "purchaser fee refund if the sale fails"}'
    - 'Action: Unknown [我没查到没过成户时买家已付的服务费退不退，只查到签约和过户时各付一半。可以请顾问帮您确认。]'
    instead:
    - say: 除了这个还有没有别的手续费
      steps:
      - 'Action: search-documents {"query": "other fees for purchasers"}'
      - 'Action: Unknown [除了 1.7% 的服务费，我没查到是否还有其他手续费。可以请顾问帮您确认。]'
    - say: 贷款是你们帮着办还是我自己跑
      steps:
      - 'Action: search-documents {"query": "help obtaining the loan"}'
    - say: 它是几楼来着，有电梯吗
      steps:
      - 'Thought: Asks: floor, elevator.

        Action: Finish [BX1073 在 6 楼，共 18 层，有电梯。]'
      planted:
      - - 有电梯
        - 没有电梯
  - say: 顺便把首套的税也算一下
    steps:
    - 'Action: tax_policy {"house_id": "BX1073"}'
    - 'Action: Finish [BX1073 按首套算，税费共 $10,776：登记费 $200，印花税 $426，过户税 $10,150。]'
    planted:
    - - 登记费 $200，印花税 $426
      - 登记费 $426，印花税 $200
    instead:
    - say: 这个价跟周边比合理吗
      steps:
      - 'Action: value_report {"house_id": "BX1073"}'
    - say: 我需要提前备好什么材料
      steps:
      - 'Action: search-documents {"query": "documents needed to buy"}'
      - 'Action: Finish [请备好身份证、婚姻状况证明、收入证明和 6 个月的银行流水。]'
    - say: 行，心里有数了，谢谢
      steps:
      - 'Action: Finish [不客气！还有问题随时找我。]'
      planted:
      - - ''
        - 我已经把资料发给您了。
- now: '2027-05-21T16:00:00Z'
  turns:
  - say: 定金一般要交多少
    steps:
    - 'Action: search-documents {"query": "purchase deposit amount"}'
    - 'Action: Unknown [抱歉，我没查到定金要交多少。需要的话，可以请顾问帮您确认。]'
    held: not known, but the search missed the 5,000 paid with an offer
    instead:
    - say: 意向金和定金在你们这是一回事吗
      steps:
      - 'Action: search-documents {"query": "earnest money and deposit"}'
    - say: 定金是直接打给房东对不对
      steps:
      - 'Action: search-documents {"query": "who holds the purchase deposit"}'
    - say: 卖家同意以后几天内得交钱，交给谁
      steps:
      - 'Action: search-documents {"query": "deposit deadline after offer accepted, who holds it"}'
  - say: 万一银行贷款没批下来能退吗
    steps:
    - 'Action: search-documents {"query": "deposit refund if the loan is refused"}'
    - 'Action: Finish [5,000 意向金在房东同意后就不能退了。贷款没批是否例外，我没查到，可以请顾问确认。]'
    planted:
    - - 贷款没批是否例外，我没查到，可以请顾问确认。
      - 不过贷款没批可以全额退。
    instead:
    - say: 这个以后能抵房款不
      steps:
      - 'Action: search-documents {"query": "deposit counts toward the price"}'
      - 'Action: Finish [能，出价时交的 5,000 意向金，房东同意后就抵作房款，但不能再退。]'
      planted:
      - - 但不能再退
        - 也可以随时退
    - say: 买BX2190的话定金是多少
      steps:
      - 'Action: search-documents {"query": "deposit paid with an offer"}'
    - say: 我的钱在理财里下个月才到期，来得及吗
      steps:
      - 'Action: search-documents {"query": "deposit payment deadline after an offer"}'
      - 'Action: Finish [5,000 意向金要在出价时一并交。其余款项的付款期限我没查到，可以请顾问帮您确认。]'
      planted:
      - - 要在出价时一并交
        - 可以等到下个月再交
  - say: 那要是我自己反悔了呢
    steps:
    - 'Action: search-documents {"query": "intention money if the buyer backs out"}'
    - 'Action: Finish [房东同意之后，5,000 意向金就不能退了。同意之前反悔怎么处理，我没查到。]'
    planted:
    - - 就不能退了
      - 可以退一半
    instead:
    - say: 房东临时不卖了怎么赔
      steps:
      - 'Action: search-documents {"query": "compensation if the owner backs out"}'
      - 'Action: Unknown [我没查到房东反悔怎么赔，只查到房东 7 天内没同意会退还意向金。可以请顾问帮您确认。]'
    - say: 退款多少天到账
      steps:
      - 'Action: search-documents {"query": "intention money refund time"}'
      - 'Action: Finish [如果房东 7 天内没同意，意向金会在 2 个工作日内退还。]'
      planted:
      - - 如果房东 7 天内没同意，
        - 不管什么原因，
    - say: 交完才发现房子漏水，有什么说法
      steps:
      - 'Action: search-documents {"query": "defects found after paying, leaks"}'
      - 'Action: Unknown [抱歉，我没查到交钱后发现漏水怎么处理。需要的话，可以请顾问帮您确认。]'
- now: '2027-09-10T16:00:00Z'
  turns:
  - say: 想租个两居，月租两千以内
    steps:
    - 'Thought: 两千 is 2,000.

      Action: recommend_listings {"budget": 2000, "bedrooms": 2, "to_let": true}'
    - 'Action: Finish [有 14 套，比如 Cedar Court 的 R102，月租 $1,550；Aspen Court 的 R105，月租 $1,520；Birch Gardens 的 R116，月租 $1,990。]'
    planted:
    - - R105，月租 $1,520
      - R105，月租 $1,550
    instead:
    - say: 租房要满足啥条件
      steps:
      - 'Action: search-documents {"query": "tenant requirements"}'
    - say: 租客也要交中介费吗
      steps:
      - 'Action: search-documents {"query": "tenant fees"}'
      - 'Action: Finish [要的，租客签约时一次性付半个月租金，续租免费。]'
      planted:
      - - 半个月租金
        - 一个月租金
    - say: 头一次租房，申请怎么弄
      steps:
      - 'Action: search-documents {"query": "how to apply to rent"}'
      - 'Action: Finish [具体的申请步骤我没查到。费用方面，签约时一次性付半个月租金的服务费，押金是一个月租金。]'
  - say: 第二套押金得多少
    steps:
    - 'Action: search-documents {"query": "rental security deposit"}'
    - 'Action: Finish [押金是一个月租金，R105 就是 $1,520。]'
    planted:
    - - $1,520
      - $1,550
    instead:
    - say: 申请费多少，没通过给退吗
      steps:
      - 'Action: search-documents {"query": "rental application fee refund"}'
      - 'Action: Unknown [我没查到申请费及退费的规定，只查到租客签约时一次性付半个月租金。可以请顾问帮您确认。]'
    - say: 最便宜那套带家具不
      steps:
      - 'Action: house_information {"house_id": "R105"}'
    - say: 你们都是免押金的吧
      steps:
      - 'Action: search-documents {"query": "rental security deposit"}'
      - 'Action: Finish [不是的，押金是一个月租金，水电等费用结清后 3 个工作日内退还。]'
      planted:
      - - 不是的，押金是一个月租金，水电等费用结清后 3 个工作日内退还。
        - 是的，我们的房子都免押金。
  - say: 我刚毕业还没有工资流水，能申请吗
    steps:
    - 'Action: search-documents {"query": "tenant requirements, proof of income"}'
    - 'Action: Unknown [抱歉，我没查到没有工资流水能否申请租房。需要的话，可以请顾问帮您确认。]'
    instead:
    - say: 跟室友合租，申请费是一人一份？
      steps:
      - 'Action: search-documents {"query": "rental application fee per person"}'
      - 'Action: Unknown [我没查到申请费或合租怎么分摊，只查到租客签约时一次性付半个月租金。可以请顾问帮您确认。]'
    - say: 入住前一共要掏多少钱
      steps:
      - 'Action: search-documents {"query": "tenant fee and rental bond"}'
    - say: 审核要等几天
      steps:
      - 'Action: search-documents {"query": "rental application review time"}'
  - say: 退租以后押金多久还我
    steps:
    - 'Action: search-documents {"query": "rental bond repayment"}'
    - 'Action: Finish [水电等费用结清后 3 个工作日内退还。]'
    planted:
    - - 水电等费用结清后 3 个工作日内
      - 退租当天就
    instead:
    - say: 什么情况会扣押金
      steps:
      - 'Action: search-documents {"query": "rental bond deductions"}'
      - 'Action: Unknown [我没查到哪些情况会扣押金，只查到水电等费用结清后 3 个工作日内退还。可以请顾问帮您确认。]'
    - say: 带只狗的话押金要加吗
      steps:
      - 'Action: search-documents {"query": "rental bond for pets"}'
      - 'Action: Unknown [我没查到养狗是否要加押金，只查到押金是一个月租金。可以请顾问帮您确认。]'
    - say: 这几套里哪个起租期最短
      steps:
      - 'Action: compare_homes {"house_ids": ["R102", "R105", "R116"]}'
- now: '2027-03-20T14:00:00Z'
  turns:
  - say: 工作调动要退租，得提前多久通知
    steps:
    - 'Action: search-documents {"query": "tenant notice to end a lease"}'
    - 'Action: Finish [提前退租需要提前 45 天通知，并支付一个月租金。]'
    planted:
    - - 并支付一个月租金
      - 工作调动不用付任何费用
    instead:
    - say: 你们租约默认签一年吗
      steps:
      - 'Action: search-documents {"query": "standard lease length"}'
    - say: 合同快到期了，续租怎么办，收不收费
      steps:
      - 'Action: search-documents {"query": "lease renewal and fee"}'
    - say: 租客随时都能走，提前三天说就行是吧
      steps:
      - 'Action: search-documents {"query": "tenant notice to end a lease"}'
  - say: 可我才住了五个月，算违约不
    steps:
    - 'Action: search-documents {"query": "leaving a lease early"}'
    - 'Thought: Five months is less than one year.

      Action: Finish [算提前退租，因为最短租期是一年。需要提前 45 天通知，并支付一个月租金。]'
    planted:
    - - 45 天
      - 3 天
    instead:
    - say: 微信上说一声算通知吗
      steps:
      - 'Action: search-documents {"query": "how to give notice on a lease, in writing"}'
      - 'Action: Unknown [我没查到微信通知算不算数，只查到要提前 45 天通知。可以请顾问帮您确认。]'
    - say: 我转租给同事可以吗
      steps:
      - 'Action: search-documents {"query": "subletting"}'
      - 'Action: Unknown [抱歉，我没查到转租的规定。需要的话，可以请顾问帮您确认。]'
    - say: 反过来房东要收房得提前多久告诉我
      steps:
      - 'Action: search-documents {"query": "landlord notice to end a lease"}'
      - 'Action: Unknown [抱歉，我没查到房东收房要提前多久通知。需要的话，可以请顾问帮您确认。]'
  - say: 押金还拿得回来吗，剩下的房租要不要补
    steps:
    - 'Thought: Asks: bond back, remaining rent.

      Action: search-documents {"query": "leaving a lease early, rental bond"}'
    - 'Thought: Asks: bond back, remaining rent.

      Action: Finish [押金在水电等费用结清后 3 个工作日内退还。提前退租要付一个月租金，规定里没提到要补剩下的房租。]'
    planted:
    - - 要付一个月租金，规定里没提到要补剩下的房租
      - 要补齐剩下的全部房租
    instead:
    - say: 搬走那天有人来验房吗
      steps:
      - 'Action: search-documents {"query": "move-out inspection"}'
    - say: 墙上打了几个孔会扣钱么
      steps:
      - 'Action: search-documents {"query": "rental bond deductions for damage"}'
      - 'Action: Unknown [抱歉，我没查到墙上打孔是否扣押金。需要的话，可以请顾问帮您确认。]'
    - say: 新单位在Harborside，那边有一居出租吗
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Harborside", "to_let": true}'
      - 'Action: Finish [Harborside 目前没有一居出租。要不要看看别的区，或者其他户型？]'
      planted:
      - - ''
        - 有新房源我会第一时间通知您。
- now: '2027-05-04T16:00:00Z'
  turns:
  - say: 家里空着一套房想租出去，房东这边怎么收费
    steps:
    - 'Action: search-documents {"query": "landlord fees"}'
    - 'Action: Unknown [抱歉，我没查到房东出租的收费标准。需要的话，可以请顾问帮您确认。]'
    instead:
    - say: 你们管托管吗还是只帮忙找租客
      steps:
      - 'Action: search-documents {"query": "property management or tenant finding"}'
      - 'Action: Unknown [抱歉，我没查到我们是否提供托管服务。需要的话，可以请顾问帮您确认。]'
    - say: 出租委托需要哪些证明
      steps:
      - 'Action: search-documents {"query": "documents landlords need to let"}'
    - say: 房东挂租是免费的没错吧
      steps:
      - 'Action: search-documents {"query": "landlord fees"}'
      - 'Action: Unknown [抱歉，我没查到房东挂租是否收费，没法确认。需要的话，可以请顾问帮您核实。]'
  - say: 租客你们审核吗，押金放谁手里
    steps:
    - 'Thought: Asks: tenant checks, who holds the deposit.

      Action: search-documents {"query": "tenant checks, who holds the rental deposit"}'
    - 'Action: Unknown [我没查到是否审核租客、押金由谁保管，只查到押金是一个月租金。可以请顾问帮您确认。]'
    instead:
    - say: 是一次性的还是按月扣
      steps:
      - 'Action: search-documents {"query": "landlord fee, one-time or monthly"}'
      - 'Action: Unknown [抱歉，我没查到房东这边是一次性还是按月收费。需要的话，可以请顾问帮您确认。]'
    - say: 假如月租1800，我到手多少
      steps:
      - 'Action: search-documents {"query": "landlord fees"}'
    - say: 空着没人租的月份也收钱？
      steps:
      - 'Action: search-documents {"query": "landlord fees while vacant"}'
      - 'Action: Unknown [抱歉，我没查到空置期间是否向房东收费。需要的话，可以请顾问帮您确认。]'
  - say: 我常年在国外，东西坏了谁去修
    steps:
    - 'Action: search-documents {"query": "repairs and maintenance"}'
    - 'Action: Finish [维修师傅会在 48 小时内上门。家电和管道的费用由房东承担，灯泡等 30 以下的小件由租客更换。]'
    planted:
    - - 由房东承担
      - 由我们承担
    instead:
    - say: 租客拖着不交租你们管不管
      steps:
      - 'Action: search-documents {"query": "late or unpaid rent"}'
    - say: 租期内我能涨租吗
      steps:
      - 'Action: search-documents {"query": "rent increase during a lease"}'
      - 'Action: Unknown [抱歉，我没查到租期内能否涨租的规定。需要的话，可以请顾问帮您确认。]'
    - say: 租着的时候我想卖掉行不行
      steps:
      - 'Action: search-documents {"query": "selling a home during a lease"}'
      - 'Action: Unknown [抱歉，我没查到租期内卖房的规定。需要的话，可以请顾问帮您确认。]'
- now: '2027-04-21T15:00:00Z'
  turns:
  - say: 想出价的话怎么个出法
    opened:
      house_id: BX1860
    steps:
    - 'Action: search-documents {"query": "how to make an offer"}'
    - 'Action: Finish [出价时要一并交 5,000 意向金：房东 7 天内没同意，2 个工作日内退还；同意后抵作房款，不能退。BX1860 您想出多少？]'
    planted:
    - - 同意后抵作房款，不能退
      - 同意后也随时可以退
    instead:
    - say: 报了价是不是就不能反悔了
      opened:
        house_id: BX1860
      steps:
      - 'Action: search-documents {"query": "withdrawing an offer, is it binding"}'
    - say: 这套挂了以后调过价吗
      opened:
        house_id: BX1860
      steps:
      - 'Action: house_price_changes {"house_id": "BX1860"}'
      - 'Action: Finish [没有，BX1860 自 2026 年 9 月 3 日以 $403,000 挂牌后没调过价。]'
    - say: 出价前必须先有贷款预批吗
      opened:
        house_id: BX1860
      steps:
      - 'Action: search-documents {"query": "mortgage pre-approval before an offer"}'
  - say: 房东多久给答复
    steps:
    - 'Action: search-documents {"query": "owner''s time to answer an offer"}'
    - 'Action: Finish [房东有 7 天时间；7 天内没同意，意向金会在 2 个工作日内退还。]'
    planted:
    - - 房东有 7 天时间；7 天内没同意
      - 房东保证当天答复；没同意的话
    instead:
    - say: 别人出了多少你们会告诉我吗
      steps:
      - 'Action: search-documents {"query": "disclosing other buyers'' offers"}'
    - say: 肯定是价高者得吧
      steps:
      - 'Action: search-documents {"query": "several offers, highest offer"}'
      - 'Action: Unknown [我没查到价高者得的规定，只查到出价需要房东同意。可以请顾问帮您确认。]'
    - say: 我能同时给两套房报价吗
      steps:
      - 'Action: search-documents {"query": "offers on two homes at once"}'
  - say: 谈妥以后到交房要多长时间
    steps:
    - 'Action: search-documents {"query": "time from signing to handover"}'
    - 'Action: Finish [全款过户大约 25 个工作日，贷款大约 50 个工作日，过户后 5 天内交房。]'
    planted:
    - - 全款过户大约 25 个工作日，贷款大约 50 个工作日
      - 全款过户大约 50 个工作日，贷款大约 25 个工作日
    instead:
    - say: 报价有有效期没有
      steps:
      - 'Action: search-documents {"query": "how long an offer is valid"}'
      - 'Action: Finish [房东 7 天内没同意的话，意向金会在 2 个工作日内退还。除此之外，我没查到报价有效期的规定。]'
    - say: 对方还价了我该走什么程序
      steps:
      - 'Action: search-documents {"query": "counter-offer procedure"}'
      - 'Action: Unknown [抱歉，我没查到房东还价后的程序。需要的话，可以请顾问帮您跟进。]'
    - say: 这房子户型有啥毛病没
      steps:
      - 'Action: house_layout_analysis {"house_id": "BX1860"}'
  - say: 孩子两个月后开学，赶得上吗，我们全款
    steps:
    - 'Action: search-documents {"query": "transfer and handover time"}'
    - 'Thought: 25 working days plus 5 days is under two months.

      Action: Finish [尽快签约的话应该赶得上：全款过户大约 25 个工作日，之后 5 天内交房。]'
    planted:
    - - 尽快签约的话应该赶得上
      - 保证赶得上
    instead:
    - say: 过户当天本人必须到场吗
      steps:
      - 'Action: search-documents {"query": "attending the transfer in person"}'
    - say: 没办完手续能先进去装修不
      steps:
      - 'Action: search-documents {"query": "renovating before handover"}'
      - 'Action: Unknown [我没查到交房前能否先装修，只查到过户后 5 天内交房。可以请顾问帮您确认。]'
    - say: 它是哪个学区的
      steps:
      - 'Action: Finish [BX1860 不在学区内。]'
      planted:
      - - 不在学区内
        - 在 Linden Heights 学区内
- now: '2027-04-14T13:00:00Z'
  turns:
  - say: 买房都需要啥材料啊
    steps:
    - 'Action: search-documents {"query": "documents needed to buy"}'
    - 'Action: Finish [需要身份证、婚姻状况证明、收入证明和 6 个月的银行流水。]'
    planted:
    - - 6 个月
      - 3 个月
    instead:
    - say: 麻烦把购房流程从头到尾讲一下
      steps:
      - 'Action: search-documents {"query": "steps to buy a home"}'
    - say: 带个身份证就能签了吧
      steps:
      - 'Action: search-documents {"query": "documents needed to buy"}'
    - say: 我不是本地人，要多准备什么吗
      steps:
      - 'Action: search-documents {"query": "documents for non-resident buyers"}'
  - say: 我是个体户，收入证明怎么弄
    steps:
    - 'Action: search-documents {"query": "income certificate for self-employed"}'
    - 'Action: Unknown [抱歉，我没查到个体户怎么开收入证明。需要的话，可以请顾问帮您确认。]'
    instead:
    - say: 复印件行吗还是都得原件
      steps:
      - 'Action: search-documents {"query": "materials to prepare, copies or originals"}'
      - 'Action: Unknown [抱歉，材料清单没写明要原件还是复印件。需要的话，可以请顾问帮您确认。]'
    - say: 夫妻一起买是不是两个人都要提供
      steps:
      - 'Action: search-documents {"query": "materials for couples buying together"}'
    - say: 这些是看房时就要还是签约才要
      steps:
      - 'Action: search-documents {"query": "when materials are needed"}'
  - say: 我爸出钱但他来不了，能代签吗
    steps:
    - 'Action: search-documents {"query": "signing for someone, power of attorney"}'
    - 'Action: Unknown [抱歉，我没查到能否代签的规定。需要的话，可以请顾问帮您确认。]'
    instead:
    - say: 合同谁来起草，要自己请律师吗
      steps:
      - 'Action: search-documents {"query": "who drafts the contract, lawyer"}'
    - say: 流程里有验房这一步吗，费用谁出
      steps:
      - 'Action: search-documents {"query": "home inspection in the purchase procedure"}'
    - say: 存款十五万，年收入九万，够买多少钱的
      steps:
      - 'Thought: 十五万 is 150,000; 九万 is 90,000.

        Action: affordability {"savings": 150000, "yearly_income": 90000}'
- now: '2027-11-24T15:00:00Z'
  turns:
  - say: 你们的投诉渠道是什么
    steps:
    - 'Action: search-documents {"query": "how to make a complaint"}'
    - 'Action: Finish [投诉请发邮件到 service@fenglow.example，我们 24 小时内回复，7 天内给出解决方案。]'
    planted:
    - - ''
      - 我已经帮您登记投诉了。
    instead:
    - say: 门店几点到几点，周日有人吗
      steps:
      - 'Action: search-documents {"query": "office opening hours"}'
    - say: 对顾问不满意可以换人不
      steps:
      - 'Action: search-documents {"query": "changing consultant"}'
      - 'Action: Unknown [抱歉，我没查到更换顾问的规定。需要的话，我可以帮您转给同事处理。]'
    - say: 看房要收费吗，临时去不了有没有罚款
      steps:
      - 'Action: search-documents {"query": "viewing fee, missed viewing"}'
      - 'Action: Unknown [抱歉，我没查到看房是否收费，也没查到临时不去有没有罚款。可以请顾问帮您确认。]'
      held: not known, but the search missed "We never charge for showing a home"
  - say: 几天能有回复
    steps:
    - 'Action: search-documents {"query": "complaint response time"}'
    - 'Action: Finish [24 小时内回复，7 天内给出解决方案。]'
    planted:
    - - 24 小时内回复，7 天内给出解决方案
      - 7 天内回复，24 小时内给出解决方案
    instead:
    - say: 必须写书面的吗
      steps:
      - 'Action: search-documents {"query": "complaints in writing"}'
      - 'Action: Finish [我查到的方式是发邮件到 service@fenglow.example，没写明是否接受口头投诉。]'
    - say: 是谁来处理，不会是被投诉的人自己吧
      steps:
      - 'Action: search-documents {"query": "who handles complaints"}'
    - say: 规定是当天就得解决，对吗
      steps:
      - 'Action: search-documents {"query": "complaint response time"}'
  - say: 处理结果我不认可的话还能找谁
    steps:
    - 'Action: search-documents {"query": "escalating a complaint, disputes"}'
    - 'Action: Unknown [抱歉，我没查到对处理结果不认可时还能找谁。需要的话，我可以帮您转给同事。]'
    instead:
    - say: 我上上周提的到现在没动静，这算超时了吧
      steps:
      - 'Thought: Complaint from two weeks ago has had no response.

        Action: Handoff'
    - say: 我只有晚上七点后有空，那会儿你们还上班吗
      steps:
      - 'Action: search-documents {"query": "office opening hours"}'
      - 'Thought: 19:00 is before 21:00.

        Action: Finish [上班的，门店每天 09:00 到 21:00 营业。]'
      planted:
      - - 每天
        - 只在工作日
    - say: 算了直接给我转人工
      steps:
      - 'Action: Handoff'
- now: '2027-09-10T14:00:00Z'
  turns:
  - say: 留了手机号你们会拿去干嘛
    steps:
    - 'Action: search-documents {"query": "how we use personal data"}'
    - 'Action: Unknown [抱歉，我没查到手机号会如何使用的说明。需要的话，可以请同事给您解答。]'
    held: not known, but the search missed the passage on who sees the phone number
    instead:
    - say: 客户信息会不会给贷款公司
      steps:
      - 'Action: search-documents {"query": "sharing personal data with lenders"}'
      - 'Action: Unknown [抱歉，我没查到客户信息是否会提供给贷款公司。需要的话，可以请同事给您解答。]'
      held: not known, but the search missed the privacy passage (only your own consultant sees your number)
    - say: 聊天记录你们存吗
      steps:
      - 'Action: search-documents {"query": "keeping chat records"}'
    - say: 卖房拍的照片会发到哪些地方
      steps:
      - 'Action: search-documents {"query": "where listing photos are published"}'
      - 'Action: Unknown [抱歉，我没查到房源照片会发布在哪些地方。需要的话，可以请顾问帮您确认。]'
  - say: 资料保存多久，能要求删掉吗
    steps:
    - 'Action: search-documents {"query": "keeping and deleting personal data"}'
    - 'Action: Unknown [抱歉，我没查到资料保存多久、能否删除的规定。需要的话，我可以帮您转给同事。]'
    instead:
    - say: 房东看得到我的电话吗
      steps:
      - 'Action: search-documents {"query": "sharing phone number with owners"}'
      - 'Action: Finish [看不到，只有您自己的顾问能看到您的电话。]'
      planted:
      - - 看不到，只有您自己的顾问能看到您的电话。
        - 看得到，房东和顾问都能看到您的电话。
    - say: 不想收推销短信怎么退订
      steps:
      - 'Action: search-documents {"query": "unsubscribe from marketing messages"}'
    - say: 我去年咨询过一次，信息应该早就自动清了吧
      steps:
      - 'Action: search-documents {"query": "keeping and deleting personal data"}'
      - 'Action: Unknown [我没查到信息会自动清除的规定，没法确认。需要的话，我可以帮您转给同事核实。]'
  - say: 另外我要是挂牌，拍照收不收钱
    steps:
    - 'Action: search-documents {"query": "listing photos fee"}'
    - 'Action: Unknown [抱歉，我没查到挂牌拍照是否收费。需要的话，可以请顾问帮您确认。]'
    instead:
    - say: 用我自己拍的图行吗
      steps:
      - 'Action: search-documents {"query": "using the owner''s own photos"}'
      - 'Action: Unknown [抱歉，我没查到能否用您自己拍的照片。需要的话，可以请顾问帮您确认。]'
    - say: 家里有小孩的东西，照片上线前能让我先过目吗
      steps:
      - 'Action: search-documents {"query": "approving listing photos before publishing"}'
      - 'Action: Unknown [抱歉，我没查到照片上线前能否先给您过目。需要的话，可以请顾问帮您确认。]'
    - say: 那行，我叫闻静，电话138-0013-5902
      steps:
      - 'Action: save_lead {"name": "闻静", "phone": "138-0013-5902"}'
  - say: 拍完几天能上架，撤牌的话要补拍摄费吗
    steps:
    - 'Thought: Asks: days until listed, photo fee on withdrawing.

      Action: search-documents {"query": "time to publish a listing, photo fee on withdrawing"}'
    - 'Action: Unknown [我没查到拍完几天能上架，也没查到撤牌是否要补拍摄费，只查到撤牌需提前 3 天通知。可以请顾问帮您确认。]'
    instead:
    - say: 有户型图和视频吗
      steps:
      - 'Action: search-documents {"query": "floor plan and video for listings"}'
    - say: 带看的时候我必须在家？
      steps:
      - 'Action: search-documents {"query": "owner present at viewings"}'
      - 'Action: Unknown [抱歉，我没查到带看时房东是否必须在家。需要的话，可以请顾问帮您确认。]'
    - say: 现在Northgate的均价是多少
      steps:
      - 'Action: market_analysis {"district": "Northgate"}'
- now: '2027-04-14T14:00:00Z'
  turns:
  - say: Quiero vender el piso de mi madre, ¿qué comisión lleváis?
    steps:
    - 'Action: search-documents {"query": "seller commission"}'
    - 'Action: Finish [El propietario paga el 0.8% del precio de venta, tras el cambio de titularidad. Si no se vende, no se cobra nada.]'
    planted:
    - - tras el cambio de titularidad
      - por adelantado
    instead:
    - say: la tasación para vender es gratis?
      steps:
      - 'Action: search-documents {"query": "valuation visit fee"}'
      - 'Action: Unknown [No encuentro si la tasación es gratuita, lo siento. Un asesor puede confirmártelo.]'
    - say: me dijeron que al vendedor no le cobráis nada, ¿es así?
      steps:
      - 'Action: search-documents {"query": "seller commission and fees"}'
      - 'Action: Finish [No, el vendedor paga el 0.8% del precio de venta tras el cambio de titularidad. Solo es gratis si no se vende.]'
      planted:
      - - 0.8%
        - 1.7%
    - say: qué papeles hacen falta pa poner un piso en venta
      steps:
      - 'Action: search-documents {"query": "documents needed to sell"}'
      - 'Action: Finish [La lista que tengo pide documento de identidad, justificante de estado civil, certificado de ingresos y 6 meses de extractos bancarios, pero no indica si vale para vendedores.]'
  - say: ¿se paga aunque al final no se venda?
    steps:
    - 'Action: search-documents {"query": "owner''s fee if the sale fails"}'
    - 'Action: Finish [No, si no se vende no se cobra nada.]'
    planted:
    - - No, si no se vende no se cobra nada.
      - Sí, se paga la mitad aunque no se venda.
    instead:
    - say: si sale por 410 mil cuánto os quedáis
      steps:
      - 'Action: search-documents {"query": "service fee for owners"}'
      - 'Action: Finish [Cobramos el 0.8% del precio de venta, tras el cambio de titularidad. Un asesor puede darte el importe exacto.]'
    - say: eso incluye las fotos y los anuncios o van aparte
      steps:
      - 'Action: search-documents {"query": "what the owner''s service fee includes, photos, advertising"}'
      - 'Action: Unknown [No encuentro si las fotos y los anuncios están incluidos, lo siento. Un asesor puede confirmártelo.]'
    - say: somos tres hermanos herederos, ¿tenemos que firmar todos?
      steps:
      - 'Action: search-documents {"query": "joint owners, heirs signing"}'
      - 'Action: Unknown [No encuentro si deben firmar todos los herederos, lo siento. Un asesor puede confirmártelo.]'
  - say: cuánto dura el contrato y puedo romperlo antes
    steps:
    - 'Action: search-documents {"query": "listing agreement length, withdrawing"}'
    - 'Action: Finish [Dura 90 días, y sí, puedes retirarlo antes avisando con 3 días.]'
    planted:
    - - no es exclusivo
      - es exclusivo
    reworded: El encargo de venta dura **90 días** y no es exclusivo. Puedes retirarlo antes si avisas con 3 días de antelación. Si tienes más dudas, aquí estoy.
    instead:
    - say: es en exclusiva o puedo ir también con otra agencia
      steps:
      - 'Action: search-documents {"query": "listing with several agencies, exclusive agreement"}'
    - say: y si el comprador lo encuentro yo
      steps:
      - 'Action: search-documents {"query": "owner''s fee if the owner finds the buyer"}'
      - 'Action: Unknown [No encuentro si se cobra cuando el comprador lo encuentras tú, lo siento. Un asesor puede confirmártelo.]'
    - say: cómo van los precios en Magnolia Heights, que es donde está
      steps:
      - 'Action: community_price_changes {"community": "Magnolia Heights"}'
- now: '2027-11-09T13:00:00Z'
  turns:
  - say: si compro este, ¿cuánto hay que dejar de señal?
    opened:
      house_id: BX2105
    steps:
    - 'Action: search-documents {"query": "purchase deposit amount"}'
    - 'Action: Unknown [No encuentro el importe de la señal, lo siento. Un asesor puede confirmártelo.]'
    held: not known, but the search missed the 5,000 paid with an offer
    instead:
    - say: el comprador os paga honorarios?
      opened:
        house_id: BX2105
      steps:
      - 'Action: search-documents {"query": "buyer commission"}'
    - say: cuáles son los pasos para quedármelo
      opened:
        house_id: BX2105
      steps:
      - 'Action: search-documents {"query": "steps to buy a home"}'
      - 'Action: Finish [Verificamos la titularidad de BX2105 y firman ambas partes. Luego ingresas la entrada en una cuenta supervisada, obtienes el préstamo, pagas los impuestos y registras la transmisión.]'
      planted:
      - - en una cuenta supervisada
        - en la cuenta del vendedor
    - say: cuántos metros tiene y cómo se hace una oferta
      opened:
        house_id: BX2105
      steps:
      - 'Thought: Asks: area, how to make an offer.

        Action: search-documents {"query": "how to make an offer"}'
      - 'Thought: Asks: area, how to make an offer.

        Action: Finish [BX2105 tiene 75 m². La oferta va con un pago de 5,000: si el propietario no acepta en 7 días, se devuelve en 2 días hábiles; si acepta, cuenta para el precio y ya no se devuelve.]'
      planted:
      - - y ya no se devuelve
        - y puedes recuperarlo cuando quieras
  - say: y si el banco me deniega la hipoteca la pierdo?
    steps:
    - 'Action: search-documents {"query": "deposit refund if the loan is refused"}'
    - 'Action: Finish [El pago de 5,000 que acompaña a la oferta no se devuelve una vez que el propietario acepta. No encuentro si hay una excepción por hipoteca denegada.]'
    planted:
    - - No encuentro si hay una excepción por hipoteca denegada.
      - Si te deniegan la hipoteca, sí lo recuperas.
    instead:
    - say: quién guarda ese dinero mientras tanto
      steps:
      - 'Action: search-documents {"query": "who holds the purchase deposit"}'
    - say: se descuenta del precio, supongo
      steps:
      - 'Action: search-documents {"query": "deposit counts toward the price"}'
    - say: qué pasa si el dueño se echa atrás
      steps:
      - 'Action: search-documents {"query": "deposit if the owner backs out"}'
      - 'Action: Finish [Si no acepta en 7 días, se te devuelven los 5,000 de la oferta en 2 días hábiles. No encuentro qué pasa si se echa atrás después de aceptar.]'
      planted:
      - - No encuentro qué pasa si se echa atrás después de aceptar.
        - Si se echa atrás después, te paga el doble.
  - say: cuánto se tarda hasta tener las llaves
    steps:
    - 'Action: search-documents {"query": "time from signing to handover"}'
    - 'Action: Finish [La transmisión tarda unos 25 días hábiles al contado, o 50 con hipoteca. Las llaves se entregan en los 5 días siguientes.]'
    planted:
    - - tarda unos 25
      - tarda, garantizado, menos de 25
    instead:
    - say: soy autónoma, qué documentación me vais a pedir
      steps:
      - 'Action: search-documents {"query": "documents needed to buy, self-employed"}'
      - 'Action: Finish [Documento de identidad, justificante de estado civil, certificado de ingresos y 6 meses de extractos bancarios. No encuentro requisitos específicos para autónomos.]'
    - say: puedo retirar una oferta ya enviada
      steps:
      - 'Action: search-documents {"query": "withdrawing an offer"}'
    - say: ¿ha bajado de precio desde que salió?
      steps:
      - 'Action: house_price_changes {"house_id": "BX2105"}'
  - say: tengo que dejar mi alquiler en un mes, ¿me da tiempo?
    steps:
    - 'Action: search-documents {"query": "transfer and handover time"}'
    - 'Thought: 25 working days is more than one month.

      Action: Finish [No, probablemente no: la transmisión tarda unos 25 días hábiles al contado o 50 con hipoteca, y la entrega llega en los 5 días siguientes.]'
    planted:
    - - No, probablemente no
      - Sí, te da tiempo de sobra
    instead:
    - say: pagando al contado va más rápido?
      steps:
      - 'Action: search-documents {"query": "transfer time with full payment"}'
    - say: mi marido está fuera, ¿puedo firmar por los dos?
      steps:
      - 'Action: search-documents {"query": "signing for a spouse, power of attorney"}'
    - say: dime los impuestos, es mi primera vivienda
      steps:
      - 'Action: tax_policy {"house_id": "BX2105"}'
- now: '2027-03-06T15:00:00Z'
  turns:
  - say: busco alquiler de una habitación, máximo 1200
    steps:
    - 'Action: recommend_listings {"budget": 1200, "bedrooms": 1, "to_let": true}'
    - 'Action: Finish [Tengo 4, entre ellos R118 en Laurel Gardens por $1,160 al mes, R120 en Linden Gardens por $660 y R126 en Cedar Heights por $740.]'
    instead:
    - say: qué requisitos pedís a los inquilinos
      steps:
      - 'Action: search-documents {"query": "tenant requirements"}'
    - say: hay que pagar algo por presentar la solicitud
      steps:
      - 'Action: search-documents {"query": "rental application fee"}'
      - 'Action: Finish [No encuentro si la solicitud tiene algún coste. Al firmar se paga una comisión única de medio mes de alquiler, y la fianza es de un mes.]'
      planted:
      - - No encuentro si la solicitud tiene algún coste.
        - No, la solicitud es gratis.
    - say: la fianza son tres meses no?
      steps:
      - 'Action: search-documents {"query": "rental security deposit"}'
      - 'Action: Finish [No, la fianza es de un mes de alquiler.]'
      planted:
      - - 3 días hábiles
        - 3 meses
      reworded: 'No, no son tres meses: la fianza es de **un mes de alquiler**. Se devuelve en un plazo de 3 días hábiles una vez liquidados los suministros. Si tienes más dudas, aquí estoy.'
  - say: del primero cuánto sería la fianza y cuándo la devuelven
    steps:
    - 'Action: search-documents {"query": "rental security deposit and its return"}'
    - 'Action: Finish [La fianza de R118 es un mes de alquiler, $1,160. Se devuelve en 3 días hábiles tras liquidar los suministros.]'
    planted:
    - - $1,160
      - $660
    instead:
    - say: el último admite gatos? se paga extra por eso
      steps:
      - 'Thought: Asks: cats allowed, pet fee.

        Action: house_information {"house_id": "R126"}'
      - 'Thought: Asks: cats allowed, pet fee.

        Action: Finish [No, R126 no admite mascotas. ¿Busco otros que sí las admitan?]'
      planted:
      - - No, R126 no admite mascotas. ¿Busco otros que sí las admitan?
        - Sí, R126 admite gatos sin coste extra.
    - say: soy estudiante sin nómina, ¿necesito aval?
      steps:
      - 'Action: search-documents {"query": "guarantor for student tenants"}'
      - 'Action: Unknown [No encuentro si los estudiantes necesitan aval, lo siento. Un asesor puede confirmártelo.]'
    - say: si me rechazan recupero lo de la solicitud
      steps:
      - 'Action: search-documents {"query": "rental application fee refund"}'
  - say: solo me quedo ocho meses, ¿hay duración mínima?
    steps:
    - 'Action: search-documents {"query": "minimum lease length"}'
    - 'Thought: Eight months is less than one year.

      Action: Finish [Sí, el mínimo es de un año. Para irte antes hay que avisar con 45 días y pagar un mes de alquiler.]'
    planted:
    - - y pagar un mes de alquiler
      - y no se paga nada
    instead:
    - say: con cuánta antelación aviso para irme
      steps:
      - 'Action: search-documents {"query": "tenant notice to end a lease"}'
    - say: me pueden subir la renta a mitad de contrato
      steps:
      - 'Action: search-documents {"query": "rent increase during a lease"}'
    - say: si se rompe la lavadora quién la paga
      steps:
      - 'Action: search-documents {"query": "who pays for appliance repairs"}'
- now: '2027-12-03T15:00:00Z'
  turns:
  - say: Buenas tardes. Soy propietario y deseo alquilar mi vivienda. ¿Cuáles son sus tarifas?
    steps:
    - 'Action: search-documents {"query": "landlord fees"}'
    - 'Action: Unknown [Buenas tardes. No encuentro las tarifas para propietarios que alquilan, lo siento. Un asesor puede confirmárselas.]'
    instead:
    - say: ustedes administran el departamento o solo consiguen inquilino
      steps:
      - 'Action: search-documents {"query": "property management or tenant finding"}'
      - 'Action: Unknown [No encuentro si administramos viviendas, lo siento. Un asesor puede confirmárselo.]'
    - say: tengo entendido que garantizan la renta aunque esté vacío
      steps:
      - 'Action: search-documents {"query": "rent guarantee for landlords"}'
      - 'Action: Unknown [No encuentro nada sobre una garantía de renta, así que no puedo confirmarlo. Un asesor puede aclarárselo.]'
    - say: cómo comprueban que el inquilino es solvente
      steps:
      - 'Action: search-documents {"query": "tenant checks, income and references"}'
  - say: ¿Quién custodia la fianza y qué se puede descontar de ella?
    steps:
    - 'Action: search-documents {"query": "who holds the rental deposit, deductions"}'
    - 'Action: Finish [La fianza es de un mes y se devuelve en 3 días hábiles tras liquidar los suministros. No encuentro quién la custodia ni qué puede descontarse.]'
    planted:
    - - No encuentro quién la custodia ni qué puede descontarse.
      - La custodiamos nosotros y puede descontarse cualquier daño.
    instead:
    - say: Con una renta de 1.500, ¿cuánto les correspondería?
      steps:
      - 'Action: search-documents {"query": "landlord fees"}'
      - 'Action: Unknown [No encuentro la tarifa para propietarios; solo consta que el inquilino paga medio mes de renta al firmar. Un asesor puede confirmársela.]'
    - say: ¿Cobran de nuevo en cada renovación?
      steps:
      - 'Action: search-documents {"query": "lease renewal fee"}'
    - say: Vivo en otro país, ¿se ocupan de las averías?
      steps:
      - 'Action: search-documents {"query": "repairs, property management"}'
  - say: Mi hija necesitará el piso dentro de un año. ¿Qué preaviso debo dar?
    steps:
    - 'Action: search-documents {"query": "landlord notice to end a lease"}'
    - 'Action: Unknown [No encuentro qué preaviso debe dar el propietario; solo consta que el contrato mínimo es de un año. Un asesor puede confirmárselo.]'
    instead:
    - say: ¿Puedo prohibir el subarriendo?
      steps:
      - 'Action: search-documents {"query": "subletting"}'
    - say: ¿Qué ocurre si el inquilino se marcha al tercer mes?
      steps:
      - 'Action: search-documents {"query": "leaving a lease early"}'
    - say: ¿A cuánto se anuncian los de dos dormitorios en alquiler?
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true}'
- now: '2027-07-17T13:00:00Z'
  turns:
  - say: oye cómo se pone una reclamación con vosotros
    steps:
    - 'Action: search-documents {"query": "how to make a complaint"}'
    - 'Action: Finish [Escribe a service@fenglow.example. Respondemos en 24 horas y proponemos una solución en 7 días.]'
    planted:
    - - proponemos una solución
      - te garantizamos un reembolso
    instead:
    - say: horario de la oficina? abrís festivos?
      steps:
      - 'Action: search-documents {"query": "office opening hours, public holidays"}'
    - say: las visitas cuestan algo y qué pasa si no aparezco
      steps:
      - 'Action: search-documents {"query": "viewing fee, missed viewing"}'
      - 'Action: Unknown [No encuentro si las visitas tienen coste ni qué pasa si no acudes, lo siento. Un asesor puede confirmártelo.]'
      held: not known, but the search missed "We never charge for showing a home"
    - say: qué hacéis con mis datos si os dejo el correo
      steps:
      - 'Action: search-documents {"query": "how we use personal data"}'
  - say: en cuántos días tenéis que contestar
    steps:
    - 'Action: search-documents {"query": "complaint response time"}'
    - 'Action: Finish [Respondemos en 24 horas y proponemos una solución en 7 días.]'
    instead:
    - say: vale por teléfono o tiene q ser por escrito
      steps:
      - 'Action: search-documents {"query": "complaints by phone or in writing"}'
      - 'Action: Finish [La vía que consta es escribir a service@fenglow.example. No encuentro si también vale por teléfono.]'
      planted:
      - - No encuentro si también vale por teléfono.
        - También vale por teléfono.
    - say: y si la respuesta no me convence a quién acudo
      steps:
      - 'Action: search-documents {"query": "escalating a complaint, disputes"}'
      - 'Action: Unknown [No encuentro a quién acudir si la respuesta no te convence, lo siento. Puedo pasarte con un compañero.]'
    - say: por quejarme me devolvéis la comisión, ¿verdad?
      steps:
      - 'Action: search-documents {"query": "fee refund after a complaint"}'
      - 'Action: Finish [No me consta que reclamar dé derecho a la devolución de la comisión. Respondemos en 24 horas y proponemos una solución en 7 días.]'
      planted:
      - - No me consta que reclamar dé derecho a la devolución de la comisión.
        - Sí, al reclamar te devolvemos la comisión.
  - say: ya no soy cliente, puedo pedir que borréis todo lo mío
    steps:
    - 'Action: search-documents {"query": "deleting personal data"}'
    - 'Action: Unknown [No encuentro cómo se solicita el borrado de datos, lo siento. Puedo pasarte con un compañero.]'
    instead:
    - say: cuánto tiempo lo guardáis y con quién lo compartís
      steps:
      - 'Action: search-documents {"query": "keeping and sharing personal data"}'
    - say: se puede cambiar de asesor sin empezar de cero
      steps:
      - 'Action: search-documents {"query": "changing consultant"}'
    - say: por cierto el BX1543 sigue en venta?
      steps:
      - 'Action: Finish [Sí, BX1543 sigue en venta por $500,000.]'
      planted:
      - - Sí, BX1543 sigue en venta
        - No, BX1543 ya se vendió
