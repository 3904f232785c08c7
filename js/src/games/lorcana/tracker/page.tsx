import "./tracker.css";
import { useState } from "preact/hooks";
import { useConfirm } from "../../../kit/confirm";
import { Opening } from "../../../kit/opening";
import { StorageBanner } from "../../../kit/storage-banner";
import { Board } from "./board";
import { useMatch } from "./kept-match";
import { NewMatch } from "./new-match";
import type { Plan } from "./taps";

const REPLACE = {
  title: "Start a new match?",
  text: "The last one is not over, and its score will be lost.",
  yes: "Start the new one",
  no: "Keep the last one",
};

export function TrackerPage() {
  return (
    <div class="tracker-page">
      <Tracker />
    </div>
  );
}

export function Tracker() {
  const confirm = useConfirm();
  const { tracker, begin, beginning, send, waiting } = useMatch();
  const [planning, setPlanning] = useState(false);
  if (!tracker) return <Opening />;

  const { match, variants } = tracker;
  const variant = match && variants[match.variant];
  async function start(plan: Plan) {
    const underWay = match?.can_undo && !match.over;
    const begun = (!underWay || (await confirm(REPLACE))) && (await begin(plan));
    if (begun) setPlanning(false);
    return begun;
  }
  return (
    <>
      {tracker.record && <StorageBanner advice="A reload may lose the match." />}
      {match && variant && !planning ? (
        <Board {...{ match, variant, send, waiting }} onNew={() => setPlanning(true)} />
      ) : (
        <NewMatch
          variants={variants}
          last={match}
          locked={beginning}
          onBegin={start}
          onBack={() => setPlanning(false)}
        />
      )}
    </>
  );
}
