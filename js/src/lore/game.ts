import emblem from "icon:crossed-swords";
import type { GameBox } from "../table/game";
import { Setup } from "./setup";
import { LoreTable, StillTable } from "./table";

export const lore: GameBox = {
  name: "lore",
  title: "Lore",
  blurb: "Three days to make your legend. 2 to 4 players.",
  emblem,
  Setup,
  Table: LoreTable,
  Still: StillTable,
};
