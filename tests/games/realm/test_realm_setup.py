import itertools
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from lore_widgets import IllegalMove, LoreError, new_game
from lore_widgets.games.realm.faces import codex
from lore_widgets.games.realm.odds import outcomes
from lore_widgets.games.realm.pack import stand_in_pack
from lore_widgets.games.realm.powers import ARCHETYPES, POWERS
from tests.games.conformance import play_at_random
from tests.games.realm.scene import Scene, meet
from tests.packs.helpers import FIXTURES

CARDS = {card.name: card for card in stand_in_pack().characters}


def start(players=2, **arguments):
    return new_game("arthurs-realm", list("ABCDEFG"[:players]), seed=1, **arguments)


def test_the_pack_has_72_entries_with_the_two_stags_as_one():
    assert len(codex()) == len(CARDS) == 72 + 1
    assert {card.archetype for card in CARDS.values()} == ARCHETYPES.keys()
    assert {word for card in CARDS.values() for word in card.own_powers} == POWERS.keys()
    assert all(face["stand_in"] for face in codex())


def test_the_booklets_figures_hold():
    combat = {name: card.combat for name, card in CARDS.items()}
    assert combat["Lancelot"] > combat["Arthur"] == combat["Mordred"] == combat["Melagant"] == 4
    assert CARDS["Merlin"].magic == 5
    assert CARDS["Maldue"].magic > max(CARDS["Bran"].magic, CARDS["Skald"].magic)
    helpers = {"Cador": 4, "Caledon": 1, "Cheldrich": 2, "Lucius": 4, "Pellinore": 0, "Wolves": 4}
    assert {name: CARDS[name].helpers for name in helpers} == helpers


def test_a_quest_card_brings_in_each_character_who_needs_one():
    revealed = [quest.character for quest in stand_in_pack().quests if quest.kind == "character"]
    assert sorted(revealed) == sorted(name for name, card in CARDS.items() if card.by_quest)


def test_the_basic_game_has_smaller_decks_and_no_dragon():
    basic, full = (start(options={"mode": mode}) for mode in ("basic", "full"))
    assert basic._state.named("Dragon").status == "left out"
    assert basic.view()["quests"]["deck"] < full.view()["quests"]["deck"]
    for side in ("loyal", "usurper"):
        assert basic.view()["teams"][side]["deck"] < full.view()["teams"][side]["deck"]


def test_a_basic_game_for_six_is_sound_to_its_end():
    for game in play_at_random(start(6, options={"mode": "basic", "chapters": 3}), 0):
        assert game.rules.audit(game.state) == []


def test_the_teams_alternate_even_when_unequal():
    state = start(5)._state
    assert [state.seat_at(turn) for turn in range(8)] == [0, 1, 2, 3, 4, 1, 0, 3]


def test_the_odds_of_a_plain_roll():
    ninth = Fraction(1, 9)
    assert outcomes(1) == {0: 3 * ninth, 1: 3 * ninth, 2: 2 * ninth, 3: ninth}
    assert outcomes(0, against=0)[4] == ninth * ninth


def test_the_odds_shown_are_those_of_every_way_that_the_dice_can_fall():
    scene = Scene().put("Field", "Lamorak", "Kay", "Tarquine").set("Tarquine", banes=1)
    shown = scene.turn("Lamorak").do("assist", "Kay").odds("attack", "Tarquine")
    (attack,) = (move for move in scene.game.moves() if move.verb == "attack")
    seen = Counter()
    for faces in itertools.product((-1, 0, 1), repeat=4):
        game = scene.game.copy()
        game.state.chance.script = ()
        game.script(arthur=faces)
        game.play(attack)
        seen[game.state.named("Tarquine").wounds] += 1
    assert shown["outcomes"] == [[wounds, seen[wounds] / 81] for wounds in sorted(seen)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 7}, "2 to 6 players"),
        ({"options": {"mode": "easy"}}, "easy"),
        ({"options": {"chapters": 0}}, "chapters"),
        ({"options": {"chapter": 3}}, "Did you mean chapters"),
        ({"pack": {"limits": [{"capital": "Camlot"}]}}, "did you mean Camelot"),
        ({"pack": {"die": [{"face": "9"}]}}, "die, row 2, column face"),
        ({"pack": {"quests": [{"name": "X", "kind": "rally"}]}}, "needs a name"),
        ({"pack": {"quests": [{"name": "X", "kind": "Grail"}]}}, "needs an amount"),
        (
            {"pack": {"borders": [{"first": "York", "second": "London", "terrain": "plain"}]}},
            "No borders lead from",
        ),
    ],
)
def test_a_bad_setup_says_what_is_wrong(arguments, message):
    with pytest.raises(LoreError, match=message):
        start(**arguments)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("Kay", "powers", "stedfast: 2"), "did you mean steadfast"),
        (("Kay", "powers", "steadfast"), 'Write "steadfast: 2"'),
        (("Kay", "powers", "feud: Nimu"), "did you mean Nimue"),
        (("Kay", "powers", "scout: 1"), "takes no value"),
        (("Kay", "powers", "waits"), "needs a space"),
        (("Kay", "name", "Erec"), "on this sheet twice"),
        (("Kay", "archetype", "fay"), "go together"),
        (("Arthur", "archetype", "knight"), "with a Pendragon"),
    ],
)
def test_a_faulty_character_is_named(change, message):
    with pytest.raises(LoreError, match=message):
        Scene(change)


def test_an_owner_corrects_one_sheet_from_a_file(tmp_path: Path):
    (tmp_path / "die.csv").write_text("face\n-2\n0\n2\n")
    (tmp_path / "limits.csv").write_text("hand\n4\n")
    game = start(pack=tmp_path)
    assert (game.pack.die, len(game.moves())) == ((-2, 0, 2), 4)


@pytest.mark.parametrize(
    ("verb", "target", "message"),
    [
        ("attack", "Mordred", "Mordred is not yet known to be a traitor"),
        ("attack", "Arthur", "can do nothing with that character"),
        ("move", "Peak", "A mountain border takes both the move and the action"),
        ("move", "Cornwall", "one border at a time"),
    ],
)
def test_a_bad_move_says_why(verb, target, message):
    scene = Scene().put("Road", "Arthur").put("Shore", "Kay")
    scene.put("Field", "Mordred", revealed=False)
    scene.turn("Kay").do("move", "Field")
    pack = scene.state.pack
    target = (
        f"space:{pack.board.named[target]}" if verb == "move" else f"character:{pack.named[target]}"
    )
    with pytest.raises(IllegalMove, match=message):
        scene.game.find_move(0, scene.game.version, verb, target)


def test_a_closed_door_is_given_as_the_reason():
    scene = meet("Kay", space="Camelot").do("close", "Camelot").turn("Kay")
    with pytest.raises(IllegalMove, match="A closed door is in the way"):
        scene.game.find_move(0, scene.game.version, "move", "space:1")


def test_the_door_is_the_reason_even_if_the_castle_can_be_besieged():
    scene = Scene().put("Field", "Tarquine")
    scene.site("Camelot").closed = True
    assert scene.turn("Tarquine").offered("besiege") == ["Camelot"]
    with pytest.raises(IllegalMove, match="A closed door is in the way"):
        scene.game.find_move(1, scene.game.version, "move", "space:0")


def test_a_pack_from_before_the_order_of_play_was_in_it_opens():
    game = start(pack=FIXTURES / "arthurs-realm-version-1")
    assert (game.pack.limits.hand, game.pack.limits.moves, len(game.moves())) == (4, 1, 4)
    assert game.view()["stand_ins"][-1].endswith("corrections to: characters, limits.")
