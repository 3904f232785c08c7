// localStorage with a version on every entry, for browsers that may refuse it, run out of it,
// damage it or share it between tabs. What cannot be written is held in memory instead.

import type { Shape } from "./shape";

export type Trouble = "blocked" | "full" | "newer" | "damaged";

const VERSION = 1;
const PREFIX = "lore-widgets:pad:";
const SET_ASIDE = "damaged:";

export class Shelf {
  readonly troubles = new Set<Trouble>();
  readonly #unsaved = new Map<string, string>();
  /** The text last seen under each key, and what it came to, so that nothing is parsed twice. */
  readonly #parsed = new Map<string, [text: string, value: unknown]>();
  readonly #storage: Storage | undefined;
  readonly #changed: () => void;

  /** `storage` is a function because a browser that blocks it throws at the very mention. */
  constructor(storage: () => Storage, changed: () => void) {
    this.#changed = changed;
    try {
      storage().getItem(PREFIX);
      this.#storage = storage();
    } catch {
      this.troubles.add("blocked");
    }
  }

  /** Undefined if there is nothing under the key that this version can read. */
  read<T>(key: string, shape: Shape<T>): T | undefined {
    const text = this.#unsaved.get(key) ?? this.#stored(key);
    if (text === undefined) return undefined;
    const parsed = this.#parsed.get(key);
    if (parsed?.[0] === text) return parsed[1] as T | undefined;
    const value = this.#parse(key, text, shape);
    this.#parsed.set(key, [text, value]);
    return value;
  }

  write(key: string, data: unknown) {
    this.writeAll([[key, data]]);
  }

  writeAll(entries: [key: string, data: unknown][]) {
    for (const [key, data] of entries) {
      const text = JSON.stringify({ version: VERSION, data });
      this.#unsaved.set(key, text);
      this.#parsed.set(key, [text, data]);
    }
    this.#save();
    this.#changed();
  }

  keys(start: string): string[] {
    const stored = Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(PREFIX));
    const all = new Set([
      ...stored.map((key) => key.slice(PREFIX.length)),
      ...this.#unsaved.keys(),
    ]);
    return [...all].filter((key) => key.startsWith(start));
  }

  /** The damaged entries, as they were found. */
  setAside(): string {
    return this.keys(SET_ASIDE)
      .map((key) => `${key}\n${this.#unsaved.get(key) ?? this.#stored(key)}\n`)
      .join("\n");
  }

  #stored(key: string) {
    return this.#storage?.getItem(PREFIX + key) ?? undefined;
  }

  #parse<T>(key: string, text: string, shape: Shape<T>): T | undefined {
    if (isNewer(text)) return this.#report("newer");
    try {
      return shape(JSON.parse(text).data);
    } catch {
      this.#unsaved.set(`${SET_ASIDE}${key}:${Date.now()}`, text);
      this.#storage?.removeItem(PREFIX + key);
      this.#save();
      return this.#report("damaged");
    }
  }

  /** Everything unsaved is tried again, since room may have been made. */
  #save() {
    if (!this.#storage) return;
    this.troubles.delete("full");
    for (const [key, text] of this.#unsaved) {
      if (isNewer(this.#stored(key))) {
        this.troubles.add("newer");
        continue;
      }
      try {
        this.#storage.setItem(PREFIX + key, text);
        this.#unsaved.delete(key);
      } catch {
        this.troubles.add("full");
      }
    }
  }

  /** Reading happens while a page is being drawn, so the news waits until that is over. */
  #report(trouble: Trouble): undefined {
    this.troubles.add(trouble);
    queueMicrotask(this.#changed);
  }
}

function isNewer(text: string | undefined): boolean {
  try {
    return JSON.parse(text ?? "{}").version > VERSION;
  } catch {
    return false;
  }
}
