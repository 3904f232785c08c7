import "../odds.css";
import type { Sum, Time, Trait, Working } from "../../../generated/lore";
import { Sym, TraitChip } from "../symbols";
import { OUTCOMES, TIMES, TRAITS } from "../terms";

interface OutcomesProps {
  working: Working;
  time: Time;
  onTime: (time: Time) => void;
}

export function Outcomes({ working: { hero, monster, grid, odds }, time, onTime }: OutcomesProps) {
  return (
    <>
      <p class="lab-odds" role="status">
        {OUTCOMES.map((outcome) => (
          <span key={outcome} data-outcome={outcome}>
            {outcome} <b>{odds[time][outcome].percent}</b>{" "}
            <small>{odds[time][outcome].exact}</small>
          </span>
        ))}
      </p>
      <div class="lab-arena">
        <table class="lab-grid">
          <caption>Your roll down, the monster's across</caption>
          <tbody>
            <tr>
              <td>
                <Sym name="duel" />
              </td>
              {TRAITS.map((trait, column) => (
                <Heading key={trait} scope="col" trait={trait} side={monster[column]} />
              ))}
            </tr>
            {TRAITS.map((trait, row) => (
              <tr key={trait}>
                <Heading scope="row" trait={trait} side={hero[row]} />
                {grid[row]?.map((outcome, column) => (
                  <td key={column} data-outcome={outcome}>
                    <b>{outcome}</b>
                    {hero[row]?.total} v {monster[column]?.total}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <fieldset class="lab-toggles">
          <legend>Time of day, and your chance of winning then</legend>
          {TIMES.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === time}
              onClick={() => onTime(each)}
            >
              <span aria-hidden="true">
                <Sym name={each} />
              </span>
              {each}
              <b>{odds[each].win.percent}</b>
            </button>
          ))}
        </fieldset>
      </div>
    </>
  );
}

function Heading({ scope, trait, side }: { scope: "row" | "col"; trait: Trait; side?: Sum }) {
  const terms = side?.terms ?? [];
  return (
    <th scope={scope}>
      <TraitChip trait={trait} value={side?.total ?? ""} />
      {terms.length > 1 && (
        <small>
          {terms.map((term) => (
            <span key={term}>{term}</span>
          ))}
        </small>
      )}
    </th>
  );
}
