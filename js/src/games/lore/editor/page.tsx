import { useEffect, useRef, useState } from "preact/hooks";
import { Opening } from "../../../kit/opening";
import { useStorage } from "../../../kit/storage";
import { StorageBanner } from "../../../kit/storage-banner";
import type { OwnPack } from "../../../packs/stored-pack";
import { ownPack } from "../own-pack";
import { useChanges } from "./changes";
import { Editor } from "./editor";

/** The card editor in the app, where the pack lives in the browser. */
export function PacksPage() {
  useStorage();
  const pack = ownPack.get();
  const [ready, setReady] = useState(false);
  /** The pack that Python has. Any other was stored by another tab. */
  const inPython = useRef<OwnPack | null>(undefined);
  const changes = useChanges((kept) => {
    inPython.current = kept;
    ownPack.set(kept);
  });

  useEffect(() => {
    if (pack === inPython.current) return;
    inPython.current = pack;
    const { name = "", tables = null } = pack ?? {};
    changes.change("resume", { name, tables }).then(() => setReady(true));
  }, [pack]);

  if (!ready) return <Opening />;
  return (
    <>
      <StorageBanner advice="Download your cards before you leave." />
      <Editor {...changes} whereKept="New games in this browser are played with them." />
    </>
  );
}
