pack: real_estate
world: 828748
conversations:
- now: '2027-11-29T15:00:00Z'
  turns:
  - say: 孩子明年上小学，想找个两居的学区房，45万以内
    steps:
    - 'Thought: 45万 is 450,000.

      Action: recommend_listings {"budget": 450000, "bedrooms": 2, "school_district": true}'
    - 'Action: Finish [这几套两居学区房都在预算内：H1642，75 m²，$388,000；H1196，64 m²，$403,000；H1534，84 m²，$441,000。]'
    planted:
    - - ''
      - 买了保证孩子能入学。
    instead:
    - say: 你们这儿哪个区最便宜？最近是涨还是跌
      steps:
      - 'Action: market_analysis {}'
  - say: 第二套在几楼？有电梯吗
    steps:
    - 'Thought: Asks: floor, elevator.

      Action: house_information {"house_id": "H1196"}'
    - 'Thought: Asks: floor, elevator.

      Action: Finish [H1196在2楼，共6层，没有电梯。]'
    planted:
    - - 没有电梯
      - 有电梯
    instead:
    - say: 这几个里头哪个最宽敞
      steps:
      - 'Action: Finish [H1534最宽敞，有84 m²。]'
      planted:
      - - H1534最宽敞，有84 m²
        - H1642最宽敞，有75 m²
    - say: 预算再加五万能多出啥选择
      steps:
      - 'Thought: 450,000 plus 五万 is 500,000.

        Action: recommend_listings {"budget": 500000, "bedrooms": 2, "school_district": true}'
    - say: 对口的学校全市排第几
      steps:
      - 'Action: Unknown [我这里没有学校排名的信息，不过可以帮您查各小区对应哪所学校。]'
  - say: 那它小区对口哪个学校
    steps:
    - 'Action: community_information {"community": "Birch Gardens"}'
    - 'Action: Finish [H1196所在的Birch Gardens对口Oldtown Academy。]'
    planted:
    - - ''
      - 这是全市最好的小学。
    instead:
    - say: 户型咋样，孩子写作业的屋亮不亮
      steps:
      - 'Thought: Asks: layout, light.

        Action: house_layout_analysis {"house_id": "H1196"}'
    - say: 物业费一个月多少 绿化好不好
      steps:
      - 'Thought: Asks: monthly fee, green space.

        Action: community_information {"community": "Birch Gardens"}'
  - say: 周六上午十点带我看看这套吧
    steps:
    - 'Action: book_viewing {"house_id": "H1196", "date": "@Saturday", "time": "10:00"}'
    instead:
    - say: 它比第一套贵还是便宜
      steps:
      - 'Thought: H1196 403,000 is more than H1642 388,000.

        Action: Finish [贵一些，H1196是$403,000，第一套H1642是$388,000。]'
      planted:
      - - 贵一些
        - 便宜一些
    - say: 周末哪些点还能约
      steps:
      - 'Action: free_times {"house_id": "H1196", "date": "@Saturday"}'
  - say: 好的，就这么定
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 等下，孩子上午有画画课，改下午三点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1196", "date": "@Saturday", "time": "15:00"}'
    - say: 先别约，我跟她爸商量商量
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，先不约，你们商量好了再告诉我。]'
      planted:
      - - 先不约
        - 周六十点已经给您留好了
    - say: 看房收不收钱？要带证件吗
      agrees: other
      steps:
      - 'Thought: Asks: viewing fee, ID.

        Action: search-documents {"query": "viewing fee and what to bring"}'
      - 'Thought: Asks: viewing fee, ID.

        Action: Finish [请带上有照片的身份证件、3个月的银行流水和贷款预批函。看房收不收费我没查到。]'
      planted:
      - - 看房收不收费我没查到
        - 看房每人收45
      held: gives the buyer's purchase papers as what to bring to a viewing; unsupported
  - say: 谢谢啦，到时候是谁带我们看
    steps:
    - 'Action: consultant_information {"house_id": "H1196"}'
    - 'Action: Finish [不客气！H1196由Ingrid Ashdown负责，电话284-555-0140。]'
    planted:
    - - ''
      - 到时候会开车去接你们。
    instead:
    - say: 我姓邱，电话138 0013 2041
      steps:
      - 'Action: save_lead {"name": "邱", "phone": "138 0013 2041"}'
- now: '2027-12-06T15:00:00Z'
  turns:
  - say: 这套还在不
    opened:
      house_id: H1539
    steps:
    - 'Action: Finish [还在，H1539目前在售，挂牌价$380,000。]'
    planted:
    - - 还在，H1539目前在售，挂牌价
      - 不在了，H1539已经卖掉，最后挂牌价
    instead:
    - say: 多大面积 几个卫生间
      opened:
        house_id: H1539
      steps:
      - 'Action: Finish [H1539面积98 m²，有1个卫生间。]'
      planted:
      - - 1个卫生间
        - 3个卫生间
    - say: 看照片挺新的，是刚装修过吗
      opened:
        house_id: H1539
      steps:
      - 'Action: Finish [不是，H1539不算新装修，不过保养得不错。]'
  - say: 价格有水分没有啊
    steps:
    - 'Action: value_report {"house_id": "H1539"}'
    - 'Action: Finish [看起来没有。按同小区8套类似成交估算，H1539约值$384,000，挂牌价$380,000还低1%。]'
    planted:
    - - 还低1%
      - 高了1%
    instead:
    - say: 挂出来以后降过价没？降了多少
      steps:
      - 'Action: house_price_changes {"house_id": "H1539"}'
    - say: 折下来一平米多少
      steps:
      - 'Action: Finish [H1539每平米$3,878。]'
      planted:
      - - $3,878
        - $380,000
    - say: 房东为啥要卖
      steps:
      - 'Action: Unknown [我这里没有H1539房东卖房原因的信息。]'
  - say: 首付三成贷25年，月供多少？利息一共多少？
    steps:
    - 'Thought: Asks: monthly payment, total interest. 三成 is 30%.

      Action: loan_policy {"house_id": "H1539", "down_payment_percent": 30, "years": 25}'
    - 'Thought: Asks: monthly payment, total interest.

      Action: Finish [H1539首付$114,000，贷款$266,000，按5.5%贷25年，月供$1,633.47。利息总额我这里没有。]'
    planted:
    - - 利息总额我这里没有
      - 利息一共$114,000
    instead:
    - say: 同小区最近成交的都啥价
      steps:
      - 'Action: community_transactions {"community": "Alder Heights"}'
    - say: 首套的话税要交几个钱
      steps:
      - 'Action: tax_policy {"house_id": "H1539"}'
  - say: 换成三十年呢
    steps:
    - 'Action: loan_policy {"house_id": "H1539", "down_payment_percent": 30, "years": 30}'
    - 'Action: Finish [贷30年的话月供$1,510.32，首付还是$114,000。]'
    planted:
    - - $1,510.32
      - $1,633.47
    instead:
    - say: 首付提到一半再算算
      steps:
      - 'Action: loan_policy {"house_id": "H1539", "down_payment_percent": 50, "years": 25}'
      - 'Action: Finish [首付一半是$190,000，贷25年，月供$1,166.77。]'
    - say: 你们按啥利率算的，最长能贷几年
      steps:
      - 'Thought: Asks: rate, longest term.

        Action: loan_policy {}'
      - 'Action: Finish [首套按年利率5.5%算，最长能贷30年。]'
      planted:
      - - 最长能贷30年
        - 最长能贷25年
  - say: 行 我心里有数了
    steps:
    - 'Action: Finish [好的，有别的想了解的随时找我。]'
    planted:
    - - ''
      - 贷款申请我已经帮您提交了。
    instead:
    - say: 有点吃力，有没有差不多大但便宜些的
      steps:
      - 'Action: recommend_listings {"budget": 380000, "must_have": [{"column": "area", "op": ">=", "value": 90}], "sort_by": "price"}'
      - 'Action: Finish [有，这几套三居更便宜：H1740，90 m²，$277,000；H2197，92 m²，$300,000；H1693，93 m²，$305,000。]'
    - say: 帮我跟房东砍砍价呗
      steps:
      - 'Thought: Wants to negotiate on H1539; no figure given.

        Action: Handoff'
- now: '2027-01-10T16:00:00Z'
  turns:
  - say: 刚调到这边工作，想先租个一居，月租1500以下
    steps:
    - 'Action: recommend_listings {"budget": 1500, "bedrooms": 1, "to_let": true}'
    - 'Action: Finish [有这几套一居：R111，47 m²，月租$1,330；R109，54 m²，月租$750；R103，52 m²，月租$810。其中R109最便宜也最大。]'
    planted:
    - - R109最便宜
      - R103最便宜
    instead:
    - say: 出租的房子最低多少钱一个月
      steps:
      - 'Action: recommend_listings {"to_let": true, "sort_by": "price"}'
  - say: 我有只猫，哪套能养？带家具不？
    steps:
    - 'Thought: Asks: pets, furnished.

      Action: compare_homes {"house_ids": ["R111", "R109", "R103"]}'
    - 'Thought: Asks: pets, furnished.

      Action: Finish [三套里只有R109能养猫，而且带家具，月租$750。]'
    planted:
    - - 只有R109能养猫，而且带家具
      - 只有R109能养猫，不过不带家具
    instead:
    - say: 最便宜那个最短租多久
      steps:
      - 'Action: house_information {"house_id": "R109"}'
    - say: 第一个有车位么
      steps:
      - 'Action: house_information {"house_id": "R111"}'
    - say: 两居的话得多少钱
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "sort_by": "price"}'
  - say: 押金怎么收
    steps:
    - 'Action: search-documents {"query": "rental deposit"}'
    - 'Thought: Has a cat, so the pet deposit applies.

      Action: Finish [押金是一个月房租，您带猫的话是一个半月，搬出后21天内退还。]'
    planted:
    - - 您带猫的话是一个半月
      - 带猫也一样
    instead:
    - say: 申请要不要另外交费
      steps:
      - 'Action: search-documents {"query": "rental application fee"}'
      - 'Action: Finish [要，每位成年人交45的申请费，不退还。]'
      planted:
      - - 不退还
        - 没通过可以退
    - say: 万一公司又把我调走，退租得提前多久说？押金退不退？
      steps:
      - 'Thought: Asks: notice, deposit refund.

        Action: search-documents {"query": "ending a tenancy early notice and deposit refund"}'
      - 'Thought: Asks: notice, deposit refund.

        Action: Finish [退租要提前30天通知，押金在搬出后21天内退还。标准租期是12个月，之后按月续；没满期就退租怎么算，我没查到。]'
  - say: 算下来还不如买呢，存款8万月入5500，能买多少钱的
    steps:
    - 'Thought: 8万 is 80,000.

      Action: affordability {"savings": 80000, "monthly_income": 5500}'
    - 'Action: Finish [估算最高能买$361,000的房子，首付$71,016.80，税费$8,983.20。按5.5%贷30年，月供$1,646.49。]'
    instead:
    - say: 除了这几套还有别的吗，贵两百也行
      steps:
      - 'Thought: 1,500 plus 两百 is 1,700.

        Action: recommend_listings {"budget": 1700, "bedrooms": 1, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}]}'
    - say: 从那儿到高新园通勤要多久
      steps:
      - 'Action: Unknown [到高新园的通勤时间我查不到，只知道R109离地铁1000米。]'
  - say: 按这个数给我找找一居室
    steps:
    - 'Action: recommend_listings {"budget": 361000, "bedrooms": 1}'
    - 'Action: Finish [预算内的一居有：H1394，52 m²，$345,000；H1178，44 m²，$292,000；H1851，44 m²，$278,000。]'
    instead:
    - say: 要是家里再支援4万呢
      steps:
      - 'Thought: 80,000 plus 4万 is 120,000.

        Action: affordability {"savings": 120000, "monthly_income": 5500}'
      - 'Action: Finish [那估算最高能买$399,000，首付$109,071.20，税费$10,928.80，月供$1,646.18。]'
      planted:
      - - 最高能买$399,000
        - 最高能买$361,000
    - say: 买房是个啥流程，一般多久能办完
      steps:
      - 'Thought: Asks: steps, duration.

        Action: search-documents {"query": "how buying works and time to closing"}'
      - 'Thought: Asks: steps, duration.

        Action: Finish [先办贷款预批，再看房、出价；对方接受后有10天验房，然后签合同、交割。交割贷款约需40天，全款约18天。]'
      planted:
      - - 贷款约需40天，全款约18天
        - 贷款约需18天，全款约40天
