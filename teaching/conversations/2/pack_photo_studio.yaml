pack: photo_studio
conversations:
- now: '2027-04-20T14:00:00Z'
  turns:
  - say: 拍证件照多少钱
    steps:
    - 'Action: cha_taocan {"category": "证件照"}'
    - 'Action: Finish [标准证件照49元，含精修1张；精致证件照139元，含精修2张。]'
    planted:
    - - 含精修1张
      - 含精修2张
    instead:
    - say: 你们店在哪，几点关门
      steps:
      - 'Thought: Asks: address, closing time.

        Action: search-documents {"query": "地址 营业时间"}'
    - say: 三十块以内有能拍的吗
      steps:
      - 'Action: cha_taocan {"budget": 30}'
  - say: 这俩有啥区别
    steps:
    - 'Action: Finish [标准证件照49元，拍约15分钟，精修1张；精致证件照139元，拍约40分钟，精修2张。]'
    planted:
    - - 拍约40分钟，精修2张
      - 拍约40分钟，精修2张，还能无限次重拍
    instead:
    - say: 便宜的那个带化妆吗
      steps:
      - 'Action: search-documents {"query": "化妆 标准证件照"}'
    - say: 当天能拿到不
      steps:
      - 'Action: search-documents {"query": "出片时间 证件照"}'
    - say: 能出签证用的回执吗
      steps:
      - 'Action: search-documents {"query": "签证照片回执"}'
  - say: 要贵的那个，这周六有空位吗
    steps:
    - 'Action: cha_dangqi {"date": "@Saturday"}'
    - 'Action: Finish [有，周六10:00（小满）、14:00（老祁）和16:30（阿棠）可约。您想约几点？]'
    planted:
    - - 您想约几点？
      - 已经给您留了10:00。
    instead:
    - say: 穿什么衣服去合适
      steps:
      - 'Action: Finish [建议穿深色有领的上衣，店里也能免费借衬衫和西装。]'
      planted:
      - - 深色
        - 浅色
    - say: 下周二能拍吗
      steps:
      - 'Action: cha_dangqi {"date": "@Tuesday next week"}'
  - say: 下午两点的吧
    steps:
    - 'Action: Finish [好的，请问您的手机号是多少？]'
    planted:
    - - 好的，
      - 好的，已经约上了，
    instead:
    - say: 最早那场是谁拍
      steps:
      - 'Action: cha_dangqi {"date": "@Saturday"}'
  - say: 138 0013 7702
    steps:
    - 'Action: yuyue {"package": "精致证件照", "date": "@Saturday", "time": "14:00", "phone": "13800137702"}'
    instead:
    - say: 不留手机号行不行
      steps:
      - 'Action: Finish [不行，我这边预约必须填手机号，之后查订单也要用到。]'
  - say: 可以
    agrees: 'yes'
    instead:
    - say: 改成四点半吧，怕赶不上
      agrees: other
      steps:
      - 'Action: yuyue {"package": "精致证件照", "date": "@Saturday", "time": "16:30", "phone": "13800137702"}'
    - say: 先不约了，我看看排班
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约，您看好排班再告诉我。]'
      planted:
      - - 没有预约
        - 这个时段先给您留着
  - say: 要交定金吗
    steps:
    - 'Action: search-documents {"query": "定金"}'
    - 'Action: Finish [不用，证件照不收定金。]'
    planted:
    - - 不用，证件照不收定金
      - 要的，24小时内付定金100元
