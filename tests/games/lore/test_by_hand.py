import pytest

from lore_widgets.games.lore.by_hand import _CONTROLS
from lore_widgets.games.lore.effects import Effect
from lore_widgets.games.lore.passives import gather_passives
from lore_widgets.packs.parser import parse
from tests.games.lore.scene import ability, companion, enchantment, event, monster, relic

CARD = "by hand: Share and share alike"


def press(scene, *names):
    for name in names:
        scene.play("done" if name == "done" else "manual", f"manual:{name}")


def test_the_words_are_shown_and_every_change_is_logged_for_all(scene):
    scene.resolve(f"{CARD}")
    assert scene.game.view(1)["prompt"]["text"] == "By hand: Share and share alike"
    press(scene, "gems+1", "gems+1", "renown-1", "traits", "blue+1", "main", "more", "points-1")
    press(scene, "seat1", "gems+1", "done")
    red = scene.red
    assert (red.gems, red.renown, red.traits["blue"], red.points, scene.blue.gems) == (
        2,
        4,
        6,
        -1,
        1,
    )
    assert [entry["text"] for entry in scene.game.log() if entry["kind"] == "manual"] == [
        'Red plays by hand: "Share and share alike".',
        "Red by hand: gain 1 gem.",
        "Red by hand: gain 1 gem.",
        "Red by hand: lose 1 Renown.",
        "Red by hand: raise blue by 1.",
        "Red by hand: lose 1 point.",
        "Red by hand for Blue: gain 1 gem.",
        "Red is done with the card.",
    ]
    assert scene.asking == ("MovementPhase", 0)


def test_a_control_that_would_do_nothing_is_not_offered(scene):
    scene.resolve(CARD)
    assert not {"manual:gems-1", "manual:strength+1", "manual:discard"} & {*scene.targets("manual")}


def test_every_control_is_a_phrase():
    phrases = [control.phrase for control in _CONTROLS.values()]
    assert [parse(Effect, phrase).text for phrase in phrases] == phrases


@pytest.mark.parametrize(
    ("card", "hand", "deck"),
    [
        (enchantment(), "events", lambda state: state.event_discards),
        (companion(), "companions", lambda state: state.companion_deck),
        (relic(), "relics", lambda state: state.relic_deck),
        (ability(passive="win tied duels"), "abilities", lambda state: state.ability_deck),
        (monster(), "monsters", lambda state: state.monster_decks[0]),
    ],
)
def test_a_card_can_be_taken_from_a_rival_and_discarded(scene, card, hand, deck):
    getattr(scene.blue, hand).append(card)
    scene.resolve(CARD)
    press(scene, "more", "seat1", "take", "seize0")
    assert (getattr(scene.red, hand), getattr(scene.blue, hand)) == ([card], [])
    assert card not in deck(scene.state)
    assert bool(scene.red.passives) == (hand == "abilities")
    press(scene, "more", "seat0", "discard", "discard0")
    assert (getattr(scene.red, hand), scene.red.passives, scene.red.gems) == ([], (), 0)
    assert card in deck(scene.state)


def test_a_card_drawn_by_hand_cannot_draw_another_by_hand(scene):
    scene.state.event_deck.append(event(effect="by hand: Again"))
    scene.resolve(CARD)
    press(scene, "take", "event")
    assert scene.prompt["text"] == "By hand: Again"
    assert "manual:take" not in scene.targets("manual")
    press(scene, "done")
    assert "manual:take" in scene.targets("manual")


def test_a_standing_rule_can_change_its_owners_duel(scene):
    scene.red.abilities.append(ability(passive="by hand: +1 against anything green"))
    gather_passives(scene.state)
    scene.state.monster_deck.append(foe := monster())
    scene.resolve("duel the Monster")
    scene.game.script(monster=["red"], dueling=["green"])  # A tie, as the dice lie.
    scene.play("roll")
    press(scene, "use", "rule0", "strength+1", "done")
    scene.play("finish")
    assert scene.red.monsters == [foe]
