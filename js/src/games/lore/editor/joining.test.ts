import { expect, test } from "vitest";
import { withItem, withPhrase } from "./joining";

test.each([
  ["", "gain 1 gem"],
  ["do nothing", "gain 1 gem"],
  ["take a Relic", "take a Relic and gain 1 gem"],
  ["take a Relic or ", "take a Relic or gain 1 gem"],
  ["if it is dawn,", "if it is dawn, gain 1 gem"],
  ["you may", "you may gain 1 gem"],
  ["pay 2 gems to", "pay 2 gems to gain 1 gem"],
])("an effect is added to %j", (cell, joined) => {
  expect(withPhrase(cell, "gain 1 gem", "effect")).toBe(joined);
});

test("other phrases cannot be joined, so they replace", () => {
  expect(withPhrase("on your turn", "in your duel", "timing")).toBe("in your duel");
});

test("an item follows one comma", () => {
  expect(["", "lore", "lore, "].map((cell) => withItem(cell, "duel"))).toEqual([
    "duel",
    "lore, duel",
    "lore, duel",
  ]);
});
