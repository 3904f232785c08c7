import "./standings.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Hero } from "../../generated/lore";
import { Dialog } from "../../kit/dialog";
import { memo } from "../../kit/memo";
import { Token, usePlay } from "../../kit/play";
import { TableCard } from "./card";
import { CharacterBoard } from "./character-board";
import { Hand } from "./hand";
import { Purse } from "./purse";
import { Brief, TraitChip } from "./symbols";
import { TRAITS } from "./terms";

interface StandingsProps {
  heroes: Hero[];
  seatNote?: (seat: number) => ComponentChildren;
}

/** Every player at a glance. Touching one shows their whole board. */
export function Standings({ heroes, seatNote }: StandingsProps) {
  const { session, view } = usePlay();
  const [shown, setShown] = useState<number | null>(null);
  const visited = shown === null ? undefined : heroes[shown];
  return (
    <section class="standings" aria-label="Players">
      {heroes.map((hero) => (
        <button
          key={hero.seat}
          type="button"
          class={`standing panel ${view.waiting.includes(hero.seat) ? "awake" : ""}`}
          data-seat={hero.seat}
          aria-haspopup="dialog"
          onClick={() => setShown(hero.seat)}
        >
          <Token seat={hero.seat} label="" />
          <span class="standing-name">
            <b>{hero.name}</b>
            {seatNote?.(hero.seat) ?? (session.bots.includes(hero.seat) && <small>bot</small>)}
          </span>
          <Figures hero={hero} />
        </button>
      ))}
      {visited && (
        <Dialog title={visited.name} class="visit" onClose={() => setShown(null)}>
          <CharacterBoard hero={visited} />
          <Hand hero={visited} />
          <h3>Completed Quests and defeated Monsters</h3>
          <div class="trophies">
            {[...visited.completed, ...visited.monsters].map((card) => (
              <TableCard key={card.id} face={card} />
            ))}
            {!visited.completed.length && !visited.monsters.length && (
              <p class="faded">None yet.</p>
            )}
          </div>
        </Dialog>
      )}
    </section>
  );
}

const Figures = memo(function Figures({ hero }: { hero: Hero }) {
  return (
    <>
      <Purse hero={hero} />
      <span class="standing-traits">
        {TRAITS.map((trait) => (
          <TraitChip key={trait} trait={trait} value={hero.traits[trait]} />
        ))}
      </span>
      <span class="standing-cards faded">
        <Brief text={holdings(hero)} />
      </span>
    </>
  );
});

function holdings({ completed, monsters, relics, events }: Hero): string {
  const counts = { quest: completed, monster: monsters, relic: relics, event: events };
  const held = Object.entries(counts).filter(([, cards]) => cards.length);
  return held.map(([symbol, cards]) => `${cards.length}[${symbol}]`).join(" ");
}
