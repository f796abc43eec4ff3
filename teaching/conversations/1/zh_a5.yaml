pack: real_estate
world: 649175
conversations:
- now: '2027-03-05T13:00:00Z'
  turns:
  - say: 儿子要结婚 给他看套三居 五十来万
    steps:
    - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3}'
    - 'Action: Finish [恭喜！这几套三居可以看看：MLS6123，1227 平方英尺，$441,000；MLS6550，1270 平方英尺，$448,000；MLS6936，1098 平方英尺，$489,000。]'
    instead:
    - say: 给孩子备婚房 要体面点的 六十万内
      steps:
      - 'Action: recommend_listings {"budget": 600000}'
  - say: 要装好的 不想再操心
    steps:
    - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
    - 'Action: Finish [这几套三居都是新装修：MLS6180，980 平方英尺，$440,000；MLS7104，1033 平方英尺，$416,000；MLS6517，1163 平方英尺，$480,000。]'
    planted:
    - - ''
      - 家具家电也都配齐了。
    instead:
    - say: 哪个小区最新
      steps:
      - 'Action: community_information {"community": "Fern Gardens"}'
    - say: 有两个卫生间的没
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
  - say: 头一个多大面积
    steps:
    - 'Action: Finish [头一个 MLS6180 是 980 平方英尺。]'
    planted:
    - - '980'
      - '1163'
    instead:
    - say: 末了那个啥价
      steps:
      - 'Action: Finish [最后那套 MLS6517 是 $480,000。]'
    - say: 这仨哪个朝阳
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6180", "MLS7104", "MLS6517"]}'
      - 'Action: Finish [MLS7104 朝南，最向阳。MLS6180 朝东南，MLS6517 朝北。]'
      planted:
      - - MLS6517 朝北
        - MLS6517 也朝南
  - say: 我们出二十五万首付 他自己还 一个月多少
    steps:
    - 'Action: loan_policy {"house_id": "MLS6180", "down_payment": 250000}'
    - 'Action: Finish [MLS6180 首付 $250,000，贷款 $190,000，按首套利率 5%、30 年，每月还 $1,019.96。]'
    planted:
    - - 贷款 $190,000
      - 贷款 $440,000
    instead:
    - say: 写他名字 他没房 税多少
      steps:
      - 'Action: tax_policy {"house_id": "MLS6180"}'
    - say: 这钱算赠与还是借款 法律上咋说
      steps:
      - 'Action: Unknown [算赠与还是借款属于法律问题，我这里没有依据，建议您出钱前咨询律师。]'
  - say: 他一个月挣七千 够不
    steps:
    - 'Action: affordability {"savings": 250000, "yearly_income": 84000}'
    - 'Thought: 1,019.96 is less than 2,099.80.

      Action: Finish [够的。按他的收入，估算每月能还到 $2,099.80，而 MLS6180 的月供是 $1,019.96。这只是估算，不代表贷款获批。]'
    planted:
    - - 这只是估算，不代表贷款获批。
      - 银行肯定会批的。
    instead:
    - say: 二十年还完呢
      steps:
      - 'Action: loan_policy {"house_id": "MLS6180", "down_payment": 250000, "years": 20}'
    - say: 换最便宜那套算算
      steps:
      - 'Action: loan_policy {"house_id": "MLS7104", "down_payment": 250000}'
  - say: 礼拜天上午九点半去瞅瞅 我姓崔 13800134011
    steps:
    - 'Action: book_viewing {"house_id": "MLS6180", "date": "@Sunday", "time": "09:30"}'
    instead:
    - say: 我让他自己跟你说吧
      steps:
      - 'Action: Finish [好的，让他随时来找我，报上 MLS6180 这个编号就行。]'
  - say: 妥了
    agrees: 'yes'
    steps:
    - 'Action: save_lead {"name": "崔", "phone": "13800134011", "house_id": "MLS6180"}'
    - 'Action: Finish [您的姓氏和电话 13800134011 也已记给顾问。]'
    instead:
    - say: 他说下午两点才有空
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS6180", "date": "@Sunday", "time": "14:00"}'
    - say: 先撂着吧
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，先不约。您跟孩子商量好了再找我。]'
    - say: 行 去仨人没事吧
      agrees: 'yes'
- now: '2027-07-18T16:00:00Z'
  turns:
  - say: 性价比高吗
    opened:
      house_id: MLS6288
    steps:
    - 'Action: value_report {"house_id": "MLS6288"}'
    - 'Action: Finish [还不错。按同小区 8 套可比成交，MLS6288 估值约 $648,000，挂牌价 $630,000 比估值低 2.8%。]'
    planted:
    - - 低 2.8%
      - 高 2.8%
    instead:
    - say: 一句话说下这房的优缺点
      opened:
        house_id: MLS6288
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS6288"}'
    - say: 为啥一直没卖掉
      opened:
        house_id: MLS6288
      steps:
      - 'Action: house_price_changes {"house_id": "MLS6288"}'
      - 'Action: Unknown [没卖掉的原因我查不到。MLS6288 从 2026 年 12 月 4 日挂牌起一直是 $630,000，没调过价。]'
  - say: 小区最近三套成交给我
    steps:
    - 'Action: community_transactions {"community": "Canal Heights"}'
    - 'Action: Finish [Canal Heights 最近三套都是两室：2026 年 12 月 25 日，753 平方英尺，$368,000；12 月 23 日，753 平方英尺，$346,000；12 月 22 日，883 平方英尺，$454,000。]'
    instead:
    - say: 它单价多少
      steps:
      - 'Action: Finish [MLS6288 的单价是每平方英尺 $461。]'
    - say: 比刚挂出来低了多少
      steps:
      - 'Action: house_price_changes {"house_id": "MLS6288"}'
  - say: 这套比它们贵还是便宜
    steps:
    - 'Thought: 630,000 is more than 368,000, 346,000 and 454,000.

      Action: Finish [总价更贵，MLS6288 是 $630,000，那三套是 $368,000、$346,000 和 $454,000。不过它是 1367 平方英尺的四室，那三套都是两室。]'
    instead:
    - say: 成交的都多大面积
      steps:
      - 'Action: Finish [两套是 753 平方英尺，一套是 883 平方英尺。]'
    - say: 整个区的价呢
      steps:
      - 'Action: community_information {"community": "Canal Heights"}'
  - say: 57万有没有可能
    steps:
    - 'Action: save_lead {"house_id": "MLS6288", "offer": 570000}'
    - 'Action: Finish [已把您对 MLS6288 的 $570,000 出价记给顾问，能不能成要看房东。方便留个姓名和电话吗？]'
    planted:
    - - 能不能成要看房东
      - 这个价肯定能谈下来
    instead:
    - say: 帮我找预算57万的同户型
      steps:
      - 'Action: recommend_listings {"budget": 570000, "bedrooms": 4}'
    - say: 你保证这是最低价吗
      steps:
      - 'Action: Finish [这个我保证不了。$630,000 是 MLS6288 的挂牌价，房东能不能再让，要请顾问去谈。]'
      planted:
      - - 这个我保证不了
        - 我保证这是最低价
  - say: 那让经纪人来跟我谈
    steps:
    - 'Thought: Wants to negotiate MLS6288; has offered $570,000.

      Action: Handoff'
    instead:
    - say: 我先不出价 说下出价规则
      steps:
      - 'Action: search-documents {"query": "making an offer intention money"}'
      - 'Action: Finish [出价时要交 5,000 意向金。房东 7 天内没同意，会在 2 个工作日内退还；房东同意后就抵作房款，不能再退。]'
    - say: 继续蹲着 降了再说
      steps:
      - 'Action: Finish [好的。我没法自动提醒降价，您随时可以来问 MLS6288 的最新价格。]'
      planted:
      - - 我没法自动提醒降价
        - 我已经给您设了降价提醒
- now: '2027-02-18T16:00:00Z'
  turns:
  - say: 找房 租 Lakemont 两室
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "district": "Lakemont", "to_let": true}'
    - 'Action: Finish [Lakemont 有一套两室在租：Pebble Heights 的 R132，743 平方英尺，每月 $1,240。]'
    planted:
    - - ''
      - 租金已经包水电了。
    instead:
    - say: 情侣租房 一千五到两千 有推荐吗
      steps:
      - 'Action: recommend_listings {"budget": 2000, "to_let": true}'
  - say: 太贵了 不限区域
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "sort_by": "price"}'
    - 'Action: Finish [最便宜的两室是 R101，678 平方英尺，每月 $1,160；其次是刚才的 R132，$1,240，和 R113，$1,330。]'
    instead:
    - say: 第一套多少平
      steps:
      - 'Action: Finish [R132 的面积是 743 平方英尺。]'
      planted:
      - - 平方英尺
        - 平方米
    - say: 有允许宠物的不
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Lakemont", "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
  - say: 一室也可以
    steps:
    - 'Action: recommend_listings {"to_let": true, "must_have": [{"column": "bedrooms", "op": "<=", "value": 2}], "sort_by": "price"}'
    - 'Action: Finish [一室便宜不少：R103，每月 $680；R114，$720；R107，$790。]'
    instead:
    - say: 带家具的留下
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}], "sort_by": "price"}'
    - say: 最便宜的在哪
      steps:
      - 'Action: Finish [最便宜的 R101 在 Thistle Court，每月 $1,160。]'
      planted:
      - - Thistle Court
        - Thistle Gardens
  - say: 第二个和第三个区别
    steps:
    - 'Action: compare_homes {"house_ids": ["R114", "R107"]}'
    - 'Action: Finish [R114 每月 $720，保养得不错，有车库，但没电梯、不带家具。R107 每月 $790，大 54 平方英尺，有电梯、带家具，但需要翻新。]'
    instead:
    - say: 第一个能停车吗
      steps:
      - 'Action: house_information {"house_id": "R103"}'
    - say: 哪个可以签半年
      steps:
      - 'Action: compare_homes {"house_ids": ["R103", "R114", "R107"]}'
  - say: 便宜那个 押金多少
    steps:
    - 'Action: search-documents {"query": "rental bond"}'
    - 'Action: Finish [押金是一个月租金，R114 就是 $720，水电等费用结清后 3 个工作日内退还。]'
    instead:
    - say: 另一个的介绍看下
      steps:
      - 'Action: house_information {"house_id": "R107"}'
    - say: 能月付吗
      steps:
      - 'Action: search-documents {"query": "paying rent monthly"}'
      - 'Action: Unknown [租金能不能按月付，我没查到规定，签约前可以跟顾问确认。]'
  - say: 留个号 13800134122 小孟
    steps:
    - 'Action: save_lead {"name": "小孟", "phone": "13800134122", "house_id": "R114"}'
    - 'Action: Finish [好的，小孟，您的电话 13800134122 已记给顾问。]'
    instead:
    - say: 行 我跟对象说下
      steps:
      - 'Action: Finish [好的，你们商量好了再找我。]'
      planted:
      - - ''
        - R114 我先给你们留着。
