// The pack that this browser plays a game with, kept between visits.

import { flag, listOf, mapOf, number, type Of, record, text } from "../kit/shape";
import { type Stored, stored } from "../kit/storage";

export type Tables = Of<typeof Tables>;
export const Tables = mapOf(listOf(mapOf(text)));

export type OwnPack = Of<typeof OwnPack>;
const OwnPack = record({
  name: text,
  /** What to send as the `pack` of a new game. */
  tables: Tables,
  /** For a score pad, which cannot read tables. Empty in a game that has none. */
  rewards: listOf(record({ name: text, points: number, most: text, stand_in: flag })),
});

/** Null stands for the built-in pack. */
export type StoredPack = Stored<OwnPack | null>;

export const storedPack = (key: string): StoredPack => stored(key, OwnPack, null);
