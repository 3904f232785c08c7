import random

import pytest

from lore_widgets import LoreError, new_game
from lore_widgets.bots.random_play import play_at_random
from lore_widgets.games import game_from_bytes
from lore_widgets.games.lore.effects import Effect, Passive
from lore_widgets.games.lore.rules import RULES
from lore_widgets.packs.sheets import PackError
from lore_widgets.packs.sources import open_pack
from tests.packs.helpers import VERSION_1, any_phrase

BASE = open_pack(RULES, VERSION_1).tables


def lore(*passives):
    return {"lore": [{"name": "Tale", "passive": passive} for passive in passives]}


def die(*faces):
    return {"treasure die": [{"reward": face} for face in faces]}


def every(sheet, **cells):
    return {sheet: [row | cells for row in BASE[sheet]]}


@pytest.mark.parametrize(
    ("changes", "culprits"),
    [
        (lore("after each Treasure Hunt, take a Treasure Hunt"), ["lore:2"]),
        (lore("after each Treasure Hunt, take another Action card this turn"), ["lore:2"]),
        (lore("win tied duels and after each Merchant visit, visit the Merchant"), ["lore:2"]),
        (lore("after each new Ability, discard 1 Ability and take an Ability"), ["lore:2"]),
        (lore("after each new Relic, pay 1 Relic to take a Relic"), ["lore:2"]),
        (die("roll 2 Treasure dice", "gain 1 gem"), ["treasure die:2"]),
        (die("for each gem you have, draw an Event"), ["treasure die:2"]),
        (lore("after each Merchant visit, visit the Merchant or gain 1 gem"), ["lore:2"]),
        (
            lore(
                "after each Event, take a Treasure Hunt",
                "after each Treasure Hunt, gain 1 gem and (if it is night, draw an Event)",
                "after each Merchant visit, draw an Event",
            ),
            ["lore:2", "lore:3"],
        ),
        (die("take a Treasure Hunt", "gain 1 gem"), ["treasure die:2"]),
        (every("companions", gift="take a Companion"), ["companions:2", "companions:3"]),
        (every("monsters", penalty="duel the Monster"), ["monsters:2", "monsters:3", "monsters:4"]),
        (
            {"events": [{"name": "Echo", "kind": "situation", "effect": "draw an Event"}]},
            ["events:2"],
        ),
        (die("each rival must each rival must gain 1 gem"), ["treasure die:2"]),
        (
            lore("roll 99 more Treasure dice") | {"abilities": BASE["abilities"][:1], "fields": []},
            ["lore:2"],
        ),
    ],
)
def test_cards_that_loop_are_named(changes, culprits):
    with pytest.raises(PackError) as refusal:
        open_pack(RULES, BASE | changes)
    assert [f"{problem.sheet}:{problem.row}" for problem in refusal.value.problems] == culprits


@pytest.mark.parametrize(
    "changes",
    [
        die("take a Treasure Hunt", *["gain 1 gem"] * 7),
        lore("after each Event, take a Treasure Hunt", "after each won duel, duel the Monster"),
        lore("after each Lore action, take a Lore action"),
        lore("after each Treasure Hunt, by hand: take another, once a turn"),
    ],
)
def test_a_chain_that_dies_out_is_allowed(changes):
    play_at_random(RULES, open_pack(RULES, BASE | changes), games=6)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (die("take a Treasure Hunt"), "repeat without end"),
        (
            every("abilities", price="0", passive="after each Merchant visit, visit the Merchant"),
            "still going",
        ),
    ],
)
def test_random_play_finds_a_loop_too(changes, cause, monkeypatch):
    monkeypatch.setattr("lore_widgets.bots.random_play.MOST_MOVES", 1000)
    with pytest.raises(LoreError, match=f"did not finish.*{cause}"):
        play_at_random(RULES, RULES.read_pack(BASE | changes), games=20)


def any_pack(chance):
    """The small pack with about half its effects and passives replaced by any phrases at all."""
    while True:
        tables = {sheet: [row.copy() for row in rows] for sheet, rows in BASE.items()}
        for kind in RULES.built_in_pack().kinds:
            for cells in tables[kind.sheet]:
                for heading in [each for each in cells if chance.random() < 0.5]:
                    if (part := kind.columns()[heading].kind) in (Effect, Passive):
                        cells[heading] = any_phrase(part, chance, depth=2).text
        try:
            return open_pack(RULES, tables)
        except PackError:
            continue


@pytest.mark.parametrize("seed", range(25))
def test_any_pack_that_is_accepted_can_be_played_out_and_saved(seed):
    chance = random.Random(seed)
    game = new_game("lore", list("ABCD"[: 2 + seed % 3]), seed=seed, pack=any_pack(chance))
    for _ in range(20_000):
        if game.result:
            break
        game.play(chance.choice(game.moves()))
        if chance.random() < 0.01:
            assert game_from_bytes(game.to_bytes()).view(game.to_act) == game.view(game.to_act)
    assert game.result
    assert RULES.audit(game.state) == []
