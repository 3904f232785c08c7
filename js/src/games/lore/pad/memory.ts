// What this browser remembers: settings, the sheet being filled in, and finished plays.

import * as v from "valibot";
import { ENVELOPE, everyTab, type Stored, stored } from "../../../kit/storage";
import { Draft } from "./draft";
import { AS_PRINTED, COLOURS, HouseRules, nameKey, Play, Reward, samePlay } from "./play";

const RECENT_NAMES = 12;
const PREFIX = "lore-widgets:pad:";

const slot = <T, Blank = T>(key: string, schema: v.GenericSchema<unknown, T>, blank: Blank) =>
  stored(PREFIX + key, schema, blank, { layout: ENVELOPE });

export type Settings = v.InferOutput<typeof Settings>;
export const Settings = v.object({
  /** Null until the owner has set them. */
  rewards: v.nullable(v.array(Reward)),
  options: HouseRules,
  order: v.picklist(["category", "player"] as const),
  hide_totals: v.boolean(),
  lore_by_cubes: v.boolean(),
  /** Who sat down last time. */
  lineup: v.array(v.object({ name: v.string(), colour: v.picklist(COLOURS) })),
  recent_names: v.array(v.string()),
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
export const playsAtLastReminder = slot(
  "reminded",
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(Number.MAX_SAFE_INTEGER)),
  null,
);

/** A pad's own sheet, and the past play being corrected, which must not displace it. */
export type Sheets = Record<"own" | "correction", Stored<Draft | null>>;

export const storedSheets = (key = "sheet"): Sheets => ({
  own: slot(key, v.nullable(Draft), null),
  correction: slot(`${key}:correction`, v.nullable(Draft), null),
});

// Each play has a key to itself: two tabs cannot overwrite each other's, and damage costs one.
// A deleted play leaves a null, which stops a finished game from being recorded again.
const PLAY = "play:";
const playSlot = (id: string) => slot(PLAY + id, v.nullable(Play), undefined);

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
    keepPlays([v.parse(Play, { ...play, date: new Date().toISOString() })]);
}
