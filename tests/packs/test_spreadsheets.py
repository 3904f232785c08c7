import io
import random
import re
import zipfile

import openpyxl
import pytest

from lore_widgets.packs.grids import LARGEST_FILE, LARGEST_UNPACKED, MOST_ROWS, MOST_SHEETS
from lore_widgets.packs.spreadsheets import (
    SpreadsheetError,
    find_table,
    open_grids,
    read_grids,
    whole_number,
    write_csv,
)
from tests.packs.helpers import FIXTURES, xlsx

PLAIN = 'name,red,auras\nZoë,3,"dawn, day"\nImp,4,night\n'
CELLS = [
    {"name": "Zoë", "red": "3", "auras": "dawn, day"},
    {"name": "Imp", "red": "4", "auras": "night"},
]
SHEET = "xl/worksheets/sheet1.xml"


def table(data, columns=("name", "red", "auras")):
    (grid,) = read_grids(data.encode() if isinstance(data, str) else data, "file.csv")
    return find_table(grid, columns)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def altered(old, new):
    """A small workbook, with something replaced in the XML of its sheet."""
    with zipfile.ZipFile(io.BytesIO(xlsx(a=[["name"], ["Imp"]]))) as book:
        files = {name: book.read(name) for name in book.namelist()}
    assert old in files[SHEET]
    return zipped(files | {SHEET: files[SHEET].replace(old, new)})


def strict(data):
    """A workbook in the namespaces of Strict Open XML."""
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        files = {name: book.read(name) for name in book.namelist()}
    usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument|drawingml)/2006"
    files = {name: re.sub(usual, rb"purl.oclc.org/ooxml/\1", xml) for name, xml in files.items()}
    book = files["xl/workbook.xml"].replace(b"<workbook ", b'<workbook conformance="strict" ')
    return zipped(files | {"xl/workbook.xml": book})


