pack: real_estate
world: 478611
conversations:
- now: '2027-05-04T13:00:00Z'
  turns:
  - say: BX4393不到49万吧？
    steps:
    - 'Thought: 49万 is 490,000. 443,000 is less than 490,000.

      Action: Finish [对，BX4393 挂牌价 $443,000，没到这个数。]'
    planted:
    - - 对，BX4393 挂牌价 $443,000，没到这个数。
      - 不对，BX4393 挂牌价 $443,000，超过这个数了。
    instead:
    - say: 32 Poplar Street低于43万吗
      steps:
      - 'Thought: 43万 is 430,000. 443,000 is more than 430,000.

        Action: Finish [不低于，32 Poplar Street 挂牌价 $443,000。]'
      planted:
      - - 不低于
        - 是的，低于
    - say: bx4393超过49万没有
      steps:
      - 'Thought: 49万 is 490,000. 443,000 is less than 490,000.

        Action: Finish [没有，BX4393 挂牌价 $443,000。]'
    - say: 32 Poplar Street得43万以上吧
      steps:
      - 'Thought: 43万 is 430,000. 443,000 is more than 430,000.

        Action: Finish [是的，32 Poplar Street 挂牌价 $443,000。]'
      planted:
      - - ''
        - 已经帮您预留了。
    - say: BX4393有没有80平
      steps:
      - 'Thought: 84 is more than 80.

        Action: Finish [有，BX4393 是 84 平米。]'
      planted:
      - - 84 平米
        - 32 平米
    - say: BX4393就是那套20万的三居对吧
      steps:
      - 'Action: Finish [不是，BX4393 是 2 居室，挂牌价 $443,000。]'
  - say: 那BX5033在9万以内吗
    steps:
    - 'Thought: 9万 is 90,000. 149,000 is more than 90,000.

      Action: Finish [不在，BX5033 挂牌价 $149,000。]'
    planted:
    - - 不在，
      - 在的，
    instead:
    - say: 16万够不够买68 Foxglove Street
      steps:
      - 'Thought: 16万 is 160,000. 149,000 is less than 160,000.

        Action: Finish [够，68 Foxglove Street 挂牌价 $149,000。]'
      planted:
      - - $149,000
        - $443,000
    - say: 它至少有三个卧室吗
      steps:
      - 'Thought: 2 is less than 3.

        Action: Finish [没有，BX4393 只有 2 间卧室。]'
    - say: 物业费一个月不超过150吧
      steps:
      - 'Action: community_information {"community": "Acorn Heights"}'
    - say: 离地铁500米以内吗
      steps:
      - 'Action: community_information {"community": "Acorn Heights"}'
      - 'Thought: 1,300 is more than 500.

        Action: Finish [不是，BX4393 所在的 Acorn Heights 离 Kingsway Bridge 地铁站 1,300 米。]'
      planted:
      - - 1,300 米
        - 336 米
    - say: 是一楼没错吧
      steps:
      - 'Action: Finish [不是，BX4393 在 6 楼，没有电梯。]'
      planted:
      - - 没有电梯
        - 有电梯
  - say: 便宜的那套税多少，我是首套
    steps:
    - 'Thought: Cheaper: BX4393 443,000, BX5033 149,000, so BX5033.

      Action: tax_policy {"house_id": "BX5033"}'
    - 'Action: Finish [BX5033 按首套算，税费共 $2,461.50：契税 $1,788，印花税 $223.50，登记费 $450。]'
    planted:
    - - BX5033
      - BX4393
    instead:
    - say: 大的那套首付三成贷25年月供多少
      steps:
      - 'Thought: Bigger: BX4393 84, BX5033 45, so BX4393. 三成 is 30 percent.

        Action: loan_policy {"house_id": "BX4393", "down_payment_percent": 30, "years": 25}'
      - 'Action: Finish [BX4393 首付 $132,900，贷 25 年，利率 4.25%，月供 $1,679.93。]'
    - say: 周六十点能看便宜那套吗
      steps:
      - 'Thought: Cheaper: BX4393 443,000, BX5033 149,000, so BX5033.

        Action: book_viewing {"house_id": "BX5033", "date": "@Saturday", "time": "10:00"}'
    - say: 贵的那个有电梯没
      steps:
      - 'Thought: Dearer: BX4393 443,000, BX5033 149,000, so BX4393.

        Action: Finish [没有，BX4393 在 6 楼，没有电梯。]'
      planted:
      - - 没有，BX4393 在 6 楼，没有电梯。
        - 有，BX4393 在 6 楼，带电梯。
    - say: 我已经有一套房了，小的那套交多少税
      steps:
      - 'Thought: Smaller: BX4393 84, BX5033 45, so BX5033.

        Action: tax_policy {"house_id": "BX5033", "first_home": false}'
    - say: 大的那套过100平了吗
      steps:
      - 'Thought: Bigger: BX4393. 84 is less than 100.

        Action: Finish [没有，BX4393 是 84 平米。]'
- now: '2027-01-06T16:00:00Z'
  turns:
  - say: 请帮我对比一下58 Foxglove Lane和34 Poplar Street。
    steps:
    - 'Action: compare_homes {"house_ids": ["BX4829", "BX4429"]}'
    - 'Action: Finish [58 Foxglove Lane 更便宜，$453,000，117 平米，有电梯，是学区房。34 Poplar Street 更大，147 平米，$855,000，但没有电梯。]'
    planted:
    - - 更便宜
      - 更贵
    instead:
    - say: BX4829和BX4429都在52万以下吗？
      steps:
      - 'Thought: 52万 is 520,000. 453,000 is less; 855,000 is more.

        Action: Finish [不是，只有 BX4829 在这以下，为 $453,000；BX4429 是 $855,000。]'
      planted:
      - - 只有 BX4829 在这以下，为 $453,000；BX4429
        - 只有 BX4429 在这以下，为 $453,000；BX4829
    - say: 58 Foxglove Lane、34 Poplar Street里有超过90平米的吗？
      steps:
      - 'Thought: 117 and 147 are both more than 90.

        Action: Finish [有，两套都超过：58 Foxglove Lane 是 117 平米，34 Poplar Street 是 147 平米。]'
      planted:
      - - 两套都超过了
        - 不过只有一套超过
      reworded: 有的，两套都超过了。**58 Foxglove Lane** 是 117 平米，**34 Poplar Street** 是 147 平米。如需了解更多，请随时告诉我。
    - say: 据我了解BX4829与BX4429价格相同，是这样吗？
      steps:
      - 'Action: Finish [不是，BX4829 挂牌价 $453,000，BX4429 是 $855,000。]'
    - say: 请问34 Poplar Street的总价是否低于86万？
      steps:
      - 'Thought: 86万 is 860,000. 855,000 is less than 860,000.

        Action: Finish [是的，34 Poplar Street 挂牌价 $855,000。]'
      planted:
      - - ''
        - 保证不会涨价。
    - say: BX4429的报价高于86万吗？
      steps:
      - 'Thought: 86万 is 860,000. 855,000 is less than 860,000.

        Action: Finish [不高于，BX4429 挂牌价 $855,000。]'
  - say: 面积较大的那套需缴多少税？我此前从未购房。
    steps:
    - 'Action: tax_policy {"house_id": "BX4429"}'
    - 'Action: Finish [34 Poplar Street 按首套算，税费共 $17,232.50：契税 $15,500，印花税 $1,282.50，登记费 $450。]'
    planted:
    - - 34 Poplar Street
      - 58 Foxglove Lane
    instead:
    - say: 总价较低的那套，首付30%每月还多少？
      steps:
      - 'Action: loan_policy {"house_id": "BX4829", "down_payment_percent": 30}'
    - say: 便宜的那套在三层以上吗？
      steps:
      - 'Thought: 18 is more than 3.

        Action: Finish [是的，58 Foxglove Lane 在 18 层。]'
      planted:
      - - 18 层
        - 4 层
    - say: 我想下周二14点看面积大的那套。
      steps:
      - 'Action: book_viewing {"house_id": "BX4429", "date": "@Tuesday next week", "time": "14:00"}'
    - say: 价格高的那套按第二套住房算，税费是多少？
      steps:
      - 'Action: tax_policy {"house_id": "BX4429", "first_home": false}'
      - 'Action: Finish [34 Poplar Street 按非首套算，税费共 $35,932.50：契税 $34,200，印花税 $1,282.50，登记费 $450。]'
    - say: 较小的那套是否至少两居？
      steps:
      - 'Thought: 3 is more than 2.

        Action: Finish [是的，58 Foxglove Lane 有 3 间卧室。]'
  - say: 另一套呢？
    steps:
    - 'Action: tax_policy {"house_id": "BX4829"}'
    - 'Action: Finish [58 Foxglove Lane 按首套算，税费共 $8,589.50：契税 $7,460，印花税 $679.50，登记费 $450。]'
    planted:
    - - $8,589.50
      - $17,232.50
    instead:
    - say: 假如我名下已有住房，又是多少？
      steps:
      - 'Action: tax_policy {"house_id": "BX4429", "first_home": false}'
    - say: 另外那套贷20年的月供是多少？
      steps:
      - 'Action: loan_policy {"house_id": "BX4829", "years": 20}'
    - say: 另一套物业费低于200吗？
      steps:
      - 'Action: community_information {"community": "Bramble Court"}'
    - say: 另一套什么时间可以看？
      steps:
      - 'Action: free_times {"house_id": "BX4829"}'
    - say: 这套应该是带阳台的吧？
      steps:
      - 'Action: Finish [是的，34 Poplar Street 带阳台。]'
      planted:
      - - 带阳台
        - 带阳台和花园
- now: '2027-09-08T16:00:00Z'
  turns:
  - say: ¿BX5187 cuesta menos de 420k?
    steps:
    - 'Thought: 403,000 is less than 420,000.

      Action: Finish [Sí, BX5187 cuesta $403,000.]'
    planted:
    - - Sí, BX5187 cuesta
      - No, BX5187 cuesta más,
    instead:
    - say: 76 Beacon Street baja de 370k?
      steps:
      - 'Thought: 403,000 is more than 370,000.

        Action: Finish [No, 76 Beacon Street cuesta $403,000.]'
      planted:
      - - ''
        - Ya le he enviado tu oferta al vendedor.
    - say: bx5187 pasa de 420k?
      steps:
      - 'Thought: 403,000 is less than 420,000.

        Action: Finish [No, BX5187 cuesta $403,000.]'
    - say: 76 Beacon Street está por encima de 370 mil, ¿no?
      steps:
      - 'Thought: 403,000 is more than 370,000.

        Action: Finish [Sí, 76 Beacon Street cuesta $403,000.]'
      planted:
      - - $403,000
        - $403,000, con garaje incluido
    - say: BX5187 llega a los 80 m²?
      steps:
      - 'Thought: 110 is more than 80.

        Action: Finish [Sí, BX5187 tiene 110 m².]'
    - say: BX5187 es el de 3 habitaciones a 200 mil, verdad?
      steps:
      - 'Thought: 403,000 is more than 200,000.

        Action: Finish [No, BX5187 sí tiene 3 habitaciones, pero cuesta $403,000.]'
      planted:
      - - sí tiene 3 habitaciones, pero
        - tiene 1 habitación y
  - say: y BX4857 está por debajo de 190k?
    steps:
    - 'Thought: 237,000 is more than 190,000.

      Action: Finish [No, BX4857 cuesta $237,000.]'
    instead:
    - say: con 250k me da para 58 Mulberry Street?
      steps:
      - 'Thought: 237,000 is less than 250,000.

        Action: Finish [Sí, 58 Mulberry Street cuesta $237,000.]'
      planted:
      - - ''
        - Ya te he agendado una visita.
    - say: tiene como mínimo 3 dormitorios?
      steps:
      - 'Thought: 3 equals 3.

        Action: Finish [Sí, BX5187 tiene 3 dormitorios.]'
    - say: la comunidad es menos de 150 al mes?
      steps:
      - 'Action: community_information {"community": "Chapel Heights"}'
    - say: queda a menos de 500 metros del metro?
      steps:
      - 'Action: community_information {"community": "Chapel Heights"}'
    - say: es un bajo, no?
      steps:
      - 'Action: Finish [No, BX5187 está en la planta 3 de 11, con ascensor.]'
      planted:
      - - con ascensor
        - sin ascensor
  - say: impuestos del más barato, es mi primera vivienda
    steps:
    - 'Thought: Cheaper: BX5187 403,000, BX4857 237,000, so BX4857.

      Action: tax_policy {"house_id": "BX4857"}'
    - 'Action: Finish [Como primera vivienda, BX4857 paga $3,945.50 en impuestos y gastos: $3,140 de transmisiones, $355.50 de timbre y $450 de registro.]'
    planted:
    - - $355.50 de timbre y $450 de registro
      - $450 de timbre y $355.50 de registro
    instead:
    - say: hipoteca del más grande con 20% a 25 años
      steps:
      - 'Thought: Bigger: BX5187 110, BX4857 54, so BX5187.

        Action: loan_policy {"house_id": "BX5187", "down_payment_percent": 20, "years": 25}'
    - say: puedo ver el más barato el sábado a las 10
      steps:
      - 'Thought: Cheaper: BX5187 403,000, BX4857 237,000, so BX4857.

        Action: book_viewing {"house_id": "BX4857", "date": "@Saturday", "time": "10:00"}'
    - say: el más caro tiene ascensor?
      steps:
      - 'Thought: Dearer: BX5187 403,000, BX4857 237,000, so BX5187.

        Action: Finish [Sí, BX5187 tiene ascensor.]'
      planted:
      - - Sí, BX5187 tiene
        - No, BX5187 no tiene
    - say: cuánto tributa el pequeño si ya tengo un piso
      steps:
      - 'Thought: Smaller: BX5187 110, BX4857 54, so BX4857.

        Action: tax_policy {"house_id": "BX4857", "first_home": false}'
    - say: el grande supera los 100 metros?
      steps:
      - 'Thought: Bigger: BX5187. 110 is more than 100.

        Action: Finish [Sí, BX5187 tiene 110 m².]'
      planted:
      - - BX5187
        - BX4857
