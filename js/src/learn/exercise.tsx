import "./exercise.css";
import target from "icon:archery-target";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { AttemptSnapshot } from "../generated/shared";
import { Icon } from "../kit/icon";
import { type PathTo, useAsk, useSnapshot } from "../kit/kernel";
import { useDraft } from "../kit/storage";
import type { TableProps } from "../table/frame";

/** A move can also come from a notebook's cell, whose reader must not lose the cursor. */
const TYPING = "input, textarea, [contenteditable]";

interface AttemptProps {
  service: PathTo<AttemptSnapshot>;
  attempt: AttemptSnapshot;
}

interface ExerciseProps extends AttemptProps {
  banner?: ComponentChildren;
  /** The way on, once it is solved. */
  onward?: ComponentChildren;
  Table?: ComponentType<TableProps>;
}

/** An exercise alone in a cell. */
export function LoneExercise({ Table }: Pick<ExerciseProps, "Table">) {
  const attempt = useSnapshot("exercise");
  if (!attempt) return null;
  const props = { service: "exercise", attempt } as const;
  return <Exercise {...props} Table={Table} banner={<Goal {...props} />} />;
}

/** The table of an exercise. Its answers and its verdict take the place of the prompt bar. */
export function Exercise({ service, attempt, banner, onward, Table }: ExerciseProps) {
  const playing = !attempt.choices && attempt.status === "open";
  const bar = playing ? undefined : (
    <Judgement service={service} attempt={attempt} onward={onward} />
  );
  return (
    <div class="exercise" data-status={attempt.status}>
      {Table && attempt.table ? (
        <Table
          service={`${service}.table`}
          boards={attempt.boards}
          banner={banner}
          prompt={bar}
          hints={false}
          spelledOut
        />
      ) : (
        <div class="table">
          {banner}
          {bar}
        </div>
      )}
    </div>
  );
}

export function Goal({ service, attempt }: AttemptProps) {
  const ask = useAsk();
  const { goal, has_hint, hint, solution, choices, status } = attempt;
  const help = useRef<HTMLDivElement>(null);

  /** The button is about to go, so the keyboard needs somewhere to go on from. */
  function askForHint() {
    ask(`${service}.hint`);
    help.current?.focus({ preventScroll: true });
  }

  return (
    <div class="goal">
      <Icon path={target} label="Goal" />
      <b>{goal}</b>
      {has_hint && !hint && status !== "solved" && (
        <button type="button" class="button" onClick={askForHint}>
          Hint
        </button>
      )}
      <div class="goal-help" ref={help} tabIndex={-1} aria-live="polite">
        {hint && <p>Hint: {hint}</p>}
        {solution && status !== "solved" && (
          <p>
            {choices ? "The answer" : "One way"}: {solution.join(" → ")}.
          </p>
        )}
      </div>
    </div>
  );
}

function Judgement({ service, attempt, onward }: ExerciseProps) {
  const ask = useAsk();
  const { choices, tried, status, reason, stars } = attempt;
  const bar = useRef<HTMLElement>(null);
  const choosing = useRef(false);

  /** One at a time, since each miss costs a star. */
  async function choose(choice: string) {
    if (choosing.current) return;
    choosing.current = true;
    await ask(`${service}.choose`, { choice });
    choosing.current = false;
  }

  // What was just pressed is gone or disabled, so the keyboard needs somewhere to go on from.
  useEffect(() => {
    if (status === "open" || document.activeElement?.matches(TYPING)) return;
    const next = bar.current?.querySelector<HTMLElement>("input, .primary");
    (next ?? bar.current?.querySelector("button:enabled"))?.focus({ preventScroll: true });
  }, [status, tried.length]);

  return (
    <section class="judgement" ref={bar} aria-label="Your answer">
      <div class="judgement-words" role="status">
        {status !== "open" && (
          <>
            <span class="judgement-mark" aria-hidden="true">
              {status === "solved" ? "✓" : "✗"}
            </span>
            <p>
              <b>
                {status === "solved" ? "Right!" : "Not quite."}{" "}
                {stars > 0 && <Stars count={stars} />}
              </b>
              <span>
                {choices?.length === 0 && status === "wrong" && `It is not ${tried.at(-1)}. `}
                {reason}
              </span>
            </p>
          </>
        )}
      </div>
      <div class="judgement-buttons">
        {status !== "solved" && choices?.length === 0 && (
          <TypedAnswer key={attempt.goal} service={service} attempt={attempt} />
        )}
        {status !== "solved" &&
          choices?.map((choice) => (
            <button
              key={choice}
              type="button"
              class="button choice"
              disabled={tried.includes(choice)}
              onClick={() => choose(choice)}
            >
              {choice}
            </button>
          ))}
        {status === "wrong" && !choices && (
          <button type="button" class="button primary" onClick={() => ask(`${service}.again`)}>
            Try again
          </button>
        )}
        {status === "solved" && (
          <>
            <button type="button" class="button" onClick={() => ask(`${service}.again`)}>
              Start over
            </button>
            {onward}
          </>
        )}
      </div>
    </section>
  );
}

function TypedAnswer({ service, attempt }: AttemptProps) {
  const ask = useAsk();
  const [draft, setDraft] = useDraft(`answer:${attempt.goal}`, v.object({ typed: v.string() }));
  const [sent, setSent] = useState("");
  const typed = draft?.typed ?? sent;
  return (
    <form
      class="typed-answer"
      onSubmit={(event) => {
        event.preventDefault();
        ask(`${service}.submit`, { typed });
        setSent(typed);
        setDraft(null);
      }}
    >
      {/* Not a number field: a phone's keypad for those has no / and no %. */}
      <input
        value={typed}
        onInput={(event) => setDraft({ typed: event.currentTarget.value })}
        aria-label="A number, fraction or percentage"
        placeholder="Number, fraction or %"
        autocomplete="off"
        enterkeyhint="done"
        required
      />
      <button type="submit" class="button primary">
        Check
      </button>
    </form>
  );
}

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {"★".repeat(count).padEnd(3, "☆")}
    </span>
  );
}
