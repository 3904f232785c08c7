"""A tournament's standings and faults, for a terminal and for a notebook."""

from collections.abc import Iterator
from html import escape
from typing import TYPE_CHECKING, Any

from lore_widgets.bots.tournaments.worker import Fault
from lore_widgets.core.figures import Row
from lore_widgets.core.words import count
from lore_widgets.games import rules_of

if TYPE_CHECKING:
    from lore_widgets.bots.tournaments.result import TournamentResult

HEADINGS = ("#", "Bot", "Win rate", "95% interval", "Rating", "Won", "Drawn", "Lost", "Forfeited")
_NAME = HEADINGS.index("Bot")
_RATE = HEADINGS.index("Win rate")
_MOST_FAULTS = 3
"""Different ones, for each bot."""


def as_text(result: "TournamentResult") -> str:
    from rich.cells import cell_len

    table = [HEADINGS, *map(_cells, result.standings)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]

    def padded(column: int, text: str) -> str:
        space = " " * (widths[column] - cell_len(text))
        return text + space if column == _NAME else space + text

    lines = ["  ".join(padded(*cell) for cell in enumerate(row)) for row in table]
    faults = [f"{summary} {fault}" for summary, fault in _faults(result)]
    return "\n\n".join([_title(result), "\n".join(lines), *faults])


def as_html(result: "TournamentResult") -> str:
    """It takes its colours from the page, and so suits a light theme or a dark one."""
    rows = "".join(_html_row("td", _cells(row), row) for row in result.standings)
    parts = [
        f"<p><strong>{escape(_title(result))}</strong></p>",
        '<div style="overflow-x: auto"><table style="margin-left: 0; table-layout: auto">',
        f"<thead>{_html_row('th', HEADINGS)}</thead><tbody>{rows}</tbody></table></div>",
    ]
    for summary, fault in _faults(result):
        line = escape(f"{summary} {fault.reason}")
        where = f'<pre style="overflow-x: auto; white-space: pre">{escape(fault.traceback)}</pre>'
        parts.append(
            f"<details><summary>{line}</summary>{where}</details>"
            if fault.traceback
            else f"<div>{line}</div>"
        )
    # The classes keep MathJax from reading a name with dollars in it as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _html_row(tag: str, cells: tuple[str, ...], standing: Row | None = None) -> str:
    styles = ["white-space: nowrap; text-align: right"] * len(cells)
    styles[_NAME] = "white-space: nowrap; text-align: left; font-weight: bold"
    if standing:
        bar = f"#d99a2b66 {standing['win_rate']:.1%}, transparent 0"
        styles[_RATE] += f"; min-width: 7em; background: linear-gradient(to right, {bar})"
    marked = (
        f'<{tag} style="{style}">{escape(text)}</{tag}>'
        for style, text in zip(styles, cells, strict=True)
    )
    return f"<tr>{''.join(marked)}</tr>"


def _title(result: "TournamentResult") -> str:
    games, seed = count(len(result.games), "game"), printable(result.seed)
    return f"{rules_of(result.game).title}: {len(result.standings)} bots, {games}, seed {seed}"


def _cells(row: dict[str, Any]) -> tuple[str, ...]:
    return (
        str(row["rank"]),
        printable(row["name"]),
        f"{row['win_rate']:.1%}",
        f"{100 * row['win_rate_low']:.1f}-{row['win_rate_high']:.1%}",
        f"{row['rating']:.1f} ± {row['uncertainty']:.1f}",
        *(f"{row[kind]:,}" for kind in ("wins", "draws", "losses", "forfeits")),
    )


def _faults(result: "TournamentResult") -> Iterator[tuple[str, Fault]]:
    """Who failed and when, with how. A bot's forfeits for one reason are told together."""
    for row in result.left_out:
        yield f"{printable(row['name'])} was left out, as it does not load.", _fault(row)
    for standing in result.standings:
        by_reason: dict[object, list[Row]] = {}
        for row in result.forfeits:
            if row["name"] == standing["name"]:
                by_reason.setdefault(row["reason"], []).append(row)
        for first, *more in list(by_reason.values())[:_MOST_FAULTS]:
            others = f" and {count(len(more), 'other')}" if more else ""
            who = printable(first["name"])
            yield f"{who} forfeited game {first['game']}{others}.", _fault(first)


def _fault(row: Row) -> Fault:
    lines = str(row["traceback"]).split("\n")
    return Fault(printable(row["reason"]), "\n".join(map(printable, lines)))


def printable(text: object) -> str:
    """With whatever a terminal would obey, such as an escape code, spelt out."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in str(text))
