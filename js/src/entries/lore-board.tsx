import { LoneBoard } from "../kit/board";
import { useTrait, widget } from "../kit/kernel";
import { LoreBoard } from "../lore/lore-board";

export default widget(() => (
  <LoneBoard>
    <LoreBoard slots={useTrait("slots")} deck={useTrait("deck")} />
  </LoneBoard>
));
