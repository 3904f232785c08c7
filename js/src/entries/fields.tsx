import { LoneBoard } from "../kit/board";
import { useTrait, widget } from "../kit/kernel";
import { useClock } from "../lore/clock";
import { Fields } from "../lore/fields";
import { Sky } from "../lore/sky";

export default widget(() => (
  <LoneBoard>
    <Sky clock={useClock()}>
      <Fields fields={useTrait("fields")} />
    </Sky>
  </LoneBoard>
));
