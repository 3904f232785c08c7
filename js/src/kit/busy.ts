import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Waits for some work, and gives its result. */
export type During = <T>(work: Promise<T>) => Promise<T>;

/**
 * Whether any work given to `during` is unfinished: for locking what its answer would overwrite.
 * A control that is locked loses the keyboard's focus, so that is given back afterwards.
 */
export function useBusy(): [busy: boolean, during: During] {
  const [unfinished, count] = useState(0);
  const focused = useRef<Element | null | undefined>(null);
  const during = useCallback<During>((work) => {
    focused.current = document.activeElement?.shadowRoot?.activeElement;
    count((before) => before + 1);
    return work.finally(() => count((before) => before - 1));
  }, []);
  useLayoutEffect(() => {
    if (unfinished || document.activeElement !== document.body) return;
    if (focused.current instanceof HTMLElement) focused.current.focus({ preventScroll: true });
  }, [unfinished]);
  return [unfinished > 0, during];
}
