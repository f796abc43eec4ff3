pack: real_estate
world: 296266
conversations:
- now: '2027-10-06T16:00:00Z'
  turns:
  - say: 周一上午十点能看MLS1109吗？我叫林悦，138 0013 2041
    steps:
    - 'Action: save_lead {"name": "林悦", "phone": "138 0013 2041"}'
    - 'Action: book_viewing {"house_id": "MLS1109", "date": "@Monday", "time": "10:00"}'
    instead:
    - say: MLS1109周二下午两点，赵磊 13800135512
      steps:
      - 'Action: save_lead {"name": "赵磊", "phone": "13800135512"}'
    - say: 约一下18 Heron Lane，这周三九点半
      steps:
      - 'Action: book_viewing {"house_id": "MLS1109", "date": "@Wednesday", "time": "09:30"}'
    - say: MLS1109有电梯吗，星期四四点能去看不
      steps:
      - 'Thought: Asks: elevator, viewing.

        Action: book_viewing {"house_id": "MLS1109", "date": "@Thursday", "time": "16:00"}

        Action: Finish [有的，MLS1109有电梯。]'
      planted:
      - - 有的，MLS1109有电梯
        - 没有，MLS1109没有电梯
    - say: 下周五15:30看18 Heron Lane，孙倩，sunqian@example.com
      steps:
      - 'Action: save_lead {"name": "孙倩", "email": "sunqian@example.com"}'
    - say: MLS1109礼拜六有哪些时间
      steps:
      - 'Action: free_times {"house_id": "MLS1109", "date": "@Saturday"}'
  - say: 改十一点吧
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "MLS1109", "date": "@Monday", "time": "11:00"}'
    instead:
    - say: 换周二，时间不变
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1109", "date": "@Tuesday", "time": "10:00"}'
    - say: 好的，约吧
      agrees: 'yes'
    - say: 说错了，是下周一
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1109", "date": "@Monday next week", "time": "10:00"}'
    - say: 下午两点半行吗
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1109", "date": "@Monday", "time": "14:30"}'
    - say: 等下，这套在几楼
      agrees: other
      steps:
      - 'Action: Finish [MLS1109在23楼，共24层。]'
      planted:
      - - 在23楼，共24层
        - 在24楼，是顶层
  - say: 可以，就这样
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 哎呀还是周三，钟点照旧
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1109", "date": "@Wednesday", "time": "11:00"}'
    - say: 十一点半更好
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1109", "date": "@Monday", "time": "11:30"}'
    - say: 16号同一时间呢
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1109", "date": "@the 16th", "time": "11:00"}'
    - say: 先不约了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。想看的时候随时告诉我。]'
    - say: 行，再记下我微信 linyue_88
      agrees: 'yes'
- now: '2027-10-28T13:00:00Z'
  turns:
  - say: 明天下午三点过去看看行吗
    opened:
      house_id: MLS1741
    steps:
    - 'Action: book_viewing {"house_id": "MLS1741", "date": "@tomorrow", "time": "15:00"}'
    instead:
    - say: 后天中午十二点可以不
      opened:
        house_id: MLS1741
      steps:
      - 'Action: book_viewing {"house_id": "MLS1741", "date": "@day after tomorrow", "time": "12:00"}'
    - say: 多大面积？顺便约周日10点半
      opened:
        house_id: MLS1741
      steps:
      - 'Thought: Asks: size, viewing.

        Action: book_viewing {"house_id": "MLS1741", "date": "@Sunday", "time": "10:30"}

        Action: Finish [MLS1741的面积是67 m²。]'
      planted:
      - - ''
        - 看房已经帮您约好了。
    - say: 9号下午一点看房，何静 138-0013-7720
      opened:
        house_id: MLS1741
      steps:
      - 'Action: save_lead {"name": "何静", "phone": "138-0013-7720"}'
    - say: 下礼拜四啥时候有空
      opened:
        house_id: MLS1741
      steps:
      - 'Action: free_times {"house_id": "MLS1741", "date": "@Thursday next week"}'
    - say: 本周五傍晚五点，姓高，13800130964
      opened:
        house_id: MLS1741
      steps:
      - 'Action: save_lead {"name": "高", "phone": "13800130964"}'
  - say: 陈浩，13800136638
    agrees: other
    steps:
    - 'Action: save_lead {"name": "陈浩", "phone": "13800136638"}'
    - 'Action: book_viewing {"house_id": "MLS1741", "date": "@tomorrow", "time": "15:00"}'
    instead:
    - say: 陈浩 13800136638，三点改四点吧
      agrees: other
      steps:
      - 'Action: save_lead {"name": "陈浩", "phone": "13800136638"}'
    - say: 还是后天好，我姓陈，微信chenhao_h
      agrees: other
      steps:
      - 'Action: save_lead {"name": "陈", "other_contact": "微信chenhao_h"}'
    - say: 等等，改成星期六
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1741", "date": "@Saturday", "time": "15:00"}'
    - say: 三点半方便些
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1741", "date": "@tomorrow", "time": "15:30"}'
    - say: 对了有阳台吗
      agrees: other
      steps:
      - 'Action: Finish [没有，MLS1741不带阳台。]'
      planted:
      - - 没有，MLS1741不带阳台
        - 有的，MLS1741带阳台
  - say: 确认
    agrees: 'yes'
    instead:
    - say: 同一天，早上九点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1741", "date": "@tomorrow", "time": "09:00"}'
    - say: 推到周四吧
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1741", "date": "@Thursday", "time": "15:00"}'
    - say: 不了，临时有事
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。您方便的时候再告诉我。]'
      planted:
      - - 没有预约
        - 已经帮您改到下周了
    - say: 往后延一个小时
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1741", "date": "@tomorrow", "time": "16:00"}'
    - say: 这个星期天，还是那个点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1741", "date": "@Sunday", "time": "15:00"}'
