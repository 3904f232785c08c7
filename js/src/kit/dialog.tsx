import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { onBack } from "./back";
import { OverlaySlot } from "./overlay";
import { noteOpener } from "./pending";

interface DialogProps {
  title: string;
  /** Called for ×, Escape, Back and a tap outside. The dialog stays unless it is then not drawn. */
  onClose: () => void;
  class?: string;
  children: ComponentChildren;
}

/** A modal, open for as long as it is drawn. For what a user asks to see, never for news. */
export function Dialog({ title, onClose, class: extra = "", children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const forget = onBack(() => close.current());
    const passTapsOn = noteOpener(element);
    return () => {
      forget();
      passTapsOn();
      element?.close();
    };
  }, []);

  function cancel(event: Event) {
    if (event.target !== dialog.current) return; // A file picker's "cancel" bubbles.
    event.preventDefault();
    onClose();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's click on the backdrop
    <dialog
      ref={dialog}
      class={`dialog ${extra}`}
      aria-label={title}
      onCancel={cancel}
      // A browser lets a page refuse only one Escape in a row, and then closes it regardless.
      onClose={() => dialog.current?.isConnected && dialog.current.showModal()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-body">
        <header>
          <h2>{title}</h2>
          <button type="button" class="button round" aria-label="Close" onClick={onClose}>
            ×
          </button>
        </header>
        {children}
      </div>
      <OverlaySlot />
    </dialog>
  );
}
