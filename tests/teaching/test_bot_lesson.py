"""Lesson 8 passes only the bots that it describes, and its races go as it says."""

import re

import pytest

from lore_widgets.bots import make_bot, simulate
from lore_widgets.teaching.lessons import LESSONS

LESSON = LESSONS[8]
VERBS = ("treasure", "merchant", "lore", "duel", "companion", "quest")


def at(place):
    return lambda situation: situation.moves[place % len(situation.moves)]


def favouring(verb, end, liking=1):
    return lambda situation: max(situation.moves[::end], key=lambda m: liking * (m.verb == verb))


def by_label(choose, key):
    return lambda situation: choose(situation.moves, key=lambda move: key(str(move)))


TRIVIAL = [
    *map(at, range(-4, 5)),
    *(favouring(verb, end, liking) for verb in VERBS for end in (1, -1) for liking in (1, -1)),
    *(by_label(choose, key) for choose in (min, max) for key in (str, len)),
    *(make_bot("random", seed) for seed in range(20)),
]


@pytest.mark.parametrize("stage", LESSON.exercises, ids=lambda stage: stage.title)
def test_no_trivial_bot_passes(stage):
    assert [number for number, bot in enumerate(TRIVIAL) if stage.exercise.check(bot)] == []


def test_a_bot_that_was_only_lucky_is_told_where_it_fails():
    assert LESSON["The thrifty bot"].check(at(-1)).reason == (
        "Your bot solves this position, but not another. Offered Treasure Hunt (2 Renown); "
        "Treasure Hunt (1 gem); Lore (free); Redeal the Action row, it chose Redeal the Action "
        "row. That is not the free Action card."
    )
    assert LESSON["The careful bot"].check(at(-1)).reason.endswith("56%, so it should duel.")


@pytest.mark.parametrize(("least", "passes"), [(0.4, False), (0.5, True), (0.6, False)])
def test_the_careful_bot_must_draw_the_line_at_a_half(least, passes):
    def bot(situation):
        likely = situation.view["decks"]["monsters"]["odds"]["win"] > least
        return [move for move in situation.moves if (move.verb == "duel") == likely][-1]

    assert bool(LESSON["The careful bot"].check(bot)) == passes


@pytest.mark.slow
def test_the_bots_that_readers_are_told_to_race_beat_random():
    names = {}
    for block in re.findall(r"```python\n(.*?)```", LESSON.stages[1].in_python, re.DOTALL)[:2]:
        exec(block, names)

    def far_sighted(situation):
        def worth(move):
            game, seat = situation.sample(), situation.seat
            game.play(move)
            return game.view(seat)["heroes"][seat]["score"], names["LIKES"].get(move.verb, 0)

        return max(situation.moves, key=worth)

    assert LESSON["The bot that looks ahead"].check(far_sighted)
    for bot in (names["scholar"], far_sighted):
        low, _ = simulate([bot, "random"], 80, seed=1).by_bot[bot.__name__].interval
        assert low > 0.5
