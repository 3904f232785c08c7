// What games/pavel/view.py sends.

import type { LogEntry, PlayView } from "../kit/types";

export const STATS = ["POW", "SPD", "BRN", "CHA", "WIL"] as const;
export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export interface Power {
  name: string;
  text: string;
}

interface Face {
  id: string;
  name: string;
  emblem: string;
}

export interface HeroFace extends Face {
  stand_in: boolean;
  stats: Stats;
  ability: Power;
}

export interface MissionFace extends Face {
  flavour: string;
  stat: Stat;
  affinities: string[];
  group: boolean;
  stand_in: boolean;
}

export interface TavernFace extends Face {
  text: string;
  kind: "offensive" | "defensive" | "tactical" | "wild";
}

export interface Hero {
  card: HeroFace;
  stats: Stats;
  glory: number;
  meditations: number;
  /** The one in force, which may be a copy. */
  ability: Power & { uses: number | null; status: string };
  effects: Power[];
  cards: number;
  /** These two are null for all but their owner. */
  hand: TavernFace[] | null;
  soul: string | null;
  rank: number;
}

export interface Mission {
  card: MissionFace;
  follow_up: boolean;
  fate: number | null;
  difficulty: "easy" | "hard" | null;
  glory: number | null;
  /** For the Reader and a spy only. */
  target: number | null;
  /** What anyone can work out about the target. */
  range: [number, number] | null;
  /** The stat that the viewer would spend. */
  stat: Stat;
  affinity: boolean;
  queue: number[];
  /** No points means a Meditation. */
  passed: { seat: number; points: number | null }[];
}

export interface Effort {
  seat: number;
  points: number;
  stat: Stat;
  bonus: number;
  affinity: number | null;
  won: boolean;
  glory: number;
}

export interface Outcome {
  number: number;
  kind: "attempt" | "courage" | "duel" | "group";
  mission: MissionFace;
  efforts: Effort[];
  gamble: number | null;
  /** The group fell short, and may yet gamble. */
  pending: boolean;
}

export interface Clock {
  round: number;
  rounds: number;
  stage: number;
  reader: number;
  challenger: number | null;
  next_shop: number | null;
}

export interface Shop {
  left: number[];
  bought: Stats[];
  most: number;
}

export interface View extends PlayView {
  clock: Clock;
  mission: Mission | null;
  duel: { seats: [number, number]; sealed: number[]; mine: number | null } | null;
  group: {
    voting: boolean;
    sealed: number[];
    members: number[];
    drafted: number[];
    my_vote: boolean | null;
    mine: number | null;
  } | null;
  shop: Shop | null;
  outcome: Outcome | null;
  die: { number: number; seat: number; face: number; purpose: string } | null;
  heroes: Hero[];
  deck: number;
  log: LogEntry[];
}
