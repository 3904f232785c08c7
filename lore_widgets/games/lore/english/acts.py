"""Single things that a card has a hero gain, lose or do."""

from collections.abc import Callable
from itertools import combinations

from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.terms import TRAITS
from lore_widgets.packs.english.grammar import Category, Meaning, Nearly, lists_of, synonyms

MOST_REPEATS = 4


def _times(wording: str) -> Callable[..., str | None]:
    def repeated(n: str = "1", **_: str) -> str | None:
        return " and ".join([wording] * int(n)) if int(n) <= MOST_REPEATS else None

    return repeated


def _each_trait(verb: str) -> str:
    return " and ".join(f"{verb} {trait} by {{n}}" for trait in TRAITS)


_TWO_TRAITS = " or ".join(
    f"raise {one} by {{n}} and raise {other} by {{n}}" for one, other in combinations(TRAITS, 2)
)

_GIFTS: dict[str, Meaning] = {
    "[+] {n} [{extra}] gems [from the (supply|bank)]": "gain {n} gems",
    "[+] {n} [{extra}] Renown": "gain {n} Renown",
    "[+] {n} [{extra}] [victory] points": "score {n} points",
    "[+] {n} [to|in] {trait}": "raise {trait} by {n}",
    "[+] {n} (to|in) (each|every|all) [of your] [3|three] traits": _each_trait("raise"),
    "[+] {n} [{extra}] [to your] {strength} [{this_duel}]": "add {n} strength",
    "[a] trait boost": "raise any trait by 1",
    "gems equal to {amount}": "gain gems equal to {amount}",
    "Renown equal to {amount}": "gain Renown equal to {amount}",
    "points equal to {amount}": "gain points equal to {amount}",
    "{strength} equal to {amount}": "add strength equal to {amount}",
    "{n} [new|random] Relic [card]": _times("take a Relic"),
    "the top (Relic [card]|card (of|from) the Relic deck)": "take a Relic",
    "{n} [new|{extra}] Event [card]": _times("draw an Event"),
    "the top (Event [card]|card (of|from) the Event deck)": "draw an Event",
    "{n} [new] Companion [card|action]": _times("take a Companion"),
    "the top (Companion [card]|card (of|from) the Companion deck)": "take a Companion",
    "({n} [of the] | any) [free] [face up] Ability [card] [of your choice]"
    " [(from|on) the Merchant [board]] [for free|at no cost|without paying]": _times(
        "take an Ability"
    ),
    "a [new|free] Quest [card|action]": "take the Quest beside your field",
    "the Quest [card] (beside|next to|adjacent to) your field": "take the Quest beside your field",
    "{n} [free|{extra}] Treasure (Hunt [action]|action)": _times("take a Treasure Hunt"),
    "{n} [free|{extra}] Lore action": _times("take a Lore action"),
    "a [free] Merchant action": "visit the Merchant",
    "a [free] Duel action": "duel the Monster",
    "(another|a second|(a|one|1) {extra}) Action [card] [this turn]": (
        "take another Action card this turn"
    ),
}

_LOSSES: dict[str, Meaning] = {
    "{n} [of your] gems": "lose {n} gems",
    "{n} Renown": "lose {n} Renown",
    "{n} [victory] points": "lose {n} points",
    "{n} [from|in] {trait}": "lower {trait} by {n}",
    "{cards}": "discard {cards}",
    "all [[of] your] gems": "lose gems equal to your gems",
    "all [[of] your] {held}": "for each {held} you have, discard 1 {held}",
    "half [of] your gems": [
        f"lose gems equal to half of your gems, rounded {way}" for way in ("down", "up")
    ],
    "half [of] your gems {rounded}": "lose gems equal to half of your gems, rounded {rounded}",
    "half [of] your Renown {rounded}": (
        "lose Renown equal to half of your Renown, rounded {rounded}"
    ),
    "gems equal to {amount}": "lose gems equal to {amount}",
    "Renown equal to {amount}": "lose Renown equal to {amount}",
    "points equal to {amount}": "lose points equal to {amount}",
}

