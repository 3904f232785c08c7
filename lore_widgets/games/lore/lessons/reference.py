"""The rules in this project's own words, with the figures of a pack."""

import functools
from importlib.resources import files
from string import Template

import msgspec

from lore_widgets.core.words import count
from lore_widgets.games.lore.pack import Pack


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An entry of ``rules.toml``, which describes the fields."""

    title: str
    topics: tuple[str, ...] = ()
    keywords: str = ""
    text: str = ""
    ruling: str = ""

    def markdown(self, pack: Pack) -> str:
        """The text with the pack's figures in it, and then our ruling, marked as such."""
        ruling = self.ruling and f"**Our ruling:** {self.ruling}"
        return Template(f"{self.text}\n\n{ruling}").substitute(_figures(pack))


@functools.cache
def rules() -> list[Rule]:
    document = (files(__package__) / "rules.toml").read_bytes()
    return msgspec.toml.decode(document, type=dict[str, list[Rule]])["rule"]


def _figures(pack: Pack) -> dict[str, object]:
    def source(what: str, sheet: str) -> str:
        rows = [row for row in pack.rows.values() if row.sheet == sheet]
        invented = [row.stand_in for row in rows]
        if not any(invented):
            return f"*The pack in use sets {what}.*"
        extent = "" if all(invented) else " in part"
        return f"*Stand-in{extent}: the rulebook does not give {what}.*"

    limits = pack.limits
    prices = (slot.requirement.text if slot.requirement else "free" for slot in pack.action_slots)
    return {
        "ability_slots": _abilities(limits.ability_slots),
        "abilities_for_sale": _abilities(limits.abilities_for_sale),
        "second_aura_price": count(limits.second_aura_price, "gem"),
        "highest_trait": limits.highest_trait,
        "highest_renown": limits.highest_renown,
        "limits_source": source("this number", "limits"),
        "action_cards": count(len(pack.action_slots), "Action card"),
        "action_prices": ", ".join(prices),
        "action_prices_source": source("these prices", "action slots"),
        "treasure_source": source("the faces of the die", "treasure die"),
        "rewards_source": source("the list of rewards and their points", "rewards"),
    }


def _abilities(number: int) -> str:
    return f"{number} {'Ability' if number == 1 else 'Abilities'}"
