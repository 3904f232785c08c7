import { useLayoutEffect, useRef } from "preact/hooks";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export function animate(element: Element | null, frames: Keyframe[], duration: number) {
  if (!stillness.matches) element?.animate(frames, { duration, easing: "ease-out" });
}

/** A ref for an element that swells for a moment whenever the value changes. */
export function usePulse<E extends Element>(value: unknown) {
  const element = useRef<E>(null);
  const last = useRef(value);
  useLayoutEffect(() => {
    if (last.current !== value) animate(element.current, [{ scale: 1.7 }, { scale: 1 }], 450);
    last.current = value;
  }, [value]);
  return element;
}

/** A ref for a board whose `[data-piece]` elements glide to their places when `layout` changes. */
export function useGlide<E extends HTMLElement>(layout: unknown = Symbol()) {
  const board = useRef<E>(null);
  const places = useRef(new Map<string, [number, number]>());
  useLayoutEffect(() => {
    // Measuring waits for the frame, whose layout has to be worked out anyway.
    const frame = requestAnimationFrame(
      () => board.current && glide(board.current, places.current),
    );
    return () => cancelAnimationFrame(frame);
  }, [layout]);
  return board;
}

function glide(board: HTMLElement, places: Map<string, [number, number]>) {
  const origin = board.getBoundingClientRect();
  for (const piece of board.querySelectorAll<HTMLElement>("[data-piece]")) {
    for (const animation of piece.getAnimations()) animation.finish();
    const { left, top } = piece.getBoundingClientRect();
    const [x, y] = [left - origin.left, top - origin.top];
    const [oldX, oldY] = places.get(piece.dataset.piece ?? "") ?? [x, y];
    places.set(piece.dataset.piece ?? "", [x, y]);
    if (oldX === x && oldY === y) continue;
    animate(piece, [{ translate: `${oldX - x}px ${oldY - y}px` }, { translate: "0 0" }], 380);
  }
}
