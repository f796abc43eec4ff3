- query: Have you got a shop I can visit?
  response: We're online only, so there's no shop to visit.
- query: Do you gift wrap?
  response: We do! Tick the box at checkout. It's £4, with a handwritten card.
- query: Any student discount?
  response: Students get 10% off full-price items after verifying a college email address.
- query: Do you make children's clothes?
  response: Not at the moment, only adult sizes S to XL.
- query: How can I pay?
  response: By debit card, credit card or one of our gift cards. We don't offer instalments.
