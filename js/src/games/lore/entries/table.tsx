import type { View } from "../../../generated/lore";
import { gameWidget } from "../../../learn/game-widget";
import { OddsGrid } from "../odds";
import { LoreTable, StillTable } from "../table";

/** Before the dice are rolled, what each roll would bring. */
const StepNote = ({ view: { duel } }: { view: View }) =>
  duel && !duel.figures && <OddsGrid grid={duel.grid} />;

export default gameWidget({ Table: LoreTable, Still: StillTable, StepNote });
