import "./notices.css";
import { type ComponentChildren, createContext } from "preact";
import { useCallback, useContext, useEffect, useErrorBoundary, useState } from "preact/hooks";

type Tone = "info" | "error";
type Notify = (text: string, tone?: Tone) => void;

const INFO_MS = 5000;
const NotifyContext = createContext<Notify>(() => {});

const raise = (notice: HTMLElement | null) =>
  queueMicrotask(() => notice?.isConnected && notice.showPopover());

/** Shows a short message over the page. An error stays until it is dismissed. */
export const useNotify = () => useContext(NotifyContext);

export function Notices({ children }: { children: ComponentChildren }) {
  const [notice, setNotice] = useState<{ text: string; tone: Tone } | null>(null);
  const notify = useCallback<Notify>((text, tone = "info") => setNotice({ text, tone }), []);
  const [crash] = useErrorBoundary(console.error);

  useEffect(() => {
    if (notice?.tone !== "info") return;
    const timer = setTimeout(() => setNotice(null), INFO_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  if (crash) {
    return (
      <p class="panel" role="alert">
        This could not be drawn ({String(crash)}). Reload the page to go on.
      </p>
    );
  }
  return (
    <NotifyContext.Provider value={notify}>
      {children}
      {notice && (
        // A popover shows above dialogs, and outside a notebook cell's clipping.
        <div key={notice.text} class={`notice ${notice.tone}`} popover="manual" ref={raise}>
          <p role="alert">{notice.text}</p>
          <button type="button" aria-label="Dismiss" onClick={() => setNotice(null)}>
            ×
          </button>
        </div>
      )}
    </NotifyContext.Provider>
  );
}
