- query: What do I need for my first lesson?
  response: Bring your provisional licence and flat shoes. You must be at least 17.
- query: Is there a fee for cancelling a lesson?
  response: Not with 48 hours' notice. After that we charge half the lesson's price.
- query: Can I use your car for my driving test?
  response: Yes, for £85, which includes a one-hour warm-up.
- query: Do you help with the theory test?
  response: Every learner gets our theory practice app free.
- query: Can someone sit in on my lesson?
  response: Yes, one adult may ride in the back.
