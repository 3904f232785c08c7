// What the app fetches when a game of Lore is first opened.

export { Setup } from "./setup";
export { LoreTable, StillTable } from "./table";
