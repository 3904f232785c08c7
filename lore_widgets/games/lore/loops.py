"""Finding cards that set each other off without end.

A few things can happen any number of times; the other decks run out, unless a card discards to
them. Each sets off some number of those things again, on average, through the cards that it turns
up and the passives that follow it. Where one leads back to itself at least once, play may never
get out. A card that its holder chooses to use cannot loop: see ``spent``.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from lore_widgets.games.lore import cards
from lore_widgets.games.lore.abilities import TakeAbility
from lore_widgets.games.lore.amounts import ForEach, Sum
from lore_widgets.games.lore.combinators import Both, EachRival, Gamble
from lore_widgets.games.lore.companion import TakeCompanion
from lore_widgets.games.lore.days import TakeAnotherAction
from lore_widgets.games.lore.discards import Cards, Discard
from lore_widgets.games.lore.duel import DuelMonster
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.events import DrawEvent
from lore_widgets.games.lore.merchant import VisitMerchant
from lore_widgets.games.lore.pack import Sheets
from lore_widgets.games.lore.passives import After, TreasureDice
from lore_widgets.games.lore.quest import TakeQuest
from lore_widgets.games.lore.terms import Deed, Held, Holding
from lore_widgets.games.lore.treasure import RollTreasure, TakeRelic, TakeTreasureHunt
from lore_widgets.packs.phrases import Phrase, agree
from lore_widgets.packs.sheets import Problem, Row

RIVALS = 3
EVENTS_IN_HANDS = 12
MOST_TREASURE_DICE = 20

Repeatable = type[Effect]

_REPEATABLE: tuple[Repeatable, ...] = (
    TakeTreasureHunt,
    DrawEvent,
    VisitMerchant,
    TakeCompanion,
    DuelMonster,
    RollTreasure,
    TakeAbility,
    TakeQuest,
    TakeRelic,
)
_IF_DISCARDED: dict[Repeatable, Held] = {
    TakeAbility: "Ability|Abilities",
    TakeRelic: "Relic|Relics",
    TakeQuest: "active Quest|Quests",
}
"""These are repeatable only in a pack that puts such cards back."""
_ACTIONS = (TakeTreasureHunt, VisitMerchant, TakeCompanion, TakeQuest)
"""What another Action card may be. A duel would end the turn."""
_DECKS: dict[Holding, type[Row]] = {
    "Relic|Relics": cards.Relic,
    "Event|Events": cards.Event,
    "Companion|Companions": cards.Companion,
    "Ability|Abilities": cards.Ability,
    "active Ability|Abilities": cards.Ability,
    "active Quest|Quests": cards.Quest,
    "completed Quest|Quests": cards.Quest,
    "defeated Monster|Monsters": cards.Monster,
    "completed Lore card|cards": cards.LoreCard,
}
_CAUSES: dict[Deed, Repeatable] = {
    "Treasure Hunt": TakeTreasureHunt,
    "Event": DrawEvent,
    "Merchant visit": VisitMerchant,
    "new Companion": TakeCompanion,
    "tied duel": DuelMonster,
    "lost duel": DuelMonster,
    "new Ability": TakeAbility,
    "new Relic": TakeRelic,
    "drawn Event": DrawEvent,
    "new Quest": TakeQuest,
}


class _Link(NamedTuple):
    cause: Repeatable
    result: Repeatable
    times: Fraction
    row: Row
    column: str


def endless_effects(sheets: Sheets) -> Iterator[Problem]:
    yield from dict.fromkeys(_runaways(sheets))
    discarded = {part.kind for _, _, part in _parts(sheets) if isinstance(part, Discard | Cards)}
    finite = [result for result, kind in _IF_DISCARDED.items() if kind not in discarded]
    links = [
        _Link(cause, result, share * times, row, column)
        for cause, share, row, column, effect in _follow_ups(sheets)
        for result in _REPEATABLE
        if result not in finite and (times := _times(effect, result, sheets))
    ]
    while culprits := _loop(links):
        for link in {link.row: link for link in culprits}.values():
            words = agree(link.result.wording.format(amount=1), 1)
            yield link.row.problem(
                link.column,
                f'This can loop without end: "{words}" keeps leading back to it. '
                'Change the effect, or write it "by hand:" with its limit.',
            )
        links = [link for link in links if link not in culprits]


def _follow_ups(sheets: Sheets) -> Iterator[tuple[Repeatable, Fraction, Row, str, Effect]]:
    """Each effect that a repeatable one may bring, and how often it does at the worst."""
    for card in _with_passives(sheets):
        for passive in card.passive.clauses if card.passive else ():
            if isinstance(passive, After) and passive.deed in _CAUSES:
                yield _CAUSES[passive.deed], Fraction(1), card, "passive", passive.effect
    faces = sheets[cards.TreasureFace]
    for face in faces:
        share = Fraction(_most_treasure_dice(sheets), len(faces))
        yield TakeTreasureHunt, share, face, "reward", face.reward
        yield RollTreasure, Fraction(1, len(faces)), face, "reward", face.reward
    situations = [event for event in sheets[cards.Event] if event.kind == "situation"]
    held = sum(event.kind not in ("situation", "merchant") for event in sheets[cards.Event])
    for event in situations:
        share = Fraction(1, len(situations) + max(0, held - EVENTS_IN_HANDS))
        yield DrawEvent, share, event, "effect", event.effect
    companions = sheets[cards.Companion]
    for companion in companions:
        share = Fraction(1, max(1, len(companions) - RIVALS))
        yield TakeCompanion, share, companion, "gift", companion.gift
    for monster in sheets[cards.Monster]:  # Any of them may be the last of its day.
        yield DuelMonster, Fraction(1), monster, "penalty", monster.penalty
    for quest in sheets[cards.Quest]:  # Any of them may be the last beside its field.
        yield TakeQuest, Fraction(1), quest, "reward", quest.reward


def _with_passives(sheets: Sheets) -> tuple[cards.Ability | cards.LoreCard, ...]:
    return sheets[cards.Ability] + sheets[cards.LoreCard]


def _most_treasure_dice(sheets: Sheets) -> int:
    """One, one for the field's aura, and those of every card."""
    passives = (
        each for card in _with_passives(sheets) if card.passive for each in card.passive.clauses
    )
    return 2 + sum(each.amount for each in passives if isinstance(each, TreasureDice))