_ON_THE_TABLE: dict[str, Meaning] = {
    "({gain}|draw) {gift_list}": "{gift_list}",
    "(lose|discard) {loss_list}": "{loss_list}",
    "lose (your|a) Companion": ["discard 1 Companion", "discard a Companion without its gift"],
    "(lose|discard) (your|a) Companion [card] [.] (without [receiving|gaining|collecting|taking]"
    " | [but|and] [you] (do not|don't) {gain}) (its|their|the|a) gift": (
        "discard a Companion without its gift"
    ),
    "part [ways] with (your|a) Companion": "discard 1 Companion",
    "abandon {n} [of your] [active] Quests": "discard {n} active Quests",
    "score [+] {n} [{extra}] [victory] points": "score {n} points",
    "score points equal to {amount}": "gain points equal to {amount}",
    "{increase} {trait} by [+] {n}": "raise {trait} by {n}",
    "{increase} {trait}": "raise {trait} by 1",
    "{increase} your Renown by {n}": "gain {n} Renown",
    "{increase} (each|every|all) [of] [your] [3|three] traits by {n}": _each_trait("raise"),
    "{increase} (2|two) different traits by {n} [each]": _TWO_TRAITS,
    "add [+] {n} to {trait}": "raise {trait} by {n}",
    "{decrease} {trait} by {n}": "lower {trait} by {n}",
    "{decrease} your Renown by {n}": "lose {n} Renown",
    "{decrease} (each|every|all) [of] [your] [3|three] traits by {n}": _each_trait("lower"),
    "(unlock|activate) your (second|2nd) aura [for free]": "unlock your second aura",
    "roll {n} [{extra}] Treasure (die|dice)": "roll {n} Treasure dice",
    "roll (the|another) Treasure die": "roll 1 Treasure die",
    "(go on|make|perform) a Treasure Hunt [action]": "take a Treasure Hunt",
    "(start or flip|flip or start) a Lore card": "take a Lore action",
    "(start|flip|complete) a [new|started] Lore card": Nearly("take a Lore action"),
    "recruit a [new] Companion": "take a Companion",
    "(visit|shop at) the Merchant": "visit the Merchant",
    "(duel|fight|challenge) (the|a) [face up|top|current] Monster [card]": "duel the Monster",
    "(mark [off]|complete) (a|one|1|the next) [Quest] step [(of|on) (a|any|one of your|your)"
    " [active] Quest [card]] [as (complete|completed|done)]": "mark a Quest step",
    "advance (a|one of your) [active] Quest [by] (one|1|a) step": "mark a Quest step",
    "{move} to any [other] field": "move to any field",
    "{move} to (a|any) (adjacent|neighboring) field": "move up to 1 field",
    "{move} (again|(a|one|1) {extra} (time|field)|(1|one) field)": "move up to 1 field",
    "{move} up to {n} fields": "move up to {n} fields",
    "(redeal|refresh|replace) (the Action row|(the|all [4|four]) Action cards)": (
        "redeal the Action row"
    ),
    "discard (the|all [the]) [4|four] Action cards (and|then) (deal [out]|draw) [4|four] new"
    " (ones|[Action] cards)": "redeal the Action row",
    "end your turn": "end your turn",
    "your turn ([immediately] ends|is over)": "end your turn",
    "(lose|skip) the rest of (your|this) turn": "end your turn",
    "(do nothing|nothing happens|no effect|no penalty|no reward)": "do nothing",
}

_WITH_RIVALS: dict[str, Meaning] = {
    "(steal|take) {n} gems from {that_rival}": "take {n} gems from that rival",
    "(steal|take) {n} gems from ({a_rival}|any player|a player of your choice)": (
        "choose a rival, and take {n} gems from that rival"
    ),
    "(steal|take) {n} gems from the (richest {player}|{player} with the most gems)": (
        "take {n} gems from the richest rival"
    ),
    "give ({n} of your gems to {that_rival}|{that_rival} {n} of your gems)": (
        "pay {n} gems to have that rival gain {n} gems"
    ),
    "give ({n} gems to {that_rival}|{that_rival} {n} gems)": [
        "pay {n} gems to have that rival gain {n} gems",
        "have that rival gain {n} gems",
    ],
    "give ({n} gems to {a_rival}|{a_rival} {n} gems)": [
        "pay {n} gems to choose a rival, and have that rival gain {n} gems",
        "choose a rival, and have that rival gain {n} gems",
    ],
    "(add [+] {n} [{strength}] to {that_rivals} (duel|{strength})"
    " | give {that_rival} [+] {n} {strength})": "have that rival add {n} strength",
    "add {amount} to {that_rivals} (duel|{strength})": "lend that rival strength equal to {amount}",
}

