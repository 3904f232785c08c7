"""What to tell a new player at each decision of a first game."""

from collections.abc import Iterator
from typing import Any

from lore_widgets.games.lore.terms import DAYS, TIMES

View = dict[str, Any]

_ACTIONS = {
    "lore": "start a card, or flip a started one. 7 points alone, 3 if shared.",
    "treasure": "roll for gems, or rarely a Relic.",
    "quest": "take the Quest beside your field, and its reward.",
    "companion": "take the top Companion, for strength in duels.",
    "merchant": "spend gems on Abilities or your second aura.",
    "duel": "fight the face-up Monster for its points.",
}

_ADVICE = {
    "KeepQuest": (
        "Choose a Quest",
        "You are Robin, in red. A Quest's steps are things that you do anyway, in order. Each "
        "scores 2, or all of them the number in the corner. A short one is an easy start. "
        "Your ★ is your score if the game ended now: touch it to see why.",
    ),
    "EventPhase": (
        "Event phase",
        "Your turn began on a glowing field, so you may draw an Event. Most are helpful, and "
        "drawing counts as an Event step on a Quest.",
    ),
    "ChooseOption": (
        "This or that",
        "A card offers a choice. Gems buy actions and Abilities, traits win duels, and Renown "
        "buys the dearest Action card and breaks a tie.",
    ),
    "ChooseLore": (
        "Start or flip",
        "Flipping a card of your own scores 7. Flipping a rival's gives you 3 each. A card that "
        "you start is worth nothing until it is flipped.",
    ),
    "Shop": (
        "The Merchant",
        "An Ability raises a trait or Renown, has an effect of its own, and multiplies your "
        "strength on a field where it is active. You need not buy anything.",
    ),
    "FaceMonster": (
        "A duel",
        "One die picks your trait, and another the monster's. The grid shows all nine rolls. If "
        "you do not like it, you can still undo.",
    ),
    "PlayDuelCards": ("After the dice", "Play a card only if it would change the result."),
    "ChooseTrait": (
        "Your traits",
        "Each comes up in a third of your duels. A high one can also strengthen a Companion.",
    ),
    "ChooseAbility": (
        "A free Ability",
        "Touch a card to read it, and to see where it would multiply your strength.",
    ),
    "React": (
        "Out of turn",
        "You hold an Event that answers this. Helping a rival earns your field's reward.",
    ),
    "EndOfTurn": (
        "End of turn",
        "Keep a Companion if you mean to duel, and a Relic for its points. Usually, just end it.",
    ),
    "LastRelic": (
        "A last Relic",
        "Discard one only if its reward is worth more than its points, or wins you a tie.",
    ),
}
_OTHERWISE = ("Your choice", "The **?** button explains the rule, and the bulb suggests a move.")


def advice(view: View) -> tuple[str, str]:
    """A heading and some Markdown, for the seat whose view it is."""
    if not view["prompt"]:
        return "The end", "That was a whole game. Review it to see where it turned."
    if view["seat"] not in view["waiting"]:
        if _is_last_round(view):
            return "Your rival's move", "The game ends after this round."
        return "Your rival's move", "Watch what happens to the Action row: you choose from it next."
    kind = view["prompt"]["kind"]
    if kind == "MovementPhase":
        return "Movement phase", " ".join(_on_moving(view))
    if kind == "ActionPhase":
        return "Action phase", "\n".join(_on_acting(view))
    return _ADVICE.get(kind, _OTHERWISE)


def _is_last_round(view: View) -> bool:
    return (view["clock"]["day"], view["clock"]["time"]) == (DAYS, TIMES[-1])


def _on_moving(view: View) -> Iterator[str]:
    yield "Touch a lit field to go there, or stay."
    if _is_last_round(view):
        return
    next_time = TIMES[(TIMES.index(view["clock"]["time"]) + 1) % len(TIMES)]
    cards = [field["card"] for field in view["fields"]]
    if glowing := [f"**{card['name']}**" for card in cards if next_time in card["auras"]]:
        yield f"Next comes {next_time}: be at {' or '.join(glowing)} to draw an Event then."


def _on_acting(view: View) -> Iterator[str]:
    yield "Take a lit card. The bulb suggests one.\n"
    offered = {move["verb"] for move in view["prompt"]["moves"]}
    quests = view["heroes"][view["seat"]]["quests"]
    wanted = {quest["steps"][quest["done"]] for quest in quests if "odds" not in quest}
    odds = view["decks"]["monsters"].get("odds")
    for action, name in {card["action"]: card["name"] for card in view["actions"]}.items():
        if action in offered:
            chance = f" You win {odds['win']:.0%} of the time." if action == "duel" and odds else ""
            step = " *Your Quest needs this next.*" if action in wanted else ""
            yield f"- **{name}**: {_ACTIONS[action]}{chance}{step}"
    for quest in quests:
        if "odds" in quest:
            chance = f"You win {quest['odds']['win']:.0%} of the time."
            yield f"- **Duel {quest['monster']}**, with no card, to finish your Quest. {chance}"
    if "redeal" in offered:
        yield "\nThree are alike, so you may first **redeal** the row."
