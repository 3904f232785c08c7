"""Between the last turn and the score: a Relic may be discarded "at any time", and so now too."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.state import Result
from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.lore.combinators import as_things_stand
from lore_widgets.games.lore.conditions import HasGems
from lore_widgets.games.lore.decisions import discard_relic, relic_plays
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.endgame import score_table
from lore_widgets.games.lore.merchant import UnlockAura
from lore_widgets.games.lore.movement import MoveAgain, MoveAnywhere
from lore_widgets.games.lore.passives import AtGameEnd, kinds_of
from lore_widgets.games.lore.state import State
from lore_widgets.games.lore.traits import Lower, Raise
from lore_widgets.games.lore.wealth import GainGems, Gems

PASS = Choice("pass", "Keep your Relics")

_NEVER_SCORE = (Raise, Lower, MoveAgain, MoveAnywhere, UnlockAura)


def end_play(state: State) -> None:
    seats = tuple(range(len(state.heroes)))
    state.turn_over, state.dueled = True, seats
    state.push(CallForRelics(seats))


class CallForRelics(Step, frozen=True):
    waiting: tuple[int, ...]
    """The seats that have not passed since a Relic was last discarded, in order."""

    def run(self, state: State) -> None:
        for place, seat in enumerate(self.waiting):
            relics = state.heroes[seat].relics
            rewards = (relics[play.index].reward for play in relic_plays(state, seat))
            if any(_could_score(state, seat, reward) for reward in rewards):
                state.push(LastRelic(seat, self.waiting[place + 1 :]))
                return
        last_effects = (
            step
            for seat, hero in enumerate(state.heroes)
            for passive in hero.passives
            if type(passive) is AtGameEnd
            for step in as_things_stand(state, [seat], passive.effect)
        )
        state.push(*last_effects, EndGame())


def _could_score(state: State, seat: int, effect: Effect) -> bool:
    """In doubt it could: a new card may bring anything, and Renown breaks ties."""
    if inner := [part for part in effect.inner() if isinstance(part, Effect)]:
        return any(_could_score(state, seat, part) for part in inner)
    if type(effect) is GainGems:
        return _gems_matter(state, seat)
    return not (effect.in_duel or isinstance(effect, _NEVER_SCORE))


def _gems_matter(state: State, seat: int) -> bool:
    hero = state.heroes[seat]
    parts = [part for relic in hero.relics for part in relic.reward.parts()]
    return bool(
        state.options.gems_per_point
        or any(reward.most == "gems" for reward in state.pack.rewards)
        or any(isinstance(part, Gems | HasGems) for part in parts)
        or AtGameEnd in kinds_of(hero.passives)
    )


class LastRelic(Decision, frozen=True):
    waiting: tuple[int, ...]
    """Those who are asked next, if this seat passes."""

    def prompt(self, state: State) -> str:
        return "The last turn is over. Discard a Relic for its reward before the scores are added?"

    def choices(self, state: State) -> list[Choice]:
        return [PASS, *relic_plays(state, self.seat)]

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "pass":
            state.push(CallForRelics(self.waiting))
        else:
            state.push(CallForRelics((*state.rivals(self.seat), self.seat)))
            discard_relic(state, self.seat, choice.index)


class EndGame(Step, frozen=True):
    def run(self, state: State) -> None:
        declare_result(state)


def declare_result(state: State) -> None:
    final = score_table(state)
    state.result = Result(final.winners, final.reason, final.totals)
    state.announce("result", final.reason)
