pack: tea_house
conversations:
- now: '2027-06-06T16:00:00Z'
  turns:
  - say: 你们家有啥乌龙茶
    steps:
    - 'Action: find_teas {"kind": "乌龙茶"}'
    - 'Action: Finish [有铁观音，每壶88元；还有大红袍，每壶168元。]'
    instead:
    - say: 一百块以内的茶有哪些
      steps:
      - 'Action: find_teas {"max_yuan": 100}'
      - 'Action: Finish [有菊花茶（每壶38元）、茉莉花茶（48元）和滇红（68元）。]'
      planted:
      - - 滇红（68元）
        - 滇红（38元）
    - say: 有奶茶吗
      steps:
      - 'Action: tea_profile {"tea": "奶茶"}'
  - say: 贵的那个什么口感
    steps:
    - 'Thought: Dearer: 铁观音 88, 大红袍 168, so 大红袍.

      Action: tea_profile {"tea": "大红袍"}'
    - 'Action: Finish [大红袍口感醇厚，带焙火香。]'
    planted:
    - - 醇厚，带焙火香
      - 清淡，带花果香
    instead:
    - say: 两个差多少钱
      steps:
      - 'Action: Finish [铁观音每壶88元，大红袍每壶168元，大红袍更贵。]'
      planted:
      - - 大红袍更贵
        - 铁观音更贵
    - say: 铁观音是哪里产的
      steps:
      - 'Action: tea_profile {"tea": "铁观音"}'
  - say: 那金骏眉呢
    steps:
    - 'Action: tea_profile {"tea": "金骏眉"}'
    - 'Action: Finish [金骏眉甜润带蜜香，188元一壶。]'
    instead:
    - say: 一壶能续几次水
      steps:
      - 'Action: search-documents {"query": "续水"}'
      - 'Action: Unknown [抱歉，我没有查到一壶能续几次水。]'
    - say: 点茶送点心不
      steps:
      - 'Action: search-documents {"query": "点心 有吃的吗"}'
      - 'Action: Unknown [抱歉，我没有查到点茶是否送点心。]'
      held: says unknown; free snacks with each pot were found
  - say: 金卡的话这壶打完折多少
    steps:
    - 'Action: search-documents {"query": "会员折扣 金卡"}'
    - 'Action: Finish [金骏眉原价188元一壶，金卡打八折，折后价我这边没法帮您算。]'
    planted:
    - - 八折
      - 九折
    instead:
    - say: 行，改天去尝尝
      steps:
      - 'Action: Finish [好呀，随时欢迎您来！]'
- now: '2027-08-26T14:00:00Z'
  turns:
  - say: 我要订包间
    steps:
    - 'Action: Finish [好的，请问想订哪天几点？有竹影、松风、望湖三个包间，您要哪间，贵姓？]'
    instead:
    - say: 周一有包间吗
      steps:
      - 'Action: rooms_available {"day": "@Monday"}'
      - 'Action: Finish [抱歉，周一没有可订的包间。要看看别的日子吗？]'
  - say: 周六下午两点，我们七个人
    steps:
    - 'Action: rooms_available {"day": "@Saturday"}'
    - 'Thought: 7 is less than 8.

      Action: Finish [周六松风（最多8人，每小时100元）和望湖（最多14人，每小时180元）都坐得下。您要哪间，贵姓？]'
    instead:
    - say: 包间最少得订几个小时
      steps:
      - 'Action: search-documents {"query": "包间 起订时长"}'
  - say: 就松风吧，免贵姓赵
    steps:
    - 'Action: book_room {"room": "松风", "day": "@Saturday", "hour": 14, "surname": "赵"}'
    instead:
    - say: 大的那间一小时多少钱
      steps:
      - 'Action: rooms_available {"day": "@Saturday"}'
      - 'Action: Finish [望湖每小时180元。]'
      planted:
      - - 180元
        - 100元
    - say: 里面能搓麻将不
      steps:
      - 'Action: search-documents {"query": "可以打麻将吗"}'
      - 'Action: Unknown [抱歉，我没有查到包间里能不能打麻将。]'
  - say: 可以，订上
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 改三点吧
      agrees: other
      steps:
      - 'Action: book_room {"room": "松风", "day": "@Saturday", "hour": 15, "surname": "赵"}'
    - say: 先别订，我问问他们
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，还没有预订，您问好了再告诉我。]'
    - say: 要是临时去不了扣钱吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "包间 取消"}'
      - 'Action: Finish [提前4小时取消免费，否则收一小时费用。]'
      planted:
      - - 提前4小时取消免费，否则收一小时费用
        - 随时取消都免费
  - say: 坐地铁怎么过去
    steps:
    - 'Action: search-documents {"query": "地址 地铁"}'
    - 'Action: Unknown [抱歉，我没有查到地铁路线。需要的话可以帮您转人工。]'
    instead:
    - say: 那天有表演看吗
      steps:
      - 'Action: search-documents {"query": "茶艺表演"}'
      - 'Action: Finish [有，每周六15:00在大厅有茶艺表演，约40分钟，免费观看。]'
