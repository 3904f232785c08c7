// A second tap or key never acts on what the first one brought up.
//
// After a tap, a shield the size of a fingertip lies on that spot for a moment. Taps anywhere else
// go through at once. A control that is meant to be pressed again and again, such as a keypad's,
// sits inside `[data-repeats]`, and gets no shield for as long as it stays on the page.
// If such a button moves from under the finger, as Undo can, the next tap there is still its own.

import "./double-tap.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { popUp } from "./overlay";

/** The longest that systems usually allow between the two halves of a double click. */
const DOUBLE_MS = 500;
/** On a slow link the change comes later, and nobody reacts to it sooner than this. */
const REACTION_MS = 300;
/** How far apart two taps on one spot may be. It is the shield's radius. */
const FINGERTIP_PX = 28;
const CONTROLS = "button, a, summary, dialog";

export interface Point {
  x: number;
  y: number;
}

interface Press {
  control: Element;
  /** Null if it was a key. */
  at: Point | null;
  /** Until when another like it counts as a slip. */
  until: number;
}

let last: Press | null = null;
const shields = new Set<() => void>();

/** Where the last tap was, in the window, unless a key has been pressed since. */
export const lastTap = () => last?.at ?? null;

const isFresh = (press: Press) => performance.now() < press.until;
const repeats = ({ control }: Pick<Press, "control">) =>
  control.isConnected && control.closest("[data-repeats]");

/** Whether a tap is meant to repeat the last, on a button that has since moved away. */
function missesMovedButton(press: Press, tap: Point) {
  const { control, at } = press;
  if (!at || !isFresh(press) || !control.isConnected) return false;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const stayed = left <= at.x && at.x <= right && top <= at.y && at.y <= bottom;
  const sameSpot = Math.hypot(tap.x - at.x, tap.y - at.y) <= FINGERTIP_PX;
  return control.matches("button[data-repeats]") && sameSpot && !stayed;
}

function placeShields() {
  for (const place of shields) place();
}

export function guardAgainstDoubleTaps(root: HTMLElement) {
  const note = (control: Element, at: Point | null) => {
    last = { control, at, until: performance.now() + DOUBLE_MS };
  };

  function onClick(event: MouseEvent) {
    const { target, detail, clientX: x, clientY: y } = event;
    if (detail === 0 || isShield(target)) return; // A key makes a click too, which has no detail.
    if (last && missesMovedButton(last, { x, y })) {
      event.preventDefault();
      event.stopImmediatePropagation();
      note(last.control, last.at);
      return (last.control as HTMLElement).click();
    }
    const control = (target as Element).closest(`${CONTROLS}, label, input, select, textarea`);
    const inDialog = control?.matches("dialog") && control !== target;
    if (control?.matches(CONTROLS) && !inDialog) note(control, { x, y });
    else last = null;
  }

  function onKey(event: KeyboardEvent) {
    const control = event.target as Element;
    const presses = event.key === "Enter" || (event.key === " " && control.matches("button"));
    const again = last && !last.at && (event.repeat || isFresh(last));
    const meant = last && repeats(last) && repeats({ control });
    if (!presses) last = null;
    else if (again && !meant && control.matches(CONTROLS)) event.preventDefault();
    else note(control, null);
  }

  root.addEventListener("click", onClick, true);
  root.addEventListener("click", placeShields); // By now, the page has been drawn again.
  root.addEventListener("keydown", onKey, true);
}

/** Call it on sending a request, and what it returns on the reply, which may change the page. */
export function awaitingReply(): () => void {
  const press = last && isFresh(last) ? last : null;
  return () => {
    if (!press) return;
    press.until = Math.max(press.until, performance.now() + REACTION_MS);
    placeShields();
  };
}

export const isShield = (target: EventTarget | null | undefined) =>
  target instanceof Element && target.matches(".tap-shield");

export function TapShield() {
  const shield = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = shield.current as HTMLElement;
    let timer: number;
    function place() {
      clearTimeout(timer);
      if (!last?.at || !isFresh(last) || repeats(last)) return element.hidePopover();
      Object.assign(element.style, { left: `${last.at.x}px`, top: `${last.at.y}px` });
      popUp(element);
      timer = window.setTimeout(place, last.until - performance.now());
    }
    shields.add(place);
    place();
    return () => {
      shields.delete(place);
      clearTimeout(timer);
    };
  }, []);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it was
    <div
      ref={shield}
      class="tap-shield"
      popover="manual"
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}
