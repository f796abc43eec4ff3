phrases:
  apology: "Sorry, I can't answer right now because of a problem on our side. Please try again in a while."
  delay: "Sorry, I'm delayed by a problem on our side. I have your message, and will answer as soon as I can."
  unknown: "I don't have that information, and I'd rather not guess."
  decline: "Sorry, that's not something I can help with."
  handoff: "I'll pass this conversation to a colleague."
  cannot_read: "I can't read that kind of message, only text. Could you type it out?"
  cancelled: "All right, I won't go ahead with that."
  not_open: "That question is no longer open, so I haven't done anything."
  rest_not_done: "I did not go ahead with the rest."
  unsure_write: "I couldn't confirm whether that went through, so I'm passing it to a colleague to check."
  offer_person: "I'm sorry that I haven't been of more help. Shall I pass you to a colleague?"
  carry_on: "All right, let's carry on. What would you like to know?"
  nobody_came: "Sorry, none of my colleagues is free right now. I'll keep helping you as best I can."
  unstaffed: "None of my colleagues is at work at this hour, but I'll keep helping you as best I can."
  handed_back: "My colleague has passed you back to me, the AI assistant."
  ask_for: "Could you tell me the {name}?"
  go_ahead: "Shall I go ahead with {tool}?"
  yes_or_no: "Please answer yes or no."
  nothing_found: "I can't find anything for that."
  not_accepted: "That was not accepted. Could you check the details?"
  did_not_work: "Sorry, that didn't work."
  more_found: "There is more than I can show."
  sign_in: "I can only do that for a customer who is signed in."
"yes": [yes, yeah, yep, yup, sure, ok, okay, confirm, confirmed, i confirm, absolutely, go ahead, please go ahead, do it, please do, book it, please book it, sounds good, that works, that works for me, that's right, that's correct, that's fine, 👍]
"no": [no, n, nope, nah, cancel, cancel it, cancel that, don't, please don't, not now, never mind]
yes_in_this_language: [y]
polite: [please, thanks, thank you, great, perfect]
