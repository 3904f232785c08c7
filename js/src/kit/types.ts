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

/** How the seats of a whole table are played. */
export interface Seating {
  /** A line about each bot that a seat can be handed to. Empty unless it is pass-and-play. */
  bot_choices: Record<string, string>;
  /** By seat, with null for a person. */
  bot_names: (string | null)[];
  /** The seats of bots that were written in a notebook, which a save cannot hold. */
  own_bots: number[];
  /** What passing automatically gives up. Empty if the game asks nothing of the kind. */
  reactions: string;
  /** Those of this page's seats that pass automatically. */
  passing: number[];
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
  seating?: Seating;
}
