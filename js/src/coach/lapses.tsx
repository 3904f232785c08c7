import type { Findings } from "../generated/shared";
import { percent } from "./chart";
import { Progress } from "./progress";

/** Standard errors to each side of a 95% interval. */
const REACH = 2;

interface LapsesProps {
  players: string[];
  seat: number;
  onSeat: (seat: number) => void;
  /** Undefined until the first of them come, and null if the coach failed. */
  findings: Findings | null | undefined;
  number: number;
  onSeek: (number: number) => void;
}

export function Lapses({ players, seat, onSeat, findings, number, onSeek }: LapsesProps) {
  return (
    <section class="lapses panel">
      <Progress of={findings} label="Decisions gone over" />
      <header>
        <h3>Costliest decisions</h3>
        <div>
          {players.map((name, each) => (
            <button
              key={name}
              type="button"
              class={`button ${each === seat ? "primary" : ""}`}
              aria-pressed={each === seat}
              onClick={() => onSeat(each)}
            >
              <span>{name}</span>
            </button>
          ))}
        </div>
      </header>
      <p class="faded" role="status">
        {summary(findings, players[seat] ?? "")}
      </p>
      <ol>
        {findings?.lapses.map((lapse, rank) => (
          <li key={lapse.number}>
            <button
              type="button"
              aria-current={lapse.number === number}
              onClick={() => onSeek(lapse.number)}
            >
              <span class="lapse-rank">{rank + 1}</span>
              <span>
                <small class="faded">
                  {[lapse.period, lapse.question].filter(Boolean).join(" · ")}
                </small>
                <br />
                Played: {lapse.played}
                <br />
                <b>Better: {lapse.better}</b>
              </span>
              <span class="lapse-cost">
                <b>−{percent(lapse.cost)}</b>
                <small class="faded">± {percent(Math.max(0.01, REACH * lapse.error))}</small>
              </span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function summary(findings: LapsesProps["findings"], name: string): string {
  if (findings === null) return "The coach could not go over these decisions.";
  if (!findings || findings.progress < 1) {
    return `The coach is going over ${name}'s decisions. This list may change.`;
  }
  if (!findings.lapses.length) return `The coach found no decision that cost ${name} anything.`;
  return `Estimated winning chance given up, judged by what ${name} could see.`;
}
