/** The pack that this browser plays each game with, kept between visits. */

import { flag, listOf, mapOf, number, type Of, record, text } from "../kit/shape";
import { stored } from "../kit/storage";

export type Tables = Of<typeof Tables>;
export const Tables = mapOf(listOf(mapOf(text)));

export type RememberedPack = Of<typeof RememberedPack>;
const RememberedPack = record({
  name: text,
  /** What to send as the `pack` of a new game. */
  tables: Tables,
  /** Lore's, for the score pad. */
  rewards: listOf(record({ name: text, points: number, most: text, stand_in: flag })),
});

const packOf = (game: string) =>
  stored(`lore-widgets:pack${game === "lore" ? "" : `:${game}`}`, RememberedPack, null);

export const rememberedPack = (game = "lore") => packOf(game).get();

/** Keep a pack, or go back to the built-in one with `null`. */
export const rememberPack = (pack: RememberedPack | null, game = "lore") => packOf(game).set(pack);
