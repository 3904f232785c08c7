"""Setting up any position of Lore. Whatever is not mentioned is dealt as usual."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeVar

from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.game import Game
from lore_widgets.core.numbers import plain
from lore_widgets.games import new_game
from lore_widgets.games.lore import cards
from lore_widgets.games.lore.action_row import fill_row
from lore_widgets.games.lore.actions import ActionPhase
from lore_widgets.games.lore.days import EndOfTurn, begin_turn
from lore_widgets.games.lore.lessons.box import Box
from lore_widgets.games.lore.movement import MovementPhase
from lore_widgets.games.lore.passives import CompanionLimit, EventLimit, QuestLimit, gather_passives
from lore_widgets.games.lore.rules import RULES
from lore_widgets.games.lore.state import ActiveQuest, Hero, PlacedLore, State
from lore_widgets.games.lore.terms import ACTION_NAMES, DAYS, TIMES, TRAITS, Time
from lore_widgets.packs.sheets import Card
from lore_widgets.packs.sources import PackSource
from lore_widgets.teaching.exercises import name_list

Phase = Literal["event", "movement", "action", "end"]
_PHASES = {"event": None, "movement": MovementPhase, "action": ActionPhase, "end": EndOfTurn}
_HELD = (cards.Ability, cards.Event, cards.Companion, cards.Relic, cards.Monster)
_MOST = 999

Word = TypeVar("Word", bound=str)


@dataclass(frozen=True)
class Player:
    """One player's part of a position. Numbers left out are the character's starting ones."""

    name: str
    character: str = ""
    _: KW_ONLY
    at: str = ""
    """The field that the token stands on. Left out, it is the middle one."""
    red: int | None = None
    green: int | None = None
    blue: int | None = None
    renown: int | None = None
    gems: int | None = None
    points: int = 0
    """Loose points, as some cards give."""
    second_aura: bool = False
    cards: Sequence[str] = ()
    """Abilities, Events, Companions, Relics and defeated Monsters. Abilities add no +1 here."""
    used_once: Sequence[str] = ()
    """Enchantments that are held with one use left."""
    quests: Mapping[str, int] = field(default_factory=dict)
    """The steps done on each Quest. With all of them done, it is completed."""


@dataclass(frozen=True)
class Lore:
    """A card on the Lore board, with the names of the players whose cubes are under it."""

    started: str
    flipped: str | None = None
    _: KW_ONLY
    card: str = ""
    slot: int | None = None
    """1 to 3. Left out, it is the next empty one."""


def position(
    *players: Player | str,
    day: int = 1,
    time: Time = "dawn",
    turn: str | None = None,
    phase: Phase = "event",
    actions: Sequence[str] = (),
    market: Sequence[str] = (),
    merchants: Sequence[str] = (),
    quests: Mapping[str, str] | None = None,
    lore: Sequence[Lore] = (),
    on_top: Sequence[str] = (),
    dice: Mapping[str, Iterable[object]] | None = None,
    seed: int | str = 0,
    pack: PackSource | None = None,
    options: Mapping[str, Any] | None = None,
) -> Game:
    """A game that stands at the given phase of a turn. It plays, saves and undoes like any other.

    ``actions`` is the Action row from the left, then the cards to be drawn next. ``quests``
    gives the top Quest beside a field. Each card in ``on_top`` goes on its own deck, the first
    named uppermost. ``dice`` is passed to ``Game.script``.
    """
    seated = [each if isinstance(each, Player) else Player(each) for each in players]
    if any(player.character for player in seated):
        options = {**(options or {}), "characters": [player.character for player in seated]}
    names = [player.name for player in seated]
    state = new_game("lore", names, seed=seed, pack=pack, options=options).state
    assert isinstance(state, State)
    state.day = _number(day, "The day", 1, DAYS)
    state.time = _one_of(time, TIMES, "time of day")

    # Every named card is taken out before any is dealt at random.
    box = Box(state)
    for hero, player in zip(state.heroes, seated, strict=True):
        _set_board(state, hero, player)
        _give_cards(box, hero, player)
    state.merchants = [_merchant(box, name) for name in name_list(merchants, "merchants")[::-1]]
    state.market = [
        box.take(name, "Ability", cards.Ability) for name in name_list(market, "market")
    ]
    beside = {
        _field(state, place): box.take(name, "Quest", cards.Quest)
        for place, name in _mapping(quests or {}, "quests", '{"Throne Room": "A Quest"}').items()
    }
    tops: list[Card] = [
        box.take(name, "card for the top of a deck", cards.LoreCard, *_HELD)
        for name in name_list(on_top, "on_top")
    ]
    _lay_lore(state, box, lore)
    _lay_actions(state, name_list(actions, "actions"))
    _lay_market(state)
    _lay_quests(state, beside)
    for card in reversed(tops):
        box.deck_of(card).append(card)

    gather_passives(state)
    _check_hands(state)
    _begin(state, 0 if turn is None else _seat(state, turn), phase)
    game = Game(RULES, state)
    game.script(**_mapping(dice or {}, "dice", '{"monster": ["red"]}'))
    return game


def _set_board(state: State, hero: Hero, player: Player) -> None:
    limits, whose = state.pack.limits, f"{player.name}'s"
    for trait in TRAITS:
        if (level := getattr(player, trait)) is not None:
            hero.traits[trait] = _number(level, f"{whose} {trait}", 1, limits.highest_trait)
    if player.renown is not None:
        hero.renown = _number(player.renown, f"{whose} Renown", 1, limits.highest_renown)
    if player.gems is not None:
        hero.gems = _number(player.gems, f"{whose} gems", 0, _MOST)
    if player.at:
        hero.field = _field(state, player.at)
    hero.points = _number(player.points, f"{whose} points", 0, _MOST)
    hero.second_aura = bool(player.second_aura)


def _give_cards(box: Box, hero: Hero, player: Player) -> None:
    for name in name_list(player.cards, f"{player.name}'s cards"):
        card = box.take(name, "Ability, Event, Companion, Relic or Monster", *_HELD)
        if isinstance(card, cards.Event) and card.kind in ("merchant", "situation"):
            raise SetupError(f"{card.name} is a {card.kind} Event, which nobody keeps.")
        getattr(hero, card.sheet).append(card)
    for name in name_list(player.used_once, f"{player.name}'s used_once"):
        event = box.take(name, "Event", cards.Event)
        if event.kind != "enchantment":
            raise SetupError(f"{event.name} is no enchantment, so it has only one use.")
        hero.events.append(event)
        hero.used_once.append(event)
    for name, done in _mapping(player.quests, f"{player.name}'s quests", '{"A Quest": 1}').items():
        quest = box.take(name, "Quest", cards.Quest)
        if _number(done, f"The steps done on {quest.name}", 0, len(quest.steps)) < len(quest.steps):
            hero.quests.append(ActiveQuest(quest, done, begun=True))
        else:
            hero.completed.append(quest)


def _merchant(box: Box, name: str) -> cards.Event:
    event = box.take(name, "Event", cards.Event)
    if event.kind != "merchant":
        raise SetupError(f"{event.name} is not a merchant character.")
    return event


def _lay_lore(state: State, box: Box, lore: Sequence[Lore]) -> None:
    if not isinstance(lore, list | tuple) or not all(isinstance(each, Lore) for each in lore):
        raise SetupError('lore must be a list such as [Lore("Ada"), Lore("Ada", "Bo")].')
    chosen = [
        box.take(each.card, "Lore card", cards.LoreCard) if each.card else None for each in lore
    ]
    board = state.lore_board
    for each, card in zip(lore, chosen, strict=True):
        if not card and not state.lore_deck:
            raise SetupError(f"The pack has only {len(state.pack.lore)} Lore cards.")
        starter = _seat(state, each.started)
        flipper = None if each.flipped is None else _seat(state, each.flipped)
        board[_slot(board, each)].append(
            PlacedLore(card or state.lore_deck.pop(), starter, 0, flipper)
        )
    unfinished = [placed.starter for pile in board for placed in pile if placed.flipper is None]
    for seat, name in enumerate(state.names):
        if unfinished.count(seat) > 1:
            raise SetupError(f"{name} cannot have two Lore cards started and not flipped.")


def _slot(board: list[list[PlacedLore]], lore: Lore) -> int:
    if [] in board:
        if lore.slot not in (None, board.index([]) + 1):
            raise SetupError("The first three Lore cards go from left to right.")
        return board.index([])
    if lore.slot is None:
        raise SetupError("The Lore board is full: give the slot= that the next card covers.")
    slot = _number(lore.slot, "A Lore card's slot", 1, len(board)) - 1
    if board[slot][-1].flipper is None:
        raise SetupError(f"The Lore card in slot {lore.slot} is unfinished, and cannot be covered.")
    return slot


def _lay_actions(state: State, names: list[str]) -> None:
    wanted = [_one_of(name, ACTION_NAMES, "action") for name in names]
    for action in wanted:
        if action not in state.action_deck:
            raise SetupError(f"The pack has too few {ACTION_NAMES[action]} Action cards for that.")
        state.action_deck.remove(action)
    slots = len(state.pack.action_slots)
    if 0 < len(wanted) < slots:
        raise SetupError(f"The Action row has {slots} cards, not {len(wanted)}.")
    state.action_row = wanted[:slots]
    state.action_deck += reversed(wanted[slots:])
    fill_row(state)


def _lay_market(state: State) -> None:
    spaces = state.pack.limits.abilities_for_sale
    if len(state.market) > spaces:
        raise SetupError(f"The Merchant shows {spaces} Abilities, not {len(state.market)}.")
    while len(state.market) < spaces:
        state.market.append(state.ability_deck.pop() if state.ability_deck else None)


def _lay_quests(state: State, beside: dict[int, cards.Quest]) -> None:
    piles = len(state.fields)
    state.quest_piles = [state.quest_deck[first::piles] for first in range(piles)]
    state.quest_deck = []
    for place, quest in beside.items():
        state.quest_piles[place].append(quest)


def _check_hands(state: State) -> None:
    """Only now, as Abilities and Lore cards may raise the limits."""
    for name, hero in zip(state.names, state.heroes, strict=True):
        for what, held, most in (
            ("Abilities", len(hero.abilities), state.pack.limits.ability_slots),
            ("Events", len(hero.events), EventLimit.of(hero)),
            ("Companions", len(hero.companions), CompanionLimit.of(hero)),
            ("active Quests", len(hero.quests), QuestLimit.of(hero)),
        ):
            if held > most:
                raise SetupError(f"{name} has {held} {what}, and the limit is {most}.")


def _begin(state: State, seat: int, phase: str) -> None:
    rounds = (state.day - 1) * len(TIMES) + TIMES.index(state.time)
    state.turn_number = rounds * len(state.heroes) + seat
    state.stack.clear()
    begin_turn(state, seat)
    if step := _PHASES[_one_of(phase, _PHASES, "phase")]:
        while not isinstance(state.stack[-1], step):
            state.stack.pop()


def _seat(state: State, name: str) -> int:
    return state.names.index(_one_of(name, state.names, "player"))


def _field(state: State, name: str) -> int:
    names = [each.name for each in state.fields]
    return names.index(_one_of(name, names, "field on the table"))


def _one_of(word: str, known: Iterable[Word], what: str) -> Word:
    for each in known:
        if each.casefold() == str(word).strip().casefold():
            return each
    raise SetupError(f"There is no {what} called {word!s:.40}. {suggest(str(word), known)}")


def _number(value: int, what: str, least: int, most: int) -> int:
    value = plain(value)
    if type(value) is not int or not least <= value <= most:
        raise SetupError(
            f"{what} must be a whole number from {least} to {most}, not {value!r:.30}."
        )
    return value


def _mapping(value: Mapping[str, Any], what: str, example: str) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise SetupError(f"{what} must be a dict such as {example}, not {value!r:.60}.")
    return value
