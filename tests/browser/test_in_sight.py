"""On a phone the next thing to touch can be seen, and what is shown is whose it seems to be."""

import itertools

import pytest
from playwright.sync_api import expect

from lore_widgets import load_game, new_game
from lore_widgets.games.lore.lessons.cast import morgan, robin, scene
from lore_widgets.games.pavel import lessons as pavel
from lore_widgets.teaching import Player, Task, play, position
from lore_widgets.teaching.lessons import LESSONS
from tests.browser.app_steps import expect_version, keep_a_quest, open_save, open_table, sit
from tests.browser.harness import DESKTOP, PHONE, serious_violations
from tests.browser.player import PROMPT, touch
from tests.browser.test_learn import make_move
from tests.browser.test_pavel_table import lift_curtain, spend
from tests.fixtures.saves.write import FOLDER
from tests.games.conformance import brief_game, play_at_random, play_out

pytestmark = pytest.mark.slow

SHORT_PHONE = {"width": 390, "height": 720}

CAN_BE_TOUCHED = """(things) => things.some((thing) => {
  const { x, y, width, height } = thing.getBoundingClientRect();
  return [0.2, 0.5, 0.8].some((down) => {
    const under = thing.getRootNode().elementsFromPoint(x + width / 2, y + height * down);
    const top = under.find((each) => !each.matches(".tap-shield"));
    return (thing.closest(".field") ?? thing).contains(top ?? null);
  });
})"""


def expect_in_sight(things):
    for _ in range(50):
        if things.evaluate_all(CAN_BE_TOUCHED):
            return
        things.page.wait_for_timeout(100)
    pytest.fail(f"Out of sight: {things}")


def overlapping(things):
    boxes = [(thing.inner_text(), thing.bounding_box()) for thing in things.all()]
    assert len(boxes) > 5
    return [
        (first, second)
        for (first, a), (second, b) in itertools.combinations(boxes, 2)
        if all(
            a[at] + a[size] > b[at] + 1 and b[at] + b[size] > a[at] + 1
            for at, size in (("x", "width"), ("y", "height"))
        )
    ]


def first(game, kind, wanted=lambda game: True):
    """The game, played on at random to such a question."""
    for each in play_at_random(game, 0):
        if not each.result and type(each._state.stack[-1]).__name__ == kind and wanted(each):
            return each
    raise AssertionError(f"It never came to {kind}.")


@pytest.mark.parametrize("size", [PHONE, SHORT_PHONE], ids=["844", "720"])
def test_each_right_move_of_every_lesson_is_on_the_screen(app, new_page, size):
    page = new_page(size)
    for number in range(1, 8):
        for place, stage in enumerate(LESSONS[number].all_stages, 1):
            if not isinstance(task := stage.exercise, Task):
                continue
            page.goto(f"{app.url}/#/learn/{number}/{place}")
            expect(page.locator(".goal")).to_contain_text(task.goal)
            for move in task.attempt(task.solution).history:
                if move.seat == task.seat:
                    expect_version(page, move.decision)
                    spot = page.locator(f'.lit[data-target="{move.target}"]')
                    expect_in_sight(spot.or_(page.locator(".prompt-moves").get_by_text(str(move))))
                    make_move(page, move)


def test_a_lesson_gives_a_button_to_a_move_for_as_long_as_its_card_is_out_of_sight(app, new_page):
    page = new_page(SHORT_PHONE)
    page.goto(f"{app.url}/#/learn/5/2")
    button = page.locator(".prompt-moves").get_by_text("Discard Bottomless Chalice")
    expect_in_sight(button)
    page.locator(".lit[data-verb=relic]").evaluate("(it) => it.scrollIntoView({block: 'center'})")
    expect(button).to_have_count(0)


