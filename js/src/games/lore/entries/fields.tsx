import { LoneBoard } from "../../../kit/board";
import { WIDE, widget } from "../../../kit/widget";
import { useClock, useTrait } from "../board-traits";
import { Fields } from "../fields";
import { Sky } from "../sky";

export default widget(
  () => (
    <LoneBoard>
      <Sky clock={useClock()}>
        <Fields fields={useTrait("fields")} />
      </Sky>
    </LoneBoard>
  ),
  WIDE,
);
