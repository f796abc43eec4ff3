pack: dry_cleaner
conversations:
- now: '2027-09-23T15:00:00Z'
  turns:
  - say: QH2031洗好了没
    steps:
    - 'Action: Finish [还没有，QH2031的羊绒大衣正在清洗。]'
    planted:
    - - 还没有，QH2031的羊绒大衣正在清洗
      - 洗好了，QH2031的羊绒大衣可以取了
    instead:
    - say: 我上周送去的大衣好了吗
      steps:
      - 'Action: Finish [请告诉我洗衣单号，我帮您查一下。]'
    - say: qh2064到哪一步了
      steps:
      - 'Action: Finish [QH2064的长款羽绒服正在熨烫。]'
  - say: 后天出差要穿，能给我加急不
    steps:
    - 'Action: rush_ticket {"ticket_no": "QH2031"}'
    instead:
    - say: 这种衣服一般要洗几天
      steps:
      - 'Action: query_price {"item": "羊绒大衣"}'
    - say: 是哪个师傅在洗
      steps:
      - 'Action: Unknown [我这里没有QH2031由哪位师傅清洗的信息。]'
  - say: 行，三十就三十
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 还要加钱啊，那算了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，QH2031没有办理加急。]'
    - say: 加急以后多久能拿？
      agrees: other
      steps:
      - 'Action: search-documents {"query": "加急多久能取"}'
      - 'Action: Unknown [我这里没有查到加急后多久能取，需要的话可以帮您转人工确认。]'
    - say: 办吧，好了打138 0013 6618
      agrees: 'yes'
  - say: 那家店晚上开到几点
    steps:
    - 'Action: list_branches {}'
    - 'Action: query_ticket {"ticket_no": "QH2031"}'
    - 'Action: Finish [您的取衣门店是文三店，晚上营业到21:00。]'
    instead:
    - say: 连加急一共多少钱
      steps:
      - 'Action: query_ticket {"ticket_no": "QH2031"}'
      - 'Action: Finish [QH2031的费用是88元，加急加收30元，合计金额我这里没有。]'
    - say: 小票找不着了还能取吗
      steps:
      - 'Action: Finish [能取，到店报下单时的手机号，核对后就能取衣。]'
      planted:
      - - 报下单时的手机号
        - 出示身份证
  - say: 好嘞谢啦
    steps:
    - 'Action: Finish [不客气，祝您出差顺利！]'
