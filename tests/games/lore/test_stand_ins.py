"""The stand-in pack has the box's counts, and every card fact that the rulebook gives."""

from collections import Counter

from lore_widgets.games.lore.rules import RULES
from lore_widgets.games.lore.timings import AfterRival, InRivalDuel
from lore_widgets.packs.sheets import Card
from tests.games.lore.scene import stand_in

PACK = RULES.built_in_pack()
CARDS = [row for row in PACK.rows.values() if isinstance(row, Card)]


def test_the_counts_are_the_boxs():
    assert Counter(card.sheet for card in CARDS) == {
        "characters": 8,
        "fields": 12,
        "lore": 11,
        "quests": 22,
        "monsters": 22,
        "events": 40,
        "companions": 12,
        "relics": 7,
        "abilities": 24,
        "rewards": 4,
    }
    assert Counter(field.field_set for field in PACK.fields) == dict.fromkeys("abcd", 3)
    assert Counter(monster.day for monster in PACK.monsters) == {1: 7, 2: 7, 3: 8}
    assert len({ability.theme for ability in PACK.abilities}) == 3
    assert sum(row.copies for row in PACK.actions) == 28
    assert len({row.action for row in PACK.actions if row.copies}) == 6
    assert list(map(len, [PACK.treasure_die, PACK.dueling_die, PACK.monster_die])) == [8, 6, 6]


def test_the_boards_are_as_the_rulebook_describes():
    assert [bool(slot.requirement) for slot in PACK.action_slots] == [True, True, True, False]
    assert (PACK.limits.abilities_for_sale, PACK.limits.second_aura_price) == (3, 3)
    assert {len(field.auras) for field in PACK.fields} <= {1, 2}


def test_every_card_has_its_own_name_and_emblem_and_is_marked_as_a_stand_in():
    assert len({card.name for card in CARDS}) == len({card.emblem for card in CARDS}) == len(CARDS)
    assert all(card.stand_in for card in CARDS)


def test_the_events_cover_every_kind_and_differ():
    assert len({event.kind for event in PACK.events}) == 5
    assert any(isinstance(event.when, AfterRival | InRivalDuel) for event in PACK.events)
    assert any("end your turn" in event.effect.text for event in PACK.events)
    assert len({(e.kind, str(e.when), str(e.requires), e.effect.text) for e in PACK.events}) == 40


def test_every_ability_is_active_somewhere_in_every_field_set():
    for letter in "abcd":
        listed = {name for f in PACK.fields if f.field_set == letter for name in f.abilities}
        assert listed == {ability.name for ability in PACK.abilities}


def test_the_known_fields():
    assert [field.name for field in PACK.fields[:3] if field.field_set == "a"] == [
        "Throne Room",
        "Sky Kingdom",
        "Waterfall Kingdom",
    ]
    temple = stand_in("Forgotten Temple")
    assert "Allure" in temple.abilities
    assert temple.reward.text == "gain 1 Renown"


def test_the_known_character_and_monsters():
    golem, hydra = stand_in("Golem"), stand_in("Hydra")
    assert stand_in("The Princess").aura == "sunset"
    assert (golem.red, golem.aura) == (10, "day")
    assert golem.reward.text == "take an Ability or take a Treasure Hunt"
    assert stand_in("Werewolf").aura == "night"
    assert hydra.red == hydra.green == hydra.blue


def test_the_known_event_quest_and_relics():
    hunt = stand_in("Hunt for the Green Knight")
    assert stand_in("High Ground").requires.text == "the monster rolls its strongest trait"
    assert hunt.reward.text == "raise any trait by 1 or take an Ability"
    assert (hunt.steps, hunt.monster) == (("lore", "event", "duel"), "the Green Knight")
    rewards = [relic.reward.text for relic in PACK.relics]
    assert "choose the dueling trait" in rewards
    assert any(reward.endswith(" strength") for reward in rewards)


def test_s8_the_four_rewards():
    assert stand_in("The Scholar").most == "relics"
    assert {(card.most, card.points) for card in PACK.rewards} == {
        (measure, 5) for measure in ("relics", "monsters", "quests", "renown")
    }
