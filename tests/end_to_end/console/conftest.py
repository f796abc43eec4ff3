import pytest
from playwright.async_api import async_playwright

from raise_trainer.anonymise.child_process import ChildAnonymiser
from tests.support.desk import CHROMIUM, DESKTOP, Desk


@pytest.fixture
async def new_desk(large, no_anonymiser, monkeypatch):
    """Starts the services with any settings, and a browser. An error in a script of the page fails the test."""

    async def unchanged(_, catalog, scene):
        return scene

    monkeypatch.setattr(ChildAnonymiser, "__call__", unchanged)
    errors = []
    async with async_playwright() as playwright, await playwright.chromium.launch(executable_path=CHROMIUM) as browser:

        async def start(**settings):
            page = await browser.new_page(viewport=DESKTOP)
            page.on("pageerror", errors.append)
            return await Desk.start(await large(learn_here=False, **settings), page)

        yield start
    assert errors == []


@pytest.fixture
async def desk(new_desk):
    return await new_desk()
