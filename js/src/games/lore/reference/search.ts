// Searching the reference.

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

const wordsOf = (text: string) => plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Words that a question is made of, and that say nothing of its subject. */
const FILLER = new Set(wordsOf("a an are can do does how i if in is my of the to what when with"));

/** The items in which every word sought begins some word, those that have them in the name first. */
export function search<T>(items: T[], query: string, read: (item: T) => [string, string]): T[] {
  const typed = wordsOf(query);
  const telling = typed.filter((word) => !FILLER.has(word));
  const sought = (telling.length ? telling : typed).map((word) => word.replace(/(...)s$/, "$1"));
  const hits = (text: string) => {
    const words = wordsOf(text);
    return sought.filter((start) => words.some((word) => word.startsWith(start))).length;
  };
  return items
    .filter((item) => hits(read(item).join(" ")) === sought.length)
    .sort((a, b) => hits(read(b)[0]) - hits(read(a)[0]));
}