_IN_A_DUEL: dict[str, Meaning] = {
    "add [+] {n} ({strength} [to your (duel|roll|total)] | to your ({strength}|duel|total))": (
        "add {n} strength"
    ),
    "{increase} your {strength} by [+] {n}": "add {n} strength",
    "add {amount} to your (duel|{strength})": "add strength equal to {amount}",
    "({monster} (gets|has|receives) - {n} [to its] {strength} | {monster} loses {n} {strength}"
    " | {decrease} {monsters} {strength} by {n} | subtract {n} from {monsters} {strength}"
    " | weaken {monster} by {n} | - {n} to {monsters} {strength})": "weaken the monster by {n}",
    "({monster} ({gain}|has) [+] {n} [to its] {strength} | {increase} {monsters} {strength} by {n}"
    " | [add] [+] {n} to {monsters} {strength} | strengthen {monster} by {n})": (
        "strengthen the monster by {n}"
    ),
    "{reroll} ((your|the|a) Dueling|your) die": "reroll the Dueling die",
    "{reroll} the (Monster|monster's) die": "reroll the Monster die",
    "{reroll} both dice": "reroll the Dueling die and reroll the Monster die",
    "{reroll} (either|any|one|a) die": "reroll the Dueling die or reroll the Monster die",
    "(choose|pick) ([the|your] dueling trait|(which|the) trait (you [will]|to) (use|duel with))": (
        "choose the dueling trait"
    ),
    "(set|turn|change) (your|the) Dueling die to any (side|face|trait|color|colour)": (
        "choose the dueling trait"
    ),
    "[make] {monster} [must] uses its (weakest|lowest) trait": (
        "make the monster use its weakest trait"
    ),
    "ignore {penalties} [(if|when) you lose|for losing]": "ignore the penalty for losing",
}


def _counted(per: str, **acts: str) -> str | None:
    """One "for each" never covers another."""
    (act,) = acts.values()
    return None if "for each" in act or "for every" in act else f"{per} {act}"


CATEGORIES = {
    "increase": synonyms("(raise|boost|increase|improve)"),
    "decrease": synonyms("(lower|reduce|decrease)"),
    "move": synonyms("(move [your (character [token]|token)]|travel|teleport)"),
    "reroll": synonyms("(reroll|re roll)"),
    "penalties": synonyms("(the|all|any|{monsters}|its) [losing] penalty"),
    "this_duel": synonyms("[for|in|during] (this|the|your) duel"),
    "one_gift": Category(Effect, _GIFTS),
    "gift": Category(Effect, {"{one_gift}": "{one_gift}", "{one_gift} {per}": _counted}),
    **lists_of("gift", Effect),
    "one_loss": Category(Effect, _LOSSES),
    "loss": Category(Effect, {"{one_loss}": "{one_loss}", "{one_loss} {per}": _counted}),
    **lists_of("loss", Effect),
    "duel_act": Category(Effect, _IN_A_DUEL),
    "one_act": Category(
        Effect,
        {
            **_ON_THE_TABLE,
            **_WITH_RIVALS,
            "{duel_act} [{this_duel}]": "{duel_act}",
            "+ {gift}": "{gift}",
            "- {loss}": "{loss}",
            "{trait} + {n}": "raise {trait} by {n}",
            "{trait} - {n}": "lower {trait} by {n}",
        },
    ),
    "act": Category(
        Effect,
        {
            "[you] [must] [also] [immediately] {one_act} [immediately|now|as well]": "{one_act}",
            "[you] [must] [also] {one_act} {per}": _counted,
            "< {sentence} >": "{sentence}",
        },
    ),
    **lists_of("act", Effect),
}
