from lore_widgets.games.lore.lessons import bot_trials
from lore_widgets.games.lore.lessons.cast import morgan, robin, scene
from lore_widgets.teaching import Lore, Task
from lore_widgets.teaching.bot_task import BotTask
from lore_widgets.teaching.lesson import Lesson, Stage

a_function = Stage(
    "A bot is a function",
    """
    A bot is handed a **situation** and returns one of `situation.moves`. It decides everything
    that a player does, one small choice at a time. Here is one of them.
    """,
    Task(
        "Move to the Waterfall Kingdom.",
        scene(robin(), morgan(), phase="movement"),
        solution=["Move to Waterfall"],
        wrong={
            "Move to Throne": "The Throne Room is the first of the three moves.",
            "Stay": "Staying is the middle one of the three moves.",
        },
        hint="The moves run from left to right, like the fields.",
        why="That was the last move in the list.",
        boards=["fields"],
    ),
    in_python="""
    You can make that choice by hand, above. `check` lets a bot make it, and judges the result.

    ```python
    def last(situation):
        return situation.moves[-1]
    ```

    ```python
    lesson["A bot is a function"].check(last)
    ```
    """,
)

verbs = Stage(
    "Tell moves apart",
    """
    `str(move)` is a move's label. `move.verb` is one word for its kind, such as `"lore"`,
    `"treasure"`, `"duel"`, `"flip"`, `"start"`, `"draw"` or `"stay"`.
    """,
    Task(
        "Take the Lore action and flip your card.",
        scene(
            robin(),
            morgan(),
            time="day",
            phase="action",
            actions=["duel", "quest", "lore", "treasure"],
            lore=[Lore("Robin", card="The First Forge")],
        ),
        solution=["Lore", "Flip"],
        otherwise="That leaves 7 points lying on the Lore board.",
        hint="It takes two moves: the Action card, and then the slot.",
        why="Two decisions, and so two calls of the bot.",
        boards=["lore", "merchant"],
    ),
    in_python="""
    This bot ranks the verbs, and plays the best on offer.

    ```python
    LIKES = {"flip": 9, "lore": 8, "quest": 6, "treasure": 5, "draw": 4, "duel": -1, "redeal": -9}
    ```

    ```python
    def scholar(situation):
        return max(situation.moves, key=lambda move: LIKES.get(move.verb, 0))
    ```

    ```python
    lesson["Tell moves apart"].check(scholar)
    ```

    ### Race it

    `simulate` plays whole games with the seats rotated. This bot wins about three in four against
    `"random"`. Change `LIKES` and run it again; when that is too easy, try `"heuristic"`.

    ```python
    from lore_widgets.bots import simulate
    simulate([scholar, "random"], games=40, seed=1)
    ```

    Or play against it yourself.

    ```python
    from lore_widgets import Table, new_game
    Table(new_game("lore", ["Robin", "Scholar"], seed=7), bots={1: scholar})
    ```
    """,
    starter=(
        'LIKES = {"quest": 6, "treasure": 5}  # Add more verbs.\n\n\n'
        "def bot(situation):\n"
        "    return max(situation.moves, key=lambda move: LIKES.get(move.verb, 0))\n"
    ),
)


def _your_turn(title: str) -> str:
    return f"""
    ```python
    def my_bot(situation):
        return situation.moves[0]  # Change this.
    ```

    ```python
    lesson["{title}"].check(my_bot)
    ```
    """


thrift = Stage(
    "The thrifty bot",
    """
    Write a bot that always takes the free Action card. The price is in each move's label. From
    here on, your bot is tried in other positions too, so a lucky move is not enough.
    """,
    BotTask(
        "Take a Treasure Hunt without paying.",
        scene(
            robin(gems=2),
            morgan(),
            phase="action",
            actions=["treasure", "lore", "companion", "treasure"],
            dice={"treasure": ["gain 2 gems"]},
        ),
        solution=["Treasure Hunt (free)"],
        wrong={"Treasure": "That one costs 2 Renown. The same action is free further right."},
        otherwise="That is no Treasure Hunt, and it costs gems.",
        hint='Try max(situation.moves, key=lambda move: "free" in str(move)).',
        why="Two moves can share a verb, so a good bot looks further.",
        boards=["merchant"],
        trials=bot_trials.price_trials,
        objection=bot_trials.against_paying,
    ),
    in_python=_your_turn("The thrifty bot"),
)

careful = Stage(
    "The careful bot",
    """
    `situation.view` is all that the bot's seat can see, as a dict. Its chance of beating the
    face-up Monster is `view["decks"]["monsters"]["odds"]["win"]`. Write a bot that duels when that
    is above a half, and never otherwise.
    """,
    BotTask(
        "Take the better of these two actions.",
        scene(
            robin(gems=1, renown=1),
            morgan(),
            day=3,
            phase="action",
            actions=["lore", "quest", "duel", "treasure"],
            on_top=["Dragon"],
            dice={"treasure": ["gain 3 gems"]},
        ),
        solution=["Treasure Hunt"],
        wrong={"Duel": "The chance of beating this Dragon is 0."},
        hint='Above 0.5, choose a move whose verb is "duel". Otherwise leave those moves out.',
        why="A bot that reads the odds loses far fewer duels.",
        boards=["merchant", "decks", "character"],
        trials=bot_trials.duel_trials,
        objection=bot_trials.against_the_odds,
    ),
    in_python=_your_turn("The careful bot"),
)

looking_ahead = Stage(
    "The bot that looks ahead",
    """
    `situation.sample()` gives a game to try moves in. It fits what the bot can see, but its
    hidden cards and dice are made up, so nothing is given away. Write a bot that plays each
    move in a sample, and picks the one that leaves it the best score. With
    `seat = situation.seat`, that is `game.view(seat)["heroes"][seat]["score"]`.
    """,
    BotTask(
        "Score as much as you can with one move.",
        scene(
            robin(quests={"A Debt Repaid": 1, "The Sunken Bell": 0}, gems=2),
            morgan(),
            phase="action",
            actions=["duel", "lore", "merchant", "companion"],
        ),
        solution=["Merchant"],
        wrong={
            "Duel": "No points come of that move by itself: the dice are not even rolled.",
            "Lore": "Lore is The Sunken Bell's second step, so it marks nothing yet.",
            "Companion": "A Companion scores nothing, and neither Quest needs one.",
        },
        hint="Write worth(move), which samples, plays and reads the score. Then use max.",
        why="It found the Quest's last step without knowing what a Quest is.",
        boards=["merchant", "hand"],
        trials=bot_trials.score_trials,
        objection=bot_trials.against_a_lower_score,
    ),
    in_python=_your_turn("The bot that looks ahead")
    + """
    ### Race it again

    Most moves score nothing at once, so by score alone your bot wins about two games in three
    against `"random"`. Let `LIKES` settle the ties: have `worth` return the pair
    `(score, LIKES.get(move.verb, 0))`. That bot wins about four games in five.

    ```python
    simulate([my_bot, "random"], games=40, seed=1)
    ```
    """,
)

LESSON = Lesson(
    "Write your own bot",
    "Two lines of Python make a player. Then race it.",
    stages=[a_function, verbs],
    exercises=[thrift, careful, looking_ahead],
    needs_code=True,
)
