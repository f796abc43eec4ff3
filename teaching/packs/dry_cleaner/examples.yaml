- query: 取衣小票丢了怎么办？
  response: 到店报下单时的手机号，核对后就能取衣。
- query: 可以怎么付款？
  response: 微信、支付宝和现金都可以，暂不支持信用卡。
- query: 你们能改裤脚吗？
  response: 文三店可以改裤脚，每条20元。
- query: 能开发票吗？
  response: 可以，取衣时告诉店员抬头，就能开电子发票。
- query: 洗宠物用品吗？
  response: 抱歉，为了卫生，我们不收宠物的衣物和窝垫。
