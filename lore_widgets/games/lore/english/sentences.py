"""How acts are put together: "then", "you may", "if", prices, other players and full stops."""

import re

from lore_widgets.games.lore.effects import Cost, Effect
from lore_widgets.games.lore.terms import TRAITS
from lore_widgets.packs.english.grammar import Category, Meaning, Nearly, synonyms


def _gamble(**slots: str) -> str | None:
    """Each colour has the outcome that names it, or else the one after "otherwise"."""
    named = [
        (colour, slots[f"predicate{place}"])
        for place in "123"
        for colour in slots.get(f"faces{place}", "").split()
    ]
    outcomes = dict.fromkeys(TRAITS, slots.get("predicate", "do nothing")) | dict(named)
    wording = "; ".join(f"on {colour}, {outcome}" for colour, outcome in outcomes.items())
    return f"roll a Dueling die: {wording}" if len(dict(named)) == len(named) else None


def _if_able(steps: str, predicate: str, **_: str) -> str | Nearly:
    """A hero who can lose only some of it cannot do it. Of several things, that is unclear."""
    price = re.fullmatch(r"(?:lose|discard) (\d+ (?!point)[\w ]+)", steps)
    wording = f"if you can, {f'give up {price[1]}' if price else steps}; otherwise {predicate}"
    return Nearly(wording) if " and " in steps else wording


def _instead(predicate: str, provided: str, predicate2: str) -> str | Nearly:
    """Only another amount of the same things makes it plain what "instead" replaces."""
    wording = f"if {provided}, {predicate2}; otherwise {predicate}"
    usual, other = (re.sub(r"\d+|s\b", "", each) for each in (predicate, predicate2))
    return wording if usual == other else Nearly(wording)


def _instead_of_one(act: str, provided: str, predicate: str) -> str | None:
    """After a single opening act, there is nothing else for "instead" to replace."""
    return None if " and " in act else f"if {provided}, {predicate}; otherwise {act}"


def _if_any(n: str, held: str, act_list: str = "") -> str:
    """A discard takes only what there is, so it needs no condition."""
    return " and ".join(filter(None, [act_list, f"discard {n} {held}"]))


def _unless_a_price(act_list: str) -> str | None:
    return None if act_list.lstrip("(").startswith(("discard", "lose")) else act_list


_STEPS: dict[str, Meaning] = {
    "{act_list}": "{act_list}",
    "{act_commas}": "{act_commas}",
    "{act_list} [and] then {predicate}": "{act_list} and {predicate}",
    "{act_list} and you may {optional}": "{act_list} and choose whether to {optional}",
    "{choose_one} {act_any}": lambda act_any, **_: act_any if " or " in act_any else None,
}

_PRICED: dict[str, Meaning] = {
    "{trade}": "{trade}",
    "{trade} or {trade2}": "{trade} or {trade2}",
    "{trade} or {act_list}": "{trade} or {act_list}",
    "{act_list} or {trade}": "{act_list} or {trade}",
    "[either] [you] [must] {spending} or [else] {act_list}": "give up {spending} or {act_list}",
    "[either] {act_list} or {spending}": "{act_list} or give up {spending}",
    "discard {cards} (and [then]|then) ({gain}|draw) {gift_list}": "pay {cards} to {gift_list}",
    "{act_list} unless you {payment_list}": "unless you pay {payment_list}, {act_list}",
    "unless you {payment_list} {steps}": "unless you pay {payment_list}, {steps}",
}

_SENTENCES: dict[str, Meaning] = {
    "{predicate}": "{predicate}",
    "{per} {predicate}": "{per} {predicate}",
    "{provided} [then] {sentence}": "if {provided}, {sentence}",
    "[{act_list} and] discard {n} {held} if you have (one|any)": _if_any,
    "{predicate} {provided}": "if {provided}, {predicate}",
    "{act_list} (and [then]|then|,) {act} {provided}": "{act_list} and if {provided}, {act}",
    "{act} or {act2} [instead] {provided}": "if {provided}, {act2}; otherwise {act}",
    "[you] {gain} {gift} or {gift2} [instead] {provided}": (
        "if {provided}, {gift2}; otherwise {gift}"
    ),
    "{act_list} unless {condition_list}": "if {condition_list}, do nothing; otherwise {act_list}",
    "{others}": "{others}",
    "{others} [and] [then] you {predicate}": "{others} and {predicate}",
    "{act_list} (and [then]|then) {others}": "{act_list} and {others}",
    "[you] [must] (pay|spend) {price_list}": Nearly("give up {price_list}"),
    "[you] [must] {spending} (and [then]|then|.) {steps}": Nearly("pay {spending} to {steps}"),
}

_OTHERS: dict[str, Meaning] = {
    "{that_rival} {their:predicate}": "have that rival {predicate}",
    "({a_rival}|a player of your choice) {their:predicate}": (
        "choose a rival, and have that rival {predicate}"
    ),
    "{each_rival} {their:predicate}": "each rival must {predicate}",
    "{each_rival} {their:predicate} {their:provided}": "each rival must if {provided}, {predicate}",
    "{each_rival} (who has|with) {having} {their:predicate}": (
        "each rival must if {having}, {predicate}"
    ),
    "{that_rival} {their:predicate} {their:provided}": "have that rival if {provided}, {predicate}",
    "{everyone} {their:predicate}": "{predicate} and each rival must {predicate}",
    "you and {that_rival} (each|both) {their:predicate}": (
        "{predicate} and have that rival {predicate}"
    ),
}

