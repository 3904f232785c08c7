import random

from lore_widgets.games import GAMES
from lore_widgets.rl import env

ENCODED_GAMES = [name for name, manifest in GAMES.items() if manifest.encoder]
TABLES = {
    "lore": ("lore", 2, None),
    "lore face down": ("lore", 4, {"face_down": True}),
    "pavel": ("missions-in-pavel", 4, None),
    "lorcana": ("lorcana", 2, None),
    "lorcana quest": ("lorcana", 2, {"variant": "quest"}),
    "lorcana pack rush": ("lorcana", 3, {"variant": "pack-rush"}),
    "realm": ("arthurs-realm", 3, {"chapters": 2}),
}


def make(table, **more):
    game, players, options = TABLES[table]
    return env(game, players, options=options, **more)


def decisions(table, seeds):
    """Yield the environment at each decision of a random game for each seed."""
    for seed in seeds:
        table.reset(seed=seed)
        chance = random.Random(seed)
        while moves := table.moves():
            yield table
            table.step(chance.choice(list(moves)))


def read(table, agent):
    """The features that are not 0, by name."""
    values = table.observe(agent)["observation"]
    return {table.features[place]: int(values[place]) for place in values.nonzero()[0]}


def legal(table):
    mask = table.observe(table.agent_selection)["action_mask"]
    return [table.actions[action] for action in mask.nonzero()[0]]


def act(table, name):
    table.step(table.actions.index(name))
