import "../lone.css";
import { LoneBoard } from "../../../kit/board";
import { NARROW, widget } from "../../../kit/widget";
import { useTrait } from "../board-traits";
import { Hand } from "../hands";

export default widget(
  () => (
    <LoneBoard>
      <Hand view={useTrait("view")} seat={useTrait("owner")} />
    </LoneBoard>
  ),
  NARROW,
);
