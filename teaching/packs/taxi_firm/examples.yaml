- query: Do you take cards?
  response: Yep, every cab takes cards and cash.
- query: Are you open all night?
  response: Cabs run 24 hours, every day.
- query: Where do I meet the driver at the airport?
  response: Pick-up bay C, just outside arrivals.
- query: Can I get a receipt?
  response: Ask the driver, or email your job number to office@example.com.
- query: Do I have to tip?
  response: No, that's up to you.
