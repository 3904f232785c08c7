"""What must be so, when a card is played, what a slot asks, and the steps of a Quest."""

from lore_widgets.games.lore.effects import Condition, Requirement, Timing
from lore_widgets.packs.english.grammar import Category, Meaning, Nearly, lists_of

_NAMED_SINGLY = ("Companion", "Relic", "defeated Monster", "completed Quest")


def _having(least: str, holding: str) -> str:
    if least == "1" and holding in _NAMED_SINGLY:
        return f"you have a {holding}"
    return f"you have at least {least} {holding}"


def _having_no_more(most: str, holding: str) -> str:
    if most != "0":
        return f"you have at most {most} {holding}"
    return "you have no Companion" if holding == "Companion" else f"you are without {holding}"


def _having_just(n: str, holding: str) -> str | Nearly:
    """Having "3 gems" may mean exactly 3. Nobody has less than 1 Renown."""
    if (n, holding) == ("1", "Renown"):
        return Nearly(_having_no_more(n, holding))
    return _having(n, holding) if n == "1" else Nearly(_having(n, holding))


_HAVING: dict[str, Meaning] = {
    "{least} {holding}": _having,
    "{n} {holding} or more": lambda n, holding: _having(n, holding),
    "{n} {holding}": _having_just,
    "{most} {holding}": _having_no_more,
    "{n} {holding} or (less|fewer)": lambda n, holding: _having_no_more(n, holding),
    "no {holding}": lambda holding: _having_no_more("0", holding),
    "[the] (most|highest) {holding}": "you have the most {holding}",
    "[the] (least|fewest|lowest) {holding}": "you have the least {holding}",
    "{least} [in] {colour} [trait]": "your {colour} is at least {least}",
    "[a] {colour} [trait] [of] {least}": "your {colour} is at least {least}",
    "(defeated|beaten) {at_least} Monster": lambda at_least: _having(at_least, "defeated Monster"),
    "(completed|finished) {at_least} Quest": lambda at_least: _having(at_least, "completed Quest"),
    "completed {at_least} Lore card": lambda at_least: _having(at_least, "completed Lore card"),
}

_CONDITIONS: dict[str, Meaning] = {
    "(you [must] (have|own|hold)|you've) {having_list}": "{having_list}",
    "you (do not|don't) have (a|any) {holding}": lambda holding: _having_no_more("0", holding),
    "your {colour} [trait] (is|must be) {least}": "your {colour} is at least {least}",
    "your {colour} [trait] (is|must be) {most}": "your {colour} is at most {most}",
    "your Renown (is|must be) {least}": "you have at least {least} Renown",
    "your Renown (is|must be) {most}": "you have at most {most} Renown",
    "(it is|it's|it must be|the time of day is) {times}": "{times}",
    "((your|the) field's aura|the aura of your field) matches [the [current] time of day]": (
        "your field's aura matches"
    ),
    "the [current] time of day matches (your|the) field's aura": "your field's aura matches",
    "{monsters} aura (matches [the [current] time of day]|is active)": "the monster's aura matches",
    "you (roll|rolled|duel with) [a|your] {colour} [trait] [on (the|your) Dueling die]": (
        "you roll {colour}"
    ),
    "{monster} (rolls|rolled|uses) its (strongest|highest) trait": (
        "the monster rolls its strongest trait"
    ),
    "{monsters} rolled trait is its (strongest|highest)": "the monster rolls its strongest trait",
    "(it is|you are on) a Monster Quest": "it is a Monster Quest",
}

_DEEDS: dict[str, Meaning] = {
    "(takes a Lore action|(starts or flips|flips or starts) a Lore card)": "Lore action",
    "starts a [new] Lore card": "started Lore card",
    "flips a Lore card": "flipped Lore card",
    "((takes|goes on|chooses) (a|the) Treasure Hunt [action]|hunts for treasure)": "Treasure Hunt",
    "({gain}|starts|accepts) a [new] Quest [card]": "new Quest",
    "({gain}|recruits) a [new] Companion [card]": "new Companion",
    "({gain}|finds|draws) a Relic [card]": "new Relic",
    "{gain} a [new] Ability [card]": "new Ability",
    "(buys|purchases) an Ability [card]": Nearly("new Ability"),
    "(visits the Merchant|takes (a|the) Merchant action)": "Merchant visit",
    "draws an Event [card]": "drawn Event",
    "interacts with an Event [card]": Nearly("Event"),
    "(wins a duel|(defeats|beats) a monster)": "won duel",
    "ties [in] a duel": "tied duel",
    "(loses a duel|loses to a monster)": "lost duel",
    "(completes|finishes) a Quest": "completed Quest",
    "(plays|uses) (an Event [card] (for|on behalf of) {a_rival}|a co op [Event] [card])": "favour",
}

