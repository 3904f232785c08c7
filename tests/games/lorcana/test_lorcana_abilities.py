"""Limits, granted abilities, replacements, memory of the turn, and the rarer kinds of Shift."""

# ruff: noqa: E501  # The tables read best with a row to a line.

from pathlib import Path

import pytest

from lore_widgets import load_game, new_game
from lore_widgets.games import game_from_bytes
from lore_widgets.games.lorcana.cards import is_automatic
from lore_widgets.games.lorcana.challenge import defenders
from tests.games.lorcana.arena import (
    FORT,
    GIANT,
    PLAIN,
    TOOL,
    action,
    arena,
    asked,
    card,
    hurt,
    lore,
    names,
    offered,
    piece,
    play,
    side,
    song,
    tired,
)
from tests.games.lorcana.effect_table import KNIGHT

SPELLS = {
    "Zap": "Deal 2 damage to each character.",
    "Sting": "Put 1 damage counter on each character.",
    "Heal": "Remove all damage from your characters.",
    "Chill": "Exert all opposing characters.",
    "Gust": "Return your other items to your hand.",
    "Toss": "Discard a card at random.",
    "Dig": "Return all cards from your discard to your hand.",
    "Wake": "Ready your characters.",
}


def spells(*titles):
    return [action(SPELLS[title], title) for title in titles]


def table(text, *orders):
    """An Owl with this text, among cards that can make most things happen."""
    owl = card("Owl", f"Boost 1\n{text}", body=(2, 9, 1))
    assert is_automatic(owl)
    mine = {"play": [owl, card("Page", "Support"), FORT, TOOL], "hand": [*spells(*SPELLS), KNIGHT]}
    theirs = {"play": [tired(GIANT, damage=1), PLAIN], "hand": spells("Zap")}
    game = arena(mine | {"ink": 9}, theirs)
    for order in orders:
        game = play(game_from_bytes(game.to_bytes()), order)
    return game


@pytest.mark.parametrize(
    ("cause", "orders", "gained"),
    [
        ("Whenever this character is dealt damage", ["play Zap", "play Sting"], 1),
        ("Whenever this character is damaged", ["play Zap", "play Sting"], 2),
        ("Whenever you remove 1 or more damage from this character", ["play Sting", "play Heal"], 1),
        ("Whenever an opposing character becomes exerted", ["play Chill"], 1),
        ("Whenever this character exerts", ["quest Owl", "play Wake", "challenge Owl"], 2),
        ("Whenever this character challenges a damaged character", ["challenge Owl"], 1),
        ("Whenever this character challenges a Hero character", ["challenge Owl"], 0),
        ("Whenever this character is chosen for Support", ["quest Page", "choose Owl"], 1),
        ("Whenever one of your items is returned to your hand from play", ["play Gust"], 1),
        ("Whenever you put a card under one of your characters", ["boost"], 1),
        ("Whenever you use the Boost ability of a character", ["boost"], 1),
        ("Whenever you move a character to a location", ["move Page"], 1),
        ("Whenever you discard a card", ["play Toss"], 1),
        ("Whenever a card leaves your discard", ["play Heal", "play Wake", "play Dig"], 2),
        ("Whenever an opponent draws a card", ["end", "end"], 1),
        ("Whenever you play a second action in a turn", ["play Heal", "play Wake", "play Gust"], 1),
        ("Whenever you play an action while this character is exerted", ["play Heal", "quest Owl", "play Gust"], 1),
        ("Whenever this character or another Hero character quests", ["quest Owl", "challenge Page"], 1),
        ("When you play this character and at the start of your turn", ["end", "end"], 1),
        ("Once during your turn, whenever you play an action", ["play Heal", "play Wake", "end", "end", "play Gust"], 2),
        ("Twice per turn, whenever you play an action", ["play Heal", "play Wake", "play Gust"], 2),
        ("Once per turn, whenever an opposing character is dealt damage", ["play Zap", "resolve"], 1),
        ("Once per turn, whenever you play an action, if you have a Hero character in play", ["play Heal", "play Knight", "play Wake"], 1),
        ("At the end of your turn, if none of your characters challenged this turn", ["end", "end", "play Chill", "challenge Owl", "choose Giant", "end"], 1),
        ("At the end of your turn, if an opposing character was damaged this turn", ["play Sting", "end", "end", "end"], 1),
        ("At the end of your turn, if a character was banished in a challenge this turn", ["challenge Page", "end"], 1),
        ("At the end of your turn, if you didn't put any cards into your inkwell this turn", ["ink", "end", "end", "end"], 1),
        ("At the end of your turn, if you put a card under her this turn", ["boost", "end", "end", "end"], 1),
        ("At the end of your turn, if there's a card under her", ["boost", "end", "end", "end"], 2),
        ("At the end of your turn, if 2 or more cards were put into your discard this turn", ["play Heal", "end", "end", "play Wake", "play Toss", "end"], 1),
        ("At the end of your turn, if you removed damage from a character this turn", ["play Heal", "play Sting", "end", "end", "end"], 0),
        ("At the end of your turn, if you removed damage from a character this turn", ["play Sting", "play Heal", "end", "end", "end"], 1),
        ("At the end of your turn, if this character didn't quest this turn", ["quest Owl", "end", "end", "end"], 1),
        ("At the end of your turn, if you have a Hero character or a song card in your discard", ["end"], 0),
        ("At the end of your turn, if you have a Hero character in play or an action card in your discard", ["end", "end", "play Heal", "end"], 1),
        ("At the end of your turn, if you have a Hero character and an item in play", ["end", "end", "play Knight", "end"], 1),
        ("At the end of your turn, if this character has 2 or more damage", ["play Sting", "end", "end", "play Zap", "end"], 1),
        ("Whenever you pay 3 ⬡ or less to play a card", ["play Knight", "play Heal"], 1),
        ("Whenever one of your actions deals damage to an opposing character", ["play Sting", "challenge Owl", "play Zap", "resolve"], 2),
        ("Whenever this character quests or challenges", ["quest Owl", "play Wake", "challenge Owl"], 2),
        ("Whenever this character is chosen for an action or ability", ["quest Page", "choose Owl"], 1),
        ("Whenever an opponent chooses this character for an action or ability", ["quest Page", "choose Owl"], 0),
        ("Whenever an opponent draws a card while this character is exerted", ["end", "end", "quest Owl", "end"], 1),
    ],
)  # fmt: skip
def test_a_trigger_fires_when_it_should(cause, orders, gained):
    assert side(table(f"{cause}, get 1 ink drop.", *orders))["ink"]["drops"] == gained


