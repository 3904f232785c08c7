"""The heuristic's judgement of Lore, and the words that the coach puts to it."""

import pytest

from lore_widgets.bots import decide, make_bot
from lore_widgets.games.lore import duel_odds
from lore_widgets.games.lore.bot import STRATEGY
from lore_widgets.games.lore.bot.duels import rough_odds
from lore_widgets.games.lore.state import Duel
from tests.bots.playing import positions
from tests.games.lore.scene import (
    LOSE,
    WEST,
    WIN,
    Scene,
    ability,
    companion,
    field,
    monster,
    quest,
    reaction,
    relic,
    stand_in,
)


@pytest.fixture
def scene():
    return Scene()


def choice(scene):
    return decide(make_bot("heuristic", 1), scene.game)


def reason(scene, verb):
    game = scene.game
    move = next(move for move in game.moves() if move.verb == verb)
    return STRATEGY.explain(game.sample(move.seat, 1), move)


def at_the_row(scene, *row):
    scene.state.action_row, scene.red.gems = list(row), 2
    scene.play("stay")


@pytest.mark.parametrize(("strength", "verb"), [(1, "duel"), (30, "treasure")])
def test_it_duels_when_it_can_win(scene, strength, verb):
    scene.state.monster_deck.append(monster(red=strength, green=strength, blue=strength))
    at_the_row(scene, "duel", "treasure", "duel", "treasure")
    assert choice(scene).verb == verb


def test_it_takes_the_action_that_completes_a_quest(scene):
    scene.give(quest(name="Errand", steps=("lore", "merchant"), points=9), done=1)
    scene.state.market = [None] * 3
    at_the_row(scene, "treasure", "merchant", "merchant", "treasure")
    assert choice(scene).target == "action:2"
    assert "It completes Errand, for 9 points." in reason(scene, "merchant")


def test_no_search_pays_to_reach_a_merchant_with_nothing_to_sell(scene):
    scene.state.market, scene.red.second_aura, scene.red.gems = [None] * 3, True, 5
    at_the_row(scene, "merchant", "merchant", "merchant", "treasure")
    moves = scene.game.moves()
    assert "merchant" in {move.verb for move in moves}
    assert STRATEGY.shortlist(scene.game, moves) == [m for m in moves if m.verb != "merchant"]


def test_a_card_that_visits_the_merchant_is_kept_while_the_hero_is_there(scene):
    scene.give(stand_in("Pocket Bazaar"))
    scene.red.gems, scene.red.renown = 4, 3
    scene.act("merchant")
    assert scene.targets("play")
    while (move := choice(scene)).verb == "buy":
        assert "play" not in {
            each.verb for each in STRATEGY.shortlist(scene.game, scene.game.moves())
        }
        scene.play("buy", move.target)
    assert move.verb == "leave"


def test_it_walks_to_where_its_abilities_win_the_duel(scene):
    scene.give(ability(name="Might"))
    scene.give(ability(name="Main"))
    scene.state.fields = (field(abilities=("Might", "Main")), field(), field())
    scene.state.monster_deck.append(monster(name="Ogre", red=5, green=5, blue=5, points=8))
    scene.state.action_row[-1] = "duel"
    assert choice(scene).choice.index == WEST
    assert "You beat Ogre on 100% of rolls, for 8 points." in reason(scene, "move")


@pytest.mark.parametrize(("roll", "verb"), [(LOSE, "play"), (WIN, "finish")])
def test_it_spends_a_card_only_to_turn_a_duel(scene, roll, verb):
    scene.give(reaction(effect="add 2 strength"))
    scene.duel(roll)
    assert choice(scene).verb == verb
    assert ("That can turn the duel." in reason(scene, "play")) == (verb == "play")


@pytest.mark.parametrize(("roll", "verb"), [(LOSE, "pass"), (WIN, "offer")])
def test_it_spoils_a_duel_that_a_rival_is_winning(scene, roll, verb):
    scene.give(reaction(when="in a rival's duel", effect="strengthen the monster by 2"), seat=1)
    scene.duel(roll)
    assert choice(scene).verb == verb


@pytest.mark.parametrize(("day", "time", "verb"), [(1, "day", "end"), (3, "night", "part")])
def test_it_keeps_a_companion_while_there_are_duels_to_come(day, time, verb):
    scene = Scene(time=time)
    scene.state.day, scene.red.field = day, 2
    scene.give(companion(strength=3, gift="score 1 point"))
    scene.begin_turn(0)
    if time == "day":
        scene.play("skip")
    scene.act("treasure")
    assert choice(scene).verb == verb


def test_it_keeps_a_relic_that_is_worth_more_than_its_reward(scene):
    scene.give(relic(points=5, reward="gain 1 gem"))
    assert choice(scene).verb in ("stay", "move")


def test_it_does_not_redeal_a_poor_row_for_ever(scene):
    scene.state.action_deck = ["merchant"] * 8
    scene.state.market = [None] * 3
    at_the_row(scene, *["merchant"] * 4)
    assert choice(scene).verb == "redeal"
    scene.play("redeal")
    assert choice(scene).verb == "merchant"


def test_it_raises_its_weakest_trait_even_from_nothing(scene):
    scene.red.traits["green"] = 0
    scene.resolve("raise any trait by 1")
    assert str(choice(scene)) == "Raise green"


def test_its_quick_odds_are_the_exact_ones_without_conditional_strength(scene):
    duel = Duel(seat=0, monster=monster(red=3, green=4, blue=6))
    pack = scene.state.pack
    exact = duel_odds(
        (3, 4, 5), (3, 4, 6), dueling_faces=pack.dueling_die, monster_faces=pack.monster_die
    )
    assert rough_odds(scene.state, duel) == (float(exact.win), float(exact.tie))


def test_a_reason_names_no_face_down_card():
    scene = Scene(face_down=True)
    at_the_row(scene, "duel", "quest", "companion", "duel")
    assert [reason(scene, verb) for verb in ("duel", "quest", "companion")] == ["", "", ""]


def test_a_lead_counts_for_more_as_the_game_runs_out(scene):
    level = STRATEGY.chances(scene.game)[0]
    scene.red.points = 10
    early = STRATEGY.chances(scene.game)[0]
    scene.state.day = 3
    assert level < early < STRATEGY.chances(scene.game)[0] < 1


@pytest.mark.parametrize("bot", ["random", "heuristic"])
@pytest.mark.parametrize(("players", "fields"), [(2, "a"), (3, "b"), (4, "c"), (2, "d")])
def test_every_position_can_be_judged_and_every_move_explained(bot, players, fields):
    for game in positions(bot, players, options={"fields": fields}):
        if moves := game.moves():
            assert decide(make_bot("heuristic"), game) in moves
            assert sum(STRATEGY.chances(game)) == pytest.approx(1)
            reasons = [STRATEGY.explain(game, move) for move in moves]
            assert all(words.endswith(".") for words in reasons if words)
