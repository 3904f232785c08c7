"""The phrases that no stand-in uses: discards, amounts, powers, requirements and "that rival"."""

from fractions import Fraction

import pytest

from lore_widgets.bots import decide, make_bot
from lore_widgets.games.lore.effects import Condition
from lore_widgets.games.lore.foresight import duel_chances
from lore_widgets.games.lore.rules import RULES
from lore_widgets.games.lore.state import Duel
from lore_widgets.packs.parser import parse
from tests.games.lore.scene import (
    CENTRE,
    LOSE,
    PLAIN_BOARDS,
    WIN,
    Scene,
    ability,
    co_op,
    companion,
    monster,
    monster_quest,
    quest,
    reaction,
    relic,
    rows,
)

REROLL = "once each duel, you may reroll the Dueling die"


def bots_move(scene):
    return decide(make_bot("heuristic", 1), scene.game)


def with_slots(*requirements):
    slots = rows("slot|requirement", *(f"{n}|{each}" for n, each in enumerate(requirements, 1)))
    tables = RULES.built_in_pack().tables | PLAIN_BOARDS | {"action slots": slots}
    return Scene(pack=RULES.read_pack(tables))


def test_a_relic_that_is_a_price_gives_no_reward_and_goes_under_its_deck(scene):
    scene.resolve("pay 1 Relic to gain 10 gems")
    assert scene.red.gems == 0
    dear, cheap = scene.give(relic(points=5)), scene.give(relic(points=2))
    scene.resolve("pay 1 Relic to gain 10 gems")
    assert {move.verb for move in scene.game.moves()} == {"discard"}
    assert bots_move(scene).target == cheap.id
    scene.play("discard", cheap)
    assert (scene.red.gems, scene.red.relics, scene.state.relic_deck[0]) == (10, [dear], cheap)


def test_a_loss_of_cards_takes_what_there_is_and_asks_only_if_there_is_a_choice(scene):
    first, second, third = (scene.give(reaction()) for _ in range(3))
    scene.resolve("discard 2 Events")
    scene.play("discard", third)
    scene.play("discard", first)
    assert scene.red.events == [second]
    scene.resolve("discard 2 Events")
    assert (scene.red.events, scene.asking) == ([], ("MovementPhase", 0))


@pytest.mark.parametrize(
    ("effect", "gems"), [("discard 1 Companion", 2), ("discard a Companion without its gift", 0)]
)
def test_a_discarded_companion_leaves_its_gift_unless_the_card_says_not(scene, effect, gems):
    scene.give(companion())
    scene.resolve(effect)
    assert (scene.red.companions, scene.red.gems) == ([], gems)


def test_a_discarded_ability_takes_its_passive_with_it(scene):
    scene.give(ability(passive="win tied duels"))
    scene.resolve("discard 1 Ability")
    assert scene.red.passives == ()


def test_a_quest_goes_under_the_pile_but_not_during_its_own_duel(scene):
    other = scene.give(quest()).card
    scene.give(monster_quest(), done=1)
    scene.play("stay")
    scene.play("hunt")
    scene.resolve("discard 2 active Quests")
    assert (len(scene.red.quests), scene.state.quest_piles[CENTRE][0]) == (1, other)


@pytest.mark.parametrize(
    ("effect", "gems"),
    [
        ("for each Relic you have, gain 3 gems", 13),
        ("for each Relic you have, (gain 1 gem and gain 1 Renown)", 9),
        ("for each completed Quest you have, gain 3 gems", 7),
        ("for every 2 Renown you have, gain 1 gem", 9),
        ("for each gem you have, gain 50 gems", 7 + 99),
        ("gain gems equal to your strongest trait", 12),
        ("gain gems equal to your Companion's strength", 8),
        ("lose gems equal to half of your gems, rounded down", 4),
        ("lose gems equal to half of your gems, rounded up", 3),
        ("if you can, give up 8 gems; otherwise gain 1 gem", 8),
        ("if you can, give up 7 gems; otherwise gain 1 gem", 0),
        ("unless you pay 3 Relics, lose 2 gems", 5),
        ("pay 1 gem and 1 Renown to gain 5 gems", 11),
        ("pay 1 gem and 9 Renown to gain 5 gems", 7),
    ],
)
def test_amounts_are_read_off_the_table(scene, effect, gems):
    scene.red.gems = 7
    for card in (relic(), relic(), companion()):
        scene.give(card)
    scene.resolve(effect)
    assert scene.red.gems == gems


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("you have at least 1 Relic", True),
        ("you have at least 2 Relics", False),
        ("you have at most 5 Renown", True),
        ("you have at most 4 Renown", False),
        ("your red is at most 3", True),
        ("your blue is at most 4", False),
        ("you are without gems", True),
        ("you are without Relics", False),
        ("you have the most Renown", True),
        ("you have the least Relics", False),
        ("it is night or it is day", True),
        ("it is night and it is day", False),
    ],
)
def test_conditions(scene, condition, holds):
    scene.give(relic())
    assert parse(Condition, condition).holds(scene.state, 0) == holds


