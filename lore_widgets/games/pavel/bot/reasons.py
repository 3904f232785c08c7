"""The coach's words for a choice, from what its seat can see."""

from lore_widgets.core.moves import Choice
from lore_widgets.games.pavel.aiming import PickRival
from lore_widgets.games.pavel.bot.policy import Policy
from lore_widgets.games.pavel.challenges import COURAGE
from lore_widgets.games.pavel.terms import STATS


def reason(policy: Policy, choice: Choice) -> str:
    state, hero, index = policy.state, policy.hero, choice.index
    step = state.stack[-1]
    match choice.verb:
        case "bid" if state.current.card.group:
            return _group_odds(policy, index)
        case "attempt" | "bid":
            return _odds(policy, index)
        case "vote":
            return _group_odds(policy, policy.guess.share(policy.seat))
        case "challenge":
            stat = STATS[state.current.stat_of(index)]
            means = f"{state.names[index]} has {policy.guess.purse(index)} {stat} to bid"
            return f"Courage adds {COURAGE} for nothing, and {means}."
        case "meditate":
            return "You spend no points on this mission."
        case "gamble" if policy.deficit > 0:
            return f"You are {policy.deficit} Glory behind, and an even bet could make that up."
        case "buy":
            stat_number = index // 10
            held = f"{hero.stats[stat_number]} {STATS[stat_number]}"
            return f"You have {held}, and the next mission may test any stat."
        case "play":
            return next(card.power.text for card in hero.hand if card.id == choice.target)
        case "use":
            return hero.ability.text
        case "pick" if isinstance(step, PickRival):
            rival = state.heroes[index]
            return f"{state.names[index]} has {rival.glory} Glory and {sum(rival.stats)} points."
    return ""


def _odds(policy: Policy, points: int) -> str:
    guess = policy.guess
    total = f"With your bonuses that makes {guess.total(points)}"
    if guess.certain:
        return f"{total}, and you have seen that the target is {guess.targets[0]}."
    odds = f"{total}, enough for {guess.alone(points):.0%} of the targets that this could be."
    return odds if points else f"It costs nothing. {odds}"


def _group_odds(policy: Policy, points: int) -> str:
    chance = policy.guess.together(points)
    return f"If you put in {points} and the rest a fair share, the group's chance is {chance:.0%}."
