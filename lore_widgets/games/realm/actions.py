"""The actions of the summary page, and Muster. Move and Assist are part of the turn itself."""

from collections.abc import Iterable
from typing import ClassVar

from lore_widgets.core.words import count
from lore_widgets.games.realm import (
    combat,
    hiding,
    quests,
    recruiting,
    rolls,
    stores,
    treachery,
    wounds,
)
from lore_widgets.games.realm.action import Action, Scene, Targets
from lore_widgets.games.realm.cards import Character
from lore_widgets.games.realm.pack import Pack
from lore_widgets.games.realm.rolls import Certainty, Trial
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import LOYAL, NEUTRAL, Quality

PROVISIONS_A_WOUND = 2
PEACEABLE: tuple[Quality, ...] = ("lady", "skittish")


class Attack(Action):
    verb, label, deed = "attack", "Attack {}", "attacks {}"
    kind = "character"
    barred = PEACEABLE
    hostile = needs_foe = True
    manner: ClassVar[combat.Manner] = "attack"

    def targets(self, scene: Scene) -> Targets:
        return [foe.id for foe in scene.foes if combat.may_attack(scene.state, scene.actor, foe)]

    def trial(self, state: State, actor: Figure, target: int) -> Trial | Certainty:
        return combat.trial(state, actor, state.figures[target], self.manner)

    def caveats(self, state: State, actor: Figure, target: int) -> Iterable[str]:
        return combat.caveats(state, actor, state.figures[target])

    def perform(self, state: State, actor: Figure, target: int) -> None:
        combat.attack(state, actor, state.figures[target], self.manner)


class Besiege(Action):
    verb, label, deed = "besiege", "Besiege {}", "besieges {}"
    kind = "space"
    barred = PEACEABLE
    hostile = True

    def targets(self, scene: Scene) -> Targets:
        state, actor = scene.state, scene.actor
        return [
            castle
            for castle in state.pack.board.castles_around[actor.space]
            if state.holder(castle) == 1 - actor.side and state.sites[castle].structure
        ]

    def trial(self, state: State, actor: Figure, target: int) -> Trial:
        defenders = sum(each.side == 1 - actor.side for each in state.crowd(target))
        return rolls.trial(state, self.verb, actor, extra=[("Defenders", -defenders)])

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        site = state.sites[target]
        site.structure = max(0, site.structure - amount)
        if not site.structure:
            site.closed = False
            state.tell("besiege", f"The walls of {state.place(target)} are down.")


class Charm(Action):
    verb, label, deed = "charm", "Charm {}", "tries to charm {}"
    kind = "character"
    barred = ("beast",)
    hostile = needs_foe = True

    def targets(self, scene: Scene) -> Targets:
        return [
            foe.id
            for foe in scene.foes
            if not foe.card.has_any("beast", "fay")
            and foe.card.has.get("resists") != scene.actor.card.name
        ]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        wounds.charm(state, state.figures[target], amount, actor)


class Command(Action):
    verb, label, deed = "command", "Command", "takes command"
    barred = ("beast",)

    def targets(self, scene: Scene) -> Targets:
        room = scene.team.boons < scene.state.pack.limits.most_boons
        return room and stores.may_earn(scene.state, scene.actor.side)

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        stores.earn(state, actor.side, state.teams[actor.side], amount)


class _Courtship(Action):
    def suits(self, card: Character) -> bool:
        return card.has_any("knight", "noble", "pendragon")


class Cuckold(_Courtship):
    verb, label, deed = "cuckold", "Cuckold {}", "woos the companion of {}"
    kind = "character"
    hostile = needs_foe = True

    def targets(self, scene: Scene) -> Targets:
        return [foe.id for foe in scene.foes if foe.companions and "seizes" not in foe.card.has]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        state.figures[target].companions -= 1
        state.sites[actor.space].maidens += 1
        state.tell_of("cuckold", state.figures[target], "loses a companion")


