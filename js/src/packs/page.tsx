import { useEffect, useState } from "preact/hooks";
import { useNotify } from "../kit/notices";
import { Editor, useChanges } from "./editor";
import { rememberedPack, rememberPack } from "./remembered";

const NOT_KEPT = "This browser will not remember your cards. Download them before you leave.";

/** The card editor in the app, where the pack lives in the browser. */
export function PacksPage() {
  const notify = useNotify();
  const [ready, setReady] = useState(false);
  const changes = useChanges((kept) => rememberPack(kept) || notify(NOT_KEPT, "error"));

  useEffect(() => {
    const resume = () => {
      const { name = "", tables = null } = rememberedPack() ?? {};
      return changes.change("resume", { name, tables });
    };
    resume().then(() => setReady(true));
    addEventListener("storage", resume); // Another tab may have changed it.
    return () => removeEventListener("storage", resume);
  }, []);

  if (!ready) return <p class="packs faded">Opening the box…</p>;
  return <Editor {...changes} whereKept="New games in this browser are played with them." />;
}
