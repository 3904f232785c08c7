import type { ComponentType } from "preact";
import type { TableProps } from "./frame";
import type { SetupProps } from "./setup";

/** All that the app needs of a game. */
export interface GameBox {
  /** As Python's `GAMES` has it. */
  name: string;
  title: string;
  blurb: string;
  /** The path data of an icon. */
  emblem: string;
  /** If it has any, they take the seats by turns. */
  teams?: string[];
  Setup: ComponentType<SetupProps>;
  Table: ComponentType<TableProps>;
  /** A position to look at, from one of this game's views. */
  Still: ComponentType<{ view: never }>;
  /** Its other pages, by the last word of `#/<name>/<word>`. */
  tools?: Record<string, { title: string; Page: ComponentType }>;
}
