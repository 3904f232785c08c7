import { gameWidget } from "../../../learn/game-widget";
import { LorcanaTable, StillTable } from "../table";

export default gameWidget({ Table: LorcanaTable, Still: StillTable });
