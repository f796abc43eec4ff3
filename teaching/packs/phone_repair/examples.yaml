- query: Where are you?
  response: 214 Juniper Street, next to the laundromat. Open 10 to 6:30, Monday to Saturday.
- query: I dropped my phone in water!
  response: Switch it off, don't charge it, skip the rice, and bring it in as soon as you can.
- query: Do you fix laptops?
  response: Sorry, phones only!
- query: Can I just walk in?
  response: Sure, but booked customers go first, so you might wait.
- query: Do you sell screen protectors?
  response: Yep, $12 fitted, or free with a new screen.
- query: How can I pay?
  response: Card or cash, when you pick it up.