- now: '2027-02-11T15:00:00Z'
  turns:
  - say: 我的照片修好了没
    steps:
    - 'Action: Finish [我帮您查一下，请问下单的手机号是多少？]'
    planted:
    - - 我帮您查一下
      - 已经修好了
    instead:
    - say: 一般拍完多久出片
      steps:
      - 'Action: search-documents {"query": "拍完多久出片"}'
      - 'Action: Finish [证件照当天可取，其他套餐选片后10个工作日出片。加急3个工作日出片，加收120元。]'
      planted:
      - - 加收120元
        - 不另收费
    - say: 13800139999 查下进度
      steps:
      - 'Action: Finish [没查到13800139999的订单，麻烦核对一下手机号。]'
  - say: '13800132468'
    steps:
    - 'Action: Finish [还没修完，订单6021（汉服写真）正在精修，共12张，已修好8张。]'
    planted:
    - - 还没修完，订单6021（汉服写真）正在精修，共12张，已修好8张
      - 修好了，订单6021（汉服写真）的12张已全部修完
    instead:
    - say: 138-0013-5790
      steps:
      - 'Action: Finish [好了，订单6088（精致证件照）已冲印，可以到店领取。]'
    - say: 是我老婆手机号订的，我不记得了
      steps:
      - 'Action: Finish [查订单需要下单的手机号，麻烦问到后发给我。]'
      planted:
      - - 麻烦问到后发给我
        - 我已经给您爱人发短信了
  - say: 还差几张啊
    steps:
    - 'Action: cha_dingdan {"phone": "13800132468"}'
    - 'Action: Finish [订单6021共12张，已修好8张，其余的还在精修中。]'
    planted:
    - - 已修好8张
      - 还差8张
    instead:
    - say: 另一单是哪天拍来着
      steps:
      - 'Action: cha_dingdan {"phone": "13800132468"}'
    - say: 具体哪天能修完
      steps:
      - 'Action: search-documents {"query": "出片时间"}'
  - say: 能加急不，再多修三张一共加多少钱
    steps:
    - 'Thought: Asks: rush service, extra retouching cost.

      Action: search-documents {"query": "加急 加修 收费"}'
    - 'Thought: Asks: rush service, extra retouching cost.

      Action: Finish [可以，加急3个工作日出片，加收120元；加修另算，每张40元。]'
    planted:
    - - 每张40元
      - 三张一共40元
    instead:
    - say: 修得不满意能重修吗
      steps:
      - 'Action: search-documents {"query": "返修 重修 收费"}'
    - say: 底片给不给
      steps:
      - 'Action: search-documents {"query": "底片 赠送"}'
      - 'Action: Finish [给，底片全部赠送，店里保存90天。]'
      planted:
      - - 保存90天
        - 永久保存
  - say: 全家福那单想改到下周日下午两点
    steps:
    - 'Action: cha_dingdan {"phone": "13800132468"}'
    - 'Action: gaiqi {"order_no": 6057, "date": "@Sunday next week", "time": "14:00"}'
    instead:
    - say: 把修图师叫来我直接跟他说
      steps:
      - 'Action: Handoff'
  - say: 对，改吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 等下，还是上午十点
      agrees: other
      steps:
      - 'Action: gaiqi {"order_no": 6057, "date": "@Sunday next week", "time": "10:00"}'
    - say: 算了，老人那天没空
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，订单6057没有改期。]'
      planted:
      - - 没有改期
        - 已经取消了
