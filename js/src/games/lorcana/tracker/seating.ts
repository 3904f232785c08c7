export interface Place {
  /** A CSS `grid-area`, in a grid of two columns or, on a phone on its side, of two rows. */
  area: string;
  /** Degrees clockwise. */
  turn: number;
}

/** Where each counter lies on a phone in the middle of the table: clockwise, from the near end. */
export function seating(count: number, facing: boolean, onItsSide = false): Place[] {
  // Two players have room either way. More need the long edges, so their places turn with the phone.
  const turned = onItsSide && count > 2;
  const place = (row: number, from: number, to: number, turn: number) => ({
    area: turned ? `${4 - to} / ${row} / ${4 - from}` : `${row} / ${from} / auto / ${to}`,
    turn: facing ? (turn + (turned ? 270 : 0)) % 360 : 0,
  });
  if (count === 2) return [place(2, 1, 3, 0), place(1, 1, 3, 180)];
  const rows = Array.from({ length: Math.floor(count / 2) }, (_, row) => row + 1);
  return [
    ...(count % 2 ? [place(rows.length + 1, 1, 3, 0)] : []),
    ...rows.toReversed().map((row) => place(row, 1, 2, 90)),
    ...rows.map((row) => place(row, 2, 3, 270)),
  ];
}
