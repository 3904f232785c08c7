"""The Action phase."""

import functools

from lore_widgets.core.moves import Choice
from lore_widgets.games.lore.action_row import SlideRow
from lore_widgets.games.lore.companion import TakeCompanion
from lore_widgets.games.lore.decisions import HeroDecision, not_now
from lore_widgets.games.lore.deeds import faces_monster
from lore_widgets.games.lore.duel import DuelMonster, challenge
from lore_widgets.games.lore.effects import Effect, Requirement, Resolve
from lore_widgets.games.lore.lore import TakeLoreAction
from lore_widgets.games.lore.merchant import VisitMerchant
from lore_widgets.games.lore.quest import TakeQuest
from lore_widgets.games.lore.state import Duel, State
from lore_widgets.games.lore.terms import ACTION_NAMES, Action
from lore_widgets.games.lore.treasure import TakeTreasureHunt

EFFECTS: dict[Action, Effect] = {
    "lore": TakeLoreAction(),
    "treasure": TakeTreasureHunt(),
    "quest": TakeQuest(),
    "companion": TakeCompanion(),
    "merchant": VisitMerchant(),
    "duel": DuelMonster(),
}

FORFEIT = Choice("forfeit", "Discard the free Action card")


def _obstacle(state: State, seat: int, action: Action, cost: Requirement | None) -> str | None:
    return (cost and cost.shortfall(state, seat)) or EFFECTS[action].obstacle(state, seat)


@functools.lru_cache(maxsize=256)
def _taking(action: Action, slot: int, cost: Requirement | None) -> Choice:
    price = cost.text if cost else "free"
    return Choice(action, f"{ACTION_NAMES[action]} ({price})", f"action:{slot}", slot)


class ActionPhase(HeroDecision, frozen=True):
    redeal_revision = 1

    def prompt(self, state: State) -> str:
        if any(map(faces_monster, state.heroes[self.seat].quests)):
            return "Take an Action card, or duel the monster of your Quest."
        return "Take an Action card."

    def options(self, state: State) -> list[Choice]:
        if state.turn_over:
            return []
        seat, row, slots = self.seat, state.action_row, state.pack.action_slots
        options = []
        for slot, action in enumerate(row):
            cost = slots[slot].requirement
            if not _obstacle(state, seat, action, cost):
                options.append(_taking(action, slot, cost))
        options = options or [FORFEIT]
        for index, quest in enumerate(state.heroes[seat].quests):
            if quest.card.monster and faces_monster(quest):
                options.append(Choice("hunt", f"Duel {quest.card.monster}", quest.card.id, index))
        return options

    def objections(self, state: State) -> dict[str, str]:
        slots = state.pack.action_slots
        reasons = {
            f"action:{slot}": _obstacle(state, self.seat, action, slots[slot].requirement)
            for slot, action in enumerate(state.action_row)
        }
        for quest in state.heroes[self.seat].quests:
            if quest.card.monster and not faces_monster(quest):
                reasons[quest.card.id] = "the steps before its duel come first"
        return not_now(reasons)

    def choose(self, state: State, choice: Choice) -> None:
        seat = self.seat
        match choice.verb:
            case "hunt":
                challenge(
                    state, Duel(seat=seat, quest=state.heroes[seat].quests[choice.index].card)
                )
            case "forfeit":
                state.say("forfeit", seat, "can take no Action card, and discards the free one")
                state.action_taken = len(state.action_row) - 1
                state.push(SlideRow())
            case _:
                _take(state, seat, choice.index)


def _take(state: State, seat: int, slot: int) -> None:
    action = state.action_row[slot]
    state.action_taken = slot
    state.say("action", seat, f"takes the {ACTION_NAMES[action]} action")
    state.push(Resolve(seat, EFFECTS[action]), SlideRow())
    if requirement := state.pack.action_slots[slot].requirement:
        requirement.pay(state, seat)