def test_you_may_is_asked_only_when_it_could_happen(scene):
    scene.resolve("choose whether to pay 1 gem to gain 1 Renown")
    assert scene.asking == ("MovementPhase", 0)
    scene.resolve("choose whether to gain 1 Renown")
    scene.play("option", "option:1")
    assert scene.red.renown == 5


def test_a_power_is_used_once_in_each_duel(scene):
    card = scene.give(ability(passive=REROLL))
    assert "once the dice are rolled" in scene.why_not(card)
    for _ in range(2):
        scene.begin_turn(0)
        scene.duel(LOSE)
        assert bots_move(scene).verb == "use"
        scene.game.script(dueling=WIN)
        scene.play("use", card)
        assert scene.last_duel[2] == "win"


def test_a_bot_does_not_reroll_a_win(scene):
    scene.give(ability(passive=REROLL))
    scene.duel(WIN)
    assert bots_move(scene).verb == "finish"


@pytest.mark.parametrize(("period", "uses"), [("turn", 12), ("day", 3), ("game", 1)])
def test_a_power_is_renewed_with_its_period(period, uses):
    scene = Scene(time="dawn")
    scene.give(ability(passive=f"once each {period}, you may score 99 points"))
    game = scene.game
    while game.waiting:
        moves = game.moves(game.waiting[0])
        game.play(next((move for move in moves if move.verb == "use"), moves[0]))
    assert sum("scores 99" in line for line in scene.story) == uses


@pytest.mark.parametrize(
    ("passive", "win"),
    [
        ("win tied duels and hold 1 more Quest", Fraction(2, 3)),
        (REROLL, Fraction(5, 9)),
        (f"({REROLL}) and ({REROLL})", Fraction(19, 27)),
        ("once each duel, you may choose the dueling trait", 1),
        ("once each duel, you may pay 1 Renown to add 9 strength", Fraction(1, 3)),
        ("duel with 1 more strength for each Ability you have", Fraction(2, 3)),
        ("face monsters with 1 more strength", 0),
        ("face monsters with 2 less strength", 1),
    ],
)
def test_the_odds_count_passives_and_the_powers_that_cost_nothing(scene, passive, win):
    scene.give(ability(passive=passive))
    scene.state.monster_deck.append(foe := monster())
    assert duel_chances(scene.state, Duel(seat=0, monster=foe)).win == win
    assert scene.game.view(0)["decks"]["monsters"]["odds"]["win"] == float(win)


def test_no_penalty(scene):
    scene.give(ability(passive="ignore the penalty for each lost duel"))
    scene.duel(LOSE)
    assert (scene.red.renown, scene.red.traits["red"]) == (5, 4)


def test_a_lent_strength_is_the_lenders(scene):
    effect = "lend that rival strength equal to your Companion's strength"
    scene.give(companion(strength=3), seat=1)
    scene.give(co_op(when="in a rival's duel", effect=effect), seat=1)
    scene.duel(LOSE)
    scene.play("offer", seat=1)
    assert scene.last_duel == (6, 4, "win")


def test_that_rival_is_the_one_answered_and_not_the_richest():
    scene = Scene(players=3)
    scene.state.heroes[2].gems = 30
    thief = reaction(when="after a rival's Treasure Hunt", effect="take 9 gems from that rival")
    scene.give(thief, seat=1)
    scene.game.script(treasure=scene.state.pack.treasure_die[1])
    scene.act("treasure")
    assert bots_move(scene).verb == "offer"
    scene.play("offer", seat=1)
    assert [hero.gems for hero in scene.state.heroes] == [0, 2, 30]


@pytest.mark.parametrize("opening", ["", "choose a rival, and "])
def test_a_co_op_card_that_names_the_rival_leaves_the_rest_to_its_owner(opening):
    scene = Scene(players=3)
    scene.give(co_op(effect=f"{opening}(have that rival gain 3 gems) and gain 1 gem"))
    scene.play("give")
    scene.play("ally", "seat:2")
    assert [hero.gems for hero in scene.state.heroes] == [1, 0, 3]


def test_only_a_rival_on_whom_it_would_work_can_be_chosen():
    scene = Scene(players=4)
    scene.state.heroes[2].gems = scene.state.heroes[3].gems = 5
    scene.resolve("choose a rival, and take 2 gems from that rival")
    assert scene.targets("rival") == ["seat:2", "seat:3"]
    scene.play("rival", "seat:3")
    assert [hero.gems for hero in scene.state.heroes] == [2, 0, 5, 3]


def test_a_slot_may_ask_a_condition_and_then_takes_nothing():
    scene = with_slots("you have at least 6 Renown", "you have at least 5 Renown", "", "")
    scene.play("stay")
    assert scene.why_not("action:0") == "Not now: only if you have at least 6 Renown."
    scene.play("quest", "action:1")
    assert (scene.red.renown, len(scene.red.quests)) == (5, 1)


