import type { ComponentChildren } from "preact";

/** Symbols, with the words that a screen reader says in their place. */
export function Spoken({ as, children }: { as: string; children: ComponentChildren }) {
  return (
    <span role="img" aria-label={as}>
      {children}
    </span>
  );
}
