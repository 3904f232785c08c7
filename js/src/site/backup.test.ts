import { beforeEach, expect, test } from "vitest";
import { stubStorage } from "../kit/storage.stub";
import { clashesOf, gamesAhead, restore } from "./backup";

const [PLAY, SHEET] = ["lore-widgets:pad:play:1", "lore-widgets:pad:sheet"];
const entry = (data: unknown) => JSON.stringify({ version: 1, data });
const game = (version: number, moves: number) => ({
  id: "a",
  version,
  record: JSON.stringify({ moves }),
  save: "",
});
const holding = (...games: object[]) => ({ read: async () => games, write: async () => "done" });

let storage: Record<string, string>;
beforeEach(() => {
  ({ storage } = stubStorage());
});

test("a game is further on by its moves, however often they were undone", async () => {
  const [played, undone] = [game(2, 2), game(4, 0)];
  expect((await gamesAhead(holding(played), { games: [undone] })).further).toEqual([]);
  expect((await gamesAhead(holding(undone), { games: [played] })).further).toEqual([
    { id: "a", after: 4, game: played },
  ]);
});

test("a deleted play comes back unasked, and costs no sheet", async () => {
  Object.assign(storage, { [PLAY]: entry(null), [SHEET]: entry("begun") });
  const backup = { games: [], storage: { [PLAY]: entry("played"), [SHEET]: entry(null) } };
  expect(clashesOf(backup)).toEqual([]);
  await restore(holding(), [], backup, []);
  expect([storage[PLAY], storage[SHEET]]).toEqual([entry("played"), entry("begun")]);
});
