import cards from "icon:card-draw";
import emblem from "icon:crossed-swords";
import quill from "icon:scroll-quill";
import book from "icon:spell-book";
import { lazily } from "../../kit/lazy";
import type { Manifest } from "../../table/manifest";

const screen = lazily(() => import("./screens"));
const tool = lazily(() => import("./tools"));

export const lore: Manifest = {
  name: "lore",
  title: "Lore",
  blurb: "Three days to make your legend. 2 to 4 players.",
  emblem,
  Setup: screen("Setup"),
  Table: screen("LoreTable"),
  Still: screen("StillTable"),
  tools: { tracker: { title: "Tracker", Page: tool("TrackerPage") } },
  pages: {
    score: {
      title: "Score",
      blurb: "Finished the boxed game? Add it up in a minute.",
      emblem: quill,
      Page: tool("PadPage"),
      offline: true,
    },
    learn: {
      title: "Learn",
      blurb: "Short lessons that you play through.",
      emblem: book,
      Page: tool("LearnPage"),
    },
    packs: {
      title: "Your cards",
      blurb: "Type in the cards from your box, or invent some.",
      emblem: cards,
      Page: tool("PacksPage"),
    },
  },
};