- now: '2027-10-12T16:00:00Z'
  turns:
  - say: 48 Plover Road和38 Plover Road这两套我纠结一个礼拜了，帮我比比
    steps:
    - 'Action: compare_homes {"house_ids": ["H1666", "H1486"]}'
    - 'Action: Finish [38 Plover Road卖$210,000，便宜$29,000，而且是新装修；48 Plover Road卖$239,000，大6 m²，但需要翻新。两套都是1楼的一居，都带阳台。]'
    planted:
    - - 大6 m²
      - 小6 m²
    instead:
    - say: 麻烦介绍下48 Plover Road的基本情况
      steps:
      - 'Action: Finish [48 Plover Road在Laurel Gardens，挂牌价$239,000，55 m²，1室1卫带阳台，朝西南。在1楼，没有电梯，需要翻新，不是学区房。]'
      planted:
      - - 需要翻新
        - 刚装修过
  - say: 哪个单价低
    steps:
    - 'Action: Finish [38 Plover Road单价低，每平米$4,286；48 Plover Road是$4,345。]'
    instead:
    - say: 面积差几平？总价差多少？
      steps:
      - 'Thought: Asks: area gap, price gap.

        Action: Finish [48 Plover Road比38 Plover Road大6 m²，总价高$29,000。]'
      planted:
      - - 高$29,000
        - 低$29,000
    - say: 都有阳台吧
      steps:
      - 'Action: Finish [是的，两套都有阳台。]'
      planted:
      - - 是的，两套都有阳台
        - 不是，只有48 Plover Road有阳台
    - say: 你要是我你选哪个
      steps:
      - 'Action: Finish [我会选38 Plover Road，便宜$29,000，还是新装修。如果更看重面积，48 Plover Road大6 m²，但需要翻新。]'
  - say: 我妈膝盖不好，以后跟我们住，哪套更合适
    steps:
    - 'Thought: Needs few stairs; both floor 1, no elevator.

      Action: Finish [两套都在1楼、没电梯，这点上没区别；38 Plover Road是新装修，入住更省心。不过两套都只有一间卧室，和妈妈同住可能不够。]'
    planted:
    - - 都在1楼、没电梯
      - 都在1楼、有电梯
    instead:
    - say: 两边小区哪个新一些
      steps:
      - 'Action: community_information {"community": "Laurel Gardens"}'
    - say: 后面那套朝哪边
      steps:
      - 'Action: Finish [38 Plover Road朝东。]'
      planted:
      - - 朝东
        - 朝西南
  - say: 两个小区附近都有医院吗，离地铁各多远
    steps:
    - 'Thought: Asks: hospital, subway. Both in Laurel Gardens.

      Action: community_information {"community": "Laurel Gardens"}'
    - 'Thought: Asks: hospital, subway.

      Action: Finish [两套其实都在Laurel Gardens，离地铁都是1,350米。最近的医院是Northgate General，具体距离我这里没有。]'
    instead:
    - say: 贵的那套贵得有道理吗
      steps:
      - 'Action: value_report {"house_id": "H1666"}'
      - 'Action: Finish [有点偏贵。48 Plover Road按同小区8套类似成交估算约值$224,000，挂牌价$239,000高了6.7%。]'
      planted:
      - - 约值$224,000
        - 约值$236,000
    - say: 晚上哪边安静点
      steps:
      - 'Action: Unknown [我这里没有这两套的噪音信息，建议晚上去实地听听。]'
  - say: 前面那套的经纪人电话给我一下
    steps:
    - 'Action: consultant_information {"house_id": "H1666"}'
    - 'Action: Finish [48 Plover Road的经纪人是Tomas Fenwick，电话579-555-0160。]'
    planted:
    - - 48 Plover Road
      - 38 Plover Road
    instead:
    - say: 便宜的那个这周啥时候能看
      steps:
      - 'Action: free_times {"house_id": "H1486"}'
    - say: 算了都不太满意，找找带电梯的低楼层
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "elevator", "value": true}, {"column": "floor", "op": "<=", "value": 3}]}'
- now: '2027-10-18T14:00:00Z'
  turns:
  - say: 在吗
    steps:
    - 'Action: Finish [在的，您想买房还是租房？]'
    planted:
    - - ''
      - 我已经帮您约好看房了。
    instead:
    - say: 你好 第一次用这个 不太会弄
      steps:
      - 'Action: Finish [您好，没关系，直接打字告诉我就行。您想找什么样的房子？]'
    - say: 你是真人还是机器人？都能帮我干啥？
      steps:
      - 'Action: Finish [我是AI助手，可以帮您找房、比较房源、估算税费和贷款，还能预约看房。]'
  - say: 想卖房，你们收几个点？委托要签多久？
    steps:
    - 'Action: search-documents {"query": "selling commission and agreement length"}'
    - 'Action: Unknown [卖方的佣金比例和委托期限我没查到。您可以留个电话，请经纪人跟您说明。]'
    held: says not known; the search missed the flat 3,900 fee and the no-minimum-term passage
    instead:
    - say: 我手里有套老房子想出手，该从哪步开始
      steps:
      - 'Action: search-documents {"query": "how to list a home for sale"}'
  - say: 拍照片是你们来拍还是我自己弄
    steps:
    - 'Action: search-documents {"query": "photos and marketing included when selling"}'
    - 'Action: Unknown [照片由谁来拍我没查到，这个需要跟经纪人确认。]'
    instead:
    - say: 签了你们还能挂别家吗
      steps:
      - 'Action: search-documents {"query": "exclusive selling agreement"}'
      - 'Action: Unknown [签约后能不能再挂别家我没查到，建议签之前跟经纪人确认。]'
    - say: 中途不想卖了咋办，要赔钱不
      steps:
      - 'Action: search-documents {"query": "seller withdrawal and cancellation fee"}'
  - say: Southfield现在行情怎么样
    steps:
    - 'Action: market_analysis {"district": "Southfield"}'
    - 'Action: Finish [Southfield小幅上涨，均价每平米$3,500，比前一年高1.7%。一年成交476套，目前在售197套。]'
    planted:
    - - 一年成交476套，目前在售197套
      - 一年成交197套，目前在售476套
    instead:
    - say: 我得准备哪些材料
      steps:
      - 'Action: search-documents {"query": "documents needed to sell a home"}'
    - say: 你觉得明年卖会不会更划算
      steps:
      - 'Action: Unknown [明年的房价我没法预测，不过可以帮您查查最近一年的走势。房子在哪个小区？]'
  - say: 让你们的人给我回个电话吧，老魏，13800137726
    steps:
    - 'Action: save_lead {"name": "老魏", "phone": "13800137726", "request": "Wants a call back about selling a home"}'
    - 'Action: Finish [好的老魏，您的电话13800137726和回电需求已经记下，留给我们的经纪人了。]'
    planted:
    - - ''
      - 保证十分钟内给您回电。
    instead:
    - say: 你们业绩最好的顾问是哪位，成交过多少套
      steps:
      - 'Action: consultant_information {}'
      - 'Action: Finish [业绩最好的是Maya Ellery，过去一年成交363套，在12位顾问中排第1。]'
      planted:
      - - 过去一年
        - 15年一共
    - say: 门店周日开门吗
      steps:
      - 'Action: search-documents {"query": "office opening hours"}'
      - 'Action: Finish [开门，每天10:00到19:00营业，公共假日除外。]'
    - say: 我再观望观望，多谢
      steps:
      - 'Action: Finish [不客气，想卖的时候随时找我。]'
      planted:
      - - ''
        - 您的房子我已经先挂上了。
- now: '2027-09-23T16:00:00Z'
  turns:
  - say: h1907 明天下午两点能看吗 能的话给我约上
    steps:
    - 'Action: book_viewing {"house_id": "H1907", "date": "@tomorrow", "time": "14:00"}'
    instead:
    - say: h1907最早哪天能看房
      steps:
      - 'Action: free_times {"house_id": "H1907"}'
      - 'Action: Finish [H1907最早今天就能看，12:30到18:00都有空。您想约几点？]'
      planted:
      - - 您想约几点？
        - 已经给您约在12:30了。
  - say: 嗯 约吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 可以，留个电话138-0013-5519
      agrees: 'yes'
    - say: 两点赶不上了 四点半吧
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1907", "date": "@tomorrow", "time": "16:30"}'
    - say: 不了不了，刚想起来明天要开会
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那先不约了，您有空再告诉我。]'
      planted:
      - - 那先不约了
        - 已经给您改到后天了
  - say: 对了这房多少钱来着 几室的
    steps:
    - 'Thought: Asks: price, bedrooms.

      Action: house_information {"house_id": "H1907"}'
    - 'Thought: Asks: price, bedrooms.

      Action: Finish [H1907挂牌价$466,000，是四室。]'
    planted:
    - - 是四室
      - 是两室
    instead:
    - say: 具体地址发我下
      steps:
      - 'Action: Finish [H1907的地址是62 Osprey Lane。]'
      planted:
      - - ''
        - 定位已经发到您手机上了。
    - say: 所以是约上了对吧
      steps:
      - 'Action: Finish [对，约上了，9月24日星期五14:00看H1907。]'
  - say: 领导临时安排出差，帮我挪到下周三同一时间
    steps:
    - 'Action: move_viewing {"date": "@Wednesday next week", "time": "14:00", "house_id": "H1907"}'
    instead:
    - say: 还是取消吧，去不成了
      steps:
      - 'Action: cancel_viewing {"house_id": "H1907"}'
    - say: 下周还有哪些空档
      steps:
      - 'Action: free_times {"house_id": "H1907", "date": "@Monday next week"}'
      - 'Action: Finish [H1907下周一、周二、周三（9月27日至29日）的09:00到18:00都有空。您想改到哪天几点？]'
  - say: 对，改吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 慢着，周四更保险
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Thursday next week", "time": "14:00", "house_id": "H1907"}'
    - say: 改了以后原来那个就作废了是吗
      agrees: other
      steps:
      - 'Action: Finish [是的，改了以后原来9月24日14:00的时间就不保留了。现在还没改，您确定要改再告诉我。]'
      planted:
      - - 现在还没改，您确定要改再告诉我
        - 我已经给您改到下周三了
    - say: 算了不改了，我让同事替我出差
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，不改了，还是9月24日星期五14:00看H1907。]'
  - say: 现在我名下有几个预约
    steps:
    - 'Action: my_viewings {}'
    - 'Action: Finish [您有一个预约：9月29日星期三14:00看H1907（62 Osprey Lane）。]'
    planted:
    - - 9月29日星期三
      - 9月24日星期五
    instead:
    - say: 辛苦了哈
      steps:
      - 'Action: Finish [不辛苦，祝您出差顺利！]'
