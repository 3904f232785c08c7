import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { Index, indexRules } from "./search";

describe("cards and icons", () => {
  const index = new Index(
    [
      { name: "Quests", text: "A Duel step needs a win or a tie." },
      { name: "Duels", text: "A tie raises any trait." },
      { name: "Café Relic", text: "Gain 7 gems." },
      { name: "The Wayfarer's Flying Abilities", text: "Keep moving." },
    ],
    (item) => item,
  );
  const found = (query: string) => index.matching(query).map(({ name }) => name);

  test.each([
    ["duel", ["Duels", "Quests"]],
    ["what if I tie a quest duel?", ["Quests"]],
    ["RELICS cafe", ["Café Relic"]],
    ["ties", ["Duels", "Quests"]],
    ["raising", ["Duels"]],
    ["rait", []],
    ["constructor", []],
  ])("%j finds %j", (query, names) => expect(found(query)).toEqual(names));

  test.each(["", "(.*"])("%j finds everything", (query) => expect(found(query)).toHaveLength(4));

  test("a name is found at every letter typed", () => {
    const name = "The Wayfarer's Flying Abilities";
    for (let end = 1; end <= name.length; end++) expect(found(name.slice(0, end))).toContain(name);
  });
});

describe("a table's questions", () => {
  const read = (path: string) => parse(readFileSync(new URL(path, import.meta.url), "utf8"));
  const { tuned, untuned } = read("questions.toml");
  const { rule: rules } = read("../../../../../lore_widgets/games/lore/lessons/rules.toml");
  // The kernel fills in each $figure and makes HTML of the Markdown.
  const index = indexRules(
    rules.map(({ title, keywords = "", text = "", ruling }) => ({
      title,
      keywords,
      topics: [],
      html: `${text} ${ruling ? `Our ruling: ${ruling}` : ""}`.replace(/\$\w+/g, ""),
    })),
  );
  const answers = (question: string) => index.answering(question).map(({ title }) => title);

  test.each(Object.entries(tuned))("%j puts %j first", (question, title) =>
    expect(answers(question)[0]).toBe(title),
  );

  test("of ten untuned questions, five put their rule first and seven in the first three", () => {
    const places = Object.entries(untuned).map(([asked, title]) => answers(asked).indexOf(title));
    const within = (first: number) => places.filter((at) => at >= 0 && at < first).length;
    expect(within(1)).toBeGreaterThanOrEqual(5);
    expect(within(3)).toBeGreaterThanOrEqual(7);
  });

  test.each([
    ["compan", "Companions"],
    ["compannion", "Companions"],
    ["<b>xyzzy", undefined],
  ])("%j, half typed or mistyped, finds %j", (query, title) =>
    expect(answers(query)[0]).toBe(title),
  );
});
