"""What a user may choose is a writable trait. What the rules decide is not."""

from fractions import Fraction

import numpy as np
import pytest
from ipywidgets import Dropdown, IntSlider, Layout, dlink, interactive, link
from traitlets import TraitError

from lore_widgets import LoreError, new_game, widgets
from lore_widgets.app import App
from lore_widgets.games.lore import Reward, Tally
from lore_widgets.teaching import Question
from lore_widgets.widgets import (
    CardEditor,
    CharacterBoard,
    DuelLab,
    Hand,
    LorcanaTracker,
    PromptBar,
    Review,
    ScorePad,
    Stepper,
    Table,
)
from tests.games.conformance import brief_game, play_out

GAME_OF = {"Pavel": "missions-in-pavel", "Lorcana": "lorcana", "Realm": "arthurs-realm"}
WITHOUT_A_GAME = {
    "CardEditor",
    "DuelLab",
    "LorcanaDeck",
    "LorcanaTracker",
    "LoreTracker",
    "RealmCodex",
    "ScorePad",
}


def finished(name="lore", seed=1):
    return play_out(brief_game(name, ["Red", "Blue"], seed), seed)


def make(name, **traits):
    kind = getattr(widgets, name)
    if name in WITHOUT_A_GAME:
        return kind(**traits)
    if name == "Exercise":
        return kind(Question("Two and two?", answer=4, wrong={5: "Count."}), **traits)
    game = next((game for start, game in GAME_OF.items() if name.startswith(start)), "lore")
    return kind(finished(game), **traits)


def state(widget):
    return {name: getattr(widget, name) for name in widget.traits(source=bool)}


@pytest.mark.parametrize("name", widgets.__all__)
def test_every_widget_takes_the_usual_arguments_and_refuses_state(name):
    widget = make(name, layout=Layout(width="50%"), tooltip="Here")
    assert (widget.layout.width, widget.tooltip) == ("50%", "Here")
    for trait in widget.traits(source=bool, read_only=True):
        with pytest.raises(TraitError, match="read-only"):
            setattr(widget, trait, 1)
    with pytest.raises(TypeError, match="layuot"):
        make(name, layuot={})


def test_a_board_takes_another_game_seat_and_player(game):
    board, other = Hand(game, "Red", seat=None), new_game("lore", ["Blue", "Red", "Cy"], seed=1)
    board.game = other
    assert (board.hero["seat"], board.hero["dealt"]) == (1, [])
    board.seat = "Red"
    assert len(board.hero["dealt"]) == 2
    board.player = 2
    assert (board.hero["name"], board.hero["dealt"]) == ("Cy", [])
    while other.view()["prompt"]["kind"] == "KeepQuest":
        other.play(other.moves()[0])
    assert len(board.quests) == 1
    assert not game._followers


def test_a_table_a_stepper_and_a_review_take_a_game_of_any_kind():
    pavel = finished("missions-in-pavel")
    table, stepper, review = Table(finished()), Stepper(finished(), step=3), Review(finished())
    for widget in (table, stepper, review):
        bundle = widget._esm
        widget.game = pavel
        assert widget._esm != bundle
        assert pavel.view()["tokens"][0] in widget._emblems
    assert table.view["game"] == review.table["view"]["game"] == "missions-in-pavel"
    assert (stepper.step, stepper.steps) == (0, len(pavel.history))


@pytest.mark.parametrize(
    ("build", "trait", "value", "cause"),
    [
        (Hand, "game", "lore", "not a game"),
        (Hand, "game", None, "not a game"),
        (Hand, "game", new_game("lorcana", ["Red", "Blue"]), "board of Lore"),
        (
            lambda game: Hand(game, "Red"),
            "game",
            new_game("lore", ["A", "B"]),
            "Red is not playing",
        ),
        (Hand, "player", "Redd", "Redd is not playing"),
        (Hand, "seat", 2, "no seat 2"),
        (Table, "seat", 0.5, "no seat 0.5"),
        (
            lambda game: Table(game, bots={"Red": "random"}),
            "game",
            new_game("lore", ["A", "B"]),
            "not playing",
        ),
        (Stepper, "step", 5, "has had 0 moves"),
        (lambda _: Review(finished()), "game", new_game("lore", ["A", "B"]), "once it is over"),
        (lambda _: DuelLab(), "bonus", 100, "bonus"),
        (lambda _: DuelLab(), "time", "noon", "noon"),
        (lambda _: DuelLab(), "companion", "Nobody", "Nobody"),
        (ScorePad, "tallies", [Tally("Alone")], "2 to 4 players"),
        (ScorePad, "rewards", [Reward("Best", 5, leaders=["Nobody"])], "Nobody"),
        (ScorePad, "options", {"split": "up"}, "no option"),
        (lambda _: LorcanaTracker(["Ada", "Bo"]), "lore", {"Ada": 3, "Cy": 1}, "Cy is not playing"),
        (lambda _: LorcanaTracker(["Ada", "Bo"]), "lore", {"Ada": -1}, ">= 0"),
        (lambda _: LorcanaTracker(), "lore", {"Ada": 1}, "give players="),
        (lambda _: CardEditor(), "pack", 7, "not a pack"),
    ],
)
def test_a_bad_value_raises_and_changes_nothing(game, build, trait, value, cause):
    widget = build(game)
    before = state(widget)
    with pytest.raises(TraitError, match=cause) as raised:
        setattr(widget, trait, value)
    assert isinstance(raised.value, LoreError)
    assert state(widget) == before


