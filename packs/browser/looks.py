"""The paper's randomised devices: 35 for training, and 10 that are kept for the test."""

from dataclasses import dataclass, replace
from random import Random

from .tasks import Task

# The pages' fixed words. The translations are model-written.
_WORDS = {
    "en": "Submit|Login|Username|Password|Verify password|Genre|Director|Year|Tab|Section|Close|ONE|TWO",
    "es": "Enviar|Entrar|Usuario|Contraseña|Repetir contraseña|Género|Director|Año|Pestaña|Sección|Cerrar|UNO|DOS",
    "de": "Senden|Anmelden|Benutzer|Passwort|Bestätigung|Genre|Regie|Jahr|Reiter|Abschnitt|Schließen|EINS|ZWEI",
    "fr": "Envoyer|Entrer|Identifiant|Mot de passe|Confirmation|Genre|Cinéaste|Année|Onglet|Section|Fermer|UN|DEUX",
    "it": "Invia|Accedi|Nome utente|Password|Conferma password|Genere|Regista|Anno|Scheda|Sezione|Chiudi|UNO|DUE",
    "ko": "제출|로그인|사용자 이름|비밀번호|비밀번호 확인|장르|감독|연도|탭|섹션|닫기|하나|둘",
    "ar": "إرسال|دخول|اسم المستخدم|كلمة المرور|تأكيد كلمة المرور|النوع|المخرج|السنة|تبويب|قسم|إغلاق|واحد|اثنان",
}
# A theme may give controls another role, by selector.
_ROLES = {"flat": {"button": "link"}, "switches": {"[type=checkbox], [type=radio]": "switch"}}
_MOST_CHILDREN = 18


@dataclass(frozen=True)
class Look:
    screen: tuple[int, int]  # width and height
    font: str
    size: int  # of text
    theme: str
    language: str
    arrangement: int  # a seed

    def on(self, task: Task) -> "Look":
        look = replace(self, screen=(self.screen[0], max(self.screen[1], task.height)))
        return replace(look, theme="plain", language="en") if task.literal else look

    @property
    def words(self) -> dict[str, str]:
        return dict(zip(_WORDS["en"].split("|"), _WORDS[self.language].split("|"), strict=True))

    @property
    def roles(self) -> dict[str, str]:
        return _ROLES.get(self.theme, {})

    def style(self, task: Task) -> str:
        rules = [f"body * {{ font-family: {self.font} !important; font-size: {self.size}px !important }}"]
        if self.theme == "capitals":
            rules.append("button, a, h3, th, p > label { text-transform: uppercase }")
        if task.movable:
            places = Random(f"{self.arrangement} {task.name}").sample(range(_MOST_CHILDREN), _MOST_CHILDREN)
            parent = f":is({task.movable})"
            rules.append(f"{parent} {{ display: flex; flex-direction: column; align-items: start }}")
            rules.append(f"{parent} > br {{ display: none }}")
            rules += [f"{parent} > :nth-child({at}) {{ order: {place} }}" for at, place in enumerate(places, 1)]
        return "\n".join(rules)


def _seen(number: int) -> Look:
    pick = Random(f"look {number}").choice
    return Look(
        screen=pick([(160, 210), (200, 280), (240, 120)]),
        font=pick(["sans-serif", "serif"]),
        size=pick([10, 12, 14]),
        theme=pick(["plain", "plain", "capitals", "flat"]),
        language=pick(["en", "en", "es", "de", "fr"]),
        arrangement=number,
    )


SEEN = tuple(map(_seen, range(35)))
# Each has a new screen and arrangement, and something else that is new.
UNSEEN = (
    Look((180, 240), "monospace", 12, "plain", "en", 35),
    Look((320, 110), "sans-serif", 10, "plain", "it", 36),
    Look((400, 300), "serif", 15, "switches", "es", 37),
    Look((180, 240), "sans-serif", 14, "flat", "ko", 38),
    Look((320, 110), "monospace", 9, "switches", "en", 39),
    Look((400, 300), "sans-serif", 12, "plain", "ar", 40),
    Look((180, 240), "serif", 15, "capitals", "it", 41),
    Look((320, 110), "monospace", 12, "capitals", "de", 42),
    Look((400, 300), "monospace", 15, "switches", "ko", 43),
    Look((180, 240), "serif", 9, "plain", "ar", 44),
)
