import { LoneBoard } from "../../../kit/board";
import { widget } from "../../../kit/kernel";
import { Log } from "../../../kit/log";
import { useTrait } from "../board-traits";

export default widget(() => (
  <LoneBoard quiet>
    <Log entries={useTrait("entries")} />
  </LoneBoard>
));
