"""Where a structure's name leads: to a file in one folder, or to a server that the operator has named."""

import asyncio
import gzip
import io
import os
import re
import zlib
from pathlib import Path

import aiohttp

from raise_agent import Context, ToolError

SUFFIXES = tuple(kind + packing for kind in (".pdb", ".ent", ".cif", ".mmcif") for packing in ("", ".gz"))
PDB_URL = "https://files.rcsb.org/download/{id}.cif.gz"
MOST_BYTES = 20_000_000
_PDB_ID = re.compile(r"[1-9][A-Za-z0-9]{3}")
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")


def folder() -> Path:
    return Path(os.environ.get("PROTEIN_FOLDER") or "structures").expanduser().resolve()


def files() -> dict[str, Path]:
    """By their paths in the folder. A link that leads out of it is none of them."""
    root = folder()
    found = (each for each in sorted(root.rglob("*")) if each.name.lower().endswith(SUFFIXES) and each.is_file())
    return {each.relative_to(root).as_posix(): each for each in found if each.resolve().is_relative_to(root)}


async def content(context: Context, name: str) -> bytes:
    """A model's name for a file is only looked up among the folder's, and never opened as a path."""
    if context.at_terminal and (typed := Path(name)).is_file():
        return _unpacked(name, await asyncio.to_thread(_read, typed))
    if file := await asyncio.to_thread(_find, name):
        return _unpacked(name, await asyncio.to_thread(_read, file))
    if _PDB_ID.fullmatch(name) and (url := os.environ.get("PROTEIN_PDB_URL", PDB_URL)):
        return _unpacked(name, await _download(url, name.upper()))
    if _NAME.fullmatch(name) and (url := os.environ.get("PROTEIN_DESIGNS_URL", "")):
        return _unpacked(name, await _download(url, name))
    raise ToolError(
        f"There is no structure {name}: it is no PDB or mmCIF file in the folder of structures (PROTEIN_FOLDER), "
        + ("and fetching from the PDB is switched off." if _PDB_ID.fullmatch(name) else "and no PDB id.")
    )


def _find(name: str) -> Path | None:
    known, prefixes = files(), (f"{folder()}/", f"{folder().name}/", "./")
    for _ in range(2):  # ./structures/1ubq.pdb
        name = next((name.removeprefix(x) for x in prefixes if name.startswith(x) and name not in known), name)
    if name in known:
        return known[name]
    spellings = {name.lower() + suffix for suffix in ("", ".gz", *SUFFIXES)}
    if len(found := [each for each in known if each.lower() in spellings]) > 1:
        raise ToolError(f"{name} could be {' or '.join(found)}. Name one of them.")
    return known[found[0]] if found else None


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(MOST_BYTES + 1)
    except OSError as error:
        raise ToolError(f"{file.name} cannot be read: {error.strerror}.") from error


async def _download(url: str, name: str) -> bytes:
    data = bytearray()
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(15), trust_env=True) as session,
            session.get(url.replace("{id}", name), allow_redirects=False) as response,
        ):
            if response.status == 404:
                raise ToolError(f"There is no structure {name}, in the folder or on the server.")
            if response.status != 200:
                raise ToolError(f"The server of structures answered {response.status} for {name}.")
            while len(data) <= MOST_BYTES and (chunk := await response.content.readany()):
                data += chunk
    except (aiohttp.ClientError, TimeoutError) as error:
        raise ToolError(f"{name} is not in the folder, and the server of structures cannot be reached.") from error
    return bytes(data)


def _unpacked(name: str, data: bytes) -> bytes:
    if data.startswith(b"\x1f\x8b") and len(data) <= MOST_BYTES:
        try:
            with gzip.open(io.BytesIO(data)) as packed:
                data = packed.read(MOST_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise ToolError(f"{name} is damaged: {error}.") from error
    if len(data) > MOST_BYTES:
        raise ToolError(f"{name} is larger than {MOST_BYTES // 10**6} MB.")
    return data
