// A component's line to Python: synced traits come down it, and requests go up.

import type { AnyModel } from "@anywidget/types";
import { createContext } from "preact";
import { useCallback, useContext, useEffect, useRef, useState } from "preact/hooks";
import type { Snapshots } from "../generated/services";
import { useNotify } from "./notices";
import { type Arguments, ask, type RequestName, SILENCE_MS } from "./requests";
import { sharing } from "./sharing";

/** The paths of the services whose snapshot is a `T`. */
export type PathTo<T> = {
  [P in keyof Snapshots]: Snapshots[P] extends T ? P : never;
}[keyof Snapshots];

const SILENCE = "Python has not answered yet. It may be busy, or no longer running.";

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

const always = () => true;

/**
 * Like `ask`, but a long silence or a failure is shown to the user. A failure gives `undefined`,
 * and is not shown if by then it no longer `matters`.
 */
export function useAsk(matters: () => boolean = always) {
  const model = useModel();
  const notify = useNotify();
  return useCallback(
    <Name extends RequestName>(name: Name, ...args: Arguments<Name>) => {
      const reminder = setInterval(() => model.get("_patient") || notify(SILENCE), SILENCE_MS);
      return ask(model, name, ...args)
        .catch((error: Error) => void (matters() && notify(error.message, "error")))
        .finally(() => clearInterval(reminder));
    },
    [model, notify, matters],
  );
}
