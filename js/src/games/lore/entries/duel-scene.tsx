import { LoneBoard } from "../../../kit/board";
import { widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { Deck } from "../card";
import { DuelScene, fought } from "../duel";
import { OddsBar } from "../odds";

function LatestDuel() {
  const duel = useTrait("duel");
  const last = useTrait("last_duel");
  const monsters = useTrait("monsters");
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
