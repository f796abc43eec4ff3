"""How much one visitor, and one address, may do. Each replica counts for itself."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from raise_agent.errors import Unavailable
from raise_agent.settings import Settings
from raise_ingress.limits import DAY, Rate, Seats

log = logging.getLogger(__name__)
VISITOR_CONNECTIONS = 20  # one for each tab
CALLS_A_MESSAGE = 10  # pages connect more often than people write


class Allowances:
    def __init__(self, settings: Settings) -> None:
        self._proxies = [ip_network(each) for each in settings.widget_proxies]
        self._has_warned = False
        self.calls = Rate(
            settings.widget_address_rate * CALLS_A_MESSAGE,
            f"calls a minute from this address ({CALLS_A_MESSAGE} times RAISE_WIDGET_ADDRESS_RATE)",
        )
        self._visitor = Rate(
            settings.widget_visitor_rate, "messages a minute from this visitor (RAISE_WIDGET_VISITOR_RATE)"
        )
        self._address = Rate(
            settings.widget_address_rate, "messages a minute from this address (RAISE_WIDGET_ADDRESS_RATE)"
        )
        self._daily = Rate(
            settings.widget_address_daily, "messages a day from this address (RAISE_WIDGET_ADDRESS_DAILY)", seconds=DAY
        )
        self._all_seats = _seats(settings.widget_connections, "widgets are connected (RAISE_WIDGET_CONNECTIONS)")
        self._address_seats = _seats(
            settings.widget_address_connections, "connections from this address (RAISE_WIDGET_ADDRESS_CONNECTIONS)"
        )
        self.tabs = _seats(VISITOR_CONNECTIONS, "connections of this visitor")

    @contextmanager
    def message(self, conversation_id: str, address: str) -> Iterator[None]:
        """The widget sends again during an outage, which must not use up the day's allowance."""
        self._visitor.spend(conversation_id)  # first, so that one visitor's flood costs their neighbours nothing
        self._address.spend(address)
        self._daily.spend(address)
        try:
            yield
        except Unavailable:
            self._daily.refund(address)
            raise

    @contextmanager
    def connection(self, address: str) -> Iterator[None]:
        with self._address_seats.take(address), self._all_seats.take(""):
            yield

    def address(self, peer: str, forwarded_for: Sequence[str]) -> str:
        """The nearest one that is no proxy of ours. An IPv6 network counts as one, as its owner can use all of it."""
        hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
        found = _parsed(peer)
        if hops and not self._proxies and not self._has_warned:
            self._has_warned = True
            log.warning("X-Forwarded-For from %s is ignored: if that is your proxy, set RAISE_WIDGET_PROXIES", peer)
        while hops and found and any(found in each for each in self._proxies):
            found = _parsed(hops.pop())
        return found.packed[:8].hex() if isinstance(found, IPv6Address) else str(found or peer)


def _seats(most: int, of_what: str) -> Seats:
    return Seats(most, f"more than {most} {of_what}")


def _parsed(hop: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port."""
    host = hop[1:].partition("]")[0] if hop.startswith("[") else hop.partition(":")[0] if hop.count(":") == 1 else hop
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
