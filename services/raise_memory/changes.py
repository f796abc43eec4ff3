"""What a transaction has yet to write. However many conversations it touches, that is one statement."""

from collections import defaultdict

from psycopg.types.json import Json
from pydantic_core import to_json

from raise_agent.runtime.database import Connection, Row

_CHANGING = """
    position, sequence, with_person, scratchpad, summary, summary_through, summary_revision, epoch, lease_until,
    attempts, turn_id, turn_through, turn_wrote, journal, wake_at, wake_ups, restarts, handoff, handoff_state,
    handoff_at, handoff_from, handoff_due, oldest_at, owner, unread_before, active_at
"""


def _insert(table: str, columns: str) -> str:
    return f"""
        INSERT INTO memory.{table} ({columns})
        SELECT {columns} FROM json_populate_recordset(NULL::memory.{table}, %({table})s)
    """


_STATEMENTS = {
    "conversations": f"""
        UPDATE memory.conversations AS c SET ({_CHANGING}) = (SELECT {_CHANGING} FROM json_populate_record(c, value))
        FROM json_each(%(conversations)s) WHERE c.id = key::bigint
    """,
    "answers": """
        UPDATE memory.messages AS m SET state = a.state, reply_id = a.reply_id
        FROM json_populate_recordset(NULL::memory.messages, %(answers)s) AS a
        WHERE m.conversation = a.conversation AND m.message_id = a.message_id AND m.state <> 'retracted'
    """,
    "message_keys": _insert("message_keys", "key"),
    "participants": _insert("participants", "user_key, conversation") + "ON CONFLICT DO NOTHING",
    "messages": _insert("messages", "conversation, position, message_id, body, state, stored_at, trace"),
    "replies": _insert("replies", "conversation, position, reply_id, body, trajectory, stored_at, withheld"),
    "visitor_spending": """
        INSERT INTO memory.visitor_spending AS s (pack, day, owner, writer, tokens)
        SELECT pack, day, owner, pg_backend_pid(), sum(tokens)
        FROM json_populate_recordset(NULL::memory.visitor_spending, %(visitor_spending)s) GROUP BY pack, day, owner
        ON CONFLICT (pack, day, owner, writer) DO UPDATE SET tokens = s.tokens + excluded.tokens
    """,
    "outbox": _insert("outbox", "conversation, topic, key, value, content_type, trace, position"),
    "deliveries": _insert("deliveries", "conversation, pack, receiver, event"),
}


class Changes:
    def __init__(self) -> None:
        self.conversations: defaultdict[int, Row] = defaultdict(dict)  # the columns that changed, by id
        self._rows: defaultdict[str, list[Row]] = defaultdict(list)

    def add(self, kind: str, row: Row) -> None:
        self._rows[kind].append(row)

    async def write(self, connection: Connection) -> None:
        waiting: dict[str, list[Row] | dict[int, Row]] = {"conversations": self.conversations, **self._rows}
        if values := {kind: _encode(waiting[kind]) for kind in _STATEMENTS if waiting.get(kind)}:
            self.conversations, self._rows = defaultdict(dict), defaultdict(list)
            parts = ", ".join(f"{kind} AS ({_STATEMENTS[kind]})" for kind in values)
            await connection.execute(f"WITH {parts} SELECT", values)


def _encode(rows: list[Row] | dict[int, Row]) -> Json:
    for row in rows.values() if isinstance(rows, dict) else rows:
        for column, value in row.items():
            if type(value) is bytes:
                row[column] = f"\\x{value.hex()}"
    return Json(rows, dumps=to_json)
