// Lore's view, as games/lore/view.py builds it.

import type { LogEntry, PlayView } from "../kit/types";
import type { KernelScore } from "../pad/standings";

export type Time = "dawn" | "day" | "sunset" | "night";
export type Trait = "red" | "green" | "blue";
export type Outcome = "win" | "tie" | "lose";
export type Strengths = Record<Trait, number>;
export type Odds = Record<Outcome, number>;

export const TIMES: Time[] = ["dawn", "day", "sunset", "night"];
export const TRAITS: Trait[] = ["red", "green", "blue"];

/** An effect in full, and in brief with `[icon]` names. */
export interface Wording {
  text: string;
  brief: string;
}

interface Printed<Deck> {
  id: string;
  deck: Deck;
  name: string;
  emblem: string;
  stand_in: boolean;
}

export interface Character extends Printed<"characters">, Strengths {
  renown: number;
  gems: number;
  aura: Time;
  second_aura: Time;
}

export interface Field extends Printed<"fields"> {
  field_set: string;
  auras: Time[];
  reward: Wording;
  abilities: string[];
  scenery: string;
}

export interface LoreCard extends Printed<"lore"> {
  reward: Wording | null;
  passive: Wording | null;
}

export interface Quest extends Printed<"quests">, Strengths {
  reward: Wording;
  steps: string[];
  points: number;
  monster: string;
  aura: Time | null;
  done?: number;
  odds?: Odds;
}

export interface Monster extends Printed<"monsters">, Strengths {
  day: number;
  aura: Time | null;
  points: number;
  reward: Wording;
  penalty: Wording;
}

export interface EventCard extends Printed<"events"> {
  kind: string;
  when: Wording | null;
  requires: Wording | null;
  effect: Wording;
  reward: Wording | null;
  used_once?: boolean;
}

export interface Companion extends Printed<"companions"> {
  strength: number;
  trait: Trait;
  requirement: number;
  boosted_strength: number;
  gift: Wording;
  /** Its strength for the hero who has it. */
  gives?: number;
}

export interface Relic extends Printed<"relics"> {
  points: number;
  reward: Wording;
}

export interface Ability extends Printed<"abilities"> {
  theme: "duel" | "passive" | "renown";
  price: number;
  boost: Trait | "renown";
  passive: Wording | null;
  active_at?: string[];
  active?: boolean;
}

export interface Reward extends Printed<"rewards"> {
  points: number;
  most: string;
  leaders?: string[];
}

export type Face =
  Character | Field | LoreCard | Quest | Monster | EventCard | Companion | Relic | Ability | Reward;

/** `top` is null if the pile is empty or face down. */
export interface Pile<Card> {
  count: number;
  top: Card | null;
  odds?: Odds;
}

export interface Clock {
  day: number;
  time: Time;
  turn: number;
}

export interface FieldView {
  card: Field;
  glowing: boolean;
  active: { name: string; emblem: string }[];
  boost: number;
  quests: Pile<Quest>;
  seats: number[];
}

export interface PlacedLore {
  card: LoreCard | null;
  starter: number;
  flipper: number | null;
}

export interface Merchant {
  deck: number;
  market: (Ability | null)[];
  character: EventCard | null;
  characters: number;
  away: boolean;
  aura_price: number;
}

export interface ActionCard {
  action: string;
  name: string;
  cost: Wording | null;
  taken: boolean;
}

export interface Decks {
  events: number;
  event_discards: number;
  relics: number;
  companions: Pile<Companion>;
  monsters: Pile<Monster>;
}

export interface Hero {
  seat: number;
  name: string;
  character: Character;
  traits: Strengths;
  renown: number;
  gems: number;
  score: number;
  /** What it is made of, leaving out whatever gives no points. */
  score_lines: { label: string; working: string; points: number }[];
  /** The card with which they win a duel on level totals. */
  wins_ties_with: string | null;
  second_aura: boolean;
  highest_trait: number;
  ability_slots: number;
  boost: number;
  abilities: Ability[];
  events: EventCard[];
  dealt: Quest[];
  quests: Quest[];
  completed: Quest[];
  companions: Companion[];
  relics: Relic[];
  monsters: Monster[];
}

/** The words for one step of a sum, and the total after it. */
export type Term = [string, number];

export interface Figures {
  roll: Trait;
  monster_roll: Trait;
  hero: Term[];
  monster: Term[];
  outcome: Outcome;
}

export interface Duel {
  seat: number;
  foe: Monster | Quest;
  name: string;
  figures: Figures | null;
  odds: Odds;
  /** A row for each roll of the Dueling die, a column for each of the Monster die. */
  grid: { hero: number; monster: number; outcome: Outcome }[][];
}

export interface News extends LogEntry {
  seat: number;
  card: Face | null;
  detail: Figures | { dice: string[] } | null;
}

export interface View extends PlayView {
  log: LogEntry[];
  clock: Clock;
  fields: FieldView[];
  lore: { deck: number; slots: PlacedLore[][] };
  merchant: Merchant;
  actions: ActionCard[];
  decks: Decks;
  heroes: Hero[];
  duel: Duel | null;
  news: News[];
  rewards: Reward[];
  score: KernelScore | null;
}
