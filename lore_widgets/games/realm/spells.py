"""The spells. Anyone with Magic may try any. Assisting at range and defending are in the rolls."""

from lore_widgets.games.realm import combat, movement, quests, recruiting, rolls, stores, treachery
from lore_widgets.games.realm.action import Action, Scene, Targets
from lore_widgets.games.realm.actions import PEACEABLE, Attack, Besiege, Mending, Raid
from lore_widgets.games.realm.odds import CONTESTS, LEAST_TELEPORT
from lore_widgets.games.realm.rolls import Certainty, Trial
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import NEUTRAL

UNWILLING = 2


class Spell(Action):
    spell = True


class Blast(Attack, Spell):
    verb, label, deed = "blast", "Cast Attack on {}", "attacks {} by magic"
    manner = "blast"


class Shatter(Besiege, Spell):
    verb, label, deed = "shatter", "Cast Attack on the walls of {}", "besieges {} by magic"


class Despoil(Raid, Spell):
    verb, label, deed = "despoil", "Cast Despoil", "casts Despoil"


class Revitalize(Mending, Spell):
    verb, label, deed = "revitalize", "Cast Revitalize on {}", "casts Revitalize on {}"


class _OnAnyone(Spell):
    """Hostile only when its target is no ally."""

    kind = "character"

    def is_hostile(self, state: State, actor: Figure, target: int) -> bool:
        return state.figures[target].side != actor.side


class Buff(_OnAnyone):
    """Boons for an ally, banes for a foe, anywhere on the map."""

    verb, label, deed = "buff", "Cast Buff on {}", "casts Buff on {}"

    def targets(self, scene: Scene) -> Targets:
        state, actor = scene.state, scene.actor
        distance, side = state.pack.board.distance[actor.space], actor.side
        room = state.pack.limits.most_boons * stores.may_earn(state, side)
        anywhere = state.revision >= 2
        return [
            each.id
            for each in state.figures
            if each.standing
            and (anywhere or distance[each.space] <= actor.magic)
            and (
                each.boons < room
                if each.side == side
                else not treachery.protection(state, actor, each)
            )
        ]

    def trial(self, state: State, actor: Figure, target: int) -> Trial:
        figure = state.figures[target]
        borders = state.pack.board.distance[actor.space][figure.space]
        extra = [("Range", -borders), rolls.beguiling(actor, figure)]
        return rolls.trial(state, self.verb, actor, extra=extra)

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        figure = state.figures[target]
        if figure.side == actor.side:
            stores.earn(state, actor.side, figure, amount)
        else:
            figure.banes += amount


class Teleport(_OnAnyone):
    verb, label, deed = "teleport", "Cast Teleport on {}", "casts Teleport on {}"

    def targets(self, scene: Scene) -> Targets:
        return [each.id for each in scene.allies + scene.foes if "rooted" not in each.card.has]

    def trial(self, state: State, actor: Figure, target: int) -> Trial:
        """The willing always go: the roll says only how far."""
        if not self.is_hostile(state, actor, target):
            return rolls.trial(state, self.verb, actor)._replace(least=LEAST_TELEPORT)
        extra = [("Unwilling", -UNWILLING), rolls.beguiling(actor, state.figures[target])]
        return rolls.trial(state, self.verb, actor, extra=extra)

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        distances = enumerate(state.pack.board.distance[actor.space])
        spaces = [space for space, borders in distances if 0 < borders <= amount]
        movement.send(state, state.turn.seat, state.figures[target], spaces, "is teleported")


class _Curse(Spell):
    kind = "character"
    hostile = needs_foe = True


class CauseFear(_Curse):
    verb, label, deed = "fear", "Cast Cause Fear on {}", "casts Cause Fear on {}"

    def targets(self, scene: Scene) -> Targets:
        return [f.id for f in scene.foes if "fearless" not in f.card.has and _travels(f)]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        figure = state.figures[target]
        figure.flees, figure.fleeing = actor.id, max(amount, figure.fleeing)


def _travels(figure: Figure) -> bool:
    """Whether it has turns in which to go anywhere."""
    return figure.side != NEUTRAL and not figure.card.has_any("rooted", "hitches")


