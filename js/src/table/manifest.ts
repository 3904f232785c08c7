import type { ComponentType } from "preact";
import type { TableProps } from "./frame";
import type { SetupProps } from "./setup";

/** All that shared code knows of a game. */
export interface Manifest {
  /** As in its Python manifest. */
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
  Still: ComponentType<{ view: never; boards?: string[] }>;
  /** Its other pages, by the last word of `#/<name>/<word>`. */
  tools?: Record<string, Tool>;
  /** Only for the first game in the list: its pages at `#/<word>`, which the home page shows. */
  pages?: Record<string, Tool & { emblem: string; blurb: string }>;
}

export interface Tool {
  title: string;
  Page: ComponentType;
  /** Whether it goes on working while the server is out of reach. */
  offline?: boolean;
}
