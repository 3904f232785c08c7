"""The coach's words for a move. They name whoever makes it, since a review shows them alone."""

from random import Random

from lore_widgets.core.game import Game
from lore_widgets.core.moves import Move
from lore_widgets.core.words import count, listed
from lore_widgets.games.realm.bot import policy
from lore_widgets.games.realm.bot.ground import A_REALM, Ground
from lore_widgets.games.realm.bot.worth import holds_ground
from lore_widgets.games.realm.combat import Evade
from lore_widgets.games.realm.forecasts import forecasts
from lore_widgets.games.realm.movement import Send
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, NOWHERE


def reason(game: Game[State], move: Move) -> str:
    state, index = game.state, move.choice.index
    match move.verb:
        case "play" | "keep":
            return _whereabouts(state, state.figures[index])
        case "move" | "deploy":
            return _attractions(state, _actor(state), index)
        case "send" if isinstance(game.asked, Send):
            figure = state.figures[game.asked.character]
            return _attractions(state, figure, index) if figure.side == move.seat % 2 else ""
        case "end":
            return _attractions(state, _actor(state), _actor(state).space)
        case "assist" | "boon":
            return _help(game, move)
        case "declare":
            return f"Only once declared can {_actor(state)} hold a realm for the Usurpers."
        case "muster":
            return f"Helpers take wounds in place of {_actor(state)}, and add to some rolls."
    if (odds := forecasts(state, move.seat).get(_key(move))) and odds["chance"]:
        asked = game.asked
        roller = _actor(state)
        if isinstance(asked, Evade):
            roller = state.figures[asked.target if move.verb == "hide" else asked.attacker]
        return f"{odds['text']}: {roller.does('succeeds')} on {odds['chance']:.0%} of rolls."
    return ""


def _actor(state: State) -> Figure:
    return state.figures[state.turn.character]


def _key(move: Move) -> str:
    return f"{move.verb} {move.target}"


def _foes(state: State, figure: Figure, space: int) -> str:
    return listed(str(each) for each in state.crowd(space) if each.side == 1 - figure.side)


def _whereabouts(state: State, figure: Figure) -> str:
    if not figure.standing:
        return f"{figure} can be placed on the map." if figure.space == NOWHERE else ""
    foes = _foes(state, figure, figure.space)
    company = f", facing {foes}" if foes else ""
    return f"{figure.does('is')} in {state.place(figure.space)}{company}."


def _attractions(state: State, figure: Figure, space: int) -> str:
    board, capital = state.pack.board, state.pack.capital
    deeds = []
    if "Grail" in figure.items and figure.side == LOYAL:
        way = count(board.distance[space][capital], "border")
        deeds.append(f"have the Grail {way} from {state.place(capital)}")
    if holds_ground(figure) and Ground(state, figure).claim(space) >= A_REALM:
        deeds.append(f"decide who holds {board.spaces[space].realm}")
    if foes := _foes(state, figure, space):
        deeds.append(f"face {foes}")
    if (chips := state.sites[space].chips) and space != figure.space:
        deeds.append(f"find {count(chips, 'quest chip')}")
    return f"In {state.place(space)}, {figure} would {', and '.join(deeds)}." if deeds else ""


def _help(game: Game[State], move: Move) -> str:
    """What an Assist or a boon does for the action that it would be worth most to."""
    state, helped = game.state, game.copy()
    helped.play(move)
    before, after = forecasts(state, move.seat), forecasts(helped.state, move.seat)
    rolls = [each for each in helped.moves() if _key(each) in before]
    if not rolls:
        return ""
    action = policy.choose(helped.state, rolls, Random(0))
    old, new = before[_key(action)], after[_key(action)]
    at = f"for {_actor(state)} at “{action}”"
    if round(new["chance"], 2) > round(old["chance"], 2):
        return f"The chance {at} rises from {old['chance']:.0%} to {new['chance']:.0%}."
    if new["mean"] > old["mean"]:
        rise = f"from {old['mean']:.1f} {old['unit']} to {new['mean']:.1f}"
        return f"The average {at} rises {rise}."
    return ""