class Sleep(_Curse):
    verb, label, deed = "sleep", "Cast Sleep on {}", "casts Sleep on {}"

    def targets(self, scene: Scene) -> Targets:
        return [foe.id for foe in scene.foes if not foe.asleep and foe.side != NEUTRAL]

    def trial(self, state: State, actor: Figure, target: int) -> Trial | Certainty | None:
        if not state.figures[target].magic:
            return Certainty("Only a caster can resist", "turns")
        return super().trial(state, actor, target)

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        state.figures[target].asleep = True
        state.tell_of("sleep", state.figures[target], "falls asleep")


class Fireball(Spell):
    """Against every foe in the caster's space, or in an adjacent one."""

    verb, label, deed = "fireball", "Cast Fireball at {}", "casts Fireball at {}"
    kind = "space"
    barred = PEACEABLE
    hostile = True

    def targets(self, scene: Scene) -> Targets:
        state, actor = scene.state, scene.actor
        around = state.pack.board.around[actor.space]
        return [s for s in around if state.sites[s].crowd and combat.victims(state, actor, s)]

    def trial(self, state: State, actor: Figure, target: int) -> Trial | Certainty:
        return combat.volley(state, actor, combat.victims(state, actor, target))

    def victim(self, state: State, actor: Figure, target: int) -> Figure | None:
        struck = combat.victims(state, actor, target)
        hunting = state.revision >= 2 and all(each.side == NEUTRAL for each in struck)
        return struck[0] if hunting else None

    def perform(self, state: State, actor: Figure, target: int) -> None:
        combat.fireball(state, actor, target)


class Fly(Spell):
    verb, label, deed = "fly", "Cast Fly on {}", "casts Fly on {}"
    kind = "character"

    def targets(self, scene: Scene) -> Targets:
        return [ally.id for ally in scene.allies if not ally.flying and _travels(ally)]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        state.figures[target].flying = amount


class Invisibility(Spell):
    verb, label, deed = "invisibility", "Cast Invisibility on {}", "casts Invisibility on {}"
    kind = "character"

    def targets(self, scene: Scene) -> Targets:
        return [ally.id for ally in scene.allies if not ally.invisible]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        state.figures[target].invisible = True


class Infiltrate(Spell):
    verb, label, deed = "infiltrate", "Cast Infiltrate on {}", "casts Infiltrate on {}"
    kind = "character"

    def targets(self, scene: Scene) -> Targets:
        state = scene.state
        if not (spaces := self._beyond_doors(state, scene.actor.space)):
            return False
        return [a.id for a in scene.allies if any(movement.may_be_in(state, a, s) for s in spaces)]

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        spaces = self._beyond_doors(state, actor.space)
        movement.send(state, state.turn.seat, state.figures[target], spaces, "passes the door")

    def _beyond_doors(self, state: State, space: int) -> list[int]:
        board = state.pack.board
        if state.sites[space].closed:
            return list(board.borders[space])
        return [castle for castle in board.castles_around[space] if state.sites[castle].closed]


class Obscure(Spell):
    verb, label, deed = "obscure", "Cast Obscure", "casts Obscure"

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        state.sites[actor.space].chips += amount


class PortendTheFuture(Spell):
    verb, label, deed = "portend", "Cast Portend the Future", "looks into the future"

    def targets(self, scene: Scene) -> Targets:
        return len(scene.state.quest_deck) > 1

    def trial(self, state: State, actor: Figure, target: int) -> Trial:
        return rolls.trial(state, self.verb, actor, extra=[("Portent", CONTESTS[self.verb].more)])

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        deck = state.quest_deck
        state.foreseen = [deck.pop() for _ in range(min(amount, len(deck)))]
        state.push(quests.Portend(state.turn.seat))


class Scry(Spell):
    verb, label, deed = "scry", "Cast Scry", "casts Scry"

    def perform(self, state: State, actor: Figure, target: int) -> None:
        super().perform(state, actor, target)
        if state.quest_deck:
            card = state.pack.quests[state.quest_deck[-1]]
            state.whisper("scry", state.turn.seat, f"The next Quest card is: {card.name}.")

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        site = state.sites[actor.space]
        until = list(site.scried_until)
        until[actor.side] = state.turns + 1 + amount
        site.scried_until = (until[0], until[1])


class Summon(Spell):
    verb, label, deed = "summon", "Cast Summon", "casts Summon"

    def targets(self, scene: Scene) -> Targets:
        return bool(scene.team.deck and scene.state.hands[scene.state.turn.seat])

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        recruiting.summon(state, state.turn.seat, amount)
