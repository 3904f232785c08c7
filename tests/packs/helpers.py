import io
from pathlib import Path
from typing import Literal, get_args, get_origin

import openpyxl
import pytest

from lore_widgets.games.lore.rules import RULES
from lore_widgets.packs.phrases import Phrase
from lore_widgets.packs.sheets import PackError
from lore_widgets.packs.sources import from_grids
from lore_widgets.packs.spreadsheets import read_grids

FIXTURES = Path(__file__).parent / "fixtures"
VERSION_1 = FIXTURES / "version-1"
BUILT_IN = RULES.built_in_pack()

MONSTERS = """name,day,red,green,blue,aura,points,reward,penalty
Fée's Imp,1,5,4,3,night,3,"if it is dawn, gain 2 gems",lose 2 gems
Cave Troll,2,10,8,7,,5,take a Relic,lose 1 Renown
Wyrm,3,13,13,13,day,8,gain 1 Renown,do nothing
"""


def opened(**sheets):
    """The pack and notes that CSV files give, each named by its keyword."""
    files = {
        name: text.encode() if isinstance(text, str) else text for name, text in sheets.items()
    }
    return from_grids(RULES, [read_grids(data, f"{name}.csv")[0] for name, data in files.items()])


def problems(**sheets):
    with pytest.raises(PackError) as refusal:
        opened(**sheets)
    return [str(problem) for problem in refusal.value.problems]


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def any_phrase(kind, chance, depth=3):
    """Built from its parts, and so without the parser's help."""
    forms = [form for form in kind.forms() if bool(_inner_kinds(form)) <= bool(depth)]
    nested = [form for form in forms if _inner_kinds(form)]
    form = chance.choice(nested if nested and chance.random() < 0.4 else forms)

    def fill(slot):
        if get_origin(slot) is Literal:
            return chance.choice(get_args(slot))
        if slot is int:
            return chance.choice([1, 1, 2, 3])
        if slot is str:
            return chance.choice(["gain 1 gem or not", "it's (odd), [gem] {x}; otherwise", "é|è"])
        return any_phrase(slot, chance, depth - 1)

    return form(**{name: fill(slot) for name, slot in form.slots().items()})


def _inner_kinds(form):
    slots = form.slots().values()
    return [slot for slot in slots if isinstance(slot, type) and issubclass(slot, Phrase)]


def meaning(phrase):
    values = (getattr(phrase, name) for name in phrase.slots())
    return (type(phrase), *(meaning(v) if isinstance(v, Phrase) else v for v in values))
