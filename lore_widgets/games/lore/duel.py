"""Duels, with Monsters and on Monster Quests: the dice, the cards played, and the result."""

from lore_widgets.core.log import NOTE
from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Step
from lore_widgets.games.lore.aftermath import Aftermath
from lore_widgets.games.lore.cards import Monster, Quest
from lore_widgets.games.lore.decisions import HeroDecision, card_plays
from lore_widgets.games.lore.deeds import did, grant_field_reward, mark_step
from lore_widgets.games.lore.effects import Effect, Resolve
from lore_widgets.games.lore.passives import NoPenalty, kinds_of
from lore_widgets.games.lore.powers import renew_powers
from lore_widgets.games.lore.reactions import AskRivals
from lore_widgets.games.lore.state import Duel, State
from lore_widgets.games.lore.strength import Outcome, Reckoning, reckon, tie_winner
from lore_widgets.games.lore.traits import Raise
from lore_widgets.games.lore.view_types import Figures
from lore_widgets.games.lore.wealth import LoseRenown

RAISE_WEAKEST = Raise(which="your weakest trait", amount=1)
RAISE_ANY = Raise(which="any trait", amount=1)
MONSTER_QUEST_PENALTY = LoseRenown(amount=2)

ROLL = Choice("roll", "Roll the dice")
FINISH = Choice("finish", "Let the dice stand")
_VERBS = {"win": "beats", "tie": "ties with", "lose": "loses to"}


def current(state: State) -> Duel:
    assert state.duel
    return state.duel


def foe_name(duel: Duel) -> str:
    return duel.quest.monster if duel.quest else duel.foe.name


def challenge(state: State, duel: Duel) -> None:
    state.duel = duel
    state.say("challenge", duel.seat, f"challenges {foe_name(duel)}", duel.foe.id)
    state.push(FaceMonster(duel.seat), AskRivals(duel.seat), PlayDuelCards(duel.seat), EndDuel())


def figures(duel: Duel, reckoning: Reckoning) -> Figures:
    assert duel.roll
    assert duel.monster_roll
    return {
        "roll": duel.roll,
        "monster_roll": duel.monster_roll,
        "hero": [list(term) for term in reckoning.hero],
        "monster": [list(term) for term in reckoning.monster],
        "outcome": reckoning.outcome,
    }


class DuelMonster(Effect):
    wording = "duel the Monster"
    shorthand = "[duel]"

    def obstacle(self, state: State, seat: int) -> str | None:
        if state.duel:
            return "a duel is already under way"
        if seat in state.dueled:
            return "the time for a duel is over"
        return None if state.monster_deck else "all of today's Monsters are defeated"

    def apply(self, state: State, seat: int) -> None:
        state.revealed |= state.options.face_down
        challenge(state, Duel(seat=seat, monster=state.monster_deck[-1]))


class FaceMonster(HeroDecision, frozen=True):
    """A pause to read the odds, while the challenge can still be undone."""

    def prompt(self, state: State) -> str:
        return f"Face {foe_name(current(state))}."

    def options(self, state: State) -> list[Choice]:
        return [ROLL]

    def choose(self, state: State, choice: Choice) -> None:
        duel = current(state)
        duel.monster_roll = state.chance.roll("monster", state.pack.monster_die)
        duel.roll = state.chance.roll("dueling", state.pack.dueling_die)
        state.say("dice", self.seat, f"rolls {duel.roll}, and {duel.monster_roll} for the monster")


class PlayDuelCards(HeroDecision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Play a card to change the duel, or let the dice stand."

    def options(self, state: State) -> list[Choice]:
        return [FINISH] if card_plays(state, self.seat) else []

    def choose(self, state: State, choice: Choice) -> None:
        """The duel ends with the next step."""


class EndDuel(Step, frozen=True):
    def run(self, state: State) -> None:
        duel = current(state)
        reckoning = reckon(state, duel)
        story = f"{_VERBS[reckoning.outcome]} {foe_name(duel)}: {reckoning}"
        state.say("duel", duel.seat, story, duel.foe.id, figures(duel, reckoning))
        if reckoning.outcome == "win" and reckoning.hero[-1][1] == reckoning.monster[-1][1]:
            state.say(NOTE, duel.seat, f"wins the tie with {tie_winner(state, duel.seat)}")
        state.duel = None
        state.turn_over |= duel.seat == state.turn
        if state.revision >= 2:
            state.dueled += (duel.seat,)
            state.push(Aftermath(duel))
        renew_powers(state, "duel")
        if duel.monster:
            _after_monster(state, duel, duel.monster, reckoning.outcome)
        elif duel.quest:
            _after_monster_quest(state, duel, duel.quest, reckoning.outcome)


def _after_monster(state: State, duel: Duel, monster: Monster, outcome: Outcome) -> None:
    seat = duel.seat
    if outcome == "win":
        state.monster_deck.remove(monster)
        state.heroes[seat].monsters.append(monster)
        state.revealed = True
        did(state, seat, "won duel", "duel")
        grant_field_reward(state, seat)
        state.push(Resolve(seat, monster.reward))
        return
    state.monster_deck[:] = state.chance.shuffled(state.monster_deck)
    if outcome == "tie":
        did(state, seat, "tied duel", "duel")
        state.push(Resolve(seat, RAISE_ANY))
    else:
        _lose(state, duel, monster.penalty)


def _after_monster_quest(state: State, duel: Duel, card: Quest, outcome: Outcome) -> None:
    """This duel marks no other Quest, and a win pays the field reward once, for the Quest."""
    seat = duel.seat
    if outcome == "win":
        did(state, seat, "won duel")
        mark_step(state, seat, next(q for q in state.heroes[seat].quests if q.card is card))
    elif outcome == "tie":
        did(state, seat, "tied duel")
        state.push(Resolve(seat, RAISE_WEAKEST))
    else:
        _lose(state, duel, MONSTER_QUEST_PENALTY)


def _lose(state: State, duel: Duel, penalty: Effect) -> None:
    did(state, duel.seat, "lost duel")
    state.push(Resolve(duel.seat, RAISE_WEAKEST))
    if not duel.spared and NoPenalty not in kinds_of(state.heroes[duel.seat].passives):
        state.push(Resolve(duel.seat, penalty))
