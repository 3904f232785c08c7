import { LoneBoard } from "../../../kit/board";
import { widget } from "../../../kit/kernel";
import { useTrait } from "../board-traits";
import { LoreBoard } from "../lore-board";

export default widget(() => (
  <LoneBoard>
    <LoreBoard slots={useTrait("slots")} deck={useTrait("deck")} />
  </LoneBoard>
));
