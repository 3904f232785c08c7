"""What follows from a hero's deed: Quests advance, passives fire and rivals may react."""

from lore_widgets.core.words import count
from lore_widgets.games.lore import reactions
from lore_widgets.games.lore.effects import Resolve
from lore_widgets.games.lore.passives import After
from lore_widgets.games.lore.state import ActiveQuest, State
from lore_widgets.games.lore.terms import Deed, QuestStep


def did(state: State, seat: int, deed: Deed, step: QuestStep | None = None) -> None:
    """Call this before pushing the deed's own rewards, which then resolve first.

    Quests are marked at once, so the deed cannot advance a Quest that it goes on to grant.
    """
    reactions.after_deed(state, seat, deed)
    hero = state.heroes[seat]
    for passive in hero.passives:
        if type(passive) is After and passive.deed == deed:
            state.push(Resolve(seat, passive.effect))
    if step:
        for quest in hero.quests.copy():
            if quest.begun and quest.card.steps[quest.done] == step and not faces_monster(quest):
                mark_step(state, seat, quest)


def faces_monster(quest: ActiveQuest) -> bool:
    """Whether all that is left of a Monster Quest is its own duel."""
    return bool(quest.card.monster) and quest.done == len(quest.card.steps) - 1


def mark_step(state: State, seat: int, quest: ActiveQuest) -> None:
    quest.done += 1
    card, hero = quest.card, state.heroes[seat]
    if quest.done < len(card.steps):
        state.say("step", seat, f"marks step {quest.done} of {card.name}", card.id)
        return
    hero.quests.remove(quest)
    hero.completed.append(card)
    points = count(card.points, "point")
    state.say("complete", seat, f"completes {card.name} for {points}", card.id)
    did(state, seat, "completed Quest")
    grant_field_reward(state, seat)


def grant_field_reward(state: State, seat: int) -> None:
    field = state.field_of(seat)
    state.say("field-reward", seat, f"earns the field reward of {field.name}", field.id)
    state.push(Resolve(seat, field.reward))