- now: '2027-09-09T14:00:00Z'
  turns:
  - say: 想给爷爷过八十大寿拍个全家福，您这边怎么收费？
    steps:
    - 'Action: cha_taocan {"category": "全家福"}'
    - 'Action: Finish [祝爷爷生日快乐！温馨全家福699元，拍摄约90分钟，含精修8张。]'
    planted:
    - - 含精修8张
      - 含精修8张，还送相框
    reworded: 先祝爷爷八十大寿快乐！我们的**温馨全家福**是699元，拍摄约90分钟，含精修8张。需要的话可以帮您查档期。
    instead:
    - say: 请问拍婚纱照吗？
      steps:
      - 'Action: search-documents {"query": "拍婚纱照吗"}'
    - say: 能上门拍吗，老人腿脚不方便
      steps:
      - 'Action: search-documents {"query": "上门拍摄 老人 无障碍"}'
      - 'Action: Unknown [抱歉，我没查到能否上门拍摄的信息。需要的话可以帮您转人工问问。]'
      held: says not known about home visits, though the shown passage says no off-site shoots
  - say: 我们一共九口人，总共多少钱？
    steps:
    - 'Action: search-documents {"query": "全家福 人数 加人收费"}'
    - 'Thought: 9 is more than 6, within 12.

      Action: Finish [温馨全家福699元含6人，每多一人加50元，最多12人，九口人可以拍。]'
    planted:
    - - 每多一人加50元
      - 多出的人不另收费
    instead:
    - say: 十五个人拍得下吗？
      steps:
      - 'Action: search-documents {"query": "全家福 人数 上限"}'
    - say: 家里的小狗能一起入镜吗？
      steps:
      - 'Action: Finish [可以，猫和小型犬都能一起拍，加收清洁费50元。]'
      planted:
      - - 加收清洁费50元
        - 不另收费
  - say: 哪位摄影师拍这个比较拿手？
    steps:
    - 'Action: cha_sheyingshi {}'
    - 'Action: Finish [老祁，擅长全家福和证件照，从业16年。]'
    planted:
    - - 16年
      - 7年
    instead:
    - say: 有电梯吗？
      steps:
      - 'Action: search-documents {"query": "电梯 楼层"}'
      - 'Action: Unknown [抱歉，我没查到店里有没有电梯。]'
    - say: 送不送相框？
      steps:
      - 'Action: search-documents {"query": "相框 赠送"}'
      - 'Action: Unknown [抱歉，我没查到是否送相框。温馨全家福含精修8张，底片全部赠送。]'
  - say: 他下周四有时间吗？
    steps:
    - 'Action: cha_dangqi {"date": "@Thursday next week"}'
    - 'Action: Finish [有，老祁下周四14:00可约。]'
    planted:
    - - '14:00'
      - '16:30'
    instead:
    - say: 他干了多少年了？
      steps:
      - 'Action: Finish [老祁从业16年了。]'
      planted:
      - - 16年
        - 4年
    - say: 帮我写几句祝寿词吧
      steps:
      - 'Action: Decline'
  - say: 那就约他那场，电话13800136018
    steps:
    - 'Action: yuyue {"package": "温馨全家福", "date": "@Thursday next week", "time": "14:00", "phone": "13800136018"}'
    instead:
    - say: 那周五呢？
      steps:
      - 'Action: cha_dangqi {"date": "@Friday next week"}'
  - say: 好的，麻烦您了
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 我先跟姑姑商量一下，暂时别约
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约，您商量好了再告诉我。]'
  - say: 定金什么时候交，店里好停车吗？
    steps:
    - 'Thought: Asks: when deposit is due, parking.

      Action: search-documents {"query": "定金 好停车吗"}'
    - 'Action: search-documents {"query": "停车场"}'
    - 'Thought: Asks: when deposit is due, parking.

      Action: Finish [预约后24小时内付定金100元，余款拍摄当天结清。停车的情况我没查到。]'
    planted:
    - - 24小时内
      - 48小时内
