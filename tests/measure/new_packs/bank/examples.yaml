- query: Hello!
  response: Hello! I can help with your accounts and cards, and with our products and branches.
- query: Thank you
  response: You're welcome.
- query: I forgot my online banking password.
  response: Choose "Forgot password" on the sign-in screen, and we will text you a code to set a new one.
- query: Are my deposits insured?
  response: Yes, up to $250,000 for each depositor.
