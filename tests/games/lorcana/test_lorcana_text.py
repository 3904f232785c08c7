"""Card text, read and carried out. Every card here is invented."""

# ruff: noqa: E501  # The tables read best with a row to a line.

import pytest

from lore_widgets import new_game
from lore_widgets.core.errors import SetupError
from lore_widgets.games.lorcana.cards import is_automatic
from tests.games import conformance
from tests.games.lorcana.arena import (
    FORT,
    GIANT,
    NAMES,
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

# The text, the answers to it, and what then differs from the table that `summary` describes.
EFFECTS = [
    ("Draw two cards, then discard one card.", ["choose Tool"], {"hand": "Giant Knight", "discard": "Plain Tool Spell", "deck": 2}),
    ("Gain 1 lore for each other Hero character you have in play.", [], {"lore": [4, 5]}),
    ("Each opponent with more lore than you loses 2 lore.", [], {"lore": [3, 3]}),
    ("If you have a character named Nobody in play, draw a card. Gain 1 lore.", [], {"lore": [4, 5]}),
    ("If an opponent has more lore than you, gain 2 lore.", [], {"lore": [5, 5]}),
    ("You may pay 2 ⬡ to gain 3 lore.", ["yes"], {"lore": [6, 5], "ink": (0, 2)}),
    ("You may pay 2 ⬡ to gain 3 lore.", ["no"], {}),
    ("You may pay 3 ⬡ to gain 3 lore.", [], {}),
    ("Banish chosen item of yours to gain 3 lore.", [], {}),
    ("Put the top 5 cards of your deck into your discard to gain 3 lore.", [], {"deck": 0, "discard": "Plain Knight Tool Plain Tune Spell"}),
    ("Banish chosen opposing item. Its player gains 2 lore.", [], {"theirs": "Giant/2 Plain*", "lore": [3, 7]}),
    ("Banish chosen character with 9 ⛉ or more.", [], {"theirs": "Plain* Tool"}),
    ("Return all opposing characters with cost 2 or less to their players' hands.", [], {"theirs": "Giant/2 Tool"}),
    ("Deal 1 damage to chosen Ruby character.", [], {"mine": "Knight*/2"}),
    ("Deal 1 damage to chosen character of yours to deal 1 damage to another chosen character.", ["choose Giant"], {"mine": "Knight*/2", "theirs": "Giant/3 Plain* Tool"}),
    ("Deal damage to chosen exerted opposing character equal to the number of cards in your inkwell.", [], {"theirs": "Giant/2 Plain*/2 Tool"}),
    ("Exert up to 2 chosen opposing characters.", ["choose Giant", "done"], {"theirs": "Giant*/2 Plain* Tool"}),
    ("Ready your characters and remove all damage from them.", [], {"mine": "Knight"}),
    ("Remove up to 3 damage from chosen opposing damaged character. Gain 2 lore for each 1 damage removed this way.", ["amount 1"], {"theirs": "Giant/1 Plain* Tool", "lore": [5, 5]}),
    ("Move up to 3 damage counters from chosen opposing character to chosen character of yours.", ["choose Giant", "amount 1"], {"mine": "Knight*/2", "theirs": "Giant/1 Plain* Tool"}),
    ("Chosen opponent chooses and banishes one of their characters.", ["choose Giant"], {"theirs": "Plain* Tool"}),
    ("Put one of your characters into your inkwell facedown and exerted.", [], {"mine": "", "ink": (2, 3)}),
    ("Shuffle chosen character of yours into your deck.", [], {"mine": "", "deck": 5}),
    ("Put the top card of your deck into your inkwell facedown.", [], {"ink": (3, 3), "deck": 3}),
    ("Gain 1 lore. Then, put this card into your inkwell facedown and exerted.", [], {"lore": [4, 5], "ink": (2, 3), "discard": "Plain"}),
    ("Return a non-item card from your discard to your hand.", ["choose"], {"hand": "Giant Plain", "discard": "Spell"}),
    ("Play a character with cost 2 or less from your discard for free.", ["choose"], {"mine": "Knight*/1 Plain", "discard": "Spell"}),
    ("Each player discards their hand and draws a card.", [], {"hand": "Knight", "discard": "Plain Giant Spell", "deck": 3}),
    ("Discard a card at random.", [], {"hand": "", "discard": "Plain Giant Spell"}),
    ("Chosen player gains 1 lore.", ["choose Bo"], {"lore": [3, 6]}),
    ("Choose one:\n• Gain 1 lore.\n• Each opponent loses 1 lore.", ["mode Gain"], {"lore": [4, 5]}),
    ("Choose one:\n• Gain 1 lore.\n• Each opponent loses 1 lore.", ["mode Each"], {"lore": [3, 4]}),
    (f"{LOOK} You may reveal an item card and put it into your hand. Put the rest on the bottom of your deck in any order.", ["take Tool", "bottom"], {"hand": "Giant Tool", "deck": 3, "top": "Tune"}),
    (f"{LOOK} Put them back on the top of your deck in any order.", ["top Knight", "top Plain"], {"top": "Tool"}),
    ("Reveal the top card of your deck. If it's a Hero character card, you may play it for free. Otherwise, put it on the bottom of your deck.", ["take"], {"mine": "Knight*/1 Knight", "deck": 3}),
]  # fmt: skip


@pytest.mark.parametrize(("text", "answers", "changes"), EFFECTS, ids=lambda v: str(v)[:40])
def test_an_effect_does_what_it_says_and_no_more(text, answers, changes):
    check_effect(text, answers, changes)


@pytest.mark.parametrize(
    ("cause", "orders", "gained"),
    [
        ("Whenever you play a Knight character", ["play Knight", "play Tool"], 1),
        ("Whenever you play an action that isn't a song", ["play Tune", "play Spell"], 1),
        ("Whenever an opponent plays an item", ["play Tool", "end", "play Tool"], 1),
        ("Whenever one of your characters sings a song", ["sing"], 1),
        ("During your turn, whenever a card is put into your inkwell", ["ink"], 1),
        ("During your turn, whenever you draw a card", ["end", "end"], 1),
        ("During an opponent's turn, whenever you draw a card", ["end", "end"], 0),
        ("Whenever you ready this character", ["quest Owl", "end", "end", "end", "end"], 1),
        ("Whenever this character moves to a location", ["move Owl"], 1),
        ("Whenever this character quests while at a location", ["quest Owl"], 0),
        ("Whenever this character quests while at a location", ["move Owl", "quest Owl"], 1),
        ("Whenever this character challenges another character", ["challenge Owl", "choose Fort"], 0),
        ("Whenever this character banishes another character in a challenge", ["challenge Owl", "choose Giant"], 1),
        ("When this character is banished in a challenge", ["challenge Owl", "choose Giant"], 1),
        ("When this character is challenged and banished", ["challenge Owl", "choose Giant"], 0),
        ("When this character is challenged and banished", ["quest Owl", "end", "challenge", "choose Owl"], 1),
        ("When you play this character and when she leaves play", ["challenge Owl", "choose Giant"], 1),
    ],
)  # fmt: skip
def test_a_trigger_fires_when_it_should(cause, orders, gained):
    owl = card("Owl", f"[HOOT!] {cause}, get 1 ink drop.", cost=3)
    mine = {"play": [owl, FORT], "hand": [KNIGHT, TOOL, song(), action("Gain 1 lore.")], "ink": 9}
    theirs = {"play": [tired(GIANT, damage=7), FORT], "hand": [TOOL], "ink": 2}
    assert side(play(arena(mine, theirs), *orders))["ink"]["drops"] == gained


def test_a_card_does_not_see_itself_being_played():
    host = card("Host", "Whenever you play a character, gain 1 lore.")
    assert lore(play(arena({"hand": [host] * 2, "ink": 4}), "play", "play")) == [1, 0]


def test_if_you_used_shift_asks_about_the_card_that_was_played():
    fan = card("Fan", "Whenever you play a character, if you used Shift to play them, gain 1 lore.")
    hand = [card("Plain", "Shift 1", version="Grown"), KNIGHT]
    game = arena({"play": [fan, PLAIN], "hand": hand, "ink": 5})
    assert lore(play(game, "shift", "play Knight")) == [1, 0]


def test_here_is_where_a_character_stands():
    guide = card("Guide", "Whenever this character quests, ready all other characters here.")
    game = arena({"play": [guide, tired(PLAIN), tired(GIANT), FORT], "ink": 2})
    play(game, "move Guide", "move Plain", "quest Guide")
    assert offered(game, "quest") == ["Quest with Plain"]


def test_they_follows_what_each_opponent_chose():
    frost = action(
        "Each opponent chooses and exerts one of their characters. They can't ready at the start of their next turn."
    )
    game = play(arena({"hand": [frost]}, {"play": [PLAIN, GIANT]}), "play", "choose Plain", "end")
    assert offered(game, "quest") == ["Quest with Giant"]
    assert len(offered(play(game, "end", "end"), "quest")) == 2


def test_during_their_next_turn_waits_for_it():
    taunt = action("Chosen opposing character gains Reckless during their next turn.")
    game = play(arena({"hand": [taunt]}, {"play": [PLAIN]}), "play")
    assert piece(game, "Plain", 1)["keywords"] == ["Reckless next turn"]
    assert not offered(play(game, "end"), "quest")
    assert offered(play(game, "end", "end"), "quest")


def test_a_banished_card_can_come_back_and_strike_its_challenger():
    text = "When this character is challenged and banished, banish the challenging character and return this card to your hand."
    game = play(arena({"play": [GIANT]}, {"play": [tired(card("Wasp", text))]}), "challenge")
    assert (names(game, "discard"), names(game, "hand", 1)) == (["Giant"], ["Wasp"])


@pytest.mark.parametrize(
    ("text", "field", "expected"),
    [
        ("This character gets +1 ◊ for each other character you have in play.", "lore", 3),
        ("While this character has damage, she gets +2 ¤ and gains Ward.", "keywords", ["Ward"]),
        ("While this character has no damage, she gets +2 ¤.", "strength", 2),
        ("While you have a Knight character in play, this character gets +2 ⛉.", "willpower", 5),
        ("During opponents' turns, this character gains Evasive.", "keywords", []),
        ("This character can't quest unless you have an item in play.", "keywords", ["Can't quest"]),
        ("Your characters with 3 ¤ or more get +1 ◊.\nYour damaged characters get +1 ¤.", "lore", 2),
        ("Your characters with Rush gain Ward.\nYour characters with Ward gain Rush.", "keywords", []),
    ],
)  # fmt: skip
def test_a_static_ability_follows_the_table(text, field, expected):
    owl = card("Owl", text)
    assert is_automatic(owl)
    assert piece(arena({"play": [hurt(owl, 1), KNIGHT, PLAIN]}), "Owl")[field] == expected


def test_abilities_that_open_or_close_a_challenge():
    wall = card("Wall", "Characters with cost 2 or less can't challenge this character.")
    hawk = card("Hawk", "Your characters named Hawk can challenge ready characters.")
    game = arena({"play": [PLAIN, hawk, GIANT]}, {"play": [tired(wall), KNIGHT]})
    assert offered(game, "challenge") == [
        "Challenge with Hawk against Knight",
        "Challenge with Giant against Wall",
    ]


def test_discounts_change_the_payment_and_not_the_cost():
    sale = action("You pay 1 ⬡ less for the next character you play this turn.")
    patron = card("Patron", "You pay 1 ⬡ less to play Hero characters.")
    cheap = card(
        "Cheap",
        "If you have a Knight character in play, you pay 2 ⬡ less to play this character.",
        cost=3,
    )
    game = arena({"play": [patron], "hand": [sale, TOOL, KNIGHT, cheap], "ink": 5})
    left = [
        side(play(game, f"play {name}"))["ink"]["ready"]
        for name in ("Spell", "Tool", "Knight", "Cheap")
    ]
    assert (left, piece(game, "Knight")["face"]["cost"]) == ([5, 3, 1, 0], 4)


def test_an_activated_ability_needs_all_of_its_cost():
    urn = card("Urn", "[ASH] 1 ⬡, Discard a song card, Banish this item — Gain 3 lore.", "item")
    assert not offered(arena({"play": [urn], "hand": [PLAIN], "ink": 1}), "use")
    game = play(arena({"play": [urn], "hand": [song()], "ink": 1}), "use", "choose")
    assert (lore(game)[0], names(game, "discard")) == (3, ["Tune", "Urn"])


def test_entering_exerted_or_damaged():
    row = card(
        "Owl", "This character enters play exerted.\nThis character enters play with 2 damage."
    )
    owl = piece(play(arena({"hand": [row], "ink": 2}), "play"), "Owl")
    assert (owl["exerted"], owl["damage"]) == (True, 2)


@pytest.mark.parametrize(
    "text",
    [
        "When you play this character, draw a card and juggle.",
        "When you play this character, draw a card. Juggle.",
        "Evasive\nJuggler +2",
        "When you play this character, deal 1 damage to chosen character. If they are a Hero, deal 3 instead.",
        "When you play this character, exert chosen character. He gets +1 ¤ this turn.",
        "When you play this character, you may draw a card. Then, gain 1 lore.",
        "When you play this character, each opponent may discard a card. If you do, gain 1 lore.",
        "Whenever you play an action, return it to your hand.",
        "Whenever this character quests, banish the challenging character.",
        "Whenever you play a character, exert this character. They gain Rush this turn.",
        "Whenever one of your characters named Owl quests, he gets +1 ¤ this turn.",
        "Whenever one of your characters challenges a damaged character, they get +1 ¤ this turn.",
        "Whenever one of your other characters is banished, ready them.",
        "When you play this character, banish chosen character. They can't quest this turn.",
        "When you play this character, play a card for free. They gain Rush this turn.",
        "When you play this character, if you have an item in play, exert chosen character. Otherwise, banish them.",
        "When you play this character, draw a card. Otherwise, gain 1 lore.",
        "When you play this character, draw a card and gain 1 lore. If you have an item in play, draw 2 cards instead.",
        "When you play this character, draw a card. Gain 1 lore for each item banished this way.",
        "When you play this character, deal that much damage to chosen character.",
        "When you play this character, each opponent banishes chosen character of yours.",
        "When you play this character, look at the top 3 cards of your deck. Put one into your hand.",
        "When you play this character, return all cards with that name from your discard to your hand.",
        "Whenever one of your characters challenges another character, deal 1 damage to them.",
        "Whenever one of your characters challenges another character, if that character is damaged, gain 1 lore.",
        "When you play this character, banish chosen character. If they had 5 ¤ or more, gain 1 lore.",
        "When you play this character, chosen character can't quest during their next turn unless you have an item in play.",
        "When you play this character, reveal the top card of your deck. If it's a song card, gain 1 lore. Otherwise, put it into your hand.",
        "When you play this character, if you played another action this turn, gain 1 lore.",
        "While you have an item in play and it's your turn or you have 5 or more lore, this character gets +1 ¤.",
        "Your locations and characters at locations gain Ward.",
        "If a Hero character is chosen, this character gets +1 ¤.",
        "Your characters gain “⟳ — Juggle.”",
        "Drying characters get +1 ¤.",
        "Your characters get +1 ¤ this turn.",
        "When you play this character, " + "draw a card and " * 100 + "juggle.",
        "(",
    ],
    ids=lambda text: text[-40:],
)  # fmt: skip
def test_text_that_is_not_wholly_understood_is_never_guessed_at(text):
    assert not is_automatic(card("Odd", text))


ODD = card("Odd", "Evasive\n[KNACK] Juggle your opponents.")


def test_a_manual_card_is_marked_keeps_its_keywords_and_opens_the_controls():
    game = play(arena({"hand": [ODD], "ink": 2}), "play")
    odd = piece(game, "Odd")
    assert [each["manual"] for each in odd["face"]["abilities"]] == [False, True]
    assert (odd["face"]["automatic"], odd["keywords"], asked(game)) == (
        False,
        ["Evasive"],
        ("Manual", 0),
    )
    assert "Juggle" in game.view(1)["prompt"]["text"]
    assert "by hand, if it applies" in story(play(game, "done", "end", "end"))
    assert not offered(arena({"hand": [PLAIN]}), "manual")


def test_manual_controls_are_logged_for_all_and_hide_what_is_hidden():
    game = arena({"play": [ODD], "hand": [KNIGHT], "deck": [GIANT] * 3}, {"play": [hurt(PLAIN, 2)]})
    play(
        game,
        "manual",
        "damage Plain",
        "gain Ada",
        "draw Ada",
        "to-ink Knight",
        "look",
        "to-bottom",
        "done",
    )
    assert (lore(game), names(game, "hand"), names(game, "discard", 1)) == (
        [1, 0],
        ["Giant"],
        ["Plain"],
    )
    assert story(game, 1).count("Ada uses a manual control") == 6
    assert not any(name in story(game, 1) for name in ("Knight", "Giant"))


def test_a_characters_lore_can_be_lowered_by_hand_as_well_as_raised():
    game = play(arena({"play": [ODD, PLAIN]}), "manual", "value-up Plain", "value-up Plain")
    assert lore(play(game, "value-down Plain", "done", "quest Plain")) == [2, 0]


def test_the_controls_can_be_handed_over_and_the_turn_comes_back():
    game = play(
        arena({"play": [ODD]}, {"hand": [GIANT]}), "manual", "hand-over", "to-discard Giant"
    )
    assert (names(game, "discard", 1), asked(play(game, "done"))) == (["Giant"], ("Main", 0))


def imported(*rows, copies="10"):
    decks = [{"deck": "Mine", "card": row["name"], "copies": copies} for row in rows]
    return {"cards": list(rows), "decks": decks}


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (3, {}),
        (2, {"variant": "quest"}),
        (2, {"variant": "pack-rush"}),
        (2, {"variant": "gateway"}),
    ],
)
def test_imported_decks_conform_in_every_variant(players, options):
    spells = [action(text, f"Spell {n}") for n, (text, _, _) in enumerate(EFFECTS[::2])]
    pack = imported(ODD, KNIGHT, TOOL, FORT, *spells, copies="2")
    options = options | {"decks": ["Mine"] * players, "goal": 8}
    start = new_game("lorcana", NAMES[:players], seed=1, pack=pack, options=options)
    seen = set()
    for game in conformance.play_at_random(start, 1):
        conformance.no_card_is_made_or_lost(game)
        if game.waiting and (kind := type(game.state.stack[-1])) not in seen:
            seen.add(kind)
            conformance.choices_differ_by_verb_and_target_and_have_labels(game)
            conformance.a_save_opens_as_it_was(game)
            conformance.no_view_changes_when_hidden_cards_are_reshuffled(game)
            conformance.a_move_that_can_be_undone_shows_nothing_new(game)


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        (imported(card("Owl", cost=-1)), "Owl: its cost must be from 0 to 99"),
        (imported(card("Owl", kind="charactr")), "character"),
        (imported(card("Owl", inks="puce")), "no ink 'puce'"),
        (imported(card("Owl", body=(1, 0, 1))), "willpower"),
        (imported(card("Owl", "x" * 3000)), "over 2,000"),
        (imported(card("")), "needs a name"),
        (imported(PLAIN, PLAIN), "Two cards are called Plain"),
        (imported(PLAIN, copies="3"), "Mine has 3 cards"),
        (imported(PLAIN, copies="many"), "not a number of copies"),
        ({"decks": imported(PLAIN)["decks"]}, "no card 'Plain'"),
        ({"card": []}, "no sheet called card"),
        ({"cards": [{"name": 3}]}, "rows of text"),
    ],
)
def test_a_wrong_pack_names_the_cause(pack, cause):
    with pytest.raises(SetupError, match=cause):
        new_game("lorcana", NAMES[:2], pack=pack)
