import io

import openpyxl
import pytest

from lore_widgets.games.lore.rules import RULES
from lore_widgets.packs.export import csv_files, workbook
from lore_widgets.packs.sources import from_grids, open_pack
from lore_widgets.packs.spreadsheets import read_grids
from tests.packs.helpers import BUILT_IN, MONSTERS, VERSION_1, opened

FORMULA = "=SUM(A1)"
PACKS = {
    "built-in": BUILT_IN,
    "all one's own": open_pack(RULES, VERSION_1),
    "partial": opened(
        monsters=MONSTERS.replace("Wyrm", FORMULA).replace("Cave Troll", "#REF!"),
        abilities="name,theme,price,boost\n007,duel,1,red",
    ).pack,
}
WRITERS = {"csv": csv_files, "xlsx": lambda pack: {"a": workbook(pack, BUILT_IN.emblems())}}


def book_of(pack):
    return openpyxl.load_workbook(io.BytesIO(WRITERS["xlsx"](pack)["a"]))


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("which", PACKS)
def test_export_then_import_gives_the_same_pack(which, form):
    files = WRITERS[form](PACKS[which])
    pack, notes = from_grids(RULES, [g for name in files for g in read_grids(files[name], name)])
    assert (pack.tables, notes) == (PACKS[which].tables, [])


def test_a_name_never_becomes_a_formula():
    cell = book_of(PACKS["partial"])["monsters"]["A4"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == (FORMULA, "s", True)
    assert f"\n'{FORMULA},".encode() in csv_files(PACKS["partial"])["monsters.csv"]


def test_the_workbook_has_a_sheet_a_deck_with_drop_downs_and_explains_the_phrases():
    book = book_of(BUILT_IN)
    assert book.sheetnames == ["read me", *BUILT_IN.tables, "phrases", "emblems"]
    monsters = book["monsters"]
    rules = dict(zip(next(monsters.values), monsters.data_validations.dataValidation, strict=True))
    assert (rules["aura"].type, rules["aura"].formula1) == ("list", '"dawn,day,sunset,night"')
    assert (rules["day"].type, rules["day"].formula2) == ("whole", "3")
    assert "gain <number> gems" in [row[1] for row in book["phrases"].values]


def test_no_hint_is_longer_than_excel_allows():
    rules = [rule for sheet in book_of(BUILT_IN) for rule in sheet.data_validations.dataValidation]
    assert max(len(text or "") for r in rules for text in (r.prompt, r.error, r.formula1)) <= 255
