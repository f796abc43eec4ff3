"""How often, and how many at once. Both refuse at once rather than queue."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from raise_agent.errors import Overloaded

DAY = 24 * 3600


@dataclass
class Rate:
    """A token bucket for each name, holding one period's worth. The least recently used are forgotten."""

    most: int
    refusal: str
    most_names: int = 50_000
    clock: Callable[[], float] = time.monotonic
    seconds: float = 60  # the period
    _buckets: OrderedDict[Hashable, tuple[float, float]] = field(default_factory=OrderedDict, init=False)

    def spend(self, name: Hashable) -> None:
        now = self.clock()
        tokens, then = self._buckets.pop(name, (self.most, now))
        tokens = min(self.most, tokens + (now - then) * self.most / self.seconds)
        self._buckets[name] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > self.most_names:
            self._buckets.popitem(last=False)
        if tokens < 1:
            raise Overloaded(f"more than {self.most} {self.refusal}")

    def refund(self, name: Hashable) -> None:
        if bucket := self._buckets.get(name):
            self._buckets[name] = (bucket[0] + 1, bucket[1])


class Seats:
    """So many at once for each name."""

    def __init__(self, most: int, refusal: str) -> None:
        self._most, self._refusal = most, refusal
        self._taken = Counter[Hashable]()

    @contextmanager
    def take(self, name: Hashable) -> Iterator[None]:
        if self._taken[name] >= self._most:
            raise Overloaded(self._refusal)
        self._taken[name] += 1
        try:
            yield
        finally:
            self._taken[name] -= 1
            if not self._taken[name]:
                del self._taken[name]


class WaitingRoom:
    """Seats for the callers that wait for a reply. One conversation may have an eighth of them."""

    def __init__(self, seats: int) -> None:
        share = max(1, seats // 8)
        self._own = Seats(share, f"this conversation has {share} calls waiting: send it again after a reply")
        self._all = Seats(seats, "too many callers are waiting (RAISE_MAX_WAITING): send it again later")

    @contextmanager
    def seat(self, conversation: Hashable) -> Iterator[None]:
        with self._own.take(conversation), self._all.take(""):
            yield
