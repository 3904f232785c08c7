from collections import Counter

import pytest

from lore_widgets import new_game
from lore_widgets.bots import decide
from lore_widgets.bots.protocol import playable
from lore_widgets.core.moves import Choice, Move
from lore_widgets.games import rules_of
from lore_widgets.rl import env
from lore_widgets.rl.encoding import SPARE_ACTIONS, Encoding
from tests.rl.playing import ENCODED_GAMES, TABLES, act, decisions, legal, make, read


@pytest.mark.parametrize("name", TABLES)
def test_every_move_has_one_action_and_hardly_any_needs_a_spare(name):
    table, taken = make(name), Counter()
    for _ in decisions(table, range(3)):
        moves, seen = table.moves(), table.last()[0]
        assert Counter(moves.values()) == Counter(playable(table.game))
        assert seen["action_mask"].nonzero()[0].tolist() == sorted(moves)
        assert seen in table.observation_space(table.agent_selection)
        for action, move in moves.items():
            verb = table.actions[action].split()[0]
            assert verb in (move.verb, "spare")
            taken[verb] += 1
    assert taken["spare"] < taken.total() / 50


@pytest.mark.parametrize("game", ENCODED_GAMES)
def test_names_are_unique_and_every_declared_verb_has_an_action(game):
    rules = rules_of(game)
    for players in (rules.player_counts[0], rules.player_counts[-1]):
        table = env(game, players)
        assert len(set(table.features)) == len(table.features)
        assert len(set(table.actions)) == len(table.actions)
        declared = {verb for verbs in rules.verbs for verb in verbs.split(", ")}
        assert declared <= {action.split()[0] for action in table.actions}
        assert table.last()[0] in table.observation_space("player_0")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("lore", {"fields": [field.name for field in rules_of("lore").built_in_pack().fields]}),
        ("missions-in-pavel", {"friendly_ai": "any-stat", "briefing": True}),
        ("lorcana", {"variant": "quest"}),
        ("arthurs-realm", {"mode": "basic", "chapters": 1}),
    ],
)
def test_options_do_not_change_the_spaces(game, options):
    usual, other = env(game), env(game, options=options)
    assert (usual.features, usual.actions) == (other.features, other.actions)
    space = usual.observation_space("player_0")
    assert all(other.last()[0] in space for _ in decisions(other, [0]))


def test_a_packs_own_cards_get_features_and_actions():
    pack = rules_of("lore").built_in_pack()
    relics = [*pack.tables["relics"], {"name": "Odd Key", "points": "1", "reward": "gain 9 gems"}]
    relics[-1]["reward"] += " or gain 8 Renown"
    table = env(pack={**pack.tables, "relics": relics})
    added = set(table.actions) - set(env().actions)
    assert added == {
        f"relic relics:{len(pack.relics)}",
        "option gain 9 gems",
        "option gain 8 Renown",
    }
    assert f"hero+1.has=relics:{len(pack.relics)}" in table.features


def test_a_verb_that_the_encoder_does_not_know_is_still_playable(monkeypatch):
    game = new_game("lore", ["Ada", "Bo"])
    monkeypatch.setattr(type(game.rules), "verbs", {**game.rules.verbs, "wave": "Wave."})
    encoding = Encoding(game)
    choices = [Choice("wave", "Wave", "flag:0"), Choice("wave", "Wave", "flag:1"), Choice("x", "X")]
    offer = encoding.offer(game.state, [Move(0, 0, choice) for choice in choices])
    assert [encoding.actions[action] for action in offer] == ["wave", "spare 0", "spare 1"]


def test_a_hoard_of_points_is_reached_through_pages_of_spare_actions():
    table = env("missions-in-pavel")
    table.reset(seed=1)
    for hero in table.game.state.heroes:
        hero.stats = [100] * 5
    while "attempt points:0" not in legal(table):
        table.step(next(iter(table.moves())))
    game, reached = table.game.copy(), set(table.moves().values())
    while "more" in legal(table):
        act(table, "more")
        reached |= set(table.moves().values())
    assert reached - {None} == set(game.moves())
    assert table.game.version == game.version
    last = f"spare {(100 - 64) % SPARE_ACTIONS}"
    assert legal(table)[-1] == last
    act(table, last)
    assert table.game.history[-1].target == "points:100"

    highest = table.bot(lambda seen: seen["action_mask"].nonzero()[0][-1])
    assert decide(highest, game).target == "points:100"


