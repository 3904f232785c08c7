"""Tavern Cards: what each of the sixteen does when a Challenger plays it."""

from lore_widgets.games.pavel import dice
from lore_widgets.games.pavel.deck import Draw, discard_unwon
from lore_widgets.games.pavel.powers import Aim, Trick
from lore_widgets.games.pavel.state import State
from lore_widgets.games.pavel.terms import STATS


class TavernBrawl(Trick):
    name = "Tavern Brawl"
    text = "Take 3 of one stat from a rival."
    kind = "offensive"
    asks = ("rival", "stat")

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        taken = state.heroes[seat].take(state.heroes[aim.rival], aim.stat, 3)
        state.say("effect", seat, f"takes {taken} {STATS[aim.stat]} from {state.names[aim.rival]}")


class PoisonAle(Trick):
    name = "Poison Ale"
    text = "A rival loses 2 of each stat."
    kind = "offensive"
    asks = ("rival",)

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[aim.rival].gain_all(-2)
        state.say("effect", aim.rival, "loses 2 of each stat")


class BountyHunter(Trick):
    name = "Bounty Hunter"
    text = "Take 2 Glory from a rival, even if it leaves them below 0."
    kind = "offensive"
    asks = ("rival",)

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[aim.rival].glory -= 2
        state.heroes[seat].glory += 2
        state.say("effect", seat, f"takes 2 Glory from {state.names[aim.rival]}")


class CursedDice(Trick):
    name = "Cursed Dice"
    text = "The next die that a rival rolls shows 1."
    kind = "offensive"
    asks = ("rival",)

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[aim.rival].loaded = 1
        state.say("effect", aim.rival, "will roll a 1 next")


class KingsBlessing(Trick):
    name = "King's Blessing"
    text = "Gain 5 in a stat of your choice."
    kind = "defensive"
    asks = ("stat",)

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[seat].gain(aim.stat, 5)
        state.say("effect", seat, f"gains 5 {STATS[aim.stat]}")


class ShieldOfPavel(Trick):
    name = "Shield of Pavel"
    text = "Stops the next card or ability that a rival turns on you."
    kind = "defensive"

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[seat].shields += 1


class TavernRest(Trick):
    name = "Tavern Rest"
    text = "Gain 2 of each stat."
    kind = "defensive"

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[seat].gain_all(2)
        state.say("effect", seat, "gains 2 of each stat")


class SecondWind(Trick):
    name = "Second Wind"
    text = "Get back what you spent on the last challenge that you failed."
    kind = "defensive"

    def obstacle(self, state: State, seat: int) -> str:
        return "" if state.heroes[seat].lost[1] else "You have no lost points to get back."

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        hero = state.heroes[seat]
        (stat, points), hero.lost = hero.lost, (0, 0)
        hero.gain(stat, points)
        state.say("effect", seat, f"gets back {points} {STATS[stat]}")


class MeditationScroll(Trick):
    name = "Meditation Scroll"
    text = "Gain a Meditation, even a fourth."
    kind = "defensive"

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[seat].meditations += 1


class SpyNetwork(Trick):
    name = "Spy Network"
    text = "See this mission's secret target."
    kind = "tactical"

    def obstacle(self, state: State, seat: int) -> str:
        return "You already know the target." if seat in state.current.spies else ""

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.current.spies += (seat,)
        state.revealed = True
        state.whisper("target", seat, f"The target is {state.current.target}.")


class DoubleOrNothing(Trick):
    name = "Double or Nothing"
    text = "Your next win brings twice its Glory."
    kind = "tactical"

    def obstacle(self, state: State, seat: int) -> str:
        return "Your next win is already doubled." if state.heroes[seat].doubled else ""

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[seat].doubled = True


class MissionSwap(Trick):
    name = "Mission Swap"
    text = "Throw this mission out. The Reader draws another, and it is still your turn."
    kind = "tactical"

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        mission = state.current
        discard_unwon(state, all_tried=False)
        state.push(Draw(tuple(mission.queue), mission.follow_up))


class ChallengeDecree(Trick):
    name = "Challenge Decree"
    text = "On their next turn as Challenger, a rival must attempt the mission."
    kind = "tactical"
    asks = ("rival",)

    def spares(self, state: State, seat: int, rival: int) -> str:
        return "is already under a Decree" if state.heroes[rival].decreed else ""

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[aim.rival].decreed = True
        state.say("effect", aim.rival, "must attempt on their next turn")


class LuckyCharm(Trick):
    name = "Lucky Charm"
    text = "The next die that you roll shows 6."
    kind = "tactical"

    def obstacle(self, state: State, seat: int) -> str:
        return "Your next die is already a 6." if state.heroes[seat].loaded == 6 else ""

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[seat].loaded = 6


class FatesCoin(Trick):
    name = "Fate's Coin"
    text = "Roll. 4 to 6: gain 3 Glory. 1 to 3: lose 2."
    kind = "wild"

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        dice.roll_for(state, seat, self)

    def rolled(self, state: State, seat: int, face: int) -> None:
        state.heroes[seat].glory += 3 if face > 3 else -2
        state.say("effect", seat, "gains 3 Glory" if face > 3 else "loses 2 Glory")


class ChaosRound(Trick):
    name = "Chaos Round"
    text = "Everyone rolls. Odd: their highest stat drops by 2. Even: their lowest rises by 2."
    kind = "wild"

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        players = len(state.heroes)
        state.push(*[dice.RollFor((seat + step) % players, self) for step in range(players)])

    def rolled(self, state: State, seat: int, face: int) -> None:
        hero, odd = state.heroes[seat], face % 2
        stat = hero.stats.index(max(hero.stats) if odd else min(hero.stats))
        change = abs(hero.gain(stat, -2 if odd else 2))
        state.say("effect", seat, f"{'loses' if odd else 'gains'} {change} {STATS[stat]}")