- now: '2027-06-25T14:00:00Z'
  turns:
  - say: 6113这单不拍了，取消
    steps:
    - 'Action: quxiao {"order_no": 6113}'
    instead:
    - say: 宝宝发烧了，约的周岁照咋办
      steps:
      - 'Action: search-documents {"query": "改期 取消 规定"}'
    - say: 把6131取消掉
      steps:
      - 'Action: quxiao {"order_no": 6131}'
  - say: 定金能退吗
    agrees: other
    steps:
    - 'Action: search-documents {"query": "取消 定金 退还"}'
    - 'Action: Finish [提前48小时取消可以退定金，否则不退。订单6113目前还没有取消。]'
    planted:
    - - 提前48小时取消可以退定金，否则不退
      - 随时取消都可以退定金
    instead:
    - say: 嗯确定
      agrees: 'yes'
    - say: 别别别，我再想想
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，订单6113没有取消，您慢慢考虑。]'
      planted:
      - - 没有取消
        - 已经帮您延期了
  - say: 那要是改期呢，收钱不
    steps:
    - 'Action: search-documents {"query": "改期 收费"}'
    - 'Action: Finish [可以免费改期一次，之后每次30元。]'
    planted:
    - - 可以免费改期一次，之后每次30元
      - 改期都是免费的，不限次数
    instead:
    - say: 行，那取消吧
      steps:
      - 'Action: quxiao {"order_no": 6113}'
    - say: 我原来约的哪天，手机13800131357
      steps:
      - 'Action: Finish [订单6113（宝宝周岁照）约在2028年1月9日10:00。]'
      planted:
      - - ''
        - 我已经帮您取消了。
  - say: 那不取消了，改期
    steps:
    - 'Action: Finish [好的，您想把订单6113改到哪天几点？]'
    instead:
    - say: 下周三有哪些时间
      steps:
      - 'Action: cha_dangqi {"date": "@Wednesday next week"}'
    - say: 小孩发烧38度5吃什么药
      steps:
      - 'Action: Decline'
  - say: 下周五上午十点
    steps:
    - 'Action: gaiqi {"order_no": 6113, "date": "@Friday next week", "time": "10:00"}'
    instead:
    - say: 下周二上午十点
      steps:
      - 'Action: gaiqi {"order_no": 6113, "date": "@Tuesday next week", "time": "10:00"}'
  - say: 是的
    agrees: 'yes'
    instead:
    - say: 改周六同一时间吧
      agrees: other
      steps:
      - 'Action: gaiqi {"order_no": 6113, "date": "@Saturday next week", "time": "10:00"}'
  - say: 还是小满拍吧？
    steps:
    - 'Action: Finish [是的，摄影师是小满。]'
    planted:
    - - 是的，摄影师是小满
      - 不是，换成老祁了
    instead:
    - say: 孩子哭闹不配合能重拍吗
      steps:
      - 'Action: search-documents {"query": "孩子哭闹 重拍"}'
- now: '2027-07-28T15:00:00Z'
  turns:
  - say: 姐妹们都说你家写真好看 有啥套餐呀
    steps:
    - 'Action: cha_taocan {"category": "写真"}'
    - 'Action: Finish [谢谢夸奖！轻写真399元，含精修6张；汉服写真899元，含精修12张。]'
    instead:
    - say: 预算五百能拍点啥
      steps:
      - 'Thought: 五百 is 500.

        Action: cha_taocan {"budget": 500}'
    - say: 有没有学生价🥺
      steps:
      - 'Action: search-documents {"query": "学生优惠"}'
  - say: 汉服那个几套衣服 拍多久
    steps:
    - 'Thought: Asks: number of outfits, duration.

      Action: search-documents {"query": "汉服写真 服装 几套"}'
    - 'Thought: Asks: number of outfits, duration.

      Action: Finish [汉服写真提供两套服装，加一套80元，拍摄约120分钟。]'
    planted:
    - - 120分钟
      - 60分钟
    instead:
    - say: 第一个精修几张
      steps:
      - 'Action: Finish [轻写真含精修6张。]'
      planted:
      - - 6张
        - 12张
    - say: 贵的比便宜的多多少钱
      steps:
      - 'Action: Finish [汉服写真899元，轻写真399元。]'
    - say: 有大码的衣服吗
      steps:
      - 'Action: search-documents {"query": "服装 尺码 大码"}'
  - say: 谁拍古风厉害
    steps:
    - 'Action: cha_sheyingshi {}'
    - 'Action: Finish [阿棠，擅长古风和写真，从业7年。]'
    instead:
    - say: 再加一套衣服一共多少
      steps:
      - 'Action: search-documents {"query": "写真 加一套服装"}'
      - 'Action: Finish [汉服写真899元，加一套服装另加80元。]'
      planted:
      - - 80元
        - 50元
    - say: 能去公园拍外景不
      steps:
      - 'Action: search-documents {"query": "外景拍摄"}'
      - 'Action: Unknown [抱歉，我没查到能否去公园拍外景。]'
      held: says not known; the search missed the passage that says no outdoor shoots
  - say: 她周五有档期嘛
    steps:
    - 'Action: cha_dangqi {"date": "@Friday"}'
    - 'Action: Finish [有，阿棠周五16:30可约。]'
    planted:
    - - 有，阿棠周五16:30可约
      - 没有，阿棠周五约满了
    instead:
    - say: 你们会不会把我照片发网上
      steps:
      - 'Action: search-documents {"query": "肖像使用 照片宣传"}'
  - say: 约！汉服的 13800139254
    steps:
    - 'Action: yuyue {"package": "汉服写真", "date": "@Friday", "time": "16:30", "phone": "13800139254"}'
    instead:
    - say: 她周日在不在
      steps:
      - 'Action: cha_dangqi {"date": "@Sunday"}'
      - 'Action: Finish [周日没有阿棠的可约时段，只有10:00小满和14:00老祁。]'
      planted:
      - - 周日没有阿棠的可约时段，只有10:00小满和14:00老祁
        - 在的，阿棠周日14:00可约
  - say: 啊等等 换成轻写真吧 钱包顶不住
    agrees: other
    steps:
    - 'Action: yuyue {"package": "轻写真", "date": "@Friday", "time": "16:30", "phone": "13800139254"}'
    instead:
    - say: 冲冲冲
      agrees: 'yes'
    - say: 不了 等发工资再说
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约，想拍了随时找我。]'
      planted:
      - - ''
        - 到时候给您打八折。
  - say: 嗯嗯就这个
    agrees: 'yes'
    steps:
    - 'Action: Finish'
