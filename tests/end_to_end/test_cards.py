"""A listing's card, in real Chromium and in the terminal."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from rich.console import Console

from raise_app.chat.drawing import card_body
from raise_ingress import console

CHROMIUM = shutil.which("chromium")
SITE = "http://console.test"
RENTAL = {"price": 1250, "currency": "£", "per": "month", "description": "<b>Sea</b> views"}
WEB = RENTAL | {"photo": f"{SITE}/photo.svg", "link": "https://agency.example/104"}
NOT_WEB = RENTAL | {"photo": "data:image/svg+xml,x", "link": "javascript:alert(1)"}


def serve(route):
    """Every request of the page is answered here."""
    name = route.request.url.removeprefix(f"{SITE}/")
    if name.endswith(".js"):
        route.fulfill(path=Path(console.__file__).parent / name, content_type="text/javascript")
    elif name == "photo.svg":
        route.fulfill(
            body='<svg xmlns="http://www.w3.org/2000/svg" width="3" height="2"/>', content_type="image/svg+xml"
        )
    else:
        route.fulfill(body="<body>", content_type="text/html", headers=console._HEADERS)


@pytest.mark.slow
@pytest.mark.skipif(not CHROMIUM, reason="chromium is not on the path")
def test_the_console_shows_a_photo_and_a_link_only_from_the_web():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        page.route("**/*", serve)
        page.goto(SITE)
        page.evaluate(
            """async (cards) => {
                const { html, render } = await import('/core/view.js');
                const { Card } = await import('/parts/card.js');
                render(cards.map((card) => html`<${Card} ...${card} />`), document.body);
            }""",
            [{"title": "3 Station Road", "data": data} for data in (WEB, NOT_WEB)],
        )
        expect(page.locator(".card")).to_contain_text(["£1250 a month<b>Sea</b> views"] * 2)
        expect(page.locator("a")).to_have_attribute("href", WEB["link"])
        expect(page.locator("img")).to_have_js_property("naturalWidth", 3)


def test_the_terminal_shows_a_link_only_from_the_web():
    with (terminal := Console(width=100)).capture() as shown:
        terminal.print(card_body(WEB), card_body(NOT_WEB))
    assert [each in shown.get() for each in (WEB["link"], WEB["photo"], "javascript", "data:")] == [
        True,
        True,
        False,
        False,
    ]
