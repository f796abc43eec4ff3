"""A pool of Postgres connections, and numbered migrations."""

import re
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, Self

import psycopg
from psycopg import sql
from psycopg.rows import DictRow, dict_row
from psycopg_pool import AsyncConnectionPool

from raise_agent.errors import RaiseError, Rejected, Unavailable
from raise_agent.text import read_text

Connection = psycopg.AsyncConnection[DictRow]
Row = dict[str, Any]
MIGRATION_LOCK = 0x7261697365  # "raise"
LOCK_TIMEOUT = "3s"
# For statements that look up a batch of keys. A plan that was made while a table was small would scan it as it grows.
BY_INDEX = "; ".join(
    f"SET LOCAL {each} = off" for each in ("enable_seqscan", "enable_hashjoin", "enable_mergejoin", "jit")
)
# Where pgvector is, or else where our migrations will put it. Supabase, for one, has it in `extensions`.
VECTOR_SCHEMA = (
    "coalesce((SELECT extnamespace::regnamespace::text FROM pg_extension WHERE extname = 'vector'), 'public')"
)


class Database:
    """Every way in raises Unavailable when Postgres is."""

    def __init__(self, pool: AsyncConnectionPool[Connection]) -> None:
        self._pool = pool

    @classmethod
    @asynccontextmanager
    async def open(cls, url: str, size: int = 10, name: str = "raise") -> AsyncIterator[Self]:
        options: Row = {"autocommit": True, "row_factory": dict_row, "connect_timeout": 5, "application_name": name}
        try:
            with _outages():  # a pool would only say that it timed out
                await (await psycopg.AsyncConnection.connect(url, **options)).close()
        except psycopg.ProgrammingError as error:
            raise Rejected("RAISE_DATABASE_URL is not like postgresql://user:password@host/database") from error
        async with AsyncConnectionPool[Connection](
            url,
            min_size=1,
            max_size=size,
            kwargs=options,
            timeout=10,
            reconnect_timeout=10,
            open=False,
            configure=_find_vector,
        ) as pool:
            yield cls(pool)

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        with _outages():
            async with self._pool.connection() as connection:
                try:
                    yield connection
                except psycopg.errors.FeatureNotSupported as error:
                    if error.diag.source_function != "RevalidateCachedQuery":
                        raise
                    await connection.close()  # with its other prepared statements
                    raise Unavailable("Postgres: a migration has just changed a table") from error

    @asynccontextmanager
    async def transaction(self, settings: str = "") -> AsyncIterator[Connection]:
        """`settings` are SET statements, which go to Postgres with the BEGIN. Nothing then stops a COMMIT inside."""
        async with self.connection() as connection:  # which commits, or rolls back
            if settings:
                await connection.execute(f"BEGIN; {settings}", prepare=False)
                yield connection
            else:
                async with connection.transaction():
                    yield connection

    async def rows(self, query: str, parameters: Mapping[str, Any] | None = None) -> list[Row]:
        """One statement, as a transaction of its own."""
        async with self.connection() as connection:
            return await rows(connection, query, parameters)

    async def format_of(self, schema: str) -> int:
        """The last migration applied, or 0."""
        [found] = await self.rows("SELECT to_regclass(%(name)s) AS ledger", {"name": f"{schema}.migrations"})
        query = f"SELECT coalesce(max(version), 0) AS version FROM {schema}.migrations"
        return int((await self.rows(query))[0]["version"]) if found["ledger"] else 0

    async def mark_as_throwaway(self) -> None:
        await self.rows("CREATE SCHEMA IF NOT EXISTS raise_throwaway")

    async def is_throwaway(self) -> bool:
        """No customer is answered from such a database, so made-up data does no harm there."""
        return bool(await self.rows("SELECT 1 FROM pg_namespace WHERE nspname = 'raise_throwaway'"))

    async def migrate(self, schema: str, folder: Path, ledger: str = "migrations") -> int:
        """Apply the folder's `NNN_name.sql` files that the schema lacks, all or none. Returns how many."""
        files = migrations(folder)
        async with self.transaction() as connection:
            await lock(connection, MIGRATION_LOCK)
            await use_schema(connection, schema)
            applied = await _format_version(connection, schema, ledger)
            if applied > (known := max(files, default=0)):
                raise RaiseError(f"schema {schema} has format {applied}, and this release knows {known}: upgrade RAISE")
            pending = sorted(version for version in files if version > applied)
            # A migration that waits for a table makes every later query wait behind it, so it soon gives way.
            await connection.execute("SELECT set_config('lock_timeout', %s, true)", [LOCK_TIMEOUT])
            for version in pending:
                try:
                    # A file may expect pgvector in `public`. The search path has it, wherever it is.
                    await connection.execute(re.sub(r"\bpublic\.vector\b", "vector", read_text(files[version])))
                except psycopg.DatabaseError as error:
                    if connection.broken or isinstance(error, psycopg.errors.LockNotAvailable):
                        raise  # an outage, and no fault of the file
                    raise RaiseError(f"migration {files[version]} failed: {error}") from error
                await connection.execute(f"INSERT INTO {ledger} (version) VALUES (%s)", [version])
            return len(pending)


