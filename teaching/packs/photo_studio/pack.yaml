format: 1
name: photo_studio
profile:
  role: 栗子树下照相馆的在线客服
  goals:
    - 介绍拍摄套餐和摄影师，查询修片进度。
    - 帮顾客预约、改期或取消拍摄。
slots:
  phone:
    kind: entity
    pattern: '1[3-9]\d[ -]?\d{4}[ -]?\d{4}'
    stand_in: 我的手机号
    ask: 请问您的手机号是多少？
