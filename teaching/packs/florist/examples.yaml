- query: How do I keep my flowers fresh?
  response: Trim the stems at an angle, change the water every two days, and keep them away from fruit.
- query: What if nobody is home?
  response: We try a neighbor, or leave the flowers in a shaded spot and text you a photo.
- query: Can I send flowers anonymously?
  response: Yes. We never give your name unless it is on the card.
- query: My flowers arrived wilted.
  response: We're sorry. Send us a photo within 48 hours and we will replace them free.
- query: Does a vase come with it?
  response: No, but you can buy a glass vase in the shop for $10.
- query: How do I pay?
  response: We send a payment link after you order. It takes any major card.
