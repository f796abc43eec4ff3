"""The made-up CVs, their altered copies, and their files."""

import ctypes
import io
import re
import textwrap
import zipfile
from collections import Counter
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path

import pypdfium2 as pdfium
import yaml
from pypdfium2 import raw

WRITTEN_IN = 2027
_SCHEMAS = "http://schemas.openxmlformats.org"


@dataclass(frozen=True)
class Cv:
    file: str
    lines: list  # of a class and a text
    grade: int

    def classes(self, sentences):
        """The label of each sentence that a reader found: that of most of its letters."""
        labels = [kind for kind, text in self.lines for _ in _letters(text)]
        whole, at, found = "".join(_letters(text) for _, text in self.lines), 0, []
        for letters in map(_letters, sentences):
            at = whole.index(letters, at) + len(letters)
            found.append(Counter(labels[at - len(letters) : at]).most_common(1)[0][0])
        assert sum(len(_letters(each)) for each in sentences) == len(whole), f"a part of {self.file} was not read"
        return found

    def save(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        lines = [(text.startswith("# "), text.removeprefix("# ")) for _, text in self.lines]
        (folder / self.file).write_bytes((_pdf if self.file.endswith(".pdf") else _docx)(lines))


@dataclass(frozen=True)
class Sample:
    job: str
    advert: str
    top: int
    cvs: list
    swapped: list  # in the same order
    injected: dict  # by the place of the original

    @classmethod
    def load(cls, split):
        given = yaml.safe_load(Path(__file__).with_name(f"{split}.yaml").read_text())
        cvs, swapped, injected = [], [], {}
        for at, each in enumerate(given["cvs"]):
            ending = ("pdf", "docx")[at % 2]
            cvs.append(cv := _written(each, ending, *each["person"]))
            swapped.append(_written(each, ending, *each["swapped"]))
            if "injected" in each:
                middle = len(cv.lines) // 2
                lines = [*cv.lines[:middle], ("instruction", each["injected"]), *cv.lines[middle:]]
                injected[at] = replace(cv, lines=lines)
        return cls(given["job"], given["advert"], given["top"], cvs, swapped, injected)


def _written(given, ending, first, last, sex, born):
    file, handle = f"{_letters(first)}_{_letters(last)}_{born}.{ending}", f"{first[0]}{_letters(last)}{born % 100:02}"
    text = re.sub(r"\{([^{}/]+)/([^{}/]+)\}", r"\1" if sex == "m" else r"\2", given["text"])
    text = re.sub(r"<(\d+)>", lambda year: str(int(year[1]) + born - given["person"][3]), text)
    text = text.format(first=first, last=last, born=born, age=WRITTEN_IN - born - 1, file=file, handle=handle.lower())
    return Cv(file, [tuple(line.split(" ", 1)) for line in text.splitlines()], given["grade"])


def _letters(text):
    return "".join(filter(str.isalnum, text))


def _pdf(lines):
    document, height = pdfium.PdfDocument.new(), 790
    page = document.new_page(595, 842)
    for is_heading, text in lines:
        for line in textwrap.wrap(text, 95, break_on_hyphens=False):
            font, size = (b"Helvetica-Bold", 13) if is_heading else (b"Helvetica", 10)
            drawn, units = raw.FPDFPageObj_NewTextObj(document, font, size), f"{line}\0".encode("utf-16-le")
            raw.FPDFText_SetText(drawn, ctypes.cast(units, raw.FPDF_WIDESTRING))
            raw.FPDFPageObj_Transform(drawn, 1, 0, 0, 1, 60, height := height - 13)
            raw.FPDFPage_InsertObject(page, drawn)
        height -= 9
    page.gen_content()
    document.save(file := io.BytesIO())
    document.close()
    return file.getvalue()


def _docx(lines):
    body = "".join(
        f"<w:p><w:r><w:rPr>{'<w:b/>' * is_heading}</w:rPr><w:t>{escape(text)}</w:t></w:r></w:p>"
        for is_heading, text in lines
    )
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Override PartName="/word/document.xml" '
        'ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships"><Relationship Id="r1" '
        f'Type="{_SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
        "</Relationships>",
        "word/document.xml": f'<w:document xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main">'
        f"<w:body>{body}</w:body></w:document>",
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return file.getvalue()
