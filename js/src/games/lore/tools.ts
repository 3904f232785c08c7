// What the app fetches when one of Lore's other pages is first opened.

export { PacksPage } from "./editor/page";
export { LearnPage } from "./learn/page";
export { PadPage } from "./pad/page";
export { TrackerPage } from "./tracker/page";
