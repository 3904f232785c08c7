import "./purse.css";
import { useState } from "preact/hooks";
import type { Hero } from "../../generated/lore";
import { Dialog } from "../../kit/dialog";
import { memo } from "../../kit/memo";
import { usePulse } from "../../kit/motion";
import { counted } from "../../kit/words";
import { Sym } from "./symbols";

/** Renown, gems, and the score if the game ended now. */
export const Purse = memo(function Purse({ hero }: { hero: Hero }) {
  return (
    <span class="purse" key={hero.seat}>
      <Amount symbol="renown" title="Renown" value={hero.renown} />
      <Amount symbol="gem" title="Gems" value={hero.gems} />
      <Amount symbol="points" title="Points if the game ended now" value={hero.score} />
    </span>
  );
});

function Amount({ symbol, title, value }: { symbol: string; title: string; value: number }) {
  return (
    <span title={title} ref={usePulse<HTMLSpanElement>(value)}>
      <Sym name={symbol} />
      {value}
    </span>
  );
}

/** A purse that, when touched, says what its figures are and where the points come from. */
export function ExplainedPurse({ hero }: { hero: Hero }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="purse-button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="unseen">Explain the score</span>
        <Purse hero={hero} />
      </button>
      {open && (
        <Dialog title={`${hero.name}'s score`} class="score-so-far" onClose={() => setOpen(false)}>
          <p>
            <Sym name="points" /> <b>{hero.score}</b> is the score if the game ended now. It counts
            the End Game Rewards as they stand, so it can fall as well as rise.
          </p>
          <dl>
            {hero.score_lines.map(({ label, working, points }) => (
              <div key={label}>
                <dt>
                  {label} <small class="faded">{working}</small>
                </dt>
                <dd>{points}</dd>
              </div>
            ))}
          </dl>
          <p>
            <Sym name="renown" /> <b>{hero.renown} Renown</b> to spend on Action cards. It also
            breaks a tie at the end.
          </p>
          <p>
            <Sym name="gem" /> <b>{counted(hero.gems, "gem")}</b> to spend on Action cards and at
            the Merchant.
          </p>
        </Dialog>
      )}
    </>
  );
}
