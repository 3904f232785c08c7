from lore_widgets.games.lore.lessons.cast import morgan, robin, scene
from lore_widgets.teaching import Question, Task
from lore_widgets.teaching.lesson import Lesson, Stage

move = Stage(
    "Move",
    """
    Lore is a race for points over three days. You score by uncovering **Lore**, finishing
    **Quests**, defeating **Monsters** and finding **Relics**. You are Robin, in red.
    Your ★ is your score so far: touch it to see why.

    The world is a row of **fields**. Once a turn you may step to a neighbouring field, or stay.
    """,
    Task(
        "Touch the Sky Kingdom to move there.",
        scene(robin(at="Throne Room"), morgan(at="Waterfall Kingdom"), phase="movement"),
        solution=["Move to Sky Kingdom"],
        wrong={"Stay": "Staying is allowed, but it leaves you in the Throne Room."},
        hint="The fields that you can reach are lit. The Sky Kingdom is the middle one.",
        why="One field a turn. Any number of players may share a field.",
        boards=["fields"],
    ),
)

act = Stage(
    "Take an action",
    """
    After moving, you take one of the four **Action cards** in the row and do what it says.
    There are six kinds: Lore, Treasure Hunt, Quest, Companion, Merchant and Duel.

    Each place in the row has a price, paid in **gems** or **Renown**.
    """,
    Task(
        "Take the Action card that costs nothing.",
        scene(
            robin(gems=2),
            morgan(),
            phase="action",
            actions=["lore", "quest", "companion", "treasure"],
            dice={"treasure": ["gain 3 gems"]},
        ),
        solution=["Treasure Hunt"],
        wrong={
            "Lore": "That place cost you 2 Renown.",
            "Quest": "That place cost you 2 gems.",
            "Companion": "That place cost you 1 gem.",
        },
        hint="Cards get cheaper towards the right.",
        why="The rest slide right, and so get cheaper. A new card enters on the left.",
        boards=["merchant", "character"],
    ),
)

redeal = Stage(
    "Three alike",
    """
    When three cards in the row are of one kind, you may **redeal** all four before you choose.
    It is free, and you still take your action.
    """,
    Task(
        "Go on a Treasure Hunt this turn.",
        scene(
            robin(gems=0, renown=1),
            morgan(),
            phase="action",
            actions=["duel", "duel", "duel", "lore", "treasure", "quest", "merchant", "companion"],
            dice={"treasure": ["gain 2 gems"]},
        ),
        solution=["Redeal", "Treasure Hunt"],
        wrong={"Lore": "That was your one action. The three Duels allowed a redeal first."},
        hint="There is no Treasure Hunt in this row, so get a new row.",
        why="A redeal is a gamble, and this one paid.",
        boards=["merchant", "character"],
    ),
)

whole_turn = Stage(
    "A whole turn",
    """
    A turn has three phases: **Event**, **Movement**, **Action**. Events need a glowing field,
    so there is none for you yet: they are the next lesson.

    When everyone has had a turn, time moves on: **dawn, day, sunset, night**. The game ends
    after the third night.
    """,
    Task(
        "Walk to the Waterfall Kingdom and hunt for treasure. Then watch the sky.",
        scene(
            robin(gems=0, renown=1),
            morgan(),
            actions=["duel", "quest", "lore", "treasure", "merchant"],
            dice={"treasure": ["gain 1 gem", "gain 2 gems"]},
        ),
        solution=["Move to Waterfall", "Treasure Hunt"],
        replies=["Stay", "Lore", "Start"],
        wrong={
            "Stay": "You have only one move a turn, and it comes before the action.",
            "Move to Throne": "That is the other way. The Waterfall Kingdom is the last field.",
        },
        hint="Touch the field first, and then the Action card.",
        why="Then Morgan had a turn and started a Lore card, and dawn became day.",
        boards=["fields", "lore", "merchant", "character"],
    ),
    in_python="""
    Every board is a widget of its own, and all those on one game follow it.

    ```python
    from lore_widgets.widgets import Fields
    Fields(game := lesson["A whole turn"].start())
    ```

    Move on that board, or from Python. Run this cell again after each move.

    ```python
    game.moves()
    ```
    """,
)

reach = Stage(
    "How far?",
    "You are in the Throne Room, with no cards.",
    Question(
        "Where can your Movement phase end?",
        scene(robin(at="Throne Room"), morgan(), phase="movement"),
        answer="The Throne Room or the Sky Kingdom",
        wrong={
            "Any of the three fields": "The Waterfall Kingdom is two steps away, and you have one.",
            "The Sky Kingdom only": "Moving is never required: you may stay.",
            "The Throne Room only": "Morgan does not block the way. Players can share a field.",
        },
        hint="One step, or none.",
        why="One step to a neighbour, or none.",
        boards=["fields"],
    ),
)

afford = Stage(
    "What can you afford?",
    "You have 2 Renown and 1 gem. Renown never falls below 1.",
    Question(
        "Which is the leftmost Action card that you can take?",
        scene(
            robin(renown=2, gems=1),
            morgan(),
            phase="action",
            actions=["lore", "duel", "companion", "treasure"],
        ),
        answer="Companion",
        wrong={
            "Lore": "It costs 2 Renown, which would leave none. The last point cannot be spent.",
            "Duel": "It costs 2 gems, and you have 1.",
            "Treasure Hunt": "It is free, but you can afford one further left. Gems may run to 0.",
        },
        hint="Gems can all be spent. Renown cannot.",
        why="You may spend your last gem, but never your last Renown.",
        boards=["merchant", "character"],
    ),
)

clock = Stage(
    "The clock",
    "It is sunset on day 2, and your turn is beginning.",
    Question(
        "Counting this one, how many turns do you have left?",
        scene(robin(), morgan(), day=2, time="sunset"),
        answer=6,
        wrong={
            2: "That is only today. All of day 3 is still to come.",
            5: "Count this turn too.",
            8: "Today's dawn and day have already passed.",
        },
        hint="Each day gives you four turns, and there are three days.",
        why="Sunset and night today, and four tomorrow. A whole game is only 12 turns each.",
        boards=["fields"],
    ),
)

LESSON = Lesson(
    "The table and a turn",
    "Move, take an action, and watch the day go by.",
    stages=[move, act, redeal, whole_turn],
    exercises=[reach, afford, clock],
)
