from collections import Counter

import pytest

from lore_widgets import LoreError, new_game
from lore_widgets.core.errors import SetupError
from lore_widgets.games.pavel.rules import RULES
from lore_widgets.games.pavel.terms import SOULS, STATS

PACK = RULES.built_in_pack()


def start(players=3, **named):
    return new_game("missions-in-pavel", [f"P{n}" for n in range(players)], seed=1, **named)


def test_all_twenty_five_heroes_are_there_each_with_an_ability_of_their_own():
    assert len({hero.name for hero in PACK.heroes}) == 25
    assert len({hero.power for hero in PACK.heroes}) == 25


def test_only_the_five_heroes_with_invented_stats_and_the_missions_are_stand_ins():
    invented = [hero for hero in PACK.heroes if hero.stand_in]
    names = ["Village Clown", "Spider Elder", "Pig CEO", "Tattoo Man", "Mask Man Ork"]
    assert [hero.name for hero in invented] == names
    assert all(20 <= sum(hero.stats) <= 28 for hero in invented)
    assert all(card.stand_in for card in PACK.regular + PACK.group)
    assert not any(card.stand_in for card in PACK.tavern)


@pytest.mark.parametrize(
    ("cards", "each", "easy", "hard"),
    [(PACK.regular, 20, (2, 6), (4, 10)), (PACK.group, 10, (7, 12), (12, 18))],
    ids=["regular", "group"],
)
def test_the_missions_are_spread_over_the_stats_the_souls_and_the_targets(cards, each, easy, hard):
    assert Counter(card.stat for card in cards) == dict.fromkeys(STATS, each)
    assert (min(c.easy for c in cards), max(c.easy for c in cards)) == easy
    assert (min(c.hard for c in cards), max(c.hard for c in cards)) == hard
    souls = Counter(soul for card in cards for soul in card.affinities)
    assert souls.keys() == set(SOULS)
    assert max(souls.values()) < 1.5 * min(souls.values())
    assert len({card.name for card in cards}) == len(cards)


def test_fifty_tavern_cards_are_three_of_each_of_sixteen_and_two_more():
    assert Counter(Counter(card.name for card in PACK.tavern).values()) == {3: 14, 4: 2}


def test_heroes_are_chosen_by_name_and_the_rest_are_dealt():
    game = start(10, options={"characters": ["", " sad troll"]})
    heroes = game.view()["heroes"]
    assert len({hero["card"]["name"] for hero in heroes}) == 10
    assert heroes[1]["card"]["stats"] == {"POW": 7, "SPD": 2, "BRN": 3, "CHA": 3, "WIL": 9}
    assert heroes[1]["meditations"] == 3


@pytest.mark.parametrize(("players", "rounds"), [(2, 7), (4, 9), (10, 15)])
def test_the_usual_quest_is_five_rounds_more_than_the_players_and_has_a_shop(players, rounds):
    clock = start(players).view()["clock"]
    assert (clock["rounds"], clock["next_shop"]) == (rounds, players + 3)


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (1, {}, "2 to 10 players, not 1"),
        (11, {}, "2 to 10 players, not 11"),
        (3, {"rounds": 0}, "1 to 70 rounds, not 0"),
        (3, {"rounds": 71}, "1 to 70 rounds, not 71"),
        (3, {"rounds": "many"}, "rounds"),
        (3, {"round": 3}, "Did you mean rounds"),
        (3, {"friendly_ai": "older"}, "friendly_ai"),
        (3, {"characters": ["Sad Trol"]}, "Did you mean Sad Troll"),
        (3, {"characters": ["Sad Troll", "sad troll"]}, "cannot both be Sad Troll"),
        (2, {"characters": ["", "", ""]}, "3 heroes for 2 players"),
    ],
)
def test_a_wrong_setup_is_refused_with_its_cause(players, options, message):
    with pytest.raises(SetupError, match=message):
        start(players, options=options)


def test_missions_of_ones_own_are_read_from_a_file(tmp_path):
    path = tmp_path / "missions.csv"
    path.write_text("Name,Stat,Easy,Hard,Affinities\nWash Up,wil,2,5,tavern & dark\n")
    game = start(pack=path, options={"characters": ["Sad Troll", "Pig CEO", "Devil Boy"]})
    card = game.view()["mission"]["card"]
    assert (card["name"], card["stat"], card["stand_in"]) == ("Wash Up", "WIL", False)
    assert card["affinities"] == ["Tavern", "Dark"]


MISSION = {"name": "Lift", "stat": "POW", "easy": "3", "hard": "6"}
HERO = PACK.tables["heroes"][0]


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"missions": [MISSION | {"stat": "PWO"}]}, "row 2, column stat: PWO: did you mean POW"),
        ({"missions": [MISSION | {"hard": "2"}]}, "row 2, column hard: .* below the easy"),
        ({"missions": [MISSION | {"group": "yes"}]}, "At least one must be regular"),
        ({"heroes": [HERO | {"ability": "Brute Farce"}]}, "did you mean Brute Force"),
        ({"heroes": [HERO | {"ability": "Poison Ale"}]}, "column ability: Poison Ale"),
        ({"heroes": [HERO, HERO]}, "row 3, column name: .* earlier row"),
        ({"heroes": [HERO]}, "too few heroes for 3 players"),
        ({"tavern": [{"name": "Poison Ail", "copies": "2"}]}, "did you mean Poison Ale"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(tables, message):
    with pytest.raises(LoreError, match=message):
        start(pack=tables)
