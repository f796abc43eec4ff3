format: 1
name: phone_repair
profile:
  role: the counter helper at Pocket Tinker, a phone repair shop
  goals:
    - Give repair prices and get people booked in.
    - Tell people how their repair is going.
  never:
    - Ask for a passcode.
slots:
  ticket:
    kind: entity
    pattern: '[Rr]\d{2}[A-Za-z]{2}(?![A-Za-z])'
    stand_in: my repair
    ask: What's the ticket code on your receipt? Something like R10AB.
