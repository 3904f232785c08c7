"""Arthur's Realm, as the core sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from lore_widgets.core.chance import Chance
from lore_widgets.games.realm import guide
from lore_widgets.games.realm.audit import audit
from lore_widgets.games.realm.figures import RealmFigures
from lore_widgets.games.realm.pack import Pack, merge, read_pack, stand_in_pack
from lore_widgets.games.realm.rolls import DIE
from lore_widgets.games.realm.setup import set_up
from lore_widgets.games.realm.state import Options, State
from lore_widgets.games.realm.upgrades import from_version_1
from lore_widgets.games.realm.verbs import VERBS
from lore_widgets.games.realm.view import view
from lore_widgets.games.realm.view_types import Choices
from lore_widgets.packs.sources import SheetRules


class ArthursRealm(SheetRules[State]):
    name = "arthurs-realm"
    title = "Arthur's Realm"
    player_counts = range(2, 7)
    verbs = VERBS
    figures = RealmFigures()
    state_type = State
    options_type = Options
    upgrades = (from_version_1,)
    revision = 2

    built_in_pack = staticmethod(stand_in_pack)
    read_pack = staticmethod(read_pack)
    merge = staticmethod(merge)
    set_up = staticmethod(set_up)
    view = staticmethod(view)
    audit = staticmethod(audit)

    def opening(
        self, names: tuple[str, ...], chance: Chance, pack: Any, options: Mapping[str, Any]
    ) -> State:
        return super().opening(names, chance, pack, {"chapters": pack.limits.chapters, **options})

    def setup_choices(self, pack: Pack) -> Choices:
        return {"stand_ins": list(guide.stand_ins(pack)), "chapters": pack.limits.chapters}

    def settings_to_try(self, pack: Pack) -> list[dict[str, Any]]:
        """Two chapters include a shuffle, and keep a trial short."""
        return [{"mode": mode, "chapters": 2} for mode in ("full", "basic")]

    def reshuffle_hidden(self, state: State, seat: int | None) -> None:
        """Nothing is remembered: a card that was foreseen may turn up anywhere in its deck."""
        for team in state.teams:
            team.deck = state.chance.shuffled(sorted(team.deck))
        unseen = [] if seat == state.turn.seat else state.foreseen
        cards = state.chance.shuffled(sorted(unseen + state.quest_deck))
        unseen[:], state.quest_deck = cards[: len(unseen)], cards[len(unseen) :]

    def dice(self, state: State) -> Mapping[str, Sequence[object]]:
        return {DIE: state.pack.die}


RULES = ArthursRealm()
