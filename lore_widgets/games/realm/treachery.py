"""Who may be acted against, and how a Usurper comes to be known."""

from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, NEUTRAL


def protection(state: State, actor: Figure, target: Figure) -> str | None:
    """Why the actor may do nothing hostile to the target, in words to follow its name."""
    if target.side == actor.side:
        return "is an ally"
    if not target.revealed:
        return "is not yet known to be a traitor"
    if target.invisible:
        return "is invisible"
    has = target.card.has
    if "hostile" in has and is_at_home(state, target):
        return "is safe in his homeland"
    if target.side == NEUTRAL and "beast" not in has:
        return "is neutral"
    if actor.card.has.get("favours") == target.card.name:
        return "is her favourite"
    return None


def is_at_home(state: State, figure: Figure) -> bool:
    return "hostile" in figure.card.has and state.place(figure.space) == figure.card.starts


def reveal(state: State, figure: Figure) -> None:
    if not figure.revealed:
        figure.revealed = True
        state.tell_of("reveal", figure, "is now known to be a Usurper")


def act_openly(state: State, actor: Figure, victim: Figure | None) -> None:
    """A hostile act ends invisibility and shows a traitor, unless only her dupe sees it."""
    actor.invisible = False
    if victim and victim.side == NEUTRAL:  # Hunting is no treason.
        return
    if dupe := actor.card.has.get("beguiles"):
        witnesses = [each for each in state.crowd(actor.space) if not each.asleep]
        witnesses += [victim] if victim else []
        if not any(each.side == LOYAL and each.card.name != dupe for each in witnesses):
            return
    reveal(state, actor)
