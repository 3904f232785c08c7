"""A widget that follows a game. One that nobody shows or observes costs nothing.

Running a cell again leaves its old widget alive, and only the page knows that it has gone. Until
the page speaks, a widget counts as shown, unless another just like it has been made since.
"""

from collections.abc import Hashable
from typing import Any, ClassVar
from weakref import WeakValueDictionary

import traitlets
from traitlets import All, Bool, Bunch, Unicode, parse_notifier_name

from lore_widgets.built import emblems_of, static
from lore_widgets.core.game import Game
from lore_widgets.games import manifest_of
from lore_widgets.services.game_service import GameService
from lore_widgets.services.service import Service
from lore_widgets.widgets.base import ServiceWidget
from lore_widgets.widgets.linked import Linked

_UNMOVED = {"game", "seat", "player"}
_NEWEST: "WeakValueDictionary[Hashable, GameWidget]" = WeakValueDictionary()


def table_bundle(game: Game) -> str:
    """It draws the screens that any game has: a table, an exercise, a replay and a review."""
    return f"{manifest_of(game.name).folder}-table"


class GameWidget(ServiceWidget):
    game = Linked(GameService.game)

    _service: GameService
    _shown = Bool(None, allow_none=True, help="None until the page says.").tag(sync=True)
    _replaced = False
    _observers: tuple[tuple[Any, Any], ...] = ()
    """Each handler and name that is waiting for something which a move can change."""
    _drawn_game: Game | None = None

    def __init__(self, service: GameService, **traits: Any) -> None:
        super().__init__(service, self._emblems_for(service.game), **traits)
        self._drawn_game = service.game
        inputs = [getattr(self, name, None) for name in ("seat", "player")]
        likeness = (type(self).__name__, id(self.game), *inputs)
        if older := _NEWEST.get(likeness):
            older._replaced = True
            older._attend()
        _NEWEST[likeness] = self

    def observe(self, handler: Any, names: Any = All, type: Any = "change") -> None:
        super().observe(handler, names, type)
        moving = {All, *self.traits(source=bool)} - _UNMOVED
        if added := [(handler, name) for name in parse_notifier_name(names) if name in moving]:
            self._observed_by(*self._observers, *added)

    def unobserve(self, handler: Any, names: Any = All, type: Any = "change") -> None:
        super().unobserve(handler, names, type)
        gone = [(handler, name) for name in parse_notifier_name(names)]
        self._observed_by(*(each for each in self._observers if each not in gone))

    def unobserve_all(self, name: Any = All) -> None:
        super().unobserve_all(name)
        self._observed_by(*(each for each in self._observers if name not in (All, each[1])))

    def _observed_by(self, *observers: tuple[Any, Any]) -> None:
        self._observers = observers
        if self._drawn_game:
            self._attend()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """It is about to be shown, and the page cannot say so while the cell is still running."""
        self._replaced = False
        self._shown = self._shown or None
        self._attend()
        return super()._repr_mimebundle_(**options)

    def _emblems_for(self, game: Game) -> dict[str, str]:
        return emblems_of(game)

    def _page_may_set(self, name: str) -> bool:
        return name == "_shown" or super()._page_may_set(name)

    def _catch_up(self) -> None:
        if self._drawn_game:
            self._service.catch_up()

    def _attend(self) -> None:
        if self.comm:
            shown = not self._replaced if self._shown is None else self._shown
            self._service.attend(shown=shown, observed=bool(self._observers))

    def _copy(self, service: Service, links: dict[str, str]) -> None:
        game = self._service.game
        with self.hold_sync():
            if self._drawn_game not in (None, game):
                self._drawn_game = game
                self.set_trait("_emblems", self._emblems_for(game))
                self._esm = self._source()
            super()._copy(service, links)

    @traitlets.observe("_shown")
    def _page_spoke(self, _change: Bunch) -> None:
        self._attend()


class GameScreen(GameWidget):
    """One of the screens that are drawn by its game's ``table`` bundle."""

    screen: ClassVar[str]
    _screen = Unicode(read_only=True).tag(sync=True)

    def _source(self) -> str:
        self.set_trait("_screen", self.screen)
        return static(f"{table_bundle(self._service.game)}.js")
