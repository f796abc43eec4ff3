pack: real_estate
world: 922840
conversations:
- now: '2027-11-11T14:00:00Z'
  turns:
  - say: 这套装修咋样，晒得到太阳不
    opened:
      house_id: P-1277
    steps:
    - 'Thought: Asks: condition, sun.

      Action: Finish [P-1277保养得不错，朝东，日照主要在上午。]'
    planted:
    - - 保养得不错
      - 是新装修的
    instead:
    - say: 这套啥价
      opened:
        house_id: P-1277
      steps:
      - 'Action: Finish [P-1277挂牌价是$472,000。]'
      planted:
      - - $472,000
        - $3,445
    - say: 几楼啊 要不要爬楼梯
      opened:
        house_id: P-1277
      steps:
      - 'Thought: Asks: floor, elevator.

        Action: Finish [P-1277在1楼，共11层，有电梯，不用爬楼梯。]'
    - say: 还在卖吗？几个房间？
      opened:
        house_id: P-1277
      steps:
      - 'Thought: Asks: availability, bedrooms.

        Action: Finish [是的，P-1277还在售，有4间卧室。]'
      planted:
      - - ''
        - 已经帮您预留了。
    - say: 麻烦说下面积和物业费
      opened:
        house_id: P-1277
      steps:
      - 'Thought: Asks: area, fee.

        Action: community_information {"community": "Maple Heights"}'
    - say: 总价多少，走到地铁远不远
      opened:
        house_id: P-1277
      steps:
      - 'Thought: Asks: price, subway.

        Action: community_information {"community": "Maple Heights"}'
  - say: 楼是哪年盖的，物业谁家管
    steps:
    - 'Thought: Asks: year built, manager.

      Action: community_information {"community": "Maple Heights"}'
    - 'Thought: Asks: year built, manager.

      Action: Finish [Maple Heights建于1997年，物业由Keystone Estates管理。]'
    planted:
    - - ''
      - 我已经让物业联系您了。
    instead:
    - say: 坐地铁方便吗，带不带阳台
      steps:
      - 'Thought: Asks: subway, balcony.

        Action: community_information {"community": "Maple Heights"}'
      - 'Thought: Asks: subway, balcony.

        Action: Finish [P-1277离Southfield Bridge地铁站1,200米，要走一段；房子带阳台。]'
      planted:
      - - 房子带阳台
        - 房子不带阳台
    - say: 得多少银子
      steps:
      - 'Action: Finish [P-1277挂牌价是$472,000。]'
      planted:
      - - ''
        - 已经按这个价帮您锁定了。
    - say: 几个厕所 划片哪个学校
      steps:
      - 'Thought: Asks: bathrooms, school.

        Action: community_information {"community": "Maple Heights"}'
    - say: 卖多少，首套的话税要交多少
      steps:
      - 'Thought: Asks: price, tax.

        Action: tax_policy {"house_id": "P-1277"}'
    - say: 多大面积，啥时候能去瞅瞅
      steps:
      - 'Thought: Asks: size, viewing times.

        Action: free_times {"house_id": "P-1277"}'
  - say: 报个价，再算下首付三成贷25年月供
    steps:
    - 'Thought: Asks: price, repayment. 三成 is 30%.

      Action: loan_policy {"house_id": "P-1277", "down_payment_percent": 30, "years": 25}'
    - 'Thought: Asks: price, repayment.

      Action: Finish [P-1277挂牌价$472,000。首付30%、贷25年，利率4%，月供$1,743.97。]'
    planted:
    - - ''
      - 贷款肯定能批下来。
    instead:
    - say: 再说下几层，顺便约周六上午11点看房
      steps:
      - 'Thought: Asks: floor, booking.

        Action: book_viewing {"house_id": "P-1277", "date": "@Saturday", "time": "11:00"}

        Action: Finish [P-1277在1楼，共11层。]'
    - say: 户型行不行，归哪个顾问管
      steps:
      - 'Thought: Asks: layout, consultant.

        Action: house_layout_analysis {"house_id": "P-1277"}'
    - say: 宽敞不
      steps:
      - 'Action: Finish [挺宽敞的，P-1277面积137 m²，有4间卧室。]'
      planted:
      - - 4间卧室
        - 4间卧室和一个衣帽间
    - say: 之前降过价没，现在这个价值不值
      steps:
      - 'Thought: Asks: price cuts, value.

        Action: house_price_changes {"house_id": "P-1277"}'
    - say: 绿化好吗 医院近吗
      steps:
      - 'Thought: Asks: greenery, hospital distance.

        Action: Finish [Maple Heights绿化率25%。最近的医院是Southfield General，不过具体距离我这里没有。]'
- now: '2027-11-03T16:00:00Z'
  turns:
  - say: 您好，请问62 Swallow Street在几层，朝哪个方向？
    steps:
    - 'Thought: Asks: floor, facing.

      Action: Finish [您好，62 Swallow Street在9楼，共18层，朝西。]'
    planted:
    - - 朝西
      - 朝南
    reworded: 您好！**62 Swallow Street**位于9楼，整栋共18层，房屋朝西。如果还想了解其他情况，随时告诉我。
    instead:
    - say: 62 Swallow Street要价几何
      steps:
      - 'Action: Finish [62 Swallow Street挂牌价是$265,000。]'
    - say: 62 Swallow Street是毛坯还是装好的，有多大
      steps:
      - 'Thought: Asks: condition, size.

        Action: Finish [62 Swallow Street是新装修的，面积65 m²。]'
      planted:
      - - 是新装修的
        - 是毛坯房
    - say: 想了解P-1932两点：几居室，房龄多少年
      steps:
      - 'Thought: Asks: bedrooms, year built.

        Action: community_information {"community": "Linden Heights"}'
    - say: p-1932卖掉没，没卖的话哪天能看
      steps:
      - 'Thought: Asks: availability, viewing times.

        Action: free_times {"house_id": "P-1932"}'
    - say: 62 Swallow Street的售价和税费请告知，我是二套
      steps:
      - 'Thought: Asks: price, second-home tax.

        Action: tax_policy {"house_id": "P-1932", "first_home": false}'
      - 'Thought: Asks: price, second-home tax.

        Action: Finish [62 Swallow Street售价$265,000，按二套算，税费共$11,277。]'
      planted:
      - - $11,277
        - $10,600
  - say: 我腿脚不好，有电梯吗？离医院多远？
    steps:
    - 'Thought: Asks: elevator, hospital.

      Action: community_information {"community": "Linden Heights"}'
    - 'Thought: Asks: elevator, hospital distance.

      Action: Finish [62 Swallow Street有电梯。最近的医院是Westmoor General，不过具体距离我这里没有。]'
    planted:
    - - 不过具体距离我这里没有
      - 距离750米
    instead:
    - say: 住进去还用不用拾掇，每月管理费多少？
      steps:
      - 'Thought: Asks: condition, fee.

        Action: community_information {"community": "Linden Heights"}'
    - say: 那得花多少钱呐
      steps:
      - 'Action: Finish [62 Swallow Street挂牌价是$265,000。]'
    - say: 有没有晾衣服的阳台，卫生间有几个？
      steps:
      - 'Thought: Asks: balcony, bathrooms.

        Action: Finish [62 Swallow Street有阳台，有1个卫生间。]'
      planted:
      - - 1个卫生间
        - 2个卫生间
    - say: 它属于哪个小区，建成多久了？
      steps:
      - 'Thought: Asks: community, year built.

        Action: community_information {"community": "Linden Heights"}'
    - say: 请讲一下平米数和最近的地铁站。
      steps:
      - 'Thought: Asks: area, subway.

        Action: community_information {"community": "Linden Heights"}'
  - say: 物业费怎么收？下周二上午十点我想去看看。
    steps:
    - 'Thought: Asks: fee, booking.

      Action: book_viewing {"house_id": "P-1932", "date": "@Tuesday next week", "time": "10:00"}

      Action: Finish [Linden Heights的物业费是每月$140。]'
    instead:
    - say: 没让人买走吧？
      steps:
      - 'Action: Finish [没有，62 Swallow Street还在售。]'
      planted:
      - - 没有，62 Swallow Street还在售
        - 62 Swallow Street已经卖掉了
    - say: 单价和总价都给我念一下。
      steps:
      - 'Thought: Asks: price per m², price.

        Action: Finish [62 Swallow Street每平米$4,077，总价$265,000。]'
    - say: 这房找谁联系，明天有哪些空档？
      steps:
      - 'Thought: Asks: consultant, viewing times tomorrow.

        Action: consultant_information {"house_id": "P-1932"}'
    - say: 屋里新旧如何，首付一半贷十年每月还多少？
      steps:
      - 'Thought: Asks: condition, repayment. 一半 is 50%.

        Action: loan_policy {"house_id": "P-1932", "down_payment_percent": 50, "years": 10}'
    - say: 房主要多少？
      steps:
      - 'Action: Finish [62 Swallow Street挂牌价是$265,000。]'
      planted:
      - - $265,000
        - $4,077
