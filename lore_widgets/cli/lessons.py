"""``lore-widgets lessons``: copy the lesson notebooks out, and open them in JupyterLab."""

import os
import subprocess
import sys
from pathlib import Path

import click

from lore_widgets.cli._paths import UserPath
from lore_widgets.core.errors import LoreError
from lore_widgets.games import GAMES


@click.command()
@click.argument("folder", metavar="[DIR]", type=UserPath(), default="lore-lessons")
@click.option("--copy-only", is_flag=True, help="Do not start JupyterLab.")
@click.option("--no-browser", is_flag=True, help="Start JupyterLab without opening a browser.")
@click.option("--port", type=click.IntRange(1, 65535), help="The port for JupyterLab.")
@click.option("--allow-root", is_flag=True, help="Let JupyterLab run as root, as in a container.")
def command(
    folder: Path, copy_only: bool, no_browser: bool, port: int | None, allow_root: bool
) -> None:
    """Copy the lessons out and open them in JupyterLab.

    They go into DIR (lore-lessons). A notebook that is already there is never overwritten:
    delete it to get a fresh copy.
    """
    from lore_widgets.teaching import notebooks

    globs = filter(None, (manifest.notebooks for manifest in GAMES.values()))
    names = [path.name for glob in globs for path in sorted(notebooks.folder().glob(glob))]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name in names:
            copied = _copy(notebooks.folder() / name, folder / name)
            click.echo(f"{'Copied' if copied else 'Kept your'} {folder / name}")
    except FileExistsError as error:
        raise LoreError(f"{folder} is a file. Name a folder for the lessons.") from error
    except OSError as error:
        raise LoreError(f"Cannot copy the lessons to {folder}: {error.strerror}.") from error
    if copy_only:
        return

    flags = {"--no-browser": no_browser, f"--port={port}": port, "--allow-root": allow_root}
    _run_lab(
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{names[0]}",
        *(flag for flag, wanted in flags.items() if wanted),
    )


def _copy(source: Path, target: Path) -> bool:
    """Whether it was copied. A failed copy leaves no stump to be taken for the reader's work."""
    contents = source.read_bytes()
    try:
        file = target.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(contents)
    except OSError:
        target.unlink()
        raise
    return True


def _run_lab(*arguments: str) -> None:
    """JupyterLab takes this process's place where it can, so that it gets the signals."""
    lab = [sys.executable, "-m", "jupyterlab", *arguments]
    if os.name == "posix":
        os.execv(sys.executable, lab)
    sys.exit(subprocess.call(lab))