- now: '2027-04-03T16:00:00Z'
  turns:
  - say: MLS6201什么朝向
    steps:
    - 'Action: Finish [MLS6201 朝东。]'
    planted:
    - - 朝东
      - 朝南
    instead:
    - say: 查一下22 Tulip Road的挂牌价
      steps:
      - 'Action: Finish [22 Tulip Road 的挂牌价是 $427,000。]'
  - say: 楼层
    steps:
    - 'Action: Finish [MLS6201 在 7 楼，共 11 层，有电梯。]'
    instead:
    - say: 早上有太阳吗
      steps:
      - 'Action: Finish [MLS6201 朝东，早上一般能晒到太阳，有没有遮挡要现场看看。]'
    - say: 面积多大
      steps:
      - 'Action: Finish [MLS6201 的面积是 1389 平方英尺。]'
  - say: 电梯
    steps:
    - 'Action: Finish [有的，MLS6201 有电梯。]'
    instead:
    - say: 带不带学区
      steps:
      - 'Action: Finish [带，MLS6201 是学区房。]'
      planted:
      - - 带，MLS6201 是学区房
        - 不带，MLS6201 不是学区房
    - say: 得重新装吗
      steps:
      - 'Action: Finish [不一定要，MLS6201 保养得不错，不过不是新装修的。]'
  - say: MLS6031呢
    steps:
    - 'Action: Finish [MLS6031 也有电梯，在 21 楼。]'
    planted:
    - - 21 楼
      - 24 楼
    instead:
    - say: 小区多少年了
      steps:
      - 'Action: community_information {"community": "Acorn Gardens"}'
    - say: 是不是比40万低
      steps:
      - 'Thought: 427,000 is more than 400,000.

        Action: Finish [不是，MLS6201 挂牌 $427,000，比这个数高。]'
      planted:
      - - 不是，MLS6201 挂牌 $427,000，比这个数高
        - 是的，MLS6201 挂牌 $427,000，比这个数低
  - say: 两个哪个更适合坐轮椅的人
    steps:
    - 'Thought: Needs step-free; both have an elevator.

      Action: Finish [两套都有电梯，MLS6201 在 7 楼，面积更大，MLS6031 在 21 楼且需要翻新，所以 MLS6201 可能更合适。门宽和入口台阶我查不到，要现场确认。]'
    instead:
    - say: 后者比前者贵多少
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6201", "MLS6031"]}'
      - 'Action: Finish [其实后者更便宜：MLS6031 是 $208,000，比 MLS6201 的 $427,000 少 $219,000。]'
      planted:
      - - 其实后者更便宜
        - 后者确实更贵
    - say: 这俩户型谁更好
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS6201"}'
  - say: 第一个问的那套 下周三14点约看 顾先生 13800134233
    steps:
    - 'Action: book_viewing {"house_id": "MLS6201", "date": "@Wednesday next week", "time": "14:00"}'
    instead:
    - say: 小区有无障碍坡道吗
      steps:
      - 'Action: Unknown [小区有没有无障碍坡道，我这里没有记录，可以请顾问帮您确认。]'
  - say: 请确认预约
    agrees: 'yes'
    steps:
    - 'Action: save_lead {"name": "顾先生", "phone": "13800134233", "house_id": "MLS6201"}'
    - 'Action: Finish [顾先生，您的电话 13800134233 也已记给顾问。]'
    planted:
    - - ''
      - 确认短信已经发给您了。
    instead:
    - say: 时间改为15点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS6201", "date": "@Wednesday next week", "time": "15:00"}'
    - say: 暂缓 我核实下行程
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，顾先生，暂时没有预约。您核实好行程再告诉我。]'
      planted:
      - - 暂时没有预约
        - 这个时段先给您留着
    - say: 可以 请告知顾问姓名
      agrees: 'yes'
- now: '2027-06-18T16:00:00Z'
  turns:
  - say: 想了解下卖房的事
    steps:
    - 'Action: search-documents {"query": "selling a home process and fees"}'
    - 'Action: Finish [卖房的服务费是成交价的 0.8%，过户后才付，没卖成不收费。您的房子在哪个小区？]'
    planted:
    - - 0.8%
      - 1.7%
    instead:
    - say: 继承了一套房 想出手
      steps:
      - 'Action: search-documents {"query": "selling an inherited home"}'
  - say: 挂牌要签什么协议
    steps:
    - 'Action: search-documents {"query": "listing agreement for owners"}'
    - 'Action: Finish [签一份挂牌委托，有效期 90 天，不是独家的，提前 3 天通知就能撤回。]'
    planted:
    - - 不是独家的
      - 是独家的
    instead:
    - say: 没卖掉也收费吗
      steps:
      - 'Action: search-documents {"query": "owner service fee failed sale"}'
      - 'Action: Finish [不收，没卖成不收费。成交过户后才收成交价的 0.8%。]'
    - say: 要准备哪些材料
      steps:
      - 'Action: search-documents {"query": "documents needed to sell"}'
      - 'Action: Finish [通用的材料有身份证、婚姻状况证明、收入证明和 6 个月的银行流水。卖方是否另有要求，我没查到。]'
  - say: 照片你们来拍吗 要钱不
    steps:
    - 'Action: search-documents {"query": "listing photos cost"}'
    - 'Action: Unknown [照片由谁拍、收不收费，我没查到说明。可以留个电话，请顾问跟您确认。]'
    instead:
    - say: 我自己找到买家还用付佣金吗
      steps:
      - 'Action: search-documents {"query": "owner finds own buyer fee exclusive"}'
      - 'Action: Unknown [自己找到买家是否还收佣金，我没查到规定，只知道卖方服务费是成交价的 0.8%，过户后付。建议签委托前问清楚。]'
    - say: 从成交到收款要多久
      steps:
      - 'Action: search-documents {"query": "time from signing to transfer and payment"}'
      - 'Action: Finish [买家全款的话过户约 25 个工作日，贷款约 50 个工作日，之后 5 天内交房。房款具体哪天到账，我没查到。]'
  - say: Thistle Heights 85平 能卖多少
    steps:
    - 'Action: community_price_changes {"community": "Thistle Heights"}'
    - 'Action: Finish [Thistle Heights 截至 2027 年 1 月 3 日的一年，成交均价是每平方英尺 $329。您那套具体能卖多少，要请顾问来估。]'
    instead:
    - say: Thistle Heights现在挂着的都多少钱
      steps:
      - 'Action: recommend_listings {"community": "Thistle Heights"}'
    - say: 你们能不能直接收购
      steps:
      - 'Action: search-documents {"query": "agency buys homes directly from owners"}'
  - say: 卖了以后想换Redhill的三居 有啥
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Redhill"}'
    - 'Action: Finish [Redhill 的三居有：MLS6124，1044 平方英尺，$562,000；MLS6113，1216 平方英尺，$688,000；MLS7185，969 平方英尺，$505,000。]'
    instead:
    - say: 那小区价格是往上走吗
      steps:
      - 'Action: Finish [没有，基本持平。Thistle Heights 的均价从每平方英尺 $330 到 $329，微跌 0.2%。]'
      planted:
      - - 没有，基本持平
        - 是的，一直在涨
    - say: 派个人上门看看吧
      steps:
      - 'Action: Finish [请留下您的姓名和电话，我把上门估价的需求记给顾问。]'
  - say: 第一套按唯一住房算税
    steps:
    - 'Action: tax_policy {"house_id": "MLS6124"}'
    - 'Action: Finish [MLS6124 按首套算，税费共 $11,424.40：契税 $10,300，印花税 $674.40，登记费 $450。]'
    instead:
    - say: 最大的那个多少钱
      steps:
      - 'Action: Finish [最大的是 MLS6113，1216 平方英尺，$688,000。]'
      planted:
      - - $688,000
        - $562,000
- now: '2027-06-21T15:00:00Z'
  turns:
  - say: 最大的房子有多大
    steps:
    - 'Action: recommend_listings {"sort_by": "area", "descending": true}'
    - 'Action: Finish [最大的是 1593 平方英尺，比如 MLS6211（$581,000）、MLS6934（$1,061,000）和 MLS6992（$516,000），都是四室。]'
    instead:
    - say: 有没有140平左右的
      steps:
      - 'Action: Finish [我这边的面积是按平方英尺登记的。您想要多少平方英尺左右，或者几室的？]'
  - say: 多少钱 单价呢
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS6211", "MLS6934", "MLS6992"]}'
    - 'Action: Finish [MLS6992 是 $516,000，每平方英尺 $324；MLS6211 是 $581,000，每平方英尺 $365；MLS6934 是 $1,061,000，每平方英尺 $666。]'
    instead:
    - say: 第二大的呢
      steps:
      - 'Action: Finish [MLS6211、MLS6934 和 MLS6992 并列最大，都是 1593 平方英尺，排第二的 MLS6934 是 $1,061,000。]'
      planted:
      - - $1,061,000
        - $581,000
    - say: 几室几卫
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6211", "MLS6934", "MLS6992"]}'
      - 'Action: Finish [MLS6211、MLS6934 和 MLS6992 都是 4 室 2 卫。]'
  - say: 买不起哈哈 那最便宜的三室
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "sort_by": "price"}'
    - 'Action: Finish [最便宜的三室是 Pebble Gardens 的 MLS7100，958 平方英尺，$286,000。]'
    instead:
    - say: 得挣多少才供得起
      steps:
      - 'Action: Finish [您想算哪一套：MLS6211、MLS6934 还是 MLS6992？我可以先算月供，您也可以告诉我存款和年收入，我算算能买多少钱的。]'
    - say: 它物业费得多吓人
      steps:
      - 'Action: Finish [您问的是哪一套：MLS6211、MLS6934 还是 MLS6992？它们在不同的小区。]'
  - say: 这套比刚才最大那个小多少
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS7100", "MLS6992"]}'
    - 'Action: Finish [MLS7100 是 958 平方英尺，比最大的 1593 平方英尺小 635 平方英尺。]'
    planted:
    - - 小 635
      - 小 958
    instead:
    - say: 这个有电梯吗
      steps:
      - 'Action: house_information {"house_id": "MLS7100"}'
    - say: 在啥位置
      steps:
      - 'Action: house_information {"house_id": "MLS7100"}'
  - say: 首付两成三十年 算算
    steps:
    - 'Action: loan_policy {"house_id": "MLS7100", "down_payment_percent": 20, "years": 30}'
    - 'Action: Finish [MLS7100 按首套算，首付 $57,200，贷款 $228,800，利率 5%、30 年，月供 $1,228.25。]'
    planted:
    - - 首付 $57,200，贷款 $228,800
      - 首付 $228,800，贷款 $57,200
    instead:
    - say: 这个户型有啥问题吗
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS7100"}'
    - say: 给我讲个笑话安慰下
      steps:
      - 'Action: Finish [笑话我不太在行，不过房子小一点，打扫也省力呀。MLS7100 还是新装修的呢。]'
  - say: 还是继续搬砖吧 886
    steps:
    - 'Action: Finish [加油！想看房了随时回来找我。]'