- now: '2027-03-02T16:00:00Z'
  turns:
  - say: rowan court老不老 物业费贵不贵
    steps:
    - 'Thought: Asks: year built, fee.

      Action: Finish [Rowan Court建于1989年，有些年头了，物业费每月$220。]'
    planted:
    - - ''
      - 物业费保证不会涨。
    instead:
    - say: Rowan Court树多吗，地铁走得到吗
      steps:
      - 'Thought: Asks: greenery, subway.

        Action: Finish [Rowan Court绿化率19%，不算高；离Westmoor Bridge地铁站1,150米，要走一段。]'
      planted:
      - - 1,150米
        - 220米
    - say: Rowan Court是哪家物业，一个月收多少
      steps:
      - 'Thought: Asks: manager, fee.

        Action: Finish [Rowan Court由Keystone Estates管理，物业费每月$220。]'
    - say: rowan court物业费啥标准
      steps:
      - 'Action: Finish [Rowan Court的物业费是每月$220。]'
      planted:
      - - 每月
        - 每年
    - say: Rowan Court附近的学校和医院分别是哪个
      steps:
      - 'Thought: Asks: school, hospital.

        Action: Finish [Rowan Court的学校是Westmoor Primary，最近的医院是Westmoor General。]'
    - say: Rowan Court盘子大不大，房价在涨还是在跌
      steps:
      - 'Thought: Asks: size, price trend.

        Action: community_price_changes {"community": "Rowan Court"}'
  - say: 门口有地铁没 娃上学去哪
    steps:
    - 'Thought: Asks: subway, school.

      Action: Finish [Rowan Court离Westmoor Bridge地铁站1,150米，不在门口；学校是Westmoor Primary。]'
    instead:
    - say: 有没有绿地遛娃，管小区的是哪个公司
      steps:
      - 'Thought: Asks: greenery, manager.

        Action: Finish [有，Rowan Court绿化率19%，由Keystone Estates管理。]'
      planted:
      - - 绿化率19%
        - 绿化率19%，还有儿童游乐场
    - say: 最近成交了哪几套，走势怎么样
      steps:
      - 'Thought: Asks: recent sales, price trend.

        Action: community_transactions {"community": "Rowan Court"}'
    - say: 去地铁站得走老远吧
      steps:
      - 'Action: Finish [是要走一段，Rowan Court离Westmoor Bridge地铁站1,150米。]'
      planted:
      - - 是要走一段，Rowan Court离Westmoor Bridge地铁站1,150米
        - 不远，Westmoor Bridge地铁站就在Rowan Court门口
    - say: 医院、地铁、总户数，三个都说下
      steps:
      - 'Thought: Asks: hospital, subway, number of homes.

        Action: Finish [Rowan Court最近的医院是Westmoor General，离Westmoor Bridge地铁站1,150米，共2,016户。]'
      planted:
      - - 2,016户
        - 1,150户
      reworded: 好的！Rowan Court最近的医院是**Westmoor General**，距离**Westmoor Bridge**地铁站1,150米。小区总共有2,016户。
    - say: 里面有两居在卖吗，另外绿化率多少
      steps:
      - 'Thought: Asks: 2-bedroom homes, greenery.

        Action: recommend_listings {"bedrooms": 2, "community": "Rowan Court"}'
  - say: 物业公司叫啥，前几套都卖了多少钱
    steps:
    - 'Thought: Asks: manager, recent sales.

      Action: community_transactions {"community": "Rowan Court"}'
    - 'Thought: Asks: manager, recent sales.

      Action: Finish [Rowan Court的物业是Keystone Estates。最近成交的三套：111 m²卖了$420,000，92 m²卖了$385,000，117 m²卖了$484,000。]'
    planted:
    - - 92 m²卖了$385,000
      - 92 m²卖了$484,000
    instead:
    - say: 哪年交的房，再算下38万首套的税
      steps:
      - 'Thought: Asks: year built, tax. 38万 is 380,000.

        Action: tax_policy {"price": 380000}'
    - say: 绿化咋样
      steps:
      - 'Action: Finish [Rowan Court绿化率19%，不算高。]'
      planted:
      - - 19%，不算高
        - 14%，不算高
    - say: 物业费再报一遍，还有42万的房首付三成20年月供多少
      steps:
      - 'Thought: Asks: fee, repayment. 42万 is 420,000.

        Action: loan_policy {"price": 420000, "down_payment_percent": 30, "years": 20}'
    - say: 一共住多少户，看病方便不
      steps:
      - 'Thought: Asks: number of homes, hospital.

        Action: Finish [Rowan Court共2,016户。最近的医院是Westmoor General，不过具体距离我这里没有。]'
      planted:
      - - 不过具体距离我这里没有
        - 走路五分钟就到
    - say: 那儿最便宜的是哪套，这一年价格怎么走的
      steps:
      - 'Thought: Asks: cheapest home, price trend.

        Action: recommend_listings {"community": "Rowan Court", "sort_by": "price"}'
      - 'Action: community_price_changes {"community": "Rowan Court"}'
      - 'Thought: Asks: cheapest home, price trend.

        Action: Finish [Rowan Court最便宜的是P-1010，1室，44 m²，$174,000。小区这一年成交均价每平米$4,069，比上一年跌了3%。]'
      planted:
      - - 跌了3%
        - 涨了3%
- now: '2027-05-16T13:00:00Z'
  turns:
  - say: 多少钱 多大
    opened:
      house_id: P-2085
    steps:
    - 'Thought: Asks: price, size.

      Action: Finish [P-2085挂牌价$463,000，面积72 m²。]'
    planted:
    - - ''
      - 已经帮您收藏了。
    instead:
    - say: 这个几个w
      opened:
        house_id: P-2085
      steps:
      - 'Action: Finish [P-2085挂牌价是$463,000。]'
    - say: 采光行不 有阳台没🌞
      opened:
        house_id: P-2085
      steps:
      - 'Thought: Asks: light, balcony.

        Action: Finish [P-2085朝西，日照主要在下午，有阳台。]'
      planted:
      - - 有阳台
        - 没有阳台
    - say: 是不是老破小啊，装修和面积说下
      opened:
        house_id: P-2085
      steps:
      - 'Thought: Asks: year built, condition, size.

        Action: community_information {"community": "Aspen Court"}'
      - 'Thought: Asks: year built, condition, size.

        Action: Finish [P-2085所在小区建于1997年，不过房子是新装修的，面积72 m²。]'
      planted:
      - - 是新装修的
        - 需要重新装修
    - say: 几室几卫啥价位
      opened:
        house_id: P-2085
      steps:
      - 'Thought: Asks: bedrooms, bathrooms, price.

        Action: Finish [P-2085是2室1卫，挂牌价$463,000。]'
      planted:
      - - 1个卫生间
        - 2个卫生间
      reworded: 好的，**P-2085**有2间卧室、1个卫生间。目前挂牌价为**$463,000**，还有想了解的可以继续问我。
    - say: 离地铁几步路，明天能溜达过去看看不
      opened:
        house_id: P-2085
      steps:
      - 'Thought: Asks: subway, viewing tomorrow.

        Action: community_information {"community": "Aspen Court"}'
  - say: 是步梯吗 要不要重装
    steps:
    - 'Thought: Asks: elevator, condition.

      Action: Finish [是步梯，P-2085在4楼，没有电梯。房子是新装修的，不用重装。]'
    planted:
    - - 是步梯，P-2085在4楼，没有电梯
      - 不是步梯，P-2085在4楼，有电梯
    instead:
    - say: 物业费+建成年份
      steps:
      - 'Thought: Asks: fee, year built.

        Action: community_information {"community": "Aspen Court"}'
    - say: 窗户冲哪边 在哪个区
      steps:
      - 'Thought: Asks: facing, district.

        Action: community_information {"community": "Aspen Court"}'
    - say: 小区多少户 谁在管
      steps:
      - 'Thought: Asks: number of homes, manager.

        Action: community_information {"community": "Aspen Court"}'
    - say: 还有货吗
      steps:
      - 'Action: Finish [是的，P-2085还在售。]'
      planted:
      - - ''
        - 保证给您留着。
    - say: 学区和卫生间数量整一个
      steps:
      - 'Thought: Asks: school district, bathrooms.

        Action: Finish [P-2085不是学区房，有1个卫生间。]'
  - say: 行，物业费多少，首付掏10万的话月供多少
    steps:
    - 'Thought: Asks: fee, repayment. 10万 is 100,000.

      Action: community_information {"community": "Aspen Court"}'
    - 'Action: loan_policy {"house_id": "P-2085", "down_payment": 100000}'
    - 'Thought: Asks: fee, repayment.

      Action: Finish [P-2085物业费每月$100。首付$100,000、贷30年，利率4%，月供$1,733.02。]'
    planted:
    - - 月供$1,733.02
      - 月供$1,733.02，已含物业费
    instead:
    - say: 刚说多少米来着，我说钱
      steps:
      - 'Action: Finish [P-2085挂牌价是$463,000。]'
    - say: 屋里亮堂不，周日下午两点给我安排看房
      steps:
      - 'Thought: Asks: light, booking.

        Action: book_viewing {"house_id": "P-2085", "date": "@Sunday", "time": "14:00"}

        Action: Finish [P-2085朝西，日照主要在下午。]'
    - say: 头一回买房税多少，地铁近不近
      steps:
      - 'Thought: Asks: tax, subway.

        Action: tax_policy {"house_id": "P-2085"}'
    - say: 这价坑不坑，调过价没
      steps:
      - 'Thought: Asks: value, price history.

        Action: value_report {"house_id": "P-2085"}'
    - say: 中介是哪位 啥时候能带看
      steps:
      - 'Thought: Asks: consultant, viewing times.

        Action: consultant_information {"house_id": "P-2085"}'
