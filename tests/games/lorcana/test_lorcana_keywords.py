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
    tired,
    wet,
)

GUARD = card("Guard", "Bodyguard (A reminder.)")
FLIER = card("Flier", "Evasive")
HERO = card(
    "Plain", "Shift 2\nWhenever this character quests, draw a card.", cost=7, version="Hero"
)
ZAP = action("Deal two damage to chosen character.")


def targets(attacker, *theirs):
    game = arena({"play": [attacker]}, {"play": list(theirs)})
    if not (labels := offered(game, "challenge")) or " against " in labels[0]:
        return [label.partition(" against ")[2] for label in labels]
    return [
        label.removeprefix("Challenge ") for label in offered(play(game, "challenge"), "choose")
    ]


def test_evasive_is_challenged_only_by_evasive():
    assert targets(PLAIN, tired(FLIER)) == []
    assert targets(FLIER, tired(FLIER)) == ["Flier"]


def test_alert_challenges_evasive_without_being_so():
    alert = card("Scout", "Alert")
    assert targets(alert, tired(FLIER)) == ["Flier"]
    assert targets(PLAIN, tired(alert)) == ["Scout"]


def test_a_bodyguard_must_be_challenged_if_it_can_be_but_guards_no_location():
    assert targets(GIANT, tired(PLAIN), tired(GUARD), FORT) == ["Guard", "Fort"]
    assert targets(GIANT, tired(PLAIN), GUARD) == ["Plain"]
    assert targets(GIANT, tired(PLAIN), tired(card("Imp", "Bodyguard\nEvasive"))) == ["Plain"]


def test_a_bodyguard_guards_only_its_own_players_characters():
    game = arena({"play": [GIANT]}, {"play": [tired(GUARD)]}, {"play": [tired(PLAIN)]})
    assert offered(play(game, "challenge"), "choose") == ["Challenge Guard", "Challenge Plain"]


@pytest.mark.parametrize("verb", ["play", "play-exerted"])
def test_a_bodyguard_may_enter_exerted(verb):
    game = play(arena({"hand": [GUARD], "ink": 2}), verb)
    assert piece(game, "Guard")["exerted"] == (verb == "play-exerted")


def test_a_bodyguard_played_by_an_effect_may_still_enter_exerted():
    game = play(arena({"hand": [action("Play a character for free."), GUARD]}), "play", "choose")
    assert asked(game) == ("EnterExerted", 0)
    assert piece(play(game, "yes"), "Guard")["exerted"]


def test_boost_tucks_a_card_unseen_once_a_turn():
    top = card("Top", "Boost 1 ⬡", body=(2, 1, 1))
    game = play(arena({"play": [top], "ink": 3, "deck": [GIANT, PLAIN], "hand": [ZAP]}), "boost")
    assert (piece(game, "Top")["under"], side(game)["ink"]["ready"]) == (1, 2)
    assert not offered(game, "boost")
    assert "Giant" not in str(game.view(0))
    assert sorted(names(play(game, "play"), "discard")) == ["Giant", "Spell", "Top"]


def test_challenger_counts_only_in_attack_and_stacks():
    duellist = card("Duellist", "Challenger +2", body=(1, 9, 1))
    edge = action("Your characters gain Challenger +1 this turn.")
    game = arena({"play": [duellist], "hand": [edge]}, {"play": [tired(GIANT)]})
    assert piece(play(game, "play", "challenge"), "Giant", 1)["damage"] == 4
    assert piece(play(game, "end", "challenge"), "Giant", 1)["damage"] == 5


def test_challenger_is_summed_with_a_negative_strength():
    game = arena(
        {
            "play": [card("D", "Challenger +3")],
            "hand": [action("Chosen character gets -4 ¤ this turn.")],
        },
        {"play": [FORT]},
    )
    assert piece(play(game, "play", "challenge"), "Fort", 1)["damage"] == 1


