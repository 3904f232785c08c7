// Where the map lies in its window. It never leaves the window, nor shrinks smaller than it.

import type { Point } from "./geography";

export interface Camera {
  /** The point of the map that is in the middle of the window. */
  at: Point;
  scale: number;
}

const CLOSEST = 1.5;

export const wholeScale = (map: Point, window: Point) =>
  Math.min(window[0] / map[0], window[1] / map[1]);

export function confine({ at, scale }: Camera, map: Point, window: Point): Camera {
  const kept = Math.max(wholeScale(map, window), Math.min(scale, CLOSEST));
  const along = (axis: 0 | 1) => {
    const reach = Math.min(window[axis] / kept, map[axis]) / 2;
    return Math.min(Math.max(at[axis], reach), map[axis] - reach);
  };
  return { at: [along(0), along(1)], scale: kept };
}

export const panned = ({ at, scale }: Camera, [dx, dy]: Point): Camera => ({
  at: [at[0] - dx / scale, at[1] - dy / scale],
  scale,
});

/** The pivot, in pixels from the middle of the window, stays over the same place. */
export function zoomed({ at, scale }: Camera, factor: number, pivot: Point = [0, 0]): Camera {
  const next = Math.min(scale * factor, CLOSEST);
  const shift = 1 / scale - 1 / next;
  return { at: [at[0] + pivot[0] * shift, at[1] + pivot[1] * shift], scale: next };
}

/** As close as `scale`, or further off if that is what it takes to show all the points. */
export function framing(points: Point[], margin: Point, window: Point, scale: number): Camera {
  const span = (axis: 0 | 1) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, fits: window[axis] / (high - low + margin[axis]) };
  };
  const [x, y] = [span(0), span(1)];
  return { at: [x.middle, y.middle], scale: Math.min(scale, x.fits, y.fits) };
}
