"""The actions that only the Fay, or a character with the right power, can take."""

from lore_widgets.games.realm import (
    decks,
    hostages,
    lending,
    movement,
    treachery,
    vignettes,
    wounds,
)
from lore_widgets.games.realm.action import Action, Scene, Targets
from lore_widgets.games.realm.actions import Attack, Charm
from lore_widgets.games.realm.board import FEATURES
from lore_widgets.games.realm.rolls import Certainty
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, NEUTRAL


class Capture(Attack):
    verb, label, deed = "capture", "Capture {}", "tries to carry off {}"
    power = "abductor"
    manner = "capture"

    def targets(self, scene: Scene) -> Targets:
        return [
            foe.id
            for foe in scene.foes
            if "lady" in foe.card.has and hostages.may_hold(scene.state, scene.actor, foe)
        ]


class Shoot(Attack):
    verb, label, deed = "shoot", "Shoot at {}", "shoots at {}"
    power = "archer"
    manner = "shoot"
    needs_foe = False

    def targets(self, scene: Scene) -> Targets:
        state, actor = scene.state, scene.actor
        return [
            each.id
            for space in state.pack.board.borders[actor.space]
            if not (scene.site.closed or state.sites[space].closed)
            for each in state.crowd(space)
            if not treachery.protection(state, actor, each) and "lady" not in each.card.has
        ]


class Drain(Attack):
    """An attack in all but its roll, on anyone that she could charm."""

    verb, label, deed = "drain", "Drain {} with a kiss", "kisses {}"
    power = "drains"
    manner = "drain"

    def targets(self, scene: Scene) -> Targets:
        return Charm().targets(scene)


class Seize(Action):
    verb, label, deed = "seize", "Seize a maiden", "takes a maiden hostage"
    power = "seizes"
    hostile = True

    def targets(self, scene: Scene) -> Targets:
        return scene.site.maidens > 0

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        state.sites[actor.space].maidens -= 1
        actor.companions += 1


class Unmask(Action):
    verb, label, deed = "unmask", "Unmask {}", "names {} a traitor"
    kind = "character"
    power = "seer"

    def targets(self, scene: Scene) -> Targets:
        blind_to = scene.actor.card.has.get("besotted")
        return scene.actor.side == LOYAL and [
            each.id
            for each in scene.state.figures
            if not each.revealed and each.is_seen and each.card.name != blind_to
        ]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        treachery.reveal(state, state.figures[target])


class Lend(Action):
    verb, label, deed = "lend", "Send Helpers to {}", "sends Helpers to {}"
    kind = "character"
    power = "lends"

    def targets(self, scene: Scene) -> Targets:
        return [ally.id for ally in scene.state.figures if lending.most(scene.actor, ally)]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        state.push(lending.Levy(state.turn.seat, actor.id, target))


class _MovingAnother(Action):
    """It takes no roll and gives no traitor away."""

    kind = "character"

    def candidates(self, state: State, actor: Figure) -> list[Figure]:
        raise NotImplementedError

    def destinations(self, state: State, actor: Figure, figure: Figure) -> list[int]:
        raise NotImplementedError

    def targets(self, scene: Scene) -> Targets:
        state, actor = scene.state, scene.actor
        return [
            each.id
            for each in self.candidates(state, actor)
            if each.standing
            and each is not actor
            and self._is_exposed(state, actor, each)
            and any(
                movement.may_be_in(state, each, space)
                for space in self.destinations(state, actor, each)
            )
        ]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        figure = state.figures[target]
        actor.invisible &= figure.side == actor.side
        spaces = self.destinations(state, actor, figure)
        movement.send(state, state.turn.seat, figure, spaces, "is moved")

    def _is_exposed(self, state: State, actor: Figure, figure: Figure) -> bool:
        if figure.side == actor.side:
            return True
        aloof = figure.side == NEUTRAL and "beast" not in figure.card.has
        return not (aloof or figure.invisible or treachery.is_at_home(state, figure))


