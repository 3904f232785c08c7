import { LoneBoard } from "../kit/board";
import { useTrait, widget } from "../kit/kernel";
import { Deck } from "../lore/card";
import { DuelScene, fought } from "../lore/duel";
import { OddsBar } from "../lore/odds";
import type { Duel, Monster, News, Pile } from "../lore/types";

function LatestDuel() {
  const duel = useTrait<Duel | null>("duel");
  const last = useTrait<News | null>("last_duel");
  const monsters = useTrait<Pile<Monster>>("monsters");
  if (duel) return <DuelScene duel={duel} />;
  if (last) return <DuelScene duel={fought(last)} over />;
  return (
    <section class="duel" aria-label="Duel">
      <h2>Waiting for a challenger</h2>
      <span />
      <div class="duel-middle">
        <Deck pile={monsters} symbol="monster" label="Monsters" verb="duel" />
        {monsters.odds && <OddsBar odds={monsters.odds} />}
      </div>
    </section>
  );
}

export default widget(() => (
  <LoneBoard>
    <LatestDuel />
  </LoneBoard>
));
