import { useMemo, useRef, useState } from "preact/hooks";
import { Dialog } from "../../../kit/dialog";
import { download, fromBase64 } from "../../../kit/files";
import { localDay } from "../../../kit/words";
import { Button } from "./look";
import { resultPicture, resultText } from "./picture";
import type { Play } from "./play";

/** Over plain HTTP a browser has no share sheet and no clipboard API, so neither is relied on. */
export function ShareDialog({ play, onClose }: { play: Play; onClose: () => void }) {
  const [status, setStatus] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const text = resultText(play);
  const picture = useMemo(() => resultPicture(play), [play]);
  const file = useMemo(() => {
    const bytes = fromBase64(picture.slice(picture.indexOf(",") + 1));
    return new File([bytes], `lore-${localDay(play.date)}.png`, { type: "image/png" });
  }, [picture]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setStatus("Copied.");
    } catch {
      box.current?.focus();
      box.current?.setSelectionRange(0, text.length);
      setStatus(document.execCommand("copy") ? "Copied." : "The text is selected, ready to copy.");
    }
  }

  const share = (data: ShareData) =>
    navigator.share(data).catch(({ name }: Error) => {
      if (name !== "AbortError")
        setStatus("The browser would not share it. Save or copy it instead.");
    });

  return (
    <Dialog title="Share the result" class="pad-dialog pad-share" onClose={onClose}>
      <img src={picture} alt="The ranking, with a bar for each player" />
      <div class="pad-row">
        {navigator.canShare?.({ files: [file] }) && (
          <Button primary onClick={() => share({ files: [file] })}>
            Share the image
          </Button>
        )}
        <Button onClick={() => download(file.name, file, file.type)}>Save the image</Button>
      </div>
      <textarea ref={box} aria-label="The result as text" readOnly rows={6} value={text} />
      <div class="pad-row">
        {"share" in navigator && <Button onClick={() => share({ text })}>Share the text</Button>}
        <Button onClick={copy}>Copy the text</Button>
      </div>
      <p role="status">{status}</p>
    </Dialog>
  );
}
