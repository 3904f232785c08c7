"""Every verdict of every exercise, checked against each position on which it can be shown."""

import functools

import pytest

from lore_widgets.games.lorcana import lessons as lorcana
from lore_widgets.games.pavel import lessons as pavel
from lore_widgets.games.realm import decks
from lore_widgets.games.realm import lessons as realm
from lore_widgets.games.realm.terms import USURPER
from lore_widgets.teaching import Task
from lore_widgets.teaching.lessons import LESSONS

EXERCISES = {s.title: s.exercise for lesson in LESSONS.values() for s in lesson.all_stages}
EXERCISES |= lorcana.EXERCISES | pavel.EXERCISES | realm.EXERCISES
TASKS = {title: each for title, each in EXERCISES.items() if isinstance(each, Task)}


class Ending:
    """The table as a verdict is given, with short ways to ask about it."""

    def __init__(self, task, game):
        self.game, self.state, self.seat = game, game.state, task.seat
        self.moves = [str(move) for move in game.history if move.seat == task.seat]
        self.story = " ".join(
            e["text"] for e in game.log(task.seat)[len(task.game.log(task.seat)) :]
        )

    @functools.cached_property
    def view(self):
        return self.game.view(self.seat)

    @property
    def me(self):
        return self.state.heroes[self.seat]

    @property
    def purse(self):
        return self.me.gems, self.me.renown

    @property
    def field(self):
        return self.state.field_of(self.seat)

    @property
    def duel(self):
        """Both totals of the duel under way, or else of the last one."""
        over = [entry.detail for entry in self.state.log if entry.kind == "duel"]
        figures = self.view["duel"]["figures"] if self.state.duel else over[-1]
        return figures["hero"][-1][1], figures["monster"][-1][1]

    def holds(self, pile):
        return [str(getattr(card, "card", card)) for card in getattr(self.me, pile)]

    def says(self, *words):
        return all(each in self.story for each in words)

    def made(self, words):
        return any(move.startswith(words) for move in self.moves)

    def in_play(self, side):
        return {piece.card.full_name: piece for piece in self.state.sides[side].play}

    def lore_of(self, slot):
        return [(each.starter, each.flipper) for each in self.state.lore_board[slot]]

    @property
    def won(self):
        result = self.game.result
        return bool(result) and result.winners == [self.game.players[self.seat]]

    @property
    def would_take_a_realm(self):
        later = self.state.copy()
        decks._settle_realms(later)
        return (
            later.holders[self.state.pack.board.realm_of[later.named("Red Knight").space]]
            == USURPER
        )


