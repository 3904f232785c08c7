// The browser keeps the match, and Python works out what each tap does to it.
//
// A tap waits in this tab until it is answered, and always goes with the match as it is stored just
// then. So it can be sent again after a break in the line and still count once, and a tab that has
// fallen behind another cannot write an old score back.

import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { TrackerSnapshot } from "../../../generated/lorcana";
import { ask, NoReply, useAsk, useModel, useSnapshot } from "../../../kit/kernel";
import { useNotify } from "../../../kit/notices";
import { stored, TEXT, thisTab, useStorage } from "../../../kit/storage";
import type { Plan, Send, Tap } from "./taps";

/** Python's record of the match, which carries its own version. */
const storedMatch = stored("lore-widgets.lorcana-tracker", v.string(), null, { layout: TEXT });

const Outbox = v.object({
  taps: v.array(v.object({ request: v.string(), args: v.record(v.string(), v.unknown()) })),
});
const outbox = stored("lore-widgets:tracker-taps", Outbox, null, { area: thisTab });
const unanswered = () => outbox.get()?.taps ?? [];

interface Tracking {
  /** Null until Python has been handed the stored match. */
  tracker: TrackerSnapshot | null;
  /** Gives whether the plan was accepted. */
  begin(plan: Plan): Promise<boolean>;
  send: Send;
  /** How many taps Python has yet to count. */
  waiting: number;
}

export function useMatch(): Tracking {
  useStorage();
  const [model, tell, notify] = [useModel(), useAsk(), useNotify()];
  const tracker = useSnapshot("tracker");
  const [resumed, setResumed] = useState(false);
  const sending = useRef(false);
  const [kept, taps] = [storedMatch.get(), unanswered()];
  const pythonKeeps = Boolean(tracker?.match && !tracker.record);

  async function sendFirstTap() {
    const [after, [tap]] = [storedMatch.get(), unanswered()];
    let outcome = after;
    try {
      outcome = await ask(model, `tracker.${tap?.request as Tap}`, { ...tap?.args, after });
    } catch (error) {
      if (error instanceof NoReply) return;
      notify((error as Error).message, "error");
    }
    if (storedMatch.get() !== after || unanswered()[0] !== tap) return;
    storedMatch.set(outcome);
    outbox.set({ taps: unanswered().slice(1) });
  }

  async function catchUp() {
    sending.current = true;
    while (unanswered().length) await sendFirstTap();
    sending.current = false;
  }

  async function begin(plan: Plan) {
    const begun = await tell("tracker.begin", plan);
    if (begun) {
      storedMatch.set(begun);
      outbox.set(null);
    }
    return begun !== undefined;
  }

  useEffect(() => {
    if (pythonKeeps || sending.current) return;
    if (taps.length) catchUp().then(() => setResumed(true));
    else if (tracker?.record !== kept) {
      tell("tracker.resume", { record: kept }).then(() => setResumed(true));
    } else setResumed(true);
  }, [kept, taps.length]);

  if (pythonKeeps) {
    return {
      tracker,
      begin,
      send: (request, ...args) => void tell(`tracker.${request}`, ...args),
      waiting: 0,
    };
  }
  return {
    tracker: resumed ? tracker : null,
    begin,
    send: (request, ...[args]) =>
      outbox.set({ taps: [...unanswered(), { request, args: { ...args } }] }),
    waiting: taps.length,
  };
}
