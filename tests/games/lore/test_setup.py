import pytest

from lore_widgets import LoreError, new_game
from lore_widgets.games.lore.rules import RULES
from tests.games.lore.scene import NAMES, Scene, companion, monster, quest

PACK = RULES.built_in_pack()
ALL_FIELDS = [field.name for field in PACK.fields]


def dealt(players=2, seed=1, **options):
    return new_game("lore", NAMES[:players], seed=seed, options=options)


def begun(players=2, **options):
    game = dealt(players, **options)
    for seat in game.waiting:
        game.play(game.moves(seat)[0])
    return game


def test_characters_start_with_their_printed_traits_on_the_centre_field():
    for hero in dealt(4)._state.heroes:
        printed = hero.character
        assert hero.traits == {"red": printed.red, "green": printed.green, "blue": printed.blue}
        assert (hero.renown, hero.gems, hero.field) == (printed.renown, printed.gems, 1)
        assert not hero.second_aura


def test_three_abilities_and_four_action_cards_lie_face_up():
    view = dealt().view()
    assert len([card for card in view["merchant"]["market"] if card]) == 3
    assert len(view["actions"]) == 4


def test_the_decks_are_shuffled():
    one, other = dealt(seed=1)._state, dealt(seed=2)._state
    for deck in ("event", "relic", "companion", "ability", "action", "quest", "lore"):
        assert getattr(one, f"{deck}_deck") != getattr(other, f"{deck}_deck")
    assert one.monster_decks != other.monster_decks


def test_everyone_keeps_one_of_two_quests_and_the_other_goes_to_the_bottom():
    game = dealt(3)
    assert game.waiting == [0, 1, 2]
    spurned, kept = game.state.heroes[1].dealt
    game.play(game.moves(1)[1])
    assert game.state.quest_deck[0] is spurned
    for seat in game.waiting:
        game.play(game.moves(seat)[0])
    assert [active.card for active in game.state.heroes[1].quests] == [kept]


def test_starting_quests_are_secret_until_everyone_has_chosen():
    game = dealt()
    names = [card.name for card in game.state.heroes[0].dealt]
    assert all(name in str(game.view(0)) for name in names)
    game.play(game.moves(0)[0])
    assert not any(name in str(game.view(seat)) for name in names for seat in (1, None))


@pytest.mark.parametrize(("players", "fields"), [(2, 3), (3, 3), (4, 3), (2, 7), (4, 12)])
def test_the_other_quests_lie_beside_the_fields_as_evenly_as_possible(players, fields):
    sizes = list(map(len, begun(players, fields=ALL_FIELDS[:fields])._state.quest_piles))
    assert sum(sizes) == 22 - players
    assert max(sizes) - min(sizes) <= 1


def test_the_first_player_named_begins_at_dawn_on_day_one():
    clock = begun().view()["clock"]
    assert (clock["day"], clock["time"], clock["turn"]) == (1, "dawn", 0)


def test_p14_the_starting_reward_comes_at_the_start_of_each_players_first_turn():
    scene = Scene(time="dawn")
    for seat in (0, 1):
        scene.give(quest(reward="gain 5 gems"), seat).begun = False
    scene.begin_turn(0)
    assert scene.asking == ("MovementPhase", 0)
    assert (scene.red.gems, scene.blue.gems) == (5, 0)
    scene.resolve("end your turn")
    assert (scene.red.gems, scene.blue.gems) == (5, 5)
    scene.begin_turn(0)
    assert scene.asking == ("MovementPhase", 0)
    assert scene.red.gems == 5


def test_option_characters_seats_those_named_and_deals_the_rest():
    for seed in range(20):
        heroes = dealt(4, seed, characters=["", " the princess"])._state.heroes
        assert heroes[1].character.name == "The Princess"
        assert len({hero.character for hero in heroes}) == 4


@pytest.mark.parametrize("letter", "abcD")
def test_option_fields_picks_a_set(letter):
    assert [f.field_set for f in dealt(fields=letter)._state.fields] == [letter.lower()] * 3


@pytest.mark.parametrize(("count", "centre"), [(3, 1), (4, 2), (5, 2), (12, 6)])
def test_p17_other_way_to_play_any_mix_of_3_to_12_fields(count, centre):
    names = ALL_FIELDS[::-1][:count]
    state = dealt(fields=names)._state
    assert [field.name for field in state.fields] == names
    assert {hero.field for hero in state.heroes} == {centre}


@pytest.mark.parametrize("face_down", [False, True])
def test_p17_other_way_to_play_quests_companions_and_monsters_face_down(face_down):
    scene = Scene(face_down=face_down)
    scene.state.quest_piles[0].append(quest(name="Secret Quest"))
    scene.state.companion_deck.append(companion(name="Secret Companion"))
    scene.state.monster_deck.append(monster(name="Secret Monster"))
    assert str(scene.game.view(0)).count("Secret") == (0 if face_down else 3)
    scene.act("duel")
    assert scene.game.view(1)["duel"]["name"] == "Secret Monster"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"face_dwn": True}, "Did you mean face_down"),
        ({"face_down": "perhaps"}, "face_down"),
        ({"characters": ["The Princes"]}, "Did you mean The Princess"),
        ({"characters": ["The Princess", "the princess"]}, "cannot both be The Princess"),
        ({"characters": ["", "", ""]}, "3 characters for 2 players"),
        ({"fields": "z"}, "no field set z"),
        ({"fields": ALL_FIELDS[:2]}, "3 to 12 fields, not 2"),
        ({"fields": ALL_FIELDS[:2] * 2}, "only once"),
        ({"fields": ["Throne Rom", *ALL_FIELDS[1:3]]}, "Did you mean Throne Room"),
    ],
)
def test_a_wrong_option_is_explained(options, message):
    with pytest.raises(LoreError, match=message):
        dealt(**options)
