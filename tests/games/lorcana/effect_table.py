"""One table to play any action on, and what then differs on it."""

from lore_widgets.games import game_from_bytes
from tests.games import conformance
from tests.games.lorcana.arena import (
    GIANT,
    PLAIN,
    TOOL,
    action,
    arena,
    asked,
    card,
    hurt,
    lore,
    names,
    play,
    side,
    song,
    tired,
)

KNIGHT = card("Knight", cost=4, tags="Hero, Knight", inks="ruby")


def summary(game):
    def row(seat):
        marks = (
            (p["face"]["name"], "*" * p["exerted"], f"/{p['damage']}" * bool(p["damage"]))
            for p in side(game, seat)["play"]
        )
        return " ".join(map("".join, marks))

    mine = side(game)
    return {
        "mine": row(0),
        "theirs": row(1),
        "hand": " ".join(names(game, "hand")),
        "discard": " ".join(names(game, "discard")),
        "deck": mine["deck"],
        "ink": (mine["ink"]["ready"], mine["ink"]["total"]),
        "lore": lore(game),
    }


def table_with(spell):
    mine = {"play": [tired(KNIGHT, damage=1)], "hand": [spell, GIANT], "discard": [PLAIN]}
    mine |= {"deck": [KNIGHT, TOOL, PLAIN, song()], "ink": 2, "lore": 3}
    return arena(mine, {"play": [hurt(GIANT, 2), tired(PLAIN), TOOL], "lore": 5})


def check_effect(text, answers, changes):
    """The game is saved and opened again at every question."""
    game = table_with(action(text))
    expected = summary(game) | {"hand": "Giant", "discard": "Plain Spell"} | changes
    play(game, "play Spell")
    for answer in answers:
        conformance.no_view_changes_when_hidden_cards_are_reshuffled(game)
        conformance.a_move_that_can_be_undone_shows_nothing_new(game)
        game = play(game_from_bytes(game.to_bytes()), answer)
    if top := expected.pop("top", None):
        assert game.state.sides[0].deck[-1].name == top
    assert (asked(game), summary(game)) == (("Main", 0), expected)
