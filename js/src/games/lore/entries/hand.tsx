import { LoneBoard } from "../../../kit/board";
import { widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { Hand } from "../hand";

export default widget(() => (
  <LoneBoard>
    <Hand hero={useTrait("hero")} />
  </LoneBoard>
));
