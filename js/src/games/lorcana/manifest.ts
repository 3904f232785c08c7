import emblem from "icon:ink-swirl";
import type { Manifest } from "../../table/manifest";
import { DeckPage } from "./deck/page";
import { Setup } from "./setup";
import { LorcanaTable, StillTable } from "./table";
import { TrackerPage } from "./tracker/page";

export const lorcana: Manifest = {
  name: "lorcana",
  title: "Lorcana",
  blurb: "Ink, quest and challenge in a race to 20 lore. 1 to 4 players.",
  emblem,
  Setup,
  Table: LorcanaTable,
  Still: StillTable,
  tools: {
    tracker: { title: "Track a game", Page: TrackerPage },
    deck: { title: "Check a deck", Page: DeckPage },
  },
};
