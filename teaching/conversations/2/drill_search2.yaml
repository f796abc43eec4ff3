pack: real_estate
world: 349339
conversations:
- now: '2027-04-07T13:00:00Z'
  turns:
  - say: 想在Ashford买个三居，50万以内
    steps:
    - 'Thought: 50万 is 500,000.

      Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Ashford"}'
    - 'Action: Finish [Ashford的三居有H5060（92 m²）$500,000、H4443（93 m²）$476,000、H4587（91 m²）$484,000。]'
    planted:
    - - H4443（93 m²）$476,000
      - H4443（93 m²）$484,000
    instead:
    - say: 有没有四十万以下的两房
      steps:
      - 'Thought: 四十万 is 400,000.

        Action: recommend_listings {"budget": 400000, "bedrooms": 2}'
      - 'Action: Finish [有，两房有H4946（82 m²）$304,000、H4537（67 m²）$388,000、H5188（80 m²）$356,000。]'
    - say: Sage Heights现在有啥在卖的
      steps:
      - 'Action: recommend_listings {"community": "Sage Heights"}'
    - say: 地铁附近的一居室，最多25万
      steps:
      - 'Thought: 25万 is 250,000.

        Action: recommend_listings {"budget": 250000, "bedrooms": 1, "near_subway": true}'
    - say: 一百平以上带阳台的给我看看
      steps:
      - 'Thought: 一百 is 100.

        Action: recommend_listings {"must_have": [{"column": "area", "op": ">=", "value": 100}, {"column": "balcony", "value": true}]}'
    - say: 带电梯的最便宜多少钱
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "elevator", "value": true}], "sort_by": "price"}'
  - say: 预算加到60万吧
    steps:
    - 'Thought: 60万 is 600,000.

      Action: recommend_listings {"budget": 600000, "bedrooms": 3, "district": "Ashford"}'
    - 'Action: Finish [$600,000以内，Ashford的三居有H5060（92 m²）$500,000、H4335（109 m²）$544,000、H5143（100 m²）$564,000。]'
    instead:
    - say: 五十五万也行，但要有电梯
      steps:
      - 'Thought: 五十五万 is 550,000.

        Action: recommend_listings {"budget": 550000, "bedrooms": 3, "district": "Ashford", "must_have": [{"column": "elevator", "value": true}]}'
    - say: 哪个区都可以
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3}'
    - say: 先别管预算了
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Ashford"}'
    - say: 换Kingsway，再加个阳台
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Kingsway", "must_have": [{"column": "balcony", "value": true}]}'
    - say: 有点吃力，降到45万
      steps:
      - 'Thought: 45万 is 450,000.

        Action: recommend_listings {"budget": 450000, "bedrooms": 3, "district": "Ashford"}'
  - say: 不要一楼，区域改成Kingsway
    steps:
    - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "district": "Kingsway", "must_have": [{"column": "ground_floor", "value": false}]}'
    - 'Action: Finish [Kingsway不在一楼的三居有H4476（106 m²）$484,000、H4332（108 m²）$495,000、H4908（103 m²）$474,000。]'
    planted:
    - - Kingsway
      - Ashford
    instead:
    - say: 区域不限，别的不变
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3}'
    - say: 还得靠地铁，价格放到六十五万
      steps:
      - 'Thought: 六十五万 is 650,000.

        Action: recommend_listings {"budget": 650000, "bedrooms": 3, "district": "Ashford", "near_subway": true}'
    - say: 钱不是问题了，我爸说他补
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Ashford"}'
      - 'Action: Finish [不限价的话，Ashford的三居有H5060（92 m²）$500,000、H4335（109 m²）$544,000、H4063（116 m²）$650,000。]'
    - say: 这个价能买四房吗，要电梯的
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 4, "district": "Ashford", "must_have": [{"column": "elevator", "value": true}]}'
    - say: 还是按原来的预算，全城找
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3}'
- now: '2027-04-19T14:00:00Z'
  turns:
  - say: 20万以内的四房有吗
    steps:
    - 'Thought: 20万 is 200,000.

      Action: recommend_listings {"budget": 200000, "bedrooms": 4}'
    - 'Action: Finish [没有，$200,000以内目前没有四房。您能提高预算或少要几间卧室吗？]'
    planted:
    - - 没有，$200,000以内目前没有四房。您能提高预算或少要几间卧室吗？
      - 有，$200,000以内目前有四房在售。
    instead:
    - say: 十二万想买个三室
      steps:
      - 'Thought: 十二万 is 120,000.

        Action: recommend_listings {"budget": 120000, "bedrooms": 3}'
    - say: 140平的，我只有18万
      steps:
      - 'Thought: 18万 is 180,000.

        Action: recommend_listings {"budget": 180000, "must_have": [{"column": "area", "op": ">=", "value": 140}]}'
    - say: 八万块能买到房不
      steps:
      - 'Thought: 八万 is 80,000.

        Action: recommend_listings {"budget": 80000}'
    - say: 月租400的两居有没有
      steps:
      - 'Action: recommend_listings {"budget": 400, "bedrooms": 2, "to_let": true}'
    - say: Fairview四室两卫，不超过二十一万
      steps:
      - 'Thought: 二十一万 is 210,000.

        Action: recommend_listings {"budget": 210000, "bedrooms": 4, "district": "Fairview", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
  - say: 好吧。你们几点上班？
    steps:
    - 'Action: search-documents {"query": "opening hours"}'
    - 'Action: Finish [工作日08:00到18:00，周六10:00到16:00，周日12:00到16:00。]'
    planted:
    - - 周日12:00到16:00
      - 周日休息
    instead:
    - say: 那提到65万呢
      steps:
      - 'Thought: 65万 is 650,000.

        Action: recommend_listings {"budget": 650000, "bedrooms": 4}'
    - say: 不限价格再搜一次
      steps:
      - 'Action: recommend_listings {"bedrooms": 4}'
    - say: 几个房间无所谓，20万以内就行
      steps:
      - 'Thought: 20万 is 200,000.

        Action: recommend_listings {"budget": 200000}'
    - say: 算了，问下卖房你们收多少佣金
      steps:
      - 'Action: search-documents {"query": "commission for selling a home"}'
    - say: 买不起就租吧，三房月租2500以内
      steps:
      - 'Action: recommend_listings {"budget": 2500, "bedrooms": 3, "to_let": true}'
  - say: 买房要准备哪些材料
    steps:
    - 'Action: search-documents {"query": "documents a buyer needs"}'
    - 'Action: Finish [需要政府签发的身份证件、2年的报税单和最近2张工资单。全款买房只需身份证件和银行证明信。]'
    planted:
    - - 全款买房只需
      - 贷款买房也只需
    instead:
    - say: 重新找，一居带电梯，二十六万以下
      steps:
      - 'Thought: 二十六万 is 260,000.

        Action: recommend_listings {"budget": 260000, "bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
    - say: Ashford最近行情咋样
      steps:
      - 'Action: market_analysis {"district": "Ashford"}'
    - say: 存款6万月入5000能买多少钱的
      steps:
      - 'Thought: 6万 is 60,000.

        Action: affordability {"savings": 60000, "monthly_income": 5000}'
    - say: 四房不管多贵都给我看看
      steps:
      - 'Action: recommend_listings {"bedrooms": 4}'
      - 'Action: Finish [四房有H4724（113 m²）$429,000、H4159（120 m²）$390,000、H4176（108 m²）$369,000。]'
    - say: 30万的首套税要交多少
      steps:
      - 'Thought: 30万 is 300,000.

        Action: tax_policy {"price": 300000}'
- now: '2027-06-24T16:00:00Z'
  turns:
  - say: 一家六口，要Fairview的四房，带电梯，70万封顶
    steps:
    - 'Thought: 70万 is 700,000.

      Action: recommend_listings {"budget": 700000, "bedrooms": 4, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [Fairview带电梯的四房有H5109（119 m²）$537,000、H4173（125 m²）$575,000、H4389（144 m²）$684,000。]'
    planted:
    - - ''
      - 我已经帮您约好看H5109了。
    instead:
    - say: 想换大房子，120平起，预算八十万
      steps:
      - 'Thought: 八十万 is 800,000.

        Action: recommend_listings {"budget": 800000, "must_have": [{"column": "area", "op": ">=", "value": 120}]}'
    - say: 朝南的三室有哪些
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "facing", "value": "south"}]}'
    - say: 三房两卫 56w以下
      steps:
      - 'Thought: 56w is 560,000.

        Action: recommend_listings {"budget": 560000, "bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: 我姐住Orchard Heights，那儿有两居卖吗
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Orchard Heights"}'
    - say: Kingsway面积最大的是哪套
      steps:
      - 'Action: recommend_listings {"district": "Kingsway", "sort_by": "area", "descending": true}'
      - 'Action: Finish [Kingsway面积最大的是Walnut Court的H4764，四房，148 m²，$727,000。]'
      planted:
      - - H4764
        - H4199
  - say: 银行说能批，总价可以到一百二十万
    steps:
    - 'Thought: 一百二十万 is 1,200,000.

      Action: recommend_listings {"budget": 1200000, "bedrooms": 4, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [$1,200,000以内，Fairview带电梯的四房有H5109（119 m²）$537,000、H4173（125 m²）$575,000、H4990（128 m²）$480,000。]'
    planted:
    - - ''
      - 您的贷款我已经提交了。
    instead:
    - say: 电梯没有也行
      steps:
      - 'Action: recommend_listings {"budget": 700000, "bedrooms": 4, "district": "Fairview"}'
      - 'Action: Finish [不限电梯的话，有H4253（123 m²）$537,000、H5109（119 m²）$537,000、H4727（131 m²）$542,000。]'
    - say: 压到六十五万，另外要阳台
      steps:
      - 'Thought: 六十五万 is 650,000.

        Action: recommend_listings {"budget": 650000, "bedrooms": 4, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: 不一定非得Fairview
      steps:
      - 'Action: recommend_listings {"budget": 700000, "bedrooms": 4, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 三房也凑合，不过得挨着地铁
      steps:
      - 'Action: recommend_listings {"budget": 700000, "bedrooms": 3, "district": "Fairview", "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [Fairview近地铁、带电梯的三房有H4677（118 m²）$544,000、H5037（114 m²）$543,000、H4713（109 m²）$526,000。]'
      planted:
      - - H4713（109 m²）
        - H4713（118 m²）
    - say: 把价格上限去掉
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
  - say: 只看有阳台的，区就不限了
    steps:
    - 'Action: recommend_listings {"budget": 1200000, "bedrooms": 4, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [不限区，带电梯和阳台的四房有H5186（142 m²）$1,009,000、H4912（141 m²）$933,000、H4466（142 m²）$1,049,000。]'
    planted:
    - - ''
      - 我已经替您约了H4912的业主。
    instead:
    - say: 120太夸张了，85万吧，要近地铁
      steps:
      - 'Thought: 85万 is 850,000.

        Action: recommend_listings {"budget": 850000, "bedrooms": 4, "district": "Fairview", "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 电梯和区域都不要求了，从大到小排
      steps:
      - 'Action: recommend_listings {"budget": 1200000, "bedrooms": 4, "sort_by": "area", "descending": true}'
    - say: 两个卫生间，控制在七十五万
      steps:
      - 'Thought: 七十五万 is 750,000.

        Action: recommend_listings {"budget": 750000, "bedrooms": 4, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: 改三房，一楼的排除
      steps:
      - 'Action: recommend_listings {"budget": 1200000, "bedrooms": 3, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}, {"column": "ground_floor", "value": false}]}'
    - say: 还是别过九十万
      steps:
      - 'Thought: 九十万 is 900,000.

        Action: recommend_listings {"budget": 900000, "bedrooms": 4, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
- now: '2027-08-01T16:00:00Z'
  turns:
  - say: 我爸坐轮椅，有没有无障碍的两居
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [带电梯的两居有H4298 $281,000、H4237 $287,000、H4946 $304,000。电梯以外的无障碍设施我查不到。]'
    planted:
    - - 电梯以外的无障碍设施我查不到。
      - 三套都有完整的无障碍设施。
    instead:
    - say: 想要带私家花园的
      steps:
      - 'Action: recommend_listings {}'
    - say: 海景房有吗，60万以内
      steps:
      - 'Thought: 60万 is 600,000.

        Action: recommend_listings {"budget": 600000}'
      - 'Action: Finish [我查不到是否有海景。预算内有H4021（145 m²）$534,000、H4076（130 m²）$500,000、H4616（147 m²）$569,000，都是四房。]'
    - say: 买房，必须带车库，Kingsway的
      steps:
      - 'Action: recommend_listings {"district": "Kingsway"}'
    - say: 有壁炉的三房
      steps:
      - 'Action: recommend_listings {"bedrooms": 3}'
    - say: 找个门口有坡道、门比较宽的房子
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "elevator", "value": true}]}'
  - say: 那就找有电梯的，42万以内
    steps:
    - 'Thought: 42万 is 420,000.

      Action: recommend_listings {"budget": 420000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [带电梯的两居有H4537（67 m²）$388,000、H5188（80 m²）$356,000、H4589（70 m²）$358,000。]'
    planted:
    - - ''
      - 门口都有轮椅坡道。
    instead:
    - say: 先不找了，出价是什么流程
      steps:
      - 'Action: search-documents {"query": "making an offer"}'
      - 'Action: Finish [先签买方协议，看房后提交出价。我们会在12小时内按收到的顺序转给卖家，卖家有48小时接受、拒绝或还价。]'
      planted:
      - - 卖家有48小时
        - 卖家有12小时
    - say: 一楼的也可以
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "ground_floor", "value": true}]}'
    - say: 没事，Redhill的普通两居看看
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Redhill"}'
    - say: 问个别的，买家要付中介费吗
      steps:
      - 'Action: search-documents {"query": "commission for buyers"}'
    - say: 无障碍我自己去现场看，两房三十八万以下就好
      steps:
      - 'Thought: 三十八万 is 380,000.

        Action: recommend_listings {"budget": 380000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
  - say: 提到四十五万，还要离地铁近
    steps:
    - 'Thought: 四十五万 is 450,000.

      Action: recommend_listings {"budget": 450000, "bedrooms": 2, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [带电梯的两居有H4965 $370,000、H4196 $382,000、H4988 $440,000，都距地铁150米。]'
    planted:
    - - H4196 $382,000
      - H4196 $440,000
    instead:
    - say: 总价不设限了
      steps:
      - 'Action: Finish [不限总价的话，带电梯的两居有H4298（77 m²）$281,000、H4237（78 m²）$287,000、H4946（82 m²）$304,000。]'
    - say: 只要Kingsway的，最好带阳台
      steps:
      - 'Action: recommend_listings {"budget": 420000, "bedrooms": 2, "district": "Kingsway", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: 40万的房首付三成月供多少
      steps:
      - 'Thought: 40万 is 400,000; 三成 is 30%.

        Action: loan_policy {"price": 400000, "down_payment_percent": 30}'
    - say: 一居其实够了，28万
      steps:
      - 'Thought: 28万 is 280,000.

        Action: recommend_listings {"budget": 280000, "bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 几室都行，有电梯就成
      steps:
      - 'Action: recommend_listings {"budget": 420000, "must_have": [{"column": "elevator", "value": true}]}'
- now: '2027-10-07T14:00:00Z'
  turns:
  - say: 第一次买房～一室带阳台，25万以下有吗
    steps:
    - 'Thought: 25万 is 250,000.

      Action: recommend_listings {"budget": 250000, "bedrooms": 1, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [有，带阳台的一室有H4622（52 m²）$190,000、H4368（54 m²）$243,000、H4620（53 m²）$239,000。]'
    planted:
    - - H4622最便宜
      - H4622最贵
    reworded: 有的，很高兴帮您找第一套房！带阳台的一室有**H4622** $190,000、**H4368** $243,000和**H4620** $239,000。其中H4622最便宜，想了解哪套都可以告诉我。
    instead:
    - say: 小户型越便宜越好
      steps:
      - 'Action: recommend_listings {"sort_by": "price"}'
      - 'Action: Finish [最便宜的是H5003（43 m²）$133,000、H4615（41 m²）$144,000、H4776（42 m²）$144,000，都是一居。]'
    - say: 麻烦列一下Millbrook二十三万以内的房源
      steps:
      - 'Thought: 二十三万 is 230,000.

        Action: recommend_listings {"budget": 230000, "district": "Millbrook"}'
    - say: 装修好的 30个以内
      steps:
      - 'Thought: 30个 is 300,000.

        Action: recommend_listings {"budget": 300000, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
    - say: 手上27万5，地铁口能买啥
      steps:
      - 'Thought: 27万5 is 275,000.

        Action: recommend_listings {"budget": 275000, "near_subway": true}'
    - say: 高楼层两居来几套
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "sort_by": "floor", "descending": true}'
      - 'Action: Finish [楼层最高的两居有H5065（66 m²）$252,000、H4237（78 m²）$287,000、H4561（81 m²）$316,000。]'
      planted:
      - - 楼层最高
        - 楼层最低
  - say: 阳台不要也罢
    steps:
    - 'Action: recommend_listings {"budget": 250000, "bedrooms": 1}'
    - 'Action: Finish [不限阳台的话，有H4622（52 m²）$190,000、H5156（53 m²）$203,000、H5044（50 m²）$221,000。]'
    instead:
    - say: 加到27w，要地铁房
      steps:
      - 'Thought: 27w is 270,000.

        Action: recommend_listings {"budget": 270000, "bedrooms": 1, "near_subway": true, "must_have": [{"column": "balcony", "value": true}]}'
    - say: 其实最多能出二十六万五
      steps:
      - 'Thought: 二十六万五 is 265,000.

        Action: recommend_listings {"budget": 265000, "bedrooms": 1, "must_have": [{"column": "balcony", "value": true}]}'
    - say: 改两室，34万，别给我一楼
      steps:
      - 'Thought: 34万 is 340,000.

        Action: recommend_listings {"budget": 340000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}, {"column": "ground_floor", "value": false}]}'
      - 'Action: Finish [带阳台、不在一楼的两室有H4298（77 m²）$281,000、H4237（78 m²）$287,000、H4385（84 m²）$297,000。]'
      planted:
      - - 带阳台
        - 不带阳台
    - say: 刚说的价钱当我没说
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "must_have": [{"column": "balcony", "value": true}]}'
    - say: Redhill带电梯的呢
      steps:
      - 'Action: recommend_listings {"budget": 250000, "bedrooms": 1, "district": "Redhill", "must_have": [{"column": "balcony", "value": true}, {"column": "elevator", "value": true}]}'
  - say: 咬咬牙29万，但必须有电梯
    steps:
    - 'Thought: 29万 is 290,000.

      Action: recommend_listings {"budget": 290000, "bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [带电梯的一室有H5044（50 m²）$221,000、H4407（52 m²）$259,000、H4746（55 m²）$224,000。]'
    planted:
    - - 带电梯
      - 不带电梯
    instead:
    - say: 阳台还是要，价格降到二十三万
      steps:
      - 'Thought: 二十三万 is 230,000.

        Action: recommend_listings {"budget": 230000, "bedrooms": 1, "must_have": [{"column": "balcony", "value": true}]}'
    - say: 二楼以上，只看Millbrook
      steps:
      - 'Action: recommend_listings {"budget": 250000, "bedrooms": 1, "district": "Millbrook", "must_have": [{"column": "floor", "op": ">=", "value": 2}]}'
      - 'Action: Finish [Millbrook二楼及以上的一室有H4622（52 m²）$190,000、H5156（53 m²）$203,000、H4746（55 m²）$224,000。]'
    - say: 不限价，我就好奇看看
      steps:
      - 'Action: recommend_listings {"bedrooms": 1}'
      - 'Action: Finish [不限价，性价比最高的一室是H4622（52 m²）$190,000、H5156（53 m²）$203,000、H4148（47 m²）$181,000。]'
      planted:
      - - ''
        - 现在买肯定不会亏。
    - say: 预算再多三万
      steps:
      - 'Thought: 250,000 plus 30,000 is 280,000.

        Action: recommend_listings {"budget": 280000, "bedrooms": 1}'
    - say: 想想压力好大，22万吧
      steps:
      - 'Thought: 22万 is 220,000.

        Action: recommend_listings {"budget": 220000, "bedrooms": 1}'
- now: '2027-05-30T15:00:00Z'
  turns:
  - say: 您好，我们需要Ashford近地铁的三居室，总价不高于52万。
    steps:
    - 'Thought: 52万 is 520,000.

      Action: recommend_listings {"budget": 520000, "bedrooms": 3, "district": "Ashford", "near_subway": true}'
    - 'Action: Finish [您好，符合条件的有Lantern Gardens的H5060，三居，92 m²，$500,000，距地铁150米。]'
    planted:
    - - ''
      - 我已为您预留了这套房。
    instead:
    - say: 请推荐有电梯和阳台的两居室。
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: 四十万到五十万之间有哪些选择？
      steps:
      - 'Thought: 五十万 is 500,000.

        Action: recommend_listings {"budget": 500000, "sort_by": "price", "descending": true}'
      - 'Action: Finish [这个价位有H4076（四房，130 m²）、H4259（三房，107 m²）、H4488（四房，147 m²），售价都是$500,000。]'
    - say: 我们退休了，想在Foxglove Heights买套小一点的。
      steps:
      - 'Action: recommend_listings {"community": "Foxglove Heights", "sort_by": "area"}'
    - say: 面积不低于九十平米，四十八万以内。
      steps:
      - 'Thought: 四十八万 is 480,000.

        Action: recommend_listings {"budget": 480000, "must_have": [{"column": "area", "op": ">=", "value": 90}]}'
    - say: 请问Highcliff是否有四居室出售？
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "district": "Highcliff"}'
      - 'Action: Finish [有，Highcliff的四居室有H5028（110 m²）$369,000、H4056（112 m²）$379,000、H4488（147 m²）$500,000。]'
      planted:
      - - ''
        - 这几套保证会升值。
  - say: 家里买车了，地铁这条可以去掉。
    steps:
    - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "district": "Ashford"}'
    - 'Action: Finish [不限地铁的话，Ashford的三居有H5060（92 m²）$500,000、H4443（93 m²）$476,000、H4587（91 m²）$484,000。]'
    planted:
    - - H4443价格最低
      - H4587价格最低
    reworded: 好的，去掉地铁条件后，Ashford的三居有**H5060** $500,000、**H4443** $476,000和**H4587** $484,000。其中H4443价格最低、面积也最大，需要的话我可以详细介绍。
    instead:
    - say: 请把上限调到57.5万，并且要有电梯。
      steps:
      - 'Thought: 57.5万 is 575,000.

        Action: recommend_listings {"budget": 575000, "bedrooms": 3, "district": "Ashford", "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 各个区我们都能接受。
      steps:
      - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "near_subway": true}'
    - say: 价格暂时不作考虑。
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Ashford", "near_subway": true}'
    - say: 请改查Highcliff，一层除外。
      steps:
      - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "district": "Highcliff", "near_subway": true, "must_have": [{"column": "ground_floor", "value": false}]}'
    - say: 商量了一下，最多四十八万。
      steps:
      - 'Thought: 四十八万 is 480,000.

        Action: recommend_listings {"budget": 480000, "bedrooms": 3, "district": "Ashford", "near_subway": true}'
  - say: 那就六十万整，要有阳台，老伴爱养花。
    steps:
    - 'Thought: 六十万 is 600,000.

      Action: recommend_listings {"budget": 600000, "bedrooms": 3, "district": "Ashford", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Ashford带阳台的三居有H5060（92 m²）$500,000、H4335（109 m²）$544,000、H5143（100 m²）$564,000。]'
    planted:
    - - H4335面积最大，有109 m²
      - H5143面积最大，有109 m²
    reworded: 养花是个好爱好！Ashford带阳台的三居有**H5060** $500,000、**H4335** $544,000和**H5143** $564,000。其中H4335面积最大，有109 m²。
    instead:
    - say: 地段也不作要求了，只保留户型和价格。
      steps:
      - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3}'
      - 'Action: Finish [不限地段的话，三居有H4428（115 m²）$390,000、H4889（111 m²）$392,000、H5060（92 m²）$500,000。]'
    - say: 两居也够住，前提是有电梯。
      steps:
      - 'Action: recommend_listings {"budget": 520000, "bedrooms": 2, "district": "Ashford", "must_have": [{"column": "elevator", "value": true}]}'
    - say: 请在原预算上减五万。
      steps:
      - 'Thought: 520,000 minus 50,000 is 470,000.

        Action: recommend_listings {"budget": 470000, "bedrooms": 3, "district": "Ashford"}'
      - 'Action: Finish [抱歉，Ashford在$470,000以内没有三居。您愿意看看别的区或两居吗？]'
      planted:
      - - ''
        - 有新房源我已设置自动通知您。
    - say: 还是得靠近地铁，预算可到五十五万。
      steps:
      - 'Thought: 五十五万 is 550,000.

        Action: recommend_listings {"budget": 550000, "bedrooms": 3, "district": "Ashford", "near_subway": true}'
      - 'Action: Finish [Ashford近地铁的三居有H5060（92 m²）$500,000、H4783（86 m²）$541,000、H4124（87 m²）$534,000。]'
    - say: 预算不封顶，但须朝南。
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Ashford", "must_have": [{"column": "facing", "value": "south"}]}'
      - 'Action: Finish [Ashford朝南的三居有H4063（116 m²）$650,000、H4844（111 m²）$608,000、H5143（100 m²）$564,000。]'
      planted:
      - - 朝南
        - 朝北
