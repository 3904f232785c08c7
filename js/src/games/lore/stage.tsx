import "./stage.css";
import type { News, View } from "../../generated/lore";
import { Spot } from "../../kit/play";
import { Card, TableCard } from "./card";
import { DuelScene, fought } from "./duel";

/** Whatever has the whole table's attention, or null if the boards do. `result` is a duel not yet seen. */
export function sceneOf(view: View, result: News | undefined, onSeen: () => void) {
  const moves = view.prompt?.moves ?? [];
  const dealt = view.seat === null ? [] : (view.heroes[view.seat]?.dealt ?? []);

  if (view.duel) {
    const held = view.heroes.flatMap((hero) => [...hero.events, ...hero.relics]);
    const playable = held.filter((card) => moves.some((move) => move.target === card.id));
    return (
      <DuelScene duel={view.duel}>
        {playable.length > 0 && playable.map((card) => <TableCard key={card.id} face={card} />)}
      </DuelScene>
    );
  }
  if (result) {
    return (
      <DuelScene duel={fought(result)} over>
        <button type="button" class="button primary" data-verb="continue" onClick={onSeen}>
          Continue
        </button>
      </DuelScene>
    );
  }
  if (moves.length && dealt.length > 1) {
    return (
      <section class="scene parchment" aria-label="Your starting Quests">
        <h2>Which Quest will you set out on?</h2>
        <div class="dealt">
          {dealt.map((card) => (
            <Spot key={card.id} target={card.id} label={card.name}>
              <Card face={card} large />
            </Spot>
          ))}
        </div>
      </section>
    );
  }
  return null;
}
