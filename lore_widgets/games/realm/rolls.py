"""What goes into a roll of the Arthur dice. The view's odds and the roll use the same terms."""

from collections.abc import Sequence
from typing import NamedTuple

from lore_widgets.core.log import Entry
from lore_widgets.core.words import count
from lore_widgets.games.realm.odds import CONTESTS, Spread, totals
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import NOBODY, Attribute
from lore_widgets.games.realm.view_types import Roll, Sum

DIE = "arthur"
FIGHTS = ("attack", "besiege", "blast", "shatter", "fireball", "drain")
Terms = list[tuple[str, int]]


class Trial(NamedTuple):
    contest: str
    roller: Figure
    terms: Terms
    defences: list[tuple[Figure, Terms]]
    unit: str
    least: int = 0
    """What it comes to however badly the dice fall."""


class Certainty(NamedTuple):
    """An outcome that takes no roll."""

    text: str
    unit: str


def rating(figure: Figure, attribute: Attribute) -> int:
    """Casters may do any mundane task by magic. Attacking by magic is a spell."""
    if attribute == "labor" and "kidnaps" in figure.card.has:
        return len(figure.hostages)
    printed = figure.card.attributes[attribute]
    if attribute == "combat":
        return printed
    return figure.magic if attribute == "magic" or figure.magic > printed else printed


def trial(
    state: State,
    contest: str,
    roller: Figure,
    defenders: Sequence[Figure] = (),
    extra: Sequence[tuple[str, int]] = (),
) -> Trial:
    attribute, against, unit, *_ = CONTESTS[contest]
    fighting = against == "combat" or contest in ("besiege", "shatter")
    if fighting:
        terms = _attack(state, roller, attribute, defenders)
    else:
        terms = task(state, roller, attribute)
    terms += extra
    terms += [beguiling(roller, each) for each in defenders]
    turn = state.turn
    if turn.character == roller.id:
        terms.append(("Boons", turn.boons * state.pack.limits.boon))
        if turn.assistant != NOBODY:
            helper = state.figures[turn.assistant]
            terms.append(("Assist", assistance(helper, roller, contest, defenders)))
    defences = [
        (each, _defence(state, each, roller) if fighting else task(state, each, against))
        for each in defenders
        if against
    ]
    return Trial(contest, roller, terms, defences, unit)


def beguiling(roller: Figure, target: Figure) -> tuple[str, int]:
    return "Beguiled", int(roller.card.has.get("beguiles") == target.card.name)


def assistance(helper: Figure, roller: Figure, contest: str, foes: Sequence[Figure] = ()) -> int:
    """What an Assist is worth to this roll."""
    has = helper.card.has
    dear = (has.get("favours"), has.get("spares") if contest in FIGHTS else None)
    if ("lady" in has and contest in FIGHTS) or any(foe.card.name in dear for foe in foes):
        return 0
    if contest == "command" and "noble" not in has and has.get("counsels") != roller.card.name:
        return 0
    return helper.card.number("steadfast") or 1


def total(terms: Terms) -> int:
    return sum([value for _, value in terms])


def spelt(terms: Terms) -> str:
    """As in "Combat 3 + Helpers 1 − Hurt 1"."""
    (name, base), *rest = terms
    changes = [f" {'+' if value > 0 else '−'} {why} {abs(value)}" for why, value in rest if value]
    return f"{name} {base}{''.join(changes)}"


def spread(state: State, trial: Trial, bonus: int = 0) -> Spread:
    """The exact odds, with that much more on the roller's side."""
    defences = tuple([total(terms) for _, terms in trial.defences])
    pack = state.pack
    return totals(total(trial.terms) + bonus, defences, pack.die, pack.limits.dice, trial.least)


def roll(state: State, trial: Trial) -> list[int]:
    """The amount, or the amount against each defender. It uses up boons, banes and the Assist."""
    ours = _throw(state, trial.roller, trial.terms)
    if state.turn.character == trial.roller.id:
        _pay(state, trial)
    if not trial.defences:
        return [_settle(state, trial, ours, None)]
    return [_settle(state, trial, ours, _throw(state, *defence)) for defence in trial.defences]


def throw(state: State) -> list[int]:
    return [state.chance.roll(DIE, state.pack.die) for _ in range(state.pack.limits.dice)]


class _Throw(NamedTuple):
    figure: Figure
    terms: Terms
    dice: list[int]
    score: int

    def __str__(self) -> str:
        working = spelt([*self.terms, ("dice", sum(self.dice))])
        return f"{self.score} ({working})".replace("-", "−")

    def shown(self) -> Sum:
        terms: list[list[str | int]] = [[why, value] for why, value in self.terms[1:] if value]
        return {"name": str(self.figure), "terms": [[*self.terms[0]], *terms], "score": self.score}


