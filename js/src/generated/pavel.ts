// Written by `make generate` from the types in Python. Do not edit.

import type * as shared from "./shared";

export interface Ability {
  name: string;
  text: string;
  /** How many are left. None if there is no limit. */
  uses: number | null;
  status: string;
}

export interface Choices {
  characters: HeroFace[];
}

export interface Clock {
  round: number;
  rounds: number;
  stage: number;
  reader: number;
  challenger: number | null;
  /** The round of the Alchemist's next visit. */
  next_shop: number | null;
}

export type Contest = "attempt" | "courage" | "duel" | "group";

export interface Die {
  number: number;
  seat: number;
  face: number;
  purpose: string;
}

export interface Duel {
  seats: number[];
  /** Who has bid. */
  sealed: number[];
  /** The viewer's bid. */
  mine: number | null;
}

export interface Effort {
  seat: number;
  points: number;
  stat: Stat;
  bonus: number;
  /** None unless it is the viewer's. */
  affinity: number | null;
  won: boolean;
  glory: number;
}

export interface Face {
  id: string;
  name: string;
  emblem: string;
  stand_in: boolean;
}

export interface Group {
  voting: boolean;
  /** Who has voted, or else who has bid. */
  sealed: number[];
  members: number[];
  drafted: number[];
  my_vote: boolean | null;
  /** The viewer's bid. */
  mine: number | null;
}

export interface Hero {
  card: HeroFace;
  /** The points that are left. */
  stats: Record<Stat, number>;
  glory: number;
  meditations: number;
  /** The one in force, which may be a copy. */
  ability: Ability;
  effects: Power[];
  /** How many Tavern cards they hold. */
  cards: number;
  /** None in anyone else's view. */
  hand: TavernFace[] | null;
  /** None in anyone else's view, until the game is over. */
  soul: Soul | null;
  rank: number;
}

export interface HeroFace {
  id: string;
  name: string;
  emblem: string;
  stand_in: boolean;
  stats: Record<Stat, number>;
  ability: Power;
}

export interface Mission {
  card: MissionFace;
  follow_up: boolean;
  /** The one that the viewer would spend. */
  stat: Stat;
  /** Whether the viewer's soul has one with it. */
  affinity: boolean;
  /** The Challengers still to come. */
  queue: number[];
  /** Those who have had their turn. */
  passed: Passed[];
  /** This and the keys below are None until Fate is rolled. */
  fate: number | null;
  difficulty: "easy" | "hard" | null;
  glory: number | null;
  /** For the Reader and a spy only. */
  target: number | null;
  /** The least and the most that anyone can tell the target to be. */
  range: [number, number] | null;
}

export interface MissionFace {
  id: string;
  name: string;
  emblem: string;
  stand_in: boolean;
  flavour: string;
  stat: Stat;
  affinities: Soul[];
  group: boolean;
}

export interface Outcome {
  number: number;
  kind: Contest;
  mission: MissionFace;
  efforts: Effort[];
  gamble: number | null;
  /** The group fell short, and may yet gamble. */
  pending: boolean;
}

export interface Passed {
  seat: number;
  /** None for a Meditation. */
  points: number | null;
}

export interface PavelView {
  clock: Clock;
  mission: Mission | null;
  duel: Duel | null;
  group: Group | null;
  shop: Shop | null;
  /** Of the latest challenge. */
  outcome: Outcome | null;
  /** The latest roll. */
  die: Die | null;
  /** By seat. */
  heroes: Hero[];
  /** The rival, while a stat is being picked for a card or an ability that is aimed at one. */
  aimed_at: number | null;
  /** How many cards are left to draw. */
  deck: number;
  tokens: string[];
  unavailable: Record<string, string>;
}

export interface Power {
  name: string;
  text: string;
}

export interface Shop {
  /** The points that each seat has still to spend. */
  left: number[];
  bought: Record<Stat, number>[];
  /** For any one stat. */
  most: number;
}

export type Soul = "Dark" | "Tech" | "Stone" | "Crowd" | "Magic" | "Shadow" | "Sky" | "Tavern" | "Silent" | "Undead";

export type Stat = "POW" | "SPD" | "BRN" | "CHA" | "WIL";

export interface TavernFace {
  id: string;
  name: string;
  emblem: string;
  stand_in: boolean;
  text: string;
  kind: "offensive" | "defensive" | "tactical" | "wild";
}

export interface Traits {
  hero: Hero;
  mission: Mission | null;
  owner: number;
  player: number | string | null;
  seat: number | string | null;
  view: View;
}

export interface View {
  game: string;
  players: string[];
  /** Whose view it is. None for a spectator. */
  seat: number | null;
  /** The seats that have a decision to make. */
  waiting: number[];
  /** None once the game is over. */
  prompt: shared.Prompt | null;
  /** None until the game is over. */
  result: shared.GameResult | null;
  /** The emblem on each seat's token. */
  tokens: string[];
  /** Why each kind of target is out of reach, for when the prompt gives no reason. */
  unavailable: Record<string, string>;
  /** The last 40 entries that this seat may read. */
  log: shared.LogEntry[];
  clock: Clock;
  mission: Mission | null;
  duel: Duel | null;
  group: Group | null;
  shop: Shop | null;
  /** Of the latest challenge. */
  outcome: Outcome | null;
  /** The latest roll. */
  die: Die | null;
  /** By seat. */
  heroes: Hero[];
  /** The rival, while a stat is being picked for a card or an ability that is aimed at one. */
  aimed_at: number | null;
  /** How many cards are left to draw. */
  deck: number;
}
