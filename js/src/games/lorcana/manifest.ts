import emblem from "icon:ink-swirl";
import { lazily } from "../../kit/lazy";
import type { Manifest } from "../../table/manifest";

const screen = lazily(() => import("./screens"));

export const lorcana: Manifest = {
  name: "lorcana",
  title: "Lorcana",
  blurb: "Ink, quest and challenge in a race to 20 lore. 1 to 4 players.",
  emblem,
  Setup: screen("Setup"),
  Table: screen("LorcanaTable"),
  Still: screen("StillTable"),
  tools: {
    tracker: { title: "Track a game", Page: screen("TrackerPage") },
    deck: { title: "Check a deck", Page: screen("DeckPage") },
  },
};
