import { go } from "../../../kit/route";
import { WithOwnCards } from "../learn/own-cards";
import { storedSheets } from "../pad/memory";
import { Tracker } from "./tracker";

const sheets = storedSheets();

export function TrackerPage() {
  return (
    <div class="box-page">
      <WithOwnCards service="lore_tracker">
        <Tracker sheets={sheets} showPad={() => go("score")} />
      </WithOwnCards>
    </div>
  );
}
