// The shapes of the map. Spaces are cells of a hex grid, with edges roughened to look drawn.

export type Point = [x: number, y: number];

export interface Cell {
  /** In half cells, so that neighbours in a row are two apart. */
  column: number;
  row: number;
}

export const CELL = { width: 240, height: 176 };
const SEA = { x: 150, y: 140 };
const PEAK = 108;
const SHOULDER = CELL.height - PEAK;
const HALF = CELL.width / 2;

/** Clockwise from the top. Side n runs from corner n to the next, and faces neighbour n. */
const CORNERS: Point[] = [
  [0, -PEAK],
  [HALF, -SHOULDER],
  [HALF, SHOULDER],
  [0, PEAK],
  [-HALF, SHOULDER],
  [-HALF, -SHOULDER],
];
const NEIGHBOURS: Point[] = [
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
];
export const SIDES = [0, 1, 2, 3, 4, 5];

export const centre = ({ column, row }: Cell): Point => [
  SEA.x + column * HALF,
  SEA.y + row * CELL.height,
];

export function extent(cells: Cell[]): Point {
  const furthest = (axis: 0 | 1) => Math.max(...cells.map((cell) => centre(cell)[axis]));
  return [furthest(0) + SEA.x, furthest(1) + SEA.y];
}

/** Which side of one cell faces another, or -1 if they do not touch. */
export const sideFacing = (from: Cell, to: Cell) =>
  NEIGHBOURS.findIndex(([x, y]) => from.column + x === to.column && from.row + y === to.row);

/** It depends on the point alone, so that two cells agree about the edge they share. */
function roughen([x, y]: Point): Point {
  const wave = (a: number, b: number) =>
    11 * Math.sin(a / 97 + b / 61) + 5 * Math.sin(a / 31 - b / 23) + 2 * Math.sin(a / 7 + b / 9);
  return [x + wave(x, y), y + 0.8 * wave(y + 400, x)];
}

export const between = ([ax, ay]: Point, [bx, by]: Point, part: number): Point => [
  ax + (bx - ax) * part,
  ay + (by - ay) * part,
];

export function edge(cell: Cell, side: number, pieces = 12): Point[] {
  const [x, y] = centre(cell);
  const corner = (at: number): Point => {
    const [dx, dy] = CORNERS[at % 6] ?? [0, 0];
    return [x + dx, y + dy];
  };
  return Array.from({ length: pieces + 1 }, (_, step) =>
    roughen(between(corner(side), corner(side + 1), step / pieces)),
  );
}

export const line = (points: Point[]) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

export const outline = (cell: Cell) => `${line(SIDES.flatMap((side) => edge(cell, side)))}Z`;
