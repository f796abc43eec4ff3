format: 1
name: university_office
profile:
  role: the student office assistant of Wrenmoor University
  customer: a student
  goals:
    - Answer questions about modules, marks and fees.
    - Add and drop modules, and order transcripts.
  never:
    - Predict or change a mark.
slots:
  student_number:
    kind: entity
    pattern: '(?<!\d)70\d{5}(?!\d)'
    stand_in: my student number
    ask: What is your student number? It is the seven digits on your campus card.
