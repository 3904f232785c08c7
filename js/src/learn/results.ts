// How a learner has fared at each exercise, kept in this browser for the file that they hand in.

import * as v from "valibot";
import type { Result } from "../generated/shared";
import { stored } from "../kit/storage";
import { NO_BOTS, storedBots } from "./bot-lesson";
import { NO_PROGRESS, type Progress, storedProgress } from "./progress";

export const KEY = "lore-widgets.results";

const upTo = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

const Kept = v.object({
  /** Random. By it a teacher's grid tells two students of one name apart. */
  source: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
  name: v.string(),
  /** By "lesson/title". */
  results: v.record(
    v.string(),
    v.object({ attempts: upTo(1e6), hints: upTo(1), stars: upTo(3), wrong: v.array(v.string()) }),
  ),
});
type Kept = v.InferOutput<typeof Kept>;

const storedResults = stored(KEY, Kept, null);

export function keptResults(): Kept {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  const source = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return storedResults.get() ?? { source, name: "", results: {} };
}

/** Another tab may have got further with the same exercise, and is then left to stand. */
export function keepResult(stage: string, result: Result) {
  const kept = keptResults();
  const known = kept.results[stage];
  if (known && (known.stars || (!result.stars && known.attempts > result.attempts))) return;
  storedResults.set({ ...kept, results: { ...kept.results, [stage]: result } });
}

export const hasLearned = () =>
  [storedProgress.get().stars, keptResults().results, storedBots.get().code].some(
    (each) => Object.keys(each).length > 0,
  );

/** Stars, the guided game and the learner's bots, as well as results. */
export function forgetLearning() {
  storedProgress.set(NO_PROGRESS);
  storedResults.set(null);
  storedBots.set(NO_BOTS);
}

/** All that goes in the file. Stars won before results were kept have no count of attempts. */
export function handIn(name: string, { stars }: Progress): Kept {
  const kept = { ...keptResults(), name };
  storedResults.set(kept);
  const results = { ...kept.results };
  for (const [stage, count] of Object.entries(stars)) {
    results[stage] ??= { attempts: 0, hints: 0, stars: count, wrong: [] };
  }
  return { ...kept, results };
}
