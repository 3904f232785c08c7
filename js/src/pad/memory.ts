// What this browser remembers: settings, the sheet being filled in, and finished plays.

import { useEffect, useState } from "preact/hooks";
import { Draft } from "./draft";
import { AS_PRINTED, COLOURS, HouseRules, nameKey, Play, Reward } from "./play";
import { flag, listOf, type Of, oneOf, orNull, record, type Shape, text } from "./shape";
import { Shelf } from "./shelf";

const RECENT_NAMES = 12;
/** A `storage` event reaches only other tabs. This one reaches other pads in the same page. */
const CHANGED = "lore-widgets:pad";

export const shelf = new Shelf(
  () => localStorage,
  () => dispatchEvent(new Event(CHANGED)),
);

/** Draws the caller again whenever anything remembered may have changed. */
export function useMemory() {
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

export interface Slot<T> {
  get(): T;
  set(value: T): void;
}

const slot = <T>(key: string, shape: Shape<T>, blank: T): Slot<T> => ({
  get: () => shelf.read(key, shape) ?? blank,
  set: (value) => shelf.write(key, value),
});

export type Settings = Of<typeof Settings>;
export const Settings = record({
  /** Null until the owner has set them. */
  rewards: orNull(listOf(Reward)),
  options: HouseRules,
  order: oneOf(["category", "player"] as const),
  hide_totals: flag,
  lore_by_cubes: flag,
  /** Who sat down last time. */
  lineup: listOf(record({ name: text, colour: oneOf(COLOURS) })),
  recent_names: listOf(text),
});

export const settings = slot<Settings>("settings", Settings, {
  rewards: null,
  options: AS_PRINTED,
  order: "category",
  hide_totals: false,
  lore_by_cubes: false,
  lineup: [],
  recent_names: [],
});

export function remember(changes: Partial<Settings>) {
  settings.set({ ...settings.get(), ...changes });
}

export function rememberPlayers({ players }: Play) {
  const lineup = players.map(({ tally, colour }) => ({ name: tally.name, colour }));
  const names = [...lineup.map(({ name }) => name), ...settings.get().recent_names].filter(
    (name, at, all) =>
      !COLOURS.some((colour) => colour === nameKey(name)) &&
      all.findIndex((other) => nameKey(other) === nameKey(name)) === at,
  );
  remember({ lineup, recent_names: names.slice(0, RECENT_NAMES) });
}

/** A pad's own sheet, and the past play being corrected, which must not displace it. */
export type Sheets = Record<"own" | "correction", Slot<Draft | null>>;

export const storedSheets = (key = "sheet"): Sheets => ({
  own: slot(key, orNull(Draft), null),
  correction: slot(`${key}:correction`, orNull(Draft), null),
});

// Each play has a key to itself: two tabs cannot overwrite each other's, and damage costs one.
// A deleted play leaves a null, which stops a finished game from being recorded again.
const PLAY = "play:";
const StoredPlay = orNull(Play);

export const findPlay = (id: string) => shelf.read(PLAY + id, StoredPlay);
export const keepPlays = (plays: Play[]) => shelf.writeAll(plays.map((p) => [PLAY + p.id, p]));
export const deletePlay = (id: string) => shelf.write(PLAY + id, null);

/** Newest first. */
export function allPlays(): Play[] {
  return shelf
    .keys(PLAY)
    .flatMap((key) => shelf.read(key, StoredPlay) ?? [])
    .sort((a, b) => Date.parse(b.date) - Date.parse(a.date) || a.id.localeCompare(b.id));
}

/** Adds a game played on screen, as `play_of` gives it in Python. Only its first call counts. */
export function recordPlay(play: Omit<Play, "date">) {
  if (findPlay(play.id) === undefined)
    keepPlays([Play({ ...play, date: new Date().toISOString() })]);
}
