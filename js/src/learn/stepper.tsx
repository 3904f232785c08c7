import "./stepper.css";
import type { ComponentType } from "preact";
import type { ReplaySnapshot } from "../generated/shared";
import { type PathTo, useAsk, useSnapshot } from "../kit/kernel";
import { useLatest } from "../kit/latest";
import type { Manifest } from "../table/manifest";

export interface StepperParts {
  Still: Manifest["Still"];
  /** More about the position, under the story. */
  StepNote?: ComponentType<{ view: never }>;
}

interface StepperProps extends StepperParts {
  service?: PathTo<ReplaySnapshot>;
}

export function Stepper({ service = "replay", Still, StepNote }: StepperProps) {
  const ask = useAsk();
  const { steps, view, boards, story, ...replay } = useSnapshot(service) as ReplaySnapshot;
  const [step, change] = useLatest(replay.step, (step) => ask(`${service}.go`, { step }));
  const jump = (label: string, sign: string, by: number) => (
    <button
      type="button"
      class="button round"
      aria-label={label}
      title={label}
      aria-disabled={step === (by < 0 ? 0 : steps)}
      onClick={() => change((from) => Math.max(0, Math.min(from + by, steps)))}
    >
      {sign}
    </button>
  );
  return (
    <div class="stepper">
      <div class="stepper-bar panel" data-repeats>
        {jump("To the start", "«", -steps - 1)}
        {jump("Back a move", "‹", -1)}
        {jump("Forward a move", "›", 1)}
        {jump("To the end", "»", steps)}
        <input
          type="range"
          aria-label="Move"
          max={steps}
          value={step}
          onInput={({ currentTarget }) => change(() => currentTarget.valueAsNumber)}
        />
        <b>
          Move {step} of {steps}
        </b>
        <p role="status">{story}</p>
        {StepNote && <StepNote view={view as never} />}
      </div>
      <Still view={view as never} boards={boards} />
    </div>
  );
}
