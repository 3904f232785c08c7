import pytest

from lore_widgets import IllegalMove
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
    wet,
)

DAWN = card("Dawn", "At the start of your turn, gain 1 lore for each card in your hand.")


def test_one_inkable_card_may_be_inked_a_turn_and_is_ready_at_once():
    game = arena({"hand": [PLAIN, PLAIN, card("Dry", inkable="no")], "ink": 1})
    assert offered(game, "ink") == ["Ink Plain"] * 2
    play(game, "ink")
    assert side(game)["ink"] == {"total": 2, "ready": 2, "drops": 0, "inked": True}
    assert not offered(game, "ink")
    assert offered(play(game, "end", "end"), "ink")


def test_playing_exerts_ink_until_the_next_ready_step():
    game = play(arena({"hand": [PLAIN, card("Dry", inkable="no")], "ink": 3}), "play Plain")
    assert side(game)["ink"]["ready"] == 1
    with pytest.raises(IllegalMove, match="takes 2 ink, and you have 1"):
        game.find_move(0, game.version, "play", "hand:0")
    assert side(play(game, "end", "end"))["ink"]["ready"] == 3


def test_a_drying_character_cannot_quest_challenge_sing_or_exert():
    sage = card("Sage", "⟳ — Draw one card.", cost=3)
    game = play(arena({"hand": [sage, song()], "ink": 3}, {"play": [FORT]}), "play Sage")
    verbs = {"quest", "challenge", "sing", "use"}
    assert not verbs & {move.verb for move in game.moves()}
    assert verbs <= {move.verb for move in play(game, "end", "end").moves()}


def test_an_item_works_on_arrival():
    lamp = card("Lamp", "⟳, 1 ⬡ — Gain 2 lore.", "item", cost=1)
    game = play(arena({"hand": [lamp], "ink": 3}), "play", "use")
    assert (lore(game)[0], side(game)["ink"]["ready"], offered(game, "use")) == (2, 1, [])


def test_questing_exerts_and_gains_the_lore_value():
    game = play(arena({"play": [GIANT]}), "quest")
    assert (lore(game), piece(game, "Giant")["exerted"]) == ([2, 0], True)


def test_a_challenge_deals_damage_both_ways_and_it_stays():
    game = arena({"play": [GIANT]}, {"play": [tired(PLAIN), card("Ready"), TOOL]})
    assert offered(game, "challenge") == ["Challenge with Giant against Plain"]
    play(game, "challenge", "end", "end")
    assert (piece(game, "Giant")["damage"], names(game, "discard", 1)) == (2, ["Plain"])


def test_both_may_fall_at_once_and_see_each_other_leave():
    mourner = card("Mourner", "Whenever an opposing character is banished, gain 2 lore.")
    game = arena({"play": [hurt(mourner, 1)]}, {"play": [tired(PLAIN, damage=1)]})
    play(game, "challenge")
    assert (names(game, "play"), names(game, "play", 1), lore(game)) == ([], [], [2, 0])


def test_no_challenge_damage_is_dealt_if_one_leaves_first():
    shy = card("Shy", "Whenever this character is challenged, return him to your hand.")
    game = play(arena({"play": [PLAIN]}, {"play": [tired(shy)]}), "challenge")
    assert (piece(game, "Plain")["damage"], names(game, "hand", 1)) == (0, ["Shy"])


def test_a_location_yields_lore_and_never_hits_back():
    wall = card("Wall", kind="location", body=(5, 4, 1))
    game = play(arena({"play": [PLAIN]}, {"play": [wall]}), "challenge", "end")
    assert (piece(game, "Plain")["damage"], piece(game, "Wall", 1)["damage"]) == (0, 2)
    assert lore(game) == [0, 1]


def test_an_exerted_or_drying_character_may_move():
    game = arena({"play": [tired(PLAIN), wet(GIANT), FORT], "ink": 3}, {"play": [FORT]})
    play(game, "move Plain", "move Giant")
    assert piece(game, "Plain")["at"] == piece(game, "Giant")["at"] == piece(game, "Fort")["id"]
    assert (side(game)["ink"]["ready"], offered(game, "move")) == (1, [])


def test_occupants_outlive_their_location_unless_they_needed_it():
    haven = card("Haven", "Characters get +2 ⛉ and +1 ◊ while here.", "location", body=(0, 1, 0))
    cut = action("Deal 3 damage to each opposing character. Banish chosen location.")
    game = arena({"play": [haven, PLAIN, GIANT], "ink": 2}, {"hand": [cut]})
    play(game, "move Plain", "move Giant", "end", "play Spell")
    assert (names(game, "play"), piece(game, "Giant")["at"]) == (["Giant"], None)


def test_start_of_turn_triggers_resolve_before_the_draw():
    game = play(arena({}, {"play": [DAWN], "hand": [GIANT] * 2}), "end")
    assert (lore(game)[1], side(game, 1)["hand_size"]) == (2, 3)


