import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lore_widgets.games.lore.combinators import Both, Either
from lore_widgets.games.lore.effects import Effect, Passive
from lore_widgets.packs.guide import Guide
from lore_widgets.packs.parser import LONGEST_PHRASE, PhraseError, parse
from tests.packs.helpers import BUILT_IN, any_phrase, meaning

GUIDE = Guide(BUILT_IN)
PARTS = list(GUIDE.columns)
EXAMPLES = [(part, usage.example) for part in PARTS for usage in GUIDE.usages(part)]
WORDS = sorted({word for _, text in EXAMPLES for word in re.findall(r"[\w']+|\S", text)} | {*"()"})


def gives_a_phrase_or_a_located_error(part, text):
    try:
        phrase = parse(part, text)
    except PhraseError as error:
        return 0 <= error.offset <= len(text) and bool(str(error))
    again = parse(part, phrase.text)
    return again.text == phrase.text and meaning(again) == meaning(phrase) and bool(phrase.brief)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("  GAIN 2   GEM. ", "gain 2 gems"),
        ("gain 1 gems", "gain 1 gem"),
        ("gain two renown", "gain 2 Renown"),
        ("gain a gem", "gain 1 gem"),
        ("gain 3.0 gems", "gain 3 gems"),
        ("if your field’s aura matches gain 1 gem", "if your field's aura matches, gain 1 gem"),
        ("((take a relic))", "take a Relic"),
        ("By hand: Swap two cards, or don't.", 'by hand: "Swap two cards, or don\'t."'),
        ("by hand: “Shout” and gain 1 gem", 'by hand: "Shout" and gain 1 gem'),
        ('by hand: say "no"\n twice', "by hand: \"say 'no' twice\""),
    ],
)
def test_phrases_are_read_as_people_type_them(typed, text):
    assert parse(Effect, typed).text == text


def test_and_binds_tighter_than_or():
    plain = parse(Effect, "gain 1 gem and take a Relic or do nothing")
    grouped = parse(Effect, "gain 1 gem and (take a Relic or do nothing)")
    assert (type(plain), type(plain.first)) == (Either, Both)
    assert (type(grouped), type(grouped.second)) == (Both, Either)


def test_a_particular_phrase_can_be_asked_for():
    assert parse(Either, "gain 1 gem or do nothing").second.text == "do nothing"
    with pytest.raises(PhraseError):
        parse(Either, "gain 1 gem")


@pytest.mark.parametrize(
    ("text", "offset", "message"),
    [
        ("gain 2 renwon", 7, "renwon: did you mean renown?"),
        ("gain 1.5 gems", 5, 'After "gain" comes: a number from 1 to 99'),
        ("gain 100 gems", 5, "a number from 1 to 99"),
        ("gain -2 gems", 5, "a number from 1 to 99"),
        ("gain 1 gem and", 14, "ends too soon"),
        ("(gain 1 gem", 11, "ends too soon"),
        ("by hand:", 8, "your own words"),
        ("__import__('os')", 0, "A phrase begins with"),
        ("(" * 50 + "do nothing" + ")" * 50, 10, "more than 10 levels"),
        ("do nothing " * 50, LONGEST_PHRASE, "over 400 characters"),
    ],
)
def test_an_error_says_where_and_what_would_do(text, offset, message):
    with pytest.raises(PhraseError, match=re.escape(message)) as error:
        parse(Effect, text)
    assert error.value.offset == offset


def test_a_phrase_too_long_to_save_is_refused_when_it_is_typed():
    typed = "by hand " + "x" * (LONGEST_PHRASE - 8)
    with pytest.raises(PhraseError, match="over 400"):
        parse(Effect, typed)


@pytest.mark.parametrize("part", [Effect, Passive])
def test_free_text_cannot_pose_as_an_icon(part):
    assert parse(part, "by hand: +9 [gem]").brief == "+9 (gem)"


def test_every_example_in_the_guide_reads_back():
    assert [parse(part, text).text for part, text in EXAMPLES] == [text for _, text in EXAMPLES]


@pytest.mark.parametrize("part", PARTS)
def test_any_phrase_and_each_of_its_parts_means_the_same_from_its_text(part):
    chance = random.Random(0)
    for _ in range(400):
        phrase = any_phrase(part, chance)
        for each in phrase.parts() if len(phrase.text) <= LONGEST_PHRASE else ():
            assert meaning(parse(type(each), each.text)) == meaning(each), each.text


@settings(derandomize=True, database=None, deadline=None, max_examples=500)
@given(st.sampled_from(PARTS), st.sampled_from(["", "gain ", "by hand: ", 'by hand "']), st.text())
def test_any_text_gives_a_phrase_or_a_located_error(part, opening, text):
    assert gives_a_phrase_or_a_located_error(part, opening + text)


def test_a_phrase_with_words_swapped_gives_a_phrase_or_a_located_error():
    chance = random.Random(1)
    for _ in range(1500):
        part = chance.choice(PARTS + [Effect] * 5)
        words = re.findall(r"[\w']+|\S", any_phrase(part, chance).text)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(words) + 1)
            words[at : at + chance.randint(0, 1)] = chance.choices(WORDS, k=chance.randint(0, 2))
        assert gives_a_phrase_or_a_located_error(part, " ".join(words)), words


def test_every_example_in_the_docs_is_a_phrase_of_its_kind():
    page = (Path(__file__).parents[2] / "docs/packs.md").read_text(encoding="utf-8")
    for part in PARTS:
        rows = re.findall(rf"^\| {part.__name__} \|.*", page, re.MULTILINE)
        examples = re.findall(r"`(.+?)`", "".join(rows))
        assert examples
        assert all(isinstance(parse(part, example), part) for example in examples)