class Nudge(_MovingAnother):
    verb, label, deed = "nudge", "Nudge {}", "whispers to {}"
    power = "nudges"

    def candidates(self, state: State, actor: Figure) -> list[Figure]:
        pair = self._lovers(state, actor)
        if len(pair) < 2 or not all(each.standing for each in pair):
            return []
        return pair[:1] if any(vignettes.is_chaperoned(state, each) for each in pair) else pair

    def destinations(self, state: State, actor: Figure, figure: Figure) -> list[int]:
        (other,) = (each for each in self._lovers(state, actor) if each is not figure)
        return movement.nearer(
            state, state.pack.board.borders[figure.space], figure.space, other.space
        )

    def _lovers(self, state: State, actor: Figure) -> list[Figure]:
        lady = state.named(actor.card.has["nudges"])
        return [lady, state.named(name)] if (name := lady.card.has.get("tempts")) else [lady]


class Lure(_MovingAnother):
    verb, label, deed = "lure", "Lure {}", "calls to {}"
    power = "lures"

    def candidates(self, state: State, actor: Figure) -> list[Figure]:
        return [state.named(actor.card.has["lures"])]

    def destinations(self, state: State, actor: Figure, figure: Figure) -> list[int]:
        return list(state.pack.board.borders[figure.space])


class Banish(_MovingAnother):
    verb, label, deed = "banish", "Send {} into the forest", "sends {} into the forest"
    power = "banishes"

    def candidates(self, state: State, actor: Figure) -> list[Figure]:
        return state.crowd(actor.space)

    def destinations(self, state: State, actor: Figure, figure: Figure) -> list[int]:
        board = state.pack.board
        return [space for space in board.borders[figure.space] if space in board.domains["forest"]]


class Spirit(_MovingAnother):
    """To the heart of her domain from elsewhere in it, or the other way."""

    verb, label, deed = "spirit", "Spirit {} away", "spirits {} away"
    power = "fay"

    def candidates(self, state: State, actor: Figure) -> list[Figure]:
        return [each for space in _domain(state, actor) for each in state.crowd(space)]

    def destinations(self, state: State, actor: Figure, figure: Figure) -> list[int]:
        heart = state.pack.board.features[FEATURES[actor.card.has["domain"]]]
        if figure.space != heart:
            return [heart]
        return [space for space in _domain(state, actor) if space != heart]


def _domain(state: State, fay: Figure) -> tuple[int, ...]:
    return state.pack.board.domains[fay.card.has["domain"]]


class Bless(Action):
    verb, label, deed = "bless", "Make {} whole", "makes {} whole"
    kind = "character"
    power = "favours"

    def targets(self, scene: Scene) -> Targets:
        favourite = scene.state.named(scene.actor.card.has["favours"])
        ailing = favourite.wounds + favourite.charms > 0
        return ailing and favourite.id in scene.site.crowd and [favourite.id]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        favourite = state.figures[target]
        favourite.charms = 0
        wounds.heal(state, favourite, favourite.wounds)


class AlterQuests(Action):
    verb, label, deed = "swap", "Swap quest chips with {}", "swaps the quest chips here and in {}"
    kind = "space"
    power = "fay"

    def targets(self, scene: Scene) -> Targets:
        state, lake = scene.state, scene.state.pack.board.features.get("lake")
        return scene.actor.space != lake and [
            space
            for space in _domain(state, scene.actor)
            if space != lake and state.sites[space].chips != scene.site.chips
        ]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        here, there = state.sites[actor.space], state.sites[target]
        here.chips, there.chips = there.chips, here.chips


class Shuffle(Action):
    """A Fay not yet met enters the deck that this one leaves."""

    verb, label, deed = "shuffle", "Force a shuffle, ending the chapter", "forces a shuffle"
    power = "fay"

    def trial(self, state: State, actor: Figure, target: int) -> Certainty | None:
        last = state.chapter == state.options.chapters
        return Certainty("This is the last chapter, so the game ends", "endings") if last else None

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        for other in state.figures:
            if "fay" in other.card.has and other.status == "unmet":
                state.tell_of("join", other, "comes into play")
                other.status, other.side = "in play", 1 - actor.side  # The shuffle turns both.
                state.teams[other.side].discard.append(other.id)
        state.turn.actions = state.turn.boons = 0  # She has changed sides, and may only move.
        decks.end_chapter(state)