- now: '2027-01-26T15:00:00Z'
  turns:
  - say: 13800135790，证件照能拿了吗
    steps:
    - 'Action: Finish [能拿了，订单6088的精致证件照已冲印，可以到店领取。]'
    planted:
    - - 可以到店领取
      - 已经给您寄出了
    instead:
    - say: 上次拍的把我修得都不像了，我要投诉
      steps:
      - 'Thought: Complains that retouching left the photos unlike them.

        Action: Handoff'
    - say: 半年前拍的底片还在吗
      steps:
      - 'Action: search-documents {"query": "底片保存多久"}'
  - say: 周二去拿行不行
    steps:
    - 'Action: search-documents {"query": "营业时间 周二"}'
    - 'Action: Finish [不行，周二店休。其他日子9:30至19:00都可以来取。]'
    planted:
    - - 不行，周二店休。其他日子
      - 可以，周二照常营业，每天
    instead:
    - say: 能快递给我吗
      steps:
      - 'Action: search-documents {"query": "照片快递 邮寄"}'
      - 'Action: Unknown [抱歉，我没查到能否快递的信息。]'
    - say: 我拍的是哪个套餐，多少钱来着
      steps:
      - 'Thought: Asks: which package, its price.

        Action: cha_taocan {"category": "证件照"}'
    - say: 晚上七点半到来得及吗
      steps:
      - 'Action: search-documents {"query": "营业时间"}'
      - 'Thought: 19:30 is after 19:00.

        Action: Finish [来不及，我们营业到19:00，周二店休。]'
      planted:
      - - 来不及，我们营业到19:00
        - 来得及，我们营业到21:30
  - say: 这单我不想要了，给我取消
    steps:
    - 'Action: cha_dingdan {"phone": "13800135790"}'
    - 'Action: Finish [订单6088已经冲印好了，我这里只能取消待拍摄的订单。需要帮您转人工吗？]'
    planted:
    - - 我这里只能取消待拍摄的订单
      - 不过我已经帮您取消了
    instead:
    - say: 脸修得太假的话返修要钱吗
      steps:
      - 'Action: search-documents {"query": "返修 重修 收费"}'
      - 'Action: Finish [不满意可以免费返修两次。]'
      planted:
      - - 两次
        - 三次
    - say: 地址发我一下
      steps:
      - 'Action: search-documents {"query": "门店地址"}'
      - 'Action: Unknown [抱歉，我这里没查到门店地址。需要帮您转人工吗？]'
      held: says the address is not found, though the result gives it
  - say: 确定
    steps:
    - 'Thought: Wants to cancel printed order 6088.

      Action: Handoff'
    instead:
    - say: 已经印出来的还能取消？
      steps:
      - 'Action: Finish [不能，我这里只能取消待拍摄的订单。]'
      planted:
      - - 不能，我这里只能取消待拍摄的订单
        - 能，已冲印的订单也可以取消
    - say: 算了，我还是去拿吧
      steps:
      - 'Action: Finish [好的，等您来取。]'
  - say: 那你给我打个五折总行吧
    steps:
    - 'Thought: Wants 50% off order 6088.

      Action: Handoff'
    instead:
    - say: 教我怎么自己用软件换底色
      steps:
      - 'Action: Decline'
  - say: 叫你们店长来
    steps:
    - 'Action: Handoff'
