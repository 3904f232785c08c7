"""Each stand-in card is played as in a game, and must do just what its words say.

The same is done with a blank twin of the card, so that only the card's own doing is left.
"""

import pytest

from lore_widgets.games.lore import combinators, passives, timings
from lore_widgets.games.lore.effects import Condition
from lore_widgets.games.lore.rules import RULES
from tests.games.lore import ledger
from tests.games.lore.roomy import CENTRE, fight, perform, roomy
from tests.games.lore.scene import (
    ability,
    event,
    relic,
)

PACK = RULES.built_in_pack()
NOTHING = combinators.Nothing()


@pytest.fixture
def suppose(monkeypatch):
    """Conditions have their own tests. Here they hold, or fail, on demand."""

    def suppose(holds):
        for condition in Condition.forms():
            monkeypatch.setattr(condition, "holds", lambda *_: holds)

    suppose(True)
    return suppose


def twin(card, **changes):
    return type(card)(**vars(card) | changes)


def hold_a_duel_open(scene, seat):
    scene.give(relic(), seat)
    fight(scene, seat, 1)
    scene.game.script(dueling="blue", monster="blue")


def draw(scene, card):
    scene.draw(card)


def deal(scene, card):
    scene.state.merchants.append(card)
    scene.resolve("visit the Merchant")
    scene.play("deal")


def play_held(scene, card):
    scene.give(card)
    match card.when:
        case timings.OnTurn():
            scene.play("give" if card.kind == "co-op" else "play")
        case timings.InOwnDuel():
            hold_a_duel_open(scene, 0)
            scene.play("play")
        case timings.InRivalDuel():
            hold_a_duel_open(scene, 1)
            scene.play("offer")
        case timings.AfterRival(deed=deed):
            perform(scene, deed, 1)
            scene.play("offer")


def discard_relic(scene, card):
    scene.give(card)
    hold_a_duel_open(scene, 0)
    scene.play("relic", card)


def flip(scene, card):
    scene.lay_lore(0, 0, card=twin(card, passive=None))
    scene.resolve("take a Lore action")
    scene.play("flip")


def take_quest(scene, card):
    scene.state.quest_piles[CENTRE].append(card)
    scene.resolve("take the Quest beside your field")


def part(scene, card):
    scene.give(card)
    scene.act("treasure")
    scene.give(relic())  # So that the turn does not pass by itself.
    scene.play("part")


def beat(scene, card):
    scene.state.monster_deck.append(card)
    perform(scene, "won duel")


def lose_to(scene, card):
    scene.state.monster_deck.append(card)
    perform(scene, "lost duel")


def win_on(scene, card):
    scene.state.fields = (twin(card, auras=()),) * 12
    perform(scene, "won duel")


def roll_face(scene, card):
    scene.state.pack = twin(scene.state.pack, treasure_die=(card.reward,))
    perform(scene, "Treasure Hunt")


def events(*kinds):
    return [card for card in PACK.events if card.kind in kinds]


ROUTES = [
    (draw, "effect", events("situation")),
    (draw, "reward", events("merchant")),
    (deal, "effect", events("merchant")),
    (play_held, "effect", events("enchantment", "reaction", "co-op")),
    (discard_relic, "reward", PACK.relics),
    (flip, "reward", PACK.lore),
    (take_quest, "reward", PACK.quests),
    (part, "gift", PACK.companions),
    (beat, "reward", PACK.monsters),
    (lose_to, "penalty", PACK.monsters),
    (win_on, "reward", PACK.fields),
    (roll_face, "reward", [row for row in PACK.rows.values() if row.sheet == "treasure die"]),
]


def check(effect, played, blank, suppose, for_rival=False):
    kinds = set(map(type, effect.parts()))
    truths = (True, False) if kinds & {combinators.If, combinators.IfElse} else (True,)
    for holds in truths:
        for roll in ledger.TRAITS if combinators.Gamble in kinds else [None]:
            suppose(holds)
            (baseline,) = ledger.endings(blank(roomy()))
            scene = roomy()
            scene.game.script(dueling=[roll] if roll else [])
            promised = ledger.promised(effect, holds, roll)
            promised = map(ledger.for_rival, promised) if for_rival else promised
            assert ledger.as_set(ledger.endings(played(scene)), baseline) == ledger.as_set(promised)


def by(route, card):
    def play(scene):
        route(scene, card)
        return scene.game

    return play


@pytest.mark.parametrize(
    ("route", "column", "card"),
    [
        pytest.param(route, column, card, id=f"{card}-{column}")
        for route, column, deck in ROUTES
        for card in deck
        if getattr(card, column)
    ],
)
def test_an_effect_does_what_it_says(route, column, card, suppose):
    blank = twin(card, **{column: NOTHING})
    for_rival = getattr(card, "kind", "") == "co-op"
    check(getattr(card, column), by(route, card), by(route, blank), suppose, for_rival)


