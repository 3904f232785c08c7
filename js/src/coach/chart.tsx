import type { Chart, Story } from "../generated/shared";
import { listed } from "../kit/words";
import { Progress } from "./progress";

/** Lines differ in pattern as well as in colour. */
const DASHES = [
  "none",
  "9 5",
  "2 5",
  "10 5 2 5",
  "5 5",
  "16 4",
  "2 10",
  "10 4 2 4 2 4",
  "5 11",
  "16 4 6 4",
];
/** As a percentage of a narrow chart. Flags closer than this are stacked. */
const FLAG_WIDTH = 7;

export const percent = (share?: number) =>
  share === undefined ? "…" : `${Math.round(100 * share)}%`;

/** The latest estimate at or before a move, if the coach has got that far. */
export function chancesAt(chart: ChancesProps["chart"], number: number) {
  if (!chart || (chart.progress < 1 && number > (chart.moments.at(-1)?.number ?? -1))) return;
  return chart.moments.filter((moment) => moment.number <= number).at(-1)?.chances;
}

/** Players whose lines would lie on each other, as teammates' do, share that of the first seat. */
export function linesOf(players: string[], moments: { chances: number[] }[]) {
  const alike = (seat: number, other: number) =>
    seat === other ||
    (moments.length > 1 && moments.every(({ chances }) => chances[seat] === chances[other]));
  return players.flatMap((_, seat) =>
    players.findIndex((_, other) => alike(seat, other)) === seat
      ? { seat, name: listed(players.filter((_, other) => alike(seat, other))) }
      : [],
  );
}

interface ChancesProps {
  story: Story;
  /** Undefined until the first of it comes, and null if it failed. */
  chart: Chart | null | undefined;
  number: number;
  /** Moves to flag, as 1, 2 and 3. */
  flags: number[];
  onSeek: (number: number) => void;
}

export function Chances({ story: { players, moves }, chart, number, flags, onSeek }: ChancesProps) {
  const moments = chart?.moments ?? [];
  const lines = linesOf(players, moments);
  const across = (at: number) => (100 * at) / Math.max(1, moves.length);
  const line = (seat: number) =>
    moments.map((each) => `${across(each.number)},${100 - 100 * (each.chances[seat] ?? 0)}`);
  const periods = moments.filter((each, index) => each.period !== moments[index - 1]?.period);
  // The "Round " of "Round 3", which is left out where there is room only for the number.
  const unit = periods[0]?.period.replace(/\d+$/, "") ?? "";
  const now = chancesAt(chart, number);
  const crowd = (at: number, rank: number) =>
    flags.slice(0, rank).filter((other) => Math.abs(across(other - at)) < FLAG_WIDTH).length;
  const seek = (event: PointerEvent) => {
    const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    if (event.buttons) onSeek(Math.round((moves.length * (event.clientX - left)) / width));
  };

  return (
    <section class="chances panel">
      <Progress of={chart} label="Winning chances worked out" />
      <h3>Estimated winning chances{unit && `, by ${unit.toLowerCase()}`}</h3>
      <ul>
        {lines.map(({ seat, name }) => (
          <li key={seat} data-seat={seat}>
            <svg viewBox="0 0 34 6" width="34" height="6" aria-hidden="true">
              <polyline points="0,3 34,3" stroke-dasharray={DASHES[seat]} />
            </svg>
            <span>{name}</span> <b>{percent(now?.[seat])}</b>
          </li>
        ))}
      </ul>
      <div class="chances-axis faded" aria-hidden="true">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <div
        class="chances-plot"
        role="img"
        aria-label="A line for each player or team. The slider reads out its figures, move by move."
        onPointerDown={seek}
        onPointerMove={seek}
      >
        {periods.map(({ number: from, period }, index) => {
          const until = periods[index + 1]?.number ?? moves.length;
          return (
            <span
              key={from}
              class="chances-period faded"
              style={{ left: `${across(from)}%`, width: `${across(until - from)}%` }}
            >
              <span>
                <span>{unit}</span>
                {period.slice(unit.length)}
              </span>
            </span>
          );
        })}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {lines.map(({ seat }) => (
            <polyline
              key={seat}
              data-seat={seat}
              points={line(seat).join(" ")}
              stroke-dasharray={DASHES[seat]}
            />
          ))}
        </svg>
        <span class="chances-cursor" style={{ left: `${across(number)}%` }} />
        {flags.map((at, rank) => (
          <span
            key={at}
            class="lapse-rank"
            style={{ left: `${across(at)}%`, "--crowd": crowd(at, rank) }}
          >
            {rank + 1}
          </span>
        ))}
      </div>
    </section>
  );
}
