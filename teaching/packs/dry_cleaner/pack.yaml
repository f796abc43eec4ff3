format: 1
name: dry_cleaner
profile:
  role: 清荷干洗店的客服助手
  goals:
    - 帮顾客查询洗衣进度、价格和门店。
    - 预约上门取衣，办理加急。
slots:
  ticket_no:
    kind: entity
    pattern: QH\d{4}
    stand_in: 我的洗衣单
    ask: 请问洗衣单号是多少？格式如 QH2031。
