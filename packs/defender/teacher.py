"""A scripted defender, whose episodes a small model is tuned on. It reads the alerts and the rewards, and no more."""

from collections.abc import Iterator, Sequence

from raise_agent import Choice, Episode, Move

from .alerts import SERVER
from .network import harm

# The attacker enters these by guessing an SSH password, which leaves no process to remove.
_BY_PASSWORD = ("Enterprise0", SERVER)


async def teacher(episode: Episode, choice: Choice) -> str:
    return next((action for action in _best_first(episode) if action in choice.actions), choice.actions[0])


def importance(move: Move) -> int:
    """From 0 to 10, by what the attacker cost."""
    return min(10, 2 + int(harm(move)))


def _best_first(episode: Episode) -> Iterator[str]:
    before, now = [0, 0, *map(harm, episode.moves[-2:])][-2:]
    for host in episode.now.facts.get("exploit", ()):
        if host.startswith("User") or (host not in _BY_PASSWORD and now <= before):
            yield f"remove {host}"
        yield f"restore {host}"
    if now >= 1:
        yield from (f"restore {host}" for host in _suspects(episode.moves))
    yield from ("misinform Enterprise0", "sleep", "monitor")


def _suspects(moves: Sequence[Move]) -> list[str]:
    """The valuable hosts with an alert since they were last restored, latest first. One just scanned comes last."""
    hosts: list[str] = []
    for move in moves:
        active = [*move.result.facts.get("scan", ()), *move.result.facts.get("exploit", ())]
        hosts = active + [host for host in hosts if host not in active and move.action != f"restore {host}"]
    scanned = moves[-1].result.facts.get("scan", ())
    return sorted((host for host in hosts if not host.startswith("User")), key=lambda host: host in scanned)
