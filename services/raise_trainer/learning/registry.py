"""A pack's model versions, and which of them serve."""

import json
import shutil
import tempfile
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from psycopg.types.json import Jsonb

from raise_agent.errors import NotFound, Rejected
from raise_agent.models import Profile
from raise_agent.models.versions import CONFIGURED, artifacts, check_servable, for_tgi, open_version, tuned
from raise_agent.models.versions.tuned import Tuning
from raise_agent.packs.pack import Pack
from raise_agent.rpc import wire
from raise_agent.runtime.database import Connection, Database, Row, lock, rows
from raise_agent.runtime.tasks import interruptibly
from raise_agent.settings import DEFAULT_BASE, Settings
from raise_agent.v1.models_pb2 import Version
from raise_trainer.learning import gate

ADAPTER = "adapter_config.json"
LARGEST_CANARY = 50


@dataclass(frozen=True)
class Registry:
    database: Database
    pack: Pack
    settings: Settings

    async def versions(self) -> list[Version]:
        """Newest first."""
        async with self._changing() as connection:
            query = "SELECT * FROM trainer.versions WHERE pack = %(pack)s ORDER BY number DESC"
            return list(map(self._version, await rows(connection, query, {"pack": self.pack.name})))

    async def rollout(self) -> tuple[Version, Version | None]:
        """The serving version and the canary."""
        query = "SELECT * FROM trainer.versions WHERE pack = %(pack)s AND state IN ('serving', 'canary')"
        live = {row["state"]: self._version(row) for row in await self.database.rows(query, {"pack": self.pack.name})}
        return live.get("serving") or (await self.versions())[-1], live.get("canary")

    async def find(self, name: str) -> Version:
        for version in await self.versions():
            if version.name == name:
                return version
        raise NotFound(f"there is no version {name!r}: `raise models list` shows them")

    async def add(self, folder: Path, reason: str) -> Version:
        """Store a folder from `raise train` as a candidate. The same files are the same version."""
        tuning = self._tuning_of(folder)
        with tempfile.TemporaryDirectory() as staging:
            staged = await interruptibly(lambda: _staged(folder, tuning, Path(staging)))
            digest = await interruptibly(lambda: artifacts.digest(staged))
            url = f"{self._store}/{self.pack.name}/{digest[:16]}"
            await interruptibly(lambda: artifacts.put(staged, url))
        async with self._changing() as connection:
            [row] = await rows(
                connection,
                """
                WITH known AS (SELECT * FROM trainer.versions WHERE pack = %(pack)s AND digest = %(digest)s),
                new AS (
                    INSERT INTO trainer.versions (pack, number, state, reason, artifact, digest, lineage)
                    SELECT pack, max(number) + 1, 'candidate', %(reason)s, %(url)s, %(digest)s, %(lineage)s
                    FROM trainer.versions WHERE pack = %(pack)s AND NOT EXISTS (SELECT FROM known) GROUP BY pack
                    RETURNING *
                )
                SELECT * FROM known UNION ALL SELECT * FROM new
                """,
                {
                    "pack": self.pack.name,
                    "reason": reason,
                    "url": url,
                    "digest": digest,
                    "lineage": Jsonb(tuning.model_dump(mode="json")),
                },
            )
        return self._version(row)

    async def record(self, version: Version, verdict: dict[str, Any]) -> None:
        async with self._changing() as connection:
            query = "UPDATE trainer.versions SET gate = %s WHERE pack = %s AND number = %s"
            await connection.execute(query, [Jsonb(verdict), self.pack.name, int(version.name[1:])])
            state, which = "passed" if verdict["passed"] else "rejected", "state NOT IN ('serving', 'canary')"
            await self._move(connection, f"{_is(version)} AND {which}", state, gate.in_words(verdict))

    async def promote(self, version: Version, reason: str, percent: int = 0, *, force: bool = False) -> Version:
        """With a percentage, as the canary. It must still be in the state that the caller saw."""
        if percent > LARGEST_CANARY:
            raise Rejected(f"a canary gets at most {LARGEST_CANARY}%, so that the rest can be compared with it")
        if version.state == "serving":
            raise Rejected(f"{version.name} is serving already")
        if not (force or version.name == CONFIGURED or (wire.to_dict(version.gate).get("passed"))):
            raise Rejected(f"{version.name} has not passed the gate ({version.reason}); --force promotes it anyway")
        if version.name != CONFIGURED and self.settings.model_backend != "local":
            async with open_version(version, self.settings):
                pass
        async with self._changing() as connection:
            ousted = f"{version.name} took its place"
            await self._move(connection, f"state = 'canary' AND NOT {_is(version)}", "retired", ousted)
            before = [] if percent else await self._move(connection, "state = 'serving'", "retired", ousted)
            unchanged = f"{_is(version)} AND state = '{version.state}'"
            changes = {"percent": percent, "replaced": before[0]["number"] if before else None}
            for row in await self._move(connection, unchanged, "canary" if percent else "serving", reason, **changes):
                return self._version(row)
            raise Rejected(f"{version.name} was changed meanwhile: look again with `raise models list`")

    async def roll_back(self, reason: str, expected: str = "") -> Version:
        """Withdraws the canary, or else the serving version, and returns it. If one is expected, it is that or none."""
        async with self._changing() as connection:
            withdrawn = await self._move(connection, "state = 'canary'", "rolled_back", reason)
            if not withdrawn:
                withdrawn = await self._move(connection, "state = 'serving' AND number > 0", "rolled_back", reason)
                for row in withdrawn:
                    again = f"it served before v{row['number']}"
                    earlier = f"number = {row['replaced'] or 0} AND state = 'retired'"
                    if not await self._move(connection, earlier, "serving", again):
                        await self._move(connection, "number = 0", "serving", again)
            if not withdrawn:
                raise Rejected("there is nothing to roll back: no canary runs, and the configured model serves")
            if expected not in ("", (version := self._version(withdrawn[0])).name):
                raise Rejected(f"{version.name} is next to be rolled back, and not {expected}")
            return version

    async def discard(self, name: str, reason: str) -> None:
        async with self._changing() as connection:
            await self._move(connection, f"number = {int(name[1:])} AND state = 'candidate'", "rejected", reason)

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[Connection]:
        """One change at a time, and the configured model is there as v0."""
        async with self.database.transaction() as connection:
            await lock(connection, zlib.crc32(f"raise.versions.{self.pack.name}".encode()))
            await connection.execute(
                """
                INSERT INTO trainer.versions (pack, number, state, reason)
                VALUES (%s, 0, 'serving', 'the settings name it') ON CONFLICT DO NOTHING
                """,
                [self.pack.name],
            )
            yield connection

    async def _move(self, connection: Connection, which: str, state: str, reason: str, **more: int | None) -> list[Row]:
        return await rows(
            connection,
            f"""
            UPDATE trainer.versions SET state = %(state)s, reason = %(reason)s, changed_at = now(),
                percent = %(percent)s, replaced = coalesce(%(replaced)s, replaced)
            WHERE pack = %(pack)s AND {which} RETURNING *
            """,
            {"pack": self.pack.name, "state": state, "reason": reason, "percent": 0, "replaced": None} | more,
        )

    @property
    def _store(self) -> str:
        store = self.settings.artifacts or str(self.settings.home / "models")
        return store.rstrip("/") if "://" in store else str(Path(store).expanduser().absolute())

    def _tuning_of(self, folder: Path) -> Tuning:
        if not (tuning := Tuning.find(folder)):
            raise Rejected(f"{folder} is no tuned model: it has no {tuned.FILE}. `raise train` makes one")
        if not tuning.serves(self.pack):
            raise Rejected(f"the model in {folder} was tuned for the pack {tuning.pack}, not {self.pack.name}")
        if self.settings.model_backend == "tgi":
            for_tgi.check_adapter(folder, tuning)
        check_servable(tuning, self.settings)
        return tuning

    def _version(self, row: Row) -> Version:
        name = f"v{row['number']}"
        shown = ("state", "reason", "artifact", "digest", "gate", "percent", "created_at", "changed_at")
        version = Version(name=name, **{key: row[key] for key in shown})
        version.lineage.update(row["lineage"] or self._configured())
        version.served_as = row["digest"] and f"{self.pack.name}-{name}-{row['digest'][:8]}"
        return version

    def _configured(self) -> dict[str, Any]:
        settings = self.settings
        if settings.model_backend == "local" and settings.model and (own := Tuning.find(Path(settings.model))):
            return own.model_dump(mode="json")
        taught = ("compact",) if settings.model_backend == "tgi" else ("native", "compact")  # see check_servable
        form = steps if (steps := Profile.of(settings).steps) in taught else "text"
        return {
            "base": base_of(settings),
            "adapter": settings.model_adapter,
            "architecture": settings.architecture,
            "form": form,
        }


def base_of(settings: Settings) -> str:
    """What an untuned deployment serves."""
    return settings.model or (DEFAULT_BASE if settings.model_backend == "local" else settings.model_backend)


def _is(version: Version) -> str:
    return f"number = {int(version.name[1:])}"


def _staged(folder: Path, tuning: Tuning, staging: Path) -> Path:
    """A base that is a folder is named relative to the adapter, and would not be found from its copies."""
    if not ((base := folder / tuning.base).is_dir() and (folder / ADAPTER).is_file()):
        return folder
    tuning.base = str(base.resolve())
    shutil.copytree(folder, staging, dirs_exist_ok=True)
    config = json.loads((folder / ADAPTER).read_bytes()) | {"base_model_name_or_path": tuning.base}
    (staging / ADAPTER).write_text(json.dumps(config, indent=2), encoding="utf-8")
    (staging / tuned.FILE).write_text(tuning.model_dump_json(indent=2), encoding="utf-8")
    return staging