- now: '2027-09-24T14:00:00Z'
  turns:
  - say: 家里快添二胎了，P-1316有电梯吗，几个卧室？
    steps:
    - 'Thought: Asks: elevator, bedrooms.

      Action: Finish [恭喜！P-1316有电梯，有3间卧室。]'
    planted:
    - - 有电梯
      - 没有电梯
    instead:
    - say: P-1316开价多少呀
      steps:
      - 'Action: Finish [P-1316挂牌价是$648,000。]'
      planted:
      - - ''
        - 业主肯定能再降一些。
    - say: 28 Wren Street对口哪所小学，能拎包入住吗
      steps:
      - 'Thought: Asks: school catchment, condition.

        Action: Finish [28 Wren Street不是学区房。房子保养得不错，不过是否带家具我这里没有信息。]'
      planted:
      - - 不过是否带家具我这里没有信息
        - 家具家电齐全
    - say: 你好p-1316地方够大吗，楼下有没有绿地
      steps:
      - 'Thought: Asks: size, green space.

        Action: community_information {"community": "Birch Heights"}'
      - 'Thought: Asks: size, green space.

        Action: Finish [您好，P-1316面积96 m²，有3间卧室；小区有绿地，绿化率18%。]'
    - say: 媳妇快生了，想问28 Wren Street离医院多远、在几楼
      steps:
      - 'Thought: Asks: hospital, floor.

        Action: community_information {"community": "Birch Heights"}'
      - 'Thought: Asks: hospital distance, floor.

        Action: Finish [恭喜！最近的医院是Harborside General，不过具体距离我这里没有。28 Wren Street在4楼，有电梯。]'
      planted:
      - - 不过具体距离我这里没有
        - 距离1,450米
    - say: 周六能看P-1316吗，它有阳台不
      steps:
      - 'Thought: Asks: viewing Saturday, balcony.

        Action: free_times {"house_id": "P-1316", "date": "@Saturday"}'
  - say: 向阳吗，还需要动工装修不
    steps:
    - 'Thought: Asks: sun, condition.

      Action: Finish [P-1316朝西南，日照主要在下午。房子保养得不错，不属于需要翻新的。]'
    planted:
    - - 保养得不错，不属于需要翻新的
      - 比较旧，需要翻新
    instead:
    - say: 楼层高不高，推婴儿车到地铁要走多远
      steps:
      - 'Thought: Asks: floor, subway.

        Action: community_information {"community": "Birch Heights"}'
      - 'Thought: Asks: floor, subway.

        Action: Finish [不高，P-1316在4楼，有电梯。到Harborside Bridge地铁站要走1,450米。]'
      planted:
      - - 1,450米
        - 230米
    - say: 拿下要多少
      steps:
      - 'Action: Finish [P-1316挂牌价是$648,000。]'
    - say: 卫生间几个，建面多少
      steps:
      - 'Thought: Asks: bathrooms, area.

        Action: Finish [P-1316有1个卫生间，面积96 m²。]'
      planted:
      - - 如果还想了解户型等情况，可以随时问我
        - 户型图已经发到您邮箱了
      reworded: '**P-1316**配有1个卫生间，面积为**96 m²**。如果还想了解户型等情况，可以随时问我。'
    - say: 格局合理吗，物业费一个月多少
      steps:
      - 'Thought: Asks: layout, fee.

        Action: house_layout_analysis {"house_id": "P-1316"}'
      - 'Action: community_information {"community": "Birch Heights"}'
      - 'Thought: Asks: layout, fee.

        Action: Finish [P-1316采光好、有阳台，不足是3间卧室共用一个卫生间。物业费每月$230。]'
    - say: 楼新不新，孩子以后在哪上学
      steps:
      - 'Thought: Asks: year built, school.

        Action: community_information {"community": "Birch Heights"}'
  - say: 房价和契税一起说下，我们名下没房
    steps:
    - 'Thought: Asks: price, tax.

      Action: tax_policy {"house_id": "P-1316"}'
    - 'Thought: Asks: price, tax.

      Action: Finish [P-1316挂牌价$648,000。按首套算，契税$12,960，税费合计$14,326.40。]'
    planted:
    - - 契税$12,960
      - 契税$1,166.40
    instead:
    - say: 几个茅房
      steps:
      - 'Action: Finish [P-1316有1个卫生间。]'
      planted:
      - - 1个
        - 3个
    - say: 带阳台吗，这周末什么时段有空
      steps:
      - 'Thought: Asks: balcony, weekend viewing.

        Action: free_times {"house_id": "P-1316", "date": "@Saturday"}'
      - 'Thought: Asks: balcony, weekend viewing.

        Action: Finish [P-1316带阳台，周六、周日09:00到18:00都能看。]'
    - say: 小区收费多少，首付25%贷三十年每月还几个钱
      steps:
      - 'Thought: Asks: fee, repayment.

        Action: community_information {"community": "Birch Heights"}'
      - 'Action: loan_policy {"house_id": "P-1316", "down_payment_percent": 25, "years": 30}'
      - 'Thought: Asks: fee, repayment.

        Action: Finish [P-1316物业费每月$230。首付25%、贷30年，利率4%，月供$2,320.24。]'
      planted:
      - - ''
        - 这个利率已经帮您锁定了。
    - say: 谁负责这套，确定还没卖吧
      steps:
      - 'Thought: Asks: consultant, availability.

        Action: consultant_information {"house_id": "P-1316"}'
    - say: 一平合多少，属于哪个区
      steps:
      - 'Thought: Asks: price per m², district.

        Action: community_information {"community": "Birch Heights"}'
  - say: 好的，房龄多久了，再帮我们约周日十点半
    steps:
    - 'Thought: Asks: year built, booking.

      Action: community_information {"community": "Birch Heights"}'
    - 'Thought: Asks: year built, booking.

      Action: book_viewing {"house_id": "P-1316", "date": "@Sunday", "time": "10:30"}

      Action: Finish [Birch Heights建于2014年。]'
    instead:
    - say: 地铁站远吗，院子里绿化好不好
      steps:
      - 'Thought: Asks: subway, greenery.

        Action: community_information {"community": "Birch Heights"}'
    - say: 一孕傻三年，这房多少钱来着
      steps:
      - 'Action: Finish [没关系，P-1316挂牌价是$648,000。]'
      planted:
      - - $648,000
        - $14,326.40
    - say: 同类房子卖多少，这套降过没
      steps:
      - 'Thought: Asks: similar sales, price cuts.

        Action: community_transactions {"community": "Birch Heights"}'
    - say: 朝向再讲一遍，还有每月物业费
      steps:
      - 'Thought: Asks: facing, fee.

        Action: community_information {"community": "Birch Heights"}'
    - say: 物业是哪家，买房要准备什么材料
      steps:
      - 'Thought: Asks: manager, documents to buy.

        Action: community_information {"community": "Birch Heights"}'
- now: '2027-05-30T15:00:00Z'
  turns:
  - say: P-1614价格 楼层
    steps:
    - 'Thought: Asks: price, floor.

      Action: Finish [P-1614挂牌价$302,000，在4楼，共18层。]'
    planted:
    - - 在4楼
      - 在18楼
    instead:
    - say: P-1614咋卖
      steps:
      - 'Action: Finish [P-1614挂牌价是$302,000。]'
    - say: 46 Finch Lane电梯有无，卧室几间
      steps:
      - 'Thought: Asks: elevator, bedrooms.

        Action: Finish [46 Finch Lane有电梯，有1间卧室。]'
    - say: p-1614成色如何 见不见光
      steps:
      - 'Thought: Asks: condition, light.

        Action: Finish [P-1614需要重新装修；房子朝南，一般采光不错。]'
      planted:
      - - 需要重新装修
        - 刚装修过
    - say: 46 Finch Lane平方数，地铁距离
      steps:
      - 'Thought: Asks: area, subway.

        Action: community_information {"community": "Cedar Court"}'
    - say: P-1614在售否，首套税多少
      steps:
      - 'Thought: Asks: availability, tax.

        Action: tax_policy {"house_id": "P-1614"}'
  - say: 楼龄 物业费
    steps:
    - 'Thought: Asks: year built, fee.

      Action: community_information {"community": "Cedar Court"}'
    - 'Thought: Asks: year built, fee.

      Action: Finish [Cedar Court建于2017年，物业费每月$110。]'
    planted:
    - - $110
      - $750
    instead:
    - say: 阳台？双卫？
      steps:
      - 'Thought: Asks: balcony, bathrooms.

        Action: Finish [P-1614有阳台，但只有1个卫生间。]'
      planted:
      - - 但只有1个卫生间
        - 也是双卫
    - say: 几平
      steps:
      - 'Action: Finish [P-1614面积55 m²。]'
    - say: 学校哪个 医院多远
      steps:
      - 'Thought: Asks: school, hospital.

        Action: community_information {"community": "Cedar Court"}'
      - 'Thought: Asks: school, hospital distance.

        Action: Finish [小区的学校是Eastbank Academy，但P-1614不是学区房。最近的医院是Eastbank General，具体距离我这里没有。]'
      planted:
      - - 但P-1614不是学区房
        - P-1614是学区房
    - say: 装修 朝向 电梯
      steps:
      - 'Thought: Asks: condition, facing, elevator.

        Action: Finish [P-1614需要重新装修，朝南，有电梯。]'
      planted:
      - - ''
        - 装修费用由业主承担。
    - say: 面积，可看房时间
      steps:
      - 'Thought: Asks: size, viewing times.

        Action: free_times {"house_id": "P-1614"}'
  - say: 地铁多远，另约周五15点
    steps:
    - 'Thought: Asks: subway, booking.

      Action: book_viewing {"house_id": "P-1614", "date": "@Friday", "time": "15:00"}

      Action: Finish [P-1614离Eastbank Market地铁站750米。]'
    instead:
    - say: 就说个价
      steps:
      - 'Action: Finish [P-1614挂牌价是$302,000。]'
      planted:
      - - $302,000
        - $5,491
    - say: 三成首付25年月供，外加有没有电梯
      steps:
      - 'Thought: Asks: repayment, elevator. 三成 is 30%.

        Action: loan_policy {"house_id": "P-1614", "down_payment_percent": 30, "years": 25}'
    - say: 物业公司 绿化率
      steps:
      - 'Thought: Asks: manager, greenery.

        Action: Finish [Cedar Court由Evergreen Living管理，绿化率21%。]'
    - say: 调价记录和经纪人电话
      steps:
      - 'Thought: Asks: price history, consultant''s phone.

        Action: house_price_changes {"house_id": "P-1614"}'
    - say: 每平单价 所在区
      steps:
      - 'Thought: Asks: price per m², district.

        Action: Finish [P-1614每平米$5,491，位于Eastbank。]'
      planted:
      - - ''
        - 这个区以后肯定涨。
- now: '2027-10-24T13:00:00Z'
  turns:
  - say: 这小区啥年代的，地铁口远吗
    opened:
      community: Hazel Gardens
    steps:
    - 'Thought: Asks: year built, subway.

      Action: Finish [Hazel Gardens建于2014年，离Westmoor Bridge地铁站1,450米，有点远。]'
    planted:
    - - 1,450米，有点远
      - 480米，很近
    instead:
    - say: 住这儿每月得给物业交几个钱
      opened:
        community: Hazel Gardens
      steps:
      - 'Action: Finish [Hazel Gardens的物业费是每月$140。]'
      planted:
      - - 每月$140
        - 每月$140，含停车费
    - say: 绿化和物业费怎么样
      opened:
        community: Hazel Gardens
      steps:
      - 'Thought: Asks: greenery, fee.

        Action: Finish [Hazel Gardens绿化率19%，物业费每月$140。]'
    - say: 请问社区规模多大，由哪家公司管理？
      opened:
        community: Hazel Gardens
      steps:
      - 'Thought: Asks: size, manager.

        Action: Finish [Hazel Gardens有10栋楼、480户，由Evergreen Living管理。]'
      planted:
      - - 10栋楼
        - 19栋楼
      reworded: '**Hazel Gardens**共有10栋楼、480户住宅。小区物业由**Evergreen Living**负责，如需了解其他信息，欢迎随时咨询。'
    - say: 周边有学校吗 有医院吗
      opened:
        community: Hazel Gardens
      steps:
      - 'Thought: Asks: school, hospital.

        Action: Finish [有，Hazel Gardens的学校是Westmoor Academy，最近的医院是Westmoor General。]'
      planted:
      - - ''
        - 买了这里保证能入学。
    - say: 看下最新成交，还有楼有多少年头了
      opened:
        community: Hazel Gardens
      steps:
      - 'Thought: Asks: recent sales, year built.

        Action: community_transactions {"community": "Hazel Gardens"}'
  - say: 管理费多少，交给谁
    steps:
    - 'Thought: Asks: fee, manager.

      Action: Finish [Hazel Gardens的管理费是每月$140，物业公司是Evergreen Living。]'
    planted:
    - - $140
      - $480
    instead:
    - say: 是不是光秃秃全水泥地，住户多不多
      steps:
      - 'Thought: Asks: greenery, number of homes.

        Action: Finish [不全是，Hazel Gardens绿化率19%，共480户。]'
    - say: 这儿房价涨没涨，最近的学校叫什么
      steps:
      - 'Thought: Asks: price trend, school.

        Action: community_price_changes {"community": "Hazel Gardens"}'
    - say: 看病上哪儿
      steps:
      - 'Action: Finish [离Hazel Gardens最近的医院是Westmoor General。]'
      planted:
      - - Westmoor General
        - Westmoor Academy
    - say: 有哪些房在卖，物业怎么收费
      steps:
      - 'Thought: Asks: homes for sale, fee.

        Action: recommend_listings {"community": "Hazel Gardens"}'
    - say: 物业、绿化、医院都讲讲
      steps:
      - 'Thought: Asks: management, greenery, hospital.

        Action: Finish [Hazel Gardens由Evergreen Living管理，物业费每月$140，绿化率19%，最近的医院是Westmoor General。]'
  - say: 那P-1273保养得怎么样，房东要多少
    steps:
    - 'Thought: Asks: condition, price.

      Action: Finish [P-1273保养得不错，挂牌价$366,000。]'
    planted:
    - - ''
      - 房东肯定愿意降价。
    instead:
    - say: p-1273多少个达不溜
      steps:
      - 'Action: Finish [P-1273挂牌价是$366,000。]'
    - say: 26 Starling Road阳光好吗，是电梯房吗
      steps:
      - 'Thought: Asks: sun, elevator.

        Action: Finish [26 Starling Road朝南，一般采光不错，但没有电梯。]'
      planted:
      - - 但没有电梯
        - 也有电梯
    - say: P-1273有多大，周四几点能看
      steps:
      - 'Thought: Asks: size, viewing Thursday.

        Action: free_times {"house_id": "P-1273", "date": "@Thursday"}'
    - say: 26 Starling Road在第几层，我已经有一套了税怎么算
      steps:
      - 'Thought: Asks: floor, second-home tax.

        Action: tax_policy {"house_id": "P-1273", "first_home": false}'
    - say: P-1273几房，三成首付每月还多少
      steps:
      - 'Thought: Asks: bedrooms, repayment.

        Action: loan_policy {"house_id": "P-1273", "down_payment_percent": 30}'
