import "./tracker.css";
import { useEffect, useState } from "preact/hooks";
import { useAsk, useTrait } from "../kit/kernel";
import { useNotify } from "../kit/notices";
import { Board } from "./board";
import { NewMatch } from "./new-match";
import type { Desk, Plan } from "./types";

/** The record carries its own version, which Python checks. */
const KEY = "lore-widgets.lorcana-tracker";

export function TrackerPage() {
  return (
    <div class="tracker-page">
      <Tracker />
    </div>
  );
}

export function Tracker() {
  const ask = useAsk();
  const desk = useKeptDesk();
  const [planning, setPlanning] = useState(false);
  if (!desk) return <p class="tracker-new faded">Setting out the counters…</p>;

  const { match, variants } = desk;
  const variant = match && variants[match.variant];
  if (match && variant && !planning) {
    return <Board match={match} variant={variant} onNew={() => setPlanning(true)} />;
  }
  const begin = async (plan: Plan) => {
    if ((await ask("tracker.begin", plan)) !== undefined) setPlanning(false);
  };
  return (
    <NewMatch variants={variants} last={match} onBegin={begin} onBack={() => setPlanning(false)} />
  );
}

/** Hands Python the stored match, and from then on stores whatever it sends. */
function useKeptDesk(): Desk | undefined {
  const [ask, notify] = [useAsk(), useNotify()];
  const desk = useTrait<Desk | undefined>("tracker");
  const [resumed, setResumed] = useState(false);
  useEffect(() => {
    ask("tracker.resume", { record: stored() }).then(() => setResumed(true));
  }, [ask]);

  const [unkept, setUnkept] = useState(false);
  useEffect(() => {
    try {
      if (desk?.record) localStorage.setItem(KEY, desk.record);
    } catch {
      if (!unkept) notify("This browser stores nothing, so a reload may lose the match.", "error");
      setUnkept(true);
    }
  }, [desk?.record]);
  return resumed || desk?.match ? desk : undefined;
}

function stored(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}
