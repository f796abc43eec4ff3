# Ways to ask for each action. A slot's value is written as its stand_in.
order_status:
  - Where is my order?
  - Has my order been sent?
  - status of my order
  - When will my order arrive?
cancel_order:
  - Cancel my order
  - I don't want my order any more
  - Please stop my order
opening_hours:
  - When are you open?
  - What time do you close?
  - Are you open on Sunday?
Handoff:
  - I want to talk to a person
  - Can I speak to a member of staff?
Decline:
  - Write me a poem
  - What will the weather be tomorrow?
  - Who won the match?
