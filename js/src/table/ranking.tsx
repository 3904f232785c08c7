import "./ranking.css";
import type { PlayView } from "../generated/shared";
import { Token, usePlay } from "../kit/play";
import { listed } from "../kit/words";

/** Who won and why. Winners come first, since totals alone are no ranking. */
export function Ranking({ result }: { result: NonNullable<PlayView["result"]> }) {
  const { players } = usePlay().view;
  const rows = players
    .map((name, seat) => ({
      name,
      seat,
      won: result.winners.includes(name),
      total: result.totals[name] ?? 0,
    }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.total - a.total);
  return (
    <div class="ranking">
      <h2>{listed(result.winners) || "Nobody wins"}</h2>
      <p>{result.reason}</p>
      <ol aria-label="Ranking">
        {rows.map(({ name, seat, won, total }) => (
          <li key={seat} class="panel" data-won={won}>
            <Token seat={seat} label="" />
            <b>{name}</b>
            {won && <i>winner</i>}
            <span>{total}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
