"""`raise episodes`."""

from pathlib import Path
from typing import Annotated

import typer

from raise_agent.settings import Settings
from raise_app.cli.running import Json, mapping, run, show

app = typer.Typer()
group = typer.Typer(help="Play a pack's environment, and learn from it.", no_args_is_help=True)
app.add_typer(group, name="episodes")


@group.command()
def play(
    pack: Annotated[str | None, typer.Argument(help="A name or a folder.  [default: RAISE_PACK]")] = None,
    split: Annotated[str | None, typer.Option(metavar="NAME", help="Default: the environment's first.")] = None,
    seeds: Annotated[int | None, typer.Option(min=1, max=100_000, help="How many episodes.  [default: 20]")] = None,
    first_seed: Annotated[int, typer.Option(min=0)] = 0,
    model: Annotated[str | None, typer.Option(metavar="DIR|NAME", help="Default: the configured model.")] = None,
    policy: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Who plays: model, or a scripted policy of the pack's. Repeat it for more."),
    ] = None,
    variant: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="default, none, no-NAME, or mechanisms joined by +. Repeat it to compare."),
    ] = None,
    option: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="An option of the environment's.")
    ] = None,
    label: Annotated[str, typer.Option(metavar="NAME", help="A policy that says what each step should be.")] = "",
    noise: Annotated[float, typer.Option(min=0, max=1, help="The share of steps to take at random.")] = 0,
    baselines: Annotated[bool, typer.Option(help="Also play an idle and a random policy.")] = True,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where episodes are saved.  [default: in RAISE_HOME]")
    ] = None,
    as_json: Json = False,
) -> None:
    """Score the model over seeds, beside baselines. To resume, run the same command again."""
    from raise_agent.packs.pack import Pack
    from raise_app.commands import Report, episodes

    match = episodes.Match(split, seeds, first_seed, policy or (), variant or (), label, noise, baselines)

    async def command(settings: Settings) -> Report:
        name = pack or settings.pack
        settings = settings.for_pack(Pack.load(name).name)
        settings = settings.with_model(model) if model else settings
        return await episodes.play(settings, name, match, mapping(option, "--set", "NAME=VALUE"), out)

    show(run(command), as_json)


@group.command()
def dataset(
    folders: Annotated[list[Path], typer.Argument(help="From `raise episodes play --split train --out`.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the dataset goes.")],
    min_reward: Annotated[
        float | None, typer.Option(help="From which an episode is good. Default: it is if it succeeded.")
    ] = None,
    drop_notes: Annotated[
        float, typer.Option(min=0, max=1, help="The share of episodes in which each mechanism's notes are hidden.")
    ] = 0,
    most_copies: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Of the scenes with one prompt, keep a sample of so many.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Make scenes for `raise train` of good episodes, and of a teacher's labels."""
    from raise_app.commands import episodes

    show(episodes.dataset(folders, out, min_reward, drop_notes, most_copies), as_json)