- now: '2027-06-14T15:00:00Z'
  turns:
  - say: 卡里还剩多少钱
    steps:
    - 'Action: Finish [请告诉我您的会员卡号，我帮您查。]'
    instead:
    - say: 查下V2351的余额
      steps:
      - 'Action: Finish [没有查到V2351，麻烦核对一下卡号。]'
      planted:
      - - 没有查到V2351，麻烦核对一下卡号
        - V2351的余额已经用完了
  - say: v2315
    steps:
    - 'Action: Finish [V2315的余额是85元。]'
    planted:
    - - 85元
      - 620元
    instead:
    - say: 卡没带，不记得号了
      steps:
      - 'Action: Finish [抱歉，我只能按卡号查询。需要的话可以帮您转人工。]'
  - say: 积分够换一壶茶不
    steps:
    - 'Action: search-documents {"query": "积分兑换"}'
    - 'Action: member_balance {"card_no": "V2315"}'
    - 'Thought: 620 is less than 1000.

      Action: Finish [还不够，您有620分，1000积分才能换一壶100元以内的茶。]'
    planted:
    - - 还不够，您有620分，1000积分才能换
      - 够了，您有620分，可以换
    instead:
    - say: 我这个等级打几折
      steps:
      - 'Action: search-documents {"query": "会员折扣"}'
      - 'Action: member_balance {"card_no": "V2315"}'
      - 'Action: Finish [您是银卡，茶水打九折，包间费不打折。]'
    - say: 积分会过期吗
      steps:
      - 'Action: search-documents {"query": "积分 有效期"}'
      - 'Action: Unknown [抱歉，我没有查到积分是否会过期。]'
  - say: 充一千送多少
    steps:
    - 'Action: search-documents {"query": "充值 赠送"}'
    - 'Action: Finish [充1000元送150元。]'
    planted:
    - - 150元
      - 500元
    instead:
    - say: 我老婆那张V3702也看看
      steps:
      - 'Action: Finish [V3702是银卡，余额430元，积分1150分。]'
    - say: 余额不对啊，叫你们店长来
      steps:
      - 'Thought: Disputes the balance on V2315, wants the manager.

        Action: Handoff'
