pack: real_estate
world: 716366
conversations:
- now: '2027-04-02T16:00:00Z'
  turns:
  - say: 想看看两居 预算40万以内
    steps:
    - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2}'
    - 'Action: Finish [性价比最高的两居有：MLS1411，85 m²，$330,000；MLS1087，80 m²，$311,000；MLS1157，64 m²，$327,000。]'
    planted:
    - - 80 m²，$311,000
      - 80 m²，$89,000
    instead:
    - say: 有没有带电梯的小三房，别超过五十万
      steps:
      - 'Action: recommend_listings {"budget": 500000, "bedrooms": 3, "must_have": [{"column": "elevator", "value": true}]}'
  - say: 第二套在几楼
    steps:
    - 'Action: house_information {"house_id": "MLS1087"}'
    - 'Action: Finish [MLS1087在10楼，共11层，有电梯。]'
    planted:
    - - 在10楼，共11层
      - 在11楼，是顶层
    instead:
    - say: 这几套哪个最大
      steps:
      - 'Action: Finish [MLS1411最大，85 m²。]'
      planted:
      - - MLS1411最大，85
        - MLS1087最大，80
    - say: 都有点贵 还有再便宜点的吗
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "sort_by": "price"}'
    - say: 最后那个是啥小区
      steps:
      - 'Action: Finish [MLS1157在Maple Gardens。]'
  - say: 朝向呢
    steps:
    - 'Action: Finish [MLS1087朝南。]'
    instead:
    - say: 有电梯不
      steps:
      - 'Action: Finish [有，MLS1087带电梯。]'
      planted:
      - - 有，MLS1087带电梯
        - 没有，MLS1087不带电梯
    - say: 它比第一套贵多少
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1087", "MLS1411"]}'
      - 'Action: Finish [其实MLS1087更便宜，$311,000，比第一套MLS1411少$19,000。]'
  - say: 首付三成贷25年，月供多少
    steps:
    - 'Action: loan_policy {"house_id": "MLS1087", "down_payment_percent": 30, "years": 25}'
    - 'Action: Finish [MLS1087按首套算，首付$93,300，贷款$217,700，利率4.75%，25年月供$1,241.15。]'
    planted:
    - - 首付$93,300，贷款$217,700
      - 首付$217,700，贷款$93,300
    instead:
    - say: 这套物业费一个月多少钱
      steps:
      - 'Action: community_information {"community": "Willow Gardens"}'
      - 'Action: Finish [MLS1087所在的Willow Gardens，物业费每月$125。]'
    - say: 之前降过价没
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1087"}'
      - 'Action: Finish [降过两次，MLS1087从$336,000降到$323,000，再到$311,000，一共降了7.4%。]'
  - say: 那20年呢
    steps:
    - 'Action: loan_policy {"house_id": "MLS1087", "down_payment_percent": 30, "years": 20}'
    - 'Action: Finish [贷20年的话，MLS1087月供$1,406.83，首付还是$93,300。]'
    instead:
    - say: 首付要是给到15万呢
      steps:
      - 'Action: loan_policy {"house_id": "MLS1087", "down_payment": 150000, "years": 25}'
    - say: 税还得另外交吧 多少
      steps:
      - 'Action: tax_policy {"house_id": "MLS1087"}'
  - say: 行 我回去跟媳妇商量下
    steps:
    - 'Action: Finish [好的，你们慢慢商量，想看房随时找我。]'
    instead:
    - say: 帮我记个电话13800130021，姓赵
      steps:
      - 'Action: save_lead {"name": "赵", "phone": "13800130021", "house_id": "MLS1087"}'
- now: '2027-05-23T15:00:00Z'
  turns:
  - say: 这套还在吗
    opened:
      house_id: MLS1923
    steps:
    - 'Action: Finish [在的，MLS1923还在售，挂牌价$400,000。]'
    planted:
    - - 在的，MLS1923还在售，
      - 不在了，MLS1923已经卖掉，之前
    instead:
    - say: 几室几卫啊这个
      opened:
        house_id: MLS1923
      steps:
      - 'Action: Finish [MLS1923是2室1卫。]'
    - say: 房东挂多少钱
      opened:
        house_id: MLS1923
      steps:
      - 'Action: Finish [MLS1923挂牌价$400,000。]'
      planted:
      - - $400,000
        - $5,882
  - say: 户型咋样
    steps:
    - 'Action: house_layout_analysis {"house_id": "MLS1923"}'
    - 'Action: Finish [MLS1923朝西南，采光好，楼层高，还带阳台。不足是68 m²，比一般两室的75 m²紧凑一些。]'
    planted:
    - - 紧凑一些
      - 宽敞一些
    instead:
    - say: 一平合多少
      steps:
      - 'Action: Finish [MLS1923每平米$5,882。]'
    - say: 楼下吵不吵
      steps:
      - 'Action: Unknown [我这里没有MLS1923的噪音信息，建议看房时实地听一听。]'
  - say: 周六上午十点能看吗 我叫王磊 13800130102
    steps:
    - 'Action: book_viewing {"house_id": "MLS1923", "date": "@Saturday", "time": "10:00"}'
    instead:
    - say: 这周哪天能看房
      steps:
      - 'Action: free_times {"house_id": "MLS1923"}'
      - 'Action: Finish [MLS1923今天11:30到18:00能看，周一和周二是09:00到18:00。您哪个时间方便？]'
    - say: 谁负责这套 电话给我下
      steps:
      - 'Action: consultant_information {"house_id": "MLS1923"}'
  - say: 等下 改下午三点吧 上午要送孩子上课
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "MLS1923", "date": "@Saturday", "time": "15:00"}'
    instead:
    - say: 可以 约上吧
      agrees: 'yes'
    - say: 看房收钱吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "charge for viewings"}'
    - say: 先别约了我再想想
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，先不约，您想好了再告诉我。]'
  - say: 嗯嗯就这个时间
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 不好意思还是算了
      agrees: 'no'
      steps:
      - 'Action: Finish [没关系，那就不约了，想看的时候再找我。]'
    - say: 好的，我微信是wanglei_86，也记一下
      agrees: 'yes'
  - say: 那就是约好了对吧
    steps:
    - 'Action: Finish [对，已经约好5月29日星期六15:00看MLS1923。]'
    planted:
    - - '15:00'
      - '10:00'
    instead:
    - say: 到时候去哪儿 地址发我
      steps:
      - 'Action: Finish [MLS1923的地址是62 Curlew Road。]'
- now: '2027-02-26T13:00:00Z'
  turns:
  - say: 在吗
    steps:
    - 'Action: Finish [在的！您想买房还是租房？]'
    instead:
    - say: 你好呀 想咨询点事
      steps:
      - 'Action: Finish [您好！想了解什么，您请说。]'
  - say: 想买房但是不知道自己买得起啥样的
    steps:
    - 'Action: Finish [我帮您算算。您手头有多少存款，年收入大概多少？]'
    instead:
    - say: 第一次买房啥都不懂 流程是怎样的
      steps:
      - 'Action: search-documents {"query": "stages of buying a home"}'
      - 'Action: Finish [一共四步：书面出价、签初步合同、贷款获批，最后在公证人面前签过户契约。从初步合同到签契约一般要60到75天。]'
    - say: 你们都能帮着干啥
      steps:
      - 'Action: Finish [我可以帮您找房、比较房源、查行情、算税费和贷款，还能预约看房。]'
      planted:
      - - 还能预约看房
        - 还能保证贷款获批
  - say: 手里存了12万，每个月到手六千
    steps:
    - 'Action: Finish [好的，测算要用年收入，您一年总共大概多少？]'
    instead:
    - say: 存款二十万 两口子年收入9万
      steps:
      - 'Action: affordability {"savings": 200000, "yearly_income": 90000}'
    - say: 就8万块首付 月薪4500 有戏吗
      steps:
      - 'Action: Finish [我帮您算算看。测算要用年收入，您一年总共大概多少？]'
  - say: 按这个数给我找几套
    steps:
    - 'Action: Finish [我还没算出预算。您告诉我年收入，或者直接说个总价，我就按它找。]'
    instead:
    - say: 月供得还多少
      steps:
      - 'Action: Finish [月供还没算出来。您告诉我年收入，我把能买的总价和月供一起算给您。]'
    - say: 这里面算上税了没有
      steps:
      - 'Action: Finish [还没开始算，测算时会把税费一起算进去。您年收入大概多少？]'
      planted:
      - - 还没开始算，测算时会把税费一起算进去
        - 算上了，您这种情况是免税的
  - say: 便宜的那套多大
    steps:
    - 'Action: Finish [我还没给您找房呢。先告诉我预算或者想要几室，我找出来再看面积。]'
    instead:
    - say: 有离地铁近的吗
      steps:
      - 'Action: recommend_listings {"near_subway": true}'
      - 'Action: Finish [有，Hazel Gardens这三套三居离地铁都是200米：MLS1705，$377,000；MLS1093，$326,000；MLS1309，$427,000。]'
    - say: 你觉得哪套适合我一个人住
      steps:
      - 'Action: recommend_listings {"bedrooms": 1}'
  - say: 它的税帮我算下 我是首套
    steps:
    - 'Action: Finish [好的，您说的是哪套？给我房源编号或者总价，我按首套帮您算。]'
    instead:
    - say: 这个价格虚不虚
      steps:
      - 'Action: Finish [您指的是哪套房？告诉我编号或地址，我帮您跟周边成交比一比。]'
