import { LoneBoard } from "../kit/board";
import { useTrait, widget } from "../kit/kernel";
import { MerchantBoard } from "../lore/merchant-board";

export default widget(() => (
  <LoneBoard>
    <MerchantBoard merchant={useTrait("merchant")} actions={useTrait("actions")} />
  </LoneBoard>
));
