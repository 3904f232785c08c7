// What Python sends for Arthur's Realm.

import type { LogEntry, PlayView } from "../kit/types";

export type Side = "loyal" | "usurper";
export type Attribute =
  | "combat"
  | "charm"
  | "discipline"
  | "quest"
  | "command"
  | "labor"
  | "mayhem"
  | "hide"
  | "restore"
  | "magic";
export type Archetype =
  | "pendragon"
  | "knight"
  | "noble"
  | "commoner"
  | "hostile"
  | "lady"
  | "beast"
  | "legendary"
  | "fay";
export type Allegiance = Side | "either" | "neutral" | "fay";

export interface Face {
  id: number;
  name: string;
  title: string;
  emblem: string;
  archetype: Archetype;
  allegiance: Allegiance;
  attributes: Record<Attribute, number>;
  helpers: number;
  most_helpers: number;
  mounted: boolean;
  basic: boolean;
  by_quest: boolean;
  powers: string[];
  stand_in: boolean;
}

export interface Piece {
  face: Face;
  side: Side | null;
  /** Null until it is placed. */
  space: number | null;
  /** False only for an Usurper whose treachery is unknown. */
  revealed: boolean;
  wounds: number;
  hurt: boolean;
  /** The wounds that kill it. */
  lives: number;
  charms: number;
  helpers: number;
  boons: number;
  banes: number;
  companions: number;
  captor: number | null;
  hostages: number[];
  items: string[];
  marks: string[];
}

export interface Space {
  id: number;
  name: string;
  /** Empty outside Logres. */
  realm: string;
  homeland: string;
  feature: string;
  forest: boolean;
  water: boolean;
  column: number;
  row: number;
  door: "open" | "closed" | null;
  structure: number;
  most_structure: number;
  chips: number;
  maidens: number;
  items: string[];
  scried: Side | null;
  characters: number[];
}

export interface Border {
  first: number;
  second: number;
  terrain: string;
}

export interface Odds {
  /** The terms of the sum. */
  text: string;
  unit: string;
  /** Of one or more. */
  chance: number;
  mean: number;
  outcomes: [amount: number, chance: number][];
  /** It takes no roll, and the text says what happens. */
  certain?: boolean;
  caveats?: string[];
}

export interface QuestFace {
  id: number;
  name: string;
  text: string;
}

/** One side of a roll. */
export interface Sum {
  name: string;
  terms: [why: string, value: number][];
  score: number;
}

export interface Roll {
  dice: number[];
  against: number[] | null;
  /** The rolls of a version 1 save have neither of these. */
  sums?: Sum[];
  outcome?: string;
}

export interface Entry extends LogEntry {
  detail?: Roll | null;
}

export interface Turn {
  seat: number;
  character: number;
  move: boolean;
  action: boolean;
  left: Record<"move" | "action", number>;
  /** Where it could get to this turn, and the actions that would take. */
  reach: { space: number; actions: number }[];
  boons: number;
  assistant: number | null;
}

export interface View extends PlayView {
  log: Entry[];
  mode: "basic" | "full";
  chapter: number;
  chapters: number;
  sides: Side[];
  hands: number[][];
  characters: Record<string, Piece>;
  spaces: Space[];
  borders: Border[];
  realms: { name: string; side: Side }[];
  realms_to_win: number;
  teams: Record<Side, Record<"deck" | "discard" | "provisions" | "boons" | "realms", number>>;
  quests: { deck: number; last: QuestFace | null; foreseen: QuestFace[] };
  turn: Turn | null;
  drawn: number[];
  fallen: string[];
  /** By "verb target", for each offered move that rolls. */
  odds: Record<string, Odds>;
  stand_ins: string[];
  guide: [heading: string, ...paragraphs: string[]][];
  archetypes: Record<Archetype, string>;
}
