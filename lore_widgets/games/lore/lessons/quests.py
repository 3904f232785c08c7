from lore_widgets.games.lore.lessons.cast import morgan, robin, scene
from lore_widgets.teaching import Question, Task
from lore_widgets.teaching.lesson import Lesson, Stage

take = Stage(
    "Take a Quest",
    """
    You begin the game with one **Quest**, and more lie beside the fields. The Quest action takes
    the top one beside *your* field, and pays its starting reward at once. You can have two
    under way.
    """,
    Task(
        "Set out on The Lost Lamb.",
        scene(
            robin(gems=0, renown=1),
            morgan(),
            phase="movement",
            actions=["duel", "lore", "treasure", "quest"],
            quests={
                "Throne Room": "The Tourney",
                "Sky Kingdom": "The Sunken Bell",
                "Waterfall Kingdom": "The Lost Lamb",
            },
        ),
        solution=["Move to Waterfall", "Quest"],
        wrong={
            "Stay": "From here, the Quest action would take The Sunken Bell.",
            "Move to Throne": "From there, the Quest action would take The Tourney.",
        },
        hint="Find the field that it lies beside, and move there first.",
        why="It paid 2 gems just for setting out.",
        boards=["fields", "merchant", "hand"],
    ),
)

steps = Stage(
    "Step by step",
    """
    A Quest lists **steps**, done from left to right. Each is something that you do anyway: an
    action of that kind, a duel that you win or tie, or an Event that you draw, deal with or
    play for a rival.
    """,
    Task(
        "Mark the first step of The Sunken Bell.",
        scene(
            robin(quests={"The Sunken Bell": 0}, gems=1, renown=2),
            morgan(),
            phase="action",
            actions=["duel", "quest", "treasure", "lore"],
            dice={"treasure": ["gain 2 gems"]},
        ),
        solution=["Treasure Hunt"],
        wrong={"Lore": "Lore is the second step. Done out of order, it does not count."},
        hint="The leftmost step comes first.",
        why="Even if you never finish it, each step marked is worth 2 points.",
        boards=["merchant", "character", "hand"],
    ),
)

finish = Stage(
    "Finish in the right place",
    """
    The last step completes a Quest. It scores its printed points in place of the 2 a step,
    and you collect the **field reward** of wherever you stand.
    """,
    Task(
        "Complete The Sunken Bell on the field that pays gems.",
        scene(
            robin(quests={"The Sunken Bell": 1}, gems=0, renown=1),
            morgan(),
            phase="movement",
            actions=["duel", "quest", "treasure", "lore"],
        ),
        solution=["Move to Waterfall", "Lore", "Start"],
        wrong={
            "Stay": "The Sky Kingdom's reward is a trait.",
            "Move to Throne": "The Throne Room's reward is Renown.",
        },
        hint="Compare the three field rewards, move, and then take the Lore action.",
        why="6 points and 2 gems. Starting a Lore card counts as a step, as flipping one does.",
        boards=["fields", "lore", "merchant", "hand"],
    ),
)

monster_quest = Stage(
    "Monster Quests",
    """
    Some Quests end in a duel with their own monster. It is your action for the turn, and needs
    no Action card. You must win it: after a tie or a loss you keep the Quest and may try again.
    """,
    Task(
        "Only the Moor Hound is left. Duel it.",
        scene(
            robin(at="Throne Room", green=7, quests={"The Beast of the Moor": 1}, gems=0, renown=2),
            morgan(),
            day=2,
            time="sunset",
            phase="action",
            actions=["lore", "quest", "treasure", "duel"],
            dice={"monster": ["blue"], "dueling": ["green"]},
        ),
        solution=["Duel the Moor Hound", "Roll"],
        wrong={"Duel": "The Duel card fights the Monster on the deck, and not the Quest's own."},
        hint="Touch the Quest card itself.",
        why="8 points. Losing would have cost up to 2 Renown, and raised your weakest trait.",
        boards=["merchant", "character", "hand"],
    ),
)

companion = Stage(
    "Companions",
    """
    The Companion action takes the top **Companion**, who adds strength to all your duels: the
    left number, or the right one if your trait meets the requirement between them.

    You can keep one. It leaves a **gift** when it is replaced, or when you part with it at the
    end of a turn.
    """,
    Task(
        "Swap the Stable Lad for the Elf Scout.",
        scene(
            robin(green=6, cards=["Stable Lad"], gems=1, renown=2),
            morgan(),
            phase="action",
            actions=["lore", "quest", "companion", "treasure"],
            on_top=["Elf Scout"],
        ),
        solution=["Companion"],
        wrong={"Treasure": "Only the Companion action brings the Elf Scout."},
        hint="Take the Companion action. The old one makes way by himself.",
        why="The Lad left you 3 gems, and with green 6 the Scout adds 4.",
        boards=["merchant", "decks", "character", "hand"],
    ),
)

two_birds = Stage(
    "Two birds",
    "One deed marks every Quest that has it as its next step.",
    Task(
        "Advance both of your Quests with one action.",
        scene(
            robin(quests={"A Debt Repaid": 0, "The Stolen Harvest": 1}, gems=2),
            morgan(),
            phase="action",
            actions=["lore", "treasure", "duel", "merchant"],
            dice={"treasure": ["gain 3 gems"]},
        ),
        solution=["Treasure Hunt"],
        wrong={
            "Merchant": "Both Quests need the Merchant, but only after their next step.",
            "Duel": "The Stolen Harvest's duel is marked already, and the other Quest has none.",
            "Lore": "Neither Quest has a Lore step.",
        },
        hint="On each Quest, find the first step that has no cube.",
        why="Two steps are 4 points, and one Merchant action will now finish both.",
        boards=["merchant", "character", "hand"],
    ),
)

bear = Stage(
    "The War Bear",
    "Your red is 6, and the War Bear is with you. Then a reward raises your red by 1.",
    Question(
        "How much strength will the War Bear add then?",
        scene(robin(red=6, cards=["War Bear"]), morgan()),
        answer=6,
        wrong={
            1: "That is what it adds now. Red 7 is enough to meet its requirement.",
            2: "A Companion does not grow with your trait. It has one number or the other.",
            7: "The right number replaces the left one. They are not added together.",
        },
        hint="Compare your new red with the requirement in the middle of the card.",
        why="One point of red is worth five more in every duel.",
        boards=["character", "hand"],
    ),
)

gift = Stage(
    "A parting gift",
    "Your action is done. The Merchant's prices are beyond you, and you plan no duel.",
    Task(
        "End this turn with 3 gems.",
        scene(robin(cards=["Stable Lad"], gems=0), morgan(), phase="end"),
        solution=["Part with Stable Lad"],
        wrong={"End": "The Stable Lad stays, and so does his gift."},
        hint="Read the bottom of the Companion card.",
        why="Parting takes no action, and is possible at the end of any turn of yours.",
        boards=["character", "hand"],
    ),
)

LESSON = Lesson(
    "Quests and Companions",
    "Make every action count twice, and travel in company.",
    stages=[take, steps, finish, monster_quest, companion],
    exercises=[two_birds, bear, gift],
)
