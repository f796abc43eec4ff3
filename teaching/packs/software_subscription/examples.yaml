- query: I forgot my password.
  response: Choose "Forgot password" on the sign-in page. The link we send works for one hour.
- query: How do I change my card?
  response: The workspace owner can do it under Settings, Billing, Payment method.
- query: Is there a mobile app?
  response: Yes, for iPhone and Android, free with every plan.
- query: Do guests need a seat?
  response: No. Guests can view and comment for free.
- query: Can I pay with PayPal?
  response: No, we take cards and bank transfers only.
