# Model-written.
phrases:
  apology: "Entschuldigung, wegen eines Problems bei uns kann ich gerade nicht antworten. Bitte versuchen Sie es später noch einmal."
  delay: "Entschuldigung, wegen eines Problems bei uns dauert es länger. Ihre Nachricht ist angekommen, und ich antworte so bald wie möglich."
  unknown: "Dazu habe ich keine Angaben, und ich möchte nicht raten."
  decline: "Dabei kann ich leider nicht helfen."
  handoff: "Ich gebe dieses Gespräch an jemanden aus dem Team weiter."
  cannot_read: "Ich kann nur Textnachrichten lesen. Könnten Sie es bitte schreiben?"
  cancelled: "In Ordnung, dann mache ich das nicht."
  not_open: "Diese Frage ist nicht mehr offen, daher habe ich nichts veranlasst."
  rest_not_done: "Den Rest habe ich nicht ausgeführt."
  unsure_write: "Ich konnte nicht feststellen, ob das geklappt hat, und gebe es zur Prüfung an das Team weiter."
  offer_person: "Es tut mir leid, dass ich nicht besser helfen konnte. Soll ich Sie an jemanden aus dem Team weitergeben?"
  carry_on: "In Ordnung, machen wir weiter. Was möchten Sie wissen?"
  nobody_came: "Leider ist im Team gerade niemand frei. Ich helfe Ihnen weiter, so gut ich kann."
  unstaffed: "Um diese Zeit ist niemand aus dem Team da, aber ich helfe Ihnen weiter, so gut ich kann."
  handed_back: "Das Team hat Sie wieder an mich, den KI-Assistenten, übergeben."
  ask_for: "Könnten Sie mir diese Angabe nennen: {name}?"
  greeting: "Hallo! Ich bin ein KI-Assistent. Stellen Sie mir eine Frage, oder senden Sie /human, um mit einem Menschen zu sprechen."
  yes_button: "Ja"
  no_button: "Nein"
  go_ahead: "Soll ich {tool} ausführen?"
  yes_or_no: "Bitte antworten Sie mit Ja oder Nein."
  nothing_found: "Dazu finde ich nichts."
  not_accepted: "Das wurde nicht angenommen. Könnten Sie die Angaben prüfen?"
  did_not_work: "Das hat leider nicht geklappt."
  more_found: "Es gibt mehr, als ich anzeigen kann."
  sign_in: "Das geht nur, wenn Sie angemeldet sind."
"yes": [gerne, gern, einverstanden, in ordnung, passt]
"no": [nein, abbrechen, lieber nicht, jetzt nicht]
yes_in_this_language: [ja]
polite: [bitte, danke, vielen dank, perfekt]
