"""The score pad on a phone, as the static site. The app and a notebook draw the same component."""

import json
import sys

import pytest
from playwright.sync_api import expect

from lore_widgets.games.lore.pad.export import export_pad
from tests.browser.harness import DESKTOP, PHONE, Server, serious_violations
from tests.browser.pad_player import HISTORY, Thumb, saved, score_a_typical_game


class StaticHost(Server):
    def command(self):
        return [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(self.port)]


def test_a_typical_game_takes_at_most_58_taps_from_a_file_with_the_network_off(open_pad):
    score_a_typical_game(open_pad())


def test_it_installs_and_then_opens_with_its_host_gone(new_page, tmp_path):
    export_pad(tmp_path / "lore")
    page = new_page(PHONE)
    with StaticHost(tmp_path) as host:
        page.goto(f"{host.url}/lore/")
        page.wait_for_function("navigator.serviceWorker.controller")
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    page.context.set_offline(True)
    page.goto(f"{host.url}/lore/?from=home")
    expect(Thumb(page).button("Start scoring")).to_be_visible()


def test_cubes_large_values_and_undo_survive_a_reload_and_reach_another_tab(open_pad, site):
    thumb = open_pad(color_scheme="dark")
    thumb.tap("Start scoring", "By cubes", "Red", "Red", "Blue", "Red", "Blue", "Never flipped")
    assert serious_violations(thumb.page) == []
    thumb.tap("No more Lore", 9, 4, "Remove 9", "16+", 2, 1)
    thumb.page.reload()
    thumb.tap("Next", 15)
    expect(thumb.pad.locator("thead b")).to_have_text(["35", "18"])

    other = Thumb(thumb.page.context.new_page())
    other.page.goto(site)
    other.click("Undo")
    expect(thumb.pad.locator("thead b")).to_have_text(["35", "3"])
    thumb.click("Hide the totals")
    expect(thumb.pad.locator("thead b")).to_have_text(["", ""])


def test_a_whole_sheet_from_the_keyboard_player_by_player(open_pad):
    thumb = open_pad(viewport=DESKTOP)
    keys = thumb.page.keyboard
    thumb.click("By player")
    thumb.button("Start scoring").press("Enter")
    for key in ("ArrowDown", "ArrowDown"):
        keys.press(key)
    keys.type("8+5+3")
    keys.press("Enter")
    keys.press("ArrowUp")
    expect(thumb.pad.locator(".pad-chip")).to_have_text(["8", "5", "3"])
    keys.type("4x\n")
    expect(thumb.pad).to_contain_text("Use whole numbers")
    for _ in "4x3":
        keys.press("Backspace")
    keys.type("\n\n\n\n3-5\n7\n" + "1\n" + "\n" * 7)
    keys.press("Tab")
    expect(thumb.button("Without rewards")).to_be_focused()
    keys.press("Enter")
    assert thumb.ranking() == [("Red", 11), ("Blue", 7)]
    expect(thumb.pad).to_contain_text("No End Game Rewards were counted.")


@pytest.mark.parametrize(
    ("keys", "totals"),
    [
        ("8 → 3 → 5 ↓ 2 ↑", ["8", "12"]),
        ("8 Enter 1 3 ← Backspace Enter", ["8", "3"]),
        ("8 Tab Tab 1 Tab", ["10", "0"]),
        ("8 + 5 + Shift+Tab Enter 2 Enter", ["10", "0"]),
    ],
)
def test_the_keyboard_enters_numbers_where_they_were_typed(open_pad, keys, totals):
    thumb = open_pad(viewport=DESKTOP)
    arrows = {"↑": "ArrowUp", "↓": "ArrowDown", "←": "ArrowLeft", "→": "ArrowRight"}
    thumb.button("Start scoring").press("Enter")
    for key in f"↓ ↓ {keys}".split():
        thumb.page.keyboard.press(arrows.get(key, key))
    expect(thumb.pad.locator("thead b")).to_have_text(totals)


def test_a_held_enter_goes_on_by_one_cell(open_pad):
    thumb = open_pad(viewport=DESKTOP)
    thumb.button("Start scoring").press("Enter")
    thumb.page.keyboard.press("1")
    for _ in range(5):
        thumb.page.keyboard.down("Enter")
    expect(thumb.cell("Blue", "Lore alone")).to_have_attribute("aria-current", "true")


def test_stand_ins_are_marked_until_the_owner_sets_the_rewards(open_pad):
    thumb = open_pad()
    thumb.click("Start scoring")
    thumb.cell("Red", "Relics").click()
    thumb.click(1, "Rewards")
    expect(thumb.pad.locator(".pad-tag")).to_have_count(4)
    thumb.click("With stand-ins")
    assert thumb.ranking() == [("Red", 6), ("Blue", 0)]
    expect(thumb.pad).to_contain_text("Scored with stand-in")

    thumb.click("Rewards", "Change")
    thumb.pad.get_by_label("Name", exact=True).nth(1).fill("The Friend")
    thumb.pad.get_by_label("Measure").nth(1).select_option("")
    assert serious_violations(thumb.page) == []
    thumb.click("These match my cards", "Blue", "Reveal the winner")
    assert thumb.ranking() == [("Red", 6), ("Blue", 5)]
    expect(thumb.pad).not_to_contain_text("stand-in")

    thumb.click("New game", "Settings")
    thumb.pad.get_by_label("A split reward").select_option("up")
    assert serious_violations(thumb.page) == []
    thumb.click("Close", "Start scoring", "Rewards", "Red", "Blue", "Reveal the winner")
    assert thumb.ranking() == [("Red", 3), ("Blue", 3)]
    expect(thumb.pad).to_contain_text("Red and Blue share the victory")


