// All that the pages keep in the browser goes through here.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { StorageArea, VERSION } from "./storage-area";

/** A `storage` event reaches only other tabs. This one reaches other widgets in the same page. */
const CHANGED = "lore-widgets:storage";
const announce = () => dispatchEvent(new Event(CHANGED));

// biome-ignore-start lint/style/noRestrictedGlobals: this is the one place that may name them
export const everyTab = new StorageArea(() => localStorage, announce);
/** It outlasts a reload, but not the tab. */
export const thisTab = new StorageArea(() => sessionStorage, announce);
// biome-ignore-end lint/style/noRestrictedGlobals: as above

/** How a value is written. A released key keeps the layout that it was released with. */
interface Layout {
  /** Null removes the entry. */
  encode(value: unknown): string | null;
  decode(text: string): unknown;
}

/** An object's fields, beside `version`. */
const FIELDS: Layout = {
  encode: (value) => (value ? JSON.stringify({ version: VERSION, ...value }) : null),
  decode: (text) => JSON.parse(text),
};

/** Any value, null included, as `data` beside `version`. */
export const ENVELOPE: Layout = {
  encode: (data) => JSON.stringify({ version: VERSION, data }),
  decode: (text) => JSON.parse(text).data,
};

/** Text as it is, with a version of its own in it or in its key. */
export const TEXT: Layout = { encode: (text) => text as string | null, decode: (text) => text };

export interface Stored<T> {
  /** What is stored now, which another tab may have changed: start each edit from this. */
  get(): T;
  set(value: T): void;
}

/** The entry under a key, which reads as `blank` until there is one that fits the schema. */
export function stored<T, Blank = T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  blank: Blank,
  { layout = FIELDS, area = everyTab } = {},
): Stored<T | Blank> {
  return {
    get() {
      const value = area.read(key, (text) => v.parse(schema, layout.decode(text)));
      return value === undefined ? blank : value;
    },
    set: (value) => area.write(key, layout.encode(value), value),
  };
}

/** Draws the caller again whenever anything stored may have changed, in this tab or another. */
export function useStorage() {
  const [, redraw] = useState({});
  useEffect(() => {
    const changed = () => redraw({});
    const events = [CHANGED, "storage", "pageshow", "visibilitychange"];
    for (const event of events) addEventListener(event, changed);
    changed();
    return () => {
      for (const event of events) removeEventListener(event, changed);
    };
  }, []);
}

/**
 * Like `useState`, for what has been typed into a form and not yet kept. It is null until it is
 * set, and setting null discards it. A draft belongs to its tab, so two tabs can each have one.
 * When a form or its tab is closed, the draft is left for whichever tab opens that form next.
 * `name` must not change while the caller is drawn.
 */
export function useDraft<T extends object>(name: string, schema: v.GenericSchema<unknown, T>) {
  const key = `lore-widgets:draft:${name}`;
  const [own, left] = [stored(key, schema, null, { area: thisTab }), stored(key, schema, null)];
  const [draft, show] = useState(() => own.get() ?? left.get());

  function setDraft(next: T | null) {
    // What another tab has left since is not this one's to discard.
    const ours = [own.get(), next].map((each) => JSON.stringify(each));
    if (ours.includes(JSON.stringify(left.get()))) left.set(null);
    show(next);
    own.set(next);
  }
  useLayoutEffect(() => {
    const leave = () => void (own.get() && left.set(own.get()));
    if (draft) setDraft(draft);
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
    };
  }, []);
  return [draft, setDraft] as const;
}
