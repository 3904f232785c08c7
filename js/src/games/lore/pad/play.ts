// A scored game, as the pad keeps it. lore_widgets/games/lore/pad/plays.py has the same shapes.

import * as v from "valibot";

export const COLOURS = ["red", "blue", "green", "yellow"] as const;
export const MEASURES = ["relics", "monsters", "quests", "lore", "renown", "gems"] as const;
export const SPLITS = ["exact", "down", "up"] as const;
export const FEWEST_PLAYERS = 2;
export const LONGEST_NAME = 40;
const LARGEST_NUMBER = 999_999;

export type Colour = (typeof COLOURS)[number];
export type Measure = (typeof MEASURES)[number];

// Each message follows the value at fault, as in: “five” should be a whole number from 0 to 99.
function between(least: number, most: number) {
  const message = `should be a whole number from ${least} to ${most}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}
const count = between(0, LARGEST_NUMBER);
const filled = v.pipe(v.string(), v.regex(/\S/, "should not be empty"));

export type Tally = v.InferOutput<typeof Tally>;
const Tally = v.object({
  name: v.string(),
  lore_solo: count,
  lore_shared: count,
  lore_started: count,
  quests: v.array(count),
  quest_steps: count,
  monsters: v.array(count),
  relics: v.array(count),
  other: between(-LARGEST_NUMBER, LARGEST_NUMBER),
  renown: count,
  gems: count,
});

export type Player = v.InferOutput<typeof Player>;
export const Player = v.object({
  tally: Tally,
  colour: v.picklist(COLOURS, `should be one of ${COLOURS.join(", ")}`),
  character: v.string(),
});

/** With no measure, a reward goes to the `leaders` that were tapped. */
export type Reward = v.InferOutput<typeof Reward>;
export const Reward = v.object({
  name: filled,
  points: count,
  most: v.nullable(v.picklist(MEASURES, `should be one of ${MEASURES.join(", ")}`)),
  leaders: v.array(v.string()),
  stand_in: v.boolean(),
});

export type HouseRules = v.InferOutput<typeof HouseRules>;
export const HouseRules = v.object({
  points_per_renown: between(0, 99),
  gems_per_point: between(0, 99),
  split_rewards: v.picklist(SPLITS, `should be one of ${SPLITS.join(", ")}`),
  started_lore_points: between(0, 99),
});

const PlayFields = v.object({
  id: filled,
  date: v.pipe(v.string(), v.check(isTimestamp, "should be like 2026-03-14T19:30:00.000Z")),
  players: v.array(Player),
  rewards: v.array(Reward),
  options: HouseRules,
});

export type Play = v.InferOutput<typeof PlayFields>;
export const Play = v.pipe(
  PlayFields,
  v.check(
    (play) => !faultInPlay(play),
    ({ input }) => faultInPlay(input) ?? "",
  ),
);

function faultInPlay({ players, rewards }: Play): string | undefined {
  const names = namesOf(players);
  const stranger = rewards.flatMap((each) => each.leaders).find((name) => !names.includes(name));
  if (players.length < FEWEST_PLAYERS) return "A play needs two players or more.";
  if (new Set(players.map((player) => player.colour)).size < players.length) {
    return "Two players have the same colour.";
  }
  return faultInNames(names) ?? (stranger && `${stranger} leads a reward, but is not playing.`);
}

export const AS_PRINTED: HouseRules = {
  points_per_renown: 0,
  gems_per_point: 0,
  split_rewards: "exact",
  started_lore_points: 0,
};

/** The rulebook names one reward and values none. These are offered, and never assumed. */
export const STAND_INS: Reward[] = (
  [
    ["The Scholar", "relics"],
    ["The Slayer", "monsters"],
    ["The Wayfarer", "quests"],
    ["The Celebrated", "renown"],
  ] as const
).map(([name, most]) => ({ name, points: 5, most, leaders: [], stand_in: true }));

export const blankTally = (name: string): Tally => ({
  name,
  lore_solo: 0,
  lore_shared: 0,
  lore_started: 0,
  quests: [],
  quest_steps: 0,
  monsters: [],
  relics: [],
  other: 0,
  renown: 0,
  gems: 0,
});

/** Alike however a spreadsheet has sorted its rows or spelt its date. */
function print(given: Play): string {
  const play = v.parse(Play, given);
  return JSON.stringify({
    ...play,
    date: Date.parse(play.date),
    players: play.players.toSorted((a, b) => a.colour.localeCompare(b.colour)),
    rewards: play.rewards.map((reward) => ({ ...reward, leaders: reward.leaders.toSorted() })),
  });
}

export const samePlay = (one: Play, other: Play) => print(one) === print(other);

export const isBlank = (tally: Tally) =>
  JSON.stringify(v.parse(Tally, tally)) === JSON.stringify(blankTally(tally.name));

export const namesOf = (players: Player[]) => players.map((player) => player.tally.name);

/** The same for names that differ only in case, as in "Strauß" and "STRAUSS". */
export const nameKey = (name: string) =>
  name.trim().normalize("NFKC").toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ");

export function faultInNames(names: string[]): string | undefined {
  for (const [seat, name] of names.entries()) {
    const whose = `Player ${seat + 1}'s name`;
    if (/^[\p{Cf}\s]*$/u.test(name)) return `${whose} is empty.`;
    if ([...name].length > LONGEST_NAME) return `${whose} is over ${LONGEST_NAME} characters.`;
    if (/[\p{Cc}\p{Cs}]/u.test(name)) return `${whose} holds a character that cannot be shown.`;
    if (names.slice(0, seat).some((earlier) => nameKey(earlier) === nameKey(name))) {
      return `Two players are called ${name}. Give each a different name.`;
    }
  }
  return undefined;
}

/** What anyone who sees the result should know about its rewards. */
export function caveatOf({ rewards }: Pick<Play, "rewards">): string | undefined {
  if (rewards.length === 0) return "No End Game Rewards were counted.";
  if (!rewards.some((reward) => reward.stand_in)) return undefined;
  return "Scored with stand-in End Game Rewards, not those of the published cards.";
}

/** Not `randomUUID`, which a page served over plain HTTP does not have. */
export function newId(): string {
  const words = [...crypto.getRandomValues(new Uint32Array(2))];
  return `play-${words.map((word) => word.toString(16).padStart(8, "0")).join("")}`;
}

function isTimestamp(date: string) {
  return /^\d{4}-\d\d-\d\d[T ]/.test(date) && !Number.isNaN(Date.parse(date));
}
