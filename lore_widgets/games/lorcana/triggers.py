"""Putting triggered abilities in the bag when what they wait for happens."""

from lore_widgets.games.lorcana.state import Frame, Piece, State, Watcher
from lore_widgets.games.lorcana.stats import holds, matches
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


def happens_to(state: State, event: str, piece: Piece) -> None:
    if event not in state.watchers:
        return
    for watcher in state.watchers[event]:
        for trigger in watcher.ability.meaning.triggers:
            if (
                trigger.event == event
                and trigger.who
                and matches(state, trigger.who, piece, watcher.side, watcher.source)
                and (not trigger.during or holds(state, trigger.during, watcher.side, 0))
            ):
                _queue(state, watcher, piece.id)


def happens_for(state: State, event: str, side: int) -> None:
    """An event of a player's own, such as the start of their turn."""
    for watcher in state.watchers.get(event, ()):
        if watcher.side == side:
            for trigger in watcher.ability.meaning.triggers:
                if trigger.event == event and (
                    not trigger.during or holds(state, trigger.during, side, 0)
                ):
                    _queue(state, watcher, 0)


def _queue(state: State, watcher: Watcher, subject: int) -> None:
    ability, side, source = watcher.ability, watcher.side, watcher.source
    card, stop = state.piece(source).card, len(ability.meaning.program)
    state.bag += (Frame(ability, card, side, side, source, stop, subject, state.challenge),)
