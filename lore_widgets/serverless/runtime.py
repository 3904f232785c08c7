"""Fetching Pyodide and the wheels that go with it. They are checked, and kept for next time."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from lore_widgets.core.errors import LoreError

PYODIDE = "pyodide@314.0.8"
PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
FOR_PYODIDE = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
WHEELS = Path(__file__).with_name("wheels.txt")
CACHE_VARIABLE = "LORE_WIDGETS_CACHE"
_CHECKSUM = "checksum"


def runtime() -> Path:
    """The folder of Pyodide's files and the wheels. One that is missing or damaged is fetched."""
    pinned = hashlib.sha256(PYODIDE_SHA512.encode() + WHEELS.read_bytes()).hexdigest()[:12]
    cache = os.environ.get(CACHE_VARIABLE) or platformdirs.user_cache_path("lore-widgets", False)
    folder = Path(cache, f"runtime-{pinned}")
    if (folder / _CHECKSUM).is_file() and (folder / _CHECKSUM).read_text() == _checksum(folder):
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "runtime")
        draft.mkdir()
        _fetch_pyodide(draft, Path(scratch))
        pip = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:")
        run("fetch the Python libraries", *pip, *FOR_PYODIDE, "-r", WHEELS, "-d", draft)
        (draft / _CHECKSUM).write_text(_checksum(draft))
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
    return folder


def run(purpose: str, program: str, *arguments: str | Path, cwd: Path | None = None) -> None:
    """Raises ``LoreError``, with the program's last words, if it is missing or fails."""
    if not (found := shutil.which(program)):
        raise LoreError(f"Cannot {purpose}: {program} is not installed. It comes with Node 20.")
    done = subprocess.run([found, *arguments], cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        said = "\n".join(done.stderr.strip().splitlines()[-6:])
        raise LoreError(f"Cannot {purpose}.\n{said}")


def _fetch_pyodide(folder: Path, scratch: Path) -> None:
    run("fetch Pyodide", "npm", "pack", PYODIDE, cwd=scratch)
    (package,) = scratch.glob("*.tgz")
    if base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() != PYODIDE_SHA512:
        raise LoreError(
            f"The {PYODIDE} that npm fetched is not the one expected: its hash differs."
        )
    with tarfile.open(package) as archive:
        for name in PYODIDE_FILES:
            contents = archive.extractfile(f"package/{name}")
            assert contents
            (folder / name).write_bytes(contents.read())


def _checksum(folder: Path) -> str:
    files = (path for path in sorted(folder.iterdir()) if path.name != _CHECKSUM)
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
