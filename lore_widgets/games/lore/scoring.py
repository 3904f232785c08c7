"""Endgame Scoring, from nothing but the numbers that players can read off the table.

The score pad has a twin of this in js/src/games/lore/pad/scoring.ts. A test holds the two equal.
"""

import functools
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Annotated, Any, Literal, TypeVar, get_args

import msgspec

from lore_widgets.core.errors import SetupError, suggest
from lore_widgets.core.options import read_options
from lore_widgets.core.pictured import Pictured
from lore_widgets.core.players import check_names
from lore_widgets.core.words import listed

SOLO_LORE_POINTS = 7
SHARED_LORE_POINTS = 3
QUEST_STEP_POINTS = 2
LORE_CARDS_IN_BOX = 11
RELICS_IN_BOX = 7
LARGEST_NUMBER = 999_999

Category = Literal["lore", "quests", "monsters", "relics", "other", "rewards"]
Measure = Literal["relics", "monsters", "quests", "lore", "renown", "gems"]
MEASURES: tuple[Measure, ...] = get_args(Measure)
MEASURE_NAMES: dict[Measure, str] = {
    "relics": "Relics",
    "monsters": "Monsters",
    "quests": "completed Quests",
    "lore": "Lore cards",
    "renown": "Renown",
    "gems": "gems",
}


