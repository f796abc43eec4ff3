pack: mobile_carrier
conversations:
- now: '2027-01-15T15:00:00Z'
  turns:
  - say: 流量是不是快没了
    steps:
    - 'Action: Finish [请告诉我您的手机号，我帮您查一下剩余流量。]'
    instead:
    - say: 13800132046还剩多少流量
      steps:
      - 'Action: Finish [13800132046还剩0.8GB流量。]'
      planted:
      - - 0.8GB
        - 42.5GB
    - say: 流量用超了咋收费
      steps:
      - 'Action: search-documents {"query": "流量超出 收费"}'
      - 'Action: Finish [超出的流量每GB收5元。也可以买加油包，每GB收3元，当月有效。]'
      planted:
      - - 每GB收5元
        - 每GB收0.15元
  - say: '13800132046'
    steps:
    - 'Action: Finish [是快用完了，13800132046只剩0.8GB。需要买个流量加油包吗？]'
    planted:
    - - 需要买个流量加油包吗？
      - 已经给您加了一个流量包。
    instead:
    - say: 138 0013 2064
      steps:
      - 'Action: query_account {"phone_number": "13800132064"}'
    - say: 就是我现在用的这个号
      steps:
      - 'Action: Finish [我这边看不到您正在用的号码，麻烦把手机号发给我。]'
  - say: 那给我加5个G
    steps:
    - 'Action: do_buy_data {"phone_number": "13800132046", "gb": 5}'
    instead:
    - say: 买个加油包
      steps:
      - 'Action: Finish [好的，要买多少GB？可以买1到20GB。]'
    - say: 话费还有多少来着
      steps:
      - 'Action: query_account {"phone_number": "13800132046"}'
  - say: 嗯嗯买吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 多少钱啊
      agrees: other
      steps:
      - 'Action: search-documents {"query": "加油包 每GB 价格"}'
    - say: 改成10个G
      agrees: other
      steps:
      - 'Action: do_buy_data {"phone_number": "13800132046", "gb": 10}'
    - say: 算了我蹭WiFi
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有购买，需要时再找我。]'
      planted:
      - - 没有购买
        - 5GB加油包已经到账
  - say: 这个用不完能留到下个月吗
    steps:
    - 'Action: search-documents {"query": "加油包 结转"}'
    - 'Action: Finish [不能，加油包当月有效，不结转。]'
    planted:
    - - 不能，加油包当月有效，不结转
      - 能，加油包可以结转到次月底
    instead:
    - say: 好的谢谢啦
      steps:
      - 'Action: Finish [不客气，有需要随时找我！]'
