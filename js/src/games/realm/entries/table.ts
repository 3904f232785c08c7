import { gameWidget } from "../../../learn/game-widget";
import { RealmTable, StillTable } from "../table";

export default gameWidget({ Table: RealmTable, Still: StillTable });