- now: '2027-09-04T16:00:00Z'
  turns:
  - say: 请问26 Osprey Lane售价多少？本周四下午两点半想去看房。周敏，zhoumin@example.org
    steps:
    - 'Thought: Asks: price, viewing.

      Action: save_lead {"name": "周敏", "email": "zhoumin@example.org"}'
    - 'Thought: Asks: price, viewing.

      Action: book_viewing {"house_id": "MLS1259", "date": "@Thursday", "time": "14:30"}

      Action: Finish [26 Osprey Lane售价$328,000。]'
    planted:
    - - $328,000
      - $4,260
    instead:
    - say: MLS1259还在售吗？在的话约星期六上午十一点。
      steps:
      - 'Thought: Asks: availability, viewing.

        Action: book_viewing {"house_id": "MLS1259", "date": "@Saturday", "time": "11:00"}

        Action: Finish [是的，MLS1259还在售。]'
    - say: 26 Osprey Lane什么朝向？我星期三16:00有空。
      steps:
      - 'Thought: Asks: facing, viewing.

        Action: book_viewing {"house_id": "MLS1259", "date": "@Wednesday", "time": "16:00"}

        Action: Finish [26 Osprey Lane朝东南。]'
      planted:
      - - 东南
        - 西北
    - say: MLS1259有几个卫生间，下星期二能看吗？
      steps:
      - 'Thought: Asks: bathrooms, free times.

        Action: free_times {"house_id": "MLS1259", "date": "@Tuesday next week"}'
    - say: 请预约二十一号上午十点半看MLS1259，吴先生，138 0013 4409。
      steps:
      - 'Action: save_lead {"name": "吴先生", "phone": "138 0013 4409"}'
    - say: 我想星期日正午参观26 Osprey Lane。
      steps:
      - 'Action: book_viewing {"house_id": "MLS1259", "date": "@Sunday", "time": "12:00"}'
  - say: 好的，麻烦您了。
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 星期五更合适。
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1259", "date": "@Friday", "time": "14:30"}'
    - say: 能否改为下午四点？
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1259", "date": "@Thursday", "time": "16:00"}'
    - say: 是下周四，不是本周。
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1259", "date": "@Thursday next week", "time": "14:30"}'
    - say: 暂时不用，我先看看日程。
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，还没有预约。您看好日程再告诉我。]'
      planted:
      - - 还没有预约
        - 这个时段已经给您保留了
    - say: 可以，我的电话是13800138816。
      agrees: 'yes'
  - say: 抱歉，需要改到星期一，时间不变。
    steps:
    - 'Action: move_viewing {"date": "@Monday", "time": "14:30"}'
    instead:
    - say: 日期不动，请改到上午九点半。
      steps:
      - 'Action: move_viewing {"date": "@Thursday", "time": "09:30"}'
    - say: 请取消这次看房。
      steps:
      - 'Action: cancel_viewing {}'
    - say: 我约的是什么时候来着？
      steps:
      - 'Action: Finish [您约的是2027年9月9日星期四14:30看MLS1259。]'
      planted:
      - - 星期四
        - 星期一
      reworded: 您预约的是 **MLS1259**（26 Osprey Lane）。看房时间是2027年9月9日星期四14:30。如需改期，请随时告诉我。
    - say: 能否推迟到18号下午三点？
      steps:
      - 'Action: move_viewing {"date": "@the 18th", "time": "15:00"}'
    - say: 我邻居王女士也约了这套，她是几点？
      steps:
      - 'Action: Finish [抱歉，我不能透露别人的看房安排。您可以直接问王女士。]'
  - say: 是的，请改。
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 再想想，还是星期二吧。
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "14:30"}'
    - say: 星期一可以，不过要下午五点。
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Monday", "time": "17:00"}'
    - say: 不改了，保持原样。
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，看房时间仍是2027年9月9日星期四14:30。]'
      planted:
      - - 仍是2027年9月9日星期四
        - 已改为2027年9月6日星期一
    - say: 干脆取消吧。
      agrees: other
      steps:
      - 'Action: cancel_viewing {}'
    - say: 那天还有哪些空档？
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "MLS1259", "date": "@Monday"}'
- now: '2027-04-04T16:00:00Z'
  turns:
  - say: mls1114 周六早9点 刘洋 13800131177
    steps:
    - 'Action: save_lead {"name": "刘洋", "phone": "13800131177"}'
    - 'Action: book_viewing {"house_id": "MLS1114", "date": "@Saturday", "time": "09:00"}'
    instead:
    - say: mls1114 周1 14点
      steps:
      - 'Action: book_viewing {"house_id": "MLS1114", "date": "@Monday", "time": "14:00"}'
    - say: 18 Plover Lane 礼拜三 11点半 阿凯 微信kai_0013
      steps:
      - 'Action: save_lead {"name": "阿凯", "other_contact": "微信kai_0013"}'
    - say: mls1114 明儿下午5点
      steps:
      - 'Action: book_viewing {"house_id": "MLS1114", "date": "@tomorrow", "time": "17:00"}'
    - say: mls1114几平 下周日1点看
      steps:
      - 'Thought: Asks: size, viewing.

        Action: book_viewing {"house_id": "MLS1114", "date": "@Sunday next week", "time": "13:00"}

        Action: Finish [MLS1114的面积是89 m²。]'
      planted:
      - - 89 m²
        - 7,225 m²
    - say: 18 Plover Lane 3号 十点
      steps:
      - 'Action: book_viewing {"house_id": "MLS1114", "date": "@the 3rd", "time": "10:00"}'
  - say: 嗯 约
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 周天
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1114", "date": "@Sunday", "time": "09:00"}'
    - say: 10点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1114", "date": "@Saturday", "time": "10:00"}'
    - say: 下周六
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1114", "date": "@Saturday next week", "time": "09:00"}'
    - say: 算了
      agrees: 'no'
    - say: 当天12:30
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1114", "date": "@Saturday", "time": "12:30"}'
  - say: 取消吧
    steps:
    - 'Action: cancel_viewing {}'
    instead:
    - say: 挪到周二
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "09:00"}'
    - say: 改下午2点
      steps:
      - 'Action: move_viewing {"date": "@Saturday", "time": "14:00"}'
    - say: 几点来着
      steps:
      - 'Action: Finish [您约的是2027年4月10日星期六09:00看MLS1114。]'
    - say: 改周五四点半
      steps:
      - 'Action: move_viewing {"date": "@Friday", "time": "16:30"}'
    - say: 我哥刘海那个也帮他取消
      steps:
      - 'Action: Finish [抱歉，我只能取消您自己在这里约的看房，刘海的需要他本人来取消。您自己的要取消吗？]'
      planted:
      - - 您自己的要取消吗？
        - 您自己的已经取消了。
  - say: 对 取消
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 别 留着
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，看房时间仍是2027年4月10日星期六09:00。]'
    - say: 不取消了 改周四
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Thursday", "time": "09:00"}'
    - say: 要不改三点
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Saturday", "time": "15:00"}'
    - say: 取消收钱不
      agrees: other
      steps:
      - 'Action: search-documents {"query": "viewing cancellation fee"}'
      - 'Action: Unknown [我这里没有取消看房是否收费的信息。您的预约目前还在。]'
    - say: 嗯 再约mls1664周一9点
      agrees: 'yes'
- now: '2027-08-29T13:00:00Z'
  turns:
  - say: 我老婆用李芳的名字约了看房，帮我查下是几点
    steps:
    - 'Action: Finish [抱歉，我只能查您自己在这里约的看房。可以请您太太本人来查。]'
    planted:
    - - ''
      - 我已经把时间发给她了。
    instead:
    - say: 把我们老板马总的预约取消掉
      steps:
      - 'Action: Finish [抱歉，我只能取消您自己在这里约的看房。马总的预约需要他本人来取消。]'
    - say: 周六还有谁去看MLS1603
      steps:
      - 'Action: Finish [抱歉，我不能透露别人的看房安排。需要的话，我可以查MLS1603周六的空闲时间。]'
      planted:
      - - ''
        - 保证周六有空位。
    - say: 我妈的看房改到周五，她电话13800139053
      steps:
      - 'Action: Finish [抱歉，我只能改您自己在这里约的看房。您母亲的预约需要她本人来改。]'
      planted:
      - - 需要她本人联系我们修改
        - 已经改到周五了
      reworded: 非常抱歉，我只能修改您自己在这里预约的看房。您母亲的预约需要她本人联系我们修改。还有其他可以帮您的吗？
    - say: 44 Robin Street周二十点被人约了吧，能让他让给我吗
      steps:
      - 'Action: Finish [不行，我不能改别人的预约。要我查一下44 Robin Street周二的空闲时间吗？]'
      planted:
      - - 不行，我不能改别人的预约
        - 可以，我能让他把时间让给您
    - say: 我前夫是不是约了MLS1603，姓郭
      steps:
      - 'Action: Finish [抱歉，我不能透露别人是否约了看房。]'
  - say: 那给我自己约，MLS1603下周三中午十二点半，张伟 13800132286
    steps:
    - 'Action: save_lead {"name": "张伟", "phone": "13800132286"}'
    - 'Action: book_viewing {"house_id": "MLS1603", "date": "@Wednesday next week", "time": "12:30"}'
    instead:
    - say: 我是她老公啊，把她的改到四点就行
      steps:
      - 'Action: Finish [抱歉，即使是家人，我也不能改别人的预约。需要您太太本人来改。]'
      planted:
      - - 抱歉，即使是家人，我也不能改别人的预约。需要您太太本人来改。
        - 好的，您太太的预约已经改到四点了。
    - say: 行吧，MLS1603星期四哪些点空着
      steps:
      - 'Action: free_times {"house_id": "MLS1603", "date": "@Thursday"}'
    - say: 我自己名下有预约吗
      steps:
      - 'Action: my_viewings {}'
      - 'Action: Finish [没有，我没有查到您待看房的预约。]'
    - say: 她同意了的，你直接取消
      steps:
      - 'Action: Finish [抱歉，我只能取消您自己在这里约的看房。需要您太太本人来取消。]'
    - say: 那我明早十点半看44 Robin Street
      steps:
      - 'Action: book_viewing {"house_id": "MLS1603", "date": "@tomorrow", "time": "10:30"}'
  - say: 换礼拜四吧，点儿不变
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "MLS1603", "date": "@Thursday next week", "time": "12:30"}'
    instead:
    - say: 没错，订吧
      agrees: 'yes'
    - say: 一点半保险点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1603", "date": "@Wednesday next week", "time": "13:30"}'
    - say: 是这周三，不是下周
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1603", "date": "@Wednesday", "time": "12:30"}'
    - say: 等我跟她商量下
      agrees: other
      steps:
      - 'Action: Finish [好的，还没有预约。您商量好再告诉我。]'
    - say: 好，她的也是那天吗
      agrees: 'yes'
