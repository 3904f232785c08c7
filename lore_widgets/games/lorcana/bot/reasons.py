"""The coach's words for a move, from what its seat can see."""

from itertools import takewhile

from lore_widgets.bots.protocol import playable
from lore_widgets.core.game import Game
from lore_widgets.core.log import Entry
from lore_widgets.core.moves import Move
from lore_widgets.core.words import count
from lore_widgets.games.lorcana import playing, stats, terms
from lore_widgets.games.lorcana.bot import policy
from lore_widgets.games.lorcana.cards import Card
from lore_widgets.games.lorcana.main_phase import Main
from lore_widgets.games.lorcana.setup import AlterHand, ChooseStarter, OfferCut
from lore_widgets.games.lorcana.state import State

MOST_RESULTS = 3
_RESULTS = ("banish", "lore", "damage", "effect")
"""The kinds of log entry that tell what a move achieved, the weightiest first."""
_EXCHANGE = ("challenge", "damage", "banish")


def reason(game: Game[State], move: Move) -> str:
    return " ".join(filter(None, [_purpose(game, move), _results(game, move)]))


def _purpose(game: Game[State], move: Move) -> str:
    hand = game.state.sides[move.seat].hand
    match game.asked, move.verb:
        case Main(), _:
            return _in_turn(game.state, move)
        case AlterHand(aside=aside), "keep":
            return _opening(hand, aside)
        case AlterHand(), "aside":
            cost = hand[move.choice.index].cost
            return f"It costs {cost} ink, and you draw another card in its place."
        case ChooseStarter(), _ if move.choice.index == move.seat:
            return "Whoever starts is always first to the next ink."
        case OfferCut(), _:
            return "The deck is shuffled, so it makes no difference."
    return ""


def _in_turn(state: State, move: Move) -> str:
    side, index = state.sides[move.seat], move.choice.index
    match move.verb:
        case "ink":
            return f"That makes {side.ink + 1} ink, for this turn and every later one."
        case "play" | "play-exerted":
            return _investment(state, move.seat, side.hand[index])
        case "shift":
            return "It takes the other's place, and can act at once if that one could."
        case "sing":
            return f"Singing saves the {side.hand[index].cost} ink that it would cost."
        case "quest":
            gained = stats.lore_value(state, state.piece(index))
            return f"That takes you from {side.lore} lore to {side.lore + gained}, of {side.goal}."
        case "end" if state.variant != "quest":  # The villain never challenges.
            ready = any(not each.exerted and each.card.type == "character" for each in side.play)
            return "Ready characters cannot be challenged." * ready
    return ""


def _opening(hand: list[Card], aside: tuple[int, ...]) -> str:
    kept = [card for at, card in enumerate(hand) if at not in aside]
    cheap = sum(card.cost <= policy.DEAREST_KEPT for card in kept)
    cards = f"You keep {count(cheap, 'card')} of cost {policy.DEAREST_KEPT} or less"
    return f"{cards}, and {sum(card.inkable for card in kept)} that can be inked."


def _investment(state: State, seat: int, card: Card) -> str:
    price = playing.ink_price(state, seat, card)
    spent = f"It puts {price} of this turn's ink to use" if price else "It costs nothing"
    if card.type == "character" and (lore := card.traits.get(terms.LORE)):
        return f"{spent}, and quests for {lore} lore a turn."
    return f"{spent}."


def _results(game: Game[State], move: Move) -> str:
    """What the log would say of it, given the best answers to the questions that it leads to."""
    after, answers = game.copy(), 0
    while True:
        begun = len(after.state.log)
        revealed = after.resolve(move).revealed
        if revealed or answers == policy.FOLLOW_UPS or not policy.goes_on(after, move.seat):
            break
        move, answers = policy.choose(after, playable(after)), answers + 1
    entries = after.state.log[len(game.state.log) : begun]
    latest = after.state.log[begun:]
    # Past a challenge's own damage, it might tell of cards that the coach has only imagined.
    entries += takewhile(lambda entry: entry.kind in _EXCHANGE, latest) if revealed else latest
    told = " ".join(_told(entries))
    return told and f"What {'can follow' if answers else 'follows'}: {told}"


def _told(entries: list[Entry]) -> list[str]:
    """The weightiest few. Of a card that is banished, the damage goes without saying."""
    banished = {(entry.seat, entry.card) for entry in entries if entry.kind == "banish"}
    results = [
        entry
        for entry in entries
        if entry.kind in _RESULTS
        and not (entry.kind == "damage" and (entry.seat, entry.card) in banished)
    ]
    results.sort(key=lambda entry: _RESULTS.index(entry.kind))
    return list(dict.fromkeys(entry.text for entry in results))[:MOST_RESULTS]
