"""All the site's Python in one archive: the standard library, other libraries and this package."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
LESSONS = "lessons.pickle"
"""The teacher's own, in the package's folder."""
NO_SERVICE_NEEDS = {
    "__pycache__",
    "static",
    "notebooks",
    "template",
    "site",
    "authoring",
    "cli",
    "commands",
    "widgets",
    "rl",
    "encoder.py",
}
NO_USE_IN_A_BROWSER = re.compile(
    r"""(_pyrepl | _pydatetime | _pyio | bdb | doctest | ftplib | http | imaplib | mailbox
    | modulefinder | multiprocessing | optparse | pdb | pickletools | poplib | pydoc | smtplib
    | socketserver | tarfile | trace | unittest | wave | wsgiref | xmlrpc)\b
    | .*(/|\.pyi)$  # Folders and type stubs.
    | [^/]+\.dist-info/(?!licen|LICEN)""",
    re.VERBOSE,
)


def write_archive(path: Path, libraries: list[Path], lessons: bytes | None = None) -> None:
    """A zip file that the browser unpacks. It is not compressed: one gzip of it is smaller."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, contents in (*_library_files(libraries), *_our_files()):
            archive.writestr(zipfile.ZipInfo(name), contents)
        if lessons:
            archive.writestr(zipfile.ZipInfo(f"{PACKAGE.name}/{LESSONS}"), lessons)


def _library_files(libraries: list[Path]) -> Iterator[tuple[str, bytes]]:
    for path in libraries:
        with zipfile.ZipFile(path) as library:
            for name in library.namelist():
                if not NO_USE_IN_A_BROWSER.match(name):
                    yield name, library.read(name)


def _our_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted(PACKAGE.rglob("*")):
        inner = path.relative_to(PACKAGE.parent)
        if path.is_file() and NO_SERVICE_NEEDS.isdisjoint(inner.parts):
            yield inner.as_posix(), path.read_bytes()