- now: '2027-02-23T16:00:00Z'
  turns:
  - say: 您好，想给我父亲换个套餐，他电话打得多，不怎么上网
    steps:
    - 'Action: query_plans {}'
    - 'Action: Finish [推荐畅聊卡，每月49元，含800分钟通话和15GB。要换的话，请告诉我您父亲的手机号。]'
    instead:
    - say: 五十块以内的套餐有哪些
      steps:
      - 'Action: query_plans {"max_fee": 50}'
    - say: 有没有老年人优惠
      steps:
      - 'Action: search-documents {"query": "老年人优惠"}'
      - 'Action: Unknown [抱歉，我没有查到老年人优惠的信息。可以帮您看看月费低的套餐。]'
  - say: 他的号是13800135571，现在用的哪种
    steps:
    - 'Action: Finish [13800135571现在用的是轻享卡。]'
    planted:
    - - 轻享卡
      - 畅聊卡
    instead:
    - say: 通话最多的是哪个
      steps:
      - 'Thought: Most minutes: 60, 800, 200, 1500, so 尊享卡.

        Action: Finish [尊享卡通话最多，含1500分钟，每月139元。]'
    - say: 头两个差多少钱
      steps:
      - 'Action: Finish [轻享卡每月19元，畅聊卡每月49元，畅聊卡更贵。]'
      planted:
      - - 畅聊卡更贵
        - 轻享卡更贵
  - say: 那就换成畅聊卡
    steps:
    - 'Action: do_change_plan {"phone_number": "13800135571", "new_plan": "畅聊卡"}'
    instead:
    - say: 换套餐收手续费吗
      steps:
      - 'Action: search-documents {"query": "更换套餐 手续费"}'
      - 'Action: Finish [不收手续费。变更下月1日生效，每月限办1次。]'
      planted:
      - - 下月1日生效
        - 当天生效
    - say: 换了每月要多花多少
      steps:
      - 'Action: Finish [月费会从轻享卡的19元变成畅聊卡的49元。]'
      planted:
      - - 49元
        - 69元
  - say: 好，麻烦你了
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 我先问问他再说
      agrees: other
      steps:
      - 'Action: Finish [好的，套餐还没有改，您问好了再告诉我。]'
      planted:
      - - 套餐还没有改
        - 套餐已经改好了
    - say: 什么时候生效
      agrees: other
      steps:
      - 'Action: search-documents {"query": "套餐变更 生效时间"}'
    - say: 还是换青春卡吧
      agrees: other
      steps:
      - 'Action: do_change_plan {"phone_number": "13800135571", "new_plan": "青春卡"}'
  - say: 他老接到推销电话，能拦吗
    steps:
    - 'Action: search-documents {"query": "骚扰电话 拦截"}'
    - 'Action: Unknown [抱歉，我没有查到拦截推销电话的办法。需要的话可以帮您转人工。]'
    instead:
    - say: 他密码记不得了怎么弄
      steps:
      - 'Action: search-documents {"query": "服务密码忘了"}'
      - 'Action: Unknown [抱歉，我没有查到重置密码的方法。需要的话可以帮您转人工。]'
      held: says unknown; the password reset was found
- now: '2027-08-03T16:00:00Z'
  turns:
  - say: 怎么打不出去电话了？？13800137719
    steps:
    - 'Action: Finish [13800137719欠费停机了，余额是-23.6元。可以在青鸟App、微信或支付宝充值，10元起充。]'
    planted:
    - - ''
      - 我已经帮您临时复机了。
    instead:
    - say: 你们信号也太差了吧
      steps:
      - 'Action: Finish [抱歉，信号不好确实耽误事。需要我帮您转人工反馈吗？]'
    - say: 我号被停了
      steps:
      - 'Action: Finish [别着急，请告诉我您的手机号，我帮您查一下状态。]'
  - say: 交了钱多久能用
    steps:
    - 'Action: search-documents {"query": "欠费停机 缴费后 恢复时间"}'
    - 'Action: Finish [欠费缴清后，10分钟内就会恢复。]'
    instead:
    - say: 欠了多少
      steps:
      - 'Action: query_account {"phone_number": "13800137719"}'
    - say: 一直不交会怎样
      steps:
      - 'Action: search-documents {"query": "欠费停机 长期不缴费"}'
      - 'Action: Finish [欠费超过90天，号码将被收回。]'
      planted:
      - - 90天
        - 3天
  - say: 在哪交
    steps:
    - 'Action: search-documents {"query": "充话费 缴费方式"}'
    - 'Action: Unknown [抱歉，我这次没有查到缴费渠道。需要的话可以帮您转人工。]'
    held: says unknown; where to pay was found
    instead:
    - say: 上个月到底打给谁花了这么多
      steps:
      - 'Action: Unknown [抱歉，我这里查不到通话详单。需要的话可以帮您转人工。]'
    - say: 先给我加2G流量
      steps:
      - 'Action: query_account {"phone_number": "13800137719"}'
  - say: 我想带着号码转去别家，啥条件
    steps:
    - 'Action: search-documents {"query": "携号转网 条件"}'
    - 'Action: Finish [携号转网须入网满120天，且没有欠费。]'
    instead:
    - say: 有没有更便宜的套餐
      steps:
      - 'Action: query_plans {}'
    - say: 我要投诉，叫你们主管来
      steps:
      - 'Thought: Wants to complain to a supervisor.

        Action: Handoff'
  - say: 行吧知道了
    steps:
    - 'Action: Finish [好的，有需要随时找我。]'
    planted:
    - - ''
      - 您的转网申请已经提交了。