def test_the_rewards_of_the_owners_pack_are_used(open_pad):
    reward = {"name": "The Adept", "points": 9, "most": "abilities", "stand_in": False}
    pack = json.dumps({"version": 1, "name": "Mine", "tables": {}, "rewards": [reward]})
    thumb = open_pad(f"localStorage.setItem('lore-widgets:pack', {pack!r})")
    thumb.click("Start scoring", "Rewards", "Blue", "Reveal the winner")
    assert thumb.ranking() == [("Blue", 9), ("Red", 0)]


def test_names_stay_text_and_are_offered_again(open_pad):
    thumb = open_pad(viewport={"width": 320, "height": 568})
    long = "W" * 40
    thumb.seat("<b>x</b>", "__proto__", long, "<B>X</B>")
    thumb.click("Start scoring")
    expect(thumb.pad.get_by_role("alert")).to_contain_text("Two players are called <B>X</B>")
    thumb.click("Remove player 4", "Start scoring")
    for step in ([3, 2, 1], ["Rewards"], ["Without rewards"], ["History"], ["History", "New game"]):
        thumb.click(*step)
        assert not thumb.scrolls_sideways(), step
    thumb.click("Remove player 1", "<b>x</b>", "Start scoring")
    expect(thumb.pad.locator("thead span")).to_have_text(["__proto__", long, "<b>x</b>"])


def test_sharing_with_no_share_or_clipboard_api(open_pad):
    thumb = open_pad(
        "for (const api of ['share', 'canShare', 'clipboard']) delete Navigator.prototype[api]"
    )
    thumb.click("Start scoring", 2, "Rewards", "Without rewards", "Share", "Copy the text")
    expect(thumb.pad.get_by_role("status")).to_have_text("Copied.")
    assert serious_violations(thumb.page) == []
    assert saved(thumb, "Save the image").read_bytes().startswith(b"\x89PNG")

    thumb.page.set_content("<textarea></textarea>")
    thumb.page.locator("textarea").press("ControlOrMeta+V")
    assert thumb.page.locator("textarea").input_value().splitlines()[1:4] == [
        "Red wins with 14 points.",
        "1. Red: 14 (Lore 14)",
        "2. Blue: 0",
    ]


def test_house_rules_travel_without_rewards_and_replace_none_unasked(open_pad, tmp_path):
    def rules():
        exported = json.loads(saved(thumb, "Export JSON").read_bytes())
        return bool(exported["rewards"]), exported["options"]["points_per_renown"]

    archive = json.loads(HISTORY.read_bytes()) | {"rewards": None}
    archive["options"]["points_per_renown"] = 2
    (house := tmp_path / "house.json").write_text(json.dumps(archive))
    thumb = open_pad()
    news = thumb.pad.get_by_role("alert")
    thumb.click("History")
    thumb.import_history(house)
    expect(news).to_contain_text("are now this pad's")
    assert rules() == (False, 2)
    thumb.import_history(HISTORY)
    expect(news).to_contain_text("differ from this pad's")
    assert rules() == (False, 2)
    thumb.click("Use its rules")
    assert rules() == (True, 0)
    thumb.import_history(house)
    thumb.click("Use its rules")
    assert rules() == (True, 2)


def test_a_past_play_is_corrected_and_deleted_beside_a_half_filled_sheet(open_pad):
    thumb = open_pad()
    plays, news = thumb.pad.locator(".pad-plays button"), thumb.pad.get_by_role("alert")
    thumb.click("Start scoring", 3, "History")
    thumb.import_history(HISTORY)
    expect(news).to_contain_text("Added 2 plays.")
    assert serious_violations(thumb.page) == []

    plays.last.click()
    thumb.click("Correct", 1, "Rewards", "Reveal the winner", "Done")
    expect(plays.last).to_contain_text("zoë 7")
    thumb.import_history(HISTORY)
    expect(news).to_contain_text("Already here: 1. Different in the file")
    expect(plays.last).to_contain_text("zoë 7")
    thumb.click("Use the file's")
    expect(plays.last).to_contain_text("zoë 14")

    plays.first.click()
    thumb.click("Delete")
    expect(plays).to_have_count(1)
    thumb.click("Undo")
    assert json.loads(saved(thumb, "Export JSON").read_bytes()) == json.loads(HISTORY.read_bytes())
    table = saved(thumb, "Export CSV")
    thumb.click("Sheet")
    expect(thumb.cell("Red", "Lore alone")).to_contain_text("3 × 7")

    other = open_pad()
    other.click("History")
    other.import_history(table)
    exported = json.loads(saved(other, "Export JSON").read_bytes())
    assert exported["plays"] == json.loads(HISTORY.read_bytes())["plays"]


@pytest.mark.parametrize(
    ("before", "warning"),
    [
        ("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})", "not letting"),
        ("localStorage.setItem('lore-widgets:pad:sheet', '{\"vers')", "is damaged"),
        (
            "for (let n = 1 << 23; n; n >>= 1) try { localStorage[n] = 'x'.repeat(n) } catch {}",
            "full",
        ),
    ],
)
def test_it_scores_and_warns_when_storage_fails(open_pad, before, warning):
    thumb = open_pad(before)
    thumb.click("Start scoring", 1, "Rewards", "Without rewards")
    assert thumb.ranking() == [("Red", 7), ("Blue", 0)]
    expect(thumb.pad.get_by_role("alert")).to_contain_text(warning)
