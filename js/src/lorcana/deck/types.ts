// What Python's DeckDesk publishes.

import type { Face } from "../types";

export interface Odds {
  name: string;
  copies: number;
  in_hand: number;
  after_altering: number;
}

export interface Report {
  legal: boolean;
  count: number;
  problems: string[];
  notes: string[];
  inks: string[];
  types: Record<string, number>;
  inkable: number;
  inkable_share: number;
  curve: { cost: number; inkable: number; uninkable: number }[];
  inkable_in_hand: number[];
  early_plays: Odds[];
  cards: Odds[];
}

export interface Deal {
  /** Full names. */
  hand: string[];
  /** The places of the cards last drawn. */
  fresh: number[];
  altered: boolean;
  left: number;
}

export interface DeskState {
  /** Null while only the stand-ins are known. */
  file: { name: string; count: number } | null;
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
