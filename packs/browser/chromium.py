"""A browser page that can load MiniWoB++'s files, and nothing else."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from raise_agent import RaiseError

if TYPE_CHECKING:
    from playwright.async_api import Page, Route

SITE = "http://miniwob.invalid/"
# Routes see only what a page asks for. With no host to be found, Chromium's own requests go nowhere either.
_FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server", "--disable-gpu"]


@asynccontextmanager
async def opened() -> AsyncIterator["Page"]:
    package = find_spec("miniwob")  # only its files are wanted, and importing it would import Selenium
    if not (package and package.origin and find_spec("playwright")):
        raise RaiseError("the browser pack needs its extra: pip install 'raise-agent[browser]'")
    if not (program := shutil.which("chromium")):
        raise RaiseError("the browser pack needs chromium on the PATH: on Debian, apt-get install chromium")
    from playwright.async_api import async_playwright

    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=program, args=_FLAGS) as browser,
    ):
        context = await browser.new_context(offline=True, service_workers="block", viewport={"width": 1, "height": 1})
        await context.route("**/*", partial(_serve, Path(package.origin).with_name("html").resolve()))
        page = await context.new_page()
        await page.goto(SITE, timeout=180_000)
        yield page


async def _serve(pages: Path, route: "Route") -> None:
    url = route.request.url
    file = (pages / urlsplit(url).path.lstrip("/")).resolve()
    if url == SITE:
        await route.fulfill(content_type="text/html; charset=utf-8", body="<!doctype html><body>")
    elif url.startswith(SITE) and file.is_relative_to(pages) and file.is_file():
        await route.fulfill(path=file)
    else:
        await route.abort("blockedbyclient")
