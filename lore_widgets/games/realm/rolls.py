"""What goes into a roll of the Arthur dice. The view's odds and the roll use the same terms."""

from collections.abc import Sequence
from typing import NamedTuple

from lore_widgets.core.log import Entry
from lore_widgets.core.words import count
from lore_widgets.games.realm.odds import CONTESTS
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import NOBODY, Attribute

DIE = "arthur"
Terms = list[tuple[str, int]]


class Trial(NamedTuple):
    contest: str
    roller: Figure
    terms: Terms
    defences: list[tuple[Figure, Terms]]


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
    attribute, against, _, _ = CONTESTS[contest]
    fighting = against == "combat" or contest in ("besiege", "shatter")
    if fighting:
        terms = _attack(state, roller, attribute, defenders)
    else:
        terms = _task(state, roller, attribute)
    terms += extra
    terms += [beguiling(roller, each) for each in defenders]
    turn = state.turn
    if turn.character == roller.id:
        terms.append(("Boons", turn.boons))
        if turn.assistant != NOBODY:
            terms.append(("Assist", assistance(state.figures[turn.assistant], roller, contest)))
    defences = [
        (each, _defence(state, each, roller) if fighting else _task(state, each, against))
        for each in defenders
        if against
    ]
    return Trial(contest, roller, terms, defences)


def beguiling(roller: Figure, target: Figure) -> tuple[str, int]:
    return "Beguiled", int(roller.card.has.get("beguiles") == target.card.name)


def assistance(helper: Figure, roller: Figure, contest: str) -> int:
    """What an Assist is worth to this roll."""
    has = helper.card.has
    if "lady" in has and contest in ("attack", "besiege", "blast", "shatter", "fireball"):
        return 0
    if contest == "command" and "noble" not in has and has.get("counsels") != roller.card.name:
        return 0
    return helper.card.number("steadfast") or 1


def total(terms: Terms) -> int:
    return sum([value for _, value in terms])


def roll(state: State, trial: Trial) -> list[int]:
    """The amount, or the amount against each defender. It uses up boons, banes and the Assist."""
    roller, turn = trial.roller, state.turn
    unit = CONTESTS[trial.contest].unit.removesuffix("s")
    dice = _throw(state, roller)
    score = total(trial.terms) + dice[0] + dice[1]
    if turn.character == roller.id:
        _pay(state, trial)
    amounts = []
    for defender, terms in trial.defences:
        answer = _throw(state, defender)
        defence = total(terms) + answer[0] + answer[1]
        amounts.append(amount := max(0, score - defence))
        text = f"{roller} rolls {score} against {defender}'s {defence}: {count(amount, unit)}."
        _log(state, text, dice, answer, amount)
    if not amounts:
        amounts.append(amount := max(0, score))
        _log(state, f"{roller}'s roll comes to {count(amount, unit)}.", dice, None, amount)
    return amounts


def throw(state: State) -> list[int]:
    return [state.chance.roll(DIE, state.pack.die), state.chance.roll(DIE, state.pack.die)]


def _throw(state: State, figure: Figure) -> list[int]:
    if figure.banes:
        figure.banes -= 1
    return throw(state)


def _log(state: State, text: str, dice: list[int], answer: list[int] | None, amount: int) -> None:
    detail = {"dice": dice, "against": answer, "amount": amount}
    state.log.append(Entry("roll", state.turn.seat, text, "", detail))


def _pay(state: State, trial: Trial) -> None:
    """A character's own boons go before the team's."""
    turn, roller = state.turn, trial.roller
    if turn.boons:
        own = min(turn.boons, roller.boons)
        roller.boons -= own
        state.teams[turn.seat % 2].boons -= turn.boons - own
    if turn.assistant != NOBODY:
        helper = state.figures[turn.assistant]
        helper.assisted = assistance(helper, roller, trial.contest) > 0
    turn.boons, turn.assistant = 0, NOBODY


def _task(state: State, figure: Figure, attribute: Attribute) -> Terms:
    value, has = rating(figure, attribute), figure.card.has
    by_magic = value == figure.magic > figure.card.attributes[attribute]
    terms = [("Magic" if by_magic else attribute.capitalize(), value), *_ailments(figure)]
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
    terms = [("Helpers", _helpers(state, figure)), *_ailments(figure)]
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


def _ailments(figure: Figure) -> Terms:
    return [("Hurt", -figure.hurt), ("Bane", -(figure.banes > 0))]
