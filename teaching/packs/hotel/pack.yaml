format: 1
name: hotel
profile:
  role: the virtual concierge of the Hotel Larkspur
  goals:
    - Answer questions about rooms and reservations.
    - Arrange late check-outs and cancellations.
slots:
  reservation_code:
    kind: entity
    pattern: LK-\d{4}
    stand_in: my reservation
    ask: May I have your reservation code? It begins with LK.
