"""``python -m codegen`` writes the generated files. With ``--check`` it fails if any is stale."""

import sys
from pathlib import Path

from codegen import page, reference

ROOT = Path(__file__).parents[1]


def main(check: bool) -> None:
    folders = {ROOT / "js/src/generated": page.files(), ROOT / "docs/views": reference.files()}
    for folder, wanted in folders.items():
        present = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*")}
        for name in sorted(wanted.keys() | present.keys()):
            if wanted.get(name) == present.get(name):
                continue
            if check:
                sys.exit(
                    f"{(folder / name).relative_to(ROOT)} is out of date. Run `make generate`."
                )
            if name in wanted:
                folder.mkdir(exist_ok=True)
                (folder / name).write_text(wanted[name], encoding="utf-8", newline="\n")
            else:
                (folder / name).unlink()


if __name__ == "__main__":
    main("--check" in sys.argv)