def _times(phrase: Phrase, result: Repeatable, sheets: Sheets) -> Fraction:
    """How often a phrase has that result, if every choice and condition goes its way."""
    if isinstance(phrase, result):
        return Fraction(phrase.amount if isinstance(phrase, RollTreasure) else 1)
    if isinstance(phrase, TakeAnotherAction):
        return Fraction(result in _ACTIONS)
    inner = [_times(part, result, sheets) for part in phrase.inner()]
    if isinstance(phrase, ForEach) and phrase.holding in _DECKS:
        return inner[0] * len(sheets[_DECKS[phrase.holding]])
    if isinstance(phrase, Both | Gamble):
        return sum(inner, Fraction()) / (len(inner) if isinstance(phrase, Gamble) else 1)
    return max(inner, default=Fraction()) * (RIVALS if isinstance(phrase, EachRival) else 1)


def _loop(links: list[_Link]) -> list[_Link]:
    """The links of one endless loop. Each effect in turn is folded into those that lead to it."""
    times = defaultdict[tuple[Repeatable, Repeatable], Fraction](Fraction)
    through = defaultdict[tuple[Repeatable, Repeatable], set[_Link]](set)
    for link in links:
        times[link.cause, link.result] += link.times
        through[link.cause, link.result].add(link)
    for place, middle in enumerate(_REPEATABLE):
        again = times[middle, middle]
        if again >= 1:
            return [link for link in links if link in through[middle, middle]]
        for cause, result in product(_REPEATABLE[place + 1 :], repeat=2):
            if by_way := times[cause, middle] * times[middle, result]:
                times[cause, result] += by_way / (1 - again)
                through[cause, result] |= through[cause, middle] | through[middle, result]
    return []


def _runaways(sheets: Sheets) -> Iterator[Problem]:
    """What does end, but only after more steps than a move is allowed."""
    for row, column, part in _parts(sheets):
        if isinstance(part, EachRival) and part.then.has(EachRival):
            yield row.problem(column, '"each rival must" cannot be inside another.')
        elif isinstance(part, ForEach) and part.then.has(ForEach):
            yield row.problem(column, '"for each" cannot be inside another.')
        elif isinstance(part, ForEach) and not (
            part.holding in _DECKS or isinstance(part.then, Sum)
        ):
            message = "Counting gems or Renown can change only gems, Renown, points or strength."
            yield row.problem(column, message)
        elif isinstance(part, TreasureDice) and _most_treasure_dice(sheets) > MOST_TREASURE_DICE:
            message = f"With every such card, a hero would roll over {MOST_TREASURE_DICE} dice."
            yield row.problem(column, message)
        elif isinstance(part, RollTreasure) and part.amount > MOST_TREASURE_DICE:
            yield row.problem(column, f"A card rolls at most {MOST_TREASURE_DICE} dice.")


def _parts(sheets: Sheets) -> Iterator[tuple[Row, str, Phrase]]:
    """Every phrase, and every phrase inside one, with its row and column."""
    for row in (row for rows in sheets.values() for row in rows):
        for column, phrase in row.phrases().items():
            yield from ((row, column, part) for part in phrase.parts())
