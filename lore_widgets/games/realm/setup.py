"""The opening position of the basic and the full game."""

from lore_widgets.core.chance import Chance
from lore_widgets.games.realm import decks, movement
from lore_widgets.games.realm.cards import Character
from lore_widgets.games.realm.pack import Pack
from lore_widgets.games.realm.quests import new_figure
from lore_widgets.games.realm.state import Figure, Options, Site, State, Team, Turn
from lore_widgets.games.realm.terms import LOYAL, NOBODY
from lore_widgets.games.realm.turns import start_turn


def set_up(names: tuple[str, ...], chance: Chance, pack: Pack, options: Options) -> State:
    board, limits = pack.board, pack.limits
    figures = [_figure(card, options) for card in pack.characters]
    state = State(
        names=names,
        chance=chance,
        pack=pack,
        options=options,
        figures=figures,
        sites=[Site((), space.chips, space.maidens, space.structure) for space in board.spaces],
        holders=[LOYAL] * len(board.realms),
        teams=[Team([], [], limits.loyal_provisions), Team([], [], limits.usurper_provisions)],
        hands=[],
        quest_deck=_quest_deck(chance, pack, figures),
        turn=Turn(0, NOBODY, 0, 0),
    )
    for figure in figures:
        if "waits" in figure.card.has and figure.status == "in play":
            movement.stand(state, figure, board.named[figure.card.starts])
    state.announce("chapter", "Chapter 1 begins.")
    decks.deal(state)
    start_turn(state)
    return state


def _figure(card: Character, options: Options) -> Figure:
    basic = options.mode == "basic"
    figure = new_figure(card, basic=basic)
    if (basic and not card.basic) or ("tiny" in card.has and not options.tom_thumb):
        figure.status, figure.companions = "left out", 0
    elif card.by_quest:
        figure.status = "unmet"
    return figure


def _quest_deck(chance: Chance, pack: Pack, figures: list[Figure]) -> list[int]:
    """The Grail is shuffled into the lower part."""
    absent = {figure.card.name for figure in figures if figure.status == "left out"}
    cards = [quest for quest in pack.quests if quest.character not in absent]
    others = chance.shuffled([quest.index for quest in cards if quest.kind != "Grail"])
    grails = [quest.index for quest in cards if quest.kind == "Grail"]
    lower = len(others) * (100 - pack.limits.grail_depth) // 100
    return chance.shuffled(others[:lower] + grails) + others[lower:]