- now: '2027-05-09T14:00:00Z'
  turns:
  - say: 羽绒服洗一件啥价
    steps:
    - 'Action: query_price {"item": "羽绒服"}'
    - 'Action: Finish [短款羽绒服49元，长款69元。]'
    planted:
    - - 49元，长款69元
      - 69元，长款49元
    instead:
    - say: 洗衣服多少钱
      steps:
      - 'Action: Finish [请问您要洗哪种衣物？]'
    - say: 窗帘你们洗吗
      steps:
      - 'Action: query_price {"item": "窗帘"}'
  - say: 长的比短的贵多少
    steps:
    - 'Action: Finish [长款羽绒服69元，短款49元。]'
    instead:
    - say: 皮衣呢
      steps:
      - 'Action: query_price {"item": "皮衣"}'
      - 'Action: Finish [皮衣180元，需要7天。]'
    - say: 袖口有块墨水印能弄掉吗
      steps:
      - 'Action: search-documents {"query": "墨水污渍能否去除"}'
      - 'Action: Finish [墨水印不保证能去除，特殊去渍每处加收15元。]'
      planted:
      - - 不保证能去除
        - 保证能去除
  - say: 两件长的够不够免费上门
    steps:
    - 'Action: search-documents {"query": "上门取送费用"}'
    - 'Thought: Two at 69 is more than 99.

      Action: Finish [够的，长款每件69元，两件已满99元，门店周边5公里内免费取送。]'
    planted:
    - - 门店周边5公里内
      - 全城都可以
    instead:
    - say: 办卡能便宜多少
      steps:
      - 'Action: search-documents {"query": "会员卡折扣"}'
  - say: 那周六上午来拿吧，翠苑一区8幢302
    steps:
    - 'Action: book_pickup {"address": "翠苑一区8幢302", "day": "@Saturday", "period": "上午"}'
    instead:
    - say: 那你们来取一下
      steps:
      - 'Action: Finish [好的，请问取衣地址是哪里，想约哪天的上午、下午还是晚上？]'
    - say: 周日下午来翠苑一区8幢302行吗
      steps:
      - 'Action: Finish [不行，周日不上门取衣。您看换哪天方便？]'
      planted:
      - - 不行，周日不上门取衣。您看换哪天方便？
        - 可以，已为您约好周日下午。
  - say: 对，就这样
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 哎呀上午不在家，改晚上
      agrees: other
      steps:
      - 'Action: book_pickup {"address": "翠苑一区8幢302", "day": "@Saturday", "period": "晚上"}'
    - say: 不用了我自己送过去
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约上门，欢迎您直接送到店里。]'
- now: '2027-10-06T13:00:00Z'
  turns:
  - say: 麻烦查询一下单号QH2407。
    steps:
    - 'Action: Finish [没有查到单号QH2407，麻烦您核对一下。]'
    instead:
    - say: 您好，请问滨江有门店吗？
      steps:
      - 'Action: list_branches {"district": "滨江区"}'
      - 'Action: Finish [有的，滨江的江南店在江南大道66号，营业时间9:00至20:00。]'
  - say: 抱歉输错了，是QH2047。
    steps:
    - 'Action: Finish [没关系。QH2047的两套西装已洗好，可以到江南店取，费用130元。]'
    planted:
    - - 江南店
      - 文三店
    instead:
    - say: 不可能啊，单子上就这么写的
      steps:
      - 'Action: query_ticket {"ticket_no": "QH2407"}'
    - say: 查不到就给我转人工吧
      steps:
      - 'Thought: Ticket QH2407 cannot be found.

        Action: Handoff'
  - say: 我人在外地，一个半月后才回来，会收保管费吗？
    steps:
    - 'Action: search-documents {"query": "保管期限 保管费"}'
    - 'Thought: A month and a half is more than 30 days.

      Action: Finish [会的，洗好的衣物免费保管30天，之后每件每天收1元。]'
    planted:
    - - 会的，洗好的衣物免费保管30天，之后每件每天收1元
      - 不会，洗好的衣物一直免费保管
    instead:
    - say: 那家店具体在什么位置？
      steps:
      - 'Action: list_branches {}'
    - say: 公司要报销，能给票吗？
      steps:
      - 'Action: search-documents {"query": "开发票"}'
  - say: 我太太那单QH2058也看一下。
    steps:
    - 'Action: Finish [QH2058的真丝旗袍正在排队，取衣门店是运河店，费用75元。]'
    instead:
    - say: 到时候刷信用卡可以吗？
      steps:
      - 'Action: search-documents {"query": "付款方式 信用卡"}'
      - 'Action: Unknown [我这里没有查到能否刷信用卡，需要的话可以帮您转人工确认。]'
  - say: 两单是在同一家店取吗？
    steps:
    - 'Action: query_ticket {"ticket_no": "QH2047"}'
    - 'Action: query_ticket {"ticket_no": "QH2058"}'
    - 'Action: Finish [不是，QH2047在江南店取，QH2058在运河店取。]'
    planted:
    - - 不是，QH2047在江南店取，QH2058在运河店取
      - 是的，两单都在江南店取
    instead:
    - say: 加起来多少钱？
      steps:
      - 'Action: query_ticket {"ticket_no": "QH2047"}'
    - say: 把她那单改成加急。
      steps:
      - 'Action: rush_ticket {"ticket_no": "QH2058"}'
- now: '2027-08-20T15:00:00Z'
  turns:
  - say: 想叫人上门收衣服
    steps:
    - 'Action: Finish [好的，请问取衣地址是哪里，想约哪天的上午、下午还是晚上？周日不上门。]'
    planted:
    - - 周日不上门
      - 周日也能上门
    instead:
    - say: 哈喽，你是机器人吗
      steps:
      - 'Action: Finish [哈喽！是的，我是清荷干洗店的智能客服，有什么可以帮您？]'
    - say: 狗窝垫子能洗不😂
      steps:
      - 'Action: query_price {"item": "狗窝垫子"}'
  - say: 星光公寓2栋1105
    steps:
    - 'Action: Finish [好的，星光公寓2栋1105。您想约哪天的上午、下午还是晚上？]'
    instead:
    - say: 上门要另外收钱吗
      steps:
      - 'Action: search-documents {"query": "上门取衣费用"}'
      - 'Action: Finish [订单满99元免费取送，不满99元收12元，仅限门店周边5公里。]'
    - say: 我离你们店八公里，来不来
      steps:
      - 'Action: search-documents {"query": "上门取衣范围"}'
  - say: 礼拜三晚上吧
    steps:
    - 'Action: book_pickup {"address": "星光公寓2栋1105", "day": "@Wednesday", "period": "晚上"}'
    instead:
    - say: 周四
      steps:
      - 'Action: Finish [好的，周四您想约上午、下午还是晚上？]'
    - say: 最晚能几点来
      steps:
      - 'Action: search-documents {"query": "上门取衣时间"}'
      - 'Action: Unknown [最晚可以约晚上时段，但具体到几点我这里没有信息。]'
  - say: 嗯 约
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 门牌写错了，是1150
      agrees: other
      steps:
      - 'Action: book_pickup {"address": "星光公寓2栋1150", "day": "@Wednesday", "period": "晚上"}'
    - say: 等我问下室友再说
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，还没有预约，您问好了再告诉我。]'
    - say: 好的，另外运动鞋多少钱一双
      agrees: 'yes'
  - say: 羊毛被要洗几天
    steps:
    - 'Action: query_price {"item": "羊毛被"}'
    - 'Action: Finish [羊毛被需要5天。]'
    instead:
    - say: 晚饭吃啥好，给点建议
      steps:
      - 'Action: Decline'
