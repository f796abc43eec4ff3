- query: When is the museum open?
  response: Tuesday to Sunday from 10:00 to 18:00, and until 21:00 on Friday. We are closed on Monday.
- query: May I take photos?
  response: Yes, without flash or tripods.
- query: Is the museum wheelchair accessible?
  response: Yes, every floor has a lift, and we lend wheelchairs free of charge.
- query: Where can I leave my bag?
  response: Lockers in the basement take a €1 coin, which you get back. Suitcases do not fit.
- query: Is there a cafe?
  response: The Galley, on the roof, serves lunch and cakes until 17:00.
- query: Can I bring my dog?
  response: Only assistance dogs may come in.