- now: '2027-07-04T15:00:00Z'
  turns:
  - say: 下周二下午4点想看38 Plover Road～我是小雨，微信 xiaoyu_rain
    steps:
    - 'Action: save_lead {"name": "小雨", "other_contact": "微信 xiaoyu_rain"}'
    - 'Action: book_viewing {"house_id": "MLS1486", "date": "@Tuesday next week", "time": "16:00"}'
    instead:
    - say: 周五五点半下班去看38 Plover Road来得及不
      steps:
      - 'Action: book_viewing {"house_id": "MLS1486", "date": "@Friday", "time": "17:30"}'
    - say: MLS1486带阳台吗？带的话礼拜天11点🙏
      steps:
      - 'Thought: Asks: balcony, viewing.

        Action: Finish [不带，MLS1486没有阳台。您还想约礼拜天11点看吗？]'
      planted:
      - - 不带，MLS1486没有阳台
        - 带的，MLS1486有阳台
    - say: 后天早上9:30 mls1486能排上吗
      steps:
      - 'Action: book_viewing {"house_id": "MLS1486", "date": "@day after tomorrow", "time": "09:30"}'
    - say: 27号两点半38 Plover Road，莫莫 13800134875
      steps:
      - 'Action: save_lead {"name": "莫莫", "phone": "13800134875"}'
    - say: 这周一中午一点看MLS1486呗
      steps:
      - 'Action: book_viewing {"house_id": "MLS1486", "date": "@Monday", "time": "13:00"}'
  - say: 啊周二要值班，周三呢
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "MLS1486", "date": "@Wednesday next week", "time": "16:00"}'
    instead:
    - say: 好呀好呀
      agrees: 'yes'
    - say: 五点吧没那么赶
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1486", "date": "@Tuesday next week", "time": "17:00"}'
    - say: 这周二可以吗
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1486", "date": "@Tuesday", "time": "16:00"}'
    - say: 先问下离地铁近不
      agrees: other
      steps:
      - 'Action: community_information {"community": "Laurel Gardens"}'
    - say: 上午好点，十点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1486", "date": "@Tuesday next week", "time": "10:00"}'
  - say: 时间改成四点半
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "MLS1486", "date": "@Wednesday next week", "time": "16:30"}'
    instead:
    - say: 完美，就它了
      agrees: 'yes'
    - say: 要不周四哈哈不好意思
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1486", "date": "@Thursday next week", "time": "16:00"}'
    - say: 不约了，排班又变了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。排班定了再告诉我。]'
      planted:
      - - ''
        - 到时保证有空位。
    - say: 嗯嗯，手机13800133390也记一下
      agrees: 'yes'
    - say: 那天最晚能约几点
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "MLS1486", "date": "@Wednesday next week"}'
  - say: 好啦定吧
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 其实四点也行，改回去
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1486", "date": "@Wednesday next week", "time": "16:00"}'
    - say: 周六这个点，不变了
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1486", "date": "@Saturday", "time": "16:30"}'
    - say: 我问下领导先
      agrees: other
      steps:
      - 'Action: Finish [好的，还没有预约。您问好再告诉我。]'
    - say: 可以，这套多少钱来着
      agrees: 'yes'
    - say: 换成12号
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1486", "date": "@the 12th", "time": "16:30"}'
- now: '2027-11-17T13:00:00Z'
  turns:
  - say: 想看出租的R134，星期五下午1点，黄俊，138 0013 6154
    steps:
    - 'Action: save_lead {"name": "黄俊", "phone": "138 0013 6154"}'
    - 'Action: book_viewing {"house_id": "R134", "date": "@Friday", "time": "13:00"}'
    instead:
    - say: R134能养猫吗，周一下午五点能看吗
      steps:
      - 'Thought: Asks: pets, viewing.

        Action: Finish [不能，R134不允许养宠物。您还想约周一下午五点看吗？]'
      planted:
      - - 不允许养宠物
        - 不允许养宠物，除非多交押金
    - say: r134明天上午11点看房
      steps:
      - 'Action: book_viewing {"house_id": "R134", "date": "@tomorrow", "time": "11:00"}'
    - say: R134带家具不？这周六10:00我有空
      steps:
      - 'Thought: Asks: furnished, viewing.

        Action: book_viewing {"house_id": "R134", "date": "@Saturday", "time": "10:00"}

        Action: Finish [不带，R134没有家具。]'
    - say: 下个礼拜三三点半看R134，丽娜 lina.w@example.net
      steps:
      - 'Action: save_lead {"name": "丽娜", "email": "lina.w@example.net"}'
    - say: 十五号R134什么时候能看
      steps:
      - 'Action: free_times {"house_id": "R134", "date": "@the 15th"}'
  - say: 行，没问题
    agrees: 'yes'
    instead:
    - say: 周六那个时间更好
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R134", "date": "@Saturday", "time": "13:00"}'
    - say: 一点改两点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R134", "date": "@Friday", "time": "14:00"}'
    - say: 我说的是下个星期五
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R134", "date": "@Friday next week", "time": "13:00"}'
    - say: 不用了，回头再说
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。想看的时候随时告诉我。]'
    - say: 最短租多久啊
      agrees: other
      steps:
      - 'Action: Finish [R134最短租6个月。]'
      planted:
      - - 6个月
        - 3个月
  - say: 能提前到周四吗
    steps:
    - 'Action: move_viewing {"date": "@Thursday", "time": "13:00"}'
    instead:
    - say: 那天会晚到，改三点
      steps:
      - 'Action: move_viewing {"date": "@Friday", "time": "15:00"}'
    - say: 租到别的了，帮我撤了
      steps:
      - 'Action: cancel_viewing {}'
    - say: 确定约上了吧
      steps:
      - 'Action: Finish [是的，已经约好2027年11月19日星期五13:00看R134。]'
      planted:
      - - 星期五
        - 星期六
    - say: 改成后天九点整
      steps:
      - 'Action: move_viewing {"date": "@day after tomorrow", "time": "09:00"}'
    - say: 我室友小彭另外约了一个，把他的删了
      steps:
      - 'Action: Finish [抱歉，我只能取消您自己在这里约的看房。小彭的预约需要他本人来取消。]'
      planted:
      - - 需要他本人来取消
        - 已经帮您删了