@pytest.mark.parametrize(
    ("stage", "size"), [("5/3", PHONE), ("6/4", SHORT_PHONE), ("6/7", SHORT_PHONE)]
)
def test_a_lesson_leads_to_cards_that_the_bar_cuts_off(app, new_page, stage, size):
    page = new_page(size)
    page.goto(f"{app.url}/#/learn/{stage}")
    pointer = page.locator(".more-choices")
    expect(pointer).to_be_visible()
    cards = page.locator(".lit[data-verb]:visible").all()
    assert cards
    pointer.click()
    expect(pointer).to_have_count(0)
    for card in cards:
        box = card.bounding_box()
        assert 0 <= box["y"] <= page.locator(PROMPT).bounding_box()["y"] - box["height"]


def test_a_lesson_gives_both_of_two_moves_a_button_while_a_card_is_cut_off(app, new_page):
    page = new_page({"width": 390, "height": 750})
    page.goto(f"{app.url}/#/learn/6/4")
    buttons = page.locator(".prompt-moves button")
    expect(buttons).to_have_text(["Let the dice stand", "Play Flaming Blade"])


def test_a_lesson_gives_no_button_that_would_hide_a_card_in_sight(app, new_page):
    page = new_page(SHORT_PHONE)
    page.goto(f"{app.url}/#/learn/5/4")
    expect(page.locator(PROMPT)).to_contain_text("Leave the Merchant")
    expect_in_sight(page.locator(".lit[data-verb=buy]"))
    expect(page.locator(f"{PROMPT} [data-verb=buy]")).to_have_count(0)


@pytest.mark.parametrize("card", [".signpost", ".field-quests .card-spot"])
def test_a_card_on_a_lit_field_offers_the_move_there(app, new_page, card):
    page = new_page(SHORT_PHONE)
    page.goto(f"{app.url}/#/learn/1/1")
    page.locator(".field").nth(1).locator(card).click()
    page.locator("dialog").get_by_role("button", name="Move to Sky Kingdom").click()
    expect(page.locator(".exercise")).to_have_attribute("data-status", "solved")


def test_a_face_down_pile_lets_a_touch_through_to_its_field(app, new_page):
    page = new_page(SHORT_PHONE)
    game = first(new_game("lore", ["A", "B"], seed=1, options={"face_down": True}), "MovementPhase")
    open_save(page, app, game)
    pile = page.locator(".field:has(.lit) .back").first.bounding_box()
    page.touchscreen.tap(pile["x"] + pile["width"] / 2, pile["y"] + pile["height"] / 2)
    expect_version(page, game.version + 1)


def test_a_game_opens_on_its_decision_and_points_to_what_is_still_off_the_screen(app, new_page):
    page = new_page(SHORT_PHONE)
    table = {"phase": "action", "actions": ["duel", "quest", "treasure", "lore"]}
    open_save(page, app, play(scene(robin(cards=["Stable Lad"]), morgan(), **table), "Lore"))
    expect_in_sight(slot := page.locator(".lit[data-verb=start]"))
    touch(page, slot)
    page.evaluate("scrollTo(0, 0)")
    page.get_by_text("↓ Part with Stable Lad").click()
    expect_in_sight(page.locator(".lit[data-verb=part]"))
    expect(page.locator(".more-choices")).to_have_count(0)


def test_nothing_points_to_choices_that_wait_behind_a_result_or_a_tab(app, new_page):
    page = new_page(SHORT_PHONE)
    game = new_game("missions-in-pavel", ["A", "B", "C"], seed=1)
    bids = (each for each in play_at_random(game, 0) if each.moves()[0].verb == "bid")
    game = next(each for each in bids if len(each.waiting) == 1)
    open_save(page, app, game)
    lift_curtain(page)
    spend(page, page.locator("[data-verb=bid]").first)
    while not page.locator(".pavel-tray").count():
        page.locator("[data-verb=ready], [data-verb=roll], [data-verb=begin]").last.click()
        page.wait_for_timeout(600)
    expect(page.locator("[data-verb=continue]")).to_be_visible()
    assert not page.locator(".more-choices").is_visible()
    lift_curtain(page)
    page.locator(".pavel-tabs button").last.click()
    assert not page.locator(".more-choices").is_visible()


