import { expect, test } from "vitest";
import { placeOf } from "./open-row";

const [IMP, OGRE, WYRM] = ["Imp", "Ogre", "Wyrm"].map((name) => ({ name, red: "1" }));

test.each([
  [[IMP, OGRE, WYRM], 1, "same"],
  [[OGRE, OGRE], 1, "same"],
  [[OGRE, WYRM], 0, "same"],
  [[{ ...OGRE, red: "2" }, WYRM], 0, "changed"],
  [[IMP, WYRM], 2, "removed"],
])("an Ogre opened second is, among %j, at %i and %s", (sheet, index, fate) => {
  const rows = sheet.map((cells) => ({ cells, face: null, by_hand: false }));
  const open = { sheet: "monsters", index: 1, was: OGRE, typed: null };
  expect(placeOf(open, rows)).toEqual({ index, fate });
});

test("a row with no name is not taken for another that has none", () => {
  const rows = ["1", "2"].map((gems) => ({ cells: { gems }, face: null, by_hand: false }));
  const open = (index: number) => ({ sheet: "die", index, was: { gems: "3" }, typed: null });
  expect(placeOf(open(2), rows)).toEqual({ index: 2, fate: "removed" });
  expect(placeOf(open(1), rows)).toEqual({ index: 1, fate: "changed" });
});
