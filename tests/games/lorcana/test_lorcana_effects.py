"""Effects of several sentences, or that point back at themselves. Every card here is invented."""

# ruff: noqa: E501  # The tables read best with a row to a line.

import pytest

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
    story,
    tired,
)
from tests.games.lorcana.effect_table import KNIGHT, check_effect

LOOK = "Look at the top 3 cards of your deck."
UNDER = "Put the rest on the bottom of your deck in any order."
REVEAL = "reveal the top card of your deck."

# As in test_lorcana_text.py: the text, the answers to it, and what then differs.
EFFECTS = [
    # Instead, otherwise, unless, or
    ("Deal 1 damage to chosen opposing character. If you have a Knight character in play, deal 4 damage instead.", ["choose Giant"], {"theirs": "Giant/6 Plain* Tool"}),
    ("Deal 1 damage to chosen opposing character. If you have an item in play, deal 4 damage instead. Gain 1 lore.", ["choose Giant"], {"theirs": "Giant/3 Plain* Tool", "lore": [4, 5]}),
    ("Ready chosen character. If a Knight character is chosen, return them to your hand instead.", ["choose Knight"], {"mine": "", "hand": "Giant Knight"}),
    ("Ready chosen character. If a Knight character is chosen, return them to your hand instead.", ["choose Plain"], {"theirs": "Giant/2 Plain Tool"}),
    ("Banish chosen character of yours to gain 1 lore. If that character is a Hero character, gain 4 lore instead.", [], {"mine": "", "discard": "Plain Knight Spell", "lore": [7, 5]}),
    ("Discard a card to gain 1 lore. If you discarded a character card, gain 2 lore instead.", ["choose"], {"hand": "", "discard": "Plain Giant Spell", "lore": [5, 5]}),
    ("If you have 3 or more lore, gain 1 lore. Otherwise, lose 1 lore.", [], {"lore": [4, 5]}),
    ("If you have fewer than 3 lore, gain 1 lore. Otherwise, lose 1 lore.", [], {"lore": [2, 5]}),
    ("Lose 1 lore unless an opponent has an item in play. Gain 2 lore unless you have an item in play.", [], {"lore": [5, 5]}),
    ("Banish one of your items or lose 2 lore. Draw a card.", ["mode"], {"lore": [1, 5], "hand": "Giant Knight", "deck": 3}),
    ("You may pay 1 ⬡ to choose one:\n• Gain 1 lore.\n• Lose 1 lore.", ["yes", "mode Lose"], {"lore": [2, 5], "ink": (1, 2)}),
    # If you do
    ("You may put 2 character cards from your discard on the bottom of your deck in any order. If you do, gain 4 lore.", [], {}),
    ("Put 2 character cards from your discard on the bottom of your deck in any order. If you do, gain 4 lore.", ["choose"], {"discard": "Spell", "deck": 5}),
    ("You may banish 2 of your characters to gain 4 lore.", [], {}),
    ("You may pay 1 ⬡ and banish one of your items to gain 4 lore.", [], {}),
    ("You may banish 2 chosen opposing characters. If you do, gain 4 lore.", ["yes"], {"theirs": "Tool", "lore": [7, 5]}),
    ("You may choose an opposing item. If you do, gain 1 lore.", ["choose"], {"lore": [4, 5]}),
    ("You may discard a card. If you don't, lose 1 lore.", ["done"], {"lore": [2, 5]}),
    ("Choose an opposing item. If you have an item in play, gain 1 lore. Banish it.", [], {"theirs": "Giant/2 Plain*"}),
    ("Lose 2 lore unless you pay 1 ⬡. Lose 1 lore unless you pay 5 ⬡.", ["yes"], {"lore": [2, 5], "ink": (1, 2)}),
    ("Put the top card of your deck into your discard. If it's a Hero card, gain 2 lore. If it's an item card, gain 4 lore.", [], {"lore": [5, 5], "deck": 3, "discard": "Plain Knight Spell"}),
    ("Exert chosen opposing character. If they're already exerted, banish them instead.", ["choose Plain"], {"theirs": "Giant/2 Tool"}),
    ("Exert chosen opposing character. If they're already exerted, banish them instead.", ["choose Giant"], {"theirs": "Giant*/2 Plain* Tool"}),
    ("Ready chosen opposing character. If that character has 5 ¤ or more, gain 1 lore. If they have no damage, gain 2 lore.", ["choose Giant"], {"lore": [4, 5]}),
    ("Choose one. If you have a Hero character in play, choose both instead:\n• Gain 1 lore.\n• Gain 3 lore.", [], {"lore": [7, 5]}),
    ("Choose one. If you have an item in play, choose both instead:\n• Gain 1 lore.\n• Gain 3 lore.", ["mode 1"], {"lore": [4, 5]}),
    # Other players
    ("You and chosen opponent each gain 2 lore. Each opponent with 1 or more cards in their hand loses 4 lore.", [], {"lore": [5, 7]}),
    ("Each opponent loses 7 lore. Gain 1 lore for each 1 lore lost this way.", [], {"lore": [8, 0]}),
    ("Chosen opponent loses 2 lore and you gain 3 lore.", [], {"lore": [6, 3]}),
    ("Each opponent may banish one of their items. For each opponent who doesn't, you gain 3 lore.", ["done"], {"lore": [6, 5]}),
    ("Each opponent may banish one of their items. If they don't, you gain 3 lore.", ["choose"], {"theirs": "Giant/2 Plain*"}),
    ("The player or players with the most cards in their hands lose 1 lore.", [], {"lore": [2, 5]}),
    ("Shuffle chosen opposing item into their player's deck. That player loses 1 lore.", [], {"theirs": "Giant/2 Plain*", "lore": [3, 4]}),
    ("Put a card from chosen player's discard on the bottom of their deck to gain 2 lore.", ["choose Ada", "choose"], {"discard": "Spell", "deck": 5, "lore": [5, 5]}),
    ("If an opponent has more characters in play than you and you have more cards in your hand than each opponent, gain 1 lore.", [], {"lore": [4, 5]}),
    ("If an opponent has no cards in their hand, gain 1 lore. If an opponent has 6 or more lore, gain 2 lore.", [], {"lore": [4, 5]}),
    # Amounts
    ("Gain lore equal to the ¤ of chosen opposing character, then banish them.", ["choose Giant"], {"theirs": "Plain* Tool", "lore": [8, 5]}),
    ("Each opponent loses lore equal to the cost of chosen character of yours, to a maximum of 3 lore each.", [], {"lore": [3, 2]}),
    ("Banish one of your characters to deal damage equal to their ⛉ to chosen character.", ["choose Giant"], {"mine": "", "discard": "Plain Knight Spell", "theirs": "Giant/5 Plain* Tool"}),
    ("For each opposing character, you may lose 1 lore.", ["yes", "no"], {"lore": [2, 5]}),
    ("Gain 1 lore for each 1 damage on opposing characters.", [], {"lore": [5, 5]}),
    ("Draw until you have 3 cards in your hand.", [], {"hand": "Giant Knight Tool", "deck": 2}),
    ("Discard any number of cards, then draw that many cards.", ["choose"], {"hand": "Knight", "discard": "Plain Giant Spell", "deck": 3}),
    ("Banish any number of chosen opposing characters. Gain 1 lore for each character banished this way.", ["choose Giant", "choose Plain"], {"theirs": "Tool", "lore": [5, 5]}),
    ("Return up to 2 chosen opposing characters with no damage to their player's hand.", ["choose Plain"], {"theirs": "Giant/2 Tool"}),
    ("Banish one of your Knight characters to banish chosen character with cost equal to or less than that character's cost.", [], {"mine": "", "discard": "Plain Knight Spell", "theirs": "Giant/2 Tool"}),
    ("Exert all cards in your inkwell.", [], {"ink": (0, 2)}),
    ("Deal 2 damage to chosen opposing character with 2 or more damage and 1 damage to another chosen character.", ["choose Plain"], {"theirs": "Giant/4 Plain*/1 Tool"}),
    ("Chosen character of yours deals damage equal to their ¤ to chosen opposing character.", ["choose Giant"], {"theirs": "Giant/4 Plain* Tool"}),
    ("Gain 2 lore for each different ink type of characters you have in play.", [], {"lore": [5, 5]}),
    # Piles
    ("Play a character from your hand or discard with cost 2 or less for free.", ["mode discard", "choose"], {"mine": "Knight*/1 Plain", "discard": "Spell"}),
    ("Shuffle your hand into your deck.", [], {"hand": "", "deck": 5}),
    ("Shuffle all character cards from your discard into your deck.", [], {"discard": "Spell", "deck": 5}),
    ("Reveal a character card in your hand to gain 1 lore.", ["choose Reveal Giant"], {"lore": [4, 5]}),
    ("Play a character for free and they enter play exerted. Deal 1 damage to them.", ["choose"], {"mine": "Knight*/1 Giant*/1", "hand": ""}),
    ("Name a card. Return all cards with that name from your discard to your hand.", ["mode Plain"], {"hand": "Giant Plain", "discard": "Spell"}),
    ("Search your deck for an item card or a Knight character card and reveal it. Put it into your hand and shuffle your deck.", ["take Tool"], {"hand": "Giant Tool", "deck": 3}),
    ("Search your deck for any card. Shuffle your deck and put that card on top of it.", ["take Tune"], {"top": "Tune"}),
    ("Search your deck for a location card, put it into your hand, then shuffle your deck.", ["done"], {}),
    # Looking
    (f"{LOOK} You may reveal a Hero character card or an item card named Rope and put it into your hand. {UNDER}", ["take Knight", "bottom"], {"hand": "Giant Knight", "deck": 3, "top": "Tune"}),
    (f"{LOOK} Put one into your hand, one on the top of your deck, and one on the bottom.", ["take Tool", "top Plain"], {"hand": "Giant Tool", "deck": 3, "top": "Plain"}),
    ("Reveal the top card of your deck. If it's a Hero card, gain 2 lore. Put it on the bottom of your deck.", [], {"lore": [5, 5], "top": "Tool"}),
    (f"{LOOK} You may put one into your hand. {UNDER}", ["take Plain", "bottom"], {"hand": "Giant Plain", "deck": 3, "top": "Tune"}),
    (f"{LOOK} You may reveal up to 1 item card and up to 1 Hero card and put them into your hand. {UNDER}", ["take Tool", "take Knight"], {"hand": "Giant Tool Knight", "deck": 2}),
    (f"{LOOK} You may reveal an item card and play it for free. Put the rest in your discard.", ["take", "take Plain"], {"mine": "Knight*/1 Tool", "deck": 1, "discard": "Plain Plain Knight Spell"}),
    (f"Reveal the top 3 cards of your deck. Put all revealed character cards into your hand. {UNDER}", [], {"hand": "Giant Plain Knight", "deck": 2, "top": "Tune"}),
    ("Look at a number of cards from the top of your deck equal to the number of opposing characters and put them back in any order.", ["top Knight"], {"top": "Tool"}),
    (f"Name a card, then {REVEAL} If it's the named card, put it into your hand and gain 2 lore.", ["mode Knight", "take"], {"hand": "Giant Knight", "deck": 3, "lore": [5, 5]}),
    (f"Name a card, then {REVEAL} If it's the named card, put it into your hand and gain 2 lore.", ["mode Tool", "done"], {"top": "Knight"}),
    (f"You may pay 2 ⬡ to {REVEAL} If it's an item card, put it into your hand. Otherwise, put it into your discard.", ["yes", "done"], {"ink": (0, 2), "deck": 3, "discard": "Plain Knight Spell"}),
]  # fmt: skip


