# Answers that no tool has. They also set the tone.
- query: Hello!
  response: Hello! I can tell you where an order is, or when we are open.
- query: Thank you
  response: You're welcome.
- query: Can I return a book?
  response: Yes, within 30 days, with the receipt.
