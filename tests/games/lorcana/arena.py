"""Positions made of cards invented on the spot, so that no test leans on a stand-in's numbers."""

from lore_widgets.games.lorcana.positions import InPlay, Laid, position

NAMES = ("Ada", "Bo", "Cy", "Dee")


def card(name, text="", kind="character", cost=2, body=(2, 3, 1), tags="", **cells):
    figures = dict(zip(("strength", "willpower", "lore"), map(str, body), strict=True))
    printed = {"name": name, "type": kind, "cost": str(cost), "inkable": "yes", "text": text}
    return printed | figures | {"classifications": tags, "move cost": "1"} | cells


def action(text, name="Spell", cost=0, tags=""):
    return card(name, text, "action", cost, (0, 0, 0), tags)


def song(text="Gain 1 lore.", cost=3):
    return action(text, "Tune", cost, "Song")


PLAIN = card("Plain")
GIANT = card("Giant", cost=6, body=(5, 9, 2))
FORT = card("Fort", kind="location", body=(0, 4, 1))
TOOL = card("Tool", kind="item", body=(0, 0, 0))


def tired(row, **how):
    return row, {"exerted": True, **how}


def wet(row, **how):
    return row, {"drying": True, **how}


def hurt(row, damage):
    return row, {"damage": damage}


def arena(*sides, villain=None, **options):
    """A side is a dict of ``Laid``'s fields, with rows for cards. Decks default to plain cards."""
    rows = {}

    def name(row):
        full_name = " - ".join(filter(None, (row["name"], row.get("version"))))
        assert rows.setdefault(full_name, row) == row
        return full_name

    def placed(entry):
        return InPlay(name(entry[0]), **entry[1]) if isinstance(entry, tuple) else name(entry)

    def laid(side):
        fields = {"deck": [PLAIN] * 20} | side
        return Laid(
            **{k: list(map(placed, v)) if isinstance(v, list) else v for k, v in fields.items()}
        )

    if villain is None:
        sides += ({},) * (2 - len(sides))
    else:
        villain, options["variant"] = laid(villain), "quest"
    players = {player: laid(side) for player, side in zip(NAMES, sides, strict=False)}
    return position(players, villain=villain, pack={"cards": [*rows.values()]}, options=options)


def offered(game, verb):
    return [str(move) for move in game.moves() if move.verb == verb]


def play(game, *orders):
    """Each order is a verb and, if need be, some words of the move's label."""
    for order in orders:
        verb, _, words = order.partition(" ")
        fitting = [move for move in game.moves() if move.verb == verb and words in str(move)]
        assert fitting, f"{order} is not among {game.moves()}"
        game.play(fitting[0])
        assert game.rules.audit(game.state) == []
    return game


def side(game, seat=0):
    """As its own player sees it."""
    view = game.view(seat if seat < len(game.players) else None)
    return [*view["sides"], view["villain"]][seat]


def names(game, zone, seat=0):
    return [each.get("face", each)["name"] for each in side(game, seat)[zone]]


def piece(game, name, seat=0):
    return next(each for each in side(game, seat)["play"] if each["face"]["name"] == name)


def lore(game):
    return [each.lore for each in game.state.sides]


def asked(game):
    return game.view(None)["prompt"]["kind"], game.to_act


def story(game, seat=None):
    return " ".join(entry["text"] for entry in game.log(seat))
