import { expect, test } from "vitest";
import { search } from "./search";

const NAMES = ["Lancelot du Lac", "Sir Lamorak", "King Mark", "Sir Breunor, La Cote Mal Taillée"];

test.each([
  ["Sir Lancelot", ["Lancelot du Lac"]],
  ["sir lam", ["Sir Lamorak"]],
  ["KING", ["King Mark"]],
  ["taillee", ["Sir Breunor, La Cote Mal Taillée"]],
  ["Sir Nobody", []],
  ["queen", []],
  [" ", NAMES],
])("%s", (typed, found) => {
  expect(search(NAMES, typed, (name) => name)).toEqual(found);
});
