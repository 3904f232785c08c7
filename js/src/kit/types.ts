// What Python sends for any game.

export interface Move {
  seat: number;
  decision: number;
  verb: string;
  /** The thing to touch, as "kind" or "kind:which". Empty if there is none. */
  target: string;
  label: string;
}

export interface Prompt {
  kind: string;
  text: string;
  private: boolean;
  moves: Move[];
  /** Why a target is not on offer, by the target or its kind. */
  refusals: Record<string, string>;
}

export interface LogEntry {
  number: number;
  kind: string;
  seat: number | null;
  text: string;
}

/** As much of a view as it takes to play. Every board has this much. */
export interface PlayView {
  game: string;
  players: string[];
  seat: number | null;
  waiting: number[];
  prompt: Prompt | null;
  result: { winners: string[]; reason: string; totals: Record<string, number> } | null;
  /** The emblem on each seat's token. */
  tokens: string[];
  unavailable: Record<string, string>;
}

export interface Sitting<View extends PlayView = PlayView> {
  id: string;
  /** Grows with every move and undo. */
  version: number;
  view: View;
  /** The seat whose private choice is hidden until its player is ready. */
  curtain: number | null;
  /** The seats played from this page. */
  seats: number[];
  bots: number[];
  can_undo: boolean;
  trouble: string | null;
  /** Why nothing can be played just now, if that is not for want of someone else's move. */
  locked?: string | null;
}
