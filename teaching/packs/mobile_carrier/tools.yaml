query_account:
  purpose: 查询一个手机号的套餐、余额和剩余流量。
  parameters: {phone_number: string}
  sql: SELECT plan, balance, data_left, status FROM accounts WHERE phone = regexp_replace(%(phone_number)s, '\D', '', 'g')
  say: "该号码用的是{plan}，余额{balance}元，流量剩{data_left}GB，状态：{status}。"

query_plans:
  purpose: 列出套餐，可按月费上限或最少流量筛选。
  parameters:
    max_fee: {type: integer, description: 元, required: false}
    min_gb: {type: integer, required: false}
  sql: SELECT name, fee, gb, minutes FROM plans WHERE fee <= coalesce(%(max_fee)s::int, fee) AND gb >= coalesce(%(min_gb)s::int, 0) ORDER BY fee LIMIT 4
  say: "{name}每月{fee}元，含{gb}GB和{minutes}分钟通话。"
  fresh_minutes: 30

query_roaming:
  purpose: 查询某个国家的漫游资费。
  parameters: {country: string}
  sql: >-
    SELECT name AS country, yuan_per_day, gb_per_day FROM roaming
    WHERE name ILIKE '%%' || trim(%(country)s) || '%%' OR english ILIKE '%%' || trim(%(country)s) || '%%' LIMIT 3
  fresh_minutes: 30

do_change_plan:
  purpose: 为状态正常的号码更换套餐。
  parameters:
    phone_number: string
    new_plan: {choices: [轻享卡, 畅聊卡, 青春卡, 尊享卡]}
  sql: >-
    INSERT INTO plan_changes SELECT a.phone, p.name, p.fee FROM accounts a, plans p
    WHERE a.phone = regexp_replace(%(phone_number)s, '\D', '', 'g') AND a.status = '正常' AND p.name = %(new_plan)s AND p.name <> a.plan RETURNING fee
  confirm: "要把{phone_number}的套餐改为{new_plan}吗？"
  say: "已改为{new_plan}，下月1日生效，月费{fee}元。"

do_buy_data:
  purpose: 为状态正常的号码购买1到20GB的流量加油包。
  parameters: {phone_number: string, gb: integer}
  sql: >-
    INSERT INTO data_orders SELECT phone, %(gb)s::int, 3 * %(gb)s::int FROM accounts
    WHERE phone = regexp_replace(%(phone_number)s, '\D', '', 'g') AND status = '正常' AND %(gb)s::int BETWEEN 1 AND 20 RETURNING cost
  confirm: "确认为{phone_number}购买{gb}GB加油包吗？"
  say: "{gb}GB加油包已办好，{cost}元计入下期账单。"
