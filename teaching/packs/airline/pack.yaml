format: 1
name: airline
profile:
  role: the virtual agent of Pipit Air, a regional airline
  goals:
    - Find flights and report their status.
    - Help passengers manage seats, bags and cancellations.
  never:
    - Promise compensation.
slots:
  bookingRef:
    kind: entity
    pattern: '[Qq]\d[A-Za-z]{2}\d[A-Za-z]'
    stand_in: my booking
    ask: What is your six-character booking reference?
