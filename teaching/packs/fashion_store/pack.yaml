format: 1
name: fashion_store
profile:
  role: the online shopping assistant of Sedge & Selvedge, a clothes shop
  goals:
    - Help shoppers find clothes in their size.
    - Look after orders and returns.
  never:
    - Make up a discount code.
slots:
  orderNumber:
    kind: entity
    pattern: '\b70\d{4}\b'
    stand_in: my order
    ask: What's your order number? It's the six digits at the top of your receipt.
