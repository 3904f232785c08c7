"""``lore-widgets deck``: check a Lorcana deck."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from lore_widgets.core.words import percent

if TYPE_CHECKING:
    from lore_widgets.games.lorcana.decks.report import Report

LONGEST_BAR = 30


@click.command()
@click.argument("file")
@click.option("--cards", required=True, metavar="allCards.json", help="Your LorcanaJSON file.")
@click.option(
    "--format", default="core", show_default=True, help="core, infinity, sealed or draft."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(file: str, cards: str, format: str, as_json: bool) -> None:
    """Check a Lorcana deck, and show its curve and opening-hand odds.

    FILE holds a deck list, a Pixelborn code or a Tabletop Simulator export; - is standard input.
    An illegal deck is a result like any other: only a file that cannot be read is an error.
    """
    from lore_widgets.games.lorcana.decks import catalogue, lists
    from lore_widgets.games.lorcana.decks.report import report_on

    name = "The deck list" if file == "-" else Path(file).name
    known = catalogue.open_cards(cards)
    if file == "-":
        piped = sys.stdin.buffer.read(lists.LARGEST_LIST + 1)
        text = lists.list_text(piped, name)
    else:
        text = lists.open_list(file)
    report = report_on(lists.read_list(text, known, name), format.lower())
    if as_json:
        click.echo(msgspec.json.format(msgspec.json.encode(report, enc_hook=float)))
    else:
        click.echo("\n".join(_lines(report)))


def _lines(report: "Report") -> Iterator[str]:
    from lore_widgets.games.lorcana.formats import FORMATS

    verdict = "Legal" if report.legal else "Not legal"
    summary = ", ".join([f"{report.count} cards", *report.inks])
    yield f"{verdict} in {FORMATS[report.format].title}: {summary}."
    yield from (f"  - {problem}" for problem in report.problems)
    yield from (f"Note: {note}" for note in report.notes)

    yield f"\nInkable: {report.inkable} of {report.count} ({float(report.inkable_share):.1%})"
    yield "\nCost  Cards  (# inkable, - not)"
    scale = max(1, *((step.inkable + step.uninkable) / LONGEST_BAR for step in report.curve))
    for step in report.curve:
        bar = "#" * round(step.inkable / scale) + "-" * round(step.uninkable / scale)
        yield f"{step.cost:>4}  {step.inkable + step.uninkable:>5}  {bar}".rstrip()

    yield "\nInkable cards in the opening hand"
    yield "".join(f"{count:>7}" for count in range(len(report.inkable_in_hand)))
    yield "".join(f"{percent(chance, 1):>7}" for chance in report.inkable_in_hand)

    yield "\nCopies  In hand  After altering"
    for row in (*report.early_plays, *report.cards):
        chances = f"{percent(row.in_hand, 1):>7}  {percent(row.after_altering, 1):>14}"
        yield f"{row.copies:>6}  {chances}  {row.name}"