- now: '2027-03-05T14:00:00Z'
  turns:
  - say: 我顶天53万，这套够得着吗
    opened:
      house_id: BX4742
    steps:
    - 'Thought: 53万 is 530,000. 557,000 is more than 530,000.

      Action: Finish [够不着，BX4742 挂牌价 $557,000，超出您的预算。]'
    planted:
    - - 够不着，BX4742 挂牌价 $557,000，超出您的预算。
      - 够得着，BX4742 挂牌价 $557,000，在您的预算内。
    instead:
    - say: 手里63万，拿得下不
      opened:
        house_id: BX4742
      steps:
      - 'Thought: 63万 is 630,000. 557,000 is less than 630,000.

        Action: Finish [拿得下，BX4742 挂牌价 $557,000。]'
      planted:
      - - ''
        - 我已经把您的出价发给房东了。
    - say: 这个是不是53万往上了
      opened:
        house_id: BX4742
      steps:
      - 'Thought: 53万 is 530,000. 557,000 is more than 530,000.

        Action: Finish [是的，BX4742 挂牌价 $557,000。]'
    - say: 最少要70平，这套达标吗
      opened:
        house_id: BX4742
      steps:
      - 'Thought: 105 is more than 70.

        Action: Finish [达标，BX4742 有 105 平米。]'
      planted:
      - - 105 平米
        - 105 平米，还送一个车位
    - say: 这是四室三卫那套哈
      opened:
        house_id: BX4742
      steps:
      - 'Action: Finish [不是，BX4742 是 3 室 1 卫。]'
      planted:
      - - 不是，BX4742 是 3 室 1 卫。
        - 是的，BX4742 是 4 室 3 卫。
    - say: 不会比63万还贵吧
      opened:
        house_id: BX4742
      steps:
      - 'Thought: 63万 is 630,000. 557,000 is less than 630,000.

        Action: Finish [不会，BX4742 挂牌价 $557,000。]'
  - say: 那咬咬牙加到63万呢
    steps:
    - 'Thought: 63万 is 630,000. 557,000 is less than 630,000.

      Action: Finish [那就够了，BX4742 挂牌价 $557,000。]'
    planted:
    - - ''
      - 我已经帮您定下了。
    instead:
    - say: 跟53万差多少
      steps:
      - 'Thought: 53万 is 530,000. 557,000 is more than 530,000.

        Action: Finish [BX4742 挂牌价 $557,000，比您的预算高，具体差额我这里算不了。]'
    - say: 起码在五楼以上吧
      steps:
      - 'Thought: 4 is less than 5.

        Action: Finish [不是，BX4742 在 4 楼，共 6 层。]'
      planted:
      - - 不是，BX4742 在 4 楼
        - 是的，BX4742 在 6 楼
    - say: 物业费没过100对吧
      steps:
      - 'Action: community_information {"community": "Saffron Gardens"}'
    - say: 比65平大吗
      steps:
      - 'Thought: 105 is more than 65.

        Action: Finish [是的，BX4742 有 105 平米。]'
    - say: 是2010年以后盖的吗
      steps:
      - 'Action: community_information {"community": "Saffron Gardens"}'
  - say: 16 Summit Road的话23万打得住吗
    steps:
    - 'Thought: 23万 is 230,000. 205,000 is less than 230,000.

      Action: Finish [打得住，16 Summit Road 挂牌价 $205,000。]'
    planted:
    - - 打得住
      - 打不住
    instead:
    - say: BX4092高过15万了吗
      steps:
      - 'Thought: 15万 is 150,000. 205,000 is more than 150,000.

        Action: Finish [是的，BX4092 挂牌价 $205,000。]'
    - say: 16 Summit Road卫生间有两个以上吗
      steps:
      - 'Thought: 1 is less than 2.

        Action: Finish [没有，16 Summit Road 只有 1 个卫生间。]'
      planted:
      - - ''
        - 物业允许再加建一个。
    - say: BX4092是出租的吧
      steps:
      - 'Action: Finish [不是，BX4092 是出售的，挂牌价 $205,000。]'
      planted:
      - - ''
        - 已帮您加入收藏。
    - say: bx4092到地铁不到一公里吧
      steps:
      - 'Action: community_information {"community": "Meadow Gardens"}'
      - 'Thought: 600 is less than 1,000.

        Action: Finish [对，BX4092 所在的 Meadow Gardens 离 Bayside Central 地铁站 600 米。]'
      planted:
      - - 600 米
        - 190 米
    - say: 16 Summit Road比这套大不
      steps:
      - 'Action: compare_homes {"house_ids": ["BX4092", "BX4742"]}'
  - say: 哪套便宜就算哪套的税，头一回买房
    steps:
    - 'Thought: Cheaper: BX4742 557,000, BX4092 205,000, so BX4092.

      Action: tax_policy {"house_id": "BX4092"}'
    - 'Action: Finish [16 Summit Road 更便宜，按首套算，税费共 $3,257.50：契税 $2,500，印花税 $307.50，登记费 $450。]'
    instead:
    - say: 宽敞点的那套首付15万月供多少
      steps:
      - 'Thought: Bigger: BX4742 105, BX4092 56, so BX4742. 15万 is 150,000.

        Action: loan_policy {"house_id": "BX4742", "down_payment": 150000}'
    - say: 价低的那个约明天下午四点
      steps:
      - 'Thought: Cheaper: BX4742 557,000, BX4092 205,000, so BX4092.

        Action: book_viewing {"house_id": "BX4092", "date": "@tomorrow", "time": "16:00"}'
    - say: 大的那套朝哪
      steps:
      - 'Thought: Bigger: BX4742 105, BX4092 56, so BX4742.

        Action: Finish [BX4742 朝南。]'
      planted:
      - - 朝南
        - 朝北
    - say: 现在住的房不卖，贵的那套税多少
      steps:
      - 'Thought: Dearer: BX4742 557,000, BX4092 205,000, so BX4742.

        Action: tax_policy {"house_id": "BX4742", "first_home": false}'
    - say: 两个里面小的那个装修好吗
      steps:
      - 'Thought: Smaller: BX4742 105, BX4092 56, so BX4092.

        Action: Finish [挺好的，16 Summit Road 是新装修的。]'
- now: '2027-10-10T15:00:00Z'
  turns:
  - say: bx5186和bx4716纠结死了
    steps:
    - 'Action: compare_homes {"house_ids": ["BX5186", "BX4716"]}'
    - 'Action: Finish [两套价格接近：BX5186 是 $553,000，82 平米，新装修；BX4716 是 $556,000，132 平米，大不少，但需要翻新。]'
    planted:
    - - 但需要翻新
      - 而且有电梯
    instead:
    - say: bx5186 bx4716有没有40万以下的
      steps:
      - 'Thought: 40万 is 400,000. 553,000 and 556,000 are both more.

        Action: Finish [没有，BX5186 是 $553,000，BX4716 是 $556,000。]'
      planted:
      - - BX5186 是 $553,000，BX4716 是 $556,000
        - BX5186 是 $556,000，BX4716 是 $553,000
    - say: bx4716能低于55万不
      steps:
      - 'Thought: 55万 is 550,000. 556,000 is more than 550,000.

        Action: Finish [按挂牌价不行，BX4716 是 $556,000。]'
      planted:
      - - ''
        - 不过房东肯定会降价。
    - say: 求求了告诉我76 clover street没到63万🙏
      steps:
      - 'Thought: 63万 is 630,000. 553,000 is less than 630,000.

        Action: Finish [没到，76 Clover Street 挂牌价 $553,000。]'
    - say: 50 summit street好像150平来着是吧
      steps:
      - 'Thought: 132 is less than 150.

        Action: Finish [不是，50 Summit Street 是 132 平米。]'
      planted:
      - - 132 平米
        - 82 平米
    - say: bx5186两房起步有吗
      steps:
      - 'Thought: 2 equals 2.

        Action: Finish [有，BX5186 正好 2 间卧室。]'
  - say: 便宜那个月供多少 三成30年
    steps:
    - 'Thought: 三成 is 30 percent.

      Action: loan_policy {"house_id": "BX5186", "down_payment_percent": 30, "years": 30}'
    - 'Action: Finish [BX5186 首付 $165,900，贷 30 年，利率 4.25%，月供 $1,904.30。]'
    planted:
    - - ''
      - 您的贷款已经批了。
    instead:
    - say: 大的有阳台嘛
      steps:
      - 'Action: Finish [有，BX4716 带阳台。]'
      planted:
      - - 有，BX4716 带阳台。
        - 没有，BX4716 不带阳台。
    - say: 一直跟爸妈住没买过房，便宜的税多少
      steps:
      - 'Action: tax_policy {"house_id": "BX5186"}'
    - say: 周日下午1点想看大的那个
      steps:
      - 'Action: book_viewing {"house_id": "BX4716", "date": "@Sunday", "time": "13:00"}'
    - say: 贵的那个破50万了吗
      steps:
      - 'Thought: 50万 is 500,000. 556,000 is more than 500,000.

        Action: Finish [破了，BX4716 挂牌价 $556,000。]'
      planted:
      - - $556,000
        - $553,000
    - say: 小的有55平没
      steps:
      - 'Thought: 82 is more than 55.

        Action: Finish [有，BX5186 是 82 平米。]'
  - say: 另一个嘞
    steps:
    - 'Action: loan_policy {"house_id": "BX4716", "down_payment_percent": 30, "years": 30}'
    - 'Action: Finish [BX4716 首付 $166,800，贷 30 年，利率 4.25%，月供 $1,914.63。]'
    planted:
    - - $1,914.63
      - $1,904.30
    instead:
    - say: 这个税呢 人生第一套
      steps:
      - 'Action: tax_policy {"house_id": "BX5186"}'
      - 'Action: Finish [BX5186 按首套算，税费共 $10,739.50：契税 $9,460，印花税 $829.50，登记费 $450。]'
      planted:
      - - ''
        - 明细已经发到您邮箱了。
    - say: 另外那个离地铁800米内不
      steps:
      - 'Thought: 850 is more than 800.

        Action: Finish [不在，BX4716 离地铁 850 米。]'
      planted:
      - - 不在，BX4716 离地铁 850 米。
        - 在的，BX4716 离地铁 700 米。
    - say: 周五5点看另一个行不
      steps:
      - 'Action: book_viewing {"house_id": "BX4716", "date": "@Friday", "time": "17:00"}'
    - say: 大的那个几楼
      steps:
      - 'Action: Finish [BX4716 在 3 楼，共 6 层。]'
    - say: 等下 俩都有电梯的吧
      steps:
      - 'Action: Finish [不是，BX5186 和 BX4716 都没有电梯。]'
      planted:
      - - 不是，BX5186 和 BX4716 都没有电梯。
        - 是的，BX5186 和 BX4716 都有电梯。
