"""Short score sheets, as spreadsheets in several countries save them."""

import gzip
import random
import subprocess
import sys

import pytest

from lore_widgets.packs.delimited import decode
from lore_widgets.packs.grids import SpreadsheetError

WESTERN = ["Zoë", "José", "Müller", "Åsa"]
NAMES = {
    "cp1250": ["Łukasz", "Małgorzata", "Paweł", "Żaneta"],
    "cp1251": ["Иван", "Ольга", "Дмитрий", "Наташа"],
    "cp1252": WESTERN,
    "cp1253": ["Νίκος", "Ελένη", "Γιώργος", "Μαρία"],
}
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def sheet(names):
    rows = [f"{name};{seat};8+5\r\n" for seat, name in enumerate(names)]
    return "".join(["name;renown;quests\r\n", *rows])


@pytest.mark.parametrize("encoding", NAMES)
def test_a_code_page(encoding):
    text = sheet(NAMES[encoding])
    assert decode(text.encode(encoding), "scores.csv") == text


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("names", NAMES)
def test_unicode_with_a_mark(encoding, names):
    text = sheet(NAMES[names])
    assert decode(f"\ufeff{text}".encode(encoding), "scores.csv") == text


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("names", NAMES)
def test_unicode_without_a_mark(encoding, names):
    text = sheet(NAMES[names])
    assert decode(text.encode(encoding), "scores.csv") == text


@pytest.mark.parametrize("name", [*WESTERN, "Hélène", "Begoña", "Håkon", "Søren", "O’Neil"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_a_single_accent(encoding, name):
    text = sheet([name, "Ben"])
    assert decode(text.encode(encoding), "scores.csv") == text


def test_an_accent_at_the_end_of_a_long_file():
    text = sheet(["Ben"] * 30_000 + ["Zoë"])
    assert decode(text.encode(), "scores.csv") == text


def test_an_end_of_file_mark_is_dropped():
    text = sheet(WESTERN * 2)
    assert decode(text.encode("cp1252") + b"\x1a", "scores.csv") == text


NOT_TEXT = {
    "picture": b"\xff\xd8\xff\xe0\0\x10JFIF\0",
    "pdf": b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n1 0 obj",
    "gzip": gzip.compress(sheet(WESTERN).encode(), mtime=0),
    "noise": random.Random(0).randbytes(2000),
    "zeros": bytes(200),
    "half a character": sheet(WESTERN).encode("utf-16")[:-1],
}


@pytest.mark.parametrize("kind", NOT_TEXT)
def test_what_is_not_text_is_refused(kind):
    with pytest.raises(SpreadsheetError, match=r"scores\.csv is not a spreadsheet"):
        decode(NOT_TEXT[kind], "scores.csv")


def test_importing_the_reader_does_not_import_the_detector():
    code = "import sys, lore_widgets.packs.spreadsheets; sys.exit('chardet' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
