"""What the tracker tells a table: how to set up, and what follows a duel."""

from lore_widgets.core.words import listed
from lore_widgets.games.lore.duel import MONSTER_QUEST_PENALTY
from lore_widgets.games.lore.strength import Outcome

_QUEST_CARDS, _FIELDS = 22, 3


def checklist(players: int) -> list[tuple[str, str]]:
    """Each step of the setup, after the name of its symbol."""
    left = _QUEST_CARDS - players
    piles = [str(len(range(pile, left, _FIELDS))) for pile in range(_FIELDS)]
    return [
        (
            "any trait",
            f"Hand out {players} Character boards, each with the cubes of one colour. "
            "Mark the starting traits and Renown.",
        ),
        (
            "move",
            "Lay three fields of one letter in a row; set A suits a first game. "
            f"All {players} tokens start in the middle.",
        ),
        ("lore", "Set out the Lore board with its cards, and the Merchant board."),
        (
            "merchant",
            "Stock the Merchant from shuffled decks: 3 Abilities face up on the board, "
            "and 4 Actions below it.",
        ),
        (
            "monster",
            "Shuffle the other decks. Events and Relics lie face down; Companions and "
            "the Day One Monsters, face up. Keep the dice close.",
        ),
        (
            "quest",
            f"Deal {2 * players} Quests, two each. Everyone keeps one, and the other "
            "goes under the deck.",
        ),
        (
            "quest",
            f"Split the {left} Quests that remain between the fields: {listed(piles)}.",
        ),
        ("dawn", "Stand the time marker on dawn."),
    ]


def what_follows(outcome: Outcome, *, quest: bool) -> list[str]:
    """In the order in which to do it. Only a raised trait and a Quest's Renown are counted here."""
    if quest:
        return {
            "win": ["The Quest is complete: turn it face down.", "Take this field's reward."],
            "tie": ["The Quest stays, to be tried again.", "Raise your weakest trait by 1."],
            "lose": [
                "The Quest stays, to be tried again.",
                f"You lose {MONSTER_QUEST_PENALTY.amount} Renown, which the tracker takes off.",
                "Raise your weakest trait by 1.",
            ],
        }[outcome]
    back = "Shuffle the Monster back into its deck."
    step = "If a Quest's next step is a Duel, mark it."
    return {
        "win": ["Take the Monster's reward, and keep its card.", "Take this field's reward.", step],
        "tie": [f"There is no penalty. {back}", step, "Raise any trait by 1."],
        "lose": ["Suffer the penalty on the card.", back, "Raise your weakest trait by 1."],
    }[outcome]
