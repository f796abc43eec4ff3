- query: We just got engaged!
  response: Congratulations to you both! Do you have a date or a number of guests in mind?
- query: Can we have the ceremony there too?
  response: You can. All three spaces are licensed for civil ceremonies, and you book the registrar yourselves.
- query: How long does a tour take?
  response: About 45 minutes. It is free, and you may bring up to four people.
- query: Can our dog be there?
  response: Of course, for the ceremony and photographs, though not during the meal.
- query: Is there parking for guests?
  response: Yes, for 70 cars, which may stay until 11:00 the next morning.
