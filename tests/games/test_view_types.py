"""The types that the page and the reference are generated from are true of real views."""

import random
import re
from collections.abc import Mapping
from types import NoneType
from typing import Any, Literal, get_args, get_origin

import pytest

from codegen.model import bare, fields_of, is_union, records_in
from codegen.page import view_types
from lore_widgets.games import GAMES, rules_of
from lore_widgets.games.realm import powers, terms
from tests.games.conformance import brief_game

PLAIN = {float: (int, float), int: (int,), str: (str,), bool: (bool,), NoneType: (NoneType,)}


def faults(value, kind, path="view"):
    """Each place where a value is not of a type."""
    if records_in(kind) and isinstance(value, dict):
        fields = {field.name: field for field in fields_of(kind)}
        missing = {name for name, field in fields.items() if field.required} - value.keys()
        yield from (f"{path}.{key} is missing" for key in missing)
        yield from (f"{path}.{key} is not declared" for key in value.keys() - fields.keys())
        for key in value.keys() & fields.keys():
            yield from faults(value[key], fields[key].kind, f"{path}.{key}")
        return
    kind = bare(kind)
    origin, arguments = get_origin(kind), get_args(kind)
    if is_union(kind):
        yield from min((list(faults(value, each, path)) for each in arguments), key=len)
    elif origin in (dict, Mapping) and isinstance(value, dict):
        for key, each in value.items():
            yield from faults(key, arguments[0], path)
            yield from faults(each, arguments[1], f"{path}.{key}")
    elif origin in (list, tuple) and isinstance(value, list):
        kinds = arguments * len(value) if origin is list else arguments
        for each, its_kind in zip(value, kinds, strict=True):
            yield from faults(each, its_kind, f"{path}[]")
    elif not (
        kind is Any
        or (origin is Literal and value in arguments)
        or type(value) in PLAIN.get(kind, ())
    ):
        yield f"{path} is {value!r:.40}"


def test_the_checker_finds_each_kind_of_fault():
    view = brief_game("lore", ["Ada", "Bo"], seed=1).view(0)
    view["clock"] = {"day": "1", "time": "noon", "hour": 3}
    assert sorted(faults(view, view_types(GAMES["lore"])["View"])) == [
        "view.clock.day is '1'",
        "view.clock.hour is not declared",
        "view.clock.time is 'noon'",
        "view.clock.turn is missing",
    ]


@pytest.mark.parametrize("name", GAMES)
def test_every_view_is_as_declared_and_every_verb_is_listed(name):
    kind, rules = view_types(GAMES[name])["View"], rules_of(name)
    listed = {verb for verbs in rules.verbs for verb in verbs.split(", ")}
    for seed, count in enumerate((rules.player_counts[0], rules.player_counts[-1])):
        game, chance = (
            brief_game(name, [f"P{n}" for n in range(count)], seed=seed),
            random.Random(seed),
        )
        for number in range(2_000):
            if number % 25 == 0 or game.result:
                assert not list(faults(game.view(game.to_act), kind))
            if game.result:
                break
            assert {re.sub(r"-\d$", "", move.verb) for move in game.moves()} <= listed
            game.play(chance.choice(game.moves()))


def test_each_of_realms_powers_is_explained():
    assert set(powers.POWERS) == set(get_args(terms.Power))
