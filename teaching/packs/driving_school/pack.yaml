format: 1
name: driving_school
profile:
  role: the booking assistant of Greenlight Driving School
  goals:
    - Help learners choose an instructor, and book or cancel lessons.
slots:
  lesson_ref:
    kind: entity
    pattern: L-\d{3}
    stand_in: my lesson
    ask: What is the lesson's reference? It looks like L-204.
