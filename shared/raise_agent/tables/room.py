"""How large a table may be. A small file can hold far more than a server has memory for."""

import io
import math
import zipfile
from contextlib import suppress
from dataclasses import dataclass

from raise_agent.errors import Rejected


@dataclass(frozen=True)
class Room:
    cells: float = math.inf  # rows times columns
    unpacked: float = math.inf  # bytes
    cure: str = ""

    def hold(self, name: str, *, cells: int = 0, unpacked: int = 0) -> None:
        if cells > self.cells:
            raise Rejected(f"{name} has more than {self.cells:,} cells: {self.cure}")
        if unpacked > self.unpacked:
            raise Rejected(f"{name} unpacks to more than {self.unpacked // 10**6} MB: {self.cure}")

    def hold_workbook(self, name: str, data: bytes) -> None:
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as parts:  # its reader names any damage
            self.hold(name, unpacked=sum(part.file_size for part in parts.infolist()))


UNLIMITED = Room()
