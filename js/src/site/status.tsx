import "./status.css";
import { useEffect, useState } from "preact/hooks";
import { useSynced } from "../kit/kernel";
import type { Status } from "./model";

const BLOCKED =
  "This browser lets the site store nothing, so a game is lost when you leave it. " +
  "To keep one, download a save from its menu.";

/** A download that a cut has left hanging never fails, and looks just like a slow one. */
const PATIENCE_MS = 20_000;

/** How far Python has loaded, and whatever keeps games from being stored. */
export function StatusBar({ needsPython }: { needsPython: boolean }) {
  const { progress, broken, blocked, trouble } = useSynced("_status", (status: Status) => status);
  if (!needsPython) return null;
  const problem = broken
    ? `The game could not be loaded (${broken}). Check your connection, and reload.`
    : (trouble ?? (blocked && BLOCKED));
  if (problem) {
    return (
      <p class={`site-problem ${broken ? "broken" : ""}`} role="alert">
        {problem} {broken && <Reload />}
      </p>
    );
  }
  return progress < 1 && <Loading progress={progress} />;
}

function Loading({ progress }: { progress: number }) {
  const [stuckAt, setStuckAt] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(() => setStuckAt(progress), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [progress]);
  const stuck = stuckAt === progress;
  return (
    <div class="site-loading panel">
      <label>
        Unpacking the game…
        <progress value={progress} />
      </label>
      <small class="faded" role="status">
        {stuck
          ? "This is taking a while. On a slow connection, wait. If it dropped, reload."
          : "The first visit fetches about 8 MB. After that it needs no network."}
      </small>
      {stuck && <Reload />}
    </div>
  );
}

/** A site that is on the home screen has no such button of the browser's. */
const Reload = () => (
  <button type="button" class="button" onClick={() => location.reload()}>
    Reload
  </button>
);
