import { expect, test } from "vitest";
import { stubStorage } from "../kit/storage.stub";
import { KEY, NO_PROGRESS, storedProgress, withStars } from "./progress";

const VERSION_1 =
  '{"version":1,"stars":{"1/Move":3,"2/Enchantments":1},' +
  '"trail":{"seed":"ab12","moves":[[0,"keep","quests:3"]]},"firstDayDone":true}';

test("version 1 is read, and written back with its trail's revision", () => {
  stubStorage({ [KEY]: VERSION_1 });
  const progress = storedProgress.get();
  expect(progress.stars).toEqual({ "1/Move": 3, "2/Enchantments": 1 });
  const { storage } = stubStorage();
  storedProgress.set(progress);
  expect(storage[KEY]).toBe(VERSION_1.replace("]]}", ']],"revision":1}'));
});

test("a trail keeps the revision of its rules", () => {
  stubStorage({ [KEY]: '{"trail":{"seed":"ab12","moves":[],"revision":2}}' });
  expect(storedProgress.get().trail?.revision).toBe(2);
});

test.each(["", "null", "[]", VERSION_1.slice(0, 30), '{"stars":{"a":9},"trail":{"seed":1}}'])(
  "%s is no progress",
  (text) => {
    stubStorage({ [KEY]: text });
    expect(storedProgress.get()).toEqual(NO_PROGRESS);
  },
);

test("what is sound outlasts what is not", () => {
  stubStorage({ [KEY]: '{"stars":{"a":9,"b":2,"c":"3"},"trail":{"seed":"x","moves":[[0]]}}' });
  expect(storedProgress.get()).toEqual({ ...NO_PROGRESS, stars: { b: 2 } });
});

test("a worse second go keeps the better result", () => {
  expect(withStars(withStars(NO_PROGRESS, "1/Move", 3), "1/Move", 1).stars["1/Move"]).toBe(3);
});