- now: '2027-02-24T16:00:00Z'
  turns:
  - say: QH2079那两双鞋拿回来还是脏的，什么情况
    steps:
    - 'Thought: Shoes on QH2079 came back still dirty.

      Action: Handoff [很抱歉鞋子没洗干净，我为您转接人工客服处理QH2079。]'
    instead:
    - say: 你们把我衣服洗坏了，叫店长来
      steps:
      - 'Thought: Says clothes were damaged; wants the manager.

        Action: Handoff'
    - say: 衣服要是给我弄丢了怎么赔
      steps:
      - 'Action: search-documents {"query": "衣物丢失赔偿"}'
  - say: 前天取的，重洗还要钱吗
    steps:
    - 'Action: search-documents {"query": "没洗干净重洗是否收费"}'
    - 'Action: search-documents {"query": "清洗效果不满意 返洗"}'
    - 'Thought: 2 days is less than 7.

      Action: Finish [不要钱，取衣后7天内可以免费返洗一次，请保留洗衣标签。]'
    planted:
    - - 7天内
      - 30天内
    instead:
    - say: 我当时付了多少
      steps:
      - 'Action: query_ticket {"ticket_no": "QH2079"}'
      - 'Action: Finish [QH2079的费用是70元。]'
    - say: 你们用的什么牌子洗涤剂
      steps:
      - 'Action: Unknown [我这里没有洗涤剂品牌的信息。]'
  - say: 标签我撕了咋整
    steps:
    - 'Thought: Wants QH2079 rewashed but has removed the tag.

      Action: Handoff [标签撕了能否返洗需要店员确认，我为您转接人工客服。]'
    instead:
    - say: 那家店早上几点开门
      steps:
      - 'Action: list_branches {}'
    - say: 要是洗坏了我这单最多赔多少
      steps:
      - 'Action: search-documents {"query": "衣物损坏赔偿"}'
      - 'Action: Finish [最高按洗衣费的20倍赔偿；如果已保价，则按保价金额赔偿。]'
  - say: 我住西湖区，那边有店没
    steps:
    - 'Action: list_branches {"district": "西湖区"}'
    - 'Action: Finish [有的，文三店在文三路218号，营业时间8:00至21:00。]'
    instead:
    - say: 不想跟机器说了，找个人来
      steps:
      - 'Action: Handoff'
  - say: 知道了
    steps:
    - 'Action: Finish [好的，有需要随时找我。]'
