"""Whatever is passed to the public interface, it works or raises ``LoreError``."""

import inspect
from contextlib import suppress

import pytest

from lore_widgets import LoreError, Table, new_game
from lore_widgets.bots import decide, make_bot, simulate, tournament
from lore_widgets.games.lore import Reward, Tally, duel_odds, score
from lore_widgets.teaching import Question, Task, play, position
from lore_widgets.widgets import DuelLab, Exercise, Fields, PromptBar, Stepper

SLIPS = [None, True, 3, -1, 2.5, "x", ["x"], [1], {"x": 1}, object()]
GAME = position("Ada", "Bo", phase="movement")

SOUND_CALLS = {
    new_game: {"game": "lore", "players": ["Ada", "Bo"]},
    GAME.log: {},
    GAME.view: {},
    decide: {"bot": make_bot("random"), "game": GAME},
    simulate: {"bots": ["random", "random"], "games": 1},
    score: {"tallies": [Tally("Ada")]},
    Reward: {"name": "The Scholar", "points": 5, "most": "relics"},
    duel_odds: {"traits": (1, 2, 3), "monster": (3, 2, 1)},
    play: {"game": GAME},
    Task: {"goal": "Stay.", "game": GAME, "solution": ["Stay"]},
    Question: {"goal": "How many?", "answer": 1},
    Table: {"game": GAME},
    PromptBar: {"game": GAME},
    Stepper: {"game": GAME},
    DuelLab: {},
}


@pytest.mark.parametrize("function", SOUND_CALLS, ids=lambda function: function.__name__)
def test_a_slip_in_any_argument_raises_no_other_error(function):
    def call(**slip):
        made = function(**SOUND_CALLS[function] | slip)
        if isinstance(made, Task | Question):
            Exercise(made).picture()

    call()
    signature = inspect.signature(function.__init__ if inspect.isclass(function) else function)
    names = [
        name
        for name, each in signature.parameters.items()
        if name != "self" and each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
    ]
    assert names
    for name in names:
        for slip in SLIPS:
            with suppress(LoreError):
                call(**{name: slip})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"goal": 100}, "goal must be a whole number from 1 to 99 or None, not 100."),
        ({"decks": "Iron Tide"}, "decks must be a list (each text), not 'Iron Tide'."),
        ({"first_game": "yes"}, "first_game must be True or False, not 'yes'."),
        (
            {"difficulty": "Easy"},
            "difficulty must be one of 'easy', 'extreme', 'hard', 'medium', not 'Easy'.",
        ),
    ],
)
def test_a_wrong_option_is_told_what_it_should_be(options, message):
    with pytest.raises(LoreError) as raised:
        new_game("lorcana", ["Ada", "Bo"], options=options)
    assert str(raised.value) == message


def test_a_tournament_refuses_a_number_as_its_executor():
    with pytest.raises(LoreError, match="The executor must be"):
        tournament({"one": "random", "two": "random"}, executor=2)


def test_a_simulation_takes_true_for_a_progress_bar():
    assert simulate(["random", "random"], 2, progress=True).games == 2


def test_a_trait_that_the_rules_decide_is_refused_with_our_own_error():
    fields = Fields(GAME)
    with pytest.raises(LoreError, match="read-only"):
        fields.day = 2
    assert fields.day == 1


def test_a_picture_is_not_saved_under_the_name_of_another_format(tmp_path):
    with pytest.raises(LoreError, match=r"should end in \.svg"):
        GAME.picture().save(tmp_path / "turn.PNG")
    assert list(tmp_path.iterdir()) == []
