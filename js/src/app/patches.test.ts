import { expect, test } from "vitest";
import { patched } from "./patches";

test("a patch changes a copy, which shares whatever it leaves alone", () => {
  const old = { heroes: [{ gems: 1 }, { gems: 2 }], log: ["a", "b"], clock: { day: 1 } };
  const before = structuredClone(old);
  const next = patched(old, {
    at: { heroes: { at: { 1: { at: { gems: { to: 5 } } } } }, log: { drop: 1, add: ["c"] } },
  }) as typeof old;
  expect(next).toEqual({ heroes: [{ gems: 1 }, { gems: 5 }], log: ["b", "c"], clock: { day: 1 } });
  expect(next.heroes[0]).toBe(old.heroes[0]);
  expect(next.clock).toBe(old.clock);
  expect(old).toEqual(before);
});
