"""Hero Abilities that their owner chooses to use: on their turn, or as a reaction."""

from lore_widgets.games.pavel import challenges, dice
from lore_widgets.games.pavel.aiming import PickRival, PickStat, React, no_rival
from lore_widgets.games.pavel.heroes import AfterThreeWins, EachShop, EachStage, Limited
from lore_widgets.games.pavel.powers import Ability, Aim
from lore_widgets.games.pavel.state import Effort, State
from lore_widgets.games.pavel.terms import STATS, Contest


class ShadowControl(EachShop):
    name = "Shadow Control"
    text = "Make a rival meditate. One use for each rival, up to 3, renewed at every shop."
    on_turn = True
    asks = ("rival",)

    def charges(self, state: State, seat: int) -> int:
        return min(3, len(state.heroes) - 1)

    def spares(self, state: State, seat: int, rival: int) -> str:
        if state.heroes[rival].decreed:
            return "is under a Decree, and cannot meditate"
        return "" if state.heroes[rival].meditations else "has no Meditations left"

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        challenges.meditate(state, aim.rival)


class SystemOverride(Limited):
    name = "System Override"
    text = "Once in the game, put your five stats back to what they were at the start."
    on_turn = True
    recharge = "it works once in a game"

    def charges(self, state: State, seat: int) -> int:
        return 0 if state.heroes[seat].overridden else 1

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        hero = state.heroes[seat]
        hero.stats, hero.overridden = hero.card.stats, True
        state.say("effect", seat, "is back at their starting stats")


class AnyStat(Limited):
    name = "System Override (any stat)"
    text = "Pay for a challenge with a stat of your choice. Win a Friend Challenge to renew it."
    on_turn = True
    asks = ("stat",)
    recharge = "it returns when you win a Friend Challenge"

    def on_enlist(self, state: State, seat: int) -> None:
        if state.heroes[seat].uses:
            state.push(PickStat(seat, self, optional=True))

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.current.other_stats[seat] = aim.stat
        state.say("effect", seat, f"will spend {STATS[aim.stat]} on this mission")

    def on_win(self, state: State, seat: int, contest: Contest) -> None:
        if contest == "duel":
            self.refill(state, seat)


class ArcaneAlliance(AfterThreeWins):
    name = "Arcane Alliance"
    text = "Name an amount of a rival's stat: it is yours if they have it. Renewed after 3 wins."
    on_turn = True
    asks = ("rival", "stat", "amount")

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        rival, prize = state.heroes[aim.rival], f"{aim.amount} {STATS[aim.stat]}"
        if rival.stats[aim.stat] < aim.amount:
            state.say("effect", aim.rival, f"does not have {prize}, and the spell fails")
        else:
            state.heroes[seat].take(rival, aim.stat, aim.amount)
            state.say("effect", seat, f"takes {prize} from {state.names[aim.rival]}")


class AssassinationContract(EachStage):
    name = "Assassination Contract"
    text = (
        "Each stage, bet that a Challenger or a member of a group will fail. Take 1 of the "
        "mission's stat from them if they do, and lose 1 if they win."
    )
    asks = ("rival",)

    def on_stage(self, state: State, seat: int) -> None:
        super().on_stage(state, seat)
        state.heroes[seat].mark = None

    def on_mission(self, state: State, seat: int) -> None:
        if not state.current.card.group:
            self._offer(state, seat)

    def on_group(self, state: State, seat: int) -> None:
        if state.revision >= 2:
            self._offer(state, seat)

    def _offer(self, state: State, seat: int) -> None:
        if state.heroes[seat].uses and seat != state.reader:
            state.push(PickRival(seat, self, optional=True))

    def spares(self, state: State, seat: int, rival: int) -> str:
        if state.current.card.group:
            return "" if rival in state.current.members else "is not in the group"
        if rival == state.challenger or rival in state.current.queue:
            return ""
        return "has no turn at this mission"

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.heroes[seat].mark = aim.rival
        state.say("effect", seat, f"bets that {state.names[aim.rival]} will fail")

    def on_rival(self, state: State, seat: int, effort: Effort) -> None:
        hero = state.heroes[seat]
        if hero.mark != effort.seat:
            return
        hero.mark, stat = None, STATS[effort.stat]
        if effort.won:
            state.say("effect", seat, f"loses the bet, and {-hero.gain(effort.stat, -1)} {stat}")
        else:
            taken = hero.take(state.heroes[effort.seat], effort.stat, 1)
            state.say("effect", seat, f"wins the bet, and takes {taken} {stat}")


class LiquidCourage(EachStage):
    name = "Liquid Courage"
    text = "Once a stage, roll: a 5 or 6 wins the mission outright. Otherwise you must attempt it."
    on_turn = True

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        dice.roll_for(state, seat, self)

    def rolled(self, state: State, seat: int, face: int) -> None:
        if face < 5:
            state.must_attempt = True
            return
        mission = state.current
        effort = challenges.win(state, Effort(seat, mission.stat, 0, 0), mission.glory)
        challenges.conclude(state, "courage", (effort,))


class SoulContract(AfterThreeWins):
    name = "Soul Contract"
    text = "Trade one of your stats for a rival's, for good. Renewed after 3 wins."
    on_turn = True
    asks = ("rival", "stat")

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        own, theirs, stat = state.heroes[seat].stats, state.heroes[aim.rival].stats, aim.stat
        trade = f"{own[stat]} {STATS[stat]} for {state.names[aim.rival]}'s {theirs[stat]}"
        own[stat], theirs[stat] = theirs[stat], own[stat]
        state.say("effect", seat, f"trades {trade}")


