import { expect, test } from "vitest";
import { sharing } from "./sharing";

test("what is equal keeps its identity, and what changed does not", () => {
  const last = { hand: [{ name: "Golem" }, { name: "Hydra" }], gems: 1 };
  const next = { hand: [{ name: "Golem" }], gems: 1 };
  const shared = sharing(last, next);
  expect(shared).toEqual(next);
  expect(shared.hand[0]).toBe(last.hand[0]);
  expect(sharing(last, structuredClone(last))).toBe(last);
});

test.each([
  [[], {}],
  [{ a: 1 }, { b: 1 }],
  [{ a: {} }, { a: null }],
  [null, { a: 1 }],
])("%j gives way to %j", (last, next) => expect(sharing(last, next)).toStrictEqual(next));
