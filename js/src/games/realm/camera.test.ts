import { expect, test } from "vitest";
import { confine, framing, zoomed } from "./camera";
import { edge, SIDES, sideFacing } from "./geography";

test("the map cannot be dragged out of its window or shrunk smaller than it", () => {
  const lost = { at: [-900, 9000] as [number, number], scale: 1 };
  expect(confine(lost, [1000, 800], [400, 200])).toEqual({ at: [200, 700], scale: 1 });
  expect(confine({ ...lost, scale: 0.01 }, [1000, 800], [400, 200])).toEqual({
    at: [500, 400],
    scale: 0.25,
  });
});

test("zooming keeps the place under the fingers where it is", () => {
  const { at, scale } = zoomed({ at: [500, 400], scale: 0.5 }, 2, [100, -50]);
  expect([at[0] + 100 / scale, at[1] - 50 / scale]).toEqual([700, 300]);
});

test("framing backs away only as far as it must", () => {
  expect(framing([[10, 20]], [100, 100], [400, 400], 1)).toEqual({ at: [10, 20], scale: 1 });
  const apart: [number, number][] = [
    [0, 0],
    [700, 0],
  ];
  expect(framing(apart, [100, 100], [400, 400], 1)).toEqual({ at: [350, 0], scale: 0.5 });
});

test("neighbours draw their shared edge alike", () => {
  const middle = { column: 4, row: 2 };
  const around = [3, 5, 2, 6].flatMap((column) => [1, 2, 3].map((row) => ({ column, row })));
  const touching = around.filter((cell) => sideFacing(middle, cell) >= 0);
  expect(touching.map((cell) => sideFacing(middle, cell)).sort()).toEqual(SIDES);
  for (const cell of touching) {
    const ours = edge(middle, sideFacing(middle, cell)).flat();
    const theirs = edge(cell, sideFacing(cell, middle)).reverse().flat();
    expect(ours).toEqual(theirs.map((value) => expect.closeTo(value)));
  }
});