def _throw(state: State, figure: Figure, terms: Terms) -> _Throw:
    if figure.banes:
        figure.banes -= 1
    dice = throw(state)
    return _Throw(figure, terms, dice, total(terms) + sum(dice))


def _settle(state: State, trial: Trial, ours: _Throw, theirs: _Throw | None) -> int:
    amount = max(trial.least, ours.score - (theirs.score if theirs else 0))
    outcome = count(amount, trial.unit.removesuffix("s"))
    if (verdicts := CONTESTS[trial.contest].verdicts) and state.revision >= 2:
        outcome = verdicts[amount > 0]
    against = f" against {theirs} for {theirs.figure}" if theirs else ""
    detail: Roll = {
        "dice": ours.dice,
        "against": theirs.dice if theirs else None,
        "amount": amount,
        "outcome": outcome,
        "sums": [each.shown() for each in (ours, theirs) if each],
    }
    text = f"{ours.figure.does('rolls')} {ours}{against}: {outcome}."
    state.log.append(Entry("roll", state.turn.seat, text, "", detail))
    return amount


def _pay(state: State, trial: Trial) -> None:
    """A character's own boons go before the team's."""
    turn, roller = state.turn, trial.roller
    if turn.boons:
        own = min(turn.boons, roller.boons)
        roller.boons -= own
        state.teams[turn.seat % 2].boons -= turn.boons - own
    if turn.assistant != NOBODY:
        helper, foes = state.figures[turn.assistant], [foe for foe, _ in trial.defences]
        helper.assisted = assistance(helper, roller, trial.contest, foes) > 0
    turn.boons, turn.assistant = 0, NOBODY


def task(state: State, figure: Figure, attribute: Attribute) -> Terms:
    value, has = rating(figure, attribute), figure.card.has
    by_magic = value == figure.magic > figure.card.attributes[attribute]
    terms = [("Magic" if by_magic else attribute.capitalize(), value), *_ailments(state, figure)]
    if attribute in ("labor", "hide"):
        terms.append(("Helpers", _helpers(state, figure) * (1 if attribute == "labor" else -1)))
    elif attribute in ("quest", "discipline") and figure.companions and "knight" in has:
        terms.append(("Companion", 1))
    elif attribute == "command" and figure.space == state.pack.capital:
        terms.append(("Throne", figure.card.number("enthroned")))
    return terms


def _attack(state: State, figure: Figure, attribute: Attribute, foes: Sequence[Figure]) -> Terms:
    card = figure.card
    base = figure.magic if attribute == "magic" else card.number("attacks at") or card.combat
    terms = [(attribute.capitalize(), base), ("Hostage", -_burdened(figure))]
    if foes:
        terms.append(("Fury", card.number("fury")))
        if "commoner" in foes[0].card.has:
            terms.append(("Bully", card.number("bully")))
    return terms + _arms(state, figure, foes[0] if foes else None)


def _defence(state: State, figure: Figure, foe: Figure) -> Terms:
    card, board = figure.card, state.pack.board
    base = card.number("defends at") or card.combat
    terms = [("Magic", figure.magic) if figure.magic > base else ("Combat", base)]
    if "kidnaps" in card.has:
        terms.append(("Hostages", -len(figure.hostages)))
    else:
        terms.append(("Hostage", -_burdened(figure)))
    if "mired" in card.has and board.features.get("lake") in board.around[figure.space]:
        terms.append(("Mire", -1))
    return terms + _arms(state, figure, foe)


def _arms(state: State, figure: Figure, foe: Figure | None) -> Terms:
    """What counts in attack and in defence alike."""
    has = figure.card.has
    terms = [("Helpers", _helpers(state, figure)), *_ailments(state, figure)]
    if "Excalibur" in figure.items:
        terms.append(("Excalibur", 2 if "pendragon" in has else 1))
    if foe and "beast" in foe.card.has:
        terms.append(("Hunter", figure.card.number("hunter")))
    if foe and has.get("slays") == foe.card.name:
        terms.append(("Slayer", 2))
    return terms


def _burdened(figure: Figure) -> int:
    return int(bool(figure.hostages or (figure.companions and "seizes" in figure.card.has)))


def _helpers(state: State, figure: Figure) -> int:
    return -(-figure.helpers // state.pack.limits.helpers_per_point)


def _ailments(state: State, figure: Figure) -> Terms:
    limits = state.pack.limits
    hurt, bane = limits.hurt_penalty * state.is_hurt(figure), limits.bane * (figure.banes > 0)
    return [("Hurt", -hurt), ("Bane", -bane)]