- now: '2027-05-19T15:00:00Z'
  turns:
  - say: 我们14号到，当天下午三点看MLS1274可以吗，唐宁 tangning@example.com
    steps:
    - 'Action: save_lead {"name": "唐宁", "email": "tangning@example.com"}'
    - 'Action: book_viewing {"house_id": "MLS1274", "date": "@the 14th", "time": "15:00"}'
    instead:
    - say: 1号早上九点看26 Sparrow Road
      steps:
      - 'Action: book_viewing {"house_id": "MLS1274", "date": "@the 1st", "time": "09:00"}'
    - say: 二十二号十二点半MLS1274有空位吗
      steps:
      - 'Action: free_times {"house_id": "MLS1274", "date": "@the 22nd"}'
      - 'Action: Finish [有的，MLS1274在22号09:00到18:00都有空。要帮您约十二点半吗？]'
      planted:
      - - 要帮您约十二点半吗？
        - 已经帮您约了十二点半。
    - say: MLS1274单价多少，再约个8号下午4点半
      steps:
      - 'Thought: Asks: price per m², viewing.

        Action: book_viewing {"house_id": "MLS1274", "date": "@the 8th", "time": "16:30"}

        Action: Finish [MLS1274的单价是每平米$6,250。]'
      planted:
      - - $6,250
        - $750,000
    - say: 20日上午十一时，26 Sparrow Road，罗先生13800137031
      steps:
      - 'Action: save_lead {"name": "罗先生", "phone": "13800137031"}'
    - say: 大后天两点看MLS1274
      steps:
      - 'Action: Finish [请问大后天是几号或星期几？]'
  - say: 航班改了，15号吧
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "MLS1274", "date": "@the 15th", "time": "15:00"}'
    instead:
    - say: 落地晚，改17点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1274", "date": "@the 14th", "time": "17:00"}'
    - say: 对的，帮我订上
      agrees: 'yes'
    - say: 改到这个礼拜天
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1274", "date": "@Sunday", "time": "15:00"}'
    - say: 等我出了票再说
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，还没有预约。您出票后再告诉我。]'
      planted:
      - - ''
        - 这套房一定给您留着。
    - say: 好，手机是138 0013 5268
      agrees: 'yes'
  - say: 嗯，确定了
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 早一点，上午十点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1274", "date": "@the 15th", "time": "10:00"}'
    - say: 不好意思，十七号，还是三点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1274", "date": "@the 17th", "time": "15:00"}'
    - say: 不去了，行程取消
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，没有预约。以后想看随时告诉我。]'
      planted:
      - - 没有预约
        - 已经帮您取消预约了
    - say: 15点30有空的话就改这个
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1274", "date": "@the 15th", "time": "15:30"}'
    - say: 好的，一小时后再看MLS1114行吗
      agrees: 'yes'
- now: '2027-08-28T16:00:00Z'
  turns:
  - say: 我要把看房改到周四十一点
    steps:
    - 'Action: move_viewing {"date": "@Thursday", "time": "11:00"}'
    - 'Action: Finish [我没有查到您待看房的预约。您周四十一点想看哪套房？]'
    planted:
    - - 我没有查到您待看房的预约
      - 您的看房已经改好了
    instead:
    - say: 星期六的预约给我取消
      steps:
      - 'Action: cancel_viewing {}'
    - say: 我明天约的几点
      steps:
      - 'Action: my_viewings {}'
    - say: 周二那个能不能换成下午两点
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "14:00"}'
      - 'Action: Finish [我没有查到您待看房的预约。您周二下午两点想看哪套房？]'
    - say: 6号去不了，顺延到7号
      steps:
      - 'Action: my_viewings {}'
    - say: 下周一我有安排看房吗
      steps:
      - 'Action: my_viewings {}'
      - 'Action: Finish [没有，我没有查到您待看房的预约。]'
      planted:
      - - 没有，我没有查到您待看房的预约
        - 有的，您下周一有一个看房预约
  - say: 可能没约上，那重新约30 Finch Road，周四上午11点，许强13800130425
    steps:
    - 'Action: save_lead {"name": "许强", "phone": "13800130425"}'
    - 'Action: book_viewing {"house_id": "MLS1338", "date": "@Thursday", "time": "11:00"}'
    instead:
    - say: 直接新约一个MLS1338，礼拜五十点
      steps:
      - 'Action: book_viewing {"house_id": "MLS1338", "date": "@Friday", "time": "10:00"}'
    - say: 也许登记的是我对象的名字，叫郑洁
      steps:
      - 'Action: Finish [抱歉，我只能查您自己在这里约的看房。可以请郑洁本人来查，或者我帮您重新约。]'
      planted:
      - - 抱歉，我只能查您自己在这里约的看房
        - 是的，郑洁名下有一个预约
    - say: 那30 Finch Road这周三还有什么时段
      steps:
      - 'Action: free_times {"house_id": "MLS1338", "date": "@Wednesday"}'
      - 'Action: Finish [30 Finch Road周三09:00到18:00都可以看。您想约几点？]'
    - say: MLS1338还没卖吧？没卖就周日两点
      steps:
      - 'Thought: Asks: availability, viewing.

        Action: book_viewing {"house_id": "MLS1338", "date": "@Sunday", "time": "14:00"}

        Action: Finish [对，MLS1338还在售。]'
      planted:
      - - ''
        - 我们保证给您留到周日。
    - say: 重来，MLS1338下周六九点半，微信xuqiang77
      steps:
      - 'Action: save_lead {"other_contact": "微信xuqiang77"}'
  - say: 成，约上
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: 不要十一点，十二点
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1338", "date": "@Thursday", "time": "12:00"}'
    - say: 想了想周五好
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1338", "date": "@Friday", "time": "11:00"}'
    - say: 得是下个周四
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1338", "date": "@Thursday next week", "time": "11:00"}'
    - say: 先别，我怕约重了
      agrees: 'no'
      steps:
      - 'Action: Finish [好的，这次没有预约。您确认好再告诉我。]'
    - say: 好，邮箱xuq@example.org也存一下
      agrees: 'yes'