- now: '2027-04-30T14:00:00Z'
  turns:
  - say: 帮我约明天早上8点
    opened:
      house_id: MLS6921
    steps:
    - 'Action: book_viewing {"house_id": "MLS6921", "date": "@tomorrow", "time": "08:00"}'
    - 'Action: Finish [8 点约不了，看房的开始时间是 09:00 到 18:00。明天您几点方便？]'
    planted:
    - - 8 点约不了，
      - 已帮您约好明早 8 点，平时
    instead:
    - say: 现在就在楼下 能马上看吗
      opened:
        house_id: MLS6921
      steps:
      - 'Action: free_times {"house_id": "MLS6921", "date": "@today"}'
  - say: 那最早几点
    steps:
    - 'Action: free_times {"house_id": "MLS6921", "date": "@tomorrow"}'
    - 'Action: Finish [明天最早 09:00 可以看 MLS6921。要约这个时间吗？]'
    planted:
    - - 要约这个时间吗？
      - 已经给您约上了。
    instead:
    - say: 就不能通融下吗
      steps:
      - 'Action: Finish [抱歉，我只能约看房时段内的时间。要不要帮您查查明天最早的空档？]'
    - say: 晚上六点半呢
      steps:
      - 'Action: book_viewing {"house_id": "MLS6921", "date": "@tomorrow", "time": "18:30"}'
      - 'Action: Finish [六点半也约不了，看房最晚 18:00 开始。18:00 或更早您方便吗？]'
  - say: 九点 魏东 电话一三八零零一三四三四四
    steps:
    - 'Action: book_viewing {"house_id": "MLS6921", "date": "@tomorrow", "time": "09:00"}'
    instead:
    - say: 后天九点吧 魏东 13800134344
      steps:
      - 'Action: book_viewing {"house_id": "MLS6921", "date": "@day after tomorrow", "time": "09:00"}'
    - say: 留微信可以不 weidong2020
      steps:
      - 'Action: save_lead {"other_contact": "WeChat weidong2020", "house_id": "MLS6921"}'
  - say: 对
    agrees: 'yes'
    instead:
    - say: 电话不对 尾号是4345
      agrees: other
      steps:
      - 'Action: save_lead {"name": "魏东", "phone": "13800134345", "house_id": "MLS6921"}'
    - say: 九点半 怕堵车
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS6921", "date": "@tomorrow", "time": "09:30"}'
    - say: 算了太早了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有给您预约。想换个晚点的时间，随时告诉我。]'
      planted:
      - - 没有给您预约
        - 已经给您改到下午了
  - say: 往后推一小时
    steps:
    - 'Action: move_viewing {"date": "@tomorrow", "time": "10:00", "house_id": "MLS6921"}'
    instead:
    - say: 这房子的地址和价格发我
      steps:
      - 'Action: house_information {"house_id": "MLS6921"}'
      - 'Action: Finish [MLS6921 的地址是 Acorn Gardens 的 62 Tulip Road，挂牌 $365,000。]'
    - say: 能不能让业主也到场
      steps:
      - 'Action: save_lead {"house_id": "MLS6921", "request": "Would like the owner to attend the viewing"}'
  - say: 好 就改这样
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 不改了不改了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有改，MLS6921 还是 5 月 1 日星期六 09:00 看房。]'
      planted:
      - - 没有改，MLS6921 还是 5 月 1 日星期六 09:00
        - 已经取消了 MLS6921 的
    - say: 推两小时吧
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@tomorrow", "time": "11:00", "house_id": "MLS6921"}'
    - say: 改了原来的就作废了吧
      agrees: other
      steps:
      - 'Action: Finish [是的，改了以后新时间会替换原来的。现在还没改，仍是 5 月 1 日 09:00，要改的话跟我说一声。]'
  - say: 最后是几点
    steps:
    - 'Action: Finish [最后定的是 5 月 1 日星期六 10:00 看 MLS6921。]'
    planted:
    - - '10:00'
      - 09:00
    instead:
    - say: 谢了兄弟
      steps:
      - 'Action: Finish [不客气，明天看房顺利！]'
- now: '2027-10-11T16:00:00Z'
  turns:
  - say: 70万 首付21万 25年 月供和税一起算
    steps:
    - 'Action: loan_policy {"price": 700000, "down_payment": 210000, "years": 25}'
    - 'Action: tax_policy {"price": 700000}'
    - 'Action: Finish [按首套算，首付 $210,000，贷款 $490,000，利率 5%、25 年，月供 $2,864.49。税费另需 $15,040。]'
    planted:
    - - 税费另需 $15,040
      - 税费另需 $13,750
    instead:
    - say: 贷款三十万二十年每月还多少
      steps:
      - 'Action: Finish [月供要按房价和首付来算。请问房子总价多少，首付打算付多少？]'
  - say: 按二套
    steps:
    - 'Action: loan_policy {"price": 700000, "first_home": false, "down_payment": 210000, "years": 25}'
    - 'Action: tax_policy {"price": 700000, "first_home": false}'
    - 'Action: Finish [按二套，利率 5.65%，首付和年限不变，月供 $3,053.08，税费共 $23,690。]'
    planted:
    - - 税费共 $23,690
      - 税费共 $22,400
    instead:
    - say: 这是等额本息吗
      steps:
      - 'Action: Finish [测算是 25 年里每月还 $2,864.49，没注明还款方式，具体请跟贷款银行确认。]'
    - say: 利息一共多少
      steps:
      - 'Action: Unknown [利息总额我这里没有。能查到的是贷款 $490,000，利率 5%，25 年，月供 $2,864.49。]'
  - say: 房价换成六十二万
    steps:
    - 'Action: loan_policy {"price": 620000, "first_home": false, "down_payment": 210000, "years": 25}'
    - 'Action: Finish [房价 $620,000 按二套算，首付 $210,000，利率 5.65%、25 年，月供 $2,554.62。]'
    instead:
    - say: 首付提到四成
      steps:
      - 'Action: loan_policy {"price": 700000, "first_home": false, "down_payment_percent": 40, "years": 25}'
    - say: 利率按3%算呢
      steps:
      - 'Action: Finish [我没法自定利率，只能按现行的算：首套 5%，二套 5.65%。可以帮您调整首付或年限试试。]'
  - say: 前后月供差多少
    steps:
    - 'Action: Finish [同样按二套，房价 $700,000 时月供 $3,053.08，换成 $620,000 后降到 $2,554.62。]'
    planted:
    - - $3,053.08
      - $2,864.49
    instead:
    - say: 前期总共要拿多少现金
      steps:
      - 'Action: tax_policy {"price": 620000, "first_home": false}'
    - say: 你能帮我申请贷款吗
      steps:
      - 'Action: Finish [我只能做测算，没法替您申请贷款。您留个姓名和电话，我可以请顾问跟您说说怎么办理。]'
  - say: 62万以内的四房有哪些
    steps:
    - 'Action: recommend_listings {"budget": 620000, "bedrooms": 4}'
    - 'Action: Finish [$620,000 以内的四房有：MLS6536，1561 平方英尺，$555,000；MLS7146，1249 平方英尺，$593,000；MLS6134，1464 平方英尺，$475,000。]'
    instead:
    - say: 年收入12万还得起吗
      steps:
      - 'Action: affordability {"savings": 210000, "yearly_income": 120000, "first_home": false, "years": 25}'
  - say: 第一套按刚才的条件再算一遍
    steps:
    - 'Action: loan_policy {"house_id": "MLS6536", "first_home": false, "down_payment": 210000, "years": 25}'
    - 'Action: Finish [MLS6536 按二套算，首付 $210,000，贷款 $345,000，利率 5.65%、25 年，月供 $2,149.62。]'
    instead:
    - say: 哪套离地铁近
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6536", "MLS7146", "MLS6134"]}'
      - 'Action: Finish [MLS7146 离地铁最近，600 米；MLS6134 是 950 米，MLS6536 是 1200 米。]'
      planted:
      - - MLS6134 是 950 米，MLS6536 是 1200 米
        - MLS6536 是 950 米，MLS6134 是 1200 米
    - say: 可以了 谢谢
      steps:
      - 'Action: Finish [不客气，还想算别的随时找我。]'
- now: '2027-05-13T16:00:00Z'
  turns:
  - say: 不开车 必须地铁口 两居
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "near_subway": true}'
    - 'Action: Finish [近地铁的两居有：MLS7003，$304,000，和 MLS6751，$264,000，都离地铁 150 米；MLS7033，$232,000，离地铁 300 米。]'
    instead:
    - say: 夜班护士 想买个靠近地铁的小两房
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "near_subway": true}'
      - 'Action: Finish [这几套两房都近地铁：MLS7003，893 平方英尺，$304,000；MLS6751，775 平方英尺，$264,000；MLS7033，753 平方英尺，$232,000。]'
      planted:
      - - ''
        - 三套都装了隔音窗，白天睡觉不吵。
  - say: 哪套最近
    steps:
    - 'Thought: Nearest: MLS7003 150, MLS6751 150, MLS7033 300, so both first.

      Action: Finish [MLS7003 和 MLS6751 一样近，都离地铁 150 米。]'
    instead:
    - say: 三十五万以下的有没
      steps:
      - 'Thought: 304,000, 264,000 and 232,000 are less than 350,000.

        Action: Finish [有，这三套都是：MLS7003 是 $304,000，MLS6751 是 $264,000，MLS7033 是 $232,000。]'
    - say: 有高层的吗
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "near_subway": true, "sort_by": "floor", "descending": true}'
  - say: 到市中心几站 要多久
    steps:
    - 'Action: Unknown [到市中心的站数和用时我查不到，只知道 MLS7003 和 MLS6751 离地铁站 150 米。]'
    instead:
    - say: 那个站叫啥
      steps:
      - 'Action: community_information {"community": "Bramble Heights"}'
    - say: 挨着地铁会不会震
      steps:
      - 'Action: Unknown [震动和噪音的情况我这里没有记录，建议看房时现场感受一下。]'
  - say: 它周围有医院吗
    steps:
    - 'Action: community_information {"community": "Bramble Heights"}'
    - 'Action: Finish [MLS7003 和 MLS6751 都在 Bramble Heights，最近的医院是 Ashford General，具体距离我查不到。]'
    instead:
    - say: 它的装修和朝向
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS7003", "MLS6751"]}'
      - 'Action: Finish [MLS7003 和 MLS6751 都朝南，也都需要翻新。]'
      planted:
      - - 也都需要翻新
        - 也都是新装修
    - say: 这套是三个里最贵的吗
      steps:
      - 'Thought: Dearest: MLS7003 304,000, MLS6751 264,000, MLS7033 232,000, so MLS7003.

        Action: Finish [三套里最贵的是 MLS7003，$304,000；MLS6751 是 $264,000，MLS7033 是 $232,000。]'
  - say: 另外两套里便宜的那个呢
    steps:
    - 'Thought: Cheaper: MLS6751 264,000, MLS7033 232,000, so MLS7033.

      Action: community_information {"community": "Thistle Heights"}'
    - 'Action: Finish [便宜的 MLS7033 在 Thistle Heights，最近的医院也是 Ashford General。]'
    planted:
    - - ''
      - 走路五分钟就到。
    instead:
    - say: 同小区有出租的吗 想先住住看
      steps:
      - 'Action: recommend_listings {"community": "Bramble Heights", "to_let": true}'
    - say: 这小区一年涨了多少
      steps:
      - 'Action: community_price_changes {"community": "Bramble Heights"}'
  - say: 好的 我下班再细看
    steps:
    - 'Action: Finish [好的，您先忙，下班后随时找我。]'
    planted:
    - - ''
      - 房源资料我已经发您手机了。
