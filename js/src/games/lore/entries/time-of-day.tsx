import { LoneBoard } from "../../../kit/board";
import { NARROW, widget } from "../../../kit/widget";
import { useClock } from "../board-traits";
import { Sky } from "../sky";

export default widget(
  () => (
    <LoneBoard quiet>
      <Sky clock={useClock()} />
    </LoneBoard>
  ),
  NARROW,
);
