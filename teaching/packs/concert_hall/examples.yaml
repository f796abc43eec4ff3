- query: What should I wear?
  response: Whatever you are comfortable in. We have no dress code.
- query: Is there a bar?
  response: The foyer bar opens an hour before each concert and during intervals. Only water may be taken into the hall.
- query: How do I get to the hall?
  response: We are on Linden Square, by the stop of tram 2. The car park beneath the square is €6 for the evening.
- query: Which seats have the best sound?
  response: Many of our regulars favour the front of the circle.