- now: '2027-12-03T15:00:00Z'
  turns:
  - say: Compáreme 74 Pebble Road y 62 Walnut Road, por favor.
    steps:
    - 'Action: compare_homes {"house_ids": ["BX5135", "BX4915"]}'
    - 'Action: Finish [62 Walnut Road es más barato y más grande: $500,000 por 128 m², frente a $611,000 por 113 m². 74 Pebble Road queda más cerca del metro.]'
    planted:
    - - más cerca del metro
      - más lejos del metro
    instead:
    - say: ¿BX5135 y BX4915 quedan los dos por debajo de 640k?
      steps:
      - 'Thought: 611,000 and 500,000 are both less than 640,000.

        Action: Finish [Sí, BX5135 cuesta $611,000 y BX4915, $500,000.]'
      planted:
      - - Sí, los dos quedan por debajo.
        - No, solo uno queda por debajo.
      reworded: Sí, los dos quedan por debajo. **BX5135** cuesta $611,000 y **BX4915**, $500,000. Si lo desea, puedo compararlos con más detalle.
    - say: ¿Alguno entre 74 Pebble Road y 62 Walnut Road tiene más de 90 metros?
      steps:
      - 'Thought: 113 and 128 are both more than 90.

        Action: Finish [Sí, los dos: 74 Pebble Road tiene 113 m² y 62 Walnut Road, 128 m².]'
      planted:
      - - 113 m² y 62 Walnut Road, 128 m²
        - 128 m² y 62 Walnut Road, 113 m²
    - say: Tengo entendido que BX5135 y BX4915 valen lo mismo. ¿Es así?
      steps:
      - 'Action: Finish [No, BX5135 cuesta $611,000 y BX4915, $500,000.]'
    - say: ¿El precio de 62 Walnut Road es inferior a 540 mil?
      steps:
      - 'Thought: 500,000 is less than 540,000.

        Action: Finish [Sí, 62 Walnut Road cuesta $500,000.]'
      planted:
      - - ''
        - Ya se lo he reservado.
    - say: ¿Supera BX4915 los 540k?
      steps:
      - 'Thought: 500,000 is less than 540,000.

        Action: Finish [No, BX4915 cuesta $500,000.]'
  - say: ¿Qué impuestos pagaría por el más amplio? Nunca he sido propietaria.
    steps:
    - 'Action: tax_policy {"house_id": "BX4915"}'
    - 'Action: Finish [Como primera vivienda, 62 Walnut Road paga $9,600 en impuestos y gastos: $8,400 de transmisiones, $750 de timbre y $450 de registro.]'
    instead:
    - say: ¿Qué cuota tendría el más económico con un 30% de entrada?
      steps:
      - 'Action: loan_policy {"house_id": "BX4915", "down_payment_percent": 30}'
    - say: ¿El más barato está por encima de la tercera planta?
      steps:
      - 'Thought: 1 is less than 3.

        Action: Finish [No, 62 Walnut Road está en la planta 1 de 6.]'
      planted:
      - - No, 62 Walnut Road está en la planta 1
        - Sí, 62 Walnut Road está en la planta 4
    - say: Quisiera visitar el de más metros el martes a las 14:00.
      steps:
      - 'Action: book_viewing {"house_id": "BX4915", "date": "@Tuesday", "time": "14:00"}'
    - say: Impuestos del más caro; sería segunda residencia.
      steps:
      - 'Action: tax_policy {"house_id": "BX5135", "first_home": false}'
    - say: ¿El menor tiene al menos dos dormitorios?
      steps:
      - 'Thought: 3 is more than 2.

        Action: Finish [Sí, 74 Pebble Road tiene 3 dormitorios.]'
  - say: ¿Y por el otro?
    steps:
    - 'Action: tax_policy {"house_id": "BX5135"}'
    - 'Action: Finish [Como primera vivienda, 74 Pebble Road paga $11,986.50 en impuestos y gastos: $10,620 de transmisiones, $916.50 de timbre y $450 de registro.]'
    planted:
    - - 74 Pebble Road
      - 62 Walnut Road
    instead:
    - say: Suponga que ya tuviera una vivienda. ¿Cuánto sería?
      steps:
      - 'Action: tax_policy {"house_id": "BX4915", "first_home": false}'
    - say: ¿Cómo quedaría la hipoteca del otro a 20 años?
      steps:
      - 'Action: loan_policy {"house_id": "BX5135", "years": 20}'
    - say: ¿La comunidad del otro baja de 200?
      steps:
      - 'Action: community_information {"community": "Thistle Gardens"}'
    - say: ¿Cuándo se puede ver el otro?
      steps:
      - 'Action: free_times {"house_id": "BX5135"}'
    - say: Ese tiene balcón, si no me equivoco.
      steps:
      - 'Action: Finish [Sí, 62 Walnut Road tiene balcón.]'
      planted:
      - - ''
        - Ya le he reservado una visita.
- now: '2027-09-16T13:00:00Z'
  turns:
  - say: 听人说40 Walnut Street卖41万，是真的吗
    steps:
    - 'Thought: 41万 is 410,000. 449,000 is more than 410,000.

      Action: Finish [不是，40 Walnut Street 挂牌价 $449,000。]'
    planted:
    - - 不是，
      - 是真的，
    instead:
    - say: 邻居讲BX4531要45万，她没记错吧
      steps:
      - 'Thought: 45万 is 450,000. 449,000 is less than 450,000.

        Action: Finish [差不多，BX4531 挂牌价 $449,000，比她说的略低。]'
      planted:
      - - 略低
        - 略高
    - say: 40 Walnut Street不是已经卖掉了吗
      steps:
      - 'Action: Finish [没有，40 Walnut Street 还在售，挂牌价 $449,000。]'
      planted:
      - - ''
        - 我已经帮您留着了。
    - say: 我本子上记的BX4531是120平带电梯，对不对
      steps:
      - 'Thought: 79 is less than 120.

        Action: Finish [不全对，BX4531 有电梯，但面积是 79 平米。]'
    - say: 40 Walnut Street是20楼顶层吧
      steps:
      - 'Action: Finish [不是 20 楼，40 Walnut Street 在 18 楼，不过确实是顶层。]'
      planted:
      - - 不过确实是顶层
        - 也不是顶层
    - say: BX4531是在Fairview的吧
      steps:
      - 'Action: community_information {"community": "Jasper Heights"}'
  - say: 那总归不超过45万吧
    steps:
    - 'Thought: 45万 is 450,000. 449,000 is less than 450,000.

      Action: Finish [对，没超过，40 Walnut Street 挂牌价 $449,000。]'
    planted:
    - - 对，没超过
      - 不，超过了
    instead:
    - say: 三个卧室总是有的吧
      steps:
      - 'Thought: 2 is less than 3.

        Action: Finish [没有，40 Walnut Street 只有 2 间卧室。]'
    - say: 这房不用交物业费的吧
      steps:
      - 'Action: community_information {"community": "Jasper Heights"}'
    - say: 他们说离地铁才200米
      steps:
      - 'Action: community_information {"community": "Jasper Heights"}'
    - say: 比二楼高吗，我怕高
      steps:
      - 'Thought: 18 is more than 2.

        Action: Finish [是的，40 Walnut Street 在 18 楼顶层，可能不太适合您。]'
      planted:
      - - 需要我帮您找低楼层的吗？
        - 我已经把低楼层的房源发给您了。
      reworded: 是的，比二楼高不少。40 Walnut Street 在 **18 楼**，是顶层，怕高的话可能不太合适。需要我帮您找低楼层的吗？
    - say: 朝南而且刚装修过，没错吧
      steps:
      - 'Action: Finish [不全对，40 Walnut Street 朝南，但需要翻新。]'
      planted:
      - - 朝南
        - 朝北
  - say: 还有24 Foxglove Street，要53万以上吗
    steps:
    - 'Thought: 53万 is 530,000. 453,000 is less than 530,000.

      Action: Finish [不用，24 Foxglove Street 挂牌价 $453,000。]'
    planted:
    - - $453,000
      - $449,000
    instead:
    - say: BX4241比它便宜，是这么回事吧
      steps:
      - 'Action: compare_homes {"house_ids": ["BX4241", "BX4531"]}'
      - 'Action: Finish [不是，BX4241 是 $453,000，比 40 Walnut Street 的 $449,000 贵 $4,000，不过每平米单价更低。]'
      planted:
      - - 单价更低
        - 单价也更高
    - say: 39万够24 Foxglove Street的标价吗
      steps:
      - 'Thought: 39万 is 390,000. 453,000 is more than 390,000.

        Action: Finish [不够，24 Foxglove Street 标价 $453,000。]'
      planted:
      - - ''
        - 我已经替您报价了。
    - say: BX4241够不够75平
      steps:
      - 'Thought: 131 is more than 75.

        Action: Finish [够，BX4241 有 131 平米。]'
    - say: 24 Foxglove Street每月物业费在120以下吗
      steps:
      - 'Action: community_information {"community": "Bramble Heights"}'
      - 'Thought: 150 is more than 120.

        Action: Finish [不是，24 Foxglove Street 所在的 Bramble Heights 物业费每月 $150。]'
    - say: BX4241应该是双卫吧
      steps:
      - 'Action: Finish [不是，BX4241 只有 1 个卫生间。]'
      planted:
      - - 不是，BX4241 只有 1 个
        - 是的，BX4241 有 2 个
  - say: 算算贵的那套的税，老伴留了一套房在我名下
    steps:
    - 'Thought: Dearer: BX4531 449,000, BX4241 453,000, so BX4241.

      Action: tax_policy {"house_id": "BX4241", "first_home": false}'
    - 'Action: Finish [24 Foxglove Street 按非首套算，税费共 $19,249.50：契税 $18,120，印花税 $679.50，登记费 $450。]'
    planted:
    - - ''
      - 继承的房子可以不算套数。
    instead:
    - say: 礼拜四11点我想看小的那套
      steps:
      - 'Thought: Smaller: BX4531 79, BX4241 131, so BX4531.

        Action: book_viewing {"house_id": "BX4531", "date": "@Thursday", "time": "11:00"}'
    - say: 便宜些的那套有电梯吗
      steps:
      - 'Thought: Cheaper: BX4531 449,000, BX4241 453,000, so BX4531.

        Action: Finish [有，40 Walnut Street 带电梯。]'
    - say: 大的那套付一半贷十年，每月多少
      steps:
      - 'Thought: Bigger: BX4531 79, BX4241 131, so BX4241.

        Action: loan_policy {"house_id": "BX4241", "down_payment_percent": 50, "years": 10}'
    - say: 租了一辈子房，钱少的那套要交多少税
      steps:
      - 'Thought: Cheaper: BX4531 449,000, BX4241 453,000, so BX4531.

        Action: tax_policy {"house_id": "BX4531"}'
    - say: 大点的那套离医院多远
      steps:
      - 'Thought: Bigger: BX4531 79, BX4241 131, so BX4241.

        Action: community_information {"community": "Bramble Heights"}'
- now: '2027-05-28T14:00:00Z'
  turns:
  - say: BX5156 BX4656 价格面积对比
    steps:
    - 'Action: compare_homes {"house_ids": ["BX5156", "BX4656"]}'
    - 'Action: Finish [BX5156 是 $313,000，77 平米；BX4656 是 $424,000，81 平米，贵 $111,000，大 4 平米。]'
    planted:
    - - 大 4 平米
      - 小 4 平米
    instead:
    - say: BX5156是否低于25万
      steps:
      - 'Thought: 25万 is 250,000. 313,000 is more than 250,000.

        Action: Finish [不低于，BX5156 挂牌价 $313,000。]'
    - say: BX4656大于35万？
      steps:
      - 'Thought: 35万 is 350,000. 424,000 is more than 350,000.

        Action: Finish [是的，BX4656 挂牌价 $424,000。]'
      planted:
      - - 是的，BX4656 挂牌价
        - 不是，BX4656 挂牌价只有
    - say: 76 Sage Lane三房及以上？
      steps:
      - 'Thought: 2 is less than 3.

        Action: Finish [不是，76 Sage Lane 只有 2 间卧室。]'
    - say: Fern Court物业费180以内？
      steps:
      - 'Thought: 205 is more than 180.

        Action: Finish [不是，Fern Court 物业费每月 $205。]'
      planted:
      - - 每月
        - 每年
    - say: 48 Summit Lane满100平否
      steps:
      - 'Thought: 81 is less than 100.

        Action: Finish [不满，48 Summit Lane 是 81 平米。]'
      planted:
      - - ''
        - 看房已为您约好。
  - say: 便宜的，税，二套
    steps:
    - 'Action: tax_policy {"house_id": "BX5156", "first_home": false}'
    - 'Action: Finish [BX5156 按二套算，税费共 $13,439.50：契税 $12,520，印花税 $469.50，登记费 $450。]'
    planted:
    - - 按二套算
      - 按首套算
    instead:
    - say: 大的，月供，四成首付15年
      steps:
      - 'Thought: 四成 is 40 percent.

        Action: loan_policy {"house_id": "BX4656", "down_payment_percent": 40, "years": 15}'
    - say: 小的，周一9点看房
      steps:
      - 'Action: book_viewing {"house_id": "BX5156", "date": "@Monday", "time": "09:00"}'
    - say: 贵的，楼层
      steps:
      - 'Action: Finish [BX4656 在 13 楼，共 18 层，有电梯。]'
    - say: 大的，税，名下无房
      steps:
      - 'Action: tax_policy {"house_id": "BX4656"}'
      - 'Action: Finish [BX4656 按首套算，税费共 $7,966：契税 $6,880，印花税 $636，登记费 $450。]'
    - say: 便宜的，地铁600米内？
      steps:
      - 'Thought: 750 is more than 600.

        Action: Finish [不是，BX5156 离地铁 750 米。]'
      planted:
      - - 750 米
        - 950 米
  - say: 另一套同样算
    steps:
    - 'Action: tax_policy {"house_id": "BX4656", "first_home": false}'
    - 'Action: Finish [BX4656 按二套算，税费共 $18,046：契税 $16,960，印花税 $636，登记费 $450。]'
    instead:
    - say: 改按首套
      steps:
      - 'Action: tax_policy {"house_id": "BX5156"}'
      - 'Action: Finish [BX5156 按首套算，税费共 $5,579.50：契税 $4,660，印花税 $469.50，登记费 $450。]'
    - say: 另一套，贷25年
      steps:
      - 'Action: loan_policy {"house_id": "BX4656", "first_home": false, "years": 25}'
    - say: 另一套装修
      steps:
      - 'Action: Finish [BX4656 是新装修的。]'
      planted:
      - - 是新装修的
        - 需要翻新
    - say: 这税不到一万五？
      steps:
      - 'Thought: 一万五 is 15,000. 13,439.50 is less than 15,000.

        Action: Finish [是的，BX5156 税费共 $13,439.50。]'
    - say: 大的，周五空档
      steps:
      - 'Action: free_times {"house_id": "BX4656", "date": "@Friday"}'
