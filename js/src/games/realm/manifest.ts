import emblem from "icon:crown";
import type { Manifest } from "../../table/manifest";
import { OwnCodex } from "./codex";
import { Setup } from "./setup";
import { GAME, TEAMS } from "./symbols";
import { RealmTable, StillTable } from "./table";

export const realm: Manifest = {
  name: GAME,
  title: "Arthur's Realm",
  blurb: "Loyals seek the Grail, and Usurpers the throne. 2 to 6 players in two teams.",
  emblem,
  teams: Object.values(TEAMS),
  Setup,
  Table: RealmTable,
  Still: StillTable,
  tools: { codex: { title: "Codex", Page: OwnCodex } },
};
