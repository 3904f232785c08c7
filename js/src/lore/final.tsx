import type { ComponentChildren } from "preact";
import type { View } from "./types";

export function FinalScore({ view, children }: { view: View; children: ComponentChildren }) {
  return (
    <section class="scene parchment final" aria-label="Final score">
      <h2>{view.score?.reason}</h2>
      <footer>{children}</footer>
    </section>
  );
}
