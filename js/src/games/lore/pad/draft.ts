// A sheet being filled in, and every edit to it. Each edit returns a new draft.

import * as v from "valibot";
import { blankTally, COLOURS, namesOf, Play, Player, type Tally } from "./play";

/** The rows of the sheet, from the top. */
const FIELDS = [
  "lore_solo",
  "lore_shared",
  "lore_started",
  "quests",
  "quest_steps",
  "monsters",
  "relics",
  "other",
  "gems",
  "renown",
] as const;
export const STEPS = ["players", "sheet", "rewards", "result"] as const;
const UNDO_DEPTH = 100;
const MOST_CARDS = 40;

export type Field = (typeof FIELDS)[number];
export type Step = (typeof STEPS)[number];
export type Order = "category" | "player";

const seat = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(3));

export type Cell = v.InferOutput<typeof Cell>;
const Cell = v.object({ field: v.picklist(FIELDS), seat });

/** The cubes under one Lore card. It has no flipper if it was never finished. */
export type LoreCard = v.InferOutput<typeof LoreCard>;
const LoreCard = v.object({ starter: seat, flipper: v.nullable(seat) });

export type Draft = v.InferOutput<typeof Draft>;
export const Draft = v.pipe(
  v.object({
    play: Play,
    step: v.picklist(STEPS),
    at: Cell,
    /** Typed for the current cell, and not yet entered. */
    typed: v.string(),
    lore: v.array(LoreCard),
    past: v.array(v.object({ players: v.array(Player), at: Cell, lore: v.array(LoreCard) })),
  }),
  v.check(({ play, at }) => at.seat < play.players.length),
);

export const draftOf = (play: Play): Draft => ({
  play,
  step: "sheet",
  at: { field: "lore_solo", seat: 0 },
  typed: "",
  lore: [],
  past: [],
});

export const isLore = (field: Field) => field.startsWith("lore_");
export const holdsCards = (field: Field) => Array.isArray(blankTally("")[field]);

/** Started Lore and gems get a row only if they matter, have been entered or are still `open`. */
export function fieldsOf({ players, rewards, options }: Play, open?: Field): Field[] {
  const gems = options.gems_per_point > 0 || rewards.some((reward) => reward.most === "gems");
  const needed: Partial<Record<Field, boolean>> = {
    lore_started: options.started_lore_points > 0,
    gems: gems || players.some(({ tally }) => tally.gems > 0),
  };
  return FIELDS.filter((field) => field === open || (needed[field] ?? true));
}

/** The chips in a cell: one for each card, or one for a count. */
export function chipsOf(tally: Tally, field: Field): number[] {
  const value = tally[field];
  return Array.isArray(value) ? value : value ? [value] : [];
}

export const playerAt = ({ play, at }: Draft) => play.players[at.seat] as Player;
export const chipsAt = (draft: Draft) => chipsOf(playerAt(draft).tally, draft.at.field);

/** The numbers in "8+5+3", or undefined if it is not a sum that this field can take. */
export function readSum(typed: string, field: Field): number[] | undefined {
  const plain = typed.normalize("NFKC").replaceAll("−", "-");
  const terms = plain
    .replace(/(\d)\s*-\s*/g, "$1+-")
    .split(/[+\s]+/)
    .filter(Boolean);
  const term = field === "other" ? /^-?\d{1,3}$/ : /^\d{1,3}$/;
  return terms.length <= MOST_CARDS && terms.every((each) => term.test(each))
    ? terms.map((each) => Number(each) || 0)
    : undefined;
}

/** A value key: another card, or the whole count, which finishes the cell. */
export function press(draft: Draft, value: number, order: Order): Draft {
  const entered = enter(noted(settle(draft)), [value]);
  return holdsCards(draft.at.field) ? entered : advance(entered, order);
}

/** Enters whatever has been typed, if it can be read. */
export function settle(draft: Draft): Draft {
  const terms = readSum(draft.typed, draft.at.field);
  return terms?.length ? enter(noted(draft), terms) : { ...draft, typed: "" };
}

export function next(draft: Draft, order: Order): Draft {
  return advance(draft.typed ? settle(draft) : noted(draft), order);
}

export const goTo = (draft: Draft, at: Cell): Draft => ({ ...settle(draft), at, step: "sheet" });

export function removeChip(draft: Draft, index: number): Draft {
  const { field } = draft.at;
  const left = chipsAt(draft).filter((_, at) => at !== index);
  return setCell(noted(draft), holdsCards(field) ? left : 0);
}

/** Cubes give everybody's Lore, so the first card takes the place of any counts on the sheet. */
export function addLoreCard(draft: Draft, card: LoreCard): Draft {
  const start = draft.lore.length ? noted(draft) : withoutLore(noted(draft));
  return countLoreCard({ ...start, lore: [...draft.lore, card] }, card, 1);
}

export const hasLore = ({ players }: Play) =>
  players.some(({ tally }) => tally.lore_solo + tally.lore_shared + tally.lore_started > 0);

export function removeLoreCard(draft: Draft, index: number): Draft {
  const card = draft.lore[index];
  const lore = draft.lore.filter((_, at) => at !== index);
  return card ? countLoreCard({ ...noted(draft), lore }, card, -1) : draft;
}

