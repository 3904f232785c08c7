"""The tracker for the boxed game of Lore: its record, its clock, its duels and its widget."""

import json
from pathlib import Path

import msgspec
import pytest
from traitlets import TraitError

from lore_widgets.core.errors import IllegalMove, SaveError, SetupError
from lore_widgets.games.lore.rules import pack_from
from lore_widgets.games.lore.services.tracker import record as r
from lore_widgets.games.lore.services.tracker.game import BoxedGame
from lore_widgets.games.lore.services.tracker.guide import checklist
from lore_widgets.games.lore.services.tracker.service import BoxTracker
from lore_widgets.games.lore.services.tracker.view import own_cards, view
from lore_widgets.widgets import LoreTracker

FIXTURE = Path(__file__).parents[1] / "fixtures/tracker/lore-v1.json"
PRINCESS = r.HeroSheet(3, 5, 3, 3, aura="sunset", second_aura="sunset")
GOLEM = r.TrackedFoe("Golem", (10, 11, 20), "day", quest=False)
KNIGHT = msgspec.structs.replace(GOLEM, quest=True)


def played(*entries, hero=PRINCESS):
    """It is Ada's turn, at the first sunset."""
    game = BoxedGame.of(["Ada", "Bo"])
    for entry in r.SetHero(0, hero), r.Begin(0), r.SetTurn(4), *entries:
        game.enter(entry)
    return game


def fought(monster_roll, foe=GOLEM, hero=PRINCESS):
    return played(r.Challenge(foe), r.SetAbilities(1), r.SetDice("green", monster_roll), hero=hero)


def test_the_rulebooks_duel_is_worked_term_by_term():
    duel = view(fought("red"), None)["duel"]
    assert duel["figures"]["hero"] == [["green 5", 5], ["×1.5", 8], ["+3 aura", 11]]
    assert (duel["figures"]["monster"], duel["figures"]["outcome"]) == ([["red 10", 10]], "win")
    assert duel["odds"] == pytest.approx({"win": 1 / 9, "tie": 1 / 9, "lose": 7 / 9})


@pytest.mark.parametrize(("requirement", "total"), [(5, 18), (6, 15)])
def test_an_unlocked_aura_and_a_companion_count(requirement, total):
    companion = r.TrackedCompanion(1, "green", requirement, 4)
    hero = msgspec.structs.replace(PRINCESS, unlocked=True, companion=companion)
    assert fought("red", hero=hero).duel.reckoning().hero[-1][1] == total


@pytest.mark.parametrize(
    ("foe", "roll", "raisable", "renown"),
    [
        (GOLEM, "red", [], 3),
        (GOLEM, "green", ["red", "green", "blue"], 3),
        (GOLEM, "blue", ["red", "blue"], 3),
        (KNIGHT, "green", ["red", "blue"], 3),
        (KNIGHT, "blue", ["red", "blue"], 1),
    ],
)
def test_what_follows_a_duel(foe, roll, raisable, renown):
    game = fought(roll, foe)
    assert view(game, None)["duel"]["raisable"] == raisable
    game.enter(r.Settle("red" if raisable else None))
    assert (game.heroes[0].red, game.heroes[0].renown) == (3 + bool(raisable), renown)
    assert (game.duel, game.known) == (None, [foe])


def test_a_penalty_changes_the_weakest_trait_but_not_the_sum():
    game = fought("blue")
    game.enter(r.SetHero(0, msgspec.structs.replace(PRINCESS, green=1)))
    duel = view(game, None)["duel"]
    assert (duel["figures"]["hero"][-1][1], duel["raisable"]) == (11, ["green"])


@pytest.mark.parametrize(
    ("game", "entry"),
    [
        (played(), r.EndTurn(3)),
        (played(), r.Begin(1)),
        (played(), r.AddRenown(1, 1)),
        (played(), r.SetHero(-1, PRINCESS)),
        (played(), r.Settle(None)),
        (played(r.AddRenown(0, -9)), r.AddRenown(0, -1)),
        (played(r.Challenge(GOLEM)), r.Settle(None)),
        (fought("blue"), r.Settle("green")),
        (fought("blue"), r.EndTurn(4)),
    ],
)
def test_a_refused_entry_changes_nothing(game, entry):
    before = game.dump(), view(game, None)
    with pytest.raises(IllegalMove):
        game.enter(entry)
    assert (game.dump(), view(game, None)) == before