GOALS = {
    "Move": lambda e: e.field.name == "Sky Kingdom",
    "Take an action": lambda e: e.moves[-1].endswith("(free)"),
    "Three alike": lambda e: e.says("takes the Treasure Hunt"),
    "A whole turn": lambda e: (
        e.field.name == "Waterfall Kingdom" and e.says("Treasure", "Day 1: day")
    ),
    "A glowing field": lambda e: e.holds("events") == ["Flaming Blade"],
    "Be there first": lambda e: "sunset" in e.field.auras,
    "Enchantments": lambda e: e.field.name == "Waterfall Kingdom" and not e.says("action"),
    "Do a favour": lambda e: e.says("Robin earns the field reward of Throne Room"),
    "A full hand": lambda e: e.says("draws") and not e.says("discards"),
    "The toll bridge": lambda e: (
        e.says("draws") and e.view["prompt"]["kind"] == "MovementPhase" and e.game.to_act == e.seat
    ),
    "Start a card": lambda e: e.lore_of(0) == [(0, None)],
    "Flip it": lambda e: e.lore_of(0) == [(0, 0)],
    "Share a card": lambda e: e.lore_of(0) == [(1, 0)],
    "Cover a card": lambda e: [len(hero.passives) for hero in e.state.heroes] == [2, 1],
    "The last word": lambda e: e.lore_of(1) == [(1, 1)],
    "Take a Quest": lambda e: e.holds("quests") == ["The Lost Lamb"],
    "Step by step": lambda e: e.me.quests[0].done == 1,
    "Finish in the right place": lambda e: bool(e.me.completed) and e.me.gems > 0,
    "Monster Quests": lambda e: e.says("challenges the Moor Hound"),
    "Companions": lambda e: e.holds("companions") == ["Elf Scout"],
    "Two birds": lambda e: [quest.done for quest in e.me.quests] == [1, 2],
    "A parting gift": lambda e: e.me.gems == 3,
    "Hunt where it glows": lambda e: e.says("rolls 2 Treasure dice"),
    "Keep it or spend it": lambda e: e.says("takes the Merchant"),
    "Buy an Ability": lambda e: any(
        card.name in e.state.fields[1].abilities for card in e.me.abilities
    ),
    "Other wares": lambda e: e.says("unlocks", "deals with The Herald"),
    "A bargain": lambda e: len(e.me.abilities) == 2,
    "Two dice": lambda e: e.says("challenges Goblin"),
    "Choose your ground": lambda e: e.holds("monsters") == ["Golem"],
    "After the dice": lambda e: e.holds("monsters") == ["Skeleton"],
    "The right Relic": lambda e: e.holds("monsters") == ["Troll"] and len(e.me.relics) == 1,
    "What scores": lambda e: e.view["heroes"][0]["score"] > 0,
    "End Game Rewards": lambda e: e.me.renown > e.state.heroes[1].renown,
    "Photo finish": lambda e: e.won,
    "A bot is a function": lambda e: e.field.name == "Waterfall Kingdom",
    "Tell moves apart": lambda e: e.lore_of(0) == [(0, 0)],
    "The thrifty bot": lambda e: e.says("Treasure Hunt") and e.me.renown == 3,
    "The careful bot": lambda e: not e.state.duel,
    "The bot that looks ahead": lambda e: bool(e.me.completed),
    "Ink": lambda e: "Poet" in e.in_play(0),
    "Quest": lambda e: e.state.sides[0].lore >= 20,
    "Challenge": lambda e: "Thief" not in e.in_play(1),
    "Keywords": lambda e: "Thief" not in e.in_play(1),
    "Songs and Shift": lambda e: e.won,
    "The Reader": lambda e: e.view["mission"]["target"] == 5,
    "An attempt": lambda e: e.made("Play Spy") and e.me.glory > 0 and e.made("Attempt with 5"),
    "Soul-Types": lambda e: e.me.glory > 0 and not e.made(("Attempt with 5", "Attempt with 6")),
    "A Friend Challenge": lambda e: e.me.glory > 0,
    "A group mission": lambda e: e.me.glory > 0 and e.made("Put in 3"),
    "The Alchemist": lambda e: sum(int(move[:2]) for move in e.moves if "POW" in move) == 5,
    "A turn": lambda e: bool(e.state.quests_drawn),
    "Treachery": lambda e: e.state.named("Agravaine").revealed,
    "Realms": lambda e: e.state.named("Red Knight").revealed and e.would_take_a_realm,
    "The Grail": lambda e: e.won,
}
"""Whether the goal, as the learner reads it, is met."""