class HouseRules(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    points_per_renown: Annotated[int, msgspec.Meta(ge=0, le=99)] = 0
    gems_per_point: Annotated[int, msgspec.Meta(ge=0, le=99)] = 0
    """Every so many gems score a point. At 0 they score nothing."""
    split_rewards: Literal["exact", "down", "up"] = "exact"
    """How an odd End Game Reward is halved between two players."""
    started_lore_points: Annotated[int, msgspec.Meta(ge=0, le=99)] = 0
    """What a Lore card that was never flipped gives its starter."""


@dataclass(frozen=True)
class Tally:
    """What one player ends with. The lists hold the points printed on each card."""

    name: str
    lore_solo: int = 0
    lore_shared: int = 0
    quests: Sequence[int] = ()
    quest_steps: int = 0
    """Steps finished on Quests that were not."""
    monsters: Sequence[int] = ()
    relics: Sequence[int] = ()
    other: int = 0
    """Points from any other card. This alone may be negative."""
    renown: int = 0
    gems: int = 0
    lore_started: int = 0

    def __post_init__(self) -> None:
        numbers = vars(self)
        for field, value in numbers.items():
            if field in ("quests", "monsters", "relics"):
                numbers[field] = _check_points(value, f"{self.name}'s {field}")
            elif field != "name" and not (type(value) is int and 0 <= value <= LARGEST_NUMBER):
                numbers[field] = _check_count(value, f"{self.name}'s {field}", field == "other")

    def count(self, measure: Measure) -> int:
        if measure == "lore":
            return self.lore_solo + self.lore_shared
        value: int | Sequence[int] = getattr(self, measure)
        return value if isinstance(value, int) else len(value)


@dataclass(frozen=True)
class Reward:
    """An End Game Reward: for ``most`` of a measure, or for the ``leaders`` named."""

    name: str
    points: int
    most: Measure | None = None
    leaders: Sequence[str] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise SetupError(f"A reward needs a name, not {self.name!r:.30}.")
        object.__setattr__(self, "points", _check_count(self.points, f"{self.name}'s points"))
        if (self.most is None) == (self.leaders is None):
            raise SetupError(f"{self.name} needs either most= or leaders=, and not both.")
        if self.most is not None and self.most not in MEASURES:
            advice = suggest(str(self.most), MEASURES)
            raise SetupError(f"{self.name}: {self.most} is not a measure. {advice}")
        if not isinstance(self.leaders, list | tuple | None):
            raise SetupError(f"{self.name}'s leaders must be a list of names.")


@dataclass(frozen=True)
class Line:
    """One row of a player's breakdown, with the sum behind it."""

    category: Category
    label: str
    working: str
    points: float


@dataclass(frozen=True)
class Award:
    """What became of one End Game Reward."""

    reward: str
    leaders: list[str]
    each: float
    reason: str


@dataclass(frozen=True)
class Score(Pictured):
    _drawn_by = "games.lore.picture:sheet_picture"

    totals: dict[str, float]
    winners: list[str]
    reason: str
    places: dict[str, int]
    """Each player's place, best first. Players who stay tied share one."""
    breakdown: dict[str, list[Line]]
    awards: list[Award]
    notes: list[str]
    """Counts that the box cannot produce. They are scored all the same."""


def score(
    tallies: Iterable[Tally],
    rewards: Iterable[Reward] | None = None,
    options: Mapping[str, Any] | None = None,
) -> Score:
    """Add up a finished game. ``options`` holds house rules, as named in ``HouseRules``."""
    tallies, rewards = list_of(Tally, tallies), list_of(Reward, rewards or ())
    return score_under(read_options(HouseRules, options), tallies, rewards)


def score_under(rules: HouseRules, tallies: list[Tally], rewards: list[Reward]) -> Score:
    if not tallies:
        raise SetupError("There is nobody to score.")
    players = dict(zip(check_names(tally.name for tally in tallies), tallies, strict=True))
    awards, breakdown = awards_and_lines(rules, players, rewards)
    totals = {name: total_of(lines) for name, lines in breakdown.items()}
    standing = {name: (totals[name], tally.renown) for name, tally in players.items()}
    places = {
        name: 1 + sum(other > standing[name] for other in standing.values())
        for name in sorted(standing, key=standing.__getitem__, reverse=True)
    }
    winners = [name for name, place in places.items() if place == 1]
    reason = _verdict(winners, totals, players[winners[0]].renown)
    return Score(totals, winners, reason, places, breakdown, awards, _notes(tallies))


def awards_and_lines(
    rules: HouseRules, players: dict[str, Tally], rewards: list[Reward]
) -> tuple[list[Award], dict[str, list[Line]]]:
    awards = [_award(reward, players, rules) for reward in rewards]
    breakdown = {name: [*_own_lines(tally, rules)] for name, tally in players.items()}
    for award in awards:
        for name in award.leaders:
            breakdown[name].append(_line("rewards", award.reward, award.reason, award.each))
    return awards, breakdown


def total_of(lines: Iterable[Line]) -> float:
    return _tidy(sum([line.points for line in lines]))


@functools.lru_cache(maxsize=1024)
def _own_lines(tally: Tally, rules: HouseRules) -> tuple[Line, ...]:
    """All but the End Game Rewards, which depend on the other players."""
    lines = [
        _times("lore", "Lore alone", tally.lore_solo, SOLO_LORE_POINTS),
        _times("lore", "Lore shared", tally.lore_shared, SHARED_LORE_POINTS),
        _cards("quests", "Quests", tally.quests),
        _times("quests", "Unfinished Quest steps", tally.quest_steps, QUEST_STEP_POINTS),
        _cards("monsters", "Monsters", tally.monsters),
        _cards("relics", "Relics", tally.relics),
    ]
    if rules.started_lore_points:
        lines.insert(
            2, _times("lore", "Lore started", tally.lore_started, rules.started_lore_points)
        )
    if tally.other:
        lines.append(Line("other", "Other cards", str(tally.other), tally.other))
    if rules.points_per_renown:
        lines.append(_times("other", "Renown", tally.renown, rules.points_per_renown))
    if per_point := rules.gems_per_point:
        lines.append(Line("other", "Gems", f"{tally.gems} ÷ {per_point}", tally.gems // per_point))
    return tuple(lines)


_line = functools.lru_cache(maxsize=1024, typed=True)(Line)


def _times(category: Category, label: str, count: int, each: int) -> Line:
    return _line(category, label, f"{count} × {each}", count * each)


def _cards(category: Category, label: str, points: Sequence[int]) -> Line:
    return _line(category, label, " + ".join(map(str, points)) or "none", sum(points))


def _award(reward: Reward, players: dict[str, Tally], rules: HouseRules) -> Award:
    leaders = _leaders(reward, players)
    each: float = 0
    match len(leaders):
        case 0:
            reason = "nobody has any" if reward.most else "nobody leads"
        case 1:
            each = reward.points
            reason = f"most {MEASURE_NAMES[reward.most]}" if reward.most else "leads"
        case 2:
            half = reward.points / 2
            rounded = {"exact": half, "down": math.floor(half), "up": math.ceil(half)}
            each = _tidy(rounded[rules.split_rewards])
            reason = f"{reward.points} split two ways"
            reason += f", rounded {rules.split_rewards}" if each != half else ""
        case tied:
            reason = f"cancelled by a {tied}-way tie"
    return Award(reward.name, leaders, each, reason)


def _leaders(reward: Reward, players: dict[str, Tally]) -> list[str]:
    if reward.most:
        return leaders_by({name: tally.count(reward.most) for name, tally in players.items()})
    named = [str(name).strip() for name in reward.leaders or ()]
    for name in named:
        if name not in players:
            raise SetupError(f"{reward.name}: {name} is not playing. {suggest(name, players)}")
    return [name for name in players if name in named]


def leaders_by(counts: Mapping[str, int]) -> list[str]:
    """Those with the most. Nobody leads with none."""
    most = max(counts.values())
    return [name for name, count in counts.items() if count == most > 0]


def _verdict(winners: list[str], totals: dict[str, float], renown: int) -> str:
    best = totals[winners[0]]
    points = f"{best} point{'' if best == 1 else 's'}"
    if len(winners) > 1:
        return f"{listed(winners)} share the victory, level on {points} and {renown} Renown."
    if list(totals.values()).count(best) > 1:
        return f"{winners[0]} wins a tie at {points} with the most Renown, {renown}."
    return f"{winners[0]} wins with {points}."


def _notes(tallies: list[Tally]) -> list[str]:
    shares = sum(tally.lore_shared for tally in tallies)
    lore = sum(tally.lore_solo + tally.lore_started for tally in tallies) + math.ceil(shares / 2)
    relics = sum(len(tally.relics) for tally in tallies)
    notes = []
    if shares % 2 or 2 * max(tally.lore_shared for tally in tallies) > shares:
        notes.append(f"The shared Lore counts add up to {shares}, and cannot all be paired.")
    if lore > LORE_CARDS_IN_BOX:
        notes.append(f"That makes {lore} Lore cards, and the box has {LORE_CARDS_IN_BOX}.")
    if relics > RELICS_IN_BOX:
        notes.append(f"That makes {relics} Relics, and the box has {RELICS_IN_BOX}.")
    return notes


def _tidy(points: float) -> float:
    """Whole numbers as ints, so that only a half is ever printed with a decimal point."""
    return int(points) if points == int(points) else points


def _check_points(cards: object, what: str) -> tuple[int, ...]:
    if not isinstance(cards, list | tuple):
        raise SetupError(f"{what} must be a list of printed points, such as [8, 5].")
    return tuple([_check_count(points, f"Each of {what}") for points in cards])


def _check_count(value: object, what: str, signed: bool = False) -> int:
    """As a plain int, for it may be one of NumPy's, out of a data frame."""
    number = int(value) if isinstance(value, Integral) and not isinstance(value, bool) else None
    if number is not None and abs(number) > LARGEST_NUMBER:
        raise SetupError(f"{what} is too large: the most is {LARGEST_NUMBER}.")
    if number is None or (number < 0 and not signed):
        least = "" if signed else ", 0 or more"
        raise SetupError(f"{what} must be a whole number{least}, not {value!r:.30}.")
    return number


T = TypeVar("T")


def list_of(kind: type[T], items: Iterable[T]) -> list[T]:
    listed = list(items) if isinstance(items, Iterable) else None
    if listed is None or not all(isinstance(item, kind) for item in listed):
        raise SetupError(f"Expected a list of {kind.__name__} objects, not {items!r:.60}.")
    return listed
