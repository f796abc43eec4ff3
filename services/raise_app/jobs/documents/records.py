"""Documents as the records of a pack's own importer."""

from pathlib import Path

from raise_agent.errors import Rejected
from raise_agent.tables.records import Record, Records, refuse
from raise_agent.text import storable
from raise_app.jobs.documents.files import walk
from raise_app.jobs.documents.findings import Failed, Found, Remark
from raise_retriever.readers import read_safely


async def read_documents(path: Path, encoding: str | None) -> tuple[Records, list[str]]:
    """With notes on what was skipped or guessed. If any cannot be read, the error names them."""
    rows, notes, mistakes = [], [], []
    for finding in walk(path, {}):
        match finding:
            case Failed(reason=reason):
                mistakes.append(reason)
            case Remark(text=text):
                notes.append(text)
            case Found(name=name, content=content):
                try:
                    reading = await read_safely(name, content, encoding=encoding or "")
                except Rejected as error:
                    mistakes.append(str(error))
                    continue
                values = {"name": name, "text": storable(reading.text)}
                rows.append(Record(name, values, values))
                notes += reading.warnings
    refuse(mistakes)
    return Records(storable(path.resolve().name), {}, rows, (), ()), notes
