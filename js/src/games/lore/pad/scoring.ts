// Endgame Scoring: the twin of lore_widgets/games/lore/scoring.py, for a pad with no Python.
// tests/pad/test_twin.py holds the two equal, down to their wording.

import type { Award, Category, Line } from "../../../generated/lore";
import { counted, listed } from "../../../kit/words";
import type { HouseRules, Measure, Play, Reward, Tally } from "./play";
import { pointsOf, type Score, type Standing, sum } from "./standings";

export const SOLO_LORE_POINTS = 7;
export const SHARED_LORE_POINTS = 3;
export const QUEST_STEP_POINTS = 2;
const LORE_CARDS_IN_BOX = 11;
const RELICS_IN_BOX = 7;

export const MEASURE_NAMES: Record<Measure, string> = {
  relics: "Relics",
  monsters: "Monsters",
  quests: "completed Quests",
  lore: "Lore cards",
  renown: "Renown",
  gems: "gems",
};

export function score({ players, rewards, options }: Omit<Play, "id" | "date">): Score {
  const tallies = players.map((player) => player.tally);
  const awards = rewards.map((reward) => award(reward, tallies, options));
  const scored = players.map((player) => {
    const won = awards.filter(({ leaders }) => leaders.includes(player.tally.name));
    const lines = [
      ...ownLines(player.tally, options),
      ...won.map(({ reward, reason, each }) => line("rewards", reward, reason, each)),
    ];
    return { ...player, lines, total: pointsOf(lines) };
  });
  type Scored = (typeof scored)[number];
  const behind = (a: Scored, b: Scored) => b.total - a.total || b.tally.renown - a.tally.renown;
  const ranking = scored
    .map((each) => ({ ...each, place: 1 + scored.filter((o) => behind(each, o) > 0).length }))
    .sort(behind);
  return { ranking, reason: verdict(ranking), awards, notes: notes(tallies) };
}

/** A player's points before the End Game Rewards. */
export function ownLines(tally: Tally, rules: HouseRules): Line[] {
  const times = (category: Category, label: string, count: number, each: number) =>
    line(category, label, `${count} × ${each}`, count * each);
  const cards = (category: Category, label: string, points: number[]) =>
    line(category, label, points.join(" + ") || "none", sum(points));
  const { started_lore_points: started, points_per_renown: fame, gems_per_point: price } = rules;
  return [
    times("lore", "Lore alone", tally.lore_solo, SOLO_LORE_POINTS),
    times("lore", "Lore shared", tally.lore_shared, SHARED_LORE_POINTS),
    started && times("lore", "Lore started", tally.lore_started, started),
    cards("quests", "Quests", tally.quests),
    times("quests", "Unfinished Quest steps", tally.quest_steps, QUEST_STEP_POINTS),
    cards("monsters", "Monsters", tally.monsters),
    cards("relics", "Relics", tally.relics),
    tally.other && line("other", "Other cards", String(tally.other), tally.other),
    fame && times("other", "Renown", tally.renown, fame),
    price && line("other", "Gems", `${tally.gems} ÷ ${price}`, Math.floor(tally.gems / price)),
  ].filter((each) => each !== 0) as Line[];
}

export function measure(tally: Tally, most: Measure): number {
  const value = most === "lore" ? tally.lore_solo + tally.lore_shared : tally[most];
  return Array.isArray(value) ? value.length : value;
}

function line(category: Category, label: string, working: string, points: number): Line {
  return { category, label, working, points };
}

function award(reward: Reward, tallies: Tally[], rules: HouseRules): Award {
  const { most, points } = reward;
  const leaders = leadersOf(reward, tallies).map((tally) => tally.name);
  const give = (each: number, reason: string) => ({ reward: reward.name, leaders, each, reason });
  if (leaders.length === 0) return give(0, most ? "nobody has any" : "nobody leads");
  if (leaders.length === 1) return give(points, most ? `most ${MEASURE_NAMES[most]}` : "leads");
  if (leaders.length > 2) return give(0, `cancelled by a ${leaders.length}-way tie`);
  const half = points / 2;
  const each = { exact: half, down: Math.floor(half), up: Math.ceil(half) }[rules.split_rewards];
  const rounded = each === half ? "" : `, rounded ${rules.split_rewards}`;
  return give(each, `${points} split two ways${rounded}`);
}

function leadersOf({ most, leaders }: Reward, tallies: Tally[]): Tally[] {
  if (!most) return tallies.filter((tally) => leaders.includes(tally.name));
  const best = Math.max(...tallies.map((tally) => measure(tally, most)));
  return tallies.filter((tally) => best > 0 && measure(tally, most) === best);
}

function verdict(ranking: Standing[]): string {
  const [first, second] = ranking;
  if (!first) return "There is nobody to score.";
  const { name, renown } = first.tally;
  const points = counted(first.total, "point");
  const winners = ranking.filter(({ place }) => place === 1).map(({ tally }) => tally.name);
  if (winners.length > 1) {
    const names = listed(winners);
    return `${names} share the victory, level on ${points} and ${renown} Renown.`;
  }
  return second?.total === first.total
    ? `${name} wins a tie at ${points} with the most Renown, ${renown}.`
    : `${name} wins with ${points}.`;
}

function notes(tallies: Tally[]): string[] {
  const shared = tallies.map((tally) => tally.lore_shared);
  const shares = sum(shared);
  const lore = sum(tallies.map((t) => t.lore_solo + t.lore_started)) + Math.ceil(shares / 2);
  const relics = sum(tallies.map((tally) => tally.relics.length));
  const unpaired = shares % 2 === 1 || 2 * Math.max(...shared) > shares;
  return [
    unpaired && `The shared Lore counts add up to ${shares}, and cannot all be paired.`,
    lore > LORE_CARDS_IN_BOX &&
      `That makes ${lore} Lore cards, and the box has ${LORE_CARDS_IN_BOX}.`,
    relics > RELICS_IN_BOX && `That makes ${relics} Relics, and the box has ${RELICS_IN_BOX}.`,
  ].filter((note) => note !== false);
}