def test_the_star_says_where_its_points_come_from(app, new_page):
    page = new_page(SHORT_PHONE)
    page.goto(f"{app.url}/#/learn/1/1")
    page.locator(PROMPT).get_by_role("button", name="Explain the score").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("2.5 is the score if the game ended now")
    expect(dialog.locator("dl > div")).to_have_text(["The Celebrated 5 split two ways2.5"])
    assert serious_violations(page) == []


def test_a_duel_won_on_level_totals_names_the_ability(app, new_page):
    page = new_page(PHONE)
    table = {"phase": "action", "actions": ["lore", "quest", "treasure", "duel"]}
    hero = Player("Robin", "The Princess", green=5, cards=["Last Stand"], at="Waterfall Kingdom")
    dice = {"monster": ["red"], "dueling": ["green"]}
    game = position(hero, Player("Morgan", "The Knight"), on_top=["Goblin"], dice=dice, **table)
    open_save(page, app, play(game, "Duel"))
    expect(page.locator(".duel")).to_contain_text("Last Stand wins a tie.")
    touch(page, page.locator("[data-verb=roll]"))
    expect(page.locator(".verdict")).to_have_text("Robin wins: 5 to 5, with Last Stand")


def test_while_waiting_the_bar_shows_none_of_your_figures_and_quotes_the_question(app, new_page):
    ada, bo = new_page(PHONE), new_page(PHONE)
    code = open_table(ada, app.url)
    sit(ada, "Ada")
    bo.goto(f"{app.url}/#/table/{code}")
    sit(bo, "Bo")
    ada.get_by_role("button", name="Start with 2 players").click()
    expect(ada.locator(f"{PROMPT} .purse")).to_be_visible()
    keep_a_quest(ada)
    expect(ada.locator(".prompt-who")).to_have_text("Waiting for Bo")
    expect(ada.locator(f"{PROMPT} q")).to_have_text("Keep one of your two starting Quests.")


def test_an_onlooker_of_a_friend_challenge_is_told_who_bids():
    game = play(pavel.EXERCISES["A Friend Challenge"].game.copy(), "Challenge Sam")
    assert (
        game.view(0)["prompt"]["text"]
        == "A Friend Challenge: Robin and Sam each make a sealed bid."
    )


@pytest.mark.parametrize("name", ["lore", "missions-in-pavel", "lorcana", "arthurs-realm"])
def test_the_menus_title_is_ink_on_paper(app, new_page, name):
    page = new_page(PHONE)
    open_save(page, app, play_out(brief_game(name, ["A", "B"], 1), 1))
    page.get_by_role("button", name="See the table").click()
    page.get_by_label("Menu").click()
    title = page.get_by_role("dialog").get_by_role("heading", name="Menu")
    expect(title).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(title).to_have_css("color", "rgb(44, 34, 24)")


@pytest.mark.parametrize(
    ("size", "totals"),
    [(SHORT_PHONE, ".pad-total"), (DESKTOP, ".pad-sums tfoot td")],
    ids=["phone", "desktop"],
)
def test_the_final_score_shows_all_four_totals(app, new_page, size, totals):
    page = new_page(size)
    open_save(page, app, load_game(FOLDER / "v1-lore-finished.json"))
    expect(page.locator(totals)).to_have_count(4)
    for total in page.locator(totals).all():
        expect(total).to_be_in_viewport(ratio=1)
        expect_in_sight(total)


def test_every_part_of_the_final_score_has_room_for_its_number(app, new_page):
    page = new_page(SHORT_PHONE)
    open_save(page, app, load_game(FOLDER / "v1-lore-finished.json"))
    expect(page.locator(".pad-bar")).to_have_count(4)
    parts = page.locator(".pad-bar > span").all()
    assert "2.5" in [part.text_content() for part in parts]
    for part in parts:
        assert part.inner_text() == part.text_content()
        assert part.evaluate("(it) => it.scrollWidth <= it.clientWidth")


