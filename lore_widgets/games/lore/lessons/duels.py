from lore_widgets.games.lore.lessons.cast import me, morgan, robin, scene
from lore_widgets.teaching import Question, Task, play
from lore_widgets.teaching.lesson import Lesson, Stage

TO_ARMS = ["lore", "quest", "treasure", "duel"]

first = Stage(
    "Two dice",
    """
    You and every Monster have three **traits**: red, green and blue. In a **duel**, the Monster
    die picks the trait that it uses, and the Dueling die picks yours. The higher number wins.

    A win earns the Monster's points and reward, and the field reward too.
    """,
    Task(
        "Duel the Goblin.",
        scene(
            robin(at="Waterfall Kingdom", gems=1, renown=2),
            morgan(),
            phase="action",
            actions=TO_ARMS,
            on_top=["Goblin"],
            dice={"monster": ["blue"], "dueling": ["green"]},
        ),
        solution=["Duel", "Roll"],
        wrong={"Treasure": "That is the safe choice, but the Goblin is still waiting."},
        hint="Take the Duel action. You see the odds before you roll.",
        why="Your green 5 beat its blue 3: 3 points, 2 gems from it and 2 from the field.",
        boards=["merchant", "decks", "character"],
    ),
)

odds = Stage(
    "Nine ways to roll",
    """
    Three colours on each die make nine rolls, all equally likely. Count those that you win,
    and you have the odds.

    A **tie** raises any trait by 1. A **loss** costs the Monster's penalty, but raises your
    weakest trait. Either way the Monster is shuffled back.
    """,
    Question(
        "You have 3, 5 and 3; the Goblin has 5, 4 and 3. How many of the nine rolls do you win?",
        scene(robin(), morgan(), phase="action", actions=TO_ARMS, on_top=["Goblin"]),
        answer=2,
        wrong={
            1: "Any of your traits can meet any of the Goblin's, and not just the same colour.",
            3: "Your 5 only ties with its 5.",
            5: "That counts the three ties as wins.",
        },
        hint="Take your traits one at a time. How many of its numbers is each one above?",
        why="Only your 5 wins, against its 4 and its 3. That is the 22% shown under the Monster.",
        boards=["decks", "character"],
    ),
    in_python="""
    Python counts them for you, as exact fractions.

    ```python
    from lore_widgets.games.lore import duel_odds
    print(duel_odds(traits=(3, 5, 3), monster=(5, 4, 3)))
    ```
    """,
)

ground = Stage(
    "Choose your ground",
    """
    Abilities that are **active** on your field multiply your trait: **×1.5** for one, rounded
    up, **×2** for two and **×3** for three or more.

    Then add **3** if it is the time of your character's aura, and any Companion and effects.
    A Monster gets 3 at the time of its own aura.
    """,
    Task(
        "It is sunset, and you own Allure. Beat the Golem.",
        scene(
            robin(cards=["Allure"], gems=0, renown=1),
            morgan(),
            day=2,
            time="sunset",
            phase="movement",
            actions=TO_ARMS,
            on_top=["Golem"],
            dice={"monster": ["red"], "dueling": ["green"]},
        ),
        solution=["Move to Throne Room", "Duel", "Roll"],
        wrong={
            "Stay": "Allure is not active here, so your best is 8, which beats only its blue.",
            "Move to Waterfall": "Allure is not active there, so nothing multiplies your trait.",
        },
        hint="Go where Allure is active.",
        why="Green 5 ×1.5 rounds up to 8, and your aura makes 11 against 10.",
        boards=["fields", "merchant", "decks", "character"],
    ),
    in_python="""
    Here is that duel in the duel lab. Change the hour or the Abilities, and watch the nine rolls.

    ```python
    from lore_widgets.widgets import DuelLab
    DuelLab((3, 5, 3), (10, 8, 7), active_abilities=1, auras=["sunset"], monster_aura="day")
    ```
    """,
)

