"""Receivers' settings, and a reply as a chat app's messages."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from raise_agent.channels import configuring, texts
from raise_agent.errors import Rejected
from raise_agent.packs.pack import load_packs
from raise_agent.packs.phrases import Confirmation, shipped, shipped_languages
from raise_agent.settings import all_variables
from raise_agent.v1.messages_pb2 import Card, Reply, Source
from raise_planner.consent import is_only
from tests.support.receivers import SECRET

NOWHERE = "http://127.0.0.1:9"
HOOK = {"WEBHOOK_URL": NOWHERE, "WEBHOOK_SECRET": SECRET}
MAIL = {"EMAIL_SERVER": "smtp://127.0.0.1:9", "EMAIL_FROM": "agent@example.com"}


@pytest.fixture(scope="module")
def configured():
    packs = load_packs("real_estate", "starter")
    return lambda given: configuring.configured({f"RAISE_{name}": value for name, value in given.items()}, packs)


def test_a_name_makes_one_more_of_a_kind_with_its_own_pack_and_events(configured):
    crm = {"WEBHOOK_MY_CRM_URL": NOWHERE, "WEBHOOK_MY_CRM_SECRET": SECRET, "WEBHOOK_MY_CRM_EVENTS": "record.leads"}
    shop = {"EMAIL_SHOP_TO": "sam@example.com", "EMAIL_SHOP_PACK": "starter"}
    mail, leads, everything = configured(HOOK | crm | MAIL | shop | {"WIDGET_PORT": "0"})
    assert (mail.name, mail.manifest.name, mail.sender) == ("email-shop", "starter", "agent@example.com")
    assert mail.wanted == ["draft.created", "handoff.requested", "handoff.missed", "write.completed"]
    assert (everything.name, len(everything.wanted)) == ("webhook", 11)
    assert (leads.name, leads.wanted) == ("webhook-my_crm", ["record.leads.created", "record.leads.updated"])


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"WEBHOOK_CRM_URL": NOWHERE}, "RAISE_WEBHOOK_CRM_SECRET: Field required"),
        (HOOK | {"WEBHOOK_SECRET": "whsec_hunter22"}, "RAISE_WEBHOOK_SECRET: it must be whsec_ and 24"),
        (HOOK | {"WEBHOOK_URL": "hunter22"}, "RAISE_WEBHOOK_URL: it must be an address"),
        (HOOK | {"WEBHOOK_EVENTS": "record.lead"}, "no event record.lead: it has reply.sent"),
        (HOOK | {"WEBHOOK_PACK": "shop"}, "RAISE_WEBHOOK_PACK: unknown pack"),
        (HOOK | {"WEBHOOK_URLS": NOWHERE}, "RAISE_WEBHOOK_URLS is no setting"),
        (MAIL, "RAISE_EMAIL_TO: Field required"),
        (MAIL | {"EMAIL_TO": "Sam <sam@example.com>"}, "RAISE_EMAIL_TO: it must be a bare address"),
        (MAIL | {"EMAIL_TO": "a@b.c", "EMAIL_SERVER": "smtp://me:hunter22/x@127.0.0.1"}, "URL-encoded"),
        ({"TELEGRAM_API": NOWHERE, "TELEGRAM_TOKEN": "hunter22"}, "RAISE_TELEGRAM_TOKEN: String should match"),
        ({"CHATWOOT_URL": NOWHERE, "CHATWOOT_ACCOUNT": "1", "CHATWOOT_TOKEN": "hunter22"}, "RAISE_CHATWOOT_SECRET"),
    ],
)
def test_a_wrong_setting_is_named_and_never_quoted(configured, given, cause):
    with pytest.raises(Rejected, match=cause) as refusal:
        configured(given)
    assert "hunter22" not in str(refusal.value)


def test_the_environment_wins_over_the_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(".env").write_text("RAISE_EMAIL_A_TO=file\nRAISE_EMAIL_B_TO=file\nRAISE_EMAIL_C_TO=file\n")
    monkeypatch.setenv("RAISE_EMAIL_B_TO", "own")
    monkeypatch.setenv("RAISE_EMAIL_C_TO", "")
    assert [all_variables().get(f"RAISE_EMAIL_{name}_TO") for name in "ABC"] == ["file", "own", None]


def test_every_setting_is_in_the_reference():
    page = (Path(__file__).parents[2] / "docs/reference/settings.md").read_text()
    kinds = configuring.all_kinds().items()
    names = {f"RAISE_{word}_{field}".upper() for word, kind in kinds for field in configuring.fields(kind)[:-1]}
    assert len(names) > 15
    assert names - set(re.findall(r"RAISE_\w+", page)) == set()


@given(st.text("ab .\n好。🏠e\u0301", max_size=200), st.integers(2, 30))
def test_a_split_text_keeps_every_letter_within_the_limit(text, most):
    pieces = texts.split(text, most)
    assert all(each.strip() and len(each.encode("utf-16-le")) <= 2 * most for each in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())


def test_a_split_falls_after_a_sentence_or_a_word():
    assert texts.split("It has a garden. It is near a park", 25) == ["It has a garden.", "It is near a park"]
    assert texts.split("It is listed at $185,000 today", 20) == ["It is listed at", "$185,000 today"]


def test_the_links_of_cards_and_sources_go_with_the_text():
    cards = [Card(title=name, data={"link": link}) for name, link in [("Oak", "https://a.example/1"), ("X", "tg://x")]]
    sources = [Source(type="document", name=name) for name in ("terms.pdf", "https://a.example/fees")]
    reply = Reply(text="Shall I?", cards=[*cards, Card(title="None")], sources=sources)
    assert texts.plain(reply) == "Shall I?\n\nOak: https://a.example/1\nhttps://a.example/fees"
    reply.proposal = "p"
    assert texts.plain(reply).endswith("fees\n\nShall I?")


@pytest.mark.parametrize("language", shipped_languages())
def test_a_buttons_word_answers_a_proposal_where_a_platform_sends_only_that(language):
    words, phrases = Confirmation().for_language(language), shipped(language)
    assert is_only(phrases.yes_button, words.yes, ())
    assert is_only(phrases.no_button, words.no, ())
