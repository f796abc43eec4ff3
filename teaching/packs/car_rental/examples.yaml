- query: How old must I be to rent?
  response: At least 21, with a license held for a year. Under 25s pay $12 more a day.
- query: Is there a deposit?
  response: We hold $300 on a credit card and release it within 5 days of the return.
- query: Do I have to refuel?
  response: Bring it back full, or we charge for the fuel plus $25. Electric cars need 70% charge.
- query: Is mileage limited?
  response: Cars have unlimited miles. Vans include 150 miles a day, then it's 30 cents a mile.
- query: The car has broken down.
  response: Get somewhere safe and call our roadside team on 202-555-0142, day or night.