cards = Stage(
    "After the dice",
    """
    Events and Relics that change a duel are played once the dice are rolled, so you spend them
    only when they matter.
    """,
    Task(
        "You have 5 against the Skeleton's 6. Win.",
        play(
            scene(
                robin(at="Waterfall Kingdom", cards=["Flaming Blade"]),
                morgan(),
                time="night",
                phase="action",
                actions=TO_ARMS,
                on_top=["Skeleton"],
                dice={"monster": ["red"], "dueling": ["green"]},
            ),
            "Duel",
            "Roll",
        ),
        solution=["Play Flaming Blade", "Let the dice stand"],
        done=lambda view: bool(me(view)["monsters"]),
        wrong={"Let the dice stand": "5 loses to 6. Flaming Blade would have turned it."},
        hint="Touch Flaming Blade once, and then let the dice stand.",
        why="One use is enough, for 7 against 6. A wider margin earns nothing more.",
        boards=["fields", "character", "hand"],
    ),
)

add_up = Stage(
    "Add it up",
    """
    It is sunset in the Throne Room, where both of your Abilities are active. The Old Sellsword
    is with you, and you roll green.
    """,
    Question(
        "What is your strength?",
        scene(
            robin(at="Throne Room", cards=["Allure", "Haggling", "Old Sellsword"]),
            morgan(),
            day=2,
            time="sunset",
            phase="action",
            actions=TO_ARMS,
            on_top=["Harpy"],
        ),
        answer=15,
        wrong={
            12: "You left out the 3 for your sunset aura.",
            13: "Two active Abilities make it ×2, and the Sellsword adds to that.",
            16: "The Sellsword adds 3 only with red 5. Yours is 3, so he adds 2.",
            20: "Only the trait is multiplied. The aura and the Companion are added afterwards.",
        },
        hint="Multiply first, then add.",
        why="5 ×2 = 10, +3 for the aura, +2 for the Sellsword.",
        boards=["fields", "character", "hand"],
    ),
)

moonlight = Stage(
    "Bad timing",
    "The Werewolf has a night aura. Yours is sunset, and your second aura is still locked.",
    Question(
        "By how much does waiting from sunset until night worsen the duel?",
        scene(robin(), morgan(), day=2, time="sunset", phase="action", on_top=["Werewolf"]),
        answer=6,
        wrong={
            0: "Auras add strength at their own time of day, on both sides.",
            3: "Two things change: you lose your aura, and it gains its own.",
        },
        hint="Work out both sides at each time.",
        why="You lose 3 and it gains 3. The hour often matters more than the dice.",
        boards=["decks", "character"],
    ),
)

right_relic = Stage(
    "The right Relic",
    "Your traits are red 2, green 6 and blue 3, doubled by two Abilities. You rolled red.",
    Task(
        "Win, and give up only one Relic.",
        play(
            scene(
                robin(
                    at="Throne Room",
                    red=2,
                    green=6,
                    cards=["Allure", "Haggling", "Titan's Gauntlet", "Orb of Choosing"],
                ),
                morgan(),
                day=2,
                phase="action",
                actions=TO_ARMS,
                on_top=["Troll"],
                dice={"monster": ["red"], "dueling": ["red"]},
            ),
            "Duel",
            "Roll",
        ),
        solution=["Discard Orb of Choosing", "Duel with green", "Let the dice stand"],
        wrong={
            ("Duel with green", "Discard Titan's Gauntlet"): (
                "That wins 17 to 10, but costs both Relics. Green's 12 was enough already."
            ),
            "Discard Titan's Gauntlet": "Its 5 comes after the ×2, which makes only 9.",
            "Duel with": "Only green is enough by itself: 6 ×2 = 12.",
            "Let the dice stand": "4 loses to 10.",
        },
        hint="A better trait is multiplied. Extra strength is not.",
        why="Green 6 ×2 = 12 against 10, and the Gauntlet still scores.",
        boards=["fields", "character", "hand"],
    ),
)

LESSON = Lesson(
    "Duels and their odds",
    "Pick the place and the hour, and know your chances.",
    stages=[first, odds, ground, cards],
    exercises=[add_up, moonlight, right_relic],
)