- now: '2027-11-28T14:00:00Z'
  turns:
  - say: 我姐路过54 Heron Street回来一直念叨，这房还在不，卖多少
    steps:
    - 'Thought: Asks: availability, price.

      Action: Finish [是的，54 Heron Street还在售，挂牌价$313,000。]'
    planted:
    - - ''
      - 已经帮您约好看房了。
    instead:
    - say: 同事说54 Heron Street挺划算，挂的多少啊
      steps:
      - 'Action: Finish [54 Heron Street挂牌价是$313,000。]'
    - say: 午休一直在刷P-1781，里头旧不旧，暗不暗
      steps:
      - 'Thought: Asks: condition, light.

        Action: Finish [P-1781保养得不错；房子朝南，一般采光不错。]'
      planted:
      - - 朝南，一般采光不错
        - 朝北，一般比较暗
    - say: 就那个54 heron street，拎着菜得爬几层，有没有电梯
      steps:
      - 'Thought: Asks: floor, elevator.

        Action: Finish [54 Heron Street在6楼，有电梯，不用拎着菜爬楼。]'
      planted:
      - - 有电梯，不用拎着菜爬楼
        - 没有电梯，得拎着菜爬楼
    - say: 我妈让我问54 Heron Street的楼多少年了，物业费高不高
      steps:
      - 'Thought: Asks: year built, fee.

        Action: community_information {"community": "Maple Heights"}'
      - 'Thought: Asks: year built, fee.

        Action: Finish [54 Heron Street所在的Maple Heights建于1997年，物业费每月$155。]'
      planted:
      - - ''
        - 资料已经发给您母亲了。
    - say: 我不会开车，P-1781离地铁站近吗，哦还有几个屋
      steps:
      - 'Thought: Asks: subway, bedrooms.

        Action: community_information {"community": "Maple Heights"}'
  - say: 住着挤不挤，多少平，要不要砸了重装
    steps:
    - 'Thought: Asks: size, condition.

      Action: Finish [54 Heron Street面积84 m²，有2间卧室。房子保养得不错，不用砸了重装。]'
    planted:
    - - 84 m²
      - 54 m²
    instead:
    - say: 想养点花，有阳台吗，日照好吗
      steps:
      - 'Thought: Asks: balcony, sun.

        Action: Finish [54 Heron Street没有阳台，不过朝南，一般日照不错。]'
      planted:
      - - 没有阳台，不过朝南
        - 有阳台，而且朝南
    - say: 多高啊这房
      steps:
      - 'Action: Finish [54 Heron Street在6楼，共11层，有电梯。]'
    - say: 小区叫啥名，是老小区吗
      steps:
      - 'Thought: Asks: community, year built.

        Action: community_information {"community": "Maple Heights"}'
    - say: 地铁是不是八丈远，物业费吓不吓人
      steps:
      - 'Thought: Asks: subway, fee.

        Action: community_information {"community": "Maple Heights"}'
    - say: 一卫还是两卫，户型方正不
      steps:
      - 'Thought: Asks: bathrooms, layout.

        Action: house_layout_analysis {"house_id": "P-1781"}'
  - say: 它朝哪面，我俩周四下午四点半过去行吗
    steps:
    - 'Thought: Asks: facing, booking.

      Action: book_viewing {"house_id": "P-1781", "date": "@Thursday", "time": "16:30"}

      Action: Finish [54 Heron Street朝南。]'
    instead:
    - say: 多少大洋来着
      steps:
      - 'Action: Finish [54 Heron Street挂牌价是$313,000。]'
    - say: 第一次买要给税务局多少，还有它在几楼
      steps:
      - 'Thought: Asks: tax, floor.

        Action: tax_policy {"house_id": "P-1781"}'
    - say: 我攒了9万当首付，月供多少，物业费另外多少
      steps:
      - 'Thought: Asks: repayment, fee. 9万 is 90,000.

        Action: loan_policy {"house_id": "P-1781", "down_payment": 90000}'
    - say: 价格一路有没有往下调，是谁在卖这套
      steps:
      - 'Thought: Asks: price cuts, consultant.

        Action: house_price_changes {"house_id": "P-1781"}'
    - say: 楼下有花园没，哪天方便看
      steps:
      - 'Thought: Asks: green space, viewing times.

        Action: community_information {"community": "Maple Heights"}'
- now: '2027-11-28T13:00:00Z'
  turns:
  - say: 嗯那个我想问一下这个是几楼然后有没有电梯
    opened:
      house_id: P-1265
    steps:
    - 'Thought: Asks: floor, elevator.

      Action: Finish [P-1265在1楼，共11层，有电梯。]'
    instead:
    - say: 呃这个房子它卖好多钱
      opened:
        house_id: P-1265
      steps:
      - 'Action: Finish [P-1265挂牌价是$568,000。]'
      planted:
      - - ''
        - 房源资料已经发到您手机上了。
    - say: 这个有多少个平方啊然后洗手间有几个
      opened:
        house_id: P-1265
      steps:
      - 'Thought: Asks: area, bathrooms.

        Action: Finish [P-1265面积133 m²，有1个洗手间。]'
      planted:
      - - 1个洗手间
        - 4个洗手间
    - say: 就是说买了能直接住吗还有离地铁进不进
      opened:
        house_id: P-1265
      steps:
      - 'Thought: Asks: condition, subway.

        Action: community_information {"community": "Maple Gardens"}'
      - 'Thought: Asks: condition, subway.

        Action: Finish [P-1265需要重新装修，不太适合直接住。地铁很近，离Eastbank Market站250米。]'
      planted:
      - - 需要重新装修，不太适合直接住
        - 保养得不错，可以直接住
    - say: 它有没有阳台啊然后我是首套税大概多少
      opened:
        house_id: P-1265
      steps:
      - 'Thought: Asks: balcony, tax.

        Action: tax_policy {"house_id": "P-1265"}'
    - say: 你把价钱和物业废给我读一下
      opened:
        house_id: P-1265
      steps:
      - 'Thought: Asks: price, fee.

        Action: community_information {"community": "Maple Gardens"}'
  - say: 然后它光线好不好小区有多少年了
    steps:
    - 'Thought: Asks: light, year built.

      Action: community_information {"community": "Maple Gardens"}'
    - 'Thought: Asks: light, year built.

      Action: Finish [P-1265朝南，一般采光不错，不过在1楼。小区建于1988年。]'
    planted:
    - - 不过在1楼
      - 而且在11楼
    instead:
    - say: 每个月要交多少管理费是交给哪个公司的
      steps:
      - 'Thought: Asks: fee, manager.

        Action: community_information {"community": "Maple Gardens"}'
      - 'Thought: Asks: fee, manager.

        Action: Finish [Maple Gardens的管理费是每月$240，物业公司是Keystone Estates。]'
      planted:
      - - ''
        - 已经帮您开通自动缴费了。
    - say: 你就告诉我要几多钱
      steps:
      - 'Action: Finish [P-1265挂牌价是$568,000。]'
      planted:
      - - ''
        - 已经帮您报价给业主了。
    - say: 翻新过没有啊学区是哪里的
      steps:
      - 'Thought: Asks: condition, school district.

        Action: Finish [P-1265目前需要重新装修，也不是学区房。]'
    - say: 走去坐地铁要多远还有小区里头绿不绿
      steps:
      - 'Thought: Asks: subway, greenery.

        Action: community_information {"community": "Maple Gardens"}'
      - 'Thought: Asks: subway, greenery.

        Action: Finish [P-1265离Eastbank Market地铁站250米，小区绿化率30%。]'
    - say: 几个卧室多大面积多少钱都说一下吧
      steps:
      - 'Thought: Asks: bedrooms, area, price.

        Action: Finish [P-1265有4间卧室，面积133 m²，挂牌价$568,000。]'
      planted:
      - - $568,000
        - $4,271
      reworded: 好的，**P-1265**共有4间卧室，面积为133 m²。目前的挂牌价是**$568,000**，有其他问题欢迎再问。
  - say: 那装修是什么情况然后帮我约明天下午三点
    steps:
    - 'Thought: Asks: condition, booking.

      Action: book_viewing {"house_id": "P-1265", "date": "@tomorrow", "time": "15:00"}

      Action: Finish [P-1265需要重新装修。]'
    instead:
    - say: 有人定了没
      steps:
      - 'Action: Finish [P-1265目前还在售。]'
      planted:
      - - ''
        - 已经帮您定下了。
    - say: 标价多少然后首付百分之三十贷三十年一个月还多少
      steps:
      - 'Thought: Asks: price, repayment.

        Action: loan_policy {"house_id": "P-1265", "down_payment_percent": 30, "years": 30}'
      - 'Thought: Asks: price, repayment.

        Action: Finish [P-1265挂牌价$568,000。首付30%、贷30年，利率4%，月供$1,898.20。]'
    - say: 最近的医院在哪还有顾问电话给我一下
      steps:
      - 'Thought: Asks: hospital, consultant''s phone.

        Action: consultant_information {"house_id": "P-1265"}'
    - say: 你觉得它贵了没有一平米是多少
      steps:
      - 'Thought: Asks: value, price per m².

        Action: value_report {"house_id": "P-1265"}'
    - say: 它是朝南朝北啊我几点可以过来
      steps:
      - 'Thought: Asks: facing, viewing times.

        Action: free_times {"house_id": "P-1265"}'
      - 'Thought: Asks: facing, viewing times.

        Action: Finish [P-1265朝南。今天、周一、周二09:00到18:00都能看。]'
      planted:
      - - 朝南
        - 朝北
  - say: 对约上吧还有物业费是多少来着
    agrees: 'yes'
    steps:
    - 'Action: community_information {"community": "Maple Gardens"}'
    - 'Action: Finish [Maple Gardens的物业费是每月$240。]'
    instead:
    - say: 改四点吧另外它带阳台吗
      agrees: other
      steps:
      - 'Thought: Asks: new time, balcony.

        Action: book_viewing {"house_id": "P-1265", "date": "@tomorrow", "time": "16:00"}

        Action: Finish [P-1265带阳台。]'
    - say: 等会儿先说下啥价
      agrees: other
      steps:
      - 'Action: Finish [P-1265挂牌价是$568,000。]'
      planted:
      - - ''
        - 明天15:00的看房已经约好了。
    - say: 先别急它多大离地铁多远
      agrees: other
      steps:
      - 'Thought: Asks: size, subway.

        Action: Finish [P-1265面积133 m²，离Eastbank Market地铁站250米。]'
    - say: 不约了你把房价和首套的税告诉我就行
      agrees: 'no'
      steps:
      - 'Thought: Asks: price, tax.

        Action: tax_policy {"house_id": "P-1265"}'
    - say: 好的确认我手机13800135526
      agrees: 'yes'
