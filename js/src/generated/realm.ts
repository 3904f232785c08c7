// Written by `make generate` from the types in Python. Do not edit.

import type * as shared from "./shared";

export type Allegiance = "loyal" | "usurper" | "either" | "neutral" | "fay";

export type Archetype = "pendragon" | "knight" | "noble" | "commoner" | "hostile" | "lady" | "beast" | "legendary" | "fay";

export type Attribute = "combat" | "charm" | "discipline" | "quest" | "command" | "labor" | "mayhem" | "hide" | "restore" | "magic";

export interface Book {
  characters: Face[];
  /** What else a character may be searched for as, by its name. */
  other_names: Record<string, string>;
  archetypes: Record<Archetype, string>;
  contests: ListedContest[];
  die: number[];
  dice: number;
}

export interface Border {
  first: number;
  second: number;
  terrain: string;
}

export interface Choices {
  stand_ins: string[];
  chapters: number;
}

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
  /** Whether it is in the basic game too. */
  basic: boolean;
  /** Whether a Quest card brings it in. */
  by_quest: boolean;
  /** A sentence for each. One that the booklet does not give ends in "(stand-in)". */
  powers: string[];
  stand_in: boolean;
}

export interface ListedContest {
  name: string;
  title: string;
  attribute: Attribute;
  against: Attribute | null;
  unit: string;
  /** What is taken off the roll. */
  less: string;
  /** What is always added. */
  more: number;
  /** Its failure and its success in words, if the amount does not matter. */
  verdicts: string[];
}

export interface Odds {
  /** Of an amount of one or more. */
  chance: number;
  mean: number;
  /** Each amount, with its chance. */
  outcomes: [number, number][];
  /** The terms of the sum. */
  text: string;
  unit: string;
  /** It takes no roll, and the text says what happens. */
  certain: boolean;
  caveats: string[];
  /** Its failure and its success in words, if the amount does not matter. Otherwise empty. */
  verdicts: string[];
}

export interface Piece {
  face: Face;
  /** None for a neutral. */
  side: Side | null;
  /** None until it is placed. */
  space: number | null;
  /** False only for a Usurper whose treachery is unknown. */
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
  /** Words such as `asleep` and `flying`. */
  marks: string[];
}

export interface QuestFace {
  id: number;
  name: string;
  text: string;
}

export interface Quests {
  deck: number;
  last: QuestFace | null;
  /** Empty unless the viewer is putting them in order. */
  foreseen: QuestFace[];
}

export interface Reach {
  space: number;
  /** How many it would take, besides the move. */
  actions: number;
}

export interface Realm {
  name: string;
  /** Who holds it. */
  side: Side;
}

export interface RealmView {
  mode: "basic" | "full";
  chapter: number;
  chapters: number;
  /** By seat. */
  sides: Side[];
  /** By seat, as the ids of characters. */
  hands: number[][];
  /** By id: those on the map, in a hand or just drawn. */
  characters: Record<string, Piece>;
  spaces: Space[];
  borders: Border[];
  realms: Realm[];
  realms_to_win: number;
  teams: Record<Side, Team>;
  quests: Quests;
  /** None until a card is played. */
  turn: Turn | null;
  /** The cards that are being chosen from. */
  drawn: number[];
  fallen: string[];
  /** By `verb target`, for each of the viewer's moves that rolls. */
  odds: Record<string, Odds>;
  /** Sentences on what is not from the booklet. */
  stand_ins: string[];
  /** The rules in brief. Each part is a heading and its paragraphs. */
  guide: string[][];
  archetypes: Record<Archetype, string>;
  tokens: string[];
  unavailable: Record<string, string>;
}

export interface Reckoning {
  odds: Odds;
  /** What it comes to, once the rolls have been typed in. */
  amount: number | null;
  /** The same in words, as in "Wounds: 2" or "Hidden". */
  outcome: string | null;
}

export interface Roll {
  dice: number[];
  against: number[] | null;
  amount?: number;
  /** The rolls of a version 1 save lack this and the outcome. */
  sums?: Sum[];
  outcome?: string;
}

export type Side = "loyal" | "usurper";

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

export interface Spread {
  /** Of an amount of one or more. */
  chance: number;
  mean: number;
  /** Each amount, with its chance. */
  outcomes: [number, number][];
}

export interface Sum {
  name: string;
  terms: [string, number][];
  score: number;
}

export interface Team {
  deck: number;
  discard: number;
  provisions: number;
  boons: number;
  realms: number;
}

export interface Traits {
  chapter: number;
  chapters: number;
  fallen: string[];
  owner: number;
  player: number | string | null;
  quests: Quests;
  realms: Realm[];
  realms_to_win: number;
  seat: number | string | null;
  teams: Record<Side, Team>;
  view: View;
}

export interface Turn {
  seat: number;
  character: number;
  move: boolean;
  action: boolean;
  left: Record<"move" | "action", number>;
  /** Where the character could get to this turn. */
  reach: Reach[];
  boons: number;
  assistant: number | null;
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
  mode: "basic" | "full";
  chapter: number;
  chapters: number;
  /** By seat. */
  sides: Side[];
  /** By seat, as the ids of characters. */
  hands: number[][];
  /** By id: those on the map, in a hand or just drawn. */
  characters: Record<string, Piece>;
  spaces: Space[];
  borders: Border[];
  realms: Realm[];
  realms_to_win: number;
  teams: Record<Side, Team>;
  quests: Quests;
  /** None until a card is played. */
  turn: Turn | null;
  /** The cards that are being chosen from. */
  drawn: number[];
  fallen: string[];
  /** By `verb target`, for each of the viewer's moves that rolls. */
  odds: Record<string, Odds>;
  /** Sentences on what is not from the booklet. */
  stand_ins: string[];
  /** The rules in brief. Each part is a heading and its paragraphs. */
  guide: string[][];
  archetypes: Record<Archetype, string>;
}
