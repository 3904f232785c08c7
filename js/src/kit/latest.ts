import { useRef, useState } from "preact/hooks";

/**
 * A value that Python owns and a control changes quickly. The control shows each change at once,
 * and only the latest is sent while an earlier one is still on its way.
 */
export function useLatest<T>(settled: T, send: (value: T) => Promise<unknown>) {
  const [, redraw] = useState({});
  const wanted = useRef<{ value: T } | null>(null);

  async function change(update: (before: T) => T) {
    const sending = wanted.current;
    wanted.current = { value: update(sending ? sending.value : settled) };
    redraw({});
    if (sending) return;
    for (let sent = null; sent !== wanted.current; ) {
      sent = wanted.current;
      await send(sent.value);
    }
    wanted.current = null;
    redraw({});
  }
  return [wanted.current ? wanted.current.value : settled, change] as const;
}
