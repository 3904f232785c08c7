import "./banner.css";
import { useState } from "preact/hooks";
import { download } from "./files";
import { everyTab, useStorage } from "./storage";
import type { Trouble } from "./storage-area";

/** Says why this browser is not keeping things. `advice` is how to keep them some other way. */
export function StorageBanner({ advice = "" }: { advice?: string }) {
  useStorage();
  const [dismissed, setDismissed] = useState<Trouble[]>([]);
  const trouble = [...everyTab.troubles].find((each) => !dismissed.includes(each));
  if (!trouble) return null;
  const words: Record<Trouble, string> = {
    blocked: `This browser is not letting the page save. ${advice}`,
    full: `This browser's storage is full, so the latest changes are not saved. ${advice}`,
    newer:
      "A newer version has saved here. Its data is left as it is, so some changes will not be " +
      "kept. Reload to update.",
    damaged: "Something that this browser had saved is damaged, and has been set aside.",
  };
  const save = () => download("lore-damaged.txt", everyTab.setAside(), "text/plain");
  return (
    <div class="banner">
      <p role="alert">{words[trouble]}</p>
      {trouble === "damaged" && (
        <button type="button" class="button" onClick={save}>
          Save it
        </button>
      )}
      <button
        type="button"
        class="button round"
        aria-label="Dismiss"
        onClick={() => setDismissed([...dismissed, trouble])}
      >
        ×
      </button>
    </div>
  );
}