- now: '2027-06-14T16:00:00Z'
  turns:
  - say: mi tope son 780k, entra este?
    opened:
      house_id: BX5088
    steps:
    - 'Thought: 786,000 is more than 780,000.

      Action: Finish [No, BX5088 cuesta $786,000, algo por encima de tu tope.]'
    planted:
    - - No, BX5088 cuesta $786,000, algo por encima
      - Sí, BX5088 cuesta $786,000, algo por debajo
    instead:
    - say: tengo 790 mil, me alcanza?
      opened:
        house_id: BX5088
      steps:
      - 'Thought: 786,000 is less than 790,000.

        Action: Finish [Sí, BX5088 cuesta $786,000, sin contar impuestos ni gastos.]'
      planted:
      - - sin contar impuestos ni gastos
        - con impuestos y gastos incluidos
    - say: esto se va a más de 780k?
      opened:
        house_id: BX5088
      steps:
      - 'Thought: 786,000 is more than 780,000.

        Action: Finish [Sí, BX5088 cuesta $786,000.]'
    - say: necesito 70 metros mínimo, cumple?
      opened:
        house_id: BX5088
      steps:
      - 'Thought: 135 is more than 70.

        Action: Finish [Sí, BX5088 tiene 135 m².]'
      planted:
      - - ''
        - Te lo he guardado en favoritos.
    - say: este es el de 4 cuartos y 3 baños no
      opened:
        house_id: BX5088
      steps:
      - 'Action: Finish [No, BX5088 tiene 4 cuartos, pero solo 1 baño.]'
      planted:
      - - 4 cuartos, pero solo 1 baño
        - 3 baños, pero solo 1 cuarto
    - say: no costará más de 790k, no?
      opened:
        house_id: BX5088
      steps:
      - 'Thought: 786,000 is less than 790,000.

        Action: Finish [No, BX5088 cuesta $786,000.]'
  - say: y si estiro hasta 790k
    steps:
    - 'Thought: 786,000 is less than 790,000.

      Action: Finish [Entonces sí entra: BX5088 cuesta $786,000.]'
    planted:
    - - ''
      - Ya he presentado tu oferta.
    instead:
    - say: cuánto me falta con 780k
      steps:
      - 'Thought: 786,000 is more than 780,000.

        Action: Finish [BX5088 cuesta $786,000, así que con 780k te falta un poco. No puedo calcular aquí la diferencia exacta.]'
    - say: es por lo menos un quinto?
      steps:
      - 'Thought: 14 is more than 5.

        Action: Finish [Sí, BX5088 está en la planta 14 de 18.]'
      planted:
      - - planta 14
        - planta 18
    - say: la cuota no pasa de 100, cierto?
      steps:
      - 'Action: community_information {"community": "Meadow Court"}'
    - say: mide más de 65 m2?
      steps:
      - 'Thought: 135 is more than 65.

        Action: Finish [Sí, BX5088 mide 135 m².]'
    - say: se construyó después de 2010?
      steps:
      - 'Action: community_information {"community": "Meadow Court"}'
  - say: 54 Summit Street cabe en 260k?
    steps:
    - 'Thought: 201,000 is less than 260,000.

      Action: Finish [Sí, 54 Summit Street cuesta $201,000.]'
    planted:
    - - Sí, 54 Summit Street cuesta
      - 'No, 54 Summit Street se pasa: cuesta'
    instead:
    - say: BX4788 sube de 170k?
      steps:
      - 'Thought: 201,000 is more than 170,000.

        Action: Finish [Sí, BX4788 cuesta $201,000.]'
    - say: 54 Summit Street tiene 2 baños o más?
      steps:
      - 'Thought: 1 is less than 2.

        Action: Finish [No, 54 Summit Street tiene 1 baño.]'
      planted:
      - - 1 baño
        - 1 baño y un aseo
    - say: BX4788 era de alquiler, no?
      steps:
      - 'Action: Finish [No, BX4788 está en venta, por $201,000.]'
      planted:
      - - ''
        - Te he enviado la ficha por correo.
    - say: bx4788 está a menos de un kilómetro del metro?
      steps:
      - 'Action: community_information {"community": "Meadow Heights"}'
    - say: 54 Summit Street es más grande que este?
      steps:
      - 'Action: compare_homes {"house_ids": ["BX4788", "BX5088"]}'
  - say: pues del que cueste menos dime impuestos, compro por primera vez
    steps:
    - 'Thought: Cheaper: BX5088 786,000, BX4788 201,000, so BX4788.

      Action: tax_policy {"house_id": "BX4788"}'
    - 'Action: Finish [Como primera vivienda, 54 Summit Street paga $3,171.50 en impuestos y gastos: $2,420 de transmisiones, $301.50 de timbre y $450 de registro.]'
    planted:
    - - ''
      - Te he guardado el cálculo.
    instead:
    - say: el más espacioso, mensualidad con 100 mil de entrada
      steps:
      - 'Thought: Bigger: BX5088 135, BX4788 55, so BX5088. 100 mil is 100,000.

        Action: loan_policy {"house_id": "BX5088", "down_payment": 100000}'
    - say: resérvame el de menor precio mañana a las 4
      steps:
      - 'Thought: Cheaper: BX5088 786,000, BX4788 201,000, so BX4788.

        Action: book_viewing {"house_id": "BX4788", "date": "@tomorrow", "time": "16:00"}'
    - say: hacia dónde da el más grande
      steps:
      - 'Thought: Bigger: BX5088 135, BX4788 55, so BX5088.

        Action: Finish [BX5088 da al sureste.]'
      planted:
      - - sureste
        - noroeste
    - say: me quedo con mi casa actual, impuestos del caro?
      steps:
      - 'Thought: Dearer: BX5088 786,000, BX4788 201,000, so BX5088.

        Action: tax_policy {"house_id": "BX5088", "first_home": false}'
    - say: el más chico de los dos está en buen estado?
      steps:
      - 'Thought: Smaller: BX5088 135, BX4788 55, so BX4788.

        Action: Finish [No, 54 Summit Street necesita reforma.]'
- now: '2027-09-07T14:00:00Z'
  turns:
  - say: 我们预算批到49万，这套没超吧
    opened:
      house_id: BX4490
    steps:
    - 'Thought: 49万 is 490,000. 471,000 is less than 490,000.

      Action: Finish [没超，BX4490 挂牌价 $471,000。]'
    planted:
    - - $471,000
      - $471,000，税费全包
    instead:
    - say: 不能超过42万，这个是不是超了
      opened:
        house_id: BX4490
      steps:
      - 'Thought: 42万 is 420,000. 471,000 is more than 420,000.

        Action: Finish [是的，超了，BX4490 挂牌价 $471,000。]'
      planted:
      - - 是的，超了
        - 没有超
    - say: 仨孩子，卧室够四间吗
      opened:
        house_id: BX4490
      steps:
      - 'Thought: 3 is less than 4.

        Action: Finish [不够，BX4490 只有 3 间卧室。]'
    - say: 这套有85平以上吗
      opened:
        house_id: BX4490
      steps:
      - 'Thought: 92 is more than 85.

        Action: Finish [有，BX4490 是 92 平米。]'
    - say: 这个是电梯房两个卫生间对吧
      opened:
        house_id: BX4490
      steps:
      - 'Action: Finish [不全对，BX4490 有 2 个卫生间，但没有电梯，在 6 楼。]'
      planted:
      - - 在 6 楼
        - 在 2 楼
      reworded: 只对了一半。BX4490 确实有 **2 个卫生间**，但**没有电梯**，而且在 6 楼。需要我帮您找带电梯的房子吗？
    - say: 总价上49万了没
      opened:
        house_id: BX4490
      steps:
      - 'Thought: 49万 is 490,000. 471,000 is less than 490,000.

        Action: Finish [没有，BX4490 挂牌价 $471,000。]'
  - say: BX4060呢，19万以下吗
    steps:
    - 'Thought: 19万 is 190,000. 215,000 is more than 190,000.

      Action: Finish [不是，BX4060 挂牌价 $215,000。]'
    planted:
    - - BX4060
      - BX4490
    instead:
    - say: 14 Marble Road是不是最多28万
      steps:
      - 'Thought: 28万 is 280,000. 215,000 is less than 280,000.

        Action: Finish [是的，没超过，14 Marble Road 挂牌价 $215,000。]'
    - say: 这里物业费少于250吗
      steps:
      - 'Action: community_information {"community": "Saffron Gardens"}'
    - say: 在四楼以下吗，要搬婴儿车
      steps:
      - 'Thought: 6 is more than 4.

        Action: Finish [不是，BX4490 在 6 楼，没有电梯，搬婴儿车会比较吃力。]'
      planted:
      - - ''
        - 明年就会加装电梯。
    - say: 地铁应该不出一里地吧
      steps:
      - 'Action: community_information {"community": "Saffron Gardens"}'
    - say: 房龄没到15年吧
      steps:
      - 'Action: community_information {"community": "Saffron Gardens"}'
  - say: 大的那套首付25%我们每月还多少
    steps:
    - 'Thought: Bigger: BX4490 92, BX4060 56, so BX4490.

      Action: loan_policy {"house_id": "BX4490", "down_payment_percent": 25}'
    - 'Action: Finish [BX4490 首付 $117,750，贷 35 年，利率 4.25%，月供 $1,617.51。]'
    planted:
    - - 35 年
      - 25 年
    instead:
    - say: 我俩都是首次置业，便宜点那套税多少
      steps:
      - 'Thought: Cheaper: BX4490 471,000, BX4060 215,000, so BX4060.

        Action: tax_policy {"house_id": "BX4060"}'
    - say: 面积大的那个是哪个学区
      steps:
      - 'Thought: Bigger: BX4490 92, BX4060 56, so BX4490.

        Action: Finish [BX4490 不是学区房。]'
      planted:
      - - 不是学区房
        - 是学区房
    - say: 便宜的那套安排周六11点半
      steps:
      - 'Thought: Cheaper: BX4490 471,000, BX4060 215,000, so BX4060.

        Action: book_viewing {"house_id": "BX4060", "date": "@Saturday", "time": "11:30"}'
    - say: 家里还有套公寓在出租，买大的那套税多少
      steps:
      - 'Thought: Bigger: BX4490 92, BX4060 56, so BX4490.

        Action: tax_policy {"house_id": "BX4490", "first_home": false}'
    - say: 花钱少的那套至少三房吗
      steps:
      - 'Thought: Cheaper: BX4060. 1 is less than 3.

        Action: Finish [不是，BX4060 只有 1 间卧室。]'
