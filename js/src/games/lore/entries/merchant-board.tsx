import { LoneBoard } from "../../../kit/board";
import { widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { MerchantBoard } from "../merchant-board";

export default widget(() => (
  <LoneBoard>
    <MerchantBoard merchant={useTrait("merchant")} actions={useTrait("actions")} />
  </LoneBoard>
));