CLAIMS = {
    "leaves you in the Throne Room": lambda e: e.field.name == "Throne Room",
    "cost you 2 Renown": lambda e: e.purse == (2, 1),
    "cost you 2 gems": lambda e: e.purse == (0, 3),
    "cost you 1 gem": lambda e: e.purse == (1, 3),
    "started a Lore card, and dawn became day": lambda e: (
        e.lore_of(0) == [(1, None)] and e.state.time == "day"
    ),
    "glows now": lambda e: e.state.aura_matches(e.seat),
    "is dark now": lambda e: not e.state.aura_matches(e.seat),
    "is dark at sunset": lambda e: "sunset" not in e.field.auras,
    "That was your action": lambda e: e.says("action"),
    "Morgan won, and you gained 1 Renown": lambda e: e.says("Morgan beats") and e.me.renown == 4,
    "Morgan lost, but you gained nothing": lambda e: (
        e.says("Morgan loses to") and e.purse == (1, 3)
    ),
    "had both of its uses left": lambda e: "Golden Touch" in e.holds("events"),
    "You kept your cards": lambda e: len(e.me.events) == 3,
    "made room": lambda e: e.says("plays Golden Touch") and e.me.gems == 3,
    "You kept the gems, but lost both": lambda e: e.me.gems == 3 and e.game.to_act != e.seat,
    "7 points, a higher red trait": lambda e: e.me.traits["red"] == 4 and e.lore_of(0) == [(0, 0)],
    "only you lose its effect": lambda e: [len(h.passives) for h in e.state.heroes] == [1, 2],
    "you both lose its effect": lambda e: [len(h.passives) for h in e.state.heroes] == [1, 1],
    "gives you 3 and Morgan 3": lambda e: e.lore_of(0) == [(0, 1)],
    "both Lore cards unfinished": lambda e: e.lore_of(0) + e.lore_of(1) == [(0, None), (1, None)],
    "would take The Sunken Bell": lambda e: (
        e.state.quest_piles[e.me.field][-1].name == "The Sunken Bell"
    ),
    "would take The Tourney": lambda e: e.state.quest_piles[e.me.field][-1].name == "The Tourney",
    "paid 2 gems just for": lambda e: e.me.gems == 2,
    "reward is Renown": lambda e: "Renown" in e.field.reward.text,
    "reward is a trait": lambda e: "trait" in e.field.reward.text,
    "6 points and 2 gems": lambda e: e.says("for 6 points") and e.me.gems == 2,
    "8 points. Losing": lambda e: e.says("for 8 points"),
    "left you 3 gems, and with green 6 the Scout adds 4": lambda e: (
        e.me.gems == 3 and e.view["heroes"][0]["companions"][0]["gives"] == 4
    ),
    "The Stable Lad stays": lambda e: e.holds("companions") == ["Stable Lad"],
    "Two gems, and a Relic": lambda e: (e.me.gems, len(e.me.relics)) == (2, 1),
    "The Chalice could have paid": lambda e: e.holds("relics") == ["Bottomless Chalice"],
    "The Chalice gave you the gems": lambda e: not e.me.relics and e.me.gems >= 6,
    "Your red rose by 1": lambda e: e.me.traits["red"] == 4 and None in e.state.market,
    "leaves too little for an Ability": lambda e: not any(m.verb == "buy" for m in e.game.moves()),
    "You left with nothing": lambda e: not e.me.abilities and not e.me.second_aura,
    "The Herald is now away": lambda e: e.state.merchant_face_down,
    "leaves 2 gems": lambda e: e.me.gems == 2,
    "leaves 1 gem, which buys nothing": lambda e: e.me.gems == 1 and len(e.game.moves()) == 1,
    "Berserk down from 4 to 3": lambda e: (
        e.moves == ["Buy Haggling for 3 gems", "Buy Berserk for 3 gems"]
    ),
    "green 5 beat its blue 3": lambda e: e.duel == (5, 3) and e.me.gems == 5,
    "Allure is not active": lambda e: "Allure" not in e.field.abilities,
    "11 against 10": lambda e: e.duel == (11, 10),
    "5 loses to 6": lambda e: e.duel == (5, 6),
    "One use is enough, for 7 against 6": lambda e: e.duel == (5 + 2 * e.story.count("plays"), 6),
    "4 loses to 10": lambda e: e.duel == (4, 10),
    "makes only 9": lambda e: e.duel == (9, 10),
    "Only green is enough by itself": lambda e: e.duel[0] < e.duel[1],
    "wins 17 to 10, but costs both Relics": lambda e: e.duel == (17, 10) and not e.me.relics,
    "12 against 10, and the Gauntlet still scores": lambda e: (
        e.duel == (12, 10) and e.holds("relics") == ["Titan's Gauntlet"]
    ),
    "first step for 2 points": lambda e: e.view["heroes"][0]["score"] == 2,
    "cost 2 Renown, and put you further behind": lambda e: e.me.renown == 3,
    "That was your last action": lambda e: e.says("action") and not e.made("Merchant"),
    "You gain 5 and Morgan loses 5": lambda e: [h["score"] for h in e.view["heroes"]] == [5, 0],
    "9 against 20": lambda e: [h["score"] for h in e.view["heroes"]] == [20, 9 - 7],
    "Two gems buy nothing": lambda e: list(map(str, e.game.moves())) == ["Leave the Merchant"],
    "15 all": lambda e: set(e.game.result.totals.values()) == {15},
    "Dragon is 0": lambda e: e.view["duel"]["odds"]["win"] == 0,
    "The Poet is still in your hand": lambda e: "Poet" in map(str, e.state.sides[0].hand),
    "The Poet now dries": lambda e: e.in_play(0)["Poet"].drying,
    "Now the Smith is exerted": lambda e: e.in_play(0)["Smith"].exerted,
    "The Smith keeps the 2 damage": lambda e: e.in_play(0)["Smith"].damage == 2,
    "The Thief is still there": lambda e: "Thief" in e.in_play(1),
    "you can gain 5 at most": lambda e: e.state.sides[0].lore <= 13 + 5,
    "That wins, but 5 would have been enough": lambda e: e.me.glory > 0,
    "so the Glory cost you 3": lambda e: e.me.stats[0] == 6 - 3,
    "you take 3 Glory": lambda e: e.me.glory == 3,
    "you each take 2 Glory": lambda e: [hero.glory for hero in e.state.heroes] == [0, 2, 2],
    "The Soul Points are gone": lambda e: sum(int(move[:2]) for move in e.moves) == 10,
    "takes his action too": lambda e: (
        not e.made("Quest") and not any(m.verb == "quest" for m in e.game.moves())
    ),
    "still passes for a friend": lambda e: not e.state.named("Agravaine").revealed,
    "The Grail is still outside": lambda e: e.state.named("Galahad").space != e.state.pack.capital,
}
"""Words of a verdict that say something about the table, and whether it is so."""