def test_a_win_in_the_set_step_comes_before_a_failed_draw():
    game = play(arena({}, {"play": [FORT], "lore": 19, "deck": []}), "end")
    assert game.result.winners == ["Bo"]


def test_end_of_turn_triggers_resolve_before_this_turn_expires():
    dusk = card("Dusk", "At the end of your turn, gain lore equal to her ¤.")
    game = arena({"play": [dusk], "hand": [action("Chosen character gets +3 ¤ this turn.")]})
    play(game, "play", "end")
    assert (lore(game)[0], piece(game, "Dusk")["strength"]) == (5, 2)


def test_the_active_player_orders_their_triggers_and_then_the_next_player():
    first, second, theirs = (
        card(n, "When this character is banished, gain 1 lore.") for n in "ABC"
    )
    wrath = action("Banish each character.")
    game = arena(
        {"play": [first, second], "hand": [wrath], "lore": 18}, {"play": [theirs], "lore": 19}
    )
    assert asked(play(game, "play")) == ("OrderBag", 0)
    assert len(game.view(1)["bag"]) == 3
    assert (play(game, "resolve B:").result.winners, lore(game)) == (["Ada"], [20, 19])


def test_a_player_empties_their_share_of_the_bag_before_it_returns_to_the_active_one():
    avenger = card("Avenger", "When this character is banished, banish chosen item.")
    poet = card("Poet", "When this character is banished, gain 1 lore.")
    relic = card("Relic", "When this item is banished, gain 1 lore.", "item")
    mine = {"play": [relic], "hand": [action("Banish each character.")], "lore": 19}
    game = play(arena(mine, {"play": [avenger, poet], "lore": 19}), "play", "resolve Avenger")
    assert game.result.winners == ["Bo"]


def test_a_trigger_waits_for_the_whole_action_and_its_if_is_settled_then():
    fan = card(
        "Fan", "Whenever you play an action, if you have 2 or more cards in your hand, gain 1 lore."
    )
    assert lore(play(arena({"play": [fan], "hand": [action("Draw two cards.")]}), "play")) == [1, 0]


def test_negative_strength_and_lore_act_as_zero_and_lore_stops_at_zero():
    curse = action("Your characters get -4 ¤ and -4 ◊ this turn. Each player loses 3 lore.")
    game = arena({"play": [PLAIN, GIANT], "hand": [curse], "lore": 5}, {"play": [FORT], "lore": 1})
    play(game, "play", "challenge Plain", "quest Giant")
    assert (lore(game), piece(game, "Fort", 1)["damage"]) == ([2, 0], 0)


def test_leaving_play_clears_damage_and_modifiers():
    trick = action("Chosen character gets +3 ¤ this turn. Return them to your hand.")
    game = play(arena({"play": [hurt(PLAIN, 2)], "hand": [trick], "ink": 2}), "play", "play")
    assert (piece(game, "Plain")["damage"], piece(game, "Plain")["strength"]) == (0, 2)


def test_twenty_lore_wins_at_once():
    result = play(arena({"play": [PLAIN], "lore": 19}, {"lore": 3}), "quest").result
    assert (result.winners, result.totals) == (["Ada"], {"Ada": 20, "Bo": 3})


def test_players_who_reach_twenty_together_win_in_turn_order():
    game = arena({"lore": 19}, {"lore": 19, "hand": [action("Each player gains 1 lore.")]})
    assert play(game, "end", "play Spell").result.winners == ["Bo"]


def test_drawing_from_an_empty_deck_loses_but_having_one_does_not():
    game = play(arena({"deck": []}), "end")
    assert not game.result
    assert play(game, "end").result.winners == ["Bo"]


def test_under_the_current_rules_ending_a_turn_with_an_empty_deck_loses():
    game = play(arena({"deck": [], "hand": [action("Draw a card.")]}, current_rules=True), "play")
    assert not game.result
    assert play(game, "end").result.winners == ["Bo"]


def test_an_eliminated_players_waiting_effects_go_and_the_others_play_on():
    heckler = card("Heckler", "Whenever you play an action, each opponent loses 1 lore.")
    greed = action("Draw a card. Each opponent loses 2 lore.")
    game = arena({"play": [heckler], "hand": [greed], "deck": []}, {"lore": 5}, {"lore": 5})
    play(game, "play")
    assert (side(game)["out"], names(game, "play"), lore(game)) == (True, [], [0, 5, 5])
    assert [game.to_act, play(game, "end").to_act, play(game, "end").to_act] == [1, 2, 1]


def test_an_eliminated_players_timed_effect_runs_its_course():
    hex_ = action("Chosen character gets -1 ¤ until the start of your next turn. Draw a card.")
    game = play(arena({"hand": [hex_], "deck": []}, {"play": [PLAIN]}, {}), "play", "end")
    assert piece(game, "Plain", 1)["strength"] == 1
    assert piece(play(game, "end"), "Plain", 1)["strength"] == 2
