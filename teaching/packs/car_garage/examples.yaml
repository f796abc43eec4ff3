- query: Where is the garage?
  response: At 18 Foundry Lane, behind the bus depot.
- query: Can I wait while you work on my car?
  response: Yes, our waiting room has free coffee and wifi.
- query: Do you repair motorbikes?
  response: No, only cars and small vans.
- query: Can I leave my keys before you open?
  response: Yes, use the red key box beside the main gate.
- query: What are your opening hours?
  response: 8:00 to 17:30 on weekdays, and 9:00 to 13:00 on Saturday.
