import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { EditorSnapshot, SheetColumn } from "../../../generated/lore";
import { Emblem } from "../../../kit/icon";
import { SYMBOLS, Sym } from "../symbols";
import { withItem, withPhrase } from "./joining";

interface CellProps {
  editor: EditorSnapshot;
  column: SheetColumn;
  value: string;
  fault: string | undefined;
  onInput: (value: string) => void;
  /** Shown under the hint. */
  children?: ComponentChildren;
}

/** One cell of a row, with its heading, its hint and what is wrong with it. */
export function CellInput(props: CellProps) {
  const { column, fault } = props;
  const id = useId();
  const Control = controlFor(column);
  return (
    <fieldset class={column.number ? "row-cell number" : "row-cell"} aria-describedby={id}>
      <legend>
        {column.heading !== "day" && <Picture name={column.heading} />} {column.heading}
      </legend>
      <Control {...props} describedBy={id} />
      <small id={id} class={fault ? "fault" : "faded"} aria-live="polite">
        {fault ?? column.hint}
      </small>
      {props.children}
    </fieldset>
  );
}

type ControlProps = CellProps & { describedBy: string };

function controlFor({ heading, choices, many }: SheetColumn) {
  if (heading === "emblem") return EmblemPicker;
  return choices.length && !many ? OneOf : Typed;
}

function Picture({ name }: { name: string }) {
  return Object.hasOwn(SYMBOLS, name) ? (
    <span aria-hidden>
      <Sym name={name} />
    </span>
  ) : null;
}

function Typed({ editor, column, value, fault, onInput, describedBy }: ControlProps) {
  const { heading, part, many, number, choices } = column;
  const shared = {
    value,
    "aria-label": heading,
    "aria-invalid": !!fault,
    "aria-describedby": describedBy,
    autocomplete: "off",
    spellcheck: false,
    onInput: (event: Event) => onInput((event.currentTarget as HTMLInputElement).value),
  };
  if (!part && !many) return <input {...shared} inputMode={number ? "numeric" : "text"} />;
  const additions = part ? (editor.phrases[part] ?? []).map((usage) => usage.example) : choices;
  return (
    <div class="with-adder">
      <textarea {...shared} rows={1} autocapitalize="off" />
      <select
        aria-label={`Add to ${heading}`}
        onChange={({ currentTarget: list }) => {
          onInput(part ? withPhrase(value, list.value, part) : withItem(value, list.value));
          list.value = "";
        }}
      >
        <option value="">{part ? "Phrases" : "Add"}</option>
        {additions.map((addition) => (
          <option key={addition}>{addition}</option>
        ))}
      </select>
    </div>
  );
}

function OneOf({ column, value, onInput, describedBy }: ControlProps) {
  return (
    <div class="chips">
      {[...column.choices, ...(column.required ? [] : [""])].map((choice) => (
        <label key={choice} class="button">
          <input
            type="radio"
            class="unseen"
            name={describedBy}
            checked={choice === value}
            onChange={() => onInput(choice)}
          />
          <Picture name={choice} />
          {choice || "none"}
        </label>
      ))}
    </div>
  );
}

function EmblemPicker({ editor, value, onInput, describedBy }: ControlProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Emblem name={value} /> {value || "chosen for you"} {open ? "▴" : "▾"}
      </button>
      {open && (
        <div class="chips emblems">
          {["", ...editor.emblems].map((name) => (
            <label key={name} class="button round" title={name || "chosen for you"}>
              <input
                type="radio"
                class="unseen"
                name={describedBy}
                aria-label={name || "chosen for you"}
                checked={name === value}
                onChange={() => onInput(name)}
              />
              <Emblem name={name} />
            </label>
          ))}
        </div>
      )}
    </>
  );
}