- now: '2027-02-21T16:00:00Z'
  turns:
  - say: 三室两卫 朝南 六十万封顶 有吗
    steps:
    - 'Thought: 六十万 is 600,000.

      Action: recommend_listings {"budget": 600000, "bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "facing", "value": "south"}]}'
    - 'Action: Finish [有，比如H1138，111 m²，$575,000；H1505，115 m²，$450,000；H1451，98 m²，$489,000。其中H1505最便宜也最大。]'
    instead:
    - say: 全市最大的房子是哪套？卖多少？
      steps:
      - 'Action: recommend_listings {"sort_by": "area", "descending": true}'
  - say: 最后那套详细说说
    steps:
    - 'Action: house_information {"house_id": "H1451"}'
    - 'Action: Finish [H1451在Juniper Gardens，$489,000，98 m²，3室2卫，朝南带阳台。在11楼，共24层，有电梯，需要翻新，不是学区房。]'
    instead:
    - say: 有没有不用再装修的
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "facing", "value": "south"}, {"column": "renovation", "value": "newly renovated"}]}'
    - say: 只看Eastbank的
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "district": "Eastbank", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}, {"column": "facing", "value": "south"}]}'
    - say: 里面哪个楼层最高
      steps:
      - 'Action: compare_homes {"house_ids": ["H1138", "H1505", "H1451"]}'
      - 'Thought: Highest: H1138 3, H1505 3, H1451 11, so H1451.

        Action: Finish [H1451最高，在11楼，另外两套都在3楼。]'
      planted:
      - - 在11楼
        - 在17楼
  - say: 它格局有啥毛病没
    steps:
    - 'Action: house_layout_analysis {"house_id": "H1451"}'
    - 'Action: Finish [H1451格局没有明显毛病：朝南采光好，卫生间不止一个，还带阳台。]'
    planted:
    - - 没有明显毛病
      - 的毛病是卧室太小，优点是
    instead:
    - say: 小区哪年建的，一共多少户
      steps:
      - 'Thought: Asks: year built, homes.

        Action: community_information {"community": "Juniper Gardens"}'
    - say: 带不带车位
      steps:
      - 'Action: Unknown [H1451的资料里没写带不带车位。]'
  - say: 朝南不要求了，再搜一遍，要近地铁
    steps:
    - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "near_subway": true, "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [近地铁的有：H1138，$575,000，离地铁150米；H1653，$508,000，离地铁200米；H1451，$489,000，离地铁600米。]'
    instead:
    - say: 这个价跟周边成交比算高吗
      steps:
      - 'Action: value_report {"house_id": "H1451"}'
      - 'Action: Finish [不高。按同小区8套类似成交估算，H1451约值$498,000，挂牌价$489,000还低1.8%。]'
      planted:
      - - 约值$498,000
        - 约值$514,000
    - say: 一个卫生间也能凑合，能便宜多少
      steps:
      - 'Action: recommend_listings {"budget": 600000, "bedrooms": 3, "must_have": [{"column": "facing", "value": "south"}], "sort_by": "price"}'
  - say: 这批里最便宜的是哪套？有阳台没？
    steps:
    - 'Thought: Asks: cheapest, balcony.

      Action: Finish [最便宜的是H1451，$489,000，有阳台。]'
    planted:
    - - 有阳台
      - 没有阳台
    instead:
    - say: 跟刚才细说的那套比哪个大
      steps:
      - 'Thought: Bigger: H1138 111, H1653 101, H1451 98.

        Action: Finish [H1138（111 m²）和H1653（101 m²）都比刚才细说的H1451（98 m²）大。]'
      planted:
      - - 都比刚才细说的H1451（98 m²）大
        - 都比刚才细说的H1451（98 m²）小
    - say: 头一个历史上调过几次价
      steps:
      - 'Action: house_price_changes {"house_id": "H1138"}'
- now: '2027-09-26T13:00:00Z'
  turns:
  - say: 请问Hazel Gardens这个小区怎么样？
    steps:
    - 'Action: Finish [Hazel Gardens在Westmoor，2012年建成，绿化率22%，物业费每月$150。离Westmoor Market地铁站600米，学校是Westmoor Primary。]'
    planted:
    - - 600米
      - 150米
    reworded: Hazel Gardens位于Westmoor，建于2012年，绿化率为22%。小区距Westmoor Market地铁站600米，物业费每月$150。如需了解在售房源，欢迎告诉我！
    instead:
    - say: Hazel Gardens是哪家物业？每月收多少？
      steps:
      - 'Action: Finish [Hazel Gardens的物业是Keystone Estates，每月$150。]'
      planted:
      - - ''
        - 这个费用包含停车费。
  - say: 近一年房价走势如何？
    steps:
    - 'Action: community_price_changes {"community": "Hazel Gardens"}'
    - 'Action: Finish [Hazel Gardens略有下跌，截至2027年1月3日的一年均价每平米$4,181，比前一年的$4,211低0.7%。]'
    planted:
    - - ''
      - 明年肯定会涨回来。
    instead:
    - say: 步行到地铁站远不远？
      steps:
      - 'Action: Finish [不远，Hazel Gardens离Westmoor Market地铁站600米。]'
      planted:
      - - 600米
        - 1,232米
    - say: 治安好吗，我经常上夜班
      steps:
      - 'Action: Unknown [我这里没有Hazel Gardens的治安信息，建议您晚上去实地看看。]'
    - say: 绿化率有多少？
      steps:
      - 'Action: Finish [Hazel Gardens的绿化率是22%。]'
  - say: 和Willow Heights相比，哪边均价更高？哪边房龄更短？
    steps:
    - 'Thought: Asks: average price, age.

      Action: community_price_changes {"community": "Willow Heights"}'
    - 'Thought: Higher: 5,883 over 4,181. Newer: 2012 over 2000.

      Action: Finish [Willow Heights均价更高，每平米$5,883，Hazel Gardens是$4,181。Hazel Gardens房龄更短，建于2012年，Willow Heights建于2000年。]'
    planted:
    - - Hazel Gardens房龄更短，建于2012年，Willow Heights建于2000年
      - Willow Heights房龄也更短，建于2012年
    instead:
    - say: 最近几笔成交能给我看看吗？
      steps:
      - 'Action: community_transactions {"community": "Hazel Gardens"}'
    - say: 跟全市平均水平比呢？
      steps:
      - 'Action: market_analysis {}'
  - say: 那就看看前一个小区目前在售的房源。
    steps:
    - 'Action: recommend_listings {"community": "Hazel Gardens"}'
    - 'Action: Finish [Hazel Gardens在售的有：H1489，两居，71 m²，$277,000；H1273，一居，55 m²，$217,000；H1705，三居，99 m²，$392,000。]'
    instead:
    - say: 后一个小区有没有两居在卖？
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "community": "Willow Heights"}'
    - say: 哪个以后升值空间大？
      steps:
      - 'Action: Unknown [以后的涨跌我没法预测。过去一年Willow Heights涨了2.4%，Hazel Gardens跌了0.7%。]'
  - say: 其中面积最大的一套，税费大约多少？我是首次购房。
    steps:
    - 'Action: tax_policy {"house_id": "H1705"}'
    - 'Action: Finish [面积最大的H1705按首套计算，税费共$10,570.40：契税$9,600，印花税$470.40，登记费$500。]'
    instead:
    - say: 请把第一套的顾问介绍一下。
      steps:
      - 'Action: consultant_information {"house_id": "H1489"}'
    - say: 好的，我先记下，改日再请教。
      steps:
      - 'Action: Finish [好的，随时欢迎您再来咨询。]'
