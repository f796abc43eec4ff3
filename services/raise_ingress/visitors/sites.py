"""Which pages may embed which pack's agent."""

from dataclasses import dataclass

from raise_agent.packs.pack import Pack
from raise_agent.packs.routing import ByPack
from raise_agent.settings import Settings


@dataclass(frozen=True)
class Site:
    pack: str
    origins: tuple[str, ...]
    privacy_url: str
    user_keys: tuple[str, ...]
    daily_tokens: int
    slots: tuple[str, ...]  # the kinds of thing that a page can say are open


def of(settings: Settings, packs: ByPack[Pack]) -> ByPack[Site]:
    """RAISE_WIDGET_ORIGINS opens only the deployment's own pack, as another may be for staff."""
    closed = settings.without("widget_origins")
    return ByPack({pack.name: _site(settings if pack is packs[""] else closed, pack) for pack in packs})


def _site(common: Settings, pack: Pack) -> Site:
    settings = common.for_pack(pack.name)
    return Site(
        pack=pack.name,
        origins=settings.widget_origins,
        privacy_url=settings.widget_privacy_url or "",
        user_keys=settings.widget_user_keys,
        daily_tokens=settings.widget_daily_tokens,
        slots=tuple(name for name, slot in pack.manifest.slots.items() if slot.kind == "entity"),
    )
