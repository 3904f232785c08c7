import { useCallback, useLayoutEffect, useRef } from "preact/hooks";

/** Gives a test of whether the caller is still drawn, for use after a wait. */
export function useStillDrawn(): () => boolean {
  const drawn = useRef(true);
  useLayoutEffect(
    () => () => {
      drawn.current = false;
    },
    [],
  );
  return useCallback(() => drawn.current, []);
}
