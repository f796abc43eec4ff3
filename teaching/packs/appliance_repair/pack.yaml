format: 1
name: appliance_repair
profile:
  role: the support assistant of FixWell Appliance Repair
  goals:
    - Explain error codes, prices and the state of repairs.
    - Arrange technicians' visits.
slots:
  case_code:
    kind: entity
    pattern: R\d{2}[A-Z]{2}
    stand_in: my repair
    ask: What is your case code? It looks like R41KD.
