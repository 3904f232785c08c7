import * as v from "valibot";
import { expect, test } from "vitest";
import {
  addLoreCard,
  chipsAt,
  Draft,
  draftOf,
  fieldsOf,
  finishLore,
  goTo,
  next,
  press,
  readSum,
  removeChip,
  removeLoreCard,
  reseat,
  settle,
  toggleLeader,
  undo,
  withPlay,
} from "./draft";
import { AS_PRINTED, blankTally, COLOURS } from "./play";

const start = draftOf({
  id: "play",
  date: "2026-03-14T19:30:00.000Z",
  players: ["Ana", "Ben", "Cleo"].map((name, seat) => ({
    tally: blankTally(name),
    colour: COLOURS[seat],
    character: "",
  })),
  rewards: [{ name: "Friend", points: 4, most: null, leaders: [], stand_in: false }],
  options: AS_PRINTED,
});
const atQuests = goTo(start, { field: "quests", seat: 0 });
const column = (draft: Draft, field: string) => draft.play.players.map(({ tally }) => tally[field]);

test("a count moves on by itself, across or down, and a card waits for more", () => {
  expect(press(start, 2, "category").at).toEqual({ field: "lore_solo", seat: 1 });
  expect(press(start, 2, "player").at).toEqual({ field: "lore_shared", seat: 0 });
  expect(chipsAt(press(press(atQuests, 8, "player"), 5, "player"))).toEqual([8, 5]);
});

test.each(["category", "player"] as const)("going by %s visits every cell once", (order) => {
  let draft = start;
  const visited = new Set();
  for (let cells = 0; cells < 3 * 8; cells++) {
    expect(draft.step).toBe("sheet");
    visited.add(JSON.stringify(draft.at));
    draft = next(draft, order);
  }
  expect([visited.size, draft.step]).toEqual([24, "rewards"]);
});

test.each([
  ["8+5+3", "quests", [8, 5, 3]],
  [" 8 + 5 0+", "quests", [8, 5, 0]],
  ["４＋１２", "quests", [4, 12]],
  ["3−5", "other", [3, -5]],
  ["8-5", "quests", undefined],
  ["2.5", "other", undefined],
  ["8,5", "quests", undefined],
  ["1000", "gems", undefined],
  ["-", "other", undefined],
] as const)("typing %s for %s", (typed, field, terms) => {
  expect(readSum(typed, field)).toEqual(terms);
});

test("what was typed is entered on leaving the cell", () => {
  const left = goTo({ ...atQuests, typed: "8+5+3" }, { field: "renown", seat: 1 });
  expect(column(left, "quests")).toEqual([[8, 5, 3], [], []]);
  expect(column(settle({ ...left, typed: "9+8" }), "renown")).toEqual([0, 17, 0]);
});

test("cubes count as Lore alone, shared or started, and can be taken back", () => {
  const cards = [
    [0, 0],
    [0, 1],
    [2, 1],
    [2, null],
  ].map(([starter, flipper]) => ({ starter, flipper }));
  const draft = cards.reduce(addLoreCard, start);
  expect(["lore_solo", "lore_shared", "lore_started"].map((field) => column(draft, field))).toEqual(
    [
      [1, 0, 0],
      [1, 2, 1],
      [0, 0, 1],
    ],
  );
  expect(column(removeLoreCard(draft, 1), "lore_shared")).toEqual([0, 1, 1]);
  expect(removeChip(draft, 0).lore).toEqual([]);
});

test("after cubes, the next player is not asked for Lore again", () => {
  const done = finishLore(addLoreCard(start, { starter: 0, flipper: 1 }), "player");
  expect(next(goTo(done, { field: "renown", seat: 0 }), "player").at).toEqual({
    field: "quests",
    seat: 1,
  });
});

test("undo goes back through every kind of edit", () => {
  const edits = [
    (d: Draft) => addLoreCard(d, { starter: 1, flipper: 2 }),
    (d: Draft) => press(d, 3, "category"),
    (d: Draft) => finishLore(d, "category"),
    (d: Draft) => press(d, 8, "category"),
    (d: Draft) => settle({ ...d, typed: "5+3" }),
    (d: Draft) => removeChip(d, 1),
    (d: Draft) => next(d, "category"),
  ];
  let draft = start;
  for (const edit of edits) {
    expect(undo(edit(draft))).toEqual(draft);
    draft = v.parse(Draft, edit(draft));
  }
  expect(column(draft, "quests")[0]).toEqual([8, 3]);
});

test("gems and started Lore have rows only when they count", () => {
  const options = { ...AS_PRINTED, gems_per_point: 2, started_lore_points: 3 };
  const housed = goTo(withPlay(start, { options }), { field: "gems", seat: 2 });
  expect(fieldsOf(housed.play).filter((field) => !fieldsOf(start.play).includes(field))).toEqual([
    "lore_started",
    "gems",
  ]);
  expect(withPlay(housed, { options: AS_PRINTED }).at).toEqual(start.at);
});

test("players keep their entries and rewards through a change of name or company", () => {
  const draft = toggleLeader(toggleLeader(press(atQuests, 8, "player"), 0, "Ana"), 0, "Ben");
  const seat = (name: string, was: string | undefined, at: number) => ({
    name,
    was,
    colour: COLOURS[at],
    character: "",
  });
  const renamed = reseat(draft, [
    seat("Anna", "Ana", 0),
    seat("Ben", "Ben", 1),
    seat("Cleo", "Cleo", 2),
    seat("Dev", undefined, 3),
  ]);
  expect(column(v.parse(Draft, undo(renamed)), "name")).toEqual(["Anna", "Ben", "Cleo", "Dev"]);
  expect(column(undo(renamed), "quests")[0]).toEqual([]);
  const fewer = v.parse(Draft, reseat(draft, [seat("Anna", "Ana", 0), seat("Cleo", "Cleo", 1)]));
  expect([column(fewer, "quests"), fewer.play.rewards[0].leaders]).toEqual([[[8], []], ["Anna"]]);
});

test("cubes take the place of the Lore that was counted, until they are undone", () => {
  const counted = press(press(start, 2, "category"), 1, "category");
  const alone = ({ play }: Draft) => play.players.map(({ tally }) => tally.lore_solo);
  const first = addLoreCard(draftOf(counted.play), { starter: 0, flipper: 0 });
  expect(alone(addLoreCard(first, { starter: 0, flipper: 0 }))).toEqual([2, 0, 0]);
  expect(alone(undo(first))).toEqual([2, 1, 0]);
});

test("a row that is emptied stays until it is left, so that a correction goes into it", () => {
  const players = start.play.players.map((each) => ({ ...each, tally: { ...each.tally } }));
  players[1].tally.gems = 3;
  const atGems = goTo(withPlay(start, { players }), { field: "gems", seat: 1 });
  const corrected = press(removeChip(atGems, 0), 5, "category");
  expect(column(corrected, "gems")).toEqual([0, 5, 0]);
  expect(column(corrected, "lore_solo")).toEqual([0, 0, 0]);
});
