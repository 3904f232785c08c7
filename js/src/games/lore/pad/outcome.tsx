import "./outcome.css";
import crown from "icon:crown";
import type { Category } from "../../../generated/lore";
import { Icon } from "../../../kit/icon";
import { CATEGORIES, Cube } from "./look";
import { pointsOf, type Score, type Standing, sum } from "./standings";

/** A player's points by category, leaving out those with none. */
export function partsOf({ lines }: Standing) {
  return (Object.keys(CATEGORIES) as Category[])
    .map((category) => ({
      ...CATEGORIES[category],
      points: pointsOf(lines.filter((line) => line.category === category)),
    }))
    .filter(({ points }) => points !== 0);
}

/** Each part's share of the full width. Lost points have no length: they shorten the whole bar. */
export function barOf(standing: Standing, { ranking }: Score) {
  const parts = partsOf(standing).filter(({ points }) => points > 0);
  const length = Math.max(0, standing.total) / Math.max(1, ranking[0]?.total ?? 0);
  const gained = sum(parts.map(({ points }) => points));
  return parts.map((part) => ({ ...part, share: (length * part.points) / gained }));
}

/** Lost points in words, since the bar cannot show them. */
export const lossesOf = (standing: Standing) =>
  partsOf(standing)
    .flatMap(({ name, points }) => (points < 0 ? `${name} −${-points}` : []))
    .join(", ");

export const legendOf = ({ ranking }: Score) =>
  Object.values(CATEGORIES).filter(({ name }) =>
    ranking.flatMap(partsOf).some((part) => part.name === name),
  );

interface OutcomeProps {
  score: Score;
  caveat?: string;
  /** Reveal it slowly, from last place up. */
  suspense?: boolean;
}

/** The winner, the ranking and all the arithmetic. */
export function Outcome({ score: result, caveat, suspense }: OutcomeProps) {
  const { ranking, reason, awards } = result;
  const winners = ranking.filter(({ place }) => place === 1);
  const notes = [caveat ?? [], result.notes].flat();
  return (
    <div class="pad-outcome" data-suspense={suspense} style={{ "--players": ranking.length }}>
      <header>
        <Icon path={crown} />
        <h2>{winners.map(({ tally }) => tally.name).join(" & ")}</h2>
        <p>{reason}</p>
      </header>
      <ol class="pad-ranking" aria-label="Ranking">
        {ranking.map((standing, index) => (
          <li
            key={standing.colour}
            data-won={standing.place === 1}
            style={{ "--turn": ranking.length - 1 - index }}
          >
            <span class="pad-place">{standing.place}</span>
            <Cube colour={standing.colour} />
            <span class="pad-who">
              <b>{standing.tally.name}</b> <small>{standing.character}</small>{" "}
              <small class="pad-losses">{lossesOf(standing)}</small>
            </span>
            <b class="pad-total">{standing.total}</b>
            <Bar standing={standing} score={result} />
          </li>
        ))}
      </ol>
      <div class="pad-workings">
        <ul class="pad-legend" aria-hidden="true">
          {legendOf(result).map(({ name, icon, colour }) => (
            <li key={name}>
              <span style={{ background: colour }}>
                <Icon path={icon} />
              </span>
              {name}
            </li>
          ))}
        </ul>
        {notes.map((note) => (
          <p key={note} class="pad-note">
            {note}
          </p>
        ))}
        <div class="pad-sums">
          {ranking.map((standing) => (
            <Sums key={standing.colour} {...standing} />
          ))}
        </div>
        {awards
          .filter(({ leaders }) => leaders.length === 0)
          .map((award, index) => (
            <p key={index} class="faded">
              {award.reward} is not awarded: {award.reason}.
            </p>
          ))}
      </div>
    </div>
  );
}

/** A part too small for its number takes the room from the larger parts of its own bar. */
function Bar({ standing, score }: { standing: Standing; score: Score }) {
  const parts = barOf(standing, score).filter(({ share }) => share > 0);
  const spoken = partsOf(standing).map(({ name, points }) => `${name} ${points}`);
  return (
    <div
      class="pad-bar"
      role="img"
      aria-label={spoken.join(", ") || "No points"}
      style={{ paddingInlineEnd: `${100 * (1 - sum(parts.map(({ share }) => share)))}%` }}
    >
      {parts.map(({ name, icon, colour, points, share }) => (
        <span
          key={name}
          title={`${name} ${points}`}
          style={{ background: colour, flexGrow: 1000 * share, "--digits": String(points).length }}
        >
          <Icon path={icon} />
          {points}
        </span>
      ))}
    </div>
  );
}

function Sums({ tally, colour, lines, total }: Standing) {
  return (
    <table>
      <caption data-total={total}>
        <Cube colour={colour} /> {tally.name}
      </caption>
      <tbody>
        {lines.map(({ label, working, points }, index) => (
          <tr key={index}>
            <th scope="row">
              {label} <small>{working}</small>
            </th>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">
            Total <small>with {tally.renown} Renown</small>
          </th>
          <td>{total}</td>
        </tr>
      </tfoot>
    </table>
  );
}
