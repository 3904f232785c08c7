// The traits of a board that is shown alone.

import type { Clock, Traits } from "../../generated/lore";
import { traitHook } from "../../kit/board";

export const useTrait = traitHook<Traits>();

export const useClock = (): Clock => ({
  day: useTrait("day"),
  time: useTrait("time"),
  turn: useTrait("turn"),
});