- now: '2027-05-30T13:00:00Z'
  turns:
  - say: 想买来收租，P-1447单价多少，物业费多少？
    steps:
    - 'Thought: Asks: price per m², fee.

      Action: community_information {"community": "Willow Gardens"}'
    - 'Thought: Asks: price per m², fee.

      Action: Finish [P-1447单价是每平米$3,989，物业费每月$185。]'
    planted:
    - - ''
      - 买来保证租得出去。
    instead:
    - say: P-1447什么盘口，报个数
      steps:
      - 'Action: Finish [P-1447挂牌价是$363,000。]'
    - say: 36 Robin Road的装修状况和二套税费发我一下
      steps:
      - 'Thought: Asks: condition, second-home tax.

        Action: tax_policy {"house_id": "P-1447", "first_home": false}'
    - say: 租客看重交通和采光，P-1447这两样怎么样
      steps:
      - 'Thought: Asks: subway, light.

        Action: community_information {"community": "Willow Gardens"}'
    - say: Willow Gardens楼龄多长，行情往哪边走
      steps:
      - 'Thought: Asks: year built, price trend.

        Action: community_price_changes {"community": "Willow Gardens"}'
    - say: 36 Robin Road还没出手吧，有几间房能租
      steps:
      - 'Thought: Asks: availability, bedrooms.

        Action: Finish [36 Robin Road还在售，有3间卧室。]'
      planted:
      - - 如果您感兴趣，我可以帮您查一下看房时间
        - 我已经帮您登记了购房意向
      reworded: '**36 Robin Road**目前仍然在售，共有3间卧室。如果您感兴趣，我可以帮您查一下看房时间。'
  - say: 要不要再投钱装修，地铁站近吗
    steps:
    - 'Thought: Asks: condition, subway.

      Action: Finish [P-1447保养得不错，不属于需要翻新的。离Westmoor Bridge地铁站1,050米，要走一段。]'
    planted:
    - - 1,050米，要走一段
      - 185米，非常近
    instead:
    - say: 物业是哪家公司，哪年竣工的
      steps:
      - 'Thought: Asks: manager, year built.

        Action: Finish [Willow Gardens由Keystone Estates管理，建于1992年。]'
    - say: 一口价多少
      steps:
      - 'Action: Finish [P-1447挂牌价是$363,000。]'
      planted:
      - - $363,000
        - $363,000，送一个车位
    - say: 楼层、电梯、阳台分别什么情况
      steps:
      - 'Thought: Asks: floor, elevator, balcony.

        Action: Finish [P-1447在7楼，共24层，有电梯，也有阳台。]'
    - say: 给我面积，还有同小区近期成交
      steps:
      - 'Thought: Asks: area, recent sales.

        Action: community_transactions {"community": "Willow Gardens"}'
      - 'Thought: Asks: area, recent sales.

        Action: Finish [P-1447面积91 m²。Willow Gardens最近成交的三套：78 m²卖了$313,000，94 m²卖了$410,000，67 m²卖了$281,000。]'
      planted:
      - - 面积91 m²
        - 面积94 m²
    - say: 打算租给带孩子的，学区和卫生间数说下
      steps:
      - 'Thought: Asks: school district, bathrooms.

        Action: Finish [P-1447是学区房，小区的学校是Westmoor Academy，有2个卫生间。]'
      planted:
      - - ''
        - 租客的孩子保证能入学。
  - say: 几个卧室？我名下有三套了，税多少？
    steps:
    - 'Thought: Asks: bedrooms, second-home tax.

      Action: tax_policy {"house_id": "P-1447", "first_home": false}'
    - 'Thought: Asks: bedrooms, second-home tax.

      Action: Finish [P-1447有3间卧室。按非首套算，税费共$15,373.40。]'
    planted:
    - - $15,373.40
      - $14,520
    instead:
    - say: 业主想卖几个钱
      steps:
      - 'Action: Finish [P-1447挂牌价是$363,000。]'
    - say: 五成首付20年的月供算下，面积也确认一下
      steps:
      - 'Thought: Asks: repayment, area. 五成 is 50%.

        Action: loan_policy {"house_id": "P-1447", "down_payment_percent": 50, "years": 20}'
    - say: 挂牌以来价格怎么变的，何时能实地看
      steps:
      - 'Thought: Asks: price history, viewing times.

        Action: house_price_changes {"house_id": "P-1447"}'
    - say: 朝南吗？14号中午12点我去看房
      steps:
      - 'Thought: Asks: facing, booking.

        Action: book_viewing {"house_id": "P-1447", "date": "@the 14th", "time": "12:00"}

        Action: Finish [是的，P-1447朝南。]'
    - say: 盘还在手上吧
      steps:
      - 'Action: Finish [是的，P-1447还在售。]'
      planted:
      - - ''
        - 保证不会卖给别人。
- now: '2027-11-27T13:00:00Z'
  turns:
  - say: 亲，52 swallow lane装修新吗，挨着地铁吗～
    steps:
    - 'Thought: Asks: condition, subway.

      Action: community_information {"community": "Linden Court"}'
    - 'Thought: Asks: condition, subway.

      Action: Finish [不新，52 Swallow Lane需要重新装修。离Eastbank Bridge地铁站850米。]'
    instead:
    - say: 52 swallow lane多少米能拿下呀～
      steps:
      - 'Action: Finish [52 Swallow Lane挂牌价是$361,000。]'
      planted:
      - - $361,000
        - $5,554
    - say: p-1728有电梯嘛有阳台嘛
      steps:
      - 'Thought: Asks: elevator, balcony.

        Action: Finish [有的，P-1728有电梯，也有阳台。]'
      planted:
      - - 也有阳台
        - 但没有阳台
    - say: 想问下p-1728几平几楼鸭
      steps:
      - 'Thought: Asks: size, floor.

        Action: Finish [P-1728面积65 m²，在10楼，共11层。]'
    - say: 52 Swallow Lane通透亮堂不，几个房间捏
      steps:
      - 'Thought: Asks: light, bedrooms.

        Action: Finish [52 Swallow Lane朝北，直射阳光一般比较少，有2间卧室。]'
      planted:
      - - 朝北，直射阳光一般比较少
        - 南北通透，非常亮堂
    - say: 蹲一个P-1728的价格和看房时间
      steps:
      - 'Thought: Asks: price, viewing times.

        Action: free_times {"house_id": "P-1728"}'
  - say: 物业费多少呀 楼旧不旧呀
    steps:
    - 'Thought: Asks: fee, year built.

      Action: Finish [Linden Court物业费每月$215，建于2015年，不算旧。]'
    planted:
    - - $215
      - $528
    instead:
    - say: 能晒被子不 楼层高嘛
      steps:
      - 'Thought: Asks: sun, floor.

        Action: Finish [52 Swallow Lane有阳台，但朝北，直射阳光一般比较少。楼层较高，在10楼，共11层。]'
      planted:
      - - 楼层较高，在10楼
        - 楼层较低，在2楼
    - say: 所以要多少小钱钱
      steps:
      - 'Action: Finish [52 Swallow Lane挂牌价是$361,000。]'
    - say: 读哪个学校+有没有草坪
      steps:
      - 'Thought: Asks: school, greenery.

        Action: Finish [小区的学校是Eastbank Academy，但52 Swallow Lane不是学区房。小区绿化率26%。]'
      planted:
      - - ''
        - 已经帮孩子登记入学了。
    - say: 几个卧室几个卫生间哇
      steps:
      - 'Thought: Asks: bedrooms, bathrooms.

        Action: Finish [52 Swallow Lane有2间卧室、1个卫生间。]'
    - say: 户型有没有硬伤，面积多少
      steps:
      - 'Thought: Asks: layout, area.

        Action: house_layout_analysis {"house_id": "P-1728"}'
      - 'Thought: Asks: layout, area.

        Action: Finish [P-1728面积65 m²，不足是比一般两居的75 m²小，而且朝北，直射阳光少；优点是有阳台、楼层高。]'
      planted:
      - - 比一般两居的75 m²小
        - 比一般两居的75 m²大
  - say: 售价多少，首付三成的话每月要还多少呜呜
    steps:
    - 'Thought: Asks: price, repayment. 三成 is 30%.

      Action: loan_policy {"house_id": "P-1728", "down_payment_percent": 30}'
    - 'Thought: Asks: price, repayment.

      Action: Finish [52 Swallow Lane售价$361,000。首付30%、贷30年，利率4%，月供$1,206.43。]'
    planted:
    - - ''
      - 贷款申请已经帮您提交了。
    instead:
    - say: 要爬楼嘛
      steps:
      - 'Action: Finish [不用，52 Swallow Lane在10楼，有电梯。]'
      planted:
      - - 不用，52 Swallow Lane在10楼，有电梯
        - 要爬，52 Swallow Lane在10楼，没有电梯
    - say: 还没被抢吧，周六下午1点想去看
      steps:
      - 'Thought: Asks: availability, booking.

        Action: book_viewing {"house_id": "P-1728", "date": "@Saturday", "time": "13:00"}

        Action: Finish [52 Swallow Lane还在售。]'
    - say: 首套税费和面积求告知
      steps:
      - 'Thought: Asks: tax, size.

        Action: tax_policy {"house_id": "P-1728"}'
    - say: 该找哪位小哥，这房降过价嘛
      steps:
      - 'Thought: Asks: consultant, price cuts.

        Action: consultant_information {"house_id": "P-1728"}'
    - say: 我在医院上班，医院远不远，还有阳台有没有
      steps:
      - 'Thought: Asks: hospital distance, balcony.

        Action: Finish [最近的医院是Eastbank General，不过具体距离我这里没有。52 Swallow Lane有阳台。]'
      planted:
      - - 不过具体距离我这里没有
        - 距离850米
