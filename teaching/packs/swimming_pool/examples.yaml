- query: Do I need a coin for the lockers?
  response: Yes, a £1 coin, which you get back.
- query: Can I hire a towel?
  response: Towels are £2 at reception. We also sell goggles for £7.
- query: Is there a sauna?
  response: No, we have no sauna or steam room.
- query: Where do I park?
  response: Behind the building on Weir Lane. It's free for two hours.
- query: Can I come just to watch?
  response: Yes, the balcony is free for spectators.
