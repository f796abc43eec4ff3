"""`raise doctor` and `raise topics`: what a deployment depends on, and how to mend each part."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import asdict, dataclass

from raise_agent.bus import Topic
from raise_agent.bus.kafka import topics
from raise_agent.bus.kafka.connection import onlooker, topic_name
from raise_agent.errors import RaiseError
from raise_agent.runtime.database import VECTOR_SCHEMA, migrations
from raise_agent.settings import Settings
from raise_app.commands import Report, trial_turn
from raise_app.commands.trial_turn import Unwell
from raise_app.log_output import Discreet
from raise_app.wiring import SCHEMAS, Wiring

PATIENCE = 20
OLDEST_PGVECTOR = (0, 8)


@dataclass(frozen=True)
class Finding:
    part: str
    ok: bool
    detail: str
    fix: str = ""


async def examine(settings: Settings) -> Report:
    without_secrets = Discreet(settings, "").without_secrets

    async def check(part: str, look: Callable[[Wiring], Awaitable[str]], fix: str, patience: float | None) -> Finding:
        try:
            async with asyncio.timeout(patience), AsyncExitStack() as stack:
                return Finding(part, True, without_secrets(await look(Wiring(settings, stack))))
        except (RaiseError, TimeoutError) as error:
            detail = without_secrets(str(error)) or f"there was no answer in {patience} s"
            return Finding(part, False, detail, error.fix if isinstance(error, Unwell) else fix)

    findings = [await check("pack", _pack, "`raise pack check DIR` names each mistake", None)]
    if findings[0].ok:
        local, remote = settings.model_backend == "local", settings.database_url and PATIENCE  # a fetch may be long
        findings += [
            await check("database", _database, "check RAISE_DATABASE_URL, and that Postgres runs", remote or None),
            await check("broker", _broker, "check RAISE_KAFKA_BOOTSTRAP, and the TLS and SASL settings", PATIENCE),
        ]
        if settings.kafka_bootstrap and findings[-1].ok:
            findings.append(await check("topics", _topics, "let this user describe the topics", PATIENCE))
        fix = "run `raise fetch`" if local else "check RAISE_MODEL, RAISE_MODEL_URL and the model's key"
        findings.append(await check("model", _model, fix, None))
    lines = (
        f"{'ok' if each.ok else 'FAIL':4} {each.part:8} {each.detail}" + (each.fix and f"\n{'':13} Fix: {each.fix}")
        for each in findings
    )
    return {"ok": all(each.ok for each in findings), "checks": list(map(asdict, findings))}, "\n".join(lines)


async def create_topics(settings: Settings) -> Report:
    if refused := await topics.create_missing(settings):  # unlike a service, it does not wait for the broker
        raise RaiseError(f"{', '.join(refused)} could not be created: {'; '.join(dict.fromkeys(refused.values()))}")
    for _ in range(PATIENCE):  # brokers learn of new topics a moment later
        if len(found := await topics.partitions_and_copies(settings)) == len(Topic):
            break
        await asyncio.sleep(1)
    else:
        raise RaiseError("Kafka does not list every topic: give this user the ACL Describe on them")
    lines = (f"{name}: {partitions} partitions, replication {copies}" for name, (partitions, copies) in found.items())
    return {name: partitions for name, (partitions, _) in found.items()}, "\n".join(lines)


async def _pack(wiring: Wiring) -> str:
    return ", ".join(f"{pack.name} {pack.version}" for pack in wiring.packs)


async def _database(wiring: Wiring) -> str:
    database = await wiring.database(size=1)
    [server] = await database.rows(
        f"""
        SELECT current_setting('server_version') AS version, current_setting('max_connections') AS connections,
               (SELECT coalesce(installed_version, default_version) FROM pg_available_extensions
                WHERE name = 'vector') AS vector,
               (SELECT quote_ident(nspname) FROM pg_namespace
                WHERE oid = to_regnamespace({VECTOR_SCHEMA}) AND NOT has_schema_privilege(oid, 'USAGE')) AS barred
        """
    )
    if not server["vector"] or tuple(map(int, server["vector"].split(".")[:2])) < OLDEST_PGVECTOR:
        fix = "install pgvector 0.8 or newer, and as a superuser run CREATE EXTENSION vector, or ALTER it with UPDATE"
        raise Unwell(f"Postgres has pgvector {server['vector'] or 'not at all'}", fix)
    if barred := server["barred"]:
        fix = f"as its owner, run GRANT USAGE ON SCHEMA {barred} TO the user of RAISE_DATABASE_URL"
        raise Unwell(f"pgvector is in the schema {barred}, which this user may not use", fix)
    for schema, folder in SCHEMAS.items():
        applied, known = await database.format_of(schema), max(migrations(folder))
        if applied > known or (applied < known and wiring.settings.database_url):
            fix = "upgrade RAISE" if applied > known else "run `raise migrate`"
            raise Unwell(f"the schema {schema} has format {applied}, and this release has {known}", fix)
    return "Postgres {version}, pgvector {vector}, at most {connections} connections".format(**server)


async def _broker(wiring: Wiring) -> str:
    if not wiring.settings.kafka_bootstrap:
        return "none is set, so the bus is in-process"
    async with onlooker(wiring.settings):
        return f"Kafka at {wiring.settings.kafka_bootstrap}"


async def _topics(wiring: Wiring) -> str:
    found = await topics.partitions_and_copies(wiring.settings)
    if missing := [name for topic in Topic if (name := topic_name(wiring.settings, topic)) not in found]:
        raise Unwell(f"missing: {', '.join(missing)}", "run `raise topics`, as a user who may create topics")
    planners, copies = found[topic_name(wiring.settings, Topic.TURNS)][0], min(each for _, each in found.values())
    return f"all {len(found)}, with partitions for {planners} planners, and a replication of at least {copies}"


async def _model(wiring: Wiring) -> str:
    model = await wiring.model()
    await model.backend.probe()
    if wiring.settings.model_backend == "tgi" and wiring.settings.model_adapter:
        await model.backend.verify()
    try:
        played, manifest = await trial_turn.play(model), wiring.pack.manifest
        verifier = await wiring.verifier() or (None if model.profile.is_led else model)
        if verifier and manifest.mechanisms.critic:
            await trial_turn.check_verifier(verifier, manifest)
        return played
    except RaiseError as error:
        if advised := re.fullmatch(r"(.*») \((.*)\)", str(error), re.DOTALL):
            raise Unwell(*advised.groups()) from error
        raise
