/** The pack that this browser plays each game with, kept between visits. */

export type Tables = Record<string, Record<string, string>[]>;

export interface RememberedPack {
  name: string;
  /** What to send as the `pack` of a new game. */
  tables: Tables;
  /** Lore's, for the score pad. */
  rewards: { name: string; points: number; most: string; stand_in: boolean }[];
}

const VERSION = 1;

const keyOf = (game: string) => `lore-widgets:pack${game === "lore" ? "" : `:${game}`}`;

export function rememberedPack(game = "lore"): RememberedPack | null {
  try {
    const { version, name, tables, rewards } = JSON.parse(localStorage.getItem(keyOf(game)) ?? "");
    const sound =
      version === VERSION && typeof name === "string" && tables && Array.isArray(rewards);
    return sound ? { name, tables, rewards } : null;
  } catch {
    return null;
  }
}

/** Keep a pack, or go back to the built-in one with `null`. False if the browser refuses. */
export function rememberPack(pack: RememberedPack | null, game = "lore"): boolean {
  try {
    if (pack) localStorage.setItem(keyOf(game), JSON.stringify({ version: VERSION, ...pack }));
    else localStorage.removeItem(keyOf(game));
    return true;
  } catch {
    return false;
  }
}
