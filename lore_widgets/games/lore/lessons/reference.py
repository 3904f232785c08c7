"""The rules in brief, in this project's own words."""

import functools
from importlib.resources import files

import msgspec


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    topics: tuple[str, ...]
    text: str


@functools.cache
def rules() -> list[Rule]:
    document = (files(__package__) / "rules.toml").read_bytes()
    return msgspec.toml.decode(document, type=dict[str, list[Rule]])["rule"]
