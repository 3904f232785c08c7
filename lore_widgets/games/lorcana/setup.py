"""Setting up: the decks, who starts, and altering hands."""

import functools
from collections import Counter

from msgspec.structs import replace

from lore_widgets.core import log
from lore_widgets.core.chance import Chance
from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.core.words import count as counted
from lore_widgets.games.lorcana import formats, villain, zones
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.pack import SCENARIO, Pack, up_to_date
from lore_widgets.games.lorcana.playing import enter_play
from lore_widgets.games.lorcana.state import Options, Side, State
from lore_widgets.games.lorcana.terms import FORGIVING, Variant
from lore_widgets.games.lorcana.turn import BeginTurn

GOAL = 20
HAND = 7
VILLAIN_GOAL = 40
RUSH_GOAL = 15
RUSH_HAND = 5
RUSH_INK = 2
BOOSTER = 12
GATEWAY_SIZES = (30, 38, 45, 53, 60)
"""By the number of packs opened."""


def set_up(names: tuple[str, ...], chance: Chance, pack: Pack, options: Options) -> State:
    pack = up_to_date(pack)
    variant = options.variant or ("quest" if len(names) == 1 else "standard")
    _check(len(names), variant, pack, options)
    seats = range(len(names))
    sides = [_player(name, seat, variant, chance, pack, options) for seat, name in enumerate(names)]
    state = State(
        names=names,
        chance=chance,
        revision=pack.revision,
        pack=pack,
        options=options,
        variant=variant,
        sides=sides,
        foes=tuple((*seats[seat + 1 :], *seats[:seat]) for seat in seats),
        has_manual_cards=pack.has_manual_cards
        and any(not card.automatic for side in sides for card in side.deck_list),
    )
    if variant not in FORGIVING:
        _note_illegal_decks(state)
    if variant == "quest":
        _seat_the_villain(state)
        state.push(Deal())
    else:
        chooser = chance.shuffled(seats)[0] if options.chooser is None else options.chooser
        state.push(ChooseStarter(chooser), Deal())
    return state


def _check(players: int, variant: Variant, pack: Pack, options: Options) -> None:
    if players == 1 and variant != "quest":
        raise SetupError("One player can only play the Quest. The other variants need two or more.")
    if variant == "gateway" and players != 2:
        raise SetupError(f"Gateway is for 2 players, not {players}.")
    if options.decks and len(options.decks) < players:
        raise SetupError(f"Name a deck for each of the {players} players, or none.")
    for name in options.decks:
        if name not in pack.decks:
            raise SetupError(f"There is no deck called {name:.60}. {suggest(name, pack.decks)}")
    if options.chooser is not None and options.chooser not in range(players):
        raise SetupError(f"The chooser must be a seat from 0 to {players - 1}.")


def _player(
    name: str, seat: int, variant: Variant, chance: Chance, pack: Pack, options: Options
) -> Side:
    rush = variant == "pack-rush"
    if rush and not options.decks:
        pool = pack.with_role("")
        deck_name = "Two boosters"
        cards = (*chance.shuffled(pool)[:BOOSTER], *chance.shuffled(pool)[:BOOSTER])
    else:
        deck_name = options.decks[seat] if options.decks else [*pack.decks][seat % len(pack.decks)]
        cards = pack.decks[deck_name]
    if variant == "gateway":
        cards = cards[: GATEWAY_SIZES[options.gateway_packs]]
    return Side(
        name=name,
        deck_name=deck_name,
        deck_list=cards,
        deck=_stacked(cards) if _unshuffled(variant, options) else chance.shuffled(cards),
        goal=options.goal or (RUSH_GOAL if rush else GOAL),
        blank_ink=RUSH_INK if rush else 0,
        ready_ink=RUSH_INK if rush else 0,
    )


def _note_illegal_decks(state: State) -> None:
    for seat, side in enumerate(state.sides):
        format = state.pack.formats[side.deck_name]
        if problems := _problems(state.pack, side.deck_name):
            more = f" It has {counted(len(problems) - 1, 'more problem')}." * (len(problems) > 1)
            words = f"plays {side.deck_name}, which is not legal in {format.title}"
            state.say(log.NOTE, seat, f"{words}. {problems[0]}{more}".removesuffix("."))


@functools.lru_cache(maxsize=32)
def _problems(pack: Pack, deck: str) -> list[str]:
    rows = dict(zip(pack.cards, pack.tables["cards"], strict=True))
    listed = [(rows[card], copies) for card, copies in Counter(pack.decks[deck]).items()]
    return list(formats.problems(listed, pack.formats[deck]))


def _unshuffled(variant: Variant, options: Options) -> bool:
    return variant == "gateway" and options.first_game


