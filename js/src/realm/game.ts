import emblem from "icon:crown";
import type { GameBox } from "../table/game";
import { Codex } from "./codex";
import { Setup } from "./setup";
import { RealmTable, StillTable } from "./table";

export const realm: GameBox = {
  name: "arthurs-realm",
  title: "Arthur's Realm",
  blurb: "Loyals seek the Grail, and Usurpers the throne. 2 to 6 players in two teams.",
  emblem,
  Setup,
  Table: RealmTable,
  Still: StillTable,
  tools: { codex: { title: "Codex", Page: Codex } },
};
