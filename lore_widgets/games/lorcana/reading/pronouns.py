"""Settling what each pronoun stands for. One that could stand for two things is refused."""

from msgspec.structs import replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.language import Instruction, Program, Trigger
from lore_widgets.games.lorcana.reading.grammar import Unread
from lore_widgets.games.lorcana.reading.nouns import WAS_SHIFTED, YOU_DID

_THIS, _SUBJECT, _SAME = do.Refer("this"), do.Refer("subject"), do.Refer("same")
_OUT_OF_REACH = Instruction()
"""Stands for cards that were picked from a pile, or chosen by another player."""


def with_antecedents(program: Program, triggers: tuple[Trigger, ...], *, action: bool) -> Program:
    text = _Text(triggers, action)
    settled = []
    others_until = None
    for place, written in enumerate(program):
        if place == others_until:
            text.last = _OUT_OF_REACH
        if isinstance(written, do.Players):
            others_until = place + 1 + written.length
        settled.append(text.settle(written))
    return tuple(settled)


class _Text:
    """What has been said so far."""

    def __init__(self, triggers: tuple[Trigger, ...], action: bool) -> None:
        events = [trigger.event for trigger in triggers]
        others = [each.who for each in triggers if each.who and not each.who.this]
        self.action = action
        self.about_another = bool(others)
        self.about_a_piece = all(w.kinds and not w.kinds & {"action", "song"} for w in others)
        self.played = bool(events) and all(event == "is played" for event in events)
        self.challenge = bool(events) and all("challenge" in event for event in events)
        self.banished = bool(events) and all("banished" in event for event in events)
        self.last: Instruction | None = None
        self.has_chosen = False
        self.others_acted = False

    def settle(self, written: Instruction) -> Instruction:
        instruction = self._refer(written) if isinstance(written, do.Refer) else written
        match instruction:
            case do.Choose(who) if who.other and self.has_chosen:
                instruction = replace(instruction, who=replace(who, other=False), apart=True)
            case do.Reclaim(which) if not self._can_reclaim(which):
                raise Unread(f"{which} card")
            case do.Players("its player") if self.last in (None, _OUT_OF_REACH):
                raise Unread("its player")
            case do.If(test) if test == YOU_DID and self.others_acted:
                raise Unread("if you do")
            case do.If(test) if test == WAS_SHIFTED and not self.played:
                raise Unread("if you used Shift")
        if isinstance(instruction, do.Pick):
            self.last = _OUT_OF_REACH
        elif isinstance(instruction, do.Choose | do.Every | do.Refer) and instruction != _SAME:
            self.last, self.has_chosen = instruction, isinstance(instruction, do.Choose)
        self.others_acted |= isinstance(instruction, do.Players)
        return instruction

    def _refer(self, refer: do.Refer) -> Instruction:
        this_is_in_play = not self.action and (self.about_another or not self.banished)
        match refer.to:
            case "this" if this_is_in_play:
                return _THIS
            case "he" if this_is_in_play and self.last is None:
                return _THIS
            case "he" if self.last == _THIS:
                return _SAME
            case "they" if self.last not in (None, _OUT_OF_REACH):
                return _SAME
            case "they" if self.last is None and self.about_another:
                if self.about_a_piece and not self.banished:
                    return _SUBJECT
            case "attacker" | "defender" if self.challenge:
                return refer
        raise Unread(refer.to)

    def _can_reclaim(self, which: str) -> bool:
        if which == "subject":
            return self.banished and self.last is None
        return self.action or (self.banished and not self.about_another)
