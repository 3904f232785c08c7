import pytest

from lore_widgets.games.realm.odds import CONTESTS
from lore_widgets.games.realm.pack import stand_in_pack
from lore_widgets.widgets import RealmCodex
from tests.notebooks.learner import send


@pytest.fixture(scope="module")
def codex():
    return RealmCodex()


def reckon(codex, contest="attack", **typed):
    typed = {"attribute": "3", "against": "3", "die": "-1 -1 0 0 1 1"} | typed
    return send(codex, "codex.reckon", contest=contest, **typed)


def test_the_book_has_every_character_with_its_emblem_and_archetype(codex):
    book = send(codex, "codex.book")["result"]
    assert len(book["characters"]) == 73
    assert {face["emblem"] for face in book["characters"]} == set(codex._emblems)
    assert {face["archetype"] for face in book["characters"]} == set(book["archetypes"])


def test_equals_wound_each_other_31_times_in_81(codex):
    answer = reckon(codex)["result"]
    assert answer["odds"]["chance"] == 31 / 81
    assert answer["amount"] is None


@pytest.mark.parametrize("contest", CONTESTS)
def test_every_contest_can_be_worked_out(codex, contest):
    answer = reckon(codex, contest, attribute="5", less="1", roll="+2", their_roll="-1")["result"]
    terms = CONTESTS[contest]
    assert answer["amount"] == 7 - bool(terms.less) - 2 * bool(terms.against) + 5 * (
        contest == "portend"
    )


def test_sums_and_dice_of_ones_own_are_read(codex):
    odds = reckon(codex, "quest", attribute=" 3 + 2\N{MINUS SIGN}1", die="0, 2")["result"]["odds"]
    assert [list(each) for each in odds["outcomes"]] == [[4, 0.25], [6, 0.5], [8, 0.25]]


def powers_in(codex):
    return {
        face["name"]: face["powers"] for face in send(codex, "codex.book")["result"]["characters"]
    }


def test_what_the_booklet_does_not_give_is_marked(codex):
    marked = {
        name: [text.endswith("(stand-in).") for text in powers]
        for name, powers in powers_in(codex).items()
    }
    assert marked["Arthur"] == [False, True, True]
    assert marked["Tristan"] == marked["Red Knight"] == [True]
    assert marked["Palamedes"] == [True, True]
    assert marked["Hagueniax"] == marked["Stag"] == marked["White Stag"] == [False, True]
    assert not any(marked["Boar"] + marked["Lamorak"] + marked["Black Knight"])


def test_a_figure_that_an_owner_has_corrected_is_not_marked():
    rows = [
        row | {"powers": "bully: 2"} if row["name"] == "Red Knight" else row
        for row in stand_in_pack().tables["characters"]
    ]
    powers = powers_in(RealmCodex({"characters": rows}))
    assert powers["Red Knight"] == ["Has +2 when attacking Commoners."]


def test_other_names_belong_to_characters(codex):
    assert send(codex, "codex.book")["result"]["other_names"].keys() <= powers_in(codex).keys()


@pytest.mark.parametrize(("less", "borders", "chance"), [("0", 1, 1), ("2", 0, 1 / 9)])
def test_only_a_willing_teleport_cannot_fail(codex, less, borders, chance):
    answer = reckon(codex, "teleport", attribute="1", less=less, roll="-2")["result"]
    assert (answer["outcome"], answer["odds"]["chance"]) == (f"Borders: {borders}", chance)


@pytest.mark.parametrize(
    ("contest", "outcomes"),
    [
        ("hide", ["Found", "Hidden"]),
        ("romance", ["Rebuffed", "Companion won"]),
        ("cuckold", ["Rebuffed", "Lured away"]),
        ("sleep", ["Awake", "Asleep"]),
    ],
)
def test_a_contest_with_no_amount_is_answered_in_words(codex, contest, outcomes):
    answers = [reckon(codex, contest, less="3", roll=roll, their_roll="0") for roll in "01"]
    assert [answer["result"]["outcome"] for answer in answers] == outcomes


@pytest.mark.parametrize("none", ["", "0", "1-1"])
def test_only_a_caster_resists_sleep(codex, none):
    answer = reckon(codex, "sleep", attribute="1", against=none)["result"]
    assert (answer["odds"]["certain"], answer["outcome"]) == (True, "Asleep")


def test_a_contest_waits_for_both_rolls(codex):
    assert reckon(codex, roll="2")["result"]["amount"] is None


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ({"attribute": "three"}, "Your Combat"),
        ({"attribute": "3 4"}, "Your Combat"),
        ({"against": "100"}, "Their Combat"),
        ({"roll": "1.5", "their_roll": "0"}, "Your roll"),
        ({"die": ""}, "faces"),
        ({"die": "1 " * 21}, "faces"),
        ({"contest": "atack"}, "attack"),
    ],
)
def test_a_mistake_is_named(codex, typed, named):
    assert named in reckon(codex, **typed)["error"]


def test_an_owners_tables_give_the_dice():
    codex = RealmCodex({"die": [{"face": "0"}, {"face": "3"}], "limits": [{"dice": "1"}]})
    book = send(codex, "codex.book")["result"]
    assert (list(book["die"]), book["dice"]) == ([0, 3], 1)
    odds = reckon(codex, "quest", die="0 3", dice=1)["result"]["odds"]
    assert odds["outcomes"] == [[3, 0.5], [6, 0.5]]
