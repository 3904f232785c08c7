"""One script in place of the seventy that Voila would fetch, a few at a time, as a page opens.

They are webpack chunks, and webpack does not fetch a chunk that has already run. So the list need
not be exact: with another version of Voila, a chunk that it lacks is fetched in the usual way.
A browser test names any such chunk.
"""

from pathlib import Path

CHUNKS = {
    "voila/static/": """
        73 143 431 457 630 1187 1601 1621 1670 2930 3144 3249 3307 3311 3459 3649 3916 3989 3992
        4041 4135 4173 4222 4653 4729 4972 5044 5312 5688 5764 5767 6008 6049 6382 6468 6573 7155
        7483 7556 7598 7770 7883 8017 8135 8487 8766 8773 8862 8925 9081 9151 9212 9582 9684 9890
        9981""",
    "voila/labextensions/anywidget/": "2 528",
    "voila/labextensions/@jupyter-widgets/jupyterlab-manager/": "7 32 84 160 170 452 704 967",
    "voila/labextensions/@voila-dashboards/widgets-manager8/": "496 883",
}
"""By the start of their URLs, the numbers with which their names begin."""


def opening_script(files: dict[str, Path]) -> bytes:
    """``files`` has all that the server serves, by URL."""
    chunks = [
        path.read_bytes()
        for folder, numbers in CHUNKS.items()
        for url, path in sorted(files.items())
        if url.startswith(folder)
        and path.suffix == ".js"
        and path.name.partition(".")[0] in numbers.split()
    ]
    return b"\n;".join(chunks)
