"""The verbs of the moves of Arthur's Realm. Bots are written against them, so none may change."""

# Nothing calls into these three, but they define the actions.
from lore_widgets.games.realm import actions, gifts, spells  # noqa: F401
from lore_widgets.games.realm.action import ACTIONS

VERBS = {
    "play": "Play this card, and act with its character.",
    "deploy": "Place the character in this space.",
    "keep, return": "Keep this card of those drawn, or return it.",
    "move": "Move to this space.",
    "send": "Send a character to this space.",
    "ride, stay": "Ride along with an ally who leaves, or stay behind.",
    "boon": "Stake a boon on the next roll.",
    "assist": "Have this ally assist the next roll.",
    "give": "Give this ally what the character carries.",
    "release": "Release this hostage.",
    "appear": "Become visible.",
    "declare": "Declare for the Usurpers.",
    "levy": "Send this many Helpers.",
    "stand": "Face an attack. The other answer is `hide`.",
    "suffer": "Take the wounds, and free no hostage.",
    "take-boon, take-provisions": "Take this reward for a defeated foe.",
    "next, done": "Put this foreseen Quest card next, or leave the rest as they are.",
    "end": "End the turn.",
    **{verb: f"The action “{action.label.format('…')}”." for verb, action in ACTIONS.items()},
}
