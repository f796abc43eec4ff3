find_teas:
  purpose: 按茶类或最高价格找茶，便宜的在前。
  parameters:
    kind: {choices: [绿茶, 乌龙茶, 红茶, 普洱, 花茶], required: false}
    max_yuan: {type: integer, required: false}
  sql: SELECT name, price FROM teas WHERE kind = coalesce(%(kind)s::text, kind) AND price <= coalesce(%(max_yuan)s::int, price) ORDER BY price LIMIT 3
  say: "{name}每壶{price}元。"
  fresh_minutes: 30
tea_profile:
  purpose: 一款茶的产地、口感和价格。
  parameters:
    tea: {type: string, description: 中文茶名}
  sql: SELECT name, origin, taste, price FROM teas WHERE name ILIKE '%%' || %(tea)s || '%%' ORDER BY price LIMIT 3
  say: "{name}产自{origin}，{taste}，{price}元一壶。"
  fresh_minutes: 30
member_balance:
  purpose: 查会员卡的等级、余额和积分。
  parameters: {card_no: string}
  sql: SELECT id, tier, balance, points FROM members WHERE id = upper(trim(%(card_no)s))
  say: "{id}是{tier}，余额{balance}元，积分{points}分。"
rooms_available:
  purpose: 某天可订的包间。
  parameters:
    day: {type: string, description: YYYY-MM-DD}
  sql: SELECT name, seats, hourly FROM rooms WHERE extract(isodow from %(day)s::date)::int = ANY(weekdays) ORDER BY seats
  say: "{name}可订，最多{seats}人，每小时{hourly}元。"
book_room:
  purpose: 预订包间，10点到20点之间开始。
  parameters:
    room: {choices: [竹影, 松风, 望湖]}
    day: {type: string, description: YYYY-MM-DD}
    hour: {type: integer, description: 几点开始，24小时制}
    surname: {type: string, description: 客人的姓}
  sql: >-
    INSERT INTO bookings SELECT name, %(day)s::date, %(hour)s::int, %(surname)s::text FROM rooms
    WHERE name = %(room)s AND extract(isodow from %(day)s::date)::int = ANY(weekdays) AND %(hour)s::int BETWEEN 10 AND 20 RETURNING room
  confirm: 为您预订{day} {hour}点的{room}包间，登记姓{surname}，可以吗？
  say: 已订好{day} {hour}点的{room}包间，到店报姓{surname}即可。
