import "./status.css";
import { useSynced } from "../kit/kernel";
import type { Status } from "./model";

const BLOCKED =
  "This browser lets the site store nothing, so a game is lost when you leave it. " +
  "To keep one, download a save from its menu.";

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
        {problem}
      </p>
    );
  }
  return (
    progress < 1 && (
      <label class="site-loading panel">
        Unpacking the game…
        <progress value={progress} />
        <small class="faded">
          The first visit fetches about 9 MB. After that it needs no network.
        </small>
      </label>
    )
  );
}
