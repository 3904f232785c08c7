import { LoneBoard } from "../../../kit/board";
import { widget } from "../../../kit/kernel";
import { useTrait } from "../board-traits";
import { CharacterBoard } from "../character-board";

export default widget(() => (
  <LoneBoard>
    <CharacterBoard hero={useTrait("hero")} />
  </LoneBoard>
));
