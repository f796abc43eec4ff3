"""`raise channels` and `raise deliveries`."""

from typing import Annotated

import typer

from raise_app.cli.operate import Connect
from raise_app.cli.running import Json, run, show

app = typer.Typer()
channels = typer.Typer(help="Telegram, Chatwoot, webhooks and e-mail.", no_args_is_help=True)
deliveries = typer.Typer(help="What has not reached a channel, a webhook or a mailbox.", no_args_is_help=True)
app.add_typer(channels, name="channels")
app.add_typer(deliveries, name="deliveries")
Name = Annotated[
    str, typer.Option("--receiver", metavar="NAME", help="Only this one, such as telegram or webhook-crm.")
]
Ids = Annotated[list[int] | None, typer.Argument(metavar="[ID]...", min=1, max=2**63 - 1)]
Everything = Annotated[bool, typer.Option("--all", help="All that the list has.")]


@channels.command("list")
def list_receivers(as_json: Json = False) -> None:
    """Show the receivers that the settings describe, and what each gets."""
    from raise_app.commands import channels

    show(run(channels.list_receivers), as_json)


@channels.command("connect")
def connect_channels(
    url: Annotated[str, typer.Argument(help="Where the internet reaches the visitors' port.")],
    name: Name = "",
    as_json: Json = False,
) -> None:
    """Have each channel's platform send its events here, or show how to."""
    from raise_app.commands import channels

    show(run(lambda settings: channels.connect_channels(settings, name, url)), as_json)


@channels.command("test")
def try_out(name: Name = "", as_json: Json = False) -> None:
    """Send a test event to each webhook and mailbox, and ask Telegram whether it reaches us."""
    from raise_app.commands import channels

    show(run(lambda settings: channels.try_out(settings, name)), as_json)


@deliveries.command("list")
def list_deliveries(
    name: Name = "",
    limit: Annotated[int, typer.Option(min=1, max=1000, help="How many of the newest to show.")] = 50,
    connect: Connect = None,
    as_json: Json = False,
) -> None:
    """Show the deliveries that have failed at least once, and why."""
    from raise_app.commands import channels

    show(run(lambda settings: channels.list_deliveries(settings, connect, name, limit)), as_json)


@deliveries.command()
def retry(
    ids: Ids = None, everything: Everything = False, name: Name = "", connect: Connect = None, as_json: Json = False
) -> None:
    """Try deliveries again now."""
    from raise_app.commands import channels

    show(run(lambda settings: channels.retry(settings, connect, ids or (), everything, name)), as_json)


@deliveries.command()
def discard(
    ids: Ids = None, everything: Everything = False, name: Name = "", connect: Connect = None, as_json: Json = False
) -> None:
    """Give deliveries up, and delete them."""
    from raise_app.commands import channels

    show(run(lambda settings: channels.discard(settings, connect, ids or (), everything, name)), as_json)
