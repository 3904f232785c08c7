import datetime
import re
import zipfile

import openpyxl
import pytest

from lore_widgets import LoreError
from lore_widgets.games.lore import Tally
from lore_widgets.games.lore.pad.score_sheets import open_sheet, read_tallies
from lore_widgets.packs.spreadsheets import read_grids

PLAIN = "name,lore_solo,quests,other,renown\nZoë,1,8+5,,6\nBen,0,12,-2,9\n"
TALLIES = [
    Tally("Zoë", lore_solo=1, quests=[8, 5], renown=6),
    Tally("Ben", quests=[12], other=-2, renown=9),
]
ACROSS = "lore_solo,1,0\nquests,8+5,12\nother,,-2\nrenown,6,9\n"


def tallies_in(path, sheet=None):
    return read_tallies(open_sheet(path, sheet))[0]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "game.csv").write_bytes(text.encode(encoding))
        return tallies_in(tmp_path / "game.csv")

    return read


@pytest.fixture
def workbook(tmp_path):
    def save(*merges, **sheets):
        book = openpyxl.Workbook()
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
            for cells in merges:
                sheet.merge_cells(cells)
        book.save(tmp_path / "game.xlsx")
        return tmp_path / "game.xlsx"

    return save


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_any_encoding_and_delimiter(read, encoding, delimiter):
    assert read(PLAIN.replace(",", delimiter).replace("\n", "\r\n"), encoding) == TALLIES


LAYOUTS = {
    "headings": " RENOWN ,Other,Player,Lore Alone,Quests\n6,,Zoë,1,8 + 5\n9,−2,Ben,,12.0\n",
    "title and blank rows": "Lore night,,,,\n\n" + PLAIN.replace("\n", "\n,,,,\n"),
    "ruled off": PLAIN + "-----\n",
    "margin": "".join(f",{line},\n" for line in PLAIN.splitlines()),
    "no heading over the names": PLAIN.removeprefix("name"),
    "data frame": ',name,lore_solo,quests,other,renown,relics\n0,Zoë,1,"[8, 5]",0,6,[]\n'
    "1,Ben,0,[12],-2,9,[]\n",
    "zero for no cards": "name,lore_solo,quests,other,renown,relics\nZoë,1,8+5,,6,0\n"
    "Ben,0,12,-2,9,0\n",
    "across": "Name,Zoë,Ben\n" + ACROSS,
    "across, with a title and no corner": "Lore night,Friday\n\n,Zoë,Ben\n" + ACROSS,
    "across, with a word in the corner": "Lore night\nCategory,Zoë,Ben\n" + ACROSS,
    "across, either side of the headings": "Zoë,,Ben\n1,lore_solo,0\n8+5,quests,12\n,other,-2\n"
    "6,renown,9\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout(read, layout):
    assert read(LAYOUTS[layout]) == TALLIES


def test_a_player_may_be_called_after_a_heading(read):
    assert read("name,gems\nAna,1\nOther,2\n") == [Tally("Ana", gems=1), Tally("Other", gems=2)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,monstrs\nA,3\n", r"row 1, column B: 'monstrs' .* Did you mean monsters\?"),
        ("Title\n\nname,renown\nA,1\nB,six\n", r"row 5, column B \(renown\): 'six' should be"),
        ("name,Relic\nA,a crown\n", r"'Relic' .* Did you mean relics\?"),
        ("name,gems,Renwon\nA,1,\n", r"Did you mean renown\?"),
        ("name,gems,bonus\nA,1,none\nB,2,3+4\n", "'bonus' is not a heading"),
        ("name,gems\nA,-1\n", r"row 2, column B \(gems\): '-1' cannot be negative"),
        ("name,gems\nA,1.5\n", "should be a whole number"),
        ("name,gems\nA,-\n", "or blank for none"),
        ("name,gems\nA,99999999\n", "too large"),
        ("name,quests\nA,8+-5\n", "cannot be negative"),
        ("name,quests\nA,8+\n", "as in 8"),
        ("name;quests\nA;8,5\n", "as in 8"),
        ("name,quests\nA,8,5\n", "row 2, column C: '5' has no heading"),
        ("name,,gems\nA,4,1\n", "row 2, column B: '4' has no heading"),
        ("name,gems,Gems\nA,1,2\n", "row 1, column C: This is the second heading for gems"),
        ("name,gems\nAna,1\nANA,2\n", r"row 3, column A \(name\): Two players are called ANA"),
        ("name,gems\nA,1\n,2\n", "row 3, column A .* name is empty"),
        ("name,gems\nA,1\nB,2\nTotal,3\n", "row 4, .* Total is not a player"),
        ("gems,renown\n1,2\n", "no names"),
        ("name,gems\n", "no players"),
        ("a,b\n1,2\n", "none of a score sheet's headings"),
        (",A,B\nbonus,1,2\ngems,1,2\nrenown,1,2\n", "row 2, column A: 'bonus' is not a heading"),
        (",A,B\ngems,1,2\nrenown,1,x\n", r"row 3, column C \(renown\): 'x'"),
        (",A,a\ngems,1,2\nrenown,1,2\n", r"row 1, column C \(name\): Two players"),
    ],
)
def test_a_fault_is_placed_and_never_read_as_zero(read, text, message):
    with pytest.raises(LoreError, match=message):
        read(text)


