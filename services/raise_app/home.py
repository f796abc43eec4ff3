"""Which of the commands that share a RAISE_HOME runs the services: one at a time, so one outbox feeds one bus.

The locks are the kernel's, so a command that is killed leaves none behind.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from raise_agent.errors import RaiseError


class Home:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._address = folder / "services.address"

    @asynccontextmanager
    async def taken_over(self) -> AsyncIterator[None]:
        """For `raise up`. A chat that runs the services gives way to it."""
        with ExitStack() as held:
            if not self._take("up.lock", held, patience=1):
                raise RaiseError(f"`raise up` is already running for {self._folder}")
            while not self.take_services(held):
                await asyncio.sleep(0.1)
            yield

    def take_services(self, held: ExitStack) -> bool:
        """Become the one that runs the services until `held` closes, if no other command is."""
        if taken := self._take("services.lock", held):
            self._address.unlink(missing_ok=True)
            held.callback(self._address.unlink, missing_ok=True)
        return taken

    def up_is_running(self) -> bool:
        with ExitStack() as held:
            return not self._take("up.lock", held)

    def announce(self, address: str) -> None:
        partial = self._address.with_suffix(".partial")
        partial.write_text(address)
        partial.replace(self._address)

    def address(self) -> str | None:
        """Where the services answer, once they do."""
        try:
            return self._address.read_text()
        except FileNotFoundError:
            return None

    def _take(self, name: str, held: ExitStack, patience: float = 0) -> bool:
        try:
            held.enter_context(FileLock(self._folder / name, timeout=patience))
        except Timeout:
            return False
        return True
