import "./ranking.css";
import type { PlayView } from "../generated/shared";
import { Token, usePlay } from "../kit/play";
import { listed } from "../kit/words";

interface RankingProps {
  result: NonNullable<PlayView["result"]>;
  /** Each seat's place, in a game that breaks ties for every place. */
  ranks?: number[];
}

/** Who won and why. Winners come first, since totals alone are no ranking. */
export function Ranking({ result, ranks = [] }: RankingProps) {
  const { players } = usePlay().view;
  const rows = players
    .map((name, seat) => ({
      name,
      seat,
      won: result.winners.includes(name),
      total: result.totals[name] ?? 0,
      rank: ranks[seat] ?? 0,
    }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.total - a.total || a.rank - b.rank);
  return (
    <div class="ranking">
      <h2>{result.winners.length > 2 ? "A shared win" : listed(result.winners) || "Game over"}</h2>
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
