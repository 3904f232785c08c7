import cards from "icon:card-draw";
import emblem from "icon:crossed-swords";
import quill from "icon:scroll-quill";
import book from "icon:spell-book";
import type { Manifest } from "../../table/manifest";
import { PacksPage } from "./editor/page";
import { LearnPage } from "./learn/page";
import { PadPage } from "./pad/page";
import { Setup } from "./setup";
import { LoreTable, StillTable } from "./table";
import { TrackerPage } from "./tracker/page";

export const lore: Manifest = {
  name: "lore",
  title: "Lore",
  blurb: "Three days to make your legend. 2 to 4 players.",
  emblem,
  Setup,
  Table: LoreTable,
  Still: StillTable,
  tools: { tracker: { title: "Tracker", Page: TrackerPage } },
  pages: {
    score: {
      title: "Score",
      blurb: "Finished the boxed game? Add it up in a minute.",
      emblem: quill,
      Page: PadPage,
      offline: true,
    },
    learn: {
      title: "Learn",
      blurb: "Short lessons that you play through.",
      emblem: book,
      Page: LearnPage,
    },
    packs: {
      title: "Your cards",
      blurb: "Type in the cards from your box, or invent some.",
      emblem: cards,
      Page: PacksPage,
    },
  },
};
