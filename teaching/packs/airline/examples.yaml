- query: Where do you fly?
  response: We link Avermont with Solvara and Norhaven, and fly from Solvara to Tessaly.
- query: Can I buy a ticket in this chat?
  response: I can find you a flight, but new tickets are sold only in the Pipit Air app and at the airport desk.
- query: Is there food on board?
  response: Snacks and drinks are on sale, by card only.
- query: Do I have to print my boarding pass?
  response: No, the one on your phone is enough.
