"""What can never be true of a game, whatever has been played."""

from lore_widgets.games.realm.decks import has_card
from lore_widgets.games.realm.state import State
from lore_widgets.games.realm.terms import LOYAL, NOBODY, NOWHERE, TEAMS, USURPER


def audit(state: State) -> list[str]:
    pack, figures = state.pack, state.figures
    sizes = (len(figures), len(state.sites), len(state.holders), len(state.teams), len(state.hands))
    board = pack.board
    if sizes != (len(pack.characters), len(board.spaces), len(board.realms), 2, len(state.names)):
        return ["the table does not match its pack and players"]

    problems = []
    cards: list[list[int]] = [[], []]
    standing, held, holding = [], [], []
    items = [item for site in state.sites for item in site.items]
    people, places = range(NOBODY, len(figures)), range(NOWHERE, len(state.sites))
    for number, figure in enumerate(figures):
        if figure.id != number or figure.card is not pack.characters[number]:
            problems.append("the characters are out of order")
        if figure.space != NOWHERE or figure.standing:
            known = figure.hunter in people and figure.flees in people and figure.space in places
            known = known and all(terror in people for terror in figure.dreads)
            free = figure.status == "in play" and figure.captor == NOBODY
            if not known or figure.standing != free:
                problems.append(f"{figure} is misplaced")
            if figure.standing:
                standing.append((figure.space, number))
            elif figure.captor != NOBODY:
                held.append((figure.captor, number))
            if figure.hostages or figure.items:
                holding += [(number, hostage) for hostage in figure.hostages]
                items += figure.items
        if has_card(figure):
            cards[figure.side].append(number)

    crowds = [(space, each) for space, site in enumerate(state.sites) for each in site.crowd]
    if sorted(crowds) != sorted(standing):
        problems.append("the spaces and the characters disagree")
    if sorted(held) != sorted(holding):
        problems.append("the hostages and their captors disagree")
    for side, team in enumerate(state.teams):
        drawn = state.drawn if state.turn.seat % 2 == side else []
        hands = [card for hand in state.hands[side::2] for card in hand]
        if sorted(team.deck + team.discard + hands + drawn) != cards[side]:
            problems.append(f"the {TEAMS[side]} have gained or lost a card")
    quests = state.quest_deck + state.foreseen + state.quests_drawn
    if len(quests) != len(set(quests).intersection(range(len(pack.quests)))):
        problems.append("the Quest deck has gained a card")
    else:
        kinds = [pack.quests[each].kind for each in state.quests_drawn]
        if sorted(items) != sorted(kind for kind in kinds if kind in ("Excalibur", "Grail")):
            problems.append("a treasure is made or lost")
    if not {LOYAL, USURPER}.issuperset(state.holders):
        problems.append("a realm belongs to neither side")
    turn = state.turn
    if turn.seat not in range(len(state.names)) or not (
        turn.character in people and turn.assistant in people and turn.set_out in places
    ):
        problems.append("the turn is nobody's")
    return problems
