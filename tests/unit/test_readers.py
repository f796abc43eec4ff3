"""Documents as people save them, and the passages that are made of them.

`fees.pdf` is `fees.html` as Chromium prints it, with a footer. ReportLab wrote the other PDFs.
"""

import io
import zipfile
from pathlib import Path

import pypdfium2 as pdfium
import pytest

from raise_agent.errors import Rejected
from raise_retriever.readers import child_process, read, read_safely
from raise_retriever.readers.passages import MOST_TOKENS, tokens

SAMPLES = Path(__file__).parent / "documents"
ROWS = (
    "Service: Let only; Fee: 8%; Setup: £300; Notes: We find the tenant and you manage the home yourself\n"
    "Service: Fully managed; Fee: 12%; Notes: Repairs are arranged"
)


def sample(name):
    return (SAMPLES / name).read_bytes()


def passages(name, content=None, **more):
    content = sample(name) if content is None else content.encode() if isinstance(content, str) else content
    return [(each.page, " > ".join(each.headings), each.text) for each in read(name, content, **more).passages]


def docx(body, numbering=""):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        archive.writestr("word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>')
        archive.writestr("word/numbering.xml", f'<w:numbering xmlns:w="{space}">{numbering}</w:numbering>')
    return file.getvalue()


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def with_a_scanned_page(document):
    picture = pdfium.PdfImage.new(document)
    picture.set_bitmap(pdfium.PdfBitmap.new_native(20, 20, pdfium.raw.FPDFBitmap_BGR))
    (page := document.new_page(200, 200)).insert_obj(picture)
    page.gen_content()
    document.save(file := io.BytesIO())
    document.close()
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_markdown_keeps_its_headings(encoding):
    content = sample("terms.md").decode().replace("\n", "\r\n").replace("# ", "#\xa0").encode(encoding)
    assert passages("terms.md", content) == [
        (0, "Bright Homes terms", "Our sole agency fee is 1.2% plus VAT. The contract runs for 12 weeks."),
        (
            0,
            "Bright Homes terms > Tenants",
            "The holding deposit is one week's rent. The security deposit is five weeks' rent.",
        ),
    ]


def test_a_long_text_is_cut_between_sentences_and_nothing_is_lost():
    for sentence, gap in (("Clause {} holds for a year.", " "), ("第{}条的期限为一年。", "")):
        sentences = [sentence.format(number) for number in range(300)]
        found = passages("rules.txt", f"Rules\n=====\n\n{gap.join(sentences)}")
        assert {headings for _, headings, _ in found} == {"Rules"}
        assert all(tokens(text) <= MOST_TOKENS and text[-1] in ".。" for *_, text in found)
        assert gap.join(text for *_, text in found) == gap.join(sentences)


def test_each_row_of_a_long_table_names_its_columns():
    table = "| Area | Rent |\n|---|---|\n" + "".join(f"| Zone {number} | £{number}00 |\n" for number in range(1, 99))
    found = passages("rents.md", table)
    assert len(found) > 1
    assert "\n".join(text for *_, text in found).splitlines() == [f"Area: Zone {n}; Rent: £{n}00" for n in range(1, 99)]


def test_a_page_loses_its_menus_scripts_and_hidden_text():
    page = """<title>Fees</title><nav><a href=/a>About</a></nav><div id=cookie-banner>We use cookies</div>
        <p>Our fee is <del>2%</del> 1.2%.<span style="display: none">It is free.</span><script>track()</script>
        <ul><li><a href="/help/deposit">How much is the deposit?</a></ul>
        <details><summary>Pets?</summary>Welcome.</details>"""
    assert passages("fees.html", page) == [(0, "Fees", "Our fee is 1.2%."), (0, "Fees > Pets?", "Welcome.")]


def test_an_encoding_is_the_one_given_or_the_one_that_a_page_states():
    assert passages("a.txt", "Opłata: 5 zł".encode("cp1250"), encoding="cp1250") == [(0, "", "Opłata: 5 zł")]
    assert passages("a.html", "<meta charset=gb2312>押金".encode("gbk")) == [(0, "", "押金")]


def test_a_pdf_keeps_its_pages_headings_and_tables_and_says_its_footer_once():
    selling, letting, deposits = passages("fees.pdf")
    assert selling[:2] == (1, "Bright Homes fees > Selling")
    assert selling[2].splitlines() == [
        passages("fees.html")[0][2].splitlines()[0],
        "The fee includes:",
        "photographs and a floor plan",
        "accompanied viewings",
        "Bright Homes, 020 7946 0000",
    ]
    assert "£1,500¹ for" in selling[2]
    assert letting == (2, "Bright Homes fees > Letting", ROWS)
    assert deposits == (2, "Bright Homes fees > Letting > Deposits", "The holding deposit is one week's rent.")


def test_a_pages_columns_are_no_table_and_a_table_keeps_its_header_on_the_next_page():
    landlords, tenants, *rents = passages("leaflet.pdf")
    assert (landlords[1], tenants[1]) == ("For landlords", "For tenants")
    assert tenants[2].startswith("Tenants pay no fees")
    assert {page for page, *_ in rents} == {2, 3}
    rows = "\n".join(text for *_, text in rents).splitlines()
    assert rows == [f"Area: Zone {n}; Studio: £{500 + n}; 1 bed: £{700 + n}" for n in range(1, 51)]


def test_a_first_row_is_not_taken_for_a_header_without_cause():
    table = "<table><tr><td>Monday<td>Closed<td>By appointment<tr><td>Tuesday<td>Open<td>Walk in</table>"
    assert passages("hours.html", table) == [(0, "", "Monday | Closed | By appointment\nTuesday | Open | Walk in")]


def test_chinese_text_from_windows_keeps_its_sections():
    text = "一、押金\r\n押金为两个月的租金，退房后七个工作日内退还。\r\n\r\n二、宠物\r\n可以养猫，不可以养大型犬。"
    reading = read("须知.txt", text.encode("gbk"))
    assert [list(each.headings) for each in reading.passages] == [["一、押金"], ["二、宠物"]]
    assert ["which is a guess" in each for each in reading.warnings] == [True]


def test_a_word_documents_clause_is_given_no_number_but_its_own():
    clause = '<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>{}</w:p>'.format
    numbering = """<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl>
        </w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"""
    content = docx(f"{clause(run('Pay.'))}<w:p>{run('By card.')}</w:p>{clause(run('Sign.'))}", numbering)
    assert passages("terms.docx", content) == [(0, "", "- Pay.\nBy card.\n- Sign.")]


def test_a_chinese_pdf_has_no_spaces_where_its_lines_end():
    text = (
        "出售房屋的中介费为成交价的1.2%，由卖方在过户完成之后支付，签约之前我们不会向您收取任何形式的费用，"
        "也不会要求您预付广告费。\n服务 | 费用 | 期限\n代租 | 半个月租金 | 一年"
    )
    assert passages("chinese.pdf") == [(1, "收费标准", text)]


def test_a_scanned_page_among_others_is_reported():
    reading = read("fees.pdf", with_a_scanned_page(pdfium.PdfDocument(sample("fees.pdf"))))
    assert len(reading.passages) == 3
    assert reading.warnings == ["fees.pdf has no text that can be read on page 3: if that is a scan, it needs OCR"]


def test_a_word_document_keeps_its_headings_and_tables_and_not_what_it_hides():
    cells = [["Service", "Fee", "Setup"], ["代租", "8%", "£300"]]
    rows = "".join(f"<w:tr>{''.join(f'<w:tc><w:p>{run(x)}</w:p></w:tc>' for x in row)}</w:tr>" for row in cells)
    body = f"""
        <w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>{run("Fees")}</w:p>
        <w:p>{run("We charge 1.2%.")}{run("We go down to 1%.", "<w:vanish/>")}<w:del>{run("It was 2%.")}</w:del></w:p>
        <w:p>{run("Letting", "<w:b/>")}</w:p><w:tbl>{rows}</w:tbl>"""
    assert passages("fees.docx", docx(body)) == [
        (0, "Fees", "We charge 1.2%."),
        (0, "Fees > Letting", "Service: 代租; Fee: 8%; Setup: £300"),
    ]


BAD = {
    "scan.pdf": (lambda: with_a_scanned_page(pdfium.PdfDocument.new()), "OCR"),
    "locked.pdf": (lambda: sample("locked.pdf"), "encrypted"),
    "half.pdf": (lambda: sample("fees.pdf")[:9000], "damaged"),
    "page.pdf": (lambda: b"<html>Not found</html>", "not a PDF"),
    "locked.docx": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted"),
    "half.docx": (lambda: docx(run("text"))[:100], "damaged"),
    "unclosed.docx": (lambda: docx("<w:p>"), "damaged"),
    "bomb.docx": (lambda: docx(" " * 20_000_001), "unpacks to more than 20 MB"),
    "large.txt": (lambda: bytes(20_000_001), "larger than 20 MB"),
    "empty.md": (lambda: b" \n", "no text"),
    "sheet.xlsx": (lambda: b"PK", "not Markdown, text, HTML, PDF or DOCX"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(name):
    content, cause = BAD[name]
    with pytest.raises(Rejected, match=f"^{name} .*{cause}"):
        read(name, content())


async def test_a_server_reads_in_a_process_that_it_can_give_up_on(monkeypatch):
    assert await read_safely("fees.pdf", sample("fees.pdf")) == read("fees.pdf", sample("fees.pdf"))
    with pytest.raises(Rejected, match=r"locked\.pdf is encrypted"):
        await read_safely("locked.pdf", sample("locked.pdf"))
    monkeypatch.setattr(child_process, "SECONDS", 0)
    with pytest.raises(Rejected, match=r"fees\.pdf took more than"):
        await read_safely("fees.pdf", sample("fees.pdf"))


def test_the_whole_text_has_each_heading_as_often_as_it_stood_and_a_lead_once():
    duties = "".join(f"- Duty {number} was to keep the line running through the night.\n" for number in range(60))
    reading = read("cv.md", f"## Engineer\n\nAt Acme.\n\n## Engineer\n\nAt Bolt:\n\n{duties}".encode())
    assert len(reading.passages) > 2
    assert reading.text == f"Engineer\nAt Acme.\nEngineer\nAt Bolt:\n{duties}".strip()
