"""Taking Quests. Their steps are marked in ``deeds``, and their monsters fought in ``duel``."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Step
from lore_widgets.games.lore.cards import Quest
from lore_widgets.games.lore.causes import with_cause
from lore_widgets.games.lore.decisions import HeroDecision
from lore_widgets.games.lore.deeds import did, faces_monster, mark_step
from lore_widgets.games.lore.effects import Effect, Resolve
from lore_widgets.games.lore.passives import QuestLimit
from lore_widgets.games.lore.state import ActiveQuest, Hero, State


def collect_reward(state: State, seat: int, quest: Quest) -> None:
    state.push(Resolve(seat, quest.reward), BeginQuest(seat, quest))


class BeginQuest(Step, frozen=True):
    seat: int
    card: Quest

    def run(self, state: State) -> None:
        for quest in state.heroes[self.seat].quests:
            if quest.card is self.card:
                quest.begun = True


class TakeQuest(Effect):
    wording = "take the Quest beside your field"
    shorthand = "[quest]"

    def obstacle(self, state: State, seat: int) -> str | None:
        hero = state.heroes[seat]
        if len(hero.quests) >= QuestLimit.of(hero):
            return f"{len(hero.quests)} Quests are already active"
        if not state.quest_piles[hero.field]:
            return f"there is no Quest left beside {state.field_of(seat).name}"
        return None

    def apply(self, state: State, seat: int) -> None:
        hero = state.heroes[seat]
        card = state.quest_piles[hero.field].pop()
        state.revealed = True
        state.say("quest", seat, f"takes the Quest {card.name}", card.id)
        did(state, seat, "new Quest", "quest")
        hero.quests.append(ActiveQuest(card))
        collect_reward(state, seat, card)


def _markable(hero: Hero) -> list[int]:
    return [n for n, quest in enumerate(hero.quests) if quest.begun and not faces_monster(quest)]


class AdvanceQuest(Effect):
    """A Monster Quest's own duel cannot be skipped this way."""

    wording = "mark a Quest step"
    shorthand = "[quest] step"

    def obstacle(self, state: State, seat: int) -> str | None:
        return None if _markable(state.heroes[seat]) else "no Quest has a step to mark"

    def apply(self, state: State, seat: int) -> None:
        hero = state.heroes[seat]
        markable = _markable(hero)
        if len(markable) == 1:
            mark_step(state, seat, hero.quests[markable[0]])
        else:
            state.push(ChooseQuestStep(seat))


class ChooseQuestStep(HeroDecision, frozen=True):
    def prompt(self, state: State) -> str:
        question = "Mark the next step of one of your Quests."
        return with_cause(state, self.seat, question, lambda it: type(it) is AdvanceQuest)

    def options(self, state: State) -> list[Choice]:
        hero = state.heroes[self.seat]
        cards = {index: hero.quests[index].card for index in _markable(hero)}
        return [Choice("mark", f"Advance {card.name}", card.id, n) for n, card in cards.items()]

    def choose(self, state: State, choice: Choice) -> None:
        mark_step(state, self.seat, state.heroes[self.seat].quests[choice.index])