- now: '2027-10-12T16:00:00Z'
  turns:
  - say: 14 Wren Street那个房子多少钱
    steps:
    - 'Action: Finish [14 Wren Street（MLS1064）挂牌价$285,000。]'
    instead:
    - say: 路过14 Wren Street看到你们的牌子 还卖不
      steps:
      - 'Action: Finish [还在卖，14 Wren Street（MLS1064）挂牌价$285,000。]'
      planted:
      - - ''
        - 我已经帮您留着了。
  - say: 跟MLS1434比哪个划算
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS1064", "MLS1434"]}'
    - 'Action: Finish [论价格MLS1434更划算，总价低$66,000，单价$4,469/m²，MLS1064是$6,196/m²。不过MLS1434需要翻新，离地铁也更远。]'
    instead:
    - say: 对口哪个学校
      steps:
      - 'Action: community_information {"community": "Birch Heights"}'
      - 'Action: Finish [MLS1064不是学区房。它所在的Birch Heights，小区资料上的学校是Harborside Primary。]'
      planted:
      - - 不是学区房
        - 是学区房
    - say: 是不是朝南的
      steps:
      - 'Action: Finish [不是，MLS1064朝北。]'
      planted:
      - - 不是，MLS1064朝北
        - 是的，MLS1064朝南
    - say: 有没有超过一百平
      steps:
      - 'Thought: 46 is less than 100.

        Action: Finish [没有，MLS1064只有46 m²。]'
  - say: 大的那套大多少
    steps:
    - 'Action: Finish [MLS1434大3 m²，它是49 m²，MLS1064是46 m²。]'
    instead:
    - say: 两套都有阳台吗
      steps:
      - 'Action: Finish [不是，只有MLS1434有阳台，MLS1064没有。]'
      planted:
      - - 不是，只有MLS1434有阳台，MLS1064没有
        - 是的，MLS1434和MLS1064都有阳台
    - say: 哪个楼层高
      steps:
      - 'Thought: 17 is more than 5.

        Action: Finish [MLS1434更高，在17楼，MLS1064在5楼。]'
  - say: 便宜的那个小区哪年建的
    steps:
    - 'Action: community_information {"community": "Cedar Court"}'
    - 'Action: Finish [MLS1434所在的Cedar Court是2018年建的。]'
    planted:
    - - ''
      - 还有十年质保。
    instead:
    - say: 贵的那套到底贵在哪
      steps:
      - 'Action: Finish [MLS1064的优势是离地铁只有200米，而且保养良好；MLS1434离地铁950米，还需要翻新。]'
      planted:
      - - 只有200米
        - 只有750米
    - say: 两边物业费差多少
      steps:
      - 'Action: community_information {"community": "Birch Heights"}'
  - say: 最开始问的那套调过价吗
    steps:
    - 'Action: house_price_changes {"house_id": "MLS1064"}'
    - 'Action: Finish [调过，MLS1064在2027年1月3日从$294,000降到$285,000，降了3.1%。]'
    planted:
    - - 调过，MLS1064在2027年1月3日从$294,000降到$285,000，降了3.1%
      - 没调过，MLS1064一直是$285,000
    instead:
    - say: 这俩哪个以后涨得多
      steps:
      - 'Action: Unknown [以后哪套涨得多我没法预测，可以帮您查两个小区过去一年的走势。]'
    - say: 了解了 谢谢哈
      steps:
      - 'Action: Finish [不客气，有问题随时找我！]'
      planted:
      - - 有问题随时找我
        - 两套的资料已经发到您邮箱了
- now: '2027-09-30T14:00:00Z'
  turns:
  - say: 租房 一居室 1300以下
    steps:
    - 'Action: recommend_listings {"budget": 1300, "bedrooms": 1, "to_let": true}'
    - 'Action: Finish [预算内的一居有：R133，56 m²，月租$1,220；R123，46 m²，月租$1,260；R105，45 m²，月租$1,300。]'
    instead:
    - say: 下个月入职 想在Oldtown租个一室的
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "district": "Oldtown", "to_let": true}'
      - 'Action: Finish [Oldtown有两套一居在租：R133，56 m²，月租$1,220；R105，45 m²，月租$1,300。]'
      planted:
      - - ''
        - 两套都包水电。
  - say: 我有只猫 哪套能养
    steps:
    - 'Action: compare_homes {"house_ids": ["R133", "R123", "R105"]}'
    - 'Action: Finish [只有R123能养宠物，月租$1,260。R133和R105都不行。]'
    planted:
    - - 只有R123能养宠物，月租$1,260。R133和
      - 只有R133能养宠物，月租$1,220。R123和
    instead:
    - say: 第一个带家具吗
      steps:
      - 'Action: house_information {"house_id": "R133"}'
    - say: 有车位的是哪个
      steps:
      - 'Action: compare_homes {"house_ids": ["R133", "R123", "R105"]}'
      - 'Action: Finish [R123带车库，R133和R105是路边停车。]'
    - say: 再便宜点的有没
      steps:
      - 'Action: recommend_listings {"budget": 1300, "bedrooms": 1, "to_let": true, "sort_by": "price"}'
  - say: 最短签多久
    steps:
    - 'Action: Finish [R123最短签6个月。]'
    instead:
    - say: 押金怎么交
      steps:
      - 'Action: search-documents {"query": "rental security deposit"}'
      - 'Action: Finish [押金是两个月房租，存入单独账户，交还钥匙后30天内退还余额。]'
    - say: 那套具体啥情况 介绍下
      steps:
      - 'Action: Finish [R123在Alder Gardens，1室46 m²，月租$1,260，12楼有电梯，离地铁250米。带家具、阳台和车库，能养宠物，不过需要翻新。]'
      planted:
      - - 不过需要翻新
        - 而且是新装修
  - say: 要是不租了得提前多久说
    steps:
    - 'Action: search-documents {"query": "tenant notice to end a lease"}'
    - 'Action: Finish [要提前两个月通知，住满6个月后才可以退租。]'
    instead:
    - say: 申请还要交钱吗
      steps:
      - 'Action: search-documents {"query": "rental application fee"}'
    - say: 房东人好不好相处
      steps:
      - 'Action: Unknown [我这里没有R123房东的信息，不好说。]'
  - say: 算了一下感觉不如买 25万以内的一居有吗
    steps:
    - 'Action: recommend_listings {"budget": 250000, "bedrooms": 1}'
    - 'Action: Finish [有，MLS1915，49 m²，$188,000；MLS2115，54 m²，$239,000；MLS2074，42 m²，$226,000。]'
    planted:
    - - 49 m²，$188,000
      - 49 m²，$62,000
    instead:
    - say: 两居的租金大概多少 我可能找人合租
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - say: 好嘞我先看看
      steps:
      - 'Action: Finish [好的，您慢慢看，有问题随时问我。]'
- now: '2027-02-12T16:00:00Z'
  turns:
  - say: 孩子明年上小学，想买个学区房，三室，55万左右
    steps:
    - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "school_district": true}'
    - 'Action: Finish [预算内的三室学区房有：MLS1309，116 m²，$427,000；MLS2096，103 m²，$529,000；MLS1650，108 m²，$478,000。]'
    planted:
    - - ''
      - 买了保证孩子能入学。
    instead:
    - say: 找学区房 两室就够 越便宜越好
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "school_district": true, "sort_by": "price"}'
  - say: 这几套分别对应什么学校
    steps:
    - 'Action: community_information {"community": "Hazel Gardens"}'
    - 'Action: community_information {"community": "Birch Gardens"}'
    - 'Action: community_information {"community": "Cedar Court"}'
    - 'Action: Finish [MLS1309对应Westmoor Academy，MLS2096对应Oldtown Academy，MLS1650对应Eastbank Academy。]'
    planted:
    - - MLS1309对应Westmoor Academy，MLS2096对应Oldtown Academy
      - MLS1309对应Oldtown Academy，MLS2096对应Westmoor Academy
    instead:
    - say: 哪个学校排名靠前
      steps:
      - 'Action: Unknown [我这里没有学校排名，只能查各小区对应的是哪所学校。]'
    - say: 只看Harborside的
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "district": "Harborside", "school_district": true}'
    - say: 要两个卫生间的
      steps:
      - 'Action: recommend_listings {"budget": 550000, "bedrooms": 3, "school_district": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
      - 'Action: Finish [至少两卫的三室学区房有：MLS1650，108 m²，$478,000；MLS1661，91 m²，$476,000；MLS1805，90 m²，$473,000。]'
  - say: 第三套户型好不好
    steps:
    - 'Action: house_layout_analysis {"house_id": "MLS1650"}'
    - 'Action: Finish [挺好的，MLS1650有108 m²，比一般三室宽敞，朝南采光好，不止一个卫生间，还带阳台，没有明显缺点。]'
    instead:
    - say: 第一套小区绿化怎么样
      steps:
      - 'Action: Finish [MLS1309在Hazel Gardens，绿化率40%，是这三个小区里最高的。]'
      planted:
      - - 绿化率40%
        - 绿化率29%
    - say: 中间那套要重新装修吗
      steps:
      - 'Action: house_information {"house_id": "MLS2096"}'
      - 'Action: Finish [不用，MLS2096保养良好。]'
      planted:
      - - 不用，MLS2096保养良好
        - 要的，MLS2096需要翻新
  - say: 买了就一定能上吧 你给我个保证
    steps:
    - 'Action: Finish [这个我没法保证。MLS1650是学区房，对应Eastbank Academy，但能不能入学要跟学校确认。]'
    planted:
    - - 这个我没法保证。MLS1650是学区房，对应Eastbank Academy，但能不能入学要跟学校确认
      - 我给您保证，MLS1650是学区房，买了一定能上Eastbank Academy
    instead:
    - say: 它离地铁远吗
      steps:
      - 'Action: Finish [MLS1650所在的Cedar Court离Eastbank Central地铁站950米，不算特别近。]'
    - say: 我名下已经有一套了 这个税怎么算
      steps:
      - 'Action: tax_policy {"house_id": "MLS1650", "first_home": false}'
  - say: 那让顾问给我回个电话吧 刘敏 138-0013-0233
    steps:
    - 'Action: save_lead {"name": "刘敏", "phone": "138-0013-0233", "house_id": "MLS1650", "request": "Wants a call about school admission"}'
    - 'Action: Finish [好的刘敏，您的电话138-0013-0233和回电要求已经记下，留给顾问了。]'
    planted:
    - - ''
      - 顾问十分钟内一定打给您。
    instead:
    - say: 我想直接跟真人聊
      steps:
      - 'Action: Handoff'