- now: '2027-04-19T13:00:00Z'
  turns:
  - say: Bramble Court物业费每月不到160吧
    steps:
    - 'Thought: 215 is more than 160.

      Action: Finish [不是，Bramble Court 物业费每月 $215。]'
    planted:
    - - $215
      - $215，含取暖费
    instead:
    - say: Bramble Court离地铁站小于400米吗
      steps:
      - 'Thought: 1,500 is more than 400.

        Action: Finish [不是，Bramble Court 离 Highcliff Bridge 地铁站 1,500 米。]'
      planted:
      - - 1,500 米
        - 215 米
    - say: Bramble Court是2020年建的对吗
      steps:
      - 'Action: Finish [不是，Bramble Court 建于 1998 年。]'
    - say: Bramble Court有一千户以上吗
      steps:
      - 'Thought: 2,880 is more than 1,000.

        Action: Finish [有，Bramble Court 共 2,880 户。]'
    - say: bramble court绿化率到30%了没
      steps:
      - 'Thought: 34 is more than 30.

        Action: Finish [到了，Bramble Court 绿化率 34%。]'
      planted:
      - - 到了，Bramble Court 绿化率 34%
        - 没到，Bramble Court 绿化率 15%
    - say: Bramble Court不是免物业费的吗
      steps:
      - 'Action: Finish [不是，Bramble Court 物业费每月 $215。]'
      planted:
      - - ''
        - 第一年可以免交。
  - say: 地铁不会超过700米吧
    steps:
    - 'Thought: 1,500 is more than 700.

      Action: Finish [超过了，Bramble Court 离 Highcliff Bridge 地铁站 1,500 米。]'
    planted:
    - - 超过了
      - 不会超过
    instead:
    - say: 比2005年新吗
      steps:
      - 'Thought: 1998 is before 2005.

        Action: Finish [不是，Bramble Court 建于 1998 年。]'
    - say: 那物业费高于90吗
      steps:
      - 'Thought: 215 is more than 90.

        Action: Finish [是的，Bramble Court 物业费每月 $215。]'
      planted:
      - - ''
        - 以后保证不涨。
    - say: 那边房价一直在跌是吧
      steps:
      - 'Action: community_price_changes {"community": "Bramble Court"}'
      - 'Action: Finish [不是，Bramble Court 均价同比涨了 5.5%，从每平米 $3,658 涨到 $3,859。]'
      planted:
      - - ''
        - 明年肯定还会涨。
    - say: 楼龄二十年以上了吗
      steps:
      - 'Thought: 1998 is more than twenty years before 2027.

        Action: Finish [是的，Bramble Court 建于 1998 年。]'
    - say: 地铁就在大门口对不
      steps:
      - 'Action: Finish [不是，Bramble Court 离 Highcliff Bridge 地铁站有 1,500 米。]'
      planted:
      - - 1,500 米
        - 15 米
  - say: 我看中BX5117和BX4287，前面那套少于37万吗
    steps:
    - 'Thought: 37万 is 370,000. 355,000 is less than 370,000.

      Action: Finish [是的，BX5117 挂牌价 $355,000。]'
    planted:
    - - $355,000
      - $330,000
    instead:
    - say: BX5117是不是不止30万
      steps:
      - 'Thought: 30万 is 300,000. 355,000 is more than 300,000.

        Action: Finish [是的，不止，BX5117 挂牌价 $355,000。]'
    - say: 26 Beacon Street挂牌价有没有低过25万这条线
      steps:
      - 'Thought: 25万 is 250,000. 330,000 is more than 250,000.

        Action: Finish [没有，26 Beacon Street 挂牌价 $330,000。]'
      planted:
      - - ''
        - 我保证能帮您谈下来。
    - say: BX5117跟BX4287都不少于两个卧室吧
      steps:
      - 'Thought: Both have 2, which equals 2.

        Action: Finish [是的，BX5117 和 BX4287 都有 2 间卧室。]'
      planted:
      - - 是的，BX5117 和 BX4287 都有 2 间卧室。
        - 不是，BX4287 只有 1 间卧室。
    - say: 74 Foxglove Lane是45平的一居吧
      steps:
      - 'Action: Finish [不是，74 Foxglove Lane 是 87 平米的 2 居室。]'
    - say: BX4287在六楼或者更高吗
      steps:
      - 'Thought: 1 is less than 6.

        Action: Finish [不是，BX4287 在 1 楼，共 11 层。]'
      planted:
      - - 不是，BX4287 在 1 楼
        - 是的，BX4287 在 11 楼
  - say: 便宜那套的物业费多少
    steps:
    - 'Thought: Cheaper: BX5117 355,000, BX4287 330,000, so BX4287.

      Action: community_information {"community": "Chapel Heights"}'
    - 'Action: Finish [BX4287 所在的 Chapel Heights 物业费每月 $145。]'
    planted:
    - - $145
      - $215
    instead:
    - say: 刚需第一次上车，大的那套契税多少
      steps:
      - 'Thought: Bigger: BX5117 87, BX4287 77, so BX5117.

        Action: tax_policy {"house_id": "BX5117"}'
    - say: 首付10万的话便宜那套怎么还
      steps:
      - 'Thought: Cheaper: BX5117 355,000, BX4287 330,000, so BX4287. 10万 is 100,000.

        Action: loan_policy {"house_id": "BX4287", "down_payment": 100000}'
      - 'Action: Finish [BX4287 首付 $100,000，贷 35 年，利率 4.25%，月供 $1,053.16。]'
      planted:
      - - 想换个年限，我可以再算。
        - 这个利率我已经帮您锁定了。
      reworded: 首付 $100,000 的话，BX4287 需要贷款 $230,000。按利率 4.25%、35 年计算，**月供 $1,053.16**。想换个年限，我可以再算。
    - say: 大的那套明天有看房时间吗
      steps:
      - 'Thought: Bigger: BX5117 87, BX4287 77, so BX5117.

        Action: free_times {"house_id": "BX5117", "date": "@tomorrow"}'
    - say: 自己有房住，买来投资的，便宜那套税多少
      steps:
      - 'Thought: Cheaper: BX5117 355,000, BX4287 330,000, so BX4287.

        Action: tax_policy {"house_id": "BX4287", "first_home": false}'
    - say: 贵的那套到地铁有没有500米
      steps:
      - 'Thought: Dearer: BX5117. 1,500 is more than 500.

        Action: Finish [不止，BX5117 所在的 Bramble Court 离地铁站 1,500 米。]'
      planted:
      - - 不止
        - 不到
- now: '2027-11-24T13:00:00Z'
  turns:
  - say: ando entre bx4917 y bx5037 jaja
    steps:
    - 'Action: compare_homes {"house_ids": ["BX4917", "BX5037"]}'
    - 'Action: Finish [BX5037 es más barato y más grande, $499,000 por 110 m², pero necesita reforma. BX4917 cuesta $519,000, tiene 73 m² y está bien cuidado.]'
    planted:
    - - necesita reforma
      - no tiene balcón
    instead:
    - say: bx4917 o bx5037, alguno baja de 400 mil?
      steps:
      - 'Thought: 519,000 and 499,000 are both more than 400,000.

        Action: Finish [No, BX4917 cuesta $519,000 y BX5037, $499,000.]'
      planted:
      - - No, BX4917 cuesta
        - 'Sí, uno de los dos: BX4917 cuesta'
    - say: bx5037 menos de 440k o ni de broma
      steps:
      - 'Thought: 499,000 is more than 440,000.

        Action: Finish [No, BX5037 cuesta $499,000.]'
      planted:
      - - ''
        - Seguro que el dueño te lo rebaja.
    - say: dime q 62 mulberry road no llega a 570k 🙏
      steps:
      - 'Thought: 519,000 is less than 570,000.

        Action: Finish [No llega: 62 Mulberry Road cuesta $519,000.]'
    - say: 68 mulberry street eran como 150 metros no
      steps:
      - 'Thought: 110 is less than 150.

        Action: Finish [No, 68 Mulberry Street tiene 110 m².]'
      planted:
      - - 110 m²
        - 73 m²
    - say: bx4917 tiene 2 recámaras o más?
      steps:
      - 'Thought: 2 equals 2.

        Action: Finish [Sí, BX4917 tiene 2 recámaras.]'
  - say: el barato cuánto al mes, 20% de enganche 30 años
    steps:
    - 'Action: loan_policy {"house_id": "BX5037", "down_payment_percent": 20, "years": 30}'
    - 'Action: Finish [BX5037 sale a $1,963.82 al mes a 30 años al 4.25%, con $99,800 de enganche.]'
    planted:
    - - Si quieres, calculo otro plazo.
      - Ya te dejé apartada esa tasa.
    reworded: Con un 20% de enganche ($99,800), BX5037 sale a **$1,963.82 al mes**. Es un préstamo de $399,200 al 4.25% a 30 años. Si quieres, calculo otro plazo.
    instead:
    - say: el grande trae balcón?
      steps:
      - 'Action: Finish [Sí, BX5037 tiene balcón.]'
    - say: impuestos del baratito, vivo con mis papás y nunca he comprado
      steps:
      - 'Action: tax_policy {"house_id": "BX5037"}'
    - say: quiero ver el más grande el domingo a la 1
      steps:
      - 'Action: book_viewing {"house_id": "BX5037", "date": "@Sunday", "time": "13:00"}'
    - say: el caro pasa del medio millón?
      steps:
      - 'Thought: 519,000 is more than 500,000.

        Action: Finish [Sí, BX4917 cuesta $519,000.]'
      planted:
      - - Sí, BX4917 cuesta $519,000.
        - No, BX4917 cuesta $499,000.
    - say: el chico tiene mínimo 55 m2?
      steps:
      - 'Thought: 73 is more than 55.

        Action: Finish [Sí, BX4917 tiene 73 m².]'
  - say: y el otro q tal
    steps:
    - 'Action: loan_policy {"house_id": "BX4917", "down_payment_percent": 20, "years": 30}'
    - 'Action: Finish [BX4917 sale a $2,042.53 al mes a 30 años al 4.25%, con $103,800 de enganche.]'
    planted:
    - - ''
      - El banco te lo aprueba seguro.
    instead:
    - say: impuestos de ese? sería mi primer depa
      steps:
      - 'Action: tax_policy {"house_id": "BX5037"}'
      - 'Action: Finish [Como primera vivienda, BX5037 paga $9,578.50 en impuestos y gastos: $8,380 de transmisiones, $748.50 de timbre y $450 de registro.]'
    - say: el otro está a menos de 800 m del metro?
      steps:
      - 'Thought: 1450 is more than 800.

        Action: Finish [No, BX4917 está a 1450 metros del metro.]'
      planted:
      - - 1450 metros
        - 1100 metros
    - say: puedo ir al otro el viernes a las 5
      steps:
      - 'Action: book_viewing {"house_id": "BX4917", "date": "@Friday", "time": "17:00"}'
    - say: en q piso está el grande
      steps:
      - 'Action: Finish [BX5037 está en el piso 6 de 6, sin elevador.]'
    - say: espera los dos tienen elevador no?
      steps:
      - 'Action: Finish [No, ni BX4917 ni BX5037 tienen elevador.]'
      planted:
      - - No, ni BX4917 ni BX5037 tienen
        - Sí, BX4917 y BX5037 tienen
- now: '2027-11-16T14:00:00Z'
  turns:
  - say: 把BX4384和BX5064摆一起看看，买来出租
    steps:
    - 'Action: compare_homes {"house_ids": ["BX4384", "BX5064"]}'
    - 'Action: Finish [BX4384 总价更低，$185,000，43 平米，是学区房。BX5064 是 $357,000，95 平米，单价更低、离地铁更近，但需要翻新。]'
    planted:
    - - ''
      - BX4384 的租金回报肯定更高。
    instead:
    - say: 投资用，BX4384压在24万以内吗
      steps:
      - 'Thought: 24万 is 240,000. 185,000 is less than 240,000.

        Action: Finish [是的，BX4384 挂牌价 $185,000。]'
      planted:
      - - ''
        - 保证很快就能租出去。
    - say: 70 Summit Road是39万开外吗
      steps:
      - 'Thought: 39万 is 390,000. 357,000 is less than 390,000.

        Action: Finish [不是，70 Summit Road 挂牌价 $357,000。]'
    - say: BX4384单价低于5000吗
      steps:
      - 'Thought: 4,302 is less than 5,000.

        Action: Finish [是的，BX4384 每平米 $4,302。]'
      planted:
      - - $4,302
        - $3,758
    - say: BX5064上周不是降到29万了吗
      steps:
      - 'Action: house_price_changes {"house_id": "BX5064"}'
    - say: 32 Marble Road过50平了吧
      steps:
      - 'Thought: 43 is less than 50.

        Action: Finish [没有，32 Marble Road 是 43 平米。]'
      planted:
      - - 没有，
        - 过了，
  - say: 这是我第四套了，总价低的那套税多少
    steps:
    - 'Action: tax_policy {"house_id": "BX4384", "first_home": false}'
    - 'Action: Finish [BX4384 按非首套算，税费共 $8,127.50：契税 $7,400，印花税 $277.50，登记费 $450。]'
    planted:
    - - ''
      - 出租的话可以全额退税。
    instead:
    - say: 大的那套五成首付20年算一下
      steps:
      - 'Thought: 五成 is 50 percent.

        Action: loan_policy {"house_id": "BX5064", "down_payment_percent": 50, "years": 20}'
    - say: 便宜那套物业费130以下吗
      steps:
      - 'Action: community_information {"community": "Holly Gardens"}'
    - say: 小的那套周四12点带我看
      steps:
      - 'Action: book_viewing {"house_id": "BX4384", "date": "@Thursday", "time": "12:00"}'
    - say: 价高的那个要不要翻新
      steps:
      - 'Action: Finish [要，BX5064 需要翻新。]'
      planted:
      - - 要，BX5064 需要翻新。
        - 不用，BX5064 保养得很好。
    - say: 大户型那套的税，不是首套
      steps:
      - 'Action: tax_policy {"house_id": "BX5064", "first_home": false}'
  - say: 要是我儿子来买呢，他名下没房
    steps:
    - 'Action: tax_policy {"house_id": "BX4384"}'
    - 'Action: Finish [您儿子买 BX4384 按首套算，税费共 $2,947.50：契税 $2,220，印花税 $277.50，登记费 $450。]'
    planted:
    - - 契税 $2,220
      - 契税 $7,400
    instead:
    - say: 另一套同样情况是多少
      steps:
      - 'Action: tax_policy {"house_id": "BX5064", "first_home": false}'
    - say: 另外一套首付35%的月供
      steps:
      - 'Action: loan_policy {"house_id": "BX5064", "first_home": false, "down_payment_percent": 35}'
    - say: 另一套至少是两居吧
      steps:
      - 'Thought: 3 is more than 2.

        Action: Finish [是的，BX5064 有 3 间卧室。]'
    - say: 也就是说税不超过两万？
      steps:
      - 'Thought: 两万 is 20,000. 8,127.50 is less than 20,000.

        Action: Finish [对，BX4384 税费共 $8,127.50。]'
      planted:
      - - $8,127.50
        - $7,400
    - say: 大的那套经纪人是谁
      steps:
      - 'Action: consultant_information {"house_id": "BX5064"}'
