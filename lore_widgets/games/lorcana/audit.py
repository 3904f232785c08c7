"""Whatever would make a state impossible."""

from collections.abc import Iterator

from lore_widgets.games.lorcana.state import NOBODY, Frame, Side, State
from lore_widgets.games.lorcana.terms import QUALITIES


def audit(state: State) -> list[str]:
    count = len(state.names) + (state.variant == "quest")
    villain = len(state.names) if state.variant == "quest" else NOBODY
    if not (len(state.sides) == len(state.foes) == count and state.villain == villain):
        return ["the sides do not match the players"]
    problems = [each for index, side in enumerate(state.sides) for each in _of_side(index, side)]
    named = {state.starter, *state.active, *(foe for foes in state.foes for foe in foes)}
    if not named <= set(range(count)):
        problems.append("a side is named that is not at the table")
    pieces = list(state.pieces())
    ids = {piece.id for piece in pieces}
    if len(ids) < len(pieces) or not all(0 < each <= state.last_id for each in ids):
        problems.append("the cards in play are wrongly numbered")
    expected = {(key, p.id, ability) for p in pieces for key, ability in p.card.watches}
    if expected != {(key, w.source, w.ability) for key, ws in state.watchers.items() for w in ws}:
        problems.append("the abilities in force are not those of the cards in play")
    if state.granting == QUALITIES.isdisjoint(state.watchers):
        problems.append("the qualities in force are not those of the cards in play")
    frames = [
        *state.bag,
        *state.ongoing,
        *(frame for step in state.stack if (frame := getattr(step, "frame", 0))),
    ]
    if not all(isinstance(frame, Frame) and _is_sound(frame, count) for frame in frames):
        problems.append("an ability is at a place that it does not have")
    return problems


def _of_side(index: int, side: Side) -> Iterator[str]:
    cards = [*side.deck, *side.hand, *side.discard, *side.inkwell, *side.resolving, *side.shown]
    locations = {0, *(piece.id for piece in side.play if piece.card.type == "location")}
    for piece in side.play:
        cards += (piece.card, *piece.under, *piece.tucked)
        if piece.side != index or piece.damage < 0 or piece.at not in locations:
            yield f"{piece.card} cannot be as it is"
    if sorted(map(id, cards)) != sorted(map(id, side.deck_list)):
        yield f"{side.name}'s cards are not those of the deck"
    if min(side.lore, side.drops, side.ready_ink, side.ink - side.ready_ink) < 0:
        yield f"{side.name} has an impossible amount of lore or ink"


def _is_sound(frame: Frame, sides: int) -> bool:
    in_program = 0 <= frame.place <= frame.stop <= len(frame.ability.meaning.program)
    return in_program and 0 <= frame.owner < sides and 0 <= frame.side < sides
