from lore_widgets.games.lore.lessons.cast import morgan, robin, scene
from lore_widgets.teaching import Lore, Player, Question, Task
from lore_widgets.teaching.lesson import Lesson, Stage

what_scores = Stage(
    "What scores",
    """
    After the third night, add up:

    - **Lore**: 7 for a card completed alone, 3 for a shared one
    - **Quests**: the printed points, or 2 a step if unfinished
    - **Monsters** defeated and **Relics** kept: the printed points

    Gems, Renown, traits, Abilities and Companions score nothing in themselves.
    """,
    Task(
        "This is your last action. Score with it.",
        scene(
            robin(quests={"The Tourney": 0}, gems=1, renown=2),
            morgan(),
            day=3,
            time="night",
            phase="action",
            actions=["duel", "quest", "merchant", "lore"],
        ),
        solution=["Merchant"],
        wrong={"Lore": "There is only a card to start, and an unflipped card scores nothing."},
        hint="Look at your Quest.",
        why="A visit marks The Tourney's first step for 2 points, even if you buy nothing.",
        boards=["merchant", "character", "hand", "players"],
    ),
)

rewards = Stage(
    "End Game Rewards",
    """
    Four **End Game Rewards** go to whoever has most of something. Here they are 5 points each,
    for Relics, Monsters, completed Quests and Renown; your box may print others.

    Two players who tie split the points. If three or four tie, nobody gets any.
    """,
    Task(
        "Morgan has 6 Renown and you have 5. Win the reward for most Renown.",
        scene(
            robin(renown=5, gems=2, at="Throne Room"),
            morgan(renown=6),
            day=3,
            time="night",
            phase="action",
            actions=["lore", "treasure", "companion", "merchant"],
            market=["Allure", "Berserk", "Swordplay"],
            merchants=["The Herald"],
            on_top=["Elf Scout"],
        ),
        solution=["Merchant", "Deal with The Herald"],
        wrong={
            "Lore": "That cost 2 Renown, and put you further behind.",
            "Leave": "The Herald would have sold you 2 Renown.",
        },
        otherwise="That was your last action. The Herald, at the Merchant, sells 2 Renown.",
        hint="See who is on the Merchant board.",
        why="You gain 5 and Morgan loses 5: two gems made a swing of 10 points.",
        boards=["lore", "merchant", "character", "players"],
    ),
)

level = Stage(
    "A dead heat",
    "Most points wins. Between players who are level, **Renown** decides, and then they share.",
    Question(
        "You both end on 41. You have 4 Renown and 9 gems; Morgan has 5 and none. Who wins?",
        scene(
            robin(points=41, renown=4, gems=9),
            morgan(points=36, renown=5, gems=0),
            day=3,
            time="night",
        ),
        answer="Morgan",
        wrong={
            "Robin": "Gems neither score nor break ties.",
            "They share the victory": "Only if their Renown is level too.",
        },
        hint="Only one thing breaks a tie.",
        why="So think twice before paying Renown for your last action.",
        boards=["players"],
    ),
    in_python="""
    For a game played with the box, the score pad does the sums and settles the ties.

    ```python
    from lore_widgets import ScorePad
    ScorePad()
    ```
    """,
)

total = Stage(
    "Your total",
    """
    You completed one Lore card alone and shared another. You finished a Quest worth 6, and
    marked two steps of one worth 10. You defeated a Monster worth 3, and have 5 gems.
    """,
    Question(
        "What do you score, before End Game Rewards?",
        scene(
            robin(quests={"The Sunken Bell": 2, "The Tourney": 2}, cards=["Goblin"], gems=5),
            morgan(),
            day=3,
            time="night",
            lore=[Lore("Robin", "Robin"), Lore("Morgan", "Robin")],
        ),
        answer=23,
        wrong={
            19: "The two steps of the unfinished Quest are worth 2 each.",
            27: "A shared Lore card is worth 3, and not 7.",
            28: "Gems score nothing.",
            29: "An unfinished Quest scores 2 a step, and not its printed points.",
        },
        hint="Lore, then Quests, then Monsters.",
        why="7 + 3 for Lore, 6 + 2 + 2 for Quests, and 3 for the Monster.",
        boards=["lore", "hand"],
    ),
)

crowd = Stage(
    "Three is a crowd",
    "The Scholar gives 5 points for most Relics. Robin, Morgan and Sam hold one each.",
    Question(
        "How many of its points do you get?",
        scene(
            robin(cards=["Orb of Choosing"]),
            morgan(cards=["Titan's Gauntlet"]),
            Player("Sam", "The Wizard", cards=["Crown of Echoes"]),
            day=3,
            time="night",
        ),
        answer=0,
        wrong={
            2.5: "That is the split between two. This tie is between three.",
            5: "A reward is never paid in full to players who tie.",
        },
        hint="Count the players in the tie.",
        why="If Sam discards a Relic, you and Morgan get 2.5 each.",
        boards=["lore", "hand", "players"],
    ),
)

photo_finish = Stage(
    "Photo finish",
    """
    You sit second, in blue, and this is the last turn. Morgan has 7 for Lore and 3 for the
    Goblin, and 5 for most Monsters: 15. You have 2 for a Quest step, and 5 for most Renown: 7.
    """,
    Task(
        "Win the game.",
        scene(
            morgan(cards=["Goblin"], renown=4),
            robin(quests={"The Lost Lamb": 1}, renown=5, gems=2, at="Throne Room"),
            day=3,
            time="night",
            turn="Robin",
            phase="action",
            actions=["lore", "companion", "treasure", "merchant"],
            lore=[Lore("Morgan", "Morgan"), Lore("Robin", card="The First Forge")],
            market=["Allure", "Berserk", "Swordplay"],
            on_top=["Elf Scout"],
            dice={"treasure": ["gain 2 gems"]},
        ),
        solution=["Companion", "End the turn"],
        done=lambda view: bool(view["result"]) and view["result"]["winners"] == ["Robin"],
        wrong={
            "Lore": "Flipping is worth 7, but its 2 Renown hand Morgan the reward: 9 against 20.",
            "Treasure": "Only a Relic would help, and few rolls give one. There is a sure way.",
            "Merchant": "Two gems buy nothing here, and no step of yours needs the Merchant.",
        },
        hint="Count the End Game Rewards that each action would win or lose.",
        why="The Quest's 5 and 5 for most Quests made it 15 all, and your Renown broke the tie.",
        boards=["lore", "merchant", "character", "hand", "players"],
    ),
)

LESSON = Lesson(
    "Scoring",
    "What counts at the end, and what does not.",
    stages=[what_scores, rewards, level],
    exercises=[total, crowd, photo_finish],
)
