import type { GameBox } from "../table/game";

export const realm = { name: "arthurs-realm", title: "", blurb: "", emblem: "" } as GameBox;