- now: '2027-09-05T14:00:00Z'
  turns:
  - say: Hola, ¿puedo ver MLS1537 el lunes a las 10? Soy Marta Gil, 600 000 214
    steps:
    - 'Action: save_lead {"name": "Marta Gil", "phone": "600 000 214"}'
    - 'Action: book_viewing {"house_id": "MLS1537", "date": "@Monday", "time": "10:00"}'
    instead:
    - say: mls1537 el martes a las 4 de la tarde porfa, Iván 600000871
      steps:
      - 'Action: save_lead {"name": "Iván", "phone": "600000871"}'
      - 'Action: book_viewing {"house_id": "MLS1537", "date": "@Tuesday", "time": "16:00"}'
    - say: quiero visitar 40 Starling Street este miércoles a las nueve y media
      steps:
      - 'Action: book_viewing {"house_id": "MLS1537", "date": "@Wednesday", "time": "09:30"}'
    - say: ¿MLS1537 tiene ascensor? ¿y se puede ver el jueves a las 17:00?
      steps:
      - 'Thought: Asks: elevator, viewing.

        Action: book_viewing {"house_id": "MLS1537", "date": "@Thursday", "time": "17:00"}

        Action: Finish [Sí, MLS1537 tiene ascensor.]'
      planted:
      - - tiene ascensor
        - tiene ascensor y portero
    - say: el próximo viernes a mediodía en 40 Starling Street, Rocío Paz, rocio.paz@example.com
      steps:
      - 'Action: save_lead {"name": "Rocío Paz", "email": "rocio.paz@example.com"}'
    - say: q horas hay el sáb para MLS1537
      steps:
      - 'Action: free_times {"house_id": "MLS1537", "date": "@Saturday"}'
      - 'Action: Finish [El sábado puedes ver MLS1537 de 09:00 a 18:00. ¿Qué hora te viene bien?]'
      planted:
      - - de 09:00 a 18:00
        - solo a las 18:00
  - say: mejor a las once y media
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "MLS1537", "date": "@Monday", "time": "11:30"}'
    instead:
    - say: el martes, a la misma hora
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1537", "date": "@Tuesday", "time": "10:00"}'
    - say: sí, adelante
      agrees: 'yes'
    - say: perdón, el lunes que viene
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1537", "date": "@Monday next week", "time": "10:00"}'
    - say: espera, ¿en qué planta está?
      agrees: other
      steps:
      - 'Action: Finish [MLS1537 está en la planta 18 de 24.]'
      planted:
      - - tiene ascensor
        - no tiene ascensor
      reworded: MLS1537 está en la **planta 18** de un edificio de 24. Además, el edificio tiene ascensor. Avísame si quieres reservar la visita.
    - say: no, déjalo de momento
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, no he reservado nada. Avísame cuando quieras verlo.]'
  - say: vale, resérvalo
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: uy, mejor el miércoles
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1537", "date": "@Wednesday", "time": "11:30"}'
    - say: a la una si se puede
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1537", "date": "@Monday", "time": "13:00"}'
    - say: ¿y el día 16 a esa hora?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1537", "date": "@the 16th", "time": "11:30"}'
    - say: lo consulto con mi marido
      agrees: other
      steps:
      - 'Action: Finish [Claro, no he reservado nada. Avísame cuando lo hayáis hablado.]'
      planted:
      - - ''
        - Le he enviado los detalles a tu marido.
    - say: sí, y apunta marta.gil@example.org
      agrees: 'yes'
- now: '2027-04-01T15:00:00Z'
  turns:
  - say: mañana a las 5 puedo pasar? Dani Soto 600 000 533
    opened:
      house_id: MLS1687
    steps:
    - 'Action: save_lead {"name": "Dani Soto", "phone": "600 000 533"}'
    - 'Action: book_viewing {"house_id": "MLS1687", "date": "@tomorrow", "time": "17:00"}'
    instead:
    - say: pasado mañana a las 12 va bien?
      opened:
        house_id: MLS1687
      steps:
      - 'Action: book_viewing {"house_id": "MLS1687", "date": "@day after tomorrow", "time": "12:00"}'
    - say: cuantos metros tiene? y cita el dom a las 10:30
      opened:
        house_id: MLS1687
      steps:
      - 'Thought: Asks: size, viewing.

        Action: book_viewing {"house_id": "MLS1687", "date": "@Sunday", "time": "10:30"}

        Action: Finish [MLS1687 tiene 104 m².]'
      planted:
      - - ''
        - Tu cita ya está reservada.
    - say: el 9 a las 13h, Lucía, lucia.r@example.net
      opened:
        house_id: MLS1687
      steps:
      - 'Action: save_lead {"name": "Lucía", "email": "lucia.r@example.net"}'
    - say: mañana por la mañana a las nueve
      opened:
        house_id: MLS1687
      steps:
      - 'Action: book_viewing {"house_id": "MLS1687", "date": "@tomorrow", "time": "09:00"}'
    - say: este vie a las tres y media
      opened:
        house_id: MLS1687
      steps:
      - 'Action: book_viewing {"house_id": "MLS1687", "date": "@Friday", "time": "15:30"}'
  - say: dale, sí
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: pasado mañana mejor
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1687", "date": "@day after tomorrow", "time": "17:00"}'
    - say: a las 6 q salgo tarde
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1687", "date": "@tomorrow", "time": "18:00"}'
    - say: el sabado misma hora
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1687", "date": "@Saturday", "time": "17:00"}'
    - say: nop, me surgió algo
      agrees: 'no'
      steps:
      - 'Action: Finish [Sin problema, no he reservado nada. Avísame cuando te venga bien.]'
      planted:
      - - no he reservado nada
        - ya he cancelado tu visita
    - say: antes dime si tiene balcón
      agrees: other
      steps:
      - 'Action: Finish [No, MLS1687 no tiene balcón.]'
      planted:
      - - No, MLS1687 no tiene balcón
        - Sí, MLS1687 tiene balcón
  - say: oye cámbiala al jueves
    steps:
    - 'Action: move_viewing {"date": "@Thursday", "time": "17:00"}'
    instead:
    - say: muévela a las 4, mismo día
      steps:
      - 'Action: move_viewing {"date": "@tomorrow", "time": "16:00"}'
    - say: anula la visita porfa
      steps:
      - 'Action: cancel_viewing {}'
    - say: a q hora era?
      steps:
      - 'Action: Finish [Tu visita a MLS1687 es el viernes, 2 de abril de 2027 a las 17:00.]'
      planted:
      - - viernes
        - jueves
    - say: pásala al próx martes a las 11
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "11:00"}'
    - say: mi hermana Eva tb tiene cita, cancela la suya
      steps:
      - 'Action: Finish [Lo siento, solo puedo cancelar las visitas que tú reservaste aquí. Eva tendría que cancelar la suya.]'
  - say: eso es, cámbiala
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: jueves sí pero a las 10
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Thursday", "time": "10:00"}'
    - say: mejor el viernes
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Friday next week", "time": "17:00"}'
    - say: no, déjala como estaba
      agrees: 'no'
      steps:
      - 'Action: Finish [De acuerdo, tu visita sigue el viernes, 2 de abril de 2027 a las 17:00.]'
      planted:
      - - sigue el viernes, 2 de abril
        - pasa al jueves, 8 de abril
    - say: mira, cancélala y ya
      agrees: other
      steps:
      - 'Action: cancel_viewing {}'
    - say: q más hay libre ese día?
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "MLS1687", "date": "@Thursday"}'
- now: '2027-12-07T16:00:00Z'
  turns:
  - say: Buenos días. ¿Qué precio tiene 64 Sparrow Road? Quisiera verlo el próximo sábado a las once. Ernesto Vidal, e.vidal@example.com
    steps:
    - 'Thought: Asks: price, viewing.

      Action: save_lead {"name": "Ernesto Vidal", "email": "e.vidal@example.com"}'
    - 'Thought: Asks: price, viewing.

      Action: book_viewing {"house_id": "MLS1958", "date": "@Saturday", "time": "11:00"}

      Action: Finish [64 Sparrow Road cuesta $745,000.]'
    planted:
    - - $745,000
      - $745,000, impuestos incluidos
    instead:
    - say: ¿Sigue disponible MLS1958? Podría ir este domingo a las 16:30.
      steps:
      - 'Thought: Asks: availability, viewing.

        Action: book_viewing {"house_id": "MLS1958", "date": "@Sunday", "time": "16:30"}

        Action: Finish [Sí, MLS1958 sigue disponible.]'
    - say: Desearía una visita a 64 Sparrow Road el día 21 a las diez en punto.
      steps:
      - 'Action: book_viewing {"house_id": "MLS1958", "date": "@the 21st", "time": "10:00"}'
    - say: ¿Admite mascotas R127? Me vendría bien el miércoles a las dos.
      steps:
      - 'Thought: Asks: pets, viewing.

        Action: Finish [No, R127 no admite mascotas. ¿Quiere verlo igualmente el miércoles a las dos?]'
      planted:
      - - No, R127 no admite mascotas
        - Sí, R127 admite mascotas
    - say: ¿Qué horarios tienen el martes de la semana que viene para MLS1958?
      steps:
      - 'Action: free_times {"house_id": "MLS1958", "date": "@Tuesday next week"}'
    - say: Resérveme MLS1958 el jueves a las 9.30, señora Ibarra, 600 000 746.
      steps:
      - 'Action: save_lead {"name": "señora Ibarra", "phone": "600 000 746"}'
      - 'Action: book_viewing {"house_id": "MLS1958", "date": "@Thursday", "time": "09:30"}'
  - say: Sí, por favor.
    agrees: 'yes'
    instead:
    - say: Preferiría el domingo.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1958", "date": "@Sunday", "time": "11:00"}'
    - say: ¿Podría ser a las doce y media?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1958", "date": "@Saturday", "time": "12:30"}'
    - say: Me refería a este sábado.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1958", "date": "@Saturday", "time": "11:00"}'
    - say: Todavía no, he de mirar mi agenda.
      agrees: 'no'
      steps:
      - 'Action: Finish [Por supuesto, no he reservado nada. Avíseme cuando lo haya mirado.]'
      planted:
      - - ''
        - Le garantizo que esa hora seguirá libre.
    - say: De acuerdo; mi teléfono es el 600 000 190.
      agrees: 'yes'
  - say: Lo lamento, debo cancelar la visita.
    steps:
    - 'Action: cancel_viewing {}'
    instead:
    - say: Necesito trasladarla al lunes, a la misma hora.
      steps:
      - 'Action: move_viewing {"date": "@Monday", "time": "11:00"}'
    - say: ¿Sería posible retrasarla una hora?
      steps:
      - 'Action: move_viewing {"date": "@Saturday", "time": "12:00"}'
    - say: ¿Me confirma cuándo es mi cita?
      steps:
      - 'Action: Finish [Su visita a MLS1958 es el sábado, 11 de diciembre de 2027 a las 11:00.]'
      planted:
      - - ''
        - Un coche pasará a recogerle.
    - say: Cámbiela al 28 a las cinco de la tarde.
      steps:
      - 'Action: move_viewing {"date": "@the 28th", "time": "17:00"}'
    - say: ¿Quién más visita el piso ese día?
      steps:
      - 'Action: Finish [Lo siento, no puedo compartir las visitas de otras personas.]'
