import { LoneBoard } from "../kit/board";
import { widget } from "../kit/kernel";
import { useClock } from "../lore/clock";
import { Sky } from "../lore/sky";

export default widget(() => (
  <LoneBoard quiet>
    <Sky clock={useClock()} />
  </LoneBoard>
));
