import "./odds.css";
import type { Duel } from "../../generated/lore";
import { Sym } from "./symbols";
import type { Odds } from "./terms";
import { OUTCOMES, TRAITS } from "./terms";

const percent = (share: number) => `${Math.round(share * 100)}%`;

export function OddsBar({ odds, against }: { odds: Odds; against?: string }) {
  return (
    <div class="odds">
      <div class="odds-bar">
        {OUTCOMES.map((outcome) => (
          <span key={outcome} data-outcome={outcome} style={{ flexGrow: odds[outcome] }} />
        ))}
      </div>
      {against && <span class="unseen">Against {against}:</span>}
      <p>{OUTCOMES.map((outcome) => `${outcome} ${percent(odds[outcome])}`).join(" · ")}</p>
    </div>
  );
}

/** What each pair of rolls would come to. */
export function OddsGrid({ grid }: { grid: Duel["grid"] }) {
  return (
    <table class="odds-grid">
      <caption>Your roll down, the monster's across</caption>
      <tbody>
        <tr>
          <td />
          {TRAITS.map((trait) => (
            <th key={trait} scope="col">
              <Sym name={trait} />
            </th>
          ))}
        </tr>
        {TRAITS.map((trait, row) => (
          <tr key={trait}>
            <th scope="row">
              <Sym name={trait} />
            </th>
            {grid[row]?.map(({ hero, monster, outcome }, column) => (
              <td key={column} data-outcome={outcome}>
                <b>{outcome}</b>
                {hero} v {monster}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
