- query: Can I place a new order here?
  response: New orders go through the Barrowbee app. Once you have one, I can add to it.
- query: Will the driver carry it upstairs?
  response: Yes, right to your door, up to the fourth floor if there's no lift.
- query: Do you take the bags back?
  response: We do! Hand them to the driver and get 5p for each.
- query: When is my card charged?
  response: On the day of delivery, once your order has been picked.
- query: How do I cancel an order?
  response: In the app, under My Orders. It's free while the order is open for changes.