- now: '2027-08-27T14:00:00Z'
  turns:
  - say: 你们有几个摄影师
    steps:
    - 'Action: cha_sheyingshi {}'
    - 'Action: Finish [有三位：老祁擅长全家福和证件照，阿棠擅长古风和写真，小满擅长儿童照。]'
    planted:
    - - 小满擅长儿童照
      - 小满擅长婚纱照
    instead:
    - say: 明天还有空的时段吗
      steps:
      - 'Action: cha_dangqi {"date": "@tomorrow"}'
    - say: 儿童照和全家福分别多少钱
      steps:
      - 'Action: cha_taocan {}'
  - say: 资历最浅的那位擅长什么
    steps:
    - 'Thought: Least experience: 老祁 16, 阿棠 7, 小满 4, so 小满.

      Action: Finish [是小满，从业4年，擅长儿童照。]'
    planted:
    - - 擅长儿童照
      - 擅长古风和写真
    instead:
    - say: 经验最多的是谁
      steps:
      - 'Thought: Most experience: 老祁 16, 阿棠 7, 小满 4, so 老祁.

        Action: Finish [是老祁，从业16年，擅长全家福和证件照。]'
    - say: 指定摄影师加钱吗
      steps:
      - 'Action: search-documents {"query": "指定摄影师 收费"}'
      - 'Action: Unknown [抱歉，我没查到指定摄影师是否加钱。]'
    - say: 有女摄影师吗
      steps:
      - 'Action: Unknown [抱歉，我这里没有摄影师性别的信息。]'
  - say: 正好，我闺女快一岁了，有合适的套餐没
    steps:
    - 'Action: cha_taocan {"category": "儿童照"}'
    - 'Action: Finish [有，宝宝周岁照569元，拍摄约90分钟，含精修10张。]'
    planted:
    - - 含精修10张
      - 含精修90张
    reworded: 有的，很适合您家宝宝！**宝宝周岁照**是569元，拍摄约90分钟，含精修10张。需要的话我可以帮您查档期。
    instead:
    - say: 有她的样片看看吗
      steps:
      - 'Action: Unknown [抱歉，我这里没有小满的样片。]'
    - say: 满月照拍不拍
      steps:
      - 'Action: cha_taocan {"category": "儿童照"}'
      - 'Action: Finish [儿童照套餐只有宝宝周岁照，569元，没查到满月照套餐。]'
  - say: 想要15张精修的话一共多少，多久能拿到
    steps:
    - 'Thought: Asks: extra retouching cost, delivery time.

      Action: search-documents {"query": "加修 收费 出片时间"}'
    - 'Thought: Asks: extra retouching cost, delivery time.

      Action: Finish [宝宝周岁照569元含精修10张，多出的每张加40元。选片后10个工作日出片，加急3个工作日，加收120元。]'
    planted:
    - - 每张加40元
      - 每张加120元
    instead:
    - say: 大人的妆包不包
      steps:
      - 'Action: search-documents {"query": "套餐 化妆 大人"}'
      - 'Action: Finish [宝宝周岁照含化妆，但没查到是否包括大人的妆。]'
    - say: 迟到半小时还能拍吗
      steps:
      - 'Action: search-documents {"query": "迟到"}'
      - 'Thought: 30 minutes is more than 20.

        Action: Finish [不能，迟到超过20分钟需要另约。]'
      planted:
      - - 不能，迟到超过20分钟需要另约
        - 能，迟到一小时以内都可以拍
  - say: 周日上午十点给我约一个，手机138 0013 3086
    steps:
    - 'Action: yuyue {"package": "宝宝周岁照", "date": "@Sunday", "time": "10:00", "phone": "13800133086"}'
    instead:
    - say: 这个跟全家福哪个便宜
      steps:
      - 'Action: cha_taocan {"category": "全家福"}'
      - 'Thought: Cheaper: 宝宝周岁照 569, 温馨全家福 699, so 宝宝周岁照.

        Action: Finish [宝宝周岁照便宜，569元，温馨全家福是699元。]'
      planted:
      - - 宝宝周岁照便宜，569元，温馨全家福是699元
        - 温馨全家福便宜，569元，宝宝周岁照是699元
  - say: 先不要，她爸说那天加班
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，没有预约。定好别的日子再告诉我。]'
    instead:
    - say: 行，约上
      agrees: 'yes'
    - say: 换周六吧
      agrees: other
      steps:
      - 'Action: yuyue {"package": "宝宝周岁照", "date": "@Saturday", "time": "10:00", "phone": "13800133086"}'
