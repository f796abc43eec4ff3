# Model-written.
phrases:
  apology: "Désolé, je ne peux pas répondre pour le moment à cause d'un problème de notre côté. Merci de réessayer un peu plus tard."
  delay: "Désolé, un problème de notre côté me retarde. J'ai bien votre message et je réponds dès que possible."
  unknown: "Je n'ai pas cette information et je préfère ne pas deviner."
  decline: "Désolé, je ne peux pas vous aider sur ce point."
  handoff: "Je transmets cette conversation à un membre de l'équipe."
  cannot_read: "Je ne peux lire que du texte. Pourriez-vous l'écrire ?"
  cancelled: "D'accord, je ne le fais pas."
  not_open: "Cette question n'est plus ouverte, je n'ai donc rien fait."
  rest_not_done: "Je n'ai pas fait le reste."
  unsure_write: "Je n'ai pas pu vérifier si cela a abouti, je transmets donc à un membre de l'équipe pour vérification."
  offer_person: "Je regrette de ne pas vous avoir mieux aidé. Voulez-vous que je vous passe un membre de l'équipe ?"
  carry_on: "D'accord, continuons. Que souhaitez-vous savoir ?"
  nobody_came: "Désolé, personne n'est libre dans l'équipe pour le moment. Je continue à vous aider de mon mieux."
  unstaffed: "Personne dans l'équipe ne travaille à cette heure, mais je continue à vous aider de mon mieux."
  handed_back: "L'équipe vous a de nouveau confié à moi, l'assistant IA."
  ask_for: "Pourriez-vous m'indiquer ceci : {name} ?"
  go_ahead: "Dois-je procéder à {tool} ?"
  yes_or_no: "Merci de répondre par oui ou non."
  nothing_found: "Je ne trouve rien à ce sujet."
  not_accepted: "Cela n'a pas été accepté. Pourriez-vous vérifier les informations ?"
  did_not_work: "Désolé, cela n'a pas fonctionné."
  more_found: "Il y en a plus que je ne peux afficher."
  sign_in: "Je ne peux le faire que si vous êtes connecté."
"yes": [oui, d'accord, je confirme, ça marche, allez-y, volontiers]
"no": [non, annuler, pas maintenant]
polite: [s'il vous plaît, s'il te plaît, svp, merci, merci beaucoup, parfait]
