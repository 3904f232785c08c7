// The traits of a board that is shown alone.

import type { Clock, Traits } from "../../generated/lore";
import { useSynced } from "../../kit/kernel";

export const useTrait = <Name extends keyof Traits>(name: Name) =>
  useSynced(name, (value: Traits[Name]) => value);

export const useClock = (): Clock => ({
  day: useTrait("day"),
  time: useTrait("time"),
  turn: useTrait("turn"),
});
