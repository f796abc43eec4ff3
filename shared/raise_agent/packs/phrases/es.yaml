# Model-written.
phrases:
  apology: "Lo siento, ahora no puedo responder por un problema nuestro. Inténtelo de nuevo dentro de un rato."
  delay: "Lo siento, voy con retraso por un problema nuestro. Tengo su mensaje y le responderé en cuanto pueda."
  unknown: "No tengo esa información y prefiero no adivinar."
  decline: "Lo siento, con eso no puedo ayudarle."
  handoff: "Paso esta conversación a una persona del equipo."
  cannot_read: "Solo puedo leer mensajes de texto. ¿Podría escribirlo?"
  cancelled: "De acuerdo, no lo haré."
  not_open: "Esa pregunta ya no está vigente, así que no he hecho nada."
  rest_not_done: "No he seguido adelante con el resto."
  unsure_write: "No he podido confirmar si se completó, así que lo paso a una persona del equipo para que lo compruebe."
  offer_person: "Siento no haber sido de más ayuda. ¿Quiere que le pase con una persona del equipo?"
  carry_on: "De acuerdo, seguimos. ¿Qué le gustaría saber?"
  nobody_came: "Lo siento, ahora no hay nadie libre en el equipo. Seguiré ayudándole en lo que pueda."
  unstaffed: "A esta hora no hay nadie del equipo, pero seguiré ayudándole en lo que pueda."
  handed_back: "El equipo le ha pasado de nuevo conmigo, el asistente de IA."
  ask_for: "¿Podría indicarme este dato: {name}?"
  greeting: "¡Hola! Soy un asistente de IA. Hágame una pregunta, o envíe /human para hablar con una persona."
  yes_button: "Sí"
  no_button: "No"
  go_ahead: "¿Sigo adelante con {tool}?"
  yes_or_no: "Responda sí o no, por favor."
  nothing_found: "No encuentro nada sobre eso."
  not_accepted: "No se ha aceptado. ¿Podría comprobar los datos?"
  did_not_work: "Lo siento, no ha funcionado."
  more_found: "Hay más de lo que puedo mostrar."
  sign_in: "Solo puedo hacerlo si ha iniciado sesión."
"yes": [sí, claro, de acuerdo, confirmo, adelante]
"no": [no, cancelar, mejor no, ahora no]
yes_in_this_language: [si, vale]
polite: [por favor, gracias, muchas gracias, perfecto]