def test_reckless_never_quests_and_must_challenge_or_sing():
    boar = card("Boar", "Reckless", cost=3)
    assert [move.verb for move in arena({"play": [boar]}).moves()] == ["end"]
    game = arena({"play": [boar], "hand": [song()]}, {"play": [FORT]})
    assert {move.verb for move in game.moves()} == {"ink", "sing", "challenge"}
    assert offered(play(game, "sing"), "end")


def test_adventurous_never_challenges_and_must_quest():
    game = arena({"play": [card("Rover", "Adventurous")]}, {"play": [FORT]})
    assert [move.verb for move in game.moves()] == ["quest"]
    assert offered(play(game, "quest"), "end")


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("Deal 3 damage to chosen opposing character.", 1),
        ("Deal 1 damage to chosen opposing character.", 0),
        ("Put 2 damage counters on chosen opposing character.", 2),
        ("Move 2 damage counters from one of your characters to chosen opposing character.", 2),
    ],
)
def test_resist_lessens_only_damage_that_is_dealt(text, damage):
    game = arena(
        {"play": [hurt(GIANT, 3)], "hand": [action(text)]}, {"play": [card("R", "Resist +2")]}
    )
    assert piece(play(game, "play"), "R", 1)["damage"] == damage


def test_rush_challenges_while_drying_but_does_not_quest():
    game = arena({"play": [wet(card("Hare", "Rush"))]}, {"play": [FORT]})
    assert {move.verb for move in game.moves()} == {"challenge", "end"}


def test_shift_is_offered_when_the_ink_cost_is_out_of_reach():
    game = arena({"play": [PLAIN, GIANT], "hand": [HERO], "ink": 2})
    assert (offered(game, "play"), offered(game, "shift")) == (
        [],
        ["Shift Plain - Hero onto Plain"],
    )
    assert not offered(arena({"play": [PLAIN], "hand": [HERO], "ink": 1}), "shift")
    assert not offered(arena({"hand": [HERO], "ink": 2}, {"play": [PLAIN]}), "shift")


def test_a_shifted_character_inherits_all_but_text_and_the_stack_leaves_together():
    base = card("Plain", "Evasive\nYour characters get +1 ◊.", version="Young")
    hand = [HERO, action("Chosen character gets +1 ¤ this turn.", "Buff"), ZAP]
    game = arena({"play": [hurt(base, 1)], "hand": hand, "ink": 2, "deck": [GIANT]})
    now = piece(play(game, "play Buff", "shift", "quest"), "Plain")
    assert (now["damage"], now["strength"], now["keywords"], now["under"]) == (1, 3, [], 1)
    assert (lore(game)[0], "Giant" in names(game, "hand")) == (1, True)
    assert names(play(game, "play Spell"), "discard").count("Plain") == 2


@pytest.mark.parametrize(("base", "how"), [(wet(PLAIN), "drying"), (tired(PLAIN), "exerted")])
def test_shift_neither_dries_nor_readies(base, how):
    assert piece(play(arena({"play": [base], "hand": [HERO], "ink": 2}), "shift"), "Plain")[how]


@pytest.mark.parametrize(
    ("top", "onto"),
    [
        (card("Plain & Giant", "Shift 1"), ["Plain", "Giant"]),
        (card("Mask", "Universal Shift 1"), ["Plain", "Giant", "Cub", "Kit"]),
        (card("Alpha", "Wolf Shift 1"), ["Cub", "Kit"]),
    ],
)
def test_what_may_be_shifted_onto(top, onto):
    mine = [PLAIN, GIANT, card("Cub", tags="Wolf"), card("Kit", tags="Wolf"), TOOL]
    game = play(arena({"play": mine, "hand": [top], "ink": 1}), "shift")
    assert offered(game, "choose") == [f"Shift onto {name}" for name in onto]


