"""The character cards: hands, decks, changes of side, and the shuffle that ends a chapter."""

from lore_widgets.core.log import NOTE
from lore_widgets.games.realm import movement, victory
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, NEUTRAL, NOWHERE, TEAMS, USURPER


def draw(state: State, seat: int, cards: int) -> None:
    deck = state.teams[seat % 2].deck
    for _ in range(min(cards, len(deck))):
        state.hands[seat].append(deck.pop())
        state.revealed = True


def refill(state: State, seat: int) -> None:
    if (lacking := state.pack.limits.hand - len(state.hands[seat])) > 0:
        draw(state, seat, lacking)


def withdraw(state: State, figure: Figure) -> None:
    """Take its card from wherever it is."""
    for pile in (*state.hands, *(p for team in state.teams for p in (team.deck, team.discard))):
        if figure.id in pile:
            pile.remove(figure.id)


def shuffle_in(state: State, side: int, *cards: int) -> None:
    team = state.teams[side]
    team.deck = state.chance.shuffled([*team.deck, *cards])


def join(state: State, figure: Figure, side: int) -> None:
    """Enter a side's deck openly, from the other side or from none."""
    withdraw(state, figure)
    figure.status, figure.side, figure.revealed = "in play", side, True
    shuffle_in(state, side, figure.id)
    state.tell_of("join", figure, f"joins the {TEAMS[side]}")
    victory.check_grail(state, figure)


def end_chapter(state: State) -> None:
    """Realms change hands, the Fay change sides, and every card is shuffled and dealt again."""
    _settle_realms(state)
    victory.check_realms(state)
    if state.result:
        return
    state.chapter += 1
    state.announce("chapter", f"Chapter {state.chapter} begins.")
    for figure in state.figures:
        figure.assisted = False
        if "fay" in figure.card.has and figure.status == "in play":
            figure.side = 1 - figure.side
            changes = figure.does(f"changes sides, to the {TEAMS[figure.side]}")
            state.announce(NOTE, f"{changes}, as the Fay do at every shuffle.")
        if "reigns" in figure.card.has and has_card(figure) and figure.space == NOWHERE:
            movement.deploy(state, state.speaker(figure.side), figure)
    for site, space in zip(state.sites, state.pack.board.spaces, strict=True):
        site.chips = site.chips or space.chips
    deal(state)


def deal(state: State) -> None:
    for side, team in enumerate(state.teams):
        cards = [each.id for each in state.figures if each.side == side and has_card(each)]
        team.deck, team.discard = state.chance.shuffled(cards), []
    state.hands = [[] for _ in state.names]
    for _ in range(state.pack.limits.hand):
        for seat in range(len(state.names)):
            draw(state, seat, 1)


def has_card(figure: Figure) -> bool:
    """Whether its card is in a hand, a deck or a discard pile."""
    return figure.status == "in play" and figure.side != NEUTRAL and figure.captor < 0


def _settle_realms(state: State) -> None:
    board = state.pack.board
    present: list[set[int]] = [set() for _ in board.realms]
    for space, realm in enumerate(board.realm_of):
        if realm != NOWHERE:
            present[realm].update(each.side for each in state.crowd(space) if _holds_ground(each))
            if state.sites[space].structure and state.pack.limits.castles_hold_realms:
                present[realm].add(state.holders[realm])
    for realm, sides in enumerate(present):
        if sides == {1 - state.holders[realm]}:
            (state.holders[realm],) = sides
            state.announce("realm", f"{board.realms[realm]} falls to the {TEAMS[min(sides)]}.")


def _holds_ground(figure: Figure) -> bool:
    seen = figure.revealed and not figure.invisible
    return seen and figure.side in (LOYAL, USURPER) and "fay" not in figure.card.has