def _stacked(cards: tuple[Card, ...]) -> list[Card]:
    """One of each card in the order of the list, then a second of each, and so on."""
    copies = Counter(cards)
    order = [card for n in range(max(copies.values())) for card in copies if copies[card] > n]
    return order[::-1]


def _seat_the_villain(state: State) -> None:
    pack, players = state.pack, len(state.names)
    opening = pack.with_role("opening")
    battlegrounds = pack.with_role(state.options.difficulty)
    if not battlegrounds:
        raise SetupError(f"These cards include no {state.options.difficulty} battleground.")
    state.sides.append(
        Side(
            name=villain.NAME,
            deck_name=SCENARIO,
            deck_list=(*pack.scenario, *opening),
            deck=state.chance.shuffled(pack.scenario),
            goal=VILLAIN_GOAL,
        )
    )
    state.villain = state.starter = players
    state.foes = (*[(players,)] * players, tuple(range(players)))
    state.battleground = battlegrounds[0]
    for card in opening:
        enter_play(state, players, card)


class ChooseStarter(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Who takes the first turn? That player draws no card on it."

    def choices(self, state: State) -> list[Choice]:
        return [
            Choice("start", f"{name} starts", f"seat:{seat}", seat)
            for seat, name in enumerate(state.names)
        ]

    def answer(self, state: State, choice: Choice) -> None:
        state.starter = choice.index
        state.say("turn", self.seat, f"chooses {state.names[choice.index]} to start")


class Deal(Step, frozen=True):
    def run(self, state: State) -> None:
        seats = [side for side in state.in_turn_order(state.starter) if side != state.villain]
        for seat in seats:
            zones.draw(state, seat, RUSH_HAND if state.variant == "pack-rush" else HAND)
        state.push(BeginTurn(state.starter))
        if not _unshuffled(state.variant, state.options):
            state.push(AlterHand(seats[0], tuple(seats[1:])))


class AlterHand(Decision, frozen=True):
    has_secret_answer = True
    later: tuple[int, ...]
    altered: tuple[int, ...] = ()
    """The seats that have changed a card so far."""
    aside: tuple[int, ...] = ()

    def prompt(self, state: State) -> str:
        return "Set aside any cards to put under your deck, and draw as many. You may do so once."

    def is_by_hand(self, choice: Choice) -> bool:
        return choice.verb == "take-back"

    def choices(self, state: State) -> list[Choice]:
        hand, aside = state.sides[self.seat].hand, self.aside
        keep = f"Replace {counted(len(aside), 'card')}" if aside else "Keep this hand"
        # In this order, always making the first move or always the last comes to an end.
        choices = [hand[at].to_take_back[at] for at in aside]
        choices.append(Choice("keep", keep))
        return choices + [card.to_set_aside[at] for at, card in enumerate(hand) if at not in aside]

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "aside":
            return state.push(replace(self, aside=(*self.aside, choice.index)))
        if choice.verb == "take-back":
            aside = tuple(at for at in self.aside if at != choice.index)
            return state.push(replace(self, aside=aside))
        seat, own, altered = self.seat, state.sides[self.seat], self.altered
        if self.aside:
            zones.put(state, seat, [own.hand[index] for index in self.aside], "bottom")
            own.hand = [card for index, card in enumerate(own.hand) if index not in self.aside]
            zones.draw(state, seat, len(self.aside))
            state.say("alter", seat, f"replaces {counted(len(self.aside), 'card')}")
            altered += (seat,)
        else:
            state.say("alter", seat, "keeps the hand")
        if self.later:
            return state.push(AlterHand(self.later[0], self.later[1:], altered))
        return _shuffle_altered(state, altered)


def _shuffle_altered(state: State, altered: tuple[int, ...]) -> None:
    for seat in altered:
        zones.put(state, seat, [], "deck")
        state.say("alter", seat, "shuffles")
    if state.variant != "quest":  # There, no player is an opponent.
        state.push(*(OfferCut(state.foes[seat][0], seat) for seat in altered))


class OfferCut(Decision, frozen=True):
    owner: int

    def prompt(self, state: State) -> str:
        return f"{state.names[self.owner]} has shuffled, and offers the deck to be cut."

    def choices(self, state: State) -> list[Choice]:
        return [Choice("cut", "Cut the deck"), Choice("decline", "Leave it")]

    def answer(self, state: State, choice: Choice) -> None:
        if choice.verb == "cut":
            own = state.sides[self.owner]
            depth = state.chance.shuffled(range(1, len(own.deck)))[0]
            own.deck = own.deck[depth:] + own.deck[:depth]
            state.say("alter", self.seat, f"cuts {own.name}'s deck")