- now: '2027-02-27T16:00:00Z'
  turns:
  - say: MLS7200怎么搜不到了
    steps:
    - 'Action: Finish [MLS7200 已经不在售了，最后的挂牌价是 $545,000。要帮您找找类似的三居吗？]'
    planted:
    - - 已经不在售了
      - 还在售，只是暂时隐藏了
    instead:
    - say: 我想给MLS7200出价
      steps:
      - 'Action: Finish [抱歉，MLS7200 已经不在售，没法出价了。要帮您找找类似的三居吗？]'
  - say: 卖了多少钱
    steps:
    - 'Action: Unknown [MLS7200 的成交价我查不到，只知道最后的挂牌价是 $545,000。]'
    instead:
    - say: 我加两万能截胡吗
      steps:
      - 'Action: Finish [不行，MLS7200 已经不在售，加价也没法再出价了。我可以帮您找找类似的。]'
      planted:
      - - 不行，MLS7200 已经不在售，加价也没法再出价了。我可以帮您找找类似的。
        - 可以，加两万房东一定会把 MLS7200 卖给您。
    - say: 买家要是毁约通知我
      steps:
      - 'Action: Finish [我没法自动通知您。您留个姓名和电话，我可以把这个需求记给顾问。]'
  - say: 那MLS6270跟它像吗
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS7200", "MLS6270"]}'
    - 'Action: Finish [挺像的，都是 3 室 1 卫、8 楼、朝南。MLS6270 是 $383,000，小 65 平方英尺，多个阳台，但不是学区房。]'
    planted:
    - - 但不是学区房
      - 也是学区房
    instead:
    - say: 找找同样大小的
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "area", "op": ">=", "value": 1001}], "sort_by": "area"}'
      - 'Action: Finish [同样是 1001 平方英尺的三室有：MLS6128，$315,000；MLS6164，$339,000；MLS6237，$324,000。]'
    - say: 那个小区行情咋样
      steps:
      - 'Action: community_price_changes {"community": "Canal Court"}'
      - 'Action: Finish [Canal Court 截至 2027 年 1 月 3 日的一年成交 83 套，均价每平方英尺 $568，比上一年涨了 5.6%。]'
      planted:
      - - 涨了
        - 跌了
  - say: 这套可别也没了吧
    steps:
    - 'Action: Finish [MLS6270 还在售，挂牌 $383,000。]'
    planted:
    - - ''
      - 我已经帮您锁定了，别人买不走。
    instead:
    - say: 这套多少钱 几楼
      steps:
      - 'Action: Finish [MLS6270 挂牌 $383,000，在 8 楼，共 11 层。]'
    - say: 是不是很多人抢
      steps:
      - 'Action: Unknown [有多少人在看 MLS6270，我查不到。它目前还在售，想看的话我可以帮您约。]'
  - say: 赶紧约 明天下午一点 任佳 13800134455
    steps:
    - 'Action: book_viewing {"house_id": "MLS6270", "date": "@tomorrow", "time": "13:00"}'
    instead:
    - say: 不看了直接报45万
      steps:
      - 'Action: save_lead {"house_id": "MLS6270", "offer": 450000}'
  - say: 约约约
    agrees: 'yes'
    steps:
    - 'Action: save_lead {"name": "任佳", "phone": "13800134455", "house_id": "MLS6270"}'
    - 'Action: Finish [任佳，您的姓名和电话 13800134455 也已记给顾问。]'
    instead:
    - say: 冷静下 我先不约
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有给您预约。想好了随时找我。]'
    - say: 一点半 我吃个饭
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS6270", "date": "@tomorrow", "time": "13:30"}'
    - say: 好 看中了当天能交定金吗
      agrees: 'yes'
- now: '2027-07-07T13:00:00Z'
  turns:
  - say: Acorn Court有房出租吗
    steps:
    - 'Action: recommend_listings {"community": "Acorn Court", "to_let": true}'
    - 'Action: Finish [有，Acorn Court 有一套在租：R109，三室，1141 平方英尺，每月 $1,730。]'
    instead:
    - say: 想租在Acorn Court附近
      steps:
      - 'Action: recommend_listings {"district": "Ashford", "to_let": true}'
  - say: 那同一个区的呢
    steps:
    - 'Action: recommend_listings {"district": "Ashford", "to_let": true}'
    - 'Action: Finish [Ashford 有 6 套在租，比如 R103，每月 $680；R120，$810；R114，$720，这三套都是一室。]'
    instead:
    - say: 这小区环境怎么样
      steps:
      - 'Action: Finish [Acorn Court 建于 1993 年，8 栋楼共 704 户，绿化率 19%，由 Evergreen Living 管理，离地铁 1,200 米。]'
      planted:
      - - 离地铁 1,200 米
        - 离地铁 225 米
    - say: 要两室的
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Acorn Court", "to_let": true}'
  - say: 第一套租金和租期
    steps:
    - 'Action: house_information {"house_id": "R103"}'
    - 'Action: Finish [R103 每月 $680，最短租期 6 个月。]'
    instead:
    - say: 有没有不带家具的 我自己有
      steps:
      - 'Action: recommend_listings {"district": "Ashford", "to_let": true, "must_have": [{"column": "Furnished", "value": false}]}'
      - 'Action: Finish [有，Ashford 有 5 套不带家具的，比如 R103，一室，每月 $680；R114，一室，$720；R125，三室，$1,470。]'
    - say: 哪个最便宜
      steps:
      - 'Action: Finish [这几套里 R103 最便宜，每月 $680。]'
      planted:
      - - R103
        - R114
  - say: Acorn Court买的话什么价
    steps:
    - 'Action: recommend_listings {"community": "Acorn Court"}'
    - 'Action: Finish [Acorn Court 在售的有：MLS6729，四室，$447,000；MLS7125，三室，$356,000；MLS6081，两室，$312,000。]'
    instead:
    - say: 租这套要交哪些费用
      steps:
      - 'Action: search-documents {"query": "fee for renting and rental bond"}'
    - say: 它让不让养宠物
      steps:
      - 'Action: Finish [不让，R103 不允许养宠物。]'
      planted:
      - - 不让，R103 不允许养宠物
        - 让养，R103 允许养宠物
  - say: 在售最便宜的月供多少 跟租比比
    steps:
    - 'Action: loan_policy {"house_id": "MLS6081"}'
    - 'Thought: 1,339.91 is more than 680, less than 1,730.

      Action: Finish [MLS6081 首付 $62,400、贷 30 年，月供 $1,339.91，比一室 R103 的月租 $680 高，比同小区三室 R109 的 $1,730 低。]'
    instead:
    - say: 那边物业费贵吗
      steps:
      - 'Action: Finish [Acorn Court 的物业费是每月 $225，由 Evergreen Living 管理。]'
    - say: 租和买你建议哪个
      steps:
      - 'Action: Finish [要看您打算住多久、手头有多少首付。告诉我存款和年收入，我先算算您能买多少钱的，再跟租金比。]'
  - say: 有道理 我想想
    steps:
    - 'Action: Finish [好的，您慢慢考虑，有问题随时问我。]'
- now: '2027-05-21T14:00:00Z'
  turns:
  - say: 我留的电话会不会被卖给别人
    steps:
    - 'Action: search-documents {"query": "privacy personal data sharing"}'
    - 'Action: Unknown [抱歉，我没查到电话等个人信息如何使用的规定。您可以先不留电话，照样能找房。]'
    instead:
    - say: 聊天记录你们会保存吗
      steps:
      - 'Action: search-documents {"query": "chat records kept privacy"}'
      - 'Action: Unknown [抱歉，聊天记录是否保存，我没查到相关说明。需要的话可以帮您转人工问问。]'
  - say: 想删的话找谁
    steps:
    - 'Action: search-documents {"query": "delete personal data"}'
    - 'Action: Unknown [删除个人信息找谁，我没查到规定。需要的话我可以帮您转人工处理。]'
    instead:
    - say: 保存多久
      steps:
      - 'Action: search-documents {"query": "how long personal data is kept"}'
      - 'Action: Unknown [抱歉，个人信息保存多久，我没查到相关说明。]'
    - say: 不留电话能看房吗
      steps:
      - 'Action: search-documents {"query": "contact details required for a viewing"}'
  - say: 那只留邮箱 luo.bin@example.com 罗斌
    steps:
    - 'Action: save_lead {"name": "罗斌", "email": "luo.bin@example.com"}'
    - 'Action: Finish [好的，罗先生，您的姓名和邮箱 luo.bin@example.com 已记给顾问。]'
    planted:
    - - ''
      - 房源资料已经发到您邮箱了。
    instead:
    - say: 那我先不留 看看房再说
      steps:
      - 'Action: Finish [没问题。您想买还是租，预算大概多少？]'
    - say: 别给我打电话 只加微信luobin_x
      steps:
      - 'Action: save_lead {"other_contact": "WeChat luobin_x", "request": "WeChat only, no phone calls"}'
      - 'Action: Finish [好的，已记下您的微信 luobin_x，并备注了只用微信、不要打电话。]'
  - say: Millbrook四十万左右的两室发我看看
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Millbrook"}'
    - 'Action: Finish [Millbrook $400,000 以内有两套两室，都在 Canal Court，678 平方英尺：MLS7056，$390,000；MLS6192，$397,000。]'
    planted:
    - - ''
      - 详情已发到您的邮箱。
    instead:
    - say: 邮箱写错了 是 luobin@example.net
      steps:
      - 'Action: save_lead {"name": "罗斌", "email": "luobin@example.net"}'
    - say: 你们上班时间是几点到几点
      steps:
      - 'Action: search-documents {"query": "store hours"}'
      - 'Action: Finish [门店每天 09:00 到 21:00 营业，周末也开。]'
  - say: 最后那套的业主叫啥 做什么的
    steps:
    - 'Action: Unknown [MLS6192 业主的个人信息我这里没有。想了解房子本身，我可以帮您查。]'
    instead:
    - say: 第二套详细信息
      steps:
      - 'Action: house_information {"house_id": "MLS6192"}'
    - say: 哪套房龄最新
      steps:
      - 'Action: community_information {"community": "Canal Court"}'
  - say: 好吧 那它降过价没
    steps:
    - 'Action: house_price_changes {"house_id": "MLS6192"}'
    - 'Action: Finish [没降过，MLS6192 从 2026 年 10 月 11 日挂牌起一直是 $397,000。]'
    planted:
    - - 没降过，MLS6192 从 2026 年 10 月 11 日挂牌起一直是
      - 降过，MLS6192 在 2026 年 10 月 11 日降到了
    instead:
    - say: 就这样 有事邮件
      steps:
      - 'Action: Finish [好的，罗先生，您的邮箱已经留给顾问了，再见。]'
- now: '2027-05-23T13:00:00Z'
  turns:
  - say: 两个大人一个娃住得下吗
    opened:
      house_id: MLS6365
    steps:
    - 'Action: Finish [住得下，MLS6365 有 3 室 2 卫，1238 平方英尺。不过它在 6 楼，没有电梯，带孩子要考虑一下。]'
    planted:
    - - 没有电梯，带孩子要考虑一下
      - 有电梯，带孩子很方便
    instead:
    - say: 这套做工作室合适不
      opened:
        house_id: MLS6365
      steps:
      - 'Action: Finish [MLS6365 有 3 室、1238 平方英尺，空间不小，但在 6 楼、没有电梯，还需要翻新。能不能作经营用途，我这里查不到。]'
    - say: 够80平不
      opened:
        house_id: MLS6365
      steps:
      - 'Action: Finish [MLS6365 的面积是 1238 平方英尺。我这里只有平方英尺的数据，没有平方米的。]'
  - say: 娃三岁 以后上学去哪
    steps:
    - 'Action: community_information {"community": "Ember Court"}'
    - 'Action: Finish [Ember Court 的学校是 Redhill Academy，不过 MLS6365 不是学区房，能不能入学要跟学校确认。]'
    planted:
    - - 不过 MLS6365 不是学区房，能不能入学要跟学校确认
      - MLS6365 是学区房，保证能入学
    instead:
    - say: 以后要二胎呢
      steps:
      - 'Action: Finish [也住得下，MLS6365 有 3 间卧室，两个孩子可以各住一间。只是 6 楼没电梯，推婴儿车会比较吃力。]'
    - say: 小区里绿地多吗
      steps:
      - 'Action: community_information {"community": "Ember Court"}'
  - say: 我们存了16万 年收入十一万 买这个吃力吗
    steps:
    - 'Action: affordability {"savings": 160000, "yearly_income": 110000}'
    - 'Thought: 749,000 is more than 658,000.

      Action: Finish [会吃力。按您的存款和收入，估算最多能买 $658,000 的房子，而 MLS6365 要 $749,000。]'
    planted:
    - - 会吃力。
      - 不吃力。
    instead:
    - say: 月供按最低首付算是多少
      steps:
      - 'Action: loan_policy {"house_id": "MLS6365"}'
      - 'Action: Finish [按首套 20% 首付（$149,800），利率 5%、30 年，MLS6365 的月供是 $3,216.64。]'
    - say: 有儿童游乐场吗
      steps:
      - 'Action: Unknown [Ember Court 的资料里没提儿童游乐场，只知道绿化率是 26%。看房时可以留意一下。]'
  - say: 那找几套轻松点的 房间别少
    steps:
    - 'Action: recommend_listings {"budget": 658000, "bedrooms": 3}'
    - 'Action: Finish [这几套也是三室，都在您的承受范围内：MLS6072，$543,000；MLS6612，$497,000；MLS7038，$581,000。]'
    planted:
    - - ''
      - 贷款肯定能批下来。
    instead:
    - say: 把税也考虑进去呢
      steps:
      - 'Action: Finish [已经算进去了：最多能买 $658,000，其中首付 $146,060.40，另有税费 $13,939.60。]'
    - say: 16万全付首付 贷30年
      steps:
      - 'Action: loan_policy {"house_id": "MLS6365", "down_payment": 160000, "years": 30}'
  - say: 这里面哪个对孩子最好
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS6072", "MLS6612", "MLS7038"]}'
    - 'Action: Finish [带孩子的话 MLS7038 更合适：三套里只有它是学区房、有电梯，还是新装修。不过它也最贵，$581,000。]'
    planted:
    - - 不过它也最贵
      - 而且它还最便宜
    instead:
    - say: 第二套比页面上这套省多少
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6612", "MLS6365"]}'
    - say: 有电梯的是哪个 要推车
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6072", "MLS6612", "MLS7038"]}'
  - say: 谢谢 很有帮助
    steps:
    - 'Action: Finish [不客气，祝您一家早日找到合适的房子！]'
    planted:
    - - ''
      - MLS7038 的看房已经给您约好了。