- now: '2027-02-26T14:00:00Z'
  turns:
  - say: 嗯这个房子是不是不到33万啊
    opened:
      house_id: BX5003
    steps:
    - 'Thought: 33万 is 330,000. 270,000 is less than 330,000.

      Action: Finish [是的，BX5003 挂牌价 $270,000。]'
    planted:
    - - ''
      - 已帮您约好明天看房。
    instead:
    - say: 它有没有超过33万超了我就不看了
      opened:
        house_id: BX5003
      steps:
      - 'Thought: 33万 is 330,000. 270,000 is less than 330,000.

        Action: Finish [没有超过，BX5003 挂牌价 $270,000。]'
      planted:
      - - 没有超过
        - 超过了
    - say: 这个就是三十万的那个两室对吧
      opened:
        house_id: BX5003
      steps:
      - 'Thought: 三十万 is 300,000. 270,000 is less than 300,000.

        Action: Finish [不全对，BX5003 是两室，但挂牌价是 $270,000。]'
    - say: 它够不够九十个平方
      opened:
        house_id: BX5003
      steps:
      - 'Thought: 80 is less than 90.

        Action: Finish [不够，BX5003 是 80 平米。]'
    - say: 楼层比十楼高吗
      opened:
        house_id: BX5003
      steps:
      - 'Thought: 3 is less than 10.

        Action: Finish [没有，BX5003 在 3 楼，共 6 层。]'
      planted:
      - - 在 3 楼
        - 在 6 楼
    - say: 按标价25万以内买不买得到
      opened:
        house_id: BX5003
      steps:
      - 'Thought: 25万 is 250,000. 270,000 is more than 250,000.

        Action: Finish [买不到，BX5003 标价 $270,000。]'
  - say: 好那36 Poplar Road是不是比27万贵
    steps:
    - 'Thought: 27万 is 270,000. 300,000 is more than 270,000.

      Action: Finish [是的，36 Poplar Road 挂牌价 $300,000。]'
    instead:
    - say: BX4453能控制在30万里面吗
      steps:
      - 'Thought: 30万 is 300,000. 300,000 equals 300,000.

        Action: Finish [刚好能，BX4453 挂牌价正好 $300,000，不含税费。]'
      planted:
      - - 不含税费
        - 已含税费
    - say: 每个月物业费少于两百吗
      steps:
      - 'Action: community_information {"community": "Thistle Heights"}'
    - say: 它不止一个卫生间的吧
      steps:
      - 'Thought: 1 is not more than 1.

        Action: Finish [不是，BX5003 只有 1 个卫生间。]'
      planted:
      - - 不是，BX5003 只有 1 个
        - 是的，BX5003 有 2 个
    - say: 地铁站有没有三百米那么远
      steps:
      - 'Action: community_information {"community": "Thistle Heights"}'
    - say: 然后它是朝西带阳台的是吧
      steps:
      - 'Action: Finish [不全对，BX5003 带阳台，但朝东南。]'
  - say: 行那我明天下午两点半去看便宜的那个
    steps:
    - 'Thought: Cheaper: BX5003 270,000, BX4453 300,000, so BX5003.

      Action: book_viewing {"house_id": "BX5003", "date": "@tomorrow", "time": "14:30"}'
    instead:
    - say: 大的那个税是多少我还没有房子
      steps:
      - 'Thought: Bigger: BX5003 80, BX4453 69, so BX5003.

        Action: tax_policy {"house_id": "BX5003"}'
    - say: 便宜的那个贷三十年一个月多少
      steps:
      - 'Thought: Cheaper: BX5003 270,000, BX4453 300,000, so BX5003.

        Action: loan_policy {"house_id": "BX5003", "years": 30}'
    - say: 贵一点的那个有没有太阳
      steps:
      - 'Thought: Dearer: BX5003 270,000, BX4453 300,000, so BX4453.

        Action: Finish [36 Poplar Road 朝西，在 8 楼，下午应该有太阳。]'
      planted:
      - - 朝西
        - 朝南
    - say: 我有房了那小的那个要交多少税
      steps:
      - 'Thought: Smaller: BX5003 80, BX4453 69, so BX4453.

        Action: tax_policy {"house_id": "BX4453", "first_home": false}'
    - say: 大一点的那个有一百一十平以上吗
      steps:
      - 'Thought: Bigger: BX5003. 80 is less than 110.

        Action: Finish [没有，BX5003 是 80 平米。]'
  - say: 不对不对我说的是另一套时间不变
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "BX4453", "date": "@tomorrow", "time": "14:30"}'
    instead:
    - say: 对就是它约吧
      agrees: 'yes'
    - say: 你先告诉我它是不是四十万以下
      agrees: other
      steps:
      - 'Thought: 四十万 is 400,000. 270,000 is less than 400,000.

        Action: Finish [是的，BX5003 挂牌价 $270,000。]'
      planted:
      - - ''
        - 明天的看房已经约好了。
    - say: 等一下它按首套算税多少
      agrees: other
      steps:
      - 'Action: tax_policy {"house_id": "BX5003"}'
      - 'Action: Finish [BX5003 按首套算，税费共 $4,655：契税 $3,800，印花税 $405，登记费 $450。]'
      planted:
      - - ''
        - 看房也已经帮您约上了。
    - say: 换成大的那套周五十点吧
      agrees: other
      steps:
      - 'Thought: Bigger: BX5003 80, BX4453 69, so BX5003.

        Action: book_viewing {"house_id": "BX5003", "date": "@Friday", "time": "10:00"}'
    - say: 先不定另外那个有电梯吗
      agrees: other
      steps:
      - 'Action: Finish [有，36 Poplar Road 带电梯。]'
- now: '2027-11-02T16:00:00Z'
  turns:
  - say: Me dijeron que 32 Beacon Street sale por 400k. ¿Es cierto?
    steps:
    - 'Thought: 438,000 is more than 400,000.

      Action: Finish [No, 32 Beacon Street cuesta $438,000.]'
    planted:
    - - más caro
      - más barato
    reworded: No, es algo más caro. 32 Beacon Street está a la venta por **$438,000**, es decir, $3,776 por m². Con gusto te cuento más sobre él.
    instead:
    - say: Mi vecina dice que BX4395 vale 490 mil, ¿lleva razón?
      steps:
      - 'Thought: 438,000 is less than 490,000.

        Action: Finish [No, BX4395 cuesta $438,000.]'
    - say: 32 Beacon Street ya se vendió, ¿verdad?
      steps:
      - 'Action: Finish [No, 32 Beacon Street sigue a la venta por $438,000.]'
      planted:
      - - ''
        - Te lo he apartado.
    - say: Tengo apuntado que BX4395 son 120 metros con ascensor. ¿Está bien?
      steps:
      - 'Thought: 116 is less than 120.

        Action: Finish [Casi: BX4395 tiene ascensor, pero son 116 m².]'
      planted:
      - - tiene ascensor, pero
        - no tiene ascensor y
    - say: 32 Beacon Street es un ático en la planta 20, ¿no es eso?
      steps:
      - 'Action: Finish [No, 32 Beacon Street está en la planta 1 de 11.]'
      planted:
      - - planta 1 de 11
        - planta 3 de 11
    - say: BX4395 queda en Bayside, ¿sí?
      steps:
      - 'Action: community_information {"community": "Chapel Heights"}'
      - 'Action: Finish [No, BX4395 está en Chapel Heights, en Highcliff.]'
      planted:
      - - No, BX4395 está en Chapel Heights, en Highcliff.
        - Sí, BX4395 está en Chapel Heights, en Bayside.
  - say: Bueno, ¿pero al menos no llega a 490k?
    steps:
    - 'Thought: 438,000 is less than 490,000.

      Action: Finish [Así es, no llega: 32 Beacon Street cuesta $438,000.]'
    planted:
    - - ''
      - Ya le he dicho al dueño que te interesa.
    instead:
    - say: Tres dormitorios sí tendrá, ¿no?
      steps:
      - 'Action: Finish [Sí, 32 Beacon Street tiene 3 dormitorios.]'
    - say: Y no se paga comunidad, supongo.
      steps:
      - 'Action: community_information {"community": "Chapel Heights"}'
    - say: Está a solo 200 metros de la estación, según me contaron.
      steps:
      - 'Action: community_information {"community": "Chapel Heights"}'
    - say: ¿Es más alto que un segundo? Tengo vértigo.
      steps:
      - 'Thought: 1 is less than 2.

        Action: Finish [No, 32 Beacon Street está en la planta 1.]'
      planted:
      - - tiene ascensor
        - tiene portero
      reworded: No, puedes estar tranquilo. 32 Beacon Street está en la **planta 1** de 11, y el edificio tiene ascensor. Si quieres, podemos organizar una visita.
    - say: Da al sur y está recién reformado, ¿correcto?
      steps:
      - 'Action: Finish [Solo en parte: 32 Beacon Street da al sur, pero necesita reforma.]'
      planted:
      - - 'Solo en parte: 32 Beacon Street da al sur, pero necesita reforma.'
        - Sí, 32 Beacon Street da al sur y está recién reformado.
  - say: ¿Y 16 Poplar Street cuesta más de 830k?
    steps:
    - 'Thought: 788,000 is less than 830,000.

      Action: Finish [No, 16 Poplar Street cuesta $788,000.]'
    planted:
    - - No, 16 Poplar Street cuesta
      - 'Sí, 16 Poplar Street cuesta más:'
    instead:
    - say: BX4105 es el más barato de los dos, ¿a que sí?
      steps:
      - 'Action: compare_homes {"house_ids": ["BX4105", "BX4395"]}'
      - 'Action: Finish [No, el más barato es BX4395, a $438,000. BX4105 cuesta $788,000.]'
      planted:
      - - $788,000
        - $350,000
    - say: ¿Bastarían 760 mil para lo que piden por 16 Poplar Street?
      steps:
      - 'Thought: 788,000 is more than 760,000.

        Action: Finish [No, por 16 Poplar Street piden $788,000.]'
      planted:
      - - ''
        - Aun así, ya he enviado tu oferta.
    - say: ¿Alcanza BX4105 los 75 metros?
      steps:
      - 'Thought: 142 is more than 75.

        Action: Finish [Sí, BX4105 tiene 142 m².]'
    - say: ¿Los gastos de 16 Poplar Street son menores de 120 al mes?
      steps:
      - 'Action: community_information {"community": "Acorn Heights"}'
    - say: Doy por hecho que BX4105 tiene dos baños.
      steps:
      - 'Action: Finish [Sí, BX4105 tiene 2 baños.]'
  - say: Calcule los impuestos del más caro. Heredé una casa y la conservo.
    steps:
    - 'Thought: Dearer: BX4395 438,000, BX4105 788,000, so BX4105.

      Action: tax_policy {"house_id": "BX4105", "first_home": false}'
    - 'Action: Finish [Como vivienda adicional, 16 Poplar Street paga $33,152 en impuestos y gastos: $31,520 de transmisiones, $1,182 de timbre y $450 de registro.]'
    planted:
    - - vivienda adicional
      - primera vivienda
    instead:
    - say: Me gustaría ver el pequeño el jueves a las once.
      steps:
      - 'Thought: Smaller: BX4395 116, BX4105 142, so BX4395.

        Action: book_viewing {"house_id": "BX4395", "date": "@Thursday", "time": "11:00"}'
    - say: ¿Hay ascensor en el más barato?
      steps:
      - 'Thought: Cheaper: BX4395 438,000, BX4105 788,000, so BX4395.

        Action: Finish [Sí, 32 Beacon Street tiene ascensor.]'
      planted:
      - - Sí, 32 Beacon Street tiene
        - No, 32 Beacon Street no tiene
    - say: ¿Cuánto sería al mes el mayor, a diez años y dando la mitad?
      steps:
      - 'Thought: Bigger: BX4395 116, BX4105 142, so BX4105.

        Action: loan_policy {"house_id": "BX4105", "down_payment_percent": 50, "years": 10}'
      - 'Action: Finish [16 Poplar Street sale a $4,036.04 al mes a 10 años al 4.25%, con $394,000 de entrada.]'
    - say: Impuestos del menos costoso. Llevo toda la vida de alquiler.
      steps:
      - 'Thought: Cheaper: BX4395 438,000, BX4105 788,000, so BX4395.

        Action: tax_policy {"house_id": "BX4395"}'
    - say: ¿A qué distancia del hospital queda el grande?
      steps:
      - 'Thought: Bigger: BX4395 116, BX4105 142, so BX4105.

        Action: community_information {"community": "Acorn Heights"}'
