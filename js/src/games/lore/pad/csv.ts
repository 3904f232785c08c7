// CSV for the history, which has to work with no Python behind it.

import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { stringify } from "csv-stringify/browser/esm/sync";

/** A spreadsheet runs a cell that starts like this, unless an apostrophe comes first. */
const RISKY = /^(\s*[=+\-@]|['\t\r])/;

const guard = (cell: string) => (RISKY.test(cell) ? `'${cell}` : cell);
const unguard = (cell: string) =>
  cell.startsWith("'") && RISKY.test(cell.slice(1)) ? cell.slice(1) : cell;

export const writeCsv = (rows: (string | number)[][]): string =>
  stringify(rows, {
    bom: true,
    record_delimiter: "windows",
    quoted_match: /[;\t\r\n]/,
    // `escape_formulas` leaves a leading apostrophe as it is, and so could not be undone.
    cast: { string: guard },
  });

/** Rows of cells, split at whichever of comma, semicolon and tab the text uses most. */
export function readCsv(text: string): string[][] {
  // `delimiter_auto` throws at any letter outside ASCII.
  const unquoted = text.replace(/"[^"]*"/g, "");
  const uses = (mark: string) => unquoted.split(mark).length;
  const [delimiter] = [",", ";", "\t"].sort((a, b) => uses(b) - uses(a));
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
    }).map((row) => row.map(unguard));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Error(`Row ${Number(error.records) + 1}: a double quote is never closed.`);
  }
}

/** UTF-8, UTF-16 with a BOM, or else what Excel writes on a Western Windows machine. */
export function decode(bytes: Uint8Array): { text: string; guessed: boolean } {
  const utf16 = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return {
      text: new TextDecoder(utf16 ?? "utf-8", { fatal: true }).decode(bytes),
      guessed: false,
    };
  } catch {
    return { text: new TextDecoder("windows-1252").decode(bytes), guessed: true };
  }
}
