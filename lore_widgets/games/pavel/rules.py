"""Missions in Pavel, as the core sees it."""

import functools
from collections.abc import Mapping, Sequence
from importlib.resources import files

# Nothing calls into these three, but a pack can be read only once their powers are defined.
from lore_widgets.games.pavel import actives, passives, tavern  # noqa: F401
from lore_widgets.games.pavel.audit import audit
from lore_widgets.games.pavel.dice import FACES
from lore_widgets.games.pavel.faces import hero_emblem, hero_face
from lore_widgets.games.pavel.fate import VARIANCE
from lore_widgets.games.pavel.figures import PavelFigures
from lore_widgets.games.pavel.hidden import reshuffle_hidden
from lore_widgets.games.pavel.pack import Pack, merge, read_pack
from lore_widgets.games.pavel.setup import set_up
from lore_widgets.games.pavel.state import Options, State
from lore_widgets.games.pavel.verbs import VERBS
from lore_widgets.games.pavel.view import view
from lore_widgets.games.pavel.view_types import Choices
from lore_widgets.packs.sheets import STAND_IN, built_in_tables
from lore_widgets.packs.sources import SheetRules

PUBLISHED_HEROES = 20
"""The first heroes of the sheet have their author's figures, as have the Tavern cards."""


@functools.cache
def stand_in_pack() -> Pack:
    tables = built_in_tables(files(__package__) / "stand_ins")
    for row in tables["heroes"][:PUBLISHED_HEROES] + tables["tavern"]:
        del row[STAND_IN]
    return read_pack(tables)


class MissionsInPavel(SheetRules[State]):
    name = "missions-in-pavel"
    title = "Missions in Pavel"
    player_counts = range(2, 11)
    secret_hands = True
    reactions = "using an ability on a rival's roll, draw, win or mission"
    verbs = VERBS
    figures = PavelFigures()
    state_type = State
    options_type = Options
    revision = 2

    built_in_pack = staticmethod(stand_in_pack)
    read_pack = staticmethod(read_pack)
    merge = staticmethod(merge)
    set_up = staticmethod(set_up)
    view = staticmethod(view)
    reshuffle_hidden = staticmethod(reshuffle_hidden)
    audit = staticmethod(audit)

    def characters(self, pack: Pack) -> dict[str, str]:
        return {card.name: hero_emblem(card) for card in pack.heroes}

    def setup_choices(self, pack: Pack) -> Choices:
        return {"characters": list(map(hero_face, pack.heroes))}

    def dice(self, state: State) -> Mapping[str, Sequence[object]]:
        return {"fate": FACES, "variance": VARIANCE, "die": FACES}


RULES = MissionsInPavel()