class Romance(_Courtship):
    verb, label, deed = "romance", "Court a maiden", "courts a maiden"

    def targets(self, scene: Scene) -> Targets:
        actor = scene.actor
        return scene.site.maidens > 0 and (not actor.companions or "gallant" in actor.card.has)

    def trial(self, state: State, actor: Figure, target: int) -> Trial:
        won = sum([each.companions for each in state.figures if "seizes" not in each.card.has])
        return rolls.trial(state, self.verb, actor, extra=[("Companions", -won)])

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        state.sites[actor.space].maidens -= 1
        actor.companions += 1
        state.tell_of("romance", actor, "gains a companion")


class Mending(Action):
    kind = "character"

    def targets(self, scene: Scene) -> Targets:
        state, actor = scene.state, scene.actor
        if "dabbler" in actor.card.has and state.options.mode == "basic" and state.revision >= 2:
            return False
        return [
            ally.id
            for ally in scene.allies
            if ally.wounds and (ally is not actor or "selfless" not in actor.card.has)
        ]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        wounds.heal(state, state.figures[target], amount)


class Heal(Mending):
    verb, label, deed = "heal", "Heal {} for 2 provisions", "spends provisions on {}"

    def targets(self, scene: Scene) -> Targets:
        return scene.team.provisions >= PROVISIONS_A_WOUND and super().targets(scene)

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        stores.take_provisions(state, actor.side, PROVISIONS_A_WOUND)
        super().succeed(state, actor, target, amount)


class Restore(Mending):
    verb, label, deed = "restore", "Restore {}", "tends {}"

    def suits(self, card: Character) -> bool:
        return card.restore > 0


class Hide(Action):
    verb, label, deed = "hide", "Hide", "tries to hide"
    barred = ("knight",)

    def targets(self, scene: Scene) -> Targets:
        if len(scene.site.crowd) == len(scene.allies):
            return False
        state, actor = scene.state, scene.actor
        return bool(hiding.seekers(state, actor) and hiding.refuges(state, actor))

    def trial(self, state: State, actor: Figure, target: int) -> Trial | Certainty:
        return hiding.trial(state, actor)

    def perform(self, state: State, actor: Figure, target: int) -> None:
        hiding.hide(state, state.turn.seat, actor)


def _has_hands(figure: Figure) -> bool:
    """The great do not labor themselves."""
    has = figure.card.has
    return figure.helpers > 0 or not ("noble" in has or "pendragon" in has)


class Labor(Action):
    verb, label, deed = "labor", "Labor for provisions", "labors"
    barred = ("beast",)

    def targets(self, scene: Scene) -> Targets:
        room = scene.team.provisions < scene.state.pack.limits.most_provisions
        return room and _has_hands(scene.actor)

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        stores.store(state, actor.side, amount)


class Repair(Action):
    verb, label, deed = "repair", "Labor on the walls", "works on the walls"
    barred = ("beast",)

    def targets(self, scene: Scene) -> Targets:
        actor = scene.actor
        damaged = scene.site.structure < highest_walls(scene.state, actor)
        return damaged and scene.holder == actor.side and _has_hands(actor)

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        site = state.sites[actor.space]
        site.structure = min(highest_walls(state, actor), site.structure + amount)


def highest_walls(state: State, builder: Figure) -> int:
    whole = state.pack.board.spaces[builder.space].structure
    return whole and whole + builder.card.number("fortifies")


class Raid(Action):
    """Against the provisions of the side whose realm this is."""

    hostile = True

    def targets(self, scene: Scene) -> Targets:
        holder = scene.holder
        return holder == 1 - scene.actor.side and scene.state.teams[holder].provisions > 0

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        stores.take_provisions(state, 1 - actor.side, amount)


def _watch(state: State, raider: Figure) -> tuple[str, int]:
    """A constable turns out his own Helpers and the Commoners'."""
    guards = [each for each in state.crowd(raider.space) if each.side == 1 - raider.side]
    if not any("constable" in each.card.has for each in guards):
        return "Watch", 0
    watch = [each for each in guards if "constable" in each.card.has or "commoner" in each.card.has]
    return "Watch", -sum(each.helpers for each in watch)


