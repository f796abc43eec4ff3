"""What the agent says when no model does, and the whole messages that answer a proposal. One file for each language."""

from functools import cache, lru_cache
from pathlib import Path

from pydantic import Field

from raise_agent.languages import ENGLISH
from raise_agent.packs.yaml_files import Section, YamlFile


class Phrases(Section):
    """A phrase that a pack leaves empty is the shipped one."""

    apology: str = ""
    delay: str = ""
    unknown: str = ""
    decline: str = ""
    handoff: str = ""
    cannot_read: str = ""
    cancelled: str = ""
    not_open: str = ""
    rest_not_done: str = ""
    unsure_write: str = ""
    offer_person: str = ""
    carry_on: str = ""
    nobody_came: str = ""
    unstaffed: str = ""
    handed_back: str = ""
    # For a chat app: what opens a chat, and the buttons under a proposal. A button's word is in `yes` or `no`.
    greeting: str = ""
    yes_button: str = ""
    no_button: str = ""
    ask_for: str = ""  # has the {name} of a parameter that nobody has given
    # Those of declared tools. `go_ahead` has a {tool}.
    go_ahead: str = ""
    yes_or_no: str = ""
    nothing_found: str = ""
    not_accepted: str = ""
    did_not_work: str = ""
    more_found: str = ""
    sign_in: str = ""

    def over(self, others: "Phrases") -> "Phrases":
        return _over(self, others)


@lru_cache
def _over(own: Phrases, others: Phrases) -> Phrases:
    return others.model_copy(update=own.model_dump(exclude_defaults=True))


def _in_all_languages(kind: str) -> list[str]:
    return [each for language in shipped_languages() for each in _file(language).content[kind]]


class Confirmation(Section):
    """A message answers a proposal by itself if it has a `yes` or a `no`, and nothing else but `polite` phrases."""

    yes: list[str] = Field(default_factory=lambda: _in_all_languages("yes"))
    no: list[str] = Field(default_factory=lambda: _in_all_languages("no"))
    polite: list[str] = Field(default_factory=lambda: _in_all_languages("polite"))

    def for_tool(self, name: str) -> "Confirmation":
        """To the question whether to run `cancel_order`, "cancel it" is not a no."""
        echoes = [each for each in self.no if each.partition(" ")[0] in name.split("_")]
        no = [each for each in self.no if each not in echoes]
        return self.model_copy(update={"no": no, "polite": [*self.polite, *echoes]})

    def for_language(self, language: str) -> "Confirmation":
        """Some words are a yes in one language only: to a Spanish customer, `y` is "and" and `ja` is a laugh."""
        if "yes" in self.model_fields_set:
            return self
        spoken = [each for each in shipped_languages() if language in ("", ENGLISH, each)]
        own = [word for each in spoken for word in _file(each).content.get("yes_in_this_language", ())]
        return self.model_copy(update={"yes": [*self.yes, *own]})


@cache
def shipped_languages() -> list[str]:
    return sorted(file.stem for file in Path(__file__).parent.glob("*.yaml"))


@cache
def shipped(language: str) -> Phrases:
    """In English, for a language that has none."""
    return Phrases(**_file(language if language in shipped_languages() else ENGLISH).content["phrases"])


@cache
def _file(language: str) -> YamlFile:
    return YamlFile.read(Path(__file__).with_name(f"{language}.yaml"))