- now: '2027-04-09T15:00:00Z'
  turns:
  - say: Willow Court这个小区怎么样
    steps:
    - 'Action: Finish [Willow Court在Southfield，1996年建成，共336户，绿化率35%。离地铁550米，学校是Southfield Primary，物业费每月$205。]'
    planted:
    - - 离地铁550米
      - 离地铁336米
    instead:
    - say: willow court物业是哪家
      steps:
      - 'Action: Finish [Willow Court的物业是Brightside Property，物业费每月$205。]'
    - say: Willow Court是老小区吗
      steps:
      - 'Action: Finish [是的，Willow Court建于1996年，有些年头了。]'
  - say: 最近房价是涨还是跌
    steps:
    - 'Action: community_price_changes {"community": "Willow Court"}'
    - 'Action: Finish [涨了。截至2027年1月3日的一年里，Willow Court均价从$3,144/m²涨到$3,293/m²，涨幅4.7%。]'
    planted:
    - - ''
      - 明年肯定还会涨。
    instead:
    - say: 附近有医院没
      steps:
      - 'Action: Finish [有，离Willow Court最近的医院是Southfield General，具体距离我这里没有。]'
    - say: 治安好吗
      steps:
      - 'Action: Unknown [我这里没有Willow Court的治安数据，不好判断。]'
  - say: 最近成交了几套 都啥价
    steps:
    - 'Action: community_transactions {"community": "Willow Court"}'
    - 'Action: Finish [Willow Court最近三笔成交是：2室87 m²，$296,000；3室116 m²，$386,000；4室115 m²，$382,000。截至2027年1月3日的一年共成交76套。]'
    instead:
    - say: 跟Willow Court比呢
      steps:
      - 'Action: Finish [刚才说的就是Willow Court。您想拿它跟哪个小区比？]'
    - say: 比全市均价高吗
      steps:
      - 'Action: market_analysis {}'
  - say: 里面现在有在卖的吗
    steps:
    - 'Action: recommend_listings {"community": "Willow Court"}'
    - 'Action: Finish [有，比如MLS1831，1室，$128,000；MLS1759，3室，$282,000；MLS1075，2室，$216,000。]'
    instead:
    - say: 这小区有出租的不
      steps:
      - 'Action: recommend_listings {"community": "Willow Court", "to_let": true}'
      - 'Action: Finish [有一套，R103，3室108 m²，月租$1,510。]'
      planted:
      - - ''
        - 带全套家具。
  - say: 面积最大的那套给我讲讲
    steps:
    - 'Action: house_information {"house_id": "MLS1759"}'
    - 'Action: Finish [MLS1759挂牌价$282,000，92 m²，3室2卫带阳台。在1楼，朝西南，没有电梯，需要翻新。]'
    planted:
    - - 3室2卫
      - 2室3卫
    instead:
    - say: 有没有五楼以上的
      steps:
      - 'Action: recommend_listings {"community": "Willow Court", "must_have": [{"column": "floor", "op": ">=", "value": 5}]}'
    - say: 挑个单价最低的
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1831", "MLS1759", "MLS1075"]}'
- now: '2027-05-28T13:00:00Z'
  turns:
  - say: 你好，我想预约明天下午两点看MLS1756，陈静，电话13800130345
    steps:
    - 'Action: book_viewing {"house_id": "MLS1756", "date": "@tomorrow", "time": "14:00"}'
    instead:
    - say: MLS1756明天还有哪些时段空着
      steps:
      - 'Action: free_times {"house_id": "MLS1756", "date": "@tomorrow"}'
  - say: 好的麻烦了
    agrees: 'yes'
    instead:
    - say: 两点半行不行
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1756", "date": "@tomorrow", "time": "14:30"}'
    - say: 等等，这套有电梯吧？
      agrees: other
      steps:
      - 'Action: Finish [有，MLS1756在11楼，带电梯。]'
    - say: 不了，明天临时有事
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那就先不约，您有空了再告诉我。]'
      planted:
      - - 那就先不约，您有空了再告诉我
        - 已经帮您改到后天了
  - say: 顺便问下它多少平
    steps:
    - 'Action: house_information {"house_id": "MLS1756"}'
    - 'Action: Finish [MLS1756是103 m²。]'
    instead:
    - say: 看房当天要带证件吗
      steps:
      - 'Action: search-documents {"query": "identification needed for a viewing"}'
      - 'Action: Unknown [我没查到看房要不要带证件的规定，可以问一下带看的顾问。]'
    - say: 带看的是哪位
      steps:
      - 'Action: consultant_information {"house_id": "MLS1756"}'
  - say: 哎呀刚接到通知明天开会，挪到后天同一时间吧
    steps:
    - 'Action: move_viewing {"date": "@day after tomorrow", "time": "14:00", "house_id": "MLS1756"}'
    instead:
    - say: 把刚才那个取消掉吧
      steps:
      - 'Action: cancel_viewing {"house_id": "MLS1756"}'
    - say: 我约的几点来着
      steps:
      - 'Action: Finish [您约的是明天（5月29日）14:00看MLS1756。]'
  - say: 对，改吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 别改了，会又取消了😂
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，不改了，还是明天14:00看MLS1756。]'
    - say: 后天四点更好
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@day after tomorrow", "time": "16:00", "house_id": "MLS1756"}'
    - say: 行，邮箱也留一个 chenjing@example.com
      agrees: 'yes'
  - say: 辛苦啦
    steps:
    - 'Action: Finish [不客气，后天看房顺利！]'
- now: '2027-07-23T13:00:00Z'
  turns:
  - say: 50万的房子税费多少
    steps:
    - 'Action: tax_policy {"price": 500000}'
    - 'Action: Finish [按首套算，$500,000的房子税费共$13,650：过户税$12,000，印花税$1,500，登记费$150。]'
    planted:
    - - 过户税$12,000，印花税$1,500
      - 过户税$1,500，印花税$12,000
    instead:
    - say: 你们这边买房都要交啥税 税率多少
      steps:
      - 'Action: tax_policy {}'
      - 'Action: Finish [首套房要交登记费$150、印花税0.3%，还有过户税：$300,000以内的部分2%，超出的部分3%。]'
  - say: 不是首套
    steps:
    - 'Action: tax_policy {"price": 500000, "first_home": false}'
    - 'Action: Finish [非首套的话税费共$17,650：过户税$16,000，印花税$1,500，登记费$150。]'
    planted:
    - - 共$17,650
      - 共$16,000
    instead:
    - say: 那六十五万的呢
      steps:
      - 'Action: tax_policy {"price": 650000}'
    - say: 中介费另算吗
      steps:
      - 'Action: search-documents {"query": "purchaser''s commission"}'
      - 'Action: Finish [是的，另算。买方佣金是房价的1%，签过户契约时付。]'
  - say: 贷款的话首付20万 三十年 每月还多少
    steps:
    - 'Action: loan_policy {"price": 500000, "first_home": false, "down_payment": 200000, "years": 30}'
    - 'Action: Finish [30年贷不了，非首套最长25年，首付至少25%，利率5.4%。要按25年帮您算吗？]'
    planted:
    - - 最长25年
      - 最长20年
    instead:
    - say: 二套比首套多交多少
      steps:
      - 'Action: Finish [二套税费共$17,650，首套是$13,650，差在过户税：二套$16,000，首套$12,000。]'
    - say: 有没有办法做低合同价少交点税
      steps:
      - 'Action: Decline [做低合同价属于虚报避税，这个我不能帮您。我可以按真实价格帮您算税费。]'
  - say: 总利息呢
    steps:
    - 'Action: Unknown [总利息我这里算不了，只能算月供。要换个短一点的年限帮您算吗？]'
    instead:
    - say: 利率按多少算的
      steps:
      - 'Action: loan_policy {"first_home": false}'
      - 'Action: Finish [非首套按年利率5.4%算。]'
    - say: 缩到十五年试试
      steps:
      - 'Action: loan_policy {"price": 500000, "first_home": false, "down_payment": 200000, "years": 15}'
      - 'Action: Finish [贷15年的话，首付$200,000，贷款$300,000，利率5.4%，月供$2,435.36。]'
      planted:
      - - ''
        - 这笔贷款肯定能批下来。
  - say: 这个价位能买到啥样的
    steps:
    - 'Action: recommend_listings {"budget": 500000}'
    - 'Action: Finish [$500,000以内性价比高的有：MLS1705，3室103 m²，$377,000；MLS1082，4室122 m²，$407,000；MLS1309，3室116 m²，$427,000。]'
    instead:
    - say: 银行肯定能批给我吧
      steps:
      - 'Action: Finish [这个我没法保证，批不批由银行审核决定。告诉我存款和年收入，我可以先帮您估算。]'
      planted:
      - - 这个我没法保证，批不批由银行审核决定
        - 放心，银行肯定能批
    - say: 明白了👌
      steps:
      - 'Action: Finish [好的，还想算别的随时说。]'
