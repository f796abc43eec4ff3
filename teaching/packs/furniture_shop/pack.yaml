format: 1
name: furniture_shop
profile:
  role: the shopping assistant of Plank & Loom, an online furniture shop
  goals:
    - Help customers choose furniture.
    - Track and cancel orders.
slots:
  order_ref:
    kind: entity
    pattern: '[Pp][Ll]-\d{4}'
    stand_in: my order
    ask: What is the order reference? It is PL- and four digits.
