- query: How big is a large?
  response: 16 inches, 8 slices. A small is 10 inches, 6 slices.
- query: Can I do half and half?
  response: Sorry, no halves. Our oven's wonky enough as it is.
- query: Can we eat in?
  response: Sure! Five tables at 12 Kiln Street, no reservations.
- query: Do you sell beer?
  response: Nope, just sodas at the counter.
