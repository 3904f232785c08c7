import { nameKey, type Play } from "./play";
import { score } from "./scoring";
import { type Standing, sum } from "./standings";

export interface Career {
  name: string;
  plays: number;
  /** A shared victory is a win for each who shared it. */
  wins: number;
  average: number;
  best: number;
}

/** By player or by character, most wins first. A name is spelled as in the first play given. */
export function careers(plays: Play[], by: "player" | "character"): Career[] {
  const groups = new Map<string, { name: string; games: Standing[] }>();
  for (const standing of plays.flatMap((play) => score(play).ranking)) {
    const name = by === "player" ? standing.tally.name : standing.character;
    const group = groups.get(nameKey(name)) ?? { name, games: [] };
    group.games.push(standing);
    if (name) groups.set(nameKey(name), group);
  }
  return [...groups.values()]
    .map(({ name, games }) => {
      const totals = games.map((game) => game.total);
      const wins = games.filter((game) => game.place === 1).length;
      const average = sum(totals) / games.length;
      return { name, plays: games.length, wins, average, best: Math.max(...totals) };
    })
    .sort((a, b) => b.wins - a.wins || b.average - a.average);
}
