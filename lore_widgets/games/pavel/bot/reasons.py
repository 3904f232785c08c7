"""The coach's words for a choice, from what its seat can see."""

from lore_widgets.core.moves import Choice
from lore_widgets.games.pavel import actives
from lore_widgets.games.pavel.aiming import PickAmount, PickRival, PickStat
from lore_widgets.games.pavel.bot.policy import STAT_THEFTS, Policy
from lore_widgets.games.pavel.bot.prospects import future
from lore_widgets.games.pavel.challenges import COURAGE
from lore_widgets.games.pavel.groups import PENALTY, LastGamble
from lore_widgets.games.pavel.powers import Power
from lore_widgets.games.pavel.terms import STATS

LONG_SHOT = 0.5
"""A chance below this speaks against a move, so the coach must say why it is worth taking."""


def reason(policy: Policy, choice: Choice) -> str:
    state, hero, index = policy.state, policy.hero, choice.index
    step = state.stack[-1]
    match choice.verb:
        case "bid" if state.current.card.group:
            return _group_odds(policy, index)
        case "attempt" | "bid":
            return _odds(policy, index)
        case "vote":
            return _vote(policy, joining=bool(index))
        case "roll" if isinstance(step, LastGamble):
            return "The die costs nothing, and giving up is a certain loss."
        case "challenge":
            stat = STATS[state.current.stat_of(index)]
            means = f"{state.names[index]} has {policy.guess.purse(index)} {stat} to bid"
            return f"Courage adds {COURAGE} for nothing, and {means}."
        case "meditate":
            return "You spend no points on this mission."
        case "gamble" if policy.deficit > 0:
            much = "that" if index >= policy.deficit else f"{index} of that"
            return f"You are {policy.deficit} Glory behind, and an even bet could make {much} up."
        case "buy":
            stat_number = index // 10
            held = f"{hero.stats[stat_number]} {STATS[stat_number]}"
            return f"You have {held}, and the next mission may test any stat."
        case "play":
            return next(card.power.text for card in hero.hand if card.id == choice.target)
        case "use":
            return hero.ability.text
        case "pick" if isinstance(step, PickRival):
            return _rival(policy, step.power, index)
        case "pick" if isinstance(step, PickStat) and step.rival >= 0:
            return _holdings(policy, step.rival, index)
        case "pick" if isinstance(step, PickAmount):
            return _holdings(policy, step.rival, step.stat)
    return ""


def _odds(policy: Policy, points: int) -> str:
    guess = policy.guess
    total = f"With your bonuses that makes {guess.total(points)}"
    if guess.certain:
        return f"{total}, and you have seen that the target is {guess.targets[0]}."
    chance = guess.alone(points)
    if not (points or chance):
        return "This gives the mission up, and saves your points and Meditations for a better one."
    odds = f"{total}, enough for {chance:.0%} of the targets that this could be."
    return odds + _why_risk(policy, chance) if points else f"It costs nothing. {odds}"


def _group_odds(policy: Policy, points: int) -> str:
    chance = policy.guess.together(points)
    return f"If you put in {points} and the rest a fair share, the group's chance is {chance:.0%}."


def _vote(policy: Policy, *, joining: bool) -> str:
    share = policy.guess.share(policy.seat)
    odds = _group_odds(policy, share)
    if joining and not any(policy.hero.stats):
        return f"{odds} You have no points to lose."
    if joining:
        return odds + _why_risk(policy, policy.guess.together(share))
    return f"{odds} That is not worth risking {PENALTY} of every stat."


def _why_risk(policy: Policy, chance: float) -> str:
    if chance >= LONG_SHOT:
        return ""
    late = future(policy.state) < 1
    points = "points that you have little time left to spend" if late else "what you stand to lose"
    return f" It is a long shot, but {policy.state.current.glory} Glory outweighs {points}."


def _rival(policy: Policy, power: Power, seat: int) -> str:
    state, guess = policy.state, policy.guess
    name, rival = state.names[seat], state.heroes[seat]
    if isinstance(power, actives.AssassinationContract):
        return f"You win the bet if {name} fails, which looks {1 - guess.rival(seat):.0%} likely."
    if isinstance(power, actives.AncientRoots):
        return f"{name} has {guess.purse(seat)} points to put in." if guess.purse(seat) else ""
    if isinstance(power, STAT_THEFTS):
        best = max(range(len(STATS)), key=lambda stat: policy.loot(power, rival.stats, stat))
        return _holdings(policy, seat, best)
    rivals = (hero for hero in state.heroes if hero is not policy.hero)
    if rival.glory == max(hero.glory for hero in rivals):
        return f"With {rival.glory} Glory, {name} is the rival to hold back."
    return ""


def _holdings(policy: Policy, rival: int, stat: int) -> str:
    state = policy.state
    theirs, own = state.heroes[rival].stats[stat], policy.hero.stats[stat]
    return f"{state.names[rival]} has {theirs} {STATS[stat]} to take, and you have {own}."
