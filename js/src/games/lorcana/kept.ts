/** What this browser keeps between visits: the user's card file, and their decks. */

import { listOf, type Of, orNull, record, text } from "../../kit/shape";
import { stored } from "../../kit/storage";
import { Tables } from "../../packs/stored-pack";

export type KeptDeck = Of<typeof KeptDeck>;
const KeptDeck = record({
  name: text,
  text,
  format: text,
  /** A pack of this deck alone. */
  tables: Tables,
});

export type Kept = Of<typeof Kept>;
const Kept = record({
  /** A card file as Python slims it down, in base64. */
  cards: orNull(record({ name: text, data: text })),
  decks: listOf(KeptDeck),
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
