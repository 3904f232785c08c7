/** A cell with a phrase from the list added to it, in the way that is most likely meant. */
export function withPhrase(cell: string, phrase: string, part: string) {
  const begun = cell.trim();
  if (part !== "effect" || !begun || begun === "do nothing") return phrase;
  const awaitsOne = /(^|\s)(and|or|to|may|must|then|otherwise)$|[,;:(]$/i.test(begun);
  return `${begun}${awaitsOne ? " " : " and "}${phrase}`;
}

/** A cell that holds a list, with one more item. */
export function withItem(cell: string, item: string) {
  const begun = cell.replace(/[\s,;]+$/, "");
  return begun ? `${begun}, ${item}` : item;
}
