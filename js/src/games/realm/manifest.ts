import emblem from "icon:crown";
import { lazily } from "../../kit/lazy";
import type { Manifest } from "../../table/manifest";
import { GAME, TEAMS } from "./symbols";

const screen = lazily(() => import("./screens"));

export const realm: Manifest = {
  name: GAME,
  title: "Arthur's Realm",
  blurb: "Loyals seek the Grail, and Usurpers the throne. 2 to 6 players in two teams.",
  emblem,
  teams: Object.values(TEAMS),
  Setup: screen("Setup"),
  Table: screen("RealmTable"),
  Still: screen("StillTable"),
  tools: { codex: { title: "Codex", Page: screen("OwnCodex") } },
};