- now: '2027-01-10T15:00:00Z'
  turns:
  - say: 婚纱那单QH2085开始洗了吗，急死了
    steps:
    - 'Action: Finish [还没有，QH2085的婚纱正在排队。需要帮您办理加急吗？]'
    planted:
    - - 需要帮您办理加急吗？
      - 已经帮您加急了。
    instead:
    - say: 婚纱清洗怎么收费呀
      steps:
      - 'Action: query_price {"item": "婚纱"}'
      - 'Action: Finish [婚纱清洗是320元，需要10天。]'
      planted:
      - - 10天
        - 3天
    - say: 帮我加个急
      steps:
      - 'Action: Finish [好的，请问要加急的洗衣单号是多少？]'
  - say: 正常得多少天
    steps:
    - 'Action: query_price {"item": "婚纱"}'
    - 'Action: Finish [婚纱正常需要10天。]'
    instead:
    - say: 五千块的衣服保价要交多少
      steps:
      - 'Action: search-documents {"query": "保价费用"}'
    - say: 能帮我写段婚礼致辞吗
      steps:
      - 'Action: Decline'
  - say: 等不了，给它加急
    steps:
    - 'Action: rush_ticket {"ticket_no": "QH2085"}'
    instead:
    - say: 我还有一单QH2096，那个呢
      steps:
      - 'Action: Finish [QH2096的五件衬衫已洗好，可以到运河店取，费用90元。]'
  - say: 先不要，我问问婚庆那边
    agrees: 'no'
    steps:
    - 'Action: Finish [好的，QH2085没有办理加急，您问好了再告诉我。]'
    planted:
    - - 没有办理加急
      - 已经办理加急
    instead:
    - say: 要的要的
      agrees: 'yes'
    - say: 弄错了，加急的是QH2058
      agrees: other
      steps:
      - 'Action: rush_ticket {"ticket_no": "QH2058"}'
    - say: 这个费用是取的时候再付吗
      agrees: other
      steps:
      - 'Action: search-documents {"query": "加急费何时付款"}'
  - say: 对了我老公的裤子长了一截，你们能弄吗
    steps:
    - 'Action: search-documents {"query": "改裤脚"}'
    - 'Action: Unknown [我这里没有查到能否改裤长，需要的话可以帮您转人工确认。]'
    instead:
    - say: 店门口好停车吗
      steps:
      - 'Action: search-documents {"query": "门店停车"}'
      - 'Action: Unknown [我这里没有门店停车方面的信息。]'
- now: '2027-09-20T15:00:00Z'
  turns:
  - say: 你们一共几家店都在哪
    steps:
    - 'Action: list_branches {}'
    - 'Action: Finish [一共三家：文三店在文三路218号，江南店在江南大道66号，运河店在小河路35号。]'
    instead:
    - say: 拱墅区的店地址发我
      steps:
      - 'Action: list_branches {"district": "拱墅区"}'
    - say: 上海有分店么
      steps:
      - 'Action: list_branches {}'
  - say: 哪家关门最晚
    steps:
    - 'Thought: Latest: 21:00, 20:00, 19:00, so 文三店.

      Action: Finish [文三店关门最晚，营业到21:00。]'
    planted:
    - - 文三店
      - 江南店
    instead:
    - say: 第二家几点开
      steps:
      - 'Action: Finish [江南店9:00开门。]'
    - say: 过年开不开
      steps:
      - 'Action: search-documents {"query": "春节营业时间"}'
  - say: 西装一套加衬衫三件多少钱
    steps:
    - 'Action: query_price {"item": "西装"}'
    - 'Action: query_price {"item": "衬衫"}'
    - 'Action: Finish [西装一套65元，衬衫每件18元，合计金额我这里没有。]'
    planted:
    - - 18元
      - 65元
    instead:
    - say: 旗袍真丝的能洗吧
      steps:
      - 'Action: query_price {"item": "真丝旗袍"}'
    - say: 还招人吗
      steps:
      - 'Action: Unknown [我这里没有招聘方面的信息。]'
  - say: 充一千的话打几折
    steps:
    - 'Action: search-documents {"query": "会员卡充值折扣"}'
    - 'Action: Finish [充值1000元享八折。]'
    planted:
    - - 八折
      - 九折
    instead:
    - say: 这两样哪个洗得快
      steps:
      - 'Thought: Quicker: 西装 3, 衬衫 2, so 衬衫.

        Action: Finish [衬衫更快，需要2天，西装需要3天。]'
    - say: 卡里的钱会过期吗
      steps:
      - 'Action: search-documents {"query": "会员卡余额有效期"}'
      - 'Action: Finish [会的，卡里的余额3年内有效。]'
  - say: ok明白了
    steps:
    - 'Action: Finish [好的，有需要随时找我！]'
    instead:
    - say: 收现金不
      steps:
      - 'Action: search-documents {"query": "付款方式 现金"}'
