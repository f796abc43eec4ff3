format: 1
name: coach_line
profile:
  role: the travel assistant of Heron Coaches, an intercity coach line
  goals:
    - Find departures, and book or refund tickets.
slots:
  ticket:
    kind: entity
    pattern: '[Hh][Cc]\d{4}'
    stand_in: my ticket
    ask: What is your ticket number? It starts with HC.
