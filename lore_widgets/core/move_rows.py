"""A game as a table, with a row for each move."""

from collections.abc import Iterator

from lore_widgets.core.figures import Figures, Row
from lore_widgets.core.history import History, repeat
from lore_widgets.core.moves import Played
from lore_widgets.core.rules import Rules
from lore_widgets.core.state import S


def move_rows(rules: Rules[S], history: History[S]) -> Iterator[Row]:
    """Replay the game, and read the table on both sides of each move.

    An upgraded save whose early moves cannot be replayed has rows from its checkpoint on.
    """
    figures, checkpoint = rules.figures, history.checkpoint
    first = checkpoint.moves if checkpoint and not history.can_replay(1) else 0
    position, _ = history.replay(first, ())
    state = position.state
    before = _counts(figures, state)
    for number, played in enumerate(history.played[first:], first):
        move = played.move
        row: Row = {
            "move": number,
            **figures.clock(state),
            "seat": move.seat,
            "player": state.names[move.seat],
            "question": type(position.asked).__name__,
            "verb": move.verb,
            "target": move.target,
            "label": str(move),
            "amount": figures.amount(move.choice),
            **_dice(rules, state, played),
        }
        repeat(position, move)
        after = _counts(figures, state)
        for name, count in after[move.seat].items():
            row[f"{name}_change"] = count - before[move.seat][name]
        for seat, counts in enumerate(after):
            row |= {f"{name}_{seat}": count for name, count in counts.items()}
        before = after
        yield row


def _counts(figures: Figures[S], state: S) -> list[dict[str, float]]:
    return [
        {"score": float(figures.score(state, seat)), **figures.holdings(state, seat)}
        for seat in range(len(state.names))
    ]


def _dice(rules: Rules[S], state: S, played: Played) -> Row:
    dice = rules.dice(state)
    faces = [dice[die][face] for die, face in played.rolls if die in dice]
    return {
        "dice": len(faces),
        "dice_total": sum(face for face in faces if isinstance(face, int)),
        "dice_faces": ", ".join(map(str, faces)),
    }
