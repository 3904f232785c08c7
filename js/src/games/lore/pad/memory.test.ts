import { beforeEach, expect, test, vi } from "vitest";
import { stubStorage } from "../../../kit/storage.stub";
import stored from "./fixtures/storage-v1.json";

const KEY = "lore-widgets:pad:";
const { date: _, ...GAME } = { ...stored[`${KEY}play:play-00000000000000a1`].data, id: "game-2" };

let storage: Record<string, string>;
let fill: (full: boolean) => void;

/** The modules as a new tab loads them. */
async function open() {
  vi.resetModules();
  return { ...(await import("./memory")), ...(await import("../../../kit/storage")) };
}

beforeEach(() => {
  ({ storage, fill } = stubStorage());
  for (const [key, entry] of Object.entries(stored)) storage[key] = JSON.stringify(entry);
});

test("version 1 is read", async () => {
  const { settings, storedSheets, allPlays, everyTab } = await open();
  expect(settings.get()).toEqual(stored[`${KEY}settings`].data);
  expect(storedSheets().own.get()).toEqual(stored[`${KEY}sheet`].data);
  expect(allPlays()).toEqual([stored[`${KEY}play:play-00000000000000a1`].data]);
  expect(everyTab.troubles.size).toBe(0);
});

test("a game is recorded once, and stays deleted", async () => {
  const { recordPlay, deletePlay, findPlay, allPlays } = await open();
  recordPlay(GAME);
  recordPlay({ ...GAME, players: GAME.players.toReversed() });
  expect(findPlay(GAME.id)).toMatchObject(GAME);
  deletePlay(GAME.id);
  (await open()).recordPlay(GAME);
  expect(allPlays()).toHaveLength(1);
});

test("two tabs keep each other's changes", async () => {
  const [one, two] = [await open(), await open()];
  for (const tab of [one, two]) expect(tab.settings.get().hide_totals).toBe(false);
  one.remember({ hide_totals: true });
  two.remember({ order: "category" });
  one.recordPlay(GAME);
  two.recordPlay({ ...GAME, id: "game-3" });
  expect(one.settings.get()).toMatchObject({ hide_totals: true, order: "category" });
  expect(one.allPlays()).toHaveLength(3);
});

test("what does not fit is held, and saved once there is room", async () => {
  const { recordPlay, allPlays, remember, everyTab } = await open();
  fill(true);
  recordPlay(GAME);
  expect([allPlays().length, [...everyTab.troubles]]).toEqual([2, ["full"]]);
  fill(false);
  remember({});
  expect([(await open()).allPlays().length, [...everyTab.troubles]]).toEqual([2, []]);
});

test("a newer version's entry is never overwritten", async () => {
  const newer = JSON.stringify({ version: 2, data: "something new" });
  storage[`${KEY}settings`] = newer;
  const { remember, settings, everyTab } = await open();
  remember({ hide_totals: true });
  expect([settings.get().hide_totals, [...everyTab.troubles]]).toEqual([true, ["newer"]]);
  expect(storage[`${KEY}settings`]).toBe(newer);
});

test.each(['{"version":1,"da', "null", '{"version":1,"data":{"id":7}}'])(
  "the damaged play %s is set aside, and costs no other",
  async (damaged) => {
    storage[`${KEY}play:other`] = damaged;
    const first = await open();
    expect([first.allPlays().length, [...first.everyTab.troubles]]).toEqual([1, ["damaged"]]);
    const later = await open();
    expect([later.allPlays().length, [...later.everyTab.troubles]]).toEqual([1, []]);
    expect(later.everyTab.setAside()).toContain(damaged);
  },
);
