import type { Outcome, Time, Trait } from "../../generated/lore";

export const TIMES: Time[] = ["dawn", "day", "sunset", "night"];
export const TRAITS: Trait[] = ["red", "green", "blue"];
export const OUTCOMES: Outcome[] = ["win", "tie", "lose"];

export type Strengths = Record<Trait, number>;
export type Odds = Record<Outcome, number>;