def test_the_labels_of_a_long_games_chart_keep_apart(app, new_page):
    page = new_page(SHORT_PHONE)
    open_save(page, app, play_out(new_game("missions-in-pavel", ["A", "B", "C"], seed=1), 1))
    page.get_by_role("button", name="Review the game").click()
    expect(page.locator(".chances h3")).to_contain_text("by round", timeout=120_000)
    expect(page.get_by_label("Winning chances worked out")).to_be_hidden(timeout=120_000)
    assert overlapping(page.locator(".chances-period > span:visible")) == []


@pytest.fixture
def placing(app, new_page):
    """A page that asks where a character goes, with the map seen from far off."""
    page = new_page(SHORT_PHONE)
    game = first(
        brief_game("arthurs-realm", ["A", "B"], 0), "Deploy", lambda g: len(g.moves()) > 12
    )
    open_save(page, app, game)
    expect(page.locator(".realm-world")).to_have_attribute("data-distance", "far")
    page.wait_for_timeout(500)  # The map glides into place.
    return page


def test_place_names_can_be_read_while_placing_a_character(placing):
    names = placing.locator(".realm-plate.lit")
    assert min(name.bounding_box()["height"] for name in names.all()) >= 13
    assert overlapping(names) == []


def test_a_touch_anywhere_on_a_places_name_goes_to_that_place(placing):
    stolen = placing.locator(".realm-plate.lit").evaluate_all("""(names) => names.filter((name) => {
      const { x, y, width, height } = name.getBoundingClientRect();
      return [0.05, 0.5, 0.95].some((along) => {
        const top = name.getRootNode().elementFromPoint(x + width * along, y + height / 2);
        return top?.closest(".realm-space")?.contains(name) === false;
      });
    }).map((name) => name.textContent)""")
    assert stolen == []
    forest = placing.locator(".realm-plate", has_text="Enchanted Forest")
    box = forest.bounding_box()
    placing.touchscreen.tap(box["x"] + box["width"] * 0.85, box["y"] + box["height"] / 2)
    expect(forest.locator("..").locator(".realm-piece")).to_have_count(1)


def test_a_card_set_aside_is_touched_to_take_it_back(app, new_page):
    page = new_page(SHORT_PHONE)
    open_save(page, app, load_game(FOLDER / "before-notes" / "v1-lorcana.json"))
    page.locator("[data-verb=ready]").click()
    for card in range(7):
        expect_in_sight(page.locator(f'.lit[data-target="hand:{card}"]'))
    touch(page, page.locator("[data-marked=true] .lit").first)
    expect(page.locator("[data-marked=true]")).to_have_count(1)
    expect(page.locator("[data-verb=keep]")).to_have_text("Replace 1 card")


@pytest.mark.parametrize("size", [PHONE, SHORT_PHONE], ids=["844", "720"])
@pytest.mark.parametrize("name", ["lore", "lorcana", "arthurs-realm"])
def test_a_hint_leaves_the_cards_that_it_compares_in_sight(app, new_page, size, name):
    page, game = new_page(size), new_game(name, ["Ada", "Bo"], seed=1)
    while game.moves()[0].verb in ("start", "cut"):
        game.play(game.moves()[0])
    game.seating.bots = {1 - game.to_act: "heuristic"}
    open_save(page, app, game)
    cards = page.locator("[data-verb]:not(.prompt *)")
    expect_in_sight(cards)
    page.get_by_label("Hint").click()
    expect_in_sight(page.get_by_role("button", name="Play it"))
    hint = page.locator(".coach-hint").bounding_box()
    assert hint["y"] + hint["height"] <= min(card.bounding_box()["y"] for card in cards.all())
