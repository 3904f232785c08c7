"""Writing the site. Each edition's code goes in a folder that is named for its contents."""

import gzip
import hashlib
import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from lore_widgets.built import static
from lore_widgets.core.errors import LoreError
from lore_widgets.serverless.archive import write_archive
from lore_widgets.serverless.runtime import run, runtime

TEMPLATE = Path(__file__).with_name("template")
BUILT = ("site.js", "site-worker.js", "emblems.json")
ICONS = ("icon-192.png", "icon-512.png")
_OUR_MARK = 'content="lore-widgets export-site"'
_EDITION = re.compile(r"edition-[0-9a-f]{12}")


def export_site(folder: Path, lessons: bytes | None = None) -> None:
    """An earlier export is replaced, but nobody else's files are. A failure changes nothing."""
    check_target(folder)
    with _writing(folder):
        with TemporaryDirectory() as scratch:
            edition = _build(Path(scratch), lessons)
            folder.mkdir(parents=True, exist_ok=True)
            # The page comes last, so that it never names files which are not there yet.
            shutil.copytree(Path(scratch, edition), folder / edition, dirs_exist_ok=True)
            for name in (*ICONS, "manifest.webmanifest", "service-worker.js", "index.html"):
                shutil.copyfile(Path(scratch, name), folder / name)
        for path in folder.iterdir():
            if _EDITION.fullmatch(path.name) and path.name != edition:
                shutil.rmtree(path)


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LoreError(f"Cannot write to {error.filename or folder}: {error.strerror}.") from error


def check_target(folder: Path) -> None:
    """Raises ``LoreError`` if the site would replace someone else's files there."""
    page = folder / "index.html"
    with _writing(folder):
        ours = page.is_file() and _OUR_MARK.encode() in page.read_bytes()
    if folder.is_file():
        raise LoreError(f"{folder} is a file. Name a folder for the site.")
    for name in () if ours else ("index.html", "service-worker.js", "manifest.webmanifest", *ICONS):
        if (folder / name).exists():
            raise LoreError(f"{folder / name} is not this site's. Choose another folder.")


def _build(site: Path, lessons: bytes | None) -> str:
    """Returns the name of the edition's folder."""
    files, fetched = site / "files", runtime()
    files.mkdir()
    for name in BUILT:
        (files / name).write_text(static(name), encoding="utf-8")
    _copy_runtime(fetched, files, lessons)
    # Compiled code differs from run to run, so the edition is named for its sources.
    sources = (path for each in (files, TEMPLATE) for path in sorted(each.iterdir()))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    edition = f"edition-{digest[:12]}"
    _compile(files)
    files = files.rename(site / edition)

    for name in (*ICONS, "manifest.webmanifest"):
        shutil.copyfile(TEMPLATE / name, site / name)
    cached = [
        *ICONS,
        "manifest.webmanifest",
        *(f"{edition}/{each.name}" for each in sorted(files.iterdir())),
    ]
    for name in ("index.html", "service-worker.js"):
        template = Template((TEMPLATE / name).read_text(encoding="utf-8"))
        text = template.substitute(edition=edition, files=json.dumps(cached))
        (site / name).write_text(text, encoding="utf-8")
    return edition


def _copy_runtime(fetched: Path, files: Path, lessons: bytes | None) -> None:
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(fetched / name, files / name)
    lock = json.loads((fetched / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (files / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    libraries = [fetched / "python_stdlib.zip", *sorted(fetched.glob("*.whl"))]
    write_archive(files / "python.zip", libraries, lessons)


def _compile(files: Path) -> None:
    """The result is not named .gz, which some web hosts would unpack on the way and some not."""
    run("compile the site's Python", "node", TEMPLATE / "compile.mjs", files)
    archive = files / "python.zip"
    (files / "python.data").write_bytes(gzip.compress(archive.read_bytes(), mtime=0))
    archive.unlink()
