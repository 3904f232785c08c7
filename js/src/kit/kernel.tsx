// The line to Python: synced traits come down it, and requests go up.

import type { AnyModel } from "@anywidget/types";
import { createContext } from "preact";
import { useCallback, useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Requests, Snapshots } from "../generated/services";
import { awaitingReply } from "./double-tap";
import { useNotify } from "./notices";
import { markPending } from "./pending";
import { sharing } from "./sharing";

export type RequestName = keyof Requests;
export type Result<Name extends RequestName> = Requests[Name][1];
/** A request's arguments, which may be left out if it needs none. */
export type Arguments<Name extends RequestName> =
  Record<string, never> extends Requests[Name][0]
    ? [args?: Requests[Name][0]]
    : [args: Requests[Name][0]];

/** The paths of the services whose snapshot is a `T`. */
export type PathTo<T> = {
  [P in keyof Snapshots]: Snapshots[P] extends T ? P : never;
}[keyof Snapshots];
/** The names of the requests of one service. */
export type RequestOf<Path extends string, Name = RequestName> = Name extends `${Path}.${infer Own}`
  ? Own
  : never;

interface Reply {
  id: string;
  result?: unknown;
  error?: string;
  /** The kind of error, set here and not by Python, on giving up. */
  lost?: typeof NoReply;
}

/** A request got no reply, so Python may or may not have carried it out. */
export class NoReply extends Error {}
/** That was for a break in the line, which has now been mended. */
class LineBroke extends NoReply {}

const PATIENCE_MS = 60_000;
const pending = new Map<string, (reply: Reply) => void>();
export const ModelContext = createContext<AnyModel | null>(null);

export function useModel(): AnyModel {
  const model = useContext(ModelContext);
  if (!model) throw new Error("This component must be inside a widget.");
  return model;
}

/** Something picked out of a synced trait. The caller is drawn again only when that changes. */
export function useSynced<T>(name: string, pick: (value: never) => T): T {
  const model = useModel();
  const [, redraw] = useState({});
  const value = model.get(name);
  const [seen, shown] = [useRef(value), useRef<T>(pick(value as never))];
  const update = (latest: unknown) => {
    const before = shown.current;
    if (latest !== seen.current) shown.current = sharing(before, pick(latest as never));
    seen.current = latest;
    return shown.current !== before;
  };
  update(value);
  useEffect(() => {
    const changed = () => void (update(model.get(name)) && redraw({}));
    model.on(`change:${name}`, changed);
    changed();
    return () => model.off(`change:${name}`, changed);
  }, [model, name]);
  return shown.current;
}

/** The snapshot of a service, or null until it has one. The path must not change while drawn. */
export function useSnapshot<Path extends keyof Snapshots>(path: Path): Snapshots[Path] | null {
  const [name = "", ...parts] = path.split(".");
  const inside = (outer: unknown, part: string) => Object(outer)[part];
  return useSynced(
    name,
    (root: unknown) => (parts.reduce(inside, root) ?? null) as Snapshots[Path],
  );
}

/** Call it as a tap sends something to Python, and what it returns once that is answered. */
export function awaitAnswer(): () => void {
  const steps = [awaitingReply(), markPending()];
  return () => {
    for (const step of steps) step();
  };
}

/** Calls the `@request` method that `name` gives as "path.method". Rejects with its message. */
export function ask<Name extends RequestName>(
  model: AnyModel,
  name: Name,
  ...[args]: Arguments<Name>
): Promise<Result<Name>> {
  const id = Math.random().toString(36).slice(2);
  const answered = awaitAnswer();
  return new Promise((resolve, reject) => {
    const settle = (reply: Reply) => {
      if (reply.id !== id) return;
      clearTimeout(timer);
      pending.delete(id);
      model.off("msg:custom", settle);
      answered();
      if (reply.error) reject(new (reply.lost ?? Error)(reply.error));
      else resolve(reply.result as Result<Name>);
    };
    const silence = "Python is not answering. Is the kernel still running?";
    const giveUp = () => model.get("_patient") || settle({ id, error: silence, lost: NoReply });
    const timer = setTimeout(giveUp, PATIENCE_MS);
    pending.set(id, settle);
    model.on("msg:custom", settle);
    model.send({ id, name, args: args ?? {} });
  });
}

/** Stops waiting for replies that a broken connection has lost. */
export function abandonRequests(error: string) {
  for (const [id, settle] of pending) settle({ id, error, lost: LineBroke });
}

const askThroughBreaks: typeof ask = (model, name, ...args) =>
  ask(model, name, ...args).catch((error) =>
    error instanceof LineBroke ? askThroughBreaks(model, name, ...args) : Promise.reject(error),
  );

/** Like `ask`, but a failure is shown to the user and gives `undefined`. */
export const useAsk = () => useShowingFailure(ask);

/**
 * Like `useAsk`, for what fills a page and does no harm twice. If a break in the line loses it, it
 * is sent again, since the user has no button with which to do so.
 */
export const useLoad = () => useShowingFailure(askThroughBreaks);

function useShowingFailure(send: typeof ask) {
  const model = useModel();
  const notify = useNotify();
  return useCallback(
    <Name extends RequestName>(name: Name, ...args: Arguments<Name>) =>
      send(model, name, ...args).catch((error: Error) => void notify(error.message, "error")),
    [model, notify, send],
  );
}
