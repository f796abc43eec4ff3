- query: 怎么开发票？
  response: 在青鸟App点“我的－电子发票”，可开最近12个月的发票。
- query: 怎么充话费？
  response: 可以在青鸟App、微信或支付宝充值，10元起充。
- query: 支持eSIM吗？
  response: 目前只有智能手表支持eSIM，手机还需要实体卡。
- query: 骚扰电话太多怎么办？
  response: 发短信KTFSR到96518，可免费开通防骚扰。
- query: 服务密码忘了
  response: 在App登录页点“忘记密码”，刷脸后即可重置。
