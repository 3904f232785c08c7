"""What Abilities and Lore cards say for as long as they are in force."""

import re
from collections.abc import Callable

from lore_widgets.games.lore.effects import Condition, Passive
from lore_widgets.packs.english.grammar import Category, Meaning, Nearly, synonyms


def _limit(wording: str, usual: int) -> Callable[..., str | None]:
    """A card states the new limit, and the game adds to the rulebook's."""
    return lambda n, **_: wording.format(int(n) - usual) if int(n) > usual else None


def _after(deed: str, text: str = "", predicate: str = "", **_: str) -> str | None:
    effect = text or predicate
    if effect == "ignore the penalty for losing":
        return None  # By then it would be too late, so this has a rule of its own.
    dice = re.fullmatch(r"roll (\d+) Treasure di\w+", effect)
    if dice and deed == "Treasure Hunt":
        return f"roll {dice[1]} more Treasure dice"
    return f"after each {deed}, {effect}"


def _once(period: str, text: str = "", predicate: str = "", **_: str) -> str:
    """Using it at all is the choice, so "you may" asks nothing further."""
    effect = re.sub(r"^\(choose whether to ", "(", text or predicate)
    return f"once each {period}, you may {effect}"


def _both(passive: str, passives: str) -> str | Nearly:
    """A condition on the first half of a sentence may be meant for the second too."""
    wording = f"{passive} and {passives}"
    return Nearly(wording) if " strength if " in passive and " if " not in passives else wording


_LIMITS: dict[str, Meaning] = {
    "{may_have} {n} Companions [{at_once}]": _limit("keep {} more Companions", 1),
    "{may_have} {n} [active] Quests [active] [{at_once}]": _limit("hold {} more Quests", 2),
    "{may_have} {n} Event [cards] [{at_once}]": _limit("hold {} more Events", 3),
    "{may_have} a second Companion": "keep 1 more Companion",
    "{may_have} a third [active] Quest": "hold 1 more Quest",
    "{may_have} {n} {extra} Companions [{at_once}]": "keep {n} more Companions",
    "{may_have} {n} {extra} [active] Quests [{at_once}]": "hold {n} more Quests",
    "{may_have} {n} {extra} Event [cards] [{at_once}]": "hold {n} more Events",
    "[you] [may|can] {move} [up to] {n} {extra} (times|fields) [{moving}]": (
        "move up to {n} more fields each turn"
    ),
    "[you] [may|can] {move} twice [{moving}]": "move up to 1 more field each turn",
    "[you] [may|can] {move} [up to] {n} (times|fields) {moving}": _limit(
        "move up to {} more fields each turn", 1
    ),
    "[you] [may] roll {n} {extra} Treasure (die|dice) [(on|during|in) [each|every|a|your]"
    " Treasure Hunt]": "roll {n} more Treasure dice",
    "(Ability [cards] cost [you] {n} ((fewer|less) gems|gems (fewer|less)|less)"
    " | [you] pay {n} ((fewer|less) gems|gems (fewer|less)) for [each|every] Ability [cards])"
    " [at the Merchant]": ("pay {n} gems less for each Ability"),
}

_DUELING: dict[str, Meaning] = {
    "{might}": "duel with {might} more strength",
    "({might} {in_case}|{in_case} {might})": "duel with {might} more strength if {in_case}",
    "({might} (for each|for every|per) {owned}|for (each|every) {owned} {might})": (
        "duel with {might} more strength for each {owned} you have"
    ),
    "your Companion (has|{gain}|gives [you]) [+] {n} [{extra}] {strength}": (
        "duel with {n} more strength for each Companion you have"
    ),
    "{foes} (have|{gain}) [+] {n} [to their] {strength} [against you]": (
        "face monsters with {n} more strength"
    ),
    "{foes} ((have|{gain}) -|lose) {n} [to their] {strength} [against you]": (
        "face monsters with {n} less strength"
    ),
    "[you] win ([all] ties [{in_duels}]|[all] tied duels)": "win tied duels",
    "ties [{in_duels}] count as (wins|a win)": "win tied duels",
    "({when} you lose a duel ignore {penalties}"
    " | [you] ignore {penalties} ((when|whenever|if) you lose|for losing) [a duel])": (
        "ignore the penalty for each lost duel"
    ),
    "{in_duels} you may {optional}": Nearly("once each duel, you may {optional}"),
}

_TRIGGERS: dict[str, Meaning] = {
    "{when} you {deed} {text}": _after,
    "{predicate} {when} you {deed}": _after,
    "{once} {text}": lambda once, text: _once(once, text),
    "{predicate} {once}": lambda once, predicate: _once(once, predicate),
    "{moment_of_play} {text}": "{moment_of_play}, {text}",
    "{sentence} {moment_of_play}": "{moment_of_play}, {sentence}",
}

CATEGORIES = {
    "may_have": synonyms("[you] (may|can) [now] (have|hold|keep|carry) [up to]"),
    "at_once": synonyms("(at a time|at once|at the same time|in your hand)"),
    "moving": synonyms(
        "((in|during) (your|the|each) Movement phase|(each|per|on your|every) turn)"
    ),
    "in_duels": synonyms(
        "((in|during) [all|a|every|each] [your] duel [against [a] monster]"
        " | (when|whenever|while) (dueling|you duel) [a monster])"
    ),
    "foes": synonyms("[all] monsters [you (duel|face|fight)]"),
    "moment_of_play": Category(
        None,
        {
            "at the (start|beginning) of (your|each of your) turn": "as your turn begins",
            "(at the (start|beginning) of (each|every) day|(at|each|every) dawn)": (
                "on your dawn turn"
            ),
            "(at the end of the game|at game end|when the game ends)": "at the end of the game",
        },
    ),
    "once": Category(
        None,
        {f"once (per|a|each|every) {word}": word for word in ("duel", "turn", "day", "game")}
        | {"once (on|during) (your|each of your) turn": "turn"},
    ),
    "might": Category(
        None,
        {
            "[{in_duels}] ([you] [{gain}|have|add] [+] {n} [{extra}] [to your] {strength}"
            " | your {strength} is increased by {n}) [{in_duels}]": "{n}",
            "[you] [{gain}|have] + {n} in [all|every] [your] duel [against monsters]": "{n}",
        },
    ),
    "in_case": Category(
        Condition,
        {
            "{provided}": "{provided}",
            "(when|whenever) {condition_list}": "{condition_list}",
            "(on|in|during|against) [a] Monster Quest": "it is a Monster Quest",
        },
    ),
    "passive": Category(Passive, _LIMITS | _DUELING | _TRIGGERS),
    "passives": Category(
        Passive,
        {
            "{passive}": "{passive}",
            "{passive} . {passives}": "{passive} and {passives}",
            "{passive} and {passives}": _both,
        },
    ),
}
