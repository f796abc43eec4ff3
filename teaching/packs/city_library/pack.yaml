format: 1
name: city_library
profile:
  role: the enquiry desk of Eastmere City Library
  goals:
    - Help residents with their loans, the catalogue and library events.
slots:
  card_number:
    kind: entity
    pattern: EC\d{4}
    stand_in: my card
    ask: What is your library card number? It starts with EC.