@pytest.mark.parametrize(("text", "answers", "changes"), EFFECTS, ids=lambda v: str(v)[:40])
def test_an_effect_does_what_it_says_and_no_more(text, answers, changes):
    check_effect(text, answers, changes)


def test_them_is_not_the_card_that_was_just_banished():
    text = "Whenever a character quests while here, you may banish this location to draw a card and give them Ward this turn."
    game = arena({"play": [PLAIN, card("Ford", text, "location")], "ink": 1})
    assert piece(play(game, "move", "quest", "yes"), "Plain")["keywords"] == ["Ward"]


def test_that_card_is_the_one_that_was_banished():
    text = "Whenever one of your items is banished, return that card to your hand."
    game = arena({"play": [card("Owl", text), TOOL], "hand": [action("Banish chosen item.")]})
    assert names(play(game, "play"), "hand") == ["Tool"]


def test_that_card_is_not_another_copy_of_it():
    owl = card("Owl", "Whenever one of your items is banished, return that card to your hand.")
    mine = {"play": [owl, owl, TOOL], "hand": [action("Banish chosen item.")], "discard": [TOOL]}
    assert names(play(arena(mine), "play", "resolve"), "hand") == ["Tool"]


def test_another_card_in_the_discard_is_not_the_one_that_was_banished():
    text = "When this character is banished, return another character card from your discard to your hand."
    mine = {"play": [card("Owl", text)], "hand": [action("Banish all characters.")]}
    game = play(arena(mine | {"discard": [PLAIN]}), "play")
    assert offered(game, "choose") == ["Put Plain into the hand"]


