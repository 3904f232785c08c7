// What the app fetches when Missions in Pavel is first opened.

export { Setup } from "./setup";
export { PavelTable, StillTable } from "./table";
