"""Where the notebooks are. ``python -m lore_widgets.teaching.notebooks`` writes them again."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def folder() -> Path:
    """A wheel has the notebooks inside the package, and a checkout has them beside it."""
    inside = _PACKAGE / "notebooks"
    return inside if inside.is_dir() else _PACKAGE.parent / "notebooks"


if __name__ == "__main__":
    from lore_widgets.games import GAMES
    from lore_widgets.games.lore.lessons.notebooks import write_notebooks
    from lore_widgets.teaching.illustration import illustrated

    write_notebooks(folder())
    for glob in filter(None, (manifest.notebooks for manifest in GAMES.values())):
        for path in folder().glob(glob):
            path.write_text(illustrated(path.read_text(encoding="utf-8")), encoding="utf-8")
