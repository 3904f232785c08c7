"""Gets an exercise wrong and then right, by sending its widget what a browser would."""

from lore_widgets.teaching import Question
from lore_widgets.widgets import Exercise


def send(widget, name, **args):
    replies = []
    widget.send = replies.append
    widget._handle_custom_msg({"id": "1", "name": name, "args": args}, [])
    (reply,) = replies
    return reply


def touch(widget, label):
    moves = widget.exercise["table"]["view"]["prompt"]["moves"]
    (move,) = (move for move in moves if move["label"] == label)
    where = {key: move[key] for key in ("seat", "decision", "verb", "target")}
    assert "error" not in send(widget, "exercise.table.play", **where)


def a_mistake(task, moves=()):
    game = task.attempt(moves)
    status = task.check(game).status
    if status != "open":
        return moves if status == "wrong" else None
    lines = (a_mistake(task, [*moves, str(move)]) for move in game.moves(task.seat))
    return next(filter(None, lines), None)


def fail_then_solve(widget, exercise):
    asked = isinstance(exercise, Question)

    def answer(line):
        for each in line:
            send(widget, "exercise.choose", choice=each) if asked else touch(widget, each)
        return widget.exercise["status"], widget.exercise["reason"]

    status, reason = answer([str(next(iter(exercise.wrong)))] if asked else a_mistake(exercise))
    assert status == "wrong"
    assert reason in (*exercise.wrong.values(), getattr(exercise, "otherwise", None))
    send(widget, "exercise.again")
    assert answer([str(exercise.answer)] if asked else exercise.line()) == ("solved", exercise.why)


def work_through(lesson, outputs):
    """``outputs`` are what a notebook's cells gave, in order."""
    widgets = [output for output in outputs if isinstance(output, Exercise)]
    for widget, stage in zip(widgets, lesson.all_stages, strict=True):
        assert not widget.solved
        fail_then_solve(widget, stage.exercise)
        assert widget.solved
