import "./dial.css";
import type { ComponentChildren } from "preact";

interface DialProps {
  label: string;
  value: number;
  least?: number;
  onChange: (value: number) => void;
  /** Drawn in place of the label. */
  children?: ComponentChildren;
}

const MOST = 99;

/** A small number, to nudge or to type. */
export function Dial({ label, value, least = 0, onChange, children }: DialProps) {
  const set = (number: number) => onChange(Math.max(least, Math.min(Math.trunc(number), MOST)));
  const nudge = (sign: string, word: string, by: number) => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${word} ${label}`}
      onClick={() => set(value + by)}
    >
      {sign}
    </button>
  );
  return (
    <div class="dial" data-repeats>
      <span>{children ?? label}</span>
      {nudge("−", "Lower", -1)}
      <input
        type="number"
        aria-label={label}
        min={least}
        max={MOST}
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          Number.isNaN(valueAsNumber) || set(valueAsNumber)
        }
        onBlur={({ currentTarget }) => {
          currentTarget.valueAsNumber = value;
        }}
      />
      {nudge("+", "Raise", 1)}
    </div>
  );
}
