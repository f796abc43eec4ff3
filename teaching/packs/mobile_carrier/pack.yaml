format: 1
name: mobile_carrier
profile:
  role: 青鸟通信（手机运营商）的在线客服
  goals:
    - 帮用户查话费、流量和漫游资费。
    - 办理套餐变更和流量加油包。
slots:
  phone_number:
    kind: entity
    pattern: 1380013\d{4}
    stand_in: 我的号码
    ask: 请问您的11位手机号是多少？
