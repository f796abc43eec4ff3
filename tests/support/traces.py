"""Looking for a customer's details wherever they could be."""

from raise_agent.turn import packing
from raise_agent.v1.operator_pb2 import GetErasureRequest
from tests.support.deployment import eventually


async def tables_with(database, *texts):
    """As text, or inside a stored message. A vector's digits could spell any number, so vectors are left out."""
    tables = await database.rows(
        "SELECT schemaname || '.' || tablename AS name FROM pg_tables WHERE schemaname NOT LIKE 'pg\\_%%' "
        "AND schemaname <> 'information_schema'"
    )
    query = """
        SELECT 1 FROM {name} AS t, LATERAL (SELECT {row}::text AS row OFFSET 0) AS whole
        WHERE EXISTS (SELECT FROM unnest(%(texts)s::text[]) AS text WHERE strpos(row, text) > 0) LIMIT 1
    """
    pool = "(id, query, response, about, earlier, conversation_id)"
    values = {"texts": [*texts, *(each.encode().hex() for each in texts)]}
    return {
        name
        for name in (table["name"] for table in tables)
        if await database.rows(query.format(name=name, row=pool if name == "retriever.pool" else "t"), values)
        or await _packed_with(database, name, texts)
    }


async def _packed_with(database, table, texts):
    """Compression hides words from SQL."""
    query = r"""
        SELECT decode(substr(c.text, 3), 'hex') AS stored
        FROM {table} AS t, json_each_text(to_json(t)) AS c (name, text)
        WHERE c.name IN ('trajectory', 'value') AND starts_with(c.text, '\x00')
    """
    found = [] if table.startswith("retriever.") else await database.rows(query.format(table=table))
    turns = [packing.unpack(row["stored"]).SerializeToString() for row in found]
    return any(text.encode() in turn for text in texts for turn in turns)


def files_with(folder, *texts):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {str(file.relative_to(folder)) for file in files if any(x.encode() in file.read_bytes() for x in texts)}


async def stored_turns(database, count):
    async def reached():
        return len(await database.rows("SELECT 1 FROM trainer.turns")) == count

    await eventually(reached)


async def finished(operator, **whose):
    async def every_service_has_finished():
        return not (await operator.get_erasure(GetErasureRequest(**whose))).waiting_for

    await eventually(every_service_has_finished)