def test_a_banished_character_can_be_called_him():
    owl = card("Owl", "When this character is banished, return him to your hand.")
    game = arena({"play": [owl], "hand": [action("Banish all characters.")]})
    assert names(play(game, "play"), "hand") == ["Owl"]


def test_that_character_is_the_one_that_this_one_challenges():
    text = "Whenever this character challenges another character, deal 4 damage to that character."
    game = arena({"play": [card("Owl", text)]}, {"play": [tired(GIANT)]})
    assert piece(play(game, "challenge"), "Giant", 1)["damage"] == 6


def test_a_card_that_is_drawn_can_pay_the_rest_of_a_price():
    spell = action("You may draw a card, then choose and discard a card to gain 2 lore.")
    assert lore(play(arena({"hand": [spell]}), "play", "yes", "choose")) == [2, 0]


def test_a_price_is_not_half_paid_by_a_card_that_is_already_exerted():
    text = (
        "Whenever this character quests, you may exert this character and pay 1 ⬡ to gain 4 lore."
    )
    assert asked(play(arena({"play": [card("Owl", text)], "ink": 1}), "quest")) == ("Main", 0)


def test_damage_that_cannot_be_dealt_pays_no_price():
    rock = card("Rock", "This character can't be dealt damage.")
    spell = action("Deal 1 damage to chosen character of yours to gain 2 lore.")
    assert lore(play(arena({"play": [rock], "hand": [spell]}), "play")) == [0, 0]


