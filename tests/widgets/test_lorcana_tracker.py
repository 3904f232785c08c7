import pytest

from lore_widgets.core.errors import SetupError
from lore_widgets.widgets import LorcanaTracker


def test_the_traits_follow_every_tap(ask):
    tracker, seen = LorcanaTracker(["Ada", "Bo"], variant="pack-rush", best_of=3), []
    tracker.observe(lambda change: seen.append((change.new, tracker.winners)), "lore")
    ask(tracker, "tracker.enter", entry={"type": "track", "seat": 1, "kind": "location"})
    ask(tracker, "tracker.enter", entry={"type": "damage", "card": 1, "by": 2})
    assert tracker.damage == {"Ada": {}, "Bo": {"Location": 2}}
    ask(tracker, "tracker.enter", entry={"type": "lore", "seat": 0, "by": 15})
    ask(tracker, "tracker.next_game")
    assert seen == [({"Ada": 15, "Bo": 0}, ["Ada"]), ({"Ada": 0, "Bo": 0}, None)]
    assert (tracker.games_won, tracker.tracker["match"]["chooser"]) == ({"Ada": 1, "Bo": 0}, 1)
    assert tracker.tracker["record"] is None


def test_a_new_kernel_takes_up_the_stored_match_but_keeps_one_that_it_has(ask):
    first, second, named = LorcanaTracker(), LorcanaTracker(), LorcanaTracker(["X", "Y"])
    assert "No match" in ask(first, "tracker.undo")["error"]
    ask(first, "tracker.begin", players=["Ada"], variant="quest", best_of=1)
    ask(first, "tracker.enter", entry={"type": "lore", "seat": 1, "by": 3})
    for tracker in (second, named):
        ask(tracker, "tracker.resume", record=first.tracker["record"])
    assert (second.lore, named.lore) == ({"Ada": 0, "The villain": 3}, {"X": 0, "Y": 0})
    ask(second, "tracker.undo")
    assert second.lore["The villain"] == 0


def test_a_tap_counts_once_and_follows_the_stored_match(ask):
    tracker, tap = LorcanaTracker(), {"type": "lore", "seat": 0, "by": 1}
    begun = ask(tracker, "tracker.begin", players=["A", "B"], variant="standard", best_of=1)
    for _ in range(2):
        ask(tracker, "tracker.resume", record=begun["result"])
        ask(tracker, "tracker.enter", entry=tap)
    assert tracker.lore == {"A": 1, "B": 0}


def test_a_variant_is_not_silently_dropped():
    with pytest.raises(SetupError, match="Name the players"):
        LorcanaTracker(variant="quest")


def test_a_quest_can_be_set_to_a_win_with_the_villain_ahead():
    tracker = LorcanaTracker(["Ada"], variant="quest")
    tracker.lore = {"Ada": 20, "The villain": 25}
    assert (tracker.lore, tracker.winners) == ({"Ada": 20, "The villain": 25}, ["Ada"])


def test_a_quest_can_be_set_past_the_goal_and_to_a_win_at_once():
    tracker = LorcanaTracker(["Ada", "Bo"], variant="quest")
    tracker.lore = {"Ada": 20, "Bo": 19}
    tracker.lore = {"Bo": 20, "Ada": 22}
    assert (tracker.lore["Ada"], tracker.winners) == (22, ["Ada", "Bo"])
