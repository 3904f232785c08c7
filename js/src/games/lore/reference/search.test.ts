import { expect, test } from "vitest";
import { search } from "./search";

const ITEMS: [string, string][] = [
  ["Quests", "A Duel step needs a win or a tie."],
  ["Duels", "A tie raises any trait."],
  ["Café Relic", "Gain 7 gems."],
];
const found = (query: string) => search(ITEMS, query, (item) => item).map(([name]) => name);

test.each([
  ["", ["Quests", "Duels", "Café Relic"]],
  ["duel", ["Duels", "Quests"]],
  ["what if I tie a quest duel?", ["Quests"]],
  ["RELICS cafe", ["Café Relic"]],
  ["ties", ["Quests", "Duels"]],
  ["rait", []],
  ["(.*", ["Quests", "Duels", "Café Relic"]],
])("%j finds %j", (query, names) => expect(found(query)).toEqual(names));