def test_singing_is_offered_when_the_ink_cost_is_out_of_reach():
    game = arena({"play": [PLAIN, GIANT], "hand": [song(), action("Gain 1 lore.", cost=3)]})
    assert (offered(game, "play"), offered(game, "sing")) == ([], ["Sing Tune with Giant"])
    play(game, "sing")
    assert (lore(game)[0], piece(game, "Giant")["exerted"]) == (1, True)
    assert names(game, "discard") == ["Tune"]


@pytest.mark.parametrize(("cost", "sings"), [(5, True), (6, False)])
def test_a_singer_sings_as_its_number(cost, sings):
    game = arena({"play": [card("Lark", "Singer 5")], "hand": [song(cost=cost)]})
    assert bool(offered(game, "sing")) == sings


def test_sing_together_adds_up_ready_dry_characters_and_each_sings():
    chorus = song("Sing Together 7\nGain 1 lore.", cost=7)
    lark = card("Lark", "Singer 5\nWhenever this character sings a song, gain 2 lore.")
    assert not offered(arena({"play": [lark, wet(PLAIN), tired(GIANT)], "hand": [chorus]}), "sing")
    game = play(arena({"play": [lark, PLAIN, GIANT], "hand": [chorus]}), "sing", "choose Lark")
    assert not offered(game, "done")
    play(game, "choose Plain", "done")
    assert (lore(game)[0], offered(game, "quest")) == (3, ["Quest with Giant"])


def test_support_lends_modified_strength_for_the_turn():
    mine = [card("Nurse", "Support"), GIANT]
    game = arena({"play": mine, "hand": [action("Give chosen character +2 ¤ this turn.")]})
    play(game, "play", "choose Nurse", "quest Nurse")
    assert [str(move) for move in game.moves()] == ["Choose Giant", "Choose none"]
    assert piece(play(game, "choose"), "Giant")["strength"] == 9
    assert piece(play(game, "end"), "Giant")["strength"] == 5


def test_support_remembers_the_strength_of_a_character_that_has_left():
    comet = card("Comet", "Support\nWhenever this character quests, banish her.")
    game = arena({"play": [comet, card("Chief", "Your ready characters get +1 ¤.")]})
    play(game, "quest Comet", "resolve banish", "choose Chief")
    assert piece(game, "Chief")["strength"] == 5


def test_vanish_follows_an_opposing_action_that_chooses_it_and_nothing_else():
    ghost = {"play": [card("Ghost", "Vanish", body=(1, 9, 1))]}
    wand = card("Wand", "⟳ — Deal one damage to chosen character.", "item")
    sweep = action("Deal 1 damage to each opposing character.", "Sweep")
    game = play(arena({"play": [wand], "hand": [ZAP, sweep]}, ghost), "use", "play Sweep")
    assert names(game, "play", 1) == ["Ghost"]
    assert names(play(game, "play Spell"), "play", 1) == []
    assert names(play(arena(ghost | {"hand": [ZAP]}), "play"), "play") == ["Ghost"]


def test_ward_stops_only_an_opponent_choosing_it():
    warded = card("Witch", "Ward", body=(0, 9, 1))
    hand = [ZAP, action("Deal 1 damage to each opposing character.", "Sweep")]
    game = arena({"hand": hand, "play": [GIANT]}, {"play": [tired(warded)], "hand": [ZAP]})
    play(game, "play Spell", "play Sweep", "challenge")
    assert (piece(game, "Giant")["damage"], piece(game, "Witch", 1)["damage"]) == (2, 6)
    assert "Choose Witch" in offered(play(game, "end", "play Spell"), "choose")


def test_ink_drops_keep_and_pay_for_what_ink_does_not():
    game = play(arena({"hand": [action("Get 2 ink drops."), PLAIN], "ink": 1}), "play")
    play(game, "end", "end", "play Plain")
    assert (side(game)["ink"]["ready"], side(game)["ink"]["drops"]) == (0, 1)