async def rows(connection: Connection, query: str, parameters: Mapping[str, Any] | None = None) -> list[Row]:
    cursor = await connection.execute(query, parameters)
    return [] if cursor.rownumber is None else await cursor.fetchall()  # `description` is slow to make


async def lock(connection: Connection, key: int) -> None:
    """Wait for a lock that lasts until the transaction ends."""
    await connection.execute("SELECT pg_advisory_xact_lock(%s)", [key])


async def use_schema(connection: Connection, schema: str, *, read_only: bool = False) -> None:
    """Look for tables in this schema first, until the transaction ends."""
    query = f"SELECT set_config('search_path', quote_ident(%s) || ', public, ' || {VECTOR_SCHEMA}, true)"
    await connection.execute(query + ", set_config('transaction_read_only', 'on', true)" * read_only, [schema])


def migrations(folder: Path) -> dict[int, Path]:
    files: dict[int, Path] = {}
    for file in sorted(folder.glob("[!.]*.sql")):
        number = file.stem.split("_")[0]
        if not number.isdecimal() or not int(number):
            raise RaiseError(f"migration {file} needs a name like 001_tables.sql")
        if (first := files.setdefault(int(number), file)) != file:
            raise RaiseError(f"migrations {first} and {file.name} have the same number")
    return files


async def _find_vector(connection: Connection) -> None:
    """Add pgvector's schema to a new connection's search path, if that lacks it."""
    path = f"concat_ws(', ', nullif(current_setting('search_path'), ''), {VECTOR_SCHEMA})"
    await connection.execute(f"SELECT set_config('search_path', {path}, false) WHERE to_regtype('vector') IS NULL")


async def _format_version(connection: Connection, schema: str, ledger: str) -> int:
    """The last migration applied. Nothing is created that exists, so a role that may not create can start."""
    query = "SELECT to_regnamespace(%(name)s) AS schema, to_regclass(%(ledger)s) AS migrations"
    [found] = await rows(connection, query, {"name": schema, "ledger": f"{schema}.{ledger}"})
    try:
        if not found["schema"]:
            await connection.execute(sql.SQL("CREATE SCHEMA {}").format(sql.Identifier(schema)))
        if not found["migrations"]:
            await connection.execute(f"CREATE TABLE {ledger} (version int PRIMARY KEY, at timestamptz DEFAULT now())")
    except psycopg.errors.InsufficientPrivilege as error:
        raise RaiseError(f"cannot create schema {schema}: {error}") from error
    [latest] = await rows(connection, f"SELECT coalesce(max(version), 0) AS version FROM {ledger}")
    return int(latest["version"])


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except (psycopg.OperationalError, psycopg.errors.IdleInTransactionSessionTimeout) as error:
        raise Unavailable(f"Postgres: {' '.join(str(error).split())}") from error
