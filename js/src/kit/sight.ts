// Keeping the next thing to touch in sight, on a screen that shows only part of the table.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isShield } from "./double-tap";
import { focusIsLost } from "./keyboard";

/** The prompt bar. It finds the rest of its table through the page. */
export type Bar = { current: HTMLElement | null };

/** Room for the pointer above a lit thing. */
const MARGIN = 16;
/** So much of a large thing must show for it to be touched. */
const FINGERTIP = 44;
/** A card is in sight once it can be read, which takes nearly all of it. */
const LEGIBLE_SHARE = 0.9;
/** Of something larger than a card, this much will do. */
const LEGIBLE_HEIGHT = 120;

const tableOf = (bar: Bar) => bar.current?.closest<HTMLElement>("[data-table]");
const within = (bar: Bar, selector: string) => [
  ...(tableOf(bar)?.querySelectorAll<HTMLElement>(selector) ?? []),
];
const drawingsOf = (bar: Bar, target: string) =>
  within(bar, `[data-target="${CSS.escape(target)}"]`);

/** A map that pans brings its own places into view, so it stands for all of them. */
const outline = (spot: HTMLElement) => spot.closest<HTMLElement>("[data-pans]") ?? spot;

/** How far down the window something can be seen: to the bar, or to whatever lies on the bar. */
function floorFor(bar: Bar, spot: HTMLElement): number {
  const dock = spot.closest(".dock") ? null : bar.current?.closest(".dock");
  const top = (dock ?? bar.current)?.getBoundingClientRect().top ?? innerHeight;
  return Math.min(top, innerHeight);
}

/**
 * What is "cut off" by the bar can be touched but not read. No scrolling shows what is "put away",
 * as behind a tab. No board draws what is "nowhere".
 */
const NEAREST_FIRST = ["in sight", "cut off", "below", "above", "put away", "nowhere"] as const;
type Whereabouts = (typeof NEAREST_FIRST)[number];

function locate(bar: Bar, spot: HTMLElement): Whereabouts {
  const { top, bottom, height } = outline(spot).getBoundingClientRect();
  if (!height) return "put away";
  const touchable = Math.min(FINGERTIP, height * 0.75);
  const room = floorFor(bar, spot) - top;
  if (room < touchable) return "below";
  if (bottom < touchable) return "above";
  return room < Math.min(LEGIBLE_HEIGHT, height * LEGIBLE_SHARE) ? "cut off" : "in sight";
}

/** Where each of these targets is, as the page scrolls. A new one is missing until it is drawn. */
export function useWhereabouts(bar: Bar, targets: string[]): Record<string, Whereabouts> {
  const [found, setFound] = useState("{}");
  const known: Record<string, Whereabouts> = JSON.parse(found);
  useLayoutEffect(() => {
    // What is nowhere gets a button. Measuring before that is drawn would lay the table out twice.
    const undrawn = targets.filter((target) => !drawingsOf(bar, target).length);
    if (undrawn.some((target) => known[target] !== "nowhere")) {
      setFound(JSON.stringify(Object.fromEntries(undrawn.map((target) => [target, "nowhere"]))));
      return;
    }
    let drawn = true;
    function look() {
      if (!drawn) return;
      const places = targets.map((target) => {
        const all = drawingsOf(bar, target).map((spot) => locate(bar, spot));
        return [target, NEAREST_FIRST.find((place) => all.includes(place)) ?? "nowhere"];
      });
      setFound(JSON.stringify(Object.fromEntries(places)));
    }
    queueMicrotask(look); // The spots are lit after the bar is drawn, and that too needs a layout.
    const resizes = new ResizeObserver(look);
    resizes.observe(tableOf(bar) ?? document.body);
    document.addEventListener("scroll", look, true);
    return () => {
      drawn = false;
      resizes.disconnect();
      document.removeEventListener("scroll", look, true);
    };
  });
  return known;
}

/** Whether most of the choices in sight are in the lower half of the window, as a hand is. */
export function choicesLieLow(bar: Bar): boolean {
  const heights = within(bar, "[data-verb]:not(.prompt *)")
    .map((spot) => spot.getBoundingClientRect())
    .map(({ top, height }) => (top + height / 2) / innerHeight)
    .filter((down) => down > 0 && down < 1);
  return heights.filter((down) => down > 0.5).length > heights.length / 2;
}

/** Scrolls as little as it takes to show all of them or, if they do not fit, those at the top. */
function reveal(bar: Bar, spots: HTMLElement[]) {
  const top = (spot: HTMLElement) => spot.getBoundingClientRect().top;
  const downwards = spots
    .map(outline)
    .filter((spot) => spot.offsetHeight)
    .sort((a, b) => top(a) - top(b));
  const covered = bar.current?.closest<HTMLElement>(".dock")?.offsetHeight;
  for (const spot of [downwards.at(-1), downwards[0]]) {
    if (!spot) return;
    spot.style.scrollMargin = `${MARGIN}px 0 ${(covered || (bar.current?.offsetHeight ?? 0)) + MARGIN}px`;
    spot.scrollIntoView({ block: "nearest" });
  }
}

export function scrollTo(bar: Bar, targets: string[]) {
  reveal(
    bar,
    targets.flatMap((target) => drawingsOf(bar, target)),
  );
}

/**
 * Brings each new decision into view, or under the keyboard. A table among other things on a page
 * does so only for someone who is using it. `decision` is null until the bar has all its buttons.
 */
export function useLeadTheEye(bar: Bar, decision: string | null, incidental: string[]) {
  const input = useRef<string | null>(null);
  useEffect(() => {
    if (focusIsLost()) input.current = "keydown";
    const note = (event: Event) => {
      const lostKey = event.type === "keydown" && event.target === document.body;
      if (lostKey || isShield(event.composedPath()[0])) return;
      const table = tableOf(bar);
      input.current = table && event.composedPath().includes(table) ? event.type : null;
    };
    const types = ["keydown", "pointerdown"];
    for (const type of types) document.addEventListener(type, note, true);
    return () => {
      for (const type of types) document.removeEventListener(type, note, true);
    };
  }, [bar]);

  function lead() {
    const table = tableOf(bar);
    if (!table || decision === null || table.querySelector("dialog[open]")) return;
    if (!input.current && !table.matches(".full-page")) return;
    const offered = within(bar, "[data-verb]");
    const main = offered.filter((each) => !incidental.includes(each.dataset.verb ?? ""));
    const onBoards = main.filter((each) => !each.closest(".dock"));
    const first = main.find((each) => each.closest(".scene")) ?? main[0];
    const undoing = bar.current?.querySelector("[data-repeats]:focus");
    if (input.current === "keydown" && !undoing) {
      const [ending] = within(bar, ".scene.final");
      (first?.closest<HTMLElement>(".curtain") ?? first ?? ending)?.focus();
    } else if (!first?.closest(".dock")) reveal(bar, onBoards);
  }
  useEffect(lead, [bar, decision]);
  useEffect(() => {
    if (input.current === "keydown" && focusIsLost()) lead(); // As when a scene has been closed.
  });
}
