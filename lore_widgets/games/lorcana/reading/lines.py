"""Reading all the text of a card, line by line."""

import functools
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.language import Ability, Meaning, parts
from lore_widgets.games.lorcana.reading.abilities import ability
from lore_widgets.games.lorcana.reading.effects import read_effect
from lore_widgets.games.lorcana.reading.grammar import Unread, reading_by, sealed, since
from lore_widgets.games.lorcana.reading.keywords import keyword
from lore_widgets.games.lorcana.reading.paraphrases import in_usual_words
from lore_widgets.games.lorcana.terms import CardType

STRAIGHT = str.maketrans("’‘−", "''-")

_REMINDER = re.compile(r"\([^()]*\)")
_NAMED = re.compile(r"\[([^\]]*)\] ?(.*)")
_OWN_PRICE = re.compile(r"([^.]+ to play this (?:action|song)\.) ?(.*)")


class Line(NamedTuple):
    name: str
    words: str
    meaning: Meaning | None
    """None if the words are not understood."""
    is_keyword: bool = False


@functools.lru_cache(maxsize=4096)
def read_lines(text: str, kind: CardType, revision: int) -> list[Line]:
    with reading_by(revision):
        return list(_lines(text.translate(STRAIGHT), kind))


def _lines(text: str, kind: CardType) -> Iterator[Line]:
    effect = []
    for line in text.splitlines():
        named = _NAMED.fullmatch(line.strip())
        name, rest = named.groups() if named else ("", line)
        if not (words := " ".join(_REMINDER.sub("", rest).split())):
            continue
        try:
            yield Line(name, words, keyword(words.rstrip(".")), is_keyword=True)
        except Unread:
            if kind == "action":  # Its paragraphs are one effect, as each may qualify the last.
                effect.append(words)
            else:
                yield Line(name, words, _meaning(words, action=False))
    words = " ".join(effect)
    if since(2) and (priced := _OWN_PRICE.fullmatch(words)):
        yield Line("", priced[1], _meaning(priced[1], action=False))
        words = priced[2]
    if words:
        yield Line("", words, _meaning(words, action=True))


def _meaning(words: str, *, action: bool) -> Meaning | None:
    with suppress(Unread):
        words = sealed(in_usual_words(words)) if since(2) else words
        meaning = Meaning(program=read_effect(words, action=True)) if action else ability(words)
        quoted_abilities(meaning)
        return meaning
    return None


@functools.lru_cache(maxsize=4096)
def quoted_abilities(meaning: Meaning) -> list[Ability]:
    """Those that it gives to cards. Raises ``Unread`` unless each is triggered or activated."""
    found = []
    for trait in parts(meaning):
        if isinstance(trait, str) and terms.is_quoted(trait):
            given = ability(text := f"{trait[1:-1]}.")
            if not (given.triggers or given.cost):
                raise Unread(text)
            found.append(Ability(id=trait, name="", text=text, meaning=given))
    return found
