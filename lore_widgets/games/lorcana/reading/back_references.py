"""Settling what "if you do", "this way" and "that number" point back to."""

from msgspec.structs import asdict, replace

from lore_widgets.games.lorcana import language as do
from lore_widgets.games.lorcana.language import ANY_NUMBER, Amount, Instruction, Trigger
from lore_widgets.games.lorcana.reading.amounts import THIS_WAY
from lore_widgets.games.lorcana.reading.conditions import YOU_DID
from lore_widgets.games.lorcana.reading.grammar import Unread, since
from lore_widgets.games.lorcana.reading.triggers import MEASURED

_DEEDS: dict[str, tuple[type[Instruction], ...]] = {
    "moved": (do.RemoveDamage, do.Relocate),
    "lost": (do.GainLore,),
    "banished": (do.Send,),
    "returned": (do.Send,),
    "exerted": (do.Exert,),
    "readied": (do.Ready,),
    "discarded": (do.Pick, do.DiscardUnchosen),
}
"""The instruction that must come just before each "this way"."""
_NO_DEED = do.Governing | do.Refer | do.Every | do.Choose | do.Count | do.NameCard


class Deeds:
    """What has been done so far, by an effect's instructions in turn."""

    def __init__(self, triggers: tuple[Trigger, ...]) -> None:
        self.counted = bool(triggers) and all(each.event in MEASURED for each in triggers)
        self.named = self.taken = self.others_acted = False
        self.last: Instruction | None = None
        self.choice: do.Choose | None = None
        """The choice that the last deed was done to, or that has come since."""
        self.only_chose = False
        self.others_until = 0

    def settle(self, instruction: Instruction, place: int) -> Instruction:
        if self.others_until and place == self.others_until:
            self.last, self.only_chose, self.taken = None, False, False
        if not since(2):
            if (
                isinstance(instruction, do.If)
                and instruction.condition == YOU_DID
                and self.others_acted
            ):
                raise Unread("if you do")
        elif isinstance(instruction, do.If):
            instruction = replace(instruction, condition=self._test(instruction.condition))
        else:
            amounts = {
                k: self._amount(v) for k, v in asdict(instruction).items() if isinstance(v, Amount)
            }
            instruction = replace(instruction, **amounts)
        if not self.named and do.Likeness("name", "named") in do.parts(instruction):
            raise Unread("that name")
        self._note(instruction, place)
        return instruction

    def _note(self, instruction: Instruction, place: int) -> None:
        self.counted |= isinstance(instruction, do.Count)
        self.named |= isinstance(instruction, do.NameCard)
        if isinstance(instruction, do.Players):
            self.others_acted = True
            self.others_until = max(self.others_until, place + 1 + instruction.length)
        elif isinstance(instruction, do.Choose):
            self.choice, self.only_chose = instruction, True
        elif isinstance(instruction, do.Every | do.Refer) and instruction != do.Refer("same"):
            self.choice = None
        elif not isinstance(instruction, _NO_DEED):
            self.last, self.only_chose = instruction, False
            if isinstance(instruction, do.Pick | do.FromDeck | do.DiscardUnchosen | do.Search):
                self.taken = _in_plain_sight(instruction)

    def _test(self, test: do.Condition) -> do.Condition:
        """To do a thing, for "if you do", is to do all of it."""
        also = tuple(map(self._test, test.also))
        if test.amount.per != "done":
            return replace(test, amount=self._amount(test.amount), also=also)
        if self.only_chose:
            return replace(test, amount=Amount(1, "selected"), also=also)
        if test.least:
            return replace(test, least=self._in_full(), also=also)
        return replace(test, most=self._in_full() - 1, also=also)

    def _in_full(self) -> int:
        match self.last:
            case None | do.Pick("shown", count=do.ANY_NUMBER) | do.Modes():
                raise Unread("if you do")
            case (
                do.Pick(count=count, optional=False)
                | do.FromDeck(count)
                | do.DiscardUnchosen(count)
            ):
                return 1 if count == ANY_NUMBER else count
            case do.RemoveDamage(most, up_to=False) if most < 99:
                return most
            case do.OnSelection() if self.choice and not self.choice.optional:
                return self.choice.count
        return 1

    def _amount(self, amount: Amount) -> Amount:
        if amount.per.startswith(THIS_WAY):
            fits = isinstance(self.last, _DEEDS[amount.per.removeprefix(THIS_WAY)])
            amount = replace(amount, per="done")
        elif amount.per == "done":
            fits = isinstance(self.last, do.RemoveDamage)
        elif amount.per == "taken":
            fits = self.taken
        else:
            fits = self.counted or amount.per != "counted"
        if not fits:
            raise Unread(amount.per)
        return amount


def _in_plain_sight(deed: Instruction) -> bool:
    if isinstance(deed, do.Pick):
        return deed.zone != "shown" and (deed.openly or "discard" in (deed.zone, *deed.to))
    return (
        deed.to == "discard"
        if isinstance(deed, do.FromDeck)
        else isinstance(deed, do.DiscardUnchosen)
    )
