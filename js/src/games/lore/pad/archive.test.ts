import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readArchive, toCsv, toJson } from "./archive";
import { readCsv, writeCsv } from "./csv";
import { samePlay } from "./play";
import { careers } from "./stats";

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const [JSON_V1, CSV_V1] = [fixture("history-v1.json"), fixture("history-v1.csv")];
const { plays, rewards, options } = JSON.parse(JSON_V1);
const read = (text: string, encoding: BufferEncoding = "utf8") =>
  readArchive(Buffer.from(text, encoding));

test("version 1 is read, and is what is written", () => {
  expect(read(JSON_V1)).toEqual({ plays, rewards, options, notes: [] });
  expect(read(CSV_V1).plays).toEqual(plays);
  expect(JSON.parse(toJson({ plays, rewards, options }))).toEqual(JSON.parse(JSON_V1));
  expect(toCsv(plays).split("\r\n")).toEqual(CSV_V1.split(/\r?\n/));
});

test.each(["=A1", "+1", "-x", "@me", "'=A1", "'Tis", "'", 'a "b", c; d', "007", "🐉"])(
  "the name %s comes back from CSV, and is no formula there",
  (name) => {
    const renamed = JSON.parse(JSON_V1.replaceAll('"=1+1"', JSON.stringify(name))).plays;
    renamed[0].players[0].character = renamed[0].rewards[0].name = name;
    expect(read(toCsv(renamed)).plays).toEqual(renamed);
    expect(toCsv(renamed)).not.toMatch(/,"?[=+@]|,"?-\D/);
  },
);

test("CSV is read as a spreadsheet saves it again", () => {
  const [headings, ...rows] = readCsv(CSV_V1.slice(1).trim()).map((row) => row.toReversed());
  const quoted = (cell: string) => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell);
  const loud = headings.map((heading) => heading.toUpperCase().replaceAll("_", " "));
  const saved = (mark: string) =>
    [["Our plays"], [], loud, ...rows, ["", ""]]
      .map((row) => row.map(quoted).join(mark))
      .join("\r\n");
  expect(read(saved(";"), "latin1").plays).toEqual(plays);
  expect(read(saved(", ")).plays).toEqual(plays);
  expect(read(`\uFEFF${saved("\t")}`, "utf16le").plays).toEqual(plays);
});

test("a guessed encoding and a column of remarks are each noted", () => {
  const remarked = readCsv(CSV_V1.slice(1).trim()).map((row, at) => [...row, at ? "Fun" : "Notes"]);
  const { plays: again, notes } = read(writeCsv(remarked).slice(1), "latin1");
  expect(again).toEqual(plays);
  expect(notes).toEqual([expect.stringContaining("save it as CSV UTF-8"), "Skipped: notes."]);
});

test("a play is the same with its rows in another order and its date respelt", () => {
  const [play] = plays;
  const date = play.date.replace(".000Z", "+00:00");
  expect(samePlay(play, { ...play, date, players: play.players.toReversed() })).toBe(true);
  expect(samePlay(play, { ...play, date: date.replace("+00", "+01") })).toBe(false);
});

test("any cell comes back as it was written", () => {
  const rows = [["a\nb", "a\r\nb", "\t=1", " =1", "''", '"', "", "a;b", "Иван"]];
  expect(readCsv(writeCsv(rows).slice(1))).toEqual(rows);
});

test("line endings may be mixed, and a quote inside a cell is only a quote", () => {
  expect(readCsv('a\t\tb\r\n\nJo "Ace"\t"Ace" Jo\rc')).toEqual([
    ["a", "", "b"],
    [""],
    ['Jo "Ace"', '"Ace" Jo'],
    ["c"],
  ]);
});

test.each([
  [CSV_V1.replace("Ben", '"Ben'), "Row 5: a double quote is never closed."],
  [CSV_V1.replace("8+5", "8+five"), "Row 2, column quests: “8+five” should be a whole number"],
  [CSV_V1.replace(",0,9,0,", ",0,-9,0,"), "Row 3, column renown: “-9” should be"],
  [CSV_V1.replace("5,relics", "5,relix"), "Row 2, column reward_1_most"],
  [CSV_V1.replace("2026-03-21T20:15:00.000Z", "3/4/26"), "Row 2, column date"],
  [CSV_V1.replace("Ben", "ZOË"), "Rows 4, 5: Two players are called ZOË"],
  [CSV_V1.replace("monsters", "monstrs"), "Row 1, column monstrs"],
  [CSV_V1.replace("split_rewards", "split_reward"), "Row 1, column split_reward"],
  [CSV_V1.replace("monsters", "quests"), "column quests: it is there twice"],
  [CSV_V1.replace("monsters", ""), "the column monsters is missing"],
  [CSV_V1.slice(0, -20), "Row 5 is cut short"],
  [CSV_V1.replace(/,1(\r?\n)/, ",2$1"), "newer score pad"],
  ["name,gems\nAna,1", "not a score pad history"],
  ["", "not a score pad history"],
  [JSON_V1.slice(0, 300), "cut short"],
  [JSON_V1.replace('"version": 1', '"version": 2'), "newer score pad"],
  [JSON_V1.replace('"renown": 9', '"renown": "9"'), "plays.0.players.1.tally.renown"],
  [JSON_V1.replace('"renown": 9', '"fame": 9'), "plays.0.players.1.tally.renown: is missing"],
  [JSON_V1.replace('"Ben"', "7"), "tally.name: should be text"],
  [CSV_V1.replace("yellow", "pink"), "colour: “pink” should be one of red, blue, green, yellow."],
  [CSV_V1.replace("The Scholar", ""), "Row 2, column reward_1_name: “” should not be empty."],
  [JSON_V1.replace("00b2", "00a1"), "Two plays have the id “play-00000000000000a1”."],
  ["[1]", "not a score pad history"],
])("a fault is placed (%#)", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("careers join a name's spellings, and a shared victory is a win for each", () => {
  expect(careers(plays, "player")).toEqual([
    { name: "Zoë", plays: 2, wins: 2, average: 29.5, best: 45 },
    { name: "Ben", plays: 1, wins: 1, average: 14, best: 14 },
    { name: "=1+1", plays: 1, wins: 0, average: 22, best: 22 },
  ]);
  expect(careers(plays, "character")).toEqual([
    { name: "The Princess", plays: 2, wins: 2, average: 29.5, best: 45 },
  ]);
});