def test_in_lore_an_option_is_named_by_what_it_does():
    table, seen = make("lore"), 0
    for _ in decisions(table, range(3)):
        for action, move in table.moves().items():
            if move.verb == "option":
                assert table.actions[action].casefold() == f"option {move}".casefold()
                seen += 1
    assert seen


def test_a_seat_is_named_by_how_far_it_sits_after_the_chooser():
    table, seen = make("pavel"), set()
    for _ in decisions(table, [0]):
        for action, move in table.moves().items():
            if move.verb == "challenge":
                after = (move.choice.index - move.seat) % 4
                assert table.actions[action] == f"challenge seat:+{after}"
                seen.add((move.seat, after))
    assert len(seen) == 12


def test_in_lorcana_an_action_names_the_card_that_the_observation_shows():
    table, seen = make("lorcana"), set()
    for _ in decisions(table, [0]):
        features, state = read(table, table.agent_selection), table.game.state
        for action, move in table.moves().items():
            target = table.actions[action].partition(" ")[2]
            if move.target.startswith("hand:"):
                card = state.sides[move.seat].hand[move.choice.index]
                assert target.partition("#")[0] == f"hand:{card.id}"
                assert features[f"hand={card.id}"] >= int(target.partition("#")[2] or 1)
            elif move.target.startswith("card:"):
                assert features[f"{target}.card={state.piece(move.choice.index).card.id}"]
            seen.add(move.verb)
    assert {"ink", "play", "quest", "choose"} <= seen


def from_seat(seat, things):
    return enumerate([*things[seat:], *things[:seat]])


def lore_figures(view, seat):
    yield f"time={view['clock']['time']}", 1
    for slot, card in enumerate(view["actions"]):
        yield f"action{slot}={card['action']}", 1
    for after, hero in from_seat(seat, view["heroes"]):
        yield f"hero+{after}.gems", hero["gems"]
        yield f"hero+{after}.trait=red", hero["traits"]["red"]
        yield f"hero+{after}.field={hero['field']}", 1
        for kind in ("abilities", "events", "companions", "relics", "monsters"):
            yield from ((f"hero+{after}.has={card['id']}", 1) for card in hero[kind])
        for quest in hero["quests"]:
            yield f"hero+{after}.next_step={quest['id']}", quest["done"] + 1


def pavel_figures(view, seat):
    yield f"soul={view['heroes'][seat]['soul']}", 1
    yield "mission.target", (view["mission"] or {}).get("target") or 0
    for after, hero in from_seat(seat, view["heroes"]):
        yield f"hero+{after}.glory", hero["glory"]
        yield f"hero+{after}.cards", hero["cards"]
        yield from ((f"hero+{after}.stat={stat}", n) for stat, n in hero["stats"].items())


def lorcana_figures(view, seat):
    for after, side in from_seat(seat, view["sides"]):
        yield f"side+{after}.lore", side["lore"]
        yield f"side+{after}.ready_ink", side["ink"]["ready"]
        for place, piece in enumerate(side["play"]):
            for name in ("strength", "damage", "exerted"):
                yield f"side+{after}.play{place}.{name}", piece[name]
    if view["villain"]:
        yield "villain.lore", view["villain"]["lore"]


def realm_figures(view, seat):
    ours = view["sides"][seat]
    yield "us.provisions", view["teams"][ours]["provisions"]
    for after, hand in from_seat(seat, view["hands"]):
        yield from ((f"hand+{after}={card}", 1) for card in hand)
    for number, piece in view["characters"].items():
        yield f"character{number}.wounds", piece["wounds"]
        yield f"character{number}.side=us", piece["side"] == ours
        if piece["space"] is not None:
            yield f"character{number}.space={piece['space']}", 1


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("lore face down", lore_figures),
        ("pavel", pavel_figures),
        ("lorcana quest", lorcana_figures),
        ("lorcana pack rush", lorcana_figures),
        ("realm", realm_figures),
    ],
)
def test_an_observation_agrees_with_the_seats_view(name, figures):
    for number, table in enumerate(decisions(make(name), [2])):
        if number % 7 == 0:
            seat = number % table.max_num_agents
            features = read(table, f"player_{seat}")
            expected = dict(figures(table.game.view(seat), seat))
            assert {name: features.get(name, 0) for name in expected} == expected
