import { expect, test } from "vitest";
import { KEY, load, NO_PROGRESS, save, withStars } from "./progress";

const VERSION_1 =
  '{"version":1,"stars":{"1/Move":3,"2/Enchantments":1},' +
  '"trail":{"seed":"ab12","moves":[[0,"keep","quests:3"]]},"firstDayDone":true}';

function storeOf(text: string | null) {
  const items = new Map([[KEY, text]]);
  return () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  });
}

test("version 1 is read, and written back the same", () => {
  const progress = load(storeOf(VERSION_1));
  expect(progress.stars).toEqual({ "1/Move": 3, "2/Enchantments": 1 });
  const store = storeOf(null);
  expect(save(store, progress)).toBe(true);
  expect(store().getItem(KEY)).toBe(VERSION_1);
});

test.each([null, "", "null", "[]", VERSION_1.slice(0, 30), '{"stars":{"a":9},"trail":{"seed":1}}'])(
  "%s is no progress",
  (text) => expect(load(storeOf(text))).toEqual(NO_PROGRESS),
);

test("a newer version's progress is not overwritten", () => {
  const store = storeOf('{"version":2}');
  expect(save(store, NO_PROGRESS)).toBe(false);
  expect(store().getItem(KEY)).toBe('{"version":2}');
});

test("a browser that stores nothing is no error", () => {
  const refuse = () => {
    throw new Error("denied");
  };
  expect([load(refuse), save(refuse, NO_PROGRESS)]).toEqual([NO_PROGRESS, false]);
});

test("a worse second go keeps the better result", () => {
  expect(withStars(withStars(NO_PROGRESS, "1/Move", 3), "1/Move", 1).stars["1/Move"]).toBe(3);
});
