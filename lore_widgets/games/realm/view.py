"""The table as a seat sees it. Only the order of the decks is hidden."""

from lore_widgets.games.realm import guide, marching, quests
from lore_widgets.games.realm import view_types as shown
from lore_widgets.games.realm.activation import Activation
from lore_widgets.games.realm.faces import ARCHETYPES, face
from lore_widgets.games.realm.forecasts import forecasts
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import NEUTRAL, NOBODY, NOWHERE, SIDES

_TOKENS = ("crown", "crowned-skull", "sword-in-stone", "dragon-head", "knight-banner", "wolf-howl")
_UNAVAILABLE = {
    "card": "You play one card from your own hand as your turn begins.",
    "character": "A character acts when its card is played.",
    "space": "A character moves when its card is played.",
    "quest": "Quest cards are put in order with Portend the Future.",
}


def view(state: State, seat: int | None) -> shown.RealmView:
    board, turn = state.pack.board, state.turn
    in_sight = {*state.drawn, turn.character, *(card for hand in state.hands for card in hand)}
    present: list[list[int]] = [[] for _ in state.sites]
    for figure in state.figures:
        if figure.space != NOWHERE:
            present[figure.space].append(figure.id)
            in_sight.add(figure.id)
    foreseen = state.foreseen if seat == turn.seat else []
    return {
        "mode": state.options.mode,
        "chapter": state.chapter,
        "chapters": state.options.chapters,
        "sides": [SIDES[each % 2] for each in range(len(state.names))],
        "hands": [hand[:] for hand in state.hands],
        "characters": {str(f.id): _piece(state, f) for f in state.figures if f.id in in_sight},
        "spaces": [_space(state, number, here) for number, here in enumerate(present)],
        "borders": [
            {"first": first, "second": second, "terrain": terrain}
            for first, neighbours in enumerate(board.borders)
            for second, terrain in neighbours.items()
            if first < second
        ],
        "realms": [
            {"name": name, "side": SIDES[side]}
            for name, side in zip(board.realms, state.holders, strict=True)
        ],
        "realms_to_win": state.pack.limits.realms_to_win,
        "teams": {name: _team(state, side) for side, name in enumerate(SIDES)},
        "quests": {
            "deck": len(state.quest_deck) + len(state.foreseen),
            "last": _quest(state, state.quests_drawn[-1]) if state.quests_drawn else None,
            "foreseen": [_quest(state, each) for each in foreseen],
        },
        "turn": None if turn.character == NOBODY or state.result else _turn(state),
        "drawn": state.drawn[:],
        "fallen": [str(figure) for figure in state.figures if figure.status == "dead"],
        "odds": forecasts(state, seat),
        "stand_ins": list(guide.stand_ins(state.pack)),
        "guide": [list(part) for part in guide.how_to_play(state.pack, state.options.chapters)],
        "archetypes": dict(ARCHETYPES),
        "tokens": list(_TOKENS[: len(state.names)]),
        "unavailable": dict(_UNAVAILABLE),
    }


def _number(number: int) -> int | None:
    return None if number < 0 else number


def _piece(state: State, figure: Figure) -> shown.Piece:
    marks = {
        "asleep": figure.asleep,
        "afraid": figure.dreads or figure.fleeing,
        "flying": figure.flying,
        "invisible": figure.invisible,
        "petrified": figure.status == "petrified",
        "imprisoned": figure.status == "imprisoned",
        "has assisted": figure.assisted,
        "hunted": figure.hunter != NOBODY,
    }
    return {
        "face": face(figure.card),
        "side": None if figure.side == NEUTRAL else SIDES[figure.side],
        "space": _number(figure.space),
        "revealed": figure.revealed,
        "wounds": figure.wounds,
        "hurt": state.is_hurt(figure),
        "lives": state.lives(figure),
        "charms": figure.charms,
        "helpers": figure.helpers,
        "boons": figure.boons,
        "banes": figure.banes,
        "companions": figure.companions,
        "captor": _number(figure.captor),
        "hostages": list(figure.hostages),
        "items": list(figure.items),
        "marks": [mark for mark, applies in marks.items() if applies],
    }


def _space(state: State, number: int, characters: list[int]) -> shown.Space:
    space, site = state.pack.board.spaces[number], state.sites[number]
    latest = max(site.scried_until)
    return {
        "id": number,
        "name": space.name,
        "realm": space.realm,
        "homeland": space.homeland,
        "feature": space.feature or "",
        "forest": space.forest,
        "water": space.water,
        "column": space.column,
        "row": space.row,
        "door": ("closed" if site.closed else "open") if space.door else None,
        "structure": site.structure,
        "most_structure": space.structure,
        "chips": site.chips,
        "maidens": site.maidens,
        "items": list(site.items),
        "scried": SIDES[site.scried_until.index(latest)] if latest > state.turns else None,
        "characters": characters,
    }


def _team(state: State, side: int) -> shown.Team:
    team = state.teams[side]
    return {
        "deck": len(team.deck),
        "discard": len(team.discard),
        "provisions": team.provisions,
        "boons": team.boons,
        "realms": state.holders.count(side),
    }


def _quest(state: State, number: int) -> shown.QuestFace:
    card = state.pack.quests[number]
    return {"id": number, "name": card.name, "text": quests.text(card)}


def _turn(state: State) -> shown.Turn:
    turn = state.turn
    actor, asked = state.figures[turn.character], state.stack[-1]
    reach = marching.reach(state, actor) if isinstance(asked, Activation) else {}
    return {
        "reach": [{"space": space, "actions": actions} for space, actions in reach.items()],
        "seat": turn.seat,
        "character": turn.character,
        "move": turn.moves + turn.gallops > 0,
        "action": turn.actions > 0,
        "left": {"move": turn.moves + turn.gallops, "action": turn.actions},
        "boons": turn.boons,
        "assistant": _number(turn.assistant),
    }