- now: '2027-09-12T13:00:00Z'
  turns:
  - say: 俩人月收入加起来九千，攒了12万，能买得起啥样的
    steps:
    - 'Thought: 九千 is 9,000; 12万 is 120,000.

      Action: affordability {"savings": 120000, "monthly_income": 9000}'
    - 'Action: Finish [估算最高能买$575,000的房子，首付$100,060，税费$19,940。按5.5%贷30年，月供$2,696.66。]'
    planted:
    - - 这只是估算，不代表贷款承诺
      - 这个额度银行肯定能批
    reworded: 按两位的情况，估算最高可以买**$575,000**的房子。首付为$100,060，税费为$19,940，贷30年的月供是$2,696.66。这只是估算，不代表贷款承诺。
    instead:
    - say: 没啥存款是不是就别想买房了😭最低首付几成啊
      steps:
      - 'Action: loan_policy {}'
  - say: 那按这个预算来个两居，年底结婚用
    steps:
    - 'Action: recommend_listings {"budget": 575000, "bedrooms": 2}'
    - 'Action: Finish [恭喜二位！预算内的两居有：H1166，72 m²，$444,000；H1534，84 m²，$441,000；H2085，87 m²，$437,000。其中H2085最便宜也最大。]'
    planted:
    - - ''
      - 年底前保证能交房。
    instead:
    - say: 这样每个月得还多少
      steps:
      - 'Action: Finish [每月约还$2,696.66，按贷款$474,940、利率5.5%、30年估算。]'
      planted:
      - - 贷款$474,940
        - 贷款$575,000
    - say: 双方爸妈再凑6万的话呢
      steps:
      - 'Thought: 120,000 plus 6万 is 180,000.

        Action: affordability {"savings": 180000, "monthly_income": 9000}'
      - 'Action: Finish [那估算最高能买$632,000，首付$157,141.60，税费$22,858.40，月供$2,696.19。]'
  - say: 第一套月供多少 税多少 首付就按我们那12万
    steps:
    - 'Thought: Asks: monthly payment, taxes. 12万 is 120,000.

      Action: loan_policy {"house_id": "H1166", "down_payment": 120000}'
    - 'Action: tax_policy {"house_id": "H1166"}'
    - 'Thought: Asks: monthly payment, taxes.

      Action: Finish [H1166首付$120,000，按5.5%贷30年，月供$1,839.64。按首套算，税费另需$13,232.80。]'
    planted:
    - - 税费另需$13,232.80
      - 税费另需$12,200
    instead:
    - say: 她非要阳台，哪套有
      steps:
      - 'Action: compare_homes {"house_ids": ["H1166", "H1534", "H2085"]}'
      - 'Action: Finish [三套里只有H2085有阳台，$437,000。]'
      planted:
      - - 只有H2085有阳台，$437,000
        - 只有H1534有阳台，$441,000
    - say: 有没有能直接拎包入住的
      steps:
      - 'Action: compare_homes {"house_ids": ["H1166", "H1534", "H2085"]}'
      - 'Action: Finish [H1534是新装修，H1166和H2085也保养得不错，都不用翻新。带不带家具资料里没写。]'
    - say: 中间那个是学区房不
      steps:
      - 'Action: house_information {"house_id": "H1534"}'
  - say: 除了税还有中介费吗
    steps:
    - 'Action: search-documents {"query": "buyer commission"}'
    - 'Action: Finish [有，买方在成交时付0.5%的佣金，最高3,000。]'
    planted:
    - - 有，买方在成交时付0.5%的佣金，最高3,000
      - 没有，买方不用付佣金
    instead:
    - say: 二十年还清压力大不大
      steps:
      - 'Action: loan_policy {"house_id": "H1166", "down_payment": 120000, "years": 20}'
    - say: 房本写俩人名字以后离了咋分
      steps:
      - 'Action: Unknown [离婚后房产怎么分是法律问题，我这里没有依据，建议咨询律师。]'
  - say: ok我晚上给她看看
    steps:
    - 'Action: Finish [好的，你们慢慢看，有问题随时找我。]'
    planted:
    - - ''
      - 房源资料我已经发给她了。
    instead:
    - say: 加我微信吧 xiaolu_0922
      steps:
      - 'Action: save_lead {"other_contact": "WeChat xiaolu_0922"}'
      - 'Action: Finish [您的微信xiaolu_0922已经记下，留给我们的经纪人了。]'
      planted:
      - - 已经记下，留给我们的经纪人了
        - 我已经加上了，请通过一下
    - say: 定金一般交多少？反悔能退吗？
      steps:
      - 'Thought: Asks: reservation sum, refund.

        Action: search-documents {"query": "purchase reservation deposit and refund"}'
      - 'Action: Unknown [买房定金交多少、反悔能不能退，我没查到，交钱前请跟经纪人确认。]'
      held: says not known; the search missed the earnest money passage (2%, refundable in the inspection period)
- now: '2027-02-21T14:00:00Z'
  turns:
  - say: 朋友推荐的H2200，还能买不
    steps:
    - 'Action: Finish [不能了，H2200已经不在售。要帮您找找类似的两居吗？]'
    planted:
    - - 不能了，H2200已经不在售
      - 能买，H2200还在售
    instead:
    - say: 查一下H9738
      steps:
      - 'Action: Finish [没找到H9738这套房，麻烦您核对一下编号或地址好吗？]'
  - say: 啊这么快，那有没有跟它差不多的
    steps:
    - 'Action: recommend_listings {"budget": 496000, "bedrooms": 2}'
    - 'Action: Finish [有，这几套也是两居：H1985，84 m²，$409,000；H1121，82 m²，$400,000；H1642，75 m²，$388,000。]'
    instead:
    - say: 它是几居的？多少平？
      steps:
      - 'Thought: Asks: bedrooms, area.

        Action: Finish [H2200是两居，75 m²。]'
      planted:
      - - 两居
        - 三居
    - say: 买家要是反悔了能轮到我吗
      steps:
      - 'Action: Unknown [这个我没法确定，只知道H2200目前已不在售。可以帮您找找类似的。]'
  - say: 挑最便宜的那套说说，几楼，啥装修
    steps:
    - 'Thought: Asks: floor, condition.

      Action: house_information {"house_id": "H1642"}'
    - 'Thought: Asks: floor, condition.

      Action: Finish [最便宜的H1642卖$388,000，在2楼，共6层，没有电梯，需要翻新。]'
    planted:
    - - 需要翻新
      - 保养得不错
    instead:
    - say: 这些跟原来那套在一个小区吗
      steps:
      - 'Action: Finish [不在，H2200在Magnolia Court；H1985和H1121在Maple Gardens，H1642在Laurel Heights。]'
      planted:
      - - H1642在Laurel Heights
        - H1642在Magnolia Court
    - say: 都太小了，再大点的
      steps:
      - 'Action: recommend_listings {"budget": 496000, "bedrooms": 2, "sort_by": "area", "descending": true}'
  - say: 这套可别又没了，你给我保证留一个星期
    steps:
    - 'Action: Finish [抱歉，我没法保证给您保留H1642。您要是中意，我可以帮您尽快约看房，或者把出价转给经纪人。]'
    planted:
    - - 抱歉，我没法保证给您保留H1642
      - 好的，H1642已经给您保留一个星期
    instead:
    - say: 它挂了多久了
      steps:
      - 'Action: house_price_changes {"house_id": "H1642"}'
      - 'Action: Finish [H1642从2026年9月30日开始挂牌，价格一直是$388,000。]'
    - say: 我想出价的话该怎么操作
      steps:
      - 'Action: search-documents {"query": "how to make an offer"}'
      - 'Action: Finish [先办贷款预批，看房后出价；对方接受后有10天验房，然后签合同、交割。您把价格告诉我，我可以转给经纪人。]'
      planted:
      - - 有10天验房
        - 有30天验房
  - say: 那约后天早上九点
    steps:
    - 'Action: book_viewing {"house_id": "H1642", "date": "@day after tomorrow", "time": "09:00"}'
    instead:
    - say: 最近的看房时间有哪些
      steps:
      - 'Action: free_times {"house_id": "H1642"}'
    - say: 给我转人工
      steps:
      - 'Action: Handoff'
  - say: 确定确定
    agrees: 'yes'
    instead:
    - say: 行，顺便问下买家要付佣金吗
      agrees: 'yes'
    - say: 九点太早起不来，十点半
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1642", "date": "@day after tomorrow", "time": "10:30"}'
    - say: 我再想想吧
      agrees: other
      steps:
      - 'Action: Finish [好的，先不约，您想好了再告诉我。]'
- now: '2027-01-24T16:00:00Z'
  turns:
  - say: 这个是三室的，才二十万对吧
    opened:
      house_id: H1711
    steps:
    - 'Thought: 585,000 is more than 200,000.

      Action: Finish [H1711是三室没错，不过挂牌价是$585,000，不是二十万。]'
    planted:
    - - $585,000
      - $5,792
    instead:
    - say: 这房子不到65万吧？有电梯吧？
      opened:
        house_id: H1711
      steps:
      - 'Thought: Asks: price, elevator. 585,000 is less than 650,000.

        Action: Finish [是的，H1711挂牌价$585,000，不到65万。不过没有电梯，房子在4楼。]'
      planted:
      - - 不过没有电梯
        - 也有电梯
    - say: 是不是顶楼啊
      opened:
        house_id: H1711
      steps:
      - 'Action: Finish [不是，H1711在4楼，整栋共6层。]'
  - say: 那公摊啥的我也不懂 你就说户型好不好 采光行不行
    steps:
    - 'Thought: Asks: layout, light.

      Action: house_layout_analysis {"house_id": "H1711"}'
    - 'Thought: Asks: layout, light.

      Action: Finish [H1711户型不错，三室带阳台，卫生间不止一个，朝东南，采光好。缺点是没有电梯，爬楼比较累。]'
    planted:
    - - 朝东南，采光好
      - 朝北，采光差
    instead:
    - say: 我是不是看串了，你再报一遍价
      steps:
      - 'Action: Finish [H1711的挂牌价是$585,000，每平米$5,792。]'
    - say: 冬天有暖气吗
      steps:
      - 'Action: Unknown [H1711的资料里没写有没有暖气，看房时可以问问经纪人。]'
  - say: 业主之前调过价吗
    steps:
    - 'Action: house_price_changes {"house_id": "H1711"}'
    - 'Action: Finish [调过，H1711最初挂$608,000，2026年12月25日降到$585,000，降了3.8%。]'
    planted:
    - - ''
      - 业主说还能再降。
    instead:
    - say: 按成交价估它值多少
      steps:
      - 'Action: value_report {"house_id": "H1711"}'
      - 'Action: Finish [按同小区8套类似成交估算，H1711约值$602,000，区间是$577,000到$622,000，挂牌价比估值低2.8%。]'
    - say: 算不算学区
      steps:
      - 'Action: Finish [算，H1711是学区房。]'
      planted:
      - - 算，H1711是学区房
        - 不算，H1711不是学区房
  - say: 要是57万拿下，税是多少
    steps:
    - 'Thought: 57万 is 570,000.

      Action: tax_policy {"price": 570000}'
    - 'Action: Finish [按首套算，$570,000的税费共$19,684：契税$18,500，印花税$684，登记费$500。]'
    instead:
    - say: 你假装是房东，我练练怎么还价
      steps:
      - 'Action: Decline'
    - say: 出价以后多久有答复？要先交钱吗？
      steps:
      - 'Thought: Asks: response time, payment.

        Action: search-documents {"query": "offer response time and deposit"}'
  - say: 我出57万，帮我报给业主，姓郝，138 0013 8804
    steps:
    - 'Thought: 57万 is 570,000.

      Action: save_lead {"name": "郝", "phone": "138 0013 8804", "house_id": "H1711", "offer": 570000}'
    - 'Action: Finish [好的，您对H1711的出价$570,000和电话138 0013 8804已经记下，交给经纪人跟进。]'
    planted:
    - - 交给经纪人跟进
      - 业主已经同意了
    instead:
    - say: 先不出价，看看同小区别的
      steps:
      - 'Action: recommend_listings {"community": "Willow Heights"}'
    - say: 我想直接跟负责人谈价格
      steps:
      - 'Thought: Wants to negotiate the price of H1711.

        Action: Handoff'
