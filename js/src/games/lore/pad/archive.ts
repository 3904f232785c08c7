// The history as a file: JSON, or CSV with a row for each player of each play.

import * as v from "valibot";
import { listed } from "../../../kit/words";
import { decode, readCsv, writeCsv } from "./csv";
import { AS_PRINTED, blankTally, HouseRules, Play, Reward } from "./play";
import { score } from "./scoring";

const FORMAT = "lore-widgets score pad";
const VERSION = 1;
const NOT_UTF_8 =
  "It was read as Western European text. If a name is wrong, save it as CSV UTF-8 and import that.";

const { name: _, ...NO_ENTRIES } = blankTally("");
const ENTRIES = Object.keys(NO_ENTRIES) as (keyof typeof NO_ENTRIES)[];
const OPTIONS = Object.keys(AS_PRINTED) as (keyof HouseRules)[];
const ABOUT = ["play", "date", "name", "colour", "character", "place", "total"];
const REWARD_PARTS = ["name", "points", "most", "leads", "stand_in"];
const REWARD_COLUMN = new RegExp(`^reward_(\\d{1,3})_(${REWARD_PARTS.join("|")})$`);

/** Only JSON carries the owner's own rewards and house rules, beside those of each play. */
export type Archive = v.InferOutput<typeof Archive>;
const Archive = v.object({
  plays: v.array(Play),
  rewards: v.nullable(v.array(Reward)),
  options: v.nullable(HouseRules),
});

export const toJson = (archive: Archive) =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...archive }, null, 1);

export function toCsv(plays: Play[]): string {
  const slots = [...Array(Math.max(0, ...plays.map((play) => play.rewards.length))).keys()];
  const rewardColumns = slots.flatMap((n) => REWARD_PARTS.map((part) => `reward_${n + 1}_${part}`));
  const yes = (fact: boolean) => (fact ? "yes" : "");
  const rows = plays.flatMap((play) => {
    const { ranking } = score(play);
    return play.players.map(({ tally, colour, character }) => {
      const { place = 0, total = 0 } = ranking.find((each) => each.tally === tally) ?? {};
      const rewards = slots.flatMap((slot) => {
        const reward = play.rewards[slot];
        if (!reward) return REWARD_PARTS.map(() => "");
        const { name, points, most, leaders, stand_in } = reward;
        return [name, points, most ?? "", yes(leaders.includes(tally.name)), yes(stand_in)];
      });
      return [
        ...[play.id, play.date, tally.name, colour, character, place, total],
        ...ENTRIES.map((key) => tally[key]).map((n) => (Array.isArray(n) ? n.join("+") : n)),
        ...OPTIONS.map((option) => play.options[option]),
        ...rewards,
        VERSION,
      ];
    });
  });
  return writeCsv([[...ABOUT, ...ENTRIES, ...OPTIONS, ...rewardColumns, "version"], ...rows]);
}

