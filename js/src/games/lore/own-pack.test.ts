import { beforeEach, expect, test } from "vitest";
import { stubStorage } from "../../kit/storage.stub";
import { ownPack } from "./own-pack";

const KEY = "lore-widgets:pack";
const VERSION_1 = `{"version":1,"name":"My box",
  "tables":{"rewards":[{"name":"The Miser","points":"4","most":"gems"}]},
  "rewards":[{"name":"The Miser","points":4,"most":"gems","stand_in":false}]}`;
const PACK = {
  name: "My box",
  tables: { rewards: [{ name: "The Miser", points: "4", most: "gems" }] },
  rewards: [{ name: "The Miser", points: 4, most: "gems", stand_in: false }],
};

let storage: Record<string, string>;

beforeEach(() => {
  ({ storage } = stubStorage());
});

test("version 1 is read", () => {
  storage[KEY] = VERSION_1;
  expect(ownPack.get()).toEqual(PACK);
});

test("a pack is remembered until it is put away", () => {
  ownPack.set(PACK);
  expect(ownPack.get()).toEqual(PACK);
  ownPack.set(null);
  expect(ownPack.get()).toBeNull();
});

test.each(["{", "null", '{"version":1}', VERSION_1.replace(":1,", ":2,")])(
  "what cannot be read is no pack, and is not lost: %s",
  (text) => {
    storage[KEY] = text;
    expect(ownPack.get()).toBeNull();
    expect(Object.values(storage)).toEqual([text]);
  },
);
