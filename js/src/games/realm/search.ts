// Finding a character by whatever a player calls it.

const HONORIFICS = "sir king queen prince duke lord lady dame chief emperor the of".split(" ");

/** Without case, accents or punctuation. */
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Those whose names hold every word typed. If none do, words such as "Sir" are left out. */
export function search<T>(all: T[], typed: string, namesOf: (each: T) => string): T[] {
  const holding = (words: string[]) =>
    all.filter((each) => {
      const names = wordsOf(namesOf(each)).join(" ");
      return words.every((word) => names.includes(word));
    });
  const words = wordsOf(typed);
  const found = holding(words);
  const bare = words.filter((word) => !HONORIFICS.includes(word));
  return found.length || !bare.length ? found : holding(bare);
}
