// A control shows at once that its tap was taken. What came of the tap waits for Python.

import "./pending.css";

/** The latest click or submission of a form, and the control that made it. */
let last: { event: Event; control: Element | null } | null = null;

export function watchTaps(root: HTMLElement) {
  const note = (event: Event) => {
    const target = event instanceof SubmitEvent ? event.submitter : (event.target as Element);
    last = { event, control: target?.closest("button, [data-verb]") ?? null };
  };
  for (const type of ["click", "submit"]) root.addEventListener(type, note, true);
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
  const control = last?.event.eventPhase === Event.NONE ? null : last?.control;
  control?.setAttribute("data-pending", "");
  return () => control?.removeAttribute("data-pending");
}
