import { useState } from "preact/hooks";
import type { DeckSnapshot } from "../../../generated/lorcana";
import { useAsk } from "../../../kit/kernel";
import { Card, LooseCard } from "../card";

export function Practice({ deal, faces }: Pick<DeckSnapshot, "deal" | "faces">) {
  const ask = useAsk();
  const [places, setPlaces] = useState<number[]>([]);
  const button = (label: string, act: () => Promise<unknown>, primary = false) => (
    <button
      type="button"
      class={`button ${primary ? "primary" : ""}`}
      onClick={() => act().then(() => setPlaces([]))}
    >
      {label}
    </button>
  );
  const draw = (
    <button key="draw" type="button" class="button" data-repeats onClick={() => ask("deck.draw")}>
      Draw a card
    </button>
  );
  const toggle = (at: number) =>
    setPlaces(places.includes(at) ? places.filter((each) => each !== at) : [...places, at]);
  const alter = places.length ? `Put back ${places.length}` : "Keep this hand";
  return (
    <section class="panel lorcana-practice" aria-label="Practice">
      <h3>Practise an opening hand</h3>
      {/* Above the cards, so that no button moves as the hand grows. */}
      <div class="lorcana-row">
        {deal &&
          (deal.altered
            ? deal.left > 0 && draw
            : button(alter, () => ask("deck.alter", { places }), true))}
        {button(deal ? "Deal again" : "Deal a hand", () => ask("deck.deal"), deal?.altered ?? true)}
      </div>
      {deal && !deal.altered && <p class="faded">Touch the cards that you would put back.</p>}
      {deal && (
        <ul class="lorcana-spread">
          {deal.hand.map((name, at) => {
            const face = faces[name];
            const tag = deal.altered
              ? deal.fresh.includes(at) && "New"
              : places.includes(at) && "Put back";
            return (
              <li key={at}>
                {deal.altered && (face ? <LooseCard face={face} /> : name)}
                {!deal.altered && (
                  <button type="button" aria-pressed={Boolean(tag)} onClick={() => toggle(at)}>
                    {face ? <Card face={face} /> : name}
                  </button>
                )}
                {tag && <span class="lorcana-tag">{tag}</span>}
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}