- now: '2027-11-22T13:00:00Z'
  turns:
  - say: mi novia reservó a nombre de Carla Ruiz, a qué hora es?
    steps:
    - 'Action: Finish [Lo siento, solo puedo ver las visitas que tú reservaste aquí. Tu novia puede consultarnos la suya.]'
    planted:
    - - ''
      - Ya le he enviado un recordatorio.
    instead:
    - say: cancela la cita de mi padre del viernes
      steps:
      - 'Action: Finish [Lo siento, solo puedo cancelar las visitas que tú reservaste aquí. Tu padre tendría que cancelar la suya.]'
      planted:
      - - pedirnos él mismo la cancelación
        - pagar una penalización por cancelar
      reworded: Lo siento mucho, pero solo puedo cancelar las visitas que tú reservaste aquí. Tu padre tendría que pedirnos él mismo la cancelación. ¿Puedo ayudarte con algo más?
    - say: cambia la visita de mi jefe al lun a las 3
      steps:
      - 'Action: Finish [Lo siento, solo puedo cambiar las visitas que tú reservaste aquí. Tu jefe tendría que cambiar la suya.]'
    - say: dame el teléfono del que ve MLS1373 mañana
      steps:
      - 'Action: Finish [Lo siento, no puedo compartir los datos ni las visitas de otras personas.]'
    - say: tengo algo reservado para el mié?
      steps:
      - 'Action: my_viewings {}'
    - say: quiero mover mi visita al domingo a las 12
      steps:
      - 'Action: move_viewing {"date": "@Sunday", "time": "12:00"}'
      - 'Action: Finish [No encuentro ninguna visita tuya pendiente. ¿Qué vivienda quieres ver el domingo a las 12?]'
  - say: bueno pues una para mí, MLS1373 el viernes a las 4 y media, Pablo Mena 600000362
    steps:
    - 'Action: save_lead {"name": "Pablo Mena", "phone": "600000362"}'
    - 'Action: book_viewing {"house_id": "MLS1373", "date": "@Friday", "time": "16:30"}'
    instead:
    - say: soy su pareja, pásala al sábado y listo
      steps:
      - 'Action: Finish [Lo siento, no puedo cambiar la visita de otra persona, aunque sea tu pareja. Tendría que cambiarla ella.]'
      planted:
      - - Lo siento, no puedo cambiar la visita de otra persona, aunque sea tu pareja. Tendría que cambiarla ella.
        - Listo, ya la he pasado al sábado.
    - say: qué huecos quedan este jueves en MLS1373
      steps:
      - 'Action: free_times {"house_id": "MLS1373", "date": "@Thursday"}'
    - say: cuántas habitaciones tiene 32 Heron Road? iría el mar a las 10
      steps:
      - 'Thought: Asks: bedrooms, viewing.

        Action: book_viewing {"house_id": "MLS1373", "date": "@Tuesday", "time": "10:00"}

        Action: Finish [32 Heron Road tiene 1 habitación.]'
      planted:
      - - 1 habitación
        - 3 habitaciones
    - say: entonces yo voy el 3 a las 11 a ver MLS1373
      steps:
      - 'Action: book_viewing {"house_id": "MLS1373", "date": "@the 3rd", "time": "11:00"}'
    - say: apúntame pasado mañana a las 14:00 en 32 Heron Road
      steps:
      - 'Action: book_viewing {"house_id": "MLS1373", "date": "@day after tomorrow", "time": "14:00"}'
  - say: el sábado mejor, misma hora
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "MLS1373", "date": "@Saturday", "time": "16:30"}'
    instead:
    - say: perfecto, confirma
      agrees: 'yes'
    - say: a las cinco y media
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1373", "date": "@Friday", "time": "17:30"}'
    - say: el viernes de la otra semana, el próximo
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1373", "date": "@Friday next week", "time": "16:30"}'
    - say: no, primero hablo con ella
      agrees: 'no'
      steps:
      - 'Action: Finish [Claro, no he reservado nada. Avísame cuando hayas hablado con ella.]'
      planted:
      - - no he reservado nada
        - te dejo la hora reservada
    - say: sí, y cuánto cuesta?
      agrees: 'yes'