def test_a_song_knows_who_sang_it():
    tune = song("Gain 1 lore. If a Hero character sang this song, gain 2 lore.")
    game = arena({"play": [KNIGHT, GIANT], "hand": [tune] * 3, "ink": 3})
    turns = (["sing", "choose Knight"], ["sing"], ["play"])
    assert [lore(play(game, *orders))[0] for orders in turns] == [3, 4, 5]


def test_an_effect_can_wait_through_the_opponents_turn():
    watch = action("Until the start of your next turn, whenever a character quests, gain 3 lore.")
    game = arena({"hand": [watch]}, {"play": [PLAIN]})
    assert lore(play(game, "play", "end", "quest", "end", "end", "quest")) == [3, 2]


def test_this_card_may_be_one_in_play():
    owl = card(
        "Owl", "Whenever this character quests, shuffle this card into your deck to gain 2 lore."
    )
    game = play(arena({"play": [owl]}), "quest")
    assert (names(game, "play"), side(game)["deck"], lore(game)) == ([], 21, [3, 0])


def test_a_hand_is_chosen_from_while_it_lies_revealed():
    thief = action("Each opponent reveals their hand and discards an item card of your choice.")
    game = play(arena({"hand": [thief]}, {"hand": [GIANT, TOOL]}), "play")
    assert [face["name"] for face in game.sample(0, 1).view(0)["shown"]] == ["Giant", "Tool"]
    assert (game.to_act, offered(game, "choose"), game.can_undo()) == (0, ["Discard Tool"], False)
    assert (names(play(game, "choose"), "hand", 1), game.view(0)["shown"]) == (["Giant"], [])


def test_a_hand_that_is_looked_at_is_seen_by_one_player():
    game = arena({"hand": [action("Look at chosen opponent's hand.")]}, {"hand": [GIANT]}, {})
    play(game, "play", "choose Bo")
    assert ("Giant" in story(game, 0), "Giant" in story(game, 2)) == (True, False)


def test_a_search_shows_others_nothing():
    search = action(
        "Search your deck for an item card, put it into your hand, then shuffle your deck."
    )
    game = play(arena({"hand": [search], "deck": [TOOL, PLAIN, TOOL]}), "play")
    assert (game.view(1)["shown"], game.view(1)["sides"][0]["deck"]) == ([], 3)
    assert "Tool" not in story(play(game, "take"), 1)


def test_an_action_played_off_the_deck_waits_for_the_rest_to_be_put_away():
    dig = action(f"{LOOK} You may reveal a song card and play it for free. {UNDER}")
    game = arena({"hand": [dig], "deck": [song("Draw a card."), PLAIN, PLAIN, GIANT]})
    play(game, "play", "take", "bottom")
    assert (names(game, "hand"), names(game, "discard")) == (["Giant"], ["Tune", "Spell"])


