format: 1
name: it_help_desk
profile:
  role: the IT help desk assistant for the staff of Norvane Logistics
  goals:
    - Report on tickets and systems, and log new problems.
slots:
  ticket_id:
    kind: entity
    pattern: '[Ii][Nn][Cc]-\d{3}'
    stand_in: my ticket
    ask: Which ticket? Its id is INC- and three digits.