- now: '2027-02-03T15:00:00Z'
  turns:
  - say: 您好，周五想招待客户，请问还有哪些包间？
    steps:
    - 'Action: rooms_available {"day": "@Friday"}'
    - 'Action: Finish [周五可订竹影（最多4人，每小时60元）、松风（8人，100元）和望湖（14人，180元）。]'
    instead:
    - say: 请问贵店营业到几点？
      steps:
      - 'Action: search-documents {"query": "营业时间"}'
  - say: 十二个人的话哪间合适？
    steps:
    - 'Action: rooms_available {"day": "@Friday"}'
    - 'Thought: 12 is more than 8, less than 14.

      Action: Finish [望湖合适，最多可坐14人，每小时180元。]'
    planted:
    - - 每小时180元
      - 每小时100元
    instead:
    - say: 最小的那间用三小时是多少钱？
      steps:
      - 'Action: rooms_available {"day": "@Friday"}'
  - say: 请订望湖，晚上七点，姓欧阳。
    steps:
    - 'Action: book_room {"room": "望湖", "day": "@Friday", "hour": 19, "surname": "欧阳"}'
    instead:
    - say: 客户想自己带瓶白酒，可以吗？
      steps:
      - 'Action: search-documents {"query": "自带酒水"}'
      - 'Action: Finish [抱歉，不可以，店里不能自带酒水。]'
      planted:
      - - 抱歉，不可以，店里不能自带酒水
        - 可以，自带酒水每位收25元
  - say: 抱歉，改成六点。
    agrees: other
    steps:
    - 'Action: book_room {"room": "望湖", "day": "@Friday", "hour": 18, "surname": "欧阳"}'
    instead:
    - say: 好的，请确认。
      agrees: 'yes'
    - say: 暂时不订了，行程有变。
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预订，行程定了再联系我。]'
      planted:
      - - 没有预订
        - 望湖先给您保留着
  - say: 对，就这样。
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 可以。另外公司报销能给票吗？
      agrees: 'yes'
    - say: 我再请示一下领导。
      agrees: other
      steps:
      - 'Action: Finish [好的，目前还没有预订，您请示后再告诉我。]'
- now: '2027-07-09T15:00:00Z'
  turns:
  - say: 下雨天好适合喝茶啊哈哈
    steps:
    - 'Action: Finish [是呀，听着雨喝茶最惬意了！想喝点什么茶？]'
    planted:
    - - 想喝点什么茶？
      - 已经给您留了靠窗的位子。
    instead:
    - say: 你是机器人吗
      steps:
      - 'Action: Finish [是的，我是听雨轩茶馆的智能客服，可以帮您选茶、查会员卡、订包间。]'
  - say: 晚上怕睡不着，菊花茶有咖啡因吗
    steps:
    - 'Action: tea_profile {"tea": "菊花茶"}'
    - 'Action: Finish [没有，菊花茶不含咖啡因，口味清淡，38元一壶。]'
    planted:
    - - ''
      - 喝了保证您睡得香。
    instead:
    - say: 有没有白毫银针
      steps:
      - 'Action: tea_profile {"tea": "白毫银针"}'
    - say: 最便宜的是啥
      steps:
      - 'Action: find_teas {}'
  - say: 花茶还有别的么
    steps:
    - 'Action: find_teas {"kind": "花茶"}'
    - 'Action: Finish [还有茉莉花茶，每壶48元。]'
    planted:
    - - ''
      - 它也不含咖啡因。
    instead:
    - say: 能带猫去吗
      steps:
      - 'Action: search-documents {"query": "带宠物"}'
  - say: 我自己带茶叶去咋收费，俩人
    steps:
    - 'Action: search-documents {"query": "自带茶叶"}'
    - 'Action: Finish [自带茶叶每位收水费25元。]'
    instead:
    - say: 包间里能抽烟吧
      steps:
      - 'Action: search-documents {"query": "可以抽烟吗"}'
      - 'Action: Unknown [抱歉，我没有查到包间里能不能抽烟。]'
  - say: 帮我写个辞职信呗
    steps:
    - 'Action: Decline'
    instead:
    - say: 好嘞拜拜
      steps:
      - 'Action: Finish [拜拜，欢迎来喝茶！]'
