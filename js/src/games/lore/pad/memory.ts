// What this browser remembers: settings, the sheet being filled in, and finished plays.

import {
  flag,
  listOf,
  type Of,
  oneOf,
  orNull,
  record,
  type Shape,
  text,
  whole,
} from "../../../kit/shape";
import { ENVELOPE, everyTab, type Stored, stored } from "../../../kit/storage";
import { Draft } from "./draft";
import { AS_PRINTED, COLOURS, HouseRules, nameKey, Play, Reward, samePlay } from "./play";

const RECENT_NAMES = 12;
const PREFIX = "lore-widgets:pad:";

const slot = <T, Blank = T>(key: string, shape: Shape<T>, blank: Blank) =>
  stored(PREFIX + key, shape, blank, { layout: ENVELOPE });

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

/** How many plays there were when a backup was last made, or put off. */
export const playsAtLastReminder = slot("reminded", whole(0, Number.MAX_SAFE_INTEGER), null);

/** A pad's own sheet, and the past play being corrected, which must not displace it. */
export type Sheets = Record<"own" | "correction", Stored<Draft | null>>;

export const storedSheets = (key = "sheet"): Sheets => ({
  own: slot(key, orNull(Draft), null),
  correction: slot(`${key}:correction`, orNull(Draft), null),
});

// Each play has a key to itself: two tabs cannot overwrite each other's, and damage costs one.
// A deleted play leaves a null, which stops a finished game from being recorded again.
const PLAY = "play:";
const playSlot = (id: string) => slot(PLAY + id, orNull(Play), undefined);

export const findPlay = (id: string) => playSlot(id).get();
export const deletePlay = (id: string) => playSlot(id).set(null);

export function keepPlays(plays: Play[]) {
  for (const play of plays) playSlot(play.id).set(play);
}

/** Whether a sheet holds anything that the history lacks. */
export function isUnkept({ play, typed }: Draft): boolean {
  const kept = findPlay(play.id);
  return !kept || typed !== "" || !samePlay(kept, play);
}

/** Newest first. */
export function allPlays(): Play[] {
  return everyTab
    .keys(PREFIX + PLAY)
    .flatMap((key) => findPlay(key.slice((PREFIX + PLAY).length)) ?? [])
    .sort((a, b) => Date.parse(b.date) - Date.parse(a.date) || a.id.localeCompare(b.id));
}

/** Adds a game played on screen, as `play_of` gives it in Python. Only its first call counts. */
export function recordPlay(play: Omit<Play, "date">) {
  if (findPlay(play.id) === undefined)
    keepPlays([Play({ ...play, date: new Date().toISOString() })]);
}