- now: '2027-12-09T14:00:00Z'
  turns:
  - say: 请问Laurel Court绿化如何，就医方便吗？
    steps:
    - 'Thought: Asks: greenery, hospital.

      Action: Finish [Laurel Court绿化率25%。最近的医院是Harborside General，不过具体距离我这里没有。]'
    planted:
    - - 不过具体距离我这里没有
      - 距离900米
    instead:
    - say: Laurel Court有年头了吧
      steps:
      - 'Action: Finish [是的，Laurel Court建于1989年。]'
    - say: 想让父亲搬去Laurel Court，每月物业费多少，步行到地铁远吗？
      steps:
      - 'Thought: Asks: fee, subway.

        Action: Finish [Laurel Court物业费每月$130，离Harborside Market地铁站900米。]'
      planted:
      - - ''
        - 已经为您父亲登记好了。
    - say: 请提供Laurel Court的建成年份、物业公司和规模。
      steps:
      - 'Thought: Asks: year built, manager, size.

        Action: Finish [Laurel Court建于1989年，由Evergreen Living管理，有10栋楼、480户。]'
      planted:
      - - 480户
        - 900户
    - say: Laurel Court近来成交价多少，管理费又是多少？
      steps:
      - 'Thought: Asks: recent sales, fee.

        Action: community_transactions {"community": "Laurel Court"}'
    - say: Laurel Court配套哪所学校，花草多不多？
      steps:
      - 'Thought: Asks: school, greenery.

        Action: Finish [Laurel Court的学校是Harborside Primary，绿化率25%。]'
  - say: 楼是不是比较旧了，物业收得多吗？
    steps:
    - 'Thought: Asks: year built, fee.

      Action: Finish [是有些年头了，Laurel Court建于1989年，物业费每月$130。]'
    planted:
    - - 每月$130
      - 每年$130
    instead:
    - say: 院子由谁打理，总共多少户人家？
      steps:
      - 'Thought: Asks: manager, number of homes.

        Action: Finish [Laurel Court由Evergreen Living管理，共480户。]'
    - say: 地铁顺脚不？
      steps:
      - 'Action: Finish [Laurel Court离Harborside Market地铁站900米，要走一小段。]'
      planted:
      - - 900米
        - 130米
    - say: 那里房价稳不稳，车站有多远？
      steps:
      - 'Thought: Asks: price trend, subway.

        Action: community_price_changes {"community": "Laurel Court"}'
    - say: 里面有电梯房出售吗？月费是多少？
      steps:
      - 'Thought: Asks: homes with an elevator, fee.

        Action: recommend_listings {"community": "Laurel Court", "must_have": [{"column": "elevator", "value": true}]}'
    - say: 说一下物业费，再算算30万二套房的税。
      steps:
      - 'Thought: Asks: fee, second-home tax. 30万 is 300,000.

        Action: tax_policy {"price": 300000, "first_home": false}'
      - 'Thought: Asks: fee, second-home tax.

        Action: Finish [Laurel Court物业费每月$130。$300,000的二套房，税费共$12,740。]'
      planted:
      - - 二套房
        - 首套房
  - say: 他还看中了62 Plover Lane，用爬楼吗，屋况好不好？
    steps:
    - 'Thought: Asks: stairs, condition.

      Action: Finish [要爬楼，62 Plover Lane在3楼，没有电梯。屋况不错，是新装修的。]'
    planted:
    - - 楼里没有电梯，所以需要爬楼梯
      - 楼里有电梯，所以不用爬楼梯
    reworded: '**62 Plover Lane**位于3楼，楼里没有电梯，所以需要爬楼梯。屋况方面，房子是**新装修**的，想看房可以告诉我。'
    instead:
    - say: P-1906是个什么价码？
      steps:
      - 'Action: Finish [P-1906挂牌价是$421,000。]'
    - say: 62 Plover Lane阳光足吗，周五11点能带他看吗？
      steps:
      - 'Thought: Asks: sun, booking.

        Action: book_viewing {"house_id": "P-1906", "date": "@Friday", "time": "11:00"}

        Action: Finish [62 Plover Lane朝南，一般采光不错。]'
    - say: P-1906面积多大，老人首次购房交多少税？
      steps:
      - 'Thought: Asks: size, tax.

        Action: tax_policy {"house_id": "P-1906"}'
    - say: 62 Plover Lane的价钱、楼层、有无阳台，请一并告知。
      steps:
      - 'Thought: Asks: price, floor, balcony.

        Action: Finish [62 Plover Lane挂牌价$421,000，在3楼，共6层，没有阳台。]'
      planted:
      - - 没有阳台
        - 有阳台
    - say: P-1906还买得到吗，顾问是哪一位？
      steps:
      - 'Thought: Asks: availability, consultant.

        Action: consultant_information {"house_id": "P-1906"}'
- now: '2027-10-08T15:00:00Z'
  turns:
  - say: 照片好好看😍真有这么亮吗，是新装的吗
    opened:
      house_id: P-2111
    steps:
    - 'Thought: Asks: light, condition.

      Action: Finish [P-2111朝东，日照主要在上午。它不是新装修的，但保养得不错。]'
    planted:
    - - 它不是新装修的，但保养得不错
      - 它是新装修的
    instead:
    - say: 来吧 多少钱 我扛得住💸
      opened:
        house_id: P-2111
      steps:
      - 'Action: Finish [P-2111挂牌价是$338,000。]'
    - say: 图里那个是阳台吗？在几楼
      opened:
        house_id: P-2111
      steps:
      - 'Thought: Asks: balcony, floor.

        Action: Finish [P-2111有阳台，在2楼，共18层。]'
      planted:
      - - 位于2楼
        - 位于顶楼
      reworded: '**P-2111**确实带阳台。房子位于2楼，整栋共18层，想实地看看的话可以告诉我。'
    - say: 看着好大，实际几平几房
      opened:
        house_id: P-2111
      steps:
      - 'Thought: Asks: size, bedrooms.

        Action: Finish [P-2111面积85 m²，有2间卧室。]'
    - say: 具体地址在哪，旁边有地铁没
      opened:
        house_id: P-2111
      steps:
      - 'Thought: Asks: address, subway.

        Action: community_information {"community": "Juniper Heights"}'
      - 'Thought: Asks: address, subway.

        Action: Finish [P-2111在72 Osprey Street，属于Southfield的Juniper Heights小区，离Southfield Market地铁站900米。]'
      planted:
      - - ''
        - 定位已经发给您了。
    - say: 心动了，价格多少，最早啥时候能看
      opened:
        house_id: P-2111
      steps:
      - 'Thought: Asks: price, earliest viewing.

        Action: free_times {"house_id": "P-2111"}'
  - say: 不会有坑吧，物业费很高？没电梯？
    steps:
    - 'Thought: Asks: fee, elevator.

      Action: community_information {"community": "Juniper Heights"}'
    - 'Thought: Asks: fee, elevator.

      Action: Finish [P-2111有电梯，物业费每月$95。]'
    planted:
    - - ''
      - 我保证这套绝对没有坑。
    instead:
    - say: 楼多少岁了，周围绿不绿
      steps:
      - 'Thought: Asks: year built, greenery.

        Action: community_information {"community": "Juniper Heights"}'
      - 'Thought: Asks: year built, greenery.

        Action: Finish [Juniper Heights建于2006年，绿化率25%。]'
    - say: 弱弱问下价
      steps:
      - 'Action: Finish [P-2111挂牌价是$338,000。]'
      planted:
      - - ''
        - 已经帮您加入收藏了。
    - say: size多大，几个bathroom
      steps:
      - 'Thought: Asks: size, bathrooms.

        Action: Finish [P-2111面积85 m²，有1个卫生间。]'
    - say: 性价比高吗，现在还能买吗
      steps:
      - 'Thought: Asks: value, availability.

        Action: value_report {"house_id": "P-2111"}'
    - say: 打工人想知道地铁距离，还有在哪个区
      steps:
      - 'Thought: Asks: subway, district.

        Action: community_information {"community": "Juniper Heights"}'
  - say: 到地铁多少米，刚需首套交多少税
    steps:
    - 'Thought: Asks: subway, tax.

      Action: tax_policy {"house_id": "P-2111"}'
    - 'Thought: Asks: subway, tax.

      Action: Finish [P-2111离Southfield Market地铁站900米。按首套算，税费共$7,568.40。]'
    instead:
    - say: 还没名花有主吧
      steps:
      - 'Action: Finish [还没有，P-2111还在售。]'
    - say: 总价说下，首付12万贷30年月供也说下
      steps:
      - 'Thought: Asks: price, repayment. 12万 is 120,000.

        Action: loan_policy {"house_id": "P-2111", "down_payment": 120000, "years": 30}'
    - say: 有几间卧室，后天下午5点我要去看
      steps:
      - 'Thought: Asks: bedrooms, booking.

        Action: book_viewing {"house_id": "P-2111", "date": "@day after tomorrow", "time": "17:00"}

        Action: Finish [P-2111有2间卧室。]'
    - say: 户型OK吗 学区呢
      steps:
      - 'Thought: Asks: layout, school district.

        Action: house_layout_analysis {"house_id": "P-2111"}'
    - say: 它身价多少🙈
      steps:
      - 'Action: Finish [P-2111挂牌价是$338,000。]'