- now: '2027-03-13T16:00:00Z'
  turns:
  - say: Hi, sorry I don't read Chinese. Is QH2096 ready?
    steps:
    - 'Action: Finish [Yes, your five shirts on QH2096 are ready to collect at the 运河店 branch.]'
    planted:
    - - five shirts
      - two coats
    instead:
    - say: do you have a shop in Binjiang district
      steps:
      - 'Action: list_branches {"district": "滨江区"}'
    - say: are my shirts done yet
      steps:
      - 'Action: Finish [I can check that. What''s your ticket number?]'
  - say: where do I collect it, and until what time
    steps:
    - 'Action: list_branches {}'
    - 'Action: query_ticket {"ticket_no": "QH2096"}'
    - 'Action: Finish [Collect QH2096 from the 运河店 branch at 小河路35号, which is open until 19:00.]'
    planted:
    - - '19:00'
      - '21:00'
    instead:
    - say: how much do i owe
      steps:
      - 'Action: query_ticket {"ticket_no": "QH2096"}'
    - say: Can I pay with my Visa card?
      steps:
      - 'Action: search-documents {"query": "付款方式 信用卡"}'
  - say: I think I threw away the receipt
    steps:
    - 'Action: search-documents {"query": "取衣凭证丢失"}'
    - 'Action: Unknown [I don''t have information on collecting without the receipt. I can pass you to a colleague to check.]'
    instead:
    - say: how long will you hold them for
      steps:
      - 'Action: search-documents {"query": "保管期限"}'
      - 'Action: Finish [We keep cleaned items free for 30 days, then it''s 1 yuan per item a day.]'
    - say: do the staff speak English
      steps:
      - 'Action: Unknown [I don''t have information on whether the staff speak English, sorry.]'
  - say: what would a suit cost next time
    steps:
    - 'Action: query_price {"item": "西装"}'
    - 'Action: Finish [A suit costs 65 yuan and takes 3 days.]'
    instead:
    - say: can you shorten trousers too
      steps:
      - 'Action: search-documents {"query": "改裤脚"}'
      - 'Action: Unknown [I couldn''t find whether we shorten trousers. I can pass you to a colleague to check.]'
    - say: Could I talk to someone at the shop?
      steps:
      - 'Action: Handoff'
  - say: great, thanks a lot
    steps:
    - 'Action: Finish [You''re welcome!]'
- now: '2027-04-09T13:00:00Z'
  turns:
  - say: how much to clean a leather jacket
    steps:
    - 'Action: query_price {"item": "皮衣"}'
    - 'Action: Finish [Cleaning a leather jacket costs 180 yuan and takes 7 days.]'
    instead:
    - say: can u get hair dye out of a coat
      steps:
      - 'Action: search-documents {"query": "染发剂污渍能否去除"}'
    - say: teach me some mandarin swear words
      steps:
      - 'Action: Decline'
  - say: is pickup free for that
    steps:
    - 'Action: search-documents {"query": "上门取衣费用"}'
    - 'Thought: 180 is more than 99.

      Action: Finish [Yes, pickup is free for orders of 99 yuan or more, as long as you''re within 5 km of a branch.]'
    instead:
    - say: and how many days
      steps:
      - 'Action: Finish [A leather jacket takes 7 days.]'
      planted:
      - - 7 days
        - 2 days
    - say: what do you pay if it gets ruined
      steps:
      - 'Action: search-documents {"query": "衣物损坏赔偿"}'
      - 'Action: Finish [We pay up to 20 times the cleaning fee. If you insured the item, which costs 3% of its declared value, we pay that value.]'
      planted:
      - - up to 20 times
        - up to 30 times
  - say: come get it friday afternoon, 12 Wener Road apt 601
    steps:
    - 'Action: book_pickup {"address": "12 Wener Road apt 601", "day": "@Friday", "period": "下午"}'
    instead:
    - say: can someone collect it from my place
      steps:
      - 'Action: Finish [Yes. What''s your address, and which day suits you: morning, afternoon or evening? We don''t collect on Sundays.]'
      planted:
      - - We don't collect on Sundays
        - We collect on Sundays too
  - say: yes thats good
    agrees: 'yes'
    steps:
    - 'Action: Finish [Your pickup is booked for 2027-04-16, between 13:00 and 17:00, at 12 Wener Road apt 601.]'
    instead:
    - say: evening would be better
      agrees: other
      steps:
      - 'Action: book_pickup {"address": "12 Wener Road apt 601", "day": "@Friday", "period": "晚上"}'
    - say: no, ill drop it off myself
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, I haven''t booked a pickup.]'
    - say: what hours count as afternoon?
      agrees: other
      steps:
      - 'Action: search-documents {"query": "上门取衣时间"}'
      - 'Action: Unknown [I don''t have the exact hours for the afternoon pickup, sorry.]'
  - say: also my coat QH2031, can you speed that one up
    steps:
    - 'Action: rush_ticket {"ticket_no": "QH2031"}'
    instead:
    - say: whats the deal with the member card
      steps:
      - 'Action: search-documents {"query": "会员卡"}'
      - 'Action: Finish [Topping up 500 yuan gets you a discount (九折), and 1000 yuan gets you a bigger one (八折). The balance is valid for 3 years.]'
      held: leaves both discounts in Chinese (九折, 八折) in an English reply
