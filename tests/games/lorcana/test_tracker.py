from pathlib import Path
from random import Random

import pytest

from lore_widgets.core.errors import IllegalMove, SaveError, SetupError
from lore_widgets.games.lorcana.tracker import (
    Damage,
    Draw,
    Lore,
    Match,
    Out,
    Rematch,
    Remove,
    Start,
    Track,
)

STORED = (Path(__file__).parents[2] / "fixtures/tracker/v1.json").read_text().strip()


def after(*entries, players="AB", variant="standard", best_of=1):
    match = Match.new(list(players), variant, best_of, Random(0))
    for entry in entries:
        match.enter(entry)
    return match


@pytest.mark.parametrize(
    ("variant", "goal"), [("standard", 20), ("gateway", 20), ("pack-rush", 15)]
)
def test_the_goal_wins(variant, goal):
    match = after(Lore(1, goal - 1), variant=variant)
    assert not match.outcome
    match.enter(Lore(1, 1))
    assert (match.outcome.winners, match.over) == ([1], True)


def test_a_quest_needs_everyone_at_twenty_at_once():
    match = after(Lore(0, 20), Lore(2, 39), Lore(0, -1), Lore(1, 20), variant="quest")
    assert (match.outcome, match.starter) == (None, 2)
    match.enter(Lore(0, 1))
    assert match.outcome.winners == [0, 1]


@pytest.mark.parametrize("entry", [Lore(1, 40), Out(0, "deck")])
def test_the_villain_wins_at_forty_or_alone(entry):
    assert after(entry, players="A", variant="quest").outcome.winners == [1]


def test_an_empty_deck_loses_and_the_others_play_on():
    match = after(Track(1, "character"), Out(1, "deck"), players="ABC")
    assert (match.outcome, match.sides[1].cards) == (None, [])
    match.enter(Out(0, "concession"))
    assert match.outcome.winners == [2]


@pytest.mark.parametrize("variant", ["gateway", "pack-rush"])
def test_where_an_empty_deck_does_not_lose_a_game_can_be_drawn(variant):
    with pytest.raises(IllegalMove, match="does not lose"):
        after(Out(0, "deck"), variant=variant)
    assert after(Draw(), variant=variant).losers() == [0, 1]


def test_anyone_may_win_the_lot():
    lots = {Match.new([*"ABCDEF"], "standard", 1, Random(seed)).chooser for seed in range(60)}
    assert lots == set(range(6))


def test_in_a_series_the_loser_chooses_and_two_games_win():
    match = after(Lore(0, 20), best_of=3)
    assert (match.over, match.losers()) == (False, [1])
    for entry in (Rematch(1), Lore(1, 20), Rematch(0), Start(1), Lore(1, 20)):
        match.enter(entry)
    assert (match.over, match.wins, match.game, match.starter) == (True, [1, 2], 3, 1)
    assert match.undone().wins == [1, 1]


def test_damage_is_counted_by_card_and_stops_at_zero():
    cards = [Track(0, "character", willpower=3), Track(0, "character"), Track(0, "location")]
    match = after(*cards, Damage(1, 3), Damage(2, 1), Damage(2, -5), Remove(3))
    counted = [(card.name, card.damage, card.lethal()) for card in match.sides[0].cards]
    assert counted == [("Character", 3, True), ("Character 2", 0, False)]


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ([Lore(0, -1)], "A has no lore"),
        ([Lore(-1, 1)], "no seat -1"),
        ([Damage(1, 1)], "not in play"),
        ([Out(0, "deck"), Lore(0, 1)], "A is out"),
        ([Start(0), Start(1)], "A has started"),
        ([Draw()], "cannot stall"),
        ([Rematch(0)], "not over yet"),
        ([Lore(0, 20), Lore(1, 1)], "game is over"),
        ([Lore(0, 20), Rematch(0)], "A loser"),
        ([Lore(0, 20), Rematch(1), Lore(0, 20), Rematch(1)], "match is over"),
    ],
)
def test_a_refused_entry_changes_nothing(entries, cause):
    match = after(*entries[:-1], players="ABC", best_of=3)
    with pytest.raises(IllegalMove, match=cause):
        match.enter(entries[-1])
    assert vars(match) == vars(after(*entries[:-1], players="ABC", best_of=3))


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({"players": ""}, "2 to 6 players, not 0"),
        ({"players": "ABCDEFG"}, "2 to 6 players, not 7"),
        ({"players": "ABC", "variant": "gateway"}, "for 2 players"),
        ({"variant": "packrush"}, "Did you mean pack-rush"),
        ({"best_of": 2}, "best of 1 or of 3"),
        ({"variant": "quest", "best_of": 3}, "single game"),
        ({"variant": "quest", "players": ["the villain"]}, "Two players are called"),
    ],
)
def test_a_wrong_setup_names_its_cause(plan, cause):
    with pytest.raises(SetupError, match=cause):
        after(**plan)


def test_a_match_stored_in_version_1_still_opens():
    match = Match.load(STORED)
    assert (match.wins, match.sides[1].lore, match.sides[0].cards[0].damage) == ([1, 0], 4, 2)
    assert match.dump() == STORED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (STORED[:50], "truncated"),
        (STORED.replace('"version":1', '"version":2'), "version 2"),
        (STORED.replace('"card":1', '"card":9'), "not in play"),
    ],
)
def test_a_damaged_record_names_its_cause(text, cause):
    with pytest.raises(SaveError, match=cause):
        Match.load(text)