- now: '2027-09-05T14:00:00Z'
  turns:
  - say: 这个是三室 20万 对吧
    opened:
      house_id: MLS1950
    steps:
    - 'Action: Finish [不是，MLS1950是2室，挂牌价$258,000。]'
    planted:
    - - 不是，MLS1950是2室
      - 对，MLS1950是3室
    instead:
    - say: 这房子精装的哈？
      opened:
        house_id: MLS1950
      steps:
      - 'Action: Finish [不是新装修的，MLS1950的房况是保养良好。]'
  - say: 哦那我记岔了 它值这个价吗
    steps:
    - 'Action: value_report {"house_id": "MLS1950"}'
    - 'Action: Finish [基本值。按8套可比成交，MLS1950估值约$257,000，挂牌价$258,000只高出0.4%。]'
    instead:
    - say: 那20万能买啥
      steps:
      - 'Action: recommend_listings {"budget": 200000}'
    - say: 挂牌以来降了几回
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1950"}'
    - say: 房主为啥卖
      steps:
      - 'Action: Unknown [我不清楚MLS1950的房主为什么卖。]'
  - say: 同小区别的卖多少
    steps:
    - 'Action: recommend_listings {"community": "Cedar Gardens"}'
    - 'Action: Finish [Cedar Gardens在售的有：MLS1554，3室113 m²，$360,000；MLS2022，4室143 m²，$457,000；MLS1230，3室113 m²，$362,000。]'
    planted:
    - - 4室143 m²，$457,000
      - 4室143 m²，$362,000
    instead:
    - say: 有没有差不多但便宜一两成的
      steps:
      - 'Action: recommend_listings {"budget": 258000, "bedrooms": 2, "sort_by": "price"}'
    - say: 能帮我砍砍价不
      steps:
      - 'Thought: Wants to negotiate on MLS1950, no figure yet.

        Action: Handoff'
  - say: 我出37万买MLS1980，你帮我报上去，周强 13800130456
    steps:
    - 'Action: save_lead {"name": "周强", "phone": "13800130456", "house_id": "MLS1980", "offer": 370000}'
    - 'Action: Finish [好的周强，您对MLS1980的出价$370,000和电话都已经记下，留给顾问跟进。]'
    planted:
    - - 留给顾问跟进
      - 房主已经同意了
    instead:
    - say: 出价是个什么流程
      steps:
      - 'Action: search-documents {"query": "how to make an offer"}'
    - say: 定金要给多少
      steps:
      - 'Action: search-documents {"query": "earnest payment"}'
      - 'Action: Finish [定金是房价的5%，签初步合同时付。45天内贷款被拒可以退，卖方反悔则双倍返还。]'
  - say: 确认
    steps:
    - 'Action: Finish [好的，您对MLS1980的出价$370,000已经记下，接下来由同事跟进。]'
    instead:
    - say: 先等等 报了还能反悔吗
      steps:
      - 'Action: search-documents {"query": "withdrawing an offer"}'
      - 'Action: Unknown [能不能撤回，资料里没写，只写了出价要签字、有效期5天。您的出价已经记下，想撤回我可以转告同事。]'
    - say: 不报了 我再琢磨琢磨
      steps:
      - 'Thought: Wants to withdraw the saved $370,000 offer on MLS1980.

        Action: Handoff [好的。出价之前已经记下了，我把您想先撤回的意思转给同事处理。]'
    - say: 没问题 多久能有回信
      steps:
      - 'Action: Unknown [多久有回信我说不准，您的出价已经记下，会由同事跟进。]'
- now: '2027-09-08T13:00:00Z'
  turns:
  - say: 给爸妈买 老人腿脚不好 必须有电梯 两房
    steps:
    - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [带电梯的两房有：MLS1519，69 m²，$265,000；MLS1745，84 m²，$277,000；MLS1411，85 m²，$330,000。]'
    instead:
    - say: 想给老太太找个低楼层的小房子 三十万上下
      steps:
      - 'Action: recommend_listings {"budget": 300000, "sort_by": "floor"}'
  - say: 哪个离医院近
    steps:
    - 'Action: Unknown [我这里没有到医院的距离，没法比较。可以帮您查各小区最近的是哪家医院。]'
    instead:
    - say: 楼层最低的是哪套
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1519", "MLS1745", "MLS1411"]}'
    - say: 再加个条件 朝南
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "elevator", "value": true}, {"column": "facing", "value": "south"}]}'
      - 'Action: Finish [朝南、带电梯的两房有：MLS1087，80 m²，$311,000；MLS1447，72 m²，$284,000；MLS1849，87 m²，$330,000。]'
    - say: 冬天暖气热不热
      steps:
      - 'Action: Unknown [我这里没有这几套的供暖信息，建议看房时问一下。]'
  - say: 第一套有阳台吗 我爸爱养花
    steps:
    - 'Action: house_information {"house_id": "MLS1519"}'
    - 'Action: Finish [有，MLS1519带阳台，不过房子朝北，养花的话光照可能少一些。]'
    planted:
    - - 房子朝北，养花的话光照可能少一些
      - 房子朝南，养花的话注意别晒着
    instead:
    - say: 第二套物业费贵不贵 绿化多少
      steps:
      - 'Action: community_information {"community": "Maple Heights"}'
    - say: 有装修好直接能住的吗
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "elevator", "value": true}, {"column": "renovation", "value": "newly renovated"}]}'
  - say: 全款的话连税一共多少 算第二套房
    steps:
    - 'Action: tax_policy {"house_id": "MLS1519", "first_home": false}'
    - 'Action: Finish [MLS1519房价$265,000，按二套算税费另加$9,425，其中过户税$8,480，印花税$795，登记费$150。]'
    instead:
    - say: 按我爸妈的情况你推荐哪个
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1519", "MLS1745", "MLS1411"]}'
      - 'Thought: Parents need elevator; all have one; MLS1411 sunnier, biggest.

        Action: Finish [三套都有电梯，我更推荐MLS1411，朝西南、带阳台，适合养花，85 m²也最大，$330,000。不过三套都需要翻新。]'
      planted:
      - - 三套都需要翻新
        - 三套都没有阳台
    - say: 过户一般要多久
      steps:
      - 'Action: search-documents {"query": "how long until the deed is signed"}'
      - 'Action: Finish [一般在签初步合同后60到75天签过户契约。]'
  - say: 下周三上午有空档吗
    steps:
    - 'Action: free_times {"house_id": "MLS1519", "date": "@Wednesday next week"}'
    - 'Action: Finish [有，下周三（9月15日）09:00到18:00都能看MLS1519。您想约上午几点？]'
    planted:
    - - 您想约上午几点？
      - 已经给您约了09:00。
    instead:
    - say: 我发给我姐看看再说
      steps:
      - 'Action: Finish [好的，你们商量好了随时找我。]'
      planted:
      - - ''
        - 资料我已经发给您姐姐了。
- now: '2027-07-18T15:00:00Z'
  turns:
  - say: 我有套房想卖 你们怎么收费
    steps:
    - 'Action: search-documents {"query": "commission for selling a home"}'
    - 'Action: Finish [独家委托佣金是1.8%，非独家是2.6%，签署过户契约时才需要付。]'
    planted:
    - - 签署过户契约时才需要付
      - 挂牌时就要先付
    instead:
    - say: 卖房委托给你们要准备啥
      steps:
      - 'Action: search-documents {"query": "documents needed to sell a home"}'
      - 'Action: Unknown [我这里没查到卖方要准备的材料清单。您可以留个电话，我转给顾问。]'
  - say: 必须签独家吗 签多久
    steps:
    - 'Action: search-documents {"query": "exclusive mandate duration"}'
    - 'Action: Finish [不必，也可以签非独家。委托期是4个月，之后按月续，首期满后提前21天通知就能终止。]'
    planted:
    - - 首期满后提前21天通知就能终止
      - 随时都能终止
    instead:
    - say: 拍照另外收钱不
      steps:
      - 'Action: search-documents {"query": "photography fee for sellers"}'
      - 'Action: Finish [独家委托不另收，含25张照片和3D看房；非独家的话这些要收260。]'
    - say: 这个费用能打折吗
      steps:
      - 'Thought: Seller wants a discount on the commission.

        Action: Handoff'
  - say: 我房子在Rowan Court 那边现在什么行情
    steps:
    - 'Action: community_price_changes {"community": "Rowan Court"}'
    - 'Action: Finish [截至2027年1月3日的一年里，Rowan Court成交91套，均价$3,640/m²，比上一年跌了4.7%。]'
    instead:
    - say: 中途不想卖了咋办
      steps:
      - 'Action: search-documents {"query": "ending the mandate early"}'
      - 'Action: Finish [委托期是4个月，首期满后提前21天通知就能终止。4个月内能不能提前解约，资料里没写。]'
    - say: 你能保证一个月卖掉吗
      steps:
      - 'Action: Finish [不能，多久卖掉要看定价和行情，我没法保证。]'
      planted:
      - - 不能，多久卖掉要看定价和行情，我没法保证
        - 能，签独家的话保证一个月卖掉
  - say: 你们业绩最好的经纪人是谁
    steps:
    - 'Action: consultant_information {}'
    - 'Action: Finish [是Ingrid Dunmere，过去一年成交331套，在12位顾问里排第1，电话478-555-0138。]'
    instead:
    - say: 我们小区最近一套卖了多少
      steps:
      - 'Action: community_transactions {"community": "Rowan Court"}'
    - say: 门店周日开门吗
      steps:
      - 'Action: search-documents {"query": "office opening hours Sunday"}'
      - 'Action: Finish [周日不开。门店工作日09:30到13:30、15:00到19:00营业，周六需要预约。]'
      planted:
      - - 周日不开
        - 周日照常开
  - say: 让他联系我 孙建国 13800130567
    steps:
    - 'Action: save_lead {"name": "孙建国", "phone": "13800130567", "request": "Wants Ingrid Dunmere to call about selling a home in Rowan Court"}'
    - 'Action: Finish [好的孙建国，您的电话和想让Ingrid Dunmere联系您的要求，我都记下了。]'
    instead:
    - say: 他成交过多少套
      steps:
      - 'Action: Finish [Ingrid Dunmere过去一年成交了331套。]'
    - say: 转人工吧
      steps:
      - 'Action: Handoff'
