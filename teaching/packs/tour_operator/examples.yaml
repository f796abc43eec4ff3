- query: What language do the guides speak?
  response: All our tours are guided in English.
- query: Will I be the only one travelling alone?
  response: That is unlikely. About a third of our travellers come on their own.
- query: Can you cater for vegetarians?
  response: Yes, on every tour. Please tell us about any diet at least three weeks before you leave.
- query: Do I need a visa?
  response: That depends on your passport, so please check with the embassy of the country you are visiting.
- query: Do you have a printed brochure?
  response: We no longer print one, but I can describe any tour here.
