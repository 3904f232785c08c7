"""The heroes, missions and Tavern cards, read from tables and checked."""

from collections.abc import Iterator
from typing import Any

from lore_widgets.core.printed import Printed
from lore_widgets.core.rules import Tables
from lore_widgets.games.pavel.cards import HeroCard, MissionCard, TavernCard
from lore_widgets.games.pavel.powers import POWERS, Ability, Power, Trick
from lore_widgets.packs.columns import unknown
from lore_widgets.packs.drafts import MOST_CARDS, Draft, SheetPack
from lore_widgets.packs.sheets import Card, PackError, Problem, Row, read_sheet

KINDS: tuple[type[Row], ...] = (HeroCard, MissionCard, TavernCard)


class Pack(SheetPack):
    kinds = KINDS
    advice = ("When you are done, run: lore-widgets pack check FILE --game missions-in-pavel",)

    heroes: tuple[HeroCard, ...]
    regular: tuple[MissionCard, ...]
    group: tuple[MissionCard, ...]
    tavern: tuple[TavernCard, ...]
    """With every copy."""

    def deck_for(self, players: int) -> tuple[Card, ...]:
        return self.regular + self.tavern + (self.group if players > 2 else ())

    def find(self, kind: type[Printed], reference: str) -> Printed | None:
        return (POWERS if issubclass(kind, Power) else self.rows).get(reference)


def merge(draft: Draft, built_in: Pack) -> Pack:
    sheets, problems = _read_sheets(built_in.overlaid(draft))
    draft.refuse(problems)
    return _assemble(sheets)


def read_pack(tables: Tables) -> Pack:
    sheets, problems = _read_sheets(tables)
    if problems:
        raise PackError(problems)
    return _assemble(sheets)


def _read_sheets(tables: Tables) -> tuple[list[tuple[Any, ...]], list[Problem]]:
    if sum(map(len, tables.values())) > MOST_CARDS:
        raise PackError([Problem("The pack", None, None, f"It has over {MOST_CARDS} rows.")])
    problems: list[Problem] = []
    sheets: list[tuple[Any, ...]] = [read_sheet(kind, tables, problems) for kind in KINDS]
    heroes, missions, tavern = sheets
    if not problems and all(card.group for card in missions):
        problems.append(Problem("missions", None, "group", "At least one must be regular."))
    return sheets, [*problems, *_faults(heroes, missions, tavern)]


def _faults(
    heroes: tuple[Any, ...], missions: tuple[Any, ...], tavern: tuple[Any, ...]
) -> Iterator[Problem]:
    abilities = [name for name, power in POWERS.items() if isinstance(power, Ability)]
    tricks = [name for name, power in POWERS.items() if isinstance(power, Trick)]
    for cards in (heroes, tavern):
        names = [card.name.casefold() for card in cards]
        for place, card in enumerate(cards):
            if names[place] in names[:place]:
                yield card.problem("name", f"{card.name} is on an earlier row too.")
    for hero in heroes:
        if hero.ability not in abilities:
            yield hero.problem("ability", unknown(hero.ability, abilities))
    for mission in missions:
        if mission.hard < mission.easy:
            yield mission.problem("hard", "The hard target is below the easy one.")
    for card in tavern:
        if card.name not in tricks:
            yield card.problem("name", unknown(card.name, tricks))


def _assemble(sheets: list[tuple[Any, ...]]) -> Pack:
    heroes, missions, tavern = sheets
    return Pack(
        tables={
            kind.sheet: [row.cells() for row in rows]
            for kind, rows in zip(KINDS, sheets, strict=True)
        },
        rows={row.id: row for rows in sheets for row in rows},
        heroes=heroes,
        regular=tuple(card for card in missions if not card.group),
        group=tuple(card for card in missions if card.group),
        tavern=tuple(card for card in tavern for _ in range(card.copies)),
    )
