import { gameWidget } from "../../../learn/game-widget";
import { LoreTable, StillTable } from "../table";

export default gameWidget({ Table: LoreTable, Still: StillTable });
