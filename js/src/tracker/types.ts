// What widgets/lorcana_tracker.py sends.

export interface Variant {
  title: string;
  goal: number;
  fewest: number;
  most: number;
  empty_deck_loses: boolean;
  cooperative: boolean;
}

export interface Card {
  number: number;
  kind: "character" | "location";
  name: string;
  willpower: number | null;
  damage: number;
  lethal: boolean;
}

export interface Side {
  name: string;
  goal: number;
  lore: number;
  out: boolean;
  wins: number;
  cards: Card[];
}

export interface Plan {
  players: string[];
  variant: string;
  best_of: number;
}

export interface Match extends Plan {
  game: number;
  /** The players, and then the villain if there is one. */
  sides: Side[];
  chooser: number;
  starter: number | null;
  outcome: { winners: number[]; reason: string } | null;
  over: boolean;
  can_undo: boolean;
  history: [seat: number | null, text: string][];
}

export interface Desk {
  variants: Record<string, Variant>;
  match: Match | null;
  /** For the browser to store. Null when Python keeps the match. */
  record: string | null;
}

export type Enter = (type: string, fields?: object) => void;

/** Has Python count a tap, by the name of its request. */
export type Send = (
  request: "enter" | "undo" | "next_game",
  args?: Record<string, unknown>,
) => void;
