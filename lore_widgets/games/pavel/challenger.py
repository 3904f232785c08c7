"""Challenger Options: attempt, meditate or challenge a friend, and what may come first."""

import functools

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision
from lore_widgets.games.pavel import aiming, challenges, friends, gambling
from lore_widgets.games.pavel.cards import TavernCard
from lore_widgets.games.pavel.powers import Ability
from lore_widgets.games.pavel.state import State

_MEDITATE = Choice("meditate", "Meditate", "meditate")


def begin_turn(state: State, seat: int) -> None:
    hero = state.heroes[seat]
    state.challenger, state.gambled = seat, False
    state.must_attempt, hero.decreed = hero.decreed, False


def attempt(state: State, seat: int, points: int) -> None:
    mission = state.current
    effort, total = challenges.spend(state, mission, seat, points)
    if total >= mission.target:
        effort = challenges.win(state, effort, mission.glory)
    else:
        challenges.fail(state, effort)
        mission.passed += ((seat, points),)
        mission.floor = max(mission.floor, points + effort.bonus + 1)
    challenges.conclude(state, "attempt", (effort,))


def play_card(state: State, seat: int, card: TavernCard) -> None:
    state.heroes[seat].hand.remove(card)
    state.played.append(card)
    state.say("card", seat, f"plays {card.name}", card.id)
    aiming.use(state, seat, card.power)


class Turn(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        mission = state.current
        must = " There is no way out but to attempt it." if state.must_attempt else ""
        return f"Take on {mission.card.name}, for {mission.glory} Glory.{must}"

    def choices(self, state: State) -> list[Choice]:
        seat, mission = self.seat, state.current
        hero, stat = state.heroes[seat], mission.stat_of(seat)
        choices = challenges.amounts("attempt", stat, hero.stats[stat]).copy()
        if not state.must_attempt:
            if hero.meditations:
                choices.append(_MEDITATE)
            if not mission.follow_up:
                choices += _friends(state.names, seat, state.reader)
        if hero.glory > 0 and not state.gambled:
            choices += gambling.STAKES[: hero.glory]
        if hero.ability.on_turn and not aiming.obstacle(state, seat, hero.ability):
            choices.append(_use(hero.ability))
        if hero.hand:
            for card in dict.fromkeys(hero.hand):
                if not aiming.obstacle(state, seat, card.power):
                    choices.append(_play(card))
        return choices

    def answer(self, state: State, choice: Choice) -> None:
        seat = self.seat
        match choice.verb:
            case "attempt":
                attempt(state, seat, choice.index)
            case "meditate":
                challenges.meditate(state, seat)
            case "challenge":
                friends.challenge(state, seat, choice.index)
            case "gamble":
                gambling.gamble(state, seat, choice.index)
            case "use":
                aiming.use(state, seat, state.heroes[seat].ability)
            case _:
                hand = state.heroes[seat].hand
                play_card(state, seat, next(card for card in hand if card.id == choice.target))

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        hero = state.heroes[seat]
        bound = "You must attempt this mission." if state.must_attempt else ""
        no_duel = bound or _no_duel(state)
        reasons = {
            "points": challenges.too_many(state, seat),
            "meditate": bound or "You have no Meditations left.",
            "duel": no_duel,
            "seat": no_duel or "Challenge another player, but not the Reader.",
            "stake": "You have gambled once this turn."
            if state.gambled
            else "A stake is 1 to 5 Glory, and no more than you hold.",
            "ability": aiming.obstacle(state, seat, hero.ability)
            if hero.ability.on_turn
            else f"{hero.ability.name} is not used on your turn.",
            "tavern": "That card is not in your hand.",
            **{card.id: aiming.obstacle(state, seat, card.power) for card in hero.hand},
        }
        return {target: reason for target, reason in reasons.items() if reason}


def _no_duel(state: State) -> str:
    if len(state.heroes) == 2:
        return "With two players there is no friend to challenge."
    return "A follow-up card has no Friend Challenge." if state.current.follow_up else ""


@functools.lru_cache(maxsize=1024)
def _friends(names: tuple[str, ...], seat: int, reader: int) -> list[Choice]:
    return [
        Choice("challenge", f"Challenge {name}", f"seat:{friend}", friend)
        for friend, name in enumerate(names)
        if friend not in (seat, reader)
    ]


@functools.cache
def _use(ability: Ability) -> Choice:
    return Choice("use", f"Use {ability.name}", "ability")


@functools.lru_cache(maxsize=256)
def _play(card: TavernCard) -> Choice:
    return Choice("play", f"Play {card.name}", card.id)
