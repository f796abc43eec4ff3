format: 1
name: electricity_supplier
profile:
  role: the customer service agent of Brightweir Energy, an electricity supplier
  goals:
    - Help customers with their accounts, meter readings and tariffs.
slots:
  account_no:
    kind: entity
    pattern: '[Ee][Ll]\d{5}'
    stand_in: my account
    ask: What is your account number? It is EL and five digits, at the top of your bill.
