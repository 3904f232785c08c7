"""What an effect could make of a duel, and the odds of a hero who has a power to use in one."""

from fractions import Fraction

from msgspec.structs import replace

from lore_widgets.games.lore import combinators, duel_cards
from lore_widgets.games.lore.amounts import Variable
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.odds import Odds
from lore_widgets.games.lore.powers import powers_of
from lore_widgets.games.lore.rivals import ThatRival, that_rival
from lore_widgets.games.lore.state import Duel, State
from lore_widgets.games.lore.strength import odds_of, reckon
from lore_widgets.games.lore.terms import TRAITS

MOST_POWERS = 2
"""The odds try every order of this many powers, and leave out any others."""

Chances = tuple[Fraction, Fraction]
"""Of a win and of a tie. Of two, the greater is the better."""
Spread = list[tuple[Fraction, Duel]]
"""The ways in which the dice may leave a duel, each with its chance."""


def duel_chances(state: State, duel: Duel) -> Odds:
    """Before any card is played, but with the best use of those powers that cost nothing."""
    powers = free_powers(state, duel.seat)
    if not powers:
        return odds_of(state, duel)
    rolls = [
        (mine_chance * chance, each)
        for mine_chance, rolled in _rolling(duel, "roll", state.pack.dueling_die)
        for chance, each in _rolling(rolled, "monster_roll", state.pack.monster_die)
    ]
    win, tie = _expected(state, rolls, powers)
    return Odds(win, tie, 1 - win - tie)


def free_powers(state: State, seat: int) -> list[Effect]:
    """The effects that a hero may use in every duel, and that change nothing else."""
    if not (powers := powers_of(state, seat)):
        return []
    effects = [power.passive.effect for power in powers if power.passive.period == "duel"]
    return [effect for effect in effects if _is_free(effect)][:MOST_POWERS]


def _is_free(effect: Effect) -> bool:
    if isinstance(effect, combinators.Trade | combinators.Unless | combinators.Gamble):
        return False
    inner = [part for part in effect.inner() if isinstance(part, Effect)]
    return all(map(_is_free, inner)) if inner else effect.in_duel


def best_chances(state: State, duel: Duel, powers: list[Effect]) -> Chances:
    """With the dice as they lie, and each power used or not."""
    outcome = reckon(replace(state, duel=duel), duel).outcome
    best = Fraction(outcome == "win"), Fraction(outcome == "tie")
    for index, effect in enumerate(powers if outcome != "win" else ()):
        others = powers[:index] + powers[index + 1 :]
        best = max(best, _expected(state, duels_after(state, duel.seat, duel, effect), others))
    return best


def _expected(state: State, spread: Spread, powers: list[Effect]) -> Chances:
    win = tie = Fraction()
    for chance, duel in spread:
        wins, ties = best_chances(state, duel, powers)
        win, tie = win + chance * wins, tie + chance * ties
    return win, tie


def duels_after(state: State, seat: int, duel: Duel, effect: Effect) -> Spread:
    """What that seat's effect may leave of a duel. Every choice is made in the dueler's favour."""
    match effect:
        case duel_cards.AddStrength() | duel_cards.WeakenMonster():
            return _certainly(replace(duel, bonus=duel.bonus + effect.amount))
        case duel_cards.StrengthenMonster():
            return _certainly(replace(duel, bonus=duel.bonus - effect.amount))
        case duel_cards.Reroll():
            return _rolling(duel, "roll", state.pack.dueling_die)
        case duel_cards.RerollMonster():
            return _rolling(duel, "monster_roll", state.pack.monster_die)
        case duel_cards.ExposeWeakness():
            weakest = min(TRAITS, key=lambda trait: getattr(duel.foe, trait))
            return _certainly(replace(duel, monster_roll=weakest))
        case duel_cards.SetDuelingTrait():
            return _best(state, [_certainly(replace(duel, roll=trait)) for trait in TRAITS])
        case combinators.Either():
            possible = [
                e for e in effect.options if not e.obstacle(replace(state, duel=duel), seat)
            ]
            spreads = [duels_after(state, seat, duel, option) for option in possible]
            return _best(state, spreads or [_certainly(duel)])
        case ThatRival() if (rival := that_rival(state)) is not None:
            return duels_after(state, rival, duel, effect.then)
    spread = _certainly(duel)
    for part in _in_turn(replace(state, duel=duel), seat, effect):
        merged: dict[tuple[object, ...], tuple[Fraction, Duel]] = {}
        for before, halfway in spread:
            for chance, end in duels_after(state, seat, halfway, part):
                alike = end.roll, end.monster_roll, end.bonus
                merged[alike] = merged.get(alike, (Fraction(),))[0] + before * chance, end
        spread = list(merged.values())
    return spread


def _in_turn(state: State, seat: int, effect: Effect) -> list[Effect]:
    """The effects that a compound one would resolve just now."""
    if not effect.changes_a_duel or effect.obstacle(state, seat):
        return []
    match effect:
        case combinators.Both():
            return [effect.first, effect.second]
        case combinators.If() | combinators.Trade() | combinators.May():
            return [effect.then]
        case combinators.IfElse() | combinators.IfAble():
            return [effect.branch(state, seat)]
        case Variable():
            return effect.worked_out(state, seat)
    return []


def _certainly(duel: Duel) -> Spread:
    return [(Fraction(1), duel)]


def _rolling(duel: Duel, die: str, faces: tuple[str, ...]) -> Spread:
    return [
        (Fraction(faces.count(trait), len(faces)), replace(duel, **{die: trait}))
        for trait in TRAITS
        if trait in faces
    ]


def _best(state: State, spreads: list[Spread]) -> Spread:
    return max(spreads, key=lambda spread: _expected(state, spread, []))
