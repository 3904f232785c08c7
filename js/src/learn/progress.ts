// What a learner has done, kept in this browser.

import * as v from "valibot";
import { stored, useStorage } from "../kit/storage";

export const KEY = "lore-widgets.learn";

export type Trail = v.InferOutput<typeof Trail>;
const Trail = v.object({
  seed: v.string(),
  /** Each is a seat, a verb and a target. */
  moves: v.array(v.strictTuple([v.number(), v.string(), v.string()])),
  /** Of the rules that it began under. */
  revision: v.optional(v.number(), 1),
});

const Stars = v.pipe(
  v.record(v.string(), v.fallback(v.pipe(v.number(), v.values([1, 2, 3])), 0)),
  v.transform((stars) => Object.fromEntries(Object.entries(stars).filter(([, count]) => count))),
);

/** A part that is unsound is dropped, and the rest is kept. */
export type Progress = v.InferOutput<typeof Progress>;
const Progress = v.object({
  /** The best result of each stage solved, by "lesson/title". */
  stars: v.fallback(Stars, {}),
  /** The guided game under way. */
  trail: v.fallback(v.nullable(Trail), null),
  firstDayDone: v.fallback(v.boolean(), false),
});

export const NO_PROGRESS: Progress = { stars: {}, trail: null, firstDayDone: false };

export const storedProgress = stored(KEY, Progress, NO_PROGRESS);

export function withStars(progress: Progress, stage: string, count: number): Progress {
  const best = Math.max(count, progress.stars[stage] ?? 0);
  return { ...progress, stars: { ...progress.stars, [stage]: best } };
}

export type Update = (change: (progress: Progress) => Progress) => void;

/** Each change is made to what is stored by then, so that two tabs do not undo each other. */
const update: Update = (change) => storedProgress.set(change(storedProgress.get()));

export function useProgress(): [progress: Progress, update: Update] {
  useStorage();
  return [storedProgress.get(), update];
}
