import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lore_widgets import LoreError, load_game
from lore_widgets.games.lore.lessons.cast import PACK, scene
from lore_widgets.games.lore.rules import RULES, stand_in_pack
from lore_widgets.teaching import Lore, Player, play, position

ROW = ["lore", "quest", "treasure", "duel"]


def names(cards):
    return [card["name"] for card in cards]


def full_table():
    return scene(
        Player("Ada", "The Wizard", gems=0),
        Player(
            "Bo",
            at="Throne Room",
            red=7,
            renown=9,
            gems=4,
            points=2,
            second_aura=True,
            cards=["Allure", "High Ground", "war bear", "Elf Scout", "Orb of Choosing", "Goblin"],
            used_once="Flaming Blade",
            quests={"The Tourney": 2, "The Lost Lamb": 2},
        ),
        day=2,
        time="night",
        turn="Bo",
        phase="action",
        actions=[*ROW, "merchant"],
        market=["Berserk"],
        merchants=["The Herald", "The Tinker"],
        quests={"Sky Kingdom": "The Grand Tour"},
        lore=[Lore("Ada", "Bo", card="The Star Chart"), Lore("Ada")],
        on_top=["Troll", "Golem", "Stable Lad"],
        dice={"monster": ["blue"], "dueling": ["red"], "treasure": ["gain 1 gem"]},
    )


def test_everything_named_is_where_it_was_put():
    view = full_table().view(1)
    ada, bo = view["heroes"]
    assert (ada["character"]["name"], ada["gems"]) == ("The Wizard", 0)
    assert [field["seats"] for field in view["fields"]] == [[1], [0], []]
    assert (bo["traits"]["red"], bo["renown"], bo["gems"], bo["second_aura"]) == (7, 9, 4, True)
    assert names(bo["companions"]) == ["War Bear", "Elf Scout"]
    kept = bo["abilities"] + bo["relics"] + bo["monsters"] + bo["completed"]
    assert names(kept) == ["Allure", "Orb of Choosing", "Goblin", "The Lost Lamb"]
    events = [(event["name"], event["used_once"]) for event in bo["events"]]
    assert events == [("High Ground", False), ("Flaming Blade", True)]
    assert [(quest["name"], quest["done"]) for quest in bo["quests"]] == [("The Tourney", 2)]
    assert (view["clock"]["day"], view["clock"]["time"], view["waiting"]) == (2, "night", [1])
    assert [card["action"] for card in view["actions"]] == ROW
    assert view["merchant"]["market"][0]["name"] == "Berserk"
    assert all(view["merchant"]["market"])
    assert view["merchant"]["character"]["name"] == "The Herald"
    assert view["fields"][1]["quests"]["top"]["name"] == "The Grand Tour"
    cubes = [[(p["starter"], p["flipper"]) for p in slot] for slot in view["lore"]["slots"]]
    assert cubes == [[(0, 1)], [(0, None)], []]
    assert view["decks"]["monsters"]["top"]["name"] == "Troll"
    assert view["decks"]["companions"]["top"]["name"] == "Stable Lad"


def test_dice_and_decks_turn_up_as_scripted():
    game = play(full_table(), "Duel", "Roll")
    figures = game.view()["duel"]["figures"]
    assert (figures["roll"], figures["monster_roll"]) == ("red", "blue")
    view = play(game, "Let the dice").view()
    assert view["decks"]["monsters"]["top"]["name"] == "Golem"
    assert view["actions"][0]["action"] == "merchant"


def test_a_position_saves_and_undoes_and_keeps_its_dice(tmp_path):
    game = full_table()
    before = game.view(1)["heroes"]
    play(game, "Duel").undo()
    assert game.view(1)["heroes"] == before
    game.save(tmp_path / "position.json")
    again = play(load_game(tmp_path / "position.json"), "Duel", "Roll")
    assert again.view()["duel"]["figures"]["roll"] == "red"
    assert again.at(0).view(1)["heroes"] == before


@pytest.mark.parametrize(
    ("phase", "kind"),
    [
        ("event", "EventPhase"),
        ("movement", "MovementPhase"),
        ("action", "ActionPhase"),
        ("end", "EndOfTurn"),
    ],
)
def test_a_turn_can_be_joined_at_any_phase(phase, kind):
    game = scene(Player("Ada", at="Throne Room", cards=["Elf Scout"]), "Bo", phase=phase)
    assert game.view(0)["prompt"]["kind"] == kind


