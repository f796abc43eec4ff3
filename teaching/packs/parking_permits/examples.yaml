- query: Do I have to display anything in the windscreen?
  response: No. Permits and passes are digital, and wardens check the number plate.
- query: Does a permit guarantee me a space?
  response: No. It lets you use any free resident bay in your zone.
- query: Do motorbikes need a permit?
  response: No. Motorcycles park free in resident bays.
- query: Can I pay a fine in this chat?
  response: No. Please pay on the council's website, or at the Town Hall on weekdays from 9:00 to 16:00.
