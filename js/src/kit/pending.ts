// A control shows at once that its tap was taken. What came of the tap waits for Python.

import "./pending.css";

/** The latest click, and the control that it was on. */
let last: { click: Event; control: Element | null } | null = null;

export function watchTaps(root: HTMLElement) {
  const note = (click: Event) => {
    last = { click, control: (click.target as Element).closest("button, [data-verb]") };
  };
  root.addEventListener("click", note, true);
}

/** For a button that goes as it is tapped, such as one in a dialog: this control stands for it. */
export function passTapTo(control: Element | null) {
  if (last) last.control = control;
}

/**
 * If a tap is being handled, its control is pending until the function returned is called.
 * The mark goes straight on the element, so that nothing has to be drawn again first.
 */
export function markPending(): () => void {
  const control = last?.click.eventPhase === Event.NONE ? null : last?.control;
  control?.setAttribute("data-pending", "");
  return () => control?.removeAttribute("data-pending");
}
