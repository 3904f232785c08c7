import "./reveal.css";
import { useEffect, useState } from "preact/hooks";
import type { Effort, Outcome, View } from "../../generated/pavel";
import { Token, usePlay } from "../../kit/play";
import { Die, Glory } from "./symbols";

const READING_MS = 8000;

/** Sealed bids that were opened since the table was drawn, until they have been seen. */
export function useReveal({ outcome }: View) {
  const { moves, session } = usePlay();
  const [seen, setSeen] = useState(outcome?.pending ? undefined : outcome?.number);
  const sealed = outcome?.kind === "duel" || outcome?.kind === "group";
  const shown = sealed && outcome.number !== seen ? outcome : null;
  const dismiss = () => setSeen(outcome?.number);
  const unattended = !moves.length && session.curtain === null && !shown?.pending;
  useEffect(() => {
    if (!shown || !unattended) return;
    const timer = setTimeout(dismiss, READING_MS);
    return () => clearTimeout(timer);
  }, [shown?.number, unattended]);
  return { shown, dismiss };
}

export function Reveal({ outcome, onSeen }: { outcome: Outcome; onSeen: () => void }) {
  const { kind, efforts, gamble, pending } = outcome;
  const { players } = usePlay().view;
  return (
    <section class="pavel-reveal" aria-label="The bids are opened">
      <h2>{verdict(outcome, players)}</h2>
      <div class="pavel-bids" data-kind={kind}>
        {efforts.map((effort, at) => (
          <Bid key={effort.seat} effort={effort} name={players[effort.seat]} place={at} />
        ))}
        {gamble !== null && <Die face={gamble} />}
      </div>
      {!pending && (
        <button type="button" class="button primary" data-verb="continue" onClick={onSeen}>
          Continue
        </button>
      )}
    </section>
  );
}

function Bid({ effort, name, place }: { effort: Effort; name?: string; place: number }) {
  const { seat, points, stat, bonus, affinity, won, glory } = effort;
  return (
    <div class="pavel-bid" data-stat={stat} data-won={won} style={{ "--place": place }}>
      <Token seat={seat} label="" />
      <b class="pavel-name">{name}</b>
      <strong>{points}</strong>
      <small>
        {stat}
        {bonus > 0 && ` + ${bonus}`}
      </small>
      {!!affinity && <small>+ {affinity} soul</small>}
      {won && <Glory value={glory} />}
    </div>
  );
}

function verdict({ kind, efforts, pending }: Outcome, players: string[]): string {
  const [first, second] = efforts.filter(({ won }) => won);
  if (kind === "group") {
    if (!efforts.length) return "Nobody goes";
    return pending ? "Short of the target…" : first ? "The party prevails!" : "The party fails";
  }
  return second ? "Both succeed!" : first ? `${players[first.seat]} wins!` : "Both fall short";
}
