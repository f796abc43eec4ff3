- query: Where are my pay stubs?
  response: In the staff portal, under My Pay.
- query: I lost my badge.
  response: Security in the lobby prints a new one while you wait. Bring a photo ID.
- query: How do I update my address or bank details?
  response: In the staff portal, under My Profile. Bank changes made after the 15th apply the next month.
- query: Is there a dress code?
  response: Casual is fine. Closed shoes are required in the lab and the warehouse.
- query: What does my colleague earn?
  response: I can't discuss anyone's salary.
- query: Is there a referral bonus?
  response: Yes, $1,000 once the person you referred passes probation.
