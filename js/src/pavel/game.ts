import type { GameBox } from "../table/game";

export const pavel = { name: "missions-in-pavel", title: "", blurb: "", emblem: "" } as GameBox;
