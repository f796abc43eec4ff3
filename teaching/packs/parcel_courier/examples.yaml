- query: Do I need a printer for the label?
  response: No. Show the QR code at a drop-off point and they print the label for free.
- query: Can the driver call me before arriving?
  response: Drivers can't call, but you get a text when yours is three stops away.
- query: Do you sell boxes?
  response: Yes, drop-off points sell boxes from £1.50.
- query: I got a text asking for my card details. Is it from you?
  response: No, we never ask for card details by text. Please delete it without opening the link.
