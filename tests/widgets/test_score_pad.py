import random

import msgspec
import pytest

from lore_widgets import LoreError, ScorePad, load_game, new_game
from lore_widgets.games.lore import Reward, Tally, score
from lore_widgets.games.lore.pad.plays import play_of
from lore_widgets.teaching import Player, position

TALLIES = [Tally("Ana", relics=[5]), Tally("Red", monsters=[3, 4])]
SCHOLAR = Reward("The Scholar", 5, most="relics")


def finished_game(seed):
    game, dice = new_game("lore", ["Ana", "Ben", "Cleo"], seed=seed), random.Random(seed)
    while not game.result:
        game.play(dice.choice(game.moves()))
    return game


def edit(pad, fills, **entries):
    """Send the sheet back as a browser does, with the first player's entries changed."""
    play = msgspec.json.decode(msgspec.json.encode(pad.sheet["play"]))
    play["players"][0]["tally"] |= entries
    pad._service.answer("edit", {"play": play, "author": "view", "fills": fills})


def test_an_empty_pad_has_no_result_and_no_rewards():
    pad = ScorePad()
    assert (pad.tallies, pad.rewards, pad.result) == ([], [], None)


def test_filled_from_tallies_it_scores_as_score_does():
    options = {"points_per_renown": 1}
    pad = ScorePad(TALLIES, rewards=[SCHOLAR], options=options)
    assert pad.result == score(TALLIES, [SCHOLAR], options)
    assert pad.result == score(pad.tallies, pad.rewards, pad.options)
    assert [player["colour"] for player in pad.sheet["play"]["players"]] == ["blue", "red"]


def test_filled_from_a_game_it_agrees_with_the_game():
    game = finished_game(1)
    result = ScorePad(game).result
    assert (result.totals, result.winners) == (game.result.totals, list(game.result.winners))


def test_a_finished_game_keeps_its_id_through_a_save(tmp_path):
    game = finished_game(1)
    game.save(tmp_path / "game.json")
    assert play_of(load_game(tmp_path / "game.json")) == play_of(game)
    assert play_of(finished_game(2)).id != play_of(game).id


def test_rewards_from_a_pack():
    pack = {"rewards": [{"name": "The Hunter", "points": "4", "most": "monsters"}]}
    assert ScorePad(TALLIES, pack=pack).result.totals == {"Ana": 5, "Red": 11}


def test_an_observer_finds_all_the_traits_up_to_date():
    pad, seen = ScorePad(TALLIES), []
    pad.observe(lambda change: seen.append((change.new[0].other, pad.result.winners)), "tallies")
    edit(pad, 1, other=3)
    assert seen == [(3, ["Ana"])]


def test_an_edit_that_crosses_a_fill_is_dropped():
    pad = ScorePad(TALLIES)
    pad.fill(reversed(TALLIES))
    edit(pad, 1, other=3)
    assert pad.tallies == TALLIES[::-1]


@pytest.mark.parametrize("entries", [{"renown": -1}, {"quests": "8"}, {"name": "red"}])
def test_a_bad_edit_changes_nothing(entries):
    pad = ScorePad(TALLIES)
    before = pad.sheet
    with pytest.raises(LoreError):
        edit(pad, 1, **entries)
    assert (pad.tallies, pad.sheet) == (TALLIES, before)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"tallies": TALLIES[:1]}, "2 to 4 players, not 1"),
        ({"tallies": ["Ana", "Ben"]}, "list of Tally"),
        ({"rewards": [SCHOLAR], "pack": {}}, "not both"),
        ({"rewards": [Reward("R", 1, leaders=["Z"])], "tallies": TALLIES}, "Z is not playing"),
        ({"options": {"renown": 1}}, "no option called renown"),
    ],
)
def test_a_mistake_is_named(arguments, message):
    with pytest.raises(LoreError, match=message):
        ScorePad(**arguments)


def test_other_players_begin_a_new_play_that_replaces_none_in_the_history():
    pad = ScorePad(TALLIES, rewards=[Reward("Friend", 4, leaders=["Ana"])])
    first = pad.sheet["play"]["id"]
    pad.tallies = [Tally("Ana"), Tally("Red")]
    assert (pad.sheet["play"]["id"], pad.result.totals["Ana"]) == (first, 4)
    pad.tallies = [Tally("Cy"), Tally("Di")]
    assert pad.sheet["play"]["id"] != first
    assert pad.result.totals == {"Cy": 0, "Di": 0}


def test_a_game_scores_the_same_beside_its_own_pack():
    pack = {"rewards": [{"name": "The Adept", "points": "9", "most": "abilities"}]}
    game = position(Player("Ana", cards=["Berserk"]), "Ben", pack=pack)
    pad = ScorePad(game, pack=pack)
    assert pad.result.totals == {"Ana": 9, "Ben": 0}
    pad.rewards = [*pad.rewards, SCHOLAR]
    pad.fill(position("Ana", Player("Ben", cards=["Berserk"]), pack=pack))
    assert pad.result.totals == {"Ana": 0, "Ben": 9}


def test_stand_in_rewards_stay_marked_when_another_is_added():
    pad = ScorePad(finished_game(1))
    pad.rewards = [*pad.rewards, Reward("Miser", 1, most="gems")]
    assert [card["stand_in"] for card in pad.sheet["play"]["rewards"]] == [True] * 4 + [False]


def test_a_rewards_leader_outlasts_a_new_order_but_not_a_new_game():
    pad = ScorePad(TALLIES, rewards=[Reward("Friend", 4, leaders=["Ana"])])
    pad.tallies = pad.tallies[::-1]
    assert pad.result.totals == {"Red": 7, "Ana": 9}
    pad.fill([Tally("Cy"), Tally("Di")])
    assert pad.result.totals == {"Cy": 0, "Di": 0}