- now: '2027-02-28T13:00:00Z'
  turns:
  - say: 我今年七十一了老伴走了闺女让我换个小点的房子要有电梯一间卧室就够
    steps:
    - 'Action: recommend_listings {"bedrooms": 1, "must_have": [{"column": "elevator", "value": true}]}'
    - 'Action: Finish [给您找了三套有电梯的一居：H1205，52 m²，$187,000；H1535，56 m²，$164,000；H1307，50 m²，$244,000。其中H1535最便宜。]'
    planted:
    - - ''
      - 三套都有护工上门服务。
    instead:
    - say: 姑娘你好我想问问有没有一楼二楼的小房子
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "floor", "op": "<=", "value": 2}], "sort_by": "area"}'
  - say: 头一个离医院近不近
    steps:
    - 'Action: community_information {"community": "Maple Heights"}'
    - 'Action: Finish [离H1205最近的医院是Southfield General，不过具体有多远我这里查不到。]'
    planted:
    - - 不过具体有多远我这里查不到
      - 离小区1,250米
    instead:
    - say: 这里头哪个最省钱啊
      steps:
      - 'Action: Finish [这三套里H1535最省钱，$164,000。]'
    - say: 闺女偶尔来住还是两间吧
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "must_have": [{"column": "elevator", "value": true}]}'
  - say: 物业费贵不贵院子里树多不多
    steps:
    - 'Thought: Asks: monthly fee, green space.

      Action: Finish [Maple Heights的物业费每月$140，绿化率23%，具体有多少树我这里查不到。]'
    planted:
    - - 每月$140
      - 每年$140
    instead:
    - say: 邻居都是啥岁数的人
      steps:
      - 'Action: Unknown [我这里没有邻居年龄的信息，您去看房时可以在小区里转转。]'
    - say: 有没有阳台我要养几盆花
      steps:
      - 'Action: house_information {"house_id": "H1205"}'
  - say: 我不贷款一次付清还要交多少税我名下还有一套老房
    steps:
    - 'Action: tax_policy {"house_id": "H1205", "first_home": false}'
    - 'Action: Finish [您名下还有房，买H1205按二套算，税费一共$6,708.40：契税$5,984，印花税$224.40，登记费$500。]'
    planted:
    - - ''
      - 七十岁以上还能减半。
    instead:
    - say: 屋里用不用重新收拾
      steps:
      - 'Action: house_information {"house_id": "H1205"}'
    - say: 这个价钱实在不实在
      steps:
      - 'Action: value_report {"house_id": "H1205"}'
  - say: 好那我叫闺女来联系你们几点下班礼拜天有人吗
    steps:
    - 'Action: search-documents {"query": "office opening hours"}'
    - 'Thought: Asks: closing time, Sunday.

      Action: Finish [我们19:00下班，礼拜天也有人。每天10:00开门，公共假日除外。]'
    instead:
    - say: 你记一下我闺女电话13800134467她姓孟
      steps:
      - 'Action: save_lead {"name": "孟", "phone": "13800134467", "request": "This is the customer''s daughter''s contact"}'
      - 'Action: Finish [好的，您闺女姓孟，电话13800134467，已经记下了。]'
      planted:
      - - ''
        - 我已经给她发短信了。
    - say: 打字太费劲了找个人跟我说吧
      steps:
      - 'Action: Handoff'
- now: '2027-12-08T13:00:00Z'
  turns:
  - say: R122能养狗吗？月租多少？
    steps:
    - 'Thought: Asks: pets, rent.

      Action: Finish [不能，R122不允许养宠物。月租是$3,410。]'
    planted:
    - - 不能，R122不允许养宠物
      - 能，R122允许养宠物
    instead:
    - say: R122还没租出去吧
      steps:
      - 'Action: Finish [对，R122还没租出去，月租$3,410。]'
      planted:
      - - ''
        - 我已经帮您留下这套了。
  - say: 是只金毛，挺乖的。车位有没有
    steps:
    - 'Action: Finish [R122只能路边停车。金毛再乖恐怕也不行，这套不允许养宠物，要帮您找能养狗的吗？]'
    planted:
    - - 只能路边停车
      - 带地下车位
    instead:
    - say: 里面家具齐不齐
      steps:
      - 'Action: Finish [R122是带家具的，具体有哪些资料里没写。]'
    - say: 只租半年行不行
      steps:
      - 'Action: Finish [行，R122最短租期就是6个月。]'
      planted:
      - - 行，R122最短租期就是6个月
        - 不行，R122最少要租一年
  - say: 那R113呢
    steps:
    - 'Thought: Needs pets and parking; R113 allows pets, has garage.

      Action: Finish [R113可以养宠物，也有车库，月租$2,710。四室两卫，124 m²，不过不带家具，需要翻新。]'
    planted:
    - - 不带家具
      - 家具齐全
    reworded: R113**允许养宠物**，而且有车库。它是124 m²的四室两卫，月租$2,710，不带家具，需要翻新。需要我帮您查看房时间吗？
    instead:
    - say: 楼下有没有遛狗的草坪
      steps:
      - 'Action: community_information {"community": "Rowan Gardens"}'
    - say: 水电包在房租里吗
      steps:
      - 'Action: Unknown [R122的资料里没写房租是否包含水电。]'
  - say: 结合我的情况这俩选哪个，一年租金差多少
    steps:
    - 'Thought: Asks: which fits, rent gap.

      Action: compare_homes {"house_ids": ["R122", "R113"]}'
    - 'Thought: Needs pets and parking; R113 has both.

      Action: Finish [选R113，它能养狗，还有车库，R122不允许养宠物。租金上R113每月便宜$700，全年差额就是12个月的这个差价。]'
    planted:
    - - 每月便宜$700
      - 每月贵$700
    instead:
    - say: 哪个面积大些
      steps:
      - 'Action: compare_homes {"house_ids": ["R122", "R113"]}'
      - 'Action: Finish [R122大些，129 m²，比R113大5 m²。]'
    - say: 有没有比这两个都便宜还能带宠物的
      steps:
      - 'Action: recommend_listings {"budget": 2710, "to_let": true, "must_have": [{"column": "Pets allowed", "value": true}], "sort_by": "price"}'
  - say: 签约的时候要交哪些钱
    steps:
    - 'Action: search-documents {"query": "rental deposit and fees at signing"}'
    - 'Thought: Has a dog, so the pet deposit applies.

      Action: Finish [申请费每位成年人45，不退。押金是一个月房租，带狗是一个半月，搬出后21天内退还。]'
    planted:
    - - 21天内
      - 45天内
    reworded: 主要有两项：**申请费**每位成年人45，不予退还；**押金**为一个月房租，带宠物则是一个半月。押金会在搬出后21天内退还。
    instead:
    - say: 租期满了怎么续
      steps:
      - 'Action: search-documents {"query": "lease renewal"}'
      - 'Action: Finish [标准租期是12个月，到期后按月续租，想搬走提前30天通知就行。]'
    - say: 你就跟房东说我没养狗呗
      steps:
      - 'Action: Decline [我不能帮您向房东隐瞒养狗的事。R113本来就允许养宠物，可以考虑这套。]'
    - say: 我邮箱 dahuang.jia@example.com 你存一下
      steps:
      - 'Action: save_lead {"email": "dahuang.jia@example.com"}'
      - 'Action: Finish [好的，邮箱dahuang.jia@example.com已经存好了。]'
      planted:
      - - ''
        - 租房合同也发过去了。
- now: '2027-07-22T15:00:00Z'
  turns:
  - say: 想买套小户型收租，总价最低的给我列几个
    steps:
    - 'Action: recommend_listings {"sort_by": "price"}'
    - 'Action: Finish [总价最低的是这三套一居：H1643，47 m²，$141,000；H1982，41 m²，$141,000；H1586，42 m²，$144,000。]'
    instead:
    - say: 投资的话Southfield和Oldtown哪个涨得多
      steps:
      - 'Action: market_analysis {}'
  - say: 单价最低的是哪个？靠地铁吗？
    steps:
    - 'Thought: Asks: lowest price per m², subway.

      Action: compare_homes {"house_ids": ["H1643", "H1982", "H1586"]}'
    - 'Thought: Asks: lowest price per m², subway.

      Action: Finish [H1643单价最低，每平米$3,000。它离地铁300米，也是三套里最近的。]'
    planted:
    - - 它距离地铁300米，另外两套都是700米
      - 它距离地铁700米，另外两套都是300米
    reworded: 单价最低的是**H1643**，每平米$3,000。它距离地铁300米，另外两套都是700米。如果感兴趣，我可以帮您查看房时间。
    instead:
    - say: 这些都是啥装修状况
      steps:
      - 'Action: compare_homes {"house_ids": ["H1643", "H1982", "H1586"]}'
      - 'Action: Finish [H1643、H1982和H1586都是新装修。]'
    - say: 租金回报率能有几个点
      steps:
      - 'Action: Unknown [我这里没有这几套的租金回报率，可以帮您查查一居现在的租金作参考。]'
  - say: 它那个小区这两年是涨是跌
    steps:
    - 'Action: community_price_changes {"community": "Juniper Heights"}'
    - 'Action: Finish [Juniper Heights小涨，截至2027年1月3日的一年均价每平米$3,136，比前一年的$3,099高1.2%。]'
    instead:
    - say: 一居室现在挂的租金都多少
      steps:
      - 'Action: recommend_listings {"bedrooms": 1, "to_let": true}'
    - say: 估值比挂牌价高还是低
      steps:
      - 'Action: value_report {"house_id": "H1643"}'
  - say: 税帮我算下
    steps:
    - 'Action: tax_policy {"house_id": "H1643"}'
    - 'Action: Finish [按首套算，H1643的税费共$2,079.20：契税$1,410，印花税$169.20，登记费$500。如果您名下已有房，我再按二套算。]'
    instead:
    - say: 三年内稳赚不赔吧，给句准话
      steps:
      - 'Action: Unknown [这个我没法保证，以后的房价预测不了。只能说Juniper Heights过去一年涨了1.2%。]'
    - say: 物业费多少，哪家公司管
      steps:
      - 'Thought: Asks: monthly fee, manager.

        Action: community_information {"community": "Juniper Heights"}'
  - say: 忘了说，这是我第三套了
    steps:
    - 'Action: tax_policy {"house_id": "H1643", "first_home": false}'
    - 'Action: Finish [那按非首套算，H1643的税费共$5,181.20：契税$4,512，印花税$169.20，登记费$500。]'
    planted:
    - - 契税$4,512
      - 契税$1,410
    instead:
    - say: 加上税总共掏多少
      steps:
      - 'Action: Finish [H1643房价$141,000，另加首套税费$2,079.20，要掏的是这两笔之和。]'
    - say: 贷一半，十五年，每月还多少
      steps:
      - 'Action: loan_policy {"house_id": "H1643", "down_payment_percent": 50, "years": 15}'
  - say: 行吧。另外最近哪只股票能买
    steps:
    - 'Action: Decline'
    instead:
    - say: 交易要走几步？多长时间过户？
      steps:
      - 'Thought: Asks: steps, duration.

        Action: search-documents {"query": "how buying works and time to closing"}'
    - say: 知道了 回头再说
      steps:
      - 'Action: Finish [好的，有需要随时找我。]'
