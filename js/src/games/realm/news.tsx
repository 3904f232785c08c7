// What has just happened, with the latest roll built up term by term. The log reads it all out.

import "./news.css";
import type { Roll, Sum, View } from "../../generated/realm";
import { signed } from "./symbols";

const LINES = 2;
/** A roll stays in sight for this many entries, through the wounds and retreats that it causes. */
const LINGERS = 6;

export function News({ view }: { view: View }) {
  const recent = view.log.slice(-LINGERS);
  const roll = recent.findLast(({ detail }) => (detail as Roll | undefined)?.sums);
  const since = recent.filter(({ number }) => number > (roll?.number ?? -1)).slice(-LINES);
  return (
    <div class="realm-news" aria-hidden="true">
      {roll && <Rolled key={roll.number} roll={roll.detail as Roll} />}
      {since.map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}

function Rolled({ roll: { sums = [], dice, against, outcome } }: { roll: Roll }) {
  const beats = Math.max(...sums.map(({ terms }) => terms.length));
  return (
    <div class="realm-roll">
      {sums.map((sum, at) => (
        <Working key={at} sum={sum} dice={(at ? against : dice) ?? []} beats={beats} />
      ))}
      <strong style={{ "--beat": beats + 1 }}>{outcome}</strong>
    </div>
  );
}

function Working({ sum, dice, beats }: { sum: Sum; dice: number[]; beats: number }) {
  return (
    <div>
      <span>
        <b>{sum.name}</b>
        {dice.map((face, at) => (
          <b key={at} class="realm-die">
            {signed(face)}
          </b>
        ))}
        {sum.terms.map(([why, value], beat) => (
          <span key={beat} style={{ "--beat": beat }}>
            {why} {beat ? signed(value) : value}
          </span>
        ))}
      </span>
      <strong style={{ "--beat": beats }}>{`${sum.score}`.replace("-", "−")}</strong>
    </div>
  );
}
