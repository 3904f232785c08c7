import type { DeckSnapshot, Report } from "../../../generated/lorcana";
import type { During } from "../../../kit/busy";
import { useAsk } from "../../../kit/kernel";
import { counted } from "../../../kit/words";
import { LooseCard } from "../card";

/** Only a certainty is shown as 0% or 100%. */
function percent(chance: number) {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${(chance * 100).toFixed(1)}%`;
}

interface VerdictProps {
  checker: DeckSnapshot;
  whileRewriting: During;
}

export function Verdict({ checker, whileRewriting }: VerdictProps) {
  const ask = useAsk();
  const { report, trouble } = checker;
  const words =
    report && `${report.legal ? "✓ Legal" : "✗ Not legal"} in ${checker.formats[checker.format]}`;
  return (
    <section class="panel lorcana-verdict" data-legal={report?.legal} aria-label="Verdict">
      <h2 aria-live="polite">{words ?? trouble ?? "Paste a deck list to check it"}</h2>
      {checker.needs_cards && (
        <p class="lorcana-advice">
          It names cards that are not among our stand-ins. Download allCards.json from{" "}
          <a href="https://lorcanajson.org" target="_blank" rel="noreferrer">
            lorcanajson.org
          </a>
          , then choose <b>Load a card file</b>. Your list stays as it is.
        </p>
      )}
      {report && (
        <>
          <p>
            <b>{counted(report.count, "card")}</b>
            {report.inks.map((ink) => (
              <span key={ink} class="lorcana-ink" data-deck={`lorcana ${ink.toLowerCase()}`}>
                {ink}
              </span>
            ))}
            {Object.entries(report.types)
              .map(([type, count]) => counted(count, type.toLowerCase()))
              .join(", ")}
          </p>
          <ul>
            {[...report.problems, ...report.notes].map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </>
      )}
      <div class="lorcana-row">
        {checker.mendable && (
          <button
            type="button"
            class="button primary"
            onClick={() => whileRewriting(ask("deck.mend"))}
          >
            Use the suggested names
          </button>
        )}
        {!checker.text.trim() &&
          checker.starters.map((name) => (
            <button
              key={name}
              type="button"
              class="button"
              onClick={() => whileRewriting(ask("deck.starter", { name }))}
            >
              Try {name}
            </button>
          ))}
      </div>
    </section>
  );
}

interface Bar {
  label: number;
  figure: string;
  solid: number;
  hatched?: number;
}

function Bars({ bars, unit }: { bars: Bar[]; unit: string }) {
  const tallest = Math.max(...bars.map(({ solid, hatched = 0 }) => solid + hatched)) || 1;
  const height = (amount: number) => ({ height: `${(amount / tallest) * 84}px` });
  const words = bars.map(({ label, figure }) => `${unit} ${label}: ${figure}`).join(", ");
  return (
    <div class="lorcana-bars" role="img" aria-label={words}>
      {bars.map(({ label, figure, solid, hatched = 0 }) => (
        <div key={label}>
          <small>{figure}</small>
          <i class="hatched" style={height(hatched)} />
          <i style={height(solid)} />
          <b>{label}</b>
        </div>
      ))}
    </div>
  );
}

export function Figures({ report }: { report: Report }) {
  const curve = report.curve.map(({ cost, inkable, uninkable }) => ({
    label: cost,
    figure: String(inkable + uninkable),
    solid: inkable,
    hatched: uninkable,
  }));
  const inkable = report.inkable_in_hand.map((chance, label) => ({
    label,
    figure: chance > 0 && chance < 0.005 ? "<1%" : `${Math.round(chance * 100)}%`,
    solid: chance,
  }));
  return (
    <div class="lorcana-figures">
      <section class="panel" aria-label="Cost curve">
        <h3>Cost curve</h3>
        <Bars bars={curve} unit="cost" />
        <p class="faded">
          {report.inkable} inkable ({percent(report.inkable_share)}). The rest are hatched.
        </p>
      </section>
      <section class="panel" aria-label="Inkable cards in hand">
        <h3>Inkable cards in hand</h3>
        <Bars bars={inkable} unit="exactly" />
        <p class="faded">Among the first seven.</p>
      </section>
      <section class="panel" aria-label="An early play">
        <h3>An early play</h3>
        <table>
          <thead>
            <tr>
              <th scope="col">A card of</th>
              <th scope="col">In hand</th>
              <th scope="col">Altered</th>
            </tr>
          </thead>
          <tbody>
            {report.early_plays.map((odds) => (
              <tr key={odds.name}>
                <th scope="row">{odds.name.toLowerCase()}</th>
                <td>{percent(odds.in_hand)}</td>
                <td>{percent(odds.after_altering)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p class="faded">Altered: a hand without one is all put back.</p>
      </section>
    </div>
  );
}

export function Cards({ report, faces }: { report: Report; faces: DeckSnapshot["faces"] }) {
  const byHand = report.cards.reduce(
    (sum, { name, copies }) => sum + (faces[name]?.automatic ? 0 : copies),
    0,
  );
  return (
    <section class="panel" aria-label="The cards">
      <h3>The cards</h3>
      <p class="faded">
        Under each is the chance that it is in your opening hand, and then in your altered one.
        {byHand > 0 && ` In a game here, the ${byHand} marked with a hand are played by hand.`}
      </p>
      <ul class="lorcana-spread">
        {report.cards.map(({ name, copies, in_hand, after_altering }) => (
          <li key={name}>
            {faces[name] ? <LooseCard face={faces[name]} /> : name}
            <b class="lorcana-copies">×{copies}</b>
            <small>
              {percent(in_hand)} → {percent(after_altering)}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}
