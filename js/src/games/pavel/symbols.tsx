import "./symbols.css";
import POW from "icon:biceps";
import BRN from "icon:brain";
import CHA from "icon:drama-masks";
import laurels from "icon:laurels-trophy";
import WIL from "icon:mountaintop";
import SPD from "icon:wingfoot";
import type { Stat } from "../../generated/pavel";
import { Icon } from "../../kit/icon";
import { usePulse } from "../../kit/motion";
import type { Stats } from "./terms";
import { STATS } from "./terms";

const STAT_ICONS = { POW, SPD, BRN, CHA, WIL };
export const STAT_NAMES = {
  POW: "Power",
  SPD: "Speed",
  BRN: "Brain",
  CHA: "Charisma",
  WIL: "Willpower",
};
/** A bar is full at this, unless the hero has a higher stat. */
const FULL_BAR = 10;

export function StatChip({ stat, value }: { stat: Stat; value?: number }) {
  return (
    <span class="pavel-stat" data-stat={stat}>
      <Icon path={STAT_ICONS[stat]} />
      {value} {stat}
    </span>
  );
}

export function StatBars({ stats, tested }: { stats: Stats; tested?: Stat }) {
  const full = Math.max(FULL_BAR, ...Object.values(stats));
  return (
    <span class="pavel-bars">
      {STATS.map((stat) => (
        <span
          key={stat}
          data-stat={stat}
          data-tested={stat === tested}
          style={{ "--fill": `${(100 * stats[stat]) / full}%` }}
        >
          <small>
            <Icon path={STAT_ICONS[stat]} />
            {stat}
          </small>
          <i />
          <b>{stats[stat]}</b>
        </span>
      ))}
    </span>
  );
}

export function Glory({ value }: { value: number }) {
  return (
    <span class="pavel-glory" ref={usePulse<HTMLSpanElement>(value)}>
      <Icon path={laurels} label="Glory" />
      {value}
    </span>
  );
}

/** Which cells of a three-by-three grid each face fills. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function Die({ face }: { face: number | null }) {
  return (
    <svg class="pavel-die" viewBox="0 0 40 40" role="img" aria-label={`Die: ${face ?? "unrolled"}`}>
      {face === null ? (
        <text x="20" y="29">
          ?
        </text>
      ) : (
        [...(PIPS[face - 1] ?? "")]
          .map(Number)
          .map((cell) => (
            <circle
              key={cell}
              cx={10 + 10 * (cell % 3)}
              cy={10 + 10 * Math.floor(cell / 3)}
              r="4"
            />
          ))
      )}
    </svg>
  );
}