def test_a_limited_ability_that_is_declined_is_not_used_up():
    text = "Once during your turn, whenever you play an action, you may gain 2 lore."
    game = table(text, "play Heal", "no", "play Wake", "yes", "play Gust")
    assert (lore(game), offered(game, "yes")) == ([2, 0], [])


def test_an_offer_once_a_turn_is_used_like_an_activated_ability():
    game = table("Once during your turn, you may pay 3 ⬡ to gain 2 lore.", "use")
    assert (lore(game), side(game)["ink"]["ready"], offered(game, "use")) == ([2, 0], 6, [])
    assert offered(play(game, "end", "end"), "use")


def test_each_players_turn_is_about_that_player():
    text = "At the end of each opponent's turn, if they have more than 1 card in their hand, they discard until they have 1."
    game = table(text, "end", "end", "choose Zap")
    assert (names(game, "discard", 0), names(game, "discard", 1)) == ([], ["Zap"])


def test_the_same_amount_of_damage_goes_to_one_outside_the_challenge():
    text = "Whenever this character deals damage to another character in a challenge, deal the same amount of damage to another chosen opposing character."
    assert piece(table(text, "challenge Owl"), "Plain", 1)["damage"] == 2


def test_exerting_another_as_a_cost_takes_one_that_is_ready_and_dry():
    game = table("⟳ one of your Hero characters — Gain 2 lore.", "play Knight")
    assert not offered(game, "use")
    assert piece(play(game, "end", "end", "use"), "Knight")["exerted"]