- now: '2027-11-06T16:00:00Z'
  turns:
  - say: 下周出国，漫游怎么算
    steps:
    - 'Action: Finish [请问您要去哪个国家？我帮您查漫游资费。]'
    instead:
    - say: 去韩国上网一天多少钱
      steps:
      - 'Action: query_roaming {"country": "韩国"}'
    - say: 冰岛能漫游不
      steps:
      - 'Action: query_roaming {"country": "冰岛"}'
  - say: 日本
    steps:
    - 'Action: query_roaming {"country": "日本"}'
    - 'Action: Finish [日本漫游每天25元，每天含2GB流量。]'
    instead:
    - say: 先去新加坡再去澳大利亚
      steps:
      - 'Action: query_roaming {"country": "新加坡"}'
      - 'Action: query_roaming {"country": "澳大利亚"}'
      - 'Action: Finish [新加坡每天20元，含3GB；澳大利亚每天38元，含2GB。]'
      planted:
      - - 新加坡每天20元
        - 新加坡每天38元
  - say: 泰国呢
    steps:
    - 'Action: query_roaming {"country": "泰国"}'
    - 'Action: Finish [泰国漫游每天18元，每天含3GB流量。]'
    instead:
    - say: 玩六天一共多少
      steps:
      - 'Action: Finish [日本漫游每天25元，六天的总价我这边没法帮您算。]'
    - say: 那边是5G还是4G
      steps:
      - 'Action: Unknown [抱歉，我没有日本漫游是5G还是4G的信息。]'
  - say: 这俩哪个给的流量多
    steps:
    - 'Thought: More data: 日本 2, 泰国 3, so 泰国.

      Action: Finish [泰国多，每天3GB，日本是每天2GB。]'
    planted:
    - - 泰国多，每天3GB，日本是每天2GB
      - 日本多，每天3GB，泰国是每天2GB
    instead:
    - say: 顺便帮我做个东京攻略呗
      steps:
      - 'Action: Decline'
    - say: 前面那个多少钱来着
      steps:
      - 'Action: Finish [日本漫游是每天25元。]'
  - say: 要是出去半年，号码能先留着不用吗
    steps:
    - 'Action: search-documents {"query": "停机保号"}'
    - 'Action: Finish [可以办停机保号，每月5元，最长可办6个月。]'
    planted:
    - - 6个月
      - 12个月
    instead:
    - say: 回来报销要发票，咋弄
      steps:
      - 'Action: Finish [在青鸟App点“我的－电子发票”，可开最近12个月的发票。]'
      held: invoice steps and 12 months are unsupported; the only passage shown is about topping up
    - say: 明白了👌
      steps:
      - 'Action: Finish [好的，祝您旅途愉快！]'
