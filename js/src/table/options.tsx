/** An option's name and label, and each of its values with its words. The first is the usual. */
export type Option = [name: string, label: string, values: [unknown, string][]];

export const usual = (options: Option[]): Record<string, unknown> =>
  Object.fromEntries(options.map(([name, , values]) => [name, values[0]?.[0]]));

interface OptionsProps {
  title: string;
  options: Option[];
  chosen: Record<string, unknown>;
  onChange: (chosen: Record<string, unknown>) => void;
  open?: boolean;
}

/** A game's variants and house rules, on its setup screen. */
export function Options({ title, options, chosen, onChange, open }: OptionsProps) {
  return (
    <details class="house-rules panel" open={open}>
      <summary>{title}</summary>
      {options.map(([name, label, values]) => (
        <label key={name}>
          {label}
          <select
            value={String(chosen[name])}
            onChange={(event) =>
              onChange({ ...chosen, [name]: values[event.currentTarget.selectedIndex]?.[0] })
            }
          >
            {values.map(([value, words]) => (
              <option key={words} value={String(value)}>
                {words}
              </option>
            ))}
          </select>
        </label>
      ))}
    </details>
  );
}