/** Cubes give everybody's Lore at once, so the sheet goes on at the first row after it. */
export function finishLore(draft: Draft, order: Order): Draft {
  const seat = order === "player" ? draft.at.seat : 0;
  return { ...noted(draft), at: { field: "quests", seat } };
}

export function undo(draft: Draft): Draft {
  if (draft.typed) return { ...draft, typed: "" };
  const before = draft.past.at(-1);
  if (!before) return draft;
  const { players, at, lore } = before;
  return withPlay({ ...draft, at, lore, past: draft.past.slice(0, -1) }, { players });
}

/** Changes the play, and moves off a row that it no longer has. Only its players can lead. */
export function withPlay(draft: Draft, changes: Partial<Play>): Draft {
  const play = { ...draft.play, ...changes };
  if (changes.rewards) {
    const plays = (name: string) => namesOf(play.players).includes(name);
    play.rewards = changes.rewards.map((r) => ({ ...r, leaders: r.leaders.filter(plays) }));
  }
  const at = fieldsOf(play).includes(draft.at.field) ? draft.at : draftOf(play).at;
  return { ...draft, play, at };
}

export function toggleLeader(draft: Draft, index: number, name: string): Draft {
  const rewards = draft.play.rewards.map((reward, at) => {
    if (at !== index) return reward;
    const others = reward.leaders.filter((leader) => leader !== name);
    return { ...reward, leaders: reward.leaders.includes(name) ? others : [...others, name] };
  });
  return withPlay(draft, { rewards });
}

/** A place at the table. `was` is the name that it had on the sheet, if it is not new. */
export type Seating = v.InferOutput<typeof Seating>;
export const Seating = v.object({
  name: v.string(),
  colour: v.picklist(COLOURS),
  character: v.string(),
  was: v.nullable(v.string()),
});

/** Renames, recolours, adds or removes players. Those who stay keep their entries. */
export function reseat(draft: Draft, seating: Seating[]): Draft {
  const before = draft.play.players;
  const old = (was?: string | null) => before.find(({ tally }) => tally.name === was);
  const players = seating.map(({ name, colour, character, was }) => ({
    tally: { ...(old(was)?.tally ?? blankTally(name)), name },
    colour,
    character,
  }));
  const renamed = (leader: string) => seating.find(({ was }) => was === leader)?.name ?? [];
  const rewards = draft.play.rewards.map((r) => ({ ...r, leaders: r.leaders.flatMap(renamed) }));
  const play = { ...draft.play, players, rewards };
  if (before.some((player, seat) => old(seating[seat]?.was) !== player)) return draftOf(play);
  const past = draft.past.map((moment) => ({
    ...moment,
    players: players.map((player, seat) => ({
      ...player,
      tally: { ...(moment.players[seat] ?? player).tally, name: player.tally.name },
    })),
  }));
  return { ...draft, play, past, step: "sheet" };
}

/** Notes how things stand, for `undo` to come back to. */
function noted(draft: Draft): Draft {
  const { play, at, lore, past } = draft;
  return { ...draft, past: [...past, { players: play.players, at, lore }].slice(-UNDO_DEPTH) };
}

function enter(draft: Draft, terms: number[]): Draft {
  const total = terms.reduce((a, b) => a + b);
  const value = holdsCards(draft.at.field) ? [...chipsAt(draft), ...terms] : total;
  return setCell({ ...draft, typed: "" }, value);
}

/** A Lore count that is set by hand no longer matches the cards tapped, which are forgotten. */
function setCell(draft: Draft, value: number | number[]): Draft {
  const { field, seat } = draft.at;
  const lore = isLore(field) ? [] : draft.lore;
  return withTally({ ...draft, lore }, seat, (tally) => ({ ...tally, [field]: value }));
}

function withoutLore(draft: Draft): Draft {
  const none = { lore_solo: 0, lore_shared: 0, lore_started: 0 };
  const players = draft.play.players.map((each) => ({
    ...each,
    tally: { ...each.tally, ...none },
  }));
  return withPlay(draft, { players });
}

function countLoreCard(draft: Draft, { starter, flipper }: LoreCard, by: number): Draft {
  const field =
    flipper === null ? "lore_started" : flipper === starter ? "lore_solo" : "lore_shared";
  const count = (tally: Tally) => ({ ...tally, [field]: tally[field] + by });
  const seats = [...new Set([starter, flipper ?? starter])];
  return seats.reduce((counted, seat) => withTally(counted, seat, count), draft);
}

function withTally(draft: Draft, seat: number, change: (tally: Tally) => Tally): Draft {
  const players = draft.play.players.map((player, at) =>
    at === seat ? { ...player, tally: change(player.tally) } : player,
  );
  return { ...draft, play: { ...draft.play, players } };
}

/** To the next cell, or to the rewards after the last. Lore entered by cubes is passed over. */
function advance(draft: Draft, order: Order): Draft {
  const { play, at } = draft;
  const fields = fieldsOf(play, at.field);
  const seats = [...play.players.keys()];
  const walk =
    order === "category"
      ? fields.flatMap((field) => seats.map((seat) => ({ field, seat })))
      : seats.flatMap((seat) => fields.map((field) => ({ field, seat })));
  const here = walk.findIndex(({ field, seat }) => field === at.field && seat === at.seat);
  const following = walk.slice(here + 1).find(({ field }) => !(draft.lore.length && isLore(field)));
  return following ? { ...draft, at: following } : { ...draft, step: "rewards" };
}
