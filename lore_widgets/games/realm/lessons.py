"""The exercises of the Arthur's Realm notebook, by title."""

from collections.abc import Mapping
from typing import Any

from lore_widgets.core.chance import Chance
from lore_widgets.core.game import Game
from lore_widgets.games.realm import decks, hostages, movement
from lore_widgets.games.realm.rules import RULES
from lore_widgets.games.realm.state import State
from lore_widgets.games.realm.turns import start_turn
from lore_widgets.teaching.exercises import Question, Task, play

__all__ = ["EXERCISES"]


def scene(places: Mapping[str, str], known: bool = True) -> State:
    """Characters in their places. The first is the only card of the player whose turn it is."""
    state = RULES.opening(("Robin", "Sam"), Chance("lesson"), RULES.built_in_pack(), {})
    for name, place in places.items():
        figure = state.named(name)
        movement.stand(state, figure, state.pack.board.named[place])
        figure.revealed |= known
    actor = state.named(next(iter(places)))
    state.turns = actor.side
    state.stack.clear()
    start_turn(state)
    decks.withdraw(state, actor)
    decks.shuffle_in(state, actor.side, *state.hands[actor.side])
    state.hands[actor.side] = [actor.id]
    return state


def _errand() -> Game:
    state = scene({"Percival": "Camelot"})
    state.quest_deck.sort(key=lambda card: state.pack.quests[card].kind == "provisions")
    state.sites[state.pack.board.named["Winchester"]].chips = 1
    game = Game(RULES, state)
    game.script(arthur=[1, 0])
    return game


def _captive() -> Game:
    state = scene({"Gareth": "York", "Tarquine": "York", "Guinevere": "York"})
    hostages.capture(state, state.named("Tarquine"), state.named("Guinevere"))
    return Game(RULES, state)


def homecoming() -> Game:
    state = scene({"Galahad": "London", "Arthur": "Camelot", "Mordred": "Canterbury"})
    state.quests_drawn = [card for card in state.quest_deck if _is_grail(state, card)]
    state.quest_deck.remove(*state.quests_drawn)
    state.named("Galahad").items = ("Grail",)
    state.sites[state.pack.capital].closed = True
    return Game(RULES, state)


def _is_grail(state: State, card: int) -> bool:
    return state.pack.quests[card].kind == "Grail"


def _red_knight_claims_a_realm(view: dict[str, Any]) -> bool:
    (knight,) = (
        each for each in view["characters"].values() if each["face"]["name"] == "Red Knight"
    )
    realm = view["spaces"][knight["space"]]["realm"]
    spaces = [space for space in view["spaces"] if space["realm"] == realm]
    present = [view["characters"][str(each)] for space in spaces for each in space["characters"]]
    guarded = any(each["side"] == "loyal" and each["revealed"] for each in present)
    castle = any(space["structure"] for space in spaces)
    return knight["revealed"] and bool(realm) and not (guarded or castle)


def _odds() -> Question:
    game = play(Game(RULES, scene({"Gareth": "York", "Red Knight": "York"})), "Play Gareth")
    (odds,) = (each for key, each in game.view(0)["odds"].items() if key.startswith("attack"))
    return Question(
        f"Gareth attacks: {odds['text']}. How likely is he to wound the Red Knight?",
        game,
        answer=f"{odds['chance']:.0%}",
        wrong={
            "50%": "A tie wounds nobody, and with these dice ties are common.",
            f"{1 - odds['chance']:.0%}": "That is the chance of no wound at all.",
        },
        hint="He must beat the defender's total, and not merely match it.",
        why="The wounds are the margin. In a game, every action shows its odds before you roll.",
    )


EXERCISES: dict[str, Task | Question] = {
    "A turn": Task(
        "Play Percival, and draw a Quest card this turn.",
        _errand(),
        solution=["Play Percival", "Move to Winchester", "Quest"],
        done=lambda view: view["quests"]["last"] is not None,
        wrong={
            "Move to Enchanted": "A forest border takes his action too, so he cannot quest.",
            "Move to The Lake": "A water border takes his action too, so he cannot quest.",
        },
        otherwise="No stack was cleared. Winchester has one chip, over a plain border.",
        hint="Look for quest chips beyond a dashed white border.",
        why="A plain border takes only the move, which left his action for the Quest.",
    ),
    "The dice": _odds(),
    "Treachery": Task(
        "Gawain may not attack Agravaine yet. Put that right.",
        Game(RULES, scene({"Gawain": "Sherwood", "Agravaine": "Sherwood"}, known=False)),
        solution=["Play Gawain", "Test the loyalty"],
        otherwise="Agravaine still passes for a friend. Test his loyalty.",
        why="Now any Loyal may attack him, though Gawain's own action is spent.",
    ),
    "Hostages": Question(
        "Tarquine holds Guinevere, and Gareth hits him 3 times. How many wounds does he take?",
        _captive(),
        answer=2,
        wrong={0: "A hostage stops only one hit of each attack.", 3: "The Queen is in the way."},
        why="The first strikes Guinevere, so a rescue by force puts her at risk.",
    ),
    "Realms": Task(
        "You are the Usurpers. Have the Red Knight lay claim to a realm.",
        Game(RULES, scene({"Red Knight": "London", "Kay": "The Fens"}, known=False)),
        solution=["Play Red Knight", "Move to Canterbury", "Declare"],
        done=_red_knight_claims_a_realm,
        otherwise="He must be revealed, in a realm that has no Loyal and no castle.",
        hint="Kay guards Anglia, and Camelot guards Wessex. Declaring is free.",
        why="Unless a Loyal arrives before the chapter ends, the realm is yours.",
    ),
    "The Grail": Task(
        "Galahad has the Grail, and Camelot has shut its door. Win the game.",
        homecoming(),
        solution=["Play Galahad", "Open the door", "Move to Camelot"],
        done=lambda view: view["result"] is not None,
        otherwise="The Grail is still outside, and Mordred is near. Act first, and then move.",
        hint="The move and the action come in either order.",
        why="The Grail is home, and the Loyals win.",
    ),
}
