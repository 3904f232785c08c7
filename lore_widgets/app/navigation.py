"""The app's own service: who is at the page, and which table it has gone to."""

from contextlib import suppress
from typing import Annotated, Literal, TypedDict

from msgspec import Meta
from traitlets import Bool, Int

from lore_widgets.app.room import Room
from lore_widgets.app.room_types import RoomSnapshot
from lore_widgets.app.visitor import Visitor
from lore_widgets.built import emblems
from lore_widgets.services.service import Output, Part, Service, request
from lore_widgets.store.hosting import HostedTableClient
from lore_widgets.store.presence import BIG_SCREEN
from lore_widgets.store.store import NoSuchTable

Secret = Annotated[str, Meta(min_length=32, max_length=128)]
Door = Literal["game", "table", "screen"]
"""A pass-and-play game by its id, a hosted table by its code, or that table on a big screen."""


class SiteInfo(TypedDict):
    shared: bool
    public_url: str | None
    lan_url: str | None
    emblems_url: str | None
    """None in a notebook, where the app has no server of its own."""


class AppSnapshot(TypedDict):
    site: SiteInfo
    room: RoomSnapshot | None


class Navigation(Service):
    name = "app"

    snapshot = Output[AppSnapshot]()
    reconnections = Int(read_only=True, help="After each, the page may have missed any update.")
    patches = Bool(read_only=True, help="Whether the page wants only what changes in the snapshot.")
    room = Part(Room)

    def __init__(self, visitor: Visitor) -> None:
        super().__init__()
        self._visitor = visitor
        self.refresh()

    def refresh(self) -> None:
        site = self._visitor.site
        info = SiteInfo(
            shared=site.shared,
            public_url=site.public_url,
            lan_url=site.lan_url,
            emblems_url=site.assets.get("emblems.json"),
        )
        self.publish(
            snapshot=AppSnapshot(site=info, room=self.room.snapshot if self.room else None)
        )

    @request
    def hello(self, secret: Secret, again: bool = False, patches: bool = False) -> None:
        self._visitor.identify(secret)
        self.publish(reconnections=self.reconnections + again, patches=patches)

    @request
    def beat(self) -> None:
        self._visitor.hear()

    @request
    def enter(self, door: Door, name: str, key: str) -> None:
        """Go to a table. The page chooses a key, by which it knows the room that it asked for."""
        visitor = self._visitor
        table = visitor.table(name) if door == "game" else visitor.table_with(name)
        who = BIG_SCREEN if door == "screen" else visitor.fingerprint
        client = HostedTableClient(visitor.store, table.id, who)
        self.room = Room(visitor, client, key)

    def enter_again(self) -> None:
        """Read the room's table afresh, after what was stored of it has been replaced."""
        if room := self.room:
            with suppress(NoSuchTable):  # The room finds that out for itself, and says so.
                self.room = Room(self._visitor, room.client_again(), room.key)
            self.refresh()

    @request
    def leave(self, key: str) -> None:
        if self.room and self.room.key == key:
            self.room = None

    @request
    def qr_code(self, link: Annotated[str, Meta(max_length=500)]) -> list[str]:
        """Its rows, with a 1 for each dark square."""
        import segno

        return ["".join(map(str, row)) for row in segno.make(link, micro=False).matrix]

    @request
    def emblems(self) -> dict[str, str]:
        return emblems()
