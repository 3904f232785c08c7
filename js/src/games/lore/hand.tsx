import "./hand.css";
import type { Face, Hero } from "../../generated/lore";
import { memo } from "../../kit/memo";
import { TableCard } from "./card";

/** The cards around a Character board, all of which lie face up. */
export const Hand = memo(function Hand({ hero }: { hero: Hero }) {
  const groups: [string, Face[]][] = [
    ["Quests", [...hero.dealt, ...hero.quests]],
    ["Companion", hero.companions],
    ["Events", hero.events],
    ["Relics", hero.relics],
  ];
  return (
    <section class="hand panel" data-seat={hero.seat} aria-label={`${hero.name}'s cards`}>
      {groups.map(([title, cards]) => (
        <div key={title} class="hand-group" style={{ "--cards": Math.max(1, cards.length) }}>
          <h3>{title}</h3>
          <div class="fan">
            {cards.map((card) => (
              <div key={card.id}>
                <TableCard face={card} />
              </div>
            ))}
            {!cards.length && <div class="card small empty faded">None</div>}
          </div>
        </div>
      ))}
    </section>
  );
});
