import itertools
from functools import partial

import pytest

from lore_widgets import IllegalMove, LoreError, new_game
from lore_widgets.bots import BOTS, Situation, decide, make_bot
from lore_widgets.bots.coach import hint
from lore_widgets.bots.search import search
from lore_widgets.core.chance import Chance
from tests.bots.playing import finished, positions
from tests.games.lore.scene import Scene

QUICK = {**{name: name for name in BOTS}, "search": partial(search, iterations=20)}


@pytest.fixture
def game():
    return new_game("lore", ["Red", "Blue"], seed=1)


def with_other_secrets(game, seat):
    """Made without ``Game.sample``, so that a secret which it forgets to deal again shows up."""
    twin = game.copy()
    state = twin.state
    state.chance = Chance("other dice", script=(("dueling", 5), ("monster", 0), ("treasure", 7)))
    for deck in ("action", "ability", "event", "relic", "lore", "quest"):
        getattr(state, f"{deck}_deck").reverse()
    for pile in (state.companion_deck, *state.quest_piles, *state.monster_decks):
        top_shown = not state.options.face_down or (state.duel and pile is state.monster_deck)
        hidden = slice(-1 if top_shown else None)
        pile[hidden] = pile[hidden][::-1]
    for rival in state.rivals(seat):
        if dealt := state.heroes[rival].dealt:
            dealt[0], state.quest_deck[0] = state.quest_deck[0], dealt[0]
    assert twin.view(seat) == game.view(seat)
    assert state.event_deck != game.state.event_deck
    return twin


@pytest.mark.parametrize("face_down", [False, True])
@pytest.mark.parametrize("name", BOTS)
def test_hidden_cards_and_future_dice_do_not_change_a_choice(name, face_down):
    bot = make_bot(QUICK[name], seed=5)
    for game in positions("heuristic", options={"face_down": face_down}):
        for seat in game.waiting:
            assert decide(bot, with_other_secrets(game, seat), seat) == decide(bot, game, seat)


@pytest.mark.parametrize("face_down", [False, True])
def test_hidden_cards_and_future_dice_do_not_change_a_hint(face_down, monkeypatch):
    monkeypatch.setattr("lore_widgets.bots.advice.HINT_WORK", 25)
    for game in itertools.islice(positions(options={"face_down": face_down}), 25):
        assert hint(with_other_secrets(game, game.to_act), game.to_act) == hint(game, game.to_act)


def test_a_bot_is_given_its_own_seats_view_and_moves(game):
    given = []
    move = decide(lambda situation: given.append(situation) or situation.moves[-1], game, 1)
    assert move == game.moves(1)[-1]
    view, moves = game.view(1), game.moves(1)
    game.play(move)
    assert (given[0].seat, given[0].view, given[0].moves) == (1, view, moves)


def test_samples_fit_the_view_and_differ_from_the_game_and_each_other(game):
    situation = Situation(game, 0, seed=1)
    samples = [situation.sample(), situation.sample()]
    assert all(sample.view(0) == situation.view for sample in samples)
    assert len({tuple(each._state.event_deck) for each in (game, *samples)}) == 3


@pytest.mark.parametrize("name", BOTS)
def test_deciding_leaves_the_game_as_it_was(name):
    for game in itertools.islice(positions(), 12):
        before = game.to_bytes()
        decide(make_bot(QUICK[name]), game)
        assert game.to_bytes() == before


def test_a_seed_fixes_a_bots_choices(game):
    def choices():
        return [decide(make_bot("random", seed), game) for seed in range(30)]

    assert choices() == choices()
    assert set(choices()) == set(game.moves())


@pytest.mark.parametrize("answer", [None, 0, "Keep it"])
def test_a_bot_must_return_one_of_its_moves(game, answer):
    with pytest.raises(IllegalMove, match=r"not one of situation\.moves"):
        decide(lambda situation: answer, game)


def test_a_seat_with_no_decision_is_not_asked(game):
    game.play(game.moves(0)[0])
    with pytest.raises(LoreError, match="Seat 0 has no decision"):
        decide(make_bot("random"), game, 0)
    with pytest.raises(LoreError, match="game is over"):
        decide(make_bot("random"), finished())


@pytest.mark.parametrize(("name", "advice"), [("serch", "Did you mean search"), (3, "Choose from")])
def test_an_unknown_bot_is_refused(name, advice):
    with pytest.raises(LoreError, match=advice):
        make_bot(name)


@pytest.mark.parametrize("name", BOTS)
def test_no_bot_carries_out_a_card_by_hand(name):
    scene = Scene()
    scene.resolve("by hand: gain all that you like")
    assert {decide(make_bot(name, seed), scene.game).verb for seed in range(10)} == {"done"}
    scene.play("manual", "manual:traits")
    assert str(decide(make_bot(name), scene.game)) == "Back"


def test_a_seeded_bot_may_empty_its_list_of_moves_before_it_samples(game):
    def hasty(situation):
        move = situation.moves[0]
        situation.moves.clear()
        situation.sample()
        return move

    assert decide(make_bot(hasty, 1), game) == game.moves()[0]


def test_a_class_is_not_taken_for_a_bot():
    class Careful:
        def __call__(self, situation):
            return situation.moves[0]

    with pytest.raises(LoreError, match=r"Careful is a class\. Give one of it: Careful\(\)"):
        make_bot(Careful)
