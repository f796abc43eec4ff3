"""Importing a file that is sent, after a preview of how it is read. The calls go over gRPC."""

import asyncio
import gzip
import io
import json
import zipfile
from contextlib import AsyncExitStack

import duckdb
import pytest
from openpyxl import Workbook

from raise_agent.errors import Rejected
from raise_agent.rpc import binding, interfaces
from raise_agent.v1 import catalog_pb2 as pb
from raise_app.wiring import Wiring
from raise_tools.catalog import CatalogService

HOMES = (
    b"Our code,Address,Asking Price,Beds,Vendor phone\nK1,3 Kiln Lane,412000,3,212-555-0100\nK2,4 Kiln Lane,99000,1,\n"
)


@pytest.fixture
async def catalog(settings):
    async with AsyncExitStack() as stack:
        wiring = Wiring(settings, stack)
        await wiring.all_tools(await wiring.database(), None)
        port = await stack.enter_async_context(binding.serve("127.0.0.1", 0, {interfaces.CATALOG: wiring.catalog}))
        yield await stack.enter_async_context(binding.connect(interfaces.CATALOG, f"127.0.0.1:{port}", timeout=120))


def file(**fields):
    return pb.CatalogFile(**{"kind": "listings", "name": "homes.csv", "content": HOMES} | fields)


async def preview(catalog, **fields):
    return await catalog.preview_import(pb.PreviewImportRequest(file=file(**fields)))


async def homes(database):
    return await database.rows("SELECT id, bedrooms FROM pack_real_estate.listings WHERE id LIKE 'K%' ORDER BY id")


async def test_a_refused_file_shows_its_columns_and_is_imported_once_they_are_mapped(catalog, database):
    refused = await preview(catalog)
    assert "no column for house_id" in refused.refusal
    assert [each.field for each in refused.columns] == ["", "address", "price", "bedrooms", ""]
    assert refused.columns[0].samples == ["K1", "K2"]

    mapping = {"house_id": "Our code", "bedrooms": ""}
    shown = await preview(catalog, mapping=mapping)
    assert [each.field for each in shown.columns] == ["house_id", "address", "price", "", ""]
    assert (shown.columns[-1].audience, shown.outcome.counts["added"], await homes(database)) == ("staff", 2, [])

    done = await catalog.import_file(pb.ImportFileRequest(file=file(mapping=mapping)))
    assert done.outcome == shown.outcome
    assert await homes(database) == [{"id": "K1", "bedrooms": None}, {"id": "K2", "bedrooms": None}]


async def test_bad_requests_name_their_cause(catalog):
    for fields, cause in [
        ({"kind": "boats"}, "imports listings"),
        ({"name": "terms.pdf"}, "is a document"),
        ({"content": bytes(20_000_001)}, "larger than 20 MB"),
        ({"settings": {"colour": "red"}}, "no setting"),
        ({"audiences": {"Beds": "everyone"}}, "an audience is one of"),
        ({"kind": "consultants", "retire_missing": True}, "does not go with"),
    ]:
        with pytest.raises(Rejected, match=cause):
            await preview(catalog, **fields)


async def test_a_small_file_that_holds_too_much_is_refused(catalog, tmp_path):
    padding, workbook = bytes(40_000_001), io.BytesIO()
    with zipfile.ZipFile(workbook, "w", zipfile.ZIP_DEFLATED) as parts:
        parts.writestr("xl/sharedStrings.xml", padding)
    duckdb.sql("FROM range(300001)").write_parquet(str(tmp_path / "homes"))
    for content, cause in [
        (gzip.compress(padding), "unpacks to more than 40 MB"),
        (workbook.getvalue(), "unpacks to more than 40 MB"),
        ((tmp_path / "homes").read_bytes(), "has more than 300,000 cells"),
        (json.dumps([{f"c{n}": 1} for n in range(600)]).encode(), "has more than 300,000 cells"),
        (b"id,price,address" + b",more" * 997 + b"\nK1,1" * 301, "has more than 300,000 cells"),
    ]:
        with pytest.raises(Rejected, match=f"homes.csv {cause}: use `raise catalog import`"):
            await preview(catalog, content=content)


async def test_files_are_read_one_at_a_time(catalog, monkeypatch):
    events, read = [], CatalogService._read

    async def slowly(service, sent):
        events.append("begun")
        await asyncio.sleep(0.2)
        events.append("read")
        return await read(service, sent)

    monkeypatch.setattr(CatalogService, "_read", slowly)
    await asyncio.gather(preview(catalog), preview(catalog))
    assert events == ["begun", "read"] * 2


async def test_a_sheet_that_is_not_read_is_named(catalog):
    book, content = Workbook(), io.BytesIO()
    for title in ("North", "South"):
        sheet = book.create_sheet(title)
        for row in (["id", "address", "price"], [title, "3 Kiln Lane", 412000]):
            sheet.append(row)
    book.save(content)
    shown = await preview(catalog, content=content.getvalue())
    assert "only the sheet North is read, though South has" in shown.outcome.notes[0]
