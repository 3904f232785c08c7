import { LoneBoard } from "../../../kit/board";
import { widget } from "../../../kit/kernel";
import { useClock } from "../board-traits";
import { Sky } from "../sky";

export default widget(() => (
  <LoneBoard quiet>
    <Sky clock={useClock()} />
  </LoneBoard>
));
