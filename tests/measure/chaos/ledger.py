"""What a run has seen, kept on disk by conversation, so that its memory does not grow with its length."""

import pickle
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

Notes = defaultdict[str, list[Any]]  # by kind, each in the order in which they were noted


class Ledger:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._file = sqlite3.connect("")  # a temporary one
        self._file.execute("CREATE TABLE notes (conversation text, kind text, value blob)")
        self._file.execute("CREATE INDEX by_conversation ON notes (conversation)")

    def note(self, conversation: str, kind: str, value: object) -> None:
        self.counts[kind] += 1
        self._file.execute("INSERT INTO notes VALUES (?, ?, ?)", (conversation, kind, pickle.dumps(value)))

    def batches(self, size: int) -> Iterator[Notes]:
        """The notes on so many conversations at a time."""
        last, query = "", "SELECT DISTINCT conversation FROM notes WHERE conversation >= ? ORDER BY 1 LIMIT ?"
        while names := [name for (name,) in self._file.execute(query, (last, size))]:
            notes: Notes = defaultdict(list)
            within = "SELECT kind, value FROM notes WHERE conversation BETWEEN ? AND ? ORDER BY conversation, rowid"
            for kind, value in self._file.execute(within, (names[0], names[-1])):
                notes[kind].append(pickle.loads(value))
            yield notes
            last = names[-1] + "\x01"

    def close(self) -> None:
        self._file.close()