/** Either kind of file. Throws an error that says where the first fault is. */
export function readArchive(bytes: Uint8Array): Archive & { notes: string[] } {
  const { text, guessed } = decode(bytes);
  if (text.startsWith("PK\x03\x04")) throw new Error("Save this workbook as CSV, and import that.");
  const notes = guessed ? [NOT_UTF_8] : [];
  if (/^\s*[{[]/.test(text)) return { ...fromJson(text), notes };
  const { plays, skipped } = fromCsv(text);
  if (skipped.length) notes.push(`Skipped: ${listed(skipped)}.`);
  return { plays, rewards: null, options: null, notes };
}

function fromJson(text: string): Archive {
  let file: { format?: unknown; version?: unknown };
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error("This JSON file is damaged or cut short.");
  }
  if (file.format !== FORMAT) throw new Error("This file is not a score pad history.");
  checkVersion(file.version);
  const { success, output, issues } = v.safeParse(Archive, file, { message: wrongKind });
  if (!success) {
    throw new Error(`This file has a fault at ${v.getDotPath(issues[0])}: ${issues[0].message}`);
  }
  const ids = output.plays.map((play) => play.id).sort();
  const twice = ids.find((id, at) => id === ids[at + 1]);
  if (twice) throw new Error(`Two plays have the id “${twice}”. Give each its own.`);
  return output;
}

/** Plain words for the faults that the schemas have no message of their own for. */
function wrongKind({ type, input }: v.BaseIssue<unknown>): string {
  const kind = { string: "text", boolean: "yes or no", array: "a list" }[type] ?? "an object";
  return input === undefined ? "is missing" : `should be ${kind}`;
}

interface Row {
  number: number;
  cell: (column: string) => string;
}

function fromCsv(text: string): { plays: Play[]; skipped: string[] } {
  const lines = readCsv(text);
  const heading = (cell: string) =>
    cell
      .trim()
      .toLowerCase()
      .replace(/[\s-]+/g, "_");
  const top = lines.findIndex((cells) => cells.map(heading).includes("play"));
  const columns = lines[top]?.map(heading);
  if (!columns) throw new Error("This file is not a score pad history: it has no “play” column.");
  const rows = lines
    .map((cells, at) => ({ cells, number: at + 1 }))
    .filter(({ cells, number }) => number > top + 1 && cells.some((cell) => cell.trim()))
    .map(({ cells, number }): Row => {
      if (cells.length < columns.findLastIndex(Boolean) + 1)
        throw new Error(`Row ${number} is cut short.`);
      return { number, cell: (column) => cells[columns.indexOf(column)] ?? "" };
    });
  for (const row of rows) checkVersion(row.cell("version"));
  const skipped = columns.filter((column) => isRemark(column, rows));
  checkColumns(
    columns.filter((column) => !skipped.includes(column)),
    top + 1,
  );

  const plays = new Map<string, Row[]>();
  for (const row of rows) {
    const id = row.cell("play").trim();
    plays.set(id, [...(plays.get(id) ?? []), row]);
  }
  const slots = [...new Set(columns.flatMap((column) => REWARD_COLUMN.exec(column)?.[1] ?? []))];
  slots.sort((a, b) => Number(a) - Number(b));
  return {
    plays: [...plays.values()].map((players) => readPlay(players as [Row], slots)),
    skipped,
  };
}

const isKnown = (column: string) =>
  ["", "version", ...ABOUT, ...ENTRIES, ...OPTIONS].includes(column) || REWARD_COLUMN.test(column);

/** A column of words that someone has added. One that may be a misspelling of ours is not. */
const isRemark = (column: string, rows: Row[]) =>
  !isKnown(column) &&
  !/reward|split/.test(column) &&
  !rows.some((row) => /^[\d\s+.,-]*\d\s*$/.test(row.cell(column)));

function checkColumns(columns: string[], row: number) {
  const missing = ENTRIES.find((column) => !columns.includes(column));
  for (const [at, column] of columns.entries()) {
    const where = `Row ${row}, column ${column}`;
    if (column && columns.indexOf(column) < at) throw new Error(`${where}: it is there twice.`);
    if (!isKnown(column)) throw new Error(`${where}: a history has no such column.`);
  }
  if (missing) throw new Error(`Row ${row}: the column ${missing} is missing.`);
}

/** What holds for the whole play is read from its first row. */
function readPlay(rows: [Row, ...Row[]], allSlots: string[]): Play {
  const [first] = rows;
  const word = (row: Row, column: string) =>
    row.cell(column).trim().toLowerCase().replace("−", "-");
  // What is not a number stays as it is, for `Play` to refuse.
  const number = (cell: string) =>
    /^\s*-?\d+([.,]0{1,2})?\s*$/.test(cell) ? Number.parseInt(cell, 10) : cell;
  const like = <T extends object>(blanks: T, row: Row) =>
    Object.fromEntries(
      Object.entries(blanks).map(([column, blank]) => {
        const cell = word(row, column);
        if (!cell) return [column, blank];
        return [column, Array.isArray(blank) ? cell.split("+").map(number) : number(cell)];
      }),
    );
  const yes = (row: Row, column: string) => {
    if (["yes", "no", ""].includes(word(row, column))) return word(row, column) === "yes";
    throw new Error(`Row ${row.number}, column ${column}: should be yes, no or empty.`);
  };
  const slots = allSlots.filter((n) => REWARD_PARTS.some((p) => word(first, `reward_${n}_${p}`)));
  const name = (row: Row) => row.cell("name").trim();
  const { success, output, issues } = v.safeParse(Play, {
    id: first.cell("play").trim(),
    date: first.cell("date").trim(),
    players: rows.map((row) => ({
      tally: { name: name(row), ...like(NO_ENTRIES, row) },
      colour: word(row, "colour"),
      character: row.cell("character").trim(),
    })),
    rewards: slots.map((n) => ({
      name: first.cell(`reward_${n}_name`).trim(),
      points: number(first.cell(`reward_${n}_points`)),
      most: word(first, `reward_${n}_most`) || null,
      leaders: rows.filter((row) => yes(row, `reward_${n}_leads`)).map(name),
      stand_in: yes(first, `reward_${n}_stand_in`),
    })),
    options: like(AS_PRINTED, first),
  });
  if (success) return output;
  const [{ path, message }] = issues;
  const steps = path?.map((step) => step.key) ?? [];
  const [part, index] = steps;
  const key = steps.findLast((step) => typeof step === "string");
  if (!key) throw new Error(`Rows ${rows.map((row) => row.number).join(", ")}: ${message}`);
  const row = (part === "players" && rows[Number(index)]) || first;
  const column =
    part === "rewards" ? `reward_${slots[Number(index)]}_${key}` : key === "id" ? "play" : key;
  throw new Error(`Row ${row.number}, column ${column}: “${row.cell(column)}” ${message}.`);
}

function checkVersion(version: unknown) {
  if (Number(version) > VERSION) {
    throw new Error("This file is from a newer score pad. Update this one to read it.");
  }
}
