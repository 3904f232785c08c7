"""What cards speak of: traits, times, players, cards, amounts and prices."""

from lore_widgets.games.lore.effects import Amount, Cost
from lore_widgets.games.lore.terms import TIMES, TRAITS
from lore_widgets.packs.english.grammar import Category, lists_of, synonyms

_HALVES = ["half of {whole}, rounded down", "half of {whole}, rounded up"]

CATEGORIES = {
    "gain": synonyms("(gain|collect|receive|get|take|earn|claim|obtain)"),
    "pay": synonyms("(pay|spend|discard|give up|sacrifice|trade|return)"),
    "extra": synonyms("(more|additional|extra|bonus)"),
    "strength": synonyms("[total] [dueling|duel] strength"),
    "when": synonyms("(when|whenever|after|each time|every time|any time)"),
    "monster": synonyms("(the|your|a|that) monster"),
    "monsters": synonyms("(the|your|a|that) monster's"),
    "player": synonyms("(player|opponent|rival|character|hero)"),
    "a_rival": synonyms(
        "((another|any other|one other) {player} | (a|any|one) (opponent|rival)) [of your choice]"
    ),
    "a_rivals": synonyms("((another|any other) player's | (a|any) (opponent's|rival's))"),
    "that_rival": synonyms("((that|the chosen|the dueling|the target) {player} | they | them)"),
    "that_rivals": synonyms("(their|that player's|that rival's|that opponent's)"),
    "each_rival": synonyms(
        "((each|every|all) other {player} | (each|every|all|your|all your|each of your)"
        " (opponent|rival) | (everyone|everybody) else)"
    ),
    "everyone": synonyms("((each|every|all) (player|character|hero) | everyone | everybody)"),
    "colour": Category(None, {trait: trait for trait in TRAITS}),
    "time": Category(
        None,
        {f"[the] {time} [time]": time for time in TIMES}
        | {"daytime": "day", "nighttime": "night", "dusk": "sunset"},
    ),
    "trait": Category(
        None,
        {
            "[your|the] {colour} [trait]": "{colour}",
            "your (weakest|lowest) trait": "your weakest trait",
            "your (strongest|highest) trait": "your strongest trait",
            "(any [one]|a|one|1) trait [of your choice]": "any trait",
            "([any] one|1|any) of your traits": "any trait",
            "the trait of your choice": "any trait",
        },
    ),
    "held": Category(
        None,
        {
            "Relic [card]": "Relic",
            "[held] Event [card]": "Event",
            "Companion [card]": "Companion",
            "Ability [card]": "Ability",
            "(active|unfinished|incomplete) Quest [card]": "active Quest",
            "[defeated] Monster [card]": "defeated Monster",
        },
    ),
    "holding": Category(
        None,
        {
            "{held}": "{held}",
            "gem": "gem",
            "[point of] Renown": "Renown",
            "(completed|finished) Quest [card]": "completed Quest",
            "Quest [card]": ["active Quest", "completed Quest"],
            "active Ability [card]": "active Ability",
            "completed Lore [card]": "completed Lore card",
        },
    ),
    "achieved": Category(
        None,
        {
            "Quest [card] [that] (you [have]|you've) (completed|finished)": "completed Quest",
            "Lore card [that] (you [have]|you've) (completed|finished)": "completed Lore card",
            "Monster [that] (you [have]|you've) (defeated|beaten|slain)": "defeated Monster",
        },
    ),
    "owned": Category(
        None,
        {
            "[of your] {holding} [[that] you (have|own|hold|possess) | in your hand]": "{holding}",
            "{achieved}": "{achieved}",
        },
    ),
    "per": Category(
        None,
        {
            "(for each|for every|per) {owned}": "for each {owned} you have,",
            "(for each|for every|per) {n} {owned}": "for every {n} {owned} you have,",
        },
    ),
    "cards": Category(
        None,
        {
            "{n} [of your] {held} [of your choice] [from your hand]": "{n} {held}",
            "your [current] Companion [card]": "1 Companion",
            "{n} [of your] Quest [card]": "{n} active Quests",
        },
    ),
    "whole": Category(
        Amount,
        {
            "[the (value|level) of] your {colour} [trait]": "your {colour} trait",
            "[the (value|level) of] your (weakest|lowest) trait": "your weakest trait",
            "[the (value|level) of] your (strongest|highest) trait": "your strongest trait",
            "your Companion's {strength}": "your Companion's strength",
            "the {strength} of your Companion": "your Companion's strength",
            "your [current] {holding}": "your {holding}",
            "the (number|amount) of [your] {owned}": "your {owned}",
        },
    ),
    "amount": Category(
        Amount,
        {
            "{whole}": "{whole}",
            "half [of] {whole}": _HALVES,
            "half [of] {whole} {rounded}": "half of {whole}, rounded {rounded}",
        },
    ),
    "rounded": Category(
        None, {f"[<] (round|rounded|rounding) {way} [>]": way for way in ("down", "up")}
    ),
    "price": Category(
        Cost,
        {
            "{n} [of your] gems": "{n} gems",
            "{n} [of your] Renown": "{n} Renown",
            "{cards}": "{cards}",
        },
    ),
    **lists_of("price", Cost),
    "payment": Category(Cost, {"{pay} {price_list}": "{price_list}"}),
    **lists_of("payment", Cost),
}
