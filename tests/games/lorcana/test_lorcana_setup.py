"""Setting up, the variants, and the stand-ins."""

import pytest

from lore_widgets import new_game
from lore_widgets.core.errors import SetupError
from lore_widgets.games.lorcana import terms
from lore_widgets.games.lorcana.pack import stand_in_pack
from tests.games.lorcana.arena import (
    GIANT,
    NAMES,
    PLAIN,
    action,
    arena,
    asked,
    card,
    lore,
    names,
    offered,
    piece,
    play,
    side,
    song,
    story,
)


def begun(players=2, seed=0, **options):
    game = new_game("lorcana", NAMES[:players], seed=seed, options=options)
    if offered(game, "start"):
        play(game, "start Ada")
    while offered(game, "keep"):
        play(game, "keep")
    return game


def test_a_random_player_or_the_loser_chooses_who_starts_before_seeing_a_hand():
    games = [new_game("lorcana", NAMES[:3], seed=seed) for seed in range(30)]
    assert {asked(game) for game in games} == {("ChooseStarter", seat) for seat in range(3)}
    game = new_game("lorcana", NAMES[:3], options={"chooser": 2})
    assert (game.to_act, side(game, 2)["hand"]) == (2, [])


def test_hands_are_altered_once_each_in_turn_order_then_shuffled_and_offered_for_cutting():
    game = play(new_game("lorcana", NAMES[:3], seed=1), "start Bo")
    assert asked(game) == ("AlterHand", 1)
    bo, untouched = game.state.sides[1], list(game.state.sides[2].deck)
    hand, deck = list(bo.hand), list(bo.deck)
    play(game, "aside", "aside", "keep")
    assert (bo.hand, bo.deck) == ([*hand[2:], deck[-1], deck[-2]], hand[:2] + deck[:-2])
    assert [asked(game), asked(play(game, "keep"))] == [("AlterHand", 2), ("AlterHand", 0)]
    assert asked(play(game, "keep")) == ("OfferCut", 2)
    shuffled = list(bo.deck)
    assert shuffled != hand[:2] + deck[:-2]
    assert asked(play(game, "cut")) == ("Main", 1)
    assert bo.deck in [shuffled[depth:] + shuffled[:depth] for depth in range(1, len(shuffled))]
    assert game.state.sides[2].deck == untouched


def test_only_the_games_first_turn_has_no_draw():
    game = begun(3)
    assert (lore(game), side(game)["hand_size"]) == ([0, 0, 0], 7)
    play(game, "end", "end", "end")
    assert [side(game, seat)["hand_size"] for seat in range(3)] == [8, 8, 8]


def test_hands_decks_and_ink_never_show():
    secret = card("Secret")
    hide = action("Put a card from your hand into your inkwell facedown. Draw 2 cards.")
    peek = action(
        "Look at the top 2 cards of your deck. Put one into your hand and the other on the bottom.",
        "Peek",
    )
    game = arena({"hand": [hide, peek, secret, secret], "deck": [secret] * 9}, {}, {})
    for order in ("play Spell", "choose Secret", "play Peek", "take", "end", "end", "end"):
        play(game, order)
        assert "Secret" in str(game.view(0))
        assert "Secret" not in str([(game.view(s), game.log(s)) for s in (None, 1, 2)])


def test_being_asked_does_not_tell_what_a_hand_holds():
    purge = action("Each opponent discards a song card.")
    views = [
        play(arena({"hand": [purge]}, {"hand": [held]}), "play").view(0) for held in (song(), GIANT)
    ]
    assert views[0]["waiting"] == views[1]["waiting"] == [1]
    assert views[0]["prompt"] == views[1]["prompt"]


def test_pack_rush_has_two_boosters_five_cards_two_ink_and_a_goal_of_fifteen():
    mine = side(begun(variant="pack-rush"))
    assert (mine["deck"], mine["hand_size"], mine["ink"]["ready"], mine["goal"]) == (19, 5, 2, 15)
    game = arena({"play": [PLAIN], "lore": 14}, variant="pack-rush")
    assert play(game, "quest").result.winners == ["Ada"]