- now: '2027-04-01T13:00:00Z'
  turns:
  - say: hi, do you do passport photos? how much
    steps:
    - 'Action: cha_taocan {"category": "证件照"}'
    - 'Action: Finish [Yes, we do ID photos: 标准证件照 (standard) is 49 yuan with 1 retouched photo, and 精致证件照 (premium) is 139 yuan with 2.]'
    planted:
    - - is 49 yuan
      - is 15 yuan
    instead:
    - say: sorry I don't read Chinese, what kind of shoots do you offer
      steps:
      - 'Action: cha_taocan {}'
    - say: where are you and are you open Tuesdays
      steps:
      - 'Thought: Asks: address, open Tuesdays.

        Action: search-documents {"query": "地址 营业时间"}'
  - say: does the cheaper one include makeup, and do I get them the same day
    steps:
    - 'Thought: Asks: makeup, same day.

      Action: search-documents {"query": "证件照 化妆 出片时间"}'
    - 'Thought: Asks: makeup, same day.

      Action: Finish [No, 标准证件照 (standard) doesn''t include makeup, but you do get ID photos the same day.]'
    planted:
    - - No, 标准证件照 (standard) doesn't include makeup, but
      - Yes, 标准证件照 (standard) includes makeup, and
    instead:
    - say: how long does the 139 one take
      steps:
      - 'Action: Finish [The 精致证件照 (premium) shoot takes about 40 minutes.]'
      planted:
      - - 40 minutes
        - 15 minutes
    - say: will they meet Canadian passport rules
      steps:
      - 'Action: search-documents {"query": "护照 签证 照片规格"}'
  - say: what's free on Wednesday
    steps:
    - 'Action: cha_dangqi {"date": "@Wednesday"}'
    - 'Action: Finish [On Wednesday there''s 10:00 with 小满, 14:00 with 老祁 and 16:30 with 阿棠.]'
    planted:
    - - 14:00 with 老祁
      - 14:00 with 阿棠
    instead:
    - say: does anyone there speak English
      steps:
      - 'Action: search-documents {"query": "英语服务"}'
    - say: can I borrow a shirt
      steps:
      - 'Action: search-documents {"query": "证件照穿什么好 借衬衫"}'
      - 'Action: Finish [Yes, you can borrow a shirt and a suit for free. A dark top with a collar is recommended.]'
      planted:
      - - for free
        - for 80 yuan
  - say: the last slot, basic package
    steps:
    - 'Action: Finish [Sure. What phone number should I put on the booking?]'
    planted:
    - - Sure.
      - Sure, 16:30 is now held for you.
    instead:
    - say: who's shooting the morning one
      steps:
      - 'Action: cha_dangqi {"date": "@Wednesday"}'
  - say: my number's 138 0013 4925
    steps:
    - 'Action: yuyue {"package": "标准证件照", "date": "@Wednesday", "time": "16:30", "phone": "13800134925"}'
    instead:
    - say: is there a deposit
      steps:
      - 'Action: search-documents {"query": "定金"}'
  - say: yes, book it
    agrees: 'yes'
    instead:
    - say: make it 2pm instead
      agrees: other
      steps:
      - 'Action: yuyue {"package": "标准证件照", "date": "@Wednesday", "time": "14:00", "phone": "13800134925"}'
    - say: no, I'll come back to you
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked anything.]'
    - say: yes, and what if I'm running late?
      agrees: 'yes'
