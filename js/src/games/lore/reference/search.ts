// Searching the reference, by the stems and the beginnings of words.

import MiniSearch, { type SearchOptions } from "minisearch";
import { stemmer } from "stemmer";
import type { Rule } from "../../../generated/lore";

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const wordsOf = (text: string): string[] =>
  plain(text)
    .replace(/['’](s|t|m|ve|re|ll)\b/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Words that a question is made of, and that say nothing of its subject. */
const FILLER = new Set(
  wordsOf(`a about am an and any anything are at be by can could did do does doesn don for from get
    gets happen happens has have how i if in is it many me much my of on or our should so that the
    there this to us was we what when where which who why will with work works would you your`),
);

/** Forms that the stemmer does not bring together. */
const IRREGULAR = new Map(
  Object.entries({
    bought: "buy",
    dice: "die",
    drawn: "draw",
    drew: "draw",
    fought: "fight",
    goes: "go",
    held: "hold",
    loss: "lose",
    lost: "lose",
    tied: "tie",
    ties: "tie",
    tying: "tie",
    won: "win",
  }),
);

function stemOf(word: string): string {
  const stem = IRREGULAR.get(word) ?? stemmer(word);
  // The stemmer turns "way" into "wai", which would not begin "wayfarer".
  return word.startsWith(stem) ? stem : stem.replace(/i$/, "y");
}

function tellingWords(query: string): string[] {
  const typed = wordsOf(query);
  const telling = typed.filter((word) => !FILLER.has(word));
  return telling.length ? telling : typed;
}

interface Entry {
  name: string;
  keywords?: string;
  text: string;
}

/** Finds items, best first. A query with no words in it finds them all, in their own order. */
export class Index<T> {
  private readonly engine = new MiniSearch<Entry & { id: number }>({
    fields: ["name", "keywords", "text"],
    tokenize: wordsOf,
    // The word is kept beside its stem, so that a half-typed "movin" still begins it.
    processTerm: (word) => [...new Set([word, stemOf(word)])],
    searchOptions: {
      tokenize: tellingWords,
      processTerm: stemOf,
      prefix: true,
      boost: { name: 3, keywords: 2 },
    },
  });

  constructor(
    private readonly items: T[],
    read: (item: T) => Entry,
  ) {
    this.engine.addAll(items.map((item, id) => ({ id, ...read(item) })));
  }

  /** The items that have every word of the query. */
  matching(query: string): T[] {
    return this.search(query, { combineWith: "AND" });
  }

  /** The few items that best fit a question, which may be misspelt or have words that they lack. */
  answering(query: string): T[] {
    const options: SearchOptions = {
      fuzzy: (stem) => (stem.length > 5 ? 1 : false),
      prefix: (stem, at, stems) => stem.length > 3 || at === stems.length - 1,
    };
    return this.search(query, options, 6);
  }

  private search(query: string, options: SearchOptions, most?: number): T[] {
    if (!wordsOf(query).length) return this.items;
    const best = this.engine.search(query, options).slice(0, most);
    return best.map(({ id }) => this.items[id] as T);
  }
}

export const indexRules = (rules: Rule[]) =>
  new Index(rules, ({ title, keywords, html }) => ({
    name: title,
    keywords,
    text: html.replace(/<.*?>|&\w+;/g, " "),
  }));
