// A control shows at once that its tap was taken, and takes no other until Python has answered.

import "./pending.css";

/** A click, a choice from a list, or the submission of a form. */
interface Tap {
  event: Event;
  control: Element | null;
}

let last: Tap | null = null;
/** The tap behind each request that has no reply yet. */
const unanswered: Tap[] = [];

export function watchTaps(root: HTMLElement) {
  function note(event: Event) {
    const submitted = event instanceof SubmitEvent;
    const target = submitted ? event.submitter : (event.target as Element);
    const control = target?.closest("button, select, [data-verb]") ?? null;
    const busy = control?.matches("[data-pending]:not([data-repeats], [data-repeats] *)");
    if (busy && (submitted || (event as MouseEvent).detail > 0)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else last = { event, control };
  }
  for (const type of ["click", "change", "submit"]) root.addEventListener(type, note, true);
}

/** If a tap is being handled, its control is pending until the function returned is called. */
export function markPending(): () => void {
  const tap = last;
  if (!tap || tap.event.eventPhase === Event.NONE) return () => {};
  unanswered.push(tap);
  show(tap.control);
  return () => {
    unanswered.splice(unanswered.indexOf(tap), 1);
    show(tap.control);
  };
}

/**
 * Call it as a dialog opens, and what it returns as that closes. The control that opened it then
 * stands for any that was tapped inside.
 */
export function noteOpener(dialog: Element | null): () => void {
  const opener = last?.control ?? null;
  return () => {
    for (const tap of [last, ...unanswered]) {
      if (tap && dialog?.contains(tap.control)) tap.control = opener;
    }
    show(opener);
  };
}

/** The mark goes straight on the element, so that nothing has to be drawn again first. */
function show(control: Element | null) {
  const pending = unanswered.some((tap) => tap.control === control);
  control?.toggleAttribute("data-pending", pending);
}
