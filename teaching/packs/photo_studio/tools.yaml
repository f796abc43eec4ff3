cha_taocan:
  purpose: 查套餐的价格和内容，可按类别或预算筛选，便宜的在前。
  parameters:
    category: {choices: [证件照, 写真, 全家福, 儿童照], required: false}
    budget: {type: integer, description: 最多多少元, required: false}
  sql: >-
    SELECT name, price, minutes, photos FROM packages WHERE kind = coalesce(%(category)s::text, kind)
    AND price <= coalesce(%(budget)s::int, price) ORDER BY price LIMIT 3
  say: "{name}{price}元，拍摄约{minutes}分钟，含精修{photos}张。"
  fresh_minutes: 30
cha_sheyingshi:
  purpose: 摄影师名单
  sql: SELECT name AS "摄影师", skill AS "擅长", years AS "从业年数" FROM photographers ORDER BY years DESC
  fresh_minutes: 60
cha_dangqi:
  purpose: 查某天还能约的时段。
  parameters:
    date: {type: string, description: YYYY-MM-DD}
  sql: SELECT starts, photographer FROM openings WHERE extract(isodow from %(date)s::date)::int = ANY(weekdays) ORDER BY starts
  say: "{starts}可约，摄影师是{photographer}。"
cha_dingdan:
  purpose: 按手机号查订单和修片进度。
  parameters: {phone: string}
  sql: SELECT id, item, status FROM orders WHERE mobile = regexp_replace(%(phone)s::text, '[^0-9]', '', 'g') ORDER BY id
  say: "订单{id}（{item}）：{status}。"
yuyue:
  purpose: 在可约的时段预约拍摄。
  parameters:
    package: {choices: [标准证件照, 精致证件照, 轻写真, 汉服写真, 温馨全家福, 宝宝周岁照]}
    date: {type: string, description: YYYY-MM-DD}
    time: {type: string, description: "HH:MM，24小时制"}
    phone: string
  sql: >-
    INSERT INTO bookings SELECT %(package)s::text, %(date)s::date, starts, %(phone)s::text, photographer FROM openings
    WHERE starts::time = %(time)s::time AND extract(isodow from %(date)s::date)::int = ANY(weekdays) LIMIT 1 RETURNING photographer
  confirm: "为您预约{date} {time}拍{package}，手机号{phone}，可以吗？"
  say: "已约好{date} {time}的{package}，摄影师是{photographer}。"
gaiqi:
  purpose: 把待拍摄的订单改到另一个可约的时段。
  parameters:
    order_no: {type: integer, description: 四位订单号}
    date: {type: string, description: YYYY-MM-DD}
    time: {type: string, description: "HH:MM，24小时制"}
  sql: >-
    INSERT INTO changes SELECT o.id, %(date)s::date, s.starts, s.photographer FROM orders o, openings s
    WHERE o.id = %(order_no)s::int AND o.upcoming AND s.starts::time = %(time)s::time
    AND extract(isodow from %(date)s::date)::int = ANY(s.weekdays) LIMIT 1 RETURNING photographer
  confirm: "把订单{order_no}改到{date} {time}，可以吗？"
  say: "订单{order_no}已改到{date} {time}，摄影师是{photographer}。"
quxiao:
  purpose: 取消待拍摄的订单。
  parameters:
    order_no: {type: integer, description: 四位订单号}
  sql: INSERT INTO cancellations SELECT id, item FROM orders WHERE id = %(order_no)s::int AND upcoming RETURNING item
  confirm: "确定取消订单{order_no}吗？"
  say: "订单{order_no}（{item}）已取消。"