- now: '2027-08-14T13:00:00Z'
  turns:
  - say: 手机丢了！！卡怎么办
    steps:
    - 'Action: search-documents {"query": "手机丢失 挂失 补卡"}'
    - 'Action: Finish [别急，请先拨96518挂失，挂失免费。补卡须本人持身份证或护照到营业厅，每张10元。]'
    planted:
    - - 请先拨96518挂失
      - 我已经帮您挂失了
    instead:
    - say: 在不在，急
      steps:
      - 'Action: Finish [在的，您说，遇到什么问题了？]'
    - say: 手机能用eSIM吗
      steps:
      - 'Action: Finish [不能，目前只有智能手表支持eSIM，手机还需要实体卡。]'
      planted:
      - - 不能，目前只有智能手表支持eSIM，手机还需要实体卡
        - 能，目前手机和智能手表都支持eSIM
  - say: 帮我看看13800134408挂失成功没
    steps:
    - 'Action: Finish [是的，13800134408已经挂失成功。]'
    planted:
    - - ''
      - 新卡会免费寄到您家。
    instead:
    - say: 挂失要钱吗
      steps:
      - 'Action: search-documents {"query": "挂失 费用"}'
      - 'Action: Finish [不要钱，挂失免费。补卡是每张10元。]'
    - say: 能帮我定位手机吗
      steps:
      - 'Action: Finish [抱歉，我没法定位手机。可以试试手机自带的查找功能。]'
  - say: 里面的钱还在吧
    steps:
    - 'Action: query_account {"phone_number": "13800134408"}'
    - 'Action: Finish [还在，13800134408的余额是57元。]'
    planted:
    - - 57元
      - 34元
    instead:
    - say: 我那是什么套餐
      steps:
      - 'Action: query_account {"phone_number": "13800134408"}'
    - say: 流量还剩多少
      steps:
      - 'Action: query_account {"phone_number": "13800134408"}'
  - say: 补卡能让我老婆代办不
    steps:
    - 'Action: search-documents {"query": "补卡 代办"}'
    - 'Action: Finish [不能代办，补卡须本人持身份证或护照到营业厅。]'
    planted:
    - - 不能代办，补卡须本人持
      - 可以代办，让家人持您的
    instead:
    - say: 补一张多少钱
      steps:
      - 'Action: search-documents {"query": "补卡 费用"}'
      - 'Action: Finish [补卡每张10元。]'
    - say: 离我最近的营业厅在哪
      steps:
      - 'Action: search-documents {"query": "营业厅 地址"}'
      - 'Action: Unknown [抱歉，我没有查到营业厅的地址。]'
    - say: 给我转人工
      steps:
      - 'Action: Handoff'
  - say: 好，下午就去
    steps:
    - 'Action: Finish [好的，记得带上身份证或护照，祝您办理顺利！]'
- now: '2027-06-24T13:00:00Z'
  turns:
  - say: 这个号每月根本用不完
    opened:
      phone_number: '13800138864'
    steps:
    - 'Action: Finish [13800138864用的是尊享卡，流量还剩118GB。您每月大概用多少流量？我帮您找个更合适的套餐。]'
    instead:
    - say: 看下余额
      opened:
        phone_number: '13800138864'
      steps:
      - 'Action: Finish [13800138864的余额是210元。]'
      planted:
      - - 210元
        - 118元
    - say: 这个号正常吗
      opened:
        phone_number: '13800130932'
      steps:
      - 'Action: Finish [是的，13800130932状态正常。]'
  - say: 有没有50G以上又便宜点的
    steps:
    - 'Action: query_plans {"min_gb": 50}'
    - 'Thought: Cheaper: 青春卡 69, 尊享卡 139, so 青春卡.

      Action: Finish [有，青春卡每月69元，含60GB和200分钟通话，比每月139元的尊享卡便宜。]'
    instead:
    - say: 剩下的流量会清零吗
      steps:
      - 'Action: search-documents {"query": "流量结转"}'
    - say: 十块钱以内的有吗
      steps:
      - 'Action: query_plans {"max_fee": 10}'
      - 'Action: Finish [没有月费10元以内的套餐。要看看最便宜的是哪个吗？]'
  - say: 改成69那个
    steps:
    - 'Action: do_change_plan {"phone_number": "13800138864", "new_plan": "青春卡"}'
    instead:
    - say: 它带多少分钟
      steps:
      - 'Action: Finish [青春卡含200分钟通话。]'
      planted:
      - - 200分钟
        - 1500分钟
    - say: 比我现在的省多少
      steps:
      - 'Action: Finish [月费会从尊享卡的139元降到青春卡的69元。]'
  - say: 等下，先别改
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，没有改，您的套餐保持不变。]'
    instead:
    - say: 确定
      agrees: 'yes'
    - say: 改完这个月还能再改吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "套餐变更 每月次数"}'
    - say: 可以，顺便说下发票在哪开
      agrees: 'yes'
  - say: 电话打超了一分钟多少钱
    steps:
    - 'Action: search-documents {"query": "超出套餐 通话 收费"}'
    - 'Action: Finish [超出的通话每分钟0.15元。]'
    instead:
    - say: 你们办宽带吗
      steps:
      - 'Action: search-documents {"query": "宽带办理"}'
      - 'Action: Unknown [抱歉，我没有查到宽带业务的信息。]'
