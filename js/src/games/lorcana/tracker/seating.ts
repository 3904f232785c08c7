export interface Place {
  /** A CSS `grid-area`, in a grid of two columns. */
  area: string;
  /** Degrees clockwise. */
  turn: number;
}

/** Where each counter lies on a phone in the middle of the table: clockwise, from the near end. */
export function seating(count: number, facing: boolean): Place[] {
  const place = (row: number, columns: string, turn: number) => ({
    area: `${row} / ${columns.replace("-", " / auto / ")}`,
    turn: facing ? turn : 0,
  });
  if (count === 2) return [place(2, "1-3", 0), place(1, "1-3", 180)];
  const rows = Array.from({ length: Math.floor(count / 2) }, (_, row) => row + 1);
  return [
    ...(count % 2 ? [place(rows.length + 1, "1-3", 0)] : []),
    ...rows.toReversed().map((row) => place(row, "1-2", 90)),
    ...rows.map((row) => place(row, "2-3", 270)),
  ];
}