@pytest.mark.parametrize(
    ("text", "orders", "owl", "page"),
    [
        ("This character can't be dealt damage.", ["play Zap", "play Sting"], 1, None),
        ("Your characters can't be dealt damage unless they're being challenged.", ["play Zap", "quest Owl", "end", "challenge Giant", "choose Owl"], 5, 0),
        ("Whenever one of your characters with Support would be dealt damage, put that many damage counters on this character instead.", ["play Zap"], 4, 0),
        ("During your turn, the first time this character would take damage, he takes no damage instead.", ["play Zap", "play Sting"], 1, None),
        ("While this character is challenging, the challenging character gains Resist +4.", ["challenge Owl"], 1, 0),
    ],
)  # fmt: skip
def test_damage_can_be_replaced(text, orders, owl, page):
    damage = {each["face"]["name"]: each["damage"] for each in side(table(text, *orders))["play"]}
    assert (damage["Owl"], damage.get("Page")) == (owl, page)


def test_a_card_that_cannot_ready_stays_exerted_whatever_readies_it():
    text = "If you have 2 or more cards in your hand, this character can't ready."
    assert piece(table(text, "quest Owl", "play Wake", "end", "end"), "Owl")["exerted"]


def test_other_cards_can_be_made_to_enter_exerted():
    assert piece(table("Hero characters enter play exerted.", "play Knight"), "Knight")["exerted"]


def test_a_granted_activated_ability_is_that_of_the_card_that_has_it():
    game = table("Your other characters gain “⟳, 1 ⬡ — Gain lore equal to this character's ⛉.”")
    assert offered(game, "use") == ["Page: ⟳, 1 ⬡ — Gain lore equal to this character's ⛉."]
    assert (lore(play(game, "use")), piece(game, "Page")["exerted"]) == ([3, 0], True)


def test_a_granted_triggered_ability_lasts_as_long_as_it_says():
    text = "⟳ — Your other characters get +1 ¤ and gain “Whenever this character quests, get 1 ink drop” this turn."
    game = table(
        text, "use", "quest Page", "resolve drop", "done", "end", "end", "quest Page", "done"
    )
    assert side(game)["ink"]["drops"] == 1


def test_a_quoted_permission_is_like_any_other():
    text = "⟳ — Give your characters Rush and “This character can challenge ready characters” this turn."
    assert len(offered(table(text, "use", "challenge Page"), "choose")) == 2


def test_a_classification_can_be_given():
    text = "Your other characters gain the Hero classification.\nHero characters get +3 ◊."
    assert [piece(table(text), name)["lore"] for name in ("Owl", "Page")] == [1, 4]


@pytest.mark.parametrize(
    ("text", "before", "after"),
    [
        ("If you've played an action this turn, you may play this character for free.", False, True),
        ("You can't play this character unless you played an action this turn.\nYou may play this character for free.", False, True),
        ("If this is your first turn and you're not the first player, you pay 2 ⬡ less to play this character.", False, False),
        ("If this is your first turn, you pay 2 ⬡ less to play this character.", True, True),
    ],
)  # fmt: skip
def test_a_card_in_the_hand_says_when_it_can_be_played(text, before, after):
    game = arena({"hand": [card("Owl", text), *spells("Wake")]})
    assert ("Play Owl" in offered(game, "play")) == before
    assert ("Play Owl" in offered(play(game, "play Wake"), "play")) == after


def test_an_action_can_lower_its_own_price():
    text = "For each item you have in play, you pay 1 ⬡ less to play this action.\nGain 2 lore."
    game = arena({"play": [TOOL, TOOL], "hand": [action(text, cost=2)]})
    assert lore(play(game, "play")) == [2, 0]


def test_a_card_in_play_can_keep_opponents_from_playing():
    assert "Play Zap" not in offered(table("Opponents can't play actions.", "end"), "play")


def test_moving_can_be_made_free():
    port = card("Port", "Your Hero characters can move here for free.", "location")
    game = arena({"play": [PLAIN, KNIGHT, FORT, port]})
    assert offered(game, "move") == ["Move Knight to Port"]


def test_there_is_the_location_that_was_played():
    owl = card(
        "Owl", "Whenever you play a location named Fort, this character may move there for free."
    )
    game = play(arena({"play": [owl], "hand": [FORT], "ink": 2}), "play", "yes")
    assert piece(game, "Owl")["at"] == piece(game, "Fort")["id"]


def test_a_rule_for_building_decks_needs_no_manual_controls():
    assert is_automatic(card("Ant", "You may have up to 20 copies of Ant in your deck."))


