// The games, in IndexedDB. Each is written only over the version that its writer last saw.

import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";

/** As Python's `StoredGame`, which alone reads the record and the save. */
export type StoredGame = v.InferOutput<typeof StoredGame>;
export const StoredGame = v.object({
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  version: v.pipe(v.number(), v.integer()),
  record: v.string(),
  save: v.pipe(v.string(), v.base64()),
});

export interface GameWrite {
  id: string;
  after: number | null;
  game: StoredGame | null;
}

export type Outcome = "done" | "stale" | "full";

const NAME = "lore-widgets";
const VERSION = 1;

export class Games {
  readonly #db: IDBPDatabase;
  /** Carries the ids of changed games to every other `Games`, in this tab or another. */
  readonly news = new BroadcastChannel(`${NAME} games`);

  private constructor(db: IDBPDatabase) {
    this.#db = db;
  }

  /** Rejects if the browser blocks storage, or if a newer edition has upgraded it. */
  static async open() {
    const upgrade = (db: IDBPDatabase) => void db.createObjectStore("games", { keyPath: "id" });
    return new Games(await openDB(NAME, VERSION, { upgrade }));
  }

  async read(ids: string[] | null): Promise<StoredGame[]> {
    const db = this.#db;
    const found = await (ids
      ? Promise.all(ids.map((id) => db.get("games", id)))
      : db.getAll("games"));
    return found.filter((game) => v.is(StoredGame, game));
  }

  async write(changes: GameWrite[]): Promise<Outcome> {
    try {
      const { store, done } = this.#db.transaction("games", "readwrite", { durability: "strict" });
      const present = await Promise.all(changes.map(({ id }) => store.get(id)));
      if (changes.some(({ after }, at) => (present[at]?.version ?? null) !== after)) return "stale";
      await Promise.all([
        ...changes.map(({ id, game }) => (game ? store.put(game) : store.delete(id))),
        done,
      ]);
    } catch (error) {
      console.warn(error);
      return "full";
    }
    this.news.postMessage(changes.map(({ id }) => id));
    return "done";
  }
}