_PASSAGES: dict[str, Meaning] = {
    "{sentence}": "{sentence}",
    "{branches}": "{branches}",
    "[you] may {payment_list} [.] if you do {sentence}": (
        "choose whether to pay {payment_list} to {sentence}"
    ),
    "[you] may {payment_list} [.] if you do {sentence} [.] {otherwise} {sentence2}": (
        "(pay {payment_list} to {sentence}) or {sentence2}"
    ),
    "[you] may {gaining} [.] if you do {sentence}": (
        "choose whether to first {gaining}; if you do, {sentence}"
    ),
    "[you] may {gaining} [.] if you do {sentence} [.] {otherwise} {sentence2}": (
        "(first {gaining}; if you do, {sentence}) or {sentence2}"
    ),
    "{payment_list} [.] if you do {sentence}": "pay {payment_list} to {sentence}",
    "{steps} [.] {unable} {predicate} [instead]": _if_able,
    "[you] (lose|discard) {loss} [.] if you have none {predicate} [instead]": (
        "if you can, {loss}; otherwise {predicate}"
    ),
    "{spending} [.] {unable} {predicate} [instead]": (
        "if you can, give up {spending}; otherwise {predicate}"
    ),
    "{predicate} . {provided} ({predicate2} instead|instead {predicate2})": _instead,
}

CATEGORIES = {
    "otherwise": synonyms("(otherwise|else|if not|if you (don't|do not))"),
    "unable": synonyms("if (you (cannot|can not|are unable [to])|unable)"),
    "spending": Category(Cost, {"(pay|spend) {price_list}": "{price_list}"}),
    "gaining": Category(Effect, {"{act_list}": _unless_a_price}),
    "steps": Category(Effect, _STEPS),
    "trade": Category(
        Effect,
        {
            "[you] {payment_list} (to|in order to|:) {steps}": "pay {payment_list} to {steps}",
            "[you] (trade|exchange|pay|spend|sell) {price_list} for {gift_list}": (
                "pay {price_list} to {gift_list}"
            ),
            "(buy|purchase) {gift_list} for {price_list}": "pay {price_list} to {gift_list}",
        },
    ),
    "optional": Category(Effect, {"{steps}": "{steps}", **_PRICED}),
    "predicate": Category(
        Effect,
        {
            "{optional}": "{optional}",
            "[you] (may|can) [choose to] {optional}": "choose whether to {optional}",
            "[you] may {act_list} [and] then {steps}": "(choose whether to {act_list}) and {steps}",
        },
    ),
    "others": Category(Effect, _OTHERS),
    "sentence": Category(Effect, _SENTENCES),
    "branches": Category(
        Effect,
        {
            "{provided} [then] {sentence} [.] {otherwise} {sentence2}": (
                "if {provided}, {sentence}; otherwise {sentence2}"
            ),
            "{predicate} {provided} [.] {otherwise} {sentence}": (
                "if {provided}, {predicate}; otherwise {sentence}"
            ),
            "{provided} {sentence} . [otherwise] {branches}": (
                "if {provided}, {sentence}; otherwise {branches}"
            ),
        },
    ),
    "passage": Category(Effect, _PASSAGES),
    "faces": Category(
        None,
        {
            "{on_a} {colour}": "{colour}",
            "{on_a} {colour} or [a] {colour2}": "{colour} {colour2}",
        },
    ),
    "on_a": synonyms("[if (the result is|it is|it's|it shows|you roll) | on] [a] [result of]"),
    "passages": Category(
        Effect,
        {
            "{passage}": "{passage}",
            "{passage} . [then|afterward|next|in addition|also] {passages}": (
                "{passage} and {passages}"
            ),
            "{passage} . or {passage2}": "{passage} or {passage2}",
            "(choose|pick) ({a_rival}|a player) (.|and|,) {text}": "choose a rival, and {text}",
            "roll (a|the|your|one|1) Dueling die [.] {faces1} {predicate1}"
            " [[.] {faces2} {predicate2} [[.] {faces3} {predicate3}]]"
            " [[.] {otherwise} {predicate}]": _gamble,
        },
    ),
    "choose_one": synonyms("(choose|pick) (one|1) [of the following] [-|•]"),
    "options": Category(
        Effect,
        {
            "{steps} (.|[.] •) {steps2}": "{steps} or {steps2}",
            "{steps} (.|[.] •) {options}": "{steps} or {options}",
        },
    ),
    "text": Category(
        Effect,
        {
            "{passages}": "{passages}",
            "{act} . {provided} ({predicate} instead|instead {predicate})": _instead_of_one,
            # Nothing marks the end of such a list, so its last sentence may be no option.
            "{choose_one} {options}": Nearly("{options}"),
        },
    ),
    # With no verb, a reward is gained and a penalty is lost. Any other effect must say which.
    "reward": Category(
        Effect,
        {"{text}": "{text}", "{gift_list}": "{gift_list}", "{gift_commas}": "{gift_commas}"},
    ),
    # A Relic's reward is always for discarding it, whether or not the card says so.
    "relic": Category(
        Effect,
        {
            "{reward}": "{reward}",
            "{discard_this} [at any time] (to|:) {reward}": "{reward}",
            "{discard_this} [at any time] for {gift_list}": "{gift_list}",
            "({discard_this} {in_duels}|{in_duels} {discard_this}) (to|:) {duel_act}"
            " [{this_duel}]": "{duel_act}",
        },
    ),
    "discard_this": synonyms("[you may] discard [this [Relic|card]]"),
    "penalty": Category(
        Effect,
        {"{text}": "{text}", "[-] {loss_list}": "{loss_list}", "{loss_commas}": "{loss_commas}"},
    ),
    "effect": Category(
        Effect,
        {
            "{text}": "{text}",
            "+ {gift_list}": "{gift_list}",
            "{n} gems": ["gain {n} gems", "lose {n} gems"],
            "{n} Renown": ["gain {n} Renown", "lose {n} Renown"],
        },
    ),
}
