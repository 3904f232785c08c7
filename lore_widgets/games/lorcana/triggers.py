"""Putting triggered abilities in the bag when what they wait for happens."""

from collections.abc import Iterator

from msgspec.structs import replace

from lore_widgets.games.lorcana.language import Await, Trigger
from lore_widgets.games.lorcana.limits import is_used_up
from lore_widgets.games.lorcana.state import NOBODY, Frame, Happening, Piece, State, Watcher
from lore_widgets.games.lorcana.stats import holds, matches, value
from lore_widgets.games.lorcana.terms import QUALITIES


def watch(state: State, piece: Piece) -> None:
    """Bring a card's triggered and static abilities into force."""
    watchers = state.watchers
    for key, ability in piece.card.watches:
        watchers[key] = (*watchers.get(key, ()), Watcher(piece.side, piece.id, ability))
        state.granting |= key in QUALITIES


def unwatch(state: State, piece: Piece) -> None:
    for key, _ in piece.card.watches:
        if rest := tuple(each for each in state.watchers.get(key, ()) if each.source != piece.id):
            state.watchers[key] = rest
        else:
            state.watchers.pop(key, None)
            state.granting = not QUALITIES.isdisjoint(state.watchers)


def happens_to(state: State, event: str, piece: Piece, by: int = NOBODY, amount: int = 0) -> None:
    """``by`` is the side that does it, and ``amount`` how much, where abilities may ask."""
    if event in state.watchers or state.pack.eventful or state.ongoing:
        _happens(state, Happening(event, piece.side, piece.id, piece.card, by), piece, amount)


def happens_for(state: State, event: str, side: int) -> None:
    """An event of a player's own, such as the start of their turn."""
    if event in state.watchers or state.pack.eventful or state.ongoing:
        _happens(state, Happening(event, side, by=side), None, 0)


def _happens(state: State, what: Happening, piece: Piece | None, amount: int) -> None:
    def sets_off(trigger: Trigger, side: int, source: int) -> bool:
        awaited = trigger.event == what.event and amount <= trigger.most
        return awaited and _applies(state, trigger, side, source, piece, what.by)

    watchers = state.watchers.get(what.event, ())
    if state.pack.eventful:
        state.happened += (what,)
        watchers += tuple(_granted_watchers(state, what.event))
    for watcher in watchers:
        side, source, ability = watcher.side, watcher.source, watcher.ability
        for trigger in ability.meaning.triggers:
            if sets_off(trigger, side, source) and not is_used_up(state, ability, source):
                frame = Frame.of(ability, state.piece(source).card, side, source)
                _queue(state, frame, what.id, amount)
    for frame in state.ongoing:
        wait = frame.instruction
        if (
            isinstance(wait, Await)
            and not state.sides[frame.owner].out
            and sets_off(wait.trigger, frame.side, frame.source)
            and (not wait.of_selection or what.id in frame.selected)
        ):
            start = frame.place + 1
            _queue(state, replace(frame, place=start, stop=start + wait.length), what.id, amount)
            if wait.once:
                state.ongoing = tuple(each for each in state.ongoing if each is not frame)


def _applies(
    state: State, trigger: Trigger, side: int, source: int, piece: Piece | None, by: int
) -> bool:
    if piece and not (trigger.who and matches(state, trigger.who, piece, side, source)):
        return False
    doer = trigger.by or ("anyone" if piece else "you")
    if doer != "anyone" and by not in ((side,) if doer == "you" else state.foes[side]):
        return False
    if trigger.against:
        defender = state.find(state.challenge[1])
        if not (defender and matches(state, trigger.against, defender, side, source)):
            return False
    return not trigger.during or holds(state, trigger.during, side, source)


def _queue(state: State, frame: Frame, subject: int, amount: int) -> None:
    state.bag += (replace(frame, subject=subject, challenge=state.challenge, counted=amount),)


def _granted_watchers(state: State, event: str) -> Iterator[Watcher]:
    """A card that has been given an ability twice has it twice."""
    for trait, ability in state.pack.granted.items():
        if any(trigger.event == event for trigger in ability.meaning.triggers):
            for piece in state.pieces():
                yield from [Watcher(piece.side, piece.id, ability)] * value(state, piece, trait)