- now: '2027-09-25T15:00:00Z'
  turns:
  - say: 这张卡什么等级
    opened:
      card_no: V1086
    steps:
    - 'Action: Finish [V1086是金卡。]'
    instead:
    - say: 我有多少分了
      opened:
        card_no: V1086
      steps:
      - 'Action: Finish [V1086有3400积分。]'
      planted:
      - - '3400'
        - '1260'
  - say: 订包间也能打折吗
    steps:
    - 'Action: search-documents {"query": "会员折扣 包间"}'
    - 'Action: Finish [不能，包间费不打折，金卡茶水可以打八折。]'
    instead:
    - say: 这些分能换几壶
      steps:
      - 'Action: search-documents {"query": "积分兑换"}'
      - 'Action: Finish [1000积分可换一壶100元以内的茶，具体能换几壶我这边没法帮您算。]'
    - say: 卡能转给别人吗
      steps:
      - 'Action: search-documents {"query": "会员卡 转让"}'
  - say: 周日竹影上午十点给我留一下 姓孙
    steps:
    - 'Action: book_room {"room": "竹影", "day": "@Sunday", "hour": 10, "surname": "孙"}'
    instead:
    - say: 周日还剩哪几间
      steps:
      - 'Action: rooms_available {"day": "@Sunday"}'
  - say: 哎不对 周日要带娃 不订了
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，没有预订，改天再约。]'
    instead:
    - say: 嗯嗯好
      agrees: 'yes'
    - say: 换周四同一时间
      agrees: other
      steps:
      - 'Action: book_room {"room": "竹影", "day": "@Thursday", "hour": 10, "surname": "孙"}'
  - say: 普洱现在啥价
    steps:
    - 'Action: find_teas {"kind": "普洱"}'
    - 'Action: Finish [十年熟普洱每壶148元。]'
    instead:
    - say: 上回服务员态度太差了 我要投诉
      steps:
      - 'Thought: Complaint about a server''s attitude last visit.

        Action: Handoff'
- now: '2027-09-13T15:00:00Z'
  turns:
  - say: 龙井多少钱一壶
    steps:
    - 'Action: tea_profile {"tea": "龙井"}'
    - 'Action: Finish [西湖龙井128元一壶。]'
    planted:
    - - ''
      - 第二壶半价。
    instead:
    - say: 那个茶多少钱
      steps:
      - 'Action: Finish [请问您说的是哪款茶？]'
    - say: 绿茶都有什么
      steps:
      - 'Action: find_teas {"kind": "绿茶"}'
  - say: 碧螺春跟它比哪个便宜，味道有啥不一样
    steps:
    - 'Action: tea_profile {"tea": "碧螺春"}'
    - 'Thought: Cheaper: 碧螺春 98, 西湖龙井 128, so 碧螺春.

      Action: Finish [碧螺春便宜，98元一壶，清香带果味；西湖龙井128元一壶，鲜爽带豆香。]'
    instead:
    - say: 是今年的明前茶吗
      steps:
      - 'Action: Unknown [抱歉，我没有西湖龙井采摘时间的信息。]'
  - say: 带我爸妈去，有茶艺表演没
    steps:
    - 'Action: search-documents {"query": "茶艺表演"}'
    - 'Action: Finish [有，每周六15:00在大厅表演，约40分钟，免费观看。]'
    instead:
    - say: 中午能在你们那吃饭不
      steps:
      - 'Action: search-documents {"query": "有吃的吗 正餐"}'
      - 'Action: Unknown [抱歉，我没有查到是否供应午饭。]'
      held: says unknown; the passage says no meals are served
  - say: 要另外买票吗，演多久
    steps:
    - 'Action: search-documents {"query": "茶艺表演"}'
    - 'Action: Finish [不用买票，免费观看，大约演40分钟。]'
    instead:
    - say: 门口有没有停车位
      steps:
      - 'Action: search-documents {"query": "停车位"}'
    - say: 老人腿脚不方便，让店员给我回个电话 13800135520
      steps:
      - 'Thought: Wants a call on 13800135520; elderly parents have limited mobility.

        Action: Handoff'