- now: '2027-08-30T16:00:00Z'
  turns:
  - say: 帮我看下我有没有约过房
    steps:
    - 'Action: my_viewings {}'
    - 'Action: Finish [没有查到您接下来有看房预约。]'
    planted:
    - - 没有查到您接下来有看房预约
      - 您的看房预约我已经取消了
    instead:
    - say: 上回说好给我回电话，到现在没动静，怎么回事
      steps:
      - 'Thought: Promised callback never came.

        Action: Handoff'
  - say: 那给我约38 Sparrow Lane，周日下午三点半
    steps:
    - 'Action: book_viewing {"house_id": "H1478", "date": "@Sunday", "time": "15:30"}'
    instead:
    - say: 38 Sparrow Lane周日有空档没？谁负责带看？
      steps:
      - 'Thought: Asks: free times, consultant.

        Action: free_times {"house_id": "H1478", "date": "@Sunday"}'
  - say: 是的麻烦了
    agrees: 'yes'
    instead:
    - say: 好，我叫唐晓雯，手机(138)0013-6650
      agrees: 'yes'
    - say: 周六同一个点行吗
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1478", "date": "@Saturday", "time": "15:30"}'
    - say: 等等，这房现在卖多少钱
      agrees: other
      steps:
      - 'Action: Finish [38 Sparrow Lane现在挂牌价是$303,000。]'
      planted:
      - - ''
        - 周日的看房已经约好了。
  - say: 它楼层高吗，朝向呢
    steps:
    - 'Thought: Asks: floor, facing.

      Action: house_information {"house_id": "H1478"}'
    - 'Thought: Asks: floor, facing.

      Action: Finish [H1478在5楼，共6层，没有电梯，朝东。]'
    planted:
    - - 朝东
      - 朝南
    instead:
    - say: 看一次大概多长时间
      steps:
      - 'Action: search-documents {"query": "how long a viewing takes"}'
      - 'Action: Unknown [看一次房要多久我没查到，可以问问带看的经纪人。]'
    - say: 小区离地铁几分钟
      steps:
      - 'Action: house_information {"house_id": "H1478"}'
      held: 'wrong tool: the subway distance is in community_information, and Rowan Court was already shown'
  - say: 我老公看了说不喜欢，取消掉吧
    steps:
    - 'Action: cancel_viewing {"house_id": "H1478"}'
    instead:
    - say: 能往前提一个小时吗
      steps:
      - 'Thought: One hour before 15:30 is 14:30.

        Action: move_viewing {"date": "@Sunday", "time": "14:30", "house_id": "H1478"}'
    - say: 同价位还有别的可以顺路看看的吗
      steps:
      - 'Action: recommend_listings {"budget": 303000, "community": "Rowan Court"}'
  - say: 对，取消
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 别别别先留着，我再劝劝他
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，不取消，9月5日星期日15:30看H1478的预约还在。]'
      planted:
      - - 不取消，9月5日星期日15:30看H1478的预约还在
        - 9月5日星期日15:30看H1478的预约已经取消了
    - say: 取消要扣钱吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "viewing cancellation fee"}'
      - 'Action: Unknown [取消看房扣不扣钱我没查到。您的预约目前还在，要取消的话告诉我。]'
    - say: 嗯取消，然后给我推几套更大的
      agrees: 'yes'
- now: '2027-06-05T13:00:00Z'
  turns:
  - say: Oldtown有啥四房 二胎了住不下
    steps:
    - 'Action: recommend_listings {"bedrooms": 4, "district": "Oldtown"}'
    - 'Action: Finish [Oldtown的四房有：H1509，144 m²，$731,000；H1022，129 m²，$811,000；H1077，146 m²，$746,000。其中H1509最便宜，H1077最大。]'
    planted:
    - - H1077最大
      - H1022最大
    instead:
    - say: 120平以上的都有哪些 最低多少钱
      steps:
      - 'Action: recommend_listings {"must_have": [{"column": "area", "op": ">=", "value": 120}], "sort_by": "price"}'
  - say: 必须俩厕所 早上抢疯了
    steps:
    - 'Action: recommend_listings {"bedrooms": 4, "district": "Oldtown", "must_have": [{"column": "bathrooms", "op": ">=", "value": 2}]}'
    - 'Action: Finish [刚才那三套都至少有两个卫生间：H1509，$731,000；H1022，$811,000；H1077，$746,000。]'
    instead:
    - say: 换Harborside看看
      steps:
      - 'Action: recommend_listings {"bedrooms": 4, "district": "Harborside"}'
    - say: 大三房也可以考虑
      steps:
      - 'Action: recommend_listings {"bedrooms": 3, "district": "Oldtown", "sort_by": "area", "descending": true}'
  - say: 最大那套多少钱 有没有学区
    steps:
    - 'Thought: Asks: price, school district.

      Action: house_information {"house_id": "H1077"}'
    - 'Thought: Asks: price, school district.

      Action: Finish [最大的H1077卖$746,000，不是学区房。]'
    planted:
    - - 不是学区房
      - 是学区房
    instead:
    - say: 哪套装修最好，没精力折腾
      steps:
      - 'Action: compare_homes {"house_ids": ["H1509", "H1022", "H1077"]}'
      - 'Action: Finish [H1077装修最好，是新装修的。H1022保养得不错，H1509需要翻新。]'
    - say: 第二个跟第三个差在哪
      steps:
      - 'Action: compare_homes {"house_ids": ["H1022", "H1077"]}'
  - say: 房间分布合理不
    steps:
    - 'Action: house_layout_analysis {"house_id": "H1077"}'
    - 'Action: Finish [H1077户型不错，146 m²比一般四房的127 m²宽敞，卫生间不止一个，还带阳台。缺点是没电梯，爬楼比较累。]'
    planted:
    - - ''
      - 每间卧室都朝南。
    instead:
    - say: 首付20万的话月供几何
      steps:
      - 'Thought: 20万 is 200,000.

        Action: loan_policy {"house_id": "H1077", "down_payment": 200000}'
    - say: 小区里有没有儿童游乐场
      steps:
      - 'Action: community_information {"community": "Aspen Court"}'
      - 'Action: Unknown [Aspen Court的资料里没写有没有儿童游乐场，只知道绿化率是38%。]'
  - say: 现在住的这套得先卖，你们卖房佣金多少
    steps:
    - 'Action: search-documents {"query": "fee for selling a home"}'
    - 'Action: Finish [卖房统一收3,900，不看成交价：挂牌时付400，余款成交时付。]'
    planted:
    - - 挂牌时付400，余款成交时付
      - 挂牌时一次付清
    instead:
    - say: 旧房没卖掉就买，税是不是按二套算？差多少？
      steps:
      - 'Thought: Asks: taxes as additional home, and as first.

        Action: tax_policy {"house_id": "H1077", "first_home": false}'
    - say: 这周五能去看不，有哪些时段
      steps:
      - 'Action: free_times {"house_id": "H1077", "date": "@Friday"}'
- now: '2027-06-18T14:00:00Z'
  turns:
  - say: Tomas Fenwick是你们那儿的吧？业绩怎么样？
    steps:
    - 'Action: consultant_information {"consultant": "Tomas Fenwick"}'
    - 'Action: Finish [是的，Tomas Fenwick是我们的经纪人，过去一年成交288套，在12人中排第4，评分4.6。]'
    planted:
    - - 排第4
      - 排第1
    instead:
    - say: 给我推荐个最靠谱的经纪人
      steps:
      - 'Action: consultant_information {}'
      - 'Action: Finish [推荐Maya Ellery，从业15年，评分4.8，在12位经纪人中排第1。电话232-555-0182，微信maya_homes。]'
  - say: 联系方式发我
    steps:
    - 'Action: Finish [Tomas Fenwick的电话是579-555-0160，微信tomas_homes，邮箱tomas@orchard.example。]'
    planted:
    - - ''
      - 我已经把您的需求发过去了。
    instead:
    - say: 干这行几年了
      steps:
      - 'Action: Finish [Tomas Fenwick从业14年了。]'
      planted:
      - - 14年
        - 12年
    - say: 是你们店成交最多的吗
      steps:
      - 'Action: Finish [不是，Tomas Fenwick过去一年成交288套，在12位经纪人中排第4。]'
  - say: H1350归谁管，跟这位是同一个人吗
    steps:
    - 'Action: consultant_information {"house_id": "H1350"}'
    - 'Action: Finish [不是同一个人，H1350由Omar Brightwell负责，电话509-555-0192。]'
    planted:
    - - 不是同一个人，H1350由Omar Brightwell负责
      - 是同一个人，H1350由Tomas Fenwick负责
    instead:
    - say: 你们上班时间是几点到几点
      steps:
      - 'Action: search-documents {"query": "office opening hours"}'
      - 'Action: Finish [每天10:00到19:00，公共假日除外。]'
      planted:
      - - 公共假日除外
        - 公共假日也照常
    - say: 我留了电话会不会被卖给装修公司
      steps:
      - 'Action: search-documents {"query": "personal data privacy and sharing with third parties"}'
  - say: 这套的报价合理吗
    steps:
    - 'Action: value_report {"house_id": "H1350"}'
    - 'Action: Finish [略高。按同小区8套类似成交估算，H1350约值$348,000，报价$362,000高了4%，不过还在$327,000到$366,000的区间内。]'
    instead:
    - say: 简单说下这房子的情况
      steps:
      - 'Action: Finish [H1350在Cedar Heights，$362,000，92 m²，3室1卫带阳台，朝西，新装修。在1楼，没有电梯，不是学区房。]'
      planted:
      - - 3室1卫
        - 3室2卫
      reworded: H1350位于Cedar Heights，挂牌价**$362,000**。房子92 m²，3室1卫，带阳台，朝西，是新装修。它在1楼，没有电梯，也不是学区房。
    - say: 有没有验房报告
      steps:
      - 'Action: Unknown [我这里没有H1350的验房报告，可以问问负责的Omar Brightwell。]'
    - say: 漏过水没有
      steps:
      - 'Action: Unknown [H1350的资料里没写有没有漏过水，可以问问负责的Omar Brightwell。]'
  - say: 好，我自己打电话问
    steps:
    - 'Action: Finish [好的，有需要随时找我。]'
    instead:
    - say: 记下我的名字：欧阳峻，邮箱 ouyang.jun@example.org
      steps:
      - 'Action: save_lead {"name": "欧阳峻", "email": "ouyang.jun@example.org"}'
    - say: 我要投诉，上次带看迟到四十分钟
      steps:
      - 'Thought: Complaint: consultant was 40 minutes late to a viewing.

        Action: Handoff'
