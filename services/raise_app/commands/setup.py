"""`raise fetch`, `raise migrate` and `raise down`."""

from contextlib import AsyncExitStack
from functools import partial

from raise_agent.runtime.tasks import interruptibly
from raise_agent.settings import Settings
from raise_app.commands import Report
from raise_app.embedded.postgres import EmbeddedPostgres
from raise_app.wiring import SCHEMAS, Wiring
from raise_tools.service import ToolsService


async def fetch(settings: Settings) -> Report:
    from raise_agent.models.local import backend
    from raise_retriever.embedding import Embedder
    from raise_trainer.anonymise import tagger

    wiring = Wiring(settings, AsyncExitStack())
    name = wiring.pack.manifest.recall.embedding_model
    fetched = {"embedding_model": (await interruptibly(lambda: Embedder(name, settings.cache))).name}
    fetched["anonymiser"] = str((await interruptibly(lambda: tagger.fetch(settings.cache)))[0].parent)
    for pack in wiring.packs:
        if (own := wiring.settings_for(pack)).model_backend == "local":
            label = "model" if pack is wiring.pack else f"model_{pack.name}"
            fetched[label] = str(await interruptibly(partial(backend.fetch, own)))
            await backend.environment(own)
    if not settings.database_url:
        fetched["postgres"] = str(await EmbeddedPostgres(settings).fetch())
    return fetched, "\n".join(f"{name}: {where}" for name, where in fetched.items())


async def migrate(settings: Settings) -> Report:
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        database = await wiring.database()
        applied = {schema: await database.migrate(schema, folder) for schema, folder in SCHEMAS.items()}
        for pack in wiring.packs:
            applied[pack.schema] = await ToolsService(database, pack, settings.tool_seconds).prepare()
    lines = (f"{schema}: {f'{count} applied' if count else 'up to date'}" for schema, count in applied.items())
    return {"applied": applied}, "\n".join(lines)


async def down(settings: Settings) -> Report:
    stopped = await EmbeddedPostgres(settings).stop()
    return {"stopped": stopped}, f"The embedded Postgres {'has stopped' if stopped else 'was not running'}."