- now: '2027-10-27T16:00:00Z'
  turns:
  - say: Hi, visiting from abroad. What black teas do you serve?
    steps:
    - 'Action: find_teas {"kind": "红茶"}'
    - 'Action: Finish [Welcome! We have 滇红 at 68 yuan a pot and 金骏眉 at 188 yuan.]'
    instead:
    - say: do you have an English menu
      steps:
      - 'Action: search-documents {"query": "英文茶单"}'
      - 'Action: Unknown [Sorry, I don''t know whether there''s an English menu, but I can describe our teas for you here.]'
    - say: are you open mondays
      steps:
      - 'Action: search-documents {"query": "营业时间 周一"}'
      - 'Action: Finish [No, we''re closed on Mondays. We open Tuesday to Sunday, 10:00 to 22:00.]'
      planted:
      - - No, we're closed on Mondays. We open Tuesday to Sunday
        - Yes, we open every day
  - say: what does the cheaper one taste like
    steps:
    - 'Thought: Cheaper: 滇红 68, 金骏眉 188, so 滇红.

      Action: tea_profile {"tea": "滇红"}'
    - 'Action: Finish [滇红 is rich and full, with a sweet aftertaste.]'
    planted:
    - - rich and full, with a sweet aftertaste
      - light and smoky, with a bitter finish
    instead:
    - say: where's the pricier one grown
      steps:
      - 'Thought: Pricier: 滇红 68, 金骏眉 188, so 金骏眉.

        Action: tea_profile {"tea": "金骏眉"}'
    - say: any green tea under 100 yuan
      steps:
      - 'Action: find_teas {"kind": "绿茶", "max_yuan": 100}'
  - say: is there a tea ceremony we could watch
    steps:
    - 'Action: search-documents {"query": "茶艺表演"}'
    - 'Action: Finish [Yes, every Saturday at 15:00 in the main hall. It lasts about 40 minutes and is free.]'
    planted:
    - - every Saturday
      - every day
    instead:
    - say: do you do proper meals
      steps:
      - 'Action: search-documents {"query": "有吃的吗 正餐"}'
  - say: how do we get there by metro
    steps:
    - 'Action: search-documents {"query": "地址 地铁"}'
    - 'Action: Unknown [Sorry, I couldn''t find the metro directions. I can pass you to a colleague if you like.]'
    instead:
    - say: plan me a 3 day trip to Beijing
      steps:
      - 'Action: Decline'
    - say: lovely, xie xie!
      steps:
      - 'Action: Finish [You''re welcome! Enjoy your visit.]'
      planted:
      - - ''
        - I've saved you seats for Saturday.
- now: '2027-03-14T14:00:00Z'
  turns:
  - say: any private rooms free wednesday?
    steps:
    - 'Action: rooms_available {"day": "@Wednesday"}'
    - 'Action: Finish [Yes, Wednesday has 竹影 (up to 4 people, 60 yuan an hour), 松风 (up to 8, 100 yuan) and 望湖 (up to 14, 180 yuan).]'
    instead:
    - say: whats the balance on card V5521
      steps:
      - 'Action: Finish [The balance on V5521 is 200 yuan.]'
      planted:
      - - 200 yuan
        - 90 yuan
    - say: can you check member card V0007
      steps:
      - 'Action: Finish [I can''t find card V0007. Could you double-check the number?]'
  - say: smallest one please, 4pm
    steps:
    - 'Action: Finish [Sure. What surname shall I book 竹影 under?]'
    instead:
    - say: which fits six people
      steps:
      - 'Action: rooms_available {"day": "@Wednesday"}'
    - say: how long do you hold it if we're late
      steps:
      - 'Action: search-documents {"query": "包间 迟到保留"}'
  - say: surname is Miller
    steps:
    - 'Action: book_room {"room": "竹影", "day": "@Wednesday", "hour": 16, "surname": "Miller"}'
    instead:
    - say: can we bring our own tea leaves
      steps:
      - 'Action: search-documents {"query": "自带茶叶"}'
      - 'Action: Finish [Yes, for a water fee of 25 yuan per person.]'
  - say: yes book it
    agrees: 'yes'
    instead:
    - say: make that 5pm
      agrees: other
      steps:
      - 'Action: book_room {"room": "竹影", "day": "@Wednesday", "hour": 17, "surname": "Miller"}'
    - say: no, we'll just sit in the hall
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked the room.]'
  - say: got any board games there
    steps:
    - 'Action: search-documents {"query": "棋牌 围棋 象棋"}'
    - 'Action: Unknown [Sorry, I couldn''t find whether we have board games.]'
    instead:
    - say: can I speak to a staff member in English
      steps:
      - 'Thought: Wants an English-speaking staff member.

        Action: Handoff'