- now: '2027-08-19T14:00:00Z'
  turns:
  - say: 两居 35万 不对 45万
    steps:
    - 'Action: recommend_listings {"budget": 450000, "bedrooms": 2}'
    - 'Action: Finish [$450,000 以内的两居有：MLS7168，710 平方英尺，$380,000；MLS6670，743 平方英尺，$403,000；MLS6628，829 平方英尺，$447,000。]'
    planted:
    - - 743 平方英尺，$403,000
      - 743 平方英尺，$380,000
    instead:
    - say: 三室的吧 啊不 两室 四十万
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2}'
  - say: 等下 还是看三居
    steps:
    - 'Action: recommend_listings {"budget": 450000, "bedrooms": 3}'
    - 'Action: Finish [$450,000 以内的三居有：MLS6807，1098 平方英尺，$391,000；MLS7148，1098 平方英尺，$381,000；MLS6123，1227 平方英尺，$441,000。]'
    instead:
    - say: 只要Kingsway的
      steps:
      - 'Action: recommend_listings {"budget": 450000, "bedrooms": 2, "district": "Kingsway"}'
    - say: 这些太小了 85平起
      steps:
      - 'Action: recommend_listings {"budget": 450000, "bedrooms": 2, "sort_by": "area", "descending": true}'
  - say: 算了我们先租 三居多少钱
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "to_let": true}'
    - 'Action: Finish [在租的三居有 11 套，比如 R126，每月 $1,430；R121，$1,580；R125，$1,470。]'
    planted:
    - - R126，每月 $1,430；R121，$1,580
      - R126，每月 $1,580；R121，$1,430
    instead:
    - say: 第一套是啥朝向
      steps:
      - 'Action: house_information {"house_id": "MLS6807"}'
    - say: 预算再加八万
      steps:
      - 'Action: recommend_listings {"budget": 530000, "bedrooms": 3}'
  - say: 老婆说还是买😅 刚才那几套三居再发下
    steps:
    - 'Action: Finish [好的，$450,000 以内的三居：MLS6807，1098 平方英尺，$391,000；MLS7148，1098 平方英尺，$381,000；MLS6123，1227 平方英尺，$441,000。]'
    instead:
    - say: 租的第二套带家具不
      steps:
      - 'Action: house_information {"house_id": "R121"}'
    - say: 两千以内有吗
      steps:
      - 'Thought: 1,430, 1,580 and 1,470 are less than 2,000.

        Action: Finish [有，这三套都是：R126 每月 $1,430，R121 是 $1,580，R125 是 $1,470。]'
  - say: 最便宜的那个在几楼
    steps:
    - 'Action: house_information {"house_id": "MLS7148"}'
    - 'Action: Finish [最便宜的 MLS7148 在 12 楼，共 24 层，有电梯。]'
    instead:
    - say: 三套做个对比
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6807", "MLS7148", "MLS6123"]}'
    - say: 有学区的留下
      steps:
      - 'Action: recommend_listings {"budget": 450000, "bedrooms": 3, "school_district": true}'
  - say: 它周六几点能看
    steps:
    - 'Action: free_times {"house_id": "MLS7148", "date": "@Saturday"}'
    - 'Action: Finish [MLS7148 周六 09:00 到 18:00 都能看。您想约几点？]'
    instead:
    - say: 它的税费和月供
      steps:
      - 'Action: tax_policy {"house_id": "MLS7148"}'
    - say: 抱歉折腾你了 先这样
      steps:
      - 'Action: Finish [一点都不折腾，买房本来就要多比较。你们商量好了随时找我。]'
- now: '2027-08-02T16:00:00Z'
  turns:
  - say: 72 Foxglove Street 我要报价
    steps:
    - 'Action: Finish [好的，72 Foxglove Street 挂牌 $352,000。您想出多少？再留个姓名和联系方式，我转给顾问。]'
    planted:
    - - ''
      - 这个价房东肯定会让一些。
    instead:
    - say: 怎么给MLS7110下offer
      steps:
      - 'Action: Finish [告诉我您对 MLS7110 的出价金额，再留个姓名和电话或邮箱，我就转给顾问跟进。]'
  - say: 40万 全款
    steps:
    - 'Action: save_lead {"house_id": "MLS7110", "offer": 400000, "request": "Pays in full, in cash"}'
    - 'Action: Finish [已记下您对 MLS7110 的出价 $400,000，全款。方便留个姓名和电话，让顾问联系您吗？]'
    planted:
    - - 已记下您对 MLS7110 的出价
      - 房东已接受您对 MLS7110 的出价
    instead:
    - say: 现在挂多少 我参考下
      steps:
      - 'Action: Finish [72 Foxglove Street 现在挂牌 $352,000。]'
    - say: 比挂牌低两万
      steps:
      - 'Action: Finish [72 Foxglove Street 挂牌 $352,000。麻烦您说一下具体的出价金额，再留个联系方式，我转给顾问。]'
      planted:
      - - 麻烦您说一下具体的出价金额，再留个联系方式，我转给顾问。
        - 您的出价我已经发给房东了。
  - say: 姓名范志明 手机 +86 138 0013 4566
    steps:
    - 'Action: save_lead {"name": "范志明", "phone": "+86 138 0013 4566", "house_id": "MLS7110"}'
    - 'Action: Finish [好的，范先生，您的姓名和电话 +86 138 0013 4566 已记给顾问。]'
    instead:
    - say: 报价后我要承担什么
      steps:
      - 'Action: search-documents {"query": "obligations after making an offer deposit"}'
      - 'Action: Finish [出价时要交 5,000 意向金。房东 7 天内没同意，会在 2 个工作日内退还；房东同意后就抵作房款，不能再退。]'
      planted:
      - - 抵作房款，不能再退
        - 抵作房款，也可以随时退
    - say: 为啥要我电话
      steps:
      - 'Action: Finish [是为了方便顾问就 MLS7110 的出价联系您。不想留电话的话，留邮箱或微信也行。]'
  - say: 等一下 我是不是出高了
    steps:
    - 'Thought: 400,000 is more than 352,000.

      Action: Finish [是的，您出的 $400,000 高于 MLS7110 的挂牌价 $352,000。想改的话，告诉我新的金额。]'
    instead:
    - say: 确认无误
      steps:
      - 'Action: Finish [好的，您对 MLS7110 的 $400,000 出价和联系方式都已记下，由顾问跟进。]'
      planted:
      - - 由顾问跟进
        - 这套房已经归您了
    - say: 撤了吧 老婆不让
      steps:
      - 'Thought: Wants to withdraw the $400,000 offer on MLS7110.

        Action: Handoff'
    - say: 好 让顾问尽快回我
      steps:
      - 'Action: save_lead {"house_id": "MLS7110", "request": "Wants a reply about the offer as soon as possible"}'
      - 'Action: Finish [好的，已备注请顾问尽快回复您。]'
      planted:
      - - ''
        - 十分钟内一定联系您。
  - say: 那改成29万
    steps:
    - 'Action: save_lead {"house_id": "MLS7110", "offer": 290000}'
    - 'Action: Finish [好的，已把您对 MLS7110 的新出价 $290,000 记给顾问。]'
    planted:
    - - ''
      - 房东已经同意了。
    instead:
    - say: 没事 就按原来的报
      steps:
      - 'Action: Finish [好的，您对 MLS7110 的出价仍是 $400,000，全款。]'
      planted:
      - - $400,000
        - $352,000
    - say: 先看看估值
      steps:
      - 'Action: value_report {"house_id": "MLS7110"}'
  - say: 同意
    steps:
    - 'Action: Finish [好的，您对 MLS7110 的 $290,000 出价已经记下，接下来由同事跟进。]'
    instead:
    - say: 再等一天
      steps:
      - 'Thought: Wants the $290,000 offer on MLS7110 held for a day.

        Action: Handoff'
    - say: 行 成了的话定金啥时候付
      steps:
      - 'Action: search-documents {"query": "intention money deposit when to pay"}'
      - 'Action: Finish [5,000 的意向金是随出价一起交的，房东同意后抵作房款，不能再退。是否另有定金、何时付，我没查到。]'
    - say: 不报了 换一套看看
      steps:
      - 'Thought: Withdraws the offer on MLS7110; wants to see other homes.

        Action: Handoff [好的，撤回 MLS7110 出价的事我转给同事处理。下一套您有什么要求？]'
  - say: 业主答应了吗
    steps:
    - 'Action: Unknown [我这里还没有业主的答复。您 $290,000 的出价已经记下，由顾问跟进。]'
    instead:
    - say: 按这个价首套税是多少
      steps:
      - 'Action: tax_policy {"price": 290000}'