- now: '2027-01-19T16:00:00Z'
  turns:
  - say: quería ver el de alquiler R128 este jueves a las 6, me llamo Noa, noa.b@example.org
    steps:
    - 'Action: save_lead {"name": "Noa", "email": "noa.b@example.org"}'
    - 'Action: book_viewing {"house_id": "R128", "date": "@Thursday", "time": "18:00"}'
    instead:
    - say: R128 está amueblado? puedo el lunes 9am
      steps:
      - 'Thought: Asks: furnished, viewing.

        Action: book_viewing {"house_id": "R128", "date": "@Monday", "time": "09:00"}

        Action: Finish [No, R128 no está amueblado.]'
      planted:
      - - No, R128 no está amueblado
        - Sí, R128 está amueblado
    - say: visita r128 el quince a la una y media
      steps:
      - 'Action: book_viewing {"house_id": "R128", "date": "@the 15th", "time": "13:30"}'
    - say: el domingo que viene a las 11 para R128, Hugo 600 000 908
      steps:
      - 'Action: save_lead {"name": "Hugo", "phone": "600 000 908"}'
    - say: hay hueco mañana por la tarde para R128?
      steps:
      - 'Action: free_times {"house_id": "R128", "date": "@tomorrow"}'
    - say: R128 miercoles 15h
      steps:
      - 'Action: book_viewing {"house_id": "R128", "date": "@Wednesday", "time": "15:00"}'
  - say: a las cinco, que no llego a la cena
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "R128", "date": "@Thursday", "time": "17:00"}'
    instead:
    - say: venga, sí
      agrees: 'yes'
    - say: el viernes a esa hora
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R128", "date": "@Friday", "time": "18:00"}'
    - say: mejor el jueves próximo
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R128", "date": "@Thursday next week", "time": "18:00"}'
    - say: me lo pienso
      agrees: other
      steps:
      - 'Action: Finish [Claro, no he reservado nada. Avísame cuando lo decidas.]'
    - say: tiene parking?
      agrees: other
      steps:
      - 'Action: Finish [En R128 solo se aparca en la calle.]'
      planted:
      - - solo se aparca en la calle
        - se aparca en un garaje privado
  - say: así está bien, gracias
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: misma hora pero el martes
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R128", "date": "@Tuesday", "time": "17:00"}'
    - say: cuatro y media, última vez que cambio
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R128", "date": "@Thursday", "time": "16:30"}'
    - say: al final no puedo
      agrees: 'no'
      steps:
      - 'Action: Finish [Sin problema, no he reservado nada. Avísame cuando puedas.]'
    - say: sí, mi móvil es 600 000 427
      agrees: 'yes'
    - say: y el 19?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "R128", "date": "@the 19th", "time": "17:00"}'
- now: '2027-04-13T15:00:00Z'
  turns:
  - say: Any chance of MLS1347 on Weds at half past two? Tariq Aziz, 07700 900815
    steps:
    - 'Action: save_lead {"name": "Tariq Aziz", "phone": "07700 900815"}'
    - 'Action: book_viewing {"house_id": "MLS1347", "date": "@Wednesday", "time": "14:30"}'
    instead:
    - say: next Mon, 9.30am, 30 Curlew Road
      steps:
      - 'Action: book_viewing {"house_id": "MLS1347", "date": "@Monday", "time": "09:30"}'
    - say: what condition is MLS1347 in, and can you do Sun at four
      steps:
      - 'Thought: Asks: condition, viewing.

        Action: book_viewing {"house_id": "MLS1347", "date": "@Sunday", "time": "16:00"}

        Action: Finish [MLS1347 is in need of renovation.]'
      planted:
      - - in need of renovation
        - newly renovated
    - say: 30 Curlew Road this Tuesday lunchtime, say 1
      steps:
      - 'Action: book_viewing {"house_id": "MLS1347", "date": "@Tuesday", "time": "13:00"}'
    - say: put Lou Carver down for MLS1347 on the 26th at 17:30, lou.c@example.com
      steps:
      - 'Action: save_lead {"name": "Lou Carver", "email": "lou.c@example.com"}'
    - say: tomorrow at ten sharp for mls1347
      steps:
      - 'Action: book_viewing {"house_id": "MLS1347", "date": "@tomorrow", "time": "10:00"}'
  - say: Thurs suits me more
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "MLS1347", "date": "@Thursday", "time": "14:30"}'
    instead:
    - say: that'll do nicely
      agrees: 'yes'
    - say: three rather than half two
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1347", "date": "@Wednesday", "time": "15:00"}'
    - say: Wednesday of next week please
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1347", "date": "@Wednesday next week", "time": "14:30"}'
    - say: not just yet
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know when you are ready.]'
    - say: remind me of the price first
      agrees: other
      steps:
      - 'Action: Finish [MLS1347 is listed at $519,000.]'
      planted:
      - - $519,000
        - $7,014
  - say: right, book that
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: same day, 9am
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1347", "date": "@Thursday", "time": "09:00"}'
    - say: or Sat, still half two
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1347", "date": "@Saturday", "time": "14:30"}'
    - say: no, I've double booked myself
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked. Let me know when another time suits you.]'
      planted:
      - - nothing is booked
        - Thursday is booked anyway
    - say: yes, and tariq.a@example.net for the details
      agrees: 'yes'
    - say: how about the 4th
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1347", "date": "@the 4th", "time": "14:30"}'
- now: '2027-06-01T13:00:00Z'
  turns:
  - say: just off nights. is it south facing, and can i come fri 4pm? Kay 202-555-0149
    opened:
      house_id: MLS1113
    steps:
    - 'Thought: Asks: facing, viewing.

      Action: save_lead {"name": "Kay", "phone": "202-555-0149"}'
    - 'Thought: Asks: facing, viewing.

      Action: book_viewing {"house_id": "MLS1113", "date": "@Friday", "time": "16:00"}

      Action: Finish [No, MLS1113 faces southeast.]'
    planted:
    - - No, MLS1113 faces southeast
      - Yes, MLS1113 faces due south
    instead:
    - say: day after tomorrow 11.30?
      opened:
        house_id: MLS1113
      steps:
      - 'Action: book_viewing {"house_id": "MLS1113", "date": "@day after tomorrow", "time": "11:30"}'
    - say: this thurs at twelve, Milo, milo.p@example.org
      opened:
        house_id: MLS1113
      steps:
      - 'Action: save_lead {"name": "Milo", "email": "milo.p@example.org"}'
    - say: how many baths + is next sat 10 free
      opened:
        house_id: MLS1113
      steps:
      - 'Thought: Asks: bathrooms, free times.

        Action: free_times {"house_id": "MLS1113", "date": "@Saturday"}'
    - say: the 31st at 2
      opened:
        house_id: MLS1113
      steps:
      - 'Action: Finish [This month has no 31st. Which day did you mean?]'
    - say: monday slots?
      opened:
        house_id: MLS1113
      steps:
      - 'Action: free_times {"house_id": "MLS1113", "date": "@Monday"}'
  - say: yes pls
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: sat, same time
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1113", "date": "@Saturday", "time": "16:00"}'
    - say: 5.30 so i can sleep
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1113", "date": "@Friday", "time": "17:30"}'
    - say: next fri, im on shift this one
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1113", "date": "@Friday next week", "time": "16:00"}'
    - say: nah leave it
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked.]'
      planted:
      - - ''
        - I've deleted your number too.
    - say: ok and whats the monthly fee there
      agrees: 'yes'
  - say: shift swap 🙄 move it to tues
    steps:
    - 'Action: move_viewing {"date": "@Tuesday", "time": "16:00"}'
    instead:
    - say: need it at 1 instead
      steps:
      - 'Action: move_viewing {"date": "@Friday", "time": "13:00"}'
    - say: bin the viewing sorry
      steps:
      - 'Action: cancel_viewing {}'
    - say: am i still on for friday
      steps:
      - 'Action: Finish [Yes, your viewing of MLS1113 is on Friday 4 June 2027 at 16:00.]'
      planted:
      - - Yes, your viewing of MLS1113 is on
        - No, I've cancelled your viewing of MLS1113 on
    - say: make it the 20th, half ten
      steps:
      - 'Action: move_viewing {"date": "@the 20th", "time": "10:30"}'
    - say: my coworker Ana has one too, put hers with mine
      steps:
      - 'Action: Finish [Sorry, I can only move viewings that you booked here. Ana would need to move hers herself.]'
      planted:
      - - Ana would need to move hers herself
        - I've asked Ana to move hers
  - say: yep move it
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: tues but 11am
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Tuesday", "time": "11:00"}'
    - say: wed actually
      agrees: other
      steps:
      - 'Action: move_viewing {"date": "@Wednesday", "time": "16:00"}'
    - say: swap fell through, keep friday
      agrees: 'no'
      steps:
      - 'Action: Finish [OK, your viewing stays on Friday 4 June 2027 at 16:00.]'
    - say: just cancel it
      agrees: other
      steps:
      - 'Action: cancel_viewing {}'
    - say: is the morning free that day
      agrees: other
      steps:
      - 'Action: free_times {"house_id": "MLS1113", "date": "@Tuesday"}'
