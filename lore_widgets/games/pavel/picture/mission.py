"""The tavern table: the mission, how it stands, and how the last challenge went."""

from lore_widgets.core.views import View
from lore_widgets.core.words import count
from lore_widgets.games.pavel.picture.faces import mission_card
from lore_widgets.games.pavel.view_types import Effort, Mission
from lore_widgets.pictures.card import cards
from lore_widgets.pictures.common import names
from lore_widgets.pictures.drawing import Drawing
from lore_widgets.pictures.layout import boxed, column, paragraph, row
from lore_widgets.pictures.page import Panel
from lore_widgets.pictures.palette import PANEL, PAPER
from lore_widgets.pictures.text import BODY, HEADING

_WOOD = "#5e391c"
_CARD = 190


def mission(view: View, player: int) -> list[Panel]:
    clock, current = view["clock"], view["mission"]
    standing = [f"Reader: {view['players'][clock['reader']]}."]
    standing += [*(_progress(view, current) if current else []), *_contest(view)]
    if clock["next_shop"]:
        standing.append(f"The Alchemist comes in round {clock['next_shop']}.")
    notes = [("This round", standing, PANEL)]
    if outcome := view["outcome"]:
        efforts = [_effort(view, each) for each in outcome["efforts"]]
        notes.append((f"Last: {outcome['mission']['name']}", efforts, PAPER))
    face = current and current["card"]
    shown = cards([mission_card(face)] if face else [], _CARD)

    def content(width: int) -> Drawing:
        room = (width + 10 - (_CARD + 10) * len(shown)) // len(notes) - 10 - 16
        slips = [
            boxed(
                column(
                    [paragraph(title, room, HEADING, most=2)]
                    + [paragraph(line, room, BODY) for line in lines],
                    4,
                ),
                fill,
            )
            for title, lines, fill in notes
        ]
        return row([*shown, *slips], 10)

    title = f"Stage {clock['stage']}, round {clock['round']} of {clock['rounds']}"
    named = f"Mission: {face['name']} ({face['stat']})." if face else "No mission is open."
    summary = [f"{title}. {named}", " ".join(standing)]
    note = f"{count(view['deck'], 'card')} in the deck"
    return [Panel(title, content, summary, note, _WOOD, least=760)]


def _progress(view: View, current: Mission) -> list[str]:
    if current["fate"] is None:
        lines = ["Fate is not yet rolled."]
    else:
        lines = [f"Fate {current['fate']}: {current['difficulty']}, for {current['glory']} Glory."]
    if current["target"] is not None:
        lines.append(f"The secret target is {current['target']}.")
    elif current["range"]:
        lines.append("The target is from {} to {}.".format(*current["range"]))
    if current["affinity"]:
        lines.append("Your soul has an affinity with it.")
    for passed in current["passed"]:
        deed = "meditated" if passed["points"] is None else f"spent {passed['points']}"
        lines.append(f"{view['players'][passed['seat']]} {deed}.")
    if (challenger := view["clock"]["challenger"]) is not None:
        lines.append(f"Challenger: {view['players'][challenger]}.")
    if current["queue"]:
        lines.append(f"Still to come: {names(view, current['queue'])}.")
    return lines


def _contest(view: View) -> list[str]:
    if duel := view["duel"]:
        bid = [] if duel["mine"] is None else [f"Your bid is {duel['mine']}."]
        return [f"{names(view, duel['seats'])} duel.", *bid]
    if (group := view["group"]) and group["voting"]:
        return [f"Voted so far: {names(view, group['sealed']) or 'nobody'}."]
    if group:
        return [f"The group: {names(view, group['members']) or 'nobody'}."]
    return ["The Alchemist's shop is open."] if view["shop"] else []


def _effort(view: View, effort: Effort) -> str:
    bonus = f" {effort['bonus']:+}" if effort["bonus"] else ""
    ending = "won" if effort["won"] else "undecided" if view["outcome"]["pending"] else "failed"
    glory = f", {effort['glory']:+} Glory" if effort["glory"] else ""
    name = view["players"][effort["seat"]]
    return f"{name}: {effort['points']} {effort['stat']}{bonus}, {ending}{glory}."
