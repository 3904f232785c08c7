"""A turn: play a card, place its character if need be, obey its compulsions, act, and draw."""

from lore_widgets.core.moves import Choice
from lore_widgets.core.steps import Decision, Step
from lore_widgets.games.realm import decks, movement, stores, vignettes
from lore_widgets.games.realm.action import ACTIONS
from lore_widgets.games.realm.activation import PROCEED, act
from lore_widgets.games.realm.marching import Maul
from lore_widgets.games.realm.offers import offers
from lore_widgets.games.realm.state import Figure, State, Turn
from lore_widgets.games.realm.terms import NOBODY, NOWHERE

MOST_COMMUNED = 4


def start_turn(state: State) -> None:
    """A chapter ends when a player has nothing to play. One who still has nothing is passed."""
    limits = state.pack.limits
    while not state.result:
        seat = state.seat_at(state.turns)
        state.turn = Turn(seat, NOBODY, limits.moves, limits.actions)
        decks.refill(state, seat)
        if state.hands[seat]:
            state.push(PlayCard(seat))
            return
        if state.teams[seat % 2].discard or not any(state.hands):
            decks.end_chapter(state)
        else:
            state.turns += 1


class PlayCard(Decision, frozen=True):
    def prompt(self, state: State) -> str:
        return "Play a character."

    def choices(self, state: State) -> list[Choice]:
        choices = offers(state.pack, "play", "Play {}", "card")
        return [choices[card] for card in state.hands[self.seat]]

    def refusals(self, state: State, seat: int) -> dict[str, str]:
        first = "Play a card from your hand first."
        return {"card": "That card is not in your hand.", "character": first, "space": first}

    def answer(self, state: State, choice: Choice) -> None:
        figure = state.figures[choice.index]
        state.hands[self.seat].remove(figure.id)
        state.teams[figure.side].discard.append(figure.id)
        state.turn.character = figure.id
        state.say("play", self.seat, f"plays {figure}")
        if figure.asleep:
            figure.asleep = False
            state.tell_of("sleep", figure, "sleeps through the turn")
            _pass_on(state)
            return
        state.push(_COMPULSIONS, PROCEED, _END_TURN)
        if figure.space == NOWHERE:
            movement.deploy(state, self.seat, figure)


class Compulsions(Step, frozen=True):
    def run(self, state: State) -> None:
        turn = state.turn
        actor = state.figures[turn.character]
        has = actor.card.has
        if "pines" in has or "loves" in has:
            turn.set_out = actor.space
        if actor.hunter != NOBODY and not actor.harried:
            actor.harried = True
            state.push(Maul(actor.id), self)
        elif not actor.standing:
            return
        elif actor.fleeing and (terror := state.figures[actor.flees]).standing:
            distance = state.pack.board.distance[terror.space]
            away = [s for s in movement.exits(state, actor) if distance[s] > distance[actor.space]]
            _compel(state, actor, away, "flees")
        elif "envies" in has and (rival := state.named(has["envies"])).is_seen:
            spaces = movement.nearer(state, movement.exits(state, actor), actor.space, rival.space)
            _compel(state, actor, spaces, "is drawn")
        elif "feud" in has:
            foe = state.named(has["feud"])
            if foe.is_seen and foe.space == actor.space:
                act(state, actor, ACTIONS["attack"], foe.id)


def _compel(state: State, actor: Figure, spaces: list[int], deed: str) -> None:
    """It uses up the move, whatever the border."""
    state.turn.moves = 0
    if "hitches" not in actor.card.has:
        movement.send(state, state.turn.seat, actor, spaces, deed)


class EndTurn(Step, frozen=True):
    def run(self, state: State) -> None:
        actor = state.figures[state.turn.character]
        if actor.flying or actor.fleeing:
            actor.flying, actor.fleeing = max(0, actor.flying - 1), max(0, actor.fleeing - 1)
        state.push(_NEXT_TURN)
        if actor.standing:
            vignettes.suffer_longing(state, actor)
            rested = state.turn.actions == state.pack.limits.actions and not actor.assisted
            if rested and "communes" in actor.card.has:
                _commune(state, actor)


def _commune(state: State, figure: Figure) -> None:
    in_forest = figure.space in state.pack.board.domains["forest"]
    with_queen = state.named(figure.card.has["communes"]).id in state.sites[figure.space].crowd
    if (boons := min(in_forest + with_queen, MOST_COMMUNED - figure.boons)) > 0:
        state.tell_of("boon", figure, "draws strength from the wild")
        stores.earn(state, figure.side, figure, boons)


class NextTurn(Step, frozen=True):
    def run(self, state: State) -> None:
        _pass_on(state)


def _pass_on(state: State) -> None:
    decks.refill(state, state.turn.seat)
    state.turns += 1
    start_turn(state)


_COMPULSIONS, _END_TURN, _NEXT_TURN = Compulsions(), EndTurn(), NextTurn()