SAVED = {
    **{
        encoding: PLAIN.encode(encoding)
        for encoding in ("utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "semicolons": "name;red;auras\nZoë;3;dawn, day\nImp;4;night",
    "tabs": "name\tred\tauras\nZoë\t3\tdawn, day\nImp\t4\tnight",
    "sep line": "sep=;\nname;red;auras\nZoë;3;dawn, day\nImp;4;night",
    "title and blanks": "Mine, all, mine\n\n;;\nname;red;auras\n\nZoë;3;dawn, day\nImp;4;night",
    "spaces and case": ' NAME , Red,Auras: \n Zoë\xa0, 3, "dawn,  day"\nImp\u200b,4,night',
    "curly quotes": PLAIN.replace('"dawn, day"', "“dawn, day”"),
    "decomposed accent": PLAIN.replace("ë", "e\u0308"),
    "reordered with notes": 'auras,note,red,name\n"dawn, day",hm,3,Zoë\n,a note,,\nnight,,4,Imp',
    "headings repeated": PLAIN.replace("Imp", "name,red,auras\nImp"),
    "workbook": xlsx(
        a=[[], [None, *CELLS[0]], [None, "Zoë", 3.0, "dawn,\nday"], ["", "Imp", 4, "night", "hm"]]
    ),
    "strict workbook": strict(xlsx(a=[list(CELLS[0]), *(list(row.values()) for row in CELLS)])),
    "Excel's carriage returns": xlsx(
        a=[list(CELLS[0]), ["Zoë_x000D_", 3, "dawn,_x000D_\nday"], ["Imp", 4, "night"]]
    ),
    "the same, made into CSV": PLAIN.replace("dawn, day", "dawn,_x000d_\nday"),
    "zip": zipped({"mine/a.csv": PLAIN, "__MACOSX/mine/._a.csv": b"\0\5\26"}),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_table_is_the_same_however_it_was_saved(how):
    assert [(cells, faults) for _, cells, faults in table(SAVED[how]).records] == [
        (cells, {}) for cells in CELLS
    ]


def test_rows_keep_the_numbers_that_a_spreadsheet_shows():
    found = table('Title\n\nname,red,mine\n"Two\nlines",3\n\nImp,4\n')
    assert (found.number, found.others) == (3, ["mine"])
    assert [record.number for record in found.records] == [4, 6]


@pytest.mark.parametrize("file", ["oddities.xlsx", "oddities.ods"])
def test_what_libreoffice_saved_is_read_as_it_showed_it(file):
    (grid,) = open_grids(FIXTURES / file)
    imp, ogre, titan, wisp = find_table(grid, ["name", "day", "points"]).records
    assert imp == (4, {"name": "Imp", "day": "1", "points": "5"}, {})
    assert (ogre.cells["name"], ogre.cells["day"]) == ("Old Ogre", "1")  # Merged with the Imp's.
    assert grid.lines[2].formulas == {2: "=2+3"}
    assert "#DIV/0!" in ogre.faults["points"]
    assert "a date" in titan.faults["points"]
    assert wisp == (7, {"name": "Wisp", "day": "2"}, {})


def merged_xlsx():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["name", "red", "green", "auras", "reward"], ["Imp", 3, None, "night"]]:
        book.active.append(row)
    for cells in ("B2:C2", "D2:E2"):
        book.active.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def merged_ods():
    def cell(text, span=1):
        merged = f'<t:table-cell t:number-columns-spanned="{span}"><x:p>{text}</x:p></t:table-cell>'
        return merged + "<t:covered-table-cell/>" * (span - 1)

    headings = "".join(map(cell, ["name", "red", "green", "auras", "reward"]))
    rows = [headings, cell("Imp") + cell(3, 2) + cell("night", 2)]
    names = {"o": "office", "t": "table", "x": "text"}
    spaces = (f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{names[n]}:1.0"' for n in names)
    body = "".join(f"<t:table-row>{row}</t:table-row>" for row in rows)
    sheet = f"<o:body><o:spreadsheet><t:table>{body}</t:table></o:spreadsheet></o:body>"
    return zipped({"content.xml": f"<o:document {' '.join(spaces)}>{sheet}</o:document>"})


@pytest.mark.parametrize("merged", [merged_xlsx, merged_ods])
def test_a_number_merged_across_columns_is_in_each_but_text_only_in_the_first(merged):
    (record,) = table(merged(), ["name", "red", "green", "auras", "reward"]).records
    assert record.cells == {"name": "Imp", "red": "3", "green": "3", "auras": "night"}


def test_a_formula_is_never_worked_out():
    (record,) = table(xlsx(a=[["name", "red", "mine"], ["Imp", "=1+2", "=A1"]])).records
    assert list(record.faults) == ["red"]
    assert "without its result" in record.faults["red"]


def test_a_comma_outside_quotes_is_not_taken_for_a_note():
    (record,) = table("name,auras\nImp,dawn, day").records
    assert "more cells than" in record.faults["auras"]


@pytest.mark.parametrize(
    ("cell", "number"),
    [
        *[(cell, 3) for cell in ("3", "+3", "03", "3.0", "3,00", "3.000000", "\uff13")],
        ("−3", -3),
        *[(cell, None) for cell in ("3.5", "3.000", "3,000", "", "three", "1_0", "9" * 5000)],
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_whole_numbers(cell, number):
    assert whole_number(cell) == number


def test_text_that_looks_like_a_formula_is_written_as_text_and_read_back():
    texts = ["=1+2", "+1", "-x", "@SUM(1)", "'=kept", "'tis"]
    data = write_csv([texts, [-3]])
    assert data.decode("utf-8-sig") == "'=1+2,'+1,'-x,'@SUM(1),''=kept,'tis\r\n-3\r\n"
    assert read_grids(data, "a.csv")[0].lines[0].cells == texts


REFUSED = {
    "is empty": b" \n",
    "too large: over 2 MB": b"a" * (LARGEST_FILE + 1),
    "8 MB unpacked": zipped({"xl/workbook.xml": b" " * (LARGEST_UNPACKED + 1)}),
    "over 2000 rows": b"a,b\n" * (MOST_ROWS + 1),
    "over 20,000 lines": b"a" + b"\n" * 20_001,
    "too many cells": altered(b"</sheetData>", b"<row/>" * 300_000 + b"</sheetData>"),
    "over 256 columns": b"a," * 300,
    "over 40 CSV files": zipped({f"{n}.csv": "a" for n in range(MOST_SHEETS + 1)}),
    "over 40 sheets": xlsx(**{f"s{n}": [] for n in range(MOST_SHEETS + 1)}),
    "over 1,000,000 cells": altered(b'<row r="2"', b'<row r="9999999999"'),
    "1,000,000 cells": altered(
        b"</sheetData>", b'</sheetData><mergeCells><mergeCell ref="A1:XFD1048576"/></mergeCells>'
    ),
    "damaged": altered(b"<worksheet", b'<!DOCTYPE w [<!ENTITY a "aaaa">]><worksheet'),
    "cut short": xlsx(a=[["name"]])[:-200],
    "row 2: a double quote is never closed": b'name,red\n"Imp,3\nOgre,4\n',
    "two columns are headed red": b"name,red,Red\nImp,3,4",
    "old Excel file": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "not a spreadsheet": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "holds no sheets": zipped({"word/document.xml": "<a/>"}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(SpreadsheetError, match=cause):
        table(REFUSED[cause])


def test_an_archive_that_understates_its_size_is_refused():
    data = zipped({"a.csv": b"a" * 100_000})
    with pytest.raises(SpreadsheetError, match="damaged"):
        table(data.replace((100_000).to_bytes(4, "little"), (10).to_bytes(4, "little")))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SpreadsheetError, match=r"Cannot open .*gone\.xlsx: No such file"):
        open_grids(tmp_path / "gone.xlsx")


@pytest.mark.parametrize("how", ["cp1252", "utf-16", "workbook"])
def test_a_damaged_file_gives_rows_or_a_refusal(how):
    chance, outcomes = random.Random(0), set()
    for _ in range(100):
        data = bytearray(SAVED[how])
        data[chance.randrange(len(data))] = chance.choice([0, 34, 129, 216, chance.randrange(256)])
        try:
            outcomes.add(type(read_grids(bytes(data), "file")))
        except SpreadsheetError:
            outcomes.add(SpreadsheetError)
    assert outcomes == {list, SpreadsheetError}
