import "./switch.css";

interface SwitchProps {
  label: string;
  /** Under the label: what it does, or why it cannot be used. */
  note?: string;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
}

/** A setting that is on or off. It shows `on`, and never a change that has not been made. */
export function Switch({ label, note, on, disabled, onChange }: SwitchProps) {
  return (
    <button
      type="button"
      role="switch"
      class="setting-switch"
      aria-checked={on}
      disabled={disabled}
      onClick={() => onChange(!on)}
    >
      <span>
        <b>{label}</b>
        {note && <small class="faded">{note}</small>}
      </span>
      <i aria-hidden="true" />
    </button>
  );
}
