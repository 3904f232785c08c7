import errno
import json
import os
import random
import re

import pytest

from lore_widgets import load_game, new_game
from lore_widgets.core import saves
from lore_widgets.core.errors import SaveError
from lore_widgets.core.seating import Seating
from lore_widgets.games import game_from_bytes
from tests.fixtures.saves.write import FOLDER
from tests.games import conformance


@pytest.fixture(scope="module")
def mid_duel():
    start = new_game("lore", ["Zoë", "Blue"], seed=1)
    return next(g for g in conformance.play_at_random(start, 1) if g._state.duel)


@pytest.fixture(scope="module")
def saved(mid_duel):
    return mid_duel.to_bytes()


def edited(saved, path, value):
    document = inner = json.loads(saved)
    *parents, last = path
    for key in parents:
        inner = inner[key]
    inner[last] = value(inner[last]) if callable(value) else value
    return json.dumps(document).encode()


def test_a_file_opens_as_the_game_it_was(mid_duel, tmp_path):
    mid_duel.save(tmp_path / "game.json")
    assert load_game(str(tmp_path / "game.json")).to_bytes() == mid_duel.to_bytes()
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_a_tilde_is_the_home_folder(game, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    game.save("~/game.json")
    assert load_game("~/game.json").to_bytes() == (tmp_path / "game.json").read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_survives_an_editor(saved, encoding):
    text = json.dumps(json.loads(saved), indent=2, sort_keys=True, ensure_ascii=False)
    opened = game_from_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert opened.view(0) == game_from_bytes(saved).view(0)


@pytest.mark.parametrize("kept", [0.001, 0.3, 0.9, 0.99999])
def test_a_truncated_save(saved, kept):
    with pytest.raises(SaveError, match="cut short"):
        game_from_bytes(saved[: int(len(saved) * kept)])


@pytest.mark.parametrize(
    "data",
    [b"hello", b"[]", b"{}", b"\x89PNG\x00\xff", b'{"format": "x", "version": 1}', b"[" * 9999],
    ids=lambda data: str(data[:12]),
)
def test_a_foreign_file(data):
    with pytest.raises(SaveError, match="not a Lore Widgets save"):
        game_from_bytes(data)


def test_an_empty_file():
    with pytest.raises(SaveError, match="empty"):
        game_from_bytes(b" \n")


def test_a_save_that_is_too_new_whatever_else_it_holds():
    with pytest.raises(SaveError, match=r"newer Lore Widgets \(format version 99"):
        game_from_bytes(json.dumps({"format": saves.FORMAT, "version": 99}).encode())


def test_a_save_of_a_game_that_is_not_installed(saved):
    with pytest.raises(SaveError, match=r"not installed.*chess"):
        game_from_bytes(edited(saved, ["game"], "chess"))


def test_an_oversized_file(saved, tmp_path):
    (tmp_path / "big").write_bytes(saved + b" " * saves.LARGEST_SAVE)
    with pytest.raises(SaveError, match="too large"):
        load_game(tmp_path / "big")


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["state", "relic_deck"], lambda deck: deck[1:], "is missing"),
        (["state", "relic_deck"], lambda deck: deck + deck[:1], "is in two places"),
        (["state", "relic_deck", 0], "events:0", "no card events:0"),
        (["state", "action_deck"], ["lore"], "Action cards"),
        (["state", "heroes", 0, "renown"], 0, "Character board is impossible"),
        (["state", "heroes", 0, "field"], 3, "on no field"),
        (["state", "heroes", 0, "gems"], "many", "“gems” should be a whole number, but is text"),
        (["state", "names"], ["Solo"], "2 to 4 players"),
        (["state", "names"], ["Red", "red"], "Two players"),
        (["state", "day"], 4, "lasts 3 days"),
        (["state", "turn"], 2, "seats do not match"),
        (["state", "duel"], None, "duel cannot be finished"),
        (["state", "stack"], lambda steps: steps[1:], "order of play"),
        (["state", "stack", -1, "seat"], -1, "no seat -1"),
        (["state", "stack", -1, "step"], "os.system", "os.system"),
        (["state", "stack", -1, "step"], "Work", "Work"),
        (["opening", "event_deck"], [], "is missing"),
        (["pack", "relics", 0, "reward"], "fly away", "fly"),
        (["history"], "none", "history"),
    ],
)
def test_a_tampered_save_is_refused_with_its_fault(saved, path, value, cause):
    with pytest.raises(SaveError, match=f"damaged: .*{cause}"):
        game_from_bytes(edited(saved, path, value))


def places(node, path):
    yield path
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            if key != "log":
                yield from places(node[key], [*path, key])


