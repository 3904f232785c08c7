import "./notices.css";
import { type ComponentChildren, createContext } from "preact";
import { useCallback, useContext, useEffect, useErrorBoundary, useState } from "preact/hooks";
import { TapShield } from "./double-tap";
import { Overlay, popUp } from "./overlay";

type Tone = "info" | "error";
interface Notice {
  text: string;
  tone: Tone;
  /** The same words given again are a new alert, which a screen reader says again. */
  id: symbol;
}
type Notify = (text: string, tone?: Tone) => void;

const INFO_MS = 5000;
/** A page that opens with an error may still be putting its address right. */
const SETTLING_MS = 500;
const NotifyContext = createContext<Notify>(() => {});

/**
 * Shows a short message over the page. An error can be read while its cause is typed away, and
 * goes when the user next presses a button or leaves the page.
 */
export const useNotify = () => useContext(NotifyContext);

export function Notices({ children }: { children: ComponentChildren }) {
  const [notice, setNotice] = useState<Notice | null>(null);
  const notify = useCallback<Notify>(
    (text, tone = "info") => setNotice({ text, tone, id: Symbol() }),
    [],
  );
  const [crash] = useErrorBoundary(console.error);

  useEffect(() => {
    if (!notice) return;
    const clear = () => setNotice((shown) => (shown === notice ? null : shown));
    if (notice.tone === "error") return whenUserMovesOn(clear);
    const timer = setTimeout(clear, INFO_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  if (crash) {
    return (
      <p class="panel" role="alert">
        This could not be drawn ({String(crash)}). Reload the page to go on.
      </p>
    );
  }
  const onTop = (
    <>
      {notice && (
        <div key={notice.text} class={`notice ${notice.tone}`} popover="manual" ref={popUp}>
          <p key={notice.id} role="alert">
            {notice.text}
          </p>
          <button type="button" aria-label="Dismiss" onClick={() => setNotice(null)}>
            ×
          </button>
        </div>
      )}
      <TapShield key="shield" />
    </>
  );
  return (
    <NotifyContext.Provider value={notify}>
      <Overlay content={onTop}>{children}</Overlay>
    </NotifyContext.Provider>
  );
}

function whenUserMovesOn(act: () => void): () => void {
  const watching = new AbortController();
  const options = { signal: watching.signal, capture: true };
  const isButton = (part: EventTarget) => part instanceof Element && part.matches("button, a");
  const isPicker = (part?: EventTarget) => part instanceof HTMLInputElement && part.type === "file";
  const since = performance.now();
  addEventListener("click", (event) => event.composedPath().some(isButton) && act(), options);
  addEventListener("input", (event) => isPicker(event.composedPath()[0]) && act(), options);
  addEventListener("hashchange", () => performance.now() - since > SETTLING_MS && act(), options);
  return () => watching.abort();
}
