import { LoneBoard } from "../../../kit/board";
import { widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { LoreBoard } from "../lore-board";

export default widget(() => (
  <LoneBoard>
    <LoreBoard slots={useTrait("slots")} deck={useTrait("deck")} />
  </LoneBoard>
));
