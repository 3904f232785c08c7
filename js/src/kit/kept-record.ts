// For a tracker: the browser keeps a game's record, and Python works out what each tap does to it.
//
// A tap waits in this tab until it is answered, and always goes after the record as it is stored just
// then. So it can be sent again after a break in the line and still count once, and a tab that has
// fallen behind another cannot write an old score back.

import { useEffect, useRef, useState } from "preact/hooks";
import * as v from "valibot";
import type { Requests, Snapshots } from "../generated/services";
import { useBusy } from "./busy";
import { type PathTo, useAsk, useModel, useSnapshot } from "./kernel";
import { useNotify } from "./notices";
import {
  type Arguments,
  ask,
  awaitAnswer,
  NoReply,
  type RequestName,
  type RequestOf,
} from "./requests";
import { stored, TEXT, thisTab, useStorage } from "./storage";

/** A service with the requests `begin` and `resume`, whose taps each give a record. */
type Tracker = PathTo<{ record: string | null }>;
type Named<Path extends Tracker, Name extends string> = `${Path}.${Name}` & RequestName;

/** `Tracking` checks the arguments. Inside, every request is typed as one that gives a record. */
type Call = [`${Tracker}.undo`, Record<string, never>];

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
  /** Whether a plan is on its way. */
  beginning: boolean;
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
  const call = (request: string, args?: object) =>
    [[service, request].join("."), { ...args }] as Call;

  return function useKeptRecord(): Tracking<Path> {
    useStorage();
    const [model, tell, notify] = [useModel(), useAsk(), useNotify()];
    const tracker = useSnapshot(service);
    const [resumed, setResumed] = useState(false);
    /** How many taps are on their way to a game that Python keeps, and so skip the outbox. */
    const [direct, setDirect] = useState(0);
    const [beginning, whileBeginning] = useBusy();
    const [resuming, whileResuming] = useBusy();
    const [sending, whileSending] = useBusy();
    const awaited = useRef<(() => void)[]>([]);
    const [kept, taps] = [record.get(), unanswered()];
    const pythonKeeps = tracker !== null && hasGame(tracker) && !tracker.record;

    /** All go at once, so that they share one round trip. Each follows on from the one before. */
    async function sendTaps() {
      const [after, sent] = [record.get(), unanswered()];
      const requests = [call("resume", { record: after })].concat(
        sent.map(({ request, args }) => call(request, args)),
      );
      const replies = await Promise.allSettled(requests.map((each) => ask(model, ...each)));
      const errors = replies.flatMap((reply) => (reply.status === "rejected" ? reply.reason : []));
      if (errors.some((error) => error instanceof NoReply)) return;
      if (record.get() !== after || unanswered()[0] !== sent[0]) return;
      if (errors.length) notify(errors[0].message, "error");
      const records = replies.map((reply) => (reply.status === "fulfilled" ? reply.value : null));
      // If Python could not read the record, the taps were counted in some other game.
      if (replies[0]?.status === "fulfilled") record.set(records.findLast(Boolean) ?? after);
      outbox.set({ taps: unanswered().slice(sent.length) });
    }

    async function catchUp() {
      while (unanswered().length) await sendTaps();
      for (const answered of awaited.current.splice(0)) answered();
    }

    async function begin(plan: object) {
      const begun = await whileBeginning(tell(...call("begin", plan)));
      if (begun) {
        record.set(begun);
        outbox.set(null);
      }
      return begun !== undefined;
    }

    function send(request: string, args?: object) {
      if (pythonKeeps) {
        setDirect((count) => count + 1);
        tell(...call(request, args)).then(() => setDirect((count) => count - 1));
      } else {
        awaited.current.push(awaitAnswer());
        outbox.set({ taps: [...unanswered(), { request, args: { ...args } }] });
      }
    }

    useEffect(() => {
      if (pythonKeeps || sending) return;
      if (taps.length) whileSending(catchUp());
      else if (resuming || tracker?.record !== kept) {
        whileResuming(tell(...call("resume", { record: kept }))).then(() => setResumed(true));
      } else setResumed(true);
    }, [kept, taps.length, sending]);

    return {
      tracker: resumed || pythonKeeps ? tracker : null,
      begin,
      beginning,
      send: send as SendTap<Path>,
      waiting: pythonKeeps ? direct : taps.length,
    };
  };
}
