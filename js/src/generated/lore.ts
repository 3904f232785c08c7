// Written by `make generate` from the types in Python. Do not edit.

import type * as shared from "./shared";

export interface Ability {
  id: string;
  deck: "abilities";
  name: string;
  emblem: string;
  theme: "duel" | "passive" | "renown";
  price: number;
  boost: "red" | "green" | "blue" | "renown";
  passive: shared.Wording | null;
  stand_in: boolean;
  /** The fields on which it multiplies strength. */
  active_at?: string[];
  /** On a hero's Ability: whether the hero is on one of those. */
  active?: boolean;
}

export interface AbilityInPlay {
  /** The fields on which it multiplies strength. */
  active_at?: string[];
  /** On a hero's Ability: whether the hero is on one of those. */
  active?: boolean;
}

export type Action = "lore" | "treasure" | "quest" | "companion" | "merchant" | "duel";

export interface ActionCard {
  action: Action;
  name: string;
  cost: shared.Wording | null;
  taken: boolean;
}

export interface ActiveAbility {
  name: string;
  emblem: string;
}

export interface AddRenown {
  type: "addrenown";
  seat: number;
  by: number;
}

export interface AddStrength {
  type: "addstrength";
  side: "hero" | "monster";
  by: number;
}

export interface Award {
  reward: string;
  leaders: string[];
  each: number;
  reason: string;
}

export interface Begin {
  type: "begin";
  first: number;
}

export interface Book {
  rules: Rule[];
  cards: Face[];
}

export interface BoxSnapshot {
  game: TrackedGame | null;
  own: OwnCards;
  /** For the browser to store. None when Python keeps the game. */
  record: string | null;
}

export type Category = "lore" | "quests" | "monsters" | "relics" | "other" | "rewards";

export interface Challenge {
  type: "challenge";
  foe: TrackedFoe;
}

export interface Chance {
  exact: string;
  percent: string;
}

export interface Character {
  id: string;
  deck: "characters";
  name: string;
  emblem: string;
  red: number;
  green: number;
  blue: number;
  renown: number;
  gems: number;
  aura: Time;
  second_aura: Time;
  stand_in: boolean;
}

export interface Choices {
  characters: Character[];
  fields: Field[];
}

export interface Clock {
  day: number;
  time: Time;
  /** The seat whose turn it is. */
  turn: number;
}

export type Colour = "red" | "blue" | "green" | "yellow";

export interface Companion {
  id: string;
  deck: "companions";
  name: string;
  emblem: string;
  strength: number;
  trait: Trait;
  requirement: number;
  boosted_strength: number;
  gift: shared.Wording;
  stand_in: boolean;
  /** On a hero's Companion: its strength for that hero. */
  gives?: number;
}

export interface CompanionInPlay {
  /** On a hero's Companion: its strength for that hero. */
  gives?: number;
}

export interface CompanionPile {
  count: number;
  top: Companion | null;
}

export interface Decks {
  events: number;
  event_discards: number;
  relics: number;
  companions: CompanionPile;
  monsters: MonsterPile;
}

export interface Dice {
  dice: string[];
}

export interface Duel {
  seat: number;
  foe: Monster | Quest;
  name: string;
  /** None until the dice are rolled. */
  figures: Figures | null;
  odds: Record<Outcome, number>;
  /** A row for each colour of the Dueling die, and a column for each of the Monster die. */
  grid: RollOutcome[][];
}

export interface EditOutcome {
  /** What stopped the change. */
  problems: shared.Problem[];
  /** If nothing did, the pack from now on. None is the built-in one. */
  kept?: KeptPack | null;
}

export interface EditorSnapshot {
  /** Blank for the built-in pack. */
  name: string;
  sheets: Sheet[];
  notes: string[];
  can_undo: boolean;
  emblems: string[];
  phrases: Record<string, shared.Usage[]>;
}

export interface EndTurn {
  type: "endturn";
  /** Counted from 0, so that a repeated tap cannot end the next turn too. */
  turn: number;
}

