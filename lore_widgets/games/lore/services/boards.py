"""A session with a trait for each thing that one of Lore's single boards shows."""

from lore_widgets.core.views import View
from lore_widgets.games.lore import view_types as shown
from lore_widgets.games.lore.terms import Time
from lore_widgets.services.board_session import BoardSession
from lore_widgets.services.service import Output


class LoreBoards(BoardSession):
    only_for = "lore"

    day = Output[int]()
    time = Output[Time]()
    turn = Output[int]()
    fields = Output[list[shown.FieldView]]()
    slots = Output[list[list[shown.PlacedLore]]]()
    deck = Output[int]()
    merchant = Output[shown.Merchant]()
    actions = Output[list[shown.ActionCard]]()
    hero = Output[shown.Hero]()
    red = Output[int]()
    green = Output[int]()
    blue = Output[int]()
    renown = Output[int]()
    gems = Output[int]()
    events = Output[list[shown.EventCard]]()
    quests = Output[list[shown.Quest]]()
    companions = Output[list[shown.Companion]]()
    relics = Output[list[shown.Relic]]()
    duel = Output[shown.Duel | None]()
    last_duel = Output[shown.News | None]()
    monsters = Output[shown.MonsterPile]()

    def _traits_for(self, view: View) -> dict[str, object]:
        deciding = next(iter(view["waiting"]), view["clock"]["turn"])
        hero = view["heroes"][self.seat_shown(view, deciding)]
        fought = [item for item in view["news"] if item["kind"] == "duel"]
        return super()._traits_for(view) | {
            **view["clock"],
            **view["lore"],
            **{key: view[key] for key in ("fields", "merchant", "actions", "duel")},
            **{
                key: hero[key]
                for key in ("renown", "gems", "events", "quests", "companions", "relics")
            },
            **hero["traits"],
            "hero": hero,
            "last_duel": fought[-1] if fought else None,
            "monsters": view["decks"]["monsters"],
        }
