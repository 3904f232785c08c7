// For a tracker: the browser keeps a game's record, and Python works out what each tap does to it.
//
// A tap waits in this tab until it is answered, and always goes with the record as it is stored just
// then. So it can be sent again after a break in the line and still count once, and a tab that has
// fallen behind another cannot write an old score back.

import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { Requests, Snapshots } from "../generated/services";
import {
  type Arguments,
  ask,
  NoReply,
  type PathTo,
  type RequestName,
  type RequestOf,
  useAsk,
  useModel,
  useSnapshot,
} from "./kernel";
import { useNotify } from "./notices";
import { stored, TEXT, thisTab, useStorage } from "./storage";

/** A service with the requests `begin` and `resume`, whose taps take `after` and give a record. */
type Tracker = PathTo<{ record: string | null }>;
type Named<Path extends Tracker, Name extends string> = `${Path}.${Name}` & RequestName;

/** Has Python count a tap. */
export type SendTap<Path extends Tracker> = <Name extends RequestOf<Path>>(
  request: Name,
  ...args: Arguments<Named<Path, Name>>
) => void;

interface Tracking<Path extends Tracker> {
  /** Null until Python has been handed the stored record. */
  tracker: Snapshots[Path] | null;
  /** Gives whether the plan was accepted. */
  begin(plan: Requests[Named<Path, "begin">][0]): Promise<boolean>;
  send: SendTap<Path>;
  /** How many taps Python has yet to count. */
  waiting: number;
}

interface Options<Path extends Tracker> {
  service: Path;
  recordKey: string;
  outboxKey: string;
  /** Whether a game has begun. One that has no record is kept by Python. */
  hasGame(snapshot: Snapshots[Path]): boolean;
}

const Outbox = v.object({
  taps: v.array(v.object({ request: v.string(), args: v.record(v.string(), v.unknown()) })),
});

/** Makes the hook through which a tracker's page reads its game and sends its taps. */
export function keptRecord<Path extends Tracker>(options: Options<Path>) {
  const { service, hasGame } = options;
  /** Python's text, which carries its own version. */
  const record = stored(options.recordKey, v.string(), null, { layout: TEXT });
  const outbox = stored(options.outboxKey, Outbox, null, { area: thisTab });
  const unanswered = () => outbox.get()?.taps ?? [];
  /** `Tracking` checks the arguments. Here, every request is one that gives a record. */
  const call = (request: string, args?: object) =>
    [[service, request].join("."), { ...args }] as [`${Tracker}.undo`, object];

  return function useKeptRecord(): Tracking<Path> {
    useStorage();
    const [model, tell, notify] = [useModel(), useAsk(), useNotify()];
    const tracker = useSnapshot(service);
    const [resumed, setResumed] = useState(false);
    const sending = useRef(false);
    const [kept, taps] = [record.get(), unanswered()];
    const pythonKeeps = tracker !== null && hasGame(tracker) && !tracker.record;

    async function sendFirstTap() {
      const [after, [tap]] = [record.get(), unanswered()];
      let outcome = after;
      try {
        outcome = await ask(model, ...call(tap?.request ?? "", { ...tap?.args, after }));
      } catch (error) {
        if (error instanceof NoReply) return;
        notify((error as Error).message, "error");
      }
      if (record.get() !== after || unanswered()[0] !== tap) return;
      record.set(outcome);
      outbox.set({ taps: unanswered().slice(1) });
    }

    async function catchUp() {
      sending.current = true;
      while (unanswered().length) await sendFirstTap();
      sending.current = false;
    }

    async function begin(plan: object) {
      const begun = await tell(...call("begin", plan));
      if (begun) {
        record.set(begun);
        outbox.set(null);
      }
      return begun !== undefined;
    }

    function send(request: string, args?: object) {
      if (pythonKeeps) tell(...call(request, args));
      else outbox.set({ taps: [...unanswered(), { request, args: { ...args } }] });
    }

    useEffect(() => {
      if (pythonKeeps || sending.current) return;
      if (taps.length) catchUp().then(() => setResumed(true));
      else if (tracker?.record !== kept) {
        tell(...call("resume", { record: kept })).then(() => setResumed(true));
      } else setResumed(true);
    }, [kept, taps.length]);

    return {
      tracker: resumed || pythonKeeps ? tracker : null,
      begin,
      send: send as SendTap<Path>,
      waiting: pythonKeeps ? 0 : taps.length,
    };
  };
}
