import { useState } from "preact/hooks";
import { NARROW, widget } from "../../../kit/widget";
import { Button } from "../pad/look";
import { storedSheets } from "../pad/memory";
import { Pad } from "../pad/pad";
import { Tracker } from "../tracker/tracker";

const sheets = storedSheets("tracker");

/** A cell has no other page to go to, so the score pad takes the tracker's place. */
function TrackerInCell() {
  const [scoring, setScoring] = useState(false);
  if (!scoring) return <Tracker sheets={sheets} showPad={() => setScoring(true)} />;
  return (
    <>
      <div class="pad-in-cell">
        <Pad name="tracker" sheets={sheets} />
      </div>
      <Button onClick={() => setScoring(false)}>Back to the tracker</Button>
    </>
  );
}

export default widget(TrackerInCell, NARROW);
