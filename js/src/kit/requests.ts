// Sending Python a request, and seeing that it is answered once whatever the line does.

import type { AnyModel } from "@anywidget/types";
import type { Requests } from "../generated/services";
import { awaitingReply } from "./double-tap";
import { markPending } from "./pending";

export type RequestName = keyof Requests;
export type Result<Name extends RequestName> = Requests[Name][1];
/** A request's arguments, which may be left out if it needs none. */
export type Arguments<Name extends RequestName> =
  Record<string, never> extends Requests[Name][0]
    ? [args?: Requests[Name][0]]
    : [args: Requests[Name][0]];
/** The names of the requests of one service. */
export type RequestOf<Path extends string, Name = RequestName> = Name extends `${Path}.${infer Own}`
  ? Own
  : never;

interface Reply {
  id: string;
  result?: unknown;
  error?: string;
}

/** A request that has had no reply yet. */
interface Pending {
  send(): void;
  fail(error: Error): void;
  /** How many more breaks in the line it may be sent again after. */
  repeats: number;
}

/** A request got no reply, so Python may or may not have carried it out. */
export class NoReply extends Error {}

export const SILENCE_MS = 30_000;
const CANNOT_SEND = "Python cannot be reached. If the kernel was restarted, run this cell again.";
const GAVE_UP = "The connection keeps dropping. If that did not go through, do it again.";
/** There must be a limit, since it may be the request itself that breaks the line. */
const MOST_REPEATS = 3;
/** As in `services/dispatch.py`. Python would not know one past these, if it came again. */
const MOST_AWAITED = 64;

/** It begins each request's id, since several pages may be open on one widget. */
const PAGE = Math.random().toString(36).slice(2);
let asked = 0;
const pending = new Map<string, Pending>();

/** Call it as a tap sends something to Python, and what it returns once that is answered. */
export function awaitAnswer(): () => void {
  const steps = [awaitingReply(), markPending()];
  return () => {
    for (const step of steps) step();
  };
}

/**
 * Calls the `@request` method that `name` gives as "path.method". Rejects with its message.
 * It waits however long that takes, since a kernel that is busy with a cell answers afterwards.
 */
export function ask<Name extends RequestName>(
  model: AnyModel,
  name: Name,
  ...[args]: Arguments<Name>
): Promise<Result<Name>> {
  const id = `${PAGE}.${++asked}`;
  const answered = awaitAnswer();
  return new Promise((resolve, reject) => {
    let timer: number;
    // A notebook does not tell its widgets of a break in the line, so silence must serve as the sign.
    function repeatAfter(ms: number) {
      timer = window.setTimeout(() => {
        repeatAfter(2 * ms);
        send();
      }, ms);
    }
    function end() {
      clearTimeout(timer);
      pending.delete(id);
      model.off("msg:custom", hear);
      answered();
    }
    function fail(error: Error) {
      end();
      reject(error);
    }
    function hear(reply: Reply) {
      if (reply.id !== id) return;
      if (reply.error) return fail(new Error(reply.error));
      end();
      resolve(reply.result as Result<Name>);
    }
    function send() {
      const awaited = [...pending.keys()].slice(0, MOST_AWAITED);
      try {
        model.send({ id, name, args: args ?? {}, awaited });
      } catch {
        fail(new Error(CANNOT_SEND));
      }
    }
    const remembered = pending.size < MOST_AWAITED;
    pending.set(id, { send, fail, repeats: remembered ? MOST_REPEATS : 0 });
    model.on("msg:custom", hear);
    if (remembered) repeatAfter(SILENCE_MS);
    send();
  });
}

/** After a break in the line. Python carries out only those that it has not heard before. */
export function repeatRequests() {
  for (const request of [...pending.values()]) {
    if (request.repeats-- > 0) request.send();
    else request.fail(new NoReply(GAVE_UP));
  }
}
