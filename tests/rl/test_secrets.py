"""``Game.sample`` deals again all that a seat cannot see, so its observation must not change."""

import pytest

from lore_widgets.bots.protocol import playable
from lore_widgets.rl.encoding import Encoding
from tests.rl.playing import TABLES, decisions, make

MOST_ALIKE = 6


def sight(encoding, game, seat):
    seen = encoding.observe(game, seat, encoding.offer(game.state, playable(game, seat)))
    return seen["observation"].tobytes(), seen["action_mask"].tobytes()


def positions(table, seeds):
    """Each kind of question a few times, at wider and wider intervals."""
    asked = {}
    for _ in decisions(table, seeds):
        kind = type(table.game.asked), len(table.game.waiting)
        asked[kind] = asked.get(kind, 0) + 1
        if asked[kind] in [n**3 for n in range(1, MOST_ALIKE + 1)]:
            yield table.game


def leaks(table, encoding, seeds=range(3)):
    for game in positions(table, seeds):
        for seat in range(len(game.players)):
            if sight(encoding, game.sample(seat, game.version), seat) != sight(
                encoding, game, seat
            ):
                yield f"Seat {seat} of {game}"


@pytest.mark.parametrize("name", TABLES)
def test_hidden_cards_never_change_an_observation_or_a_mask(name):
    table = make(name)
    assert list(leaks(table, Encoding(table.game))) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", TABLES)
def test_nor_at_any_decision_of_whole_games(name):
    table = make(name)
    encoding = Encoding(table.game)
    for _ in decisions(table, range(10, 14)):
        game = table.game
        for seat in range(len(game.players)):
            assert sight(encoding, game.sample(seat, 1), seat) == sight(encoding, game, seat)


def sealed(state, seat, secrets):
    found = getattr(state.mission, secrets, {})
    return sum(value for rival, value in found.items() if rival != seat)


def top(cards):
    return int(cards[-1].id.rpartition(":")[2]) if cards else 0


PEEKS = {
    "the Event deck": ("lore", lambda state, seat: top(state.event_deck)),
    "a rival's starting Quests": ("lore", lambda state, seat: top(state.heroes[seat - 1].dealt)),
    "a started Lore card": ("lore", lambda state, _: top([p.card for p in state.lore_board[0]])),
    "a face-down Monster": ("lore face down", lambda state, seat: top(state.monster_deck)),
    "a rival's Tavern cards": ("pavel", lambda state, seat: top(state.heroes[seat - 1].hand)),
    "a rival's soul": ("pavel", lambda state, seat: len(state.heroes[seat - 1].soul)),
    "the target": ("pavel", lambda state, seat: getattr(state.mission, "target", 0)),
    "a sealed bid": ("pavel", lambda state, seat: sealed(state, seat, "bids")),
    "a sealed vote": ("pavel", lambda state, seat: sealed(state, seat, "votes")),
    "a rival's hand": ("lorcana", lambda state, seat: top(state.sides[seat - 1].hand)),
    "a rival's inkwell": ("lorcana", lambda state, seat: top(state.sides[seat - 1].inkwell)),
    "one's own deck": ("lorcana", lambda state, seat: top(state.sides[seat].deck)),
    "the Quest deck": ("realm", lambda state, seat: state.quest_deck[-1]),
}


@pytest.mark.parametrize("secret", PEEKS)
def test_the_check_catches_an_encoder_that_peeks_at(secret):
    name, peek = PEEKS[secret]
    table = make(name)
    encoding = Encoding(table.game)
    honest = encoding.encoder.write

    def write(state, seat, out):
        honest(state, seat, out)
        out[0] = peek(state, seat)

    encoding.encoder.write = write
    assert next(leaks(table, encoding), None)


def test_the_check_catches_a_mask_that_peeks():
    table = make("lorcana")
    encoding = Encoding(table.game)
    honest = encoding.encoder.target_of
    encoding.encoder.target_of = lambda state, seat, choice: (
        honest(state, seat, choice) if top(state.sides[seat].deck) % 2 else "unknown"
    )
    assert next(leaks(table, encoding), None)


def test_a_mission_does_not_give_away_its_printed_targets():
    """A sample keeps the card on the table, so this swaps it for one with other targets."""
    table = make("pavel")
    game = next(table.game for _ in decisions(table, [0]) if table.game.state.mission)
    encoding = Encoding(game)
    before, card = sight(encoding, game, 1), game.state.mission.card
    face = {name: getattr(card, name) for name in ("stat", "affinities", "group")}
    game.state.mission.card = type(card)(id="missions:999", name="Other", easy=50, hard=60, **face)
    assert sight(encoding, game, 1) == before
