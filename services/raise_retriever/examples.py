"""The examples that a team keeps in the pool, beside or in place of the pack's own. A change holds at once."""

import asyncio
import hashlib
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from raise_agent.errors import NotFound, Rejected, quoted
from raise_agent.runtime.database import Connection, Row, lock, rows
from raise_agent.text import clip
from raise_agent.turn.steps import FINISH
from raise_retriever.pool import Pool, literal
from raise_retriever.reading import Reader

FIELDS = ("id", "query", "response", "about")
LONGEST = {"query": 4000, "response": 8000, "about": 256, "conversation_id": 256}
_COLUMNS = "id, query, response, about, origin, entities, gist"
_LISTED = "FROM retriever.pool WHERE pack = %(pack)s AND response IS NOT NULL AND NOT retired"
_IN_ORDER = "ORDER BY origin DESC, query, id"
_KEPT = ("query", "response", "about", "conversation_id", "anonymised", "family")  # by an example that is changed
_CHANGING = zlib.crc32(b"raise.examples")


@dataclass(frozen=True)
class Change:
    example: Row
    replaced: Sequence[Row] = ()  # others that were given its response, as they were
    removed: Sequence[Row] = ()


@dataclass(frozen=True)
class Examples:
    pool: Pool
    reader: Reader | None = None  # without one, the next retriever to start reads what is stored

    async def all(self, ids: Sequence[str] | None = None) -> list[Row]:
        query = f"SELECT {_COLUMNS} {_LISTED} AND coalesce(id = ANY(%(ids)s::text[]), true) {_IN_ORDER}"
        return await self.pool.database.rows(query, {"pack": self.pool.pack.name, "ids": ids})

    async def page(self, words: Sequence[str], most: int, offset: int) -> tuple[list[Row], int]:
        """Of those that have all the words, and how many do."""
        having = f"""{_LISTED} AND NOT EXISTS (
            SELECT FROM unnest(%(words)s::text[]) AS word
            WHERE strpos(lower(query || ' ' || response), lower(word)) = 0)"""
        values = {"pack": self.pool.pack.name, "words": words, "most": most, "offset": offset}
        query = f"SELECT {_COLUMNS} {having} {_IN_ORDER} LIMIT %(most)s OFFSET %(offset)s"
        [total] = await self.pool.database.rows(f"SELECT count(*) {having}", values)
        return await self.pool.database.rows(query, values), total["count"]

    async def put(
        self, examples: Sequence[Mapping[str, str]], *, replace: bool = False, dry_run: bool = False
    ) -> dict[str, int]:
        """All or nothing. One that has the `id` of the example with its query is a change to that."""
        held = await self.all()
        same = {(row["query"], row["response"], row["about"]) for row in held}
        changed = [each for each in examples if (each["query"], each["response"], each["about"]) not in same]
        updated = len({_id(each) for each in changed} & {row["id"] for row in held})
        async with self.pool.database.transaction() as connection:
            if not replace:
                await self._refuse_to_replace(connection, [each for each in changed if each.get("id") != _id(each)])
            if changed and not dry_run:
                await self._store(connection, changed)
        return {"added": len(changed) - updated, "updated": updated, "unchanged": len(examples) - len(changed)}

    async def save(self, example_id: str, fields: Mapping[str, Any], *, replace: bool = False) -> Change:
        """Change an example, or add one if there is no id. A new response goes to the answer's other wordings too."""
        async with self.pool.database.transaction() as connection:
            old, *wordings = await self._family(connection, example_id) if example_id else [{}]
            example = checked({name: old[name] for name in _KEPT if old} | dict(fields))
            wordings = wordings if old and old["response"] != example["response"] else []
            await self._take(connection, [old] if old else [])
            await self._reword(connection, wordings, example["response"])
            if replace or not await self._refuse_to_replace(connection, [example]):
                await self._store(connection, [example])
        return Change(example | {"id": _id(example)}, replaced=wordings)

    async def correct(self, fields: Mapping[str, Any], wrong_id: str = "", *, remove: bool = False) -> Change:
        """Add an example in place of any that asks the same. The wrong one gets its response, or is removed."""
        example = checked(dict(fields))
        async with self.pool.database.transaction() as connection:
            wrong = await self._family(connection, wrong_id, lessons=True) if wrong_id else []
            removed = [each for each in wrong if remove or each["origin"] == "review"]
            replaced = [each for each in wrong if each not in removed]
            await self._take(connection, removed)
            await self._reword(connection, replaced, example["response"])
            example["family"] = next((each["family"] or each["id"] for each in replaced), None)
            if _id(example) not in map(_id, replaced):  # which is no customer's, and must outlast an erasure
                await self._store(connection, [example])
        return Change(example | {"id": _id(example)}, replaced, removed)

    async def remove(self, example_ids: Sequence[str]) -> list[Row]:
        """Returns them, with the other wordings of their answers."""
        async with self.pool.database.transaction() as connection:
            gone = {row["id"]: row for each in example_ids for row in await self._family(connection, each)}
            await self._take(connection, list(gone.values()))
        return list(gone.values())

    async def read(self, examples: Sequence[Mapping[str, str]]) -> list[Row]:
        unread: Row = {"action": FINISH, "entities": [], "gist": None, "edition": -1}
        return await self.reader.read(examples) if self.reader else [unread] * len(examples)

    async def _refuse_to_replace(self, connection: Connection, examples: Sequence[Mapping[str, str]]) -> bool:
        """A question has one response. Returns whether any of these is there already, with the same one."""
        await lock(connection, _CHANGING)  # or two could both find their question free
        responses = {_id(each): each["response"] for each in examples}
        query = "SELECT id, query, response FROM retriever.pool WHERE pack = %(pack)s AND id = ANY(%(ids)s) ORDER BY id"
        held = await rows(connection, query, {"pack": self.pool.pack.name, "ids": list(responses)})
        if others := [row for row in held if row["response"] != responses[row["id"]]]:
            asked, answer = (quoted(clip(others[0][name], 120)) for name in ("query", "response"))
            more = f", and {len(others) - 1} more have another response too" if others[1:] else ""
            raise Rejected(
                f"nothing was saved: example {others[0]['id']} already answers {asked} with {answer}{more}. "
                "To overwrite, choose replace (--replace)"
            )
        return bool(held)

    async def _family(self, connection: Connection, example_id: str, *, lessons: bool = False) -> list[Row]:
        """The example, and then the other wordings of its answer."""
        await lock(connection, _CHANGING)
        query = f"""
            SELECT {_COLUMNS}, conversation_id, anonymised, family FROM retriever.pool
            WHERE pack = %(pack)s AND response IS NOT NULL AND NOT retired AND (id = %(id)s OR (family, response) = (
                SELECT family, response FROM retriever.pool WHERE pack = %(pack)s AND id = %(id)s AND NOT retired))
            ORDER BY id <> %(id)s, query
        """
        if not (found := await rows(connection, query, {"pack": self.pool.pack.name, "id": example_id})):
            raise NotFound(f"there is no example {example_id!r}: `raise examples list` shows the ids")
        if found[0]["origin"] == "review" and not lessons:
            raise Rejected(f"{example_id} was approved in review: change or reject its case there")
        return found

    async def _take(self, connection: Connection, examples: Sequence[Row]) -> None:
        """The team's own are deleted. Any other is marked, or its file would bring it back."""
        await connection.execute(
            """
            WITH own AS (DELETE FROM retriever.pool WHERE pack = %(pack)s AND id = ANY(%(ids)s) AND origin = 'team')
            UPDATE retriever.pool SET retired = true WHERE pack = %(pack)s AND id = ANY(%(ids)s) AND origin <> 'team'
            """,
            {"pack": self.pool.pack.name, "ids": [each["id"] for each in examples]},
        )

    async def _reword(self, connection: Connection, examples: Sequence[Row], response: str) -> None:
        if examples:
            await self._take(connection, examples)
            changed = [each | {"response": response, "family": each["family"] or each["id"]} for each in examples]
            await self._store(connection, changed)

    async def _store(self, connection: Connection, examples: Sequence[Mapping[str, str]]) -> None:
        embedder = self.pool.embedder
        common: Row = self.pool.keys | {"conversation_id": None, "anonymised": False, "family": None}
        examples = [{**each, **read} for each, read in zip(examples, await self.read(examples), strict=True)]
        vectors = await asyncio.to_thread(embedder.embed, [x["gist"] or x["query"] for x in examples], keep=False)
        query = """
            SELECT id, query, about FROM retriever.pool
            WHERE pack = %(pack)s AND origin = 'pack' AND response IS NOT NULL AND NOT retired
        """
        asked = set(map(key, examples))
        await self._take(connection, [x for x in await rows(connection, query, common) if key(x) in asked])
        await connection.cursor().executemany(
            """
            WITH correction AS (
                INSERT INTO retriever.corrections
                SELECT %(pack)s, sha256(convert_to(%(conversation_id)s, 'UTF8')), %(id)s, now()
                WHERE %(conversation_id)s::text IS NOT NULL
                ON CONFLICT (pack, conversation, id) DO UPDATE SET stored_at = now()
            )
            INSERT INTO retriever.pool (pack, id, origin, query, action, response, about, approved, model, embedding,
                                        conversation_id, anonymised, family, entities, gist, edition)
            VALUES (%(pack)s, %(id)s, 'team', %(query)s, %(action)s, %(response)s, %(about)s, true, %(model)s,
                    %(vector)s::vector, %(conversation_id)s, %(anonymised)s, %(family)s, %(entities)s, %(gist)s,
                    %(edition)s)
            ON CONFLICT (pack, id) DO UPDATE
            SET (query, response, model, embedding, conversation_id, anonymised, family, entities, gist, edition,
                 stored_at) = (
                excluded.query, excluded.response, excluded.model, excluded.embedding, excluded.conversation_id,
                excluded.anonymised, excluded.family, excluded.entities, excluded.gist, excluded.edition, now())
            """,
            [
                {**common, **each, "id": _id(each), "vector": literal(vector)}
                for each, vector in zip(examples, vectors, strict=True)
            ],
        )


def checked(example: Row) -> Row:
    if not (example["query"].strip() and example["response"].strip()):
        raise Rejected("an example needs a query and a response")
    for name, most in LONGEST.items():
        if len(example.get(name) or "") > most:
            raise Rejected(f"{name} is too long: the limit is {most} characters")
    return example


def key(example: Mapping[str, str]) -> str:
    """What makes two examples the same question."""
    return " ".join([*example["query"].casefold().split(), f"\n{example['about']}"])


def _id(example: Mapping[str, str]) -> str:
    return hashlib.sha256(key(example).encode()).hexdigest()[:16]