def test_a_workbook_with_a_page_of_notes(workbook):
    rows = [
        ["Lore night"],
        [],
        [None, "Name", "Lore solo", "Quests", "Other", "Renown"],
        [None, "Zoë", 1.0, "8+5", None, 6],
        [None, "Ben", 0, 12, -2, "9"],
    ]
    assert tallies_in(workbook(Notes=[["Relics", "are rare"]], Scores=rows)) == TALLIES


def test_a_workbook_of_several_games_needs_one_named(workbook):
    path = workbook(May=[["name", "gems"], ["A", 1]], June=[["name", "gems"], ["B", 2]])
    with pytest.raises(LoreError, match="several score sheets: May, June"):
        tallies_in(path)
    with pytest.raises(LoreError, match="Did you mean June"):
        tallies_in(path, "Juin")
    assert tallies_in(path, "june") == [Tally("B", gems=2)]


def test_a_cell_that_became_a_date(workbook):
    with pytest.raises(LoreError, match=r"Game, row 2, column B \(quests\): .* date"):
        tallies_in(workbook(Game=[["name", "quests"], ["A", datetime.date(2026, 8, 5)]]))


def test_a_formula_keeps_its_cards_apart(workbook):
    path = workbook(Game=[["name", "quests", "gems"], ["A", "=8+5", "=1+2"]])
    assert tallies_in(path) == [Tally("A", quests=[8, 5], gems=3)]


def test_a_formula_whose_cards_cannot_be_counted(workbook, tmp_path):
    """As Excel saves it, with its result."""
    with (
        zipfile.ZipFile(workbook(Game=[["name", "quests"], ["A", "=SUM(8,5)"]])) as unworked,
        zipfile.ZipFile(tmp_path / "worked.xlsx", "w") as worked,
    ):
        for part in unworked.namelist():
            worked.writestr(part, re.sub(rb"<v ?/>|<v></v>", b"<v>13</v>", unworked.read(part)))
    with pytest.raises(LoreError, match=r"row 2, column B \(quests\): A formula hides"):
        tallies_in(tmp_path / "worked.xlsx")


@pytest.mark.parametrize(
    "text",
    [
        "name,Remarks,gems\nA,won 2 duels,1\nB,,2\n,a long game,\n",
        "name,gems,Remarks\nA,1,\nB,2,\n",
        ",A,B\ngems,1,2\nrenown,,\nRemarks,lucky,\n",
        ",A,B,Remarks\ngems,1,2,counted twice\nrenown,,,\n",
    ],
)
def test_words_that_do_not_score_are_skipped_with_a_note(text):
    tallies, notes = read_tallies(*read_grids(text.encode(), "game.csv"))
    assert tallies == [Tally("A", gems=1), Tally("B", gems=2)]
    assert notes == ["'Remarks' is not a heading that scores, and was skipped."]


SHARING = {
    "across": (["B2:C2"], [["name", "A", "B"], ["lore shared", 2], ["gems", 1, 3]]),
    "down": (["B2:B3"], [["name", "lore shared", "gems"], ["A", 2, 1], ["B", None, 3]]),
    "under a merged title": (
        ["A1:C1", "B3:C3"],
        [["Lore night"], [None, "A", "B"], ["lore shared", 2], ["gems", 1, 3]],
    ),
    "two columns to a player": (
        ["B1:C1", "D1:E1", "B2:E2", "B3:C3", "D3:E3"],
        [["name", "A", None, "B"], ["lore shared", 2], ["gems", 1, None, 3]],
    ),
}


@pytest.mark.parametrize("layout", SHARING)
def test_a_cell_merged_across_players_counts_for_each(workbook, layout):
    merges, rows = SHARING[layout]
    assert tallies_in(workbook(*merges, Game=rows)) == [
        Tally("A", lore_shared=2, gems=1),
        Tally("B", lore_shared=2, gems=3),
    ]


@pytest.mark.parametrize(
    ("merge", "rows"),
    [
        ("B2:C2", [["name", "quests", "monsters"], ["A", 9]]),
        ("B2:B3", [["name", "A"], ["quests", 9], ["monsters"]]),
    ],
)
def test_a_cell_merged_across_one_players_entries_is_refused(workbook, merge, rows):
    with pytest.raises(LoreError, match=r"\(monsters\): This cell is merged with quests"):
        tallies_in(workbook(merge, Game=rows))


@pytest.mark.parametrize("name", ["Grand total", "Subtotal", "TOTAL POINTS"])
def test_no_row_of_totals_is_a_player(read, name):
    with pytest.raises(LoreError, match=f"{name} is not a player"):
        read(f"{PLAIN}{name},1,25,-2,15\n")


@pytest.mark.parametrize("corner", ["", "Played by"])
def test_a_title_as_wide_as_the_names_is_not_taken_for_them(read, corner):
    assert read(f"Game night,3 March,Friday\n{corner},Zoë,Ben\n{ACROSS}") == TALLIES


def test_a_row_under_the_names_is_not_taken_for_them(read):
    with pytest.raises(LoreError, match="The Princess"):
        read(f"Category,Zoë,Ben\n,The Princess,The Knight\n{ACROSS}")