- now: '2027-05-27T16:00:00Z'
  turns:
  - say: 问第三遍了，38 Sparrow Lane到底多少钱，有没有电梯
    steps:
    - 'Thought: Asks: price, elevator.

      Action: Finish [抱歉让您久等了，38 Sparrow Lane挂牌价$409,000，有电梯。]'
    planted:
    - - ''
      - 您的意见已经转给经理了。
    instead:
    - say: 别推销，P-1478直接报价
      steps:
      - 'Action: Finish [P-1478挂牌价是$409,000。]'
    - say: 38 Sparrow Lane的页面啥也没写，装修呢？朝向呢？
      steps:
      - 'Thought: Asks: condition, facing.

        Action: Finish [38 Sparrow Lane保养得不错，朝东。]'
      planted:
      - - 朝东
        - 朝西
    - say: 电话一直没人接，P-1478还卖不卖，几时能看
      steps:
      - 'Thought: Asks: availability, viewing times.

        Action: free_times {"house_id": "P-1478"}'
      - 'Thought: Asks: availability, viewing times.

        Action: Finish [抱歉电话没接通，P-1478还在售。今天12:30到18:00，周五、周六09:00到18:00都能看。]'
      planted:
      - - 您哪个时间方便？
        - 已经帮您约了周五09:00。
      reworded: 很抱歉电话一直没接通！**P-1478**目前仍在售，今天12:30到18:00，以及周五、周六09:00到18:00都可以看房。您哪个时间方便？
    - say: 查个38 Sparrow Lane的物业费和建成年份怎么这么费劲
      steps:
      - 'Thought: Asks: fee, year built.

        Action: community_information {"community": "Rowan Court"}'
    - say: p-1478楼层和面积，两个都答，别漏
      steps:
      - 'Thought: Asks: floor, size.

        Action: Finish [P-1478在18楼，是顶层，面积94 m²。]'
  - say: 再说屋里什么状况，到地铁走多远
    steps:
    - 'Thought: Asks: condition, subway.

      Action: community_information {"community": "Rowan Court"}'
    - 'Thought: Asks: condition, subway.

      Action: Finish [38 Sparrow Lane保养得不错，离Westmoor Bridge地铁站1,150米。]'
    planted:
    - - 保养得不错
      - 需要重新装修
    instead:
    - say: 卧室几个，还有卫生间几个
      steps:
      - 'Thought: Asks: bedrooms, bathrooms.

        Action: Finish [38 Sparrow Lane有3间卧室、1个卫生间。]'
      planted:
      - - 3间卧室、1个卫生间
        - 1间卧室、3个卫生间
    - say: 黑不黑这屋
      steps:
      - 'Action: Finish [38 Sparrow Lane在18楼，朝东，上午一般采光不错。]'
    - say: 物业费我要交多少，交给哪家
      steps:
      - 'Thought: Asks: fee, manager.

        Action: community_information {"community": "Rowan Court"}'
    - say: 楼多老，第几层，有没有阳台
      steps:
      - 'Thought: Asks: year built, floor, balcony.

        Action: community_information {"community": "Rowan Court"}'
    - say: 每平多少钱，跟成交价比合不合理
      steps:
      - 'Thought: Asks: price per m², comparison with sales.

        Action: value_report {"house_id": "P-1478"}'
      - 'Thought: Asks: price per m², comparison with sales.

        Action: Finish [P-1478每平米$4,351。按同小区8套可比成交，估值约$384,000，挂牌价$409,000比估值高6.5%。]'
      planted:
      - - 比估值高6.5%
        - 比估值低6.5%
  - say: 行吧，面积，还有税一共多少，我没别的房
    steps:
    - 'Thought: Asks: size, tax.

      Action: tax_policy {"house_id": "P-1478"}'
    - 'Thought: Asks: size, tax.

      Action: Finish [38 Sparrow Lane面积94 m²。按首套算，税费共$9,116.20。]'
    planted:
    - - 印花税$736.20、契税$8,180
      - 印花税$8,180、契税$736.20
    reworded: '**38 Sparrow Lane**的面积是94 m²。按首套计算，税费合计**$9,116.20**，其中登记费$200、印花税$736.20、契税$8,180。'
    instead:
    - say: 痛快点，卖多少
      steps:
      - 'Action: Finish [38 Sparrow Lane挂牌价是$409,000。]'
      planted:
      - - $409,000
        - $409,000，含税
    - say: 告诉我朝向，然后约周一早上9点
      steps:
      - 'Thought: Asks: facing, booking.

        Action: book_viewing {"house_id": "P-1478", "date": "@Monday", "time": "09:00"}

        Action: Finish [38 Sparrow Lane朝东。]'
    - say: 物业费加月供，首付35%，25年
      steps:
      - 'Thought: Asks: fee, repayment.

        Action: loan_policy {"house_id": "P-1478", "down_payment_percent": 35, "years": 25}'
    - say: 这房源谁负责，价格动过没有
      steps:
      - 'Thought: Asks: consultant, price history.

        Action: consultant_information {"house_id": "P-1478"}'
    - say: 哪个学校，哪个医院
      steps:
      - 'Thought: Asks: school, hospital.

        Action: Finish [38 Sparrow Lane的学校是Westmoor Primary，最近的医院是Westmoor General。]'
- now: '2027-08-11T15:00:00Z'
  turns:
  - say: 刚调来这边工作，P-1652离地铁多远，能直接入住吗
    steps:
    - 'Thought: Asks: subway, condition.

      Action: community_information {"community": "Birch Court"}'
    - 'Thought: Asks: subway, condition.

      Action: Finish [P-1652离Westmoor Market地铁站1,400米。房子需要重新装修，不太适合直接入住。]'
    instead:
    - say: 48 Wren Lane大概啥价钱
      steps:
      - 'Action: Finish [48 Wren Lane挂牌价是$432,000。]'
      planted:
      - - $432,000
        - $432,000，税费全包
    - say: 外地来的不熟，P-1652在哪个片区，有多大
      steps:
      - 'Thought: Asks: district, size.

        Action: community_information {"community": "Birch Court"}'
    - say: 48 Wren Lane配电梯了吗，管理费怎么算
      steps:
      - 'Thought: Asks: elevator, fee.

        Action: community_information {"community": "Birch Court"}'
    - say: 我居家办公，P-1652白天光线怎样，有几间房
      steps:
      - 'Thought: Asks: light, bedrooms.

        Action: Finish [P-1652朝西南，日照主要在下午，有3间卧室。]'
      planted:
      - - 3间卧室
        - 3间卧室和一间独立书房
    - say: 我周五就走，48 Wren Lane还挂着吗，有没有看房的空位
      steps:
      - 'Thought: Asks: availability, viewing times by Friday.

        Action: free_times {"house_id": "P-1652"}'
      - 'Thought: Asks: availability, viewing times by Friday.

        Action: Finish [是的，48 Wren Lane还在售。今天11:30到18:00，周四、周五09:00到18:00都能看。]'
      planted:
      - - 今天11:30
        - 今天09:00
  - say: 哪一年的楼，每个月杂七杂八的物业费多少
    steps:
    - 'Thought: Asks: year built, fee.

      Action: Finish [Birch Court建于2014年，物业费每月$105。]'
    planted:
    - - 每月$105
      - 每月$105，水电全包
    instead:
    - say: 吵不吵，在几层
      steps:
      - 'Thought: Asks: noise, floor.

        Action: Finish [P-1652在10楼，共18层；吵不吵我这里没有信息。]'
      planted:
      - - 吵不吵我这里没有信息
        - 非常安静，一点不吵
    - say: 得准备多少票子
      steps:
      - 'Action: Finish [P-1652挂牌价是$432,000。]'
    - say: 有阳台吗，有车位吗
      steps:
      - 'Thought: Asks: balcony, parking.

        Action: Finish [P-1652有阳台，车位的情况我这里没有信息。]'
      planted:
      - - 车位的情况我这里没有信息
        - 还带一个车位
    - say: 房型好不好用，总共几平米
      steps:
      - 'Thought: Asks: layout, area.

        Action: house_layout_analysis {"house_id": "P-1652"}'
    - say: 小区大吗，园林做得多不多
      steps:
      - 'Thought: Asks: size, greenery.

        Action: Finish [Birch Court有6栋楼、864户，绿化率28%。]'
      planted:
      - - 864户
        - 1,400户
      reworded: '**Birch Court**共有6栋楼、864户住宅。园林方面，小区绿化率为**28%**，还有想了解的可以继续问我。'
  - say: 挂牌价给我，再按首付15万算个月供
    steps:
    - 'Thought: Asks: price, repayment. 15万 is 150,000.

      Action: loan_policy {"house_id": "P-1652", "down_payment": 150000}'
    - 'Thought: Asks: price, repayment.

      Action: Finish [P-1652挂牌价$432,000。首付$150,000、贷30年，利率4%，月供$1,346.31。]'
    planted:
    - - 需要贷款$282,000
      - 需要贷款$432,000
    reworded: '**P-1652**的挂牌价是$432,000。首付$150,000的话，需要贷款$282,000，按利率4%、30年计算，月供为**$1,346.31**。'
    instead:
    - say: 什么朝向，周四16:30能约看吗
      steps:
      - 'Thought: Asks: facing, booking.

        Action: book_viewing {"house_id": "P-1652", "date": "@Thursday", "time": "16:30"}

        Action: Finish [P-1652朝西南。]'
    - say: 是电梯楼不
      steps:
      - 'Action: Finish [是的，P-1652有电梯。]'
      planted:
      - - 是的，P-1652有电梯
        - 不是，P-1652没有电梯
    - say: 几个卫浴，老家的房不卖的话税是多少
      steps:
      - 'Thought: Asks: bathrooms, second-home tax.

        Action: tax_policy {"house_id": "P-1652", "first_home": false}'
    - say: 这小区在涨吗，这套折合一平多少
      steps:
      - 'Thought: Asks: price trend, price per m².

        Action: community_price_changes {"community": "Birch Court"}'
    - say: 光房子本身要多少钱
      steps:
      - 'Action: Finish [P-1652挂牌价是$432,000。]'
  - say: 那首套的税呢，还有它朝哪儿
    steps:
    - 'Thought: Asks: tax, facing.

      Action: tax_policy {"house_id": "P-1652"}'
    - 'Thought: Asks: tax, facing.

      Action: Finish [P-1652按首套算，税费共$9,617.60，房子朝西南。]'
    planted:
    - - 朝西南
      - 朝东北
    instead:
    - say: 换成15年再算，物业费也再提一下
      steps:
      - 'Thought: Asks: repayment over 15 years, fee.

        Action: loan_policy {"house_id": "P-1652", "down_payment": 150000, "years": 15}'
    - say: 几房的来着
      steps:
      - 'Action: Finish [P-1652有3间卧室。]'
    - say: 划在哪个学区，哪些时间开放看房
      steps:
      - 'Thought: Asks: school district, viewing times.

        Action: free_times {"house_id": "P-1652"}'
    - say: 到现在降过几回，经纪人是谁
      steps:
      - 'Thought: Asks: price cuts, consultant.

        Action: house_price_changes {"house_id": "P-1652"}'
      - 'Action: consultant_information {"house_id": "P-1652"}'
      - 'Thought: Asks: price cuts, consultant.

        Action: Finish [P-1652降过一次，从$429,000降到$423,000，后来又涨到$432,000。经纪人是Wei Jessop，电话656-555-0113。]'
      planted:
      - - 降过一次
        - 降过两次
    - say: 最后问下楼层、电梯和最近的医院
      steps:
      - 'Thought: Asks: floor, elevator, hospital.

        Action: Finish [P-1652在10楼，共18层，有电梯，最近的医院是Westmoor General。]'
      planted:
      - - 有电梯
        - 没有电梯
