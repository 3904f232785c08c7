import { expect, test } from "vitest";
import { linesOf } from "./chart";

const players = ["Ada", "Ben", "Cleo", "Dev"];
const even = { chances: [0.5, 0.5, 0.5, 0.5] };

test("teammates share a line", () => {
  expect(linesOf(players, [even, { chances: [0.7, 0.3, 0.7, 0.3] }])).toEqual([
    { seat: 0, name: "Ada and Cleo" },
    { seat: 1, name: "Ben and Dev" },
  ]);
});

test("an even start is no sign of a team", () => {
  expect(linesOf(players, [even]).map(({ name }) => name)).toEqual(players);
});