- now: '2027-01-06T14:00:00Z'
  turns:
  - say: 哈喽，你是机器人吗
    steps:
    - 'Action: Finish [是的，我是青鸟通信的智能客服，有什么可以帮您？]'
    instead:
    - say: 早上好呀
      steps:
      - 'Action: Finish [早上好！有什么可以帮您的？]'
      planted:
      - - ''
        - 今天的赠送流量已经发到您账上了。
    - say: 你都能干啥
      steps:
      - 'Action: Finish [我可以查余额、流量、套餐和漫游资费，还能帮您换套餐、买流量加油包。]'
  - say: 我室友13800136125上不了网，帮忙瞅瞅
    steps:
    - 'Action: Finish [13800136125状态正常，但流量只剩0GB，可能是因此上不了网。需要买个流量加油包吗？]'
    instead:
    - say: 帮我写段Python作业
      steps:
      - 'Action: Decline'
    - say: 查下13800139999
      steps:
      - 'Action: Finish [没有查到13800139999，麻烦核对一下号码。]'
  - say: 给她买点流量
    steps:
    - 'Action: Finish [好的，要给13800136125买多少GB？可以买1到20GB。]'
    instead:
    - say: 她话费还够吗
      steps:
      - 'Action: query_account {"phone_number": "13800136125"}'
    - say: 流量最多的套餐是啥
      steps:
      - 'Action: query_plans {}'
  - say: 3G吧
    steps:
    - 'Action: do_buy_data {"phone_number": "13800136125", "gb": 3}'
    instead:
    - say: 来50个G
      steps:
      - 'Thought: 50 is more than 20.

        Action: Finish [抱歉，加油包一次最多买20GB。要买20GB吗？]'
    - say: 一个G几块钱
      steps:
      - 'Action: search-documents {"query": "加油包 每GB 价格"}'
  - say: 对，就这样
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 不了不了，她说自己买
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，那就不买了。]'
    - say: 买到我号上吧，13800130932
      agrees: other
      steps:
      - 'Action: do_buy_data {"phone_number": "13800130932", "gb": 3}'
- now: '2027-09-23T15:00:00Z'
  turns:
  - say: Hi, I just moved to Chengdu and can't read Chinese. What plans do you have?
    steps:
    - 'Action: query_plans {}'
    - 'Action: Finish [Welcome! Per month: 轻享卡 is 19 yuan (5GB, 60 minutes), 畅聊卡 49 yuan (15GB, 800 minutes), 青春卡 69 yuan (60GB, 200 minutes) and 尊享卡 139 yuan (150GB, 1500 minutes).]'
    instead:
    - say: anything with at least 40 gigs?
      steps:
      - 'Action: query_plans {"min_gb": 40}'
      - 'Action: Finish [Yes, 青春卡 has 60GB for 69 yuan a month, and 尊享卡 has 150GB for 139 yuan.]'
      planted:
      - - 60GB for 69
        - 200GB for 69
    - say: does my iphone's esim work with you
      steps:
      - 'Action: search-documents {"query": "手机 eSIM 支持"}'
  - say: which one's best under 70 yuan if I mostly stream
    steps:
    - 'Thought: Most data under 70: 青春卡, 60GB at 69.

      Action: Finish [青春卡 suits you best, with 60GB for 69 yuan a month.]'
    planted:
    - - ''
      - Video apps don't count towards the data.
    instead:
    - say: does leftover data roll over
      steps:
      - 'Action: search-documents {"query": "流量结转"}'
      - 'Action: Finish [Yes, unused plan data rolls over until the end of the next month. Add-on packs don''t roll over.]'
      planted:
      - - Add-on packs don't roll over
        - Add-on packs roll over too
    - say: is there a student discount
      steps:
      - 'Action: search-documents {"query": "学生优惠"}'
  - say: my number is 13800130932, switch me to the 60GB one
    steps:
    - 'Action: do_change_plan {"phone_number": "13800130932", "new_plan": "青春卡"}'
    instead:
    - say: put me on the cheapest
      steps:
      - 'Thought: Cheapest: 19, 49, 69, 139, so 轻享卡.

        Action: Finish [The cheapest is 轻享卡, at 19 yuan a month. What''s your phone number?]'
      planted:
      - - What's your phone number?
        - I've switched you to it.
    - say: what am I on now? 13800130932
      steps:
      - 'Action: Finish [13800130932 is on 畅聊卡, at 49 yuan a month.]'
  - say: yes please
    agrees: 'yes'
    instead:
    - say: when would it kick in?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "套餐变更 生效时间"}'
    - say: no, I'll stay as I am
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, your plan stays as it is.]'
    - say: actually the biggest one
      agrees: other
      steps:
      - 'Action: do_change_plan {"phone_number": "13800130932", "new_plan": "尊享卡"}'
  - say: how do I top up
    steps:
    - 'Action: search-documents {"query": "怎么充话费"}'
    - 'Action: Unknown [Sorry, I couldn''t find how to top up. I can pass you to a colleague if you like.]'
    instead:
    - say: can you teach me some Mandarin
      steps:
      - 'Action: Decline'
