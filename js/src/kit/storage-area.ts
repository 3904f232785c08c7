// Web storage in a browser that may refuse it, run out of it, damage it or share it between tabs.
// What cannot be written is held in memory instead.

export type Trouble = "blocked" | "full" | "newer" | "damaged";

/** The newest `version` that any entry may state. One that states a later one is left alone. */
export const VERSION = 1;

const SET_ASIDE = ":damaged:";

export class StorageArea {
  readonly troubles = new Set<Trouble>();
  /** Null stands for an entry that is to be removed. */
  readonly #unsaved = new Map<string, string | null>();
  /** The text last seen under each key, and what it came to, so that nothing is parsed twice. */
  readonly #parsed = new Map<string, [text: string, value: unknown]>();
  readonly #open: () => Storage;
  readonly #changed: () => void;

  /** `open` is a function because a browser that blocks storage throws at the very mention. */
  constructor(open: () => Storage, changed: () => void) {
    this.#open = open;
    this.#changed = changed;
  }

  /**
   * The same object for as long as the entry is unchanged, or undefined if there is none that this
   * version can read. An entry at which `parse` throws is moved aside, and so is never lost.
   */
  read<T>(key: string, parse: (text: string) => T): T | undefined {
    const text = this.text(key);
    if (text === null) return undefined;
    if (this.#parsed.get(key)?.[0] !== text) {
      this.#parsed.set(key, [text, this.#parse(key, text, parse)]);
    }
    return this.#parsed.get(key)?.[1] as T | undefined;
  }

  /** Stores `text`, which reads back as `value`. Null removes the entry. */
  write(key: string, text: string | null, value: unknown) {
    if (text !== null) this.#parsed.set(key, [text, value]);
    this.#put(key, text);
    this.#changed();
  }

  /** Stores text that has not been read here, as from a backup. */
  replace(key: string, text: string) {
    this.#put(key, text);
    this.#changed();
  }

  keys(start: string): string[] {
    const all = new Set([...Object.keys(this.#storage ?? {}), ...this.#unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(start));
  }

  /** Whether an entry would still be there after a reload. */
  isSaved(key: string) {
    return !this.#unsaved.has(key);
  }

  /** The damaged entries, as they were found. */
  setAside(): string {
    return this.keys("lore-widgets")
      .filter((key) => key.includes(SET_ASIDE))
      .map((key) => `${key}\n${this.text(key)}\n`)
      .join("\n");
  }

  get #storage(): Storage | undefined {
    try {
      const storage = this.#open();
      storage.getItem("");
      return storage;
    } catch {
      this.troubles.add("blocked");
      return undefined;
    }
  }

  /** An entry as it is written, whatever its version. */
  text(key: string): string | null {
    const unsaved = this.#unsaved.get(key);
    return unsaved === undefined ? (this.#storage?.getItem(key) ?? null) : unsaved;
  }

  #parse<T>(key: string, text: string, parse: (text: string) => T): T | undefined {
    if (isNewer(text)) return this.#report("newer");
    try {
      return parse(text);
    } catch {
      this.#put(key, null);
      this.#put(`lore-widgets${SET_ASIDE}${key}:${Date.now()}`, text);
      return this.#report("damaged");
    }
  }

  /** If one write fits, room may have been made for those that did not. */
  #put(key: string, text: string | null) {
    this.#unsaved.set(key, text);
    if (!this.#save(key)) return;
    this.troubles.delete("full");
    for (const earlier of this.#unsaved.keys()) this.#save(earlier);
  }

  #save(key: string): boolean {
    const [storage, text] = [this.#storage, this.text(key)];
    if (!storage) return false;
    if (isNewer(storage.getItem(key))) {
      this.troubles.add("newer");
      return false;
    }
    try {
      if (text === null) storage.removeItem(key);
      else storage.setItem(key, text);
      return this.#unsaved.delete(key);
    } catch {
      this.troubles.add("full");
      return false;
    }
  }

  /** Reading happens while a page is being drawn, so the news waits until that is over. */
  #report(trouble: Trouble): undefined {
    this.troubles.add(trouble);
    queueMicrotask(this.#changed);
  }
}

function isNewer(text: string | null): boolean {
  try {
    return JSON.parse(text ?? "{}").version > VERSION;
  } catch {
    return false;
  }
}
