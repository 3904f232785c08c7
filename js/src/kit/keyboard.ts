// Someone who uses the keyboard loses their place whenever a screen takes the focused control away.

let inUse = false;

export function watchKeyboard(root: HTMLElement) {
  for (const type of ["keydown", "pointerdown"]) {
    root.addEventListener(type, () => (inUse = type === "keydown"), true);
  }
}

/** Whether the keyboard was used last, and its focus is now nowhere. */
export const focusIsLost = () => inUse && document.activeElement === document.body;
