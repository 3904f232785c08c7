import pytest

from lore_widgets import new_game


@pytest.fixture
def game():
    return new_game("lore", players=["Red", "Blue"], seed=7)


@pytest.fixture
def begun(game):
    """The starting Quests are chosen, and Red is about to move."""
    while game.view()["prompt"]["kind"] != "MovementPhase":
        game.play(game.moves()[-1])
    return game


@pytest.fixture
def ask():
    """Sends a widget a message as a browser does, and returns the reply."""

    def send(widget, name, **args):
        replies = []
        widget.send = replies.append
        widget._handle_custom_msg({"id": "1", "name": name, "args": args}, [])
        (reply,) = replies
        return reply

    return send
