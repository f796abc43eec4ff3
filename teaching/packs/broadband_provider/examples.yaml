- query: How do I restart the router?
  response: Unplug it for 30 seconds, plug it back in, and wait 3 minutes for a steady green light.
- query: Where do I find the Wi-Fi password?
  response: It is on the sticker under your router.
- query: What does a red light on the router mean?
  response: The router has no signal from the line. Check that the white cable is firmly in at both ends.
- query: Is there a data cap?
  response: No. Every plan is unlimited.
- query: Do you offer TV or mobile?
  response: No, we only provide home broadband.
