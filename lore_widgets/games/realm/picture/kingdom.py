"""How the two teams stand, and a player's hand."""

from lore_widgets.core.views import View
from lore_widgets.core.words import count
from lore_widgets.games.realm.picture.faces import CARD_WIDTH, SIDE_COLOURS, piece_card
from lore_widgets.games.realm.terms import SIDES, TEAMS
from lore_widgets.pictures.card import cards
from lore_widgets.pictures.common import names
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import column, flow, paragraph
from lore_widgets.pictures.page import Panel, listing, sentence
from lore_widgets.pictures.pieces import chip
from lore_widgets.pictures.text import LABEL, NOTE, SMALL


def kingdom(view: View, player: int) -> list[Panel]:
    quests = view["quests"]
    notes = [f"{count(quests['deck'], 'Quest card')} left."]
    if last := quests["last"]:
        notes.append(f"Last Quest: {last['name']}. {last['text']}")
    if view["fallen"]:
        notes.append(listing("Fallen", view["fallen"]))

    def content(width: int) -> Drawing:
        teams = [_team(view, number, width) for number in range(len(SIDES))]
        return column([*teams, *(paragraph(note, width, SMALL, most=5) for note in notes)], 8)

    title = f"Chapter {view['chapter']} of {view['chapters']}"
    held = (
        f"{team} {view['teams'][side]['realms']}" for side, team in zip(SIDES, TEAMS, strict=True)
    )
    note = f"Usurpers need {view['realms_to_win']} realms"
    return [Panel(title, content, [f"{title}. {listing('Realms', held)}"], note, least=300)]


def hand(view: View, player: int) -> list[Panel]:
    """With the character that they are playing, if it is their turn."""
    turn, title = view["turn"], f"{view['players'][player]}'s hand"
    playing = [turn["character"]] if turn and turn["seat"] == player else []
    numbers = dict.fromkeys([*playing, *view["hands"][player]])
    pieces = [piece for number in numbers if (piece := view["characters"].get(str(number)))]
    if not pieces:
        return [sentence(title, "Empty.")]
    faces = [
        piece_card(piece, "" if piece["space"] is None else view["spaces"][piece["space"]]["name"])
        for piece in pieces
    ]
    note = f"Playing {pieces[0]['face']['name']}" if playing else ""
    width = CARD_WIDTH if len(faces) < 3 else 172
    return [Panel(title, cards(faces, width), [listing(title, (f.name for f in faces))], note)]


def _team(view: View, number: int, width: int) -> Drawing:
    side = SIDES[number]
    team, colour = view["teams"][side], SIDE_COLOURS[side]
    seats = [seat for seat, each in enumerate(view["sides"]) if each == side]
    realms = [chip(each["name"], colour, SMALL) for each in view["realms"] if each["side"] == side]
    stock = (
        f"{count(team['realms'], 'realm')}, {count(team['provisions'], 'provision')}, "
        f"{count(team['boons'], 'boon')}. Deck {team['deck']}, discard {team['discard']}."
    )
    heading = paragraph(f"{TEAMS[number]}: {names(view, seats)}", width, LABEL.coloured(colour))
    return column([heading, flow(realms, width, 3), paragraph(stock, width, NOTE)], 3)
