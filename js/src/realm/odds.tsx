import "./odds.css";
import type { Odds } from "./types";

/** Never rounds a possibility away, nor up to a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}

export function OddsChart({ odds }: { odds: Odds }) {
  const likeliest = Math.max(...odds.outcomes.map(([, chance]) => chance));
  return (
    <div class="realm-odds">
      <p>{odds.text}</p>
      <ol aria-label={`The chance of each number of ${odds.unit}`}>
        {odds.outcomes.map(([amount, chance]) => (
          <li key={amount} data-fails={amount === 0}>
            <b>{amount}</b>
            <span style={{ height: `${(chance / likeliest) * 80}px` }} />
            <small>{percent(chance)}</small>
          </li>
        ))}
      </ol>
      <p>
        <b>{percent(odds.chance)}</b> to succeed · {odds.mean.toFixed(1)} {odds.unit} on average
      </p>
    </div>
  );
}