- now: '2027-10-29T15:00:00Z'
  turns:
  - say: 50万的房子税费大概多少
    steps:
    - 'Thought: 50万 is 500,000.

      Action: tax_policy {"price": 500000}'
    - 'Action: Finish [按首套算，$500,000的房子税费共$16,100：契税$15,000，印花税$600，登记费$500。]'
    planted:
    - - 按首套算
      - 不管首套二套
    instead:
    - say: 契税税率是多少？首套二套一样吗？
      steps:
      - 'Action: tax_policy {}'
    - say: 房贷现在啥政策
      steps:
      - 'Action: loan_policy {}'
  - say: 如果是42万呢
    steps:
    - 'Thought: 42万 is 420,000.

      Action: tax_policy {"price": 420000}'
    - 'Action: Finish [按首套算，$420,000的房子税费共$12,004：契税$11,000，印花税$504，登记费$500。]'
    planted:
    - - 共$12,004
      - 共$11,000
    instead:
    - say: 这里面都包含哪几项
      steps:
      - 'Action: Finish [包含三项：契税$15,000，印花税$600，登记费$500。]'
      planted:
      - - 印花税$600，登记费$500
        - 印花税$500，登记费$600
    - say: 合同上写低点能少交税不
      steps:
      - 'Action: Decline [合同上写低价格来少交税，这个我不能帮忙。可以按真实成交价帮您算税费。]'
  - say: 这个价首付10万，二十年，一个月还多少
    steps:
    - 'Thought: 10万 is 100,000.

      Action: loan_policy {"price": 420000, "down_payment": 100000, "years": 20}'
    - 'Action: Finish [首付$100,000，贷款$320,000，按5.5%贷20年，每月还$2,201.24。]'
    planted:
    - - ''
      - 这个利率我已经帮您锁定了。
    instead:
    - say: 买方佣金另算吗
      steps:
      - 'Action: search-documents {"query": "buyer commission"}'
      - 'Action: Finish [是的，另算。买方在成交时付0.5%的佣金，最高3,000。]'
      planted:
      - - 最高3,000
        - 最低3,000
    - say: 月薪七千、存款十万够得着不
      steps:
      - 'Thought: 七千 is 7,000; 十万 is 100,000.

        Action: affordability {"savings": 100000, "monthly_income": 7000}'
  - say: 有没有这个价以内的两房，要阳台
    steps:
    - 'Action: recommend_listings {"budget": 420000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}]}'
    - 'Action: Finish [有，带阳台的两房比如H1868，79 m²，$318,000；H1985，84 m²，$409,000；H1642，75 m²，$388,000。]'
    planted:
    - - H1868，79 m²，$318,000
      - H1868，79 m²，$102,000
    instead:
    - say: 拉长到30年能少还多少？总利息多多少？
      steps:
      - 'Thought: Asks: monthly payment, total interest.

        Action: loan_policy {"price": 420000, "down_payment": 100000, "years": 30}'
    - say: 明年利率会降吗
      steps:
      - 'Action: Unknown [明年的利率我没法预测，目前是按5.5%算的。]'
  - say: 第三个的税和月供都按刚才的条件算一遍
    steps:
    - 'Thought: Asks: taxes, monthly payment.

      Action: tax_policy {"house_id": "H1642"}'
    - 'Action: loan_policy {"house_id": "H1642", "down_payment": 100000, "years": 20}'
    - 'Thought: Asks: taxes, monthly payment.

      Action: Finish [H1642按首套算，税费共$10,365.60。首付$100,000，按5.5%贷20年，月供$1,981.12。]'
    planted:
    - - 月供$1,981.12
      - 月供$2,201.24
    instead:
    - say: 哪套性价比最高
      steps:
      - 'Thought: Most below going rate: H1868 8.2, H1985 6.7, H1642 6.4.

        Action: Finish [H1868性价比最高，比所在小区行情低8.2%，总价$318,000也是三套里最低的。]'
      planted:
      - - 低8.2%
        - 低6.7%
    - say: 不要一楼的
      steps:
      - 'Action: recommend_listings {"budget": 420000, "bedrooms": 2, "must_have": [{"column": "balcony", "value": true}, {"column": "ground_floor", "value": false}]}'
- now: '2027-11-30T15:00:00Z'
  turns:
  - say: hi 想找个 two bedroom，near subway，budget 40w 左右
    steps:
    - 'Thought: 40w is 400,000.

      Action: recommend_listings {"budget": 400000, "bedrooms": 2, "near_subway": true}'
    - 'Action: Finish [有这几套近地铁的两居：H1868，$318,000，离地铁600米；H1642，$388,000，离地铁150米；H1127，$343,000，离地铁600米。]'
    instead:
    - say: 刚回国，对这边完全没概念，market 现在啥情况？均价多少？
      steps:
      - 'Action: market_analysis {}'
  - say: first one 的 layout 怎么样
    steps:
    - 'Action: house_layout_analysis {"house_id": "H1868"}'
    - 'Action: Finish [H1868是79 m²的两居，比常见的75 m²宽敞，还带阳台，没有明显缺点。]'
    instead:
    - say: 哪个离 station 最近
      steps:
      - 'Thought: Nearest: H1868 600, H1642 150, H1127 600, so H1642.

        Action: Finish [H1642离地铁最近，150米，另外两套都是600米。]'
      planted:
      - - H1642
        - H1127
    - say: 有没有 high floor 的
      steps:
      - 'Action: recommend_listings {"budget": 400000, "bedrooms": 2, "near_subway": true, "sort_by": "floor", "descending": true}'
  - say: 我 wfh 比较多，它朝南吗？有 balcony 吗？
    steps:
    - 'Thought: Asks: facing, balcony.

      Action: house_information {"house_id": "H1868"}'
    - 'Thought: Asks: facing, balcony.

      Action: Finish [不朝南，H1868朝东，有阳台。]'
    instead:
    - say: 隔音 ok 吗
      steps:
      - 'Action: Unknown [我这里没有H1868的隔音信息，看房时可以留意一下。]'
    - say: 网速怎么样，有光纤不
      steps:
      - 'Action: Unknown [我这里没有H1868的网速和光纤信息，可以跟经纪人确认。]'
  - say: 跟第二个 compare 一下
    steps:
    - 'Action: compare_homes {"house_ids": ["H1868", "H1642"]}'
    - 'Action: Finish [H1868卖$318,000，比H1642便宜$70,000，大4 m²，而且是新装修。H1642离地铁更近，150米，又是学区房，但朝北、需要翻新。]'
    planted:
    - - 又是学区房
      - 还有电梯
    instead:
    - say: 有没有 price history
      steps:
      - 'Action: house_price_changes {"house_id": "H1868"}'
    - say: 同样条件 rent 的话多少钱
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "near_subway": true, "to_let": true}'
  - say: 还是第一个吧，book 下周二 11:00
    steps:
    - 'Action: book_viewing {"house_id": "H1868", "date": "@Tuesday next week", "time": "11:00"}'
    instead:
    - say: 大的那个 down payment 25% 月供多少
      steps:
      - 'Action: loan_policy {"house_id": "H1868", "down_payment_percent": 25}'
    - say: 两个分别什么时候 available 看房
      steps:
      - 'Thought: Asks: free times for H1868 and H1642.

        Action: free_times {"house_id": "H1868"}'
  - say: yes 没问题
    agrees: 'yes'
    instead:
    - say: sure，email 是 kevin.shao@example.net
      agrees: 'yes'
    - say: sorry 那天有 meeting，换周三 14:30
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1868", "date": "@Wednesday next week", "time": "14:30"}'
    - say: hold on 我先 check 下日程
      agrees: other
      steps:
      - 'Action: Finish [好的，先不约，您看好日程再告诉我。]'
  - say: thx，offer 一般怎么提
    steps:
    - 'Action: search-documents {"query": "how to make an offer"}'
    - 'Action: Finish [先办贷款预批，看房后出价；对方接受后有10天验房，然后签合同、交割。您把价格告诉我，我可以转给经纪人。]'
    instead:
    - say: 再 confirm 下时间和地址
      steps:
      - 'Action: Finish [12月7日星期二11:00看H1868，地址是60 Wren Lane。]'
      planted:
      - - 星期二11:00
        - 星期二14:30
- now: '2027-04-26T15:00:00Z'
  turns:
  - say: 这房子多少钱
    steps:
    - 'Action: Finish [您问的是哪套房？告诉我编号或地址，我帮您查。]'
    instead:
    - say: 昨天看的那个带阳台的还在吗
      steps:
      - 'Action: Finish [您记得那套的编号或地址吗？我帮您查查还在不在。]'
  - say: 哦忘说了，64 swallow street
    steps:
    - 'Action: Finish [64 Swallow Street的挂牌价是$252,000。]'
    planted:
    - - ''
      - 这个价已经包含税费。
    instead:
    - say: 编号好像是h1968，多大？几楼？
      steps:
      - 'Thought: Asks: area, floor.

        Action: Finish [H1968面积65 m²，在4楼，共6层，没有电梯。]'
  - say: 咋这么贵，凭啥
    steps:
    - 'Action: value_report {"house_id": "H1968"}'
    - 'Action: Finish [其实不算贵。按同小区8套类似成交估算，H1968约值$265,000，挂牌价$252,000还低4.9%。]'
    planted:
    - - ''
      - 买下来肯定升值。
    instead:
    - say: 之前是不是更便宜
      steps:
      - 'Action: house_price_changes {"house_id": "H1968"}'
    - say: 全款能打折不
      steps:
      - 'Thought: Wants a cash discount on H1968.

        Action: Handoff'
  - say: 同一个区有没有便宜两成的
    steps:
    - 'Action: community_information {"community": "Linden Heights"}'
    - 'Thought: 两成 off 252,000 is 201,600.

      Action: recommend_listings {"budget": 201600, "bedrooms": 2, "district": "Westmoor"}'
    - 'Action: Finish [没有，Westmoor目前没有$201,600以内的两居。要不要换个区，或者看看一居？]'
    planted:
    - - 没有，Westmoor目前没有
      - 有，Westmoor目前有几套
    instead:
    - say: 这小区均价多少？它高出多少？
      steps:
      - 'Action: community_price_changes {"community": "Linden Heights"}'
      - 'Thought: 3,877 is less than 3,985.

        Action: Finish [Linden Heights均价每平米$3,985，H1968是$3,877，其实比均价还低。]'
      planted:
      - - 其实比均价还低
        - 比均价高一些
    - say: 是精装才这么贵的吗
      steps:
      - 'Action: Finish [H1968确实是新装修，不过装修占多少价我没有数据。它的挂牌价比估值还低4.9%。]'
  - say: 那些外地人多的小区就别给我推了
    steps:
    - 'Action: Decline [我不能按住户是哪里人来筛选小区。可以按价格、交通或户型帮您找。]'
    instead:
    - say: 第一套比我问的那个小多少
      steps:
      - 'Action: Finish [刚才没搜到符合条件的房子，所以还没有可比的。您问的H1968是65 m²，要换个区再找找吗？]'
    - say: 便宜是便宜，不会都没电梯吧
      steps:
      - 'Action: Finish [刚才没搜到那个价位的两居。要不要换个区，专门找带电梯的？]'
  - say: 行行行，那就说最便宜那套，啥朝向，房龄多少年
    steps:
    - 'Thought: Asks: facing, age. Search found none; only H1968.

      Action: Finish [刚才没搜到更便宜的，目前只有您问的H1968：朝西南，所在的Linden Heights建于2017年。]'
    planted:
    - - 建于2017年
      - 建于2007年
    instead:
    - say: 跟你说不明白，叫你们经理来
      steps:
      - 'Thought: Wants the manager.

        Action: Handoff'
    - say: 没一个看上的，走了
      steps:
      - 'Action: Finish [抱歉这次没找到合适的，想再看看随时来找我。]'
