import "./boards.css";
import "./lore-board.css";
import type { ComponentChildren } from "preact";
import type { PlacedLore, Reward } from "../../generated/lore";
import { Emblem } from "../../kit/icon";
import { memo } from "../../kit/memo";
import { Spot, Token, usePlay } from "../../kit/play";
import { Card, EmptySlot, TableCard } from "./card";
import { Sym } from "./symbols";

interface LoreBoardProps {
  slots: PlacedLore[][];
  deck: number;
  children?: ComponentChildren;
}

export function LoreBoard({ slots, deck, children }: LoreBoardProps) {
  return (
    <section class="board lore-board" aria-label="Lore board">
      <h2>
        Lore <small>{deck} left · 7 points alone, 3 shared</small>
      </h2>
      <div class="card-row">
        {slots.map((pile, slot) => (
          <Slot key={slot} pile={pile} slot={slot} />
        ))}
      </div>
      {children}
    </section>
  );
}

const Slot = memo(function Slot({ pile, slot }: { pile: PlacedLore[]; slot: number }) {
  return (
    <div class="lore-slot">
      <TopCard top={pile.at(-1)} slot={slot} />
      <div class="cubes">
        {pile.map(({ starter, flipper }, layer) => (
          <span key={layer}>
            <Token seat={starter} label="Started by $" />
            {flipper === null ? (
              <span class="cube-space" />
            ) : (
              <Token seat={flipper} label="Flipped by $" />
            )}
          </span>
        ))}
      </div>
    </div>
  );
});

function TopCard({ top, slot }: { top: PlacedLore | undefined; slot: number }) {
  const { view, moves } = usePlay();
  const target = `slot:${slot}`;
  if (top?.card && !moves.some((move) => move.target === target))
    return <TableCard face={top.card} />;
  const starter = top && view.players[top.starter];
  return (
    <Spot
      target={target}
      label={`Lore slot ${slot + 1}: ${top ? `started by ${starter}` : "empty"}`}
    >
      {!top && <EmptySlot>Slot {slot + 1}</EmptySlot>}
      {top?.card && <Card face={top.card} />}
      {top && !top.card && (
        <div class="card small started">
          {["lore", "move", "monster", "relic"].map((panel) => (
            <Sym key={panel} name={panel} />
          ))}
          <b>Started</b>
        </div>
      )}
    </Spot>
  );
}

export const Rewards = memo(function Rewards({ rewards }: { rewards: Reward[] }) {
  return (
    <div class="rewards">
      {rewards.map((reward) => (
        <TableCard key={reward.id} face={reward}>
          <b>
            <Emblem name={reward.emblem} /> {reward.points}
          </b>
          <span>most {reward.most}</span>
        </TableCard>
      ))}
    </div>
  );
});
