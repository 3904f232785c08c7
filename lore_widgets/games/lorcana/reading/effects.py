"""Reading a whole effect: its sentences, their conditions, who carries them out, and pronouns."""

import contextlib
import re

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.language import Instruction, Program, Trigger
from lore_widgets.games.lorcana.reading import nouns
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, sentences, splits
from lore_widgets.games.lorcana.reading.verbs import looking, verb

_THIRD_PERSON = re.compile(r"\b(draw|gain|lose|choose|discard|exert|deal|return|put|banish)e?s\b")
_MOST_JOINTS = 8
_OF_A_CHALLENGE = {
    "challenges",
    "challenges another character",
    "is challenged",
    "is challenged and banished",
    "is banished in a challenge",
    "banishes another character in a challenge",
}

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
    """ "Banish this item to draw a card": the second part only if the first was done."""
    for first, second in splits(text, " to "):
        with contextlib.suppress(Unread):
            price, body = verb(first), clause(second)
            if all(each.count == 1 for each in price if isinstance(each, do.Choose | do.Pick)):
                return *price, do.If(nouns.YOU_DID, len(body)), *body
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
    return _with_antecedents(program, triggers, action)


def _paragraph(parts: list[str]) -> Program:
    for end in range(min(len(parts), 3), 0, -1):
        with contextlib.suppress(Unread):
            opening = _looking(". ".join(parts[:end]))
            break
    else:
        opening, end = clause(parts[0]), 1
    return opening + (_paragraph(parts[end:]) if parts[end:] else ())


def _looking(text: str) -> Program:
    if not text.startswith("you may "):
        return looking(text)
    body = looking(text := text.removeprefix("you may "))
    return do.May(len(body), text.partition(".")[0]), *body


def _with_antecedents(program: Program, triggers: tuple[Trigger, ...], action: bool) -> Program:
    """Settle what each pronoun stands for, and refuse any that could stand for two things."""
    events = {trigger.event for trigger in triggers}
    about_another = any(trigger.who and not trigger.who.this for trigger in triggers)
    banished = bool(events) and all("is " in event and "banished" in event for event in events)
    settled: list[Instruction] = []
    last: Instruction | None = None
    for written in program:
        instruction = written
        match written:
            case do.Refer("he") if last is None and not action:
                instruction = do.Refer("this")
            case do.Refer("he") if last == do.Refer("this"):
                instruction = do.Refer("same")
            case do.Refer("they") if isinstance(last, do.Choose | do.Every | do.Refer):
                instruction = do.Refer("same")
            case do.Refer("they") if last is None and about_another:
                instruction = do.Refer("subject")
            case do.Refer("attacker" | "defender") if events and events <= _OF_A_CHALLENGE:
                pass
            case do.Refer(to) if to != "this" or action:
                raise Unread(to)
            case do.Reclaim(which) if not (banished or (action and which == "this")):
                raise Unread(which)
            case do.Reclaim("this") if about_another:
                raise Unread("this card")
            case do.Choose(who) if who.other and isinstance(last, do.Choose):
                instruction = replace(written, who=replace(who, other=False), apart=True)
            case do.Players("its player") if last is None:
                raise Unread("its player")
            case do.If(nouns.YOU_DID) if any(isinstance(each, do.Players) for each in settled):
                raise Unread("if you do")
        if instruction in (do.Refer("this"), do.Refer("subject")) and banished:
            raise Unread("a card that has left play")
        selects = isinstance(instruction, do.Choose | do.Every | do.Refer | do.Pick)
        if selects and instruction != do.Refer("same"):
            last = instruction
        settled.append(instruction)
    return tuple(settled)
