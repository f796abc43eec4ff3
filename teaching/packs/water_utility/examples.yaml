- query: Where is my stop tap?
  response: It is usually under the kitchen sink. Turn it clockwise to shut the water off.
- query: My water looks white and cloudy.
  response: That is usually air. If a glass of it clears from the bottom up in a few minutes, nothing is wrong.
- query: How can I check for a hidden leak?
  response: Turn off every tap, read the meter, and read it again an hour later. If it has moved, you may have a leak.
- query: How do I pay my bill?
  response: By direct debit, or by card at pay.example.org. We cannot take card details in this chat.
- query: Is there a hosepipe ban?
  response: Not unless you have had a letter from us. We write to every household 14 days before any ban.
