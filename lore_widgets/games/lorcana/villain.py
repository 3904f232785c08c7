"""The villain of a Quest, whose turn plays itself."""

from lore_widgets.core.steps import Step
from lore_widgets.games.lorcana import actions, stats, zones
from lore_widgets.games.lorcana.bag import SETTLE
from lore_widgets.games.lorcana.playing import is_forbidden, play_free
from lore_widgets.games.lorcana.state import State

NAME = "The villain"


def villain_draws(state: State) -> int:
    """A draw that she has gained stays, even if she loses the lore again."""
    players = len(state.names)
    marks = (20,) if players % 2 else (10, 30)
    gained = sum(state.sides[state.villain].most_lore >= mark for mark in marks)
    return (2 if players <= 2 else 3) + gained + (state.options.difficulty in ("hard", "extreme"))


class VillainReveals(Step, frozen=True):
    """She plays a card that her ink covers, exerting none, and inks any that she cannot play."""

    def run(self, state: State) -> None:
        side = state.villain
        own = state.sides[side]
        if not own.hand:
            return
        card = own.hand.pop(0)
        state.revealed = True
        state.push(SETTLE, self)
        if card.cost <= own.ink and not is_forbidden(state, side, card):
            play_free(state, side, card, how="")
        else:
            state.tell("ink", side, f"inks {card}", card)
            zones.put(state, side, [card], "ink")


class VillainActs(Step, frozen=True):
    """From left to right, she quests with her characters and uses her items."""

    after: int = 0

    def run(self, state: State) -> None:
        for piece in state.sides[state.villain].play:
            if piece.id <= self.after or piece.exerted:
                continue
            state.push(SETTLE, VillainActs(piece.id))
            if piece.card.type == "character":
                if not piece.drying and actions.can_quest(stats.qualities(state, piece)):
                    actions.quest(state, piece)
            elif piece.card.activated and actions.can_activate(
                state, piece, *piece.card.activated[:1]
            ):
                actions.activate(state, piece, piece.card.activated[0])
            return
