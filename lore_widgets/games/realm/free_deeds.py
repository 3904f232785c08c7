"""What takes neither a move nor an action."""

from lore_widgets.core.moves import Choice
from lore_widgets.games.realm import hostages, quests, treachery, victory
from lore_widgets.games.realm.offers import offers
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import NOBODY

APPEAR = Choice("appear", "Become visible")
DECLARE = Choice("declare", "Declare for the Usurpers")


def aids(state: State, actor: Figure) -> list[Choice]:
    """Boons to stake, allies in the space whether active or not, and casters next to it."""
    pack, turn = state.pack, state.turn
    found: list[Choice] = []
    if turn.boons < actor.boons + state.teams[actor.side].boons:
        found += offers(pack, "boon", f"Stake a boon: +{pack.limits.boon}", "")
    figures, sites, here = state.figures, state.sites, actor.space
    for space in pack.board.around[here] if turn.assistant == NOBODY else ():
        for each in sites[space].crowd:
            ally = figures[each]
            near = ally.side == actor.side and (ally.magic or space == here)
            if near and _is_willing(ally, actor):
                found.append(offers(pack, "assist", "Have {} assist", "character")[each])
    return found


def _is_willing(ally: Figure, actor: Figure) -> bool:
    has = ally.card.has
    if ally is actor or ally.assisted or ally.asleep or "beast" in has:
        return False
    if "shuns humans" in has and actor.card.archetype not in ("fay", "beast", "legendary"):
        return False
    return has.get("assists only", actor.card.name) == actor.card.name


def handovers(state: State, actor: Figure) -> list[Choice]:
    give = offers(state.pack, "give", f"Give {quests.treasures(actor.items)} to {{}}", "character")
    return hostages.releases(state, actor) + [
        give[ally.id]
        for ally in state.crowd(actor.space)
        if actor.items and ally is not actor and ally.side == actor.side and quests.carries(ally)
    ]


def asides(state: State, actor: Figure) -> list[Choice]:
    """What is worth offering only if the player is being asked anyway."""
    found = [APPEAR] if actor.invisible else []
    if not actor.revealed:
        found.append(DECLARE)
    seat = state.turn.seat
    for captor in state.figures:
        if not captor.hostages:
            continue
        allied = captor is not actor and captor.side == seat % 2
        if allied and state.controller(captor) in (None, seat):
            found += hostages.releases(state, captor)
    return found


def do(state: State, actor: Figure, choice: Choice) -> None:
    other = state.figures[choice.index]
    match choice.verb:
        case "boon":
            state.turn.boons += 1
        case "assist":
            state.turn.assistant = other.id
        case "release":
            hostages.free(state, other, None)
        case "give":
            state.tell_of("item", actor, f"gives {quests.treasures(actor.items)} to {other}")
            other.items, actor.items = other.items + actor.items, ()
            victory.check_grail(state, other)
        case "appear":
            actor.invisible = False
        case "declare":
            treachery.reveal(state, actor)
