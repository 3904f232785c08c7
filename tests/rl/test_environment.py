import copy
import itertools
import pickle
import subprocess
import sys
from functools import partial
from xml.etree import ElementTree

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from lore_widgets import IllegalMove, new_game
from lore_widgets.bots import decide, simulate
from lore_widgets.core.errors import SetupError
from lore_widgets.games import game_from_bytes
from lore_widgets.rl import env
from tests.games.test_interrupts import interrupted
from tests.rl.playing import ENCODED_GAMES, TABLES, decisions, legal, make, read


def finish(table, seed=0):
    for _ in decisions(table, [seed]):
        pass
    return table


def first(seen):
    return seen["action_mask"].argmax()


# PettingZoo gives these for any observation with a mask, unless the game is one of its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("table", TABLES)
def test_pettingzoos_own_checks(table):
    api_test(make(table), num_cycles=300)
    seed_test(lambda: make(table), num_cycles=50)


def test_a_seed_deals_as_new_game_does_and_fixes_the_games_after_it():
    def deals(table):
        table.reset(seed=np.int64(7))
        yield table.game.to_bytes()
        for _ in range(2):
            table.reset()
            yield table.game.to_bytes()

    dealt = list(deals(env()))
    assert dealt[0] == new_game("lore", ["player_0", "player_1"], seed=7).to_bytes()
    assert dealt == list(deals(env()))
    assert len(set(dealt)) == 3
    assert env().game.to_bytes() != env().game.to_bytes()


def test_the_winner_gets_1_and_the_rest_lose_1_and_each_is_told_its_score():
    table = finish(env("lore", 3))
    result, told = table.game.result, {}
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, info = table.last()
        assert (terminated, truncated, seen["action_mask"].any()) == (True, False, False)
        assert info == {"score": result.totals[agent]}
        told[agent] = reward
        table.step(None)
    assert sorted(told.values()) == [-1, -1, 1]
    assert told[result.winners[0]] == 1
    with pytest.raises(IllegalMove, match="reset"):
        table.step(0)


def test_a_team_shares_its_reward():
    realm = finish(make("realm")).rewards
    assert realm["player_0"] == realm["player_2"] == -realm["player_1"] != 0
    for difficulty, goal, reward in (("easy", 1, 1), ("extreme", 99, -1)):
        options = {"variant": "quest", "difficulty": difficulty, "goal": goal}
        assert list(finish(env("lorcana", options=options)).rewards.values()) == [reward] * 2


def test_the_options_are_those_that_it_was_made_with():
    options = {"rounds": 2}
    table = env("missions-in-pavel", options=options)
    options["rounds"] = 9
    table.reset()
    assert table.game.view()["clock"]["rounds"] == 2


def test_after_ctrl_c_the_mask_is_that_of_the_game_as_it_stands():
    table = env()
    for line in itertools.count():
        table.reset(seed=1)
        if not interrupted(partial(table.step, first(table.last()[0])), line):
            break
        assert list(table.moves().values()) == table.game.moves()
    assert line > 50


def test_a_seat_is_no_agent_and_a_name_is_no_policy():
    with pytest.raises(SetupError, match=r"no agent called 0\. .*player_0"):
        env().observe(0)
    with pytest.raises(SetupError, match="A policy is a function"):
        env().bot("random")


def test_a_long_game_is_truncated_with_no_reward():
    table = finish(env(max_moves=5))
    assert len(table.game.history) == 5
    assert table.last()[1:4] == (0, False, True)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (-1, "Action -1 does not exist"),
        (10**6, "does not exist"),
        (None, "whole number, not None"),
        (1.0, "whole number"),
        ("keep", "whole number"),
        (np.zeros(3, int), "whole number"),
    ],
)
def test_what_is_no_action_is_refused(action, message):
    with pytest.raises(IllegalMove, match=message):
        env().step(action)


def test_a_masked_action_is_refused_by_name_and_changes_nothing():
    table = env()
    before = table.game.to_bytes(), legal(table)
    with pytest.raises(IllegalMove, match=r"\(end\) is masked"):
        table.step(table.actions.index("end"))
    assert (table.game.to_bytes(), legal(table)) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "lor"}, "Did you mean lore"),
        ({"players": 5}, "from 2 to 4, not 5"),
        ({"players": ["Red", "Blue"]}, "as a number"),
        ({"options": {"facedown": True}}, "Did you mean face_down"),
        ({"render_mode": "rgb_array"}, "ansi, human, svg"),
        ({"max_moves": 0}, "1 or more"),
        ({"max_moves": 1e4}, "a whole number"),
    ],
)
def test_a_bad_argument_is_explained(arguments, message):
    with pytest.raises(SetupError, match=message):
        env(**arguments)


def test_only_the_agent_to_act_has_legal_actions_and_arrays_are_the_callers_own():
    table = env()
    assert table.game.waiting == [0, 1]
    assert not table.observe("player_1")["action_mask"].any()
    before = read(table, "player_0"), legal(table)
    for array in table.observe("player_0").values():
        array[:] = 9
    assert (read(table, "player_0"), legal(table)) == before


@pytest.mark.parametrize("game", ENCODED_GAMES)
def test_it_renders_what_a_spectator_sees(game, capsys):
    table = env(game, render_mode="svg")
    assert table.render() == table.game.picture().svg
    assert ElementTree.fromstring(table.render()).tag.endswith("svg")
    assert table.game.rules.title in env(game, render_mode="ansi").render()
    table = env(game, render_mode="human")
    table.step(first(table.last()[0]))
    assert capsys.readouterr().out.strip() == table.game.picture().text


@pytest.mark.parametrize("twin", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_plays_on_alike_and_apart(twin):
    table = env()
    other = twin(table)
    for each in (table, other):
        assert each.game.history == []
        for _ in range(40):
            each.step(first(each.last()[0]))
    assert read(other, "player_0") == read(table, "player_0")


@pytest.mark.parametrize("name", ["lore", "pavel", "lorcana", "realm"])
def test_a_policy_as_a_bot_sees_and_does_what_it_would_in_the_environment(name):
    table, shown = make(name), []
    bot = table.bot(lambda seen: shown.append(seen) or first(seen))
    for _, _ in zip(range(40), decisions(table, [1]), strict=False):
        seen = table.last()[0]
        assert decide(bot, table.game) == table.moves()[first(seen)]
        np.testing.assert_equal(shown.pop(), seen)


def test_a_bot_plays_simulated_and_saved_games_of_its_own_kind_only():
    bot = env().bot(first)
    assert simulate([bot, "random"], games=2, seed=1).by_bot.keys() == {"first", "random"}
    saved = game_from_bytes(new_game("lore", ["Ada", "Bo"]).to_bytes())
    assert decide(bot, saved, seat=1) in saved.moves(1)
    for other in (new_game("lore", ["Ada", "Bo", "Cy"]), new_game("lorcana", ["Ada", "Bo"])):
        with pytest.raises(SetupError, match="only lore for 2 players"):
            decide(bot, other)


def test_without_the_extra_the_app_loads_and_env_says_what_to_install():
    code = """
import sys
sys.modules.update(numpy=None, pettingzoo=None, gymnasium=None)
import lore_widgets.serverless.host, lore_widgets.services.learn, lore_widgets.teaching.lessons
from lore_widgets.rl import env
env()
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.stderr.strip().endswith("pip install 'lore-widgets[rl]'")
