// The form that a result takes, whether Python or its twin worked it out.

import type { Award, Score as KernelScore, Line } from "../../../generated/lore";
import type { Player } from "./play";

export type Standing = Player & { place: number; total: number; lines: Line[] };

export interface Score {
  /** Best first. Players who stay tied share a place. */
  ranking: Standing[];
  reason: string;
  awards: Award[];
  /** Counts that the box cannot produce. They are scored all the same. */
  notes: string[];
}

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
export const pointsOf = (lines: Line[]) => sum(lines.map((line) => line.points));

export function fromKernel(score: KernelScore, players: Player[]): Score {
  const { totals, places, breakdown, reason, awards, notes } = score;
  const ranking = players.map((player) => {
    const { name } = player.tally;
    return {
      ...player,
      place: places[name],
      total: totals[name],
      lines: breakdown[name],
    } as Standing;
  });
  return { ranking: ranking.sort((a, b) => a.place - b.place), reason, awards, notes };
}