def test_another_character_is_not_the_one_that_was_played():
    text = "When you play this character, if you played another character this turn, gain 3 lore."
    owl = card("Owl", f"Shift 0\n{text}", cost=0)
    game = arena({"hand": [owl] * 2})
    assert [lore(play(game, "play"))[0] for _ in range(2)] == [0, 3]
    game = arena({"hand": [card("Owl", cost=0, version="Chick"), owl]})
    assert lore(play(game, "play Chick", "shift")) == [3, 0]


def test_shifting_can_set_an_ability_off():
    big = card(
        "Plain", "Shift 0\nWhen you shift this character, gain 2 lore.", cost=0, version="Big"
    )
    game = arena({"play": [PLAIN], "hand": [big, big]})
    assert [lore(play(game, order))[0] for order in ("shift", "play")] == [2, 2]


ONE_MORE = "you may put an additional card from your hand into your inkwell facedown."


def test_a_card_in_play_can_allow_a_second_ink_each_turn():
    game = table(f"While you have an item in play, {ONE_MORE}", "ink", "ink")
    assert not offered(game, "ink")
    assert side(play(game, "end", "end", "ink", "ink"))["ink"]["total"] == 13


def test_an_effect_can_allow_a_second_ink_once():
    game = play(table(f"⟳ — This turn, {ONE_MORE}", "ink", "use"), "ink")
    assert not offered(game, "ink")
    assert not offered(play(game, "end", "end", "ink"), "ink")


def test_the_second_card_inked_is_counted_as_it_happens():
    text = "Whenever you put a card into your inkwell, if it's the second card you've put into your inkwell this turn, gain 2 lore."
    well = action("Put the top 3 cards of your deck into your inkwell facedown.")
    assert lore(play(arena({"play": [card("Owl", text)], "hand": [well]}), "play")) == [2, 0]


def test_what_lasts_while_a_card_is_in_play_ends_as_it_leaves():
    text = "When you play this item, choose a character. While this item is in play, that character gains Ward."
    game = arena({"play": [PLAIN], "hand": [card("Cloak", text, "item", 0), *spells("Gust")]})
    assert piece(play(game, "play Cloak", "end", "end"), "Plain")["keywords"] == ["Ward"]
    assert piece(play(game, "play Gust"), "Plain")["keywords"] == []


@pytest.mark.parametrize(
    ("text", "challenges"),
    [
        ("", ["Fort"]),
        ("Opposing characters lose Evasive.", ["Bat", "Fort"]),
        ("This character can challenge ready Hero characters.", ["Fort", "Knight"]),
        ("This character can challenge ready Hero characters.\nThis character can't challenge locations.", ["Knight"]),
    ],
)  # fmt: skip
def test_an_ability_can_change_what_may_be_challenged(text, challenges):
    theirs = {"play": [tired(card("Bat", "Evasive")), FORT, KNIGHT, PLAIN]}
    game = arena({"play": [card("Owl", text)]}, theirs)
    found = defenders(game.state, game.state.sides[0].play[0])
    assert [each.card.name for each in found] == challenges


def test_a_character_can_quest_while_drying():
    game = arena({"hand": [card("Hare", "This character can quest the turn he's played.", cost=0)]})
    assert lore(play(game, "play", "quest")) == [1, 0]


def test_a_card_is_not_exerted_twice_to_pay_for_its_own_ability():
    owl = card("Owl", "⟳, ⟳ one of your characters — Gain 2 lore.")
    assert not offered(arena({"play": [owl]}), "use")
    assert piece(play(arena({"play": [owl, PLAIN]}), "use"), "Plain")["exerted"]


def grown(text, name="Plain"):
    return card(name, text, version="Grown", cost=9, body=(7, 7, 3))


def test_shift_can_be_paid_in_cards():
    assert not offered(arena({"play": [PLAIN], "hand": [grown("Shift: Discard a card")]}), "shift")
    game = arena({"play": [PLAIN], "hand": [grown("Shift: Discard a song card"), TOOL, song()]})
    play(game, "shift", "choose")
    assert (piece(game, "Plain")["strength"], names(game, "discard")) == (7, ["Tune"])


def test_temporary_shift_ends_with_the_turn_and_clears_damage():
    game = arena({"play": [hurt(PLAIN, 2)], "hand": [grown("Temporary Shift 0")]})
    plain = piece(play(game, "shift", "quest", "end"), "Plain")
    assert (lore(game), plain["strength"], plain["damage"]) == ([3, 0], 2, 0)
    assert names(game, "hand") == ["Plain"]


