import pytest
from msgspec.structs import replace

from lore_widgets import new_game
from lore_widgets.bots import decide, make_bot, simulate
from lore_widgets.core.game import Game
from lore_widgets.games.realm.bot import STRATEGY
from lore_widgets.games.realm.lessons import homecoming, scene
from lore_widgets.games.realm.rules import RULES
from lore_widgets.teaching import play


def a_turn(game, bot="heuristic"):
    seat = game.to_act
    while game.to_act == seat:
        game.play(decide(make_bot(bot, 1), game))
    return [str(move) for move in game.history]


def chance_shown(game, verb):
    (move,) = (move for move in game.moves() if move.verb == verb)
    return f"{game.view(move.seat)['odds'][f'{verb} {move.target}']['chance']:.0%}"


@pytest.mark.parametrize("bot", ["heuristic", "search"])
def test_it_opens_the_door_and_brings_the_grail_home(bot):
    game = homecoming()
    a_turn(game, bot)
    assert game.result.winners == ["Robin"]


def test_it_goes_for_a_wounded_arthur_and_stakes_its_boons():
    state = scene({"Tarquine": "Sherwood", "Arthur": "York"})
    state.named("Arthur").wounds, state.teams[1].boons = 2, 1
    turn = a_turn(Game(RULES, state))
    assert turn.index("Move to York") < turn.index("Stake a boon: +1") < turn.index("Attack Arthur")


def test_lancelot_keeps_away_from_the_queen():
    state = scene({"Lancelot": "Sherwood", "Guinevere": "York", "Red Knight": "York"})
    assert "Move to York" not in a_turn(Game(RULES, state))


def test_the_reason_to_play_a_card_says_where_its_character_is():
    game = new_game("arthurs-realm", ["Ada", "Bo"], seed=1)
    card = game.moves()[0]
    name = game.state.figures[card.choice.index]
    assert STRATEGY.explain(game, card) == f"{name} can be placed on the map."
    game = Game(RULES, scene({"Tarquine": "York", "Arthur": "York"}))
    card = replace(card, choice=replace(card.choice, index=game.state.named("Arthur").id))
    assert STRATEGY.explain(game, card) == "Arthur is in York, facing Tarquine."


def test_it_beats_random_play_from_either_side():
    report = simulate(["heuristic", "random"], 6, game="arthurs-realm", seed=1)
    assert report.by_bot["heuristic"].rate >= 5 / 6


def test_a_team_shares_its_chance():
    chances = STRATEGY.chances(new_game("arthurs-realm", list("ABC"), seed=1))
    assert sum(chances) == pytest.approx(1)
    assert chances[0] == chances[2]


def test_the_coach_says_what_a_move_is_for():
    game = play(homecoming(), "Play Galahad", "Open")
    (home,) = (move for move in game.moves() if str(move) == "Move to Camelot")
    assert "Galahad would have the Grail 0 borders from Camelot" in STRATEGY.explain(game, home)


@pytest.mark.parametrize("declared", [True, False])
def test_only_a_declared_usurper_is_said_to_decide_a_realm(declared):
    state = scene({"Tarquine": "Sherwood", "Arthur": "Camelot"})
    state.named("Tarquine").revealed = declared
    game = play(Game(RULES, state), "Play Tarquine")
    (end,) = (move for move in game.moves() if move.verb == "end")
    assert ("would decide who holds" in STRATEGY.explain(game, end)) == declared


def test_the_coach_says_who_rolls_and_what_a_boon_adds():
    state = scene({"Tarquine": "York", "Arthur": "York"})
    state.teams[1].boons = 1
    game = play(Game(RULES, state), "Play Tarquine")
    reasons = {str(move): STRATEGY.explain(game, move) for move in game.moves()}
    before = chance_shown(game, "attack")
    after = chance_shown(play(game, "Stake"), "attack")
    assert reasons["Attack Arthur"].endswith(f": Tarquine succeeds on {before} of rolls.")
    assert reasons["Stake a boon: +1"] == (
        f"The chance for Tarquine at “Attack Arthur” rises from {before} to {after}."
    )


def test_merlin_teleports_the_grail_through_a_closed_door():
    state = scene({"Merlin": "York", "Kay": "York"})
    state.named("Kay").items, state.sites[state.pack.capital].closed = ("Grail",), True
    game = Game(RULES, state)
    assert "Cast Teleport on Kay" in a_turn(game)
    assert game.result.winners == ["Robin"]


def test_the_free_men_keep_their_last_helper():
    game = Game(RULES, scene({"Free Men": "York", "Arthur": "Camelot"}))
    assert "Send 3 Helpers" in a_turn(game)
