// What the app fetches when Arthur's Realm is first opened.

export { OwnCodex } from "./codex";
export { Setup } from "./setup";
export { RealmTable, StillTable } from "./table";