def test_duo_shift_needs_both_names_and_exerted_prevails():
    duo = grown("Duo Shift 0", "Plain & Giant")
    assert not offered(arena({"play": [PLAIN, PLAIN], "hand": [duo]}), "shift")
    game = play(
        arena({"play": [PLAIN, tired(GIANT)], "hand": [duo]}), "shift", "choose Plain", "choose"
    )
    assert [(each["exerted"], each["under"]) for each in side(game)["play"]] == [(True, 2)]


def test_combo_shift_covers_one_or_both():
    game = arena({"play": [PLAIN, GIANT], "hand": [grown("Combo Shift 0", "Plain & Giant")]})
    assert names(play(game, "shift", "choose Giant", "done"), "play") == ["Plain", "Plain & Giant"]


def test_potato_shift_covers_an_item_that_dries_like_a_character():
    potato, hand = card("Potato", kind="item", cost=0), [grown("Potato Shift 0")]
    assert offered(play(arena({"play": [potato, TOOL], "hand": hand}), "shift"), "quest")
    assert not offered(play(arena({"hand": [potato, *hand]}), "play", "shift"), "quest")


@pytest.mark.parametrize(
    "text",
    [
        "This character also counts as being named Plain for Shift.",
        "You may play any character with Shift on this character as if it had any name.",
    ],
)
def test_a_character_can_answer_to_another_name_for_shift(text):
    owl = card("Owl", f"{text}\nWhen you play a character on this card, gain 2 lore.")
    assert lore(play(arena({"play": [owl, GIANT], "hand": [grown("Shift 0")]}), "shift")) == [2, 0]


@pytest.mark.parametrize("base", [PLAIN, GIANT])
def test_a_pair_has_both_the_names_that_its_reminder_gives(base):
    pair = card(
        "Two 'n' Two", "Shift 0\n(This character counts as being named both Plain and Giant.)"
    )
    assert offered(arena({"play": [base], "hand": [pair]}), "shift")


@pytest.mark.parametrize(("owner", "gained"), [(0, [2, 0]), (1, [0, 0])])
def test_you_ready_a_character_only_if_the_effect_is_yours(owner, gained):
    sides = [{"hand": [action("Ready chosen character.")]}, {}]
    sides[owner]["play"] = [tired(card("Owl", "Whenever you ready this character, gain 2 lore."))]
    game = play(arena(*sides), "play")
    assert (piece(game, "Owl", owner)["exerted"], lore(game)) == (False, gained)


def test_of_two_who_would_take_damage_for_another_the_sturdier_does():
    text = "Whenever one of your other characters would be dealt damage, put that many damage counters on this character instead."
    guards = [hurt(card("Owl", text), 2), card("Mole", text)]
    zap = action("Deal 1 damage to chosen character.")
    game = play(arena({"hand": [zap]}, {"play": [*guards, PLAIN]}), "play", "choose Plain")
    assert [each["damage"] for each in side(game, 1)["play"]] == [2, 1, 0]


RELEASED = Path(__file__).parent / "fixtures" / "v1-imported-cards.json"
"""The Ford gave Ward to itself, the Mole gained 4 lore at half its price, and the Owl was manual."""


def test_a_released_save_reads_its_cards_as_it_did_and_keeps_its_history():
    game = game_from_bytes(load_game(RELEASED).to_bytes())
    assert (lore(game), piece(game, "Plain")["keywords"]) == ([5, 0], [])
    assert not piece(game, "Owl")["face"]["automatic"]
    assert game.at(len(game.history) - 1).view(0)["sides"][0]["lore"] == 5
    game.undo()
    assert lore(play(game, "ink")) == [5, 0]


def test_a_new_game_with_the_cards_of_a_released_save_reads_them_afresh():
    game = new_game("lorcana", ["Ada", "Bo"], pack=load_game(RELEASED).pack.tables)
    assert all(each.automatic for each in game.pack.cards)


def test_a_save_that_was_released_with_abilities_in_the_bag_keeps_its_history():
    game = load_game(RELEASED.with_name("v1-in-the-bag.json"))
    assert asked(game) == ("OrderBag", 0)
    game.undo()
    assert asked(game) == ("Main", 0)
