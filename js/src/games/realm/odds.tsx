import "./odds.css";
import type { Odds } from "../../generated/realm";
import { capital } from "../../kit/words";

/** Never rounds a possibility away, nor up to a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}

export function OddsChart({ odds }: { odds: Odds }) {
  const caveats = odds.caveats?.length ? <p class="faded">{odds.caveats.join(" ")}</p> : null;
  if (odds.certain) {
    return (
      <div class="realm-odds">
        <p>
          <b>No roll.</b> {odds.text}.
        </p>
        {caveats}
      </div>
    );
  }
  const verdicts = odds.verdicts.map(capital);
  const counted = !verdicts.length;
  const bars: Odds["outcomes"] = counted
    ? odds.outcomes
    : [
        [0, 1 - odds.chance],
        [1, odds.chance],
      ];
  const likeliest = Math.max(...bars.map(([, chance]) => chance));
  return (
    <div class="realm-odds">
      <p>{odds.text}</p>
      <ol
        aria-label={`The chance of each ${counted ? `number of ${odds.unit}` : "outcome"}`}
        data-counted={counted}
      >
        {bars.map(([amount, chance]) => (
          <li key={amount} data-fails={amount === 0}>
            <b>{verdicts[amount] ?? amount}</b>
            <span style={{ height: `${(chance / likeliest) * 80}px` }} />
            <small>{percent(chance)}</small>
          </li>
        ))}
      </ol>
      <p>
        <b>{percent(odds.chance)}</b> to succeed
        {counted && ` · ${odds.mean.toFixed(1)} ${odds.unit} on average`}
      </p>
      {caveats}
    </div>
  );
}

const DEFENCES = [
  ["stand ", "Stand", "to be hit"],
  ["hide ", "Hide", "to get away"],
] as const;

/** What a defender has to weigh, beside the buttons that answer the attack. */
export function Defences({ odds }: { odds: Record<string, Odds> }) {
  if (!odds["stand "]) return null;
  return (
    <dl class="realm-defences" aria-label="Your odds">
      {DEFENCES.map(([key, name, what]) => {
        const { chance = 0, text, certain } = odds[key] ?? {};
        return (
          text && (
            <div key={key}>
              <dt>{name}</dt>
              <dd>
                {!certain && <b>{`${percent(chance)} ${what}. `}</b>}
                {text}.
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