def test_pack_rush_rebuilds_a_deck_from_the_discard():
    game = play(arena({}, {"deck": [], "discard": [GIANT] * 3}, variant="pack-rush"), "end")
    assert (names(game, "hand", 1), side(game, 1)["deck"], names(game, "discard", 1)) == (
        ["Giant"],
        2,
        [],
    )


def test_boost_rebuilds_an_empty_deck_only_in_pack_rush():
    mine = {"play": [card("Top", "Boost 1")], "ink": 1, "deck": [], "discard": [GIANT] * 3}
    assert not offered(arena(mine), "boost")
    assert not offered(arena(mine | {"discard": []}, variant="pack-rush"), "boost")
    game = play(arena(mine, variant="pack-rush"), "boost")
    assert (piece(game, "Top")["under"], side(game)["deck"]) == (1, 2)


def test_gateway_decks_grow_from_thirty_to_sixty():
    sizes = [side(begun(variant="gateway", gateway_packs=n))["deck"] + 7 for n in range(5)]
    assert (sizes[0], sizes[-1], sorted(set(sizes))) == (30, 60, sizes)


def test_a_first_game_of_gateway_is_not_shuffled():
    def decks(**options):
        games = (begun(seed=seed, variant="gateway", **options) for seed in (1, 2))
        return {tuple(game.state.sides[0].deck) for game in games}

    assert (len(decks(first_game=True)), len(decks())) == (1, 2)


@pytest.mark.parametrize("current_rules", [False, True])
@pytest.mark.parametrize("variant", terms.FORGIVING)
def test_empty_decks_lose_nothing_but_three_barren_rounds_are_a_draw(variant, current_rules):
    empty = {"deck": [], "play": [PLAIN]}
    game = arena(empty, empty, variant=variant, current_rules=current_rules)
    play(game, *["end"] * 4, "quest", "end", *["end"] * 5)
    assert not game.result
    assert play(game, "end").result.winners == []


def test_the_villain_starts_with_her_item_and_then_every_player_draws():
    game = begun(2, variant="quest")
    villain = game.view(0)["villain"]
    assert (villain["lore"], villain["goal"], villain["hand"]) == (1, 40, None)
    assert [side(game, seat)["hand_size"] for seat in (0, 1)] == [8, 8]
    assert game.view(0)["active"] == [0, 1]
    assert begun(1).view(0)["variant"] == "quest"


@pytest.mark.parametrize(
    ("players", "draws"),
    [(1, [2, 2, 3, 3]), (2, [2, 3, 3, 4]), (3, [3, 3, 4, 4]), (4, [3, 4, 4, 5])],
)
def test_the_villains_draws_grow_with_her_lore_and_the_difficulty(players, draws):
    for difficulty, extra in (("medium", 0), ("hard", 1), ("extreme", 1)):
        games = [
            arena(*[{}] * players, villain={"lore": n}, difficulty=difficulty)
            for n in (9, 10, 20, 30)
        ]
        assert [game.view(0)["villain"]["draws"] - extra for game in games] == draws


def test_she_inks_a_card_that_she_is_kept_from_playing():
    ban = action("Opponents can't play actions until the start of your next turn.")
    hers = {"deck": [action("Each opponent loses 3 lore.", "Hex")] * 2, "ink": 5}
    game = play(arena({"hand": [ban], "lore": 5}, villain=hers), "play", "end")
    assert (lore(game)[0], story(game).count("The villain inks Hex.")) == (5, 2)


def test_the_log_names_a_chosen_opponent_who_has_nothing_to_lose():
    game = arena({"hand": [action("Chosen opponent loses 1 lore.")]}, {}, {})
    assert story(play(game, "play", "choose Cy")).endswith("Ada chooses Cy.")


def test_she_keeps_a_draw_that_she_has_gained():
    game = play(
        arena({"hand": [action("Each opponent loses 5 lore.")]}, villain={"lore": 20}), "play"
    )
    assert (lore(game)[1], game.view(0)["villain"]["draws"]) == (15, 3)


