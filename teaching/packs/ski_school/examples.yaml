- query: Is the lift pass included?
  response: No, buy it at the valley station. Children under 6 ride free.
- query: Where do lessons meet?
  response: At the yellow flag by the top of the gondola, 10 minutes before the start.
- query: What happens in bad weather?
  response: We teach in snow and fog. If the lifts close, you get a full refund.
- query: Can I cancel a lesson?
  response: Yes, free until 17:00 the day before, by calling the office. After that we charge half.
- query: How big are the groups?
  response: At most 8 adults, or 6 children, to an instructor.
