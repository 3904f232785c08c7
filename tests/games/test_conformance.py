"""Every installed game, put through the conformance checks at each of its player counts."""

import functools

import pytest

from lore_widgets import LoreError, new_game
from lore_widgets.games import GAMES, rules_of
from tests.games import conformance

pytestmark = pytest.mark.parametrize("name", GAMES)


def games(name, count):
    sizes = rules_of(name).player_counts
    for seed in range(count):
        yield conformance.brief_game(
            name, [f"P{n}" for n in range(sizes[seed % len(sizes)])], seed=seed
        )


@functools.cache
def situations(name):
    return conformance.situations(games(name, 30))


def test_random_games_end_and_are_sound_at_every_decision(name):
    for seed, start in enumerate(games(name, 45)):
        for game in conformance.play_at_random(start, seed):
            for check in conformance.QUICK:
                check(game)


def test_a_save_opens_at_every_decision_of_a_game(name):
    for game in conformance.play_at_random(next(games(name, 1)), 0):
        conformance.a_save_opens_as_it_was(game)


@pytest.mark.parametrize("check", conformance.THOROUGH, ids=lambda check: check.__name__)
def test_in_each_kind_of_situation(name, check):
    for game in situations(name):
        check(game)


def test_the_same_seed_gives_the_same_game_and_another_seed_does_not(name):
    players = next(games(name, 1)).players
    one, again, other = (
        conformance.play_out(conformance.brief_game(name, players, seed=seed), 0)
        for seed in (1, 1, 2)
    )
    assert one.log() == again.log()
    assert (one.log() != other.log()) == (one.state.chance.draws > 0)


def test_the_seed_is_in_no_view(name):
    start = conformance.brief_game(name, next(games(name, 1)).players, seed="a telltale seed")
    for game in (start.copy(), conformance.play_out(start, 0)):
        assert "telltale" not in str([game.view(seat) for seat in conformance.viewers(game)])


def test_another_games_pack_is_refused(name):
    players = next(games(name, 1)).players
    packs = (rules_of(other).built_in_pack() for other in GAMES.keys() - {name})
    for pack in (each for each in packs if each.tables):
        with pytest.raises(LoreError, match="belongs to another game"):
            new_game(name, players, pack=pack)
