// The painted part of the map: sea, coast, realms and borders.

import ship from "icon:drakkar";
import castle from "icon:elven-castle";
import peaks from "icon:peaks";
import tree from "icon:pine-tree";
import reed from "icon:reed";
import serpent from "icon:sea-serpent";
import waves from "icon:waves";
import { useMemo } from "preact/hooks";
import type { Border, Space, View } from "../../generated/realm";
import {
  between,
  centre,
  edge,
  extent,
  line,
  outline,
  type Point,
  SIDES,
  sideFacing,
} from "./geography";

const TINTS = [
  "#e6d9a2",
  "#d3dba0",
  "#e8cfa4",
  "#bcd39a",
  "#dfe0b4",
  "#ecd9b4",
  "#efe2a0",
  "#dcc9a6",
];
const ABROAD = "#cbc2b0";
const LAKE = "#a5d2dc";
const FEATURES: Record<string, string> = { castle, lake: waves, fens: reed };
const SCENERY: Record<string, string> = { forest: tree, mountain: peaks };

function Stamp({
  path,
  at: [x, y],
  size,
  kind,
}: {
  path: string;
  at: Point;
  size: number;
  kind: string;
}) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})`;
  return <path class={`realm-stamp ${kind}`} d={path} transform={transform} />;
}

/** Spaces that do not touch are joined by a dotted route. */
function Crossing({ border, spaces }: { border: Border; spaces: Space[] }) {
  const [first, second] = [spaces[border.first], spaces[border.second]];
  if (!first || !second) return null;
  const side = sideFacing(first, second);
  if (side < 0) {
    const along = (part: number) => between(centre(first), centre(second), part);
    return (
      <>
        <path class="realm-route" d={line([along(0.25), along(0.75)])} />
        {border.terrain === "water" && <Stamp path={ship} at={along(0.5)} size={44} kind="ship" />}
      </>
    );
  }
  const scenery = SCENERY[border.terrain];
  return (
    <>
      <path class={`realm-border ${border.terrain}`} d={line(edge(first, side))} />
      {scenery &&
        edge(first, side, 5)
          .slice(1, -1)
          .map((at) => (
            <Stamp key={at.join()} path={scenery} at={at} size={34} kind={border.terrain} />
          ))}
    </>
  );
}

function frontier(space: Space, spaces: Space[]): string {
  const inland = spaces
    .filter(({ realm }) => realm === space.realm)
    .map((other) => sideFacing(space, other));
  return SIDES.filter((side) => !inland.includes(side))
    .map((side) => line(edge(space, side)))
    .join("");
}

function Painting({ spaces, borders, realms }: View) {
  const [width, height] = extent(spaces);
  const coast = spaces.map(outline).join("");
  const tint = ({ realm, feature }: Space) =>
    feature === "lake"
      ? LAKE
      : (TINTS[realms.findIndex(({ name }) => name === realm) % TINTS.length] ?? ABROAD);
  return (
    <svg class="realm-terrain" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {[96, 62, 30].map((reach) => (
        <path key={reach} class="realm-shallows" d={coast} stroke-width={reach} />
      ))}
      <Stamp path={serpent} at={[190, 150]} size={120} kind="ornament" />
      <path class="realm-coast" d={coast} />
      {spaces.map((space) => {
        const feature = FEATURES[space.feature] ?? (space.forest && tree);
        return (
          <g key={space.id}>
            <path d={outline(space)} fill={tint(space)} stroke={tint(space)} />
            {feature && <Stamp path={feature} at={centre(space)} size={110} kind="feature" />}
          </g>
        );
      })}
      <path class="realm-frontier" d={spaces.map((space) => frontier(space, spaces)).join("")} />
      {borders.map((border) => (
        <Crossing key={`${border.first} ${border.second}`} border={border} spaces={spaces} />
      ))}
    </svg>
  );
}

/** Nothing here changes in a game, so it is painted once. */
export const Terrain = ({ view }: { view: View }) => useMemo(() => <Painting {...view} />, []);