- now: '2027-03-08T14:00:00Z'
  turns:
  - say: 帮我订个明天去上海的机票
    steps:
    - 'Action: Decline'
    instead:
    - say: 会做高数题吗
      steps:
      - 'Action: Decline'
    - say: 附近有啥好吃的
      steps:
      - 'Action: Decline'
  - say: 哦你是卖房的啊 有商铺吗
    steps:
    - 'Action: Finish [我这里只有住宅的买卖和出租房源，没有商铺。]'
    instead:
    - say: 有别墅吗
      steps:
      - 'Action: Finish [我没法按别墅这个类型筛选，不过可以按面积或卧室数帮您找大户型。您预算大概多少？]'
    - say: 北京的房子有吗
      steps:
      - 'Action: recommend_listings {"district": "北京"}'
  - say: 那住宅都什么价位
    steps:
    - 'Action: market_analysis {}'
    - 'Action: Finish [Larkhaven 截至 2027 年 1 月 3 日的一年，成交均价是每平方英尺 $458。您预算多少？我帮您找找。]'
    planted:
    - - $458
      - $448
    instead:
    - say: 你们在哪些区有房
      steps:
      - 'Action: search-documents {"query": "districts we cover"}'
      - 'Action: Finish [我们在 Larkhaven 有房源，完整的区域名单我这里没有。您说个想住的区，我帮您查。]'
    - say: 能租一个礼拜不
      steps:
      - 'Action: search-documents {"query": "minimum lease term short let"}'
      - 'Action: Finish [不行，最短租期是一年。提前退租要提前 45 天通知，并付一个月租金。]'
      planted:
      - - 不行，最短租期是一年。
        - 可以，能按周租。
  - say: 来三套中等价位的 四十万上下
    steps:
    - 'Action: recommend_listings {"budget": 400000}'
    - 'Action: Finish [$400,000 以内的有：MLS6807，三室，$391,000；MLS6915，两室，$311,000；MLS6447，两室，$334,000，都在 Fern Gardens。]'
    instead:
    - say: 哪个区涨得最猛
      steps:
      - 'Action: Unknown [各区涨幅的排名我这里没有，只知道 Larkhaven 整体比上一年涨了 2.3%。您说个区，我可以单独查。]'
    - say: 出租的最低多少
      steps:
      - 'Action: recommend_listings {"to_let": true, "sort_by": "price"}'
  - say: 第三套小区咋样
    steps:
    - 'Action: community_information {"community": "Fern Gardens"}'
    - 'Action: Finish [MLS6447 所在的 Fern Gardens 建于 2013 年，绿化率 43%，物业费每月 $110，离地铁 700 米。]'
    instead:
    - say: 第一套能做民宿吗
      steps:
      - 'Action: Unknown [MLS6807 能不能做民宿，我这里没有信息，需要向物业和当地主管部门确认。]'
    - say: 哪套单价最贵
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6807", "MLS6915", "MLS6447"]}'
      - 'Action: Finish [MLS6915 和 MLS6447 并列最贵，每平方英尺 $357，MLS6807 是 $356。]'
  - say: 长见识了 再见
    steps:
    - 'Action: Finish [再见，以后想看房随时来找我！]'
- now: '2027-12-08T13:00:00Z'
  turns:
  - say: MLS6113的顾问是哪位
    steps:
    - 'Action: consultant_information {"house_id": "MLS6113"}'
    - 'Action: Finish [MLS6113 的顾问是 Omar Fenwick，电话 753-555-0195，微信 omar_homes。]'
    instead:
    - say: 18 Dove Lane找谁问比较清楚
      steps:
      - 'Action: consultant_information {"house_id": "MLS6113"}'
      - 'Action: Finish [可以问负责这套房的 Omar Fenwick，电话 753-555-0195，微信 omar_homes。]'
      planted:
      - - ''
        - 我已经让他联系您了。
  - say: 这人业绩怎么样
    steps:
    - 'Action: Finish [Omar Fenwick 去年成交 177 套，在 12 位顾问中排第 9，评分 4.7，从业 18 年。]'
    instead:
    - say: 有微信吗
      steps:
      - 'Action: Finish [有，Omar Fenwick 的微信是 omar_homes。]'
    - say: 能换成Elena Ellery吗
      steps:
      - 'Thought: Wants Elena Ellery instead of Omar Fenwick for MLS6113.

        Action: Handoff'
  - say: 电话打不通啊
    steps:
    - 'Action: Finish [抱歉。您可以加 Omar Fenwick 的微信 omar_homes，或发邮件到 omar@sage.example；也可以留个电话，我记下请他回电。]'
    instead:
    - say: 几点以后不接电话
      steps:
      - 'Action: Unknown [Omar Fenwick 的接听时间我查不到。不方便打电话时，可以加微信 omar_homes 留言。]'
    - say: 那房子的情况你先跟我说说
      steps:
      - 'Action: Finish [MLS6113 在 Ember Court，挂牌 $688,000，3 室 1 卫，1216 平方英尺。它在 1 楼，朝东南，没有电梯和阳台，需要翻新。]'
  - say: 让他回我 邱玲 13800134677 中午十二点以后
    steps:
    - 'Action: save_lead {"name": "邱玲", "phone": "13800134677", "house_id": "MLS6113", "request": "Wants Omar Fenwick to call back after 12:00"}'
    - 'Action: Finish [好的，邱女士，已记下您的电话 13800134677，并备注请 Omar Fenwick 中午十二点以后回电。]'
    planted:
    - - ''
      - 他今天一定会打给您。
    instead:
    - say: 太不负责了 我要投诉
      steps:
      - 'Thought: Complains that Omar Fenwick cannot be reached about MLS6113.

        Action: Handoff'
    - say: 那我直接约看房 后天有空位吗
      steps:
      - 'Action: free_times {"house_id": "MLS6113", "date": "@day after tomorrow"}'
  - say: 好的
    steps:
    - 'Action: Finish [好的，邱女士，有别的问题随时找我。]'
    instead:
    - say: 改成下午五点后吧
      steps:
      - 'Action: save_lead {"name": "邱玲", "phone": "13800134677", "house_id": "MLS6113", "request": "Wants Omar Fenwick to call back after 17:00 instead"}'
    - say: 不用了他打过来了
      steps:
      - 'Action: save_lead {"house_id": "MLS6113", "request": "No call back needed; Omar Fenwick has called"}'
  - say: 顺便 那套有阳台吗 物业费多少
    steps:
    - 'Action: community_information {"community": "Ember Court"}'
    - 'Action: Finish [MLS6113 没有阳台，物业费是每月 $185。]'
    planted:
    - - 没有阳台
      - 有阳台
    instead:
    - say: 大概多久会回
      steps:
      - 'Action: Unknown [具体多久回电我查不到，只是备注了请他中午十二点以后联系您。着急的话可以加他微信 omar_homes。]'
    - say: 没别的事了
      steps:
      - 'Action: Finish [好的，祝您看房顺利！]'
- now: '2027-09-08T15:00:00Z'
  turns:
  - say: 手上有闲钱 想买个小户型收租
    steps:
    - 'Action: recommend_listings {"must_have": [{"column": "bedrooms", "op": "<=", "value": 2}]}'
    - 'Action: Finish [Fern Gardens 有几套小户型：MLS6627，一室，$191,000；MLS6915，两室，$311,000；MLS6447，两室，$334,000。]'
    planted:
    - - ''
      - 买来收租保证稳赚。
    instead:
    - say: 投资客 三十万以内近地铁的来几套
      steps:
      - 'Action: recommend_listings {"budget": 300000, "near_subway": true}'
  - say: 单价最低的是哪套
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS6627", "MLS6915", "MLS6447"]}'
    - 'Action: Finish [MLS6627 单价最低，每平方英尺 $355，另外两套都是 $357。]'
    instead:
    - say: 哪套不用装修就能租
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6627", "MLS6915", "MLS6447"]}'
    - say: 有Ashford的吗
      steps:
      - 'Action: recommend_listings {"district": "Ashford", "must_have": [{"column": "bedrooms", "op": "<=", "value": 2}]}'
      - 'Action: Finish [有，Ashford 的 Bramble Heights 有：MLS7003，两室，$304,000；MLS6751，两室，$264,000；MLS6067，一室，$158,000。]'
      planted:
      - - MLS6067，一室
        - MLS6067，两室
  - say: 那个区一居能租多少
    steps:
    - 'Action: community_information {"community": "Fern Gardens"}'
    - 'Action: recommend_listings {"bedrooms": 1, "district": "Lakemont", "to_let": true}'
    - 'Action: Finish [Lakemont 目前只有一套一居在租，可以参考：Beacon Court 的 R104，549 平方英尺，每月 $860。]'
    planted:
    - - 可以参考
      - 您那套保证也能租到这个价
    instead:
    - say: 它小区价格趋势
      steps:
      - 'Action: community_price_changes {"community": "Fern Gardens"}'
    - say: 租售比多少
      steps:
      - 'Action: Unknown [租售比我这里没有现成的数据。可以帮您查查附近在租的一居，给您参考租金。]'
  - say: 我已经有两套了 税怎么收
    steps:
    - 'Action: tax_policy {"house_id": "MLS6627", "first_home": false}'
    - 'Action: Finish [按非首套算，MLS6627 的税费共 $6,791.20：契税 $6,112，印花税 $229.20，登记费 $450。]'
    instead:
    - say: 你们帮忙托管出租吗
      steps:
      - 'Action: search-documents {"query": "rental management service for landlords"}'
    - say: 能不能只租给不带孩子的本地人
      steps:
      - 'Action: Decline [抱歉，我不能帮您按是否带孩子或是不是本地人来筛选租客，这属于歧视。]'
  - say: 首付六成 贷十年
    steps:
    - 'Action: loan_policy {"house_id": "MLS6627", "first_home": false, "down_payment_percent": 60, "years": 10}'
    - 'Action: Finish [MLS6627 按非首套算，首付 $114,600，贷款 $76,400，利率 5.65%、10 年，月供 $834.83。]'
    instead:
    - say: 五年后能卖多少
      steps:
      - 'Action: Unknown [五年后的价格我没法预测。可以帮您查查 Fern Gardens 过去一年的走势作参考。]'
    - say: 最后那套也算下税
      steps:
      - 'Action: tax_policy {"house_id": "MLS6447", "first_home": false}'
      - 'Action: Finish [MLS6447 按非首套算，税费共 $11,538.80：契税 $10,688，印花税 $400.80，登记费 $450。]'
      planted:
      - - 按非首套算
        - 按首套算
  - say: 租金能盖住月供吗
    steps:
    - 'Thought: 860 is more than 834.83.

      Action: Finish [不一定。参考同区 R104 的月租 $860，略高于月供 $834.83，但还有每月 $110 的物业费，MLS6627 实际能租多少也说不准。]'
    planted:
    - - 不一定
      - 肯定能
    instead:
    - say: 我再看看别家
      steps:
      - 'Action: Finish [好的，多比较比较，有需要随时回来。]'
