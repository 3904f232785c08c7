// The pack that this browser plays a game with, kept between visits.

import * as v from "valibot";
import { type Stored, stored } from "../kit/storage";

export type Tables = v.InferOutput<typeof Tables>;
export const Tables = v.record(v.string(), v.array(v.record(v.string(), v.string())));

export type OwnPack = v.InferOutput<typeof OwnPack>;
const OwnPack = v.object({
  name: v.string(),
  /** What to send as the `pack` of a new game. */
  tables: Tables,
  /** For a score pad, which cannot read tables. Empty in a game that has none. */
  rewards: v.array(
    v.object({ name: v.string(), points: v.number(), most: v.string(), stand_in: v.boolean() }),
  ),
});

/** Null stands for the built-in pack. */
export type StoredPack = Stored<OwnPack | null>;

export const storedPack = (key: string): StoredPack => stored(key, OwnPack, null);