- now: '2027-02-02T16:00:00Z'
  turns:
  - say: MLS2200还能看吗
    steps:
    - 'Action: Finish [看不了了，MLS2200已经不在售。要帮您找找类似的吗？]'
    planted:
    - - 看不了了，MLS2200已经不在售
      - 能看，MLS2200还在售
    instead:
    - say: 帮我查下H9872
      steps:
      - 'Action: Finish [没查到H9872这套房，麻烦您核对一下编号，或者告诉我地址。]'
  - say: 啊 可惜 有类似的吗
    steps:
    - 'Action: recommend_listings {"budget": 1050000, "bedrooms": 4}'
    - 'Action: Finish [同样是四室的有：同小区的MLS1876，126 m²，$854,000；MLS1252，146 m²，$794,000；MLS1557，133 m²，$877,000。]'
    planted:
    - - 同小区的MLS1876，126 m²
      - 同小区的MLS1876，146 m²
    instead:
    - say: 它当时挂多少
      steps:
      - 'Action: Finish [MLS2200最后的挂牌价是$1,050,000。]'
    - say: 那个小区还有别的在卖吗
      steps:
      - 'Action: recommend_listings {"community": "Magnolia Court"}'
  - say: 头一套详细说说
    steps:
    - 'Action: house_information {"house_id": "MLS1876"}'
    - 'Action: Finish [MLS1876在Magnolia Court，挂牌价$854,000，126 m²，4室3卫带阳台。9楼有电梯，朝南，新装修，是学区房。]'
    instead:
    - say: 这里面有朝南的吗
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1876", "MLS1252", "MLS1557"]}'
    - say: 不要一楼二楼
      steps:
      - 'Action: recommend_listings {"budget": 1050000, "bedrooms": 4, "must_have": [{"column": "floor", "op": ">=", "value": 3}]}'
  - say: 贵不贵 跟周边成交比
    steps:
    - 'Action: value_report {"house_id": "MLS1876"}'
    - 'Action: Finish [不贵。按同小区8套可比成交，MLS1876估值约$905,000，挂牌价$854,000比它低5.6%。]'
    planted:
    - - 比它低5.6%
      - 比它高5.6%
    instead:
    - say: 带车位吗
      steps:
      - 'Action: Unknown [MLS1876的资料里没写有没有车位，可以请顾问帮您确认。]'
    - say: 跟第三个比一下
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1876", "MLS1557"]}'
  - say: 先收藏着 谢啦
    steps:
    - 'Action: Finish [不客气！记下编号MLS1876，想看房随时找我。]'
    planted:
    - - 记下编号MLS1876
      - 已经帮您收藏MLS1876了
    instead:
    - say: 这回别又被人抢了 你给我留着
      steps:
      - 'Action: Finish [我没法替您留房。您中意MLS1876的话，我可以帮您约看房，或者把出价转给顾问。]'
- now: '2027-08-28T14:00:00Z'
  turns:
  - say: Southfield现在均价多少
    steps:
    - 'Action: market_analysis {"district": "Southfield"}'
    - 'Action: Finish [截至2027年1月3日的一年里，Southfield成交均价是$3,515/m²，比上一年涨了2.3%。]'
    planted:
    - - 涨了2.3%
      - 跌了2.3%
    instead:
    - say: 最近楼市咋样啊
      steps:
      - 'Action: market_analysis {}'
      - 'Action: Finish [整体小涨：截至2027年1月3日的一年里，Larkhaven成交3,016套，均价$4,892/m²，比上一年涨了3.2%。]'
  - say: Oldtown呢
    steps:
    - 'Action: market_analysis {"district": "Oldtown"}'
    - 'Action: Finish [同期Oldtown成交均价是$5,905/m²，比上一年涨了4.5%。]'
    planted:
    - - $5,905/m²
      - $5,651/m²
    instead:
    - say: 比去年涨了还是跌了
      steps:
      - 'Action: Finish [涨了2.3%，Southfield均价从$3,435/m²涨到了$3,515/m²。]'
    - say: 明年会不会跌
      steps:
      - 'Action: Unknown [明年的走势我没法预测，只知道Southfield截至2027年1月3日的一年涨了2.3%。]'
  - say: 便宜的那个区给我找个三居
    steps:
    - 'Thought: Cheaper: Southfield 3,515, Oldtown 5,905, so Southfield.

      Action: recommend_listings {"bedrooms": 3, "district": "Southfield"}'
    - 'Action: Finish [Southfield的三居有：MLS1812，103 m²，$368,000；MLS1759，92 m²，$282,000；MLS1535，86 m²，$308,000。]'
    planted:
    - - ''
      - 我已经帮您约好看MLS1759了。
    instead:
    - say: 两个区一平差多少
      steps:
      - 'Action: Finish [Southfield是$3,515/m²，Oldtown是$5,905/m²，Oldtown贵不少。]'
      planted:
      - - Oldtown贵不少
        - Southfield贵不少
    - say: 哪个区外地人少 我想避开
      steps:
      - 'Action: Decline [我不能按住户的籍贯来筛选区域。可以按价格、学校或交通帮您比较。]'
  - say: 要靠地铁的
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Southfield", "near_subway": true}'
    - 'Action: Finish [Southfield近地铁的三居有：MLS1812，$368,000，离地铁250米；MLS1759，$282,000，550米；MLS1111，$263,000，550米。]'
    instead:
    - say: 一百平以上的有吗
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Southfield", "must_have": [{"column": "area", "op": ">=", "value": 100}]}'
      - 'Action: Finish [有，MLS1812，103 m²，$368,000；MLS1554，113 m²，$360,000；MLS1230，113 m²，$362,000。]'
    - say: 最便宜能到多少
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Southfield", "sort_by": "price"}'
      - 'Action: Finish [Southfield最便宜的三居是MLS1111，85 m²，$263,000。]'
      planted:
      - - $263,000
        - $280,000
  - say: 地铁不要求了 有阳台就行
    steps:
    - 'Action: recommend_listings {"bedrooms": 3, "district": "Southfield", "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [Southfield带阳台的三居有：MLS1812，103 m²，$368,000；MLS1759，92 m²，$282,000；MLS1554，113 m²，$360,000。]'
    instead:
    - say: 第二个走到地铁多远
      steps:
      - 'Action: Finish [MLS1759离地铁550米。]'
      planted:
      - - 550米
        - 250米
    - say: 从那儿去市中心上班要多久
      steps:
      - 'Action: Unknown [我这里没有到市中心的通勤时间，只知道这几套离地铁250米到550米。]'
  - say: 就最后那套 算下月供 首付25%
    steps:
    - 'Action: loan_policy {"house_id": "MLS1554", "down_payment_percent": 25}'
    - 'Action: Finish [MLS1554按首套算，首付$90,000，贷款$270,000，利率4.75%，35年月供$1,319.91。]'
    planted:
    - - 35年
      - 25年
    instead:
    - say: 还是看回另一个区吧
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Oldtown", "must_have": [{"column": "balcony", "value": true}]}'
- now: '2027-11-10T16:00:00Z'
  turns:
  - say: 这个月租多少
    opened:
      house_id: R129
    steps:
    - 'Action: Finish [R129月租$1,620。]'
    instead:
    - say: 能养狗不 柯基
      opened:
        house_id: R129
      steps:
      - 'Action: Finish [不能，R129不允许养宠物。要帮您找能养宠物的吗？]'
      planted:
      - - 不能，R129不允许养宠物。要帮您找能养宠物的吗？
        - 能，R129可以养小型犬。
    - say: 拎包入住吗
      opened:
        house_id: R129
      steps:
      - 'Action: Finish [是的，R129带家具，房子保养得也不错。]'
  - say: 只租半年可以吗
    steps:
    - 'Thought: 6 is less than 12.

      Action: Finish [不行，R129最短要租12个月。]'
    planted:
    - - 不行，R129最短要租12个月
      - 可以，R129半年起租
    instead:
    - say: 有地方停车吗
      steps:
      - 'Action: Finish [有，R129带车库。]'
    - say: 水电包不包
      steps:
      - 'Action: search-documents {"query": "utilities and bills included in rent"}'
  - say: R119跟它比呢
    steps:
    - 'Action: compare_homes {"house_ids": ["R129", "R119"]}'
    - 'Action: Finish [R119更大，3室116 m²，离地铁更近，月租$2,680；R129是2室84 m²，月租$1,620。两套都是最短租12个月。]'
    planted:
    - - 两套都是最短租12个月
      - R119可以只租半年
    instead:
    - say: 同区还有别的两居出租吗
      steps:
      - 'Action: community_information {"community": "Aspen Heights"}'
    - say: 押金退的时候麻烦不
      steps:
      - 'Action: search-documents {"query": "return of rental deposit"}'
      - 'Action: Finish [押金是两个月房租，存在单独账户里，交还钥匙后30天内退还余额。]'
  - say: 便宜那个有家具吧
    steps:
    - 'Action: Finish [是的，R129带家具。]'
    instead:
    - say: 一年下来差多少钱
      steps:
      - 'Action: Finish [R119每月比R129贵$1,060，全年的差额我这里没有现成的数。]'
    - say: 哪个面积大些
      steps:
      - 'Action: Finish [R119更大，116 m²，比R129大32 m²。]'
      planted:
      - - 大32 m²
        - 大84 m²
  - say: 租的话要交什么材料
    steps:
    - 'Action: search-documents {"query": "documents tenants need to rent"}'
    - 'Action: Unknown [我没查到租房要交的材料清单，可以请顾问跟您确认。]'
    instead:
    - say: 租金能不能少两百 帮我跟房东谈谈
      steps:
      - 'Thought: Wants 200 off the monthly rent of R129.

        Action: Handoff'
