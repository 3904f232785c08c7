// The snapshot of the "room" service.

export interface SeatView {
  /** Blank for an empty chair. */
  name: string;
  character: string;
  bot: string | null;
  /** Whether it is a person's, even while a bot minds it. */
  held: boolean;
  here: boolean;
  /** Whether the table has waited `idle_minutes` for it. */
  idle: boolean;
  /** Whether it can be given away, since no person is playing it. */
  spare: boolean;
  /** Whether it was this visitor's until it was freed. */
  was_yours: boolean;
  is_host: boolean;
}

export interface SeatRequest {
  seat: number;
  /** Shown to both the asker and the host. */
  pin: number;
  yours: boolean;
}

export type Unseating = "removed" | "late" | "moved" | "replaced" | "refused";

export interface RoomView {
  key: string;
  game: string;
  /** Null for a pass-and-play game. */
  code: string | null;
  started: boolean;
  seats: SeatView[];
  seat: number | null;
  /** As the table's owner, or as the deputy. */
  is_host: boolean;
  is_owner: boolean;
  /** The seat whose player acts as host, while the owner is gone or replaced. */
  deputy: number | null;
  manages: boolean;
  watchers: number;
  /** How many others would be left out if the game began now. */
  standing: number;
  unseated: Unseating | null;
  /** This visitor's own, and everyone's if they manage the seats. */
  requests: SeatRequest[];
  rematch: string | null;
  characters: Record<string, string>;
  bots: Record<string, string>;
  fewest_players: number;
  longest_name: number;
  idle_minutes: number;
  trouble: string | null;
  gone: boolean;
}