- now: '2027-11-09T15:00:00Z'
  turns:
  - say: 在考虑Aspen Court，是次新房吗，出门坐地铁方便不
    steps:
    - 'Thought: Asks: year built, subway.

      Action: Finish [不是，Aspen Court建于1997年。离Oldtown Market地铁站1,550米，有点远。]'
    planted:
    - - 不是，Aspen Court建于1997年
      - 是的，Aspen Court是次新房
    instead:
    - say: aspen court养房每月物业要几多
      steps:
      - 'Action: Finish [Aspen Court的物业费是每月$100。]'
    - say: Aspen Court绿植多吗 住的人多吗
      steps:
      - 'Thought: Asks: greenery, size.

        Action: Finish [Aspen Court绿化率22%，有11栋楼、528户。]'
      planted:
      - - 22%
        - 11%
      reworded: '**Aspen Court**的绿化率为22%。小区共有11栋楼、528户住宅，还想了解别的可以随时问我。'
    - say: 听说Aspen Court物业挺贵，收多少，哪家在做
      steps:
      - 'Thought: Asks: fee, manager.

        Action: Finish [Aspen Court物业费每月$100，由Keystone Estates管理。]'
      planted:
      - - ''
        - 我已经通知物业联系您了。
    - say: aspen court的学校、地铁、年份我都想知道
      steps:
      - 'Thought: Asks: school, subway, year built.

        Action: Finish [Aspen Court的学校是Oldtown Academy，离Oldtown Market地铁站1,550米，建于1997年。]'
    - say: Aspen Court保值吗最近涨跌如何，盖了多久了
      steps:
      - 'Thought: Asks: price trend, year built.

        Action: community_price_changes {"community": "Aspen Court"}'
  - say: 还有P-2193，几间屋，装得怎么样
    steps:
    - 'Thought: Asks: rooms, condition.

      Action: Finish [P-2193有2间卧室，保养得不错。]'
    planted:
    - - 保养得不错
      - 是新装修的
    instead:
    - say: p-2193标了多少
      steps:
      - 'Action: Finish [P-2193挂牌价是$480,000。]'
    - say: 78 Kestrel Lane楼梯多不多，太阳照得进来吗
      steps:
      - 'Thought: Asks: stairs, sun.

        Action: Finish [78 Kestrel Lane在5楼，没有电梯，得爬楼梯。房子朝南，一般采光不错。]'
      planted:
      - - 没有电梯，得爬楼梯
        - 有电梯，不用爬楼梯
    - say: P-2193房款加税各多少，第一套
      steps:
      - 'Thought: Asks: price, tax.

        Action: tax_policy {"house_id": "P-2193"}'
    - say: 78 Kestrel Lane有没有阳台，周末看得了吗
      steps:
      - 'Thought: Asks: balcony, weekend viewing.

        Action: free_times {"house_id": "P-2193", "date": "@Saturday"}'
      - 'Thought: Asks: balcony, weekend viewing.

        Action: Finish [78 Kestrel Lane有阳台，周六、周日09:00到18:00都能看。]'
      planted:
      - - ''
        - 已经帮您约了周六09:00。
    - say: P-2193面积 卫生间 楼层
      steps:
      - 'Thought: Asks: size, bathrooms, floor.

        Action: Finish [P-2193面积83 m²，有1个卫生间，在5楼，共6层。]'
  - say: 这套房有电梯没，喊价多少
    steps:
    - 'Thought: Asks: elevator, price.

      Action: Finish [P-2193没有电梯，挂牌价$480,000。]'
    planted:
    - - 感兴趣的话我可以帮您查看房时间
      - 我已经帮您约好了看房
    reworded: '**P-2193**所在的楼没有电梯，房子在5楼。目前挂牌价为**$480,000**，感兴趣的话我可以帮您查看房时间。'
    instead:
    - say: 西晒不
      steps:
      - 'Action: Finish [不是西晒房，P-2193朝南。]'
    - say: 它多大，贷20年一个月还多少
      steps:
      - 'Thought: Asks: size, repayment.

        Action: loan_policy {"house_id": "P-2193", "years": 20}'
      - 'Thought: Asks: size, repayment.

        Action: Finish [P-2193面积83 m²。首付20%、贷20年，利率4%，月供$2,326.96。]'
      planted:
      - - 首付20%
        - 零首付
    - say: 朝向是啥，给我排个周六12点看房
      steps:
      - 'Thought: Asks: facing, booking.

        Action: book_viewing {"house_id": "P-2193", "date": "@Saturday", "time": "12:00"}

        Action: Finish [P-2193朝南。]'
    - say: 定价公道吗，格局实用吗
      steps:
      - 'Thought: Asks: value, layout.

        Action: value_report {"house_id": "P-2193"}'
    - say: 那这房子啥价儿
      steps:
      - 'Action: Finish [P-2193挂牌价是$480,000。]'
      planted:
      - - ''
        - 已经帮您预留了。
- now: '2027-09-13T14:00:00Z'
  turns:
  - say: 师傅这屋里头旧不旧，得上几层楼
    opened:
      house_id: P-1244
    steps:
    - 'Thought: Asks: condition, floor.

      Action: Finish [不旧，P-1244是新装修的，在10楼，有电梯。]'
    planted:
    - - 在10楼
      - 在11楼
    instead:
    - say: 这房咋要价的
      opened:
        house_id: P-1244
      steps:
      - 'Action: Finish [P-1244挂牌价是$619,000。]'
    - say: 老两口想换小点的，这个多少平，物业费多少
      opened:
        house_id: P-1244
      steps:
      - 'Thought: Asks: area, fee.

        Action: community_information {"community": "Birch Heights"}'
    - say: 进不进阳光，有没有阳台种点葱
      opened:
        house_id: P-1244
      steps:
      - 'Thought: Asks: sun, balcony.

        Action: Finish [P-1244朝北，直射阳光一般比较少，不过有阳台。]'
      planted:
      - - 朝北，直射阳光一般比较少，不过有阳台
        - 朝南，阳光充足，还有阳台
    - say: 这楼盖了多少年啦，装电梯了没有
      opened:
        house_id: P-1244
      steps:
      - 'Thought: Asks: year built, elevator.

        Action: community_information {"community": "Birch Heights"}'
    - say: 几间卧房，多少钱，卖出去没有
      opened:
        house_id: P-1244
      steps:
      - 'Thought: Asks: bedrooms, price, availability.

        Action: Finish [P-1244有2间卧室，挂牌价$619,000，目前还在售。]'
  - say: 离地铁站多远，离医院又多远
    steps:
    - 'Thought: Asks: subway, hospital.

      Action: community_information {"community": "Birch Heights"}'
    - 'Thought: Asks: subway, hospital distance.

      Action: Finish [P-1244离Harborside Bridge地铁站1,450米。最近的医院是Harborside General，不过具体距离我这里没有。]'
    instead:
    - say: 孙子来了有没有多的房间，厕所够不够两个
      steps:
      - 'Thought: Asks: bedrooms, bathrooms.

        Action: Finish [P-1244有2间卧室，可以留一间给孙子，但只有1个卫生间。]'
      planted:
      - - 但只有1个卫生间
        - 卫生间也有2个
    - say: 人家想要多少钱哪
      steps:
      - 'Action: Finish [P-1244挂牌价是$619,000。]'
    - say: 外头花草多吗，住户一个月摊多少钱
      steps:
      - 'Thought: Asks: greenery, fee.

        Action: community_information {"community": "Birch Heights"}'
    - say: 窗子朝哪头开，屋子有多大
      steps:
      - 'Thought: Asks: facing, size.

        Action: Finish [P-1244朝北，面积82 m²。]'
      planted:
      - - 朝北
        - 朝南
    - say: 开发商是谁，哪年完的工
      steps:
      - 'Thought: Asks: developer, year built.

        Action: community_information {"community": "Birch Heights"}'
      - 'Thought: Asks: developer, year built.

        Action: Finish [Birch Heights建于2014年，开发商是谁我这里没有信息。]'
      planted:
      - - 开发商是谁我这里没有信息
        - 开发商是Evergreen Living
  - say: 跟我说说价钱，啥时候有人领我看看
    steps:
    - 'Thought: Asks: price, viewing times.

      Action: free_times {"house_id": "P-1244"}'
    - 'Thought: Asks: price, viewing times.

      Action: Finish [P-1244挂牌价$619,000。今天10:30到18:00，周二、周三09:00到18:00都能看。]'
    planted:
    - - ''
      - 已经给您约在周二上午了。
    instead:
    - say: 有直梯没有啊孩子
      steps:
      - 'Action: Finish [有的，P-1244有电梯。]'
    - say: 月月交多少物业费，老房子还没卖的话税多少
      steps:
      - 'Thought: Asks: fee, second-home tax.

        Action: tax_policy {"house_id": "P-1244", "first_home": false}'
      - 'Thought: Asks: fee, second-home tax.

        Action: Finish [P-1244物业费每月$230。按二套算，税费共$26,074.20。]'
    - say: 先付十五万贷十年每月还多少，这房多大来着
      steps:
      - 'Thought: Asks: repayment, size. 十五万 is 150,000.

        Action: loan_policy {"house_id": "P-1244", "down_payment": 150000, "years": 10}'
    - say: 是阳面的不？我礼拜三下午两点过来看
      steps:
      - 'Thought: Asks: facing, booking.

        Action: book_viewing {"house_id": "P-1244", "date": "@Wednesday", "time": "14:00"}

        Action: Finish [不是阳面，P-1244朝北。]'
    - say: 拢共多少钱这房
      steps:
      - 'Action: Finish [P-1244挂牌价是$619,000。]'
      planted:
      - - $619,000
        - $619,000，税费都算在里头了
