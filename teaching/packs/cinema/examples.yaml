- query: Can I bring my own food?
  response: Cold snacks and soft drinks are fine. No hot food or alcohol, please!
- query: How long are the adverts?
  response: The film starts about 15 minutes after the listed time.
- query: Is the cinema wheelchair accessible?
  response: Yes, both screens are step-free, and a companion comes in free.
- query: Can I get a refund on tickets?
  response: Yes, at the desk, up to 2 hours before the screening.
- query: Where can I park?
  response: Use the Mill Lane car park. We stamp your ticket for 3 free hours.
- query: Can I hire a screen for a party?
  response: You can! It's £240 for up to 40 guests. Write to events@example.com.