export interface EventCard {
  id: string;
  deck: "events";
  name: string;
  emblem: string;
  kind: "merchant" | "enchantment" | "reaction" | "co-op" | "situation";
  when: shared.Wording | null;
  requires: shared.Wording | null;
  effect: shared.Wording;
  reward: shared.Wording | null;
  stand_in: boolean;
  /** On a held Event. */
  used_once?: boolean;
}

export interface EventInHand {
  /** On a held Event. */
  used_once?: boolean;
}

export type Face = Character | Field | LoreCard | Quest | Monster | EventCard | Companion | Relic | Ability | Reward;

export interface Field {
  id: string;
  deck: "fields";
  name: string;
  emblem: string;
  field_set: string;
  auras: Time[];
  reward: shared.Wording;
  abilities: string[];
  scenery: "hall" | "clouds" | "falls" | "ruins" | "forest" | "peaks" | "dunes" | "shore";
  stand_in: boolean;
}

export interface FieldView {
  card: Field;
  /** Whether its aura matches the time of day. */
  glowing: boolean;
  /** The viewer's Abilities that would be active here. */
  active: ActiveAbility[];
  /** The multiplier that those give. */
  boost: number;
  quests: QuestPile;
  /** Who is here. */
  seats: number[];
}

export interface Figures {
  roll: Trait;
  monster_roll: Trait;
  /** Each step of the sum, as its words and the total after it. */
  hero: [string, number][];
  monster: [string, number][];
  outcome: Outcome;
}

export interface FoeFields {
  name: string;
  strengths: [number, number, number];
  aura: Time | null;
  /** Whether it is the last step of a Monster Quest. */
  quest: boolean;
}

export interface GuidedGame {
  table: shared.SessionSnapshot;
  title: string;
  /** As HTML. */
  advice: string;
  trail: Trail;
}

export interface Hero {
  seat: number;
  name: string;
  character: Character;
  /** An index into `fields`. */
  field: number;
  traits: Record<Trait, number>;
  renown: number;
  gems: number;
  /** If the game ended now. */
  score: number;
  /** What that is made of, leaving out whatever gives no points. */
  score_lines: Line[];
  /** The card with which they win a duel on level totals. */
  wins_ties_with: string | null;
  /** Whether it is unlocked. */
  second_aura: boolean;
  highest_trait: number;
  ability_slots: number;
  /** The multiplier from their active Abilities. */
  boost: number;
  abilities: Ability[];
  events: EventCard[];
  /** The starting Quests to choose from. Empty in anyone else's view. */
  dealt: Quest[];
  quests: Quest[];
  completed: Quest[];
  companions: Companion[];
  relics: Relic[];
  /** Those defeated. */
  monsters: Monster[];
}

export interface HeroFields {
  red: number;
  green: number;
  blue: number;
  renown: number;
  character: string;
  aura: Time | null;
  second_aura: Time | null;
  /** Whether the second aura has been bought. */
  unlocked: boolean;
  companion: TrackedCompanion | null;
  /** What other cards add to every duel. */
  bonus: number;
}

export interface HeroSheet {
  red: number;
  green: number;
  blue: number;
  renown: number;
  character: string;
  aura: Time | null;
  second_aura: Time | null;
  /** Whether the second aura has been bought. */
  unlocked: boolean;
  companion: TrackedCompanion | null;
  /** What other cards add to every duel. */
  bonus: number;
}

export interface HouseRules {
  points_per_renown: number;
  /** Every so many gems score a point. At 0 they score nothing. */
  gems_per_point: number;
  /** How an odd End Game Reward is halved between two players. */
  split_rewards: "exact" | "down" | "up";
  /** What a Lore card that was never flipped gives its starter. */
  started_lore_points: number;
}

export interface KeptPack {
  name: string;
  tables: Record<string, Record<string, string>[]>;
  /** For the score pad, which cannot read tables. */
  rewards: PackReward[];
}

export interface LabSnapshot {
  matchup: Matchup;
  working: Working;
  /** The multiplier for each number of active Abilities. */
  boosts: number[];
  companions: Preset[];
  monsters: MonsterPreset[];
}

