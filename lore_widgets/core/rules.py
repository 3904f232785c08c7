"""What a game must supply in order to run on the core."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic

from msgspec import Struct

from lore_widgets.core.chance import Chance
from lore_widgets.core.errors import SaveError
from lore_widgets.core.figures import Figures
from lore_widgets.core.options import read_options
from lore_widgets.core.printed import Printed
from lore_widgets.core.state import S
from lore_widgets.core.steps import Step

Tables = dict[str, list[dict[str, str]]]
"""A pack as people write it: sheets by name, each a list of rows of text by column."""

Upgrade = Callable[[Tables, list[dict[str, Any]]], None]
"""Changes a save's pack and its states, as they are in the file, into the next version's."""


class Pack(Printed):
    """All the printed matter of one game."""

    tables: Tables

    @property
    def reference(self) -> str:
        return "pack"

    def resolve(self, kind: type[Printed], reference: str) -> Printed:
        """The card or phrase that a save refers to."""
        if not isinstance(found := self.find(kind, reference), kind):
            raise SaveError(f"the pack has no card {reference:.40}")
        return found

    def find(self, kind: type[Printed], reference: str) -> Printed | None:
        return None


NO_CARDS = Pack(tables={})


class Rules(ABC, Generic[S]):
    name: ClassVar[str]
    title: ClassVar[str]
    player_counts: ClassVar[range]
    secret_hands: ClassVar[bool] = False
    """Whether a seat's view always holds secrets, and not only at a private question."""
    reactions: ClassVar[str] = ""
    """What a player gives up by passing automatically, if any question ``is_reaction``."""
    seat_option: ClassVar[str] = ""
    """An option that lists something for each seat, which at a hosted table goes with a chair."""
    verbs: ClassVar[Mapping[str, str]] = {}
    """What a move with each verb does, for the reference that bots are written against."""
    figures: Figures[S] = Figures()
    """The numbers that go into the rows of its moves."""
    state_type: type[S]
    """Its package's steps are the ones that a save of this game may hold."""
    options_type: ClassVar[type[Struct] | None] = None
    revision: ClassVar[int] = 1
    """Goes up when a rule is corrected. A game under way keeps to its ``state.revision``."""
    upgrades: ClassVar[tuple[Upgrade, ...]] = ()
    """One for each released version of its saves but the latest, from version 1 on."""

    @property
    def save_version(self) -> int:
        return 1 + len(self.upgrades)

    def step_types(self) -> list[type[Step]]:
        """Every kind of step that the game's package defines."""
        package = self.state_type.__module__.rpartition(".")[0] + "."
        return [step for step in _descendants(Step) if step.__module__.startswith(package)]

    def built_in_pack(self) -> Pack:
        return NO_CARDS

    def read_pack(self, tables: Tables) -> Pack:
        """Raises ``LoreError`` if the tables are not a playable pack."""
        return NO_CARDS

    @abstractmethod
    def set_up(self, names: tuple[str, ...], chance: Chance, pack: Any, options: Any) -> S:
        """The opening state, with its first steps on the stack, given an ``options_type``."""

    def opening(
        self, names: tuple[str, ...], chance: Chance, pack: Pack, options: Mapping[str, Any]
    ) -> S:
        checked = read_options(self.options_type, options) if self.options_type else options
        state = self.set_up(names, chance, pack, checked)
        state.revision = self.revision
        return state

    def pack_of(self, state: Any) -> Pack:
        pack: Pack = getattr(state, "pack", NO_CARDS)
        return pack

    def player_counts_for(self, options: Mapping[str, Any]) -> range:
        """How many can play with these options, which are not yet checked."""
        return self.player_counts

    def title_for(self, options: Mapping[str, Any]) -> str:
        """What a lobby calls a game with these options."""
        return self.title

    def characters(self, pack: Any) -> dict[str, str]:
        """The emblem of each, by name. A game that has any takes the option ``characters``."""
        return {}

    def setup_choices(self, pack: Any) -> Mapping[str, Any]:
        """What the setup screen draws, such as the faces of the ``characters``."""
        return {}

    def settings_to_try(self, pack: Any) -> list[dict[str, Any]]:
        """Options that between them bring all of a pack into play, for checking it."""
        return [{}]

    @abstractmethod
    def view(self, state: S, seat: int | None) -> Mapping[str, Any]:
        """The table as a seat sees it, built by adding what it may see.

        An override returns a ``TypedDict``. The page's types are generated from that type's module,
        which must also define ``View = Annotated[Json, CommonView, <that type>]``.
        """

    @abstractmethod
    def reshuffle_hidden(self, state: S, seat: int | None) -> None:
        """Deal again, with ``state.chance``, every card that the seat cannot see.

        The outcome must not depend on where those cards were.
        """

    @abstractmethod
    def dice(self, state: S) -> Mapping[str, Sequence[object]]:
        """The faces of each die, by the name that it is rolled under."""

    @abstractmethod
    def audit(self, state: S) -> list[str]:
        """Whatever makes the state impossible, such as a card made or lost."""


def _descendants(kind: type[Step]) -> Iterator[type[Step]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)
