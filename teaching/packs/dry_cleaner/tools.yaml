query_ticket:
  purpose: 按单号查询衣物的清洗进度和费用。
  parameters: {ticket_no: string}
  sql: SELECT item, status, branch, fee FROM tickets WHERE id = upper(trim(%(ticket_no)s))
  say: "{ticket_no}（{item}）{status}，取衣门店是{branch}，费用{fee}元。"
query_price:
  purpose: 查询某种衣物的清洗价格和所需天数。
  parameters: {item: {type: string, description: 衣物的中文名称}}
  sql: SELECT name, price, days FROM prices WHERE name ILIKE '%%' || %(item)s || '%%' OR %(item)s ILIKE '%%' || name || '%%' ORDER BY price LIMIT 3
  say: "{name}{price}元，需要{days}天。"
  fresh_minutes: 30
list_branches:
  purpose: 门店的地址和营业时间，可按城区筛选。
  parameters: {district: {choices: [西湖区, 滨江区, 拱墅区], required: false}}
  sql: SELECT name, address, hours FROM branches WHERE %(district)s::text IS NULL OR district = %(district)s::text ORDER BY name
  say: "{name}在{address}，营业时间{hours}。"
  fresh_minutes: 30
book_pickup:
  purpose: 预约上门取衣（周日不上门）。
  parameters:
    address: string
    day: {type: string, description: YYYY-MM-DD}
    period: {choices: [上午, 下午, 晚上]}
  sql: INSERT INTO pickups SELECT %(address)s, %(day)s::date, name, hours FROM periods WHERE name = %(period)s AND extract(isodow from %(day)s::date) < 7 RETURNING hours
  confirm: 要预约{day}{period}到{address}取衣吗？
  say: 已预约，师傅将在{day}的{hours}到{address}取衣。
rush_ticket:
  purpose: 为排队中或清洗中的洗衣单办理加急。
  parameters: {ticket_no: string}
  sql: INSERT INTO rushes SELECT id, 30 FROM tickets WHERE id = upper(trim(%(ticket_no)s)) AND status IN ('正在排队', '正在清洗') RETURNING extra
  confirm: 要为{ticket_no}办理加急吗？加急费30元。
  say: "{ticket_no}已加急，24小时内可取，加收{extra}元。"
