"""A hint says only what will be so once it is followed."""

import re

import pytest

from lore_widgets import new_game
from lore_widgets.bots import advice, coach, decide, make_bot, review
from lore_widgets.bots.protocol import playable
from lore_widgets.games.lore.bot import STRATEGY
from lore_widgets.games.lore.bot.policy import Policy
from tests.games.lore.scene import Scene, ability

NEXT_MOVE = re.compile(r"(?:Then|There): (.+?)\.(?: |$)")


@pytest.fixture
def quick_search(monkeypatch):
    """Few playouts, so that the search often overrules the rules of thumb."""
    monkeypatch.setattr(advice, "HINT_WORK", 30)


def at_the_row(gems, *row):
    scene = Scene()
    scene.state.action_row, scene.red.gems = list(row), gems
    scene.state.market = [ability(price=4), None, None]
    scene.red.second_aura = True
    scene.play("stay")
    return scene.game


def test_gems_are_counted_after_the_action_cards_price():
    game = at_the_row(5, "lore", "merchant", "quest", "treasure")
    (merchant,) = (move for move in game.moves() if move.verb == "merchant")
    reason = STRATEGY.explain(game.sample(0, 1), merchant)
    assert reason.startswith("You reach the Merchant with 3 gems. There: Leave the Merchant.")


@pytest.mark.parametrize(("gems", "affords"), [(5, False), (6, True)])
def test_the_merchant_is_valued_only_for_what_is_still_affordable_there(gems, affords):
    game = at_the_row(gems, "duel", "merchant", "duel", "companion")
    policy = Policy(game.state, 0)
    (merchant,) = (move for move in game.moves() if move.verb == "merchant")
    assert (policy.rate(merchant.choice) > -2 * policy.gem) == affords


@pytest.mark.usefixtures("quick_search")
def test_the_next_move_that_a_hint_names_is_the_next_hint():
    game, promised, overruled = new_game("lore", ["A", "B"], seed=2), None, 0
    for _ in range(50):
        move, reason = coach.hint(game, game.to_act)
        if promised:
            assert str(move) == promised[1]
            overruled += move != decide(make_bot("heuristic"), game)
        promised = NEXT_MOVE.search(reason)
        game.play(move)
    assert overruled


def test_a_review_finds_no_fault_with_a_player_who_followed_every_hint(monkeypatch):
    monkeypatch.setattr(advice, "HINT_WORK", 1)  # So that the review knows better.
    monkeypatch.setattr(review, "SECOND_LOOK", review.Look(8, 60))
    game = new_game("lore", ["A", "B"], seed=2)
    while not game.result:
        game.play(coach.hint(game, game.to_act).move)
    assert coach.costliest(game, 0) == []


def test_a_hint_that_leads_to_the_lore_action_does_not_guess_which_card_comes_after():
    scene = Scene()
    scene.state.action_row = ["lore"] * 4
    (stay,) = (move for move in scene.game.moves() if move.verb == "stay")

    def free_card(game, seat):
        return next(move for move in game.moves(seat) if move.target == "action:3")

    reason = STRATEGY.explain_ahead(scene.game.sample(0, 1), stay, free_card)
    assert reason.endswith("Then: Lore (free).")


@pytest.mark.usefixtures("quick_search")
def test_an_undo_does_not_change_the_hint():
    game = at_the_row(5, "lore", "merchant", "quest", "treasure")
    first = coach.hint(game, 0)
    for _ in range(8):
        game.play(game.moves()[0])
        game.undo()
        again = coach.hint(game, 0)
        assert (again.move.choice, again.reason) == (first.move.choice, first.reason)


def test_no_bot_takes_back_a_card_that_it_set_aside():
    game = new_game("lorcana", ["A", "B"], seed=1)
    game.play(game.moves()[0])
    game.play(game.moves()[-1])
    assert [move.verb for move in game.moves() if move not in playable(game)] == ["take-back"]
