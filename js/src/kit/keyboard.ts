// Someone who uses the keyboard loses their place whenever a screen takes the focused control away.

/** Time for the new screen to put the focus somewhere itself. */
const SETTLING_MS = 150;

let inUse = false;

export function watchKeyboard(root: HTMLElement) {
  /** The focused control, and all that is around it. */
  let place: Element[] = [];
  const redraws = new MutationObserver(() => setTimeout(recover, SETTLING_MS));

  /** To the nearest heading. A table needs no help, as it leads to its next choice. */
  function recover() {
    if (!focusIsLost() || place[0]?.isConnected || root.querySelector("[data-table]")) return;
    const around = place.filter((part) => root.contains(part));
    const heading = around.map((part) => part.querySelector("h1, h2, h3")).find(Boolean);
    if (!(heading instanceof HTMLElement)) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }

  function onKey() {
    inUse = true;
    redraws.observe(root, { childList: true, subtree: true });
  }
  function onPointer() {
    inUse = false;
    redraws.disconnect();
  }
  root.addEventListener("keydown", onKey, true);
  root.addEventListener("pointerdown", onPointer, true);
  root.addEventListener("focusin", (event) => {
    place = event.composedPath().filter((part) => part instanceof Element);
  });
}

/** Whether the keyboard was used last, and its focus is now nowhere. */
export const focusIsLost = () => inUse && document.activeElement === document.body;
