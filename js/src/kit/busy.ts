import { useCallback, useState } from "preact/hooks";

/** Waits for some work, and gives its result. */
export type During = <T>(work: Promise<T>) => Promise<T>;

/** Whether any work given to `during` is unfinished: for locking what its answer would overwrite. */
export function useBusy(): [busy: boolean, during: During] {
  const [unfinished, count] = useState(0);
  const during = useCallback<During>((work) => {
    count((before) => before + 1);
    return work.finally(() => count((before) => before - 1));
  }, []);
  return [unfinished > 0, during];
}