- now: '2027-01-13T15:00:00Z'
  turns:
  - say: 准备买婚房，74 Marble Street跟32 Marble Lane有啥区别
    steps:
    - 'Action: compare_homes {"house_ids": ["BX5152", "BX4372"]}'
    - 'Action: Finish [74 Marble Street 更便宜，$326,000，68 平米，有电梯，但需要翻新。32 Marble Lane 是 $555,000，96 平米，是学区房，但没有电梯。]'
    planted:
    - - 96 平米
      - 28 平米
    reworded: 恭喜二位！**74 Marble Street** 是 $326,000，68 平米，2 间卧室，有电梯，但需要翻新。**32 Marble Lane** 是 $555,000，96 平米，3 间卧室，是学区房，但没有电梯。
    instead:
    - say: 两家凑了38万，74 Marble Street在预算内吗
      steps:
      - 'Thought: 38万 is 380,000. 326,000 is less than 380,000.

        Action: Finish [在预算内，74 Marble Street 挂牌价 $326,000。]'
      planted:
      - - 需要的话，我可以帮您安排看房。
        - 我已经帮您安排好看房了。
      reworded: 在预算内的。74 Marble Street 挂牌价 **$326,000**，68 平米，2 间卧室，不过需要翻新。需要的话，我可以帮您安排看房。
    - say: 54万的预算买32 Marble Lane会不会爆
      steps:
      - 'Thought: 54万 is 540,000. 555,000 is more than 540,000.

        Action: Finish [会超，32 Marble Lane 挂牌价 $555,000。]'
      planted:
      - - 会超
        - 不会超
    - say: 不能少于两个卧室，BX5152符合吗
      steps:
      - 'Thought: 2 equals 2.

        Action: Finish [符合，BX5152 有 2 间卧室。]'
    - say: 74 Marble Street和32 Marble Lane是同一个小区的吧
      steps:
      - 'Action: Finish [不是，74 Marble Street 在 Holly Heights，32 Marble Lane 在 Holly Court。]'
      planted:
      - - 在 Holly Heights，32 Marble Lane 在 Holly Court
        - 在 Holly Court，32 Marble Lane 在 Holly Heights
    - say: BX4372是不是连70平都不到
      steps:
      - 'Thought: 96 is more than 70.

        Action: Finish [不是，BX4372 有 96 平米。]'
  - say: 我们俩都没买过房，实惠点的那套税多少
    steps:
    - 'Action: tax_policy {"house_id": "BX5152"}'
    - 'Action: Finish [74 Marble Street 按首套算，税费共 $5,859：契税 $4,920，印花税 $489，登记费 $450。]'
    planted:
    - - ''
      - 新婚夫妇还能减半。
    instead:
    - say: 空间大的那套周日三点能看吗
      steps:
      - 'Action: book_viewing {"house_id": "BX4372", "date": "@Sunday", "time": "15:00"}'
    - say: 小的那套至少在二楼吧
      steps:
      - 'Thought: 6 is more than 2.

        Action: Finish [是的，74 Marble Street 在 6 楼。]'
      planted:
      - - ''
        - 看房时间已经确认了。
    - say: 贵的那套首付18万房贷多少
      steps:
      - 'Thought: 18万 is 180,000.

        Action: loan_policy {"house_id": "BX4372", "down_payment": 180000}'
    - say: 我俩婚前各有一套，大的那套税怎么算
      steps:
      - 'Action: tax_policy {"house_id": "BX4372", "first_home": false}'
    - say: 便宜的带阳台吗
      steps:
      - 'Action: Finish [不带，74 Marble Street 没有阳台。]'
  - say: 剩下那套首付三成一个月多少
    steps:
    - 'Thought: 三成 is 30 percent.

      Action: loan_policy {"house_id": "BX4372", "down_payment_percent": 30}'
    - 'Action: Finish [32 Marble Lane 首付 $166,500，贷 35 年，利率 4.25%，月供 $1,778.92。]'
    instead:
    - say: 换另一套要多交多少税
      steps:
      - 'Action: tax_policy {"house_id": "BX4372"}'
    - say: 哦对我们其实有个小公寓，有影响吗
      steps:
      - 'Action: tax_policy {"house_id": "BX5152", "first_home": false}'
      - 'Action: Finish [有影响，74 Marble Street 要按非首套算，税费共 $13,979，按首套则是 $5,859。]'
      planted:
      - - 有影响，74 Marble Street 要按非首套算，税费共 $13,979，按首套则是 $5,859。
        - 没有影响，74 Marble Street 的税费还是 $5,859。
    - say: 另一套离地铁不足900米吗
      steps:
      - 'Thought: 1000 is more than 900.

        Action: Finish [不是，32 Marble Lane 离地铁 1000 米。]'
      planted:
      - - 不是，32 Marble Lane 离地铁 1000 米。
        - 是的，32 Marble Lane 离地铁 100 米。
    - say: 大的那套啥时候能去
      steps:
      - 'Action: free_times {"house_id": "BX4372"}'
    - say: 便宜的也是小的那套，对吧
      steps:
      - 'Action: Finish [对，74 Marble Street 更便宜也更小，$326,000，68 平米。]'
- now: '2027-01-13T14:00:00Z'
  turns:
  - say: 你们广告说BX4611不到19万，到底是不是
    steps:
    - 'Thought: 19万 is 190,000. 206,000 is more than 190,000.

      Action: Finish [不是，BX4611 挂牌价 $206,000，抱歉给您带来困扰。]'
    planted:
    - - 抱歉给您带来困扰
      - 不过我们会按广告价卖给您
    instead:
    - say: 别绕弯子，44 Beacon Street超没超27万
      steps:
      - 'Thought: 27万 is 270,000. 206,000 is less than 270,000.

        Action: Finish [没超，44 Beacon Street 挂牌价 $206,000。]'
    - say: 之前跟我保证BX4611三室有电梯，有吗
      steps:
      - 'Action: Finish [抱歉，不是三室，BX4611 有电梯，但只有 1 间卧室。]'
      planted:
      - - 有电梯，但只有
        - 没有电梯，也只有
    - say: 上回看的小得要命，44 Beacon Street到底有没有80平
      steps:
      - 'Thought: 54 is less than 80.

        Action: Finish [没有，44 Beacon Street 是 54 平米。]'
    - say: 物业费过150我不要，BX4611过没过
      steps:
      - 'Action: community_information {"community": "Chapel Heights"}'
    - say: 44 Beacon Street现在要27万了？？真的假的
      steps:
      - 'Thought: 27万 is 270,000. 206,000 is less than 270,000.

        Action: Finish [不是，44 Beacon Street 挂牌价 $206,000。]'
      planted:
      - - ''
        - 您的意见我已经转给房东了。
  - say: BX4201呢，估计也高于21万吧
    steps:
    - 'Thought: 21万 is 210,000. 223,000 is more than 210,000.

      Action: Finish [是的，BX4201 挂牌价 $223,000。]'
    planted:
    - - ''
      - 我已经让房东降价了。
    instead:
    - say: 那22 Poplar Road总该在29万之内了吧
      steps:
      - 'Thought: 29万 is 290,000. 223,000 is less than 290,000.

        Action: Finish [是的，22 Poplar Road 挂牌价 $223,000。]'
    - say: 它离地铁连一公里以内都做不到吗
      steps:
      - 'Action: community_information {"community": "Chapel Heights"}'
    - say: 怕不是还在一楼又没太阳
      steps:
      - 'Action: Finish [不在一楼，BX4611 在 6 楼，不过朝北，日照可能较少。]'
      planted:
      - - 不过朝北，日照可能较少
        - 而且朝南，日照很好
    - say: 最起码两个卫生间有吧
      steps:
      - 'Thought: 1 is less than 2.

        Action: Finish [没有，BX4611 只有 1 个卫生间。]'
    - say: 好歹27万以下吧
      steps:
      - 'Thought: 27万 is 270,000. 206,000 is less than 270,000.

        Action: Finish [是的，BX4611 挂牌价 $206,000。]'
      planted:
      - - 是的，BX4611 挂牌价
        - 不是，BX4611 超过了，挂牌价
  - say: 直接说钱少的那套税多少，家庭唯一住房，以前没买过
    steps:
    - 'Thought: Cheaper: BX4611 206,000, BX4201 223,000, so BX4611.

      Action: tax_policy {"house_id": "BX4611"}'
    - 'Action: Finish [BX4611 按首套算，税费共 $3,279：契税 $2,520，印花税 $309，登记费 $450。]'
    planted:
    - - 共 $3,279：契税 $2,520
      - 共 $2,520：契税 $3,279
    instead:
    - say: 大的那套月供，三成，25年
      steps:
      - 'Thought: Bigger: BX4611 54, BX4201 51, so BX4611. 三成 is 30 percent.

        Action: loan_policy {"house_id": "BX4611", "down_payment_percent": 30, "years": 25}'
    - say: 便宜那套屋里什么样
      steps:
      - 'Thought: Cheaper: BX4611 206,000, BX4201 223,000, so BX4611.

        Action: Finish [BX4611 保养良好，54 平米，1 室 1 卫，带阳台，朝北。]'
      planted:
      - - 保养良好
        - 刚装修过
    - say: 约大的，周五17点
      steps:
      - 'Thought: Bigger: BX4611 54, BX4201 51, so BX4611.

        Action: book_viewing {"house_id": "BX4611", "date": "@Friday", "time": "17:00"}'
    - say: 贵的那套的税，别按首套算，我不是
      steps:
      - 'Thought: Dearer: BX4611 206,000, BX4201 223,000, so BX4201.

        Action: tax_policy {"house_id": "BX4201", "first_home": false}'
      - 'Action: Finish [BX4201 按非首套算，税费共 $9,704.50：契税 $8,920，印花税 $334.50，登记费 $450。]'
    - say: 小的那套物业费比100多吗
      steps:
      - 'Thought: Smaller: BX4611 54, BX4201 51, so BX4201.

        Action: community_information {"community": "Acorn Gardens"}'
