"""What a card in play is now, and whether it fits a description.

The two hang together, as "your damaged characters get +1 ¤" shows. ``side`` and ``source`` say
whose words they are. ``within`` lists what is being worked out, so that two abilities that feed
each other come to an end.
"""

from collections.abc import Callable, Container

from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.language import EARLIER, Amount, Condition, Static, Who
from lore_widgets.games.lorcana.state import Departed, Happening, Piece, State, Watcher
from lore_widgets.games.lorcana.terms import OF_PLAYING, SINGER, THEIR_NEXT_TURN

Within = tuple[tuple[int, str], ...]

_STATES: dict[str, Callable[[State, Piece, int], object]] = {
    "exerted": lambda state, piece, source: piece.exerted,
    "ready": lambda state, piece, source: not piece.exerted,
    "damaged": lambda state, piece, source: piece.damage,
    "undamaged": lambda state, piece, source: not piece.damage,
    "at a location": lambda state, piece, source: piece.at,
    "here": lambda state, piece, source: piece.at and piece.at == here(state, source),
    "covering": lambda state, piece, source: piece.under or piece.tucked,
    "challenging": lambda state, piece, source: piece.id == state.challenge[0],
    "being challenged": lambda state, piece, source: piece.id == state.challenge[1],
    "isn't a song": lambda state, piece, source: not piece.card.song,
    "shifted": lambda state, piece, source: piece.under,
    "dry": lambda state, piece, source: not piece.drying,
    "not in the challenge": lambda state, piece, source: piece.id not in state.challenge,
    "not being challenged": lambda state, piece, source: piece.id != state.challenge[1],
    f"{EARLIER}is challenged": lambda state, piece, source: state.times("is challenged", piece.id),
}


def here(state: State, source: int) -> int:
    """A location means itself, and a character the location that it is at."""
    piece = state.find(source)
    return piece.at if piece and piece.card.type == "character" else source


def value(state: State, piece: Piece, trait: str, within: Within = (), bonus: int = 0) -> int:
    """As printed, with every modifier and static ability. Less than nothing is nothing."""
    total = piece.card.traits.get(trait, 0) + bonus
    if not piece.modifiers and trait not in state.watchers:
        return total
    changes = []
    for modifier in piece.modifiers:
        if modifier.trait == trait and modifier.until != THEIR_NEXT_TURN:
            changes.append(modifier.amount)
    if (
        trait in state.watchers
        and (piece.id or trait in OF_PLAYING)
        and (piece.id, trait) not in within
    ):
        for watcher in state.watchers[trait]:
            static = watcher.ability.meaning.static
            if static and (watcher.source == piece.id or not static.who.this):
                inner = (*within, (piece.id, trait))
                if matches(state, static.who, piece, watcher.side, watcher.source, inner):
                    changes.append(
                        granted(state, static, trait, watcher.side, watcher.source, inner)
                    )
    return max([total, *changes]) if trait == SINGER else max(0, total + sum(changes))


def qualities(state: State, piece: Piece) -> Container[str]:
    """The plain keywords, permissions and prohibitions that it has now, all at one go."""
    printed = piece.card.traits
    if not (piece.modifiers or state.granting):
        return printed
    in_doubt = terms.QUALITIES.intersection(
        (*(modifier.trait for modifier in piece.modifiers), *state.watchers)
    )
    return (printed.keys() - in_doubt) | {each for each in in_doubt if value(state, piece, each)}


def granted(
    state: State, static: Static, trait: str, side: int, source: int, within: Within = ()
) -> int:
    for condition in static.conditions:
        if not holds(state, condition, side, source, within):
            return 0
    return dict(static.traits).get(trait, 0) * count(state, static.scale, side, source, within)


def reaches(
    state: State, watcher: Watcher, piece: Piece, trait: str, other: Piece | None = None
) -> int:
    """How much of a trait one static ability gives a card, ``against`` another if it names any."""
    static, whose = watcher.ability.meaning.static, (watcher.side, watcher.source)
    if not (static and matches(state, static.who, piece, *whose)):
        return 0
    if static.against and not (other and matches(state, static.against, other, *whose)):
        return 0
    return granted(state, static, trait, *whose)


def strength(state: State, piece: Piece, within: Within = ()) -> int:
    if piece.id != state.challenge[0] or not piece.id:
        return value(state, piece, terms.STRENGTH, within)
    # Challenger is summed with the other modifiers before a negative total counts as nothing.
    bonus = value(state, piece, terms.CHALLENGER, within)
    return value(state, piece, terms.STRENGTH, within, bonus)


def willpower(state: State, piece: Piece) -> int:
    return value(state, piece, terms.WILLPOWER)


def lore_value(state: State, piece: Piece) -> int:
    return value(state, piece, terms.LORE)


def keywords(state: State, piece: Piece) -> dict[str, int]:
    """Those that it has now, and states such as "Can't quest"."""
    traits = (trait for trait in (*terms.KEYWORDS, *terms.STATES) if trait != terms.SHIFT)
    return {trait: amount for trait in traits if (amount := value(state, piece, trait))}


