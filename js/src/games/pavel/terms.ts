import type { Stat } from "../../generated/pavel";

export const STATS: Stat[] = ["POW", "SPD", "BRN", "CHA", "WIL"];

export type Stats = Record<Stat, number>;