_TIMINGS: dict[str, Meaning] = {
    "[at any (time|point)] (on|during|in) your [own] turn": "on your turn",
    "(in|during) (your [own]|one of your) duel": "in your duel",
    "(when|while|whenever) you (duel|are dueling|are in a duel) [a monster]": "in your duel",
    "after (you roll|rolling) ([the dice|your die] in a duel|(the|your) Dueling die)": (
        "in your duel"
    ),
    "at any time": Nearly("on your turn"),
    "(in|during) (a|any) duel": ["in your duel", "in a rival's duel"],
    "(in|during) {a_rivals} duel": "in a rival's duel",
    "(when|while|whenever) {a_rival} (duels|is dueling|is in a duel) [a monster]": (
        "in a rival's duel"
    ),
    "{when} {a_rival} {deed}": "after a rival's {deed}",
}

_QUEST_STEPS: dict[str, Meaning] = {
    "([take] [a] Lore [action|card]|(start or flip|flip or start) a Lore card)": "lore",
    "[take|go on] [a] Treasure [Hunt] [action]": "treasure",
    "[{gain}] [a|another] [new] Quest [action|card]": "quest",
    "[{gain}|recruit] [a] Companion [action|card]": "companion",
    "[visit|take] [a|the] Merchant [action]": "merchant",
    "([win|take] [a] duel [action]|(duel|defeat) (a|the) (monster|{name}))": "duel",
    "[draw|interact with] [an] Event [card]": "event",
}

CATEGORIES = {
    "least": Category(
        None,
        {
            "(at least {n}|{n} or (more|higher|greater|above)|{n} +)": "{n}",
            "(more than|higher than|greater than|over|above) {n}": lambda n: str(int(n) + 1),
        },
    ),
    "at_least": Category(None, {"{least}": "{least}", "{n}": "{n}"}),
    "most": Category(
        None,
        {
            "(at most {n}|no more than {n}|{n} or (less|fewer|lower|below))": "{n}",
            "((less|fewer|lower) than|under|below) {n}": lambda n: str(int(n) - 1),
        },
    ),
    "times": Category(
        Condition, {"{time}": "it is {time}", "{time} or [at] {times}": "it is {time} or {times}"}
    ),
    "having": Category(Condition, _HAVING),
    **lists_of("having", Condition),
    "condition": Category(Condition, _CONDITIONS),
    **lists_of("condition", Condition),
    "provided": Category(
        Condition,
        {
            "[only] (if|while|as long as) {condition_list}": "{condition_list}",
            "[only] (at|during) {times}": "{times}",
        },
    ),
    "requires": Category(
        Condition,
        {
            "{condition_list}": "{condition_list}",
            "[play|use] {provided}": "{provided}",
            "[requires|must have|have] {having_list}": "{having_list}",
        },
    ),
    "requirement": Category(
        Requirement,
        {
            "[costs] {price_list}": "{price_list}",
            "[you must] {payment_list}": "{payment_list}",
            "(-|lose) {price}": "{price}",
            "{condition_list}": "{condition_list}",
            "{provided}": "{provided}",
            "(requires|must have|have) {having_list}": "{having_list}",
            "{least} {holding}": _having,
        },
    ),
    "deed": Category(None, _DEEDS),
    "moment": Category(Timing, _TIMINGS),
    "timing": Category(
        Timing, {"[[you may] (play|use) [this [card]]] [only] {moment}": "{moment}"}
    ),
    "quest_step": Category(None, _QUEST_STEPS),
    "quest_steps": Category(
        None,
        {
            "{quest_step}": "{quest_step}",
            "{quest_step} (,|.|→|and|then) [then] {quest_steps}": "{quest_step}, {quest_steps}",
        },
    ),
}
