"""Two independent accounts of what a card does: one read off its words, one off the table."""

import re
from collections import Counter

from lore_widgets.core.game import Game
from lore_widgets.games.lore import combinators as joined
from lore_widgets.games.lore.rules import RULES

TRAITS = {"red": 20, "green": 40, "blue": 60}
"""So far apart that no card reorders them."""
NAMED = {"any trait": list(TRAITS), "your weakest trait": ["red"], "your strongest trait": ["blue"]}

SETTLED = {"EventPhase", "MovementPhase", "ActionPhase", "EndOfTurn"}
SETTLED |= {"Shop", "FaceMonster", "PlayDuelCards"}

# The plain decks give an Ability that boosts red, and a Treasure die worth 1 gem.
_WORDS = {
    r"do nothing": lambda: [{}],
    r"gain (\d+) gems?": lambda n: [{"gems": n}],
    r"(?:lose )?(\d+) gems?": lambda n: [{"gems": -n}],
    r"gain (\d+) Renown": lambda n: [{"renown": n}],
    r"(?:lose )?(\d+) Renown": lambda n: [{"renown": -n}],
    r"score (\d+) points?": lambda n: [{"points": n}],
    r"lose (\d+) points?": lambda n: [{"points": -n}],
    r"take (\d+) gems? from the richest rival": lambda n: [{"gems": n, "rival gems": -n}],
    r"raise (.+) by (\d+)": lambda which, n: [{each: n} for each in NAMED.get(which, [which])],
    r"lower (.+) by (\d+)": lambda which, n: [{each: -n} for each in NAMED.get(which, [which])],
    r"move up to (\d+) fields?": lambda n: [{"field": step} for step in range(-n, n + 1)],
    r"take an Ability": lambda: [{"abilities": 1, "red": 1}],
    r"take a Companion": lambda: [{"companions": 1}],
    r"take a Relic": lambda: [{"relics": 1}],
    r"take a Treasure Hunt": lambda: [{"gems": 1}],
    r"take a Lore action": lambda: [{"lore": 1}],
    r"take the Quest beside your field": lambda: [{"quests": 1}],
    r"draw an Event": lambda: [{"events": 1}],
    r"mark a Quest step": lambda: [{"steps": 1}],
    r"unlock your second aura": lambda: [{"second_aura": 1}],
    r"visit the Merchant": lambda: [{"shopping": 1}],
    r"duel the Monster": lambda: [{"dueling": 1}],
    r"end your turn": lambda: [{"turn ended": 1}],
    r"add (\d+) strength": lambda n: [{"duel bonus": n}],
    r"weaken the monster by (\d+)": lambda n: [{"duel monster_bonus": -n}],
    r"strengthen the monster by (\d+)": lambda n: [{"duel monster_bonus": n}],
    r"ignore the penalty for losing": lambda: [{"duel spared": 1}],
    # Both dice lie on red, the next roll of each is blue, and the monster's weakest is green.
    r"reroll the Dueling die": lambda: [{"duel roll": 2}],
    r"reroll the Monster die": lambda: [{"duel monster_roll": 2}],
    r"make the monster use its weakest trait": lambda: [{"duel monster_roll": 1}],
    r"choose the dueling trait": lambda: [{"duel roll": face} for face in range(3)],
}


def promised(effect, holds, roll):
    """Each change that the words allow, if conditions hold or not and a gamble rolls so."""

    def read(phrase):
        match phrase:
            case joined.Both(first=first, second=second) | joined.Trade(cost=first, then=second):
                return [_plus(one, other) for one in read(first) for other in read(second)]
            case joined.Either():
                return read(phrase.first) + read(phrase.second)
            case joined.If():
                return read(phrase.then) if holds else [{}]
            case joined.IfElse():
                return read(phrase.then if holds else phrase.otherwise)
            case joined.Gamble():
                return read(getattr(phrase, roll))
            case joined.EachRival():
                return [for_rival(change) for change in read(phrase.then)]
        for words, changes in _WORDS.items():
            if found := re.fullmatch(words, phrase.text):
                return changes(*(int(n) if n.isdecimal() else n for n in found.groups()))
        raise AssertionError(f"Say what “{phrase}” should do.")

    return read(effect)


def for_rival(change):
    """The duel and the Lore board are nobody's."""
    shared = ("duel ", "lore")
    return {key if key.startswith(shared) else f"rival {key}": n for key, n in change.items()}


def endings(game):
    """The ledger at the end of each way of answering the questions that a card has raised."""
    if type(game.state.stack[-1]).__name__ in SETTLED:
        return [_ledger(game.state)]
    found = []
    for move in game.moves():
        if move.verb not in ("play", "give", "relic"):
            branch = Game(RULES, game.state.copy())
            branch.play(branch.same_move(move))
            found += endings(branch)
    return found


def as_set(changes, less=None):
    less = {key: -n for key, n in (less or {}).items()}
    return {frozenset((k, n) for k, n in _plus(each, less).items() if n) for each in changes}


def _plus(one, other):
    total = Counter(one)
    total.update(other)
    return total


def _ledger(state):
    asking = type(state.stack[-1]).__name__
    ledger = {
        "lore": sum(map(len, state.lore_board)),
        "turn ended": state.turn != 0 or state.turn_over,
        "shopping": sum(type(step).__name__ == "Shop" for step in state.stack),
        "dueling": asking == "FaceMonster",
    }
    for whose, hero in zip(("", "rival "), state.heroes, strict=True):
        own = hero.traits | {"steps": sum(quest.done for quest in hero.quests)}
        for name in ("gems", "renown", "points", "field", "second_aura"):
            own[name] = getattr(hero, name)
        for name in ("abilities", "companions", "relics", "events", "quests"):
            own[name] = len(getattr(hero, name))
        ledger |= {whose + key: n for key, n in own.items()}
    if (duel := state.duel) and duel.roll:
        ledger |= {f"duel {n}": getattr(duel, n) for n in ("bonus", "monster_bonus", "spared")}
        ledger |= {
            f"duel {n}": list(TRAITS).index(getattr(duel, n)) for n in ("roll", "monster_roll")
        }
    return ledger
