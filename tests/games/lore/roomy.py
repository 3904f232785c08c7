"""A table on which any card can have its full effect, and each deed as a player does it."""

import functools

from lore_widgets.games.lore.rules import RULES
from tests.games.lore import ledger
from tests.games.lore.scene import (
    PLAIN_BOARDS,
    Scene,
    ability,
    co_op,
    companion,
    event,
    field,
    monster,
    quest,
    reaction,
    rows,
)

CENTRE = 6


@functools.cache
def roomy_pack():
    limits = [PLAIN_BOARDS["limits"][0] | {"highest trait": "99", "highest renown": "99"}]
    boards = PLAIN_BOARDS | {"limits": limits, "treasure die": rows("reward", "gain 1 gem")}
    return RULES.read_pack(RULES.built_in_pack().tables | boards)


def roomy():
    """A table on which nothing stands in the way of any effect, or adds to it."""
    scene = Scene(pack=roomy_pack())
    state = scene.state
    state.fields = tuple(field(reward="do nothing") for _ in range(12))
    state.quest_piles = [[quest() for _ in range(5)] for _ in state.fields]
    state.ability_deck = [ability() for _ in range(5)]
    state.event_deck = [reaction(when="after a rival's new Ability") for _ in range(9)]
    state.companion_deck = [companion(gift="do nothing") for _ in range(9)]
    state.monster_deck[:] = [
        monster(red=9, green=1, reward="do nothing", penalty="do nothing") for _ in range(3)
    ]
    for seat, hero in enumerate(state.heroes):
        hero.traits, hero.gems, hero.renown, hero.field = dict(ledger.TRAITS), 50, 50, CENTRE
        scene.give(quest(steps=("only by a card",) * 9), seat)
    return scene


def fight(scene, seat, margin):
    """A duel in which the hero's red 20 is that far ahead of a monster's 9."""
    scene.resolve("duel the Monster", seat)
    foe = scene.state.duel.foe
    scene.state.duel.monster_bonus = 20 - foe.red - margin - 3 * (foe.aura == "day")
    scene.roll("red", "red")


def perform(scene, deed, seat=0):
    if deed.endswith("duel"):
        fight(scene, seat, {"won duel": 1, "tied duel": 0, "lost duel": -99}[deed])
        if deed == "tied duel":
            scene.play("raise", "trait:green")
        return
    if deed == "completed Quest":
        scene.give(quest(steps=("treasure",)), seat)
    if deed == "favour":
        scene.give(co_op(when="after a rival's Event", effect="do nothing"), seat)
        scene.draw(event(), 1 - seat)
        scene.play("offer")
        return
    effect, *answers = {
        "Lore action": ["take a Lore action", "start"],
        "Treasure Hunt": ["take a Treasure Hunt"],
        "completed Quest": ["take a Treasure Hunt"],
        "new Quest": ["take the Quest beside your field"],
        "new Companion": ["take a Companion"],
        "Merchant visit": ["visit the Merchant", "leave"],
        "new Ability": ["take an Ability", "take"],
        "Event": ["draw an Event"],
    }[deed]
    scene.resolve(effect, seat)
    for verb in answers:
        scene.play(verb, scene.targets(verb)[0])
