/** What this browser keeps between visits: the user's card file, and their decks. */

import * as v from "valibot";
import { stored } from "../../kit/storage";
import { Tables } from "../../packs/stored-pack";

export type KeptDeck = v.InferOutput<typeof KeptDeck>;
const KeptDeck = v.object({
  name: v.string(),
  text: v.string(),
  format: v.string(),
  /** A pack of this deck alone. */
  tables: Tables,
});

export type Kept = v.InferOutput<typeof Kept>;
const Kept = v.object({
  /** A card file as Python slims it down, in base64. */
  cards: v.nullable(v.object({ name: v.string(), data: v.string() })),
  decks: v.array(KeptDeck),
});

const entry = stored<Kept>("lore-widgets:lorcana-decks", Kept, { cards: null, decks: [] });

export const kept = entry.get;
export const keep = (changes: Partial<Kept>) => entry.set({ ...kept(), ...changes });

/** One pack for some decks, in which a card that they share stands once. */
export function packOf(decks: KeptDeck[]): Tables | null {
  if (!decks.length) return null;
  const rows = (sheet: string) => decks.flatMap(({ tables }) => tables[sheet] ?? []);
  const cards = new Map(rows("cards").map((row) => [`${row.name} - ${row.version}`, row]));
  return { cards: [...cards.values()], decks: rows("decks") };
}
