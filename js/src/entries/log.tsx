import { LoneBoard } from "../kit/board";
import { useTrait, widget } from "../kit/kernel";
import { Log } from "../kit/log";

export default widget(() => (
  <LoneBoard quiet>
    <Log entries={useTrait("entries")} />
  </LoneBoard>
));
