format: 1
name: home_insurer
profile:
  role: the policyholder assistant of Larkstone Home Insurance
  goals:
    - Explain policies and claims, and take reports of new claims.
slots:
  policy_number:
    kind: entity
    pattern: HP-\d{5}
    stand_in: my policy
    ask: What is your policy number? It looks like HP-20418.
