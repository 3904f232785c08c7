import { LoneBoard } from "../../../kit/board";
import { NARROW, widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { CharacterBoard } from "../character-board";

export default widget(
  () => (
    <LoneBoard>
      <CharacterBoard hero={useTrait("hero")} />
    </LoneBoard>
  ),
  NARROW,
);
