"""Reading a whole effect: its sentences, and its options."""

import re
from contextlib import suppress

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.language import Program, Trigger
from lore_widgets.games.lorcana.reading.amounts import standing_alone
from lore_widgets.games.lorcana.reading.clauses import MODES, clause
from lore_widgets.games.lorcana.reading.conditions import condition
from lore_widgets.games.lorcana.reading.grammar import Unread, sentences, since, unsealed
from lore_widgets.games.lorcana.reading.looking import looking
from lore_widgets.games.lorcana.reading.programs import either, follows, spliced
from lore_widgets.games.lorcana.reading.pronouns import with_antecedents
from lore_widgets.games.lorcana.reading.sequels import sequel

_MOST_JOINTS = 8
_OR_BOTH = re.compile(r"[Cc]hoose one\. If (.+), choose both instead:")
_RUNS_ON = re.compile(r"\b(?:looks? at|reveals?) (?:the top|a number)|\bsearch your deck")
"""What begins something that takes several sentences to say."""


def read_effect(
    text: str, triggers: tuple[Trigger, ...] = (), *, action: bool = False, paid: Program = ()
) -> Program:
    """Its pronouns may point back to the ``triggers`` that set it off, or to what was ``paid``."""
    opening, *modes = text.split(" • ")
    if modes and opening.lower() != "choose one:" and not since(2):
        raise Unread(opening)
    if len(modes) == 2 and (both := _OR_BOTH.fullmatch(opening)):
        standing_alone(test := condition(both[1]))
        first, second = (read_effect(mode, triggers, action=action) for mode in modes)
        one = read_effect(" • ".join(("choose one:", *modes)), triggers, action=action)
        return paid + either(test, first + second, one)
    program = (MODES,) if opening.lower() == "choose one:" else _sentences(opening, triggers)
    if since(2):
        program = with_antecedents(paid + program, triggers, action=action)
    else:
        program = paid + with_antecedents(program, triggers, action=action)
    if MODES in program[:-1] or (program[-1] == MODES) != bool(modes):
        raise Unread(opening)
    if not modes:
        return program
    bodies = [read_effect(mode, triggers, action=action) for mode in modes]
    menu = do.Modes(tuple(map(len, bodies)), tuple(unsealed(mode).rstrip(".") for mode in modes))
    return spliced(program, len(program) - 1, (menu, *(each for body in bodies for each in body)))


def _sentences(text: str, triggers: tuple[Trigger, ...]) -> Program:
    parts = sentences(text)
    if not parts or any(len(re.findall(" (and|then|to) ", part)) > _MOST_JOINTS for part in parts):
        raise Unread(text)
    first, *others = program = _paragraph(parts)
    if triggers and isinstance(first, do.If) and not isinstance(program[first.length], do.Else):
        return replace(first, length=len(others)), *others  # It governs all that follows.
    return program


def _paragraph(parts: list[str]) -> Program:
    opening, end = _opening(parts)
    while since(2) and parts[end:]:
        try:
            opening = sequel(parts[end])(opening)
        except Unread:
            break
        end += 1
    if not parts[end:]:
        return opening
    if parts[0].startswith("you may") and parts[end].startswith("then"):
        raise Unread(parts[end])  # It may or may not happen when the first part is declined.
    (first, *others), rest = opening, _paragraph(parts[end:])
    if isinstance(first, do.Players) and first.length == len(others) and all(map(follows, rest)):
        return replace(first, length=len(others) + len(rest)), *others, *rest
    return opening + rest


def _opening(parts: list[str]) -> tuple[Program, int]:
    """The first thing said, and how many sentences it takes."""
    for end in range(min(len(parts), 4), 0, -1):
        text = ". ".join(parts[:end])
        with suppress(Unread):
            return _looking(text), end
        if since(2) and _RUNS_ON.search(parts[0]):
            with suppress(Unread):
                return clause(text), end
    return clause(parts[0]), 1


def _looking(text: str) -> Program:
    if not text.startswith("you may "):
        return looking(text)
    body = looking(text := text.removeprefix("you may "))
    return do.May(len(body), text.partition(".")[0]), *body
