import { beforeEach, expect, test, vi } from "vitest";
import stored from "./fixtures/storage-v1.json";

const KEY = "lore-widgets:pad:";
const { date: _, ...GAME } = { ...stored[`${KEY}play:play-00000000000000a1`].data, id: "game-2" };

let storage: Record<string, string>;
let full: boolean;

/** The module as a new tab loads it. */
function open() {
  vi.resetModules();
  return import("./memory");
}

beforeEach(() => {
  full = false;
  storage = Object.create({
    getItem: (key: string) => storage[key] ?? null,
    removeItem: (key: string) => delete storage[key],
    setItem(key: string, value: string) {
      if (full) throw new Error("QuotaExceededError");
      storage[key] = value;
    },
  });
  for (const [key, entry] of Object.entries(stored)) storage[key] = JSON.stringify(entry);
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("dispatchEvent", () => {});
});

test("version 1 is read", async () => {
  const { settings, storedSheets, allPlays, shelf } = await open();
  expect(settings.get()).toEqual(stored[`${KEY}settings`].data);
  expect(storedSheets().own.get()).toEqual(stored[`${KEY}sheet`].data);
  expect(allPlays()).toEqual([stored[`${KEY}play:play-00000000000000a1`].data]);
  expect(shelf.troubles.size).toBe(0);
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
  const { recordPlay, allPlays, remember, shelf } = await open();
  full = true;
  recordPlay(GAME);
  expect([allPlays().length, [...shelf.troubles]]).toEqual([2, ["full"]]);
  full = false;
  remember({});
  expect([(await open()).allPlays().length, [...shelf.troubles]]).toEqual([2, []]);
});

test("a newer version's entry is never overwritten", async () => {
  const newer = JSON.stringify({ version: 2, data: "something new" });
  storage[`${KEY}settings`] = newer;
  const { remember, settings, shelf } = await open();
  remember({ hide_totals: true });
  expect([settings.get().hide_totals, [...shelf.troubles]]).toEqual([true, ["newer"]]);
  expect(storage[`${KEY}settings`]).toBe(newer);
});

test.each(['{"version":1,"da', "null", '{"version":1,"data":{"id":7}}'])(
  "the damaged play %s is set aside, and costs no other",
  async (damaged) => {
    storage[`${KEY}play:other`] = damaged;
    const first = await open();
    expect([first.allPlays().length, [...first.shelf.troubles]]).toEqual([1, ["damaged"]]);
    const later = await open();
    expect([later.allPlays().length, [...later.shelf.troubles]]).toEqual([1, []]);
    expect(later.shelf.setAside()).toContain(damaged);
  },
);
