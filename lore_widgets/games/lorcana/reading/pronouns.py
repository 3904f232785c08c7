"""Settling what each pronoun stands for. One that could stand for two things is refused."""

import re

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.language import Instruction, Program, Trigger
from lore_widgets.games.lorcana.reading.amounts import IT
from lore_widgets.games.lorcana.reading.back_references import Deeds
from lore_widgets.games.lorcana.reading.conditions import WAS_SHIFTED
from lore_widgets.games.lorcana.reading.grammar import Unread, since
from lore_widgets.games.lorcana.reading.nouns import in_state

_THIS, _SUBJECT, _SAME = do.Refer("this"), do.Refer("subject"), do.Refer("same")
_OUT_OF_REACH = Instruction()
"""Stands for cards that were picked from a pile, or chosen by another player."""
_NEED_NO_CARD_IN_PLAY = do.Count | do.Players
_HINDRANCES = (terms.STAYS_EXERTED, terms.NO_QUEST, terms.NO_CHALLENGE, terms.RECKLESS)


def with_antecedents(program: Program, triggers: tuple[Trigger, ...], *, action: bool) -> Program:
    text, deeds = _Text(triggers, action), Deeds(triggers)
    settled = []
    out_of_reach_at: set[int] = set()
    for place, written in enumerate(program):
        if place in out_of_reach_at:
            text.last = text.chosen = _OUT_OF_REACH
        out_of_reach_at.update(_ends_of_reach(program, place))
        following = program[place + 1] if place + 1 < len(program) else Instruction()
        settled.append(deeds.settle(text.settle(written, following), place))
    return tuple(settled)


def _ends_of_reach(program: Program, place: int) -> list[int]:
    """Where a selection made from here on may not have been made after all."""
    match program[place]:
        case do.Players(length=length):
            return [place + 1 + length]
        case do.Await(trigger, length):
            return [place + 1 + length] + [place + 1] * (trigger.event != "end")
        case do.Repeat(length=length) | do.Else(length) if _selects(program[place:][: length + 1]):
            return [place + 1 + length]
        case do.If(length=length) if isinstance(program[place + length], do.Else):
            return [place + 1 + length] * _selects(program[place:][:length])
        case do.Modes(lengths):
            return [place + 1 + sum(lengths[: n + 1]) for n in range(len(lengths))]
    return []


def _selects(program: Program) -> bool:
    return any(isinstance(each, do.Choose | do.Every | do.Pick) for each in program)


