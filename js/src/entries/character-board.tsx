import { LoneBoard } from "../kit/board";
import { useTrait, widget } from "../kit/kernel";
import { CharacterBoard } from "../lore/character-board";

export default widget(() => (
  <LoneBoard>
    <CharacterBoard hero={useTrait("hero")} />
  </LoneBoard>
));
