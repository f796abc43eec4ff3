"""The examples that a team keeps in the pool, beside those of the pack's folder. A change holds at once."""

import asyncio
import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from raise_agent.database import Connection, Row, rows
from raise_agent.errors import NotFound, Rejected
from raise_agent.steps import FINISH
from raise_retriever.pool import Pool, literal

FIELDS = ("id", "query", "response", "about")


@dataclass(frozen=True)
class Examples:
    pool: Pool

    async def all(self) -> list[Row]:
        return await self.pool.database.rows(
            """
            SELECT id, query, response, about, origin FROM retriever.pool
            WHERE pack = %(pack)s AND response IS NOT NULL ORDER BY origin, query, id
            """,
            {"pack": self.pool.pack.name},
        )

    async def put(self, examples: Sequence[Mapping[str, str]], *, dry_run: bool = False) -> dict[str, int]:
        """All or nothing. A query has one response, so a new one for it replaces the old."""
        held = await self.all()
        same = {(row["query"], row["response"], row["about"]) for row in held}
        changed = [each for each in examples if (each["query"], each["response"], each["about"]) not in same]
        updated = len({_id(each) for each in changed} & {row["id"] for row in held})
        if changed and not dry_run:
            async with self.pool.database.transaction() as connection:
                await self._store(connection, changed)
        return {"added": len(changed) - updated, "updated": updated, "unchanged": len(examples) - len(changed)}

    async def edit(self, example_id: str, changes: Mapping[str, str]) -> Row:
        async with self.pool.database.transaction() as connection:
            example = await self._take(connection, example_id) | dict(changes)
            if not (example["query"].strip() and example["response"].strip()):
                raise Rejected("an example needs a query and a response")
            await self._store(connection, [example])
        return example | {"id": _id(example)}

    async def remove(self, example_ids: Sequence[str]) -> None:
        async with self.pool.database.transaction() as connection:
            for example_id in dict.fromkeys(example_ids):
                await self._take(connection, example_id)

    async def _take(self, connection: Connection, example_id: str) -> Row:
        query = """
            DELETE FROM retriever.pool WHERE pack = %(pack)s AND id = %(id)s AND response IS NOT NULL
            RETURNING query, response, about, origin
        """
        for example in await rows(connection, query, {"pack": self.pool.pack.name, "id": example_id}):
            if example.pop("origin") == "pack":
                raise Rejected(
                    f"{example_id} is the pack's own: change it in {self.pool.pack.folder / 'examples.yaml'}"
                )
            return example
        raise NotFound(f"there is no example {example_id!r}: `raise examples list` shows the ids")

    async def _store(self, connection: Connection, examples: Sequence[Mapping[str, str]]) -> None:
        embedder, pack = self.pool.embedder, self.pool.pack.name
        vectors = await asyncio.to_thread(embedder.embed, [each["query"] for each in examples], keep=False)
        await connection.cursor().executemany(
            """
            INSERT INTO retriever.pool (pack, id, origin, query, action, response, about, approved, model, embedding)
            VALUES (%s, %s, 'team', %s, %s, %s, %s, true, %s, %s::vector)
            ON CONFLICT (pack, id) DO UPDATE SET query = excluded.query, response = excluded.response,
                about = excluded.about, model = excluded.model, embedding = excluded.embedding
            """,
            [
                (
                    pack,
                    _id(each),
                    each["query"],
                    FINISH,
                    each["response"],
                    each["about"],
                    embedder.name,
                    literal(vector),
                )
                for each, vector in zip(examples, vectors, strict=True)
            ],
        )


def key(example: Mapping[str, str]) -> str:
    """What makes two examples the same question."""
    return " ".join([*example["query"].casefold().split(), f"\n{example['about']}"])


def _id(example: Mapping[str, str]) -> str:
    return hashlib.sha256(key(example).encode()).hexdigest()[:16]