@pytest.mark.parametrize("card", [card for card in PACK.events if card.requires], ids=str)
def test_an_event_does_nothing_unless_its_requirement_is_met(card, suppose):
    suppose(False)
    route = {"situation": draw, "merchant": deal}.get(card.kind, play_held)
    if route is draw:
        assert ledger.endings(by(draw, card)(roomy())) == ledger.endings(by(draw, event())(roomy()))
    else:
        with pytest.raises(AssertionError, match="is not one move of"):
            route(roomy(), card)


def bring_into_force(scene, card):
    if card.sheet == "lore":
        scene.lay_lore(0, 0, 0, card)
    else:
        scene.give(card)


def set_off(scene, card):
    bring_into_force(scene, card)
    if isinstance(card.passive, passives.After):
        perform(scene, card.passive.deed)
    else:
        scene.state.time = "dawn"
        scene.begin_turn(0)


def with_passive(*kinds):
    return [card for card in (*PACK.abilities, *PACK.lore) if isinstance(card.passive, kinds)]


@pytest.mark.parametrize("card", with_passive(passives.After, passives.AtDawn), ids=str)
def test_a_passive_is_set_off_and_does_what_it_says(card, suppose):
    blank = twin(card, passive=twin(card.passive, effect=NOTHING))
    check(card.passive.effect, by(set_off, card), by(set_off, blank), suppose)


def hoard(effect, held):
    def most_held(scene):
        for _ in range(5):
            scene.resolve(effect)
        return len(getattr(scene.red, held))

    return most_held


def most_companions(scene):
    for _ in range(5):
        scene.resolve("take a Companion")
        if partings := scene.targets("part"):
            scene.play("part", partings[0])
    return len(scene.red.companions)


def gems_from_a_hunt(scene):
    perform(scene, "Treasure Hunt")
    return scene.red.gems


def gems_after_a_purchase(scene):
    scene.state.market[0] = ware = ability(price=20)
    scene.resolve("visit the Merchant")
    scene.play("buy", ware)
    return scene.red.gems


def strength(scene):
    fight(scene, 0, 1)
    return scene.last_duel[0]


def ties_won(scene):
    fight(scene, 0, 0)
    return len(scene.red.monsters)


MEASURES = {
    passives.Reach: lambda scene: len(scene.targets("move")) // 2,
    passives.QuestLimit: hoard("take the Quest beside your field", "quests"),
    passives.EventLimit: hoard("draw an Event", "events"),
    passives.CompanionLimit: most_companions,
    passives.TreasureDice: gems_from_a_hunt,
    passives.Discount: gems_after_a_purchase,
    passives.Might: strength,
    passives.MightWhile: strength,
    passives.WinTies: ties_won,
}


@pytest.mark.parametrize("holds", [True, False])
@pytest.mark.parametrize("card", with_passive(*MEASURES), ids=str)
def test_a_standing_passive_adds_what_it_says(card, holds, suppose):
    suppose(holds)
    measure, scene = MEASURES[type(card.passive)], roomy()
    bring_into_force(scene, card)
    idle = isinstance(card.passive, passives.MightWhile) and not holds
    assert measure(scene) - measure(roomy()) == (0 if idle else getattr(card.passive, "amount", 1))


def test_no_passive_is_left_out():
    covered = with_passive(passives.After, passives.AtDawn, *MEASURES)
    assert covered == [*PACK.abilities, *PACK.lore]


@pytest.mark.parametrize("card", PACK.quests, ids=str)
def test_a_quest_is_completed_by_its_steps_in_order(card):
    deeds = {"lore": "Lore action", "treasure": "Treasure Hunt", "quest": "new Quest"}
    deeds |= {"companion": "new Companion", "merchant": "Merchant visit"}
    deeds |= {"duel": "won duel", "event": "Event"}
    scene = roomy()
    scene.red.quests.clear()
    progress = scene.give(card)
    for done, step in enumerate(card.steps):
        assert (progress.done, scene.red.completed) == (done, [])
        scene.red.quests[1:], scene.red.events[:], scene.state.lore_board[0][:] = [], [], []
        scene.begin_turn(0)
        if card.monster and done == len(card.steps) - 1:
            scene.hunt("blue")
        else:
            perform(scene, deeds[step])
    assert scene.red.completed == [card]


@pytest.mark.parametrize("card", PACK.companions, ids=str)
def test_a_companion_lends_its_two_strengths(card):
    for level, lent in [(-1, card.strength), (0, card.boosted_strength)]:
        scene = roomy()
        scene.give(card)
        scene.red.traits[card.trait] = card.requirement + level
        scene.duel(card.trait)
        assert scene.last_duel[0] == card.requirement + level + lent
