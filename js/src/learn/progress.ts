// What a learner has done, kept in this browser.

import { useState } from "preact/hooks";

export const KEY = "lore-widgets.learn";
const VERSION = 1;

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

type Store = () => Pick<Storage, "getItem" | "setItem">;

/** Whatever is sound in the store. Progress is not worth an error message. */
export function load(store: Store): Progress {
  try {
    const { stars, trail, firstDayDone } = JSON.parse(store().getItem(KEY) ?? "");
    const earned = Object.entries<number>(stars ?? {}).filter(([, n]) => [1, 2, 3].includes(n));
    return {
      stars: Object.fromEntries(earned),
      trail: isTrail(trail) ? trail : null,
      firstDayDone: firstDayDone === true,
    };
  } catch {
    return NO_PROGRESS;
  }
}

function isTrail(trail: Partial<Trail> | null | undefined): trail is Trail {
  const isMove = (move: unknown) =>
    Array.isArray(move) && move.map((part) => typeof part).join() === "number,string,string";
  return typeof trail?.seed === "string" && Array.isArray(trail.moves) && trail.moves.every(isMove);
}

/** Whether it was kept. What a newer version stored is left as it is. */
export function save(store: Store, progress: Progress): boolean {
  try {
    if (Number(/"version":(\d+)/.exec(store().getItem(KEY) ?? "")?.[1]) > VERSION) return false;
    store().setItem(KEY, JSON.stringify({ version: VERSION, ...progress }));
    return true;
  } catch {
    return false;
  }
}

export function withStars(progress: Progress, stage: string, count: number): Progress {
  const best = Math.max(count, progress.stars[stage] ?? 0);
  return { ...progress, stars: { ...progress.stars, [stage]: best } };
}

export type Update = (change: (progress: Progress) => Progress) => void;

const browser: Store = () => localStorage;

/** Each change is made to what is stored by then, so that two tabs do not undo each other. */
export function useProgress(): [progress: Progress, update: Update, kept: boolean] {
  const [state, setState] = useState(() => ({ progress: load(browser), kept: true }));
  const update: Update = (change) =>
    setState((before) => {
      const progress = change(before.kept ? load(browser) : before.progress);
      return { progress, kept: save(browser, progress) };
    });
  return [state.progress, update, state.kept];
}
