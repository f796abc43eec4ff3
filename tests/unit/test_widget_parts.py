"""The widget's settings, whose address a call is counted to, and its labels."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from raise_agent.errors import Overloaded, Rejected, Unauthenticated
from raise_agent.packs.phrases import shipped_languages
from raise_agent.settings import Settings
from raise_ingress import visitors
from raise_ingress.visitors.allowances import Allowances
from raise_ingress.visitors.tokens import Tokens


def test_an_origin_is_spelt_as_a_browser_sends_it():
    given = "HTTPS://Shop.Example/ https://shop.example:443,http://localhost:3000 https://bücher.example http://[::1]"
    assert Settings(widget_origins=given).widget_origins == (
        *("https://shop.example", "https://shop.example", "http://localhost:3000"),
        *("https://xn--bcher-kva.example", "http://[::1]"),
    )


@pytest.mark.parametrize("origin", ["*", "shop.example", "https://*.example", "https://shop.example/homes", "null"])
def test_what_is_no_origin_is_refused(origin, monkeypatch):
    monkeypatch.setenv("RAISE_WIDGET_ORIGINS", origin)
    with pytest.raises(Rejected, match=r"RAISE_WIDGET_ORIGINS: .*https://www.example.com"):
        Settings.from_environment()


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("192.0.2.1", ["198.51.100.1"], "192.0.2.1"),
        ("10.0.0.1", ["198.51.100.1, 192.0.2.1"], "192.0.2.1"),
        ("::ffff:10.0.0.1", ["198.51.100.1", "192.0.2.1:5000, 10.0.0.2"], "192.0.2.1"),
        ("10.0.0.1", ["192.0.2.1, unknown"], "10.0.0.1"),
        ("10.0.0.1", [], "10.0.0.1"),
    ],
)
def test_only_our_own_proxies_are_believed(peer, forwarded, address):
    assert Allowances(Settings(widget_proxies="10.0.0.0/8")).address(peer, forwarded) == address


def test_an_ipv6_network_has_one_allowance_however_many_visitors_it_makes():
    allowances = Allowances(Settings(widget_address_rate=1))

    def send(peer):
        with allowances.message(peer, allowances.address(peer, [])):
            pass

    send("2001:db8:0:1::1")
    send("2001:db8:0:2::1")
    with pytest.raises(Overloaded, match="RAISE_WIDGET_ADDRESS_RATE"):
        send("2001:db8:0:1::2")


def test_tokens_expire_and_only_an_anonymous_one_is_prolonged():
    tokens = Tokens(b"s" * 32)
    old = [replace(x, exp=1) for x in (tokens.anonymous("p"), tokens.signed_in("p", "ann"), tokens.preview("p"))]
    assert [tokens.renewed(each).exp > 1 for each in old] == [True, False, False]
    with pytest.raises(Unauthenticated, match="expired"):
        tokens.read(tokens.write(old[0]))


def test_every_language_of_the_phrases_has_every_label():
    labels = json.loads((Path(visitors.__file__).with_name("widget") / "labels.json").read_text(encoding="utf-8"))
    gaps = {x: {name: set(re.findall(r"{\w+}", text)) for name, text in labels[x].items()} for x in shipped_languages()}
    assert [language for language in gaps if gaps[language] != gaps["en"]] == []
