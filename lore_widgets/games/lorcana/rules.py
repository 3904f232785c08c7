"""Lorcana, as the core sees it."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from lore_widgets.core.rules import Rules

# Nothing calls into these, but they tell ``carry_out`` what their instructions do.
from lore_widgets.games.lorcana import branching, effects, piles, searching  # noqa: F401
from lore_widgets.games.lorcana.audit import audit
from lore_widgets.games.lorcana.figures import LorcanaFigures
from lore_widgets.games.lorcana.hidden import reshuffle_hidden
from lore_widgets.games.lorcana.pack import Pack, read_pack, stand_in_pack
from lore_widgets.games.lorcana.setup import set_up
from lore_widgets.games.lorcana.state import Options, State
from lore_widgets.games.lorcana.terms import INKS, REVISION, Difficulty
from lore_widgets.games.lorcana.tracker import VARIANTS
from lore_widgets.games.lorcana.upgrades import from_version_1
from lore_widgets.games.lorcana.verbs import VERBS
from lore_widgets.games.lorcana.view import face, view
from lore_widgets.games.lorcana.view_types import Choices


class Lorcana(Rules[State]):
    name = "lorcana"
    title = "Lorcana"
    player_counts = range(1, 5)
    secret_hands = True
    seat_option = "decks"
    verbs = VERBS
    figures = LorcanaFigures()
    state_type = State
    options_type = Options
    revision = REVISION
    upgrades = (from_version_1,)

    built_in_pack = staticmethod(stand_in_pack)
    read_pack = staticmethod(read_pack)
    set_up = staticmethod(set_up)
    view = staticmethod(view)
    reshuffle_hidden = staticmethod(reshuffle_hidden)
    audit = staticmethod(audit)

    def player_counts_for(self, options: Mapping[str, Any]) -> range:
        match options.get("variant"):
            case "gateway":
                return range(2, 3)
            case "standard" | "pack-rush":
                return range(2, 5)
        return self.player_counts

    def title_for(self, options: Mapping[str, Any]) -> str:
        variant = options.get("variant") or "standard"
        return self.title if variant == "standard" else f"{self.title}: {VARIANTS[variant].title}"

    def setup_choices(self, pack: Pack) -> Choices:
        return {
            "decks": [
                {
                    "name": name,
                    "inks": [ink for ink in INKS if any(ink in card.inks for card in cards)],
                    "size": len(cards),
                    "manual": sum(not card.automatic for card in cards),
                    "cover": face(max(cards, key=lambda c: (c.type == "character", c.cost))),
                }
                for name, cards in pack.decks.items()
            ],
            "battlegrounds": [
                face(card) for level in get_args(Difficulty) for card in pack.with_role(level)[:1]
            ],
        }

    def dice(self, state: State) -> Mapping[str, Sequence[object]]:
        return {}


RULES = Lorcana()
