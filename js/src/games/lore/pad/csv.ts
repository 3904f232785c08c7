// CSV for the history, which has to work with no Python behind it.

/** A spreadsheet runs a cell that starts like this, unless an apostrophe comes first. */
const RISKY = /^(\s*[=+\-@]|['\t\r])/;

export function writeCsv(rows: (string | number)[][]): string {
  const cell = (value: string | number) => {
    if (typeof value === "number") return String(value);
    const safe = RISKY.test(value) ? `'${value}` : value;
    return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

/** Rows of cells, split at whichever of comma, semicolon and tab the text uses most. */
export function readCsv(text: string): string[][] {
  const unquoted = text.replace(/"[^"]*"/g, "");
  const uses = (mark: string) => unquoted.split(mark).length;
  const [mark] = [",", ";", "\t"].sort((a, b) => uses(b) - uses(a));
  const cells = new RegExp(` *(?:"((?:[^"]|"")*)"|([^${mark}\r\n]*))(${mark}|\r\n?|\n|$)`, "gy");
  const rows: string[][] = [];
  let row: string[] = [];
  for (const [, quoted, bare = "", end] of text.matchAll(cells)) {
    const value = quoted?.replaceAll('""', '"') ?? bare;
    row.push(value.startsWith("'") && RISKY.test(value.slice(1)) ? value.slice(1) : value);
    if (end === mark) continue;
    rows.push(row);
    row = [];
    if (!end) break;
  }
  return rows;
}

/** UTF-8, UTF-16 with a BOM, or else what Excel writes on a Western Windows machine. */
export function decode(bytes: Uint8Array): string {
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(utf16 ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
