/** What this browser keeps between visits: the user's card file, and their decks. */

import type { Tables } from "../packs/remembered";

export interface KeptDeck {
  name: string;
  text: string;
  format: string;
  /** A pack of this deck alone. */
  tables: Tables;
}

export interface Kept {
  /** A card file as Python slims it down, in base64. */
  cards: { name: string; data: string } | null;
  decks: KeptDeck[];
}

const KEY = "lore-widgets:lorcana-decks";
const VERSION = 1;

const isDeck = (deck: KeptDeck) =>
  typeof deck.name === "string" && [deck.tables.cards, deck.tables.decks].every(Array.isArray);

export function kept(): Kept {
  try {
    const { version, cards, decks } = JSON.parse(localStorage.getItem(KEY) ?? "");
    if (version === VERSION) return { cards, decks: decks.filter(isDeck) };
  } catch {
    // Nothing is kept, or nothing that can be read.
  }
  return { cards: null, decks: [] };
}

/** False if the browser refuses. */
export function keep(changes: Partial<Kept>): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...kept(), ...changes }));
    return true;
  } catch {
    return false;
  }
}

/** One pack for some decks, in which a card that they share stands once. */
export function packOf(decks: KeptDeck[]): Tables | null {
  if (!decks.length) return null;
  const rows = (sheet: string) => decks.flatMap(({ tables }) => tables[sheet] ?? []);
  const cards = new Map(rows("cards").map((row) => [`${row.name} - ${row.version}`, row]));
  return { cards: [...cards.values()], decks: rows("decks") };
}