def test_a_save_with_any_one_value_changed_is_refused_or_plays_to_its_end(saved):
    changes = [
        (p, v) for p in places(json.loads(saved)["state"], ["state"]) for v in (None, 9, -1, [])
    ]
    opened = 0
    for path, value in random.Random(0).sample(changes, 400):
        try:
            game = game_from_bytes(edited(saved, path, value))
        except SaveError:
            continue
        opened += 1
        assert conformance.play_out(game, 0).view()["result"], (path, value)
    assert 0 < opened < 400


@pytest.mark.parametrize("path", ["missing/game.json", ".", None, "nul\0"])
def test_a_path_that_will_not_do_is_named(game, path, tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    for use in (game.save, load_game):
        with pytest.raises(SaveError, match=r"Cannot|not the path"):
            use(path)
    assert [path.name for path in tmp_path.rglob("*")] == ["here"]


def test_a_failed_write_leaves_the_old_save_whole_and_no_litter(game, tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    game.save(path := tmp_path / "game.json")
    old = path.read_bytes()
    game.play(game.moves()[0])
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(SaveError, match="No space left"):
        game.save(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (old, [path])


def test_saving_again_keeps_a_link_and_the_files_permissions(game, tmp_path):
    (real := tmp_path / "real.json").touch(0o600)
    (link := tmp_path / "link.json").symlink_to(real)
    game.save(link)
    assert (link.is_symlink(), real.read_bytes()) == (True, game.to_bytes())
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"PK\x03\x04\x14", "a spreadsheet"),
        (b"\x1f\x8b\x08", "a compressed file"),
        (b"SQLite format 3\0", "a server's store"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (b"\n<!doctype html>", "a web page"),
        (b'{\n "cells": []}', "a notebook"),
    ],
)
def test_a_file_picked_by_mistake_is_called_what_it_is(data, kind):
    with pytest.raises(SaveError, match=f"not a Lore Widgets save: it is {kind}"):
        game_from_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[:-9], "cut short: its end is missing. Download or copy it again"),
        (lambda data: b"My game:\n" + data, "damaged: there is other text before its beginning"),
        (lambda data: data * 2, "damaged: there is more text after its end"),
        (lambda data: b"{\n\n  oops" + data[1:], "garbled near line 3, character 3"),
        (lambda data: data.decode().encode("cp1252"), "not in UTF-8. Save it again as UTF-8"),
        (lambda data: data.replace(b'"clock"', b'"watch"'), "“clock” is missing"),
        (lambda data: data.replace(b'"traits":', b'"trait":'), "missing from an entry of “heroes”"),
        (lambda data: edited(data, ["version"], "1"), "should be a whole number, but is text"),
        (lambda data: edited(data, ["history", 0], []), "too long, too short or out of range"),
        (lambda data: edited(data, ["state", "time"], "noon"), "“time” cannot be 'noon'"),
    ],
)
def test_each_kind_of_damage_has_a_plain_sentence(saved, spoil, cause):
    with pytest.raises(SaveError, match=rf"^This save is .*{cause}.*\.$"):
        game_from_bytes(spoil(saved))


def test_no_damage_is_described_in_a_parsers_words(saved):
    chance, said = random.Random(0), set()
    spots = list(places(json.loads(saved), []))[1:]
    for _ in range(150):
        at = chance.randrange(len(saved))
        garbled = saved[:at] + chance.randbytes(1) + saved[at + 1 :]
        changed = edited(saved, chance.choice(spots), chance.choice([None, -1, 1.5, "x", [], {}]))
        for data in (garbled, changed):
            try:
                game_from_bytes(data)
            except SaveError as error:
                said.add(str(error))
    jargon = re.compile(r"`.*`|\$\.|JSON|Expected|byte|codec|object|(?<!“)index|NoneType")
    assert len(said) > 50
    assert list(filter(jargon.search, said)) == []


def test_the_first_version_of_seating_opens_and_is_written_again_as_it_was():
    path = FOLDER / "seating" / "v1.json"
    game = load_game(path)
    assert game.seating == Seating(bots={1: "search"}, passing=[2], handed_over=True)
    assert json.loads(game.to_bytes())["seating"] == json.loads(path.read_bytes())["seating"]


def test_a_copy_has_seating_of_its_own_and_a_game_with_none_saves_none(game):
    twin = game.copy()
    twin.seating.bots[0] = "random"
    assert twin.copy().seating.bots == {0: "random"}
    assert "seating" not in json.loads(game.to_bytes())


@pytest.mark.parametrize(
    ("seating", "cause"),
    [
        ({"version": 2}, "newer"),
        ({"bots": {"7": "random"}}, "no seat 7"),
        ({"passing": [-1]}, "-1"),
    ],
)
def test_seating_that_does_not_fit_is_refused(saved, seating, cause):
    with pytest.raises(SaveError, match=cause):
        game_from_bytes(json.dumps(json.loads(saved) | {"seating": seating}).encode())
