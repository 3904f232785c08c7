"""Quick judgements of a duel, before the dice and after."""

from msgspec.structs import replace

from lore_widgets.games.lore import combinators, duel_cards
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.state import Duel, State
from lore_widgets.games.lore.strength import reckon
from lore_widgets.games.lore.terms import TRAITS

_SUCCESS = {"win": 1.0, "tie": 0.4, "lose": 0.0}


def rough_odds(state: State, duel: Duel) -> tuple[float, float]:
    """The chances of a win and of a tie, from three reckonings where exact odds take nine."""
    supposed = replace(state, duel=duel)
    mine, theirs = {}, {}
    for trait in TRAITS:
        duel.roll = duel.monster_roll = trait
        hero, monster, _ = reckon(supposed, duel)
        mine[trait], theirs[trait] = hero[-1][1], monster[-1][1]
    foes = [theirs[face] for face in state.pack.monster_die]
    margins = [mine[face] - foe for face in state.pack.dueling_die for foe in foes]
    wins = len([margin for margin in margins if margin > 0])
    return wins / len(margins), margins.count(0) / len(margins)


def success(state: State, duel: Duel) -> float:
    """How well the dice as they lie serve the challenger, from 0 to 1."""
    return _SUCCESS[reckon(replace(state, duel=duel), duel).outcome]


def swing(state: State, effect: Effect) -> float:
    """How much an effect would add to the success of the duel under way, if there is one."""
    duel = state.duel
    if not duel or not duel.roll:
        return 0
    after = [success(state, each) for each in _duels_after(state, duel, effect)]
    return sum(after) / len(after) - success(state, duel)


def _duels_after(state: State, duel: Duel, effect: Effect) -> list[Duel]:
    """The equally likely ways in which it could leave the duel."""
    match effect:
        case duel_cards.AddStrength() | duel_cards.WeakenMonster():
            return [replace(duel, bonus=duel.bonus + effect.amount)]
        case duel_cards.StrengthenMonster():
            return [replace(duel, bonus=duel.bonus - effect.amount)]
        case duel_cards.Reroll():
            return [replace(duel, roll=face) for face in state.pack.dueling_die]
        case duel_cards.RerollMonster():
            return [replace(duel, monster_roll=face) for face in state.pack.monster_die]
        case duel_cards.ExposeWeakness():
            return [replace(duel, monster_roll=min(TRAITS, key=lambda t: getattr(duel.foe, t)))]
        case duel_cards.SetDuelingTrait():
            turned = [replace(duel, roll=trait) for trait in TRAITS]
            return [max(turned, key=lambda each: success(state, each))]
        case combinators.Both():
            halfway = _duels_after(state, duel, effect.first)
            return [end for each in halfway for end in _duels_after(state, each, effect.second)]
    return [duel]
