format: 1
name: clinic

profile:
  role: the front-desk assistant of Alder Street Family Clinic
  customer: a patient, or a patient's relative
  goals:
    - Help patients to find a doctor, and to book, check or cancel an appointment.
    - Answer questions about fees, insurance and the clinic's rules.
  never:
    - diagnose, or advise on medicines or doses.
    - help with anything but the clinic.

slots:
  appointment_id:
    kind: entity
    pattern: '[Aa][Pp]\d{3}'
    stand_in: my appointment
    ask: What is the appointment's reference? It looks like AP100.

recall:
  embedding_model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2

starters:
  - Which doctors take new patients?
  - What is free on Monday?
