"""The single boards of Missions in Pavel, Lorcana and Arthur's Realm."""

import random

import pytest
from traitlets import TraitError

from lore_widgets import new_game
from lore_widgets.core.errors import SetupError
from lore_widgets.widgets import (
    LorcanaHand,
    LorcanaMat,
    LorcanaRace,
    PavelHand,
    PavelHeroes,
    PavelMission,
    RealmHand,
    RealmKingdom,
    RealmMap,
)

PLAYERS = ["Ada", "Bo", "Cy", "Di"]
BOARDS = {
    "missions-in-pavel": [PavelMission, PavelHeroes, PavelHand],
    "lorcana": [LorcanaRace, LorcanaMat, LorcanaHand],
    "arthurs-realm": [RealmMap, RealmKingdom, RealmHand],
}
EVERY_BOARD = [(name, board) for name, boards in BOARDS.items() for board in boards]


def views_in_play(game, seat, moves=300):
    """Plays at random, and gives the seat's view of each position, the last included."""
    choose = random.Random(2).choice
    yield game.view(seat)
    while not game.result and len(game.history) < moves:
        game.play(choose([move for move in game.moves() if move.verb != "manual"]))
        yield game.view(seat)


def sent(*boards):
    """All that their pages are told of the game."""
    return str([board.get_state(set(board.keys) - {"_esm", "_emblems"}) for board in boards])


def test_the_boards_of_pavel_follow_a_whole_game():
    game = new_game("missions-in-pavel", PLAYERS, seed=4, options={"rounds": 2})
    mission, heroes, hand = (board(game, seat="Bo") for board in BOARDS[game.name])
    rounds = []
    mission.observe(lambda change: rounds.append(change["new"]), "round")
    for view in views_in_play(game, 1):
        hero = view["heroes"][1]
        assert (mission.stage, mission.mission) == (view["clock"]["stage"], view["mission"])
        assert (heroes.glory["Bo"], heroes.stats["Bo"]) == (hero["glory"], hero["stats"])
        assert (hand.cards, hand.soul) == (hero["hand"], hero["soul"])
    assert rounds == [2]
    assert heroes.glory == game.result.totals


@pytest.mark.parametrize("variant", ["standard", "quest"])
def test_the_boards_of_lorcana_follow_a_game(variant):
    game = new_game("lorcana", PLAYERS[:2], seed=4, options={"variant": variant})
    race, mat, hand = LorcanaRace(game), LorcanaMat(game, "Bo"), LorcanaHand(game, seat="Bo")
    for view in views_in_play(game, 1):
        ada, bo = view["sides"]
        assert race.lore == {"Ada": ada["lore"], "Bo": bo["lore"]}
        assert (race.round, race.villain) == (view["round"], view["villain"])
        assert (mat.in_play, mat.ink) == (bo["play"], bo["ink"])
        assert (mat.deck, mat.discard) == (bo["deck"], bo["discard"])
        assert (hand.cards, hand.hand_size) == (bo["hand"], len(bo["hand"]))
    assert race.round > 1


def test_the_boards_of_arthurs_realm_follow_a_game():
    game = new_game("arthurs-realm", PLAYERS, seed=4, options={"chapters": 2})
    land, kingdom, hand = RealmMap(game), RealmKingdom(game), RealmHand(game, "Bo", seat="Ada")
    for view in views_in_play(game, None):
        assert (land.spaces, land.characters) == (view["spaces"], view["characters"])
        assert (kingdom.chapter, kingdom.teams) == (view["chapter"], view["teams"])
        assert [card["face"]["id"] for card in hand.cards] == view["hands"][1]
    assert (kingdom.chapter, hand.side) == (2, "usurper")


@pytest.mark.parametrize("seat", ["Ada", None])
def test_pavel_hides_a_rivals_cards_and_soul_and_the_target(seat):
    game = new_game("missions-in-pavel", PLAYERS, seed=4)
    next(
        view
        for view in views_in_play(game, 1)
        if view["heroes"][1]["hand"] and view["mission"] and view["mission"]["target"]
    )
    hero = game.view(1)["heroes"][1]
    hand, mission = PavelHand(game, "Bo", seat=seat), PavelMission(game, seat=seat)
    assert (hand.cards, hand.soul, hand.hand_size) == (None, None, len(hero["hand"]))
    assert mission.mission["target"] is None
    secrets = [hero["hand"][0]["id"], f"'soul': {hero['soul']!r}"]
    assert all(secret in sent(PavelHand(game, seat="Bo")) for secret in secrets)
    told = sent(hand, mission, PavelHeroes(game, seat=seat))
    assert not [secret for secret in secrets if secret in told]


@pytest.mark.parametrize("seat", ["Ada", None, "every"])
def test_lorcana_hides_a_rivals_hand(seat):
    game = new_game("lorcana", PLAYERS[:2], seed=4)
    game.play(game.moves()[0])
    names = [card["name"] for card in game.view(1)["sides"][1]["hand"]]
    hand = LorcanaHand(game, "Bo", seat=seat)
    assert (hand.cards, hand.hand_size) == (None, 7)
    assert names[0] in sent(LorcanaHand(game, seat="Bo"))
    told = sent(hand, LorcanaMat(game, "Bo", seat=seat), LorcanaRace(game, seat=seat))
    assert not [name for name in names if name in told]


@pytest.mark.parametrize("board", BOARDS["arthurs-realm"])
def test_arthurs_realm_hides_the_quests_that_a_rival_foresees(board):
    game = new_game("arthurs-realm", PLAYERS, seed=4)
    game.state.foreseen.append(game.state.quest_deck.pop())
    seer = game.state.turn.seat
    (quest,) = game.view(seer)["quests"]["foreseen"]
    assert repr(quest) in sent(board(game, seat=seer))
    assert repr(quest) not in sent(board(game, seat=(seer + 1) % 4))


@pytest.mark.parametrize(("name", "board"), EVERY_BOARD)
def test_a_board_refuses_another_game(game, name, board):
    with pytest.raises(SetupError, match="not of lore"):
        board(game)
    widget = board(new_game(name, PLAYERS), prompt=False)
    with pytest.raises(TraitError, match="not of lore"):
        widget.game = game
    assert widget.game.name == name
