// Written by `make generate` from the types in Python. Do not edit.

import type * as shared from "./shared";

export interface Ability {
  name: string;
  text: string;
  keyword: boolean;
  /** Not understood, and so carried out by hand. */
  manual: boolean;
}

export interface BagEntry {
  /** None for the villain. */
  seat: number | null;
  face: Face;
  text: string;
}

export interface CardFile {
  name: string;
  count: number;
}

export type CardType = "character" | "action" | "item" | "location";

export interface Choices {
  decks: ListedDeck[];
  battlegrounds: Face[];
}

export interface CurveStep {
  cost: number;
  inkable: number;
  uninkable: number;
}

export interface Damage {
  type: "damage";
  card: number;
  by: number;
}

export interface Deal {
  /** Full names. */
  hand: string[];
  /** The places of the cards last drawn. */
  fresh: number[];
  altered: boolean;
  left: number;
}

export interface DeckSnapshot {
  /** None while only the stand-ins are known. */
  file: CardFile | null;
  formats: Record<string, string>;
  starters: string[];
  format: string;
  text: string;
  /** Grows whenever Python, and not the typist, changes the text. */
  edition: number;
  /** Why the text is no deck list. */
  trouble: string | null;
  /** The list names cards that are not stand-ins, and no card file has been loaded. */
  needs_cards: boolean;
  report: Report | null;
  /** Whether any unknown card has a nearest name. */
  mendable: boolean;
  faces: Record<string, Face>;
  deal: Deal | null;
}

export interface Draw {
  type: "draw";
}

export type Entry = Start | Lore | Track | Damage | Remove | Out | Draw | Rematch;

export interface Face {
  id: string;
  name: string;
  version: string;
  full_name: string;
  emblem: string;
  stand_in: boolean;
  type: CardType;
  song: boolean;
  /** Empty on the villain's cards. */
  inks: string[];
  cost: number;
  inkable: boolean;
  strength: number;
  willpower: number;
  lore: number;
  move_cost: number;
  classifications: string[];
  abilities: Ability[];
  /** Whether all of its text is understood. */
  automatic: boolean;
}

export interface Inkwell {
  total: number;
  ready: number;
  drops: number;
  /** Whether a card has been inked this turn. */
  inked: boolean;
}

export interface KeptDeck {
  name: string;
  text: string;
  format: string;
  tables: Record<string, Record<string, string>[]>;
}

export type Kind = "character" | "location";

export interface ListedDeck {
  name: string;
  inks: string[];
  size: number;
  /** How many of its cards have text to carry out by hand. */
  manual: number;
  cover: Face;
}

export interface LorcanaView {
  variant: Variant;
  current_rules: boolean;
  /** 0 during setup. */
  round: number;
  /** The seats whose turn it is. */
  active: number[];
  /** By seat. */
  sides: Side[];
  villain: Villain | null;
  /** The targets picked so far in this decision. */
  marked: string[];
  resolving: Face | null;
  /** The cards that the viewer is looking at. */
  shown: Face[];
  /** The abilities that wait to resolve. */
  bag: BagEntry[];
  tokens: string[];
  unavailable: Record<string, string>;
}

export interface Lore {
  type: "lore";
  seat: number;
  by: number;
}

export interface MatchVariant {
  title: string;
  goal: number;
  fewest: number;
  most: number;
  empty_deck_loses: boolean;
  cooperative: boolean;
}

export interface Odds {
  name: string;
  copies: number;
  in_hand: number;
  after_altering: number;
}

export interface Out {
  type: "out";
  seat: number;
  why: "deck" | "concession";
}

export interface Outcome {
  winners: number[];
  reason: string;
}

export interface Piece {
  id: number;
  face: Face;
  exerted: boolean;
  drying: boolean;
  damage: number;
  strength: number;
  willpower: number;
  lore: number;
  keywords: string[];
  /** The id of its location. */
  at: number | null;
  /** How many cards are beneath it. */
  under: number;
}

export interface Rematch {
  type: "rematch";
  chooser: number;
}

export interface Remove {
  type: "remove";
  card: number;
}

export interface Report {
  legal: boolean;
  count: number;
  problems: string[];
  notes: string[];
  format: string;
  inks: string[];
  types: Record<string, number>;
  inkable: number;
  inkable_share: number;
  curve: CurveStep[];
  /** The chance of exactly none, one, two… inkable cards among the first seven. */
  inkable_in_hand: number[];
  early_plays: Odds[];
  cards: Odds[];
}

export interface Side {
  name: string;
  lore: number;
  goal: number;
  out: boolean;
  deck_name: string;
  deck: number;
  hand_size: number;
  /** None in anyone else's view. */
  hand: Face[] | null;
  /** The top card is last. */
  discard: Face[];
  ink: Inkwell;
  play: Piece[];
}

export interface Start {
  type: "start";
  seat: number;
}

export interface Track {
  type: "track";
  seat: number;
  kind: Kind;
  name: string;
  willpower: number | null;
}

export interface TrackedCard {
  number: number;
  kind: Kind;
  name: string;
  willpower: number | null;
  damage: number;
  lethal: boolean;
}

export interface TrackedMatch {
  players: string[];
  variant: string;
  best_of: number;
  game: number;
  /** The players, and then the villain if there is one. */
  sides: TrackedSide[];
  chooser: number;
  starter: number | null;
  outcome: Outcome | null;
  over: boolean;
  can_undo: boolean;
  /** Each line, after the seat that it is about. */
  history: ([number | null, string])[];
}

export interface TrackedSide {
  name: string;
  goal: number;
  lore: number;
  out: boolean;
  wins: number;
  cards: TrackedCard[];
}

export interface TrackerSnapshot {
  variants: Record<string, MatchVariant>;
  match: TrackedMatch | null;
  /** For the browser to store. None when Python keeps the match. */
  record: string | null;
}

export interface Traits {
  owner: number;
  player: number | string | null;
  seat: number | string | null;
  view: View;
}

export type Variant = "standard" | "pack-rush" | "gateway" | "quest";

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
  variant: Variant;
  current_rules: boolean;
  /** 0 during setup. */
  round: number;
  /** The seats whose turn it is. */
  active: number[];
  /** By seat. */
  sides: Side[];
  villain: Villain | null;
  /** The targets picked so far in this decision. */
  marked: string[];
  resolving: Face | null;
  /** The cards that the viewer is looking at. */
  shown: Face[];
  /** The abilities that wait to resolve. */
  bag: BagEntry[];
}

export interface Villain {
  name: string;
  lore: number;
  goal: number;
  out: boolean;
  deck_name: string;
  deck: number;
  hand_size: number;
  /** None in anyone else's view. */
  hand: Face[] | null;
  /** The top card is last. */
  discard: Face[];
  ink: Inkwell;
  play: Piece[];
  /** How many cards it draws in a turn. */
  draws: number;
  battleground: Face;
}
