// The snapshot of the "room" service.

export interface SeatView {
  /** Blank for an empty chair. */
  name: string;
  character: string;
  bot: string | null;
  /** Whether it is a person's, even while a bot minds it. */
  held: boolean;
  here: boolean;
  is_host: boolean;
}

export interface RoomView {
  key: string;
  game: string;
  /** Null for a pass-and-play game. */
  code: string | null;
  started: boolean;
  seats: SeatView[];
  seat: number | null;
  is_host: boolean;
  manages: boolean;
  watchers: number;
  rematch: string | null;
  characters: Record<string, string>;
  bots: Record<string, string>;
  fewest_players: number;
  longest_name: number;
  trouble: string | null;
  gone: boolean;
}
