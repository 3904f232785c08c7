"""The codex of Arthur's Realm, for a table playing with the box: characters, and contests."""

import re
from fractions import Fraction
from typing import Annotated, TypedDict, cast

from msgspec import Meta

from lore_widgets.core.errors import LoreError, suggest
from lore_widgets.core.rules import Tables
from lore_widgets.core.views import Json
from lore_widgets.games.realm import booklet, faces
from lore_widgets.games.realm.odds import CONTESTS, LEAST_TELEPORT, Contest, Spread, summary, totals
from lore_widgets.games.realm.pack import Pack
from lore_widgets.games.realm.rules import RULES
from lore_widgets.games.realm.terms import Archetype
from lore_widgets.games.realm.view_types import Face, Odds
from lore_widgets.packs.sources import PackSource, open_pack
from lore_widgets.services.service import Service, request

MOST_FACES = 20
TITLES = {
    "blast": "Attack by magic",
    "shatter": "Besiege by magic",
    "drain": "The Succubus's wounding kiss",
    "fear": "Cause Fear",
    "portend": "Portend the Future",
    "repair": "Labor on a structure",
}
CAVEATS = {
    "fireball": "That it is met by Combat, and what is subtracted, are stand-ins.",
    "sleep": "Only a caster can resist: give 0 as the Magic of anyone else.",
    "teleport": f"A willing target always goes, at least {LEAST_TELEPORT} border (stand-in).",
}
_TERM = r"[+-]?[0-9]{1,2}(?![0-9])"
_SUM = re.compile(rf"\s*(?:{_TERM}(?:\s*[+-]\s*[0-9]{{1,2}}){{0,19}}\s*)?")
_MINUS_SIGNS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")


def _total(typed: str, what: str) -> int:
    """Nothing at all is 0."""
    text = typed.translate(_MINUS_SIGNS)
    if not _SUM.fullmatch(text):
        raise LoreError(f"{what} must be a whole number below 100, or a sum such as 3+2-1.")
    return sum(map(int, re.findall(_TERM, "".join(text.split()))))


def _faces(typed: str) -> tuple[int, ...]:
    words = typed.translate(_MINUS_SIGNS).replace(",", " ").split()
    if not 0 < len(words) <= MOST_FACES or not all(re.fullmatch("[+-]?[0-9]", w) for w in words):
        raise LoreError(f"Give 1 to {MOST_FACES} faces from -9 to 9, such as -1 -1 0 0 1 1.")
    return tuple(map(int, words))


class _Titled(TypedDict):
    name: str
    title: str


ListedContest = Annotated[Json, _Titled, Contest]


class Book(TypedDict):
    characters: list[Face]
    other_names: dict[str, str]
    """What else a character may be searched for as, by its name."""
    archetypes: dict[Archetype, str]
    contests: list[ListedContest]
    die: tuple[int, ...]
    dice: int


class Reckoning(TypedDict):
    odds: Odds
    amount: int | None
    """What it comes to, once the rolls have been typed in."""
    outcome: str | None
    """The same in words, as in "Wounds: 2" or "Hidden"."""


def _reckoning(contest: str, text: str, spread: Spread, amount: int | None) -> Reckoning:
    terms, outcome = CONTESTS[contest], None
    if amount is not None:
        outcome = terms.verdicts[amount > 0] if terms.verdicts else f"{terms.unit}: {amount}"
    odds: Odds = {
        "text": text,
        "unit": terms.unit,
        "caveats": [CAVEATS[contest]] if contest in CAVEATS else [],
        "verdicts": list(terms.verdicts),
        "certain": False,
        **summary(spread),
    }
    return {"odds": odds, "amount": amount, "outcome": outcome and outcome.capitalize()}


def _unresisted_sleep() -> Reckoning:
    sure = _reckoning("sleep", "Only a caster can resist", ((1, Fraction(1)),), 1)
    sure["odds"].update({"certain": True, "caveats": []})
    return sure


class Codex(Service):
    name = "codex"

    def __init__(self, pack: PackSource | None = None) -> None:
        super().__init__()
        self.pack = cast(Pack, open_pack(RULES, RULES.built_in_pack() if pack is None else pack))

    @request
    def book(self, pack: Tables | None = None) -> Book:
        """From the tables that the browser remembers, if it has any."""
        chosen = cast(Pack, open_pack(RULES, pack or self.pack))
        return {
            "characters": faces.codex(chosen),
            "other_names": booklet.OTHER_NAMES,
            "archetypes": faces.ARCHETYPES,
            "contests": [
                {**_Titled(name=name, title=TITLES.get(name, name.title())), **each._asdict()}
                for name, each in CONTESTS.items()
            ],
            "die": chosen.die,
            "dice": chosen.limits.dice,
        }

    @request
    def reckon(
        self,
        contest: str,
        attribute: str,
        die: str,
        against: str = "",
        less: str = "",
        roll: str = "",
        their_roll: str = "",
        dice: Annotated[int, Meta(ge=1, le=5)] = 2,
    ) -> Reckoning:
        """The odds of a contest, from figures as they were typed, and its outcome once rolled."""
        if contest not in CONTESTS:
            raise LoreError(
                f"There is no contest called {contest:.40}. {suggest(contest, CONTESTS)}"
            )
        if contest == "sleep" and not (against.strip() and _total(against, "Their Magic")):
            return _unresisted_sleep()
        terms = CONTESTS[contest]
        ours = _total(attribute, f"Your {terms.attribute.title()}")
        lost = _total(less, "What is subtracted") if terms.less else 0
        text = f"{terms.attribute.title()} {ours}" + f" less {lost}" * bool(lost)
        defences: tuple[int, ...] = ()
        if terms.against:
            defences = (_total(against, f"Their {terms.against.title()}"),)
            text += f" against {terms.against.title()} {defences[0]}"
        ours += terms.more - lost
        text += f" and {terms.more} more" * (terms.more > 0)
        least = LEAST_TELEPORT if contest == "teleport" and not lost else 0
        spread = totals(ours, defences, _faces(die), dice, least)

        amount = None
        if roll.strip() and (not defences or their_roll.strip()):
            theirs = sum(each + _total(their_roll, "Their roll") for each in defences)
            amount = max(least, ours + _total(roll, "Your roll") - theirs)
        return _reckoning(contest, text, spread, amount)