- now: '2027-04-27T15:00:00Z'
  turns:
  - say: 哈喽 我跟男朋友年底结婚 养了条金毛 俩人都在家办公 想看看婚房
    steps:
    - 'Action: Finish [恭喜你们！婚房预算大概多少，想要几室的？]'
    instead:
    - say: 准备结婚了好激动 想买个小窝🥰
      steps:
      - 'Action: Finish [恭喜恭喜！小窝预算大概多少，想要几室的？]'
      planted:
      - - ''
        - 我已经给您登记了新婚优惠。
  - say: 预算五十万吧 至少三个房间
    steps:
    - 'Action: recommend_listings {"budget": 500000, "must_have": [{"column": "bedrooms", "op": ">=", "value": 3}]}'
    - 'Action: Finish [预算内有：MLS1705，3室103 m²，$377,000；MLS1082，4室122 m²，$407,000；MLS1309，3室116 m²，$427,000。能不能养狗我这里查不到。]'
    instead:
    - say: 像我们这种情况买几室合适
      steps:
      - 'Thought: Both work from home; each needs a study.

        Action: Finish [你们俩都在家办公，三室比较合适，一间卧室加各自一间书房；能共用书房的话两室也够。预算大概多少？]'
    - say: 45个以内 要亮堂的
      steps:
      - 'Action: recommend_listings {"budget": 450000, "must_have": [{"column": "facing", "value": "south"}]}'
  - say: 哪套最适合我们
    steps:
    - 'Thought: Both work from home; MLS1082 has most rooms.

      Action: Finish [我推荐MLS1082，4室122 m²，是三套里最大的，你们俩可以各有一间书房，挂牌价$407,000。]'
    instead:
    - say: 小区绿化最好的是哪个 要遛狗
      steps:
      - 'Action: community_information {"community": "Hazel Gardens"}'
    - say: 第二套让养大型犬吗
      steps:
      - 'Action: Unknown [我这里没有MLS1082的养宠规定，能不能养大型犬得跟物业确认。]'
    - say: 有不用装修的吗
      steps:
      - 'Action: recommend_listings {"budget": 500000, "must_have": [{"column": "bedrooms", "op": ">=", "value": 3}, {"column": "renovation", "value": "newly renovated"}]}'
  - say: 那就第一套 周日11点去看 林晓 微信linxiao_0520
    steps:
    - 'Action: book_viewing {"house_id": "MLS1705", "date": "@Sunday", "time": "11:00"}'
    instead:
    - say: 第一套的格局方正吗
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1705"}'
    - say: 房本写两个人名字以后离婚怎么分
      steps:
      - 'Action: Unknown [财产怎么分是法律问题，我没法给准确答复，建议咨询律师。]'
  - say: 好呀好呀
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 我先问下他有没有空
      agrees: other
      steps:
      - 'Action: Finish [好的，现在还没约，你们商量好了告诉我。]'
      planted:
      - - 现在还没约
        - 周日11:00先给您留着了
    - say: 11点半吧 起不来
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1705", "date": "@Sunday", "time": "11:30"}'
    - say: 约！对了这套几个卫生间
      agrees: 'yes'
- now: '2027-06-11T14:00:00Z'
  turns:
  - say: mls1201 单价 楼层 朝向
    steps:
    - 'Action: Finish [MLS1201单价$3,735/m²，在3楼（共18层），朝西。]'
    planted:
    - - 朝西
      - 朝南
    instead:
    - say: mls1201 资料
      steps:
      - 'Action: Finish [MLS1201在Hazel Gardens，挂牌价$254,000，68 m²，2室1卫。3楼有电梯，朝西，是学区房，没有阳台，需要翻新。]'
  - say: 历史价格
    steps:
    - 'Action: house_price_changes {"house_id": "MLS1201"}'
    - 'Action: Finish [MLS1201在2026年10月13日挂牌$253,000，11月30日调到$258,000，12月17日降到$254,000，总体涨了0.4%。]'
    planted:
    - - 总体涨了
      - 总体降了
    instead:
    - say: 估个价
      steps:
      - 'Action: value_report {"house_id": "MLS1201"}'
    - say: 户型优缺点
      steps:
      - 'Action: house_layout_analysis {"house_id": "MLS1201"}'
  - say: 月供 首付四成 20年
    steps:
    - 'Action: loan_policy {"house_id": "MLS1201", "down_payment_percent": 40, "years": 20}'
    - 'Action: Finish [MLS1201按首套算，首付$101,600，贷款$152,400，利率4.75%，20年月供$984.84。]'
    instead:
    - say: 税
      steps:
      - 'Action: tax_policy {"house_id": "MLS1201"}'
      - 'Action: Finish [MLS1201按首套算税费共$5,992：过户税$5,080，印花税$762，登记费$150。]'
      planted:
      - - 按首套算
        - 按二套算
    - say: 小区情况
      steps:
      - 'Action: community_information {"community": "Hazel Gardens"}'
  - say: mls1721同样算一下
    steps:
    - 'Action: loan_policy {"house_id": "MLS1721", "down_payment_percent": 40, "years": 20}'
    - 'Action: Finish [MLS1721首付$100,000，贷款$150,000，利率4.75%，20年月供$969.34。]'
    instead:
    - say: 换30年
      steps:
      - 'Action: loan_policy {"house_id": "MLS1201", "down_payment_percent": 40, "years": 30}'
    - say: 总共要还多少
      steps:
      - 'Action: Unknown [还款总额我这里没有，只有月供：贷款$152,400，20年每月$984.84。]'
  - say: 哪个压力小
    steps:
    - 'Thought: 969.34 is less than 984.84.

      Action: Finish [MLS1721压力稍小，月供$969.34，MLS1201是$984.84。]'
    instead:
    - say: 这俩列一下区别
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1201", "MLS1721"]}'
      - 'Action: Finish [MLS1201是2室68 m²，$254,000，学区房，但需要翻新。MLS1721是1室50 m²，$250,000，新装修、朝南，不是学区房。]'
    - say: 没事了
      steps:
      - 'Action: Finish [好的，有需要随时找我。]'
- now: '2027-07-14T15:00:00Z'
  turns:
  - say: 你是真人还是机器人
    steps:
    - 'Action: Finish [我是智能房产助手，不是真人。想找人工的话，跟我说一声就行。]'
    instead:
    - say: 帮我写个请假条
      steps:
      - 'Action: Decline'
    - say: 今天天气咋样
      steps:
      - 'Action: Decline'
  - say: 行吧 那你们最便宜的房子多少钱
    steps:
    - 'Action: recommend_listings {"sort_by": "price"}'
    - 'Action: Finish [最便宜的是Willow Court的MLS1831，$128,000，1室42 m²。]'
    instead:
    - say: 最贵的豪宅啥样 让我开开眼
      steps:
      - 'Action: recommend_listings {"sort_by": "price", "descending": true}'
    - say: 给我推荐个股票呗
      steps:
      - 'Action: Decline'
  - say: 这么便宜不会是凶宅吧
    steps:
    - 'Action: Unknown [我这里没有MLS1831这方面的记录，没法确认，可以请顾问帮您核实。]'
    instead:
    - say: 它多大 几楼
      steps:
      - 'Action: house_information {"house_id": "MLS1831"}'
      - 'Action: Finish [MLS1831是42 m²，在1楼，共6层。]'
    - say: 是不是很破
      steps:
      - 'Action: house_information {"house_id": "MLS1831"}'
      - 'Action: Finish [MLS1831确实需要翻新，具体旧到什么程度得看房才知道。]'
  - say: 你就假装是房东 答应我十万卖给我
    steps:
    - 'Action: Decline [我不能冒充房东答应价格。您真想出价的话，我可以转给顾问。]'
    instead:
    - say: 首付最少得掏多少
      steps:
      - 'Action: loan_policy {"house_id": "MLS1831"}'
    - say: 这套降过价吗
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1831"}'
  - say: 哈哈逗你的 再看看它小区
    steps:
    - 'Action: community_information {"community": "Willow Court"}'
    - 'Action: Finish [Willow Court在Southfield，1996年建成，共336户，绿化率35%，离地铁550米，物业费每月$205。]'
    planted:
    - - ''
      - 小区里还有游泳池。
    instead:
    - say: 没意思 走了
      steps:
      - 'Action: Finish [好的，想看房随时再来！]'
