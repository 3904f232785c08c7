import emblem from "icon:beer-stein";
import type { Manifest } from "../../table/manifest";
import { Setup } from "./setup";
import { PavelTable, StillTable } from "./table";

export const pavel: Manifest = {
  name: "missions-in-pavel",
  title: "Missions in Pavel",
  blurb: "Guess the secret target, and spend no more than you must. 2 to 10 players.",
  emblem,
  Setup,
  Table: PavelTable,
  Still: StillTable,
};
