"""A throwaway database, for commands that must leave the real one and its broker alone."""

import shutil
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from raise_agent.settings import Settings
from raise_app.postgres import EmbeddedPostgres


async def scratch_database(settings: Settings, stack: AsyncExitStack) -> Settings:
    """The settings, pointed at an empty embedded Postgres that is stopped and removed when the stack closes."""
    home = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="raise-scratch-")))
    apart = settings.model_copy(update={"home": home, "database_url": None, "kafka_bootstrap": None})
    postgres = EmbeddedPostgres(apart)
    # The data folder may be a link to one outside the home.
    stack.callback(lambda: shutil.rmtree((home / "postgres").resolve(), ignore_errors=True))
    stack.push_async_callback(postgres.stop)
    return apart.model_copy(update={"database_url": await postgres.start()})
