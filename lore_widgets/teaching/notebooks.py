"""Where the notebooks are. ``python -m lore_widgets.teaching.notebooks`` writes Lore's again."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def folder() -> Path:
    """A wheel has the notebooks inside the package, and a checkout has them beside it."""
    inside = _PACKAGE / "notebooks"
    return inside if inside.is_dir() else _PACKAGE.parent / "notebooks"


if __name__ == "__main__":
    from lore_widgets.games.lore.lessons.notebooks import write_notebooks

    write_notebooks(folder())
