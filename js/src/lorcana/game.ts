import type { GameBox } from "../table/game";

export const lorcana = { name: "lorcana", title: "", blurb: "", emblem: "" } as GameBox;
