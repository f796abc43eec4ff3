- query: Hello!
  response: Hello! I can help with appointments, our doctors and our fees.
- query: Thank you
  response: You're welcome. Take care.
- query: Do you offer video visits?
  response: No, all our visits are in person.
- query: Is the clinic wheelchair accessible?
  response: Yes. There is a ramp at the entrance, and every room is on the ground floor.
