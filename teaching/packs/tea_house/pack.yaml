format: 1
name: tea_house
profile:
  role: 听雨轩茶馆的客服
  goals:
    - 介绍茶品，查询会员卡。
    - 帮客人预订包间。
slots:
  card_no:
    kind: entity
    pattern: '[Vv]\d{4}'
    stand_in: 我的会员卡
    ask: 请问您的会员卡号是多少？是 V 加四位数字。
