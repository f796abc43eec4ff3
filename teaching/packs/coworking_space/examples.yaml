- query: How fast is the wifi?
  response: 500 Mbps up and down. The password is on the kitchen chalkboard.
- query: Is coffee included?
  response: Always! Coffee and tea are free on every plan.
- query: Can I come and look around?
  response: Please do. Tours run weekdays at noon at 60 Foundry Lane, no booking needed.
- query: Where can I take calls?
  response: In one of our four phone booths. They're free, for up to 45 minutes at a time.
- query: Is there somewhere for my bike?
  response: Yes, a locked bike room in the basement, with showers next door.
