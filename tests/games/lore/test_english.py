"""Cards typed as they are printed."""

import functools
import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lore_widgets import new_game
from lore_widgets.bots import decide, make_bot
from lore_widgets.games.lore import cards
from lore_widgets.games.lore.conditions import OnMonsterQuest
from lore_widgets.games.lore.editing import kind_of
from lore_widgets.games.lore.english import CATEGORIES
from lore_widgets.packs.english.grammar import Slot, compiled
from lore_widgets.packs.english.reader import Reader
from lore_widgets.packs.parser import PhraseError
from tests.games import conformance
from tests.games.lore import printed
from tests.games.lore.scene import NAMES
from tests.packs.helpers import opened, problems

EFFECT, REQUIRES, WHEN = (cards.Event.columns()[name] for name in ("effect", "requires", "when"))
REWARD, PENALTY = (cards.Monster.columns()[name] for name in ("reward", "penalty"))
PASSIVE = cards.Ability.columns()["passive"]
RELIC = cards.Relic.columns()["reward"]
SLOT = cards.ActionSlot.columns()["requirement"]
STEPS = cards.Quest.columns()["steps"]


def refusal(column, text):
    with pytest.raises(PhraseError) as error:
        column.read(text)
    return error.value


@pytest.mark.parametrize(
    ("sheet", "card"), printed.CARDS, ids=[c["name"] for _, c in printed.CARDS]
)
def test_each_of_the_sixty_means_what_it_says_or_is_refused(sheet, card):
    for heading, meaning in card["understood"].items():
        column = kind_of(sheet).columns()[heading]
        if meaning:
            assert column.write(column.read(card[heading])) == meaning
        else:
            assert "by hand" in str(refusal(column, card[heading]))


@pytest.mark.parametrize("seed", range(3))
def test_games_with_them_are_sound_at_every_decision(seed):
    start = new_game("lore", NAMES[: 2 + seed % 3], seed=seed, pack=printed.opened().pack)
    for game in conformance.play_at_random(start, seed):
        for check in conformance.QUICK:
            check(game)


@functools.cache
def situations():
    games = (new_game("lore", NAMES, seed=seed, pack=printed.opened().pack) for seed in range(20))
    return conformance.situations(games, most_alike=1)


@pytest.mark.slow
@pytest.mark.parametrize("check", conformance.THOROUGH, ids=lambda check: check.__name__)
def test_in_each_kind_of_situation_that_they_bring(check):
    for game in situations():
        check(game)


def test_the_heuristic_plays_a_game_with_them():
    game = new_game("lore", NAMES, seed=1, pack=printed.opened().pack)
    bot = make_bot("heuristic", 1)
    while game.waiting:
        game.play(decide(bot, game))
    assert min(game.result.totals.values()) > 10


@pytest.mark.parametrize(
    ("column", "text", "meaning"),
    [
        (REWARD, "2 gems, 1 Renown", "gain 2 gems and gain 1 Renown"),
        (PENALTY, "2 gems, 1 Renown", "lose 2 gems and lose 1 Renown"),
        (REWARD, "+2 gems, −1 Renown", "gain 2 gems and lose 1 Renown"),
        (REWARD, "Lose 2 gems and 1 Renown", "lose 2 gems and lose 1 Renown"),
        (REWARD, "2 gems, 1 Renown or a Relic", "gain 2 gems or gain 1 Renown or take a Relic"),
        (
            EFFECT,
            "Gain 1 gem or 1 Renown, then draw an Event card.",
            "(gain 1 gem or gain 1 Renown) and draw an Event",
        ),
        (
            EFFECT,
            "If it's night, gain a gem. Draw an Event.",
            "(if it is night, gain 1 gem) and draw an Event",
        ),
        (
            EFFECT,
            "Gain 1 Renown. If it is night, gain 3 Renown instead.",
            "if it is night, gain 3 Renown; otherwise gain 1 Renown",
        ),
        (
            EFFECT,
            "Spend 2 gems to gain 1 Renown or spend 4 gems to gain 3 Renown.",
            "(pay 2 gems to gain 1 Renown) or (pay 4 gems to gain 3 Renown)",
        ),
        (
            EFFECT,
            "That player gains 2 gems and you gain 1 Renown.",
            "(have that rival gain 2 gems) and gain 1 Renown",
        ),
        (
            EFFECT,
            "Lose 3 gems. If you can't, end your turn.",
            "if you can, give up 3 gems; otherwise end your turn",
        ),
        (
            EFFECT,
            "Roll a Dueling die. On red or blue, gain 2 gems.",
            "roll a Dueling die: on red, gain 2 gems; on green, do nothing; on blue, gain 2 gems",
        ),
        (
            PASSIVE,
            "You may have a third Quest. After you flip a Lore card, collect 2 gems.",
            "hold 1 more Quest and (after each flipped Lore card, gain 2 gems)",
        ),
        (
            REQUIRES,
            "You have fewer than 3 gems and no Companion.",
            "you have at most 2 gems and you have no Companion",
        ),
        (
            EFFECT,
            "Each other player loses 1 gem, then draw an Event.",
            "(each rival must lose 1 gem) and draw an Event",
        ),
        (
            EFFECT,
            "Each other player loses 1 gem, then draws an Event.",
            "each rival must lose 1 gem and draw an Event",
        ),
        (
            EFFECT,
            "Gain 2 gems. If it is night, take a Relic instead.",
            "if it is night, take a Relic; otherwise gain 2 gems",
        ),
        (EFFECT, "Choose one: gain 2 gems or draw an Event.", "gain 2 gems or draw an Event"),
        (
            PENALTY,
            "Lose 1 Renown and discard an Event card, if you have one.",
            "lose 1 Renown and discard 1 Event",
        ),
        (
            EFFECT,
            "Lose 3 gems. If you have none, lose 1 Renown.",
            "if you can, lose 3 gems; otherwise lose 1 Renown",
        ),
        (
            EFFECT,
            "You may take a Relic. If you do, lose 2 Renown.",
            "choose whether to first take a Relic; if you do, lose 2 Renown",
        ),
        (PASSIVE, "Gain 1 gem at the start of your turn.", "as your turn begins, gain 1 gem"),
        (RELIC, "Discard this Relic to gain 2 Renown.", "gain 2 Renown"),
        (RELIC, "Discard during a duel to add +4 to your strength.", "add 4 strength"),
        (RELIC, "Discard a Relic to gain 10 gems.", "pay 1 Relic to gain 10 gems"),
        (PASSIVE, "You get +2 in duels at dawn.", "duel with 2 more strength if it is dawn"),
        (SLOT, "5+ Renown", "you have at least 5 Renown"),
        (SLOT, "Discard an Event card", "1 Event"),
        (STEPS, "Lore, Event, duel the Green Knight", "lore, event, duel"),
    ],
)
def test_ordinary_english_is_read_into_the_one_wording(column, text, meaning):
    assert column.write(column.read(text)) == meaning


