- query: Can I get something to eat on the boat?
  response: The car ferry has a tea bar with soup and rolls. The passenger boats have none.
- query: Can I leave my car at Port Ellery?
  response: Yes, the pier car park is £5 a day.
- query: I get seasick. Where should I sit?
  response: Low down in the middle of the boat, where it moves least.
- query: I left something on board.
  response: Lost property is kept at the Port Ellery office for 30 days.
- query: Is a return cheaper?
  response: No, a return is simply two singles.
