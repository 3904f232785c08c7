// What Python's coach sends. A number counts the moves that had been made.

export interface Hint {
  decision: number;
  verb: string;
  target: string;
  why: string;
}

export interface Moment {
  number: number;
  period: string;
  chances: number[];
}

export interface Story {
  players: string[];
  /** Whose decisions to show first. */
  seat: number;
  moves: { seat: number; label: string }[];
  moments: Moment[];
}

export interface Lapse {
  number: number;
  played: string;
  better: string;
  reason: string;
  cost: number;
  error: number;
}
