// What widgets/card_editor.py publishes and answers.

import type { Face } from "../lore/types";
import type { RememberedPack } from "./remembered";

export type Cells = Record<string, string>;

export const STAND_IN = "stand in";

export interface Column {
  heading: string;
  required: boolean;
  hint: string;
  number: boolean;
  many: boolean;
  choices: string[];
  /** The part of speech, if it holds a phrase. */
  part: string | null;
}

export interface Row {
  cells: Cells;
  face: Face | null;
  by_hand: boolean;
}

export interface Sheet {
  name: string;
  /** Whether its rows are cards, and not dice, slots or limits. */
  cards: boolean;
  /** Whether it can take another row. */
  room: boolean;
  columns: Column[];
  blank: Cells;
  rows: Row[];
}

export interface Desk {
  /** Blank for the built-in pack. */
  name: string;
  sheets: Sheet[];
  notes: string[];
  can_undo: boolean;
  emblems: string[];
  phrases: Record<string, { pattern: string; example: string; choices: string }[]>;
}

export interface Problem {
  sheet: string;
  row: number | null;
  column: string | null;
  message: string;
}

export interface Outcome {
  problems: Problem[];
  kept?: RememberedPack | null;
}

export interface Preview {
  face: Face | null;
  faults: Cells;
  elsewhere: string[];
}

/** Asks the desk for a change. Gives whether it was made. */
export type Change = (request: string, args?: object) => Promise<boolean>;
