import "./field-picker.css";
import "./fields.css";
import { useState } from "preact/hooks";
import type { Field } from "../../generated/lore";
import { Scenery } from "./scenery";
import { Brief } from "./symbols";

interface FieldPickerProps {
  all: Field[];
  chosen: Field[];
  onChange: (fields: Field[]) => void;
}

/** Picks one set of fields, or any mix of them in the order that they are touched. */
export function FieldPicker({ all, chosen, onChange }: FieldPickerProps) {
  const [mixing, setMixing] = useState(
    () => new Set(chosen.map((field) => field.field_set)).size > 1,
  );
  const sets = [...new Set(all.map((field) => field.field_set))];
  const pick = (field: Field) => {
    if (!mixing) return all.filter((each) => each.field_set === field.field_set);
    return chosen.includes(field) ? chosen.filter((each) => each !== field) : [...chosen, field];
  };
  return (
    <>
      <div class="field-sets">
        {sets.map((set) => (
          <fieldset key={set}>
            <legend>Set {set}</legend>
            {all
              .filter((field) => field.field_set === set)
              .map((field) => (
                <button
                  key={field.id}
                  type="button"
                  aria-pressed={chosen.includes(field)}
                  onClick={() => onChange(pick(field))}
                >
                  <Scenery land={field.scenery} />
                  {chosen.includes(field) && <b>{chosen.indexOf(field) + 1}</b>}
                  <span>
                    {field.name} <Brief text={field.auras.map((aura) => `[${aura}]`).join("")} />
                  </span>
                </button>
              ))}
          </fieldset>
        ))}
      </div>
      <label class="switch">
        <input type="checkbox" checked={mixing} onChange={() => setMixing(!mixing)} />
        Mix the sets: touch 3 to 12 fields, from left to right
      </label>
    </>
  );
}