def test_she_plays_what_her_ink_covers_inks_the_rest_quests_and_never_challenges():
    hers = {"ink": 1, "hand": [PLAIN], "deck": [PLAIN, PLAIN, PLAIN], "play": [GIANT]}
    game = play(arena({"play": [PLAIN]}, villain=hers), "quest", "end")
    assert names(game, "play", 1)[1:] == ["Giant", "Plain", "Plain"]
    assert (side(game, 1)["ink"]["ready"], lore(game), names(game, "play")) == (
        2,
        [1, 3],
        ["Plain"],
    )


def test_she_reshuffles_an_empty_deck():
    game = play(arena({}, villain={"deck": [], "discard": [GIANT] * 5}), "end")
    assert (side(game, 1)["deck"], game.result) == (3, None)


def test_the_players_win_only_when_all_have_twenty():
    game = arena({"lore": 19, "play": [PLAIN]}, {"lore": 19, "play": [PLAIN]}, villain={})
    assert not play(game, "quest", "end").result
    assert play(game, "quest").result.winners == ["Ada", "Bo"]


@pytest.mark.parametrize(("mine", "hers"), [({}, {"lore": 39}), ({"deck": []}, {})])
def test_the_villain_wins_at_forty_or_when_a_player_runs_out(mine, hers):
    result = play(arena(mine, {"lore": 25}, villain=hers), "end", "end").result
    assert (result.winners, result.reason[:16]) == ([], "The villain wins")


def test_teammates_interleave_actions_but_cannot_pass_for_ever():
    game = play(
        arena({"play": [PLAIN, GIANT]}, {"play": [PLAIN]}, villain={}), "quest Plain", "pass"
    )
    assert (game.to_act, offered(game, "pass")) == (1, [])
    assert lore(play(game, "quest", "pass", "quest Giant")) == [3, 1, 0]


def test_a_shared_turn_cannot_end_while_a_teammates_reckless_character_can_challenge():
    snare = action("Exert chosen opposing character.")
    game = arena({"play": [card("Boar", "Reckless")]}, {"hand": [snare]}, villain={"play": [GIANT]})
    play(game, "end", "play", "end")
    assert (game.to_act, [move.verb for move in game.moves()]) == (0, ["challenge"])
    assert play(game, "challenge", "end").view(0)["round"] == 2


def test_teammates_are_no_opponents_and_may_sing_together():
    chorus = song("Sing Together 8\nDeal 1 damage to each opposing character.", cost=8)
    game = arena({"play": [PLAIN], "hand": [chorus]}, {"play": [GIANT]}, villain={"play": [GIANT]})
    play(game, "sing", "choose Plain", "choose Giant")
    assert [piece(game, "Giant", seat)["damage"] for seat in (1, 2)] == [0, 1]
    assert piece(game, "Giant", 1)["exerted"]


def test_battleground_abilities_cost_lore():
    assert not offered(arena({}, villain={}), "battleground")
    game = arena({"lore": 9}, villain={})
    price = game.state.battleground.activated[0].meaning.cost.lore
    assert lore(play(game, "battleground"))[0] == 9 - price < 9


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (1, {"variant": "standard"}, "only play the Quest"),
        (3, {"variant": "gateway"}, "for 2 players"),
        (2, {"variant": "blitz"}, "blitz"),
        (2, {"decks": ["Iron Tide"]}, "a deck for each"),
        (2, {"decks": ["Iron Tide", "Iron Tied"]}, "Iron Tide"),
        (2, {"chooser": 2}, "from 0 to 1"),
        (2, {"goal": 0}, "goal"),
    ],
)
def test_wrong_options_name_the_cause(players, options, cause):
    with pytest.raises(SetupError, match=cause):
        begun(players, **options)


def test_the_starters_are_legal_and_with_the_scenario_use_every_keyword_and_type():
    pack = stand_in_pack()
    assert len(pack.decks) == 2
    for deck in pack.decks.values():
        assert (len(deck), len({ink for each in deck for ink in each.inks})) == (60, 2)
        assert max(map(deck.count, deck)) <= 4
    used = {each for deck in (*pack.decks.values(), pack.scenario) for each in deck}
    assert set(terms.KEYWORDS) <= {trait for each in used for trait in each.traits}
    assert {kind for each in used for kind in each.kinds} == {
        "character",
        "action",
        "song",
        "item",
        "location",
    }
    assert all(each.automatic and each.stand_in for each in pack.cards)
