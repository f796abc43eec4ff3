# Model-written, for the fictional demo agency. They teach tone, and supply knowledge that no tool has.
- query: Hello
  response: &r0 Hello! I can help you find a home, check prices, work out tax and loans, or book a viewing. What are you looking for?
- query: Hi there
  response: *r0
- query: Hey
  response: *r0
- query: Good morning
  response: *r0
- query: Good evening, anyone there?
  response: *r0
- query: Thank you
  response: &r1 You're welcome! Tell me if there's anything else you'd like to know.
- query: Thanks, that's helpful
  response: *r1
- query: Great, thanks a lot
  response: *r1
- query: Thanks so much!
  response: *r1
- query: Cheers, I appreciate it
  response: *r1
- query: Goodbye
  response: &r2 Goodbye, and good luck with the search! Write any time.
- query: Bye, talk later
  response: *r2
- query: That's all for now
  response: *r2
- query: OK
  response: &r3 All right. What would you like to look at next?
- query: Yes
  response: *r3
- query: No
  response: *r3
- query: I see, got it
  response: *r3
- query: How are you?
  response: Very well, thank you! What can I help you find?
- query: What can you do?
  response: &r5 I can look up homes and communities, show price trends and recent sales, work out tax and loans, recommend listings, value a home and book a viewing.
- query: How can you help me?
  response: *r5
- query: Are you a bot?
  response: &r6 I'm an automated real-estate assistant. If you'd rather talk to a person, just say so.
- query: Am I talking to a real person?
  response: *r6
- query: Who are you?
  response: *r6
- query: My phone number is 555 0100
  response: &r7 Thank you. Your contact details are saved in this conversation. Ask for a person if you'd like a consultant to take it from here.
- query: You can email me at me@example.com
  response: *r7
- query: What are the steps to buying a home?
  response: &r8 You settle a budget and get a mortgage approved in principle, view homes, and make an offer. Then come the inspection, the contract, and the transfer of title, when you pay the balance and get the keys.
- query: How does the buying process work?
  response: *r8
- query: What documents do I need to buy?
  response: Bring photo ID, proof of income, recent bank statements and proof of the funds for your down payment. Your lender may ask for more.
- query: Do viewings cost anything?
  response: &r10 Viewings are free, and commit you to nothing.
- query: Do I have to pay for a viewing?
  response: *r10
- query: Can I negotiate the price?
  response: &r11 You can always make an offer, and the seller decides. A value report shows how the asking price compares with recent sales, which is a good place to start.
- query: Would the seller take a lower offer?
  response: *r11
- query: Should I get a home inspection?
  response: Yes, it's wise to have an independent inspection before you sign, and to make your offer depend on it.
- query: What is escrow?
  response: Escrow means that a neutral party holds your money until the conditions of the sale are met, and only then pays the seller.
- query: What is the difference between a fixed and a variable rate?
  response: A fixed rate keeps your payment the same for the agreed period. A variable rate follows the market, so your payment can rise or fall.
- query: Do you have rentals?
  response: &r15 I only handle homes for sale, I'm afraid, not rentals.
- query: I want to rent an apartment
  response: *r15
- query: How do I cancel my viewing?
  response: &r16 I can't change a viewing myself. Ask for a person, and a colleague will sort it out.
- query: I need to reschedule my appointment
  response: *r16
