"""Hero Abilities that work by themselves, and the two that become another."""

from typing import cast

from lore_widgets.games.pavel import dice
from lore_widgets.games.pavel.actives import LiquidCourage, LuckyFingers
from lore_widgets.games.pavel.aiming import strikes, use
from lore_widgets.games.pavel.heroes import EveryThirdWin, printed_ability
from lore_widgets.games.pavel.powers import POWERS, Ability, Aim
from lore_widgets.games.pavel.state import State
from lore_widgets.games.pavel.terms import STATS, Contest


class BruteForce(Ability):
    name = "Brute Force"
    text = "Each challenge that you win gives you 3 POW."

    def on_win(self, state: State, seat: int, contest: Contest) -> None:
        state.heroes[seat].gain(STATS.index("POW"), 3)
        state.say("effect", seat, f"gains 3 POW by {self.name}")


class CrowdFavorite(EveryThirdWin):
    name = "Crowd Favorite"
    text = "Every third challenge that you win gives you 1 more Glory."

    def on_third_win(self, state: State, seat: int) -> None:
        state.heroes[seat].glory += 1
        state.say("effect", seat, f"gains 1 Glory as the {self.name}")


class DragonRage(Ability):
    name = "Dragon Rage"
    text = "Spend 4 or more on a challenge, and it counts for 3 more."

    def bonus(self, points: int, group: bool) -> int:
        return 3 if points >= 4 else 0


class InnerPeace(Ability):
    name = "Inner Peace"
    text = "Each time you meditate, gain 4 in a stat of your choice."
    asks = ("stat",)

    def on_meditate(self, state: State, seat: int) -> None:
        use(state, seat, self)

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[seat].gain(aim.stat, 4)
        state.say("effect", seat, f"gains 4 {STATS[aim.stat]} by {self.name}")


class CursedEmbrace(Ability):
    name = "Cursed Embrace"
    text = "Each time you win, choose a stat: you gain 1 of it, and every rival loses 2."
    asks = ("stat",)

    def on_win(self, state: State, seat: int, contest: Contest) -> None:
        use(state, seat, self)

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[seat].gain(aim.stat, 1)
        state.say("effect", seat, f"gains 1 {STATS[aim.stat]} by {self.name}, and rivals lose 2")
        for rival, hero in enumerate(state.heroes):
            if rival != seat and strikes(state, seat, self, rival):
                hero.gain(aim.stat, -2)


class RisingSpirit(EveryThirdWin):
    name = "Rising Spirit"
    text = "Three wins running give you 5 in any stat. Failing or meditating ends the run."
    asks = ("stat",)

    def on_fail(self, state: State, seat: int) -> None:
        state.heroes[seat].wins = 0

    def on_meditate(self, state: State, seat: int) -> None:
        state.heroes[seat].wins = 0

    def on_third_win(self, state: State, seat: int) -> None:
        use(state, seat, self)

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[seat].gain(aim.stat, 5)
        state.say("effect", seat, f"gains 5 {STATS[aim.stat]} by {self.name}")


class NaturesGamble(Ability):
    name = "Nature's Gamble"
    text = (
        "When you win a mission alone and are neither first nor last in Glory, roll. 4 to 6: "
        "take 1 of each stat from every leader. 1 to 3: give 1 of each to those in last place."
    )

    def on_win(self, state: State, seat: int, contest: Contest) -> None:
        glory = [hero.glory for hero in state.heroes]
        if contest in ("attempt", "courage") and min(glory) < glory[seat] < max(glory):
            dice.roll_for(state, seat, self)

    def rolled(self, state: State, seat: int, face: int) -> None:
        spirit, glory = state.heroes[seat], [hero.glory for hero in state.heroes]
        if face > 3:
            for rival, hero in enumerate(state.heroes):
                if hero.glory == max(glory) and strikes(state, seat, self, rival):
                    for stat in range(len(STATS)):
                        spirit.take(hero, stat, 1)
                    state.say("effect", seat, f"takes 1 of each stat from {state.names[rival]}")
            return
        gift = [-spirit.gain(stat, -1) for stat in range(len(STATS))]
        state.say("effect", seat, "gives 1 of each stat to those in last place")
        for hero in state.heroes:
            if hero.glory == min(glory) and not hero.ability.immune:
                for stat, points in enumerate(gift):
                    hero.gain(stat, points)


class DivineMercy(Ability):
    name = "Divine Mercy"
    text = "Gain 1 Glory whenever every Challenger fails a regular mission, or meditates."

    def on_all_fail(self, state: State, seat: int) -> None:
        state.heroes[seat].glory += 1
        state.say("effect", seat, f"gains 1 Glory by {self.name}")


class BattleBorn(Ability):
    name = "Battle Born"
    text = "Your contribution to a group mission counts for 3 more."

    def bonus(self, points: int, group: bool) -> int:
        return 3 if group else 0


class OrkBrotherhood(Ability):
    name = "Ork Brotherhood"
    text = (
        "With the Quick Thief or the Warrior Girl at the table, no ability can touch you. "
        "Without them, take Lucky Fingers or Battle Born."
    )
    immune = True

    def alternatives(self, state: State, seat: int) -> list[Ability]:
        orkish = [cast(Ability, POWERS[kind.name]) for kind in (LuckyFingers, BattleBorn)]
        return [] if any(hero.card.power in orkish for hero in state.heroes) else orkish


class DrunkenFate(Ability):
    name = "Drunken Fate"
    text = (
        "Every 6 that anybody rolls gives you 1 of each stat. With the Drunken Paladin at the "
        "table, everyone but the two of you starts 2 lower in each."
    )

    def on_start(self, state: State, seat: int) -> None:
        drinkers = [isinstance(hero.card.power, LiquidCourage) for hero in state.heroes]
        if not any(drinkers):
            return
        state.say("effect", seat, "drinks with the Paladin, and the rest lose 2 of each stat")
        for rival, hero in enumerate(state.heroes):
            if rival != seat and not drinkers[rival] and strikes(state, seat, self, rival):
                hero.gain_all(-2)

    def on_settle(self, state: State, seat: int, face: int) -> None:
        if face == 6:
            state.heroes[seat].gain_all(1)
            state.say("effect", seat, f"gains 1 of each stat by {self.name}")


class FoolsMimicry(Ability):
    name = "Fool's Mimicry"
    text = "Copy a rival's ability, but not Ork Brotherhood. Choose again at every shop."
    chosen_again = True

    def alternatives(self, state: State, seat: int) -> list[Ability]:
        party = dict.fromkeys(printed_ability(state, each) for each in range(len(state.heroes)))
        return [each for each in party if not isinstance(each, FoolsMimicry | OrkBrotherhood)]


class LivingInk(Ability):
    name = "Living Ink"
    text = "Each time you meditate, gain 1 of each stat."

    def on_meditate(self, state: State, seat: int) -> None:
        state.heroes[seat].gain_all(1)
        state.say("effect", seat, f"gains 1 of each stat by {self.name}")