def test_a_card_started_before_the_position_can_be_flipped_on_the_first_turn():
    game = scene("Ada", "Bo", phase="action", actions=ROW[::-1], lore=[Lore("Ada")])
    assert "Flip the Lore card in slot 1" in map(str, play(game, "Lore").moves())


def test_cards_that_share_a_name_are_told_apart_by_deck():
    relics = [*PACK.tables["relics"], PACK.tables["relics"][0] | {"name": "Goblin"}]
    pack = PACK.tables | {"relics": relics}
    with pytest.raises(LoreError, match='"monsters: Goblin" or "relics: Goblin"'):
        position(Player("Ada", cards=["Goblin"]), "Bo", pack=pack)
    game = position(Player("Ada", cards=["relics: Goblin"]), "Bo", pack=pack)
    assert names(game.view()["heroes"][0]["relics"]) == ["Goblin"]


@pytest.mark.parametrize(
    ("ada", "table", "message"),
    [
        ({"cards": ["Alure"]}, {}, "Did you mean Allure?"),
        ({"cards": ["Allure"]}, {"market": ["Allure"]}, "Allure cannot be in two places"),
        ({"cards": ["Toll Bridge"]}, {}, "which nobody keeps"),
        ({"cards": ["War Bear", "Elf Scout"]}, {}, "2 Companions, and the limit is 1"),
        ({"cards": 3}, {}, "Ada's cards must be a list of names"),
        ({"used_once": ["High Ground"]}, {}, "no enchantment"),
        ({"quests": ["The Tourney"]}, {}, "Ada's quests must be a dict"),
        ({"quests": {"The Tourney": 4}}, {}, "from 0 to 3, not 4"),
        ({"red": 0}, {}, "Ada's red must be a whole number from 1 to 10"),
        ({"renown": "3"}, {}, "Ada's Renown must be a whole number"),
        ({"gems": -1}, {}, "Ada's gems"),
        ({"at": "Sky Kingdon"}, {}, "Did you mean Sky Kingdom?"),
        ({"character": "The Night"}, {}, "Did you mean The Knight?"),
        ({}, {"day": 4}, "from 1 to 3"),
        ({}, {"time": "noon"}, "no time of day called noon"),
        ({}, {"turn": "Cy"}, "no player called Cy"),
        ({}, {"phase": "move"}, "Did you mean movement?"),
        ({}, {"actions": ["duel"]}, "has 4 cards, not 1"),
        ({}, {"actions": ["quest"] * 5}, "too few Quest Action cards"),
        ({}, {"market": ["Allure", "Berserk", "Dowsing", "Haggling"]}, "shows 3 Abilities"),
        ({}, {"merchants": ["High Ground"]}, "not a merchant character"),
        ({}, {"lore": ["Ada"]}, "lore must be a list such as"),
        ({}, {"lore": [Lore("Ada"), Lore("Ada")]}, "two Lore cards started"),
        ({}, {"lore": [Lore("Ada", slot=2)]}, "left to right"),
        ({}, {"lore": [Lore("Ada", "Bo")] * 4}, "give the slot="),
        ({}, {"lore": [Lore("Bo"), *[Lore("Ada", "Bo")] * 2, Lore("Ada", slot=1)]}, "unfinished"),
        ({}, {"dice": {"monster": ["pink"]}}, "no face pink"),
        ({}, {"dice": ["red"]}, "dice must be a dict"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(ada, table, message):
    with pytest.raises(LoreError, match=re.escape(message)):
        scene(Player("Ada", **ada), "Bo", **table)


def some(cards, most):
    return st.lists(st.sampled_from([card.name for card in cards]), max_size=most, unique=True)


BOX = stand_in_pack()


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    abilities=some(BOX.abilities, 3),
    relics=some(BOX.relics, 7),
    monsters=some(BOX.monsters, 9),
    quests=some(BOX.quests, 2),
    on_top=some(BOX.events + BOX.lore + BOX.companions, 6),
    day=st.integers(1, 3),
    phase=st.sampled_from(["event", "movement", "action", "end"]),
    seed=st.integers(0, 99),
)
def test_any_position_has_every_card_once_and_plays_to_the_end(
    abilities, relics, monsters, quests, on_top, day, phase, seed
):
    ada = Player("Ada", cards=abilities + relics + monsters, quests=dict.fromkeys(quests, 0))
    game = position("Bo", ada, "Cy", turn="Ada", on_top=on_top, day=day, phase=phase, seed=seed)
    assert RULES.audit(game.state) == []
    chooser = random.Random(seed)
    while not game.result:
        game.play(chooser.choice(game.moves()))
    assert RULES.audit(game.state) == []
