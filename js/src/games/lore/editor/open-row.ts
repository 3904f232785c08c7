// The row that is open in the editor. Another tab may move, change or remove it meanwhile.

import * as v from "valibot";
import type { SheetRow } from "../../../generated/lore";
import type { Cells } from "./changes";

export type OpenRow = v.InferOutput<typeof OpenRow>;
export const OpenRow = v.object({
  sheet: v.string(),
  /** Where the row was when it was opened. */
  index: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(9999)),
  /** What it held then, or null for a new row. */
  was: v.nullable(v.record(v.string(), v.string())),
  /** What has been typed, or null before anything is. */
  typed: v.nullable(v.record(v.string(), v.string())),
});

export interface Place {
  /** One past the last row, if there is none to replace. */
  index: number;
  fate: "new" | "same" | "changed" | "removed";
}

const alike = (one: Cells, other: Cells) =>
  Object.keys({ ...one, ...other }).every((heading) => one[heading] === other[heading]);

/** Where an open row is now: found by what it held, or else by its name. */
export function placeOf({ index, was }: OpenRow, rows: SheetRow[]): Place {
  if (!was) return { index: rows.length, fate: "new" };
  const find = (fits: (cells: Cells) => boolean) => {
    const there = rows[index];
    return there && fits(there.cells) ? index : rows.findIndex((row) => fits(row.cells));
  };
  const same = find((cells) => alike(cells, was));
  if (same >= 0) return { index: same, fate: "same" };
  // A die's face has no name, and is known only by its place.
  const namesake = find((cells) =>
    was.name ? cells.name === was.name : cells === rows[index]?.cells,
  );
  if (namesake >= 0) return { index: namesake, fate: "changed" };
  return { index: rows.length, fate: "removed" };
}