- now: '2027-07-11T15:00:00Z'
  turns:
  - say: 想租这个 要啥条件
    opened:
      house_id: R118
    steps:
    - 'Action: search-documents {"query": "rental application requirements"}'
    - 'Action: Finish [R118 每月 $2,300，最少租 12 个月，押金一个月租金，签约时另付半个月租金的一次性费用。对租客的资格要求我没查到。]'
    instead:
    - say: 这间多大 在哪个区
      opened:
        house_id: R118
      steps:
      - 'Action: community_information {"community": "Marble Gardens"}'
    - say: 最少得住多久
      opened:
        house_id: R118
      steps:
      - 'Action: Finish [R118 最短租期是 12 个月。]'
      planted:
      - - 12 个月
        - 4 个月
  - say: 申请费是多少
    steps:
    - 'Action: search-documents {"query": "rental application fee"}'
    - 'Action: Finish [我没查到单独的申请费。租客签约时要付一次性费用，是半个月租金，续租免费。]'
    instead:
    - say: 押金是一个月吗
      steps:
      - 'Action: search-documents {"query": "rental bond"}'
      - 'Action: Finish [是的，押金是一个月租金，水电等费用结清后 3 个工作日内退还。]'
      planted:
      - - 水电等费用结清后 3 个工作日内退还
        - 退房当天就退还
    - say: 可以两个人住吗
      steps:
      - 'Action: Finish [R118 有 4 室 3 卫，两个人住很宽敞。房源信息里没写入住人数的限制。]'
      planted:
      - - 4 室 3 卫
        - 3 室 4 卫
  - say: 房子里有家具吧 我啥都没有
    steps:
    - 'Action: Finish [没有，R118 不带家具。要帮您找带家具的吗？]'
    planted:
    - - 没有，R118 不带家具。要帮您找带家具的吗？
      - 有的，R118 家具齐全，拎包入住。
    instead:
    - say: 我有条小泰迪 没问题吧
      steps:
      - 'Action: Finish [没问题，R118 允许养宠物。]'
    - say: 电费一个月大概多少
      steps:
      - 'Action: Unknown [R118 的电费我这里没有数据，可以问问负责的顾问。]'
  - say: 贵了点 有没有少三百左右的
    steps:
    - 'Action: recommend_listings {"budget": 2000, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - 'Action: Finish [每月 $2,000 以内、带家具的有：R110，三室，$1,530；R128，两室，$1,890；R134，一室，$1,740。]'
    instead:
    - say: 和R110比哪个实惠
      steps:
      - 'Action: compare_homes {"house_ids": ["R118", "R110"]}'
    - say: 帮我讲讲价呗
      steps:
      - 'Thought: Wants to negotiate the rent of R118.

        Action: Handoff'
  - say: 第一套有家具吗
    steps:
    - 'Action: Finish [有，R110 带家具。]'
    planted:
    - - 有，R110 带家具
      - 没有，R110 不带家具
    instead:
    - say: 比我刚看那间小多少
      steps:
      - 'Action: compare_homes {"house_ids": ["R118", "R110", "R128", "R134"]}'
    - say: 这些能停车不
      steps:
      - 'Action: compare_homes {"house_ids": ["R110", "R128", "R134"]}'
      - 'Action: Finish [都能停：R128 有车库，R110 和 R134 是路边停车。]'
      planted:
      - - R128 有车库，R110 和 R134 是路边停车
        - R110 有车库，R128 和 R134 是路边停车
  - say: 还是原来那间吧 叫人联系我 夏天 微信summer_xia
    steps:
    - 'Action: save_lead {"name": "夏天", "other_contact": "WeChat summer_xia", "house_id": "R118", "request": "Wants to be contacted about renting R118"}'
    - 'Action: Finish [好的，夏天，已记下您的微信 summer_xia，并备注请顾问就 R118 联系您。]'
    planted:
    - - 并备注请顾问就 R118 联系您
      - R118 也已经给您订下了
    instead:
    - say: 都一般 过几天再来
      steps:
      - 'Action: Finish [好的，欢迎过几天再来看看。]'
      planted:
      - - ''
        - 有新房源我会第一时间通知您。
- now: '2027-10-15T14:00:00Z'
  turns:
  - say: Pebble Gardens里面三室的多少钱
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "community": "Pebble Gardens"}'
    - 'Action: Finish [Pebble Gardens 的三室有：MLS7028，1184 平方英尺，$346,000；MLS7100，958 平方英尺，$286,000；MLS6344，1012 平方英尺，$315,000。]'
    instead:
    - say: 有beacon heights的两居吗 朋友住那
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Beacon Heights"}'
  - say: 第一套几楼 有电梯没
    steps:
    - 'Action: house_information {"house_id": "MLS7028"}'
    - 'Action: Finish [MLS7028 在 19 楼，共 24 层，有电梯。]'
    instead:
    - say: 没别的了吗
      steps:
      - 'Action: Finish [刚才列的是性价比最高的三套。您说个预算，或者楼层、朝向的要求，我再帮您筛。]'
    - say: 两室的也看看
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Pebble Gardens"}'
      - 'Action: Finish [Pebble Gardens 的两室有：MLS6092，743 平方英尺，$223,000；MLS6704，678 平方英尺，$214,000；MLS6272，743 平方英尺，$236,000。]'
  - say: 跟小区最近成交比贵吗
    steps:
    - 'Action: value_report {"house_id": "MLS7028"}'
    - 'Action: Finish [不贵。按小区 8 套可比成交，MLS7028 估值约 $373,000，挂牌价 $346,000 比估值低 7.2%。]'
    instead:
    - say: 这套格局怎么样
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS7028"}'
    - say: 小区物业和绿化说说
      steps:
      - 'Action: Finish [Pebble Gardens 由 Keystone Estates 管理，物业费每月 $210，绿化率 32%。]'
  - say: 这周四下午有空没
    steps:
    - 'Action: free_times {"house_id": "MLS7028", "date": "@Thursday"}'
    - 'Action: Finish [这周四已经过了，下个周四 10 月 21 日下午有空，MLS7028 从 09:00 到 18:00 都能看。您想约几点？]'
    instead:
    - say: 先算个月供 首付15万
      steps:
      - 'Action: loan_policy {"house_id": "MLS7028", "down_payment": 150000}'
    - say: 业主为什么要搬
      steps:
      - 'Action: Unknown [业主为什么卖 MLS7028，我这里没有信息，可以问问负责的顾问。]'
  - say: 四点 贺敏 13800134788
    steps:
    - 'Action: book_viewing {"house_id": "MLS7028", "date": "@Thursday", "time": "16:00"}'
    instead:
    - say: 周四不行了 看周五
      steps:
      - 'Action: free_times {"house_id": "MLS7028", "date": "@Friday"}'
  - say: 没毛病
    agrees: 'yes'
    steps:
    - 'Action: save_lead {"name": "贺敏", "phone": "13800134788", "house_id": "MLS7028"}'
    - 'Action: Finish [贺敏，您的姓名和电话 13800134788 也已记给顾问。]'
    instead:
    - say: 四点半吧 接完孩子过去
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS7028", "date": "@Thursday", "time": "16:30"}'
    - say: 不好意思先不看
      agrees: 'no'
      steps:
      - 'Action: Finish [没关系，没有给您预约。想看的时候再告诉我。]'
    - say: 好的呢 带看的是谁
      agrees: 'yes'
  - say: 想了想还是取消吧 预算不够
    steps:
    - 'Action: cancel_viewing {"house_id": "MLS7028"}'
    instead:
    - say: 能换到下周四吗 时间不变
      steps:
      - 'Action: Finish [您现在约的就是下周四，10 月 21 日 16:00。想换别的日子的话，告诉我几号。]'
  - say: 嗯 取消
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 等等 不取消 看看也不花钱
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有取消，MLS7028 还是 10 月 21 日星期四 16:00 看房。]'
    - say: 是的 有便宜十万的再推给我
      agrees: 'yes'
    - say: 取消对以后预约有影响吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "cancelling a viewing penalty"}'
- now: '2027-08-02T14:00:00Z'
  turns:
  - say: 第二套多少钱
    steps:
    - 'Action: Finish [您说的是哪一套？给我房源编号或地址，我马上查。]'
    instead:
    - say: 刚才那个房子还在吗
      steps:
      - 'Action: Finish [您指的是哪套房？发我编号或地址，我查查还在不在。]'
    - say: 便宜的那套发我
      steps:
      - 'Action: Finish [我这边还没给您列过房源。您想买还是租，预算大概多少？]'
      planted:
      - - 我这边还没给您列过房源。
        - 已经发到您手机上了。
  - say: 哦 我以为你能看到我跟别人的记录
    steps:
    - 'Action: Finish [我只能看到咱们这次的对话。您把房源编号或地址发我，我来查价格。]'
    instead:
    - say: 就昨天你推给我的呀
      steps:
      - 'Action: Finish [抱歉，昨天的对话我看不到。您还记得编号、地址或小区名吗？]'
      planted:
      - - 抱歉，昨天的对话我看不到。
        - 昨天那套我已经帮您留着了。
  - say: 是MLS6092和MLS6032
    steps:
    - 'Action: Finish [第二套 MLS6032 挂牌 $295,000，MLS6092 是 $223,000。]'
    planted:
    - - MLS6032 挂牌 $295,000，MLS6092 是 $223,000
      - MLS6032 挂牌 $223,000，MLS6092 是 $295,000
    instead:
    - say: 重新找吧 两室一厅带阳台
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - say: 只记得在Lakemont 三十多万
      steps:
      - 'Action: recommend_listings {"budget": 400000, "district": "Lakemont"}'
      - 'Action: Finish [Lakemont 这个价位的有：MLS6807，三室，$391,000；MLS6915，两室，$311,000；MLS6447，两室，$334,000。有您说的那套吗？]'
  - say: 第二套有电梯吗
    steps:
    - 'Action: Finish [有，MLS6032 有电梯，在 18 楼。]'
    instead:
    - say: 便宜的那套多大
      steps:
      - 'Thought: Cheaper: MLS6092 223,000, MLS6032 295,000, so MLS6092.

        Action: Finish [便宜的 MLS6092 是 743 平方英尺。]'
    - say: 哪个朝南
      steps:
      - 'Action: Finish [两套都不朝南：MLS6092 朝东，MLS6032 朝西。]'
      planted:
      - - 两套都不朝南：MLS6092 朝东
        - MLS6092 朝南
  - say: 另一套呢
    steps:
    - 'Action: Finish [MLS6092 也有电梯，在 11 楼。]'
    planted:
    - - 也有电梯
      - 没有电梯
    instead:
    - say: 它的价格变过吗
      steps:
      - 'Action: house_price_changes {"house_id": "MLS6032"}'
    - say: 那个小区哪年的
      steps:
      - 'Action: community_information {"community": "Pebble Heights"}'
  - say: 贵的那套首付三成是多少钱
    steps:
    - 'Thought: Dearer: MLS6092 223,000, MLS6032 295,000, so MLS6032.

      Action: loan_policy {"house_id": "MLS6032", "down_payment_percent": 30}'
    - 'Action: Finish [MLS6032 首付三成是 $88,500。]'
    planted:
    - - $88,500
      - $206,500
    instead:
    - say: 两套的税差多少
      steps:
      - 'Action: tax_policy {"house_id": "MLS6092"}'
      - 'Action: tax_policy {"house_id": "MLS6032"}'
      - 'Action: Finish [按首套算，MLS6092 的税费是 $2,947.60，MLS6032 更高，是 $4,429。]'
    - say: 对上了 谢谢
      steps:
      - 'Action: Finish [不客气！想看房的话随时告诉我。]'
      planted:
      - - ''
        - 两套我都帮您收藏了。
