import { gameWidget } from "../../../learn/game-widget";
import { NimTable, StillTable } from "../table";

export default gameWidget({ Table: NimTable, Still: StillTable });
