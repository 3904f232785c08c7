// Someone who uses the keyboard loses their place whenever a screen takes the focused control away.

/** Time for the new screen to put the focus somewhere itself. */
const SETTLING_MS = 150;

let inUse = false;

export function watchKeyboard(root: HTMLElement) {
  const headings = () => [...root.querySelectorAll<HTMLElement>("h1, h2, h3")];
  /** The control that had the last key, and what the headings said then. */
  let pressed: { control: Node; titles: (string | null)[] } | null = null;
  const redraws = new MutationObserver(() => setTimeout(recover, SETTLING_MS));

  /** A new heading means a new screen. A table needs no help, as it leads to its next choice. */
  function recover() {
    if (!focusIsLost() || pressed?.control.isConnected || root.querySelector("[data-table]"))
      return;
    const heading = headings().find((each) => !pressed?.titles.includes(each.textContent));
    if (!heading || heading.getBoundingClientRect().top < 0) return;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }

  function onKey({ target }: KeyboardEvent) {
    inUse = true;
    pressed = { control: target as Node, titles: headings().map((each) => each.textContent) };
    redraws.observe(root, { childList: true, subtree: true });
  }
  function onPointer() {
    inUse = false;
    redraws.disconnect();
  }
  root.addEventListener("keydown", onKey, true);
  root.addEventListener("pointerdown", onPointer, true);
}

/** Whether the keyboard was used last, and its focus is now nowhere. */
export const focusIsLost = () => inUse && document.activeElement === document.body;
