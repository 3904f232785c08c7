"""Turning a cell's English into its wording, or saying what is in doubt and what would do."""

import contextlib
import functools
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from lore_widgets.packs.english.grammar import Category, vocabulary
from lore_widgets.packs.english.search import Reading, Search
from lore_widgets.packs.english.words import Word, stem, with_implied_you, words_of
from lore_widgets.packs.grids import whole_number
from lore_widgets.packs.parser import (
    LARGEST_NUMBER,
    LONGEST_PHRASE,
    NUMBER_WORDS,
    PhraseError,
    parse,
    respelled,
)
from lore_widgets.packs.phrases import Phrase

NEAREST_PHRASES = 2
_FILLER = {"a", "the", "of", "to", "you", "your", "and", "or", "is", "by", "in", "on", "it", "have"}


class Reader:
    """For the cells that hold one category of a game's English."""

    def __init__(self, categories: Mapping[str, Category], category: str) -> None:
        self._categories, self._category = categories, category
        self._part = categories[category].part

    def wording(self, text: str) -> str:
        """Raises ``PhraseError``, with any suggestions, unless the text has one sure meaning."""
        outcome = _remembered(self, text)
        if isinstance(outcome, PhraseError):
            raise PhraseError(str(outcome), outcome.offset, outcome.suggestions)
        return outcome

    def _read(self, text: str) -> str:
        if len(text) > LONGEST_PHRASE:
            raise PhraseError(
                f"The phrase is over {LONGEST_PHRASE} characters long.", LONGEST_PHRASE
            )
        words = _sentences(text)
        for word in words:
            if word.stem[0].isdigit() and not 0 < (whole_number(word.stem) or 0) <= LARGEST_NUMBER:
                problem = f"{word.written:.40}: expected a number from 1 to {LARGEST_NUMBER}."
                raise PhraseError(problem, word.offset)
        search = Search(self._categories, words)
        readings = search.readings(self._category)
        if sure := _only(readings):
            return sure
        if readings:
            raise self._doubt(readings)
        raise self._misspelling(text, words) or self._failure(text, words[search.furthest :])

    def meanings(self, text: str) -> list[str]:
        """Each thing that the text may mean, with brackets that tell them apart."""
        return self._options(self._readings(text))

    def _readings(self, text: str) -> list[Reading]:
        with contextlib.suppress(PhraseError):
            search = Search(self._categories, _sentences(text))
            return search.readings(self._category)
        return []

    def _options(self, readings: list[Reading]) -> list[str]:
        return list(dict.fromkeys(self._shown(each.wording) for each in readings))

    def _doubt(self, readings: list[Reading]) -> PhraseError:
        options = self._options(readings)
        quoted = " or ".join(f"“{option}”" for option in options)
        if len(options) > 1:
            return PhraseError(f"This could mean {quoted}. Which is it?", 0, options)
        return PhraseError(f"Did you mean {quoted}? It is the nearest phrase.", 0, options)

    def _shown(self, wording: str) -> str:
        with contextlib.suppress(PhraseError):  # With its brackets it may be past a limit.
            if self._part and parse(self._part, shown := parse(self._part, wording).bracketed):
                return shown
        return wording

    def _misspelling(self, text: str, words: list[Word]) -> PhraseError | None:
        """A correction is offered only if the whole text then makes sense."""
        spellings = vocabulary(self._categories) | NUMBER_WORDS.keys()
        known = set(map(stem, spellings))
        strange = [word for word in words if word.stem.isalpha() and word.stem not in known]
        slips = {word: respelled(word.written.casefold(), spellings) for word in strange[:3]}
        for word, meant in reversed(slips.items()):
            text = f"{text[: word.offset]}{meant}{text[word.offset + len(word.written) :]}"
        if not slips or not all(slips.values()) or not (wording := _only(self._readings(text))):
            return None
        questions = (f"{word.written}: did you mean {meant}?" for word, meant in slips.items())
        return PhraseError(" ".join(questions), strange[0].offset, [wording])

    def _failure(self, text: str, unread: list[Word]) -> PhraseError:
        offset = unread[0].offset if unread else len(text)
        start = max(text.rfind(stop, 0, offset) for stop in ".;!") + 1
        sentence = re.split(r"[.;!](?!\d)", text[start:])[0].strip()
        if not unread:
            problem = f"“{sentence or text:.80}” ends too soon."
        elif text[start:offset].strip():
            problem = f"“{sentence:.80}” is not understood from “{unread[0].written:.40}” on."
        else:
            problem = f"“{sentence or text:.80}” is not understood."
        if nearest := " and ".join(f"“{pattern}”" for pattern in self._nearest(sentence)):
            problem += f" The game knows {nearest}."
        if self._part and by_hand(self._part, text):
            problem += " To keep the words as they are, put “by hand:” before them."
        return PhraseError(problem, offset, list(self._partly_by_hand(text)))

    def _nearest(self, sentence: str) -> list[str]:
        """The phrases most of whose words are in a sentence, counting rare words for more."""
        if not self._part:
            return []
        said = _telling(sentence)
        patterns = [form.pattern() for form in self._part.forms() if not form.by_hand]
        stems = {pattern: _telling(re.sub("<.*?>", "", pattern)) for pattern in patterns}
        uses = Counter(word for words in stems.values() for word in words)
        scores = {
            pattern: sum(1 / uses[word] for word in words & said)
            for pattern, words in stems.items()
            if len(words & said) > max(1, len(words) / 2)
        }
        return sorted(scores, key=lambda pattern: -scores[pattern])[:NEAREST_PHRASES]

    def _partly_by_hand(self, text: str) -> Iterator[str]:
        """The opening sentences as they are understood, and the rest by hand."""
        if not self._part:
            return
        for stop in reversed(list(re.finditer(r"[.;!] ", text))[:3]):
            opening, rest = _only(self._readings(text[: stop.start()])), text[stop.end() :]
            if opening and (manual := by_hand(self._part, rest)):
                with contextlib.suppress(PhraseError):
                    yield parse(self._part, f"({opening}) and {manual}").text
                return


def by_hand(part: type[Phrase], text: str) -> str | None:
    """The wording that keeps a text for the players to carry out, if that part of speech can."""
    words = re.sub(r"(?i)^by hand:? *", "", text).replace('"', "'")
    with contextlib.suppress(PhraseError):
        return parse(part, f'by hand: "{words}"').text
    return None


@functools.lru_cache(maxsize=2048)
def _remembered(reader: Reader, text: str) -> str | PhraseError:
    """A pack is read several times over as it is loaded, and again at every edit."""
    try:
        return reader._read(text)
    except PhraseError as error:
        return error.with_traceback(None)


def _telling(text: str) -> set[str]:
    return {word.stem for word in words_of(text) if word.stem.isalpha()} - _FILLER


def _only(readings: list[Reading]) -> str | None:
    wordings = {reading.wording for reading in readings}
    return wordings.pop() if len(wordings) == 1 and any(r.sure for r in readings) else None


def _sentences(text: str) -> list[Word]:
    """The words as the patterns expect them, with no full stop after the last."""
    words = list(with_implied_you(words_of(text)))
    return words[:-1] if words and words[-1].stem == "." else words
