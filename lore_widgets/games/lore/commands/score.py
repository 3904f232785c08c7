"""``lore-widgets score``: add up a game from a spreadsheet, or from the pad's history."""

from typing import TYPE_CHECKING, Any, NamedTuple, cast

import click
import msgspec

from lore_widgets.core.errors import SetupError

if TYPE_CHECKING:
    from lore_widgets.games.lore.pad.history import DatedPlay
    from lore_widgets.games.lore.pad.plays import RewardCard
    from lore_widgets.games.lore.scoring import Measure, Reward, Score, Tally


class _Entered(NamedTuple):
    """What a file says of a game. Only the pad's history has rewards and house rules."""

    tallies: list["Tally"]
    notes: list[str]
    rewards: list["RewardCard"]
    options: dict[str, Any]


@click.command()
@click.argument("file")
@click.option(
    "--reward",
    "given",
    multiple=True,
    metavar="NAME:POINTS:MEASURE",
    help="An End Game Reward, for most relics, monsters, quests, lore, renown or gems. "
    "For anything else, name who leads, as in leaders=Ana+Ben.",
)
@click.option("--pack", metavar="PACK", help="Take the End Game Rewards from your own cards.")
@click.option(
    "--option",
    "options",
    multiple=True,
    metavar="NAME=VALUE",
    help="A house rule, such as split_rewards=down.",
)
@click.option("--sheet", metavar="NAME", help="Which sheet, if a workbook has several games.")
@click.option(
    "--play",
    type=click.IntRange(min=1),
    metavar="N",
    help="Which play of the pad's history: 1 is the latest, and the default.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with totals and winners.")
def command(
    file: str,
    given: tuple[str, ...],
    pack: str | None,
    options: tuple[str, ...],
    sheet: str | None,
    play: int | None,
    as_json: bool,
) -> None:
    """Score the CSV or xlsx sheet FILE.

    It has a row for each player, and any of these columns beside name: lore_solo, lore_shared,
    lore_started, quests, quest_steps, monsters, relics, other, renown, gems. Quests, Monsters and
    Relics list the points on each card, as in 8+5. FILE may also be a history that the score pad
    exported, as CSV or JSON.
    """
    from lore_widgets.games.lore.scoring import Tally, score

    tallies, remarks, recorded, rules = _read(file, sheet, play)
    rewards, notes = _rewards([_reward(text) for text in given], pack, recorded)
    notes += [f"{each.name} has no entries." for each in tallies if each == Tally(each.name)]
    result = score(tallies, rewards, rules | dict(map(_option, options)))
    result.notes.extend(notes + remarks)
    click.echo(msgspec.json.encode(result) if as_json else _report(result))


def _read(file: str, sheet: str | None, play: int | None) -> _Entered:
    from lore_widgets.games.lore.pad import history, score_sheets

    if file.lower().endswith(".json"):
        return _pick(history.read_json(file), [], play or 1)
    grid = score_sheets.open_sheet(file, sheet)
    if history.is_history(grid):
        return _pick(*history.read_rows(grid), play or 1)
    if play is not None:
        raise SetupError(f"--play is for the score pad's history, and {file} is one game's sheet.")
    return _Entered(*score_sheets.read_tallies(grid), [], {})


def _pick(plays: list["DatedPlay"], notes: list[str], number: int) -> _Entered:
    """A history's play, counting back from the latest."""
    if number > len(plays):
        raise SetupError(f"There is no play {number}: the history holds {len(plays)}.")
    play = sorted(plays, key=lambda each: each.date.replace(" ", "T"), reverse=True)[number - 1]
    if len(plays) > 1:
        which = f"This is play {number} of {len(plays)}, counting back from the latest: {play}."
        notes = [*notes, f"{which} Choose another with --play."]
    tallies = [player.tally for player in play.players]
    return _Entered(tallies, notes, play.rewards, msgspec.structs.asdict(play.options))


def _reward(text: str) -> "Reward":
    from lore_widgets.games.lore.scoring import Reward
    from lore_widgets.packs.grids import whole_number

    name, points, measure = (part.strip() for part in ["", "", *text.rsplit(":", 2)][-3:])
    if not name or (worth := whole_number(points)) is None:
        raise SetupError(f'A reward is written like "The Scholar:5:relics", not {text!r:.60}.')
    if measure.startswith("leaders="):
        leaders = measure.removeprefix("leaders=").split("+")
        return Reward(name, worth, leaders=[leader for leader in leaders if leader])
    return Reward(name, worth, most=cast("Measure", measure.lower()))


def _rewards(
    given: list["Reward"], pack: str | None, recorded: list["RewardCard"]
) -> tuple[list["Reward"], list[str]]:
    """The rewards to count, and what to say of them.

    They are the pack's, or else those recorded with the play, and then those given, which
    replace any of the same name.
    """
    from lore_widgets.games.lore.pad.plays import pack_rewards

    names = {reward.name.casefold() for reward in given}
    printed = recorded if pack is None else pack_rewards(pack)
    cards = [card for card in printed if card.name.casefold() not in names]
    for card in cards:
        if card.most is None and pack is not None:
            raise SetupError(
                f"A score sheet does not count what {card.name} is for. "
                f'Say who leads: --reward "{card.name}:{card.points}:leaders=NAME".'
            )
    notes = []
    if pack is not None and not printed:
        notes.append(f"{pack} has no rewards sheet.")
    if not cards and not given:
        notes.append("No End Game Rewards were counted. Give them with --reward or --pack.")
    if stand_ins := [card.name for card in cards if card.stand_in]:
        notes.append(f"Stand-ins, not the published cards: {', '.join(stand_ins)}.")
    return [card.reward() for card in cards] + given, notes


def _option(text: str) -> tuple[str, int | str]:
    from lore_widgets.packs.grids import whole_number

    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise SetupError(f"An option is written like split_rewards=down, not {text!r:.60}.")
    number = whole_number(value)
    return name, value if number is None else number


def _report(result: "Score") -> str:
    lines = [line for breakdown in result.breakdown.values() for line in breakdown]
    labels, sums = (
        max(len(getattr(line, part)) for line in lines) for part in ("label", "working")
    )
    report = [result.reason]
    for name, place in result.places.items():
        report += ["", f"{place}. {name}: {result.totals[name]}"]
        report += [
            f"   {line.label:<{labels}}  {line.working:>{sums}}  {line.points:>5}"
            for line in result.breakdown[name]
        ]
    unwon = [f"{a.reward} is not awarded: {a.reason}." for a in result.awards if not a.leaders]
    if notes := unwon + result.notes:
        report += ["", *notes]
    return "\n".join(report)