class LuckyFingers(EachStage):
    """Used twice over: unaimed for the roll, and on a rival once the die is good."""

    name = "Lucky Fingers"
    text = "Once a stage, roll: on a 5 or 6, take 1 Glory from a rival who has some."
    on_turn = True

    def obstacle(self, state: State, seat: int) -> str:
        return super().obstacle(state, seat) or no_rival(state, seat, self)

    def spares(self, state: State, seat: int, rival: int) -> str:
        return "" if state.heroes[rival].glory > 0 else "has no Glory"

    def on_enlist(self, state: State, seat: int) -> None:
        state.push(React(seat, self, seat))

    def invitation(self, state: State, seat: int, rival: int) -> str:
        return "Before the bids: roll for a chance to take 1 Glory from a rival?"

    def expend(self, state: State, seat: int) -> None:
        if state.heroes[seat].uses:
            super().expend(state, seat)

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        if aim.rival in (-1, seat):
            dice.roll_for(state, seat, self)
            return
        state.heroes[aim.rival].glory -= 1
        state.heroes[seat].glory += 1
        state.say("effect", seat, f"takes 1 Glory from {state.names[aim.rival]}")

    def rolled(self, state: State, seat: int, face: int) -> None:
        if face >= 5:
            state.push(PickRival(seat, self))


class AncientRoots(Ability):
    name = "Ancient Roots"
    text = "Before a group mission's vote, make one rival join and contribute."
    asks = ("rival",)

    def on_mission(self, state: State, seat: int) -> None:
        if state.current.card.group and seat != state.reader:
            state.push(PickRival(seat, self, optional=True))

    def spares(self, state: State, seat: int, rival: int) -> str:
        if rival in state.current.drafted:
            return "has already been made to join"
        return "is the Reader" if rival == state.reader else ""

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        state.current.drafted += (aim.rival,)
        state.say("ability", seat, f"makes {state.names[aim.rival]} join, with {self.name}")


class ChaosReroll(EachShop):
    name = "Chaos Reroll"
    text = "Have anybody's die rolled again. 3 uses, renewed at every shop."

    def charges(self, state: State, seat: int) -> int:
        return 3

    def on_roll(self, state: State, seat: int) -> None:
        if state.heroes[seat].uses:
            state.push(React(seat, self, state.die.seat))

    def invitation(self, state: State, seat: int, rival: int) -> str:
        die = state.die
        return f"{state.names[rival]} rolled {die.face} for {die.purpose}. Have it rolled again?"

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        dice.reroll(state)


class WebTrap(EachShop):
    name = "Web Trap"
    text = "When a rival wins, take 1 of each of their stats. 3 uses, renewed at every shop."

    def charges(self, state: State, seat: int) -> int:
        return 3

    def on_rival(self, state: State, seat: int, effort: Effort) -> None:
        if effort.won and state.heroes[seat].uses:
            state.push(React(seat, self, effort.seat))

    def invitation(self, state: State, seat: int, rival: int) -> str:
        return f"{state.names[rival]} has won. Take 1 of each of their stats?"

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        for stat in range(len(STATS)):
            state.heroes[seat].take(state.heroes[aim.rival], stat, 1)
        state.say("effect", seat, f"takes 1 of each stat from {state.names[aim.rival]}")


class CasinoDice(EachShop):
    name = "Casino Dice"
    text = (
        "Roll. 1: −2 Glory. 2: −1 Glory. 3: −1 to each stat. 4: +1 Glory. 5: +2 Glory. "
        "6: +3 to each stat. 2 uses, renewed at every shop."
    )
    on_turn = True

    def charges(self, state: State, seat: int) -> int:
        return 2

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        dice.roll_for(state, seat, self)

    def rolled(self, state: State, seat: int, face: int) -> None:
        glory, stats = ((-2, 0), (-1, 0), (0, -1), (1, 0), (2, 0), (0, 3))[face - 1]
        state.heroes[seat].glory += glory
        state.heroes[seat].gain_all(stats)
        prize = f"{abs(glory)} Glory" if glory else f"{abs(stats)} of each stat"
        state.say("effect", seat, f"{'gains' if face > 3 else 'loses'} {prize}")


class MaskedSwap(Ability):
    name = "Masked Swap"
    text = "When a rival draws a Tavern card, you may trade a random one of yours for it, unseen."

    def on_draw(self, state: State, seat: int) -> None:
        if seat != state.reader and state.heroes[seat].hand:
            state.push(React(seat, self, state.reader))

    def invitation(self, state: State, seat: int, rival: int) -> str:
        return f"{state.names[rival]} has drawn a Tavern card. Trade a random one of yours for it?"

    def apply(self, state: State, seat: int, aim: Aim) -> None:
        own, theirs = state.heroes[seat].hand, state.heroes[aim.rival].hand
        given = own.pop(state.chance.roll("hand", range(len(own))))
        taken = theirs.pop()
        own.append(taken)
        theirs.append(given)
        state.say("ability", seat, f"trades cards with {state.names[aim.rival]}, by {self.name}")
        state.whisper("draw", seat, f"You give {given.name} for {taken.name}.", taken.id)
        state.whisper("draw", aim.rival, f"You get {given.name} for {taken.name}.", given.id)