- now: '2027-11-09T13:00:00Z'
  turns:
  - say: 租个两居，一个月1600以内
    steps:
    - 'Action: recommend_listings {"budget": 1600, "bedrooms": 2, "to_let": true}'
    - 'Action: Finish [可租的两居有R104（79 m²）每月$1,310、R110（78 m²）每月$1,360、R126（86 m²）每月$1,570。]'
    planted:
    - - ''
      - 租金都包含水电费。
    instead:
    - say: 能养狗的出租房
      steps:
      - 'Action: recommend_listings {"to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
      - 'Action: Finish [允许养宠物的有R109（一居）每月$760、R118（三居）每月$1,300、R110（两居）每月$1,360。]'
    - say: Highcliff有带家具的一居出租吗
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Highcliff", "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - say: 想租三房，要车位
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "to_let": true, "must_have": [{"column": "Parking", "value": true}]}'
      - 'Action: Finish [带车位的三房有R103（116 m²）每月$1,700、R114（115 m²）每月$1,700、R119（108 m²）每月$2,180。]'
      planted:
      - - R114（115 m²）每月$1,700
        - R114（115 m²）每月$2,180
    - say: 租金最低的是哪套
      steps:
      - 'Action: recommend_listings {"to_let": true, "sort_by": "price"}'
    - say: 月租一千一以下的有不
      steps:
      - 'Thought: 一千一 is 1,100.

        Action: recommend_listings {"budget": 1100, "to_let": true}'
  - say: 带家具的话一千九也行
    steps:
    - 'Thought: 一千九 is 1,900.

      Action: recommend_listings {"budget": 1900, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - 'Action: Finish [带家具的两居有R126（86 m²）每月$1,570、R113（72 m²）每月$1,690、R115（76 m²）每月$1,170。]'
    planted:
    - - ''
      - 我已经帮您把R115留下了。
    instead:
    - say: 租金多少无所谓，两居都看看
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true}'
      - 'Action: Finish [可租的两居有R131（65 m²）每月$810、R115（76 m²）每月$1,170、R132（66 m²）每月$1,020。]'
    - say: 一千四比较现实
      steps:
      - 'Thought: 一千四 is 1,400.

        Action: recommend_listings {"budget": 1400, "bedrooms": 2, "to_let": true}'
    - say: 要Fairview的，1800可以
      steps:
      - 'Action: recommend_listings {"budget": 1800, "bedrooms": 2, "district": "Fairview", "to_let": true}'
      - 'Action: Finish [Fairview有一套：Otter Heights的R135，两居，67 m²，每月$1,190。]'
      planted:
      - - 每月$1,190
        - 每月$610
    - say: 几房都行，价钱不变
      steps:
      - 'Action: recommend_listings {"budget": 1600, "to_let": true}'
    - say: 要不直接买吧，两居37万以内带电梯
      steps:
      - 'Thought: 37万 is 370,000.

        Action: recommend_listings {"budget": 370000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [在售的带电梯两居有H4298（77 m²）$281,000、H4237（78 m²）$287,000、H4946（82 m²）$304,000。]'
  - say: 没家具也能接受
    steps:
    - 'Action: recommend_listings {"budget": 1900, "bedrooms": 2, "to_let": true}'
    - 'Action: Finish [不限家具的话，有R126（86 m²）每月$1,570、R111（79 m²）每月$1,720、R130（74 m²）每月$1,690。]'
    instead:
    - say: 得能养猫，两千以内
      steps:
      - 'Thought: 两千 is 2,000.

        Action: recommend_listings {"budget": 2000, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Pets allowed", "value": true}]}'
    - say: 房租不限了
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - say: 那就一居，1300，带车位
      steps:
      - 'Action: recommend_listings {"budget": 1300, "bedrooms": 1, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}]}'
      - 'Action: Finish [有一套：Dove Court的R109，一居，54 m²，带家具和车位，每月$760。]'
      planted:
      - - ''
        - 这套不用交押金。
    - say: 顶天2k2
      steps:
      - 'Thought: 2k2 is 2,200.

        Action: recommend_listings {"budget": 2200, "bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - say: 只看Highcliff，家具有没有都行
      steps:
      - 'Action: recommend_listings {"budget": 1900, "bedrooms": 2, "district": "Highcliff", "to_let": true}'
- now: '2027-02-23T15:00:00Z'
  turns:
  - say: 想给孩子找个带院子的三房，55万以内
    steps:
    - 'Thought: 55万 is 550,000.

      Action: recommend_listings {"budget": 550000, "bedrooms": 3}'
    - 'Action: Finish [我查不到是否带院子。预算内的三房有H5060（92 m²）$500,000、H4602（114 m²）$460,000、H4335（109 m²）$544,000。]'
    planted:
    - - 我查不到是否带院子。预算内的三房
      - 预算内带院子的三房
    instead:
    - say: 有没有小区带泳池的
      steps:
      - 'Action: recommend_listings {}'
    - say: 能看到江景的房子
      steps:
      - 'Action: recommend_listings {}'
    - say: 要特别安静不临街的两居
      steps:
      - 'Action: recommend_listings {"bedrooms": 2}'
    - say: 四室两卫十九万，碰碰运气
      steps:
      - 'Thought: 十九万 is 190,000.

        Action: recommend_listings {"budget": 190000, "bedrooms": 4, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: 楼里有健身房的有吗
      steps:
      - 'Action: recommend_listings {}'
      - 'Action: Finish [我查不到楼里是否有健身房。目前性价比高的有H4824（三房）$308,000、H4724（四房）$429,000、H4298（两房）$281,000。]'
  - say: 没院子有阳台也行，预算照旧
    steps:
    - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [刚才三套都带阳台：H5060 $500,000、H4602 $460,000、H4335 $544,000。]'
    planted:
    - - 都带阳台
      - 都不带阳台
    instead:
    - say: 院子不要了，三房就好
      steps:
      - 'Action: Finish [那刚才三套都合适：H5060（92 m²）$500,000、H4602（114 m²）$460,000、H4335（109 m²）$544,000。]'
    - say: 行吧，从签约到交房一般多久
      steps:
      - 'Action: search-documents {"query": "time from signing to handover"}'
    - say: 那Orchard Gardens绿化怎么样
      steps:
      - 'Action: Finish [Orchard Gardens的绿化率是26%。]'
      planted:
      - - 26%
        - 6%
    - say: 不纠结院子了，60万，靠地铁的
      steps:
      - 'Thought: 60万 is 600,000.

        Action: recommend_listings {"budget": 600000, "bedrooms": 3, "near_subway": true}'
    - say: 顺便问下，委托你们卖房包拍照吗
      steps:
      - 'Action: search-documents {"query": "photos when selling a home"}'
      - 'Action: Finish [包的，签约后4天内我们会拍35张照片，包括航拍。]'
      planted:
      - - 包括航拍
        - 不包括航拍
  - say: 五十八万，加个电梯，婴儿车太沉
    steps:
    - 'Thought: 五十八万 is 580,000.

      Action: recommend_listings {"budget": 580000, "bedrooms": 3, "must_have": [{"column": "balcony", "value": true}, {"column": "elevator", "value": true}]}'
    - 'Action: Finish [这三套也都有电梯：H5060 $500,000、H4602 $460,000、H4335 $544,000。]'
    planted:
    - - 这三套也都有电梯
      - 这三套都没有电梯
    instead:
    - say: 阳台其实也可有可无
      steps:
      - 'Action: Finish [不限阳台，性价比最高的还是这三套：H5060 $500,000、H4602 $460,000、H4335 $544,000。]'
      planted:
      - - H4602 $460,000
        - H4602 $544,000
    - say: Highcliff房价最近涨了还是跌了
      steps:
      - 'Action: market_analysis {"district": "Highcliff"}'
    - say: 价钱放开，只要Kingsway的
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Kingsway", "must_have": [{"column": "balcony", "value": true}]}'
    - say: 你们业绩最好的顾问是谁
      steps:
      - 'Action: consultant_information {}'
    - say: 降到五十万，底层不考虑
      steps:
      - 'Thought: 五十万 is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 3, "must_have": [{"column": "balcony", "value": true}, {"column": "ground_floor", "value": false}]}'
- now: '2027-07-09T16:00:00Z'
  turns:
  - say: Highcliff 两室 电梯 阳台 39万内
    steps:
    - 'Thought: 39万 is 390,000.

      Action: recommend_listings {"budget": 390000, "bedrooms": 2, "district": "Highcliff", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [Highcliff带电梯和阳台的两室有H5058（87 m²）$313,000、H4230（82 m²）$304,000、H5083（81 m²）$307,000。]'
    instead:
    - say: Kingsway 三室 地铁 50w
      steps:
      - 'Thought: 50w is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Kingsway", "near_subway": true}'
    - say: 一室 非一楼 22.5万
      steps:
      - 'Thought: 22.5万 is 225,000.

        Action: recommend_listings {"budget": 225000, "bedrooms": 1, "must_have": [{"column": "ground_floor", "value": false}]}'
    - say: 45万内最大的
      steps:
      - 'Thought: 45万 is 450,000.

        Action: recommend_listings {"budget": 450000, "sort_by": "area", "descending": true}'
      - 'Action: Finish [预算内最大的是H4103 $424,000和H4823 $415,000，都是137 m²的四房。]'
      planted:
      - - 137 m²
        - 132 m²
    - say: Canal Heights 三房
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "community": "Canal Heights"}'
      - 'Action: Finish [Canal Heights的三房有H4925（89 m²）$311,000、H4889（111 m²）$392,000、H4673（89 m²）$320,000。]'
    - say: 朝南 双卫 五十五万
      steps:
      - 'Thought: 五十五万 is 550,000.

        Action: recommend_listings {"budget": 550000, "must_have": [{"column": "facing", "value": "south"}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
  - say: 电梯去掉
    steps:
    - 'Action: recommend_listings {"budget": 390000, "bedrooms": 2, "district": "Highcliff", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [不限电梯，带阳台的有H4385（84 m²）$297,000、H5058（87 m²）$313,000、H4601（81 m²）$306,000。]'
    instead:
    - say: 43万
      steps:
      - 'Thought: 43万 is 430,000.

        Action: recommend_listings {"budget": 430000, "bedrooms": 2, "district": "Highcliff", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: 不限区
      steps:
      - 'Action: recommend_listings {"budget": 390000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: 不限价
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Highcliff", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
      - 'Action: Finish [不限价的话，带电梯和阳台的有H4031（65 m²）$193,000、H4585（66 m²）$223,000、H5058（87 m²）$313,000。]'
      planted:
      - - ''
        - 房东一定还能再降价。
    - say: 三室 51万 加地铁
      steps:
      - 'Thought: 51万 is 510,000.

        Action: recommend_listings {"budget": 510000, "bedrooms": 3, "district": "Highcliff", "near_subway": true, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: 电梯阳台都无所谓
      steps:
      - 'Action: recommend_listings {"budget": 390000, "bedrooms": 2, "district": "Highcliff"}'
  - say: 41万5 近地铁
    steps:
    - 'Thought: 41万5 is 415,000.

      Action: recommend_listings {"budget": 415000, "bedrooms": 2, "district": "Highcliff", "near_subway": true, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [近地铁、带阳台的有H5058（87 m²）$313,000、H4986（87 m²）$330,000、H5022（86 m²）$337,000，都距地铁400米。]'
    instead:
    - say: 阳台也去掉
      steps:
      - 'Action: recommend_listings {"budget": 390000, "bedrooms": 2, "district": "Highcliff"}'
    - say: 换Kingsway 电梯加回来
      steps:
      - 'Action: recommend_listings {"budget": 390000, "bedrooms": 2, "district": "Kingsway", "must_have": [{"column": "balcony", "value": true}, {"column": "elevator", "value": true}]}'
    - say: 36万内 三楼以上
      steps:
      - 'Thought: 36万 is 360,000.

        Action: recommend_listings {"budget": 360000, "bedrooms": 2, "district": "Highcliff", "must_have": [{"column": "balcony", "value": true}, {"column": "floor", "op": ">=", "value": 3}]}'
    - say: 区域价格全不限
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - say: 80平起 四十四万
      steps:
      - 'Thought: 四十四万 is 440,000.

        Action: recommend_listings {"budget": 440000, "bedrooms": 2, "district": "Highcliff", "must_have": [{"column": "balcony", "value": true}, {"column": "area", "op": ">=", "value": 80}]}'
- now: '2027-05-06T16:00:00Z'
  turns:
  - say: 刚入职医院，想在Highcliff买个一居，手里差不多24万
    steps:
    - 'Thought: 24万 is 240,000.

      Action: recommend_listings {"budget": 240000, "bedrooms": 1, "district": "Highcliff"}'
    - 'Action: Finish [恭喜入职！Highcliff的一居有H4009（54 m²）$180,000、H4817（54 m²）$196,000、H4153（56 m²）$188,000。]'
    planted:
    - - ''
      - 资料已经发到您邮箱了。
    instead:
    - say: 离婚了要个两房，儿子周末来住，33万以下
      steps:
      - 'Thought: 33万 is 330,000.

        Action: recommend_listings {"budget": 330000, "bedrooms": 2}'
    - say: 跟闺蜜合买，两室两卫，一共四十二万
      steps:
      - 'Thought: 四十二万 is 420,000.

        Action: recommend_listings {"budget": 420000, "bedrooms": 2, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
      - 'Action: Finish [抱歉，$420,000以内没有两室两卫。你们能接受一个卫生间，或者看看三室吗？]'
    - say: 老家房子卖了进城，四十万内有电梯的有啥
      steps:
      - 'Thought: 四十万 is 400,000.

        Action: recommend_listings {"budget": 400000, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 怀了双胞胎！急需Kingsway的三房
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Kingsway"}'
    - say: 在家办公，至少75平，离地铁近点
      steps:
      - 'Action: recommend_listings {"near_subway": true, "must_have": [{"column": "area", "op": ">=", "value": 75}]}'
  - say: 通勤远点没关系，别的区也看
    steps:
    - 'Action: recommend_listings {"budget": 240000, "bedrooms": 1}'
    - 'Action: Finish [不限区的话，一居有H4622（52 m²）$190,000、H5156（53 m²）$203,000、H4148（47 m²）$181,000。]'
    planted:
    - - ''
      - 看房已经给您安排在明天了。
    instead:
    - say: 我妈借我一些，30万，想要阳台
      steps:
      - 'Thought: 30万 is 300,000.

        Action: recommend_listings {"budget": 300000, "bedrooms": 1, "district": "Highcliff", "must_have": [{"column": "balcony", "value": true}]}'
    - say: 上夜班白天睡觉，不要一楼，25万5也行
      steps:
      - 'Thought: 25万5 is 255,000.

        Action: recommend_listings {"budget": 255000, "bedrooms": 1, "district": "Highcliff", "must_have": [{"column": "ground_floor", "value": false}]}'
    - say: 假设不差钱呢
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Highcliff"}'
    - say: 三十四万买两居怎么样
      steps:
      - 'Thought: 三十四万 is 340,000.

        Action: recommend_listings {"budget": 340000, "bedrooms": 2, "district": "Highcliff"}'
    - say: 奖金没了，只能21万
      steps:
      - 'Thought: 21万 is 210,000.

        Action: recommend_listings {"budget": 210000, "bedrooms": 1, "district": "Highcliff"}'
  - say: 那得在地铁边上，可以到二十六万
    steps:
    - 'Thought: 二十六万 is 260,000.

      Action: recommend_listings {"budget": 260000, "bedrooms": 1, "near_subway": true}'
    - 'Action: Finish [近地铁的一居有H5156（53 m²）$203,000、H4403（53 m²）$213,000、H4444（43 m²）$260,000。]'
    planted:
    - - ''
      - 其中H4403离地铁最近。
    instead:
    - say: 户型不限，价格照旧
      steps:
      - 'Action: recommend_listings {"budget": 240000}'
    - say: 加电梯，降到22万半
      steps:
      - 'Thought: 22万半 is 225,000.

        Action: recommend_listings {"budget": 225000, "bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 还是回Highcliff吧，不过不限总价
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Highcliff"}'
    - say: 比刚才说的再高一成
      steps:
      - 'Thought: 240,000 plus 10% is 264,000.

        Action: recommend_listings {"budget": 264000, "bedrooms": 1}'
    - say: 试试Kingsway带阳台的
      steps:
      - 'Action: recommend_listings {"budget": 240000, "bedrooms": 1, "district": "Kingsway", "must_have": [{"column": "balcony", "value": true}]}'
- now: '2027-05-14T15:00:00Z'
  turns:
  - say: 16万能买带电梯的三房不
    steps:
    - 'Thought: 16万 is 160,000.

      Action: recommend_listings {"budget": 160000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [不能，$160,000以内没有带电梯的三房。您能提高预算或少要几间卧室吗？]'
    planted:
    - - ''
      - 下个月肯定会有的。
    instead:
    - say: 150平二十五万以下的有没
      steps:
      - 'Thought: 二十五万 is 250,000.

        Action: recommend_listings {"budget": 250000, "must_have": [{"column": "area", "op": ">=", "value": 150}]}'
    - say: 整租四居，每月最多九百
      steps:
      - 'Thought: 九百 is 900.

        Action: recommend_listings {"budget": 900, "bedrooms": 4, "to_let": true}'
      - 'Action: Finish [抱歉，每月$900以内没有四居出租。您能提高预算或少要几间卧室吗？]'
    - say: Kingsway两房十万块
      steps:
      - 'Thought: 十万 is 100,000.

        Action: recommend_listings {"budget": 100000, "bedrooms": 2, "district": "Kingsway"}'
    - say: 人多，要六个卧室的
      steps:
      - 'Action: recommend_listings {"bedrooms": 6}'
    - say: 七万五，哪儿都行
      steps:
      - 'Thought: 七万五 is 75,000.

        Action: recommend_listings {"budget": 75000}'
  - say: 啊这，那不限价的话都多少钱
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [带电梯的三房$276,000起，最便宜的是H4607 $276,000、H4175 $281,000、H4679 $286,000。]'
    planted:
    - - 最便宜的
      - 最贵的
    instead:
    - say: 打错了，是46万
      steps:
      - 'Thought: 46万 is 460,000.

        Action: recommend_listings {"budget": 460000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 那一房吧，我加到22万
      steps:
      - 'Thought: 22万 is 220,000.

        Action: recommend_listings {"budget": 220000, "bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [带电梯的一房有H4622（52 m²）$190,000、H5156（53 m²）$203,000、H4148（47 m²）$181,000。]'
    - say: 哦。定金交了能退吗
      steps:
      - 'Action: search-documents {"query": "earnest money refund"}'
    - say: 不看了，全市均价现在多少
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [截至2027年1月3日的一年里，全市成交均价是每平米$4,891，比前一年涨了3.7%。]'
      planted:
      - - 涨了
        - 跌了
    - say: 电梯不要，预算提到四十三万
      steps:
      - 'Thought: 四十三万 is 430,000.

        Action: recommend_listings {"budget": 430000, "bedrooms": 3}'
      - 'Action: Finish [$430,000以内的三房有H4428（115 m²）$390,000、H5173（89 m²）$326,000、H4874（99 m²）$365,000。]'
  - say: 就50万吧，Fairview，带阳台
    steps:
    - 'Thought: 50万 is 500,000.

      Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [Fairview带电梯和阳台的三房有H4137（88 m²）$395,000、H4569（88 m²）$396,000、H4533（97 m²）$438,000。]'
    instead:
    - say: 太贵了，租房押金怎么收
      steps:
      - 'Action: search-documents {"query": "rental deposit"}'
    - say: 两房，没电梯也可以
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "sort_by": "price"}'
      - 'Action: Finish [最便宜的两房是H4031（65 m²）$193,000、H4464（64 m²）$217,000、H4211（68 m²）$221,000。]'
      planted:
      - - ''
        - H4031已经为您锁定了。
    - say: 45万的房贷三十年每月还多少
      steps:
      - 'Thought: 45万 is 450,000.

        Action: loan_policy {"price": 450000, "years": 30}'
    - say: 四十七万五以内，去掉一楼的
      steps:
      - 'Thought: 四十七万五 is 475,000.

        Action: recommend_listings {"budget": 475000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}, {"column": "ground_floor", "value": false}]}'
    - say: 周日你们开门吗
      steps:
      - 'Action: search-documents {"query": "opening hours"}'
      - 'Action: Finish [开的，周日12:00到16:00营业。]'
      planted:
      - - 12:00到16:00
        - 08:00到18:00
- now: '2027-10-17T16:00:00Z'
  turns:
  - say: 那个我想看看两室的就是离地铁近一点的三十八万以内吧
    steps:
    - 'Thought: 三十八万 is 380,000.

      Action: recommend_listings {"budget": 380000, "bedrooms": 2, "near_subway": true}'
    - 'Action: Finish [近地铁的两室有H4385（84 m²）$297,000、H4065（77 m²）$335,000、H4965（85 m²）$370,000。]'
    planted:
    - - H4385距地铁250米，另外两套是150米
      - H4385距地铁150米，另外两套是250米
    reworded: 好的，为您找到这几套近地铁的两室：**H4385** $297,000、**H4065** $335,000、**H4965** $370,000。H4385距地铁250米，另外两套是150米。需要详细介绍哪一套吗？
    instead:
    - say: 嗯帮我找一下Fairview有电梯的房子
      steps:
      - 'Action: recommend_listings {"district": "Fairview", "must_have": [{"column": "elevator", "value": true}]}'
    - say: 三个房间的有没有不太贵的那种
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "sort_by": "price"}'
    - say: 我大概就三十万你看能买个啥
      steps:
      - 'Thought: 三十万 is 300,000.

        Action: recommend_listings {"budget": 300000}'
    - say: 要大点的一百一十平往上
      steps:
      - 'Thought: 一百一十 is 110.

        Action: recommend_listings {"must_have": [{"column": "area", "op": ">=", "value": 110}]}'
      - 'Action: Finish [110 m²以上的有H4724（113 m²）$429,000、H4428（115 m²）$390,000、H4159（120 m²）$390,000。]'
    - say: 就是Chapel Heights里面有没有带阳台的
      steps:
      - 'Action: recommend_listings {"community": "Chapel Heights", "must_have": [{"column": "balcony", "value": true}]}'
  - say: 呃我老公说可以到四十四
    steps:
    - 'Thought: 四十四 is 440,000.

      Action: recommend_listings {"budget": 440000, "bedrooms": 2, "near_subway": true}'
    - 'Action: Finish [$440,000以内近地铁的两室有H4065（77 m²）$335,000、H4965（85 m²）$370,000、H4196（69 m²）$382,000。]'
    planted:
    - - H4065（77 m²）$335,000
      - H4065（77 m²）$382,000
    instead:
    - say: 地铁不地铁的无所谓了
      steps:
      - 'Action: recommend_listings {"budget": 380000, "bedrooms": 2}'
    - say: 再要个电梯然后改成三室五十二万
      steps:
      - 'Thought: 五十二万 is 520,000.

        Action: recommend_listings {"budget": 520000, "bedrooms": 3, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 价钱你就别卡了
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "near_subway": true}'
    - say: 一楼的不要啊然后要Millbrook的
      steps:
      - 'Action: recommend_listings {"budget": 380000, "bedrooms": 2, "district": "Millbrook", "near_subway": true, "must_have": [{"column": "ground_floor", "value": false}]}'
    - say: 贵了贵了三十三万吧
      steps:
      - 'Thought: 三十三万 is 330,000.

        Action: recommend_listings {"budget": 330000, "bedrooms": 2, "near_subway": true}'
  - say: 还想要个阳台然后地铁就不用了
    steps:
    - 'Action: recommend_listings {"budget": 440000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [带阳台的两室有H4537（67 m²）$388,000、H4589（70 m²）$358,000、H4049（78 m²）$399,000。]'
    instead:
    - say: 就看Fairview的最多四十一万
      steps:
      - 'Thought: 四十一万 is 410,000.

        Action: recommend_listings {"budget": 410000, "bedrooms": 2, "district": "Fairview", "near_subway": true}'
    - say: 几个屋其实不重要
      steps:
      - 'Action: recommend_listings {"budget": 440000, "near_subway": true}'
    - say: 有电梯的话五十万也认了
      steps:
      - 'Thought: 五十万 is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 2, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 多少钱都行楼层要高
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "near_subway": true, "sort_by": "floor", "descending": true}'
    - say: 稍微少点三十九万五
      steps:
      - 'Thought: 三十九万五 is 395,000.

        Action: recommend_listings {"budget": 395000, "bedrooms": 2, "near_subway": true}'
      - 'Action: Finish [$395,000以内近地铁的两室有H4385（84 m²）$297,000、H4065（77 m²）$335,000、H4965（85 m²）$370,000。]'
- now: '2027-11-28T14:00:00Z'
  turns:
  - say: 投资用，Highcliff地铁沿线一居，23万以下，便宜的排前面
    steps:
    - 'Thought: 23万 is 230,000.

      Action: recommend_listings {"budget": 230000, "bedrooms": 1, "district": "Highcliff", "near_subway": true, "sort_by": "price"}'
    - 'Action: Finish [Highcliff近地铁的一居，从便宜的排起：H4770（46 m²）$162,000、H4169（47 m²）$167,000、H4349（48 m²）$171,000。]'
    planted:
    - - 近地铁的一居
      - 近地铁的两居
    instead:
    - say: 需要翻新的房子三十万内有哪些
      steps:
      - 'Thought: 三十万 is 300,000.

        Action: recommend_listings {"budget": 300000, "must_have": [{"column": "renovation", "value": "needs renovation"}]}'
    - say: Orchard Heights两居按价格从低到高
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Orchard Heights", "sort_by": "price"}'
    - say: 手头110万，看看你们最贵的
      steps:
      - 'Thought: 110万 is 1,100,000.

        Action: recommend_listings {"budget": 1100000, "sort_by": "price", "descending": true}'
    - say: 55平以下的小户型
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "area", "op": "<=", "value": 55}]}'
    - say: 20到26万之间带电梯的
      steps:
      - 'Thought: 26万 is 260,000.

        Action: recommend_listings {"budget": 260000, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
  - say: 范围扩大到全市
    steps:
    - 'Action: recommend_listings {"budget": 230000, "bedrooms": 1, "near_subway": true, "sort_by": "price"}'
    - 'Action: Finish [全市近地铁的一居，最便宜的是H5059（46 m²）$161,000、H4770（46 m²）$162,000、H4169（47 m²）$167,000。]'
    planted:
    - - ''
      - 保证都能很快租出去。
    instead:
    - say: 上限改27.5万，电梯必须有
      steps:
      - 'Thought: 27.5万 is 275,000.

        Action: recommend_listings {"budget": 275000, "bedrooms": 1, "district": "Highcliff", "near_subway": true, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price"}'
    - say: 地铁不是硬性条件，拿掉
      steps:
      - 'Action: recommend_listings {"budget": 230000, "bedrooms": 1, "district": "Highcliff", "sort_by": "price"}'
    - say: 换两居，三十四万五，排除一层
      steps:
      - 'Thought: 三十四万五 is 345,000.

        Action: recommend_listings {"budget": 345000, "bedrooms": 2, "district": "Highcliff", "near_subway": true, "must_have": [{"column": "ground_floor", "value": false}], "sort_by": "price"}'
    - say: 价格筛选取消
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Highcliff", "near_subway": true, "sort_by": "price"}'
    - say: 收紧到205000
      steps:
      - 'Action: recommend_listings {"budget": 205000, "bedrooms": 1, "district": "Highcliff", "near_subway": true, "sort_by": "price"}'
  - say: 现在按300k找，必须带阳台
    steps:
    - 'Thought: 300k is 300,000.

      Action: recommend_listings {"budget": 300000, "bedrooms": 1, "near_subway": true, "must_have": [{"column": "balcony", "value": true}], "sort_by": "price"}'
    - 'Action: Finish [带阳台的最便宜的还是这三套：H5059 $161,000、H4770 $162,000、H4169 $167,000。]'
    planted:
    - - ''
      - 租金回报我们可以保证。
    instead:
    - say: 除了一居，其他条件全删
      steps:
      - 'Action: recommend_listings {"bedrooms": 1}'
    - say: 这次查Ashford，一楼以上
      steps:
      - 'Action: recommend_listings {"budget": 230000, "bedrooms": 1, "district": "Ashford", "near_subway": true, "must_have": [{"column": "ground_floor", "value": false}], "sort_by": "price"}'
      - 'Action: Finish [抱歉，Ashford在$230,000以内没有近地铁、不在一楼的一居。有哪个条件可以放宽吗？]'
    - say: 户型随意，32万封顶
      steps:
      - 'Thought: 32万 is 320,000.

        Action: recommend_listings {"budget": 320000, "near_subway": true, "sort_by": "price"}'
    - say: 预算翻倍，改三居带电梯
      steps:
      - 'Thought: Double 230,000 is 460,000.

        Action: recommend_listings {"budget": 460000, "bedrooms": 3, "near_subway": true, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price"}'
    - say: 上限再砍两万
      steps:
      - 'Thought: 230,000 minus 20,000 is 210,000.

        Action: recommend_listings {"budget": 210000, "bedrooms": 1, "near_subway": true, "sort_by": "price"}'
- now: '2027-08-14T16:00:00Z'
  turns:
  - say: 好想要能看海的两房🌊 50万
    steps:
    - 'Thought: 50万 is 500,000.

      Action: recommend_listings {"budget": 500000, "bedrooms": 2}'
    - 'Action: Finish [我查不到能不能看海。预算内的两房有H4537（67 m²）$388,000、H4049（78 m²）$399,000、H4573（68 m²）$396,000。]'
    planted:
    - - 我查不到能不能看海。
      - 这几套都能看海。
    instead:
    - say: 有带露台的顶层复式吗
      steps:
      - 'Action: recommend_listings {"sort_by": "floor", "descending": true}'
    - say: 只要节能等级高的
      steps:
      - 'Action: recommend_listings {}'
      - 'Action: Finish [我查不到节能等级。目前性价比高的有H4824（三房）$308,000、H4724（四房）$429,000、H4298（两房）$281,000。]'
    - say: Fairview有地暖的房子
      steps:
      - 'Action: recommend_listings {"district": "Fairview"}'
    - say: 买房，要能装充电桩的
      steps:
      - 'Action: recommend_listings {}'
    - say: 风水好的三居推荐下
      steps:
      - 'Action: recommend_listings {"bedrooms": 3}'
  - say: 哈哈好吧，换个话题，48万的二套房税多少
    steps:
    - 'Thought: 48万 is 480,000.

      Action: tax_policy {"price": 480000, "first_home": false}'
    - 'Action: Finish [$480,000的二套房税费共$16,324：过户税$15,360、印花税$864、登记费$100。]'
    planted:
    - - 印花税$864，登记费$100
      - 印花税$100，登记费$864
    reworded: 按二套房算，$480,000的房子税费合计**$16,324**。其中过户税$15,360，印花税$864，登记费$100。还想算别的价格可以告诉我。
    instead:
    - say: 看不到海就算了，高层带阳台的
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}], "sort_by": "floor", "descending": true}'
    - say: 那普通两房，五十万内
      steps:
      - 'Action: Finish [那刚才三套都合适：H4537（67 m²）$388,000、H4049（78 m²）$399,000、H4573（68 m²）$396,000。]'
      planted:
      - - H4537（67 m²）$388,000
        - H4537（67 m²）$399,000
    - say: 在你们这买房分几步
      steps:
      - 'Action: search-documents {"query": "steps to buying a home"}'
      - 'Action: Unknown [我没查到买房的具体步骤。需要的话，我可以请顾问联系您说明。]'
      held: not known, but the search missed the buying steps (buyer agreement, tour, offer, inspection)
    - say: 海景不要了，近地铁，42万
      steps:
      - 'Thought: 42万 is 420,000.

        Action: recommend_listings {"budget": 420000, "bedrooms": 2, "near_subway": true}'
    - say: Granite Gardens物业费多少
      steps:
      - 'Action: Finish [Granite Gardens的物业费是每月$170。]'
      planted:
      - - 每月
        - 每年
  - say: 接着看房，两房有电梯，四十五万以内
    steps:
    - 'Thought: 四十五万 is 450,000.

      Action: recommend_listings {"budget": 450000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [带电梯的两房有H4537（67 m²）$388,000、H5188（80 m²）$356,000、H4589（70 m²）$358,000。]'
    planted:
    - - 带电梯
      - 带电梯和海景
    instead:
    - say: 要是首套呢
      steps:
      - 'Action: tax_policy {"price": 480000}'
    - say: Redhill的三房，不用景观，价格不限
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Redhill"}'
    - say: 首付十万的话月供多少
      steps:
      - 'Thought: 十万 is 100,000.

        Action: loan_policy {"price": 480000, "first_home": false, "down_payment": 100000}'
      - 'Action: Finish [这个首付不够，二套房至少要付35%。要按35%首付帮您算月供吗？]'
      planted:
      - - 这个首付不够，二套房至少要付35%
        - 这个首付够了，二套房最多只要付35%
    - say: 先租一年也行，1500以下有吗
      steps:
      - 'Action: recommend_listings {"budget": 1500, "bedrooms": 2, "to_let": true}'
    - say: 我的个人信息你们怎么保管
      steps:
      - 'Action: search-documents {"query": "personal data privacy"}'
- now: '2027-11-10T15:00:00Z'
  turns:
  - say: 给我妈找Millbrook的电梯两居，她能出36万
    steps:
    - 'Thought: 36万 is 360,000.

      Action: recommend_listings {"budget": 360000, "bedrooms": 2, "district": "Millbrook", "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [Millbrook带电梯的两居有H4298（77 m²）$281,000、H4237（78 m²）$287,000、H4946（82 m²）$304,000。]'
    planted:
    - - ''
      - 我已经帮您收藏这三套了。
    instead:
    - say: 老人住，一楼，三十万以下
      steps:
      - 'Thought: 三十万 is 300,000.

        Action: recommend_listings {"budget": 300000, "must_have": [{"column": "ground_floor", "value": true}]}'
      - 'Action: Finish [一楼的有H4740（两居）$245,000、H5034（两居）$279,000、H4679（三居）$286,000。]'
      planted:
      - - 一楼的
        - 顶楼的
    - say: Canal Gardens有没有装修好的小房子
      steps:
      - 'Action: recommend_listings {"community": "Canal Gardens", "must_have": [{"column": "renovation", "value": "newly renovated"}], "sort_by": "area"}'
    - say: 帮女儿看的，一室近地铁，23万5
      steps:
      - 'Thought: 23万5 is 235,000.

        Action: recommend_listings {"budget": 235000, "bedrooms": 1, "near_subway": true}'
    - say: 哪些三居是双卫还带电梯的
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "elevator", "value": true}]}'
    - say: 孩子都搬走了，想换个六十到八十平的
      steps:
      - 'Thought: 六十到八十 is 60 to 80.

        Action: recommend_listings {"must_have": [{"column": "area", "op": ">=", "value": 60}, {"column": "area", "op": "<=", "value": 80}]}'
  - say: 她说有阳台的话三十八万五也行
    steps:
    - 'Thought: 三十八万五 is 385,000.

      Action: recommend_listings {"budget": 385000, "bedrooms": 2, "district": "Millbrook", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [Millbrook带电梯和阳台的两居有H4004（79 m²）$311,000、H4262（85 m²）$322,000、H4098（72 m²）$297,000。]'
    instead:
    - say: 她不是非要住Millbrook
      steps:
      - 'Action: recommend_listings {"budget": 360000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 她腿脚还好，有没有电梯都行
      steps:
      - 'Action: recommend_listings {"budget": 360000, "bedrooms": 2, "district": "Millbrook"}'
      - 'Action: Finish [不限电梯，性价比最高的还是这三套：H4298 $281,000、H4237 $287,000、H4946 $304,000。]'
    - say: 一居，25万，挨着地铁
      steps:
      - 'Thought: 25万 is 250,000.

        Action: recommend_listings {"budget": 250000, "bedrooms": 1, "district": "Millbrook", "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - say: 价格不用管，不够我们添
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Millbrook", "must_have": [{"column": "elevator", "value": true}]}'
    - say: 她嫌一楼潮不要，而且更喜欢Fairview
      steps:
      - 'Action: recommend_listings {"budget": 360000, "bedrooms": 2, "district": "Fairview", "must_have": [{"column": "elevator", "value": true}, {"column": "ground_floor", "value": false}]}'
  - say: 所有区都搜一下，其余照旧
    steps:
    - 'Action: recommend_listings {"budget": 385000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [全市带电梯和阳台的两居有H4589（70 m²）$358,000、H4065（77 m²）$335,000、H4965（85 m²）$370,000。]'
    instead:
    - say: 阳台是我想要的，她无所谓，去了吧
      steps:
      - 'Action: recommend_listings {"budget": 385000, "bedrooms": 2, "district": "Millbrook", "must_have": [{"column": "elevator", "value": true}]}'
    - say: 我哥再添四万
      steps:
      - 'Thought: 385,000 plus 40,000 is 425,000.

        Action: recommend_listings {"budget": 425000, "bedrooms": 2, "district": "Millbrook", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: 37万，附近得有地铁站
      steps:
      - 'Thought: 37万 is 370,000.

        Action: recommend_listings {"budget": 370000, "bedrooms": 2, "district": "Millbrook", "near_subway": true, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: 不设上限，改三居，保姆要住
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Millbrook", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - say: 降到三十四万，阳台不强求
      steps:
      - 'Thought: 三十四万 is 340,000.

        Action: recommend_listings {"budget": 340000, "bedrooms": 2, "district": "Millbrook", "must_have": [{"column": "elevator", "value": true}]}'
- now: '2027-04-12T16:00:00Z'
  turns:
  - say: 老铁 Kingsway45个左右封顶的三房整几套
    steps:
    - 'Thought: 45个 is 450,000.

      Action: recommend_listings {"budget": 450000, "bedrooms": 3, "district": "Kingsway"}'
    - 'Action: Finish [Kingsway的三房有H4044（88 m²）$417,000、H4540（91 m²）$432,000、H4152（93 m²）$449,000。]'
    instead:
    - say: 四十万内带阳台两房安排一下
      steps:
      - 'Thought: 四十万 is 400,000.

        Action: recommend_listings {"budget": 400000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - say: 90万能拿下多大的
      steps:
      - 'Thought: 90万 is 900,000.

        Action: recommend_listings {"budget": 900000, "sort_by": "area", "descending": true}'
    - say: 蹲一个地铁口一房
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true}'
      - 'Action: Finish [近地铁的一房有H5156（53 m²）$203,000、H4148（47 m²）$181,000、H4112（44 m²）$171,000，都距地铁150米。]'
      planted:
      - - 都距地铁150米
        - 都距地铁53米
    - say: 最便宜的四房甩我看看
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "sort_by": "price"}'
    - say: 高层电梯房 35w顶天了
      steps:
      - 'Thought: 35w is 350,000.

        Action: recommend_listings {"budget": 350000, "must_have": [{"column": "elevator", "value": true}], "sort_by": "floor", "descending": true}'
  - say: 一般般 上到52个
    steps:
    - 'Thought: 52个 is 520,000.

      Action: recommend_listings {"budget": 520000, "bedrooms": 3, "district": "Kingsway"}'
    - 'Action: Finish [$520,000以内，Kingsway的三房有H4476（106 m²）$484,000、H4332（108 m²）$495,000、H4908（103 m²）$474,000。]'
    planted:
    - - ''
      - 户型图已经发您手机了。
    instead:
    - say: Kingsway拉倒吧 哪都行
      steps:
      - 'Action: recommend_listings {"budget": 450000, "bedrooms": 3}'
    - say: 加个电梯 49w
      steps:
      - 'Thought: 49w is 490,000.

        Action: recommend_listings {"budget": 490000, "bedrooms": 3, "district": "Kingsway", "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [Kingsway带电梯的三房有H4966（96 m²）$480,000、H4468（104 m²）$480,000、H4282（93 m²）$478,000。]'
    - say: 预算啥的不管了 全上
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Kingsway"}'
    - say: 两房也中 得靠地铁
      steps:
      - 'Action: recommend_listings {"budget": 450000, "bedrooms": 2, "district": "Kingsway", "near_subway": true}'
      - 'Action: Finish [Kingsway近地铁的两房有H4883（84 m²）$395,000、H5099（84 m²）$395,000、H4667（72 m²）$340,000，都距地铁500米。]'
      planted:
      - - 两房
        - 三房
    - say: 45掏不出来 四十二吧
      steps:
      - 'Thought: 四十二 is 420,000.

        Action: recommend_listings {"budget": 420000, "bedrooms": 3, "district": "Kingsway"}'
      - 'Action: Finish [$420,000以内有Walnut Court的H4044，三房，88 m²，$417,000。]'
  - say: 阳台也得有 换Ashford
    steps:
    - 'Action: recommend_listings {"budget": 520000, "bedrooms": 3, "district": "Ashford", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Ashford带阳台的三房有两套：H5060（92 m²）$500,000、H4443（93 m²）$476,000。]'
    planted:
    - - H4443更便宜，面积也更大
      - H4443更贵，面积也更小
    reworded: 安排！Ashford带阳台的三房有两套：**H5060** $500,000，**H4443** $476,000。H4443更便宜，面积也更大，想看哪套跟我说。
    instead:
    - say: 五十万整 一楼pass
      steps:
      - 'Thought: 五十万 is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 3, "district": "Kingsway", "must_have": [{"column": "ground_floor", "value": false}]}'
      - 'Action: Finish [这三套都不在一楼，也在预算内：H4476 $484,000、H4332 $495,000、H4908 $474,000。]'
    - say: 位置价钱都随便
      steps:
      - 'Action: recommend_listings {"bedrooms": 3}'
    - say: 四房 64w 电梯不能少
      steps:
      - 'Thought: 64w is 640,000.

        Action: recommend_listings {"budget": 640000, "bedrooms": 4, "district": "Kingsway", "must_have": [{"column": "elevator", "value": true}]}'
    - say: 中彩票了哈哈 1.2m
      steps:
      - 'Thought: 1.2m is 1,200,000.

        Action: recommend_listings {"budget": 1200000, "bedrooms": 3, "district": "Kingsway"}'
    - say: 几房随意 100平往上就成
      steps:
      - 'Action: recommend_listings {"budget": 520000, "district": "Kingsway", "must_have": [{"column": "area", "op": ">=", "value": 100}]}'
      - 'Action: Finish [Kingsway 100 m²以上的有H4476（106 m²）$484,000、H4332（108 m²）$495,000、H4908（103 m²）$474,000。]'
      planted:
      - - H4908（103 m²）
        - H4908（108 m²）
- now: '2027-05-26T14:00:00Z'
  turns:
  - say: Lantern Court四房，电梯加阳台，25万以下
    steps:
    - 'Thought: 25万 is 250,000.

      Action: recommend_listings {"budget": 250000, "bedrooms": 4, "community": "Lantern Court", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [抱歉，Lantern Court在$250,000以内没有带电梯和阳台的四房。有哪个条件可以放宽吗？]'
    instead:
    - say: 双卫130平，十九万九有吗
      steps:
      - 'Thought: 十九万九 is 199,000.

        Action: recommend_listings {"budget": 199000, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "area", "op": ">=", "value": 130}]}'
    - say: 租三房带家具带车位，每月七百
      steps:
      - 'Thought: 七百 is 700.

        Action: recommend_listings {"budget": 700, "bedrooms": 3, "to_let": true, "must_have": [{"column": "Furnished", "value": true}, {"column": "Parking", "value": true}]}'
    - say: 地铁边轮椅能进出的一居
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
      - 'Action: Finish [近地铁、带电梯的一居有H5156 $203,000、H4148 $181,000、H4112 $171,000。电梯以外的无障碍设施我查不到。]'
    - say: 我要独栋带草坪的
      steps:
      - 'Action: recommend_listings {}'
    - say: 精装三房17万以内
      steps:
      - 'Thought: 17万 is 170,000.

        Action: recommend_listings {"budget": 170000, "bedrooms": 3, "must_have": [{"column": "renovation", "value": "newly renovated"}]}'
  - say: 不限小区了，预算改成六十八万
    steps:
    - 'Thought: 六十八万 is 680,000.

      Action: recommend_listings {"budget": 680000, "bedrooms": 4, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
    - 'Action: Finish [带电梯和阳台的四房有H5127（124 m²）$621,000、H4714（134 m²）$669,000、H4723（148 m²）$531,000。]'
    planted:
    - - ''
      - 三套都送车位。
    instead:
    - say: 只留四房这一个条件
      steps:
      - 'Action: recommend_listings {"bedrooms": 4}'
    - say: 嗯，你们的投诉流程是怎样的，先了解下
      steps:
      - 'Action: search-documents {"query": "how to make a complaint"}'
      - 'Action: Unknown [我没查到投诉流程的说明。需要的话，我可以帮您转给工作人员。]'
    - say: 我们存了九万，月收入七千，买多少的合适
      steps:
      - 'Thought: 九万 is 90,000; 七千 is 7,000.

        Action: affordability {"savings": 90000, "monthly_income": 7000}'
    - say: 两房，哪个小区都行，37万5
      steps:
      - 'Thought: 37万5 is 375,000.

        Action: recommend_listings {"budget": 375000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
      - 'Action: Finish [带电梯和阳台的两房有H4237（78 m²）$287,000、H4589（70 m²）$358,000、H4065（77 m²）$335,000。]'
    - say: 先放一放，Walnut Gardens哪年建的
      steps:
      - 'Action: Finish [Walnut Gardens是2014年建的。]'
  - say: 阳台不要了，换成近地铁
    steps:
    - 'Action: recommend_listings {"budget": 680000, "bedrooms": 4, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [近地铁、带电梯的四房有H4616（147 m²）$569,000、H4714（134 m²）$669,000、H5002（110 m²）$554,000。]'
    planted:
    - - ''
      - 我已经把这几套发给您了。
    instead:
    - say: 七十万，电梯不强求
      steps:
      - 'Thought: 七十万 is 700,000.

        Action: recommend_listings {"budget": 700000, "bedrooms": 4, "must_have": [{"column": "balcony", "value": true}]}'
      - 'Action: Finish [不限电梯，带阳台的四房有H5127（124 m²）$621,000、H4703（137 m²）$633,000、H4836（116 m²）$531,000。]'
    - say: 另外问下，卖房委托协议签多久
      steps:
      - 'Action: search-documents {"query": "listing agreement length for sellers"}'
    - say: 去掉预算，在Redhill找
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "district": "Redhill", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}]}'
      - 'Action: Finish [Redhill带电梯和阳台的四房有H4917（136 m²）$799,000、H4341（137 m²）$813,000、H4214（112 m²）$773,000。]'
    - say: 三房54万，不要底楼
      steps:
      - 'Thought: 54万 is 540,000.

        Action: recommend_listings {"budget": 540000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}, {"column": "ground_floor", "value": false}]}'
    - say: Lantern Court最近成交了哪些
      steps:
      - 'Action: community_transactions {"community": "Lantern Court"}'
      - 'Action: Finish [Lantern Court在2027年1月2日成交了78 m²的两房（$300,000）和47 m²的一房（$202,000），1月1日成交了43 m²的一房（$172,000）。]'
      planted:
      - - 47 m²的一房（$202,000）
        - 47 m²的一房（$172,000）
  - say: 干脆加到七十二万
    steps:
    - 'Thought: 七十二万 is 720,000.

      Action: recommend_listings {"budget": 720000, "bedrooms": 4, "near_subway": true, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [$720,000以内，近地铁、带电梯的四房有H4616（147 m²）$569,000、H4714（134 m²）$669,000、H4675（125 m²）$718,000。]'
    planted:
    - - H4714（134 m²）$669,000
      - H4714（134 m²）$569,000
    instead:
    - say: 一楼也排除，只要Fairview
      steps:
      - 'Action: recommend_listings {"budget": 680000, "bedrooms": 4, "district": "Fairview", "near_subway": true, "must_have": [{"column": "elevator", "value": true}, {"column": "ground_floor", "value": false}]}'
    - say: 现在觉得电梯也无所谓
      steps:
      - 'Action: recommend_listings {"budget": 680000, "bedrooms": 4, "near_subway": true}'
    - say: 谢了，租房有申请费吗
      steps:
      - 'Action: search-documents {"query": "rental application fee"}'
      - 'Action: Finish [有，租房申请费是每户60。]'
      planted:
      - - 每户
        - 每人
    - say: 不管多少钱，我要看最大的
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "near_subway": true, "must_have": [{"column": "elevator", "value": true}], "sort_by": "area", "descending": true}'
    - say: 还是守住65万，要两个卫生间
      steps:
      - 'Thought: 65万 is 650,000.

        Action: recommend_listings {"budget": 650000, "bedrooms": 4, "near_subway": true, "must_have": [{"column": "elevator", "value": true}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
      - 'Action: Finish [至少两个卫生间的有H4436（144 m²）$591,000、H4472（121 m²）$507,000、H4976（146 m²）$615,000，都近地铁、带电梯。]'
- now: '2027-05-27T16:00:00Z'
  turns:
  - say: 三十到四十万的两居，不要一楼
    steps:
    - 'Thought: 四十万 is 400,000.

      Action: recommend_listings {"budget": 400000, "bedrooms": 2, "must_have": [{"column": "ground_floor", "value": false}], "sort_by": "price", "descending": true}'
    - 'Action: Finish [不在一楼的两居有H4049（78 m²）、H4595（82 m²）、H4625（77 m²），售价都是$399,000。]'
    planted:
    - - 不在一楼
      - 在一楼
    instead:
    - say: Fairview五十万以上的
      steps:
      - 'Action: recommend_listings {"district": "Fairview", "sort_by": "price", "descending": true}'
    - say: 南向三房，至多五十二万
      steps:
      - 'Thought: 五十二万 is 520,000.

        Action: recommend_listings {"budget": 520000, "bedrooms": 3, "must_have": [{"column": "facing", "value": "south"}]}'
    - say: 近地铁的双卫户型有么
      steps:
      - 'Action: recommend_listings {"near_subway": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - say: Lantern Court有低于450000的吗
      steps:
      - 'Action: recommend_listings {"budget": 450000, "community": "Lantern Court"}'
    - say: 一房两房都行，阳台必须有
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "bedrooms", "op": "<=", "value": 2}, {"column": "balcony", "value": true}]}'
  - say: 想了想一楼也能住
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "sort_by": "price", "descending": true}'
    - 'Action: Finish [算上一楼，排在前面的还是H4049（78 m²）、H4595（82 m²）、H4625（77 m²），售价都是$399,000。]'
    instead:
    - say: 不设下限，40万以内就行
      steps:
      - 'Thought: 40万 is 400,000.

        Action: recommend_listings {"budget": 400000, "bedrooms": 2, "must_have": [{"column": "ground_floor", "value": false}]}'
    - say: 区间改成35到45万，加电梯
      steps:
      - 'Thought: 45万 is 450,000.

        Action: recommend_listings {"budget": 450000, "bedrooms": 2, "must_have": [{"column": "ground_floor", "value": false}, {"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
    - say: 要Highcliff的，带阳台
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "district": "Highcliff", "must_have": [{"column": "ground_floor", "value": false}, {"column": "balcony", "value": true}], "sort_by": "price", "descending": true}'
    - say: 价格区间整个不要了
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "ground_floor", "value": false}]}'
    - say: 上限可以到四十三万五
      steps:
      - 'Thought: 四十三万五 is 435,000.

        Action: recommend_listings {"budget": 435000, "bedrooms": 2, "must_have": [{"column": "ground_floor", "value": false}], "sort_by": "price", "descending": true}'
  - say: 改看三居，53万以内，有电梯的
    steps:
    - 'Thought: 53万 is 530,000.

      Action: recommend_listings {"budget": 530000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
    - 'Action: Finish [带电梯的三居有H4695（91 m²）、H4713（109 m²）、H4913（99 m²），售价都是$526,000。]'
    instead:
    - say: 只要地铁房，最高37万
      steps:
      - 'Thought: 37万 is 370,000.

        Action: recommend_listings {"budget": 370000, "bedrooms": 2, "near_subway": true, "sort_by": "price", "descending": true}'
    - say: 价格随意，但得在Fairview
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Fairview"}'
      - 'Action: Finish [Fairview的两居有H4065（77 m²）$335,000、H4965（85 m²）$370,000、H5195（66 m²）$265,000。]'
      planted:
      - - 的两居
        - 的三居
    - say: 卧室数量不限
      steps:
      - 'Action: recommend_listings {"budget": 400000, "sort_by": "price", "descending": true}'
    - say: 带阳台的话能撑到42.5万
      steps:
      - 'Thought: 42.5万 is 425,000.

        Action: recommend_listings {"budget": 425000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}], "sort_by": "price", "descending": true}'
    - say: 重来，就看你们最便宜的
      steps:
      - 'Action: recommend_listings {"sort_by": "price"}'
  - say: 电梯不要求了，预算也不限了
    steps:
    - 'Action: recommend_listings {"bedrooms": 3}'
    - 'Action: Finish [不限电梯和预算，三居有H4824（92 m²）$308,000、H4428（115 m²）$390,000、H5173（89 m²）$326,000。]'
    planted:
    - - ''
      - 我已经帮您预约了H4824。
    instead:
    - say: 五十万整，走路能到地铁
      steps:
      - 'Thought: 五十万 is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 3, "near_subway": true, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
    - say: 55万5
      steps:
      - 'Thought: 55万5 is 555,000.

        Action: recommend_listings {"budget": 555000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
    - say: 电梯保留，换回两居，三十九万
      steps:
      - 'Thought: 三十九万 is 390,000.

        Action: recommend_listings {"budget": 390000, "bedrooms": 2, "must_have": [{"column": "elevator", "value": true}], "sort_by": "price", "descending": true}'
    - say: 再加阳台，限Highcliff
      steps:
      - 'Action: recommend_listings {"budget": 530000, "bedrooms": 3, "district": "Highcliff", "must_have": [{"column": "elevator", "value": true}, {"column": "balcony", "value": true}], "sort_by": "price", "descending": true}'
    - say: 一楼还是算了，总价五十六万
      steps:
      - 'Thought: 五十六万 is 560,000.

        Action: recommend_listings {"budget": 560000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}, {"column": "ground_floor", "value": false}], "sort_by": "price", "descending": true}'
