import emblem from "icon:beer-stein";
import { lazily } from "../../kit/lazy";
import type { Manifest } from "../../table/manifest";

const screen = lazily(() => import("./screens"));

export const pavel: Manifest = {
  name: "missions-in-pavel",
  title: "Missions in Pavel",
  blurb: "Guess the secret target, and spend no more than you must. 2 to 10 players.",
  emblem,
  Setup: screen("Setup"),
  Table: screen("PavelTable"),
  Still: screen("StillTable"),
};
