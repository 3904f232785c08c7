import { LoneBoard } from "../kit/board";
import { useTrait, widget } from "../kit/kernel";
import { Hand } from "../lore/hand";

export default widget(() => (
  <LoneBoard>
    <Hand hero={useTrait("hero")} />
  </LoneBoard>
));
