import { beforeEach, expect, test, vi } from "vitest";
import { rememberedPack, rememberPack } from "./remembered";

const KEY = "lore-widgets:pack";
const VERSION_1 = `{"version":1,"name":"My box",
  "tables":{"rewards":[{"name":"The Miser","points":"4","most":"gems"}]},
  "rewards":[{"name":"The Miser","points":4,"most":"gems","stand_in":false}]}`;
const PACK = {
  name: "My box",
  tables: { rewards: [{ name: "The Miser", points: "4", most: "gems" }] },
  rewards: [{ name: "The Miser", points: 4, most: "gems", stand_in: false }],
};

const stored = new Map<string, string>();

beforeEach(() => {
  stored.clear();
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    removeItem: (key: string) => stored.delete(key),
  });
});

test("version 1 is read", () => {
  stored.set(KEY, VERSION_1);
  expect(rememberedPack()).toEqual(PACK);
});

test("a pack is remembered until it is put away", () => {
  rememberPack(PACK);
  expect(rememberedPack()).toEqual(PACK);
  rememberPack(null);
  expect(rememberedPack()).toBeNull();
});

test.each(["{", "null", '{"version":1}', VERSION_1.replace(":1,", ":2,")])(
  "what cannot be read is no pack, and is left alone: %s",
  (text) => {
    stored.set(KEY, text);
    expect(rememberedPack()).toBeNull();
    expect(stored.get(KEY)).toBe(text);
  },
);

test("a browser without storage says so", () => {
  vi.stubGlobal("localStorage", undefined);
  expect(rememberPack(PACK)).toBe(false);
  expect(rememberedPack()).toBeNull();
});

test("each game has a pack of its own", () => {
  stored.set(`${KEY}:arthurs-realm`, '{"version":1,"name":"Mine","tables":{},"rewards":[]}');
  rememberPack(PACK);
  expect([rememberedPack()?.name, rememberedPack("arthurs-realm")?.name]).toEqual([
    "My box",
    "Mine",
  ]);
});
