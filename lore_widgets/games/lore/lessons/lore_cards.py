from lore_widgets.games.lore.lessons.cast import morgan, robin, scene
from lore_widgets.teaching import Lore, Question, Task
from lore_widgets.teaching.lesson import Lesson, Stage

ROW = ["duel", "quest", "treasure", "lore"]
BOARDS = ["lore", "merchant", "character"]

start = Stage(
    "Start a card",
    """
    A **Lore card** takes two Lore actions: one to **start** it and one to **flip** it.
    Each puts a cube of yours under the card. The first three cards fill the board from the left.
    """,
    Task(
        "Take the Lore action, and start a card.",
        scene(robin(), morgan(), phase="action", actions=ROW),
        solution=["Lore", "Start"],
        otherwise="Only the Lore action starts a Lore card.",
        hint="Touch the Lore Action card, and then the first slot of the Lore board.",
        why="It is worth nothing until somebody flips it, and you cannot do so this turn.",
        boards=BOARDS,
    ),
)

flip = Stage(
    "Flip it",
    """
    Flip a card that you started on an earlier turn, and it is yours alone: **7 points**.
    Its other side gives a reward at once, and a lasting effect.
    """,
    Task(
        "Complete your Lore card.",
        scene(
            robin(),
            morgan(),
            time="day",
            phase="action",
            actions=ROW,
            lore=[Lore("Robin", card="The First Forge")],
        ),
        solution=["Lore", "Flip"],
        otherwise="Flipping takes a second Lore action.",
        hint="Take the Lore action again, and touch the card that has your cube.",
        why="7 points, a higher red trait, and 1 more strength in every duel.",
        boards=BOARDS,
    ),
)

share = Stage(
    "Share a card",
    """
    Anyone may flip a started card. If two players complete it, each scores **3 points**, and
    both get its reward and its effect.
    """,
    Task(
        "Morgan hopes for 7 points. Take a share instead.",
        scene(
            robin(),
            morgan(),
            time="day",
            phase="action",
            actions=ROW,
            lore=[Lore("Morgan", card="The Salt Caravan")],
        ),
        solution=["Lore", "Flip"],
        wrong={"Start": "That begins a card of your own, and leaves Morgan's 7 points in reach."},
        otherwise="Only a Lore action can flip Morgan's card.",
        hint="Flip the card that has Morgan's cube.",
        why="One action gave you 3 points, and cut Morgan's 7 to 3.",
        boards=BOARDS,
    ),
)

cover = Stage(
    "Cover a card",
    """
    Once the three slots are full, a new card goes on top of any *finished* one. A covered card
    keeps its points, but its lasting effect ends.
    """,
    Task(
        "Start a card so that Morgan loses an effect, and you lose none.",
        scene(
            robin(),
            morgan(),
            day=2,
            time="sunset",
            phase="action",
            actions=ROW,
            lore=[
                Lore("Robin", "Robin", card="The Star Chart"),
                Lore("Morgan", "Morgan", card="The First Forge"),
                Lore("Morgan", "Robin", card="The Salt Caravan"),
            ],
        ),
        solution=["Lore", "Start a Lore card in slot 2"],
        wrong={
            "Start a Lore card in slot 1": "That card was yours alone: only you lose its effect.",
            "Start a Lore card in slot 3": "You shared that card, so you both lose its effect.",
        },
        otherwise="Only a Lore action starts a card.",
        hint="Look for the card with none of your cubes.",
        why="Morgan keeps the 7 points, but no longer duels with the Forge's strength.",
        boards=BOARDS,
    ),
)

count = Stage(
    "Count the cubes",
    "The first slot holds two cards, one on top of the other.",
    Question(
        "If the game ended now, how many points would you score for Lore?",
        scene(
            robin(),
            morgan(),
            day=3,
            lore=[
                Lore("Robin", "Robin"),
                Lore("Morgan", "Robin"),
                Lore("Robin"),
                Lore("Morgan", "Morgan", slot=1),
            ],
        ),
        answer=10,
        wrong={
            3: "Your covered card in the first slot still scores.",
            13: "The card in the third slot was never flipped, so it scores nothing.",
            14: "A shared card gives each player 3, and not 7.",
        },
        hint="Two cubes of yours make 7. One of yours with one of Morgan's makes 3.",
        why="7 for the covered card, 3 for the shared one, and none for the unfinished one.",
        boards=["lore"],
    ),
)

one_at_a_time = Stage(
    "One at a time",
    "You and Morgan have each started a card, and the third slot is empty.",
    Question(
        "What can your next Lore action do?",
        scene(
            robin(),
            morgan(),
            time="day",
            phase="action",
            actions=ROW,
            lore=[Lore("Robin"), Lore("Morgan")],
        ),
        answer="Flip either card",
        wrong={
            "Flip either card, or start a third": "Yours must be flipped before you start another.",
            "Flip my own card only": "You may always flip a card that a rival started.",
            "Start a card on top of Morgan's": "An unfinished card can never be covered.",
        },
        hint="A player can have only one unfinished card.",
        why="Once your card is flipped, by you or by Morgan, you may start another.",
        boards=["lore"],
    ),
)

last_word = Stage(
    "The last word",
    "This time you sit second, in blue. It is the very last turn of the game.",
    Task(
        "Gain as much on Morgan as you can with a Lore action.",
        scene(
            morgan(),
            robin(),
            day=3,
            time="night",
            turn="Robin",
            phase="action",
            actions=ROW,
            lore=[Lore("Morgan", card="The Star Chart"), Lore("Robin", card="The First Forge")],
        ),
        solution=["Lore", "Flip the Lore card in slot 2"],
        wrong={"Flip": "That gives you 3 and Morgan 3. Left alone, Morgan's card scores nothing."},
        otherwise="That leaves both Lore cards unfinished, and worth nothing.",
        hint="Morgan has no turn left in which to flip a card.",
        why="7 for you and none for Morgan. With no turn left, Morgan's card was no threat.",
        boards=BOARDS,
    ),
)

LESSON = Lesson(
    "Lore cards",
    "Seven points alone, or three with a rival.",
    stages=[start, flip, share, cover],
    exercises=[count, one_at_a_time, last_word],
)
