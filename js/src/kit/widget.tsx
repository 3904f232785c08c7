// Making an anywidget module of a component.

import type { AnyModel, Render } from "@anywidget/types";
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { Emblems } from "./icon";
import { ModelContext, useModel, useSynced } from "./kernel";
import { mount } from "./mount";

/** In pixels: the width that a widget asks for in a layout, which may give it more or less. */
export const NARROW = 360;
export const WIDE = 900;

export function widget(Component: ComponentType, width = 560): { render: Render } {
  return {
    render({ model, el }) {
      const content = (
        <ModelContext.Provider value={model}>
          <Frame>
            <Component />
          </Frame>
        </ModelContext.Provider>
      );
      const undo = [mount(el, content, width), reportShown(model), echoChanges(model)];
      return () => {
        for (const step of undo) step();
      };
    },
  };
}

/** A state that cannot be drawn shows an error, until the next state comes. */
function Frame({ children }: { children: ComponentChildren }) {
  const model = useModel();
  const emblems = useSynced("_emblems", (all: Record<string, string>) => all);
  const [crash, retry] = useErrorBoundary(console.error);
  useEffect(() => {
    if (!crash) return;
    model.on("change", retry);
    return () => model.off("change", retry);
  }, [model, crash]);
  if (!crash) return <Emblems.Provider value={emblems}>{children}</Emblems.Provider>;
  return (
    <p class="panel" role="alert">
      This could not be drawn ({String(crash)}). It will try again at the next change, or you can
      reload the page.
    </p>
  );
}

function write(model: AnyModel, name: string, value: unknown) {
  if (model.get(name) === value) return;
  model.set(name, value);
  model.save_changes();
}

/** A view that goes says that the widget is not shown. Any other, in any tab, then contradicts it. */
function reportShown(model: AnyModel) {
  if (model.get("_shown") === undefined) return () => {};
  const insist = () => write(model, "_shown", true);
  model.on("change:_shown", insist);
  insist();
  return () => {
    model.off("change:_shown", insist);
    write(model, "_shown", false);
  };
}

/** Python counts its changes only under marimo, which runs a cell again when the page sets a trait. */
function echoChanges(model: AnyModel) {
  const echo = () => write(model, "_changes_seen", model.get("_changes"));
  model.on("change:_changes", echo);
  return () => model.off("change:_changes", echo);
}
