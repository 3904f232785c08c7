import { expect, test } from "vitest";
import { bgStatsLink } from "./bg-stats";
import { AS_PRINTED, blankTally } from "./play";

test("the link carries the play as URL-encoded JSON", () => {
  const link = bgStatsLink({
    id: "play-1",
    date: "2026-03-14T19:30:00.000Z",
    players: [
      { tally: { ...blankTally("Bo"), quests: [5] }, colour: "red", character: "" },
      { tally: { ...blankTally("A & #1"), quests: [8] }, colour: "blue", character: "Knight" },
    ],
    rewards: [],
    options: AS_PRINTED,
  });
  expect(link).toMatch(/^https:\/\/app\.bgstatsapp\.com\/createPlay\.html\?data=[^&#]+$/);
  expect(JSON.parse(new URL(link).searchParams.get("data") ?? "")).toMatchObject({
    sourcePlayId: "play-1",
    playDate: "2026-03-14 19:30:00",
    game: { name: "Lore", highestWins: true },
    players: [
      { name: "A & #1", role: "Knight", rank: 1, score: 8, winner: true },
      { name: "Bo", rank: 2, score: 5, winner: false },
    ],
  });
});