export interface Line {
  category: Category;
  label: string;
  working: string;
  points: number;
}

export interface LoreCard {
  id: string;
  deck: "lore";
  name: string;
  emblem: string;
  reward: shared.Wording | null;
  passive: shared.Wording | null;
  stand_in: boolean;
}

export interface LoreSlots {
  deck: number;
  /** Each from the bottom up. */
  slots: PlacedLore[][];
}

export interface LoreView {
  clock: Clock;
  fields: FieldView[];
  lore: LoreSlots;
  merchant: Merchant;
  /** The Action row, from the left. */
  actions: ActionCard[];
  decks: Decks;
  /** By seat. */
  heroes: Hero[];
  tokens: string[];
  unavailable: Record<string, string>;
  /** The one under way. */
  duel: Duel | null;
  /** The latest cards shown and dice rolled. */
  news: News[];
  /** The End Game Rewards. */
  rewards: Reward[];
  /** None until the game is over. */
  score: Score | null;
}

export interface Matchup {
  traits: [number, number, number];
  monster: [number, number, number];
  active_abilities: number;
  /** The character's unlocked auras. */
  auras: Time[];
  /** The strength that it adds, or the name of one in the pack. */
  companion: number | string;
  bonus: number;
  monster_aura: Time | null;
  monster_bonus: number;
  time: Time;
}

export type Measure = "relics" | "monsters" | "quests" | "lore" | "renown" | "gems";

export interface Merchant {
  deck: number;
  market: (Ability | null)[];
  /** The merchant character on top. */
  character: EventCard | null;
  characters: number;
  /** Whether that character is face down. */
  away: boolean;
  aura_price: number;
}

export interface Monster {
  id: string;
  deck: "monsters";
  name: string;
  emblem: string;
  day: number;
  red: number;
  green: number;
  blue: number;
  aura: Time | null;
  points: number;
  reward: shared.Wording;
  penalty: shared.Wording;
  stand_in: boolean;
}

export interface MonsterPile {
  count: number;
  top: Monster | null;
  /** Against the top card, for the seat whose view it is. */
  odds?: Record<Outcome, number>;
}

export interface MonsterPreset {
  name: string;
  stand_in: boolean;
  traits: [number, number, number];
  aura: Time | null;
}

export interface News {
  number: number;
  kind: string;
  seat: number | null;
  text: string;
  card: Character | Field | LoreCard | Quest | Monster | EventCard | Companion | Relic | Ability | Reward | null;
  detail: Figures | Dice | null;
}

export type Outcome = "win" | "tie" | "lose";

export interface OwnCards {
  characters: HeroFields[];
  companions: [string, TrackedCompanion][];
}

export interface PackReward {
  name: string;
  points: number;
  most: string;
  stand_in: boolean;
}

export interface PadPlayer {
  tally: Tally;
  colour: Colour;
  character: string;
}

export interface PlacedLore {
  /** None until it is flipped. */
  card: LoreCard | null;
  starter: number;
  flipper: number | null;
}

export interface Play {
  id: string;
  players: PadPlayer[];
  rewards: RewardCard[];
  options: HouseRules;
}

export interface Preset {
  name: string;
  stand_in: boolean;
}

export interface Preview {
  face: Character | Field | LoreCard | Quest | Monster | EventCard | Companion | Relic | Ability | Reward | null;
  /** By column. */
  faults: Record<string, string>;
  /** What the change would break in other rows. */
  elsewhere: string[];
  /** For each column of phrases that is filled in. */
  readings: Record<string, Reading>;
}

export interface Quest {
  id: string;
  deck: "quests";
  name: string;
  emblem: string;
  reward: shared.Wording;
  steps: QuestStep[];
  points: number;
  monster: string;
  red: number;
  green: number;
  blue: number;
  aura: Time | null;
  stand_in: boolean;
  /** On a hero's Quest: how many of its steps are marked. */
  done?: number;
  /** When only the duel with its monster is left. */
  odds?: Record<Outcome, number>;
}

