import { expect, test } from "vitest";
import { seating } from "./seating";

test("counters face outwards, clockwise from the near end", () => {
  const turns = (count: number) => seating(count, true).map(({ turn }) => turn);
  expect(turns(2)).toEqual([0, 180]);
  expect(turns(3)).toEqual([0, 90, 270]);
  expect(turns(6)).toEqual([90, 90, 90, 270, 270, 270]);
});

test.each([2, 3, 4, 5, 6])("%i counters have a place each, and can all stand upright", (count) => {
  const places = seating(count, false);
  expect(new Set(places.map(({ area }) => area)).size).toBe(count);
  expect(places.every(({ turn }) => turn === 0)).toBe(true);
});