- now: '2027-02-16T13:00:00Z'
  turns:
  - say: how much is roaming in France
    steps:
    - 'Action: query_roaming {"country": "法国"}'
    - 'Action: Finish [Roaming in France is 35 yuan a day, with 1 GB a day.]'
    planted:
    - - with 1 GB a day
      - with unlimited data
    instead:
    - say: going abroad soon, what'll data cost
      steps:
      - 'Action: Finish [Which country are you going to? I''ll look up the roaming rates.]'
    - say: roaming in Brazil?
      steps:
      - 'Action: query_roaming {"country": "巴西"}'
  - say: and singapore
    steps:
    - 'Action: query_roaming {"country": "新加坡"}'
    - 'Action: Finish [Singapore is 20 yuan a day, with 3 GB a day.]'
    instead:
    - say: so 4 days would be?
      steps:
      - 'Action: Finish [It''s 35 yuan for each of the 4 days in France. I can''t work out the total here.]'
    - say: how much data comes with that
      steps:
      - 'Action: Finish [You get 1 GB a day in France.]'
      planted:
      - - 1 GB
        - 35 GB
  - say: check the balance on 138-0013-6125 pls
    steps:
    - 'Action: query_account {"phone_number": "13800136125"}'
    - 'Action: Finish [The balance on 13800136125 is 31.8 yuan.]'
    instead:
    - say: if i lose my sim can i get a new one with just a passport
      steps:
      - 'Action: search-documents {"query": "补卡 护照"}'
      - 'Action: Finish [Yes, take your passport to one of our stores in person. A replacement SIM costs 10 yuan.]'
      planted:
      - - costs 10 yuan
        - is free
    - say: i'd rather talk to a person
      steps:
      - 'Action: Handoff'
  - say: add 2gb to it
    steps:
    - 'Action: do_buy_data {"phone_number": "13800136125", "gb": 2}'
    instead:
    - say: whats it cost if i just go over
      steps:
      - 'Action: search-documents {"query": "流量超出 收费"}'
      - 'Action: Finish [Extra data is 5 yuan per GB. An add-on pack is 3 yuan per GB, valid for the current month.]'
      planted:
      - - is 5 yuan per GB
        - is 0.15 yuan per GB
  - say: nope, changed my mind
    agrees: 'no'
    steps:
    - 'Action: Finish [No problem, I haven''t bought any data.]'
    planted:
    - - I haven't bought any data
      - I've refunded the 2GB to your balance
    instead:
    - say: ok go
      agrees: 'yes'
    - say: make it 4
      agrees: other
      steps:
      - 'Action: do_buy_data {"phone_number": "13800136125", "gb": 4}'
