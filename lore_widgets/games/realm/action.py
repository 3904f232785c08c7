"""What every action, spell and special action has in common."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from lore_widgets.games.realm import rolls, treachery
from lore_widgets.games.realm.cards import Character
from lore_widgets.games.realm.odds import CONTESTS
from lore_widgets.games.realm.pack import Pack
from lore_widgets.games.realm.rolls import Certainty, Trial
from lore_widgets.games.realm.state import Figure, State
from lore_widgets.games.realm.terms import Quality

Targets = Sequence[int] | bool
"""The numbers of the characters or spaces on offer; for an action with no target, whether it is."""


class Scene:
    """What the active character has around it, worked out once for all of its actions."""

    __slots__ = ("actor", "allies", "foes", "holder", "site", "state", "team")

    def __init__(self, state: State, actor: Figure) -> None:
        self.state, self.actor = state, actor
        self.site = state.sites[actor.space]
        self.holder = state.holder(actor.space)
        self.team = state.teams[actor.side]
        self.allies: list[Figure] = []
        """The actor is one of them."""
        self.foes: list[Figure] = []
        """Only those that it may act against."""
        for each in self.site.crowd:
            other = state.figures[each]
            if other.side == actor.side:
                self.allies.append(other)
            elif not treachery.protection(state, actor, other):
                self.foes.append(other)


class Action:
    """A subclass with a ``verb`` is on offer to every character that it ``suits``."""

    verb: ClassVar[str]
    label: ClassVar[str]
    deed: ClassVar[str]
    """For the log, after the actor's name. It and the label have ``{}`` for the target."""
    kind: ClassVar[Literal["character", "space", ""]] = ""
    power: ClassVar[Quality | None] = None
    """The power or archetype that it takes."""
    barred: ClassVar[tuple[Quality, ...]] = ()
    """The powers and archetypes that rule it out."""
    spell: ClassVar[bool] = False
    hostile: ClassVar[bool] = False
    needs_foe: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        if "verb" in vars(cls):
            ACTIONS[cls.verb] = cls()

    def label_in(self, pack: Pack) -> str:
        return self.label

    def suits(self, card: Character) -> bool:
        return (not self.power or self.power in card.has) and not card.has_any(*self.barred)

    def targets(self, scene: Scene) -> Targets:
        return True

    def trial(self, state: State, actor: Figure, target: int) -> Trial | Certainty | None:
        """The roll that it would take, if any."""
        if contest := CONTESTS.get(self.verb):
            defenders = [state.figures[target]] if contest.against else []
            return rolls.trial(state, self.verb, actor, defenders)
        return None

    def caveats(self, state: State, actor: Figure, target: int) -> Iterable[str]:
        """What the odds of its roll leave unsaid."""
        return ()

    def perform(self, state: State, actor: Figure, target: int) -> None:
        trial = self.trial(state, actor, target)
        amount = rolls.roll(state, trial)[0] if isinstance(trial, Trial) else 1
        if amount:
            self.succeed(state, actor, target, amount)

    def succeed(self, state: State, actor: Figure, target: int, amount: int) -> None:
        """The amount is what was rolled, and 1 with no roll."""
        raise NotImplementedError

    def is_hostile(self, state: State, actor: Figure, target: int) -> bool:
        return self.hostile

    def victim(self, state: State, actor: Figure, target: int) -> Figure | None:
        """Whom it is done to, as far as treason goes."""
        return state.figures[target] if self.kind == "character" else None


ACTIONS: dict[str, Action] = {}
