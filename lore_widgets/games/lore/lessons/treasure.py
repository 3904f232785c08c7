from lore_widgets.games.lore.lessons.cast import me, morgan, robin, scene
from lore_widgets.teaching import Question, Task, play
from lore_widgets.teaching.lesson import Lesson, Stage

TO_MARKET = ["duel", "quest", "lore", "merchant"]

hunt = Stage(
    "Hunt where it glows",
    """
    A **Treasure Hunt** rolls one Treasure die, for gems or now and then a Relic. On a glowing
    field you roll **two**, whether an Action card or a reward sent you hunting.
    """,
    Task(
        "It is sunset. Roll two Treasure dice.",
        scene(
            robin(gems=0, renown=1),
            morgan(),
            time="sunset",
            phase="movement",
            actions=["duel", "quest", "lore", "treasure"],
            on_top=["Bottomless Chalice"],
            dice={"treasure": ["gain 2 gems", "take a Relic"]},
        ),
        solution=["Move to Throne Room", "Treasure Hunt"],
        wrong={
            "Stay": "The Sky Kingdom is dark at sunset. Your own sunset aura does not count.",
            "Move to Waterfall": "The Waterfall Kingdom glows only at dawn and by day.",
        },
        hint="Unlike an Event, the extra die depends on where you stand after moving.",
        why="Two gems, and a Relic.",
        boards=["fields", "merchant", "character", "hand"],
    ),
)

relic = Stage(
    "Keep it or spend it",
    """
    A **Relic** scores its points if you still hold it at the end. Or you can discard it, at any
    of your decisions, for the reward printed on it. Never both.
    """,
    Task(
        "You have no gems. TableClient the Merchant all the same.",
        scene(
            robin(gems=0, renown=1, cards=["Bottomless Chalice"]),
            morgan(),
            phase="action",
            actions=["duel", "merchant", "quest", "lore"],
        ),
        solution=["Discard Bottomless Chalice", "Merchant"],
        wrong={
            ("Discard", action): "The Chalice gave you the gems, but you took another action."
            for action in ("Quest", "Lore")
        },
        otherwise="That was your action. The Chalice could have paid for the Merchant's place.",
        hint="Touch the Relic first. Discarding it is not your action.",
        why="7 gems now, for 5 points at the end. That is a better trade on day 1 than on day 3.",
        boards=["merchant", "character", "hand"],
    ),
)

ability = Stage(
    "Buy an Ability",
    """
    The **Merchant** sells as many face-up **Abilities** as you can pay for. Each gives +1 to a
    trait or to Renown for good, and has an effect that works everywhere.

    Each field also lists some Abilities as **active**. Those multiply your strength in duels
    fought there.
    """,
    Task(
        "Buy the Ability that is active in the Sky Kingdom.",
        scene(
            robin(gems=5, renown=1),
            morgan(),
            phase="action",
            actions=TO_MARKET,
            market=["Allure", "Berserk", "Swordplay"],
        ),
        solution=["Merchant", "Buy Berserk"],
        wrong={
            "Buy Allure": "Allure is active in the Throne Room.",
            "Buy Swordplay": "Swordplay is active in the Waterfall Kingdom.",
            "Unlock": "That is your second aura, and leaves too little for an Ability.",
            "Leave": "You left with nothing.",
        },
        otherwise="Abilities are bought with the Merchant action.",
        hint="Take the Merchant action. Each Ability says where it is active.",
        why="Your red rose by 1. The gap in the display is refilled only when you leave.",
        boards=["fields", "merchant", "character"],
    ),
)

wares = Stage(
    "Other wares",
    """
    For 3 gems the Merchant unlocks your **second aura**: another time of day at which you duel
    with 3 more strength.

    Some Events are **merchant characters**, who settle on the Merchant board. A visit allows
    one deal with the top one.
    """,
    Task(
        "Unlock your second aura, and deal with The Herald.",
        play(
            scene(
                robin(gems=5),
                morgan(),
                phase="action",
                actions=TO_MARKET,
                market=["Allure", "Berserk", "Swordplay"],
                merchants=["The Herald"],
            ),
            "Merchant",
        ),
        solution=["Unlock", "Deal"],
        done=lambda view: me(view)["second_aura"] and view["merchant"]["away"],
        wrong={
            "Buy": "The aura and the deal need all 5 of your gems.",
            "Leave": "You can do both in one visit, before you leave.",
        },
        hint="Either order will do.",
        why="The Herald is now away until another merchant character turns up.",
        boards=["merchant", "character"],
    ),
)

bargain = Stage(
    "A bargain",
    "You are at the Merchant with 6 gems. An Ability works from the moment that you buy it.",
    Task(
        "Buy two Abilities.",
        play(
            scene(
                robin(gems=6),
                morgan(),
                phase="action",
                actions=TO_MARKET,
                market=["Berserk", "Haggling", "Swordplay"],
            ),
            "Merchant",
        ),
        solution=["Buy Haggling", "Buy Berserk"],
        wrong={
            "Buy Berserk": "That leaves 2 gems, and Haggling costs 3. Try the other order.",
            "Buy Swordplay": "That leaves 1 gem, which buys nothing.",
            "Unlock": "The aura is no Ability, and you need every gem.",
            "Leave": "There is a way to afford two.",
        },
        hint="Read what each Ability does.",
        why="Haggling cost 3, and brought Berserk down from 4 to 3.",
        boards=["merchant", "character"],
    ),
)

dice = Stage(
    "How many dice?",
    "It is dawn at the Waterfall Kingdom. You own Dowsing, and a won duel gives you a hunt.",
    Question(
        "How many Treasure dice do you roll?",
        scene(
            robin(at="Waterfall Kingdom", cards=["Dowsing"]),
            morgan(),
            phase="action",
            actions=["duel", "quest", "lore", "treasure"],
        ),
        answer=3,
        wrong={
            1: "The field glows, and that counts for every hunt. Dowsing adds a die too.",
            2: "Both extras count: the glow for any hunt, and Dowsing even where it is not active.",
            4: "The glow adds one die. It does not double them.",
        },
        hint="Start from one, and look at both the field and your Ability.",
        why="One, one for the glowing field, and one for Dowsing.",
        boards=["fields", "character"],
    ),
)

last_call = Stage(
    "Last call",
    "It is your last turn, and there is nothing left worth buying.",
    Question(
        "What is best done with the Bottomless Chalice?",
        scene(robin(cards=["Bottomless Chalice"]), morgan(), day=3, time="night", phase="action"),
        answer="Keep it",
        wrong={
            "Discard it for 7 gems": "Gems score nothing. You would lose 5 points for no gain.",
            "Discard it, and score it too": "A discarded Relic goes back under the deck, unscored.",
        },
        hint="What are gems worth when the game ends?",
        why="It scores 5, and counts towards The Scholar's reward for most Relics.",
        boards=["character", "hand"],
    ),
)

LESSON = Lesson(
    "Treasure, Relics and the Merchant",
    "Find gems, and turn them into strength.",
    stages=[hunt, relic, ability, wares],
    exercises=[bargain, dice, last_call],
)
