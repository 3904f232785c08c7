import "./hint.css";
import lantern from "icon:light-bulb";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Hint } from "../generated/shared";
import { onBack } from "../kit/back";
import { useStillDrawn } from "../kit/drawn";
import { Icon } from "../kit/icon";
import { useAsk } from "../kit/kernel";
import type { TablePath } from "../kit/play";
import { usePlay } from "../kit/play";
import { choicesLieLow } from "../kit/sight";

/** For the prompt bar. A hint lasts as long as the decision that it is about. */
export function HintButton({ service }: { service: TablePath }) {
  const { moves } = usePlay();
  return <Advice key={`${moves[0]?.seat}/${moves[0]?.decision}`} service={service} />;
}

function Advice({ service }: { service: TablePath }) {
  const { moves, play } = usePlay();
  const ask = useAsk(useStillDrawn());
  const [open, setOpen] = useState(false);
  const [high, setHigh] = useState(false);
  const [hint, setHint] = useState<Hint | "thinking">();

  useLayoutEffect(() => (open ? onBack(() => setOpen(false)) : undefined), [open]);

  async function toggle(event: Event) {
    setHigh(choicesLieLow({ current: event.currentTarget as HTMLElement }));
    setOpen(!open);
    if (hint) return;
    setHint("thinking");
    const answer = await ask(`${service}.coach.hint`);
    setHint(answer);
    if (!answer) setOpen(false);
  }
  const given = hint === "thinking" ? undefined : hint;
  const move = moves.find(({ verb, target }) => verb === given?.verb && target === given.target);
  /** It is last in both footers, so that a tap aimed at it cannot land on "Play it". */
  const close = (
    <button type="button" class="button" onClick={() => setOpen(false)}>
      Close
    </button>
  );

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape, from either of its buttons
    <div class="coach" onKeyDown={(event) => event.key === "Escape" && setOpen(false)}>
      <button
        type="button"
        class="button round"
        aria-label="Hint"
        title="Ask the coach"
        aria-expanded={open}
        onClick={toggle}
      >
        <Icon path={lantern} />
      </button>
      <div role="status">
        {open && (
          <div class="coach-hint panel" data-high={high}>
            {given && move ? (
              <>
                <h3>{move.label}</h3>
                <p>{given.why}</p>
                <footer>
                  <small class="faded">The coach's estimate, from what you can see.</small>
                  <button type="button" class="button primary" onClick={() => play(move)}>
                    Play it
                  </button>
                  {close}
                </footer>
              </>
            ) : (
              <footer>
                <p>The coach is trying out your moves…</p>
                {close}
              </footer>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