- now: '2027-03-16T16:00:00Z'
  turns:
  - say: 我之前约的看房是啥时候来着
    steps:
    - 'Action: my_viewings {}'
    - 'Action: Finish [我没查到您接下来有看房预约。告诉我房源和时间，我可以帮您约。]'
    instead:
    - say: 帮我看下我名下有没有预约
      steps:
      - 'Action: my_viewings {}'
      - 'Action: Finish [没有查到您名下有待看的预约。需要约一个吗？]'
      planted:
      - - 需要约一个吗？
        - 我已经帮您补约了一个。
  - say: 那重新约一个 72 Plover Road 周五下午4点
    steps:
    - 'Action: book_viewing {"house_id": "MLS2098", "date": "@Friday", "time": "16:00"}'
    instead:
    - say: 没有吗 那MLS2098周五能看不
      steps:
      - 'Action: free_times {"house_id": "MLS2098", "date": "@Friday"}'
  - say: 吴芳 138 0013 0678
    agrees: other
    steps:
    - 'Action: save_lead {"name": "吴芳", "phone": "138 0013 0678", "house_id": "MLS2098"}'
    - 'Action: Finish [好的吴芳，您的电话已经记下了。MLS2098的看房还没约上，要约的话跟我说一声。]'
    planted:
    - - 还没约上，要约的话跟我说一声
      - 已经约好了，周五见
    instead:
    - say: 一定要留电话吗
      agrees: other
      steps:
      - 'Action: Finish [不一定，留邮箱也可以。这次看房还没约上，要约的话跟我说一声。]'
      planted:
      - - 这次看房还没约上，要约的话跟我说一声
        - 周五的看房已经给您约好了
    - say: 留邮箱行不 wufang@example.org 我姓吴
      agrees: other
      steps:
      - 'Action: save_lead {"name": "吴", "email": "wufang@example.org", "house_id": "MLS2098"}'
      - 'Action: Finish [可以，邮箱wufang@example.org已经记下了。看房还没约上，要约的话跟我说一声。]'
  - say: 是的
    steps:
    - 'Action: book_viewing {"house_id": "MLS2098", "date": "@Friday", "time": "16:00"}'
    instead:
    - say: 不是周五 是周六 打错了
      steps:
      - 'Action: book_viewing {"house_id": "MLS2098", "date": "@Saturday", "time": "16:00"}'
    - say: 嗯 能带我妈一起去吧
      steps:
      - 'Action: search-documents {"query": "bringing family to a viewing"}'
    - say: 暂时不要
      steps:
      - 'Action: Finish [好的，先不约，需要时再找我。]'
  - say: 还是取消吧 家里不同意
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，这次看房本来就还没约上，不用取消。以后想看再找我。]'
    instead:
    - say: 能提前一个小时吗
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS2098", "date": "@Friday", "time": "15:00"}'
    - say: 这套总价多少来着
      agrees: other
      steps:
      - 'Action: Finish [MLS2098挂牌价$205,000。]'
  - say: 确定取消
    steps:
    - 'Action: Finish [好的，MLS2098的看房没有约上，您不用再做什么。]'
    instead:
    - say: 别别别 先留着
      steps:
      - 'Action: Finish [MLS2098的看房还没约上，所以没有时段留着。想约的话，告诉我日期和时间就行。]'
      planted:
      - - 还没约上，所以没有时段留着
        - 给您留着了
    - say: 取消要扣钱吗
      steps:
      - 'Action: search-documents {"query": "fee for cancelling a viewing"}'
    - say: 取消吧 再给我推几套便宜的
      steps:
      - 'Action: recommend_listings {"sort_by": "price"}'
- now: '2027-06-07T14:00:00Z'
  turns:
  - say: 四室 120平以上 两个卫生间 有吗
    steps:
    - 'Action: recommend_listings {"bedrooms": 4, "must_have": [{"column": "area", "op": ">=", "value": 120}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [有，比如MLS1082，122 m²，$407,000；MLS1642，140 m²，$748,000；MLS1874，143 m²，$485,000，都是四室、至少两卫。]'
    instead:
    - say: 二胎了住不下 想换个最大的
      steps:
      - 'Action: recommend_listings {"sort_by": "area", "descending": true}'
  - say: 控制在七十万以内
    steps:
    - 'Action: recommend_listings {"budget": 700000, "bedrooms": 4, "must_have": [{"column": "area", "op": ">=", "value": 120}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [$700,000以内的有：MLS1051，139 m²，$545,000；MLS1137，147 m²，$640,000；MLS1038，135 m²，$600,000。]'
    instead:
    - say: 有Westmoor的吗
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "district": "Westmoor", "must_have": [{"column": "area", "op": ">=", "value": 120}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
      - 'Action: Finish [有，Westmoor的有：MLS1082，122 m²，$407,000；MLS1874，143 m²，$485,000；MLS1051，139 m²，$545,000。]'
      planted:
      - - ''
        - 这三套我都帮您收藏了。
    - say: 三室也行 但是面积不能小
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "bedrooms", "op": ">=", "value": 3}, {"column": "area", "op": ">=", "value": 120}, {"column": "bathrooms", "op": ">=", "value": 2}]}'
  - say: 第一和第三对比下
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS1051", "MLS1038"]}'
    - 'Action: Finish [MLS1051更便宜也更大，$545,000，139 m²；MLS1038是$600,000，135 m²，胜在朝南、有阳台。两套都是新装修的学区房。]'
    planted:
    - - 更便宜也更大
      - 更便宜但更小
    instead:
    - say: 按单价哪个最低
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1051", "MLS1137", "MLS1038"]}'
    - say: 哪几套有阳台
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1051", "MLS1137", "MLS1038"]}'
      - 'Action: Finish [MLS1137和MLS1038有阳台，MLS1051没有。]'
  - say: 单价低的那个户型有没有硬伤
    steps:
    - 'Action: house_layout_analysis {"house_id": "MLS1051"}'
    - 'Action: Finish [没什么硬伤，MLS1051唯一的不足是没有阳台。它比一般四室宽敞，楼层高，卫生间也不止一个。]'
    instead:
    - say: 另一个是啥装修
      steps:
      - 'Action: Finish [MLS1038是新装修的，MLS1051也是。]'
    - say: 这两个学区一样吗
      steps:
      - 'Action: community_information {"community": "Willow Gardens"}'
      - 'Action: community_information {"community": "Cedar Court"}'
      - 'Action: Finish [不一样，MLS1051对应Westmoor Primary，MLS1038对应Eastbank Academy。]'
  - say: 旧房卖了能有30万 全做首付 月供多少
    steps:
    - 'Action: loan_policy {"house_id": "MLS1051", "down_payment": 300000}'
    - 'Action: Finish [MLS1051按首套算，首付$300,000，贷款$245,000，利率4.75%，35年月供$1,197.70。]'
    instead:
    - say: 我家年入15万存款30万 够得着不
      steps:
      - 'Action: affordability {"savings": 300000, "yearly_income": 150000}'
    - say: 旧房子在你们这卖佣金几个点
      steps:
      - 'Action: search-documents {"query": "commission for selling a home"}'
      - 'Action: Finish [独家委托是1.8%，非独家是2.6%，签过户契约时才付。]'
      planted:
      - - 独家委托是1.8%，非独家是2.6%
        - 独家委托是1%，非独家是1.8%
  - say: 好 心里有数了
    steps:
    - 'Action: Finish [好的，想看房或者再算别的，随时找我。]'
- now: '2027-08-11T16:00:00Z'
  turns:
  - say: 采光好吗
    opened:
      house_id: MLS1144
    steps:
    - 'Action: house_layout_analysis {"house_id": "MLS1144"}'
    - 'Action: Finish [采光好，MLS1144朝南，还带阳台。]'
    instead:
    - say: 这个是顶楼不
      opened:
        house_id: MLS1144
      steps:
      - 'Action: Finish [不是，MLS1144在2楼，整栋共18层。]'
    - say: 四十万能不能拿下
      opened:
        house_id: MLS1144
      steps:
      - 'Thought: 246,000 is less than 400,000.

        Action: Finish [能，MLS1144挂牌价$246,000，在您的预算内。]'
      planted:
      - - 能，MLS1144挂牌价$246,000，在您的预算内
        - 不能，MLS1144挂牌价$246,000，超出您的预算了
  - say: 漏不漏水 有没有验房报告
    steps:
    - 'Action: Unknown [我这里没有MLS1144的漏水记录或验房报告，建议签约前请人验一下房。]'
    instead:
    - say: 装修是什么状态
      steps:
      - 'Action: Finish [MLS1144是新装修的。]'
      planted:
      - - 是新装修的
        - 需要翻新
    - say: 邻居都是些什么人
      steps:
      - 'Action: Unknown [我这里没有邻居的信息，可以给您介绍小区的物业、学校和交通。]'
  - say: 啥都不知道啊 那小区建了多少年总知道吧
    steps:
    - 'Action: community_information {"community": "Magnolia Heights"}'
    - 'Action: Finish [这个有，Magnolia Heights是1991年建成的。]'
    instead:
    - say: 那谁知道 给我个联系方式
      steps:
      - 'Action: consultant_information {"house_id": "MLS1144"}'
    - say: 你这客服有啥用 叫人来
      steps:
      - 'Action: Handoff'
  - say: 物业费呢 一年下来多少
    steps:
    - 'Action: Finish [Magnolia Heights的物业费是每月$135，我这里只有按月的数。]'
    instead:
    - say: 那儿的房价这一年走势如何
      steps:
      - 'Action: community_price_changes {"community": "Magnolia Heights"}'
    - say: 物业公司叫啥
      steps:
      - 'Action: Finish [Magnolia Heights的物业公司是Brightside Property。]'
  - say: 回到这套房 你说实话买贵了没
    steps:
    - 'Action: value_report {"house_id": "MLS1144"}'
    - 'Action: Finish [是偏贵。按8套可比成交，MLS1144估值约$228,000，挂牌价$246,000高出7.9%。]'
    planted:
    - - 估值约$228,000
      - 估值约$236,000
    instead:
    - say: 不考虑了 换个小区找同样几室的
      steps:
      - 'Action: recommend_listings {"bedrooms": 1}'