@pytest.mark.parametrize(
    ("column", "text", "suggestions"),
    [
        (EFFECT, "2 gems", ["gain 2 gems", "lose 2 gems"]),
        (
            EFFECT,
            "Gain 2 gems and 1 Renown or a Relic.",
            [
                "(gain 2 gems and gain 1 Renown) or take a Relic",
                "gain 2 gems and (gain 1 Renown or take a Relic)",
            ],
        ),
        (
            PENALTY,
            "Lose half your gems.",
            [f"lose gems equal to half of your gems, rounded {way}" for way in ("down", "up")],
        ),
        (EFFECT, "Flip a Lore card.", ["take a Lore action"]),
        (EFFECT, "Spend 2 gems and gain 1 Renown.", ["pay 2 gems to gain 1 Renown"]),
        (EFFECT, "Colect two gems.", ["gain 2 gems"]),
        (EFFECT, "Gain 3 gems. Sing a song.", ['gain 3 gems and by hand: "Sing a song."']),
        (EFFECT, "Choose one: gain 2 gems; gain 1 Renown.", ["gain 2 gems or gain 1 Renown"]),
        (EFFECT, "Choose one: • Gain 2 gems • End your turn", ["gain 2 gems or end your turn"]),
        (
            EFFECT,
            "Gain 2 gems and 1 Renown. If it is night, gain 4 gems instead.",
            ["if it is night, gain 4 gems; otherwise (gain 2 gems and gain 1 Renown)"],
        ),
        (
            EFFECT,
            "Draw an Event, then gain 2 gems if it is night.",
            [
                "if it is night, (draw an Event and gain 2 gems)",
                "draw an Event and (if it is night, gain 2 gems)",
            ],
        ),
        (
            PASSIVE,
            "While you have a Relic, you have +2 strength and win ties.",
            ["duel with 2 more strength if you have a Relic and win tied duels"],
        ),
        (RELIC, "Discard during a duel to gain 2 gems.", []),
        (WHEN, "During a duel", ["in your duel", "in a rival's duel"]),
        (SLOT, "You have 5 Renown", ["you have at least 5 Renown"]),
        (EFFECT, "That player gains gems equal to your red trait.", []),
        (EFFECT, "Do not gain 2 gems.", []),
        (EFFECT, "If you have 1 Renown, gain a gem.", ["if you have at most 1 Renown, gain 1 gem"]),
        (PASSIVE, "Gain 1 Renown. Gain 1 gem at the start of your turn.", []),
        (EFFECT, "Draw two Event cards and keep one.", []),
        (PASSIVE, "Once per turn, when you win a duel, gain 1 gem.", []),
    ],
)
def test_a_doubtful_phrase_is_an_error_with_suggestions_that_load(column, text, suggestions):
    assert list(refusal(column, text).suggestions) == suggestions
    assert all(map(column.read, suggestions))


def test_an_error_names_the_word_and_the_nearest_phrase():
    message = str(refusal(EFFECT, "Gain 2 gems for every sheep."))
    assert "from “sheep” on" in message
    assert "for every <number> <holding> you have" in message
    assert "did you mean" not in message


