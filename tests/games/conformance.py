"""What must be true of any game on the core. Each check takes a game at some decision."""

import json
import random

import msgspec
import pytest

from lore_widgets import IllegalMove, new_game
from lore_widgets.core.errors import StaleMove
from lore_widgets.core.moves import Choice, Move
from lore_widgets.games import game_from_bytes

MOST_MOVES = 5_000


BRIEF = {"arthurs-realm": {"chapters": 2}}
"""Options that shorten a game whose usual length would make these checks slow."""


def brief_game(name, players, seed):
    return new_game(name, players, seed=seed, options=BRIEF.get(name))


def play_at_random(game, seed):
    """Yield the game at each decision, and at its end. Waiting seats answer in any order."""
    chance = random.Random(seed)
    for _ in range(MOST_MOVES):
        yield game
        if game.result:
            return
        game.play(chance.choice(game.moves(chance.choice(game.waiting))))
    raise AssertionError(f"No end after {MOST_MOVES} moves: {game}")


def play_out(game, seed):
    for _ in play_at_random(game, seed):
        pass
    return game


def viewers(game):
    return [None, *range(len(game.players))]


def table(game):
    """The whole state, hidden cards and future dice included."""
    return msgspec.to_builtins(
        game.state, enc_hook=lambda value: getattr(value, "reference", None) or list(value)
    )


def choices(game):
    return {seat: [move.choice for move in game.moves(seat)] for seat in game.waiting}


def no_card_is_made_or_lost(game):
    assert game.rules.audit(game.state) == []


def somebody_can_move_until_the_end(game):
    assert bool(game.waiting) != bool(game.result)
    assert game.to_act == next(iter(game.waiting), None)
    for seat in range(len(game.players)):
        assert bool(game.moves(seat)) == (seat in game.waiting)
    if game.result:
        assert set(game.result.winners) <= set(game.players) == set(game.result.totals)


def choices_differ_by_verb_and_target_and_have_labels(game):
    for seat in game.waiting:
        moves = game.moves(seat)
        assert all(map(str, moves))
        assert [game.find_move(seat, m.decision, m.verb, m.target) for m in moves] == moves
        assert len({(move.verb, move.target) for move in moves}) == len(moves)


def a_copy_plays_on_identically_and_apart(game):
    before, state = game.to_bytes(), table(game)
    ended = play_out(game.copy(), "on").to_bytes()
    changed = [field for field, value in table(game).items() if value != state[field]]
    assert not changed, f"The state's copy() must copy {changed}, which a move changes in place."
    assert game.to_bytes() == before
    assert play_out(game.copy(), "on").to_bytes() == ended


def a_save_opens_as_it_was(game):
    saved = game.to_bytes()
    opened = game_from_bytes(saved)
    assert opened.to_bytes() == saved
    assert [opened.moves(seat) for seat in viewers(game)] == [game.moves(s) for s in viewers(game)]


def a_save_plays_on_identically(game):
    opened = game_from_bytes(game.to_bytes())
    assert [opened.view(seat) for seat in viewers(game)] == [game.view(s) for s in viewers(game)]
    assert play_out(opened, "on").to_bytes() == play_out(game.copy(), "on").to_bytes()


def no_view_changes_when_hidden_cards_are_reshuffled(game):
    for seat in viewers(game):
        sample = game.sample(seat, 1)
        assert sample.view(seat) == game.view(seat)
        no_card_is_made_or_lost(sample)


def a_sample_does_not_depend_on_the_hidden_cards(game):
    for seat in viewers(game):
        other = game.sample(seat, "other")
        assert other.sample(seat, 1).to_bytes() == game.sample(seat, 1).to_bytes()


def views_are_json_and_share_nothing_mutable(game):
    before = game.to_bytes()
    for seat in viewers(game):
        text = json.dumps(view := game.view(seat), allow_nan=False)
        assert json.loads(text) == view
        _wreck([view, game.log(seat), game.moves(seat), game.waiting, game.history])
        assert json.dumps(game.view(seat)) == text
    assert game.to_bytes() == before


def _wreck(value):
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _wreck(inner)
        value.clear()


def illegal_moves_change_nothing(game):
    before, number = game.to_bytes(), game.version
    wrong = [None, "pass", 0, Move(len(game.players), number, Choice("pass", "Pass"))]
    for seat in range(len(game.players)):
        wrong.append(Move(seat, number, Choice("cheat", "Cheat")))
        for move in game.moves(seat):
            wrong.append(Move(seat, move.decision - 1, move.choice))
            wrong.append(Move(seat, move.decision, msgspec.structs.replace(move.choice, index=-9)))
    for move in wrong:
        with pytest.raises(IllegalMove, match=r"\w"):
            game.play(move)
    assert game.to_bytes() == before


def a_move_cannot_be_played_twice(game):
    for move in game.moves():
        after = game.copy()
        after.play(move)
        with pytest.raises(IllegalMove if after.result else StaleMove):
            after.play(move)


def undo_restores_the_table(game):
    for move in game.moves()[:3]:
        after = game.copy()
        after.play(move)
        if after.can_undo():
            after = game_from_bytes(after.to_bytes())
            after.undo()
            assert (table(after), choices(after)) == (table(game), choices(game))
            assert after.history == game.history


def a_move_that_can_be_undone_shows_nothing_new(game):
    """Whatever the hidden cards and the dice, it leads to the same sight for its player."""
    for move in game.moves():
        real, imagined = game.copy(), game.sample(move.seat, 1)
        real.play(move)
        if real.can_undo():
            imagined.play(move)
            assert imagined.view(move.seat) == real.view(move.seat)


def the_past_can_be_replayed(game):
    again = game.at(len(game.history))
    assert (table(again), choices(again)) == (table(game), choices(game))


QUICK = [
    no_card_is_made_or_lost,
    somebody_can_move_until_the_end,
    choices_differ_by_verb_and_target_and_have_labels,
]
THOROUGH = [
    a_copy_plays_on_identically_and_apart,
    a_save_opens_as_it_was,
    a_save_plays_on_identically,
    no_view_changes_when_hidden_cards_are_reshuffled,
    a_sample_does_not_depend_on_the_hidden_cards,
    views_are_json_and_share_nothing_mutable,
    illegal_moves_change_nothing,
    a_move_cannot_be_played_twice,
    undo_restores_the_table,
    a_move_that_can_be_undone_shows_nothing_new,
    the_past_can_be_replayed,
]


def situations(games, most_alike=3):
    """Copies taken from random play: a few for each pair of steps on top of the stack."""
    seen, found = {}, []
    for seed, start in enumerate(games):
        for game in play_at_random(start, seed):
            kind = tuple(map(type, game.state.stack[-2:]))
            seen[kind] = seen.get(kind, 0) + 1
            if seen[kind] in [4**n for n in range(most_alike)]:
                found.append(game.copy())
    return found
