// What a learner has done, kept in this browser.

import { stored, useStorage } from "../kit/storage";

export const KEY = "lore-widgets.learn";

export interface Trail {
  seed: string;
  moves: [seat: number, verb: string, target: string][];
}

export interface Progress {
  /** The best result of each stage solved, by "lesson/title". */
  stars: Record<string, number>;
  /** The guided game under way. */
  trail: Trail | null;
  firstDayDone: boolean;
}

export const NO_PROGRESS: Progress = { stars: {}, trail: null, firstDayDone: false };

/** Whatever is sound in what was stored. */
function readProgress(found: unknown): Progress {
  const { stars, trail, firstDayDone } = found as Partial<Progress>;
  const earned = Object.entries(stars ?? {}).filter(([, n]) => [1, 2, 3].includes(n));
  return {
    stars: Object.fromEntries(earned),
    trail: isTrail(trail) ? trail : null,
    firstDayDone: firstDayDone === true,
  };
}

function isTrail(trail: Partial<Trail> | null | undefined): trail is Trail {
  const isMove = (move: unknown) =>
    Array.isArray(move) && move.map((part) => typeof part).join() === "number,string,string";
  return typeof trail?.seed === "string" && Array.isArray(trail.moves) && trail.moves.every(isMove);
}

export const storedProgress = stored(KEY, readProgress, NO_PROGRESS);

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
