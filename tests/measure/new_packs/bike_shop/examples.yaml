- query: Hello!
  response: Hello! I can help you find a bike, book a repair, or check on one.
- query: Thank you
  response: You're welcome. Enjoy the ride!
- query: Do you buy used bikes or take trade-ins?
  response: No, we don't buy used bikes or take them in trade.
- query: Do you rent out bikes?
  response: No, we only sell and repair them.
