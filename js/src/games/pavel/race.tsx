import "./race.css";
import type { View } from "../../generated/pavel";
import { Token } from "../../kit/play";

const SHORTEST_TRACK = 10;

/** A lane for each hero. They change places as the ranking does. */
export function GloryRace({ view: { heroes, players } }: { view: View }) {
  const glories = heroes.map((hero) => hero.glory);
  const [start, end] = [Math.min(0, ...glories), Math.max(SHORTEST_TRACK, ...glories)];
  const lanes = [...heroes.entries()].sort(([, a], [, b]) => a.rank - b.rank);
  return (
    <section class="pavel-race panel" aria-label="The race for Glory">
      <h3>The race for Glory</h3>
      <ol>
        {lanes.map(([seat, { glory }]) => (
          <li key={seat} data-seat={seat}>
            <span>{players[seat]}</span>
            <span class="pavel-lane" aria-hidden="true">
              <i style={{ width: `${(100 * (glory - start)) / (end - start)}%` }} />
              <Token seat={seat} />
            </span>
            <b>{glory}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