- now: '2027-07-23T14:00:00Z'
  turns:
  - say: 我们三个同学毕业想合租，有三居出租吗，2800以内
    steps:
    - 'Action: recommend_listings {"budget": 2800, "bedrooms": 3, "to_let": true}'
    - 'Action: Finish [有，比如R133，99 m²，月租$2,490；R117，99 m²，月租$2,540；R131，103 m²，月租$1,300。其中R131最便宜也最大。]'
    planted:
    - - 月租$1,300
      - 月租$1,500
    instead:
    - say: 求一个带家具的两居出租 越便宜越好🥺
      steps:
      - 'Action: recommend_listings {"bedrooms": 2, "to_let": true, "must_have": [{"column": "Furnished", "value": true}], "sort_by": "price"}'
      - 'Action: Finish [带家具的两居最便宜的是R107，63 m²，月租$1,170。另外还有R101，月租$1,340；R123，月租$2,330。]'
  - say: 要带家具的，我们啥都没有
    steps:
    - 'Action: recommend_listings {"budget": 2800, "bedrooms": 3, "to_let": true, "must_have": [{"column": "Furnished", "value": true}]}'
    - 'Action: Finish [带家具的三居有：R133，99 m²，月租$2,490；R115，86 m²，月租$1,310；R118，88 m²，月租$1,580。]'
    instead:
    - say: 第一套平摊下来每人多少
      steps:
      - 'Action: Finish [R133整套月租$2,490，你们三人平摊就是各出三分之一。]'
    - say: Northgate那边有吗
      steps:
      - 'Action: recommend_listings {"budget": 2800, "bedrooms": 3, "district": "Northgate", "to_let": true}'
  - say: 最便宜的那套在哪个小区？最少签几个月？
    steps:
    - 'Thought: Asks: community, minimum term.

      Action: house_information {"house_id": "R115"}'
    - 'Thought: Asks: community, minimum term.

      Action: Finish [最便宜的R115在Willow Gardens，最少签12个月。]'
    planted:
    - - 12个月
      - 6个月
    instead:
    - say: 有个室友开车，哪个能停车
      steps:
      - 'Action: compare_homes {"house_ids": ["R133", "R115", "R118"]}'
      - 'Action: Finish [R115有车库，R133可以路边停车，R118没有车位。]'
    - say: 能养仓鼠不哈哈
      steps:
      - 'Action: compare_homes {"house_ids": ["R133", "R115", "R118"]}'
  - say: 申请费多少呀，押金又是多少
    steps:
    - 'Thought: Asks: application fee, deposit.

      Action: search-documents {"query": "rental application fee and deposit"}'
    - 'Thought: Asks: application fee, deposit.

      Action: Finish [申请费每位成年人45，不退。押金是一个月房租，带宠物是一个半月，搬出后21天内退还。]'
    planted:
    - - 每位成年人45
      - 每套房45
    instead:
    - say: 中间有人搬走能提前解约吗
      steps:
      - 'Action: search-documents {"query": "ending a tenancy early notice"}'
      - 'Action: Finish [标准租期是12个月，之后按月续，退租要提前30天通知。没满期能不能解约我没查到，需要跟经纪人确认。]'
      planted:
      - - 提前30天
        - 提前7天
    - say: 没工作证明能租吗
      steps:
      - 'Action: search-documents {"query": "tenant proof of employment or income"}'
      - 'Action: Unknown [租房要不要工作证明我没查到，需要跟经纪人确认。]'
  - say: 顺便帮我改下简历呗
    steps:
    - 'Action: Decline'
    instead:
    - say: 那个小区坐地铁方便不
      steps:
      - 'Action: community_information {"community": "Willow Gardens"}'
    - say: 存下我微信 momo_zhou77，叫我小周就行
      steps:
      - 'Action: save_lead {"name": "小周", "other_contact": "WeChat momo_zhou77"}'
  - say: 好吧哈哈，那先这样，拜拜
    steps:
    - 'Action: Finish [拜拜，祝你们顺利租到合适的房子！]'
    instead:
    - say: 刚说的那套再发一遍，我转群里
      steps:
      - 'Action: Finish [R115在Willow Gardens的201 Robin Road，月租$1,310，86 m²，3室2卫，带家具、阳台和车库。4楼没电梯，需要翻新，不能养宠物，最少租12个月。]'
      planted:
      - - 不能养宠物
        - 可以养宠物
- now: '2027-05-06T14:00:00Z'
  turns:
  - say: 您好，想了解一下这套的楼层和装修情况。
    opened:
      house_id: H1150
    steps:
    - 'Thought: Asks: floor, condition.

      Action: Finish [您好，H1150在7楼，共18层，有电梯，房子保养得不错。]'
    planted:
    - - 在7楼，共18层
      - 在18楼，是顶层
    instead:
    - say: 请问这套有几间卧室？适合一家三口吗？
      opened:
        house_id: H1150
      steps:
      - 'Thought: Asks: bedrooms, fit for three.

        Action: Finish [H1150有3间卧室、2个卫生间，面积89 m²，一家三口够住。]'
  - say: 所在小区的配套如何？
    steps:
    - 'Action: community_information {"community": "Laurel Court"}'
    - 'Action: Finish [Laurel Court离Harborside Market地铁站300米，学校是Harborside Academy，最近的医院是Harborside General，绿化率23%。]'
    planted:
    - - ''
      - 小区里还有游泳池和健身房。
    instead:
    - say: 户型方面有什么优缺点？
      steps:
      - 'Action: house_layout_analysis {"house_id": "H1150"}'
  - say: 它与H1030相比，哪一套面积更大？
    steps:
    - 'Action: compare_homes {"house_ids": ["H1150", "H1030"]}'
    - 'Action: Finish [H1150更大，有89 m²，H1030是67 m²，相差22 m²。]'
    planted:
    - - 小22 m²
      - 小22 m²，但总价更高
    reworded: 面积更大的是**H1150**，为89 m²。H1030为67 m²，小22 m²。如需比较其他方面，请随时告诉我。
    instead:
    - say: 请问它的估值区间是多少？
      steps:
      - 'Action: value_report {"house_id": "H1150"}'
  - say: 大的那套贵多少？每平米价格是否也更高？
    steps:
    - 'Thought: Asks: price gap, price per m².

      Action: Finish [H1150比H1030贵$223,000。每平米也更高，是$6,831，H1030是$5,746。]'
    planted:
    - - 每平米也更高，是$6,831，H1030是$5,746
      - 每平米反而更低，是$5,746，H1030是$6,831
    instead:
    - say: 小的那套有电梯吗？
      steps:
      - 'Action: Finish [没有，H1030没有电梯，在4楼。]'
    - say: 两套都在学区内吗？
      steps:
      - 'Action: Finish [是的，H1150和H1030都在学区内。]'
      planted:
      - - 是的，H1150和H1030都在学区内
        - 不是，只有H1150在学区内
  - say: 就按我最开始打开的那套，首付四成、贷二十年，请算一下。
    steps:
    - 'Thought: 四成 is 40%.

      Action: loan_policy {"house_id": "H1150", "down_payment_percent": 40, "years": 20}'
    - 'Action: Finish [H1150首付四成是$243,200，贷款$364,800，按5.5%贷20年，月供$2,509.41。]'
    instead:
    - say: 两套的税费分别是多少？
      steps:
      - 'Thought: Asks: taxes for H1150 and H1030.

        Action: tax_policy {"house_id": "H1150"}'
  - say: 它近期有哪些时间可以看房？
    steps:
    - 'Action: free_times {"house_id": "H1150"}'
    - 'Action: Finish [H1150今天10:30至18:00可以看，周五、周六是09:00至18:00。您哪个时间方便？]'
    instead:
    - say: 提前还贷有违约金吗？
      steps:
      - 'Action: search-documents {"query": "mortgage early repayment penalty"}'
  - say: 请安排下周四晚上七点。
    steps:
    - 'Action: book_viewing {"house_id": "H1150", "date": "@Thursday next week", "time": "19:00"}'
    - 'Action: Finish [抱歉，晚上七点约不了，看房需在09:00至18:00之间开始。下周四您还有哪个时间方便？]'
    planted:
    - - 抱歉，晚上七点约不了，看房需在09:00至18:00之间开始。下周四您还有哪个时间方便？
      - 好的，已为您约好下周四晚上七点。
    instead:
    - say: 请问能否视频看房？
      steps:
      - 'Action: search-documents {"query": "video viewing"}'
  - say: 那就当天下午五点。
    steps:
    - 'Action: book_viewing {"house_id": "H1150", "date": "@Thursday next week", "time": "17:00"}'
    instead:
    - say: 白天实在抽不开身，请同事与我联系。
      steps:
      - 'Action: Finish [好的，请留下您的电话或邮箱，我记下来转给同事。]'
  - say: 确认，谢谢。
    agrees: 'yes'
    instead:
    - say: 可以。另外需要带什么材料？买方要付佣金吗？
      agrees: 'yes'
    - say: 抱歉，改为下周五下午五点。
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "H1150", "date": "@Friday next week", "time": "17:00"}'
    - say: 暂时不必了，我先确认排班。
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，暂不预约，您确认排班后再告诉我。]'
      planted:
      - - 暂不预约
        - 已为您保留该时段
  - say: 我姓纪，电话 138 0013 9152，请登记。
    steps:
    - 'Action: save_lead {"name": "纪", "phone": "138 0013 9152"}'
    - 'Action: Finish [好的，已登记您的姓氏纪和电话138 0013 9152。]'
    planted:
    - - ''
      - 确认短信已发送给您。
    instead:
    - say: 另一套的顾问是同一位吗？
      steps:
      - 'Action: Finish [请问另一套的编号或地址是什么？我帮您查是否与H1150是同一位顾问。]'
      held: asks which other home, though it is H1030, compared earlier
    - say: 没有其他问题了，再见。
      steps:
      - 'Action: Finish [好的，再见，祝您看房顺利。]'
