"""The exercises of the Lorcana notebook, by title. They have cards of their own."""

from collections.abc import Callable
from typing import Any

from lore_widgets.core.game import Game
from lore_widgets.games.lorcana.positions import InPlay, Laid, position
from lore_widgets.packs.sheets import STAND_IN
from lore_widgets.teaching.exercises import Question, Task

__all__ = ["EXERCISES"]

_COLUMNS = ("name", "type", "inks", "cost", "inkable", "strength", "willpower", "lore", "emblem")
_ROWS: list[tuple[str, dict[str, str]]] = [
    ("Page,character,amber,1,yes,1,2,1,sparrow", {}),
    ("Poet,character,amethyst,3,no,1,3,2,lyre", {}),
    ("Smith,character,steel,3,yes,3,4,1,anvil", {}),
    ("Thief,character,ruby,3,yes,2,3,2,fox", {}),
    ("Sprite,character,amethyst,3,yes,1,1,2,fairy", {"text": "Evasive"}),
    ("Sentry,character,steel,3,yes,1,3,1,shield", {"text": "Bodyguard"}),
    ("Poet,character,amethyst,7,no,3,5,4,lyre", {"version": "Laureate", "text": "Shift 3"}),
    ("Anthem,action,amber,3,yes,,,,sunrise", {"classifications": "Song", "text": "Gain 3 lore."}),
    ("Tower,location,steel,2,yes,,3,2,lighthouse", {"move cost": "1"}),
]
_CARDS = [
    dict(zip(_COLUMNS, cells.split(","), strict=True)) | more | {STAND_IN: "yes"}
    for cells, more in _ROWS
]


def _table(you: Laid, rival: Laid | None = None) -> Game:
    return position({"You": you, "Robin": rival or Laid()}, pack={"cards": _CARDS})


def _exerted(name: str) -> InPlay:
    return InPlay(name, exerted=True)


def _in_play(view: dict[str, Any], seat: int) -> list[str]:
    return [piece["face"]["full_name"] for piece in view["sides"][seat]["play"]]


def _banished(name: str) -> Callable[[dict[str, Any]], bool]:
    return lambda view: name not in _in_play(view, 1)


def _won(view: dict[str, Any]) -> bool:
    return bool(view["result"] and view["result"]["winners"] == ["You"])


EXERCISES: dict[str, Task | Question] = {
    "Ink": Task(
        "Put the Poet into play.",
        _table(Laid(hand=["Page", "Poet"], ink=2)),
        solution=["Ink Page", "Play Poet"],
        done=lambda view: "Poet" in _in_play(view, 0),
        wrong={"Play Page": "The Page was your only way to a third ink."},
        otherwise="The Poet is still in your hand. Ink the Page, and you can pay its 3.",
        hint="The Poet costs 3, and you have 2 ink. Which card has a gold ring?",
        why="New ink is ready at once. The Poet now dries until your next turn.",
    ),
    "Quest": Task(
        "Reach 20 lore.",
        _table(Laid(play=["Page", "Poet", InPlay("Thief", drying=True)], lore=17), Laid(lore=19)),
        solution=["Quest with Poet", "Quest with Page"],
        done=_won,
        wrong={"End": "You had enough lore on the table to win this turn."},
        hint="Touch a lit character. The diamond is the lore that it brings.",
        why="17 + 2 + 1 is 20, and the game ends at once. The Thief was still drying.",
    ),
    "Challenge": Task(
        "Robin's Thief will win the game next turn. Banish it.",
        _table(Laid(play=["Page", "Smith"], lore=9), Laid(play=[_exerted("Thief")], lore=18)),
        solution=["Challenge with Smith"],
        done=_banished("Thief"),
        wrong={"Quest with Smith": "Now the Smith is exerted, and the Page is too weak alone."},
        otherwise="The Thief is still there. The Smith was strong enough to banish it.",
        hint="It takes damage equal to the Thief's Willpower, beside the shield.",
        why="Strength 3 meets Willpower 3. The Smith keeps the 2 damage that it took.",
    ),
    "Damage": Question(
        "Your Smith, which has 2 damage, challenges the Thief. Who is banished?",
        _table(Laid(play=[InPlay("Smith", damage=2)]), Laid(play=[_exerted("Thief")])),
        answer="Both",
        wrong={
            "The Thief": "The Thief strikes at the same moment, even as it falls.",
            "The Smith": "Damage does not weaken the Smith: it still deals 3.",
        },
        why="The Thief takes 3 of 3. The Smith's 2 old damage and 2 new make 4 of 4.",
    ),
    "Keywords": Task(
        "Banish the Thief.",
        _table(
            Laid(play=["Smith", "Page", "Thief"]),
            Laid(play=[_exerted("Sprite"), InPlay("Sentry", True, damage=2), _exerted("Thief")]),
        ),
        solution=["Challenge with Page", "Challenge with Smith"],
        done=_banished("Thief"),
        wrong={
            "Quest with Smith": "The other two cannot get through both the Sentry and the Thief."
        },
        otherwise="The Thief is still there. Spend as little as you can on the Sentry.",
        hint="The Sentry has to go first, and it has only 1 Willpower left.",
        why="A Bodyguard comes first. The Evasive Sprite was never within reach.",
    ),
    "Songs and Shift": Task(
        "Win this turn, with only 3 ink.",
        _table(Laid(hand=["Anthem", "Poet - Laureate"], play=["Poet", "Smith"], ink=3, lore=13)),
        solution=["Shift Poet", "Quest with Poet", "Sing Anthem"],
        done=_won,
        wrong={
            "Play Anthem": "That spends the ink that the Laureate needs. A character can sing it.",
            "Ink Anthem": "Without the Anthem, you can gain 5 at most.",
        },
        otherwise="You need 7 lore: 4 from a quest, and 3 from the song.",
        hint="Shift before the Poet quests, and let someone else sing.",
        why="The Laureate is as dry as the Poet beneath, and the Smith costs enough to sing.",
    ),
    "Locations": Question(
        "Robin has 17 lore. With just the cards in play, how much can Robin have next turn?",
        _table(Laid(play=["Poet"], lore=12), Laid(play=["Tower", "Page"], lore=17)),
        answer=20,
        wrong={
            18: "The Tower gives its lore too, with nobody there.",
            19: "The Page can quest as well.",
        },
        hint="Look at the diamonds on Robin's cards.",
        why="The Tower gives 2 as the turn begins, and the Page quests for 1.",
    ),
}
