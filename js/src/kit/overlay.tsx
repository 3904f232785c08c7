// A modal dialog covers everything outside it, and makes it untouchable. So whatever must stay on
// top is drawn inside the foremost dialog, for as long as there is one.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";

interface Layers {
  content: ComponentChildren;
  /** The open dialogs, the foremost last. */
  dialogs: symbol[];
  change(update: (dialogs: symbol[]) => symbol[]): void;
}

const LayersContext = createContext<Layers>({ content: null, dialogs: [], change() {} });

/** Draws `content`, which should be popovers, above `children` and all their dialogs. */
export function Overlay(props: { content: ComponentChildren; children: ComponentChildren }) {
  const { content, children } = props;
  const [dialogs, change] = useState<symbol[]>([]);
  return (
    <LayersContext.Provider value={{ content, dialogs, change }}>
      {children}
      {dialogs.length === 0 && content}
    </LayersContext.Provider>
  );
}

/** The place in a dialog where the overlay goes while that dialog is the foremost. */
export function OverlaySlot() {
  const { content, dialogs, change } = useContext(LayersContext);
  const [me] = useState(() => Symbol());
  useLayoutEffect(() => {
    change((open) => [...open, me]);
    return () => change((open) => open.filter((each) => each !== me));
  }, []);
  return dialogs.at(-1) === me ? content : null;
}

/** The ref of a popover that shows as soon as it is drawn, clear of a notebook cell's clipping. */
export const popUp = (popover: HTMLElement | null) =>
  queueMicrotask(() => popover?.isConnected && popover.showPopover());
