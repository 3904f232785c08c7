// The line to Python: synced traits come down it, and requests go up.

import type { AnyModel, Render } from "@anywidget/types";
import { type ComponentType, createContext } from "preact";
import { useCallback, useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { awaitingReply } from "./double-tap";
import { mount } from "./mount";
import { useNotify } from "./notices";
import { sharing } from "./sharing";

interface Reply {
  id: string;
  result?: unknown;
  error?: string;
  /** Set here, and not by Python, on giving up. */
  lost?: boolean;
}

/** A request got no reply, so Python may or may not have carried it out. */
export class NoReply extends Error {}

const PATIENCE_MS = 60_000;
const pending = new Map<string, (reply: Reply) => void>();
const ModelContext = createContext<AnyModel | null>(null);

/** Makes an anywidget module of a component. */
export function widget(Component: ComponentType): { render: Render } {
  return {
    render: ({ model, el }) =>
      mount(
        el,
        <ModelContext.Provider value={model}>
          <Component />
        </ModelContext.Provider>,
      ),
  };
}

export function useModel(): AnyModel {
  const model = useContext(ModelContext);
  if (!model) throw new Error("This component must be inside a widget.");
  return model;
}

/** The current value of a synced trait. A service's snapshot is the trait of its name. */
export function useTrait<T>(name: string): T {
  const model = useModel();
  const [, redraw] = useState({});
  const value = model.get(name);
  useEffect(() => {
    const changed = () => redraw({});
    model.on(`change:${name}`, changed);
    if (model.get(name) !== value) changed();
    return () => model.off(`change:${name}`, changed);
  }, [model, name]);
  const shown = useRef<T>(value);
  shown.current = useMemo(() => sharing(shown.current, value), [value]);
  return shown.current;
}

/** Calls the `@request` method that `name` gives as "service.method". Rejects with its message. */
export function ask<T = null>(model: AnyModel, name: string, args: object = {}): Promise<T> {
  const id = Math.random().toString(36).slice(2);
  const replied = awaitingReply();
  return new Promise((resolve, reject) => {
    const settle = (reply: Reply) => {
      if (reply.id !== id) return;
      clearTimeout(timer);
      pending.delete(id);
      model.off("msg:custom", settle);
      replied();
      if (reply.error) reject(new (reply.lost ? NoReply : Error)(reply.error));
      else resolve(reply.result as T);
    };
    const silence = "Python is not answering. Is the kernel still running?";
    const timer = setTimeout(() => settle({ id, error: silence, lost: true }), PATIENCE_MS);
    pending.set(id, settle);
    model.on("msg:custom", settle);
    model.send({ id, name, args });
  });
}

/** Stops waiting for replies that a broken connection has lost. */
export function abandonRequests(error: string) {
  for (const [id, settle] of pending) settle({ id, error, lost: true });
}

/** Like `ask`, but a failure is shown to the user and gives `undefined`. */
export function useAsk() {
  const model = useModel();
  const notify = useNotify();
  return useCallback(
    <T = null>(name: string, args?: object) =>
      ask<T>(model, name, args).catch((error: Error) => void notify(error.message, "error")),
    [model, notify],
  );
}