class _Text:
    """Which cards have been spoken of so far."""

    def __init__(self, triggers: tuple[Trigger, ...], action: bool) -> None:
        def always(words: str) -> bool:
            return bool(triggers) and all(words in trigger.event for trigger in triggers)

        self.others = others = [each.who for each in triggers if each.who and not each.who.this]
        self.action = action
        self.about_another = bool(others)
        self.about_a_piece = all(w.kinds and not w.kinds & {"action", "song"} for w in others)
        self.about_two = any(each.against for each in triggers)
        self.has_a_victim = any(re.search("another|deals damage", t.event) for t in triggers)
        self.about_this = bool(triggers) and all(t.who and t.who.this for t in triggers)
        self.played, self.challenge = always("is played"), always("challenge")
        self.banished, self.moved = always("banished"), always("moves")
        self.struck = always("deals damage")
        self.gone = any(t.event in ("leaves play", "is returned to hand") for t in triggers)
        self.last: Instruction | None = None
        self.chosen: Instruction | None = None
        """The last selection, even if cards have been picked from a pile since."""
        self.sent = False
        """Whether that has left play."""
        self.has_chosen = False

    def settle(self, written: Instruction, following: Instruction) -> Instruction:
        instruction = self._refer(written, following) if isinstance(written, do.Refer) else written
        match instruction:
            case do.Choose(who) if who.other and self.has_chosen:
                instruction = replace(instruction, who=replace(who, other=False), apart=True)
            case do.Choose(who) if who.other and self.struck:
                instruction = replace(instruction, who=in_state(who, "not in the challenge"))
            case do.Reclaim(which) if not self._can_reclaim(which):
                if not since(2) or which != "this" or self.gone:
                    raise Unread(f"{which} card")
                instruction = replace(instruction, which="in play")
            case do.Players("its player") if self.last in (None, _OUT_OF_REACH):
                raise Unread("its player")
            case do.If(test):
                instruction = replace(instruction, condition=self._test(test))
        if since(2):
            self._check(instruction)
        self._note(instruction)
        return instruction

    def _note(self, instruction: Instruction) -> None:
        if isinstance(instruction, do.Pick) and since(2) and _plays_a_piece(instruction):
            self.last = self.chosen = instruction
            self.sent = self.has_chosen = False
        elif isinstance(instruction, do.Pick | do.Search) or (since(2) and _mills(instruction)):
            self.last = _OUT_OF_REACH
        elif isinstance(instruction, do.Choose | do.Every | do.Refer) and instruction != _SAME:
            self.last = self.chosen = instruction
            self.sent, self.has_chosen = False, isinstance(instruction, do.Choose)
        self.sent |= isinstance(instruction, do.Send)

    def _check(self, instruction: Instruction) -> None:
        """For what points back from inside a description or an amount."""
        for part in do.parts(instruction):
            if isinstance(part, do.Likeness) and part.of == "same" and not self._one_is_chosen():
                raise Unread("that character")
            if isinstance(part, do.Amount) and part.per == "selected" and not self._one_is_chosen():
                raise Unread("is chosen")
            if isinstance(part, do.Amount) and part.per == "shifted" and not self.played:
                raise Unread("if you used Shift")

    def _one_is_chosen(self) -> bool:
        return isinstance(self.chosen, do.Choose) and self.chosen.count == 1

    def _test(self, test: do.Condition) -> do.Condition:
        if test == WAS_SHIFTED and not self.played:
            raise Unread("if you used Shift")
        if test.amount.per == IT:
            if self.last in (None, _SUBJECT) and self.about_another and self.about_a_piece:
                per = "" if self.about_two or self.has_a_victim else "subject"
                has_left = self.banished or self.gone
            else:
                per, has_left = "taken" if self.last is _OUT_OF_REACH else "selected", self.sent
            if not per or (has_left and not _is_remembered(test.amount.who)):
                raise Unread(IT)
            test = replace(test, amount=replace(test.amount, per=per))
        return replace(test, also=tuple(map(self._test, test.also)))

    def _refer(self, refer: do.Refer, following: Instruction) -> Instruction:
        this_is_in_play = not self.action and (self.about_another or not self.banished)
        match refer.to:
            case "this" if this_is_in_play:
                return _THIS
            case "he" if this_is_in_play and self.last is None:
                if not (since(2) and any(who.names for who in self.others)):
                    return _THIS
            case "he" if self.last == _THIS:
                return _SAME
            case "he" if since(2) and isinstance(self.last, do.Choose) and self.last.who.names:
                return _SAME
            case "they" if since(2):
                if self.last is None and self.has_a_victim and _is_harm(following):
                    raise Unread("they")  # It may be either of the two in the challenge.
                return self._they(needed_in_play=not isinstance(following, _NEED_NO_CARD_IN_PLAY))
            case "they" if self.last not in (None, _OUT_OF_REACH):
                return _SAME
            case "they" if self.last is None and self.about_another:
                if self.about_a_piece and not self.banished:
                    return _SUBJECT
            case "chosen" if self._one_is_chosen():
                if not self.sent or isinstance(following, _NEED_NO_CARD_IN_PLAY):
                    return _SAME
            case "there" if self.moved or (self.played and self._about_a_location()):
                return refer
            case "attacker" | "defender" if self.challenge:
                return refer
        raise Unread(refer.to)

    def _about_a_location(self) -> bool:
        return self.about_another and all(who.kinds == {"location"} for who in self.others)

    def _they(self, *, needed_in_play: bool) -> Instruction:
        """A card that has left play can no longer be acted on, so it is not the one meant."""
        gone = self.sent and needed_in_play
        if self.last is None or (self.last == _THIS and gone):
            there = not (needed_in_play and (self.banished or self.gone))
            if self.about_another and self.about_a_piece and there and not self.about_two:
                return _SUBJECT
            if self.last is None and self.about_this and there and not self.challenge:
                return _THIS
        elif not (
            gone or self.last is _OUT_OF_REACH or (self.last == _THIS and self.about_another)
        ):
            return _SAME
        raise Unread("they")

    def _can_reclaim(self, which: str) -> bool:
        if which == "subject":
            return self.banished and self.last is None
        return self.action or (self.banished and not self.about_another)


def _plays_a_piece(pick: do.Pick) -> bool:
    kinds = pick.who.kinds
    return "play" in pick.to and bool(kinds) and kinds.isdisjoint({"action", "song"})


def _mills(instruction: Instruction) -> bool:
    return isinstance(instruction, do.FromDeck) and instruction.to == "discard"


def _is_harm(deed: Instruction) -> bool:
    if isinstance(deed, do.Modify):
        return any(amount < 0 or trait in _HINDRANCES for trait, amount in deed.traits)
    return isinstance(deed, do.Damage | do.Send | do.Exert)


def _is_remembered(who: do.Who) -> bool:
    """Whether it can still be told of a card that has left play."""
    asked = {*who.states, *(trait for trait, _, _ in who.bounds)}
    return asked <= {"covering", "damaged", "undamaged", "damage", "cost"}