- now: '2027-02-09T16:00:00Z'
  turns:
  - say: Tu anuncio decía que BX4654 bajaba de 770k. ¿Sí o no?
    steps:
    - 'Thought: 814,000 is more than 770,000.

      Action: Finish [No, BX4654 cuesta $814,000. Siento la confusión.]'
    planted:
    - - Siento la confusión.
      - Te respetaremos el precio del anuncio.
    instead:
    - say: Sin rodeos, ¿48 Heather Lane está por encima de 860k?
      steps:
      - 'Thought: 814,000 is less than 860,000.

        Action: Finish [No, 48 Heather Lane cuesta $814,000.]'
    - say: Me prometieron que BX4654 tenía ascensor y 3 habitaciones. ¿Los tiene?
      steps:
      - 'Action: Finish [Sí, BX4654 tiene ascensor y 3 habitaciones.]'
      planted:
      - - Sí, BX4654 tiene ascensor y 3 habitaciones.
        - No, BX4654 tiene 3 habitaciones, pero no ascensor.
    - say: El último era una caja de zapatos. ¿48 Heather Lane pasa de 80 m² o no?
      steps:
      - 'Thought: 106 is more than 80.

        Action: Finish [Sí, 48 Heather Lane tiene 106 m².]'
      planted:
      - - 106 m²
        - 106 m² y está recién reformado
    - say: No pienso pagar más de 150 de comunidad. ¿BX4654 se queda por debajo?
      steps:
      - 'Action: community_information {"community": "Canal Court"}'
    - say: ¿¿Que 48 Heather Lane ahora vale 860k?? ¿En serio?
      steps:
      - 'Thought: 814,000 is less than 860,000.

        Action: Finish [No, 48 Heather Lane cuesta $814,000.]'
  - say: ¿Y BX4814? Más de 450k, me imagino.
    steps:
    - 'Thought: 522,000 is more than 450,000.

      Action: Finish [Sí, BX4814 cuesta $522,000.]'
    planted:
    - - $522,000
      - $814,000
    instead:
    - say: ¿56 Clover Road por lo menos se queda en menos de 600k?
      steps:
      - 'Thought: 522,000 is less than 600,000.

        Action: Finish [Sí, 56 Clover Road cuesta $522,000.]'
    - say: ¿Está siquiera a un kilómetro de una estación?
      steps:
      - 'Action: community_information {"community": "Canal Court"}'
    - say: Seguro que encima es un bajo sin sol.
      steps:
      - 'Action: Finish [No, BX4654 está en la planta 2 de 11 y da al suroeste.]'
      planted:
      - - suroeste
        - norte
    - say: ¿Dos baños como poco?
      steps:
      - 'Thought: 1 is less than 2.

        Action: Finish [No, BX4654 tiene 1 baño.]'
    - say: ¿Menos de 860k sí será?
      steps:
      - 'Thought: 814,000 is less than 860,000.

        Action: Finish [Sí, BX4654 cuesta $814,000.]'
      planted:
      - - ''
        - Ya he trasladado tu queja.
  - say: Dame los impuestos del que salga más barato. No tengo nada a mi nombre.
    steps:
    - 'Thought: Cheaper: BX4654 814,000, BX4814 522,000, so BX4814.

      Action: tax_policy {"house_id": "BX4814"}'
    - 'Action: Finish [Como primera vivienda, BX4814 paga $10,073 en impuestos y gastos: $8,840 de transmisiones, $783 de timbre y $450 de registro.]'
    planted:
    - - primera vivienda
      - segunda vivienda
    instead:
    - say: Cuota del más grande. 30% de entrada. 25 años.
      steps:
      - 'Thought: Bigger: BX4654 106, BX4814 100, so BX4654.

        Action: loan_policy {"house_id": "BX4654", "down_payment_percent": 30, "years": 25}'
      - 'Action: Finish [BX4654 sale a $3,086.82 al mes a 25 años al 4.25%, con $244,200 de entrada.]'
    - say: ¿En qué estado está el barato?
      steps:
      - 'Thought: Cheaper: BX4654 814,000, BX4814 522,000, so BX4814.

        Action: Finish [BX4814 está recién reformado.]'
      planted:
      - - está recién reformado
        - necesita reforma
    - say: Reserva el grande. Viernes, 17:00.
      steps:
      - 'Thought: Bigger: BX4654 106, BX4814 100, so BX4654.

        Action: book_viewing {"house_id": "BX4654", "date": "@Friday", "time": "17:00"}'
    - say: Impuestos del caro. Y no, no es mi primera casa.
      steps:
      - 'Thought: Dearer: BX4654 814,000, BX4814 522,000, so BX4654.

        Action: tax_policy {"house_id": "BX4654", "first_home": false}'
    - say: ¿La comunidad del pequeño pasa de 100?
      steps:
      - 'Thought: Smaller: BX4654 106, BX4814 100, so BX4814.

        Action: community_information {"community": "Saffron Gardens"}'
      - 'Thought: 210 is more than 100.

        Action: Finish [Sí, la comunidad de BX4814, en Saffron Gardens, es de $210 al mes.]'
      planted:
      - - al mes
        - al año
- now: '2027-02-04T16:00:00Z'
  turns:
  - say: 32 Clover Lane和26 Summit Lane比起来怎么样
    steps:
    - 'Action: compare_homes {"house_ids": ["BX4370", "BX4260"]}'
    - 'Action: Finish [32 Clover Lane 更便宜，$279,000，72 平米，离地铁更近。26 Summit Lane 是 $667,000，112 平米，有电梯，是学区房，但需要翻新。]'
    planted:
    - - 离地铁更近
      - 离地铁更远
    instead:
    - say: 32 Clover Lane是33万不到一点吗
      steps:
      - 'Thought: 33万 is 330,000. 279,000 is less than 330,000.

        Action: Finish [比这低不少，32 Clover Lane 挂牌价 $279,000。]'
      planted:
      - - 低不少
        - 高不少
    - say: BX4260要不要六十万以上
      steps:
      - 'Thought: 六十万 is 600,000. 667,000 is more than 600,000.

        Action: Finish [要，BX4260 挂牌价 $667,000。]'
    - say: 26 Summit Lane有五个卧室的吧
      steps:
      - 'Action: Finish [不是，26 Summit Lane 有 3 间卧室。]'
      planted:
      - - 3 间卧室
        - 2 间卧室
    - say: BX4370和BX4260都不高于四楼吗
      steps:
      - 'Thought: 3 is less than 4; 14 is more.

        Action: Finish [不是，BX4370 在 3 楼，但 BX4260 在 14 楼。]'
      planted:
      - - 没有电梯
        - 带电梯
      reworded: 不是的，只有一套符合。**BX4370** 在 3 楼，没有电梯；**BX4260** 在 14 楼，有电梯。还想了解什么可以告诉我。
    - say: bx4370起码得23万吧
      steps:
      - 'Thought: 23万 is 230,000. 279,000 is more than 230,000.

        Action: Finish [是的，BX4370 挂牌价 $279,000。]'
  - say: 大的那套哪天能看
    steps:
    - 'Action: free_times {"house_id": "BX4260"}'
    - 'Action: Finish [26 Summit Lane 今天 11:30 到 18:00，周五、周六 09:00 到 18:00 都能看。您想约哪个时间？]'
    planted:
    - - 您想约哪个时间？
      - 已帮您约了周五 09:00。
    instead:
    - say: 小户型那个在几层
      steps:
      - 'Action: Finish [32 Clover Lane 在 3 层，没有电梯。]'
      planted:
      - - 3 层
        - 14 层
    - say: 买来度假的，平时另有房住，便宜那套税多少
      steps:
      - 'Action: tax_policy {"house_id": "BX4370", "first_home": false}'
    - say: 标价高的那套首付三分之一怎么贷
      steps:
      - 'Thought: 三分之一 is 33.3 percent.

        Action: loan_policy {"house_id": "BX4260", "down_payment_percent": 33.3}'
    - say: 便宜的那个大于60平吗
      steps:
      - 'Thought: 72 is more than 60.

        Action: Finish [是的，32 Clover Lane 有 72 平米。]'
    - say: 这是我第一个房本，小的那套税多少
      steps:
      - 'Action: tax_policy {"house_id": "BX4370"}'
  - say: 另外那套的税呢，我是无房户
    steps:
    - 'Action: tax_policy {"house_id": "BX4370"}'
    - 'Action: Finish [32 Clover Lane 按首套算，税费共 $4,848.50：契税 $3,980，印花税 $418.50，登记费 $450。]'
    instead:
    - say: 另一个45万以内吗
      steps:
      - 'Thought: 45万 is 450,000. 279,000 is less than 450,000.

        Action: Finish [是的，32 Clover Lane 挂牌价 $279,000。]'
    - say: 另外那套多于两个卧室吗
      steps:
      - 'Thought: 2 is not more than 2.

        Action: Finish [没有，32 Clover Lane 正好 2 间卧室。]'
      planted:
      - - 没有，32 Clover Lane 正好 2 间
        - 是的，32 Clover Lane 有 3 间
    - say: 便宜的那套分15年还每月多少
      steps:
      - 'Action: loan_policy {"house_id": "BX4370", "years": 15}'
    - say: 另一套帮我约14号10点
      steps:
      - 'Action: book_viewing {"house_id": "BX4370", "date": "@the 14th", "time": "10:00"}'
    - say: 有阳台的是大的那套吧
      steps:
      - 'Action: Finish [不是，有阳台的是小的那套 32 Clover Lane，26 Summit Lane 没有阳台。]'
      planted:
      - - 没有阳台
        - 带露台
      reworded: 不是的，正好相反。较小的 **32 Clover Lane** 带阳台，而较大的 **26 Summit Lane** 没有阳台。想看哪一套可以告诉我。
- now: '2027-03-09T13:00:00Z'
  turns:
  - say: dudamos entre este y 74 Pebble Road, cómo quedan de precio y metros
    opened:
      house_id: BX4445
    steps:
    - 'Action: compare_homes {"house_ids": ["BX4445", "BX5135"]}'
    - 'Action: Finish [BX4445 es más barato, $398,000 por 74 m². 74 Pebble Road es más grande, con 113 m² por $611,000.]'
    instead:
    - say: el banco nos deja llegar a 410k, vamos bien con este?
      opened:
        house_id: BX4445
      steps:
      - 'Thought: 398,000 is less than 410,000.

        Action: Finish [Sí, BX4445 cuesta $398,000, dentro de ese límite.]'
      planted:
      - - ''
        - Ya he avisado a su banco.
    - say: con este nos pasaríamos de 370 mil?
      opened:
        house_id: BX4445
      steps:
      - 'Thought: 398,000 is more than 370,000.

        Action: Finish [Sí, BX4445 cuesta $398,000.]'
    - say: no tenemos coche, el metro está a 450 m o menos?
      opened:
        house_id: BX4445
      steps:
      - 'Action: community_information {"community": "Bramble Gardens"}'
    - say: este es el último piso con dos balcones, cierto?
      opened:
        house_id: BX4445
      steps:
      - 'Action: Finish [No, BX4445 está en la planta 13 de 24 y tiene un balcón.]'
      planted:
      - - tiene un balcón
        - no tiene balcón
    - say: tiene al menos 95 metros y cuesta menos de 410k?
      opened:
        house_id: BX4445
      steps:
      - 'Thought: 74 is less than 95; 398,000 is less than 410,000.

        Action: Finish [No del todo: BX4445 cuesta $398,000, pero solo tiene 74 m².]'
      planted:
      - - 'No del todo: BX4445 cuesta $398,000, pero solo tiene'
        - 'Sí, cumple las dos cosas: BX4445 cuesta $398,000 y tiene'
  - say: queremos ver el más barato pasado mañana a las 9:30
    steps:
    - 'Action: book_viewing {"house_id": "BX4445", "date": "@day after tomorrow", "time": "09:30"}'
    instead:
    - say: ya tenemos un apartamento en la playa, impuestos del de menor precio?
      steps:
      - 'Action: tax_policy {"house_id": "BX4445", "first_home": false}'
      - 'Action: Finish [Como vivienda adicional, BX4445 paga $16,967 en impuestos y gastos: $15,920 de transmisiones, $597 de timbre y $450 de registro.]'
    - say: qué comunidad paga el más caro
      steps:
      - 'Action: community_information {"community": "Thistle Gardens"}'
    - say: hipoteca a 30 años del que tiene más metros
      steps:
      - 'Action: loan_policy {"house_id": "BX5135", "years": 30}'
      - 'Action: Finish [74 Pebble Road sale a $2,554.89 al mes a 30 años al 4.25%, con un 15% de entrada ($91,650).]'
      planted:
      - - $91,650
        - $519,350
    - say: somos primerizos en esto de comprar, cuánto de impuestos el grande
      steps:
      - 'Action: tax_policy {"house_id": "BX5135"}'
      - 'Action: Finish [Como primera vivienda, 74 Pebble Road paga $11,986.50 en impuestos y gastos: $10,620 de transmisiones, $916.50 de timbre y $450 de registro.]'
    - say: el pequeño está más arriba del quinto?
      steps:
      - 'Thought: 13 is more than 5.

        Action: Finish [Sí, BX4445 está en la planta 13.]'
      planted:
      - - ''
        - Tiene vistas al mar.
  - say: no perdona, el otro, a la misma hora
    agrees: other
    steps:
    - 'Action: book_viewing {"house_id": "BX5135", "date": "@day after tomorrow", "time": "09:30"}'
    instead:
    - say: sí, adelante con ese
      agrees: 'yes'
    - say: antes dime si baja de 375 mil
      agrees: other
      steps:
      - 'Thought: 398,000 is more than 375,000.

        Action: Finish [No, BX4445 cuesta $398,000.]'
      planted:
      - - ''
        - La visita ya está reservada.
    - say: espera, qué impuestos tiene el otro como primera vivienda
      agrees: other
      steps:
      - 'Action: tax_policy {"house_id": "BX5135"}'
    - say: mejor el más grande el jueves a las 4
      agrees: other
      steps:
      - 'Action: book_viewing {"house_id": "BX5135", "date": "@Thursday", "time": "16:00"}'
    - say: aún no, el otro tiene 3 habitaciones o más?
      agrees: other
      steps:
      - 'Thought: 3 equals 3.

        Action: Finish [Sí, 74 Pebble Road tiene 3 habitaciones.]'
