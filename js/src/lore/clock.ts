import { useTrait } from "../kit/kernel";
import type { Clock } from "./types";

/** The clock of a board that is shown alone, which has a trait for each part of it. */
export const useClock = (): Clock => ({
  day: useTrait("day"),
  time: useTrait("time"),
  turn: useTrait("turn"),
});
