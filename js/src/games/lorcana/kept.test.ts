import { expect, test } from "vitest";
import { stubStorage } from "../../kit/storage.stub";
import { keep, kept, packOf } from "./kept";

const VERSION_1 = `{"version":1,"cards":{"name":"allCards.json","data":"e30="},"decks":[
  {"name":"Mine","text":"4 Crown","format":"core","tables":{
    "cards":[{"name":"Crown","version":""}],"decks":[{"deck":"Mine","card":"Crown","copies":"4"}]}}]}`;

const browserWith = (stored: string) => stubStorage({ "lore-widgets:lorcana-decks": stored });

test("version 1 opens, and forgetting the card file leaves the decks", () => {
  browserWith(VERSION_1);
  expect(kept().cards?.name).toBe("allCards.json");
  keep({ cards: null });
  expect(kept()).toMatchObject({ cards: null, decks: [{ name: "Mine", text: "4 Crown" }] });
});

test.each(["", "null", '{"version":1,"decks":[null]}'])("%j is nothing kept", (stored) => {
  browserWith(stored);
  expect(kept()).toEqual({ cards: null, decks: [] });
});

test("a card in two decks stands once in their pack", () => {
  browserWith(VERSION_1);
  const pack = packOf([...kept().decks, ...kept().decks]);
  expect([pack?.cards?.length, pack?.decks?.length]).toEqual([1, 2]);
});
