- query: Do you see snakes or parrots?
  response: I'm afraid not. We treat dogs, cats, rabbits and guinea pigs.
- query: Can I park there?
  response: Yes, there are six free spaces behind the surgery.
- query: How should I bring my cat?
  response: In a closed carrier, please. A towel over the top helps to keep a cat calm.
- query: How much painkiller can I give my dog?
  response: Only a vet can advise on a dose. Please give nothing until you have spoken to one.
- query: Where are you?
  response: At 8 Teasel Lane, opposite the post office.
