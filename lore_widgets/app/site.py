"""What the server tells each of its kernels."""

import logging
import os
import sys
from pathlib import Path

import msgspec
import platformdirs

VARIABLE = "LORE_WIDGETS_SITE"


def start_logging() -> None:
    """The server and its kernels all write to the server's standard error, in one format."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", stream=sys.__stderr__)
    ours = logging.getLogger("lore_widgets")
    ours.handlers.clear()
    ours.setLevel(logging.INFO)


def store_in(folder: Path | None) -> str:
    """The SQLite store of a data folder, or of the user's own."""
    folder = folder or platformdirs.user_data_path("lore-widgets", appauthor=False)
    return str(folder.expanduser().absolute() / "lore-widgets.sqlite")


class Site(msgspec.Struct, kw_only=True):
    store: str
    shared: bool = False
    """Whether other people can reach it, so that each may see only their own games."""
    public_url: str | None = None
    """The address that every link uses, if the operator gave one. It ends with a slash."""
    lan_url: str | None = None
    """The address to give friends, when the host's own page is at localhost."""
    assets: dict[str, str] = {}
    """Where the server has the built files. With no server, the widget carries them."""
    run_folder: str | None = None
    lessons: str | None = None
    """The file that holds the teacher's own lessons, if there are any."""

    @classmethod
    def of_this_kernel(cls) -> "Site":
        told = os.environ.get(VARIABLE)
        return msgspec.json.decode(told, type=cls) if told else cls(store=store_in(None))

    def keep_lessons(self, lessons: bytes) -> None:
        path = Path(self.run_folder or "", "lessons")
        path.write_bytes(lessons)
        self.lessons = str(path)

    def tell_kernels(self) -> None:
        os.environ[VARIABLE] = msgspec.json.encode(self).decode()

    def address_file(self, kernel_id: str) -> Path:
        """Where the server notes the address of a kernel's page, which the page cannot forge."""
        return Path(self.run_folder or "", f"{kernel_id}.address")

    def visitor_address(self) -> str:
        try:
            return self.address_file(os.environ["VOILA_KERNEL_ID"]).read_text()
        except (KeyError, OSError):
            return "unknown"