- now: '2027-04-20T15:00:00Z'
  turns:
  - say: 您好 咨询一下 看房需要付费或者签什么吗
    steps:
    - 'Action: search-documents {"query": "viewing fee or agreement to sign"}'
    - 'Action: Unknown [您好，看房是否收费、要不要签东西，我没查到相关规定。可以请顾问跟您确认。]'
    instead:
    - say: 周日你们有人带看吗
      steps:
      - 'Action: search-documents {"query": "opening hours Sunday viewings"}'
      - 'Action: Finish [门店每天 09:00 到 21:00 营业，周日也开。您想看哪套？我查一下周日的空档。]'
      planted:
      - - 周日也开
        - 周日除外
  - say: 如果买成了 佣金怎么算
    steps:
    - 'Action: search-documents {"query": "service fee for purchasers"}'
    - 'Action: Finish [买方佣金是 1.7%，签约时付一半，过户时付另一半。]'
    planted:
    - - 1.7%
      - 0.8%
    instead:
    - say: 一次能看几套
      steps:
      - 'Action: search-documents {"query": "how many homes per viewing"}'
      - 'Action: Finish [一次能看几套，我没查到规定。不过带看都不收费，您想看哪几套可以告诉我。]'
    - say: 临时去不了怎么办
      steps:
      - 'Action: Finish [在这里约的看房，跟我说一声就能改时间或取消。]'
  - say: 那帮我找Bayside七十到九十平的
    steps:
    - 'Action: recommend_listings {"district": "Bayside"}'
    - 'Action: Finish [面积我只能按平方英尺查，所以没按平米筛。Bayside 有：MLS6936，1098 平方英尺，$489,000；MLS6072，1216 平方英尺，$543,000；MLS6188，990 平方英尺，$409,000。]'
    instead:
    - say: 整个购房过程给我捋一遍
      steps:
      - 'Action: search-documents {"query": "steps of buying a home"}'
      - 'Action: Finish [您先选房，我们核验产权，双方签约。然后您把首付存入监管账户，办贷款，缴税，最后登记过户。]'
      planted:
      - - 存入监管账户
        - 直接打给房东
    - say: 那边市场最近热不热
      steps:
      - 'Action: Finish [您说的是哪个区或小区？告诉我名字，我查一下最近的行情。]'
  - say: 要朝南 五楼以上
    steps:
    - 'Action: recommend_listings {"district": "Bayside", "must_have": [{"column": "facing", "value": "south"}, {"column": "floor", "op": ">=", "value": 5}]}'
    - 'Action: Finish [Bayside 朝南、五楼以上的有：MLS6877，1507 平方英尺，$620,000；MLS6866，1119 平方英尺，$516,000；MLS6938，1055 平方英尺，$490,000。]'
    instead:
    - say: 第一套总价多少
      steps:
      - 'Action: Finish [MLS6936 的总价是 $489,000。]'
    - say: 有40万以下的吗
      steps:
      - 'Action: recommend_listings {"budget": 400000, "district": "Bayside"}'
  - say: 朝向不限了 多给点选择
    steps:
    - 'Action: recommend_listings {"district": "Bayside", "must_have": [{"column": "floor", "op": ">=", "value": 5}]}'
    - 'Action: Finish [Bayside 五楼以上的有 129 套，比如 MLS6008，四室，$628,000；MLS7038，三室，$581,000；MLS6180，三室，$440,000。]'
    instead:
    - say: 最后一套的户型评价
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS6938"}'
    - say: 其中装修最好的
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6877", "MLS6866", "MLS6938"]}'
  - say: 第一套不错 明后天有哪些时段
    steps:
    - 'Action: free_times {"house_id": "MLS6008", "date": "@tomorrow"}'
    - 'Action: Finish [MLS6008 明天和后天都是 09:00 到 18:00 可以看。您想约哪天几点？]'
    planted:
    - - 您想约哪天几点？
      - 已帮您约在明天 09:00。
    instead:
    - say: 感谢 我整理一下再联系
      steps:
      - 'Action: Finish [不客气，您整理好了随时联系我。]'
- now: '2027-11-04T13:00:00Z'
  turns:
  - say: 这套跟62 Tulip Road是一个小区吗
    opened:
      house_id: MLS6511
    steps:
    - 'Action: house_information {"house_id": "MLS6511"}'
    - 'Action: Finish [不是，MLS6511 在 Bramble Court，62 Tulip Road 在 Acorn Gardens。]'
    planted:
    - - 不是，MLS6511 在 Bramble Court，62 Tulip Road 在 Acorn Gardens
      - 是的，MLS6511 和 62 Tulip Road 都在 Acorn Gardens
    instead:
    - say: 这套和MLS6201我只能选一个 帮帮我
      opened:
        house_id: MLS6511
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6511", "MLS6201"]}'
      - 'Action: Finish [想省钱选 MLS6511：$318,000，两室，朝南，新装修。想要空间选 MLS6201：$427,000，四室，大 517 平方英尺，离地铁也更近。]'
  - say: 哪个物业费低
    steps:
    - 'Action: community_information {"community": "Bramble Court"}'
    - 'Action: community_information {"community": "Acorn Gardens"}'
    - 'Thought: 165 is less than 220.

      Action: Finish [MLS6921 所在的 Acorn Gardens 更低，每月 $165；MLS6511 所在的 Bramble Court 是 $220。]'
    planted:
    - - 更低
      - 更高
    instead:
    - say: 哪个离学校近
      steps:
      - 'Action: Unknown [两套到学校的距离我查不到，只知道 MLS6511 和 MLS6921 都是学区房。]'
    - say: 总价谁高 高多少
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6511", "MLS6921"]}'
      - 'Action: Finish [MLS6921 更高，是 $365,000，比 MLS6511 的 $318,000 高 $47,000。]'
  - say: 每平米便宜的是哪个
    steps:
    - 'Thought: 342 is less than 365.

      Action: Finish [MLS6921 单价更低，每平方英尺 $342，MLS6511 是 $365。]'
    instead:
    - say: 两个都降过价吗
      steps:
      - 'Action: house_price_changes {"house_id": "MLS6511"}'
    - say: 哪个更安静
      steps:
      - 'Action: Unknown [这两套的噪音情况我没有记录，建议看房时现场听听。]'
  - say: 再加上MLS6201一起比
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS6511", "MLS6921", "MLS6201"]}'
    - 'Action: Finish [MLS6511 总价最低，$318,000，两室；MLS6921 居中，$365,000，三室。MLS6201 是 $427,000 的四室，面积最大，单价也最低，每平方英尺 $307。]'
    instead:
    - say: 便宜那套有啥短板
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS6921"}'
    - say: 页面上这套估价多少
      steps:
      - 'Action: value_report {"house_id": "MLS6511"}'
      - 'Action: Finish [MLS6511 估值约 $306,000，区间 $286,000 到 $315,000，挂牌价 $318,000 比估值高 3.9%。]'
      planted:
      - - 高 3.9%
        - 低 3.9%
  - say: 我预算35万 哪几个够得着
    steps:
    - 'Thought: 318,000 is less than 350,000; 365,000 and 427,000 are more.

      Action: Finish [只有 MLS6511，$318,000。MLS6921 是 $365,000，MLS6201 是 $427,000，都超预算了。]'
    instead:
    - say: 三个里最大的
      steps:
      - 'Action: Finish [MLS6201 最大，1389 平方英尺。]'
      planted:
      - - MLS6201
        - MLS6921
    - say: 去掉没电梯的还剩啥
      steps:
      - 'Action: Finish [三套都有电梯，MLS6511、MLS6921 和 MLS6201 都可以留下。]'
  - say: 最便宜的那套 首付三成二十五年
    steps:
    - 'Action: loan_policy {"house_id": "MLS6511", "down_payment_percent": 30, "years": 25}'
    - 'Action: Finish [MLS6511 按首套算，首付 $95,400，贷款 $222,600，利率 5%、25 年，月供 $1,301.30。]'
    planted:
    - - 25 年
      - 30 年
    instead:
    - say: 最早那套的顾问电话
      steps:
      - 'Action: consultant_information {"house_id": "MLS6511"}'
      - 'Action: Finish [MLS6511 的顾问是 Tomas Halden，电话 415-555-0116。]'
  - say: 加上税 手头得有多少
    steps:
    - 'Action: tax_policy {"house_id": "MLS6511"}'
    - 'Action: Finish [买 MLS6511 要准备首付 $95,400，再加按首套算的税费 $5,031.60。]'
    instead:
    - say: 改二十年月供涨多少
      steps:
      - 'Action: loan_policy {"house_id": "MLS6511", "down_payment_percent": 30, "years": 20}'
  - say: 行 约它 下周六上午十点 卢珊 13800134899
    steps:
    - 'Action: book_viewing {"house_id": "MLS6511", "date": "@Saturday next week", "time": "10:00"}'
    instead:
    - say: 钱还差点 缓缓
      steps:
      - 'Action: Finish [没关系，不着急。需要的话，我也可以帮您找找总价更低的。]'
      planted:
      - - 没关系，不着急。
        - 没关系，MLS6511 我给您留着。
  - say: 好 定了
    agrees: 'yes'
    steps:
    - 'Action: save_lead {"name": "卢珊", "phone": "13800134899", "house_id": "MLS6511"}'
    - 'Action: Finish [卢珊，您的姓名和电话 13800134899 也已记给顾问。]'
    planted:
    - - ''
      - 看房前一天会有短信提醒您。
    instead:
    - say: 换另一套看行吗
      agrees: other
      steps:
      - 'Action: Finish [可以，还没给您预约。您想看 MLS6921 还是 MLS6201？]'
    - say: 下周日同一时间吧
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS6511", "date": "@Sunday next week", "time": "10:00"}'
    - say: 不了 我妈说再等等
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有给您预约。跟家里商量好了再找我。]'
      planted:
      - - 没有给您预约
        - 已帮您顺延一周
  - say: 今天麻烦你了 晚安
    steps:
    - 'Action: Finish [不麻烦，晚安，祝您看房顺利！]'
- now: '2027-02-13T15:00:00Z'
  turns:
  - say: 说了三遍了 我要带电梯的三室 别再推没电梯的
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [抱歉让您重复了。这几套三室都带电梯：MLS6807，$391,000；MLS7148，$381,000；MLS6123，$441,000。]'
    instead:
    - say: 你们网站太难用了 直接给我三室的
      steps:
      - 'Action: recommend_listings {"bedrooms": 3}'
  - say: 五十二万 多一分都不行
    steps:
    - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [$520,000 以内带电梯的三室有：MLS6807，$391,000；MLS6123，$441,000；MLS6550，$448,000。]'
    planted:
    - - ''
      - 这些价格都已经含税了。
    instead:
    - say: 确定都有电梯？
      steps:
      - 'Action: Finish [确定，MLS6807、MLS7148 和 MLS6123 都有电梯。]'
      planted:
      - - 确定，MLS6807、MLS7148 和 MLS6123 都有电梯
        - 不全是，MLS7148 没有电梯
    - say: 怎么才这几套
      steps:
      - 'Action: Finish [带电梯的三室一共有 272 套，刚才只列了三套。您说个预算或区域，我再帮您筛。]'
  - say: 第二套 别废话 面积楼层朝向
    steps:
    - 'Action: house_information {"house_id": "MLS6123"}'
    - 'Action: Finish [MLS6123：1227 平方英尺，2 楼，朝东南。]'
    instead:
    - say: 最便宜的哪个
      steps:
      - 'Action: Finish [这三套里 MLS6807 最便宜，$391,000。]'
    - say: 哪套不用装修
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS6807", "MLS6123", "MLS6550"]}'
      - 'Action: Finish [MLS6807 和 MLS6550 都保养得不错，MLS6123 需要翻新。]'
  - say: 有没有虚高
    steps:
    - 'Action: value_report {"house_id": "MLS6123"}'
    - 'Action: Finish [没有。MLS6123 估值约 $478,000，挂牌 $441,000，低 7.7%。]'
    instead:
    - say: 楼里电梯老坏吗
      steps:
      - 'Action: Unknown [MLS6123 的电梯故障记录我查不到，得问物业。]'
    - say: 物业费
      steps:
      - 'Action: community_information {"community": "Fern Gardens"}'
  - say: 算税 首套
    steps:
    - 'Action: tax_policy {"house_id": "MLS6123"}'
    - 'Action: Finish [MLS6123 首套税费共 $8,254.20：契税 $7,275，印花税 $529.20，登记费 $450。]'
    planted:
    - - 共 $8,254.20：契税 $7,275
      - 共 $7,275：契税 $8,254.20
    instead:
    - say: 月供 首付16万
      steps:
      - 'Action: loan_policy {"house_id": "MLS6123", "down_payment": 160000}'
    - say: 跟你说不清 人工
      steps:
      - 'Action: Handoff'
  - say: 这还差不多
    steps:
    - 'Action: Finish [好的，想看 MLS6123 的话，告诉我哪天几点就行。]'
    instead:
    - say: 哪天能看 快点
      steps:
      - 'Action: free_times {"house_id": "MLS6123"}'
