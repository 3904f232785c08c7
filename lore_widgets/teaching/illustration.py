"""Giving a notebook its pictures, so that it reads well where it is not run, as on GitHub."""

import ast
import json
from collections.abc import Iterator
from typing import Any


def illustrated(notebook: str) -> str:
    """Run a notebook's cells here. Their pictures, each with its text, are its only outputs.

    A cell with the tag ``skip-execution`` is passed over, as Jupyter's own tools do.
    """
    document, names = json.loads(notebook), dict[str, Any]()
    for cell in document["cells"]:
        if cell["cell_type"] == "code" and "skip-execution" not in cell["metadata"].get("tags", ()):
            cell["outputs"] = list(_outputs(_run("".join(cell["source"]), names)))
    return json.dumps(document, indent=1, ensure_ascii=False, sort_keys=True) + "\n"


def _run(source: str, names: dict[str, Any]) -> object:
    """Returns what the cell would show."""
    tree = ast.parse(source)
    last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<cell>", "exec"), names)
    return eval(ast.unparse(last), names) if last else None


def _outputs(shown: Any) -> Iterator[dict[str, Any]]:
    if hasattr(shown, "picture"):
        picture = shown.picture()
        data = {
            "image/svg+xml": [picture.svg],
            "text/plain": picture.text.splitlines(keepends=True),
        }
        yield {"output_type": "display_data", "metadata": {}, "data": data}
    for child in getattr(shown, "children", ()):
        yield from _outputs(child)
