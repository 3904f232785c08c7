"""The exercises of the Missions in Pavel notebook, by title."""

from typing import Any

from lore_widgets.core.chance import Chance
from lore_widgets.core.game import Game
from lore_widgets.games.pavel.alchemist import next_shop
from lore_widgets.games.pavel.cards import MissionCard, TavernCard
from lore_widgets.games.pavel.rules import RULES
from lore_widgets.games.pavel.terms import STATS
from lore_widgets.teaching.exercises import Question, Task, play

__all__ = ["EXERCISES"]

_CAST = {"Morgan": "Babbler Rogue", "Robin": "Warrior Girl", "Sam": "Sad Troll"}
"""Morgan reads first, and Robin is the first Challenger."""


def _scene(
    *moves: str,
    target: int = 5,
    fate: int = 2,
    power: int = 6,
    affinity: bool = False,
    group: bool = False,
    spy: bool = False,
    shop: bool = False,
) -> Game:
    """A mission of Power with that target, after some moves. Everyone has ``power`` to spend."""
    options = {"characters": list(_CAST.values()), "variance": False}
    state = RULES.opening(tuple(_CAST), Chance("lesson"), RULES.built_in_pack(), options)
    robin = state.heroes[1]
    for hero in state.heroes:
        hero.stats[STATS.index("POW")] = power
    missions = (card for card in state.deck if isinstance(card, MissionCard))
    card = next(card for card in missions if (card.stat, card.group) == ("POW", group))
    state.deck.remove(card)
    souls = (robin.soul, "Sky") if affinity else ("Sky", "Undead")
    changes: dict[str, Any] = {"easy": target, "hard": target, "affinities": souls}
    state.deck.append(MissionCard(**vars(card) | changes))
    if spy:
        tricks = (card for card in state.deck if isinstance(card, TavernCard))
        robin.hand.append(next(card for card in tricks if card.name == "Spy Network"))
        state.deck.remove(robin.hand[0])
    if shop:
        state.round = next_shop(len(_CAST), 1) - 1
    game = Game(RULES, state)
    game.script(fate=[fate])
    return play(game, *moves)


EXERCISES: dict[str, Task | Question] = {
    "The Reader": Task(
        "You are Morgan, the Reader. Find out this mission's target.",
        _scene(),
        solution=["Roll Fate"],
        why="A 2 makes it easy. The target is 5, and the others see only a seal.",
    ),
    "An attempt": Task(
        "Spy on the target, and then win without wasting a point.",
        _scene("Roll", spy=True),
        solution=["Play Spy Network", "Attempt with 5"],
        wrong={"Attempt with 6": "That wins, but 5 would have been enough."},
        otherwise="Play the Spy Network first, and then spend exactly what it shows.",
        hint="Your Tavern card is under Cards.",
        why="Matching the target is enough. You get 2 points back, so the Glory cost you 3.",
    ),
    "Reading the table": Question(
        "Robin has just failed with 4 POW. What is the least that the target can be?",
        _scene("Roll", "Attempt with 4"),
        answer=5,
        wrong={
            4: "A target of 4 would have been met by 4 points.",
            7: "Only if Robin's Soul-Type matched, and you cannot see that.",
        },
        why="Every failure tells the next Challenger something. The seal keeps count for you.",
    ),
    "Soul-Types": Task(
        "Your spy has seen the target. Win alone, for as few points as you can.",
        _scene("Roll", "Play Spy", target=7, fate=5, affinity=True, spy=True),
        solution=["Attempt with 4"],
        otherwise="The card names your Soul-Type, so you need 3 fewer points than the target.",
        hint="Look at the foot of the mission card.",
        why="4 points and 3 for your Soul-Type make 7. The others saw only the 4.",
    ),
    "A Friend Challenge": Task(
        "The target is 8, and you have only 5 POW. Win anyway.",
        _scene("Roll", "Play Spy", target=8, fate=6, power=5, spy=True),
        solution=["Challenge Sam", "Put in 5"],
        replies=["Put in 2"],
        otherwise="It takes all 5 of your points, and the 3 that a challenge adds for Courage.",
        hint="Whoever starts a Friend Challenge adds 3.",
        why="5 and Courage make 8. Sam fell short, so you take 3 Glory and not 2.",
    ),
    "A group mission": Task(
        "Sam will put in 4 POW, and this target is 10. Join, and reach it exactly.",
        _scene("Roll", target=10, group=True),
        solution=["Join", "Put in 3"],
        replies=["Join", "Put in 4"],
        wrong={"Sit out": "That is safe, but only those who join can win Glory."},
        otherwise="Count Sam's 4, and the 3 that Battle Born adds to yours.",
        hint="Read your hero's ability.",
        why="Your 3, Battle Born's 3 and Sam's 4 make 10, and you each take 2 Glory.",
    ),
    "The Alchemist": Task(
        "You have no POW left. Buy back as much of it as the Alchemist allows.",
        _scene(power=0, shop=True),
        solution=["+5 POW"],
        done=lambda view: view["shop"] is not None and view["shop"]["bought"][0]["POW"] == 5,
        otherwise="The Soul Points are gone, and 5 of them could have been POW.",
        why="No stat may rise by more than 5, so the other 5 points must go elsewhere.",
    ),
    "The end": Question(
        "Two heroes end on 9 Glory. Who wins?",
        answer="The one with more stat points",
        wrong={
            "The one with more Meditations": "Those count only if the stat points are level too.",
            "Both of them": "Only if stat points and Meditations are level too.",
        },
        why="So a point that you did not need to spend can still win you the game.",
    ),
}
