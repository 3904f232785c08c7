// What the app fetches when Lorcana is first opened.

export { DeckPage } from "./deck/page";
export { Setup } from "./setup";
export { LorcanaTable, StillTable } from "./table";
export { TrackerPage } from "./tracker/page";
