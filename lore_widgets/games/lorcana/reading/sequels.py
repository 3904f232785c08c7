"""Reading a sentence that changes the one before it, as "otherwise" and "instead" do."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.language import Condition, Instruction, Program
from lore_widgets.games.lorcana.reading.clauses import clause
from lore_widgets.games.lorcana.reading.conditions import YOU_DID, YOU_DID_NOT, condition
from lore_widgets.games.lorcana.reading.grammar import Grammar, Unread, at_any_split
from lore_widgets.games.lorcana.reading.programs import either, others_act_last, spliced, then_you

Sequel = Callable[[Program], Program]
"""Given the sentence before, it gives both. It raises ``Unread`` if they do not fit together."""

_POINTERS = (do.Refer("they"), do.Refer("he"), do.Refer("chosen"))

sequel = Grammar[Sequel]()


@sequel.rule("(?:otherwise|if you don't), <>")
def _otherwise(rest: str) -> Sequel:
    def after(program: Program) -> Program:
        first, *body = program
        if not (isinstance(first, do.If) and first.length == len(body)):
            raise Unread(rest)
        return either(first.condition, tuple(body), clause(rest))

    return after


@sequel.rule("if (.+) instead")
def _instead(rest: str) -> Sequel:
    def after(program: Program) -> Program:
        return at_any_split(rest, ", ", lambda test, new: _replacing(program, condition(test), new))

    return after


def _replacing(program: Program, test: Condition, words: str) -> Program:
    """The new words take the place of the last deed. They may leave out its target or duration."""
    *before, old = program
    if not any(isinstance(each, do.Players | do.Modes | do.Else) for each in before):
        for ending in ("", " this turn", " to them", " from them"):
            with suppress(Unread):
                new = _in_place_of(
                    old, before, clause(words + ending), lasts=ending == " this turn"
                )
                return spliced(program, len(before), either(test, (new,), (old,)))
    raise Unread(words)


def _in_place_of(
    old: Instruction, before: list[Instruction], new: Program, *, lasts: bool
) -> Instruction:
    *target, deed = new
    if target:
        same_target = target == before[-1:] or (len(target) == 1 and target[0] in _POINTERS)
        only_deed = bool(before) and isinstance(before[-1], do.Choose | do.Every | do.Refer)
        fits = same_target and only_deed and isinstance(old, do.OnSelection)
    else:
        fits = type(deed) is type(old) and type(old) not in map(type, before)
    if isinstance(deed, do.Modify) and lasts:
        if not isinstance(old, do.Modify):
            raise Unread("instead")
        deed = replace(deed, until=old.until)
    if not fits:
        raise Unread("instead")
    return deed


def _after_others(words: str, test: Condition | None) -> Sequel:
    def after(program: Program) -> Program:
        if not others_act_last(program):
            raise Unread(words)
        return then_you(program, clause(words), test)

    return after


@sequel.rule("(?:if they (do|don't)|for each opponent who (does|doesn't)), (you .+)")
def _if_they_do(do_so: str | None, does_so: str, rest: str) -> Sequel:
    def after(program: Program) -> Program:
        if any(isinstance(each, do.May) for each in program):
            raise Unread(rest)  # The test would be skipped along with what is declined.
        return _after_others(rest, YOU_DID_NOT if "n't" in (do_so or does_so) else YOU_DID)(program)

    return after


@sequel.rule("(.+ lore lost this way)")
def _for_lore_lost(words: str) -> Sequel:
    return _after_others(words, None)