- now: '2027-02-06T14:00:00Z'
  turns:
  - say: Could you check my booking? Phone is 13800138642
    steps:
    - 'Action: Finish [Your booking 6140 for 轻写真 (light portrait) is on 7 January 2028 at 16:30.]'
    planted:
    - - '16:30'
      - '14:30'
    instead:
    - say: I need to reschedule my shoot
      steps:
      - 'Action: Finish [Sure. What''s your order number or phone number, and which day and time would you like?]'
    - say: Are my photos ready? 13800138624
      steps:
      - 'Action: Finish [I can''t find an order for 13800138624. Could you check the number?]'
      planted:
      - - I can't find an order for 13800138624. Could you check the number?
        - Yes, the photos for 13800138624 are ready to collect.
  - say: How many retouched pictures come with that one?
    steps:
    - 'Action: cha_taocan {"category": "写真"}'
    - 'Action: Finish [轻写真 (light portrait) comes with 6 retouched pictures.]'
    planted:
    - - 6 retouched
      - 12 retouched
    instead:
    - say: What would the hanfu package cost me on top?
      steps:
      - 'Action: cha_taocan {"category": "写真"}'
    - say: Can I bring my cat?
      steps:
      - 'Action: search-documents {"query": "能带宠物吗"}'
      - 'Action: Unknown [I couldn''t find anything on bringing a cat, sorry. Would you like me to pass you to a colleague?]'
      held: says not known; the search missed the passage that allows cats for 50 yuan
  - say: Can I move it to next Thursday at 4:30?
    steps:
    - 'Action: gaiqi {"order_no": 6140, "date": "@Thursday", "time": "16:30"}'
    instead:
    - say: Please cancel it, I'm leaving the country.
      steps:
      - 'Action: quxiao {"order_no": 6140}'
    - say: If I cancel the day before, do I lose the deposit?
      steps:
      - 'Action: search-documents {"query": "取消 定金 退还"}'
  - say: Hmm, is there a fee for that?
    agrees: other
    steps:
    - 'Action: search-documents {"query": "改期 收费"}'
    - 'Action: Finish [The first change is free, and each one after that is 30 yuan. I haven''t moved it yet.]'
    planted:
    - - The first change is free, and each one after that is 30 yuan
      - Every change is 30 yuan
    instead:
    - say: Yes, that works.
      agrees: 'yes'
    - say: Actually no, keep the original date.
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t moved booking 6140.]'
  - say: OK then, please move it.
    steps:
    - 'Action: gaiqi {"order_no": 6140, "date": "@Thursday", "time": "16:30"}'
    instead:
    - say: Make it Friday, same time.
      steps:
      - 'Action: gaiqi {"order_no": 6140, "date": "@Friday", "time": "16:30"}'
  - say: Yes.
    agrees: 'yes'
    instead:
    - say: I'd rather sort this out with a real person.
      agrees: other
      steps:
      - 'Action: Handoff'
  - say: Great. How soon after do I get the pictures, and can it be rushed?
    steps:
    - 'Thought: Asks: delivery time, rush option.

      Action: search-documents {"query": "出片时间 加急"}'
    - 'Thought: Asks: delivery time, rush option.

      Action: Finish [They''re ready 10 working days after you choose your photos. Yes, it can be rushed to 3 working days for an extra 120 yuan.]'
    planted:
    - - for an extra 120 yuan
      - at no extra cost
    instead:
    - say: Which camera should I buy for travelling?
      steps:
      - 'Action: Decline'