def test_three_days_pass_from_whoever_goes_first():
    game, decks = BoxedGame.of(["Ada", "Bo", "Cy"]), []
    game.enter(r.Begin(2))
    for turn in range(36):
        if "Monster deck" in str(view(game, None)["reminders"]):
            decks.append(game.clock())
        game.enter(r.EndTurn(turn))
    assert decks == [(2, "dawn", 2), (3, "dawn", 2)]
    assert (game.over, game.clock()) == (True, (3, "night", 1))
    assert not game.undone().over


def test_the_checklist_shares_out_the_quests():
    assert "19 Quests that remain between the fields: 7, 6 and 6" in str(checklist(3))


def test_the_stored_game_opens_and_undoes_to_its_start():
    text = FIXTURE.read_text().strip()
    game = BoxedGame.load(text)
    assert game.dump() == text
    assert (game.clock(), game.heroes[0].red, game.heroes[0].renown) == ((1, "sunset", 1), 4, 2)
    while game.record.entries:
        game = game.undone()
    assert (game.heroes, game.first, game.known) == ([None, None], None, [])
    with pytest.raises(IllegalMove, match="nothing to undo"):
        game.undone()


@pytest.mark.parametrize("change", [{"version": 2}, {"players": []}, {"entries": [{"type": "x"}]}])
def test_a_damaged_or_newer_record_is_refused(change):
    with pytest.raises(SaveError):
        BoxedGame.load(json.dumps(json.loads(FIXTURE.read_text()) | change))


def test_a_tap_that_is_sent_twice_counts_once():
    tracker, after = BoxTracker(), played().dump()
    for _ in range(2):
        tracker.resume(after)
        tracker.enter(r.AddRenown(0, 1))
    assert tracker.renown == {"Ada": 4}


def test_a_change_to_a_hero_leaves_the_rest_of_its_sheet():
    game = played(r.AddRenown(0, 2))
    assert game.hero_with(0, {"red": 9}) == msgspec.structs.replace(PRINCESS, red=9, renown=5)
    with pytest.raises(IllegalMove, match="Bo's hero cannot be entered"):
        game.hero_with(1, {"red": 9})


def test_a_new_game_remembers_the_monsters():
    tracker = BoxTracker()
    tracker.resume(fought("red").dump())
    stored = tracker.begin([r.TrackedPlayer("Cy", "green"), r.TrackedPlayer("Di", "red")])
    assert BoxedGame.load(stored).known == [GOLEM]


def test_only_an_owners_cards_are_offered():
    stand_ins = pack_from(None)
    assert own_cards(stand_ins) == {"characters": [], "companions": []}
    assert view(played(), stand_ins)["foes"] == []
    tables = {sheet: list(rows) for sheet, rows in stand_ins.tables.items()}
    for sheet in "characters", "companions", "monsters":
        tables[sheet][0] = tables[sheet][0] | {"stand in": "no", "red": "9"}
    del tables["companions"][0]["red"]
    tracker = BoxTracker(played())
    tracker.use_pack(tables)
    own = tracker.snapshot["own"]
    assert [msgspec.convert(card, r.HeroSheet).red for card in own["characters"]] == [9]
    assert len(own["companions"]) == 1
    assert [foe["strengths"][0] for foe in tracker.snapshot["game"]["foes"]] == [9]


def test_the_widgets_counters_can_be_set_and_observed():
    tracker, seen = LoreTracker(["Ada", "Bo"], renown={"Bo": 4}), []
    tracker.observe(lambda change: seen.append(change["new"]), "time")
    tracker.day, tracker.time, tracker.turn, tracker.red = 2, "night", "Bo", {"Bo": 6}
    assert seen == ["night"]
    assert "Day 2, night: Bo's turn." in tracker.picture().text
    assert "Bo: red 6, green 1, blue 1, Renown 4." in tracker.picture().text


@pytest.mark.parametrize(
    ("trait", "value"),
    [("day", 4), ("time", "noon"), ("turn", 0), ("red", 3), ("renown", {"Ada": 2, "Bo": 0})],
)
def test_a_wrong_counter_changes_nothing(trait, value):
    tracker = LoreTracker(["Ada", "Bo"])
    with pytest.raises(TraitError):
        setattr(tracker, trait, value)
    assert not tracker.lore_tracker["game"]["can_undo"]


def test_the_widget_needs_players_before_it_takes_counters():
    with pytest.raises(TraitError, match="players="):
        LoreTracker().day = 2
    with pytest.raises(SetupError, match="2 to 4"):
        LoreTracker(list("ABCDE"))


def test_whoever_is_given_the_first_turn_goes_first_and_nobody_is_skipped():
    tracker = LoreTracker(["Ada", "Bo"])
    tracker.turn = "Bo"
    game = tracker.lore_tracker["game"]
    assert (game["turn"], game["seat"], game["next_seat"]) == (0, 1, 0)