def test_a_slot_with_two_prices_is_paid_before_its_action():
    scene = with_slots("4 Renown or 1 gem", "", "", "")
    scene.red.gems = 1
    scene.play("stay")
    scene.play("lore", "action:0")
    assert str(bots_move(scene)) == "Pay 1 gem"
    scene.play("pay", "option:1")
    assert (scene.red.gems, scene.red.renown, scene.asking) == (0, 5, ("ChooseLore", 0))


@pytest.mark.parametrize(("duel", "asked"), [(False, "ActionPhase"), (True, "EndOfTurn")])
def test_another_action_follows_the_first_unless_a_duel_ends_the_turn(scene, duel, asked):
    scene.give(companion(strength=0))
    scene.play("relic", scene.give(relic(reward="take another Action card this turn")))
    if duel:
        scene.duel(WIN)
    else:
        scene.act("treasure")
    assert scene.asking == (asked, 0)


def test_treasure_dice_alone_are_no_treasure_hunt(scene):
    progress = scene.give(quest(steps=("treasure", "lore")))
    scene.resolve("roll 3 Treasure dice")
    assert (scene.story.count("Red rolls 3 Treasure dice."), progress.done) == (1, 0)
    assert scene.red.gems >= 3


@pytest.mark.parametrize(
    ("deed", "effect"),
    [
        ("drawn Event", "draw an Event"),
        ("new Relic", "take a Relic"),
        ("started Lore card", "take a Lore action"),
    ],
)
def test_the_finer_deeds(scene, deed, effect):
    scene.give(ability(passive=f"after each {deed}, gain 4 gems"))
    scene.give(ability(passive="after each flipped Lore card, gain 9 gems"))
    scene.resolve(effect)
    if scene.targets("start"):
        scene.play("start")
    assert scene.red.gems == 4


def test_passives_at_the_start_of_a_turn_and_at_the_end_of_the_game():
    scene = Scene(time="night")
    scene.state.day = 3
    scene.give(ability(passive="as your turn begins, gain 5 gems"), seat=1)
    scene.give(ability(passive="at the end of the game, gain points equal to your gems"), seat=1)
    scene.begin_turn(1)
    scene.play("skip")
    scene.act("merchant")
    scene.play("leave")
    assert (scene.blue.points, scene.game.waiting) == (5, [])


@pytest.mark.parametrize(("roll", "gems"), [("blue", 5), ("green", 1)])
def test_a_duels_dice_still_count_while_its_reward_resolves_and_no_longer(scene, roll, gems):
    scene.red.traits["green"] = 5
    scene.give(ability(passive="after each won duel, if you roll blue, gain 2 gems"))
    scene.duel(roll, monster(reward="if you roll blue, gain 3 gems; otherwise gain 1 gem"))
    assert scene.red.gems == gems
    assert not parse(Condition, f"you roll {roll}").holds(scene.state, 0)


def test_what_follows_if_you_do_needs_the_first_part(scene):
    scene.red.traits["red"] = 2
    for _ in range(2):
        scene.resolve("first lower red by 1; if you do, raise blue by 2")
    assert scene.red.traits == {"red": 1, "green": 4, "blue": 7}


def test_who_has_the_most_is_settled_before_any_rival_loses_some():
    scene = Scene(players=4)
    for hero, gems in zip(scene.state.heroes, (0, 6, 5, 4), strict=True):
        hero.gems = gems
    scene.resolve("each rival must if you have the most gems, lose 3 gems")
    assert [hero.gems for hero in scene.state.heroes] == [0, 3, 5, 4]


def test_a_companion_that_is_the_price_still_lends_its_strength(scene):
    scene.give(companion(strength=3, gift="do nothing"))
    scene.resolve(
        "pay 1 Companion to gain gems equal to your Companion's strength and score 1 point"
    )
    assert (scene.red.gems, scene.red.companions) == (3, [])


def test_a_card_that_is_the_price_makes_room_for_another(scene):
    kept, traded = (scene.give(quest()).card for _ in range(2))
    waiting = scene.state.quest_piles[CENTRE][-1]
    scene.resolve("pay 1 active Quest to take the Quest beside your field")
    scene.play("discard", traded)
    assert [each.card for each in scene.red.quests] == [kept, waiting]


@pytest.mark.parametrize(
    ("effect", "chosen"),
    [
        ("take 4 gems from that rival", "Green"),
        ("have that rival lose 5 points", "Green"),
        ("have that rival score 1 point", "Yellow"),
    ],
)
def test_the_bot_picks_on_the_rich_and_the_leader_and_helps_the_last(effect, chosen):
    scene = Scene(players=4)
    for hero, wealth in zip(scene.state.heroes, (0, 2, 9, 1), strict=True):
        hero.gems = hero.points = wealth
    scene.resolve(f"choose a rival, and {effect}")
    assert str(bots_move(scene)) == f"Choose {chosen}"
