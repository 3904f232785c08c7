import { gameWidget } from "../../../learn/game-widget";
import { PavelTable, StillTable } from "../table";

export default gameWidget({ Table: PavelTable, Still: StillTable });
