"""Positions to draw, and what every picture must satisfy."""

from random import Random
from xml.etree.ElementTree import fromstring

from lore_widgets.games import new_game, rules_of

SVG = "{http://www.w3.org/2000/svg}"
TAGS = {"svg", "title", "desc", "metadata", "g", "rect", "circle", "path", "text"}
HOSTILE = ["<script>&\"'", "W" * 40, "שלום עולם \u202eabc", "🎲" * 12, "]]>\uffff<!--", "$x$ {0}"]


def positions(name, players, seed=1, every=23, **setup):
    """One game as it goes on, from its opening to its end."""
    game, random = new_game(name, players, seed=seed, **setup), Random(seed)
    while not game.result:
        if game.version % every == 0:
            yield game
        game.play(random.choice(game.moves()))
    yield game


def full_table(name, names=()):
    most = rules_of(name).player_counts[-1]
    return [*names, *(f"Player {number}" for number in range(most))][:most]


def words_in(picture):
    """The lines of text that are drawn, once the picture is found sound."""
    root = fromstring(picture.svg.encode())
    _, _, width, height = map(int, root.get("viewBox").split())
    assert int(root.get("width")) <= 900
    assert root.find(f"{SVG}title").text == picture.text.splitlines()[0]
    assert "CC BY 3.0" in root.find(f"{SVG}metadata").text
    for element in root.iter():
        assert element.tag.removeprefix(SVG) in TAGS
        assert not {"id", "class", "style", "href"} & set(element.attrib)
        assert 0 <= int(element.get("x", 0)) <= width
        assert 0 <= int(element.get("y", 0)) <= height
    return [element.text for element in root.iter(f"{SVG}text")]
