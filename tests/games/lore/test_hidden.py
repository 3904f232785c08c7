import pytest
from msgspec.structs import replace

from lore_widgets import new_game
from lore_widgets.core.game import Game
from lore_widgets.games.lore.rules import RULES
from tests.games.conformance import play_at_random
from tests.games.lore.scene import NAMES


def disturbed(game):
    """The same table with every unseen card elsewhere, moved without the code under test."""
    state = game.state.copy()
    top = None if state.options.face_down else -1
    for deck in (state.action_deck, state.ability_deck, state.event_deck, state.relic_deck):
        deck.reverse()
    for deck in (state.companion_deck, *state.quest_piles):
        deck[:top] = deck[:top][::-1]
    for day, deck in enumerate(state.monster_decks, 1):
        end = None if day != state.day else -1 if state.duel else top
        deck[:end] = deck[:end][::-1]
    for slot in state.lore_board:
        if slot and slot[-1].flipper is None and state.lore_deck:
            state.lore_deck.insert(0, slot[-1].card)
            slot[-1] = replace(slot[-1], card=state.lore_deck.pop())
    if rivals := state.heroes[1].dealt:
        rivals[0], state.quest_deck[5] = state.quest_deck[5], rivals[0]
    state.chance.seed = "another"
    return Game(RULES, state)


@pytest.mark.parametrize("face_down", [False, True])
def test_neither_a_view_nor_a_sample_tells_where_the_unseen_cards_are(face_down):
    start = new_game("lore", NAMES[:2], seed=5, options={"face_down": face_down})
    for game in play_at_random(start, 5):
        same, other = Game(RULES, game.state.copy()), disturbed(game)
        assert other.view(0) == same.view(0)
        assert other.sample(0, 1).to_bytes() == same.sample(0, 1).to_bytes()


def test_a_sample_deals_every_deck_again():
    game = new_game("lore", NAMES[:2], seed=5)
    one, other = (game.sample(0, seed)._state for seed in (1, 2))
    for deck in ("event", "relic", "companion", "ability", "action", "quest", "lore"):
        assert getattr(one, f"{deck}_deck") != getattr(other, f"{deck}_deck")
    assert one.heroes[0].dealt == other.heroes[0].dealt
    assert one.heroes[1].dealt != other.heroes[1].dealt
