"""What a game's folder offers. Shared code reaches a game through this alone."""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    import click

    from lore_widgets.bots.strategy import Strategy
    from lore_widgets.core.rules import Rules
    from lore_widgets.pictures.table import TablePicture
    from lore_widgets.rl.encoder import Encoder
    from lore_widgets.services.service import Service
    from lore_widgets.services.table_service import TableService
    from lore_widgets.teaching.lesson import Lesson

T = TypeVar("T")


@dataclass(frozen=True)
class Lazy(Generic[T]):
    """An object that is imported only when it is needed, so that the rules alone load quickly."""

    package: str
    path: str
    """Within the package, as ``module:name``."""

    def load(self) -> T:
        loaded: T = pkgutil.resolve_name(f"{self.package}.{self.path}")
        return loaded


@dataclass(frozen=True, kw_only=True)
class Manifest:
    name: str
    """As given to ``new_game``."""
    rules: "Lazy[Rules]"
    strategy: "Lazy[Strategy] | None" = None
    """What the bots know of the game. Without one they play by search alone."""
    picture: "Lazy[TablePicture] | None" = None
    """How its table is drawn in SVG. Without one, a picture has the players, prompt and log."""
    encoder: "Lazy[type[Encoder]] | None" = None
    """Its states and moves in numbers. Without one it has no environment in ``rl``."""
    table_services: "Mapping[str, Lazy[type[TableService]]]" = field(default_factory=dict)
    """What its table asks for besides the coach."""
    tools: "Mapping[str, Lazy[type[Service]]]" = field(default_factory=dict)
    """The services behind its own pages in the app, by names that no other game uses."""
    commands: "Mapping[str, Lazy[click.Command]]" = field(default_factory=dict)
    """Its subcommands of ``lore-widgets``."""
    course: "Lazy[Mapping[int, Lesson]] | None" = None
    """Its numbered lessons, for the app's Learn page, which shows the first game's that has any."""
    notebooks: str | None = None
    """A glob for its lessons in the ``notebooks`` folder."""
    boards: tuple[str, ...] = ()
    """The parts of its table that an exercise can choose to show."""

    @property
    def folder(self) -> str:
        """The name of its package here, and of its folder in ``js/src/games``."""
        return self.rules.package.rpartition(".")[2]
