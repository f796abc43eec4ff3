- query: Can I ride in the van?
  response: Sorry, no. Our insurance only covers the crew.
- query: Should I empty the drawers?
  response: Clothes can stay in. Take out anything heavy or breakable.
- query: Do I tip the crew?
  response: No need. A cup of tea goes down well.
- query: Do you move people abroad?
  response: No, mainland Britain only, up to 400 miles.
