import "../lone.css";
import { LoneBoard } from "../../../kit/board";
import { widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { NamedHand } from "../hand";

export default widget(() => (
  <LoneBoard>
    <NamedHand view={useTrait("view")} seat={useTrait("owner")} />
  </LoneBoard>
));