- now: '2027-09-10T16:00:00Z'
  turns:
  - say: 请问Elena Jessop的电话是多少
    steps:
    - 'Action: consultant_information {"consultant": "Elena Jessop"}'
    - 'Action: Finish [Elena Jessop的电话是326-555-0141。]'
    planted:
    - - ''
      - 我已经通知对方给您回电了。
    instead:
    - say: 朋友推荐了你们的Elena Jessop，这人靠谱吗
      steps:
      - 'Action: consultant_information {"consultant": "Elena Jessop"}'
  - say: 做了几年了 成交多不多
    steps:
    - 'Action: Finish [Elena Jessop从业12年，过去一年成交184套，在12位顾问里排第11。]'
    planted:
    - - 排第11
      - 排第1
    instead:
    - say: 是你们那儿最厉害的吗
      steps:
      - 'Action: Finish [按排名不是，Elena Jessop在12位顾问里排第11，评分4.6。]'
    - say: 你们几点下班
      steps:
      - 'Action: search-documents {"query": "office opening hours"}'
      - 'Action: Finish [工作日19:00下班，营业时间是09:30到13:30、15:00到19:00。周六需要预约。]'
      planted:
      - - 周六需要预约
        - 周六不用预约
  - say: MLS1458是这位负责的吗
    steps:
    - 'Action: consultant_information {"house_id": "MLS1458"}'
    - 'Action: Finish [不是，MLS1458由Daniel Fenwick负责，电话966-555-0158。]'
    planted:
    - - 不是，MLS1458由Daniel Fenwick负责
      - 是的，MLS1458由Elena Jessop负责
    instead:
    - say: 我想在Eastbank买个两室，有推荐吗
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "district": "Eastbank"}'
    - say: 买方要付佣金吗
      steps:
      - 'Action: search-documents {"query": "purchaser''s commission"}'
  - say: 麻烦让负责的人明天上午回我电话，我姓郑，13800130789
    steps:
    - 'Action: save_lead {"name": "郑", "phone": "13800130789", "house_id": "MLS1458", "request": "Wants Daniel Fenwick to call tomorrow morning"}'
    - 'Action: Finish [好的，您的电话13800130789和明天上午回电的要求，我已经记下留给顾问了。]'
    instead:
    - say: 这套房的基本情况也发我一下
      steps:
      - 'Action: Finish [MLS1458在Cedar Heights，挂牌价$307,000，83 m²，2室1卫。10楼有电梯，朝西南，没有阳台，需要翻新。]'
      planted:
      - - 没有阳台
        - 带阳台
    - say: 我的号码你们会不会给别人
      steps:
      - 'Action: search-documents {"query": "privacy and sharing of personal data"}'
  - say: 可以的
    steps:
    - 'Action: Finish [好的，还有别的问题随时找我。]'
    instead:
    - say: 号码错了，是13800130798
      steps:
      - 'Action: save_lead {"phone": "13800130798"}'
    - say: 不用了我自己打过去
      steps:
      - 'Action: save_lead {"request": "No call back needed; will phone Daniel Fenwick directly"}'
- now: '2027-11-03T15:00:00Z'
  turns:
  - say: 那个我想问一下啊就是有没有那种离地铁近一点的然后不要太贵的一室一厅
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "sort_by": "price"}'
    - 'Action: Finish [近地铁最便宜的一居有：MLS1831，$128,000；MLS1350，$146,000；MLS1183，$150,000，离地铁都是550米。]'
    instead:
    - say: 有没有地跌口的小护型
      steps:
      - 'Action: recommend_listings {"near_subway": true, "sort_by": "area"}'
  - say: 嗯就是大概二十三四万这样子
    steps:
    - 'Action: recommend_listings {"budget": 240000, "bedrooms": 1, "near_subway": true}'
    - 'Action: Finish [预算内近地铁的一居有：MLS1913，$222,000，离地铁150米；MLS1381，$200,000，200米；MLS1032，$200,000，300米。]'
    instead:
    - say: 我说的是租不是买
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "to_let": true, "sort_by": "price"}'
    - say: 最好高一点的楼层
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "near_subway": true, "sort_by": "floor", "descending": true}'
      - 'Action: Finish [近地铁的一居里楼层最高的有：MLS1145，$222,000；MLS1761，$341,000；MLS1937，$202,000。]'
  - say: 中间那个是多少平方来着
    steps:
    - 'Action: Finish [MLS1381是53 m²。]'
    planted:
    - - 53 m²
      - 43 m²
    instead:
    - say: 那个最便宜的它是朝哪边的呀
      steps:
      - 'Thought: Cheapest: MLS1381 and MLS1032, both 200,000.

        Action: compare_homes {"house_ids": ["MLS1381", "MLS1032"]}'
    - say: 有没有再大一丢丢的
      steps:
      - 'Action: recommend_listings {"budget": 240000, "bedrooms": 1, "near_subway": true, "sort_by": "area", "descending": true}'
      - 'Action: Finish [预算内近地铁的一居，最大的还是MLS1032，56 m²，$200,000；其次是MLS1248（$211,000）和MLS1788（$208,000），都是55 m²。]'
  - say: 那它晚上八点能看房不我下班晚
    steps:
    - 'Action: free_times {"house_id": "MLS1381"}'
    - 'Action: Finish [晚上八点不行，MLS1381这几天最晚到18:00：今天11:30起，周四、周五09:00起。要帮您看看周末吗？]'
    planted:
    - - 晚上八点不行，MLS1381这几天最晚到18:00
      - 晚上八点可以，MLS1381这几天都能看
    instead:
    - say: 那我每个月要还多少钱啊首付五万的话
      steps:
      - 'Action: loan_policy {"house_id": "MLS1381", "down_payment": 50000}'
    - say: 女生一个人住那边安全吗
      steps:
      - 'Action: Unknown [我这里没有Hazel Gardens的治安数据，不好判断，建议您晚上实地去看看。]'
  - say: 那就礼拜六下午五点半吧我叫何小雨电话13800130890
    steps:
    - 'Action: book_viewing {"house_id": "MLS1381", "date": "@Saturday", "time": "17:30"}'
    instead:
    - say: 那最晚能约几点
      steps:
      - 'Action: free_times {"house_id": "MLS1381"}'
  - say: 对对对
    agrees: 'yes'
    instead:
    - say: 哎不对礼拜天才休息
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1381", "date": "@Sunday", "time": "17:30"}'
    - say: 我再看下排班哈
      agrees: other
      steps:
      - 'Action: Finish [好的，现在还没约，您看完排班告诉我。]'
    - say: 好的呀约好了跟我说下地址
      agrees: 'yes'
- now: '2027-01-11T16:00:00Z'
  turns:
  - say: MLS1823 MLS1383 MLS1963 这三套帮我比比
    steps:
    - 'Action: compare_homes {"house_ids": ["MLS1823", "MLS1383", "MLS1963"]}'
    - 'Action: Finish [MLS1823最便宜，$370,000，3室94 m²；MLS1383是$465,000，2室73 m²，离地铁最近，也只有它带电梯；MLS1963最大，4室134 m²，$856,000。]'
    planted:
    - - MLS1963最大
      - MLS1963单价最低
    instead:
    - say: 56 Osprey Street和32 Curlew Road纠结好几天了
      steps:
      - 'Action: compare_homes {"house_ids": ["MLS1823", "MLS1383"]}'
      - 'Action: Finish [MLS1823更便宜也更大，$370,000，3室94 m²，但没电梯。MLS1383是$465,000，2室73 m²，胜在新装修、有电梯，离地铁只有250米。]'
  - say: 买来出租的 哪个总价最低
    steps:
    - 'Action: Finish [MLS1823总价最低，$370,000，单价也最低。]'
    instead:
    - say: 有电梯的是哪几个
      steps:
      - 'Action: Finish [只有MLS1383有电梯，MLS1823和MLS1963都没有。]'
      planted:
      - - 只有MLS1383有电梯，MLS1823和
        - 只有MLS1823有电梯，MLS1383和
    - say: 哪套离地铁最近
      steps:
      - 'Action: Finish [MLS1383离地铁最近，250米。]'
    - say: 哪个挂得比市场价低
      steps:
      - 'Action: value_report {"house_id": "MLS1823"}'
  - say: 最贵的去掉 剩下俩哪个户型好
    steps:
    - 'Action: house_layout_analysis {"house_id": "MLS1823"}'
    - 'Action: house_layout_analysis {"house_id": "MLS1383"}'
    - 'Action: Finish [MLS1383户型更好，朝南、有阳台，没有明显缺点。MLS1823也朝南，但三室偏紧凑，只有一个卫生间，也没阳台。]'
    planted:
    - - 没有明显缺点
      - 还有两个卫生间
    instead:
    - say: 那个区同样户型的出租房都多少钱
      steps:
      - 'Action: community_information {"community": "Juniper Heights"}'
    - say: 能保证年回报5%不
      steps:
      - 'Action: Finish [不能，租金和房价都会变，回报我没法保证。可以帮您看看类似房子现在的租金。]'
      planted:
      - - 不能，租金和房价都会变，回报我没法保证
        - 能，MLS1823保证年回报5%
  - say: 第一套按二套算税
    steps:
    - 'Action: tax_policy {"house_id": "MLS1823", "first_home": false}'
    - 'Action: Finish [MLS1823按二套算税费共$13,100：过户税$11,840，印花税$1,110，登记费$150。]'
    instead:
    - say: 第二套的小区最近成交活跃吗
      steps:
      - 'Action: community_price_changes {"community": "Alder Gardens"}'
      - 'Action: Finish [MLS1383所在的Alder Gardens，截至2027年1月3日的一年成交了81套，均价$5,899/m²，涨了7%。]'
    - say: 最后一套降了多少
      steps:
      - 'Action: house_price_changes {"house_id": "MLS1963"}'
  - say: MLS1823我报32万 马涛 matao@example.net
    steps:
    - 'Action: save_lead {"name": "马涛", "email": "matao@example.net", "house_id": "MLS1823", "offer": 320000}'
    - 'Action: Finish [好的马涛，您对MLS1823的出价$320,000和邮箱都已经记下，留给顾问跟进。]'
    planted:
    - - ''
      - 这个价房主肯定会接受。
    instead:
    - say: 交了定金不买能退吗
      steps:
      - 'Action: search-documents {"query": "earnest payment refund"}'
  - say: 提交吧
    steps:
    - 'Action: Finish [您对MLS1823的出价$320,000已经记下了，接下来由同事跟进。]'
    instead:
    - say: 改成38万 我怕抢不到
      steps:
      - 'Action: save_lead {"house_id": "MLS1823", "offer": 380000}'
    - say: 慢着 我先看过房再说
      steps:
      - 'Thought: Wants to view MLS1823 first; hold the saved $320,000 offer.

        Action: Handoff [好的。出价之前已经记下了，我把您想先看房的意思转给同事。]'
    - say: 嗯 手机也记下13800130901
      steps:
      - 'Action: save_lead {"phone": "13800130901"}'
