/** The pack that this browser plays with, kept between visits. */

export type Tables = Record<string, Record<string, string>[]>;

export interface RememberedPack {
  name: string;
  /** What to send as the `pack` of a new game. */
  tables: Tables;
  rewards: { name: string; points: number; most: string; stand_in: boolean }[];
}

const KEY = "lore-widgets:pack";
const VERSION = 1;

export function rememberedPack(): RememberedPack | null {
  try {
    const { version, name, tables, rewards } = JSON.parse(localStorage.getItem(KEY) ?? "");
    const sound =
      version === VERSION && typeof name === "string" && tables && Array.isArray(rewards);
    return sound ? { name, tables, rewards } : null;
  } catch {
    return null;
  }
}

/** Keep a pack, or go back to the built-in one with `null`. False if the browser refuses. */
export function rememberPack(pack: RememberedPack | null): boolean {
  try {
    if (pack) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...pack }));
    else localStorage.removeItem(KEY);
    return true;
  } catch {
    return false;
  }
}
