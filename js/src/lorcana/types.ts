// The view that Python sends. See games/lorcana/view.py.

import type { LogEntry, PlayView } from "../kit/types";

export interface Ability {
  name: string;
  text: string;
  keyword: boolean;
  /** Not understood, and so carried out by hand. */
  manual: boolean;
}

export interface Face {
  id: string;
  name: string;
  version: string;
  full_name: string;
  emblem: string;
  stand_in: boolean;
  type: "character" | "action" | "item" | "location";
  song: boolean;
  /** None on the villain's cards. */
  inks: string[];
  cost: number;
  inkable: boolean;
  strength: number;
  willpower: number;
  lore: number;
  move_cost: number;
  classifications: string[];
  abilities: Ability[];
  automatic: boolean;
}

/** A card in play, with its numbers and keywords as they are now. */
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
  under: number;
}

export interface Side {
  name: string;
  lore: number;
  goal: number;
  out: boolean;
  deck_name: string;
  deck: number;
  hand_size: number;
  hand: Face[] | null;
  /** The top card is last. */
  discard: Face[];
  ink: { total: number; ready: number; drops: number; inked: boolean };
  play: Piece[];
}

export interface View extends PlayView {
  variant: "standard" | "pack-rush" | "gateway" | "quest";
  current_rules: boolean;
  /** 0 during setup. */
  round: number;
  active: number[];
  sides: Side[];
  villain: (Side & { draws: number; battleground: Face }) | null;
  /** The targets picked so far in this decision. */
  marked: string[];
  resolving: Face | null;
  shown: Face[];
  bag: { seat: number | null; face: Face; text: string }[];
  log: LogEntry[];
}

/** Every side of the table. The villain's place comes after the last seat. */
export const sidesOf = ({ sides, villain }: View): Side[] =>
  villain ? [...sides, villain] : sides;