def test_the_duel_lab_links_both_ways(ask):
    lab, slider = DuelLab(red=7, green=7, blue=7, monster=(8, 8, 8)), IntSlider()
    link((slider, "value"), (lab, "bonus"))
    slider.value = 2
    assert (lab.odds.win, lab.lab["matchup"]["bonus"]) == (1, 2)
    ask(lab, "lab.arrange", matchup=lab.lab["matchup"] | {"bonus": 1})
    assert (slider.value, lab.odds.tie) == (1, 1)
    lab.auras, lab.monster_red = "sunset", np.int64(20)
    assert (lab.auras, lab.odds.win) == (("sunset",), Fraction(2, 3))


def test_dlink_and_interact_drive_a_board(game):
    board, choice = CharacterBoard(game), Dropdown(options=game.players)
    dlink((choice, "value"), (board, "player"))
    choice.value = "Blue"
    assert board.hero["name"] == "Blue"
    controls = interactive(lambda who: setattr(board, "player", who), who=["Blue", "Red"])
    controls.children[0].value = "Red"
    assert board.hero["name"] == "Red"


def test_the_score_pad_takes_tallies_rewards_and_house_rules():
    pad, totals = ScorePad(), []
    pad.observe(lambda _: totals.append(pad.result.totals), "result")
    pad.rewards = [Reward("The Miser", 5, most="gems")]
    pad.tallies = [Tally("Ada", gems=3), Tally("Bo", quests=[4])]
    pad.options = {"gems_per_point": 1}
    pad.rewards = []
    assert totals == [{"Ada": 5, "Bo": 4}, {"Ada": 8, "Bo": 4}, {"Ada": 3, "Bo": 4}]
    assert pad.sheet["play"]["players"][1]["tally"]["quests"] == (4,)


def test_the_trackers_counters_are_set_as_taps_would_set_them(ask):
    tracker = LorcanaTracker(["Ada", "Bo"])
    tracker.damage = {"Bo": {"Wren": 2, "Smith": 0}}
    tracker.damage = {"Bo": {"Wren": 1}}
    assert tracker.damage == {"Ada": {}, "Bo": {"Wren": 1}}
    tracker.lore = {"Ada": 20, "Bo": 7}
    assert (tracker.lore, tracker.winners) == ({"Ada": 20, "Bo": 7}, ["Ada"])
    ask(tracker, "tracker.undo")
    assert (tracker.lore, tracker.winners) == ({"Ada": 0, "Bo": 7}, None)


def test_a_page_may_set_an_input_and_nothing_else(game):
    board, sent = Hand(game, seat=None), []
    board._send = lambda message, buffers=None: sent.append(message)
    board.set_state({"player": "Blue", "hero": {}, "game": 1})
    assert (board.player, board.hero["name"], board.game) == ("Blue", "Blue", game)
    board.set_state({"player": "Nobody"})
    assert sent[-1]["state"] == {"player": "Blue"}


def test_the_apps_page_may_set_nothing():
    app = App()
    before = app.get_state()
    app.set_state(
        {name: {"seat": 0} for name in ("app", "seat", "tracker", "_esm", "_changes_seen")}
    )
    assert app.get_state() == before


def test_lifting_one_curtain_lifts_those_of_the_boards_beside_it(game, ask):
    hand, bar = Hand(game, prompt=False), PromptBar(game)
    assert hand.hero["dealt"] == []
    ask(bar, "table.ready", seat=0)
    assert len(hand.hero["dealt"]) == 2
    game.play(game.moves()[0])
    assert (hand.table["curtain"], hand.hero["dealt"]) == (1, [])


def test_a_list_or_dict_can_be_changed_and_assigned_back():
    tracker, heard = LorcanaTracker(["A", "B"]), []
    tracker.observe(lambda change: heard.append(change.new), "lore")
    tracker.lore |= {"A": 7}
    assert heard == [{"A": 7, "B": 0}]
    assert "7 of 20" in tracker.picture().text
    tracker.lore["B"] = 3
    assert tracker.lore == {"A": 7, "B": 0}


def test_inputs_that_are_held_are_checked_together(game):
    hand, other = Hand(game, "Red"), new_game("lore", ["Ann", "Bob"])
    with pytest.raises(TraitError), hand.hold_trait_notifications():
        hand.game, hand.player = other, "Nobody"
    assert (hand.game, hand.player) == (game, "Red")
    with hand.hold_trait_notifications():
        hand.game, hand.player = other, "Bob"
    assert hand.game is other
    assert "Bob" in hand.picture().text


def test_the_duel_lab_names_the_input_that_is_wrong():
    with pytest.raises(LoreError, match="monster_green must be a whole number from 0 to 99"):
        DuelLab().monster_green = -5
