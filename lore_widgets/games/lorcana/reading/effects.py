"""Reading a whole effect: its sentences, their conditions, and who carries them out."""

import contextlib
import re

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.language import Instruction, Program, Trigger
from lore_widgets.games.lorcana.reading import nouns
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, sentences, splits
from lore_widgets.games.lorcana.reading.pronouns import with_antecedents
from lore_widgets.games.lorcana.reading.verbs import looking, verb

_THIRD_PERSON = re.compile(r"\b(draw|gain|lose|choose|discard|exert|deal|return|put|banish)e?s\b")
_MOST_JOINTS = 8

clause = Grammar[Program]()


@clause.rule("(?:then,? |you (?!may))<>")
def _filler(rest: str) -> Program:
    return clause(rest)


@clause.rule("if (.+)")
def _if(rest: str) -> Program:
    for test, effect in splits(rest, ", "):
        with contextlib.suppress(Unread):
            condition, body = nouns.condition(test), clause(effect)
            return do.If(condition, len(body)), *body
    raise Unread(rest)


@clause.rule("(?:you )?may <>")
def _may(rest: str) -> Program:
    """Where all hangs on one choice, declining it is the way to say no."""
    first, *others = body = clause(rest)
    if isinstance(first, do.Choose | do.Pick) and first.count == 1 and all(map(_follows, others)):
        return replace(first, optional=True), *others
    return do.May(len(body), rest), *body


def _follows(instruction: Instruction) -> bool:
    return isinstance(instruction, do.OnSelection) or instruction == do.Refer("they")


@clause.rule(
    "(each opponent|each player|chosen opponent|chosen player|its player)"
    "( with more lore than you)? <>",
)
def _players(who: str, richer: str | None, rest: str) -> Program:
    if re.search(r"\b(you|your|opposing|opponent|this character)\b", rest):
        raise Unread(rest)  # Those would be read from the wrong side of the table.
    own = _THIRD_PERSON.sub(r"\1", rest).replace("their", "your").replace("that card", "them")
    body = clause(re.sub(r"^choose and (\w+) one of", r"\1 one of", own))
    return do.Players(who, len(body), bool(richer)), *body  # type: ignore[arg-type]


@clause.rule("the challenging (?:player|character's player) <>")
def _challenging_player(rest: str) -> Program:
    return do.Refer("attacker"), *_players("its player", None, rest)


@clause.rule("<>")
def _simple(text: str) -> Program:
    return verb(text)


@clause.rule("<>")
def _in_sequence(text: str) -> Program:
    for first, second in splits(text, ",? then |,? and "):
        with contextlib.suppress(Unread):
            return verb(first) + clause(second)
    raise Unread(text)


@clause.rule("<>")
def _at_a_price(text: str) -> Program:
    """In "banish this item to draw a card", the second part hangs on the first."""
    for first, second in splits(text, " to "):
        with contextlib.suppress(Unread):
            price, body = verb(first), clause(second)
            if all(each.count == 1 for each in price if isinstance(each, do.Choose | do.Pick)):
                in_full = price[0].count if isinstance(price[0], do.FromDeck) else 1
                return *price, do.If(replace(nouns.YOU_DID, least=in_full), len(body)), *body
    raise Unread(text)


def read_effect(text: str, triggers: tuple[Trigger, ...] = (), *, action: bool = False) -> Program:
    """``triggers`` are what sets it off, which its pronouns may point back to."""
    opening, *modes = text.split(" • ")
    if modes:
        if opening.lower() != "choose one:":
            raise Unread(opening)
        bodies = [read_effect(mode, triggers, action=action) for mode in modes]
        menu = do.Modes(tuple(map(len, bodies)), tuple(mode.rstrip(".") for mode in modes))
        return menu, *(instruction for body in bodies for instruction in body)
    parts = sentences(text)
    if not parts or any(len(re.findall(" (and|then|to) ", part)) > _MOST_JOINTS for part in parts):
        raise Unread(text)
    first, *others = program = _paragraph(parts)
    if triggers and isinstance(first, do.If):  # A trigger's "if" governs all that follows.
        program = (replace(first, length=len(others)), *others)
    return with_antecedents(program, triggers, action=action)


def _paragraph(parts: list[str]) -> Program:
    for end in range(min(len(parts), 3), 0, -1):
        with contextlib.suppress(Unread):
            opening = _looking(". ".join(parts[:end]))
            break
    else:
        opening, end = clause(parts[0]), 1
    if not parts[end:]:
        return opening
    if parts[0].startswith("you may") and parts[end].startswith("then"):
        raise Unread(parts[end])  # It may or may not happen when the first part is declined.
    (first, *others), rest = opening, _paragraph(parts[end:])
    if isinstance(first, do.Players) and first.length == len(others) and all(map(_follows, rest)):
        return replace(first, length=len(others) + len(rest)), *others, *rest
    return opening + rest


def _looking(text: str) -> Program:
    if not text.startswith("you may "):
        return looking(text)
    body = looking(text := text.removeprefix("you may "))
    return do.May(len(body), text.partition(".")[0]), *body
