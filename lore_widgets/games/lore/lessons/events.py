from lore_widgets.games.lore.lessons.cast import me, morgan, robin, scene
from lore_widgets.teaching import Question, Task, play
from lore_widgets.teaching.lesson import Lesson, Stage

glow = Stage(
    "A glowing field",
    """
    Each field shows one or two times of day: its **auras**. At those times it glows,
    and is marked *now*.

    If your turn *begins* on a glowing field, you may draw an **Event**. Most help you. A few
    are situations that can cost you the turn, so drawing is up to you.
    """,
    Task(
        "It is dawn, and the Throne Room glows. Draw an Event.",
        scene(robin(at="Throne Room"), morgan(), on_top=["Flaming Blade"]),
        solution=["Draw"],
        wrong={"Skip": "You may always skip it, but then you get nothing."},
        hint="Touch the Event deck.",
        why="You keep Flaming Blade face up until you need it. You can hold three Events.",
        boards=["fields", "decks", "hand"],
    ),
)

plan = Stage(
    "Be there first",
    """
    The Event phase comes before you move. So the field to head for is the one that will glow
    on your *next* turn.
    """,
    Task(
        "It is day. Move so that you can draw an Event on your next turn.",
        scene(robin(), morgan(), time="day", phase="movement"),
        solution=["Move to Throne Room"],
        wrong={
            "Stay": "The Sky Kingdom glows now, but it will be dark at sunset.",
            "Move to Waterfall": "It glows now, but your Event phase is over. Next comes sunset.",
        },
        hint="After day comes sunset. Which field has that aura?",
        why="The Throne Room is dark now, and will glow at sunset.",
        boards=["fields"],
    ),
)

enchantment = Stage(
    "Enchantments",
    """
    An Event that you hold says when it can be played, and playing it is not your action.
    An **enchantment** works twice: a cube marks its first use, and the second discards it.
    """,
    Task(
        "Reach the Waterfall Kingdom before you take an action.",
        scene(
            robin(at="Throne Room", cards=["Winged Sandals"], gems=0, renown=1),
            morgan(),
            phase="movement",
            actions=["duel", "quest", "merchant", "lore"],
        ),
        solution=["Play Winged Sandals", "Move to Sky", "Move to Waterfall"],
        done=lambda view: me(view)["field"] == 2,
        wrong={"Lore": "That was your action. The Sandals could have carried you there first."},
        hint="It is two fields away. Touch Winged Sandals for an extra step.",
        why="Cards can break the rule of one step a turn.",
        boards=["fields", "merchant", "hand"],
    ),
)

favour = Stage(
    "Do a favour",
    """
    **Reactions** answer something that has just happened, even on a rival's turn. **Co-op**
    Events help a rival, and pay you for it: you collect the **field reward** shown on the
    field where you stand.
    """,
    Task(
        "Morgan is losing a duel. Earn the Throne Room's reward.",
        play(
            scene(
                robin(at="Throne Room", cards=["Covering Fire"]),
                morgan(at="Waterfall Kingdom"),
                turn="Morgan",
                phase="action",
                actions=["lore", "quest", "merchant", "duel"],
                on_top=["Goblin"],
                dice={"monster": ["red"], "dueling": ["blue"]},
            ),
            "Duel",
            "Roll",
        ),
        solution=["Play Covering Fire"],
        wrong={"Pass": "Morgan lost, but you gained nothing. Only a card played pays the reward."},
        hint="Covering Fire is a co-op Event.",
        why="Morgan won, and you gained 1 Renown. Weigh what a favour gives each of you.",
        boards=["fields", "character", "hand"],
    ),
)

whose_aura = Stage(
    "Whose aura?",
    "It is sunset. The Princess has a sunset aura, and begins her turn at the Waterfall Kingdom.",
    Question(
        "May you draw an Event?",
        scene(robin(at="Waterfall Kingdom"), morgan(), time="sunset"),
        answer="No: this field does not glow",
        wrong={
            "Yes: my character's aura matches": "A character's aura counts only in duels.",
            "Yes: the Throne Room glows": "Only the field that you stand on counts.",
            "Only after moving to a glowing field": "The Event phase is over before you move.",
        },
        hint="Look at the auras of the field, and not at the character's.",
        why="Field auras bring Events. Character auras bring strength in duels.",
        boards=["fields", "character"],
    ),
)

full_hand = Stage(
    "A full hand",
    "With three Events in hand, you must discard one in order to draw.",
    Task(
        "Draw an Event, giving up as few uses of your enchantments as you can.",
        scene(
            robin(
                at="Throne Room",
                cards=["Flaming Blade", "Second Sight"],
                used_once=["Golden Touch"],
            ),
            morgan(),
            on_top=["High Ground"],
        ),
        solution=["Play Golden Touch", "Draw"],
        wrong={
            "Discard Golden Touch": "Close: that wastes one use. You could have played it instead.",
            "Discard": "That one had both of its uses left.",
            ("Play Golden Touch", "Skip"): "That made room in your hand, but you drew nothing.",
            "Skip": "You kept your cards, but drew nothing.",
        },
        hint="A card that is used up leaves your hand by itself.",
        why="Its second use paid 2 gems and made room, so nothing was wasted.",
        boards=["fields", "decks", "hand"],
    ),
)

toll = Stage(
    "The toll bridge",
    "A **situation** is resolved as soon as it is drawn.",
    Task(
        "Draw an Event, and still get to move afterwards.",
        scene(robin(at="Waterfall Kingdom", gems=3), morgan(), on_top=["Toll Bridge"]),
        solution=["Draw", "Lose 2 gems"],
        wrong={
            "Skip": "That is safe, but the goal was to draw.",
            "End": "You kept the gems, but lost both your move and your action.",
        },
        hint="You have only 12 turns. What is one of them worth?",
        why="Two gems are usually a small price for a turn.",
        boards=["fields", "decks", "character"],
    ),
)

LESSON = Lesson(
    "Fields, auras and Events",
    "Stand in the right place at the right time.",
    stages=[glow, plan, enchantment, favour],
    exercises=[whose_aura, full_hand, toll],
)