def test_a_pack_says_how_its_english_was_understood():
    relics = (
        "name,points,reward\nA,1,gain 1 gem\nB,1,Collect two gems.\n"
        "C,1,Pay 1 gem to gain 1 Renown or pay 3 gems to take a Relic.\n"
    )
    first, second = map(str, opened(relics=relics).notes)
    assert first == "relics, row 3, column reward: Understood as “gain 2 gems”."
    assert "If it means “(pay 1 gem to gain 1 Renown) or (pay 3 gems to take a Relic)”" in second


def test_a_phrase_that_cannot_work_on_its_card_is_refused():
    events = (
        "name,kind,when,effect\nA,situation,,That player gains 1 gem.\n"
        "B,situation,,Gain +2 strength.\nC,situation,,add 2 strength\n"
        "D,situation,,Gain 2 gems if you rolled red.\n"
        "E,reaction,after a rival's lost duel,Gain 2 gems if it is a Monster Quest.\n"
        "F,situation,,pay 2 gems and (2 gems or 1 Renown) to take a Relic\n"
        "G,situation,,pay 1 Relic and 1 Event to take a Relic\n"
    )
    first, second, third, fourth = problems(events=events)
    assert "row 2, column effect: Nothing says who" in first
    assert "row 3, column effect: This changes a duel" in second
    assert "row 5, column effect: This asks about a duel" in third
    assert "row 7, column effect: This price takes the same thing twice" in fourth


def test_only_a_card_that_can_follow_a_duel_may_ask_about_one():
    hunter = "When you complete a Quest gain 2 Renown if it is a Monster Quest."
    assert opened(lore=f"name,passive\nA,{hunter}\n").pack.lore[0].passive.has(OnMonsterQuest)
    (problem,) = problems(
        events="name,kind,requires,effect\nA,situation,You rolled red,gain 1 gem\n"
    )
    assert "column requires: This asks about a duel" in problem


@pytest.mark.parametrize(
    "effect",
    [
        "The monster loses 3 strength. You gain 1 Renown.",
        "Add your red trait to your duel.",
        "Spend two gems to add 5 strength.",
    ],
)
def test_a_co_op_card_never_gives_the_rival_what_it_asks_of_you(effect):
    events = (
        "name,kind,when,effect\n"
        f"A,co-op,in a rival's duel,{effect}\n"
        "B,co-op,in a rival's duel,That player gains +3 strength. You gain 1 Renown.\n"
    )
    (problem,) = problems(events=events)
    assert "row 2, column effect: As it names no rival" in problem


def _said(pattern, chance, depth):
    """Words that fit a pattern. Past some depth a category takes its first, plainest rule."""
    for piece in pattern:
        if isinstance(piece, list):
            yield from _said(chance.choice(piece), chance, depth)
        elif not isinstance(piece, Slot):
            yield piece
        elif piece.category in ("n", "name"):
            yield chance.choice("14") if piece.category == "n" else "Grendel"
        else:
            rules = list(CATEGORIES[piece.category].rules)
            plainest = depth > 2 and rules[0].startswith(("{", "[you] [must]", "[either"))
            rule = rules[0] if plainest else chance.choice(rules)
            words = _said(compiled(rule), chance, depth + 1)
            theirs = {"you": "they", "your": "their"} if piece.third_person else {}
            yield from (theirs.get(word, word) for word in words)


def test_every_rule_has_a_sound_meaning():
    chance = random.Random(0)
    for name, category in CATEGORIES.items():
        reader = Reader(CATEGORIES, name)
        for rule in category.rules:
            texts = (" ".join(_said(compiled(rule), chance, 2)) for _ in range(20))
            assert any(map(reader.meanings, texts)), (name, rule)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.sampled_from([EFFECT, PASSIVE, SLOT, WHEN]), st.sampled_from(["", "Gain "]), st.text())
def test_any_text_gives_a_phrase_or_an_error(column, opening, text):
    try:
        phrase = column.read(f"{opening}{text}.")
    except PhraseError as error:
        assert all(map(column.read, error.suggestions))  # noqa: PT017
    else:
        assert column.read(phrase.text).text == phrase.text


def test_a_card_with_words_swapped_gives_a_phrase_or_an_error():
    chance = random.Random(1)
    cells = [
        (kind_of(sheet).columns()[heading], re.findall(r"[\w']+|\S", card[heading]))
        for sheet, card in printed.CARDS
        for heading in card["understood"]
    ]
    for _ in range(150):
        column, words = chance.choice(cells)
        at, other = chance.randrange(len(words)), chance.choice(cells)[1]
        text = " ".join(words[: at + 1] + other[chance.randrange(len(other)) :])
        try:
            assert column.read(column.write(column.read(text)))
        except ValueError as error:
            assert all(map(column.read, getattr(error, "suggestions", ())))  # noqa: PT017


def test_the_examples_in_the_docs_are_understood_as_they_say():
    page = (Path(__file__).parents[3] / "docs/packs.md").read_text(encoding="utf-8")
    table = page.partition("| You type | It is understood as |")[2].partition("\n\n")[0]
    examples = re.findall(r"^\| (.+) \| (.+) \|$", table, re.MULTILINE)
    assert examples
    assert [(typed, REWARD.read(typed).text) for typed, _ in examples] == examples