class Loot(Raid):
    verb, label, deed = "loot", "Loot", "loots"

    def trial(self, state: State, actor: Figure, target: int) -> Trial:
        others = [each for each in state.crowd(actor.space) if each is not actor]
        guards = sum(each.side == 1 - actor.side or "commoner" in each.card.has for each in others)
        extra = [("Onlookers", -guards), _watch(state, actor)]
        return rolls.trial(state, self.verb, actor, extra=extra)

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        stores.store(state, actor.side, stores.take_provisions(state, 1 - actor.side, amount))


class Pillage(Raid):
    verb, label, deed = "pillage", "Pillage", "pillages"

    def trial(self, state: State, actor: Figure, target: int) -> Trial:
        knights = [each for each in state.crowd(actor.space) if "knight" in each.card.has]
        if state.revision < 2:
            knights = [each for each in knights if each.side == 1 - actor.side]
        extra = [("Knights", -len(knights)), _watch(state, actor)]
        return rolls.trial(state, self.verb, actor, extra=extra)


class Quest(Action):
    verb, label, deed = "quest", "Quest", "quests"
    barred = ("beast",)

    def targets(self, scene: Scene) -> Targets:
        return scene.site.chips > 0

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        site = state.sites[actor.space]
        site.chips = max(0, site.chips - amount)
        if not site.chips:
            if site.items:
                quests.pick_up(state, actor)
            quests.draw(state, actor)


class OpenDoor(Action):
    """From inside, or from outside for the side that holds the castle."""

    verb, label, deed = "open", "Open the door of {}", "opens the door of {}"
    kind = "space"
    barred = ("beast",)

    def targets(self, scene: Scene) -> Targets:
        state, actor = scene.state, scene.actor
        return [
            castle
            for castle in state.pack.board.castles_around[actor.space]
            if state.sites[castle].closed
            and (castle == actor.space or state.holder(castle) in (actor.side, NEUTRAL))
        ]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        state.sites[target].closed = False


class CloseDoor(Action):
    verb, label, deed = "close", "Close the door of {}", "closes the door of {}"
    kind = "space"
    barred = ("beast",)

    def targets(self, scene: Scene) -> Targets:
        site, space = scene.site, scene.actor.space
        stands = site.structure > 0 and scene.state.pack.board.spaces[space].door
        return stands and not site.closed and [space]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        state.sites[target].closed = True


class Reinforce(Action):
    verb, label, deed = "reinforce", "Reinforce", "calls for reinforcements"

    def targets(self, scene: Scene) -> Targets:
        hand, cards = scene.state.hands[scene.state.turn.seat], recruiting.REINFORCEMENTS
        return len(hand) >= cards and len(scene.team.deck) >= cards

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        recruiting.reinforce(state, state.turn.seat)


class LoyaltyTest(Action):
    verb, label, deed = "test", "Test the loyalty of {}", "tests the loyalty of {}"
    kind = "character"
    barred = ("beast",)

    def targets(self, scene: Scene) -> Targets:
        if scene.actor.side != LOYAL or len(scene.site.crowd) == len(scene.allies):
            return False
        return [
            each.id
            for each in scene.state.crowd(scene.actor.space)
            if not each.revealed and not each.invisible and "knight" in each.card.has
        ]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        treachery.reveal(state, state.figures[target])


class Muster(Action):
    verb, label, deed = "muster", "Muster a Helper", "musters"
    barred = ("no muster", "knight")

    def label_in(self, pack: Pack) -> str:
        return self.label if pack.limits.muster == 1 else f"Muster {pack.limits.muster} Helpers"

    def suits(self, card: Character) -> bool:
        return card.most_helpers > 0 and super().suits(card)

    def targets(self, scene: Scene) -> Targets:
        return scene.actor.helpers < scene.actor.card.most_helpers

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        gained = min(state.pack.limits.muster, actor.card.most_helpers - actor.helpers)
        actor.helpers += gained
        state.tell_of("muster", actor, f"gains {count(gained, 'Helper')}")
