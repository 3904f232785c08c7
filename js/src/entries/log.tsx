import type { Traits } from "../generated/shared";
import { LoneBoard, traitHook } from "../kit/board";
import { Log } from "../kit/log";
import { NARROW, widget } from "../kit/widget";

const useTrait = traitHook<Traits>();

export default widget(
  () => (
    <LoneBoard quiet>
      <Log entries={useTrait("entries")} />
    </LoneBoard>
  ),
  NARROW,
);
