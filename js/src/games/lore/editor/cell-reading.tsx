import type { Reading } from "../../../generated/lore";
import type { Cells } from "./changes";

interface CellReadingProps {
  heading: string;
  /** What is typed in the cell. */
  value: string;
  reading: Reading;
  faulty: boolean;
  onChange: (cells: Cells) => void;
}

/** How a phrase was understood, and buttons for what else it may mean. */
export function CellReading({ heading, value, reading, faulty, onChange }: CellReadingProps) {
  const { understood, suggestions, by_hand } = reading;
  if (understood === value.trim() && !faulty && !suggestions.length) return null;
  return (
    <div class="cell-reading">
      {understood && (
        <p aria-live="polite">
          Understood as <q>{understood}</q>
        </p>
      )}
      {suggestions.map((suggestion) => (
        <button
          key={suggestion}
          type="button"
          class="button"
          onClick={() => onChange({ [heading]: suggestion })}
        >
          <span>
            I mean <q>{suggestion}</q>
          </span>
        </button>
      ))}
      {by_hand && (
        <button type="button" class="button" onClick={() => onChange(by_hand)}>
          Keep my words: play it by hand
        </button>
      )}
    </div>
  );
}
