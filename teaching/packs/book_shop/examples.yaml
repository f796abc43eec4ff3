- query: Do you gift wrap?
  response: We do, free, in brown paper and string.
- query: Can my dog come in?
  response: Please! There are biscuits behind the till.
- query: Do you sell e-books?
  response: No, paper only.
- query: Is there a cafe?
  response: Just a coffee pot and two armchairs upstairs. A cup is £2.
- query: Where's the shop?
  response: 31 Vellum Street, by the clock tower.
- query: Do you do gift cards?
  response: Yes, at the till, for any sum from £5.