def figure(state: State, piece: Piece, trait: str, within: Within = ()) -> int:
    if trait == "cost":
        return piece.card.cost
    if trait == "damage":
        return piece.damage
    if trait == "shifted":
        return len(piece.under)
    if trait == "under":
        return len(piece.under) + len(piece.tucked)
    if trait == terms.STRENGTH:
        return strength(state, piece, within)
    return value(state, piece, trait, within)


def matches(
    state: State, who: Who, piece: Piece, side: int, source: int, within: Within = ()
) -> bool:
    card = piece.card
    if (
        (who.this and piece.id != source)
        or (who.kinds and who.kinds.isdisjoint(card.kinds))
        or (who.side == "yours" and piece.side != side)
        or (who.side == "opposing" and piece.side not in state.foes[side])
        or (who.other and source and piece.id == source)
        or (who.names and who.names.isdisjoint(card.names))
        or (who.tags and who.tags.isdisjoint(card.tags) and not _gained(state, who, piece, within))
    ):
        return False
    for name in who.states:
        if not _STATES[name](state, piece, source):
            return False
    for trait, least, most in who.bounds:
        if not least <= figure(state, piece, trait, within) <= most:
            return False
    return not who.either or any(
        matches(state, each, piece, side, source, within) for each in who.either
    )


def _gained(state: State, who: Who, piece: Piece, within: Within) -> bool:
    """Whether it has been given one of the classifications."""
    return any(value(state, piece, terms.classified(tag), within) for tag in who.tags)


def fits(state: State, who: Who, card: Card, side: int) -> bool:
    """For one of a side's cards that is not in play."""
    return matches(state, who, Piece(0, card, side), side, 0)


def every(state: State, who: Who, side: int, source: int, within: Within = ()) -> list[Piece]:
    found = []
    for index, owner in enumerate(state.sides):
        if not who.side or (who.side == "yours") == (index == side):
            for piece in owner.play:
                if matches(state, who, piece, side, source, within):
                    found.append(piece)
    return found


def count(state: State, amount: Amount, side: int, source: int, within: Within = ()) -> int:
    if not amount.per:
        return amount.times
    own = state.sides[side]
    match amount.per:
        case "play":
            found = len(every(state, amount.who, side, source, within))
        case "your turn":
            found = side in state.active
        case "hand":
            found = len(own.hand)
        case "ink":
            found = own.ink
        case "ready ink":
            found = own.ready_ink
        case "drops":
            found = own.drops
        case "own lore":
            found = own.lore
        case "round":
            found = state.round
        case "starter":
            found = side == state.starter
        case "discard" | "played" | "shown":
            pile = getattr(own, amount.per)
            found = sum(fits(state, amount.who, card, side) for card in pile)
        case "damage in play":
            found = sum(piece.damage for piece in every(state, amount.who, side, source, within))
        case "inks in play":
            pieces = every(state, amount.who, side, source, within)
            found = len({ink for piece in pieces for ink in piece.card.inks})
        case "met":
            found = sum(holds(state, each, side, source, within) for each in amount.any_of)
        case "strongest":
            found = _has_the_strongest(state, side, within)
        case per if per.startswith(EARLIER):
            found = _earlier(state, amount, side, source)
        case per if amount.each:
            found = _opponents(state, per, amount.each, side, within)
        case "opposing hands":
            found = sum(len(state.sides[foe].hand) for foe in state.foes[side])
        case trait:
            found = last_figure(state, source, trait, within)
    return amount.times * found + amount.plus


def _opponents(state: State, per: str, test: Condition, side: int, within: Within) -> int:
    """How many pass a test, or have more of its amount than the side has, or as much."""
    foes = state.foes[side]
    if per == "opponents":
        return sum(holds(state, test, foe, 0, within) for foe in foes)
    least = count(state, test.amount, side, 0, within) + (per == "opponents with more")
    return sum(count(state, test.amount, foe, 0, within) >= least for foe in foes)


def _has_the_strongest(state: State, side: int, within: Within) -> bool:
    def best(*sides: int) -> int:
        pieces = (p for each in sides for p in state.sides[each].play if p.card.type == "character")
        return max((strength(state, piece, within) for piece in pieces), default=-1)

    return best(side) > best(*state.foes[side])


def _earlier(state: State, amount: Amount, side: int, source: int) -> int:
    event, who, this = amount.per.removeprefix(EARLIER), amount.who, state.recall(source)

    def counts(what: Happening) -> bool:
        if not what.card:
            return not who.side or (who.side == "yours") == (what.side == side)
        # What a character was shifted onto has the same id, but was played as another card.
        covered = event == "is played" and this and what.card is not this.card
        return matches(
            state, who, Piece(0 if covered else what.id, what.card, what.side), side, source
        )

    happenings = (each for each in state.happened if each.event == event)
    return sum(counts(each) for each in happenings if each.by == side or not amount.by_you)


def last_figure(state: State, piece_id: int, trait: str, within: Within = ()) -> int:
    """That of a card in play, or what it was as the card left."""
    found = state.recall(piece_id)
    if isinstance(found, Departed):
        return found.card.cost if trait == "cost" else found.figures[trait]
    return figure(state, found, trait, within) if found else 0


def holds(state: State, condition: Condition, side: int, source: int, within: Within = ()) -> bool:
    found = count(state, condition.amount, side, source, within)
    return condition.least <= found <= condition.most and (
        not condition.also or all(holds(state, c, side, source, within) for c in condition.also)
    )