def test_a_replayed_action_can_go_under_the_deck():
    text = "Play a song from your discard for free, then put it on the bottom of your deck instead of into your discard."
    game = play(arena({"hand": [action(text)], "discard": [song()]}), "play", "choose")
    assert (lore(game), game.state.sides[0].deck[0].name) == ([1, 0], "Tune")


def test_a_character_can_be_borrowed_for_a_turn():
    text = "Play a character for free. They gain Rush. At the end of the turn, return them to your hand."
    game = play(arena({"hand": [action(text), GIANT]}, {"play": [tired(PLAIN)]}), "play", "choose")
    assert offered(game, "challenge") == ["Challenge with Giant against Plain"]
    assert names(play(game, "end"), "hand") == ["Giant"]


@pytest.mark.parametrize(
    ("text", "answers", "gained"),
    [
        ("Whenever one of your characters quests this turn, get 1 ink drop.", [], 2),
        ("For the rest of this turn, whenever one of your Hero characters quests, get 1 ink drop.", [], 1),
        ("The next time one of your characters quests this turn, get 1 ink drop.", [], 1),
        ("Choose a character. Whenever they quest this turn, get 1 ink drop.", ["choose Plain"], 1),
    ],
)  # fmt: skip
def test_an_effect_can_wait_for_the_rest_of_the_turn(text, answers, gained):
    game = arena({"play": [PLAIN, KNIGHT], "hand": [action(text)]})
    play(game, "play", *answers, "quest", "quest", "end", "end", "quest", "quest")
    assert side(game)["ink"]["drops"] == gained


def test_cards_can_be_kept_from_being_played_for_a_round():
    hush = action("Opponents can't play songs or items until the start of your next turn.")
    theirs = {"play": [GIANT], "hand": [song(), TOOL], "deck": [TOOL] * 9, "ink": 9}
    game = play(arena({"hand": [hush]}, theirs), "play", "end")
    assert offered(game, "play") == offered(game, "sing") == []
    assert offered(play(game, "end", "end"), "sing")


def test_what_a_group_is_forbidden_is_forbidden_to_newcomers():
    truce = action("Opposing characters can't challenge until the start of your next turn.")
    theirs = {"hand": [card("Hare", "Rush")], "ink": 2}
    game = play(arena({"hand": [truce], "play": [FORT]}, theirs), "play", "end", "play Hare")
    assert not offered(game, "challenge")
    assert offered(play(game, "end", "end"), "challenge")


def test_a_character_can_be_made_to_quest():
    goad = action(
        "Chosen opposing character can't challenge and must quest during their next turn if able."
    )
    game = play(arena({"hand": [goad], "play": [FORT]}, {"play": [PLAIN]}), "play", "end")
    assert offered(game, "end") == offered(game, "challenge") == []
    assert offered(play(game, "quest", "end", "end"), "end")


def test_cards_go_under_others_and_come_out_again():
    tuck = action("Put the top card of your deck facedown under each of your characters.", "Tuck")
    take = action("Put all cards from under chosen character into your hand.", "Take")
    owl = card("Owl", "This character gets +2 ¤ for each card under her.")
    game = play(arena({"play": [owl], "hand": [tuck, take], "deck": [GIANT] * 3}), "play Tuck")
    assert (piece(game, "Owl")["strength"], "Giant" in story(game, 0)) == (4, False)
    assert (piece(play(game, "play Take"), "Owl")["strength"], names(game, "hand")) == (
        2,
        ["Giant"],
    )


def test_several_characters_move_together():
    march = action(
        "Move any number of your characters to the same location for free. Gain 1 lore for each character you moved."
    )
    stuck = card("Tree", "While it's your turn, this character can't move.")
    game = arena({"play": [PLAIN, GIANT, stuck, FORT], "hand": [march]})
    assert lore(play(game, "play", "choose", "choose", "choose")) == [2, 0]


def test_a_figure_can_be_changed_by_a_count():
    text = "Count the number of characters you have in play. Chosen opposing character loses ¤ equal to that number this turn. You pay that amount of ⬡ less for the next item you play this turn."
    game = arena(
        {"play": [PLAIN, hurt(KNIGHT, 1)], "hand": [action(text), TOOL]}, {"play": [GIANT]}
    )
    play(game, "play Spell", "play Tool")
    assert (piece(game, "Giant", 1)["strength"], asked(game)) == (3, ("Main", 0))
