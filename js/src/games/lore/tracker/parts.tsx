// The small controls that the tracker's screens share.

import "./parts.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Time } from "../../../generated/lore";
import { Glyph } from "../pad/look";
import { Sym } from "../symbols";
import { TIMES } from "../terms";
import type { Box } from "./kept-game";

/** The buttons under the thumb. */
export function Bar({ box, children }: { box: Box; children: ComponentChildren }) {
  return (
    <footer class="box-bar">
      <button
        type="button"
        class="button round"
        aria-label="Undo"
        title="Undo"
        data-repeats
        disabled={!box.game.can_undo}
        onClick={box.undo}
      >
        <Glyph name="undo" />
      </button>
      {children}
    </footer>
  );
}

interface NudgeProps {
  label: string;
  onNudge: (by: number) => void;
  children: ComponentChildren;
}

/** It sends changes and not totals, so that quick taps all count however slow the answers. */
export function Nudge({ label, onNudge, children }: NudgeProps) {
  return (
    <div class="box-nudge" data-repeats>
      <button type="button" aria-label={`Lower ${label}`} onClick={() => onNudge(-1)}>
        −
      </button>
      <output aria-label={label}>{children}</output>
      <button type="button" aria-label={`Raise ${label}`} onClick={() => onNudge(1)}>
        +
      </button>
    </div>
  );
}

interface AurasProps {
  label: string;
  value?: Time | null;
  disabled?: boolean;
  onPick: (aura: Time | null) => void;
}

export function Auras({ label, value, disabled, onPick }: AurasProps) {
  return (
    <fieldset class="box-choices" disabled={disabled}>
      <legend>{label}</legend>
      {[...TIMES, null].map((time) => (
        <button
          key={time}
          type="button"
          aria-label={`${label}: ${time ?? "none"}`}
          aria-pressed={value === undefined ? undefined : time === value}
          onClick={() => onPick(time)}
        >
          {time && <Sym name={time} />}
          <small>{time ?? "none"}</small>
        </button>
      ))}
    </fieldset>
  );
}

interface NumbersProps {
  /** The symbol of each number. */
  names: string[];
  values: (number | null)[];
  least: number;
  rows: number;
  onChange: (values: (number | null)[]) => void;
}

/** A few numbers at one tap each: a key fills the lit place, and the next empty one is lit. */
export function Numbers({ names, values, least, rows, onChange }: NumbersProps) {
  const [at, setAt] = useState(Math.max(0, values.indexOf(null)));
  const [from, setFrom] = useState(least);
  const keys = rows * 6 - 1;
  function press(number: number) {
    const next = values.with(at, number);
    if (next.includes(null)) setAt(next.indexOf(null));
    onChange(next);
  }
  return (
    <div class="box-numbers" data-repeats>
      <div>
        {names.map((name, place) => (
          <button
            key={name}
            type="button"
            data-trait={name}
            aria-pressed={place === at}
            onClick={() => setAt(place)}
          >
            <Sym name={name} /> {values[place] ?? "?"}
          </button>
        ))}
      </div>
      <fieldset aria-label={`Number for ${names[at]}`}>
        {Array.from({ length: keys }, (_, key) => (
          <button key={key} type="button" onClick={() => press(from + key)}>
            {from + key}
          </button>
        ))}
        <button
          type="button"
          aria-label="Other numbers"
          onClick={() => setFrom(from < least + 2 * keys ? from + keys : least)}
        >
          …
        </button>
      </fieldset>
    </div>
  );
}
