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

/** A ref for a board whose `[data-piece]` elements glide to wherever they are drawn next. */
export function useGlide<E extends HTMLElement>() {
  const board = useRef<E>(null);
  const places = useRef(new Map<string, [number, number]>());
  useLayoutEffect(() => {
    if (!board.current || stillness.matches) return;
    const origin = board.current.getBoundingClientRect();
    for (const piece of board.current.querySelectorAll<HTMLElement>("[data-piece]")) {
      if (piece.getAnimations().length) continue;
      const { left, top } = piece.getBoundingClientRect();
      const [x, y] = [left - origin.left, top - origin.top];
      const [oldX, oldY] = places.current.get(piece.dataset.piece ?? "") ?? [x, y];
      places.current.set(piece.dataset.piece ?? "", [x, y]);
      if (oldX === x && oldY === y) continue;
      animate(piece, [{ translate: `${oldX - x}px ${oldY - y}px` }, { translate: "0 0" }], 380);
    }
  });
  return board;
}
