import random

import pytest

from lore_widgets import new_game, widgets
from lore_widgets.widgets import (
    CharacterBoard,
    DuelScene,
    Fields,
    Hand,
    Log,
    LoreBoard,
    MerchantBoard,
    TimeOfDay,
)

BOARDS = [CharacterBoard, DuelScene, Fields, Hand, Log, LoreBoard, MerchantBoard, TimeOfDay]


def test_every_board_follows_a_whole_game(begun):
    clock, fields, lore = TimeOfDay(begun), Fields(begun), LoreBoard(begun)
    merchant, duel, log = MerchantBoard(begun), DuelScene(begun), Log(begun)
    blue, hand, acting = CharacterBoard(begun, "Blue"), Hand(begun, 1), CharacterBoard(begun)
    times, choose = [], random.Random(2).choice
    clock.observe(lambda change: times.append(change["new"]), "time")
    while not begun.result:
        view = begun.view(begun.to_act)
        hero = view["heroes"][1]
        assert (clock.day, clock.turn) == (view["clock"]["day"], view["clock"]["turn"])
        assert (fields.fields, lore.slots) == (view["fields"], view["lore"]["slots"])
        assert (merchant.actions, merchant.merchant) == (view["actions"], view["merchant"])
        assert (duel.duel, log.entries) == (view["duel"], view["log"])
        assert (blue.green, blue.gems) == (hero["traits"]["green"], hero["gems"])
        assert (hand.quests, hand.events) == (hero["quests"], hero["events"])
        assert acting.hero["seat"] == begun.to_act
        begun.play(choose(begun.moves()))
    assert times == (["dawn", "day", "sunset", "night"] * 3)[1:]


def test_a_move_on_one_board_shows_on_another(begun, ask):
    fields, log = Fields(begun), Log(begun)
    move = next(move for move in begun.moves() if move.verb == "move")
    ask(fields, "table.play", seat=0, decision=move.decision, verb="move", target=move.target)
    assert log.entries[-1]["text"] == f"Red moves{str(move).removeprefix('Move')}."


@pytest.mark.parametrize("board", BOARDS)
def test_no_board_shows_a_starting_quest_unasked(game, board):
    sent = str(board(game).get_state())
    for seat in (0, 1):
        assert not [
            card for card in game.view(seat)["heroes"][seat]["dealt"] if card["name"] in sent
        ]


def test_a_board_carries_only_the_emblems_of_its_decks(begun):
    emblems = LoreBoard(begun)._emblems
    pack = begun.pack
    assert set(emblems) == {card.emblem for card in pack.lore + pack.characters}


def test_every_public_widget_imports():
    assert all(isinstance(getattr(widgets, name), type) for name in widgets.__all__)


def test_a_board_of_no_named_player_shows_whoever_has_a_decision():
    game = new_game("lore", ["Red", "Blue"], seed=1)
    game.play(game.moves(0)[0])
    assert CharacterBoard(game, seat=None).hero["name"] == "Blue"