export interface QuestInPlay {
  /** On a hero's Quest: how many of its steps are marked. */
  done?: number;
  /** When only the duel with its monster is left. */
  odds?: Record<Outcome, number>;
}

export interface QuestPile {
  count: number;
  /** None if the pile is empty or face down, as in the other piles. */
  top: Quest | null;
}

export type QuestStep = "lore" | "treasure" | "quest" | "companion" | "merchant" | "duel" | "event";

export interface Reading {
  /** In the game's own words. Blank if the cell was not understood. */
  understood: string;
  /** What else may have been meant. Each is ready to put in the cell. */
  suggestions: string[];
  /** The cells to change, to keep these words for the players to carry out. */
  by_hand: Record<string, string> | null;
}

export interface Relic {
  id: string;
  deck: "relics";
  name: string;
  emblem: string;
  points: number;
  reward: shared.Wording;
  stand_in: boolean;
}

export interface Reward {
  id: string;
  deck: "rewards";
  name: string;
  emblem: string;
  points: number;
  most: "relics" | "monsters" | "quests" | "lore" | "renown" | "gems" | "abilities";
  stand_in: boolean;
  /** Who would get it if the game ended now. */
  leaders?: string[];
}

export interface RewardCard {
  name: string;
  points: number;
  most: Measure | null;
  leaders: string[];
  stand_in: boolean;
}

export interface RewardInPlay {
  /** Who would get it if the game ended now. */
  leaders?: string[];
}

export interface RollOutcome {
  hero: number;
  monster: number;
  outcome: Outcome;
}

export interface Rule {
  title: string;
  topics: string[];
  keywords: string;
  html: string;
}

export interface Score {
  totals: Record<string, number>;
  winners: string[];
  reason: string;
  /** Each player's place, best first. Players who stay tied share one. */
  places: Record<string, number>;
  breakdown: Record<string, Line[]>;
  awards: Award[];
  /** Counts that the box cannot produce. They are scored all the same. */
  notes: string[];
}

export interface SetAbilities {
  type: "setabilities";
  active: number;
}

export interface SetDice {
  type: "setdice";
  hero: Trait | null;
  monster: Trait | null;
}

export interface SetHero {
  type: "sethero";
  seat: number;
  hero: HeroSheet;
}

export interface SetTurn {
  type: "setturn";
  turn: number;
}

export interface Settle {
  type: "settle";
  raised: Trait | null;
}

export interface Sheet {
  name: string;
  /** Whether its rows are cards, and not dice, slots or limits. */
  cards: boolean;
  /** Whether it can take another row. */
  room: boolean;
  columns: SheetColumn[];
  blank: Record<string, string>;
  rows: SheetRow[];
}

export interface SheetColumn {
  heading: string;
  required: boolean;
  hint: string;
  number: boolean;
  many: boolean;
  choices: string[];
  /** The part of speech, if it holds a phrase. */
  part: string | null;
}

export interface SheetRow {
  cells: Record<string, string>;
  face: Character | Field | LoreCard | Quest | Monster | EventCard | Companion | Relic | Ability | Reward | null;
  by_hand: boolean;
}

export interface SheetSnapshot {
  /** These two are None unless Python gave them. */
  rewards: RewardCard[] | null;
  options: HouseRules | null;
  /** Where the browser keeps this pad's sheet, for as long as Python has not filled it. */
  key: string;
  /** How many times Python has. */
  fills: number;
  play: Play | null;
  /** The view that made the last edit. */
  author: string;
}

export interface Sum {
  terms: string[];
  total: number;
}

export interface Tally {
  name: string;
  lore_solo: number;
  lore_shared: number;
  quests: number[];
  /** Steps finished on Quests that were not. */
  quest_steps: number;
  monsters: number[];
  relics: number[];
  /** Points from any other card. This alone may be negative. */
  other: number;
  renown: number;
  gems: number;
  lore_started: number;
}

export interface Tick {
  type: "tick";
  step: number;
  done: boolean;
}

export type Time = "dawn" | "day" | "sunset" | "night";