def endings(task):
    """Each way for an attempt to end. Orders of moves that reach one table are followed once."""
    seen, paths = set(), [task.game]
    while paths:
        game = paths.pop()
        if (verdict := task.check(game)).status != "open":
            yield verdict, Ending(task, game)
        elif (table := game.state.table()) not in seen:
            seen.add(table)
            for move in game.moves(task.seat):
                paths.append(after := game.copy())
                after.play(move)
                while reply := task._next_reply(after):
                    after.play(reply)


@pytest.mark.parametrize(
    "title",
    [
        pytest.param(title, marks=[pytest.mark.slow] if title == "The Alchemist" else [])
        for title in TASKS
    ],
)
def test_every_verdict_is_true_of_the_table_that_it_is_shown_on(title):
    outcomes = set()
    for verdict, ending in endings(TASKS[title]):
        outcomes.add(verdict.status)
        assert GOALS[title](ending) == bool(verdict), (ending.moves, verdict)
        assert verdict.reason != Task.otherwise, ending.moves
        for words, holds in CLAIMS.items():
            assert words not in verdict.reason or holds(ending), (ending.moves, verdict)
    assert "solved" in outcomes


def test_every_claim_is_made_by_some_verdict():
    reasons = [each for t in TASKS.values() for each in (t.why, t.otherwise, *t.wrong.values())]
    assert [words for words in CLAIMS if not any(words in reason for reason in reasons)] == []