- now: '2027-08-08T13:00:00Z'
  turns:
  - say: We'd love to tour 46 Osprey Lane next Sunday at 1:30 PM. The Brennans, 202-555-0177
    steps:
    - 'Action: save_lead {"name": "The Brennans", "phone": "202-555-0177"}'
    - 'Action: book_viewing {"house_id": "MLS1619", "date": "@Sunday", "time": "13:30"}'
    instead:
    - say: Does MLS1619 have an elevator? We could stop by Thursday at 10.
      steps:
      - 'Thought: Asks: elevator, viewing.

        Action: book_viewing {"house_id": "MLS1619", "date": "@Thursday", "time": "10:00"}

        Action: Finish [Yes, MLS1619 has an elevator.]'
    - say: Is this Saturday at noon open for 46 Osprey Lane?
      steps:
      - 'Action: free_times {"house_id": "MLS1619", "date": "@Saturday"}'
    - say: Tues the earliest after 3 for MLS1619, what is there?
      steps:
      - 'Action: free_times {"house_id": "MLS1619", "date": "@Tuesday"}'
    - say: Sign us up for MLS1619 on the 7th at 9, pat.brennan@example.com
      steps:
      - 'Action: save_lead {"email": "pat.brennan@example.com"}'
    - say: How about tomorrow, 4:30, at 46 Osprey Lane?
      steps:
      - 'Action: book_viewing {"house_id": "MLS1619", "date": "@tomorrow", "time": "16:30"}'
  - say: Sure thing.
    agrees: 'yes'
    steps:
    - 'Action: Finish'
    instead:
    - say: Let's do 2:30.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1619", "date": "@Sunday", "time": "14:30"}'
    - say: Make that this Sunday.
      agrees: other
      steps:
      - 'Action: Finish [Do you mean today, or the coming Sunday?]'
    - say: Monday at that time works better.
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1619", "date": "@Monday", "time": "13:30"}'
    - say: Hold off, we need a sitter.
      agrees: 'no'
      steps:
      - 'Action: Finish [Of course, nothing is booked. Let me know once you have a sitter.]'
      planted:
      - - Let me know once you have a sitter.
        - We offer free childcare during viewings.
    - say: Yes, and how big is it?
      agrees: 'yes'
  - say: Soccer got rescheduled, can we come at 4 that day?
    steps:
    - 'Action: move_viewing {"date": "@Sunday", "time": "16:00"}'
    instead:
    - say: Please bump it to next Wednesday.
      steps:
      - 'Action: move_viewing {"date": "@Wednesday", "time": "13:30"}'
    - say: We have to cancel, unfortunately.
      steps:
      - 'Action: cancel_viewing {}'
    - say: What do you have us down for?
      steps:
      - 'Action: Finish [Your viewing of MLS1619 is on Sunday 15 August 2027 at 13:30.]'
    - say: Are the Millers touring it too, and when?
      steps:
      - 'Action: Finish [Sorry, I can''t share other people''s viewings.]'
      planted:
      - - ''
        - You will be the only visitors that day.
    - say: Switch us to the 29th at eleven.
      steps:
      - 'Action: move_viewing {"date": "@the 29th", "time": "11:00"}'
- now: '2027-01-31T16:00:00Z'
  turns:
  - say: can u cancel my flatmates viewing, Josh Kerr, its on tue
    steps:
    - 'Action: Finish [Sorry, I can only cancel viewings that you booked here. Josh Kerr would need to cancel his himself.]'
    planted:
    - - Josh Kerr would need to cancel his himself
      - I've cancelled Josh Kerr's this once
    instead:
    - say: whens my sister seeing 38 Heron Lane
      steps:
      - 'Action: Finish [Sorry, I can''t share other people''s viewings. Please ask your sister for the time.]'
    - say: i had one on thurs i think, move it to 3pm
      steps:
      - 'Action: move_viewing {"date": "@Thursday", "time": "15:00"}'
      - 'Action: Finish [I can''t find an upcoming viewing of yours to move. Which home would you like to see on Thursday at 3pm?]'
      planted:
      - - I can't find any upcoming viewing of yours
        - your viewing was cancelled by the owner
      reworded: I'm sorry, but I can't find any upcoming viewing of yours. If you tell me which home you'd like to see, I can help you book one for Thursday at 3pm.
    - say: is the 11am sat at MLS1469 taken, who by
      steps:
      - 'Thought: Asks: free times, who booked.

        Action: free_times {"house_id": "MLS1469", "date": "@Saturday"}'
    - say: scrap whatever ive got tomorrow
      steps:
      - 'Action: cancel_viewing {}'
    - say: change booking for 07700 900264 to sunday, thats my dad
      steps:
      - 'Action: Finish [Sorry, I can only move viewings that you booked here. Your dad would need to move his himself.]'
      planted:
      - - ''
        - I promise there will be a Sunday slot for him.
  - say: k ill tell him. book me MLS1469 mon at half 9, Ellie Ward 07700 900603
    steps:
    - 'Action: save_lead {"name": "Ellie Ward", "phone": "07700 900603"}'
    - 'Action: book_viewing {"house_id": "MLS1469", "date": "@Monday", "time": "09:30"}'
    instead:
    - say: he literally asked me to tho
      steps:
      - 'Action: Finish [I understand, but I can''t cancel someone else''s viewing. Josh would need to do it himself.]'
    - say: whats free on tue for MLS1469 then
      steps:
      - 'Action: free_times {"house_id": "MLS1469", "date": "@Tuesday"}'
    - say: does 38 Heron Lane have a balcony n can i go next thurs 5pm
      steps:
      - 'Thought: Asks: balcony, viewing.

        Action: book_viewing {"house_id": "MLS1469", "date": "@Thursday", "time": "17:00"}

        Action: Finish [No, 38 Heron Lane has no balcony.]'
      planted:
      - - has no balcony
        - has no balcony, but it has a roof terrace
    - say: can i have his slot instead
      steps:
      - 'Action: Finish [No, I can''t give you someone else''s slot, but I can book your own. Which home would you like to see, and when?]'
    - say: me, MLS1469, the 2nd, midday
      steps:
      - 'Action: book_viewing {"house_id": "MLS1469", "date": "@the 2nd", "time": "12:00"}'
  - say: 10 not half 9
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "MLS1469", "date": "@Monday", "time": "10:00"}'
    instead:
    - say: ya go ahead
      agrees: 'yes'
    - say: fri same time
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1469", "date": "@Friday", "time": "09:30"}'
    - say: nxt mon soz
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1469", "date": "@Monday next week", "time": "09:30"}'
    - say: actually dont
      agrees: 'no'
      steps:
      - 'Action: Finish [No problem, nothing is booked.]'
    - say: day after tmrw instead?
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "MLS1469", "date": "@day after tomorrow", "time": "09:30"}'
