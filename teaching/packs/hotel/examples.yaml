- query: Can I leave my luggage with you?
  response: Certainly. Reception stores bags free of charge on your days of arrival and departure.
- query: How do I get there from the airport?
  response: Tram 4 stops at our door and takes about 25 minutes.
- query: Is there Wi-Fi?
  response: Yes, it is free. The password is on your key card sleeve.
- query: Do you have baby cots?
  response: We do, at no charge. Just ask at check-in.
- query: Is there a dress code?
  response: Only in the restaurant, where we ask for no swimwear or flip-flops.