export interface TrackedCompanion {
  strength: number;
  trait: Trait;
  requirement: number;
  boosted_strength: number;
}

export interface TrackedDuel {
  foe: FoeFields;
  active_abilities: number;
  boosts: number[];
  bonus: number;
  monster_bonus: number;
  roll: Trait | null;
  monster_roll: Trait | null;
  grid: TrackedRoll[][];
  odds: Record<Outcome, number>;
  figures: Figures | null;
  follows: string[];
  raisable: Trait[];
}

export interface TrackedFoe {
  name: string;
  strengths: [number, number, number];
  aura: Time | null;
  /** Whether it is the last step of a Monster Quest. */
  quest: boolean;
}

export interface TrackedGame {
  id: string;
  checklist: [string, string][];
  ticked: number[];
  begun: boolean;
  over: boolean;
  turn: number;
  day: number;
  time: Time;
  seat: number;
  next_seat: number | null;
  /** Each after the name of its symbol. */
  reminders: [string, string][];
  heroes: TrackedHero[];
  duel: TrackedDuel | null;
  /** Those met before, and then the owner's for today. */
  foes: FoeFields[];
  latest: string;
  can_undo: boolean;
}

export interface TrackedHero {
  name: string;
  colour: Colour;
  /** None until it is entered. */
  sheet: HeroFields | null;
  /** The strength that its auras add at this time of day. */
  aura: number;
  companion: number;
}

export interface TrackedPlayer {
  name: string;
  colour: Colour;
}

export interface TrackedRoll {
  hero: number;
  monster: number;
  outcome: Outcome;
}

export type TrackerEntry = Tick | Begin | SetHero | AddRenown | EndTurn | SetTurn | Challenge | SetAbilities | AddStrength | SetDice | Settle | Withdraw;

export interface Trail {
  seed: string;
  /** Each as its seat, verb and target. */
  moves: [number, string, string][];
  /** Of the rules that it began under. */
  revision: number;
}

export type Trait = "red" | "green" | "blue";

export interface Traits {
  actions: ActionCard[];
  active_abilities: number;
  auras: Time[];
  blue: number;
  bonus: number;
  companion: number | string;
  day: number;
  deck: number;
  duel: Duel | null;
  fields: FieldView[];
  green: number;
  hero: Hero;
  last_duel: News | null;
  merchant: Merchant;
  monster_aura: Time | null;
  monster_blue: number;
  monster_bonus: number;
  monster_green: number;
  monster_red: number;
  monsters: MonsterPile;
  player: number | string | null;
  red: number;
  seat: number | string | null;
  slots: PlacedLore[][];
  time: Time;
  turn: number;
}

export interface View {
  game: string;
  players: string[];
  /** Whose view it is. None for a spectator. */
  seat: number | null;
  /** The seats that have a decision to make. */
  waiting: number[];
  /** None once the game is over. */
  prompt: shared.Prompt | null;
  /** None until the game is over. */
  result: shared.GameResult | null;
  /** The emblem on each seat's token. */
  tokens: string[];
  /** Why each kind of target is out of reach, for when the prompt gives no reason. */
  unavailable: Record<string, string>;
  /** The last 40 entries that this seat may read. */
  log: shared.LogEntry[];
  clock: Clock;
  fields: FieldView[];
  lore: LoreSlots;
  merchant: Merchant;
  /** The Action row, from the left. */
  actions: ActionCard[];
  decks: Decks;
  /** By seat. */
  heroes: Hero[];
  /** The one under way. */
  duel: Duel | null;
  /** The latest cards shown and dice rolled. */
  news: News[];
  /** The End Game Rewards. */
  rewards: Reward[];
  /** None until the game is over. */
  score: Score | null;
}

export interface Withdraw {
  type: "withdraw";
}

export interface Working {
  /** For red, green and blue. */
  hero: Sum[];
  monster: Sum[];
  /** A row for each of the hero's colours. */
  grid: Outcome[][];
  companion: number;
  odds: Record<Time, Record<Outcome, Chance>>;
}
