"""A pack for runs, with a write in its tables and one outside. Either hangs after its effect while a file says so."""

import asyncio
from pathlib import Path

from raise_agent import Card, Context, Result, tool


async def _hang_if_told(name):
    if (flag := Path(f"hang-{name}")).exists():
        flag.unlink()
        await asyncio.Event().wait()


async def _ask(context: Context, payee: str) -> Result:
    return Result({}, f"Go ahead for {payee}?")


@tool(runs_only=True)
async def page(context: Context, number: int) -> Result:
    """Read a page of the ledger."""
    facts = {"title": f"page-{number}", "lines": "rent and rates " * 100}
    return Result(facts, f"Read page-{number}.", cards=[Card("file", "../page.csv", {"text": f"page\n{number}\n"})])


@tool(propose=_ask, idempotent=True)
async def pay(context: Context, payee: str) -> Result:
    """Pay someone."""
    await context.rows("INSERT INTO payments VALUES (%(payee)s)", payee=payee)
    await _hang_if_told(payee)
    return Result({"paid": payee}, f"Paid {payee}.")


@tool(propose=_ask)
async def post(context: Context, payee: str) -> Result:
    """Post a letter."""
    with Path("letters").open("a") as letters:
        print(payee, file=letters)
    await _hang_if_told(payee)
    return Result({"posted": payee}, f"Posted to {payee}.")
